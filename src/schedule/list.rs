//! List scheduling: orders of a region's instructions that need few registers.
//!
//! No one heuristic wins everywhere, so [`tightest`] tries several. Its order puts loads right before their
//! uses; [`relaxed`] then goes back toward the compiler's order as far as the limit allows.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use smallvec::SmallVec;

use super::dag::{Dag, LiveRange, Node, steps};
use crate::analysis::MaxTree;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    TopDown,
    BottomUp,
}

/// How to choose among ready instructions. Any that frees as many registers as it takes goes before any that does not.
#[derive(Clone, Copy)]
struct Priority {
    /// Then the one that takes the fewest.
    fewest_first: bool,
    /// Then the one that became ready last, which finishes a tree before it starts another.
    depth_first: bool,
}

/// Otherwise as in the order before. This never raises the vector pressure by much, and often lowers it.
const KEEP_ORDER: Priority = Priority { fewest_first: false, depth_first: false };

/// How far an order is over `allowed`: at its peak, and then summed over its steps.
pub fn overshoot(dag: &Dag, order: &[Node], allowed: i32) -> (i32, i64) {
    let excess = dag.pressure(order).into_iter().map(|units| (units - allowed).max(0));
    excess.fold((0, 0), |(peak, sum), units| (peak.max(units), sum + i64::from(units)))
}

/// The first order found that needs at most `allowed` units, or else the nearest.
pub fn tightest(dag: &Dag, allowed: i32) -> Vec<Node> {
    use Direction::{BottomUp, TopDown};
    let given: Vec<Node> = (0..dag.node_count() as Node).collect();
    let (mut best, mut seen) = ((overshoot(dag, &given, allowed), given.clone()), Vec::new());
    for (first, fewest_first, depth_first) in [
        (BottomUp, false, false),
        (BottomUp, false, true),
        (BottomUp, true, true),
        (BottomUp, true, false),
        (TopDown, false, true),
        (TopDown, true, false),
    ] {
        let mut order = schedule(dag, &given, first, Priority { fewest_first, depth_first });
        // Where the dependences leave little choice, several heuristics find the same order.
        if seen.contains(&order) {
            continue;
        }
        seen.push(order.clone());
        for refinement in [None, Some(TopDown), Some(BottomUp)] {
            if let Some(direction) = refinement {
                order = schedule(dag, &order, direction, KEEP_ORDER);
            }
            let found = overshoot(dag, &order, allowed);
            if found.0 == 0 {
                return order;
            } else if found < best.0 {
                best = (found, order.clone());
            }
        }
    }
    best.1
}

/// An SGPR counts for a little, so that masks and carries stay near their uses.
fn weight(range: &LiveRange) -> i32 {
    if range.is_counted { 16 } else { 1 }
}

fn schedule(dag: &Dag, before: &[Node], direction: Direction, priority: Priority) -> Vec<Node> {
    let is_down = direction == Direction::TopDown;
    let (awaited, released) =
        if is_down { (&dag.predecessors, &dag.successors) } else { (&dag.successors, &dag.predecessors) };
    let count = dag.node_count();
    // What scheduling each node next would add to the pressure.
    let mut growth = vec![0; count];
    for range in dag.ranges.iter().filter(|range| range.is_live_out || !range.readers.is_empty()) {
        let sign = if is_down { 1 } else { -1 };
        range.writer.into_iter().for_each(|writer| growth[writer as usize] += sign * weight(range));
        if !range.is_live_out && (!is_down || range.readers.len() == 1) {
            range.readers.iter().for_each(|&reader| growth[reader as usize] -= sign * weight(range));
        }
    }
    let mut unread: Vec<usize> = dag.ranges.iter().map(|range| range.readers.len()).collect();
    let mut waits: Vec<usize> = (0..count).map(|node| awaited[node].len()).collect();
    let (rank, mut is_done) = (steps(before), vec![false; count]);
    let entry = |node: Node, growth: i32, time: usize| {
        let rank = if is_down { rank[node as usize] } else { count as u32 - rank[node as usize] };
        let cost = if priority.fewest_first { growth.max(0) } else { i32::from(growth > 0) };
        (Reverse(cost), if priority.depth_first { time as u32 } else { 0 }, Reverse(rank), node)
    };
    let roots = (0..count as Node).filter(|&node| waits[node as usize] == 0);
    let mut ready: BinaryHeap<_> = roots.map(|node| entry(node, growth[node as usize], 0)).collect();
    let (mut order, mut changed) = (Vec::with_capacity(count), Vec::new());
    // A node's growth only falls, so its older entries come later, and are skipped.
    while let Some((.., node)) = ready.pop() {
        if std::mem::replace(&mut is_done[node as usize], true) {
            continue;
        }
        order.push(node);
        for &index in &dag.reads[node as usize] {
            let (range, unread) = (&dag.ranges[index as usize], &mut unread[index as usize]);
            *unread -= 1;
            // Going down, the last reader frees it. Going up, it is live from the first, and costs the others nothing.
            if !range.is_live_out && *unread == if is_down { 1 } else { range.readers.len() - 1 } {
                for &reader in range.readers.iter().filter(|&&reader| !is_done[reader as usize]) {
                    growth[reader as usize] -= weight(range);
                    changed.push(reader);
                }
            }
        }
        for &next in &released[node as usize] {
            waits[next as usize] -= 1;
            changed.push(next);
        }
        changed.dedup();
        let now_ready = changed.drain(..).filter(|&node| waits[node as usize] == 0);
        ready.extend(now_ready.map(|node| entry(node, growth[node as usize], order.len())));
    }
    if !is_down {
        order.reverse();
    }
    order
}

/// How many ready instructions [`relaxed`] tries at each step.
const WINDOW: usize = 12;

/// The order `wanted`, but for the instructions that must wait as they do in `tight`.
///
/// As in the banker's algorithm, an instruction may go ahead of its turn if the rest of `tight` would still
/// fit in `allowed` units after it.
pub fn relaxed(dag: &Dag, tight: &[Node], wanted: &[Node], allowed: i32) -> Vec<Node> {
    let (count, step, rank) = (tight.len(), steps(tight), steps(wanted));
    let mut pressure = MaxTree::new(&dag.pressure(tight));
    // For each range, where its readers free it in `tight`, the last one last.
    let frees = |range: &LiveRange| {
        let mut frees: SmallVec<[_; 2]> =
            range.readers.iter().map(|&reader| (dag.free_from(reader, &step), reader)).collect();
        frees.sort_unstable();
        frees
    };
    let mut frees: Vec<_> = dag.ranges.iter().map(frees).collect();
    let counted = |indexes: &[u32]| -> SmallVec<[usize; 8]> {
        indexes.iter().map(|&index| index as usize).filter(|&index| dag.ranges[index].is_counted).collect()
    };
    let mut live =
        dag.ranges.iter().filter(|range| range.is_counted && range.writer.is_none()).count() as i32;
    let mut waits: Vec<usize> = (0..count).map(|node| dag.predecessors[node].len()).collect();
    let mut ready: BTreeSet<u32> =
        (0..count).filter(|&node| waits[node] == 0).map(|node| rank[node]).collect();
    let (mut order, mut is_done, mut next) = (Vec::with_capacity(count), vec![false; count], 0);
    while next < count {
        let candidates: SmallVec<[Node; 16]> =
            ready.iter().map(|&rank| wanted[rank as usize]).take(WINDOW).chain([tight[next]]).collect();
        for node in candidates {
            let (index, turn) = (node as usize, step[node as usize] as usize);
            let written = counted(&dag.writes[index]);
            let is_used =
                |&&range: &&usize| dag.ranges[range].is_live_out || !dag.ranges[range].readers.is_empty();
            let kept = written.iter().filter(is_used).count() as i32;
            let (mut changes, mut freed) = (vec![(next..turn, kept)], 0);
            for range in
                counted(&dag.reads[index]).into_iter().filter(|&range| !dag.ranges[range].is_live_out)
            {
                while frees[range].last().is_some_and(|&(_, reader)| is_done[reader as usize]) {
                    frees[range].pop();
                }
                let mut others = frees[range]
                    .iter()
                    .rev()
                    .filter(|&&(_, reader)| reader != node && !is_done[reader as usize]);
                let end = others.next().map(|&(end, _)| end);
                freed += i32::from(end.is_none());
                changes.push((end.unwrap_or(next)..turn, -1));
            }
            changes.iter().for_each(|(steps, units)| pressure.add(steps.clone(), *units));
            let needed = live + written.len() as i32 - if dag.clobbers_early[index] { 0 } else { freed };
            if turn > next && (needed > allowed || pressure.exceeds(next..turn, allowed)) {
                changes.iter().for_each(|(steps, units)| pressure.add(steps.clone(), -units));
                continue;
            }
            pressure.add(turn..turn + 1, MaxTree::ABSENT);
            live += kept - freed;
            is_done[index] = true;
            order.push(node);
            ready.remove(&rank[index]);
            for &successor in &dag.successors[index] {
                waits[successor as usize] -= 1;
                ready.extend((waits[successor as usize] == 0).then_some(rank[successor as usize]));
            }
            break;
        }
        next += tight[next..].iter().take_while(|&&node| is_done[node as usize]).count();
    }
    order
}
