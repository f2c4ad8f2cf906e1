; ModuleID = 'kernels/src/floats.hip'
source_filename = "kernels/src/floats.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define protected amdgpu_kernel void @floats(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %107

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
  %28 = fmul float %27, 0x3F50624DE0000000
  %29 = trunc i64 %21 to i32
  %30 = sitofp i32 %29 to float
  %31 = fmul float %30, 0x3FD7AE1480000000
  %32 = icmp sgt i64 %17, -1
  %33 = select contract i1 %32, float %28, float 0x7FF8000000000000
  %34 = lshr i64 %17, 32
  %35 = trunc nuw i64 %34 to i32
  %36 = sitofp i32 %35 to double
  %37 = fmul double %36, 1.000000e-01
  %38 = lshr i64 %21, 32
  %39 = trunc nuw i64 %38 to i32
  %40 = sitofp i32 %39 to double
  %41 = fadd double %40, 5.000000e-01
  %42 = fadd float %31, 2.500000e-01
  %43 = fdiv float %28, %42
  %44 = bitcast float %43 to i32
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  %47 = addrspacecast ptr addrspace(1) %46 to ptr
  store volatile i64 %45, ptr %25, align 8, !tbaa !11, !noalias.addrspace !13
  %48 = tail call float @llvm.fabs.f32(float %28)
  %49 = tail call float @llvm.sqrt.f32(float %48)
  %50 = bitcast float %49 to i32
  %51 = zext nneg i32 %50 to i64
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  %53 = addrspacecast ptr addrspace(1) %52 to ptr
  store volatile i64 %51, ptr %47, align 8, !tbaa !11, !noalias.addrspace !13
  %54 = tail call float @llvm.minnum.f32(float %33, float %31)
  %55 = bitcast float %54 to i32
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  %58 = addrspacecast ptr addrspace(1) %57 to ptr
  store volatile i64 %56, ptr %53, align 8, !tbaa !11, !noalias.addrspace !13
  %59 = tail call float @llvm.maxnum.f32(float %33, float %31)
  %60 = bitcast float %59 to i32
  %61 = zext i32 %60 to i64
  %62 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  %63 = addrspacecast ptr addrspace(1) %62 to ptr
  store volatile i64 %61, ptr %58, align 8, !tbaa !11, !noalias.addrspace !13
  %64 = tail call float @llvm.copysign.f32(float %28, float %31)
  %65 = bitcast float %64 to i32
  %66 = zext i32 %65 to i64
  %67 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  %68 = addrspacecast ptr addrspace(1) %67 to ptr
  store volatile i64 %66, ptr %63, align 8, !tbaa !11, !noalias.addrspace !13
  %69 = tail call float @llvm.floor.f32(float %28)
  %70 = tail call float @llvm.ceil.f32(float %31)
  %71 = fsub float %69, %70
  %72 = bitcast float %71 to i32
  %73 = zext i32 %72 to i64
  %74 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  %75 = addrspacecast ptr addrspace(1) %74 to ptr
  store volatile i64 %73, ptr %68, align 8, !tbaa !11, !noalias.addrspace !13
  %76 = fmul double %37, %41
  %77 = bitcast double %76 to i64
  %78 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  %79 = addrspacecast ptr addrspace(1) %78 to ptr
  store volatile i64 %77, ptr %75, align 8, !tbaa !11, !noalias.addrspace !13
  %80 = fsub double %37, %41
  %81 = bitcast double %80 to i64
  %82 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  %83 = addrspacecast ptr addrspace(1) %82 to ptr
  store volatile i64 %81, ptr %79, align 8, !tbaa !11, !noalias.addrspace !13
  %84 = fneg contract double %37
  %85 = tail call double @llvm.fma.f64(double %37, double %41, double %84)
  %86 = bitcast double %85 to i64
  %87 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  %88 = addrspacecast ptr addrspace(1) %87 to ptr
  store volatile i64 %86, ptr %83, align 8, !tbaa !11, !noalias.addrspace !13
  %89 = fdiv double %37, %41
  %90 = bitcast double %89 to i64
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  %92 = addrspacecast ptr addrspace(1) %91 to ptr
  store volatile i64 %90, ptr %88, align 8, !tbaa !11, !noalias.addrspace !13
  %93 = fcmp olt float %33, %31
  %94 = zext i1 %93 to i64
  %95 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 88
  %96 = addrspacecast ptr addrspace(1) %95 to ptr
  store volatile i64 %94, ptr %92, align 8, !tbaa !11, !noalias.addrspace !13
  %97 = fcmp ult float %33, %31
  %98 = zext i1 %97 to i64
  %99 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 96
  %100 = addrspacecast ptr addrspace(1) %99 to ptr
  store volatile i64 %98, ptr %96, align 8, !tbaa !11, !noalias.addrspace !13
  %101 = fcmp uno float %33, 0.000000e+00
  %102 = zext i1 %101 to i64
  %103 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 104
  %104 = addrspacecast ptr addrspace(1) %103 to ptr
  store volatile i64 %102, ptr %100, align 8, !tbaa !11, !noalias.addrspace !13
  %105 = fcmp ole double %37, %41
  %106 = zext i1 %105 to i64
  store volatile i64 %106, ptr %104, align 8, !tbaa !11, !noalias.addrspace !13
  br label %107

107:                                              ; preds = %3, %13
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.copysign.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ceil.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fma.f64(double, double, double) #1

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
