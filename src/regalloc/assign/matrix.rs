//! The live-register matrix: which units of a register file are taken at which program points.
//!
//! A bit per unit and point, in columns of 64 units. One query answers for a whole column, whatever
//! order the values came in, so holes in live ranges are filled for free.

use std::ops::Range;

use crate::analysis::bits::runs;
use crate::analysis::{ProgramPoint, Segment, UnitMask};

/// Points are also summarised in chunks of this many, so that long ranges are cheap.
const CHUNK: usize = 32;

#[derive(Clone, Debug)]
struct Column {
    /// Units taken at one point, by ranges that cover only part of its chunk.
    at_point: Vec<u64>,
    /// Units taken throughout a chunk, and anywhere in it.
    throughout: Vec<u64>,
    anywhere: Vec<u64>,
}

/// A range of points as its part before the first whole chunk, the whole chunks, and the part after.
fn in_chunks(start: ProgramPoint, end: ProgramPoint) -> (Range<usize>, Range<usize>, Range<usize>) {
    let (start, end) = (start.index(), end.index());
    let first = start.next_multiple_of(CHUNK).min(end);
    let last = (end / CHUNK * CHUNK).max(first);
    (start..first, first / CHUNK..last / CHUNK, last..end)
}

fn union(words: &[u64]) -> u64 {
    words.iter().fold(0, |all, word| all | word)
}

fn add(words: &mut [u64], units: u64) {
    words.iter_mut().for_each(|word| *word |= units);
}

impl Column {
    fn taken(&self, start: ProgramPoint, end: ProgramPoint) -> u64 {
        let part = |points: Range<usize>| match points.is_empty() {
            true => 0,
            false => self.throughout[points.start / CHUNK] | union(&self.at_point[points]),
        };
        if start.index() / CHUNK == end.index() / CHUNK {
            return part(start.index()..end.index());
        }
        let (head, chunks, tail) = in_chunks(start, end);
        part(head) | union(&self.anywhere[chunks]) | part(tail)
    }

    fn take(&mut self, start: ProgramPoint, end: ProgramPoint, units: u64) {
        let mut part = |points: Range<usize>| {
            if !points.is_empty() {
                self.anywhere[points.start / CHUNK] |= units;
                add(&mut self.at_point[points], units);
            }
        };
        if start.index() / CHUNK == end.index() / CHUNK {
            return part(start.index()..end.index());
        }
        let (head, chunks, tail) = in_chunks(start, end);
        part(head);
        part(tail);
        add(&mut self.throughout[chunks.clone()], units);
        add(&mut self.anywhere[chunks], units);
    }
}

/// One register file along the code. A *base* is a unit at which a value could start.
#[derive(Clone, Debug, Default)]
pub struct LiveRegMatrix {
    points: usize,
    columns: Vec<Column>,
}

impl LiveRegMatrix {
    pub fn new(points: usize) -> Self {
        LiveRegMatrix { points, columns: Vec::new() }
    }

    /// The units of `column` that are taken anywhere from `start` to `end`.
    fn taken(&self, column: usize, start: ProgramPoint, end: ProgramPoint) -> u64 {
        self.columns.get(column).map_or(0, |column| column.taken(start, end))
    }

    pub fn taken_at(&self, column: usize, point: ProgramPoint) -> u64 {
        let point = point.index();
        self.columns.get(column).map_or(0, |column| column.at_point[point] | column.throughout[point / CHUNK])
    }

    /// Those of `bases` at which all of `segments` are free.
    pub fn free_bases(&self, column: usize, mut bases: u64, segments: &[Segment]) -> u64 {
        for segment in segments {
            if bases == 0 {
                break;
            }
            // One word may show that the column is full, which spares reading all those of a long segment.
            if segment.units & 1 != 0
                && bases
                    & !self.taken_at(column, segment.end.previous())
                    & !self.taken_at(column, segment.start)
                    == 0
            {
                return 0;
            }
            let mut taken = u128::from(self.taken(column, segment.start, segment.end));
            if bases.leading_zeros() < segment.units.ilog2() {
                taken |= u128::from(self.taken(column + 1, segment.start, segment.end)) << 64;
            }
            bases &= !blocked_bases(taken, segment.units);
        }
        bases
    }

    /// Those of `units` that are next taken soonest after `point`: a value that ends there leaves the
    /// smallest hole in them. All of them, if none is taken soon.
    pub fn soonest_taken(&self, column: usize, units: u64, point: ProgramPoint) -> u64 {
        const CHUNKS_AHEAD: usize = 8;
        let Some(column) = self.columns.get(column) else { return units };
        let chunk = point.index() / CHUNK;
        let near = &column.at_point[point.index()..self.points.min((chunk + 1) * CHUNK)];
        let far = &column.anywhere[chunk + 1..column.anywhere.len().min(chunk + 1 + CHUNKS_AHEAD)];
        let first_taken = |words: &[u64]| words.iter().map(|taken| taken & units).find(|&taken| taken != 0);
        let soon = (column.anywhere[chunk] & units != 0).then(|| first_taken(near)).flatten();
        soon.or_else(|| first_taken(far)).unwrap_or(units)
    }

    pub fn is_free(&self, base: u32, segments: &[Segment]) -> bool {
        self.free_bases(base as usize / 64, 1 << (base % 64), segments) != 0
    }

    /// Takes the lowest unit at which `segments` are free, among those that `bases` gives for each column.
    pub fn take_first_fit(&mut self, segments: &[Segment], bases: impl Iterator<Item = u64>) -> Option<u32> {
        let unit = bases.enumerate().find_map(|(column, bases)| {
            let free = self.free_bases(column, bases, segments);
            (free != 0).then(|| 64 * column as u32 + free.trailing_zeros())
        });
        unit.inspect(|&unit| self.take(unit, segments))
    }

    /// The same in a store that has no end, such as scratch, with the same `bases` in each column.
    pub fn take_lowest(&mut self, segments: &[Segment], bases: u64) -> u32 {
        self.take_first_fit(segments, std::iter::repeat(bases)).expect("columns beyond the last are free")
    }

    pub fn take(&mut self, base: u32, segments: &[Segment]) {
        for segment in segments {
            let units = u128::from(segment.units) << (base % 64);
            let column = base as usize / 64;
            self.take_units(column, segment.start, segment.end, units as u64);
            if units >> 64 != 0 {
                self.take_units(column + 1, segment.start, segment.end, (units >> 64) as u64);
            }
        }
    }

    pub fn take_units(&mut self, column: usize, start: ProgramPoint, end: ProgramPoint, units: u64) {
        if units == 0 {
            return;
        }
        if column >= self.columns.len() {
            let (points, chunks) = (self.points, self.points / CHUNK + 1);
            let empty = || Column {
                at_point: vec![0; points],
                throughout: vec![0; chunks],
                anywhere: vec![0; chunks],
            };
            self.columns.resize_with(column + 1, empty);
        }
        self.columns[column].take(start, end, units);
    }
}

/// The bases in a column at which `units` would meet `taken`, which covers two columns.
pub fn blocked_bases(taken: u128, units: UnitMask) -> u64 {
    if units == 1 {
        return taken as u64;
    }
    let mut blocked = 0;
    for (first, count) in runs(units) {
        let (mut smeared, mut covered) = (taken >> first, 1);
        while covered < count {
            let step = covered.min(count - covered);
            smeared |= smeared >> step;
            covered += step;
        }
        blocked |= smeared as u64;
    }
    blocked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tuple_fits_around_a_hole_and_across_columns() {
        let mut matrix = LiveRegMatrix::new(200);
        matrix.take(62, &[Segment { start: ProgramPoint(10), end: ProgramPoint(150), units: 0b101 }]);
        let pair = |start, end| [Segment { start: ProgramPoint(start), end: ProgramPoint(end), units: 0b11 }];
        assert_eq!(matrix.free_bases(0, 0b1111 << 60, &pair(70, 71)) >> 60, 0b0001);
        assert!(matrix.is_free(63, &[Segment { start: ProgramPoint(0), end: ProgramPoint(200), units: 1 }]));
        assert!(matrix.is_free(62, &pair(0, 10)) && matrix.is_free(63, &pair(150, 200)));
        assert!(!matrix.is_free(63, &pair(149, 200)));
    }
}
