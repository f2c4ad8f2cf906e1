//! Chooses the gaps that leave their registers.

use std::cmp::Reverse;
use std::ops::Range;

use super::gaps::{Atom, End, Gap, Plan};
use super::{Context, Eviction};
use crate::machine::{BlockId, Operand};
use crate::regalloc::problem::Load;
use crate::regalloc::timeline::{Point, Position, read_point};
use crate::target::File;

/// Leaving a loop counts as this many instructions of distance, so that a value which only passes
/// through a loop goes before any that the loop uses.
const LOOP_EXIT_DISTANCE: u64 = 1 << 20;

struct Evictor<'a> {
    context: &'a Context<'a>,
    plan: &'a mut Plan,
    load: Load,
    /// The points at which each gap is now out of its register.
    freed: Vec<Range<Point>>,
    /// Atoms of which something is evicted.
    stored: Vec<bool>,
    /// The positions from each loop's first block to its last.
    loop_extents: Vec<Range<Position>>,
    /// Blocks that may run with lanes off that have only passed through them.
    idle: Vec<bool>,
}

pub fn evict(context: &Context, plan: &mut Plan, load: Load, limit: i32) -> Vec<Eviction> {
    let spans = plan.gaps.iter().map(|gap| &gap.span).enumerate().filter(|(_, span)| !span.is_empty());
    let mut waiting: Vec<_> = spans.map(|(gap, span)| (Reverse(span.start), gap, span.end)).collect();
    waiting.sort_unstable();
    let mut evictor = Evictor {
        freed: vec![0..0; plan.gaps.len()],
        stored: vec![false; plan.atoms.len()],
        loop_extents: loop_extents(context),
        idle: idle_blocks(context),
        context,
        plan,
        load,
    };
    let mut active: Vec<(usize, u64)> = Vec::new();
    let mut chosen: Vec<(usize, Point)> = Vec::new();
    for point in 0..evictor.load.0.len() as Point {
        while evictor.load.0[point as usize] > limit {
            while let Some((_, gap, end)) = waiting.pop_if(|&mut (Reverse(start), ..)| start <= point) {
                if end > point {
                    active.push((gap, evictor.next_use(&evictor.plan.gaps[gap])));
                }
            }
            active.retain(|&(gap, _)| {
                let end = evictor.plan.gaps[gap].span.end;
                end > point && evictor.freed[gap].end < end
            });
            let candidates = active.iter().filter(|&&(gap, _)| !evictor.freed[gap].contains(&point));
            let worth = |&&(gap, next_use): &&(usize, u64)| {
                (next_use - u64::from(point / 2)) * evictor.cheapness(gap)
            };
            let Some(&(gap, _)) = candidates.max_by_key(worth) else { break };
            evictor.evict_at(gap, point);
            chosen.push((gap, point));
        }
    }
    for &(gap, _) in chosen.iter().rev() {
        evictor.take_back(gap, limit);
    }
    chosen.retain(|&(gap, _)| evictor.plan.gaps[gap].evicted);
    chosen.into_iter().map(|(gap, point)| evictor.describe(gap, point)).collect()
}

impl Evictor<'_> {
    /// The atom's reads from `position` on.
    fn reads_from(&self, atom: &Atom, position: Position) -> impl Iterator<Item = Position> {
        let accesses = self.context.problem.live.accesses(atom.value);
        let later = &accesses[accesses.partition_point(|access| access.at < position)..];
        later.iter().filter(|access| access.read & atom.cells != 0).map(|access| access.at)
    }

    /// The position of the next read, as if loops were unrolled and each exit were far away.
    fn next_use(&self, gap: &Gap) -> u64 {
        let (atom, end) = (&self.plan.atoms[gap.atom], gap.span.end / 2);
        if gap.to.border().is_none() {
            return end.into();
        }
        let next = self.reads_from(atom, end).next();
        let mut beyond = 0;
        for extent in self.context.cfg.loops_of(gap.block.index()).map(|index| &self.loop_extents[index]) {
            if next.is_some_and(|next| next < extent.end) {
                break;
            }
            if let Some(first) =
                self.reads_from(atom, extent.start).next().filter(|first| extent.contains(first))
            {
                return beyond + u64::from(extent.end + (first - extent.start));
            }
            beyond += LOOP_EXIT_DISTANCE;
        }
        beyond + u64::from(next.unwrap_or(self.context.problem.live.timeline.rows.len() as u32))
    }

    /// A constant needs no memory, and a value defined once needs one store at most.
    fn cheapness(&self, gap: usize) -> u64 {
        let Gap { atom, block, .. } = self.plan.gaps[gap];
        let depth = |block: BlockId| self.context.cfg.depth(block.index());
        match self.plan.atoms[atom].only_def {
            _ if self.plan.atoms[atom].constant => 12,
            Some(_) if self.stored[atom] => 6,
            Some(def) if depth(self.context.problem.live.timeline.block_at(def)) < depth(block) => 4,
            _ => 2,
        }
    }

    /// Evicts a gap so that `point` is freed, with the borders and gaps that have to follow.
    fn evict_at(&mut self, index: usize, point: Point) {
        let gap = &self.plan.gaps[index];
        let mut borders: Vec<usize> = Vec::new();
        borders.extend(gap.from.border().filter(|_| point < read_point(gap.store_at)));
        borders.extend(gap.to.border().filter(|_| point >= read_point(gap.reload_at)));
        let mut gaps = vec![index];
        let atom = &self.plan.atoms[gap.atom];
        if !std::mem::replace(&mut self.stored[gap.atom], true) && atom.strict {
            gaps.extend(atom.gaps.clone().filter(|&gap| self.is_bound(gap)));
        }
        while !(gaps.is_empty() && borders.is_empty()) {
            for border in borders.drain(..) {
                if !std::mem::replace(&mut self.plan.borders[border].in_memory, true) {
                    gaps.extend(self.plan.attached[border].iter().map(|&gap| gap as usize));
                }
            }
            for index in gaps.drain(..) {
                self.plan.gaps[index].evicted = true;
                let gap = &self.plan.gaps[index];
                let ends = [gap.from, gap.to].into_iter().filter_map(End::border);
                borders.extend(
                    ends.filter(|&it| !self.plan.borders[it].in_memory && !self.stays_in_register(gap, it)),
                );
                self.refresh(index);
            }
        }
    }

    /// A strict atom that is evicted anywhere is evicted in this gap.
    fn is_bound(&self, gap: usize) -> bool {
        let gap = &self.plan.gaps[gap];
        gap.crosses_exec_change || gap.from.border().or(gap.to.border()).is_some()
    }

    /// Eviction spreads across borders, which costs nothing, but stops before a loop that uses the atom:
    /// the store or reload then stays outside that loop.
    fn stays_in_register(&self, gap: &Gap, border: usize) -> bool {
        let (cfg, atom) = (self.context.cfg, &self.plan.atoms[gap.atom]);
        let has_room =
            !atom.strict && !self.idle[gap.block.index()] && gap.span.start <= read_point(gap.reload_at);
        let outside = |&index: &usize| cfg.loops_of(gap.block.index()).all(|around| around != index);
        let entered = cfg.loops_of(self.plan.borders[border].deepest.index()).take_while(outside).last();
        has_room
            && entered.map(|index| &self.loop_extents[index]).is_some_and(|extent| {
                self.reads_from(atom, extent.start).next().is_some_and(|read| read < extent.end)
            })
    }

    /// Brings the load up to date with a gap's state.
    fn refresh(&mut self, index: usize) {
        let gap = &self.plan.gaps[index];
        let in_register = |end: End| end.border().is_some() && !self.plan.in_memory(end);
        let start = if in_register(gap.from) { read_point(gap.store_at) } else { gap.span.start };
        let end = if in_register(gap.to) { read_point(gap.reload_at) } else { gap.span.end };
        let freed = if gap.evicted && start < end { start..end } else { 0..0 };
        if freed != self.freed[index] {
            self.load.add(freed.clone(), -gap.cells);
            self.load.add(std::mem::replace(&mut self.freed[index], freed), gap.cells);
        }
    }

    /// Undoes an eviction that later ones made needless: the whole atom's if possible, else one gap's.
    fn take_back(&mut self, index: usize, limit: i32) {
        let fits = |gap: usize| {
            self.freed[gap].is_empty()
                || self.load.most(self.freed[gap].clone()) + self.plan.gaps[gap].cells <= limit
        };
        if !self.plan.gaps[index].evicted || !fits(index) {
            return;
        }
        let all = self.plan.atoms[self.plan.gaps[index].atom].gaps.clone();
        let undone = match self.is_bound(index) {
            false => index..index + 1,
            true if all.clone().all(fits) => all,
            true => return,
        };
        for index in undone {
            let gap = &mut self.plan.gaps[index];
            gap.evicted = false;
            for border in [gap.from, gap.to].into_iter().filter_map(End::border) {
                self.plan.borders[border].in_memory = false;
            }
            self.refresh(index);
        }
    }

    fn describe(&self, gap: usize, point: Point) -> Eviction {
        let atom = &self.plan.atoms[self.plan.gaps[gap].atom];
        Eviction {
            value: self.context.problem.code[atom.value].origin.unwrap_or(atom.value),
            dwords: atom.part.dwords(),
            at: point / 2,
            next_use: self.reads_from(atom, point.div_ceil(2)).next(),
            rematerialised: atom.constant,
        }
    }
}

fn loop_extents(context: &Context) -> Vec<Range<Position>> {
    let mut extents: Vec<Option<Range<Position>>> = vec![None; context.cfg.loops.len()];
    for block in context.problem.code.block_ids() {
        let positions = context.problem.live.timeline.positions(block);
        for index in context.cfg.loops_of(block.index()) {
            extents[index].get_or_insert(positions.clone()).end = positions.end;
        }
    }
    extents.into_iter().map(Option::unwrap_or_default).collect()
}

/// Lanes that skip code arrive switched off, and llc may leave them so through blocks that have no
/// vector instruction. A vector store or reload there would miss them.
fn idle_blocks(context: &Context) -> Vec<bool> {
    let code = &context.problem.code;
    let mut idle = vec![false; code.blocks.len()];
    let mut work: Vec<BlockId> = code.block_ids().filter_map(|block| code.idle_successor(block)).collect();
    while let Some(block) = work.pop().filter(|_| context.file != File::Sgpr) {
        let is_vector = |inst: &crate::machine::Inst| {
            inst.operands.contains(&Operand::READS_EXEC) && !inst.opcode.name.starts_with("S_")
        };
        if !idle[block.index()] && code.opening(block) == 0 && !code.insts_of(block).any(is_vector) {
            idle[block.index()] = true;
            work.extend(&code[block].successors);
        }
    }
    idle
}
