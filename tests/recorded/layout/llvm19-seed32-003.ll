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
define amdgpu_kernel void @k75() #75 !reqd_work_group_size !1 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #75 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k76(<2 x i16> %a0)  {
  store volatile <2 x i16> %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k77(i32 inreg %a0, i32 inreg %a1, [3 x i16] inreg %a2, i32 inreg %a3)  {
  store volatile i32 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k78(<2 x ptr addrspace(1)> %a0, <2 x half> inreg %a1) #78 !reqd_work_group_size !2 {
  ret void
}
attributes #78 = { "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k79(<2 x ptr addrspace(3)> inreg %a0, <3 x i16> inreg %a1, half inreg %a2, i8 inreg %a3, i16 inreg %a4, <2 x i16> inreg %a5, <2 x i16> inreg %a6, i7 %a7, [0 x i32] %a8, ptr addrspace(8) %a9, ptr addrspace(8) %a10, i33 %a11, i33 %a12, %pair %a13) #79 {
  store volatile half %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <2 x i16> %a5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <2 x i16> %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(8) %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i33 %a12, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile %pair %a13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h0 = load i64, ptr addrspace(4) %g0, align 2
  store volatile i64 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #79 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-flat-work-group-size"="1,1" }
define amdgpu_kernel void @k80(i8 inreg %a0, %pair inreg %a1) #80 {
  call void @external()
  ret void
}
attributes #80 = { "amdgpu-flat-work-group-size"="1,1" }
define amdgpu_kernel void @k81() "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  call void @uses_dyn()
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h0 = load i64, ptr addrspace(4) %g0, align 2
  store volatile i64 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k82(ptr inreg %a0, ptr %a1, i8 %a2, float %a3) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile ptr %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k83(i32 %a0, ptr addrspace(1) noalias %a1, ptr addrspace(1) noalias %a2) "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-flat-work-group-size"="1,256" {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile i32 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  ret void
}
define amdgpu_kernel void @k84(i32 inreg %a0, i64 %a1, half inreg %a2, i64 inreg %a3, i8 %a4) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile i64 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k85(ptr addrspace(1) inreg %0, <2 x i64> inreg %1, {} inreg %2, <4 x float> inreg %3, [3 x i16] inreg %4, half inreg %5, i8 inreg %6, ptr addrspace(2) inreg %7, i32 inreg %8, float inreg %9, i7 inreg %10, <2 x ptr addrspace(3)> inreg %11, i24 inreg %12, ptr addrspace(2) inreg %13)  {
  store volatile ptr addrspace(1) %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(2) %13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k86(i8 %a0, i32 %a1, ptr addrspace(1) %a2, ptr addrspace(1) %a3)  {
  store volatile ptr addrspace(1) %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k87(ptr addrspace(7) inreg %a0, half inreg %a1) #87 {
  store volatile half %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #87 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k88(<4 x bfloat> inreg %a0, ptr addrspace(4) byref(ptr addrspace(2)) %a1, ptr addrspace(1) inreg noalias %a2, ptr addrspace(1) %a3, <7 x i8> inreg %a4, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_x, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_y, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_z, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_x, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_y, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_z, i16 inreg "amdgpu-hidden-argument" %_hidden_remainder_x, i16 inreg "amdgpu-hidden-argument" %_hidden_remainder_y) #88 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile <7 x i8> %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #88 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k89(ptr addrspace(4) byref(<{ i32, i16 }>) %a0, i128 inreg %a1, <4 x bfloat> inreg %a2, <3 x half> inreg %a3) "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  ret void
}
define amdgpu_kernel void @k90(i32 %a0, i32 %a1) #90 {
  store volatile i32 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i16], ptr addrspace(4) %hp, i64 0, i64 7
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  ret void
}
attributes #90 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k91(ptr addrspace(1) %a0, ptr addrspace(1) %a1) #91 {
  ret void
}
attributes #91 = { "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k92(i16 inreg %a0, double inreg %a1, <9 x i8> inreg %a2, i24 inreg %a3, <2 x i32> inreg %a4, ptr addrspace(1) inreg %a5, <5 x i32> inreg %a6, <2 x ptr addrspace(3)> inreg %a7, <8 x i8> inreg %a8, i64 inreg %a9, i8 inreg %a10, ptr addrspace(1) inreg %a11, i8 inreg %a12, i192 %a13) #92 !reqd_work_group_size !0 {
  store volatile double %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i192 %a13, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #92 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k93(ptr inreg %a0) #93 {
  ret void
}
attributes #93 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k94() "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" !reqd_work_group_size !1 {
  ret void
}
define amdgpu_kernel void @k95(<3 x i8> %a0, i32 %a1) #95 {
  call void asm sideeffect "", ""()
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %h0 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #95 = { "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-hostcall-ptr" }
define amdgpu_kernel void @k96(ptr addrspace(5) inreg %0, i96 inreg %1, i32 inreg %2, ptr addrspace(7) inreg %3, [3 x i8] inreg %4, float inreg %5, i192 inreg %6, ptr addrspace(1) inreg %7) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile [3 x i8] %4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k97(i32 %0, double %1, half %2, float %3, i16 %4, i64 %5) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-completion-action" {
  store volatile i32 %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k98(i32 %0, <8 x half> %1, i192 %2, double %3)  {
  ret void
}
define amdgpu_kernel void @k99(ptr addrspace(1) inreg %a0, float inreg %a1, i16 inreg %a2) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" !reqd_work_group_size !2 {
  ret void
}
