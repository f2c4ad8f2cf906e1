; gfx900 preload 0
.p2align 8
transpose:
s_load_dwordx2 s[2:3], s[4:5], 0x10
s_lshl_b32 s6, s6, 4
s_lshl_b32 s7, s7, 4
v_or_b32_e32 v2, s6, v0
v_or_b32_e32 v3, s7, v1
s_waitcnt lgkmcnt(0)
v_cmp_gt_i32_e32 vcc, s2, v2
v_cmp_gt_i32_e64 s[0:1], s3, v3
s_and_b64 s[8:9], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[8:9]
s_cbranch_execz .LBB0_2
v_mad_u64_u32 v[2:3], s[8:9], s2, v3, v[2:3]
s_load_dwordx2 s[8:9], s[4:5], 0x8
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s9
v_add_co_u32_e32 v2, vcc, s8, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_dword v2, v[2:3], off
v_mul_u32_u24_e32 v3, 0x44, v1
v_lshl_add_u32 v3, v0, 2, v3
s_waitcnt vmcnt(0)
ds_write_b32 v3, v2
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_u32_e32 v2, s7, v0
v_add_u32_e32 v3, s6, v1
v_cmp_gt_i32_e32 vcc, s3, v2
v_cmp_gt_i32_e64 s[0:1], s2, v3
s_and_b64 s[0:1], vcc, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[6:7], s[0:1]
s_cbranch_execz .LBB0_4
v_mad_u64_u32 v[2:3], s[2:3], s3, v3, v[2:3]
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mul_u32_u24_e32 v0, 0x44, v0
v_lshl_add_u32 v0, v1, 2, v0
ds_read_b32 v4, v0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v4, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx90a preload 0
.p2align 8
transpose:
s_load_dwordx2 s[2:3], s[4:5], 0x10
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_lshl_b32 s6, s6, 4
s_lshl_b32 s7, s7, 4
v_or_b32_e32 v0, s6, v1
v_or_b32_e32 v3, s7, v2
s_waitcnt lgkmcnt(0)
v_cmp_gt_i32_e32 vcc, s2, v0
v_cmp_gt_i32_e64 s[0:1], s3, v3
s_and_b64 s[8:9], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[8:9]
s_cbranch_execz .LBB0_2
s_load_dwordx2 s[8:9], s[4:5], 0x8
v_mad_u64_u32 v[4:5], s[10:11], s2, v3, v[0:1]
v_ashrrev_i32_e32 v5, 31, v4
v_lshlrev_b64 v[4:5], 2, v[4:5]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s9
v_add_co_u32_e32 v4, vcc, s8, v4
v_addc_co_u32_e32 v5, vcc, v0, v5, vcc
global_load_dword v3, v[4:5], off
v_mul_u32_u24_e32 v0, 0x44, v2
v_lshl_add_u32 v0, v1, 2, v0
s_waitcnt vmcnt(0)
ds_write_b32 v0, v3
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_u32_e32 v0, s7, v1
v_add_u32_e32 v3, s6, v2
v_cmp_gt_i32_e32 vcc, s3, v0
v_cmp_gt_i32_e64 s[0:1], s2, v3
s_and_b64 s[0:1], vcc, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[6:7], s[0:1]
s_cbranch_execz .LBB0_4
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mul_u32_u24_e32 v1, 0x44, v1
v_lshl_add_u32 v1, v2, 2, v1
ds_read_b32 v4, v1
v_mad_u64_u32 v[0:1], s[2:3], s3, v3, v[0:1]
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v4, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 0
.p2align 8
transpose:
s_load_dwordx2 s[4:5], s[0:1], 0x10
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_lshl_b32 s6, s2, 4
s_lshl_b32 s7, s3, 4
v_or_b32_e32 v0, s6, v1
v_or_b32_e32 v3, s7, v2
s_waitcnt lgkmcnt(0)
v_cmp_gt_i32_e32 vcc, s4, v0
v_cmp_gt_i32_e64 s[2:3], s5, v3
s_and_b64 s[8:9], vcc, s[2:3]
s_and_saveexec_b64 s[2:3], s[8:9]
s_cbranch_execz .LBB0_2
s_load_dwordx2 s[8:9], s[0:1], 0x8
v_mad_u64_u32 v[4:5], s[10:11], s4, v3, v[0:1]
v_ashrrev_i32_e32 v5, 31, v4
v_mul_u32_u24_e32 v0, 0x44, v2
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[4:5], v[4:5], 2, s[8:9]
global_load_dword v3, v[4:5], off
v_lshl_add_u32 v0, v1, 2, v0
s_waitcnt vmcnt(0)
ds_write_b32 v0, v3
.LBB0_2:
s_or_b64 exec, exec, s[2:3]
v_add_u32_e32 v0, s7, v1
v_add_u32_e32 v3, s6, v2
v_cmp_gt_i32_e32 vcc, s5, v0
v_cmp_gt_i32_e64 s[2:3], s4, v3
s_and_b64 s[2:3], vcc, s[2:3]
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[6:7], s[2:3]
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v1, 0x44, v1
s_load_dwordx2 s[0:1], s[0:1], 0x0
v_lshl_add_u32 v1, v2, 2, v1
ds_read_b32 v2, v1
v_mad_u64_u32 v[0:1], s[2:3], s5, v3, v[0:1]
v_ashrrev_i32_e32 v1, 31, v0
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
global_store_dword v[0:1], v2, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 16
.p2align 8
transpose:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx4 s[4:7], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_lshl_b32 s8, s8, 4
s_lshl_b32 s9, s9, 4
v_or_b32_e32 v0, s8, v1
v_or_b32_e32 v3, s9, v2
v_cmp_gt_i32_e32 vcc, s6, v0
v_cmp_gt_i32_e64 s[0:1], s7, v3
s_and_b64 s[10:11], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[10:11]
s_cbranch_execz .LBB0_2
v_mad_u64_u32 v[4:5], s[10:11], s6, v3, v[0:1]
v_ashrrev_i32_e32 v5, 31, v4
v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]
global_load_dword v3, v[4:5], off
v_mul_u32_u24_e32 v0, 0x44, v2
v_lshl_add_u32 v0, v1, 2, v0
s_waitcnt vmcnt(0)
ds_write_b32 v0, v3
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_add_u32_e32 v0, s9, v1
v_add_u32_e32 v3, s8, v2
v_cmp_gt_i32_e32 vcc, s7, v0
v_cmp_gt_i32_e64 s[0:1], s6, v3
s_and_b64 s[0:1], vcc, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v1, 0x44, v1
v_lshl_add_u32 v1, v2, 2, v1
ds_read_b32 v2, v1
v_mad_u64_u32 v[0:1], s[0:1], s7, v3, v[0:1]
v_ashrrev_i32_e32 v1, 31, v0
v_lshl_add_u64 v[0:1], v[0:1], 2, s[2:3]
s_waitcnt lgkmcnt(0)
global_store_dword v[0:1], v2, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 6
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1030 preload 0
.p2align 8
transpose:
s_load_dwordx2 s[2:3], s[4:5], 0x10
s_lshl_b32 s1, s6, 4
s_lshl_b32 s6, s7, 4
v_or_b32_e32 v2, s1, v0
v_or_b32_e32 v3, s6, v1
s_waitcnt lgkmcnt(0)
v_cmp_gt_i32_e32 vcc_lo, s2, v2
v_cmp_gt_i32_e64 s0, s3, v3
s_and_b32 s7, vcc_lo, s0
s_and_saveexec_b32 s0, s7
s_cbranch_execz .LBB0_2
s_load_dwordx2 s[8:9], s[4:5], 0x8
v_mad_u64_u32 v[2:3], null, s2, v3, v[2:3]
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v2, vcc_lo, s8, v2
v_add_co_ci_u32_e64 v3, null, s9, v3, vcc_lo
global_load_dword v2, v[2:3], off
v_mul_u32_u24_e32 v3, 0x44, v1
v_lshl_add_u32 v3, v0, 2, v3
s_waitcnt vmcnt(0)
ds_write_b32 v3, v2
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s0
v_add_nc_u32_e32 v2, s6, v0
v_add_nc_u32_e32 v3, s1, v1
s_waitcnt lgkmcnt(0)
s_barrier
v_cmp_gt_i32_e32 vcc_lo, s3, v2
v_cmp_gt_i32_e64 s0, s2, v3
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v0, 0x44, v0
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mad_u64_u32 v[2:3], null, s3, v3, v[2:3]
v_lshl_add_u32 v0, v1, 2, v0
v_ashrrev_i32_e32 v3, 31, v2
ds_read_b32 v4, v0
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_store_dword v[0:1], v4, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 preload 0
.p2align 8
transpose:
s_load_b64 s[4:5], s[0:1], 0x10
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v1, v0, 10, 10
s_lshl_b32 s3, s14, 4
s_lshl_b32 s6, s15, 4
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_or_b32_e32 v0, s3, v2
v_or_b32_e32 v3, s6, v1
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s4, v0
v_cmp_gt_i32_e64 s2, s5, v3
s_and_b32 s7, vcc_lo, s2
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s2, s7
s_cbranch_execz .LBB0_2
s_load_b64 s[8:9], s[0:1], 0x8
v_mad_u64_u32 v[4:5], null, s4, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v5, 31, v4
v_lshlrev_b64 v[3:4], 2, v[4:5]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v3, vcc_lo, s8, v3
v_add_co_ci_u32_e64 v4, null, s9, v4, vcc_lo
global_load_b32 v0, v[3:4], off
v_mul_u32_u24_e32 v3, 0x44, v1
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v3, v2, 2, v3
s_waitcnt vmcnt(0)
ds_store_b32 v3, v0
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s2
v_add_nc_u32_e32 v0, s6, v2
v_add_nc_u32_e32 v3, s3, v1
s_waitcnt lgkmcnt(0)
s_barrier
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s5, v0
v_cmp_gt_i32_e64 s2, s4, v3
s_and_b32 s2, vcc_lo, s2
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v2, 0x44, v2
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_u64_u32 v[4:5], null, s5, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v0, v1, 2, v2
v_ashrrev_i32_e32 v5, 31, v4
ds_load_b32 v2, v0
v_lshlrev_b64 v[0:1], 2, v[4:5]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_store_b32 v[0:1], v2, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 wave64 preload 0
.p2align 8
transpose:
s_load_b64 s[4:5], s[0:1], 0x10
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v1, v0, 10, 10
s_lshl_b32 s6, s2, 4
s_lshl_b32 s7, s3, 4
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_or_b32_e32 v0, s6, v2
v_or_b32_e32 v3, s7, v1
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc, s4, v0
v_cmp_gt_i32_e64 s[2:3], s5, v3
s_and_b64 s[8:9], vcc, s[2:3]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b64 s[2:3], s[8:9]
s_cbranch_execz .LBB0_2
s_load_b64 s[8:9], s[0:1], 0x8
v_mad_u64_u32 v[4:5], null, s4, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v5, 31, v4
v_lshlrev_b64 v[3:4], 2, v[4:5]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v3, vcc, s8, v3
v_add_co_ci_u32_e64 v4, null, s9, v4, vcc
global_load_b32 v0, v[3:4], off
v_mul_u32_u24_e32 v3, 0x44, v1
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v3, v2, 2, v3
s_waitcnt vmcnt(0)
ds_store_b32 v3, v0
.LBB0_2:
s_or_b64 exec, exec, s[2:3]
v_add_nc_u32_e32 v0, s7, v2
v_add_nc_u32_e32 v3, s6, v1
s_waitcnt lgkmcnt(0)
s_barrier
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(SALU_CYCLE_1)
v_cmp_gt_i32_e32 vcc, s5, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_cmp_gt_i32_e64 s[2:3], s4, v3
s_and_b64 s[2:3], vcc, s[2:3]
s_and_saveexec_b64 s[6:7], s[2:3]
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v2, 0x44, v2
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_u64_u32 v[4:5], null, s5, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v0, v1, 2, v2
v_ashrrev_i32_e32 v5, 31, v4
ds_load_b32 v2, v0
v_lshlrev_b64 v[0:1], 2, v[4:5]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc
global_store_b32 v[0:1], v2, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1201 preload 0
.p2align 8
transpose:
s_load_b64 s[4:5], s[0:1], 0x10
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v1, v0, 10, 10
s_lshl_b32 s3, ttmp9, 4
s_lshl_b32 s6, ttmp7, 4
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_or_b32_e32 v0, s3, v2
v_or_b32_e32 v3, s6, v1
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s4, v0
v_cmp_gt_i32_e64 s2, s5, v3
s_and_b32 s7, vcc_lo, s2
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s2, s7
s_cbranch_execz .LBB0_2
s_load_b64 s[8:9], s[0:1], 0x8
v_mad_co_u64_u32 v[3:4], null, s4, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v4, 31, v3
v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v3, vcc_lo, s8, v3
v_add_co_ci_u32_e64 v4, null, s9, v4, vcc_lo
global_load_b32 v0, v[3:4], off
v_mul_u32_u24_e32 v3, 0x44, v1
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v3, v2, 2, v3
s_wait_loadcnt 0x0
ds_store_b32 v3, v0
.LBB0_2:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s2
s_wait_dscnt 0x0
s_barrier_signal -1
v_add_nc_u32_e32 v0, s6, v2
v_add_nc_u32_e32 v3, s3, v1
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s5, v0
v_cmp_gt_i32_e64 s2, s4, v3
s_and_b32 s2, vcc_lo, s2
s_barrier_wait -1
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_4
v_mul_u32_u24_e32 v4, 0x44, v2
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_co_u64_u32 v[2:3], null, s5, v3, v[0:1]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v0, v1, 2, v4
v_ashrrev_i32_e32 v3, 31, v2
ds_load_b32 v4, v0
v_lshlrev_b64_e32 v[0:1], 2, v[2:3]
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v0, vcc_lo, s0, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
s_wait_dscnt 0x0
global_store_b32 v[0:1], v4, off
.LBB0_4:
s_endpgm
.amdhsa_kernel transpose
.amdhsa_group_segment_fixed_size 1088
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
