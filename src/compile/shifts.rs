//! Keeps the amount of a 64-bit shift out of the last granted VGPR, where gfx942 and gfx950 misread it.
//!
//! llc 22 works around that fault on gfx90a only.

use crate::machine::{Bank, Function, Inst, Operand, RegClass};
use crate::target::{File, Isa, PhysReg, Target};
use crate::verify::hardware;

/// Whether `allocated` has a shift that may meet the fault, and that llc will not repair.
pub fn is_at_risk(allocated: &Function, target: &Target) -> bool {
    let highest = allocated.code().filter_map(|inst| hardware::amount_at_end_of_block(inst, target)).max();
    let is_last = |amount: PhysReg| amount.number() + 1 == allocated.named_registers().extent(File::Vgpr);
    target.isa() != Some(Isa::Cdna2) && highest.is_some_and(is_last)
}

/// `code` with each amount copied to an even register. The allocator drops the copies that it can.
pub fn with_even_amounts(code: &Function, target: &Target) -> Function {
    let mut code = code.clone();
    for block in code.block_ids() {
        for id in std::mem::take(&mut code.blocks[block.index()].insts) {
            if let Some(index) = hardware::shift_amount(&code[id], target)
                && let Operand::Reg(amount) = code[id].operands[index]
                && code.bank(&amount).is_vector()
            {
                let even = code.add_value(RegClass::new(Bank::Vgpr, 1, 2));
                code.push(block, Inst { line: code[id].line, ..Inst::copy(even, amount) });
                code.insts[id].operands[index] = even.into();
            }
            code.blocks[block.index()].insts.push(id);
        }
    }
    code
}
