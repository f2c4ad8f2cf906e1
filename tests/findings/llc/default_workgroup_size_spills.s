	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.globl	no_bounds                       ; -- Begin function no_bounds
	.p2align	8
	.type	no_bounds,@function
no_bounds:                              ; @no_bounds
; %bb.0:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v76, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[78:81], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[82:85], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[86:89], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[90:93], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[94:97], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[98:101], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[102:105], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[106:109], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[110:113], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[114:117], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[118:121], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[122:125], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[12:15], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[8:11], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[4:7], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[0:3], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[56:59], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[64:67], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[72:75], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[32:35], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[28:31], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[24:27], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[20:23], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[16:19], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[36:39], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:96 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:128 ; 16-byte Folded Spill
	global_load_dwordx4 v[40:43], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[44:47], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[48:51], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[52:55], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[60:63], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[68:71], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:16 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:32 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:48 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:64 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:80 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:112 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[106:109], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[102:105], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[98:101], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[94:97], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[90:93], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[86:89], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[82:85], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[78:81], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[4:7], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[8:11], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[12:15], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[122:125], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[118:121], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[114:117], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[110:113], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[16:19], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[20:23], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[24:27], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[28:31], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[32:35], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[72:75], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[64:67], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[56:59], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[68:71], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[60:63], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[52:55], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[48:51], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[44:47], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[40:43], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:128 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:96 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[36:39], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:112 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:80 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:64 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:48 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:32 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:16 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off   ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel no_bounds
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 148
		.amdhsa_kernarg_size 8
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 126
		.amdhsa_next_free_sgpr 2
		.amdhsa_accum_offset 128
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
	.size	no_bounds, .Lfunc_end0-no_bounds
                                        ; -- End function
	.set no_bounds.num_vgpr, 126
	.set no_bounds.num_agpr, 0
	.set no_bounds.numbered_sgpr, 2
	.set no_bounds.num_named_barrier, 0
	.set no_bounds.private_seg_size, 148
	.set no_bounds.uses_vcc, 0
	.set no_bounds.uses_flat_scratch, 0
	.set no_bounds.has_dyn_sized_stack, 0
	.set no_bounds.has_recursion, 0
	.set no_bounds.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1160
; TotalNumSgprs: 8
; NumVgprs: 126
; NumAgprs: 0
; TotalNumVgprs: 126
; ScratchSize: 148
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 8
; NumVGPRsForWavesPerEU: 126
; AccumOffset: 128
; Occupancy: 4
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 31
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.globl	waves_hint_only                 ; -- Begin function waves_hint_only
	.p2align	8
	.type	waves_hint_only,@function
waves_hint_only:                        ; @waves_hint_only
; %bb.0:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v76, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[78:81], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[82:85], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[86:89], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[90:93], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[94:97], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[98:101], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[102:105], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[106:109], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[110:113], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[114:117], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[118:121], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[122:125], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[12:15], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[8:11], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[4:7], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[0:3], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[56:59], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[64:67], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[72:75], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[32:35], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[28:31], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[24:27], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[20:23], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[16:19], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[36:39], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:96 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:128 ; 16-byte Folded Spill
	global_load_dwordx4 v[40:43], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[44:47], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[48:51], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[52:55], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[60:63], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[68:71], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:16 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:32 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:48 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:64 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:80 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[36:39], off offset:112 ; 16-byte Folded Spill
	global_load_dwordx4 v[36:39], v76, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[106:109], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[102:105], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[98:101], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[94:97], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[90:93], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[86:89], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[82:85], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[78:81], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[4:7], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[8:11], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[12:15], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[122:125], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[118:121], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[114:117], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[110:113], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[16:19], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[20:23], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[24:27], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[28:31], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[32:35], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[72:75], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[64:67], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[56:59], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[68:71], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[60:63], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[52:55], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[48:51], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[44:47], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[40:43], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:128 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:96 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[36:39], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:112 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:80 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:64 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:48 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:32 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off offset:16 ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	scratch_load_dwordx4 v[0:3], off, off   ; 16-byte Folded Reload
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v76, v[0:3], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel waves_hint_only
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 148
		.amdhsa_kernarg_size 8
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 126
		.amdhsa_next_free_sgpr 2
		.amdhsa_accum_offset 128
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
	.size	waves_hint_only, .Lfunc_end1-waves_hint_only
                                        ; -- End function
	.set waves_hint_only.num_vgpr, 126
	.set waves_hint_only.num_agpr, 0
	.set waves_hint_only.numbered_sgpr, 2
	.set waves_hint_only.num_named_barrier, 0
	.set waves_hint_only.private_seg_size, 148
	.set waves_hint_only.uses_vcc, 0
	.set waves_hint_only.uses_flat_scratch, 0
	.set waves_hint_only.has_dyn_sized_stack, 0
	.set waves_hint_only.has_recursion, 0
	.set waves_hint_only.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1160
; TotalNumSgprs: 8
; NumVgprs: 126
; NumAgprs: 0
; TotalNumVgprs: 126
; ScratchSize: 148
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 8
; NumVGPRsForWavesPerEU: 126
; AccumOffset: 128
; Occupancy: 4
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 31
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.globl	bounded                         ; -- Begin function bounded
	.p2align	8
	.type	bounded,@function
bounded:                                ; @bounded
; %bb.0:
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 4, v0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[2:5], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[6:9], v0, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[10:13], v0, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[14:17], v0, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[18:21], v0, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[22:25], v0, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[26:29], v0, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[30:33], v0, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[34:37], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[38:41], v0, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[42:45], v0, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[46:49], v0, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[50:53], v0, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[54:57], v0, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[58:61], v0, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[62:65], v0, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[66:69], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[70:73], v0, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[74:77], v0, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[78:81], v0, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[82:85], v0, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[86:89], v0, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[90:93], v0, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[94:97], v0, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[98:101], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[102:105], v0, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[106:109], v0, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[110:113], v0, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[114:117], v0, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[118:121], v0, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[122:125], v0, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[126:129], v0, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[130:133], v0, s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[134:137], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[138:141], v0, s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[142:145], v0, s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[146:149], v0, s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[150:153], v0, s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[154:157], v0, s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx4 v[158:161], v0, s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[30:33], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[26:29], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[22:25], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[18:21], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[14:17], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[10:13], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[6:9], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[2:5], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[62:65], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[58:61], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[54:57], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[50:53], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[46:49], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[42:45], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[38:41], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[34:37], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[94:97], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[90:93], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[86:89], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[82:85], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[78:81], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[74:77], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[70:73], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[66:69], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[126:129], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[122:125], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[118:121], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[114:117], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[110:113], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[106:109], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[102:105], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[98:101], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[158:161], s[0:1] offset:96 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[154:157], s[0:1] offset:112 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[150:153], s[0:1] offset:64 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[146:149], s[0:1] offset:80 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[142:145], s[0:1] offset:32 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[138:141], s[0:1] offset:48 sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[134:137], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[130:133], s[0:1] offset:16 sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bounded
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 8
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
		.amdhsa_next_free_vgpr 162
		.amdhsa_next_free_sgpr 2
		.amdhsa_accum_offset 164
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
.Lfunc_end2:
	.size	bounded, .Lfunc_end2-bounded
                                        ; -- End function
	.set bounded.num_vgpr, 162
	.set bounded.num_agpr, 0
	.set bounded.numbered_sgpr, 2
	.set bounded.num_named_barrier, 0
	.set bounded.private_seg_size, 0
	.set bounded.uses_vcc, 0
	.set bounded.uses_flat_scratch, 0
	.set bounded.has_dyn_sized_stack, 0
	.set bounded.has_recursion, 0
	.set bounded.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 980
; TotalNumSgprs: 8
; NumVgprs: 162
; NumAgprs: 0
; TotalNumVgprs: 162
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 20
; NumSGPRsForWavesPerEU: 8
; NumVGPRsForWavesPerEU: 162
; AccumOffset: 164
; Occupancy: 3
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 40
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
        .name:           buf
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 1024
    .name:           no_bounds
    .private_segment_fixed_size: 148
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         no_bounds.kd
    .uses_dynamic_stack: false
    .vgpr_count:     126
    .vgpr_spill_count: 36
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           buf
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 1024
    .name:           waves_hint_only
    .private_segment_fixed_size: 148
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         waves_hint_only.kd
    .uses_dynamic_stack: false
    .vgpr_count:     126
    .vgpr_spill_count: 36
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           buf
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 256
    .name:           bounded
    .private_segment_fixed_size: 0
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         bounded.kd
    .uses_dynamic_stack: false
    .vgpr_count:     162
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
