//! Where the pressure is over the limit.

use std::ops::Range;

use crate::analysis::{InstIndex, Liveness, MaxTree, UnitPressure};
use crate::machine::{Bank, CallMask, Function};
use crate::target::{File, RegSet};

/// How many registers the values of some banks may take together.
#[derive(Clone, Copy)]
pub struct Limit<'a> {
    pub banks: &'a [Bank],
    pub files: &'a [File],
    pub allocatable: &'a RegSet,
    /// Registers to leave free.
    pub margin: u32,
}

impl Limit<'_> {
    pub fn dwords(&self) -> u32 {
        self.count_in(self.allocatable).saturating_sub(self.margin)
    }

    fn dwords_across(&self, call: CallMask) -> u32 {
        self.count_in(self.allocatable) - self.count_in(&call.lost_of(self.allocatable))
    }

    fn count_in(&self, registers: &RegSet) -> u32 {
        self.files.iter().map(|&file| registers.count(file)).sum()
    }

    pub fn counts(&self, bank: Bank) -> bool {
        self.banks.contains(&bank)
    }

    pub fn pressure(&self, code: &Function, live: &Liveness) -> UnitPressure {
        let values = code.value_ids().filter(|&value| self.counts(code[value].class.bank));
        let fixed = live.fixed().filter(|(first, _)| self.counts(first.file().into()));
        let segments = values.map(|value| live.segments(value)).chain(fixed.map(|(_, segments)| segments));
        UnitPressure::of(live, segments.flatten())
    }

    /// For each instruction, the register units that it needs beyond the limit; negative if some are left.
    pub fn excess(&self, code: &Function, live: &Liveness, pressure: &UnitPressure) -> Vec<i32> {
        let units = |dwords: u32| (dwords * live.unit.per_dword()) as i32;
        let allowed = units(self.dwords());
        let most = |at: InstIndex| pressure.at(at.read_point()).max(pressure.at(at.write_point()));
        let mut excess: Vec<i32> = live.indexes.all().map(|at| most(at) - allowed).collect();
        for (at, call) in live.calls.iter().map(|call| (call.at, call.mask)) {
            let results = live.indexes.inst_at(code, at).into_iter().flat_map(|inst| inst.registers());
            let results = results.filter(|result| result.is_def() && self.counts(code.bank(result)));
            let across =
                pressure.at(at.write_point()) - units(results.map(|result| result.part.dwords()).sum());
            excess[at.index()] = excess[at.index()].max(across - units(self.dwords_across(call)));
        }
        excess
    }
}

/// The excess at each instruction, as a pass expects it to be after the moves that it has planned.
pub struct Forecast {
    tree: MaxTree,
    /// Running sums of the weights before any move. An instruction right at the limit has a small one.
    sums: Vec<i64>,
}

impl Forecast {
    pub fn new(excess: &[i32]) -> Self {
        let sums = [0].iter().chain(excess).scan(0, |sum, &units| {
            *sum += i64::from(4 * units + 1).max(0);
            Some(*sum)
        });
        Forecast { tree: MaxTree::new(excess), sums: sums.collect() }
    }

    pub fn add(&mut self, range: Range<InstIndex>, units: i32) {
        self.tree.add(range, units);
    }

    /// The first instruction in `range` that is over the limit.
    pub fn first_over(&self, range: Range<InstIndex>) -> Option<InstIndex> {
        self.tree.first_above(range, 0).map(InstIndex::new)
    }

    pub fn has_room(&self, range: Range<InstIndex>, units: i32) -> bool {
        !self.tree.exceeds(range, -units)
    }

    /// What it is worth to free a register throughout `range`.
    pub fn weight(&self, range: Range<InstIndex>) -> f64 {
        (self.sums[range.end.index()] - self.sums[range.start.index()]).max(0) as f64
    }
}
