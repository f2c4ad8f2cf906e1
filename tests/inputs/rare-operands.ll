; Instructions that read their destination, return on request or have two results, which the corpus has few of.
; mcpu: gfx942
define amdgpu_kernel void @rare(ptr addrspace(1) %p, ptr addrspace(3) %lds, ptr addrspace(8) %buffer, ptr %flat, i32 %n) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %a = atomicrmw xchg ptr addrspace(1) %q, i32 %i syncscope("agent") monotonic
  %unused = atomicrmw xchg ptr %flat, i32 %a syncscope("agent") monotonic
  %b = atomicrmw add ptr addrspace(3) %lds, i32 %a monotonic
  %pair = cmpxchg ptr addrspace(3) %lds, i32 %b, i32 %a monotonic monotonic
  %c = extractvalue { i32, i1 } %pair, 0
  %d = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.swap.i32(i32 %c, ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0)
  %e = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %d, i32 %a, ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0)
  %ignored = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.swap.i32(i32 %e, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %f = call i32 @llvm.amdgcn.update.dpp.i32(i32 %b, i32 %e, i32 273, i32 3, i32 15, i1 false)
  %g = call i32 @llvm.amdgcn.writelane.i32(i32 %n, i32 5, i32 %f)
  %halves = bitcast i32 %g to <2 x half>
  %loaded = load volatile half, ptr addrspace(3) %lds
  %merged = insertelement <2 x half> %halves, half %loaded, i32 1
  %x = bitcast i32 %c to float
  %dot = call float @llvm.amdgcn.fdot2(<2 x half> %merged, <2 x half> %halves, float %x, i1 false)
  %sum = call float @llvm.fma.f32(float %dot, float %x, float %x)
  %wide = fpext half %loaded to float
  %mixed = call float @llvm.fma.f32(float %wide, float %sum, float %dot)
  %narrow = fptrunc float %mixed to half
  %result = insertelement <2 x half> %merged, half %narrow, i32 0
  store volatile <2 x half> %result, ptr addrspace(1) %q
  %scaled = mul i32 %n, 1234
  %marked = or i32 %scaled, 1048576
  store volatile i32 %marked, ptr addrspace(1) %p
  ret void
}
