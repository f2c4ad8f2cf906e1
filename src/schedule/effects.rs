//! What the scheduler may do with an instruction, from the instruction table and its operands.

use crate::isa::{OpKind, Traits};
use crate::machine::{Flags, Function, Inst, MemoryOrder, Operand, Special};

bitflags::bitflags! {
    /// The parts of memory whose accesses are ordered apart.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Memory: u8 {
        const LDS = 1;
        /// Global memory and scratch.
        const DEVICE = 2;
        /// No store changes it, but its loads stay on their side of a fence.
        const CONSTANT = 4;
    }
}

const ORDERS_MEMORY: Traits = Traits::FENCE.union(Traits::WAIT).union(Traits::ATOMIC);
const HIDES_REGISTERS: Traits = Traits::UNCLEAR.union(Traits::INDEXES).union(Traits::INLINE_ASM);

/// The memory that an instruction loads from, and that which it stores to or must be taken to.
pub fn memory_of(inst: &Inst) -> (Memory, Memory) {
    let (loads, stores) = (inst.opcode.may_load(), inst.opcode.may_store());
    let space = match () {
        () if inst.opcode.has(Traits::DS) => Memory::LDS,
        () if inst.opcode.has((Traits::VECTOR_MEMORY - Traits::FLAT) | Traits::SMEM) => Memory::DEVICE,
        () => Memory::LDS | Memory::DEVICE,
    };
    match (loads, stores, inst.memory) {
        _ if inst.opcode.has(ORDERS_MEMORY) => (Memory::all(), Memory::all()),
        (false, false, _) => (Memory::empty(), Memory::empty()),
        (true, true, _) | (.., MemoryOrder::Ordered) => (Memory::all(), Memory::all()),
        (true, false, MemoryOrder::Invariant) => (Memory::CONSTANT, Memory::empty()),
        (true, false, MemoryOrder::Plain) => (space, Memory::empty()),
        (false, true, _) => (Memory::empty(), space),
    }
}

/// Whether the list scheduler must leave it in place, and move nothing across it.
pub fn ends_region(inst: &Inst) -> bool {
    // Moving an argument of a call up would hold its register for longer.
    let writes_fixed_register = |operand: &Operand| match *operand {
        Operand::Special(special, flags) => special.is_exec() && flags.contains(Flags::DEF),
        Operand::Reg(result) => {
            result.is_def() && result.first_register().is_some_and(|first| !first.is_vcc())
        }
        _ => false,
    };
    inst.bundled
        || inst.opcode.kind == OpKind::Terminator
        || inst.opcode.has(HIDES_REGISTERS)
        || (inst.opcode.has_side_effects() && !inst.opcode.has(ORDERS_MEMORY))
        || writes_mode(inst)
        || inst.operands.iter().any(writes_fixed_register)
}

/// A write of a register that the machine IR only names may change how any instruction behaves, as mode does.
pub fn writes_mode(inst: &Inst) -> bool {
    inst.operands.iter().any(|operand| {
        let is_state = matches!(operand, Operand::Special(Special::Mode, _) | Operand::Named(..));
        is_state && operand.flags().contains(Flags::DEF) && !operand.is_null()
    })
}

fn works_lane_by_lane(inst: &Inst) -> bool {
    !inst.bundled
        && !inst.opcode.is_convergent()
        && !inst.opcode.has(HIDES_REGISTERS | Traits::DPP | Traits::MATRIX)
}

/// Vector arithmetic with one vector result, and no physical register but the implicit exec and mode.
pub fn is_recomputable(code: &Function, inst: &Inst) -> bool {
    let is_movable = |operand: &Operand| match *operand {
        Operand::Reg(register) => register.value().is_some(),
        Operand::Special(special, flags) => {
            flags == Flags::IMPLICIT && (special.is_exec() || special == Special::Mode)
        }
        Operand::Named(..) => operand.is_null(),
        _ => true,
    };
    (inst.opcode.has(Traits::VALU) || inst.opcode.kind == OpKind::Copy)
        && !inst.opcode.has(Traits::LOAD | Traits::STORE | Traits::TERMINATOR)
        && !inst.opcode.has_side_effects()
        && works_lane_by_lane(inst)
        && inst.operands.iter().all(is_movable)
        && inst.registers().filter(|result| result.is_def() && code.bank(result).is_vector()).count() == 1
}

/// Whether it acts on the lanes that are on, so that the compiler has given it the right exec.
pub fn is_vector_code(code: &Function, inst: &Inst) -> bool {
    !inst.opcode.has(Traits::META) && inst.registers().any(|operand| code.bank(operand).is_vector())
}

/// Whether each lane reads only its own part of operand `index`: its element of a vector, or its bit of a mask.
pub fn reads_own_lane(code: &Function, inst: &Inst, index: usize) -> bool {
    let is_scalar =
        |operand: &Operand| operand.register().is_some_and(|register| !code.bank(register).is_vector());
    let is_mask = || inst.opcode.has(Traits::MASK_INPUT) && !inst.operands[index + 1..].iter().any(is_scalar);
    works_lane_by_lane(inst) && (!is_scalar(&inst.operands[index]) || is_mask())
}
