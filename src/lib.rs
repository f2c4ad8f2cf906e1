//! A register allocator and SGPR/VGPR budget simulator for AMD GPUs.

mod abi;
mod advice;
mod artifact;
mod cfg;
mod cli;
mod driver;
mod emit;
mod gate;
mod ir;
mod llc;
mod lower;
mod machine;
mod mir;
mod regalloc;
mod report;
mod source;
mod target;
mod tui;
mod verify;

pub use cli::run;

/// Private modules, for the benchmarks and fuzz targets. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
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
    pub use crate::tui::headless::Headless;
}
