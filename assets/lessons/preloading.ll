target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @gather(i32 inreg %n, ptr addrspace(1) inreg %src, i32 inreg %step, ptr addrspace(1) inreg %map,
    i32 inreg %bias, ptr addrspace(1) inreg %add, i32 inreg %mask, ptr addrspace(1) inreg %dst) #0 {
  %skip = mul i32 %n, %step
  %slot = getelementptr i32, ptr addrspace(1) %map, i32 %skip
  %index = load i32, ptr addrspace(1) %slot
  %safe = and i32 %index, %mask
  %from = getelementptr i32, ptr addrspace(1) %src, i32 %safe
  %x = load i32, ptr addrspace(1) %from
  %y = load i32, ptr addrspace(1) %add
  %xy = add i32 %x, %y
  %sum = add i32 %xy, %bias
  store i32 %sum, ptr addrspace(1) %dst
  ret void
}

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
