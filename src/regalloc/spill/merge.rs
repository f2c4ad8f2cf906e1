//! Merges stores, or reloads, of adjacent registers and adjacent dwords of scratch into wider ones.

use std::ops::Range;

use super::{WIDEST_ACCESS_DWORDS, WINDOW};
use crate::machine::{Flags, Function, Inst, InstId, OpKind, RegOperand};
use crate::regalloc::context::Context;
use crate::target::Target;

pub fn merge_accesses(context: &mut Context) {
    let (code, target) = (&mut context.output, &context.goal.target);
    if code.slots.is_empty() || !super::has_wide_accesses(code, target) {
        return;
    }
    for block in code.block_ids() {
        let mut insts = Vec::new();
        for id in std::mem::take(&mut code[block].insts) {
            insts.push(id);
            let mut at = insts.len() - 1;
            while let Some((earlier, merged)) = find_partner(code, target, &insts[..=at]) {
                // A store moves down to its partner, and a reload up.
                let (kept, gone) =
                    if merged.opcode.kind == OpKind::SpillSave { (at, earlier) } else { (earlier, at) };
                code.insts[insts[kept]] = Inst { line: code[insts[kept]].line, ..merged };
                code.insts.remove(insts.remove(gone));
                at = kept - usize::from(gone < kept);
            }
        }
        code[block].insts = insts;
    }
}

fn overlap(a: Range<u32>, b: Range<u32>) -> bool {
    a.start < b.end && b.start < a.end
}

fn registers(operand: &RegOperand) -> Range<u32> {
    let first = operand.first_register().map_or(0, |first| first.dense() as u32);
    first..first + operand.part.dwords()
}

/// An earlier access that the last of `insts` can be merged with: its index, and the two as one.
fn find_partner(code: &Function, target: &Target, insts: &[InstId]) -> Option<(usize, Inst)> {
    let (&last, before) = insts.split_last()?;
    let last = code[last].as_spill().map(|_| &code[last])?;
    let real = before.iter().enumerate().rev().filter(|&(_, &id)| code[id].opcode.kind != OpKind::Debug);
    real.take(WINDOW as usize).find_map(|(index, &id)| {
        let merged = joined(target, &code[id], last).or_else(|| joined(target, last, &code[id]))?;
        let moved = if last.opcode.kind == OpKind::SpillSave { &code[id] } else { last };
        before[index + 1..].iter().all(|&between| can_pass(moved, &code[between])).then_some((index, merged))
    })
}

/// One access for both, if `high` continues `low` in the registers and in the slot.
fn joined(target: &Target, low: &Inst, high: &Inst) -> Option<Inst> {
    let ((low_data, low_slot), (high_data, high_slot)) = (low.as_spill()?, high.as_spill()?);
    let (first, dwords) = (low_data.first_register()?, low_data.part.dwords() + high_data.part.dwords());
    let fits = low.opcode.kind == high.opcode.kind
        && registers(&low_data).end == registers(&high_data).start
        && high_data.first_register()?.file() == first.file()
        && low_slot.plus(low_data.part.dwords()) == high_slot
        && dwords <= WIDEST_ACCESS_DWORDS
        && (!target.family.even_tuples || first.number().is_multiple_of(2));
    fits.then(|| Inst::spill(RegOperand::physical(first, dwords).with(low_data.flags & Flags::DEF), low_slot))
}

/// Whether the store or reload `access` does the same on either side of `other`.
fn can_pass(access: &Inst, other: &Inst) -> bool {
    let Some((data, slot)) = access.as_spill() else { return false };
    let conflicts = |operand: &RegOperand| {
        (operand.is_def() || data.is_def()) && overlap(registers(operand), registers(&data))
    };
    let shares_memory = other.as_spill().is_some_and(|(other_data, other_slot)| {
        let [ours, theirs] = [(slot, data), (other_slot, other_data)]
            .map(|(slot, data)| slot.dword..slot.dword + data.part.dwords());
        slot.id == other_slot.id && overlap(ours, theirs)
    });
    other.opcode.kind == OpKind::Debug
        || !(other.changes_exec()
            || other.call_mask().is_some()
            || shares_memory
            || other.registers().any(conflicts))
}
