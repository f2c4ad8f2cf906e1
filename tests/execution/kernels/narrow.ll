; ModuleID = 'kernels/src/narrow.hip'
source_filename = "kernels/src/narrow.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @narrow(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %77

13:                                               ; preds = %3
  %14 = shl i32 %11, 1
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %15
  %17 = load i64, ptr addrspace(1) %16, align 8, !tbaa !11
  %18 = or disjoint i32 %14, 1
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %19
  %21 = load i64, ptr addrspace(1) %20, align 8, !tbaa !11
  %22 = zext i32 %11 to i64
  %23 = shl nuw nsw i64 %22, 8
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 %23
  %25 = trunc i64 %17 to i8
  %26 = trunc i64 %21 to i8
  %27 = lshr i64 %17, 16
  %28 = trunc i64 %27 to i16
  %29 = lshr i64 %21, 16
  %30 = trunc i64 %29 to i16
  %31 = trunc i64 %17 to i32
  %32 = and i32 %31, 255
  %33 = trunc i64 %21 to i32
  %34 = and i32 %33, 255
  %35 = mul i64 %21, %17
  %36 = add i64 %35, 200
  %37 = and i64 %36, 255
  %38 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store i64 %37, ptr addrspace(1) %24, align 8, !tbaa !11
  %39 = sext i8 %25 to i32
  %40 = and i32 %33, 7
  %41 = ashr i32 %39, %40
  %42 = and i32 %41, 255
  %43 = zext nneg i32 %42 to i64
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  store i64 %43, ptr addrspace(1) %38, align 8, !tbaa !11
  %45 = sub nsw i64 %27, %29
  %46 = and i64 %45, 65535
  %47 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  store i64 %46, ptr addrspace(1) %44, align 8, !tbaa !11
  %48 = tail call noundef i8 @llvm.smin.i8(i8 %25, i8 %26)
  %49 = sext i8 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  store i64 %49, ptr addrspace(1) %47, align 8, !tbaa !11
  %51 = tail call noundef i16 @llvm.umax.i16(i16 %28, i16 %30)
  %52 = zext i16 %51 to i64
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  store i64 %52, ptr addrspace(1) %50, align 8, !tbaa !11
  %54 = icmp slt i16 %28, %30
  %55 = icmp samesign ult i32 %32, %34
  %56 = xor i1 %54, %55
  %57 = zext i1 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  store i64 %57, ptr addrspace(1) %53, align 8, !tbaa !11
  %59 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %31)
  %60 = zext nneg i32 %59 to i64
  %61 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  store i64 %60, ptr addrspace(1) %58, align 8, !tbaa !11
  %62 = or i32 %31, 1
  %63 = tail call range(i32 0, 32) i32 @llvm.ctlz.i32(i32 %62, i1 true)
  %64 = zext nneg i32 %63 to i64
  %65 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  store i64 %64, ptr addrspace(1) %61, align 8, !tbaa !11
  %66 = or i32 %33, -2147483648
  %67 = tail call range(i32 0, 32) i32 @llvm.cttz.i32(i32 %66, i1 true)
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  store i64 %68, ptr addrspace(1) %65, align 8, !tbaa !11
  %70 = tail call i32 @llvm.fshl.i32(i32 %31, i32 %31, i32 %33)
  %71 = zext i32 %70 to i64
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  store i64 %71, ptr addrspace(1) %69, align 8, !tbaa !11
  %73 = tail call i32 @llvm.bitreverse.i32(i32 %31)
  %74 = zext i32 %73 to i64
  store i64 %74, ptr addrspace(1) %72, align 8, !tbaa !11
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 89
  store i8 %25, ptr addrspace(1) %75, align 1, !tbaa !13
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 92
  store i16 %28, ptr addrspace(1) %76, align 4, !tbaa !14
  br label %77

77:                                               ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i8 @llvm.smin.i8(i8, i8) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.umax.i16(i16, i16) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"amdgpu_printf_kind", !"hostcall"}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 8, !"PIC Level", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{i16 1, i16 1025}
!10 = !{}
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !7, i64 0}
!13 = !{!7, !7, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"short", !7, i64 0}
