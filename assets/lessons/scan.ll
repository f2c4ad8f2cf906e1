target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @shared() #0 {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %i, 3
  %at = inttoptr i32 %offset to ptr addrspace(3)
  %a = load volatile float, ptr addrspace(3) %at, align 8
  %b = load volatile float, ptr addrspace(3) %at, align 8
  %sum = fadd float %a, %b
  %pair = load volatile <2 x float>, ptr addrspace(3) %at, align 8
  store volatile <2 x float> %pair, ptr addrspace(3) %at, align 8
  store volatile float %sum, ptr addrspace(3) %at, align 8
  ret void
}

define amdgpu_kernel void @crowded() #0 {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %i, 4
  %at = inttoptr i32 %offset to ptr addrspace(3)
  %far = load volatile <4 x float>, ptr addrspace(3) %at, align 16
  %near = load volatile <4 x float>, ptr addrspace(3) %at, align 16
  %pair = load volatile <2 x float>, ptr addrspace(3) %at, align 16
  %now = load volatile <4 x float>, ptr addrspace(3) %at, align 16
  store volatile <4 x float> %now, ptr addrspace(3) %at, align 16
  store volatile <4 x float> %near, ptr addrspace(3) %at, align 16
  store volatile <2 x float> %pair, ptr addrspace(3) %at, align 16
  store volatile <4 x float> %far, ptr addrspace(3) %at, align 16
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx906" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" "amdgpu-num-vgpr"="12"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
