//! Findings and what-ifs, as data. `report` words them.
//!
//! [`examine`] takes a kernel and gives its [`Finding`]s, each with the changes that are worth trying.
//! `try_fixes` has `compile` try those, and ranks the results. Advice is tried before it is given: a proposed
//! signature has been laid out again, and any other change compiled. A fix that could not be tried says so.

mod arguments;
mod attributes;
mod callee;
mod code;
mod dialect;
mod evidence;
mod explain;
mod finding;
mod fix;
mod inspection;
mod memory;
mod order;
mod peak;
mod spills;
mod triage;
mod trials;
mod tuning;
mod values;
mod waves;
mod what_if;
mod written;

pub use arguments::Setup;
pub use attributes::Ignored;
pub use callee::Callee;
pub use code::{LoopTraffic, ScalarOperand, Traffic};
pub use dialect::Dialect;
pub use explain::{Explanation, examine};
pub use finding::{Claim, Finding, Kind, PerLane, Shortfall, Weight};
pub use fix::{Effect, Fidelity, Fix, Outcome, Trial};
pub use memory::{ScratchUse, Variable};
pub use order::{Proposal, best_order, preloads_more};
pub use peak::{Holes, PeakUse};
pub use triage::{Explained, Question, Shown, explain, explain_all};
pub use trials::Effort;
pub use values::Value;
pub use what_if::{WaveCost, WhatIf, wave_cost, wave_counts};
pub use written::{about_argument, setup};
