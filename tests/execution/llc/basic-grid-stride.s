; gfx900 preload 0
.p2align 8
grid_stride:
s_load_dword s0, s[4:5], 0x34
s_load_dwordx2 s[8:9], s[4:5], 0x20
s_add_u32 s10, s4, 40
s_addc_u32 s11, s5, 0
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s12, s0, 0xffff
v_mov_b32_e32 v2, s6
v_mad_u64_u32 v[0:1], s[0:1], s12, v2, v[0:1]
v_cmp_gt_u64_e32 vcc, s[8:9], v[0:1]
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_3
s_load_dword s13, s[10:11], 0x0
s_load_dword s14, s[4:5], 0x18
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[6:7], s[4:5], 0x10
v_lshlrev_b64 v[2:3], 4, v[0:1]
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s5, s12, s13
s_mul_i32 s4, s12, s13
s_lshl_b64 s[10:11], s[4:5], 4
s_mov_b32 s15, s14
s_mov_b32 s16, s14
s_mov_b32 s17, s14
s_mov_b64 s[12:13], 0
v_mov_b32_e32 v4, s3
v_mov_b32_e32 v5, s7
v_mov_b32_e32 v6, s1
v_mov_b32_e32 v7, s5
v_mov_b32_e32 v8, s11
.LBB0_2:
v_add_co_u32_e32 v17, vcc, s2, v2
v_addc_co_u32_e32 v18, vcc, v4, v3, vcc
v_add_co_u32_e32 v19, vcc, s6, v2
v_addc_co_u32_e32 v20, vcc, v5, v3, vcc
global_load_dwordx4 v[9:12], v[17:18], off
global_load_dwordx4 v[13:16], v[19:20], off
s_waitcnt vmcnt(0)
v_fma_f32 v9, s14, v9, v13
v_add_co_u32_e32 v13, vcc, s0, v2
v_fma_f32 v10, s15, v10, v14
v_addc_co_u32_e32 v14, vcc, v6, v3, vcc
v_add_co_u32_e32 v0, vcc, s4, v0
v_addc_co_u32_e32 v1, vcc, v1, v7, vcc
v_add_co_u32_e32 v2, vcc, s10, v2
v_addc_co_u32_e32 v3, vcc, v3, v8, vcc
v_cmp_le_u64_e32 vcc, s[8:9], v[0:1]
v_fma_f32 v12, s17, v12, v16
v_fma_f32 v11, s16, v11, v15
s_or_b64 s[12:13], vcc, s[12:13]
v_max_f32_e32 v9, 0, v9
v_max_f32_e32 v10, 0, v10
v_max_f32_e32 v11, 0, v11
v_max_f32_e32 v12, 0, v12
global_store_dwordx4 v[13:14], v[9:12], off
s_andn2_b64 exec, exec, s[12:13]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 21
.amdhsa_next_free_sgpr 18
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
grid_stride:
s_load_dword s0, s[4:5], 0x34
s_load_dwordx2 s[8:9], s[4:5], 0x20
s_add_u32 s12, s4, 40
s_addc_u32 s13, s5, 0
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s0, 0xffff
v_mov_b32_e32 v2, s6
v_mad_u64_u32 v[0:1], s[0:1], s7, v2, v[0:1]
v_cmp_gt_u64_e32 vcc, s[8:9], v[0:1]
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_3
s_load_dword s14, s[12:13], 0x0
s_load_dword s6, s[4:5], 0x18
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[10:11], s[4:5], 0x10
v_lshlrev_b64 v[2:3], 4, v[0:1]
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s5, s7, s14
s_mul_i32 s4, s7, s14
s_lshl_b64 s[14:15], s[4:5], 4
s_mov_b32 s7, s6
s_mov_b32 s12, s6
s_mov_b32 s13, s6
s_mov_b64 s[16:17], 0
v_mov_b32_e32 v4, s3
v_mov_b32_e32 v5, s11
v_mov_b32_e32 v6, s1
v_mov_b32_e32 v7, s5
v_mov_b32_e32 v8, s15
.LBB0_2:
v_add_co_u32_e32 v18, vcc, s2, v2
v_addc_co_u32_e32 v19, vcc, v4, v3, vcc
v_add_co_u32_e32 v20, vcc, s10, v2
v_addc_co_u32_e32 v21, vcc, v5, v3, vcc
global_load_dwordx4 v[10:13], v[18:19], off
global_load_dwordx4 v[14:17], v[20:21], off
v_add_co_u32_e32 v18, vcc, s0, v2
v_addc_co_u32_e32 v19, vcc, v6, v3, vcc
v_add_co_u32_e32 v0, vcc, s4, v0
v_addc_co_u32_e32 v1, vcc, v1, v7, vcc
v_add_co_u32_e32 v2, vcc, s14, v2
v_addc_co_u32_e32 v3, vcc, v3, v8, vcc
v_cmp_le_u64_e32 vcc, s[8:9], v[0:1]
s_or_b64 s[16:17], vcc, s[16:17]
s_waitcnt vmcnt(0)
v_pk_fma_f32 v[12:13], s[12:13], v[12:13], v[16:17]
v_pk_fma_f32 v[10:11], s[6:7], v[10:11], v[14:15]
v_max_f32_e32 v10, 0, v10
v_max_f32_e32 v11, 0, v11
v_max_f32_e32 v12, 0, v12
v_max_f32_e32 v13, 0, v13
global_store_dwordx4 v[18:19], v[10:13], off
s_andn2_b64 exec, exec, s[16:17]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 22
.amdhsa_next_free_sgpr 18
.amdhsa_accum_offset 24
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
grid_stride:
s_load_dword s3, s[0:1], 0x34
s_load_dwordx2 s[8:9], s[0:1], 0x20
s_add_u32 s12, s0, 40
s_addc_u32 s13, s1, 0
v_mov_b32_e32 v1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
v_mov_b32_e32 v2, s2
v_mad_u64_u32 v[0:1], s[4:5], s3, v2, v[0:1]
v_cmp_gt_u64_e32 vcc, s[8:9], v[0:1]
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
s_load_dword s14, s[12:13], 0x0
s_load_dword s2, s[0:1], 0x18
s_load_dwordx4 s[4:7], s[0:1], 0x0
s_load_dwordx2 s[10:11], s[0:1], 0x10
v_lshlrev_b64 v[2:3], 4, v[0:1]
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s1, s3, s14
s_mul_i32 s0, s3, s14
s_mov_b32 s3, s2
s_mov_b32 s12, s2
s_mov_b32 s13, s2
s_lshl_b64 s[14:15], s[0:1], 4
s_mov_b64 s[16:17], 0
.LBB0_2:
v_lshl_add_u64 v[12:13], s[6:7], 0, v[2:3]
v_lshl_add_u64 v[14:15], s[10:11], 0, v[2:3]
global_load_dwordx4 v[4:7], v[12:13], off
global_load_dwordx4 v[8:11], v[14:15], off
v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
v_cmp_le_u64_e32 vcc, s[8:9], v[0:1]
v_lshl_add_u64 v[12:13], s[4:5], 0, v[2:3]
v_lshl_add_u64 v[2:3], v[2:3], 0, s[14:15]
s_or_b64 s[16:17], vcc, s[16:17]
s_waitcnt vmcnt(0)
v_pk_fma_f32 v[6:7], s[12:13], v[6:7], v[10:11]
v_pk_fma_f32 v[4:5], s[2:3], v[4:5], v[8:9]
v_max_f32_e32 v6, 0, v6
v_max_f32_e32 v4, 0, v4
v_max_f32_e32 v5, 0, v5
v_max_f32_e32 v7, 0, v7
global_store_dwordx4 v[12:13], v[4:7], off
s_andn2_b64 exec, exec, s[16:17]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 18
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
grid_stride:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_load_dwordx4 s[12:15], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s15, 0xffff
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, s16
v_mad_u64_u32 v[0:1], s[14:15], s0, v2, v[0:1]
v_cmp_gt_u64_e32 vcc, s[10:11], v[0:1]
s_and_saveexec_b64 s[14:15], vcc
s_cbranch_execz .LBB0_3
s_mul_hi_u32 s1, s0, s12
s_mul_i32 s0, s0, s12
s_mov_b32 s9, s8
s_mov_b32 s12, s8
s_mov_b32 s13, s8
v_lshlrev_b64 v[2:3], 4, v[0:1]
s_lshl_b64 s[14:15], s[0:1], 4
s_mov_b64 s[16:17], 0
.LBB0_2:
v_lshl_add_u64 v[12:13], s[4:5], 0, v[2:3]
v_lshl_add_u64 v[14:15], s[6:7], 0, v[2:3]
global_load_dwordx4 v[4:7], v[12:13], off
global_load_dwordx4 v[8:11], v[14:15], off
v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
v_cmp_le_u64_e32 vcc, s[10:11], v[0:1]
v_lshl_add_u64 v[12:13], s[2:3], 0, v[2:3]
v_lshl_add_u64 v[2:3], v[2:3], 0, s[14:15]
s_or_b64 s[16:17], vcc, s[16:17]
s_waitcnt vmcnt(0)
v_pk_fma_f32 v[6:7], s[12:13], v[6:7], v[10:11]
v_pk_fma_f32 v[4:5], s[8:9], v[4:5], v[8:9]
v_max_f32_e32 v6, 0, v6
v_max_f32_e32 v4, 0, v4
v_max_f32_e32 v5, 0, v5
v_max_f32_e32 v7, 0, v7
global_store_dwordx4 v[12:13], v[4:7], off
s_andn2_b64 exec, exec, s[16:17]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 16
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 14
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 18
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
grid_stride:
s_clause 0x1
s_load_dword s7, s[4:5], 0x34
s_load_dwordx2 s[2:3], s[4:5], 0x20
v_mov_b32_e32 v1, 0
s_add_u32 s0, s4, 40
s_addc_u32 s1, s5, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s12, s7, 0xffff
v_mad_u64_u32 v[0:1], null, s12, s6, v[0:1]
s_mov_b32 s6, exec_lo
v_cmpx_gt_u64_e64 s[2:3], v[0:1]
s_cbranch_execz .LBB0_3
s_load_dword s0, s[0:1], 0x0
s_clause 0x2
s_load_dword s1, s[4:5], 0x18
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dwordx2 s[4:5], s[4:5], 0x10
v_lshlrev_b64 v[2:3], 4, v[0:1]
s_mov_b32 s14, 0
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s7, s12, s0
s_mul_i32 s6, s12, s0
s_mov_b32 s15, s1
s_mov_b32 s16, s1
s_mov_b32 s17, s1
s_lshl_b64 s[12:13], s[6:7], 4
s_inst_prefetch 0x1
.LBB0_2:
v_add_co_u32 v4, vcc_lo, s10, v2
v_add_co_ci_u32_e64 v5, null, s11, v3, vcc_lo
v_add_co_u32 v8, vcc_lo, s4, v2
v_add_co_ci_u32_e64 v9, null, s5, v3, vcc_lo
global_load_dwordx4 v[4:7], v[4:5], off
global_load_dwordx4 v[8:11], v[8:9], off
v_add_co_u32 v0, vcc_lo, v0, s6
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
v_add_co_u32 v12, vcc_lo, s8, v2
v_add_co_ci_u32_e64 v13, null, s9, v3, vcc_lo
v_cmp_le_u64_e64 s0, s[2:3], v[0:1]
v_add_co_u32 v2, vcc_lo, v2, s12
v_add_co_ci_u32_e64 v3, null, s13, v3, vcc_lo
s_or_b32 s14, s0, s14
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v8, s1, v4
v_fma_f32 v5, s15, v5, v9
v_fma_f32 v6, s16, v6, v10
v_fma_f32 v7, s17, v7, v11
v_max_f32_e32 v4, 0, v8
v_max_f32_e32 v5, 0, v5
v_max_f32_e32 v6, 0, v6
v_max_f32_e32 v7, 0, v7
global_store_dwordx4 v[12:13], v[4:7], off
s_andn2_b32 exec_lo, exec_lo, s14
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_inst_prefetch 0x2
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 18
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
grid_stride:
s_clause 0x1
s_load_b32 s6, s[0:1], 0x34
s_load_b64 s[2:3], s[0:1], 0x20
v_mov_b32_e32 v1, 0
s_add_u32 s4, s0, 40
s_addc_u32 s5, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s10, s6, 0xffff
s_mov_b32 s6, exec_lo
v_mad_u64_u32 v[2:3], null, s10, s15, v[0:1]
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u64_e64 s[2:3], v[2:3]
s_cbranch_execz .LBB0_3
s_load_b32 s12, s[4:5], 0x0
s_clause 0x2
s_load_b32 s14, s[0:1], 0x18
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[8:9], s[0:1], 0x10
v_lshlrev_b64 v[0:1], 4, v[2:3]
s_mov_b32 s1, 0
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s11, s10, s12
s_mul_i32 s10, s10, s12
s_mov_b32 s15, s14
s_mov_b32 s16, s14
s_mov_b32 s17, s14
s_lshl_b64 s[12:13], s[10:11], 4
s_set_inst_prefetch_distance 0x1
.LBB0_2:
v_add_co_u32 v4, vcc_lo, s6, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s7, v1, vcc_lo
v_add_co_u32 v8, vcc_lo, s8, v0
v_add_co_ci_u32_e64 v9, null, s9, v1, vcc_lo
global_load_b128 v[4:7], v[4:5], off
global_load_b128 v[8:11], v[8:9], off
v_add_co_u32 v2, vcc_lo, v2, s10
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s11, v3, vcc_lo
v_add_co_u32 v12, vcc_lo, s4, v0
v_add_co_ci_u32_e64 v13, null, s5, v1, vcc_lo
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_cmp_le_u64_e64 s0, s[2:3], v[2:3]
v_add_co_u32 v0, vcc_lo, v0, s12
v_add_co_ci_u32_e64 v1, null, s13, v1, vcc_lo
s_or_b32 s1, s0, s1
s_waitcnt vmcnt(0)
v_fma_f32 v5, s15, v5, v9
v_fmac_f32_e32 v8, s14, v4
v_fma_f32 v6, s16, v6, v10
v_fma_f32 v7, s17, v7, v11
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_dual_max_f32 v5, 0, v5 :: v_dual_max_f32 v4, 0, v8
v_dual_max_f32 v6, 0, v6 :: v_dual_max_f32 v7, 0, v7
global_store_b128 v[12:13], v[4:7], off
s_and_not1_b32 exec_lo, exec_lo, s1
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_set_inst_prefetch_distance 0x2
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 18
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
grid_stride:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x34
s_load_b64 s[8:9], s[0:1], 0x20
v_mov_b32_e32 v1, 0
s_add_u32 s4, s0, 40
s_addc_u32 s5, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s10, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[2:3], null, s10, s2, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u64_e64 s[8:9], v[2:3]
s_cbranch_execz .LBB0_3
s_load_b32 s12, s[4:5], 0x0
s_clause 0x2
s_load_b32 s16, s[0:1], 0x18
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[2:3], s[0:1], 0x10
v_lshlrev_b64 v[0:1], 4, v[2:3]
s_mov_b64 s[14:15], 0
s_waitcnt lgkmcnt(0)
s_mul_hi_u32 s11, s10, s12
s_mul_i32 s10, s10, s12
s_mov_b32 s17, s16
s_mov_b32 s18, s16
s_mov_b32 s19, s16
s_lshl_b64 s[12:13], s[10:11], 4
s_set_inst_prefetch_distance 0x1
.LBB0_2:
v_add_co_u32 v4, vcc, s6, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s7, v1, vcc
v_add_co_u32 v8, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v9, null, s3, v1, vcc
global_load_b128 v[4:7], v[4:5], off
global_load_b128 v[8:11], v[8:9], off
v_add_co_u32 v2, vcc, v2, s10
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s11, v3, vcc
v_add_co_u32 v12, vcc, s4, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v13, null, s5, v1, vcc
s_delay_alu instid0(VALU_DEP_3)
v_cmp_le_u64_e64 s[0:1], s[8:9], v[2:3]
v_add_co_u32 v0, vcc, v0, s12
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s13, v1, vcc
s_or_b64 s[14:15], s[0:1], s[14:15]
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v8, s16, v4
v_fma_f32 v5, s17, v5, v9
v_fma_f32 v6, s18, v6, v10
v_fma_f32 v7, s19, v7, v11
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_max_f32_e32 v4, 0, v8
v_max_f32_e32 v5, 0, v5
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_max_f32_e32 v6, 0, v6
v_max_f32_e32 v7, 0, v7
global_store_b128 v[12:13], v[4:7], off
s_and_not1_b64 exec, exec, s[14:15]
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_set_inst_prefetch_distance 0x2
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 20
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
grid_stride:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x34
s_load_b64 s[2:3], s[0:1], 0x20
v_mov_b32_e32 v1, 0
s_wait_kmcnt 0x0
s_and_b32 s12, s4, 0xffff
s_mov_b32 s4, exec_lo
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_co_u64_u32 v[0:1], null, s12, ttmp9, v[0:1]
v_cmpx_gt_u64_e64 s[2:3], v[0:1]
s_cbranch_execz .LBB0_3
s_add_nc_u64 s[4:5], s[0:1], 40
s_load_b96 s[8:10], s[0:1], 0x10
s_load_b32 s14, s[4:5], 0x0
s_load_b128 s[4:7], s[0:1], 0x0
s_mov_b32 s13, 0
v_lshlrev_b64_e32 v[2:3], 4, v[0:1]
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 s15, s13
s_wait_kmcnt 0x0
s_mov_b32 s1, s10
s_mul_u64 s[14:15], s[12:13], s[14:15]
s_mov_b32 s11, s10
s_mov_b32 s12, s10
s_lshl_b64 s[16:17], s[14:15], 4
.LBB0_2:
v_add_co_u32 v4, vcc_lo, s6, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s7, v3, vcc_lo
v_add_co_u32 v8, vcc_lo, s8, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v9, null, s9, v3, vcc_lo
global_load_b128 v[4:7], v[4:5], off
global_load_b128 v[8:11], v[8:9], off
v_add_co_u32 v0, vcc_lo, v0, s14
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s15, v1, vcc_lo
v_add_co_u32 v12, vcc_lo, s4, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v13, null, s5, v3, vcc_lo
s_delay_alu instid0(VALU_DEP_3)
v_cmp_le_u64_e64 s0, s[2:3], v[0:1]
v_add_co_u32 v2, vcc_lo, v2, s16
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s17, v3, vcc_lo
s_or_b32 s13, s0, s13
s_wait_loadcnt 0x0
v_fma_f32 v5, s11, v5, v9
s_wait_alu depctr_sa_sdst(0)
v_fmac_f32_e32 v8, s1, v4
v_fma_f32 v6, s10, v6, v10
v_fma_f32 v7, s12, v7, v11
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_dual_max_num_f32 v5, 0, v5 :: v_dual_max_num_f32 v4, 0, v8
v_dual_max_num_f32 v6, 0, v6 :: v_dual_max_num_f32 v7, 0, v7
global_store_b128 v[12:13], v[4:7], off
s_and_not1_b32 exec_lo, exec_lo, s13
s_cbranch_execnz .LBB0_2
.LBB0_3:
s_endpgm
.amdhsa_kernel grid_stride
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 18
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
