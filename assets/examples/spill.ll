; Five blocks of 16 floats are live at once. With no bound on its workgroup size the kernel must fit
; 1,024 threads, which on gfx906 leaves it 64 VGPRs, so it spills.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @five_blocks(ptr addrspace(1) %data) #0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr [5 x <16 x float>], ptr addrspace(1) %data, i32 %lane
  %b.at = getelementptr <16 x float>, ptr addrspace(1) %a.at, i64 1
  %c.at = getelementptr <16 x float>, ptr addrspace(1) %a.at, i64 2
  %d.at = getelementptr <16 x float>, ptr addrspace(1) %a.at, i64 3
  %e.at = getelementptr <16 x float>, ptr addrspace(1) %a.at, i64 4
  %a = load volatile <16 x float>, ptr addrspace(1) %a.at
  %b = load volatile <16 x float>, ptr addrspace(1) %b.at
  %c = load volatile <16 x float>, ptr addrspace(1) %c.at
  %d = load volatile <16 x float>, ptr addrspace(1) %d.at
  %e = load volatile <16 x float>, ptr addrspace(1) %e.at
  %de = fmul <16 x float> %d, %e
  %cde = fadd <16 x float> %c, %de
  %bcde = fmul <16 x float> %b, %cde
  %all = fadd <16 x float> %a, %bcde
  store <16 x float> %all, ptr addrspace(1) %a.at
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx906"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
