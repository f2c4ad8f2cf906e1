; gfx900 preload 0
.p2align 8
divide:
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v7, s6, v0
v_cmp_gt_u32_e32 vcc, s7, v7
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v3, 1, v7
v_mov_b32_e32 v4, 0
v_lshlrev_b64 v[0:1], 3, v[3:4]
v_mov_b32_e32 v8, v4
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_cvt_f32_u32_e32 v3, s7
v_lshlrev_b64 v[7:8], 8, v[7:8]
v_mov_b32_e32 v5, s3
v_add_co_u32_e32 v7, vcc, s2, v7
v_rcp_iflag_f32_e32 v3, v3
v_addc_co_u32_e32 v8, vcc, v5, v8, vcc
s_sub_i32 s0, 0, s7
v_mul_f32_e32 v3, 0x4f7ffffe, v3
v_cvt_u32_f32_e32 v3, v3
s_mov_b32 s1, 0x24924925
v_mov_b32_e32 v6, v4
s_mov_b32 s4, 0
v_readfirstlane_b32 s2, v3
s_mul_i32 s0, s0, s2
s_mul_hi_u32 s0, s2, s0
s_add_i32 s2, s2, s0
s_mul_hi_u32 s0, s2, 0xf4243
s_mul_i32 s0, s0, s7
s_sub_i32 s0, 0xf4243, s0
s_sub_i32 s3, s0, s7
s_cmp_ge_u32 s0, s7
s_cselect_b32 s0, s3, s0
s_sub_i32 s3, s0, s7
s_cmp_ge_u32 s0, s7
v_lshrrev_b32_e32 v1, 27, v1
v_lshrrev_b32_e32 v1, v1, v2
v_or_b32_e32 v1, 2, v1
v_cvt_f32_u32_e32 v2, v1
v_sub_u32_e32 v3, 0, v1
v_cmp_ne_u32_e32 vcc, -1, v1
v_cndmask_b32_e32 v9, 3, v1, vcc
v_rcp_iflag_f32_e32 v2, v2
v_sub_u32_e32 v5, 0, v9
v_max_i32_e32 v10, v5, v9
v_cvt_f32_u32_e32 v5, v10
v_mul_f32_e32 v2, 0x4f7ffffe, v2
v_cvt_u32_f32_e32 v2, v2
v_mul_hi_u32 v13, v0, s2
v_rcp_iflag_f32_e32 v5, v5
v_add_u32_e32 v11, 1, v0
v_mul_lo_u32 v3, v3, v2
v_sub_u32_e32 v15, 0, v10
v_mul_f32_e32 v5, 0x4f7ffffe, v5
v_cvt_u32_f32_e32 v5, v5
v_mul_hi_u32 v3, v2, v3
s_cselect_b32 s2, s3, s0
v_ashrrev_i32_e32 v9, 31, v9
v_mul_lo_u32 v15, v15, v5
v_add_u32_e32 v2, v2, v3
v_mul_hi_u32 v3, v0, v2
v_mul_hi_u32 v2, v11, v2
v_mul_hi_u32 v15, v5, v15
v_mul_lo_u32 v12, v3, v1
v_add_u32_e32 v14, 1, v3
v_mul_lo_u32 v2, v2, v1
v_add_u32_e32 v15, v5, v15
v_sub_u32_e32 v12, v0, v12
v_cmp_ge_u32_e32 vcc, v12, v1
v_cndmask_b32_e32 v3, v3, v14, vcc
v_sub_u32_e32 v14, v12, v1
v_cndmask_b32_e32 v12, v12, v14, vcc
v_cmp_ge_u32_e32 vcc, v12, v1
v_mul_lo_u32 v12, v13, s7
v_add_u32_e32 v14, 1, v3
v_cndmask_b32_e32 v3, v3, v14, vcc
v_add_u32_e32 v14, 1, v13
v_sub_u32_e32 v12, v0, v12
v_cmp_le_u32_e32 vcc, s7, v12
v_cndmask_b32_e32 v13, v13, v14, vcc
v_subrev_u32_e32 v14, s7, v12
v_sub_u32_e32 v5, 0, v0
v_sub_u32_e32 v2, v11, v2
v_cndmask_b32_e32 v12, v12, v14, vcc
v_max_i32_e32 v16, v5, v0
v_sub_u32_e32 v5, v2, v1
v_cmp_ge_u32_e32 vcc, v2, v1
v_ashrrev_i32_e32 v14, 31, v0
v_cndmask_b32_e32 v2, v2, v5, vcc
v_sub_u32_e32 v5, v2, v1
v_cmp_ge_u32_e32 vcc, v2, v1
v_xad_u32 v1, v0, 1, v14
v_xor_b32_e32 v1, v1, v14
v_cndmask_b32_e32 v5, v2, v5, vcc
v_mul_hi_u32 v2, v16, v15
v_cmp_le_u32_e32 vcc, s7, v12
v_mul_hi_u32 v12, v1, v15
v_add_u32_e32 v11, 1, v13
v_mul_lo_u32 v15, v2, v10
global_store_dwordx4 v[7:8], v[3:6], off
v_mul_lo_u32 v12, v12, v10
v_cndmask_b32_e32 v3, v13, v11, vcc
v_sub_u32_e32 v15, v16, v15
v_mul_hi_u32 v16, v0, s1
v_sub_u32_e32 v1, v1, v12
v_add_u32_e32 v12, 1, v2
v_cmp_ge_u32_e64 s[0:1], v15, v10
v_cndmask_b32_e64 v2, v2, v12, s[0:1]
v_sub_u32_e32 v12, v15, v10
v_cndmask_b32_e64 v12, v15, v12, s[0:1]
v_sub_u32_e32 v15, v1, v10
v_cmp_ge_u32_e64 s[0:1], v1, v10
v_cndmask_b32_e64 v1, v1, v15, s[0:1]
v_add_u32_e32 v15, 1, v2
v_cmp_ge_u32_e32 vcc, v12, v10
v_xor_b32_e32 v9, v14, v9
v_cndmask_b32_e32 v2, v2, v15, vcc
v_sub_u32_e32 v11, v1, v10
v_cmp_ge_u32_e32 vcc, v1, v10
v_xor_b32_e32 v2, v2, v9
v_cndmask_b32_e32 v1, v1, v11, vcc
s_mov_b32 s0, 0x66666667
v_sub_u32_e32 v9, v2, v9
v_xor_b32_e32 v1, v1, v14
v_mul_hi_i32 v2, v0, s0
v_sub_u32_e32 v11, v1, v14
v_sub_u32_e32 v1, v0, v16
v_lshrrev_b32_e32 v1, 1, v1
v_mov_b32_e32 v5, s2
v_mov_b32_e32 v6, s4
v_add_u32_e32 v1, v1, v16
global_store_dwordx4 v[7:8], v[3:6], off offset:32
s_mov_b32 s0, 0x55555555
v_lshrrev_b32_e32 v3, 2, v1
v_lshrrev_b32_e32 v1, 31, v2
v_ashrrev_i32_e32 v2, 2, v2
v_add_u32_e32 v5, v2, v1
v_ashrrev_i32_e32 v6, 31, v5
global_store_dwordx4 v[7:8], v[3:6], off offset:48
v_lshrrev_b32_e32 v1, 29, v14
v_mul_hi_i32 v3, v0, s0
v_add_u32_e32 v1, v0, v1
v_and_b32_e32 v1, -8, v1
v_sub_u32_e32 v1, v0, v1
v_sub_u32_e32 v0, v3, v0
v_lshrrev_b32_e32 v3, 31, v0
v_ashrrev_i32_e32 v0, 1, v0
v_add_u32_e32 v3, v0, v3
v_ashrrev_i32_e32 v10, 31, v9
v_ashrrev_i32_e32 v12, 31, v11
v_ashrrev_i32_e32 v2, 31, v1
v_ashrrev_i32_e32 v4, 31, v3
global_store_dwordx4 v[7:8], v[9:12], off offset:16
global_store_dwordx4 v[7:8], v[1:4], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 17
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
divide:
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v8, s6, v0
v_cmp_gt_u32_e32 vcc, s7, v8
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
v_cvt_f32_u32_e32 v0, s7
s_sub_i32 s0, 0, s7
v_lshlrev_b64 v[8:9], 8, v[8:9]
v_mov_b32_e32 v2, s3
v_rcp_iflag_f32_e32 v0, v0
v_add_co_u32_e32 v8, vcc, s2, v8
v_addc_co_u32_e32 v9, vcc, v2, v9, vcc
v_mul_f32_e32 v0, 0x4f7ffffe, v0
v_cvt_u32_f32_e32 v0, v0
v_mov_b32_e32 v3, v1
v_readfirstlane_b32 s1, v0
s_mul_i32 s0, s0, s1
s_mul_hi_u32 s0, s1, s0
s_add_i32 s1, s1, s0
s_mul_hi_u32 s0, s1, 0xf4243
s_mul_i32 s0, s0, s7
s_sub_i32 s0, 0xf4243, s0
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v0, 27, v5
v_lshrrev_b32_e32 v0, v0, v6
v_or_b32_e32 v13, 2, v0
v_mul_hi_u32 v10, v4, s1
v_cvt_f32_u32_e32 v14, v13
v_mul_lo_u32 v11, v10, s7
v_cmp_ne_u32_e32 vcc, -1, v13
v_sub_u32_e32 v0, v4, v11
v_cndmask_b32_e32 v11, 3, v13, vcc
v_add_u32_e32 v12, 1, v10
v_cmp_le_u32_e32 vcc, s7, v0
v_sub_u32_e32 v17, 0, v11
v_cndmask_b32_e32 v10, v10, v12, vcc
v_subrev_u32_e32 v12, s7, v0
v_ashrrev_i32_e32 v16, 31, v11
v_max_i32_e32 v11, v17, v11
v_rcp_iflag_f32_e32 v14, v14
v_cndmask_b32_e32 v12, v0, v12, vcc
v_cvt_f32_u32_e32 v0, v11
v_sub_u32_e32 v15, 0, v13
v_mul_f32_e32 v14, 0x4f7ffffe, v14
v_cvt_u32_f32_e32 v14, v14
v_rcp_iflag_f32_e32 v0, v0
v_add_u32_e32 v2, 1, v4
v_sub_u32_e32 v18, 0, v11
v_mul_lo_u32 v15, v15, v14
v_mul_f32_e32 v0, 0x4f7ffffe, v0
v_cvt_u32_f32_e32 v0, v0
v_mul_hi_u32 v15, v14, v15
v_add_u32_e32 v14, v14, v15
v_mul_hi_u32 v15, v4, v14
v_mul_lo_u32 v19, v15, v13
v_mul_hi_u32 v14, v2, v14
v_mul_lo_u32 v18, v18, v0
v_sub_u32_e32 v19, v4, v19
v_ashrrev_i32_e32 v5, 31, v4
v_sub_u32_e32 v7, 0, v4
v_add_u32_e32 v20, 1, v15
v_mul_lo_u32 v14, v14, v13
v_mul_hi_u32 v18, v0, v18
v_cmp_ge_u32_e32 vcc, v19, v13
v_max_i32_e32 v6, v7, v4
v_xad_u32 v7, v4, 1, v5
v_sub_u32_e32 v2, v2, v14
v_add_u32_e32 v0, v0, v18
v_cndmask_b32_e32 v14, v15, v20, vcc
v_sub_u32_e32 v15, v19, v13
v_xor_b32_e32 v7, v7, v5
v_sub_u32_e32 v18, v2, v13
v_mul_hi_u32 v20, v6, v0
v_cndmask_b32_e32 v15, v19, v15, vcc
v_cmp_ge_u32_e32 vcc, v2, v13
v_mul_hi_u32 v0, v7, v0
v_add_u32_e32 v19, 1, v14
v_cndmask_b32_e32 v2, v2, v18, vcc
v_mul_lo_u32 v18, v20, v11
v_cmp_ge_u32_e32 vcc, v15, v13
v_mul_lo_u32 v22, v0, v11
v_cndmask_b32_e32 v0, v14, v19, vcc
v_sub_u32_e32 v14, v2, v13
v_sub_u32_e32 v6, v6, v18
v_cmp_ge_u32_e32 vcc, v2, v13
v_add_u32_e32 v21, 1, v20
v_sub_u32_e32 v7, v7, v22
v_cndmask_b32_e32 v2, v2, v14, vcc
v_cmp_ge_u32_e32 vcc, v6, v11
v_sub_u32_e32 v14, v6, v11
v_cndmask_b32_e32 v13, v20, v21, vcc
v_sub_u32_e32 v15, v7, v11
global_store_dwordx4 v[8:9], v[0:3], off
s_sub_i32 s1, s0, s7
v_cndmask_b32_e32 v2, v6, v14, vcc
v_cmp_ge_u32_e32 vcc, v7, v11
v_add_u32_e32 v17, 1, v10
v_cndmask_b32_e32 v6, v7, v15, vcc
v_cmp_le_u32_e32 vcc, s7, v12
s_cmp_ge_u32 s0, s7
v_add_u32_e32 v3, 1, v13
v_cndmask_b32_e32 v0, v10, v17, vcc
v_cmp_ge_u32_e32 vcc, v2, v11
s_cselect_b32 s0, s1, s0
v_xor_b32_e32 v16, v5, v16
v_cndmask_b32_e32 v2, v13, v3, vcc
v_sub_u32_e32 v3, v6, v11
v_cmp_ge_u32_e32 vcc, v6, v11
s_sub_i32 s1, s0, s7
v_xor_b32_e32 v2, v2, v16
v_cndmask_b32_e32 v3, v6, v3, vcc
s_cmp_ge_u32 s0, s7
v_sub_u32_e32 v10, v2, v16
v_xor_b32_e32 v2, v3, v5
s_cselect_b32 s0, s1, s0
s_mov_b32 s1, 0
v_sub_u32_e32 v12, v2, v5
v_mov_b32_e32 v2, s0
v_mov_b32_e32 v3, s1
s_mov_b32 s0, 0x24924925
global_store_dwordx4 v[8:9], v[0:3], off offset:32
v_ashrrev_i32_e32 v11, 31, v10
v_mul_hi_u32 v0, v4, s0
v_sub_u32_e32 v2, v4, v0
v_lshrrev_b32_e32 v2, 1, v2
s_mov_b32 s0, 0x66666667
v_add_u32_e32 v0, v2, v0
v_mul_hi_i32 v2, v4, s0
v_lshrrev_b32_e32 v3, 31, v2
v_ashrrev_i32_e32 v2, 2, v2
v_add_u32_e32 v2, v2, v3
v_lshrrev_b32_e32 v0, 2, v0
v_ashrrev_i32_e32 v3, 31, v2
s_mov_b32 s0, 0x55555555
global_store_dwordx4 v[8:9], v[0:3], off offset:48
v_ashrrev_i32_e32 v13, 31, v12
v_lshrrev_b32_e32 v0, 29, v5
v_mul_hi_i32 v2, v4, s0
v_add_u32_e32 v0, v4, v0
v_sub_u32_e32 v2, v2, v4
v_and_b32_e32 v0, -8, v0
v_lshrrev_b32_e32 v3, 31, v2
v_ashrrev_i32_e32 v2, 1, v2
v_sub_u32_e32 v0, v4, v0
v_add_u32_e32 v2, v2, v3
v_ashrrev_i32_e32 v1, 31, v0
v_ashrrev_i32_e32 v3, 31, v2
global_store_dwordx4 v[8:9], v[10:13], off offset:16
global_store_dwordx4 v[8:9], v[0:3], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 23
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 24
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
divide:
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
v_lshlrev_b32_e32 v4, 1, v8
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v9, v5
v_lshlrev_b64 v[8:9], 8, v[8:9]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_lshl_add_u64 v[0:1], v[4:5], 3, v[0:1]
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_cvt_f32_u32_e32 v3, s4
s_sub_i32 s0, 0, s4
v_lshl_add_u64 v[8:9], s[2:3], 0, v[8:9]
v_mov_b32_e32 v7, v5
v_rcp_iflag_f32_e32 v3, v3
s_mov_b32 s1, 0
v_mul_f32_e32 v3, 0x4f7ffffe, v3
v_cvt_u32_f32_e32 v3, v3
v_lshrrev_b32_e32 v1, 27, v1
v_readfirstlane_b32 s2, v3
s_mul_i32 s0, s0, s2
s_mul_hi_u32 s0, s2, s0
s_add_i32 s2, s2, s0
v_lshrrev_b32_e32 v1, v1, v2
v_ashrrev_i32_e32 v14, 31, v0
v_sub_u32_e32 v4, 0, v0
v_mul_hi_u32 v6, v0, s2
v_or_b32_e32 v1, 2, v1
v_max_i32_e32 v2, v4, v0
v_xad_u32 v4, v0, 1, v14
v_mul_lo_u32 v10, v6, s4
v_cvt_f32_u32_e32 v13, v1
v_xor_b32_e32 v12, v4, v14
v_sub_u32_e32 v4, v0, v10
v_cmp_ne_u32_e32 vcc, -1, v1
v_add_u32_e32 v11, 1, v6
v_sub_u32_e32 v15, 0, v1
v_cndmask_b32_e32 v10, 3, v1, vcc
v_cmp_le_u32_e32 vcc, s4, v4
v_sub_u32_e32 v17, 0, v10
v_ashrrev_i32_e32 v16, 31, v10
v_cndmask_b32_e32 v11, v6, v11, vcc
v_subrev_u32_e32 v6, s4, v4
v_cndmask_b32_e32 v18, v4, v6, vcc
v_max_i32_e32 v10, v17, v10
v_rcp_iflag_f32_e32 v6, v13
v_cvt_f32_u32_e32 v4, v10
v_add_u32_e32 v3, 1, v0
v_sub_u32_e32 v17, 0, v10
v_mul_f32_e32 v6, 0x4f7ffffe, v6
v_rcp_iflag_f32_e32 v4, v4
v_cvt_u32_f32_e32 v6, v6
s_mul_hi_u32 s0, s2, 0xf4243
s_mul_i32 s0, s0, s4
v_mul_f32_e32 v4, 0x4f7ffffe, v4
v_mul_lo_u32 v15, v15, v6
v_cvt_u32_f32_e32 v4, v4
v_mul_hi_u32 v15, v6, v15
v_add_u32_e32 v6, v6, v15
v_mul_hi_u32 v15, v0, v6
v_mul_lo_u32 v19, v15, v1
v_mul_hi_u32 v6, v3, v6
v_mul_lo_u32 v17, v17, v4
v_sub_u32_e32 v19, v0, v19
v_add_u32_e32 v20, 1, v15
v_mul_lo_u32 v6, v6, v1
v_mul_hi_u32 v17, v4, v17
v_cmp_ge_u32_e32 vcc, v19, v1
v_sub_u32_e32 v3, v3, v6
v_add_u32_e32 v4, v4, v17
v_cndmask_b32_e32 v6, v15, v20, vcc
v_sub_u32_e32 v15, v19, v1
v_sub_u32_e32 v17, v3, v1
v_mul_hi_u32 v20, v2, v4
v_cndmask_b32_e32 v15, v19, v15, vcc
v_cmp_ge_u32_e32 vcc, v3, v1
v_mul_hi_u32 v4, v12, v4
v_add_u32_e32 v19, 1, v6
v_cndmask_b32_e32 v3, v3, v17, vcc
v_mul_lo_u32 v17, v20, v10
v_cmp_ge_u32_e32 vcc, v15, v1
s_sub_i32 s0, 0xf4243, s0
v_mul_lo_u32 v22, v4, v10
v_cndmask_b32_e32 v4, v6, v19, vcc
v_sub_u32_e32 v6, v3, v1
v_sub_u32_e32 v2, v2, v17
v_cmp_ge_u32_e32 vcc, v3, v1
s_sub_i32 s3, s0, s4
v_add_u32_e32 v21, 1, v20
v_sub_u32_e32 v12, v12, v22
v_cndmask_b32_e32 v6, v3, v6, vcc
v_cmp_ge_u32_e32 vcc, v2, v10
v_sub_u32_e32 v3, v2, v10
s_cmp_ge_u32 s0, s4
v_cndmask_b32_e32 v1, v20, v21, vcc
v_sub_u32_e32 v15, v12, v10
v_cndmask_b32_e32 v2, v2, v3, vcc
v_cmp_ge_u32_e32 vcc, v12, v10
s_cselect_b32 s0, s3, s0
v_add_u32_e32 v13, 1, v11
global_store_dwordx4 v[8:9], v[4:7], off
s_sub_i32 s3, s0, s4
v_add_u32_e32 v3, 1, v1
v_cndmask_b32_e32 v6, v12, v15, vcc
v_cmp_le_u32_e32 vcc, s4, v18
s_cmp_ge_u32 s0, s4
v_xor_b32_e32 v16, v14, v16
v_cndmask_b32_e32 v4, v11, v13, vcc
v_cmp_ge_u32_e32 vcc, v2, v10
v_sub_u32_e32 v2, v6, v10
s_cselect_b32 s0, s3, s0
v_cndmask_b32_e32 v1, v1, v3, vcc
v_cmp_ge_u32_e32 vcc, v6, v10
v_xor_b32_e32 v1, v1, v16
v_sub_u32_e32 v10, v1, v16
v_cndmask_b32_e32 v2, v6, v2, vcc
v_xor_b32_e32 v1, v2, v14
v_mov_b32_e32 v6, s0
s_mov_b32 s0, 0x24924925
v_sub_u32_e32 v12, v1, v14
v_mul_hi_u32 v1, v0, s0
v_sub_u32_e32 v2, v0, v1
v_lshrrev_b32_e32 v2, 1, v2
v_mov_b32_e32 v7, s1
v_add_u32_e32 v1, v2, v1
s_mov_b32 s0, 0x66666667
global_store_dwordx4 v[8:9], v[4:7], off offset:32
v_ashrrev_i32_e32 v11, 31, v10
v_ashrrev_i32_e32 v13, 31, v12
v_lshrrev_b32_e32 v4, 2, v1
v_mul_hi_i32 v1, v0, s0
v_lshrrev_b32_e32 v2, 31, v1
v_ashrrev_i32_e32 v1, 2, v1
v_add_u32_e32 v6, v1, v2
v_lshrrev_b32_e32 v1, 29, v14
v_add_u32_e32 v1, v0, v1
v_and_b32_e32 v1, -8, v1
s_mov_b32 s0, 0x55555555
v_sub_u32_e32 v2, v0, v1
v_mul_hi_i32 v1, v0, s0
v_sub_u32_e32 v0, v1, v0
v_ashrrev_i32_e32 v7, 31, v6
v_lshrrev_b32_e32 v1, 31, v0
v_ashrrev_i32_e32 v0, 1, v0
global_store_dwordx4 v[8:9], v[4:7], off offset:48
v_ashrrev_i32_e32 v3, 31, v2
global_store_dwordx4 v[8:9], v[10:13], off offset:16
v_add_u32_e32 v4, v0, v1
v_ashrrev_i32_e32 v5, 31, v4
global_store_dwordx4 v[8:9], v[2:5], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 23
.amdhsa_next_free_sgpr 5
.amdhsa_accum_offset 24
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
divide:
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
v_lshlrev_b32_e32 v4, 1, v8
v_mov_b32_e32 v5, 0
v_lshl_add_u64 v[0:1], v[4:5], 3, s[2:3]
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_cvt_f32_u32_e32 v3, s6
s_sub_i32 s0, 0, s6
v_mov_b32_e32 v9, v5
v_lshlrev_b64 v[8:9], 8, v[8:9]
v_rcp_iflag_f32_e32 v3, v3
v_mov_b32_e32 v7, v5
v_lshl_add_u64 v[8:9], s[4:5], 0, v[8:9]
v_mul_f32_e32 v3, 0x4f7ffffe, v3
v_cvt_u32_f32_e32 v3, v3
v_lshrrev_b32_e32 v1, 27, v1
v_readfirstlane_b32 s1, v3
s_mul_i32 s0, s0, s1
s_mul_hi_u32 s0, s1, s0
s_add_i32 s1, s1, s0
v_lshrrev_b32_e32 v1, v1, v2
v_ashrrev_i32_e32 v14, 31, v0
v_sub_u32_e32 v4, 0, v0
v_mul_hi_u32 v6, v0, s1
v_or_b32_e32 v1, 2, v1
v_max_i32_e32 v2, v4, v0
v_xad_u32 v4, v0, 1, v14
v_mul_lo_u32 v10, v6, s6
v_cvt_f32_u32_e32 v13, v1
v_xor_b32_e32 v12, v4, v14
v_sub_u32_e32 v4, v0, v10
v_cmp_ne_u32_e32 vcc, -1, v1
v_add_u32_e32 v11, 1, v6
v_sub_u32_e32 v15, 0, v1
v_cndmask_b32_e32 v10, 3, v1, vcc
v_cmp_le_u32_e32 vcc, s6, v4
v_sub_u32_e32 v17, 0, v10
v_ashrrev_i32_e32 v16, 31, v10
v_cndmask_b32_e32 v11, v6, v11, vcc
v_subrev_u32_e32 v6, s6, v4
v_cndmask_b32_e32 v18, v4, v6, vcc
v_max_i32_e32 v10, v17, v10
v_rcp_iflag_f32_e32 v6, v13
v_cvt_f32_u32_e32 v4, v10
v_add_u32_e32 v3, 1, v0
v_sub_u32_e32 v17, 0, v10
v_mul_f32_e32 v6, 0x4f7ffffe, v6
v_rcp_iflag_f32_e32 v4, v4
v_cvt_u32_f32_e32 v6, v6
s_mul_hi_u32 s0, s1, 0xf4243
s_mul_i32 s0, s0, s6
v_mul_f32_e32 v4, 0x4f7ffffe, v4
v_mul_lo_u32 v15, v15, v6
v_cvt_u32_f32_e32 v4, v4
v_mul_hi_u32 v15, v6, v15
v_add_u32_e32 v6, v6, v15
v_mul_hi_u32 v15, v0, v6
v_mul_lo_u32 v19, v15, v1
v_mul_hi_u32 v6, v3, v6
v_mul_lo_u32 v17, v17, v4
v_sub_u32_e32 v19, v0, v19
v_add_u32_e32 v20, 1, v15
v_mul_lo_u32 v6, v6, v1
v_mul_hi_u32 v17, v4, v17
v_cmp_ge_u32_e32 vcc, v19, v1
v_sub_u32_e32 v3, v3, v6
v_add_u32_e32 v4, v4, v17
v_cndmask_b32_e32 v6, v15, v20, vcc
v_sub_u32_e32 v15, v19, v1
v_sub_u32_e32 v17, v3, v1
v_mul_hi_u32 v20, v2, v4
v_cndmask_b32_e32 v15, v19, v15, vcc
v_cmp_ge_u32_e32 vcc, v3, v1
v_mul_hi_u32 v4, v12, v4
v_add_u32_e32 v19, 1, v6
v_cndmask_b32_e32 v3, v3, v17, vcc
v_mul_lo_u32 v17, v20, v10
v_cmp_ge_u32_e32 vcc, v15, v1
s_sub_i32 s0, 0xf4243, s0
v_mul_lo_u32 v22, v4, v10
v_cndmask_b32_e32 v4, v6, v19, vcc
v_sub_u32_e32 v6, v3, v1
v_sub_u32_e32 v2, v2, v17
v_cmp_ge_u32_e32 vcc, v3, v1
s_sub_i32 s2, s0, s6
v_add_u32_e32 v21, 1, v20
v_sub_u32_e32 v12, v12, v22
v_cndmask_b32_e32 v6, v3, v6, vcc
v_cmp_ge_u32_e32 vcc, v2, v10
v_sub_u32_e32 v3, v2, v10
s_cmp_ge_u32 s0, s6
v_cndmask_b32_e32 v1, v20, v21, vcc
v_sub_u32_e32 v15, v12, v10
v_cndmask_b32_e32 v2, v2, v3, vcc
v_cmp_ge_u32_e32 vcc, v12, v10
s_cselect_b32 s0, s2, s0
v_add_u32_e32 v13, 1, v11
global_store_dwordx4 v[8:9], v[4:7], off
s_sub_i32 s2, s0, s6
v_add_u32_e32 v3, 1, v1
v_cndmask_b32_e32 v6, v12, v15, vcc
v_cmp_le_u32_e32 vcc, s6, v18
s_cmp_ge_u32 s0, s6
v_xor_b32_e32 v16, v14, v16
v_cndmask_b32_e32 v4, v11, v13, vcc
v_cmp_ge_u32_e32 vcc, v2, v10
v_sub_u32_e32 v2, v6, v10
s_cselect_b32 s0, s2, s0
v_cndmask_b32_e32 v1, v1, v3, vcc
v_cmp_ge_u32_e32 vcc, v6, v10
v_xor_b32_e32 v1, v1, v16
v_sub_u32_e32 v10, v1, v16
v_cndmask_b32_e32 v2, v6, v2, vcc
v_xor_b32_e32 v1, v2, v14
v_mov_b32_e32 v6, s0
s_mov_b32 s0, 0x24924925
v_sub_u32_e32 v12, v1, v14
v_mul_hi_u32 v1, v0, s0
v_sub_u32_e32 v2, v0, v1
s_mov_b32 s1, 0
v_lshrrev_b32_e32 v2, 1, v2
v_mov_b32_e32 v7, s1
v_add_u32_e32 v1, v2, v1
s_mov_b32 s0, 0x66666667
global_store_dwordx4 v[8:9], v[4:7], off offset:32
v_ashrrev_i32_e32 v11, 31, v10
v_ashrrev_i32_e32 v13, 31, v12
v_lshrrev_b32_e32 v4, 2, v1
v_mul_hi_i32 v1, v0, s0
v_lshrrev_b32_e32 v2, 31, v1
v_ashrrev_i32_e32 v1, 2, v1
v_add_u32_e32 v6, v1, v2
v_lshrrev_b32_e32 v1, 29, v14
v_add_u32_e32 v1, v0, v1
v_and_b32_e32 v1, -8, v1
s_mov_b32 s0, 0x55555555
v_sub_u32_e32 v2, v0, v1
v_mul_hi_i32 v1, v0, s0
v_sub_u32_e32 v0, v1, v0
v_ashrrev_i32_e32 v7, 31, v6
v_lshrrev_b32_e32 v1, 31, v0
v_ashrrev_i32_e32 v0, 1, v0
global_store_dwordx4 v[8:9], v[4:7], off offset:48
v_ashrrev_i32_e32 v3, 31, v2
global_store_dwordx4 v[8:9], v[10:13], off offset:16
v_add_u32_e32 v4, v0, v1
v_ashrrev_i32_e32 v5, 31, v4
global_store_dwordx4 v[8:9], v[2:5], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 23
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 24
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
divide:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[2:3], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s7, v2
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v0, 1, v2
v_mov_b32_e32 v1, 0
s_mov_b32 s4, 0
v_lshlrev_b64 v[3:4], 3, v[0:1]
v_cvt_f32_u32_e32 v0, s7
v_rcp_iflag_f32_e32 v0, v0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s0, v3
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
v_mul_f32_e32 v0, 0x4f7ffffe, v0
s_sub_i32 s1, 0, s7
global_load_dwordx4 v[4:7], v[3:4], off
v_mov_b32_e32 v3, v1
v_cvt_u32_f32_e32 v0, v0
v_readfirstlane_b32 s0, v0
s_mul_i32 s1, s1, s0
s_mul_hi_u32 s1, s0, s1
s_add_i32 s0, s0, s1
s_mul_hi_u32 s1, s0, 0xf4243
s_mul_i32 s1, s1, s7
s_sub_i32 s1, 0xf4243, s1
s_sub_i32 s5, s1, s7
s_cmp_ge_u32 s1, s7
s_cselect_b32 s1, s5, s1
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v0, 27, v5
v_mul_hi_u32 v15, 0x24924925, v4
v_ashrrev_i32_e32 v10, 31, v4
v_mul_hi_i32 v17, 0x55555555, v4
v_mul_hi_u32 v14, v4, s0
v_lshrrev_b32_e32 v0, v0, v6
v_lshlrev_b64 v[5:6], 8, v[2:3]
v_xad_u32 v18, v4, 1, v10
v_lshrrev_b32_e32 v19, 29, v10
v_sub_nc_u32_e32 v23, v4, v15
v_or_b32_e32 v7, 2, v0
v_sub_nc_u32_e32 v11, 0, v4
v_mul_lo_u32 v20, v14, s7
v_add_nc_u32_e32 v22, 1, v14
v_mul_hi_i32 v16, 0x66666667, v4
v_cmp_ne_u32_e32 vcc_lo, -1, v7
v_cvt_f32_u32_e32 v8, v7
v_max_i32_e32 v11, v11, v4
v_sub_nc_u32_e32 v20, v4, v20
v_cndmask_b32_e32 v0, 3, v7, vcc_lo
v_rcp_iflag_f32_e32 v8, v8
v_add_co_u32 v12, vcc_lo, s2, v5
v_add_co_ci_u32_e64 v13, null, s3, v6, vcc_lo
v_sub_nc_u32_e32 v2, 0, v0
v_add_nc_u32_e32 v6, 1, v4
v_cmp_le_u32_e32 vcc_lo, s7, v20
s_sub_i32 s2, s1, s7
s_cmp_ge_u32 s1, s7
v_max_i32_e32 v9, v2, v0
v_mul_f32_e32 v2, 0x4f7ffffe, v8
v_sub_nc_u32_e32 v8, 0, v7
v_ashrrev_i32_e32 v0, 31, v0
v_cndmask_b32_e32 v14, v14, v22, vcc_lo
v_cvt_f32_u32_e32 v5, v9
v_cvt_u32_f32_e32 v2, v2
v_sub_nc_u32_e32 v21, 0, v9
v_xor_b32_e32 v26, v10, v0
s_cselect_b32 s2, s2, s1
v_rcp_iflag_f32_e32 v5, v5
v_mul_lo_u32 v8, v8, v2
v_lshrrev_b32_e32 v24, 31, v16
v_ashrrev_i32_e32 v16, 2, v16
v_mul_hi_u32 v8, v2, v8
v_mul_f32_e32 v5, 0x4f7ffffe, v5
v_cvt_u32_f32_e32 v5, v5
v_add_nc_u32_e32 v2, v2, v8
v_sub_nc_u32_e32 v8, v17, v4
v_xor_b32_e32 v17, v18, v10
v_add_nc_u32_e32 v18, v4, v19
v_lshrrev_b32_e32 v19, 1, v23
v_mul_hi_u32 v23, v4, v2
v_mul_lo_u32 v21, v21, v5
v_mul_hi_u32 v2, v6, v2
v_lshrrev_b32_e32 v25, 31, v8
v_add_nc_u32_e32 v15, v19, v15
v_ashrrev_i32_e32 v8, 1, v8
v_and_b32_e32 v18, -8, v18
v_mul_lo_u32 v19, v23, v7
v_mul_hi_u32 v21, v5, v21
v_mul_lo_u32 v2, v2, v7
v_sub_nc_u32_e32 v19, v4, v19
v_add_nc_u32_e32 v5, v5, v21
v_add_nc_u32_e32 v21, 1, v23
v_sub_nc_u32_e32 v2, v6, v2
v_subrev_nc_u32_e32 v6, s7, v20
v_cmp_ge_u32_e64 s0, v19, v7
v_mul_hi_u32 v22, v11, v5
v_mul_hi_u32 v5, v17, v5
v_cmp_ge_u32_e64 s1, v2, v7
v_cndmask_b32_e32 v6, v20, v6, vcc_lo
v_cndmask_b32_e64 v0, v23, v21, s0
v_sub_nc_u32_e32 v23, v19, v7
v_sub_nc_u32_e32 v21, v2, v7
v_sub_nc_u32_e32 v4, v4, v18
v_mul_lo_u32 v27, v22, v9
v_mul_lo_u32 v5, v5, v9
v_cndmask_b32_e64 v19, v19, v23, s0
v_cndmask_b32_e64 v2, v2, v21, s1
v_add_nc_u32_e32 v21, 1, v0
v_add_nc_u32_e32 v20, 1, v22
v_cmp_ge_u32_e32 vcc_lo, v19, v7
v_sub_nc_u32_e32 v23, v2, v7
v_sub_nc_u32_e32 v11, v11, v27
v_sub_nc_u32_e32 v5, v17, v5
v_cndmask_b32_e32 v0, v0, v21, vcc_lo
v_cmp_ge_u32_e32 vcc_lo, v2, v7
v_sub_nc_u32_e32 v19, v11, v9
v_sub_nc_u32_e32 v7, v5, v9
v_cmp_ge_u32_e64 s0, v5, v9
v_cndmask_b32_e32 v2, v2, v23, vcc_lo
v_cmp_ge_u32_e32 vcc_lo, v11, v9
v_cndmask_b32_e64 v5, v5, v7, s0
v_add_nc_u32_e32 v7, 1, v14
global_store_dwordx4 v[12:13], v[0:3], off
v_cndmask_b32_e32 v17, v22, v20, vcc_lo
v_cndmask_b32_e32 v2, v11, v19, vcc_lo
v_cmp_le_u32_e32 vcc_lo, s7, v6
v_sub_nc_u32_e32 v11, v5, v9
v_add_nc_u32_e32 v6, v8, v25
v_add_nc_u32_e32 v3, 1, v17
v_cndmask_b32_e32 v0, v14, v7, vcc_lo
v_cmp_ge_u32_e32 vcc_lo, v2, v9
v_mov_b32_e32 v2, s2
v_cndmask_b32_e32 v7, v17, v3, vcc_lo
v_cmp_ge_u32_e32 vcc_lo, v5, v9
v_mov_b32_e32 v3, s4
v_xor_b32_e32 v7, v7, v26
v_cndmask_b32_e32 v5, v5, v11, vcc_lo
global_store_dwordx4 v[12:13], v[0:3], off offset:32
v_add_nc_u32_e32 v2, v16, v24
v_lshrrev_b32_e32 v0, 2, v15
v_sub_nc_u32_e32 v8, v7, v26
v_xor_b32_e32 v5, v5, v10
v_ashrrev_i32_e32 v7, 31, v6
v_ashrrev_i32_e32 v3, 31, v2
v_ashrrev_i32_e32 v9, 31, v8
v_sub_nc_u32_e32 v10, v5, v10
v_ashrrev_i32_e32 v5, 31, v4
v_ashrrev_i32_e32 v11, 31, v10
global_store_dwordx4 v[12:13], v[0:3], off offset:48
global_store_dwordx4 v[12:13], v[8:11], off offset:16
global_store_dwordx4 v[12:13], v[4:7], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 28
.amdhsa_next_free_sgpr 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
divide:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[1:2], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s4, v1
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v3, 0 :: v_dual_lshlrev_b32 v2, 1, v1
v_cvt_f32_u32_e32 v0, s4
s_mov_b32 s5, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_rcp_iflag_f32_e32 v0, v0
s_waitcnt_depctr depctr_va_vdst(0)
v_mul_f32_e32 v0, 0x4f7ffffe, v0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc_lo, s0, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc_lo
s_sub_i32 s1, 0, s4
global_load_b128 v[4:7], v[4:5], off
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v2, 27, v5
v_mov_b32_e32 v5, v3
v_cvt_u32_f32_e32 v0, v0
v_mul_hi_u32 v15, 0x24924925, v4
v_ashrrev_i32_e32 v11, 31, v4
v_lshrrev_b32_e32 v2, v2, v6
v_sub_nc_u32_e32 v12, 0, v4
v_readfirstlane_b32 s0, v0
v_mul_hi_i32 v18, 0x55555555, v4
v_lshrrev_b32_e32 v20, 29, v11
v_or_b32_e32 v7, 2, v2
v_mov_b32_e32 v2, v3
s_mul_i32 s1, s1, s0
v_sub_nc_u32_e32 v23, v4, v15
s_mul_hi_u32 s1, s0, s1
v_cmp_ne_u32_e32 vcc_lo, -1, v7
s_add_i32 s0, s0, s1
v_cvt_f32_u32_e32 v10, v7
v_mul_hi_u32 v13, v4, s0
v_lshrrev_b32_e32 v23, 1, v23
v_cndmask_b32_e32 v6, 3, v7, vcc_lo
v_sub_nc_u32_e32 v17, 0, v7
v_max_i32_e32 v12, v12, v4
v_xad_u32 v19, v4, 1, v11
v_sub_nc_u32_e32 v18, v18, v4
v_sub_nc_u32_e32 v0, 0, v6
v_mul_lo_u32 v21, v13, s4
v_add_nc_u32_e32 v22, 1, v13
v_add_nc_u32_e32 v20, v4, v20
v_xor_b32_e32 v19, v19, v11
v_max_i32_e32 v9, v0, v6
v_lshlrev_b64 v[0:1], 8, v[1:2]
s_mul_hi_u32 s1, s0, 0xf4243
v_and_b32_e32 v20, -8, v20
v_sub_nc_u32_e32 v21, v4, v21
v_cvt_f32_u32_e32 v8, v9
v_sub_nc_u32_e32 v14, 0, v9
v_add_co_u32 v0, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
v_rcp_iflag_f32_e32 v2, v8
v_rcp_iflag_f32_e32 v8, v10
v_cmp_le_u32_e32 vcc_lo, s4, v21
v_add_nc_u32_e32 v15, v23, v15
v_subrev_nc_u32_e32 v26, s4, v21
v_add_nc_u32_e32 v10, 1, v4
s_mul_i32 s1, s1, s4
v_cndmask_b32_e32 v22, v13, v22, vcc_lo
s_sub_i32 s1, 0xf4243, s1
v_mul_hi_i32 v16, 0x66666667, v4
v_mul_f32_e32 v2, 0x4f7ffffe, v2
v_mul_f32_e32 v8, 0x4f7ffffe, v8
s_sub_i32 s6, s1, s4
s_cmp_ge_u32 s1, s4
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cvt_u32_f32_e32 v2, v2
v_cvt_u32_f32_e32 v8, v8
s_cselect_b32 s1, s6, s1
v_lshrrev_b32_e32 v24, 31, v16
s_sub_i32 s6, s1, s4
v_mul_lo_u32 v14, v14, v2
v_mul_lo_u32 v17, v17, v8
s_cmp_ge_u32 s1, s4
s_cselect_b32 s2, s6, s1
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_mul_hi_u32 v14, v2, v14
v_mul_hi_u32 v17, v8, v17
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
v_add_nc_u32_e32 v2, v2, v14
v_lshrrev_b32_e32 v14, 31, v18
v_ashrrev_i32_e32 v18, 1, v18
v_add_nc_u32_e32 v17, v8, v17
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
v_mul_hi_u32 v25, v12, v2
v_mul_hi_u32 v2, v19, v2
v_add_nc_u32_e32 v8, v18, v14
v_ashrrev_i32_e32 v18, 31, v6
v_sub_nc_u32_e32 v6, v4, v20
v_mul_hi_u32 v14, v4, v17
v_mul_hi_u32 v17, v10, v17
v_mul_lo_u32 v20, v25, v9
v_mul_lo_u32 v2, v2, v9
v_xor_b32_e32 v18, v11, v18
v_mul_lo_u32 v13, v14, v7
v_mul_lo_u32 v17, v17, v7
v_add_nc_u32_e32 v27, 1, v14
v_sub_nc_u32_e32 v12, v12, v20
v_sub_nc_u32_e32 v2, v19, v2
v_add_nc_u32_e32 v19, 1, v25
v_sub_nc_u32_e32 v4, v4, v13
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
v_cmp_ge_u32_e64 s0, v12, v9
v_sub_nc_u32_e32 v10, v10, v17
v_sub_nc_u32_e32 v13, v2, v9
v_cmp_ge_u32_e64 s1, v2, v9
v_cndmask_b32_e64 v17, v25, v19, s0
v_sub_nc_u32_e32 v19, v12, v9
v_sub_nc_u32_e32 v25, v10, v7
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
v_cndmask_b32_e64 v2, v2, v13, s1
v_cmp_ge_u32_e64 s1, v4, v7
v_cndmask_b32_e64 v12, v12, v19, s0
v_sub_nc_u32_e32 v19, v4, v7
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_sub_nc_u32_e32 v20, v2, v9
v_cndmask_b32_e64 v13, v14, v27, s1
v_add_nc_u32_e32 v14, 1, v17
v_cmp_ge_u32_e64 s0, v12, v9
v_cndmask_b32_e64 v4, v4, v19, s1
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v12, v17, v14, s0
v_cmp_ge_u32_e64 s0, v2, v9
v_xor_b32_e32 v12, v12, v18
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v2, v2, v20, s0
v_cmp_ge_u32_e64 s0, v10, v7
v_xor_b32_e32 v14, v2, v11
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_cndmask_b32_e64 v9, v10, v25, s0
v_add_nc_u32_e32 v10, 1, v13
v_cmp_ge_u32_e64 s0, v4, v7
v_sub_nc_u32_e32 v17, v9, v7
s_delay_alu instid0(VALU_DEP_2)
v_cndmask_b32_e64 v2, v13, v10, s0
v_cmp_ge_u32_e64 s0, v9, v7
v_cndmask_b32_e32 v7, v21, v26, vcc_lo
v_sub_nc_u32_e32 v10, v12, v18
v_sub_nc_u32_e32 v12, v14, v11
v_ashrrev_i32_e32 v14, 2, v16
v_cndmask_b32_e64 v4, v9, v17, s0
v_add_nc_u32_e32 v9, 1, v22
v_cmp_le_u32_e32 vcc_lo, s4, v7
v_ashrrev_i32_e32 v11, 31, v10
v_ashrrev_i32_e32 v13, 31, v12
global_store_b128 v[0:1], v[2:5], off
v_mov_b32_e32 v4, s2
v_dual_cndmask_b32 v2, v22, v9 :: v_dual_mov_b32 v5, s5
v_ashrrev_i32_e32 v9, 31, v8
v_ashrrev_i32_e32 v7, 31, v6
global_store_b128 v[0:1], v[2:5], off offset:32
v_add_nc_u32_e32 v4, v14, v24
v_lshrrev_b32_e32 v2, 2, v15
s_delay_alu instid0(VALU_DEP_2)
v_ashrrev_i32_e32 v5, 31, v4
s_clause 0x2
global_store_b128 v[0:1], v[10:13], off offset:16
global_store_b128 v[0:1], v[2:5], off offset:48
global_store_b128 v[0:1], v[6:9], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 28
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
divide:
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
v_cvt_f32_u32_e32 v0, s4
s_mov_b32 s5, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[4:5], 3, v[2:3]
v_rcp_iflag_f32_e32 v0, v0
s_waitcnt_depctr depctr_va_vdst(0)
v_mul_f32_e32 v0, 0x4f7ffffe, v0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v4, vcc, s0, v4
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
v_add_co_ci_u32_e64 v5, null, s1, v5, vcc
v_cvt_u32_f32_e32 v0, v0
s_sub_i32 s1, 0, s4
global_load_b128 v[4:7], v[4:5], off
v_readfirstlane_b32 s0, v0
s_mul_i32 s1, s1, s0
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mul_hi_u32 s1, s0, s1
s_add_i32 s0, s0, s1
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_mul_hi_u32 s1, s0, 0xf4243
s_mul_i32 s1, s1, s4
s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_sub_i32 s1, 0xf4243, s1
s_sub_i32 s6, s1, s4
s_cmp_ge_u32 s1, s4
s_cselect_b32 s1, s6, s1
s_delay_alu instid0(SALU_CYCLE_1)
s_sub_i32 s6, s1, s4
s_cmp_ge_u32 s1, s4
s_cselect_b32 s6, s6, s1
s_waitcnt vmcnt(0)
v_lshrrev_b32_e32 v2, 27, v5
v_ashrrev_i32_e32 v11, 31, v4
v_sub_nc_u32_e32 v12, 0, v4
v_mul_hi_i32 v18, 0x55555555, v4
v_mul_hi_u32 v13, v4, s0
v_lshrrev_b32_e32 v2, v2, v6
v_lshrrev_b32_e32 v20, 29, v11
v_max_i32_e32 v12, v12, v4
v_xad_u32 v19, v4, 1, v11
v_mul_hi_u32 v15, 0x24924925, v4
v_or_b32_e32 v7, 2, v2
v_mov_b32_e32 v2, v3
v_sub_nc_u32_e32 v18, v18, v4
v_add_nc_u32_e32 v20, v4, v20
v_mul_lo_u32 v21, v13, s4
v_cmp_ne_u32_e32 vcc, -1, v7
s_waitcnt_depctr depctr_va_vcc(0)
v_cvt_f32_u32_e32 v10, v7
v_sub_nc_u32_e32 v17, 0, v7
v_xor_b32_e32 v19, v19, v11
v_and_b32_e32 v20, -8, v20
v_cndmask_b32_e32 v6, 3, v7, vcc
v_add_nc_u32_e32 v22, 1, v13
v_sub_nc_u32_e32 v21, v4, v21
v_mul_hi_i32 v16, 0x66666667, v4
v_sub_nc_u32_e32 v23, v4, v15
v_sub_nc_u32_e32 v0, 0, v6
v_mov_b32_e32 v5, v3
v_subrev_nc_u32_e32 v26, s4, v21
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_lshrrev_b32_e32 v23, 1, v23
v_max_i32_e32 v9, v0, v6
v_lshlrev_b64 v[0:1], 8, v[1:2]
v_lshrrev_b32_e32 v24, 31, v16
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_add_nc_u32_e32 v15, v23, v15
v_cvt_f32_u32_e32 v8, v9
v_sub_nc_u32_e32 v14, 0, v9
v_add_co_u32 v0, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc
v_rcp_iflag_f32_e32 v2, v8
v_rcp_iflag_f32_e32 v8, v10
v_add_nc_u32_e32 v10, 1, v4
v_cmp_le_u32_e32 vcc, s4, v21
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v22, v13, v22, vcc
s_waitcnt_depctr depctr_va_vdst(0)
v_mul_f32_e32 v2, 0x4f7ffffe, v2
v_mul_f32_e32 v8, 0x4f7ffffe, v8
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cvt_u32_f32_e32 v2, v2
v_cvt_u32_f32_e32 v8, v8
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_mul_lo_u32 v14, v14, v2
v_mul_lo_u32 v17, v17, v8
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_mul_hi_u32 v14, v2, v14
v_mul_hi_u32 v17, v8, v17
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
v_add_nc_u32_e32 v2, v2, v14
v_lshrrev_b32_e32 v14, 31, v18
v_ashrrev_i32_e32 v18, 1, v18
v_add_nc_u32_e32 v17, v8, v17
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
v_mul_hi_u32 v25, v12, v2
v_mul_hi_u32 v2, v19, v2
v_add_nc_u32_e32 v8, v18, v14
v_ashrrev_i32_e32 v18, 31, v6
v_sub_nc_u32_e32 v6, v4, v20
v_mul_hi_u32 v14, v4, v17
v_mul_hi_u32 v17, v10, v17
v_mul_lo_u32 v20, v25, v9
v_mul_lo_u32 v2, v2, v9
v_xor_b32_e32 v18, v11, v18
v_mul_lo_u32 v13, v14, v7
v_mul_lo_u32 v17, v17, v7
v_add_nc_u32_e32 v27, 1, v14
v_sub_nc_u32_e32 v12, v12, v20
v_sub_nc_u32_e32 v2, v19, v2
v_add_nc_u32_e32 v19, 1, v25
v_sub_nc_u32_e32 v4, v4, v13
s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
v_cmp_ge_u32_e64 s[0:1], v12, v9
v_sub_nc_u32_e32 v10, v10, v17
v_sub_nc_u32_e32 v13, v2, v9
v_cmp_ge_u32_e64 s[2:3], v2, v9
v_cndmask_b32_e64 v17, v25, v19, s[0:1]
v_sub_nc_u32_e32 v19, v12, v9
v_sub_nc_u32_e32 v25, v10, v7
s_delay_alu instid0(VALU_DEP_4)
v_cndmask_b32_e64 v2, v2, v13, s[2:3]
v_cmp_ge_u32_e64 s[2:3], v4, v7
s_waitcnt_depctr depctr_va_sdst(0)
v_cndmask_b32_e64 v12, v12, v19, s[0:1]
v_sub_nc_u32_e32 v19, v4, v7
v_sub_nc_u32_e32 v20, v2, v9
v_cndmask_b32_e64 v13, v14, v27, s[2:3]
v_add_nc_u32_e32 v14, 1, v17
v_cmp_ge_u32_e64 s[0:1], v12, v9
s_waitcnt_depctr depctr_va_sdst(0)
v_cndmask_b32_e64 v4, v4, v19, s[2:3]
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v12, v17, v14, s[0:1]
v_cmp_ge_u32_e64 s[0:1], v2, v9
s_waitcnt_depctr depctr_va_sdst(0)
v_xor_b32_e32 v12, v12, v18
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v2, v2, v20, s[0:1]
v_cmp_ge_u32_e64 s[0:1], v10, v7
s_waitcnt_depctr depctr_va_sdst(0)
v_xor_b32_e32 v14, v2, v11
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_3)
v_cndmask_b32_e64 v9, v10, v25, s[0:1]
v_add_nc_u32_e32 v10, 1, v13
v_cmp_ge_u32_e64 s[0:1], v4, v7
s_waitcnt_depctr depctr_va_sdst(0)
v_sub_nc_u32_e32 v17, v9, v7
s_delay_alu instid0(VALU_DEP_2)
v_cndmask_b32_e64 v2, v13, v10, s[0:1]
v_cmp_ge_u32_e64 s[0:1], v9, v7
s_waitcnt_depctr depctr_va_sdst(0)
v_cndmask_b32_e32 v7, v21, v26, vcc
v_sub_nc_u32_e32 v10, v12, v18
v_sub_nc_u32_e32 v12, v14, v11
v_ashrrev_i32_e32 v14, 2, v16
v_cndmask_b32_e64 v4, v9, v17, s[0:1]
v_add_nc_u32_e32 v9, 1, v22
v_cmp_le_u32_e32 vcc, s4, v7
s_waitcnt_depctr depctr_va_vcc(0)
v_ashrrev_i32_e32 v11, 31, v10
v_ashrrev_i32_e32 v13, 31, v12
global_store_b128 v[0:1], v[2:5], off
v_mov_b32_e32 v4, s6
v_cndmask_b32_e32 v2, v22, v9, vcc
v_mov_b32_e32 v5, s5
v_ashrrev_i32_e32 v9, 31, v8
v_ashrrev_i32_e32 v7, 31, v6
global_store_b128 v[0:1], v[2:5], off offset:32
v_add_nc_u32_e32 v4, v14, v24
v_lshrrev_b32_e32 v2, 2, v15
s_delay_alu instid0(VALU_DEP_2)
v_ashrrev_i32_e32 v5, 31, v4
s_clause 0x2
global_store_b128 v[0:1], v[10:13], off offset:16
global_store_b128 v[0:1], v[2:5], off offset:48
global_store_b128 v[0:1], v[6:9], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 28
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
divide:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s4, v0
s_cbranch_execz .LBB0_2
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v0
s_mov_b32 s5, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[3:4], 3, v[1:2]
s_wait_kmcnt 0x0
v_add_co_u32 v3, vcc_lo, s0, v3
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
s_cvt_f32_u32 s0, s4
s_sub_co_i32 s1, 0, s4
global_load_b128 v[3:6], v[3:4], off
s_wait_alu depctr_sa_sdst(0)
v_rcp_iflag_f32_e32 v1, s0
s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_2)
v_readfirstlane_b32 s0, v1
s_mul_f32 s0, s0, 0x4f7ffffe
s_wait_alu depctr_sa_sdst(0)
s_cvt_u32_f32 s0, s0
s_wait_alu depctr_sa_sdst(0)
s_delay_alu instid0(SALU_CYCLE_2)
s_mul_i32 s1, s1, s0
s_wait_alu depctr_sa_sdst(0)
s_mul_hi_u32 s1, s0, s1
s_wait_alu depctr_sa_sdst(0)
s_add_co_i32 s0, s0, s1
s_wait_alu depctr_sa_sdst(0)
s_mul_hi_u32 s1, s0, 0xf4243
s_wait_alu depctr_sa_sdst(0)
s_mul_i32 s1, s1, s4
s_wait_alu depctr_sa_sdst(0)
s_sub_co_i32 s1, 0xf4243, s1
s_wait_alu depctr_sa_sdst(0)
s_sub_co_i32 s6, s1, s4
s_cmp_ge_u32 s1, s4
s_cselect_b32 s1, s6, s1
s_wait_alu depctr_sa_sdst(0)
s_sub_co_i32 s6, s1, s4
s_cmp_ge_u32 s1, s4
s_wait_loadcnt 0x0
v_lshrrev_b32_e32 v1, 27, v4
v_mul_hi_u32 v11, v3, s0
v_ashrrev_i32_e32 v10, 31, v3
v_mul_hi_i32 v18, 0x55555555, v3
v_mul_hi_u32 v15, 0x24924925, v3
v_lshrrev_b32_e32 v1, v1, v5
v_mul_hi_i32 v16, 0x66666667, v3
v_lshrrev_b32_e32 v20, 29, v10
v_mul_lo_u32 v21, v11, s4
s_delay_alu instid0(VALU_DEP_4)
v_or_b32_e32 v6, 2, v1
v_mov_b32_e32 v1, v2
v_sub_nc_u32_e32 v18, v18, v3
v_sub_nc_u32_e32 v23, v3, v15
v_lshrrev_b32_e32 v24, 31, v16
v_cmp_ne_u32_e32 vcc_lo, -1, v6
v_cvt_f32_u32_e32 v9, v6
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
v_sub_nc_u32_e32 v21, v3, v21
v_sub_nc_u32_e32 v17, 0, v6
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v5, 3, v6, vcc_lo
v_rcp_iflag_f32_e32 v9, v9
v_add_nc_u32_e32 v22, 1, v11
v_add_co_u32 v13, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_3)
v_sub_nc_u32_e32 v4, 0, v5
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v14, null, s3, v1, vcc_lo
v_cmp_le_u32_e32 vcc_lo, s4, v21
v_subrev_nc_u32_e32 v26, s4, v21
v_max_i32_e32 v8, v4, v5
s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_dual_mul_f32 v9, 0x4f7ffffe, v9 :: v_dual_add_nc_u32 v0, 1, v3
v_mov_b32_e32 v4, v2
s_cselect_b32 s2, s6, s1
v_cvt_f32_u32_e32 v7, v8
v_sub_nc_u32_e32 v12, 0, v8
v_cvt_u32_f32_e32 v9, v9
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v22, v11, v22, vcc_lo
v_rcp_iflag_f32_e32 v7, v7
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(TRANS32_DEP_1)
v_mul_lo_u32 v17, v17, v9
v_mul_f32_e32 v1, 0x4f7ffffe, v7
v_sub_nc_u32_e32 v7, 0, v3
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mul_hi_u32 v17, v9, v17
v_cvt_u32_f32_e32 v1, v1
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
v_max_i32_e32 v19, v7, v3
v_xad_u32 v7, v3, 1, v10
v_add_nc_u32_e32 v9, v9, v17
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mul_lo_u32 v12, v12, v1
v_xor_b32_e32 v25, v7, v10
v_add_nc_u32_e32 v7, v3, v20
v_lshrrev_b32_e32 v20, 1, v23
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_and_b32_e32 v23, -8, v7
v_mul_hi_u32 v12, v1, v12
v_add_nc_u32_e32 v15, v20, v15
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_add_nc_u32_e32 v1, v1, v12
v_lshrrev_b32_e32 v12, 31, v18
v_ashrrev_i32_e32 v18, 1, v18
v_mul_hi_u32 v17, v19, v1
v_mul_hi_u32 v1, v25, v1
s_delay_alu instid0(VALU_DEP_3)
v_add_nc_u32_e32 v7, v18, v12
v_mul_hi_u32 v12, v3, v9
v_mul_hi_u32 v9, v0, v9
v_ashrrev_i32_e32 v18, 31, v5
v_sub_nc_u32_e32 v5, v3, v23
v_mul_lo_u32 v23, v17, v8
v_mul_lo_u32 v1, v1, v8
s_delay_alu instid0(VALU_DEP_4)
v_xor_b32_e32 v18, v10, v18
v_mul_lo_u32 v11, v12, v6
v_mul_lo_u32 v9, v9, v6
v_add_nc_u32_e32 v27, 1, v12
v_sub_nc_u32_e32 v19, v19, v23
v_sub_nc_u32_e32 v1, v25, v1
v_add_nc_u32_e32 v23, 1, v17
v_sub_nc_u32_e32 v3, v3, v11
v_sub_nc_u32_e32 v0, v0, v9
v_cmp_ge_u32_e64 s0, v19, v8
v_sub_nc_u32_e32 v9, v1, v8
v_cmp_ge_u32_e64 s1, v1, v8
s_delay_alu instid0(VALU_DEP_4)
v_sub_nc_u32_e32 v25, v0, v6
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v11, v17, v23, s0
v_sub_nc_u32_e32 v17, v19, v8
v_cndmask_b32_e64 v1, v1, v9, s1
v_cmp_ge_u32_e64 s1, v3, v6
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_sub_nc_u32_e32 v23, v1, v8
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v9, v12, v27, s1
v_cndmask_b32_e64 v12, v19, v17, s0
v_add_nc_u32_e32 v17, 1, v11
v_sub_nc_u32_e32 v19, v3, v6
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_ge_u32_e64 s0, v12, v8
v_cndmask_b32_e64 v3, v3, v19, s1
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_cndmask_b32_e64 v11, v11, v17, s0
v_cmp_ge_u32_e64 s0, v1, v8
v_add_nc_u32_e32 v8, 1, v9
v_xor_b32_e32 v11, v11, v18
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v1, v1, v23, s0
v_cmp_ge_u32_e64 s0, v0, v6
v_xor_b32_e32 v12, v1, v10
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_cndmask_b32_e64 v0, v0, v25, s0
v_cmp_ge_u32_e64 s0, v3, v6
v_sub_nc_u32_e32 v17, v0, v6
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_2)
v_cndmask_b32_e64 v1, v9, v8, s0
v_cmp_ge_u32_e64 s0, v0, v6
v_add_nc_u32_e32 v6, 1, v22
v_sub_nc_u32_e32 v9, v11, v18
v_sub_nc_u32_e32 v11, v12, v10
v_ashrrev_i32_e32 v8, 31, v7
s_wait_alu depctr_va_sdst(0)
v_cndmask_b32_e64 v3, v0, v17, s0
v_cndmask_b32_e32 v0, v21, v26, vcc_lo
v_ashrrev_i32_e32 v10, 31, v9
v_ashrrev_i32_e32 v12, 31, v11
global_store_b128 v[13:14], v[1:4], off
v_cmp_le_u32_e32 vcc_lo, s4, v0
s_wait_alu depctr_sa_sdst(0)
v_dual_mov_b32 v3, s2 :: v_dual_mov_b32 v4, s5
v_ashrrev_i32_e32 v0, 2, v16
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v1, v22, v6, vcc_lo
v_ashrrev_i32_e32 v6, 31, v5
global_store_b128 v[13:14], v[1:4], off offset:32
v_add_nc_u32_e32 v3, v0, v24
v_lshrrev_b32_e32 v1, 2, v15
s_delay_alu instid0(VALU_DEP_2)
v_ashrrev_i32_e32 v4, 31, v3
s_clause 0x2
global_store_b128 v[13:14], v[9:12], off offset:16
global_store_b128 v[13:14], v[1:4], off offset:48
global_store_b128 v[13:14], v[5:8], off offset:64
.LBB0_2:
s_endpgm
.amdhsa_kernel divide
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 28
.amdhsa_next_free_sgpr 7
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
