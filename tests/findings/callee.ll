; @calls_large pays for 100 VGPRs that only its callee needs. Inlined, the branch to them folds away.
target triple = "amdgcn-amd-amdhsa"

define internal void @large(ptr addrspace(1) %p, i1 %wide) noinline {
  br i1 %wide, label %many, label %done
many:
  call void asm sideeffect "", "~{v99}"()
  br label %done
done:
  store i32 1, ptr addrspace(1) %p
  ret void
}

define internal void @small(ptr addrspace(1) %p) noinline {
  store i32 1, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @calls_large(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,256" {
  call void @large(ptr addrspace(1) %p, i1 false)
  ret void
}

define amdgpu_kernel void @calls_small(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,256" {
  call void @small(ptr addrspace(1) %p)
  ret void
}
