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
v_lshlrev_b32_e32 v1, 1, v0
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[3:4], 3, v[1:2]
s_mov_b32 s4, 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s1
v_add_co_u32_e32 v3, vcc, s0, v3
v_addc_co_u32_e32 v4, vcc, v1, v4, vcc
global_load_dwordx4 v[5:8], v[3:4], off
v_mov_b32_e32 v1, v2
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v8, 0xc8
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v3, s3
v_add_co_u32_e32 v10, vcc, s2, v0
v_addc_co_u32_e32 v11, vcc, v3, v1, vcc
v_mov_b32_e32 v4, v2
v_mad_u64_u32 v[0:1], s[0:1], v7, v5, v[8:9]
v_and_b32_e32 v1, 7, v7
v_ashrrev_i32_sdwa v1, v1, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_lshrrev_b32_e32 v6, 16, v5
v_min_i16_sdwa v8, sext(v5), sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_e32 v3, 0xff, v1
v_and_b32_e32 v1, 0xff, v0
v_cmp_lt_u32_sdwa s[0:1], v5, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v14, v6, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cmp_lt_i16_sdwa s[2:3], v6, v7 src0_sel:DWORD src1_sel:WORD_1
global_store_dwordx4 v[10:11], v[1:4], off
s_xor_b64 s[0:1], s[2:3], s[0:1]
v_bfe_i32 v3, v8, 0, 16
v_and_b32_e32 v1, 0xffff, v14
v_ashrrev_i32_e32 v4, 31, v3
v_or_b32_e32 v9, 1, v5
global_store_dwordx4 v[10:11], v[1:4], off offset:16
v_or_b32_e32 v12, 0x80000000, v7
v_max_u16_sdwa v1, v6, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cndmask_b32_e64 v3, 0, 1, s[0:1]
v_mov_b32_e32 v4, s4
v_sub_u32_e32 v13, 0, v7
global_store_dwordx4 v[10:11], v[1:4], off offset:32
global_store_byte v[10:11], v5, off offset:89
v_bcnt_u32_b32 v1, v5, 0
v_ffbh_u32_e32 v3, v9
v_mov_b32_e32 v4, v2
global_store_dwordx4 v[10:11], v[1:4], off offset:48
s_nop 0
v_ffbl_b32_e32 v1, v12
v_alignbit_b32 v3, v5, v5, v13
global_store_dwordx4 v[10:11], v[1:4], off offset:64
s_nop 0
v_bfrev_b32_e32 v1, v5
global_store_dwordx2 v[10:11], v[1:2], off offset:80
global_store_short v[10:11], v6, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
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
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_mov_b32_e32 v10, 0xc8
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s1
v_add_co_u32_e32 v4, vcc, s0, v4
v_addc_co_u32_e32 v5, vcc, v1, v5, vcc
global_load_dwordx4 v[6:9], v[4:5], off
v_mov_b32_e32 v1, v3
v_mov_b32_e32 v11, 0
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v2, s3
v_add_co_u32_e32 v0, vcc, s2, v0
v_mov_b32_e32 v5, v3
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
s_mov_b32 s4, 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v4, 7, v8
v_mad_u64_u32 v[10:11], s[0:1], v8, v6, v[10:11]
v_ashrrev_i32_sdwa v4, v4, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_lshrrev_b32_e32 v7, 16, v6
v_min_i16_sdwa v9, sext(v6), sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_e32 v2, 0xff, v10
v_and_b32_e32 v4, 0xff, v4
v_cmp_lt_u32_sdwa s[0:1], v6, v8 src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v10, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cmp_lt_i16_sdwa s[2:3], v7, v8 src0_sel:DWORD src1_sel:WORD_1
global_store_dwordx4 v[0:1], v[2:5], off
s_xor_b64 s[0:1], s[2:3], s[0:1]
v_bfe_i32 v4, v9, 0, 16
v_and_b32_e32 v2, 0xffff, v10
v_ashrrev_i32_e32 v5, 31, v4
v_or_b32_e32 v11, 1, v6
global_store_dwordx4 v[0:1], v[2:5], off offset:16
v_or_b32_e32 v12, 0x80000000, v8
v_max_u16_sdwa v2, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cndmask_b32_e64 v4, 0, 1, s[0:1]
v_mov_b32_e32 v5, s4
v_sub_u32_e32 v13, 0, v8
global_store_dwordx4 v[0:1], v[2:5], off offset:32
global_store_byte v[0:1], v6, off offset:89
v_bcnt_u32_b32 v2, v6, 0
v_ffbh_u32_e32 v4, v11
v_mov_b32_e32 v5, v3
global_store_dwordx4 v[0:1], v[2:5], off offset:48
s_nop 0
v_ffbl_b32_e32 v2, v12
v_alignbit_b32 v4, v6, v6, v13
global_store_dwordx4 v[0:1], v[2:5], off offset:64
s_nop 0
v_bfrev_b32_e32 v2, v6
global_store_dwordx2 v[0:1], v[2:3], off offset:80
global_store_short v[0:1], v7, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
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
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_mov_b64_e32 v[10:11], 0xc8
v_mov_b32_e32 v1, v3
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s0
v_mov_b32_e32 v5, s1
v_lshl_add_u64 v[4:5], v[2:3], 3, v[4:5]
global_load_dwordx4 v[6:9], v[4:5], off
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v5, v3
v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
s_mov_b32 s4, 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v4, 7, v8
v_mad_u64_u32 v[10:11], s[0:1], v8, v6, v[10:11]
v_ashrrev_i32_sdwa v4, v4, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_lshrrev_b32_e32 v7, 16, v6
v_min_i16_sdwa v9, sext(v6), sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_e32 v2, 0xff, v10
v_and_b32_e32 v4, 0xff, v4
v_cmp_lt_u32_sdwa s[0:1], v6, v8 src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v10, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cmp_lt_i16_sdwa s[2:3], v7, v8 src0_sel:DWORD src1_sel:WORD_1
global_store_dwordx4 v[0:1], v[2:5], off
s_xor_b64 s[0:1], s[2:3], s[0:1]
v_or_b32_e32 v11, 1, v6
v_bfe_i32 v4, v9, 0, 16
v_and_b32_e32 v2, 0xffff, v10
v_ashrrev_i32_e32 v5, 31, v4
global_store_dwordx4 v[0:1], v[2:5], off offset:16
v_or_b32_e32 v12, 0x80000000, v8
v_sub_u32_e32 v13, 0, v8
v_max_u16_sdwa v2, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cndmask_b32_e64 v4, 0, 1, s[0:1]
v_mov_b32_e32 v5, s4
global_store_dwordx4 v[0:1], v[2:5], off offset:32
global_store_byte v[0:1], v6, off offset:89
s_nop 0
v_bcnt_u32_b32 v2, v6, 0
v_ffbh_u32_e32 v4, v11
v_mov_b32_e32 v5, v3
global_store_dwordx4 v[0:1], v[2:5], off offset:48
s_nop 1
v_ffbl_b32_e32 v2, v12
v_alignbit_b32 v4, v6, v6, v13
global_store_dwordx4 v[0:1], v[2:5], off offset:64
s_nop 1
v_bfrev_b32_e32 v2, v6
global_store_dwordx2 v[0:1], v[2:3], off offset:80
global_store_short v[0:1], v7, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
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
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[4:5], v[2:3], 3, s[2:3]
global_load_dwordx4 v[6:9], v[4:5], off
v_mov_b64_e32 v[10:11], 0xc8
v_mov_b32_e32 v1, v3
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v5, v3
v_lshl_add_u64 v[0:1], s[4:5], 0, v[0:1]
s_mov_b32 s6, 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v4, 7, v8
v_mad_u64_u32 v[10:11], s[0:1], v8, v6, v[10:11]
v_ashrrev_i32_sdwa v4, v4, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_lshrrev_b32_e32 v7, 16, v6
v_min_i16_sdwa v9, sext(v6), sext(v8) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_e32 v2, 0xff, v10
v_and_b32_e32 v4, 0xff, v4
v_cmp_lt_u32_sdwa s[0:1], v6, v8 src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v10, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cmp_lt_i16_sdwa s[2:3], v7, v8 src0_sel:DWORD src1_sel:WORD_1
global_store_dwordx4 v[0:1], v[2:5], off
s_xor_b64 s[0:1], s[2:3], s[0:1]
v_or_b32_e32 v11, 1, v6
v_bfe_i32 v4, v9, 0, 16
v_and_b32_e32 v2, 0xffff, v10
v_ashrrev_i32_e32 v5, 31, v4
global_store_dwordx4 v[0:1], v[2:5], off offset:16
v_or_b32_e32 v12, 0x80000000, v8
v_sub_u32_e32 v13, 0, v8
v_max_u16_sdwa v2, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_cndmask_b32_e64 v4, 0, 1, s[0:1]
v_mov_b32_e32 v5, s6
global_store_dwordx4 v[0:1], v[2:5], off offset:32
global_store_byte v[0:1], v6, off offset:89
s_nop 0
v_bcnt_u32_b32 v2, v6, 0
v_ffbh_u32_e32 v4, v11
v_mov_b32_e32 v5, v3
global_store_dwordx4 v[0:1], v[2:5], off offset:48
s_nop 1
v_ffbl_b32_e32 v2, v12
v_alignbit_b32 v4, v6, v6, v13
global_store_dwordx4 v[0:1], v[2:5], off offset:64
s_nop 1
v_bfrev_b32_e32 v2, v6
global_store_dwordx2 v[0:1], v[2:3], off offset:80
global_store_short v[0:1], v7, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
