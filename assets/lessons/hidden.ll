target triple = "amdgcn-amd-amdhsa"

; On gfx90a s6 to s15 are free. These arguments take nine of them, one as padding before %key.
define amdgpu_kernel void @keyed(ptr addrspace(3) inreg %dst, i192 inreg %key, i32 inreg %n) #0 {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups = load i32, ptr addrspace(4) %hidden
  %total = mul i32 %groups, %n
  store volatile i192 %key, ptr addrspace(3) %dst
  store volatile i32 %total, ptr addrspace(3) %dst
  ret void
}

; With the padding before %out, these fill s6 to s15 exactly.
define amdgpu_kernel void @last_sgpr(i32 inreg %n, ptr addrspace(1) inreg %out, i64 inreg %a, i64 inreg %b, i32 inreg %c,
    i32 inreg %d) #1 {
  %ab = add i64 %a, %b
  %cd = mul i32 %c, %d
  %nc = add i32 %n, %cd
  %at = getelementptr i64, ptr addrspace(1) %out, i32 %nc
  store i64 %ab, ptr addrspace(1) %at
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()

attributes #0 = { "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" }
attributes #1 = { "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
