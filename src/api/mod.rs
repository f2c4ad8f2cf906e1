//! The public library: plain copies of internal results, so that the internals stay free to change.

mod allocation;
mod build;
mod function;
mod gate;
mod handles;
mod layout;
mod processor;

use std::fmt;

pub use allocation::{AllocatedInstruction, Allocation, Location};
pub use build::{Build, Finding, Kernel, Options};
pub use function::{Function, Operand};
pub use gate::{Baseline, Change, Check, Config, Diff, Difference, Rules, Verdict};
pub use handles::{Block, Instruction, RegisterFile, Value};
pub use layout::{Argument, Layout, Reason};
pub use processor::{Occupancy, Processor, Usage};

use crate::source::Diagnostic;

/// What went wrong, and where in the input if it has a place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error(Diagnostic);

impl Error {
    fn new(message: impl Into<String>) -> Self {
        Error(Diagnostic::error(message))
    }

    /// What to try next.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
