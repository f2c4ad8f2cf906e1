; ModuleID = 'src/traversal.hip'
source_filename = "src/traversal.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

%struct.Node = type { <3 x float>, <3 x float>, i32, i32, i32, i32 }
%struct.Triangle = type { <3 x float>, <3 x float>, <3 x float>, i32, [12 x i8] }

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define protected amdgpu_kernel void @render(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef readonly captures(none) %1, ptr addrspace(1) noundef readonly captures(none) %2, i32 noundef %3, ptr addrspace(1) noundef readonly captures(none) %4, ptr addrspace(1) noundef writeonly captures(none) %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  %10 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %11 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %12 = getelementptr inbounds nuw i8, ptr addrspace(4) %11, i64 12
  %13 = load i16, ptr addrspace(4) %12, align 4, !range !9, !invariant.load !10, !noundef !10
  %14 = zext nneg i16 %13 to i32
  %15 = mul i32 %10, %14
  %16 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %17 = add i32 %15, %16
  %18 = zext i32 %17 to i64
  %19 = icmp sgt i32 %7, 0
  br i1 %19, label %20, label %29

20:                                               ; preds = %9
  %21 = udiv i32 %17, %6
  %22 = mul i32 %21, %6
  %23 = sub i32 %17, %22
  %24 = insertelement <2 x i32> poison, i32 %23, i64 0
  %25 = insertelement <2 x i32> %24, i32 %21, i64 1
  %26 = uitofp <2 x i32> %25 to <2 x float>
  %27 = icmp sgt i32 %8, 0
  %28 = icmp sgt i32 %3, 0
  br label %32

29:                                               ; preds = %579, %9
  %30 = phi <3 x float> [ zeroinitializer, %9 ], [ %583, %579 ]
  %31 = getelementptr inbounds nuw <3 x float>, ptr addrspace(1) %5, i64 %18
  store <3 x float> %30, ptr addrspace(1) %31, align 16, !tbaa !11
  ret void

32:                                               ; preds = %20, %579
  %33 = phi <3 x float> [ zeroinitializer, %20 ], [ %583, %579 ]
  %34 = phi i32 [ 0, %20 ], [ %584, %579 ]
  %35 = phi <24 x i32> [ zeroinitializer, %20 ], [ %582, %579 ]
  %36 = phi <24 x i32> [ zeroinitializer, %20 ], [ %581, %579 ]
  %37 = phi i64 [ %18, %20 ], [ %580, %579 ]
  %38 = mul i64 %37, 6364136223846793005
  %39 = add i64 %38, 11
  %40 = mul i64 %39, 6364136223846793005
  %41 = add i64 %40, 11
  br i1 %27, label %42, label %579

42:                                               ; preds = %32
  %43 = insertelement <2 x i64> poison, i64 %39, i64 0
  %44 = insertelement <2 x i64> %43, i64 %41, i64 1
  %45 = lshr <2 x i64> %44, splat (i64 40)
  %46 = uitofp nneg <2 x i64> %45 to <2 x float>
  %47 = fadd contract <2 x float> %46, %26
  %48 = shufflevector <2 x float> %47, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %49 = insertelement <3 x float> %48, float 1.000000e+00, i64 2
  %50 = fmul contract <2 x float> %47, %47
  %51 = shufflevector <2 x float> %50, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %52 = fadd contract <2 x float> %50, %51
  %53 = extractelement <2 x float> %52, i64 0
  %54 = fadd contract float %53, 1.000000e+00
  %55 = tail call contract float @llvm.sqrt.f32(float %54)
  %56 = insertelement <3 x float> poison, float %55, i64 0
  %57 = shufflevector <3 x float> %56, <3 x float> poison, <3 x i32> zeroinitializer
  %58 = fdiv contract <3 x float> %49, %57
  br label %59

59:                                               ; preds = %42, %568
  %60 = phi <3 x float> [ %575, %568 ], [ %33, %42 ]
  %61 = phi <3 x float> [ %573, %568 ], [ zeroinitializer, %42 ]
  %62 = phi <3 x float> [ %572, %568 ], [ %58, %42 ]
  %63 = phi <3 x float> [ %571, %568 ], [ splat (float 1.000000e+00), %42 ]
  %64 = phi i32 [ %576, %568 ], [ 0, %42 ]
  %65 = phi <24 x i32> [ %570, %568 ], [ %35, %42 ]
  %66 = phi <24 x i32> [ %234, %568 ], [ %36, %42 ]
  %67 = phi i64 [ %569, %568 ], [ %41, %42 ]
  %68 = insertelement <24 x i32> %66, i32 0, i64 0
  %69 = shufflevector <3 x float> %62, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %70 = shufflevector <3 x float> %62, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %71 = extractelement <3 x float> %62, i64 0
  %72 = shufflevector <3 x float> %61, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %73 = shufflevector <3 x float> %62, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %74 = shufflevector <3 x float> %61, <3 x float> poison, <2 x i32> <i32 1, i32 1>
  %75 = shufflevector <3 x float> %62, <3 x float> poison, <2 x i32> <i32 1, i32 1>
  %76 = shufflevector <3 x float> %61, <3 x float> poison, <2 x i32> zeroinitializer
  %77 = shufflevector <3 x float> %62, <3 x float> poison, <2 x i32> zeroinitializer
  br label %78

78:                                               ; preds = %59, %240
  %79 = phi i32 [ -1, %59 ], [ %238, %240 ]
  %80 = phi float [ 0.000000e+00, %59 ], [ %237, %240 ]
  %81 = phi i32 [ 1, %59 ], [ %236, %240 ]
  %82 = phi <24 x i32> [ %68, %59 ], [ %234, %240 ]
  %83 = phi <2 x float> [ <float 0.000000e+00, float 0x46293E5940000000>, %59 ], [ %239, %240 ]
  %84 = add nsw i32 %81, -1
  %85 = extractelement <24 x i32> %82, i32 %84
  %86 = sext i32 %85 to i64
  %87 = getelementptr inbounds %struct.Node, ptr addrspace(1) %0, i64 %86
  %88 = load <3 x float>, ptr addrspace(1) %87, align 16
  %89 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 16
  %90 = load <3 x float>, ptr addrspace(1) %89, align 16
  %91 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 32
  %92 = load i32, ptr addrspace(1) %91, align 16, !tbaa !5
  %93 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 36
  %94 = load i32, ptr addrspace(1) %93, align 4, !tbaa !5
  %95 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 40
  %96 = load i32, ptr addrspace(1) %95, align 8, !tbaa !5
  %97 = getelementptr inbounds nuw i8, ptr addrspace(1) %87, i64 44
  %98 = load i32, ptr addrspace(1) %97, align 4, !tbaa !5
  %99 = shufflevector <3 x float> %88, <3 x float> %90, <2 x i32> <i32 0, i32 3>
  %100 = fsub contract <2 x float> %99, %76
  %101 = fdiv contract <2 x float> %100, %77
  %102 = extractelement <2 x float> %101, i64 0
  %103 = extractelement <2 x float> %101, i64 1
  %104 = fcmp contract olt float %102, %103
  %105 = select contract i1 %104, float %102, float %103
  %106 = fcmp contract olt float %105, 0.000000e+00
  %107 = select contract i1 %106, float 0.000000e+00, float %105
  %108 = fcmp contract ogt float %102, %103
  %109 = select contract i1 %108, float %102, float %103
  %110 = extractelement <2 x float> %83, i64 1
  %111 = fcmp contract olt float %110, %109
  %112 = select contract i1 %111, float %110, float %109
  %113 = shufflevector <3 x float> %88, <3 x float> %90, <2 x i32> <i32 1, i32 4>
  %114 = fsub contract <2 x float> %113, %74
  %115 = fdiv contract <2 x float> %114, %75
  %116 = extractelement <2 x float> %115, i64 0
  %117 = extractelement <2 x float> %115, i64 1
  %118 = fcmp contract olt float %116, %117
  %119 = select contract i1 %118, float %116, float %117
  %120 = fcmp contract ogt float %107, %119
  %121 = select contract i1 %120, float %107, float %119
  %122 = fcmp contract ogt float %116, %117
  %123 = select contract i1 %122, float %116, float %117
  %124 = fcmp contract olt float %112, %123
  %125 = select contract i1 %124, float %112, float %123
  %126 = shufflevector <3 x float> %88, <3 x float> %90, <2 x i32> <i32 2, i32 5>
  %127 = fsub contract <2 x float> %126, %72
  %128 = fdiv contract <2 x float> %127, %73
  %129 = extractelement <2 x float> %128, i64 0
  %130 = extractelement <2 x float> %128, i64 1
  %131 = fcmp contract olt float %129, %130
  %132 = select contract i1 %131, float %129, float %130
  %133 = fcmp contract ogt float %121, %132
  %134 = select contract i1 %133, float %121, float %132
  %135 = fcmp contract ogt float %129, %130
  %136 = select contract i1 %135, float %129, float %130
  %137 = fcmp contract olt float %125, %136
  %138 = select contract i1 %137, float %125, float %136
  %139 = fcmp contract ogt float %134, %138
  br i1 %139, label %233, label %140, !llvm.loop !12

140:                                              ; preds = %78
  %141 = icmp eq i32 %98, 0
  br i1 %141, label %145, label %142

142:                                              ; preds = %140
  %143 = add nsw i32 %98, %96
  %144 = icmp sgt i32 %98, 0
  br i1 %144, label %151, label %233

145:                                              ; preds = %140
  %146 = icmp samesign ugt i32 %81, 22
  br i1 %146, label %233, label %147

147:                                              ; preds = %145
  %148 = insertelement <24 x i32> %82, i32 %92, i32 %84
  %149 = insertelement <24 x i32> %148, i32 %94, i32 %81
  %150 = add nuw nsw i32 %81, 1
  br label %233, !llvm.loop !12

151:                                              ; preds = %142, %227
  %152 = phi i32 [ %229, %227 ], [ %79, %142 ]
  %153 = phi float [ %228, %227 ], [ %80, %142 ]
  %154 = phi i32 [ %231, %227 ], [ %96, %142 ]
  %155 = phi <2 x float> [ %230, %227 ], [ %83, %142 ]
  %156 = sext i32 %154 to i64
  %157 = getelementptr inbounds %struct.Triangle, ptr addrspace(1) %1, i64 %156
  %158 = load <3 x float>, ptr addrspace(1) %157, align 16
  %159 = getelementptr inbounds nuw i8, ptr addrspace(1) %157, i64 16
  %160 = load <3 x float>, ptr addrspace(1) %159, align 16
  %161 = getelementptr inbounds nuw i8, ptr addrspace(1) %157, i64 32
  %162 = load <3 x float>, ptr addrspace(1) %161, align 16
  %163 = fsub contract <3 x float> %160, %158
  %164 = fsub contract <3 x float> %162, %158
  %165 = shufflevector <3 x float> %164, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %166 = fmul contract <3 x float> %69, %165
  %167 = shufflevector <3 x float> %164, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %168 = fmul contract <3 x float> %70, %167
  %169 = fsub contract <3 x float> %166, %168
  %170 = fsub contract <3 x float> %61, %158
  %171 = extractelement <3 x float> %163, i64 0
  %172 = extractelement <3 x float> %169, i64 0
  %173 = fmul contract float %171, %172
  %174 = fmul contract <3 x float> %163, %169
  %175 = extractelement <3 x float> %174, i64 1
  %176 = fadd contract float %173, %175
  %177 = extractelement <3 x float> %174, i64 2
  %178 = fadd contract float %177, %176
  %179 = tail call contract float @llvm.fabs.f32(float %178)
  %180 = fcmp contract olt float %179, 0x3E45798EE0000000
  br i1 %180, label %227, label %181

181:                                              ; preds = %151
  %182 = extractelement <3 x float> %170, i64 0
  %183 = fmul contract float %182, %172
  %184 = fmul contract <3 x float> %170, %169
  %185 = extractelement <3 x float> %184, i64 1
  %186 = fadd contract float %183, %185
  %187 = extractelement <3 x float> %184, i64 2
  %188 = fadd contract float %187, %186
  %189 = fdiv contract float %188, %178
  %190 = fcmp contract olt float %189, 0.000000e+00
  %191 = fcmp contract ogt float %189, 1.000000e+00
  %192 = or i1 %190, %191
  br i1 %192, label %227, label %193

193:                                              ; preds = %181
  %194 = shufflevector <3 x float> %170, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %195 = shufflevector <3 x float> %163, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %196 = fmul contract <3 x float> %194, %195
  %197 = shufflevector <3 x float> %170, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %198 = shufflevector <3 x float> %163, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %199 = fmul contract <3 x float> %197, %198
  %200 = fsub contract <3 x float> %196, %199
  %201 = shufflevector <3 x float> %200, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %202 = shufflevector <3 x float> %164, <3 x float> %62, <2 x i32> <i32 4, i32 0>
  %203 = shufflevector <3 x float> %200, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %204 = fmul contract <2 x float> %202, %203
  %205 = shufflevector <3 x float> %62, <3 x float> %164, <2 x i32> <i32 0, i32 4>
  %206 = fmul contract <2 x float> %205, %201
  %207 = fadd contract <2 x float> %206, %204
  %208 = shufflevector <3 x float> %62, <3 x float> %164, <2 x i32> <i32 2, i32 5>
  %209 = shufflevector <3 x float> %200, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %210 = fmul contract <2 x float> %208, %209
  %211 = fadd contract <2 x float> %210, %207
  %212 = insertelement <2 x float> poison, float %178, i64 0
  %213 = shufflevector <2 x float> %212, <2 x float> poison, <2 x i32> zeroinitializer
  %214 = fdiv contract <2 x float> %211, %213
  %215 = extractelement <2 x float> %214, i64 0
  %216 = fcmp contract olt float %215, 0.000000e+00
  br i1 %216, label %227, label %217

217:                                              ; preds = %193
  %218 = fadd contract float %189, %215
  %219 = fcmp contract ogt float %218, 1.000000e+00
  %220 = extractelement <2 x float> %214, i64 1
  %221 = fcmp contract olt float %220, 0x3F1A36E2E0000000
  %222 = or i1 %221, %219
  %223 = extractelement <2 x float> %155, i64 1
  %224 = fcmp contract ogt float %220, %223
  %225 = select i1 %222, i1 true, i1 %224
  br i1 %225, label %227, label %226

226:                                              ; preds = %217
  br label %227

227:                                              ; preds = %151, %181, %193, %217, %226
  %228 = phi float [ %153, %151 ], [ %153, %181 ], [ %153, %193 ], [ %189, %226 ], [ %153, %217 ]
  %229 = phi i32 [ %152, %151 ], [ %152, %181 ], [ %152, %193 ], [ %154, %226 ], [ %152, %217 ]
  %230 = phi <2 x float> [ %155, %151 ], [ %155, %181 ], [ %155, %193 ], [ %214, %226 ], [ %155, %217 ]
  %231 = add nsw i32 %154, 1
  %232 = icmp slt i32 %231, %143
  br i1 %232, label %151, label %233, !llvm.loop !14

233:                                              ; preds = %227, %142, %147, %145, %78
  %234 = phi <24 x i32> [ %82, %145 ], [ %82, %78 ], [ %149, %147 ], [ %82, %142 ], [ %82, %227 ]
  %235 = phi i32 [ 3, %145 ], [ 2, %78 ], [ 2, %147 ], [ 0, %142 ], [ 0, %227 ]
  %236 = phi i32 [ %84, %145 ], [ %84, %78 ], [ %150, %147 ], [ %84, %142 ], [ %84, %227 ]
  %237 = phi float [ %80, %145 ], [ %80, %78 ], [ %80, %147 ], [ %80, %142 ], [ %228, %227 ]
  %238 = phi i32 [ %79, %145 ], [ %79, %78 ], [ %79, %147 ], [ %79, %142 ], [ %229, %227 ]
  %239 = phi <2 x float> [ %83, %145 ], [ %83, %78 ], [ %83, %147 ], [ %83, %142 ], [ %230, %227 ]
  switch i32 %235, label %242 [
    i32 0, label %240
    i32 2, label %240
  ]

240:                                              ; preds = %233, %233
  %241 = icmp sgt i32 %236, 0
  br i1 %241, label %78, label %242, !llvm.loop !12

242:                                              ; preds = %240, %233
  %243 = icmp slt i32 %238, 0
  br i1 %243, label %568, label %244

244:                                              ; preds = %242
  %245 = zext nneg i32 %238 to i64
  %246 = getelementptr inbounds nuw %struct.Triangle, ptr addrspace(1) %1, i64 %245
  %247 = load <3 x float>, ptr addrspace(1) %246, align 16
  %248 = getelementptr inbounds nuw i8, ptr addrspace(1) %246, i64 16
  %249 = load <3 x float>, ptr addrspace(1) %248, align 16
  %250 = getelementptr inbounds nuw i8, ptr addrspace(1) %246, i64 32
  %251 = load <3 x float>, ptr addrspace(1) %250, align 16
  %252 = getelementptr inbounds nuw i8, ptr addrspace(1) %246, i64 48
  %253 = load i32, ptr addrspace(1) %252, align 16, !tbaa !5
  %254 = fsub contract <3 x float> %249, %247
  %255 = fsub contract <3 x float> %251, %247
  %256 = shufflevector <3 x float> %254, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %257 = shufflevector <3 x float> %255, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %258 = fmul contract <3 x float> %256, %257
  %259 = shufflevector <3 x float> %254, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %260 = shufflevector <3 x float> %255, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %261 = fmul contract <3 x float> %259, %260
  %262 = fsub contract <3 x float> %258, %261
  %263 = extractelement <3 x float> %262, i64 0
  %264 = fmul contract float %263, %263
  %265 = fmul contract <3 x float> %262, %262
  %266 = extractelement <3 x float> %265, i64 1
  %267 = fadd contract float %264, %266
  %268 = extractelement <3 x float> %265, i64 2
  %269 = fadd contract float %268, %267
  %270 = tail call contract float @llvm.sqrt.f32(float %269)
  %271 = insertelement <3 x float> poison, float %270, i64 0
  %272 = shufflevector <3 x float> %271, <3 x float> poison, <3 x i32> zeroinitializer
  %273 = fdiv contract <3 x float> %262, %272
  %274 = shufflevector <2 x float> %239, <2 x float> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %275 = fmul contract <3 x float> %62, %274
  %276 = fadd contract <3 x float> %61, %275
  %277 = and i32 %253, 3
  switch i32 %277, label %556 [
    i32 0, label %278
    i32 1, label %522
    i32 2, label %535
    i32 3, label %557
  ]

278:                                              ; preds = %244
  br i1 %28, label %279, label %288

279:                                              ; preds = %278
  %280 = extractelement <3 x float> %273, i64 0
  %281 = insertelement <3 x float> poison, float %237, i64 0
  %282 = shufflevector <3 x float> %281, <3 x float> poison, <3 x i32> zeroinitializer
  %283 = sext i32 %253 to i64
  %284 = getelementptr inbounds <3 x float>, ptr addrspace(1) %4, i64 %283
  %285 = shufflevector <3 x float> %276, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %286 = shufflevector <3 x float> %276, <3 x float> poison, <2 x i32> <i32 1, i32 1>
  %287 = shufflevector <3 x float> %276, <3 x float> poison, <2 x i32> zeroinitializer
  br label %317

288:                                              ; preds = %517, %278
  %289 = phi <24 x i32> [ %65, %278 ], [ %518, %517 ]
  %290 = phi <3 x float> [ %60, %278 ], [ %519, %517 ]
  %291 = mul i64 %67, 6364136223846793005
  %292 = add i64 %291, 11
  %293 = mul i64 %292, 6364136223846793005
  %294 = add i64 %293, 11
  %295 = insertelement <2 x i64> poison, i64 %292, i64 0
  %296 = insertelement <2 x i64> %295, i64 %294, i64 1
  %297 = lshr <2 x i64> %296, splat (i64 40)
  %298 = shufflevector <2 x i64> %297, <2 x i64> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %299 = uitofp <3 x i64> %298 to <3 x float>
  %300 = mul i64 %294, 6364136223846793005
  %301 = add i64 %300, 11
  %302 = lshr i64 %301, 40
  %303 = uitofp nneg i64 %302 to float
  %304 = insertelement <3 x float> %299, float %303, i64 2
  %305 = fadd contract <3 x float> %304, %273
  %306 = extractelement <3 x float> %305, i64 0
  %307 = fmul contract float %306, %306
  %308 = fmul contract <3 x float> %305, %305
  %309 = extractelement <3 x float> %308, i64 1
  %310 = fadd contract float %307, %309
  %311 = extractelement <3 x float> %308, i64 2
  %312 = fadd contract float %311, %310
  %313 = tail call contract float @llvm.sqrt.f32(float %312)
  %314 = insertelement <3 x float> poison, float %313, i64 0
  %315 = shufflevector <3 x float> %314, <3 x float> poison, <3 x i32> zeroinitializer
  %316 = fdiv contract <3 x float> %305, %315
  br label %559

317:                                              ; preds = %279, %517
  %318 = phi <3 x float> [ %60, %279 ], [ %519, %517 ]
  %319 = phi i32 [ 0, %279 ], [ %520, %517 ]
  %320 = phi <24 x i32> [ %65, %279 ], [ %518, %517 ]
  %321 = zext nneg i32 %319 to i64
  %322 = getelementptr inbounds nuw <3 x float>, ptr addrspace(1) %2, i64 %321
  %323 = load <3 x float>, ptr addrspace(1) %322, align 16, !tbaa !11
  %324 = fsub contract <3 x float> %323, %276
  %325 = extractelement <3 x float> %324, i64 0
  %326 = fmul contract float %280, %325
  %327 = fmul contract <3 x float> %273, %324
  %328 = extractelement <3 x float> %327, i64 1
  %329 = fadd contract float %326, %328
  %330 = extractelement <3 x float> %327, i64 2
  %331 = fadd contract float %330, %329
  %332 = fcmp contract ogt float %331, 0.000000e+00
  br i1 %332, label %333, label %517

333:                                              ; preds = %317
  %334 = insertelement <24 x i32> %320, i32 0, i64 0
  %335 = shufflevector <3 x float> %324, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %336 = shufflevector <3 x float> %324, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %337 = shufflevector <3 x float> %324, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %338 = shufflevector <3 x float> %324, <3 x float> poison, <2 x i32> <i32 1, i32 1>
  %339 = shufflevector <3 x float> %324, <3 x float> poison, <2 x i32> zeroinitializer
  br label %340

340:                                              ; preds = %333, %508
  %341 = phi i32 [ -1, %333 ], [ %507, %508 ]
  %342 = phi float [ 0x46293E5940000000, %333 ], [ %506, %508 ]
  %343 = phi i32 [ 1, %333 ], [ %505, %508 ]
  %344 = phi <24 x i32> [ %334, %333 ], [ %503, %508 ]
  %345 = add nsw i32 %343, -1
  %346 = extractelement <24 x i32> %344, i32 %345
  %347 = sext i32 %346 to i64
  %348 = getelementptr inbounds %struct.Node, ptr addrspace(1) %0, i64 %347
  %349 = load <3 x float>, ptr addrspace(1) %348, align 16
  %350 = getelementptr inbounds nuw i8, ptr addrspace(1) %348, i64 16
  %351 = load <3 x float>, ptr addrspace(1) %350, align 16
  %352 = getelementptr inbounds nuw i8, ptr addrspace(1) %348, i64 32
  %353 = load i32, ptr addrspace(1) %352, align 16, !tbaa !5
  %354 = getelementptr inbounds nuw i8, ptr addrspace(1) %348, i64 36
  %355 = load i32, ptr addrspace(1) %354, align 4, !tbaa !5
  %356 = getelementptr inbounds nuw i8, ptr addrspace(1) %348, i64 40
  %357 = load i32, ptr addrspace(1) %356, align 8, !tbaa !5
  %358 = getelementptr inbounds nuw i8, ptr addrspace(1) %348, i64 44
  %359 = load i32, ptr addrspace(1) %358, align 4, !tbaa !5
  %360 = shufflevector <3 x float> %349, <3 x float> %351, <2 x i32> <i32 0, i32 3>
  %361 = fsub contract <2 x float> %360, %287
  %362 = fdiv contract <2 x float> %361, %339
  %363 = extractelement <2 x float> %362, i64 0
  %364 = extractelement <2 x float> %362, i64 1
  %365 = fcmp contract olt float %363, %364
  %366 = select contract i1 %365, float %363, float %364
  %367 = fcmp contract olt float %366, 0.000000e+00
  %368 = select contract i1 %367, float 0.000000e+00, float %366
  %369 = fcmp contract ogt float %363, %364
  %370 = select contract i1 %369, float %363, float %364
  %371 = fcmp contract olt float %342, %370
  %372 = select contract i1 %371, float %342, float %370
  %373 = shufflevector <3 x float> %349, <3 x float> %351, <2 x i32> <i32 1, i32 4>
  %374 = fsub contract <2 x float> %373, %286
  %375 = fdiv contract <2 x float> %374, %338
  %376 = extractelement <2 x float> %375, i64 0
  %377 = extractelement <2 x float> %375, i64 1
  %378 = fcmp contract olt float %376, %377
  %379 = select contract i1 %378, float %376, float %377
  %380 = fcmp contract ogt float %368, %379
  %381 = select contract i1 %380, float %368, float %379
  %382 = fcmp contract ogt float %376, %377
  %383 = select contract i1 %382, float %376, float %377
  %384 = fcmp contract olt float %372, %383
  %385 = select contract i1 %384, float %372, float %383
  %386 = shufflevector <3 x float> %349, <3 x float> %351, <2 x i32> <i32 2, i32 5>
  %387 = fsub contract <2 x float> %386, %285
  %388 = fdiv contract <2 x float> %387, %337
  %389 = extractelement <2 x float> %388, i64 0
  %390 = extractelement <2 x float> %388, i64 1
  %391 = fcmp contract olt float %389, %390
  %392 = select contract i1 %391, float %389, float %390
  %393 = fcmp contract ogt float %381, %392
  %394 = select contract i1 %393, float %381, float %392
  %395 = fcmp contract ogt float %389, %390
  %396 = select contract i1 %395, float %389, float %390
  %397 = fcmp contract olt float %385, %396
  %398 = select contract i1 %397, float %385, float %396
  %399 = fcmp contract ogt float %394, %398
  br i1 %399, label %502, label %400, !llvm.loop !12

400:                                              ; preds = %340
  %401 = icmp eq i32 %359, 0
  br i1 %401, label %405, label %402

402:                                              ; preds = %400
  %403 = add nsw i32 %359, %357
  %404 = icmp sgt i32 %359, 0
  br i1 %404, label %414, label %496

405:                                              ; preds = %400
  %406 = icmp samesign ugt i32 %343, 22
  br i1 %406, label %502, label %407

407:                                              ; preds = %405
  %408 = insertelement <24 x i32> %344, i32 %353, i32 %345
  %409 = insertelement <24 x i32> %408, i32 %355, i32 %343
  %410 = add nuw nsw i32 %343, 1
  br label %502, !llvm.loop !12

411:                                              ; preds = %491
  %412 = add nsw i32 %417, 1
  %413 = icmp slt i32 %412, %403
  br i1 %413, label %414, label %496, !llvm.loop !14

414:                                              ; preds = %402, %411
  %415 = phi i32 [ %495, %411 ], [ %341, %402 ]
  %416 = phi float [ %494, %411 ], [ %342, %402 ]
  %417 = phi i32 [ %412, %411 ], [ %357, %402 ]
  %418 = sext i32 %417 to i64
  %419 = getelementptr inbounds %struct.Triangle, ptr addrspace(1) %1, i64 %418
  %420 = load <3 x float>, ptr addrspace(1) %419, align 16
  %421 = getelementptr inbounds nuw i8, ptr addrspace(1) %419, i64 16
  %422 = load <3 x float>, ptr addrspace(1) %421, align 16
  %423 = getelementptr inbounds nuw i8, ptr addrspace(1) %419, i64 32
  %424 = load <3 x float>, ptr addrspace(1) %423, align 16
  %425 = fsub contract <3 x float> %422, %420
  %426 = fsub contract <3 x float> %424, %420
  %427 = shufflevector <3 x float> %426, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %428 = fmul contract <3 x float> %335, %427
  %429 = shufflevector <3 x float> %426, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %430 = fmul contract <3 x float> %336, %429
  %431 = fsub contract <3 x float> %428, %430
  %432 = fsub contract <3 x float> %276, %420
  %433 = extractelement <3 x float> %425, i64 0
  %434 = extractelement <3 x float> %431, i64 0
  %435 = fmul contract float %433, %434
  %436 = fmul contract <3 x float> %425, %431
  %437 = extractelement <3 x float> %436, i64 1
  %438 = fadd contract float %435, %437
  %439 = extractelement <3 x float> %436, i64 2
  %440 = fadd contract float %439, %438
  %441 = tail call contract float @llvm.fabs.f32(float %440)
  %442 = fcmp contract olt float %441, 0x3E45798EE0000000
  br i1 %442, label %491, label %443

443:                                              ; preds = %414
  %444 = extractelement <3 x float> %432, i64 0
  %445 = fmul contract float %444, %434
  %446 = fmul contract <3 x float> %432, %431
  %447 = extractelement <3 x float> %446, i64 1
  %448 = fadd contract float %445, %447
  %449 = extractelement <3 x float> %446, i64 2
  %450 = fadd contract float %449, %448
  %451 = fdiv contract float %450, %440
  %452 = fcmp contract olt float %451, 0.000000e+00
  %453 = fcmp contract ogt float %451, 1.000000e+00
  %454 = or i1 %452, %453
  br i1 %454, label %491, label %455

455:                                              ; preds = %443
  %456 = shufflevector <3 x float> %432, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %457 = shufflevector <3 x float> %425, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %458 = fmul contract <3 x float> %456, %457
  %459 = shufflevector <3 x float> %432, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %460 = shufflevector <3 x float> %425, <3 x float> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %461 = fmul contract <3 x float> %459, %460
  %462 = fsub contract <3 x float> %458, %461
  %463 = extractelement <3 x float> %462, i64 0
  %464 = fmul contract float %325, %463
  %465 = extractelement <3 x float> %462, i64 1
  %466 = extractelement <3 x float> %462, i64 2
  %467 = fmul contract <3 x float> %324, %462
  %468 = extractelement <3 x float> %467, i64 1
  %469 = fadd contract float %464, %468
  %470 = extractelement <3 x float> %467, i64 2
  %471 = fadd contract float %470, %469
  %472 = fdiv contract float %471, %440
  %473 = extractelement <3 x float> %426, i64 0
  %474 = fmul contract float %473, %463
  %475 = extractelement <3 x float> %426, i64 1
  %476 = fmul contract float %475, %465
  %477 = fadd contract float %474, %476
  %478 = extractelement <3 x float> %426, i64 2
  %479 = fmul contract float %478, %466
  %480 = fadd contract float %479, %477
  %481 = fdiv contract float %480, %440
  %482 = fcmp contract olt float %472, 0.000000e+00
  br i1 %482, label %491, label %483

483:                                              ; preds = %455
  %484 = fadd contract float %451, %472
  %485 = fcmp contract ogt float %484, 1.000000e+00
  %486 = fcmp contract olt float %481, 0x3F1A36E2E0000000
  %487 = or i1 %486, %485
  %488 = fcmp contract ogt float %481, %416
  %489 = select i1 %487, i1 true, i1 %488
  br i1 %489, label %491, label %490

490:                                              ; preds = %483
  br label %491

491:                                              ; preds = %490, %483, %455, %443, %414
  %492 = phi i1 [ true, %414 ], [ true, %443 ], [ true, %455 ], [ false, %490 ], [ true, %483 ]
  %493 = phi i32 [ 9, %414 ], [ 9, %443 ], [ 9, %455 ], [ 1, %490 ], [ 9, %483 ]
  %494 = phi float [ %416, %414 ], [ %416, %443 ], [ %416, %455 ], [ %481, %490 ], [ %416, %483 ]
  %495 = phi i32 [ %415, %414 ], [ %415, %443 ], [ %415, %455 ], [ %417, %490 ], [ %415, %483 ]
  br i1 %492, label %411, label %496

496:                                              ; preds = %411, %491, %402
  %497 = phi i32 [ 7, %402 ], [ 7, %411 ], [ %493, %491 ]
  %498 = phi float [ %342, %402 ], [ %494, %491 ], [ %494, %411 ]
  %499 = phi i32 [ %341, %402 ], [ %495, %491 ], [ %495, %411 ]
  %500 = icmp eq i32 %497, 7
  %501 = select i1 %500, i32 0, i32 %497
  br label %502

502:                                              ; preds = %496, %407, %405, %340
  %503 = phi <24 x i32> [ %344, %496 ], [ %344, %340 ], [ %409, %407 ], [ %344, %405 ]
  %504 = phi i32 [ %501, %496 ], [ 2, %340 ], [ 2, %407 ], [ 3, %405 ]
  %505 = phi i32 [ %345, %496 ], [ %345, %340 ], [ %410, %407 ], [ %345, %405 ]
  %506 = phi float [ %498, %496 ], [ %342, %340 ], [ %342, %407 ], [ %342, %405 ]
  %507 = phi i32 [ %499, %496 ], [ %341, %340 ], [ %341, %407 ], [ %341, %405 ]
  switch i32 %504, label %510 [
    i32 0, label %508
    i32 2, label %508
  ]

508:                                              ; preds = %502, %502
  %509 = icmp sgt i32 %505, 0
  br i1 %509, label %340, label %510, !llvm.loop !12

510:                                              ; preds = %508, %502
  %511 = icmp slt i32 %507, 0
  br i1 %511, label %512, label %517

512:                                              ; preds = %510
  %513 = load <3 x float>, ptr addrspace(1) %284, align 16, !tbaa !11
  %514 = fmul contract <3 x float> %63, %513
  %515 = fmul contract <3 x float> %282, %514
  %516 = fadd contract <3 x float> %318, %515
  br label %517

517:                                              ; preds = %317, %510, %512
  %518 = phi <24 x i32> [ %503, %512 ], [ %503, %510 ], [ %320, %317 ]
  %519 = phi <3 x float> [ %516, %512 ], [ %318, %510 ], [ %318, %317 ]
  %520 = add nuw nsw i32 %319, 1
  %521 = icmp eq i32 %520, %3
  br i1 %521, label %288, label %317, !llvm.loop !15

522:                                              ; preds = %244
  %523 = extractelement <3 x float> %273, i64 0
  %524 = fmul contract float %71, %523
  %525 = fmul contract <3 x float> %62, %273
  %526 = extractelement <3 x float> %525, i64 1
  %527 = fadd contract float %524, %526
  %528 = extractelement <3 x float> %525, i64 2
  %529 = fadd contract float %528, %527
  %530 = fmul contract float %529, 2.000000e+00
  %531 = insertelement <3 x float> poison, float %530, i64 0
  %532 = shufflevector <3 x float> %531, <3 x float> poison, <3 x i32> zeroinitializer
  %533 = fmul contract <3 x float> %273, %532
  %534 = fsub contract <3 x float> %62, %533
  br label %559

535:                                              ; preds = %244
  %536 = extractelement <3 x float> %273, i64 0
  %537 = fmul contract float %71, %536
  %538 = fmul contract <3 x float> %62, %273
  %539 = extractelement <3 x float> %538, i64 1
  %540 = fadd contract float %537, %539
  %541 = extractelement <3 x float> %538, i64 2
  %542 = fadd contract float %541, %540
  %543 = extractelement <2 x float> %239, i64 0
  %544 = fmul contract float %543, %542
  %545 = fsub contract float 1.000000e+00, %544
  %546 = fmul contract float %545, 0x3FDC28F5C0000000
  %547 = fsub contract float 1.000000e+00, %546
  %548 = fcmp contract ogt float %547, 0.000000e+00
  %549 = fmul contract <3 x float> %62, splat (float 0x3FE51EB860000000)
  %550 = tail call contract float @llvm.sqrt.f32(float %547)
  %551 = insertelement <3 x float> poison, float %550, i64 0
  %552 = shufflevector <3 x float> %551, <3 x float> poison, <3 x i32> zeroinitializer
  %553 = fmul contract <3 x float> %273, %552
  %554 = fsub contract <3 x float> %549, %553
  %555 = select i1 %548, <3 x float> %554, <3 x float> %62
  br label %559

556:                                              ; preds = %244
  unreachable

557:                                              ; preds = %244
  %558 = fadd contract <3 x float> %63, %60
  br label %568

559:                                              ; preds = %535, %522, %288
  %560 = phi i64 [ %301, %288 ], [ %67, %522 ], [ %67, %535 ]
  %561 = phi <24 x i32> [ %289, %288 ], [ %65, %522 ], [ %65, %535 ]
  %562 = phi <3 x float> [ %316, %288 ], [ %534, %522 ], [ %555, %535 ]
  %563 = phi <3 x float> [ %290, %288 ], [ %60, %522 ], [ %60, %535 ]
  %564 = sext i32 %253 to i64
  %565 = getelementptr inbounds <3 x float>, ptr addrspace(1) %4, i64 %564
  %566 = load <3 x float>, ptr addrspace(1) %565, align 16, !tbaa !11
  %567 = fmul contract <3 x float> %63, %566
  br label %568

568:                                              ; preds = %559, %557, %242
  %569 = phi i64 [ %67, %242 ], [ %560, %559 ], [ %67, %557 ]
  %570 = phi <24 x i32> [ %65, %242 ], [ %561, %559 ], [ %65, %557 ]
  %571 = phi <3 x float> [ %63, %242 ], [ %567, %559 ], [ %63, %557 ]
  %572 = phi <3 x float> [ %62, %242 ], [ %562, %559 ], [ %62, %557 ]
  %573 = phi <3 x float> [ %61, %242 ], [ %276, %559 ], [ %276, %557 ]
  %574 = phi i1 [ false, %242 ], [ true, %559 ], [ false, %557 ]
  %575 = phi <3 x float> [ %60, %242 ], [ %563, %559 ], [ %558, %557 ]
  %576 = add nuw nsw i32 %64, 1
  %577 = icmp slt i32 %576, %8
  %578 = select i1 %574, i1 %577, i1 false
  br i1 %578, label %59, label %579, !llvm.loop !16

579:                                              ; preds = %568, %32
  %580 = phi i64 [ %41, %32 ], [ %569, %568 ]
  %581 = phi <24 x i32> [ %36, %32 ], [ %234, %568 ]
  %582 = phi <24 x i32> [ %35, %32 ], [ %570, %568 ]
  %583 = phi <3 x float> [ %33, %32 ], [ %575, %568 ]
  %584 = add nuw nsw i32 %34, 1
  %585 = icmp eq i32 %584, %7
  br i1 %585, label %29, label %32, !llvm.loop !17
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-agpr-alloc"="0" "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx90a" "target-features"="+16-bit-insts,+atomic-buffer-global-pk-add-f16-insts,+atomic-fadd-rtn-insts,+atomic-fmin-fmax-global-f64,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot3-insts,+dot4-insts,+dot5-insts,+dot6-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+gfx90a-insts,+lerp-inst,+mai-insts,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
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
!11 = !{!7, !7, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = distinct !{!15, !13}
!16 = distinct !{!16, !13}
!17 = distinct !{!17, !13}
