; Each lane of @own_buffer reads through its own resource; @shared_buffer has one for the wave.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @own_buffer(ptr addrspace(1) %table, ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr ptr addrspace(8), ptr addrspace(1) %table, i32 %lane
  %buffer = load ptr addrspace(8), ptr addrspace(1) %slot
  %value = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @shared_buffer(ptr addrspace(8) %buffer, ptr addrspace(1) %out) {
  %value = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
