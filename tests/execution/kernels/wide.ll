; ModuleID = 'kernels/src/wide.hip'
source_filename = "kernels/src/wide.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @wide(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %87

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
  %23 = addrspacecast ptr addrspace(1) %22 to ptr
  %24 = add i64 %18, %19
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 8
  %26 = addrspacecast ptr addrspace(1) %25 to ptr
  store volatile i64 %24, ptr %23, align 8, !tbaa !11, !noalias.addrspace !13
  %27 = sub i64 %19, %18
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 16
  %29 = addrspacecast ptr addrspace(1) %28 to ptr
  store volatile i64 %27, ptr %26, align 8, !tbaa !11, !noalias.addrspace !13
  %30 = mul i64 %18, %19
  %31 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 24
  %32 = addrspacecast ptr addrspace(1) %31 to ptr
  store volatile i64 %30, ptr %29, align 8, !tbaa !11, !noalias.addrspace !13
  %33 = and i64 %18, %19
  %34 = or i64 %19, 4886718345
  %35 = xor i64 %33, %34
  %36 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 32
  %37 = addrspacecast ptr addrspace(1) %36 to ptr
  store volatile i64 %35, ptr %32, align 8, !tbaa !11, !noalias.addrspace !13
  %38 = and i64 %18, 63
  %39 = shl i64 %19, %38
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 40
  %41 = addrspacecast ptr addrspace(1) %40 to ptr
  store volatile i64 %39, ptr %37, align 8, !tbaa !11, !noalias.addrspace !13
  %42 = lshr i64 %19, %38
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 48
  %44 = addrspacecast ptr addrspace(1) %43 to ptr
  store volatile i64 %42, ptr %41, align 8, !tbaa !11, !noalias.addrspace !13
  %45 = ashr i64 %19, %38
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 56
  %47 = addrspacecast ptr addrspace(1) %46 to ptr
  store volatile i64 %45, ptr %44, align 8, !tbaa !11, !noalias.addrspace !13
  %48 = shl i64 %19, 7
  %49 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 64
  %50 = addrspacecast ptr addrspace(1) %49 to ptr
  store volatile i64 %48, ptr %47, align 8, !tbaa !11, !noalias.addrspace !13
  %51 = lshr i64 %19, 41
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 72
  %53 = addrspacecast ptr addrspace(1) %52 to ptr
  store volatile i64 %51, ptr %50, align 8, !tbaa !11, !noalias.addrspace !13
  %54 = ashr i64 %19, 9
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 80
  %56 = addrspacecast ptr addrspace(1) %55 to ptr
  store volatile i64 %54, ptr %53, align 8, !tbaa !11, !noalias.addrspace !13
  %57 = tail call noundef i64 @llvm.umin.i64(i64 %19, i64 %18)
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 88
  %59 = addrspacecast ptr addrspace(1) %58 to ptr
  store volatile i64 %57, ptr %56, align 8, !tbaa !11, !noalias.addrspace !13
  %60 = tail call noundef i64 @llvm.smax.i64(i64 %19, i64 %18)
  %61 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 96
  %62 = addrspacecast ptr addrspace(1) %61 to ptr
  store volatile i64 %60, ptr %59, align 8, !tbaa !11, !noalias.addrspace !13
  %63 = or i64 %19, 1
  %64 = icmp slt i64 %19, 0
  %65 = sub nsw i64 0, %63
  %66 = select i1 %64, i64 %65, i64 %63
  %67 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 104
  %68 = addrspacecast ptr addrspace(1) %67 to ptr
  store volatile i64 %66, ptr %62, align 8, !tbaa !11, !noalias.addrspace !13
  %69 = icmp eq i64 %19, %18
  %70 = zext i1 %69 to i64
  %71 = icmp sgt i64 %19, %18
  %72 = select i1 %71, i64 0, i64 2
  %73 = or disjoint i64 %72, %70
  %74 = icmp ugt i64 %19, %18
  %75 = select i1 %74, i64 4, i64 0
  %76 = or disjoint i64 %73, %75
  %77 = getelementptr inbounds nuw i8, ptr addrspace(1) %22, i64 112
  %78 = addrspacecast ptr addrspace(1) %77 to ptr
  store volatile i64 %76, ptr %68, align 8, !tbaa !11, !noalias.addrspace !13
  %79 = zext i32 %2 to i64
  %80 = mul i64 %79, 1099511628211
  %81 = shl i64 %19, 32
  %82 = ashr exact i64 %81, 32
  %83 = shl i64 %18, 32
  %84 = ashr exact i64 %83, 32
  %85 = mul nsw i64 %84, %82
  %86 = sub i64 %80, %85
  store volatile i64 %86, ptr %78, align 8, !tbaa !11, !noalias.addrspace !13
  br label %87

87:                                               ; preds = %3, %13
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

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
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
!13 = !{i32 2, i32 10}
