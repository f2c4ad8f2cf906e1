; Every matrix shape, chained to itself and to another, with results that go at once to memory, arithmetic, a factor and a caller.
target triple = "amdgcn-amd-amdhsa"

define <16 x float> @large(float %a, <4 x half> %h, <16 x float> %start, ptr addrspace(3) %lds) {
  %first = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %a, float %a, <16 x float> %start, i32 0, i32 0, i32 0)
  %same = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %a, float %a, <16 x float> %first, i32 0, i32 0, i32 0)
  %other = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %h, <4 x half> %h, <16 x float> %same, i32 0, i32 0, i32 0)
  store <16 x float> %other, ptr addrspace(3) %lds
  %factor = extractelement <16 x float> %other, i32 15
  %last = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x2f32(float %factor, float %a, <16 x float> %other, i32 0, i32 0, i32 0)
  ret <16 x float> %last
}

define amdgpu_kernel void @small(ptr addrspace(1) %out, float %a, <4 x half> %h, i32 %n) {
entry:
  %loaded = load <4 x float>, ptr addrspace(1) %out
  br label %loop

loop:
  %sums = phi <4 x float> [ %loaded, %entry ], [ %halves, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %part = extractelement <4 x float> %sums, i32 1
  %doubled = fadd float %part, %part
  %singles = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %doubled, float %a, <4 x float> %sums, i32 0, i32 0, i32 0)
  %unread = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %a, <4 x float> splat (float 3.0), i32 0, i32 0, i32 0)
  %halves = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %h, <4 x half> %h, <4 x float> %singles, i32 0, i32 0, i32 0)
  %one = extractelement <4 x float> %unread, i32 3
  store volatile float %one, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end

end:
  store <4 x float> %halves, ptr addrspace(1) %out
  ret void
}
