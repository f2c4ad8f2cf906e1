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
