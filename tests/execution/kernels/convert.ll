; ModuleID = 'kernels/src/convert.hip'
source_filename = "kernels/src/convert.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @convert(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %98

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
  %27 = sitofp i32 %26 to float
  %28 = fmul contract float %27, 0x3EE0000000000000
  %29 = sitofp i64 %21 to double
  %30 = fmul contract double %29, 0x3EB0000000000000
  %31 = uitofp i32 %26 to float
  %32 = bitcast float %31 to i32
  %33 = zext nneg i32 %32 to i64
  %34 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %35 = addrspacecast ptr addrspace(1) %34 to ptr
  store volatile i64 %33, ptr %25, align 8, !tbaa !11, !noalias.addrspace !13
  %36 = uitofp i64 %17 to float
  %37 = bitcast float %36 to i32
  %38 = zext nneg i32 %37 to i64
  %39 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %40 = addrspacecast ptr addrspace(1) %39 to ptr
  store volatile i64 %38, ptr %35, align 8, !tbaa !11, !noalias.addrspace !13
  %41 = sitofp i64 %17 to float
  %42 = bitcast float %41 to i32
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  %45 = addrspacecast ptr addrspace(1) %44 to ptr
  store volatile i64 %43, ptr %40, align 8, !tbaa !11, !noalias.addrspace !13
  %46 = uitofp i32 %26 to double
  %47 = bitcast double %46 to i64
  %48 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  %49 = addrspacecast ptr addrspace(1) %48 to ptr
  store volatile i64 %47, ptr %45, align 8, !tbaa !11, !noalias.addrspace !13
  %50 = uitofp i64 %17 to double
  %51 = bitcast double %50 to i64
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  %53 = addrspacecast ptr addrspace(1) %52 to ptr
  store volatile i64 %51, ptr %49, align 8, !tbaa !11, !noalias.addrspace !13
  %54 = bitcast double %30 to i64
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  %56 = addrspacecast ptr addrspace(1) %55 to ptr
  store volatile i64 %54, ptr %53, align 8, !tbaa !11, !noalias.addrspace !13
  %57 = fptrunc contract double %30 to float
  %58 = bitcast float %57 to i32
  %59 = zext i32 %58 to i64
  %60 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  %61 = addrspacecast ptr addrspace(1) %60 to ptr
  store volatile i64 %59, ptr %56, align 8, !tbaa !11, !noalias.addrspace !13
  %62 = fptosi float %28 to i32
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  %65 = addrspacecast ptr addrspace(1) %64 to ptr
  store volatile i64 %63, ptr %61, align 8, !tbaa !11, !noalias.addrspace !13
  %66 = tail call contract float @llvm.fabs.f32(float %28)
  %67 = fptoui float %66 to i32
  %68 = zext i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  %70 = addrspacecast ptr addrspace(1) %69 to ptr
  store volatile i64 %68, ptr %65, align 8, !tbaa !11, !noalias.addrspace !13
  %71 = fptosi double %30 to i64
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  %73 = addrspacecast ptr addrspace(1) %72 to ptr
  store volatile i64 %71, ptr %70, align 8, !tbaa !11, !noalias.addrspace !13
  %74 = tail call contract double @llvm.fabs.f64(double %30)
  %75 = fptoui double %74 to i64
  %76 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 88
  %77 = addrspacecast ptr addrspace(1) %76 to ptr
  store volatile i64 %75, ptr %73, align 8, !tbaa !11, !noalias.addrspace !13
  %78 = fmul contract float %28, 0x41D0000000000000
  %79 = fptosi float %78 to i64
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 96
  %81 = addrspacecast ptr addrspace(1) %80 to ptr
  store volatile i64 %79, ptr %77, align 8, !tbaa !11, !noalias.addrspace !13
  %82 = trunc i64 %21 to i16
  %83 = and i16 %82, -16385
  %84 = bitcast i16 %83 to half
  %85 = fpext contract half %84 to float
  %86 = bitcast float %85 to i32
  %87 = zext i32 %86 to i64
  %88 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 104
  %89 = addrspacecast ptr addrspace(1) %88 to ptr
  store volatile i64 %87, ptr %81, align 8, !tbaa !11, !noalias.addrspace !13
  %90 = fpext contract half %84 to double
  %91 = bitcast double %90 to i64
  %92 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 112
  %93 = addrspacecast ptr addrspace(1) %92 to ptr
  store volatile i64 %91, ptr %89, align 8, !tbaa !11, !noalias.addrspace !13
  %94 = trunc i64 %17 to i8
  %95 = sitofp i8 %94 to half
  %96 = bitcast half %95 to i16
  %97 = zext i16 %96 to i64
  store volatile i64 %97, ptr %93, align 8, !tbaa !11, !noalias.addrspace !13
  br label %98

98:                                               ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

attributes #0 = { mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
