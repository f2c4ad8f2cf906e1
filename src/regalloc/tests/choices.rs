//! What the allocator chooses, on functions small enough to read.

use super::{kernel, try_allocate};
use crate::regalloc::Step;

/// The allocated code, with the opaque instructions as they were written.
fn allocated(mcpu: &str, attributes: &str, body: &str) -> String {
    match try_allocate(&kernel(mcpu, attributes, body)) {
        Ok(allocation) => allocation.code.to_string().replace("V_NOP_e32", "·"),
        Err(why) => why,
    }
}

const FOUR_VGPRS: &str = r#""amdgpu-num-vgpr"="4""#;

#[test]
fn a_single_register_fills_the_hole_after_an_aligned_triple() {
    let body = "bb.0:
        def %0:vgpr_32, %1:vreg_96_align2, %2:vreg_64_align2
        use %0, %1, %2";
    insta::assert_snapshot!(allocated("gfx90a", "", body), @r"
    bb.0:
      · v3, v[0:2], v[4:5]
      · v3, v[0:2], v[4:5]
    ");
}

#[test]
fn a_dead_dword_of_a_tuple_is_used_again() {
    let body = "bb.0:
        def %0:vreg_128
        use %0
        def %1:vreg_64
        use %0.sub0, %0.sub3, %1";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      · v[0:3]
      · v[0:3]
      · v[1:2]
      · v0, v3, v[1:2]
    ");
}

#[test]
fn copies_vanish() {
    let body = "bb.0:
        liveins: $vgpr0, $sgpr4_sgpr5
        %0:sgpr_64 = COPY $sgpr4_sgpr5
        undef %1.sub0:vreg_64 = COPY $vgpr0
        def %2:vgpr_32
        %1.sub1 = COPY %2
        use %0, %1";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      · v1
      · s[4:5], v[0:1]
    ");
}

#[test]
fn an_early_clobber_misses_the_operands_that_die() {
    let body = "bb.0:
        def %0:vgpr_32
        early-clobber %1:vgpr_32 = V_NOT_B32_e32 %0, implicit $exec
        %2:vgpr_32 = V_NOT_B32_e32 %1, implicit $exec
        use %2";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      · v0
      v1 = V_NOT_B32_e32 v0
      v0 = V_NOT_B32_e32 v1
      · v0
    ");
}

#[test]
fn two_halves_share_a_register() {
    let body = "bb.0:
        def %0:vgpr_16, %1:vgpr_16
        use %0, %1";
    insta::assert_snapshot!(allocated("gfx1100", "", body), @r"
    bb.0:
      · v0.l, v0.h
      · v0.l, v0.h
    ");
}

#[test]
fn only_what_outlives_a_call_takes_a_preserved_register() {
    let body = "bb.0:
        def %0:vgpr_32, %1:vgpr_32, %2:sreg_32
        use %1
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu
        use %0, %2";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      · v40, v0, s33
      · v0
      s[30:31] = SI_CALL s[4:5], @g, csr_amdgpu
      · v40, s33
    ");
}

#[test]
fn a_constant_is_rematerialised_and_not_stored() {
    let body = "bb.0:
        def %0:vgpr_32
        %1:vgpr_32 = V_MOV_B32_e32 7, implicit $exec
        def %2:vreg_96
        use %2
        use %0, %1";
    insta::assert_snapshot!(allocated("gfx900", FOUR_VGPRS, body), @r"
    bb.0:
      · v3
      · v[0:2]
      · v[0:2]
      v0 = V_MOV_B32_e32 7
      · v3, v0
    ");
}

#[test]
fn what_only_passes_through_a_loop_is_spilled_around_it() {
    let body = "
        bb.0:
          successors: %bb.1
          def %0:vgpr_32, %1:vgpr_32
        bb.1:
          successors: %bb.1, %bb.2
          use %0
          def %2:vreg_96
          use %2
          S_CBRANCH_SCC1 %bb.1, implicit undef $scc
        bb.2:
          use %1
          use %1";
    insta::assert_snapshot!(allocated("gfx900", FOUR_VGPRS, body), @r"
    bb.0:
      · v3, v0
      SI_SPILL_V32_SAVE v0, slot.0
    bb.1:
      · v3
      · v[0:2]
      · v[0:2]
      S_CBRANCH_SCC1 bb.1
    bb.2:
      v0 = SI_SPILL_V32_RESTORE slot.0
      · v0
      · v0
    ");
}

#[test]
fn only_the_dwords_that_must_go_are_spilled() {
    let body = "bb.0:
        def %0:vreg_128
        def %1:vgpr_32
        use %1, %0.sub0_sub1_sub2
        use %0.sub3";
    insta::assert_snapshot!(allocated("gfx900", FOUR_VGPRS, body), @r"
    bb.0:
      · v[0:3]
      SI_SPILL_V32_SAVE v3, slot.0
      · v3
      · v3, v[0:2]
      v0 = SI_SPILL_V32_RESTORE slot.0
      · v0
    ");
}

#[test]
fn a_stack_address_and_a_copy_of_a_live_sgpr_are_rematerialised() {
    let body = "bb.0:
        def %0:sgpr_32
        %1:vgpr_32 = COPY %0
        %2:vgpr_32 = V_MOV_B32_e32 %stack.0, implicit $exec
        def %3:vreg_128
        use %3
        use %0, %1, %2";
    insta::assert_snapshot!(allocated("gfx900", FOUR_VGPRS, body), @r"
    bb.0:
      · s0
      · v[0:3]
      · v[0:3]
      v0 = COPY s0
      v1 = V_MOV_B32_e32 %stack.0
      · s0, v0, v1
    ");
}

#[test]
fn a_tuple_written_in_parts_is_stored_and_reloaded_in_one_access() {
    let body = "bb.0:
        def undef %0.sub3:vreg_128
        def %0.sub2
        def %0.sub1
        def %0.sub0
        def %1:vreg_128
        use %1
        use %0.sub0
        use %0.sub1_sub2_sub3";
    insta::assert_snapshot!(allocated("gfx1100", FOUR_VGPRS, body), @r"
    bb.0:
      · v3
      · v2
      · v1
      · v0
      SI_SPILL_V128_SAVE v[0:3], slot.0
      · v[0:3]
      · v[0:3]
      v[0:3] = SI_SPILL_V128_RESTORE slot.0
      · v0
      · v[1:3]
    ");
}

#[test]
fn an_accumulator_that_is_copied_round_a_loop_needs_no_spill() {
    let body = "bb.0:
          successors: %bb.1
          def %0:areg_96
        bb.1:
          successors: %bb.1, %bb.2
          V_NOP_e32 implicit $exec, implicit-def %1:areg_96, implicit %0
          %0 = COPY %1
          S_CBRANCH_SCC1 %bb.1, implicit undef $scc
        bb.2:
          use %1";
    insta::assert_snapshot!(allocated("gfx908", FOUR_VGPRS, body), @r"
    bb.0:
      · a[0:2]
    bb.1:
      · a[0:2], a[0:2]
      S_CBRANCH_SCC1 bb.1
    bb.2:
      · a[0:2]
    ");
}

#[test]
fn a_vgpr_spills_to_a_free_agpr_before_scratch() {
    let body = "bb.0:
        def %0:vgpr_32
        def %1:vreg_128
        use %1
        use %0";
    insta::assert_snapshot!(allocated("gfx908", FOUR_VGPRS, body), @r"
    bb.0:
      · v0
      a0 = COPY v0
      · v[0:3]
      · v[0:3]
      v0 = COPY a0
      · v0
    ");
}

#[test]
fn an_sgpr_spills_to_a_lane() {
    let body = "bb.0:
        def %0:sgpr_32
        def %1:sgpr_512
        use %1
        use %0";
    insta::assert_snapshot!(allocated("gfx1030", r#""amdgpu-num-sgpr"="18""#, body), @r"
    bb.0:
      v0 = IMPLICIT_DEF
      · s0
      v0 = SI_SPILL_S32_TO_VGPR s0, 0, v0
      · s[0:15]
      · s[0:15]
      s0 = SI_RESTORE_S32_FROM_VGPR v0, 0
      · s0
    ");
}

#[test]
fn an_eviction_names_its_instruction_although_scalar_spills_came_before_it() {
    let body = "bb.0:
        def %0:sgpr_32
        def %1:sgpr_512
        use %1
        use %0
        def %2:vgpr_32
        %3:vreg_96 = GLOBAL_LOAD_DWORDX3 undef %4:vreg_64, 0, 0, implicit $exec
        use %3
        S_NOP 0, implicit %2";
    let budget = r#""amdgpu-num-sgpr"="18" "amdgpu-num-vgpr"="4""#;
    let allocation = try_allocate(&kernel("gfx1030", budget, body)).unwrap();
    let Some(Step::Evicted(last)) = allocation.steps.iter().rfind(|step| matches!(step, Step::Evicted(_)))
    else {
        panic!()
    };
    let opcodes =
        [last.at, last.next_use.unwrap()].map(|row| allocation.code[row.inst.unwrap()].opcode.llvm_name);
    assert_eq!(opcodes, ["GLOBAL_LOAD_DWORDX3", "S_NOP"]);
}

#[test]
fn one_instruction_over_the_budget_is_refused_with_its_count() {
    let body = "bb.0:
        def %0:vreg_128, %1:vgpr_32";
    insta::assert_snapshot!(allocated("gfx900", FOUR_VGPRS, body), @"one instruction needs 5 VGPRs at once, and the budget leaves 4");
}

#[test]
fn the_vgpr_of_spilled_sgprs_is_saved_around_a_call_that_overwrites_it() {
    let body = "bb.0:
        def %0:sgpr_64
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        use %0";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      v0 = IMPLICIT_DEF
      · s[0:1]
      v0 = SI_SPILL_S32_TO_VGPR s0, 0, v0
      v0 = SI_SPILL_S32_TO_VGPR s1, 1, v0
      SI_SPILL_V32_SAVE v0, slot.0
      s[30:31] = SI_CALL s[4:5], @g, csr_amdgpu_noregs
      v0 = SI_SPILL_V32_RESTORE slot.0
      s0 = SI_RESTORE_S32_FROM_VGPR v0, 0
      s1 = SI_RESTORE_S32_FROM_VGPR v0, 1
      · s[0:1]
    ");
}

#[test]
fn what_whole_wave_mode_reads_is_reloaded_before_the_switch() {
    let body = "bb.0:
        def %0:vgpr_32
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        %1:sreg_64 = ENTER_STRICT_WWM -1, implicit-def $exec, implicit-def $scc, implicit $exec
        %2:vgpr_32 = V_NOT_B32_e32 %0, implicit $exec
        $exec = EXIT_STRICT_WWM %1
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        use %2";
    insta::assert_snapshot!(allocated("gfx900", "", body), @r"
    bb.0:
      · v1
      SI_SPILL_V32_SAVE v1, slot.1
      s[30:31] = SI_CALL s[4:5], @g, csr_amdgpu_noregs
      v1 = SI_SPILL_V32_RESTORE slot.1
      s[0:1] = ENTER_STRICT_WWM -1
      v0 = V_NOT_B32_e32 v1
      exec = EXIT_STRICT_WWM s[0:1]
      SI_SPILL_V32_SAVE v0, slot.0
      s[30:31] = SI_CALL s[4:5], @g, csr_amdgpu_noregs
      v0 = SI_SPILL_V32_RESTORE slot.0
      · v0
    ");
}

#[test]
fn a_dword_that_is_read_unwritten_stays_dead_around_a_loop() {
    let body = "bb.0:
        successors: %bb.0
        def undef %0.sub0:vreg_64
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        %0 = V_LSHLREV_B64_e64 1, %0, implicit $exec
        S_BRANCH %bb.0";
    assert_eq!(try_allocate(&kernel("gfx900", "", body)).unwrap().spills.to_scratch, 1);
}

#[test]
fn a_tuple_of_an_unaligned_class_is_aligned_where_it_is_spilled() {
    let body = "bb.0:
        def %0:vgpr_32, %1:vreg_96, $vgpr0
        use %1.sub1_sub2, %0, $vgpr0
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        def $vgpr0
        use %1, $vgpr0";
    for body in [body, &body.replace("%1.sub1_sub2", "%1")] {
        let code = allocated("gfx950", "", body);
        assert!(code.contains("SI_SPILL_V96_SAVE v[2:4]"), "{code}");
    }
}

#[test]
fn whole_wave_mode_starts_after_the_switch_and_includes_the_switch_back() {
    let body = "bb.0:
        %0:sreg_64 = ENTER_STRICT_WWM -1, implicit-def %1:vgpr_32, implicit-def $exec, implicit $exec
        $exec = EXIT_STRICT_WWM %0, implicit-def %2:vgpr_32
        use %1, %2";
    assert_eq!(try_allocate(&kernel("gfx900", "", body)).unwrap().code.whole_wave.iter().count(), 1);
}
