; gfx900 preload 0
.p2align 8
saxpy:
s_load_dword s2, s[4:5], 0x24
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v0, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s9
v_add_co_u32_e32 v2, vcc, s8, v0
v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
global_load_dword v2, v[2:3], off
v_mov_b32_e32 v3, s11
v_add_co_u32_e32 v0, vcc, s10, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fma_f32 v2, s1, v2, v3
global_store_dword v[0:1], v2, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
saxpy:
s_load_dword s2, s[4:5], 0x24
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v0, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s9
v_add_co_u32_e32 v2, vcc, s8, v0
v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
global_load_dword v2, v[2:3], off
v_mov_b32_e32 v3, s11
v_add_co_u32_e32 v0, vcc, s10, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s1, v2
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
saxpy:
s_load_dword s3, s[0:1], 0x24
s_load_dwordx2 s[4:5], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v0, s2, v0
v_cmp_gt_i32_e32 vcc, s4, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[8:11], s[0:1], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[2:3], s[8:9], 0, v[0:1]
v_lshl_add_u64 v[0:1], s[10:11], 0, v[0:1]
global_load_dword v4, v[2:3], off
global_load_dword v5, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v5, s5, v4
global_store_dword v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
saxpy:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v0, s12, v0
v_cmp_gt_i32_e32 vcc, s2, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_lshl_add_u64 v[2:3], s[4:5], 0, v[0:1]
v_lshl_add_u64 v[0:1], s[6:7], 0, v[0:1]
global_load_dword v2, v[2:3], off
s_nop 0
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s3, v2
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
saxpy:
s_clause 0x1
s_load_dword s2, s[4:5], 0x24
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s2, v[0:1]
v_cmp_gt_i32_e32 vcc_lo, s0, v0
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[4:7], s[4:5], 0x8
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v2, vcc_lo, s4, v0
v_add_co_ci_u32_e64 v3, null, s5, v1, vcc_lo
v_add_co_u32 v0, vcc_lo, s6, v0
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
global_load_dword v2, v[2:3], off
global_load_dword v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s1, v2
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
saxpy:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x24
s_load_b64 s[2:3], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[1:2], null, s15, s4, v[0:1]
v_cmp_gt_i32_e32 vcc_lo, s2, v1
s_and_saveexec_b32 s2, vcc_lo
s_cbranch_execz .LBB0_2
s_load_b128 s[4:7], s[0:1], 0x8
v_ashrrev_i32_e32 v2, 31, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v2, vcc_lo, s4, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v1, vcc_lo
v_add_co_u32 v0, vcc_lo, s6, v0
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s3, v2
global_store_b32 v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
saxpy:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b64 s[4:5], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_i32_e64 s4, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x8
v_ashrrev_i32_e32 v2, 31, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v2, vcc, s0, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s1, v1, vcc
v_add_co_u32 v0, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[0:1], off
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s5, v2
global_store_b32 v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
saxpy:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x24
s_load_b64 s[2:3], s[0:1], 0x0
s_wait_kmcnt 0x0
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s4, v[0:1]
v_cmp_gt_i32_e32 vcc_lo, s2, v0
s_and_saveexec_b32 s2, vcc_lo
s_cbranch_execz .LBB0_2
s_load_b128 s[4:7], s[0:1], 0x8
v_ashrrev_i32_e32 v1, 31, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
s_wait_kmcnt 0x0
v_add_co_u32 v2, vcc_lo, s4, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v1, vcc_lo
v_add_co_u32 v0, vcc_lo, s6, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[0:1], off
s_wait_loadcnt 0x0
v_fmac_f32_e32 v3, s3, v2
global_store_b32 v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel saxpy
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
