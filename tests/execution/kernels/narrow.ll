; ModuleID = 'kernels/src/narrow.hip'
source_filename = "kernels/src/narrow.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @narrow(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %88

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
  %25 = addrspacecast ptr addrspace(1) %24 to ptr
  %26 = trunc i64 %17 to i8
  %27 = trunc i64 %21 to i8
  %28 = lshr i64 %17, 16
  %29 = trunc i64 %28 to i16
  %30 = lshr i64 %21, 16
  %31 = trunc i64 %30 to i16
  %32 = trunc i64 %17 to i32
  %33 = and i32 %32, 255
  %34 = trunc i64 %21 to i32
  %35 = and i32 %34, 255
  %36 = mul i64 %21, %17
  %37 = add i64 %36, 200
  %38 = and i64 %37, 255
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %40 = addrspacecast ptr addrspace(1) %39 to ptr
  store volatile i64 %38, ptr %25, align 8, !tbaa !11, !noalias.addrspace !13
  %41 = sext i8 %26 to i32
  %42 = and i32 %34, 7
  %43 = ashr i32 %41, %42
  %44 = and i32 %43, 255
  %45 = zext nneg i32 %44 to i64
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %47 = addrspacecast ptr addrspace(1) %46 to ptr
  store volatile i64 %45, ptr %40, align 8, !tbaa !11, !noalias.addrspace !13
  %48 = sub nsw i64 %28, %30
  %49 = and i64 %48, 65535
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  %51 = addrspacecast ptr addrspace(1) %50 to ptr
  store volatile i64 %49, ptr %47, align 8, !tbaa !11, !noalias.addrspace !13
  %52 = tail call noundef i8 @llvm.smin.i8(i8 %26, i8 %27)
  %53 = sext i8 %52 to i64
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  %55 = addrspacecast ptr addrspace(1) %54 to ptr
  store volatile i64 %53, ptr %51, align 8, !tbaa !11, !noalias.addrspace !13
  %56 = tail call noundef i16 @llvm.umax.i16(i16 %29, i16 %31)
  %57 = zext i16 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  %59 = addrspacecast ptr addrspace(1) %58 to ptr
  store volatile i64 %57, ptr %55, align 8, !tbaa !11, !noalias.addrspace !13
  %60 = icmp slt i16 %29, %31
  %61 = icmp samesign ult i32 %33, %35
  %62 = xor i1 %60, %61
  %63 = zext i1 %62 to i64
  %64 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  %65 = addrspacecast ptr addrspace(1) %64 to ptr
  store volatile i64 %63, ptr %59, align 8, !tbaa !11, !noalias.addrspace !13
  %66 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %32)
  %67 = zext nneg i32 %66 to i64
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  %69 = addrspacecast ptr addrspace(1) %68 to ptr
  store volatile i64 %67, ptr %65, align 8, !tbaa !11, !noalias.addrspace !13
  %70 = or i32 %32, 1
  %71 = tail call range(i32 0, 32) i32 @llvm.ctlz.i32(i32 %70, i1 true)
  %72 = zext nneg i32 %71 to i64
  %73 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  %74 = addrspacecast ptr addrspace(1) %73 to ptr
  store volatile i64 %72, ptr %69, align 8, !tbaa !11, !noalias.addrspace !13
  %75 = or i32 %34, -2147483648
  %76 = tail call range(i32 0, 32) i32 @llvm.cttz.i32(i32 %75, i1 true)
  %77 = zext nneg i32 %76 to i64
  %78 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  %79 = addrspacecast ptr addrspace(1) %78 to ptr
  store volatile i64 %77, ptr %74, align 8, !tbaa !11, !noalias.addrspace !13
  %80 = tail call i32 @llvm.fshl.i32(i32 %32, i32 %32, i32 %34)
  %81 = zext i32 %80 to i64
  %82 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  %83 = addrspacecast ptr addrspace(1) %82 to ptr
  store volatile i64 %81, ptr %79, align 8, !tbaa !11, !noalias.addrspace !13
  %84 = tail call i32 @llvm.bitreverse.i32(i32 %32)
  %85 = zext i32 %84 to i64
  store volatile i64 %85, ptr %83, align 8, !tbaa !11, !noalias.addrspace !13
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 89
  store i8 %26, ptr addrspace(1) %86, align 1, !tbaa !14
  %87 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 92
  store i16 %29, ptr addrspace(1) %87, align 4, !tbaa !15
  br label %88

88:                                               ; preds = %3, %13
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

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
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
!13 = !{i32 2, i32 10}
!14 = !{!7, !7, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"short", !7, i64 0}
