//! What the user could change, and what came of trying it.

use crate::abi::{InputKind, Layout};
use crate::target::{Target, Usage};

/// Changes to make together.
#[derive(Clone, Debug, PartialEq)]
pub struct Fix {
    pub changes: Vec<Change>,
    pub effect: Effect,
}

/// An argument is named by its index in the signature as written.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The arguments in their new order, of which only `moved` leave the order that they had.
    Order {
        order: Vec<usize>,
        moved: Vec<usize>,
    },
    Inreg(usize),
    /// Pass each scalar in it as an argument of its own, by value.
    Split(usize),
    Remove(usize),
    /// Read this hidden argument with a plain load of its own size.
    LoadAlone(&'static str),
    /// Pass the value of this hidden argument as the first argument.
    PassExplicitly(&'static str),
    PreloadCount(u32),
    DropInputs(Vec<InputKind>),
    Processor(Target),
    Llvm22,
    /// The least and the most threads.
    WorkgroupSize(u32, u32),
    /// The least waves and, if stated, the most.
    WavesPerEu(u32, Option<u32>),
    /// Keep the whole of a unified file for VGPRs.
    NoAgprs,
    RemoveAttribute(&'static str),
    /// Inline the function with this symbol.
    Inline(String),
    /// Take `value` from the first active lane.
    FirstLane {
        value: String,
    },
    /// Mark the caller's own parameter `value` as `inreg`.
    UniformParameter {
        value: String,
    },
    /// Remove `inreg` from the callee's parameter with this index.
    VectorParameter(usize),
}

impl Change {
    /// The kernel attributes that it sets, with their values.
    pub fn attributes(&self) -> Vec<(String, String)> {
        let one = |name: &str, value| vec![(name.to_owned(), value)];
        match self {
            Change::DropInputs(kinds) => kinds.iter().map(|kind| (kind.attribute(), String::new())).collect(),
            Change::WorkgroupSize(least, most) => one(WORKGROUP_SIZE, format!("{least},{most}")),
            Change::WavesPerEu(least, None) => one(WAVES_PER_EU, least.to_string()),
            Change::WavesPerEu(least, Some(most)) => one(WAVES_PER_EU, format!("{least},{most}")),
            Change::NoAgprs => one(AGPR_ALLOC, "0".into()),
            _ => Vec::new(),
        }
    }
}

pub(super) const WORKGROUP_SIZE: &str = "amdgpu-flat-work-group-size";
pub(super) const WAVES_PER_EU: &str = "amdgpu-waves-per-eu";
pub(super) const NUM_VGPR: &str = "amdgpu-num-vgpr";
pub(super) const NUM_SGPR: &str = "amdgpu-num-sgpr";
pub(super) const AGPR_ALLOC: &str = "amdgpu-agpr-alloc";

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// `subject` is the argument that the fix is for, as an index into the new layout.
    LaidOut {
        layout: Box<Layout>,
        subject: Option<usize>,
    },
    Compiled(Outcome),
    /// No value in a VGPR is left where an SGPR is required.
    Accepted,
    /// There was no IR to try it on.
    Untried,
}

/// Whose figures these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    /// The compiler that made the user's file.
    Compiler,
    /// The llc that wavefit ran.
    Llc,
    Wavefit,
}

/// The figures of one compile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub party: Party,
    /// With the LDS of the launch, where that is known.
    pub usage: Usage,
    pub total_vgprs: u32,
    pub waves: u32,
    pub hardware_waves: f64,
    pub scratch_bytes: u32,
    /// In 32-bit registers; 0 where the input does not say.
    pub vector_spills: u32,
    pub scalar_spills: u32,
    pub agpr_copies_in_loops: u32,
}

impl Outcome {
    pub(super) fn spills_no_more_than(&self, before: &Outcome) -> bool {
        self.scratch_bytes <= before.scratch_bytes
            && self.vector_spills <= before.vector_spills
            && self.scalar_spills <= before.scalar_spills
    }
}
