//! Register pressure: how many registers are live at each program point.

use std::ops::Range;

use super::liveness::{Liveness, Segment};
use super::slot_indexes::{InstIndex, ProgramPoint};
use super::units::UnitSize;
use crate::machine::{Bank, Function};

/// The dwords that are live at one point, by the file that they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pressure {
    /// vcc included.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    /// Could be in either vector file.
    pub either: u32,
}

impl Pressure {
    pub fn scalar(&self) -> u32 {
        self.sgprs
    }

    pub fn vector(&self) -> u32 {
        self.vgprs + self.agprs + self.either
    }
}

/// The most dwords live at once, and the first point with that many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peak {
    pub dwords: u32,
    pub point: ProgramPoint,
}

/// The pressure at every point, from values and from the physical registers that the code names. A spilled
/// value counts only while it is reloaded.
#[derive(Clone, Debug)]
pub struct PressureCurve {
    unit: UnitSize,
    /// By point, then by [`Bank`].
    units: Vec<[i32; 4]>,
}

impl PressureCurve {
    pub fn of(function: &Function, live: &Liveness) -> Self {
        let values = function.value_ids().map(|value| (function[value].class.bank, live.segments(value)));
        let fixed = live.fixed().map(|(first, segments)| (Bank::from(first.file()), segments));
        let mut units = vec![[0; 4]; live.indexes.point_count() + 1];
        for (bank, segments) in values.chain(fixed).filter(|(bank, _)| !bank.is_spill_slot()) {
            for segment in segments {
                units[segment.start.index()][bank as usize] += segment.unit_count();
                units[segment.end.index()][bank as usize] -= segment.unit_count();
            }
        }
        units.pop();
        let mut sum = [0; 4];
        for change in &mut units {
            sum = std::array::from_fn(|bank| sum[bank] + change[bank]);
            *change = sum;
        }
        PressureCurve { unit: live.unit, units }
    }

    pub fn at_point(&self, point: ProgramPoint) -> Pressure {
        let [sgprs, vgprs, agprs, either] =
            self.units[point.index()].map(|units| self.unit.dwords_for(units as u32));
        Pressure { sgprs, vgprs, agprs, either }
    }

    /// The larger of `measure` before and after the instruction.
    pub fn at(&self, at: InstIndex, measure: impl Fn(&Pressure) -> u32) -> u32 {
        measure(&self.at_point(at.read_point())).max(measure(&self.at_point(at.write_point())))
    }

    pub fn peak(&self, measure: impl Fn(&Pressure) -> u32) -> Peak {
        let mut peak = Peak::default();
        for point in (0..self.units.len()).map(ProgramPoint::new) {
            let dwords = measure(&self.at_point(point));
            if dwords > peak.dwords {
                peak = Peak { dwords, point };
            }
        }
        peak
    }
}

/// How many units of some chosen values are live at each point. It can be updated as values come and go.
#[derive(Clone)]
pub struct UnitPressure(Vec<i32>);

impl UnitPressure {
    pub fn of<'a>(live: &Liveness, segments: impl Iterator<Item = &'a Segment>) -> Self {
        let mut units = vec![0; live.indexes.point_count() + 1];
        segments.for_each(|segment| {
            units[segment.start.index()] += segment.unit_count();
            units[segment.end.index()] -= segment.unit_count();
        });
        let mut sum = 0;
        for change in &mut units {
            sum += *change;
            *change = sum;
        }
        UnitPressure(units)
    }

    pub fn by_point(&self) -> &[i32] {
        &self.0
    }

    pub fn at(&self, point: ProgramPoint) -> i32 {
        self.0[point.index()]
    }

    pub fn add(&mut self, points: Range<ProgramPoint>, units: i32) {
        let counts = self.0.get_mut(points.start.index()..points.end.index()).unwrap_or_default();
        counts.iter_mut().for_each(|count| *count += units);
    }

    pub fn max_in(&self, points: Range<ProgramPoint>) -> i32 {
        let counts = self.0.get(points.start.index()..points.end.index()).unwrap_or_default();
        counts.iter().copied().fold(0, i32::max)
    }

    pub fn peak(&self) -> u32 {
        self.0.iter().copied().fold(0, i32::max) as u32
    }

    /// The first point of the peak.
    pub fn peak_point(&self) -> ProgramPoint {
        let peak = self.peak() as i32;
        ProgramPoint::new(self.0.iter().position(|&units| units == peak).unwrap_or(0))
    }
}
