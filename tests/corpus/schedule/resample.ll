; ModuleID = 'src/resample.hip'
source_filename = "src/resample.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define protected amdgpu_kernel void @resample(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef readonly captures(none) %1, ptr addrspace(1) noundef writeonly captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %7 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %8 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 12
  %9 = load i16, ptr addrspace(4) %8, align 4, !range !9, !invariant.load !10, !noundef !10
  %10 = zext nneg i16 %9 to i32
  %11 = mul i32 %6, %10
  %12 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %13 = add i32 %11, %12
  %14 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %15 = getelementptr inbounds nuw i8, ptr addrspace(4) %7, i64 14
  %16 = load i16, ptr addrspace(4) %15, align 2, !range !9, !invariant.load !10, !noundef !10
  %17 = zext nneg i16 %16 to i32
  %18 = mul i32 %14, %17
  %19 = tail call i32 @llvm.amdgcn.workitem.id.y()
  %20 = add i32 %18, %19
  %21 = mul nsw i32 %20, %3
  %22 = add nsw i32 %21, %13
  %23 = shl nsw i32 %22, 1
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds float, ptr addrspace(1) %1, i64 %24
  %26 = load float, ptr addrspace(1) %25, align 4, !tbaa !11
  %27 = getelementptr i8, ptr addrspace(1) %25, i64 4
  %28 = load float, ptr addrspace(1) %27, align 4, !tbaa !11
  %29 = fptosi float %26 to i32
  %30 = add nsw i32 %29, -1
  %31 = fptosi float %28 to i32
  %32 = add nsw i32 %31, -1
  %33 = sitofp i32 %32 to float
  %34 = fsub contract float %33, %28
  %35 = fmul contract float %34, %34
  %36 = icmp sgt i32 %31, 0
  %37 = icmp sge i32 %4, %31
  %38 = and i1 %36, %37
  %39 = mul nsw i32 %32, %3
  %40 = icmp sgt i32 %29, 0
  %41 = icmp sge i32 %3, %29
  %42 = and i1 %40, %41
  %43 = select i1 %42, i1 %38, i1 false
  br i1 %43, label %44, label %49

44:                                               ; preds = %5
  %45 = add nuw nsw i32 %30, %39
  %46 = zext nneg i32 %45 to i64
  %47 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %46
  %48 = load float, ptr addrspace(1) %47, align 4, !tbaa !11
  br label %49

49:                                               ; preds = %44, %5
  %50 = phi float [ %48, %44 ], [ 0.000000e+00, %5 ]
  %51 = sitofp i32 %30 to float
  %52 = fsub contract float %51, %26
  %53 = fmul contract float %52, %52
  %54 = fadd contract float %35, %53
  %55 = tail call contract float @llvm.fabs.f32(float %54)
  %56 = fcmp contract ult float %55, 2.000000e+00
  br i1 %56, label %57, label %72

57:                                               ; preds = %49
  %58 = fcmp contract ogt float %55, 1.000000e+00
  br i1 %58, label %59, label %66

59:                                               ; preds = %57
  %60 = fmul contract float %55, 5.000000e-01
  %61 = fsub contract float 2.500000e+00, %60
  %62 = fmul contract float %55, %61
  %63 = fadd contract float %62, -4.000000e+00
  %64 = fmul contract float %55, %63
  %65 = fadd contract float %64, 2.000000e+00
  br label %72

66:                                               ; preds = %57
  %67 = fmul contract float %55, 1.500000e+00
  %68 = fadd contract float %67, -2.500000e+00
  %69 = fmul contract float %55, %68
  %70 = fmul contract float %55, %69
  %71 = fadd contract float %70, 1.000000e+00
  br label %72

72:                                               ; preds = %49, %59, %66
  %73 = phi float [ %71, %66 ], [ %65, %59 ], [ 0.000000e+00, %49 ]
  %74 = fmul contract float %50, %73
  %75 = fadd contract float %74, 0.000000e+00
  %76 = icmp sgt i32 %29, -1
  %77 = icmp sgt i32 %3, %29
  %78 = and i1 %76, %77
  %79 = select i1 %78, i1 %38, i1 false
  br i1 %79, label %80, label %85

80:                                               ; preds = %72
  %81 = add nuw nsw i32 %39, %29
  %82 = zext nneg i32 %81 to i64
  %83 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %82
  %84 = load float, ptr addrspace(1) %83, align 4, !tbaa !11
  br label %85

85:                                               ; preds = %80, %72
  %86 = phi float [ %84, %80 ], [ 0.000000e+00, %72 ]
  %87 = sitofp i32 %29 to float
  %88 = fsub contract float %87, %26
  %89 = fmul contract float %88, %88
  %90 = fadd contract float %35, %89
  %91 = tail call contract float @llvm.fabs.f32(float %90)
  %92 = fcmp contract ult float %91, 2.000000e+00
  br i1 %92, label %93, label %108

93:                                               ; preds = %85
  %94 = fcmp contract ogt float %91, 1.000000e+00
  br i1 %94, label %101, label %95

95:                                               ; preds = %93
  %96 = fmul contract float %91, 1.500000e+00
  %97 = fadd contract float %96, -2.500000e+00
  %98 = fmul contract float %91, %97
  %99 = fmul contract float %91, %98
  %100 = fadd contract float %99, 1.000000e+00
  br label %108

101:                                              ; preds = %93
  %102 = fmul contract float %91, 5.000000e-01
  %103 = fsub contract float 2.500000e+00, %102
  %104 = fmul contract float %91, %103
  %105 = fadd contract float %104, -4.000000e+00
  %106 = fmul contract float %91, %105
  %107 = fadd contract float %106, 2.000000e+00
  br label %108

108:                                              ; preds = %101, %95, %85
  %109 = phi float [ %100, %95 ], [ %107, %101 ], [ 0.000000e+00, %85 ]
  %110 = fmul contract float %86, %109
  %111 = fadd contract float %75, %110
  %112 = fadd contract float %73, %109
  %113 = add nsw i32 %29, 1
  %114 = icmp sgt i32 %29, -2
  %115 = icmp slt i32 %113, %3
  %116 = and i1 %114, %115
  %117 = select i1 %116, i1 %38, i1 false
  br i1 %117, label %118, label %123

118:                                              ; preds = %108
  %119 = add nuw nsw i32 %113, %39
  %120 = zext nneg i32 %119 to i64
  %121 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %120
  %122 = load float, ptr addrspace(1) %121, align 4, !tbaa !11
  br label %123

123:                                              ; preds = %118, %108
  %124 = phi float [ %122, %118 ], [ 0.000000e+00, %108 ]
  %125 = sitofp i32 %113 to float
  %126 = fsub contract float %125, %26
  %127 = fmul contract float %126, %126
  %128 = fadd contract float %35, %127
  %129 = tail call contract float @llvm.fabs.f32(float %128)
  %130 = fcmp contract ult float %129, 2.000000e+00
  br i1 %130, label %131, label %146

131:                                              ; preds = %123
  %132 = fcmp contract ogt float %129, 1.000000e+00
  br i1 %132, label %139, label %133

133:                                              ; preds = %131
  %134 = fmul contract float %129, 1.500000e+00
  %135 = fadd contract float %134, -2.500000e+00
  %136 = fmul contract float %129, %135
  %137 = fmul contract float %129, %136
  %138 = fadd contract float %137, 1.000000e+00
  br label %146

139:                                              ; preds = %131
  %140 = fmul contract float %129, 5.000000e-01
  %141 = fsub contract float 2.500000e+00, %140
  %142 = fmul contract float %129, %141
  %143 = fadd contract float %142, -4.000000e+00
  %144 = fmul contract float %129, %143
  %145 = fadd contract float %144, 2.000000e+00
  br label %146

146:                                              ; preds = %139, %133, %123
  %147 = phi float [ %138, %133 ], [ %145, %139 ], [ 0.000000e+00, %123 ]
  %148 = fmul contract float %124, %147
  %149 = fadd contract float %111, %148
  %150 = fadd contract float %112, %147
  %151 = add nsw i32 %29, 2
  %152 = icmp sgt i32 %29, -3
  %153 = icmp slt i32 %151, %3
  %154 = and i1 %152, %153
  %155 = select i1 %154, i1 %38, i1 false
  br i1 %155, label %156, label %161

156:                                              ; preds = %146
  %157 = add nuw nsw i32 %151, %39
  %158 = zext nneg i32 %157 to i64
  %159 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %158
  %160 = load float, ptr addrspace(1) %159, align 4, !tbaa !11
  br label %161

161:                                              ; preds = %156, %146
  %162 = phi float [ %160, %156 ], [ 0.000000e+00, %146 ]
  %163 = sitofp i32 %151 to float
  %164 = fsub contract float %163, %26
  %165 = fmul contract float %164, %164
  %166 = fadd contract float %35, %165
  %167 = tail call contract float @llvm.fabs.f32(float %166)
  %168 = fcmp contract ult float %167, 2.000000e+00
  br i1 %168, label %169, label %184

169:                                              ; preds = %161
  %170 = fcmp contract ogt float %167, 1.000000e+00
  br i1 %170, label %177, label %171

171:                                              ; preds = %169
  %172 = fmul contract float %167, 1.500000e+00
  %173 = fadd contract float %172, -2.500000e+00
  %174 = fmul contract float %167, %173
  %175 = fmul contract float %167, %174
  %176 = fadd contract float %175, 1.000000e+00
  br label %184

177:                                              ; preds = %169
  %178 = fmul contract float %167, 5.000000e-01
  %179 = fsub contract float 2.500000e+00, %178
  %180 = fmul contract float %167, %179
  %181 = fadd contract float %180, -4.000000e+00
  %182 = fmul contract float %167, %181
  %183 = fadd contract float %182, 2.000000e+00
  br label %184

184:                                              ; preds = %177, %171, %161
  %185 = phi float [ %176, %171 ], [ %183, %177 ], [ 0.000000e+00, %161 ]
  %186 = fmul contract float %162, %185
  %187 = fadd contract float %149, %186
  %188 = fadd contract float %150, %185
  %189 = sitofp i32 %31 to float
  %190 = fsub contract float %189, %28
  %191 = fmul contract float %190, %190
  %192 = icmp sgt i32 %31, -1
  %193 = icmp sgt i32 %4, %31
  %194 = and i1 %192, %193
  %195 = mul nsw i32 %3, %31
  %196 = select i1 %42, i1 %194, i1 false
  br i1 %196, label %197, label %202

197:                                              ; preds = %184
  %198 = add nuw nsw i32 %30, %195
  %199 = zext nneg i32 %198 to i64
  %200 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %199
  %201 = load float, ptr addrspace(1) %200, align 4, !tbaa !11
  br label %202

202:                                              ; preds = %197, %184
  %203 = phi float [ %201, %197 ], [ 0.000000e+00, %184 ]
  %204 = fadd contract float %191, %53
  %205 = tail call contract float @llvm.fabs.f32(float %204)
  %206 = fcmp contract ult float %205, 2.000000e+00
  br i1 %206, label %207, label %222

207:                                              ; preds = %202
  %208 = fcmp contract ogt float %205, 1.000000e+00
  br i1 %208, label %215, label %209

209:                                              ; preds = %207
  %210 = fmul contract float %205, 1.500000e+00
  %211 = fadd contract float %210, -2.500000e+00
  %212 = fmul contract float %205, %211
  %213 = fmul contract float %205, %212
  %214 = fadd contract float %213, 1.000000e+00
  br label %222

215:                                              ; preds = %207
  %216 = fmul contract float %205, 5.000000e-01
  %217 = fsub contract float 2.500000e+00, %216
  %218 = fmul contract float %205, %217
  %219 = fadd contract float %218, -4.000000e+00
  %220 = fmul contract float %205, %219
  %221 = fadd contract float %220, 2.000000e+00
  br label %222

222:                                              ; preds = %215, %209, %202
  %223 = phi float [ %214, %209 ], [ %221, %215 ], [ 0.000000e+00, %202 ]
  %224 = fmul contract float %203, %223
  %225 = fadd contract float %187, %224
  %226 = fadd contract float %188, %223
  %227 = select i1 %78, i1 %194, i1 false
  br i1 %227, label %228, label %233

228:                                              ; preds = %222
  %229 = add nuw nsw i32 %195, %29
  %230 = zext nneg i32 %229 to i64
  %231 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %230
  %232 = load float, ptr addrspace(1) %231, align 4, !tbaa !11
  br label %233

233:                                              ; preds = %228, %222
  %234 = phi float [ %232, %228 ], [ 0.000000e+00, %222 ]
  %235 = fadd contract float %191, %89
  %236 = tail call contract float @llvm.fabs.f32(float %235)
  %237 = fcmp contract ult float %236, 2.000000e+00
  br i1 %237, label %238, label %253

238:                                              ; preds = %233
  %239 = fcmp contract ogt float %236, 1.000000e+00
  br i1 %239, label %246, label %240

240:                                              ; preds = %238
  %241 = fmul contract float %236, 1.500000e+00
  %242 = fadd contract float %241, -2.500000e+00
  %243 = fmul contract float %236, %242
  %244 = fmul contract float %236, %243
  %245 = fadd contract float %244, 1.000000e+00
  br label %253

246:                                              ; preds = %238
  %247 = fmul contract float %236, 5.000000e-01
  %248 = fsub contract float 2.500000e+00, %247
  %249 = fmul contract float %236, %248
  %250 = fadd contract float %249, -4.000000e+00
  %251 = fmul contract float %236, %250
  %252 = fadd contract float %251, 2.000000e+00
  br label %253

253:                                              ; preds = %246, %240, %233
  %254 = phi float [ %245, %240 ], [ %252, %246 ], [ 0.000000e+00, %233 ]
  %255 = fmul contract float %234, %254
  %256 = fadd contract float %225, %255
  %257 = fadd contract float %226, %254
  %258 = select i1 %116, i1 %194, i1 false
  br i1 %258, label %259, label %264

259:                                              ; preds = %253
  %260 = add nuw nsw i32 %113, %195
  %261 = zext nneg i32 %260 to i64
  %262 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %261
  %263 = load float, ptr addrspace(1) %262, align 4, !tbaa !11
  br label %264

264:                                              ; preds = %259, %253
  %265 = phi float [ %263, %259 ], [ 0.000000e+00, %253 ]
  %266 = fadd contract float %191, %127
  %267 = tail call contract float @llvm.fabs.f32(float %266)
  %268 = fcmp contract ult float %267, 2.000000e+00
  br i1 %268, label %269, label %284

269:                                              ; preds = %264
  %270 = fcmp contract ogt float %267, 1.000000e+00
  br i1 %270, label %277, label %271

271:                                              ; preds = %269
  %272 = fmul contract float %267, 1.500000e+00
  %273 = fadd contract float %272, -2.500000e+00
  %274 = fmul contract float %267, %273
  %275 = fmul contract float %267, %274
  %276 = fadd contract float %275, 1.000000e+00
  br label %284

277:                                              ; preds = %269
  %278 = fmul contract float %267, 5.000000e-01
  %279 = fsub contract float 2.500000e+00, %278
  %280 = fmul contract float %267, %279
  %281 = fadd contract float %280, -4.000000e+00
  %282 = fmul contract float %267, %281
  %283 = fadd contract float %282, 2.000000e+00
  br label %284

284:                                              ; preds = %277, %271, %264
  %285 = phi float [ %276, %271 ], [ %283, %277 ], [ 0.000000e+00, %264 ]
  %286 = fmul contract float %265, %285
  %287 = fadd contract float %256, %286
  %288 = fadd contract float %257, %285
  %289 = select i1 %154, i1 %194, i1 false
  br i1 %289, label %290, label %295

290:                                              ; preds = %284
  %291 = add nuw nsw i32 %151, %195
  %292 = zext nneg i32 %291 to i64
  %293 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %292
  %294 = load float, ptr addrspace(1) %293, align 4, !tbaa !11
  br label %295

295:                                              ; preds = %290, %284
  %296 = phi float [ %294, %290 ], [ 0.000000e+00, %284 ]
  %297 = fadd contract float %191, %165
  %298 = tail call contract float @llvm.fabs.f32(float %297)
  %299 = fcmp contract ult float %298, 2.000000e+00
  br i1 %299, label %300, label %315

300:                                              ; preds = %295
  %301 = fcmp contract ogt float %298, 1.000000e+00
  br i1 %301, label %308, label %302

302:                                              ; preds = %300
  %303 = fmul contract float %298, 1.500000e+00
  %304 = fadd contract float %303, -2.500000e+00
  %305 = fmul contract float %298, %304
  %306 = fmul contract float %298, %305
  %307 = fadd contract float %306, 1.000000e+00
  br label %315

308:                                              ; preds = %300
  %309 = fmul contract float %298, 5.000000e-01
  %310 = fsub contract float 2.500000e+00, %309
  %311 = fmul contract float %298, %310
  %312 = fadd contract float %311, -4.000000e+00
  %313 = fmul contract float %298, %312
  %314 = fadd contract float %313, 2.000000e+00
  br label %315

315:                                              ; preds = %308, %302, %295
  %316 = phi float [ %307, %302 ], [ %314, %308 ], [ 0.000000e+00, %295 ]
  %317 = fmul contract float %296, %316
  %318 = fadd contract float %287, %317
  %319 = fadd contract float %288, %316
  %320 = add nsw i32 %31, 1
  %321 = sitofp i32 %320 to float
  %322 = fsub contract float %321, %28
  %323 = fmul contract float %322, %322
  %324 = icmp sgt i32 %31, -2
  %325 = icmp slt i32 %320, %4
  %326 = and i1 %324, %325
  %327 = mul nsw i32 %320, %3
  %328 = select i1 %42, i1 %326, i1 false
  br i1 %328, label %329, label %334

329:                                              ; preds = %315
  %330 = add nuw nsw i32 %30, %327
  %331 = zext nneg i32 %330 to i64
  %332 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %331
  %333 = load float, ptr addrspace(1) %332, align 4, !tbaa !11
  br label %334

334:                                              ; preds = %329, %315
  %335 = phi float [ %333, %329 ], [ 0.000000e+00, %315 ]
  %336 = fadd contract float %323, %53
  %337 = tail call contract float @llvm.fabs.f32(float %336)
  %338 = fcmp contract ult float %337, 2.000000e+00
  br i1 %338, label %339, label %354

339:                                              ; preds = %334
  %340 = fcmp contract ogt float %337, 1.000000e+00
  br i1 %340, label %347, label %341

341:                                              ; preds = %339
  %342 = fmul contract float %337, 1.500000e+00
  %343 = fadd contract float %342, -2.500000e+00
  %344 = fmul contract float %337, %343
  %345 = fmul contract float %337, %344
  %346 = fadd contract float %345, 1.000000e+00
  br label %354

347:                                              ; preds = %339
  %348 = fmul contract float %337, 5.000000e-01
  %349 = fsub contract float 2.500000e+00, %348
  %350 = fmul contract float %337, %349
  %351 = fadd contract float %350, -4.000000e+00
  %352 = fmul contract float %337, %351
  %353 = fadd contract float %352, 2.000000e+00
  br label %354

354:                                              ; preds = %347, %341, %334
  %355 = phi float [ %346, %341 ], [ %353, %347 ], [ 0.000000e+00, %334 ]
  %356 = fmul contract float %335, %355
  %357 = fadd contract float %318, %356
  %358 = fadd contract float %319, %355
  %359 = select i1 %78, i1 %326, i1 false
  br i1 %359, label %360, label %365

360:                                              ; preds = %354
  %361 = add nuw nsw i32 %327, %29
  %362 = zext nneg i32 %361 to i64
  %363 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %362
  %364 = load float, ptr addrspace(1) %363, align 4, !tbaa !11
  br label %365

365:                                              ; preds = %360, %354
  %366 = phi float [ %364, %360 ], [ 0.000000e+00, %354 ]
  %367 = fadd contract float %323, %89
  %368 = tail call contract float @llvm.fabs.f32(float %367)
  %369 = fcmp contract ult float %368, 2.000000e+00
  br i1 %369, label %370, label %385

370:                                              ; preds = %365
  %371 = fcmp contract ogt float %368, 1.000000e+00
  br i1 %371, label %378, label %372

372:                                              ; preds = %370
  %373 = fmul contract float %368, 1.500000e+00
  %374 = fadd contract float %373, -2.500000e+00
  %375 = fmul contract float %368, %374
  %376 = fmul contract float %368, %375
  %377 = fadd contract float %376, 1.000000e+00
  br label %385

378:                                              ; preds = %370
  %379 = fmul contract float %368, 5.000000e-01
  %380 = fsub contract float 2.500000e+00, %379
  %381 = fmul contract float %368, %380
  %382 = fadd contract float %381, -4.000000e+00
  %383 = fmul contract float %368, %382
  %384 = fadd contract float %383, 2.000000e+00
  br label %385

385:                                              ; preds = %378, %372, %365
  %386 = phi float [ %377, %372 ], [ %384, %378 ], [ 0.000000e+00, %365 ]
  %387 = fmul contract float %366, %386
  %388 = fadd contract float %357, %387
  %389 = fadd contract float %358, %386
  %390 = select i1 %116, i1 %326, i1 false
  br i1 %390, label %391, label %396

391:                                              ; preds = %385
  %392 = add nuw nsw i32 %113, %327
  %393 = zext nneg i32 %392 to i64
  %394 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %393
  %395 = load float, ptr addrspace(1) %394, align 4, !tbaa !11
  br label %396

396:                                              ; preds = %391, %385
  %397 = phi float [ %395, %391 ], [ 0.000000e+00, %385 ]
  %398 = fadd contract float %323, %127
  %399 = tail call contract float @llvm.fabs.f32(float %398)
  %400 = fcmp contract ult float %399, 2.000000e+00
  br i1 %400, label %401, label %416

401:                                              ; preds = %396
  %402 = fcmp contract ogt float %399, 1.000000e+00
  br i1 %402, label %409, label %403

403:                                              ; preds = %401
  %404 = fmul contract float %399, 1.500000e+00
  %405 = fadd contract float %404, -2.500000e+00
  %406 = fmul contract float %399, %405
  %407 = fmul contract float %399, %406
  %408 = fadd contract float %407, 1.000000e+00
  br label %416

409:                                              ; preds = %401
  %410 = fmul contract float %399, 5.000000e-01
  %411 = fsub contract float 2.500000e+00, %410
  %412 = fmul contract float %399, %411
  %413 = fadd contract float %412, -4.000000e+00
  %414 = fmul contract float %399, %413
  %415 = fadd contract float %414, 2.000000e+00
  br label %416

416:                                              ; preds = %409, %403, %396
  %417 = phi float [ %408, %403 ], [ %415, %409 ], [ 0.000000e+00, %396 ]
  %418 = fmul contract float %397, %417
  %419 = fadd contract float %388, %418
  %420 = fadd contract float %389, %417
  %421 = select i1 %154, i1 %326, i1 false
  br i1 %421, label %422, label %427

422:                                              ; preds = %416
  %423 = add nuw nsw i32 %151, %327
  %424 = zext nneg i32 %423 to i64
  %425 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %424
  %426 = load float, ptr addrspace(1) %425, align 4, !tbaa !11
  br label %427

427:                                              ; preds = %422, %416
  %428 = phi float [ %426, %422 ], [ 0.000000e+00, %416 ]
  %429 = fadd contract float %323, %165
  %430 = tail call contract float @llvm.fabs.f32(float %429)
  %431 = fcmp contract ult float %430, 2.000000e+00
  br i1 %431, label %432, label %447

432:                                              ; preds = %427
  %433 = fcmp contract ogt float %430, 1.000000e+00
  br i1 %433, label %440, label %434

434:                                              ; preds = %432
  %435 = fmul contract float %430, 1.500000e+00
  %436 = fadd contract float %435, -2.500000e+00
  %437 = fmul contract float %430, %436
  %438 = fmul contract float %430, %437
  %439 = fadd contract float %438, 1.000000e+00
  br label %447

440:                                              ; preds = %432
  %441 = fmul contract float %430, 5.000000e-01
  %442 = fsub contract float 2.500000e+00, %441
  %443 = fmul contract float %430, %442
  %444 = fadd contract float %443, -4.000000e+00
  %445 = fmul contract float %430, %444
  %446 = fadd contract float %445, 2.000000e+00
  br label %447

447:                                              ; preds = %440, %434, %427
  %448 = phi float [ %439, %434 ], [ %446, %440 ], [ 0.000000e+00, %427 ]
  %449 = fmul contract float %428, %448
  %450 = fadd contract float %419, %449
  %451 = fadd contract float %420, %448
  %452 = add nsw i32 %31, 2
  %453 = sitofp i32 %452 to float
  %454 = fsub contract float %453, %28
  %455 = fmul contract float %454, %454
  %456 = icmp sgt i32 %31, -3
  %457 = icmp slt i32 %452, %4
  %458 = and i1 %456, %457
  %459 = mul nsw i32 %452, %3
  %460 = select i1 %42, i1 %458, i1 false
  br i1 %460, label %461, label %466

461:                                              ; preds = %447
  %462 = add nuw nsw i32 %30, %459
  %463 = zext nneg i32 %462 to i64
  %464 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %463
  %465 = load float, ptr addrspace(1) %464, align 4, !tbaa !11
  br label %466

466:                                              ; preds = %461, %447
  %467 = phi float [ %465, %461 ], [ 0.000000e+00, %447 ]
  %468 = fadd contract float %455, %53
  %469 = tail call contract float @llvm.fabs.f32(float %468)
  %470 = fcmp contract ult float %469, 2.000000e+00
  br i1 %470, label %471, label %486

471:                                              ; preds = %466
  %472 = fcmp contract ogt float %469, 1.000000e+00
  br i1 %472, label %479, label %473

473:                                              ; preds = %471
  %474 = fmul contract float %469, 1.500000e+00
  %475 = fadd contract float %474, -2.500000e+00
  %476 = fmul contract float %469, %475
  %477 = fmul contract float %469, %476
  %478 = fadd contract float %477, 1.000000e+00
  br label %486

479:                                              ; preds = %471
  %480 = fmul contract float %469, 5.000000e-01
  %481 = fsub contract float 2.500000e+00, %480
  %482 = fmul contract float %469, %481
  %483 = fadd contract float %482, -4.000000e+00
  %484 = fmul contract float %469, %483
  %485 = fadd contract float %484, 2.000000e+00
  br label %486

486:                                              ; preds = %479, %473, %466
  %487 = phi float [ %478, %473 ], [ %485, %479 ], [ 0.000000e+00, %466 ]
  %488 = fmul contract float %467, %487
  %489 = fadd contract float %450, %488
  %490 = fadd contract float %451, %487
  %491 = select i1 %78, i1 %458, i1 false
  br i1 %491, label %492, label %497

492:                                              ; preds = %486
  %493 = add nuw nsw i32 %459, %29
  %494 = zext nneg i32 %493 to i64
  %495 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %494
  %496 = load float, ptr addrspace(1) %495, align 4, !tbaa !11
  br label %497

497:                                              ; preds = %492, %486
  %498 = phi float [ %496, %492 ], [ 0.000000e+00, %486 ]
  %499 = fadd contract float %455, %89
  %500 = tail call contract float @llvm.fabs.f32(float %499)
  %501 = fcmp contract ult float %500, 2.000000e+00
  br i1 %501, label %502, label %517

502:                                              ; preds = %497
  %503 = fcmp contract ogt float %500, 1.000000e+00
  br i1 %503, label %510, label %504

504:                                              ; preds = %502
  %505 = fmul contract float %500, 1.500000e+00
  %506 = fadd contract float %505, -2.500000e+00
  %507 = fmul contract float %500, %506
  %508 = fmul contract float %500, %507
  %509 = fadd contract float %508, 1.000000e+00
  br label %517

510:                                              ; preds = %502
  %511 = fmul contract float %500, 5.000000e-01
  %512 = fsub contract float 2.500000e+00, %511
  %513 = fmul contract float %500, %512
  %514 = fadd contract float %513, -4.000000e+00
  %515 = fmul contract float %500, %514
  %516 = fadd contract float %515, 2.000000e+00
  br label %517

517:                                              ; preds = %510, %504, %497
  %518 = phi float [ %509, %504 ], [ %516, %510 ], [ 0.000000e+00, %497 ]
  %519 = fmul contract float %498, %518
  %520 = fadd contract float %489, %519
  %521 = fadd contract float %490, %518
  %522 = select i1 %116, i1 %458, i1 false
  br i1 %522, label %523, label %528

523:                                              ; preds = %517
  %524 = add nuw nsw i32 %113, %459
  %525 = zext nneg i32 %524 to i64
  %526 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %525
  %527 = load float, ptr addrspace(1) %526, align 4, !tbaa !11
  br label %528

528:                                              ; preds = %523, %517
  %529 = phi float [ %527, %523 ], [ 0.000000e+00, %517 ]
  %530 = fadd contract float %455, %127
  %531 = tail call contract float @llvm.fabs.f32(float %530)
  %532 = fcmp contract ult float %531, 2.000000e+00
  br i1 %532, label %533, label %548

533:                                              ; preds = %528
  %534 = fcmp contract ogt float %531, 1.000000e+00
  br i1 %534, label %541, label %535

535:                                              ; preds = %533
  %536 = fmul contract float %531, 1.500000e+00
  %537 = fadd contract float %536, -2.500000e+00
  %538 = fmul contract float %531, %537
  %539 = fmul contract float %531, %538
  %540 = fadd contract float %539, 1.000000e+00
  br label %548

541:                                              ; preds = %533
  %542 = fmul contract float %531, 5.000000e-01
  %543 = fsub contract float 2.500000e+00, %542
  %544 = fmul contract float %531, %543
  %545 = fadd contract float %544, -4.000000e+00
  %546 = fmul contract float %531, %545
  %547 = fadd contract float %546, 2.000000e+00
  br label %548

548:                                              ; preds = %541, %535, %528
  %549 = phi float [ %540, %535 ], [ %547, %541 ], [ 0.000000e+00, %528 ]
  %550 = fmul contract float %529, %549
  %551 = fadd contract float %520, %550
  %552 = fadd contract float %521, %549
  %553 = select i1 %154, i1 %458, i1 false
  br i1 %553, label %554, label %559

554:                                              ; preds = %548
  %555 = add nuw nsw i32 %151, %459
  %556 = zext nneg i32 %555 to i64
  %557 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %556
  %558 = load float, ptr addrspace(1) %557, align 4, !tbaa !11
  br label %559

559:                                              ; preds = %554, %548
  %560 = phi float [ %558, %554 ], [ 0.000000e+00, %548 ]
  %561 = fadd contract float %455, %165
  %562 = tail call contract float @llvm.fabs.f32(float %561)
  %563 = fcmp contract ult float %562, 2.000000e+00
  br i1 %563, label %564, label %579

564:                                              ; preds = %559
  %565 = fcmp contract ogt float %562, 1.000000e+00
  br i1 %565, label %572, label %566

566:                                              ; preds = %564
  %567 = fmul contract float %562, 1.500000e+00
  %568 = fadd contract float %567, -2.500000e+00
  %569 = fmul contract float %562, %568
  %570 = fmul contract float %562, %569
  %571 = fadd contract float %570, 1.000000e+00
  br label %579

572:                                              ; preds = %564
  %573 = fmul contract float %562, 5.000000e-01
  %574 = fsub contract float 2.500000e+00, %573
  %575 = fmul contract float %562, %574
  %576 = fadd contract float %575, -4.000000e+00
  %577 = fmul contract float %562, %576
  %578 = fadd contract float %577, 2.000000e+00
  br label %579

579:                                              ; preds = %572, %566, %559
  %580 = phi float [ %571, %566 ], [ %578, %572 ], [ 0.000000e+00, %559 ]
  %581 = icmp slt i32 %13, %3
  %582 = icmp slt i32 %20, %4
  %583 = and i1 %581, %582
  br i1 %583, label %584, label %591

584:                                              ; preds = %579
  %585 = fadd contract float %552, %580
  %586 = fmul contract float %560, %580
  %587 = fadd contract float %551, %586
  %588 = fdiv contract float %587, %585
  %589 = sext i32 %22 to i64
  %590 = getelementptr inbounds float, ptr addrspace(1) %2, i64 %589
  store float %588, ptr addrspace(1) %590, align 4, !tbaa !11
  br label %591

591:                                              ; preds = %584, %579
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.y() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "target-features"="+16-bit-insts,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!12 = !{!"float", !7, i64 0}
