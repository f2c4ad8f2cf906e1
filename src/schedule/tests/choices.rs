//! What the scheduler moves, and what it leaves.

use insta::assert_snapshot;

use super::{expand, read, try_schedule};
use crate::machine::{Function, Inst, OpKind, RegOperand};

/// The vector code within `vgprs`, as `load v1; v2 = v1`, with `|` between blocks. A new register gets a prime.
fn scheduled(vgprs: u32, body: &str) -> String {
    let input = read(&expand(body));
    let schedule = try_schedule(&input, vgprs).unwrap();
    let code: &Function = &schedule.code;
    let name = |operand: &RegOperand| {
        let value = operand.value().filter(|_| operand.is_def() || operand.reads())?;
        let prime = if value.index() < input.values.len() { "" } else { "'" };
        let name = code[value].name.filter(|name| !name.starts_with('m'))?;
        let part = if operand.part == code[value].class.whole() {
            String::new()
        } else {
            format!(".{}", operand.part.first_dword())
        };
        Some(format!("{name}{prime}{part}"))
    };
    let inst = |inst: &Inst| {
        let names: Vec<String> = inst.registers().filter_map(name).collect();
        let (first, rest) = names.split_first()?;
        Some(match inst.opcode.kind {
            OpKind::Debug => format!("debug {first}"),
            OpKind::ImplicitDef => format!("{first} = undefined"),
            _ if inst.opcode.may_store() => format!("store {first}"),
            _ if inst.opcode.may_load() => format!("load {first}"),
            _ => format!("{first} = f({})", rest.join(",")),
        })
    };
    let blocks =
        code.block_ids().map(|block| code.insts_of(block).filter_map(inst).collect::<Vec<_>>().join("; "));
    let over = if schedule.excess > 0 { format!(" [{} over]", schedule.excess) } else { String::new() };
    blocks.collect::<Vec<_>>().join(" | ") + &over
}

/// Two values that must be live together.
const CROWD: &str = "load %v8\nload %v9\nstore %v8\nstore %v9";

#[test]
fn nothing_moves_while_the_pressure_fits() {
    let body = format!("load %v1\n%v2 = add 1, %v1\nif\n{CROWD}\nendif\nstore %v2\nstore %v1");
    assert!(try_schedule(&read(&expand(&body)), 4).unwrap().is_unchanged());
}

#[test]
fn a_chain_sinks_past_the_peak() {
    let body =
        format!("load %v1\n%v2 = add 1, %v1\n%v3 = add 2, %v2\nif\n{CROWD}\nendif\nstore %v3\nstore %v1");
    assert_snapshot!(scheduled(3, &body), @"load v1 | load v8; load v9; store v8; store v9 | v2' = f(v1); v3' = f(v2'); store v3'; store v1");
}

#[test]
fn a_value_with_an_early_use_is_computed_again() {
    let body = format!("load %v1\n%v2 = add 1, %v1\nstore %v2\nif\n{CROWD}\nendif\nstore %v2\nstore %v1");
    assert_snapshot!(scheduled(3, &body), @"load v1; v2 = f(v1); store v2 | load v8; load v9; store v8; store v9 | v2' = f(v1); store v2'; store v1");
}

#[test]
fn values_share_the_operand_that_they_keep_live() {
    let adds = "%v2 = add 1, %v1\n%v3 = add 2, %v1\n%v4 = add 3, %v1";
    let body = format!("load %v1\n{adds}\nif\n{CROWD}\nendif\nstore %v2\nstore %v3\nstore %v4");
    assert_snapshot!(scheduled(3, &body), @"load v1 | load v8; load v9; store v8; store v9 | v2' = f(v1); store v2'; v3' = f(v1); store v3'; v4' = f(v1); store v4'");
}

#[test]
fn a_constant_half_of_a_tuple_is_written_again_in_place() {
    let body = format!(
        "undef %w1.sub1 = V_MOV_B32_e32 0, implicit $exec\nif\n{CROWD}\nendif\nload %w1.sub0\nstore %w1"
    );
    assert_snapshot!(scheduled(2, &body), @"w1.1 = undefined | load v8; load v9; store v8; store v9 | load w1.0; w1.1 = f(); store w1");
}

#[test]
fn a_tuple_is_not_computed_again_over_a_later_write() {
    let start = "%w1 = V_MOV_B64_PSEUDO 7, implicit $exec\nload %w1.sub1";
    let body = format!("{start}\nif\n{CROWD}\nendif\nstore %w1");
    assert!(scheduled(3, &body).ends_with("| store w1 [1 over]"));
}

#[test]
fn a_consumer_is_hoisted_so_that_its_operands_die() {
    let body =
        format!("load %v1\nload %v2\nif\n{CROWD}\nendif\n%v3 = add 1, %v1\n%v4 = add %v3, %v2\nstore %v4");
    assert_snapshot!(scheduled(3, &body), @"load v1; load v2; v3 = f(v1); v4 = f(v3,v2) | load v8; load v9; store v8; store v9 | store v4");
}

#[test]
fn loads_stay_as_far_ahead_as_the_registers_allow() {
    let body = "load %v1\nload %v2\nload %v3\nload %v4\nload %v5\n\
        %v6 = add %v1, %v2\n%v7 = add %v6, %v3\n%v8 = add %v7, %v4\n%v9 = add %v8, %v5\nstore %v9";
    assert_snapshot!(scheduled(4, body), @"load v1; load v2; load v3; load v4; v6 = f(v1,v2); load v5; v7 = f(v6,v3); v8 = f(v7,v4); v9 = f(v8,v5); store v9");
    assert_snapshot!(scheduled(2, body), @"load v1; load v2; v6 = f(v1,v2); load v3; v7 = f(v6,v3); load v4; v8 = f(v7,v4); load v5; v9 = f(v8,v5); store v9");
}

#[test]
fn a_load_does_not_pass_a_store_unless_it_is_invariant() {
    let body = |load| format!("{load}\n{CROWD}\nstore %v1");
    assert_snapshot!(scheduled(2, &body("load %v1")), @"load v1; load v8; load v9; store v8; store v9; store v1 [1 over]");
    let invariant =
        "%v1 = GLOBAL_LOAD_DWORD undef %w0, 0, 0, implicit $exec :: (invariant load (s32), addrspace 1)";
    assert_snapshot!(scheduled(2, &body(invariant)), @"load v8; load v9; store v8; load v1; store v9; store v1");
}

#[test]
fn what_other_lanes_read_does_not_sink_under_a_narrower_exec() {
    let body = |reader| {
        format!(
            "%v1 = V_MOV_B32_e32 7, implicit $exec\nif\n{CROWD}\n%v2 = {reader} %v1, implicit $exec\nstore %v2\nendif"
        )
    };
    assert_snapshot!(scheduled(2, &body("V_NOT_B32_e32")), @" | load v8; load v9; store v8; store v9; v1' = f(); v2 = f(v1'); store v2 |");
    assert_snapshot!(scheduled(2, &body("V_PERMLANE64_B32")), @"v1 = f() | load v8; load v9; store v8; store v9; v2 = f(v1); store v2 |  [1 over]");
}

#[test]
fn a_value_is_not_computed_again_after_the_loop_that_made_it() {
    let body = format!(
        "bb.1:\n%s1 = S_ADD_I32 %s1, 1, implicit-def dead $scc\n%v1 = V_MOV_B32_e32 %s1, implicit $exec\n\
         $exec = S_ANDN2_B64_term $exec, undef %m0, implicit-def dead $scc\nS_CBRANCH_EXECNZ %bb.1, implicit $exec\n\
         bb.2:\n$exec = S_MOV_B64 -1\n{CROWD}\nstore %v1"
    );
    assert_snapshot!(scheduled(2, &body), @" | s1 = f(s1); v1 = f(s1) | load v8; load v9; store v8; store v9; store v1 [1 over]");
}

#[test]
fn debug_instructions_are_kept_and_change_nothing() {
    let body = "load %v1\nDBG_VALUE %v1, $noreg\nload %v2\nload %v3\nDBG_VALUE %v3, $noreg\n\
        %v4 = add %v1, %v2\n%v5 = add %v4, %v3\nstore %v5";
    assert_snapshot!(scheduled(2, body), @"load v1; debug v1; load v2; v4 = f(v1,v2); load v3; debug v3; v5 = f(v4,v3); store v5");
}
