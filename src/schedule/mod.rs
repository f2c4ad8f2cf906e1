//! Lowers the peak of vector register pressure, by moving instructions and computing values again.
//!
//! Takes a function in virtual registers and the registers that it may use, and leaves both alone. Gives a
//! function that computes the same, with the changes that led to it. The cheapest means come first, and
//! nothing moves once the pressure fits. The same input always gives the same result. docs/scheduler.md
//! explains the method.

mod dag;
mod draft;
mod effects;
mod excess;
mod hoist;
mod layout;
mod list;
mod recipe;
mod remat;
mod reorder;
mod snapshot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use slotmap::SecondaryMap;

use self::draft::{Draft, Edits};
use self::excess::Limit;
use self::recipe::Effort;
use self::snapshot::Snapshot;
use crate::analysis::{Liveness, UnitPressure};
use crate::machine::{Bank, BlockId, Function, InstId};
use crate::target::{File, RegSet};

#[derive(Clone, Debug)]
pub struct Schedule {
    /// Instructions and values of the input keep their ids.
    pub code: Arc<Function>,
    /// For each instruction that was copied or hoisted, the one of the input whose result it computes.
    pub origins: SecondaryMap<InstId, InstId>,
    /// In the order made.
    pub changes: Vec<Change>,
    /// How many vector registers the peak still needs beyond those allowed.
    pub excess: u32,
    /// It was enough, or all that could be done, to let memory clauses free their addresses early.
    drops_clauses: bool,
}

/// One decision, about an instruction of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub inst: InstId,
    pub kind: ChangeKind,
}

impl Change {
    pub fn is_about_region(&self) -> bool {
        matches!(self.kind, ChangeKind::Reordered { .. })
    }
}

/// `dwords` is what the change frees where the pressure was too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// The chain of `instructions` that ends in this one now runs just before its result is used.
    Sunk { dwords: u32, instructions: u32 },
    /// That chain is computed again in `copies` places.
    Rematerialised { dwords: u32, instructions: u32, copies: u32 },
    /// It runs earlier, so that its operands die earlier.
    Hoisted { dwords: u32 },
    /// The region of `instructions` whose peak was here has a new order.
    Reordered { dwords: u32, instructions: u32, region: Region },
}

/// Names a region by what never moves: its block, and the instruction before it if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region(BlockId, Option<InstId>);

#[derive(Clone, Copy)]
enum Pass {
    Rematerialise(Effort),
    Reorder { is_last_resort: bool },
    Hoist,
}

/// Cheapest first. Sinking costs nothing; the next two shorten the time that a load has to arrive.
const PASSES: [Pass; 6] = [
    Pass::Rematerialise(Effort { added: 0, chain: 4, near: u32::MAX, spills_sgprs: false, shares: true }),
    Pass::Reorder { is_last_resort: false },
    Pass::Hoist,
    Pass::Rematerialise(Effort { added: 3, chain: 4, near: 8, spills_sgprs: false, shares: true }),
    Pass::Reorder { is_last_resort: true },
    Pass::Rematerialise(Effort { added: usize::MAX, chain: 8, near: 1, spills_sgprs: true, shares: true }),
];

/// Each round runs every pass once. Later ones find little.
const ROUNDS: usize = 6;

impl Schedule {
    /// The last change of each kind to each instruction or region, in the order made.
    pub fn distinct_changes(&self) -> Vec<Change> {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut regions = rustc_hash::FxHashSet::default();
        let is_new = |change: &&Change| match change.kind {
            ChangeKind::Reordered { region, .. } => regions.insert(region),
            kind => seen.insert((change.inst, std::mem::discriminant(&kind))),
        };
        let mut changes: Vec<Change> = self.changes.iter().rev().filter(is_new).copied().collect();
        changes.reverse();
        changes
    }

    pub fn is_unchanged(&self) -> bool {
        self.changes.is_empty() && !self.drops_clauses
    }
}

/// Makes ever tighter schedules of one function. Each goes on from the one before, if it can.
pub struct Scheduler<'a> {
    function: &'a Arc<Function>,
    allocatable: &'a RegSet,
    draft: Draft,
}

impl<'a> Scheduler<'a> {
    pub fn new(function: &'a Arc<Function>, allocatable: &'a RegSet) -> Self {
        Scheduler { function, allocatable, draft: Draft::of(function) }
    }

    /// The function with its vector pressure within the allocatable registers, less `margin`, or as near to that
    /// as can be found.
    pub fn schedule(&mut self, margin: u32) -> Schedule {
        let (function, allocatable) = (self.function, self.allocatable);
        let both = Limit {
            banks: &[Bank::Vgpr, Bank::Agpr, Bank::AnyVector],
            files: &[File::Vgpr, File::Agpr],
            allocatable,
            margin,
        };
        let has_moves = !self.draft.changes.is_empty();
        let (mut excess, mut limits) = (lower(&mut self.draft, both), vec![both]);
        if excess > 0 && has_moves {
            // The earlier moves may stand in the way.
            self.draft = Draft::of(function);
            excess = lower(&mut self.draft, both);
        }
        if excess == 0 && allocatable.count(File::Agpr) > 0 {
            // What the VGPRs cannot hold would be copied to AGPRs and back.
            let (vgprs, mut lower_still) =
                (Limit { banks: &[Bank::Vgpr], files: &[File::Vgpr], ..both }, self.draft.clone());
            if lower(&mut lower_still, vgprs) == 0 && lower(&mut lower_still, both) == 0 {
                self.draft = lower_still;
                limits.push(vgprs);
            }
        }
        let mut restorable = limits.iter().filter(|_| excess == 0 && !self.draft.changes.is_empty());
        let restored =
            restorable.find_map(|&limit| with_order_restored(function, &self.draft, limit, &limits));
        let Draft { layout, code, origins, changes, .. } = restored.unwrap_or_else(|| self.draft.clone());
        let code = layout.restore(function, code);
        let is_over = || Measured::of(function, both).overshoot().0 > 0;
        let drops_clauses = code.code().count() < function.code().count() && changes.is_empty() && is_over();
        let code = if changes.is_empty() && !drops_clauses { function.clone() } else { Arc::new(code) };
        Schedule { code, origins, changes, excess, drops_clauses }
    }
}

/// The draft as near to the order of `input` as `limit` allows, if it still fits all `limits` then.
fn with_order_restored(input: &Function, draft: &Draft, limit: Limit, limits: &[Limit]) -> Option<Draft> {
    let (Measured { live, pressure, .. }, mut restored) = (Measured::of(&draft.code, limit), draft.clone());
    restored.apply(&live.indexes, reorder::restore_order(input, draft, &live, limit, &pressure));
    limits.iter().all(|&limit| Measured::of(&restored.code, limit).overshoot().0 == 0).then_some(restored)
}

/// Gives the dwords that are left over the limit.
fn lower(draft: &mut Draft, limit: Limit) -> u32 {
    let (mut measured, mut idle_passes) = (Measured::of(&draft.code, limit), 0);
    for _ in 0..ROUNDS {
        let before = measured.overshoot();
        for pass in PASSES {
            // After a whole cycle of passes without a change, each would only repeat itself.
            if measured.overshoot().0 == 0 || idle_passes == PASSES.len() {
                break;
            }
            idle_passes += 1;
            let attempts = [Some(pass), pass.cautious()].into_iter().flatten();
            let mut plans = attempts
                .map(|pass| pass.run(draft, &measured, limit))
                .take_while(|edits| !edits.changes.is_empty());
            if let Some(better) = plans.find_map(|edits| improved(draft, &measured, limit, edits)) {
                ((*draft, measured), idle_passes) = (better, 0);
            }
        }
        // Each round gains less than the one before, so a long way to go is out of reach.
        let left = measured.overshoot();
        if left == before || left.0 == 0 || left.0 > (before.0 - left.0).max(8) {
            break;
        }
    }
    measured.live.unit.dwords_for(measured.overshoot().0 as u32)
}

/// The draft with `edits`, if they help. A pass plans by a forecast, which can be wrong.
fn improved(draft: &Draft, before: &Measured, limit: Limit, edits: Edits) -> Option<(Draft, Measured)> {
    let mut edited = draft.clone();
    edited.apply(&before.live.indexes, edits);
    let after = Measured::of(&edited.code, limit);
    let ((peak, sum), (old_peak, old_sum)) = (after.overshoot(), before.overshoot());
    (peak < old_peak || sum < old_sum).then_some((edited, after))
}

struct Measured {
    live: Liveness,
    pressure: UnitPressure,
    /// By instruction.
    excess: Vec<i32>,
}

impl Measured {
    fn of(code: &Function, limit: Limit) -> Self {
        let live = Liveness::of(code);
        let pressure = limit.pressure(code, &live);
        Measured { excess: limit.excess(code, &live, &pressure), pressure, live }
    }

    /// How far the code is over the limit: at its peak, and summed over its instructions.
    fn overshoot(&self) -> (i32, i64) {
        self.excess
            .iter()
            .fold((0, 0), |(peak, sum), &units| (peak.max(units), sum + i64::from(units.max(0))))
    }
}

impl Pass {
    /// What to try if this pass made things worse.
    fn cautious(self) -> Option<Pass> {
        let Pass::Rematerialise(effort) = self else { return None };
        Some(Pass::Rematerialise(Effort { shares: false, ..effort }))
    }

    fn run(self, draft: &Draft, Measured { live, pressure, excess }: &Measured, limit: Limit) -> Edits {
        match self {
            Pass::Reorder { is_last_resort } => {
                reorder::reorder(draft, live, limit, pressure, excess, is_last_resort)
            }
            _ if !draft.layout.is_reducible => Edits::default(),
            Pass::Hoist => hoist::hoist(&Snapshot::new(draft, live), limit, excess),
            Pass::Rematerialise(effort) => {
                let sgprs = Limit { banks: &[Bank::Sgpr], files: &[File::Sgpr], margin: 0, ..limit };
                let scalar_excess = sgprs.excess(&draft.code, live, &sgprs.pressure(&draft.code, live));
                remat::rematerialise(&Snapshot::new(draft, live), limit, excess, &scalar_excess, effort)
            }
        }
    }
}
