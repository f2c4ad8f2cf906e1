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
; gfx1030 preload 0
.p2align 8
wide:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s7, v0
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v0
v_mov_b32_e32 v2, 0
v_or3_b32 v9, 0, 0, 0
v_lshlrev_b64 v[3:4], 3, v[1:2]
v_mov_b32_e32 v1, v2
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s0, v3
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_lshl_b32 s0, s7, 8
s_mul_hi_u32 s1, s7, 0x1b3
v_add_co_u32 v29, vcc_lo, s2, v0
global_load_dwordx4 v[5:8], v[3:4], off
s_add_i32 s4, s1, s0
v_add_co_ci_u32_e64 v30, null, s3, v1, vcc_lo
s_mulk_i32 s7, 0x1b3
s_waitcnt vmcnt(0)
v_cmp_eq_u64_e64 s1, v[5:6], v[7:8]
v_add_co_u32 v10, vcc_lo, v7, v5
v_add_co_ci_u32_e64 v11, null, v8, v6, vcc_lo
v_sub_co_u32 v12, vcc_lo, v5, v7
v_sub_co_ci_u32_e64 v13, null, v6, v8, vcc_lo
v_cmp_lt_u64_e32 vcc_lo, v[5:6], v[7:8]
v_cmp_gt_i64_e64 s0, v[5:6], v[7:8]
v_cndmask_b32_e64 v36, 0, 1, s1
v_cmp_gt_u64_e64 s1, v[5:6], v[7:8]
v_or_b32_e32 v35, 1, v5
v_mul_lo_u32 v0, v8, v5
v_mul_lo_u32 v33, v7, v6
v_mad_u64_u32 v[14:15], null, v7, v5, 0
v_and_b32_e32 v16, v8, v6
v_cndmask_b32_e32 v26, v8, v6, vcc_lo
v_cndmask_b32_e64 v28, v8, v6, s0
v_cndmask_b32_e64 v8, 0, 4, s1
v_mad_i64_i32 v[31:32], null, v7, v5, 0
global_store_dwordx4 v[29:30], v[10:13], off
v_sub_co_u32 v10, s1, 0, v35
v_lshlrev_b64 v[18:19], v7, v[5:6]
v_lshrrev_b64 v[20:21], v7, v[5:6]
v_and_b32_e32 v27, v7, v5
v_or_b32_e32 v17, 1, v6
v_or_b32_e32 v34, 0x23456789, v5
v_ashrrev_i64 v[22:23], v7, v[5:6]
v_lshlrev_b64 v[24:25], 7, v[5:6]
v_sub_co_ci_u32_e64 v11, null, 0, v6, s1
v_cmp_gt_i64_e64 s1, 0, v[5:6]
v_cndmask_b32_e64 v12, 2, 0, s0
v_ashrrev_i64 v[3:4], 9, v[5:6]
v_lshrrev_b32_e32 v1, 9, v6
v_xor_b32_e32 v17, v16, v17
v_xor_b32_e32 v16, v27, v34
global_store_dwordx4 v[29:30], v[18:21], off offset:32
global_store_dwordx4 v[29:30], v[22:25], off offset:48
v_cndmask_b32_e32 v25, v7, v5, vcc_lo
v_cndmask_b32_e64 v27, v7, v5, s0
v_add3_u32 v15, v15, v33, v0
v_cndmask_b32_e64 v7, v6, v11, s1
v_cndmask_b32_e64 v6, v35, v10, s1
v_sub_co_u32 v10, vcc_lo, s7, v31
v_or3_b32 v8, v12, v36, v8
v_sub_co_ci_u32_e64 v11, null, s4, v32, vcc_lo
global_store_dwordx4 v[29:30], v[1:4], off offset:64
global_store_dwordx4 v[29:30], v[25:28], off offset:80
global_store_dwordx4 v[29:30], v[14:17], off offset:16
global_store_dwordx4 v[29:30], v[6:9], off offset:96
global_store_dwordx2 v[29:30], v[10:11], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 37
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
wide:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s4, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v1
v_or3_b32 v10, 0, 0, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc_lo, s0, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc_lo
s_lshl_b32 s0, s4, 8
s_mul_hi_u32 s1, s4, 0x1b3
s_mulk_i32 s4, 0x1b3
global_load_b128 v[6:9], v[4:5], off
v_mov_b32_e32 v2, v3
s_add_i32 s5, s1, s0
s_waitcnt vmcnt(0)
v_and_b32_e32 v17, v9, v7
s_delay_alu instid0(VALU_DEP_2)
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_cmp_eq_u64_e64 s1, v[6:7], v[8:9]
v_cmp_gt_i64_e64 s0, v[6:7], v[8:9]
v_or_b32_e32 v18, 1, v7
v_or_b32_e32 v34, 0x23456789, v6
v_or_b32_e32 v35, 1, v6
v_add_co_u32 v0, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
v_add_co_u32 v11, vcc_lo, v8, v6
v_add_co_ci_u32_e64 v12, null, v9, v7, vcc_lo
v_sub_co_u32 v13, vcc_lo, v6, v8
s_delay_alu instid0(VALU_DEP_1)
v_sub_co_ci_u32_e64 v14, null, v7, v9, vcc_lo
v_cmp_lt_u64_e32 vcc_lo, v[6:7], v[8:9]
v_cndmask_b32_e64 v36, 0, 1, s1
v_cmp_gt_u64_e64 s1, v[6:7], v[8:9]
v_and_b32_e32 v28, v8, v6
v_lshlrev_b64 v[19:20], v8, v[6:7]
v_lshrrev_b64 v[21:22], v8, v[6:7]
v_ashrrev_i64 v[23:24], v8, v[6:7]
v_lshlrev_b64 v[25:26], 7, v[6:7]
v_mul_lo_u32 v32, v9, v6
v_mul_lo_u32 v33, v8, v7
v_mad_u64_u32 v[15:16], null, v8, v6, 0
v_mad_i64_i32 v[30:31], null, v8, v6, 0
v_cndmask_b32_e32 v27, v9, v7, vcc_lo
v_cndmask_b32_e64 v29, v9, v7, s0
v_cndmask_b32_e64 v9, 0, 4, s1
v_xor_b32_e32 v18, v17, v18
v_xor_b32_e32 v17, v28, v34
v_sub_co_u32 v34, s1, 0, v35
s_delay_alu instid0(VALU_DEP_1)
v_sub_co_ci_u32_e64 v37, null, 0, v7, s1
v_cmp_gt_i64_e64 s1, 0, v[6:7]
v_ashrrev_i64 v[4:5], 9, v[6:7]
s_clause 0x1
global_store_b128 v[0:1], v[19:22], off offset:32
global_store_b128 v[0:1], v[23:26], off offset:48
v_cndmask_b32_e32 v26, v8, v6, vcc_lo
v_cndmask_b32_e64 v28, v8, v6, s0
v_cndmask_b32_e64 v6, 2, 0, s0
v_lshrrev_b32_e32 v2, 9, v7
v_add3_u32 v16, v16, v33, v32
v_sub_co_u32 v19, vcc_lo, s4, v30
v_cndmask_b32_e64 v8, v7, v37, s1
v_cndmask_b32_e64 v7, v35, v34, s1
v_or3_b32 v9, v6, v36, v9
v_sub_co_ci_u32_e64 v20, null, s5, v31, vcc_lo
s_clause 0x5
global_store_b128 v[0:1], v[2:5], off offset:64
global_store_b128 v[0:1], v[26:29], off offset:80
global_store_b128 v[0:1], v[11:14], off
global_store_b128 v[0:1], v[15:18], off offset:16
global_store_b128 v[0:1], v[7:10], off offset:96
global_store_b64 v[0:1], v[19:20], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 38
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
wide:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s4, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v2, 1, v1
v_mov_b32_e32 v3, 0
v_or3_b32 v10, 0, 0, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_mov_b32_e32 v2, v3
v_lshlrev_b64 v[0:1], 8, v[1:2]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v4, vcc, s0, v4
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v0, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc
global_load_b128 v[6:9], v[4:5], off
s_lshl_b32 s0, s4, 8
s_mul_hi_u32 s1, s4, 0x1b3
s_mulk_i32 s4, 0x1b3
s_add_i32 s5, s1, s0
s_waitcnt vmcnt(0)
v_cmp_eq_u64_e64 s[2:3], v[6:7], v[8:9]
v_add_co_u32 v11, vcc, v8, v6
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v12, null, v9, v7, vcc
v_sub_co_u32 v13, vcc, v6, v8
s_waitcnt_depctr depctr_va_vcc(0)
v_sub_co_ci_u32_e64 v14, null, v7, v9, vcc
v_cmp_lt_u64_e32 vcc, v[6:7], v[8:9]
s_waitcnt_depctr depctr_va_vcc(0)
v_cmp_gt_i64_e64 s[0:1], v[6:7], v[8:9]
v_cndmask_b32_e64 v36, 0, 1, s[2:3]
v_cmp_gt_u64_e64 s[2:3], v[6:7], v[8:9]
s_waitcnt_depctr depctr_va_sdst(0)
v_and_b32_e32 v17, v9, v7
v_and_b32_e32 v28, v8, v6
v_or_b32_e32 v18, 1, v7
v_or_b32_e32 v34, 0x23456789, v6
v_or_b32_e32 v35, 1, v6
v_lshlrev_b64 v[19:20], v8, v[6:7]
v_lshrrev_b64 v[21:22], v8, v[6:7]
v_ashrrev_i64 v[23:24], v8, v[6:7]
v_lshlrev_b64 v[25:26], 7, v[6:7]
v_mul_lo_u32 v32, v9, v6
v_mul_lo_u32 v33, v8, v7
v_mad_u64_u32 v[15:16], null, v8, v6, 0
v_mad_i64_i32 v[30:31], null, v8, v6, 0
v_cndmask_b32_e32 v27, v9, v7, vcc
v_cndmask_b32_e64 v29, v9, v7, s[0:1]
v_cndmask_b32_e64 v9, 0, 4, s[2:3]
v_xor_b32_e32 v18, v17, v18
v_xor_b32_e32 v17, v28, v34
v_sub_co_u32 v34, s[2:3], 0, v35
s_waitcnt_depctr depctr_va_sdst(0)
v_sub_co_ci_u32_e64 v37, null, 0, v7, s[2:3]
v_cmp_gt_i64_e64 s[2:3], 0, v[6:7]
s_waitcnt_depctr depctr_va_sdst(0)
v_ashrrev_i64 v[4:5], 9, v[6:7]
s_clause 0x1
global_store_b128 v[0:1], v[19:22], off offset:32
global_store_b128 v[0:1], v[23:26], off offset:48
v_cndmask_b32_e32 v26, v8, v6, vcc
v_cndmask_b32_e64 v28, v8, v6, s[0:1]
v_cndmask_b32_e64 v6, 2, 0, s[0:1]
v_lshrrev_b32_e32 v2, 9, v7
v_add3_u32 v16, v16, v33, v32
v_sub_co_u32 v19, vcc, s4, v30
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e64 v8, v7, v37, s[2:3]
v_cndmask_b32_e64 v7, v35, v34, s[2:3]
v_or3_b32 v9, v6, v36, v9
v_sub_co_ci_u32_e64 v20, null, s5, v31, vcc
s_clause 0x5
global_store_b128 v[0:1], v[2:5], off offset:64
global_store_b128 v[0:1], v[26:29], off offset:80
global_store_b128 v[0:1], v[11:14], off
global_store_b128 v[0:1], v[15:18], off offset:16
global_store_b128 v[0:1], v[7:10], off offset:96
global_store_b64 v[0:1], v[19:20], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 38
.amdhsa_next_free_sgpr 6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
wide:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s4, v0
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v0
s_mov_b32 s5, 0
v_or3_b32 v9, 0, 0, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[3:4], 3, v[1:2]
s_wait_kmcnt 0x0
v_add_co_u32 v3, vcc_lo, s0, v3
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_movk_i32 s0, 0x1b3
s_movk_i32 s1, 0x100
s_wait_alu depctr_sa_sdst(0)
s_mul_u64 s[4:5], s[4:5], s[0:1]
global_load_b128 v[5:8], v[3:4], off
s_wait_loadcnt 0x0
v_dual_mov_b32 v1, v2 :: v_dual_and_b32 v16, v8, v6
s_delay_alu instid0(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
v_cmp_eq_u64_e64 s1, v[5:6], v[7:8]
v_cmp_gt_i64_e64 s0, v[5:6], v[7:8]
v_or_b32_e32 v17, 1, v6
v_or_b32_e32 v34, 0x23456789, v5
v_or_b32_e32 v35, 1, v5
v_add_co_u32 v29, vcc_lo, s2, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v30, null, s3, v1, vcc_lo
v_add_co_u32 v10, vcc_lo, v7, v5
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v11, null, v8, v6, vcc_lo
v_sub_co_u32 v12, vcc_lo, v5, v7
s_wait_alu depctr_va_vcc(0)
v_sub_co_ci_u32_e64 v13, null, v6, v8, vcc_lo
v_cmp_lt_u64_e32 vcc_lo, v[5:6], v[7:8]
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v36, 0, 1, s1
v_cmp_gt_u64_e64 s1, v[5:6], v[7:8]
v_and_b32_e32 v27, v7, v5
v_lshlrev_b64_e32 v[18:19], v7, v[5:6]
v_lshrrev_b64 v[20:21], v7, v[5:6]
v_ashrrev_i64 v[22:23], v7, v[5:6]
v_lshlrev_b64_e32 v[24:25], 7, v[5:6]
v_mul_lo_u32 v0, v8, v5
v_mul_lo_u32 v33, v7, v6
v_mad_co_u64_u32 v[14:15], null, v7, v5, 0
v_mad_co_i64_i32 v[31:32], null, v7, v5, 0
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v26, v8, v6, vcc_lo
v_cndmask_b32_e64 v28, v8, v6, s0
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v8, 0, 4, s1
v_xor_b32_e32 v17, v16, v17
v_xor_b32_e32 v16, v27, v34
v_sub_co_u32 v34, s1, 0, v35
s_wait_alu depctr_va_sdst(0)
v_sub_co_ci_u32_e64 v37, null, 0, v6, s1
v_cmp_gt_i64_e64 s1, 0, v[5:6]
v_ashrrev_i64 v[3:4], 9, v[5:6]
s_clause 0x1
global_store_b128 v[29:30], v[18:21], off offset:32
global_store_b128 v[29:30], v[22:25], off offset:48
v_cndmask_b32_e32 v25, v7, v5, vcc_lo
v_cndmask_b32_e64 v27, v7, v5, s0
v_cndmask_b32_e64 v5, 2, 0, s0
v_lshrrev_b32_e32 v1, 9, v6
v_add3_u32 v15, v15, v33, v0
s_wait_alu depctr_sa_sdst(0)
v_sub_co_u32 v18, vcc_lo, s4, v31
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v7, v6, v37, s1
v_cndmask_b32_e64 v6, v35, v34, s1
v_or3_b32 v8, v5, v36, v8
s_wait_alu depctr_va_vcc(0)
v_sub_co_ci_u32_e64 v19, null, s5, v32, vcc_lo
s_clause 0x5
global_store_b128 v[29:30], v[1:4], off offset:64
global_store_b128 v[29:30], v[25:28], off offset:80
global_store_b128 v[29:30], v[10:13], off
global_store_b128 v[29:30], v[14:17], off offset:16
global_store_b128 v[29:30], v[6:9], off offset:96
global_store_b64 v[29:30], v[18:19], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel wide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 38
.amdhsa_next_free_sgpr 6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
