; gfx900 preload 0
.p2align 8
mandelbrot:
s_load_dword s0, s[4:5], 0x2c
s_load_dwordx4 s[8:11], s[4:5], 0x8
s_waitcnt lgkmcnt(0)
s_lshr_b32 s1, s0, 16
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
s_mul_i32 s7, s7, s1
v_add_u32_e32 v1, s7, v1
v_add_u32_e32 v0, s6, v0
v_cmp_gt_i32_e32 vcc, s8, v0
v_cmp_gt_i32_e64 s[0:1], s9, v1
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_9
s_load_dwordx2 s[0:1], s[4:5], 0x18
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s1, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v2, v1
v_cvt_f32_i32_e32 v3, v0
v_mov_b32_e32 v4, s11
v_mov_b32_e32 v5, s10
v_fma_f32 v2, s0, v2, v4
v_fma_f32 v3, s0, v3, v5
v_mov_b32_e32 v5, 0
s_mov_b32 s0, 0
s_mov_b64 s[2:3], 0
v_mov_b32_e32 v6, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], exec, s[6:7]
s_or_b64 s[2:3], s[10:11], s[2:3]
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_mul_f32_e32 v7, v6, v6
v_fma_f32 v4, v5, v5, v7
v_cmp_ge_f32_e32 vcc, 4.0, v4
v_mov_b32_e32 v4, s0
s_or_b64 s[6:7], s[6:7], exec
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_3
s_add_i32 s0, s0, 1
s_cmp_eq_u32 s1, s0
v_mul_f32_e32 v4, v5, v5
s_cselect_b64 s[12:13], -1, 0
v_add_f32_e32 v5, v5, v5
v_sub_f32_e32 v4, v4, v7
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[12:13], s[12:13], exec
v_fma_f32 v6, v5, v6, v2
v_add_f32_e32 v5, v3, v4
v_mov_b32_e32 v4, s1
s_or_b64 s[6:7], s[6:7], s[12:13]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
s_branch .LBB0_8
.LBB0_7:
v_mov_b32_e32 v4, 0
.LBB0_8:
v_mad_u64_u32 v[0:1], s[0:1], v1, s8, v[0:1]
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v4, off
.LBB0_9:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
mandelbrot:
s_load_dword s0, s[4:5], 0x2c
s_load_dwordx4 s[8:11], s[4:5], 0x8
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v0, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s0, 0xffff
s_lshr_b32 s0, s0, 16
s_mul_i32 s7, s7, s0
s_mul_i32 s6, s6, s1
v_add_u32_e32 v2, s6, v1
v_add_u32_e32 v3, s7, v0
v_cmp_gt_i32_e32 vcc, s8, v2
v_cmp_gt_i32_e64 s[0:1], s9, v3
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_8
s_load_dwordx2 s[0:1], s[4:5], 0x18
v_mov_b32_e32 v8, 0
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s1, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v1, v3
v_cvt_f32_i32_e32 v0, v2
v_mov_b32_e32 v4, s10
v_mov_b32_e32 v5, s11
s_mov_b64 s[2:3], 0
v_pk_fma_f32 v[0:1], s[0:1], v[0:1], v[4:5] op_sel_hi:[0,1,1]
s_mov_b32 s0, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], exec, s[6:7]
s_or_b64 s[2:3], s[10:11], s[2:3]
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_pk_mul_f32 v[6:7], v[4:5], v[4:5]
v_add_f32_e32 v8, v6, v7
v_cmp_ge_f32_e32 vcc, 4.0, v8
v_mov_b32_e32 v8, s0
s_or_b64 s[6:7], s[6:7], exec
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_3
v_add_f32_e32 v4, v4, v4
s_add_i32 s0, s0, 1
v_mov_b32_e32 v8, v7
v_mul_f32_e32 v9, v4, v5
s_cmp_eq_u32 s1, s0
v_pk_add_f32 v[4:5], v[6:7], v[8:9] neg_lo:[0,1] neg_hi:[0,1]
s_cselect_b64 s[12:13], -1, 0
v_mov_b32_e32 v5, v9
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[12:13], s[12:13], exec
v_pk_add_f32 v[4:5], v[0:1], v[4:5]
v_mov_b32_e32 v8, s1
s_or_b64 s[6:7], s[6:7], s[12:13]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
.LBB0_7:
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mad_u64_u32 v[0:1], s[2:3], v3, s8, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v8, off
.LBB0_8:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
mandelbrot:
s_load_dword s8, s[0:1], 0x2c
s_load_dwordx4 s[4:7], s[0:1], 0x8
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v0, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s9, s8, 0xffff
s_lshr_b32 s8, s8, 16
s_mul_i32 s3, s3, s8
s_mul_i32 s2, s2, s9
v_add_u32_e32 v2, s2, v1
v_add_u32_e32 v3, s3, v0
v_cmp_gt_i32_e32 vcc, s4, v2
v_cmp_gt_i32_e64 s[2:3], s5, v3
s_and_b64 s[2:3], vcc, s[2:3]
s_and_saveexec_b64 s[8:9], s[2:3]
s_cbranch_execz .LBB0_8
s_load_dwordx2 s[2:3], s[0:1], 0x18
v_mov_b32_e32 v8, 0
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s3, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v1, v3
v_cvt_f32_i32_e32 v0, v2
v_mov_b32_e32 v4, s6
v_mov_b32_e32 v5, s7
s_mov_b64 s[6:7], 0
v_pk_fma_f32 v[0:1], s[2:3], v[0:1], v[4:5] op_sel_hi:[0,1,1]
s_mov_b32 s2, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], exec, s[8:9]
s_or_b64 s[6:7], s[10:11], s[6:7]
s_andn2_b64 exec, exec, s[6:7]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_pk_mul_f32 v[6:7], v[4:5], v[4:5]
s_or_b64 s[8:9], s[8:9], exec
v_add_f32_e32 v8, v6, v7
v_cmp_ge_f32_e32 vcc, 4.0, v8
v_mov_b32_e32 v8, s2
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_3
v_add_f32_e32 v4, v4, v4
s_add_i32 s2, s2, 1
v_mov_b32_e32 v8, v7
v_mul_f32_e32 v9, v4, v5
s_cmp_eq_u32 s3, s2
v_pk_add_f32 v[4:5], v[6:7], v[8:9] neg_lo:[0,1] neg_hi:[0,1]
s_cselect_b64 s[12:13], -1, 0
v_mov_b32_e32 v5, v9
s_andn2_b64 s[8:9], s[8:9], exec
s_and_b64 s[12:13], s[12:13], exec
v_pk_add_f32 v[4:5], v[0:1], v[4:5]
v_mov_b32_e32 v8, s3
s_or_b64 s[8:9], s[8:9], s[12:13]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[6:7]
.LBB0_7:
s_load_dwordx2 s[0:1], s[0:1], 0x0
v_mad_u64_u32 v[0:1], s[2:3], v3, s4, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
global_store_dword v[0:1], v8, off
.LBB0_8:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
mandelbrot:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx4 s[4:7], s[0:1], 0x8
s_load_dwordx2 s[8:9], s[0:1], 0x18
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dword s0, s[0:1], 0x2c
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v0, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s0, 0xffff
s_lshr_b32 s0, s0, 16
s_mul_i32 s11, s11, s0
s_mul_i32 s10, s10, s1
v_add_u32_e32 v2, s10, v1
v_add_u32_e32 v3, s11, v0
v_cmp_gt_i32_e32 vcc, s4, v2
v_cmp_gt_i32_e64 s[0:1], s5, v3
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[10:11], s[0:1]
s_cbranch_execz .LBB0_8
s_cmp_lt_i32 s9, 1
v_mov_b32_e32 v8, 0
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v1, v3
v_cvt_f32_i32_e32 v0, v2
v_mov_b32_e32 v4, s6
v_mov_b32_e32 v5, s7
s_mov_b32 s5, 0
v_pk_fma_f32 v[0:1], s[8:9], v[0:1], v[4:5] op_sel_hi:[0,1,1]
s_mov_b64 s[0:1], 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], exec, s[6:7]
s_or_b64 s[0:1], s[10:11], s[0:1]
s_andn2_b64 exec, exec, s[0:1]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_pk_mul_f32 v[6:7], v[4:5], v[4:5]
s_or_b64 s[6:7], s[6:7], exec
v_add_f32_e32 v8, v6, v7
v_cmp_ge_f32_e32 vcc, 4.0, v8
v_mov_b32_e32 v8, s5
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_3
v_add_f32_e32 v4, v4, v4
s_add_i32 s5, s5, 1
v_mov_b32_e32 v8, v7
v_mul_f32_e32 v9, v4, v5
s_cmp_eq_u32 s9, s5
v_pk_add_f32 v[4:5], v[6:7], v[8:9] neg_lo:[0,1] neg_hi:[0,1]
s_cselect_b64 s[12:13], -1, 0
v_mov_b32_e32 v5, v9
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[12:13], s[12:13], exec
v_pk_add_f32 v[4:5], v[0:1], v[4:5]
v_mov_b32_e32 v8, s9
s_or_b64 s[6:7], s[6:7], s[12:13]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[0:1]
.LBB0_7:
v_mad_u64_u32 v[0:1], s[0:1], v3, s4, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_lshl_add_u64 v[0:1], v[0:1], 2, s[2:3]
global_store_dword v[0:1], v8, off
.LBB0_8:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 10
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 8
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
mandelbrot:
s_clause 0x1
s_load_dword s0, s[4:5], 0x2c
s_load_dwordx4 s[8:11], s[4:5], 0x8
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s0, 0xffff
s_lshr_b32 s0, s0, 16
v_mad_u64_u32 v[2:3], null, s6, s1, v[0:1]
v_mad_u64_u32 v[0:1], null, s7, s0, v[1:2]
v_cmp_gt_i32_e32 vcc_lo, s8, v2
v_cmp_gt_i32_e64 s0, s9, v0
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_9
s_load_dwordx2 s[0:1], s[4:5], 0x18
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s1, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v1, v0
v_cvt_f32_i32_e32 v3, v2
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v4, 0
s_mov_b32 s2, 0
v_fma_f32 v1, s0, v1, s11
v_fma_f32 v3, s0, v3, s10
s_mov_b32 s0, 0
s_inst_prefetch 0x1
s_branch .LBB0_4
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s6
s_and_b32 s6, exec_lo, s3
s_or_b32 s0, s6, s0
s_andn2_b32 exec_lo, exec_lo, s0
s_cbranch_execz .LBB0_6
.LBB0_4:
v_mul_f32_e32 v7, v4, v4
s_or_b32 s3, s3, exec_lo
v_fma_f32 v5, v6, v6, v7
v_cmp_ge_f32_e32 vcc_lo, 4.0, v5
v_mov_b32_e32 v5, s2
s_and_saveexec_b32 s6, vcc_lo
s_cbranch_execz .LBB0_3
v_mul_f32_e32 v5, v6, v6
v_add_f32_e32 v6, v6, v6
s_add_i32 s2, s2, 1
s_cmp_eq_u32 s1, s2
v_sub_f32_e32 v7, v5, v7
s_cselect_b32 s7, -1, 0
v_mov_b32_e32 v5, s1
v_fma_f32 v4, v6, v4, v1
s_andn2_b32 s3, s3, exec_lo
v_add_f32_e32 v6, v3, v7
s_and_b32 s7, s7, exec_lo
s_or_b32 s3, s3, s7
s_branch .LBB0_3
.LBB0_6:
s_inst_prefetch 0x2
s_or_b32 exec_lo, exec_lo, s0
s_branch .LBB0_8
.LBB0_7:
v_mov_b32_e32 v5, 0
.LBB0_8:
s_load_dwordx2 s[0:1], s[4:5], 0x0
v_mad_u64_u32 v[0:1], null, v0, s8, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_store_dword v[0:1], v5, off
.LBB0_9:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
mandelbrot:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x8
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v3, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s2, 0xffff
s_lshr_b32 s2, s2, 16
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_u64_u32 v[0:1], null, s14, s3, v[2:3]
v_mad_u64_u32 v[1:2], null, s15, s2, v[3:4]
v_cmp_gt_i32_e32 vcc_lo, s4, v0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_gt_i32_e64 s2, s5, v1
s_and_b32 s2, vcc_lo, s2
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_9
s_load_b64 s[2:3], s[0:1], 0x18
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s3, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v2, v1
v_cvt_f32_i32_e32 v3, v0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v4, 0
s_mov_b32 s5, 0
v_fma_f32 v2, s2, v2, s7
v_fma_f32 v3, s2, v3, s6
s_mov_b32 s2, 0
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_4
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_and_b32 s7, exec_lo, s6
s_or_b32 s2, s7, s2
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 exec_lo, exec_lo, s2
s_cbranch_execz .LBB0_6
.LBB0_4:
v_mul_f32_e32 v7, v4, v4
s_or_b32 s6, s6, exec_lo
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f32 v5, v6, v6, v7
v_cmp_ge_f32_e32 vcc_lo, 4.0, v5
v_mov_b32_e32 v5, s5
s_and_saveexec_b32 s7, vcc_lo
s_cbranch_execz .LBB0_3
v_mul_f32_e32 v5, v6, v6
v_add_f32_e32 v6, v6, v6
s_add_i32 s5, s5, 1
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_2)
s_cmp_eq_u32 s3, s5
v_sub_f32_e32 v7, v5, v7
s_cselect_b32 s8, -1, 0
v_mov_b32_e32 v5, s3
v_fma_f32 v4, v6, v4, v2
s_and_not1_b32 s6, s6, exec_lo
v_add_f32_e32 v6, v3, v7
s_and_b32 s8, s8, exec_lo
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s6, s6, s8
s_branch .LBB0_3
.LBB0_6:
s_set_inst_prefetch_distance 0x2
s_or_b32 exec_lo, exec_lo, s2
s_branch .LBB0_8
.LBB0_7:
v_mov_b32_e32 v5, 0
.LBB0_8:
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_u64_u32 v[2:3], null, v1, s4, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_store_b32 v[0:1], v5, off
.LBB0_9:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
mandelbrot:
s_clause 0x1
s_load_b32 s8, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x8
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v3, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s9, s8, 0xffff
s_lshr_b32 s8, s8, 16
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_u64_u32 v[0:1], null, s2, s9, v[2:3]
v_mad_u64_u32 v[1:2], null, s3, s8, v[3:4]
v_cmp_gt_i32_e32 vcc, s4, v0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_gt_i32_e64 s[2:3], s5, v1
s_and_b64 s[2:3], vcc, s[2:3]
s_and_saveexec_b64 s[8:9], s[2:3]
s_cbranch_execz .LBB0_9
s_load_b64 s[2:3], s[0:1], 0x18
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s3, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v2, v1
v_cvt_f32_i32_e32 v3, v0
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v4, 0
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_fma_f32 v2, s2, v2, s7
v_fma_f32 v3, s2, v3, s6
s_mov_b32 s2, 0
s_mov_b64 s[6:7], 0
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[10:11]
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_and_b64 s[10:11], exec, s[8:9]
s_or_b64 s[6:7], s[10:11], s[6:7]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b64 exec, exec, s[6:7]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_mul_f32_e32 v7, v4, v4
s_or_b64 s[8:9], s[8:9], exec
s_waitcnt_depctr depctr_va_vdst(0)
v_fma_f32 v6, v5, v5, v7
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ge_f32_e32 vcc, 4.0, v6
v_mov_b32_e32 v6, s2
s_and_saveexec_b64 s[10:11], vcc
s_cbranch_execz .LBB0_3
v_mul_f32_e32 v6, v5, v5
v_add_f32_e32 v5, v5, v5
s_add_i32 s2, s2, 1
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_2)
s_cmp_eq_u32 s3, s2
v_sub_f32_e32 v7, v6, v7
s_cselect_b64 s[12:13], -1, 0
v_mov_b32_e32 v6, s3
v_fma_f32 v4, v5, v4, v2
s_and_not1_b64 s[8:9], s[8:9], exec
v_add_f32_e32 v5, v3, v7
s_and_b64 s[12:13], s[12:13], exec
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 s[8:9], s[8:9], s[12:13]
s_branch .LBB0_3
.LBB0_6:
s_set_inst_prefetch_distance 0x2
s_or_b64 exec, exec, s[6:7]
s_branch .LBB0_8
.LBB0_7:
v_mov_b32_e32 v6, 0
.LBB0_8:
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_u64_u32 v[2:3], null, v1, s4, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc
global_store_b32 v[0:1], v6, off
.LBB0_9:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
mandelbrot:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x8
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_wait_kmcnt 0x0
s_and_b32 s3, s2, 0xffff
s_lshr_b32 s2, s2, 16
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s3, v[1:2]
v_mad_co_u64_u32 v[1:2], null, ttmp7, s2, v[2:3]
v_cmp_gt_i32_e32 vcc_lo, s4, v0
s_delay_alu instid0(VALU_DEP_2)
v_cmp_gt_i32_e64 s2, s5, v1
s_and_b32 s2, vcc_lo, s2
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_9
s_load_b64 s[2:3], s[0:1], 0x18
s_wait_kmcnt 0x0
s_cmp_lt_i32 s3, 1
s_cbranch_scc1 .LBB0_7
v_cvt_f32_i32_e32 v2, v1
v_cvt_f32_i32_e32 v3, v0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v4, 0
s_mov_b32 s5, 0
v_fma_f32 v2, s2, v2, s7
v_fma_f32 v3, s2, v3, s6
s_mov_b32 s2, 0
s_branch .LBB0_4
.LBB0_3:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s7, exec_lo, s6
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s2, s7, s2
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 exec_lo, exec_lo, s2
s_cbranch_execz .LBB0_6
.LBB0_4:
v_mul_f32_e32 v7, v4, v4
s_or_b32 s6, s6, exec_lo
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f32 v5, v6, v6, v7
v_cmp_ge_f32_e32 vcc_lo, 4.0, v5
s_wait_alu depctr_sa_sdst(0)
v_mov_b32_e32 v5, s5
s_and_saveexec_b32 s7, vcc_lo
s_cbranch_execz .LBB0_3
v_mul_f32_e32 v5, v6, v6
v_add_f32_e32 v6, v6, v6
s_add_co_i32 s5, s5, 1
s_wait_alu depctr_sa_sdst(0)
s_cmp_eq_u32 s3, s5
v_sub_f32_e32 v7, v5, v7
s_cselect_b32 s8, -1, 0
v_mov_b32_e32 v5, s3
v_fma_f32 v4, v6, v4, v2
s_and_not1_b32 s6, s6, exec_lo
v_add_f32_e32 v6, v3, v7
s_and_b32 s8, s8, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s6, s6, s8
s_branch .LBB0_3
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s2
s_branch .LBB0_8
.LBB0_7:
v_mov_b32_e32 v5, 0
.LBB0_8:
s_load_b64 s[0:1], s[0:1], 0x0
v_mad_co_u64_u32 v[0:1], null, v1, s4, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_store_b32 v[0:1], v5, off
.LBB0_9:
s_endpgm
.amdhsa_kernel mandelbrot
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 9
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
