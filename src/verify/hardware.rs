//! Limits and faults of the hardware that depend on which registers an instruction names.

use crate::isa::{Encoding, Implicit, Traits};
use crate::machine::{Flags, Function, Inst, Operand, RegOperand};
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

/// The VGPRs that the second half of a dual-issue pair reads, if the first half is a 64-bit operation. gfx1250, which
/// alone has such pairs, misreads the last VGPR that a wave is granted there.
pub fn sources_after_64_bit_half(inst: &Inst) -> impl Iterator<Item = PhysReg> {
    let is_faulty =
        inst.opcode.is("V_DUAL") && inst.registers().next().is_some_and(|result| result.part.dwords() == 2);
    // The implicit operands of the first half come before the sources of the second.
    let second =
        inst.operands.iter().skip_while(move |&&operand| !is_faulty || operand != Operand::READS_EXEC);
    let sources = second.filter_map(Operand::register).filter(|source| source.flags.is_empty());
    sources.flat_map(RegOperand::physical_registers).filter(|register| register.file() == File::Vgpr)
}

/// The data of `inst`, if it is a store that is still reading them when the next instruction runs.
pub fn late_store_data(code: &Function, inst: &Inst, target: &Target) -> Option<RegOperand> {
    let is_faulty = inst.opcode.traits.contains(Traits::BUFFER | Traits::STORE)
        && target.isa().is_some_and(|isa| isa.has(Feature::StoreDataHazard));
    let is_data = |operand: &RegOperand| code.bank(operand).is_vector() && operand.part.dwords() > 2;
    inst.registers().copied().find(|operand| is_faulty && operand.reads() && is_data(operand))
}

/// A register of such data that `next`, the instruction after `store`, overwrites.
pub fn overwritten_store_data(
    code: &Function,
    store: &Inst,
    next: &Inst,
    target: &Target,
) -> Option<PhysReg> {
    let data = late_store_data(code, store, target).filter(|_| next.opcode.has(Traits::VALU))?;
    let mut written =
        next.registers().filter(|operand| operand.is_def()).flat_map(RegOperand::physical_registers);
    written.find(|&register| data.physical_registers().any(|stored| stored == register))
}

/// Whether `value` is an inline constant for an operand of some type. Any other value takes a literal.
fn may_be_inline(value: i64) -> bool {
    // 0.5, 1, 2, 4 and 1/2π as `half` and as `bfloat`. 2 is the same in both.
    const HALVES: [u16; 9] = [0x3800, 0x3c00, 0x4000, 0x4400, 0x3118, 0x3f00, 0x3f80, 0x4080, 0x3e22];
    // The same as `float`, and the low word of 1/2π as a `double`. That of the other doubles is 0.
    const WORDS: [u32; 6] = [0x3f00_0000, 0x3f80_0000, 0x4000_0000, 0x4080_0000, 0x3e22_f983, 0x6dc9_c882];
    let (word, low, high) = (value as u32, value as u16, (value >> 16) as u16);
    let is_half = (-16..=64).contains(&low.cast_signed()) || HALVES.contains(&(low & 0x7fff));
    WORDS.contains(&(word & 0x7fff_ffff)) || is_half && [0, u16::MAX, low].contains(&high)
}

/// The scalar registers and literals that a vector instruction reads, and how many it may, if they are too many.
pub fn constant_bus(code: &Function, inst: &Inst, target: &Target) -> Option<(Vec<Operand>, usize)> {
    let opcode = inst.opcode;
    // A lane's number has a path of its own.
    if !opcode.has(Traits::VALU) || opcode.has(Traits::MATRIX) || opcode.is("V_WRITELANE_B32") {
        return None;
    }
    let is_scalar_source = |operand: &RegOperand| {
        let is_vcc = || {
            operand.first_register() == Some(PhysReg::VCC) && opcode.implicit_reads.contains(Implicit::VCC)
        };
        operand.reads()
            && !code.bank(operand).is_vector()
            && (!operand.flags.contains(Flags::IMPLICIT) || is_vcc())
    };
    // MIR writes modifiers as numbers too, but in places that take no register.
    let is_source = |index: usize| {
        opcode.is_from_assembly() || opcode.operands.get(index).is_some_and(|place| !place.files.is_empty())
    };
    let mut scalars = Vec::new();
    for (index, &operand) in inst.operands.iter().enumerate() {
        let scalar = match operand {
            Operand::Reg(read) if is_scalar_source(&read) => RegOperand::new(read.reg, read.part).into(),
            Operand::Imm(value) if is_source(index) && !may_be_inline(value) => operand,
            _ => continue,
        };
        if !scalars.contains(&scalar) {
            scalars.push(scalar);
        }
    }
    let limit = if opcode.has(Traits::SHIFT_64) { 1 } else { target.family.constant_bus as usize };
    // A pseudo instruction becomes several.
    (scalars.len() > limit && opcode.mnemonic(Encoding::of(target)).is_some()).then_some((scalars, limit))
}
