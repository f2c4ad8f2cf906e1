//! Chooses the candidates that leave their registers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Spiller;
use super::candidates::{BundleId, Candidate, CandidateId, End, Plan, Subrange};
use crate::analysis::{InstIndex, MaxTree, ProgramPoint, UnitPressure};
use crate::machine::{BlockId, Inst};
use crate::regalloc::allocation::Eviction;
use crate::target::File;

/// Leaving a loop counts as this many instructions of distance, so that a value which is only live
/// through a loop goes before any that the loop uses.
const LOOP_EXIT_DISTANCE: u64 = 1 << 20;

struct Evictor<'a> {
    spiller: &'a Spiller<'a>,
    plan: &'a mut Plan,
    pressure: MaxTree,
    /// By candidate: the points at which it is now out of its register.
    freed: Vec<Range<ProgramPoint>>,
    /// By subrange: some candidate of it has been evicted.
    is_spilled: Vec<bool>,
    /// By subrange: its evictions cannot all be undone. Undoing only raises the pressure, so that stays true.
    stays_spilled: Vec<bool>,
    /// By loop: the instructions from its first block to its last.
    loop_ranges: Vec<Range<InstIndex>>,
    /// By block: see [`blocks_with_lanes_off`].
    has_lanes_off: Vec<bool>,
}

/// The results of [`Evictor::cheapness`].
const CHEAPNESSES: [u64; 4] = [2, 4, 6, 12];

/// The candidates that may be evicted at the current point or later.
struct Queue {
    /// Those that the walk has not reached, by the point from which they count.
    waiting: BinaryHeap<(Reverse<ProgramPoint>, CandidateId)>,
    /// The others, by cheapness and then by next use. Entries that no longer count are dropped as they surface.
    active: [BinaryHeap<Active>; CHEAPNESSES.len()],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Active {
    next_use: u64,
    start: ProgramPoint,
    id: Reverse<CandidateId>,
}

pub fn evict(spiller: &Spiller, plan: &mut Plan, pressure: &UnitPressure, limit: i32) -> Vec<Eviction> {
    let ids = (0..plan.candidates.len() as u32).map(CandidateId).filter(|&id| !plan[id].points.is_empty());
    let waiting = ids.map(|id| (Reverse(plan[id].points.start), id)).collect();
    let mut queue = Queue { waiting, active: Default::default() };
    let mut evictor = Evictor {
        freed: vec![Range::default(); plan.candidates.len()],
        is_spilled: vec![false; plan.subranges.len()],
        stays_spilled: vec![false; plan.subranges.len()],
        loop_ranges: loop_ranges(spiller),
        has_lanes_off: blocks_with_lanes_off(spiller),
        pressure: MaxTree::new(pressure.by_point()),
        spiller,
        plan,
    };
    let mut chosen: Vec<(CandidateId, ProgramPoint)> = Vec::new();
    let mut rest = ProgramPoint(0)..spiller.function.live.indexes.end().read_point();
    while let Some(point) = evictor.pressure.first_above(rest.clone(), limit).map(ProgramPoint::new) {
        rest.start = point;
        match evictor.choose(&mut queue, point) {
            Some(id) => {
                evictor.evict_at(id, point);
                chosen.push((id, point));
            }
            None => rest.start = point + 1,
        }
    }
    chosen.iter().rev().for_each(|&(id, _)| evictor.undo_if_needless(id, limit));
    chosen.retain(|&(id, _)| evictor.plan[id].evicted);
    chosen.into_iter().map(|(id, point)| evictor.describe(id, point)).collect()
}

impl Evictor<'_> {
    /// Of the candidates that are in a register at `point`, the one whose distance to its next use, times its
    /// cheapness, is greatest.
    fn choose(&self, queue: &mut Queue, point: ProgramPoint) -> Option<CandidateId> {
        let can_go = |id: CandidateId| self.plan[id].points.end > point.max(self.freed[id.index()].end);
        while let Some(&(Reverse(from), id)) = queue.waiting.peek()
            && from <= point
        {
            queue.waiting.pop();
            if can_go(id) {
                let (candidate, class) = (&self.plan[id], self.cheapness(id));
                let entry = Active {
                    next_use: self.next_use(candidate),
                    start: candidate.points.start,
                    id: Reverse(id),
                };
                queue.active[CHEAPNESSES.partition_point(|&lower| lower < class)].push(entry);
            }
        }
        for heap in &mut queue.active {
            while let Some(&Active { id: Reverse(id), .. }) = heap.peek()
                && (!can_go(id) || self.freed[id.index()].contains(&point))
            {
                heap.pop();
                // It is back in its register before the end of its block, and may be evicted from there too.
                queue.waiting.extend(can_go(id).then_some((Reverse(self.freed[id.index()].end), id)));
            }
        }
        let worth = |(heap, cheapness): (&BinaryHeap<Active>, u64)| {
            let top = heap.peek()?;
            Some(((top.next_use - u64::from(point.inst().0)) * cheapness, top.start, top.id))
        };
        queue.active.iter().zip(CHEAPNESSES).filter_map(worth).max().map(|(.., Reverse(id))| id)
    }

    /// The first read of the subrange from `from` on, in the order of the code.
    fn next_read(&self, subrange: &Subrange, from: InstIndex) -> Option<InstIndex> {
        let accesses = self.spiller.function.live.accesses(subrange.value);
        let later = &accesses[accesses.partition_point(|access| access.at < from)..];
        later.iter().find(|access| access.read & subrange.units != 0).map(|access| access.at)
    }

    fn first_read_in(&self, subrange: &Subrange, range: &Range<InstIndex>) -> Option<InstIndex> {
        self.next_read(subrange, range.start).filter(|read| range.contains(read))
    }

    /// The index of the next read, as if loops were unrolled and each loop's exit were far away.
    fn next_use(&self, candidate: &Candidate) -> u64 {
        let (subrange, end) = (&self.plan[candidate.subrange], candidate.points.end.inst());
        if candidate.to.bundle().is_none() {
            return end.0.into();
        }
        let (next, mut exits) = (self.next_read(subrange, end), 0);
        for range in self.spiller.cfg.loops_of(candidate.block.index()).map(|index| &self.loop_ranges[index])
        {
            if next.is_some_and(|next| next < range.end) {
                break;
            }
            if let Some(first) = self.first_read_in(subrange, range) {
                return exits + u64::from(range.end.0 + (first - range.start));
            }
            exits += LOOP_EXIT_DISTANCE;
        }
        exits + u64::from(next.unwrap_or(self.spiller.function.live.indexes.end()).0)
    }

    /// The inverse of a spill weight. Rematerialising needs no memory, and a value that is defined once needs
    /// one store at most, which may lie outside the loop.
    fn cheapness(&self, id: CandidateId) -> u64 {
        let Candidate { subrange, block, .. } = self.plan[id];
        let depth = |block: BlockId| self.spiller.cfg.depth(block.index());
        match self.plan[subrange].only_def {
            _ if self.plan[subrange].is_rematerialisable => 12,
            Some(_) if self.is_spilled[subrange.index()] => 6,
            Some(def) if depth(self.spiller.function.live.indexes.block_at(def)) < depth(block) => 4,
            _ => 2,
        }
    }

    /// Evicts a candidate so that `point` is freed. An edge bundle that goes to memory takes all of its
    /// candidates along, and those may take further bundles.
    fn evict_at(&mut self, id: CandidateId, point: ProgramPoint) {
        let candidate = &self.plan[id];
        let (mut candidates, mut bundles) = (vec![id], Vec::new());
        bundles.extend(candidate.from.bundle().filter(|_| point < candidate.store_at.read_point()));
        bundles.extend(candidate.to.bundle().filter(|_| point >= candidate.reload_at.read_point()));
        let subrange = &self.plan[candidate.subrange];
        if !std::mem::replace(&mut self.is_spilled[candidate.subrange.index()], true)
            && subrange.is_exec_sensitive
        {
            candidates.extend(subrange.candidates().filter(|&id| !self.is_local(id)));
        }
        while !(candidates.is_empty() && bundles.is_empty()) {
            for bundle in bundles.drain(..) {
                if !std::mem::replace(&mut self.plan[bundle].in_memory, true) {
                    candidates.extend(&self.plan.at_bundle[bundle.index()]);
                }
            }
            for id in candidates.drain(..) {
                self.plan[id].evicted = true;
                let candidate = &self.plan[id];
                let follows = |&bundle: &BundleId| {
                    !self.plan[bundle].in_memory && !self.stays_in_register(candidate, bundle)
                };
                bundles.extend(candidate.bundles().filter(follows));
                self.update_pressure(id);
            }
        }
    }

    /// It lies between two instructions that run with the same lanes on.
    fn is_local(&self, id: CandidateId) -> bool {
        !self.plan[id].crosses_exec_change && self.plan[id].bundles().next().is_none()
    }

    /// An eviction spreads across block boundaries, which costs nothing, but stops before a loop that uses the
    /// subrange: the store or reload then stays outside that loop.
    fn stays_in_register(&self, candidate: &Candidate, bundle: BundleId) -> bool {
        let (cfg, subrange) = (self.spiller.cfg, &self.plan[candidate.subrange]);
        let can_hold_spill_code = !subrange.is_exec_sensitive
            && !self.has_lanes_off[candidate.block.index()]
            && candidate.points.start <= candidate.reload_at.read_point();
        let is_outside = |&index: &usize| cfg.loops_of(candidate.block.index()).all(|around| around != index);
        let entered = cfg.loops_of(self.plan[bundle].deepest.index()).take_while(is_outside).last();
        can_hold_spill_code
            && entered.is_some_and(|index| self.first_read_in(subrange, &self.loop_ranges[index]).is_some())
    }

    fn update_pressure(&mut self, id: CandidateId) {
        let candidate = &self.plan[id];
        let in_register = |end: End| end.bundle().is_some() && !self.plan.in_memory(end);
        let start = if in_register(candidate.from) {
            candidate.store_at.read_point()
        } else {
            candidate.points.start
        };
        let end =
            if in_register(candidate.to) { candidate.reload_at.read_point() } else { candidate.points.end };
        let freed = if candidate.evicted && start < end { start..end } else { Range::default() };
        if freed != self.freed[id.index()] {
            self.pressure.add(freed.clone(), -candidate.unit_count);
            self.pressure.add(std::mem::replace(&mut self.freed[id.index()], freed), candidate.unit_count);
        }
    }

    /// Later evictions may have made room for this one. A local one is undone alone, and any other only together
    /// with all of its subrange.
    fn undo_if_needless(&mut self, id: CandidateId, limit: i32) {
        let fits = |id: CandidateId| {
            !self.pressure.exceeds(self.freed[id.index()].clone(), limit - self.plan[id].unit_count)
        };
        if !self.plan[id].evicted || !fits(id) {
            return;
        }
        let subrange = self.plan[id].subrange;
        let all = self.plan[subrange].candidates();
        if self.is_local(id) {
            self.undo(id);
        } else if !self.stays_spilled[subrange.index()] && all.clone().all(fits) {
            all.for_each(|id| self.undo(id));
        } else {
            self.stays_spilled[subrange.index()] = true;
        }
    }

    fn undo(&mut self, id: CandidateId) {
        self.plan[id].evicted = false;
        self.plan[id].bundles().for_each(|bundle| self.plan[bundle].in_memory = false);
        self.update_pressure(id);
    }

    fn describe(&self, id: CandidateId, point: ProgramPoint) -> Eviction {
        let (function, subrange) = (self.spiller.function, &self.plan[self.plan[id].subrange]);
        let row = |at: InstIndex| function.live.indexes.rows()[at.index()];
        Eviction {
            value: function.code[subrange.value].origin.unwrap_or(subrange.value),
            dwords: subrange.part.dwords(),
            at: row(point.inst()),
            next_use: self.next_read(subrange, point.next_reader()).map(row),
            rematerialised: subrange.is_rematerialisable,
        }
    }
}

fn loop_ranges(spiller: &Spiller) -> Vec<Range<InstIndex>> {
    let mut ranges: Vec<Option<Range<InstIndex>>> = vec![None; spiller.cfg.loops.len()];
    for block in spiller.function.code.block_ids() {
        let range = spiller.function.live.indexes.block_range(block);
        for index in spiller.cfg.loops_of(block.index()) {
            ranges[index].get_or_insert(range.clone()).end = range.end;
        }
    }
    ranges.into_iter().map(Option::unwrap_or_default).collect()
}

/// Lanes that skip code arrive switched off, and llc may leave them so through blocks that have no
/// vector instruction. A vector store or reload in such a block would miss them.
fn blocks_with_lanes_off(spiller: &Spiller) -> Vec<bool> {
    let code = &spiller.function.code;
    let mut found = vec![false; code.blocks.len()];
    let mut work: Vec<BlockId> = code.block_ids().filter_map(|block| code.idle_successor(block)).collect();
    while let Some(block) = work.pop().filter(|_| spiller.file != File::Sgpr) {
        if !found[block.index()] && code.opening(block) == 0 && !code.insts_of(block).any(Inst::follows_exec)
        {
            found[block.index()] = true;
            work.extend(&code[block].successors);
        }
    }
    found
}
