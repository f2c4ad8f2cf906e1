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
