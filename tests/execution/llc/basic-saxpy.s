; gfx900 preload 0
.p2align 8
saxpy:
s_load_dword s2, s[4:5], 0x24
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v0, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s9
v_add_co_u32_e32 v2, vcc, s8, v0
v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
global_load_dword v2, v[2:3], off
v_mov_b32_e32 v3, s11
v_add_co_u32_e32 v0, vcc, s10, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fma_f32 v2, s1, v2, v3
global_store_dword v[0:1], v2, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
saxpy:
s_load_dword s2, s[4:5], 0x24
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v0, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s9
v_add_co_u32_e32 v2, vcc, s8, v0
v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
global_load_dword v2, v[2:3], off
v_mov_b32_e32 v3, s11
v_add_co_u32_e32 v0, vcc, s10, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s1, v2
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
saxpy:
s_load_dword s3, s[0:1], 0x24
s_load_dwordx2 s[4:5], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v0, s2, v0
v_cmp_gt_i32_e32 vcc, s4, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[0:1], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[2:3], s[8:9], 0, v[0:1]
v_lshl_add_u64 v[0:1], s[10:11], 0, v[0:1]
global_load_dword v4, v[2:3], off
global_load_dword v5, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v5, s5, v4
global_store_dword v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
saxpy:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v0, s12, v0
v_cmp_gt_i32_e32 vcc, s2, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
global_load_dword v2, v[2:3], off
s_nop 0
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s3, v2
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
