; ModuleID = 'kernels/src/atomics.hip'
source_filename = "kernels/src/atomics.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_ZZ7atomicsE5cells = internal addrspace(3) global [2 x i32] undef, align 8
@_ZZ7atomicsE5total = internal addrspace(3) global i64 undef, align 8
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress nofree norecurse nounwind willreturn
define protected amdgpu_kernel void @atomics(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %7

6:                                                ; preds = %3
  store <2 x i32> <i32 0, i32 -1>, ptr addrspace(3) @_ZZ7atomicsE5cells, align 8, !tbaa !5
  store i64 0, ptr addrspace(3) @_ZZ7atomicsE5total, align 8, !tbaa !9
  br label %7

7:                                                ; preds = %6, %3
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %8 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %9 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %9, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !11, !invariant.load !12, !noundef !12
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %8, %12
  %14 = add i32 %13, %4
  %15 = icmp ult i32 %14, %2
  br i1 %15, label %16, label %45

16:                                               ; preds = %7
  %17 = shl i32 %14, 1
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %18
  %20 = load i64, ptr addrspace(1) %19, align 8, !tbaa !9
  %21 = or disjoint i32 %17, 1
  %22 = zext i32 %21 to i64
  %23 = getelementptr inbounds nuw i64, ptr addrspace(1) %0, i64 %22
  %24 = load i64, ptr addrspace(1) %23, align 8, !tbaa !9
  %25 = zext i32 %14 to i64
  %26 = shl nuw nsw i64 %25, 8
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 %26
  %28 = trunc i64 %20 to i32
  %29 = atomicrmw xor ptr addrspace(3) @_ZZ7atomicsE5cells, i32 %28 syncscope("agent") monotonic, align 4, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %30 = trunc i64 %24 to i32
  %31 = atomicrmw umin ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @_ZZ7atomicsE5cells, i32 4), i32 %30 syncscope("agent") monotonic, align 4, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %32 = atomicrmw add ptr addrspace(3) @_ZZ7atomicsE5total, i64 %20 syncscope("agent") monotonic, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %33 = atomicrmw xchg ptr addrspace(1) %27, i64 %20 syncscope("agent") monotonic, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %34 = atomicrmw max ptr addrspace(1) %27, i64 %24 seq_cst, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %35 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 8
  store i64 %34, ptr addrspace(1) %35, align 8, !tbaa !9
  %36 = and i32 %28, 1
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 16
  %38 = cmpxchg ptr addrspace(1) %37, i32 %36, i32 %30 syncscope("agent") monotonic monotonic, align 4, !noalias.addrspace !13
  %39 = extractvalue { i32, i1 } %38, 1
  %40 = zext i1 %39 to i64
  %41 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 24
  store i64 %40, ptr addrspace(1) %41, align 8, !tbaa !9
  %42 = atomicrmw sub ptr addrspace(1) %37, i32 5 syncscope("agent") monotonic, align 4, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %27, i64 32
  store i64 %43, ptr addrspace(1) %44, align 8, !tbaa !9
  br label %45

45:                                               ; preds = %16, %7
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  br i1 %5, label %46, label %58

46:                                               ; preds = %45
  %47 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 232
  %48 = load i32, ptr addrspace(3) @_ZZ7atomicsE5cells, align 8, !tbaa !5
  %49 = zext i32 %48 to i64
  %50 = atomicrmw xor ptr addrspace(1) %47, i64 %49 syncscope("agent") monotonic, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %51 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 240
  %52 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @_ZZ7atomicsE5cells, i32 4), align 4, !tbaa !5
  %53 = zext i32 %52 to i64
  %54 = atomicrmw or ptr addrspace(1) %51, i64 %53 syncscope("agent") monotonic, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %1, i64 248
  %56 = load i64, ptr addrspace(3) @_ZZ7atomicsE5total, align 8, !tbaa !9
  %57 = atomicrmw add ptr addrspace(1) %55, i64 %56 syncscope("agent") monotonic, align 8, !noalias.addrspace !13, !amdgpu.no.fine.grained.memory !12, !amdgpu.no.remote.memory !12
  br label %58

58:                                               ; preds = %46, %45
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nounwind willreturn }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !7, i64 0}
!11 = !{i16 1, i16 1025}
!12 = !{}
!13 = !{i32 5, i32 6}
