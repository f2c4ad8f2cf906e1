//! Which statement of the source gave a register its value.
//!
//! The search goes backwards through the code, and follows copies, spills and reloads to what they move. In a loop it goes once
//! round before it leaves, so a value that the loop carries belongs to the statement that updates it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Cfg, InstIndex, SlotIndexes};
use crate::isa::Traits;
use crate::machine::{BlockId, Function, Inst, OpKind, Operand, Reg, RegOperand, SourceLine};
use crate::target::File;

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Register(Dword),
    /// At this offset in bytes.
    Scratch(i64),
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
        // For each place that is being followed, the ones of `dwords` that hold its value at `at`.
        let mut followed: FxHashMap<Place, Vec<Dword>> =
            dwords.into_iter().map(|dword| (Place::Register(dword), vec![dword])).collect();
        let mut lines = FxHashMap::default();
        let backwards = self.search_order(at).into_iter().flat_map(|range| InstIndex::each(range).rev());
        for inst in backwards.filter_map(|index| self.indexes.inst_at(self.function, index)) {
            if followed.is_empty() {
                break;
            }
            let (written, sources) = moves(inst);
            let found: Vec<_> = written.iter().map(|place| followed.remove(place)).collect();
            for (position, holders) in
                found.into_iter().enumerate().filter_map(|(position, holders)| Some((position, holders?)))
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
        // `at` may be just past the end of its block.
        let block = self.indexes.block_at(InstIndex::new(at.index().saturating_sub(1)));
        for body in self.cfg.loops_of(block.index()).map(|index| &self.bodies[index]) {
            let blocks = || body.iter().rev().map(|&block| self.indexes.block_range(block));
            order.extend(blocks().map(|block| block.start..block.end.min(from)));
            order.extend(blocks());
            from = blocks().next_back().map_or(from, |first| first.start);
        }
        order.push(InstIndex::new(0)..from);
        order
    }
}

/// The places that `inst` writes and, if it only moves values, the places that they come from.
fn moves(inst: &Inst) -> (Vec<Place>, Vec<Place>) {
    let places = |operand: &RegOperand| Dword::all_of(operand).into_iter().map(Place::Register);
    if let Some((data, offset)) = fixed_scratch_access(inst) {
        let registers = Vec::from_iter(places(data));
        let slots =
            (0..data.part.dwords()).map(|dword| Place::Scratch(offset + 4 * i64::from(dword))).collect();
        return if data.is_def() { (registers, slots) } else { (slots, registers) };
    }
    let is_copy = inst.opcode.kind == OpKind::Copy
        || inst.opcode.has(Traits::MOVE)
        || inst.opcode.has(Traits::AGPR_MOVE);
    let copied = inst.registers().find(|operand| is_copy && !operand.is_def());
    let written = inst.registers().filter(|operand| operand.is_def());
    (written.flat_map(places).collect(), copied.into_iter().flat_map(places).collect())
}

/// The data and the offset of a listing's access to scratch that has no address in a VGPR, as a spill has none.
fn fixed_scratch_access(inst: &Inst) -> Option<(&RegOperand, i64)> {
    if !inst.opcode.has(Traits::SCRATCH) && !inst.opcode.has(Traits::BUFFER) {
        return None;
    }
    let is_vector =
        |operand: &&RegOperand| operand.first_register().is_some_and(|first| first.file() != File::Sgpr);
    let mut vectors = inst.registers().filter(is_vector);
    let data = vectors.next().filter(|_| vectors.next().is_none())?;
    let offset = inst.operands.iter().find_map(|operand| match operand {
        Operand::Text(text) => text.as_str().strip_prefix("offset:")?.parse::<i32>().ok(),
        _ => None,
    });
    Some((data, offset.unwrap_or(0).into()))
}
