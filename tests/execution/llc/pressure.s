; gfx900 preload 0
.p2align 8
pressure:
s_load_dword s0, s[4:5], 0x24
s_load_dword s21, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v4, s6, v0
v_cmp_gt_u32_e32 vcc, s21, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_8
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v5, 1, v4
v_mov_b32_e32 v6, 0
v_lshlrev_b64 v[0:1], 3, v[5:6]
v_mov_b32_e32 v5, v6
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_lshlrev_b64 v[3:4], 8, v[4:5]
v_mov_b32_e32 v5, s3
v_add_co_u32_e32 v3, vcc, s2, v3
v_mov_b32_e32 v8, v6
v_addc_co_u32_e32 v4, vcc, v5, v4, vcc
s_mov_b64 s[0:1], 0
v_and_b32_e32 v7, 7, v2
v_cmp_ne_u64_e32 vcc, 0, v[7:8]
v_alignbit_b32 v31, v1, v0, 1
v_alignbit_b32 v30, v1, v0, 2
v_alignbit_b32 v29, v1, v0, 3
v_alignbit_b32 v28, v1, v0, 4
v_alignbit_b32 v27, v1, v0, 5
v_alignbit_b32 v26, v1, v0, 6
v_alignbit_b32 v25, v1, v0, 7
v_alignbit_b32 v24, v1, v0, 8
v_alignbit_b32 v32, v1, v0, 9
v_alignbit_b32 v20, v1, v0, 10
v_alignbit_b32 v22, v1, v0, 11
v_alignbit_b32 v23, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v19, v1, v0, 14
v_alignbit_b32 v18, v1, v0, 15
v_alignbit_b32 v17, v1, v0, 16
v_alignbit_b32 v16, v1, v0, 17
v_alignbit_b32 v15, v1, v0, 18
v_alignbit_b32 v14, v1, v0, 19
v_alignbit_b32 v13, v1, v0, 20
v_alignbit_b32 v12, v1, v0, 21
v_alignbit_b32 v10, v1, v0, 22
v_alignbit_b32 v11, v1, v0, 23
v_alignbit_b32 v9, v1, v0, 24
v_alignbit_b32 v8, v1, v0, 25
v_alignbit_b32 v2, v1, v0, 26
v_alignbit_b32 v1, v1, v0, 27
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_7
s_mul_i32 s6, s21, 3
s_lshl_b32 s7, s21, 2
s_mul_i32 s8, s21, 5
s_mul_i32 s9, s21, 6
s_mul_i32 s10, s21, 7
s_lshl_b32 s11, s21, 3
s_mul_i32 s12, s21, 9
s_mul_i32 s13, s21, 10
s_mul_i32 s14, s21, 11
s_mul_i32 s15, s21, 12
s_mul_i32 s16, s21, 13
s_mul_i32 s17, s21, 14
s_mul_i32 s18, s21, 15
s_lshl_b32 s19, s21, 4
s_mul_i32 s20, s21, 17
s_mul_i32 s22, s21, 18
s_mul_i32 s23, s21, 19
s_mul_i32 s24, s21, 20
s_mul_i32 s25, s21, 21
s_mul_i32 s26, s21, 22
s_mul_i32 s27, s21, 23
s_mul_i32 s28, s21, 24
s_mul_i32 s29, s21, 25
s_mul_i32 s30, s21, 26
s_mul_i32 s31, s21, 27
s_mul_i32 s33, s21, 28
s_mul_i32 s34, s21, 29
s_mul_i32 s21, s21, 30
s_mov_b32 s35, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_add_i32 s35, s35, 1
v_cmp_ge_u32_e32 vcc, s35, v7
v_xad_u32 v31, s7, v30, v31
v_xad_u32 v30, s8, v29, v30
v_xad_u32 v29, s9, v28, v29
v_xad_u32 v28, s10, v27, v28
v_xad_u32 v27, s11, v26, v27
v_xad_u32 v26, s12, v25, v26
v_xad_u32 v25, s13, v24, v25
v_xad_u32 v24, s14, v32, v24
v_xad_u32 v20, s16, v22, v20
v_xad_u32 v22, s17, v23, v22
v_xad_u32 v23, s18, v21, v23
v_xad_u32 v21, s19, v19, v21
v_xad_u32 v19, s20, v18, v19
v_xad_u32 v18, s22, v17, v18
v_xad_u32 v17, s23, v16, v17
v_xad_u32 v16, s24, v15, v16
v_xad_u32 v15, s25, v14, v15
v_xad_u32 v14, s26, v13, v14
v_xad_u32 v13, s27, v12, v13
v_xad_u32 v12, s28, v10, v12
v_xad_u32 v10, s29, v11, v10
v_xad_u32 v11, s30, v9, v11
v_xad_u32 v9, s31, v8, v9
v_xad_u32 v8, s33, v2, v8
v_xad_u32 v2, s34, v1, v2
v_xad_u32 v1, s21, v0, v1
s_or_b64 s[0:1], vcc, s[0:1]
v_mov_b32_e32 v32, v5
s_andn2_b64 exec, exec, s[0:1]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s6, v31, v0
v_and_b32_e32 v33, 1, v0
v_xad_u32 v5, s15, v20, v32
v_cmp_eq_u32_e32 vcc, 1, v33
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
v_add_co_u32_e32 v33, vcc, 8, v3
v_addc_co_u32_e32 v34, vcc, 0, v4, vcc
global_store_dwordx2 v[3:4], v[5:6], off
v_mov_b32_e32 v3, v33
v_mov_b32_e32 v4, v34
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[0:1]
v_mov_b32_e32 v32, v5
.LBB0_7:
s_or_b64 exec, exec, s[2:3]
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v2, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v1, v0
v_mov_b32_e32 v1, 0
global_store_dwordx2 v[3:4], v[0:1], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 35
.amdhsa_next_free_sgpr 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx90a preload 0
.p2align 8
pressure:
s_load_dword s0, s[4:5], 0x24
s_load_dword s34, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
s_mul_i32 s6, s6, s0
v_add_u32_e32 v4, s6, v0
v_cmp_gt_u32_e32 vcc, s34, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_8
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v6, 1, v4
v_mov_b32_e32 v7, 0
v_lshlrev_b64 v[0:1], 3, v[6:7]
v_mov_b32_e32 v5, v7
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v2, s1
v_add_co_u32_e32 v0, vcc, s0, v0
v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
global_load_dwordx4 v[0:3], v[0:1], off
v_lshlrev_b64 v[4:5], 8, v[4:5]
v_mov_b32_e32 v6, s3
v_add_co_u32_e32 v4, vcc, s2, v4
s_waitcnt vmcnt(0)
v_mov_b32_e32 v3, v7
v_addc_co_u32_e32 v5, vcc, v6, v5, vcc
s_mov_b64 s[2:3], 0
v_and_b32_e32 v2, 7, v2
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v11, v1, v0, 23
v_alignbit_b32 v10, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v1, v1, v0, 27
v_cmp_ne_u64_e32 vcc, 0, v[2:3]
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_7
s_mul_i32 s6, s34, 3
s_lshl_b32 s7, s34, 2
s_mul_i32 s8, s34, 5
s_mul_i32 s9, s34, 6
s_mul_i32 s10, s34, 7
s_lshl_b32 s11, s34, 3
s_mul_i32 s12, s34, 9
s_mul_i32 s13, s34, 10
s_mul_i32 s14, s34, 11
s_mul_i32 s15, s34, 12
s_mul_i32 s16, s34, 13
s_mul_i32 s17, s34, 14
s_mul_i32 s18, s34, 15
s_lshl_b32 s19, s34, 4
s_mul_i32 s20, s34, 17
s_mul_i32 s21, s34, 18
s_mul_i32 s22, s34, 19
s_mul_i32 s23, s34, 20
s_mul_i32 s24, s34, 21
s_mul_i32 s25, s34, 22
s_mul_i32 s26, s34, 23
s_mul_i32 s27, s34, 24
s_mul_i32 s28, s34, 25
s_mul_i32 s29, s34, 26
s_mul_i32 s30, s34, 27
s_mul_i32 s31, s34, 28
s_mul_i32 s33, s34, 29
s_mul_i32 s34, s34, 30
s_mov_b32 s35, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_add_i32 s35, s35, 1
v_cmp_ge_u32_e32 vcc, s35, v2
v_xad_u32 v32, s7, v31, v32
v_xad_u32 v31, s8, v30, v31
v_xad_u32 v30, s9, v29, v30
v_xad_u32 v29, s10, v28, v29
v_xad_u32 v28, s11, v27, v28
v_xad_u32 v27, s12, v26, v27
v_xad_u32 v26, s13, v25, v26
v_xad_u32 v25, s14, v33, v25
v_xad_u32 v24, s16, v23, v24
v_xad_u32 v23, s17, v22, v23
v_xad_u32 v22, s18, v21, v22
v_xad_u32 v21, s19, v20, v21
v_xad_u32 v20, s20, v19, v20
v_xad_u32 v19, s21, v18, v19
v_xad_u32 v18, s22, v17, v18
v_xad_u32 v17, s23, v16, v17
v_xad_u32 v16, s24, v15, v16
v_xad_u32 v15, s25, v14, v15
v_xad_u32 v14, s26, v13, v14
v_xad_u32 v13, s27, v12, v13
v_xad_u32 v12, s28, v11, v12
v_xad_u32 v11, s29, v10, v11
v_xad_u32 v10, s30, v9, v10
v_xad_u32 v9, s31, v8, v9
v_xad_u32 v8, s33, v1, v8
v_xad_u32 v1, s34, v0, v1
s_or_b64 s[2:3], vcc, s[2:3]
v_mov_b32_e32 v33, v6
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s6, v32, v0
v_and_b32_e32 v3, 1, v0
v_xad_u32 v6, s15, v24, v33
v_cmp_eq_u32_e32 vcc, 1, v3
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
v_add_co_u32_e32 v34, vcc, 8, v4
v_addc_co_u32_e32 v35, vcc, 0, v5, vcc
global_store_dwordx2 v[4:5], v[6:7], off
v_pk_mov_b32 v[4:5], v[34:35], v[34:35] op_sel:[0,1]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
v_mov_b32_e32 v33, v6
.LBB0_7:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v1, v0
v_mov_b32_e32 v1, 0
global_store_dwordx2 v[4:5], v[0:1], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 36
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 0
.p2align 8
pressure:
s_load_dword s3, s[0:1], 0x24
s_load_dword s34, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_mul_i32 s2, s2, s3
v_add_u32_e32 v4, s2, v0
v_cmp_gt_u32_e32 vcc, s34, v4
s_and_saveexec_b64 s[2:3], vcc
s_cbranch_execz .LBB0_8
s_load_dwordx4 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v6, 1, v4
v_mov_b32_e32 v7, 0
v_mov_b32_e32 v5, v7
v_lshlrev_b64 v[4:5], 8, v[4:5]
s_waitcnt lgkmcnt(0)
v_mov_b32_e32 v0, s0
v_mov_b32_e32 v1, s1
v_lshl_add_u64 v[0:1], v[6:7], 3, v[0:1]
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_mov_b32_e32 v3, v7
v_lshl_add_u64 v[4:5], s[2:3], 0, v[4:5]
s_mov_b64 s[2:3], 0
v_and_b32_e32 v2, 7, v2
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v11, v1, v0, 23
v_alignbit_b32 v10, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v1, v1, v0, 27
v_cmp_ne_u64_e32 vcc, 0, v[2:3]
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_7
s_mul_i32 s6, s34, 3
s_lshl_b32 s7, s34, 2
s_mul_i32 s8, s34, 5
s_mul_i32 s9, s34, 6
s_mul_i32 s10, s34, 7
s_lshl_b32 s11, s34, 3
s_mul_i32 s12, s34, 9
s_mul_i32 s13, s34, 10
s_mul_i32 s14, s34, 11
s_mul_i32 s15, s34, 12
s_mul_i32 s16, s34, 13
s_mul_i32 s17, s34, 14
s_mul_i32 s18, s34, 15
s_lshl_b32 s19, s34, 4
s_mul_i32 s20, s34, 17
s_mul_i32 s21, s34, 18
s_mul_i32 s22, s34, 19
s_mul_i32 s23, s34, 20
s_mul_i32 s24, s34, 21
s_mul_i32 s25, s34, 22
s_mul_i32 s26, s34, 23
s_mul_i32 s27, s34, 24
s_mul_i32 s28, s34, 25
s_mul_i32 s29, s34, 26
s_mul_i32 s30, s34, 27
s_mul_i32 s31, s34, 28
s_mul_i32 s33, s34, 29
s_mul_i32 s34, s34, 30
s_mov_b32 s35, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_add_i32 s35, s35, 1
v_cmp_ge_u32_e32 vcc, s35, v2
v_xad_u32 v32, s7, v31, v32
v_xad_u32 v31, s8, v30, v31
v_xad_u32 v30, s9, v29, v30
v_xad_u32 v29, s10, v28, v29
v_xad_u32 v28, s11, v27, v28
v_xad_u32 v27, s12, v26, v27
v_xad_u32 v26, s13, v25, v26
v_xad_u32 v25, s14, v33, v25
v_xad_u32 v24, s16, v23, v24
v_xad_u32 v23, s17, v22, v23
v_xad_u32 v22, s18, v21, v22
v_xad_u32 v21, s19, v20, v21
v_xad_u32 v20, s20, v19, v20
v_xad_u32 v19, s21, v18, v19
v_xad_u32 v18, s22, v17, v18
v_xad_u32 v17, s23, v16, v17
v_xad_u32 v16, s24, v15, v16
v_xad_u32 v15, s25, v14, v15
v_xad_u32 v14, s26, v13, v14
v_xad_u32 v13, s27, v12, v13
v_xad_u32 v12, s28, v11, v12
v_xad_u32 v11, s29, v10, v11
v_xad_u32 v10, s30, v9, v10
v_xad_u32 v9, s31, v8, v9
v_xad_u32 v8, s33, v1, v8
v_xad_u32 v1, s34, v0, v1
s_or_b64 s[2:3], vcc, s[2:3]
v_mov_b32_e32 v33, v6
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s6, v32, v0
v_and_b32_e32 v3, 1, v0
v_xad_u32 v6, s15, v24, v33
v_cmp_eq_u32_e32 vcc, 1, v3
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
v_lshl_add_u64 v[34:35], v[4:5], 0, 8
global_store_dwordx2 v[4:5], v[6:7], off
v_mov_b64_e32 v[4:5], v[34:35]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
v_mov_b32_e32 v33, v6
.LBB0_7:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v1, v0
v_mov_b32_e32 v1, 0
global_store_dwordx2 v[4:5], v[0:1], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 36
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx942 preload 16
.p2align 8
pressure:
s_load_dwordx2 s[2:3], s[0:1], 0x0
s_load_dwordx8 s[4:11], s[0:1], 0x8
s_waitcnt lgkmcnt(0)
s_branch .LBB0_0
.p2align 8
.LBB0_0:
s_and_b32 s0, s11, 0xffff
s_mul_i32 s12, s12, s0
v_add_u32_e32 v4, s12, v0
v_cmp_gt_u32_e32 vcc, s6, v4
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_8
v_lshlrev_b32_e32 v6, 1, v4
v_mov_b32_e32 v7, 0
v_lshl_add_u64 v[0:1], v[6:7], 3, s[2:3]
global_load_dwordx4 v[0:3], v[0:1], off
v_mov_b32_e32 v5, v7
s_waitcnt vmcnt(0)
v_mov_b32_e32 v3, v7
v_lshlrev_b64 v[4:5], 8, v[4:5]
v_lshl_add_u64 v[4:5], s[4:5], 0, v[4:5]
s_mov_b64 s[2:3], 0
v_and_b32_e32 v2, 7, v2
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v11, v1, v0, 23
v_alignbit_b32 v10, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v1, v1, v0, 27
v_cmp_ne_u64_e32 vcc, 0, v[2:3]
s_and_saveexec_b64 s[0:1], vcc
s_cbranch_execz .LBB0_7
s_mul_i32 s7, s6, 3
s_lshl_b32 s8, s6, 2
s_mul_i32 s9, s6, 5
s_mul_i32 s10, s6, 6
s_mul_i32 s11, s6, 7
s_lshl_b32 s12, s6, 3
s_mul_i32 s13, s6, 9
s_mul_i32 s14, s6, 10
s_mul_i32 s15, s6, 11
s_mul_i32 s16, s6, 12
s_mul_i32 s17, s6, 13
s_mul_i32 s18, s6, 14
s_mul_i32 s19, s6, 15
s_lshl_b32 s20, s6, 4
s_mul_i32 s21, s6, 17
s_mul_i32 s22, s6, 18
s_mul_i32 s23, s6, 19
s_mul_i32 s24, s6, 20
s_mul_i32 s25, s6, 21
s_mul_i32 s26, s6, 22
s_mul_i32 s27, s6, 23
s_mul_i32 s28, s6, 24
s_mul_i32 s29, s6, 25
s_mul_i32 s30, s6, 26
s_mul_i32 s31, s6, 27
s_mul_i32 s33, s6, 28
s_mul_i32 s34, s6, 29
s_mul_i32 s6, s6, 30
s_mov_b32 s35, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_add_i32 s35, s35, 1
v_cmp_ge_u32_e32 vcc, s35, v2
v_xad_u32 v32, s8, v31, v32
v_xad_u32 v31, s9, v30, v31
v_xad_u32 v30, s10, v29, v30
v_xad_u32 v29, s11, v28, v29
v_xad_u32 v28, s12, v27, v28
v_xad_u32 v27, s13, v26, v27
v_xad_u32 v26, s14, v25, v26
v_xad_u32 v25, s15, v33, v25
v_xad_u32 v24, s17, v23, v24
v_xad_u32 v23, s18, v22, v23
v_xad_u32 v22, s19, v21, v22
v_xad_u32 v21, s20, v20, v21
v_xad_u32 v20, s21, v19, v20
v_xad_u32 v19, s22, v18, v19
v_xad_u32 v18, s23, v17, v18
v_xad_u32 v17, s24, v16, v17
v_xad_u32 v16, s25, v15, v16
v_xad_u32 v15, s26, v14, v15
v_xad_u32 v14, s27, v13, v14
v_xad_u32 v13, s28, v12, v13
v_xad_u32 v12, s29, v11, v12
v_xad_u32 v11, s30, v10, v11
v_xad_u32 v10, s31, v9, v10
v_xad_u32 v9, s33, v8, v9
v_xad_u32 v8, s34, v1, v8
v_xad_u32 v1, s6, v0, v1
s_or_b64 s[2:3], vcc, s[2:3]
v_mov_b32_e32 v33, v6
s_andn2_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s7, v32, v0
v_and_b32_e32 v3, 1, v0
v_xad_u32 v6, s16, v24, v33
v_cmp_eq_u32_e32 vcc, 1, v3
s_and_saveexec_b64 s[4:5], vcc
s_cbranch_execz .LBB0_3
v_lshl_add_u64 v[34:35], v[4:5], 0, 8
global_store_dwordx2 v[4:5], v[6:7], off
v_mov_b64_e32 v[4:5], v[34:35]
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
v_mov_b32_e32 v33, v6
.LBB0_7:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v1, v0
v_mov_b32_e32 v1, 0
global_store_dwordx2 v[4:5], v[0:1], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 12
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_user_sgpr_kernarg_preload_length 10
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 36
.amdhsa_accum_offset 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1030 preload 0
.p2align 8
pressure:
s_clause 0x1
s_load_dword s0, s[4:5], 0x24
s_load_dword s29, s[4:5], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s0, s0, 0xffff
v_mad_u64_u32 v[7:8], null, s6, s0, v[0:1]
s_mov_b32 s0, exec_lo
v_cmpx_gt_u32_e64 s29, v7
s_cbranch_execz .LBB0_8
s_load_dwordx4 s[0:3], s[4:5], 0x0
v_lshlrev_b32_e32 v3, 1, v7
v_mov_b32_e32 v4, 0
v_lshlrev_b64 v[0:1], 3, v[3:4]
v_mov_b32_e32 v8, v4
v_mov_b32_e32 v6, v4
v_lshlrev_b64 v[34:35], 8, v[7:8]
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_load_dwordx4 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v10, v1, v0, 23
v_alignbit_b32 v11, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v7, v1, v0, 27
v_add_co_u32 v1, s0, s2, v34
v_and_b32_e32 v5, 7, v2
v_add_co_ci_u32_e64 v2, null, s3, v35, s0
s_mov_b32 s0, exec_lo
v_cmpx_ne_u64_e32 0, v[5:6]
s_cbranch_execz .LBB0_7
s_mul_i32 s1, s29, 3
s_lshl_b32 s2, s29, 2
s_mul_i32 s3, s29, 5
s_mul_i32 s4, s29, 6
s_mul_i32 s5, s29, 7
s_lshl_b32 s6, s29, 3
s_mul_i32 s7, s29, 9
s_mul_i32 s8, s29, 10
s_mul_i32 s9, s29, 11
s_mul_i32 s10, s29, 12
s_mul_i32 s11, s29, 13
s_mul_i32 s12, s29, 14
s_mul_i32 s13, s29, 15
s_lshl_b32 s14, s29, 4
s_mul_i32 s15, s29, 17
s_mul_i32 s16, s29, 18
s_mul_i32 s17, s29, 19
s_mul_i32 s18, s29, 20
s_mul_i32 s19, s29, 21
s_mul_i32 s20, s29, 22
s_mul_i32 s21, s29, 23
s_mul_i32 s22, s29, 24
s_mul_i32 s23, s29, 25
s_mul_i32 s24, s29, 26
s_mul_i32 s25, s29, 27
s_mul_i32 s26, s29, 28
s_mul_i32 s27, s29, 29
s_mul_i32 s29, s29, 30
s_mov_b32 s28, 0
s_mov_b32 s30, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s31
s_add_i32 s30, s30, 1
v_xad_u32 v32, s2, v31, v32
v_cmp_ge_u32_e32 vcc_lo, s30, v5
v_xad_u32 v31, s3, v30, v31
v_xad_u32 v30, s4, v29, v30
v_xad_u32 v29, s5, v28, v29
v_xad_u32 v28, s6, v27, v28
v_xad_u32 v27, s7, v26, v27
v_xad_u32 v26, s8, v25, v26
v_xad_u32 v25, s9, v33, v25
v_xad_u32 v24, s11, v23, v24
v_xad_u32 v23, s12, v22, v23
v_xad_u32 v22, s13, v21, v22
v_xad_u32 v21, s14, v20, v21
v_xad_u32 v20, s15, v19, v20
v_xad_u32 v19, s16, v18, v19
v_xad_u32 v18, s17, v17, v18
v_xad_u32 v17, s18, v16, v17
v_xad_u32 v16, s19, v15, v16
v_xad_u32 v15, s20, v14, v15
v_xad_u32 v14, s21, v13, v14
v_xad_u32 v13, s22, v12, v13
v_xad_u32 v12, s23, v10, v12
v_xad_u32 v10, s24, v11, v10
v_xad_u32 v11, s25, v9, v11
v_xad_u32 v9, s26, v8, v9
v_xad_u32 v8, s27, v7, v8
v_xad_u32 v7, s29, v0, v7
v_mov_b32_e32 v33, v3
s_or_b32 s28, vcc_lo, s28
s_andn2_b32 exec_lo, exec_lo, s28
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s1, v32, v0
v_xad_u32 v3, s10, v24, v33
s_mov_b32 s31, exec_lo
v_and_b32_e32 v6, 1, v0
v_cmpx_eq_u32_e32 1, v6
s_cbranch_execz .LBB0_3
v_add_co_u32 v34, vcc_lo, v1, 8
v_add_co_ci_u32_e64 v35, null, 0, v2, vcc_lo
global_store_dwordx2 v[1:2], v[3:4], off
v_mov_b32_e32 v1, v34
v_mov_b32_e32 v2, v35
s_branch .LBB0_3
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s28
v_mov_b32_e32 v33, v3
.LBB0_7:
s_or_b32 exec_lo, exec_lo, s0
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v4, 0
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
v_xor_b32_e32 v3, v7, v0
global_store_dwordx2 v[1:2], v[3:4], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 6
.amdhsa_user_sgpr_private_segment_buffer 1
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 preload 0
.p2align 8
pressure:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s29, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[7:8], null, s15, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s29, v7
s_cbranch_execz .LBB0_8
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v4, 0 :: v_dual_lshlrev_b32 v3, 1, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[0:1], 3, v[3:4]
v_mov_b32_e32 v6, v4
s_waitcnt lgkmcnt(0)
v_add_co_u32 v0, vcc_lo, s0, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_load_b128 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_dual_mov_b32 v8, v4 :: v_dual_and_b32 v5, 7, v2
v_lshlrev_b64 v[34:35], 8, v[7:8]
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v10, v1, v0, 23
v_alignbit_b32 v11, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v7, v1, v0, 27
v_add_co_u32 v1, s0, s2, v34
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v2, null, s3, v35, s0
s_mov_b32 s0, exec_lo
v_cmpx_ne_u64_e32 0, v[5:6]
s_cbranch_execz .LBB0_7
s_mul_i32 s1, s29, 3
s_lshl_b32 s2, s29, 2
s_mul_i32 s3, s29, 5
s_mul_i32 s4, s29, 6
s_mul_i32 s5, s29, 7
s_lshl_b32 s6, s29, 3
s_mul_i32 s7, s29, 9
s_mul_i32 s8, s29, 10
s_mul_i32 s9, s29, 11
s_mul_i32 s10, s29, 12
s_mul_i32 s11, s29, 13
s_mul_i32 s12, s29, 14
s_mul_i32 s13, s29, 15
s_lshl_b32 s14, s29, 4
s_mul_i32 s15, s29, 17
s_mul_i32 s16, s29, 18
s_mul_i32 s17, s29, 19
s_mul_i32 s18, s29, 20
s_mul_i32 s19, s29, 21
s_mul_i32 s20, s29, 22
s_mul_i32 s21, s29, 23
s_mul_i32 s22, s29, 24
s_mul_i32 s23, s29, 25
s_mul_i32 s24, s29, 26
s_mul_i32 s25, s29, 27
s_mul_i32 s26, s29, 28
s_mul_i32 s27, s29, 29
s_mul_i32 s29, s29, 30
s_mov_b32 s28, 0
s_mov_b32 s30, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b32 exec_lo, exec_lo, s31
s_add_i32 s30, s30, 1
v_xad_u32 v32, s2, v31, v32
v_cmp_ge_u32_e32 vcc_lo, s30, v5
v_xad_u32 v31, s3, v30, v31
v_xad_u32 v30, s4, v29, v30
v_xad_u32 v29, s5, v28, v29
v_xad_u32 v28, s6, v27, v28
v_xad_u32 v27, s7, v26, v27
v_xad_u32 v26, s8, v25, v26
v_xad_u32 v25, s9, v33, v25
v_xad_u32 v24, s11, v23, v24
v_xad_u32 v23, s12, v22, v23
v_xad_u32 v22, s13, v21, v22
v_xad_u32 v21, s14, v20, v21
v_xad_u32 v20, s15, v19, v20
v_xad_u32 v19, s16, v18, v19
v_xad_u32 v18, s17, v17, v18
v_xad_u32 v17, s18, v16, v17
v_xad_u32 v16, s19, v15, v16
v_xad_u32 v15, s20, v14, v15
v_xad_u32 v14, s21, v13, v14
v_xad_u32 v13, s22, v12, v13
v_xad_u32 v12, s23, v10, v12
v_xad_u32 v10, s24, v11, v10
v_xad_u32 v11, s25, v9, v11
v_xad_u32 v9, s26, v8, v9
v_xad_u32 v8, s27, v7, v8
v_xad_u32 v7, s29, v0, v7
v_mov_b32_e32 v33, v3
s_or_b32 s28, vcc_lo, s28
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b32 exec_lo, exec_lo, s28
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s1, v32, v0
v_xad_u32 v3, s10, v24, v33
s_mov_b32 s31, exec_lo
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v6, 1, v0
v_cmpx_eq_u32_e32 1, v6
s_cbranch_execz .LBB0_3
v_add_co_u32 v34, vcc_lo, v1, 8
s_delay_alu instid0(VALU_DEP_1)
v_add_co_ci_u32_e64 v35, null, 0, v2, vcc_lo
global_store_b64 v[1:2], v[3:4], off
v_dual_mov_b32 v1, v34 :: v_dual_mov_b32 v2, v35
s_branch .LBB0_3
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s28
v_mov_b32_e32 v33, v3
.LBB0_7:
s_or_b32 exec_lo, exec_lo, s0
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v4, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1)
v_xor_b32_e32 v3, v7, v0
global_store_b64 v[1:2], v[3:4], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 15
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1100 wave64 preload 0
.p2align 8
pressure:
s_clause 0x1
s_load_b32 s3, s[0:1], 0x24
s_load_b32 s4, s[0:1], 0x10
s_waitcnt lgkmcnt(0)
s_and_b32 s3, s3, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_u64_u32 v[7:8], null, s2, s3, v[0:1]
s_mov_b64 s[2:3], exec
v_cmpx_gt_u32_e64 s4, v7
s_cbranch_execz .LBB0_8
s_load_b128 s[0:3], s[0:1], 0x0
v_lshlrev_b32_e32 v3, 1, v7
v_mov_b32_e32 v4, 0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64 v[0:1], 3, v[3:4]
v_mov_b32_e32 v8, v4
v_mov_b32_e32 v6, v4
v_lshlrev_b64 v[34:35], 8, v[7:8]
s_waitcnt lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
v_add_co_u32 v0, vcc, s0, v0
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc
global_load_b128 v[0:3], v[0:1], off
s_waitcnt vmcnt(0)
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v10, v1, v0, 23
v_alignbit_b32 v11, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v7, v1, v0, 27
v_add_co_u32 v1, s[0:1], s2, v34
v_and_b32_e32 v5, 7, v2
v_add_co_ci_u32_e64 v2, null, s3, v35, s[0:1]
s_mov_b64 s[2:3], 0
s_mov_b64 s[0:1], exec
s_waitcnt_depctr depctr_sa_sdst(0)
v_cmpx_ne_u64_e32 0, v[5:6]
s_cbranch_execz .LBB0_7
s_mul_i32 s6, s4, 3
s_lshl_b32 s7, s4, 2
s_mul_i32 s8, s4, 5
s_mul_i32 s9, s4, 6
s_mul_i32 s10, s4, 7
s_lshl_b32 s11, s4, 3
s_mul_i32 s12, s4, 9
s_mul_i32 s13, s4, 10
s_mul_i32 s14, s4, 11
s_mul_i32 s15, s4, 12
s_mul_i32 s16, s4, 13
s_mul_i32 s17, s4, 14
s_mul_i32 s18, s4, 15
s_lshl_b32 s19, s4, 4
s_mul_i32 s20, s4, 17
s_mul_i32 s21, s4, 18
s_mul_i32 s22, s4, 19
s_mul_i32 s23, s4, 20
s_mul_i32 s24, s4, 21
s_mul_i32 s25, s4, 22
s_mul_i32 s26, s4, 23
s_mul_i32 s27, s4, 24
s_mul_i32 s28, s4, 25
s_mul_i32 s29, s4, 26
s_mul_i32 s30, s4, 27
s_mul_i32 s31, s4, 28
s_mul_i32 s33, s4, 29
s_mul_i32 s34, s4, 30
s_mov_b32 s35, 0
s_branch .LBB0_4
.LBB0_3:
s_or_b64 exec, exec, s[4:5]
s_add_i32 s35, s35, 1
v_xad_u32 v32, s7, v31, v32
v_cmp_ge_u32_e32 vcc, s35, v5
s_waitcnt_depctr depctr_va_vcc(0)
v_xad_u32 v31, s8, v30, v31
v_xad_u32 v30, s9, v29, v30
v_xad_u32 v29, s10, v28, v29
v_xad_u32 v28, s11, v27, v28
v_xad_u32 v27, s12, v26, v27
v_xad_u32 v26, s13, v25, v26
v_xad_u32 v25, s14, v33, v25
v_xad_u32 v24, s16, v23, v24
v_xad_u32 v23, s17, v22, v23
v_xad_u32 v22, s18, v21, v22
v_xad_u32 v21, s19, v20, v21
v_xad_u32 v20, s20, v19, v20
v_xad_u32 v19, s21, v18, v19
v_xad_u32 v18, s22, v17, v18
v_xad_u32 v17, s23, v16, v17
v_xad_u32 v16, s24, v15, v16
v_xad_u32 v15, s25, v14, v15
v_xad_u32 v14, s26, v13, v14
v_xad_u32 v13, s27, v12, v13
v_xad_u32 v12, s28, v10, v12
v_xad_u32 v10, s29, v11, v10
v_xad_u32 v11, s30, v9, v11
v_xad_u32 v9, s31, v8, v9
v_xad_u32 v8, s33, v7, v8
v_xad_u32 v7, s34, v0, v7
v_mov_b32_e32 v33, v3
s_or_b64 s[2:3], vcc, s[2:3]
s_delay_alu instid0(SALU_CYCLE_1)
s_and_not1_b64 exec, exec, s[2:3]
s_cbranch_execz .LBB0_6
.LBB0_4:
v_xad_u32 v0, s6, v32, v0
v_xad_u32 v3, s15, v24, v33
s_mov_b64 s[4:5], exec
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v6, 1, v0
v_cmpx_eq_u32_e32 1, v6
s_cbranch_execz .LBB0_3
v_add_co_u32 v34, vcc, v1, 8
s_waitcnt_depctr depctr_va_vcc(0)
v_add_co_ci_u32_e64 v35, null, 0, v2, vcc
global_store_b64 v[1:2], v[3:4], off
v_mov_b32_e32 v1, v34
v_mov_b32_e32 v2, v35
s_branch .LBB0_3
.LBB0_6:
s_or_b64 exec, exec, s[2:3]
v_mov_b32_e32 v33, v3
.LBB0_7:
s_or_b64 exec, exec, s[0:1]
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v4, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1)
v_xor_b32_e32 v3, v7, v0
global_store_b64 v[1:2], v[3:4], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 36
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
; gfx1201 preload 0
.p2align 8
pressure:
s_clause 0x1
s_load_b32 s2, s[0:1], 0x24
s_load_b32 s29, s[0:1], 0x10
s_wait_kmcnt 0x0
s_and_b32 s2, s2, 0xffff
s_delay_alu instid0(SALU_CYCLE_1)
v_mad_co_u64_u32 v[7:8], null, ttmp9, s2, v[0:1]
s_mov_b32 s2, exec_lo
v_cmpx_gt_u32_e64 s29, v7
s_cbranch_execz .LBB0_8
s_load_b128 s[0:3], s[0:1], 0x0
v_dual_mov_b32 v4, 0 :: v_dual_lshlrev_b32 v3, 1, v7
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
v_lshlrev_b64_e32 v[0:1], 3, v[3:4]
v_mov_b32_e32 v6, v4
s_wait_kmcnt 0x0
v_add_co_u32 v0, vcc_lo, s0, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
global_load_b128 v[0:3], v[0:1], off
s_wait_loadcnt 0x0
v_dual_mov_b32 v8, v4 :: v_dual_and_b32 v5, 7, v2
v_lshlrev_b64_e32 v[34:35], 8, v[7:8]
v_alignbit_b32 v32, v1, v0, 1
v_alignbit_b32 v31, v1, v0, 2
v_alignbit_b32 v30, v1, v0, 3
v_alignbit_b32 v29, v1, v0, 4
v_alignbit_b32 v28, v1, v0, 5
v_alignbit_b32 v27, v1, v0, 6
v_alignbit_b32 v26, v1, v0, 7
v_alignbit_b32 v25, v1, v0, 8
v_alignbit_b32 v33, v1, v0, 9
v_alignbit_b32 v24, v1, v0, 10
v_alignbit_b32 v23, v1, v0, 11
v_alignbit_b32 v22, v1, v0, 12
v_alignbit_b32 v21, v1, v0, 13
v_alignbit_b32 v20, v1, v0, 14
v_alignbit_b32 v19, v1, v0, 15
v_alignbit_b32 v18, v1, v0, 16
v_alignbit_b32 v17, v1, v0, 17
v_alignbit_b32 v16, v1, v0, 18
v_alignbit_b32 v15, v1, v0, 19
v_alignbit_b32 v14, v1, v0, 20
v_alignbit_b32 v13, v1, v0, 21
v_alignbit_b32 v12, v1, v0, 22
v_alignbit_b32 v10, v1, v0, 23
v_alignbit_b32 v11, v1, v0, 24
v_alignbit_b32 v9, v1, v0, 25
v_alignbit_b32 v8, v1, v0, 26
v_alignbit_b32 v7, v1, v0, 27
v_add_co_u32 v1, s0, s2, v34
s_wait_alu depctr_va_sdst(0)
v_add_co_ci_u32_e64 v2, null, s3, v35, s0
s_mov_b32 s0, exec_lo
v_cmpx_ne_u64_e32 0, v[5:6]
s_cbranch_execz .LBB0_7
s_mul_i32 s1, s29, 3
s_lshl_b32 s2, s29, 2
s_mul_i32 s3, s29, 5
s_mul_i32 s4, s29, 6
s_mul_i32 s5, s29, 7
s_lshl_b32 s6, s29, 3
s_mul_i32 s7, s29, 9
s_mul_i32 s8, s29, 10
s_mul_i32 s9, s29, 11
s_mul_i32 s10, s29, 12
s_mul_i32 s11, s29, 13
s_mul_i32 s12, s29, 14
s_mul_i32 s13, s29, 15
s_lshl_b32 s14, s29, 4
s_mul_i32 s15, s29, 17
s_mul_i32 s16, s29, 18
s_mul_i32 s17, s29, 19
s_mul_i32 s18, s29, 20
s_mul_i32 s19, s29, 21
s_mul_i32 s20, s29, 22
s_mul_i32 s21, s29, 23
s_mul_i32 s22, s29, 24
s_mul_i32 s23, s29, 25
s_mul_i32 s24, s29, 26
s_mul_i32 s25, s29, 27
s_mul_i32 s26, s29, 28
s_mul_i32 s27, s29, 29
s_mul_i32 s29, s29, 30
s_mov_b32 s28, 0
s_mov_b32 s30, 0
s_branch .LBB0_4
.LBB0_3:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s31
s_add_co_i32 s30, s30, 1
v_xad_u32 v32, s2, v31, v32
s_wait_alu depctr_sa_sdst(0)
v_cmp_ge_u32_e32 vcc_lo, s30, v5
v_xad_u32 v31, s3, v30, v31
v_xad_u32 v30, s4, v29, v30
v_xad_u32 v29, s5, v28, v29
v_xad_u32 v28, s6, v27, v28
v_xad_u32 v27, s7, v26, v27
v_xad_u32 v26, s8, v25, v26
v_xad_u32 v25, s9, v33, v25
v_xad_u32 v24, s11, v23, v24
v_xad_u32 v23, s12, v22, v23
v_xad_u32 v22, s13, v21, v22
v_xad_u32 v21, s14, v20, v21
v_xad_u32 v20, s15, v19, v20
v_xad_u32 v19, s16, v18, v19
v_xad_u32 v18, s17, v17, v18
v_xad_u32 v17, s18, v16, v17
v_xad_u32 v16, s19, v15, v16
v_xad_u32 v15, s20, v14, v15
v_xad_u32 v14, s21, v13, v14
v_xad_u32 v13, s22, v12, v13
v_xad_u32 v12, s23, v10, v12
v_xad_u32 v10, s24, v11, v10
v_xad_u32 v11, s25, v9, v11
v_xad_u32 v9, s26, v8, v9
v_xad_u32 v8, s27, v7, v8
v_xad_u32 v7, s29, v0, v7
v_mov_b32_e32 v33, v3
s_or_b32 s28, vcc_lo, s28
s_wait_alu depctr_sa_sdst(0)
s_and_not1_b32 exec_lo, exec_lo, s28
s_cbranch_execz .LBB0_6
.LBB0_4:
s_wait_alu depctr_sa_sdst(0)
v_xad_u32 v0, s1, v32, v0
v_xad_u32 v3, s10, v24, v33
s_mov_b32 s31, exec_lo
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_and_b32_e32 v6, 1, v0
v_cmpx_eq_u32_e32 1, v6
s_cbranch_execz .LBB0_3
v_add_co_u32 v34, vcc_lo, v1, 8
s_wait_alu depctr_va_vcc(0)
v_add_co_ci_u32_e64 v35, null, 0, v2, vcc_lo
global_store_b64 v[1:2], v[3:4], off
v_dual_mov_b32 v1, v34 :: v_dual_mov_b32 v2, v35
s_branch .LBB0_3
.LBB0_6:
s_or_b32 exec_lo, exec_lo, s28
v_mov_b32_e32 v33, v3
.LBB0_7:
s_wait_alu depctr_sa_sdst(0)
s_or_b32 exec_lo, exec_lo, s0
v_lshl_add_u32 v0, v0, 1, v0
v_mov_b32_e32 v4, 0
s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v32, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v31, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v30, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v29, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v28, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v27, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v26, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v25, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v33, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v24, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v23, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v22, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v21, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v20, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v19, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v18, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v17, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v16, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v15, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v14, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v13, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v12, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v10, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v11, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v9, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
v_xor_b32_e32 v0, v8, v0
v_lshl_add_u32 v0, v0, 1, v0
s_delay_alu instid0(VALU_DEP_1)
v_xor_b32_e32 v3, v7, v0
global_store_b64 v[1:2], v[3:4], off
.LBB0_8:
s_endpgm
.amdhsa_kernel pressure
.amdhsa_user_sgpr_count 2
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_wavefront_size32 1
.amdhsa_system_sgpr_workgroup_id_x 1
.amdhsa_next_free_vgpr 36
.amdhsa_next_free_sgpr 32
.amdhsa_float_denorm_mode_32 3
.Lfunc_end0:
__hip_cuid_:
