//! One version of a function, with all that placing its values needs to know.

use std::borrow::Cow;

use super::hints::{Affinity, affinities};
use super::liveness::{Liveness, Segment};
use super::pressure::Pressure;
use super::table::Table;
use crate::machine::{Bank, Function, Reg, VReg};
use crate::target::File;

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

    /// Sends to AGPRs the values of `files` that could be in either vector file and are better there: those
    /// copied mostly to and from AGPRs, then the largest of those that crowd the VGPRs past their room.
    pub fn share_with_agprs(&self, files: &mut Files, vgpr_room: u32, agpr_room: u32) {
        let movable =
            |value: &VReg| self.code[*value].class.bank == Bank::AnyVector && files[value.index()].is_some();
        let mut movable: Vec<VReg> = self.code.value_ids().filter(movable).collect();
        if agpr_room == 0 || movable.is_empty() {
            return;
        }
        movable.sort_by_cached_key(|&value| std::cmp::Reverse(self.area(value)));
        let (mut vgprs, mut agprs) = (self.load(files, File::Vgpr), self.load(files, File::Agpr));
        for relieving in [false, true] {
            for &value in &movable {
                let segments = self.live.segments(value);
                let cells = |segment: &Segment| segment.cells.count_ones() as i32;
                let wanted = match relieving {
                    false => self.pull_of_agprs(files, value) > 0,
                    true => segments.iter().any(|it| vgprs.most(it.start..it.end) > vgpr_room as i32),
                };
                let fits = |it: &Segment| agprs.most(it.start..it.end) + cells(it) <= agpr_room as i32;
                if files[value.index()] == Some(File::Vgpr) && wanted && segments.iter().all(fits) {
                    files[value.index()] = Some(File::Agpr);
                    for segment in segments {
                        vgprs.add(segment.start..segment.end, -cells(segment));
                        agprs.add(segment.start..segment.end, cells(segment));
                    }
                }
            }
        }
    }

    fn pull_of_agprs(&self, files: &Files, value: VReg) -> i64 {
        let pull = |affinity: &Affinity| {
            let file = match affinity.other {
                Reg::Virtual(other) => files[other.index()],
                Reg::Physical(reg) => Some(reg.file()),
            };
            i64::from(affinity.weight) * if file == Some(File::Agpr) { 1 } else { -1 }
        };
        self.affinities[value.index()].iter().map(pull).sum()
    }
}
