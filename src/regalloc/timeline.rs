//! The two axes of allocation: positions along the code, and cells across a register file.

use std::ops::Range;

use crate::machine::{BlockId, Function, Inst, InstId, Part};

/// A row of the listing: a block's label or an instruction.
pub type Position = u32;

/// Half of a position. Operands are read at the even point and written at the odd one.
pub type Point = u32;

pub fn read_point(position: Position) -> Point {
    2 * position
}

pub fn write_point(position: Position) -> Point {
    2 * position + 1
}

/// The code as one sequence, in which each block starts with a label.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// The block of each position, and its instruction unless it is the label.
    pub rows: Vec<(BlockId, Option<InstId>)>,
    labels: Vec<Position>,
}

impl Timeline {
    pub fn of(function: &Function) -> Self {
        let mut rows = Vec::with_capacity(function.insts.len() + function.blocks.len());
        let mut labels = Vec::with_capacity(function.blocks.len() + 1);
        for block in function.block_ids() {
            labels.push(rows.len() as u32);
            rows.push((block, None));
            rows.extend(function[block].insts.iter().map(|&id| (block, Some(id))));
        }
        labels.push(rows.len() as u32);
        Timeline { rows, labels }
    }

    pub fn points(&self) -> usize {
        2 * self.rows.len()
    }

    pub fn block_at(&self, position: Position) -> BlockId {
        self.rows[position as usize].0
    }

    /// The positions of a block, its label first.
    pub fn positions(&self, block: BlockId) -> Range<Position> {
        self.labels[block.index()]..self.labels[block.index() + 1]
    }

    pub fn inst_at<'a>(&self, function: &'a Function, position: Position) -> Option<&'a Inst> {
        self.rows.get(position as usize)?.1.map(|id| &function[id])
    }

    /// Each instruction with its position.
    pub fn code<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = (Position, &'a Inst)> {
        (0..).zip(&self.rows).filter_map(|(position, &(_, id))| Some((position, &function[id?])))
    }
}

/// A set of cells, counted from the start of a value.
pub type Cells = u64;

/// The size of a cell. Only a function that names 16-bit halves pays for tracking them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Dword,
    Half,
}

impl Grain {
    pub fn per_dword(self) -> u32 {
        1 + self as u32
    }

    /// The cells that hold `halves`.
    pub fn count(self, halves: u8) -> u32 {
        u32::from(halves) >> (1 - self as u32)
    }

    pub fn cells(self, part: Part) -> Cells {
        run(self.count(part.first_half), self.count(part.halves))
    }

    /// `cells`, with each dword that they touch filled.
    pub fn whole_dwords(self, cells: Cells) -> Cells {
        const LOW_HALVES: Cells = 0x5555_5555_5555_5555;
        match self {
            Grain::Dword => cells,
            Grain::Half => ((cells | cells >> 1) & LOW_HALVES) * 3,
        }
    }

    /// The dwords that `cells` touch, a bit each.
    pub fn dwords(self, cells: Cells) -> u64 {
        match self {
            Grain::Dword => cells,
            Grain::Half => ones(cells).fold(0, |dwords, cell| dwords | 1 << (cell / 2)),
        }
    }
}

/// `count` bits from bit `first`; what falls past 64 is left out.
pub fn run(first: u32, count: u32) -> u64 {
    (!u64::MAX.unbounded_shl(count)).unbounded_shl(first)
}

/// The numbers of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The runs of set bits as (first, count), lowest first.
pub fn runs(mut bits: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros())?;
        let count = (bits >> first).trailing_ones();
        bits &= !run(first, count);
        Some((first, count))
    })
}
