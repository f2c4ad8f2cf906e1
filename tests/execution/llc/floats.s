; gfx900 preload 0
.p2align 8
floats:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v5, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v5
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v3, 1, v5
v_mov_b32_e32 v4, 0
v_lshlrev_b64 v[0:1], 3, v[3:4]
s_brev_b32 s7, -2
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
s_mov_b32 s6, 0
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[6:7], v1
v_cvt_f64_i32_e32 v[9:10], v3
v_cvt_f32_i32_e32 v2, v2
v_cvt_f32_i32_e32 v3, v0
v_mul_f64 v[7:8], v[6:7], s[0:1]
v_add_f64 v[9:10], v[9:10], 0.5
v_mul_f32_e32 v19, 0x3ebd70a4, v2
v_div_scale_f64 v[11:12], s[0:1], v[9:10], v[9:10], v[7:8]
v_rcp_f64_e32 v[13:14], v[11:12]
v_fma_f64 v[15:16], -v[11:12], v[13:14], 1.0
v_fma_f64 v[13:14], v[13:14], v[15:16], v[13:14]
v_div_scale_f64 v[15:16], s[0:1], v[7:8], v[9:10], v[7:8]
v_fma_f64 v[17:18], -v[11:12], v[13:14], 1.0
v_fma_f64 v[13:14], v[13:14], v[17:18], v[13:14]
v_mul_f64 v[17:18], v[15:16], v[13:14]
v_fma_f64 v[11:12], -v[11:12], v[17:18], v[15:16]
v_mul_f32_e32 v15, 0x3a83126f, v3
v_add_f32_e32 v16, 0x3e800000, v19
v_div_scale_f32 v2, s[4:5], v16, v16, v15
v_rcp_f32_e32 v3, v2
v_fma_f32 v6, -v2, v3, 1.0
v_fma_f32 v3, v6, v3, v3
v_div_scale_f32 v6, vcc, v15, v16, v15
v_mul_f32_e32 v20, v6, v3
v_fma_f32 v21, -v2, v20, v6
v_fma_f32 v20, v21, v3, v20
v_fma_f32 v2, -v2, v20, v6
v_div_fmas_f32 v20, v2, v3, v20
s_mov_b64 vcc, s[0:1]
v_div_fmas_f64 v[2:3], v[11:12], v[13:14], v[17:18]
v_mov_b32_e32 v6, v4
v_lshlrev_b64 v[5:6], 8, v[5:6]
v_mov_b32_e32 v11, s3
v_add_co_u32_e32 v5, vcc, s2, v5
v_addc_co_u32_e32 v6, vcc, v11, v6, vcc
s_mov_b32 s0, 0xf800000
s_mov_b32 s1, 0x4f800000
v_cmp_lt_i64_e32 vcc, -1, v[0:1]
v_mul_f32_e64 v0, |v15|, s1
v_cmp_lt_f32_e64 s[0:1], |v15|, s0
v_cndmask_b32_e64 v18, |v15|, v0, s[0:1]
v_mul_f64 v[0:1], v[7:8], v[9:10]
v_add_f64 v[11:12], v[7:8], -v[9:10]
v_div_fixup_f64 v[13:14], v[2:3], v[9:10], v[7:8]
v_sqrt_f32_e32 v2, v18
v_cmp_le_f64_e64 s[2:3], v[7:8], v[9:10]
v_fma_f64 v[7:8], v[7:8], v[9:10], -v[7:8]
v_mov_b32_e32 v17, 0x7fc00000
v_add_u32_e32 v3, -1, v2
v_fma_f32 v9, -v3, v2, v18
v_cmp_ge_f32_e64 s[4:5], 0, v9
v_add_u32_e32 v9, 1, v2
v_cndmask_b32_e64 v3, v2, v3, s[4:5]
v_fma_f32 v2, -v9, v2, v18
v_cmp_lt_f32_e64 s[4:5], 0, v2
v_cndmask_b32_e64 v2, v3, v9, s[4:5]
v_mul_f32_e32 v3, 0x37800000, v2
v_mov_b32_e32 v9, 0x260
v_cndmask_b32_e64 v2, v2, v3, s[0:1]
v_div_fixup_f32 v3, v20, v16, v15
v_cmp_class_f32_e64 s[0:1], v18, v9
flat_store_dwordx2 v[5:6], v[3:4]
s_waitcnt vmcnt(0)
v_cndmask_b32_e64 v3, v2, v18, s[0:1]
v_cndmask_b32_e32 v2, v17, v15, vcc
flat_store_dwordx2 v[5:6], v[3:4] offset:8
s_waitcnt vmcnt(0)
v_min_f32_e32 v3, v2, v19
flat_store_dwordx2 v[5:6], v[3:4] offset:16
s_waitcnt vmcnt(0)
v_max_f32_e32 v3, v2, v19
v_cmp_lt_f32_e32 vcc, v2, v19
v_cmp_nge_f32_e64 s[0:1], v2, v19
v_cmp_u_f32_e64 s[4:5], v2, v2
flat_store_dwordx2 v[5:6], v[3:4] offset:24
s_waitcnt vmcnt(0)
v_bfi_b32 v3, s7, v15, v19
v_floor_f32_e32 v2, v15
v_ceil_f32_e32 v9, v19
flat_store_dwordx2 v[5:6], v[3:4] offset:32
s_waitcnt vmcnt(0)
v_sub_f32_e32 v3, v2, v9
v_mov_b32_e32 v10, s6
v_mov_b32_e32 v16, s6
v_mov_b32_e32 v18, s6
v_mov_b32_e32 v20, s6
v_cndmask_b32_e64 v9, 0, 1, vcc
v_cndmask_b32_e64 v15, 0, 1, s[0:1]
v_cndmask_b32_e64 v17, 0, 1, s[4:5]
v_cndmask_b32_e64 v19, 0, 1, s[2:3]
flat_store_dwordx2 v[5:6], v[3:4] offset:40
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[0:1] offset:48
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[11:12] offset:56
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[7:8] offset:64
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[13:14] offset:72
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[9:10] offset:80
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[15:16] offset:88
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[17:18] offset:96
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[5:6], v[19:20] offset:104
s_waitcnt vmcnt(0)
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
v_add_u32_e32 v6, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshlrev_b64 v[0:1], 3, v[4:5]
v_mov_b32_e32 v7, v5
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_mov_b32_e32 v8, s3
v_add_co_u32_e32 v6, vcc, s2, v6
v_addc_co_u32_e32 v7, vcc, v8, v7, vcc
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
v_mov_b32_e32 v4, 0x7fc00000
s_mov_b32 s4, 0xf800000
s_mov_b32 s5, 0x4f800000
v_mov_b32_e32 v28, 0x260
s_brev_b32 s7, -2
s_mov_b32 s6, 0
v_mov_b32_e32 v9, s6
v_mov_b32_e32 v11, s6
v_mov_b32_e32 v13, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v8, v0
v_cvt_f32_i32_e32 v10, v2
v_cvt_f64_i32_e32 v[14:15], v1
v_cvt_f64_i32_e32 v[2:3], v3
v_mul_f64 v[14:15], v[14:15], s[0:1]
v_add_f64 v[2:3], v[2:3], 0.5
v_mul_f32_e32 v29, 0x3a83126f, v8
v_mul_f32_e32 v30, 0x3ebd70a4, v10
v_cmp_lt_i64_e32 vcc, -1, v[0:1]
v_div_scale_f64 v[22:23], s[0:1], v[2:3], v[2:3], v[14:15]
v_cndmask_b32_e32 v31, v4, v29, vcc
v_add_f32_e32 v4, 0x3e800000, v30
v_rcp_f64_e32 v[26:27], v[22:23]
v_div_scale_f32 v34, s[2:3], v4, v4, v29
v_mul_f32_e64 v0, |v29|, s5
v_cmp_lt_f32_e64 s[2:3], |v29|, s4
v_cndmask_b32_e64 v36, |v29|, v0, s[2:3]
v_rcp_f32_e32 v37, v34
v_sqrt_f32_e32 v38, v36
v_fma_f64 v[0:1], -v[22:23], v[26:27], 1.0
v_fmac_f64_e32 v[26:27], v[26:27], v[0:1]
v_cmp_lt_f32_e64 s[4:5], v31, v30
v_fma_f64 v[0:1], -v[22:23], v[26:27], 1.0
v_div_scale_f64 v[24:25], s[0:1], v[14:15], v[2:3], v[14:15]
v_cndmask_b32_e64 v8, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v31, v30
v_fmac_f64_e32 v[26:27], v[26:27], v[0:1]
v_fma_f32 v39, -v34, v37, 1.0
v_add_u32_e32 v40, -1, v38
v_div_scale_f32 v35, vcc, v29, v4, v29
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_u_f32_e64 s[4:5], v31, v31
v_mul_f64 v[0:1], v[24:25], v[26:27]
v_fmac_f32_e32 v37, v39, v37
v_fma_f32 v39, -v40, v38, v36
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_add_u32_e32 v41, 1, v38
v_fma_f64 v[22:23], -v[22:23], v[0:1], v[24:25]
v_mul_f32_e32 v24, v35, v37
v_cmp_ge_f32_e64 s[4:5], 0, v39
v_fma_f32 v42, -v41, v38, v36
v_cndmask_b32_e64 v25, v38, v40, s[4:5]
v_fma_f32 v38, -v34, v24, v35
v_cmp_lt_f32_e64 s[4:5], 0, v42
v_fmac_f32_e32 v24, v38, v37
v_cndmask_b32_e64 v25, v25, v41, s[4:5]
v_fma_f32 v34, -v34, v24, v35
v_mul_f32_e32 v38, 0x37800000, v25
v_div_fmas_f32 v24, v34, v37, v24
s_mov_b64 vcc, s[0:1]
v_cndmask_b32_e64 v25, v25, v38, s[2:3]
v_div_fixup_f32 v4, v24, v4, v29
v_div_fmas_f64 v[0:1], v[22:23], v[26:27], v[0:1]
v_cmp_class_f32_e32 vcc, v36, v28
flat_store_dwordx2 v[6:7], v[4:5]
s_waitcnt vmcnt(0)
v_cndmask_b32_e32 v4, v25, v36, vcc
flat_store_dwordx2 v[6:7], v[4:5] offset:8
s_waitcnt vmcnt(0)
v_min_f32_e32 v4, v31, v30
flat_store_dwordx2 v[6:7], v[4:5] offset:16
s_waitcnt vmcnt(0)
v_max_f32_e32 v4, v31, v30
v_floor_f32_e32 v32, v29
v_ceil_f32_e32 v33, v30
flat_store_dwordx2 v[6:7], v[4:5] offset:24
s_waitcnt vmcnt(0)
v_bfi_b32 v4, s7, v29, v30
v_div_fixup_f64 v[0:1], v[0:1], v[2:3], v[14:15]
flat_store_dwordx2 v[6:7], v[4:5] offset:32
s_waitcnt vmcnt(0)
v_sub_f32_e32 v4, v32, v33
v_cmp_le_f64_e32 vcc, v[14:15], v[2:3]
v_mul_f64 v[16:17], v[14:15], v[2:3]
v_add_f64 v[18:19], v[14:15], -v[2:3]
v_fma_f64 v[20:21], v[14:15], v[2:3], -v[14:15]
flat_store_dwordx2 v[6:7], v[4:5] offset:40
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[16:17] offset:48
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[18:19] offset:56
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:64
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:72
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:80
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:88
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[12:13] offset:96
s_waitcnt vmcnt(0)
v_cndmask_b32_e64 v0, 0, 1, vcc
v_mov_b32_e32 v1, s6
flat_store_dwordx2 v[6:7], v[0:1] offset:104
s_waitcnt vmcnt(0)
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 43
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 44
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
v_add_u32_e32 v6, s2, v0
v_cmp_gt_u32_e32 vcc, s4, v6
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_lshl_add_u64 v[0:1], v[4:5], 3, v[0:1]
global_load_dwordx4 v[0:3], v[0:1], off
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
v_mov_b32_e32 v4, 0x7fc00000
s_mov_b32 s4, 0xf800000
s_mov_b32 s5, 0x4f800000
v_lshl_add_u64 v[6:7], s[2:3], 0, v[6:7]
v_mov_b32_e32 v30, 0x260
s_brev_b32 s7, -2
s_mov_b32 s6, 0
v_mov_b32_e32 v9, s6
v_mov_b32_e32 v11, s6
v_mov_b32_e32 v13, s6
v_mov_b32_e32 v15, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v8, v0
v_cvt_f32_i32_e32 v10, v2
v_cvt_f64_i32_e32 v[16:17], v1
v_cvt_f64_i32_e32 v[2:3], v3
v_mul_f64 v[16:17], v[16:17], s[0:1]
v_add_f64 v[2:3], v[2:3], 0.5
v_cmp_le_f64_e32 vcc, v[16:17], v[2:3]
v_mul_f32_e32 v31, 0x3a83126f, v8
v_mul_f32_e32 v32, 0x3ebd70a4, v10
v_cndmask_b32_e64 v14, 0, 1, vcc
v_cmp_lt_i64_e32 vcc, -1, v[0:1]
v_div_scale_f64 v[24:25], s[0:1], v[2:3], v[2:3], v[16:17]
s_nop 0
v_cndmask_b32_e32 v33, v4, v31, vcc
v_add_f32_e32 v4, 0x3e800000, v32
v_rcp_f64_e32 v[28:29], v[24:25]
v_div_scale_f32 v36, s[2:3], v4, v4, v31
v_mul_f32_e64 v0, |v31|, s5
v_cmp_lt_f32_e64 s[2:3], |v31|, s4
v_rcp_f32_e32 v39, v36
v_cmp_lt_f32_e64 s[4:5], v33, v32
v_cndmask_b32_e64 v38, |v31|, v0, s[2:3]
v_sqrt_f32_e32 v40, v38
v_fma_f64 v[0:1], -v[24:25], v[28:29], 1.0
v_fmac_f64_e32 v[28:29], v[28:29], v[0:1]
v_fma_f64 v[0:1], -v[24:25], v[28:29], 1.0
v_div_scale_f64 v[26:27], s[0:1], v[16:17], v[2:3], v[16:17]
v_cndmask_b32_e64 v8, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v33, v32
v_fmac_f64_e32 v[28:29], v[28:29], v[0:1]
v_fma_f32 v41, -v36, v39, 1.0
v_add_u32_e32 v42, -1, v40
v_div_scale_f32 v37, vcc, v31, v4, v31
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_u_f32_e64 s[4:5], v33, v33
v_mul_f64 v[0:1], v[26:27], v[28:29]
v_fmac_f32_e32 v39, v41, v39
v_fma_f32 v41, -v42, v40, v38
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_add_u32_e32 v43, 1, v40
v_fma_f64 v[24:25], -v[24:25], v[0:1], v[26:27]
v_mul_f32_e32 v26, v37, v39
v_cmp_ge_f32_e64 s[4:5], 0, v41
v_fma_f32 v44, -v43, v40, v38
v_floor_f32_e32 v34, v31
v_cndmask_b32_e64 v27, v40, v42, s[4:5]
v_fma_f32 v40, -v36, v26, v37
v_cmp_lt_f32_e64 s[4:5], 0, v44
v_fmac_f32_e32 v26, v40, v39
v_fma_f32 v36, -v36, v26, v37
v_cndmask_b32_e64 v27, v27, v43, s[4:5]
v_mul_f32_e32 v40, 0x37800000, v27
v_div_fmas_f32 v26, v36, v39, v26
s_mov_b64 vcc, s[0:1]
v_cndmask_b32_e64 v27, v27, v40, s[2:3]
v_div_fixup_f32 v4, v26, v4, v31
v_div_fmas_f64 v[0:1], v[24:25], v[28:29], v[0:1]
v_cmp_class_f32_e32 vcc, v38, v30
flat_store_dwordx2 v[6:7], v[4:5] sc0 sc1
s_waitcnt vmcnt(0)
v_ceil_f32_e32 v35, v32
v_cndmask_b32_e32 v4, v27, v38, vcc
flat_store_dwordx2 v[6:7], v[4:5] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_min_f32_e32 v4, v33, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
v_max_f32_e32 v4, v33, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
v_bfi_b32 v4, s7, v31, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
v_sub_f32_e32 v4, v34, v35
v_mul_f64 v[18:19], v[16:17], v[2:3]
v_add_f64 v[20:21], v[16:17], -v[2:3]
v_fma_f64 v[22:23], v[16:17], v[2:3], -v[16:17]
v_div_fixup_f64 v[0:1], v[0:1], v[2:3], v[16:17]
flat_store_dwordx2 v[6:7], v[4:5] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[18:19] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[22:23] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:88 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[12:13] offset:96 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[14:15] offset:104 sc0 sc1
s_waitcnt vmcnt(0)
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 45
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 48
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
v_add_u32_e32 v6, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[0:1], v[4:5], 3, s[2:3]
global_load_dwordx4 v[0:3], v[0:1], off
s_mov_b32 s0, 0x9999999a
s_mov_b32 s1, 0x3fb99999
v_mov_b32_e32 v4, 0x7fc00000
s_mov_b32 s2, 0x4f800000
s_mov_b32 s3, 0
s_mov_b32 s6, 0xf800000
v_mov_b32_e32 v9, s3
v_mov_b32_e32 v11, s3
v_mov_b32_e32 v13, s3
v_mov_b32_e32 v15, s3
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_lshl_add_u64 v[6:7], s[4:5], 0, v[6:7]
v_mov_b32_e32 v30, 0x260
s_brev_b32 s7, -2
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v8, v0
v_cvt_f32_i32_e32 v10, v2
v_cvt_f64_i32_e32 v[16:17], v1
v_cvt_f64_i32_e32 v[2:3], v3
v_mul_f64 v[16:17], v[16:17], s[0:1]
v_add_f64 v[2:3], v[2:3], 0.5
v_cmp_le_f64_e32 vcc, v[16:17], v[2:3]
v_mul_f32_e32 v31, 0x3a83126f, v8
v_mul_f32_e32 v32, 0x3ebd70a4, v10
v_cndmask_b32_e64 v14, 0, 1, vcc
v_cmp_lt_i64_e32 vcc, -1, v[0:1]
v_div_scale_f64 v[24:25], s[0:1], v[2:3], v[2:3], v[16:17]
s_nop 0
v_cndmask_b32_e32 v33, v4, v31, vcc
v_add_f32_e32 v4, 0x3e800000, v32
v_rcp_f64_e32 v[28:29], v[24:25]
v_mul_f32_e64 v0, |v31|, s2
v_div_scale_f32 v36, s[2:3], v4, v4, v31
v_cmp_lt_f32_e64 s[2:3], |v31|, s6
v_rcp_f32_e32 v39, v36
v_cmp_lt_f32_e64 s[4:5], v33, v32
v_cndmask_b32_e64 v38, |v31|, v0, s[2:3]
v_sqrt_f32_e32 v40, v38
v_fma_f64 v[0:1], -v[24:25], v[28:29], 1.0
v_fmac_f64_e32 v[28:29], v[28:29], v[0:1]
v_fma_f64 v[0:1], -v[24:25], v[28:29], 1.0
v_div_scale_f64 v[26:27], s[0:1], v[16:17], v[2:3], v[16:17]
v_cndmask_b32_e64 v8, 0, 1, s[4:5]
v_cmp_nge_f32_e64 s[4:5], v33, v32
v_fmac_f64_e32 v[28:29], v[28:29], v[0:1]
v_fma_f32 v41, -v36, v39, 1.0
v_add_u32_e32 v42, -1, v40
v_div_scale_f32 v37, vcc, v31, v4, v31
v_cndmask_b32_e64 v10, 0, 1, s[4:5]
v_cmp_u_f32_e64 s[4:5], v33, v33
v_mul_f64 v[0:1], v[26:27], v[28:29]
v_fmac_f32_e32 v39, v41, v39
v_fma_f32 v41, -v42, v40, v38
v_cndmask_b32_e64 v12, 0, 1, s[4:5]
v_add_u32_e32 v43, 1, v40
v_fma_f64 v[24:25], -v[24:25], v[0:1], v[26:27]
v_mul_f32_e32 v26, v37, v39
v_cmp_ge_f32_e64 s[4:5], 0, v41
v_fma_f32 v44, -v43, v40, v38
v_floor_f32_e32 v34, v31
v_cndmask_b32_e64 v27, v40, v42, s[4:5]
v_fma_f32 v40, -v36, v26, v37
v_cmp_lt_f32_e64 s[4:5], 0, v44
v_fmac_f32_e32 v26, v40, v39
v_fma_f32 v36, -v36, v26, v37
v_cndmask_b32_e64 v27, v27, v43, s[4:5]
v_mul_f32_e32 v40, 0x37800000, v27
v_div_fmas_f32 v26, v36, v39, v26
s_mov_b64 vcc, s[0:1]
v_cndmask_b32_e64 v27, v27, v40, s[2:3]
v_div_fixup_f32 v4, v26, v4, v31
v_div_fmas_f64 v[0:1], v[24:25], v[28:29], v[0:1]
v_cmp_class_f32_e32 vcc, v38, v30
flat_store_dwordx2 v[6:7], v[4:5] sc0 sc1
s_waitcnt vmcnt(0)
v_ceil_f32_e32 v35, v32
v_cndmask_b32_e32 v4, v27, v38, vcc
flat_store_dwordx2 v[6:7], v[4:5] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_min_f32_e32 v4, v33, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
v_max_f32_e32 v4, v33, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
v_bfi_b32 v4, s7, v31, v32
flat_store_dwordx2 v[6:7], v[4:5] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
v_sub_f32_e32 v4, v34, v35
v_mul_f64 v[18:19], v[16:17], v[2:3]
v_add_f64 v[20:21], v[16:17], -v[2:3]
v_fma_f64 v[22:23], v[16:17], v[2:3], -v[16:17]
v_div_fixup_f64 v[0:1], v[0:1], v[2:3], v[16:17]
flat_store_dwordx2 v[6:7], v[4:5] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[18:19] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[22:23] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:88 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[12:13] offset:96 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[14:15] offset:104 sc0 sc1
s_waitcnt vmcnt(0)
.LBB0_2:
s_endpgm
.amdhsa_kernel floats
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 45
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 48
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
