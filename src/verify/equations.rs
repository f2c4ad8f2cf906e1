//! A set of equations between the two versions of a function, indexed by the units on either side.

use crate::machine::{BlockId, Inst, RegOperand, Symbol};

pub const BEFORE: usize = 0;
pub const AFTER: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Unit(u32),
    Constant(u32),
    /// A part of an address that is not known until the frame is laid out or the code is linked.
    Address(Symbol, u32),
    /// No particular value.
    Nothing,
}

/// A claim that `terms[BEFORE]` equals `terms[AFTER]`, with the operand that depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Equation<'a> {
    pub terms: [Term; 2],
    pub reader: Reader<'a>,
    /// The instruction that made the right side [`Term::Nothing`].
    pub overwriter: Option<&'a Inst>,
}

#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    pub block: BlockId,
    pub inst: &'a Inst,
    pub operands: [&'a RegOperand; 2],
}

const END: u32 = u32::MAX;

/// What the set needs to know of an equation.
pub trait Indexed: Copy {
    /// The unit that each side names, if it names one.
    fn units(&self) -> [Option<u32>; 2];
    /// Whether both make the same claim, for whatever reasons.
    fn is_same(&self, other: &Self) -> bool;
}

impl Indexed for Equation<'_> {
    fn units(&self) -> [Option<u32>; 2] {
        self.terms.map(|term| if let Term::Unit(unit) = term { Some(unit) } else { None })
    }

    fn is_same(&self, other: &Self) -> bool {
        self.terms == other.terms
    }
}

/// Each equation is on two linked lists. One that is taken from either stays on the other, as `None`.
pub struct Equations<E> {
    nodes: Vec<Node<E>>,
    /// For each side and unit, the first node that names it.
    heads: [Vec<u32>; 2],
    /// The heads that may be set.
    touched: Vec<(usize, u32)>,
}

struct Node<E> {
    equation: Option<E>,
    next: [u32; 2],
}

impl<E> Default for Equations<E> {
    fn default() -> Self {
        Equations { nodes: Vec::new(), heads: Default::default(), touched: Vec::new() }
    }
}

impl<E: Indexed> Equations<E> {
    fn head(&mut self, side: usize, unit: u32) -> &mut u32 {
        let heads = &mut self.heads[side];
        if heads.len() <= unit as usize {
            heads.resize(unit as usize + 1, END);
        }
        &mut heads[unit as usize]
    }

    /// One of its sides must be a unit.
    pub fn insert(&mut self, equation: E) {
        let units = equation.units();
        let side = if units[BEFORE].is_some() { BEFORE } else { AFTER };
        if units[side].is_some_and(|unit| self.has(side, unit, &equation)) {
            return;
        }
        let (id, mut next) = (self.nodes.len() as u32, [END; 2]);
        for (side, unit) in units.into_iter().enumerate() {
            let Some(unit) = unit else { continue };
            next[side] = std::mem::replace(self.head(side, unit), id);
            if next[side] == END {
                self.touched.push((side, unit));
            }
        }
        self.nodes.push(Node { equation: Some(equation), next });
    }

    /// Unlinks the empty nodes that it passes, so that lists stay short.
    fn has(&mut self, side: usize, unit: u32, wanted: &E) -> bool {
        let (mut previous, mut id) = (END, *self.head(side, unit));
        while let Some(node) = self.nodes.get(id as usize) {
            let next = node.next[side];
            match &node.equation {
                Some(found) if found.is_same(wanted) => return true,
                Some(_) => previous = id,
                None if previous == END => *self.head(side, unit) = next,
                None => self.nodes[previous as usize].next[side] = next,
            }
            id = next;
        }
        false
    }

    /// Removes one equation that has `unit` on `side`.
    pub fn take(&mut self, side: usize, unit: u32) -> Option<E> {
        let head = self.heads[side].get_mut(unit as usize)?;
        loop {
            let node = self.nodes.get_mut(*head as usize)?;
            *head = node.next[side];
            if node.equation.is_some() {
                return node.equation.take();
            }
        }
    }

    /// Empties the set.
    pub fn drain(&mut self) -> impl Iterator<Item = E> {
        self.touched.drain(..).for_each(|(side, unit)| self.heads[side][unit as usize] = END);
        self.nodes.drain(..).filter_map(|node| node.equation)
    }
}
