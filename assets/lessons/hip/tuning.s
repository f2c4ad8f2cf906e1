	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 6
	.text
	.protected	original
	.globl	original
	.p2align	8
	.type	original,@function
original:
.Lfunc_begin0:
	.file	0 "." "tuning.hip" md5 0x201039a525c844533187c5df703f3eff
	.cfi_sections .debug_frame
	.cfi_startproc
	.loc	0 3 26 prologue_end
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 3 19 is_stmt 0
	v_lshlrev_b32_e32 v128, 9, v0
	.loc	0 6 15 is_stmt 1
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[104:107], v128, s[0:1] offset:16
	global_load_dwordx4 v[124:127], v128, s[0:1]
	global_load_dwordx4 v[92:95], v128, s[0:1] offset:32
	global_load_dwordx4 v[64:67], v128, s[0:1] offset:48
	global_load_dwordx4 v[112:115], v128, s[0:1] offset:64
	global_load_dwordx4 v[96:99], v128, s[0:1] offset:80
	global_load_dwordx4 v[68:71], v128, s[0:1] offset:96
	global_load_dwordx4 v[36:39], v128, s[0:1] offset:112
	global_load_dwordx4 v[72:75], v128, s[0:1] offset:128
	global_load_dwordx4 v[40:43], v128, s[0:1] offset:144
	global_load_dwordx4 v[8:11], v128, s[0:1] offset:160
	global_load_dwordx4 v[0:3], v128, s[0:1] offset:176
	global_load_dwordx4 v[44:47], v128, s[0:1] offset:192
	global_load_dwordx4 v[16:19], v128, s[0:1] offset:208
	global_load_dwordx4 v[88:91], v128, s[0:1] offset:224
	global_load_dwordx4 v[80:83], v128, s[0:1] offset:240
	global_load_dwordx4 v[84:87], v128, s[0:1] offset:256
	global_load_dwordx4 v[76:79], v128, s[0:1] offset:272
	global_load_dwordx4 v[60:63], v128, s[0:1] offset:288
	global_load_dwordx4 v[52:55], v128, s[0:1] offset:304
	global_load_dwordx4 v[56:59], v128, s[0:1] offset:320
	global_load_dwordx4 v[48:51], v128, s[0:1] offset:336
	global_load_dwordx4 v[32:35], v128, s[0:1] offset:352
	global_load_dwordx4 v[24:27], v128, s[0:1] offset:368
	global_load_dwordx4 v[28:31], v128, s[0:1] offset:384
	global_load_dwordx4 v[20:23], v128, s[0:1] offset:400
	global_load_dwordx4 v[12:15], v128, s[0:1] offset:416
	global_load_dwordx4 v[4:7], v128, s[0:1] offset:432
	global_load_dwordx4 v[120:123], v128, s[0:1] offset:448
	global_load_dwordx4 v[116:119], v128, s[0:1] offset:464
	global_load_dwordx4 v[108:111], v128, s[0:1] offset:480
	global_load_dwordx4 v[100:103], v128, s[0:1] offset:496
	.loc	0 7 20
	s_waitcnt vmcnt(31)
	v_pk_mul_f32 v[130:131], v[104:105], v[104:105]
	v_pk_mul_f32 v[132:133], v[106:107], v[106:107]
	.loc	0 7 9 is_stmt 0
	s_waitcnt vmcnt(30)
	v_pk_fma_f32 v[130:131], v[124:125], v[124:125], v[130:131]
	v_pk_fma_f32 v[132:133], v[126:127], v[126:127], v[132:133]
	s_waitcnt vmcnt(29)
	v_pk_fma_f32 v[130:131], v[92:93], v[92:93], v[130:131]
	v_pk_fma_f32 v[132:133], v[94:95], v[94:95], v[132:133]
	s_waitcnt vmcnt(28)
	v_pk_fma_f32 v[130:131], v[64:65], v[64:65], v[130:131]
	v_pk_fma_f32 v[132:133], v[66:67], v[66:67], v[132:133]
	s_waitcnt vmcnt(27)
	v_pk_fma_f32 v[130:131], v[112:113], v[112:113], v[130:131]
	v_pk_fma_f32 v[132:133], v[114:115], v[114:115], v[132:133]
	s_waitcnt vmcnt(26)
	v_pk_fma_f32 v[130:131], v[96:97], v[96:97], v[130:131]
	v_pk_fma_f32 v[132:133], v[98:99], v[98:99], v[132:133]
	s_waitcnt vmcnt(25)
	v_pk_fma_f32 v[130:131], v[68:69], v[68:69], v[130:131]
	v_pk_fma_f32 v[132:133], v[70:71], v[70:71], v[132:133]
	s_waitcnt vmcnt(24)
	v_pk_fma_f32 v[130:131], v[36:37], v[36:37], v[130:131]
	v_pk_fma_f32 v[132:133], v[38:39], v[38:39], v[132:133]
	s_waitcnt vmcnt(23)
	v_pk_fma_f32 v[130:131], v[72:73], v[72:73], v[130:131]
	v_pk_fma_f32 v[132:133], v[74:75], v[74:75], v[132:133]
	s_waitcnt vmcnt(22)
	v_pk_fma_f32 v[130:131], v[40:41], v[40:41], v[130:131]
	v_pk_fma_f32 v[132:133], v[42:43], v[42:43], v[132:133]
	s_waitcnt vmcnt(21)
	v_pk_fma_f32 v[130:131], v[8:9], v[8:9], v[130:131]
	v_pk_fma_f32 v[132:133], v[10:11], v[10:11], v[132:133]
	s_waitcnt vmcnt(20)
	v_pk_fma_f32 v[130:131], v[0:1], v[0:1], v[130:131]
	v_pk_fma_f32 v[132:133], v[2:3], v[2:3], v[132:133]
	s_waitcnt vmcnt(19)
	v_pk_fma_f32 v[130:131], v[44:45], v[44:45], v[130:131]
	v_pk_fma_f32 v[132:133], v[46:47], v[46:47], v[132:133]
	s_waitcnt vmcnt(18)
	v_pk_fma_f32 v[130:131], v[16:17], v[16:17], v[130:131]
	v_pk_fma_f32 v[132:133], v[18:19], v[18:19], v[132:133]
	s_waitcnt vmcnt(17)
	v_pk_fma_f32 v[130:131], v[88:89], v[88:89], v[130:131]
	v_pk_fma_f32 v[132:133], v[90:91], v[90:91], v[132:133]
	s_waitcnt vmcnt(16)
	v_pk_fma_f32 v[130:131], v[80:81], v[80:81], v[130:131]
	v_pk_fma_f32 v[132:133], v[82:83], v[82:83], v[132:133]
	s_waitcnt vmcnt(15)
	v_pk_fma_f32 v[130:131], v[84:85], v[84:85], v[130:131]
	v_pk_fma_f32 v[132:133], v[86:87], v[86:87], v[132:133]
	s_waitcnt vmcnt(14)
	v_pk_fma_f32 v[130:131], v[76:77], v[76:77], v[130:131]
	v_pk_fma_f32 v[132:133], v[78:79], v[78:79], v[132:133]
	s_waitcnt vmcnt(13)
	v_pk_fma_f32 v[130:131], v[60:61], v[60:61], v[130:131]
	v_pk_fma_f32 v[132:133], v[62:63], v[62:63], v[132:133]
	s_waitcnt vmcnt(12)
	v_pk_fma_f32 v[130:131], v[52:53], v[52:53], v[130:131]
	v_pk_fma_f32 v[132:133], v[54:55], v[54:55], v[132:133]
	s_waitcnt vmcnt(11)
	v_pk_fma_f32 v[130:131], v[56:57], v[56:57], v[130:131]
	v_pk_fma_f32 v[132:133], v[58:59], v[58:59], v[132:133]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[130:131], v[48:49], v[48:49], v[130:131]
	v_pk_fma_f32 v[132:133], v[50:51], v[50:51], v[132:133]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[130:131], v[32:33], v[32:33], v[130:131]
	v_pk_fma_f32 v[132:133], v[34:35], v[34:35], v[132:133]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[130:131], v[24:25], v[24:25], v[130:131]
	v_pk_fma_f32 v[132:133], v[26:27], v[26:27], v[132:133]
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[130:131], v[28:29], v[28:29], v[130:131]
	v_pk_fma_f32 v[132:133], v[30:31], v[30:31], v[132:133]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[130:131], v[20:21], v[20:21], v[130:131]
	v_pk_fma_f32 v[132:133], v[22:23], v[22:23], v[132:133]
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[130:131], v[12:13], v[12:13], v[130:131]
	v_pk_fma_f32 v[132:133], v[14:15], v[14:15], v[132:133]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[130:131], v[4:5], v[4:5], v[130:131]
	v_pk_fma_f32 v[132:133], v[6:7], v[6:7], v[132:133]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[130:131], v[120:121], v[120:121], v[130:131]
	v_pk_fma_f32 v[132:133], v[122:123], v[122:123], v[132:133]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[130:131], v[116:117], v[116:117], v[130:131]
	v_pk_fma_f32 v[132:133], v[118:119], v[118:119], v[132:133]
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[130:131], v[108:109], v[108:109], v[130:131]
	v_pk_fma_f32 v[132:133], v[110:111], v[110:111], v[132:133]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[130:131], v[100:101], v[100:101], v[130:131]
	v_pk_fma_f32 v[132:133], v[102:103], v[102:103], v[132:133]
	.loc	0 10 13 is_stmt 1
	v_add_f32_e32 v129, v130, v131
	.loc	0 10 21 is_stmt 0
	v_add_f32_e32 v129, v132, v129
	.loc	0 10 29
	v_add_f32_e32 v129, v133, v129
	.loc	0 9 13 is_stmt 1
	v_rsq_f32_e32 v130, v129
	.loc	0 12 22
	s_nop 0
	v_pk_mul_f32 v[2:3], v[130:131], v[2:3] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[0:1] op_sel_hi:[0,1]
	.loc	0 12 12 is_stmt 0
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:176
	.loc	0 12 22
	v_pk_mul_f32 v[126:127], v[130:131], v[126:127] op_sel_hi:[0,1]
	v_pk_mul_f32 v[124:125], v[130:131], v[124:125] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[46:47] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[44:45] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:192
	.loc	0 12 22
	v_pk_mul_f32 v[38:39], v[130:131], v[38:39] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[130:131], v[36:37] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[18:19] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[16:17] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:208
	.loc	0 12 22
	v_pk_mul_f32 v[106:107], v[130:131], v[106:107] op_sel_hi:[0,1]
	v_pk_mul_f32 v[104:105], v[130:131], v[104:105] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[90:91] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[88:89] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:224
	.loc	0 12 22
	v_pk_mul_f32 v[94:95], v[130:131], v[94:95] op_sel_hi:[0,1]
	v_pk_mul_f32 v[92:93], v[130:131], v[92:93] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[82:83] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[80:81] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:240
	.loc	0 12 22
	v_pk_mul_f32 v[66:67], v[130:131], v[66:67] op_sel_hi:[0,1]
	v_pk_mul_f32 v[64:65], v[130:131], v[64:65] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[86:87] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[84:85] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:256
	.loc	0 12 22
	v_pk_mul_f32 v[114:115], v[130:131], v[114:115] op_sel_hi:[0,1]
	v_pk_mul_f32 v[112:113], v[130:131], v[112:113] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[78:79] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[76:77] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:272
	.loc	0 12 22
	v_pk_mul_f32 v[98:99], v[130:131], v[98:99] op_sel_hi:[0,1]
	v_pk_mul_f32 v[96:97], v[130:131], v[96:97] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[62:63] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[60:61] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:288
	.loc	0 12 22
	v_pk_mul_f32 v[70:71], v[130:131], v[70:71] op_sel_hi:[0,1]
	v_pk_mul_f32 v[68:69], v[130:131], v[68:69] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[54:55] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[52:53] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:304
	global_store_dwordx4 v128, v[124:127], s[0:1]
	global_store_dwordx4 v128, v[104:107], s[0:1] offset:16
	global_store_dwordx4 v128, v[92:95], s[0:1] offset:32
	global_store_dwordx4 v128, v[64:67], s[0:1] offset:48
	global_store_dwordx4 v128, v[112:115], s[0:1] offset:64
	global_store_dwordx4 v128, v[96:99], s[0:1] offset:80
	global_store_dwordx4 v128, v[68:71], s[0:1] offset:96
	global_store_dwordx4 v128, v[36:39], s[0:1] offset:112
	.loc	0 12 22
	v_pk_mul_f32 v[2:3], v[130:131], v[58:59] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[56:57] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:320
	.loc	0 12 22
	v_pk_mul_f32 v[38:39], v[130:131], v[74:75] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[130:131], v[72:73] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[50:51] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[48:49] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:336
	global_store_dwordx4 v128, v[36:39], s[0:1] offset:128
	.loc	0 12 22
	v_pk_mul_f32 v[10:11], v[130:131], v[10:11] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[34:35] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[32:33] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:352
	.loc	0 12 22
	v_pk_mul_f32 v[38:39], v[130:131], v[42:43] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[130:131], v[40:41] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[130:131], v[26:27] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[24:25] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:368
	.loc	0 12 22
	v_pk_mul_f32 v[8:9], v[130:131], v[8:9] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[36:39], s[0:1] offset:144
	.loc	0 12 22
	v_pk_mul_f32 v[2:3], v[130:131], v[30:31] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[28:29] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:384
	global_store_dwordx4 v128, v[8:11], s[0:1] offset:160
	.loc	0 12 22
	s_nop 0
	v_pk_mul_f32 v[2:3], v[130:131], v[22:23] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[20:21] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:400
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[14:15] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[12:13] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:416
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[6:7] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[4:5] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:432
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[122:123] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[120:121] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:448
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[118:119] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[116:117] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:464
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[110:111] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[108:109] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:480
	.loc	0 12 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[130:131], v[102:103] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[130:131], v[100:101] op_sel_hi:[0,1]
	.loc	0 12 12
	global_store_dwordx4 v128, v[0:3], s[0:1] offset:496
	.loc	0 13 1 is_stmt 1
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel original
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
		.amdhsa_next_free_vgpr 134
		.amdhsa_next_free_sgpr 2
		.amdhsa_accum_offset 136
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
	.size	original, .Lfunc_end0-original
	.cfi_endproc

	.set original.num_vgpr, 134
	.set original.num_agpr, 0
	.set original.numbered_sgpr, 2
	.set original.num_named_barrier, 0
	.set original.private_seg_size, 0
	.set original.uses_vcc, 0
	.set original.uses_flat_scratch, 0
	.set original.has_dyn_sized_stack, 0
	.set original.has_recursion, 0
	.set original.has_indirect_call, 0
	.protected	one_sum
	.globl	one_sum
	.p2align	8
	.type	one_sum,@function
one_sum:
.Lfunc_begin1:
	.cfi_startproc
	.loc	0 17 26 prologue_end
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 17 19 is_stmt 0
	v_lshlrev_b32_e32 v89, 9, v0
	.loc	0 20 15 is_stmt 1
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[0:3], v89, s[0:1]
	global_load_dwordx4 v[4:7], v89, s[0:1] offset:464
	global_load_dwordx4 v[8:11], v89, s[0:1] offset:480
	global_load_dwordx4 v[12:15], v89, s[0:1] offset:496
	global_load_dwordx4 v[90:93], v89, s[0:1] offset:16
	global_load_dwordx4 v[94:97], v89, s[0:1] offset:32
	global_load_dwordx4 v[98:101], v89, s[0:1] offset:48
	global_load_dwordx4 v[102:105], v89, s[0:1] offset:64
	global_load_dwordx4 v[106:109], v89, s[0:1] offset:80
	global_load_dwordx4 v[110:113], v89, s[0:1] offset:96
	global_load_dwordx4 v[114:117], v89, s[0:1] offset:112
	global_load_dwordx4 v[118:121], v89, s[0:1] offset:128
	global_load_dwordx4 v[122:125], v89, s[0:1] offset:144
	global_load_dwordx4 v[126:129], v89, s[0:1] offset:160
	global_load_dwordx4 v[84:87], v89, s[0:1] offset:176
	global_load_dwordx4 v[80:83], v89, s[0:1] offset:192
	global_load_dwordx4 v[76:79], v89, s[0:1] offset:208
	global_load_dwordx4 v[72:75], v89, s[0:1] offset:224
	global_load_dwordx4 v[68:71], v89, s[0:1] offset:240
	global_load_dwordx4 v[16:19], v89, s[0:1] offset:448
	global_load_dwordx4 v[64:67], v89, s[0:1] offset:256
	global_load_dwordx4 v[60:63], v89, s[0:1] offset:272
	global_load_dwordx4 v[56:59], v89, s[0:1] offset:288
	global_load_dwordx4 v[52:55], v89, s[0:1] offset:304
	global_load_dwordx4 v[48:51], v89, s[0:1] offset:320
	global_load_dwordx4 v[44:47], v89, s[0:1] offset:336
	global_load_dwordx4 v[40:43], v89, s[0:1] offset:352
	global_load_dwordx4 v[36:39], v89, s[0:1] offset:368
	global_load_dwordx4 v[32:35], v89, s[0:1] offset:384
	global_load_dwordx4 v[28:31], v89, s[0:1] offset:400
	global_load_dwordx4 v[24:27], v89, s[0:1] offset:416
	global_load_dwordx4 v[20:23], v89, s[0:1] offset:432
	.loc	0 22 25
	s_waitcnt vmcnt(31)
	v_mul_f32_e32 v88, v1, v1
	.loc	0 22 11 is_stmt 0
	v_fmac_f32_e32 v88, v0, v0
	v_fmac_f32_e32 v88, v2, v2
	v_fmac_f32_e32 v88, v3, v3
	s_waitcnt vmcnt(27)
	v_fmac_f32_e32 v88, v90, v90
	v_fmac_f32_e32 v88, v91, v91
	v_fmac_f32_e32 v88, v92, v92
	v_fmac_f32_e32 v88, v93, v93
	s_waitcnt vmcnt(26)
	v_fmac_f32_e32 v88, v94, v94
	v_fmac_f32_e32 v88, v95, v95
	v_fmac_f32_e32 v88, v96, v96
	v_fmac_f32_e32 v88, v97, v97
	s_waitcnt vmcnt(25)
	v_fmac_f32_e32 v88, v98, v98
	v_fmac_f32_e32 v88, v99, v99
	v_fmac_f32_e32 v88, v100, v100
	v_fmac_f32_e32 v88, v101, v101
	s_waitcnt vmcnt(24)
	v_fmac_f32_e32 v88, v102, v102
	v_fmac_f32_e32 v88, v103, v103
	v_fmac_f32_e32 v88, v104, v104
	v_fmac_f32_e32 v88, v105, v105
	s_waitcnt vmcnt(23)
	v_fmac_f32_e32 v88, v106, v106
	v_fmac_f32_e32 v88, v107, v107
	v_fmac_f32_e32 v88, v108, v108
	v_fmac_f32_e32 v88, v109, v109
	s_waitcnt vmcnt(22)
	v_fmac_f32_e32 v88, v110, v110
	v_fmac_f32_e32 v88, v111, v111
	v_fmac_f32_e32 v88, v112, v112
	v_fmac_f32_e32 v88, v113, v113
	s_waitcnt vmcnt(21)
	v_fmac_f32_e32 v88, v114, v114
	v_fmac_f32_e32 v88, v115, v115
	v_fmac_f32_e32 v88, v116, v116
	v_fmac_f32_e32 v88, v117, v117
	s_waitcnt vmcnt(20)
	v_fmac_f32_e32 v88, v118, v118
	v_fmac_f32_e32 v88, v119, v119
	v_fmac_f32_e32 v88, v120, v120
	v_fmac_f32_e32 v88, v121, v121
	s_waitcnt vmcnt(19)
	v_fmac_f32_e32 v88, v122, v122
	v_fmac_f32_e32 v88, v123, v123
	v_fmac_f32_e32 v88, v124, v124
	v_fmac_f32_e32 v88, v125, v125
	s_waitcnt vmcnt(18)
	v_fmac_f32_e32 v88, v126, v126
	v_fmac_f32_e32 v88, v127, v127
	v_fmac_f32_e32 v88, v128, v128
	v_fmac_f32_e32 v88, v129, v129
	s_waitcnt vmcnt(17)
	v_fmac_f32_e32 v88, v84, v84
	v_fmac_f32_e32 v88, v85, v85
	v_fmac_f32_e32 v88, v86, v86
	v_fmac_f32_e32 v88, v87, v87
	s_waitcnt vmcnt(16)
	v_fmac_f32_e32 v88, v80, v80
	v_fmac_f32_e32 v88, v81, v81
	v_fmac_f32_e32 v88, v82, v82
	v_fmac_f32_e32 v88, v83, v83
	s_waitcnt vmcnt(15)
	v_fmac_f32_e32 v88, v76, v76
	v_fmac_f32_e32 v88, v77, v77
	v_fmac_f32_e32 v88, v78, v78
	v_fmac_f32_e32 v88, v79, v79
	s_waitcnt vmcnt(14)
	v_fmac_f32_e32 v88, v72, v72
	v_fmac_f32_e32 v88, v73, v73
	v_fmac_f32_e32 v88, v74, v74
	v_fmac_f32_e32 v88, v75, v75
	s_waitcnt vmcnt(13)
	v_fmac_f32_e32 v88, v68, v68
	v_fmac_f32_e32 v88, v69, v69
	v_fmac_f32_e32 v88, v70, v70
	v_fmac_f32_e32 v88, v71, v71
	s_waitcnt vmcnt(11)
	v_fmac_f32_e32 v88, v64, v64
	v_fmac_f32_e32 v88, v65, v65
	v_fmac_f32_e32 v88, v66, v66
	v_fmac_f32_e32 v88, v67, v67
	s_waitcnt vmcnt(10)
	v_fmac_f32_e32 v88, v60, v60
	v_fmac_f32_e32 v88, v61, v61
	v_fmac_f32_e32 v88, v62, v62
	v_fmac_f32_e32 v88, v63, v63
	s_waitcnt vmcnt(9)
	v_fmac_f32_e32 v88, v56, v56
	v_fmac_f32_e32 v88, v57, v57
	v_fmac_f32_e32 v88, v58, v58
	v_fmac_f32_e32 v88, v59, v59
	s_waitcnt vmcnt(8)
	v_fmac_f32_e32 v88, v52, v52
	v_fmac_f32_e32 v88, v53, v53
	v_fmac_f32_e32 v88, v54, v54
	v_fmac_f32_e32 v88, v55, v55
	s_waitcnt vmcnt(7)
	v_fmac_f32_e32 v88, v48, v48
	v_fmac_f32_e32 v88, v49, v49
	v_fmac_f32_e32 v88, v50, v50
	v_fmac_f32_e32 v88, v51, v51
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v88, v44, v44
	v_fmac_f32_e32 v88, v45, v45
	v_fmac_f32_e32 v88, v46, v46
	v_fmac_f32_e32 v88, v47, v47
	s_waitcnt vmcnt(5)
	v_fmac_f32_e32 v88, v40, v40
	v_fmac_f32_e32 v88, v41, v41
	v_fmac_f32_e32 v88, v42, v42
	v_fmac_f32_e32 v88, v43, v43
	s_waitcnt vmcnt(4)
	v_fmac_f32_e32 v88, v36, v36
	v_fmac_f32_e32 v88, v37, v37
	v_fmac_f32_e32 v88, v38, v38
	v_fmac_f32_e32 v88, v39, v39
	s_waitcnt vmcnt(3)
	v_fmac_f32_e32 v88, v32, v32
	v_fmac_f32_e32 v88, v33, v33
	v_fmac_f32_e32 v88, v34, v34
	v_fmac_f32_e32 v88, v35, v35
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v88, v28, v28
	v_fmac_f32_e32 v88, v29, v29
	v_fmac_f32_e32 v88, v30, v30
	v_fmac_f32_e32 v88, v31, v31
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v88, v24, v24
	v_fmac_f32_e32 v88, v25, v25
	v_fmac_f32_e32 v88, v26, v26
	v_fmac_f32_e32 v88, v27, v27
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v88, v20, v20
	v_fmac_f32_e32 v88, v21, v21
	v_fmac_f32_e32 v88, v22, v22
	v_fmac_f32_e32 v88, v23, v23
	v_fmac_f32_e32 v88, v16, v16
	v_fmac_f32_e32 v88, v17, v17
	v_fmac_f32_e32 v88, v18, v18
	v_fmac_f32_e32 v88, v19, v19
	v_fmac_f32_e32 v88, v4, v4
	.loc	0 22 25
	v_pk_mul_f32 v[130:131], v[6:7], v[6:7]
	.loc	0 22 11
	v_fmac_f32_e32 v88, v5, v5
	v_add_f32_e32 v88, v88, v130
	.loc	0 22 25
	v_pk_mul_f32 v[132:133], v[8:9], v[8:9]
	.loc	0 22 11
	v_add_f32_e32 v88, v88, v131
	v_add_f32_e32 v88, v88, v132
	.loc	0 22 25
	v_pk_mul_f32 v[134:135], v[10:11], v[10:11]
	.loc	0 22 11
	v_add_f32_e32 v88, v88, v133
	v_add_f32_e32 v88, v88, v134
	.loc	0 22 25
	v_pk_mul_f32 v[136:137], v[12:13], v[12:13]
	.loc	0 22 11
	v_add_f32_e32 v88, v88, v135
	v_add_f32_e32 v88, v88, v136
	.loc	0 22 25
	v_pk_mul_f32 v[138:139], v[14:15], v[14:15]
	.loc	0 22 11
	v_add_f32_e32 v88, v88, v137
	v_add_f32_e32 v88, v88, v138
	v_add_f32_e32 v88, v88, v139
	.loc	0 24 13 is_stmt 1
	v_rsq_f32_e32 v88, v88
	.loc	0 26 22
	s_nop 0
	v_pk_mul_f32 v[2:3], v[88:89], v[2:3] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[0:1] op_sel_hi:[0,1]
	v_pk_mul_f32 v[92:93], v[88:89], v[92:93] op_sel_hi:[0,1]
	v_pk_mul_f32 v[90:91], v[88:89], v[90:91] op_sel_hi:[0,1]
	v_pk_mul_f32 v[96:97], v[88:89], v[96:97] op_sel_hi:[0,1]
	v_pk_mul_f32 v[94:95], v[88:89], v[94:95] op_sel_hi:[0,1]
	v_pk_mul_f32 v[100:101], v[88:89], v[100:101] op_sel_hi:[0,1]
	v_pk_mul_f32 v[98:99], v[88:89], v[98:99] op_sel_hi:[0,1]
	v_pk_mul_f32 v[104:105], v[88:89], v[104:105] op_sel_hi:[0,1]
	v_pk_mul_f32 v[102:103], v[88:89], v[102:103] op_sel_hi:[0,1]
	v_pk_mul_f32 v[108:109], v[88:89], v[108:109] op_sel_hi:[0,1]
	v_pk_mul_f32 v[106:107], v[88:89], v[106:107] op_sel_hi:[0,1]
	v_pk_mul_f32 v[112:113], v[88:89], v[112:113] op_sel_hi:[0,1]
	v_pk_mul_f32 v[110:111], v[88:89], v[110:111] op_sel_hi:[0,1]
	v_pk_mul_f32 v[116:117], v[88:89], v[116:117] op_sel_hi:[0,1]
	v_pk_mul_f32 v[114:115], v[88:89], v[114:115] op_sel_hi:[0,1]
	v_pk_mul_f32 v[120:121], v[88:89], v[120:121] op_sel_hi:[0,1]
	v_pk_mul_f32 v[118:119], v[88:89], v[118:119] op_sel_hi:[0,1]
	v_pk_mul_f32 v[124:125], v[88:89], v[124:125] op_sel_hi:[0,1]
	v_pk_mul_f32 v[122:123], v[88:89], v[122:123] op_sel_hi:[0,1]
	v_pk_mul_f32 v[128:129], v[88:89], v[128:129] op_sel_hi:[0,1]
	v_pk_mul_f32 v[126:127], v[88:89], v[126:127] op_sel_hi:[0,1]
	v_pk_mul_f32 v[86:87], v[88:89], v[86:87] op_sel_hi:[0,1]
	v_pk_mul_f32 v[84:85], v[88:89], v[84:85] op_sel_hi:[0,1]
	v_pk_mul_f32 v[82:83], v[88:89], v[82:83] op_sel_hi:[0,1]
	v_pk_mul_f32 v[80:81], v[88:89], v[80:81] op_sel_hi:[0,1]
	v_pk_mul_f32 v[78:79], v[88:89], v[78:79] op_sel_hi:[0,1]
	v_pk_mul_f32 v[76:77], v[88:89], v[76:77] op_sel_hi:[0,1]
	v_pk_mul_f32 v[74:75], v[88:89], v[74:75] op_sel_hi:[0,1]
	v_pk_mul_f32 v[72:73], v[88:89], v[72:73] op_sel_hi:[0,1]
	v_pk_mul_f32 v[70:71], v[88:89], v[70:71] op_sel_hi:[0,1]
	v_pk_mul_f32 v[68:69], v[88:89], v[68:69] op_sel_hi:[0,1]
	v_pk_mul_f32 v[66:67], v[88:89], v[66:67] op_sel_hi:[0,1]
	v_pk_mul_f32 v[64:65], v[88:89], v[64:65] op_sel_hi:[0,1]
	.loc	0 26 12 is_stmt 0
	global_store_dwordx4 v89, v[0:3], s[0:1]
	global_store_dwordx4 v89, v[90:93], s[0:1] offset:16
	global_store_dwordx4 v89, v[94:97], s[0:1] offset:32
	global_store_dwordx4 v89, v[98:101], s[0:1] offset:48
	global_store_dwordx4 v89, v[102:105], s[0:1] offset:64
	global_store_dwordx4 v89, v[106:109], s[0:1] offset:80
	global_store_dwordx4 v89, v[110:113], s[0:1] offset:96
	global_store_dwordx4 v89, v[114:117], s[0:1] offset:112
	global_store_dwordx4 v89, v[118:121], s[0:1] offset:128
	global_store_dwordx4 v89, v[122:125], s[0:1] offset:144
	global_store_dwordx4 v89, v[126:129], s[0:1] offset:160
	global_store_dwordx4 v89, v[84:87], s[0:1] offset:176
	global_store_dwordx4 v89, v[80:83], s[0:1] offset:192
	global_store_dwordx4 v89, v[76:79], s[0:1] offset:208
	global_store_dwordx4 v89, v[72:75], s[0:1] offset:224
	global_store_dwordx4 v89, v[68:71], s[0:1] offset:240
	global_store_dwordx4 v89, v[64:67], s[0:1] offset:256
	.loc	0 26 22
	v_pk_mul_f32 v[2:3], v[88:89], v[62:63] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[60:61] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:272
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[58:59] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[56:57] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:288
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[54:55] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[52:53] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:304
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[50:51] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[48:49] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:320
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[46:47] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[44:45] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:336
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[42:43] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[40:41] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:352
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[38:39] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[36:37] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:368
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[34:35] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[32:33] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:384
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[30:31] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[28:29] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:400
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[26:27] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[24:25] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:416
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[22:23] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[20:21] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:432
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[18:19] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[16:17] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:448
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[6:7] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[4:5] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:464
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[10:11] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[8:9] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:480
	.loc	0 26 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[88:89], v[14:15] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[88:89], v[12:13] op_sel_hi:[0,1]
	.loc	0 26 12
	global_store_dwordx4 v89, v[0:3], s[0:1] offset:496
	.loc	0 27 1 is_stmt 1
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel one_sum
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
		.amdhsa_next_free_vgpr 140
		.amdhsa_next_free_sgpr 2
		.amdhsa_accum_offset 140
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
	.size	one_sum, .Lfunc_end1-one_sum
	.cfi_endproc

	.set one_sum.num_vgpr, 140
	.set one_sum.num_agpr, 0
	.set one_sum.numbered_sgpr, 2
	.set one_sum.num_named_barrier, 0
	.set one_sum.private_seg_size, 0
	.set one_sum.uses_vcc, 0
	.set one_sum.uses_flat_scratch, 0
	.set one_sum.has_dyn_sized_stack, 0
	.set one_sum.has_recursion, 0
	.set one_sum.has_indirect_call, 0
	.protected	forced
	.globl	forced
	.p2align	8
	.type	forced,@function
forced:
.Lfunc_begin2:
	.cfi_startproc
	.loc	0 31 26 prologue_end
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 31 19 is_stmt 0
	v_lshlrev_b32_e32 v1, 9, v0
	.loc	0 34 15 is_stmt 1
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[48:51], v1, s[0:1] offset:16
	global_load_dwordx4 v[24:27], v1, s[0:1]
	global_load_dwordx4 v[120:123], v1, s[0:1] offset:432
	global_load_dwordx4 v[112:115], v1, s[0:1] offset:448
	global_load_dwordx4 v[108:111], v1, s[0:1] offset:464
	.loc	0 35 20
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[2:3], v[48:49], v[48:49]
	.loc	0 34 15
	s_waitcnt vmcnt(3)
	scratch_store_dwordx4 off, v[24:27], off offset:128
	global_load_dwordx4 v[116:119], v1, s[0:1] offset:32
	global_load_dwordx4 v[28:31], v1, s[0:1] offset:48
	global_load_dwordx4 v[56:59], v1, s[0:1] offset:64
	global_load_dwordx4 v[44:47], v1, s[0:1] offset:80
	global_load_dwordx4 v[36:39], v1, s[0:1] offset:96
	global_load_dwordx4 v[80:83], v1, s[0:1] offset:112
	global_load_dwordx4 v[52:55], v1, s[0:1] offset:128
	global_load_dwordx4 v[20:23], v1, s[0:1] offset:144
	global_load_dwordx4 v[4:7], v1, s[0:1] offset:160
	global_load_dwordx4 v[40:43], v1, s[0:1] offset:176
	global_load_dwordx4 v[32:35], v1, s[0:1] offset:192
	global_load_dwordx4 v[16:19], v1, s[0:1] offset:208
	global_load_dwordx4 v[12:15], v1, s[0:1] offset:224
	global_load_dwordx4 v[96:99], v1, s[0:1] offset:240
	global_load_dwordx4 v[100:103], v1, s[0:1] offset:256
	global_load_dwordx4 v[88:91], v1, s[0:1] offset:272
	global_load_dwordx4 v[76:79], v1, s[0:1] offset:288
	global_load_dwordx4 v[64:67], v1, s[0:1] offset:304
	global_load_dwordx4 v[92:95], v1, s[0:1] offset:320
	global_load_dwordx4 v[124:127], v1, s[0:1] offset:336
	global_load_dwordx4 v[68:71], v1, s[0:1] offset:352
	global_load_dwordx4 v[104:107], v1, s[0:1] offset:368
	global_load_dwordx4 v[84:87], v1, s[0:1] offset:384
	global_load_dwordx4 v[72:75], v1, s[0:1] offset:400
	global_load_dwordx4 v[60:63], v1, s[0:1] offset:416
	.loc	0 35 9
	v_pk_fma_f32 v[2:3], v[24:25], v[24:25], v[2:3]
	scratch_load_dwordx4 v[8:11], off, off offset:128
	s_waitcnt vmcnt(25)
	v_pk_fma_f32 v[2:3], v[116:117], v[116:117], v[2:3]
	s_waitcnt vmcnt(24)
	v_pk_fma_f32 v[2:3], v[28:29], v[28:29], v[2:3]
	s_waitcnt vmcnt(22)
	scratch_store_dwordx4 off, v[44:47], off offset:112
	v_pk_fma_f32 v[2:3], v[56:57], v[56:57], v[2:3]
	s_waitcnt vmcnt(22)
	scratch_store_dwordx4 off, v[36:39], off offset:96
	v_pk_fma_f32 v[2:3], v[44:45], v[44:45], v[2:3]
	s_waitcnt vmcnt(19)
	v_mov_b64_e32 v[26:27], v[6:7]
	v_pk_fma_f32 v[2:3], v[36:37], v[36:37], v[2:3]
	v_mov_b64_e32 v[24:25], v[4:5]
	v_pk_fma_f32 v[2:3], v[80:81], v[80:81], v[2:3]
	s_waitcnt vmcnt(15)
	scratch_store_dwordx4 off, v[12:15], off offset:48
	v_pk_fma_f32 v[2:3], v[52:53], v[52:53], v[2:3]
	scratch_store_dwordx4 off, v[40:43], off offset:64
	v_pk_fma_f32 v[2:3], v[20:21], v[20:21], v[2:3]
	scratch_store_dwordx4 off, v[24:27], off offset:80
	v_pk_fma_f32 v[2:3], v[24:25], v[24:25], v[2:3]
	s_waitcnt vmcnt(9)
	scratch_store_dwordx4 off, v[104:107], off offset:32
	v_pk_fma_f32 v[2:3], v[40:41], v[40:41], v[2:3]
	.loc	0 34 15
	s_waitcnt vmcnt(7)
	scratch_store_dwordx4 off, v[60:63], off
	.loc	0 35 9
	v_pk_fma_f32 v[2:3], v[32:33], v[32:33], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[16:17], v[16:17], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[12:13], v[12:13], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[96:97], v[96:97], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[100:101], v[100:101], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[88:89], v[88:89], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[76:77], v[76:77], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[64:65], v[64:65], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[92:93], v[92:93], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[124:125], v[124:125], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[68:69], v[68:69], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[104:105], v[104:105], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[84:85], v[84:85], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[72:73], v[72:73], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[60:61], v[60:61], v[2:3]
	.loc	0 34 15
	global_load_dwordx4 v[60:63], v1, s[0:1] offset:480
	global_load_dwordx4 v[4:7], v1, s[0:1] offset:496
	.loc	0 35 9
	v_pk_fma_f32 v[2:3], v[120:121], v[120:121], v[2:3]
	.loc	0 38 13
	s_waitcnt vmcnt(0)
	scratch_store_dwordx4 off, v[4:7], off offset:16
	.loc	0 35 9
	v_pk_fma_f32 v[2:3], v[112:113], v[112:113], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[108:109], v[108:109], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[60:61], v[60:61], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[4:5], v[4:5], v[2:3]
	.loc	0 38 13
	s_nop 0
	v_add_f32_e32 v0, v2, v3
	.loc	0 35 20
	v_pk_mul_f32 v[2:3], v[50:51], v[50:51]
	.loc	0 35 9 is_stmt 0
	s_nop 0
	v_pk_fma_f32 v[2:3], v[10:11], v[10:11], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[118:119], v[118:119], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[30:31], v[30:31], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[58:59], v[58:59], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[46:47], v[46:47], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[38:39], v[38:39], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[82:83], v[82:83], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[54:55], v[54:55], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[22:23], v[22:23], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[26:27], v[26:27], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[42:43], v[42:43], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[34:35], v[34:35], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[18:19], v[18:19], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[14:15], v[14:15], v[2:3]
	scratch_load_dwordx4 v[12:15], off, off
	v_pk_fma_f32 v[2:3], v[98:99], v[98:99], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[102:103], v[102:103], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[90:91], v[90:91], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[78:79], v[78:79], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[66:67], v[66:67], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[94:95], v[94:95], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[126:127], v[126:127], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[70:71], v[70:71], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[106:107], v[106:107], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[86:87], v[86:87], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[74:75], v[74:75], v[2:3]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[14:15], v[14:15], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[122:123], v[122:123], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[114:115], v[114:115], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[110:111], v[110:111], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[62:63], v[62:63], v[2:3]
	s_nop 0
	v_pk_fma_f32 v[2:3], v[6:7], v[6:7], v[2:3]
	.loc	0 38 21 is_stmt 1
	s_nop 0
	v_add_f32_e32 v0, v2, v0
	.loc	0 38 29 is_stmt 0
	v_add_f32_e32 v0, v3, v0
	scratch_load_dwordx4 v[2:5], off, off offset:112
	.loc	0 37 13 is_stmt 1
	v_rsq_f32_e32 v0, v0
	.loc	0 40 22
	s_nop 0
	v_pk_mul_f32 v[26:27], v[0:1], v[30:31] op_sel_hi:[0,1]
	v_pk_mul_f32 v[24:25], v[0:1], v[28:29] op_sel_hi:[0,1]
	v_pk_mul_f32 v[106:107], v[0:1], v[10:11] op_sel_hi:[0,1]
	v_pk_mul_f32 v[104:105], v[0:1], v[8:9] op_sel_hi:[0,1]
	v_pk_mul_f32 v[14:15], v[0:1], v[82:83] op_sel_hi:[0,1]
	v_pk_mul_f32 v[12:13], v[0:1], v[80:81] op_sel_hi:[0,1]
	v_pk_mul_f32 v[46:47], v[0:1], v[50:51] op_sel_hi:[0,1]
	v_pk_mul_f32 v[44:45], v[0:1], v[48:49] op_sel_hi:[0,1]
	v_pk_mul_f32 v[38:39], v[0:1], v[118:119] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[0:1], v[116:117] op_sel_hi:[0,1]
	v_pk_mul_f32 v[50:51], v[0:1], v[58:59] op_sel_hi:[0,1]
	v_pk_mul_f32 v[48:49], v[0:1], v[56:57] op_sel_hi:[0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[42:43], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[40:41], v[0:1], v[2:3] op_sel_hi:[0,1]
	scratch_load_dwordx4 v[2:5], off, off offset:96
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[30:31], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[28:29], v[0:1], v[2:3] op_sel_hi:[0,1]
	scratch_load_dwordx4 v[2:5], off, off offset:80
	.loc	0 40 12 is_stmt 0
	s_nop 0
	global_store_dwordx4 v1, v[104:107], s[0:1]
	global_store_dwordx4 v1, v[44:47], s[0:1] offset:16
	global_store_dwordx4 v1, v[36:39], s[0:1] offset:32
	global_store_dwordx4 v1, v[24:27], s[0:1] offset:48
	global_store_dwordx4 v1, v[48:51], s[0:1] offset:64
	global_store_dwordx4 v1, v[40:43], s[0:1] offset:80
	global_store_dwordx4 v1, v[28:31], s[0:1] offset:96
	global_store_dwordx4 v1, v[12:15], s[0:1] offset:112
	.loc	0 40 22
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[6:7], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[4:5], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[4:7], s[0:1] offset:160
	scratch_load_dwordx4 v[2:5], off, off offset:64
	.loc	0 40 22
	v_pk_mul_f32 v[14:15], v[0:1], v[54:55] op_sel_hi:[0,1]
	v_pk_mul_f32 v[12:13], v[0:1], v[52:53] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[12:15], s[0:1] offset:128
	.loc	0 40 22
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:176
	.loc	0 40 22
	v_pk_mul_f32 v[14:15], v[0:1], v[22:23] op_sel_hi:[0,1]
	v_pk_mul_f32 v[12:13], v[0:1], v[20:21] op_sel_hi:[0,1]
	v_pk_mul_f32 v[4:5], v[0:1], v[34:35] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[32:33] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:192
	global_store_dwordx4 v1, v[12:15], s[0:1] offset:144
	.loc	0 40 22
	s_nop 0
	v_pk_mul_f32 v[4:5], v[0:1], v[18:19] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[16:17] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:208
	scratch_load_dwordx4 v[2:5], off, off offset:48
	.loc	0 40 22
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:224
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[98:99] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[96:97] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:240
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[102:103] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[100:101] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:256
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[90:91] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[88:89] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:272
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[78:79] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[76:77] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:288
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[66:67] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[64:65] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:304
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[94:95] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[92:93] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:320
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[126:127] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[124:125] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:336
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[70:71] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[68:69] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:352
	scratch_load_dwordx4 v[2:5], off, off offset:32
	.loc	0 40 22
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:368
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[86:87] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[84:85] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:384
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[74:75] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[72:73] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:400
	scratch_load_dwordx4 v[2:5], off, off
	.loc	0 40 22
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:416
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[122:123] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[120:121] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:432
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[114:115] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[112:113] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:448
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[110:111] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[108:109] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:464
	.loc	0 40 22
	s_nop 1
	v_pk_mul_f32 v[4:5], v[0:1], v[62:63] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[60:61] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:480
	scratch_load_dwordx4 v[2:5], off, off offset:16
	.loc	0 40 22
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[0:1], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[0:1], v[2:3] op_sel_hi:[0,1]
	.loc	0 40 12
	global_store_dwordx4 v1, v[2:5], s[0:1] offset:496
	.loc	0 41 1 is_stmt 1
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel forced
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
		.amdhsa_next_free_vgpr 128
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
.Lfunc_end2:
	.size	forced, .Lfunc_end2-forced
	.cfi_endproc

	.set forced.num_vgpr, 128
	.set forced.num_agpr, 0
	.set forced.numbered_sgpr, 2
	.set forced.num_named_barrier, 0
	.set forced.private_seg_size, 148
	.set forced.uses_vcc, 0
	.set forced.uses_flat_scratch, 0
	.set forced.has_dyn_sized_stack, 0
	.set forced.has_recursion, 0
	.set forced.has_indirect_call, 0
	.protected	read_twice
	.globl	read_twice
	.p2align	8
	.type	read_twice,@function
read_twice:
.Lfunc_begin3:
	.cfi_startproc
	.loc	0 45 26 prologue_end
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	.loc	0 48 3
	v_mov_b32_e32 v99, 0
	v_lshlrev_b32_e32 v98, 9, v0
	s_mov_b64 s[2:3], 0x180
	.loc	0 49 12
	v_mov_b32_e32 v102, 0
	.loc	0 48 3
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[0:1], s[0:1], 0, v[98:99]
	v_lshl_add_u64 v[96:97], v[0:1], 0, s[2:3]
	s_mov_b64 s[2:3], 0
	.loc	0 49 12
	v_mov_b32_e32 v103, 0
	v_mov_b32_e32 v100, 0
	v_mov_b32_e32 v101, 0
.LBB3_1:
	.loc	0 49 12
	v_lshl_add_u64 v[0:1], v[96:97], 0, s[2:3]
	global_load_dwordx4 v[0:3], v[0:1], off
	.loc	0 48 22
	s_add_u32 s2, s2, 16
	s_addc_u32 s3, s3, 0
	s_cmpk_lg_i32 s2, 0x80
	.loc	0 49 9
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[100:101], v[2:3], v[2:3], v[100:101]
	v_pk_fma_f32 v[102:103], v[0:1], v[0:1], v[102:103]
	.loc	0 48 3
	s_cbranch_scc1 .LBB3_1
	.loc	0 51 15
	global_load_dwordx4 v[12:15], v98, s[0:1]
	global_load_dwordx4 v[8:11], v98, s[0:1] offset:16
	global_load_dwordx4 v[4:7], v98, s[0:1] offset:32
	global_load_dwordx4 v[0:3], v98, s[0:1] offset:48
	global_load_dwordx4 v[28:31], v98, s[0:1] offset:64
	global_load_dwordx4 v[24:27], v98, s[0:1] offset:80
	global_load_dwordx4 v[20:23], v98, s[0:1] offset:96
	global_load_dwordx4 v[16:19], v98, s[0:1] offset:112
	global_load_dwordx4 v[48:51], v98, s[0:1] offset:128
	global_load_dwordx4 v[40:43], v98, s[0:1] offset:144
	global_load_dwordx4 v[36:39], v98, s[0:1] offset:160
	global_load_dwordx4 v[32:35], v98, s[0:1] offset:176
	global_load_dwordx4 v[44:47], v98, s[0:1] offset:192
	global_load_dwordx4 v[72:75], v98, s[0:1] offset:208
	global_load_dwordx4 v[68:71], v98, s[0:1] offset:224
	global_load_dwordx4 v[60:63], v98, s[0:1] offset:240
	global_load_dwordx4 v[64:67], v98, s[0:1] offset:256
	global_load_dwordx4 v[56:59], v98, s[0:1] offset:272
	global_load_dwordx4 v[52:55], v98, s[0:1] offset:288
	global_load_dwordx4 v[88:91], v98, s[0:1] offset:304
	global_load_dwordx4 v[92:95], v98, s[0:1] offset:320
	global_load_dwordx4 v[84:87], v98, s[0:1] offset:336
	global_load_dwordx4 v[80:83], v98, s[0:1] offset:352
	global_load_dwordx4 v[76:79], v98, s[0:1] offset:368
	.loc	0 52 9
	s_waitcnt vmcnt(23)
	v_pk_fma_f32 v[102:103], v[12:13], v[12:13], v[102:103]
	v_pk_fma_f32 v[100:101], v[14:15], v[14:15], v[100:101]
	s_waitcnt vmcnt(22)
	v_pk_fma_f32 v[102:103], v[8:9], v[8:9], v[102:103]
	v_pk_fma_f32 v[100:101], v[10:11], v[10:11], v[100:101]
	s_waitcnt vmcnt(21)
	v_pk_fma_f32 v[102:103], v[4:5], v[4:5], v[102:103]
	v_pk_fma_f32 v[100:101], v[6:7], v[6:7], v[100:101]
	s_waitcnt vmcnt(20)
	v_pk_fma_f32 v[102:103], v[0:1], v[0:1], v[102:103]
	v_pk_fma_f32 v[100:101], v[2:3], v[2:3], v[100:101]
	s_waitcnt vmcnt(19)
	v_pk_fma_f32 v[102:103], v[28:29], v[28:29], v[102:103]
	v_pk_fma_f32 v[100:101], v[30:31], v[30:31], v[100:101]
	s_waitcnt vmcnt(18)
	v_pk_fma_f32 v[102:103], v[24:25], v[24:25], v[102:103]
	v_pk_fma_f32 v[100:101], v[26:27], v[26:27], v[100:101]
	s_waitcnt vmcnt(17)
	v_pk_fma_f32 v[102:103], v[20:21], v[20:21], v[102:103]
	v_pk_fma_f32 v[100:101], v[22:23], v[22:23], v[100:101]
	s_waitcnt vmcnt(16)
	v_pk_fma_f32 v[102:103], v[16:17], v[16:17], v[102:103]
	v_pk_fma_f32 v[100:101], v[18:19], v[18:19], v[100:101]
	s_waitcnt vmcnt(15)
	v_pk_fma_f32 v[102:103], v[48:49], v[48:49], v[102:103]
	v_pk_fma_f32 v[100:101], v[50:51], v[50:51], v[100:101]
	s_waitcnt vmcnt(14)
	v_pk_fma_f32 v[102:103], v[40:41], v[40:41], v[102:103]
	v_pk_fma_f32 v[100:101], v[42:43], v[42:43], v[100:101]
	s_waitcnt vmcnt(13)
	v_pk_fma_f32 v[102:103], v[36:37], v[36:37], v[102:103]
	v_pk_fma_f32 v[100:101], v[38:39], v[38:39], v[100:101]
	s_waitcnt vmcnt(12)
	v_pk_fma_f32 v[102:103], v[32:33], v[32:33], v[102:103]
	v_pk_fma_f32 v[100:101], v[34:35], v[34:35], v[100:101]
	s_waitcnt vmcnt(11)
	v_pk_fma_f32 v[102:103], v[44:45], v[44:45], v[102:103]
	v_pk_fma_f32 v[100:101], v[46:47], v[46:47], v[100:101]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[102:103], v[72:73], v[72:73], v[102:103]
	v_pk_fma_f32 v[100:101], v[74:75], v[74:75], v[100:101]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[102:103], v[68:69], v[68:69], v[102:103]
	v_pk_fma_f32 v[100:101], v[70:71], v[70:71], v[100:101]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[102:103], v[60:61], v[60:61], v[102:103]
	v_pk_fma_f32 v[100:101], v[62:63], v[62:63], v[100:101]
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[102:103], v[64:65], v[64:65], v[102:103]
	v_pk_fma_f32 v[100:101], v[66:67], v[66:67], v[100:101]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[102:103], v[56:57], v[56:57], v[102:103]
	v_pk_fma_f32 v[100:101], v[58:59], v[58:59], v[100:101]
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[102:103], v[52:53], v[52:53], v[102:103]
	v_pk_fma_f32 v[100:101], v[54:55], v[54:55], v[100:101]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[102:103], v[88:89], v[88:89], v[102:103]
	v_pk_fma_f32 v[100:101], v[90:91], v[90:91], v[100:101]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[102:103], v[92:93], v[92:93], v[102:103]
	v_pk_fma_f32 v[100:101], v[94:95], v[94:95], v[100:101]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[102:103], v[84:85], v[84:85], v[102:103]
	v_pk_fma_f32 v[100:101], v[86:87], v[86:87], v[100:101]
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[102:103], v[80:81], v[80:81], v[102:103]
	v_pk_fma_f32 v[100:101], v[82:83], v[82:83], v[100:101]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[102:103], v[76:77], v[76:77], v[102:103]
	v_pk_fma_f32 v[100:101], v[78:79], v[78:79], v[100:101]
	.loc	0 55 13
	v_add_f32_e32 v99, v102, v103
	.loc	0 55 21 is_stmt 0
	v_add_f32_e32 v99, v100, v99
	.loc	0 55 29
	v_add_f32_e32 v99, v101, v99
	.loc	0 54 13 is_stmt 1
	v_rsq_f32_e32 v100, v99
	s_nop 0
	v_mov_b32_e32 v101, v100
	.loc	0 57 22
	v_pk_mul_f32 v[14:15], v[100:101], v[14:15] op_sel_hi:[0,1]
	v_pk_mul_f32 v[12:13], v[100:101], v[12:13] op_sel_hi:[0,1]
	v_pk_mul_f32 v[2:3], v[100:101], v[2:3] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[0:1] op_sel_hi:[0,1]
	v_pk_mul_f32 v[10:11], v[100:101], v[10:11] op_sel_hi:[0,1]
	v_pk_mul_f32 v[8:9], v[100:101], v[8:9] op_sel_hi:[0,1]
	v_pk_mul_f32 v[6:7], v[100:101], v[6:7] op_sel_hi:[0,1]
	v_pk_mul_f32 v[4:5], v[100:101], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[30:31], v[100:101], v[30:31] op_sel_hi:[0,1]
	v_pk_mul_f32 v[28:29], v[100:101], v[28:29] op_sel_hi:[0,1]
	v_pk_mul_f32 v[26:27], v[100:101], v[26:27] op_sel_hi:[0,1]
	v_pk_mul_f32 v[24:25], v[100:101], v[24:25] op_sel_hi:[0,1]
	v_pk_mul_f32 v[22:23], v[100:101], v[22:23] op_sel_hi:[0,1]
	v_pk_mul_f32 v[20:21], v[100:101], v[20:21] op_sel_hi:[0,1]
	v_pk_mul_f32 v[18:19], v[100:101], v[18:19] op_sel_hi:[0,1]
	v_pk_mul_f32 v[16:17], v[100:101], v[16:17] op_sel_hi:[0,1]
	v_pk_mul_f32 v[50:51], v[100:101], v[50:51] op_sel_hi:[0,1]
	v_pk_mul_f32 v[48:49], v[100:101], v[48:49] op_sel_hi:[0,1]
	v_pk_mul_f32 v[42:43], v[100:101], v[42:43] op_sel_hi:[0,1]
	v_pk_mul_f32 v[40:41], v[100:101], v[40:41] op_sel_hi:[0,1]
	v_pk_mul_f32 v[38:39], v[100:101], v[38:39] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[100:101], v[36:37] op_sel_hi:[0,1]
	v_pk_mul_f32 v[34:35], v[100:101], v[34:35] op_sel_hi:[0,1]
	v_pk_mul_f32 v[32:33], v[100:101], v[32:33] op_sel_hi:[0,1]
	.loc	0 57 12 is_stmt 0
	global_store_dwordx4 v98, v[12:15], s[0:1]
	global_store_dwordx4 v98, v[8:11], s[0:1] offset:16
	global_store_dwordx4 v98, v[4:7], s[0:1] offset:32
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:48
	global_store_dwordx4 v98, v[28:31], s[0:1] offset:64
	global_store_dwordx4 v98, v[24:27], s[0:1] offset:80
	global_store_dwordx4 v98, v[20:23], s[0:1] offset:96
	global_store_dwordx4 v98, v[16:19], s[0:1] offset:112
	global_store_dwordx4 v98, v[48:51], s[0:1] offset:128
	global_store_dwordx4 v98, v[40:43], s[0:1] offset:144
	global_store_dwordx4 v98, v[36:39], s[0:1] offset:160
	global_store_dwordx4 v98, v[32:35], s[0:1] offset:176
	.loc	0 57 22
	v_pk_mul_f32 v[2:3], v[100:101], v[46:47] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[44:45] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:192
	v_mov_b32_e32 v102, v100
	v_mov_b32_e32 v103, v100
	.loc	0 57 22
	v_pk_mul_f32 v[2:3], v[100:101], v[74:75] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[72:73] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:208
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[70:71] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[68:69] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:224
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[62:63] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[60:61] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:240
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[66:67] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[64:65] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:256
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[58:59] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[56:57] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:272
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[54:55] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[52:53] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:288
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[90:91] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[88:89] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:304
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[94:95] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[92:93] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:320
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[86:87] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[84:85] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:336
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[82:83] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[80:81] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:352
	.loc	0 57 22
	s_nop 1
	v_pk_mul_f32 v[2:3], v[100:101], v[78:79] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[100:101], v[76:77] op_sel_hi:[0,1]
	.loc	0 57 12
	global_store_dwordx4 v98, v[0:3], s[0:1] offset:368
	s_mov_b64 s[0:1], 0
.LBB3_3:
	.loc	0 60 12 is_stmt 1
	v_lshl_add_u64 v[4:5], v[96:97], 0, s[0:1]
	global_load_dwordx4 v[0:3], v[4:5], off
	.loc	0 59 22
	s_add_u32 s0, s0, 16
	s_addc_u32 s1, s1, 0
	s_cmpk_eq_i32 s0, 0x80
	.loc	0 60 12
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[102:103], v[2:3]
	v_pk_mul_f32 v[0:1], v[100:101], v[0:1]
	global_store_dwordx4 v[4:5], v[0:3], off
	.loc	0 59 3
	s_cbranch_scc0 .LBB3_3
	.loc	0 61 1
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel read_twice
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
		.amdhsa_next_free_vgpr 104
		.amdhsa_next_free_sgpr 4
		.amdhsa_accum_offset 104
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
.Lfunc_end3:
	.size	read_twice, .Lfunc_end3-read_twice
	.cfi_endproc

	.set read_twice.num_vgpr, 104
	.set read_twice.num_agpr, 0
	.set read_twice.numbered_sgpr, 4
	.set read_twice.num_named_barrier, 0
	.set read_twice.private_seg_size, 0
	.set read_twice.uses_vcc, 0
	.set read_twice.uses_flat_scratch, 0
	.set read_twice.has_dyn_sized_stack, 0
	.set read_twice.has_recursion, 0
	.set read_twice.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.type	__hip_cuid_,@object
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0
	.size	__hip_cuid_, 1

	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 256
    .name:           original
    .private_segment_fixed_size: 0
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         original.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     134
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 256
    .name:           one_sum
    .private_segment_fixed_size: 0
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         one_sum.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     140
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 256
    .name:           forced
    .private_segment_fixed_size: 148
    .sgpr_count:     8
    .sgpr_spill_count: 0
    .symbol:         forced.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 36
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 8
    .max_flat_workgroup_size: 256
    .name:           read_twice
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         read_twice.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     104
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
