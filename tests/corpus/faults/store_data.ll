; For gfx942 and gfx950, llc 22 overwrites the data of the first store in the very next instruction.
define amdgpu_kernel void @k(ptr addrspace(8) inreg %out, i32 inreg %offset, ptr addrspace(1) %in) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <4 x float>, ptr addrspace(1) %in, i32 %id
  %value = load <4 x float>, ptr addrspace(1) %at
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %value, ptr addrspace(8) %out, i32 %id, i32 %offset, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %square = fmul <4 x float> %value, %value
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %square, ptr addrspace(8) %out, i32 %id, i32 %offset, i32 0)
  ret void
}
