; ModuleID = 'kernels/src/loops.hip'
source_filename = "kernels/src/loops.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @loops(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %89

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
  %26 = and i64 %17, 3
  br label %27

27:                                               ; preds = %13, %68
  %28 = phi i1 [ false, %13 ], [ %71, %68 ]
  %29 = phi i32 [ 0, %13 ], [ %70, %68 ]
  %30 = phi i32 [ 0, %13 ], [ %72, %68 ]
  %31 = phi i32 [ 0, %13 ], [ %69, %68 ]
  %32 = and i32 %30, 63
  %33 = zext nneg i32 %32 to i64
  %34 = shl i64 7, %33
  %35 = and i64 %34, %17
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %74, label %37

37:                                               ; preds = %27
  %38 = shl nuw i64 1, %33
  %39 = and i64 %38, %21
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %41, label %68

41:                                               ; preds = %37
  %42 = zext i32 %30 to i64
  %43 = add nuw nsw i64 %26, %42
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %63, label %45

45:                                               ; preds = %41, %59
  %46 = phi i32 [ %60, %59 ], [ 0, %41 ]
  %47 = phi i1 [ %51, %59 ], [ %28, %41 ]
  %48 = phi i32 [ %50, %59 ], [ %31, %41 ]
  %49 = mul i32 %48, 31
  %50 = add i32 %46, %49
  %51 = xor i1 %47, true
  %52 = and i32 %50, 63
  %53 = icmp eq i32 %52, 9
  br i1 %53, label %54, label %56

54:                                               ; preds = %45
  %55 = add i32 %46, 1
  br label %63

56:                                               ; preds = %45
  %57 = and i32 %50, 127
  %58 = icmp eq i32 %57, 70
  br i1 %58, label %63, label %59

59:                                               ; preds = %56
  %60 = add i32 %46, 1
  %61 = zext i32 %60 to i64
  %62 = icmp samesign ugt i64 %43, %61
  br i1 %62, label %45, label %63, !llvm.loop !13

63:                                               ; preds = %59, %56, %41, %54
  %64 = phi i32 [ 8, %54 ], [ 5, %41 ], [ 1, %56 ], [ 5, %59 ]
  %65 = phi i32 [ %50, %54 ], [ %31, %41 ], [ %50, %56 ], [ %50, %59 ]
  %66 = phi i32 [ %55, %54 ], [ %29, %41 ], [ %29, %56 ], [ %29, %59 ]
  %67 = phi i1 [ %51, %54 ], [ %28, %41 ], [ %51, %56 ], [ %51, %59 ]
  switch i32 %64, label %89 [
    i32 5, label %68
    i32 8, label %74
  ]

68:                                               ; preds = %63, %37
  %69 = phi i32 [ %31, %37 ], [ %65, %63 ]
  %70 = phi i32 [ %29, %37 ], [ %66, %63 ]
  %71 = phi i1 [ %28, %37 ], [ %67, %63 ]
  %72 = add nuw i32 %30, 1
  %73 = icmp eq i32 %72, %2
  br i1 %73, label %74, label %27, !llvm.loop !16

74:                                               ; preds = %68, %27, %63
  %75 = phi i32 [ %2, %68 ], [ %30, %27 ], [ %30, %63 ]
  %76 = phi i32 [ %69, %68 ], [ %31, %27 ], [ %65, %63 ]
  %77 = phi i32 [ %70, %68 ], [ %29, %27 ], [ %66, %63 ]
  %78 = phi i1 [ %71, %68 ], [ %28, %27 ], [ %67, %63 ]
  %79 = zext i32 %76 to i64
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %81 = addrspacecast ptr addrspace(1) %80 to ptr
  store volatile i64 %79, ptr %25, align 8, !tbaa !11, !noalias.addrspace !17
  %82 = zext i32 %75 to i64
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %84 = addrspacecast ptr addrspace(1) %83 to ptr
  store volatile i64 %82, ptr %81, align 8, !tbaa !11, !noalias.addrspace !17
  %85 = zext i32 %77 to i64
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  %87 = addrspacecast ptr addrspace(1) %86 to ptr
  store volatile i64 %85, ptr %84, align 8, !tbaa !11, !noalias.addrspace !17
  %88 = zext i1 %78 to i64
  store volatile i64 %88, ptr %87, align 8, !tbaa !11, !noalias.addrspace !17
  br label %89

89:                                               ; preds = %63, %74, %3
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
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !14, !15}
!17 = !{i32 2, i32 10}
