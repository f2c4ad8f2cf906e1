//! Numbers the labels and instructions of a function, so that live ranges can be intervals.

use std::fmt;
use std::ops::{Add, Range, Sub};

use crate::machine::{BlockId, Function, Inst, InstId};

macro_rules! ordinal {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            pub fn new(index: usize) -> Self {
                $name(index as u32)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl From<$name> for usize {
            fn from(ordinal: $name) -> usize {
                ordinal.index()
            }
        }

        impl Add<u32> for $name {
            type Output = Self;

            fn add(self, steps: u32) -> Self {
                $name(self.0 + steps)
            }
        }

        impl Sub for $name {
            type Output = u32;

            fn sub(self, earlier: Self) -> u32 {
                self.0 - earlier.0
            }
        }
    };
}

ordinal! {
    /// The number of an instruction or of a block's label, in the order of the code.
    InstIndex
}

ordinal! {
    /// An instruction has two points: it reads its operands at the even one and writes them at the odd one.
    ProgramPoint
}

impl InstIndex {
    /// Each member of `range`, in order.
    pub fn each(range: Range<Self>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (range.start.0..range.end.0).map(InstIndex)
    }

    pub fn read_point(self) -> ProgramPoint {
        ProgramPoint(2 * self.0)
    }

    pub fn write_point(self) -> ProgramPoint {
        ProgramPoint(2 * self.0 + 1)
    }

    /// The last point before this instruction.
    pub fn point_before(self) -> ProgramPoint {
        self.read_point().previous()
    }
}

impl fmt::Display for InstIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ProgramPoint {
    /// The instruction that this point belongs to.
    pub fn inst(self) -> InstIndex {
        InstIndex(self.0 / 2)
    }

    /// The first instruction that reads its operands at this point or later.
    pub fn next_reader(self) -> InstIndex {
        InstIndex(self.0.div_ceil(2))
    }

    pub fn previous(self) -> Self {
        ProgramPoint(self.0.saturating_sub(1))
    }
}

/// An instruction or a label. Unlike an [`InstIndex`], it stays valid when the code around it is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub block: BlockId,
    /// `None` for the block's label.
    pub inst: Option<InstId>,
}

/// The code as one sequence, in which each block starts with a label.
#[derive(Clone, Debug)]
pub struct SlotIndexes {
    rows: Vec<Row>,
    /// Each block's label, and then the end of the code.
    labels: Vec<InstIndex>,
}

impl SlotIndexes {
    pub fn of(function: &Function) -> Self {
        let mut rows = Vec::with_capacity(function.insts.len() + function.blocks.len());
        let mut labels = Vec::with_capacity(function.blocks.len() + 1);
        for block in function.block_ids() {
            labels.push(InstIndex::new(rows.len()));
            rows.push(Row { block, inst: None });
            rows.extend(function[block].insts.iter().map(|&id| Row { block, inst: Some(id) }));
        }
        labels.push(InstIndex::new(rows.len()));
        SlotIndexes { rows, labels }
    }

    /// By [`InstIndex`].
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// One past the last instruction.
    pub fn end(&self) -> InstIndex {
        InstIndex::new(self.rows.len())
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = InstIndex> + Clone + use<> {
        InstIndex::each(InstIndex(0)..self.end())
    }

    pub fn point_count(&self) -> usize {
        2 * self.rows.len()
    }

    pub fn block_at(&self, at: InstIndex) -> BlockId {
        self.rows[at.index()].block
    }

    /// A block's label and instructions.
    pub fn block_range(&self, block: BlockId) -> Range<InstIndex> {
        self.labels[block.index()]..self.labels[block.index() + 1]
    }

    pub fn id_at(&self, at: InstIndex) -> Option<InstId> {
        self.rows.get(at.index())?.inst
    }

    pub fn inst_at<'a>(&self, function: &'a Function, at: InstIndex) -> Option<&'a Inst> {
        self.id_at(at).map(|id| &function[id])
    }

    pub fn ids(&self, range: Range<InstIndex>) -> impl Iterator<Item = InstId> + Clone {
        self.rows[range.start.index()..range.end.index()].iter().filter_map(|row| row.inst)
    }

    /// Each instruction with its index.
    pub fn code<'a>(&'a self, function: &'a Function) -> impl Iterator<Item = (InstIndex, &'a Inst)> {
        (0..).zip(&self.rows).filter_map(|(index, row)| Some((InstIndex(index), &function[row.inst?])))
    }

    /// The instruction at `at` and those that follow it in its bundle.
    pub fn bundle(&self, function: &Function, at: InstIndex) -> Range<InstIndex> {
        let is_member = |row: &&Row| row.inst.is_some_and(|id| function[id].bundled);
        at..at + 1 + self.rows[at.index() + 1..].iter().take_while(is_member).count() as u32
    }
}
