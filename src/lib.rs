//! A register allocator and SGPR/VGPR budget simulator for AMD GPUs.
//!
//! Nothing here needs a GPU, and only compiling IR or source needs LLVM:
//!
//! - [`Build::open`] reads whatever the command reads. Each [`Kernel`] has figures and findings, and
//!   [`Build::check`] and [`Build::diff`] are the CI gate.
//! - [`Processor::layouts`] says which kernel arguments are preloaded into SGPRs, and why the others are not.
//! - [`Processor::occupancy`] gives the waves per SIMD for some register counts.
//! - [`Function`] is a kernel built in code, and its [`Allocation`] says where each value is.
//!
//! ```
//! let processor: wavefit::Processor = "MI300X".parse()?;
//! let mut usage = wavefit::Usage::default();
//! usage.vgprs = 132;
//! assert_eq!(processor.occupancy(&usage)?.waves, 3);
//! assert_eq!(processor.max_vgprs(4), 128);
//! # Ok::<(), wavefit::Error>(())
//! ```

#![cfg_attr(feature = "internals", allow(missing_docs, reason = "private items are then reachable"))]
#![cfg_attr(
    not(all(feature = "cli", feature = "tui")),
    allow(dead_code, unused_imports, reason = "some items serve only the commands or the screens")
)]

mod abi;
mod advice;
mod analysis;
mod api;
mod artifact;

#[cfg(feature = "cli")]
mod cli;
mod compile;
mod emit;
mod gate;
mod ir;
mod isa;
mod load;
mod lower;
mod machine;
mod mir;
mod regalloc;
mod report;
mod schedule;
mod source;
mod target;
mod toolchain;
#[cfg(feature = "tui")]
mod tui;
mod verify;

pub use api::{
    AllocatedInstruction, Allocation, Argument, Baseline, Block, Build, Change, Check, Config, Diff,
    Difference, Error, Finding, Function, Instruction, Kernel, Layout, Location, Occupancy, Operand, Options,
    Processor, Reason, RegisterFile, Rules, Usage, Value, Verdict,
};
#[cfg(feature = "cli")]
pub use cli::run;

/// Private modules, for the benchmarks and fuzz targets. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::toolchain::stop_all;
    pub mod advice {
        pub use crate::advice::*;
    }
    pub mod artifact {
        pub use crate::artifact::*;
    }
    pub mod compile {
        pub use crate::compile::*;
    }
    pub mod load {
        pub use crate::load::*;
    }
    pub mod gate {
        pub use crate::gate::*;
    }
    pub mod isa {
        pub use crate::isa::*;
    }
    pub mod machine {
        pub use crate::machine::*;
    }
    pub mod finished {
        pub use crate::ir::parse_part;
        pub use crate::mir::{embedded_ir, read, read_physical};
        pub use crate::verify::finished::{keeps_convention, preserves};
    }
    pub mod lifting {
        pub use crate::regalloc::{Goal, Kept, allocate_keeping};
        pub use crate::verify::prove;
    }
    pub mod report {
        pub use crate::report::*;
    }
    pub mod schedule {
        pub use crate::schedule::*;
    }
    pub mod source {
        pub use crate::source::*;
    }
    pub mod target {
        pub use crate::target::*;
    }
    #[cfg(feature = "tui")]
    pub use crate::tui::headless::{Headless, rgb};
}
