target triple = "amdgcn-amd-amdhsa"

; No attribute says what this kernel leaves unused, so it is given every input.
define amdgpu_kernel void @scale(ptr addrspace(1) %data, float %factor) "target-cpu"="gfx942" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr float, ptr addrspace(1) %data, i32 %lane
  %x = load float, ptr addrspace(1) %at
  %y = fmul float %x, %factor
  store float %y, ptr addrspace(1) %at
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
