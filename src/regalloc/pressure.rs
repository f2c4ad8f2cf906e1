//! How many registers are live at each point.

use super::liveness::Liveness;
use super::timeline::{Grain, Point, Position, read_point, write_point};
use crate::machine::{Bank, Function};

/// Live dwords, by the file that they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    /// vcc included.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    /// Could be in either vector file.
    pub either: u32,
}

impl Demand {
    pub fn vector(&self) -> u32 {
        self.vgprs + self.agprs + self.either
    }
}

/// The most dwords live at once, and the first position with that many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peak {
    pub dwords: u32,
    pub at: Position,
    pub point: Point,
}

/// Live values and named physical registers, at every point. Spilled values count only while reloaded.
#[derive(Clone, Debug)]
pub struct Pressure {
    grain: Grain,
    /// Cells of the three files, then of either vector file.
    cells: Vec<[i32; 4]>,
}

impl Pressure {
    pub fn of(function: &Function, live: &Liveness) -> Self {
        let values = function.value_ids().map(|value| (function[value].class.bank, live.segments(value)));
        let fixed = live.fixed().map(|(first, segments)| (Bank::from(first.file()), segments));
        let mut cells = vec![[0; 4]; live.timeline.points() + 1];
        for (bank, segments) in values.chain(fixed).filter(|(bank, _)| !bank.is_home()) {
            for segment in segments {
                let count = segment.cells.count_ones() as i32;
                cells[segment.start as usize][bank as usize] += count;
                cells[segment.end as usize][bank as usize] -= count;
            }
        }
        cells.pop();
        let mut sum = [0; 4];
        for change in &mut cells {
            sum = std::array::from_fn(|bank| sum[bank] + change[bank]);
            *change = sum;
        }
        Pressure { grain: live.grain, cells }
    }

    pub fn at_point(&self, point: Point) -> Demand {
        let round_up = self.grain as u32;
        let [sgprs, vgprs, agprs, either] =
            self.cells[point as usize].map(|it| (it as u32 + round_up) >> round_up);
        Demand { sgprs, vgprs, agprs, either }
    }

    /// The larger of `measure` before and after the instruction at `position`.
    pub fn at(&self, position: Position, measure: impl Fn(&Demand) -> u32) -> u32 {
        measure(&self.at_point(read_point(position))).max(measure(&self.at_point(write_point(position))))
    }

    pub fn peak(&self, measure: impl Fn(&Demand) -> u32) -> Peak {
        let mut peak = Peak::default();
        for point in 0..self.cells.len() as u32 {
            let dwords = measure(&self.at_point(point));
            if dwords > peak.dwords {
                peak = Peak { dwords, at: point / 2, point };
            }
        }
        peak
    }
}
