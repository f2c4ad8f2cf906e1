//! Which statement of the source gave a register its value.
//!
//! The search goes backwards through the code, and follows copies to what they copy. In a loop it goes once
//! round before it leaves, so a value that the loop carries belongs to the statement that updates it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Cfg, InstIndex, SlotIndexes};
use crate::isa::Traits;
use crate::machine::{BlockId, Function, Inst, OpKind, Reg, RegOperand, SourceLine};

/// One 32-bit register: a physical one, or a dword of a virtual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dword(pub Reg, pub u32);

impl Dword {
    pub fn all_of(operand: &RegOperand) -> Vec<Dword> {
        match operand.reg {
            Reg::Physical(_) => {
                operand.physical_registers().map(|reg| Dword(Reg::Physical(reg), 0)).collect()
            }
            reg => (0..operand.part.dwords())
                .map(|dword| Dword(reg, operand.part.first_dword() + dword))
                .collect(),
        }
    }
}

pub struct Definitions<'a> {
    function: &'a Function,
    indexes: &'a SlotIndexes,
    cfg: Cfg,
    /// The blocks of each loop, in layout order.
    bodies: Vec<Vec<BlockId>>,
}

impl<'a> Definitions<'a> {
    pub fn new(function: &'a Function, indexes: &'a SlotIndexes) -> Self {
        let cfg = Cfg::of(function);
        let mut bodies = vec![Vec::new(); cfg.loops.len()];
        for block in function.block_ids() {
            cfg.loops_of(block.index()).for_each(|index| bodies[index].push(block));
        }
        Definitions { function, indexes, cfg, bodies }
    }

    /// The line that defines each of `dwords` as they are just before `at`. Those with no line are left out.
    pub fn lines(
        &self,
        at: InstIndex,
        dwords: impl IntoIterator<Item = Dword>,
    ) -> FxHashMap<Dword, SourceLine> {
        // For each register that is being followed, the ones of `dwords` that hold its value at `at`.
        let mut followed: FxHashMap<Dword, Vec<Dword>> =
            dwords.into_iter().map(|dword| (dword, vec![dword])).collect();
        let mut lines = FxHashMap::default();
        let backwards = self.search_order(at).into_iter().flat_map(|range| InstIndex::each(range).rev());
        for inst in backwards.filter_map(|index| self.indexes.inst_at(self.function, index)) {
            if followed.is_empty() {
                break;
            }
            let written = inst.registers().filter(|operand| operand.is_def()).flat_map(Dword::all_of);
            let found: Vec<_> = written.map(|dword| followed.remove(&dword).unwrap_or_default()).collect();
            let sources = if found.iter().all(Vec::is_empty) { Vec::new() } else { copied(inst) };
            for (position, holders) in
                found.into_iter().enumerate().filter(|(_, holders)| !holders.is_empty())
            {
                match (sources.get(position), inst.line) {
                    (Some(&source), _) => followed.entry(source).or_default().extend(holders),
                    (None, Some(line)) => lines.extend(holders.into_iter().map(|holder| (holder, line))),
                    (None, None) => {}
                }
            }
        }
        lines
    }

    /// The stretches of code to search, each from its end: every loop around `at` from the innermost, and then
    /// what comes before.
    fn search_order(&self, at: InstIndex) -> Vec<Range<InstIndex>> {
        let (mut order, mut from) = (Vec::new(), at);
        for body in self.cfg.loops_of(self.indexes.block_at(at).index()).map(|index| &self.bodies[index]) {
            let blocks = || body.iter().rev().map(|&block| self.indexes.block_range(block));
            order.extend(blocks().map(|block| block.start..block.end.min(from)));
            order.extend(blocks());
            from = blocks().next_back().map_or(from, |first| first.start);
        }
        order.push(InstIndex::new(0)..from);
        order
    }
}

/// The registers that a copy reads; none for any other instruction, or for the move of a constant.
fn copied(inst: &Inst) -> Vec<Dword> {
    let is_copy = inst.opcode.kind == OpKind::Copy
        || inst.opcode.has(Traits::MOVE)
        || inst.opcode.has(Traits::AGPR_MOVE);
    inst.registers().find(|operand| is_copy && !operand.is_def()).map(Dword::all_of).unwrap_or_default()
}
