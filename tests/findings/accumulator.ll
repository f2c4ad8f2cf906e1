; @rescales does arithmetic on its accumulator in the loop, which an AGPR cannot take part in.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @rescales(ptr addrspace(1) %out, float %a, float %b, i32 %n) "amdgpu-flat-work-group-size"="1,256" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %scaled = fmul <4 x float> %sum, splat (float 0.5)
  %new = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %scaled, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store <4 x float> %new, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @accumulates(ptr addrspace(1) %out, float %a, float %b, i32 %n) "amdgpu-flat-work-group-size"="1,256" {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %new = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %sum, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store <4 x float> %new, ptr addrspace(1) %out
  ret void
}
