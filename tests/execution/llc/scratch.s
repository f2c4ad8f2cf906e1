; gfx900 preload 0
.p2align 8
scratch:
s_add_u32 flat_scratch_lo, s6, s9
s_addc_u32 flat_scratch_hi, s7, 0
s_load_dword s6, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_add_u32 s0, s0, s9
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s6, s6, 0xffff
s_mul_i32 s8, s8, s6
v_add_u32_e32 v5, s8, v0
v_cmp_gt_u32_e32 vcc, s7, v5
s_and_saveexec_b64 s[6:7], vcc
s_cbranch_execz .LBB0_4
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v5
v_mov_b32_e32 v2, 0
v_lshlrev_b64 v[1:2], 3, v[1:2]
s_mov_b64 s[8:9], src_private_base
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s5
v_add_co_u32_e32 v6, vcc, s4, v1
v_addc_co_u32_e32 v7, vcc, v3, v2, vcc
global_load_dwordx4 v[1:4], v[6:7], off
s_mov_b32 s8, 0
s_mov_b64 s[4:5], 0
v_mov_b32_e32 v9, s9
s_waitcnt vmcnt(0)
.LBB0_2:
v_lshrrev_b64 v[10:11], s4, v[1:2]
s_add_u32 s4, s4, 1
v_mov_b32_e32 v8, s8
s_addc_u32 s5, s5, 0
s_add_i32 s8, s8, 4
s_cmp_eq_u32 s4, 20
flat_store_dword v[8:9], v10
s_waitcnt vmcnt(0)
s_cbranch_scc0 .LBB0_2
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0xcccccccd
v_mul_hi_u32 v8, v3, s4
v_mul_hi_u32 v4, v1, s4
s_mov_b32 s4, 0
v_mov_b32_e32 v9, s5
v_lshrrev_b32_e32 v8, 4, v8
v_lshrrev_b32_e32 v4, 4, v4
v_mul_lo_u32 v8, v8, 20
v_mul_lo_u32 v4, v4, 20
v_mov_b32_e32 v10, 1
v_add_co_u32_e32 v11, vcc, 8, v6
v_sub_u32_e32 v8, v3, v8
v_sub_u32_e32 v4, v1, v4
v_lshl_add_u32 v8, v8, 2, s4
flat_store_dword v[8:9], v10
s_waitcnt vmcnt(0)
v_lshl_add_u32 v8, v4, 2, s4
flat_load_dword v10, v[8:9] glc
s_waitcnt vmcnt(0)
v_or_b32_e64 v8, 0, 12
flat_load_dword v9, v[8:9] glc
s_waitcnt vmcnt(0)
v_mov_b32_e32 v6, 0
v_lshlrev_b64 v[4:5], 8, v[5:6]
v_addc_co_u32_e32 v12, vcc, 0, v7, vcc
v_mov_b32_e32 v8, s7
v_add_co_u32_e32 v7, vcc, s6, v4
v_addc_co_u32_e32 v8, vcc, v8, v5, vcc
s_mov_b64 s[8:9], src_shared_base
v_lshlrev_b32_e32 v0, 3, v0
ds_write_b64 v0, v[1:2]
v_mov_b32_e32 v1, s9
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v5, v9, v10
global_store_dwordx2 v[7:8], v[5:6], off
v_and_b32_e32 v5, 1, v3
v_cmp_eq_u64_e32 vcc, 0, v[5:6]
v_cndmask_b32_e32 v0, v0, v11, vcc
v_cndmask_b32_e32 v1, v1, v12, vcc
flat_load_dwordx2 v[0:1], v[0:1] glc
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_dwordx2 v[7:8], v[0:1], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 13
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
scratch:
s_add_u32 flat_scratch_lo, s6, s9
s_addc_u32 flat_scratch_hi, s7, 0
s_load_dword s6, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_add_u32 s0, s0, s9
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s6, s6, 0xffff
s_mul_i32 s8, s8, s6
v_add_u32_e32 v6, s8, v0
v_cmp_gt_u32_e32 vcc, s7, v6
s_and_saveexec_b64 s[6:7], vcc
s_cbranch_execz .LBB0_4
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v2, 1, v6
v_mov_b32_e32 v3, 0
v_lshlrev_b64 v[2:3], 3, v[2:3]
s_mov_b64 s[8:9], src_private_base
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s5
v_add_co_u32_e32 v8, vcc, s4, v2
v_addc_co_u32_e32 v9, vcc, v1, v3, vcc
global_load_dwordx4 v[2:5], v[8:9], off
s_mov_b32 s8, 0
s_mov_b64 s[4:5], 0
v_mov_b32_e32 v11, s9
s_waitcnt vmcnt(0)
.LBB0_2:
v_lshrrev_b64 v[12:13], s4, v[2:3]
s_add_u32 s4, s4, 1
v_mov_b32_e32 v10, s8
s_addc_u32 s5, s5, 0
s_add_i32 s8, s8, 4
s_cmp_eq_u32 s4, 20
flat_store_dword v[10:11], v12
s_waitcnt vmcnt(0)
s_cbranch_scc0 .LBB0_2
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0xcccccccd
v_mul_hi_u32 v5, v4, s4
v_mul_hi_u32 v1, v2, s4
v_lshrrev_b32_e32 v5, 4, v5
v_lshrrev_b32_e32 v1, 4, v1
v_mul_lo_u32 v5, v5, 20
v_mul_lo_u32 v1, v1, 20
v_sub_u32_e32 v5, v4, v5
s_mov_b32 s4, 0
v_sub_u32_e32 v1, v2, v1
v_lshl_add_u32 v10, v5, 2, s4
v_mov_b32_e32 v11, s5
v_mov_b32_e32 v5, 1
flat_store_dword v[10:11], v5
s_waitcnt vmcnt(0)
v_lshl_add_u32 v10, v1, 2, s4
flat_load_dword v5, v[10:11] glc
s_waitcnt vmcnt(0)
v_or_b32_e64 v10, 0, 12
flat_load_dword v10, v[10:11] glc
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v8, vcc, 8, v8
v_mov_b32_e32 v7, 0
v_addc_co_u32_e32 v9, vcc, 0, v9, vcc
v_lshlrev_b32_e32 v12, 3, v0
v_lshlrev_b64 v[0:1], 8, v[6:7]
v_mov_b32_e32 v11, s7
v_add_co_u32_e32 v0, vcc, s6, v0
v_addc_co_u32_e32 v1, vcc, v11, v1, vcc
s_mov_b64 s[8:9], src_shared_base
ds_write_b64 v12, v[2:3]
v_mov_b32_e32 v3, s9
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v6, v10, v5
global_store_dwordx2 v[0:1], v[6:7], off
v_and_b32_e32 v6, 1, v4
v_cmp_eq_u64_e32 vcc, 0, v[6:7]
v_cndmask_b32_e32 v2, v12, v8, vcc
v_cndmask_b32_e32 v3, v3, v9, vcc
flat_load_dwordx2 v[2:3], v[2:3] glc
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_dwordx2 v[0:1], v[2:3], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 10
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
scratch:
s_load_dword s3, s[0:1], 0x24
s_load_dword s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v6, s2, v0
v_cmp_gt_u32_e32 vcc, s4, v6
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_4
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v2, 1, v6
v_mov_b32_e32 v3, 0
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s0
v_mov_b32_e32 v5, s1
v_lshl_add_u64 v[8:9], v[2:3], 3, v[4:5]
global_load_dwordx4 v[2:5], v[8:9], off
s_mov_b64 s[0:1], 0
v_mov_b32_e32 v11, s5
s_waitcnt vmcnt(0)
.LBB0_2:
v_lshrrev_b64 v[12:13], s0, v[2:3]
s_add_u32 s0, s0, 1
v_mov_b32_e32 v10, s4
s_addc_u32 s1, s1, 0
s_add_i32 s4, s4, 4
s_cmp_eq_u32 s0, 20
flat_store_dword v[10:11], v12 sc0 sc1
s_waitcnt vmcnt(0)
s_cbranch_scc0 .LBB0_2
s_mov_b64 s[0:1], src_private_base
s_mov_b32 s0, 0xcccccccd
v_mul_hi_u32 v5, v4, s0
v_mul_hi_u32 v1, v2, s0
v_lshrrev_b32_e32 v5, 4, v5
v_lshrrev_b32_e32 v1, 4, v1
v_mul_lo_u32 v5, v5, 20
v_mul_lo_u32 v1, v1, 20
v_sub_u32_e32 v5, v4, v5
s_mov_b32 s0, 0
v_sub_u32_e32 v1, v2, v1
v_lshl_add_u32 v10, v5, 2, s0
v_mov_b32_e32 v11, s1
v_mov_b32_e32 v5, 1
flat_store_dword v[10:11], v5 sc0 sc1
s_waitcnt vmcnt(0)
v_lshl_add_u32 v10, v1, 2, s0
flat_load_dword v5, v[10:11] sc0 sc1
s_waitcnt vmcnt(0)
v_or_b32_e64 v10, 0, 12
flat_load_dword v10, v[10:11] sc0 sc1
s_waitcnt vmcnt(0)
v_mov_b32_e32 v7, 0
v_lshlrev_b32_e32 v11, 3, v0
v_lshlrev_b64 v[0:1], 8, v[6:7]
v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
s_mov_b64 s[4:5], src_shared_base
v_lshl_add_u64 v[8:9], v[8:9], 0, 8
ds_write_b64 v11, v[2:3]
v_mov_b32_e32 v3, s5
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v6, v10, v5
global_store_dwordx2 v[0:1], v[6:7], off
v_and_b32_e32 v6, 1, v4
v_cmp_eq_u64_e32 vcc, 0, v[6:7]
s_nop 1
v_cndmask_b32_e32 v2, v11, v8, vcc
v_cndmask_b32_e32 v3, v3, v9, vcc
flat_load_dwordx2 v[2:3], v[2:3] sc0 sc1
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_dwordx2 v[0:1], v[2:3], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 6
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
scratch:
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
s_cbranch_execz .LBB0_4
v_lshlrev_b32_e32 v2, 1, v6
v_mov_b32_e32 v3, 0
v_lshl_add_u64 v[8:9], v[2:3], 3, s[2:3]
global_load_dwordx4 v[2:5], v[8:9], off
s_mov_b64 s[6:7], src_private_base
s_mov_b32 s2, 0
s_mov_b64 s[0:1], 0
v_mov_b32_e32 v11, s7
s_waitcnt vmcnt(0)
.LBB0_2:
v_lshrrev_b64 v[12:13], s0, v[2:3]
s_add_u32 s0, s0, 1
v_mov_b32_e32 v10, s2
s_addc_u32 s1, s1, 0
s_add_i32 s2, s2, 4
s_cmp_eq_u32 s0, 20
flat_store_dword v[10:11], v12 sc0 sc1
s_waitcnt vmcnt(0)
s_cbranch_scc0 .LBB0_2
s_mov_b64 s[0:1], src_private_base
s_mov_b32 s0, 0xcccccccd
v_mul_hi_u32 v5, v4, s0
v_mul_hi_u32 v1, v2, s0
v_lshrrev_b32_e32 v5, 4, v5
v_lshrrev_b32_e32 v1, 4, v1
v_mul_lo_u32 v5, v5, 20
v_mul_lo_u32 v1, v1, 20
v_sub_u32_e32 v5, v4, v5
s_mov_b32 s0, 0
v_sub_u32_e32 v1, v2, v1
v_lshl_add_u32 v10, v5, 2, s0
v_mov_b32_e32 v11, s1
v_mov_b32_e32 v5, 1
flat_store_dword v[10:11], v5 sc0 sc1
s_waitcnt vmcnt(0)
v_lshl_add_u32 v10, v1, 2, s0
flat_load_dword v5, v[10:11] sc0 sc1
s_waitcnt vmcnt(0)
v_or_b32_e64 v10, 0, 12
flat_load_dword v10, v[10:11] sc0 sc1
s_waitcnt vmcnt(0)
v_mov_b32_e32 v7, 0
v_lshlrev_b32_e32 v11, 3, v0
v_lshlrev_b64 v[0:1], 8, v[6:7]
v_lshl_add_u64 v[0:1], s[4:5], 0, v[0:1]
s_mov_b64 s[2:3], src_shared_base
v_lshl_add_u64 v[8:9], v[8:9], 0, 8
ds_write_b64 v11, v[2:3]
v_mov_b32_e32 v3, s3
s_waitcnt lgkmcnt(0)
v_add_u32_e32 v6, v10, v5
global_store_dwordx2 v[0:1], v[6:7], off
v_and_b32_e32 v6, 1, v4
v_cmp_eq_u64_e32 vcc, 0, v[6:7]
s_nop 1
v_cndmask_b32_e32 v2, v11, v8, vcc
v_cndmask_b32_e32 v3, v3, v9, vcc
flat_load_dwordx2 v[2:3], v[2:3] sc0 sc1
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_dwordx2 v[0:1], v[2:3], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 14
.amdhsa_next_free_sgpr 13
.amdhsa_accum_offset 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
scratch:
s_add_u32 s6, s6, s9
s_addc_u32 s7, s7, 0
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s6
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s7
s_clause 0x1
s_load_dword s6, s[4:5], 0x24
s_load_dword s7, s[4:5], 0x10
s_add_u32 s0, s0, s9
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s6, s6, 0xffff
v_mad_u64_u32 v[5:6], null, s8, s6, v[0:1]
s_mov_b32 s6, exec_lo
v_cmpx_gt_u32_e64 s7, v5
s_cbranch_execz .LBB0_4
s_load_dwordx4 s[4:7], s[4:5], 0x0
v_lshlrev_b32_e32 v1, 1, v5
v_mov_b32_e32 v2, 0
s_mov_b64 s[8:9], src_private_base
s_mov_b32 s8, 0
v_mov_b32_e32 v10, s9
v_lshlrev_b64 v[1:2], 3, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v7, vcc_lo, s4, v1
v_add_co_ci_u32_e64 v8, null, s5, v2, vcc_lo
s_mov_b64 s[4:5], 0
global_load_dwordx4 v[1:4], v[7:8], off
.LBB0_2:
s_waitcnt vmcnt(0)
v_lshrrev_b64 v[11:12], s4, v[1:2]
v_mov_b32_e32 v9, s8
s_add_u32 s4, s4, 1
s_addc_u32 s5, s5, 0
s_add_i32 s8, s8, 4
s_cmp_eq_u32 s4, 20
flat_store_dword v[9:10], v11
s_waitcnt_vscnt null, 0x0
s_cbranch_scc0 .LBB0_2
v_mul_hi_u32 v4, 0xcccccccd, v3
v_mul_hi_u32 v6, 0xcccccccd, v1
s_mov_b64 s[4:5], src_private_base
v_mov_b32_e32 v15, 1
v_mov_b32_e32 v12, s5
v_mov_b32_e32 v14, s5
v_or_b32_e64 v9, 0, 12
v_mov_b32_e32 v10, s5
v_lshrrev_b32_e32 v4, 4, v4
v_lshrrev_b32_e32 v6, 4, v6
v_lshlrev_b32_e32 v0, 3, v0
s_mov_b64 s[8:9], src_shared_base
v_mul_lo_u32 v4, v4, 20
v_mul_lo_u32 v6, v6, 20
v_sub_nc_u32_e32 v4, v3, v4
v_sub_nc_u32_e32 v6, v1, v6
v_lshl_add_u32 v11, v4, 2, 0
v_lshl_add_u32 v13, v6, 2, 0
v_mov_b32_e32 v6, 0
flat_store_dword v[11:12], v15
s_waitcnt_vscnt null, 0x0
flat_load_dword v11, v[13:14] glc dlc
s_waitcnt vmcnt(0)
flat_load_dword v12, v[9:10] glc dlc
s_waitcnt vmcnt(0)
v_lshlrev_b64 v[4:5], 8, v[5:6]
ds_write_b64 v0, v[1:2]
v_add_co_u32 v9, vcc_lo, s6, v4
v_add_co_ci_u32_e64 v10, null, s7, v5, vcc_lo
s_waitcnt lgkmcnt(1)
v_add_nc_u32_e32 v5, v12, v11
global_store_dwordx2 v[9:10], v[5:6], off
v_and_b32_e32 v5, 1, v3
v_add_co_u32 v3, vcc_lo, v7, 8
v_add_co_ci_u32_e64 v4, null, 0, v8, vcc_lo
v_cmp_eq_u64_e32 vcc_lo, 0, v[5:6]
v_cndmask_b32_e32 v3, v0, v3, vcc_lo
v_cndmask_b32_e32 v4, s9, v4, vcc_lo
flat_load_dwordx2 v[0:1], v[3:4] glc dlc
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_dwordx2 v[9:10], v[0:1], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 10
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
scratch:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[5:6], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v5
s_cbranch_execz .LBB0_4
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v5
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0
v_mov_b32_e32 v10, s5
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 3, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v7, vcc_lo, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v8, null, s1, v2, vcc_lo
s_mov_b64 s[0:1], 0
global_load_b128 v[1:4], v[7:8], off
.LBB0_2:
s_waitcnt vmcnt(0)
v_lshrrev_b64 v[11:12], s0, v[1:2]
v_mov_b32_e32 v9, s4
s_add_u32 s0, s0, 1
s_addc_u32 s1, s1, 0
s_add_i32 s4, s4, 4
s_cmp_eq_u32 s0, 20
flat_store_b32 v[9:10], v11 dlc
s_waitcnt_vscnt null, 0x0
s_cbranch_scc0 .LBB0_2
v_mul_hi_u32 v4, 0xcccccccd, v3
v_mul_hi_u32 v6, 0xcccccccd, v1
s_mov_b64 s[0:1], src_private_base
s_delay_alu instid0(SALU_CYCLE_1)
v_dual_mov_b32 v15, 1 :: v_dual_mov_b32 v12, s1
v_mov_b32_e32 v14, s1
v_or_b32_e64 v9, 0, 12
v_mov_b32_e32 v10, s1
v_lshrrev_b32_e32 v4, 4, v4
v_lshrrev_b32_e32 v6, 4, v6
v_lshlrev_b32_e32 v0, 3, v0
s_mov_b64 s[4:5], src_shared_base
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mul_lo_u32 v4, v4, 20
v_mul_lo_u32 v6, v6, 20
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_sub_nc_u32_e32 v4, v3, v4
v_sub_nc_u32_e32 v6, v1, v6
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v11, v4, 2, 0
v_lshl_add_u32 v13, v6, 2, 0
v_mov_b32_e32 v6, 0
flat_store_b32 v[11:12], v15 dlc
s_waitcnt_vscnt null, 0x0
flat_load_b32 v11, v[13:14] glc dlc
s_waitcnt vmcnt(0)
flat_load_b32 v12, v[9:10] glc dlc
s_waitcnt vmcnt(0)
v_lshlrev_b64 v[4:5], 8, v[5:6]
ds_store_b64 v0, v[1:2]
v_add_co_u32 v9, vcc_lo, s2, v4
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v10, null, s3, v5, vcc_lo
s_waitcnt lgkmcnt(1)
v_add_nc_u32_e32 v5, v12, v11
global_store_b64 v[9:10], v[5:6], off
v_and_b32_e32 v5, 1, v3
v_add_co_u32 v3, vcc_lo, v7, 8
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
v_add_co_ci_u32_e64 v4, null, 0, v8, vcc_lo
v_cmp_eq_u64_e32 vcc_lo, 0, v[5:6]
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_cndmask_b32_e32 v3, v0, v3, vcc_lo
v_cndmask_b32_e32 v4, s5, v4, vcc_lo
flat_load_b64 v[0:1], v[3:4] glc dlc
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_b64 v[9:10], v[0:1], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 16
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
scratch:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[5:6], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s4, v5
s_cbranch_execz .LBB0_4
s_load_b128 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v1, 1, v5
v_mov_b32_e32 v2, 0
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0
v_mov_b32_e32 v10, s5
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 3, v[1:2]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v7, vcc, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v8, null, s1, v2, vcc
s_mov_b64 s[0:1], 0
global_load_b128 v[1:4], v[7:8], off
.LBB0_2:
s_waitcnt vmcnt(0)
v_lshrrev_b64 v[11:12], s0, v[1:2]
v_mov_b32_e32 v9, s4
s_add_u32 s0, s0, 1
s_addc_u32 s1, s1, 0
s_add_i32 s4, s4, 4
s_cmp_eq_u32 s0, 20
flat_store_b32 v[9:10], v11 dlc
s_waitcnt_vscnt null, 0x0
s_cbranch_scc0 .LBB0_2
v_mul_hi_u32 v4, 0xcccccccd, v3
v_mul_hi_u32 v6, 0xcccccccd, v1
s_mov_b64 s[0:1], src_private_base
v_mov_b32_e32 v15, 1
v_mov_b32_e32 v12, s1
v_mov_b32_e32 v14, s1
v_or_b32_e64 v9, 0, 12
v_mov_b32_e32 v10, s1
v_lshrrev_b32_e32 v4, 4, v4
v_lshrrev_b32_e32 v6, 4, v6
v_lshlrev_b32_e32 v0, 3, v0
s_mov_b64 s[4:5], src_shared_base
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mul_lo_u32 v4, v4, 20
v_mul_lo_u32 v6, v6, 20
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_sub_nc_u32_e32 v4, v3, v4
v_sub_nc_u32_e32 v6, v1, v6
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v11, v4, 2, 0
v_lshl_add_u32 v13, v6, 2, 0
v_mov_b32_e32 v6, 0
flat_store_b32 v[11:12], v15 dlc
s_waitcnt_vscnt null, 0x0
flat_load_b32 v11, v[13:14] glc dlc
s_waitcnt vmcnt(0)
flat_load_b32 v12, v[9:10] glc dlc
s_waitcnt vmcnt(0)
v_lshlrev_b64 v[4:5], 8, v[5:6]
ds_store_b64 v0, v[1:2]
v_add_co_u32 v9, vcc, s2, v4
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v10, null, s3, v5, vcc
s_waitcnt lgkmcnt(1)
v_add_nc_u32_e32 v5, v12, v11
global_store_b64 v[9:10], v[5:6], off
v_and_b32_e32 v5, 1, v3
v_add_co_u32 v3, vcc, v7, 8
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v4, null, 0, v8, vcc
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_cmp_eq_u64_e32 vcc, 0, v[5:6]
s_waitcnt_depctr depctr_va_vcc(0)
v_cndmask_b32_e32 v3, v0, v3, vcc
v_cndmask_b32_e32 v4, s5, v4, vcc
flat_load_b64 v[0:1], v[3:4] glc dlc
s_waitcnt vmcnt(0) lgkmcnt(0)
global_store_b64 v[9:10], v[0:1], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
scratch:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s3, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[5:6], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s3, v5
s_cbranch_execz .LBB0_4
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v2, 0 :: v_dual_lshlrev_b32 v1, 1, v5
s_mov_b64 s[4:5], src_private_base
s_mov_b32 s4, 0
v_mov_b32_e32 v10, s5
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[1:2], 3, v[1:2]
s_wait_kmcnt 0x0
v_add_co_u32 v7, vcc_lo, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v8, null, s1, v2, vcc_lo
s_mov_b64 s[0:1], 0
global_load_b128 v[1:4], v[7:8], off
.LBB0_2:
s_wait_loadcnt 0x0
s_wait_alu depctr_sa_sdst(0)
v_lshrrev_b64 v[11:12], s0, v[1:2]
v_mov_b32_e32 v9, s4
s_add_nc_u64 s[0:1], s[0:1], 1
s_add_co_i32 s4, s4, 4
s_wait_alu depctr_sa_sdst(0)
s_cmp_eq_u32 s0, 20
flat_store_b32 v[9:10], v11 scope:SCOPE_SYS
s_wait_storecnt 0x0
s_cbranch_scc0 .LBB0_2
v_mul_hi_u32 v4, 0xcccccccd, v3
v_mul_hi_u32 v6, 0xcccccccd, v1
s_mov_b64 s[0:1], src_private_base
s_wait_alu depctr_sa_sdst(0)
v_dual_mov_b32 v15, 1 :: v_dual_mov_b32 v12, s1
v_mov_b32_e32 v14, s1
v_or_b32_e64 v9, 0, 12
v_mov_b32_e32 v10, s1
v_lshrrev_b32_e32 v4, 4, v4
v_lshrrev_b32_e32 v6, 4, v6
v_lshlrev_b32_e32 v0, 3, v0
s_mov_b64 s[4:5], src_shared_base
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_mul_lo_u32 v4, v4, 20
v_mul_lo_u32 v6, v6, 20
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_sub_nc_u32_e32 v4, v3, v4
v_sub_nc_u32_e32 v6, v1, v6
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
v_lshl_add_u32 v11, v4, 2, 0
v_lshl_add_u32 v13, v6, 2, 0
v_mov_b32_e32 v6, 0
flat_store_b32 v[11:12], v15 scope:SCOPE_SYS
s_wait_storecnt 0x0
flat_load_b32 v11, v[13:14] scope:SCOPE_SYS
s_wait_loadcnt 0x0
flat_load_b32 v12, v[9:10] scope:SCOPE_SYS
s_wait_loadcnt 0x0
v_lshlrev_b64_e32 v[4:5], 8, v[5:6]
ds_store_b64 v0, v[1:2]
v_add_co_u32 v9, vcc_lo, s2, v4
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v10, null, s3, v5, vcc_lo
s_wait_dscnt 0x1
v_add_nc_u32_e32 v5, v12, v11
global_store_b64 v[9:10], v[5:6], off
v_and_b32_e32 v5, 1, v3
v_add_co_u32 v3, vcc_lo, v7, 8
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v4, null, 0, v8, vcc_lo
s_delay_alu instid0(VALU_DEP_3)
v_cmp_eq_u64_e32 vcc_lo, 0, v[5:6]
s_wait_alu depctr_va_vcc(0)
v_cndmask_b32_e32 v3, v0, v3, vcc_lo
s_wait_alu depctr_sa_sdst(0)
v_cndmask_b32_e32 v4, s5, v4, vcc_lo
flat_load_b64 v[0:1], v[3:4] scope:SCOPE_SYS
s_wait_loadcnt_dscnt 0x0
global_store_b64 v[9:10], v[0:1], off offset:8
.LBB0_4:
s_endpgm
.amdhsa_kernel scratch
.amdhsa_group_segment_fixed_size 1024
.amdhsa_private_segment_fixed_size 96
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
