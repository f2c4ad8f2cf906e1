//! Which values would like to share registers, because a copy between them would then vanish.

use super::liveness::Liveness;
use super::room::Spot;
use super::table::Table;
use crate::machine::{Function, Hint, Reg, RegOperand, VReg};

/// A copy, as one of its two sides sees it.
#[derive(Clone, Copy, Debug)]
pub struct Affinity {
    pub other: Reg,
    /// The copy vanishes when this value starts this many cells after `other`.
    pub offset: i32,
    /// The moves saved, weighted by loop depth.
    pub weight: u32,
}

impl Affinity {
    /// Where this value would go, given where `other` is.
    pub fn beside(&self, other: Spot) -> Option<Spot> {
        Some(Spot { cell: other.cell.checked_add_signed(self.offset)?, ..other })
    }

    /// The same copy as `other` sees it, when this is `value`'s.
    pub fn seen_from_other(&self, value: VReg) -> Affinity {
        Affinity { other: Reg::Virtual(value), offset: -self.offset, ..*self }
    }
}

/// How much more an instruction at this loop depth is taken to run.
pub fn frequency(depth: u32) -> u32 {
    4_u32.pow(depth.min(4))
}

/// Each value's affinities, heaviest first.
pub fn affinities(function: &Function, live: &Liveness, depths: &[u32]) -> Table<Affinity> {
    let mut pairs = Vec::new();
    let mut relate = |a: RegOperand, b: RegOperand, weight: u32| {
        let [first_a, first_b] = [a, b].map(|side| live.grain.count(side.part.first_half) as i32);
        for (side, other, offset) in [(a, b.reg, first_b - first_a), (b, a.reg, first_a - first_b)] {
            pairs.extend(side.value().map(|value| (value.0, Affinity { other, offset, weight })));
        }
    };
    for (position, inst) in live.timeline.code(function) {
        let Some((to, from)) = inst.as_copy().filter(|(to, from)| to.reg != from.reg && from.reads()) else {
            continue;
        };
        let (bank, other) = (function.bank(&to), function.bank(&from));
        if bank.is_vector() == other.is_vector() && !bank.is_home() && !other.is_home() {
            relate(to, from, to.part.dwords() * frequency(depths[live.timeline.block_at(position).index()]));
        }
    }
    for value in function.value_ids() {
        if let Some(Hint::SameAs(other)) = function[value].hint
            && function[other].class.halves == function[value].class.halves
        {
            relate(function.whole(value), function.whole(other), 1);
        }
    }
    pairs.sort_by_key(|(_, affinity)| std::cmp::Reverse(affinity.weight));
    Table::group(function.values.len(), &pairs)
}

/// The weight of the copies of `values` that remain. One between two values counts from both sides.
pub fn remaining_copies(
    affinities: &Table<Affinity>,
    values: &[VReg],
    spot_of: impl Fn(Reg) -> Option<Spot>,
) -> u64 {
    let remains = |value: VReg, affinity: &Affinity| {
        let vanishes =
            spot_of(affinity.other).and_then(|other| affinity.beside(other)) == spot_of(Reg::Virtual(value));
        let sides = if matches!(affinity.other, Reg::Physical(_)) { 2 } else { 1 };
        if vanishes { 0 } else { u64::from(sides * affinity.weight) }
    };
    values.iter().flat_map(|&value| affinities[value.index()].iter().map(move |it| remains(value, it))).sum()
}
