target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @accumulate(ptr addrspace(1) %data) #0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <16 x float>, ptr addrspace(1) %data, i32 %lane
  %a = load volatile <16 x float>, ptr addrspace(1) %at
  %b = load volatile <16 x float>, ptr addrspace(1) %at
  %sum = fadd <16 x float> %a, %b
  store <16 x float> %sum, ptr addrspace(1) %at
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
