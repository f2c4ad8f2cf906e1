target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @triples() #0 {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %i, 4
  %at = inttoptr i32 %offset to ptr addrspace(3)
  %a = load volatile <3 x float>, ptr addrspace(3) %at, align 16
  %b = load volatile <3 x float>, ptr addrspace(3) %at, align 16
  %c = load volatile <3 x float>, ptr addrspace(3) %at, align 16
  store volatile <3 x float> %c, ptr addrspace(3) %at, align 16
  store volatile <3 x float> %b, ptr addrspace(3) %at, align 16
  store volatile <3 x float> %a, ptr addrspace(3) %at, align 16
  ret void
}

define amdgpu_kernel void @sync() #0 {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %i, 3
  %at = inttoptr i32 %offset to ptr addrspace(3)
  %pair = load <2 x i32>, ptr addrspace(3) %at, align 8
  %count = extractelement <2 x i32> %pair, i32 1
  call void @llvm.amdgcn.ds.gws.barrier(i32 %count, i32 0)
  store volatile <2 x i32> %pair, ptr addrspace(3) %at, align 8
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.ds.gws.barrier(i32, i32)

attributes #0 = { "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
