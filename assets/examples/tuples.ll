; Triples and pairs between single values. On gfx90a each tuple starts at an even VGPR and leaves holes;
; on gfx908 they pack tightly.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @particles(ptr addrspace(1) inreg %state, float inreg %dt) #0 {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %record = getelementptr [16 x float], ptr addrspace(1) %state, i32 %lane
  %velocity.at = getelementptr i8, ptr addrspace(1) %record, i64 16
  %force.at = getelementptr i8, ptr addrspace(1) %record, i64 32
  %drag.at = getelementptr i8, ptr addrspace(1) %record, i64 48
  %position = load <3 x float>, ptr addrspace(1) %record, align 4
  %velocity = load <3 x float>, ptr addrspace(1) %velocity.at, align 4
  %force = load <3 x float>, ptr addrspace(1) %force.at, align 4
  %drag = load <3 x float>, ptr addrspace(1) %drag.at, align 4
  %dt.0 = insertelement <3 x float> poison, float %dt, i32 0
  %step = shufflevector <3 x float> %dt.0, <3 x float> poison, <3 x i32> zeroinitializer
  %net = fsub <3 x float> %force, %drag
  %push = fmul <3 x float> %net, %step
  %faster = fadd <3 x float> %velocity, %push
  %way = fmul <3 x float> %faster, %step
  %moved = fadd <3 x float> %position, %way
  store <3 x float> %faster, ptr addrspace(1) %velocity.at, align 4
  store <3 x float> %moved, ptr addrspace(1) %record, align 4
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()

attributes #0 = { "target-cpu"="gfx90a" "amdgpu-flat-work-group-size"="1,256" "amdgpu-agpr-alloc"="0"
  "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init" "amdgpu-no-lds-kernel-id" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-implicitarg-ptr" }
