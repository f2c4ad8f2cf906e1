; gfx900 preload 0
.p2align 8
arguments:
s_load_dwordx2 s[6:7], s[8:9], 0x20
s_load_dwordx4 s[0:3], s[8:9], 0x10
s_load_dword s10, s[8:9], 0x58
s_load_dwordx2 s[4:5], s[8:9], 0x0
s_load_dword s12, s[8:9], 0x8
v_mov_b32_e32 v4, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s13, 1, s10
v_mov_b32_e32 v0, s6
v_mov_b32_e32 v1, s7
global_store_dwordx2 v4, v[0:1], s[4:5] offset:16
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s2
v_mov_b32_e32 v3, s3
s_and_b32 s11, s12, 0xff
global_store_dwordx4 v4, v[0:3], s[4:5]
s_mov_b32 s10, s3
s_lshl_b32 s11, s11, 2
s_load_dwordx2 s[0:1], s[8:9], 0x50
s_load_dwordx2 s[2:3], s[8:9], 0x30
s_load_dword s14, s[8:9], s11 offset:0x40
s_mov_b32 s11, s6
s_lshr_b64 s[6:7], s[10:11], 24
s_cmp_eq_u32 s13, 1
s_waitcnt lgkmcnt(0)
s_cselect_b32 s3, s3, s12
v_mov_b32_e32 v0, s3
v_mov_b32_e32 v2, s14
global_store_byte v4, v0, s[4:5] offset:36
v_mov_b32_e32 v0, s6
v_mov_b32_e32 v1, s2
global_store_dwordx3 v4, v[0:2], s[4:5] offset:24
s_nop 0
v_mov_b32_e32 v0, s1
global_store_short v4, v0, s[4:5] offset:44
v_mov_b32_e32 v0, s0
global_store_dword v4, v0, s[4:5] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 5
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx90a preload 0
.p2align 8
arguments:
s_load_dwordx2 s[6:7], s[8:9], 0x20
s_load_dwordx4 s[0:3], s[8:9], 0x10
s_load_dword s10, s[8:9], 0x58
s_load_dwordx2 s[4:5], s[8:9], 0x0
s_load_dword s12, s[8:9], 0x8
v_mov_b32_e32 v0, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s13, 1, s10
v_pk_mov_b32 v[2:3], s[6:7], s[6:7] op_sel:[0,1]
global_store_dwordx2 v0, v[2:3], s[4:5] offset:16
v_pk_mov_b32 v[4:5], s[2:3], s[2:3] op_sel:[0,1]
v_pk_mov_b32 v[2:3], s[0:1], s[0:1] op_sel:[0,1]
s_and_b32 s11, s12, 0xff
global_store_dwordx4 v0, v[2:5], s[4:5]
s_mov_b32 s10, s3
s_lshl_b32 s11, s11, 2
s_load_dwordx2 s[0:1], s[8:9], 0x50
s_load_dwordx2 s[2:3], s[8:9], 0x30
s_load_dword s14, s[8:9], s11 offset:0x40
s_mov_b32 s11, s6
s_lshr_b64 s[6:7], s[10:11], 24
s_cmp_eq_u32 s13, 1
s_waitcnt lgkmcnt(0)
s_cselect_b32 s3, s3, s12
v_mov_b32_e32 v1, s3
global_store_byte v0, v1, s[4:5] offset:36
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v4, s14
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s2
global_store_short v0, v1, s[4:5] offset:44
v_mov_b32_e32 v1, s0
global_store_dwordx3 v0, v[2:4], s[4:5] offset:24
global_store_dword v0, v1, s[4:5] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 15
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 0
.p2align 8
arguments:
s_load_dwordx2 s[8:9], s[4:5], 0x20
s_load_dwordx4 s[0:3], s[4:5], 0x10
s_load_dword s10, s[4:5], 0x58
s_load_dwordx2 s[6:7], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x8
v_mov_b32_e32 v0, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s13, 1, s10
v_mov_b64_e32 v[2:3], s[8:9]
global_store_dwordx2 v0, v[2:3], s[6:7] offset:16
v_mov_b64_e32 v[4:5], s[2:3]
v_mov_b64_e32 v[2:3], s[0:1]
s_and_b32 s11, s12, 0xff
global_store_dwordx4 v0, v[2:5], s[6:7]
s_mov_b32 s10, s3
s_lshl_b32 s11, s11, 2
s_load_dwordx2 s[0:1], s[4:5], 0x50
s_load_dwordx2 s[2:3], s[4:5], 0x30
s_load_dword s9, s[4:5], s11 offset:0x40
s_mov_b32 s11, s8
s_lshr_b64 s[4:5], s[10:11], 24
s_cmp_eq_u32 s13, 1
s_waitcnt lgkmcnt(0)
s_cselect_b32 s3, s3, s12
v_mov_b32_e32 v1, s3
global_store_byte v0, v1, s[6:7] offset:36
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v4, s9
v_mov_b32_e32 v2, s4
v_mov_b32_e32 v3, s2
global_store_short v0, v1, s[6:7] offset:44
v_mov_b32_e32 v1, s0
global_store_dwordx3 v0, v[2:4], s[6:7] offset:24
global_store_dword v0, v1, s[6:7] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 14
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 16
.p2align 8
arguments:
s_load_dwordx2 s[8:9], s[4:5], 0x0
s_load_dword s10, s[4:5], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dword s11, s[4:5], 0x58
s_load_dwordx4 s[0:3], s[4:5], 0x10
s_load_dwordx2 s[6:7], s[4:5], 0x20
v_mov_b32_e32 v0, 0
s_and_b32 s14, s10, 0xff
s_lshl_b32 s14, s14, 2
s_waitcnt lgkmcnt(0)
s_mov_b32 s12, s3
v_mov_b64_e32 v[2:3], s[6:7]
global_store_dwordx2 v0, v[2:3], s[8:9] offset:16
v_mov_b64_e32 v[4:5], s[2:3]
v_mov_b64_e32 v[2:3], s[0:1]
global_store_dwordx4 v0, v[2:5], s[8:9]
s_mov_b32 s13, s6
s_load_dwordx2 s[0:1], s[4:5], 0x30
s_load_dwordx2 s[2:3], s[4:5], 0x50
s_load_dword s6, s[4:5], s14 offset:0x40
s_and_b32 s11, 1, s11
s_lshr_b64 s[4:5], s[12:13], 24
s_cmp_eq_u32 s11, 1
s_waitcnt lgkmcnt(0)
s_cselect_b32 s1, s1, s10
v_mov_b32_e32 v1, s1
global_store_byte v0, v1, s[8:9] offset:36
v_mov_b32_e32 v1, s3
v_mov_b32_e32 v3, s0
v_mov_b32_e32 v4, s6
v_mov_b32_e32 v2, s4
global_store_short v0, v1, s[8:9] offset:44
v_mov_b32_e32 v1, s2
global_store_dwordx3 v0, v[2:4], s[8:9] offset:24
global_store_dword v0, v1, s[8:9] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 11
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_kernarg_preload_length 3
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 6
.amdhsa_next_free_sgpr 15
.amdhsa_accum_offset 8
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1030 preload 0
.p2align 8
arguments:
s_clause 0x4
s_load_dword s12, s[8:9], 0x8
s_load_dwordx2 s[4:5], s[8:9], 0x20
s_load_dwordx4 s[0:3], s[8:9], 0x10
s_load_dwordx2 s[6:7], s[8:9], 0x0
s_load_dword s13, s[8:9], 0x58
v_mov_b32_e32 v6, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s14, s12, 0xff
v_mov_b32_e32 v4, s4
v_mov_b32_e32 v5, s5
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s2
v_mov_b32_e32 v3, s3
s_clause 0x1
s_load_dwordx2 s[0:1], s[8:9], 0x50
s_load_dwordx2 s[10:11], s[8:9], 0x30
s_lshl_b32 s2, s14, 2
global_store_dwordx2 v6, v[4:5], s[6:7] offset:16
global_store_dwordx4 v6, v[0:3], s[6:7]
s_load_dword s5, s[8:9], s2 offset:0x40
s_mov_b32 s2, s3
s_mov_b32 s3, s4
s_and_b32 s4, 1, s13
s_lshr_b64 s[2:3], s[2:3], 24
s_cmp_eq_u32 s4, 1
v_mov_b32_e32 v0, s2
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s1
s_cselect_b32 s2, s11, s12
v_mov_b32_e32 v1, s10
v_mov_b32_e32 v4, s2
v_mov_b32_e32 v5, s0
v_mov_b32_e32 v2, s5
global_store_short v6, v3, s[6:7] offset:44
global_store_byte v6, v4, s[6:7] offset:36
global_store_dwordx3 v6, v[0:2], s[6:7] offset:24
global_store_dword v6, v5, s[6:7] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 preload 0
.p2align 8
arguments:
s_clause 0x4
s_load_b64 s[6:7], s[4:5], 0x20
s_load_b128 s[0:3], s[4:5], 0x10
s_load_b32 s12, s[4:5], 0x8
s_load_b64 s[8:9], s[4:5], 0x0
s_load_b32 s13, s[4:5], 0x58
v_mov_b32_e32 v6, 0
s_waitcnt lgkmcnt(0)
v_dual_mov_b32 v4, s6 :: v_dual_mov_b32 v5, s7
v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v3, s3
v_dual_mov_b32 v1, s1 :: v_dual_mov_b32 v2, s2
s_load_b64 s[0:1], s[4:5], 0x30
s_and_b32 s2, s12, 0xff
s_clause 0x1
global_store_b64 v6, v[4:5], s[8:9] offset:16
global_store_b128 v6, v[0:3], s[8:9]
s_lshl_b32 s2, s2, 2
s_clause 0x1
s_load_b64 s[10:11], s[4:5], 0x50
s_load_b32 s4, s[4:5], s2 offset:0x40
s_mov_b32 s2, s3
s_mov_b32 s3, s6
s_and_b32 s5, 1, s13
s_lshr_b64 s[2:3], s[2:3], 24
s_cmp_eq_u32 s5, 1
s_waitcnt lgkmcnt(0)
s_cselect_b32 s1, s1, s12
s_delay_alu instid0(SALU_CYCLE_1)
v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v3, s1
v_dual_mov_b32 v1, s0 :: v_dual_mov_b32 v4, s11
v_dual_mov_b32 v5, s10 :: v_dual_mov_b32 v2, s4
s_clause 0x3
global_store_b8 v6, v3, s[8:9] offset:36
global_store_b16 v6, v4, s[8:9] offset:44
global_store_b96 v6, v[0:2], s[8:9] offset:24
global_store_b32 v6, v5, s[8:9] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 wave64 preload 0
.p2align 8
arguments:
s_clause 0x4
s_load_b64 s[6:7], s[4:5], 0x20
s_load_b128 s[0:3], s[4:5], 0x10
s_load_b32 s12, s[4:5], 0x8
s_load_b64 s[8:9], s[4:5], 0x0
s_load_b32 s13, s[4:5], 0x58
v_mov_b32_e32 v6, 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v4, s6
v_mov_b32_e32 v5, s7
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s2
v_mov_b32_e32 v3, s3
s_load_b64 s[0:1], s[4:5], 0x30
s_and_b32 s2, s12, 0xff
s_clause 0x1
global_store_b64 v6, v[4:5], s[8:9] offset:16
global_store_b128 v6, v[0:3], s[8:9]
s_lshl_b32 s2, s2, 2
s_clause 0x1
s_load_b64 s[10:11], s[4:5], 0x50
s_load_b32 s4, s[4:5], s2 offset:0x40
s_mov_b32 s2, s3
s_mov_b32 s3, s6
s_and_b32 s5, 1, s13
s_lshr_b64 s[2:3], s[2:3], 24
s_cmp_eq_u32 s5, 1
v_mov_b32_e32 v0, s2
s_waitcnt lgkmcnt(0)
s_cselect_b32 s1, s1, s12
v_mov_b32_e32 v1, s0
v_mov_b32_e32 v3, s1
v_mov_b32_e32 v4, s11
v_mov_b32_e32 v2, s4
v_mov_b32_e32 v5, s10
s_clause 0x3
global_store_b8 v6, v3, s[8:9] offset:36
global_store_b16 v6, v4, s[8:9] offset:44
global_store_b96 v6, v[0:2], s[8:9] offset:24
global_store_b32 v6, v5, s[8:9] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1201 preload 0
.p2align 8
arguments:
s_clause 0x4
s_load_b64 s[6:7], s[4:5], 0x20
s_load_b128 s[0:3], s[4:5], 0x10
s_load_b96 s[8:10], s[4:5], 0x0
s_load_b64 s[16:17], s[4:5], 0x30
s_load_b96 s[12:14], s[4:5], 0x50
v_mov_b32_e32 v6, 0
s_wait_kmcnt 0x0
v_dual_mov_b32 v4, s6 :: v_dual_mov_b32 v5, s7
v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v3, s3
v_dual_mov_b32 v1, s1 :: v_dual_mov_b32 v2, s2
s_and_b32 s0, s10, 0xff
s_clause 0x1
global_store_b64 v6, v[4:5], s[8:9] offset:16
global_store_b128 v6, v[0:3], s[8:9]
s_wait_alu depctr_sa_sdst(0)
s_lshl_b32 s0, s0, 2
s_mov_b32 s1, s6
s_load_b32 s2, s[4:5], s0 offset:0x40
s_mov_b32 s0, s3
s_and_b32 s3, 1, s14
s_wait_alu depctr_sa_sdst(0)
s_lshr_b64 s[0:1], s[0:1], 24
s_cmp_eq_u32 s3, 1
v_dual_mov_b32 v4, s13 :: v_dual_mov_b32 v5, s12
s_cselect_b32 s1, s17, s10
s_wait_alu depctr_sa_sdst(0)
v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v3, s1
s_wait_kmcnt 0x0
v_dual_mov_b32 v1, s16 :: v_dual_mov_b32 v2, s2
s_clause 0x3
global_store_b8 v6, v3, s[8:9] offset:36
global_store_b16 v6, v4, s[8:9] offset:44
global_store_b96 v6, v[0:2], s[8:9] offset:24
global_store_b32 v6, v5, s[8:9] offset:40
s_endpgm
.amdhsa_kernel arguments
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 7
.amdhsa_next_free_sgpr 18
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
