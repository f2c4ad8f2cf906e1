; ModuleID = 'src/swizzle.hip'
source_filename = "src/swizzle.hip"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_ZZ7swizzleE4tile = internal unnamed_addr addrspace(3) global [1024 x float] undef, align 16
@__hip_cuid_ = addrspace(1) global i8 0
@llvm.compiler.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @__hip_cuid_ to ptr)], section "llvm.metadata"

; Function Attrs: convergent mustprogress nofree norecurse nounwind
define protected amdgpu_kernel void @swizzle(ptr addrspace(1) noundef readonly captures(none) %0, ptr addrspace(1) noundef writeonly captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %201

6:                                                ; preds = %3
  %7 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %4
  %8 = getelementptr inbounds nuw i8, ptr addrspace(3) %7, i32 1024
  %9 = getelementptr inbounds nuw i8, ptr addrspace(3) %7, i32 2048
  %10 = getelementptr inbounds nuw i8, ptr addrspace(3) %7, i32 3072
  %11 = xor i32 %4, 1
  %12 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %11
  %13 = xor i32 %4, 32
  %14 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %13
  %15 = xor i32 %4, 63
  %16 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %15
  %17 = xor i32 %4, 94
  %18 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %17
  %19 = xor i32 %4, 125
  %20 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %19
  %21 = xor i32 %4, 156
  %22 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %21
  %23 = xor i32 %4, 187
  %24 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %23
  %25 = xor i32 %4, 218
  %26 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %25
  %27 = xor i32 %4, 249
  %28 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %27
  %29 = xor i32 %4, 280
  %30 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %29
  %31 = xor i32 %4, 311
  %32 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %31
  %33 = xor i32 %4, 342
  %34 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %33
  %35 = xor i32 %4, 373
  %36 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %35
  %37 = xor i32 %4, 404
  %38 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %37
  %39 = xor i32 %4, 435
  %40 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %39
  %41 = xor i32 %4, 466
  %42 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %41
  %43 = xor i32 %4, 497
  %44 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %43
  %45 = xor i32 %4, 528
  %46 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %45
  %47 = xor i32 %4, 559
  %48 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %47
  %49 = xor i32 %4, 590
  %50 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %49
  %51 = xor i32 %4, 621
  %52 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %51
  %53 = xor i32 %4, 652
  %54 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %53
  %55 = xor i32 %4, 683
  %56 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %55
  %57 = xor i32 %4, 714
  %58 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %57
  %59 = xor i32 %4, 745
  %60 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %59
  %61 = xor i32 %4, 776
  %62 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %61
  %63 = xor i32 %4, 807
  %64 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %63
  %65 = xor i32 %4, 838
  %66 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %65
  %67 = xor i32 %4, 869
  %68 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %67
  %69 = xor i32 %4, 900
  %70 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %69
  %71 = xor i32 %4, 931
  %72 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %71
  %73 = xor i32 %4, 962
  %74 = getelementptr inbounds nuw float, ptr addrspace(3) @_ZZ7swizzleE4tile, i32 %73
  br label %75

75:                                               ; preds = %6, %75
  %76 = phi i32 [ 0, %6 ], [ %199, %75 ]
  %77 = phi <4 x float> [ zeroinitializer, %6 ], [ %198, %75 ]
  %78 = shl nsw i32 %76, 10
  %79 = or disjoint i32 %78, %4
  %80 = zext nneg i32 %79 to i64
  %81 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %80
  %82 = load float, ptr addrspace(1) %81, align 4, !tbaa !9
  store float %82, ptr addrspace(3) %7, align 4, !tbaa !9
  %83 = add nuw i32 %79, 256
  %84 = zext i32 %83 to i64
  %85 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %84
  %86 = load float, ptr addrspace(1) %85, align 4, !tbaa !9
  store float %86, ptr addrspace(3) %8, align 4, !tbaa !9
  %87 = add nuw i32 %79, 512
  %88 = zext i32 %87 to i64
  %89 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %88
  %90 = load float, ptr addrspace(1) %89, align 4, !tbaa !9
  store float %90, ptr addrspace(3) %9, align 4, !tbaa !9
  %91 = add nuw i32 %79, 768
  %92 = zext i32 %91 to i64
  %93 = getelementptr inbounds nuw float, ptr addrspace(1) %0, i64 %92
  %94 = load float, ptr addrspace(1) %93, align 4, !tbaa !9
  store float %94, ptr addrspace(3) %10, align 4, !tbaa !9
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %95 = extractelement <4 x float> %77, i64 0
  %96 = fmul contract float %95, 5.000000e-01
  %97 = load float, ptr addrspace(3) %12, align 4, !tbaa !9
  %98 = fadd contract float %96, %97
  %99 = extractelement <4 x float> %77, i64 1
  %100 = fmul contract float %99, 5.000000e-01
  %101 = load float, ptr addrspace(3) %14, align 4, !tbaa !9
  %102 = fadd contract float %100, %101
  %103 = extractelement <4 x float> %77, i64 2
  %104 = fmul contract float %103, 5.000000e-01
  %105 = load float, ptr addrspace(3) %16, align 4, !tbaa !9
  %106 = fadd contract float %104, %105
  %107 = extractelement <4 x float> %77, i64 3
  %108 = fmul contract float %107, 5.000000e-01
  %109 = load float, ptr addrspace(3) %18, align 4, !tbaa !9
  %110 = fadd contract float %108, %109
  %111 = fmul contract float %98, 5.000000e-01
  %112 = load float, ptr addrspace(3) %20, align 4, !tbaa !9
  %113 = fadd contract float %111, %112
  %114 = fmul contract float %102, 5.000000e-01
  %115 = load float, ptr addrspace(3) %22, align 4, !tbaa !9
  %116 = fadd contract float %114, %115
  %117 = fmul contract float %106, 5.000000e-01
  %118 = load float, ptr addrspace(3) %24, align 4, !tbaa !9
  %119 = fadd contract float %117, %118
  %120 = fmul contract float %110, 5.000000e-01
  %121 = load float, ptr addrspace(3) %26, align 4, !tbaa !9
  %122 = fadd contract float %120, %121
  %123 = fmul contract float %113, 5.000000e-01
  %124 = load float, ptr addrspace(3) %28, align 4, !tbaa !9
  %125 = fadd contract float %123, %124
  %126 = fmul contract float %116, 5.000000e-01
  %127 = load float, ptr addrspace(3) %30, align 4, !tbaa !9
  %128 = fadd contract float %126, %127
  %129 = fmul contract float %119, 5.000000e-01
  %130 = load float, ptr addrspace(3) %32, align 4, !tbaa !9
  %131 = fadd contract float %129, %130
  %132 = fmul contract float %122, 5.000000e-01
  %133 = load float, ptr addrspace(3) %34, align 4, !tbaa !9
  %134 = fadd contract float %132, %133
  %135 = fmul contract float %125, 5.000000e-01
  %136 = load float, ptr addrspace(3) %36, align 4, !tbaa !9
  %137 = fadd contract float %135, %136
  %138 = fmul contract float %128, 5.000000e-01
  %139 = load float, ptr addrspace(3) %38, align 4, !tbaa !9
  %140 = fadd contract float %138, %139
  %141 = fmul contract float %131, 5.000000e-01
  %142 = load float, ptr addrspace(3) %40, align 4, !tbaa !9
  %143 = fadd contract float %141, %142
  %144 = fmul contract float %134, 5.000000e-01
  %145 = load float, ptr addrspace(3) %42, align 4, !tbaa !9
  %146 = fadd contract float %144, %145
  %147 = fmul contract float %137, 5.000000e-01
  %148 = load float, ptr addrspace(3) %44, align 4, !tbaa !9
  %149 = fadd contract float %147, %148
  %150 = fmul contract float %140, 5.000000e-01
  %151 = load float, ptr addrspace(3) %46, align 4, !tbaa !9
  %152 = fadd contract float %150, %151
  %153 = fmul contract float %143, 5.000000e-01
  %154 = load float, ptr addrspace(3) %48, align 4, !tbaa !9
  %155 = fadd contract float %153, %154
  %156 = fmul contract float %146, 5.000000e-01
  %157 = load float, ptr addrspace(3) %50, align 4, !tbaa !9
  %158 = fadd contract float %156, %157
  %159 = fmul contract float %149, 5.000000e-01
  %160 = load float, ptr addrspace(3) %52, align 4, !tbaa !9
  %161 = fadd contract float %159, %160
  %162 = fmul contract float %152, 5.000000e-01
  %163 = load float, ptr addrspace(3) %54, align 4, !tbaa !9
  %164 = fadd contract float %162, %163
  %165 = fmul contract float %155, 5.000000e-01
  %166 = load float, ptr addrspace(3) %56, align 4, !tbaa !9
  %167 = fadd contract float %165, %166
  %168 = fmul contract float %158, 5.000000e-01
  %169 = load float, ptr addrspace(3) %58, align 4, !tbaa !9
  %170 = fadd contract float %168, %169
  %171 = fmul contract float %161, 5.000000e-01
  %172 = load float, ptr addrspace(3) %60, align 4, !tbaa !9
  %173 = fadd contract float %171, %172
  %174 = fmul contract float %164, 5.000000e-01
  %175 = load float, ptr addrspace(3) %62, align 4, !tbaa !9
  %176 = fadd contract float %174, %175
  %177 = fmul contract float %167, 5.000000e-01
  %178 = load float, ptr addrspace(3) %64, align 4, !tbaa !9
  %179 = fadd contract float %177, %178
  %180 = fmul contract float %170, 5.000000e-01
  %181 = load float, ptr addrspace(3) %66, align 4, !tbaa !9
  %182 = fadd contract float %180, %181
  %183 = fmul contract float %173, 5.000000e-01
  %184 = load float, ptr addrspace(3) %68, align 4, !tbaa !9
  %185 = fadd contract float %183, %184
  %186 = insertelement <4 x float> poison, float %185, i64 0
  %187 = fmul contract float %176, 5.000000e-01
  %188 = load float, ptr addrspace(3) %70, align 4, !tbaa !9
  %189 = fadd contract float %187, %188
  %190 = insertelement <4 x float> %186, float %189, i64 1
  %191 = fmul contract float %179, 5.000000e-01
  %192 = load float, ptr addrspace(3) %72, align 4, !tbaa !9
  %193 = fadd contract float %191, %192
  %194 = insertelement <4 x float> %190, float %193, i64 2
  %195 = fmul contract float %182, 5.000000e-01
  %196 = load float, ptr addrspace(3) %74, align 4, !tbaa !9
  %197 = fadd contract float %195, %196
  %198 = insertelement <4 x float> %194, float %197, i64 3
  fence syncscope("workgroup") release
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %199 = add nuw nsw i32 %76, 1
  %200 = icmp eq i32 %199, %2
  br i1 %200, label %201, label %75, !llvm.loop !11

201:                                              ; preds = %75, %3
  %202 = phi <4 x float> [ zeroinitializer, %3 ], [ %198, %75 ]
  %203 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %204 = tail call align 8 dereferenceable(256) ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %205 = getelementptr inbounds nuw i8, ptr addrspace(4) %204, i64 12
  %206 = load i16, ptr addrspace(4) %205, align 4, !range !13, !invariant.load !14, !noundef !14
  %207 = zext nneg i16 %206 to i32
  %208 = mul i32 %203, %207
  %209 = add i32 %208, %4
  %210 = shl i32 %209, 2
  %211 = extractelement <4 x float> %202, i64 0
  %212 = zext i32 %210 to i64
  %213 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %212
  store float %211, ptr addrspace(1) %213, align 4, !tbaa !9
  %214 = extractelement <4 x float> %202, i64 1
  %215 = or disjoint i32 %210, 1
  %216 = zext i32 %215 to i64
  %217 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %216
  store float %214, ptr addrspace(1) %217, align 4, !tbaa !9
  %218 = extractelement <4 x float> %202, i64 2
  %219 = or disjoint i32 %210, 2
  %220 = zext i32 %219 to i64
  %221 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %220
  store float %218, ptr addrspace(1) %221, align 4, !tbaa !9
  %222 = extractelement <4 x float> %202, i64 3
  %223 = or disjoint i32 %210, 3
  %224 = zext i32 %223 to i64
  %225 = getelementptr inbounds nuw float, ptr addrspace(1) %1, i64 %224
  store float %222, ptr addrspace(1) %225, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1

; Function Attrs: convergent mustprogress nocallback nofree nounwind willreturn
declare void @llvm.amdgcn.s.barrier() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr() #1

attributes #0 = { convergent mustprogress nofree norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx906" "target-features"="+16-bit-insts,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dl-insts,+dot1-insts,+dot10-insts,+dot2-insts,+dot7-insts,+dpp,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nounwind willreturn }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{i16 1, i16 1025}
!14 = !{}
