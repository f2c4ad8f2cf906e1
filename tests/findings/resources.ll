; Scratch that is not spills, registers that are not granted, and a bound that cannot launch; each with a twin.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @indexed_array(ptr addrspace(1) %out, i32 %index) #0 {
  %counts = alloca [300 x i32], addrspace(5)
  %pair = alloca [2 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %counts, i32 %index
  store volatile i32 1, ptr addrspace(5) %at
  %either = getelementptr i32, ptr addrspace(5) %pair, i32 %index
  store i32 %index, ptr addrspace(5) %either
  %first = load i32, ptr addrspace(5) %pair
  store i32 %first, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @small_array(ptr addrspace(1) %out, i32 %index) #0 {
  %pair = alloca [2 x i32], addrspace(5)
  %either = getelementptr i32, ptr addrspace(5) %pair, i32 %index
  store i32 %index, ptr addrspace(5) %either
  %first = load i32, ptr addrspace(5) %pair
  store i32 %first, ptr addrspace(1) %out
  ret void
}

define internal void @buffered(i32 %index) #1 {
  %buffer = alloca [100 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %buffer, i32 %index
  store volatile i32 1, ptr addrspace(5) %at
  ret void
}

define amdgpu_kernel void @calls_buffered(i32 %index) #0 {
  call void @buffered(i32 %index)
  ret void
}

define amdgpu_kernel void @unlisted() #0 {
  call void asm sideeffect "v_mov_b32 v40, 0", ""()
  ret void
}

define amdgpu_kernel void @listed() #0 {
  call void asm sideeffect "v_mov_b32 v40, 0", "~{v40}"()
  ret void
}

define internal void @wide() #1 {
  call void asm sideeffect "v_mov_b32 v179, 0", "~{v179}"()
  ret void
}

define amdgpu_kernel void @allows_1024() "amdgpu-flat-work-group-size"="1,1024" {
  call void @wide()
  ret void
}

define amdgpu_kernel void @allows_256() #0 {
  call void @wide()
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }
attributes #1 = { noinline norecurse "amdgpu-flat-work-group-size"="1,256" }
