//! The cells that a scan may use, and what the code itself already holds in them.

use super::liveness::Liveness;
use super::occupied::{Occupied, blocked_bases};
use super::timeline::{Grain, ones, run, write_point};
use crate::machine::RegClass;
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
    /// Those of `registers` that are in `files`.
    pub fn new(registers: &RegSet, files: &[File], grain: Grain) -> Self {
        let mut columns = [const { Vec::new() }; 3];
        for &file in files {
            let words = registers.words(file).take(registers.extent(file).div_ceil(64) as usize);
            let halves = |dwords| ones(dwords & run(0, 32)).fold(0, |cells, dword| cells | run(2 * dword, 2));
            columns[file as usize] = match grain {
                Grain::Dword => words.collect(),
                Grain::Half => words.flat_map(|word| [word, word >> 32].map(halves)).collect(),
            };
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

    fn two_columns(&self, file: File, column: usize) -> u128 {
        u128::from(self.column(file, column)) | u128::from(self.column(file, column + 1)) << 64
    }

    /// In cells.
    fn alignment(&self, class: RegClass) -> u32 {
        if class.halves == 1 { 1 } else { u32::from(class.align) * self.grain.per_dword() }
    }

    /// The cells of a column at which a member of `class` can start.
    pub fn bases(&self, class: RegClass, file: File, column: usize) -> u64 {
        let (per_dword, width) = (self.grain.per_dword(), self.grain.count(class.halves));
        let aligned = match self.alignment(class) {
            1 => u64::MAX,
            2 => 0x5555_5555_5555_5555,
            4 => 0x1111_1111_1111_1111,
            _ => 0x0101_0101_0101_0101,
        };
        let before = |cell: u32| run(0, cell.saturating_sub(64 * column as u32));
        let bounds = before((u32::from(class.limit) * per_dword + 1).saturating_sub(width))
            & !before(u32::from(class.lowest) * per_dword);
        !blocked_bases(!self.two_columns(file, column), run(0, width)) & aligned & bounds
    }

    /// [`Room::bases`] of each column.
    pub fn all_bases(&self, class: RegClass, file: File) -> impl Iterator<Item = u64> {
        (0..self.columns(file)).map(move |column| self.bases(class, file, column))
    }

    pub fn admits(&self, class: RegClass, spot: Spot) -> bool {
        let (per_dword, width, column) =
            (self.grain.per_dword(), self.grain.count(class.halves), spot.cell as usize / 64);
        let bounds =
            u32::from(class.lowest) * per_dword..=(u32::from(class.limit) * per_dword).saturating_sub(width);
        (self.two_columns(spot.file, column) >> (spot.cell % 64)).trailing_ones() >= width
            && spot.cell & (self.alignment(class) - 1) == 0
            && bounds.contains(&spot.cell)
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
        let lost = Room::new(&calls[0].1.lost_of(allocatable), wanted, live.grain);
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
