; gfx900 preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
buffer_load_dword v0, off, s[0:3], s32
buffer_load_sshort v2, off, s[0:3], s32 offset:4
s_mov_b32 s4, 0xaaaaaaab
v_mov_b32_e32 v6, 0
s_waitcnt vmcnt(1)
v_mul_hi_u32 v1, v0, s4
s_lshr_b32 s4, s32, 6
s_add_i32 s4, s4, 8
s_waitcnt vmcnt(0)
v_ashrrev_i32_e32 v7, 31, v2
v_lshrrev_b32_e32 v1, 3, v1
v_mul_lo_u32 v1, v1, 12
v_sub_u32_e32 v0, v0, v1
v_lshl_add_u32 v0, v0, 3, s4
buffer_load_dword v1, v0, s[0:3], 0 offen offset:4 glc
s_waitcnt vmcnt(0)
buffer_load_dword v3, v0, s[0:3], 0 offen glc
s_waitcnt vmcnt(0)
buffer_load_dword v4, off, s[0:3], s32 offset:108
buffer_load_dword v5, off, s[0:3], s32 offset:104
s_nop 0
buffer_store_dword v6, v0, s[0:3], 0 offen offset:4
s_waitcnt vmcnt(0)
buffer_store_dword v6, v0, s[0:3], 0 offen
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v0, vcc, v3, v2
v_addc_co_u32_e32 v1, vcc, v1, v7, vcc
v_xor_b32_e32 v1, v1, v4
v_xor_b32_e32 v0, v0, v5
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s20, s33
s_add_i32 s33, s32, 0xfc0
s_and_b32 s33, s33, 0xfffff000
s_or_saveexec_b64 s[16:17], -1
buffer_store_dword v60, off, s[0:3], s33 offset:224
s_mov_b64 exec, s[16:17]
s_mov_b32 s21, s34
s_mov_b32 s34, s32
buffer_load_dword v33, off, s[0:3], s34 offset:8
buffer_load_dword v32, off, s[0:3], s34 offset:4
buffer_load_dword v48, off, s[0:3], s34
buffer_load_dword v37, off, s[0:3], s34 offset:16
buffer_load_dword v36, off, s[0:3], s34 offset:12
s_addk_i32 s32, 0x5000
s_lshr_b32 s16, s33, 6
v_writelane_b32 v60, s30, 0
s_addk_i32 s16, 0x80
s_mov_b32 s17, 0
buffer_store_dword v40, off, s[0:3], s33 offset:64
buffer_store_dword v41, off, s[0:3], s33 offset:60
buffer_store_dword v42, off, s[0:3], s33 offset:56
buffer_store_dword v43, off, s[0:3], s33 offset:52
buffer_store_dword v44, off, s[0:3], s33 offset:48
buffer_store_dword v45, off, s[0:3], s33 offset:44
buffer_store_dword v46, off, s[0:3], s33 offset:40
buffer_store_dword v47, off, s[0:3], s33 offset:36
buffer_store_dword v56, off, s[0:3], s33 offset:32
buffer_store_dword v57, off, s[0:3], s33 offset:28
buffer_store_dword v58, off, s[0:3], s33 offset:24
buffer_store_dword v59, off, s[0:3], s33 offset:20
v_writelane_b32 v60, s31, 1
s_waitcnt vmcnt(15)
v_mov_b32_e32 v35, v33
v_mov_b32_e32 v34, v32
s_waitcnt vmcnt(0)
.LBB1_1:
v_mov_b32_e32 v38, s16
s_add_i32 s17, s17, 1
s_add_i32 s16, s16, 8
buffer_store_dword v35, v38, s[0:3], 0 offen offset:4
s_waitcnt vmcnt(0)
buffer_store_dword v34, v38, s[0:3], 0 offen
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v34, vcc, v34, v36
s_cmp_lt_u32 s17, 12
v_addc_co_u32_e32 v35, vcc, v35, v37, vcc
s_cbranch_scc1 .LBB1_1
buffer_load_dword v34, off, s[0:3], s33 offset:128
buffer_load_dword v35, off, s[0:3], s33 offset:132
buffer_load_dword v37, off, s[0:3], s33 offset:136
buffer_load_dword v38, off, s[0:3], s33 offset:140
buffer_load_dword v39, off, s[0:3], s33 offset:208
buffer_load_dword v49, off, s[0:3], s33 offset:212
buffer_load_dword v50, off, s[0:3], s33 offset:216
buffer_load_dword v51, off, s[0:3], s33 offset:220
buffer_load_dword v52, off, s[0:3], s33 offset:192
buffer_load_dword v53, off, s[0:3], s33 offset:196
buffer_load_dword v54, off, s[0:3], s33 offset:200
buffer_load_dword v55, off, s[0:3], s33 offset:204
buffer_load_dword v40, off, s[0:3], s33 offset:176
buffer_load_dword v41, off, s[0:3], s33 offset:180
buffer_load_dword v42, off, s[0:3], s33 offset:184
buffer_load_dword v43, off, s[0:3], s33 offset:188
buffer_load_dword v44, off, s[0:3], s33 offset:160
buffer_load_dword v45, off, s[0:3], s33 offset:164
buffer_load_dword v46, off, s[0:3], s33 offset:168
buffer_load_dword v47, off, s[0:3], s33 offset:172
buffer_load_dword v56, off, s[0:3], s33 offset:144
buffer_load_dword v57, off, s[0:3], s33 offset:148
buffer_load_dword v58, off, s[0:3], s33 offset:152
buffer_load_dword v59, off, s[0:3], s33 offset:156
v_bfe_i32 v36, v36, 0, 8
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, inner@rel32@lo+4
s_addc_u32 s19, s19, inner@rel32@hi+12
buffer_store_dword v48, off, s[0:3], s32
buffer_store_dword v32, off, s[0:3], s32 offset:104
buffer_store_dword v33, off, s[0:3], s32 offset:108
s_mov_b64 s[16:17], s[4:5]
v_mov_b32_e32 v33, v6
v_mov_b32_e32 v32, v7
buffer_store_dword v36, off, s[0:3], s32 offset:4
s_waitcnt vmcnt(27)
buffer_store_dword v34, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(27)
buffer_store_dword v35, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(27)
buffer_store_dword v37, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(27)
buffer_store_dword v38, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(27)
buffer_store_dword v39, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(27)
buffer_store_dword v49, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(27)
buffer_store_dword v50, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(27)
buffer_store_dword v51, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(27)
buffer_store_dword v52, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(27)
buffer_store_dword v53, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(27)
buffer_store_dword v54, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(27)
buffer_store_dword v55, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(27)
buffer_store_dword v40, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(27)
buffer_store_dword v41, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(27)
buffer_store_dword v42, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(27)
buffer_store_dword v43, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(27)
buffer_store_dword v44, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(27)
buffer_store_dword v45, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(27)
buffer_store_dword v46, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(27)
buffer_store_dword v47, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(27)
buffer_store_dword v56, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(27)
buffer_store_dword v57, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(27)
buffer_store_dword v58, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(27)
buffer_store_dword v59, off, s[0:3], s32 offset:36
v_mov_b32_e32 v39, v0
v_mov_b32_e32 v38, v1
v_mov_b32_e32 v37, v2
v_mov_b32_e32 v36, v3
v_mov_b32_e32 v35, v4
v_mov_b32_e32 v34, v5
s_swappc_b64 s[30:31], s[18:19]
buffer_load_dword v2, off, s[0:3], s33 offset:128
buffer_load_dword v3, off, s[0:3], s33 offset:132
buffer_load_dword v4, off, s[0:3], s33 offset:136
buffer_load_dword v5, off, s[0:3], s33 offset:140
buffer_load_dword v6, off, s[0:3], s33 offset:208
buffer_load_dword v7, off, s[0:3], s33 offset:212
buffer_load_dword v49, off, s[0:3], s33 offset:216
buffer_load_dword v50, off, s[0:3], s33 offset:220
buffer_load_dword v51, off, s[0:3], s33 offset:192
buffer_load_dword v52, off, s[0:3], s33 offset:196
buffer_load_dword v53, off, s[0:3], s33 offset:200
buffer_load_dword v54, off, s[0:3], s33 offset:204
buffer_load_dword v55, off, s[0:3], s33 offset:176
buffer_load_dword v40, off, s[0:3], s33 offset:180
buffer_load_dword v41, off, s[0:3], s33 offset:184
buffer_load_dword v42, off, s[0:3], s33 offset:188
buffer_load_dword v43, off, s[0:3], s33 offset:160
buffer_load_dword v44, off, s[0:3], s33 offset:164
buffer_load_dword v45, off, s[0:3], s33 offset:168
buffer_load_dword v46, off, s[0:3], s33 offset:172
buffer_load_dword v47, off, s[0:3], s33 offset:144
buffer_load_dword v56, off, s[0:3], s33 offset:148
buffer_load_dword v57, off, s[0:3], s33 offset:152
buffer_load_dword v58, off, s[0:3], s33 offset:156
v_mov_b32_e32 v59, 1
s_mov_b64 s[4:5], s[16:17]
buffer_store_dword v48, off, s[0:3], s32
buffer_store_dword v59, off, s[0:3], s32 offset:4
buffer_store_dword v0, off, s[0:3], s32 offset:104
buffer_store_dword v1, off, s[0:3], s32 offset:108
s_waitcnt vmcnt(27)
buffer_store_dword v2, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(27)
buffer_store_dword v3, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(27)
buffer_store_dword v4, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(27)
buffer_store_dword v5, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(27)
buffer_store_dword v6, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(27)
buffer_store_dword v7, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(27)
buffer_store_dword v49, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(27)
buffer_store_dword v50, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(27)
buffer_store_dword v51, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(27)
buffer_store_dword v52, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(27)
buffer_store_dword v53, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(27)
buffer_store_dword v54, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(27)
buffer_store_dword v55, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(27)
buffer_store_dword v40, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(27)
buffer_store_dword v41, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(27)
buffer_store_dword v42, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(27)
buffer_store_dword v43, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(27)
buffer_store_dword v44, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(27)
buffer_store_dword v45, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(27)
buffer_store_dword v46, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(27)
buffer_store_dword v47, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(27)
buffer_store_dword v56, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(27)
buffer_store_dword v57, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(27)
buffer_store_dword v58, off, s[0:3], s32 offset:36
v_mov_b32_e32 v0, v39
v_mov_b32_e32 v1, v38
v_mov_b32_e32 v2, v37
v_mov_b32_e32 v3, v36
v_mov_b32_e32 v4, v35
v_mov_b32_e32 v5, v34
v_mov_b32_e32 v6, v33
v_mov_b32_e32 v7, v32
s_swappc_b64 s[30:31], s[18:19]
buffer_load_dword v59, off, s[0:3], s33 offset:20
buffer_load_dword v58, off, s[0:3], s33 offset:24
buffer_load_dword v57, off, s[0:3], s33 offset:28
buffer_load_dword v56, off, s[0:3], s33 offset:32
buffer_load_dword v47, off, s[0:3], s33 offset:36
buffer_load_dword v46, off, s[0:3], s33 offset:40
buffer_load_dword v45, off, s[0:3], s33 offset:44
buffer_load_dword v44, off, s[0:3], s33 offset:48
buffer_load_dword v43, off, s[0:3], s33 offset:52
buffer_load_dword v42, off, s[0:3], s33 offset:56
buffer_load_dword v41, off, s[0:3], s33 offset:60
buffer_load_dword v40, off, s[0:3], s33 offset:64
v_readlane_b32 s31, v60, 1
v_readlane_b32 s30, v60, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s21
s_or_saveexec_b64 s[4:5], -1
buffer_load_dword v60, off, s[0:3], s33 offset:224
s_mov_b64 exec, s[4:5]
s_mov_b32 s33, s20
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_add_u32 flat_scratch_lo, s12, s17
s_load_dword s12, s[8:9], 0x10
s_addc_u32 flat_scratch_hi, s13, 0
s_mul_i32 s13, s14, 0x46
s_add_u32 s0, s0, s17
v_add_u32_e32 v40, s13, v0
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc, s12, v40
s_mov_b32 s32, 0
s_and_saveexec_b64 s[12:13], vcc
s_cbranch_execz .LBB2_2
s_load_dwordx4 s[24:27], s[8:9], 0x0
v_ashrrev_i32_e32 v41, 31, v40
v_lshlrev_b64 v[3:4], 4, v[40:41]
s_add_u32 s8, s8, 24
v_lshlrev_b32_e32 v2, 20, v2
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v5, s25
v_add_co_u32_e32 v3, vcc, s24, v3
v_addc_co_u32_e32 v4, vcc, v5, v4, vcc
global_load_dwordx4 v[3:6], v[3:4], off
v_lshlrev_b32_e32 v1, 10, v1
s_addc_u32 s9, s9, 0
v_or3_b32 v31, v0, v1, v2
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, outer@rel32@lo+4
s_addc_u32 s19, s19, outer@rel32@hi+12
s_mov_b32 s12, s14
s_mov_b32 s13, s15
s_mov_b32 s14, s16
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
buffer_store_dword v40, off, s[0:3], s32
s_waitcnt vmcnt(1)
buffer_store_dword v3, off, s[0:3], s32 offset:4
buffer_store_dword v4, off, s[0:3], s32 offset:8
buffer_store_dword v5, off, s[0:3], s32 offset:12
buffer_store_dword v6, off, s[0:3], s32 offset:16
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v6, 0
s_swappc_b64 s[30:31], s[18:19]
v_lshlrev_b64 v[2:3], 8, v[40:41]
v_mov_b32_e32 v4, s27
v_add_co_u32_e32 v2, vcc, s26, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 440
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
.amdhsa_next_free_vgpr 61
.amdhsa_next_free_sgpr 35
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx90a preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
buffer_load_dword v0, off, s[0:3], s32
buffer_load_sshort v1, off, s[0:3], s32 offset:4
s_mov_b32 s4, 0xaaaaaaab
s_lshr_b32 s5, s32, 6
s_add_i32 s5, s5, 8
v_mov_b32_e32 v6, 0
s_waitcnt vmcnt(1)
v_mul_hi_u32 v2, v0, s4
v_lshrrev_b32_e32 v2, 3, v2
v_mul_lo_u32 v2, v2, 12
v_sub_u32_e32 v0, v0, v2
v_lshl_add_u32 v0, v0, 3, s5
buffer_load_dword v2, v0, s[0:3], 0 offen offset:4 glc
s_waitcnt vmcnt(0)
buffer_load_dword v3, v0, s[0:3], 0 offen glc
s_waitcnt vmcnt(0)
buffer_load_dword v4, off, s[0:3], s32 offset:108
buffer_load_dword v5, off, s[0:3], s32 offset:104
v_ashrrev_i32_e32 v7, 31, v1
buffer_store_dword v6, v0, s[0:3], 0 offen offset:4
s_waitcnt vmcnt(0)
buffer_store_dword v6, v0, s[0:3], 0 offen
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v0, vcc, v3, v1
v_addc_co_u32_e32 v1, vcc, v2, v7, vcc
v_xor_b32_e32 v1, v1, v4
v_xor_b32_e32 v0, v0, v5
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s20, s33
s_add_i32 s33, s32, 0xfc0
s_and_b32 s33, s33, 0xfffff000
s_or_saveexec_b64 s[16:17], -1
buffer_store_dword v40, off, s[0:3], s33 offset:160
s_mov_b64 exec, s[16:17]
s_mov_b32 s21, s34
s_mov_b32 s34, s32
v_accvgpr_write_b32 a5, v5
v_accvgpr_write_b32 a4, v4
v_accvgpr_write_b32 a1, v1
v_accvgpr_write_b32 a0, v0
buffer_load_dword v39, off, s[0:3], s34
buffer_load_dword v1, off, s[0:3], s34 offset:16
buffer_load_dword v5, off, s[0:3], s34 offset:8
buffer_load_dword v4, off, s[0:3], s34 offset:4
buffer_load_dword v0, off, s[0:3], s34 offset:12
s_addk_i32 s32, 0x4000
s_lshr_b32 s16, s33, 6
v_writelane_b32 v40, s30, 0
v_mov_b32_e32 v38, v30
v_mov_b32_e32 v37, v29
v_mov_b32_e32 v36, v28
v_mov_b32_e32 v35, v27
v_mov_b32_e32 v34, v26
v_mov_b32_e32 v33, v25
v_mov_b32_e32 v32, v24
v_accvgpr_write_b32 a23, v23
v_accvgpr_write_b32 a22, v22
v_accvgpr_write_b32 a21, v21
v_accvgpr_write_b32 a20, v20
v_accvgpr_write_b32 a19, v19
v_accvgpr_write_b32 a18, v18
v_accvgpr_write_b32 a17, v17
v_accvgpr_write_b32 a16, v16
v_accvgpr_write_b32 a15, v15
v_accvgpr_write_b32 a14, v14
v_accvgpr_write_b32 a13, v13
v_accvgpr_write_b32 a12, v12
v_accvgpr_write_b32 a11, v11
v_accvgpr_write_b32 a10, v10
v_accvgpr_write_b32 a9, v9
v_accvgpr_write_b32 a8, v8
v_accvgpr_write_b32 a7, v7
v_accvgpr_write_b32 a6, v6
v_accvgpr_write_b32 a3, v3
v_accvgpr_write_b32 a2, v2
s_add_i32 s16, s16, 64
s_mov_b32 s17, 0
v_writelane_b32 v40, s31, 1
s_waitcnt vmcnt(1)
v_pk_mov_b32 v[2:3], v[4:5], v[4:5] op_sel:[0,1]
s_waitcnt vmcnt(0)
.LBB1_1:
v_mov_b32_e32 v6, s16
s_add_i32 s17, s17, 1
s_add_i32 s16, s16, 8
buffer_store_dword v3, v6, s[0:3], 0 offen offset:4
s_waitcnt vmcnt(0)
buffer_store_dword v2, v6, s[0:3], 0 offen
s_waitcnt vmcnt(0)
v_add_co_u32_e32 v2, vcc, v2, v0
s_cmp_lt_u32 s17, 12
v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
s_cbranch_scc1 .LBB1_1
buffer_load_dword v1, off, s[0:3], s33 offset:64
buffer_load_dword v2, off, s[0:3], s33 offset:68
buffer_load_dword v3, off, s[0:3], s33 offset:72
buffer_load_dword v6, off, s[0:3], s33 offset:76
buffer_load_dword v7, off, s[0:3], s33 offset:144
buffer_load_dword v8, off, s[0:3], s33 offset:148
buffer_load_dword v9, off, s[0:3], s33 offset:152
buffer_load_dword v10, off, s[0:3], s33 offset:156
buffer_load_dword v11, off, s[0:3], s33 offset:128
buffer_load_dword v12, off, s[0:3], s33 offset:132
buffer_load_dword v13, off, s[0:3], s33 offset:136
buffer_load_dword v14, off, s[0:3], s33 offset:140
buffer_load_dword v15, off, s[0:3], s33 offset:112
buffer_load_dword v16, off, s[0:3], s33 offset:116
buffer_load_dword v17, off, s[0:3], s33 offset:120
buffer_load_dword v18, off, s[0:3], s33 offset:124
buffer_load_dword v19, off, s[0:3], s33 offset:96
buffer_load_dword v20, off, s[0:3], s33 offset:100
buffer_load_dword v21, off, s[0:3], s33 offset:104
buffer_load_dword v22, off, s[0:3], s33 offset:108
buffer_load_dword v23, off, s[0:3], s33 offset:80
buffer_load_dword v24, off, s[0:3], s33 offset:84
buffer_load_dword v25, off, s[0:3], s33 offset:88
buffer_load_dword v26, off, s[0:3], s33 offset:92
v_bfe_i32 v0, v0, 0, 8
buffer_store_dword v39, off, s[0:3], s32
buffer_store_dword v4, off, s[0:3], s32 offset:104
buffer_store_dword v5, off, s[0:3], s32 offset:108
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, inner@rel32@lo+4
s_addc_u32 s19, s19, inner@rel32@hi+12
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_mov_b32_e32 v27, v35
v_mov_b32_e32 v28, v36
v_mov_b32_e32 v29, v37
v_mov_b32_e32 v30, v38
s_mov_b64 s[16:17], s[4:5]
buffer_store_dword v0, off, s[0:3], s32 offset:4
s_waitcnt vmcnt(27)
buffer_store_dword v1, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(27)
buffer_store_dword v2, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(27)
buffer_store_dword v3, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(27)
buffer_store_dword v6, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(27)
buffer_store_dword v7, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(27)
buffer_store_dword v8, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(27)
buffer_store_dword v9, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(27)
buffer_store_dword v10, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(27)
buffer_store_dword v11, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(27)
buffer_store_dword v12, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(27)
buffer_store_dword v13, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(27)
buffer_store_dword v14, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(27)
buffer_store_dword v15, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(27)
buffer_store_dword v16, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(27)
buffer_store_dword v17, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(27)
buffer_store_dword v18, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(27)
buffer_store_dword v19, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(27)
buffer_store_dword v20, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(27)
buffer_store_dword v21, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(27)
buffer_store_dword v22, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(27)
buffer_store_dword v23, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(27)
buffer_store_dword v24, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(27)
buffer_store_dword v25, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(27)
buffer_store_dword v26, off, s[0:3], s32 offset:36
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v3, a3
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_mov_b32_e32 v24, v32
v_mov_b32_e32 v25, v33
v_mov_b32_e32 v26, v34
s_swappc_b64 s[30:31], s[18:19]
buffer_load_dword v3, off, s[0:3], s33 offset:64
buffer_load_dword v4, off, s[0:3], s33 offset:68
buffer_load_dword v5, off, s[0:3], s33 offset:72
buffer_load_dword v6, off, s[0:3], s33 offset:76
buffer_load_dword v7, off, s[0:3], s33 offset:144
buffer_load_dword v8, off, s[0:3], s33 offset:148
buffer_load_dword v9, off, s[0:3], s33 offset:152
buffer_load_dword v10, off, s[0:3], s33 offset:156
buffer_load_dword v11, off, s[0:3], s33 offset:128
buffer_load_dword v12, off, s[0:3], s33 offset:132
buffer_load_dword v13, off, s[0:3], s33 offset:136
buffer_load_dword v14, off, s[0:3], s33 offset:140
buffer_load_dword v15, off, s[0:3], s33 offset:112
buffer_load_dword v16, off, s[0:3], s33 offset:116
buffer_load_dword v17, off, s[0:3], s33 offset:120
buffer_load_dword v18, off, s[0:3], s33 offset:124
buffer_load_dword v19, off, s[0:3], s33 offset:96
buffer_load_dword v20, off, s[0:3], s33 offset:100
buffer_load_dword v21, off, s[0:3], s33 offset:104
buffer_load_dword v22, off, s[0:3], s33 offset:108
buffer_load_dword v23, off, s[0:3], s33 offset:80
buffer_load_dword v24, off, s[0:3], s33 offset:84
buffer_load_dword v25, off, s[0:3], s33 offset:88
buffer_load_dword v26, off, s[0:3], s33 offset:92
v_mov_b32_e32 v2, 1
s_mov_b64 s[4:5], s[16:17]
buffer_store_dword v39, off, s[0:3], s32
buffer_store_dword v2, off, s[0:3], s32 offset:4
buffer_store_dword v0, off, s[0:3], s32 offset:104
buffer_store_dword v1, off, s[0:3], s32 offset:108
s_waitcnt vmcnt(27)
buffer_store_dword v3, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(27)
buffer_store_dword v4, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(27)
buffer_store_dword v5, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(27)
buffer_store_dword v6, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(27)
buffer_store_dword v7, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(27)
buffer_store_dword v8, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(27)
buffer_store_dword v9, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(27)
buffer_store_dword v10, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(27)
buffer_store_dword v11, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(27)
buffer_store_dword v12, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(27)
buffer_store_dword v13, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(27)
buffer_store_dword v14, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(27)
buffer_store_dword v15, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(27)
buffer_store_dword v16, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(27)
buffer_store_dword v17, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(27)
buffer_store_dword v18, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(27)
buffer_store_dword v19, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(27)
buffer_store_dword v20, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(27)
buffer_store_dword v21, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(27)
buffer_store_dword v22, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(27)
buffer_store_dword v23, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(27)
buffer_store_dword v24, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(27)
buffer_store_dword v25, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(27)
buffer_store_dword v26, off, s[0:3], s32 offset:36
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v3, a3
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_mov_b32_e32 v24, v32
v_mov_b32_e32 v25, v33
v_mov_b32_e32 v26, v34
s_swappc_b64 s[30:31], s[18:19]
v_readlane_b32 s31, v40, 1
v_readlane_b32 s30, v40, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s21
s_or_saveexec_b64 s[4:5], -1
buffer_load_dword v40, off, s[0:3], s33 offset:160
s_mov_b64 exec, s[4:5]
s_mov_b32 s33, s20
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_add_u32 flat_scratch_lo, s12, s17
s_load_dword s12, s[8:9], 0x10
s_addc_u32 flat_scratch_hi, s13, 0
s_mul_i32 s13, s14, 0x46
v_and_b32_e32 v1, 0x3ff, v0
s_add_u32 s0, s0, s17
v_add_u32_e32 v42, s13, v1
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc, s12, v42
s_mov_b32 s32, 0
s_and_saveexec_b64 s[12:13], vcc
s_cbranch_execz .LBB2_2
s_load_dwordx4 s[24:27], s[8:9], 0x0
v_ashrrev_i32_e32 v43, 31, v42
v_lshlrev_b64 v[2:3], 4, v[42:43]
s_add_u32 s8, s8, 24
s_addc_u32 s9, s9, 0
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v1, s25
v_add_co_u32_e32 v2, vcc, s24, v2
v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
global_load_dwordx4 v[2:5], v[2:3], off
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, outer@rel32@lo+4
s_addc_u32 s19, s19, outer@rel32@hi+12
s_mov_b32 s12, s14
s_mov_b32 s13, s15
s_mov_b32 s14, s16
v_mov_b32_e32 v31, v0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
buffer_store_dword v42, off, s[0:3], s32
s_waitcnt vmcnt(1)
buffer_store_dword v2, off, s[0:3], s32 offset:4
buffer_store_dword v3, off, s[0:3], s32 offset:8
buffer_store_dword v4, off, s[0:3], s32 offset:12
buffer_store_dword v5, off, s[0:3], s32 offset:16
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_swappc_b64 s[30:31], s[18:19]
v_lshlrev_b64 v[2:3], 8, v[42:43]
v_mov_b32_e32 v4, s27
v_add_co_u32_e32 v2, vcc, s26, v2
v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 68
.amdhsa_next_free_sgpr 35
.amdhsa_accum_offset 44
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx942 preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
scratch_load_dword v1, off, s32
scratch_load_sshort v0, off, s32 offset:4
s_mov_b32 s0, 0xaaaaaaab
s_add_i32 s2, s32, 8
s_mov_b32 s1, s2
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, v8
s_waitcnt vmcnt(1)
v_mul_hi_u32 v2, v1, s0
v_lshrrev_b32_e32 v2, 3, v2
v_mul_lo_u32 v2, v2, 12
v_sub_u32_e32 v1, v1, v2
v_lshl_add_u32 v4, v1, 3, s1
scratch_load_dwordx2 v[2:3], v4, off sc0 sc1
s_waitcnt vmcnt(0)
scratch_load_dword v5, off, s32 offset:108
scratch_load_dword v6, off, s32 offset:104
v_ashrrev_i32_e32 v1, 31, v0
scratch_store_dwordx2 v4, v[8:9], off sc0 sc1
s_waitcnt vmcnt(0)
v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
v_xor_b32_e32 v1, v1, v5
v_xor_b32_e32 v0, v0, v6
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s23, s33
s_add_i32 s33, s32, 63
s_andn2_b32 s33, s33, 63
s_xor_saveexec_b64 s[0:1], -1
scratch_store_dword off, v32, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s24, s34
s_mov_b32 s34, s32
v_accvgpr_write_b32 a5, v5
v_accvgpr_write_b32 a4, v4
v_accvgpr_write_b32 a1, v1
v_accvgpr_write_b32 a0, v0
scratch_load_dword a31, off, s34
scratch_load_dword v1, off, s34 offset:16
scratch_load_dword v5, off, s34 offset:8
scratch_load_dword v4, off, s34 offset:4
scratch_load_dword v0, off, s34 offset:12
s_addk_i32 s32, 0x100
s_add_i32 s1, s33, 64
v_writelane_b32 v32, s30, 0
v_accvgpr_write_b32 a30, v30
v_accvgpr_write_b32 a29, v29
v_accvgpr_write_b32 a28, v28
v_accvgpr_write_b32 a27, v27
v_accvgpr_write_b32 a26, v26
v_accvgpr_write_b32 a25, v25
v_accvgpr_write_b32 a24, v24
v_accvgpr_write_b32 a23, v23
v_accvgpr_write_b32 a22, v22
v_accvgpr_write_b32 a21, v21
v_accvgpr_write_b32 a20, v20
v_accvgpr_write_b32 a19, v19
v_accvgpr_write_b32 a18, v18
v_accvgpr_write_b32 a17, v17
v_accvgpr_write_b32 a16, v16
v_accvgpr_write_b32 a15, v15
v_accvgpr_write_b32 a14, v14
v_accvgpr_write_b32 a13, v13
v_accvgpr_write_b32 a12, v12
v_accvgpr_write_b32 a11, v11
v_accvgpr_write_b32 a10, v10
v_accvgpr_write_b32 a9, v9
v_accvgpr_write_b32 a8, v8
v_accvgpr_write_b32 a7, v7
v_accvgpr_write_b32 a6, v6
v_accvgpr_write_b32 a3, v3
v_accvgpr_write_b32 a2, v2
s_mov_b32 s0, s1
s_mov_b32 s1, 0
v_writelane_b32 v32, s31, 1
s_waitcnt vmcnt(1)
v_mov_b64_e32 v[2:3], v[4:5]
s_waitcnt vmcnt(0)
.LBB1_1:
scratch_store_dwordx2 off, v[2:3], s0 sc0 sc1
s_waitcnt vmcnt(0)
s_add_i32 s1, s1, 1
s_add_i32 s0, s0, 8
s_cmp_lt_u32 s1, 12
v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
s_cbranch_scc1 .LBB1_1
scratch_store_dword off, a31, s32
scratch_load_dwordx4 v[6:9], off, s33 offset:144
scratch_load_dwordx4 v[10:13], off, s33 offset:128
scratch_load_dwordx4 v[14:17], off, s33 offset:112
scratch_load_dwordx4 v[18:21], off, s33 offset:96
scratch_load_dwordx4 v[22:25], off, s33 offset:80
scratch_load_dwordx4 v[26:29], off, s33 offset:64
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s2, s32, 56
s_add_i32 s3, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s20, s32, 0x6c
s_add_i32 s21, s32, 0x68
s_add_i32 s22, s32, 4
v_bfe_i32 v0, v0, 0, 8
s_getpc_b64 s[16:17]
s_add_u32 s16, s16, inner@rel32@lo+4
s_addc_u32 s17, s17, inner@rel32@hi+12
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v3, a3
v_accvgpr_read_b32 v30, a30
scratch_store_dword off, v5, s20
scratch_store_dword off, v4, s21
scratch_store_dword off, v0, s22
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[6:9], s0
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[10:13], s1
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[14:17], s2
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[18:21], s3
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[22:25], s18
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[26:29], s19
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_accvgpr_read_b32 v24, a24
v_accvgpr_read_b32 v25, a25
v_accvgpr_read_b32 v26, a26
v_accvgpr_read_b32 v27, a27
v_accvgpr_read_b32 v28, a28
v_accvgpr_read_b32 v29, a29
s_swappc_b64 s[30:31], s[16:17]
scratch_store_dword off, a31, s32
scratch_load_dwordx4 v[4:7], off, s33 offset:144
scratch_load_dwordx4 v[8:11], off, s33 offset:128
scratch_load_dwordx4 v[12:15], off, s33 offset:112
scratch_load_dwordx4 v[16:19], off, s33 offset:96
scratch_load_dwordx4 v[20:23], off, s33 offset:80
scratch_load_dwordx4 v[24:27], off, s33 offset:64
v_mov_b32_e32 v2, 1
s_add_i32 s20, s32, 0x6c
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s2, s32, 56
s_add_i32 s3, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s21, s32, 0x68
s_add_i32 s22, s32, 4
v_accvgpr_read_b32 v3, a3
scratch_store_dword off, v1, s20
scratch_store_dword off, v0, s21
scratch_store_dword off, v2, s22
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[4:7], s0
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[8:11], s1
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[12:15], s2
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[16:19], s3
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[20:23], s18
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[24:27], s19
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_accvgpr_read_b32 v24, a24
v_accvgpr_read_b32 v25, a25
v_accvgpr_read_b32 v26, a26
v_accvgpr_read_b32 v27, a27
s_swappc_b64 s[30:31], s[16:17]
v_readlane_b32 s31, v32, 1
v_readlane_b32 s30, v32, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s24
s_xor_saveexec_b64 s[0:1], -1
scratch_load_dword v32, off, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s23
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_mov_b32 s14, s10
s_mov_b64 s[10:11], s[6:7]
s_load_dword s6, s[4:5], 0x10
s_mul_i32 s7, s8, 0x46
v_and_b32_e32 v1, 0x3ff, v0
v_add_u32_e32 v34, s7, v1
s_mov_b32 s32, 0
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc, s6, v34
s_and_saveexec_b64 s[6:7], vcc
s_cbranch_execz .LBB2_2
s_load_dwordx4 s[36:39], s[4:5], 0x0
v_ashrrev_i32_e32 v35, 31, v34
s_add_i32 s6, s32, 16
s_add_i32 s7, s32, 12
s_add_i32 s12, s32, 8
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s36
v_mov_b32_e32 v3, s37
v_lshl_add_u64 v[2:3], v[34:35], 4, v[2:3]
global_load_dwordx4 v[2:5], v[2:3], off
s_add_i32 s13, s32, 4
s_add_u32 s16, s4, 24
s_addc_u32 s17, s5, 0
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, outer@rel32@lo+4
s_addc_u32 s19, s19, outer@rel32@hi+12
s_mov_b64 s[4:5], s[0:1]
v_mov_b32_e32 v31, v0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
scratch_store_dword off, v34, s32
s_waitcnt vmcnt(1)
scratch_store_dword off, v5, s6
scratch_store_dword off, v4, s7
scratch_store_dword off, v3, s12
scratch_store_dword off, v2, s13
s_mov_b64 s[6:7], s[2:3]
s_mov_b32 s12, s8
s_mov_b32 s13, s9
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_mov_b64 s[8:9], s[16:17]
s_swappc_b64 s[30:31], s[18:19]
v_lshlrev_b64 v[2:3], 8, v[34:35]
v_lshl_add_u64 v[2:3], s[38:39], 0, v[2:3]
global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 68
.amdhsa_next_free_sgpr 40
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx942 preload 16
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
scratch_load_dword v1, off, s32
scratch_load_sshort v0, off, s32 offset:4
s_mov_b32 s0, 0xaaaaaaab
s_add_i32 s2, s32, 8
s_mov_b32 s1, s2
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, v8
s_waitcnt vmcnt(1)
v_mul_hi_u32 v2, v1, s0
v_lshrrev_b32_e32 v2, 3, v2
v_mul_lo_u32 v2, v2, 12
v_sub_u32_e32 v1, v1, v2
v_lshl_add_u32 v4, v1, 3, s1
scratch_load_dwordx2 v[2:3], v4, off sc0 sc1
s_waitcnt vmcnt(0)
scratch_load_dword v5, off, s32 offset:108
scratch_load_dword v6, off, s32 offset:104
v_ashrrev_i32_e32 v1, 31, v0
scratch_store_dwordx2 v4, v[8:9], off sc0 sc1
s_waitcnt vmcnt(0)
v_lshl_add_u64 v[0:1], v[2:3], 0, v[0:1]
v_xor_b32_e32 v1, v1, v5
v_xor_b32_e32 v0, v0, v6
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s23, s33
s_add_i32 s33, s32, 63
s_andn2_b32 s33, s33, 63
s_xor_saveexec_b64 s[0:1], -1
scratch_store_dword off, v32, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s24, s34
s_mov_b32 s34, s32
v_accvgpr_write_b32 a5, v5
v_accvgpr_write_b32 a4, v4
v_accvgpr_write_b32 a1, v1
v_accvgpr_write_b32 a0, v0
scratch_load_dword a31, off, s34
scratch_load_dword v1, off, s34 offset:16
scratch_load_dword v5, off, s34 offset:8
scratch_load_dword v4, off, s34 offset:4
scratch_load_dword v0, off, s34 offset:12
s_addk_i32 s32, 0x100
s_add_i32 s1, s33, 64
v_writelane_b32 v32, s30, 0
v_accvgpr_write_b32 a30, v30
v_accvgpr_write_b32 a29, v29
v_accvgpr_write_b32 a28, v28
v_accvgpr_write_b32 a27, v27
v_accvgpr_write_b32 a26, v26
v_accvgpr_write_b32 a25, v25
v_accvgpr_write_b32 a24, v24
v_accvgpr_write_b32 a23, v23
v_accvgpr_write_b32 a22, v22
v_accvgpr_write_b32 a21, v21
v_accvgpr_write_b32 a20, v20
v_accvgpr_write_b32 a19, v19
v_accvgpr_write_b32 a18, v18
v_accvgpr_write_b32 a17, v17
v_accvgpr_write_b32 a16, v16
v_accvgpr_write_b32 a15, v15
v_accvgpr_write_b32 a14, v14
v_accvgpr_write_b32 a13, v13
v_accvgpr_write_b32 a12, v12
v_accvgpr_write_b32 a11, v11
v_accvgpr_write_b32 a10, v10
v_accvgpr_write_b32 a9, v9
v_accvgpr_write_b32 a8, v8
v_accvgpr_write_b32 a7, v7
v_accvgpr_write_b32 a6, v6
v_accvgpr_write_b32 a3, v3
v_accvgpr_write_b32 a2, v2
s_mov_b32 s0, s1
s_mov_b32 s1, 0
v_writelane_b32 v32, s31, 1
s_waitcnt vmcnt(1)
v_mov_b64_e32 v[2:3], v[4:5]
s_waitcnt vmcnt(0)
.LBB1_1:
scratch_store_dwordx2 off, v[2:3], s0 sc0 sc1
s_waitcnt vmcnt(0)
s_add_i32 s1, s1, 1
s_add_i32 s0, s0, 8
s_cmp_lt_u32 s1, 12
v_lshl_add_u64 v[2:3], v[2:3], 0, v[0:1]
s_cbranch_scc1 .LBB1_1
scratch_store_dword off, a31, s32
scratch_load_dwordx4 v[6:9], off, s33 offset:144
scratch_load_dwordx4 v[10:13], off, s33 offset:128
scratch_load_dwordx4 v[14:17], off, s33 offset:112
scratch_load_dwordx4 v[18:21], off, s33 offset:96
scratch_load_dwordx4 v[22:25], off, s33 offset:80
scratch_load_dwordx4 v[26:29], off, s33 offset:64
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s2, s32, 56
s_add_i32 s3, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s20, s32, 0x6c
s_add_i32 s21, s32, 0x68
s_add_i32 s22, s32, 4
v_bfe_i32 v0, v0, 0, 8
s_getpc_b64 s[16:17]
s_add_u32 s16, s16, inner@rel32@lo+4
s_addc_u32 s17, s17, inner@rel32@hi+12
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v3, a3
v_accvgpr_read_b32 v30, a30
scratch_store_dword off, v5, s20
scratch_store_dword off, v4, s21
scratch_store_dword off, v0, s22
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[6:9], s0
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[10:13], s1
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[14:17], s2
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[18:21], s3
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[22:25], s18
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[26:29], s19
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_accvgpr_read_b32 v24, a24
v_accvgpr_read_b32 v25, a25
v_accvgpr_read_b32 v26, a26
v_accvgpr_read_b32 v27, a27
v_accvgpr_read_b32 v28, a28
v_accvgpr_read_b32 v29, a29
s_swappc_b64 s[30:31], s[16:17]
scratch_store_dword off, a31, s32
scratch_load_dwordx4 v[4:7], off, s33 offset:144
scratch_load_dwordx4 v[8:11], off, s33 offset:128
scratch_load_dwordx4 v[12:15], off, s33 offset:112
scratch_load_dwordx4 v[16:19], off, s33 offset:96
scratch_load_dwordx4 v[20:23], off, s33 offset:80
scratch_load_dwordx4 v[24:27], off, s33 offset:64
v_mov_b32_e32 v2, 1
s_add_i32 s20, s32, 0x6c
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s2, s32, 56
s_add_i32 s3, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s21, s32, 0x68
s_add_i32 s22, s32, 4
v_accvgpr_read_b32 v3, a3
scratch_store_dword off, v1, s20
scratch_store_dword off, v0, s21
scratch_store_dword off, v2, s22
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[4:7], s0
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[8:11], s1
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[12:15], s2
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[16:19], s3
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[20:23], s18
s_waitcnt vmcnt(8)
scratch_store_dwordx4 off, v[24:27], s19
v_accvgpr_read_b32 v0, a0
v_accvgpr_read_b32 v1, a1
v_accvgpr_read_b32 v2, a2
v_accvgpr_read_b32 v4, a4
v_accvgpr_read_b32 v5, a5
v_accvgpr_read_b32 v6, a6
v_accvgpr_read_b32 v7, a7
v_accvgpr_read_b32 v8, a8
v_accvgpr_read_b32 v9, a9
v_accvgpr_read_b32 v10, a10
v_accvgpr_read_b32 v11, a11
v_accvgpr_read_b32 v12, a12
v_accvgpr_read_b32 v13, a13
v_accvgpr_read_b32 v14, a14
v_accvgpr_read_b32 v15, a15
v_accvgpr_read_b32 v16, a16
v_accvgpr_read_b32 v17, a17
v_accvgpr_read_b32 v18, a18
v_accvgpr_read_b32 v19, a19
v_accvgpr_read_b32 v20, a20
v_accvgpr_read_b32 v21, a21
v_accvgpr_read_b32 v22, a22
v_accvgpr_read_b32 v23, a23
v_accvgpr_read_b32 v24, a24
v_accvgpr_read_b32 v25, a25
v_accvgpr_read_b32 v26, a26
v_accvgpr_read_b32 v27, a27
s_swappc_b64 s[30:31], s[16:17]
v_readlane_b32 s31, v32, 1
v_readlane_b32 s30, v32, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s24
s_xor_saveexec_b64 s[0:1], -1
scratch_load_dword v32, off, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s23
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_load_dwordx4 s[8:11], s[4:5], 0x0
s_load_dword s12, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_branch .LBB2_0
.p2align 8
.LBB2_0:
s_mov_b64 s[26:27], s[10:11]
s_mov_b64 s[10:11], s[6:7]
s_mul_i32 s6, s13, 0x46
v_and_b32_e32 v1, 0x3ff, v0
v_add_u32_e32 v34, s6, v1
v_cmp_gt_u32_e32 vcc, s12, v34
s_mov_b32 s32, 0
s_and_saveexec_b64 s[6:7], vcc
s_cbranch_execz .LBB2_2
v_ashrrev_i32_e32 v35, 31, v34
v_lshl_add_u64 v[2:3], v[34:35], 4, s[8:9]
global_load_dwordx4 v[2:5], v[2:3], off
s_add_i32 s6, s32, 16
s_add_i32 s7, s32, 12
s_add_i32 s12, s32, 8
s_add_i32 s18, s32, 4
s_add_u32 s8, s4, 24
s_addc_u32 s9, s5, 0
s_getpc_b64 s[16:17]
s_add_u32 s16, s16, outer@rel32@lo+4
s_addc_u32 s17, s17, outer@rel32@hi+12
s_mov_b64 s[4:5], s[0:1]
v_mov_b32_e32 v31, v0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
scratch_store_dword off, v34, s32
s_waitcnt vmcnt(1)
scratch_store_dword off, v5, s6
scratch_store_dword off, v4, s7
scratch_store_dword off, v3, s12
scratch_store_dword off, v2, s18
s_mov_b64 s[6:7], s[2:3]
s_mov_b32 s12, s13
s_mov_b32 s13, s14
s_mov_b32 s14, s15
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
s_swappc_b64 s[30:31], s[16:17]
v_lshlrev_b64 v[2:3], 8, v[34:35]
v_lshl_add_u64 v[2:3], s[26:27], 0, v[2:3]
global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 68
.amdhsa_next_free_sgpr 35
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx1030 preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
buffer_load_dword v0, off, s[0:3], s32
s_waitcnt vmcnt(0)
v_mul_hi_u32 v1, 0xaaaaaaab, v0
v_lshrrev_b32_e32 v1, 3, v1
v_mul_lo_u32 v1, v1, 12
v_sub_nc_u32_e32 v0, v0, v1
v_lshrrev_b32_e64 v1, 5, s32
v_add_nc_u32_e32 v1, 8, v1
v_lshl_add_u32 v2, v0, 3, v1
s_clause 0x1
buffer_load_sshort v0, off, s[0:3], s32 offset:4
buffer_load_dword v1, v2, s[0:3], 0 offen offset:4 glc dlc
s_waitcnt vmcnt(0)
buffer_load_dword v3, v2, s[0:3], 0 offen glc dlc
s_waitcnt vmcnt(0)
s_clause 0x1
buffer_load_dword v4, off, s[0:3], s32 offset:104
buffer_load_dword v5, off, s[0:3], s32 offset:108
v_ashrrev_i32_e32 v6, 31, v0
v_add_co_u32 v0, vcc_lo, v3, v0
v_mov_b32_e32 v3, 0
v_add_co_ci_u32_e64 v1, null, v1, v6, vcc_lo
s_waitcnt vmcnt(1)
v_xor_b32_e32 v0, v0, v4
buffer_store_dword v3, v2, s[0:3], 0 offen offset:4
s_waitcnt_vscnt null, 0x0
buffer_store_dword v3, v2, s[0:3], 0 offen
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_xor_b32_e32 v1, v1, v5
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s18, s33
s_add_i32 s33, s32, 0x7e0
s_and_b32 s33, s33, 0xfffff800
s_or_saveexec_b32 s16, -1
buffer_store_dword v40, off, s[0:3], s33 offset:160
s_mov_b32 exec_lo, s16
s_mov_b32 s19, s34
s_mov_b32 s34, s32
s_clause 0x4
buffer_load_dword v33, off, s[0:3], s34 offset:8
buffer_load_dword v32, off, s[0:3], s34 offset:4
buffer_load_dword v39, off, s[0:3], s34
buffer_load_dword v37, off, s[0:3], s34 offset:16
buffer_load_dword v36, off, s[0:3], s34 offset:12
s_addk_i32 s32, 0x2000
v_writelane_b32 v40, s30, 0
s_lshr_b32 s16, s33, 5
s_mov_b32 s17, 0
s_add_i32 s16, s16, 64
v_writelane_b32 v40, s31, 1
s_waitcnt vmcnt(3)
v_mov_b32_e32 v35, v33
v_mov_b32_e32 v34, v32
.LBB1_1:
v_mov_b32_e32 v38, s16
s_add_i32 s17, s17, 1
s_add_i32 s16, s16, 8
s_cmp_lt_u32 s17, 12
buffer_store_dword v35, v38, s[0:3], 0 offen offset:4
s_waitcnt_vscnt null, 0x0
buffer_store_dword v34, v38, s[0:3], 0 offen
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_add_co_u32 v34, vcc_lo, v34, v36
v_add_co_ci_u32_e64 v35, null, v35, v37, vcc_lo
s_cbranch_scc1 .LBB1_1
s_clause 0x17
buffer_load_dword v34, off, s[0:3], s33 offset:64
buffer_load_dword v35, off, s[0:3], s33 offset:68
buffer_load_dword v37, off, s[0:3], s33 offset:72
buffer_load_dword v38, off, s[0:3], s33 offset:76
buffer_load_dword v48, off, s[0:3], s33 offset:144
buffer_load_dword v49, off, s[0:3], s33 offset:148
buffer_load_dword v50, off, s[0:3], s33 offset:152
buffer_load_dword v51, off, s[0:3], s33 offset:156
buffer_load_dword v52, off, s[0:3], s33 offset:128
buffer_load_dword v53, off, s[0:3], s33 offset:132
buffer_load_dword v54, off, s[0:3], s33 offset:136
buffer_load_dword v55, off, s[0:3], s33 offset:140
buffer_load_dword v64, off, s[0:3], s33 offset:112
buffer_load_dword v65, off, s[0:3], s33 offset:116
buffer_load_dword v66, off, s[0:3], s33 offset:120
buffer_load_dword v67, off, s[0:3], s33 offset:124
buffer_load_dword v68, off, s[0:3], s33 offset:96
buffer_load_dword v69, off, s[0:3], s33 offset:100
buffer_load_dword v70, off, s[0:3], s33 offset:104
buffer_load_dword v71, off, s[0:3], s33 offset:108
buffer_load_dword v80, off, s[0:3], s33 offset:80
buffer_load_dword v81, off, s[0:3], s33 offset:84
buffer_load_dword v82, off, s[0:3], s33 offset:88
buffer_load_dword v83, off, s[0:3], s33 offset:92
v_bfe_i32 v36, v36, 0, 8
s_getpc_b64 s[16:17]
s_add_u32 s16, s16, inner@rel32@lo+4
s_addc_u32 s17, s17, inner@rel32@hi+12
buffer_store_dword v39, off, s[0:3], s32
buffer_store_dword v32, off, s[0:3], s32 offset:104
buffer_store_dword v33, off, s[0:3], s32 offset:108
v_mov_b32_e32 v32, v0
v_mov_b32_e32 v33, v1
buffer_store_dword v36, off, s[0:3], s32 offset:4
s_waitcnt vmcnt(23)
buffer_store_dword v34, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(22)
buffer_store_dword v35, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(21)
buffer_store_dword v37, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(20)
buffer_store_dword v38, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(19)
buffer_store_dword v48, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(18)
buffer_store_dword v49, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(17)
buffer_store_dword v50, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(16)
buffer_store_dword v51, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(15)
buffer_store_dword v52, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(14)
buffer_store_dword v53, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(13)
buffer_store_dword v54, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(12)
buffer_store_dword v55, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(11)
buffer_store_dword v64, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(10)
buffer_store_dword v65, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(9)
buffer_store_dword v66, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(8)
buffer_store_dword v67, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(7)
buffer_store_dword v68, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(6)
buffer_store_dword v69, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(5)
buffer_store_dword v70, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(4)
buffer_store_dword v71, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(3)
buffer_store_dword v80, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(2)
buffer_store_dword v81, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(1)
buffer_store_dword v82, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(0)
buffer_store_dword v83, off, s[0:3], s32 offset:36
v_mov_b32_e32 v34, v2
v_mov_b32_e32 v35, v3
v_mov_b32_e32 v36, v4
v_mov_b32_e32 v37, v5
v_mov_b32_e32 v38, v6
s_swappc_b64 s[30:31], s[16:17]
s_clause 0x17
buffer_load_dword v2, off, s[0:3], s33 offset:64
buffer_load_dword v3, off, s[0:3], s33 offset:68
buffer_load_dword v4, off, s[0:3], s33 offset:72
buffer_load_dword v5, off, s[0:3], s33 offset:76
buffer_load_dword v6, off, s[0:3], s33 offset:144
buffer_load_dword v48, off, s[0:3], s33 offset:148
buffer_load_dword v49, off, s[0:3], s33 offset:152
buffer_load_dword v50, off, s[0:3], s33 offset:156
buffer_load_dword v51, off, s[0:3], s33 offset:128
buffer_load_dword v52, off, s[0:3], s33 offset:132
buffer_load_dword v53, off, s[0:3], s33 offset:136
buffer_load_dword v54, off, s[0:3], s33 offset:140
buffer_load_dword v55, off, s[0:3], s33 offset:112
buffer_load_dword v64, off, s[0:3], s33 offset:116
buffer_load_dword v65, off, s[0:3], s33 offset:120
buffer_load_dword v66, off, s[0:3], s33 offset:124
buffer_load_dword v67, off, s[0:3], s33 offset:96
buffer_load_dword v68, off, s[0:3], s33 offset:100
buffer_load_dword v69, off, s[0:3], s33 offset:104
buffer_load_dword v70, off, s[0:3], s33 offset:108
buffer_load_dword v71, off, s[0:3], s33 offset:80
buffer_load_dword v80, off, s[0:3], s33 offset:84
buffer_load_dword v81, off, s[0:3], s33 offset:88
buffer_load_dword v82, off, s[0:3], s33 offset:92
v_mov_b32_e32 v83, 1
buffer_store_dword v39, off, s[0:3], s32
buffer_store_dword v83, off, s[0:3], s32 offset:4
buffer_store_dword v0, off, s[0:3], s32 offset:104
buffer_store_dword v1, off, s[0:3], s32 offset:108
s_waitcnt vmcnt(23)
buffer_store_dword v2, off, s[0:3], s32 offset:8
s_waitcnt vmcnt(22)
buffer_store_dword v3, off, s[0:3], s32 offset:12
s_waitcnt vmcnt(21)
buffer_store_dword v4, off, s[0:3], s32 offset:16
s_waitcnt vmcnt(20)
buffer_store_dword v5, off, s[0:3], s32 offset:20
s_waitcnt vmcnt(19)
buffer_store_dword v6, off, s[0:3], s32 offset:88
s_waitcnt vmcnt(18)
buffer_store_dword v48, off, s[0:3], s32 offset:92
s_waitcnt vmcnt(17)
buffer_store_dword v49, off, s[0:3], s32 offset:96
s_waitcnt vmcnt(16)
buffer_store_dword v50, off, s[0:3], s32 offset:100
s_waitcnt vmcnt(15)
buffer_store_dword v51, off, s[0:3], s32 offset:72
s_waitcnt vmcnt(14)
buffer_store_dword v52, off, s[0:3], s32 offset:76
s_waitcnt vmcnt(13)
buffer_store_dword v53, off, s[0:3], s32 offset:80
s_waitcnt vmcnt(12)
buffer_store_dword v54, off, s[0:3], s32 offset:84
s_waitcnt vmcnt(11)
buffer_store_dword v55, off, s[0:3], s32 offset:56
s_waitcnt vmcnt(10)
buffer_store_dword v64, off, s[0:3], s32 offset:60
s_waitcnt vmcnt(9)
buffer_store_dword v65, off, s[0:3], s32 offset:64
s_waitcnt vmcnt(8)
buffer_store_dword v66, off, s[0:3], s32 offset:68
s_waitcnt vmcnt(7)
buffer_store_dword v67, off, s[0:3], s32 offset:40
s_waitcnt vmcnt(6)
buffer_store_dword v68, off, s[0:3], s32 offset:44
s_waitcnt vmcnt(5)
buffer_store_dword v69, off, s[0:3], s32 offset:48
s_waitcnt vmcnt(4)
buffer_store_dword v70, off, s[0:3], s32 offset:52
s_waitcnt vmcnt(3)
buffer_store_dword v71, off, s[0:3], s32 offset:24
s_waitcnt vmcnt(2)
buffer_store_dword v80, off, s[0:3], s32 offset:28
s_waitcnt vmcnt(1)
buffer_store_dword v81, off, s[0:3], s32 offset:32
s_waitcnt vmcnt(0)
buffer_store_dword v82, off, s[0:3], s32 offset:36
v_mov_b32_e32 v0, v32
v_mov_b32_e32 v1, v33
v_mov_b32_e32 v2, v34
v_mov_b32_e32 v3, v35
v_mov_b32_e32 v4, v36
v_mov_b32_e32 v5, v37
v_mov_b32_e32 v6, v38
s_swappc_b64 s[30:31], s[16:17]
v_readlane_b32 s31, v40, 1
v_readlane_b32 s30, v40, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s19
s_or_saveexec_b32 s4, -1
buffer_load_dword v40, off, s[0:3], s33 offset:160
s_mov_b32 exec_lo, s4
s_mov_b32 s33, s18
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_add_u32 s12, s12, s17
s_mov_b32 s32, 0
s_addc_u32 s13, s13, 0
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s12
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s13
s_load_dword s12, s[8:9], 0x10
v_mad_u64_u32 v[41:42], null, 0x46, s14, v[0:1]
s_add_u32 s0, s0, s17
s_addc_u32 s1, s1, 0
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc_lo, s12, v41
s_and_saveexec_b32 s12, vcc_lo
s_cbranch_execz .LBB2_2
s_load_dwordx4 s[20:23], s[8:9], 0x0
v_ashrrev_i32_e32 v42, 31, v41
v_lshlrev_b32_e32 v2, 20, v2
v_lshlrev_b32_e32 v1, 10, v1
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_lshlrev_b64 v[3:4], 4, v[41:42]
v_mov_b32_e32 v9, 0
v_or3_b32 v31, v0, v1, v2
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v3, vcc_lo, s20, v3
v_add_co_ci_u32_e64 v4, null, s21, v4, vcc_lo
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
global_load_dwordx4 v[3:6], v[3:4], off
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
s_add_u32 s8, s8, 24
s_addc_u32 s9, s9, 0
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, outer@rel32@lo+4
s_addc_u32 s19, s19, outer@rel32@hi+12
s_mov_b32 s12, s14
s_mov_b32 s13, s15
s_mov_b32 s14, s16
buffer_store_dword v41, off, s[0:3], s32
s_waitcnt vmcnt(0)
buffer_store_dword v3, off, s[0:3], s32 offset:4
buffer_store_dword v4, off, s[0:3], s32 offset:8
buffer_store_dword v5, off, s[0:3], s32 offset:12
buffer_store_dword v6, off, s[0:3], s32 offset:16
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v6, 0
s_swappc_b64 s[30:31], s[18:19]
v_lshlrev_b64 v[2:3], 8, v[41:42]
v_add_co_u32 v2, vcc_lo, s22, v2
v_add_co_ci_u32_e64 v3, null, s23, v3, vcc_lo
global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 84
.amdhsa_next_free_sgpr 35
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx1100 preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
scratch_load_b32 v0, off, s32
s_add_i32 s0, s32, 8
v_mov_b32_e32 v2, 0
s_waitcnt vmcnt(0)
v_mul_hi_u32 v1, 0xaaaaaaab, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshrrev_b32_e32 v1, 3, v1
v_mul_lo_u32 v1, v1, 12
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_sub_nc_u32_e32 v0, v0, v1
v_lshl_add_u32 v4, v0, 3, s0
scratch_load_i16 v3, off, s32 offset:4
scratch_load_b64 v[0:1], v4, off glc dlc
s_waitcnt vmcnt(0)
s_clause 0x1
scratch_load_b32 v5, off, s32 offset:104
scratch_load_b32 v6, off, s32 offset:108
v_ashrrev_i32_e32 v7, 31, v3
v_add_co_u32 v0, vcc_lo, v0, v3
v_mov_b32_e32 v3, v2
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_add_co_ci_u32_e64 v1, null, v1, v7, vcc_lo
s_waitcnt vmcnt(1)
v_xor_b32_e32 v0, v0, v5
scratch_store_b64 v4, v[2:3], off dlc
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_xor_b32_e32 v1, v1, v6
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s23, s33
s_add_i32 s33, s32, 63
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s33, s33, 63
s_or_saveexec_b32 s0, -1
scratch_store_b32 off, v40, s33 offset:160
s_mov_b32 exec_lo, s0
s_mov_b32 s24, s34
s_mov_b32 s34, s32
s_clause 0x4
scratch_load_b32 v33, off, s34 offset:8
scratch_load_b32 v32, off, s34 offset:4
scratch_load_b32 v48, off, s34
scratch_load_b32 v37, off, s34 offset:16
scratch_load_b32 v36, off, s34 offset:12
s_addk_i32 s32, 0x100
v_writelane_b32 v40, s30, 0
v_dual_mov_b32 v39, v7 :: v_dual_mov_b32 v38, v6
s_add_i32 s1, s33, 64
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, s1
s_mov_b32 s1, 0
v_writelane_b32 v40, s31, 1
s_waitcnt vmcnt(3)
v_dual_mov_b32 v35, v33 :: v_dual_mov_b32 v34, v32
.LBB1_1:
scratch_store_b64 off, v[34:35], s0 dlc
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_add_co_u32 v34, vcc_lo, v34, v36
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v35, null, v35, v37, vcc_lo
s_add_i32 s1, s1, 1
s_add_i32 s0, s0, 8
s_cmp_lt_u32 s1, 12
s_cbranch_scc1 .LBB1_1
scratch_store_b32 off, v48, s32
s_clause 0x5
scratch_load_b128 v[49:52], off, s33 offset:144
scratch_load_b128 v[64:67], off, s33 offset:128
scratch_load_b128 v[68:71], off, s33 offset:112
scratch_load_b128 v[80:83], off, s33 offset:96
scratch_load_b128 v[84:87], off, s33 offset:80
scratch_load_b128 v[96:99], off, s33 offset:64
v_dual_mov_b32 v6, v38 :: v_dual_mov_b32 v7, v39
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s16, s32, 56
s_add_i32 s17, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s20, s32, 0x6c
s_add_i32 s21, s32, 0x68
v_bfe_i32 v34, v36, 0, 8
s_add_i32 s22, s32, 4
s_getpc_b64 s[2:3]
s_add_u32 s2, s2, inner@rel32@lo+4
s_addc_u32 s3, s3, inner@rel32@hi+12
v_dual_mov_b32 v36, v4 :: v_dual_mov_b32 v37, v5
scratch_store_b32 off, v33, s20
scratch_store_b32 off, v32, s21
scratch_store_b32 off, v34, s22
s_waitcnt vmcnt(5)
scratch_store_b128 off, v[49:52], s0
s_waitcnt vmcnt(4)
scratch_store_b128 off, v[64:67], s1
s_waitcnt vmcnt(3)
scratch_store_b128 off, v[68:71], s16
s_waitcnt vmcnt(2)
scratch_store_b128 off, v[80:83], s17
s_waitcnt vmcnt(1)
scratch_store_b128 off, v[84:87], s18
s_waitcnt vmcnt(0)
scratch_store_b128 off, v[96:99], s19
v_dual_mov_b32 v32, v0 :: v_dual_mov_b32 v33, v1
v_dual_mov_b32 v34, v2 :: v_dual_mov_b32 v35, v3
s_swappc_b64 s[30:31], s[2:3]
scratch_store_b32 off, v48, s32
s_clause 0x5
scratch_load_b128 v[2:5], off, s33 offset:144
scratch_load_b128 v[48:51], off, s33 offset:128
scratch_load_b128 v[52:55], off, s33 offset:112
scratch_load_b128 v[64:67], off, s33 offset:96
scratch_load_b128 v[68:71], off, s33 offset:80
scratch_load_b128 v[80:83], off, s33 offset:64
v_mov_b32_e32 v6, 1
s_add_i32 s20, s32, 0x6c
s_add_i32 s21, s32, 0x68
s_add_i32 s0, s32, 0x58
s_add_i32 s1, s32, 0x48
s_add_i32 s16, s32, 56
s_add_i32 s17, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
s_add_i32 s22, s32, 4
scratch_store_b32 off, v1, s20
scratch_store_b32 off, v0, s21
scratch_store_b32 off, v6, s22
s_waitcnt vmcnt(5)
scratch_store_b128 off, v[2:5], s0
s_waitcnt vmcnt(4)
scratch_store_b128 off, v[48:51], s1
s_waitcnt vmcnt(3)
scratch_store_b128 off, v[52:55], s16
s_waitcnt vmcnt(2)
scratch_store_b128 off, v[64:67], s17
s_waitcnt vmcnt(1)
scratch_store_b128 off, v[68:71], s18
s_waitcnt vmcnt(0)
scratch_store_b128 off, v[80:83], s19
v_dual_mov_b32 v0, v32 :: v_dual_mov_b32 v3, v35
v_dual_mov_b32 v1, v33 :: v_dual_mov_b32 v2, v34
v_dual_mov_b32 v5, v37 :: v_dual_mov_b32 v4, v36
v_dual_mov_b32 v7, v39 :: v_dual_mov_b32 v6, v38
s_swappc_b64 s[30:31], s[2:3]
v_readlane_b32 s31, v40, 1
v_readlane_b32 s30, v40, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s24
s_or_saveexec_b32 s0, -1
scratch_load_b32 v40, off, s33 offset:160
s_mov_b32 exec_lo, s0
s_mov_b32 s33, s23
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_mov_b64 s[10:11], s[6:7]
s_load_b32 s6, s[4:5], 0x10
v_and_b32_e32 v1, 0x3ff, v0
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[41:42], null, 0x46, s13, v[1:2]
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc_lo, s6, v41
s_and_saveexec_b32 s6, vcc_lo
s_cbranch_execz .LBB2_2
s_load_b128 s[36:39], s[4:5], 0x0
v_ashrrev_i32_e32 v42, 31, v41
s_add_i32 s6, s32, 16
s_add_i32 s7, s32, 12
s_add_i32 s12, s32, 8
s_add_i32 s18, s32, 4
v_lshlrev_b64 v[1:2], 4, v[41:42]
v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, 0
v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v6, 0
v_dual_mov_b32 v7, 0 :: v_dual_mov_b32 v8, 0
v_dual_mov_b32 v9, 0 :: v_dual_mov_b32 v10, 0
v_dual_mov_b32 v11, 0 :: v_dual_mov_b32 v12, 0
v_dual_mov_b32 v13, 0 :: v_dual_mov_b32 v14, 0
v_dual_mov_b32 v15, 0 :: v_dual_mov_b32 v16, 0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc_lo, s36, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s37, v2, vcc_lo
v_dual_mov_b32 v17, 0 :: v_dual_mov_b32 v18, 0
v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v20, 0
global_load_b128 v[1:4], v[1:2], off
v_dual_mov_b32 v21, 0 :: v_dual_mov_b32 v22, 0
v_dual_mov_b32 v23, 0 :: v_dual_mov_b32 v24, 0
v_dual_mov_b32 v25, 0 :: v_dual_mov_b32 v26, 0
v_dual_mov_b32 v27, 0 :: v_dual_mov_b32 v28, 0
v_dual_mov_b32 v29, 0 :: v_dual_mov_b32 v30, 0
s_add_u32 s8, s4, 24
s_addc_u32 s9, s5, 0
s_getpc_b64 s[16:17]
s_add_u32 s16, s16, outer@rel32@lo+4
s_addc_u32 s17, s17, outer@rel32@hi+12
s_mov_b64 s[4:5], s[0:1]
scratch_store_b32 off, v41, s32
s_waitcnt vmcnt(0)
scratch_store_b32 off, v4, s6
scratch_store_b32 off, v3, s7
scratch_store_b32 off, v2, s12
scratch_store_b32 off, v1, s18
v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, 0
v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v4, 0
s_mov_b64 s[6:7], s[2:3]
s_mov_b32 s12, s13
s_mov_b32 s13, s14
s_mov_b32 s14, s15
s_swappc_b64 s[30:31], s[16:17]
v_lshlrev_b64 v[2:3], 8, v[41:42]
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v2, vcc_lo, s38, v2
v_add_co_ci_u32_e64 v3, null, s39, v3, vcc_lo
global_store_b64 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 100
.amdhsa_next_free_sgpr 40
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx1100 wave64 preload 0
inner:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
scratch_load_b32 v0, off, s32
s_add_i32 s0, s32, 8
v_mov_b32_e32 v2, 0
s_waitcnt vmcnt(0)
v_mul_hi_u32 v1, 0xaaaaaaab, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshrrev_b32_e32 v1, 3, v1
v_mul_lo_u32 v1, v1, 12
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_sub_nc_u32_e32 v0, v0, v1
v_lshl_add_u32 v4, v0, 3, s0
scratch_load_i16 v3, off, s32 offset:4
scratch_load_b64 v[0:1], v4, off glc dlc
s_waitcnt vmcnt(0)
s_clause 0x1
scratch_load_b32 v5, off, s32 offset:104
scratch_load_b32 v6, off, s32 offset:108
v_ashrrev_i32_e32 v7, 31, v3
v_add_co_u32 v0, vcc, v0, v3
v_mov_b32_e32 v3, v2
s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
v_add_co_ci_u32_e64 v1, null, v1, v7, vcc
s_waitcnt vmcnt(1)
v_xor_b32_e32 v0, v0, v5
scratch_store_b64 v4, v[2:3], off dlc
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_xor_b32_e32 v1, v1, v6
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_mov_b32 s22, s33
s_add_i32 s33, s32, 63
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 s33, s33, 63
s_or_saveexec_b64 s[0:1], -1
scratch_store_b32 off, v40, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s23, s34
s_mov_b32 s34, s32
s_clause 0x4
scratch_load_b32 v33, off, s34 offset:8
scratch_load_b32 v32, off, s34 offset:4
scratch_load_b32 v48, off, s34
scratch_load_b32 v37, off, s34 offset:16
scratch_load_b32 v36, off, s34 offset:12
s_addk_i32 s32, 0x100
v_writelane_b32 v40, s30, 0
v_mov_b32_e32 v39, v7
v_mov_b32_e32 v38, v6
s_add_i32 s1, s33, 64
s_delay_alu instid0(SALU_CYCLE_1)
s_mov_b32 s0, s1
s_mov_b32 s1, 0
v_writelane_b32 v40, s31, 1
s_waitcnt vmcnt(3)
v_mov_b32_e32 v35, v33
v_mov_b32_e32 v34, v32
.LBB1_1:
scratch_store_b64 off, v[34:35], s0 dlc
s_waitcnt_vscnt null, 0x0
s_waitcnt vmcnt(0)
v_add_co_u32 v34, vcc, v34, v36
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v35, null, v35, v37, vcc
s_add_i32 s1, s1, 1
s_add_i32 s0, s0, 8
s_cmp_lt_u32 s1, 12
s_cbranch_scc1 .LBB1_1
scratch_store_b32 off, v48, s32
s_clause 0x5
scratch_load_b128 v[49:52], off, s33 offset:144
scratch_load_b128 v[64:67], off, s33 offset:128
scratch_load_b128 v[68:71], off, s33 offset:96
scratch_load_b128 v[80:83], off, s33 offset:112
scratch_load_b128 v[84:87], off, s33 offset:80
scratch_load_b128 v[96:99], off, s33 offset:64
s_add_i32 s0, s32, 0x58
v_mov_b32_e32 v6, v38
v_mov_b32_e32 v7, v39
s_add_i32 s1, s32, 56
s_add_i32 s16, s32, 40
s_add_i32 s17, s32, 24
s_add_i32 s18, s32, 8
s_add_i32 s19, s32, 0x6c
s_add_i32 s20, s32, 0x68
v_bfe_i32 v34, v36, 0, 8
s_add_i32 s21, s32, 4
v_mov_b32_e32 v35, v3
v_mov_b32_e32 v36, v4
v_mov_b32_e32 v37, v5
s_waitcnt vmcnt(5)
scratch_store_b128 off, v[49:52], s0
s_add_i32 s0, s32, 0x48
s_getpc_b64 s[2:3]
s_add_u32 s2, s2, inner@rel32@lo+4
s_addc_u32 s3, s3, inner@rel32@hi+12
scratch_store_b32 off, v33, s19
scratch_store_b32 off, v32, s20
scratch_store_b32 off, v34, s21
s_waitcnt vmcnt(4)
scratch_store_b128 off, v[64:67], s0
s_waitcnt vmcnt(2)
scratch_store_b128 off, v[80:83], s1
scratch_store_b128 off, v[68:71], s16
s_waitcnt vmcnt(1)
scratch_store_b128 off, v[84:87], s17
s_waitcnt vmcnt(0)
scratch_store_b128 off, v[96:99], s18
v_mov_b32_e32 v32, v0
v_mov_b32_e32 v33, v1
v_mov_b32_e32 v34, v2
s_swappc_b64 s[30:31], s[2:3]
scratch_store_b32 off, v48, s32
s_clause 0x5
scratch_load_b128 v[2:5], off, s33 offset:144
scratch_load_b128 v[48:51], off, s33 offset:128
scratch_load_b128 v[52:55], off, s33 offset:112
scratch_load_b128 v[64:67], off, s33 offset:96
scratch_load_b128 v[68:71], off, s33 offset:80
scratch_load_b128 v[80:83], off, s33 offset:64
s_add_i32 s0, s32, 0x6c
s_add_i32 s1, s32, 0x48
scratch_store_b32 off, v1, s0
s_add_i32 s0, s32, 0x68
s_add_i32 s16, s32, 56
scratch_store_b32 off, v0, s0
v_mov_b32_e32 v0, 1
s_add_i32 s0, s32, 4
s_add_i32 s17, s32, 40
s_add_i32 s18, s32, 24
s_add_i32 s19, s32, 8
scratch_store_b32 off, v0, s0
s_add_i32 s0, s32, 0x58
v_mov_b32_e32 v0, v32
v_mov_b32_e32 v1, v33
v_mov_b32_e32 v6, v38
v_mov_b32_e32 v7, v39
s_waitcnt vmcnt(5)
scratch_store_b128 off, v[2:5], s0
s_waitcnt vmcnt(4)
scratch_store_b128 off, v[48:51], s1
s_waitcnt vmcnt(3)
scratch_store_b128 off, v[52:55], s16
s_waitcnt vmcnt(2)
scratch_store_b128 off, v[64:67], s17
s_waitcnt vmcnt(1)
scratch_store_b128 off, v[68:71], s18
s_waitcnt vmcnt(0)
scratch_store_b128 off, v[80:83], s19
v_mov_b32_e32 v2, v34
v_mov_b32_e32 v3, v35
v_mov_b32_e32 v4, v36
v_mov_b32_e32 v5, v37
s_swappc_b64 s[30:31], s[2:3]
v_readlane_b32 s31, v40, 1
v_readlane_b32 s30, v40, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s23
s_or_saveexec_b64 s[0:1], -1
scratch_load_b32 v40, off, s33 offset:160
s_mov_b64 exec, s[0:1]
s_mov_b32 s33, s22
s_waitcnt vmcnt(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_mov_b32 s14, s10
s_mov_b64 s[10:11], s[6:7]
s_load_b32 s6, s[4:5], 0x10
v_and_b32_e32 v1, 0x3ff, v0
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_mad_u64_u32 v[41:42], null, 0x46, s8, v[1:2]
s_waitcnt lgkmcnt(0)
v_cmp_gt_u32_e32 vcc, s6, v41
s_and_saveexec_b64 s[6:7], vcc
s_cbranch_execz .LBB2_2
s_load_b128 s[24:27], s[4:5], 0x0
v_ashrrev_i32_e32 v42, 31, v41
s_add_i32 s6, s32, 16
s_add_i32 s7, s32, 12
s_add_i32 s12, s32, 8
s_add_i32 s13, s32, 4
v_lshlrev_b64 v[1:2], 4, v[41:42]
s_add_u32 s16, s4, 24
v_mov_b32_e32 v31, v0
v_mov_b32_e32 v0, 0
v_mov_b32_e32 v5, 0
v_mov_b32_e32 v6, 0
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v8, 0
v_mov_b32_e32 v9, 0
v_mov_b32_e32 v10, 0
v_mov_b32_e32 v11, 0
v_mov_b32_e32 v12, 0
v_mov_b32_e32 v13, 0
v_mov_b32_e32 v14, 0
s_waitcnt lgkmcnt(0)
v_add_co_u32 v1, vcc, s24, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s25, v2, vcc
v_mov_b32_e32 v15, 0
v_mov_b32_e32 v16, 0
v_mov_b32_e32 v17, 0
global_load_b128 v[1:4], v[1:2], off
v_mov_b32_e32 v18, 0
v_mov_b32_e32 v19, 0
v_mov_b32_e32 v20, 0
v_mov_b32_e32 v21, 0
v_mov_b32_e32 v22, 0
v_mov_b32_e32 v23, 0
v_mov_b32_e32 v24, 0
v_mov_b32_e32 v25, 0
v_mov_b32_e32 v26, 0
v_mov_b32_e32 v27, 0
v_mov_b32_e32 v28, 0
v_mov_b32_e32 v29, 0
v_mov_b32_e32 v30, 0
s_addc_u32 s17, s5, 0
s_getpc_b64 s[18:19]
s_add_u32 s18, s18, outer@rel32@lo+4
s_addc_u32 s19, s19, outer@rel32@hi+12
s_mov_b64 s[4:5], s[0:1]
scratch_store_b32 off, v41, s32
s_waitcnt vmcnt(0)
scratch_store_b32 off, v4, s6
scratch_store_b32 off, v3, s7
scratch_store_b32 off, v2, s12
scratch_store_b32 off, v1, s13
v_mov_b32_e32 v1, 0
v_mov_b32_e32 v2, 0
v_mov_b32_e32 v3, 0
v_mov_b32_e32 v4, 0
s_mov_b64 s[6:7], s[2:3]
s_mov_b32 s12, s8
s_mov_b32 s13, s9
s_mov_b64 s[8:9], s[16:17]
s_swappc_b64 s[30:31], s[18:19]
v_lshlrev_b64 v[2:3], 8, v[41:42]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v2, vcc, s26, v2
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s27, v3, vcc
global_store_b64 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 100
.amdhsa_next_free_sgpr 35
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
; gfx1201 preload 0
inner:
s_wait_loadcnt_dscnt 0x0
s_wait_expcnt 0x0
s_wait_samplecnt 0x0
s_wait_bvhcnt 0x0
s_wait_kmcnt 0x0
scratch_load_b32 v0, off, s32
v_mov_b32_e32 v2, 0
s_wait_loadcnt 0x0
v_mul_hi_u32 v1, 0xaaaaaaab, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_lshrrev_b32_e32 v1, 3, v1
v_mul_lo_u32 v1, v1, 12
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_sub_nc_u32_e32 v0, v0, v1
v_lshlrev_b32_e32 v4, 3, v0
scratch_load_i16 v3, off, s32 offset:4
scratch_load_b64 v[0:1], v4, s32 offset:8 scope:SCOPE_SYS
s_wait_loadcnt 0x0
s_clause 0x1
scratch_load_b32 v5, off, s32 offset:104
scratch_load_b32 v6, off, s32 offset:108
v_ashrrev_i32_e32 v7, 31, v3
v_add_co_u32 v0, vcc_lo, v0, v3
v_mov_b32_e32 v3, v2
s_wait_alu depctr_va_vcc(0)
s_delay_alu instid0(VALU_DEP_3)
v_add_co_ci_u32_e64 v1, null, v1, v7, vcc_lo
s_wait_loadcnt 0x1
v_xor_b32_e32 v0, v0, v5
s_wait_loadcnt 0x0
s_wait_storecnt 0x0
scratch_store_b64 v4, v[2:3], s32 offset:8 scope:SCOPE_SYS
s_wait_storecnt 0x0
v_xor_b32_e32 v1, v1, v6
s_setpc_b64 s[30:31]
.Lfunc_end0:
outer:
s_wait_loadcnt_dscnt 0x0
s_wait_expcnt 0x0
s_wait_samplecnt 0x0
s_wait_bvhcnt 0x0
s_wait_kmcnt 0x0
s_mov_b32 s2, s33
s_add_co_i32 s33, s32, 63
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 s33, s33, 63
s_or_saveexec_b32 s0, -1
scratch_store_b32 off, v40, s33 offset:160
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 exec_lo, s0
s_mov_b32 s3, s34
s_mov_b32 s34, s32
s_clause 0x4
scratch_load_b32 v33, off, s34 offset:8
scratch_load_b32 v32, off, s34 offset:4
scratch_load_b32 v48, off, s34
scratch_load_b32 v37, off, s34 offset:16
scratch_load_b32 v36, off, s34 offset:12
s_addk_co_i32 s32, 0x100
v_writelane_b32 v40, s30, 0
v_dual_mov_b32 v39, v7 :: v_dual_mov_b32 v38, v6
s_add_co_i32 s1, s33, 64
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 s0, s1
s_mov_b32 s1, 0
v_writelane_b32 v40, s31, 1
s_wait_loadcnt 0x3
v_dual_mov_b32 v35, v33 :: v_dual_mov_b32 v34, v32
.LBB1_1:
s_wait_loadcnt 0x0
s_wait_storecnt 0x0
scratch_store_b64 off, v[34:35], s0 scope:SCOPE_SYS
s_wait_storecnt 0x0
v_add_co_u32 v34, vcc_lo, v34, v36
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v35, null, v35, v37, vcc_lo
s_wait_alu depctr_sa_sdst(0)
s_add_co_i32 s1, s1, 1
s_add_co_i32 s0, s0, 8
s_wait_alu depctr_sa_sdst(0)
s_cmp_lt_u32 s1, 12
s_cbranch_scc1 .LBB1_1
s_clause 0x5
scratch_load_b128 v[49:52], off, s33 offset:128
scratch_load_b128 v[64:67], off, s33 offset:112
scratch_load_b128 v[68:71], off, s33 offset:96
scratch_load_b128 v[80:83], off, s33 offset:80
scratch_load_b128 v[84:87], off, s33 offset:144
scratch_load_b128 v[96:99], off, s33 offset:64
v_dual_mov_b32 v6, v38 :: v_dual_mov_b32 v7, v39
s_getpc_b64 s[0:1]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s1, s1
s_add_co_u32 s0, s0, inner@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s1, s1, inner@rel32@hi+24
v_bfe_i32 v34, v36, 0, 8
v_dual_mov_b32 v36, v4 :: v_dual_mov_b32 v37, v5
s_wait_loadcnt 0x5
scratch_store_b128 off, v[49:52], s32 offset:72
s_wait_loadcnt 0x4
scratch_store_b128 off, v[64:67], s32 offset:56
s_wait_loadcnt 0x3
scratch_store_b128 off, v[68:71], s32 offset:40
s_wait_loadcnt 0x2
scratch_store_b128 off, v[80:83], s32 offset:24
s_wait_loadcnt 0x1
s_clause 0x3
scratch_store_b128 off, v[84:87], s32 offset:88
scratch_store_b32 off, v33, s32 offset:108
scratch_store_b32 off, v32, s32 offset:104
scratch_store_b32 off, v48, s32
s_wait_loadcnt 0x0
s_clause 0x1
scratch_store_b128 off, v[96:99], s32 offset:8
scratch_store_b32 off, v34, s32 offset:4
v_dual_mov_b32 v32, v0 :: v_dual_mov_b32 v33, v1
v_dual_mov_b32 v34, v2 :: v_dual_mov_b32 v35, v3
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
s_clause 0x5
scratch_load_b128 v[2:5], off, s33 offset:128
scratch_load_b128 v[49:52], off, s33 offset:112
scratch_load_b128 v[64:67], off, s33 offset:96
scratch_load_b128 v[68:71], off, s33 offset:80
scratch_load_b128 v[80:83], off, s33 offset:144
scratch_load_b128 v[84:87], off, s33 offset:64
v_mov_b32_e32 v6, 1
s_wait_loadcnt 0x5
scratch_store_b128 off, v[2:5], s32 offset:72
s_wait_loadcnt 0x4
scratch_store_b128 off, v[49:52], s32 offset:56
s_wait_loadcnt 0x3
scratch_store_b128 off, v[64:67], s32 offset:40
s_wait_loadcnt 0x2
scratch_store_b128 off, v[68:71], s32 offset:24
s_wait_loadcnt 0x1
s_clause 0x2
scratch_store_b128 off, v[80:83], s32 offset:88
scratch_store_b32 off, v1, s32 offset:108
scratch_store_b32 off, v0, s32 offset:104
s_wait_loadcnt 0x0
s_clause 0x2
scratch_store_b128 off, v[84:87], s32 offset:8
scratch_store_b32 off, v6, s32 offset:4
scratch_store_b32 off, v48, s32
v_dual_mov_b32 v0, v32 :: v_dual_mov_b32 v3, v35
v_dual_mov_b32 v1, v33 :: v_dual_mov_b32 v2, v34
v_dual_mov_b32 v5, v37 :: v_dual_mov_b32 v4, v36
v_dual_mov_b32 v7, v39 :: v_dual_mov_b32 v6, v38
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[0:1]
v_readlane_b32 s31, v40, 1
v_readlane_b32 s30, v40, 0
s_mov_b32 s32, s34
s_mov_b32 s34, s3
s_or_saveexec_b32 s0, -1
scratch_load_b32 v40, off, s33 offset:160
s_wait_alu depctr_sa_sdst(0)
s_mov_b32 exec_lo, s0
s_mov_b32 s33, s2
s_wait_loadcnt 0x0
s_wait_alu depctr_sa_sdst(0)
s_setpc_b64 s[30:31]
.Lfunc_end1:
.p2align 8
stack:
s_mov_b64 s[10:11], s[6:7]
s_load_b32 s6, s[4:5], 0x10
v_and_b32_e32 v1, 0x3ff, v0
s_mov_b32 s32, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
v_mad_co_u64_u32 v[41:42], null, 0x46, ttmp9, v[1:2]
s_wait_kmcnt 0x0
v_cmp_gt_u32_e32 vcc_lo, s6, v41
s_and_saveexec_b32 s6, vcc_lo
s_cbranch_execz .LBB2_2
s_load_b128 s[12:15], s[4:5], 0x0
v_ashrrev_i32_e32 v42, 31, v41
v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, 0
v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v6, 0
s_delay_alu instid0(VALU_DEP_3)
v_lshlrev_b64_e32 v[1:2], 4, v[41:42]
v_dual_mov_b32 v7, 0 :: v_dual_mov_b32 v8, 0
v_dual_mov_b32 v9, 0 :: v_dual_mov_b32 v10, 0
v_dual_mov_b32 v11, 0 :: v_dual_mov_b32 v12, 0
v_dual_mov_b32 v13, 0 :: v_dual_mov_b32 v14, 0
v_dual_mov_b32 v15, 0 :: v_dual_mov_b32 v16, 0
v_dual_mov_b32 v17, 0 :: v_dual_mov_b32 v18, 0
v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v20, 0
s_wait_kmcnt 0x0
v_add_co_u32 v1, vcc_lo, s12, v1
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s13, v2, vcc_lo
v_dual_mov_b32 v21, 0 :: v_dual_mov_b32 v22, 0
v_dual_mov_b32 v23, 0 :: v_dual_mov_b32 v24, 0
global_load_b128 v[1:4], v[1:2], off
v_dual_mov_b32 v25, 0 :: v_dual_mov_b32 v26, 0
v_dual_mov_b32 v27, 0 :: v_dual_mov_b32 v28, 0
v_dual_mov_b32 v29, 0 :: v_dual_mov_b32 v30, 0
s_add_nc_u64 s[8:9], s[4:5], 24
s_getpc_b64 s[12:13]
s_wait_alu depctr_sa_sdst(0)
s_sext_i32_i16 s13, s13
s_add_co_u32 s12, s12, outer@rel32@lo+12
s_wait_alu depctr_sa_sdst(0)
s_add_co_ci_u32 s13, s13, outer@rel32@hi+24
s_mov_b64 s[4:5], s[0:1]
s_mov_b64 s[6:7], s[2:3]
s_wait_loadcnt 0x0
s_clause 0x4
scratch_store_b32 off, v4, s32 offset:16
scratch_store_b32 off, v3, s32 offset:12
scratch_store_b32 off, v2, s32 offset:8
scratch_store_b32 off, v1, s32 offset:4
scratch_store_b32 off, v41, s32
v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, 0
v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v4, 0
s_wait_alu depctr_sa_sdst(0)
s_swappc_b64 s[30:31], s[12:13]
v_lshlrev_b64_e32 v[2:3], 8, v[41:42]
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
v_add_co_u32 v2, vcc_lo, s14, v2
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v3, null, s15, v3, vcc_lo
global_store_b64 v[2:3], v[0:1], off
.LBB2_2:
s_endpgm
.amdhsa_kernel stack
.amdhsa_private_segment_fixed_size 376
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
.amdhsa_next_free_vgpr 100
.amdhsa_next_free_sgpr 35
.amdhsa_float_denorm_mode_32 3
.Lfunc_end2:
