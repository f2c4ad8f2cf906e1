; gfx900 preload 0
.p2align 8
stencil:
s_load_dword s10, s[4:5], 0x2c
s_load_dwordx4 s[0:3], s[4:5], 0x48
s_load_dwordx2 s[8:9], s[4:5], 0x18
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s10, 0xffff
s_lshr_b32 s1, s10, 16
s_mul_i32 s3, s6, s3
s_add_i32 s3, s3, s0
s_mul_i32 s0, s7, s1
s_add_i32 s0, s0, s2
v_add_u32_e32 v0, s3, v0
v_add_u32_e32 v1, s0, v1
v_cmp_gt_i32_e32 vcc, s8, v0
v_cmp_gt_i32_e64 s[0:1], s9, v1
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_2
v_mul_lo_u32 v8, v1, s8
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[6:7], s[4:5], 0x10
v_add_u32_e32 v2, 1, v0
s_add_i32 s4, s8, -1
v_min_i32_e32 v7, s4, v2
v_max_i32_e32 v2, 1, v1
v_add_u32_e32 v1, 1, v1
s_add_i32 s4, s9, -1
v_min_i32_e32 v11, s4, v1
v_add_u32_e32 v1, v8, v0
v_add_u32_e32 v9, -1, v2
v_ashrrev_i32_e32 v2, 31, v1
v_lshlrev_b64 v[1:2], 2, v[1:2]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s1
v_add_co_u32_e32 v3, vcc, s0, v1
v_max_i32_e32 v5, 1, v0
v_addc_co_u32_e32 v4, vcc, v4, v2, vcc
v_ashrrev_i32_e32 v6, 31, v8
v_add_co_u32_e32 v5, vcc, v5, v8
v_addc_co_u32_e32 v6, vcc, 0, v6, vcc
v_lshlrev_b64 v[5:6], 2, v[5:6]
v_add_u32_e32 v7, v8, v7
v_ashrrev_i32_e32 v8, 31, v7
v_mov_b32_e32 v10, s1
v_add_co_u32_e32 v5, vcc, s0, v5
v_lshlrev_b64 v[7:8], 2, v[7:8]
v_addc_co_u32_e32 v6, vcc, v10, v6, vcc
v_mad_u64_u32 v[9:10], s[4:5], v9, s8, v[0:1]
v_mov_b32_e32 v12, s1
v_add_co_u32_e32 v7, vcc, s0, v7
v_addc_co_u32_e32 v8, vcc, v12, v8, vcc
v_mad_u64_u32 v[11:12], s[4:5], v11, s8, v[0:1]
v_ashrrev_i32_e32 v10, 31, v9
v_lshlrev_b64 v[9:10], 2, v[9:10]
v_ashrrev_i32_e32 v12, 31, v11
v_mov_b32_e32 v13, s1
v_add_co_u32_e32 v9, vcc, s0, v9
v_lshlrev_b64 v[11:12], 2, v[11:12]
v_addc_co_u32_e32 v10, vcc, v13, v10, vcc
v_mov_b32_e32 v0, s1
v_add_co_u32_e32 v11, vcc, s0, v11
v_addc_co_u32_e32 v12, vcc, v0, v12, vcc
global_load_dword v0, v[5:6], off offset:-4
global_load_dword v13, v[7:8], off
global_load_dword v14, v[9:10], off
global_load_dword v15, v[11:12], off
global_load_dword v16, v[3:4], off
s_load_dwordx2 s[0:1], s[6:7], 0x0
s_load_dword s4, s[6:7], 0x8
v_mov_b32_e32 v3, s3
s_waitcnt vmcnt(3)
v_add_f32_e32 v0, v0, v13
s_waitcnt lgkmcnt(0)
v_mul_f32_e32 v0, s1, v0
s_waitcnt vmcnt(1)
v_add_f32_e32 v4, v14, v15
s_waitcnt vmcnt(0)
v_fma_f32 v0, s0, v16, v0
v_fma_f32 v4, s4, v4, v0
v_add_co_u32_e32 v0, vcc, s2, v1
v_addc_co_u32_e32 v1, vcc, v3, v2, vcc
global_store_dword v[0:1], v4, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 17
.amdhsa_next_free_sgpr 11
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx90a preload 0
.p2align 8
stencil:
s_load_dword s10, s[4:5], 0x2c
s_load_dwordx4 s[0:3], s[4:5], 0x48
s_load_dwordx2 s[8:9], s[4:5], 0x18
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v0, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s10, 0xffff
s_lshr_b32 s1, s10, 16
s_mul_i32 s3, s6, s3
s_add_i32 s3, s3, s0
s_mul_i32 s0, s7, s1
s_add_i32 s0, s0, s2
v_add_u32_e32 v2, s3, v1
v_add_u32_e32 v0, s0, v0
v_cmp_gt_i32_e32 vcc, s8, v2
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[2:3], s[0:1]
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[6:7], s[4:5], 0x10
v_max_i32_e32 v3, 1, v2
v_mul_lo_u32 v7, v0, s8
v_add_u32_e32 v1, 1, v2
s_add_i32 s4, s8, -1
v_ashrrev_i32_e32 v5, 31, v7
v_add_co_u32_e32 v4, vcc, v3, v7
v_min_i32_e32 v6, s4, v1
v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
v_max_i32_e32 v1, 1, v0
v_lshlrev_b64 v[4:5], 2, v[4:5]
v_add_u32_e32 v6, v7, v6
v_add_u32_e32 v8, -1, v1
v_add_u32_e32 v1, 1, v0
s_add_i32 s4, s9, -1
v_add_u32_e32 v0, v7, v2
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s1
v_add_co_u32_e32 v4, vcc, s0, v4
v_ashrrev_i32_e32 v7, 31, v6
v_min_i32_e32 v10, s4, v1
v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
v_lshlrev_b64 v[6:7], 2, v[6:7]
v_mad_u64_u32 v[8:9], s[4:5], v8, s8, v[2:3]
v_add_co_u32_e32 v6, vcc, s0, v6
v_ashrrev_i32_e32 v9, 31, v8
v_addc_co_u32_e32 v7, vcc, v3, v7, vcc
v_lshlrev_b64 v[8:9], 2, v[8:9]
v_add_co_u32_e32 v8, vcc, s0, v8
v_addc_co_u32_e32 v9, vcc, v3, v9, vcc
v_mad_u64_u32 v[2:3], s[4:5], v10, s8, v[2:3]
v_ashrrev_i32_e32 v3, 31, v2
v_lshlrev_b64 v[2:3], 2, v[2:3]
v_ashrrev_i32_e32 v1, 31, v0
v_mov_b32_e32 v10, s1
v_add_co_u32_e32 v2, vcc, s0, v2
v_lshlrev_b64 v[0:1], 2, v[0:1]
v_addc_co_u32_e32 v3, vcc, v10, v3, vcc
v_mov_b32_e32 v11, s1
global_load_dword v10, v[4:5], off offset:-4
global_load_dword v12, v[6:7], off
global_load_dword v13, v[8:9], off
global_load_dword v14, v[2:3], off
v_add_co_u32_e32 v2, vcc, s0, v0
v_addc_co_u32_e32 v3, vcc, v11, v1, vcc
global_load_dword v2, v[2:3], off
s_load_dwordx2 s[0:1], s[6:7], 0x0
s_load_dword s4, s[6:7], 0x8
v_mov_b32_e32 v3, s3
v_add_co_u32_e32 v0, vcc, s2, v0
v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
s_waitcnt vmcnt(3)
v_add_f32_e32 v4, v10, v12
s_waitcnt lgkmcnt(0)
v_mul_f32_e32 v4, s1, v4
s_waitcnt vmcnt(1)
v_add_f32_e32 v5, v13, v14
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v4, s0, v2
v_fmac_f32_e32 v4, s4, v5
global_store_dword v[0:1], v4, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 15
.amdhsa_next_free_sgpr 11
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 0
.p2align 8
stencil:
s_load_dword s10, s[0:1], 0x2c
s_load_dwordx4 s[4:7], s[0:1], 0x48
s_load_dwordx2 s[8:9], s[0:1], 0x18
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v0, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s7, s10, 0xffff
s_mul_i32 s2, s2, s7
s_lshr_b32 s5, s10, 16
s_add_i32 s2, s2, s4
v_add_u32_e32 v2, s2, v1
s_mul_i32 s2, s3, s5
s_add_i32 s2, s2, s6
v_add_u32_e32 v0, s2, v0
v_cmp_gt_i32_e32 vcc, s8, v2
v_cmp_gt_i32_e64 s[2:3], s9, v0
s_and_b64 s[2:3], vcc, s[2:3]
s_and_saveexec_b64 s[4:5], s[2:3]
s_cbranch_execz .LBB0_2
s_load_dwordx4 s[4:7], s[0:1], 0x0
s_load_dwordx2 s[2:3], s[0:1], 0x10
v_add_u32_e32 v1, 1, v2
s_add_i32 s0, s8, -1
v_min_i32_e32 v3, s0, v1
v_max_i32_e32 v1, 1, v0
v_add_u32_e32 v8, -1, v1
v_add_u32_e32 v1, 1, v0
s_add_i32 s0, s9, -1
v_mul_lo_u32 v0, v0, s8
v_max_i32_e32 v4, 1, v2
v_min_i32_e32 v10, s0, v1
v_ashrrev_i32_e32 v1, 31, v0
v_mov_b32_e32 v5, 0
v_add_u32_e32 v6, v0, v2
v_lshl_add_u64 v[4:5], v[4:5], 0, v[0:1]
v_add_u32_e32 v0, v0, v3
v_ashrrev_i32_e32 v7, 31, v6
v_ashrrev_i32_e32 v1, 31, v0
v_mad_u64_u32 v[8:9], s[0:1], v8, s8, v[2:3]
v_mad_u64_u32 v[2:3], s[0:1], v10, s8, v[2:3]
v_lshlrev_b64 v[6:7], 2, v[6:7]
s_waitcnt lgkmcnt(0)
v_lshl_add_u64 v[4:5], v[4:5], 2, s[4:5]
v_lshl_add_u64 v[0:1], v[0:1], 2, s[4:5]
v_ashrrev_i32_e32 v9, 31, v8
v_ashrrev_i32_e32 v3, 31, v2
v_lshl_add_u64 v[8:9], v[8:9], 2, s[4:5]
v_lshl_add_u64 v[2:3], v[2:3], 2, s[4:5]
global_load_dword v10, v[4:5], off offset:-4
global_load_dword v11, v[0:1], off
global_load_dword v12, v[8:9], off
global_load_dword v13, v[2:3], off
v_lshl_add_u64 v[0:1], s[4:5], 0, v[6:7]
global_load_dword v0, v[0:1], off
s_load_dwordx2 s[0:1], s[2:3], 0x0
s_load_dword s4, s[2:3], 0x8
s_waitcnt vmcnt(3)
v_add_f32_e32 v1, v10, v11
s_waitcnt lgkmcnt(0)
v_mul_f32_e32 v3, s1, v1
s_waitcnt vmcnt(1)
v_add_f32_e32 v2, v12, v13
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s0, v0
v_fmac_f32_e32 v3, s4, v2
v_lshl_add_u64 v[0:1], s[6:7], 0, v[6:7]
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 11
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 16
.p2align 8
stencil:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_load_dwordx2 s[12:13], s[0:1], 0x28
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dwordx4 s[16:19], s[0:1], 0x48
s_lshr_b32 s0, s13, 16
s_and_b32 s1, s13, 0xffff
s_mul_i32 s1, s14, s1
s_mul_i32 s0, s15, s0
s_waitcnt lgkmcnt(0)
s_add_i32 s1, s1, s16
v_and_b32_e32 v1, 0x3ff, v0
s_add_i32 s0, s0, s18
v_bfe_u32 v0, v0, 10, 10
v_add_u32_e32 v2, s1, v1
v_add_u32_e32 v0, s0, v0
v_cmp_gt_i32_e32 vcc, s8, v2
v_cmp_gt_i32_e64 s[0:1], s9, v0
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[10:11], s[0:1]
s_cbranch_execz .LBB0_2
v_add_u32_e32 v1, 1, v2
s_add_i32 s0, s8, -1
v_min_i32_e32 v3, s0, v1
v_max_i32_e32 v1, 1, v0
v_add_u32_e32 v8, -1, v1
v_add_u32_e32 v1, 1, v0
s_add_i32 s9, s9, -1
v_mul_lo_u32 v0, v0, s8
v_max_i32_e32 v4, 1, v2
v_min_i32_e32 v10, s9, v1
v_ashrrev_i32_e32 v1, 31, v0
v_mov_b32_e32 v5, 0
v_add_u32_e32 v6, v0, v2
v_lshl_add_u64 v[4:5], v[4:5], 0, v[0:1]
v_add_u32_e32 v0, v0, v3
v_ashrrev_i32_e32 v7, 31, v6
v_ashrrev_i32_e32 v1, 31, v0
v_mad_u64_u32 v[8:9], s[0:1], v8, s8, v[2:3]
v_mad_u64_u32 v[2:3], s[0:1], v10, s8, v[2:3]
v_lshlrev_b64 v[6:7], 2, v[6:7]
v_lshl_add_u64 v[4:5], v[4:5], 2, s[2:3]
v_lshl_add_u64 v[0:1], v[0:1], 2, s[2:3]
v_ashrrev_i32_e32 v9, 31, v8
v_ashrrev_i32_e32 v3, 31, v2
v_lshl_add_u64 v[8:9], v[8:9], 2, s[2:3]
v_lshl_add_u64 v[2:3], v[2:3], 2, s[2:3]
global_load_dword v10, v[4:5], off offset:-4
global_load_dword v11, v[0:1], off
global_load_dword v12, v[8:9], off
global_load_dword v13, v[2:3], off
v_lshl_add_u64 v[0:1], s[2:3], 0, v[6:7]
global_load_dword v0, v[0:1], off
s_load_dwordx2 s[0:1], s[6:7], 0x0
s_load_dword s2, s[6:7], 0x8
s_waitcnt vmcnt(3)
v_add_f32_e32 v1, v10, v11
s_waitcnt lgkmcnt(0)
v_mul_f32_e32 v3, s1, v1
s_waitcnt vmcnt(1)
v_add_f32_e32 v2, v12, v13
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v3, s0, v0
v_fmac_f32_e32 v3, s2, v2
v_lshl_add_u64 v[0:1], s[4:5], 0, v[6:7]
global_store_dword v[0:1], v3, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 12
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 20
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1030 preload 0
.p2align 8
stencil:
s_clause 0x2
s_load_dword s10, s[4:5], 0x2c
s_load_dwordx4 s[0:3], s[4:5], 0x48
s_load_dwordx2 s[8:9], s[4:5], 0x18
s_waitcnt lgkmcnt(0)
s_and_b32 s1, s10, 0xffff
s_lshr_b32 s3, s10, 16
s_mul_i32 s6, s6, s1
s_mul_i32 s7, s7, s3
v_add3_u32 v0, s6, s0, v0
v_add3_u32 v1, s7, s2, v1
v_cmp_gt_i32_e32 vcc_lo, s8, v0
v_cmp_gt_i32_e64 s0, s9, v1
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s1, s0
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v2, 1, v0
v_mul_lo_u32 v4, v1, s8
s_add_i32 s6, s8, -1
s_clause 0x1
s_load_dwordx4 s[0:3], s[4:5], 0x0
s_load_dwordx2 s[4:5], s[4:5], 0x10
v_max_i32_e32 v5, 1, v0
v_min_i32_e32 v2, s6, v2
v_max_i32_e32 v7, 1, v1
v_add_nc_u32_e32 v8, 1, v1
s_add_i32 s6, s9, -1
v_ashrrev_i32_e32 v6, 31, v4
v_add_nc_u32_e32 v3, v4, v2
v_add_co_u32 v5, vcc_lo, v5, v4
v_add_nc_u32_e32 v1, v4, v0
v_add_nc_u32_e32 v7, -1, v7
v_add_co_ci_u32_e64 v6, null, 0, v6, vcc_lo
v_min_i32_e32 v9, s6, v8
v_ashrrev_i32_e32 v4, 31, v3
v_mad_u64_u32 v[7:8], null, v7, s8, v[0:1]
v_lshlrev_b64 v[5:6], 2, v[5:6]
v_mad_u64_u32 v[9:10], null, v9, s8, v[0:1]
v_lshlrev_b64 v[3:4], 2, v[3:4]
v_ashrrev_i32_e32 v2, 31, v1
s_waitcnt lgkmcnt(0)
v_add_co_u32 v5, vcc_lo, s0, v5
v_ashrrev_i32_e32 v8, 31, v7
v_add_co_ci_u32_e64 v6, null, s1, v6, vcc_lo
v_add_co_u32 v3, vcc_lo, s0, v3
v_ashrrev_i32_e32 v10, 31, v9
v_add_co_ci_u32_e64 v4, null, s1, v4, vcc_lo
v_lshlrev_b64 v[7:8], 2, v[7:8]
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_clause 0x1
global_load_dword v11, v[5:6], off offset:-4
global_load_dword v12, v[3:4], off
v_lshlrev_b64 v[2:3], 2, v[9:10]
v_add_co_u32 v4, vcc_lo, s0, v7
v_add_co_ci_u32_e64 v5, null, s1, v8, vcc_lo
v_add_co_u32 v2, vcc_lo, s0, v2
v_add_co_ci_u32_e64 v3, null, s1, v3, vcc_lo
v_add_co_u32 v6, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v7, null, s1, v1, vcc_lo
s_clause 0x2
global_load_dword v4, v[4:5], off
global_load_dword v2, v[2:3], off
global_load_dword v3, v[6:7], off
s_clause 0x1
s_load_dwordx2 s[0:1], s[4:5], 0x0
s_load_dword s4, s[4:5], 0x8
v_add_co_u32 v0, vcc_lo, s2, v0
v_add_co_ci_u32_e64 v1, null, s3, v1, vcc_lo
s_waitcnt vmcnt(3)
v_add_f32_e32 v5, v11, v12
s_waitcnt lgkmcnt(0)
v_mul_f32_e32 v5, s1, v5
s_waitcnt vmcnt(1)
v_add_f32_e32 v2, v4, v2
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v5, s0, v3
v_fmac_f32_e32 v5, s4, v2
global_store_dword v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 13
.amdhsa_next_free_sgpr 11
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 preload 0
.p2align 8
stencil:
s_clause 0x2
s_load_b32 s2, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x48
s_load_b64 s[8:9], s[0:1], 0x18
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s2, 0xffff
s_lshr_b32 s2, s2, 16
s_mul_i32 s14, s14, s3
s_mul_i32 s15, s15, s2
v_add3_u32 v0, s14, s4, v1
v_add3_u32 v1, s15, s6, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s8, v0
v_cmp_gt_i32_e64 s2, s9, v1
s_and_b32 s2, vcc_lo, s2
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v2, 1, v0
v_mul_lo_u32 v4, v1, s8
s_add_i32 s2, s8, -1
s_clause 0x1
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[0:1], s[0:1], 0x10
v_max_i32_e32 v5, 1, v0
v_min_i32_e32 v2, s2, v2
v_max_i32_e32 v7, 1, v1
v_add_nc_u32_e32 v8, 1, v1
s_add_i32 s2, s9, -1
v_ashrrev_i32_e32 v6, 31, v4
v_add_nc_u32_e32 v3, v4, v2
v_add_co_u32 v5, vcc_lo, v5, v4
v_add_nc_u32_e32 v1, v4, v0
v_add_nc_u32_e32 v9, -1, v7
v_add_co_ci_u32_e64 v6, null, 0, v6, vcc_lo
v_min_i32_e32 v11, s2, v8
v_ashrrev_i32_e32 v4, 31, v3
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mad_u64_u32 v[7:8], null, v9, s8, v[0:1]
v_lshlrev_b64 v[5:6], 2, v[5:6]
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mad_u64_u32 v[9:10], null, v11, s8, v[0:1]
v_lshlrev_b64 v[3:4], 2, v[3:4]
v_ashrrev_i32_e32 v2, 31, v1
s_waitcnt lgkmcnt(0)
s_clause 0x1
s_load_b64 s[2:3], s[0:1], 0x0
s_load_b32 s0, s[0:1], 0x8
v_add_co_u32 v5, vcc_lo, s4, v5
v_ashrrev_i32_e32 v8, 31, v7
v_add_co_ci_u32_e64 v6, null, s5, v6, vcc_lo
v_add_co_u32 v3, vcc_lo, s4, v3
v_ashrrev_i32_e32 v10, 31, v9
v_add_co_ci_u32_e64 v4, null, s5, v4, vcc_lo
v_lshlrev_b64 v[7:8], 2, v[7:8]
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_clause 0x1
global_load_b32 v11, v[5:6], off offset:-4
global_load_b32 v12, v[3:4], off
v_lshlrev_b64 v[2:3], 2, v[9:10]
v_add_co_u32 v4, vcc_lo, s4, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
v_add_co_ci_u32_e64 v5, null, s5, v8, vcc_lo
v_add_co_u32 v2, vcc_lo, s4, v2
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v3, null, s5, v3, vcc_lo
v_add_co_u32 v6, vcc_lo, s4, v0
v_add_co_ci_u32_e64 v7, null, s5, v1, vcc_lo
s_clause 0x2
global_load_b32 v4, v[4:5], off
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[6:7], off
v_add_co_u32 v0, vcc_lo, s6, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
s_waitcnt vmcnt(3)
v_add_f32_e32 v5, v11, v12
s_waitcnt vmcnt(1) lgkmcnt(0)
v_dual_mul_f32 v5, s3, v5 :: v_dual_add_f32 v2, v4, v2
s_waitcnt vmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_fmac_f32_e32 v5, s2, v3
v_fmac_f32_e32 v5, s0, v2
global_store_b32 v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 13
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 wave64 preload 0
.p2align 8
stencil:
s_clause 0x2
s_load_b32 s10, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x48
s_load_b64 s[8:9], s[0:1], 0x18
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_waitcnt lgkmcnt(0)
s_and_b32 s5, s10, 0xffff
s_lshr_b32 s7, s10, 16
s_mul_i32 s2, s2, s5
s_mul_i32 s3, s3, s7
v_add3_u32 v0, s2, s4, v1
v_add3_u32 v1, s3, s6, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc, s8, v0
v_cmp_gt_i32_e64 s[2:3], s9, v1
s_and_b64 s[2:3], vcc, s[2:3]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b64 s[4:5], s[2:3]
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v2, 1, v0
v_mul_lo_u32 v4, v1, s8
s_add_i32 s2, s8, -1
s_clause 0x1
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[0:1], s[0:1], 0x10
v_max_i32_e32 v5, 1, v0
v_min_i32_e32 v2, s2, v2
v_max_i32_e32 v7, 1, v1
v_add_nc_u32_e32 v8, 1, v1
s_add_i32 s2, s9, -1
v_ashrrev_i32_e32 v6, 31, v4
v_add_nc_u32_e32 v3, v4, v2
v_add_co_u32 v5, vcc, v5, v4
v_add_nc_u32_e32 v1, v4, v0
v_add_nc_u32_e32 v9, -1, v7
v_add_co_ci_u32_e64 v6, null, 0, v6, vcc
v_min_i32_e32 v11, s2, v8
v_ashrrev_i32_e32 v4, 31, v3
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mad_u64_u32 v[7:8], null, v9, s8, v[0:1]
v_lshlrev_b64 v[5:6], 2, v[5:6]
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mad_u64_u32 v[9:10], null, v11, s8, v[0:1]
v_lshlrev_b64 v[3:4], 2, v[3:4]
v_ashrrev_i32_e32 v2, 31, v1
s_waitcnt lgkmcnt(0)
s_clause 0x1
s_load_b64 s[2:3], s[0:1], 0x0
s_load_b32 s0, s[0:1], 0x8
v_add_co_u32 v5, vcc, s4, v5
s_waitcnt_depctr depctr_va_vcc(0)
v_ashrrev_i32_e32 v8, 31, v7
v_add_co_ci_u32_e64 v6, null, s5, v6, vcc
v_add_co_u32 v3, vcc, s4, v3
s_waitcnt_depctr depctr_va_vcc(0)
v_ashrrev_i32_e32 v10, 31, v9
v_add_co_ci_u32_e64 v4, null, s5, v4, vcc
v_lshlrev_b64 v[7:8], 2, v[7:8]
v_lshlrev_b64 v[0:1], 2, v[1:2]
s_clause 0x1
global_load_b32 v11, v[5:6], off offset:-4
global_load_b32 v12, v[3:4], off
v_lshlrev_b64 v[2:3], 2, v[9:10]
v_add_co_u32 v4, vcc, s4, v7
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s5, v8, vcc
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v2, vcc, s4, v2
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s5, v3, vcc
v_add_co_u32 v6, vcc, s4, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s5, v1, vcc
s_clause 0x2
global_load_b32 v4, v[4:5], off
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[6:7], off
v_add_co_u32 v0, vcc, s6, v0
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc
s_waitcnt vmcnt(3)
v_add_f32_e32 v5, v11, v12
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
v_mul_f32_e32 v5, s3, v5
s_waitcnt vmcnt(1)
v_add_f32_e32 v2, v4, v2
s_waitcnt vmcnt(0)
v_fmac_f32_e32 v5, s2, v3
s_delay_alu instid0(VALU_DEP_1)
v_fmac_f32_e32 v5, s0, v2
global_store_b32 v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 13
.amdhsa_next_free_sgpr 11
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1201 preload 0
.p2align 8
stencil:
s_clause 0x2
s_load_b32 s2, s[0:1], 0x2c
s_load_b128 s[4:7], s[0:1], 0x48
s_load_b64 s[8:9], s[0:1], 0x18
v_and_b32_e32 v1, 0x3ff, v0
v_bfe_u32 v2, v0, 10, 10
s_wait_kmcnt 0x0
s_and_b32 s3, s2, 0xffff
s_lshr_b32 s2, s2, 16
s_mul_i32 s3, ttmp9, s3
s_mul_i32 s2, ttmp7, s2
v_add3_u32 v0, s3, s4, v1
v_add3_u32 v1, s2, s6, v2
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_gt_i32_e32 vcc_lo, s8, v0
v_cmp_gt_i32_e64 s2, s9, v1
s_and_b32 s2, vcc_lo, s2
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s3, s2
s_cbranch_execz .LBB0_2
v_add_nc_u32_e32 v2, 1, v0
v_mul_lo_u32 v4, v1, s8
s_add_co_i32 s2, s8, -1
s_clause 0x1
s_load_b128 s[4:7], s[0:1], 0x0
s_load_b64 s[0:1], s[0:1], 0x10
v_max_i32_e32 v5, 1, v0
v_min_i32_e32 v2, s2, v2
v_max_i32_e32 v7, 1, v1
v_add_nc_u32_e32 v8, 1, v1
s_add_co_i32 s2, s9, -1
v_ashrrev_i32_e32 v6, 31, v4
v_add_nc_u32_e32 v3, v4, v2
v_add_co_u32 v5, vcc_lo, v5, v4
v_add_nc_u32_e32 v1, v4, v0
v_add_nc_u32_e32 v7, -1, v7
v_add_co_ci_u32_e64 v6, null, 0, v6, vcc_lo
s_wait_alu depctr_sa_sdst(0)
v_min_i32_e32 v9, s2, v8
v_ashrrev_i32_e32 v4, 31, v3
v_mad_co_u64_u32 v[7:8], null, v7, s8, v[0:1]
v_lshlrev_b64_e32 v[5:6], 2, v[5:6]
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
v_mad_co_u64_u32 v[9:10], null, v9, s8, v[0:1]
v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
v_ashrrev_i32_e32 v2, 31, v1
s_wait_kmcnt 0x0
s_load_b96 s[0:2], s[0:1], 0x0
v_add_co_u32 v5, vcc_lo, s4, v5
v_ashrrev_i32_e32 v8, 31, v7
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v6, null, s5, v6, vcc_lo
v_add_co_u32 v3, vcc_lo, s4, v3
v_ashrrev_i32_e32 v10, 31, v9
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v4, null, s5, v4, vcc_lo
v_lshlrev_b64_e32 v[7:8], 2, v[7:8]
v_lshlrev_b64_e32 v[0:1], 2, v[1:2]
s_clause 0x1
global_load_b32 v11, v[5:6], off offset:-4
global_load_b32 v12, v[3:4], off
v_lshlrev_b64_e32 v[2:3], 2, v[9:10]
v_add_co_u32 v4, vcc_lo, s4, v7
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v5, null, s5, v8, vcc_lo
s_delay_alu instid0(VALU_DEP_3)
v_add_co_u32 v2, vcc_lo, s4, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s5, v3, vcc_lo
v_add_co_u32 v6, vcc_lo, s4, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v7, null, s5, v1, vcc_lo
s_clause 0x2
global_load_b32 v4, v[4:5], off
global_load_b32 v2, v[2:3], off
global_load_b32 v3, v[6:7], off
v_add_co_u32 v0, vcc_lo, s6, v0
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, s7, v1, vcc_lo
s_wait_loadcnt 0x3
v_add_f32_e32 v5, v11, v12
s_wait_loadcnt 0x1
s_wait_kmcnt 0x0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_dual_mul_f32 v5, s1, v5 :: v_dual_add_f32 v2, v4, v2
s_wait_loadcnt 0x0
v_fmac_f32_e32 v5, s0, v3
s_delay_alu instid0(VALU_DEP_1)
v_fmac_f32_e32 v5, s2, v2
global_store_b32 v[0:1], v5, off
.LBB0_2:
s_endpgm
.amdhsa_kernel stencil
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_vgpr_workitem_id 1
.amdhsa_next_free_vgpr 13
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
