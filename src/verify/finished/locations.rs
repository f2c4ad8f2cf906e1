//! Numbers every dword that can hold a value in finished code.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::machine::{Operand, SlotId, Special, Symbol};
use crate::target::{File, PhysReg};

/// What an address in scratch is relative to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Base {
    Zero,
    /// The value that a register had on entry.
    Entry(PhysReg),
    /// A frame pointer that the prologue has rounded up.
    Realigned,
}

/// One dword of a lane's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stack {
    /// Of a slot that allocation added.
    Slot(SlotId, u32),
    /// Of one of llc's frame objects, such as `%stack.3`.
    Object(Symbol, u32),
    /// At an offset in bytes, once the frame is laid out.
    Address(Base, i32),
}

/// The allocatable registers come first, then exec, scc and m0, then the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location(pub u32);

impl Location {
    pub const EXEC: [Location; 2] = [Location::special(0), Location::special(1)];
    pub const SCC: Location = Location::special(2);
    pub const M0: Location = Location::special(3);
    const FIRST_OF_STACK: Location = Location::special(4);

    const fn special(index: u32) -> Self {
        Location(PhysReg::COUNT as u32 + index)
    }

    pub fn register(self) -> Option<PhysReg> {
        ((self.0 as usize) < PhysReg::COUNT).then(|| PhysReg::from_dense(self.0 as usize))
    }

    pub fn is_vector_register(self) -> bool {
        self.register().is_some_and(|register| register.file() != File::Sgpr)
    }

    pub fn is_stack(self) -> bool {
        self.0 >= Location::FIRST_OF_STACK.0
    }

    /// The dwords that an operand touches; none if it is not a register that the proof follows.
    pub fn of(operand: &Operand) -> impl Iterator<Item = Location> + use<> {
        let (first, count) = match *operand {
            Operand::Reg(operand) => match operand.first_register() {
                Some(first) => (first.into(), operand.part.dwords()),
                None => (Location(0), 0),
            },
            Operand::Special(Special::Exec, _) => (Location::EXEC[0], 2),
            Operand::Special(Special::ExecLo, _) => (Location::EXEC[0], 1),
            Operand::Special(Special::ExecHi, _) => (Location::EXEC[1], 1),
            Operand::Special(Special::Scc, _) => (Location::SCC, 1),
            Operand::Special(Special::M0, _) => (Location::M0, 1),
            _ => (Location(0), 0),
        };
        (first.0..first.0 + count).map(Location)
    }
}

impl From<PhysReg> for Location {
    fn from(register: PhysReg) -> Self {
        Location(register.dense() as u32)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.register(), *self) {
            (Some(register), _) => register.fmt(f),
            (_, Location::SCC) => f.write_str("scc"),
            (_, Location::M0) => f.write_str("m0"),
            _ => f.write_str(if self.is_stack() { "a stack slot" } else { "exec" }),
        }
    }
}

/// The stack dwords met so far.
#[derive(Default)]
pub struct StackLocations(FxHashMap<Stack, Location>);

impl StackLocations {
    pub fn of(&mut self, dword: Stack) -> Location {
        let next = Location(Location::FIRST_OF_STACK.0 + self.0.len() as u32);
        *self.0.entry(dword).or_insert(next)
    }

    /// Those that a callee may overwrite, if the stack pointer is `top` bytes from `base`.
    pub fn above(&self, base: Base, top: i32) -> impl Iterator<Item = Location> {
        let is_above = move |dword: &Stack| matches!(*dword, Stack::Address(from, offset) if from == base && offset >= top);
        self.0.iter().filter(move |(dword, _)| is_above(dword)).map(|(_, &location)| location)
    }
}
