//! Register bank selection: the file of each value, and the pressure on each file that results. There is a
//! choice only for a value that may be in VGPRs or in AGPRs.

use std::cmp::Reverse;
use std::ops::Index;

use super::{Assigner, ByFile, CopyHint};
use crate::analysis::bits::ones;
use crate::analysis::{Liveness, MaxTree, Pressure, Segment, UnitPressure, units_at};
use crate::machine::{Bank, Reg, VReg};
use crate::regalloc::analyzed::Analyzed;
use crate::target::{Agprs, File, RegSet};

/// The file that each value is meant for; `None` for one that is not to be assigned now.
#[derive(PartialEq)]
pub struct Banks(Vec<Option<File>>);

impl Index<VReg> for Banks {
    type Output = Option<File>;

    fn index(&self, value: VReg) -> &Option<File> {
        &self.0[value.index()]
    }
}

impl Assigner<'_> {
    /// `targets` has the dwords that VGPRs and AGPRs should each stay within.
    pub fn select_banks(&self, function: &Analyzed, targets: ByFile<u32>) -> Banks {
        let file_of = |value: VReg| {
            let file = match function.code[value].class.bank {
                Bank::Sgpr => File::Sgpr,
                Bank::Vgpr | Bank::AnyVector => File::Vgpr,
                Bank::Agpr => File::Agpr,
                Bank::ScalarSlot | Bank::VectorSlot => return None,
            };
            let is_open = self.locations.get(value.index()).is_none_or(Option::is_none);
            (is_open && self.files.contains(&file) && !function.live.accesses(value).is_empty())
                .then_some(file)
        };
        let mut banks = Banks(function.code.value_ids().map(file_of).collect());
        if targets[File::Agpr] > 0 {
            banks.move_to_agprs(function, self.allowed, targets);
        }
        banks
    }
}

/// Targets for a function that needs AGPRs anyway, so that filling as many as it pays for costs nothing.
pub fn balanced_targets(function: &Analyzed, agprs_are: Agprs) -> Option<ByFile<u32>> {
    let curve = function.pressure();
    let peak = |measure: fn(&Pressure) -> u32| curve.peak(measure).dwords;
    let agprs = Some(peak(|pressure| pressure.agprs)).filter(|&agprs| agprs > 0)?;
    let (vgprs, all) = (peak(|pressure| pressure.vgprs), peak(Pressure::vector));
    Some(ByFile::new(|file| match (agprs_are, file) {
        (Agprs::Unified, File::Agpr) => agprs,
        (Agprs::Unified, _) => vgprs.max(all - agprs),
        _ => vgprs.max(all.div_ceil(2).min(all - agprs)).max(agprs),
    }))
}

impl Banks {
    pub fn values_in(&self, file: File) -> impl Iterator<Item = VReg> {
        (0..).zip(&self.0).filter(move |(_, bank)| **bank == Some(file)).map(|(index, _)| VReg(index))
    }

    /// The pressure of the values meant for `file`, and of its registers that the code names.
    pub fn pressure(&self, function: &Analyzed, file: File) -> UnitPressure {
        let live = &function.live;
        let fixed = live.fixed().filter(|(first, _)| first.file() == file).map(|(_, segments)| segments);
        UnitPressure::of(live, self.values_in(file).map(|value| live.segments(value)).chain(fixed).flatten())
    }

    /// [`Banks::pressure`] on the `allowed` registers: see [`restrict_to`].
    pub fn pressure_within(&self, function: &Analyzed, file: File, allowed: &RegSet) -> UnitPressure {
        let mut pressure = self.pressure(function, file);
        restrict_to(&mut pressure, &function.live, file, allowed);
        pressure
    }

    /// Moves first the values that are copied mostly to and from AGPRs, then those that are live where the
    /// VGPRs are over their target. The largest go first, while the AGPRs stay within theirs.
    fn move_to_agprs(&mut self, function: &Analyzed, allowed: &RegSet, targets: ByFile<u32>) {
        let is_movable = |&value: &VReg| function.code[value].class.bank == Bank::AnyVector;
        let mut movable: Vec<VReg> = self.values_in(File::Vgpr).filter(is_movable).collect();
        // Most functions have neither reason, and then no tree is built.
        let fits_vgprs = || {
            function.live.calls.is_empty()
                && function.pressure().peak(|pressure| pressure.vgprs + pressure.either).dwords
                    <= targets[File::Vgpr]
        };
        if movable.is_empty()
            || (movable.iter().all(|&value| self.agpr_affinity(function, value) <= 0) && fits_vgprs())
        {
            return;
        }
        movable.sort_by_cached_key(|&value| Reverse(function.area(value)));
        let targets = targets.map(|dwords| (dwords * function.live.unit.per_dword()) as i32);
        let [mut vgprs, mut agprs] = [File::Vgpr, File::Agpr]
            .map(|file| MaxTree::new(self.pressure_within(function, file, allowed).by_point()));
        for by_pressure in [false, true] {
            for &value in &movable {
                let segments = function.live.segments(value);
                let is_wanted = match by_pressure {
                    false => self.agpr_affinity(function, value) > 0,
                    true => {
                        segments.iter().any(|segment| vgprs.exceeds(segment.points(), targets[File::Vgpr]))
                    }
                };
                let fits = |segment: &Segment| {
                    !agprs.exceeds(segment.points(), targets[File::Agpr] - segment.unit_count())
                };
                if self[value] == Some(File::Vgpr) && is_wanted && segments.iter().all(fits) {
                    self.0[value.index()] = Some(File::Agpr);
                    for segment in segments {
                        vgprs.add(segment.points(), -segment.unit_count());
                        agprs.add(segment.points(), segment.unit_count());
                    }
                }
            }
        }
    }

    /// The weight of the copies between `value` and AGPRs, less that of its other copies.
    fn agpr_affinity(&self, function: &Analyzed, value: VReg) -> i64 {
        let weight = |hint: &CopyHint| {
            let file = match hint.other {
                Reg::Virtual(other) => self[other],
                Reg::Physical(reg) => Some(reg.file()),
            };
            i64::from(hint.weight) * if file == Some(File::Agpr) { 1 } else { -1 }
        };
        function.hints[value.index()].iter().map(weight).sum()
    }
}

/// Makes the pressure on `file` comparable with the number of `allowed` registers: named registers outside
/// them no longer count, and at a call all that it overwrites counts.
pub fn restrict_to(pressure: &mut UnitPressure, live: &Liveness, file: File, allowed: &RegSet) {
    let mut counted_at_calls = vec![0; live.calls.len()];
    for (first, segments) in live.fixed().filter(|(first, _)| first.file() == file) {
        let register = |unit: u32| first.plus(unit / live.unit.per_dword());
        let named = segments.iter().fold(0, |all, segment| all | segment.units);
        let outside = ones(named)
            .filter(|&unit| !allowed.contains(register(unit)))
            .fold(0, |all, unit| all | 1 << unit);
        for segment in segments.iter().filter(|segment| segment.units & outside != 0) {
            pressure.add(segment.points(), -((segment.units & outside).count_ones() as i32));
        }
        for (count, call) in counted_at_calls.iter_mut().zip(&live.calls) {
            let results = ones(units_at(segments, call.at.write_point()) & !outside);
            *count += results.filter(|&unit| !call.mask.preserves(register(unit))).count() as i32;
        }
    }
    let mut counted_at_calls = counted_at_calls.into_iter();
    for calls in live.calls.chunk_by(|a, b| a.mask == b.mask) {
        let lost = (calls[0].mask.lost_of(allowed).iter()).filter(|reg| reg.file() == file).count();
        let lost = (lost as u32 * live.unit.per_dword()) as i32;
        for (call, counted) in calls.iter().zip(&mut counted_at_calls) {
            pressure.add(call.at.write_point()..call.at.write_point() + 1, lost - counted);
        }
    }
}
