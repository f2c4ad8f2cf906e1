//! What an instruction reads and writes, with memory and the wave's state as units like any register's.
//!
//! A store reads and writes its memory, so stores form a chain, and a load reads one link of it. Two orders
//! in which every read sees the same write therefore keep the order of memory too.

use crate::isa::{OpKind, Traits};
use crate::machine::{Flags, Function, Inst, MemoryOrder, Operand, RegOperand, Special};
use crate::verify::units::Units;

pub type Unit = u32;

pub const EXEC: Unit = 0;
/// With every register that the machine IR only names.
const MODE: Unit = 1;
const SCC: Unit = 2;
const M0: Unit = 3;
const LDS: Unit = 4;
/// Global memory and scratch, which a buffer instruction does not tell apart.
const MEMORY: Unit = 5;
/// Written by whatever orders all accesses, even loads of constants.
const FENCE: Unit = 6;
/// Written by whatever only arithmetic may cross, and read by all else.
const BOUNDARY: Unit = 7;
const FIRST_REGISTER: Unit = 8;

/// For messages about a unit that is no operand.
pub fn name(unit: Unit) -> &'static str {
    let names =
        ["exec", "mode", "scc", "m0", "LDS", "memory", "the order of fences", "the order of side effects"];
    names.get(unit as usize).unwrap_or(&"a register")
}

#[derive(Clone, Copy)]
pub struct Read {
    pub unit: Unit,
    /// The operand's index, for a register.
    pub operand: Option<usize>,
}

#[derive(Default)]
pub struct Effects {
    pub reads: Vec<Read>,
    /// Left with no value, before the writes.
    pub cleared: Vec<Unit>,
    pub writes: Vec<Unit>,
}

/// It gives no value and has no effect, so it may come and go.
pub fn is_marker(inst: &Inst) -> bool {
    let is_kill = inst.opcode.kind == OpKind::Kill && !inst.registers().any(RegOperand::is_def);
    !inst.bundled && (is_kill || matches!(inst.opcode.kind, OpKind::Debug | OpKind::ImplicitDef))
}

/// Each lane's result follows from that lane's operands and from mode, and there is no other effect.
pub fn is_arithmetic(code: &Function, inst: &Inst) -> bool {
    let is_plain = |operand: &Operand| match *operand {
        Operand::Reg(register) => register.value().is_some(),
        Operand::Special(special, flags) => {
            (special.is_exec() || special == Special::Mode) && flags == Flags::IMPLICIT
        }
        Operand::Named(..) => operand.is_null(),
        _ => true,
    };
    (inst.opcode.has(Traits::VALU) || inst.opcode.kind == OpKind::Copy)
        && !(inst.opcode.may_load() || inst.opcode.may_store() || inst.opcode.has_side_effects())
        && !crosses_lanes(inst)
        && inst.opcode.kind != OpKind::Terminator
        && inst.registers().any(|result| result.is_def() && code.bank(result).is_vector())
        && inst.operands.iter().all(is_plain)
}

fn crosses_lanes(inst: &Inst) -> bool {
    inst.bundled
        || inst.opcode.is_convergent()
        || inst.opcode.has(Traits::DPP | Traits::MATRIX | Traits::UNCLEAR | Traits::INDEXES)
}

/// Whether each lane reads only its own part of an operand: its element of a vector, or its bit of a mask.
pub fn reads_own_lane(code: &Function, inst: &Inst, operand: usize) -> bool {
    let is_scalar =
        |operand: &Operand| operand.register().is_some_and(|register| !code.bank(register).is_vector());
    let is_mask =
        inst.opcode.has(Traits::MASK_INPUT) && inst.operands.iter().rposition(is_scalar) == Some(operand);
    !crosses_lanes(inst) && (is_mask || !is_scalar(&inst.operands[operand]))
}

/// Whether a unit holds something when the function starts. Only a virtual register does not.
pub fn arrives_written(units: &Units, unit: Unit) -> bool {
    unit < FIRST_REGISTER || units.register(unit - FIRST_REGISTER).is_some()
}

impl Effects {
    pub fn set_to(&mut self, code: &Function, units: &Units, inst: &Inst) {
        self.reads.clear();
        self.cleared.clear();
        self.writes.clear();
        if is_marker(inst) && inst.opcode.kind != OpKind::ImplicitDef {
            return;
        }
        let shifted = |range: std::ops::Range<u32>| range.map(|unit| unit + FIRST_REGISTER);
        for (index, operand) in inst.operands.iter().enumerate() {
            match *operand {
                Operand::Reg(register) if register.is_def() => {
                    let tuple = register.value().filter(|_| register.flags.contains(Flags::UNDEF));
                    self.cleared.extend(tuple.into_iter().flat_map(|value| shifted(units.of_value(value))));
                    let to = if is_marker(inst) { &mut self.cleared } else { &mut self.writes };
                    to.extend(shifted(units.of(&register)));
                }
                Operand::Reg(register) if register.reads() => {
                    self.reads
                        .extend(shifted(units.of(&register)).map(|unit| Read { unit, operand: Some(index) }));
                }
                Operand::Special(Special::Scc, flags) => self.access(SCC, flags),
                Operand::Special(Special::M0, flags) => self.access(M0, flags),
                Operand::Special(Special::Mode, flags) => self.access(MODE, flags),
                Operand::Named(_, flags) if !operand.is_null() => self.access(MODE, flags),
                _ => {}
            }
        }
        if !is_marker(inst) && !is_arithmetic(code, inst) {
            self.pin(inst);
        }
    }

    fn access(&mut self, unit: Unit, flags: Flags) {
        if flags.contains(Flags::DEF) {
            self.writes.push(unit);
        } else if !flags.contains(Flags::UNDEF) {
            self.read(&[unit]);
        }
    }

    fn read(&mut self, units: &[Unit]) {
        self.reads.extend(units.iter().map(|&unit| Read { unit, operand: None }));
    }

    fn update(&mut self, units: &[Unit]) {
        self.read(units);
        self.writes.extend(units);
    }

    /// What holds an instruction in its place, besides its operands.
    fn pin(&mut self, inst: &Inst) {
        let opcode = inst.opcode;
        self.read(&[EXEC, MODE, BOUNDARY]);
        self.writes.extend(inst.changes_exec().then_some(EXEC));
        let accesses = opcode.may_load() || opcode.may_store();
        let only_orders = opcode.has(Traits::FENCE | Traits::WAIT | Traits::ATOMIC);
        let is_unclear = opcode.has(Traits::INLINE_ASM | Traits::UNCLEAR | Traits::INDEXES);
        if (opcode.has_side_effects() && !only_orders)
            || is_unclear
            || inst.bundled
            || opcode.kind == OpKind::Terminator
        {
            self.writes.push(BOUNDARY);
        }
        let is_plain = inst.memory != MemoryOrder::Ordered && !(opcode.may_load() && opcode.may_store());
        let spaces: &[Unit] = match () {
            () if opcode.has(Traits::DS) => &[LDS],
            () if opcode
                .has(Traits::GLOBAL | Traits::SCRATCH | Traits::BUFFER | Traits::IMAGE | Traits::SMEM) =>
            {
                &[MEMORY]
            }
            () => &[LDS, MEMORY],
        };
        if only_orders || (accesses && !is_plain) {
            self.update(&[LDS, MEMORY, FENCE]);
        } else if opcode.may_store() {
            self.update(spaces);
        } else if accesses {
            self.read(if inst.memory == MemoryOrder::Invariant { &[FENCE] } else { spaces });
        }
    }
}
