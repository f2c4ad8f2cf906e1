; Arguments that overflow the registers, one passed by value, and an array aligned beyond the frame.
target triple = "amdgcn-amd-amdhsa"

; The last word of %wide and all that follows it are on the stack. It changes its own copy of %table.
define hidden i64 @inner(<32 x i32> %wide, i8 signext %small, ptr addrspace(5) byval([12 x i64]) align 8 %table, i64 %last) noinline {
  %word = extractelement <32 x i32> %wide, i32 31
  %index = urem i32 %word, 12
  %cell = getelementptr i64, ptr addrspace(5) %table, i32 %index
  %old = load volatile i64, ptr addrspace(5) %cell, align 8
  store volatile i64 0, ptr addrspace(5) %cell, align 8
  %signed = sext i8 %small to i64
  %sum = add i64 %old, %signed
  %result = xor i64 %sum, %last
  ret i64 %result
}

define hidden i64 @outer(<32 x i32> %wide, i64 %a, i64 %b) noinline {
entry:
  %table = alloca [12 x i64], align 64, addrspace(5)
  br label %fill

fill:
  %k = phi i32 [ 0, %entry ], [ %next, %fill ]
  %value = phi i64 [ %a, %entry ], [ %stepped, %fill ]
  %cell = getelementptr i64, ptr addrspace(5) %table, i32 %k
  store volatile i64 %value, ptr addrspace(5) %cell, align 8
  %stepped = add i64 %value, %b
  %next = add i32 %k, 1
  %more = icmp ult i32 %next, 12
  br i1 %more, label %fill, label %use

use:
  %small = trunc i64 %b to i8
  %first = call i64 @inner(<32 x i32> %wide, i8 signext %small, ptr addrspace(5) byval([12 x i64]) align 8 %table, i64 %a)
  %second = call i64 @inner(<32 x i32> %wide, i8 signext 1, ptr addrspace(5) byval([12 x i64]) align 8 %table, i64 %first)
  %address = ptrtoint ptr addrspace(5) %table to i64
  %misalignment = and i64 %address, 63
  %result = add i64 %second, %misalignment
  ret i64 %result
}

define amdgpu_kernel void @stack(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %n) {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = mul i32 %group, 70
  %i = add i32 %first, %lane
  %inside = icmp ult i32 %i, %n
  br i1 %inside, label %body, label %done

body:
  %pair.at = getelementptr <2 x i64>, ptr addrspace(1) %in, i32 %i
  %pair = load <2 x i64>, ptr addrspace(1) %pair.at, align 8
  %a = extractelement <2 x i64> %pair, i32 0
  %b = extractelement <2 x i64> %pair, i32 1
  %wide = insertelement <32 x i32> zeroinitializer, i32 %i, i32 31
  %result = call i64 @outer(<32 x i32> %wide, i64 %a, i64 %b)
  %row = getelementptr [32 x i64], ptr addrspace(1) %out, i32 %i
  store i64 %result, ptr addrspace(1) %row, align 8
  br label %done

done:
  ret void
}
