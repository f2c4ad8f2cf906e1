//! Gives values registers without changing the code.
//!
//! [`banks`] chooses each value's file. A [`scan`] then takes the values in some order, and gives each a
//! register of the allocation [`order`] that the live-register [`matrix`] shows to be free, following copy
//! [`hints`] where it can. It never evicts. Instead [`search`] repeats it in other orders and keeps the best.

mod banks;
mod by_file;
mod hints;
mod matrix;
mod order;
mod scan;
mod search;

pub use banks::Banks;
pub use by_file::ByFile;
pub use hints::{CopyHint, copy_hints};
pub use matrix::{LiveRegMatrix, blocked_bases};
pub use order::{AllocationOrder, RegUnit};
pub use scan::{Assignment, Constraints};

use self::order::fixed_interference;
use self::search::{Priority, Score, Search};
use super::allocation::{Goal, Location, Unallocatable};
use super::analyzed::Analyzed;
use crate::analysis::UnitPressure;
use crate::machine::{Bank, CallMask, VReg};
use crate::target::{File, PhysReg, RegSet};

/// Assigns the values of some register files.
#[derive(Clone, Copy)]
pub struct Assigner<'a> {
    pub goal: &'a Goal,
    /// `File::Sgpr`, or both vector files.
    pub files: &'a [File],
    pub allowed: &'a RegSet,
    /// By value: the locations that earlier passes chose. Those values are left alone.
    pub locations: &'a [Option<Location>],
}

/// What happens if values are left without a register.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Another attempt follows, so this one aims only at the fewest registers.
    First,
    /// They are split, so they should be few, narrow and local to a block.
    BeforeSplitting,
}

impl Effort {
    fn priorities(self) -> &'static [Priority] {
        match self {
            Effort::First => &[Priority::WideFirst, Priority::LargeFirst, Priority::ByStart],
            Effort::BeforeSplitting => &[Priority::GlobalFirst, Priority::LargeFirst],
        }
    }
}

/// An assignment, which may have left values without a register, and what it was made under.
pub struct Scan<'a> {
    pub constraints: Constraints<'a>,
    pub assignment: Assignment,
    score: Score,
}

impl Assigner<'_> {
    pub fn is_scalar(&self) -> bool {
        self.files == [File::Sgpr]
    }

    /// The allowed dwords of each of these files.
    pub fn capacity(&self) -> ByFile<u32> {
        ByFile::new(|file| if self.files.contains(&file) { self.allowed.count(file) } else { 0 })
    }

    /// The best scan found. It fails where the pressure is above the budget.
    pub fn assign<'f>(&self, function: &'f Analyzed, effort: Effort) -> Result<Scan<'f>, Unallocatable> {
        let fixed = Assignment::of_fixed_registers(function, self.allowed, self.files);
        let search = |banks| {
            let constraints = self.constraints(function, banks, &fixed)?;
            let (score, assignment) =
                Search { target: &self.goal.target, constraints: &constraints, fixed: &fixed }
                    .best(effort.priorities());
            Ok(Scan { constraints, assignment, score })
        };
        let capacity = self.capacity();
        let mut best = search(self.select_banks(function, capacity))?;
        let is_movable = |value: VReg| {
            function.code[value].class.bank == Bank::AnyVector && !function.live.accesses(value).is_empty()
        };
        if capacity[File::Agpr] == 0 || !function.code.value_ids().any(is_movable) {
            return Ok(best);
        }
        // That filled the VGPRs first. Other selections may do better.
        let try_selection = |best: &mut Scan<'f>, targets| {
            let banks = self.select_banks(function, targets);
            if banks != best.constraints.banks
                && let Ok(other) = search(banks)
                && other.score < best.score
            {
                *best = other;
            }
        };
        if let Some(balanced) = banks::balanced_targets(function, self.goal.target.family.agprs) {
            try_selection(&mut best, ByFile::new(|file| balanced[file].min(capacity[file])));
        }
        for share_left_for_holes in [32, 16, 8] {
            if effort == Effort::BeforeSplitting && !best.assignment.failed.is_empty() {
                let mut targets = capacity;
                targets[File::Vgpr] -= capacity[File::Vgpr] / share_left_for_holes;
                try_selection(&mut best, targets);
            }
        }
        Ok(best)
    }

    /// The same registers in an edited function, whose program points have shifted.
    pub fn renumbered(&self, edited: &Analyzed, assignment: Assignment) -> Assignment {
        let mut matrix = fixed_interference(&edited.live, self.allowed, self.files);
        for (value, first) in edited.code.value_ids().zip(&assignment.units) {
            first.inspect(|first| matrix[first.file].take(first.number, edited.live.segments(value)));
        }
        Assignment { matrix, ..assignment }
    }

    fn constraints<'f>(
        &self,
        function: &'f Analyzed,
        banks: Banks,
        fixed: &Assignment,
    ) -> Result<Constraints<'f>, Unallocatable> {
        let (code, live, target) = (&function.code, &function.live, &self.goal.target);
        let order = AllocationOrder::new(self.allowed, self.files, live.unit);
        let caller_saved = (!code.is_kernel).then(|| {
            AllocationOrder::new(&CallMask::standard(target).lost_of(self.allowed), self.files, live.unit)
        });
        let vcc_dwords =
            u32::from(self.is_scalar() && self.allowed.contains(PhysReg::VCC)) * target.wave_size / 32;
        let vcc_units = vcc_dwords * live.unit.per_dword();
        let mut least_extent = ByFile::default();
        for &file in self.files {
            if fixed.extent[file] == 0 && file == File::Agpr && banks.values_in(file).next().is_none() {
                continue;
            }
            let mut pressure = banks.pressure(function, file);
            let for_peak = order.extent_for(file, pressure.peak().saturating_sub(vcc_units));
            least_extent[file] =
                for_peak.max(extent_for_calls(function, &banks, &order, file)).max(fixed.extent[file]);
            banks::restrict_to(&mut pressure, live, file, self.allowed);
            if pressure.peak() > order.count(file) + vcc_units {
                return Err(Unallocatable::TooMuchLive {
                    span: Unallocatable::span_from(code, live, pressure.peak_point().inst()),
                    file,
                    needed: live.unit.dwords_for(pressure.peak()),
                    available: live.unit.dwords_for(order.count(file)),
                });
            }
        }
        let vcc_is_free = target.extra_sgprs(false, false) > 0;
        Ok(Constraints { function, banks, order, caller_saved, vcc_dwords, vcc_is_free, least_extent })
    }
}

/// How far into `file` one has to go to find a callee-saved unit for all that is live across a call.
fn extent_for_calls(function: &Analyzed, banks: &Banks, order: &AllocationOrder, file: File) -> u32 {
    let live = &function.live;
    if live.calls.is_empty() {
        return 0;
    }
    let pressure = UnitPressure::of(live, banks.values_in(file).flat_map(|value| live.segments(value)));
    let extents = live.calls.chunk_by(|a, b| a.mask == b.mask).map(|calls| {
        let across = calls.iter().map(|call| pressure.at(call.at.write_point())).max().unwrap_or(0);
        let is_preserved =
            |&number: &u32| calls[0].mask.preserves(RegUnit { file, number }.register(live.unit));
        order.units(file).filter(is_preserved).take(across as usize).last().map_or(0, |last| last + 1)
    });
    extents.max().unwrap_or(0)
}
