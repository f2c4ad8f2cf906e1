//! What the user could change in a kernel or in its build.

use crate::abi::InputKind;
use crate::machine::SourceLine;
use crate::target::Target;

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
    /// The least and the most threads. Where they are equal, that size is required.
    WorkgroupSize(u32, u32),
    /// The least waves and, if stated, the most.
    WavesPerEu(u32, Option<u32>),
    /// Keep the whole of a unified file for VGPRs.
    NoAgprs,
    RemoveAttribute(&'static str),
    /// Inline the function with this symbol.
    Inline(String),
    /// Unroll the loop that starts on `line` only `factor` times; 1 is not at all.
    Unroll {
        line: SourceLine,
        column: u32,
        factor: u32,
    },
    /// Set one of Triton's compile options.
    TritonOption(&'static str, u32),
    /// Take `value` from the first active lane. Only an `i32` can be passed to clang's built-in as it is.
    FirstLane {
        value: String,
        is_i32: bool,
    },
    /// Mark the caller's own parameter `value` as `inreg`.
    UniformParameter {
        value: String,
    },
    /// Remove `inreg` from the callee's parameter with this index.
    VectorParameter(usize),
}

impl Change {
    /// The option of Triton that makes it, with its value.
    pub fn triton_option(&self) -> Option<(&'static str, u32)> {
        match *self {
            Change::TritonOption(name, value) => Some((name, value)),
            Change::WavesPerEu(waves, _) => Some(("waves_per_eu", waves)),
            Change::RemoveAttribute(WAVES_PER_EU) => Some(("waves_per_eu", 0)),
            _ => None,
        }
    }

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

pub const WORKGROUP_SIZE: &str = "amdgpu-flat-work-group-size";
pub const WAVES_PER_EU: &str = "amdgpu-waves-per-eu";
pub const NUM_VGPR: &str = "amdgpu-num-vgpr";
pub const NUM_SGPR: &str = "amdgpu-num-sgpr";
pub const AGPR_ALLOC: &str = "amdgpu-agpr-alloc";
