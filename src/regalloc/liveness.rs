//! Where each cell of each value is live.
//!
//! Takes a function, virtual or physical. A cell is live where it may be read later *and* may have been
//! written before; tuples are often read with dwords that never were. Each value is solved on its own,
//! over only the blocks that it is live in, so the work does not grow with blocks times values.

use super::table::Table;
use super::timeline::{Cells, Grain, Point, Position, Timeline, read_point, run, write_point};
use crate::machine::{BlockId, CallMask, Flags, Function, OpKind, Reg, VReg};
use crate::target::PhysReg;

/// The cells of a value that are live from `start` up to, not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub start: Point,
    pub end: Point,
    pub cells: Cells,
}

/// All that one instruction, or one bundle, does with one value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    pub at: Position,
    pub read: Cells,
    pub written: Cells,
    /// It is an `IMPLICIT_DEF`: what it writes is not worth keeping.
    pub defines_nothing: bool,
    /// An `undef` definition ends the cells that it does not write.
    resets: bool,
    early: bool,
    /// Cells that a member of the bundle writes, and a later one may then read.
    inside: Cells,
    /// The instruction has an early clobber, which must miss even the unwritten cells of its uses.
    guarded: bool,
}

#[derive(Clone, Debug)]
pub struct Liveness {
    pub timeline: Timeline,
    pub grain: Grain,
    pub calls: Vec<(Position, CallMask)>,
    /// By position.
    unwritten_reads: Vec<(Position, VReg, Cells)>,
    values: usize,
    /// A row per value, then a row per group of physical registers.
    accesses: Table<Access>,
    segments: Table<Segment>,
}

/// Physical registers are tracked as if each run of this many were a value.
const GROUP_DWORDS: usize = 32;

impl Liveness {
    pub fn of(function: &Function) -> Self {
        let timeline = Timeline::of(function);
        let has_halves = function.values.iter().any(|value| value.class.halves == 1)
            || function.code().any(|inst| inst.registers().any(|operand| operand.part.is_half()));
        let grain = if has_halves { Grain::Half } else { Grain::Dword };
        let (accesses, calls) = collect(function, &timeline, grain);
        let mut solver = Solver::new(function, &timeline, accesses.rows());
        for row in 0..accesses.rows() {
            solver.solve((row < function.values.len()).then_some(VReg(row as u32)), &accesses[row]);
        }
        let Solver { segments, mut unwritten_reads, .. } = solver;
        unwritten_reads.sort_unstable();
        Liveness {
            timeline,
            grain,
            calls,
            unwritten_reads,
            values: function.values.len(),
            accesses,
            segments,
        }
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
    /// cell 0 stands for, and the group's segments.
    pub fn fixed(&self) -> impl Iterator<Item = (PhysReg, &[Segment])> {
        let first = |row| PhysReg::from_dense((row - self.values) * GROUP_DWORDS);
        let groups = (self.values..self.segments.rows()).map(move |row| (first(row), &self.segments[row]));
        groups.filter(|(_, segments)| !segments.is_empty())
    }

    /// The cells of `value` that the instruction at `at` reads though nothing can have written them.
    pub fn unwritten(&self, value: VReg, at: Position) -> Cells {
        let found = self.unwritten_reads.binary_search_by_key(&(at, value), |&(at, value, _)| (at, value));
        found.map_or(0, |index| self.unwritten_reads[index].2)
    }

    pub fn cells_at(&self, value: VReg, point: Point) -> Cells {
        cells_at(self.segments(value), point)
    }

    /// The blocks whose labels lie in `segment`: it is live on entry to each.
    pub fn blocks_entered(&self, segment: &Segment) -> impl Iterator<Item = BlockId> {
        let label = |block| read_point(self.timeline.positions(block).start);
        let (first, last) =
            (self.timeline.block_at(segment.start / 2), self.timeline.block_at((segment.end - 1) / 2));
        (first.0 + u32::from(label(first) < segment.start)..=last.0).map(BlockId)
    }
}

pub fn cells_at(segments: &[Segment], point: Point) -> Cells {
    let next = segments.get(segments.partition_point(|segment| segment.end <= point));
    next.filter(|segment| segment.start <= point).map_or(0, |segment| segment.cells)
}

fn collect(
    function: &Function,
    timeline: &Timeline,
    grain: Grain,
) -> (Table<Access>, Vec<(Position, CallMask)>) {
    let rows = function.values.len() + PhysReg::COUNT / GROUP_DWORDS;
    let mut found: Vec<(u32, Access)> = Vec::with_capacity(3 * timeline.rows.len());
    let mut calls = Vec::new();
    let (mut at, mut first_of_inst) = (0, 0);
    for (position, inst) in timeline.code(function).filter(|(_, inst)| inst.opcode.kind != OpKind::Debug) {
        if !inst.bundled {
            (at, first_of_inst) = (position, found.len());
        }
        calls.extend(inst.call_mask().map(|mask| (at, mask)));
        let mut clobbers_early = false;
        for operand in inst.registers() {
            // A member of a bundle may write before a later member reads.
            let early = operand.is_def() && (inst.bundled || operand.flags.contains(Flags::EARLY_CLOBBER));
            clobbers_early |= early;
            let mut note = |row: usize, cells: Cells| {
                let known = found[first_of_inst..].iter().position(|&(known, _)| known as usize == row);
                let index = known.map_or(found.len(), |index| first_of_inst + index);
                if known.is_none() {
                    let defines_nothing = inst.opcode.kind == OpKind::ImplicitDef && !inst.bundled;
                    found.push((row as u32, Access { at, defines_nothing, ..Access::default() }));
                }
                let access = &mut found[index].1;
                if operand.is_def() {
                    access.written |= cells;
                    access.resets |= operand.flags.contains(Flags::UNDEF) && operand.value().is_some();
                    access.early |= early;
                    access.inside |= if inst.bundled { cells } else { 0 };
                } else if !operand.flags.intersects(Flags::UNDEF | Flags::INTERNAL) {
                    access.read |= cells;
                }
            };
            match operand.reg {
                Reg::Virtual(value) => note(value.index(), grain.cells(operand.part)),
                Reg::Physical(_) => {
                    let cells = grain.cells(operand.part) & run(0, grain.per_dword());
                    for reg in operand.physical_registers().filter(|&reg| !function.reserved.contains(reg)) {
                        let (group, dword) = (reg.dense() / GROUP_DWORDS, reg.dense() % GROUP_DWORDS);
                        note(function.values.len() + group, cells << (dword as u32 * grain.per_dword()));
                    }
                }
            }
        }
        if clobbers_early {
            found[first_of_inst..].iter_mut().for_each(|(_, access)| access.guarded = true);
        }
    }
    (Table::group(rows, &found), calls)
}

/// What one block does with the value being solved.
#[derive(Clone, Copy, Default)]
struct Flow {
    seen: bool,
    /// Cells that may be read later, on entry and on exit.
    needed_in: Cells,
    needed_out: Cells,
    /// Cells that may have been written, on entry.
    written_in: Cells,
    /// Cells whose incoming contents end in the block, and cells that it leaves written.
    ended: Cells,
    written: Cells,
}

impl Access {
    fn ended(&self) -> Cells {
        if self.resets { Cells::MAX } else { self.written }
    }
}

struct Solver<'a> {
    function: &'a Function,
    timeline: &'a Timeline,
    predecessors: Table<BlockId>,
    flows: Vec<Flow>,
    seen: Vec<BlockId>,
    work: Vec<BlockId>,
    needed_after: Vec<Cells>,
    segments: Table<Segment>,
    unwritten_reads: Vec<(Position, VReg, Cells)>,
}

impl<'a> Solver<'a> {
    fn new(function: &'a Function, timeline: &'a Timeline, rows: usize) -> Self {
        let edges = function
            .block_ids()
            .flat_map(|from| function[from].successors.iter().map(move |to| (to.0, from)));
        Solver {
            function,
            timeline,
            predecessors: Table::group(function.blocks.len(), &edges.collect::<Vec<_>>()),
            flows: vec![Flow::default(); function.blocks.len()],
            seen: Vec::new(),
            work: Vec::new(),
            needed_after: Vec::new(),
            segments: Table::with_capacity(rows, 2 * rows),
            unwritten_reads: Vec::new(),
        }
    }

    /// `value` is `None` for physical registers, which may arrive written.
    fn solve(&mut self, value: Option<VReg>, accesses: &[Access]) {
        let timeline = self.timeline;
        let block_of = |access: &Access| timeline.block_at(access.at);
        let ever_written = value.map_or(Cells::MAX, |_| accesses.iter().fold(0, |all, it| all | it.written));
        for in_block in accesses.chunk_by(|a, b| block_of(a) == block_of(b)) {
            let block = block_of(&in_block[0]);
            let flow = self.flow(block);
            for access in in_block {
                flow.needed_in |= access.read & ever_written & !flow.ended;
                flow.ended |= access.ended();
                flow.written = flow.written & !access.ended() | access.written;
            }
            if flow.needed_in != 0 {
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
            let end = timeline.positions(block).end;
            let (inside, after) = rest.split_at(rest.iter().take_while(|access| access.at < end).count());
            self.trace(value, block, inside);
            rest = after;
        }
        self.seen.clear();
        self.segments.end_row();
    }

    fn flow(&mut self, block: BlockId) -> &mut Flow {
        let flow = &mut self.flows[block.index()];
        if !std::mem::replace(&mut flow.seen, true) {
            self.seen.push(block);
        }
        flow
    }

    fn spread_needs(&mut self) {
        while let Some(block) = self.work.pop() {
            let needed = self.flows[block.index()].needed_in;
            for index in 0..self.predecessors[block.index()].len() {
                let before = self.predecessors[block.index()][index];
                let flow = self.flow(before);
                flow.needed_out |= needed;
                let more = needed & !flow.ended & !flow.needed_in;
                if more != 0 {
                    flow.needed_in |= more;
                    self.work.push(before);
                }
            }
        }
    }

    fn spread_writes(&mut self, arrives_written: bool) {
        if arrives_written {
            self.flow(BlockId(0)).written_in = Cells::MAX;
        }
        self.work.clone_from(&self.seen);
        while let Some(block) = self.work.pop() {
            let flow = self.flows[block.index()];
            let written = flow.written_in & !flow.ended | flow.written;
            for &after in &self.function[block].successors {
                let next = &mut self.flows[after.index()];
                let more = written & next.needed_in & !next.written_in;
                if more != 0 {
                    next.written_in |= more;
                    self.work.push(after);
                }
            }
        }
    }

    /// Turns one block's flow and accesses into segments, and clears the flow for the next value.
    fn trace(&mut self, value: Option<VReg>, block: BlockId, accesses: &[Access]) {
        let flow = std::mem::take(&mut self.flows[block.index()]);
        let mut needed = flow.needed_out;
        for access in accesses.iter().rev() {
            self.needed_after.push(needed);
            needed = needed & !access.ended() | access.read;
        }
        let positions = self.timeline.positions(block);
        let (mut from, mut live) = (read_point(positions.start), flow.needed_in & flow.written_in);
        for access in accesses {
            let (reads, writes) = (read_point(access.at), write_point(access.at));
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
                from += 1;
            }
        }
        self.add(from, read_point(positions.end), live);
    }

    fn add(&mut self, start: Point, end: Point, cells: Cells) {
        if cells == 0 || start == end {
            return;
        }
        match self.segments.open_row().last_mut() {
            Some(last) if last.end == start && last.cells == cells => last.end = end,
            _ => self.segments.items.push(Segment { start, end, cells }),
        }
    }
}
