//! A change that a finding proposes, and what came of trying it.

use crate::abi::Layout;
use crate::analysis::HotLoop;
use crate::compile::Change;
use crate::target::Figures;

/// Changes to make together.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub changes: Vec<Change>,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// `subject` is the argument that the fix is for, as an index into the new layout.
    LaidOut {
        layout: Box<Layout>,
        subject: Option<usize>,
    },
    Compiled(Box<Trial>),
    /// No value in a VGPR is left where an SGPR is required.
    Accepted,
    Untried,
}

/// A change that is worth a trial.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub change: Change,
    pub aim: Aim,
    pub odds: Odds,
}

/// What a trial must show for its change to be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// On the hardware, and with no more spills.
    MoreWaves,
    FewerSpills,
    FewerScalarSpills,
    NoAgprs,
    Launch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// It follows from the rules, so it is offered even where it cannot be tried.
    Sound,
    Likely,
    /// Only `--try all` compiles it.
    Unlikely,
}

/// One compile of a kernel.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub figures: Figures,
    pub agpr_copies_in_loops: u32,
    pub hot_loop: Option<HotLoop>,
}

/// A kernel compiled with a change, and without it by the same tool.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub change: Change,
    /// The compiler's name and version.
    pub tool: String,
    pub before: Outcome,
    pub after: Outcome,
    pub fidelity: Fidelity,
    /// A unified diff, for source.
    pub patch: Option<String>,
    /// The symbols of other kernels that the patch costs a wave or gives more spills.
    pub harmed: Vec<String>,
}

/// How far a trial speaks for the user's build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fidelity {
    /// The compiler that made the figures gave them again.
    Promise,
    /// Another compiler stood in, and gave the same figures for the unchanged kernel.
    StandIn,
    /// The unchanged kernel came out differently.
    NotReproduced,
}

impl Aim {
    pub(super) fn is_met(self, before: &Outcome, after: &Outcome) -> bool {
        let (old, new) = (&before.figures, &after.figures);
        let launches = new.hardware_waves() > 0.0;
        match self {
            Aim::MoreWaves => new.hardware_waves() > old.hardware_waves() && new.spills_no_more_than(old),
            Aim::FewerSpills => {
                launches
                    && (new.scratch_bytes, new.vector_spills()) < (old.scratch_bytes, old.vector_spills())
            }
            Aim::FewerScalarSpills => launches && new.scalar_spills() < old.scalar_spills(),
            Aim::NoAgprs => {
                new.usage.agprs == 0 && new.occupancy >= old.occupancy && new.spills_no_more_than(old)
            }
            Aim::Launch => launches && new.largest_workgroup() >= Some(new.attributes.workgroup_range().1),
        }
    }
}
