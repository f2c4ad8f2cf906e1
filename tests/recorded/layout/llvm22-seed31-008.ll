target triple = "amdgcn-amd-amdhsa"
%pair = type { ptr addrspace(1), i32 }
%nested = type { i16, [2 x %pair], <3 x i32> }
@lds = internal addrspace(3) global [4 x i32] poison
@dyn = external addrspace(3) global [0 x i32]
declare void @external()
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
define void @uses_lds() noinline {
  store volatile i32 1, ptr addrspace(3) @lds
  ret void
}
define void @uses_dyn() noinline {
  store volatile i32 1, ptr addrspace(3) @dyn
  ret void
}
!0 = !{i32 64, i32 1, i32 1}
!1 = !{i32 16, i32 4, i32 1}
!2 = !{i32 8, i32 1, i32 8}
!llvm.module.flags = !{!3}
!3 = !{i32 1, !"amdhsa_code_object_version", i32 600}
define amdgpu_kernel void @k200(half inreg %a0, i32 inreg %a1, i16 inreg %a2) #200 {
  ret void
}
attributes #200 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "target-features"="+wavefrontsize64" }
define amdgpu_kernel void @k201(ptr addrspace(1) inreg %a0)  {
  ret void
}
define amdgpu_kernel void @k202(float %a0) #202 !reqd_work_group_size !2 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #202 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k203(ptr addrspace(4) byref(float) align 1 %a0, i64 inreg %a1, i8 inreg %a2, half inreg %a3, i8 inreg %a4, i192 inreg %a5, ptr addrspace(8) inreg %a6, i32 inreg %a7, ptr addrspace(1) inreg %a8, ptr addrspace(1) inreg noalias %a9)  {
  store volatile half %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k204(<2 x ptr addrspace(1)> inreg %a0, <3 x float> inreg %a1, i32 inreg %a2, <4 x float> inreg %a3, i64 inreg %a4, <5 x i16> inreg %a5, i33 inreg %a6, i32 inreg %a7, bfloat inreg %a8, <8 x float> inreg %a9, ptr addrspace(4) byref(ptr) align 32 %a10, <2 x half> inreg %a11, [3 x i8] inreg %a12, i24 inreg %a13) #204 {
  call void asm sideeffect "", ""()
  store volatile bfloat %a8, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #204 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k205(half inreg %a0, i32 inreg %a1, ptr addrspace(4) byref(<3 x float>) align 1 %a2, ptr addrspace(1) %a3) "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "target-features"="+wavefrontsize64" {
  ret void
}
define amdgpu_kernel void @k206(i32 inreg %0, ptr addrspace(2) inreg %1, half %2, <3 x i16> %3, i32 %4)  {
  ret void
}
define amdgpu_kernel void @k207() #207 {
  call void @uses_lds()
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i16], ptr addrspace(4) %hp, i64 0, i64 7
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #207 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-default-queue" }
define amdgpu_kernel void @k208(ptr addrspace(1) inreg %0)  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k209(half %a0, ptr addrspace(1) %a1, i16 %a2, i32 %a3, ptr addrspace(1) %a4, i8 %a5, ptr %a6, ptr %a7, i32 %a8, i16 %a9) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" !reqd_work_group_size !1 {
  store volatile i32 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i8 %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k210(ptr addrspace(1) %a0)  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i16], ptr addrspace(4) %hp, i64 0, i64 6
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h1 = load volatile i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h2 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k211(i32 inreg %a0, i32 inreg %a1, i32 inreg %a2) "amdgpu-no-queue-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-default-queue" "target-features"="+wavefrontsize64" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr inbounds [12 x i32], ptr addrspace(4) %hp, i64 0, i64 2
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k212(i32 inreg %a0, i192 inreg %a1, i32 inreg %a2, i32 inreg %a3) #212 {
  ret void
}
attributes #212 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k213(float %a0, ptr addrspace(1) noalias %a1, <3 x i16> %a2, <{ i32, i16 }> %a3, <3 x i64> %a4, ptr addrspace(1) %a5, ptr addrspace(2) %a6, <3 x i32> %a7, <4 x i8> %a8, {} %a9) #213 {
  store volatile <3 x i64> %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #213 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-completion-action" "target-features"="+wavefrontsize64" }
define amdgpu_kernel void @k214() "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-implicitarg-num-bytes"="0" {
  ret void
}
define amdgpu_kernel void @k215(i48 %a0, ptr addrspace(4) byref(i8) %a1, <2 x half> %a2, { i32, i8 } %a3) #215 {
  ret void
}
attributes #215 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-implicitarg-num-bytes"="0" }
define amdgpu_kernel void @k216(i32 inreg %a0, {} inreg %a1)  {
  store volatile i32 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile {} %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k217() #217 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #217 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k218(<2 x ptr addrspace(3)> inreg %a0, <3 x i8> inreg %a1, ptr addrspace(1) inreg %a2) #218 {
  store volatile <3 x i8> %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #218 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k219(i64 %a0, ptr %a1, i32 %a2, i32 "amdgpu-hidden-argument" %_hidden_block_count_x, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_y, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_z, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_x, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_y, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_z) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "target-features"="+wavefrontsize64" "amdgpu-flat-work-group-size"="1,1" {
  store volatile i64 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k220(<2 x i64> %a0) #220 {
  ret void
}
attributes #220 = { "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-default-queue" }
define amdgpu_kernel void @k221(ptr addrspace(1) inreg noalias %a0, ptr inreg %a1, i8 inreg %a2, i32 inreg %a3) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-hostcall-ptr" "amdgpu-no-default-queue" {
  store volatile ptr addrspace(1) %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k222() #222 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #222 = { "target-features"="+wavefrontsize64" }
define amdgpu_kernel void @k223(i128 %a0, ptr %a1, <3 x i8> %a2, ptr addrspace(4) byref(ptr addrspace(1)) align 32 %a3, i32 %a4, <5 x i32> %a5, {} %a6, i33 %a7, i7 %a8, ptr addrspace(4) byref(ptr addrspace(1)) align 1 %a9, %pair %a10, ptr %a11, <3 x i8> %a12, ptr %a13) #223 {
  store volatile %pair %a10, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #223 = { "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-hostcall-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-flat-work-group-size"="1,256" }
define amdgpu_kernel void @k224(ptr inreg %a0) #224 {
  ret void
}
attributes #224 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
