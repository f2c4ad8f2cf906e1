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
