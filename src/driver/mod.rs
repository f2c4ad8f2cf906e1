//! The pipeline, from what the user named to kernels and their figures.

mod figures;
mod names;
mod options;

pub use figures::{Figures, Launch, Limits};
pub use options::{Options, Route};
