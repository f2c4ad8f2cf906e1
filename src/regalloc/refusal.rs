//! Answers "why not this register?", for a finished allocation or for places chosen by hand.

use super::liveness::{Liveness, Segment};
use super::room::Spot;
use super::timeline::{Cells, Position, ones, write_point};
use super::{Allocation, Place, Step};
use crate::machine::{Function, VReg};
use crate::target::{File, PhysReg, RegSet};

/// The first rule that keeps a value out of a place.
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
        at: Position,
    },
    /// The code itself holds something in the register, from `at` on: an input, an argument, a result.
    Fixed {
        reg: PhysReg,
        at: Position,
    },
    /// `by` is in the register, and both are live at `at`.
    Taken {
        reg: PhysReg,
        by: VReg,
        at: Position,
    },
}

/// A function with some of its values placed.
pub struct Board<'a> {
    pub code: &'a Function,
    pub live: &'a Liveness,
    pub allocatable: &'a RegSet,
    pub whole_wave: RegSet,
    /// By value.
    pub places: Vec<Option<Place>>,
}

impl Allocation {
    /// The state after the first `steps` steps.
    pub fn board<'a>(&'a self, input: &'a Function, steps: usize) -> Board<'a> {
        let mut board = Board::empty(self.placed_code(input), &self.liveness, &self.allocatable);
        board.whole_wave = self.code.whole_wave.clone();
        for step in self.steps.iter().take(steps) {
            if let Step::Placed(value, _) = step {
                board.places[value.index()] = self.places[value.index()];
            }
        }
        board
    }
}

/// Cells of a rival that are live together with cells of the value.
struct Clash {
    rival: Option<VReg>,
    spot: Spot,
    theirs: Cells,
    ours: Cells,
    at: Position,
}

impl<'a> Board<'a> {
    pub fn empty(code: &'a Function, live: &'a Liveness, allocatable: &'a RegSet) -> Self {
        Board {
            code,
            live,
            allocatable,
            whole_wave: RegSet::default(),
            places: vec![None; code.values.len()],
        }
    }

    /// Why `value` cannot start at `first`; `None` if it can. Its own place does not count against it.
    pub fn refusal(&self, value: VReg, first: PhysReg) -> Option<Refusal> {
        self.judge(value, first, &self.clashes(value, first.file()))
    }

    /// [`Board::refusal`] for the first `count` registers of `file`, at the cost of one.
    pub fn refusals(&self, value: VReg, file: File, count: u32) -> Vec<Option<Refusal>> {
        let clashes = self.clashes(value, file);
        (0..count.min(file.capacity()))
            .map(|number| self.judge(value, PhysReg::new(file, number), &clashes))
            .collect()
    }

    fn clashes(&self, value: VReg, file: File) -> Vec<Clash> {
        let (grain, ours) = (self.live.grain, self.live.segments(value));
        let placed = self.code.value_ids().filter(|&rival| rival != value).filter_map(|rival| {
            let Place::Register { first, high_half } = self.places[rival.index()]? else { return None };
            let spot = Spot::of(first, grain);
            Some((
                Some(rival),
                Spot { cell: spot.cell + u32::from(high_half), ..spot },
                self.live.segments(rival),
            ))
        });
        let fixed = self.live.fixed().map(|(first, segments)| (None, Spot::of(first, grain), segments));
        let mut clashes = Vec::new();
        for (rival, spot, theirs) in fixed.chain(placed).filter(|(_, spot, _)| spot.file == file) {
            for theirs in theirs {
                let later = &ours[ours.partition_point(|ours| ours.end <= theirs.start)..];
                clashes.extend(later.iter().take_while(|ours| ours.start < theirs.end).map(
                    |ours: &Segment| Clash {
                        rival,
                        spot,
                        theirs: theirs.cells,
                        ours: ours.cells,
                        at: ours.start.max(theirs.start) / 2,
                    },
                ));
            }
        }
        clashes.sort_by_key(|clash| clash.at);
        clashes
    }

    fn judge(&self, value: VReg, first: PhysReg, clashes: &[Clash]) -> Option<Refusal> {
        let (class, grain) = (self.code[value].class, self.live.grain);
        let is_vector_home = class.bank == crate::machine::Bank::VectorHome && first.file() != File::Sgpr;
        let class = if is_vector_home {
            crate::machine::RegClass { bank: first.file().into(), ..class }
        } else {
            class
        };
        if !class.covers(first, class.dwords()) {
            return Some(Refusal::NotInClass);
        }
        if !first.number().is_multiple_of(class.align.into()) {
            return Some(Refusal::Misaligned { align: class.align.into() });
        }
        let own = self.places[value.index()].and_then(Place::register);
        let is_whole_wave = own.is_some_and(|reg| self.whole_wave.contains(reg));
        let unusable = (0..class.dwords()).map(|dword| first.plus(dword)).find_map(|reg| match reg {
            _ if self.code.reserved.contains(reg) => Some(Refusal::Reserved(reg)),
            _ if !self.allocatable.contains(reg) => Some(Refusal::OverBudget(reg)),
            _ => (self.whole_wave.contains(reg) != is_whole_wave).then_some(Refusal::WholeWave(reg)),
        });
        let lost = || {
            self.live.calls.iter().find_map(|&(at, mask)| {
                let across = ones(grain.dwords(self.live.cells_at(value, write_point(at))));
                across
                    .map(|dword| first.plus(dword))
                    .find(|&reg| !mask.preserves(reg))
                    .map(|reg| Refusal::LostAtCall { reg, at })
            })
        };
        let taken_at = |cell: u32| {
            clashes.iter().find_map(|clash| {
                let theirs = match clash.spot.cell.checked_sub(cell) {
                    Some(ahead) => clash.theirs.unbounded_shl(ahead),
                    None => clash.theirs.unbounded_shr(cell - clash.spot.cell),
                };
                let (reg, at) = (first.plus(ones(theirs & clash.ours).next()? / grain.per_dword()), clash.at);
                Some(clash.rival.map_or(Refusal::Fixed { reg, at }, |by| Refusal::Taken { reg, by, at }))
            })
        };
        // A 16-bit value has two chances in a register.
        let cell = Spot::of(first, grain).cell;
        unusable
            .or_else(lost)
            .or_else(|| taken_at(cell).filter(|_| class.halves > 1 || taken_at(cell + 1).is_some()))
    }
}
