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
define amdgpu_kernel void @k150() #150 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #150 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-multigrid-sync-arg" }
define amdgpu_kernel void @k151(i32 inreg %a0, i32 inreg %a1) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr inbounds [12 x i32], ptr addrspace(4) %hp, i64 0, i64 0
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k152(i32 inreg %0, ptr addrspace(1) inreg %1, half inreg %2, i256 inreg %3)  {
  call void @uses_lds()
  store volatile i32 %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k153({ i8, i8, i16 } inreg %a0, { i8, i8, i16 } inreg %a1, <4 x bfloat> inreg %a2, <4 x float> inreg %a3, ptr addrspace(1) inreg %a4, ptr addrspace(1) inreg %a5, ptr addrspace(1) inreg %a6, ptr addrspace(7) inreg %a7)  {
  store volatile { i8, i8, i16 } %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(7) %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %c1 = getelementptr inbounds i8, ptr addrspace(4) %hp, i64 1
  %g1 = getelementptr i8, ptr addrspace(4) %c1, i64 7
  %h1 = load i32, ptr addrspace(4) %g1, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k154([3 x i8] inreg %a0)  {
  ret void
}
define amdgpu_kernel void @k155(i32 %a0, float inreg %a1, ptr addrspace(1) inreg %a2, half %a3, i64 inreg %a4)  {
  ret void
}
define amdgpu_kernel void @k156(ptr addrspace(1) inreg %a0, ptr addrspace(1) inreg %a1, ptr %a2, i32 %a3) #156 !reqd_work_group_size !2 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 3, ptr addrspace(5) %slot
  store volatile ptr addrspace(1) %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #156 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k157(ptr addrspace(1) inreg %a0, i32 inreg %a1, ptr addrspace(1) inreg %a2, <8 x i8> inreg %a3, ptr inreg %a4, i16 inreg %a5, i64 inreg %a6, ptr addrspace(1) inreg noalias %a7) #157 {
  store volatile ptr addrspace(1) %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #157 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k158(<2 x i16> inreg %a0, half inreg %a1, i32 inreg %a2, <2 x i32> inreg %a3, i32 inreg %a4, i32 inreg %a5, i32 inreg %a6, <8 x float> inreg %a7, <6 x i32> inreg %a8, i33 inreg %a9) #158 {
  store volatile half %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile <8 x float> %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i33 %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %h1 = load i32, ptr addrspace(4) %hp, align 2
  store volatile i32 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g2 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #158 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-workitem-id-x" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" }
define amdgpu_kernel void @k159(ptr addrspace(1) %a0) #159 {
  store volatile i32 2, ptr addrspace(3) @dyn
  ret void
}
attributes #159 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-y" "amdgpu-no-cluster-id-x" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k160(i16 inreg %a0, half inreg %a1, i32 inreg %a2) #160 {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 22
  %h1 = load i16, ptr addrspace(4) %g1, align 2
  store volatile i16 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #160 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k161([3 x i16] %a0, half %a1, [3 x i32] %a2) #161 {
  store volatile i32 2, ptr addrspace(3) @dyn
  ret void
}
attributes #161 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k162()  {
  ret void
}
define amdgpu_kernel void @k163(ptr addrspace(8) inreg %a0, i65 inreg %a1, i16 inreg %a2)  !reqd_work_group_size !1 {
  ret void
}
define amdgpu_kernel void @k164(i65 inreg %a0, i16 inreg %a1, float %a2, [3 x i32] %a3) #164 {
  call void @external()
  store volatile i16 %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile [3 x i32] %a3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #164 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k165(i64 inreg %a0, i64 %a1, i8 %a2, i64 inreg %a3, half %a4, i64 inreg %a5, ptr %a6, ptr addrspace(4) byref(half) align 32 %a7) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-cluster-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-completion-action" !reqd_work_group_size !2 {
  store volatile i8 %a2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr %a6, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h1 = load i64, ptr addrspace(4) %g1, align 2
  store volatile i64 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k166(i32 inreg %a0, <2 x ptr addrspace(1)> inreg %a1, <2 x half> inreg %a2, float inreg %a3)  {
  store volatile <2 x ptr addrspace(1)> %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k167(i8 inreg %0, i32 inreg %1, ptr addrspace(4) inreg %2, ptr addrspace(1) inreg noalias %3, ptr addrspace(1) inreg %4, i32 inreg %5, ptr addrspace(1) inreg %6, i32 inreg %7, i16 inreg %8, <3 x i16> inreg %9, ptr addrspace(1) inreg %10, ptr addrspace(1) inreg %11, {} inreg %12, ptr addrspace(1) inreg noalias %13) #167 {
  store volatile i8 %0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %3, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %5, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile i32 %7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
attributes #167 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" "amdgpu-flat-work-group-size"="1,256" }
define amdgpu_kernel void @k168(i32 %a0, i16 %a1)  {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 8
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  store volatile i32 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h1 = load i64, ptr addrspace(4) %g1, align 2
  store volatile i64 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k169(i64 %a0, i16 inreg %a1, i64 inreg %a2, float inreg %a3, i16 %a4, ptr addrspace(1) %a5) #169 {
  ret void
}
attributes #169 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-implicitarg-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k170(float inreg %a0, ptr addrspace(1) inreg %a1, i32 inreg %a2, ptr addrspace(1) inreg %a3, ptr addrspace(1) inreg %a4, i8 inreg %a5, ptr addrspace(4) byref(ptr addrspace(1)) %a6, ptr addrspace(1) inreg noalias %a7, ptr inreg %a8, i8 inreg %a9, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_x, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_y, i32 inreg "amdgpu-hidden-argument" %_hidden_block_count_z, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_x, i16 inreg "amdgpu-hidden-argument" %_hidden_group_size_y)  {
  call void @external()
  store volatile i8 %a9, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k171(i32 inreg %a0, ptr inreg %a1, ptr addrspace(1) inreg %a2, i8 inreg %a3, i32 inreg %a4, i16 inreg %a5, i16 inreg %a6, i64 inreg %a7, ptr addrspace(1) inreg %a8, ptr addrspace(1) inreg %a9) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile i64 %a7, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  store volatile ptr addrspace(1) %a8, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 12
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k172(ptr addrspace(1) inreg %a0, float inreg %a1, i32 inreg %a2, i32 inreg %a3) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-heap-ptr" "amdgpu-no-default-queue" "amdgpu-no-completion-action" {
  store volatile float %a1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  store volatile i16 %h0, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h1 = load i64, ptr addrspace(4) %g1, align 2
  store volatile i64 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
define amdgpu_kernel void @k173(i32 %a0, ptr addrspace(1) inreg noalias %a1) #173 {
  call void @uses_dyn()
  store volatile i32 2, ptr addrspace(3) @dyn
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 20
  %h0 = load i16, ptr addrspace(4) %g0, align 2
  ret void
}
attributes #173 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-z" "amdgpu-no-hostcall-ptr" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" "amdgpu-no-completion-action" }
define amdgpu_kernel void @k174() "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-x" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-default-queue" {
  %hp = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %g0 = getelementptr i8, ptr addrspace(4) %hp, i64 4
  %h0 = load i32, ptr addrspace(4) %g0, align 2
  %g1 = getelementptr i8, ptr addrspace(4) %hp, i64 40
  %h1 = load i64, ptr addrspace(4) %g1, align 2
  store volatile i64 %h1, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  %c2 = getelementptr inbounds i8, ptr addrspace(4) %hp, i64 1
  %g2 = getelementptr i8, ptr addrspace(4) %c2, i64 11
  %h2 = load i16, ptr addrspace(4) %g2, align 2
  store volatile i16 %h2, ptr addrspace(1) inttoptr (i64 64 to ptr addrspace(1))
  ret void
}
