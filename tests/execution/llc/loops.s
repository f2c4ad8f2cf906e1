; gfx900 preload 0
.p2align 8
loops:
s_load_dword s0, s[4:5], 0x24
s_load_dword s33, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v8, s6, v0
v_cmp_gt_u32_e32 vcc, s33, v8
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v9, 1, v8
v_mov_b32_e32 v10, 0
v_lshlrev_b64 v[0:1], 3, v[9:10]
s_mov_b64 s[6:7], 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[4:7], v[0:1], off
s_mov_b64 s[4:5], 0
s_movk_i32 s46, 0x46
s_mov_b32 s9, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v1, v10
s_waitcnt vmcnt(0)
v_and_b32_e32 v13, 3, v4
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[22:23]
s_andn2_b64 s[14:15], s[14:15], exec
s_and_b64 s[22:23], s[24:25], exec
s_or_b64 s[14:15], s[14:15], s[22:23]
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[22:23], s[26:27], exec
s_andn2_b64 s[12:13], s[12:13], exec
s_and_b64 s[20:21], s[20:21], exec
s_or_b64 s[16:17], s[16:17], s[22:23]
s_or_b64 s[12:13], s[12:13], s[20:21]
.LBB0_3:
s_or_b64 exec, exec, s[18:19]
s_and_b64 s[18:19], exec, s[12:13]
s_or_b64 s[4:5], s[18:19], s[4:5]
s_andn2_b64 s[18:19], s[6:7], exec
s_and_b64 s[6:7], s[6:7], exec
s_or_b64 s[6:7], s[18:19], s[6:7]
s_andn2_b64 s[10:11], s[10:11], exec
s_and_b64 s[18:19], s[14:15], exec
s_or_b64 s[10:11], s[10:11], s[18:19]
s_andn2_b64 s[0:1], s[0:1], exec
s_and_b64 s[18:19], s[16:17], exec
v_mov_b32_e32 v3, v14
s_or_b64 s[0:1], s[0:1], s[18:19]
v_mov_b32_e32 v14, v2
s_andn2_b64 exec, exec, s[4:5]
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[2:3], v14, v[4:5]
s_andn2_b64 s[16:17], s[16:17], exec
v_and_b32_e32 v9, 7, v2
v_cmp_ne_u64_e32 vcc, 0, v[9:10]
s_and_b64 s[18:19], s[6:7], exec
s_or_b64 s[14:15], s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[18:19]
s_or_b64 s[12:13], s[12:13], exec
s_and_saveexec_b64 s[18:19], vcc
s_cbranch_execz .LBB0_3
v_and_b32_e32 v2, 63, v14
v_lshrrev_b64 v[2:3], v2, v[6:7]
s_mov_b64 s[20:21], -1
v_and_b32_e32 v9, 1, v2
v_cmp_eq_u64_e32 vcc, 0, v[9:10]
s_mov_b64 s[28:29], -1
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[22:23], vcc
s_cbranch_execz .LBB0_19
v_add_co_u32_e32 v11, vcc, v13, v14
v_addc_co_u32_e64 v12, s[24:25], 0, 0, vcc
v_cmp_ne_u64_e32 vcc, 0, v[11:12]
v_mov_b32_e32 v2, 5
s_mov_b64 s[26:27], s[6:7]
s_and_saveexec_b64 s[24:25], vcc
s_cbranch_execz .LBB0_16
s_mov_b32 s47, 0
s_mov_b64 s[30:31], 0
s_mov_b64 s[38:39], s[6:7]
s_branch .LBB0_10
.LBB0_8:
s_or_b64 exec, exec, s[44:45]
s_andn2_b64 s[36:37], s[36:37], exec
s_and_b64 s[42:43], s[42:43], exec
s_andn2_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], s[42:43]
.LBB0_9:
s_or_b64 exec, exec, s[40:41]
s_xor_b64 s[40:41], s[38:39], -1
s_and_b64 s[42:43], exec, s[36:37]
s_or_b64 s[30:31], s[42:43], s[30:31]
s_andn2_b64 s[38:39], s[38:39], exec
s_and_b64 s[40:41], s[40:41], exec
s_andn2_b64 s[28:29], s[28:29], exec
s_and_b64 s[42:43], s[34:35], exec
s_andn2_b64 s[26:27], s[26:27], exec
v_mov_b32_e32 v3, s47
s_or_b64 s[38:39], s[38:39], s[40:41]
s_or_b64 s[28:29], s[28:29], s[42:43]
s_or_b64 s[26:27], s[26:27], s[40:41]
s_mov_b32 s47, s8
s_andn2_b64 exec, exec, s[30:31]
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v2, s47
v_mad_u64_u32 v[1:2], s[40:41], v1, 31, v[2:3]
s_or_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], exec
v_and_b32_e32 v2, 63, v1
v_cmp_ne_u32_e32 vcc, 9, v2
s_and_saveexec_b64 s[40:41], vcc
s_cbranch_execz .LBB0_9
v_and_b32_e32 v2, 0x7f, v1
v_cmp_ne_u32_e32 vcc, s46, v2
s_mov_b64 s[42:43], -1
v_mov_b32_e32 v2, 1
s_and_saveexec_b64 s[44:45], vcc
s_cbranch_execz .LBB0_8
s_add_i32 s8, s47, 1
v_cmp_ge_u64_e32 vcc, s[8:9], v[11:12]
v_mov_b32_e32 v2, 5
s_orn2_b64 s[42:43], vcc, exec
s_branch .LBB0_8
.LBB0_13:
s_or_b64 exec, exec, s[30:31]
s_and_saveexec_b64 s[30:31], s[28:29]
s_xor_b64 s[28:29], exec, s[30:31]
s_andn2_b64 s[30:31], s[26:27], exec
s_and_b64 s[26:27], s[26:27], exec
v_add_u32_e32 v0, 1, v3
v_mov_b32_e32 v2, 8
s_or_b64 s[26:27], s[30:31], s[26:27]
s_or_b64 exec, exec, s[28:29]
s_andn2_b64 s[28:29], s[6:7], exec
s_and_b64 s[26:27], s[26:27], exec
s_or_b64 s[26:27], s[28:29], s[26:27]
.LBB0_16:
s_or_b64 exec, exec, s[24:25]
v_cmp_gt_i32_e32 vcc, 8, v2
s_mov_b64 s[28:29], 0
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[30:31], vcc
v_cmp_eq_u32_e32 vcc, 5, v2
s_xor_b64 s[24:25], exec, -1
s_and_b64 s[28:29], vcc, exec
s_or_b64 exec, exec, s[30:31]
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[30:31], s[26:27], exec
s_orn2_b64 s[24:25], s[24:25], exec
s_or_b64 s[6:7], s[6:7], s[30:31]
s_orn2_b64 s[28:29], s[28:29], exec
.LBB0_19:
s_or_b64 exec, exec, s[22:23]
s_and_saveexec_b64 s[22:23], s[28:29]
s_cbranch_execz .LBB0_2
v_add_u32_e32 v2, 1, v14
v_cmp_eq_u32_e32 vcc, s33, v2
s_andn2_b64 s[20:21], s[26:27], exec
s_and_b64 s[26:27], s[6:7], exec
v_mov_b32_e32 v14, s33
s_or_b64 s[24:25], s[24:25], exec
s_or_b64 s[26:27], s[20:21], s[26:27]
s_orn2_b64 s[20:21], vcc, exec
s_branch .LBB0_2
.LBB0_21:
s_or_b64 exec, exec, s[4:5]
s_and_saveexec_b64 s[4:5], s[10:11]
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v9, 0
v_lshlrev_b64 v[4:5], 8, v[8:9]
v_mov_b32_e32 v2, s3
v_add_co_u32_e32 v6, vcc, s2, v4
v_addc_co_u32_e32 v7, vcc, v2, v5, vcc
v_mov_b32_e32 v2, v9
v_mov_b32_e32 v4, v9
global_store_dwordx4 v[6:7], v[1:4], off
s_nop 0
v_cndmask_b32_e64 v2, 0, 1, s[0:1]
s_mov_b32 s0, 0
v_mov_b32_e32 v3, s0
v_mov_b32_e32 v1, v9
global_store_dwordx4 v[6:7], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 48
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
loops:
s_load_dword s0, s[4:5], 0x24
s_load_dword s33, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v10, s6, v0
v_cmp_gt_u32_e32 vcc, s33, v10
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v4, 1, v10
v_mov_b32_e32 v5, 0
v_lshlrev_b64 v[0:1], 3, v[4:5]
s_mov_b64 s[6:7], 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[6:9], v[0:1], off
s_mov_b64 s[4:5], 0
s_movk_i32 s46, 0x46
s_mov_b32 s9, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v5
s_waitcnt vmcnt(0)
v_and_b32_e32 v12, 3, v6
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[22:23]
s_andn2_b64 s[14:15], s[14:15], exec
s_and_b64 s[22:23], s[24:25], exec
s_or_b64 s[14:15], s[14:15], s[22:23]
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[22:23], s[26:27], exec
s_andn2_b64 s[12:13], s[12:13], exec
s_and_b64 s[20:21], s[20:21], exec
s_or_b64 s[16:17], s[16:17], s[22:23]
s_or_b64 s[12:13], s[12:13], s[20:21]
.LBB0_3:
s_or_b64 exec, exec, s[18:19]
s_and_b64 s[18:19], exec, s[12:13]
s_or_b64 s[4:5], s[18:19], s[4:5]
s_andn2_b64 s[18:19], s[6:7], exec
s_and_b64 s[6:7], s[6:7], exec
s_or_b64 s[6:7], s[18:19], s[6:7]
s_andn2_b64 s[10:11], s[10:11], exec
s_and_b64 s[18:19], s[14:15], exec
s_or_b64 s[10:11], s[10:11], s[18:19]
s_andn2_b64 s[0:1], s[0:1], exec
s_and_b64 s[18:19], s[16:17], exec
v_mov_b32_e32 v4, v1
s_or_b64 s[0:1], s[0:1], s[18:19]
v_mov_b32_e32 v1, v3
s_andn2_b64 exec, exec, s[4:5]
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[14:15], v1, v[6:7]
v_and_b32_e32 v4, 7, v14
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[18:19], s[6:7], exec
v_cmp_ne_u64_e32 vcc, 0, v[4:5]
s_or_b64 s[14:15], s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[18:19]
s_or_b64 s[12:13], s[12:13], exec
s_and_saveexec_b64 s[18:19], vcc
s_cbranch_execz .LBB0_3
v_and_b32_e32 v3, 63, v1
v_lshrrev_b64 v[14:15], v3, v[8:9]
v_and_b32_e32 v4, 1, v14
v_cmp_eq_u64_e32 vcc, 0, v[4:5]
s_mov_b64 s[20:21], -1
s_mov_b64 s[28:29], -1
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[22:23], vcc
s_cbranch_execz .LBB0_19
v_add_co_u32_e32 v14, vcc, v12, v1
v_addc_co_u32_e64 v15, s[24:25], 0, 0, vcc
v_cmp_ne_u64_e32 vcc, 0, v[14:15]
v_mov_b32_e32 v3, 5
s_mov_b64 s[26:27], s[6:7]
s_and_saveexec_b64 s[24:25], vcc
s_cbranch_execz .LBB0_16
s_mov_b32 s47, 0
s_mov_b64 s[30:31], 0
s_mov_b64 s[38:39], s[6:7]
s_branch .LBB0_10
.LBB0_8:
s_or_b64 exec, exec, s[44:45]
s_andn2_b64 s[36:37], s[36:37], exec
s_and_b64 s[42:43], s[42:43], exec
s_andn2_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], s[42:43]
.LBB0_9:
s_or_b64 exec, exec, s[40:41]
s_xor_b64 s[40:41], s[38:39], -1
s_and_b64 s[42:43], exec, s[36:37]
s_or_b64 s[30:31], s[42:43], s[30:31]
s_andn2_b64 s[38:39], s[38:39], exec
s_and_b64 s[40:41], s[40:41], exec
s_andn2_b64 s[28:29], s[28:29], exec
s_and_b64 s[42:43], s[34:35], exec
s_andn2_b64 s[26:27], s[26:27], exec
v_mov_b32_e32 v4, s47
s_or_b64 s[38:39], s[38:39], s[40:41]
s_or_b64 s[28:29], s[28:29], s[42:43]
s_or_b64 s[26:27], s[26:27], s[40:41]
s_mov_b32 s47, s8
s_andn2_b64 exec, exec, s[30:31]
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v4, s47
v_mad_u64_u32 v[2:3], s[40:41], v2, 31, v[4:5]
v_and_b32_e32 v3, 63, v2
v_cmp_ne_u32_e32 vcc, 9, v3
s_or_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], exec
s_and_saveexec_b64 s[40:41], vcc
s_cbranch_execz .LBB0_9
v_and_b32_e32 v3, 0x7f, v2
v_cmp_ne_u32_e32 vcc, s46, v3
s_mov_b64 s[42:43], -1
v_mov_b32_e32 v3, 1
s_and_saveexec_b64 s[44:45], vcc
s_cbranch_execz .LBB0_8
s_add_i32 s8, s47, 1
v_cmp_ge_u64_e32 vcc, s[8:9], v[14:15]
v_mov_b32_e32 v3, 5
s_orn2_b64 s[42:43], vcc, exec
s_branch .LBB0_8
.LBB0_13:
s_or_b64 exec, exec, s[30:31]
s_and_saveexec_b64 s[30:31], s[28:29]
s_xor_b64 s[28:29], exec, s[30:31]
s_andn2_b64 s[30:31], s[26:27], exec
s_and_b64 s[26:27], s[26:27], exec
v_add_u32_e32 v0, 1, v4
v_mov_b32_e32 v3, 8
s_or_b64 s[26:27], s[30:31], s[26:27]
s_or_b64 exec, exec, s[28:29]
s_andn2_b64 s[28:29], s[6:7], exec
s_and_b64 s[26:27], s[26:27], exec
s_or_b64 s[26:27], s[28:29], s[26:27]
.LBB0_16:
s_or_b64 exec, exec, s[24:25]
v_cmp_gt_i32_e32 vcc, 8, v3
s_mov_b64 s[28:29], 0
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[30:31], vcc
v_cmp_eq_u32_e32 vcc, 5, v3
s_xor_b64 s[24:25], exec, -1
s_and_b64 s[28:29], vcc, exec
s_or_b64 exec, exec, s[30:31]
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[30:31], s[26:27], exec
s_orn2_b64 s[24:25], s[24:25], exec
s_or_b64 s[6:7], s[6:7], s[30:31]
s_orn2_b64 s[28:29], s[28:29], exec
.LBB0_19:
s_or_b64 exec, exec, s[22:23]
s_and_saveexec_b64 s[22:23], s[28:29]
s_cbranch_execz .LBB0_2
v_add_u32_e32 v3, 1, v1
v_cmp_eq_u32_e32 vcc, s33, v3
s_andn2_b64 s[20:21], s[26:27], exec
s_and_b64 s[26:27], s[6:7], exec
v_mov_b32_e32 v1, s33
s_or_b64 s[24:25], s[24:25], exec
s_or_b64 s[26:27], s[20:21], s[26:27]
s_orn2_b64 s[20:21], vcc, exec
s_branch .LBB0_2
.LBB0_21:
s_or_b64 exec, exec, s[4:5]
s_and_saveexec_b64 s[4:5], s[10:11]
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v11, 0
v_lshlrev_b64 v[6:7], 8, v[10:11]
v_mov_b32_e32 v1, s3
v_add_co_u32_e32 v6, vcc, s2, v6
v_addc_co_u32_e32 v7, vcc, v1, v7, vcc
v_mov_b32_e32 v3, v11
v_mov_b32_e32 v5, v11
global_store_dwordx4 v[6:7], v[2:5], off
v_mov_b32_e32 v1, v11
v_cndmask_b32_e64 v2, 0, 1, s[0:1]
s_mov_b32 s0, 0
v_mov_b32_e32 v3, s0
global_store_dwordx4 v[6:7], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 48
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
loops:
s_load_dword s3, s[0:1], 0x24
s_load_dword s33, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v10, s2, v0
v_cmp_gt_u32_e32 vcc, s33, v10
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_23
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v8, 1, v10
v_mov_b32_e32 v9, 0
s_mov_b64 s[6:7], 0
s_mov_b64 s[4:5], 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_lshl_add_u64 v[0:1], v[8:9], 3, v[0:1]
global_load_dwordx4 v[2:5], v[0:1], off
s_movk_i32 s46, 0x46
s_mov_b32 s9, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v13, v9
v_mov_b32_e32 v14, v9
v_mov_b32_e32 v6, v9
s_waitcnt vmcnt(0)
v_and_b32_e32 v12, 3, v2
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[22:23]
s_andn2_b64 s[14:15], s[14:15], exec
s_and_b64 s[22:23], s[24:25], exec
s_or_b64 s[14:15], s[14:15], s[22:23]
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[22:23], s[26:27], exec
s_andn2_b64 s[12:13], s[12:13], exec
s_and_b64 s[20:21], s[20:21], exec
s_or_b64 s[16:17], s[16:17], s[22:23]
s_or_b64 s[12:13], s[12:13], s[20:21]
.LBB0_3:
s_or_b64 exec, exec, s[18:19]
s_and_b64 s[18:19], exec, s[12:13]
s_or_b64 s[4:5], s[18:19], s[4:5]
s_andn2_b64 s[18:19], s[6:7], exec
s_and_b64 s[6:7], s[6:7], exec
s_or_b64 s[6:7], s[18:19], s[6:7]
s_andn2_b64 s[10:11], s[10:11], exec
s_and_b64 s[18:19], s[14:15], exec
s_or_b64 s[10:11], s[10:11], s[18:19]
s_andn2_b64 s[0:1], s[0:1], exec
s_and_b64 s[18:19], s[16:17], exec
v_mov_b32_e32 v8, v14
s_or_b64 s[0:1], s[0:1], s[18:19]
v_mov_b32_e32 v14, v1
s_andn2_b64 exec, exec, s[4:5]
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[16:17], v14, v[2:3]
v_and_b32_e32 v8, 7, v16
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[18:19], s[6:7], exec
v_cmp_ne_u64_e32 vcc, 0, v[8:9]
s_or_b64 s[14:15], s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[18:19]
s_or_b64 s[12:13], s[12:13], exec
s_and_saveexec_b64 s[18:19], vcc
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
v_lshrrev_b64 v[16:17], v1, v[4:5]
v_and_b32_e32 v8, 1, v16
v_cmp_eq_u64_e32 vcc, 0, v[8:9]
s_mov_b64 s[20:21], -1
s_mov_b64 s[28:29], -1
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[22:23], vcc
s_cbranch_execz .LBB0_19
v_mov_b32_e32 v15, v9
v_lshl_add_u64 v[16:17], v[12:13], 0, v[14:15]
v_cmp_ne_u64_e32 vcc, 0, v[16:17]
v_mov_b32_e32 v1, 5
s_mov_b64 s[26:27], s[6:7]
s_and_saveexec_b64 s[24:25], vcc
s_cbranch_execz .LBB0_16
s_mov_b32 s47, 0
s_mov_b64 s[30:31], 0
s_mov_b64 s[38:39], s[6:7]
s_branch .LBB0_10
.LBB0_8:
s_or_b64 exec, exec, s[44:45]
s_andn2_b64 s[36:37], s[36:37], exec
s_and_b64 s[42:43], s[42:43], exec
s_andn2_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], s[42:43]
.LBB0_9:
s_or_b64 exec, exec, s[40:41]
s_xor_b64 s[40:41], s[38:39], -1
s_and_b64 s[42:43], exec, s[36:37]
s_or_b64 s[30:31], s[42:43], s[30:31]
s_andn2_b64 s[38:39], s[38:39], exec
s_and_b64 s[40:41], s[40:41], exec
s_andn2_b64 s[28:29], s[28:29], exec
s_and_b64 s[42:43], s[34:35], exec
s_andn2_b64 s[26:27], s[26:27], exec
v_mov_b32_e32 v7, s47
s_or_b64 s[38:39], s[38:39], s[40:41]
s_or_b64 s[28:29], s[28:29], s[42:43]
s_or_b64 s[26:27], s[26:27], s[40:41]
s_mov_b32 s47, s8
s_andn2_b64 exec, exec, s[30:31]
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v8, s47
v_mad_u64_u32 v[6:7], s[40:41], v6, 31, v[8:9]
v_and_b32_e32 v1, 63, v6
v_cmp_ne_u32_e32 vcc, 9, v1
s_or_b64 s[34:35], s[34:35], exec
s_or_b64 s[36:37], s[36:37], exec
s_and_saveexec_b64 s[40:41], vcc
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v6
v_cmp_ne_u32_e32 vcc, s46, v1
s_mov_b64 s[42:43], -1
v_mov_b32_e32 v1, 1
s_and_saveexec_b64 s[44:45], vcc
s_cbranch_execz .LBB0_8
s_add_i32 s8, s47, 1
v_cmp_ge_u64_e32 vcc, s[8:9], v[16:17]
v_mov_b32_e32 v1, 5
s_orn2_b64 s[42:43], vcc, exec
s_branch .LBB0_8
.LBB0_13:
s_or_b64 exec, exec, s[30:31]
s_and_saveexec_b64 s[30:31], s[28:29]
s_xor_b64 s[28:29], exec, s[30:31]
s_andn2_b64 s[30:31], s[26:27], exec
s_and_b64 s[26:27], s[26:27], exec
v_add_u32_e32 v0, 1, v7
v_mov_b32_e32 v1, 8
s_or_b64 s[26:27], s[30:31], s[26:27]
s_or_b64 exec, exec, s[28:29]
s_andn2_b64 s[28:29], s[6:7], exec
s_and_b64 s[26:27], s[26:27], exec
s_or_b64 s[26:27], s[28:29], s[26:27]
.LBB0_16:
s_or_b64 exec, exec, s[24:25]
v_cmp_gt_i32_e32 vcc, 8, v1
s_mov_b64 s[28:29], 0
s_mov_b64 s[24:25], -1
s_and_saveexec_b64 s[30:31], vcc
v_cmp_eq_u32_e32 vcc, 5, v1
s_xor_b64 s[24:25], exec, -1
s_and_b64 s[28:29], vcc, exec
s_or_b64 exec, exec, s[30:31]
s_andn2_b64 s[6:7], s[6:7], exec
s_and_b64 s[30:31], s[26:27], exec
s_orn2_b64 s[24:25], s[24:25], exec
s_or_b64 s[6:7], s[6:7], s[30:31]
s_orn2_b64 s[28:29], s[28:29], exec
.LBB0_19:
s_or_b64 exec, exec, s[22:23]
s_and_saveexec_b64 s[22:23], s[28:29]
s_cbranch_execz .LBB0_2
v_add_u32_e32 v1, 1, v14
v_cmp_eq_u32_e32 vcc, s33, v1
s_andn2_b64 s[20:21], s[26:27], exec
s_and_b64 s[26:27], s[6:7], exec
v_mov_b32_e32 v14, s33
s_or_b64 s[24:25], s[24:25], exec
s_or_b64 s[26:27], s[20:21], s[26:27]
s_orn2_b64 s[20:21], vcc, exec
s_branch .LBB0_2
.LBB0_21:
s_or_b64 exec, exec, s[4:5]
s_and_saveexec_b64 s[4:5], s[10:11]
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v11, 0
v_lshlrev_b64 v[2:3], 8, v[10:11]
v_lshl_add_u64 v[4:5], s[2:3], 0, v[2:3]
v_cndmask_b32_e64 v2, 0, 1, s[0:1]
s_mov_b32 s0, 0
v_mov_b32_e32 v7, v11
v_mov_b32_e32 v9, v11
v_mov_b32_e32 v3, s0
v_mov_b32_e32 v1, v11
global_store_dwordx4 v[4:5], v[6:9], off
global_store_dwordx4 v[4:5], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 18
.amdhsa_next_free_sgpr 48
.amdhsa_accum_offset 20
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
loops:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v10, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v10
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_23
v_lshlrev_b32_e32 v8, 1, v10
v_mov_b32_e32 v9, 0
v_lshl_add_u64 v[0:1], v[8:9], 3, s[2:3]
global_load_dwordx4 v[2:5], v[0:1], off
s_mov_b64 s[8:9], 0
s_mov_b64 s[2:3], 0
s_movk_i32 s7, 0x46
s_mov_b32 s11, 0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v13, v9
v_mov_b32_e32 v14, v9
v_mov_b32_e32 v6, v9
s_waitcnt vmcnt(0)
v_and_b32_e32 v12, 3, v2
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[24:25]
s_andn2_b64 s[16:17], s[16:17], exec
s_and_b64 s[24:25], s[26:27], exec
s_or_b64 s[16:17], s[16:17], s[24:25]
s_andn2_b64 s[18:19], s[18:19], exec
s_and_b64 s[24:25], s[28:29], exec
s_andn2_b64 s[14:15], s[14:15], exec
s_and_b64 s[22:23], s[22:23], exec
s_or_b64 s[18:19], s[18:19], s[24:25]
s_or_b64 s[14:15], s[14:15], s[22:23]
.LBB0_3:
s_or_b64 exec, exec, s[20:21]
s_and_b64 s[20:21], exec, s[14:15]
s_or_b64 s[2:3], s[20:21], s[2:3]
s_andn2_b64 s[20:21], s[8:9], exec
s_and_b64 s[8:9], s[8:9], exec
s_or_b64 s[8:9], s[20:21], s[8:9]
s_andn2_b64 s[12:13], s[12:13], exec
s_and_b64 s[20:21], s[16:17], exec
s_or_b64 s[12:13], s[12:13], s[20:21]
s_andn2_b64 s[0:1], s[0:1], exec
s_and_b64 s[20:21], s[18:19], exec
v_mov_b32_e32 v8, v14
s_or_b64 s[0:1], s[0:1], s[20:21]
v_mov_b32_e32 v14, v1
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[16:17], v14, v[2:3]
v_and_b32_e32 v8, 7, v16
s_andn2_b64 s[18:19], s[18:19], exec
s_and_b64 s[20:21], s[8:9], exec
v_cmp_ne_u64_e32 vcc, 0, v[8:9]
s_or_b64 s[16:17], s[16:17], exec
s_or_b64 s[18:19], s[18:19], s[20:21]
s_or_b64 s[14:15], s[14:15], exec
s_and_saveexec_b64 s[20:21], vcc
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
v_lshrrev_b64 v[16:17], v1, v[4:5]
v_and_b32_e32 v8, 1, v16
v_cmp_eq_u64_e32 vcc, 0, v[8:9]
s_mov_b64 s[22:23], -1
s_mov_b64 s[30:31], -1
s_mov_b64 s[26:27], -1
s_and_saveexec_b64 s[24:25], vcc
s_cbranch_execz .LBB0_19
v_mov_b32_e32 v15, v9
v_lshl_add_u64 v[16:17], v[12:13], 0, v[14:15]
v_cmp_ne_u64_e32 vcc, 0, v[16:17]
v_mov_b32_e32 v1, 5
s_mov_b64 s[28:29], s[8:9]
s_and_saveexec_b64 s[26:27], vcc
s_cbranch_execz .LBB0_16
s_mov_b32 s33, 0
s_mov_b64 s[34:35], 0
s_mov_b64 s[40:41], s[8:9]
s_branch .LBB0_10
.LBB0_8:
s_or_b64 exec, exec, s[46:47]
s_andn2_b64 s[38:39], s[38:39], exec
s_and_b64 s[44:45], s[44:45], exec
s_andn2_b64 s[36:37], s[36:37], exec
s_or_b64 s[38:39], s[38:39], s[44:45]
.LBB0_9:
s_or_b64 exec, exec, s[42:43]
s_xor_b64 s[42:43], s[40:41], -1
s_and_b64 s[44:45], exec, s[38:39]
s_or_b64 s[34:35], s[44:45], s[34:35]
s_andn2_b64 s[40:41], s[40:41], exec
s_and_b64 s[42:43], s[42:43], exec
s_andn2_b64 s[30:31], s[30:31], exec
s_and_b64 s[44:45], s[36:37], exec
s_andn2_b64 s[28:29], s[28:29], exec
v_mov_b32_e32 v7, s33
s_or_b64 s[40:41], s[40:41], s[42:43]
s_or_b64 s[30:31], s[30:31], s[44:45]
s_or_b64 s[28:29], s[28:29], s[42:43]
s_mov_b32 s33, s10
s_andn2_b64 exec, exec, s[34:35]
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v8, s33
v_mad_u64_u32 v[6:7], s[42:43], v6, 31, v[8:9]
v_and_b32_e32 v1, 63, v6
v_cmp_ne_u32_e32 vcc, 9, v1
s_or_b64 s[36:37], s[36:37], exec
s_or_b64 s[38:39], s[38:39], exec
s_and_saveexec_b64 s[42:43], vcc
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v6
v_cmp_ne_u32_e32 vcc, s7, v1
s_mov_b64 s[44:45], -1
v_mov_b32_e32 v1, 1
s_and_saveexec_b64 s[46:47], vcc
s_cbranch_execz .LBB0_8
s_add_i32 s10, s33, 1
v_cmp_ge_u64_e32 vcc, s[10:11], v[16:17]
v_mov_b32_e32 v1, 5
s_orn2_b64 s[44:45], vcc, exec
s_branch .LBB0_8
.LBB0_13:
s_or_b64 exec, exec, s[34:35]
s_and_saveexec_b64 s[34:35], s[30:31]
s_xor_b64 s[30:31], exec, s[34:35]
s_andn2_b64 s[34:35], s[28:29], exec
s_and_b64 s[28:29], s[28:29], exec
v_add_u32_e32 v0, 1, v7
v_mov_b32_e32 v1, 8
s_or_b64 s[28:29], s[34:35], s[28:29]
s_or_b64 exec, exec, s[30:31]
s_andn2_b64 s[30:31], s[8:9], exec
s_and_b64 s[28:29], s[28:29], exec
s_or_b64 s[28:29], s[30:31], s[28:29]
.LBB0_16:
s_or_b64 exec, exec, s[26:27]
v_cmp_gt_i32_e32 vcc, 8, v1
s_mov_b64 s[30:31], 0
s_mov_b64 s[26:27], -1
s_and_saveexec_b64 s[34:35], vcc
v_cmp_eq_u32_e32 vcc, 5, v1
s_xor_b64 s[26:27], exec, -1
s_and_b64 s[30:31], vcc, exec
s_or_b64 exec, exec, s[34:35]
s_andn2_b64 s[8:9], s[8:9], exec
s_and_b64 s[34:35], s[28:29], exec
s_orn2_b64 s[26:27], s[26:27], exec
s_or_b64 s[8:9], s[8:9], s[34:35]
s_orn2_b64 s[30:31], s[30:31], exec
.LBB0_19:
s_or_b64 exec, exec, s[24:25]
s_and_saveexec_b64 s[24:25], s[30:31]
s_cbranch_execz .LBB0_2
v_add_u32_e32 v1, 1, v14
v_cmp_eq_u32_e32 vcc, s6, v1
s_andn2_b64 s[22:23], s[28:29], exec
s_and_b64 s[28:29], s[8:9], exec
v_mov_b32_e32 v14, s6
s_or_b64 s[26:27], s[26:27], exec
s_or_b64 s[28:29], s[22:23], s[28:29]
s_orn2_b64 s[22:23], vcc, exec
s_branch .LBB0_2
.LBB0_21:
s_or_b64 exec, exec, s[2:3]
s_and_saveexec_b64 s[2:3], s[12:13]
s_xor_b64 s[2:3], exec, s[2:3]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v11, 0
v_lshlrev_b64 v[2:3], 8, v[10:11]
v_lshl_add_u64 v[4:5], s[4:5], 0, v[2:3]
v_cndmask_b32_e64 v2, 0, 1, s[0:1]
s_mov_b32 s0, 0
v_mov_b32_e32 v7, v11
v_mov_b32_e32 v9, v11
v_mov_b32_e32 v3, s0
v_mov_b32_e32 v1, v11
global_store_dwordx4 v[4:5], v[6:9], off
global_store_dwordx4 v[4:5], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 18
.amdhsa_next_free_sgpr 48
.amdhsa_accum_offset 20
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
loops:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[11:12], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s7, v11
s_cbranch_execz .LBB0_23
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v11
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v14, 0
s_mov_b32 s6, 0
s_mov_b32 s8, 0
v_lshlrev_b64 v[0:1], 3, v[1:2]
v_mov_b32_e32 v4, v2
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
s_mov_b32 s1, 0
global_load_dwordx4 v[7:10], v[0:1], off
v_mov_b32_e32 v0, 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v3, 3, v7
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s15
s_andn2_b32 s10, s10, exec_lo
s_and_b32 s4, s4, exec_lo
s_and_b32 s0, s0, exec_lo
s_or_b32 s10, s10, s4
s_andn2_b32 s4, s11, exec_lo
s_andn2_b32 s9, s9, exec_lo
s_and_b32 s14, s14, exec_lo
s_or_b32 s11, s4, s0
s_or_b32 s9, s9, s14
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s13
s_and_b32 s0, exec_lo, s9
v_mov_b32_e32 v6, v14
s_or_b32 s6, s0, s6
s_andn2_b32 s0, s8, exec_lo
s_and_b32 s4, s8, exec_lo
v_mov_b32_e32 v14, v1
s_or_b32 s8, s0, s4
s_andn2_b32 s0, s12, exec_lo
s_and_b32 s4, s10, exec_lo
s_andn2_b32 s5, s5, exec_lo
s_and_b32 s13, s11, exec_lo
s_or_b32 s12, s0, s4
s_or_b32 s5, s5, s13
s_andn2_b32 exec_lo, exec_lo, s6
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[5:6], v14, v[7:8]
s_andn2_b32 s0, s11, exec_lo
s_and_b32 s4, s8, exec_lo
s_or_b32 s10, s10, exec_lo
s_or_b32 s11, s0, s4
s_or_b32 s9, s9, exec_lo
v_and_b32_e32 v1, 7, v5
v_cmp_ne_u64_e32 vcc_lo, 0, v[1:2]
s_and_saveexec_b32 s13, vcc_lo
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
s_mov_b32 s14, -1
s_mov_b32 s16, -1
s_mov_b32 s4, -1
s_mov_b32 s15, exec_lo
v_lshrrev_b64 v[5:6], v1, v[9:10]
v_and_b32_e32 v1, 1, v5
v_cmpx_eq_u64_e32 0, v[1:2]
s_cbranch_execz .LBB0_19
v_add_co_u32 v12, s0, v3, v14
v_add_co_ci_u32_e64 v13, null, 0, 0, s0
v_mov_b32_e32 v1, 5
s_mov_b32 s0, s8
s_mov_b32 s16, exec_lo
v_cmpx_ne_u64_e32 0, v[12:13]
s_cbranch_execz .LBB0_16
s_mov_b32 s4, 0
s_mov_b32 s20, s8
s_mov_b32 s18, 0
s_inst_prefetch 0x1
s_branch .LBB0_10
.LBB0_8:
s_or_b32 exec_lo, exec_lo, s25
s_andn2_b32 s22, s22, exec_lo
s_and_b32 s24, s24, exec_lo
s_andn2_b32 s21, s21, exec_lo
s_or_b32 s22, s22, s24
.LBB0_9:
s_or_b32 exec_lo, exec_lo, s23
s_xor_b32 s23, s20, -1
s_and_b32 s24, exec_lo, s22
v_mov_b32_e32 v5, s4
s_or_b32 s18, s24, s18
s_andn2_b32 s20, s20, exec_lo
s_and_b32 s23, s23, exec_lo
s_andn2_b32 s4, s19, exec_lo
s_and_b32 s19, s21, exec_lo
s_andn2_b32 s17, s17, exec_lo
s_or_b32 s20, s20, s23
s_or_b32 s19, s4, s19
s_or_b32 s17, s17, s23
s_mov_b32 s4, s0
s_andn2_b32 exec_lo, exec_lo, s18
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mad_u64_u32 v[4:5], null, v4, 31, s[4:5]
s_or_b32 s21, s21, exec_lo
s_or_b32 s22, s22, exec_lo
v_and_b32_e32 v1, 63, v4
v_cmp_ne_u32_e32 vcc_lo, 9, v1
s_and_saveexec_b32 s23, vcc_lo
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v4
s_mov_b32 s24, -1
v_cmp_ne_u32_e32 vcc_lo, 0x46, v1
v_mov_b32_e32 v1, 1
s_and_saveexec_b32 s25, vcc_lo
s_cbranch_execz .LBB0_8
s_add_i32 s0, s4, 1
v_mov_b32_e32 v1, 5
v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[12:13]
s_orn2_b32 s24, vcc_lo, exec_lo
s_branch .LBB0_8
.LBB0_13:
s_inst_prefetch 0x2
s_or_b32 exec_lo, exec_lo, s18
s_and_saveexec_b32 s0, s19
s_xor_b32 s0, exec_lo, s0
v_add_nc_u32_e32 v0, 1, v5
v_mov_b32_e32 v1, 8
s_andn2_b32 s4, s17, exec_lo
s_and_b32 s17, s17, exec_lo
s_or_b32 s17, s4, s17
s_or_b32 exec_lo, exec_lo, s0
s_andn2_b32 s0, s8, exec_lo
s_and_b32 s4, s17, exec_lo
s_or_b32 s0, s0, s4
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s16
s_mov_b32 s16, 0
s_mov_b32 s4, -1
s_mov_b32 s17, exec_lo
v_cmpx_gt_i32_e32 8, v1
v_cmp_eq_u32_e32 vcc_lo, 5, v1
s_xor_b32 s4, exec_lo, -1
s_and_b32 s16, vcc_lo, exec_lo
s_or_b32 exec_lo, exec_lo, s17
s_andn2_b32 s8, s8, exec_lo
s_and_b32 s17, s0, exec_lo
s_orn2_b32 s4, s4, exec_lo
s_or_b32 s8, s8, s17
s_orn2_b32 s16, s16, exec_lo
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s15
s_and_saveexec_b32 s15, s16
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v1, 1, v14
v_mov_b32_e32 v14, s7
s_andn2_b32 s0, s0, exec_lo
s_and_b32 s14, s8, exec_lo
s_or_b32 s4, s4, exec_lo
v_cmp_eq_u32_e32 vcc_lo, s7, v1
s_or_b32 s0, s0, s14
s_orn2_b32 s14, vcc_lo, exec_lo
s_branch .LBB0_2
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s6
s_and_saveexec_b32 s0, s12
s_xor_b32 s0, exec_lo, s0
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v12, 0
s_mov_b32 s0, 0
v_cndmask_b32_e64 v2, 0, 1, s5
v_mov_b32_e32 v3, s0
v_lshlrev_b64 v[8:9], 8, v[11:12]
v_mov_b32_e32 v5, v12
v_mov_b32_e32 v7, v12
v_mov_b32_e32 v1, v12
v_add_co_u32 v8, vcc_lo, s2, v8
v_add_co_ci_u32_e64 v9, null, s3, v9, vcc_lo
global_store_dwordx4 v[8:9], v[4:7], off
global_store_dwordx4 v[8:9], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 26
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
loops:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s5, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[11:12], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s5, v11
s_cbranch_execz .LBB0_23
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v11
v_mov_b32_e32 v14, 0
s_mov_b32 s7, 0
s_mov_b32 s8, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[0:1], 3, v[1:2]
v_mov_b32_e32 v4, v2
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
s_mov_b32 s1, 0
global_load_b128 v[7:10], v[0:1], off
s_waitcnt vmcnt(0)
v_dual_mov_b32 v0, 0 :: v_dual_and_b32 v3, 3, v7
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s15
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s10, s10, exec_lo
s_and_b32 s4, s4, exec_lo
s_and_b32 s0, s0, exec_lo
s_or_b32 s10, s10, s4
s_and_not1_b32 s4, s11, exec_lo
s_and_not1_b32 s9, s9, exec_lo
s_and_b32 s14, s14, exec_lo
s_or_b32 s11, s4, s0
s_or_b32 s9, s9, s14
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s13
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s0, exec_lo, s9
v_mov_b32_e32 v6, v14
s_or_b32 s7, s0, s7
s_and_not1_b32 s0, s8, exec_lo
s_and_b32 s4, s8, exec_lo
v_mov_b32_e32 v14, v1
s_or_b32 s8, s0, s4
s_and_not1_b32 s0, s12, exec_lo
s_and_b32 s4, s10, exec_lo
s_and_not1_b32 s6, s6, exec_lo
s_and_b32 s13, s11, exec_lo
s_or_b32 s12, s0, s4
s_or_b32 s6, s6, s13
s_and_not1_b32 exec_lo, exec_lo, s7
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[5:6], v14, v[7:8]
s_and_not1_b32 s0, s11, exec_lo
s_and_b32 s4, s8, exec_lo
s_or_b32 s10, s10, exec_lo
s_or_b32 s11, s0, s4
s_or_b32 s9, s9, exec_lo
v_and_b32_e32 v1, 7, v5
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u64_e32 vcc_lo, 0, v[1:2]
s_and_saveexec_b32 s13, vcc_lo
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
s_mov_b32 s14, -1
s_mov_b32 s16, -1
s_mov_b32 s4, -1
s_mov_b32 s15, exec_lo
v_lshrrev_b64 v[5:6], v1, v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v1, 1, v5
v_cmpx_eq_u64_e32 0, v[1:2]
s_cbranch_execz .LBB0_19
v_add_co_u32 v12, s0, v3, v14
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
v_add_co_ci_u32_e64 v13, null, 0, 0, s0
v_mov_b32_e32 v1, 5
s_mov_b32 s0, s8
s_mov_b32 s16, exec_lo
v_cmpx_ne_u64_e32 0, v[12:13]
s_cbranch_execz .LBB0_16
s_mov_b32 s4, 0
s_mov_b32 s20, s8
s_mov_b32 s18, 0
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_10
.LBB0_8:
s_or_b32 exec_lo, exec_lo, s25
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s22, s22, exec_lo
s_and_b32 s24, s24, exec_lo
s_and_not1_b32 s21, s21, exec_lo
s_or_b32 s22, s22, s24
.LBB0_9:
s_or_b32 exec_lo, exec_lo, s23
s_xor_b32 s23, s20, -1
s_and_b32 s24, exec_lo, s22
v_mov_b32_e32 v5, s4
s_or_b32 s18, s24, s18
s_and_not1_b32 s20, s20, exec_lo
s_and_b32 s23, s23, exec_lo
s_and_not1_b32 s4, s19, exec_lo
s_and_b32 s19, s21, exec_lo
s_and_not1_b32 s17, s17, exec_lo
s_or_b32 s20, s20, s23
s_or_b32 s19, s4, s19
s_or_b32 s17, s17, s23
s_mov_b32 s4, s0
s_and_not1_b32 exec_lo, exec_lo, s18
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v1, v4
s_or_b32 s21, s21, exec_lo
s_or_b32 s22, s22, exec_lo
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[4:5], null, v1, 31, s[4:5]
v_and_b32_e32 v1, 63, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc_lo, 9, v1
s_and_saveexec_b32 s23, vcc_lo
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v4
s_mov_b32 s24, -1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc_lo, 0x46, v1
v_mov_b32_e32 v1, 1
s_and_saveexec_b32 s25, vcc_lo
s_cbranch_execz .LBB0_8
s_add_i32 s0, s4, 1
v_mov_b32_e32 v1, 5
v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[12:13]
s_or_not1_b32 s24, vcc_lo, exec_lo
s_branch .LBB0_8
.LBB0_13:
s_set_inst_prefetch_distance 0x2
s_or_b32 exec_lo, exec_lo, s18
s_and_saveexec_b32 s0, s19
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b32 s0, exec_lo, s0
v_dual_mov_b32 v1, 8 :: v_dual_add_nc_u32 v0, 1, v5
s_and_not1_b32 s4, s17, exec_lo
s_and_b32 s17, s17, exec_lo
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 s17, s4, s17
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
s_and_not1_b32 s0, s8, exec_lo
s_and_b32 s4, s17, exec_lo
s_or_b32 s0, s0, s4
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s16
s_mov_b32 s16, 0
s_mov_b32 s4, -1
s_mov_b32 s17, exec_lo
v_cmpx_gt_i32_e32 8, v1
v_cmp_eq_u32_e32 vcc_lo, 5, v1
s_xor_b32 s4, exec_lo, -1
s_and_b32 s16, vcc_lo, exec_lo
s_or_b32 exec_lo, exec_lo, s17
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s8, s8, exec_lo
s_and_b32 s17, s0, exec_lo
s_or_not1_b32 s4, s4, exec_lo
s_or_b32 s8, s8, s17
s_or_not1_b32 s16, s16, exec_lo
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s15
s_and_saveexec_b32 s15, s16
s_cbranch_execz .LBB0_2
v_dual_mov_b32 v14, s5 :: v_dual_add_nc_u32 v1, 1, v14
s_and_not1_b32 s0, s0, exec_lo
s_and_b32 s14, s8, exec_lo
s_or_b32 s4, s4, exec_lo
s_delay_alu instid0(VALU_DEP_1)
v_cmp_eq_u32_e32 vcc_lo, s5, v1
s_or_b32 s0, s0, s14
s_or_not1_b32 s14, vcc_lo, exec_lo
s_branch .LBB0_2
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s7
s_and_saveexec_b32 s0, s12
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b32 s0, exec_lo, s0
s_cbranch_execz .LBB0_23
s_mov_b32 s0, 0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_dual_mov_b32 v12, 0 :: v_dual_mov_b32 v3, s0
v_cndmask_b32_e64 v2, 0, 1, s6
v_lshlrev_b64 v[8:9], 8, v[11:12]
v_mov_b32_e32 v5, v12
v_mov_b32_e32 v7, v12
v_mov_b32_e32 v1, v12
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v8, vcc_lo, s2, v8
v_add_co_ci_u32_e64 v9, null, s3, v9, vcc_lo
s_clause 0x1
global_store_b128 v[8:9], v[4:7], off
global_store_b128 v[8:9], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 26
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
loops:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s33, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[11:12], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s33, v11
s_cbranch_execz .LBB0_23
s_load_b128 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v1, 1, v11
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v14, 0
s_mov_b64 s[8:9], 0
s_mov_b64 s[4:5], 0
s_mov_b32 s7, 0
v_lshlrev_b64 v[0:1], 3, v[1:2]
v_mov_b32_e32 v4, v2
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc
global_load_b128 v[7:10], v[0:1], off
v_mov_b32_e32 v0, 0
s_waitcnt vmcnt(0)
v_and_b32_e32 v3, 3, v7
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[22:23]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b64 s[12:13], s[12:13], exec
s_and_b64 s[22:23], s[24:25], exec
s_and_not1_b64 s[14:15], s[14:15], exec
s_or_b64 s[12:13], s[12:13], s[22:23]
s_and_b64 s[22:23], s[26:27], exec
s_and_not1_b64 s[10:11], s[10:11], exec
s_and_b64 s[20:21], s[20:21], exec
s_or_b64 s[14:15], s[14:15], s[22:23]
s_or_b64 s[10:11], s[10:11], s[20:21]
.LBB0_3:
s_or_b64 exec, exec, s[18:19]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b64 s[18:19], exec, s[10:11]
v_mov_b32_e32 v6, v14
s_or_b64 s[4:5], s[18:19], s[4:5]
s_and_not1_b64 s[18:19], s[8:9], exec
s_and_b64 s[8:9], s[8:9], exec
v_mov_b32_e32 v14, v1
s_or_b64 s[8:9], s[18:19], s[8:9]
s_and_not1_b64 s[16:17], s[16:17], exec
s_and_b64 s[18:19], s[12:13], exec
s_and_not1_b64 s[0:1], s[0:1], exec
s_and_b64 s[20:21], s[14:15], exec
s_or_b64 s[16:17], s[16:17], s[18:19]
s_or_b64 s[0:1], s[0:1], s[20:21]
s_and_not1_b64 exec, exec, s[4:5]
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[5:6], v14, v[7:8]
s_and_not1_b64 s[14:15], s[14:15], exec
s_and_b64 s[18:19], s[8:9], exec
s_or_b64 s[12:13], s[12:13], exec
s_or_b64 s[14:15], s[14:15], s[18:19]
s_or_b64 s[10:11], s[10:11], exec
v_and_b32_e32 v1, 7, v5
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u64_e32 vcc, 0, v[1:2]
s_waitcnt_depctr depctr_va_vcc(0)
s_and_saveexec_b64 s[18:19], vcc
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
s_mov_b64 s[20:21], -1
s_mov_b64 s[28:29], -1
s_mov_b64 s[24:25], -1
s_mov_b64 s[22:23], exec
v_lshrrev_b64 v[5:6], v1, v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v1, 1, v5
v_cmpx_eq_u64_e32 0, v[1:2]
s_cbranch_execz .LBB0_19
v_add_co_u32 v12, s[24:25], v3, v14
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v13, null, 0, 0, s[24:25]
v_mov_b32_e32 v1, 5
s_mov_b64 s[26:27], s[8:9]
s_mov_b64 s[24:25], exec
s_waitcnt_depctr depctr_sa_sdst(0)
v_cmpx_ne_u64_e32 0, v[12:13]
s_cbranch_execz .LBB0_16
s_mov_b32 s40, 0
s_mov_b64 s[28:29], 0
s_mov_b64 s[34:35], s[8:9]
s_set_inst_prefetch_distance 0x1
s_branch .LBB0_10
.LBB0_8:
s_or_b64 exec, exec, s[46:47]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b64 s[38:39], s[38:39], exec
s_and_b64 s[44:45], s[44:45], exec
s_and_not1_b64 s[36:37], s[36:37], exec
s_or_b64 s[38:39], s[38:39], s[44:45]
.LBB0_9:
s_or_b64 exec, exec, s[42:43]
s_xor_b64 s[42:43], s[34:35], -1
s_and_b64 s[44:45], exec, s[38:39]
v_mov_b32_e32 v5, s40
s_or_b64 s[28:29], s[44:45], s[28:29]
s_and_not1_b64 s[34:35], s[34:35], exec
s_and_b64 s[42:43], s[42:43], exec
s_and_not1_b64 s[30:31], s[30:31], exec
s_and_b64 s[40:41], s[36:37], exec
s_and_not1_b64 s[26:27], s[26:27], exec
s_or_b64 s[34:35], s[34:35], s[42:43]
s_or_b64 s[30:31], s[30:31], s[40:41]
s_or_b64 s[26:27], s[26:27], s[42:43]
s_mov_b32 s40, s6
s_and_not1_b64 exec, exec, s[28:29]
s_cbranch_execz .LBB0_13
.LBB0_10:
v_mov_b32_e32 v1, v4
s_or_b64 s[36:37], s[36:37], exec
s_or_b64 s[38:39], s[38:39], exec
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[4:5], null, v1, 31, s[40:41]
v_and_b32_e32 v1, 63, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc, 9, v1
s_and_saveexec_b64 s[42:43], vcc
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v4
s_mov_b64 s[44:45], -1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc, 0x46, v1
v_mov_b32_e32 v1, 1
s_and_saveexec_b64 s[46:47], vcc
s_cbranch_execz .LBB0_8
s_add_i32 s6, s40, 1
v_mov_b32_e32 v1, 5
v_cmp_ge_u64_e32 vcc, s[6:7], v[12:13]
s_or_not1_b64 s[44:45], vcc, exec
s_branch .LBB0_8
.LBB0_13:
s_set_inst_prefetch_distance 0x2
s_or_b64 exec, exec, s[28:29]
s_and_saveexec_b64 s[28:29], s[30:31]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[28:29], exec, s[28:29]
v_add_nc_u32_e32 v0, 1, v5
v_mov_b32_e32 v1, 8
s_and_not1_b64 s[30:31], s[26:27], exec
s_and_b64 s[26:27], s[26:27], exec
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 s[26:27], s[30:31], s[26:27]
s_or_b64 exec, exec, s[28:29]
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
s_and_not1_b64 s[28:29], s[8:9], exec
s_and_b64 s[26:27], s[26:27], exec
s_or_b64 s[26:27], s[28:29], s[26:27]
.LBB0_16:
s_or_b64 exec, exec, s[24:25]
s_mov_b64 s[28:29], 0
s_mov_b64 s[24:25], -1
s_mov_b64 s[30:31], exec
v_cmpx_gt_i32_e32 8, v1
v_cmp_eq_u32_e32 vcc, 5, v1
s_xor_b64 s[24:25], exec, -1
s_and_b64 s[28:29], vcc, exec
s_or_b64 exec, exec, s[30:31]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b64 s[8:9], s[8:9], exec
s_and_b64 s[30:31], s[26:27], exec
s_or_not1_b64 s[24:25], s[24:25], exec
s_or_b64 s[8:9], s[8:9], s[30:31]
s_or_not1_b64 s[28:29], s[28:29], exec
.LBB0_19:
s_or_b64 exec, exec, s[22:23]
s_and_saveexec_b64 s[22:23], s[28:29]
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v1, 1, v14
v_mov_b32_e32 v14, s33
s_and_not1_b64 s[20:21], s[26:27], exec
s_and_b64 s[26:27], s[8:9], exec
s_or_b64 s[24:25], s[24:25], exec
v_cmp_eq_u32_e32 vcc, s33, v1
s_or_b64 s[26:27], s[20:21], s[26:27]
s_or_not1_b64 s[20:21], vcc, exec
s_branch .LBB0_2
.LBB0_21:
s_or_b64 exec, exec, s[4:5]
s_and_saveexec_b64 s[4:5], s[16:17]
s_delay_alu instid0(SALU_CYCLE_1)
s_xor_b64 s[4:5], exec, s[4:5]
s_cbranch_execz .LBB0_23
v_mov_b32_e32 v12, 0
s_mov_b32 s4, 0
v_cndmask_b32_e64 v2, 0, 1, s[0:1]
v_mov_b32_e32 v3, s4
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_4)
v_lshlrev_b64 v[8:9], 8, v[11:12]
v_mov_b32_e32 v5, v12
v_mov_b32_e32 v7, v12
v_mov_b32_e32 v1, v12
v_add_co_u32 v8, vcc, s2, v8
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v9, null, s3, v9, vcc
s_clause 0x1
global_store_b128 v[8:9], v[4:7], off
global_store_b128 v[8:9], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 48
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
loops:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s5, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[11:12], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s5, v11
s_cbranch_execz .LBB0_23
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v11
v_mov_b32_e32 v14, 0
s_mov_b32 s7, 0
s_mov_b32 s8, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64_e32 v[0:1], 3, v[1:2]
v_mov_b32_e32 v4, v2
s_wait_kmcnt 0x0
v_add_co_u32 v0, vcc_lo, s0, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
s_mov_b32 s1, 0
global_load_b128 v[7:10], v[0:1], off
s_wait_loadcnt 0x0
v_dual_mov_b32 v0, 0 :: v_dual_and_b32 v3, 3, v7
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s15
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s10, s10, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_and_b32 s4, s4, exec_lo
s_and_b32 s0, s0, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s10, s10, s4
s_and_not1_b32 s4, s11, exec_lo
s_and_not1_b32 s9, s9, exec_lo
s_and_b32 s14, s14, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s11, s4, s0
s_or_b32 s9, s9, s14
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s13
s_delay_alu instid0(SALU_CYCLE_1)
s_and_b32 s0, exec_lo, s9
v_mov_b32_e32 v6, v14
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s7, s0, s7
s_and_not1_b32 s0, s8, exec_lo
s_and_b32 s4, s8, exec_lo
v_mov_b32_e32 v14, v1
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s8, s0, s4
s_and_not1_b32 s0, s12, exec_lo
s_and_b32 s4, s10, exec_lo
s_and_not1_b32 s6, s6, exec_lo
s_and_b32 s13, s11, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s12, s0, s4
s_or_b32 s6, s6, s13
s_and_not1_b32 exec_lo, exec_lo, s7
s_cbranch_execz .LBB0_21
.LBB0_4:
v_lshrrev_b64 v[5:6], v14, v[7:8]
s_and_not1_b32 s0, s11, exec_lo
s_and_b32 s4, s8, exec_lo
s_or_b32 s10, s10, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s11, s0, s4
s_or_b32 s9, s9, exec_lo
v_and_b32_e32 v1, 7, v5
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u64_e32 vcc_lo, 0, v[1:2]
s_and_saveexec_b32 s13, vcc_lo
s_cbranch_execz .LBB0_3
v_and_b32_e32 v1, 63, v14
s_mov_b32 s14, -1
s_mov_b32 s16, -1
s_mov_b32 s4, -1
s_mov_b32 s15, exec_lo
v_lshrrev_b64 v[5:6], v1, v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v1, 1, v5
v_cmpx_eq_u64_e32 0, v[1:2]
s_cbranch_execz .LBB0_19
v_add_co_u32 v12, s0, v3, v14
s_wait_alu depctr_va_sdst(0)
v_add_co_ci_u32_e64 v13, null, 0, 0, s0
v_mov_b32_e32 v1, 5
s_mov_b32 s0, s8
s_mov_b32 s16, exec_lo
s_delay_alu instid0(VALU_DEP_2)
v_cmpx_ne_u64_e32 0, v[12:13]
s_cbranch_execz .LBB0_16
s_mov_b32 s4, 0
s_mov_b32 s20, s8
s_mov_b32 s18, 0
s_branch .LBB0_10
.LBB0_8:
s_or_b32 exec_lo, exec_lo, s25
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s22, s22, exec_lo
s_and_b32 s24, s24, exec_lo
s_and_not1_b32 s21, s21, exec_lo
s_or_b32 s22, s22, s24
.LBB0_9:
s_or_b32 exec_lo, exec_lo, s23
s_xor_b32 s23, s20, -1
s_and_b32 s24, exec_lo, s22
v_mov_b32_e32 v5, s4
s_or_b32 s18, s24, s18
s_and_not1_b32 s20, s20, exec_lo
s_and_b32 s23, s23, exec_lo
s_and_not1_b32 s4, s19, exec_lo
s_and_b32 s19, s21, exec_lo
s_and_not1_b32 s17, s17, exec_lo
s_or_b32 s20, s20, s23
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s19, s4, s19
s_or_b32 s17, s17, s23
s_mov_b32 s4, s0
s_and_not1_b32 exec_lo, exec_lo, s18
s_cbranch_execz .LBB0_13
.LBB0_10:
s_wait_alu depctr_sa_sdst(0)
v_mad_co_u64_u32 v[4:5], null, v4, 31, s[4:5]
s_or_b32 s21, s21, exec_lo
s_or_b32 s22, s22, exec_lo
v_and_b32_e32 v1, 63, v4
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc_lo, 9, v1
s_and_saveexec_b32 s23, vcc_lo
s_cbranch_execz .LBB0_9
v_and_b32_e32 v1, 0x7f, v4
s_mov_b32 s24, -1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_ne_u32_e32 vcc_lo, 0x46, v1
v_mov_b32_e32 v1, 1
s_and_saveexec_b32 s25, vcc_lo
s_cbranch_execz .LBB0_8
s_add_co_i32 s0, s4, 1
v_mov_b32_e32 v1, 5
s_wait_alu depctr_sa_sdst(0)
v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[12:13]
s_or_not1_b32 s24, vcc_lo, exec_lo
s_branch .LBB0_8
.LBB0_13:
s_or_b32 exec_lo, exec_lo, s18
s_and_saveexec_b32 s0, s19
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s0, exec_lo, s0
v_dual_mov_b32 v1, 8 :: v_dual_add_nc_u32 v0, 1, v5
s_and_not1_b32 s4, s17, exec_lo
s_and_b32 s17, s17, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s17, s4, s17
s_or_b32 exec_lo, exec_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s0, s8, exec_lo
s_and_b32 s4, s17, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s0, s0, s4
.LBB0_16:
s_or_b32 exec_lo, exec_lo, s16
s_mov_b32 s16, 0
s_mov_b32 s4, -1
s_mov_b32 s17, exec_lo
v_cmpx_gt_i32_e32 8, v1
v_cmp_eq_u32_e32 vcc_lo, 5, v1
s_xor_b32 s4, exec_lo, -1
s_and_b32 s16, vcc_lo, exec_lo
s_or_b32 exec_lo, exec_lo, s17
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s8, s8, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_and_b32 s17, s0, exec_lo
s_or_not1_b32 s4, s4, exec_lo
s_or_b32 s8, s8, s17
s_or_not1_b32 s16, s16, exec_lo
.LBB0_19:
s_or_b32 exec_lo, exec_lo, s15
s_and_saveexec_b32 s15, s16
s_cbranch_execz .LBB0_2
v_dual_mov_b32 v14, s5 :: v_dual_add_nc_u32 v1, 1, v14
s_and_not1_b32 s0, s0, exec_lo
s_and_b32 s14, s8, exec_lo
s_wait_alu depctr_sa_sdst(0)
s_or_b32 s4, s4, exec_lo
v_cmp_eq_u32_e32 vcc_lo, s5, v1
s_or_b32 s0, s0, s14
s_or_not1_b32 s14, vcc_lo, exec_lo
s_branch .LBB0_2
.LBB0_21:
s_or_b32 exec_lo, exec_lo, s7
s_and_saveexec_b32 s0, s12
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s0, exec_lo, s0
s_cbranch_execz .LBB0_23
s_mov_b32 s0, 0
s_wait_alu depctr_sa_sdst(0)
v_dual_mov_b32 v12, 0 :: v_dual_mov_b32 v3, s0
v_cndmask_b32_e64 v2, 0, 1, s6
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_4)
v_lshlrev_b64_e32 v[8:9], 8, v[11:12]
v_mov_b32_e32 v5, v12
v_mov_b32_e32 v7, v12
v_mov_b32_e32 v1, v12
v_add_co_u32 v8, vcc_lo, s2, v8
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v9, null, s3, v9, vcc_lo
s_clause 0x1
global_store_b128 v[8:9], v[4:7], off
global_store_b128 v[8:9], v[0:3], off offset:16
.LBB0_23:
s_endpgm
.amdhsa_kernel loops
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 26
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
