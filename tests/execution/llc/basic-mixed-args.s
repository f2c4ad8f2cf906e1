; gfx900 preload 0
.p2align 8
mixed_args:
s_load_dword s0, s[4:5], 0x54
s_load_dword s1, s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v0, s6, v0
s_and_b32 s0, s1, 0xffff
v_cmp_gt_u32_e32 vcc, s0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x8
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[2:3], 1, v[0:1]
v_lshlrev_b64 v[6:7], 3, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v2, vcc, s2, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_sshort v4, v[2:3], off
s_load_dwordx2 s[2:3], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x18
s_load_dword s13, s[4:5], 0x40
s_load_dwordx4 s[8:11], s[4:5], 0x30
s_load_dwordx2 s[6:7], s[4:5], 0x20
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s3, 0
s_cselect_b64 vcc, -1, 0
s_ashr_i32 s4, s2, 16
s_and_b32 s2, s2, 7
s_sext_i32_i8 s3, s12
v_cvt_f64_f32_e32 v[2:3], s13
s_waitcnt vmcnt(0)
v_add_u32_e32 v4, s4, v4
v_ashrrev_i32_e32 v4, s2, v4
v_max_i32_e32 v8, s3, v4
v_cvt_f64_i32_e32 v[4:5], v8
s_lshl_b64 s[2:3], s[8:9], 3
v_fma_f64 v[1:2], s[0:1], v[4:5], v[2:3]
s_add_u32 s0, s6, s2
s_addc_u32 s1, s7, s3
v_mov_b32_e32 v4, s1
v_add_co_u32_e64 v3, s[0:1], s0, v6
v_addc_co_u32_e64 v4, s[0:1], v4, v7, s[0:1]
v_xor_b32_e32 v5, 0x80000000, v2
v_cndmask_b32_e32 v2, v2, v5, vcc
global_store_dwordx2 v[3:4], v[1:2], off
global_store_byte v0, v8, s[10:11]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
mixed_args:
s_load_dword s0, s[4:5], 0x54
s_load_dword s1, s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v0, s6, v0
s_and_b32 s0, s1, 0xffff
v_cmp_gt_u32_e32 vcc, s0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[2:3], 1, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s11
v_add_co_u32_e32 v2, vcc, s10, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_sshort v6, v[2:3], off
s_load_dwordx2 s[6:7], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x18
s_load_dwordx4 s[0:3], s[4:5], 0x30
s_load_dword s13, s[4:5], 0x40
s_load_dwordx2 s[10:11], s[4:5], 0x20
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s7, 0
s_cselect_b64 vcc, -1, 0
s_ashr_i32 s5, s6, 16
s_and_b32 s6, s6, 7
s_lshl_b64 s[0:1], s[0:1], 3
s_add_u32 s0, s10, s0
v_lshlrev_b64 v[2:3], 3, v[0:1]
s_addc_u32 s1, s11, s1
v_mov_b32_e32 v1, s1
v_add_co_u32_e64 v2, s[0:1], s0, v2
v_addc_co_u32_e64 v3, s[0:1], v1, v3, s[0:1]
s_sext_i32_i8 s4, s12
v_cvt_f64_f32_e32 v[4:5], s13
s_waitcnt vmcnt(0)
v_add_u32_e32 v1, s5, v6
v_ashrrev_i32_e32 v1, s6, v1
v_max_i32_e32 v1, s4, v1
v_cvt_f64_i32_e32 v[6:7], v1
v_fmac_f64_e32 v[4:5], s[8:9], v[6:7]
v_xor_b32_e32 v6, 0x80000000, v5
v_cndmask_b32_e32 v5, v5, v6, vcc
global_store_dwordx2 v[2:3], v[4:5], off
global_store_byte v0, v1, s[2:3]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
mixed_args:
s_load_dword s3, s[0:1], 0x54
s_load_dword s4, s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v0, s2, v0
s_and_b32 s2, s4, 0xffff
v_cmp_gt_u32_e32 vcc, s2, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[4:7], s[0:1], 0x8
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s7
v_lshl_add_u64 v[2:3], v[0:1], 1, v[2:3]
global_load_sshort v6, v[2:3], off
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dword s12, s[0:1], 0x18
s_load_dword s13, s[0:1], 0x40
s_load_dwordx4 s[8:11], s[0:1], 0x30
s_load_dwordx2 s[6:7], s[0:1], 0x20
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s3, 0
s_sext_i32_i8 s3, s12
s_cselect_b64 vcc, -1, 0
s_ashr_i32 s12, s2, 16
s_and_b32 s2, s2, 7
s_lshl_b64 s[0:1], s[8:9], 3
s_add_u32 s0, s6, s0
s_addc_u32 s1, s7, s1
v_lshl_add_u64 v[4:5], v[0:1], 3, s[0:1]
v_cvt_f64_f32_e32 v[2:3], s13
s_waitcnt vmcnt(0)
v_add_u32_e32 v1, s12, v6
v_ashrrev_i32_e32 v1, s2, v1
v_max_i32_e32 v1, s3, v1
v_cvt_f64_i32_e32 v[6:7], v1
v_fmac_f64_e32 v[2:3], s[4:5], v[6:7]
v_xor_b32_e32 v6, 0x80000000, v3
v_cndmask_b32_e32 v3, v3, v6, vcc
global_store_dwordx2 v[4:5], v[2:3], off
global_store_byte v0, v1, s[10:11]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
mixed_args:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_load_dwordx4 s[12:15], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dword s9, s[0:1], 0x54
s_bitcmp1_b32 s3, 0
s_cselect_b64 vcc, -1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s9, 0xffff
s_mul_i32 s16, s16, s3
v_add_u32_e32 v0, s16, v0
s_and_b32 s3, s12, 0xffff
v_cmp_gt_u32_e64 s[12:13], s3, v0
s_and_saveexec_b64 s[16:17], s[12:13]
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v1, 0
v_lshl_add_u64 v[2:3], v[0:1], 1, s[6:7]
global_load_sshort v6, v[2:3], off
s_and_b32 s6, s8, 0xff
s_and_b32 s8, s2, 0xff
s_lshr_b32 s7, s2, 16
s_load_dwordx2 s[2:3], s[0:1], 0x38
s_load_dword s9, s[0:1], 0x40
s_lshl_b64 s[0:1], s[14:15], 3
s_and_b32 s8, s8, 7
s_add_u32 s0, s10, s0
s_sext_i32_i16 s7, s7
s_addc_u32 s1, s11, s1
v_lshl_add_u64 v[2:3], v[0:1], 3, s[0:1]
s_sext_i32_i8 s6, s6
s_waitcnt lgkmcnt(0)
v_cvt_f64_f32_e32 v[4:5], s9
s_waitcnt vmcnt(0)
v_add_u32_e32 v1, s7, v6
v_ashrrev_i32_e32 v1, s8, v1
v_max_i32_e32 v1, s6, v1
v_cvt_f64_i32_e32 v[6:7], v1
v_fmac_f64_e32 v[4:5], s[4:5], v[6:7]
v_xor_b32_e32 v6, 0x80000000, v5
v_cndmask_b32_e32 v5, v5, v6, vcc
global_store_dwordx2 v[2:3], v[4:5], off
global_store_byte v0, v1, s[2:3]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 16
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 14
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 18
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
mixed_args:
s_clause 0x1
s_load_dword s0, s[4:5], 0x54
s_load_dword s1, s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s0, v[0:1]
s_and_b32 s0, s1, 0xffff
v_cmp_gt_u32_e32 vcc_lo, s0, v0
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x8
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[2:3], 1, v[0:1]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v2, vcc_lo, s2, v2
v_add_co_ci_u32_e64 v3, null, s3, v3, vcc_lo
s_clause 0x2
s_load_dwordx2 s[2:3], s[4:5], 0x0
s_load_dword s6, s[4:5], 0x18
s_load_dword s7, s[4:5], 0x40
global_load_sshort v2, v[2:3], off
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s3, 0
s_sext_i32_i8 s6, s6
s_cselect_b32 vcc_lo, -1, 0
s_ashr_i32 s3, s2, 16
s_and_b32 s2, s2, 7
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v2, s3, v2
v_ashrrev_i32_e32 v2, s2, v2
s_load_dwordx2 s[2:3], s[4:5], 0x20
v_max_i32_e32 v6, s6, v2
v_cvt_f64_f32_e32 v[2:3], s7
s_load_dwordx4 s[4:7], s[4:5], 0x30
v_cvt_f64_i32_e32 v[4:5], v6
v_fma_f64 v[2:3], s[0:1], v[4:5], v[2:3]
v_lshlrev_b64 v[4:5], 3, v[0:1]
s_waitcnt lgkmcnt(0)
s_lshl_b64 s[0:1], s[4:5], 3
s_add_u32 s0, s2, s0
s_addc_u32 s1, s3, s1
v_add_co_u32 v4, s0, s0, v4
v_add_co_ci_u32_e64 v5, null, s1, v5, s0
v_xor_b32_e32 v1, 0x80000000, v3
v_cndmask_b32_e32 v3, v3, v1, vcc_lo
global_store_dwordx2 v[4:5], v[2:3], off
global_store_byte v0, v6, s[6:7]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
mixed_args:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x54
s_load_b32 s3, s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
s_and_b32 s2, s3, 0xffff
v_cmp_gt_u32_e32 vcc_lo, s2, v1
s_and_saveexec_b32 s2, vcc_lo
s_cbranch_execz .LBB0_2
s_load_b128 s[4:7], s[0:1], 0x8
v_mov_b32_e32 v2, 0
s_clause 0x2
s_load_b64 s[2:3], s[0:1], 0x0
s_load_b32 s8, s[0:1], 0x18
s_load_b32 s9, s[0:1], 0x40
v_lshlrev_b64 v[3:4], 1, v[1:2]
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v3, vcc_lo, s6, v3
v_add_co_ci_u32_e64 v4, null, s7, v4, vcc_lo
s_cselect_b32 vcc_lo, -1, 0
s_ashr_i32 s3, s2, 16
s_and_b32 s2, s2, 7
global_load_i16 v0, v[3:4], off
v_cvt_f64_f32_e32 v[3:4], s9
s_load_b64 s[6:7], s[0:1], 0x20
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v0, s3, v0
s_delay_alu instid0(VALU_DEP_1)
v_ashrrev_i32_e32 v0, s2, v0
s_sext_i32_i8 s2, s8
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_max_i32_e32 v0, s2, v0
s_load_b128 s[0:3], s[0:1], 0x30
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
v_cvt_f64_i32_e32 v[5:6], v0
s_waitcnt lgkmcnt(0)
s_lshl_b64 s[0:1], s[0:1], 3
s_add_u32 s0, s6, s0
s_addc_u32 s1, s7, s1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fma_f64 v[3:4], s[4:5], v[5:6], v[3:4]
v_lshlrev_b64 v[5:6], 3, v[1:2]
v_add_co_u32 v5, s0, s0, v5
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
v_add_co_ci_u32_e64 v6, null, s1, v6, s0
v_xor_b32_e32 v2, 0x80000000, v4
s_delay_alu instid0(VALU_DEP_1)
v_cndmask_b32_e32 v4, v4, v2, vcc_lo
global_store_b64 v[5:6], v[3:4], off
global_store_b8 v1, v0, s[2:3]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
mixed_args:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x54
s_load_b32 s4, s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s3, v[0:1]
s_and_b32 s2, s4, 0xffff
v_cmp_gt_u32_e32 vcc, s2, v1
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_b128 s[4:7], s[0:1], 0x8
v_mov_b32_e32 v2, 0
s_clause 0x2
s_load_b64 s[2:3], s[0:1], 0x0
s_load_b32 s8, s[0:1], 0x18
s_load_b32 s9, s[0:1], 0x40
v_lshlrev_b64 v[3:4], 1, v[1:2]
s_waitcnt lgkmcnt(0)
s_bitcmp1_b32 s3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v3, vcc, s6, v3
v_add_co_ci_u32_e64 v4, null, s7, v4, vcc
s_cselect_b64 vcc, -1, 0
s_waitcnt_depctr depctr_sa_sdst(0)
s_ashr_i32 s3, s2, 16
s_and_b32 s2, s2, 7
global_load_i16 v0, v[3:4], off
v_cvt_f64_f32_e32 v[3:4], s9
s_load_b64 s[6:7], s[0:1], 0x20
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v0, s3, v0
s_delay_alu instid0(VALU_DEP_1)
v_ashrrev_i32_e32 v0, s2, v0
s_sext_i32_i8 s2, s8
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_max_i32_e32 v0, s2, v0
s_load_b128 s[0:3], s[0:1], 0x30
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
v_cvt_f64_i32_e32 v[5:6], v0
s_waitcnt lgkmcnt(0)
s_lshl_b64 s[0:1], s[0:1], 3
s_add_u32 s0, s6, s0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_fma_f64 v[3:4], s[4:5], v[5:6], v[3:4]
v_lshlrev_b64 v[5:6], 3, v[1:2]
s_addc_u32 s4, s7, s1
v_add_co_u32 v5, s[0:1], s0, v5
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
v_add_co_ci_u32_e64 v6, null, s4, v6, s[0:1]
v_xor_b32_e32 v2, 0x80000000, v4
s_delay_alu instid0(VALU_DEP_1)
v_cndmask_b32_e32 v4, v4, v2, vcc
global_store_b64 v[5:6], v[3:4], off
global_store_b8 v1, v0, s[2:3]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
mixed_args:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x54
s_load_b32 s3, s[0:1], 0x28
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s2, v[0:1]
s_and_b32 s2, s3, 0xffff
s_wait_alu depctr_sa_sdst(0)
v_cmp_gt_u32_e32 vcc_lo, s2, v0
s_and_saveexec_b32 s2, vcc_lo
s_cbranch_execz .LBB0_2
s_load_b128 s[4:7], s[0:1], 0x8
v_mov_b32_e32 v1, 0
s_clause 0x2
s_load_b64 s[2:3], s[0:1], 0x0
s_load_b32 s8, s[0:1], 0x18
s_load_b32 s9, s[0:1], 0x40
v_lshlrev_b64_e32 v[2:3], 1, v[0:1]
s_wait_kmcnt 0x0
s_bitcmp1_b32 s3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v2, vcc_lo, s6, v2
v_add_co_ci_u32_e64 v3, null, s7, v3, vcc_lo
s_cselect_b32 vcc_lo, -1, 0
s_ashr_i32 s3, s2, 16
s_and_b32 s2, s2, 7
global_load_i16 v2, v[2:3], off
s_load_b64 s[6:7], s[0:1], 0x20
s_wait_loadcnt 0x0
v_add_nc_u32_e32 v2, s3, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v2, s2, v2
s_sext_i32_i8 s2, s8
s_wait_alu depctr_sa_sdst(0)
v_max_i32_e32 v6, s2, v2
v_cvt_f64_f32_e32 v[2:3], s9
s_load_b128 s[0:3], s[0:1], 0x30
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_1)
v_cvt_f64_i32_e32 v[4:5], v6
s_wait_kmcnt 0x0
s_lshl_b64 s[0:1], s[0:1], 3
s_wait_alu depctr_sa_sdst(0)
s_add_nc_u64 s[0:1], s[6:7], s[0:1]
v_fma_f64 v[2:3], s[4:5], v[4:5], v[2:3]
v_lshlrev_b64_e32 v[4:5], 3, v[0:1]
s_wait_alu depctr_sa_sdst(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v4, s0, s0, v4
s_wait_alu depctr_va_sdst(0)
v_add_co_ci_u32_e64 v5, null, s1, v5, s0
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v1, 0x80000000, v3
v_cndmask_b32_e32 v3, v3, v1, vcc_lo
global_store_b64 v[4:5], v[2:3], off
global_store_b8 v0, v6, s[2:3]
.LBB0_2:
s_endpgm
.amdhsa_kernel mixed_args
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
