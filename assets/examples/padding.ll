; Every argument asks for an SGPR, but each pointer after an i32 wastes one, and %out is left in memory.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @interleaved(i32 inreg %rows, ptr addrspace(1) inreg %x, i32 inreg %cols, ptr addrspace(1) inreg %y,
    i32 inreg %ld, ptr addrspace(1) inreg %z, i32 inreg %batch, ptr addrspace(1) inreg %out) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = call i32 @llvm.amdgcn.workgroup.id.x()
  %inside = icmp ult i32 %lane, %cols
  br i1 %inside, label %body, label %exit

body:
  %above = mul i32 %batch, %rows
  %line = add i32 %above, %row
  %start = mul i32 %line, %ld
  %i = add i32 %start, %lane
  %px = getelementptr float, ptr addrspace(1) %x, i32 %i
  %py = getelementptr float, ptr addrspace(1) %y, i32 %i
  %pz = getelementptr float, ptr addrspace(1) %z, i32 %i
  %a = load float, ptr addrspace(1) %px
  %b = load float, ptr addrspace(1) %py
  %c = load float, ptr addrspace(1) %pz
  %ab = fmul float %a, %b
  %sum = fadd float %ab, %c
  %to = getelementptr float, ptr addrspace(1) %out, i32 %i
  store float %sum, ptr addrspace(1) %to
  br label %exit

exit:
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
