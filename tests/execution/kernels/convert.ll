; ModuleID = 'kernels/src/convert.hip'
source_filename = "kernels/src/convert.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @convert(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %5 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %6 = getelementptr inbounds nuw i8, ptr addrspace(4) %5, i64 12
  %7 = load i16, ptr addrspace(4) %6, align 4, !range !9, !invariant.load !10, !noundef !10
  %8 = zext nneg i16 %7 to i32
  %9 = mul i32 %4, %8
  %10 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %11 = add i32 %9, %10
  %12 = icmp ult i32 %11, %2
  br i1 %12, label %13, label %79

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
  %27 = fmul contract float %26, 0x3EE0000000000000
  %28 = sitofp i64 %21 to double
  %29 = fmul contract double %28, 0x3EB0000000000000
  %30 = uitofp i32 %25 to float
  %31 = bitcast float %30 to i32
  %32 = zext nneg i32 %31 to i64
  %33 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 8
  store i64 %32, ptr addrspace(1) %24, align 8, !tbaa !11
  %34 = uitofp i64 %17 to float
  %35 = bitcast float %34 to i32
  %36 = zext nneg i32 %35 to i64
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 16
  store i64 %36, ptr addrspace(1) %33, align 8, !tbaa !11
  %38 = sitofp i64 %17 to float
  %39 = bitcast float %38 to i32
  %40 = zext i32 %39 to i64
  %41 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 24
  store i64 %40, ptr addrspace(1) %37, align 8, !tbaa !11
  %42 = uitofp i32 %25 to double
  %43 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 32
  store double %42, ptr addrspace(1) %41, align 8, !tbaa !11
  %44 = uitofp i64 %17 to double
  %45 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 40
  store double %44, ptr addrspace(1) %43, align 8, !tbaa !11
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 48
  store double %29, ptr addrspace(1) %45, align 8, !tbaa !11
  %47 = fptrunc contract double %29 to float
  %48 = bitcast float %47 to i32
  %49 = zext i32 %48 to i64
  %50 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 56
  store i64 %49, ptr addrspace(1) %46, align 8, !tbaa !11
  %51 = fptosi float %27 to i32
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 64
  store i64 %52, ptr addrspace(1) %50, align 8, !tbaa !11
  %54 = tail call contract float @llvm.fabs.f32(float %27)
  %55 = fptoui float %54 to i32
  %56 = zext i32 %55 to i64
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 72
  store i64 %56, ptr addrspace(1) %53, align 8, !tbaa !11
  %58 = fptosi double %29 to i64
  %59 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 80
  store i64 %58, ptr addrspace(1) %57, align 8, !tbaa !11
  %60 = tail call contract double @llvm.fabs.f64(double %29)
  %61 = fptoui double %60 to i64
  %62 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 88
  store i64 %61, ptr addrspace(1) %59, align 8, !tbaa !11
  %63 = fmul contract float %27, 0x41D0000000000000
  %64 = fptosi float %63 to i64
  %65 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 96
  store i64 %64, ptr addrspace(1) %62, align 8, !tbaa !11
  %66 = trunc i64 %21 to i16
  %67 = and i16 %66, -16385
  %68 = bitcast i16 %67 to half
  %69 = fpext contract half %68 to float
  %70 = bitcast float %69 to i32
  %71 = zext i32 %70 to i64
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 104
  store i64 %71, ptr addrspace(1) %65, align 8, !tbaa !11
  %73 = fpext contract half %68 to double
  %74 = getelementptr inbounds nuw i8, ptr addrspace(1) %24, i64 112
  store double %73, ptr addrspace(1) %72, align 8, !tbaa !11
  %75 = trunc i64 %17 to i8
  %76 = sitofp i8 %75 to half
  %77 = bitcast half %76 to i16
  %78 = zext i16 %77 to i64
  store i64 %78, ptr addrspace(1) %74, align 8, !tbaa !11
  br label %79

79:                                               ; preds = %3, %13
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
