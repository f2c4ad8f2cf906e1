//! The slow steps over one module of IR or MIR: the compiler's own result, and ours by each route.
//!
//! | Step | From, to | Files |
//! |---|---|---|
//! | Ask the compiler | IR or MIR ─► llc ─► assembly | `program`, `listings` |
//! | Allocate | IR ─► llc or lower ─► regalloc ─► verify ─► figures | `routes`, `llvm`, `builtin`, `allocation` |
//! | Try a change | source, Triton's IR or LLVM IR ─► edit ─► its own compiler | `change`, `trial` |
//! | Allocate again | compiled code ─► lift ─► regalloc ─► verify ─► figures | `lifted` |
//!
//! A [`Program`] runs each step once, whichever thread asks.

mod allocation;
mod build;
mod builtin;
pub mod change;
mod fallback;
mod finished;
pub mod lifted;
mod listings;
mod llvm;
mod options;
mod parallel;
mod program;
mod proof;
mod recent;
mod reschedule;
mod routes;
mod shifts;
mod stores;
mod text;
mod trial;
mod vector_split;
mod wave_search;

pub use allocation::{Allocated, Rescheduled};
pub use build::Build;
pub use change::Change;
pub use finished::Finished;
pub use listings::{CodeFile, Listings};
pub use options::{Aim, Define, Options, Route, Session};
pub use parallel::{Progress, counting, in_parallel};
pub use program::Program;
pub use text::Text;
pub use trial::{Compiled, Product, Recipe, Request, SourceBuild, SourceFile, TritonBuild, UnrolledLoop};
