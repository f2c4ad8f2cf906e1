; gfx900 preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
v_mov_b32_e32 v1, v2
ds_write2_b64 v2, v[2:3], v[1:2] offset1:1
s_or_b64 exec, exec, s[0:1]
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_barrier
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v2, s6, v0
v_cmp_gt_u32_e64 s[0:1], s1, v2
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_16
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[0:1], 3, v[0:1]
v_mov_b32_e32 v3, s9
v_add_co_u32_e64 v0, s[0:1], s8, v0
v_addc_co_u32_e64 v1, s[0:1], v3, v1, s[0:1]
global_load_dwordx4 v[4:7], v[0:1], off
s_mov_b64 s[4:5], exec
s_mov_b32 s6, 0
.LBB0_4:
s_ff1_i32_b64 s0, s[4:5]
s_waitcnt vmcnt(0)
v_readlane_b32 s1, v4, s0
s_xor_b32 s6, s6, s1
s_lshl_b64 s[0:1], 1, s0
s_andn2_b64 s[4:5], s[4:5], s[0:1]
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[4:5], s[0:1]
s_xor_b64 s[0:1], exec, s[4:5]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s6
ds_xor_b32 v0, v1
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b32 s4, -1
.LBB0_8:
s_ff1_i32_b64 s5, s[0:1]
v_readlane_b32 s6, v6, s5
s_min_u32 s4, s4, s6
s_lshl_b64 s[6:7], 1, s5
s_andn2_b64 s[0:1], s[0:1], s[6:7]
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[6:7], s[0:1]
s_xor_b64 s[0:1], exec, s[6:7]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_min_u32 v0, v1 offset:4
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b64 s[4:5], 0
.LBB0_12:
s_ff1_i32_b64 s6, s[0:1]
v_readlane_b32 s8, v4, s6
v_readlane_b32 s7, v5, s6
s_add_u32 s4, s4, s8
s_addc_u32 s5, s5, s7
s_lshl_b64 s[6:7], 1, s6
s_andn2_b64 s[0:1], s[0:1], s[6:7]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
s_mov_b32 s6, 0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, s4
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v1, s5
ds_add_u64 v3, v[0:1] offset:8
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_mov_b32_e32 v2, s11
v_add_co_u32_e64 v8, s[0:1], s10, v0
v_addc_co_u32_e64 v9, s[0:1], v2, v1, s[0:1]
global_atomic_swap_x2 v[8:9], v[4:5], off
s_waitcnt vmcnt(0) lgkmcnt(0)
global_atomic_smax_x2 v[0:1], v[8:9], v[6:7], off glc
s_waitcnt vmcnt(0)
buffer_wbinvl1_vol
v_and_b32_e32 v7, 1, v4
global_store_dwordx2 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap v0, v[8:9], v[6:7], off offset:16 glc
v_mov_b32_e32 v1, 5
global_atomic_sub v2, v[8:9], v1, off offset:16 glc
v_mov_b32_e32 v1, s6
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s[0:1], v0, v7
v_cndmask_b32_e64 v0, 0, 1, s[0:1]
s_waitcnt vmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b64 exec, exec, s[2:3]
s_waitcnt vmcnt(0)
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1
s_mov_b64 s[2:3], exec
v_mbcnt_lo_u32_b32 v2, s2, 0
v_mbcnt_hi_u32_b32 v2, s3, v2
v_cmp_eq_u32_e32 vcc, 0, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b64 s2, s[2:3]
s_and_b32 s2, s2, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s2
global_atomic_xor_x2 v1, v[0:1], s[10:11] offset:232
.LBB0_19:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_x2 v1, v[0:1], s[10:11] offset:240
.LBB0_21:
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v0, s1, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_b64 s[2:3], exec, vcc
s_mov_b64 exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
ds_read_b64 v[0:1], v2 offset:8
s_bcnt1_i32_b64 s0, s[0:1]
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_mul_lo_u32 v0, v0, s0
v_add_u32_e32 v1, v3, v1
global_atomic_add_x2 v2, v[0:1], s[10:11] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
v_mov_b32_e32 v4, v2
v_mov_b32_e32 v5, v2
ds_write2_b64 v2, v[2:3], v[4:5] offset1:1
s_or_b64 exec, exec, s[0:1]
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_barrier
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v2, s6, v0
v_cmp_gt_u32_e64 s[0:1], s1, v2
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_16
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[0:1], 3, v[0:1]
v_mov_b32_e32 v3, s9
v_add_co_u32_e64 v0, s[0:1], s8, v0
v_addc_co_u32_e64 v1, s[0:1], v3, v1, s[0:1]
global_load_dwordx4 v[4:7], v[0:1], off
s_mov_b64 s[4:5], exec
s_mov_b32 s6, 0
.LBB0_4:
s_ff1_i32_b64 s0, s[4:5]
s_waitcnt vmcnt(0)
v_readlane_b32 s1, v4, s0
s_xor_b32 s6, s6, s1
s_lshl_b64 s[0:1], 1, s0
s_andn2_b64 s[4:5], s[4:5], s[0:1]
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[4:5], s[0:1]
s_xor_b64 s[0:1], exec, s[4:5]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s6
ds_xor_b32 v0, v1
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b32 s4, -1
.LBB0_8:
s_ff1_i32_b64 s5, s[0:1]
v_readlane_b32 s6, v6, s5
s_min_u32 s4, s4, s6
s_lshl_b64 s[6:7], 1, s5
s_andn2_b64 s[0:1], s[0:1], s[6:7]
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[6:7], s[0:1]
s_xor_b64 s[0:1], exec, s[6:7]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_min_u32 v0, v1 offset:4
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b64 s[4:5], 0
.LBB0_12:
s_ff1_i32_b64 s6, s[0:1]
v_readlane_b32 s8, v4, s6
v_readlane_b32 s7, v5, s6
s_add_u32 s4, s4, s8
s_addc_u32 s5, s5, s7
s_lshl_b64 s[6:7], 1, s6
s_andn2_b64 s[0:1], s[0:1], s[6:7]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
s_mov_b32 s6, 0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_pk_mov_b32 v[8:9], s[4:5], s[4:5] op_sel:[0,1]
ds_add_u64 v0, v[8:9] offset:8
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_mov_b32_e32 v2, s11
v_add_co_u32_e64 v8, s[0:1], s10, v0
v_addc_co_u32_e64 v9, s[0:1], v2, v1, s[0:1]
global_atomic_swap_x2 v[8:9], v[4:5], off
buffer_wbl2
s_waitcnt vmcnt(0) lgkmcnt(0)
global_atomic_smax_x2 v[0:1], v[8:9], v[6:7], off glc
s_waitcnt vmcnt(0)
buffer_invl2
buffer_wbinvl1_vol
v_and_b32_e32 v7, 1, v4
global_store_dwordx2 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap v0, v[8:9], v[6:7], off offset:16 glc
v_mov_b32_e32 v1, 5
global_atomic_sub v2, v[8:9], v1, off offset:16 glc
v_mov_b32_e32 v1, s6
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s[0:1], v0, v7
v_cndmask_b32_e64 v0, 0, 1, s[0:1]
s_waitcnt vmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b64 exec, exec, s[2:3]
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1
s_mov_b64 s[2:3], exec
v_mbcnt_lo_u32_b32 v2, s2, 0
v_mbcnt_hi_u32_b32 v2, s3, v2
v_cmp_eq_u32_e32 vcc, 0, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b64 s2, s[2:3]
s_and_b32 s2, s2, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s2
global_atomic_xor_x2 v1, v[0:1], s[10:11] offset:232
.LBB0_19:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_x2 v1, v[0:1], s[10:11] offset:240
.LBB0_21:
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v0, s1, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_b64 s[2:3], exec, vcc
s_mov_b64 exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
ds_read_b64 v[0:1], v2 offset:8
s_bcnt1_i32_b64 s0, s[0:1]
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_add_u32_e32 v1, v3, v1
v_mul_lo_u32 v0, v0, s0
global_atomic_add_x2 v2, v[0:1], s[10:11] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[4:5], vcc
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
v_mov_b32_e32 v4, v2
v_mov_b32_e32 v5, v2
ds_write2_b64 v2, v[2:3], v[4:5] offset1:1
s_or_b64 exec, exec, s[4:5]
s_load_dwordx4 s[4:7], s[0:1], 0x0
s_load_dword s3, s[0:1], 0x24
s_load_dword s8, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_barrier
s_and_b32 s0, s3, 0xffff
s_mul_i32 s2, s2, s0
v_add_u32_e32 v2, s2, v0
v_cmp_gt_u32_e64 s[0:1], s8, v2
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_16
v_mov_b32_e32 v0, s4
v_mov_b32_e32 v1, s5
v_lshlrev_b32_e32 v4, 1, v2
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[0:1], v[4:5], 3, v[0:1]
global_load_dwordx4 v[4:7], v[0:1], off
s_mov_b64 s[0:1], exec
s_mov_b32 s4, 0
.LBB0_4:
s_ff1_i32_b64 s5, s[0:1]
s_waitcnt vmcnt(0)
v_readlane_b32 s8, v4, s5
s_xor_b32 s4, s4, s8
s_lshl_b64 s[8:9], 1, s5
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_xor_b32 v0, v1
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b32 s4, -1
.LBB0_8:
s_ff1_i32_b64 s5, s[0:1]
v_readlane_b32 s8, v6, s5
s_min_u32 s4, s4, s8
s_lshl_b64 s[8:9], 1, s5
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_min_u32 v0, v1 offset:4
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b64 s[4:5], 0
.LBB0_12:
s_ff1_i32_b64 s8, s[0:1]
v_readlane_b32 s10, v4, s8
v_readlane_b32 s9, v5, s8
s_add_u32 s4, s4, s10
s_addc_u32 s5, s5, s9
s_lshl_b64 s[8:9], 1, s8
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
s_mov_b32 s8, 0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[10:11], s[0:1]
s_xor_b64 s[0:1], exec, s[10:11]
v_mov_b32_e32 v0, 0
v_mov_b64_e32 v[8:9], s[4:5]
ds_add_u64 v0, v[8:9] offset:8
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_lshl_add_u64 v[8:9], s[6:7], 0, v[0:1]
global_atomic_swap_x2 v[8:9], v[4:5], off
buffer_wbl2 sc0 sc1
s_waitcnt vmcnt(0) lgkmcnt(0)
global_atomic_smax_x2 v[0:1], v[8:9], v[6:7], off sc0 sc1
s_waitcnt vmcnt(0)
buffer_inv sc0 sc1
v_and_b32_e32 v7, 1, v4
global_store_dwordx2 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap v0, v[8:9], v[6:7], off offset:16 sc0
v_mov_b32_e32 v1, 5
global_atomic_sub v2, v[8:9], v1, off offset:16 sc0
v_mov_b32_e32 v1, s8
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s[0:1], v0, v7
s_nop 1
v_cndmask_b32_e64 v0, 0, 1, s[0:1]
s_waitcnt vmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b64 exec, exec, s[2:3]
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1
s_mov_b64 s[2:3], exec
v_mbcnt_lo_u32_b32 v2, s2, 0
v_mbcnt_hi_u32_b32 v2, s3, v2
v_cmp_eq_u32_e32 vcc, 0, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b64 s2, s[2:3]
s_and_b32 s2, s2, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s2
global_atomic_xor_x2 v1, v[0:1], s[6:7] offset:232
.LBB0_19:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_x2 v1, v[0:1], s[6:7] offset:240
.LBB0_21:
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v0, s1, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_b64 s[2:3], exec, vcc
s_mov_b64 exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
ds_read_b64 v[0:1], v2 offset:8
s_bcnt1_i32_b64 s0, s[0:1]
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_add_u32_e32 v1, v3, v1
v_mul_lo_u32 v0, v0, s0
global_atomic_add_x2 v2, v[0:1], s[6:7] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
atomics:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
v_mov_b32_e32 v4, v2
v_mov_b32_e32 v5, v2
ds_write2_b64 v2, v[2:3], v[4:5] offset1:1
s_or_b64 exec, exec, s[0:1]
s_and_b32 s0, 0xffff, s11
s_mul_i32 s12, s12, s0
v_add_u32_e32 v2, s12, v0
v_cmp_gt_u32_e64 s[0:1], s6, v2
s_waitcnt lgkmcnt(0)
s_barrier
s_and_saveexec_b64 s[6:7], s[0:1]
s_cbranch_execz .LBB0_16
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
v_lshl_add_u64 v[0:1], v[0:1], 3, s[2:3]
global_load_dwordx4 v[4:7], v[0:1], off
s_mov_b64 s[0:1], exec
s_mov_b32 s2, 0
.LBB0_4:
s_ff1_i32_b64 s3, s[0:1]
s_waitcnt vmcnt(0)
v_readlane_b32 s8, v4, s3
s_xor_b32 s2, s2, s8
s_lshl_b64 s[8:9], 1, s3
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s2
ds_xor_b32 v0, v1
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b32 s2, -1
.LBB0_8:
s_ff1_i32_b64 s3, s[0:1]
v_readlane_b32 s8, v6, s3
s_min_u32 s2, s2, s8
s_lshl_b64 s[8:9], 1, s3
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s2
ds_min_u32 v0, v1 offset:4
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
s_mov_b64 s[2:3], 0
.LBB0_12:
s_ff1_i32_b64 s8, s[0:1]
v_readlane_b32 s10, v4, s8
v_readlane_b32 s9, v5, s8
s_add_u32 s2, s2, s10
s_addc_u32 s3, s3, s9
s_lshl_b64 s[8:9], 1, s8
s_andn2_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
s_mov_b32 s8, 0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[10:11], s[0:1]
s_xor_b64 s[0:1], exec, s[10:11]
v_mov_b32_e32 v0, 0
v_mov_b64_e32 v[8:9], s[2:3]
ds_add_u64 v0, v[8:9] offset:8
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_lshl_add_u64 v[8:9], s[4:5], 0, v[0:1]
global_atomic_swap_x2 v[8:9], v[4:5], off
buffer_wbl2 sc0 sc1
s_waitcnt vmcnt(0) lgkmcnt(0)
global_atomic_smax_x2 v[0:1], v[8:9], v[6:7], off sc0 sc1
s_waitcnt vmcnt(0)
buffer_inv sc0 sc1
v_and_b32_e32 v7, 1, v4
global_store_dwordx2 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap v0, v[8:9], v[6:7], off offset:16 sc0
v_mov_b32_e32 v1, 5
global_atomic_sub v2, v[8:9], v1, off offset:16 sc0
v_mov_b32_e32 v1, s8
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s[0:1], v0, v7
s_nop 1
v_cndmask_b32_e64 v0, 0, 1, s[0:1]
s_waitcnt vmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b64 exec, exec, s[6:7]
s_barrier
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1
s_mov_b64 s[2:3], exec
v_mbcnt_lo_u32_b32 v2, s2, 0
v_mbcnt_hi_u32_b32 v2, s3, v2
v_cmp_eq_u32_e32 vcc, 0, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b64 s2, s[2:3]
s_and_b32 s2, s2, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s2
global_atomic_xor_x2 v1, v[0:1], s[4:5] offset:232
.LBB0_19:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_x2 v1, v[0:1], s[4:5] offset:240
.LBB0_21:
s_or_b64 exec, exec, s[0:1]
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v0, s0, 0
v_mbcnt_hi_u32_b32 v0, s1, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_b64 s[2:3], exec, vcc
s_mov_b64 exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
ds_read_b64 v[0:1], v2 offset:8
s_bcnt1_i32_b64 s0, s[0:1]
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_add_u32_e32 v1, v3, v1
v_mul_lo_u32 v0, v0, s0
global_atomic_add_x2 v2, v[0:1], s[4:5] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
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
atomics:
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
v_mov_b32_e32 v1, v2
ds_write2_b64 v2, v[2:3], v[1:2] offset1:1
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s0
s_clause 0x2
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[2:3], null, s6, s0, v[0:1]
v_cmp_gt_u32_e64 s0, s1, v2
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_16
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
s_mov_b32 s2, exec_lo
s_mov_b32 s3, 0
v_lshlrev_b64 v[0:1], 3, v[0:1]
v_add_co_u32 v0, s0, s8, v0
v_add_co_ci_u32_e64 v1, null, s9, v1, s0
global_load_dwordx4 v[4:7], v[0:1], off
.LBB0_4:
s_ff1_i32_b32 s0, s2
s_waitcnt vmcnt(0)
v_readlane_b32 s4, v4, s0
s_lshl_b32 s0, 1, s0
s_xor_b32 s3, s3, s4
s_andn2_b32 s2, s2, s0
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s2, s0
s_xor_b32 s0, exec_lo, s2
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s3
ds_xor_b32 v0, v1
s_or_b32 exec_lo, exec_lo, s0
s_mov_b32 s0, exec_lo
s_mov_b32 s2, -1
.LBB0_8:
s_ff1_i32_b32 s3, s0
v_readlane_b32 s4, v6, s3
s_lshl_b32 s3, 1, s3
s_min_u32 s2, s2, s4
s_andn2_b32 s0, s0, s3
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s3, s0
s_xor_b32 s0, exec_lo, s3
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s2
ds_min_u32 v0, v1 offset:4
s_or_b32 exec_lo, exec_lo, s0
s_mov_b32 s0, exec_lo
s_mov_b64 s[2:3], 0
.LBB0_12:
s_ff1_i32_b32 s4, s0
v_readlane_b32 s5, v4, s4
v_readlane_b32 s6, v5, s4
s_add_u32 s2, s2, s5
s_addc_u32 s3, s3, s6
s_lshl_b32 s4, 1, s4
s_andn2_b32 s0, s0, s4
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s4, 0
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s5, s0
s_xor_b32 s0, exec_lo, s5
s_cbranch_execz .LBB0_15
v_mov_b32_e32 v0, s2
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v1, s3
ds_add_u64 v3, v[0:1] offset:8
.LBB0_15:
s_or_b32 exec_lo, exec_lo, s0
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_add_co_u32 v8, s0, s10, v0
v_add_co_ci_u32_e64 v9, null, s11, v1, s0
global_atomic_swap_x2 v[8:9], v[4:5], off
s_waitcnt lgkmcnt(0)
s_waitcnt_vscnt null, 0x0
global_atomic_smax_x2 v[0:1], v[8:9], v[6:7], off glc
s_waitcnt vmcnt(0)
buffer_gl1_inv
buffer_gl0_inv
v_and_b32_e32 v7, 1, v4
global_store_dwordx2 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap v0, v[8:9], v[6:7], off offset:16 glc
v_mov_b32_e32 v1, 5
global_atomic_sub v2, v[8:9], v1, off offset:16 glc
v_mov_b32_e32 v1, s4
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s0, v0, v7
v_cndmask_b32_e64 v0, 0, 1, s0
s_waitcnt vmcnt(0)
global_store_dwordx4 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s1
s_waitcnt_vscnt null, 0x0
s_barrier
buffer_gl0_inv
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
s_mov_b32 s1, exec_lo
s_mov_b32 s0, exec_lo
v_mbcnt_lo_u32_b32 v2, s1, 0
ds_read_b32 v0, v1
v_cmpx_eq_u32_e32 0, v2
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b32 s1, s1
s_and_b32 s1, s1, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s1
global_atomic_xor_x2 v1, v[0:1], s[10:11] offset:232
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s0
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s0, exec_lo
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_read_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_x2 v1, v[0:1], s[10:11] offset:240
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s0
s_mov_b32 s0, exec_lo
v_mbcnt_lo_u32_b32 v0, s0, 0
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_b32 s1, exec_lo, vcc_lo
s_mov_b32 exec_lo, s1
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
s_bcnt1_i32_b32 s0, s0
ds_read_b64 v[0:1], v2 offset:8
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_mul_lo_u32 v0, v0, s0
v_add_nc_u32_e32 v1, v3, v1
global_atomic_add_x2 v2, v[0:1], s[10:11] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_saveexec_b32 s2, vcc_lo
v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v3, -1
s_delay_alu instid0(VALU_DEP_1)
v_mov_b32_e32 v1, v2
ds_store_2addr_b64 v2, v[2:3], v[1:2] offset1:1
s_or_b32 exec_lo, exec_lo, s2
s_clause 0x2
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_load_b128 s[4:7], s[0:1], 0x0
s_mov_b32 s1, exec_lo
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
s_and_b32 s0, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[2:3], null, s15, s0, v[0:1]
v_cmpx_gt_u32_e64 s3, v2
s_cbranch_execz .LBB0_16
v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v0, 1, v2
s_mov_b32 s2, exec_lo
s_mov_b32 s3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 3, v[0:1]
v_add_co_u32 v0, s0, s4, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s5, v1, s0
global_load_b128 v[4:7], v[0:1], off
.LBB0_4:
s_ctz_i32_b32 s0, s2
s_waitcnt vmcnt(0)
v_readlane_b32 s4, v4, s0
s_lshl_b32 s0, 1, s0
s_xor_b32 s3, s3, s4
s_and_not1_b32 s2, s2, s0
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s2, s0
s_xor_b32 s0, exec_lo, s2
v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s3
ds_xor_b32 v0, v1
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, exec_lo
s_mov_b32 s2, -1
.LBB0_8:
s_ctz_i32_b32 s3, s0
s_delay_alu instid0(SALU_CYCLE_1)
v_readlane_b32 s4, v6, s3
s_lshl_b32 s3, 1, s3
s_min_u32 s2, s2, s4
s_and_not1_b32 s0, s0, s3
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s3, s0
s_xor_b32 s0, exec_lo, s3
v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s2
ds_min_u32 v0, v1 offset:4
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, exec_lo
s_mov_b64 s[2:3], 0
.LBB0_12:
s_ctz_i32_b32 s4, s0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_4) | instid1(SALU_CYCLE_1)
v_readlane_b32 s5, v4, s4
v_readlane_b32 s8, v5, s4
s_add_u32 s2, s2, s5
s_addc_u32 s3, s3, s8
s_lshl_b32 s4, 1, s4
s_and_not1_b32 s0, s0, s4
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s4, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s5, s0
s_xor_b32 s0, exec_lo, s5
v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v0, s2
v_mov_b32_e32 v1, s3
ds_add_u64 v3, v[0:1] offset:8
s_or_b32 exec_lo, exec_lo, s0
v_mov_b32_e32 v3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_add_co_u32 v8, s0, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v9, null, s7, v1, s0
global_atomic_swap_b64 v[8:9], v[4:5], off
s_waitcnt lgkmcnt(0)
s_waitcnt_vscnt null, 0x0
global_atomic_max_i64 v[0:1], v[8:9], v[6:7], off glc
s_waitcnt vmcnt(0)
buffer_gl1_inv
buffer_gl0_inv
v_and_b32_e32 v7, 1, v4
global_store_b64 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap_b32 v0, v[8:9], v[6:7], off offset:16 glc
v_mov_b32_e32 v1, 5
global_atomic_sub_u32 v2, v[8:9], v1, off offset:16 glc
v_mov_b32_e32 v1, s4
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s0, v0, v7
s_delay_alu instid0(VALU_DEP_1)
v_cndmask_b32_e64 v0, 0, 1, s0
s_waitcnt vmcnt(0)
global_store_b128 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s1
s_waitcnt_vscnt null, 0x0
s_barrier
buffer_gl0_inv
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
s_mov_b32 s1, exec_lo
s_mov_b32 s0, exec_lo
v_mbcnt_lo_u32_b32 v2, s1, 0
ds_load_b32 v0, v1
v_cmpx_eq_u32_e32 0, v2
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b32 s1, s1
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s1, s1, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s1
global_atomic_xor_b64 v1, v[0:1], s[6:7] offset:232
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s0
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s0, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_load_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_b64 v1, v[0:1], s[6:7] offset:240
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mov_b32 s0, exec_lo
v_mbcnt_lo_u32_b32 v0, s0, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_b32 s1, exec_lo, vcc_lo
s_mov_b32 exec_lo, s1
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
s_bcnt1_i32_b32 s0, s0
ds_load_b64 v[0:1], v2 offset:8
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_mul_lo_u32 v0, v0, s0
s_delay_alu instid0(VALU_DEP_2)
v_add_nc_u32_e32 v1, v3, v1
global_atomic_add_u64 v2, v[0:1], s[6:7] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_2
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, -1
s_delay_alu instid0(VALU_DEP_2)
v_mov_b32_e32 v1, v2
ds_store_2addr_b64 v2, v[2:3], v[1:2] offset1:1
.LBB0_2:
s_or_b64 exec, exec, s[4:5]
s_clause 0x2
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s8, s[0:1], 0x10
s_load_b128 s[4:7], s[0:1], 0x0
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
s_and_b32 s0, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[2:3], null, s2, s0, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s8, v2
s_cbranch_execz .LBB0_16
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
s_mov_b64 s[8:9], exec
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 3, v[0:1]
v_add_co_u32 v0, s[0:1], s4, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s5, v1, s[0:1]
s_mov_b32 s4, 0
global_load_b128 v[4:7], v[0:1], off
.LBB0_4:
s_ctz_i32_b64 s0, s[8:9]
s_waitcnt_depctr depctr_sa_sdst(0)
s_waitcnt vmcnt(0)
v_readlane_b32 s5, v4, s0
s_lshl_b64 s[0:1], 1, s0
s_waitcnt_depctr depctr_sa_sdst(0)
s_xor_b32 s4, s4, s5
s_and_not1_b64 s[8:9], s[8:9], s[0:1]
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_xor_b32 v0, v1
s_or_b64 exec, exec, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b64 s[0:1], exec
s_mov_b32 s4, -1
.LBB0_8:
s_ctz_i32_b64 s5, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
v_readlane_b32 s10, v6, s5
s_lshl_b64 s[8:9], 1, s5
s_min_u32 s4, s4, s10
s_and_not1_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[8:9], s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[0:1], exec, s[8:9]
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, s4
ds_min_u32 v0, v1 offset:4
s_or_b64 exec, exec, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b64 s[0:1], exec
s_mov_b64 s[4:5], 0
.LBB0_12:
s_ctz_i32_b64 s8, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_4) | instid1(SALU_CYCLE_1)
v_readlane_b32 s9, v4, s8
v_readlane_b32 s10, v5, s8
s_add_u32 s4, s4, s9
s_addc_u32 s5, s5, s10
s_lshl_b64 s[8:9], 1, s8
s_and_not1_b64 s[0:1], s[0:1], s[8:9]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s8, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmp_eq_u32_e64 s[0:1], 0, v0
s_and_saveexec_b64 s[10:11], s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[0:1], exec, s[10:11]
s_cbranch_execz .LBB0_15
v_mov_b32_e32 v0, s4
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v1, s5
ds_add_u64 v3, v[0:1] offset:8
.LBB0_15:
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[2:3]
v_add_co_u32 v8, s[0:1], s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v9, null, s7, v1, s[0:1]
global_atomic_swap_b64 v[8:9], v[4:5], off
s_waitcnt lgkmcnt(0)
s_waitcnt_vscnt null, 0x0
global_atomic_max_i64 v[0:1], v[8:9], v[6:7], off glc
s_waitcnt vmcnt(0)
buffer_gl1_inv
buffer_gl0_inv
v_and_b32_e32 v7, 1, v4
global_store_b64 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap_b32 v0, v[8:9], v[6:7], off offset:16 glc
v_mov_b32_e32 v1, 5
global_atomic_sub_u32 v2, v[8:9], v1, off offset:16 glc
v_mov_b32_e32 v1, s8
s_waitcnt vmcnt(1)
v_cmp_eq_u32_e64 s[0:1], v0, v7
s_waitcnt_depctr depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_1)
v_cndmask_b32_e64 v0, 0, 1, s[0:1]
s_waitcnt vmcnt(0)
global_store_b128 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b64 exec, exec, s[2:3]
s_waitcnt_vscnt null, 0x0
s_barrier
buffer_gl0_inv
s_and_saveexec_b64 s[0:1], vcc
s_waitcnt_depctr depctr_sa_sdst(0)
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
s_mov_b64 s[2:3], exec
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v2, s2, 0
ds_load_b32 v0, v1
v_mbcnt_hi_u32_b32 v2, s3, v2
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 0, v2
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b64 s2, s[2:3]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s2, s2, 1
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v0, v0, s2
global_atomic_xor_b64 v1, v[0:1], s[6:7] offset:232
.LBB0_19:
s_or_b64 exec, exec, s[0:1]
s_waitcnt lgkmcnt(0)
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b64 s[0:1], exec
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mbcnt_hi_u32_b32 v0, exec_hi, v0
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_load_b32 v0, v1 offset:4
s_waitcnt lgkmcnt(0)
global_atomic_or_b64 v1, v[0:1], s[6:7] offset:240
.LBB0_21:
s_or_b64 exec, exec, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mov_b64 s[0:1], exec
v_mbcnt_lo_u32_b32 v0, s0, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mbcnt_hi_u32_b32 v0, s1, v0
v_cmp_eq_u32_e32 vcc, 0, v0
s_and_b64 s[2:3], exec, vcc
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b64 exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
s_bcnt1_i32_b64 s0, s[0:1]
ds_load_b64 v[0:1], v2 offset:8
s_waitcnt lgkmcnt(0)
v_mul_lo_u32 v1, v1, s0
v_mul_hi_u32 v3, v0, s0
v_mul_lo_u32 v0, v0, s0
s_delay_alu instid0(VALU_DEP_2)
v_add_nc_u32_e32 v1, v3, v1
global_atomic_add_u64 v2, v[0:1], s[6:7] offset:248
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
atomics:
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_saveexec_b32 s2, vcc_lo
v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v3, -1
s_delay_alu instid0(VALU_DEP_1)
v_mov_b32_e32 v1, v2
ds_store_2addr_b64 v2, v[2:3], v[1:2] offset1:1
s_or_b32 exec_lo, exec_lo, s2
s_clause 0x2
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_load_b128 s[4:7], s[0:1], 0x0
s_wait_dscnt 0x0
s_barrier_signal -1
s_mov_b32 s1, exec_lo
s_barrier_wait -1
s_wait_kmcnt 0x0
s_and_b32 s0, s2, 0xffff
global_inv scope:SCOPE_SE
v_mad_co_u64_u32 v[2:3], null, ttmp9, s0, v[0:1]
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_gt_u32_e64 s3, v2
s_cbranch_execz .LBB0_16
v_dual_mov_b32 v1, 0 :: v_dual_lshlrev_b32 v0, 1, v2
s_mov_b32 s2, exec_lo
s_mov_b32 s3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 3, v[0:1]
v_add_co_u32 v0, s0, s4, v0
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v1, null, s5, v1, s0
global_load_b128 v[4:7], v[0:1], off
.LBB0_4:
s_wait_alu depctr_sa_sdst(0)
s_ctz_i32_b32 s0, s2
s_wait_loadcnt 0x0
s_wait_alu depctr_sa_sdst(0)
v_readlane_b32 s4, v4, s0
s_lshl_b32 s0, 1, s0
s_xor_b32 s3, s3, s4
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 s2, s2, s0
s_cbranch_scc1 .LBB0_4
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_and_saveexec_b32 s2, s0
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s0, exec_lo, s2
v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s3
ds_xor_b32 v0, v1
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, exec_lo
s_mov_b32 s2, -1
.LBB0_8:
s_wait_alu depctr_sa_sdst(0)
s_ctz_i32_b32 s3, s0
s_wait_alu depctr_sa_sdst(0)
v_readlane_b32 s4, v6, s3
s_lshl_b32 s3, 1, s3
s_min_u32 s2, s2, s4
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 s0, s0, s3
s_cbranch_scc1 .LBB0_8
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_delay_alu instid0(VALU_DEP_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s3, s0
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s0, exec_lo, s3
v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s2
ds_min_u32 v0, v1 offset:4
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, exec_lo
s_mov_b64 s[2:3], 0
.LBB0_12:
s_wait_alu depctr_sa_sdst(0)
s_ctz_i32_b32 s8, s0
s_wait_alu depctr_sa_sdst(0)
v_readlane_b32 s5, v5, s8
v_readlane_b32 s4, v4, s8
s_lshl_b32 s8, 1, s8
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 s0, s0, s8
s_add_nc_u64 s[2:3], s[2:3], s[4:5]
s_cbranch_scc1 .LBB0_12
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s4, 0
s_delay_alu instid0(VALU_DEP_1)
v_cmp_eq_u32_e64 s0, 0, v0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s5, s0
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s0, exec_lo, s5
v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v0, s2
v_mov_b32_e32 v1, s3
ds_add_u64 v3, v[0:1] offset:8
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
v_mov_b32_e32 v3, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 8, v[2:3]
v_add_co_u32 v8, s0, s6, v0
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v9, null, s7, v1, s0
global_atomic_swap_b64 v[8:9], v[4:5], off scope:SCOPE_DEV
global_wb scope:SCOPE_SYS
s_wait_storecnt_dscnt 0x0
global_atomic_max_i64 v[0:1], v[8:9], v[6:7], off th:TH_ATOMIC_RETURN scope:SCOPE_SYS
s_wait_loadcnt 0x0
global_inv scope:SCOPE_SYS
v_and_b32_e32 v7, 1, v4
global_store_b64 v[8:9], v[0:1], off offset:8
global_atomic_cmpswap_b32 v0, v[8:9], v[6:7], off offset:16 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
v_mov_b32_e32 v1, 5
global_atomic_sub_u32 v2, v[8:9], v1, off offset:16 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
v_mov_b32_e32 v1, s4
s_wait_loadcnt 0x1
v_cmp_eq_u32_e64 s0, v0, v7
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_1)
v_cndmask_b32_e64 v0, 0, 1, s0
s_wait_loadcnt 0x0
global_store_b128 v[8:9], v[0:3], off offset:24
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s1
s_wait_loadcnt 0x0
s_wait_storecnt 0x0
s_barrier_signal -1
s_barrier_wait -1
global_inv scope:SCOPE_SE
s_and_saveexec_b32 s0, vcc_lo
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v1, 0
s_mov_b32 s1, exec_lo
s_mov_b32 s0, exec_lo
s_wait_alu depctr_sa_sdst(0)
v_mbcnt_lo_u32_b32 v2, s1, 0
ds_load_b32 v0, v1
v_cmpx_eq_u32_e32 0, v2
s_cbranch_execz .LBB0_19
s_bcnt1_i32_b32 s1, s1
s_wait_alu depctr_sa_sdst(0)
s_and_b32 s1, s1, 1
s_wait_dscnt 0x0
s_wait_alu depctr_sa_sdst(0)
v_mul_lo_u32 v0, v0, s1
global_atomic_xor_b64 v1, v[0:1], s[6:7] offset:232 scope:SCOPE_DEV
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s0
s_wait_dscnt 0x0
v_mbcnt_lo_u32_b32 v0, exec_lo, 0
s_mov_b32 s0, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 0, v0
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v1, 0
ds_load_b32 v0, v1 offset:4
s_wait_dscnt 0x0
global_atomic_or_b64 v1, v[0:1], s[6:7] offset:240 scope:SCOPE_DEV
.LBB0_21:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
s_mov_b32 s0, exec_lo
s_wait_alu depctr_sa_sdst(0)
v_mbcnt_lo_u32_b32 v0, s0, 0
v_cmp_eq_u32_e32 vcc_lo, 0, v0
s_and_b32 s1, exec_lo, vcc_lo
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 exec_lo, s1
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v2, 0
s_bcnt1_i32_b32 s0, s0
ds_load_b64 v[0:1], v2 offset:8
s_wait_dscnt 0x0
s_wait_alu depctr_sa_sdst(0)
v_mul_lo_u32 v1, s0, v1
v_mul_lo_u32 v3, 0, v0
v_mul_hi_u32 v4, s0, v0
v_mul_lo_u32 v0, s0, v0
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_nc_u32_e32 v1, v1, v3
v_add_nc_u32_e32 v1, v1, v4
global_atomic_add_u64 v2, v[0:1], s[6:7] offset:248 scope:SCOPE_DEV
.LBB0_23:
s_endpgm
.amdhsa_kernel atomics
.amdhsa_group_segment_fixed_size 16
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 9
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
