	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.globl	triples                         ; -- Begin function triples
	.p2align	8
	.type	triples,@function
triples:                                ; @triples
; %bb.0:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v0, 0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx3 v[2:4], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[6:8], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[10:12], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[14:16], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[18:20], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[22:24], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[26:28], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[30:32], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[34:36], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[38:40], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[42:44], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[46:48], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[50:52], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[54:56], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[58:60], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[62:64], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[66:68], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx3 v[70:72], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[2:4], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[6:8], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[10:12], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[14:16], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[18:20], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[22:24], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[26:28], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[30:32], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[34:36], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[38:40], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[42:44], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[46:48], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[50:52], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[54:56], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[58:60], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[62:64], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[66:68], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx3 v0, v[70:72], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel triples
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 8
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr 73
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 76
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
	.size	triples, .Lfunc_end0-triples
                                        ; -- End function
	.set triples.num_vgpr, 73
	.set triples.num_agpr, 0
	.set triples.numbered_sgpr, 6
	.set triples.num_named_barrier, 0
	.set triples.private_seg_size, 0
	.set triples.uses_vcc, 0
	.set triples.uses_flat_scratch, 0
	.set triples.has_dyn_sized_stack, 0
	.set triples.has_recursion, 0
	.set triples.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 452
; TotalNumSgprs: 12
; NumVgprs: 73
; NumAgprs: 0
; TotalNumVgprs: 73
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 73
; AccumOffset: 76
; Occupancy: 6
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 8
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 18
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.globl	pairs                           ; -- Begin function pairs
	.p2align	8
	.type	pairs,@function
pairs:                                  ; @pairs
; %bb.0:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v0, 0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx2 v[2:3], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[4:5], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[6:7], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[8:9], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[10:11], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[12:13], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[14:15], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[16:17], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[18:19], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[20:21], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[22:23], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[24:25], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[26:27], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[28:29], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[30:31], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[32:33], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[34:35], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[36:37], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[38:39], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[40:41], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[42:43], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[44:45], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[46:47], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[48:49], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[50:51], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[52:53], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[54:55], v0, s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[2:3], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[4:5], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[6:7], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[8:9], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[10:11], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[12:13], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[14:15], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[16:17], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[18:19], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[20:21], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[22:23], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[24:25], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[26:27], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[28:29], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[30:31], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[32:33], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[34:35], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[36:37], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[38:39], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[40:41], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[42:43], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[44:45], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[46:47], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[48:49], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[50:51], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[52:53], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v0, v[54:55], s[0:1] sc0 sc1
	s_waitcnt vmcnt(0)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel pairs
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 264
		.amdhsa_user_sgpr_count 8
		.amdhsa_user_sgpr_dispatch_ptr 1
		.amdhsa_user_sgpr_queue_ptr 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 1
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 2
		.amdhsa_next_free_vgpr 56
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 56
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
	.size	pairs, .Lfunc_end1-pairs
                                        ; -- End function
	.set pairs.num_vgpr, 56
	.set pairs.num_agpr, 0
	.set pairs.numbered_sgpr, 6
	.set pairs.num_named_barrier, 0
	.set pairs.private_seg_size, 0
	.set pairs.uses_vcc, 0
	.set pairs.uses_flat_scratch, 0
	.set pairs.has_dyn_sized_stack, 0
	.set pairs.has_recursion, 0
	.set pairs.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 668
; TotalNumSgprs: 12
; NumVgprs: 56
; NumAgprs: 0
; TotalNumVgprs: 56
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 6
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 56
; AccumOffset: 56
; Occupancy: 8
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 8
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 13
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
        .name:           p
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 256
    .name:           triples
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         triples.kd
    .uses_dynamic_stack: false
    .vgpr_count:     73
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .name:           p
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         12
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         20
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         22
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         24
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         26
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         28
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         30
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         48
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         72
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         88
        .size:           8
        .value_kind:     hidden_hostcall_buffer
      - .offset:         96
        .size:           8
        .value_kind:     hidden_multigrid_sync_arg
      - .offset:         104
        .size:           8
        .value_kind:     hidden_heap_v1
      - .offset:         112
        .size:           8
        .value_kind:     hidden_default_queue
      - .offset:         120
        .size:           8
        .value_kind:     hidden_completion_action
      - .offset:         208
        .size:           8
        .value_kind:     hidden_queue_ptr
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 264
    .max_flat_workgroup_size: 256
    .name:           pairs
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         pairs.kd
    .uses_dynamic_stack: false
    .vgpr_count:     56
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
