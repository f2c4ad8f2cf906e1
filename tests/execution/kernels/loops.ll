; ModuleID = 'kernels/src/loops.hip'
source_filename = "kernels/src/loops.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @loops(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %85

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
  %25 = and i64 %17, 3
  br label %26

26:                                               ; preds = %13, %67
  %27 = phi i1 [ false, %13 ], [ %70, %67 ]
  %28 = phi i32 [ 0, %13 ], [ %69, %67 ]
  %29 = phi i32 [ 0, %13 ], [ %71, %67 ]
  %30 = phi i32 [ 0, %13 ], [ %68, %67 ]
  %31 = and i32 %29, 63
  %32 = zext nneg i32 %31 to i64
  %33 = shl i64 7, %32
  %34 = and i64 %33, %17
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %73, label %36

36:                                               ; preds = %26
  %37 = shl nuw i64 1, %32
  %38 = and i64 %37, %21
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %67

40:                                               ; preds = %36
  %41 = zext i32 %29 to i64
  %42 = add nuw nsw i64 %25, %41
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %62, label %44

44:                                               ; preds = %40, %58
  %45 = phi i32 [ %59, %58 ], [ 0, %40 ]
  %46 = phi i1 [ %50, %58 ], [ %27, %40 ]
  %47 = phi i32 [ %49, %58 ], [ %30, %40 ]
  %48 = mul i32 %47, 31
  %49 = add i32 %45, %48
  %50 = xor i1 %46, true
  %51 = and i32 %49, 63
  %52 = icmp eq i32 %51, 9
  br i1 %52, label %53, label %55

53:                                               ; preds = %44
  %54 = add i32 %45, 1
  br label %62

55:                                               ; preds = %44
  %56 = and i32 %49, 127
  %57 = icmp eq i32 %56, 70
  br i1 %57, label %62, label %58

58:                                               ; preds = %55
  %59 = add i32 %45, 1
  %60 = zext i32 %59 to i64
  %61 = icmp samesign ugt i64 %42, %60
  br i1 %61, label %44, label %62, !llvm.loop !13

62:                                               ; preds = %58, %55, %40, %53
  %63 = phi i32 [ 8, %53 ], [ 5, %40 ], [ 1, %55 ], [ 5, %58 ]
  %64 = phi i32 [ %49, %53 ], [ %30, %40 ], [ %49, %55 ], [ %49, %58 ]
  %65 = phi i32 [ %54, %53 ], [ %28, %40 ], [ %28, %55 ], [ %28, %58 ]
  %66 = phi i1 [ %50, %53 ], [ %27, %40 ], [ %50, %55 ], [ %50, %58 ]
  switch i32 %63, label %85 [
    i32 5, label %67
    i32 8, label %73
  ]

67:                                               ; preds = %62, %36
  %68 = phi i32 [ %30, %36 ], [ %64, %62 ]
  %69 = phi i32 [ %28, %36 ], [ %65, %62 ]
  %70 = phi i1 [ %27, %36 ], [ %66, %62 ]
  %71 = add nuw i32 %29, 1
  %72 = icmp eq i32 %71, %2
  br i1 %72, label %73, label %26, !llvm.loop !16

73:                                               ; preds = %67, %26, %62
  %74 = phi i32 [ %2, %67 ], [ %29, %26 ], [ %29, %62 ]
  %75 = phi i32 [ %68, %67 ], [ %30, %26 ], [ %64, %62 ]
  %76 = phi i32 [ %69, %67 ], [ %28, %26 ], [ %65, %62 ]
  %77 = phi i1 [ %70, %67 ], [ %27, %26 ], [ %66, %62 ]
  %78 = zext i32 %75 to i64
  %79 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store i64 %78, ptr addrspace(1) %24, align 8, !tbaa !11
  %80 = zext i32 %74 to i64
  %81 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  store i64 %80, ptr addrspace(1) %79, align 8, !tbaa !11
  %82 = zext i32 %76 to i64
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  store i64 %82, ptr addrspace(1) %81, align 8, !tbaa !11
  %84 = zext i1 %77 to i64
  store i64 %84, ptr addrspace(1) %83, align 8, !tbaa !11
  br label %85

85:                                               ; preds = %62, %73, %3
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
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
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !14, !15}
