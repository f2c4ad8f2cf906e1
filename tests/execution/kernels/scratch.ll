; ModuleID = 'kernels/src/scratch.hip'
source_filename = "kernels/src/scratch.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_ZZ7scratchE6staged = internal addrspace(3) global [128 x i64] undef, align 16
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(readwrite, target_mem0: none, target_mem1: none)
define protected amdgpu_kernel void @scratch(ptr addrspace(1) noundef %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca [20 x i32], align 16, addrspace(5)
  %5 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %6 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %8 = load i16, ptr addrspace(4) %7, align 4, !range !9, !invariant.load !10, !noundef !10
  %9 = zext nneg i16 %8 to i32
  %10 = mul i32 %5, %9
  %11 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %12 = add i32 %10, %11
  %13 = icmp ult i32 %12, %2
  br i1 %13, label %14, label %59

14:                                               ; preds = %3
  %15 = shl i32 %12, 1
  %16 = zext i32 %15 to i64
  %17 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %16
  %18 = or disjoint i32 %15, 1
  %19 = zext i32 %18 to i64
  %20 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %19
  %21 = load <2 x i64>, ptr addrspace(1) %17, align 8, !tbaa !11
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %4) #3
  %22 = extractelement <2 x i64> %21, i64 0
  br label %50

23:                                               ; preds = %50
  %24 = addrspacecast ptr addrspace(1) %20 to ptr
  %25 = zext i32 %12 to i64
  %26 = shl nuw nsw i64 %25, 8
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 %26
  %28 = trunc <2 x i64> %21 to <2 x i32>
  %29 = urem <2 x i32> %28, splat (i32 20)
  %30 = extractelement <2 x i32> %29, i64 1
  %31 = getelementptr inbounds nuw i32, ptr addrspace(5) %4, i32 %30
  %32 = addrspacecast ptr addrspace(5) %31 to ptr
  store volatile i32 1, ptr %32, align 4, !tbaa !5, !noalias.addrspace !13
  %33 = extractelement <2 x i32> %29, i64 0
  %34 = getelementptr inbounds nuw i32, ptr addrspace(5) %4, i32 %33
  %35 = addrspacecast ptr addrspace(5) %34 to ptr
  %36 = load volatile i32, ptr %35, align 4, !tbaa !5, !noalias.addrspace !13
  %37 = getelementptr inbounds nuw i8, ptr addrspace(5) %4, i32 12
  %38 = addrspacecast ptr addrspace(5) %37 to ptr
  %39 = load volatile i32, ptr %38, align 4, !tbaa !5, !noalias.addrspace !13
  %40 = add i32 %39, %36
  %41 = zext i32 %40 to i64
  %42 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  store i64 %41, ptr addrspace(1) %27, align 8, !tbaa !11
  %43 = getelementptr inbounds nuw i64, ptr addrspace(3) @_ZZ7scratchE6staged, i32 %11
  %44 = addrspacecast ptr addrspace(3) %43 to ptr
  store i64 %22, ptr addrspace(3) %43, align 8, !tbaa !11
  %45 = extractelement <2 x i64> %21, i64 1
  %46 = and i64 %45, 1
  %47 = icmp eq i64 %46, 0
  %48 = select i1 %47, ptr %24, ptr %44
  %49 = load volatile i64, ptr %48, align 8, !tbaa !11, !noalias.addrspace !14
  store i64 %49, ptr addrspace(1) %42, align 8, !tbaa !11
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %4) #3
  br label %59

50:                                               ; preds = %14, %50
  %51 = phi i32 [ 0, %14 ], [ %57, %50 ]
  %52 = zext nneg i32 %51 to i64
  %53 = lshr i64 %22, %52
  %54 = trunc i64 %53 to i32
  %55 = getelementptr inbounds nuw i32, ptr addrspace(5) %4, i32 %51
  %56 = addrspacecast ptr addrspace(5) %55 to ptr
  store volatile i32 %54, ptr %56, align 4, !tbaa !5, !noalias.addrspace !13
  %57 = add nuw nsw i32 %51, 1
  %58 = icmp eq i32 %57, 20
  br i1 %58, label %23, label %50, !llvm.loop !15

59:                                               ; preds = %3, %23
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p5(ptr addrspace(5) captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

attributes #0 = { mustprogress nofree norecurse nounwind memory(readwrite, target_mem0: none, target_mem1: none) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind }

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
!13 = !{i32 1, i32 5, i32 6, i32 10}
!14 = !{i32 2, i32 3, i32 4, i32 10}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
