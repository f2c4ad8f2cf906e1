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
define amdgpu_kernel void @k75(half inreg %a0, ptr addrspace(1) inreg noalias %a1, <4 x bfloat> inreg %a2, <2 x i8> inreg %a3, i32 inreg %a4, i8 inreg %a5, ptr addrspace(1) inreg noalias %a6, i16 inreg %a7, i16 inreg %a8, i32 inreg %a9, i64 inreg %a10, ptr inreg %a11, i32 inreg %a12, ptr addrspace(1) %a13)  {
  call void @uses_lds()
  call void @uses_dyn()
  store volatile ptr addrspace(1) %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <2 x i8> %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i8 %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i64 %a10, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h0 = load i64, ptr addrspace(4) %g0, align 2
  store volatile i64 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h1 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k76(%nested %a0, float %a1, ptr %a2, float %a3, i32 %a4, half %a5, i32 %a6, half %a7, float %a8, ptr addrspace(1) %a9) "amdgpu-no-dispatch-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile %nested %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h2 = load i64, ptr addrspace(4) %g2, align 2
  store volatile i64 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k77(i32 inreg %a0, i32 inreg %a1, i32 inreg %a2, ptr addrspace(4) byref(i64) align 32 %a3) "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-completion-action" !reqd_work_group_size !1 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile i32 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k78(i192 inreg %0, i1 inreg %1, ptr addrspace(2) inreg %2, i96 inreg %3, <2 x i32> inreg %4, i33 inreg %5, i7 inreg %6, ptr inreg %7) "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" {
  store volatile <2 x i32> %4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k79(half inreg %a0, i64 inreg %a1, ptr addrspace(1) inreg noalias %a2) #79 {
  store volatile ptr addrspace(1) %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #79 = { "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k80()  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h1 = load volatile i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k81(i64 inreg %a0, float inreg %a1, ptr inreg %a2, <8 x float> inreg %a3, i32 inreg %a4) #81 {
  store volatile float %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <8 x float> %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #81 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-flat-work-group-size"="1,256" }
define amdgpu_kernel void @k82()  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k83(half inreg %a0, i8 inreg %a1, float inreg %a2, i16 inreg %a3, ptr addrspace(1) inreg %a4, <3 x i64> inreg %a5) #83 {
  store volatile half %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  ret void
}
attributes #83 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k84(ptr addrspace(8) inreg %a0, <{ i32, i16 }> inreg %a1, <2 x i32> inreg %a2, i65 inreg %a3, ptr addrspace(4) byref(i8) align 32 %a4, <2 x i32> inreg %a5, i32 %a6, <3 x i32> %a7, %nested %a8, <2 x ptr addrspace(3)> %a9, {} %a10, <8 x float> %a11, <1 x i32> %a12, <3 x double> %a13) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" !reqd_work_group_size !1 {
  store volatile <{ i32, i16 }> %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <2 x i32> %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <2 x ptr addrspace(3)> %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <8 x float> %a11, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <3 x double> %a13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k85(ptr addrspace(1) %a0, float %a1, i32 %a2, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_x, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_y, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_z, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_x, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_y, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_z, i16 inreg "amdgpu-hidden-argument" %_hidden_remainder_x)  {
  ret void
}
define amdgpu_kernel void @k86(float %a0, ptr addrspace(1) %a1) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" !reqd_work_group_size !0 {
  call void asm sideeffect "", ""()
  ret void
}
define amdgpu_kernel void @k87(ptr addrspace(1) inreg noalias %a0, i96 inreg %a1, half inreg %a2, i8 %a3, ptr addrspace(2) %a4) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile ptr addrspace(1) %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k88([3 x i16] inreg %a0, <16 x i32> inreg %a1, ptr addrspace(4) byref(<5 x i16>) align 32 %a2, ptr addrspace(4) byref(<9 x i8>) align 32 %a3, <4 x half> inreg %a4, i256 inreg %a5, i1 inreg %a6, <2 x ptr addrspace(1)> %a7) #88 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #88 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k89(ptr addrspace(1) inreg %a0, i32 inreg %a1, ptr addrspace(1) inreg %a2, i64 inreg %a3, float inreg %a4) #89 {
  store volatile ptr addrspace(1) %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i64 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #89 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-implicitarg-num-bytes"="48" }
define amdgpu_kernel void @k90(<2 x ptr addrspace(1)> inreg %0, <3 x i32> inreg %1, { i32, i8 } inreg %2, ptr inreg %3, float inreg %4, i32 inreg %5, <{ i32, i16 }> inreg %6, <5 x i32> inreg %7, i32 inreg %8, ptr addrspace(4) byref(i256) align 1 %9, i48 inreg %10, double inreg %11, half inreg %12, i16 inreg %13) "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" {
  store volatile float %4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <{ i32, i16 }> %6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <5 x i32> %7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile half %12, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k91(i32 inreg %a0, i64 %a1, ptr addrspace(1) %a2, half %a3, i16 %a4, ptr addrspace(6) %a5, ptr %a6, ptr addrspace(1) %a7) #91 {
  store volatile half %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i16 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #91 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k92(ptr addrspace(4) byref(ptr) align 32 %a0, ptr addrspace(1) inreg %a1, i64 inreg %a2, i32 inreg %a3, i32 inreg %a4, ptr addrspace(1) inreg %a5, ptr inreg %a6, i16 inreg %a7, ptr inreg %a8, i64 inreg %a9, i8 inreg %a10, i32 inreg %a11, float inreg %a12, ptr addrspace(1) inreg %a13) #92 {
  store volatile i64 %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a11, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #92 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k93(half inreg %0, i48 inreg %1, %nested inreg %2, ptr addrspace(1) inreg noalias %3) #93 !reqd_work_group_size !0 {
  store volatile half %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #93 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k94([3 x i8] %a0, i64 %a1, ptr %a2, i32 %a3, i16 %a4, i64 %a5, half %a6, float %a7, ptr addrspace(1) %a8, i32 %a9, float %a10, i32 %a11, ptr addrspace(4) byref(i64) align 1 %a12, i16 %a13) "amdgpu-implicitarg-num-bytes"="0" !reqd_work_group_size !2 {
  store volatile i32 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i64 %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k95(i8 %a0, ptr addrspace(1) noalias %a1, i16 %a2, i8 %a3, i32 %a4, ptr addrspace(4) byref(ptr) %a5, i16 %a6, ptr addrspace(1) %a7, i32 %a8, i8 %a9) #95 {
  store volatile i8 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a8, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i32], ptr addrspace(4) %hp, i64 0, i64 0
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #95 = { "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k96(ptr addrspace(1) inreg %a0, i32 inreg %a1, float inreg %a2, ptr addrspace(1) inreg %a3, i64 inreg %a4) #96 {
  store volatile ptr addrspace(1) %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i64 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #96 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" }
define amdgpu_kernel void @k97(%pair inreg %a0, i32 inreg %a1, i32 inreg %a2)  {
  call void asm sideeffect "", ""()
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %c0 = getelementptr inbounds i8, ptr addrspace(4) %hp, i64 1
  %g0 = getelementptr i8, ptr addrspace(4) %c0, i64 19
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k98(i64 %a0, ptr addrspace(4) byref(ptr addrspace(1)) %a1, ptr addrspace(5) %a2, i16 %a3, i24 %a4, <3 x i64> %a5) #98 {
  call void @uses_dyn()
  ret void
}
attributes #98 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k99(half %a0, i32 %a1, half %a2, ptr addrspace(1) %a3, half %a4, i16 %a5, i32 %a6, ptr addrspace(1) %a7, i65 %a8, <8 x half> %a9, i64 %a10, half %a11, { i8, i8, i16 } %a12, float %a13) #99 {
  store volatile half %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i16 %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <8 x half> %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile { i8, i8, i16 } %a12, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  ret void
}
attributes #99 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
