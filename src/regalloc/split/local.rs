//! Local splitting: moves a value between registers inside blocks when no one register is free throughout.
//!
//! The value is in one and the same register, its *global* one, at every block boundary and every change of
//! exec, so no edge ever needs a copy. In between it stays in each register as long as it can, which takes
//! the fewest copies.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::analysis::bits::{ones, runs};
use crate::analysis::{InstIndex, ProgramPoint, Segment, UnitMask};
use crate::machine::{Function, Inst, Reg, RegOperand, VReg};
use crate::regalloc::allocation::Reason;
use crate::regalloc::assign::{RegUnit, Scan, blocked_bases};
use crate::regalloc::edit::{Edits, Phase, add_value_from};
use crate::regalloc::insertion::InsertionPoints;
use crate::target::File;

const GLOBAL_REGISTERS_TRIED: usize = 3;

/// The value starts at the unit `base` during these instructions.
struct SplitInterval {
    insts: Range<InstIndex>,
    base: u32,
}

/// The function with the values that `scan` failed to assign split, and each part assigned in `scan`; `None`
/// if one of them cannot be helped.
pub fn split_locally(scan: &mut Scan, points: &InsertionPoints) -> Option<Function> {
    let function = scan.constraints.function;
    let live = &function.live;
    let (mut copies_at, mut splits) = (FxHashSet::default(), Vec::new());
    for value in std::mem::take(&mut scan.assignment.failed) {
        let file = scan.constraints.banks[value]?;
        let intervals = fewest_intervals(&candidates(scan, points, value, file)?, &copies_at)?;
        for SplitInterval { insts, base } in &intervals {
            let clip = |segment: &Segment| Segment {
                start: segment.start.max(insts.start.read_point()),
                end: segment.end.min(insts.end.read_point()),
                ..*segment
            };
            let inside = live.segments(value).iter().map(clip).filter(|segment| segment.start < segment.end);
            scan.assignment.matrix[file].take(*base, &inside.collect::<Vec<_>>());
            scan.assignment.extent[file] = scan.assignment.extent[file].max(base + function.width(value));
            copies_at.insert(insts.start);
        }
        splits.push((value, file, intervals));
    }
    let (mut code, mut edits) = (function.code.as_ref().clone(), Edits::default());
    // Where copies meet, those of later values go first: only they have checked that their target is free.
    for (value, file, intervals) in splits.into_iter().rev() {
        let mut by_base: Vec<(u32, VReg)> = Vec::new();
        let mut previous = None;
        for SplitInterval { insts, base } in intervals {
            let known = by_base.iter().find(|(known, _)| *known == base).map(|&(_, part)| part);
            let part = known.unwrap_or_else(|| {
                let class = code[value].class;
                let part = if by_base.is_empty() { value } else { add_value_from(&mut code, value, class) };
                scan.assignment.units.resize(code.values.len(), None);
                scan.assignment.units[part.index()] = Some(RegUnit { file, number: base });
                scan.assignment.order.push((part, Reason::Split));
                by_base.push((base, part));
                part
            });
            if let Some((from_base, from)) = previous.replace((base, part)) {
                let units = live.units_at(value, insts.start.point_before())
                    & live.units_at(value, insts.start.read_point());
                let mut copies = copies(&code, part, from, live.unit.dwords(units));
                // The two registers may overlap.
                if base > from_base {
                    copies.reverse();
                }
                copies.into_iter().for_each(|copy| edits.insert(insts.start, Phase::Store, copy));
            }
            let end = live.indexes.bundle(&code, InstIndex(insts.end.0 - 1)).end;
            for id in live.indexes.ids(insts.start..end) {
                let is_named = |operand: &&mut RegOperand| operand.value() == Some(value);
                code.insts[id]
                    .registers_mut()
                    .filter(is_named)
                    .for_each(|named| named.reg = Reg::Virtual(part));
            }
        }
    }
    edits.apply(&mut code, &live.indexes);
    Some(code)
}

/// Copies of `dwords`, lowest first: the whole value, or one dword at a time.
fn copies(code: &Function, to: VReg, from: VReg, dwords: u64) -> Vec<Inst> {
    let (to, from) = (code.whole(to), code.whole(from));
    if runs(dwords).eq([(0, to.part.dwords())]) {
        return vec![Inst::copy(to, from)];
    }
    ones(dwords).map(|dword| Inst::copy(to.sub(dword, 1), from.sub(dword, 1))).collect()
}

/// A set of units at which a value could start: enough columns for 256 registers in halves.
type Bases = [u64; 8];

fn members(bases: &Bases) -> impl Iterator<Item = u32> {
    (0..).zip(bases).flat_map(|(column, &bits)| ones(bits).map(move |bit| 64 * column + bit))
}

fn intersection(a: &Bases, b: &Bases) -> Bases {
    std::array::from_fn(|column| a[column] & b[column])
}

/// The registers that one value could be in at one instruction.
struct Candidates {
    at: InstIndex,
    free: Bases,
    /// Those that are also free just before, so that no other value's copy can be in the way.
    free_before: Bases,
    needs_global_register: bool,
    allows_copy_before: bool,
}

/// The candidates at each instruction at which `value` is live; `None` as soon as they show that no split will do.
fn candidates(scan: &Scan, points: &InsertionPoints, value: VReg, file: File) -> Option<Vec<Candidates>> {
    let (code, live) = (&scan.constraints.function.code, &scan.constraints.function.live);
    let (class, matrix) = (code[value].class, &scan.assignment.matrix[file]);
    let all: Bases = std::array::from_fn(|column| scan.constraints.order.bases(class, file, column));
    let free_at = |bases: &Bases, point: ProgramPoint, units: UnitMask| -> Bases {
        let blocked = |column| {
            let [low, high] = [column, column + 1].map(|column| u128::from(matrix.taken_at(column, point)));
            blocked_bases(low | high << 64, units)
        };
        std::array::from_fn(|column| if bases[column] == 0 { 0 } else { bases[column] & !blocked(column) })
    };
    let candidates_at = |at: InstIndex| {
        let [before, read, written] =
            [at.point_before(), at.read_point(), at.write_point()].map(|point| live.units_at(value, point));
        // A copy of more than 16 bits writes whole dwords.
        let copied = if class.halves > 1 { live.unit.whole_dwords(before & read) } else { before };
        let free = free_at(&free_at(&all, at.read_point(), read | copied), at.write_point(), written);
        let body = points.body_around(at);
        let ends_block = at + 1 == live.indexes.block_range(live.indexes.block_at(at)).end;
        Candidates {
            at,
            free_before: free_at(&free, at.point_before(), copied),
            free,
            needs_global_register: !body.contains(&at) || ends_block || points.changes_exec(at..at + 1),
            allows_copy_before: (body.start..=body.end).contains(&at)
                && !live.indexes.inst_at(code, at).is_some_and(|inst| inst.bundled)
                && points.whole_wave_region(at).is_none()
                && copied == before & read,
        }
    };
    let covered = |segment: &Segment| InstIndex::each(segment.start.inst()..segment.end.next_reader());
    let mut insts: Vec<InstIndex> = live.segments(value).iter().flat_map(covered).collect();
    insts.dedup();
    let mut globals = all;
    let feasible = |here: Candidates| {
        if here.needs_global_register {
            globals = intersection(&globals, &here.free);
        }
        (here.free != Bases::default() && globals != Bases::default()).then_some(here)
    };
    insts.into_iter().map(candidates_at).map(feasible).collect()
}

/// `copies_at` has the instructions before which other values are copied.
fn fewest_intervals(
    candidates: &[Candidates],
    copies_at: &FxHashSet<InstIndex>,
) -> Option<Vec<SplitInterval>> {
    let at_boundaries = candidates.iter().filter(|here| here.needs_global_register).map(|here| here.free);
    let Some(globals) = at_boundaries.reduce(|a, b| intersection(&a, &b)) else {
        return intervals(candidates, Bases::default(), copies_at);
    };
    let with_global = |base: u32| {
        let mut global = Bases::default();
        global[base as usize / 64] = 1 << (base % 64);
        intervals(candidates, global, copies_at)
    };
    members(&globals).take(GLOBAL_REGISTERS_TRIED).filter_map(with_global).min_by_key(Vec::len)
}

/// Makes each interval as long as some register stays free.
fn intervals(
    candidates: &[Candidates],
    global: Bases,
    copies_at: &FxHashSet<InstIndex>,
) -> Option<Vec<SplitInterval>> {
    let end = candidates.last()?.at + 1;
    let (mut intervals, mut first) = (Vec::<SplitInterval>::new(), 0);
    while let Some(start) = candidates.get(first) {
        let mut bases = if copies_at.contains(&start.at) { start.free_before } else { start.free };
        // The furthest instruction before which this interval could end, and its register in that case.
        let mut furthest = None;
        for index in first..=candidates.len() {
            let Some(base) = members(&bases).next() else { break };
            let here = candidates.get(index);
            if index > first && here.is_none_or(|here| here.allows_copy_before) {
                furthest = Some((index, base));
            }
            if let Some(here) = here {
                bases = intersection(&bases, &here.free);
                if here.needs_global_register {
                    bases = intersection(&bases, &global);
                }
            }
        }
        let (next, base) = furthest?;
        let until = candidates.get(next).map_or(end, |next| next.at);
        match intervals.last_mut() {
            Some(last) if last.base == base => last.insts.end = until,
            _ => intervals.push(SplitInterval { insts: start.at..until, base }),
        }
        first = next;
    }
    Some(intervals)
}
