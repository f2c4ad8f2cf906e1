//! The cells that a scan may use, and what the code itself already holds in them.

use super::liveness::Liveness;
use super::occupied::{Occupied, blocked_bases};
use super::timeline::{Grain, ones, run, write_point};
use crate::machine::{CallMask, RegClass};
use crate::target::{File, PhysReg, RegSet};

/// The first cell of a value in a register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub file: File,
    pub cell: u32,
}

impl Spot {
    pub fn of(reg: PhysReg, grain: Grain) -> Self {
        Spot { file: reg.file(), cell: reg.number() * grain.per_dword() }
    }

    pub fn register(self, grain: Grain) -> PhysReg {
        PhysReg::new(self.file, self.cell / grain.per_dword())
    }

    pub fn is_vcc(self, grain: Grain) -> bool {
        self.register(grain).is_vcc()
    }
}

/// A set of numbered registers, as cells in columns of 64. vcc is never a member.
#[derive(Clone, Debug)]
pub struct Room {
    grain: Grain,
    columns: [Vec<u64>; 3],
}

impl Room {
    pub fn new(registers: impl Iterator<Item = PhysReg>, grain: Grain) -> Self {
        let mut columns = [const { Vec::new() }; 3];
        for reg in registers.filter(|reg| !reg.is_vcc()) {
            let Spot { file, cell } = Spot::of(reg, grain);
            let (columns, column) = (&mut columns[file as usize], cell as usize / 64);
            columns.resize(columns.len().max(column + 1), 0);
            columns[column] |= run(cell % 64, grain.per_dword());
        }
        Room { grain, columns }
    }

    pub fn columns(&self, file: File) -> usize {
        self.columns[file as usize].len()
    }

    pub fn column(&self, file: File, column: usize) -> u64 {
        self.columns[file as usize].get(column).copied().unwrap_or(0)
    }

    pub fn count(&self, file: File) -> u32 {
        self.columns[file as usize].iter().map(|column| column.count_ones()).sum()
    }

    /// The members in `file`, lowest first.
    pub fn cells(&self, file: File) -> impl Iterator<Item = u32> {
        let columns = (0..).zip(&self.columns[file as usize]);
        columns.flat_map(|(column, &bits)| ones(bits).map(move |bit| 64 * column + bit))
    }

    /// The lowest limit below which `file` has `cells` members, or all that it has.
    pub fn limit_for(&self, file: File, cells: u32) -> u32 {
        self.cells(file).take(cells as usize).last().map_or(0, |last| last + 1)
    }

    /// The cells of a column at which a member of `class` can start.
    pub fn bases(&self, class: RegClass, file: File, column: usize) -> u64 {
        let (per_dword, width) = (self.grain.per_dword(), self.grain.count(class.halves));
        let inside = u128::from(self.column(file, column)) | u128::from(self.column(file, column + 1)) << 64;
        let aligned = match if class.halves == 1 { 1 } else { u32::from(class.align) * per_dword } {
            1 => u64::MAX,
            2 => 0x5555_5555_5555_5555,
            4 => 0x1111_1111_1111_1111,
            _ => 0x0101_0101_0101_0101,
        };
        let before = |cell: u32| run(0, cell.saturating_sub(64 * column as u32));
        let bounds = before((u32::from(class.limit) * per_dword + 1).saturating_sub(width))
            & !before(u32::from(class.lowest) * per_dword);
        !blocked_bases(!inside, run(0, width)) & aligned & bounds
    }

    pub fn admits(&self, class: RegClass, spot: Spot) -> bool {
        self.bases(class, spot.file, spot.cell as usize / 64) >> (spot.cell % 64) & 1 != 0
    }
}

/// The `wanted` files with what the code fixes in them: the registers that it names, and those of
/// `allocatable` that a call overwrites.
pub fn fixed_occupancy(live: &Liveness, allocatable: &RegSet, wanted: &[File]) -> [Occupied; 3] {
    let mut files = File::ALL.map(|_| Occupied::new(live.timeline.points()));
    for (first, segments) in live.fixed().filter(|(first, _)| wanted.contains(&first.file())) {
        files[first.file() as usize].take(Spot::of(first, live.grain).cell, segments);
    }
    for calls in live.calls.chunk_by(|a, b| a.1 == b.1) {
        let lost = lost_at_call(calls[0].1, allocatable, live.grain);
        let vcc = Spot::of(PhysReg::VCC, live.grain).cell;
        for point in calls.iter().map(|&(at, _)| write_point(at)) {
            for &file in wanted {
                for column in 0..lost.columns(file) {
                    files[file as usize].take_cells(column, point, point + 1, lost.column(file, column));
                }
            }
            let cells = run(vcc % 64, 2 * live.grain.per_dword());
            files[File::Sgpr as usize].take_cells(vcc as usize / 64, point, point + 1, cells);
        }
    }
    files
}

fn lost_at_call(mask: CallMask, allocatable: &RegSet, grain: Grain) -> Room {
    Room::new(allocatable.iter().filter(|&reg| !mask.preserves(reg)), grain)
}
