//! Where a function finds its inputs: the kernarg segment, the user SGPRs, preloading, and the
//! calling convention.
//!
//! [`Signature::of`] takes from IR all that matters, as a plain value that may be edited. [`lay_out`]
//! turns a signature into what llc 22 or 19 does with it at `-O2`, and gives each argument left in
//! memory its reason as data. Nothing else decides preloading.

mod call;
mod compiled;
mod defects;
mod hidden;
mod inputs;
mod layout;
mod mismatch;
mod options;
mod preload;
mod scan;
mod shape;
mod signature;

pub use call::{CallLayout, Slot};
pub use compiled::{Compiled, CompiledArgument};
pub use defects::Defect;
pub use hidden::{HIDDEN, HiddenRead};
pub use inputs::{Input, InputKind, Place, special_place};
pub use layout::{Layout, Placed, SgprUse, lay_out};
pub use mismatch::two_counts;
pub use options::{Llvm, Options};
pub use preload::{NotPreloaded, Walk};
pub use scan::inreg_call;
pub use shape::{kernarg_extent, kernarg_type};
pub use signature::{Argument, Signature};

#[cfg(test)]
mod tests;
