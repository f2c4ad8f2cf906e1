; llc 22 asks for 8 vector registers and starts the AGPRs at the fifth, so a4 to a7 are not granted.
define amdgpu_kernel void @k() {
  call void asm sideeffect "v_accvgpr_write_b32 a7, 0", "~{a7}"()
  ret void
}
