; Arguments of every shape, taken apart and stored.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @arguments(ptr addrspace(1) %out, i8 %byte, i192 %key, {} %nothing, { i16, [2 x i32], i8 } %record,
                                     ptr addrspace(4) byref([4 x i32]) align 16 %table, <3 x i16> %triple, i1 %flag) {
  store i192 %key, ptr addrspace(1) %out, align 8
  %top = lshr i192 %key, 120
  %middle = trunc i192 %top to i32
  %inner = extractvalue { i16, [2 x i32], i8 } %record, 1, 1
  %last = extractvalue { i16, [2 x i32], i8 } %record, 2
  %index = zext i8 %byte to i64
  %entry.at = getelementptr i32, ptr addrspace(4) %table, i64 %index
  %entry = load i32, ptr addrspace(4) %entry.at, align 4
  %picked = select i1 %flag, i8 %last, i8 %byte
  %r0 = insertvalue <{ i32, i32, i32, i8 }> poison, i32 %middle, 0
  %r1 = insertvalue <{ i32, i32, i32, i8 }> %r0, i32 %inner, 1
  %r2 = insertvalue <{ i32, i32, i32, i8 }> %r1, i32 %entry, 2
  %r3 = insertvalue <{ i32, i32, i32, i8 }> %r2, i8 %picked, 3
  %results = getelementptr i8, ptr addrspace(1) %out, i64 24
  store <{ i32, i32, i32, i8 }> %r3, ptr addrspace(1) %results, align 4
  %shorts = getelementptr i8, ptr addrspace(1) %out, i64 40
  store <3 x i16> %triple, ptr addrspace(1) %shorts, align 8
  ret void
}
