//! Where in a block instructions may be added.
//!
//! A vector move acts only on the lanes that are on, so it must wait for the exec restore that opens a
//! block; and nothing but terminators may follow a terminator.

use super::{BlockId, Function, Inst, OpKind, Operand};
use crate::isa::Traits;

impl Inst {
    /// Whether it acts only on the lanes that are on.
    pub fn follows_exec(&self) -> bool {
        self.operands.contains(&Operand::READS_EXEC) && !self.opcode.has(Traits::SALU)
    }
}

impl Function {
    /// How many instructions of `block` run before all of its lanes are on.
    pub fn opening(&self, block: BlockId) -> usize {
        let mut opening = 0;
        for (index, inst) in self.insts_of(block).enumerate() {
            if inst.changes_exec() {
                if !inst.opcode.has(Traits::RESTORES_EXEC) || inst.opcode.kind == OpKind::Terminator {
                    break;
                }
                opening = index + 1;
            } else if inst.follows_exec() {
                break;
            }
        }
        opening
    }

    /// The successor that the wave goes to only when no lane is on: past skipped code, or out of a loop.
    pub fn idle_successor(&self, block: BlockId) -> Option<BlockId> {
        self.insts_of(block).skip(self.closing(block)).find_map(|inst| {
            let &Operand::Block(taken) = inst.operands.first()? else { return None };
            match inst.opcode.llvm_name {
                "S_CBRANCH_EXECZ" => Some(taken),
                "S_CBRANCH_EXECNZ" => self[block].successors.iter().copied().find(|&other| other != taken),
                _ => None,
            }
        })
    }

    /// The index in `block` of its first terminator, or its length.
    pub fn closing(&self, block: BlockId) -> usize {
        let first = self.insts_of(block).position(|inst| inst.opcode.kind == OpKind::Terminator);
        first.unwrap_or(self[block].insts.len())
    }
}
