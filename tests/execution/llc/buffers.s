; gfx900 preload 0
.p2align 8
buffers:
s_load_dword s0, s[8:9], 0x24
s_load_dword s1, s[8:9], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s14, s14, s0
v_add_u32_e32 v6, s14, v0
v_cmp_gt_u32_e32 vcc, s1, v6
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_6
s_load_dwordx4 s[0:3], s[8:9], 0x0
v_and_b32_e32 v0, 1, v6
v_cmp_eq_u32_e32 vcc, 1, v0
s_mov_b32 s7, 0x27000
s_mov_b32 s6, 0x100000
s_waitcnt lgkmcnt(0)
s_add_u32 s8, s0, 8
s_addc_u32 s4, s1, 0
s_and_b32 s1, s1, 0xffff
s_and_b32 s5, s3, 0xffff
s_and_b32 s3, s4, 0xffff
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s3
v_cndmask_b32_e32 v1, v1, v2, vcc
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v2, s8
s_mov_b32 s4, s2
v_lshlrev_b32_e32 v7, 4, v6
v_cndmask_b32_e32 v0, v0, v2, vcc
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s7
s_mov_b64 s[2:3], exec
.LBB0_2:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
s_nop 0
buffer_load_dwordx2 v[4:5], v7, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_2
s_mov_b64 exec, s[2:3]
s_mov_b64 s[2:3], exec
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
s_nop 0
buffer_load_ubyte v8, v7, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_4
s_mov_b64 exec, s[2:3]
v_lshlrev_b32_e32 v0, 8, v6
s_waitcnt vmcnt(1)
buffer_store_dwordx2 v[4:5], v0, s[4:7], 0 offen
s_waitcnt vmcnt(1)
buffer_store_byte v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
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
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx90a preload 0
.p2align 8
buffers:
s_load_dword s0, s[8:9], 0x24
s_load_dword s1, s[8:9], 0x10
v_and_b32_e32 v0, 0x3ff, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s14, s14, s0
v_add_u32_e32 v4, s14, v0
v_cmp_gt_u32_e32 vcc, s1, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_6
s_load_dwordx4 s[0:3], s[8:9], 0x0
v_and_b32_e32 v0, 1, v4
v_cmp_eq_u32_e32 vcc, 1, v0
s_mov_b32 s7, 0x27000
s_mov_b32 s6, 0x100000
s_waitcnt lgkmcnt(0)
s_add_u32 s8, s0, 8
s_addc_u32 s4, s1, 0
s_and_b32 s1, s1, 0xffff
s_and_b32 s5, s3, 0xffff
s_and_b32 s3, s4, 0xffff
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s3
v_cndmask_b32_e32 v1, v1, v2, vcc
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v2, s8
s_mov_b32 s4, s2
v_lshlrev_b32_e32 v5, 4, v4
v_cndmask_b32_e32 v0, v0, v2, vcc
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s7
s_mov_b64 s[2:3], exec
.LBB0_2:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
s_nop 0
buffer_load_dwordx2 v[6:7], v5, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_2
s_mov_b64 exec, s[2:3]
s_mov_b64 s[2:3], exec
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
s_nop 0
buffer_load_ubyte v8, v5, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_4
s_mov_b64 exec, s[2:3]
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_dwordx2 v[6:7], v0, s[4:7], 0 offen
s_waitcnt vmcnt(1)
buffer_store_byte v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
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
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 15
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 0
.p2align 8
buffers:
s_load_dword s0, s[4:5], 0x24
s_load_dword s1, s[4:5], 0x10
v_and_b32_e32 v0, 0x3ff, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s8, s8, s0
v_add_u32_e32 v4, s8, v0
v_cmp_gt_u32_e32 vcc, s1, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_6
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_and_b32_e32 v0, 1, v4
v_cmp_eq_u32_e32 vcc, 1, v0
s_mov_b32 s7, 0x27000
s_mov_b32 s6, 0x100000
s_waitcnt lgkmcnt(0)
s_add_u32 s8, s0, 8
s_addc_u32 s4, s1, 0
s_and_b32 s1, s1, 0xffff
s_and_b32 s5, s3, 0xffff
s_and_b32 s3, s4, 0xffff
v_mov_b32_e32 v1, s1
v_mov_b32_e32 v2, s3
v_cndmask_b32_e32 v1, v1, v2, vcc
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v2, s8
s_mov_b32 s4, s2
v_lshlrev_b32_e32 v5, 4, v4
v_cndmask_b32_e32 v0, v0, v2, vcc
v_mov_b32_e32 v2, s6
v_mov_b32_e32 v3, s7
s_mov_b64 s[2:3], exec
.LBB0_2:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
s_nop 0
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_dwordx2 v[6:7], v5, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_2
s_mov_b64 exec, s[2:3]
s_mov_b64 s[2:3], exec
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
s_nop 0
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_ubyte v8, v5, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_4
s_mov_b64 exec, s[2:3]
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_dwordx2 v[6:7], v0, s[4:7], 0 offen
s_waitcnt vmcnt(1)
buffer_store_byte v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 12
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx942 preload 16
.p2align 8
buffers:
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_load_dword s0, s[4:5], 0x24
v_and_b32_e32 v0, 0x3ff, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s13, s13, s0
v_add_u32_e32 v4, s13, v0
v_cmp_gt_u32_e32 vcc, s12, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_6
s_add_u32 s0, s8, 8
s_addc_u32 s1, s9, 0
s_and_b32 s2, s9, 0xffff
s_and_b32 s1, s1, 0xffff
v_and_b32_e32 v0, 1, v4
v_mov_b32_e32 v1, s2
v_mov_b32_e32 v2, s1
v_cmp_eq_u32_e32 vcc, 1, v0
s_mov_b64 s[16:17], s[10:11]
s_mov_b32 s19, 0x27000
s_mov_b32 s18, 0x100000
v_cndmask_b32_e32 v1, v1, v2, vcc
v_mov_b32_e32 v0, s8
v_mov_b32_e32 v2, s0
s_and_b32 s17, s17, 0xffff
v_lshlrev_b32_e32 v5, 4, v4
v_cndmask_b32_e32 v0, v0, v2, vcc
v_mov_b32_e32 v2, s18
v_mov_b32_e32 v3, s19
s_mov_b64 s[2:3], exec
.LBB0_2:
v_readfirstlane_b32 s4, v0
v_readfirstlane_b32 s5, v1
v_readfirstlane_b32 s6, v2
v_readfirstlane_b32 s7, v3
v_cmp_eq_u64_e32 vcc, s[4:5], v[0:1]
s_nop 0
v_cmp_eq_u64_e64 s[0:1], s[6:7], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_dwordx2 v[6:7], v5, s[4:7], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_2
s_mov_b64 exec, s[2:3]
s_mov_b64 s[2:3], exec
.LBB0_4:
v_readfirstlane_b32 s4, v0
v_readfirstlane_b32 s5, v1
v_readfirstlane_b32 s6, v2
v_readfirstlane_b32 s7, v3
v_cmp_eq_u64_e32 vcc, s[4:5], v[0:1]
s_nop 0
v_cmp_eq_u64_e64 s[0:1], s[6:7], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_ubyte v8, v5, s[4:7], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_4
s_mov_b64 exec, s[2:3]
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_dwordx2 v[6:7], v0, s[16:19], 0 offen
s_waitcnt vmcnt(1)
buffer_store_byte v8, v0, s[16:19], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_kernarg_preload_length 5
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 20
.amdhsa_accum_offset 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1030 preload 0
.p2align 8
buffers:
s_clause 0x1
s_load_dword s0, s[8:9], 0x24
s_load_dword s1, s[8:9], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[4:5], null, s14, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v4
s_cbranch_execz .LBB0_6
s_load_dwordx4 s[0:3], s[8:9], 0x0
v_and_b32_e32 v0, 1, v4
s_mov_b32 s7, 0x27000
s_mov_b32 s6, 0x100000
v_lshlrev_b32_e32 v7, 4, v4
v_mov_b32_e32 v2, s6
v_cmp_eq_u32_e32 vcc_lo, 1, v0
s_waitcnt lgkmcnt(0)
s_add_u32 s4, s0, 8
s_addc_u32 s5, s1, 0
v_mov_b32_e32 v3, s4
s_and_b32 s5, s5, 0xffff
s_and_b32 s1, s1, 0xffff
v_mov_b32_e32 v1, s5
s_and_b32 s5, s3, 0xffff
v_cndmask_b32_e32 v0, s0, v3, vcc_lo
v_mov_b32_e32 v3, s7
s_mov_b32 s4, s2
v_cndmask_b32_e32 v1, s1, v1, vcc_lo
s_mov_b32 s1, exec_lo
.LBB0_2:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s0, s0
buffer_load_dwordx2 v[5:6], v7, s[8:11], 0 offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_2
s_mov_b32 exec_lo, s1
s_mov_b32 s1, exec_lo
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_and_saveexec_b32 s0, s0
buffer_load_ubyte v8, v7, s[8:11], 0 offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_4
s_mov_b32 exec_lo, s1
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_dwordx2 v[5:6], v0, s[4:7], 0 offen
s_waitcnt vmcnt(0)
buffer_store_byte v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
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
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 15
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 preload 0
.p2align 8
buffers:
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s1, s[4:5], 0x10
v_and_b32_e32 v0, 0x3ff, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[4:5], null, s13, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v4
s_cbranch_execz .LBB0_6
s_load_b128 s[0:3], s[4:5], 0x0
s_mov_b32 s6, 0x100000
s_mov_b32 s7, 0x27000
v_mov_b32_e32 v2, s6
s_waitcnt lgkmcnt(0)
s_add_u32 s4, s0, 8
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_dual_mov_b32 v3, s4 :: v_dual_and_b32 v0, 1, v4
s_addc_u32 s5, s1, 0
s_and_b32 s1, s1, 0xffff
s_and_b32 s5, s5, 0xffff
v_cmp_eq_u32_e32 vcc_lo, 1, v0
v_mov_b32_e32 v1, s5
v_lshlrev_b32_e32 v7, 4, v4
s_and_b32 s5, s3, 0xffff
s_mov_b32 s4, s2
v_cndmask_b32_e32 v0, s0, v3, vcc_lo
v_cndmask_b32_e32 v1, s1, v1, vcc_lo
v_mov_b32_e32 v3, s7
s_mov_b32 s1, exec_lo
.LBB0_2:
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s0, s0
buffer_load_b64 v[5:6], v7, s[8:11], 0 offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_2
s_mov_b32 exec_lo, s1
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s1, exec_lo
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b32 s0, s0
buffer_load_u8 v8, v7, s[8:11], 0 offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_4
s_mov_b32 exec_lo, s1
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_b64 v[5:6], v0, s[4:7], 0 offen
s_waitcnt vmcnt(0)
buffer_store_b8 v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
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
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 14
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1100 wave64 preload 0
.p2align 8
buffers:
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s1, s[4:5], 0x10
v_and_b32_e32 v0, 0x3ff, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[4:5], null, s8, s0, v[0:1]
s_delay_alu instid0(VALU_DEP_1)
v_cmp_gt_u32_e32 vcc, s1, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_6
s_load_b128 s[0:3], s[4:5], 0x0
v_and_b32_e32 v0, 1, v4
s_mov_b32 s7, 0x27000
s_mov_b32 s6, 0x100000
v_lshlrev_b32_e32 v7, 4, v4
v_mov_b32_e32 v2, s6
v_cmp_eq_u32_e32 vcc, 1, v0
s_waitcnt lgkmcnt(0)
s_add_u32 s4, s0, 8
s_addc_u32 s5, s1, 0
v_mov_b32_e32 v3, s4
s_and_b32 s5, s5, 0xffff
s_and_b32 s1, s1, 0xffff
v_mov_b32_e32 v1, s5
s_and_b32 s5, s3, 0xffff
v_cndmask_b32_e32 v0, s0, v3, vcc
v_mov_b32_e32 v3, s7
s_mov_b32 s4, s2
v_cndmask_b32_e32 v1, s1, v1, vcc
s_mov_b64 s[2:3], exec
.LBB0_2:
v_readfirstlane_b32 s8, v0
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_b64 v[5:6], v7, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_2
s_mov_b64 exec, s[2:3]
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b64 s[2:3], exec
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_eq_u64_e32 vcc, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s[0:1], s[10:11], v[2:3]
s_and_b64 s[0:1], vcc, s[0:1]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_saveexec_b64 s[0:1], s[0:1]
buffer_load_u8 v8, v7, s[8:11], 0 offen
s_xor_b64 exec, exec, s[0:1]
s_cbranch_execnz .LBB0_4
s_mov_b64 exec, s[2:3]
v_lshlrev_b32_e32 v0, 8, v4
s_waitcnt vmcnt(1)
buffer_store_b64 v[5:6], v0, s[4:7], 0 offen
s_waitcnt vmcnt(0)
buffer_store_b8 v8, v0, s[4:7], 0 offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
; gfx1201 preload 0
.p2align 8
buffers:
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s1, s[4:5], 0x10
v_and_b32_e32 v0, 0x3ff, v0
s_wait_kmcnt 0x0
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_co_u64_u32 v[4:5], null, ttmp9, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s1, v4
s_cbranch_execz .LBB0_6
s_load_b128 s[0:3], s[4:5], 0x0
s_mov_b32 s6, 0x100000
s_mov_b32 s7, 0x27000
v_mov_b32_e32 v2, s6
s_wait_kmcnt 0x0
s_add_nc_u64 s[4:5], s[0:1], 8
s_delay_alu instid0(SALU_CYCLE_1)
v_dual_mov_b32 v3, s4 :: v_dual_and_b32 v0, 1, v4
s_and_b32 s5, s5, 0xffff
s_and_b32 s1, s1, 0xffff
s_wait_alu depctr_sa_sdst(0)
v_mov_b32_e32 v1, s5
v_cmp_eq_u32_e32 vcc_lo, 1, v0
v_lshlrev_b32_e32 v7, 4, v4
s_and_b32 s5, s3, 0xffff
s_mov_b32 s4, s2
v_cndmask_b32_e32 v1, s1, v1, vcc_lo
v_cndmask_b32_e32 v0, s0, v3, vcc_lo
v_mov_b32_e32 v3, s7
s_mov_b32 s1, exec_lo
.LBB0_2:
s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_3)
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
s_wait_alu depctr_va_sdst(0)
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
s_delay_alu instid0(VALU_DEP_2)
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s0, s0
s_wait_loadcnt 0x0
buffer_load_b64 v[5:6], v7, s[8:11], null offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_2
s_mov_b32 exec_lo, s1
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s1, exec_lo
.LBB0_4:
v_readfirstlane_b32 s8, v0
v_readfirstlane_b32 s9, v1
v_readfirstlane_b32 s10, v2
v_readfirstlane_b32 s11, v3
s_wait_alu depctr_va_sdst(0)
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
v_cmp_eq_u64_e64 s0, s[10:11], v[2:3]
s_and_b32 s0, vcc_lo, s0
s_wait_alu depctr_sa_sdst(0)
s_and_saveexec_b32 s0, s0
s_wait_loadcnt 0x0
buffer_load_u8 v8, v7, s[8:11], null offen
s_xor_b32 exec_lo, exec_lo, s0
s_cbranch_execnz .LBB0_4
s_mov_b32 exec_lo, s1
v_lshlrev_b32_e32 v0, 8, v4
s_wait_loadcnt 0x1
buffer_store_b64 v[5:6], v0, s[4:7], null offen
s_wait_loadcnt 0x0
buffer_store_b8 v8, v0, s[4:7], null offen offset:8
.LBB0_6:
s_endpgm
.amdhsa_kernel buffers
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
.amdhsa_next_free_vgpr 9
.amdhsa_next_free_sgpr 12
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
