//! One version of a function, with all that placing its values needs to know.

use std::borrow::Cow;

use super::hints::{Affinity, affinities};
use super::liveness::{Liveness, Segment, cells_at};
use super::pressure::Pressure;
use super::room::{Room, Spot};
use super::table::Table;
use super::timeline::{Point, ones, write_point};
use crate::machine::{Function, VReg};
use crate::target::{File, RegSet};

#[derive(Clone)]
pub struct Problem<'a> {
    pub code: Cow<'a, Function>,
    pub live: Liveness,
    pub pressure: Pressure,
    pub affinities: Table<Affinity>,
}

/// How many cells of one file are live, point by point.
pub struct Load(pub Vec<i32>);

impl Load {
    /// The load of some values, each given by its segments.
    pub fn of<'a>(points: usize, segments: impl Iterator<Item = &'a Segment>) -> Self {
        let mut load = vec![0; points + 1];
        for segment in segments {
            let cells = segment.cells.count_ones() as i32;
            load[segment.start as usize] += cells;
            load[segment.end as usize] -= cells;
        }
        for point in 1..load.len() {
            load[point] += load[point - 1];
        }
        Load(load)
    }

    pub fn add(&mut self, points: std::ops::Range<u32>, cells: i32) {
        if !points.is_empty() {
            self.0[points.start as usize..points.end as usize].iter_mut().for_each(|load| *load += cells);
        }
    }

    pub fn most(&self, points: std::ops::Range<u32>) -> i32 {
        self.0
            .get(points.start as usize..points.end as usize)
            .into_iter()
            .flatten()
            .copied()
            .max()
            .unwrap_or(0)
    }

    pub fn peak(&self) -> u32 {
        self.most(0..self.0.len() as u32) as u32
    }

    /// The first point of the peak.
    pub fn highest_point(&self) -> Point {
        let peak = self.peak() as i32;
        self.0.iter().position(|&load| load == peak).unwrap_or(0) as Point
    }
}

/// The file that each value is meant for; `None` for one that the scan leaves alone.
pub type Files = Vec<Option<File>>;

impl<'a> Problem<'a> {
    /// `depths` has each block's loop depth.
    pub fn new(code: Cow<'a, Function>, depths: &[u32]) -> Self {
        let live = Liveness::of(&code);
        Problem {
            pressure: Pressure::of(&code, &live),
            affinities: affinities(&code, &live, depths),
            live,
            code,
        }
    }

    /// The cells of a value.
    pub fn width(&self, value: VReg) -> u32 {
        self.live.grain.count(self.code[value].class.halves)
    }

    /// Cells times points.
    pub fn area(&self, value: VReg) -> u64 {
        let area = |it: &Segment| u64::from(it.end - it.start) * u64::from(it.cells.count_ones());
        self.live.segments(value).iter().map(area).sum()
    }

    /// The load of the values meant for `file`, and of its registers that the code names.
    pub fn load(&self, files: &Files, file: File) -> Load {
        let values = self.code.value_ids().filter(|value| files[value.index()] == Some(file));
        let fixed = self.live.fixed().filter(|(first, _)| first.file() == file).map(|(_, segments)| segments);
        let segments = values.map(|value| self.live.segments(value)).chain(fixed).flatten();
        Load::of(self.live.timeline.points(), segments)
    }

    /// The cells of `allowed` that are needed at each point: by the file's `load` and by calls.
    pub fn demand(&self, mut load: Load, file: File, allowed: &RegSet) -> Load {
        let live = &self.live;
        let mut named_at_calls = vec![0; live.calls.len()];
        for (first, segments) in live.fixed().filter(|(first, _)| first.file() == file) {
            let register = |cell: u32| first.plus(cell / live.grain.per_dword());
            let named = segments.iter().fold(0, |all, it| all | it.cells);
            let outside = ones(named)
                .filter(|&cell| !allowed.contains(register(cell)))
                .fold(0, |all, cell| all | 1 << cell);
            for segment in segments.iter().filter(|it| it.cells & outside != 0) {
                load.add(segment.start..segment.end, -((segment.cells & outside).count_ones() as i32));
            }
            for (count, &(at, mask)) in named_at_calls.iter_mut().zip(&live.calls) {
                let cells = ones(cells_at(segments, write_point(at)) & !outside);
                *count += cells.filter(|&cell| !mask.preserves(register(cell))).count() as i32;
            }
        }
        let mut named_at_calls = named_at_calls.into_iter();
        for calls in live.calls.chunk_by(|a, b| a.1 == b.1) {
            let lost = allowed.iter().filter(|&reg| reg.file() == file && !calls[0].1.preserves(reg));
            let lost = (lost.count() as u32 * live.grain.per_dword()) as i32;
            for (&(at, _), named) in calls.iter().zip(&mut named_at_calls) {
                load.add(write_point(at)..write_point(at) + 1, lost - named);
            }
        }
        load
    }

    /// The fewest cells of `room`, from its start, that could hold the values of `file`: enough for the peak,
    /// and enough preserved ones for what is live across a call.
    pub fn least_extent(&self, files: &Files, file: File, load: &Load, room: &Room, vcc_halves: u32) -> u32 {
        let live = &self.live;
        let for_peak = room.limit_for(file, load.peak().saturating_sub(vcc_halves * live.grain.per_dword()));
        if live.calls.is_empty() {
            return for_peak;
        }
        let values = self.code.value_ids().filter(|value| files[value.index()] == Some(file));
        let load = Load::of(live.timeline.points(), values.flat_map(|value| live.segments(value)));
        let for_calls = live.calls.chunk_by(|a, b| a.1 == b.1).map(|calls| {
            let across = calls.iter().map(|&(at, _)| load.0[write_point(at) as usize]).max().unwrap_or(0);
            let preserved = room
                .cells(file)
                .filter(|&cell| calls[0].1.preserves(Spot { file, cell }.register(live.grain)));
            preserved.take(across as usize).last().map_or(0, |last| last + 1)
        });
        for_calls.fold(for_peak, u32::max)
    }
}
