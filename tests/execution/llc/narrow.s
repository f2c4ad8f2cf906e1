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
; gfx1030 preload 0
.p2align 8
narrow:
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
v_lshlrev_b32_e32 v1, 1, v0
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[3:4], 3, v[1:2]
v_mov_b32_e32 v1, v2
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s0, v3
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
v_add_co_u32 v11, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v12, null, s3, v1, vcc_lo
global_load_dwordx4 v[5:8], v[3:4], off
v_mov_b32_e32 v4, v2
s_mov_b32 s0, 0
s_waitcnt vmcnt(0)
v_bfe_i32 v6, v5, 0, 8
v_and_b32_e32 v3, 7, v7
v_mad_u64_u32 v[8:9], null, v7, v5, 0xc8
v_bfe_i32 v9, v7, 0, 8
v_lshrrev_b32_e32 v13, 16, v5
v_ashrrev_i32_e32 v0, v3, v6
v_lshrrev_b32_e32 v10, 16, v7
v_cmp_lt_u32_sdwa s1, v5, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_e32 v1, 0xff, v8
v_and_b32_e32 v3, 0xff, v0
v_min_i16 v0, v6, v9
v_sub_nc_u32_e32 v6, v13, v10
v_cmp_lt_i16_e32 vcc_lo, v13, v10
v_mov_b32_e32 v8, s0
global_store_dwordx4 v[11:12], v[1:4], off
v_bfe_i32 v3, v0, 0, 16
v_and_b32_e32 v1, 0xffff, v6
v_or_b32_e32 v0, 1, v5
v_sub_nc_u32_e32 v6, 0, v7
v_ashrrev_i32_e32 v4, 31, v3
global_store_dwordx4 v[11:12], v[1:4], off offset:16
v_bcnt_u32_b32 v1, v5, 0
v_ffbh_u32_e32 v3, v0
v_mov_b32_e32 v4, v2
v_or_b32_e32 v0, 0x80000000, v7
v_max_u16 v7, v13, v10
v_mov_b32_e32 v10, s0
s_xor_b32 s0, vcc_lo, s1
global_store_dwordx4 v[11:12], v[1:4], off offset:48
v_ffbl_b32_e32 v1, v0
v_alignbit_b32 v3, v5, v5, v6
v_and_b32_e32 v7, 0xffff, v7
v_cndmask_b32_e64 v9, 0, 1, s0
global_store_dwordx4 v[11:12], v[1:4], off offset:64
v_bfrev_b32_e32 v1, v5
global_store_byte v[11:12], v5, off offset:89
global_store_dwordx4 v[11:12], v[7:10], off offset:32
global_store_dwordx2 v[11:12], v[1:2], off offset:80
global_store_short v[11:12], v13, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
narrow:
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
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc_lo, s0, v4
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc_lo
s_mov_b32 s0, 0
v_mov_b32_e32 v12, s0
global_load_b128 v[6:9], v[4:5], off
v_mov_b32_e32 v2, v3
s_waitcnt vmcnt(0)
v_mov_b16_e32 v9.h, 0
v_mov_b32_e32 v10, v3
v_mov_b32_e32 v5, v3
v_and_b32_e32 v11, 7, v8
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_bfe_i32 v7, v6, 0, 8
v_mad_u64_u32 v[15:16], null, v8, v6, 0xc8
v_mov_b16_e32 v2.h, v9.h
v_mov_b16_e32 v9.l, v6.h
v_add_co_u32 v13, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v14, null, s3, v1, vcc_lo
v_bfe_i32 v0, v6, 0, 8
v_bfe_i32 v1, v8, 0, 8
v_mov_b16_e32 v2.l, v8.h
v_and_b32_e32 v4, 0xff, v6
v_ashrrev_i32_e32 v7, v11, v7
v_cmp_lt_i16_e32 vcc_lo, v6.h, v8.h
v_min_i16 v0.l, v0.l, v1.l
v_and_b32_e32 v1, 0xff, v8
v_sub_nc_u32_e32 v16, v9, v2
v_and_b32_e32 v2, 0xff, v15
v_max_u16 v9.l, v6.h, v8.h
v_mov_b16_e32 v11.l, v0.l
v_cmp_lt_u32_e64 s0, v4, v1
v_and_b32_e32 v4, 0xff, v7
s_delay_alu instid0(VALU_DEP_3)
v_bfe_i32 v1, v11, 0, 16
s_xor_b32 s0, vcc_lo, s0
global_store_b128 v[13:14], v[2:5], off
v_and_b32_e32 v2, 0xffff, v16
v_bfe_i32 v4, v0, 0, 16
v_ashrrev_i32_e32 v5, 31, v1
v_or_b32_e32 v0, 1, v6
v_sub_nc_u32_e32 v1, 0, v8
v_cndmask_b32_e64 v11, 0, 1, s0
global_store_b128 v[13:14], v[2:5], off offset:16
v_bcnt_u32_b32 v2, v6, 0
v_clz_i32_u32_e32 v4, v0
v_mov_b32_e32 v5, v3
v_or_b32_e32 v0, 0x80000000, v8
global_store_b128 v[13:14], v[2:5], off offset:48
v_ctz_i32_b32_e32 v2, v0
v_alignbit_b32 v4, v6, v6, v1.l
global_store_b128 v[13:14], v[2:5], off offset:64
v_bfrev_b32_e32 v2, v6
s_clause 0x3
global_store_b128 v[13:14], v[9:12], off offset:32
global_store_b8 v[13:14], v6, off offset:89
global_store_b64 v[13:14], v[2:3], off offset:80
global_store_d16_hi_b16 v[13:14], v6, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 17
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
narrow:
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
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_mov_b32_e32 v2, v3
v_mov_b32_e32 v10, v3
v_lshlrev_b64 v[0:1], 8, v[1:2]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v4, vcc, s0, v4
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v13, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v14, null, s3, v1, vcc
global_load_b128 v[6:9], v[4:5], off
s_waitcnt vmcnt(0)
v_mov_b16_e32 v9.h, 0
s_mov_b32 s0, 0
v_mov_b32_e32 v5, v3
v_mov_b32_e32 v12, s0
s_delay_alu instid0(VALU_DEP_3)
v_mov_b16_e32 v2.h, v9.h
v_bfe_i32 v0, v6, 0, 8
v_bfe_i32 v1, v8, 0, 8
v_bfe_i32 v7, v6, 0, 8
v_and_b32_e32 v11, 7, v8
v_mad_u64_u32 v[15:16], null, v8, v6, 0xc8
s_delay_alu instid0(VALU_DEP_4)
v_min_i16 v0.l, v0.l, v1.l
v_mov_b16_e32 v9.l, v6.h
v_mov_b16_e32 v2.l, v8.h
v_and_b32_e32 v4, 0xff, v6
v_and_b32_e32 v1, 0xff, v8
v_ashrrev_i32_e32 v7, v11, v7
v_mov_b16_e32 v11.l, v0.l
v_sub_nc_u32_e32 v16, v9, v2
v_and_b32_e32 v2, 0xff, v15
v_cmp_lt_u32_e64 s[0:1], v4, v1
v_and_b32_e32 v4, 0xff, v7
v_bfe_i32 v1, v11, 0, 16
v_cmp_lt_i16_e32 vcc, v6.h, v8.h
s_waitcnt_depctr depctr_va_vcc(0)
v_max_u16 v9.l, v6.h, v8.h
global_store_b128 v[13:14], v[2:5], off
v_and_b32_e32 v2, 0xffff, v16
v_bfe_i32 v4, v0, 0, 16
v_ashrrev_i32_e32 v5, 31, v1
v_or_b32_e32 v0, 1, v6
v_sub_nc_u32_e32 v1, 0, v8
s_xor_b64 s[0:1], vcc, s[0:1]
global_store_b128 v[13:14], v[2:5], off offset:16
v_bcnt_u32_b32 v2, v6, 0
v_clz_i32_u32_e32 v4, v0
v_mov_b32_e32 v5, v3
v_or_b32_e32 v0, 0x80000000, v8
v_cndmask_b32_e64 v11, 0, 1, s[0:1]
global_store_b128 v[13:14], v[2:5], off offset:48
v_ctz_i32_b32_e32 v2, v0
v_alignbit_b32 v4, v6, v6, v1.l
global_store_b128 v[13:14], v[2:5], off offset:64
v_bfrev_b32_e32 v2, v6
s_clause 0x3
global_store_b128 v[13:14], v[9:12], off offset:32
global_store_b8 v[13:14], v6, off offset:89
global_store_b64 v[13:14], v[2:3], off offset:80
global_store_d16_hi_b16 v[13:14], v6, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 17
.amdhsa_next_free_sgpr 5
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
narrow:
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
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64_e32 v[3:4], 3, v[1:2]
v_mov_b32_e32 v1, v2
s_wait_kmcnt 0x0
v_add_co_u32 v3, vcc_lo, s0, v3
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_mov_b32 s0, 0
global_load_b128 v[5:8], v[3:4], off
v_mov_b32_e32 v4, v2
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
s_wait_alu depctr_sa_sdst(0)
v_mov_b32_e32 v9, s0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_add_co_u32 v12, vcc_lo, s2, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v13, null, s3, v1, vcc_lo
s_wait_loadcnt 0x0
v_bfe_i32 v6, v5, 0, 8
v_and_b32_e32 v10, 7, v7
v_mad_co_u64_u32 v[0:1], null, v7, v5, 0xc8
v_bfe_i32 v8, v7, 0, 8
v_lshrrev_b32_e32 v14, 16, v5
v_lshrrev_b32_e32 v3, 16, v7
v_and_b32_e32 v1, 0xff, v5
v_and_b32_e32 v15, 0xff, v7
v_ashrrev_i32_e32 v10, v10, v6
s_delay_alu instid0(VALU_DEP_4)
v_sub_nc_u32_e32 v16, v14, v3
v_max_u16 v17, v14, v3
v_mov_b32_e32 v11, s0
v_cmp_lt_i16_e32 vcc_lo, v14, v3
v_cmp_lt_u32_e64 s0, v1, v15
v_and_b32_e32 v1, 0xff, v0
v_and_b32_e32 v3, 0xff, v10
v_min_i16 v0, v6, v8
v_sub_nc_u32_e32 v6, 0, v7
s_xor_b32 s0, vcc_lo, s0
v_and_b32_e32 v8, 0xffff, v17
global_store_b128 v[12:13], v[1:4], off
v_bfe_i32 v3, v0, 0, 16
v_and_b32_e32 v1, 0xffff, v16
v_or_b32_e32 v0, 1, v5
s_wait_alu depctr_sa_sdst(0)
v_cndmask_b32_e64 v10, 0, 1, s0
v_ashrrev_i32_e32 v4, 31, v3
global_store_b128 v[12:13], v[1:4], off offset:16
v_bcnt_u32_b32 v1, v5, 0
v_clz_i32_u32_e32 v3, v0
v_mov_b32_e32 v4, v2
v_or_b32_e32 v0, 0x80000000, v7
global_store_b128 v[12:13], v[1:4], off offset:48
v_ctz_i32_b32_e32 v1, v0
v_alignbit_b32 v3, v5, v5, v6
global_store_b128 v[12:13], v[1:4], off offset:64
v_bfrev_b32_e32 v1, v5
s_clause 0x3
global_store_b128 v[12:13], v[8:11], off offset:32
global_store_b8 v[12:13], v5, off offset:89
global_store_b64 v[12:13], v[1:2], off offset:80
global_store_b16 v[12:13], v14, off offset:92
.LBB0_2:
s_endpgm
.amdhsa_kernel narrow
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 18
.amdhsa_next_free_sgpr 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
