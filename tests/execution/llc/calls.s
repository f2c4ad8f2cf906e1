; gfx900 preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
v_lshlrev_b32_e32 v2, 2, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _ZL6primes@rel32@lo+4
s_addc_u32 s5, s5, _ZL6primes@rel32@hi+12
global_load_dword v2, v2, s[4:5]
v_lshlrev_b64 v[0:1], 1, v[0:1]
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v0, vcc, v0, v2
v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_u32_e32 v2, 1, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
s_setpc_b64 s[4:5]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s8, s33
s_mov_b32 s33, s32
s_xor_saveexec_b64 s[4:5], -1
buffer_store_dword v7, off, s[0:3], s33
s_mov_b64 exec, s[4:5]
v_mov_b32_e32 v3, v0
v_and_b32_e32 v0, 0x3ff, v31
v_lshlrev_b32_e32 v0, 2, v0
ds_write_b32 v0, v2
v_and_b32_e32 v0, 1, v3
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v5, v2
v_mov_b32_e32 v4, v1
v_cmp_eq_u32_e32 vcc, 1, v0
s_addk_i32 s32, 0x400
v_writelane_b32 v7, s31, 1
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_mov_b32 s13, 0
s_or_saveexec_b64 s[6:7], s[4:5]
v_mov_b32_e32 v0, s12
v_mov_b32_e32 v1, s13
s_xor_b64 exec, exec, s[6:7]
s_cbranch_execz .LBB2_4
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
v_mov_b32_e32 v0, v3
v_mov_b32_e32 v1, v4
v_mov_b32_e32 v2, v5
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v4, v0
v_mov_b32_e32 v6, v1
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
v_mov_b32_e32 v0, v5
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v3
s_swappc_b64 s[30:31], s[4:5]
v_add_co_u32_e32 v0, vcc, v0, v4
v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
.LBB2_4:
s_or_b64 exec, exec, s[6:7]
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b64 s[4:5], -1
buffer_load_dword v7, off, s[0:3], s33
s_mov_b64 exec, s[4:5]
s_mov_b32 s33, s8
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[4:5]
s_load_dword s4, s[8:9], 0x24
s_load_dword s53, s[8:9], 0x10
s_add_u32 flat_scratch_lo, s12, s17
s_addc_u32 flat_scratch_hi, s13, 0
s_add_u32 s0, s0, s17
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
v_mov_b32_e32 v31, v0
s_mul_i32 s4, s14, s4
v_add_u32_e32 v0, s4, v31
v_mov_b32_e32 v9, v2
v_mov_b32_e32 v8, v1
v_cmp_gt_u32_e32 vcc, s53, v0
s_mov_b32 s32, 0
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[6:7]
s_load_dwordx4 s[4:7], s[8:9], 0x0
v_lshlrev_b32_e32 v12, 1, v0
v_mov_b32_e32 v13, 0
v_lshlrev_b64 v[1:2], 3, v[12:13]
s_mov_b32 s50, s16
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v3, s5
v_add_co_u32_e32 v1, vcc, s4, v1
v_addc_co_u32_e32 v2, vcc, v3, v2, vcc
global_load_dwordx4 v[40:43], v[1:2], off
v_mov_b32_e32 v1, v13
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v2, s7
v_add_co_u32_e32 v45, vcc, s6, v0
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
v_addc_co_u32_e32 v46, vcc, v2, v1, vcc
s_mov_b32 s51, s15
s_mov_b32 s52, s14
s_mov_b64 s[34:35], s[10:11]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[4:5]
s_add_u32 s48, s8, 24
s_addc_u32 s49, s9, 0
global_store_dwordx2 v[45:46], v[0:1], off
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5notedmj@rel32@lo+4
s_addc_u32 s5, s5, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s14
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v10, v0
v_lshlrev_b32_e32 v0, 2, v31
s_mov_b32 s4, 0xaaaaaaab
ds_read_b32 v12, v0
v_mul_hi_u32 v0, v42, s4
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
v_mov_b32_e32 v11, v1
v_mov_b32_e32 v1, s55
v_lshrrev_b32_e32 v0, 1, v0
v_lshl_add_u32 v0, v0, 1, v0
v_sub_u32_e32 v0, v42, v0
v_lshlrev_b32_e32 v0, 3, v0
v_add_co_u32_e32 v0, vcc, s54, v0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[45:46], v[10:13], off offset:8
v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
flat_load_dwordx2 v[2:3], v[0:1] glc
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v0, 20, v9
v_lshlrev_b32_e32 v1, 10, v8
s_mov_b64 s[64:65], exec
v_or3_b32 v44, v31, v1, v0
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
v_cmp_eq_u64_e32 vcc, s[16:17], v[2:3]
s_and_saveexec_b64 s[66:67], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_swappc_b64 s[30:31], s[16:17]
s_xor_b64 exec, exec, s[66:67]
s_cbranch_execnz .LBB3_2
s_mov_b64 exec, s[64:65]
s_and_b32 s4, s53, 1
v_add_co_u32_e32 v0, vcc, v0, v40
s_lshl_b32 s4, s4, 3
v_addc_co_u32_e32 v1, vcc, v1, v41, vcc
s_add_u32 s4, s54, s4
global_store_dwordx2 v[45:46], v[0:1], off offset:24
s_addc_u32 s5, s55, 0
v_mov_b32_e32 v0, s4
v_mov_b32_e32 v1, s5
flat_load_dwordx2 v[2:3], v[0:1] glc
s_waitcnt vmcnt(0)
s_mov_b64 s[54:55], exec
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
v_cmp_eq_u64_e32 vcc, s[16:17], v[2:3]
s_and_saveexec_b64 s[64:65], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_swappc_b64 s[30:31], s[16:17]
s_xor_b64 exec, exec, s[64:65]
s_cbranch_execnz .LBB3_4
s_mov_b64 exec, s[54:55]
global_store_dwordx2 v[45:46], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+6, 1, 0)-6
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx90a preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
v_lshlrev_b32_e32 v2, 2, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _ZL6primes@rel32@lo+4
s_addc_u32 s5, s5, _ZL6primes@rel32@hi+12
global_load_dword v2, v2, s[4:5]
v_lshlrev_b64 v[0:1], 1, v[0:1]
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v0, vcc, v0, v2
v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_u32_e32 v2, 1, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
s_setpc_b64 s[4:5]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s8, s33
s_mov_b32 s33, s32
s_xor_saveexec_b64 s[4:5], -1
buffer_store_dword v7, off, s[0:3], s33
s_mov_b64 exec, s[4:5]
v_mov_b32_e32 v4, v0
v_and_b32_e32 v0, 0x3ff, v31
v_lshlrev_b32_e32 v0, 2, v0
ds_write_b32 v0, v2
v_and_b32_e32 v0, 1, v4
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v3, v2
v_mov_b32_e32 v5, v1
v_cmp_eq_u32_e32 vcc, 1, v0
s_addk_i32 s32, 0x400
v_writelane_b32 v7, s31, 1
s_and_saveexec_b64 s[4:5], vcc
s_xor_b64 s[4:5], exec, s[4:5]
s_mov_b32 s13, 0
s_or_saveexec_b64 s[6:7], s[4:5]
v_pk_mov_b32 v[0:1], s[12:13], s[12:13] op_sel:[0,1]
s_xor_b64 exec, exec, s[6:7]
s_cbranch_execz .LBB2_4
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
v_mov_b32_e32 v0, v4
v_mov_b32_e32 v1, v5
v_mov_b32_e32 v2, v3
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v5, v0
v_mov_b32_e32 v6, v1
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
v_mov_b32_e32 v0, v3
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v4
s_swappc_b64 s[30:31], s[4:5]
v_add_co_u32_e32 v0, vcc, v0, v5
v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
.LBB2_4:
s_or_b64 exec, exec, s[6:7]
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b64 s[4:5], -1
buffer_load_dword v7, off, s[0:3], s33
s_mov_b64 exec, s[4:5]
s_mov_b32 s33, s8
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[4:5]
s_load_dword s4, s[8:9], 0x24
s_load_dword s53, s[8:9], 0x10
s_add_u32 flat_scratch_lo, s12, s17
s_addc_u32 flat_scratch_hi, s13, 0
s_add_u32 s0, s0, s17
s_addc_u32 s1, s1, 0
v_mov_b32_e32 v44, v0
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
s_mul_i32 s4, s14, s4
v_and_b32_e32 v12, 0x3ff, v44
v_add_u32_e32 v0, s4, v12
v_cmp_gt_u32_e32 vcc, s53, v0
s_mov_b32 s32, 0
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[6:7]
s_load_dwordx4 s[4:7], s[8:9], 0x0
v_lshlrev_b32_e32 v10, 1, v0
v_mov_b32_e32 v11, 0
v_lshlrev_b64 v[2:3], 3, v[10:11]
s_mov_b32 s50, s16
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s5
v_add_co_u32_e32 v2, vcc, s4, v2
v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
global_load_dwordx4 v[40:43], v[2:3], off
v_mov_b32_e32 v1, v11
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_mov_b32_e32 v2, s7
v_add_co_u32_e32 v46, vcc, s6, v0
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
v_addc_co_u32_e32 v47, vcc, v2, v1, vcc
s_mov_b32 s51, s15
s_mov_b32 s52, s14
s_mov_b64 s[34:35], s[10:11]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[4:5]
s_add_u32 s48, s8, 24
s_addc_u32 s49, s9, 0
global_store_dwordx2 v[46:47], v[0:1], off
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5notedmj@rel32@lo+4
s_addc_u32 s5, s5, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s14
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v8, v0
v_lshlrev_b32_e32 v0, 2, v12
s_mov_b32 s4, 0xaaaaaaab
ds_read_b32 v10, v0
v_mul_hi_u32 v0, v42, s4
v_lshrrev_b32_e32 v0, 1, v0
v_lshl_add_u32 v0, v0, 1, v0
v_sub_u32_e32 v0, v42, v0
v_lshlrev_b32_e32 v0, 3, v0
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
v_mov_b32_e32 v9, v1
v_mov_b32_e32 v1, s55
v_add_co_u32_e32 v0, vcc, s54, v0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[46:47], v[8:11], off offset:8
v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
flat_load_dwordx2 v[2:3], v[0:1] glc
s_waitcnt vmcnt(0)
s_mov_b64 s[64:65], exec
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
v_cmp_eq_u64_e32 vcc, s[16:17], v[2:3]
s_and_saveexec_b64 s[66:67], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_swappc_b64 s[30:31], s[16:17]
s_xor_b64 exec, exec, s[66:67]
s_cbranch_execnz .LBB3_2
s_mov_b64 exec, s[64:65]
s_and_b32 s4, s53, 1
s_lshl_b32 s4, s4, 3
v_add_co_u32_e32 v0, vcc, v0, v40
s_add_u32 s4, s54, s4
v_addc_co_u32_e32 v1, vcc, v1, v41, vcc
s_addc_u32 s5, s55, 0
global_store_dwordx2 v[46:47], v[0:1], off offset:24
v_pk_mov_b32 v[0:1], s[4:5], s[4:5] op_sel:[0,1]
flat_load_dwordx2 v[2:3], v[0:1] glc
s_waitcnt vmcnt(0)
s_mov_b64 s[54:55], exec
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
v_cmp_eq_u64_e32 vcc, s[16:17], v[2:3]
s_and_saveexec_b64 s[64:65], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_swappc_b64 s[30:31], s[16:17]
s_xor_b64 exec, exec, s[64:65]
s_cbranch_execnz .LBB3_4
s_mov_b64 exec, s[54:55]
global_store_dwordx2 v[46:47], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+6, 1, 0)-6
.amdhsa_accum_offset (((((alignto(max(1, calls.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx942 preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
v_lshlrev_b32_e32 v2, 2, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _ZL6primes@rel32@lo+4
s_addc_u32 s1, s1, _ZL6primes@rel32@hi+12
global_load_dword v2, v2, s[0:1]
v_mov_b32_e32 v3, 0
s_waitcnt vmcnt(0)
v_lshl_add_u64 v[0:1], v[0:1], 1, v[2:3]
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_u32_e32 v2, 1, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_setpc_b64 s[0:1]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s4, s33
s_mov_b32 s33, s32
s_xor_saveexec_b64 s[0:1], -1
scratch_store_dword off, v7, s33
s_mov_b64 exec, s[0:1]
v_mov_b32_e32 v4, v0
v_and_b32_e32 v0, 0x3ff, v31
v_lshlrev_b32_e32 v0, 2, v0
ds_write_b32 v0, v2
v_and_b32_e32 v0, 1, v4
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v6, v2
v_mov_b32_e32 v5, v1
v_cmp_eq_u32_e32 vcc, 1, v0
s_add_i32 s32, s32, 16
v_writelane_b32 v7, s31, 1
s_and_saveexec_b64 s[0:1], vcc
s_xor_b64 s[0:1], exec, s[0:1]
s_mov_b32 s13, 0
s_or_saveexec_b64 s[2:3], s[0:1]
v_mov_b64_e32 v[0:1], s[12:13]
s_xor_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB2_4
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
v_mov_b32_e32 v0, v4
v_mov_b32_e32 v1, v5
v_mov_b32_e32 v2, v6
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v8, v0
v_mov_b32_e32 v9, v1
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
v_mov_b32_e32 v0, v6
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v4
s_swappc_b64 s[30:31], s[0:1]
v_lshl_add_u64 v[0:1], v[0:1], 0, v[8:9]
.LBB2_4:
s_or_b64 exec, exec, s[2:3]
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b64 s[0:1], -1
scratch_load_dword v7, off, s33
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s4
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[0:1]
s_load_dword s0, s[4:5], 0x24
s_load_dword s53, s[4:5], 0x10
v_mov_b32_e32 v44, v0
v_and_b32_e32 v14, 0x3ff, v44
s_mov_b32 s32, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s0, s8, s0
v_add_u32_e32 v0, s0, v14
v_cmp_gt_u32_e32 vcc, s53, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[2:3]
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v12, 1, v0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v1, v13
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s0
v_mov_b32_e32 v3, s1
v_lshl_add_u64 v[2:3], v[12:13], 3, v[2:3]
global_load_dwordx4 v[40:43], v[2:3], off
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
v_lshl_add_u64 v[46:47], s[2:3], 0, v[0:1]
s_mov_b32 s50, s10
s_mov_b32 s51, s9
s_mov_b32 s52, s8
s_mov_b64 s[34:35], s[6:7]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
s_add_u32 s48, s4, 24
s_addc_u32 s49, s5, 0
global_store_dwordx2 v[46:47], v[0:1], off
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5notedmj@rel32@lo+4
s_addc_u32 s1, s1, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s52
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v10, v0
v_lshlrev_b32_e32 v0, 2, v14
ds_read_b32 v12, v0
s_mov_b32 s0, 0xaaaaaaab
v_mul_hi_u32 v0, v42, s0
v_lshrrev_b32_e32 v0, 1, v0
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v11, v1
v_sub_u32_e32 v0, v42, v0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[46:47], v[10:13], off offset:8
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
v_lshlrev_b32_e32 v12, 3, v0
v_lshl_add_u64 v[0:1], s[54:55], 0, v[12:13]
flat_load_dwordx2 v[2:3], v[0:1] sc0 sc1
s_waitcnt vmcnt(0)
s_mov_b64 s[64:65], exec
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_nop 1
v_cmp_eq_u64_e32 vcc, s[0:1], v[2:3]
s_and_saveexec_b64 s[66:67], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[66:67]
s_cbranch_execnz .LBB3_2
s_mov_b64 exec, s[64:65]
s_and_b32 s0, s53, 1
s_lshl_b32 s0, s0, 3
s_add_u32 s0, s54, s0
v_lshl_add_u64 v[0:1], v[0:1], 0, v[40:41]
s_addc_u32 s1, s55, 0
global_store_dwordx2 v[46:47], v[0:1], off offset:24
v_mov_b64_e32 v[0:1], s[0:1]
flat_load_dwordx2 v[2:3], v[0:1] sc0 sc1
s_waitcnt vmcnt(0)
s_mov_b64 s[54:55], exec
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_nop 1
v_cmp_eq_u64_e32 vcc, s[0:1], v[2:3]
s_and_saveexec_b64 s[64:65], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[64:65]
s_cbranch_execnz .LBB3_4
s_mov_b64 exec, s[54:55]
global_store_dwordx2 v[46:47], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+6, 1, 0)-6
.amdhsa_accum_offset (((((alignto(max(1, calls.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx942 preload 16
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
v_lshlrev_b32_e32 v2, 2, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _ZL6primes@rel32@lo+4
s_addc_u32 s1, s1, _ZL6primes@rel32@hi+12
global_load_dword v2, v2, s[0:1]
v_mov_b32_e32 v3, 0
s_waitcnt vmcnt(0)
v_lshl_add_u64 v[0:1], v[0:1], 1, v[2:3]
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_u32_e32 v2, 1, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_setpc_b64 s[0:1]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s4, s33
s_mov_b32 s33, s32
s_xor_saveexec_b64 s[0:1], -1
scratch_store_dword off, v7, s33
s_mov_b64 exec, s[0:1]
v_mov_b32_e32 v4, v0
v_and_b32_e32 v0, 0x3ff, v31
v_lshlrev_b32_e32 v0, 2, v0
ds_write_b32 v0, v2
v_and_b32_e32 v0, 1, v4
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v6, v2
v_mov_b32_e32 v5, v1
v_cmp_eq_u32_e32 vcc, 1, v0
s_add_i32 s32, s32, 16
v_writelane_b32 v7, s31, 1
s_and_saveexec_b64 s[0:1], vcc
s_xor_b64 s[0:1], exec, s[0:1]
s_mov_b32 s13, 0
s_or_saveexec_b64 s[2:3], s[0:1]
v_mov_b64_e32 v[0:1], s[12:13]
s_xor_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB2_4
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
v_mov_b32_e32 v0, v4
v_mov_b32_e32 v1, v5
v_mov_b32_e32 v2, v6
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v8, v0
v_mov_b32_e32 v9, v1
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
v_mov_b32_e32 v0, v6
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v4
s_swappc_b64 s[30:31], s[0:1]
v_lshl_add_u64 v[0:1], v[0:1], 0, v[8:9]
.LBB2_4:
s_or_b64 exec, exec, s[2:3]
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b64 s[0:1], -1
scratch_load_dword v7, off, s33
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s4
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_branch .LBB3_0
.p2align 8
.LBB3_0:
s_mov_b64 s[38:39], s[0:1]
s_load_dword s0, s[4:5], 0x24
v_mov_b32_e32 v44, v0
v_and_b32_e32 v14, 0x3ff, v44
s_mov_b32 s53, s12
s_mov_b32 s32, 0
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s0, s13, s0
v_add_u32_e32 v0, s0, v14
v_cmp_gt_u32_e32 vcc, s53, v0
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB3_6
v_lshlrev_b32_e32 v12, 1, v0
v_mov_b32_e32 v13, 0
v_lshl_add_u64 v[2:3], v[12:13], 3, s[8:9]
global_load_dwordx4 v[40:43], v[2:3], off
v_mov_b32_e32 v1, v13
v_lshlrev_b64 v[0:1], 8, v[0:1]
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
v_lshl_add_u64 v[46:47], s[10:11], 0, v[0:1]
s_mov_b32 s50, s15
s_mov_b32 s51, s14
s_mov_b32 s52, s13
s_mov_b64 s[34:35], s[6:7]
s_mov_b64 s[36:37], s[2:3]
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
s_add_u32 s48, s4, 24
s_addc_u32 s49, s5, 0
global_store_dwordx2 v[46:47], v[0:1], off
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5notedmj@rel32@lo+4
s_addc_u32 s1, s1, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s13
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v10, v0
v_lshlrev_b32_e32 v0, 2, v14
ds_read_b32 v12, v0
s_mov_b32 s0, 0xaaaaaaab
v_mul_hi_u32 v0, v42, s0
v_lshrrev_b32_e32 v0, 1, v0
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v11, v1
v_sub_u32_e32 v0, v42, v0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[46:47], v[10:13], off offset:8
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
v_lshlrev_b32_e32 v12, 3, v0
v_lshl_add_u64 v[0:1], s[54:55], 0, v[12:13]
flat_load_dwordx2 v[2:3], v[0:1] sc0 sc1
s_waitcnt vmcnt(0)
s_mov_b64 s[64:65], exec
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_nop 1
v_cmp_eq_u64_e32 vcc, s[0:1], v[2:3]
s_and_saveexec_b64 s[66:67], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[66:67]
s_cbranch_execnz .LBB3_2
s_mov_b64 exec, s[64:65]
s_and_b32 s0, s53, 1
s_lshl_b32 s0, s0, 3
s_add_u32 s0, s54, s0
v_lshl_add_u64 v[0:1], v[0:1], 0, v[40:41]
s_addc_u32 s1, s55, 0
global_store_dwordx2 v[46:47], v[0:1], off offset:24
v_mov_b64_e32 v[0:1], s[0:1]
flat_load_dwordx2 v[2:3], v[0:1] sc0 sc1
s_waitcnt vmcnt(0)
s_mov_b64 s[54:55], exec
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_nop 1
v_cmp_eq_u64_e32 vcc, s[0:1], v[2:3]
s_and_saveexec_b64 s[64:65], vcc
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s52
s_mov_b32 s13, s51
s_mov_b32 s14, s50
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[64:65]
s_cbranch_execnz .LBB3_4
s_mov_b64 exec, s[54:55]
global_store_dwordx2 v[46:47], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_kernarg_preload_length 5
.amdhsa_uses_dynamic_stack 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(max(calls.numbered_sgpr+6, 19), 1, 0)-6
.amdhsa_accum_offset (((((alignto(max(1, calls.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx1030 preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _ZL6primes@rel32@lo+4
s_addc_u32 s5, s5, _ZL6primes@rel32@hi+12
v_lshlrev_b64 v[0:1], 1, v[0:1]
v_lshlrev_b32_e32 v2, 2, v2
global_load_dword v2, v2, s[4:5]
s_waitcnt vmcnt(0)
v_add_co_u32 v0, vcc_lo, v0, v2
v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_nc_u32_e32 v2, 1, v2
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
s_setpc_b64 s[4:5]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s7, s33
s_mov_b32 s33, s32
s_xor_saveexec_b32 s4, -1
buffer_store_dword v7, off, s[0:3], s33
s_mov_b32 exec_lo, s4
v_mov_b32_e32 v3, v0
v_and_b32_e32 v0, 0x3ff, v31
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v5, v2
v_mov_b32_e32 v4, v1
v_and_b32_e32 v1, 1, v3
v_lshlrev_b32_e32 v0, 2, v0
s_mov_b32 s4, exec_lo
s_addk_i32 s32, 0x200
v_writelane_b32 v7, s31, 1
ds_write_b32 v0, v2
v_cmpx_eq_u32_e32 1, v1
s_xor_b32 s4, exec_lo, s4
s_mov_b32 s13, 0
s_or_saveexec_b32 s6, s4
v_mov_b32_e32 v0, s12
v_mov_b32_e32 v1, s13
s_xor_b32 exec_lo, exec_lo, s6
s_cbranch_execz .LBB2_4
v_mov_b32_e32 v0, v3
v_mov_b32_e32 v1, v4
v_mov_b32_e32 v2, v5
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5twicemj@rel32@lo+4
s_addc_u32 s5, s5, _Z5twicemj@rel32@hi+12
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v4, v0
v_mov_b32_e32 v6, v1
v_mov_b32_e32 v0, v5
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v3
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
s_swappc_b64 s[30:31], s[4:5]
v_add_co_u32 v0, vcc_lo, v0, v4
v_add_co_ci_u32_e64 v1, null, v1, v6, vcc_lo
.LBB2_4:
s_or_b32 exec_lo, exec_lo, s6
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b32 s4, -1
buffer_load_dword v7, off, s[0:3], s33
s_mov_b32 exec_lo, s4
s_mov_b32 s33, s7
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_add_u32 s12, s12, s17
s_mov_b32 s32, 0
s_addc_u32 s13, s13, 0
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s12
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s13
s_mov_b64 s[38:39], s[4:5]
s_clause 0x1
s_load_dword s4, s[8:9], 0x24
s_load_dword s53, s[8:9], 0x10
v_mov_b32_e32 v31, v0
s_add_u32 s0, s0, s17
s_addc_u32 s1, s1, 0
s_mov_b32 s51, s14
v_mov_b32_e32 v8, v1
v_mov_b32_e32 v9, v2
s_waitcnt lgkmcnt(0)
s_and_b32 s4, s4, 0xffff
v_mad_u64_u32 v[0:1], null, s51, s4, v[31:32]
s_mov_b32 s4, exec_lo
v_cmpx_gt_u32_e64 s53, v0
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[6:7]
s_load_dwordx4 s[4:7], s[8:9], 0x0
v_lshlrev_b32_e32 v12, 1, v0
v_mov_b32_e32 v13, 0
s_mov_b32 s50, s16
s_mov_b32 s52, s15
s_mov_b64 s[34:35], s[10:11]
v_lshlrev_b64 v[1:2], 3, v[12:13]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc_lo, s4, v1
v_add_co_ci_u32_e64 v2, null, s5, v2, vcc_lo
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z7forwardmj@rel32@lo+4
s_addc_u32 s5, s5, _Z7forwardmj@rel32@hi+12
global_load_dwordx4 v[40:43], v[1:2], off
v_mov_b32_e32 v1, v13
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_add_co_u32 v45, vcc_lo, s6, v0
v_add_co_ci_u32_e64 v46, null, s7, v1, vcc_lo
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[4:5]
s_add_u32 s48, s8, 24
global_store_dwordx2 v[45:46], v[0:1], off
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_addc_u32 s49, s9, 0
s_getpc_b64 s[4:5]
s_add_u32 s4, s4, _Z5notedmj@rel32@lo+4
s_addc_u32 s5, s5, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s51
s_swappc_b64 s[30:31], s[4:5]
v_mov_b32_e32 v10, v0
v_mul_hi_u32 v0, 0xaaaaaaab, v42
v_mov_b32_e32 v11, v1
v_lshlrev_b32_e32 v1, 2, v31
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
s_mov_b32 s33, exec_lo
ds_read_b32 v12, v1
v_lshrrev_b32_e32 v0, 1, v0
v_lshl_add_u32 v0, v0, 1, v0
v_sub_nc_u32_e32 v0, v42, v0
v_lshlrev_b32_e32 v0, 3, v0
s_waitcnt lgkmcnt(0)
global_store_dwordx4 v[45:46], v[10:13], off offset:8
v_add_co_u32 v0, s4, s54, v0
v_add_co_ci_u32_e64 v1, null, s55, 0, s4
flat_load_dwordx2 v[2:3], v[0:1] glc dlc
s_waitcnt vmcnt(0)
v_lshlrev_b32_e32 v0, 20, v9
v_lshlrev_b32_e32 v1, 10, v8
v_or3_b32 v44, v31, v1, v0
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
s_mov_b32 s64, exec_lo
v_cmpx_eq_u64_e64 s[16:17], v[2:3]
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[16:17]
s_xor_b32 exec_lo, exec_lo, s64
s_cbranch_execnz .LBB3_2
s_mov_b32 exec_lo, s33
s_and_b32 s4, s53, 1
v_add_co_u32 v0, vcc_lo, v0, v40
s_lshl_b32 s4, s4, 3
v_add_co_ci_u32_e64 v1, null, v1, v41, vcc_lo
s_add_u32 s4, s54, s4
s_addc_u32 s5, s55, 0
v_mov_b32_e32 v2, s4
v_mov_b32_e32 v3, s5
global_store_dwordx2 v[45:46], v[0:1], off offset:24
s_mov_b32 s33, exec_lo
flat_load_dwordx2 v[2:3], v[2:3] glc dlc
s_waitcnt vmcnt(0)
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s16, v2
v_readfirstlane_b32 s17, v3
s_mov_b32 s54, exec_lo
v_cmpx_eq_u64_e64 s[16:17], v[2:3]
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[16:17]
s_xor_b32 exec_lo, exec_lo, s54
s_cbranch_execnz .LBB3_4
s_mov_b32 exec_lo, s33
global_store_dwordx2 v[45:46], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 14
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_user_sgpr_flat_scratch_init 1
.amdhsa_wavefront_size32 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_system_sgpr_private_segment_wavefront_offset 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+2, 1, 0)-2
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx1100 preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _ZL6primes@rel32@lo+4
s_addc_u32 s1, s1, _ZL6primes@rel32@hi+12
v_lshlrev_b64 v[0:1], 1, v[0:1]
v_lshlrev_b32_e32 v2, 2, v2
global_load_b32 v2, v2, s[0:1]
s_waitcnt vmcnt(0)
v_add_co_u32 v0, vcc_lo, v0, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_nc_u32_e32 v2, 1, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1)
s_setpc_b64 s[0:1]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s3, s33
s_mov_b32 s33, s32
s_xor_saveexec_b32 s0, -1
scratch_store_b32 off, v7, s33
s_mov_b32 exec_lo, s0
v_dual_mov_b32 v3, v0 :: v_dual_and_b32 v0, 0x3ff, v31
v_writelane_b32 v7, s30, 0
v_dual_mov_b32 v5, v2 :: v_dual_mov_b32 v4, v1
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_4)
v_and_b32_e32 v1, 1, v3
v_lshlrev_b32_e32 v0, 2, v0
s_mov_b32 s0, exec_lo
s_add_i32 s32, s32, 16
v_writelane_b32 v7, s31, 1
ds_store_b32 v0, v2
v_cmpx_eq_u32_e32 1, v1
s_xor_b32 s0, exec_lo, s0
s_mov_b32 s13, 0
s_or_saveexec_b32 s2, s0
v_dual_mov_b32 v0, s12 :: v_dual_mov_b32 v1, s13
s_xor_b32 exec_lo, exec_lo, s2
s_cbranch_execz .LBB2_4
v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v1, v4
v_mov_b32_e32 v2, v5
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1)
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v4, v0
v_mov_b32_e32 v6, v1
v_dual_mov_b32 v0, v5 :: v_dual_mov_b32 v1, 0
v_mov_b32_e32 v2, v3
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
s_swappc_b64 s[30:31], s[0:1]
v_add_co_u32 v0, vcc_lo, v0, v4
v_add_co_ci_u32_e64 v1, null, v1, v6, vcc_lo
.LBB2_4:
s_or_b32 exec_lo, exec_lo, s2
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b32 s0, -1
scratch_load_b32 v7, off, s33
s_mov_b32 exec_lo, s0
s_mov_b32 s33, s3
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[0:1]
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s53, s[4:5], 0x10
v_mov_b32_e32 v44, v0
s_mov_b32 s51, s13
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1)
v_and_b32_e32 v12, 0x3ff, v44
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[0:1], null, s51, s0, v[12:13]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s53, v0
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[2:3]
s_load_b128 s[0:3], s[4:5], 0x0
v_dual_mov_b32 v11, 0 :: v_dual_lshlrev_b32 v10, 1, v0
s_mov_b32 s50, s15
s_mov_b32 s52, s14
s_mov_b64 s[34:35], s[6:7]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 3, v[10:11]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc_lo, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
global_load_b128 v[40:43], v[1:2], off
v_mov_b32_e32 v1, v11
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_add_co_u32 v45, vcc_lo, s2, v0
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v46, null, s3, v1, vcc_lo
s_waitcnt vmcnt(0)
v_dual_mov_b32 v0, v40 :: v_dual_mov_b32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
s_add_u32 s48, s4, 24
global_store_b64 v[45:46], v[0:1], off
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v2, v42
v_dual_mov_b32 v0, v40 :: v_dual_mov_b32 v1, v41
s_addc_u32 s49, s5, 0
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5notedmj@rel32@lo+4
s_addc_u32 s1, s1, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s51
s_swappc_b64 s[30:31], s[0:1]
v_dual_mov_b32 v8, v0 :: v_dual_mov_b32 v9, v1
v_mul_hi_u32 v0, 0xaaaaaaab, v42
v_lshlrev_b32_e32 v1, 2, v12
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
s_mov_b32 s33, exec_lo
ds_load_b32 v10, v1
v_lshrrev_b32_e32 v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshl_add_u32 v0, v0, 1, v0
v_sub_nc_u32_e32 v0, v42, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_lshlrev_b32_e32 v0, 3, v0
s_waitcnt lgkmcnt(0)
global_store_b128 v[45:46], v[8:11], off offset:8
v_add_co_u32 v0, s0, s54, v0
v_add_co_ci_u32_e64 v1, null, s55, 0, s0
flat_load_b64 v[2:3], v[0:1] glc dlc
s_waitcnt vmcnt(0)
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_mov_b32 s64, exec_lo
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v0, v42
v_dual_mov_b32 v1, v43 :: v_dual_mov_b32 v2, v40
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[0:1]
s_xor_b32 exec_lo, exec_lo, s64
s_cbranch_execnz .LBB3_2
s_mov_b32 exec_lo, s33
s_and_b32 s0, s53, 1
v_add_co_u32 v0, vcc_lo, v0, v40
s_lshl_b32 s0, s0, 3
v_add_co_ci_u32_e64 v1, null, v1, v41, vcc_lo
s_add_u32 s0, s54, s0
s_addc_u32 s1, s55, 0
s_mov_b32 s33, exec_lo
v_dual_mov_b32 v3, s1 :: v_dual_mov_b32 v2, s0
global_store_b64 v[45:46], v[0:1], off offset:24
flat_load_b64 v[2:3], v[2:3] glc dlc
s_waitcnt vmcnt(0)
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_mov_b32 s54, exec_lo
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v2, s53
v_dual_mov_b32 v0, v40 :: v_dual_mov_b32 v1, v41
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[0:1]
s_xor_b32 exec_lo, exec_lo, s54
s_cbranch_execnz .LBB3_4
s_mov_b32 exec_lo, s33
global_store_b64 v[45:46], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 13
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_wavefront_size32 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+2, 1, 0)-2
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx1100 wave64 preload 0
_Z5twicemj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_and_b32_e32 v2, 3, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _ZL6primes@rel32@lo+4
s_addc_u32 s1, s1, _ZL6primes@rel32@hi+12
v_lshlrev_b64 v[0:1], 1, v[0:1]
v_lshlrev_b32_e32 v2, 2, v2
global_load_b32 v2, v2, s[0:1]
s_waitcnt vmcnt(0)
v_add_co_u32 v0, vcc, v0, v2
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, 0, v1, vcc
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
v_xor_b32_e32 v0, v0, v2
v_add_nc_u32_e32 v2, 1, v2
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1)
s_setpc_b64 s[0:1]
.Lfunc_end1:
_Z5notedmj:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s4, s33
s_mov_b32 s33, s32
s_xor_saveexec_b64 s[0:1], -1
scratch_store_b32 off, v7, s33
s_mov_b64 exec, s[0:1]
v_mov_b32_e32 v3, v0
v_and_b32_e32 v0, 0x3ff, v31
v_writelane_b32 v7, s30, 0
v_mov_b32_e32 v5, v2
v_mov_b32_e32 v4, v1
v_and_b32_e32 v1, 1, v3
v_lshlrev_b32_e32 v0, 2, v0
s_mov_b64 s[0:1], exec
s_add_i32 s32, s32, 16
v_writelane_b32 v7, s31, 1
ds_store_b32 v0, v2
v_cmpx_eq_u32_e32 1, v1
s_xor_b64 s[0:1], exec, s[0:1]
s_mov_b32 s13, 0
s_or_saveexec_b64 s[2:3], s[0:1]
v_mov_b32_e32 v0, s12
v_mov_b32_e32 v1, s13
s_xor_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB2_4
v_mov_b32_e32 v0, v3
v_mov_b32_e32 v1, v4
v_mov_b32_e32 v2, v5
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5twicemj@rel32@lo+4
s_addc_u32 s1, s1, _Z5twicemj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1)
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v4, v0
v_mov_b32_e32 v6, v1
v_mov_b32_e32 v0, v5
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, v3
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
s_swappc_b64 s[30:31], s[0:1]
v_add_co_u32 v0, vcc, v0, v4
v_add_co_ci_u32_e64 v1, null, v1, v6, vcc
.LBB2_4:
s_or_b64 exec, exec, s[2:3]
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b64 s[0:1], -1
scratch_load_b32 v7, off, s33
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s4
s_waitcnt vmcnt(0) lgkmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[0:1]
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s53, s[4:5], 0x10
v_mov_b32_e32 v44, v0
s_mov_b32 s51, s8
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1)
v_and_b32_e32 v12, 0x3ff, v44
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_u64_u32 v[0:1], null, s51, s0, v[12:13]
s_mov_b64 s[0:1], exec
v_cmpx_gt_u32_e64 s53, v0
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[2:3]
s_load_b128 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v10, 1, v0
v_mov_b32_e32 v11, 0
s_mov_b32 s50, s10
s_mov_b32 s52, s9
s_mov_b64 s[34:35], s[6:7]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[1:2], 3, v[10:11]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z7forwardmj@rel32@lo+4
s_addc_u32 s1, s1, _Z7forwardmj@rel32@hi+12
global_load_b128 v[40:43], v[1:2], off
v_mov_b32_e32 v1, v11
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64 v[0:1], 8, v[0:1]
v_add_co_u32 v45, vcc, s2, v0
s_waitcnt_depctr depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v46, null, s3, v1, vcc
s_waitcnt vmcnt(0)
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_swappc_b64 s[30:31], s[0:1]
s_add_u32 s48, s4, 24
global_store_b64 v[45:46], v[0:1], off
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, v42
s_addc_u32 s49, s5, 0
s_getpc_b64 s[0:1]
s_add_u32 s0, s0, _Z5notedmj@rel32@lo+4
s_addc_u32 s1, s1, _Z5notedmj@rel32@hi+12
s_mov_b64 s[8:9], s[48:49]
s_mov_b32 s12, s51
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v8, v0
v_mul_hi_u32 v0, 0xaaaaaaab, v42
v_mov_b32_e32 v9, v1
v_lshlrev_b32_e32 v1, 2, v12
s_getpc_b64 s[54:55]
s_add_u32 s54, s54, _ZL7choices@rel32@lo+4
s_addc_u32 s55, s55, _ZL7choices@rel32@hi+12
s_mov_b64 s[64:65], exec
ds_load_b32 v10, v1
v_lshrrev_b32_e32 v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshl_add_u32 v0, v0, 1, v0
v_sub_nc_u32_e32 v0, v42, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_lshlrev_b32_e32 v0, 3, v0
s_waitcnt lgkmcnt(0)
global_store_b128 v[45:46], v[8:11], off offset:8
v_add_co_u32 v0, s[0:1], s54, v0
v_add_co_ci_u32_e64 v1, null, s55, 0, s[0:1]
flat_load_b64 v[2:3], v[0:1] glc dlc
s_waitcnt vmcnt(0)
.LBB3_2:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_waitcnt_depctr depctr_va_sdst(0)
s_mov_b64 s[66:67], exec
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v42
v_mov_b32_e32 v1, v43
v_mov_b32_e32 v2, v40
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[66:67]
s_cbranch_execnz .LBB3_2
s_mov_b64 exec, s[64:65]
s_and_b32 s0, s53, 1
v_add_co_u32 v0, vcc, v0, v40
s_waitcnt_depctr depctr_va_vcc(0)
s_lshl_b32 s0, s0, 3
v_add_co_ci_u32_e64 v1, null, v1, v41, vcc
s_add_u32 s0, s54, s0
s_addc_u32 s1, s55, 0
s_mov_b64 s[54:55], exec
v_mov_b32_e32 v3, s1
v_mov_b32_e32 v2, s0
global_store_b64 v[45:46], v[0:1], off offset:24
flat_load_b64 v[2:3], v[2:3] glc dlc
s_waitcnt vmcnt(0)
.LBB3_4:
s_waitcnt lgkmcnt(0)
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_mov_b64 s[64:65], exec
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_mov_b32_e32 v31, v44
v_mov_b32_e32 v0, v40
v_mov_b32_e32 v1, v41
v_mov_b32_e32 v2, s53
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_mov_b32 s12, s51
s_mov_b32 s13, s52
s_mov_b32 s14, s50
s_swappc_b64 s[30:31], s[0:1]
s_xor_b64 exec, exec, s[64:65]
s_cbranch_execnz .LBB3_4
s_mov_b64 exec, s[54:55]
global_store_b64 v[45:46], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+2, 1, 0)-2
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
; gfx1201 preload 0
_Z5twicemj:
s_wait_loadcnt_dscnt 0x0
s_wait_expcnt 0x0
s_wait_samplecnt 0x0
s_wait_bvhcnt 0x0
s_wait_kmcnt 0x0
v_and_b32_e32 v2, 3, v2
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _ZL6primes@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _ZL6primes@rel32@hi+24
v_lshlrev_b64_e32 v[0:1], 1, v[0:1]
v_lshlrev_b32_e32 v2, 2, v2
global_load_b32 v2, v2, s[0:1]
s_wait_loadcnt 0x0
v_add_co_u32 v0, vcc_lo, v0, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
s_wait_alu depctr_sa_sdst(0)
s_setpc_b64 s[30:31]
.Lfunc_end0:
_Z7forwardmj:
s_wait_loadcnt_dscnt 0x0
s_wait_expcnt 0x0
s_wait_samplecnt 0x0
s_wait_bvhcnt 0x0
s_wait_kmcnt 0x0
v_xor_b32_e32 v0, v0, v2
v_add_nc_u32_e32 v2, 1, v2
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _Z5twicemj@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _Z5twicemj@rel32@hi+24
s_wait_alu depctr_sa_sdst(0)
s_setpc_b64 s[0:1]
.Lfunc_end1:
_Z5notedmj:
s_wait_loadcnt_dscnt 0x0
s_wait_expcnt 0x0
s_wait_samplecnt 0x0
s_wait_bvhcnt 0x0
s_wait_kmcnt 0x0
s_mov_b32 s3, s33
s_mov_b32 s33, s32
s_xor_saveexec_b32 s0, -1
scratch_store_b32 off, v7, s33
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 exec_lo, s0
v_dual_mov_b32 v3, v0 :: v_dual_and_b32 v0, 0x3ff, v31
v_writelane_b32 v7, s30, 0
v_dual_mov_b32 v5, v2 :: v_dual_mov_b32 v4, v1
s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_4)
v_and_b32_e32 v1, 1, v3
v_lshlrev_b32_e32 v0, 2, v0
s_mov_b32 s2, exec_lo
s_add_co_i32 s32, s32, 16
v_writelane_b32 v7, s31, 1
ds_store_b32 v0, v2
v_cmpx_eq_u32_e32 1, v1
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 s2, exec_lo, s2
s_mov_b32 s0, ttmp9
s_mov_b32 s1, 0
s_wait_alu depctr_sa_sdst(0)
s_or_saveexec_b32 s2, s2
v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
s_wait_alu depctr_sa_sdst(0)
s_xor_b32 exec_lo, exec_lo, s2
s_cbranch_execz .LBB2_4
v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v1, v4
v_mov_b32_e32 v2, v5
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _Z5twicemj@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _Z5twicemj@rel32@hi+24
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
v_mov_b32_e32 v4, v0
v_mov_b32_e32 v6, v1
v_dual_mov_b32 v0, v5 :: v_dual_mov_b32 v1, 0
v_mov_b32_e32 v2, v3
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _Z7forwardmj@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _Z7forwardmj@rel32@hi+24
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
v_add_co_u32 v0, vcc_lo, v0, v4
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, v1, v6, vcc_lo
.LBB2_4:
s_or_b32 exec_lo, exec_lo, s2
v_readlane_b32 s31, v7, 1
v_readlane_b32 s30, v7, 0
s_mov_b32 s32, s33
s_xor_saveexec_b32 s0, -1
scratch_load_b32 v7, off, s33
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 exec_lo, s0
s_mov_b32 s33, s3
s_wait_loadcnt_dscnt 0x0
s_wait_alu depctr_sa_sdst(0)
s_setpc_b64 s[30:31]
.Lfunc_end2:
.p2align 8
calls:
s_mov_b64 s[38:39], s[0:1]
s_clause 0x1
s_load_b32 s0, s[4:5], 0x24
s_load_b32 s52, s[4:5], 0x10
v_mov_b32_e32 v44, v0
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1)
v_and_b32_e32 v12, 0x3ff, v44
s_wait_kmcnt 0x0
s_and_b32 s0, s0, 0xffff
s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
v_mad_co_u64_u32 v[0:1], null, ttmp9, s0, v[12:13]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s52, v0
s_cbranch_execz .LBB3_6
s_mov_b64 s[36:37], s[2:3]
s_load_b128 s[0:3], s[4:5], 0x0
v_dual_mov_b32 v11, 0 :: v_dual_lshlrev_b32 v10, 1, v0
s_mov_b64 s[34:35], s[6:7]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[1:2], 3, v[10:11]
s_wait_kmcnt 0x0
v_add_co_u32 v1, vcc_lo, s0, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s1, v2, vcc_lo
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _Z7forwardmj@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _Z7forwardmj@rel32@hi+24
global_load_b128 v[40:43], v[1:2], off
v_mov_b32_e32 v1, v11
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshlrev_b64_e32 v[0:1], 8, v[0:1]
v_add_co_u32 v45, vcc_lo, s2, v0
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_2)
v_add_co_ci_u32_e64 v46, null, s3, v1, vcc_lo
s_wait_loadcnt 0x0
v_dual_mov_b32 v0, v40 :: v_dual_mov_b32 v1, v41
v_mov_b32_e32 v2, v42
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
global_store_b64 v[45:46], v[0:1], off
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v0, v40
v_dual_mov_b32 v1, v41 :: v_dual_mov_b32 v2, v42
s_add_nc_u64 s[48:49], s[4:5], 24
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, _Z5notedmj@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, _Z5notedmj@rel32@hi+24
s_mov_b64 s[8:9], s[48:49]
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
v_dual_mov_b32 v8, v0 :: v_dual_mov_b32 v9, v1
v_mul_hi_u32 v0, 0xaaaaaaab, v42
v_lshlrev_b32_e32 v1, 2, v12
s_getpc_b64 s[50:51]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s51, s51
s_add_co_u32 s50, s50, _ZL7choices@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s51, s51, _ZL7choices@rel32@hi+24
s_mov_b32 s33, exec_lo
ds_load_b32 v10, v1
v_lshrrev_b32_e32 v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshl_add_u32 v0, v0, 1, v0
v_sub_nc_u32_e32 v0, v42, v0
s_delay_alu instid0(VALU_DEP_1)
v_lshlrev_b32_e32 v0, 3, v0
s_wait_dscnt 0x0
global_store_b128 v[45:46], v[8:11], off offset:8
v_add_co_u32 v0, s0, s50, v0
s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)
v_add_co_ci_u32_e64 v1, null, s51, 0, s0
flat_load_b64 v[2:3], v[0:1] scope:SCOPE_SYS
s_wait_loadcnt 0x0
.LBB3_2:
s_wait_dscnt 0x0
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_mov_b32 s53, exec_lo
s_wait_alu depctr_va_sdst(0)
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v0, v42
v_dual_mov_b32 v1, v43 :: v_dual_mov_b32 v2, v40
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
s_xor_b32 exec_lo, exec_lo, s53
s_cbranch_execnz .LBB3_2
s_mov_b32 exec_lo, s33
s_and_b32 s0, s52, 1
s_mov_b32 s1, 0
s_wait_alu depctr_sa_sdst(0)
s_lshl_b32 s0, s0, 3
v_add_co_u32 v0, vcc_lo, v0, v40
s_wait_alu depctr_sa_sdst(0)
s_add_nc_u64 s[0:1], s[50:51], s[0:1]
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v1, null, v1, v41, vcc_lo
s_wait_alu depctr_sa_sdst(0)
v_dual_mov_b32 v3, s1 :: v_dual_mov_b32 v2, s0
s_mov_b32 s33, exec_lo
global_store_b64 v[45:46], v[0:1], off offset:24
flat_load_b64 v[2:3], v[2:3] scope:SCOPE_SYS
s_wait_loadcnt 0x0
.LBB3_4:
s_wait_dscnt 0x0
v_readfirstlane_b32 s0, v2
v_readfirstlane_b32 s1, v3
s_mov_b32 s50, exec_lo
s_wait_alu depctr_va_sdst(0)
v_cmpx_eq_u64_e64 s[0:1], v[2:3]
v_dual_mov_b32 v31, v44 :: v_dual_mov_b32 v0, v40
v_dual_mov_b32 v1, v41 :: v_dual_mov_b32 v2, s52
s_mov_b64 s[4:5], s[38:39]
s_mov_b64 s[6:7], s[36:37]
s_mov_b64 s[8:9], s[48:49]
s_mov_b64 s[10:11], s[34:35]
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
s_xor_b32 exec_lo, exec_lo, s50
s_cbranch_execnz .LBB3_4
s_mov_b32 exec_lo, s33
global_store_b64 v[45:46], v[0:1], off offset:32
.LBB3_6:
s_endpgm
.amdhsa_kernel calls
.amdhsa_group_segment_fixed_size 512
.amdhsa_private_segment_fixed_size 16
.amdhsa_user_sgpr_count 8
.amdhsa_user_sgpr_dispatch_ptr 1
.amdhsa_user_sgpr_queue_ptr 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_dispatch_id 1
.amdhsa_wavefront_size32 1
.amdhsa_uses_dynamic_stack 1
.amdhsa_enable_private_segment 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_system_sgpr_workgroup_id_y 1
.amdhsa_system_sgpr_workgroup_id_z 1
.amdhsa_system_vgpr_workitem_id 2
.amdhsa_next_free_vgpr max(totalnumvgprs(calls.num_agpr, calls.num_vgpr), 1, 0)
.amdhsa_next_free_sgpr max(calls.numbered_sgpr+2, 1, 0)-2
.amdhsa_float_denorm_mode_32 3
.Lfunc_end3:
_ZL6primes:
.long 2
.long 3
.long 5
.long 7
_ZL7choices:
.quad _Z5twicemj
.quad _Z7forwardmj
.quad _Z5notedmj
__hip_cuid_:
