; gfx900 preload 0
.p2align 8
branches:
s_load_dword s2, s[4:5], 0x3c
s_load_dwordx2 s[0:1], s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v2, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v2
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_34
s_load_dwordx8 s[8:15], s[4:5], 0x0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_load_dwordx2 s[2:3], s[4:5], 0x20
s_mov_b64 s[6:7], 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s11
v_add_co_u32_e32 v3, vcc, s10, v0
v_addc_co_u32_e32 v4, vcc, v4, v1, vcc
global_load_dword v3, v[3:4], off
s_waitcnt vmcnt(0)
v_cmp_lt_i32_e32 vcc, -1, v3
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v5, s9
v_add_co_u32_e32 v4, vcc, s8, v0
v_addc_co_u32_e32 v5, vcc, v5, v1, vcc
global_load_dword v4, v[4:5], off
s_mov_b64 s[8:9], 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 7, v4
v_cmp_lt_i32_e32 vcc, 1, v5
s_and_saveexec_b64 s[6:7], vcc
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_16
v_cmp_lt_i32_e32 vcc, 2, v5
s_mov_b64 s[16:17], 0
s_mov_b64 s[10:11], 0
s_and_saveexec_b64 s[8:9], vcc
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_11
v_cmp_lt_i32_e32 vcc, 4, v5
s_and_saveexec_b64 s[18:19], vcc
s_xor_b64 s[18:19], exec, s[18:19]
v_cmp_ne_u32_e32 vcc, 5, v5
s_and_b64 s[10:11], vcc, exec
s_andn2_saveexec_b64 s[18:19], s[18:19]
v_cmp_ne_u32_e32 vcc, 3, v5
s_andn2_b64 s[10:11], s[10:11], exec
s_and_b64 s[20:21], vcc, exec
s_mov_b64 s[16:17], exec
s_or_b64 s[10:11], s[10:11], s[20:21]
s_or_b64 exec, exec, s[18:19]
s_mov_b64 s[18:19], 0
s_and_saveexec_b64 s[20:21], s[10:11]
s_xor_b64 s[10:11], exec, s[20:21]
s_mov_b64 s[18:19], exec
v_xor_b32_e32 v6, 0x5a5a5a5a, v3
s_andn2_b64 s[16:17], s[16:17], exec
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], s[18:19], exec
s_and_b64 s[16:17], s[16:17], exec
.LBB0_11:
s_andn2_saveexec_b64 s[8:9], s[8:9]
s_cbranch_execz .LBB0_13
v_mov_b32_e32 v8, s3
v_add_co_u32_e32 v7, vcc, s2, v0
v_mov_b32_e32 v4, 2
v_addc_co_u32_e32 v8, vcc, v8, v1, vcc
s_or_b64 s[16:17], s[16:17], exec
global_store_dword v[7:8], v4, off
.LBB0_13:
s_or_b64 exec, exec, s[8:9]
s_and_saveexec_b64 s[8:9], s[16:17]
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_15
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v4, v1, vcc
global_load_dword v4, v[6:7], off
s_or_b64 s[10:11], s[10:11], exec
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v6, v4, v3
.LBB0_15:
s_or_b64 exec, exec, s[8:9]
s_and_b64 s[8:9], s[10:11], exec
.LBB0_16:
s_andn2_saveexec_b64 s[6:7], s[6:7]
s_cbranch_execz .LBB0_22
v_cmp_lt_i32_e32 vcc, 0, v5
s_and_saveexec_b64 s[10:11], vcc
s_xor_b64 s[10:11], exec, s[10:11]
s_cbranch_execz .LBB0_19
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v4, v1, vcc
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v6, v4, v3
.LBB0_19:
s_andn2_saveexec_b64 s[10:11], s[10:11]
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v4, v1, vcc
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_add_u32_e32 v6, v4, v3
.LBB0_21:
s_or_b64 exec, exec, s[10:11]
s_or_b64 s[8:9], s[8:9], exec
.LBB0_22:
s_or_b64 exec, exec, s[6:7]
s_and_b64 s[6:7], s[8:9], exec
.LBB0_23:
s_andn2_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_29
v_and_b32_e32 v4, 1, v3
v_cmp_eq_u32_e32 vcc, 1, v4
s_and_saveexec_b64 s[8:9], vcc
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_26
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v6, vcc, s2, v0
v_addc_co_u32_e32 v7, vcc, v4, v1, vcc
v_mov_b32_e32 v4, 1
global_store_dword v[6:7], v4, off
v_not_b32_e32 v6, v3
.LBB0_26:
s_andn2_saveexec_b64 s[8:9], s[8:9]
s_cbranch_execz .LBB0_28
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v4, v1, vcc
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_u32_e32 v6, v4, v3
.LBB0_28:
s_or_b64 exec, exec, s[8:9]
s_or_b64 s[6:7], s[6:7], exec
.LBB0_29:
s_or_b64 exec, exec, s[4:5]
v_mov_b32_e32 v4, s3
v_mov_b32_e32 v3, s2
s_and_saveexec_b64 s[2:3], s[6:7]
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s1, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v2, vcc, s12, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_mov_b32_e32 v3, s14
v_mov_b32_e32 v4, s15
v_mov_b32_e32 v5, v6
.LBB0_33:
s_or_b64 exec, exec, s[2:3]
v_add_co_u32_e32 v0, vcc, v3, v0
v_addc_co_u32_e32 v1, vcc, v4, v1, vcc
global_store_dword v[0:1], v5, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 22
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
branches:
s_load_dword s2, s[4:5], 0x3c
s_load_dwordx2 s[0:1], s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_mul_i32 s6, s6, s2
v_add_u32_e32 v2, s6, v0
v_cmp_gt_i32_e32 vcc, s0, v2
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_34
s_load_dwordx8 s[8:15], s[4:5], 0x0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_load_dwordx2 s[2:3], s[4:5], 0x20
s_mov_b64 s[6:7], 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s11
v_add_co_u32_e32 v4, vcc, s10, v0
v_addc_co_u32_e32 v5, vcc, v3, v1, vcc
global_load_dword v4, v[4:5], off
s_waitcnt vmcnt(0)
v_cmp_lt_i32_e32 vcc, -1, v4
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v3, s9
v_add_co_u32_e32 v6, vcc, s8, v0
v_addc_co_u32_e32 v7, vcc, v3, v1, vcc
global_load_dword v3, v[6:7], off
s_mov_b64 s[8:9], 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v3, 7, v3
v_cmp_lt_i32_e32 vcc, 1, v3
s_and_saveexec_b64 s[6:7], vcc
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_16
v_cmp_lt_i32_e32 vcc, 2, v3
s_mov_b64 s[16:17], 0
s_mov_b64 s[10:11], 0
s_and_saveexec_b64 s[8:9], vcc
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_11
v_cmp_lt_i32_e32 vcc, 4, v3
s_and_saveexec_b64 s[18:19], vcc
s_xor_b64 s[18:19], exec, s[18:19]
v_cmp_ne_u32_e32 vcc, 5, v3
s_and_b64 s[10:11], vcc, exec
s_andn2_saveexec_b64 s[18:19], s[18:19]
v_cmp_ne_u32_e32 vcc, 3, v3
s_andn2_b64 s[10:11], s[10:11], exec
s_and_b64 s[20:21], vcc, exec
s_mov_b64 s[16:17], exec
s_or_b64 s[10:11], s[10:11], s[20:21]
s_or_b64 exec, exec, s[18:19]
s_mov_b64 s[18:19], 0
s_and_saveexec_b64 s[20:21], s[10:11]
s_xor_b64 s[10:11], exec, s[20:21]
s_mov_b64 s[18:19], exec
v_xor_b32_e32 v6, 0x5a5a5a5a, v4
s_andn2_b64 s[16:17], s[16:17], exec
s_or_b64 exec, exec, s[10:11]
s_and_b64 s[10:11], s[18:19], exec
s_and_b64 s[16:17], s[16:17], exec
.LBB0_11:
s_andn2_saveexec_b64 s[8:9], s[8:9]
s_cbranch_execz .LBB0_13
v_mov_b32_e32 v7, s3
v_add_co_u32_e32 v8, vcc, s2, v0
v_mov_b32_e32 v5, 2
v_addc_co_u32_e32 v9, vcc, v7, v1, vcc
s_or_b64 s[16:17], s[16:17], exec
global_store_dword v[8:9], v5, off
.LBB0_13:
s_or_b64 exec, exec, s[8:9]
s_and_saveexec_b64 s[8:9], s[16:17]
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_15
v_mov_b32_e32 v5, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v5, v1, vcc
global_load_dword v5, v[6:7], off
s_or_b64 s[10:11], s[10:11], exec
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v6, v5, v4
.LBB0_15:
s_or_b64 exec, exec, s[8:9]
s_and_b64 s[8:9], s[10:11], exec
.LBB0_16:
s_andn2_saveexec_b64 s[6:7], s[6:7]
s_cbranch_execz .LBB0_22
v_cmp_lt_i32_e32 vcc, 0, v3
s_and_saveexec_b64 s[10:11], vcc
s_xor_b64 s[10:11], exec, s[10:11]
s_cbranch_execz .LBB0_19
v_mov_b32_e32 v5, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v5, v1, vcc
global_load_dword v5, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v6, v5, v4
.LBB0_19:
s_andn2_saveexec_b64 s[10:11], s[10:11]
s_cbranch_execz .LBB0_21
v_mov_b32_e32 v5, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v5, v1, vcc
global_load_dword v5, v[6:7], off
s_waitcnt vmcnt(0)
v_add_u32_e32 v6, v5, v4
.LBB0_21:
s_or_b64 exec, exec, s[10:11]
s_or_b64 s[8:9], s[8:9], exec
.LBB0_22:
s_or_b64 exec, exec, s[6:7]
s_and_b64 s[6:7], s[8:9], exec
.LBB0_23:
s_andn2_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_29
v_and_b32_e32 v5, 1, v4
v_cmp_eq_u32_e32 vcc, 1, v5
s_and_saveexec_b64 s[8:9], vcc
s_xor_b64 s[8:9], exec, s[8:9]
s_cbranch_execz .LBB0_26
v_mov_b32_e32 v5, s3
v_add_co_u32_e32 v6, vcc, s2, v0
v_addc_co_u32_e32 v7, vcc, v5, v1, vcc
v_mov_b32_e32 v5, 1
global_store_dword v[6:7], v5, off
v_not_b32_e32 v6, v4
.LBB0_26:
s_andn2_saveexec_b64 s[8:9], s[8:9]
s_cbranch_execz .LBB0_28
v_mov_b32_e32 v5, s13
v_add_co_u32_e32 v6, vcc, s12, v0
v_addc_co_u32_e32 v7, vcc, v5, v1, vcc
global_load_dword v5, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_u32_e32 v6, v5, v4
.LBB0_28:
s_or_b64 exec, exec, s[8:9]
s_or_b64 s[6:7], s[6:7], exec
.LBB0_29:
s_or_b64 exec, exec, s[4:5]
v_pk_mov_b32 v[4:5], s[2:3], s[2:3] op_sel:[0,1]
s_and_saveexec_b64 s[2:3], s[6:7]
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s1, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_mov_b32_e32 v4, s13
v_add_co_u32_e32 v2, vcc, s12, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_pk_mov_b32 v[4:5], s[14:15], s[14:15] op_sel:[0,1]
v_mov_b32_e32 v3, v6
.LBB0_33:
s_or_b64 exec, exec, s[2:3]
v_add_co_u32_e32 v0, vcc, v4, v0
v_addc_co_u32_e32 v1, vcc, v5, v1, vcc
global_store_dword v[0:1], v3, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 10
.amdhsa_next_free_sgpr 22
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
branches:
s_load_dword s3, s[0:1], 0x3c
s_load_dwordx2 s[12:13], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v0, s2, v0
v_cmp_gt_i32_e32 vcc, s12, v0
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_34
s_load_dwordx8 s[4:11], s[0:1], 0x0
v_ashrrev_i32_e32 v1, 31, v0
s_load_dwordx2 s[0:1], s[0:1], 0x20
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s7
v_lshl_add_u64 v[2:3], v[0:1], 2, v[2:3]
global_load_dword v2, v[2:3], off
s_mov_b64 s[6:7], 0
s_waitcnt vmcnt(0)
v_cmp_lt_i32_e32 vcc, -1, v2
s_and_saveexec_b64 s[2:3], vcc
s_xor_b64 s[2:3], exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v4, s4
v_mov_b32_e32 v5, s5
v_lshl_add_u64 v[4:5], v[0:1], 2, v[4:5]
global_load_dword v3, v[4:5], off
s_waitcnt vmcnt(0)
v_and_b32_e32 v4, 7, v3
v_cmp_lt_i32_e32 vcc, 1, v4
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_16
v_cmp_lt_i32_e32 vcc, 2, v4
s_mov_b64 s[14:15], 0
s_mov_b64 s[16:17], 0
s_and_saveexec_b64 s[6:7], vcc
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_11
v_cmp_lt_i32_e32 vcc, 4, v4
s_and_saveexec_b64 s[18:19], vcc
s_xor_b64 s[18:19], exec, s[18:19]
v_cmp_ne_u32_e32 vcc, 5, v4
s_and_b64 s[16:17], vcc, exec
s_andn2_saveexec_b64 s[18:19], s[18:19]
v_cmp_ne_u32_e32 vcc, 3, v4
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[20:21], vcc, exec
s_mov_b64 s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[20:21]
s_or_b64 exec, exec, s[18:19]
s_mov_b64 s[18:19], 0
s_and_saveexec_b64 s[20:21], s[16:17]
s_xor_b64 s[16:17], exec, s[20:21]
s_mov_b64 s[18:19], exec
v_xor_b32_e32 v5, 0x5a5a5a5a, v2
s_andn2_b64 s[14:15], s[14:15], exec
s_or_b64 exec, exec, s[16:17]
s_and_b64 s[16:17], s[18:19], exec
s_and_b64 s[14:15], s[14:15], exec
.LBB0_11:
s_andn2_saveexec_b64 s[6:7], s[6:7]
s_cbranch_execz .LBB0_13
v_mov_b32_e32 v3, 2
v_lshl_add_u64 v[6:7], v[0:1], 2, s[0:1]
s_or_b64 s[14:15], s[14:15], exec
global_store_dword v[6:7], v3, off
.LBB0_13:
s_or_b64 exec, exec, s[6:7]
s_and_saveexec_b64 s[6:7], s[14:15]
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_15
v_lshl_add_u64 v[6:7], v[0:1], 2, s[8:9]
global_load_dword v3, v[6:7], off
s_or_b64 s[16:17], s[16:17], exec
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v5, v3, v2
.LBB0_15:
s_or_b64 exec, exec, s[6:7]
s_and_b64 s[6:7], s[16:17], exec
.LBB0_16:
s_andn2_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_22
v_cmp_lt_i32_e32 vcc, 0, v4
s_and_saveexec_b64 s[14:15], vcc
s_xor_b64 s[14:15], exec, s[14:15]
s_cbranch_execz .LBB0_19
v_lshl_add_u64 v[6:7], v[0:1], 2, s[8:9]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v5, v3, v2
.LBB0_19:
s_andn2_saveexec_b64 s[14:15], s[14:15]
s_cbranch_execz .LBB0_21
v_lshl_add_u64 v[6:7], v[0:1], 2, s[8:9]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_add_u32_e32 v5, v3, v2
.LBB0_21:
s_or_b64 exec, exec, s[14:15]
s_or_b64 s[6:7], s[6:7], exec
.LBB0_22:
s_or_b64 exec, exec, s[4:5]
s_and_b64 s[6:7], s[6:7], exec
.LBB0_23:
s_andn2_saveexec_b64 s[2:3], s[2:3]
s_cbranch_execz .LBB0_29
v_and_b32_e32 v3, 1, v2
v_cmp_eq_u32_e32 vcc, 1, v3
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_26
v_lshl_add_u64 v[6:7], v[0:1], 2, s[0:1]
v_mov_b32_e32 v3, 1
v_not_b32_e32 v5, v2
global_store_dword v[6:7], v3, off
.LBB0_26:
s_andn2_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_28
v_lshl_add_u64 v[6:7], v[0:1], 2, s[8:9]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_u32_e32 v5, v3, v2
.LBB0_28:
s_or_b64 exec, exec, s[4:5]
s_or_b64 s[6:7], s[6:7], exec
.LBB0_29:
s_or_b64 exec, exec, s[2:3]
v_mov_b64_e32 v[2:3], s[0:1]
s_and_saveexec_b64 s[0:1], s[6:7]
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s13, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v0, -1, s12
v_ashrrev_i32_e32 v3, 31, v2
v_lshl_add_u64 v[2:3], v[2:3], 2, s[8:9]
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v5, v5, v2
.LBB0_32:
v_mov_b64_e32 v[2:3], s[10:11]
v_mov_b32_e32 v4, v5
.LBB0_33:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
global_store_dword v[0:1], v4, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 22
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
branches:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_load_dwordx2 s[12:13], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dword s0, s[0:1], 0x3c
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s14, s14, s0
v_add_u32_e32 v0, s14, v0
v_cmp_gt_i32_e32 vcc, s12, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_34
v_ashrrev_i32_e32 v1, 31, v0
v_lshl_add_u64 v[2:3], v[0:1], 2, s[4:5]
global_load_dword v2, v[2:3], off
s_mov_b64 s[4:5], 0
s_waitcnt vmcnt(0)
v_cmp_lt_i32_e32 vcc, -1, v2
s_and_saveexec_b64 s[0:1], vcc
s_xor_b64 s[0:1], exec, s[0:1]
s_cbranch_execz .LBB0_23
v_lshl_add_u64 v[4:5], v[0:1], 2, s[2:3]
global_load_dword v3, v[4:5], off
s_waitcnt vmcnt(0)
v_and_b32_e32 v4, 7, v3
v_cmp_lt_i32_e32 vcc, 1, v4
s_and_saveexec_b64 s[2:3], vcc
s_xor_b64 s[2:3], exec, s[2:3]
s_cbranch_execz .LBB0_16
v_cmp_lt_i32_e32 vcc, 2, v4
s_mov_b64 s[14:15], 0
s_mov_b64 s[16:17], 0
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_11
v_cmp_lt_i32_e32 vcc, 4, v4
s_and_saveexec_b64 s[18:19], vcc
s_xor_b64 s[18:19], exec, s[18:19]
v_cmp_ne_u32_e32 vcc, 5, v4
s_and_b64 s[16:17], vcc, exec
s_andn2_saveexec_b64 s[18:19], s[18:19]
v_cmp_ne_u32_e32 vcc, 3, v4
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[20:21], vcc, exec
s_mov_b64 s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[20:21]
s_or_b64 exec, exec, s[18:19]
s_mov_b64 s[18:19], 0
s_and_saveexec_b64 s[20:21], s[16:17]
s_xor_b64 s[16:17], exec, s[20:21]
s_mov_b64 s[18:19], exec
v_xor_b32_e32 v5, 0x5a5a5a5a, v2
s_andn2_b64 s[14:15], s[14:15], exec
s_or_b64 exec, exec, s[16:17]
s_and_b64 s[16:17], s[18:19], exec
s_and_b64 s[14:15], s[14:15], exec
.LBB0_11:
s_andn2_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_13
v_mov_b32_e32 v3, 2
v_lshl_add_u64 v[6:7], v[0:1], 2, s[10:11]
s_or_b64 s[14:15], s[14:15], exec
global_store_dword v[6:7], v3, off
.LBB0_13:
s_or_b64 exec, exec, s[4:5]
s_and_saveexec_b64 s[4:5], s[14:15]
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_15
v_lshl_add_u64 v[6:7], v[0:1], 2, s[6:7]
global_load_dword v3, v[6:7], off
s_or_b64 s[16:17], s[16:17], exec
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v5, v3, v2
.LBB0_15:
s_or_b64 exec, exec, s[4:5]
s_and_b64 s[4:5], s[16:17], exec
.LBB0_16:
s_andn2_saveexec_b64 s[2:3], s[2:3]
s_cbranch_execz .LBB0_22
v_cmp_lt_i32_e32 vcc, 0, v4
s_and_saveexec_b64 s[14:15], vcc
s_xor_b64 s[14:15], exec, s[14:15]
s_cbranch_execz .LBB0_19
v_lshl_add_u64 v[6:7], v[0:1], 2, s[6:7]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v5, v3, v2
.LBB0_19:
s_andn2_saveexec_b64 s[14:15], s[14:15]
s_cbranch_execz .LBB0_21
v_lshl_add_u64 v[6:7], v[0:1], 2, s[6:7]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_add_u32_e32 v5, v3, v2
.LBB0_21:
s_or_b64 exec, exec, s[14:15]
s_or_b64 s[4:5], s[4:5], exec
.LBB0_22:
s_or_b64 exec, exec, s[2:3]
s_and_b64 s[4:5], s[4:5], exec
.LBB0_23:
s_andn2_saveexec_b64 s[0:1], s[0:1]
s_cbranch_execz .LBB0_29
v_and_b32_e32 v3, 1, v2
v_cmp_eq_u32_e32 vcc, 1, v3
s_and_saveexec_b64 s[2:3], vcc
s_xor_b64 s[2:3], exec, s[2:3]
s_cbranch_execz .LBB0_26
v_lshl_add_u64 v[6:7], v[0:1], 2, s[10:11]
v_mov_b32_e32 v3, 1
v_not_b32_e32 v5, v2
global_store_dword v[6:7], v3, off
.LBB0_26:
s_andn2_saveexec_b64 s[2:3], s[2:3]
s_cbranch_execz .LBB0_28
v_lshl_add_u64 v[6:7], v[0:1], 2, s[6:7]
global_load_dword v3, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_u32_e32 v5, v3, v2
.LBB0_28:
s_or_b64 exec, exec, s[2:3]
s_or_b64 s[4:5], s[4:5], exec
.LBB0_29:
s_or_b64 exec, exec, s[0:1]
v_mov_b64_e32 v[2:3], s[10:11]
s_and_saveexec_b64 s[0:1], s[4:5]
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s13, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v0, -1, s12
v_ashrrev_i32_e32 v3, 31, v2
v_lshl_add_u64 v[2:3], v[2:3], 2, s[6:7]
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v5, v5, v2
.LBB0_32:
v_mov_b64_e32 v[2:3], s[8:9]
v_mov_b32_e32 v4, v5
.LBB0_33:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
global_store_dword v[0:1], v4, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 12
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 22
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
branches:
s_clause 0x1
s_load_dword s2, s[4:5], 0x3c
s_load_dwordx2 s[0:1], s[4:5], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
v_mad_u64_u32 v[2:3], null, s6, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_i32_e64 s0, v2
s_cbranch_execz .LBB0_34
s_load_dwordx8 s[8:15], s[4:5], 0x0
v_ashrrev_i32_e32 v3, 31, v2
s_load_dwordx2 s[2:3], s[4:5], 0x20
s_mov_b32 s5, 0
s_mov_b32 s4, exec_lo
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s10, v0
v_add_co_ci_u32_e64 v4, null, s11, v1, vcc_lo
global_load_dword v3, v[3:4], off
s_waitcnt vmcnt(0)
v_cmpx_lt_i32_e32 -1, v3
s_xor_b32 s4, exec_lo, s4
s_cbranch_execz .LBB0_23
v_add_co_u32 v4, vcc_lo, s8, v0
v_add_co_ci_u32_e64 v5, null, s9, v1, vcc_lo
s_mov_b32 s6, 0
s_mov_b32 s5, exec_lo
global_load_dword v4, v[4:5], off
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 7, v4
v_cmpx_lt_i32_e32 1, v5
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_16
s_mov_b32 s8, 0
s_mov_b32 s7, 0
s_mov_b32 s6, exec_lo
v_cmpx_lt_i32_e32 2, v5
s_xor_b32 s6, exec_lo, s6
s_cbranch_execz .LBB0_11
s_mov_b32 s9, exec_lo
v_cmpx_lt_i32_e32 4, v5
s_xor_b32 s9, exec_lo, s9
v_cmp_ne_u32_e32 vcc_lo, 5, v5
s_and_b32 s7, vcc_lo, exec_lo
s_andn2_saveexec_b32 s9, s9
v_cmp_ne_u32_e32 vcc_lo, 3, v5
s_andn2_b32 s7, s7, exec_lo
s_mov_b32 s8, exec_lo
s_and_b32 s10, vcc_lo, exec_lo
s_or_b32 s7, s7, s10
s_or_b32 exec_lo, exec_lo, s9
s_mov_b32 s9, 0
s_and_saveexec_b32 s10, s7
s_xor_b32 s7, exec_lo, s10
v_xor_b32_e32 v6, 0x5a5a5a5a, v3
s_mov_b32 s9, exec_lo
s_andn2_b32 s8, s8, exec_lo
s_or_b32 exec_lo, exec_lo, s7
s_and_b32 s7, s9, exec_lo
s_and_b32 s8, s8, exec_lo
.LBB0_11:
s_andn2_saveexec_b32 s6, s6
s_cbranch_execz .LBB0_13
v_add_co_u32 v7, vcc_lo, s2, v0
v_mov_b32_e32 v4, 2
v_add_co_ci_u32_e64 v8, null, s3, v1, vcc_lo
s_or_b32 s8, s8, exec_lo
global_store_dword v[7:8], v4, off
.LBB0_13:
s_or_b32 exec_lo, exec_lo, s6
s_and_saveexec_b32 s6, s8
s_xor_b32 s6, exec_lo, s6
s_cbranch_execz .LBB0_15
v_add_co_u32 v6, vcc_lo, s12, v0
v_add_co_ci_u32_e64 v7, null, s13, v1, vcc_lo
s_or_b32 s7, s7, exec_lo
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v6, v4, v3
.LBB0_15:
s_or_b32 exec_lo, exec_lo, s6
s_and_b32 s6, s7, exec_lo
.LBB0_16:
s_andn2_saveexec_b32 s5, s5
s_cbranch_execz .LBB0_22
s_mov_b32 s7, exec_lo
v_cmpx_lt_i32_e32 0, v5
s_xor_b32 s7, exec_lo, s7
s_cbranch_execz .LBB0_19
v_add_co_u32 v6, vcc_lo, s12, v0
v_add_co_ci_u32_e64 v7, null, s13, v1, vcc_lo
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v6, v4, v3
.LBB0_19:
s_andn2_saveexec_b32 s7, s7
s_cbranch_execz .LBB0_21
v_add_co_u32 v6, vcc_lo, s12, v0
v_add_co_ci_u32_e64 v7, null, s13, v1, vcc_lo
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v6, v4, v3
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s7
s_or_b32 s6, s6, exec_lo
.LBB0_22:
s_or_b32 exec_lo, exec_lo, s5
s_and_b32 s5, s6, exec_lo
.LBB0_23:
s_andn2_saveexec_b32 s4, s4
s_cbranch_execz .LBB0_29
v_and_b32_e32 v4, 1, v3
s_mov_b32 s6, exec_lo
v_cmpx_eq_u32_e32 1, v4
s_xor_b32 s6, exec_lo, s6
s_cbranch_execz .LBB0_26
v_add_co_u32 v7, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v8, null, s3, v1, vcc_lo
v_mov_b32_e32 v4, 1
v_not_b32_e32 v6, v3
global_store_dword v[7:8], v4, off
.LBB0_26:
s_andn2_saveexec_b32 s6, s6
s_cbranch_execz .LBB0_28
v_add_co_u32 v6, vcc_lo, s12, v0
v_add_co_ci_u32_e64 v7, null, s13, v1, vcc_lo
global_load_dword v4, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_nc_u32_e32 v6, v4, v3
.LBB0_28:
s_or_b32 exec_lo, exec_lo, s6
s_or_b32 s5, s5, exec_lo
.LBB0_29:
s_or_b32 exec_lo, exec_lo, s4
v_mov_b32_e32 v4, s3
v_mov_b32_e32 v3, s2
s_and_saveexec_b32 s2, s5
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s1, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s0
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_add_co_u32 v2, vcc_lo, s12, v2
v_add_co_ci_u32_e64 v3, null, s13, v3, vcc_lo
global_load_dword v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_mov_b32_e32 v3, s14
v_mov_b32_e32 v4, s15
v_mov_b32_e32 v5, v6
.LBB0_33:
s_or_b32 exec_lo, exec_lo, s2
v_add_co_u32 v0, vcc_lo, v3, v0
v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
global_store_dword v[0:1], v5, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
branches:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x3c
s_load_b64 s[2:3], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[2:3], null, s15, s4, v[0:1]
s_mov_b32 s4, exec_lo
v_cmpx_gt_i32_e64 s2, v2
s_cbranch_execz .LBB0_34
s_load_b256 s[4:11], s[0:1], 0x0
v_ashrrev_i32_e32 v3, 31, v2
s_load_b64 s[0:1], s[0:1], 0x20
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s7, v1, vcc_lo
s_mov_b32 s7, 0
s_mov_b32 s6, exec_lo
global_load_b32 v3, v[3:4], off
s_waitcnt vmcnt(0)
v_cmpx_lt_i32_e32 -1, v3
s_xor_b32 s6, exec_lo, s6
s_cbranch_execz .LBB0_23
v_add_co_u32 v4, vcc_lo, s4, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s5, v1, vcc_lo
s_mov_b32 s5, 0
s_mov_b32 s4, exec_lo
global_load_b32 v4, v[4:5], off
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 7, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_lt_i32_e32 1, v5
s_xor_b32 s4, exec_lo, s4
s_cbranch_execz .LBB0_16
s_mov_b32 s12, 0
s_mov_b32 s5, exec_lo
v_cmpx_lt_i32_e32 2, v5
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_11
s_mov_b32 s13, exec_lo
v_cmpx_lt_i32_e32 4, v5
s_xor_b32 s13, exec_lo, s13
v_cmp_ne_u32_e32 vcc_lo, 5, v5
s_and_b32 s7, vcc_lo, exec_lo
s_and_not1_saveexec_b32 s13, s13
v_cmp_ne_u32_e32 vcc_lo, 3, v5
s_and_not1_b32 s7, s7, exec_lo
s_mov_b32 s12, exec_lo
s_and_b32 s14, vcc_lo, exec_lo
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s7, s7, s14
s_or_b32 exec_lo, exec_lo, s13
s_mov_b32 s13, 0
s_and_saveexec_b32 s14, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b32 s7, exec_lo, s14
v_xor_b32_e32 v6, 0x5a5a5a5a, v3
s_mov_b32 s13, exec_lo
s_and_not1_b32 s12, s12, exec_lo
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s7, s13, exec_lo
s_and_b32 s12, s12, exec_lo
.LBB0_11:
s_and_not1_saveexec_b32 s5, s5
s_cbranch_execz .LBB0_13
v_add_co_u32 v7, vcc_lo, s0, v0
v_mov_b32_e32 v4, 2
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc_lo
s_or_b32 s12, s12, exec_lo
global_store_b32 v[7:8], v4, off
.LBB0_13:
s_or_b32 exec_lo, exec_lo, s5
s_and_saveexec_b32 s5, s12
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_15
v_add_co_u32 v6, vcc_lo, s8, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
s_or_b32 s7, s7, exec_lo
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v6, v4, v3
.LBB0_15:
s_or_b32 exec_lo, exec_lo, s5
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s5, s7, exec_lo
.LBB0_16:
s_and_not1_saveexec_b32 s4, s4
s_cbranch_execz .LBB0_22
s_mov_b32 s7, exec_lo
v_cmpx_lt_i32_e32 0, v5
s_xor_b32 s7, exec_lo, s7
s_cbranch_execz .LBB0_19
v_add_co_u32 v6, vcc_lo, s8, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v6, v4, v3
.LBB0_19:
s_and_not1_saveexec_b32 s7, s7
s_cbranch_execz .LBB0_21
v_add_co_u32 v6, vcc_lo, s8, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v6, v4, v3
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s5, s5, exec_lo
.LBB0_22:
s_or_b32 exec_lo, exec_lo, s4
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s7, s5, exec_lo
.LBB0_23:
s_and_not1_saveexec_b32 s4, s6
s_cbranch_execz .LBB0_29
v_and_b32_e32 v4, 1, v3
s_mov_b32 s5, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 1, v4
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_26
v_add_co_u32 v7, vcc_lo, s0, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc_lo
v_mov_b32_e32 v4, 1
v_not_b32_e32 v6, v3
global_store_b32 v[7:8], v4, off
.LBB0_26:
s_and_not1_saveexec_b32 s5, s5
s_cbranch_execz .LBB0_28
v_add_co_u32 v6, vcc_lo, s8, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_nc_u32_e32 v6, v4, v3
.LBB0_28:
s_or_b32 exec_lo, exec_lo, s5
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s7, s7, exec_lo
.LBB0_29:
s_or_b32 exec_lo, exec_lo, s4
v_dual_mov_b32 v4, s1 :: v_dual_mov_b32 v3, s0
s_and_saveexec_b32 s0, s7
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s3, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v2, vcc_lo, s8, v2
v_add_co_ci_u32_e64 v3, null, s9, v3, vcc_lo
global_load_b32 v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_dual_mov_b32 v3, s10 :: v_dual_mov_b32 v4, s11
s_delay_alu instid0(VALU_DEP_2)
v_mov_b32_e32 v5, v6
.LBB0_33:
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, v3, v0
v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
global_store_b32 v[0:1], v5, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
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
branches:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x3c
s_load_b64 s[12:13], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[2:3], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_i32_e64 s12, v2
s_cbranch_execz .LBB0_34
s_load_b256 s[4:11], s[0:1], 0x0
v_ashrrev_i32_e32 v3, 31, v2
s_load_b64 s[0:1], s[0:1], 0x20
s_mov_b64 s[2:3], exec
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 2, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s7, v1, vcc
s_mov_b64 s[6:7], 0
global_load_b32 v3, v[3:4], off
s_waitcnt vmcnt(0)
v_cmpx_lt_i32_e32 -1, v3
s_xor_b64 s[2:3], exec, s[2:3]
s_cbranch_execz .LBB0_23
v_add_co_u32 v4, vcc, s4, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s5, v1, vcc
s_mov_b64 s[4:5], exec
global_load_b32 v4, v[4:5], off
s_waitcnt vmcnt(0)
v_and_b32_e32 v5, 7, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_lt_i32_e32 1, v5
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_16
s_mov_b64 s[16:17], 0
s_mov_b64 s[14:15], 0
s_mov_b64 s[6:7], exec
v_cmpx_lt_i32_e32 2, v5
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_11
s_mov_b64 s[18:19], exec
v_cmpx_lt_i32_e32 4, v5
s_xor_b64 s[18:19], exec, s[18:19]
v_cmp_ne_u32_e32 vcc, 5, v5
s_waitcnt_depctr depctr_va_vcc(0)
s_and_b64 s[14:15], vcc, exec
s_and_not1_saveexec_b64 s[18:19], s[18:19]
v_cmp_ne_u32_e32 vcc, 3, v5
s_and_not1_b64 s[14:15], s[14:15], exec
s_mov_b64 s[16:17], exec
s_and_b64 s[20:21], vcc, exec
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 s[14:15], s[14:15], s[20:21]
s_or_b64 exec, exec, s[18:19]
s_mov_b64 s[18:19], 0
s_and_saveexec_b64 s[20:21], s[14:15]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[14:15], exec, s[20:21]
v_xor_b32_e32 v6, 0x5a5a5a5a, v3
s_mov_b64 s[18:19], exec
s_and_not1_b64 s[16:17], s[16:17], exec
s_or_b64 exec, exec, s[14:15]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b64 s[14:15], s[18:19], exec
s_and_b64 s[16:17], s[16:17], exec
.LBB0_11:
s_and_not1_saveexec_b64 s[6:7], s[6:7]
s_cbranch_execz .LBB0_13
v_add_co_u32 v7, vcc, s0, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_mov_b32_e32 v4, 2
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc
s_or_b64 s[16:17], s[16:17], exec
global_store_b32 v[7:8], v4, off
.LBB0_13:
s_or_b64 exec, exec, s[6:7]
s_and_saveexec_b64 s[6:7], s[16:17]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[6:7], exec, s[6:7]
s_cbranch_execz .LBB0_15
v_add_co_u32 v6, vcc, s8, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc
s_or_b64 s[14:15], s[14:15], exec
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v6, v4, v3
.LBB0_15:
s_or_b64 exec, exec, s[6:7]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b64 s[6:7], s[14:15], exec
.LBB0_16:
s_and_not1_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_22
s_mov_b64 s[14:15], exec
v_cmpx_lt_i32_e32 0, v5
s_xor_b64 s[14:15], exec, s[14:15]
s_cbranch_execz .LBB0_19
v_add_co_u32 v6, vcc, s8, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_mul_lo_u32 v6, v4, v3
.LBB0_19:
s_and_not1_saveexec_b64 s[14:15], s[14:15]
s_cbranch_execz .LBB0_21
v_add_co_u32 v6, vcc, s8, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_add_nc_u32_e32 v6, v4, v3
.LBB0_21:
s_or_b64 exec, exec, s[14:15]
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 s[6:7], s[6:7], exec
.LBB0_22:
s_or_b64 exec, exec, s[4:5]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b64 s[6:7], s[6:7], exec
.LBB0_23:
s_and_not1_saveexec_b64 s[2:3], s[2:3]
s_cbranch_execz .LBB0_29
v_and_b32_e32 v4, 1, v3
s_mov_b64 s[4:5], exec
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 1, v4
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_26
v_add_co_u32 v7, vcc, s0, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc
v_mov_b32_e32 v4, 1
v_not_b32_e32 v6, v3
global_store_b32 v[7:8], v4, off
.LBB0_26:
s_and_not1_saveexec_b64 s[4:5], s[4:5]
s_cbranch_execz .LBB0_28
v_add_co_u32 v6, vcc, s8, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc
global_load_b32 v4, v[6:7], off
s_waitcnt vmcnt(0)
v_sub_nc_u32_e32 v6, v4, v3
.LBB0_28:
s_or_b64 exec, exec, s[4:5]
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 s[6:7], s[6:7], exec
.LBB0_29:
s_or_b64 exec, exec, s[2:3]
v_mov_b32_e32 v4, s1
v_mov_b32_e32 v3, s0
s_and_saveexec_b64 s[0:1], s[6:7]
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s13, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s12
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v2, vcc, s8, v2
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s9, v3, vcc
global_load_b32 v2, v[2:3], off
s_waitcnt vmcnt(0)
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_mov_b32_e32 v3, s10
v_mov_b32_e32 v4, s11
s_delay_alu instid0(VALU_DEP_3)
v_mov_b32_e32 v5, v6
.LBB0_33:
s_or_b64 exec, exec, s[0:1]
s_delay_alu instid0(VALU_DEP_1)
v_add_co_u32 v0, vcc, v3, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, v4, v1, vcc
global_store_b32 v[0:1], v5, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 22
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
branches:
s_clause 0x1
s_load_b32 s4, s[0:1], 0x3c
s_load_b64 s[2:3], s[0:1], 0x28
s_wait_kmcnt 0x0
s_and_b32 s4, s4, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[2:3], null, ttmp9, s4, v[0:1]
s_mov_b32 s4, exec_lo
v_cmpx_gt_i32_e64 s2, v2
s_cbranch_execz .LBB0_34
s_load_b256 s[4:11], s[0:1], 0x0
v_ashrrev_i32_e32 v3, 31, v2
s_load_b64 s[0:1], s[0:1], 0x20
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 2, v[2:3]
s_wait_kmcnt 0x0
v_add_co_u32 v3, vcc_lo, s6, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s7, v1, vcc_lo
s_mov_b32 s7, 0
s_mov_b32 s6, exec_lo
global_load_b32 v3, v[3:4], off
s_wait_loadcnt 0x0
v_cmpx_lt_i32_e32 -1, v3
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s6, exec_lo, s6
s_cbranch_execz .LBB0_23
v_add_co_u32 v4, vcc_lo, s4, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s5, v1, vcc_lo
s_mov_b32 s5, 0
s_mov_b32 s4, exec_lo
global_load_b32 v4, v[4:5], off
s_wait_loadcnt 0x0
v_and_b32_e32 v5, 7, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_lt_i32_e32 1, v5
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s4, exec_lo, s4
s_cbranch_execz .LBB0_16
s_mov_b32 s12, 0
s_mov_b32 s5, exec_lo
v_cmpx_lt_i32_e32 2, v5
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_11
s_mov_b32 s13, exec_lo
v_cmpx_lt_i32_e32 4, v5
s_xor_b32 s13, exec_lo, s13
v_cmp_ne_u32_e32 vcc_lo, 5, v5
s_and_b32 s7, vcc_lo, exec_lo
s_and_not1_saveexec_b32 s13, s13
v_cmp_ne_u32_e32 vcc_lo, 3, v5
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 s7, s7, exec_lo
s_mov_b32 s12, exec_lo
s_and_b32 s14, vcc_lo, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s7, s7, s14
s_or_b32 exec_lo, exec_lo, s13
s_mov_b32 s13, 0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s14, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b32 s7, exec_lo, s14
v_xor_b32_e32 v6, 0x5a5a5a5a, v3
s_mov_b32 s13, exec_lo
s_and_not1_b32 s12, s12, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s7, s13, exec_lo
s_and_b32 s12, s12, exec_lo
.LBB0_11:
s_wait_alu depctr_sa_sdst(0)
s_and_not1_saveexec_b32 s5, s5
s_cbranch_execz .LBB0_13
v_add_co_u32 v7, vcc_lo, s0, v0
v_mov_b32_e32 v4, 2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc_lo
s_or_b32 s12, s12, exec_lo
global_store_b32 v[7:8], v4, off
.LBB0_13:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s5
s_and_saveexec_b32 s5, s12
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_15
v_add_co_u32 v6, vcc_lo, s8, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
s_or_b32 s7, s7, exec_lo
global_load_b32 v4, v[6:7], off
s_wait_loadcnt 0x0
v_lshrrev_b32_e32 v6, v4, v3
.LBB0_15:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s5
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s5, s7, exec_lo
.LBB0_16:
s_wait_alu depctr_sa_sdst(0)
s_and_not1_saveexec_b32 s4, s4
s_cbranch_execz .LBB0_22
s_mov_b32 s7, exec_lo
v_cmpx_lt_i32_e32 0, v5
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s7, exec_lo, s7
s_cbranch_execz .LBB0_19
v_add_co_u32 v6, vcc_lo, s8, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_wait_loadcnt 0x0
v_mul_lo_u32 v6, v4, v3
.LBB0_19:
s_wait_alu depctr_sa_sdst(0)
s_and_not1_saveexec_b32 s7, s7
s_cbranch_execz .LBB0_21
v_add_co_u32 v6, vcc_lo, s8, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_wait_loadcnt 0x0
v_add_nc_u32_e32 v6, v4, v3
.LBB0_21:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s7
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s5, s5, exec_lo
.LBB0_22:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s4
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s7, s5, exec_lo
.LBB0_23:
s_wait_alu depctr_sa_sdst(0)
s_and_not1_saveexec_b32 s4, s6
s_cbranch_execz .LBB0_29
v_and_b32_e32 v4, 1, v3
s_mov_b32 s5, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmpx_eq_u32_e32 1, v4
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s5, exec_lo, s5
s_cbranch_execz .LBB0_26
v_add_co_u32 v7, vcc_lo, s0, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v8, null, s1, v1, vcc_lo
v_mov_b32_e32 v4, 1
v_not_b32_e32 v6, v3
global_store_b32 v[7:8], v4, off
.LBB0_26:
s_wait_alu depctr_sa_sdst(0)
s_and_not1_saveexec_b32 s5, s5
s_cbranch_execz .LBB0_28
v_add_co_u32 v6, vcc_lo, s8, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s9, v1, vcc_lo
global_load_b32 v4, v[6:7], off
s_wait_loadcnt 0x0
v_sub_nc_u32_e32 v6, v4, v3
.LBB0_28:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s5
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s7, s7, exec_lo
.LBB0_29:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s4
v_dual_mov_b32 v4, s1 :: v_dual_mov_b32 v3, s0
s_and_saveexec_b32 s0, s7
s_cbranch_execz .LBB0_33
s_cmp_lg_u32 s3, 1
s_cbranch_scc1 .LBB0_32
v_xad_u32 v2, v2, -1, s2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64_e32 v[2:3], 2, v[2:3]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v2, vcc_lo, s8, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s9, v3, vcc_lo
global_load_b32 v2, v[2:3], off
s_wait_loadcnt 0x0
v_min_i32_e32 v6, v6, v2
.LBB0_32:
v_dual_mov_b32 v3, s10 :: v_dual_mov_b32 v4, s11
s_delay_alu instid0(VALU_DEP_2)
v_mov_b32_e32 v5, v6
.LBB0_33:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, v3, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, v4, v1, vcc_lo
global_store_b32 v[0:1], v5, off
.LBB0_34:
s_endpgm
.amdhsa_kernel branches
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
