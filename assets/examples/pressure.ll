; A Hadamard transform. Its eight rows set the peak; %bias only passes through the loop.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @hadamard(ptr addrspace(1) inreg %in, ptr addrspace(1) inreg %taps, ptr addrspace(1) inreg %out, i32 inreg %tiles) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %taps.lane = getelementptr [4 x <4 x float>], ptr addrspace(1) %taps, i32 %lane
  %tap0.at = getelementptr <4 x float>, ptr addrspace(1) %taps.lane, i64 0
  %tap0 = load <4 x float>, ptr addrspace(1) %tap0.at
  %tap1.at = getelementptr <4 x float>, ptr addrspace(1) %taps.lane, i64 1
  %tap1 = load <4 x float>, ptr addrspace(1) %tap1.at
  %tap2.at = getelementptr <4 x float>, ptr addrspace(1) %taps.lane, i64 2
  %tap2 = load <4 x float>, ptr addrspace(1) %tap2.at
  %tap3.at = getelementptr <4 x float>, ptr addrspace(1) %taps.lane, i64 3
  %tap3 = load <4 x float>, ptr addrspace(1) %tap3.at
  %bias.at = getelementptr <4 x float>, ptr addrspace(1) %in, i32 %lane
  %bias = load volatile <4 x float>, ptr addrspace(1) %bias.at
  br label %loop

loop:
  %t = phi i32 [ 0, %entry ], [ %t.next, %loop ]
  %sum0 = phi <4 x float> [ zeroinitializer, %entry ], [ %sum0.next, %loop ]
  %sum1 = phi <4 x float> [ zeroinitializer, %entry ], [ %sum1.next, %loop ]
  %sum2 = phi <4 x float> [ zeroinitializer, %entry ], [ %sum2.next, %loop ]
  %sum3 = phi <4 x float> [ zeroinitializer, %entry ], [ %sum3.next, %loop ]
  %first = shl i32 %t, 8
  %index = add i32 %first, %lane
  %tile = getelementptr [12 x <4 x float>], ptr addrspace(1) %in, i32 %index
  %row0.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 0
  %row0 = load <4 x float>, ptr addrspace(1) %row0.at
  %row1.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 1
  %row1 = load <4 x float>, ptr addrspace(1) %row1.at
  %row2.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 2
  %row2 = load <4 x float>, ptr addrspace(1) %row2.at
  %row3.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 3
  %row3 = load <4 x float>, ptr addrspace(1) %row3.at
  %row4.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 4
  %row4 = load <4 x float>, ptr addrspace(1) %row4.at
  %row5.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 5
  %row5 = load <4 x float>, ptr addrspace(1) %row5.at
  %row6.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 6
  %row6 = load <4 x float>, ptr addrspace(1) %row6.at
  %row7.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 7
  %row7 = load <4 x float>, ptr addrspace(1) %row7.at
  %a0 = fadd <4 x float> %row0, %row4
  %a4 = fsub <4 x float> %row0, %row4
  %a1 = fadd <4 x float> %row1, %row5
  %a5 = fsub <4 x float> %row1, %row5
  %a2 = fadd <4 x float> %row2, %row6
  %a6 = fsub <4 x float> %row2, %row6
  %a3 = fadd <4 x float> %row3, %row7
  %a7 = fsub <4 x float> %row3, %row7
  %b0 = fadd <4 x float> %a0, %a2
  %b2 = fsub <4 x float> %a0, %a2
  %b1 = fadd <4 x float> %a1, %a3
  %b3 = fsub <4 x float> %a1, %a3
  %b4 = fadd <4 x float> %a4, %a6
  %b6 = fsub <4 x float> %a4, %a6
  %b5 = fadd <4 x float> %a5, %a7
  %b7 = fsub <4 x float> %a5, %a7
  %c0 = fadd <4 x float> %b0, %b1
  %c1 = fsub <4 x float> %b0, %b1
  %c2 = fadd <4 x float> %b2, %b3
  %c3 = fsub <4 x float> %b2, %b3
  %c4 = fadd <4 x float> %b4, %b5
  %c5 = fsub <4 x float> %b4, %b5
  %c6 = fadd <4 x float> %b6, %b7
  %c7 = fsub <4 x float> %b6, %b7
  %gain0.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 8
  %gain0 = load <4 x float>, ptr addrspace(1) %gain0.at
  %gain1.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 9
  %gain1 = load <4 x float>, ptr addrspace(1) %gain1.at
  %gain2.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 10
  %gain2 = load <4 x float>, ptr addrspace(1) %gain2.at
  %gain3.at = getelementptr <4 x float>, ptr addrspace(1) %tile, i64 11
  %gain3 = load <4 x float>, ptr addrspace(1) %gain3.at
  %mix0 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %c0, <4 x float> %tap0, <4 x float> %c4)
  %mix1 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %c1, <4 x float> %tap1, <4 x float> %c5)
  %mix2 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %c2, <4 x float> %tap2, <4 x float> %c6)
  %mix3 = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %c3, <4 x float> %tap3, <4 x float> %c7)
  %sum0.next = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %mix0, <4 x float> %gain0, <4 x float> %sum0)
  %sum1.next = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %mix1, <4 x float> %gain1, <4 x float> %sum1)
  %sum2.next = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %mix2, <4 x float> %gain2, <4 x float> %sum2)
  %sum3.next = call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %mix3, <4 x float> %gain3, <4 x float> %sum3)
  %t.next = add i32 %t, 1
  %more = icmp slt i32 %t.next, %tiles
  br i1 %more, label %loop, label %exit

exit:
  %out.lane = getelementptr [4 x <4 x float>], ptr addrspace(1) %out, i32 %lane
  %biased = fadd <4 x float> %sum0.next, %bias
  %p0 = fadd <4 x float> %biased, %sum2.next
  %p2 = fsub <4 x float> %biased, %sum2.next
  %p1 = fadd <4 x float> %sum1.next, %sum3.next
  %p3 = fsub <4 x float> %sum1.next, %sum3.next
  %q0 = fadd <4 x float> %p0, %p1
  %q1 = fsub <4 x float> %p0, %p1
  %q2 = fadd <4 x float> %p2, %p3
  %q3 = fsub <4 x float> %p2, %p3
  %out0 = getelementptr <4 x float>, ptr addrspace(1) %out.lane, i64 0
  store <4 x float> %q0, ptr addrspace(1) %out0
  %out1 = getelementptr <4 x float>, ptr addrspace(1) %out.lane, i64 1
  store <4 x float> %q1, ptr addrspace(1) %out1
  %out2 = getelementptr <4 x float>, ptr addrspace(1) %out.lane, i64 2
  store <4 x float> %q2, ptr addrspace(1) %out2
  %out3 = getelementptr <4 x float>, ptr addrspace(1) %out.lane, i64 3
  store <4 x float> %q3, ptr addrspace(1) %out3
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>)

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
