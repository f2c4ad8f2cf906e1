; gfx900 preload 0
.p2align 8
convert:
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
s_movk_i32 s0, 0xffec
v_lshlrev_b64 v[8:9], 8, v[8:9]
v_mov_b32_e32 v0, s3
v_add_co_u32_e32 v8, vcc, s2, v8
v_addc_co_u32_e32 v9, vcc, v0, v9, vcc
v_mov_b32_e32 v3, v1
s_movk_i32 s2, 0xffe0
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[10:11], v7
v_ffbh_u32_e32 v2, v5
v_min_u32_e32 v2, 32, v2
v_lshlrev_b64 v[14:15], v2, v[4:5]
v_ldexp_f64 v[10:11], v[10:11], 32
v_min_u32_e32 v7, 1, v14
v_or_b32_e32 v7, v15, v7
v_cvt_f64_u32_e32 v[12:13], v6
v_cvt_f32_u32_e32 v7, v7
v_sub_u32_e32 v2, 32, v2
v_and_b32_e32 v20, 0xffffbfff, v6
v_cvt_f32_u32_e32 v0, v4
v_ldexp_f32 v2, v7, v2
v_add_f64 v[6:7], v[10:11], v[12:13]
v_xor_b32_e32 v18, v4, v5
v_ffbh_i32_e32 v19, v5
v_ashrrev_i32_e32 v10, 31, v18
v_add_u32_e32 v11, -1, v19
v_add_u32_e32 v10, 32, v10
v_min_u32_e32 v12, v11, v10
v_cvt_f32_i32_e32 v17, v4
v_ldexp_f64 v[6:7], v[6:7], s0
v_cvt_f64_u32_e32 v[14:15], v5
v_cvt_f16_i16_sdwa v16, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
global_store_dwordx4 v[8:9], v[0:3], off
v_mul_f32_e32 v18, 0x37000000, v17
v_cvt_f64_u32_e32 v[2:3], v4
v_lshlrev_b64 v[4:5], v12, v[4:5]
v_sub_u32_e32 v12, 32, v12
v_trunc_f64_e32 v[10:11], v[6:7]
v_min_u32_e32 v0, 1, v4
v_or_b32_e32 v0, v5, v0
v_cvt_f32_i32_e32 v0, v0
v_ldexp_f64 v[4:5], v[14:15], 32
v_trunc_f64_e64 v[14:15], |v[6:7]|
s_mov_b32 s0, 0
v_ldexp_f32 v0, v0, v12
v_ldexp_f64 v[12:13], v[10:11], s2
global_store_dwordx4 v[8:9], v[0:3], off offset:16
s_mov_b32 s1, 0xc1f00000
v_cvt_f32_f64_e32 v0, v[6:7]
v_add_f64 v[4:5], v[4:5], v[2:3]
v_cvt_i32_f32_e32 v2, v18
v_floor_f64_e32 v[12:13], v[12:13]
v_ashrrev_i32_e32 v3, 31, v2
global_store_dwordx4 v[8:9], v[0:3], off offset:48
v_fma_f64 v[10:11], v[12:13], s[0:1], v[10:11]
v_cvt_i32_f64_e32 v3, v[12:13]
v_ldexp_f64 v[12:13], v[14:15], s2
v_mul_f32_e32 v0, 0x4e800000, v18
s_mov_b32 s2, 0
v_mov_b32_e32 v17, s2
v_cvt_u32_f64_e32 v2, v[10:11]
v_floor_f64_e32 v[12:13], v[12:13]
v_fma_f64 v[14:15], v[12:13], s[0:1], v[14:15]
s_mov_b32 s0, 0x2f800000
v_cvt_u32_f64_e32 v11, v[12:13]
v_trunc_f32_e32 v12, v0
v_mul_f32_e64 v0, |v12|, s0
v_floor_f32_e32 v13, v0
v_cvt_u32_f32_e64 v0, |v18|
s_mov_b32 s1, 0xcf800000
v_cvt_u32_f64_e32 v10, v[14:15]
v_fma_f32 v14, v13, s1, |v12|
v_cvt_u32_f32_e32 v14, v14
global_store_dwordx4 v[8:9], v[0:3], off offset:64
v_cvt_u32_f32_e32 v13, v13
v_cvt_f32_f16_e32 v0, v20
v_ashrrev_i32_e32 v15, 31, v12
v_xor_b32_e32 v12, v14, v15
v_xor_b32_e32 v13, v13, v15
v_cvt_f64_f32_e32 v[2:3], v0
v_sub_co_u32_e32 v12, vcc, v12, v15
v_subb_co_u32_e32 v13, vcc, v13, v15, vcc
global_store_dwordx4 v[8:9], v[4:7], off offset:32
global_store_dwordx4 v[8:9], v[10:13], off offset:80
global_store_dwordx4 v[8:9], v[0:3], off offset:96
global_store_dwordx2 v[8:9], v[16:17], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 21
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
convert:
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
v_mov_b32_e32 v0, s3
v_add_co_u32_e32 v14, vcc, s2, v8
v_addc_co_u32_e32 v15, vcc, v0, v9, vcc
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
v_mov_b32_e32 v3, v1
s_mov_b32 s4, 0x2f800000
s_mov_b32 s5, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v13, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v2, v4
v_cvt_f64_i32_e32 v[8:9], v7
v_ffbh_u32_e32 v18, v5
v_xor_b32_e32 v19, v4, v5
v_cvt_f64_u32_e32 v[10:11], v6
v_ffbh_i32_e32 v20, v5
v_and_b32_e32 v24, 0xffffbfff, v6
v_ldexp_f64 v[6:7], v[8:9], 32
v_min_u32_e32 v18, 32, v18
v_ashrrev_i32_e32 v19, 31, v19
v_add_u32_e32 v20, -1, v20
v_add_f64 v[6:7], v[6:7], v[10:11]
v_lshlrev_b64 v[8:9], v18, v[4:5]
v_add_u32_e32 v10, 32, v19
v_min_u32_e32 v8, 1, v8
v_min_u32_e32 v10, v20, v10
v_ldexp_f64 v[6:7], v[6:7], s0
v_mul_f32_e32 v26, 0x37000000, v2
v_or_b32_e32 v2, v9, v8
v_lshlrev_b64 v[8:9], v10, v[4:5]
v_sub_u32_e32 v25, 32, v18
v_trunc_f64_e64 v[18:19], |v[6:7]|
v_min_u32_e32 v8, 1, v8
v_cvt_f32_u32_e32 v2, v2
v_ldexp_f64 v[22:23], v[18:19], s1
v_or_b32_e32 v28, v9, v8
v_cvt_f32_u32_e32 v0, v4
v_floor_f64_e32 v[8:9], v[22:23]
v_cvt_f32_i32_e32 v23, v28
v_cvt_f64_u32_e32 v[16:17], v5
v_sub_u32_e32 v5, 32, v10
v_ldexp_f32 v2, v2, v25
v_ldexp_f64 v[16:17], v[16:17], 32
global_store_dwordx4 v[14:15], v[0:3], off
v_cvt_f16_i16_sdwa v12, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f64_u32_e32 v[2:3], v4
v_ldexp_f32 v0, v23, v5
v_add_f64 v[4:5], v[16:17], v[2:3]
global_store_dwordx4 v[14:15], v[0:3], off offset:16
v_mul_f32_e32 v27, 0x4e800000, v26
v_cvt_i32_f32_e32 v2, v26
v_trunc_f32_e32 v22, v27
v_trunc_f64_e32 v[10:11], v[6:7]
v_fmac_f64_e32 v[18:19], 0xc1f00000, v[8:9]
v_mul_f32_e64 v27, |v22|, s4
v_cvt_f32_f64_e32 v0, v[6:7]
v_ashrrev_i32_e32 v3, 31, v2
v_ldexp_f64 v[20:21], v[10:11], s1
v_cvt_u32_f64_e32 v9, v[8:9]
v_cvt_u32_f64_e32 v8, v[18:19]
v_floor_f32_e32 v18, v27
global_store_dwordx4 v[14:15], v[0:3], off offset:48
v_floor_f64_e32 v[20:21], v[20:21]
v_cvt_u32_f32_e64 v0, |v26|
v_fma_f32 v19, v18, s5, |v22|
v_fmac_f64_e32 v[10:11], 0xc1f00000, v[20:21]
v_cvt_u32_f32_e32 v19, v19
v_cvt_u32_f32_e32 v18, v18
v_cvt_u32_f64_e32 v2, v[10:11]
v_cvt_i32_f64_e32 v3, v[20:21]
global_store_dwordx4 v[14:15], v[0:3], off offset:64
v_ashrrev_i32_e32 v28, 31, v22
v_cvt_f32_f16_e32 v0, v24
global_store_dwordx4 v[14:15], v[4:7], off offset:32
v_cvt_f64_f32_e32 v[2:3], v0
v_xor_b32_e32 v5, v19, v28
v_xor_b32_e32 v4, v18, v28
v_sub_co_u32_e32 v10, vcc, v5, v28
v_subb_co_u32_e32 v11, vcc, v4, v28, vcc
global_store_dwordx4 v[14:15], v[8:11], off offset:80
global_store_dwordx4 v[14:15], v[0:3], off offset:96
global_store_dwordx2 v[14:15], v[12:13], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 29
.amdhsa_next_free_sgpr 7
.amdhsa_accum_offset 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
convert:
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
v_lshl_add_u64 v[14:15], s[2:3], 0, v[8:9]
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
v_mov_b32_e32 v3, v1
s_mov_b32 s4, 0x2f800000
s_mov_b32 s5, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v13, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v2, v4
v_cvt_f64_i32_e32 v[8:9], v7
v_ffbh_u32_e32 v18, v5
v_xor_b32_e32 v19, v4, v5
v_cvt_f64_u32_e32 v[10:11], v6
v_ffbh_i32_e32 v20, v5
v_and_b32_e32 v24, 0xffffbfff, v6
v_ldexp_f64 v[6:7], v[8:9], 32
v_min_u32_e32 v18, 32, v18
v_ashrrev_i32_e32 v19, 31, v19
v_add_u32_e32 v20, -1, v20
v_add_f64 v[6:7], v[6:7], v[10:11]
v_lshlrev_b64 v[8:9], v18, v[4:5]
v_add_u32_e32 v10, 32, v19
v_min_u32_e32 v8, 1, v8
v_min_u32_e32 v10, v20, v10
v_ldexp_f64 v[6:7], v[6:7], s0
v_mul_f32_e32 v26, 0x37000000, v2
v_or_b32_e32 v2, v9, v8
v_lshlrev_b64 v[8:9], v10, v[4:5]
v_sub_u32_e32 v25, 32, v18
v_trunc_f64_e64 v[18:19], |v[6:7]|
v_min_u32_e32 v8, 1, v8
v_cvt_f32_u32_e32 v2, v2
v_ldexp_f64 v[22:23], v[18:19], s1
v_or_b32_e32 v28, v9, v8
v_cvt_f32_u32_e32 v0, v4
v_floor_f64_e32 v[8:9], v[22:23]
v_cvt_f32_i32_e32 v23, v28
v_cvt_f64_u32_e32 v[16:17], v5
v_sub_u32_e32 v5, 32, v10
v_ldexp_f32 v2, v2, v25
v_ldexp_f64 v[16:17], v[16:17], 32
global_store_dwordx4 v[14:15], v[0:3], off
v_cvt_f16_i16_sdwa v12, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mul_f32_e32 v27, 0x4e800000, v26
v_cvt_f64_u32_e32 v[2:3], v4
v_ldexp_f32 v0, v23, v5
v_add_f64 v[4:5], v[16:17], v[2:3]
global_store_dwordx4 v[14:15], v[0:3], off offset:16
v_trunc_f32_e32 v22, v27
v_trunc_f64_e32 v[10:11], v[6:7]
v_cvt_i32_f32_e32 v2, v26
v_fmac_f64_e32 v[18:19], 0xc1f00000, v[8:9]
v_mul_f32_e64 v27, |v22|, s4
v_cvt_f32_f64_e32 v0, v[6:7]
v_ashrrev_i32_e32 v3, 31, v2
v_ldexp_f64 v[20:21], v[10:11], s1
v_cvt_u32_f64_e32 v9, v[8:9]
v_cvt_u32_f64_e32 v8, v[18:19]
v_floor_f32_e32 v18, v27
global_store_dwordx4 v[14:15], v[0:3], off offset:48
v_floor_f64_e32 v[20:21], v[20:21]
v_fma_f32 v19, v18, s5, |v22|
v_cvt_u32_f32_e64 v0, |v26|
v_fmac_f64_e32 v[10:11], 0xc1f00000, v[20:21]
v_cvt_u32_f32_e32 v19, v19
v_cvt_u32_f32_e32 v18, v18
v_cvt_u32_f64_e32 v2, v[10:11]
v_cvt_i32_f64_e32 v3, v[20:21]
global_store_dwordx4 v[14:15], v[0:3], off offset:64
v_ashrrev_i32_e32 v28, 31, v22
global_store_dwordx4 v[14:15], v[4:7], off offset:32
v_cvt_f32_f16_e32 v0, v24
v_cvt_f64_f32_e32 v[2:3], v0
v_xor_b32_e32 v5, v19, v28
v_xor_b32_e32 v4, v18, v28
v_sub_co_u32_e32 v10, vcc, v5, v28
global_store_dwordx4 v[14:15], v[0:3], off offset:96
global_store_dwordx2 v[14:15], v[12:13], off offset:112
v_subb_co_u32_e32 v11, vcc, v4, v28, vcc
global_store_dwordx4 v[14:15], v[8:11], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 29
.amdhsa_next_free_sgpr 7
.amdhsa_accum_offset 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
convert:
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
v_lshlrev_b64 v[8:9], 8, v[8:9]
v_lshl_add_u64 v[14:15], s[4:5], 0, v[8:9]
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
v_mov_b32_e32 v3, v1
s_mov_b32 s2, 0x2f800000
s_mov_b32 s3, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v13, s6
s_waitcnt vmcnt(0)
v_cvt_f32_i32_e32 v2, v4
v_cvt_f64_i32_e32 v[8:9], v7
v_ffbh_u32_e32 v18, v5
v_xor_b32_e32 v19, v4, v5
v_cvt_f64_u32_e32 v[10:11], v6
v_ffbh_i32_e32 v20, v5
v_and_b32_e32 v24, 0xffffbfff, v6
v_ldexp_f64 v[6:7], v[8:9], 32
v_min_u32_e32 v18, 32, v18
v_ashrrev_i32_e32 v19, 31, v19
v_add_u32_e32 v20, -1, v20
v_add_f64 v[6:7], v[6:7], v[10:11]
v_lshlrev_b64 v[8:9], v18, v[4:5]
v_add_u32_e32 v10, 32, v19
v_min_u32_e32 v8, 1, v8
v_min_u32_e32 v10, v20, v10
v_ldexp_f64 v[6:7], v[6:7], s0
v_mul_f32_e32 v26, 0x37000000, v2
v_or_b32_e32 v2, v9, v8
v_lshlrev_b64 v[8:9], v10, v[4:5]
v_sub_u32_e32 v25, 32, v18
v_trunc_f64_e64 v[18:19], |v[6:7]|
v_min_u32_e32 v8, 1, v8
v_cvt_f32_u32_e32 v2, v2
v_ldexp_f64 v[22:23], v[18:19], s1
v_or_b32_e32 v28, v9, v8
v_cvt_f32_u32_e32 v0, v4
v_floor_f64_e32 v[8:9], v[22:23]
v_cvt_f32_i32_e32 v23, v28
v_cvt_f64_u32_e32 v[16:17], v5
v_sub_u32_e32 v5, 32, v10
v_ldexp_f32 v2, v2, v25
v_ldexp_f64 v[16:17], v[16:17], 32
global_store_dwordx4 v[14:15], v[0:3], off
v_cvt_f16_i16_sdwa v12, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mul_f32_e32 v27, 0x4e800000, v26
v_cvt_f64_u32_e32 v[2:3], v4
v_ldexp_f32 v0, v23, v5
v_add_f64 v[4:5], v[16:17], v[2:3]
global_store_dwordx4 v[14:15], v[0:3], off offset:16
v_trunc_f32_e32 v22, v27
v_trunc_f64_e32 v[10:11], v[6:7]
v_cvt_i32_f32_e32 v2, v26
v_fmac_f64_e32 v[18:19], 0xc1f00000, v[8:9]
v_mul_f32_e64 v27, |v22|, s2
v_cvt_f32_f64_e32 v0, v[6:7]
v_ashrrev_i32_e32 v3, 31, v2
v_ldexp_f64 v[20:21], v[10:11], s1
v_cvt_u32_f64_e32 v9, v[8:9]
v_cvt_u32_f64_e32 v8, v[18:19]
v_floor_f32_e32 v18, v27
global_store_dwordx4 v[14:15], v[0:3], off offset:48
v_floor_f64_e32 v[20:21], v[20:21]
v_fma_f32 v19, v18, s3, |v22|
v_cvt_u32_f32_e64 v0, |v26|
v_fmac_f64_e32 v[10:11], 0xc1f00000, v[20:21]
v_cvt_u32_f32_e32 v19, v19
v_cvt_u32_f32_e32 v18, v18
v_cvt_u32_f64_e32 v2, v[10:11]
v_cvt_i32_f64_e32 v3, v[20:21]
global_store_dwordx4 v[14:15], v[0:3], off offset:64
v_ashrrev_i32_e32 v28, 31, v22
global_store_dwordx4 v[14:15], v[4:7], off offset:32
v_cvt_f32_f16_e32 v0, v24
v_cvt_f64_f32_e32 v[2:3], v0
v_xor_b32_e32 v5, v19, v28
v_xor_b32_e32 v4, v18, v28
v_sub_co_u32_e32 v10, vcc, v5, v28
global_store_dwordx4 v[14:15], v[0:3], off offset:96
global_store_dwordx2 v[14:15], v[12:13], off offset:112
v_subb_co_u32_e32 v11, vcc, v4, v28, vcc
global_store_dwordx4 v[14:15], v[8:11], off offset:80
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 29
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
convert:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[0:1], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v0
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v0
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[3:4], 3, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s0, v3
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_mov_b32 s0, 0
global_load_dwordx4 v[5:8], v[3:4], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[3:4], v8
v_cvt_f64_u32_e32 v[8:9], v7
v_ffbh_u32_e32 v1, v6
v_xor_b32_e32 v14, v5, v6
v_ffbh_i32_e32 v16, v6
v_ashrrev_i32_e32 v17, 31, v14
v_add_nc_u32_e32 v18, -1, v16
v_add_nc_u32_e32 v19, 32, v17
v_min_u32_e32 v22, v18, v19
v_ldexp_f64 v[3:4], v[3:4], 32
v_add_f64 v[3:4], v[3:4], v[8:9]
v_ldexp_f64 v[10:11], v[3:4], 0xffffffec
v_min_u32_e32 v3, 32, v1
v_mov_b32_e32 v1, v2
v_mov_b32_e32 v4, v2
v_lshlrev_b64 v[12:13], v3, v[5:6]
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_sub_nc_u32_e32 v3, 32, v3
v_min_u32_e32 v12, 1, v12
v_add_co_u32 v18, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v19, null, s3, v1, vcc_lo
v_or_b32_e32 v20, v13, v12
v_cvt_f64_u32_e32 v[12:13], v6
v_cvt_f32_u32_e32 v1, v5
v_cvt_f32_u32_e32 v20, v20
v_trunc_f64_e32 v[8:9], v[10:11]
v_trunc_f64_e64 v[16:17], |v[10:11]|
v_ldexp_f32 v3, v20, v3
v_lshlrev_b64 v[20:21], v22, v[5:6]
global_store_dwordx4 v[18:19], v[1:4], off
v_cvt_f64_u32_e32 v[3:4], v5
v_min_u32_e32 v0, 1, v20
v_sub_nc_u32_e32 v1, 32, v22
v_or_b32_e32 v0, v21, v0
v_ldexp_f64 v[12:13], v[12:13], 32
v_cvt_f32_i32_e32 v0, v0
v_ldexp_f64 v[14:15], v[8:9], 0xffffffe0
v_ldexp_f64 v[20:21], v[16:17], 0xffffffe0
v_ldexp_f32 v1, v0, v1
v_cvt_f32_i32_e32 v0, v5
v_cvt_f16_i16_sdwa v5, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mul_f32_e32 v0, 0x37000000, v0
global_store_dwordx4 v[18:19], v[1:4], off offset:16
v_cvt_f32_f64_e32 v1, v[10:11]
v_and_b32_e32 v5, 0xffff, v5
v_floor_f64_e32 v[14:15], v[14:15]
v_floor_f64_e32 v[20:21], v[20:21]
v_fma_f64 v[22:23], 0xc1f00000, v[14:15], v[8:9]
v_add_f64 v[8:9], v[12:13], v[3:4]
v_cvt_i32_f32_e32 v3, v0
v_cvt_u32_f64_e32 v13, v[20:21]
v_ashrrev_i32_e32 v4, 31, v3
global_store_dwordx4 v[18:19], v[1:4], off offset:48
v_cvt_i32_f64_e32 v4, v[14:15]
v_fma_f64 v[14:15], 0xc1f00000, v[20:21], v[16:17]
v_mul_f32_e32 v1, 0x4e800000, v0
v_trunc_f32_e32 v6, v1
v_cvt_u32_f32_e64 v1, |v0|
v_cvt_u32_f64_e32 v3, v[22:23]
v_and_b32_e32 v0, 0xffffbfff, v7
v_mul_f32_e64 v12, 0x2f800000, |v6|
v_floor_f32_e32 v7, v12
v_cvt_u32_f64_e32 v12, v[14:15]
global_store_dwordx4 v[18:19], v[1:4], off offset:64
v_cvt_f32_f16_e32 v1, v0
v_fma_f32 v0, 0xcf800000, v7, |v6|
v_ashrrev_i32_e32 v6, 31, v6
v_cvt_u32_f32_e32 v7, v7
v_cvt_f64_f32_e32 v[3:4], v1
v_cvt_u32_f32_e32 v0, v0
v_xor_b32_e32 v7, v7, v6
v_xor_b32_e32 v0, v0, v6
v_sub_co_u32 v14, vcc_lo, v0, v6
v_sub_co_ci_u32_e64 v15, null, v7, v6, vcc_lo
v_mov_b32_e32 v6, s0
global_store_dwordx4 v[18:19], v[8:11], off offset:32
global_store_dwordx4 v[18:19], v[12:15], off offset:80
global_store_dwordx4 v[18:19], v[1:4], off offset:96
global_store_dwordx2 v[18:19], v[5:6], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 24
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
convert:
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
global_load_b128 v[6:9], v[4:5], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[4:5], v9
v_cvt_f64_u32_e32 v[9:10], v8
v_cvt_f32_i32_e32 v0, v6
v_cvt_f64_u32_e32 v[13:14], v7
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mul_f32_e32 v25, 0x37000000, v0
v_clz_i32_u32_e32 v0, v7
v_mul_f32_e32 v2, 0x4e800000, v25
v_ldexp_f64 v[4:5], v[4:5], 32
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_f64 v[4:5], v[4:5], v[9:10]
v_ldexp_f64 v[11:12], v[4:5], 0xffffffec
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_trunc_f64_e64 v[4:5], |v[11:12]|
v_trunc_f64_e32 v[17:18], v[11:12]
v_ldexp_f64 v[9:10], v[4:5], 0xffffffe0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_ldexp_f64 v[21:22], v[17:18], 0xffffffe0
v_floor_f64_e32 v[9:10], v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_4)
v_fma_f64 v[19:20], 0xc1f00000, v[9:10], v[4:5]
v_min_u32_e32 v4, 32, v0
v_mov_b32_e32 v5, v3
v_trunc_f32_e32 v26, v2
v_mov_b32_e32 v2, v3
v_lshlrev_b64 v[15:16], v4, v[6:7]
v_sub_nc_u32_e32 v4, 32, v4
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mul_f32_e64 v23, 0x2f800000, |v26|
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_cvt_f32_u32_e32 v2, v6
v_min_u32_e32 v15, 1, v15
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_floor_f32_e32 v27, v23
v_add_co_u32 v23, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
v_add_co_ci_u32_e64 v24, null, s3, v1, vcc_lo
v_or_b32_e32 v1, v16, v15
s_delay_alu instid0(VALU_DEP_4)
v_fma_f32 v0, 0xcf800000, v27, |v26|
v_xor_b32_e32 v15, v6, v7
v_ashrrev_i32_e32 v16, 31, v26
v_cvt_u32_f32_e32 v26, v27
v_cvt_f32_u32_e32 v1, v1
v_cvt_u32_f32_e32 v0, v0
v_cls_i32_e32 v27, v7
v_ashrrev_i32_e32 v28, 31, v15
v_xor_b32_e32 v26, v26, v16
v_ldexp_f32 v4, v1, v4
v_xor_b32_e32 v15, v0, v16
v_ldexp_f64 v[0:1], v[13:14], 32
v_cvt_u32_f64_e32 v14, v[9:10]
v_add_nc_u32_e32 v9, 32, v28
global_store_b128 v[23:24], v[2:5], off
v_cvt_f64_u32_e32 v[4:5], v6
v_add_nc_u32_e32 v2, -1, v27
v_sub_co_u32 v15, vcc_lo, v15, v16
v_cvt_u32_f64_e32 v13, v[19:20]
v_floor_f64_e32 v[19:20], v[21:22]
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_min_u32_e32 v2, v2, v9
v_sub_co_ci_u32_e64 v16, null, v26, v16, vcc_lo
v_lshlrev_b64 v[9:10], v2, v[6:7]
v_sub_nc_u32_e32 v2, 32, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_min_u32_e32 v7, 1, v9
v_or_b32_e32 v7, v10, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_cvt_f32_i32_e32 v7, v7
v_ldexp_f32 v2, v7, v2
v_add_f64 v[9:10], v[0:1], v[4:5]
global_store_b128 v[23:24], v[2:5], off offset:16
v_cvt_f32_f64_e32 v2, v[11:12]
v_cvt_i32_f32_e32 v4, v25
v_fma_f64 v[0:1], 0xc1f00000, v[19:20], v[17:18]
s_delay_alu instid0(VALU_DEP_2)
v_ashrrev_i32_e32 v5, 31, v4
global_store_b128 v[23:24], v[2:5], off offset:48
v_cvt_i32_f64_e32 v5, v[19:20]
v_cvt_u32_f32_e64 v2, |v25|
v_cvt_u32_f64_e32 v4, v[0:1]
v_and_b16 v0.l, 0xbfff, v8.l
global_store_b128 v[23:24], v[2:5], off offset:64
v_cvt_f32_f16_e32 v2, v0.l
v_bfe_i32 v0, v6, 0, 8
s_delay_alu instid0(VALU_DEP_2)
v_cvt_f64_f32_e32 v[4:5], v2
global_store_b128 v[23:24], v[2:5], off offset:96
v_cvt_f16_i16_e32 v2.l, v0.l
v_mov_b16_e32 v2.h, 0
s_clause 0x2
global_store_b128 v[23:24], v[9:12], off offset:32
global_store_b128 v[23:24], v[13:16], off offset:80
global_store_b64 v[23:24], v[2:3], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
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
convert:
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
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[4:5], 3, v[2:3]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc, s0, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc
global_load_b128 v[6:9], v[4:5], off
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[4:5], v9
v_cvt_f64_u32_e32 v[9:10], v8
v_cvt_f32_i32_e32 v0, v6
v_cvt_f64_u32_e32 v[13:14], v7
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_mul_f32_e32 v25, 0x37000000, v0
v_clz_i32_u32_e32 v0, v7
v_mul_f32_e32 v2, 0x4e800000, v25
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_trunc_f32_e32 v26, v2
v_mov_b32_e32 v2, v3
v_mul_f32_e64 v23, 0x2f800000, |v26|
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_floor_f32_e32 v27, v23
v_ldexp_f64 v[4:5], v[4:5], 32
v_add_f64 v[4:5], v[4:5], v[9:10]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ldexp_f64 v[11:12], v[4:5], 0xffffffec
v_trunc_f64_e64 v[4:5], |v[11:12]|
v_trunc_f64_e32 v[17:18], v[11:12]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_ldexp_f64 v[9:10], v[4:5], 0xffffffe0
v_ldexp_f64 v[21:22], v[17:18], 0xffffffe0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_floor_f64_e32 v[9:10], v[9:10]
v_fma_f64 v[19:20], 0xc1f00000, v[9:10], v[4:5]
v_min_u32_e32 v4, 32, v0
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_mov_b32_e32 v5, v3
v_cvt_f32_u32_e32 v2, v6
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
v_lshlrev_b64 v[15:16], v4, v[6:7]
v_sub_nc_u32_e32 v4, 32, v4
v_add_co_u32 v23, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v24, null, s3, v1, vcc
v_min_u32_e32 v15, 1, v15
v_fma_f32 v0, 0xcf800000, v27, |v26|
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
v_or_b32_e32 v1, v16, v15
v_xor_b32_e32 v15, v6, v7
v_ashrrev_i32_e32 v16, 31, v26
v_cvt_u32_f32_e32 v0, v0
v_cvt_u32_f32_e32 v26, v27
v_cvt_f32_u32_e32 v1, v1
v_cls_i32_e32 v27, v7
v_ashrrev_i32_e32 v28, 31, v15
v_xor_b32_e32 v15, v0, v16
v_xor_b32_e32 v26, v26, v16
v_ldexp_f32 v4, v1, v4
v_ldexp_f64 v[0:1], v[13:14], 32
v_cvt_u32_f64_e32 v14, v[9:10]
v_add_nc_u32_e32 v9, 32, v28
v_sub_co_u32 v15, vcc, v15, v16
s_waitcnt_depctr depctr_va_vcc(0)
global_store_b128 v[23:24], v[2:5], off
v_cvt_f64_u32_e32 v[4:5], v6
v_add_nc_u32_e32 v2, -1, v27
v_sub_co_ci_u32_e64 v16, null, v26, v16, vcc
v_cvt_u32_f64_e32 v13, v[19:20]
v_floor_f64_e32 v[19:20], v[21:22]
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_min_u32_e32 v2, v2, v9
v_lshlrev_b64 v[9:10], v2, v[6:7]
v_sub_nc_u32_e32 v2, 32, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_min_u32_e32 v7, 1, v9
v_or_b32_e32 v7, v10, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_cvt_f32_i32_e32 v7, v7
v_ldexp_f32 v2, v7, v2
v_add_f64 v[9:10], v[0:1], v[4:5]
global_store_b128 v[23:24], v[2:5], off offset:16
v_cvt_f32_f64_e32 v2, v[11:12]
v_cvt_i32_f32_e32 v4, v25
v_fma_f64 v[0:1], 0xc1f00000, v[19:20], v[17:18]
s_delay_alu instid0(VALU_DEP_2)
v_ashrrev_i32_e32 v5, 31, v4
global_store_b128 v[23:24], v[2:5], off offset:48
v_cvt_i32_f64_e32 v5, v[19:20]
v_cvt_u32_f32_e64 v2, |v25|
v_cvt_u32_f64_e32 v4, v[0:1]
v_and_b16 v0.l, 0xbfff, v8.l
global_store_b128 v[23:24], v[2:5], off offset:64
v_cvt_f32_f16_e32 v2, v0.l
v_bfe_i32 v0, v6, 0, 8
s_delay_alu instid0(VALU_DEP_2)
v_cvt_f64_f32_e32 v[4:5], v2
global_store_b128 v[23:24], v[2:5], off offset:96
v_cvt_f16_i16_e32 v2.l, v0.l
v_mov_b16_e32 v2.h, 0
s_clause 0x2
global_store_b128 v[23:24], v[9:12], off offset:32
global_store_b128 v[23:24], v[13:16], off offset:80
global_store_b64 v[23:24], v[2:3], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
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
convert:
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
s_mov_b32 s0, 0
global_load_b128 v[5:8], v[3:4], off
s_wait_loadcnt 0x0
v_cvt_f64_i32_e32 v[3:4], v8
v_cvt_f64_u32_e32 v[8:9], v7
v_cvt_f32_i32_e32 v1, v5
v_cvt_f64_u32_e32 v[12:13], v6
v_cls_i32_e32 v28, v6
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_1)
v_mul_f32_e32 v26, 0x37000000, v1
v_clz_i32_u32_e32 v1, v6
v_ldexp_f64 v[3:4], v[3:4], 32
v_add_f64_e32 v[3:4], v[3:4], v[8:9]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_ldexp_f64 v[10:11], v[3:4], 0xffffffec
v_trunc_f64_e64 v[3:4], |v[10:11]|
v_trunc_f64_e32 v[16:17], v[10:11]
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_ldexp_f64 v[8:9], v[3:4], 0xffffffe0
v_ldexp_f64 v[20:21], v[16:17], 0xffffffe0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_floor_f64_e32 v[8:9], v[8:9]
v_fma_f64 v[18:19], 0xc1f00000, v[8:9], v[3:4]
v_min_u32_e32 v3, 32, v1
v_dual_mov_b32 v1, v2 :: v_dual_mul_f32 v14, 0x4e800000, v26
v_mov_b32_e32 v4, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_3)
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
v_trunc_f32_e32 v24, v14
v_lshlrev_b64_e32 v[14:15], v3, v[5:6]
v_sub_nc_u32_e32 v3, 32, v3
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
v_mul_f32_e64 v22, 0x2f800000, |v24|
v_ashrrev_i32_e32 v27, 31, v24
v_min_u32_e32 v14, 1, v14
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_floor_f32_e32 v25, v22
v_add_co_u32 v22, vcc_lo, s2, v0
v_or_b32_e32 v14, v15, v14
v_xor_b32_e32 v15, v5, v6
s_delay_alu instid0(VALU_DEP_4)
v_fma_f32 v0, 0xcf800000, v25, |v24|
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v23, null, s3, v1, vcc_lo
v_cvt_f32_u32_e32 v14, v14
v_cvt_f32_u32_e32 v1, v5
v_cvt_u32_f32_e32 v0, v0
v_cvt_u32_f32_e32 v24, v25
v_ashrrev_i32_e32 v29, 31, v15
v_ldexp_f32 v3, v14, v3
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_xor_b32_e32 v0, v0, v27
v_xor_b32_e32 v15, v24, v27
v_ldexp_f64 v[24:25], v[12:13], 32
global_store_b128 v[22:23], v[1:4], off
v_cvt_f64_u32_e32 v[3:4], v5
v_cvt_u32_f64_e32 v12, v[18:19]
v_floor_f64_e32 v[18:19], v[20:21]
v_sub_co_u32 v14, vcc_lo, v0, v27
v_add_nc_u32_e32 v0, -1, v28
v_add_nc_u32_e32 v1, 32, v29
v_cvt_u32_f64_e32 v13, v[8:9]
s_wait_alu depctr_va_vcc(0)
v_sub_co_ci_u32_e64 v15, null, v15, v27, vcc_lo
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
v_min_u32_e32 v8, v0, v1
v_lshlrev_b64_e32 v[0:1], v8, v[5:6]
s_wait_alu depctr_sa_sdst(0)
v_mov_b32_e32 v6, s0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_min_u32_e32 v0, 1, v0
v_or_b32_e32 v0, v1, v0
v_sub_nc_u32_e32 v1, 32, v8
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_cvt_f32_i32_e32 v0, v0
v_ldexp_f32 v1, v0, v1
v_add_f64_e32 v[8:9], v[24:25], v[3:4]
v_bfe_i32 v0, v5, 0, 8
v_fma_f64 v[16:17], 0xc1f00000, v[18:19], v[16:17]
global_store_b128 v[22:23], v[1:4], off offset:16
v_cvt_f32_f64_e32 v1, v[10:11]
v_cvt_i32_f32_e32 v3, v26
v_cvt_f16_i16_e32 v0, v0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_ashrrev_i32_e32 v4, 31, v3
v_and_b32_e32 v5, 0xffff, v0
v_and_b32_e32 v0, 0xffffbfff, v7
global_store_b128 v[22:23], v[1:4], off offset:48
v_cvt_u32_f64_e32 v3, v[16:17]
v_cvt_i32_f64_e32 v4, v[18:19]
v_cvt_u32_f32_e64 v1, |v26|
global_store_b128 v[22:23], v[1:4], off offset:64
v_cvt_f32_f16_e32 v1, v0
s_delay_alu instid0(VALU_DEP_1)
v_cvt_f64_f32_e32 v[3:4], v1
s_clause 0x3
global_store_b128 v[22:23], v[12:15], off offset:80
global_store_b128 v[22:23], v[8:11], off offset:32
global_store_b128 v[22:23], v[1:4], off offset:96
global_store_b64 v[22:23], v[5:6], off offset:112
.LBB0_2:
s_endpgm
.amdhsa_kernel convert
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 30
.amdhsa_next_free_sgpr 4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
