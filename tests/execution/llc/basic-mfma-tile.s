; gfx90a preload 0
.p2align 8
mfma_tile:
s_load_dword s8, s[4:5], 0x18
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[6:7], s[4:5], 0x10
v_and_b32_e32 v5, 15, v0
v_lshrrev_b32_e32 v4, 4, v0
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s8, 1
v_mov_b32_e32 v7, 0
s_cbranch_scc1 .LBB0_4
v_mad_u64_u32 v[8:9], s[4:5], s8, v5, v[4:5]
v_lshl_or_b32 v6, v4, 4, v5
s_mov_b32 s4, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v9, s1
v_mov_b32_e32 v10, s3
.LBB0_2:
v_add_u32_e32 v12, s4, v8
v_ashrrev_i32_e32 v13, 31, v12
v_lshlrev_b64 v[12:13], 2, v[12:13]
v_add_co_u32_e32 v12, vcc, s0, v12
v_addc_co_u32_e32 v13, vcc, v9, v13, vcc
global_load_dword v11, v[12:13], off
v_lshlrev_b64 v[14:15], 2, v[6:7]
v_add_co_u32_e32 v12, vcc, s2, v14
v_addc_co_u32_e32 v13, vcc, v10, v15, vcc
global_load_dword v12, v[12:13], off
s_add_i32 s4, s4, 4
s_cmp_ge_i32 s4, s8
v_add_u32_e32 v6, 64, v6
s_waitcnt vmcnt(0)
v_mfma_f32_16x16x4f32 v[0:3], v11, v12, v[0:3]
s_cbranch_scc0 .LBB0_2
s_nop 9
v_mov_b32_e32 v7, v3
s_branch .LBB0_5
.LBB0_4:
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v0, 0
.LBB0_5:
v_lshlrev_b32_e32 v3, 2, v5
v_lshl_or_b32 v3, v4, 8, v3
global_store_dword v3, v0, s[6:7]
global_store_dword v3, v1, s[6:7] offset:64
global_store_dword v3, v2, s[6:7] offset:128
global_store_dword v3, v7, s[6:7] offset:192
s_endpgm
.amdhsa_kernel mfma_tile
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 9
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
mfma_tile:
s_load_dword s8, s[0:1], 0x18
s_load_dwordx4 s[4:7], s[0:1], 0x0
s_load_dwordx2 s[2:3], s[0:1], 0x10
v_and_b32_e32 v5, 15, v0
v_lshrrev_b32_e32 v4, 4, v0
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s8, 1
v_mov_b32_e32 v7, 0
s_cbranch_scc1 .LBB0_4
v_mad_u64_u32 v[8:9], s[0:1], s8, v5, v[4:5]
v_lshl_or_b32 v6, v4, 4, v5
s_mov_b32 s0, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
.LBB0_2:
v_add_u32_e32 v10, s0, v8
v_ashrrev_i32_e32 v11, 31, v10
v_lshl_add_u64 v[10:11], v[10:11], 2, s[4:5]
global_load_dword v9, v[10:11], off
v_lshl_add_u64 v[10:11], v[6:7], 2, s[6:7]
global_load_dword v10, v[10:11], off
s_add_i32 s0, s0, 4
s_cmp_ge_i32 s0, s8
v_add_u32_e32 v6, 64, v6
s_waitcnt vmcnt(0)
v_mfma_f32_16x16x4_f32 v[0:3], v9, v10, v[0:3]
s_cbranch_scc0 .LBB0_2
s_nop 8
v_mov_b32_e32 v7, v3
s_branch .LBB0_5
.LBB0_4:
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v0, 0
.LBB0_5:
v_lshlrev_b32_e32 v3, 2, v5
v_lshl_or_b32 v3, v4, 8, v3
global_store_dword v3, v0, s[2:3]
global_store_dword v3, v1, s[2:3] offset:64
global_store_dword v3, v2, s[2:3] offset:128
global_store_dword v3, v7, s[2:3] offset:192
s_endpgm
.amdhsa_kernel mfma_tile
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 12
.amdhsa_next_free_sgpr 9
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
mfma_tile:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx4 s[4:7], s[0:1], 0x8
s_load_dword s8, s[0:1], 0x18
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
v_and_b32_e32 v5, 15, v0
v_lshrrev_b32_e32 v4, 4, v0
s_cmp_lt_i32 s8, 1
v_mov_b32_e32 v7, 0
s_cbranch_scc1 .LBB0_4
v_mad_u64_u32 v[8:9], s[0:1], s8, v5, v[4:5]
v_lshl_or_b32 v6, v4, 4, v5
s_mov_b32 s0, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
.LBB0_2:
v_add_u32_e32 v10, s0, v8
v_ashrrev_i32_e32 v11, 31, v10
v_lshl_add_u64 v[10:11], v[10:11], 2, s[2:3]
global_load_dword v9, v[10:11], off
v_lshl_add_u64 v[10:11], v[6:7], 2, s[4:5]
global_load_dword v10, v[10:11], off
s_add_i32 s0, s0, 4
s_cmp_ge_i32 s0, s8
v_add_u32_e32 v6, 64, v6
s_waitcnt vmcnt(0)
v_mfma_f32_16x16x4_f32 v[0:3], v9, v10, v[0:3]
s_cbranch_scc0 .LBB0_2
s_nop 8
v_mov_b32_e32 v7, v3
s_branch .LBB0_5
.LBB0_4:
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v0, 0
.LBB0_5:
v_lshlrev_b32_e32 v3, 2, v5
v_lshl_or_b32 v3, v4, 8, v3
global_store_dword v3, v0, s[6:7]
global_store_dword v3, v1, s[6:7] offset:64
global_store_dword v3, v2, s[6:7] offset:128
global_store_dword v3, v7, s[6:7] offset:192
s_endpgm
.amdhsa_kernel mfma_tile
.amdhsa_user_sgpr_count 9
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 7
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 12
.amdhsa_next_free_sgpr 9
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
