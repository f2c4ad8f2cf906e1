; The kernel reads gridDim.x and blockDim.x. The first is preloaded after the explicit arguments; the
; second is 12 bytes further on, past the last user SGPR.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @grid_stride(ptr addrspace(1) inreg %out, ptr addrspace(1) inreg %x, ptr addrspace(1) inreg %y,
    ptr addrspace(1) inreg %z, float inreg %alpha, float inreg %beta, i32 inreg %first, i32 inreg %n) #0 {
entry:
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups = load i32, ptr addrspace(4) %hidden
  %size.at = getelementptr i8, ptr addrspace(4) %hidden, i64 12
  %size.16 = load i16, ptr addrspace(4) %size.at
  %size = zext i16 %size.16 to i32
  %stride = mul i32 %groups, %size
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %before = mul i32 %group, %size
  %base = add i32 %before, %first
  %start = add i32 %base, %lane
  %any = icmp ult i32 %start, %n
  br i1 %any, label %loop, label %exit

loop:
  %i = phi i32 [ %start, %entry ], [ %next, %loop ]
  %px = getelementptr float, ptr addrspace(1) %x, i32 %i
  %py = getelementptr float, ptr addrspace(1) %y, i32 %i
  %pz = getelementptr float, ptr addrspace(1) %z, i32 %i
  %a = load float, ptr addrspace(1) %px
  %b = load float, ptr addrspace(1) %py
  %c = load float, ptr addrspace(1) %pz
  %ax = fmul float %a, %alpha
  %by = fmul float %b, %beta
  %part = fadd float %ax, %by
  %sum = fadd float %part, %c
  %to = getelementptr float, ptr addrspace(1) %out, i32 %i
  store float %sum, ptr addrspace(1) %to
  %next = add i32 %i, %stride
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.workgroup.id.x()

attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" }
