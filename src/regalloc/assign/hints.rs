//! Copy hints: which values would like to share registers, because a copy between them would then vanish.

use super::RegUnit;
use crate::analysis::{Liveness, Table};
use crate::machine::{Function, Hint, Reg, RegOperand, VReg};

/// A copy, as one of its two sides sees it.
#[derive(Clone, Copy, Debug)]
pub struct CopyHint {
    pub other: Reg,
    /// The copy vanishes when this value starts this many units after `other`.
    pub offset: i32,
    /// The moves saved, weighted by block frequency.
    pub weight: u32,
}

impl CopyHint {
    /// Where this value should start, given where `other` does.
    pub fn beside(&self, other: RegUnit) -> Option<RegUnit> {
        Some(RegUnit { number: other.number.checked_add_signed(self.offset)?, ..other })
    }

    /// This hint of `value`, as `other` sees it.
    pub fn reversed(&self, value: VReg) -> CopyHint {
        CopyHint { other: Reg::Virtual(value), offset: -self.offset, ..*self }
    }
}

/// Each value's hints, heaviest first.
pub fn copy_hints(function: &Function, live: &Liveness, frequencies: &[u32]) -> Table<CopyHint> {
    let mut pairs = Vec::new();
    let mut relate = |a: RegOperand, b: RegOperand, weight: u32| {
        let [first_a, first_b] = [a, b].map(|side| live.unit.count(side.part.first_half) as i32);
        for (side, other, offset) in [(a, b.reg, first_b - first_a), (b, a.reg, first_a - first_b)] {
            pairs.extend(side.value().map(|value| (value.0, CopyHint { other, offset, weight })));
        }
    };
    for (at, inst) in live.indexes.code(function) {
        let Some((to, from)) = inst.as_copy().filter(|(to, from)| to.reg != from.reg && from.reads()) else {
            continue;
        };
        let (bank, other) = (function.bank(&to), function.bank(&from));
        if bank.is_vector() == other.is_vector() && !bank.is_spill_slot() && !other.is_spill_slot() {
            relate(to, from, to.part.dwords() * frequencies[live.indexes.block_at(at).index()]);
        }
    }
    for value in function.value_ids() {
        if let Some(Hint::SameAs(other)) = function[value].hint
            && function[other].class.halves == function[value].class.halves
        {
            relate(function.whole(value), function.whole(other), 1);
        }
    }
    pairs.sort_by_key(|(_, hint)| std::cmp::Reverse(hint.weight));
    Table::group(function.values.len(), &pairs)
}

/// The weight of the copies of `values` that remain. Each counts twice, as one between two values is met
/// from both sides.
pub fn remaining_copies(
    hints: &Table<CopyHint>,
    values: &[VReg],
    first_unit: impl Fn(Reg) -> Option<RegUnit>,
) -> u64 {
    let remaining = |value: VReg, hint: &CopyHint| {
        let vanishes =
            first_unit(hint.other).and_then(|other| hint.beside(other)) == first_unit(Reg::Virtual(value));
        let times = if matches!(hint.other, Reg::Physical(_)) { 2 } else { 1 };
        if vanishes { 0 } else { u64::from(times * hint.weight) }
    };
    values.iter().flat_map(|&value| hints[value.index()].iter().map(move |hint| remaining(value, hint))).sum()
}
