; gfx900 preload 0
.p2align 8
floats:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v2, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[3:4], 3, v[0:1]
s_mov_b32 s0, 0x9999999a
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s5
v_add_co_u32_e32 v3, vcc, s4, v3
v_addc_co_u32_e32 v4, vcc, v0, v4, vcc
global_load_dwordx4 v[8:11], v[3:4], off
s_mov_b32 s1, 0x3fb99999
v_mov_b32_e32 v18, 0x7fc00000
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[3:4], v9
v_cvt_f64_i32_e32 v[6:7], v11
v_cvt_f32_i32_e32 v0, v8
v_mul_f64 v[4:5], v[3:4], s[0:1]
v_add_f64 v[6:7], v[6:7], 0.5
v_mul_f32_e32 v19, 0x3a83126f, v0
v_cvt_f32_i32_e32 v0, v10
v_mul_f32_e32 v20, 0x3ebd70a4, v0
v_add_f32_e32 v0, 0x3e800000, v20
v_div_scale_f64 v[11:12], s[0:1], v[6:7], v[6:7], v[4:5]
v_cmp_lt_i64_e64 s[0:1], -1, v[8:9]
v_div_scale_f32 v3, s[4:5], v0, v0, v19
v_cndmask_b32_e64 v18, v18, v19, s[0:1]
s_mov_b32 s0, 0xf800000
s_mov_b32 s1, 0x4f800000
s_mov_b32 s4, 0
v_rcp_f64_e32 v[13:14], v[11:12]
v_fma_f64 v[15:16], -v[11:12], v[13:14], 1.0
v_fma_f64 v[13:14], v[13:14], v[15:16], v[13:14]
v_fma_f64 v[8:9], -v[11:12], v[13:14], 1.0
v_fma_f64 v[8:9], v[13:14], v[8:9], v[13:14]
v_div_scale_f64 v[13:14], s[2:3], v[4:5], v[6:7], v[4:5]
v_mul_f64 v[15:16], v[13:14], v[8:9]
v_fma_f64 v[10:11], -v[11:12], v[15:16], v[13:14]
v_rcp_f32_e32 v12, v3
v_fma_f32 v13, -v3, v12, 1.0
v_fma_f32 v12, v13, v12, v12
v_div_scale_f32 v13, vcc, v19, v0, v19
v_mul_f32_e32 v14, v13, v12
v_fma_f32 v17, -v3, v14, v13
v_fma_f32 v14, v17, v12, v14
v_fma_f32 v3, -v3, v14, v13
v_div_fmas_f32 v21, v3, v12, v14
s_mov_b64 vcc, s[2:3]
v_div_fmas_f64 v[12:13], v[10:11], v[8:9], v[15:16]
v_mov_b32_e32 v3, v1
v_lshlrev_b64 v[2:3], 8, v[2:3]
v_mov_b32_e32 v8, s7
v_add_co_u32_e32 v16, vcc, s6, v2
v_mul_f32_e64 v2, |v19|, s1
v_cmp_lt_f32_e64 s[0:1], |v19|, s0
v_cndmask_b32_e64 v2, |v19|, v2, s[0:1]
v_addc_co_u32_e32 v17, vcc, v8, v3, vcc
v_sqrt_f32_e32 v3, v2
v_cmp_lt_f32_e32 vcc, v18, v20
v_cndmask_b32_e64 v8, 0, 1, vcc
v_cmp_nge_f32_e32 vcc, v18, v20
v_mov_b32_e32 v9, s4
v_mov_b32_e32 v11, s4
v_cndmask_b32_e64 v10, 0, 1, vcc
global_store_dwordx4 v[16:17], v[8:11], off offset:80
v_div_fixup_f64 v[14:15], v[12:13], v[6:7], v[4:5]
v_mul_f64 v[8:9], v[4:5], v[6:7]
v_add_f64 v[10:11], v[4:5], -v[6:7]
v_fma_f64 v[12:13], v[4:5], v[6:7], -v[4:5]
v_cmp_le_f64_e32 vcc, v[4:5], v[6:7]
v_add_u32_e32 v4, -1, v3
v_fma_f32 v5, -v4, v3, v2
v_cmp_ge_f32_e64 s[2:3], 0, v5
v_add_u32_e32 v5, 1, v3
v_cndmask_b32_e64 v4, v3, v4, s[2:3]
v_fma_f32 v3, -v5, v3, v2
v_cmp_lt_f32_e64 s[2:3], 0, v3
v_cndmask_b32_e64 v3, v4, v5, s[2:3]
v_mul_f32_e32 v4, 0x37800000, v3
v_cndmask_b32_e64 v3, v3, v4, s[0:1]
v_mov_b32_e32 v4, 0x260
v_cmp_class_f32_e64 s[0:1], v2, v4
v_cndmask_b32_e64 v2, v3, v2, s[0:1]
v_mov_b32_e32 v3, v1
v_div_fixup_f32 v0, v21, v0, v19
s_brev_b32 s2, -2
global_store_dwordx4 v[16:17], v[8:11], off offset:48
global_store_dwordx4 v[16:17], v[0:3], off
v_floor_f32_e32 v8, v19
v_ceil_f32_e32 v9, v20
v_min_f32_e32 v0, v18, v20
v_max_f32_e32 v2, v18, v20
v_cmp_u_f32_e64 s[0:1], v18, v18
global_store_dwordx4 v[16:17], v[0:3], off offset:16
v_mov_b32_e32 v5, s4
v_bfi_b32 v0, s2, v19, v20
v_sub_f32_e32 v2, v8, v9
v_mov_b32_e32 v7, s4
v_cndmask_b32_e64 v4, 0, 1, s[0:1]
v_cndmask_b32_e64 v6, 0, 1, vcc
global_store_dwordx4 v[16:17], v[0:3], off offset:32
global_store_dwordx4 v[16:17], v[12:15], off offset:64
global_store_dwordx4 v[16:17], v[4:7], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 22
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
floats:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v8, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v8
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v0, 1, v8
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[2:3], 3, v[0:1]
v_mov_b32_e32 v9, v1
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s1
v_add_co_u32_e32 v2, vcc, s0, v2
v_addc_co_u32_e32 v3, vcc, v0, v3, vcc
global_load_dwordx4 v[4:7], v[2:3], off
v_lshlrev_b64 v[8:9], 8, v[8:9]
v_mov_b32_e32 v10, s3
v_add_co_u32_e32 v22, vcc, s2, v8
s_mov_b32 s0, 0x9999999a
v_addc_co_u32_e32 v23, vcc, v10, v9, vcc
s_mov_b32 s1, 0x3fb99999
v_mov_b32_e32 v0, 0x7fc00000
s_mov_b32 s4, 0xf800000
s_mov_b32 s5, 0x4f800000
s_mov_b32 s6, 0
v_mov_b32_e32 v11, s6
v_mov_b32_e32 v13, s6
v_mov_b32_e32 v2, 0x260
v_mov_b32_e32 v3, v1
s_brev_b32 s7, -2
v_mov_b32_e32 v15, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v10, v4
v_cvt_f32_i32_e32 v12, v6
v_cvt_f64_i32_e32 v[8:9], v5
v_cvt_f64_i32_e32 v[6:7], v7
v_mul_f64 v[20:21], v[8:9], s[0:1]
v_add_f64 v[24:25], v[6:7], 0.5
v_cmp_le_f64_e32 vcc, v[20:21], v[24:25]
v_cndmask_b32_e64 v16, 0, 1, vcc
v_mul_f32_e32 v17, 0x3a83126f, v10
v_mul_f32_e32 v30, 0x3ebd70a4, v12
v_cmp_lt_i64_e32 vcc, -1, v[4:5]
v_mul_f64 v[6:7], v[20:21], v[24:25]
v_add_f64 v[8:9], v[20:21], -v[24:25]
v_div_scale_f64 v[26:27], s[0:1], v[24:25], v[24:25], v[20:21]
v_cndmask_b32_e32 v31, v0, v17, vcc
v_add_f32_e32 v0, 0x3e800000, v30
global_store_dwordx4 v[22:23], v[6:9], off offset:48
v_div_scale_f32 v34, s[2:3], v0, v0, v17
v_rcp_f64_e32 v[6:7], v[26:27]
v_mul_f32_e64 v4, |v17|, s5
v_cmp_lt_f32_e64 s[2:3], |v17|, s4
v_cndmask_b32_e64 v36, |v17|, v4, s[2:3]
v_rcp_f32_e32 v37, v34
v_sqrt_f32_e32 v38, v36
v_cmp_lt_f32_e64 s[4:5], v31, v30
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v31, v30
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_div_scale_f64 v[28:29], s[0:1], v[20:21], v[24:25], v[20:21]
global_store_dwordx4 v[22:23], v[10:13], off offset:80
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_fma_f32 v8, -v34, v37, 1.0
v_add_u32_e32 v10, -1, v38
v_div_scale_f32 v35, vcc, v17, v0, v17
v_cmp_u_f32_e64 s[4:5], v31, v31
v_add_u32_e32 v11, 1, v38
v_mul_f64 v[4:5], v[28:29], v[6:7]
v_fmac_f32_e32 v37, v8, v37
v_fma_f32 v12, -v10, v38, v36
v_cndmask_b32_e64 v14, 0, 1, s[4:5]
v_fma_f32 v13, -v11, v38, v36
v_fma_f64 v[8:9], -v[26:27], v[4:5], v[28:29]
v_mul_f32_e32 v26, v35, v37
v_cmp_ge_f32_e64 s[4:5], 0, v12
v_cndmask_b32_e64 v10, v38, v10, s[4:5]
v_fma_f32 v12, -v34, v26, v35
v_cmp_lt_f32_e64 s[4:5], 0, v13
v_cndmask_b32_e64 v10, v10, v11, s[4:5]
v_fmac_f32_e32 v26, v12, v37
v_mul_f32_e32 v11, 0x37800000, v10
v_fma_f32 v12, -v34, v26, v35
v_cndmask_b32_e64 v10, v10, v11, s[2:3]
v_div_fmas_f32 v11, v12, v37, v26
v_cmp_class_f32_e32 vcc, v36, v2
v_cndmask_b32_e32 v2, v10, v36, vcc
v_div_fixup_f32 v0, v11, v0, v17
s_mov_b64 vcc, s[0:1]
global_store_dwordx4 v[22:23], v[0:3], off
v_div_fmas_f64 v[4:5], v[8:9], v[6:7], v[4:5]
v_min_f32_e32 v0, v31, v30
v_max_f32_e32 v2, v31, v30
v_fma_f64 v[18:19], v[20:21], v[24:25], -v[20:21]
v_floor_f32_e32 v32, v17
v_ceil_f32_e32 v33, v30
v_div_fixup_f64 v[20:21], v[4:5], v[24:25], v[20:21]
global_store_dwordx4 v[22:23], v[0:3], off offset:16
s_nop 0
v_bfi_b32 v0, s7, v17, v30
v_mov_b32_e32 v17, s6
v_sub_f32_e32 v2, v32, v33
global_store_dwordx4 v[22:23], v[18:21], off offset:64
global_store_dwordx4 v[22:23], v[0:3], off offset:32
global_store_dwordx4 v[22:23], v[14:17], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 39
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
floats:
s_load_dword s3, s[0:1], 0x24
s_load_dword s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v8, s2, v0
v_cmp_gt_u32_e32 vcc, s4, v8
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v0, 1, v8
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v9, v1
v_lshlrev_b64 v[8:9], 8, v[8:9]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s0
v_mov_b32_e32 v3, s1
v_lshl_add_u64 v[2:3], v[0:1], 3, v[2:3]
global_load_dwordx4 v[4:7], v[2:3], off
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
v_lshl_add_u64 v[22:23], s[2:3], 0, v[8:9]
v_mov_b32_e32 v0, 0x7fc00000
s_mov_b32 s4, 0xf800000
s_mov_b32 s5, 0x4f800000
s_mov_b32 s6, 0
v_mov_b32_e32 v11, s6
v_mov_b32_e32 v13, s6
v_mov_b32_e32 v2, 0x260
v_mov_b32_e32 v3, v1
s_brev_b32 s7, -2
v_mov_b32_e32 v15, s6
v_mov_b32_e32 v17, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v10, v4
v_cvt_f32_i32_e32 v12, v6
v_cvt_f64_i32_e32 v[8:9], v5
v_cvt_f64_i32_e32 v[6:7], v7
v_mul_f64 v[20:21], v[8:9], s[0:1]
v_add_f64 v[24:25], v[6:7], 0.5
v_cmp_le_f64_e32 vcc, v[20:21], v[24:25]
v_mul_f32_e32 v30, 0x3a83126f, v10
v_mul_f32_e32 v31, 0x3ebd70a4, v12
v_cndmask_b32_e64 v16, 0, 1, vcc
v_cmp_lt_i64_e32 vcc, -1, v[4:5]
v_mul_f64 v[6:7], v[20:21], v[24:25]
v_add_f64 v[8:9], v[20:21], -v[24:25]
v_div_scale_f64 v[26:27], s[0:1], v[24:25], v[24:25], v[20:21]
v_cndmask_b32_e32 v32, v0, v30, vcc
v_add_f32_e32 v0, 0x3e800000, v31
global_store_dwordx4 v[22:23], v[6:9], off offset:48
v_div_scale_f32 v35, s[2:3], v0, v0, v30
s_nop 0
v_rcp_f64_e32 v[6:7], v[26:27]
v_mul_f32_e64 v4, |v30|, s5
v_cmp_lt_f32_e64 s[2:3], |v30|, s4
v_rcp_f32_e32 v38, v35
v_cmp_lt_f32_e64 s[4:5], v32, v31
v_cndmask_b32_e64 v37, |v30|, v4, s[2:3]
v_sqrt_f32_e32 v39, v37
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v32, v31
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_div_scale_f64 v[28:29], s[0:1], v[20:21], v[24:25], v[20:21]
global_store_dwordx4 v[22:23], v[10:13], off offset:80
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_fma_f32 v8, -v35, v38, 1.0
v_add_u32_e32 v10, -1, v39
v_div_scale_f32 v36, vcc, v30, v0, v30
v_cmp_u_f32_e64 s[4:5], v32, v32
v_add_u32_e32 v11, 1, v39
v_mul_f64 v[4:5], v[28:29], v[6:7]
v_fmac_f32_e32 v38, v8, v38
v_fma_f32 v12, -v10, v39, v37
v_cndmask_b32_e64 v14, 0, 1, s[4:5]
v_fma_f32 v13, -v11, v39, v37
v_fma_f64 v[8:9], -v[26:27], v[4:5], v[28:29]
v_mul_f32_e32 v26, v36, v38
v_cmp_ge_f32_e64 s[4:5], 0, v12
v_fma_f32 v12, -v35, v26, v36
v_fmac_f32_e32 v26, v12, v38
v_cndmask_b32_e64 v10, v39, v10, s[4:5]
v_cmp_lt_f32_e64 s[4:5], 0, v13
v_fma_f32 v12, -v35, v26, v36
v_fma_f64 v[18:19], v[20:21], v[24:25], -v[20:21]
v_cndmask_b32_e64 v10, v10, v11, s[4:5]
v_mul_f32_e32 v11, 0x37800000, v10
v_cndmask_b32_e64 v10, v10, v11, s[2:3]
v_div_fmas_f32 v11, v12, v38, v26
v_cmp_class_f32_e32 vcc, v37, v2
v_div_fixup_f32 v0, v11, v0, v30
v_floor_f32_e32 v33, v30
v_cndmask_b32_e32 v2, v10, v37, vcc
s_mov_b64 vcc, s[0:1]
v_div_fmas_f64 v[4:5], v[8:9], v[6:7], v[4:5]
v_ceil_f32_e32 v34, v31
global_store_dwordx4 v[22:23], v[0:3], off
v_div_fixup_f64 v[20:21], v[4:5], v[24:25], v[20:21]
s_nop 0
v_min_f32_e32 v0, v32, v31
v_max_f32_e32 v2, v32, v31
global_store_dwordx4 v[22:23], v[0:3], off offset:16
s_nop 1
v_bfi_b32 v0, s7, v30, v31
v_sub_f32_e32 v2, v33, v34
global_store_dwordx4 v[22:23], v[18:21], off offset:64
global_store_dwordx4 v[22:23], v[0:3], off offset:32
global_store_dwordx4 v[22:23], v[14:17], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 40
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
floats:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v8, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v8
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b32_e32 v0, 1, v8
v_mov_b32_e32 v1, 0
v_lshl_add_u64 v[2:3], v[0:1], 3, s[2:3]
global_load_dwordx4 v[4:7], v[2:3], off
v_mov_b32_e32 v9, v1
s_mov_b32 s0, 0x9999999a
v_lshlrev_b64 v[8:9], 8, v[8:9]
s_mov_b32 s1, 0x3fb99999
v_lshl_add_u64 v[22:23], s[4:5], 0, v[8:9]
v_mov_b32_e32 v0, 0x7fc00000
s_mov_b32 s2, 0x4f800000
s_mov_b32 s3, 0
s_mov_b32 s6, 0xf800000
v_mov_b32_e32 v11, s3
v_mov_b32_e32 v13, s3
v_mov_b32_e32 v15, s3
v_mov_b32_e32 v17, s3
v_mov_b32_e32 v2, 0x260
v_mov_b32_e32 v3, v1
s_brev_b32 s7, -2
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v10, v4
v_cvt_f32_i32_e32 v12, v6
v_cvt_f64_i32_e32 v[8:9], v5
v_cvt_f64_i32_e32 v[6:7], v7
v_mul_f64 v[20:21], v[8:9], s[0:1]
v_add_f64 v[24:25], v[6:7], 0.5
v_cmp_le_f64_e32 vcc, v[20:21], v[24:25]
v_mul_f32_e32 v30, 0x3a83126f, v10
v_mul_f32_e32 v31, 0x3ebd70a4, v12
v_cndmask_b32_e64 v16, 0, 1, vcc
v_cmp_lt_i64_e32 vcc, -1, v[4:5]
v_mul_f64 v[6:7], v[20:21], v[24:25]
v_add_f64 v[8:9], v[20:21], -v[24:25]
v_div_scale_f64 v[26:27], s[0:1], v[24:25], v[24:25], v[20:21]
v_cndmask_b32_e32 v32, v0, v30, vcc
v_add_f32_e32 v0, 0x3e800000, v31
global_store_dwordx4 v[22:23], v[6:9], off offset:48
v_mul_f32_e64 v4, |v30|, s2
v_div_scale_f32 v35, s[2:3], v0, v0, v30
v_rcp_f64_e32 v[6:7], v[26:27]
v_cmp_lt_f32_e64 s[2:3], |v30|, s6
v_rcp_f32_e32 v38, v35
v_cmp_lt_f32_e64 s[4:5], v32, v31
v_cndmask_b32_e64 v37, |v30|, v4, s[2:3]
v_sqrt_f32_e32 v39, v37
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v32, v31
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_fma_f64 v[4:5], -v[26:27], v[6:7], 1.0
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_div_scale_f64 v[28:29], s[0:1], v[20:21], v[24:25], v[20:21]
global_store_dwordx4 v[22:23], v[10:13], off offset:80
v_fmac_f64_e32 v[6:7], v[6:7], v[4:5]
v_fma_f32 v8, -v35, v38, 1.0
v_add_u32_e32 v10, -1, v39
v_div_scale_f32 v36, vcc, v30, v0, v30
v_cmp_u_f32_e64 s[4:5], v32, v32
v_add_u32_e32 v11, 1, v39
v_mul_f64 v[4:5], v[28:29], v[6:7]
v_fmac_f32_e32 v38, v8, v38
v_fma_f32 v12, -v10, v39, v37
v_cndmask_b32_e64 v14, 0, 1, s[4:5]
v_fma_f32 v13, -v11, v39, v37
v_fma_f64 v[8:9], -v[26:27], v[4:5], v[28:29]
v_mul_f32_e32 v26, v36, v38
v_cmp_ge_f32_e64 s[4:5], 0, v12
v_fma_f32 v12, -v35, v26, v36
v_fmac_f32_e32 v26, v12, v38
v_cndmask_b32_e64 v10, v39, v10, s[4:5]
v_cmp_lt_f32_e64 s[4:5], 0, v13
v_fma_f32 v12, -v35, v26, v36
v_fma_f64 v[18:19], v[20:21], v[24:25], -v[20:21]
v_cndmask_b32_e64 v10, v10, v11, s[4:5]
v_mul_f32_e32 v11, 0x37800000, v10
v_cndmask_b32_e64 v10, v10, v11, s[2:3]
v_div_fmas_f32 v11, v12, v38, v26
v_cmp_class_f32_e32 vcc, v37, v2
v_div_fixup_f32 v0, v11, v0, v30
v_floor_f32_e32 v33, v30
v_cndmask_b32_e32 v2, v10, v37, vcc
s_mov_b64 vcc, s[0:1]
v_div_fmas_f64 v[4:5], v[8:9], v[6:7], v[4:5]
v_ceil_f32_e32 v34, v31
global_store_dwordx4 v[22:23], v[0:3], off
v_div_fixup_f64 v[20:21], v[4:5], v[24:25], v[20:21]
s_nop 0
v_min_f32_e32 v0, v32, v31
v_max_f32_e32 v2, v32, v31
global_store_dwordx4 v[22:23], v[0:3], off offset:16
s_nop 1
v_bfi_b32 v0, s7, v30, v31
v_sub_f32_e32 v2, v33, v34
global_store_dwordx4 v[22:23], v[18:21], off offset:64
global_store_dwordx4 v[22:23], v[0:3], off offset:32
global_store_dwordx4 v[22:23], v[14:17], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 40
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
floats:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v0
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v0
v_mov_b32_e32 v2, 0
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
s_mov_b32 s3, 0
v_lshlrev_b64 v[3:4], 3, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s4, v3
v_add_co_ci_u32_e64 v4, null, s5, v4, vcc_lo
global_load_dwordx4 v[5:8], v[3:4], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[3:4], v6
v_cvt_f64_i32_e32 v[8:9], v8
v_cvt_f32_i32_e32 v1, v7
v_cvt_f32_i32_e32 v7, v5
v_mul_f32_e32 v28, 0x3ebd70a4, v1
v_mul_f32_e32 v29, 0x3a83126f, v7
v_add_f32_e32 v30, 0x3e800000, v28
v_mul_f32_e64 v1, 0x4f800000, |v29|
v_div_scale_f32 v14, null, v30, v30, v29
v_div_scale_f32 v16, vcc_lo, v29, v30, v29
v_rcp_f32_e32 v15, v14
v_mul_f64 v[22:23], v[3:4], s[0:1]
v_add_f64 v[24:25], v[8:9], 0.5
v_cmp_gt_f32_e64 s1, 0xf800000, |v29|
v_cndmask_b32_e64 v31, |v29|, v1, s1
v_fma_f32 v7, -v14, v15, 1.0
v_sqrt_f32_e32 v17, v31
v_fmac_f32_e32 v15, v7, v15
v_mov_b32_e32 v7, s3
v_mul_f32_e32 v18, v16, v15
v_div_scale_f64 v[3:4], null, v[24:25], v[24:25], v[22:23]
v_div_scale_f64 v[12:13], s0, v[22:23], v[24:25], v[22:23]
v_fma_f32 v1, -v14, v18, v16
v_fmac_f32_e32 v18, v1, v15
v_mov_b32_e32 v1, v2
v_fma_f32 v14, -v14, v18, v16
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_div_fmas_f32 v32, v14, v15, v18
s_mov_b32 vcc_lo, s0
v_mul_f64 v[14:15], v[22:23], v[24:25]
v_rcp_f64_e32 v[8:9], v[3:4]
v_fma_f64 v[10:11], -v[3:4], v[8:9], 1.0
v_fma_f64 v[8:9], v[8:9], v[10:11], v[8:9]
v_fma_f64 v[10:11], -v[3:4], v[8:9], 1.0
v_fma_f64 v[8:9], v[8:9], v[10:11], v[8:9]
v_mul_f64 v[10:11], v[12:13], v[8:9]
v_fma_f64 v[3:4], -v[3:4], v[10:11], v[12:13]
v_add_nc_u32_e32 v12, -1, v17
v_add_nc_u32_e32 v13, 1, v17
v_fma_f32 v19, -v12, v17, v31
v_fma_f32 v26, -v13, v17, v31
v_cmp_ge_f32_e64 s2, 0, v19
v_fma_f64 v[18:19], v[22:23], v[24:25], -v[22:23]
v_cndmask_b32_e64 v12, v17, v12, s2
v_add_f64 v[16:17], v[22:23], -v[24:25]
v_div_fmas_f64 v[20:21], v[3:4], v[8:9], v[10:11]
v_cmp_lt_f32_e32 vcc_lo, 0, v26
v_mov_b32_e32 v4, v2
v_mov_b32_e32 v9, s3
v_mov_b32_e32 v11, s3
v_cndmask_b32_e32 v3, v12, v13, vcc_lo
v_add_co_u32 v26, vcc_lo, s6, v0
v_add_co_ci_u32_e64 v27, null, s7, v1, vcc_lo
v_cmp_lt_i64_e32 vcc_lo, -1, v[5:6]
v_mul_f32_e32 v8, 0x37800000, v3
v_floor_f32_e32 v5, v29
v_ceil_f32_e32 v12, v28
v_mov_b32_e32 v13, s3
v_cndmask_b32_e32 v0, 0x7fc00000, v29, vcc_lo
v_cndmask_b32_e64 v1, v3, v8, s1
v_cmp_class_f32_e64 vcc_lo, v31, 0x260
v_div_fixup_f64 v[20:21], v[20:21], v[24:25], v[22:23]
v_cndmask_b32_e32 v3, v1, v31, vcc_lo
v_cmp_lt_f32_e32 vcc_lo, v0, v28
v_div_fixup_f32 v1, v32, v30, v29
v_cndmask_b32_e64 v6, 0, 1, vcc_lo
v_cmp_nge_f32_e32 vcc_lo, v0, v28
global_store_dwordx4 v[26:27], v[1:4], off
v_min_f32_e32 v1, v0, v28
v_max_f32_e32 v3, v0, v28
v_cndmask_b32_e64 v8, 0, 1, vcc_lo
v_cmp_u_f32_e32 vcc_lo, v0, v0
global_store_dwordx4 v[26:27], v[1:4], off offset:16
v_bfi_b32 v1, 0x7fffffff, v29, v28
v_sub_f32_e32 v3, v5, v12
v_cndmask_b32_e64 v10, 0, 1, vcc_lo
v_cmp_le_f64_e32 vcc_lo, v[22:23], v[24:25]
v_cndmask_b32_e64 v12, 0, 1, vcc_lo
global_store_dwordx4 v[26:27], v[6:9], off offset:80
global_store_dwordx4 v[26:27], v[14:17], off offset:48
global_store_dwordx4 v[26:27], v[1:4], off offset:32
global_store_dwordx4 v[26:27], v[18:21], off offset:64
global_store_dwordx4 v[26:27], v[10:13], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 33
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
floats:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v1
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc_lo, s0, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc_lo
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
global_load_b128 v[6:9], v[4:5], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[4:5], v7
v_cvt_f64_i32_e32 v[9:10], v9
v_cvt_f32_i32_e32 v0, v8
v_cvt_f32_i32_e32 v2, v6
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mul_f64 v[24:25], v[4:5], s[0:1]
v_add_f64 v[26:27], v[9:10], 0.5
s_mov_b32 s1, 0
v_mul_f32_e32 v20, 0x3ebd70a4, v0
v_dual_mul_f32 v22, 0x3a83126f, v2 :: v_dual_mov_b32 v15, s1
v_mov_b32_e32 v21, s1
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_f32_e32 v23, 0x3e800000, v20
v_div_scale_f32 v0, null, v23, v23, v22
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_rcp_f32_e32 v2, v0
s_waitcnt_depctr depctr_va_vdst(0)
v_fma_f32 v8, -v0, v2, 1.0
v_fmac_f32_e32 v2, v8, v2
v_div_scale_f64 v[4:5], null, v[26:27], v[26:27], v[24:25]
v_div_scale_f64 v[13:14], s0, v[24:25], v[26:27], v[24:25]
v_fma_f64 v[16:17], v[24:25], v[26:27], -v[24:25]
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_rcp_f64_e32 v[9:10], v[4:5]
s_waitcnt_depctr depctr_va_vdst(0)
v_fma_f64 v[11:12], -v[4:5], v[9:10], 1.0
v_fma_f64 v[9:10], v[9:10], v[11:12], v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f64 v[11:12], -v[4:5], v[9:10], 1.0
v_fma_f64 v[9:10], v[9:10], v[11:12], v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mul_f64 v[11:12], v[13:14], v[9:10]
v_fma_f64 v[4:5], -v[4:5], v[11:12], v[13:14]
v_div_scale_f32 v13, vcc_lo, v22, v23, v22
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mul_f32_e32 v8, v13, v2
v_fma_f32 v14, -v0, v8, v13
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v8, v14, v2
v_fma_f32 v0, -v0, v8, v13
v_mul_f32_e64 v13, 0x4f800000, |v22|
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_div_fmas_f32 v14, v0, v2, v8
s_mov_b32 vcc_lo, s0
v_div_fmas_f64 v[4:5], v[4:5], v[9:10], v[11:12]
v_cmp_gt_f32_e64 vcc_lo, 0xf800000, |v22|
v_cndmask_b32_e64 v12, |v22|, v13, vcc_lo
v_mov_b32_e32 v13, s1
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_2)
v_sqrt_f32_e32 v0, v12
s_waitcnt_depctr depctr_va_vdst(0)
v_add_nc_u32_e32 v2, -1, v0
v_add_nc_u32_e32 v8, 1, v0
v_fma_f32 v9, -v2, v0, v12
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_fma_f32 v10, -v8, v0, v12
v_cmp_ge_f32_e64 s0, 0, v9
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
v_cndmask_b32_e64 v0, v0, v2, s0
v_cmp_lt_f32_e64 s0, 0, v10
v_mov_b32_e32 v2, v3
v_div_fixup_f64 v[18:19], v[4:5], v[26:27], v[24:25]
v_mov_b32_e32 v5, v3
v_add_f64 v[10:11], v[24:25], -v[26:27]
v_cndmask_b32_e64 v28, v0, v8, s0
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_mul_f64 v[8:9], v[24:25], v[26:27]
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mul_f32_e32 v4, 0x37800000, v28
v_cndmask_b32_e32 v2, v28, v4, vcc_lo
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
v_cmp_class_f32_e64 vcc_lo, v12, 0x260
v_ceil_f32_e32 v28, v20
v_cndmask_b32_e32 v4, v2, v12, vcc_lo
v_cmp_lt_i64_e32 vcc_lo, -1, v[6:7]
v_div_fixup_f32 v2, v14, v23, v22
v_floor_f32_e32 v7, v22
v_mov_b32_e32 v23, s1
v_cndmask_b32_e32 v6, 0x7fc00000, v22, vcc_lo
global_store_b128 v[0:1], v[2:5], off
v_cmp_lt_f32_e32 vcc_lo, v6, v20
v_min_f32_e32 v2, v6, v20
v_max_f32_e32 v4, v6, v20
v_cndmask_b32_e64 v12, 0, 1, vcc_lo
v_cmp_nge_f32_e32 vcc_lo, v6, v20
global_store_b128 v[0:1], v[2:5], off offset:16
v_bfi_b32 v2, 0x7fffffff, v22, v20
v_sub_f32_e32 v4, v7, v28
v_cndmask_b32_e64 v14, 0, 1, vcc_lo
v_cmp_u_f32_e32 vcc_lo, v6, v6
v_cndmask_b32_e64 v20, 0, 1, vcc_lo
v_cmp_le_f64_e32 vcc_lo, v[24:25], v[26:27]
v_cndmask_b32_e64 v22, 0, 1, vcc_lo
s_clause 0x4
global_store_b128 v[0:1], v[8:11], off offset:48
global_store_b128 v[0:1], v[2:5], off offset:32
global_store_b128 v[0:1], v[12:15], off offset:80
global_store_b128 v[0:1], v[16:19], off offset:64
global_store_b128 v[0:1], v[20:23], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 29
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
floats:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s4, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v2, 1, v1
v_mov_b32_e32 v3, 0
s_mov_b32 s4, 0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_mov_b32_e32 v15, s4
v_mov_b32_e32 v21, s4
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v4, vcc, s0, v4
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
global_load_b128 v[6:9], v[4:5], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[4:5], v7
v_cvt_f64_i32_e32 v[9:10], v9
v_cvt_f32_i32_e32 v0, v8
v_cvt_f32_i32_e32 v2, v6
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_mul_f32_e32 v20, 0x3ebd70a4, v0
v_mul_f32_e32 v22, 0x3a83126f, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_f32_e32 v23, 0x3e800000, v20
v_div_scale_f32 v0, null, v23, v23, v22
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_rcp_f32_e32 v2, v0
s_waitcnt_depctr depctr_va_vdst(0)
v_fma_f32 v8, -v0, v2, 1.0
v_fmac_f32_e32 v2, v8, v2
v_mul_f64 v[24:25], v[4:5], s[0:1]
v_add_f64 v[26:27], v[9:10], 0.5
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_div_scale_f64 v[4:5], null, v[26:27], v[26:27], v[24:25]
v_div_scale_f64 v[13:14], s[0:1], v[24:25], v[26:27], v[24:25]
v_fma_f64 v[16:17], v[24:25], v[26:27], -v[24:25]
v_rcp_f64_e32 v[9:10], v[4:5]
s_waitcnt_depctr depctr_va_vdst(0)
v_fma_f64 v[11:12], -v[4:5], v[9:10], 1.0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f64 v[9:10], v[9:10], v[11:12], v[9:10]
v_fma_f64 v[11:12], -v[4:5], v[9:10], 1.0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f64 v[9:10], v[9:10], v[11:12], v[9:10]
v_mul_f64 v[11:12], v[13:14], v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_fma_f64 v[4:5], -v[4:5], v[11:12], v[13:14]
v_div_scale_f32 v13, vcc, v22, v23, v22
s_waitcnt_depctr depctr_va_vcc(0)
v_mul_f32_e32 v8, v13, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f32 v14, -v0, v8, v13
v_fmac_f32_e32 v8, v14, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_fma_f32 v0, -v0, v8, v13
v_mul_f32_e64 v13, 0x4f800000, |v22|
v_div_fmas_f32 v14, v0, v2, v8
s_mov_b64 vcc, s[0:1]
s_waitcnt_depctr depctr_sa_sdst(0)
v_div_fmas_f64 v[4:5], v[4:5], v[9:10], v[11:12]
v_cmp_gt_f32_e64 vcc, 0xf800000, |v22|
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v12, |v22|, v13, vcc
v_mov_b32_e32 v13, s4
v_sqrt_f32_e32 v0, v12
s_waitcnt_depctr depctr_va_vdst(0)
v_add_nc_u32_e32 v2, -1, v0
v_add_nc_u32_e32 v8, 1, v0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_fma_f32 v9, -v2, v0, v12
v_fma_f32 v10, -v8, v0, v12
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_cmp_ge_f32_e64 s[0:1], 0, v9
v_cndmask_b32_e64 v0, v0, v2, s[0:1]
s_delay_alu instid0(VALU_DEP_3)
v_cmp_lt_f32_e64 s[0:1], 0, v10
s_waitcnt_depctr depctr_va_sdst(0)
v_mov_b32_e32 v2, v3
v_div_fixup_f64 v[18:19], v[4:5], v[26:27], v[24:25]
v_mov_b32_e32 v5, v3
v_add_f64 v[10:11], v[24:25], -v[26:27]
v_cndmask_b32_e64 v28, v0, v8, s[0:1]
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_mul_f64 v[8:9], v[24:25], v[26:27]
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mul_f32_e32 v4, 0x37800000, v28
v_cndmask_b32_e32 v2, v28, v4, vcc
s_delay_alu instid0(VALU_DEP_4)
v_add_co_u32 v0, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc
v_cmp_class_f32_e64 vcc, v12, 0x260
s_waitcnt_depctr depctr_va_vcc(0)
v_ceil_f32_e32 v28, v20
v_cndmask_b32_e32 v4, v2, v12, vcc
v_cmp_lt_i64_e32 vcc, -1, v[6:7]
s_waitcnt_depctr depctr_va_vcc(0)
v_div_fixup_f32 v2, v14, v23, v22
v_floor_f32_e32 v7, v22
v_mov_b32_e32 v23, s4
v_cndmask_b32_e32 v6, 0x7fc00000, v22, vcc
global_store_b128 v[0:1], v[2:5], off
v_cmp_lt_f32_e32 vcc, v6, v20
s_waitcnt_depctr depctr_va_vcc(0)
v_min_f32_e32 v2, v6, v20
v_max_f32_e32 v4, v6, v20
v_cndmask_b32_e64 v12, 0, 1, vcc
v_cmp_nge_f32_e32 vcc, v6, v20
s_waitcnt_depctr depctr_va_vcc(0)
global_store_b128 v[0:1], v[2:5], off offset:16
v_bfi_b32 v2, 0x7fffffff, v22, v20
v_sub_f32_e32 v4, v7, v28
v_cndmask_b32_e64 v14, 0, 1, vcc
v_cmp_u_f32_e32 vcc, v6, v6
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e64 v20, 0, 1, vcc
v_cmp_le_f64_e32 vcc, v[24:25], v[26:27]
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e64 v22, 0, 1, vcc
s_clause 0x4
global_store_b128 v[0:1], v[8:11], off offset:48
global_store_b128 v[0:1], v[2:5], off offset:32
global_store_b128 v[0:1], v[12:15], off offset:80
global_store_b128 v[0:1], v[16:19], off offset:64
global_store_b128 v[0:1], v[20:23], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 29
.amdhsa_next_free_sgpr 5
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
floats:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v0
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[3:4], 3, v[1:2]
s_wait_kmcnt 0x0
v_add_co_u32 v3, vcc_lo, s0, v3
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
global_load_b128 v[5:8], v[3:4], off
s_wait_loadcnt 0x0
v_cvt_f64_i32_e32 v[3:4], v6
v_cvt_f64_i32_e32 v[8:9], v8
v_cvt_f32_i32_e32 v1, v7
v_cvt_f32_i32_e32 v7, v5
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_mul_f32_e32 v19, 0x3ebd70a4, v1
v_mul_f32_e32 v21, 0x3a83126f, v7
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_f32_e32 v22, 0x3e800000, v19
v_div_scale_f32 v1, null, v22, v22, v21
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
v_rcp_f32_e32 v7, v1
s_wait_alu depctr_sa_sdst(0)
v_mul_f64_e32 v[23:24], s[0:1], v[3:4]
v_add_f64_e32 v[25:26], 0.5, v[8:9]
s_mov_b32 s1, 0
v_div_scale_f64 v[3:4], null, v[25:26], v[25:26], v[23:24]
v_div_scale_f64 v[12:13], s0, v[23:24], v[25:26], v[23:24]
v_fma_f64 v[15:16], v[23:24], v[25:26], -v[23:24]
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(TRANS32_DEP_1)
v_rcp_f64_e32 v[8:9], v[3:4]
v_fma_f64 v[10:11], -v[3:4], v[8:9], 1.0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f64 v[8:9], v[8:9], v[10:11], v[8:9]
v_fma_f64 v[10:11], -v[3:4], v[8:9], 1.0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fma_f64 v[8:9], v[8:9], v[10:11], v[8:9]
v_mul_f64_e32 v[10:11], v[12:13], v[8:9]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_fma_f64 v[3:4], -v[3:4], v[10:11], v[12:13]
v_fma_f32 v12, -v1, v7, 1.0
v_div_scale_f32 v13, vcc_lo, v21, v22, v21
v_fmac_f32_e32 v7, v12, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_mul_f32_e32 v12, v13, v7
v_fma_f32 v14, -v1, v12, v13
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_fmac_f32_e32 v12, v14, v7
s_wait_alu depctr_sa_sdst(0)
v_mov_b32_e32 v14, s1
v_fma_f32 v1, -v1, v12, v13
v_mul_f32_e64 v13, 0x4f800000, |v21|
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_div_fmas_f32 v29, v1, v7, v12
s_mov_b32 vcc_lo, s0
v_mov_b32_e32 v12, s1
s_wait_alu depctr_sa_sdst(0)
v_div_fmas_f64 v[3:4], v[3:4], v[8:9], v[10:11]
v_cmp_gt_f32_e64 vcc_lo, 0xf800000, |v21|
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_cndmask_b32_e64 v11, |v21|, v13, vcc_lo
v_sqrt_f32_e32 v1, v11
s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_nc_u32_e32 v7, -1, v1
v_add_nc_u32_e32 v8, 1, v1
v_fma_f32 v9, -v7, v1, v11
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_fma_f32 v10, -v8, v1, v11
v_cmp_ge_f32_e64 s0, 0, v9
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
v_cndmask_b32_e64 v7, v1, v7, s0
v_cmp_lt_f32_e64 s0, 0, v10
v_mov_b32_e32 v1, v2
v_div_fixup_f64 v[17:18], v[3:4], v[25:26], v[23:24]
v_add_f64_e64 v[9:10], v[23:24], -v[25:26]
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v13, v7, v8, s0
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
v_mul_f64_e32 v[7:8], v[23:24], v[25:26]
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_dual_mul_f32 v3, 0x37800000, v13 :: v_dual_mov_b32 v20, s1
v_cndmask_b32_e32 v3, v13, v3, vcc_lo
s_delay_alu instid0(VALU_DEP_4)
v_add_co_u32 v27, vcc_lo, s2, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v28, null, s3, v1, vcc_lo
v_cmp_class_f32_e64 vcc_lo, v11, 0x260
v_mov_b32_e32 v4, v2
v_div_fixup_f32 v1, v29, v22, v21
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v3, v3, v11, vcc_lo
v_cmp_lt_i64_e32 vcc_lo, -1, v[5:6]
v_floor_f32_e32 v5, v21
v_ceil_f32_e32 v6, v19
global_store_b128 v[27:28], v[1:4], off
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v0, 0x7fc00000, v21, vcc_lo
s_delay_alu instid0(VALU_DEP_1)
v_dual_mov_b32 v22, s1 :: v_dual_min_num_f32 v1, v0, v19
v_max_num_f32_e32 v3, v0, v19
global_store_b128 v[27:28], v[1:4], off offset:16
v_sub_f32_e32 v3, v5, v6
v_cmp_lt_f32_e32 vcc_lo, v0, v19
v_bfi_b32 v1, 0x7fffffff, v21, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e64 v11, 0, 1, vcc_lo
v_cmp_nge_f32_e32 vcc_lo, v0, v19
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e64 v13, 0, 1, vcc_lo
v_cmp_u_f32_e32 vcc_lo, v0, v0
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e64 v19, 0, 1, vcc_lo
v_cmp_le_f64_e32 vcc_lo, v[23:24], v[25:26]
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e64 v21, 0, 1, vcc_lo
s_clause 0x4
global_store_b128 v[27:28], v[7:10], off offset:48
global_store_b128 v[27:28], v[1:4], off offset:32
global_store_b128 v[27:28], v[11:14], off offset:80
global_store_b128 v[27:28], v[15:18], off offset:64
global_store_b128 v[27:28], v[19:22], off offset:96
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 30
.amdhsa_next_free_sgpr 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
