//! One linear scan: takes values in a given order and gives each a place, never going back.

use super::hints::Affinity;
use super::occupied::Occupied;
use super::problem::{Files, Problem};
use super::room::{Room, Spot};
use super::timeline::run;
use crate::machine::{Bank, Hint, Reg, VReg};
use crate::target::{File, PhysReg};

/// Why a value got the place that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A copy to or from this register vanishes.
    Copy(Reg),
    /// vcc shortens the instructions that use it, or saves a numbered SGPR.
    Vcc,
    /// Of the free places that add no register, this one leaves the smallest hole.
    BestFit,
    /// The lowest free place.
    FirstFit,
    /// It is written with all lanes on, so it shares its VGPR only with other such values.
    WholeWave,
    /// It is a piece of a value that no one place could hold throughout.
    Piece,
    /// It is where a spilled value waits.
    Home,
}

/// What a scan works within.
pub struct Setting<'a> {
    pub problem: &'a Problem<'a>,
    pub files: Files,
    pub room: Room,
    /// In a callable function, the part of `room` that it need not save.
    pub unsaved: Option<Room>,
    /// The halves of vcc that may be allocated.
    pub vcc_halves: u32,
    /// Using vcc adds nothing to the SGPR count.
    pub vcc_is_free: bool,
    /// The cells per file that the peak needs anyway; a place below them costs nothing.
    pub aim: [u32; 3],
}

#[derive(Clone)]
pub struct Scan {
    pub occupied: [Occupied; 3],
    pub spots: Vec<Option<Spot>>,
    /// One more than the highest numbered cell used in each file.
    pub top: [u32; 3],
    pub uses_vcc: bool,
    /// The values placed, in order.
    pub placed: Vec<(VReg, Reason)>,
    /// The values that found no place.
    pub failed: Vec<VReg>,
}

impl Scan {
    pub fn spot_of(&self, setting: &Setting, reg: Reg) -> Option<Spot> {
        match reg {
            Reg::Virtual(value) => self.spots[value.index()],
            Reg::Physical(reg) => Some(Spot::of(reg, setting.problem.live.grain)),
        }
    }

    /// Places `value`, and at once the values copied to or from it that fit beside it, before others
    /// take their place.
    pub fn visit(&mut self, setting: &Setting, value: VReg) {
        if self.spots[value.index()].is_some() {
            return;
        }
        let Some((spot, reason)) = self.choose(setting, value) else { return self.failed.push(value) };
        let mut next = self.placed.len();
        self.assign(setting, value, spot, reason);
        while let Some(&(value, _)) = self.placed.get(next) {
            for affinity in &setting.problem.affinities[value.index()] {
                if let Reg::Virtual(other) = affinity.other
                    && self.spots[other.index()].is_none()
                    && setting.files[other.index()].is_some()
                    && setting.problem.width(other) <= setting.problem.width(value)
                    && let Some((spot, reason)) =
                        self.follow(setting, other, &affinity.seen_from_other(value))
                {
                    self.assign(setting, other, spot, reason);
                }
            }
            next += 1;
        }
    }

    pub fn assign(&mut self, setting: &Setting, value: VReg, spot: Spot, reason: Reason) {
        let (problem, file) = (setting.problem, spot.file as usize);
        self.occupied[file].take(spot.cell, problem.live.segments(value));
        if spot.is_vcc(problem.live.grain) {
            self.uses_vcc = true;
        } else {
            self.top[file] = self.top[file].max(spot.cell + problem.width(value));
        }
        self.spots[value.index()] = Some(spot);
        self.placed.push((value, reason));
    }

    fn choose(&self, setting: &Setting, value: VReg) -> Option<(Spot, Reason)> {
        let (file, class) = (setting.files[value.index()]?, setting.problem.code[value].class);
        let vcc = || Some((self.in_vcc(setting, value)?, Reason::Vcc));
        let fit = |room, file| self.fit(setting, room, file, value);
        if let Some(hinted) = self.hinted(setting, value) {
            return Some(hinted);
        }
        if setting.problem.code[value].hint == Some(Hint::Vcc)
            && let Some(vcc) = vcc()
        {
            return Some(vcc);
        }
        match setting.unsaved.as_ref().and_then(|room| fit(room, file)).or_else(|| fit(&setting.room, file)) {
            Some(found) if self.costs_nothing(setting, value, found.0) => Some(found),
            Some(found) => vcc().filter(|_| setting.vcc_is_free || self.uses_vcc).or(Some(found)),
            None if class.bank == Bank::AnyVector => {
                fit(&setting.room, if file == File::Vgpr { File::Agpr } else { File::Vgpr })
            }
            None => vcc(),
        }
    }

    /// The cells of `file` that are paid for already.
    fn paid(&self, setting: &Setting, file: File) -> u32 {
        let per_dword = setting.problem.live.grain.per_dword();
        self.top[file as usize].max(setting.aim[file as usize]).next_multiple_of(per_dword)
    }

    fn costs_nothing(&self, setting: &Setting, value: VReg, spot: Spot) -> bool {
        spot.cell + setting.problem.width(value) <= self.paid(setting, spot.file)
    }

    fn hinted(&self, setting: &Setting, value: VReg) -> Option<(Spot, Reason)> {
        setting.problem.affinities[value.index()].iter().find_map(|it| self.follow(setting, value, it))
    }

    /// The place at which one copy of `value` vanishes, if it is free and adds no register.
    fn follow(&self, setting: &Setting, value: VReg, affinity: &Affinity) -> Option<(Spot, Reason)> {
        let problem = setting.problem;
        let spot = affinity.beside(self.spot_of(setting, affinity.other)?)?;
        let usable = if spot == Spot::of(PhysReg::VCC, problem.live.grain) {
            self.in_vcc(setting, value) == Some(spot)
        } else {
            setting.files[value.index()] == Some(spot.file)
                && self.costs_nothing(setting, value, spot)
                && setting.room.admits(problem.code[value].class, spot)
                && self.occupied[spot.file as usize].is_free(spot.cell, problem.live.segments(value))
        };
        usable.then_some((spot, Reason::Copy(affinity.other)))
    }

    fn in_vcc(&self, setting: &Setting, value: VReg) -> Option<Spot> {
        let (live, class) = (&setting.problem.live, setting.problem.code[value].class);
        let halves = [PhysReg::VCC, PhysReg::VCC_HI].into_iter().zip(class.dwords()..=setting.vcc_halves);
        let mut spots = halves.filter(|_| class.vcc).map(|(reg, _)| Spot::of(reg, live.grain));
        spots.find(|spot| self.occupied[File::Sgpr as usize].is_free(spot.cell, live.segments(value)))
    }

    fn fit(&self, setting: &Setting, room: &Room, file: File, value: VReg) -> Option<(Spot, Reason)> {
        let (problem, occupied) = (setting.problem, &self.occupied[file as usize]);
        let (class, segments) = (problem.code[value].class, problem.live.segments(value));
        (0..room.columns(file)).find_map(|column| {
            let free = occupied.free_bases(column, room.bases(class, file, column), segments);
            let first = 64 * column as u32;
            let paid =
                free & run(0, (self.paid(setting, file) + 1).saturating_sub(first + problem.width(value)));
            let best = match segments.last() {
                Some(last) if paid.count_ones() > 1 => occupied.soonest_taken(column, paid, last.end),
                _ => free,
            };
            let reason = if best.trailing_zeros() == free.trailing_zeros() {
                Reason::FirstFit
            } else {
                Reason::BestFit
            };
            (free != 0).then(|| (Spot { file, cell: first + best.trailing_zeros() }, reason))
        })
    }
}
