//! Findings and what-ifs, as data. `report` words them.
//!
//! Takes a kernel's signature ([`Setup`]) and what a compile made of it ([`Build`]); gives [`Finding`]s,
//! each with its fixes. Advice is tried before it is given: a proposed signature has been laid out again,
//! and a proposed attribute compiled again. A fix that could not be tried says so.

mod arguments;
mod attributes;
mod build;
mod callee;
mod code;
mod finding;
mod fix;
mod order;
mod peak;
mod spills;
mod waves;

pub use arguments::{Setup, compiled_findings, stays_in_memory};
pub use attributes::{Ignored, ignored_attributes};
pub use build::{Build, Dialect, Holes, dialect};
pub use callee::{Callee, named_callees};
pub use code::{Code, LoopTraffic, ScalarOperand, Traffic, Waterfall};
pub use finding::{Claim, Finding, Kind, PerLane, Shortfall, Weight};
pub use fix::{Change, Effect, Fix, Outcome, Party};
pub use order::{Proposal, best_order, drop_unused_inputs, preloads_more};
pub use peak::{PeakUse, pinned_registers, total_vgprs};
