; gfx900 preload 0
.p2align 8
histogram:
s_load_dword s0, s[4:5], 0x24
s_load_dword s10, s[4:5], 0x8
s_add_u32 s8, s4, 24
s_addc_u32 s9, s5, 0
v_lshlrev_b32_e32 v1, 2, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s11, s0, 0xffff
s_mul_i32 s6, s6, s11
v_add_u32_e32 v0, s6, v0
v_mov_b32_e32 v2, 0
v_cmp_gt_u32_e32 vcc, s10, v0
ds_write_b32 v1, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_3
s_load_dword s12, s[8:9], 0x0
s_load_dwordx2 s[2:3], s[4:5], 0x0
s_mov_b64 s[6:7], 0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s8, s12, s11
.LBB0_2:
global_load_ubyte v3, v0, s[2:3]
v_add_u32_e32 v0, s8, v0
v_cmp_le_u32_e32 vcc, s10, v0
s_or_b64 s[6:7], vcc, s[6:7]
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_andn2_b64 exec, exec, s[6:7]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v0, v1
s_waitcnt lgkmcnt(0)
v_cmp_ne_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
s_load_dwordx2 s[0:1], s[4:5], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add v1, v0, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 13
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
histogram:
s_load_dword s0, s[4:5], 0x24
s_load_dword s10, s[4:5], 0x8
s_add_u32 s8, s4, 24
s_addc_u32 s9, s5, 0
v_lshlrev_b32_e32 v1, 2, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s11, s0, 0xffff
s_mul_i32 s6, s6, s11
v_add_u32_e32 v0, s6, v0
v_mov_b32_e32 v2, 0
v_cmp_gt_u32_e32 vcc, s10, v0
ds_write_b32 v1, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_3
s_load_dword s12, s[8:9], 0x0
s_load_dwordx2 s[2:3], s[4:5], 0x0
s_mov_b64 s[6:7], 0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s8, s12, s11
.LBB0_2:
global_load_ubyte v3, v0, s[2:3]
v_add_u32_e32 v0, s8, v0
v_cmp_le_u32_e32 vcc, s10, v0
s_or_b64 s[6:7], vcc, s[6:7]
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_andn2_b64 exec, exec, s[6:7]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v0, v1
s_waitcnt lgkmcnt(0)
v_cmp_ne_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
s_load_dwordx2 s[0:1], s[4:5], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add v1, v0, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
histogram:
s_load_dword s3, s[0:1], 0x24
s_load_dword s8, s[0:1], 0x8
s_add_u32 s6, s0, 24
s_addc_u32 s7, s1, 0
v_lshlrev_b32_e32 v1, 2, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s9, s3, 0xffff
s_mul_i32 s2, s2, s9
v_add_u32_e32 v0, s2, v0
v_mov_b32_e32 v2, 0
v_cmp_gt_u32_e32 vcc, s8, v0
ds_write_b32 v1, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_3
s_load_dword s10, s[6:7], 0x0
s_load_dwordx2 s[4:5], s[0:1], 0x0
s_mov_b64 s[6:7], 0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s9, s10, s9
.LBB0_2:
global_load_ubyte v3, v0, s[4:5]
v_add_u32_e32 v0, s9, v0
v_cmp_le_u32_e32 vcc, s8, v0
s_or_b64 s[6:7], vcc, s[6:7]
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_andn2_b64 exec, exec, s[6:7]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b64 exec, exec, s[2:3]
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v0, v1
s_waitcnt lgkmcnt(0)
v_cmp_ne_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_5
s_load_dwordx2 s[0:1], s[0:1], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add v1, v0, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 11
.amdhsa_accum_offset 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
histogram:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s5, s11, 0xffff
s_mul_i32 s12, s12, s5
v_lshlrev_b32_e32 v1, 2, v0
v_add_u32_e32 v0, s12, v0
v_mov_b32_e32 v2, 0
v_cmp_gt_u32_e32 vcc, s4, v0
ds_write_b32 v1, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_3
s_mul_i32 s5, s8, s5
s_mov_b64 s[8:9], 0
v_mov_b32_e32 v2, 1
.LBB0_2:
global_load_ubyte v3, v0, s[2:3]
v_add_u32_e32 v0, s5, v0
v_cmp_le_u32_e32 vcc, s4, v0
s_or_b64 s[8:9], vcc, s[8:9]
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_andn2_b64 exec, exec, s[8:9]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b32 v0, v1
s_waitcnt lgkmcnt(0)
v_cmp_ne_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_5
global_atomic_add v1, v0, s[6:7]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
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
histogram:
s_clause 0x1
s_load_dword s3, s[4:5], 0x24
s_load_dword s2, s[4:5], 0x8
s_add_u32 s0, s4, 24
s_addc_u32 s1, s5, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s3, 0xffff
s_mov_b32 s3, exec_lo
v_mad_u64_u32 v[1:2], null, s6, s7, v[0:1]
v_mov_b32_e32 v2, 0
v_lshlrev_b32_e32 v0, 2, v0
ds_write_b32 v0, v2
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
v_cmpx_gt_u32_e64 s2, v1
s_cbranch_execz .LBB0_3
s_load_dword s6, s[0:1], 0x0
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s6, s6, s7
s_mov_b32 s7, 0
.LBB0_2:
global_load_ubyte v3, v1, s[0:1]
v_add_nc_u32_e32 v1, s6, v1
v_cmp_le_u32_e32 vcc_lo, s2, v1
s_or_b32 s7, vcc_lo, s7
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_andn2_b32 exec_lo, exec_lo, s7
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s3
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_read_b32 v1, v0
s_mov_b32 s0, exec_lo
s_waitcnt lgkmcnt(0)
v_cmpx_ne_u32_e32 0, v1
s_cbranch_execz .LBB0_5
s_load_dwordx2 s[0:1], s[4:5], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add v0, v1, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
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
histogram:
s_clause 0x1
s_load_b32 s5, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x8
s_add_u32 s2, s0, 24
s_addc_u32 s3, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s6, s5, 0xffff
s_mov_b32 s5, exec_lo
v_mad_u64_u32 v[1:2], null, s15, s6, v[0:1]
v_mov_b32_e32 v2, 0
v_lshlrev_b32_e32 v0, 2, v0
ds_store_b32 v0, v2
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
v_cmpx_gt_u32_e64 s4, v1
s_cbranch_execz .LBB0_3
s_load_b32 s7, s[2:3], 0x0
s_load_b64 s[2:3], s[0:1], 0x0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s6, s7, s6
s_mov_b32 s7, 0
.LBB0_2:
global_load_u8 v3, v1, s[2:3]
v_add_nc_u32_e32 v1, s6, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_le_u32_e32 vcc_lo, s4, v1
s_or_b32 s7, vcc_lo, s7
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_and_not1_b32 exec_lo, exec_lo, s7
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s5
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_load_b32 v1, v0
s_mov_b32 s2, exec_lo
s_waitcnt lgkmcnt(0)
v_cmpx_ne_u32_e32 0, v1
s_cbranch_execz .LBB0_5
s_load_b64 s[0:1], s[0:1], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add_u32 v0, v1, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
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
histogram:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s8, s[0:1], 0x8
s_add_u32 s4, s0, 24
s_addc_u32 s5, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s6, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s6, v[0:1]
v_mov_b32_e32 v2, 0
v_lshlrev_b32_e32 v0, 2, v0
s_mov_b64 s[2:3], exec
ds_store_b32 v0, v2
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
v_cmpx_gt_u32_e64 s8, v1
s_cbranch_execz .LBB0_3
s_load_b32 s9, s[4:5], 0x0
s_load_b64 s[4:5], s[0:1], 0x0
v_mov_b32_e32 v2, 1
s_waitcnt lgkmcnt(0)
s_mul_i32 s9, s9, s6
s_mov_b64 s[6:7], 0
.LBB0_2:
global_load_u8 v3, v1, s[4:5]
v_add_nc_u32_e32 v1, s9, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_le_u32_e32 vcc, s8, v1
s_or_b64 s[6:7], vcc, s[6:7]
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v2
s_and_not1_b64 exec, exec, s[6:7]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b64 exec, exec, s[2:3]
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_load_b32 v1, v0
s_mov_b64 s[2:3], exec
s_waitcnt lgkmcnt(0)
v_cmpx_ne_u32_e32 0, v1
s_cbranch_execz .LBB0_5
s_load_b64 s[0:1], s[0:1], 0x10
s_waitcnt lgkmcnt(0)
global_atomic_add_u32 v0, v1, s[0:1]
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
histogram:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x8
v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v2, 2, v0
s_mov_b32 s5, exec_lo
ds_store_b32 v2, v1
s_wait_kmcnt 0x0
s_and_b32 s6, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s6, v[0:1]
s_wait_dscnt 0x0
s_barrier_signal -1
s_barrier_wait -1
global_inv scope:SCOPE_SE
v_cmpx_gt_u32_e64 s4, v0
s_cbranch_execz .LBB0_3
s_add_nc_u64 s[2:3], s[0:1], 24
v_mov_b32_e32 v1, 1
s_load_b32 s7, s[2:3], 0x0
s_load_b64 s[2:3], s[0:1], 0x0
s_wait_kmcnt 0x0
s_mul_i32 s6, s7, s6
s_mov_b32 s7, 0
.LBB0_2:
global_load_u8 v3, v0, s[2:3]
s_wait_alu depctr_sa_sdst(0)
v_add_nc_u32_e32 v0, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_cmp_le_u32_e32 vcc_lo, s4, v0
s_or_b32 s7, vcc_lo, s7
s_wait_loadcnt 0x0
v_lshlrev_b32_e32 v3, 2, v3
ds_add_u32 v3, v1
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 exec_lo, exec_lo, s7
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s5
s_wait_loadcnt_dscnt 0x0
s_barrier_signal -1
s_mov_b32 s2, exec_lo
s_barrier_wait -1
global_inv scope:SCOPE_SE
ds_load_b32 v0, v2
s_wait_dscnt 0x0
v_cmpx_ne_u32_e32 0, v0
s_cbranch_execz .LBB0_5
s_load_b64 s[0:1], s[0:1], 0x10
s_wait_kmcnt 0x0
global_atomic_add_u32 v2, v0, s[0:1] scope:SCOPE_DEV
.LBB0_5:
s_endpgm
.amdhsa_kernel histogram
.amdhsa_group_segment_fixed_size 1024
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
