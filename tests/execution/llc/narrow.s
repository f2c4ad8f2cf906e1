; gfx900 preload 0
.p2align 8
narrow:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v0, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v5, 1, v0
v_mov_b32_e32 v6, 0
v_lshlrev_b64 v[1:2], 3, v[5:6]
v_mov_b32_e32 v7, 0xc8
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s1
v_add_co_u32_e32 v1, vcc, s0, v1
v_addc_co_u32_e32 v2, vcc, v3, v2, vcc
global_load_dwordx4 v[2:5], v[1:2], off
v_mov_b32_e32 v8, 0
s_mov_b32 s0, 0
v_mov_b32_e32 v1, v6
v_mov_b32_e32 v9, s0
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v3, s3
v_add_co_u32_e32 v0, vcc, s2, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
v_mad_u64_u32 v[7:8], s[0:1], v4, v2, v[7:8]
v_and_b32_e32 v5, 7, v4
v_lshrrev_b32_e32 v3, 16, v2
v_ashrrev_i32_sdwa v15, v5, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_and_b32_e32 v5, 0xff, v7
v_min_i16_sdwa v8, sext(v2), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v16, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[5:6]
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 0xff, v15
v_cmp_lt_u32_sdwa s[0:1], v2, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_bfe_i32 v10, v8, 0, 16
v_cmp_lt_i16_sdwa s[2:3], v3, v4 src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[5:6] offset:8
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 0xffff, v16
v_ashrrev_i32_e32 v11, 31, v10
s_xor_b64 s[0:1], s[2:3], s[0:1]
flat_store_dwordx2 v[0:1], v[5:6] offset:16
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[10:11] offset:24
s_waitcnt vmcnt(0)
v_max_u16_sdwa v5, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_or_b32_e32 v12, 1, v2
v_cndmask_b32_e64 v8, 0, 1, s[0:1]
flat_store_dwordx2 v[0:1], v[5:6] offset:32
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[8:9] offset:40
s_waitcnt vmcnt(0)
v_bcnt_u32_b32 v5, v2, 0
v_or_b32_e32 v13, 0x80000000, v4
flat_store_dwordx2 v[0:1], v[5:6] offset:48
s_waitcnt vmcnt(0)
v_ffbh_u32_e32 v5, v12
v_sub_u32_e32 v14, 0, v4
flat_store_dwordx2 v[0:1], v[5:6] offset:56
s_waitcnt vmcnt(0)
v_ffbl_b32_e32 v5, v13
flat_store_dwordx2 v[0:1], v[5:6] offset:64
s_waitcnt vmcnt(0)
v_alignbit_b32 v5, v2, v2, v14
flat_store_dwordx2 v[0:1], v[5:6] offset:72
s_waitcnt vmcnt(0)
v_bfrev_b32_e32 v5, v2
flat_store_dwordx2 v[0:1], v[5:6] offset:80
s_waitcnt vmcnt(0)
global_store_byte v[0:1], v2, off offset:89
global_store_short v[0:1], v3, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 17
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
narrow:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v0, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v6, 1, v0
v_mov_b32_e32 v7, 0
v_lshlrev_b64 v[2:3], 3, v[6:7]
v_mov_b32_e32 v8, 0xc8
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s1
v_add_co_u32_e32 v2, vcc, s0, v2
v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
global_load_dwordx4 v[2:5], v[2:3], off
v_mov_b32_e32 v1, v7
v_mov_b32_e32 v9, 0
s_mov_b32 s0, 0
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v11, s0
s_waitcnt vmcnt(0)
v_mov_b32_e32 v3, s3
v_add_co_u32_e32 v0, vcc, s2, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
v_mad_u64_u32 v[8:9], s[0:1], v4, v2, v[8:9]
v_and_b32_e32 v5, 7, v4
v_lshrrev_b32_e32 v3, 16, v2
v_and_b32_e32 v6, 0xff, v8
v_ashrrev_i32_sdwa v5, v5, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_i16_sdwa v9, sext(v2), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v15, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7]
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xff, v5
v_cmp_lt_u32_sdwa s[0:1], v2, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_bfe_i32 v8, v9, 0, 16
v_cmp_lt_i16_sdwa s[2:3], v3, v4 src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7] offset:8
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xffff, v15
v_ashrrev_i32_e32 v9, 31, v8
s_xor_b64 s[0:1], s[2:3], s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:16
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[8:9] offset:24
s_waitcnt vmcnt(0)
v_max_u16_sdwa v6, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_or_b32_e32 v12, 1, v2
v_cndmask_b32_e64 v10, 0, 1, s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:32
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[10:11] offset:40
s_waitcnt vmcnt(0)
v_bcnt_u32_b32 v6, v2, 0
v_or_b32_e32 v13, 0x80000000, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:48
s_waitcnt vmcnt(0)
v_ffbh_u32_e32 v6, v12
v_sub_u32_e32 v14, 0, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:56
s_waitcnt vmcnt(0)
v_ffbl_b32_e32 v6, v13
flat_store_dwordx2 v[0:1], v[6:7] offset:64
s_waitcnt vmcnt(0)
v_alignbit_b32 v6, v2, v2, v14
flat_store_dwordx2 v[0:1], v[6:7] offset:72
s_waitcnt vmcnt(0)
v_bfrev_b32_e32 v6, v2
flat_store_dwordx2 v[0:1], v[6:7] offset:80
s_waitcnt vmcnt(0)
global_store_byte v[0:1], v2, off offset:89
global_store_short v[0:1], v3, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 7
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
narrow:
s_load_dword s3, s[0:1], 0x24
s_load_dword s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v0, s2, v0
v_cmp_gt_u32_e32 vcc, s4, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v6, 1, v0
v_mov_b32_e32 v7, 0
v_mov_b64_e32 v[8:9], 0xc8
v_mov_b32_e32 v1, v7
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s0
v_mov_b32_e32 v3, s1
v_lshl_add_u64 v[2:3], v[6:7], 3, v[2:3]
global_load_dwordx4 v[2:5], v[2:3], off
s_mov_b32 s0, 0
v_mov_b32_e32 v11, s0
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
s_waitcnt vmcnt(0)
v_mad_u64_u32 v[8:9], s[0:1], v4, v2, v[8:9]
v_and_b32_e32 v5, 7, v4
v_lshrrev_b32_e32 v3, 16, v2
v_and_b32_e32 v6, 0xff, v8
v_ashrrev_i32_sdwa v5, v5, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_i16_sdwa v9, sext(v2), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v15, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7] sc0 sc1
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xff, v5
v_cmp_lt_u32_sdwa s[0:1], v2, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_bfe_i32 v8, v9, 0, 16
v_cmp_lt_i16_sdwa s[2:3], v3, v4 src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xffff, v15
v_ashrrev_i32_e32 v9, 31, v8
s_xor_b64 s[0:1], s[2:3], s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[8:9] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
v_max_u16_sdwa v6, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_or_b32_e32 v12, 1, v2
v_cndmask_b32_e64 v10, 0, 1, s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[10:11] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
v_bcnt_u32_b32 v6, v2, 0
v_or_b32_e32 v13, 0x80000000, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
v_ffbh_u32_e32 v6, v12
v_sub_u32_e32 v14, 0, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
v_ffbl_b32_e32 v6, v13
flat_store_dwordx2 v[0:1], v[6:7] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
v_alignbit_b32 v6, v2, v2, v14
flat_store_dwordx2 v[0:1], v[6:7] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
v_bfrev_b32_e32 v6, v2
flat_store_dwordx2 v[0:1], v[6:7] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
global_store_byte v[0:1], v2, off offset:89
global_store_short v[0:1], v3, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 5
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
narrow:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v0, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b32_e32 v6, 1, v0
v_mov_b32_e32 v7, 0
v_lshl_add_u64 v[2:3], v[6:7], 3, s[2:3]
global_load_dwordx4 v[2:5], v[2:3], off
v_mov_b64_e32 v[8:9], 0xc8
s_mov_b32 s0, 0
v_mov_b32_e32 v1, v7
v_mov_b32_e32 v11, s0
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_lshl_add_u64 v[0:1], s[4:5], 0, v[0:1]
s_waitcnt vmcnt(0)
v_mad_u64_u32 v[8:9], s[0:1], v4, v2, v[8:9]
v_and_b32_e32 v5, 7, v4
v_lshrrev_b32_e32 v3, 16, v2
v_and_b32_e32 v6, 0xff, v8
v_ashrrev_i32_sdwa v5, v5, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_i16_sdwa v9, sext(v2), sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v15, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7] sc0 sc1
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xff, v5
v_cmp_lt_u32_sdwa s[0:1], v2, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_bfe_i32 v8, v9, 0, 16
v_cmp_lt_i16_sdwa s[2:3], v3, v4 src0_sel:DWORD src1_sel:WORD_1
flat_store_dwordx2 v[0:1], v[6:7] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_and_b32_e32 v6, 0xffff, v15
v_ashrrev_i32_e32 v9, 31, v8
s_xor_b64 s[0:1], s[2:3], s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[8:9] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
v_max_u16_sdwa v6, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_or_b32_e32 v12, 1, v2
v_cndmask_b32_e64 v10, 0, 1, s[0:1]
flat_store_dwordx2 v[0:1], v[6:7] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[0:1], v[10:11] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
v_bcnt_u32_b32 v6, v2, 0
v_or_b32_e32 v13, 0x80000000, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
v_ffbh_u32_e32 v6, v12
v_sub_u32_e32 v14, 0, v4
flat_store_dwordx2 v[0:1], v[6:7] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
v_ffbl_b32_e32 v6, v13
flat_store_dwordx2 v[0:1], v[6:7] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
v_alignbit_b32 v6, v2, v2, v14
flat_store_dwordx2 v[0:1], v[6:7] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
v_bfrev_b32_e32 v6, v2
flat_store_dwordx2 v[0:1], v[6:7] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
global_store_byte v[0:1], v2, off offset:89
global_store_short v[0:1], v3, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
