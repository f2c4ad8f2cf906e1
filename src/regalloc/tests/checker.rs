//! The checker accepts a right allocation, and names the fault in each wrong one.

use super::{kernel, read};
use crate::machine::{Function, OpKind, Reg, RegOperand};
use crate::regalloc::allocate;
use crate::verify::prove;

/// Lanes that skip bb.1 reach bb.2 with exec 0.
const BEFORE: &str = "
    bb.0:
      successors: %bb.1, %bb.2
      def %0:vgpr_32, %1:vgpr_32, %2:vreg_64_align2, %3:sreg_64
      $exec = S_MOV_B64_term %3
      S_CBRANCH_EXECZ %bb.2, implicit $exec
      S_BRANCH %bb.1
    bb.1:
      successors: %bb.2
      def %4:vgpr_32
      %5:vgpr_32 = V_SUB_U32_e32 %0, %4, implicit $exec
      use %5
      S_BRANCH %bb.2
    bb.2:
      $exec = S_OR_B64 $exec, %3, implicit-def $scc
      use %1, %2
      S_ENDPGM 0";

const AFTER: &str = "
    bb.0:
      successors: %bb.1, %bb.2
      def $vgpr0, $vgpr1, $vgpr2_vgpr3, $sgpr0_sgpr1
      $exec = S_MOV_B64_term $sgpr0_sgpr1
      S_CBRANCH_EXECZ %bb.2, implicit $exec
      S_BRANCH %bb.1
    bb.1:
      successors: %bb.2
      def $vgpr6
      $vgpr7 = V_SUB_U32_e32 $vgpr0, $vgpr6, implicit $exec
      use $vgpr7
      S_BRANCH %bb.2
    bb.2:
      $exec = S_OR_B64 $exec, $sgpr0_sgpr1, implicit-def $scc
      use $vgpr1, $vgpr2_vgpr3
      S_ENDPGM 0";

/// The verdict on [`AFTER`] with each of `edits` made throughout.
fn verdict(lanes_follow_edges: bool, edits: &[(&str, &str)]) -> String {
    let after = edits.iter().fold(AFTER.to_owned(), |text, (old, new)| text.replace(old, new));
    judge(lanes_follow_edges, BEFORE, &after)
}

fn judge(lanes_follow_edges: bool, before: &str, after: &str) -> String {
    let [(before, goal), (after, _)] =
        [before, after].map(|body| read(&kernel("gfx942", r#""amdgpu-waves-per-eu"="8""#, body)));
    let before = Function { lanes_follow_edges, ..Function::clone(&before.code) };
    let (allocatable, mut after) = (goal.allocatable(&before), Function::clone(&after.code));
    after.blocks.iter_mut().for_each(|block| block.live_in = allocatable.iter().collect());
    prove(&before, &after, &goal.target, &allocatable)
        .map_or_else(|fault| fault.to_string(), |()| "right".into())
}

fn check(edits: &[(&str, &str)]) -> String {
    verdict(true, edits)
}

const LAST_USE: &str = "use $vgpr1, $vgpr2_vgpr3";

#[test]
fn a_right_allocation_passes_with_or_without_a_move() {
    assert_eq!(check(&[]), "right");
    assert_eq!(check(&[(LAST_USE, "$vgpr9 = COPY $vgpr1 \n use $vgpr9, $vgpr2_vgpr3")]), "right");
}

#[test]
fn swapped_registers() {
    insta::assert_snapshot!(check(&[("$vgpr0, $vgpr6", "$vgpr6, $vgpr0")]), @"in bb.1, `v7 = V_SUB_U32_e32 v6, v0` reads v0 for %4, which is not there");
}

#[test]
fn a_misaligned_tuple() {
    insta::assert_snapshot!(check(&[("$vgpr2_vgpr3", "$vgpr3_vgpr4")]), @"in bb.0, `V_NOP_e32 v0, v1, v[3:4], s[0:1]` uses v[3:4], which must start at a multiple of 2");
}

#[test]
fn a_live_value_clobbered_on_one_path() {
    insta::assert_snapshot!(check(&[("$vgpr7", "$vgpr3")]), @"in bb.2, `V_NOP_e32 v1, v[2:3]` reads v[2:3] for %2, and `v3 = V_SUB_U32_e32 v0, v6` has overwritten it");
}

#[test]
fn a_register_over_the_budget() {
    insta::assert_snapshot!(check(&[("$vgpr7", "$vgpr64")]), @"in bb.1, `v64 = V_SUB_U32_e32 v0, v6` uses v64, which is reserved or over the budget");
}

#[test]
fn a_vector_move_on_an_edge_taken_with_exec_0() {
    let edits = [
        ("%bb.1, %bb.2", "%bb.1, %bb.3"),
        ("EXECZ %bb.2", "EXECZ %bb.3"),
        ("use $vgpr7", "use $vgpr7 \n $vgpr9 = COPY $vgpr1"),
        (LAST_USE, "use $vgpr9, $vgpr2_vgpr3"),
        ("S_ENDPGM 0", "S_ENDPGM 0 \n bb.3: \n successors: %bb.2 \n $vgpr9 = COPY $vgpr1 \n S_BRANCH %bb.2"),
    ];
    insta::assert_snapshot!(check(&edits), @"in bb.3, `v9 = COPY v1` is on an edge that is taken only when exec is 0");
}

#[test]
fn a_vector_move_before_exec_is_restored() {
    let edits =
        [("$exec = S_OR", "$vgpr9 = COPY $vgpr1 \n $exec = S_OR"), (LAST_USE, "use $vgpr9, $vgpr2_vgpr3")];
    insta::assert_snapshot!(check(&edits), @"in bb.2, `v9 = COPY v1` comes before exec is restored");
}

#[test]
fn two_registers_are_wrong_only_where_lanes_wait_off_the_graph() {
    let edits = [
        ("$exec = S_MOV_B64_term", "$vgpr9 = COPY $vgpr1 \n $exec = S_MOV_B64_term"),
        ("use $vgpr7", "use $vgpr7 \n $vgpr1 = COPY $vgpr9"),
    ];
    assert_eq!(verdict(true, &edits), "right");
    insta::assert_snapshot!(verdict(false, &edits), @"in bb.2, `V_NOP_e32 v1, v[2:3]` reads v1 for %1, which is in different places at the starts of blocks");
}

#[test]
fn a_value_needs_no_register_until_it_is_written() {
    let before = "
        bb.0:
          successors: %bb.1
          def %0:vgpr_32
          %1:vgpr_32 = IMPLICIT_DEF
        bb.1:
          successors: %bb.2, %bb.3
          %2:vgpr_32 = COPY %0
          use %2
          S_CBRANCH_SCC1 %bb.3, implicit undef $scc
        bb.2:
          successors: %bb.3
          def %1
        bb.3:
          use %1
          S_ENDPGM 0";
    let places = [("%0:vgpr_32", "$vgpr0"), ("%1:vgpr_32", "$vgpr2"), ("%2:vgpr_32", "$vgpr1")];
    let places = places.into_iter().chain([("%0", "$vgpr0"), ("%1", "$vgpr1"), ("%2", "$vgpr1")]);
    let after = places.fold(before.to_owned(), |text, (value, place)| text.replace(value, place));
    assert_eq!(judge(false, before, &after), "right");
}

#[test]
fn spilled_sgprs_survive_a_call_only_between_a_store_and_a_reload() {
    let body = "bb.0:
        def %0:sgpr_32
        dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, csr_amdgpu_noregs
        use %0";
    let (definition, goal) = read(&kernel("gfx900", "", body));
    let allocation = allocate(&definition.code, &goal).unwrap();
    let without = |kind: OpKind| {
        let mut wrong = allocation.code.clone();
        wrong.blocks[0].insts.retain(|&id| allocation.code[id].opcode.kind != kind);
        prove(&definition.code, &wrong, &goal.target, &allocation.allocatable).unwrap_err().to_string()
    };
    insta::assert_snapshot!(without(OpKind::SpillRestore), @"in bb.0, `V_NOP_e32 s0` reads s0 for %0, and `s[30:31] = SI_CALL s[4:5], @g, csr_amdgpu_noregs` has overwritten it");
    insta::assert_snapshot!(without(OpKind::SpillSave), @"in bb.0, `v0 = SI_SPILL_V32_RESTORE slot.0` uses v0, which holds spilled SGPRs");
}

#[test]
fn every_read_of_a_neighbouring_register_is_caught_in_real_code() {
    let (definition, goal) = read(include_str!("../../../tests/inputs/saxpy.mir"));
    let allocation = allocate(&definition.code, &goal).unwrap();
    let mut tried = 0;
    for (id, inst) in allocation
        .code
        .insts
        .iter()
        .filter(|(_, inst)| !matches!(inst.opcode.kind, OpKind::Copy | OpKind::Kill))
    {
        for (index, operand) in inst.operands.iter().enumerate() {
            let Some(&read) = operand.register().filter(|read| read.reads()) else { continue };
            let Some(first) = read.first_register().filter(|first| !first.is_vcc()) else { continue };
            let (mut wrong, reg) = (allocation.code.clone(), Reg::Physical(first.plus(read.part.dwords())));
            wrong.insts[id].operands[index] = RegOperand { reg, ..read }.into();
            let verdict = prove(&definition.code, &wrong, &goal.target, &allocation.allocatable);
            assert!(verdict.is_err(), "{}", wrong.show(&wrong[id]));
            tried += 1;
        }
    }
    assert!(tried > 20, "{tried}");
}
