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
define amdgpu_kernel void @k50(ptr addrspace(1) inreg %a0, ptr addrspace(1) inreg %a1, ptr addrspace(1) inreg %a2)  {
  store volatile ptr addrspace(1) %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k51(i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_x)  {
  ret void
}
define amdgpu_kernel void @k52(<3 x float> inreg %a0, <1 x i32> inreg %a1, i16 inreg %a2, { i32, i8 } inreg %a3)  {
  store volatile <3 x float> %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i16 %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile { i32, i8 } %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k53(i16 %a0, i32 "amdgpu-hidden-argument" %_hidden_block_count_x, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_y, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_z, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_x, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_y, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_z) #53 {
  ret void
}
attributes #53 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k54(ptr addrspace(4) byref(i64) %0, i8 inreg %1, ptr addrspace(4) byref(ptr addrspace(1)) %2, i64 inreg %3, ptr inreg %4, ptr inreg %5, i32 inreg %6, ptr addrspace(1) inreg %7, i32 inreg %8, half inreg %9, ptr addrspace(1) inreg %10, i8 inreg %11, ptr addrspace(4) byref(ptr addrspace(1)) align 32 %12, i32 inreg %13)  {
  store volatile i8 %1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k55(i32 inreg %a0, ptr %a1) "amdgpu-no-dispatch-id" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k56(<3 x float> inreg %a0, i16 inreg %a1, ptr addrspace(3) %a2)  {
  store volatile <3 x float> %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(3) %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k57(half inreg %a0, half inreg %a1, i16 inreg %a2, [0 x i32] inreg %a3, i32 inreg %a4, i32 inreg %a5, ptr addrspace(3) inreg %a6, i16 inreg %a7, i32 inreg %a8, ptr addrspace(1) inreg %a9) "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile [0 x i32] %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(3) %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k58(i64 inreg %a0, half %a1, i32 inreg %a2, i64 inreg %a3, float %a4)  {
  store volatile i32 2, ptr addrspace(3) @dyn
  ret void
}
define amdgpu_kernel void @k59(ptr addrspace(1) %a0, i16 %a1, i32 %a2, ptr addrspace(1) %a3, i32 %a4, ptr addrspace(1) %a5, i32 %a6, half %a7, i32 %a8, i64 %a9, float %a10, i32 %a11, ptr addrspace(1) %a12, i32 %a13) #59 {
  store volatile i32 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #59 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k60(float inreg %a0, i8 inreg %a1, ptr addrspace(1) inreg %a2, i64 inreg %a3, i32 inreg %a4, ptr addrspace(1) inreg %a5, i32 inreg %a6, i32 inreg %a7, float inreg %a8, i32 inreg %a9, ptr addrspace(1) inreg %a10, i32 inreg %a11, ptr addrspace(1) inreg %a12, ptr addrspace(1) inreg %a13) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" {
  store volatile i32 %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a10, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a12, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k61(i32 inreg %a0, { i8, i64 } inreg %a1, ptr addrspace(1) inreg %a2, ptr addrspace(1) noalias %a3, i64 %a4)  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h2 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k62(ptr addrspace(3) inreg %0, ptr addrspace(1) inreg noalias %1, <2 x i16> inreg %2, i64 inreg %3) #62 {
  store volatile <2 x i16> %2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #62 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k63(i32 inreg %a0, %pair %a1) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  ret void
}
define amdgpu_kernel void @k64(i8 inreg %a0) #64 {
  ret void
}
attributes #64 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k65(i32 inreg %a0, i32 inreg %a1) "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-completion-action" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i16], ptr addrspace(4) %hp, i64 0, i64 8
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k66(i32 inreg %a0, i32 inreg %a1, ptr inreg %a2, i16 inreg %a3) "amdgpu-no-dispatch-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k67(ptr addrspace(1) noalias %a0, i32 %a1, float %a2)  {
  store volatile float %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k68(i16 %a0, ptr addrspace(1) %a1, { i8, i8, i16 } %a2, ptr addrspace(1) noalias %a3) #68 {
  store volatile i16 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #68 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k69(half inreg %a0, <4 x bfloat> inreg %a1, i1 inreg %a2, i7 inreg %a3, { i8, i64 } inreg %a4, <8 x i8> inreg %a5, ptr addrspace(3) inreg %a6, { i32, i8 } inreg %a7, <2 x i64> inreg %a8, double inreg %a9, <3 x i16> inreg %a10, float inreg %a11, i32 inreg %a12, <4 x i8> inreg %a13)  {
  store volatile float %a11, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a12, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k70(<3 x i64> inreg %a0) #70 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %c0 = getelementptr inbounds i8, ptr addrspace(4) %hp, i64 1
  %g0 = getelementptr i8, ptr addrspace(4) %c0, i64 19
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr inbounds [12 x i16], ptr addrspace(4) %hp, i64 0, i64 8
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #70 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k71(i64 inreg %a0, ptr inreg %a1, ptr addrspace(1) inreg noalias %a2, i32 inreg %a3, ptr addrspace(4) byref(<8 x float>) align 32 %a4, i64 inreg %a5, ptr inreg %a6, ptr addrspace(1) inreg %a7, ptr inreg %a8, ptr addrspace(1) inreg noalias %a9) #71 {
  store volatile i64 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #71 = { "amdgpu-flat-work-group-size"="1,256" }
define amdgpu_kernel void @k72({} inreg %a0, ptr addrspace(1) inreg noalias %a1, ptr addrspace(1) inreg %a2, { i32, i8 } inreg %a3, ptr addrspace(1) inreg %a4, <5 x i16> inreg %a5, <8 x float> inreg %a6, i16 inreg %a7, ptr addrspace(1) inreg %a8, ptr addrspace(4) byref(float) %a9, i32 inreg %a10, half inreg %a11, ptr addrspace(1) inreg %a12, i32 inreg %a13) #72 !reqd_work_group_size !0 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile ptr addrspace(1) %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i16 %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #72 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k73(float inreg %a0, i256 inreg %a1, i32 inreg %a2, i8 inreg %a3, i8 inreg %a4, ptr addrspace(1) inreg noalias %a5, i32 inreg %a6, ptr inreg %a7) #73 !reqd_work_group_size !0 {
  call void asm sideeffect "", ""()
  store volatile float %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i256 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i8 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h2 = load i32, ptr addrspace(4) %g2, align 2
  store volatile i32 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #73 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k74(<8 x float> inreg %a0, float inreg %a1, { i32, i8 } inreg %a2, i32 inreg %a3, <4 x bfloat> inreg %a4, i64 inreg %a5, i33 inreg %a6, ptr addrspace(1) inreg %a7, half inreg %a8, float inreg %a9)  {
  store volatile float %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <4 x bfloat> %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
