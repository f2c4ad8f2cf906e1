; gfx900 preload 0
.p2align 8
vectors:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v6, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v6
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
v_lshrrev_b32_e32 v4, 2, v6
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_lshlrev_b64 v[8:9], 6, v[4:5]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v6, vcc, s2, v6
v_addc_co_u32_e32 v7, vcc, v4, v7, vcc
v_mov_b32_e32 v10, s1
v_add_co_u32_e32 v28, vcc, s0, v8
v_addc_co_u32_e32 v29, vcc, v10, v9, vcc
s_mov_b32 s4, 0x5040100
global_load_dwordx4 v[8:11], v[28:29], off
global_load_dwordx4 v[20:23], v[28:29], off offset:32
global_load_dwordx4 v[24:27], v[28:29], off offset:48
s_waitcnt vmcnt(3)
v_add_u16_e32 v4, v3, v1
v_add_u16_sdwa v12, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v13, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v14, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_xor_b32_sdwa v15, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_xor_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_add_u16_e32 v16, v2, v0
v_add_u16_sdwa v17, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v18, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v19, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_or_b32_sdwa v4, v4, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v12, v14, v13 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_perm_b32 v15, v1, v15, s4
v_or_b32_sdwa v1, v16, v17 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v14, v19, v18 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
global_load_dwordx4 v[16:19], v[28:29], off offset:16
v_or_b32_sdwa v13, v4, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_or_b32_sdwa v12, v1, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_lshlrev_b32_e32 v1, 16, v3
v_xor_b32_sdwa v3, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_xor_b32_sdwa v1, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_perm_b32 v14, v1, v3, s4
s_waitcnt vmcnt(2)
v_add_u32_e32 v1, v2, v21
v_and_b32_e32 v21, 15, v0
v_add_u32_e32 v4, v2, v8
v_cmp_ne_u32_e32 vcc, 10, v21
global_store_dwordx4 v[6:7], v[12:15], off
v_add_u32_e32 v3, v2, v23
v_add_u32_e32 v12, v2, v9
v_add_u32_e32 v13, v2, v10
v_add_u32_e32 v14, v2, v11
v_add_u32_e32 v15, v2, v20
s_waitcnt vmcnt(2)
v_add_u32_e32 v20, v2, v27
v_cmp_ne_u32_e64 s[0:1], 11, v21
v_cndmask_b32_e64 v3, 7, v3, s[0:1]
v_cmp_ne_u32_e64 s[0:1], 7, v21
s_waitcnt vmcnt(1)
v_add_u32_e32 v8, v2, v16
v_add_u32_e32 v16, v2, v22
v_add_u32_e32 v9, v2, v17
v_add_u32_e32 v10, v2, v18
v_add_u32_e32 v11, v2, v19
v_add_u32_e32 v17, v2, v24
v_add_u32_e32 v18, v2, v25
v_add_u32_e32 v19, v2, v26
v_and_b32_e32 v22, 15, v2
v_cndmask_b32_e32 v2, 7, v16, vcc
v_cmp_ne_u32_e32 vcc, 9, v21
v_cndmask_b32_e32 v1, 7, v1, vcc
v_cmp_ne_u32_e32 vcc, 8, v21
v_cndmask_b32_e32 v0, 7, v15, vcc
v_cmp_ne_u32_e32 vcc, 6, v21
v_cndmask_b32_e32 v10, 7, v10, vcc
v_cmp_ne_u32_e32 vcc, 5, v21
v_cndmask_b32_e32 v9, 7, v9, vcc
v_cmp_ne_u32_e32 vcc, 4, v21
v_cndmask_b32_e64 v11, 7, v11, s[0:1]
v_cndmask_b32_e32 v8, 7, v8, vcc
v_cmp_ne_u32_e32 vcc, 2, v21
v_cmp_ne_u32_e64 s[0:1], 3, v21
v_cndmask_b32_e64 v15, 7, v14, s[0:1]
v_cndmask_b32_e32 v14, 7, v13, vcc
v_cmp_ne_u32_e32 vcc, 1, v21
v_cndmask_b32_e32 v13, 7, v12, vcc
v_cmp_ne_u32_e32 vcc, 0, v21
v_cndmask_b32_e32 v12, 7, v4, vcc
v_cmp_eq_u32_e32 vcc, 1, v22
v_cndmask_b32_e32 v4, v12, v13, vcc
v_cmp_eq_u32_e32 vcc, 2, v22
v_cndmask_b32_e32 v4, v4, v14, vcc
v_cmp_eq_u32_e32 vcc, 3, v22
v_cndmask_b32_e32 v4, v4, v15, vcc
v_cmp_eq_u32_e32 vcc, 4, v22
v_cndmask_b32_e32 v4, v4, v8, vcc
v_cmp_eq_u32_e32 vcc, 5, v22
v_cndmask_b32_e32 v4, v4, v9, vcc
v_cmp_eq_u32_e32 vcc, 6, v22
v_cndmask_b32_e32 v4, v4, v10, vcc
v_cmp_eq_u32_e32 vcc, 7, v22
v_cndmask_b32_e32 v4, v4, v11, vcc
v_cmp_eq_u32_e32 vcc, 8, v22
v_cndmask_b32_e32 v4, v4, v0, vcc
v_cmp_eq_u32_e32 vcc, 9, v22
v_cndmask_b32_e32 v4, v4, v1, vcc
v_cmp_eq_u32_e32 vcc, 10, v22
v_cndmask_b32_e32 v4, v4, v2, vcc
v_cmp_eq_u32_e32 vcc, 11, v22
v_cndmask_b32_e32 v4, v4, v3, vcc
v_cmp_ne_u32_e32 vcc, 15, v21
global_store_dwordx4 v[6:7], v[0:3], off offset:96
s_nop 0
v_cndmask_b32_e32 v3, 7, v20, vcc
v_cmp_ne_u32_e32 vcc, 14, v21
v_cndmask_b32_e32 v2, 7, v19, vcc
v_cmp_ne_u32_e32 vcc, 13, v21
v_cndmask_b32_e32 v1, 7, v18, vcc
v_cmp_ne_u32_e32 vcc, 12, v21
v_cndmask_b32_e32 v0, 7, v17, vcc
v_cmp_eq_u32_e32 vcc, 12, v22
v_cndmask_b32_e32 v4, v4, v0, vcc
v_cmp_eq_u32_e32 vcc, 13, v22
v_cndmask_b32_e32 v4, v4, v1, vcc
v_cmp_eq_u32_e32 vcc, 14, v22
v_cndmask_b32_e32 v4, v4, v2, vcc
v_cmp_eq_u32_e32 vcc, 15, v22
v_cndmask_b32_e32 v4, v4, v3, vcc
global_store_dwordx4 v[6:7], v[0:3], off offset:112
global_store_dwordx2 v[6:7], v[4:5], off offset:16
global_store_dwordx4 v[6:7], v[12:15], off offset:64
global_store_dwordx4 v[6:7], v[8:11], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 30
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
vectors:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v6, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshlrev_b64 v[0:1], 3, v[4:5]
v_lshrrev_b32_e32 v4, 2, v6
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
v_lshlrev_b64 v[8:9], 6, v[4:5]
v_mov_b32_e32 v4, s1
v_add_co_u32_e32 v24, vcc, s0, v8
v_addc_co_u32_e32 v25, vcc, v4, v9, vcc
global_load_dwordx4 v[0:3], v[0:1], off
s_nop 0
global_load_dwordx4 v[8:11], v[24:25], off
global_load_dwordx4 v[12:15], v[24:25], off offset:16
global_load_dwordx4 v[16:19], v[24:25], off offset:32
global_load_dwordx4 v[20:23], v[24:25], off offset:48
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v26, vcc, s2, v6
v_addc_co_u32_e32 v27, vcc, v4, v7, vcc
s_mov_b32 s0, 0x5040100
s_waitcnt vmcnt(2)
v_add_u32_e32 v37, v2, v12
s_waitcnt vmcnt(0)
v_add_u32_e32 v12, v2, v22
v_and_b32_e32 v22, 15, v0
v_add_u32_e32 v33, v2, v8
v_add_u32_e32 v8, v2, v13
v_add_u32_e32 v13, v2, v23
v_cmp_ne_u32_e32 vcc, 15, v22
v_cndmask_b32_e32 v13, 7, v13, vcc
v_cmp_ne_u32_e32 vcc, 14, v22
v_add_u32_e32 v36, v2, v11
v_add_u32_e32 v11, v2, v21
v_cndmask_b32_e32 v12, 7, v12, vcc
v_cmp_ne_u32_e32 vcc, 13, v22
v_add_u32_e32 v35, v2, v10
v_add_u32_e32 v10, v2, v20
v_cndmask_b32_e32 v11, 7, v11, vcc
v_cmp_ne_u32_e32 vcc, 12, v22
v_add_u32_e32 v39, v2, v15
v_add_u32_e32 v15, v2, v17
v_add_u32_e32 v17, v2, v19
v_cndmask_b32_e32 v10, 7, v10, vcc
v_cmp_ne_u32_e32 vcc, 11, v22
v_add_u32_e32 v38, v2, v14
v_add_u32_e32 v14, v2, v16
v_add_u32_e32 v16, v2, v18
v_cndmask_b32_e32 v17, 7, v17, vcc
v_cmp_ne_u32_e32 vcc, 10, v22
v_cndmask_b32_e32 v16, 7, v16, vcc
v_cmp_ne_u32_e32 vcc, 9, v22
v_cndmask_b32_e32 v15, 7, v15, vcc
v_cmp_ne_u32_e32 vcc, 8, v22
v_cndmask_b32_e32 v14, 7, v14, vcc
v_cmp_ne_u32_e32 vcc, 7, v22
v_cndmask_b32_e32 v21, 7, v39, vcc
v_cmp_ne_u32_e32 vcc, 6, v22
v_add_u16_e32 v4, v3, v1
v_add_u16_sdwa v6, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v7, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v24, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_add_u16_e32 v25, v2, v0
v_add_u16_sdwa v28, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v29, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v30, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_cndmask_b32_e32 v20, 7, v38, vcc
v_cmp_ne_u32_e32 vcc, 5, v22
v_or_b32_sdwa v4, v4, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v6, v24, v7 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v18, v25, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v23, v30, v29 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_cndmask_b32_e32 v19, 7, v8, vcc
v_cmp_ne_u32_e32 vcc, 4, v22
v_or_b32_sdwa v7, v4, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_or_b32_sdwa v6, v18, v23 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_cndmask_b32_e32 v18, 7, v37, vcc
v_cmp_ne_u32_e32 vcc, 3, v22
v_lshlrev_b32_e32 v31, 16, v3
v_cndmask_b32_e32 v25, 7, v36, vcc
v_cmp_ne_u32_e32 vcc, 2, v22
v_xor_b32_sdwa v3, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_add_u32_e32 v34, v2, v9
v_xor_b32_sdwa v0, v31, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_cndmask_b32_e32 v24, 7, v35, vcc
v_cmp_ne_u32_e32 vcc, 1, v22
v_perm_b32 v8, v0, v3, s0
v_cndmask_b32_e32 v23, 7, v34, vcc
v_cmp_ne_u32_e32 vcc, 0, v22
v_and_b32_e32 v0, 15, v2
v_xor_b32_sdwa v32, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_xor_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cndmask_b32_e32 v22, 7, v33, vcc
v_cmp_eq_u32_e32 vcc, 1, v0
v_perm_b32 v9, v1, v32, s0
v_cndmask_b32_e32 v1, v22, v23, vcc
v_cmp_eq_u32_e32 vcc, 2, v0
v_cndmask_b32_e32 v1, v1, v24, vcc
v_cmp_eq_u32_e32 vcc, 3, v0
v_cndmask_b32_e32 v1, v1, v25, vcc
v_cmp_eq_u32_e32 vcc, 4, v0
v_cndmask_b32_e32 v1, v1, v18, vcc
v_cmp_eq_u32_e32 vcc, 5, v0
v_cndmask_b32_e32 v1, v1, v19, vcc
v_cmp_eq_u32_e32 vcc, 6, v0
v_cndmask_b32_e32 v1, v1, v20, vcc
v_cmp_eq_u32_e32 vcc, 7, v0
v_cndmask_b32_e32 v1, v1, v21, vcc
v_cmp_eq_u32_e32 vcc, 8, v0
v_cndmask_b32_e32 v1, v1, v14, vcc
v_cmp_eq_u32_e32 vcc, 9, v0
v_cndmask_b32_e32 v1, v1, v15, vcc
v_cmp_eq_u32_e32 vcc, 10, v0
v_cndmask_b32_e32 v1, v1, v16, vcc
v_cmp_eq_u32_e32 vcc, 11, v0
v_cndmask_b32_e32 v1, v1, v17, vcc
v_cmp_eq_u32_e32 vcc, 12, v0
v_cndmask_b32_e32 v1, v1, v10, vcc
v_cmp_eq_u32_e32 vcc, 13, v0
v_cndmask_b32_e32 v1, v1, v11, vcc
v_cmp_eq_u32_e32 vcc, 14, v0
v_cndmask_b32_e32 v1, v1, v12, vcc
v_cmp_eq_u32_e32 vcc, 15, v0
v_cndmask_b32_e32 v4, v1, v13, vcc
global_store_dwordx4 v[26:27], v[6:9], off
global_store_dwordx2 v[26:27], v[4:5], off offset:16
global_store_dwordx4 v[26:27], v[14:17], off offset:96
global_store_dwordx4 v[26:27], v[10:13], off offset:112
global_store_dwordx4 v[26:27], v[22:25], off offset:64
global_store_dwordx4 v[26:27], v[18:21], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 40
.amdhsa_next_free_sgpr 7
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
vectors:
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
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[0:1], v[4:5], 3, s[0:1]
v_lshrrev_b32_e32 v4, 2, v6
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[8:9], 6, v[4:5]
v_lshl_add_u64 v[24:25], s[0:1], 0, v[8:9]
global_load_dwordx4 v[8:11], v[24:25], off
global_load_dwordx4 v[12:15], v[24:25], off offset:16
global_load_dwordx4 v[16:19], v[24:25], off offset:32
global_load_dwordx4 v[20:23], v[24:25], off offset:48
s_mov_b32 s0, 0x5040100
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_lshl_add_u64 v[6:7], s[2:3], 0, v[6:7]
s_waitcnt vmcnt(4)
v_add_u16_e32 v4, v3, v1
v_add_u16_sdwa v24, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v25, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v26, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_add_u16_e32 v27, v2, v0
v_add_u16_sdwa v28, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v29, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v30, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_lshlrev_b32_e32 v31, 16, v3
v_xor_b32_sdwa v32, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_xor_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_xor_b32_sdwa v3, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_and_b32_e32 v33, 15, v0
v_or_b32_sdwa v4, v4, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v24, v26, v25 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v26, v27, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v28, v30, v29 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_xor_b32_sdwa v0, v31, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_and_b32_e32 v34, 15, v2
v_perm_b32 v27, v1, v32, s0
v_or_b32_sdwa v25, v4, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_or_b32_sdwa v24, v26, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_perm_b32 v26, v0, v3, s0
s_waitcnt vmcnt(3)
v_add_u32_e32 v4, v2, v8
v_add_u32_e32 v28, v2, v9
v_add_u32_e32 v29, v2, v10
v_add_u32_e32 v30, v2, v11
s_waitcnt vmcnt(2)
v_add_u32_e32 v12, v2, v12
v_add_u32_e32 v13, v2, v13
v_add_u32_e32 v14, v2, v14
v_add_u32_e32 v15, v2, v15
s_waitcnt vmcnt(1)
v_add_u32_e32 v8, v2, v16
v_add_u32_e32 v9, v2, v17
v_add_u32_e32 v10, v2, v18
v_add_u32_e32 v11, v2, v19
s_waitcnt vmcnt(0)
v_add_u32_e32 v0, v2, v20
v_add_u32_e32 v1, v2, v21
v_add_u32_e32 v16, v2, v22
v_add_u32_e32 v2, v2, v23
v_cmp_ne_u32_e32 vcc, 15, v33
global_store_dwordx4 v[6:7], v[24:27], off
s_nop 0
v_cndmask_b32_e32 v3, 7, v2, vcc
v_cmp_ne_u32_e32 vcc, 14, v33
s_nop 1
v_cndmask_b32_e32 v2, 7, v16, vcc
v_cmp_ne_u32_e32 vcc, 13, v33
s_nop 1
v_cndmask_b32_e32 v1, 7, v1, vcc
v_cmp_ne_u32_e32 vcc, 12, v33
s_nop 1
v_cndmask_b32_e32 v0, 7, v0, vcc
v_cmp_ne_u32_e32 vcc, 11, v33
s_nop 1
v_cndmask_b32_e32 v11, 7, v11, vcc
v_cmp_ne_u32_e32 vcc, 10, v33
s_nop 1
v_cndmask_b32_e32 v10, 7, v10, vcc
v_cmp_ne_u32_e32 vcc, 9, v33
s_nop 1
v_cndmask_b32_e32 v9, 7, v9, vcc
v_cmp_ne_u32_e32 vcc, 8, v33
s_nop 1
v_cndmask_b32_e32 v8, 7, v8, vcc
v_cmp_ne_u32_e32 vcc, 7, v33
s_nop 1
v_cndmask_b32_e32 v15, 7, v15, vcc
v_cmp_ne_u32_e32 vcc, 6, v33
s_nop 1
v_cndmask_b32_e32 v14, 7, v14, vcc
v_cmp_ne_u32_e32 vcc, 5, v33
s_nop 1
v_cndmask_b32_e32 v13, 7, v13, vcc
v_cmp_ne_u32_e32 vcc, 4, v33
s_nop 1
v_cndmask_b32_e32 v12, 7, v12, vcc
v_cmp_ne_u32_e32 vcc, 3, v33
s_nop 1
v_cndmask_b32_e32 v19, 7, v30, vcc
v_cmp_ne_u32_e32 vcc, 2, v33
s_nop 1
v_cndmask_b32_e32 v18, 7, v29, vcc
v_cmp_ne_u32_e32 vcc, 1, v33
s_nop 1
v_cndmask_b32_e32 v17, 7, v28, vcc
v_cmp_ne_u32_e32 vcc, 0, v33
s_nop 1
v_cndmask_b32_e32 v16, 7, v4, vcc
v_cmp_eq_u32_e32 vcc, 1, v34
s_nop 1
v_cndmask_b32_e32 v4, v16, v17, vcc
v_cmp_eq_u32_e32 vcc, 2, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v18, vcc
v_cmp_eq_u32_e32 vcc, 3, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v19, vcc
v_cmp_eq_u32_e32 vcc, 4, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v12, vcc
v_cmp_eq_u32_e32 vcc, 5, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v13, vcc
v_cmp_eq_u32_e32 vcc, 6, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v14, vcc
v_cmp_eq_u32_e32 vcc, 7, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v15, vcc
v_cmp_eq_u32_e32 vcc, 8, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v8, vcc
v_cmp_eq_u32_e32 vcc, 9, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v9, vcc
v_cmp_eq_u32_e32 vcc, 10, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v10, vcc
v_cmp_eq_u32_e32 vcc, 11, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v11, vcc
v_cmp_eq_u32_e32 vcc, 12, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v0, vcc
v_cmp_eq_u32_e32 vcc, 13, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v1, vcc
v_cmp_eq_u32_e32 vcc, 14, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v2, vcc
v_cmp_eq_u32_e32 vcc, 15, v34
s_nop 1
v_cndmask_b32_e32 v4, v4, v3, vcc
global_store_dwordx2 v[6:7], v[4:5], off offset:16
global_store_dwordx4 v[6:7], v[8:11], off offset:96
global_store_dwordx4 v[6:7], v[0:3], off offset:112
global_store_dwordx4 v[6:7], v[16:19], off offset:64
global_store_dwordx4 v[6:7], v[12:15], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 35
.amdhsa_next_free_sgpr 5
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
vectors:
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
v_lshrrev_b32_e32 v4, 2, v6
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[8:9], 6, v[4:5]
v_lshl_add_u64 v[24:25], s[2:3], 0, v[8:9]
global_load_dwordx4 v[8:11], v[24:25], off
global_load_dwordx4 v[12:15], v[24:25], off offset:16
global_load_dwordx4 v[16:19], v[24:25], off offset:32
global_load_dwordx4 v[20:23], v[24:25], off offset:48
s_mov_b32 s0, 0x5040100
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_lshl_add_u64 v[6:7], s[4:5], 0, v[6:7]
s_waitcnt vmcnt(4)
v_add_u16_e32 v4, v3, v1
v_add_u16_sdwa v24, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v25, v3, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v26, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_add_u16_e32 v27, v2, v0
v_add_u16_sdwa v28, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_add_u16_sdwa v29, v2, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_3
v_add_u16_sdwa v30, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_lshlrev_b32_e32 v31, 16, v3
v_and_b32_e32 v33, 15, v0
v_or_b32_sdwa v4, v4, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v24, v26, v25 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_xor_b32_sdwa v3, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_or_b32_sdwa v26, v27, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v28, v30, v29 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_xor_b32_sdwa v0, v31, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_or_b32_sdwa v25, v4, v24 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
s_waitcnt vmcnt(3)
v_add_u32_e32 v4, v2, v11
s_waitcnt vmcnt(0)
v_add_u32_e32 v11, v2, v23
v_cmp_ne_u32_e32 vcc, 15, v33
v_xor_b32_sdwa v32, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_xor_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_or_b32_sdwa v24, v26, v28 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_perm_b32 v26, v0, v3, s0
v_add_u32_e32 v3, v2, v10
v_add_u32_e32 v10, v2, v22
v_cndmask_b32_e32 v11, 7, v11, vcc
v_cmp_ne_u32_e32 vcc, 14, v33
v_perm_b32 v27, v1, v32, s0
v_add_u32_e32 v1, v2, v9
v_add_u32_e32 v9, v2, v21
v_cndmask_b32_e32 v10, 7, v10, vcc
v_cmp_ne_u32_e32 vcc, 13, v33
v_add_u32_e32 v0, v2, v8
v_add_u32_e32 v8, v2, v20
v_cndmask_b32_e32 v9, 7, v9, vcc
v_cmp_ne_u32_e32 vcc, 12, v33
v_add_u32_e32 v31, v2, v15
v_add_u32_e32 v15, v2, v19
v_cndmask_b32_e32 v8, 7, v8, vcc
v_cmp_ne_u32_e32 vcc, 11, v33
v_add_u32_e32 v30, v2, v14
v_add_u32_e32 v14, v2, v18
v_cndmask_b32_e32 v15, 7, v15, vcc
v_cmp_ne_u32_e32 vcc, 10, v33
v_add_u32_e32 v29, v2, v13
v_add_u32_e32 v13, v2, v17
v_cndmask_b32_e32 v14, 7, v14, vcc
v_cmp_ne_u32_e32 vcc, 9, v33
v_add_u32_e32 v28, v2, v12
v_add_u32_e32 v12, v2, v16
v_cndmask_b32_e32 v13, 7, v13, vcc
v_cmp_ne_u32_e32 vcc, 8, v33
global_store_dwordx4 v[6:7], v[24:27], off
s_nop 0
v_cndmask_b32_e32 v12, 7, v12, vcc
v_cmp_ne_u32_e32 vcc, 7, v33
s_nop 1
v_cndmask_b32_e32 v19, 7, v31, vcc
v_cmp_ne_u32_e32 vcc, 6, v33
s_nop 1
v_cndmask_b32_e32 v18, 7, v30, vcc
v_cmp_ne_u32_e32 vcc, 5, v33
s_nop 1
v_cndmask_b32_e32 v17, 7, v29, vcc
v_cmp_ne_u32_e32 vcc, 4, v33
s_nop 1
v_cndmask_b32_e32 v16, 7, v28, vcc
v_cmp_ne_u32_e32 vcc, 3, v33
s_nop 1
v_cndmask_b32_e32 v23, 7, v4, vcc
v_cmp_ne_u32_e32 vcc, 2, v33
s_nop 1
v_cndmask_b32_e32 v22, 7, v3, vcc
v_cmp_ne_u32_e32 vcc, 1, v33
s_nop 1
v_cndmask_b32_e32 v21, 7, v1, vcc
v_cmp_ne_u32_e32 vcc, 0, v33
s_nop 1
v_cndmask_b32_e32 v20, 7, v0, vcc
v_and_b32_e32 v0, 15, v2
v_cmp_eq_u32_e32 vcc, 1, v0
s_nop 1
v_cndmask_b32_e32 v1, v20, v21, vcc
v_cmp_eq_u32_e32 vcc, 2, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v22, vcc
v_cmp_eq_u32_e32 vcc, 3, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v23, vcc
v_cmp_eq_u32_e32 vcc, 4, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v16, vcc
v_cmp_eq_u32_e32 vcc, 5, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v17, vcc
v_cmp_eq_u32_e32 vcc, 6, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v18, vcc
v_cmp_eq_u32_e32 vcc, 7, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v19, vcc
v_cmp_eq_u32_e32 vcc, 8, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v12, vcc
v_cmp_eq_u32_e32 vcc, 9, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v13, vcc
v_cmp_eq_u32_e32 vcc, 10, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v14, vcc
v_cmp_eq_u32_e32 vcc, 11, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v15, vcc
v_cmp_eq_u32_e32 vcc, 12, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v8, vcc
v_cmp_eq_u32_e32 vcc, 13, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v9, vcc
v_cmp_eq_u32_e32 vcc, 14, v0
s_nop 1
v_cndmask_b32_e32 v1, v1, v10, vcc
v_cmp_eq_u32_e32 vcc, 15, v0
s_nop 1
v_cndmask_b32_e32 v4, v1, v11, vcc
global_store_dwordx2 v[6:7], v[4:5], off offset:16
global_store_dwordx4 v[6:7], v[12:15], off offset:96
global_store_dwordx4 v[6:7], v[8:11], off offset:112
global_store_dwordx4 v[6:7], v[20:23], off offset:64
global_store_dwordx4 v[6:7], v[16:19], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 34
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
vectors:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v0
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v21, 1, v0
v_mov_b32_e32 v22, 0
v_lshlrev_b64 v[1:2], 3, v[21:22]
v_lshrrev_b32_e32 v21, 2, v0
v_lshlrev_b64 v[6:7], 6, v[21:22]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc_lo, s0, v1
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
v_add_co_u32 v18, vcc_lo, s0, v6
v_add_co_ci_u32_e64 v19, null, s1, v7, vcc_lo
s_clause 0x4
global_load_dwordx4 v[2:5], v[1:2], off
global_load_dwordx4 v[6:9], v[18:19], off
global_load_dwordx4 v[10:13], v[18:19], off offset:16
global_load_dwordx4 v[14:17], v[18:19], off offset:32
global_load_dwordx4 v[18:21], v[18:19], off offset:48
v_mov_b32_e32 v1, v22
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_add_co_u32 v23, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v24, null, s3, v1, vcc_lo
s_waitcnt vmcnt(4)
v_and_b32_e32 v38, 15, v2
v_lshrrev_b32_e32 v26, 16, v5
v_lshrrev_b32_e32 v27, 24, v5
v_lshrrev_b16 v28, 8, v5
v_add_nc_u16 v29, v5, v3
v_lshlrev_b32_e32 v37, 16, v5
s_waitcnt vmcnt(3)
v_add_nc_u32_e32 v5, v4, v6
v_add_nc_u32_e32 v6, v4, v7
v_cmp_ne_u32_e32 vcc_lo, 1, v38
v_add_nc_u32_e32 v7, v4, v8
v_add_nc_u32_e32 v8, v4, v9
s_waitcnt vmcnt(2)
v_add_nc_u32_e32 v9, v4, v10
v_add_nc_u32_e32 v10, v4, v11
v_cndmask_b32_e32 v6, 7, v6, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 0, v38
v_add_nc_u32_e32 v11, v4, v12
v_add_nc_u32_e32 v12, v4, v13
s_waitcnt vmcnt(1)
v_add_nc_u32_e32 v13, v4, v14
v_add_nc_u32_e32 v14, v4, v15
v_add_nc_u32_e32 v15, v4, v16
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v16, v4, v21
v_and_b32_e32 v21, 15, v4
v_cndmask_b32_e32 v5, 7, v5, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 2, v38
v_lshrrev_b32_e32 v1, 24, v3
v_lshrrev_b32_e32 v0, 16, v3
v_lshrrev_b16 v25, 8, v3
v_add_nc_u16 v30, v4, v2
v_cndmask_b32_e32 v7, 7, v7, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 1, v21
v_add_nc_u16 v27, v27, v1
v_lshrrev_b16 v31, 8, v4
v_lshrrev_b32_e32 v33, 24, v4
v_lshrrev_b32_e32 v35, 16, v4
v_cndmask_b32_e32 v1, v5, v6, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 3, v38
v_add_nc_u32_e32 v17, v4, v17
v_add_nc_u32_e32 v18, v4, v18
v_add_nc_u32_e32 v19, v4, v19
v_add_nc_u32_e32 v20, v4, v20
v_cndmask_b32_e32 v8, 7, v8, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 2, v21
v_add_nc_u16 v25, v28, v25
v_add_nc_u16 v28, v26, v0
v_xor_b32_e32 v4, v4, v0
v_lshrrev_b16 v32, 8, v2
v_cndmask_b32_e32 v1, v1, v7, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 4, v38
v_lshrrev_b32_e32 v34, 24, v2
v_lshrrev_b32_e32 v36, 16, v2
v_xor_b32_e32 v26, v26, v2
v_add_nc_u16 v31, v31, v32
v_cndmask_b32_e32 v9, 7, v9, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 3, v21
v_add_nc_u16 v32, v33, v34
v_xor_b32_e32 v34, v35, v3
v_add_nc_u16 v33, v35, v36
v_xor_b32_sdwa v35, v37, v36 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_cndmask_b32_e32 v1, v1, v8, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 5, v38
v_cndmask_b32_e32 v10, 7, v10, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 4, v21
v_cndmask_b32_e32 v1, v1, v9, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 6, v38
v_cndmask_b32_e32 v11, 7, v11, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 5, v21
v_cndmask_b32_e32 v1, v1, v10, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 7, v38
v_cndmask_b32_e32 v12, 7, v12, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 6, v21
v_cndmask_b32_e32 v1, v1, v11, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 8, v38
v_cndmask_b32_e32 v0, 7, v13, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 7, v21
v_cndmask_b32_e32 v2, v1, v12, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 9, v38
v_cndmask_b32_e32 v1, 7, v14, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 8, v21
v_cndmask_b32_e32 v3, v2, v0, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 15, v38
v_cndmask_b32_e32 v16, 7, v16, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 10, v38
v_cndmask_b32_e32 v2, 7, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 9, v21
v_cndmask_b32_e32 v13, v3, v1, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 14, v38
v_cndmask_b32_e32 v15, 7, v20, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 11, v38
v_perm_b32 v20, v4, v34, 0x5040100
v_cndmask_b32_e32 v3, 7, v17, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 10, v21
v_cndmask_b32_e32 v17, v13, v2, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 13, v38
v_cndmask_b32_e32 v14, 7, v19, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 12, v38
v_lshlrev_b16 v19, 8, v27
v_lshlrev_b16 v27, 8, v32
v_cndmask_b32_e32 v13, 7, v18, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 11, v21
v_lshlrev_b16 v18, 8, v25
v_lshlrev_b16 v25, 8, v31
v_or_b32_sdwa v27, v33, v27 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_cndmask_b32_e32 v17, v17, v3, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 12, v21
v_or_b32_sdwa v4, v29, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v18, v28, v19 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v25, v30, v25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_perm_b32 v19, v35, v26, 0x5040100
v_cndmask_b32_e32 v17, v17, v13, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 13, v21
v_or_b32_sdwa v18, v4, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_cndmask_b32_e32 v17, v17, v14, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 14, v21
v_cndmask_b32_e32 v28, v17, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 15, v21
v_or_b32_sdwa v17, v25, v27 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_cndmask_b32_e32 v21, v28, v16, vcc_lo
global_store_dwordx4 v[23:24], v[0:3], off offset:96
global_store_dwordx4 v[23:24], v[13:16], off offset:112
global_store_dwordx4 v[23:24], v[5:8], off offset:64
global_store_dwordx4 v[23:24], v[17:20], off
global_store_dwordx2 v[23:24], v[21:22], off offset:16
global_store_dwordx4 v[23:24], v[9:12], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
vectors:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v29, 0 :: v_dual_lshlrev_b32 v28, 1, v1
v_mov_b16_e32 v32.h, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 3, v[28:29]
v_lshrrev_b32_e32 v28, 2, v1
v_lshlrev_b64 v[7:8], 6, v[28:29]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v2, vcc_lo, s0, v2
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v19, vcc_lo, s0, v7
v_add_co_ci_u32_e64 v20, null, s1, v8, vcc_lo
s_clause 0x4
global_load_b128 v[3:6], v[2:3], off
global_load_b128 v[7:10], v[19:20], off
global_load_b128 v[11:14], v[19:20], off offset:16
global_load_b128 v[15:18], v[19:20], off offset:32
global_load_b128 v[19:22], v[19:20], off offset:48
v_mov_b32_e32 v2, v29
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_add_co_u32 v30, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v31, null, s3, v1, vcc_lo
s_waitcnt vmcnt(3)
v_add_nc_u32_e32 v2, v5, v9
v_add_nc_u32_e32 v1, v5, v8
s_waitcnt vmcnt(2)
v_add_nc_u32_e32 v8, v5, v11
v_add_nc_u32_e32 v0, v5, v7
v_add_nc_u32_e32 v7, v5, v10
v_add_nc_u32_e32 v10, v5, v13
s_waitcnt vmcnt(1)
v_add_nc_u32_e32 v13, v5, v16
v_and_b32_e32 v16, 15, v3
v_and_b32_e32 v38, 15, v5
v_add_nc_u16 v26.h, v5.l, v3.l
v_lshrrev_b16 v27.l, 8, v5.l
v_lshrrev_b32_e32 v35, 24, v5
v_cmp_ne_u32_e32 vcc_lo, 1, v16
v_add_nc_u16 v28.l, v5.h, v3.h
v_xor_b16 v24.h, v5.l, v4.h
v_xor_b16 v24.l, v5.h, v4.l
v_add_nc_u32_e32 v11, v5, v14
v_cndmask_b32_e32 v1, 7, v1, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 0, v16
v_add_nc_u32_e32 v9, v5, v12
v_add_nc_u32_e32 v12, v5, v15
v_add_nc_u32_e32 v14, v5, v17
v_dual_cndmask_b32 v0, 7, v0 :: v_dual_add_nc_u32 v15, v5, v18
v_cmp_ne_u32_e32 vcc_lo, 2, v16
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v17, v5, v19
v_add_nc_u32_e32 v37, v5, v20
v_add_nc_u32_e32 v21, v5, v21
v_add_nc_u32_e32 v18, v5, v22
v_cndmask_b32_e32 v2, 7, v2, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 1, v38
v_lshrrev_b16 v27.h, 8, v3.l
v_lshrrev_b32_e32 v36, 24, v3
v_mov_b16_e32 v32.l, v3.h
v_xor_b16 v23.l, v6.h, v3.l
v_cndmask_b32_e32 v5, v0, v1, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 3, v16
v_lshrrev_b16 v23.h, 8, v4.l
v_lshrrev_b32_e32 v34, 24, v6
v_lshrrev_b16 v25.l, 8, v6.l
v_add_nc_u16 v25.h, v6.l, v4.l
v_cndmask_b32_e32 v3, 7, v7, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 2, v38
v_add_nc_u16 v26.l, v6.h, v4.h
v_mov_b16_e32 v6.h, v32.h
v_lshrrev_b32_e32 v33, 24, v4
v_and_b16 v4.l, 0xff, v25.h
v_cndmask_b32_e32 v5, v5, v2, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 4, v16
v_add_nc_u16 v4.h, v25.l, v23.h
v_xor_b32_e32 v25, v6, v32
v_cndmask_b32_e32 v7, 7, v8, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 3, v38
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_lshlrev_b16 v4.h, 8, v4.h
v_mov_b16_e32 v23.h, v25.l
v_cndmask_b32_e32 v19, v5, v3, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 5, v16
v_add_nc_u16 v5.l, v34.l, v33.l
v_and_b16 v5.h, 0xff, v26.l
v_cndmask_b32_e32 v8, 7, v9, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 4, v38
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
v_lshlrev_b16 v5.l, 8, v5.l
v_cndmask_b32_e32 v19, v19, v7, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 6, v16
v_cndmask_b32_e32 v9, 7, v10, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 5, v38
v_cndmask_b32_e32 v20, v19, v8, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 7, v16
v_add_nc_u16 v19.h, v27.l, v27.h
v_and_b16 v19.l, 0xff, v26.h
v_cndmask_b32_e32 v10, 7, v11, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 6, v38
v_cndmask_b32_e32 v20, v20, v9, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 8, v16
v_cndmask_b32_e32 v11, 7, v12, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 7, v38
s_delay_alu instid0(VALU_DEP_4)
v_cndmask_b32_e32 v22, v20, v10, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 9, v16
v_add_nc_u16 v20.l, v35.l, v36.l
v_and_b16 v20.h, 0xff, v28.l
v_cndmask_b32_e32 v12, 7, v13, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 8, v38
v_cndmask_b32_e32 v22, v22, v11, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 10, v16
v_cndmask_b32_e32 v13, 7, v14, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 9, v38
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
v_cndmask_b32_e32 v22, v22, v12, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 11, v16
v_cndmask_b32_e32 v14, 7, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 10, v38
v_cndmask_b32_e32 v6, v22, v13, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 15, v16
v_or_b16 v22.l, v4.l, v4.h
v_or_b16 v22.h, v5.h, v5.l
v_cndmask_b32_e32 v18, 7, v18, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 12, v16
v_cndmask_b32_e32 v15, 7, v17, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 11, v38
v_cndmask_b32_e32 v6, v6, v14, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 14, v16
v_cndmask_b32_e32 v17, 7, v21, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 13, v16
v_cndmask_b32_e32 v16, 7, v37, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 12, v38
v_cndmask_b32_e32 v21, v6, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 13, v38
v_lshlrev_b16 v6.l, 8, v19.h
v_lshlrev_b16 v6.h, 8, v20.l
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e32 v21, v21, v16, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 14, v38
v_cndmask_b32_e32 v4, v21, v17, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 15, v38
v_or_b16 v21.l, v19.l, v6.l
v_or_b16 v21.h, v20.h, v6.h
s_delay_alu instid0(VALU_DEP_4)
v_cndmask_b32_e32 v28, v4, v18, vcc_lo
s_clause 0x5
global_store_b128 v[30:31], v[11:14], off offset:96
global_store_b128 v[30:31], v[15:18], off offset:112
global_store_b128 v[30:31], v[21:24], off
global_store_b64 v[30:31], v[28:29], off offset:16
global_store_b128 v[30:31], v[0:3], off offset:64
global_store_b128 v[30:31], v[7:10], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
vectors:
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
v_lshlrev_b32_e32 v24, 1, v1
v_mov_b32_e32 v25, 0
v_mov_b16_e32 v28.h, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 3, v[24:25]
v_lshrrev_b32_e32 v24, 2, v1
v_lshlrev_b64 v[7:8], 6, v[24:25]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v2, vcc, s0, v2
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v19, vcc, s0, v7
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v20, null, s1, v8, vcc
s_clause 0x4
global_load_b128 v[3:6], v[2:3], off
global_load_b128 v[7:10], v[19:20], off
global_load_b128 v[11:14], v[19:20], off offset:16
global_load_b128 v[15:18], v[19:20], off offset:32
global_load_b128 v[19:22], v[19:20], off offset:48
v_mov_b32_e32 v2, v25
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_add_co_u32 v26, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v27, null, s3, v1, vcc
s_waitcnt vmcnt(4)
v_and_b32_e32 v35, 15, v3
s_waitcnt vmcnt(3)
v_add_nc_u32_e32 v8, v5, v8
v_add_nc_u32_e32 v7, v5, v7
v_add_nc_u32_e32 v9, v5, v9
v_and_b32_e32 v36, 15, v5
v_cmp_ne_u32_e32 vcc, 1, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_lshrrev_b16 v0.l, 8, v4.l
v_lshrrev_b16 v0.h, 8, v6.l
v_lshrrev_b32_e32 v1, 24, v4
v_lshrrev_b32_e32 v29, 24, v6
v_cndmask_b32_e32 v8, 7, v8, vcc
v_cmp_ne_u32_e32 vcc, 0, v35
s_waitcnt_depctr depctr_va_vcc(0)
s_waitcnt vmcnt(2)
v_add_nc_u32_e32 v32, v5, v11
v_add_nc_u32_e32 v12, v5, v12
v_add_nc_u16 v11.l, v0.h, v0.l
v_add_nc_u32_e32 v10, v5, v10
v_cndmask_b32_e32 v7, 7, v7, vcc
v_cmp_ne_u32_e32 vcc, 2, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_add_nc_u16 v11.h, v29.l, v1.l
v_add_nc_u16 v23.l, v5.l, v3.l
v_lshrrev_b16 v23.h, 8, v5.l
v_lshrrev_b32_e32 v30, 24, v5
v_cndmask_b32_e32 v9, 7, v9, vcc
v_cmp_eq_u32_e32 vcc, 1, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_add_nc_u16 v24.h, v5.h, v3.h
v_add_nc_u32_e32 v33, v5, v13
v_add_nc_u32_e32 v34, v5, v14
s_waitcnt vmcnt(1)
v_add_nc_u32_e32 v15, v5, v15
v_cndmask_b32_e32 v0, v7, v8, vcc
v_cmp_ne_u32_e32 vcc, 5, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_add_nc_u32_e32 v16, v5, v16
v_add_nc_u32_e32 v17, v5, v17
v_add_nc_u32_e32 v18, v5, v18
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v19, v5, v19
v_cndmask_b32_e32 v1, 7, v12, vcc
v_cmp_ne_u32_e32 vcc, 3, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_add_nc_u32_e32 v20, v5, v20
v_add_nc_u32_e32 v21, v5, v21
v_add_nc_u32_e32 v22, v5, v22
v_xor_b16 v14.h, v5.l, v4.h
v_cndmask_b32_e32 v10, 7, v10, vcc
v_cmp_eq_u32_e32 vcc, 2, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_xor_b16 v14.l, v5.h, v4.l
v_add_nc_u16 v2.l, v6.l, v4.l
v_add_nc_u16 v2.h, v6.h, v4.h
v_lshrrev_b16 v24.l, 8, v3.l
v_cndmask_b32_e32 v12, v0, v9, vcc
v_cmp_ne_u32_e32 vcc, 4, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_lshrrev_b32_e32 v31, 24, v3
v_mov_b16_e32 v28.l, v3.h
v_xor_b16 v13.l, v6.h, v3.l
v_and_b16 v4.l, 0xff, v2.l
v_cndmask_b32_e32 v0, 7, v32, vcc
v_cmp_eq_u32_e32 vcc, 3, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_and_b16 v4.h, 0xff, v2.h
v_mov_b16_e32 v6.h, v28.h
v_cndmask_b32_e32 v5, v12, v10, vcc
v_cmp_eq_u32_e32 vcc, 4, v36
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_xor_b32_e32 v28, v6, v28
v_cndmask_b32_e32 v3, v5, v0, vcc
v_cmp_ne_u32_e32 vcc, 6, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_and_b16 v5.l, 0xff, v23.l
v_add_nc_u16 v5.h, v23.h, v24.l
v_mov_b16_e32 v13.h, v28.l
v_cndmask_b32_e32 v2, 7, v33, vcc
v_cmp_eq_u32_e32 vcc, 5, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_lshlrev_b16 v5.h, 8, v5.h
v_cndmask_b32_e32 v12, v3, v1, vcc
v_cmp_ne_u32_e32 vcc, 7, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v3, 7, v34, vcc
v_cmp_eq_u32_e32 vcc, 6, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v12, v12, v2, vcc
v_cmp_ne_u32_e32 vcc, 8, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v15, 7, v15, vcc
v_cmp_eq_u32_e32 vcc, 7, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v23, v12, v3, vcc
v_cmp_ne_u32_e32 vcc, 9, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_add_nc_u16 v12.l, v30.l, v31.l
v_cndmask_b32_e32 v16, 7, v16, vcc
v_cmp_eq_u32_e32 vcc, 8, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v29, v23, v15, vcc
v_cmp_ne_u32_e32 vcc, 10, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_and_b16 v23.l, 0xff, v24.h
v_cndmask_b32_e32 v17, 7, v17, vcc
v_cmp_eq_u32_e32 vcc, 9, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v24, v29, v16, vcc
v_cmp_ne_u32_e32 vcc, 11, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v18, 7, v18, vcc
v_cmp_eq_u32_e32 vcc, 10, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v6, v24, v17, vcc
v_cmp_ne_u32_e32 vcc, 15, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v22, 7, v22, vcc
v_cmp_ne_u32_e32 vcc, 12, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v19, 7, v19, vcc
v_cmp_eq_u32_e32 vcc, 11, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v6, v6, v18, vcc
v_cmp_ne_u32_e32 vcc, 14, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v21, 7, v21, vcc
v_cmp_ne_u32_e32 vcc, 13, v35
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v20, 7, v20, vcc
v_cmp_eq_u32_e32 vcc, 12, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v24, v6, v19, vcc
v_cmp_eq_u32_e32 vcc, 13, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_lshlrev_b16 v6.l, 8, v11.l
v_lshlrev_b16 v6.h, 8, v11.h
v_lshlrev_b16 v11.h, 8, v12.l
v_or_b16 v11.l, v5.l, v5.h
v_cndmask_b32_e32 v24, v24, v20, vcc
v_cmp_eq_u32_e32 vcc, 14, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_or_b16 v12.l, v4.l, v6.l
v_or_b16 v12.h, v4.h, v6.h
v_or_b16 v11.h, v23.l, v11.h
v_cndmask_b32_e32 v24, v24, v21, vcc
v_cmp_eq_u32_e32 vcc, 15, v36
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_cndmask_b32_e32 v24, v24, v22, vcc
s_clause 0x5
global_store_b128 v[26:27], v[15:18], off offset:96
global_store_b128 v[26:27], v[19:22], off offset:112
global_store_b128 v[26:27], v[11:14], off
global_store_b64 v[26:27], v[24:25], off offset:16
global_store_b128 v[26:27], v[7:10], off offset:64
global_store_b128 v[26:27], v[0:3], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 37
.amdhsa_next_free_sgpr 5
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
vectors:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v0
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v22, 0 :: v_dual_lshlrev_b32 v21, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[1:2], 3, v[21:22]
v_lshrrev_b32_e32 v21, 2, v0
v_lshlrev_b64_e32 v[6:7], 6, v[21:22]
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v1, vcc_lo, s0, v1
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v18, vcc_lo, s0, v6
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v19, null, s1, v7, vcc_lo
s_clause 0x4
global_load_b128 v[2:5], v[1:2], off
global_load_b128 v[6:9], v[18:19], off
global_load_b128 v[10:13], v[18:19], off offset:16
global_load_b128 v[14:17], v[18:19], off offset:32
global_load_b128 v[18:21], v[18:19], off offset:48
v_mov_b32_e32 v1, v22
s_wait_loadcnt 0x4
v_lshrrev_b32_e32 v26, 16, v5
v_lshrrev_b32_e32 v27, 24, v5
v_lshrrev_b16 v28, 8, v5
v_add_nc_u16 v29, v5, v3
v_lshlrev_b32_e32 v37, 16, v5
s_wait_loadcnt 0x3
v_add_nc_u32_e32 v5, v4, v6
v_add_nc_u32_e32 v6, v4, v7
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
s_wait_loadcnt 0x1
v_add_nc_u32_e32 v39, v4, v16
v_add_nc_u32_e32 v16, v4, v17
s_wait_loadcnt 0x0
v_add_nc_u32_e32 v17, v4, v18
v_add_nc_u32_e32 v18, v4, v19
v_and_b32_e32 v19, 15, v2
v_add_co_u32 v23, vcc_lo, s2, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v24, null, s3, v1, vcc_lo
s_delay_alu instid0(VALU_DEP_3)
v_cmp_ne_u32_e32 vcc_lo, 1, v19
v_lshrrev_b32_e32 v0, 16, v3
v_lshrrev_b32_e32 v1, 24, v3
v_lshrrev_b16 v25, 8, v3
v_add_nc_u16 v30, v4, v2
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v6, 7, v6, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 0, v19
v_add_nc_u32_e32 v38, v4, v12
v_lshrrev_b16 v31, 8, v4
v_lshrrev_b32_e32 v33, 24, v4
v_lshrrev_b32_e32 v35, 16, v4
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v5, 7, v5, vcc_lo
v_add_nc_u32_e32 v7, v4, v8
v_cmp_ne_u32_e32 vcc_lo, 2, v19
v_add_nc_u32_e32 v8, v4, v9
v_add_nc_u32_e32 v9, v4, v10
v_add_nc_u32_e32 v10, v4, v11
v_add_nc_u32_e32 v11, v4, v20
v_add_nc_u32_e32 v14, v4, v14
v_add_nc_u32_e32 v12, v4, v21
v_and_b32_e32 v21, 15, v4
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v7, 7, v7, vcc_lo
v_add_nc_u32_e32 v13, v4, v13
v_add_nc_u32_e32 v15, v4, v15
v_add_nc_u16 v20, v28, v25
v_cmp_eq_u32_e32 vcc_lo, 1, v21
v_add_nc_u16 v25, v27, v1
v_add_nc_u16 v27, v26, v0
v_xor_b32_e32 v4, v4, v0
v_lshrrev_b16 v32, 8, v2
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v0, v5, v6, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 3, v19
v_lshrrev_b32_e32 v34, 24, v2
v_lshrrev_b32_e32 v36, 16, v2
v_xor_b32_e32 v26, v26, v2
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v8, 7, v8, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 2, v21
v_and_b32_e32 v28, 0xff, v30
v_add_nc_u16 v30, v31, v32
v_add_nc_u16 v31, v33, v34
v_xor_b32_e32 v33, v35, v3
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v1, v0, v7, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 4, v19
v_add_nc_u16 v32, v35, v36
v_lshrrev_b32_e32 v34, 16, v37
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v0, 7, v9, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 3, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v2, v1, v8, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 15, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v12, 7, v12, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 5, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v1, 7, v10, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 4, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v3, v2, v0, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 14, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v11, 7, v11, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 6, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v2, 7, v38, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 5, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v9, v3, v1, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 13, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v10, 7, v18, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 7, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v3, 7, v13, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 6, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v18, v9, v2, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 12, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v9, 7, v17, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 8, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v13, 7, v14, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 7, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v17, v18, v3, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 11, v19
v_lshlrev_b16 v18, 8, v20
v_perm_b32 v20, v4, v33, 0x5040100
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v16, 7, v16, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 9, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v14, 7, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 8, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v17, v17, v13, vcc_lo
v_cmp_ne_u32_e32 vcc_lo, 10, v19
v_lshlrev_b16 v19, 8, v25
v_and_b32_e32 v25, 0xff, v27
v_lshlrev_b16 v27, 8, v30
v_lshlrev_b16 v30, 8, v31
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v15, 7, v39, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 9, v21
v_or_b32_e32 v19, v25, v19
v_or_b32_e32 v25, v28, v27
v_and_b32_e32 v31, 0xff, v32
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_dual_cndmask_b32 v17, v17, v14 :: v_dual_lshlrev_b32 v28, 16, v19
v_cmp_eq_u32_e32 vcc_lo, 10, v21
v_or_b32_e32 v27, v31, v30
v_and_b32_e32 v25, 0xffff, v25
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v17, v17, v15, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 11, v21
v_and_b32_e32 v29, 0xff, v29
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_dual_cndmask_b32 v4, v17, v16 :: v_dual_lshlrev_b32 v27, 16, v27
v_cmp_eq_u32_e32 vcc_lo, 12, v21
v_or_b32_e32 v18, v29, v18
v_xor_b32_e32 v17, v34, v36
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v4, v4, v9, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 13, v21
v_and_b32_e32 v18, 0xffff, v18
v_perm_b32 v19, v17, v26, 0x5040100
v_or_b32_e32 v17, v25, v27
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v4, v4, v10, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 14, v21
v_or_b32_e32 v18, v18, v28
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_cndmask_b32_e32 v4, v4, v11, vcc_lo
v_cmp_eq_u32_e32 vcc_lo, 15, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v21, v4, v12, vcc_lo
s_clause 0x5
global_store_b128 v[23:24], v[13:16], off offset:96
global_store_b128 v[23:24], v[9:12], off offset:112
global_store_b128 v[23:24], v[17:20], off
global_store_b64 v[23:24], v[21:22], off offset:16
global_store_b128 v[23:24], v[5:8], off offset:64
global_store_b128 v[23:24], v[0:3], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel vectors
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 40
.amdhsa_next_free_sgpr 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
