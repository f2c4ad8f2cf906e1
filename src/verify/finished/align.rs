//! Lines up a block before a lowering with the same block after it.
//!
//! Every real instruction that is not a move must be there still, unchanged and in order. Between two such pairs lies
//! a gap, in which each side has its own moves, and the earlier side may have pseudo instructions that were expanded.

use std::ops::Range;

use super::effects::Effect;
use crate::isa::{Encoding, Traits};
use crate::machine::{Flags, Inst, Operand, RegOperand};
use crate::target::RegSet;

pub struct Matcher<'a> {
    pub encoding: Encoding,
    /// The stack pointers and the scratch resource, which a lowering may rename.
    pub frame: &'a RegSet,
}

fn text_starting(inst: &Inst, starts: &[&str]) -> Option<&'static str> {
    inst.operands.iter().find_map(|operand| match operand {
        Operand::Text(text) if starts.iter().any(|start| text.starts_with(start)) => Some(text.as_str()),
        _ => None,
    })
}

fn has_frame_index(inst: &Inst) -> bool {
    text_starting(inst, &["%stack.", "%fixed-stack."]).is_some()
        || inst.operands.iter().any(|operand| matches!(operand, Operand::Slot(_)))
}

fn explicit_registers(inst: &Inst) -> impl Iterator<Item = &RegOperand> {
    inst.registers().filter(|operand| !operand.flags.contains(Flags::IMPLICIT))
}

impl Matcher<'_> {
    /// The indexes of the instructions that correspond, or the instruction of `before` that is missing.
    pub fn pairs<'a>(&self, before: &[Effect<'a>], after: &[Effect]) -> Result<Vec<[usize; 2]>, &'a Inst> {
        let find = |old: &Effect, among: Range<usize>| {
            among
                .into_iter()
                .find(|&index| !after[index].is_move && self.correspond(old.inst, after[index].inst))
        };
        let (mut pairs, mut pseudos, mut next) = (Vec::new(), Vec::new(), 0);
        let computing = (0..before.len()).filter(|&index| !before[index].is_move);
        for index in computing.map(Some).chain([None]) {
            let end = match index {
                Some(index) if !self.must_stay(before[index].inst) => {
                    pseudos.push(index);
                    continue;
                }
                Some(index) => find(&before[index], next..after.len()).ok_or(before[index].inst)?,
                None => after.len(),
            };
            for pseudo in pseudos.drain(..) {
                if let Some(found) = find(&before[pseudo], next..end) {
                    pairs.push([pseudo, found]);
                    next = found + 1;
                }
            }
            pairs.extend(index.map(|index| [index, end]));
            next = end + 1;
        }
        Ok(pairs)
    }

    fn must_stay(&self, inst: &Inst) -> bool {
        inst.opcode.is("SI_RETURN")
            || (inst.opcode.mnemonic(self.encoding).is_some() && !has_frame_index(inst))
    }

    fn correspond(&self, old: &Inst, new: &Inst) -> bool {
        let is_kept = |(was, now): (&RegOperand, &RegOperand)| {
            (was.reg, was.part, was.is_def()) == (now.reg, now.part, now.is_def())
                || was.first_register().is_some_and(|first| self.frame.contains(first))
        };
        let same_registers = || {
            explicit_registers(old).count() == explicit_registers(new).count()
                && explicit_registers(old).zip(explicit_registers(new)).all(is_kept)
        };
        let others = |inst: &Inst| -> Vec<Operand> {
            let plain = inst.operands.iter().filter(|operand| !operand.flags().contains(Flags::IMPLICIT));
            let other = |operand: &Operand| match *operand {
                Operand::Special(special, flags) => Some(Operand::Special(special, flags & Flags::DEF)),
                Operand::Imm(_) | Operand::Block(_) => Some(*operand),
                _ => None,
            };
            plain.filter_map(other).collect()
        };
        if has_frame_index(old) && !has_frame_index(new) {
            // A load or a store gets another addressing mode, and keeps its memory operand and its data.
            let memory = |inst| text_starting(inst, &["::"]);
            let data = explicit_registers(old).zip(explicit_registers(new)).next();
            memory(old).is_some() && memory(old) == memory(new) && data.is_some_and(is_kept)
        } else if old.opcode == new.opcode {
            same_registers() && (old.opcode.has(Traits::INLINE_ASM) || others(old) == others(new))
        } else if old.opcode.is("SI_RETURN") {
            new.opcode.has(Traits::RETURN | Traits::INDIRECT)
        } else {
            let mnemonic = |inst: &Inst| inst.opcode.mnemonic(self.encoding);
            mnemonic(old).is_some() && mnemonic(old) == mnemonic(new) && same_registers()
        }
    }
}
