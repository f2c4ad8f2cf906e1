//! What rescheduling did to the code on show: the pressure before it, and each change in words.

use std::collections::{BTreeMap, HashMap};

use super::{Side, Trace};
use crate::analysis::{InstIndex, Liveness, PressureCurve};
use crate::compile::Rescheduled;
use crate::report::schedule::{self, Summary};

pub struct Moves {
    /// By side and position: the pressure that the compiler's order had at about the same place in the block.
    before: [Vec<u32>; 2],
    /// By position.
    pub notes: BTreeMap<usize, String>,
    pub summary: String,
}

impl Moves {
    pub fn of(trace: &Trace, rescheduled: &Rescheduled, peak: u32) -> Self {
        let (original, indexes) = (&*rescheduled.original, &trace.live.indexes);
        let live = Liveness::of(original);
        let curve = PressureCurve::of(original, &live);
        let before = |side: Side, at: InstIndex| {
            let block = indexes.block_at(at);
            if block.index() >= original.blocks.len() {
                return 0;
            }
            let (new, old) = (indexes.block_range(block), live.indexes.block_range(block));
            let scaled = |step: u32| {
                old.start
                    + (u64::from(step) * u64::from(old.end - old.start) / u64::from(new.end - new.start))
                        as u32
            };
            let start = scaled(at - new.start);
            let under = InstIndex::each(start..scaled(at - new.start + 1).max(start + 1));
            under.map(|at| curve.at(at, |live| side.measure(live))).max().unwrap_or(0)
        };
        let changes: HashMap<_, _> =
            rescheduled.schedule.changes.iter().map(|change| (change.inst, change)).collect();
        let note = |at: InstIndex| {
            let id = indexes.id_at(at)?;
            let origin = rescheduled.schedule.origins.get(id);
            let note = match changes.get(origin.unwrap_or(&id)) {
                Some(change) if origin.is_some() || change.is_about_region() => schedule::change(change),
                _ => origin.map(|_| "Moved with a later instruction that needs it".to_owned())?,
            };
            Some((at.index(), note))
        };
        Moves {
            before: [Side::Vector, Side::Scalar]
                .map(|side| indexes.all().map(|at| before(side, at)).collect()),
            notes: indexes.all().filter_map(note).collect(),
            summary: Summary::from(rescheduled).sentence(peak),
        }
    }

    pub fn before(&self, side: Side) -> &[u32] {
        &self.before[side as usize]
    }
}
