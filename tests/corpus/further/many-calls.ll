; ModuleID = 'src/many-calls.hip'
source_filename = "src/many-calls.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Rates = type { [24 x double] }

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal fastcc noundef double @_Z6seriesd(double noundef %0) unnamed_addr #0 {
  br label %3

2:                                                ; preds = %3
  ret double %10

3:                                                ; preds = %1, %3
  %4 = phi i32 [ 1, %1 ], [ %11, %3 ]
  %5 = phi double [ 1.000000e+00, %1 ], [ %9, %3 ]
  %6 = phi double [ 1.000000e+00, %1 ], [ %10, %3 ]
  %7 = uitofp nneg i32 %4 to double
  %8 = fdiv contract double %0, %7
  %9 = fmul contract double %5, %8
  %10 = fadd contract double %6, %9
  %11 = add nuw nsw i32 %4, 1
  %12 = tail call contract double @llvm.fabs.f64(double %9)
  %13 = fcmp contract ogt double %12, 0x3D719799812DEA11
  %14 = icmp samesign ult i32 %4, 39
  %15 = select i1 %13, i1 %14, i1 false
  br i1 %15, label %3, label %2, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal fastcc noundef double @_Z8saturatedd(double noundef %0, double noundef %1) unnamed_addr #0 {
  %3 = fadd contract double %0, %1
  %4 = fdiv contract double %0, %3
  %5 = fneg contract double %0
  %6 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %5) #5
  %7 = fmul contract double %4, %6
  ret double %7
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none)
define internal fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %0, <4 x double> noundef %1, double noundef %2) unnamed_addr #0 {
  %4 = extractelement <4 x double> %0, i64 0
  %5 = extractelement <4 x double> %1, i64 0
  %6 = fcmp contract ogt double %4, %5
  br i1 %6, label %7, label %11

7:                                                ; preds = %3
  %8 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %4, double noundef %2) #5
  %9 = extractelement <4 x double> %1, i64 3
  %10 = fsub contract double %8, %9
  br label %16

11:                                               ; preds = %3
  %12 = fmul contract double %2, %5
  %13 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %12) #5
  %14 = extractelement <4 x double> %0, i64 3
  %15 = fadd contract double %14, %13
  br label %16

16:                                               ; preds = %11, %7
  %17 = phi contract double [ %10, %7 ], [ %15, %11 ]
  %18 = extractelement <4 x double> %0, i64 1
  %19 = extractelement <4 x double> %1, i64 1
  %20 = fcmp contract ogt double %18, %19
  br i1 %20, label %27, label %21

21:                                               ; preds = %16
  %22 = fmul contract double %2, %19
  %23 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %22) #5
  %24 = extractelement <4 x double> %0, i64 2
  %25 = fadd contract double %24, %23
  %26 = extractelement <4 x double> %1, i64 2
  br label %32

27:                                               ; preds = %16
  %28 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %18, double noundef %2) #5
  %29 = extractelement <4 x double> %1, i64 2
  %30 = fsub contract double %28, %29
  %31 = extractelement <4 x double> %0, i64 2
  br label %32

32:                                               ; preds = %27, %21
  %33 = phi double [ %29, %27 ], [ %26, %21 ]
  %34 = phi double [ %31, %27 ], [ %24, %21 ]
  %35 = phi contract double [ %30, %27 ], [ %25, %21 ]
  %36 = fcmp contract ogt double %34, %33
  br i1 %36, label %41, label %37

37:                                               ; preds = %32
  %38 = fmul contract double %2, %33
  %39 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %38) #5
  %40 = fadd contract double %18, %39
  br label %44

41:                                               ; preds = %32
  %42 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %34, double noundef %2) #5
  %43 = fsub contract double %42, %19
  br label %44

44:                                               ; preds = %41, %37
  %45 = phi contract double [ %43, %41 ], [ %40, %37 ]
  %46 = extractelement <4 x double> %0, i64 3
  %47 = extractelement <4 x double> %1, i64 3
  %48 = fcmp contract ogt double %46, %47
  br i1 %48, label %53, label %49

49:                                               ; preds = %44
  %50 = fmul contract double %2, %47
  %51 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %50) #5
  %52 = fadd contract double %4, %51
  br label %56

53:                                               ; preds = %44
  %54 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %46, double noundef %2) #5
  %55 = fsub contract double %54, %5
  br label %56

56:                                               ; preds = %53, %49
  %57 = phi contract double [ %55, %53 ], [ %52, %49 ]
  %58 = insertelement <4 x double> poison, double %17, i64 0
  %59 = insertelement <4 x double> %58, double %35, i64 1
  %60 = insertelement <4 x double> %59, double %45, i64 2
  %61 = insertelement <4 x double> %60, double %57, i64 3
  ret <4 x double> %61
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write)
define internal fastcc void @_Z6recordPdjDv4_d(ptr noundef writeonly captures(none) %0, i32 noundef %1, <4 x double> noundef %2) unnamed_addr #2 {
  %4 = extractelement <4 x double> %2, i64 0
  %5 = extractelement <4 x double> %2, i64 1
  %6 = fcmp contract une double %4, %5
  br i1 %6, label %7, label %13

7:                                                ; preds = %3
  %8 = zext i32 %1 to i64
  %9 = getelementptr inbounds nuw double, ptr %0, i64 %8
  %10 = extractelement <4 x double> %2, i64 3
  %11 = extractelement <4 x double> %2, i64 2
  %12 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %11, double noundef %10) #5
  store double %12, ptr %9, align 8, !tbaa !11
  br label %13

13:                                               ; preds = %7, %3
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define protected amdgpu_kernel void @react(ptr addrspace(1) noundef captures(none) %0, ptr addrspace(1) noundef %1, ptr addrspace(4) noundef readonly byref(%struct.Rates) align 8 captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #3 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !13, !invariant.load !14, !noundef !14
  %10 = zext nneg i16 %9 to i32
  %11 = mul i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add i32 %12, %11
  %14 = zext i32 %13 to i64
  %15 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %14
  %16 = load <4 x double>, ptr addrspace(1) %15, align 32, !tbaa !15
  %17 = add i32 %4, %13
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %18
  %20 = load <4 x double>, ptr addrspace(1) %19, align 32, !tbaa !15
  %21 = shl i32 %4, 1
  %22 = add i32 %21, %13
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %23
  %25 = load <4 x double>, ptr addrspace(1) %24, align 32, !tbaa !15
  %26 = mul i32 %4, 3
  %27 = add i32 %26, %13
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %28
  %30 = load <4 x double>, ptr addrspace(1) %29, align 32, !tbaa !15
  %31 = shl i32 %4, 2
  %32 = add i32 %31, %13
  %33 = zext i32 %32 to i64
  %34 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %33
  %35 = load <4 x double>, ptr addrspace(1) %34, align 32, !tbaa !15
  %36 = mul i32 %4, 5
  %37 = add i32 %36, %13
  %38 = zext i32 %37 to i64
  %39 = getelementptr inbounds nuw <4 x double>, ptr addrspace(1) %0, i64 %38
  %40 = load <4 x double>, ptr addrspace(1) %39, align 32, !tbaa !15
  %41 = ptrtoint ptr addrspace(1) %1 to i64
  %42 = inttoptr i64 %41 to ptr
  %43 = icmp sgt i32 %3, 0
  br i1 %43, label %44, label %133

44:                                               ; preds = %5
  %45 = load double, ptr addrspace(4) %2, align 8, !tbaa !11
  %46 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 8
  %47 = load double, ptr addrspace(4) %46, align 8, !tbaa !11
  %48 = zext nneg i16 %9 to i32
  %49 = mul i32 %6, %48
  %50 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 16
  %51 = load double, ptr addrspace(4) %50, align 8, !tbaa !11
  %52 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 24
  %53 = load double, ptr addrspace(4) %52, align 8, !tbaa !11
  %54 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %53) #5
  %55 = insertelement <4 x double> poison, double %54, i64 0
  %56 = shufflevector <4 x double> %55, <4 x double> poison, <4 x i32> zeroinitializer
  %57 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 32
  %58 = load double, ptr addrspace(4) %57, align 8, !tbaa !11, !amdgpu.noclobber !14
  %59 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 40
  %60 = load double, ptr addrspace(4) %59, align 8, !tbaa !11
  %61 = zext nneg i16 %9 to i32
  %62 = mul i32 %6, %61
  %63 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 48
  %64 = load double, ptr addrspace(4) %63, align 8, !tbaa !11
  %65 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 56
  %66 = load double, ptr addrspace(4) %65, align 8, !tbaa !11
  %67 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %66) #5
  %68 = insertelement <4 x double> poison, double %67, i64 0
  %69 = shufflevector <4 x double> %68, <4 x double> poison, <4 x i32> zeroinitializer
  %70 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 64
  %71 = load double, ptr addrspace(4) %70, align 8, !tbaa !11, !amdgpu.noclobber !14
  %72 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 72
  %73 = load double, ptr addrspace(4) %72, align 8, !tbaa !11
  %74 = zext nneg i16 %9 to i32
  %75 = mul i32 %6, %74
  %76 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 80
  %77 = load double, ptr addrspace(4) %76, align 8, !tbaa !11
  %78 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 88
  %79 = load double, ptr addrspace(4) %78, align 8, !tbaa !11
  %80 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %79) #5
  %81 = insertelement <4 x double> poison, double %80, i64 0
  %82 = shufflevector <4 x double> %81, <4 x double> poison, <4 x i32> zeroinitializer
  %83 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 96
  %84 = load double, ptr addrspace(4) %83, align 8, !tbaa !11, !amdgpu.noclobber !14
  %85 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 104
  %86 = load double, ptr addrspace(4) %85, align 8, !tbaa !11
  %87 = zext nneg i16 %9 to i32
  %88 = mul i32 %6, %87
  %89 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 112
  %90 = load double, ptr addrspace(4) %89, align 8, !tbaa !11
  %91 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 120
  %92 = load double, ptr addrspace(4) %91, align 8, !tbaa !11
  %93 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %92) #5
  %94 = insertelement <4 x double> poison, double %93, i64 0
  %95 = shufflevector <4 x double> %94, <4 x double> poison, <4 x i32> zeroinitializer
  %96 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 128
  %97 = load double, ptr addrspace(4) %96, align 8, !tbaa !11, !amdgpu.noclobber !14
  %98 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 136
  %99 = load double, ptr addrspace(4) %98, align 8, !tbaa !11
  %100 = zext nneg i16 %9 to i32
  %101 = mul i32 %6, %100
  %102 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 144
  %103 = load double, ptr addrspace(4) %102, align 8, !tbaa !11
  %104 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 152
  %105 = load double, ptr addrspace(4) %104, align 8, !tbaa !11
  %106 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %105) #5
  %107 = insertelement <4 x double> poison, double %106, i64 0
  %108 = shufflevector <4 x double> %107, <4 x double> poison, <4 x i32> zeroinitializer
  %109 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 160
  %110 = load double, ptr addrspace(4) %109, align 8, !tbaa !11, !amdgpu.noclobber !14
  %111 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 168
  %112 = load double, ptr addrspace(4) %111, align 8, !tbaa !11
  %113 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 176
  %114 = load double, ptr addrspace(4) %113, align 8, !tbaa !11
  %115 = getelementptr inbounds nuw i8, ptr addrspace(4) %2, i64 184
  %116 = load double, ptr addrspace(4) %115, align 8, !tbaa !11
  %117 = tail call contract fastcc noundef double @_Z6seriesd(double noundef %116) #5
  %118 = insertelement <4 x double> poison, double %117, i64 0
  %119 = shufflevector <4 x double> %118, <4 x double> poison, <4 x i32> zeroinitializer
  br label %120

120:                                              ; preds = %44, %207
  %121 = phi <4 x double> [ %40, %44 ], [ %214, %207 ]
  %122 = phi <4 x double> [ %35, %44 ], [ %201, %207 ]
  %123 = phi <4 x double> [ %30, %44 ], [ %188, %207 ]
  %124 = phi <4 x double> [ %25, %44 ], [ %175, %207 ]
  %125 = phi <4 x double> [ %20, %44 ], [ %162, %207 ]
  %126 = phi <4 x double> [ %16, %44 ], [ %149, %207 ]
  %127 = phi i32 [ 0, %44 ], [ %215, %207 ]
  %128 = mul i32 %127, %4
  %129 = add i32 %128, %12
  %130 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %126, <4 x double> noundef %125, double noundef %45) #5
  %131 = extractelement <4 x double> %130, i64 0
  %132 = fcmp contract ogt double %131, %47
  br i1 %132, label %140, label %142

133:                                              ; preds = %207, %5
  %134 = phi <4 x double> [ %40, %5 ], [ %214, %207 ]
  %135 = phi <4 x double> [ %35, %5 ], [ %201, %207 ]
  %136 = phi <4 x double> [ %30, %5 ], [ %188, %207 ]
  %137 = phi <4 x double> [ %25, %5 ], [ %175, %207 ]
  %138 = phi <4 x double> [ %20, %5 ], [ %162, %207 ]
  %139 = phi <4 x double> [ %16, %5 ], [ %149, %207 ]
  store <4 x double> %139, ptr addrspace(1) %15, align 32, !tbaa !15
  store <4 x double> %138, ptr addrspace(1) %19, align 32, !tbaa !15
  store <4 x double> %137, ptr addrspace(1) %24, align 32, !tbaa !15
  store <4 x double> %136, ptr addrspace(1) %29, align 32, !tbaa !15
  store <4 x double> %135, ptr addrspace(1) %34, align 32, !tbaa !15
  store <4 x double> %134, ptr addrspace(1) %39, align 32, !tbaa !15
  ret void

140:                                              ; preds = %120
  %141 = add i32 %129, %49
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %141, <4 x double> noundef %130) #5
  br label %142

142:                                              ; preds = %140, %120
  %143 = extractelement <4 x double> %123, i64 1
  %144 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %143, double noundef %51) #5
  %145 = insertelement <4 x double> poison, double %144, i64 0
  %146 = shufflevector <4 x double> %145, <4 x double> poison, <4 x i32> zeroinitializer
  %147 = fmul contract <4 x double> %130, %146
  %148 = fmul contract <4 x double> %147, %56
  %149 = fadd contract <4 x double> %126, %148
  %150 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %125, <4 x double> noundef %124, double noundef %58) #5
  %151 = extractelement <4 x double> %150, i64 0
  %152 = fcmp contract ogt double %151, %60
  br i1 %152, label %153, label %155

153:                                              ; preds = %142
  %154 = add i32 %129, %62
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %154, <4 x double> noundef %150) #5
  br label %155

155:                                              ; preds = %153, %142
  %156 = extractelement <4 x double> %122, i64 1
  %157 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %156, double noundef %64) #5
  %158 = insertelement <4 x double> poison, double %157, i64 0
  %159 = shufflevector <4 x double> %158, <4 x double> poison, <4 x i32> zeroinitializer
  %160 = fmul contract <4 x double> %150, %159
  %161 = fmul contract <4 x double> %160, %69
  %162 = fadd contract <4 x double> %125, %161
  %163 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %124, <4 x double> noundef %123, double noundef %71) #5
  %164 = extractelement <4 x double> %163, i64 0
  %165 = fcmp contract ogt double %164, %73
  br i1 %165, label %166, label %168

166:                                              ; preds = %155
  %167 = add i32 %129, %75
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %167, <4 x double> noundef %163) #5
  br label %168

168:                                              ; preds = %166, %155
  %169 = extractelement <4 x double> %121, i64 1
  %170 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %169, double noundef %77) #5
  %171 = insertelement <4 x double> poison, double %170, i64 0
  %172 = shufflevector <4 x double> %171, <4 x double> poison, <4 x i32> zeroinitializer
  %173 = fmul contract <4 x double> %163, %172
  %174 = fmul contract <4 x double> %173, %82
  %175 = fadd contract <4 x double> %124, %174
  %176 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %123, <4 x double> noundef %122, double noundef %84) #5
  %177 = extractelement <4 x double> %176, i64 0
  %178 = fcmp contract ogt double %177, %86
  br i1 %178, label %179, label %181

179:                                              ; preds = %168
  %180 = add i32 %129, %88
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %180, <4 x double> noundef %176) #5
  br label %181

181:                                              ; preds = %179, %168
  %182 = extractelement <4 x double> %149, i64 1
  %183 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %182, double noundef %90) #5
  %184 = insertelement <4 x double> poison, double %183, i64 0
  %185 = shufflevector <4 x double> %184, <4 x double> poison, <4 x i32> zeroinitializer
  %186 = fmul contract <4 x double> %176, %185
  %187 = fmul contract <4 x double> %186, %95
  %188 = fadd contract <4 x double> %123, %187
  %189 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %122, <4 x double> noundef %121, double noundef %97) #5
  %190 = extractelement <4 x double> %189, i64 0
  %191 = fcmp contract ogt double %190, %99
  br i1 %191, label %192, label %194

192:                                              ; preds = %181
  %193 = add i32 %129, %101
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %193, <4 x double> noundef %189) #5
  br label %194

194:                                              ; preds = %192, %181
  %195 = extractelement <4 x double> %162, i64 1
  %196 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %195, double noundef %103) #5
  %197 = insertelement <4 x double> poison, double %196, i64 0
  %198 = shufflevector <4 x double> %197, <4 x double> poison, <4 x i32> zeroinitializer
  %199 = fmul contract <4 x double> %189, %198
  %200 = fmul contract <4 x double> %199, %108
  %201 = fadd contract <4 x double> %122, %200
  %202 = tail call contract fastcc noundef <4 x double> @_Z4fluxDv4_dS_d(<4 x double> noundef %121, <4 x double> noundef %149, double noundef %110) #5
  %203 = extractelement <4 x double> %202, i64 0
  %204 = fcmp contract ogt double %203, %112
  br i1 %204, label %205, label %207

205:                                              ; preds = %194
  %206 = add i32 %129, %11
  tail call fastcc void @_Z6recordPdjDv4_d(ptr noundef %42, i32 noundef %206, <4 x double> noundef %202) #5
  br label %207

207:                                              ; preds = %205, %194
  %208 = extractelement <4 x double> %175, i64 1
  %209 = tail call contract fastcc noundef double @_Z8saturatedd(double noundef %208, double noundef %114) #5
  %210 = insertelement <4 x double> poison, double %209, i64 0
  %211 = shufflevector <4 x double> %210, <4 x double> poison, <4 x i32> zeroinitializer
  %212 = fmul contract <4 x double> %202, %211
  %213 = fmul contract <4 x double> %212, %119
  %214 = fadd contract <4 x double> %121, %213
  %215 = add nuw nsw i32 %127, 1
  %216 = icmp eq i32 %215, %3
  br i1 %216, label %133, label %120, !llvm.loop !16
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-ds-pk-add-16-insts,+atomic-fadd-rtn-insts,+atomic-flat-pk-add-16-insts,+atomic-fmin-fmax-global-f64,+atomic-global-pk-add-bf16-inst,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+fp8-conversion-insts,+fp8-insts,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+gfx940-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64,+xf32-insts" "uniform-work-group-size"="true" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !7, i64 0}
!13 = !{i16 1, i16 1025}
!14 = !{}
!15 = !{!7, !7, i64 0}
!16 = distinct !{!16, !10}
