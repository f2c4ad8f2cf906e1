//! Findings and what-ifs, as data. `report` words them.
//!
//! Advice is tried before it is given: a proposed signature has been laid out again, and a proposed
//! wave count allocated again.

mod order;

pub use order::{Proposal, best_order, drop_unused_inputs, preloads_more};
