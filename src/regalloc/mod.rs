//! Register allocation by linear scan.
//!
//! Takes a machine function and a budget, and leaves both alone. Gives the function in physical
//! registers, the place of each value, and the steps that led there. Opcodes are opaque: all constraints
//! come from operands. The same input always gives the same result. docs/allocator.md explains the method.

mod atoms;
mod divide;
mod edit;
mod fit;
mod hints;
mod homes;
mod liveness;
mod occupied;
mod place;
mod pressure;
mod problem;
mod refusal;
mod rewrite;
mod room;
mod scan;
mod scatter;
mod spill;
mod split;
mod stage;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
mod timeline;
mod waste;
mod whole_wave;

use std::borrow::Cow;

pub use liveness::{Liveness, cells_at};
pub use pressure::{Demand, Peak, Pressure};
pub use refusal::{Board, Refusal};
pub use rewrite::Spills;
pub use scan::Reason;
pub use spill::Eviction;
pub use timeline::{Grain, Point, Position, Timeline, ones, read_point, write_point};
pub use waste::Waste;

use self::homes::{ScalarHomes, place_vector_homes};
use self::problem::Problem;
use self::rewrite::Rewriter;
use self::room::Spot;
use self::stage::Stage;
use self::whole_wave::WholeWave;
use crate::machine::{BlockId, CallMask, Function, SlotId, VReg};
use crate::source::Span;
use crate::target::{Attributes, File, PhysReg, RegSet, Target, Usage};

/// What a function is allocated for. The budget follows from these as it does in llc.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub target: Target,
    pub attributes: Attributes,
    /// Static LDS, which can make a wave not worth winning.
    pub lds_bytes: u32,
}

impl Goal {
    /// The registers within the budget, and vcc, without those that `function` reserves.
    pub fn allocatable(&self, function: &Function) -> RegSet {
        let mut registers = self.target.budget(&self.attributes, self.lds_bytes).registers();
        registers.insert_run(PhysReg::VCC, self.target.wave_size / 32);
        registers.difference_with(&function.reserved);
        registers
    }

    /// The occupancy with this many numbered registers of each file.
    fn waves(&self, [sgprs, vgprs, agprs]: [u32; 3]) -> u32 {
        let sgprs = sgprs + self.target.extra_sgprs(true, self.attributes.flat_scratch);
        self.target
            .occupancy(&self.attributes, &Usage { vgprs, agprs, sgprs, lds_bytes: self.lds_bytes })
            .waves
    }
}

/// Where a value is for all of its life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// `high_half` is for a 16-bit value in the upper half of `first`.
    Register {
        first: PhysReg,
        high_half: bool,
    },
    /// A spilled scalar: a lane for each dword, counted through the VGPRs that hold such values.
    Lanes {
        first: u32,
    },
    Slot(SlotId),
}

impl Place {
    fn at(spot: Spot, grain: Grain) -> Self {
        Place::Register {
            first: spot.register(grain),
            high_half: !spot.cell.is_multiple_of(grain.per_dword()),
        }
    }

    pub fn register(self) -> Option<PhysReg> {
        match self {
            Place::Register { first, .. } => Some(first),
            _ => None,
        }
    }
}

/// One decision, in the order made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Evicted(Eviction),
    /// The value's entry in [`Allocation::places`] was chosen.
    Placed(VReg, Reason),
}

#[derive(Clone, Debug)]
pub struct Allocation {
    /// The result, in physical registers. Instructions of the input keep their ids.
    pub code: Function,
    /// The input with its spill code and moves, still in virtual registers; `None` if it needed none.
    /// Stores and reloads are copies to and from values of a home bank. See [`Allocation::placed_code`].
    edited: Option<Function>,
    /// Of [`Allocation::placed_code`].
    pub liveness: Liveness,
    /// By value of [`Allocation::placed_code`]; `None` for one that no instruction names.
    pub places: Vec<Option<Place>>,
    pub steps: Vec<Step>,
    pub allocatable: RegSet,
    /// Every register that `code` names.
    pub named: RegSet,
    /// The peaks of the input, before any spill.
    pub peak_vector: Peak,
    pub peak_scalar: Peak,
    pub spills: Spills,
}

impl Allocation {
    /// The virtual code that `liveness`, `places` and `steps` describe.
    pub fn placed_code<'a>(&'a self, input: &'a Function) -> &'a Function {
        self.edited.as_ref().unwrap_or(input)
    }
}

/// Why no allocation exists within the budget.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unallocatable {
    #[error("one instruction needs {needed} {}s at once, and the budget leaves {available}", file.name())]
    Crowded { span: Option<Span>, file: File, needed: u32, available: u32 },
    #[error("no {dwords} adjacent registers of the class of %{number} are left within the budget")]
    Homeless { span: Option<Span>, number: u32, dwords: u32 },
    #[error("SGPRs have to spill, and the budget leaves no VGPR to hold them")]
    NoLanes,
}

impl Unallocatable {
    fn span_from(problem: &Problem, position: Position) -> Option<Span> {
        let timeline = &problem.live.timeline;
        (position..timeline.rows.len() as u32).find_map(|at| timeline.inst_at(&problem.code, at)?.span)
    }

    fn crowded(problem: &Problem, at: Position, file: File, needed_cells: u32, available_cells: u32) -> Self {
        let [needed, available] =
            [needed_cells, available_cells].map(|it| it.div_ceil(problem.live.grain.per_dword()));
        Unallocatable::Crowded { span: Self::span_from(problem, at), file, needed, available }
    }

    fn homeless(problem: &Problem, value: VReg) -> Self {
        let span = problem.live.accesses(value).first().and_then(|first| Self::span_from(problem, first.at));
        let number = problem.code[problem.code[value].origin.unwrap_or(value)].number;
        Unallocatable::Homeless { span, number, dwords: problem.code[value].class.dwords() }
    }

    /// The instruction that stands in the way.
    pub fn span(&self) -> Option<Span> {
        match *self {
            Unallocatable::Crowded { span, .. } | Unallocatable::Homeless { span, .. } => span,
            Unallocatable::NoLanes => None,
        }
    }
}

/// Allocates SGPRs first, since those that spill take VGPRs, and then the vector files.
pub fn allocate(function: &Function, goal: &Goal) -> Result<Allocation, Unallocatable> {
    let allocatable = goal.allocatable(function);
    let depths = loop_depths(function);
    let problem = Problem::new(Cow::Borrowed(function), &depths);
    let (peak_vector, peak_scalar) =
        (problem.pressure.peak(Demand::vector), problem.pressure.peak(|it| it.sgprs));

    let besides = [0, peak_vector.dwords.min(allocatable.extent(File::Vgpr)), 0];
    let stage =
        Stage { goal, depths: &depths, files: &[File::Sgpr], allowed: &allocatable, settled: &[], besides };
    let scalar = stage.fit(problem)?;
    let scalar_grain = scalar.problem.live.grain;
    let ScalarHomes { places: scalar_homes, holders, mut slots, left_free } =
        ScalarHomes::find(&scalar.problem, &allocatable, goal.target.wave_size)?;

    let mut per_lane = allocatable.clone();
    holders.iter().chain(&left_free).for_each(|&register| per_lane.remove_run(register, 1));
    let mut whole_wave = WholeWave::set_aside(&scalar.problem, &per_lane)?;
    per_lane.difference_with(&whole_wave.registers);
    holders.iter().for_each(|&holder| whole_wave.registers.insert(holder));
    let sgprs = scalar.scan.top[File::Sgpr as usize].div_ceil(scalar_grain.per_dword());
    let besides = [sgprs, whole_wave.registers.extent(File::Vgpr), 0];
    let files = &[File::Vgpr, File::Agpr];
    let stage = Stage { files, allowed: &per_lane, settled: &whole_wave.spots, besides, ..stage };
    let mut vector = stage.fit(scalar.problem)?;
    let problem = vector.problem;
    if !function.is_kernel {
        // A register that the function would have to save is no better than scratch.
        per_lane = CallMask::standard(&goal.target).lost_of(&per_lane);
    }
    let vector_homes = place_vector_homes(&problem, &mut vector.scan, &per_lane, &mut slots);

    let mut record = Record { places: vec![None; problem.code.values.len()], steps: Vec::new() };
    record.stage(scalar.evictions, &scalar.scan, scalar_grain, scalar_homes);
    for (value, spot) in problem.code.value_ids().zip(&whole_wave.spots) {
        spot.inspect(|&spot| record.place(value, Place::at(spot, scalar_grain), Reason::WholeWave));
    }
    record.stage(vector.evictions, &vector.scan, problem.live.grain, vector_homes);
    let Record { places, steps } = record;

    let (wave_size, spills, named) = (goal.target.wave_size, Spills::default(), RegSet::default());
    let mut rewriter =
        Rewriter { problem: &problem, places: &places, lane_holders: &holders, wave_size, spills, named };
    let code = Function { slots, whole_wave: whole_wave.registers, ..rewriter.rewrite() };
    let Rewriter { spills, named, .. } = rewriter;
    let edited = if let Cow::Owned(edited) = problem.code { Some(edited) } else { None };
    let liveness = problem.live;
    Ok(Allocation {
        code,
        edited,
        liveness,
        places,
        steps,
        allocatable,
        named,
        peak_vector,
        peak_scalar,
        spills,
    })
}

struct Record {
    places: Vec<Option<Place>>,
    steps: Vec<Step>,
}

impl Record {
    fn place(&mut self, value: VReg, place: Place, reason: Reason) {
        self.places[value.index()] = Some(place);
        self.steps.push(Step::Placed(value, reason));
    }

    fn stage(
        &mut self,
        evictions: Vec<Eviction>,
        scan: &scan::Scan,
        grain: Grain,
        homes: Vec<(VReg, Place)>,
    ) {
        self.steps.extend(evictions.into_iter().map(Step::Evicted));
        for &(value, reason) in &scan.placed {
            scan.spots[value.index()].inspect(|&spot| self.place(value, Place::at(spot, grain), reason));
        }
        homes.into_iter().for_each(|(home, place)| self.place(home, place, Reason::Home));
    }
}

fn loop_depths(function: &Function) -> Vec<u32> {
    let goes_back = |block: BlockId| function[block].successors.iter().any(|&next| next <= block);
    let cfg = function.block_ids().any(goes_back).then(|| function.cfg());
    (0..function.blocks.len()).map(|block| cfg.as_ref().map_or(0, |cfg| cfg.depth(block))).collect()
}
