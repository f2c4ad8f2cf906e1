//! The allocation order: the register units that a scan may use, lowest first, and what the code itself
//! already keeps in them.

use super::{ByFile, LiveRegMatrix, blocked_bases};
use crate::analysis::bits::{ones, run};
use crate::analysis::{Liveness, UnitSize};
use crate::machine::RegClass;
use crate::regalloc::allocation::Location;
use crate::target::{File, PhysReg, RegSet};

/// A dword of a register file, or a half of one: see [`UnitSize`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegUnit {
    pub file: File,
    pub number: u32,
}

impl RegUnit {
    pub fn of(reg: PhysReg, size: UnitSize) -> Self {
        RegUnit { file: reg.file(), number: reg.number() * size.per_dword() }
    }

    pub fn register(self, size: UnitSize) -> PhysReg {
        PhysReg::new(self.file, self.number / size.per_dword())
    }

    /// The location of a value that starts here.
    pub fn location(self, size: UnitSize) -> Location {
        Location::Register {
            first: self.register(size),
            high_half: !self.number.is_multiple_of(size.per_dword()),
        }
    }

    pub fn is_vcc(self, size: UnitSize) -> bool {
        self.register(size).is_vcc()
    }
}

/// A set of numbered registers, as units in columns of 64. vcc is never a member.
#[derive(Clone, Debug)]
pub struct AllocationOrder {
    size: UnitSize,
    columns: ByFile<Vec<u64>>,
}

impl AllocationOrder {
    /// Those of `registers` that are in `files`.
    pub fn new(registers: &RegSet, files: &[File], size: UnitSize) -> Self {
        let mut columns = ByFile::default();
        for &file in files {
            let words = registers.words(file).take(registers.extent(file).div_ceil(64) as usize);
            let halves = |dwords| ones(dwords & run(0, 32)).fold(0, |units, dword| units | run(2 * dword, 2));
            columns[file] = match size {
                UnitSize::Dword => words.collect(),
                UnitSize::Half => words.flat_map(|word| [word, word >> 32].map(halves)).collect(),
            };
        }
        AllocationOrder { size, columns }
    }

    pub fn columns(&self, file: File) -> usize {
        self.columns[file].len()
    }

    pub fn column(&self, file: File, column: usize) -> u64 {
        self.columns[file].get(column).copied().unwrap_or(0)
    }

    pub fn count(&self, file: File) -> u32 {
        self.columns[file].iter().map(|column| column.count_ones()).sum()
    }

    /// The members in `file`, lowest first.
    pub fn units(&self, file: File) -> impl Iterator<Item = u32> {
        let columns = (0..).zip(&self.columns[file]);
        columns.flat_map(|(column, &bits)| ones(bits).map(move |bit| 64 * column + bit))
    }

    /// The lowest limit below which `file` has `units` members, or all that it has.
    pub fn extent_for(&self, file: File, units: u32) -> u32 {
        let (mut missing, mut extent) = (units, 0);
        for (column, &members) in (0..).zip(&self.columns[file]).filter(|&(_, &members)| members != 0) {
            let taken = missing.min(members.count_ones());
            let is_one_run = members.trailing_ones() >= taken;
            extent = match taken {
                0 => break,
                _ if is_one_run => 64 * column + taken,
                _ => 64 * column + ones(members).take(taken as usize).last().map_or(0, |last| last + 1),
            };
            missing -= taken;
        }
        extent
    }

    fn two_columns(&self, file: File, column: usize) -> u128 {
        u128::from(self.column(file, column)) | u128::from(self.column(file, column + 1)) << 64
    }

    /// In units.
    fn alignment(&self, class: RegClass) -> u32 {
        if class.halves == 1 { 1 } else { u32::from(class.align) * self.size.per_dword() }
    }

    /// The units of a column at which a member of `class` can start.
    pub fn bases(&self, class: RegClass, file: File, column: usize) -> u64 {
        let (per_dword, width) = (self.size.per_dword(), self.size.count(class.halves));
        if width == 1 && class.align == 1 && (class.lowest, class.limit) == (0, RegClass::UNLIMITED) {
            return self.column(file, column);
        }
        let aligned = match self.alignment(class) {
            1 => u64::MAX,
            2 => 0x5555_5555_5555_5555,
            4 => 0x1111_1111_1111_1111,
            _ => 0x0101_0101_0101_0101,
        };
        let before = |unit: u32| run(0, unit.saturating_sub(64 * column as u32));
        let bounds = before((u32::from(class.limit) * per_dword + 1).saturating_sub(width))
            & !before(u32::from(class.lowest) * per_dword);
        !blocked_bases(!self.two_columns(file, column), run(0, width)) & aligned & bounds
    }

    /// [`AllocationOrder::bases`] of each column.
    pub fn all_bases(&self, class: RegClass, file: File) -> impl Iterator<Item = u64> {
        (0..self.columns(file)).map(move |column| self.bases(class, file, column))
    }

    pub fn admits(&self, class: RegClass, first: RegUnit) -> bool {
        let (per_dword, width, column) =
            (self.size.per_dword(), self.size.count(class.halves), first.number as usize / 64);
        let bounds =
            u32::from(class.lowest) * per_dword..=(u32::from(class.limit) * per_dword).saturating_sub(width);
        (self.two_columns(first.file, column) >> (first.number % 64)).trailing_ones() >= width
            && first.number & (self.alignment(class) - 1) == 0
            && bounds.contains(&first.number)
    }
}

/// The `wanted` files with what the code fixes in them: the registers that it names, and those of
/// `allocatable` that a call overwrites.
pub fn fixed_interference(live: &Liveness, allocatable: &RegSet, wanted: &[File]) -> ByFile<LiveRegMatrix> {
    let mut files = ByFile::new(|_| LiveRegMatrix::new(live.indexes.point_count()));
    for (first, segments) in live.fixed().filter(|(first, _)| wanted.contains(&first.file())) {
        files[first.file()].take(RegUnit::of(first, live.unit).number, segments);
    }
    for calls in live.calls.chunk_by(|a, b| a.mask == b.mask) {
        let lost = AllocationOrder::new(&calls[0].mask.lost_of(allocatable), wanted, live.unit);
        let vcc = RegUnit::of(PhysReg::VCC, live.unit).number;
        for point in calls.iter().map(|call| call.at.write_point()) {
            for &file in wanted {
                for column in 0..lost.columns(file) {
                    files[file].take_units(column, point, point + 1, lost.column(file, column));
                }
            }
            let units = run(vcc % 64, 2 * live.unit.per_dword());
            files[File::Sgpr].take_units(vcc as usize / 64, point, point + 1, units);
        }
    }
    files
}
