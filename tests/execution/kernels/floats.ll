; ModuleID = 'kernels/src/floats.hip'
source_filename = "kernels/src/floats.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @floats(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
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
  %25 = trunc i64 %17 to i32
  %26 = sitofp i32 %25 to float
  %27 = fmul float %26, 0x3F50624DE0000000
  %28 = trunc i64 %21 to i32
  %29 = sitofp i32 %28 to float
  %30 = fmul float %29, 0x3FD7AE1480000000
  %31 = icmp sgt i64 %17, -1
  %32 = select contract i1 %31, float %27, float 0x7FF8000000000000
  %33 = lshr i64 %17, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = sitofp i32 %34 to double
  %36 = fmul double %35, 1.000000e-01
  %37 = lshr i64 %21, 32
  %38 = trunc nuw i64 %37 to i32
  %39 = sitofp i32 %38 to double
  %40 = fadd double %39, 5.000000e-01
  %41 = fadd float %30, 2.500000e-01
  %42 = fdiv float %27, %41
  %43 = bitcast float %42 to i32
  %44 = zext i32 %43 to i64
  %45 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store i64 %44, ptr addrspace(1) %24, align 8, !tbaa !11
  %46 = tail call float @llvm.fabs.f32(float %27)
  %47 = tail call float @llvm.sqrt.f32(float %46)
  %48 = bitcast float %47 to i32
  %49 = zext nneg i32 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  store i64 %49, ptr addrspace(1) %45, align 8, !tbaa !11
  %51 = tail call float @llvm.minnum.f32(float %32, float %30)
  %52 = bitcast float %51 to i32
  %53 = zext i32 %52 to i64
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  store i64 %53, ptr addrspace(1) %50, align 8, !tbaa !11
  %55 = tail call float @llvm.maxnum.f32(float %32, float %30)
  %56 = bitcast float %55 to i32
  %57 = zext i32 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  store i64 %57, ptr addrspace(1) %54, align 8, !tbaa !11
  %59 = tail call float @llvm.copysign.f32(float %27, float %30)
  %60 = bitcast float %59 to i32
  %61 = zext i32 %60 to i64
  %62 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  store i64 %61, ptr addrspace(1) %58, align 8, !tbaa !11
  %63 = tail call float @llvm.floor.f32(float %27)
  %64 = tail call float @llvm.ceil.f32(float %30)
  %65 = fsub float %63, %64
  %66 = bitcast float %65 to i32
  %67 = zext i32 %66 to i64
  %68 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  store i64 %67, ptr addrspace(1) %62, align 8, !tbaa !11
  %69 = fmul double %36, %40
  %70 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  store double %69, ptr addrspace(1) %68, align 8, !tbaa !11
  %71 = fsub double %36, %40
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  store double %71, ptr addrspace(1) %70, align 8, !tbaa !11
  %73 = fneg contract double %36
  %74 = tail call double @llvm.fma.f64(double %36, double %40, double %73)
  %75 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  store double %74, ptr addrspace(1) %72, align 8, !tbaa !11
  %76 = fdiv double %36, %40
  %77 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  store double %76, ptr addrspace(1) %75, align 8, !tbaa !11
  %78 = fcmp olt float %32, %30
  %79 = zext i1 %78 to i64
  %80 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 88
  store i64 %79, ptr addrspace(1) %77, align 8, !tbaa !11
  %81 = fcmp ult float %32, %30
  %82 = zext i1 %81 to i64
  %83 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 96
  store i64 %82, ptr addrspace(1) %80, align 8, !tbaa !11
  %84 = fcmp uno float %32, 0.000000e+00
  %85 = zext i1 %84 to i64
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 104
  store i64 %85, ptr addrspace(1) %83, align 8, !tbaa !11
  %87 = fcmp ole double %36, %40
  %88 = zext i1 %87 to i64
  store i64 %88, ptr addrspace(1) %86, align 8, !tbaa !11
  br label %89

89:                                               ; preds = %3, %13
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

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,1024" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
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
