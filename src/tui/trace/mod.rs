//! One function's code, indexed for drawing: pressure, loops, spill code, and what is in which register.
//!
//! Takes our allocation or the compiler's listing, on a worker thread, and gives the Pressure and
//! Registers tabs one shape for both. Indexes are those of [`Liveness::indexes`].

mod live;
mod moves;
mod names;
mod scan;
mod sources;

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::text::Span;

pub use live::Group;
pub use moves::Moves;
pub use scan::Scan;

use self::sources::Sources;
use super::text::muted;
use crate::analysis::{
    Cfg, InstIndex, Liveness, Occupant, Pressure, PressureCurve, RegisterContents, SpillAccess,
};
use crate::artifact::assembly::Listing;
use crate::compile::{Allocated, Route};
use crate::isa::Traits;
use crate::machine::{BlockId, Function, Inst, Reg, RegOperand, VReg};
use crate::regalloc::Location;
use crate::source::Source;
use crate::target::{Agprs, File, PhysReg, Target};

/// The registers that a chart or a map shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Vector,
    Scalar,
}

impl Side {
    pub fn of(file: File) -> Self {
        if file == File::Sgpr { Side::Scalar } else { Side::Vector }
    }

    pub fn other(self) -> Self {
        if self == Side::Vector { Side::Scalar } else { Side::Vector }
    }

    pub fn name(self) -> &'static str {
        if self == Side::Vector { "VGPRs" } else { "SGPRs" }
    }

    fn measure(self, pressure: &Pressure) -> u32 {
        if self == Side::Vector { pressure.vector() } else { pressure.scalar() }
    }
}

/// An instruction that only moves a value out of the way or back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Spill,
    Reload,
    AgprCopy,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Spill, Mark::Reload, Mark::AgprCopy];

    pub fn symbol(self) -> char {
        ['↓', '↑', '↔'][self as usize]
    }

    pub fn names(self) -> [&'static str; 2] {
        [["spill", "spills"], ["reload", "reloads"], ["AGPR copy", "AGPR copies"]][self as usize]
    }
}

pub struct Trace {
    pub target: Target,
    /// Virtual code with its spills if it is ours, else physical.
    pub code: Function,
    pub live: Liveness,
    /// `None` for the compiler's code.
    pub scan: Option<Scan>,
    /// `None` if the code is in the compiler's order.
    pub moves: Option<Moves>,
    /// The opcodes that make liveness approximate.
    pub approximate: Vec<String>,
    pub contents: RegisterContents,
    pub cfg: Cfg,
    pub marks: Vec<Option<Mark>>,
    /// For each loop, how many of each [`Mark`] it has, inner loops included.
    pub loop_marks: Vec<[u32; 3]>,
    pub sources: Sources,
    curve: PressureCurve,
    pressure: [Vec<u32>; 2],
    peaks: [Vec<InstIndex>; 2],
    /// By value: its label, and the index of its colour.
    labels: Vec<(String, usize)>,
    /// The labels that compiled code gives its blocks.
    block_labels: HashMap<BlockId, String>,
    by_number: HashMap<u32, VReg>,
    /// The text of compiled code.
    assembly: Option<Source>,
}

impl Trace {
    /// `ir` is what the instructions' spans point into, if that is the user's IR.
    pub fn ours(file: &str, allocated: Arc<Allocated>, ir: Option<&Source>) -> Self {
        let (input, allocation) = (&allocated.input, &allocated.allocation);
        let (code, live) = (allocation.virtual_code(input).clone(), allocation.liveness.clone());
        let sources = Sources::find(&code, &live.indexes, file, ir);
        let trace =
            Trace::new(allocated.target, code, live, Some(Scan::of(allocated.clone())), sources, None);
        let peak = allocation.peak_vector.dwords;
        Trace {
            moves: allocated.rescheduled.as_ref().map(|rescheduled| Moves::of(&trace, rescheduled, peak)),
            ..trace
        }
    }

    pub fn compiled(file: &str, listing: Listing, assembly: Source) -> Self {
        let live = Liveness::of(&listing.function);
        let sources = Sources::find(&listing.function, &live.indexes, file, None);
        let trace = Trace::new(listing.target, listing.function, live, None, sources, Some(assembly));
        Trace { approximate: listing.approximate, block_labels: listing.labels, ..trace }
    }

    fn new(
        target: Target,
        code: Function,
        live: Liveness,
        scan: Option<Scan>,
        sources: Sources,
        assembly: Option<Source>,
    ) -> Self {
        let curve = PressureCurve::of(&code, &live);
        let positions = live.indexes.all();
        let along =
            |side: Side| positions.clone().map(|at| curve.at(at, |live| side.measure(live))).collect();
        let pressure: [Vec<u32>; 2] = [Side::Vector, Side::Scalar].map(along);
        let assigned = |value| scan.as_ref()?.allocated.allocation.register(value);
        let cfg = Cfg::of(&code);
        let mut trace = Trace {
            target,
            contents: RegisterContents::of(&code, &live, assigned),
            peaks: [&pressure[0], &pressure[1]].map(|pressure| peaks(pressure)),
            labels: names::labels(&code, &live),
            by_number: code.value_ids().map(|value| (code[value].number, value)).collect(),
            loop_marks: vec![[0; 3]; cfg.loops.len()],
            marks: Vec::new(),
            moves: None,
            approximate: Vec::new(),
            block_labels: HashMap::new(),
            code,
            live,
            scan,
            cfg,
            sources,
            curve,
            pressure,
            assembly,
        };
        trace.marks = positions.map(|at| trace.mark_of(trace.inst(at)?)).collect();
        for (row, mark) in trace.live.indexes.rows().iter().zip(&trace.marks) {
            if let Some(mark) = *mark {
                trace
                    .cfg
                    .loops_of(row.block.index())
                    .for_each(|index| trace.loop_marks[index][mark as usize] += 1);
            }
        }
        trace
    }

    pub fn positions(&self) -> usize {
        self.live.indexes.rows().len()
    }

    /// Live dwords, by position.
    pub fn pressure(&self, side: Side) -> &[u32] {
        &self.pressure[side as usize]
    }

    /// Highest first.
    pub fn peaks(&self, side: Side) -> &[InstIndex] {
        &self.peaks[side as usize]
    }

    pub fn inst(&self, at: InstIndex) -> Option<&Inst> {
        self.live.indexes.inst_at(&self.code, at)
    }

    fn block(&self, at: InstIndex) -> Option<usize> {
        Some(self.live.indexes.rows().get(at.index())?.block.index())
    }

    /// The loops around a position, innermost first.
    pub fn loops(&self, at: InstIndex) -> impl Iterator<Item = usize> {
        self.block(at).into_iter().flat_map(|block| self.cfg.loops_of(block))
    }

    pub fn location(&self, value: VReg) -> Option<Location> {
        *self.scan.as_ref()?.allocated.allocation.locations.get(value.index())?
    }

    /// Whether `occupant` is assigned after so many steps of the scan; `None` is all of them.
    pub fn is_assigned(&self, occupant: Occupant, steps: Option<usize>) -> bool {
        let scan = self.scan.as_ref().zip(steps).zip(occupant.value());
        scan.is_none_or(|((scan, steps), value)| scan.assigned_after(value) <= steps)
    }

    /// For a panel's title: figures always say whose they are.
    pub fn whose(&self) -> Span<'static> {
        muted(match self.scan.as_ref().map(|scan| scan.allocated.route) {
            Some(Route::Builtin) => "wavefit's, built-in",
            Some(Route::Llvm) => "wavefit's",
            Some(Route::Lifted) => "wavefit's, lifted",
            None => "the compiler's",
        })
    }

    fn mark_of(&self, inst: &Inst) -> Option<Mark> {
        match SpillAccess::of(inst, self.assembly.as_ref()) {
            Some(SpillAccess::Store) => return Some(Mark::Spill),
            Some(SpillAccess::Reload) => return Some(Mark::Reload),
            None => {}
        }
        let is_move = inst.as_copy().is_some() || inst.opcode.has(Traits::AGPR_MOVE);
        let mut operands = inst.registers().filter(|_| is_move);
        let (to, from) = (operands.next()?, operands.next()?);
        let file = |operand: &RegOperand| match operand.reg {
            Reg::Virtual(value) => Some(self.location(value)?.register()?.file()),
            Reg::Physical(reg) => Some(reg.file()),
        };
        match (file(to), file(from)) {
            _ if self.code.bank(to).is_spill_slot() => Some(Mark::Spill),
            _ if self.code.bank(from).is_spill_slot() => Some(Mark::Reload),
            (Some(File::Agpr), Some(File::Vgpr)) | (Some(File::Vgpr), Some(File::Agpr)) => {
                Some(Mark::AgprCopy)
            }
            _ => None,
        }
    }

    /// The registers that the code uses, and `spare` more of each file in use, so that they can be asked about.
    pub fn registers(&self, side: Side, spare: u32) -> Vec<PhysReg> {
        let used = &self.contents.used;
        let upto = |file: File, limit: u32| {
            (0..(used.extent(file) + spare).min(limit)).map(move |number| PhysReg::new(file, number))
        };
        match side {
            Side::Scalar => {
                upto(File::Sgpr, PhysReg::VCC.number()).chain([PhysReg::VCC, PhysReg::VCC_HI]).collect()
            }
            Side::Vector => {
                let addressable = self.target.family.vector_max
                    / if self.target.family.agprs == Agprs::Unified { 2 } else { 1 };
                let agprs = upto(File::Agpr, addressable).filter(|_| used.extent(File::Agpr) > 0);
                upto(File::Vgpr, addressable).chain(agprs).collect()
            }
        }
    }
}

/// The local maxima that a marked drop in pressure separates, highest first.
fn peaks(pressure: &[u32]) -> Vec<InstIndex> {
    let valley = (pressure.iter().max().unwrap_or(&0) / 8).max(2);
    let (mut tops, mut climbing, mut extreme) = (Vec::new(), true, 0);
    for (at, &height) in pressure.iter().enumerate() {
        let known = pressure[extreme];
        if if climbing { height > known } else { height < known } {
            extreme = at;
        } else if height.abs_diff(known) >= valley {
            tops.extend(climbing.then_some(InstIndex::new(extreme)));
            (climbing, extreme) = (!climbing, at);
        }
    }
    tops.extend((climbing && !pressure.is_empty()).then_some(InstIndex::new(extreme)));
    tops.sort_by_key(|&at| std::cmp::Reverse(pressure[at.index()]));
    tops
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ripple_is_no_peak() {
        assert_eq!(peaks(&[1, 9, 8, 9, 2, 16, 15, 16, 3, 4, 3, 7]), [5, 1, 11].map(InstIndex));
        assert_eq!(peaks(&[0, 0]), [InstIndex(0)]);
    }
}
