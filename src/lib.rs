//! A register allocator and SGPR/VGPR budget simulator for AMD GPUs.
//!
//! Everything starts from a [`Processor`], and nothing here needs LLVM or a GPU:
//!
//! - [`Processor::layouts`] says which kernel arguments are preloaded into SGPRs, and why the others are not.
//! - [`Processor::occupancy`] gives the waves per SIMD for some register counts.
//! - [`Function`] is a kernel built in code, for the allocator.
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

mod abi;
mod advice;
mod api;
mod artifact;
mod cfg;
mod cli;
mod driver;
mod emit;
mod gate;
mod ir;
mod lower;
mod machine;
mod mir;
mod regalloc;
mod report;
mod source;
mod target;
mod toolchain;
mod tui;
mod verify;

pub use api::{
    Allocation, Argument, Block, Error, Function, Layout, Occupancy, Processor, Reason, RegisterFile, Usage,
    Value,
};
pub use cli::run;

/// Private modules, for the benchmarks and fuzz targets. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod advice {
        pub use crate::advice::best_order;
    }
    pub mod artifact {
        pub use crate::artifact::*;
    }
    pub mod driver {
        pub use crate::driver::*;
    }
    pub mod gate {
        pub use crate::gate::*;
    }
    pub mod report {
        pub use crate::report::*;
    }
    pub mod source {
        pub use crate::source::*;
    }
    pub mod target {
        pub use crate::target::*;
    }
    pub use crate::tui::headless::{Headless, rgb};
}
