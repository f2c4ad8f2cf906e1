//! Numbers everything that can hold a value: registers, spill slots and the lanes of spilled SGPRs.
//!
//! A unit is a dword, or half of one in code that has 16-bit operands.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::equations::Term;
use super::pairing::End;
use crate::machine::{Function, Operand, Reg, RegOperand, VReg};
use crate::target::PhysReg;

/// The units of one function: physical registers, then values, slots and lanes.
pub struct Units<'a> {
    code: &'a Function,
    halves_per_unit: u32,
    /// The first unit of each value, and then of each slot.
    starts: Vec<u32>,
    lanes: FxHashMap<(Reg, i64), u32>,
    count: u32,
}

impl<'a> Units<'a> {
    pub fn new(code: &'a Function, halves_per_unit: u32) -> Self {
        let values = code.values.iter().map(|value| value.class.dwords());
        let mut count = PhysReg::COUNT as u32 * 2 / halves_per_unit;
        let starts = values.chain(code.slots.iter().map(|slot| slot.dwords)).map(|dwords| {
            count += dwords * 2 / halves_per_unit;
            count - dwords * 2 / halves_per_unit
        });
        Units { code, halves_per_unit, starts: starts.collect(), lanes: FxHashMap::default(), count }
    }

    pub fn of_register(&self, register: PhysReg) -> Range<u32> {
        self.of(&RegOperand::physical(register, 1))
    }

    pub fn of(&self, operand: &RegOperand) -> Range<u32> {
        let start = match operand.reg {
            Reg::Virtual(value) => self.starts[value.index()],
            Reg::Physical(register) => register.dense() as u32 * 2 / self.halves_per_unit,
        };
        let halves = operand.part.range();
        start + halves.start / self.halves_per_unit..start + halves.end.div_ceil(self.halves_per_unit)
    }

    pub fn of_value(&self, value: VReg) -> Range<u32> {
        self.of(&self.code.whole(value))
    }

    /// The lanes of `vgpr` that any move so far has named.
    pub fn of_lanes(&self, vgpr: PhysReg) -> Vec<Range<u32>> {
        let lanes = self.lanes.iter().filter(|((reg, _), _)| *reg == Reg::Physical(vgpr));
        lanes.map(|(_, &first)| first..first + 2).collect()
    }

    pub fn register(&self, unit: u32) -> Option<PhysReg> {
        let dense = (unit * self.halves_per_unit / 2) as usize;
        (dense < PhysReg::COUNT).then(|| PhysReg::from_dense(dense))
    }

    pub fn value(&self, unit: u32) -> Option<VReg> {
        let index = self.starts.partition_point(|&start| start <= unit).checked_sub(1)?;
        let value = VReg(index as u32);
        (index < self.code.values.len() && self.of_value(value).contains(&unit)).then_some(value)
    }

    /// How many units a move of `halves` has.
    pub fn count_in(&self, halves: u32) -> u32 {
        halves.div_ceil(self.halves_per_unit)
    }

    /// The `index`th unit's worth of one end of a move.
    pub fn term(&mut self, end: End, index: u32) -> Term {
        match end {
            End::Registers(operand) => Term::Unit(self.of(&operand).start + index),
            End::Slot(slot) => Term::Unit(
                self.starts[self.code.values.len() + slot.id.index()] + self.count_in(2 * slot.dword) + index,
            ),
            End::Lane(holder, lane) => Term::Unit(
                index
                    + *self.lanes.entry((holder.reg, lane)).or_insert_with(|| {
                        self.count += 2;
                        self.count - 2
                    }),
            ),
            End::Constant(Operand::Text(address)) => Term::Address(address, index),
            End::Constant(Operand::Imm(constant)) => {
                let bits = 16 * self.halves_per_unit;
                Term::Constant((constant >> (bits * index).min(63) & ((1 << bits) - 1)) as u32)
            }
            End::Constant(_) | End::Nothing => Term::Nothing,
        }
    }
}
