; ModuleID = 'kernels/src/wide.hip'
source_filename = "kernels/src/wide.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @wide(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %72

13:                                               ; preds = %3
  %14 = shl i32 %11, 1
  %15 = zext i32 %14 to i64
  %16 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %15
  %17 = load <2 x i64>, ptr addrspace(1) %16, align 8, !tbaa !11
  %18 = extractelement <2 x i64> %17, i64 1
  %19 = extractelement <2 x i64> %17, i64 0
  %20 = zext i32 %11 to i64
  %21 = shl nuw nsw i64 %20, 8
  %22 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 %21
  %23 = add i64 %18, %19
  %24 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  store i64 %23, ptr addrspace(1) %22, align 8, !tbaa !11
  %25 = sub i64 %19, %18
  %26 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  store i64 %25, ptr addrspace(1) %24, align 8, !tbaa !11
  %27 = mul i64 %18, %19
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 24
  store i64 %27, ptr addrspace(1) %26, align 8, !tbaa !11
  %29 = and i64 %18, %19
  %30 = or i64 %19, 4886718345
  %31 = xor i64 %29, %30
  %32 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 32
  store i64 %31, ptr addrspace(1) %28, align 8, !tbaa !11
  %33 = and i64 %18, 63
  %34 = shl i64 %19, %33
  %35 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 40
  store i64 %34, ptr addrspace(1) %32, align 8, !tbaa !11
  %36 = lshr i64 %19, %33
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 48
  store i64 %36, ptr addrspace(1) %35, align 8, !tbaa !11
  %38 = ashr i64 %19, %33
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 56
  store i64 %38, ptr addrspace(1) %37, align 8, !tbaa !11
  %40 = shl i64 %19, 7
  %41 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 64
  store i64 %40, ptr addrspace(1) %39, align 8, !tbaa !11
  %42 = lshr i64 %19, 41
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 72
  store i64 %42, ptr addrspace(1) %41, align 8, !tbaa !11
  %44 = ashr i64 %19, 9
  %45 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 80
  store i64 %44, ptr addrspace(1) %43, align 8, !tbaa !11
  %46 = tail call noundef i64 @llvm.umin.i64(i64 %19, i64 %18)
  %47 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 88
  store i64 %46, ptr addrspace(1) %45, align 8, !tbaa !11
  %48 = tail call noundef i64 @llvm.smax.i64(i64 %19, i64 %18)
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 96
  store i64 %48, ptr addrspace(1) %47, align 8, !tbaa !11
  %50 = or i64 %19, 1
  %51 = icmp slt i64 %19, 0
  %52 = sub nsw i64 0, %50
  %53 = select i1 %51, i64 %52, i64 %50
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 104
  store i64 %53, ptr addrspace(1) %49, align 8, !tbaa !11
  %55 = icmp eq i64 %19, %18
  %56 = zext i1 %55 to i64
  %57 = icmp sgt i64 %19, %18
  %58 = select i1 %57, i64 0, i64 2
  %59 = or disjoint i64 %58, %56
  %60 = icmp ugt i64 %19, %18
  %61 = select i1 %60, i64 4, i64 0
  %62 = or disjoint i64 %59, %61
  %63 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 112
  store i64 %62, ptr addrspace(1) %54, align 8, !tbaa !11
  %64 = zext i32 %2 to i64
  %65 = mul i64 %64, 1099511628211
  %66 = shl i64 %19, 32
  %67 = ashr exact i64 %66, 32
  %68 = shl i64 %18, 32
  %69 = ashr exact i64 %68, 32
  %70 = mul nsw i64 %69, %67
  %71 = sub i64 %65, %70
  store i64 %71, ptr addrspace(1) %63, align 8, !tbaa !11
  br label %72

72:                                               ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
