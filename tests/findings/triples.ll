; Both hold 54 values at once. Each triple starts at an even register, and leaves a hole.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @triples(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,256" {
  %x0 = load volatile <3 x float>, ptr addrspace(1) %p
  %x1 = load volatile <3 x float>, ptr addrspace(1) %p
  %x2 = load volatile <3 x float>, ptr addrspace(1) %p
  %x3 = load volatile <3 x float>, ptr addrspace(1) %p
  %x4 = load volatile <3 x float>, ptr addrspace(1) %p
  %x5 = load volatile <3 x float>, ptr addrspace(1) %p
  %x6 = load volatile <3 x float>, ptr addrspace(1) %p
  %x7 = load volatile <3 x float>, ptr addrspace(1) %p
  %x8 = load volatile <3 x float>, ptr addrspace(1) %p
  %x9 = load volatile <3 x float>, ptr addrspace(1) %p
  %x10 = load volatile <3 x float>, ptr addrspace(1) %p
  %x11 = load volatile <3 x float>, ptr addrspace(1) %p
  %x12 = load volatile <3 x float>, ptr addrspace(1) %p
  %x13 = load volatile <3 x float>, ptr addrspace(1) %p
  %x14 = load volatile <3 x float>, ptr addrspace(1) %p
  %x15 = load volatile <3 x float>, ptr addrspace(1) %p
  %x16 = load volatile <3 x float>, ptr addrspace(1) %p
  %x17 = load volatile <3 x float>, ptr addrspace(1) %p
  store volatile <3 x float> %x0, ptr addrspace(1) %p
  store volatile <3 x float> %x1, ptr addrspace(1) %p
  store volatile <3 x float> %x2, ptr addrspace(1) %p
  store volatile <3 x float> %x3, ptr addrspace(1) %p
  store volatile <3 x float> %x4, ptr addrspace(1) %p
  store volatile <3 x float> %x5, ptr addrspace(1) %p
  store volatile <3 x float> %x6, ptr addrspace(1) %p
  store volatile <3 x float> %x7, ptr addrspace(1) %p
  store volatile <3 x float> %x8, ptr addrspace(1) %p
  store volatile <3 x float> %x9, ptr addrspace(1) %p
  store volatile <3 x float> %x10, ptr addrspace(1) %p
  store volatile <3 x float> %x11, ptr addrspace(1) %p
  store volatile <3 x float> %x12, ptr addrspace(1) %p
  store volatile <3 x float> %x13, ptr addrspace(1) %p
  store volatile <3 x float> %x14, ptr addrspace(1) %p
  store volatile <3 x float> %x15, ptr addrspace(1) %p
  store volatile <3 x float> %x16, ptr addrspace(1) %p
  store volatile <3 x float> %x17, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @pairs(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="1,256" {
  %x0 = load volatile <2 x float>, ptr addrspace(1) %p
  %x1 = load volatile <2 x float>, ptr addrspace(1) %p
  %x2 = load volatile <2 x float>, ptr addrspace(1) %p
  %x3 = load volatile <2 x float>, ptr addrspace(1) %p
  %x4 = load volatile <2 x float>, ptr addrspace(1) %p
  %x5 = load volatile <2 x float>, ptr addrspace(1) %p
  %x6 = load volatile <2 x float>, ptr addrspace(1) %p
  %x7 = load volatile <2 x float>, ptr addrspace(1) %p
  %x8 = load volatile <2 x float>, ptr addrspace(1) %p
  %x9 = load volatile <2 x float>, ptr addrspace(1) %p
  %x10 = load volatile <2 x float>, ptr addrspace(1) %p
  %x11 = load volatile <2 x float>, ptr addrspace(1) %p
  %x12 = load volatile <2 x float>, ptr addrspace(1) %p
  %x13 = load volatile <2 x float>, ptr addrspace(1) %p
  %x14 = load volatile <2 x float>, ptr addrspace(1) %p
  %x15 = load volatile <2 x float>, ptr addrspace(1) %p
  %x16 = load volatile <2 x float>, ptr addrspace(1) %p
  %x17 = load volatile <2 x float>, ptr addrspace(1) %p
  %x18 = load volatile <2 x float>, ptr addrspace(1) %p
  %x19 = load volatile <2 x float>, ptr addrspace(1) %p
  %x20 = load volatile <2 x float>, ptr addrspace(1) %p
  %x21 = load volatile <2 x float>, ptr addrspace(1) %p
  %x22 = load volatile <2 x float>, ptr addrspace(1) %p
  %x23 = load volatile <2 x float>, ptr addrspace(1) %p
  %x24 = load volatile <2 x float>, ptr addrspace(1) %p
  %x25 = load volatile <2 x float>, ptr addrspace(1) %p
  %x26 = load volatile <2 x float>, ptr addrspace(1) %p
  store volatile <2 x float> %x0, ptr addrspace(1) %p
  store volatile <2 x float> %x1, ptr addrspace(1) %p
  store volatile <2 x float> %x2, ptr addrspace(1) %p
  store volatile <2 x float> %x3, ptr addrspace(1) %p
  store volatile <2 x float> %x4, ptr addrspace(1) %p
  store volatile <2 x float> %x5, ptr addrspace(1) %p
  store volatile <2 x float> %x6, ptr addrspace(1) %p
  store volatile <2 x float> %x7, ptr addrspace(1) %p
  store volatile <2 x float> %x8, ptr addrspace(1) %p
  store volatile <2 x float> %x9, ptr addrspace(1) %p
  store volatile <2 x float> %x10, ptr addrspace(1) %p
  store volatile <2 x float> %x11, ptr addrspace(1) %p
  store volatile <2 x float> %x12, ptr addrspace(1) %p
  store volatile <2 x float> %x13, ptr addrspace(1) %p
  store volatile <2 x float> %x14, ptr addrspace(1) %p
  store volatile <2 x float> %x15, ptr addrspace(1) %p
  store volatile <2 x float> %x16, ptr addrspace(1) %p
  store volatile <2 x float> %x17, ptr addrspace(1) %p
  store volatile <2 x float> %x18, ptr addrspace(1) %p
  store volatile <2 x float> %x19, ptr addrspace(1) %p
  store volatile <2 x float> %x20, ptr addrspace(1) %p
  store volatile <2 x float> %x21, ptr addrspace(1) %p
  store volatile <2 x float> %x22, ptr addrspace(1) %p
  store volatile <2 x float> %x23, ptr addrspace(1) %p
  store volatile <2 x float> %x24, ptr addrspace(1) %p
  store volatile <2 x float> %x25, ptr addrspace(1) %p
  store volatile <2 x float> %x26, ptr addrspace(1) %p
  ret void
}
