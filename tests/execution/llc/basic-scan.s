; gfx900 preload 0
.p2align 8
scan:
s_load_dword s7, s[4:5], 0x2c
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[8:9], s[4:5], 0x10
s_load_dword s12, s[4:5], 0x18
s_load_dwordx2 s[10:11], s[4:5], 0x48
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s7, 0xffff
s_mul_i32 s4, s6, s7
v_add_u32_e32 v1, s4, v0
v_mov_b32_e32 v2, 0
v_add_co_u32_e32 v1, vcc, s10, v1
v_cmp_gt_u32_e32 vcc, s12, v1
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_mov_b32_e32 v4, s1
v_add_co_u32_e64 v2, s[0:1], s0, v2
v_addc_co_u32_e64 v3, s[0:1], v4, v3, s[0:1]
global_load_dword v2, v[2:3], off
.LBB0_2:
s_or_b64 exec, exec, s[4:5]
v_lshlrev_b32_e32 v3, 2, v0
s_cmp_lt_u32 s7, 2
s_mov_b32 s10, 0
s_waitcnt vmcnt(0)
ds_write_b32 v3, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s11, 1
s_branch .LBB0_5
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
s_xor_b32 s10, s10, 1
s_lshl_b32 s11, s11, 1
v_lshl_or_b32 v4, s10, 10, v3
s_cmp_ge_u32 s11, s7
s_waitcnt lgkmcnt(0)
ds_write_b32 v4, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s12, s10, 10
v_lshl_or_b32 v2, v0, 2, s12
ds_read_b32 v2, v2
v_cmp_le_u32_e64 s[0:1], s11, v0
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_4
v_subrev_u32_e32 v4, s11, v0
v_lshl_add_u32 v4, v4, 2, s12
ds_read_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v2, v4, v2
s_branch .LBB0_4
.LBB0_7:
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v5, s10, 10, v3
v_mov_b32_e32 v2, 0
ds_read_b32 v5, v5
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v1, vcc, s2, v1
v_addc_co_u32_e32 v2, vcc, v4, v2, vcc
s_waitcnt lgkmcnt(0)
global_store_dword v[1:2], v5, off
.LBB0_9:
s_or_b64 exec, exec, s[0:1]
s_add_i32 s7, s7, -1
v_cmp_eq_u32_e32 vcc, s7, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s10, 10, v3
ds_read_b32 v0, v0
s_mov_b32 s7, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s8, s0
s_addc_u32 s1, s9, s1
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
global_store_dword v1, v0, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 13
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx90a preload 0
.p2align 8
scan:
s_load_dword s7, s[4:5], 0x2c
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[8:9], s[4:5], 0x10
s_load_dword s12, s[4:5], 0x18
s_load_dwordx2 s[10:11], s[4:5], 0x48
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s7, 0xffff
s_mul_i32 s4, s6, s7
v_add_u32_e32 v1, s4, v0
v_mov_b32_e32 v3, 0
v_add_co_u32_e32 v2, vcc, s10, v1
v_cmp_gt_u32_e32 vcc, s12, v2
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b64 v[4:5], 2, v[2:3]
v_mov_b32_e32 v1, s1
v_add_co_u32_e64 v4, s[0:1], s0, v4
v_addc_co_u32_e64 v5, s[0:1], v1, v5, s[0:1]
global_load_dword v4, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[4:5]
v_lshlrev_b32_e32 v1, 2, v0
s_cmp_lt_u32 s7, 2
s_mov_b32 s10, 0
s_waitcnt vmcnt(0)
ds_write_b32 v1, v4
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s11, 1
s_branch .LBB0_5
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
s_xor_b32 s10, s10, 1
s_lshl_b32 s11, s11, 1
v_lshl_or_b32 v4, s10, 10, v1
s_cmp_ge_u32 s11, s7
s_waitcnt lgkmcnt(0)
ds_write_b32 v4, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s12, s10, 10
v_lshl_or_b32 v3, v0, 2, s12
ds_read_b32 v3, v3
v_cmp_le_u32_e64 s[0:1], s11, v0
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_4
v_subrev_u32_e32 v4, s11, v0
v_lshl_add_u32 v4, v4, 2, s12
ds_read_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v3, v4, v3
s_branch .LBB0_4
.LBB0_7:
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v5, s10, 10, v1
ds_read_b32 v5, v5
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v2, vcc, s2, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
s_waitcnt lgkmcnt(0)
global_store_dword v[2:3], v5, off
.LBB0_9:
s_or_b64 exec, exec, s[0:1]
s_add_i32 s7, s7, -1
v_cmp_eq_u32_e32 vcc, s7, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s10, 10, v1
ds_read_b32 v1, v0
s_mov_b32 s7, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s8, s0
s_addc_u32 s1, s9, s1
v_mov_b32_e32 v0, 0
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 0
.p2align 8
scan:
s_load_dword s3, s[0:1], 0x2c
s_load_dwordx4 s[4:7], s[0:1], 0x0
s_load_dwordx2 s[8:9], s[0:1], 0x10
s_load_dword s12, s[0:1], 0x18
s_load_dwordx2 s[10:11], s[0:1], 0x48
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s0, s2, s3
v_add_u32_e32 v4, s0, v0
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[2:3], s[10:11], 0, v[4:5]
v_cmp_gt_u32_e32 vcc, s12, v2
v_mov_b32_e32 v3, 0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v6, s4
v_mov_b32_e32 v7, s5
v_mov_b32_e32 v3, v5
v_lshl_add_u64 v[4:5], v[2:3], 2, v[6:7]
global_load_dword v3, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_lshlrev_b32_e32 v1, 2, v0
s_cmp_lt_u32 s3, 2
s_mov_b32 s10, 0
s_waitcnt vmcnt(0)
ds_write_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s11, 1
s_branch .LBB0_5
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
s_xor_b32 s10, s10, 1
s_lshl_b32 s11, s11, 1
v_lshl_or_b32 v4, s10, 10, v1
s_cmp_ge_u32 s11, s3
s_waitcnt lgkmcnt(0)
ds_write_b32 v4, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s12, s10, 10
v_lshl_or_b32 v3, v0, 2, s12
ds_read_b32 v3, v3
v_cmp_le_u32_e64 s[0:1], s11, v0
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_4
v_subrev_u32_e32 v4, s11, v0
v_lshl_add_u32 v4, v4, 2, s12
ds_read_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v3, v4, v3
s_branch .LBB0_4
.LBB0_7:
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v3, s10, 10, v1
ds_read_b32 v6, v3
v_mov_b32_e32 v4, s6
v_mov_b32_e32 v5, s7
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[2:3], v[2:3], 2, v[4:5]
s_waitcnt lgkmcnt(0)
global_store_dword v[2:3], v6, off
.LBB0_9:
s_or_b64 exec, exec, s[0:1]
s_add_i32 s3, s3, -1
v_cmp_eq_u32_e32 vcc, s3, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s10, 10, v1
ds_read_b32 v1, v0
s_mov_b32 s3, 0
s_lshl_b64 s[0:1], s[2:3], 2
s_add_u32 s0, s8, s0
s_addc_u32 s1, s9, s1
v_mov_b32_e32 v0, 0
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 16
.p2align 8
scan:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_load_dwordx2 s[12:13], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dwordx2 s[0:1], s[0:1], 0x48
s_and_b32 s9, s13, 0xffff
s_mul_i32 s10, s14, s9
v_add_u32_e32 v4, s10, v0
v_mov_b32_e32 v5, 0
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[2:3], s[0:1], 0, v[4:5]
v_cmp_gt_u32_e32 vcc, s8, v2
v_mov_b32_e32 v3, 0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v3, v5
v_lshl_add_u64 v[4:5], v[2:3], 2, s[2:3]
global_load_dword v3, v[4:5], off
.LBB0_2:
s_or_b64 exec, exec, s[0:1]
v_lshlrev_b32_e32 v1, 2, v0
s_cmp_lt_u32 s9, 2
s_mov_b32 s8, 0
s_waitcnt vmcnt(0)
ds_write_b32 v1, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s10, 1
s_branch .LBB0_5
.LBB0_4:
s_or_b64 exec, exec, s[2:3]
s_xor_b32 s8, s8, 1
s_lshl_b32 s10, s10, 1
v_lshl_or_b32 v4, s8, 10, v1
s_cmp_ge_u32 s10, s9
s_waitcnt lgkmcnt(0)
ds_write_b32 v4, v3
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s11, s8, 10
v_lshl_or_b32 v3, v0, 2, s11
ds_read_b32 v3, v3
v_cmp_le_u32_e64 s[0:1], s10, v0
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_4
v_subrev_u32_e32 v4, s10, v0
v_lshl_add_u32 v4, v4, 2, s11
ds_read_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v3, v4, v3
s_branch .LBB0_4
.LBB0_7:
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v3, s8, 10, v1
ds_read_b32 v4, v3
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[2:3], v[2:3], 2, s[4:5]
s_waitcnt lgkmcnt(0)
global_store_dword v[2:3], v4, off
.LBB0_9:
s_or_b64 exec, exec, s[0:1]
s_add_i32 s9, s9, -1
v_cmp_eq_u32_e32 vcc, s9, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s8, 10, v1
ds_read_b32 v1, v0
s_mov_b32 s15, 0
s_lshl_b64 s[0:1], s[14:15], 2
s_add_u32 s0, s6, s0
s_addc_u32 s1, s7, s1
v_mov_b32_e32 v0, 0
s_waitcnt lgkmcnt(0)
global_store_dword v0, v1, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 12
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 16
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1030 preload 0
.p2align 8
scan:
s_clause 0x1
s_load_dword s7, s[4:5], 0x2c
s_load_dwordx2 s[8:9], s[4:5], 0x48
s_waitcnt lgkmcnt(0)
s_clause 0x2
s_load_dword s9, s[4:5], 0x18
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[4:5], s[4:5], 0x10
s_and_b32 s7, s7, 0xffff
v_mad_u64_u32 v[1:2], null, s6, s7, v[0:1]
v_mov_b32_e32 v2, 0
v_add_co_u32 v1, null, s8, v1
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc_lo, s9, v1
s_and_saveexec_b32 s8, vcc_lo
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, s0, s0, v2
v_add_co_ci_u32_e64 v3, null, s1, v3, s0
global_load_dword v2, v[2:3], off
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s8
v_lshlrev_b32_e32 v3, 2, v0
s_mov_b32 s1, 0
s_cmp_lt_u32 s7, 2
s_waitcnt vmcnt(0)
ds_write_b32 v3, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s8, 1
s_inst_prefetch 0x1
s_branch .LBB0_5
.LBB0_4:
s_or_b32 exec_lo, exec_lo, s10
s_xor_b32 s1, s1, 1
s_lshl_b32 s8, s8, 1
v_lshl_or_b32 v4, s1, 10, v3
s_cmp_ge_u32 s8, s7
s_waitcnt lgkmcnt(0)
ds_write_b32 v4, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s9, s1, 10
s_mov_b32 s10, exec_lo
v_lshl_or_b32 v2, v0, 2, s9
ds_read_b32 v2, v2
v_cmpx_le_u32_e64 s8, v0
s_cbranch_execz .LBB0_4
v_subrev_nc_u32_e32 v4, s8, v0
v_lshl_add_u32 v4, v4, 2, s9
ds_read_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_nc_u32_e32 v2, v4, v2
s_branch .LBB0_4
.LBB0_7:
s_inst_prefetch 0x2
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v2, s1, 10, v3
ds_read_b32 v4, v2
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s2, v1
v_add_co_ci_u32_e64 v2, null, s3, v2, vcc_lo
s_waitcnt lgkmcnt(0)
global_store_dword v[1:2], v4, off
.LBB0_9:
s_or_b32 exec_lo, exec_lo, s0
s_add_i32 s7, s7, -1
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e64 s7, v0
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s1, 10, v3
s_mov_b32 s7, 0
v_mov_b32_e32 v1, 0
s_lshl_b64 s[0:1], s[6:7], 2
s_add_u32 s0, s4, s0
ds_read_b32 v0, v0
s_addc_u32 s1, s5, s1
s_waitcnt lgkmcnt(0)
global_store_dword v1, v0, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 11
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 preload 0
.p2align 8
scan:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x2c
s_load_b64 s[10:11], s[0:1], 0x48
s_waitcnt lgkmcnt(0)
s_clause 0x2
s_load_b32 s11, s[0:1], 0x18
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[8:9], s[0:1], 0x10
s_mov_b32 s2, s15
s_and_b32 s1, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_u64_u32 v[1:2], null, s2, s1, v[0:1]
v_mov_b32_e32 v2, 0
v_add_co_u32 v1, null, s10, v1
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc_lo, s11, v1
s_and_saveexec_b32 s3, vcc_lo
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, s0, s4, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v3, s0
global_load_b32 v2, v[2:3], off
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s3
v_lshlrev_b32_e32 v3, 2, v0
s_mov_b32 s3, 0
s_cmp_lt_u32 s1, 2
s_waitcnt vmcnt(0)
ds_store_b32 v3, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s4, 1
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_5
.LBB0_4:
s_or_b32 exec_lo, exec_lo, s10
s_xor_b32 s3, s3, 1
s_lshl_b32 s4, s4, 1
v_lshl_or_b32 v4, s3, 10, v3
s_cmp_ge_u32 s4, s1
s_waitcnt lgkmcnt(0)
ds_store_b32 v4, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s5, s3, 10
s_mov_b32 s10, exec_lo
v_lshl_or_b32 v2, v0, 2, s5
ds_load_b32 v2, v2
v_cmpx_le_u32_e64 s4, v0
s_cbranch_execz .LBB0_4
v_subrev_nc_u32_e32 v4, s4, v0
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v4, v4, 2, s5
ds_load_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_nc_u32_e32 v2, v4, v2
s_branch .LBB0_4
.LBB0_7:
s_set_inst_prefetch_distance 0x2
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v2, s3, 10, v3
ds_load_b32 v4, v2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s6, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s7, v2, vcc_lo
s_waitcnt lgkmcnt(0)
global_store_b32 v[1:2], v4, off
.LBB0_9:
s_or_b32 exec_lo, exec_lo, s0
s_add_i32 s1, s1, -1
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e64 s1, v0
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s3, 10, v3
s_mov_b32 s3, 0
v_mov_b32_e32 v1, 0
s_lshl_b64 s[0:1], s[2:3], 2
s_delay_alu instid0(SALU_CYCLE_1)
s_add_u32 s0, s8, s0
ds_load_b32 v0, v0
s_addc_u32 s1, s9, s1
s_waitcnt lgkmcnt(0)
global_store_b32 v1, v0, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 wave64 preload 0
.p2align 8
scan:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x2c
s_load_b64 s[10:11], s[0:1], 0x48
s_waitcnt lgkmcnt(0)
s_clause 0x2
s_load_b32 s11, s[0:1], 0x18
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[8:9], s[0:1], 0x10
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_u64_u32 v[1:2], null, s2, s3, v[0:1]
v_mov_b32_e32 v2, 0
v_add_co_u32 v1, null, s10, v1
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc, s11, v1
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[2:3], 2, v[1:2]
v_add_co_u32 v2, s[0:1], s4, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v3, s[0:1]
global_load_b32 v2, v[2:3], off
.LBB0_2:
s_or_b64 exec, exec, s[10:11]
v_lshlrev_b32_e32 v3, 2, v0
s_mov_b32 s10, 0
s_cmp_lt_u32 s3, 2
s_waitcnt vmcnt(0)
ds_store_b32 v3, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
s_mov_b32 s11, 1
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_5
.LBB0_4:
s_or_b64 exec, exec, s[4:5]
s_xor_b32 s10, s10, 1
s_lshl_b32 s11, s11, 1
v_lshl_or_b32 v4, s10, 10, v3
s_cmp_ge_u32 s11, s3
s_waitcnt lgkmcnt(0)
ds_store_b32 v4, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_lshl_b32 s12, s10, 10
s_mov_b64 s[4:5], exec
v_lshl_or_b32 v2, v0, 2, s12
ds_load_b32 v2, v2
v_cmpx_le_u32_e64 s11, v0
s_cbranch_execz .LBB0_4
v_subrev_nc_u32_e32 v4, s11, v0
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v4, v4, 2, s12
ds_load_b32 v4, v4
s_waitcnt lgkmcnt(0)
v_add_nc_u32_e32 v2, v4, v2
s_branch .LBB0_4
.LBB0_7:
s_set_inst_prefetch_distance 0x2
s_and_saveexec_b64 s[0:1], vcc
s_waitcnt_depctr depctr_sa_sdst(0)
s_cbranch_execz .LBB0_9
v_lshl_or_b32 v2, s10, 10, v3
ds_load_b32 v4, v2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc, s6, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s7, v2, vcc
s_waitcnt lgkmcnt(0)
global_store_b32 v[1:2], v4, off
.LBB0_9:
s_or_b64 exec, exec, s[0:1]
s_add_i32 s3, s3, -1
s_mov_b64 s[0:1], exec
v_cmpx_eq_u32_e64 s3, v0
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s10, 10, v3
s_mov_b32 s3, 0
v_mov_b32_e32 v1, 0
s_lshl_b64 s[0:1], s[2:3], 2
s_delay_alu instid0(SALU_CYCLE_1)
s_add_u32 s0, s8, s0
ds_load_b32 v0, v0
s_addc_u32 s1, s9, s1
s_waitcnt lgkmcnt(0)
global_store_b32 v1, v0, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 13
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1201 preload 0
.p2align 8
scan:
s_clause 0x3
s_load_b32 s7, s[0:1], 0x2c
s_load_b64 s[8:9], s[0:1], 0x48
s_load_b96 s[4:6], s[0:1], 0x10
s_load_b128 s[0:3], s[0:1], 0x0
s_wait_kmcnt 0x0
s_and_b32 s7, s7, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_co_u64_u32 v[1:2], null, ttmp9, s7, v[0:1]
v_mov_b32_e32 v2, 0
v_add_co_u32 v1, null, s8, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc_lo, s6, v1
s_and_saveexec_b32 s6, vcc_lo
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[2:3], 2, v[1:2]
v_add_co_u32 v2, s0, s0, v2
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v3, null, s1, v3, s0
global_load_b32 v2, v[2:3], off
.LBB0_2:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s6
v_lshlrev_b32_e32 v3, 2, v0
s_mov_b32 s1, 0
s_cmp_lt_u32 s7, 2
s_wait_loadcnt 0x0
ds_store_b32 v3, v2
s_wait_dscnt 0x0
s_barrier_signal -1
s_barrier_wait -1
s_cbranch_scc1 .LBB0_7
s_mov_b32 s6, 1
s_branch .LBB0_5
.LBB0_4:
s_or_b32 exec_lo, exec_lo, s9
s_xor_b32 s1, s1, 1
s_lshl_b32 s6, s6, 1
s_wait_alu depctr_sa_sdst(0)
v_lshl_or_b32 v4, s1, 10, v3
s_cmp_ge_u32 s6, s7
s_wait_dscnt 0x0
ds_store_b32 v4, v2
s_wait_dscnt 0x0
s_barrier_signal -1
s_barrier_wait -1
s_cbranch_scc1 .LBB0_7
.LBB0_5:
s_wait_alu depctr_sa_sdst(0)
s_lshl_b32 s8, s1, 10
s_mov_b32 s9, exec_lo
s_wait_alu depctr_sa_sdst(0)
v_lshl_or_b32 v2, v0, 2, s8
ds_load_b32 v2, v2
v_cmpx_le_u32_e64 s6, v0
s_cbranch_execz .LBB0_4
v_subrev_nc_u32_e32 v4, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_lshl_add_u32 v4, v4, 2, s8
ds_load_b32 v4, v4
s_wait_dscnt 0x0
v_add_nc_u32_e32 v2, v4, v2
s_branch .LBB0_4
.LBB0_7:
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_9
s_wait_alu depctr_sa_sdst(0)
v_lshl_or_b32 v2, s1, 10, v3
ds_load_b32 v4, v2
v_mov_b32_e32 v2, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[1:2], 2, v[1:2]
v_add_co_u32 v1, vcc_lo, s2, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s3, v2, vcc_lo
s_wait_dscnt 0x0
global_store_b32 v[1:2], v4, off
.LBB0_9:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
s_add_co_i32 s7, s7, -1
s_mov_b32 s0, exec_lo
s_wait_alu depctr_sa_sdst(0)
v_cmpx_eq_u32_e64 s7, v0
s_cbranch_execz .LBB0_11
v_lshl_or_b32 v0, s1, 10, v3
s_mov_b32 s0, ttmp9
s_mov_b32 s1, 0
v_mov_b32_e32 v1, 0
s_wait_alu depctr_sa_sdst(0)
s_lshl_b64 s[0:1], s[0:1], 2
ds_load_b32 v0, v0
s_wait_alu depctr_sa_sdst(0)
s_add_nc_u64 s[0:1], s[4:5], s[0:1]
s_wait_dscnt 0x0
global_store_b32 v1, v0, s[0:1]
.LBB0_11:
s_endpgm
.amdhsa_kernel scan
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
