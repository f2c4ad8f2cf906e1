//! Which operands must be scalar, and which vector, by the register classes of the instruction table.

use crate::isa::{Files, Traits};
use crate::machine::{Bank, Flags, Function, Inst, OpKind, Operand, RegOperand};
use crate::target::{Agprs, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Scalar,
    Vector,
    Vgpr,
}

impl Needs {
    fn is_met_by(self, bank: Bank) -> bool {
        match self {
            Needs::Scalar => !bank.is_vector(),
            Needs::Vector => bank.is_vector(),
            Needs::Vgpr => bank != Bank::Agpr,
        }
    }
}

/// The operands of `inst` that are in the wrong file. Uses have no fixed order, so a rule is
/// about all of them, or about the last.
pub fn misplaced(code: &Function, target: &Target, inst: &Inst) -> Vec<(RegOperand, Needs)> {
    let explicit = || inst.registers().copied().filter(|operand| !operand.flags.contains(Flags::IMPLICIT));
    let (defs, uses): (Vec<_>, Vec<_>) = explicit().partition(RegOperand::is_def);
    let opcode = inst.opcode;
    let classes = |is_def: bool| {
        let operands =
            opcode.operands.iter().filter(move |info| info.is_def == is_def && info.tied_to.is_none());
        operands.map(|info| info.files).filter(|files| !files.is_empty())
    };
    let all_uses_in =
        |files: Files| classes(false).reduce(Files::union).is_some_and(|all| files.contains(all));
    let has_word = |start: &str| {
        inst.operands.iter().any(|operand| match operand {
            Operand::Text(text) | Operand::Named(text, _) => text
                .split_whitespace()
                .any(|word| word.split(|c: char| !c.is_alphabetic()).next() == Some(start)),
            _ => false,
        })
    };
    let mut needs = Vec::new();
    let mut require =
        |operands: &[RegOperand], need| needs.extend(operands.iter().map(|&operand| (operand, need)));
    let from = |index: Option<usize>| &uses[index.unwrap_or(uses.len())..];

    let written = inst.operands[..inst.leading_defs()].iter().map(Operand::register);
    for (register, info) in written.zip(opcode.operands.iter().filter(|info| !info.files.is_empty())) {
        let need = if info.files == Files::SGPR { Needs::Scalar } else { Needs::Vector };
        require(register.copied().filter(|_| info.is_def).as_slice(), need);
    }
    if opcode.kind == OpKind::Copy {
        require(from(defs.iter().any(|to| !code.bank(to).is_vector()).then_some(0)), Needs::Scalar);
    } else if opcode.has(Traits::VARIADIC) && !opcode.has(Traits::IMAGE | Traits::CALL) {
        // The table does not list its uses.
    } else if all_uses_in(Files::SGPR) && !opcode.has(Traits::VECTOR_MEMORY) {
        require(&uses, Needs::Scalar);
    } else if opcode.has(Traits::VALU) {
        // A lane mask, a carry or a lane's number is the last source.
        let last = inst.operands.iter().rfind(|operand| {
            !operand.flags().contains(Flags::IMPLICIT) && !matches!(operand, Operand::Text(_))
        });
        let register =
            last.and_then(Operand::register).filter(|_| uses.len() > 1 && !opcode.has(Traits::UPDATES));
        require(
            register.copied().filter(|_| classes(false).next_back() == Some(Files::SGPR)).as_slice(),
            Needs::Scalar,
        );
    } else if opcode.has(Traits::DS) || (opcode.has(Traits::FLAT) && target.family.generation < 12) {
        require(&uses, Needs::Vector);
    } else if has_word("ttmp") {
        // The trap handler's registers may be the scalar operand.
    } else if opcode.has(Traits::BUFFER) {
        require(from(uses.iter().rposition(|operand| operand.part.dwords() == 4)), Needs::Scalar);
    } else if opcode.has(Traits::IMAGE) {
        require(from(uses.len().checked_sub(1)), Needs::Scalar);
    } else if opcode.has(Traits::GLOBAL) && uses.iter().all(|operand| code.bank(operand).is_vector()) {
        // Assembly has one mnemonic for both forms, and writes `off` where there is no scalar base.
        let has_base = classes(false).any(|files| files == Files::SGPR);
        if has_base || (opcode.is_from_assembly() && !has_word("off") && !has_word("sgpr")) {
            require(from(uses.len().checked_sub(1)), Needs::Scalar);
        }
    }
    let allowed = classes(true).chain(classes(false)).reduce(Files::union);
    let is_arithmetic = opcode.has(Traits::VALU)
        && !opcode.has(Traits::MATRIX)
        && allowed.is_some_and(|files| !files.contains(Files::AGPR));
    if is_arithmetic
        || (opcode.has(Traits::DS | Traits::VECTOR_MEMORY) && target.family.agprs == Agprs::Separate)
    {
        require(&defs, Needs::Vgpr);
        require(&uses, Needs::Vgpr);
    }
    needs.retain(|(operand, need)| !need.is_met_by(code.bank(operand)));
    needs
}
