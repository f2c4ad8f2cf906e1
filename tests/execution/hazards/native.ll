; Results that feed the next instruction at once: transcendentals, lane reads, and SGPRs written by the vector unit.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @native(ptr addrspace(1) %out, float %x, double %d) #0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = uitofp i32 %lane to float
  %sin = call float @llvm.amdgcn.sin.f32(float %own)
  %cos = call float @llvm.amdgcn.cos.f32(float %sin)
  %fract = call float @llvm.amdgcn.fract.f32(float %cos)
  %exp = call float @llvm.amdgcn.exp2.f32(float %fract)
  %median = call float @llvm.amdgcn.fmed3.f32(float %exp, float %x, float %own)
  %log = call float @llvm.amdgcn.log.f32(float %median)
  %half = fptrunc float %log to half
  %single = fpext half %half to float
  %rsq = call float @llvm.amdgcn.rsq.f32(float %single)
  %quotient = fdiv float %rsq, %x
  %root = call float @llvm.sqrt.f32(float %quotient)
  %index = fptoui float %root to i32
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %index)
  %chosen = call i32 @llvm.amdgcn.readlane.i32(i32 %lane, i32 %first)
  %moved = call i32 @llvm.amdgcn.ds.permute(i32 %index, i32 %chosen)
  %own.at = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %moved
  %at = call ptr addrspace(1) @llvm.amdgcn.readfirstlane.p1(ptr addrspace(1) %own.at)
  %old = load <4 x i32>, ptr addrspace(1) %at
  store volatile <4 x i32> %old, ptr addrspace(1) %own.at
  %three = shufflevector <4 x i32> %old, <4 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x i32> %three, ptr addrspace(1) %own.at
  %wide.root = call double @llvm.sqrt.f64(double %d)
  %wide.quotient = fdiv double %d, %wide.root
  store double %wide.quotient, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
