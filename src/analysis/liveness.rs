//! Live intervals, for each register unit of each value.
//!
//! Takes a function, virtual or physical. A unit is live where it may be read later *and* may have been
//! written before; tuples are often read with dwords that never were. Each value is solved on its own,
//! over only the blocks that it is live in, so the work does not grow with blocks times values.

use std::ops::{Range, RangeInclusive};

use super::bits::run;
use super::slot_indexes::{InstIndex, ProgramPoint, SlotIndexes};
use super::table::Table;
use super::units::{UnitMask, UnitSize};
use crate::machine::{BlockId, CallMask, Flags, Function, OpKind, Operand, Reg, VReg};
use crate::target::PhysReg;

/// The units of a value that are live from `start` up to, not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub start: ProgramPoint,
    pub end: ProgramPoint,
    pub units: UnitMask,
}

impl Segment {
    pub fn points(&self) -> Range<ProgramPoint> {
        self.start..self.end
    }

    pub fn unit_count(&self) -> i32 {
        self.units.count_ones() as i32
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub at: InstIndex,
    pub mask: CallMask,
}

/// All that one instruction, or one bundle, does with one value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    pub at: InstIndex,
    pub read: UnitMask,
    pub written: UnitMask,
    /// It is an `IMPLICIT_DEF`: what it writes is not worth keeping.
    pub defines_nothing: bool,
    /// An `undef` definition ends the units that it does not write.
    resets: bool,
    /// It writes before the instruction has read all of its operands.
    pub early: bool,
    /// Units that a member of the bundle writes, and a later one may then read.
    inside: UnitMask,
    /// The instruction has an early clobber, which must miss even the unwritten units of its uses.
    guarded: bool,
}

#[derive(Clone, Debug)]
pub struct Liveness {
    pub indexes: SlotIndexes,
    pub unit: UnitSize,
    pub calls: Vec<Call>,
    /// The reads of units that nothing can have written, sorted.
    unwritten_reads: Vec<(InstIndex, VReg, UnitMask)>,
    values: usize,
    /// A row per value, then a row per group of physical registers.
    accesses: Table<Access>,
    segments: Table<Segment>,
}

/// Physical registers are tracked as if each run of this many were a value.
const GROUP_DWORDS: usize = 32;

impl Liveness {
    pub fn of(function: &Function) -> Self {
        let indexes = SlotIndexes::of(function);
        let has_halves = function.values.iter().any(|value| value.class.halves == 1);
        let mut unit = if has_halves { UnitSize::Half } else { UnitSize::Dword };
        let mut found = collect(function, &indexes, unit);
        if found.is_incomplete {
            unit = UnitSize::Half;
            found = collect(function, &indexes, unit);
        }
        let Found { accesses, calls, .. } = found;
        let mut solver = Solver::new(function, &indexes, accesses.rows());
        for row in 0..accesses.rows() {
            solver.solve((row < function.values.len()).then_some(VReg(row as u32)), &accesses[row]);
        }
        let Solver { segments, mut unwritten_reads, .. } = solver;
        unwritten_reads.sort_unstable();
        Liveness { indexes, unit, calls, unwritten_reads, values: function.values.len(), accesses, segments }
    }

    /// In order, and never overlapping. Empty for a value that nothing defines.
    pub fn segments(&self, value: VReg) -> &[Segment] {
        &self.segments[value.index()]
    }

    /// In order.
    pub fn accesses(&self, value: VReg) -> &[Access] {
        &self.accesses[value.index()]
    }

    /// The physical registers that the code names, reserved ones aside, in groups: the register that
    /// unit 0 stands for, and the group's segments.
    pub fn fixed(&self) -> impl Iterator<Item = (PhysReg, &[Segment])> {
        let first = |row| PhysReg::from_dense((row - self.values) * GROUP_DWORDS);
        let groups = (self.values..self.segments.rows()).map(move |row| (first(row), &self.segments[row]));
        groups.filter(|(_, segments)| !segments.is_empty())
    }

    /// The units of `value` that the instruction at `at` reads though nothing can have written them.
    pub fn unwritten(&self, value: VReg, at: InstIndex) -> UnitMask {
        if self.unwritten_reads.is_empty() {
            return 0;
        }
        let found = self.unwritten_reads.binary_search_by_key(&(at, value), |&(at, value, _)| (at, value));
        found.map_or(0, |index| self.unwritten_reads[index].2)
    }

    /// The first and the last instruction at which `value` is live.
    pub fn extent(&self, value: VReg) -> Option<RangeInclusive<InstIndex>> {
        let segments = self.segments(value);
        Some(segments.first()?.start.inst()..=segments.last()?.end.previous().inst())
    }

    pub fn units_at(&self, value: VReg, point: ProgramPoint) -> UnitMask {
        units_at(self.segments(value), point)
    }

    /// The blocks whose labels lie in `segment`: it is live on entry to each.
    pub fn blocks_entered(&self, segment: &Segment) -> impl Iterator<Item = BlockId> {
        let label = |block| self.indexes.block_range(block).start.read_point();
        let (first, last) = (
            self.indexes.block_at(segment.start.inst()),
            self.indexes.block_at(segment.end.previous().inst()),
        );
        (first.0 + u32::from(label(first) < segment.start)..=last.0).map(BlockId)
    }
}

pub fn units_at(segments: &[Segment], point: ProgramPoint) -> UnitMask {
    let next = segments.get(segments.partition_point(|segment| segment.end <= point));
    next.filter(|segment| segment.start <= point).map_or(0, |segment| segment.units)
}

struct Found {
    /// A row for each value, and then for each group of physical registers.
    accesses: Table<Access>,
    calls: Vec<Call>,
    /// The unit was a dword, and the search stopped at a 16-bit operand.
    is_incomplete: bool,
}

fn collect(function: &Function, indexes: &SlotIndexes, unit: UnitSize) -> Found {
    let rows = function.values.len() + PhysReg::COUNT / GROUP_DWORDS;
    let mut found: Vec<(u32, Access)> = Vec::with_capacity(3 * indexes.rows().len());
    let mut calls = Vec::new();
    let (mut at, mut first_of_inst) = (InstIndex(0), 0);
    for (position, inst) in indexes.code(function).filter(|(_, inst)| inst.opcode.kind != OpKind::Debug) {
        if !inst.bundled {
            (at, first_of_inst) = (position, found.len());
        }

        let mut clobbers_early = false;
        for operand in &inst.operands {
            let operand = match operand {
                Operand::Reg(operand) if operand.part.is_half() && unit == UnitSize::Dword => {
                    return Found { accesses: Table::default(), calls, is_incomplete: true };
                }
                Operand::Reg(operand) => operand,
                &Operand::Mask(mask) => {
                    calls.push(Call { at, mask });
                    continue;
                }
                _ => continue,
            };
            // A member of a bundle may write before a later member reads.
            let early = operand.is_def() && (inst.bundled || operand.flags.contains(Flags::EARLY_CLOBBER));
            clobbers_early |= early;
            let mut note = |row: usize, units: UnitMask| {
                let known = found[first_of_inst..].iter().position(|&(known, _)| known as usize == row);
                let index = known.map_or(found.len(), |index| first_of_inst + index);
                if known.is_none() {
                    let defines_nothing = inst.opcode.kind == OpKind::ImplicitDef && !inst.bundled;
                    found.push((row as u32, Access { at, defines_nothing, ..Access::default() }));
                }
                let access = &mut found[index].1;
                if operand.is_def() {
                    access.written |= units;
                    access.resets |= operand.flags.contains(Flags::UNDEF) && operand.value().is_some();
                    access.early |= early;
                    access.inside |= if inst.bundled { units } else { 0 };
                } else if !operand.flags.intersects(Flags::UNDEF | Flags::INTERNAL) {
                    access.read |= units;
                }
            };
            match operand.reg {
                Reg::Virtual(value) => note(value.index(), unit.mask(operand.part)),
                Reg::Physical(_) => {
                    let units = unit.mask(operand.part) & run(0, unit.per_dword());
                    for reg in operand.physical_registers().filter(|&reg| !function.reserved.contains(reg)) {
                        let (group, dword) = (reg.dense() / GROUP_DWORDS, reg.dense() % GROUP_DWORDS);
                        note(function.values.len() + group, units << (dword as u32 * unit.per_dword()));
                    }
                }
            }
        }
        if clobbers_early {
            found[first_of_inst..].iter_mut().for_each(|(_, access)| access.guarded = true);
        }
    }
    Found { accesses: Table::group(rows, &found), calls, is_incomplete: false }
}

/// What one block does with the value being solved.
#[derive(Clone, Copy, Default)]
struct BlockSummary {
    seen: bool,
    /// Units that may be read later, on entry and on exit.
    needed_in: UnitMask,
    needed_out: UnitMask,
    /// Units that may have been written, on entry.
    written_in: UnitMask,
    /// Units whose incoming contents end in the block, and units that it leaves written.
    ended: UnitMask,
    written: UnitMask,
}

impl Access {
    fn ended(&self) -> UnitMask {
        if self.resets { UnitMask::MAX } else { self.written }
    }
}

struct Solver<'a> {
    function: &'a Function,
    indexes: &'a SlotIndexes,
    predecessors: Table<BlockId>,
    summaries: Vec<BlockSummary>,
    seen: Vec<BlockId>,
    work: Vec<BlockId>,
    needed_after: Vec<UnitMask>,
    segments: Table<Segment>,
    unwritten_reads: Vec<(InstIndex, VReg, UnitMask)>,
}

impl<'a> Solver<'a> {
    fn new(function: &'a Function, indexes: &'a SlotIndexes, rows: usize) -> Self {
        let edges = function
            .block_ids()
            .flat_map(|from| function[from].successors.iter().map(move |to| (to.0, from)));
        Solver {
            function,
            indexes,
            predecessors: Table::group(function.blocks.len(), &edges.collect::<Vec<_>>()),
            summaries: vec![BlockSummary::default(); function.blocks.len()],
            seen: Vec::new(),
            work: Vec::new(),
            needed_after: Vec::new(),
            segments: Table::with_capacity(rows, 2 * rows),
            unwritten_reads: Vec::new(),
        }
    }

    /// `value` is `None` for physical registers, which may arrive written.
    fn solve(&mut self, value: Option<VReg>, accesses: &[Access]) {
        match accesses {
            [] => {}
            [def, reads @ ..] if self.is_simple(def, reads) => {
                let start = if def.early { def.at.read_point() } else { def.at.write_point() };
                let end = reads.last().map_or(def.at.write_point() + 1, |last| last.at.write_point());
                self.segments.items.push(Segment { start, end, units: def.written });
            }
            _ => self.solve_by_dataflow(value, accesses),
        }
        self.segments.end_row();
    }

    /// Most values are written once, and then read whole in the same block. They have one segment.
    fn is_simple(&self, def: &Access, reads: &[Access]) -> bool {
        def.read == 0
            && def.written != 0
            && reads.iter().all(|access| access.written == 0 && access.read == def.written)
            && reads.last().is_none_or(|last| self.indexes.block_at(last.at) == self.indexes.block_at(def.at))
    }

    fn solve_by_dataflow(&mut self, value: Option<VReg>, accesses: &[Access]) {
        let indexes = self.indexes;
        let block_of = |access: &Access| indexes.block_at(access.at);
        let ever_written =
            value.map_or(UnitMask::MAX, |_| accesses.iter().fold(0, |all, access| all | access.written));
        for in_block in accesses.chunk_by(|a, b| block_of(a) == block_of(b)) {
            let block = block_of(&in_block[0]);
            let summary = self.summary(block);
            for access in in_block {
                summary.needed_in |= access.read & ever_written & !summary.ended;
                summary.ended |= access.ended();
                summary.written = summary.written & !access.ended() | access.written;
            }
            if summary.needed_in != 0 {
                self.work.push(block);
            }
        }
        if !self.work.is_empty() {
            self.spread_needs();
            self.spread_writes(value.is_none());
            self.seen.sort_unstable();
        }
        let mut rest = accesses;
        for index in 0..self.seen.len() {
            let block = self.seen[index];
            let end = indexes.block_range(block).end;
            let (inside, after) = rest.split_at(rest.iter().take_while(|access| access.at < end).count());
            self.add_segments(value, block, inside);
            rest = after;
        }
        self.seen.clear();
    }

    fn summary(&mut self, block: BlockId) -> &mut BlockSummary {
        let summary = &mut self.summaries[block.index()];
        if !std::mem::replace(&mut summary.seen, true) {
            self.seen.push(block);
        }
        summary
    }

    /// The backward half of the dataflow: which units may be read later.
    fn spread_needs(&mut self) {
        while let Some(block) = self.work.pop() {
            let needed = self.summaries[block.index()].needed_in;
            for index in 0..self.predecessors[block.index()].len() {
                let before = self.predecessors[block.index()][index];
                let summary = self.summary(before);
                summary.needed_out |= needed;
                let more = needed & !summary.ended & !summary.needed_in;
                if more != 0 {
                    summary.needed_in |= more;
                    self.work.push(before);
                }
            }
        }
    }

    /// The forward half: which of the needed units may have been written.
    fn spread_writes(&mut self, arrives_written: bool) {
        if arrives_written {
            self.summary(BlockId(0)).written_in = UnitMask::MAX;
        }
        self.work.clone_from(&self.seen);
        while let Some(block) = self.work.pop() {
            let summary = self.summaries[block.index()];
            let written = summary.written_in & !summary.ended | summary.written;
            for &after in &self.function[block].successors {
                let next = &mut self.summaries[after.index()];
                let more = written & next.needed_in & !next.written_in;
                if more != 0 {
                    next.written_in |= more;
                    self.work.push(after);
                }
            }
        }
    }

    /// Turns one block's summary and accesses into segments, and clears the summary for the next value.
    fn add_segments(&mut self, value: Option<VReg>, block: BlockId, accesses: &[Access]) {
        let summary = std::mem::take(&mut self.summaries[block.index()]);
        let mut needed = summary.needed_out;
        for access in accesses.iter().rev() {
            self.needed_after.push(needed);
            needed = needed & !access.ended() | access.read;
        }
        let positions = self.indexes.block_range(block);
        let (mut from, mut live) = (positions.start.read_point(), summary.needed_in & summary.written_in);
        for access in accesses {
            let (reads, writes) = (access.at.read_point(), access.at.write_point());
            let early = if access.early { access.written } else { 0 };
            let guarded = if access.guarded { access.read } else { 0 };
            if (early | guarded) & !live == 0 {
                self.add(from, writes, live);
            } else {
                self.add(from, reads, live);
                self.add(reads, writes, live | early | guarded);
            }
            if let (Some(value), unwritten @ 1..) = (value, access.read & !live & !access.inside) {
                self.unwritten_reads.push((access.at, value, unwritten));
            }
            live = (live & !access.ended() | access.written) & self.needed_after.pop().unwrap_or(0);
            from = writes;
            if access.written & !live != 0 {
                // A dead definition still needs its register.
                self.add(writes, writes + 1, live | access.written);
                from = from + 1;
            }
        }
        self.add(from, positions.end.read_point(), live);
    }

    fn add(&mut self, start: ProgramPoint, end: ProgramPoint, units: UnitMask) {
        if units == 0 || start == end {
            return;
        }
        match self.segments.open_row().last_mut() {
            Some(last) if last.end == start && last.units == units => last.end = end,
            _ => self.segments.items.push(Segment { start, end, units }),
        }
    }
}
