//! Answers "why not this register?", for a finished allocation or for registers chosen by hand.

use super::allocation::{Allocation, Location, Step};
use super::assign::RegUnit;
use crate::analysis::bits::ones;
use crate::analysis::{InstIndex, Liveness, Segment, UnitMask};
use crate::machine::{Bank, Function, RegClass, VReg};
use crate::target::{File, PhysReg, RegSet};

/// The first rule that keeps a value out of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The value's class has no such member: another file, or beyond what its instructions can encode.
    NotInClass,
    /// The first register has to be a multiple of `align`.
    Misaligned {
        align: u32,
    },
    Reserved(PhysReg),
    OverBudget(PhysReg),
    /// The register is kept for values that are written in all lanes, or the value is one and the register not.
    WholeWave(PhysReg),
    /// The call at `at` may overwrite the register while the value is live.
    LostAtCall {
        reg: PhysReg,
        at: InstIndex,
    },
    /// The code itself holds something in the register, from `at` on: an input, an argument, a result.
    Fixed {
        reg: PhysReg,
        at: InstIndex,
    },
    /// `by` is in the register, and both are live at `at`.
    Taken {
        reg: PhysReg,
        by: VReg,
        at: InstIndex,
    },
}

/// A function with some of its values assigned.
pub struct PartialAllocation<'a> {
    code: &'a Function,
    live: &'a Liveness,
    allocatable: &'a RegSet,
    whole_wave: &'a RegSet,
    /// By value.
    pub locations: Vec<Option<Location>>,
}

impl Allocation {
    /// The state after the first `steps` steps.
    pub fn after_steps<'a>(&'a self, input: &'a Function, steps: usize) -> PartialAllocation<'a> {
        let mut partial = PartialAllocation {
            code: self.virtual_code(input),
            live: &self.liveness,
            allocatable: &self.allocatable,
            whole_wave: &self.code.whole_wave,
            locations: vec![None; self.locations.len()],
        };
        for step in self.steps.iter().take(steps) {
            if let Step::Assigned(value, _) = step {
                partial.locations[value.index()] = self.locations[value.index()];
            }
        }
        partial
    }
}

/// Units of a rival that are live together with units of the value.
struct Interference {
    rival: Option<VReg>,
    first_unit: RegUnit,
    theirs: UnitMask,
    ours: UnitMask,
    at: InstIndex,
}

impl<'a> PartialAllocation<'a> {
    /// Why `value` cannot start at `first`; `None` if it can. Its own register does not count against it.
    pub fn refusal(&self, value: VReg, first: PhysReg) -> Option<Refusal> {
        self.check(value, first, &self.interference(value, first.file()))
    }

    /// [`PartialAllocation::refusal`] for the first `count` registers of `file`, at the cost of one.
    pub fn refusals(&self, value: VReg, file: File, count: u32) -> Vec<Option<Refusal>> {
        let interference = self.interference(value, file);
        (0..count.min(file.capacity()))
            .map(|number| self.check(value, PhysReg::new(file, number), &interference))
            .collect()
    }

    fn interference(&self, value: VReg, file: File) -> Vec<Interference> {
        let (unit, ours) = (self.live.unit, self.live.segments(value));
        let placed = self.code.value_ids().filter(|&rival| rival != value).filter_map(|rival| {
            let Location::Register { first, high_half } = self.locations[rival.index()]? else { return None };
            let first_unit = RegUnit::of(first, unit);
            Some((
                Some(rival),
                RegUnit { number: first_unit.number + u32::from(high_half), ..first_unit },
                self.live.segments(rival),
            ))
        });
        let fixed = self.live.fixed().map(|(first, segments)| (None, RegUnit::of(first, unit), segments));
        let mut interference = Vec::new();
        for (rival, first_unit, theirs) in
            fixed.chain(placed).filter(|(_, first_unit, _)| first_unit.file == file)
        {
            for theirs in theirs {
                let later = &ours[ours.partition_point(|ours| ours.end <= theirs.start)..];
                interference.extend(later.iter().take_while(|ours| ours.start < theirs.end).map(
                    |ours: &Segment| Interference {
                        rival,
                        first_unit,
                        theirs: theirs.units,
                        ours: ours.units,
                        at: ours.start.max(theirs.start).inst(),
                    },
                ));
            }
        }
        interference.sort_by_key(|other| other.at);
        interference
    }

    fn check(&self, value: VReg, first: PhysReg, interference: &[Interference]) -> Option<Refusal> {
        let (class, unit) = (self.code[value].class, self.live.unit);
        let is_vector_slot = class.bank == Bank::VectorSlot && first.file() != File::Sgpr;
        let class = if is_vector_slot { RegClass { bank: first.file().into(), ..class } } else { class };
        if !class.covers(first, class.dwords()) {
            return Some(Refusal::NotInClass);
        }
        if !first.number().is_multiple_of(class.align.into()) {
            return Some(Refusal::Misaligned { align: class.align.into() });
        }
        let own = self.locations[value.index()].and_then(Location::register);
        let is_whole_wave = own.is_some_and(|reg| self.whole_wave.contains(reg));
        let unusable = (0..class.dwords()).map(|dword| first.plus(dword)).find_map(|reg| match reg {
            _ if self.code.reserved.contains(reg) => Some(Refusal::Reserved(reg)),
            _ if !self.allocatable.contains(reg) => Some(Refusal::OverBudget(reg)),
            _ => (self.whole_wave.contains(reg) != is_whole_wave).then_some(Refusal::WholeWave(reg)),
        });
        let lost = || {
            self.live.calls.iter().find_map(|call| {
                let (at, mask) = (call.at, call.mask);
                let across = ones(unit.dwords(self.live.units_at(value, at.write_point())));
                across
                    .map(|dword| first.plus(dword))
                    .find(|&reg| !mask.preserves(reg))
                    .map(|reg| Refusal::LostAtCall { reg, at })
            })
        };
        let taken_at = |number: u32| {
            interference.iter().find_map(|other| {
                let theirs = match other.first_unit.number.checked_sub(number) {
                    Some(ahead) => other.theirs.unbounded_shl(ahead),
                    None => other.theirs.unbounded_shr(number - other.first_unit.number),
                };
                let (reg, at) = (first.plus(ones(theirs & other.ours).next()? / unit.per_dword()), other.at);
                Some(other.rival.map_or(Refusal::Fixed { reg, at }, |by| Refusal::Taken { reg, by, at }))
            })
        };
        // A 16-bit value may go in either half of the register.
        let number = RegUnit::of(first, unit).number;
        unusable
            .or_else(lost)
            .or_else(|| taken_at(number).filter(|_| class.halves > 1 || taken_at(number + 1).is_some()))
    }
}
