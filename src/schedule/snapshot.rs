//! What a pass knows of the working copy: which write each read sees, and where exec and mode change.

use std::ops::Range;

use super::draft::Draft;
use super::effects::{is_vector_code, reads_own_lane, writes_mode};
use super::layout::Layout;
use crate::analysis::{InstIndex, Liveness, Table, UnitMask};
use crate::isa::OpKind;
use crate::machine::{BlockId, Flags, Function, Inst, Operand, RegOperand, Special, VReg};

/// All that one instruction writes of one value.
#[derive(Clone, Copy)]
pub struct Write {
    pub at: InstIndex,
    /// The units that it gives a value; none for `IMPLICIT_DEF`.
    pub defined: UnitMask,
    /// The units whose old contents it ends: all, if it is marked `undef`.
    pub ended: UnitMask,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Read {
    pub at: InstIndex,
    pub value: VReg,
}

pub struct Snapshot<'a> {
    pub draft: &'a Draft,
    pub code: &'a Function,
    pub layout: &'a Layout,
    pub live: &'a Liveness,
    /// By value, in order.
    writes: Table<Write>,
    /// By instruction: the reads that can see only what it wrote, in order.
    readers: Table<Read>,
    /// By value: the units of which some read can see several writes, as a phi would.
    merged: Vec<UnitMask>,
    exec_writes: Vec<InstIndex>,
    mode_writes: Vec<InstIndex>,
    /// By block: the instructions that vector code may be put before.
    sites: Vec<Range<InstIndex>>,
    /// By block: see [`Snapshot::has_all_lanes`].
    bodies: Vec<Range<InstIndex>>,
}

impl<'a> Snapshot<'a> {
    pub fn new(draft: &'a Draft, live: &'a Liveness) -> Self {
        let code = &draft.code;
        let (mut writes, mut exec_writes, mut mode_writes) = (Vec::new(), Vec::new(), Vec::new());
        for (at, inst) in live.indexes.code(code) {
            for operand in inst.registers().filter(|operand| operand.is_def()) {
                let units = live.unit.mask(operand.part);
                let ended = if operand.flags.contains(Flags::UNDEF) { UnitMask::MAX } else { units };
                let defined = if inst.opcode.kind == OpKind::ImplicitDef { 0 } else { units };
                writes.extend(operand.value().map(|value| (value.0, Write { at, defined, ended })));
            }
            exec_writes.extend(inst.changes_exec().then_some(at));
            mode_writes.extend(writes_mode(inst).then_some(at));
        }
        let mut snapshot = Snapshot {
            draft,
            code,
            layout: &draft.layout,
            live,
            writes: Table::group(code.values.len(), &writes),
            readers: Table::with_capacity(0, 0),
            merged: vec![0; code.values.len()],
            exec_writes,
            mode_writes,
            sites: Vec::new(),
            bodies: Vec::new(),
        };
        snapshot.sites = code.block_ids().map(|block| snapshot.sites_of(block)).collect();
        snapshot.bodies = code.block_ids().map(|block| snapshot.body(block)).collect();
        snapshot.link_reads();
        snapshot
    }

    fn link_reads(&mut self) {
        let (mut readers, mut merged) = (Vec::new(), std::mem::take(&mut self.merged));
        for value in self.code.value_ids() {
            for access in self.live.accesses(value).iter().filter(|access| access.read != 0) {
                let mut unclear = access.read;
                for (write, units) in self.last_writes(value, access.read, access.at) {
                    if self.reaches_alone(write.at, value, units, access.at) {
                        unclear &= !units;
                        let read = (write.at.0, Read { at: access.at, value });
                        readers.extend((units & write.defined != 0).then_some(read));
                    }
                }
                merged[value.index()] |= unclear;
            }
        }
        self.readers = Table::group(self.live.indexes.end().index(), &readers);
        self.merged = merged;
    }

    /// `None` for a label.
    pub fn inst(&self, at: InstIndex) -> Option<&'a Inst> {
        self.live.indexes.inst_at(self.code, at)
    }

    pub fn block(&self, at: InstIndex) -> BlockId {
        self.live.indexes.block_at(at)
    }

    pub fn label(&self, block: BlockId) -> InstIndex {
        self.live.indexes.block_range(block).start
    }

    pub fn span(&self, blocks: &Range<BlockId>) -> Range<InstIndex> {
        self.label(blocks.start)..self.live.indexes.block_range(BlockId(blocks.end.0 - 1)).end
    }

    pub fn units(&self, operand: &RegOperand) -> UnitMask {
        self.live.unit.mask(operand.part)
    }

    pub fn writes(&self, value: VReg) -> &[Write] {
        &self.writes[value.index()]
    }

    pub fn readers(&self, write: InstIndex) -> &[Read] {
        &self.readers[write.index()]
    }

    pub fn is_merged(&self, value: VReg, units: UnitMask) -> bool {
        self.merged[value.index()] & units != 0
    }

    pub fn writes_merged(&self, inst: &Inst) -> bool {
        let mut results = inst.registers().filter(|operand| operand.is_def());
        results.any(|result| result.value().is_some_and(|value| self.is_merged(value, self.units(result))))
    }

    /// For each of `units`, the write that stands last before `at`, with the units that it is last for.
    pub fn last_writes(
        &self,
        value: VReg,
        units: UnitMask,
        at: InstIndex,
    ) -> impl Iterator<Item = (Write, UnitMask)> {
        let writes = self.writes(value);
        let earlier = writes[..writes.partition_point(|write| write.at < at)].iter().rev();
        let found = earlier.scan(units, |open, &write| {
            let was_open = std::mem::replace(open, *open & !write.ended);
            (was_open != 0).then_some((write, was_open & write.ended))
        });
        found.filter(|&(_, units)| units != 0)
    }

    /// Whether `at` finds in `units` what `write` left there, on every path.
    pub fn reaches_alone(&self, write: InstIndex, value: VReg, units: UnitMask, at: InstIndex) -> bool {
        self.dominates(write, at) && !self.is_written(value, units, write + 1..self.horizon(write, at))
    }

    pub fn is_written(&self, value: VReg, units: UnitMask, range: Range<InstIndex>) -> bool {
        let writes = self.writes(value);
        let later = &writes[writes.partition_point(|write| write.at < range.start)..];
        later.iter().take_while(|write| write.at < range.end).any(|write| write.ended & units != 0)
    }

    pub fn dominates(&self, from: InstIndex, to: InstIndex) -> bool {
        from <= to && self.layout.dominates(self.block(from), self.block(to))
    }

    /// The end of the code that can run on the way from `from` to `to`, which it dominates.
    pub fn horizon(&self, from: InstIndex, to: InstIndex) -> InstIndex {
        let entered = self.layout.loops_entered(self.block(from), self.block(to));
        entered.first().map_or(to, |blocks| self.span(blocks).end)
    }

    /// Whether `to` is in every loop that `from` is in.
    pub fn stays_in_loops(&self, from: InstIndex, to: InstIndex) -> bool {
        self.layout
            .loops_around(self.block(from))
            .last()
            .is_none_or(|blocks| blocks.contains(&self.block(to)))
    }

    /// A guess at how often an instruction runs.
    pub fn frequency(&self, at: InstIndex) -> f64 {
        8_f64.powi(self.layout.loops_around(self.block(at)).len().min(8) as i32)
    }

    pub fn keeps_exec(&self, from: InstIndex, to: InstIndex) -> bool {
        self.exec_write_before(self.horizon(from, to)).is_none_or(|write| write < from)
    }

    pub fn exec_write_before(&self, end: InstIndex) -> Option<InstIndex> {
        last_before(&self.exec_writes, end)
    }

    /// The last write of mode before `end`, if `inst` reads mode.
    pub fn mode_write_before(&self, inst: &Inst, end: InstIndex) -> Option<InstIndex> {
        let reads_mode =
            inst.operands.iter().any(|operand| matches!(operand, Operand::Special(Special::Mode, _)));
        last_before(&self.mode_writes, end).filter(|_| reads_mode)
    }

    /// Whether every lane that is on at `to` was on just before `from`.
    pub fn covers_lanes(&self, from: InstIndex, to: InstIndex) -> bool {
        self.keeps_exec(from, to) || (self.has_all_lanes(from) && self.stays_in_loops(from, to))
    }

    /// Whether every lane whose path goes through this block is on just before `at`. llc leaves exec as it
    /// is in a block with no vector code, so only a block that has some can tell.
    fn has_all_lanes(&self, at: InstIndex) -> bool {
        self.draft.exec_is_structured && self.bodies[self.block(at).index()].contains(&at)
    }

    /// The first terminator of a block, or else its last instruction.
    pub fn last_site(&self, block: BlockId) -> InstIndex {
        InstIndex(self.sites[block.index()].end.0 - 1)
    }

    /// Whether vector code may be put just before `at`.
    pub fn is_site(&self, at: InstIndex) -> bool {
        self.sites[self.block(at).index()].contains(&at) && self.inst(at).is_some_and(|inst| !inst.bundled)
    }

    fn sites_of(&self, block: BlockId) -> Range<InstIndex> {
        let all = self.live.indexes.block_range(block);
        let [opening, closing] =
            [self.code.opening(block), self.code.closing(block)].map(|count| all.start + 1 + count as u32);
        opening..all.end.min(closing + 1)
    }

    /// The instructions after the last write of exec, up to the first terminator; none unless one is vector code.
    fn body(&self, block: BlockId) -> Range<InstIndex> {
        let first = self.label(block) + 1;
        let closing = first + self.code.closing(block) as u32;
        let start = last_before(&self.exec_writes, closing).map_or(first, |write| first.max(write + 1));
        let has_vector_code =
            self.live.indexes.ids(start..closing).any(|id| is_vector_code(self.code, &self.code[id]));
        if has_vector_code { start..closing + 1 } else { start..start }
    }

    /// Whether the instruction at `at` uses, in each lane that is on, only that lane's part of `value`.
    pub fn reads_own_lane(&self, Read { at, value }: Read) -> bool {
        let reads_it = |operand: &Operand| {
            operand.register().is_some_and(|read| read.value() == Some(value) && read.reads())
        };
        self.inst(at).is_some_and(|inst| {
            let mut reads = (0..inst.operands.len()).filter(|&index| reads_it(&inst.operands[index]));
            !self.draft.has_whole_wave_code && reads.all(|index| reads_own_lane(self.code, inst, index))
        })
    }
}

fn last_before(sorted: &[InstIndex], end: InstIndex) -> Option<InstIndex> {
    sorted[..sorted.partition_point(|&at| at < end)].last().copied()
}
