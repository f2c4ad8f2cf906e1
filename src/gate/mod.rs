//! `wavefit check` and `wavefit diff`, as data.
//!
//! Takes measured kernels, limits and a baseline; gives a verdict or a list of differences, with every reason.
//! It never passes by default: what cannot be told is said so, and only a failure outranks that.

pub mod baseline;
mod config;
mod diff;
mod judge;
mod objection;
mod pairing;
mod preloading;
mod subject;

pub use baseline::Record;
pub use config::Config;
pub use diff::{Change, Difference, Gain, Growth, diff};
pub use judge::{Doubt, Idle, Judged, Judgement, Rules, judge};
pub use objection::{Limits, Objection, Verdict};
pub use preloading::{Cause, LostPreloading};
pub use subject::{Subject, subjects};

#[cfg(test)]
mod tests;
