//! Proves an allocation right, and checks the register constraints of any code.
//!
//! [`prove`] takes a function before and after allocation, and [`check`] one function, virtual or
//! physical. Neither shares any analysis with the allocator, so a fault there cannot hide itself here.

mod banks;
mod calls;
mod constraints;
mod dataflow;
mod equations;
pub mod finished;
pub mod hardware;
mod pairing;
mod rules;
mod schedule;
mod units;

pub use constraints::{Bounds, Violation, check};
pub use schedule::prove_schedule;

use crate::machine::{BlockId, Function, Inst};
use crate::target::{RegSet, Target};

/// Why an allocation is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in bb.{block}, {message}")]
pub struct Fault {
    /// The N of `bb.N`.
    pub block: u32,
    pub message: String,
}

impl Fault {
    fn new(code: &Function, block: BlockId, inst: &Inst, what: impl std::fmt::Display) -> Self {
        Fault { block: code[block].number, message: format!("`{}` {what}", code.show(inst)) }
    }
}

/// Whether `after` computes what `before` does, on every path, within `allocatable` and the registers
/// that `before` names itself.
pub fn prove(
    before: &Function,
    after: &Function,
    target: &Target,
    allocatable: &RegSet,
) -> Result<(), Fault> {
    let mut steps = pairing::pair(before, after)?;
    let lane_vgprs = calls::lane_vgprs(&steps);
    steps.iter_mut().for_each(|steps| calls::mark_lost_lanes(steps, &lane_vgprs));
    rules::check(before, after, &steps, target, allocatable, lane_vgprs)?;
    dataflow::check(before, after, &steps)
}
