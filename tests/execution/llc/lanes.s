; gfx900 preload 0
.p2align 8
lanes:
s_load_dword s1, s[4:5], 0x24
s_load_dword s0, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s1, 0xffff
s_mul_i32 s6, s6, s1
v_add_u32_e32 v0, s6, v0
v_cmp_gt_u32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_3
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[1:2], 3, v[2:3]
s_mul_hi_u32 s1, s0, 0xaaaaaaab
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s5
v_add_co_u32_e32 v1, vcc, s4, v1
v_addc_co_u32_e32 v2, vcc, v4, v2, vcc
global_load_dwordx4 v[4:7], v[1:2], off
v_mov_b32_e32 v1, v3
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_lshr_b32 s1, s1, 1
s_mul_i32 s1, s1, 3
s_waitcnt vmcnt(0)
v_mov_b32_e32 v5, s7
v_add_co_u32_e32 v7, vcc, s6, v0
v_mbcnt_lo_u32_b32 v2, -1, 0
s_sub_i32 s2, s0, s1
v_addc_co_u32_e32 v8, vcc, v5, v1, vcc
v_mbcnt_hi_u32_b32 v2, -1, v2
v_and_b32_e32 v0, 1, v4
v_lshlrev_b32_e32 v1, 2, v4
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_cmp_eq_u32_e32 vcc, 1, v0
v_and_b32_e32 v4, 12, v1
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
global_store_dwordx4 v[7:8], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_readlane_b32 s3, v6, s2
s_mov_b32 s2, 0
v_mov_b32_e32 v0, s3
v_mov_b32_e32 v1, s2
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[7:8], v[0:3], off offset:16
s_and_b64 exec, exec, vcc
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v2, s1, v0
v_readfirstlane_b32 s0, v6
v_bfe_u32 v0, v6, 1, 1
v_mov_b32_e32 v4, s0
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v5, s2
v_mov_b32_e32 v1, s1
global_store_dwordx4 v[7:8], v[2:5], off offset:32
global_store_dwordx2 v[7:8], v[0:1], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
lanes:
s_load_dword s1, s[4:5], 0x24
s_load_dword s0, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s1, 0xffff
s_mul_i32 s6, s6, s1
v_add_u32_e32 v0, s6, v0
v_cmp_gt_u32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_3
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_mul_hi_u32 s1, s0, 0xaaaaaaab
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s5
v_add_co_u32_e32 v4, vcc, s4, v4
v_addc_co_u32_e32 v5, vcc, v1, v5, vcc
global_load_dwordx4 v[4:7], v[4:5], off
v_mov_b32_e32 v1, v3
s_lshr_b32 s1, s1, 1
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_mul_i32 s1, s1, 3
s_waitcnt vmcnt(0)
v_mov_b32_e32 v5, s7
v_add_co_u32_e32 v8, vcc, s6, v0
v_mbcnt_lo_u32_b32 v2, -1, 0
s_sub_i32 s2, s0, s1
v_addc_co_u32_e32 v9, vcc, v5, v1, vcc
v_mbcnt_hi_u32_b32 v2, -1, v2
v_and_b32_e32 v0, 1, v4
v_lshlrev_b32_e32 v1, 2, v4
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_cmp_eq_u32_e32 vcc, 1, v0
v_and_b32_e32 v4, 12, v1
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
global_store_dwordx4 v[8:9], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_readlane_b32 s3, v6, s2
s_mov_b32 s2, 0
v_mov_b32_e32 v0, s3
v_mov_b32_e32 v1, s2
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:16
s_and_b64 exec, exec, vcc
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v2, s1, v0
v_readfirstlane_b32 s0, v6
v_bfe_u32 v0, v6, 1, 1
v_mov_b32_e32 v4, s0
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_mov_b32_e32 v5, s2
v_pk_mov_b32 v[0:1], s[0:1], s[0:1] op_sel:[0,1]
global_store_dwordx4 v[8:9], v[2:5], off offset:32
global_store_dwordx2 v[8:9], v[0:1], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
lanes:
s_load_dword s4, s[0:1], 0x24
s_load_dword s3, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
s_mul_i32 s2, s2, s4
v_add_u32_e32 v0, s2, v0
v_cmp_gt_u32_e32 vcc, s3, v0
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
s_load_dwordx4 s[4:7], s[0:1], 0x0
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
s_mul_hi_u32 s0, s3, 0xaaaaaaab
v_mov_b32_e32 v1, v3
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s4
v_mov_b32_e32 v5, s5
v_lshl_add_u64 v[4:5], v[2:3], 3, v[4:5]
global_load_dwordx4 v[4:7], v[4:5], off
s_lshr_b32 s0, s0, 1
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_mul_i32 s0, s0, 3
v_lshl_add_u64 v[8:9], s[6:7], 0, v[0:1]
v_mbcnt_lo_u32_b32 v2, -1, 0
s_sub_i32 s2, s3, s0
v_mbcnt_hi_u32_b32 v2, -1, v2
s_waitcnt vmcnt(0)
v_and_b32_e32 v0, 1, v4
v_lshlrev_b32_e32 v1, 2, v4
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_cmp_eq_u32_e32 vcc, 1, v0
v_and_b32_e32 v4, 12, v1
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
global_store_dwordx4 v[8:9], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_readlane_b32 s3, v6, s2
s_mov_b32 s2, 0
v_mov_b32_e32 v1, s2
v_mov_b32_e32 v0, s3
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:16
s_and_b64 exec, exec, vcc
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v2, s1, v0
v_readfirstlane_b32 s0, v6
v_bfe_u32 v0, v6, 1, 1
v_mov_b32_e32 v5, s2
v_mov_b32_e32 v4, s0
v_cmp_ne_u32_e64 s[0:1], 0, v0
global_store_dwordx4 v[8:9], v[2:5], off offset:32
s_nop 0
v_mov_b64_e32 v[0:1], s[0:1]
global_store_dwordx2 v[8:9], v[0:1], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
lanes:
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
s_cbranch_execz .LBB0_3
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[4:5], v[2:3], 3, s[2:3]
global_load_dwordx4 v[4:7], v[4:5], off
s_mul_hi_u32 s0, s6, 0xaaaaaaab
v_mov_b32_e32 v1, v3
s_lshr_b32 s0, s0, 1
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_mul_i32 s0, s0, 3
v_lshl_add_u64 v[8:9], s[4:5], 0, v[0:1]
v_mbcnt_lo_u32_b32 v2, -1, 0
s_sub_i32 s2, s6, s0
v_mbcnt_hi_u32_b32 v2, -1, v2
s_waitcnt vmcnt(0)
v_and_b32_e32 v0, 1, v4
v_lshlrev_b32_e32 v1, 2, v4
v_cmp_ne_u32_e64 s[0:1], 0, v0
v_cmp_eq_u32_e32 vcc, 1, v0
v_and_b32_e32 v4, 12, v1
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
global_store_dwordx4 v[8:9], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_readlane_b32 s3, v6, s2
s_mov_b32 s2, 0
v_mov_b32_e32 v1, s2
v_mov_b32_e32 v0, s3
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:16
s_and_b64 exec, exec, vcc
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v2, s1, v0
v_readfirstlane_b32 s0, v6
v_bfe_u32 v0, v6, 1, 1
v_mov_b32_e32 v5, s2
v_mov_b32_e32 v4, s0
v_cmp_ne_u32_e64 s[0:1], 0, v0
global_store_dwordx4 v[8:9], v[2:5], off offset:32
s_nop 0
v_mov_b64_e32 v[0:1], s[0:1]
global_store_dwordx2 v[8:9], v[0:1], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
lanes:
s_clause 0x1
s_load_dword s1, s[4:5], 0x24
s_load_dword s0, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s1, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s1, v[0:1]
s_mov_b32 s1, exec_lo
v_cmpx_gt_u32_e64 s0, v0
s_cbranch_execz .LBB0_3
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v2, 1, v0
v_mov_b32_e32 v3, 0
s_mov_b32 s1, 0
s_mul_hi_u32 s3, s0, 0xaaaaaaab
s_lshr_b32 s3, s3, 1
v_lshlrev_b64 v[1:2], 3, v[2:3]
s_mul_i32 s3, s3, 3
s_sub_i32 s0, s0, s3
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc_lo, s4, v1
v_add_co_ci_u32_e64 v2, null, s5, v2, vcc_lo
global_load_dwordx4 v[4:7], v[1:2], off
v_mov_b32_e32 v1, v3
v_mbcnt_lo_u32_b32 v2, -1, 0
s_waitcnt vmcnt(0)
v_lshlrev_b64 v[7:8], 8, v[0:1]
v_mov_b32_e32 v1, s1
v_mbcnt_hi_u32_b32 v2, -1, v2
v_add_co_u32 v7, vcc_lo, s6, v7
v_add_co_ci_u32_e64 v8, null, s7, v8, vcc_lo
v_and_b32_e32 v5, 1, v4
v_lshlrev_b32_e32 v4, 2, v4
v_readlane_b32 s0, v6, s0
v_cmp_ne_u32_e64 s2, 0, v5
v_and_b32_e32 v4, 12, v4
v_cmp_eq_u32_e32 vcc_lo, 1, v5
v_mov_b32_e32 v0, s2
global_store_dwordx4 v[7:8], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_mov_b32_e32 v0, s0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[7:8], v[0:3], off offset:16
s_and_b32 exec_lo, exec_lo, vcc_lo
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s2, 0
v_readfirstlane_b32 s0, v6
v_bfe_u32 v1, v6, 1, 1
v_mov_b32_e32 v5, s1
v_mbcnt_hi_u32_b32 v2, 0, v0
v_mov_b32_e32 v4, s0
v_cmp_ne_u32_e32 vcc_lo, 0, v1
global_store_dwordx4 v[7:8], v[2:5], off offset:32
v_mov_b32_e32 v2, vcc_lo
global_store_dwordx2 v[7:8], v[2:3], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
lanes:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s2, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s3, v[0:1]
s_mov_b32 s3, exec_lo
v_cmpx_gt_u32_e64 s2, v1
s_cbranch_execz .LBB0_3
s_load_b128 s[4:7], s[0:1], 0x0
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v1
s_mov_b32 s0, 0
v_mbcnt_lo_u32_b32 v0, -1, 0
s_mul_hi_u32 s3, s2, 0xaaaaaaab
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_lshr_b32 s3, s3, 1
s_mul_i32 s3, s3, 3
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
s_sub_i32 s2, s2, s3
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc_lo, s4, v4
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s5, v5, vcc_lo
global_load_b128 v[4:7], v[4:5], off
s_waitcnt vmcnt(0)
v_dual_mov_b32 v2, v3 :: v_dual_and_b32 v5, 1, v4
v_lshlrev_b64 v[7:8], 8, v[1:2]
v_dual_mov_b32 v1, s0 :: v_dual_lshlrev_b32 v4, 2, v4
v_mbcnt_hi_u32_b32 v2, -1, v0
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_cmp_ne_u32_e64 s1, 0, v5
v_readlane_b32 s2, v6, s2
v_add_co_u32 v7, vcc_lo, s6, v7
v_add_co_ci_u32_e64 v8, null, s7, v8, vcc_lo
s_delay_alu instid0(VALU_DEP_4)
v_mov_b32_e32 v0, s1
v_and_b32_e32 v4, 12, v4
v_cmp_eq_u32_e32 vcc_lo, 1, v5
global_store_b128 v[7:8], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_mov_b32_e32 v0, s2
s_waitcnt lgkmcnt(0)
global_store_b128 v[7:8], v[0:3], off offset:16
s_and_b32 exec_lo, exec_lo, vcc_lo
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s1, 0
v_readfirstlane_b32 s1, v6
v_bfe_u32 v1, v6, 1, 1
v_mov_b32_e32 v5, s0
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mbcnt_hi_u32_b32 v2, 0, v0
v_mov_b32_e32 v4, s1
s_delay_alu instid0(VALU_DEP_4)
v_cmp_ne_u32_e32 vcc_lo, 0, v1
global_store_b128 v[7:8], v[2:5], off offset:32
v_mov_b32_e32 v2, vcc_lo
global_store_b64 v[7:8], v[2:3], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
lanes:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s4, v[0:1]
s_mov_b64 s[4:5], exec
v_cmpx_gt_u32_e64 s3, v1
s_cbranch_execz .LBB0_3
s_load_b128 s[4:7], s[0:1], 0x0
v_lshlrev_b32_e32 v2, 1, v1
v_mov_b32_e32 v3, 0
s_mul_hi_u32 s2, s3, 0xaaaaaaab
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
s_lshr_b32 s2, s2, 1
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_mov_b32_e32 v2, v3
s_mul_i32 s2, s2, 3
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
s_sub_i32 s2, s3, s2
v_lshlrev_b64 v[0:1], 8, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc, s4, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s5, v5, vcc
global_load_b128 v[4:7], v[4:5], off
s_waitcnt vmcnt(0)
v_mbcnt_lo_u32_b32 v5, -1, 0
v_add_co_u32 v7, vcc, s6, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v8, null, s7, v1, vcc
s_delay_alu instid0(VALU_DEP_3)
v_mbcnt_hi_u32_b32 v2, -1, v5
v_and_b32_e32 v9, 1, v4
v_lshlrev_b32_e32 v4, 2, v4
v_readlane_b32 s3, v6, s2
s_mov_b32 s2, 0
v_cmp_ne_u32_e64 s[0:1], 0, v9
v_and_b32_e32 v4, 12, v4
v_cmp_eq_u32_e32 vcc, 1, v9
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
global_store_b128 v[7:8], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_mov_b32_e32 v0, s3
v_mov_b32_e32 v1, s2
s_waitcnt lgkmcnt(0)
global_store_b128 v[7:8], v[0:3], off offset:16
s_and_b64 exec, exec, vcc
s_cbranch_execz .LBB0_3
v_bfe_u32 v0, v6, 1, 1
v_mbcnt_lo_u32_b32 v1, s0, 0
v_readfirstlane_b32 s0, v6
v_mov_b32_e32 v5, s2
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_cmp_ne_u32_e64 s[4:5], 0, v0
v_mbcnt_hi_u32_b32 v2, s1, v1
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mov_b32_e32 v4, s0
v_mov_b32_e32 v0, s4
s_delay_alu instid0(VALU_DEP_4)
v_mov_b32_e32 v1, s5
s_clause 0x1
global_store_b128 v[7:8], v[2:5], off offset:32
global_store_b64 v[7:8], v[0:1], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
lanes:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s2, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s3, v[0:1]
s_mov_b32 s3, exec_lo
v_cmpx_gt_u32_e64 s2, v0
s_cbranch_execz .LBB0_3
s_load_b128 s[4:7], s[0:1], 0x0
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v0
s_mov_b32 s0, 0
s_mul_hi_u32 s3, s2, 0xaaaaaaab
s_wait_alu depctr_sa_sdst(0)
s_lshr_b32 s3, s3, 1
v_lshlrev_b64_e32 v[1:2], 3, v[2:3]
s_wait_alu depctr_sa_sdst(0)
s_mul_i32 s3, s3, 3
s_wait_alu depctr_sa_sdst(0)
s_sub_co_i32 s2, s2, s3
s_wait_kmcnt 0x0
v_add_co_u32 v1, vcc_lo, s4, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s5, v2, vcc_lo
global_load_b128 v[4:7], v[1:2], off
v_mov_b32_e32 v1, v3
v_mbcnt_lo_u32_b32 v2, -1, 0
v_mbcnt_hi_u32_b32 v2, -1, v2
s_wait_loadcnt 0x0
v_and_b32_e32 v5, 1, v4
v_lshlrev_b32_e32 v4, 2, v4
v_lshlrev_b64_e32 v[7:8], 8, v[0:1]
v_mov_b32_e32 v1, s0
s_wait_alu depctr_sa_sdst(0)
v_readlane_b32 s2, v6, s2
v_cmp_ne_u32_e64 s1, 0, v5
v_and_b32_e32 v4, 12, v4
v_add_co_u32 v7, vcc_lo, s6, v7
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v8, null, s7, v8, vcc_lo
s_wait_alu depctr_va_sdst(0)
v_mov_b32_e32 v0, s1
v_cmp_eq_u32_e32 vcc_lo, 1, v5
global_store_b128 v[7:8], v[0:3], off
ds_bpermute_b32 v2, v4, v6
v_mov_b32_e32 v0, s2
s_wait_dscnt 0x0
global_store_b128 v[7:8], v[0:3], off offset:16
s_and_b32 exec_lo, exec_lo, vcc_lo
s_cbranch_execz .LBB0_3
v_mbcnt_lo_u32_b32 v0, s1, 0
v_readfirstlane_b32 s1, v6
v_bfe_u32 v1, v6, 1, 1
v_mov_b32_e32 v5, s0
s_delay_alu instid0(VALU_DEP_4)
v_mbcnt_hi_u32_b32 v2, 0, v0
s_wait_alu depctr_va_sdst(0)
v_mov_b32_e32 v4, s1
v_cmp_ne_u32_e32 vcc_lo, 0, v1
global_store_b128 v[7:8], v[2:5], off offset:32
s_wait_alu depctr_va_vcc(0)
v_mov_b32_e32 v2, vcc_lo
global_store_b64 v[7:8], v[2:3], off offset:48
.LBB0_3:
s_endpgm
.amdhsa_kernel lanes
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
