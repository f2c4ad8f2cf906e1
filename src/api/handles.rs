//! What a [`Function`](super::Function) and its allocation both speak of.

use crate::machine::{BlockId, InstId, RegOperand, TUPLE_DWORDS};

/// The registers that a value may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterFile {
    /// One for the whole wave.
    Sgpr,
    /// One for each lane.
    Vgpr,
    /// One for each lane, for matrix instructions.
    Agpr,
}

/// A virtual or fixed register of a [`Function`](super::Function), or some of its dwords. It may be written more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value(pub(super) RegOperand);

/// A basic block of a [`Function`](super::Function).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block(pub(super) BlockId);

/// An instruction of a [`Function`](super::Function).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Instruction(pub(super) InstId);

impl Value {
    /// `count` dwords of this value from its dword `first`; `None` if it has no such part.
    pub fn part(self, first: u32, count: u32) -> Option<Value> {
        let is_inside = first.checked_add(count)? <= self.0.part.dwords();
        (is_inside && TUPLE_DWORDS.contains(&count)).then(|| Value(self.0.sub(first, count)))
    }
}
