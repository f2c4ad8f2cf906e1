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
define amdgpu_kernel void @k50(<3 x i16> inreg %a0, ptr inreg %a1, <{ i8, i32 }> inreg %a2, ptr addrspace(1) inreg %a3, <3 x i64> inreg %a4, half inreg %a5, i256 inreg %a6, i32 inreg %a7, ptr inreg %a8, <{ i32, i16 }> inreg %a9) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k51(i16 inreg %a0, <3 x i32> inreg %a1, ptr addrspace(1) %a2, ptr addrspace(5) %a3, ptr %a4, i32 %a5, ptr %a6, i64 %a7) "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" {
  store volatile i16 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k52(i192 inreg %a0, %nested inreg %a1, ptr addrspace(4) byref(ptr addrspace(1)) align 32 %a2, i24 inreg %a3, i8 inreg %a4) #52 {
  store volatile i192 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i8 %a4, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 18
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  ret void
}
attributes #52 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k53(ptr addrspace(1) inreg noalias %a0, ptr addrspace(1) inreg noalias %a1, i8 inreg %a2, half %a3) #53 {
  ret void
}
attributes #53 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k54({} inreg %a0, i8 inreg %a1, i32 inreg %a2, ptr inreg %a3, ptr inreg %a4, <3 x i8> inreg %a5, i8 inreg %a6, ptr addrspace(1) inreg %a7, i32 inreg %a8, half inreg %a9, ptr inreg %a10, half inreg %a11, ptr addrspace(1) inreg noalias %a12, double inreg %a13) "amdgpu-no-queue-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" {
  store volatile ptr %a10, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h1 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k55(ptr addrspace(1) inreg %a0, <8 x float> inreg %a1, <3 x half> inreg %a2, i8 inreg %a3, float inreg %a4) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile <8 x float> %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k56(ptr addrspace(1) inreg %a0, i64 inreg %a1, %nested inreg %a2, [3 x i8] inreg %a3, i96 inreg %a4, <3 x i32> inreg %a5, %nested inreg %a6, i24 inreg %a7, ptr inreg %a8, <2 x i16> inreg %a9, i33 inreg %a10, <2 x i16> inreg %a11, i32 inreg %a12, i24 inreg %a13)  {
  store volatile i24 %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load volatile i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h1 = load i16, ptr addrspace(4) %hp, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k57(half inreg %a0, i16 %a1) "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" {
  store volatile half %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k58(i32 inreg %a0)  {
  store volatile i32 2, ptr addrspace(3) @dyn
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k59([3 x i8] inreg %a0, i32 inreg %a1, i16 inreg %a2) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  call void asm sideeffect "", ""()
  store volatile i32 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 14
  %h1 = load volatile i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k60(<3 x float> inreg %0, ptr addrspace(1) inreg %1, ptr addrspace(2) inreg %2, bfloat inreg %3, i8 inreg %4, ptr addrspace(1) inreg %5, <4 x i8> inreg %6, i32 %7, i32 %8, ptr addrspace(4) byref(half) align 32 %9) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile <3 x float> %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile bfloat %3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k61(i7 %0) #61 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #61 = { "amdgpu-no-queue-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k62(ptr addrspace(4) byref(<3 x float>) %a0, <16 x i32> inreg %a1, ptr addrspace(5) inreg %a2, i16 inreg %a3, i33 inreg %a4, {} inreg %a5, ptr addrspace(1) inreg %a6, ptr inreg %a7)  {
  ret void
}
define amdgpu_kernel void @k63({} %a0, float %a1, i33 %a2) #63 !reqd_work_group_size !0 {
  call void @uses_lds()
  ret void
}
attributes #63 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k64(i64 inreg %a0, i64 %a1, i32 inreg %a2, i32 inreg %a3)  {
  call void @uses_dyn()
  store volatile i32 %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k65(ptr addrspace(4) byref(i1) %a0, i32 inreg %a1, i64 inreg %a2)  {
  store volatile i64 %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k66(double inreg %0) #66 {
  ret void
}
attributes #66 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k67(i256 inreg %a0, i8 inreg %a1, i64 %a2)  {
  ret void
}
define amdgpu_kernel void @k68(double inreg %a0, <2 x i64> inreg %a1, ptr addrspace(5) inreg %a2, double inreg %a3, [3 x i8] inreg %a4, i24 inreg %a5, i32 inreg %a6, ptr addrspace(5) inreg %a7, [3 x i16] %a8, ptr addrspace(3) %a9) #68 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile double %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(5) %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile [3 x i16] %a8, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #68 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" }
define amdgpu_kernel void @k69(<8 x float> inreg %a0) #69 {
  ret void
}
attributes #69 = { "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k70(i64 %a0) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  call void @external()
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i32], ptr addrspace(4) %hp, i64 0, i64 1
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k71(float inreg %a0, <2 x i8> inreg %a1, i64 inreg %a2, <2 x i32> inreg %a3) #71 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i32], ptr addrspace(4) %hp, i64 0, i64 0
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #71 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k72(i8 inreg %a0) #72 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #72 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k73(i64 %a0, i32 inreg %a1, i64 inreg %a2, i64 inreg %a3, i64 inreg %a4) #73 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile i64 %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 16
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #73 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k74(ptr addrspace(1) inreg %a0, <3 x float> inreg %a1, i96 inreg %a2, half inreg %a3, half inreg %a4, ptr addrspace(1) inreg %a5) #74 {
  store volatile ptr addrspace(1) %a0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #74 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
