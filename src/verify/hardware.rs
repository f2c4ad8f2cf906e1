//! Limits and faults of the hardware that depend on which registers an instruction names.

use crate::isa::{Encoding, Implicit, Traits};
use crate::machine::{Flags, Function, Inst, RegOperand};
use crate::target::{Feature, File, PhysReg, Target};

/// VGPRs are granted in blocks of this many on the processors that have the fault of 64-bit shifts.
const BLOCK: u32 = 8;

/// The index of the operand that holds the amount, if `inst` is a 64-bit shift on a processor that misreads the amount
/// from the last VGPR that a wave is granted: gfx90a, gfx942 and gfx950.
pub fn shift_amount(inst: &Inst, target: &Target) -> Option<usize> {
    let is_faulty =
        inst.opcode.has(Traits::SHIFT_64) && target.isa().is_some_and(|isa| isa.has(Feature::Shift64Bug));
    inst.operands
        .iter()
        .position(|operand| is_faulty && !operand.flags().intersects(Flags::DEF | Flags::IMPLICIT))
}

/// The VGPR that holds the amount of such a shift, if it is the last of its block. The next must then be granted too.
pub fn amount_at_end_of_block(inst: &Inst, target: &Target) -> Option<PhysReg> {
    let register = inst.operands[shift_amount(inst, target)?].register()?.first_register()?;
    (register.file() == File::Vgpr && register.number() % BLOCK == BLOCK - 1).then_some(register)
}

/// The scalar registers that a vector instruction reads, and how many it may, if they are too many. Literals take a
/// place too, but are not counted: MIR does not tell them from modifiers.
pub fn constant_bus(code: &Function, inst: &Inst, target: &Target) -> Option<(Vec<RegOperand>, usize)> {
    let opcode = inst.opcode;
    // A lane's number has a path of its own.
    if !opcode.has(Traits::VALU) || opcode.has(Traits::MATRIX) || opcode.is("V_WRITELANE_B32") {
        return None;
    }
    let counts = |operand: &&RegOperand| {
        let is_vcc = || {
            operand.first_register() == Some(PhysReg::VCC) && opcode.implicit_reads.contains(Implicit::VCC)
        };
        operand.reads()
            && !code.bank(operand).is_vector()
            && (!operand.flags.contains(Flags::IMPLICIT) || is_vcc())
    };
    let mut scalars: Vec<RegOperand> = Vec::new();
    for operand in inst.registers().filter(counts) {
        if scalars.iter().all(|seen| (seen.reg, seen.part) != (operand.reg, operand.part)) {
            scalars.push(*operand);
        }
    }
    let limit = if opcode.has(Traits::SHIFT_64) { 1 } else { target.family.constant_bus as usize };
    // A pseudo instruction becomes several.
    (scalars.len() > limit && opcode.mnemonic(Encoding::of(target)).is_some()).then_some((scalars, limit))
}
