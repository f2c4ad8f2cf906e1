; ModuleID = 'src/sampling.cl'
source_filename = "src/sampling.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

; Function Attrs: convergent nofree norecurse nosync nounwind
define protected amdgpu_kernel void @denoise(ptr addrspace(4) noundef readonly align 32 captures(none) %0, ptr addrspace(4) noundef readonly align 16 captures(none) %1, ptr addrspace(1) noundef readonly align 1 captures(none) %2, i32 noundef %3, float noundef %4) local_unnamed_addr #0 !kernel_arg_addr_space !9 !kernel_arg_access_qual !10 !kernel_arg_type !11 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 {
  %6 = tail call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 40
  %8 = load i64, ptr addrspace(4) %7, align 8, !tbaa !14
  %9 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !16, !invariant.load !17, !noundef !17
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %9, %12
  %14 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = add i64 %8, %16
  %18 = uitofp i64 %17 to float
  %19 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 48
  %20 = load i64, ptr addrspace(4) %19, align 8, !tbaa !14
  %21 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 14
  %23 = load i16, ptr addrspace(4) %22, align 2, !range !16, !invariant.load !17, !noundef !17
  %24 = zext nneg i16 %23 to i32
  %25 = mul i32 %21, %24
  %26 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %27 = add i32 %25, %26
  %28 = zext i32 %27 to i64
  %29 = add i64 %20, %28
  %30 = uitofp i64 %29 to float
  %31 = load <8 x i32>, ptr addrspace(4) %0, align 32, !tbaa !18
  %32 = load <4 x i32>, ptr addrspace(4) %1, align 16, !tbaa !18
  %33 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %31, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %34 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 32
  %35 = load <8 x i32>, ptr addrspace(4) %34, align 32, !tbaa !18
  %36 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 16
  %37 = load <4 x i32>, ptr addrspace(4) %36, align 16, !tbaa !18
  %38 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %35, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %39 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 64
  %40 = load <8 x i32>, ptr addrspace(4) %39, align 32, !tbaa !18
  %41 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %40, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %42 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 96
  %43 = load <8 x i32>, ptr addrspace(4) %42, align 32, !tbaa !18
  %44 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %43, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %45 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 128
  %46 = load <8 x i32>, ptr addrspace(4) %45, align 32, !tbaa !18
  %47 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %46, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %48 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 160
  %49 = load <8 x i32>, ptr addrspace(4) %48, align 32, !tbaa !18
  %50 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %49, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %51 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 192
  %52 = load <8 x i32>, ptr addrspace(4) %51, align 32, !tbaa !18
  %53 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %52, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %54 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 224
  %55 = load <8 x i32>, ptr addrspace(4) %54, align 32, !tbaa !18
  %56 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %55, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %57 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 256
  %58 = load <8 x i32>, ptr addrspace(4) %57, align 32, !tbaa !18
  %59 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %58, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %60 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 288
  %61 = load <8 x i32>, ptr addrspace(4) %60, align 32, !tbaa !18
  %62 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %61, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %63 = sub nsw i32 0, %3
  %64 = icmp slt i32 %3, 0
  %65 = fptosi float %18 to i32
  br i1 %64, label %156, label %66

66:                                               ; preds = %5
  %67 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 32
  %68 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 640
  br label %69

69:                                               ; preds = %66, %115
  %70 = phi <4 x float> [ zeroinitializer, %66 ], [ %151, %115 ]
  %71 = phi i32 [ %63, %66 ], [ %116, %115 ]
  %72 = phi <4 x float> [ zeroinitializer, %66 ], [ %150, %115 ]
  %73 = sitofp i32 %71 to float
  %74 = fadd float %30, %73
  br label %75

75:                                               ; preds = %69, %149
  %76 = phi <4 x float> [ %70, %69 ], [ %151, %149 ]
  %77 = phi i32 [ %63, %69 ], [ %152, %149 ]
  %78 = phi <4 x float> [ %72, %69 ], [ %150, %149 ]
  %79 = sitofp i32 %77 to float
  %80 = fadd float %18, %79
  %81 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %31, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %82 = fsub <4 x float> %81, %33
  %83 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %82, <4 x float> %82, <4 x float> zeroinitializer)
  %84 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %35, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %85 = fsub <4 x float> %84, %38
  %86 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %85, <4 x float> %85, <4 x float> %83)
  %87 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %40, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %88 = fsub <4 x float> %87, %41
  %89 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %88, <4 x float> %88, <4 x float> %86)
  %90 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %43, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %91 = fsub <4 x float> %90, %44
  %92 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %91, <4 x float> %91, <4 x float> %89)
  %93 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %46, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %94 = fsub <4 x float> %93, %47
  %95 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %94, <4 x float> %94, <4 x float> %92)
  %96 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %49, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %97 = fsub <4 x float> %96, %50
  %98 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %97, <4 x float> %97, <4 x float> %95)
  %99 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %52, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %100 = fsub <4 x float> %99, %53
  %101 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %100, <4 x float> %100, <4 x float> %98)
  %102 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %55, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %103 = fsub <4 x float> %102, %56
  %104 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %103, <4 x float> %103, <4 x float> %101)
  %105 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %58, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %106 = fsub <4 x float> %105, %59
  %107 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %106, <4 x float> %106, <4 x float> %104)
  %108 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %61, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %109 = fsub <4 x float> %108, %62
  %110 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %109, <4 x float> %109, <4 x float> %107)
  %111 = extractelement <4 x float> %110, i64 0
  %112 = extractelement <4 x float> %110, i64 1
  %113 = fadd float %111, %112
  %114 = fcmp ogt float %113, %4
  br i1 %114, label %149, label %118

115:                                              ; preds = %149
  %116 = add i32 %71, 1
  %117 = icmp eq i32 %71, %3
  br i1 %117, label %154, label %69

118:                                              ; preds = %75
  %119 = add nsw i32 %77, %65
  %120 = sext i32 %119 to i64
  %121 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %120
  %122 = load i8, ptr addrspace(1) %121, align 1, !tbaa !18, !amdgpu.noclobber !17
  %123 = zext i8 %122 to i64
  %124 = getelementptr inbounds nuw <8 x i32>, ptr addrspace(4) %0, i64 %123
  %125 = getelementptr inbounds nuw i8, ptr addrspace(4) %124, i64 320
  %126 = load <8 x i32>, ptr addrspace(4) %125, align 32, !tbaa !18, !amdgpu.noclobber !17
  %127 = and i8 %122, 1
  %128 = zext nneg i8 %127 to i64
  %129 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(4) %1, i64 %128
  %130 = load <4 x i32>, ptr addrspace(4) %129, align 16, !tbaa !18, !amdgpu.noclobber !17
  %131 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %80, float noundef %74, <8 x i32> noundef %126, <4 x i32> noundef %130, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %132 = extractelement <4 x float> %131, i64 3
  %133 = fcmp ogt float %132, 5.000000e-01
  br i1 %133, label %134, label %142

134:                                              ; preds = %118
  %135 = extractelement <4 x float> %110, i64 3
  %136 = extractelement <4 x float> %131, i64 2
  %137 = extractelement <4 x float> %131, i64 1
  %138 = extractelement <4 x float> %131, i64 0
  %139 = load <8 x i32>, ptr addrspace(4) %68, align 32, !tbaa !18, !amdgpu.noclobber !17
  %140 = load <4 x i32>, ptr addrspace(4) %67, align 16, !tbaa !18, !amdgpu.noclobber !17
  %141 = tail call <4 x float> @llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %138, float noundef %137, float noundef %136, float noundef %135, <8 x i32> noundef %139, <4 x i32> noundef %140, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  br label %142

142:                                              ; preds = %134, %118
  %143 = phi <4 x float> [ %141, %134 ], [ %131, %118 ]
  %144 = fadd <4 x float> %110, splat (float 1.000000e+00)
  %145 = fdiv <4 x float> %143, %144, !fpmath !19
  %146 = fadd <4 x float> %76, %145
  %147 = fdiv <4 x float> splat (float 1.000000e+00), %144, !fpmath !19
  %148 = fadd <4 x float> %78, %147
  br label %149

149:                                              ; preds = %142, %75
  %150 = phi <4 x float> [ %148, %142 ], [ %78, %75 ]
  %151 = phi <4 x float> [ %146, %142 ], [ %76, %75 ]
  %152 = add i32 %77, 1
  %153 = icmp eq i32 %77, %3
  br i1 %153, label %115, label %75

154:                                              ; preds = %115
  %155 = fdiv <4 x float> %151, %150
  br label %156

156:                                              ; preds = %5, %154
  %157 = phi <4 x float> [ %155, %154 ], [ splat (float 0x7FF8000000000000), %5 ]
  %158 = fptosi float %30 to i32
  %159 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 672
  %160 = load <8 x i32>, ptr addrspace(4) %159, align 32, !tbaa !18, !amdgpu.noclobber !17
  tail call void @llvm.amdgcn.image.store.2d.v4f32.i32.v8i32(<4 x float> noundef %157, i32 noundef 15, i32 noundef %65, i32 noundef %158, <8 x i32> noundef %160, i32 noundef 0, i32 noundef 0) #6
  ret void
}

; Function Attrs: alwaysinline convergent nofree norecurse nosync nounwind
define protected void @__clang_ocl_kern_imp_denoise(ptr addrspace(4) noundef readonly align 32 captures(none) %0, ptr addrspace(4) noundef readonly align 16 captures(none) %1, ptr addrspace(1) noundef readonly align 1 captures(none) %2, i32 noundef %3, float noundef %4) local_unnamed_addr #1 !kernel_arg_addr_space !9 !kernel_arg_access_qual !10 !kernel_arg_type !11 !kernel_arg_base_type !12 !kernel_arg_type_qual !13 {
  %6 = tail call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %7 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 40
  %8 = load i64, ptr addrspace(4) %7, align 8, !tbaa !14
  %9 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %10 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 12
  %11 = load i16, ptr addrspace(4) %10, align 4, !range !16, !invariant.load !17, !noundef !17
  %12 = zext nneg i16 %11 to i32
  %13 = mul i32 %9, %12
  %14 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %15 = add i32 %13, %14
  %16 = zext i32 %15 to i64
  %17 = add i64 %8, %16
  %18 = uitofp i64 %17 to float
  %19 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 48
  %20 = load i64, ptr addrspace(4) %19, align 8, !tbaa !14
  %21 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %22 = getelementptr inbounds nuw i8, ptr addrspace(4) %6, i64 14
  %23 = load i16, ptr addrspace(4) %22, align 2, !range !16, !invariant.load !17, !noundef !17
  %24 = zext nneg i16 %23 to i32
  %25 = mul i32 %21, %24
  %26 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %27 = add i32 %25, %26
  %28 = zext i32 %27 to i64
  %29 = add i64 %20, %28
  %30 = uitofp i64 %29 to float
  %31 = load <8 x i32>, ptr addrspace(4) %0, align 32, !tbaa !18
  %32 = load <4 x i32>, ptr addrspace(4) %1, align 16, !tbaa !18
  %33 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %31, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %34 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 32
  %35 = load <8 x i32>, ptr addrspace(4) %34, align 32, !tbaa !18
  %36 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 16
  %37 = load <4 x i32>, ptr addrspace(4) %36, align 16, !tbaa !18
  %38 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %35, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %39 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 64
  %40 = load <8 x i32>, ptr addrspace(4) %39, align 32, !tbaa !18
  %41 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %40, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %42 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 96
  %43 = load <8 x i32>, ptr addrspace(4) %42, align 32, !tbaa !18
  %44 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %43, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %45 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 128
  %46 = load <8 x i32>, ptr addrspace(4) %45, align 32, !tbaa !18
  %47 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %46, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %48 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 160
  %49 = load <8 x i32>, ptr addrspace(4) %48, align 32, !tbaa !18
  %50 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %49, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %51 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 192
  %52 = load <8 x i32>, ptr addrspace(4) %51, align 32, !tbaa !18
  %53 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %52, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %54 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 224
  %55 = load <8 x i32>, ptr addrspace(4) %54, align 32, !tbaa !18
  %56 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %55, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %57 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 256
  %58 = load <8 x i32>, ptr addrspace(4) %57, align 32, !tbaa !18
  %59 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %58, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %60 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 288
  %61 = load <8 x i32>, ptr addrspace(4) %60, align 32, !tbaa !18
  %62 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %18, float noundef %30, <8 x i32> noundef %61, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %63 = sub nsw i32 0, %3
  %64 = icmp slt i32 %3, 0
  %65 = fptosi float %18 to i32
  br i1 %64, label %77, label %66

66:                                               ; preds = %5
  %67 = getelementptr inbounds nuw i8, ptr addrspace(4) %1, i64 32
  %68 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 640
  br label %69

69:                                               ; preds = %66, %122
  %70 = phi <4 x float> [ zeroinitializer, %66 ], [ %158, %122 ]
  %71 = phi i32 [ %63, %66 ], [ %123, %122 ]
  %72 = phi <4 x float> [ zeroinitializer, %66 ], [ %157, %122 ]
  %73 = sitofp i32 %71 to float
  %74 = fadd float %30, %73
  br label %82

75:                                               ; preds = %122
  %76 = fdiv <4 x float> %158, %157
  br label %77

77:                                               ; preds = %5, %75
  %78 = phi <4 x float> [ %76, %75 ], [ splat (float 0x7FF8000000000000), %5 ]
  %79 = fptosi float %30 to i32
  %80 = getelementptr inbounds nuw i8, ptr addrspace(4) %0, i64 672
  %81 = load <8 x i32>, ptr addrspace(4) %80, align 32, !tbaa !18
  tail call void @llvm.amdgcn.image.store.2d.v4f32.i32.v8i32(<4 x float> noundef %78, i32 noundef 15, i32 noundef %65, i32 noundef %79, <8 x i32> noundef %81, i32 noundef 0, i32 noundef 0) #6
  ret void

82:                                               ; preds = %69, %156
  %83 = phi <4 x float> [ %70, %69 ], [ %158, %156 ]
  %84 = phi i32 [ %63, %69 ], [ %159, %156 ]
  %85 = phi <4 x float> [ %72, %69 ], [ %157, %156 ]
  %86 = sitofp i32 %84 to float
  %87 = fadd float %18, %86
  %88 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %31, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %89 = fsub <4 x float> %88, %33
  %90 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %89, <4 x float> %89, <4 x float> zeroinitializer)
  %91 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %35, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %92 = fsub <4 x float> %91, %38
  %93 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %92, <4 x float> %92, <4 x float> %90)
  %94 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %40, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %95 = fsub <4 x float> %94, %41
  %96 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %95, <4 x float> %95, <4 x float> %93)
  %97 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %43, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %98 = fsub <4 x float> %97, %44
  %99 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %98, <4 x float> %98, <4 x float> %96)
  %100 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %46, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %101 = fsub <4 x float> %100, %47
  %102 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %101, <4 x float> %101, <4 x float> %99)
  %103 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %49, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %104 = fsub <4 x float> %103, %50
  %105 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %104, <4 x float> %104, <4 x float> %102)
  %106 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %52, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %107 = fsub <4 x float> %106, %53
  %108 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %107, <4 x float> %107, <4 x float> %105)
  %109 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %55, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %110 = fsub <4 x float> %109, %56
  %111 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %110, <4 x float> %110, <4 x float> %108)
  %112 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %58, <4 x i32> noundef %32, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %113 = fsub <4 x float> %112, %59
  %114 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %113, <4 x float> %113, <4 x float> %111)
  %115 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %61, <4 x i32> noundef %37, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %116 = fsub <4 x float> %115, %62
  %117 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %116, <4 x float> %116, <4 x float> %114)
  %118 = extractelement <4 x float> %117, i64 0
  %119 = extractelement <4 x float> %117, i64 1
  %120 = fadd float %118, %119
  %121 = fcmp ogt float %120, %4
  br i1 %121, label %156, label %125

122:                                              ; preds = %156
  %123 = add i32 %71, 1
  %124 = icmp eq i32 %71, %3
  br i1 %124, label %75, label %69

125:                                              ; preds = %82
  %126 = add nsw i32 %84, %65
  %127 = sext i32 %126 to i64
  %128 = getelementptr inbounds i8, ptr addrspace(1) %2, i64 %127
  %129 = load i8, ptr addrspace(1) %128, align 1, !tbaa !18
  %130 = zext i8 %129 to i64
  %131 = getelementptr inbounds nuw <8 x i32>, ptr addrspace(4) %0, i64 %130
  %132 = getelementptr inbounds nuw i8, ptr addrspace(4) %131, i64 320
  %133 = load <8 x i32>, ptr addrspace(4) %132, align 32, !tbaa !18
  %134 = and i8 %129, 1
  %135 = zext nneg i8 %134 to i64
  %136 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(4) %1, i64 %135
  %137 = load <4 x i32>, ptr addrspace(4) %136, align 16, !tbaa !18
  %138 = tail call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %87, float noundef %74, <8 x i32> noundef %133, <4 x i32> noundef %137, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  %139 = extractelement <4 x float> %138, i64 3
  %140 = fcmp ogt float %139, 5.000000e-01
  br i1 %140, label %141, label %149

141:                                              ; preds = %125
  %142 = extractelement <4 x float> %117, i64 3
  %143 = extractelement <4 x float> %138, i64 2
  %144 = extractelement <4 x float> %138, i64 1
  %145 = extractelement <4 x float> %138, i64 0
  %146 = load <8 x i32>, ptr addrspace(4) %68, align 32, !tbaa !18
  %147 = load <4 x i32>, ptr addrspace(4) %67, align 16, !tbaa !18
  %148 = tail call <4 x float> @llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32(i32 noundef 15, float noundef %145, float noundef %144, float noundef %143, float noundef %142, <8 x i32> noundef %146, <4 x i32> noundef %147, i1 noundef zeroext false, i32 noundef 0, i32 noundef 0) #6
  br label %149

149:                                              ; preds = %141, %125
  %150 = phi <4 x float> [ %148, %141 ], [ %138, %125 ]
  %151 = fadd <4 x float> %117, splat (float 1.000000e+00)
  %152 = fdiv <4 x float> %150, %151, !fpmath !19
  %153 = fadd <4 x float> %83, %152
  %154 = fdiv <4 x float> splat (float 1.000000e+00), %151, !fpmath !19
  %155 = fadd <4 x float> %85, %154
  br label %156

156:                                              ; preds = %82, %149
  %157 = phi <4 x float> [ %155, %149 ], [ %85, %82 ]
  %158 = phi <4 x float> [ %153, %149 ], [ %83, %82 ]
  %159 = add i32 %84, 1
  %160 = icmp eq i32 %84, %3
  br i1 %160, label %122, label %82
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32.v8i32.v4i32(i32 immarg, float, float, <8 x i32>, <4 x i32>, i1 immarg, i32 immarg, i32 immarg) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.amdgcn.image.sample.l.3d.v4f32.f32.v8i32.v4i32(i32 immarg, float, float, float, float, <8 x i32>, <4 x i32>, i1 immarg, i32 immarg, i32 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(write)
declare void @llvm.amdgcn.image.store.2d.v4f32.i32.v8i32(<4 x float>, i32 immarg, i32, i32, <8 x i32>, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #5

attributes #0 = { convergent nofree norecurse nosync nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1030" "target-features"="+16-bit-insts,+atomic-fmin-fmax-global-f32,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent nofree norecurse nosync nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx1030" "target-features"="+16-bit-insts,+atomic-fmin-fmax-global-f32,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx10-3-insts,+gfx10-insts,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize32" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(write) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { convergent nounwind }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{i32 2, i32 2, i32 1, i32 0, i32 0}
!10 = !{!"none", !"none", !"none", !"none", !"none"}
!11 = !{!"int8*", !"int4*", !"uchar*", !"int", !"float"}
!12 = !{!"int __attribute__((ext_vector_type(8)))*", !"int __attribute__((ext_vector_type(4)))*", !"uchar*", !"int", !"float"}
!13 = !{!"const", !"const", !"const", !"", !""}
!14 = !{!15, !15, i64 0}
!15 = !{!"long", !7, i64 0}
!16 = !{i16 1, i16 1025}
!17 = !{}
!18 = !{!7, !7, i64 0}
!19 = !{float 2.500000e+00}
