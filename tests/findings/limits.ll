; Kernels that an attribute holds back, and their twins without it.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @few_sgprs() "amdgpu-flat-work-group-size"="1,256" "amdgpu-num-sgpr"="48" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x3)
  ret void
}

define amdgpu_kernel void @enough_sgprs() "amdgpu-flat-work-group-size"="1,256" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=s"()
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %x3)
  ret void
}

define amdgpu_kernel void @few_vgprs() "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" "amdgpu-num-vgpr"="32" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x4 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x3)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x4)
  ret void
}

define amdgpu_kernel void @many_waves() "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" "amdgpu-waves-per-eu"="8" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x4 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x3)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x4)
  ret void
}

define amdgpu_kernel void @enough_vgprs() "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x4 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x3)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x4)
  ret void
}

define amdgpu_kernel void @capped() "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" "amdgpu-waves-per-eu"="1,2" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  ret void
}

define amdgpu_kernel void @uncapped() "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  ret void
}

define amdgpu_kernel void @large_workgroup() "amdgpu-flat-work-group-size"="1024,1024" "amdgpu-agpr-alloc"="0" {
  %x0 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x1 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x2 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x3 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  %x4 = call <16 x i32> asm sideeffect "; def $0", "=v"()
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x0)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x1)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x2)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x3)
  call void asm sideeffect "; use $0", "v"(<16 x i32> %x4)
  ret void
}
