//! Spilling: brings the pressure on one register file under a limit. The same code serves all three files.
//!
//! 1. [`candidates`] cuts each value into subranges, and each subrange's live range at its uses and at block
//!    boundaries. Every such segment is a candidate to be out of its register.
//! 2. [`evict`] walks the code. Wherever the pressure is over the limit, it evicts the candidate whose next use
//!    is furthest away (Belady's rule), weighted by what it costs to bring back.
//! 3. [`insert`] stores each evicted subrange to a virtual spill slot, and reloads or rematerialises it before
//!    its next use. What stays in a register between a reload and an eviction becomes a new, short value.
//!
//! No edge ever gets code: a subrange is in a register on all edges of an edge bundle, or in memory on all.
//! Once registers are assigned, [`slots`] gives the virtual slots their locations.

mod candidates;
mod evict;
mod insert;
mod slots;

pub use slots::{assign_lanes, assign_slots};

use super::allocation::Eviction;
use super::analyzed::Analyzed;
use super::assign::Banks;
use super::insertion::InsertionPoints;
use crate::analysis::{Cfg, UnitPressure};
use crate::machine::Function;
use crate::target::File;

/// What the three steps share.
struct Spiller<'a> {
    function: &'a Analyzed<'a>,
    cfg: &'a Cfg,
    file: File,
    points: InsertionPoints<'a>,
}

pub struct Spilled {
    pub code: Function,
    pub evictions: Vec<Eviction>,
}

/// Evicts values of `file` until `pressure` is within `limit` wherever it can be. `None` if nothing could go.
pub fn spill(
    function: &Analyzed,
    cfg: &Cfg,
    banks: &Banks,
    file: File,
    pressure: UnitPressure,
    limit: u32,
) -> Option<Spilled> {
    let spiller = Spiller { function, cfg, file, points: InsertionPoints::of(function, file != File::Sgpr) };
    let mut plan = candidates::Plan::new(&spiller, banks);
    let evictions = evict::evict(&spiller, &mut plan, pressure, limit as i32);
    (!evictions.is_empty()).then(|| Spilled { code: insert::insert(&spiller, &plan), evictions })
}
