//! Which value is in each physical register, and when.
//!
//! In allocated code the values are the virtual registers. In code that names only physical registers they
//! are recovered: each write starts a new one.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::bits::ones;
use super::cfg::Cfg;
use super::liveness::Liveness;
use super::slot_indexes::{InstIndex, ProgramPoint};
use crate::machine::{Function, OpKind, VReg};
use crate::target::{PhysReg, RegSet};

/// What is in a register: a virtual register's value, or one that the code writes to a register by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Occupant {
    Value(VReg),
    /// The instruction at `from` writes it to `dwords` registers from `first`. What arrives from another
    /// block is a value for each register, and `from` is the label.
    Fixed {
        first: PhysReg,
        dwords: u32,
        from: InstIndex,
    },
}

impl Occupant {
    pub fn value(self) -> Option<VReg> {
        match self {
            Occupant::Value(value) => Some(value),
            Occupant::Fixed { .. } => None,
        }
    }
}

/// The points at which one value is in one register.
#[derive(Clone, Debug)]
pub struct RegisterSegment {
    pub points: Range<ProgramPoint>,
    pub occupant: Occupant,
}

/// A value that is live at some point, with where it comes from and where it goes.
pub struct LiveValue {
    pub occupant: Occupant,
    /// How many of its registers are live.
    pub dwords: u32,
    /// The last write before here in the order of the code; `None` for what the function was given.
    pub written: Option<InstIndex>,
    /// The next read in the order of the code or, failing that, in the loop's next iteration.
    pub next_use: Option<InstIndex>,
    /// It is live throughout the innermost loop, which neither reads nor writes it.
    pub live_through: bool,
}

/// An instruction's use of a value or of a register.
#[derive(Clone, Copy)]
struct Use {
    at: InstIndex,
    reads: bool,
    writes: bool,
}

#[derive(Clone)]
pub struct RegisterContents {
    /// By [`PhysReg::dense`]. The segments of two 16-bit values can overlap.
    segments: Vec<Vec<RegisterSegment>>,
    /// By [`PhysReg::dense`]: the operands that name the register.
    uses: Vec<Vec<Use>>,
    pub used: RegSet,
}

impl RegisterContents {
    /// The registers that `code` names, and the values to which `assigned` gives a first register.
    pub fn of(code: &Function, live: &Liveness, assigned: impl Fn(VReg) -> Option<PhysReg>) -> Self {
        let mut contents = RegisterContents {
            segments: vec![Vec::new(); PhysReg::COUNT],
            uses: vec![Vec::new(); PhysReg::COUNT],
            used: RegSet::default(),
        };
        contents.recover_values(code, live);
        for (value, first) in code.value_ids().filter_map(|value| Some((value, assigned(value)?))) {
            // A register chosen by hand may leave part of a tuple past the end of the file.
            let fits = |&dword: &u32| first.number() + dword < first.file().capacity();
            for segment in live.segments(value) {
                for dword in ones(live.unit.dwords(segment.units)).filter(fits) {
                    contents.add(first.plus(dword), segment.points(), Occupant::Value(value));
                }
            }
        }
        contents
    }

    fn add(&mut self, reg: PhysReg, points: Range<ProgramPoint>, occupant: Occupant) {
        self.used.insert(reg);
        let segments = &mut self.segments[reg.dense()];
        match segments.last_mut() {
            Some(last) if last.points.end == points.start && last.occupant == occupant => {
                last.points.end = points.end;
            }
            _ => segments.push(RegisterSegment { points, occupant }),
        }
    }

    /// Cuts the live range of each named register at its writes.
    fn recover_values(&mut self, code: &Function, live: &Liveness) {
        let mut written = HashMap::new();
        for (at, inst) in live.indexes.code(code).filter(|(_, inst)| inst.opcode.kind != OpKind::Debug) {
            for operand in inst.registers() {
                let Some(first) = operand.first_register() else { continue };
                let (reads, writes, dwords) = (operand.reads(), operand.is_def(), operand.part.dwords());
                for reg in operand.physical_registers() {
                    self.uses[reg.dense()].push(Use { at, reads, writes });
                    written
                        .extend(writes.then_some(((reg, at), Occupant::Fixed { first, dwords, from: at })));
                }
            }
        }
        let mut ranges: BTreeMap<PhysReg, Vec<Range<ProgramPoint>>> = BTreeMap::new();
        for (first, segments) in live.fixed() {
            for segment in segments {
                for dword in ones(live.unit.dwords(segment.units)) {
                    let ranges = ranges.entry(first.plus(dword)).or_default();
                    match ranges.last_mut() {
                        Some(last) if last.end == segment.start => last.end = segment.end,
                        _ => ranges.push(segment.points()),
                    }
                }
            }
        }
        for (reg, ranges) in ranges {
            let writes = self.uses[reg.dense()].iter().filter(|used| used.writes);
            let writes: Vec<ProgramPoint> = writes.map(|used| used.at.write_point()).collect();
            for Range { start: mut from, end } in ranges {
                let later = &writes[writes.partition_point(|&write| write <= from + 1)..];
                for to in later.iter().copied().take_while(|&write| write < end).chain([end]) {
                    let live_in = Occupant::Fixed { first: reg, dwords: 1, from: from.inst() };
                    self.add(reg, from..to, written.get(&(reg, from.inst())).copied().unwrap_or(live_in));
                    from = to;
                }
            }
        }
    }

    pub fn segments(&self, reg: PhysReg) -> &[RegisterSegment] {
        &self.segments[reg.dense()]
    }

    /// What is in `reg` at `point`: one value, or two of 16 bits.
    pub fn at(&self, reg: PhysReg, point: ProgramPoint) -> impl Iterator<Item = Occupant> {
        let current = self.segments(reg).iter().filter(move |segment| segment.points.contains(&point));
        current.map(|segment| segment.occupant)
    }

    /// The values that are live at `point` in the registers that `wanted` accepts.
    pub fn live_values(
        &self,
        live: &Liveness,
        cfg: &Cfg,
        point: ProgramPoint,
        wanted: impl Fn(PhysReg) -> bool,
    ) -> Vec<LiveValue> {
        let mut registers: BTreeMap<Occupant, Vec<PhysReg>> = BTreeMap::new();
        for reg in self.used.iter().filter(|&reg| wanted(reg)) {
            self.at(reg, point).for_each(|occupant| registers.entry(occupant).or_default().push(reg));
        }
        let describe = |(&occupant, held): (&Occupant, &Vec<PhysReg>)| LiveValue {
            dwords: held.len() as u32,
            ..self.describe(live, cfg, occupant, held[0], point)
        };
        registers.iter().map(describe).collect()
    }

    /// The dword of `occupant` that is in `reg` at `point`.
    pub fn describe(
        &self,
        live: &Liveness,
        cfg: &Cfg,
        occupant: Occupant,
        reg: PhysReg,
        point: ProgramPoint,
    ) -> LiveValue {
        let uses: Vec<Use> = match occupant {
            Occupant::Value(value) => (live.accesses(value).iter())
                .map(|access| Use { at: access.at, reads: access.read != 0, writes: access.written != 0 })
                .collect(),
            Occupant::Fixed { .. } => self.uses[reg.dense()].clone(),
        };
        let loops = |at: InstIndex| cfg.loops_of(live.indexes.block_at(at).index());
        let innermost = loops(point.inst()).next();
        let in_loop = |used: &&Use| loops(used.at).any(|index| Some(index) == innermost);
        let reads = || uses.iter().filter(|used| used.reads);
        // A physical register that is written before the read holds another value by then.
        let is_overwritten = |read: &&Use| {
            let is_between = |used: &Use| used.at.write_point() > point && used.at < read.at;
            occupant.value().is_none() && uses.iter().any(|used| used.writes && is_between(used))
        };
        let ahead = reads().find(|read| read.at.read_point() >= point).filter(|read| !is_overwritten(read));
        let next_iteration = || reads().take_while(|read| read.at.read_point() < point).find(in_loop);
        LiveValue {
            occupant,
            dwords: 1,
            written: uses.iter().rfind(|used| used.writes && used.at <= point.inst()).map(|used| used.at),
            next_use: ahead.filter(in_loop).or_else(next_iteration).or(ahead).map(|used| used.at),
            live_through: innermost.is_some() && !uses.iter().any(|used| in_loop(&used)),
        }
    }
}
