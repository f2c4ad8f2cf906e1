//! The proof rejects each kind of wrong schedule.

use insta::assert_snapshot;
use slotmap::SecondaryMap;

use super::{expand, read};
use crate::machine::{Flags, Function};
use crate::verify;

/// The verdict on `body` after `edit`.
fn verdict(body: &str, edit: impl Fn(&mut Function)) -> String {
    let before = read(&expand(body));
    let mut after = Function::clone(&before);
    edit(&mut after);
    verify::prove_schedule(&before, &after, &SecondaryMap::new())
        .map_or_else(|fault| fault.message, |()| "proved".into())
}

/// With two instructions of the first block swapped.
fn swapped(body: &str, first: usize) -> String {
    verdict(body, |code| code.blocks[0].insts.swap(first, first + 1))
}

/// With an instruction moved from one (block, index) to another.
fn moved(body: &str, from: (usize, usize), to: (usize, usize)) -> String {
    verdict(body, |code| {
        let id = code.blocks[from.0].insts.remove(from.1);
        code.blocks[to.0].insts.insert(to.1, id);
    })
}

#[test]
fn undef_must_follow_the_first_write_of_a_tuple() {
    let body = "load %v1\nundef %w1.sub0 = add 1, %v1\n%w1.sub1 = add 2, %v1\nstore %w1";
    assert_snapshot!(swapped(body, 1), @"`GLOBAL_STORE_DWORD %2, %3, 0, 0` finds in %3 no value, not what `%3[1] = V_ADD_U32_e32 2, %1` left");
    let with_undef_moved = verdict(body, |code| {
        code.blocks[0].insts.swap(1, 2);
        for id in [1, 2].map(|position| code.blocks[0].insts[position]) {
            code.insts[id].registers_mut().take(1).for_each(|result| result.flags.toggle(Flags::UNDEF));
        }
    });
    assert_eq!(with_undef_moved, "proved");
}

#[test]
fn a_write_may_not_pass_a_read_of_the_same_dword() {
    let body = |part| {
        format!(
            "load %w1\n%v1 = add 1, %w1.sub1\n%w1.{part} = V_MOV_B32_e32 0, implicit $exec\nstore %v1\nstore %w1"
        )
    };
    assert_snapshot!(swapped(&body("sub1"), 1), @"`%3 = V_ADD_U32_e32 1, %1[1]` finds in %1[1] what `%1[1] = V_MOV_B32_e32 0` left, not what `%1 = GLOBAL_LOAD_DWORD %2, 0, 0` left");
    assert_eq!(swapped(&body("sub0"), 1), "proved");
}

#[test]
fn memory_keeps_its_order() {
    let lds = "%v2 = DS_READ_B32_gfx9 undef %v0, 0, 0, implicit $exec :: (load (s32), addrspace 3)";
    let flat = "FLAT_STORE_DWORD undef %w0, undef %v0, 0, 0, implicit $exec :: (store (s32))";
    let volatile =
        "%v3 = GLOBAL_LOAD_DWORD undef %w0, 0, 0, implicit $exec :: (volatile load (s32), addrspace 1)";
    let (load, store) = ("load %v1", "store undef %v0");
    let is_proved = |(first, second)| swapped(&format!("{first}\n{second}"), 0) == "proved";
    assert_eq!([(load, lds), (store, lds), (load, "load %v4")].map(is_proved), [true; 3]);
    let ordered = [
        (load, store),
        (store, load),
        (store, store),
        (flat, lds),
        (load, flat),
        (volatile, lds),
        ("S_BARRIER", lds),
    ];
    assert_eq!(ordered.map(is_proved), [false; 7]);
    assert_snapshot!(swapped("load %v1\nstore undef %v0", 0), @"`%1 = GLOBAL_LOAD_DWORD %2, 0, 0` finds in memory what `GLOBAL_STORE_DWORD %2, %3, 0, 0` left, not what it held on entry");
}

#[test]
fn a_dead_write_of_scc_may_not_enter_a_live_range() {
    let body = "%s1 = S_ADD_I32 1, 2, implicit-def dead $scc\nS_CMP_EQ_U32 1, 2, implicit-def $scc\n%s2 = S_CSELECT_B32 1, 2, implicit $scc";
    assert_snapshot!(swapped(body, 0), @"`%2 = S_CSELECT_B32 1, 2` finds in scc what `%1 = S_ADD_I32 1, 2` left, not what `S_CMP_EQ_U32 1, 2` left");
}

#[test]
fn arithmetic_may_not_cross_a_change_of_mode() {
    let body = "load %v1\n%v2 = V_ADD_F32_e32 1, %v1, implicit $mode, implicit $exec\nS_DENORM_MODE 0, implicit-def $mode, implicit $mode";
    assert_snapshot!(swapped(body, 1), @"`%3 = V_ADD_F32_e32 1, %1` finds in mode what `S_DENORM_MODE 0` left, not what it held on entry");
}

#[test]
fn a_value_must_be_computed_in_every_lane_that_reads_it() {
    let body = |reader| {
        format!(
            "load %v1\n%v2 = add 1, %v1\nif\nstore %v1\n%v3 = {reader} %v2, implicit $exec\nendif\nstore %v1"
        )
    };
    assert_eq!(moved(&body("V_NOT_B32_e32"), (0, 1), (1, 0)), "proved");
    assert_snapshot!(moved(&body("V_PERMLANE64_B32"), (0, 1), (1, 0)), @"`%6 = V_PERMLANE64_B32 %3` reads %3 in lanes that it may not have been computed in");
    let joined = "load %v1\n%v2 = add 1, %v1\nif\nstore %v1\nendif\nstore %v2";
    assert_eq!(moved(joined, (0, 1), (2, 1)), "proved");
    assert_snapshot!(moved(joined, (0, 1), (2, 0)), @"`GLOBAL_STORE_DWORD %2, %3, 0, 0` reads %3 in lanes that it may not have been computed in");
    assert_snapshot!(moved(joined, (0, 1), (1, 0)), @"`GLOBAL_STORE_DWORD %2, %3, 0, 0` finds in %3 what several paths bring, not what `%3 = V_ADD_U32_e32 1, %1` left");
}

#[test]
fn only_arithmetic_may_leave_its_block() {
    let body = "load %v1\nif\n%v2 = V_PERMLANE64_B32 %v1, implicit $exec\nendif";
    assert_snapshot!(moved(body, (1, 0), (0, 1)), @"`%5 = V_PERMLANE64_B32 %1` is new here, and is not arithmetic");
}

#[test]
fn a_scalar_of_a_divergent_loop_is_read_in_the_loop() {
    let body = "%s1 = S_MOV_B32 0\nbb.1:\n%s1 = S_ADD_I32 %s1, 1, implicit-def dead $scc\n%v1 = V_MOV_B32_e32 %s1, implicit $exec\n\
        $exec = S_ANDN2_B64_term $exec, undef %m0, implicit-def dead $scc\nS_CBRANCH_EXECNZ %bb.1, implicit $exec\n\
        bb.2:\n$exec = S_MOV_B64 -1\nstore %v1";
    assert_snapshot!(moved(body, (1, 1), (2, 1)), @"`%2 = V_MOV_B32_e32 %1` has crossed the border of a loop that writes %1");
}

#[test]
fn nothing_runs_after_a_terminator_even_behind_a_marker() {
    let body = "load %v1\n%v3 = IMPLICIT_DEF\n%v2 = add 1, %v1\nS_BRANCH %bb.1\nbb.1:\nstore %v2";
    assert!(moved(body, (0, 3), (0, 1)).ends_with("follows a terminator"));
}

#[test]
fn a_dead_write_may_not_enter_whole_wave_mode() {
    let body = "load %v1\n%v1 = add 1\n%m2 = ENTER_STRICT_WWM -1, implicit-def $exec, implicit $exec\n\
        $exec = EXIT_STRICT_WWM %m2\n%v1 = add 2\nstore %v1";
    assert!(swapped(body, 1).ends_with("in a function with whole-wave code"));
}
