; Fat pointers. Odd lanes read b and even lanes a, each through a resource of its own; all write through one.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @buffers(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %size.at = getelementptr i8, ptr addrspace(4) %hidden, i64 12
  %size.short = load i16, ptr addrspace(4) %size.at, align 4
  %size = zext i16 %size.short to i32
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %group, %size
  %i = add i32 %first, %lane
  %inside = icmp ult i32 %i, %n
  br i1 %inside, label %body, label %done

body:
  %in.b = getelementptr i64, ptr addrspace(1) %in, i64 1
  %a.resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 1048576, i32 159744)
  %b.resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in.b, i16 0, i64 1048576, i32 159744)
  %out.resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 1048576, i32 159744)
  %a = addrspacecast ptr addrspace(8) %a.resource to ptr addrspace(7)
  %b = addrspacecast ptr addrspace(8) %b.resource to ptr addrspace(7)
  %rows = addrspacecast ptr addrspace(8) %out.resource to ptr addrspace(7)
  %one = insertelement <2 x ptr addrspace(7)> poison, ptr addrspace(7) %a, i32 0
  %both = insertelement <2 x ptr addrspace(7)> %one, ptr addrspace(7) %b, i32 1
  %cells = getelementptr [2 x i64], <2 x ptr addrspace(7)> %both, i32 %i
  %odd = and i32 %i, 1
  %cell = extractelement <2 x ptr addrspace(7)> %cells, i32 %odd
  %value = load i64, ptr addrspace(7) %cell, align 8
  %byte = load i8, ptr addrspace(7) %cell, align 8
  %row = getelementptr [32 x i64], ptr addrspace(7) %rows, i32 %i
  store i64 %value, ptr addrspace(7) %row, align 8
  %second = getelementptr i64, ptr addrspace(7) %row, i32 1
  store i8 %byte, ptr addrspace(7) %second, align 8
  br label %done

done:
  ret void
}
