//! Spilling: brings the pressure on one register file under a limit. The same code serves all three files.
//!
//! After [`copies`] has removed the copies that would only add to the work, there are three steps:
//!
//! 1. [`candidates`] cuts each value into subranges, and each subrange's live range at its uses and at block
//!    boundaries. Every such segment is a candidate to be out of its register.
//! 2. [`evict`] walks the code. Wherever the pressure is over the limit, it evicts the candidate whose next use
//!    is furthest away (Belady's rule), weighted by what it costs to bring back.
//! 3. [`insert`] stores each evicted subrange to a virtual spill slot, and reloads or rematerialises it before
//!    its next use. What stays in a register between a reload and an eviction becomes a new, short value.
//!
//! No edge ever gets code: a subrange is in a register on all edges of an edge bundle, or in memory on all.
//! Once registers are assigned, [`slots`] gives the virtual slots their locations, [`scratch`] lays out those that
//! go to memory, and [`merge`] joins neighbouring accesses to it.

mod candidates;
mod copies;
mod evict;
mod insert;
mod merge;
mod scratch;
mod slots;

pub use copies::{coalesce, propagate_copies};
pub use merge::merge_accesses;
pub use slots::{assign_lanes, assign_slots};

use fixedbitset::FixedBitSet;

use super::allocation::Eviction;
use super::analyzed::Analyzed;
use super::assign::Banks;
use super::insertion::InsertionPoints;
use crate::analysis::{Cfg, UnitPressure};
use crate::machine::{Function, RegClass, VReg};
use crate::target::{Agprs, File, Target};

const WIDEST_ACCESS_DWORDS: u32 = 4;

/// Accesses that are at most this many instructions apart may become one.
const WINDOW: u32 = 8;

/// llc moves the slots of a callable function to free AGPRs if it can, and then ignores offsets into them.
fn can_access_parts(code: &Function, target: &Target) -> bool {
    code.is_kernel || target.family.agprs == Agprs::None
}

/// Scratch that is reached through a buffer descriptor is accessed one dword at a time in any case.
fn has_wide_accesses(code: &Function, target: &Target) -> bool {
    can_access_parts(code, target) && !target.family.scratch_descriptor
}

/// What the three steps share.
struct Spiller<'a> {
    function: &'a Analyzed<'a>,
    target: &'a Target,
    cfg: &'a Cfg,
    file: File,
    points: InsertionPoints<'a>,
    /// Whether to spend a few registers on storing and reloading the parts of a tuple together.
    groups_accesses: bool,
    /// The values that are written once, outside all cycles.
    never_changes: FixedBitSet,
}

impl Spiller<'_> {
    /// The class of `value`, aligned as a store or a reload needs even if its own instructions do not.
    fn class_of(&self, value: VReg) -> RegClass {
        let class = self.function.code[value].class;
        match self.file {
            File::Sgpr => class,
            _ => RegClass {
                align: class.align.max(RegClass::vector(self.target, class.bank, class.dwords()).align),
                ..class
            },
        }
    }
}

pub struct Spilled {
    pub code: Function,
    pub evictions: Vec<Eviction>,
}

/// What to spill down to.
#[derive(Clone, Copy)]
pub struct Limit {
    pub file: File,
    pub units: u32,
    /// Earlier attempts have failed, so registers matter more than the cost of the spill code.
    pub is_last_resort: bool,
}

/// Evicts values until `pressure` is within `limit` wherever it can be. `None` if nothing could go.
pub fn spill(
    function: &Analyzed,
    target: &Target,
    cfg: &Cfg,
    banks: &Banks,
    pressure: UnitPressure,
    Limit { file, units, is_last_resort }: Limit,
) -> Option<Spilled> {
    let is_vector = file != File::Sgpr;
    let groups_accesses = is_vector && !is_last_resort && has_wide_accesses(&function.code, target);
    let (points, never_changes) = (InsertionPoints::of(function, is_vector), written_once(function, cfg));
    let spiller = Spiller { function, target, cfg, file, points, groups_accesses, never_changes };
    let mut plan = candidates::Plan::new(&spiller, banks);
    let evictions = evict::evict(&spiller, &mut plan, &pressure, units as i32);
    (!evictions.is_empty()).then(|| Spilled { code: insert::insert(&spiller, &plan), evictions })
}

fn written_once(function: &Analyzed, cfg: &Cfg) -> FixedBitSet {
    let live = &function.live;
    let is_written_once = |&value: &VReg| {
        let mut writes = live.accesses(value).iter().filter(|access| access.written != 0);
        writes.next().is_some_and(|write| cfg.depth(live.indexes.block_at(write.at).index()) == 0)
            && writes.next().is_none()
            && cfg.irreducible.is_none()
    };
    function.code.value_ids().filter(is_written_once).map(VReg::index).collect()
}
