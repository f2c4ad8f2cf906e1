; gfx900 preload 0
.p2align 8
matmul:
s_load_dwordx4 s[8:11], s[4:5], 0x18
s_load_dwordx4 s[12:15], s[4:5], 0x0
s_load_dwordx2 s[16:17], s[4:5], 0x10
s_lshl_b32 s2, s6, 4
v_lshl_add_u32 v7, s7, 4, v1
v_add_u32_e32 v2, s2, v0
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s10, 1
v_cmp_gt_i32_e32 vcc, s8, v7
v_cmp_gt_i32_e64 s[0:1], s9, v2
s_cbranch_scc1 .LBB0_9
v_mul_lo_u32 v3, v1, s9
v_lshlrev_b32_e32 v8, 6, v1
v_lshlrev_b32_e32 v4, 2, v0
v_add_u32_e32 v9, v8, v4
v_add3_u32 v3, v0, v3, s2
v_mad_u64_u32 v[5:6], s[2:3], s10, v7, v[0:1]
v_or_b32_e32 v10, 0x400, v4
s_lshl_b32 s11, s9, 4
v_mov_b32_e32 v6, 0
s_mov_b32 s18, 0
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[6:7]
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v4 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b128 v[11:14], v8
ds_read2_b32 v[19:20], v10 offset1:16
ds_read2_b32 v[21:22], v10 offset0:32 offset1:48
ds_read_b128 v[15:18], v8 offset:16
ds_read2_b32 v[23:24], v10 offset0:128 offset1:144
s_add_i32 s18, s18, 16
s_waitcnt lgkmcnt(3)
v_fma_f32 v4, v11, v19, v6
v_fma_f32 v4, v12, v20, v4
ds_read2_b32 v[19:20], v10 offset0:64 offset1:80
s_waitcnt lgkmcnt(3)
v_fma_f32 v4, v13, v21, v4
v_fma_f32 v4, v14, v22, v4
ds_read2_b32 v[21:22], v10 offset0:96 offset1:112
ds_read_b128 v[11:14], v8 offset:32
s_cmp_ge_i32 s18, s10
s_waitcnt lgkmcnt(2)
v_fma_f32 v4, v15, v19, v4
v_fma_f32 v4, v16, v20, v4
s_waitcnt lgkmcnt(1)
v_fma_f32 v4, v17, v21, v4
v_fma_f32 v4, v18, v22, v4
s_waitcnt lgkmcnt(0)
v_fma_f32 v4, v11, v23, v4
ds_read_b128 v[15:18], v8 offset:48
v_fma_f32 v4, v12, v24, v4
ds_read2_b32 v[11:12], v10 offset0:160 offset1:176
ds_read2_b32 v[19:20], v10 offset0:192 offset1:208
ds_read2_b32 v[21:22], v10 offset0:224 offset1:240
v_add_u32_e32 v3, s11, v3
s_waitcnt lgkmcnt(2)
v_fma_f32 v4, v13, v11, v4
v_fma_f32 v4, v14, v12, v4
s_waitcnt lgkmcnt(1)
v_fma_f32 v4, v15, v19, v4
v_fma_f32 v4, v16, v20, v4
s_waitcnt lgkmcnt(0)
v_fma_f32 v4, v17, v21, v4
v_fma_f32 v6, v18, v22, v4
s_barrier
s_cbranch_scc1 .LBB0_10
.LBB0_4:
v_add_u32_e32 v4, s18, v0
v_cmp_gt_i32_e64 s[2:3], s10, v4
s_and_b64 s[2:3], vcc, s[2:3]
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[4:5], s[2:3]
s_cbranch_execz .LBB0_6
v_add_u32_e32 v11, s18, v5
v_ashrrev_i32_e32 v12, 31, v11
v_lshlrev_b64 v[11:12], 2, v[11:12]
v_mov_b32_e32 v4, s13
v_add_co_u32_e64 v11, s[2:3], s12, v11
v_addc_co_u32_e64 v12, s[2:3], v4, v12, s[2:3]
global_load_dword v4, v[11:12], off
.LBB0_6:
s_or_b64 exec, exec, s[4:5]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v4
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_3
v_add_u32_e32 v4, s18, v1
v_cmp_gt_i32_e64 s[2:3], s10, v4
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[6:7], s[2:3]
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v4, 31, v3
v_lshlrev_b64 v[11:12], 2, v[3:4]
v_mov_b32_e32 v4, s15
v_add_co_u32_e64 v11, s[2:3], s14, v11
v_addc_co_u32_e64 v12, s[2:3], v4, v12, s[2:3]
global_load_dword v4, v[11:12], off
s_branch .LBB0_2
.LBB0_9:
v_mov_b32_e32 v6, 0
.LBB0_10:
v_cmp_gt_i32_e32 vcc, s8, v7
v_cmp_gt_i32_e64 s[0:1], s9, v2
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_12
v_mad_u64_u32 v[0:1], s[0:1], s9, v7, v[2:3]
v_mov_b32_e32 v2, s17
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_add_co_u32_e32 v0, vcc, s16, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v6, off
.LBB0_12:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 25
.amdhsa_next_free_sgpr 19
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
matmul:
s_load_dwordx4 s[12:15], s[4:5], 0x0
s_load_dwordx2 s[16:17], s[4:5], 0x10
s_load_dwordx4 s[8:11], s[4:5], 0x18
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v3, v0, 10, 10
s_lshl_b32 s2, s6, 4
v_lshl_add_u32 v1, s7, 4, v3
v_add_u32_e32 v0, s2, v2
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s10, 1
v_mov_b32_e32 v7, 0
v_cmp_gt_i32_e32 vcc, s8, v1
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_cbranch_scc1 .LBB0_9
v_lshlrev_b32_e32 v8, 6, v3
v_lshlrev_b32_e32 v4, 2, v2
v_add_u32_e32 v9, v8, v4
v_add_u32_e32 v10, 0x400, v4
v_mul_lo_u32 v4, v3, s9
v_add3_u32 v4, v2, v4, s2
v_mad_u64_u32 v[6:7], s[2:3], s10, v1, v[2:3]
v_mov_b32_e32 v11, 0
s_lshl_b32 s11, s9, 4
s_mov_b32 s18, 0
v_mov_b32_e32 v7, v11
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[6:7]
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b128 v[12:15], v8
ds_read_b128 v[16:19], v8 offset:16
ds_read_b128 v[20:23], v8 offset:32
ds_read_b128 v[24:27], v8 offset:48
ds_read2_b32 v[28:29], v10 offset1:16
ds_read2_b32 v[30:31], v10 offset0:32 offset1:48
ds_read2_b32 v[32:33], v10 offset0:64 offset1:80
ds_read2_b32 v[34:35], v10 offset0:96 offset1:112
ds_read2_b32 v[36:37], v10 offset0:128 offset1:144
ds_read2_b32 v[38:39], v10 offset0:160 offset1:176
ds_read2_b32 v[40:41], v10 offset0:192 offset1:208
ds_read2_b32 v[42:43], v10 offset0:224 offset1:240
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v12, v28
v_fmac_f32_e32 v7, v13, v29
s_waitcnt lgkmcnt(6)
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
v_pk_mul_f32 v[16:17], v[16:17], v[32:33]
v_fmac_f32_e32 v7, v15, v31
v_add_f32_e32 v5, v7, v16
s_waitcnt lgkmcnt(4)
v_pk_mul_f32 v[18:19], v[18:19], v[34:35]
v_add_f32_e32 v5, v5, v17
v_add_f32_e32 v5, v5, v18
s_waitcnt lgkmcnt(3)
v_pk_mul_f32 v[20:21], v[20:21], v[36:37]
v_add_f32_e32 v5, v5, v19
v_add_f32_e32 v5, v5, v20
s_waitcnt lgkmcnt(2)
v_pk_mul_f32 v[22:23], v[22:23], v[38:39]
v_add_f32_e32 v5, v5, v21
v_add_f32_e32 v5, v5, v22
s_waitcnt lgkmcnt(1)
v_pk_mul_f32 v[24:25], v[24:25], v[40:41]
v_add_f32_e32 v5, v5, v23
v_add_f32_e32 v5, v5, v24
s_waitcnt lgkmcnt(0)
v_pk_mul_f32 v[26:27], v[26:27], v[42:43]
v_add_f32_e32 v5, v5, v25
s_add_i32 s18, s18, 16
v_add_f32_e32 v5, v5, v26
s_cmp_ge_i32 s18, s10
v_add_f32_e32 v7, v5, v27
v_add_u32_e32 v4, s11, v4
s_barrier
s_cbranch_scc1 .LBB0_9
.LBB0_4:
v_add_u32_e32 v5, s18, v2
v_cmp_gt_i32_e64 s[2:3], s10, v5
s_and_b64 s[2:3], vcc, s[2:3]
v_mov_b32_e32 v5, v11
s_and_saveexec_b64 s[4:5], s[2:3]
s_cbranch_execz .LBB0_6
v_add_u32_e32 v12, s18, v6
v_ashrrev_i32_e32 v13, 31, v12
v_lshlrev_b64 v[12:13], 2, v[12:13]
v_mov_b32_e32 v5, s13
v_add_co_u32_e64 v12, s[2:3], s12, v12
v_addc_co_u32_e64 v13, s[2:3], v5, v13, s[2:3]
global_load_dword v5, v[12:13], off
.LBB0_6:
s_or_b64 exec, exec, s[4:5]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[4:5], s[0:1]
s_cbranch_execz .LBB0_3
v_add_u32_e32 v5, s18, v3
v_cmp_gt_i32_e64 s[2:3], s10, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[6:7], s[2:3]
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v5, 31, v4
v_lshlrev_b64 v[12:13], 2, v[4:5]
v_mov_b32_e32 v5, s15
v_add_co_u32_e64 v12, s[2:3], s14, v12
v_addc_co_u32_e64 v13, s[2:3], v5, v13, s[2:3]
global_load_dword v5, v[12:13], off
s_branch .LBB0_2
.LBB0_9:
v_cmp_gt_i32_e32 vcc, s8, v1
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_11
v_mad_u64_u32 v[0:1], s[0:1], s9, v1, v[0:1]
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_mov_b32_e32 v2, s17
v_add_co_u32_e32 v0, vcc, s16, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_store_dword v[0:1], v7, off
.LBB0_11:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 44
.amdhsa_next_free_sgpr 19
.amdhsa_accum_offset 44
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
matmul:
s_load_dwordx4 s[8:11], s[0:1], 0x0
s_load_dwordx2 s[12:13], s[0:1], 0x10
s_load_dwordx4 s[4:7], s[0:1], 0x18
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v3, v0, 10, 10
s_lshl_b32 s2, s2, 4
v_lshl_add_u32 v1, s3, 4, v3
v_add_u32_e32 v0, s2, v2
s_waitcnt lgkmcnt(0)
s_cmp_lt_i32 s6, 1
v_mov_b32_e32 v7, 0
v_cmp_gt_i32_e32 vcc, s4, v1
v_cmp_gt_i32_e64 s[0:1], s5, v0
s_cbranch_scc1 .LBB0_9
v_lshlrev_b32_e32 v8, 6, v3
v_lshlrev_b32_e32 v4, 2, v2
v_add_u32_e32 v9, v8, v4
v_add_u32_e32 v10, 0x400, v4
v_mul_lo_u32 v4, v3, s5
v_add3_u32 v4, v2, v4, s2
v_mad_u64_u32 v[6:7], s[2:3], s6, v1, v[2:3]
v_mov_b32_e32 v11, 0
s_lshl_b32 s7, s5, 4
s_mov_b32 s18, 0
v_mov_b32_e32 v7, v11
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[16:17]
.LBB0_3:
s_or_b64 exec, exec, s[14:15]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b128 v[12:15], v8
ds_read_b128 v[16:19], v8 offset:16
ds_read_b128 v[20:23], v8 offset:32
ds_read_b128 v[24:27], v8 offset:48
ds_read2_b32 v[28:29], v10 offset1:16
ds_read2_b32 v[30:31], v10 offset0:32 offset1:48
ds_read2_b32 v[32:33], v10 offset0:64 offset1:80
ds_read2_b32 v[34:35], v10 offset0:96 offset1:112
ds_read2_b32 v[36:37], v10 offset0:128 offset1:144
ds_read2_b32 v[38:39], v10 offset0:160 offset1:176
ds_read2_b32 v[40:41], v10 offset0:192 offset1:208
ds_read2_b32 v[42:43], v10 offset0:224 offset1:240
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v12, v28
v_fmac_f32_e32 v7, v13, v29
s_waitcnt lgkmcnt(6)
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
v_pk_mul_f32 v[16:17], v[16:17], v[32:33]
v_fmac_f32_e32 v7, v15, v31
v_add_f32_e32 v5, v7, v16
s_waitcnt lgkmcnt(4)
v_pk_mul_f32 v[18:19], v[18:19], v[34:35]
v_add_f32_e32 v5, v5, v17
v_add_f32_e32 v5, v5, v18
s_waitcnt lgkmcnt(3)
v_pk_mul_f32 v[20:21], v[20:21], v[36:37]
v_add_f32_e32 v5, v5, v19
v_add_f32_e32 v5, v5, v20
s_waitcnt lgkmcnt(2)
v_pk_mul_f32 v[22:23], v[22:23], v[38:39]
v_add_f32_e32 v5, v5, v21
v_add_f32_e32 v5, v5, v22
s_waitcnt lgkmcnt(1)
v_pk_mul_f32 v[24:25], v[24:25], v[40:41]
v_add_f32_e32 v5, v5, v23
v_add_f32_e32 v5, v5, v24
s_waitcnt lgkmcnt(0)
v_pk_mul_f32 v[26:27], v[26:27], v[42:43]
v_add_f32_e32 v5, v5, v25
s_add_i32 s18, s18, 16
v_add_f32_e32 v5, v5, v26
s_cmp_ge_i32 s18, s6
v_add_f32_e32 v7, v5, v27
v_add_u32_e32 v4, s7, v4
s_barrier
s_cbranch_scc1 .LBB0_9
.LBB0_4:
v_add_u32_e32 v5, s18, v2
v_cmp_gt_i32_e64 s[2:3], s6, v5
s_and_b64 s[14:15], vcc, s[2:3]
v_mov_b32_e32 v5, v11
s_and_saveexec_b64 s[2:3], s[14:15]
s_cbranch_execz .LBB0_6
v_add_u32_e32 v12, s18, v6
v_ashrrev_i32_e32 v13, 31, v12
v_lshl_add_u64 v[12:13], v[12:13], 2, s[8:9]
global_load_dword v5, v[12:13], off
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[14:15], s[0:1]
s_cbranch_execz .LBB0_3
v_add_u32_e32 v5, s18, v3
v_cmp_gt_i32_e64 s[2:3], s6, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[16:17], s[2:3]
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v5, 31, v4
v_lshl_add_u64 v[12:13], v[4:5], 2, s[10:11]
global_load_dword v5, v[12:13], off
s_branch .LBB0_2
.LBB0_9:
v_cmp_gt_i32_e32 vcc, s4, v1
v_cmp_gt_i32_e64 s[0:1], s5, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_11
v_mad_u64_u32 v[0:1], s[0:1], s5, v1, v[0:1]
v_mov_b32_e32 v2, s12
v_mov_b32_e32 v3, s13
v_ashrrev_i32_e32 v1, 31, v0
v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
global_store_dword v[0:1], v7, off
.LBB0_11:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 44
.amdhsa_next_free_sgpr 19
.amdhsa_accum_offset 44
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
matmul:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx4 s[4:7], s[0:1], 0x8
s_load_dwordx2 s[8:9], s[0:1], 0x18
s_load_dword s10, s[0:1], 0x20
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
v_and_b32_e32 v2, 0x3ff, v0
v_bfe_u32 v3, v0, 10, 10
s_lshl_b32 s11, s11, 4
v_lshl_add_u32 v1, s12, 4, v3
v_add_u32_e32 v0, s11, v2
s_cmp_lt_i32 s10, 1
v_mov_b32_e32 v7, 0
v_cmp_gt_i32_e32 vcc, s8, v1
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_cbranch_scc1 .LBB0_9
v_lshlrev_b32_e32 v8, 6, v3
v_lshlrev_b32_e32 v4, 2, v2
v_add_u32_e32 v9, v8, v4
v_add_u32_e32 v10, 0x400, v4
v_mul_lo_u32 v4, v3, s9
v_mad_u64_u32 v[6:7], s[12:13], s10, v1, v[2:3]
v_mov_b32_e32 v11, 0
v_add3_u32 v4, v2, v4, s11
s_lshl_b32 s11, s9, 4
s_mov_b32 s18, 0
v_mov_b32_e32 v7, v11
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[16:17]
.LBB0_3:
s_or_b64 exec, exec, s[14:15]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
ds_read_b128 v[12:15], v8
ds_read_b128 v[16:19], v8 offset:16
ds_read_b128 v[20:23], v8 offset:32
ds_read_b128 v[24:27], v8 offset:48
ds_read2_b32 v[28:29], v10 offset1:16
ds_read2_b32 v[30:31], v10 offset0:32 offset1:48
ds_read2_b32 v[32:33], v10 offset0:64 offset1:80
ds_read2_b32 v[34:35], v10 offset0:96 offset1:112
ds_read2_b32 v[36:37], v10 offset0:128 offset1:144
ds_read2_b32 v[38:39], v10 offset0:160 offset1:176
ds_read2_b32 v[40:41], v10 offset0:192 offset1:208
ds_read2_b32 v[42:43], v10 offset0:224 offset1:240
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v12, v28
v_fmac_f32_e32 v7, v13, v29
s_waitcnt lgkmcnt(6)
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
v_pk_mul_f32 v[16:17], v[16:17], v[32:33]
v_fmac_f32_e32 v7, v15, v31
v_add_f32_e32 v5, v7, v16
s_waitcnt lgkmcnt(4)
v_pk_mul_f32 v[18:19], v[18:19], v[34:35]
v_add_f32_e32 v5, v5, v17
v_add_f32_e32 v5, v5, v18
s_waitcnt lgkmcnt(3)
v_pk_mul_f32 v[20:21], v[20:21], v[36:37]
v_add_f32_e32 v5, v5, v19
v_add_f32_e32 v5, v5, v20
s_waitcnt lgkmcnt(2)
v_pk_mul_f32 v[22:23], v[22:23], v[38:39]
v_add_f32_e32 v5, v5, v21
v_add_f32_e32 v5, v5, v22
s_waitcnt lgkmcnt(1)
v_pk_mul_f32 v[24:25], v[24:25], v[40:41]
v_add_f32_e32 v5, v5, v23
v_add_f32_e32 v5, v5, v24
s_waitcnt lgkmcnt(0)
v_pk_mul_f32 v[26:27], v[26:27], v[42:43]
v_add_f32_e32 v5, v5, v25
s_add_i32 s18, s18, 16
v_add_f32_e32 v5, v5, v26
s_cmp_ge_i32 s18, s10
v_add_f32_e32 v7, v5, v27
v_add_u32_e32 v4, s11, v4
s_barrier
s_cbranch_scc1 .LBB0_9
.LBB0_4:
v_add_u32_e32 v5, s18, v2
v_cmp_gt_i32_e64 s[12:13], s10, v5
s_and_b64 s[14:15], vcc, s[12:13]
v_mov_b32_e32 v5, v11
s_and_saveexec_b64 s[12:13], s[14:15]
s_cbranch_execz .LBB0_6
v_add_u32_e32 v12, s18, v6
v_ashrrev_i32_e32 v13, 31, v12
v_lshl_add_u64 v[12:13], v[12:13], 2, s[2:3]
global_load_dword v5, v[12:13], off
.LBB0_6:
s_or_b64 exec, exec, s[12:13]
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[14:15], s[0:1]
s_cbranch_execz .LBB0_3
v_add_u32_e32 v5, s18, v3
v_cmp_gt_i32_e64 s[12:13], s10, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b64 s[16:17], s[12:13]
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v5, 31, v4
v_lshl_add_u64 v[12:13], v[4:5], 2, s[4:5]
global_load_dword v5, v[12:13], off
s_branch .LBB0_2
.LBB0_9:
v_cmp_gt_i32_e32 vcc, s8, v1
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_11
v_mad_u64_u32 v[0:1], s[0:1], s9, v1, v[0:1]
v_ashrrev_i32_e32 v1, 31, v0
v_lshl_add_u64 v[0:1], v[0:1], 2, s[6:7]
global_store_dword v[0:1], v7, off
.LBB0_11:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 11
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 9
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 44
.amdhsa_next_free_sgpr 19
.amdhsa_accum_offset 44
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
matmul:
s_clause 0x2
s_load_dwordx4 s[8:11], s[4:5], 0x18
s_load_dwordx4 s[12:15], s[4:5], 0x0
s_load_dwordx2 s[2:3], s[4:5], 0x10
s_lshl_b32 s1, s6, 4
v_lshl_add_u32 v6, s7, 4, v1
v_add_nc_u32_e32 v2, s1, v0
s_waitcnt lgkmcnt(0)
v_cmp_gt_i32_e64 s0, s9, v2
s_cmp_lt_i32 s10, 1
v_cmp_gt_i32_e32 vcc_lo, s8, v6
s_cbranch_scc1 .LBB0_9
v_mul_lo_u32 v5, v1, s9
v_lshlrev_b32_e32 v8, 6, v1
v_lshlrev_b32_e32 v7, 2, v0
v_mad_u64_u32 v[3:4], null, s10, v6, v[0:1]
s_lshl_b32 s4, s9, 4
s_mov_b32 s5, 0
v_add_nc_u32_e32 v9, v8, v7
v_or_b32_e32 v10, 0x400, v7
v_add3_u32 v4, v0, v5, s1
v_mov_b32_e32 v7, 0
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s7
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s6
s_waitcnt vmcnt(0)
ds_write_b32 v9, v5 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_read_b128 v[11:14], v8
ds_read_b128 v[15:18], v8 offset:16
ds_read_b128 v[19:22], v8 offset:32
ds_read_b128 v[23:26], v8 offset:48
ds_read2_b32 v[27:28], v10 offset1:16
ds_read2_b32 v[29:30], v10 offset0:32 offset1:48
ds_read2_b32 v[31:32], v10 offset0:64 offset1:80
ds_read2_b32 v[33:34], v10 offset0:96 offset1:112
ds_read2_b32 v[35:36], v10 offset0:128 offset1:144
ds_read2_b32 v[37:38], v10 offset0:160 offset1:176
ds_read2_b32 v[39:40], v10 offset0:192 offset1:208
ds_read2_b32 v[41:42], v10 offset0:224 offset1:240
v_add_nc_u32_e32 v4, s4, v4
s_add_i32 s5, s5, 16
s_cmp_ge_i32 s5, s10
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v11, v27
v_fmac_f32_e32 v7, v12, v28
s_waitcnt lgkmcnt(6)
v_fmac_f32_e32 v7, v13, v29
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
v_fmac_f32_e32 v7, v15, v31
v_fmac_f32_e32 v7, v16, v32
s_waitcnt lgkmcnt(4)
v_fmac_f32_e32 v7, v17, v33
v_fmac_f32_e32 v7, v18, v34
s_waitcnt lgkmcnt(3)
v_fmac_f32_e32 v7, v19, v35
v_fmac_f32_e32 v7, v20, v36
s_waitcnt lgkmcnt(2)
v_fmac_f32_e32 v7, v21, v37
v_fmac_f32_e32 v7, v22, v38
s_waitcnt lgkmcnt(1)
v_fmac_f32_e32 v7, v23, v39
v_fmac_f32_e32 v7, v24, v40
s_waitcnt lgkmcnt(0)
v_fmac_f32_e32 v7, v25, v41
v_fmac_f32_e32 v7, v26, v42
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_10
.LBB0_4:
v_add_nc_u32_e32 v5, s5, v0
v_mov_b32_e32 v11, 0
v_cmp_gt_i32_e64 s1, s10, v5
s_and_b32 s1, vcc_lo, s1
s_and_saveexec_b32 s6, s1
s_cbranch_execz .LBB0_6
v_add_nc_u32_e32 v11, s5, v3
v_ashrrev_i32_e32 v12, 31, v11
v_lshlrev_b64 v[11:12], 2, v[11:12]
v_add_co_u32 v11, s1, s12, v11
v_add_co_ci_u32_e64 v12, null, s13, v12, s1
global_load_dword v11, v[11:12], off
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s6
v_mov_b32_e32 v5, 0
s_waitcnt vmcnt(0)
ds_write_b32 v9, v11
s_and_saveexec_b32 s6, s0
s_cbranch_execz .LBB0_3
v_add_nc_u32_e32 v5, s5, v1
v_cmp_gt_i32_e64 s1, s10, v5
v_mov_b32_e32 v5, 0
s_and_saveexec_b32 s7, s1
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v5, 31, v4
v_lshlrev_b64 v[11:12], 2, v[4:5]
v_add_co_u32 v11, s1, s14, v11
v_add_co_ci_u32_e64 v12, null, s15, v12, s1
global_load_dword v5, v[11:12], off
s_branch .LBB0_2
.LBB0_9:
v_mov_b32_e32 v7, 0
.LBB0_10:
v_cmp_gt_i32_e32 vcc_lo, s8, v6
v_cmp_gt_i32_e64 s0, s9, v2
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_12
v_mad_u64_u32 v[0:1], null, s9, v6, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_add_co_u32 v0, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
global_store_dword v[0:1], v7, off
.LBB0_12:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 43
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
matmul:
s_clause 0x2
s_load_b128 s[4:7], s[0:1], 0x18
s_load_b128 s[8:11], s[0:1], 0x0
s_load_b64 s[2:3], s[0:1], 0x10
v_and_b32_e32 v1, 0x3ff, v0
s_lshl_b32 s1, s14, 4
v_bfe_u32 v6, v0, 10, 10
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_add_nc_u32_e32 v0, s1, v1
v_lshl_add_u32 v5, s15, 4, v6
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_2)
v_cmp_gt_i32_e64 s0, s5, v0
s_cmp_lt_i32 s6, 1
v_cmp_gt_i32_e32 vcc_lo, s4, v5
s_cbranch_scc1 .LBB0_9
v_mul_lo_u32 v4, v6, s5
v_lshlrev_b32_e32 v8, 6, v6
v_lshlrev_b32_e32 v7, 2, v1
v_mad_u64_u32 v[2:3], null, s6, v5, v[1:2]
s_lshl_b32 s7, s5, 4
s_mov_b32 s12, 0
v_add_nc_u32_e32 v9, v8, v7
v_add_nc_u32_e32 v10, 0x400, v7
v_add3_u32 v3, v1, v4, s1
v_mov_b32_e32 v7, 0
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s14
.LBB0_3:
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b32 exec_lo, exec_lo, s13
s_waitcnt vmcnt(0)
ds_store_b32 v9, v4 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_load_b128 v[11:14], v8
ds_load_b128 v[15:18], v8 offset:16
ds_load_b128 v[19:22], v8 offset:32
ds_load_b128 v[23:26], v8 offset:48
ds_load_2addr_b32 v[27:28], v10 offset1:16
ds_load_2addr_b32 v[29:30], v10 offset0:32 offset1:48
ds_load_2addr_b32 v[31:32], v10 offset0:64 offset1:80
ds_load_2addr_b32 v[33:34], v10 offset0:96 offset1:112
ds_load_2addr_b32 v[35:36], v10 offset0:128 offset1:144
ds_load_2addr_b32 v[37:38], v10 offset0:160 offset1:176
ds_load_2addr_b32 v[39:40], v10 offset0:192 offset1:208
ds_load_2addr_b32 v[41:42], v10 offset0:224 offset1:240
v_add_nc_u32_e32 v3, s7, v3
s_add_i32 s12, s12, 16
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
s_cmp_ge_i32 s12, s6
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v11, v27
v_fmac_f32_e32 v7, v12, v28
s_waitcnt lgkmcnt(6)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v13, v29
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v15, v31
v_fmac_f32_e32 v7, v16, v32
s_waitcnt lgkmcnt(4)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v17, v33
v_fmac_f32_e32 v7, v18, v34
s_waitcnt lgkmcnt(3)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v19, v35
v_fmac_f32_e32 v7, v20, v36
s_waitcnt lgkmcnt(2)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v21, v37
v_fmac_f32_e32 v7, v22, v38
s_waitcnt lgkmcnt(1)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v23, v39
v_fmac_f32_e32 v7, v24, v40
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v25, v41
v_fmac_f32_e32 v7, v26, v42
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_10
.LBB0_4:
v_dual_mov_b32 v11, 0 :: v_dual_add_nc_u32 v4, s12, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_gt_i32_e64 s1, s6, v4
s_and_b32 s1, vcc_lo, s1
s_and_saveexec_b32 s13, s1
s_cbranch_execz .LBB0_6
v_add_nc_u32_e32 v11, s12, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v12, 31, v11
v_lshlrev_b64 v[11:12], 2, v[11:12]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v11, s1, s8, v11
v_add_co_ci_u32_e64 v12, null, s9, v12, s1
global_load_b32 v11, v[11:12], off
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s13
v_mov_b32_e32 v4, 0
s_waitcnt vmcnt(0)
ds_store_b32 v9, v11
s_and_saveexec_b32 s13, s0
s_cbranch_execz .LBB0_3
v_add_nc_u32_e32 v4, s12, v6
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_i32_e64 s1, s6, v4
v_mov_b32_e32 v4, 0
s_and_saveexec_b32 s14, s1
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v4, 31, v3
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[11:12], 2, v[3:4]
v_add_co_u32 v11, s1, s10, v11
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v12, null, s11, v12, s1
global_load_b32 v4, v[11:12], off
s_branch .LBB0_2
.LBB0_9:
v_mov_b32_e32 v7, 0
.LBB0_10:
v_cmp_gt_i32_e32 vcc_lo, s4, v5
v_cmp_gt_i32_e64 s0, s5, v0
s_and_b32 s0, vcc_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_12
v_mad_u64_u32 v[1:2], null, s5, v5, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v2, 31, v1
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
global_store_b32 v[0:1], v7, off
.LBB0_12:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 43
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
matmul:
s_clause 0x2
s_load_b128 s[4:7], s[0:1], 0x18
s_load_b128 s[8:11], s[0:1], 0x0
s_load_b64 s[12:13], s[0:1], 0x10
v_bfe_u32 v6, v0, 10, 10
v_and_b32_e32 v1, 0x3ff, v0
s_lshl_b32 s2, s2, 4
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v5, s3, 4, v6
v_add_nc_u32_e32 v0, s2, v1
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc, s4, v5
v_cmp_gt_i32_e64 s[0:1], s5, v0
s_cmp_lt_i32 s6, 1
s_cbranch_scc1 .LBB0_9
v_mul_lo_u32 v4, v6, s5
v_lshlrev_b32_e32 v8, 6, v6
v_lshlrev_b32_e32 v7, 2, v1
v_mad_u64_u32 v[2:3], null, s6, v5, v[1:2]
s_lshl_b32 s7, s5, 4
s_mov_b32 s18, 0
v_add_nc_u32_e32 v9, v8, v7
v_add_nc_u32_e32 v10, 0x400, v7
v_add3_u32 v3, v1, v4, s2
v_mov_b32_e32 v7, 0
s_branch .LBB0_4
.LBB0_2:
s_or_b64 exec, exec, s[16:17]
.LBB0_3:
s_delay_alu instid0(SALU_CYCLE_1)
s_or_b64 exec, exec, s[14:15]
s_waitcnt vmcnt(0)
ds_store_b32 v9, v4 offset:1024
s_waitcnt lgkmcnt(0)
s_barrier
buffer_gl0_inv
ds_load_b128 v[11:14], v8
ds_load_b128 v[15:18], v8 offset:16
ds_load_b128 v[19:22], v8 offset:32
ds_load_b128 v[23:26], v8 offset:48
ds_load_2addr_b32 v[27:28], v10 offset1:16
ds_load_2addr_b32 v[29:30], v10 offset0:32 offset1:48
ds_load_2addr_b32 v[31:32], v10 offset0:64 offset1:80
ds_load_2addr_b32 v[33:34], v10 offset0:96 offset1:112
ds_load_2addr_b32 v[35:36], v10 offset0:128 offset1:144
ds_load_2addr_b32 v[37:38], v10 offset0:160 offset1:176
ds_load_2addr_b32 v[39:40], v10 offset0:192 offset1:208
ds_load_2addr_b32 v[41:42], v10 offset0:224 offset1:240
v_add_nc_u32_e32 v3, s7, v3
s_add_i32 s18, s18, 16
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
s_cmp_ge_i32 s18, s6
s_waitcnt lgkmcnt(7)
v_fmac_f32_e32 v7, v11, v27
v_fmac_f32_e32 v7, v12, v28
s_waitcnt lgkmcnt(6)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v13, v29
v_fmac_f32_e32 v7, v14, v30
s_waitcnt lgkmcnt(5)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v15, v31
v_fmac_f32_e32 v7, v16, v32
s_waitcnt lgkmcnt(4)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v17, v33
v_fmac_f32_e32 v7, v18, v34
s_waitcnt lgkmcnt(3)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v19, v35
v_fmac_f32_e32 v7, v20, v36
s_waitcnt lgkmcnt(2)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v21, v37
v_fmac_f32_e32 v7, v22, v38
s_waitcnt lgkmcnt(1)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v23, v39
v_fmac_f32_e32 v7, v24, v40
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v25, v41
v_fmac_f32_e32 v7, v26, v42
s_barrier
buffer_gl0_inv
s_cbranch_scc1 .LBB0_10
.LBB0_4:
v_add_nc_u32_e32 v4, s18, v1
v_mov_b32_e32 v11, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
v_cmp_gt_i32_e64 s[2:3], s6, v4
s_waitcnt_depctr depctr_va_sdst(0)
s_and_b64 s[2:3], vcc, s[2:3]
s_and_saveexec_b64 s[14:15], s[2:3]
s_cbranch_execz .LBB0_6
v_add_nc_u32_e32 v11, s18, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v12, 31, v11
v_lshlrev_b64 v[11:12], 2, v[11:12]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v11, s[2:3], s8, v11
v_add_co_ci_u32_e64 v12, null, s9, v12, s[2:3]
global_load_b32 v11, v[11:12], off
.LBB0_6:
s_or_b64 exec, exec, s[14:15]
v_mov_b32_e32 v4, 0
s_waitcnt vmcnt(0)
ds_store_b32 v9, v11
s_and_saveexec_b64 s[14:15], s[0:1]
s_cbranch_execz .LBB0_3
v_add_nc_u32_e32 v4, s18, v6
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_i32_e64 s[2:3], s6, v4
s_waitcnt_depctr depctr_va_sdst(0)
v_mov_b32_e32 v4, 0
s_and_saveexec_b64 s[16:17], s[2:3]
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v4, 31, v3
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[11:12], 2, v[3:4]
v_add_co_u32 v11, s[2:3], s10, v11
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v12, null, s11, v12, s[2:3]
global_load_b32 v4, v[11:12], off
s_branch .LBB0_2
.LBB0_9:
v_mov_b32_e32 v7, 0
.LBB0_10:
v_cmp_gt_i32_e32 vcc, s4, v5
v_cmp_gt_i32_e64 s[0:1], s5, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b64 s[2:3], s[0:1]
s_waitcnt_depctr depctr_sa_sdst(0)
s_cbranch_execz .LBB0_12
v_mad_u64_u32 v[1:2], null, s5, v5, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v2, 31, v1
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc, s12, v0
v_add_co_ci_u32_e64 v1, null, s13, v1, vcc
global_store_b32 v[0:1], v7, off
.LBB0_12:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 43
.amdhsa_next_free_sgpr 19
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
matmul:
s_clause 0x2
s_load_b96 s[8:10], s[0:1], 0x18
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[2:3], s[0:1], 0x10
v_and_b32_e32 v1, 0x3ff, v0
s_lshl_b32 s1, ttmp9, 4
v_bfe_u32 v6, v0, 10, 10
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_add_nc_u32_e32 v0, s1, v1
v_lshl_add_u32 v5, ttmp7, 4, v6
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_2)
v_cmp_gt_i32_e64 s0, s9, v0
s_cmp_lt_i32 s10, 1
v_cmp_gt_i32_e32 vcc_lo, s8, v5
s_cbranch_scc1 .LBB0_9
v_mul_lo_u32 v4, v6, s9
v_lshlrev_b32_e32 v8, 6, v6
v_lshlrev_b32_e32 v7, 2, v1
v_mad_co_u64_u32 v[2:3], null, s10, v5, v[1:2]
s_lshl_b32 s11, s9, 4
s_mov_b32 s12, 0
v_add_nc_u32_e32 v9, v8, v7
v_add_nc_u32_e32 v10, 0x400, v7
v_add3_u32 v3, v1, v4, s1
v_mov_b32_e32 v7, 0
s_branch .LBB0_4
.LBB0_2:
s_or_b32 exec_lo, exec_lo, s14
.LBB0_3:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s13
s_wait_loadcnt 0x0
ds_store_b32 v9, v4 offset:1024
s_wait_dscnt 0x0
s_barrier_signal -1
v_add_nc_u32_e32 v3, s11, v3
s_add_co_i32 s12, s12, 16
s_wait_alu depctr_sa_sdst(0)
s_cmp_ge_i32 s12, s10
s_barrier_wait -1
global_inv scope:SCOPE_SE
ds_load_b128 v[11:14], v8
ds_load_b128 v[15:18], v8 offset:16
ds_load_b128 v[19:22], v8 offset:32
ds_load_b128 v[23:26], v8 offset:48
ds_load_2addr_b32 v[27:28], v10 offset1:16
ds_load_2addr_b32 v[29:30], v10 offset0:32 offset1:48
ds_load_2addr_b32 v[31:32], v10 offset0:64 offset1:80
ds_load_2addr_b32 v[33:34], v10 offset0:96 offset1:112
ds_load_2addr_b32 v[35:36], v10 offset0:128 offset1:144
ds_load_2addr_b32 v[37:38], v10 offset0:160 offset1:176
ds_load_2addr_b32 v[39:40], v10 offset0:192 offset1:208
ds_load_2addr_b32 v[41:42], v10 offset0:224 offset1:240
s_wait_dscnt 0x7
v_fmac_f32_e32 v7, v11, v27
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v12, v28
s_wait_dscnt 0x6
v_fmac_f32_e32 v7, v13, v29
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v14, v30
s_wait_dscnt 0x5
v_fmac_f32_e32 v7, v15, v31
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v16, v32
s_wait_dscnt 0x4
v_fmac_f32_e32 v7, v17, v33
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v18, v34
s_wait_dscnt 0x3
v_fmac_f32_e32 v7, v19, v35
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v20, v36
s_wait_dscnt 0x2
v_fmac_f32_e32 v7, v21, v37
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v22, v38
s_wait_dscnt 0x1
v_fmac_f32_e32 v7, v23, v39
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v7, v24, v40
s_wait_dscnt 0x0
v_fmac_f32_e32 v7, v25, v41
s_delay_alu instid0(VALU_DEP_1)
v_fmac_f32_e32 v7, v26, v42
s_wait_loadcnt 0x0
s_barrier_signal -1
s_barrier_wait -1
global_inv scope:SCOPE_SE
s_cbranch_scc1 .LBB0_10
.LBB0_4:
v_dual_mov_b32 v11, 0 :: v_dual_add_nc_u32 v4, s12, v1
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_i32_e64 s1, s10, v4
s_and_b32 s1, vcc_lo, s1
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s13, s1
s_cbranch_execz .LBB0_6
v_add_nc_u32_e32 v11, s12, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v12, 31, v11
v_lshlrev_b64_e32 v[11:12], 2, v[11:12]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v11, s1, s4, v11
s_wait_alu depctr_va_sdst(0)
v_add_co_ci_u32_e64 v12, null, s5, v12, s1
global_load_b32 v11, v[11:12], off
.LBB0_6:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s13
v_mov_b32_e32 v4, 0
s_wait_loadcnt 0x0
ds_store_b32 v9, v11
s_and_saveexec_b32 s13, s0
s_cbranch_execz .LBB0_3
v_add_nc_u32_e32 v4, s12, v6
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_i32_e64 s1, s10, v4
v_mov_b32_e32 v4, 0
s_and_saveexec_b32 s14, s1
s_cbranch_execz .LBB0_2
v_ashrrev_i32_e32 v4, 31, v3
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[11:12], 2, v[3:4]
v_add_co_u32 v11, s1, s6, v11
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v12, null, s7, v12, s1
global_load_b32 v4, v[11:12], off
s_branch .LBB0_2
.LBB0_9:
v_mov_b32_e32 v7, 0
.LBB0_10:
v_cmp_gt_i32_e32 vcc_lo, s8, v5
v_cmp_gt_i32_e64 s0, s9, v0
s_and_b32 s0, vcc_lo, s0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_12
v_mad_co_u64_u32 v[0:1], null, s9, v5, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ashrrev_i32_e32 v1, 31, v0
v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
global_store_b32 v[0:1], v7, off
.LBB0_12:
s_endpgm
.amdhsa_kernel matmul
.amdhsa_group_segment_fixed_size 2048
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 43
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
