; gfx900 preload 0
.p2align 8
wide:
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v6, s6, v0
v_cmp_gt_u32_e32 vcc, s7, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshlrev_b64 v[0:1], 3, v[4:5]
v_mov_b32_e32 v7, v5
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v13, vcc, s2, v6
v_addc_co_u32_e32 v14, vcc, v4, v7, vcc
s_lshl_b32 s0, s7, 8
s_mul_hi_u32 s1, s7, 0x1b3
s_add_i32 s9, s1, s0
s_mul_i32 s8, s7, 0x1b3
v_or3_b32 v8, 0, 0, 0
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v9, vcc, v2, v0
v_addc_co_u32_e32 v10, vcc, v3, v1, vcc
v_sub_co_u32_e32 v11, vcc, v0, v2
v_subb_co_u32_e32 v12, vcc, v1, v3, vcc
v_ashrrev_i64 v[6:7], 9, v[0:1]
v_cmp_lt_u64_e32 vcc, v[0:1], v[2:3]
v_cmp_gt_i64_e64 s[0:1], v[0:1], v[2:3]
global_store_dwordx4 v[13:14], v[9:12], off
v_lshrrev_b32_e32 v4, 9, v1
v_lshlrev_b64 v[9:10], v2, v[0:1]
v_lshrrev_b64 v[11:12], v2, v[0:1]
global_store_dwordx4 v[13:14], v[4:7], off offset:64
global_store_dwordx4 v[13:14], v[9:12], off offset:32
v_cndmask_b32_e32 v5, v3, v1, vcc
v_cndmask_b32_e64 v7, v3, v1, s[0:1]
v_cndmask_b32_e32 v4, v2, v0, vcc
v_cndmask_b32_e64 v6, v2, v0, s[0:1]
v_ashrrev_i64 v[9:10], v2, v[0:1]
v_lshlrev_b64 v[11:12], 7, v[0:1]
global_store_dwordx4 v[13:14], v[4:7], off offset:80
v_mul_lo_u32 v15, v3, v0
v_or_b32_e32 v4, 1, v0
v_sub_co_u32_e64 v5, s[4:5], 0, v4
global_store_dwordx4 v[13:14], v[9:12], off offset:48
v_cmp_eq_u64_e32 vcc, v[0:1], v[2:3]
v_and_b32_e32 v11, v3, v1
v_cmp_gt_u64_e64 s[2:3], v[0:1], v[2:3]
v_subb_co_u32_e64 v3, s[4:5], 0, v1, s[4:5]
v_cmp_gt_i64_e64 s[4:5], 0, v[0:1]
v_mul_lo_u32 v16, v2, v1
v_and_b32_e32 v12, v2, v0
v_or_b32_e32 v17, 1, v1
v_or_b32_e32 v18, 0x23456789, v0
v_cndmask_b32_e64 v6, v1, v3, s[4:5]
v_mad_i64_i32 v[9:10], s[6:7], v2, v0, 0
v_mad_u64_u32 v[0:1], s[6:7], v2, v0, 0
v_xor_b32_e32 v3, v11, v17
v_cndmask_b32_e64 v7, 0, 1, vcc
v_xor_b32_e32 v2, v12, v18
v_cndmask_b32_e64 v12, 0, 4, s[2:3]
v_cndmask_b32_e64 v17, 2, 0, s[0:1]
v_mov_b32_e32 v11, s9
v_cndmask_b32_e64 v5, v4, v5, s[4:5]
v_or3_b32 v7, v17, v7, v12
v_add3_u32 v1, v1, v16, v15
v_sub_co_u32_e32 v4, vcc, s8, v9
global_store_dwordx4 v[13:14], v[5:8], off offset:96
s_nop 0
v_subb_co_u32_e32 v5, vcc, v11, v10, vcc
global_store_dwordx4 v[13:14], v[0:3], off offset:16
global_store_dwordx2 v[13:14], v[4:5], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 19
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
wide:
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v6, s6, v0
v_cmp_gt_u32_e32 vcc, s7, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshlrev_b64 v[0:1], 3, v[4:5]
v_mov_b32_e32 v7, v5
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v30, vcc, s2, v6
v_addc_co_u32_e32 v31, vcc, v4, v7, vcc
s_lshl_b32 s0, s7, 8
s_mul_hi_u32 s1, s7, 0x1b3
s_add_i32 s0, s1, s0
v_mov_b32_e32 v8, s0
s_mulk_i32 s7, 0x1b3
v_or3_b32 v9, 0, 0, 0
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v10, vcc, v2, v0
v_addc_co_u32_e32 v11, vcc, v3, v1, vcc
v_sub_co_u32_e32 v12, vcc, v0, v2
v_subb_co_u32_e32 v13, vcc, v1, v3, vcc
v_mul_lo_u32 v16, v3, v0
v_mul_lo_u32 v17, v2, v1
v_mad_u64_u32 v[14:15], s[0:1], v2, v0, 0
v_and_b32_e32 v26, v3, v1
v_or_b32_e32 v34, 1, v1
v_lshlrev_b64 v[18:19], v2, v[0:1]
v_lshrrev_b64 v[20:21], v2, v[0:1]
v_lshrrev_b32_e32 v4, 9, v1
v_cmp_lt_u64_e32 vcc, v[0:1], v[2:3]
v_or_b32_e32 v36, 1, v0
v_cmp_eq_u64_e64 s[2:3], v[0:1], v[2:3]
v_ashrrev_i64 v[22:23], v2, v[0:1]
v_lshlrev_b64 v[24:25], 7, v[0:1]
v_ashrrev_i64 v[6:7], 9, v[0:1]
v_cndmask_b32_e32 v27, v3, v1, vcc
v_cndmask_b32_e64 v37, 0, 1, s[2:3]
v_cmp_gt_u64_e64 s[2:3], v[0:1], v[2:3]
v_add3_u32 v15, v15, v17, v16
v_xor_b32_e32 v17, v26, v34
global_store_dwordx4 v[30:31], v[18:21], off offset:32
global_store_dwordx4 v[30:31], v[22:25], off offset:48
global_store_dwordx4 v[30:31], v[4:7], off offset:64
v_cndmask_b32_e32 v26, v2, v0, vcc
v_sub_co_u32_e32 v4, vcc, 0, v36
v_and_b32_e32 v28, v2, v0
v_or_b32_e32 v35, 0x23456789, v0
v_cmp_gt_i64_e64 s[0:1], v[0:1], v[2:3]
v_cndmask_b32_e64 v38, 0, 4, s[2:3]
v_mad_i64_i32 v[32:33], s[2:3], v2, v0, 0
v_subb_co_u32_e32 v5, vcc, 0, v1, vcc
v_xor_b32_e32 v16, v28, v35
v_cndmask_b32_e64 v28, v2, v0, s[0:1]
v_sub_co_u32_e32 v2, vcc, s7, v32
v_cndmask_b32_e64 v29, v3, v1, s[0:1]
v_subb_co_u32_e32 v3, vcc, v8, v33, vcc
global_store_dwordx4 v[30:31], v[10:13], off
v_cmp_gt_i64_e32 vcc, 0, v[0:1]
v_cndmask_b32_e64 v10, 2, 0, s[0:1]
v_cndmask_b32_e32 v7, v1, v5, vcc
v_cndmask_b32_e32 v6, v36, v4, vcc
v_or3_b32 v8, v10, v37, v38
global_store_dwordx4 v[30:31], v[14:17], off offset:16
global_store_dwordx4 v[30:31], v[26:29], off offset:80
global_store_dwordx4 v[30:31], v[6:9], off offset:96
global_store_dwordx2 v[30:31], v[2:3], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
wide:
s_load_dword s3, s[0:1], 0x24
s_load_dword s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v6, s2, v0
v_cmp_gt_u32_e32 vcc, s4, v6
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_lshl_add_u64 v[0:1], v[4:5], 3, v[0:1]
global_load_dwordx4 v[0:3], v[0:1], off
s_lshl_b32 s0, s4, 8
s_mul_hi_u32 s1, s4, 0x1b3
s_add_i32 s0, s1, s0
v_mov_b32_e32 v8, s0
v_lshl_add_u64 v[30:31], s[2:3], 0, v[6:7]
s_mulk_i32 s4, 0x1b3
v_or3_b32 v9, 0, 0, 0
s_waitcnt vmcnt(0)
v_sub_co_u32_e32 v12, vcc, v0, v2
s_nop 1
v_subb_co_u32_e32 v13, vcc, v1, v3, vcc
v_mul_lo_u32 v16, v3, v0
v_mul_lo_u32 v17, v2, v1
v_mad_u64_u32 v[14:15], s[0:1], v2, v0, 0
v_and_b32_e32 v26, v3, v1
v_or_b32_e32 v34, 1, v1
v_lshlrev_b64 v[18:19], v2, v[0:1]
v_lshrrev_b64 v[20:21], v2, v[0:1]
v_lshrrev_b32_e32 v4, 9, v1
v_cmp_lt_u64_e32 vcc, v[0:1], v[2:3]
v_or_b32_e32 v36, 1, v0
v_cmp_eq_u64_e64 s[2:3], v[0:1], v[2:3]
v_ashrrev_i64 v[22:23], v2, v[0:1]
v_lshlrev_b64 v[24:25], 7, v[0:1]
v_ashrrev_i64 v[6:7], 9, v[0:1]
v_cndmask_b32_e32 v27, v3, v1, vcc
v_cndmask_b32_e64 v37, 0, 1, s[2:3]
v_cmp_gt_u64_e64 s[2:3], v[0:1], v[2:3]
v_add3_u32 v15, v15, v17, v16
v_xor_b32_e32 v17, v26, v34
global_store_dwordx4 v[30:31], v[18:21], off offset:32
global_store_dwordx4 v[30:31], v[22:25], off offset:48
global_store_dwordx4 v[30:31], v[4:7], off offset:64
v_cndmask_b32_e32 v26, v2, v0, vcc
v_and_b32_e32 v28, v2, v0
v_sub_co_u32_e32 v4, vcc, 0, v36
v_or_b32_e32 v35, 0x23456789, v0
v_cmp_gt_i64_e64 s[0:1], v[0:1], v[2:3]
v_cndmask_b32_e64 v38, 0, 4, s[2:3]
v_mad_i64_i32 v[32:33], s[2:3], v2, v0, 0
v_subb_co_u32_e32 v5, vcc, 0, v1, vcc
v_lshl_add_u64 v[10:11], v[2:3], 0, v[0:1]
v_xor_b32_e32 v16, v28, v35
v_cndmask_b32_e64 v28, v2, v0, s[0:1]
v_sub_co_u32_e32 v2, vcc, s4, v32
v_cndmask_b32_e64 v29, v3, v1, s[0:1]
s_nop 0
v_subb_co_u32_e32 v3, vcc, v8, v33, vcc
global_store_dwordx4 v[30:31], v[10:13], off
v_cmp_gt_i64_e32 vcc, 0, v[0:1]
global_store_dwordx4 v[30:31], v[14:17], off offset:16
global_store_dwordx4 v[30:31], v[26:29], off offset:80
v_cndmask_b32_e64 v10, 2, 0, s[0:1]
v_cndmask_b32_e32 v7, v1, v5, vcc
v_cndmask_b32_e32 v6, v36, v4, vcc
v_or3_b32 v8, v10, v37, v38
global_store_dwordx4 v[30:31], v[6:9], off offset:96
global_store_dwordx2 v[30:31], v[2:3], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 5
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
wide:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v6, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[0:1], v[4:5], 3, s[2:3]
global_load_dwordx4 v[0:3], v[0:1], off
s_lshl_b32 s0, s6, 8
s_mul_hi_u32 s1, s6, 0x1b3
v_mov_b32_e32 v7, v5
s_add_i32 s0, s1, s0
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_mov_b32_e32 v8, s0
v_lshl_add_u64 v[30:31], s[4:5], 0, v[6:7]
s_mulk_i32 s6, 0x1b3
v_or3_b32 v9, 0, 0, 0
s_waitcnt vmcnt(0)
v_sub_co_u32_e32 v12, vcc, v0, v2
s_nop 1
v_subb_co_u32_e32 v13, vcc, v1, v3, vcc
v_mul_lo_u32 v16, v3, v0
v_mul_lo_u32 v17, v2, v1
v_mad_u64_u32 v[14:15], s[0:1], v2, v0, 0
v_and_b32_e32 v26, v3, v1
v_or_b32_e32 v34, 1, v1
v_lshlrev_b64 v[18:19], v2, v[0:1]
v_lshrrev_b64 v[20:21], v2, v[0:1]
v_lshrrev_b32_e32 v4, 9, v1
v_cmp_lt_u64_e32 vcc, v[0:1], v[2:3]
v_or_b32_e32 v36, 1, v0
v_cmp_eq_u64_e64 s[2:3], v[0:1], v[2:3]
v_ashrrev_i64 v[22:23], v2, v[0:1]
v_lshlrev_b64 v[24:25], 7, v[0:1]
v_ashrrev_i64 v[6:7], 9, v[0:1]
v_cndmask_b32_e32 v27, v3, v1, vcc
v_cndmask_b32_e64 v37, 0, 1, s[2:3]
v_cmp_gt_u64_e64 s[2:3], v[0:1], v[2:3]
v_add3_u32 v15, v15, v17, v16
v_xor_b32_e32 v17, v26, v34
global_store_dwordx4 v[30:31], v[18:21], off offset:32
global_store_dwordx4 v[30:31], v[22:25], off offset:48
global_store_dwordx4 v[30:31], v[4:7], off offset:64
v_cndmask_b32_e32 v26, v2, v0, vcc
v_and_b32_e32 v28, v2, v0
v_sub_co_u32_e32 v4, vcc, 0, v36
v_or_b32_e32 v35, 0x23456789, v0
v_cmp_gt_i64_e64 s[0:1], v[0:1], v[2:3]
v_cndmask_b32_e64 v38, 0, 4, s[2:3]
v_mad_i64_i32 v[32:33], s[2:3], v2, v0, 0
v_subb_co_u32_e32 v5, vcc, 0, v1, vcc
v_lshl_add_u64 v[10:11], v[2:3], 0, v[0:1]
v_xor_b32_e32 v16, v28, v35
v_cndmask_b32_e64 v28, v2, v0, s[0:1]
v_sub_co_u32_e32 v2, vcc, s6, v32
v_cndmask_b32_e64 v29, v3, v1, s[0:1]
s_nop 0
v_subb_co_u32_e32 v3, vcc, v8, v33, vcc
global_store_dwordx4 v[30:31], v[10:13], off
v_cmp_gt_i64_e32 vcc, 0, v[0:1]
global_store_dwordx4 v[30:31], v[14:17], off offset:16
global_store_dwordx4 v[30:31], v[26:29], off offset:80
v_cndmask_b32_e64 v10, 2, 0, s[0:1]
v_cndmask_b32_e32 v7, v1, v5, vcc
v_cndmask_b32_e32 v6, v36, v4, vcc
v_or3_b32 v8, v10, v37, v38
global_store_dwordx4 v[30:31], v[6:9], off offset:96
global_store_dwordx2 v[30:31], v[2:3], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
