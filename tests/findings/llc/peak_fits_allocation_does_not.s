	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.globl	tile                            ; -- Begin function tile
	.p2align	8
	.type	tile,@function
tile:                                   ; @tile
; %bb.0:                                ; %entry
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	s_mov_b32 s0, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v50, v0
.LBB0_1:                                ; %loop
                                        ; =>This Inner Loop Header: Depth=1
	v_ashrrev_i32_e32 v51, 31, v50
	v_lshlrev_b64 v[52:53], 2, v[50:51]
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[64:65], s[4:5], 0, v[52:53]
	v_lshl_add_u64 v[66:67], s[6:7], 0, v[52:53]
	global_load_dwordx4 v[52:55], v[64:65], off
	global_load_dwordx3 v[60:62], v[66:67], off offset:16
	global_load_dwordx4 v[56:59], v[66:67], off
	global_load_dwordx2 v[68:69], v[64:65], off offset:16
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s0, s10
	v_add_u32_e32 v50, s11, v50
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v48, v52, v62
	v_fmac_f32_e32 v47, v52, v61
	v_fmac_f32_e32 v46, v52, v60
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v25, v52, v59
	v_fmac_f32_e32 v24, v52, v58
	v_fmac_f32_e32 v23, v52, v57
	v_fmac_f32_e32 v22, v52, v56
	v_fmac_f32_e32 v44, v53, v62
	v_fmac_f32_e32 v43, v53, v61
	v_fmac_f32_e32 v42, v53, v60
	v_fmac_f32_e32 v21, v53, v59
	v_fmac_f32_e32 v20, v53, v58
	v_fmac_f32_e32 v19, v53, v57
	v_fmac_f32_e32 v18, v53, v56
	v_fmac_f32_e32 v40, v54, v62
	v_fmac_f32_e32 v39, v54, v61
	v_fmac_f32_e32 v38, v54, v60
	v_fmac_f32_e32 v17, v54, v59
	v_fmac_f32_e32 v16, v54, v58
	v_fmac_f32_e32 v15, v54, v57
	v_fmac_f32_e32 v14, v54, v56
	v_fmac_f32_e32 v36, v55, v62
	v_fmac_f32_e32 v35, v55, v61
	v_fmac_f32_e32 v34, v55, v60
	v_fmac_f32_e32 v13, v55, v59
	v_fmac_f32_e32 v12, v55, v58
	v_fmac_f32_e32 v11, v55, v57
	v_fmac_f32_e32 v10, v55, v56
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v32, v68, v62
	v_fmac_f32_e32 v31, v68, v61
	v_fmac_f32_e32 v30, v68, v60
	v_fmac_f32_e32 v9, v68, v59
	v_fmac_f32_e32 v8, v68, v58
	v_fmac_f32_e32 v7, v68, v57
	v_fmac_f32_e32 v6, v68, v56
	v_fmac_f32_e32 v28, v69, v62
	v_fmac_f32_e32 v27, v69, v61
	v_fmac_f32_e32 v26, v69, v60
	v_fmac_f32_e32 v5, v69, v59
	v_fmac_f32_e32 v4, v69, v58
	v_fmac_f32_e32 v3, v69, v57
	v_fmac_f32_e32 v2, v69, v56
	s_cbranch_scc1 .LBB0_1
; %bb.2:                                ; %done
	v_lshlrev_b32_e32 v0, 5, v0
	global_store_dwordx3 v0, v[46:48], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[22:25], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[42:44], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[18:21], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[38:40], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[14:17], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[34:36], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[10:13], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[30:32], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[6:9], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[26:28], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[2:5], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tile
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 70
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 72
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	tile, .Lfunc_end0-tile
                                        ; -- End function
	.set tile.num_vgpr, 70
	.set tile.num_agpr, 0
	.set tile.numbered_sgpr, 12
	.set tile.num_named_barrier, 0
	.set tile.private_seg_size, 0
	.set tile.uses_vcc, 0
	.set tile.uses_flat_scratch, 0
	.set tile.has_dyn_sized_stack, 0
	.set tile.has_recursion, 0
	.set tile.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 596
; TotalNumSgprs: 18
; NumVgprs: 70
; NumAgprs: 0
; TotalNumVgprs: 70
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 8
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 70
; AccumOffset: 72
; Occupancy: 7
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 17
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.globl	tile_with_hint                  ; -- Begin function tile_with_hint
	.p2align	8
	.type	tile_with_hint,@function
tile_with_hint:                         ; @tile_with_hint
; %bb.0:                                ; %entry
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	v_mov_b32_e32 v37, v0
	s_mov_b32 s0, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v54, 0
	v_mov_b32_e32 v55, 0
	v_mov_b32_e32 v56, 0
.LBB1_1:                                ; %loop
                                        ; =>This Inner Loop Header: Depth=1
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[26:27], 2, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[62:63], s[4:5], 0, v[26:27]
	v_lshl_add_u64 v[26:27], s[6:7], 0, v[26:27]
	global_load_dwordx4 v[30:33], v[62:63], off
	global_load_dwordx3 v[58:60], v[26:27], off offset:16
	s_nop 0
	global_load_dwordx4 v[26:29], v[26:27], off
	s_nop 0
	global_load_dwordx2 v[62:63], v[62:63], off offset:16
	s_add_i32 s0, s0, 1
	s_cmp_lt_u32 s0, s10
	v_add_u32_e32 v0, s11, v0
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v56, v30, v60
	v_fmac_f32_e32 v55, v30, v59
	v_fmac_f32_e32 v54, v30, v58
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v25, v30, v29
	v_fmac_f32_e32 v24, v30, v28
	v_fmac_f32_e32 v23, v30, v27
	v_fmac_f32_e32 v22, v30, v26
	v_fmac_f32_e32 v52, v31, v60
	v_fmac_f32_e32 v51, v31, v59
	v_fmac_f32_e32 v50, v31, v58
	v_fmac_f32_e32 v21, v31, v29
	v_fmac_f32_e32 v20, v31, v28
	v_fmac_f32_e32 v19, v31, v27
	v_fmac_f32_e32 v18, v31, v26
	v_fmac_f32_e32 v48, v32, v60
	v_fmac_f32_e32 v47, v32, v59
	v_fmac_f32_e32 v46, v32, v58
	v_fmac_f32_e32 v17, v32, v29
	v_fmac_f32_e32 v16, v32, v28
	v_fmac_f32_e32 v15, v32, v27
	v_fmac_f32_e32 v14, v32, v26
	v_fmac_f32_e32 v44, v33, v60
	v_fmac_f32_e32 v43, v33, v59
	v_fmac_f32_e32 v42, v33, v58
	v_fmac_f32_e32 v13, v33, v29
	v_fmac_f32_e32 v12, v33, v28
	v_fmac_f32_e32 v11, v33, v27
	v_fmac_f32_e32 v10, v33, v26
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v40, v62, v60
	v_fmac_f32_e32 v39, v62, v59
	v_fmac_f32_e32 v38, v62, v58
	v_fmac_f32_e32 v9, v62, v29
	v_fmac_f32_e32 v8, v62, v28
	v_fmac_f32_e32 v7, v62, v27
	v_fmac_f32_e32 v6, v62, v26
	v_fmac_f32_e32 v36, v63, v60
	v_fmac_f32_e32 v35, v63, v59
	v_fmac_f32_e32 v34, v63, v58
	v_fmac_f32_e32 v5, v63, v29
	v_fmac_f32_e32 v4, v63, v28
	v_fmac_f32_e32 v3, v63, v27
	v_fmac_f32_e32 v2, v63, v26
	s_cbranch_scc1 .LBB1_1
; %bb.2:                                ; %done
	v_lshlrev_b32_e32 v0, 5, v37
	global_store_dwordx3 v0, v[54:56], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[22:25], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[50:52], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[18:21], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[46:48], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[14:17], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[42:44], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[10:13], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[38:40], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[6:9], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[34:36], s[8:9] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[2:5], s[8:9] sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tile_with_hint
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 64
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end1:
	.size	tile_with_hint, .Lfunc_end1-tile_with_hint
                                        ; -- End function
	.set tile_with_hint.num_vgpr, 64
	.set tile_with_hint.num_agpr, 0
	.set tile_with_hint.numbered_sgpr, 12
	.set tile_with_hint.num_named_barrier, 0
	.set tile_with_hint.private_seg_size, 0
	.set tile_with_hint.uses_vcc, 0
	.set tile_with_hint.uses_flat_scratch, 0
	.set tile_with_hint.has_dyn_sized_stack, 0
	.set tile_with_hint.has_recursion, 0
	.set tile_with_hint.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 604
; TotalNumSgprs: 18
; NumVgprs: 64
; NumAgprs: 0
; TotalNumVgprs: 64
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 7
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 64
; AccumOffset: 64
; Occupancy: 8
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 15
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           a
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           b
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           c
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .name:           n
        .offset:         24
        .size:           4
        .value_kind:     by_value
      - .name:           ld
        .offset:         28
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           tile
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         tile.kd
    .uses_dynamic_stack: false
    .vgpr_count:     70
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           a
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           b
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .name:           c
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .name:           n
        .offset:         24
        .size:           4
        .value_kind:     by_value
      - .name:           ld
        .offset:         28
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .max_flat_workgroup_size: 256
    .name:           tile_with_hint
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         tile_with_hint.kd
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
