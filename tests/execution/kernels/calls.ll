; ModuleID = 'kernels/src/calls.hip'
source_filename = "kernels/src/calls.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_ZL6primes = internal unnamed_addr addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 16
@_ZL4seen = internal unnamed_addr addrspace(3) global [128 x i32] undef, align 16
@_ZL7choices = internal addrspace(4) constant [3 x ptr] [ptr @_Z5twicemj, ptr @_Z7forwardmj, ptr @_Z5notedmj], align 16
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal noundef i64 @_Z5twicemj(i64 noundef %0, i32 noundef %1) #0 {
  %3 = shl i64 %0, 1
  %4 = and i32 %1, 3
  %5 = zext nneg i32 %4 to i64
  %6 = getelementptr inbounds nuw i32, ptr addrspace(4) @_ZL6primes, i64 %5
  %7 = load i32, ptr addrspace(4) %6, align 4, !tbaa !5
  %8 = zext i32 %7 to i64
  %9 = add i64 %3, %8
  ret i64 %9
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal noundef i64 @_Z7forwardmj(i64 noundef %0, i32 noundef %1) #0 {
  %3 = zext i32 %1 to i64
  %4 = xor i64 %0, %3
  %5 = add i32 %1, 1
  %6 = tail call noundef i64 @_Z5twicemj(i64 noundef %4, i32 noundef %5) #4
  ret i64 %6
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal noundef i64 @_Z5notedmj(i64 noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %4 = getelementptr inbounds nuw i32, ptr addrspace(3) @_ZL4seen, i32 %3
  store i32 %1, ptr addrspace(3) %4, align 4, !tbaa !5
  %5 = and i64 %0, 1
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %10, label %7

7:                                                ; preds = %2
  %8 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %9 = zext i32 %8 to i64
  br label %16

10:                                               ; preds = %2
  %11 = tail call noundef i64 @_Z5twicemj(i64 noundef %0, i32 noundef %1) #4
  %12 = zext i32 %1 to i64
  %13 = trunc i64 %0 to i32
  %14 = tail call noundef i64 @_Z7forwardmj(i64 noundef %12, i32 noundef %13) #4
  %15 = add i64 %14, %11
  br label %16

16:                                               ; preds = %10, %7
  %17 = phi i64 [ %9, %7 ], [ %15, %10 ]
  ret i64 %17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: convergent mustprogress norecurse nounwind
define protected amdgpu_kernel void @calls(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %49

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
  %25 = trunc i64 %21 to i32
  %26 = tail call noundef i64 @_Z7forwardmj(i64 noundef %17, i32 noundef %25) #4
  %27 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store i64 %26, ptr addrspace(1) %24, align 8, !tbaa !11
  %28 = tail call noundef i64 @_Z5notedmj(i64 noundef %17, i32 noundef %25) #4
  %29 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  store i64 %28, ptr addrspace(1) %27, align 8, !tbaa !11
  %30 = getelementptr inbounds nuw i32, ptr addrspace(3) @_ZL4seen, i32 %10
  %31 = load i32, ptr addrspace(3) %30, align 4, !tbaa !5
  %32 = zext i32 %31 to i64
  %33 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  store i64 %32, ptr addrspace(1) %29, align 8, !tbaa !11
  %34 = urem i32 %25, 3
  %35 = zext nneg i32 %34 to i64
  %36 = getelementptr inbounds nuw ptr, ptr addrspace(4) @_ZL7choices, i64 %35
  %37 = addrspacecast ptr addrspace(4) %36 to ptr
  %38 = load volatile ptr, ptr %37, align 8, !tbaa !13, !noalias.addrspace !15
  %39 = trunc i64 %17 to i32
  %40 = tail call noundef i64 %38(i64 noundef %21, i32 noundef %39) #5
  %41 = add i64 %40, %17
  %42 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  store i64 %41, ptr addrspace(1) %33, align 8, !tbaa !11
  %43 = and i32 %2, 1
  %44 = zext nneg i32 %43 to i64
  %45 = getelementptr inbounds nuw ptr, ptr addrspace(4) @_ZL7choices, i64 %44
  %46 = addrspacecast ptr addrspace(4) %45 to ptr
  %47 = load volatile ptr, ptr %46, align 8, !tbaa !13, !noalias.addrspace !15
  %48 = tail call noundef i64 %47(i64 noundef %17, i32 noundef %2) #5
  store i64 %48, ptr addrspace(1) %42, align 8, !tbaa !11
  br label %49

49:                                               ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "amdgpu-agpr-alloc"="0" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "amdgpu-agpr-alloc"="0" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress norecurse nounwind "amdgpu-flat-work-group-size"="1,1024" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #4 = { nounwind }
attributes #5 = { convergent nounwind }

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
!13 = !{!14, !14, i64 0}
!14 = !{!"any pointer", !7, i64 0}
!15 = !{i32 1, i32 4, i32 5, i32 10}
