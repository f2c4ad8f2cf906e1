//! Reorders the regions that are over the limit. A region is a run of instructions in one block, between
//! those that nothing may move across.

use std::ops::Range;

use rustc_hash::FxHashMap;
use slotmap::SecondaryMap;

use super::dag::{Dag, Node, steps};
use super::draft::{Draft, Edits, Insertion};
use super::effects::ends_region;
use super::excess::Limit;
use super::{ChangeKind, Region, list};
use crate::analysis::{InstIndex, Liveness, UnitPressure};
use crate::machine::{BlockId, Flags, Function, Inst, InstId};

/// Unless `is_last_resort`, a region is only reordered if that alone brings it within the limit.
pub fn reorder(
    draft: &Draft,
    live: &Liveness,
    limit: Limit,
    pressure: &UnitPressure,
    excess: &[i32],
    is_last_resort: bool,
) -> Edits {
    let (code, mut edits) = (&draft.code, Edits::default());
    let blocks = code.block_ids().filter(|&block| draft.layout.is_reachable(block));
    for region in blocks.flat_map(|block| regions(code, live, live.indexes.block_range(block))) {
        let excess = &excess[region.start.index()..region.end.index()];
        // No order changes what is live on entry.
        if excess.iter().all(|&units| units <= 0)
            || (!is_last_resort && pressure.at(region.start.point_before()) > limit_units(limit, live))
        {
            continue;
        }
        let (dag, allowed) = graph(code, live, limit, pressure, &region);
        let given: Vec<Node> = (0..excess.len() as Node).collect();
        let tight = list::tightest(&dag, allowed);
        let [before, after] = [&given, &tight].map(|order| list::overshoot(&dag, order, allowed));
        if after >= before || (after.0 > 0 && !is_last_resort) {
            continue;
        }
        let ids: Vec<InstId> = live.indexes.ids(region.clone()).collect();
        let border = InstIndex(region.start.0 - 1);
        let name = Region(live.indexes.block_at(border), live.indexes.id_at(border));
        put_in_order(&mut edits, code, (&dag, region, &ids), &list::relaxed(&dag, &tight, &given, allowed));
        let peak = (0..excess.len()).rev().max_by_key(|&node| excess[node]).unwrap_or(0);
        let dwords = live.unit.dwords_for((before.0 - after.0) as u32);
        edits.changes.push((
            ids[peak],
            ChangeKind::Reordered { dwords, instructions: ids.len() as u32, region: name },
        ));
    }
    edits
}

/// Takes each region back toward the order of `input`, as far as the limit allows. A later pass may have made
/// an earlier one's moves needless.
pub fn restore_order(
    input: &Function,
    draft: &Draft,
    live: &Liveness,
    limit: Limit,
    pressure: &UnitPressure,
) -> Edits {
    let (code, mut edits) = (&draft.code, Edits::default());
    let places: SecondaryMap<InstId, (BlockId, usize)> = input
        .block_ids()
        .flat_map(|block| input[block].insts.iter().zip(0..).map(move |(&id, index)| (id, (block, index))))
        .collect();
    for block in code.block_ids().filter(|&block| draft.layout.is_reachable(block)) {
        for region in regions(code, live, live.indexes.block_range(block)) {
            let ids: Vec<InstId> = live.indexes.ids(region.clone()).collect();
            // A copy stays before the instruction that it is before now, and what came from a later block goes last.
            let ranks = ids.iter().rev().scan(usize::MAX, |next, &id| match places.get(id) {
                Some(&(home, index)) if home == draft.layout.input_block(block) => {
                    *next = index;
                    Some(index)
                }
                Some(_) => Some(usize::MAX),
                None => Some(*next),
            });
            let mut ranks: Vec<usize> = ranks.collect();
            ranks.reverse();
            if ranks.is_sorted() {
                continue;
            }
            let given: Vec<Node> = (0..ids.len() as Node).collect();
            let mut wanted = given.clone();
            wanted.sort_by_key(|&node| ranks[node as usize]);
            let (dag, allowed) = graph(code, live, limit, pressure, &region);
            put_in_order(
                &mut edits,
                code,
                (&dag, region, &ids),
                &list::relaxed(&dag, &given, &wanted, allowed),
            );
        }
    }
    edits
}

/// With the units that its own live ranges may take, beside those that only pass through.
fn graph(
    code: &Function,
    live: &Liveness,
    limit: Limit,
    pressure: &UnitPressure,
    region: &Range<InstIndex>,
) -> (Dag, i32) {
    let dag = Dag::of(code, live, limit, region.clone());
    let given: Vec<Node> = (0..dag.node_count() as Node).collect();
    let passing = pressure.at(region.start.write_point()) - dag.pressure(&given)[0];
    (dag, limit_units(limit, live) - passing)
}

fn put_in_order(
    edits: &mut Edits,
    code: &Function,
    (dag, region, ids): (&Dag, Range<InstIndex>, &[InstId]),
    order: &[Node],
) {
    edits.inserted.extend(order.iter().map(|&node| (region.start, Insertion::Reordered(ids[node as usize]))));
    edits.removed.extend(InstIndex::each(region));
    edits.rewritten.extend(with_undef_first(code, dag, ids, order));
}

fn limit_units(limit: Limit, live: &Liveness) -> i32 {
    (limit.dwords() * live.unit.per_dword()) as i32
}

/// The regions of a block that have more than one instruction.
fn regions(code: &Function, live: &Liveness, block: Range<InstIndex>) -> Vec<Range<InstIndex>> {
    let stays = |at: InstIndex| {
        let opens_bundle = live.indexes.inst_at(code, at + 1).is_some_and(|next| next.bundled);
        opens_bundle || live.indexes.inst_at(code, at).is_none_or(ends_region)
    };
    let borders: Vec<InstIndex> =
        InstIndex::each(block.clone()).filter(|&at| stays(at)).chain([block.end]).collect();
    borders
        .windows(2)
        .map(|pair| pair[0] + 1..pair[1])
        .filter(|region| region.end - region.start > 1)
        .collect()
}

/// The instructions whose `undef` changes: in each tuple it belongs to the write that now comes first.
fn with_undef_first(code: &Function, dag: &Dag, ids: &[InstId], order: &[Node]) -> FxHashMap<InstId, Inst> {
    let (step, mut rewritten) = (steps(order), FxHashMap::default());
    for (value, writers) in &dag.tuples {
        let first = writers.iter().min_by_key(|&&writer| step[writer as usize]);
        let Some((&was, &is)) = writers.first().zip(first).filter(|(was, is)| was != is) else { continue };
        for (writer, is_first) in [(was, false), (is, true)] {
            let id = ids[writer as usize];
            let inst: &mut Inst = rewritten.entry(id).or_insert_with(|| code[id].clone());
            for result in
                inst.registers_mut().filter(|operand| operand.is_def() && operand.value() == Some(*value))
            {
                result.flags.set(Flags::UNDEF, is_first);
            }
        }
    }
    rewritten
}
