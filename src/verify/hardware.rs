//! Hardware faults that depend on which register is chosen.

use crate::isa::Traits;
use crate::machine::{Flags, Inst};
use crate::target::{File, Isa, PhysReg, Target};

/// VGPRs are granted in blocks of this many on the processors that have the fault of 64-bit shifts.
const BLOCK: u32 = 8;

/// The index of the operand that holds the amount, if `inst` is a 64-bit shift on a processor that misreads the amount
/// from the last VGPR that a wave is granted: gfx90a, gfx942 and gfx950.
pub fn shift_amount(inst: &Inst, target: &Target) -> Option<usize> {
    let is_faulty = inst.opcode.has(Traits::SHIFT_64) && target.isa() >= Some(Isa::Cdna2);
    inst.operands.iter().position(|operand| is_faulty && !operand.flags().intersects(Flags::DEF | Flags::IMPLICIT))
}

/// The VGPR that holds the amount of such a shift, if it is the last of its block. The next must then be granted too.
pub fn amount_at_end_of_block(inst: &Inst, target: &Target) -> Option<PhysReg> {
    let register = inst.operands[shift_amount(inst, target)?].register()?.first_register()?;
    (register.file() == File::Vgpr && register.number() % BLOCK == BLOCK - 1).then_some(register)
}
