target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @double_in_place(ptr addrspace(8) %buffer) #0 {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %base = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %offset = getelementptr i32, ptr addrspace(7) %base, i32 %i
  %old = load i32, ptr addrspace(7) %offset
  %new = shl i32 %old, 1
  store i32 %new, ptr addrspace(7) %offset
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
