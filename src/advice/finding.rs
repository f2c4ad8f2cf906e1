//! What there is to say about a kernel, and how much it matters.

use super::attributes::Ignored;
use super::callee::Callee;
use super::code::{LoopTraffic, Traffic, Waterfall};
use super::fix::{Aim, Candidate, Fix, Odds};
use super::memory::{ScratchUse, Variable};
use super::peak::{Holes, PeakUse};
use super::values::Value;
use crate::abi::{Defect, Layout};
use crate::compile::Change;
use crate::machine::SourceLine;
use crate::target::{Figures, Limiter, NextWave, PhysReg};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: Kind,
    pub weight: Weight,
    /// Those that worked, the best first.
    pub fixes: Vec<Fix>,
    /// What one would try next, and did not help or had a price.
    pub rejected: Vec<Fix>,
    /// Changes that are yet to be tried, the likeliest first.
    pub candidates: Vec<Candidate>,
}

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// The kernel does not compile, does not launch, or computes the wrong thing.
    Fault,
    /// It runs slower than it could.
    Cost,
    Note,
}

/// Arguments are indices into the finding's layout.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    LlcDefect {
        layout: Option<Box<Layout>>,
        defect: Defect,
    },
    VectorValueInScalarOperand(PerLane),
    /// The static LDS is more than a workgroup can have, so the kernel does not compile.
    TooMuchLds {
        bytes: u32,
        most_bytes: u32,
        variables: Vec<Variable>,
    },
    RegistersNotGranted {
        /// Of each file.
        highest: Vec<PhysReg>,
        is_in_inline_assembly: bool,
    },
    /// The kernel allows `declared_threads`, and its registers leave room for only `most_threads`.
    CannotLaunchAtBound {
        now: Figures,
        declared_threads: u32,
        most_threads: u32,
        /// The symbol of the callee that takes the registers.
        callee: Option<String>,
    },
    UsesScratch {
        now: Figures,
        parts: ScratchUse,
    },
    /// `threads` is the bound in force, `limit` the vector registers that it leaves.
    BudgetFromWorkgroupSize {
        now: Figures,
        threads: u32,
        limit: u32,
        peak: Option<PeakUse>,
    },
    SpillsToMemory {
        now: Figures,
        /// The vector registers that the compiler was allowed, where the attributes are known.
        limit: Option<u32>,
        /// The waves that were asked for, if that lowers the limit; and those that its LDS allows.
        request: Option<(u32, u32)>,
        peak: Option<PeakUse>,
        /// Whether `peak` counts the spilled values too.
        peak_is_before_spills: bool,
        spilled: Vec<Value>,
        hottest: Option<LoopTraffic>,
    },
    AttributeIgnored(Ignored),
    /// `steps` gives the most launch-time bytes for each wave count.
    LaunchLdsUnknown {
        waves: u32,
        static_bytes: u32,
        steps: Vec<(u32, u32)>,
    },
    CalleeSetsCount {
        now: Figures,
        callee: Callee,
        /// With the kernel's own registers alone.
        waves_alone: u32,
    },
    /// The peak is within the `limit` of `waves`. `is_reachable` unless alignment may stand in the way.
    LostToAssignment {
        now: Figures,
        peak: PeakUse,
        waves: u32,
        limit: u32,
        is_reachable: bool,
        ours: Option<Figures>,
    },
    /// Without the holes it would run `waves`.
    AlignmentHoles {
        holes: Holes,
        waves: u32,
        has_triples: bool,
    },
    NextWave {
        now: Figures,
        limited_by: Vec<Limiter>,
        /// `None` if using less gains nothing.
        next: Option<NextWave>,
        peak: Option<PeakUse>,
        claim: Option<Claim>,
        /// The threads of a workgroup, if the next wave makes room for no further one.
        no_room_for: Option<u32>,
        /// The largest first.
        lds_variables: Vec<Variable>,
    },
    HardwareLower {
        now: Figures,
        /// Threads per workgroup, and whether that is only assumed.
        threads: (u32, bool),
        cause: Shortfall,
    },
    AgprCopiesInLoop {
        now: Figures,
        hottest: LoopTraffic,
        copies_in_all_loops: u32,
    },
    /// Spills that stay in the register file: vector ones in AGPRs, scalar ones in lanes.
    SpillsToRegisters {
        now: Figures,
        to_agprs: u32,
        in_loops: Traffic,
    },
    /// `followers` stay in memory for the same reason, or only because `argument` does.
    ArgumentNotPreloaded {
        layout: Box<Layout>,
        argument: usize,
        followers: Vec<usize>,
    },
    BetterArgumentOrder {
        layout: Box<Layout>,
        best: Box<Layout>,
    },
    UnusedPreloadedArgument {
        layout: Box<Layout>,
        arguments: Vec<usize>,
    },
}

/// A value that may differ by lane, where an SGPR is required.
#[derive(Clone, Debug, PartialEq)]
pub enum PerLane {
    /// It is passed as `inreg` argument `index`, from 0, of `callee`. llc rejects this.
    Argument { callee: Option<String>, index: usize, value: String, line: SourceLine },
    /// The compiler loops over the distinct values, in `loops` places.
    Waterfall { loops: usize, first: Waterfall },
}

/// Why a count of vector registers is not for the allocator to lower.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// The highest register of each file that inline assembly names.
    InlineAssembly(Vec<PhysReg>),
    /// The same for a listing, which does not show whether the compiler chose those registers.
    PerhapsInlineAssembly(Vec<PhysReg>),
    /// The instructions of a listing account for no more than this.
    Unused { named_total_vgprs: u32 },
}

/// Why the hardware runs fewer waves than llc's formula gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// It is launched with a number of threads that it was not compiled for.
    OutOfBounds {
        least_threads: u32,
        most_threads: u32,
    },
    TooMuchLds {
        most_bytes: u32,
    },
    /// Rounded up to `granted_bytes`, one workgroup fewer fits; at `fitting_bytes` it would not.
    LdsGranule {
        granule_bytes: u32,
        granted_bytes: u32,
        groups: u32,
        fitting_bytes: u32,
    },
    /// With the trap handler's, its SGPRs leave fewer `waves` than llc counts. `fitting` would leave more.
    SgprBlocks {
        waves: u32,
        fitting: u32,
    },
    /// Only `groups` whole workgroups of `group_waves` fit on the `simds` that share them.
    WholeWorkgroups {
        groups: u32,
        group_waves: u32,
        simds: u32,
    },
}

impl Kind {
    /// The name in JSON, and the rank among findings of one weight.
    fn entry(&self) -> (&'static str, u32) {
        match self {
            Kind::LlcDefect { .. } => ("llc_defect", 0),
            Kind::VectorValueInScalarOperand(_) => ("vector_value_in_scalar_operand", 1),
            Kind::TooMuchLds { .. } => ("too_much_lds", 2),
            Kind::RegistersNotGranted { .. } => ("registers_not_granted", 3),
            Kind::CannotLaunchAtBound { .. } => ("cannot_launch_at_bound", 4),
            Kind::BudgetFromWorkgroupSize { .. } => ("budget_from_workgroup_size", 5),
            Kind::SpillsToMemory { .. } => ("spills_to_memory", 6),
            Kind::UsesScratch { .. } => ("uses_scratch", 7),
            Kind::AttributeIgnored(_) => ("attribute_ignored", 8),
            Kind::LaunchLdsUnknown { .. } => ("launch_lds_unknown", 9),
            Kind::CalleeSetsCount { .. } => ("callee_sets_count", 10),
            Kind::LostToAssignment { .. } => ("lost_to_assignment", 11),
            Kind::AlignmentHoles { .. } => ("alignment_holes", 12),
            Kind::NextWave { .. } => ("next_wave", 13),
            Kind::HardwareLower { .. } => ("hardware_lower", 14),
            Kind::AgprCopiesInLoop { .. } => ("agpr_copies_in_loop", 15),
            Kind::SpillsToRegisters { .. } => ("spills_to_registers", 16),
            Kind::ArgumentNotPreloaded { .. } => ("argument_not_preloaded", 17),
            Kind::BetterArgumentOrder { .. } => ("better_argument_order", 18),
            Kind::UnusedPreloadedArgument { .. } => ("unused_preloaded_argument", 19),
        }
    }

    pub fn code(&self) -> &'static str {
        self.entry().0
    }
}

impl Finding {
    pub fn new(weight: Weight, kind: Kind) -> Self {
        Finding { kind, weight, fixes: Vec::new(), rejected: Vec::new(), candidates: Vec::new() }
    }

    /// `layout` is a kernel's; a callable function has none.
    pub fn defect(layout: Option<&Layout>, defect: Defect) -> Self {
        Finding::new(Weight::Fault, Kind::LlcDefect { layout: layout.cloned().map(Box::new), defect })
    }

    pub(super) fn ignored(request: Ignored) -> Self {
        Finding::new(Weight::Cost, Kind::AttributeIgnored(request))
    }

    /// Whether llc fails on the function, so that there are no figures to ask it for.
    pub fn stops_llc(&self) -> bool {
        self.is_invalid()
            || matches!(self.kind, Kind::LlcDefect { defect: Defect::StridedPointer { .. }, .. })
    }

    /// Whether llc is right to reject the function.
    pub fn is_invalid(&self) -> bool {
        match &self.kind {
            Kind::VectorValueInScalarOperand(per_lane) => matches!(per_lane, PerLane::Argument { .. }),
            Kind::TooMuchLds { .. } => true,
            Kind::ArgumentNotPreloaded { layout, .. } => layout.hidden_not_preloaded.is_some(),
            _ => false,
        }
    }

    /// Puts the most valuable first.
    pub fn sort(findings: &mut [Finding]) {
        findings.sort_by_key(|finding| (finding.weight, finding.kind.entry().1));
    }

    pub(super) fn propose(&mut self, change: Change, aim: Aim, odds: Odds) {
        self.candidates.push(Candidate { change, aim, odds });
    }
}
