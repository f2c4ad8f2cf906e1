; gfx900 preload 0
.p2align 8
reduce:
s_load_dword s7, s[4:5], 0x24
s_load_dword s8, s[4:5], 0x10
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_mov_b32_e32 v3, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s7, 0xffff
s_mul_i32 s4, s6, s7
v_lshl_add_u32 v1, s4, 1, v0
v_cmp_gt_u32_e32 vcc, s8, v1
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_mov_b32_e32 v4, s1
v_add_co_u32_e32 v2, vcc, s0, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_dword v3, v[2:3], off
.LBB0_2:
s_or_b64 exec, exec, s[4:5]
v_add_u32_e32 v1, s7, v1
v_cmp_gt_u32_e32 vcc, s8, v1
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_mov_b32_e32 v4, s1
v_add_co_u32_e32 v1, vcc, s0, v1
v_addc_co_u32_e32 v2, vcc, v4, v2, vcc
global_load_dword v1, v[1:2], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v3, v3, v1
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s4, s7, 1
s_waitcnt vmcnt(0)
ds_write_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_branch .LBB0_6
.LBB0_5:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_lshr_b32 s4, s4, 1
.LBB0_6:
s_cmp_eq_u32 s4, 0
s_cbranch_scc1 .LBB0_9
v_cmp_gt_u32_e32 vcc, s4, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s4, 2, v1
ds_read_b32 v2, v2
ds_read_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_write_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
ds_read_b32 v1, v0
s_mov_b32 s7, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s2, s0
s_addc_u32 s1, s3, s1
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 9
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
reduce:
s_load_dword s7, s[4:5], 0x24
s_load_dword s8, s[4:5], 0x10
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s7, 0xffff
s_mul_i32 s4, s6, s7
v_lshl_add_u32 v2, s4, 1, v0
v_cmp_gt_u32_e32 vcc, s8, v2
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b64 v[4:5], 2, v[2:3]
v_mov_b32_e32 v1, s1
v_add_co_u32_e32 v4, vcc, s0, v4
v_addc_co_u32_e32 v5, vcc, v1, v5, vcc
global_load_dword v1, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[4:5]
v_add_u32_e32 v2, s7, v2
v_cmp_gt_u32_e32 vcc, s8, v2
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_mov_b32_e32 v4, s1
v_add_co_u32_e32 v2, vcc, s0, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v1, v1, v2
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
v_lshlrev_b32_e32 v2, 2, v0
s_lshr_b32 s4, s7, 1
s_waitcnt vmcnt(0)
ds_write_b32 v2, v1
s_waitcnt lgkmcnt(0)
s_barrier
s_branch .LBB0_6
.LBB0_5:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_lshr_b32 s4, s4, 1
.LBB0_6:
s_cmp_eq_u32 s4, 0
s_cbranch_scc1 .LBB0_9
v_cmp_gt_u32_e32 vcc, s4, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v1, s4, 2, v2
ds_read_b32 v1, v1
ds_read_b32 v3, v2
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v1, v1, v3
ds_write_b32 v2, v1
s_branch .LBB0_5
.LBB0_9:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
ds_read_b32 v1, v0
s_mov_b32 s7, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s2, s0
s_addc_u32 s1, s3, s1
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 9
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
reduce:
s_load_dword s3, s[0:1], 0x24
s_load_dword s8, s[0:1], 0x10
s_load_dwordx4 s[4:7], s[0:1], 0x0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s0, s2, s3
v_lshl_add_u32 v2, s0, 1, v0
v_cmp_gt_u32_e32 vcc, s8, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshl_add_u64 v[4:5], v[2:3], 2, s[4:5]
global_load_dword v4, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_u32_e32 v2, s3, v2
v_cmp_gt_u32_e32 vcc, s8, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[2:3], v[2:3], 2, s[4:5]
global_load_dword v1, v[2:3], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v4, v4, v1
.LBB0_4:
s_or_b64 exec, exec, s[0:1]
v_lshlrev_b32_e32 v1, 2, v0
s_waitcnt vmcnt(0)
ds_write_b32 v1, v4
s_branch .LBB0_6
.LBB0_5:
s_or_b64 exec, exec, s[0:1]
.LBB0_6:
s_lshr_b32 s3, s3, 1
s_cmp_eq_u32 s3, 0
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_9
v_cmp_gt_u32_e32 vcc, s3, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s3, 2, v1
ds_read_b32 v2, v2
ds_read_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_write_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
ds_read_b32 v1, v0
s_mov_b32 s3, 0
s_lshl_b64 s[0:1], s[2:3], 2
s_add_u32 s0, s6, s0
s_addc_u32 s1, s7, s1
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 9
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
reduce:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s7, s11, 0xffff
s_mul_i32 s0, s12, s7
v_lshl_add_u32 v2, s0, 1, v0
v_cmp_gt_u32_e32 vcc, s6, v2
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshl_add_u64 v[4:5], v[2:3], 2, s[2:3]
global_load_dword v4, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_u32_e32 v2, s7, v2
v_cmp_gt_u32_e32 vcc, s6, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[2:3], v[2:3], 2, s[2:3]
global_load_dword v1, v[2:3], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v4, v4, v1
.LBB0_4:
s_or_b64 exec, exec, s[0:1]
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s2, s7, 1
s_waitcnt vmcnt(0)
ds_write_b32 v1, v4
s_waitcnt lgkmcnt(0)
s_barrier
s_branch .LBB0_6
.LBB0_5:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_lshr_b32 s2, s2, 1
.LBB0_6:
s_cmp_eq_u32 s2, 0
s_cbranch_scc1 .LBB0_9
v_cmp_gt_u32_e32 vcc, s2, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s2, 2, v1
ds_read_b32 v2, v2
ds_read_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_write_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
ds_read_b32 v1, v0
s_mov_b32 s13, 0
s_lshl_b64 s[0:1], s[12:13], 2
s_add_u32 s0, s4, s0
s_addc_u32 s1, s5, s1
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
reduce:
s_clause 0x2
s_load_dword s8, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_mov_b32_e32 v3, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s8, 0xffff
s_mul_i32 s5, s6, s4
v_lshl_add_u32 v1, s5, 1, v0
s_mov_b32 s5, exec_lo
v_cmpx_gt_u32_e64 s7, v1
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, vcc_lo, s0, v2
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
global_load_dword v3, v[2:3], off
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s5
v_add_nc_u32_e32 v1, s4, v1
s_mov_b32 s5, exec_lo
v_cmpx_gt_u32_e64 s7, v1
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s0, v1
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
global_load_dword v1, v[1:2], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v3, v3, v1
.LBB0_4:
s_or_b32 exec_lo, exec_lo, s5
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s0, s4, 1
s_cmp_eq_u32 s0, 0
s_waitcnt vmcnt(0)
ds_write_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_branch .LBB0_6
.LBB0_5:
s_or_b32 exec_lo, exec_lo, s1
s_lshr_b32 s0, s0, 1
s_waitcnt lgkmcnt(0)
s_cmp_eq_u32 s0, 0
.LBB0_6:
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_9
s_mov_b32 s1, exec_lo
v_cmpx_gt_u32_e64 s0, v0
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s0, 2, v1
ds_read_b32 v2, v2
ds_read_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_write_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
s_mov_b32 s7, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s2, s0
ds_read_b32 v1, v0
s_addc_u32 s1, s3, s1
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 9
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
reduce:
s_clause 0x2
s_load_b32 s5, s[0:1], 0x24
s_load_b32 s6, s[0:1], 0x10
s_load_b128 s[0:3], s[0:1], 0x0
v_mov_b32_e32 v3, 0
s_mov_b32 s4, s15
s_waitcnt lgkmcnt(0)
s_and_b32 s5, s5, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mul_i32 s7, s15, s5
v_lshl_add_u32 v1, s7, 1, v0
s_mov_b32 s7, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u32_e64 s6, v1
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, vcc_lo, s0, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
global_load_b32 v3, v[2:3], off
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s7
v_add_nc_u32_e32 v1, s5, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc_lo, s6, v1
s_and_saveexec_b32 s6, vcc_lo
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
global_load_b32 v1, v[1:2], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v3, v3, v1
.LBB0_4:
s_or_b32 exec_lo, exec_lo, s6
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s0, s5, 1
s_delay_alu instid0(SALU_CYCLE_1)
s_cmp_eq_u32 s0, 0
s_waitcnt vmcnt(0)
ds_store_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_branch .LBB0_6
.LBB0_5:
s_or_b32 exec_lo, exec_lo, s1
s_lshr_b32 s0, s0, 1
s_waitcnt lgkmcnt(0)
s_cmp_eq_u32 s0, 0
.LBB0_6:
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_9
s_mov_b32 s1, exec_lo
v_cmpx_gt_u32_e64 s0, v0
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s0, 2, v1
ds_load_b32 v2, v2
ds_load_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_store_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
s_mov_b32 s5, 0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_lshl_b64 s[0:1], s[4:5], 2
s_add_u32 s0, s2, s0
ds_load_b32 v1, v0
s_addc_u32 s1, s3, s1
s_waitcnt lgkmcnt(0)
global_store_b32 v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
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
reduce:
s_clause 0x2
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s8, s[0:1], 0x10
s_load_b128 s[4:7], s[0:1], 0x0
v_mov_b32_e32 v3, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mul_i32 s0, s2, s3
v_lshl_add_u32 v1, s0, 1, v0
s_mov_b64 s[0:1], exec
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u32_e64 s8, v1
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, vcc, s4, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v3, vcc
global_load_b32 v3, v[2:3], off
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_nc_u32_e32 v1, s3, v1
s_mov_b64 s[0:1], exec
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u32_e64 s8, v1
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc, s4, v1
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v2, null, s5, v2, vcc
global_load_b32 v1, v[1:2], off
s_waitcnt vmcnt(0)
v_add_f32_e32 v3, v3, v1
.LBB0_4:
s_or_b64 exec, exec, s[0:1]
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s3, s3, 1
s_delay_alu instid0(SALU_CYCLE_1)
s_cmp_eq_u32 s3, 0
s_waitcnt vmcnt(0)
ds_store_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_branch .LBB0_6
.LBB0_5:
s_or_b64 exec, exec, s[0:1]
s_lshr_b32 s3, s3, 1
s_waitcnt lgkmcnt(0)
s_cmp_eq_u32 s3, 0
.LBB0_6:
s_mov_b64 s[0:1], exec
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_9
v_cmpx_gt_u32_e64 s3, v0
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s3, 2, v1
ds_load_b32 v2, v2
ds_load_b32 v3, v1
s_waitcnt lgkmcnt(0)
v_add_f32_e32 v2, v2, v3
ds_store_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
s_mov_b32 s3, 0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_lshl_b64 s[0:1], s[2:3], 2
s_add_u32 s0, s6, s0
ds_load_b32 v1, v0
s_addc_u32 s1, s7, s1
s_waitcnt lgkmcnt(0)
global_store_b32 v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 9
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
reduce:
s_clause 0x2
s_load_b32 s4, s[0:1], 0x24
s_load_b32 s5, s[0:1], 0x10
s_load_b128 s[0:3], s[0:1], 0x0
v_mov_b32_e32 v3, 0
s_wait_kmcnt 0x0
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mul_i32 s6, ttmp9, s4
v_lshl_add_u32 v1, s6, 1, v0
s_mov_b32 s6, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u32_e64 s5, v1
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[2:3], 2, v[1:2]
v_add_co_u32 v2, vcc_lo, s0, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
global_load_b32 v3, v[2:3], off
.LBB0_2:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s6
v_add_nc_u32_e32 v1, s4, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc_lo, s5, v1
s_and_saveexec_b32 s5, vcc_lo
s_cbranch_execz .LBB0_4
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s0, v1
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
global_load_b32 v1, v[1:2], off
s_wait_loadcnt 0x0
v_add_f32_e32 v3, v3, v1
.LBB0_4:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s5
v_lshlrev_b32_e32 v1, 2, v0
s_lshr_b32 s0, s4, 1
s_wait_loadcnt 0x0
ds_store_b32 v1, v3
s_wait_dscnt 0x0
s_barrier_signal -1
s_branch .LBB0_6
.LBB0_5:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s1
s_wait_loadcnt_dscnt 0x0
s_barrier_signal -1
s_lshr_b32 s0, s0, 1
.LBB0_6:
s_wait_alu depctr_sa_sdst(0)
s_cmp_eq_u32 s0, 0
s_barrier_wait -1
global_inv scope:SCOPE_SE
s_cbranch_scc1 .LBB0_9
s_mov_b32 s1, exec_lo
v_cmpx_gt_u32_e64 s0, v0
s_cbranch_execz .LBB0_5
v_lshl_add_u32 v2, s0, 2, v1
ds_load_b32 v2, v2
ds_load_b32 v3, v1
s_wait_dscnt 0x0
v_add_f32_e32 v2, v2, v3
ds_store_b32 v1, v2
s_branch .LBB0_5
.LBB0_9:
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_11
v_mov_b32_e32 v0, 0
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 s0, ttmp9
s_mov_b32 s1, 0
s_wait_alu depctr_sa_sdst(0)
s_lshl_b64 s[0:1], s[0:1], 2
ds_load_b32 v1, v0
s_wait_alu depctr_sa_sdst(0)
s_add_nc_u64 s[0:1], s[2:3], s[0:1]
s_wait_dscnt 0x0
global_store_b32 v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel reduce
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
