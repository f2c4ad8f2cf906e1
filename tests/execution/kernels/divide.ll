; ModuleID = 'kernels/src/divide.hip'
source_filename = "kernels/src/divide.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @divide(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %74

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
  %26 = trunc i64 %17 to i32
  %27 = trunc i64 %21 to i32
  %28 = lshr i64 %17, 59
  %29 = trunc nuw nsw i64 %28 to i32
  %30 = lshr i32 %27, %29
  %31 = or i32 %30, 2
  %32 = icmp eq i32 %31, -1
  %33 = select i1 %32, i32 3, i32 %31
  %34 = udiv i32 %26, %31
  %35 = zext nneg i32 %34 to i64
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %37 = addrspacecast ptr addrspace(1) %36 to ptr
  store volatile i64 %35, ptr %25, align 8, !tbaa !11, !noalias.addrspace !13
  %38 = add i32 %26, 1
  %39 = urem i32 %38, %31
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %42 = addrspacecast ptr addrspace(1) %41 to ptr
  store volatile i64 %40, ptr %37, align 8, !tbaa !11, !noalias.addrspace !13
  %43 = sdiv i32 %26, %33
  %44 = sext i32 %43 to i64
  %45 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  %46 = addrspacecast ptr addrspace(1) %45 to ptr
  store volatile i64 %44, ptr %42, align 8, !tbaa !11, !noalias.addrspace !13
  %47 = xor i32 %26, 1
  %48 = srem i32 %47, %33
  %49 = sext i32 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  %51 = addrspacecast ptr addrspace(1) %50 to ptr
  store volatile i64 %49, ptr %46, align 8, !tbaa !11, !noalias.addrspace !13
  %52 = udiv i32 %26, %2
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  %55 = addrspacecast ptr addrspace(1) %54 to ptr
  store volatile i64 %53, ptr %51, align 8, !tbaa !11, !noalias.addrspace !13
  %56 = urem i32 1000003, %2
  %57 = zext nneg i32 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  %59 = addrspacecast ptr addrspace(1) %58 to ptr
  store volatile i64 %57, ptr %55, align 8, !tbaa !11, !noalias.addrspace !13
  %60 = udiv i32 %26, 7
  %61 = zext nneg i32 %60 to i64
  %62 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  %63 = addrspacecast ptr addrspace(1) %62 to ptr
  store volatile i64 %61, ptr %59, align 8, !tbaa !11, !noalias.addrspace !13
  %64 = sdiv i32 %26, 10
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  %67 = addrspacecast ptr addrspace(1) %66 to ptr
  store volatile i64 %65, ptr %63, align 8, !tbaa !11, !noalias.addrspace !13
  %68 = srem i32 %26, 8
  %69 = sext i32 %68 to i64
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  %71 = addrspacecast ptr addrspace(1) %70 to ptr
  store volatile i64 %69, ptr %67, align 8, !tbaa !11, !noalias.addrspace !13
  %72 = sdiv i32 %26, -3
  %73 = sext i32 %72 to i64
  store volatile i64 %73, ptr %71, align 8, !tbaa !11, !noalias.addrspace !13
  br label %74

74:                                               ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
