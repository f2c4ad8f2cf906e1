//! Findings and what-ifs, as data. `report` words them.
//!
//! Takes a kernel's signature ([`Setup`]) and what a compile made of it ([`Evidence`]); gives [`Finding`]s,
//! each with its fixes. Advice is tried before it is given: a proposed signature has been laid out again,
//! and a proposed attribute compiled again. A fix that could not be tried says so.

mod arguments;
mod attributes;
mod callee;
mod code;
mod evidence;
mod explain;
mod finding;
mod fix;
mod order;
mod peak;
mod spills;
mod waves;
mod what_if;

pub use arguments::{Setup, compiled_findings, stays_in_memory};
pub use attributes::{Ignored, ignored_attributes};
pub use callee::{Callee, named_callees};
pub use code::{Code, LoopTraffic, ScalarOperand, Traffic, Waterfall};
pub use evidence::{Dialect, Evidence, Holes};
pub use explain::{Explanation, about_argument, dialect, explain, setup};
pub use finding::{Claim, Finding, Kind, PerLane, Shortfall, Weight};
pub use fix::{Change, Effect, Fix, Outcome, Party};
pub use order::{Proposal, best_order, drop_unused_inputs, preloads_more};
pub use peak::{PeakUse, pinned_registers, total_vgprs};
pub use what_if::{WhatIf, wave_counts, what_if};
