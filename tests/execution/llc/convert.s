; gfx900 preload 0
.p2align 8
convert:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v2, s6, v0
v_cmp_gt_u32_e32 vcc, s1, v2
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
v_lshlrev_b64 v[3:4], 3, v[0:1]
s_mov_b32 s4, 0x2f800000
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s1
v_add_co_u32_e32 v3, vcc, s0, v3
v_addc_co_u32_e32 v4, vcc, v0, v4, vcc
global_load_dwordx4 v[4:7], v[3:4], off
v_mov_b32_e32 v3, v1
v_lshlrev_b64 v[2:3], 8, v[2:3]
v_mov_b32_e32 v0, s3
v_add_co_u32_e32 v2, vcc, s2, v2
s_movk_i32 s2, 0xffec
v_addc_co_u32_e32 v3, vcc, v0, v3, vcc
s_movk_i32 s3, 0xffe0
s_mov_b32 s5, 0xcf800000
s_mov_b32 s0, 0
s_mov_b32 s1, 0xc1f00000
s_mov_b32 s6, 0
s_waitcnt vmcnt(0)
v_cvt_f64_i32_e32 v[7:8], v7
v_cvt_f64_u32_e32 v[9:10], v6
v_cvt_f64_u32_e32 v[13:14], v5
v_xor_b32_e32 v16, v4, v5
v_ldexp_f64 v[7:8], v[7:8], 32
v_ffbh_u32_e32 v15, v5
v_ffbh_i32_e32 v18, v5
v_ashrrev_i32_e32 v16, 31, v16
v_add_u32_e32 v18, -1, v18
v_add_u32_e32 v16, 32, v16
v_min_u32_e32 v20, 32, v15
v_cvt_f32_u32_e32 v0, v4
v_add_f64 v[8:9], v[7:8], v[9:10]
v_min_u32_e32 v18, v18, v16
v_lshlrev_b64 v[15:16], v20, v[4:5]
v_ldexp_f64 v[13:14], v[13:14], 32
v_cvt_f32_i32_e32 v17, v4
v_cvt_f64_u32_e32 v[11:12], v4
v_and_b32_e32 v19, 0xffffbfff, v6
v_cvt_f16_i16_sdwa v6, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ldexp_f64 v[8:9], v[8:9], s2
v_lshlrev_b64 v[4:5], v18, v[4:5]
v_min_u32_e32 v15, 1, v15
v_or_b32_e32 v15, v16, v15
v_min_u32_e32 v4, 1, v4
flat_store_dwordx2 v[2:3], v[0:1]
s_waitcnt vmcnt(0)
v_cvt_f32_u32_e32 v0, v15
v_or_b32_e32 v4, v5, v4
v_cvt_f32_i32_e32 v15, v4
v_sub_u32_e32 v10, 32, v20
v_sub_u32_e32 v16, 32, v18
v_ldexp_f32 v0, v0, v10
v_add_f64 v[4:5], v[13:14], v[11:12]
v_trunc_f64_e32 v[13:14], v[8:9]
flat_store_dwordx2 v[2:3], v[0:1] offset:8
s_waitcnt vmcnt(0)
v_ldexp_f32 v0, v15, v16
v_trunc_f64_e64 v[15:16], |v[8:9]|
flat_store_dwordx2 v[2:3], v[0:1] offset:16
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[11:12] offset:24
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[4:5] offset:32
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[8:9] offset:40
s_waitcnt vmcnt(0)
v_cvt_f32_f64_e32 v0, v[8:9]
v_mul_f32_e32 v17, 0x37000000, v17
v_ldexp_f64 v[4:5], v[13:14], s3
v_mul_f32_e32 v11, 0x4e800000, v17
v_trunc_f32_e32 v11, v11
v_ldexp_f64 v[8:9], v[15:16], s3
v_mul_f32_e64 v12, |v11|, s4
v_floor_f32_e32 v12, v12
v_cvt_i32_f32_e32 v10, v17
flat_store_dwordx2 v[2:3], v[0:1] offset:48
s_waitcnt vmcnt(0)
v_floor_f64_e32 v[4:5], v[4:5]
v_cvt_u32_f32_e64 v0, |v17|
v_fma_f32 v17, v12, s5, |v11|
v_floor_f64_e32 v[8:9], v[8:9]
v_cvt_u32_f32_e32 v12, v12
v_ashrrev_i32_e32 v18, 31, v11
v_cvt_u32_f32_e32 v17, v17
v_ashrrev_i32_e32 v11, 31, v10
v_xor_b32_e32 v20, v12, v18
v_fma_f64 v[12:13], v[4:5], s[0:1], v[13:14]
flat_store_dwordx2 v[2:3], v[10:11] offset:56
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[0:1] offset:64
s_waitcnt vmcnt(0)
v_fma_f64 v[14:15], v[8:9], s[0:1], v[15:16]
v_cvt_f32_f16_e32 v0, v19
v_cvt_i32_f64_e32 v5, v[4:5]
v_cvt_u32_f64_e32 v9, v[8:9]
v_xor_b32_e32 v16, v17, v18
v_sub_co_u32_e32 v10, vcc, v16, v18
v_cvt_u32_f64_e32 v4, v[12:13]
v_cvt_u32_f64_e32 v8, v[14:15]
v_mov_b32_e32 v7, s6
v_subb_co_u32_e32 v11, vcc, v20, v18, vcc
v_cvt_f64_f32_e32 v[12:13], v0
flat_store_dwordx2 v[2:3], v[4:5] offset:72
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[8:9] offset:80
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[10:11] offset:88
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[0:1] offset:96
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[12:13] offset:104
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[2:3], v[6:7] offset:112
s_waitcnt vmcnt(0)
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
v_mov_b32_e32 v4, s3
v_add_co_u32_e32 v6, vcc, s2, v6
v_addc_co_u32_e32 v7, vcc, v4, v7, vcc
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
s_mov_b32 s4, 0x2f800000
s_mov_b32 s5, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v9, s6
s_waitcnt vmcnt(0)
v_xor_b32_e32 v20, v0, v1
v_cvt_f32_i32_e32 v18, v0
v_cvt_f64_i32_e32 v[10:11], v3
v_cvt_f32_u32_e32 v4, v0
v_ffbh_u32_e32 v19, v1
v_ffbh_i32_e32 v21, v1
v_cvt_f64_u32_e32 v[16:17], v1
v_ashrrev_i32_e32 v20, 31, v20
v_cvt_f64_u32_e32 v[12:13], v2
v_and_b32_e32 v22, 0xffffbfff, v2
v_ldexp_f64 v[2:3], v[10:11], 32
v_min_u32_e32 v19, 32, v19
v_add_u32_e32 v21, -1, v21
v_ldexp_f64 v[10:11], v[16:17], 32
v_add_u32_e32 v16, 32, v20
v_add_f64 v[2:3], v[2:3], v[12:13]
v_lshlrev_b64 v[12:13], v19, v[0:1]
v_min_u32_e32 v16, v21, v16
v_cvt_f64_u32_e32 v[14:15], v0
v_cvt_f16_i16_sdwa v8, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_min_u32_e32 v12, 1, v12
v_lshlrev_b64 v[0:1], v16, v[0:1]
v_mul_f32_e32 v24, 0x37000000, v18
flat_store_dwordx2 v[6:7], v[4:5]
s_waitcnt vmcnt(0)
v_or_b32_e32 v4, v13, v12
v_min_u32_e32 v26, 1, v0
v_cvt_f32_u32_e32 v4, v4
v_mul_f32_e32 v27, 0x4e800000, v24
v_or_b32_e32 v1, v1, v26
v_ldexp_f64 v[2:3], v[2:3], s0
v_trunc_f32_e32 v26, v27
v_cvt_f32_i32_e32 v27, v1
v_trunc_f64_e32 v[12:13], v[2:3]
v_sub_u32_e32 v23, 32, v19
v_cvt_i32_f32_e32 v0, v24
v_ldexp_f64 v[18:19], v[12:13], s1
v_sub_u32_e32 v25, 32, v16
v_floor_f64_e32 v[18:19], v[18:19]
v_ldexp_f32 v4, v4, v23
v_fmac_f64_e32 v[12:13], 0xc1f00000, v[18:19]
v_mul_f32_e64 v1, |v26|, s4
flat_store_dwordx2 v[6:7], v[4:5] offset:8
s_waitcnt vmcnt(0)
v_ldexp_f32 v4, v27, v25
v_add_f64 v[10:11], v[10:11], v[14:15]
v_cvt_i32_f64_e32 v19, v[18:19]
v_cvt_u32_f64_e32 v18, v[12:13]
v_floor_f32_e32 v12, v1
flat_store_dwordx2 v[6:7], v[4:5] offset:16
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[14:15] offset:24
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:32
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[2:3] offset:40
s_waitcnt vmcnt(0)
v_cvt_f32_f64_e32 v4, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_fma_f32 v13, v12, s5, |v26|
flat_store_dwordx2 v[6:7], v[4:5] offset:48
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:56
s_waitcnt vmcnt(0)
v_cvt_u32_f32_e64 v4, |v24|
v_cvt_u32_f32_e32 v13, v13
v_cvt_u32_f32_e32 v12, v12
v_trunc_f64_e64 v[16:17], |v[2:3]|
v_ashrrev_i32_e32 v28, 31, v26
flat_store_dwordx2 v[6:7], v[4:5] offset:64
s_waitcnt vmcnt(0)
v_cvt_f32_f16_e32 v4, v22
v_ldexp_f64 v[20:21], v[16:17], s1
v_xor_b32_e32 v0, v13, v28
v_floor_f64_e32 v[20:21], v[20:21]
v_xor_b32_e32 v1, v12, v28
v_sub_co_u32_e32 v0, vcc, v0, v28
v_fmac_f64_e32 v[16:17], 0xc1f00000, v[20:21]
v_subb_co_u32_e32 v1, vcc, v1, v28, vcc
v_cvt_u32_f64_e32 v21, v[20:21]
v_cvt_u32_f64_e32 v20, v[16:17]
flat_store_dwordx2 v[6:7], v[18:19] offset:72
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:80
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:88
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[4:5] offset:96
s_waitcnt vmcnt(0)
v_cvt_f64_f32_e32 v[0:1], v4
flat_store_dwordx2 v[6:7], v[0:1] offset:104
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:112
s_waitcnt vmcnt(0)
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
v_lshl_add_u64 v[6:7], s[2:3], 0, v[6:7]
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
s_mov_b32 s4, 0x2f800000
s_mov_b32 s5, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v9, s6
s_waitcnt vmcnt(0)
v_xor_b32_e32 v20, v0, v1
v_cvt_f32_i32_e32 v18, v0
v_cvt_f64_i32_e32 v[10:11], v3
v_cvt_f32_u32_e32 v4, v0
v_ffbh_u32_e32 v19, v1
v_ffbh_i32_e32 v21, v1
v_cvt_f64_u32_e32 v[16:17], v1
v_ashrrev_i32_e32 v20, 31, v20
v_cvt_f64_u32_e32 v[12:13], v2
v_and_b32_e32 v22, 0xffffbfff, v2
v_ldexp_f64 v[2:3], v[10:11], 32
v_min_u32_e32 v19, 32, v19
v_add_u32_e32 v21, -1, v21
v_ldexp_f64 v[10:11], v[16:17], 32
v_add_u32_e32 v16, 32, v20
v_add_f64 v[2:3], v[2:3], v[12:13]
v_lshlrev_b64 v[12:13], v19, v[0:1]
v_min_u32_e32 v16, v21, v16
v_cvt_f64_u32_e32 v[14:15], v0
v_cvt_f16_i16_sdwa v8, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_min_u32_e32 v12, 1, v12
v_lshlrev_b64 v[0:1], v16, v[0:1]
v_mul_f32_e32 v24, 0x37000000, v18
flat_store_dwordx2 v[6:7], v[4:5] sc0 sc1
s_waitcnt vmcnt(0)
v_or_b32_e32 v4, v13, v12
v_min_u32_e32 v26, 1, v0
v_cvt_f32_u32_e32 v4, v4
v_mul_f32_e32 v27, 0x4e800000, v24
v_or_b32_e32 v1, v1, v26
v_ldexp_f64 v[2:3], v[2:3], s0
v_trunc_f32_e32 v26, v27
v_cvt_f32_i32_e32 v27, v1
v_trunc_f64_e32 v[12:13], v[2:3]
v_sub_u32_e32 v23, 32, v19
v_cvt_i32_f32_e32 v0, v24
v_ldexp_f64 v[18:19], v[12:13], s1
v_sub_u32_e32 v25, 32, v16
v_floor_f64_e32 v[18:19], v[18:19]
v_ldexp_f32 v4, v4, v23
v_fmac_f64_e32 v[12:13], 0xc1f00000, v[18:19]
v_mul_f32_e64 v1, |v26|, s4
flat_store_dwordx2 v[6:7], v[4:5] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_ldexp_f32 v4, v27, v25
v_add_f64 v[10:11], v[10:11], v[14:15]
v_cvt_i32_f64_e32 v19, v[18:19]
v_cvt_u32_f64_e32 v18, v[12:13]
v_floor_f32_e32 v12, v1
flat_store_dwordx2 v[6:7], v[4:5] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[14:15] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[2:3] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f32_f64_e32 v4, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_fma_f32 v13, v12, s5, |v26|
flat_store_dwordx2 v[6:7], v[4:5] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_u32_f32_e64 v4, |v24|
v_cvt_u32_f32_e32 v13, v13
v_cvt_u32_f32_e32 v12, v12
v_trunc_f64_e64 v[16:17], |v[2:3]|
v_ashrrev_i32_e32 v28, 31, v26
flat_store_dwordx2 v[6:7], v[4:5] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f32_f16_e32 v4, v22
v_ldexp_f64 v[20:21], v[16:17], s1
v_xor_b32_e32 v0, v13, v28
v_floor_f64_e32 v[20:21], v[20:21]
v_xor_b32_e32 v1, v12, v28
v_sub_co_u32_e32 v0, vcc, v0, v28
v_fmac_f64_e32 v[16:17], 0xc1f00000, v[20:21]
s_nop 0
v_subb_co_u32_e32 v1, vcc, v1, v28, vcc
v_cvt_u32_f64_e32 v21, v[20:21]
v_cvt_u32_f64_e32 v20, v[16:17]
flat_store_dwordx2 v[6:7], v[18:19] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:88 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[4:5] offset:96 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f64_f32_e32 v[0:1], v4
flat_store_dwordx2 v[6:7], v[0:1] offset:104 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:112 sc0 sc1
s_waitcnt vmcnt(0)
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
v_add_u32_e32 v6, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
v_lshlrev_b32_e32 v4, 1, v6
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[0:1], v[4:5], 3, s[2:3]
global_load_dwordx4 v[0:3], v[0:1], off
v_mov_b32_e32 v7, v5
v_lshlrev_b64 v[6:7], 8, v[6:7]
v_lshl_add_u64 v[6:7], s[4:5], 0, v[6:7]
s_movk_i32 s0, 0xffec
s_movk_i32 s1, 0xffe0
s_mov_b32 s2, 0x2f800000
s_mov_b32 s3, 0xcf800000
s_mov_b32 s6, 0
v_mov_b32_e32 v9, s6
s_waitcnt vmcnt(0)
v_xor_b32_e32 v20, v0, v1
v_cvt_f32_i32_e32 v18, v0
v_cvt_f64_i32_e32 v[10:11], v3
v_cvt_f32_u32_e32 v4, v0
v_ffbh_u32_e32 v19, v1
v_ffbh_i32_e32 v21, v1
v_cvt_f64_u32_e32 v[16:17], v1
v_ashrrev_i32_e32 v20, 31, v20
v_cvt_f64_u32_e32 v[12:13], v2
v_and_b32_e32 v22, 0xffffbfff, v2
v_ldexp_f64 v[2:3], v[10:11], 32
v_min_u32_e32 v19, 32, v19
v_add_u32_e32 v21, -1, v21
v_ldexp_f64 v[10:11], v[16:17], 32
v_add_u32_e32 v16, 32, v20
v_add_f64 v[2:3], v[2:3], v[12:13]
v_lshlrev_b64 v[12:13], v19, v[0:1]
v_min_u32_e32 v16, v21, v16
v_cvt_f64_u32_e32 v[14:15], v0
v_cvt_f16_i16_sdwa v8, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_min_u32_e32 v12, 1, v12
v_lshlrev_b64 v[0:1], v16, v[0:1]
v_mul_f32_e32 v24, 0x37000000, v18
flat_store_dwordx2 v[6:7], v[4:5] sc0 sc1
s_waitcnt vmcnt(0)
v_or_b32_e32 v4, v13, v12
v_min_u32_e32 v26, 1, v0
v_cvt_f32_u32_e32 v4, v4
v_mul_f32_e32 v27, 0x4e800000, v24
v_or_b32_e32 v1, v1, v26
v_ldexp_f64 v[2:3], v[2:3], s0
v_trunc_f32_e32 v26, v27
v_cvt_f32_i32_e32 v27, v1
v_trunc_f64_e32 v[12:13], v[2:3]
v_sub_u32_e32 v23, 32, v19
v_cvt_i32_f32_e32 v0, v24
v_ldexp_f64 v[18:19], v[12:13], s1
v_sub_u32_e32 v25, 32, v16
v_floor_f64_e32 v[18:19], v[18:19]
v_ldexp_f32 v4, v4, v23
v_fmac_f64_e32 v[12:13], 0xc1f00000, v[18:19]
v_mul_f32_e64 v1, |v26|, s2
flat_store_dwordx2 v[6:7], v[4:5] offset:8 sc0 sc1
s_waitcnt vmcnt(0)
v_ldexp_f32 v4, v27, v25
v_add_f64 v[10:11], v[10:11], v[14:15]
v_cvt_i32_f64_e32 v19, v[18:19]
v_cvt_u32_f64_e32 v18, v[12:13]
v_floor_f32_e32 v12, v1
flat_store_dwordx2 v[6:7], v[4:5] offset:16 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[14:15] offset:24 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[10:11] offset:32 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[2:3] offset:40 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f32_f64_e32 v4, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_fma_f32 v13, v12, s3, |v26|
flat_store_dwordx2 v[6:7], v[4:5] offset:48 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:56 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_u32_f32_e64 v4, |v24|
v_cvt_u32_f32_e32 v13, v13
v_cvt_u32_f32_e32 v12, v12
v_trunc_f64_e64 v[16:17], |v[2:3]|
v_ashrrev_i32_e32 v28, 31, v26
flat_store_dwordx2 v[6:7], v[4:5] offset:64 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f32_f16_e32 v4, v22
v_ldexp_f64 v[20:21], v[16:17], s1
v_xor_b32_e32 v0, v13, v28
v_floor_f64_e32 v[20:21], v[20:21]
v_xor_b32_e32 v1, v12, v28
v_sub_co_u32_e32 v0, vcc, v0, v28
v_fmac_f64_e32 v[16:17], 0xc1f00000, v[20:21]
s_nop 0
v_subb_co_u32_e32 v1, vcc, v1, v28, vcc
v_cvt_u32_f64_e32 v21, v[20:21]
v_cvt_u32_f64_e32 v20, v[16:17]
flat_store_dwordx2 v[6:7], v[18:19] offset:72 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[20:21] offset:80 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[0:1] offset:88 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[4:5] offset:96 sc0 sc1
s_waitcnt vmcnt(0)
v_cvt_f64_f32_e32 v[0:1], v4
flat_store_dwordx2 v[6:7], v[0:1] offset:104 sc0 sc1
s_waitcnt vmcnt(0)
flat_store_dwordx2 v[6:7], v[8:9] offset:112 sc0 sc1
s_waitcnt vmcnt(0)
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
