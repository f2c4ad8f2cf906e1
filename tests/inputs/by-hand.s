// Written as a person would: macros, named registers, no metadata and no comments of the compiler's.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.set tile, 8
.set sum, 2

.macro accumulate first, count=4
  .set i, 0
  .rept \count
    v_add_f32 v[sum], v[sum], v[\first + i]
    .set i, i + 1
  .endr
.endm

.text
.globl by_hand
.p2align 8
.type by_hand,@function
by_hand:
  s_load_dwordx2 s[0:1], s[0:1], 0
  v_mov_b32 v[sum], 0
  s_waitcnt lgkmcnt(0)
  .irp quad, 0, 4
    global_load_dwordx4 v[tile * 9 + \quad : tile * 9 + \quad + 3], v0, s[0:1] offset:4 * \quad
  .endr
  s_waitcnt vmcnt(0)
  accumulate tile * 9, count=tile
  global_store_dword v0, v[sum], s[0:1]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel by_hand
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset tile * 10
.end_amdhsa_kernel
