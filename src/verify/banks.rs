//! Which operands must be scalar, and which vector, as far as an opcode's family tells.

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

/// The operands of `inst` that are in the wrong file. `name` is its opcode in lower case.
pub fn misplaced(code: &Function, target: &Target, inst: &Inst, name: &str) -> Vec<(RegOperand, Needs)> {
    let explicit = || inst.registers().copied().filter(|it| !it.flags.contains(Flags::IMPLICIT));
    let (defs, uses): (Vec<_>, Vec<_>) = explicit().partition(RegOperand::is_def);
    let is = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let has_word = |start: &str| {
        inst.operands.iter().any(|operand| match operand {
            Operand::Text(text) | Operand::Named(text, _) => text
                .split_whitespace()
                .any(|word| word.split(|c: char| !c.is_alphabetic()).next() == Some(start)),
            _ => false,
        })
    };
    let mut needs = Vec::new();
    let mut require = |operands: &[RegOperand], need| needs.extend(operands.iter().map(|&it| (it, need)));
    let from = |index: Option<usize>| &uses[index.unwrap_or(uses.len())..];

    if inst.opcode.kind == OpKind::Copy {
        require(from(defs.iter().any(|to| !code.bank(to).is_vector()).then_some(0)), Needs::Scalar);
    } else if is(&["s_", "si_call", "si_tcreturn"]) {
        require(&defs, Needs::Scalar);
        require(&uses, Needs::Scalar);
    } else if is(&["v_readlane", "v_readfirstlane"]) {
        require(&defs, Needs::Scalar);
        require(from((uses.len() > 1).then_some(1)), Needs::Scalar);
    } else if is(&["v_cmp", "v_s_"]) {
        require(&defs, Needs::Scalar);
    } else if is(&["v_"]) {
        require(&defs[..defs.len().min(1)], Needs::Vector);
        let last = inst.operands.iter().rfind(|it| !it.flags().contains(Flags::IMPLICIT));
        if name == "v_cndmask_b32_e64" {
            require(last.and_then(Operand::register).copied().as_slice(), Needs::Scalar);
        }
    } else if is(&["ds_"]) || (is(&["flat_"]) && target.family.generation < 12) {
        require(&defs, Needs::Vector);
        require(&uses, Needs::Vector);
    } else if has_word("ttmp") {
        // The trap handler's registers may be the scalar operand.
    } else if is(&["buffer_", "tbuffer_"]) {
        require(from(uses.iter().rposition(|it| it.part.dwords() == 4)), Needs::Scalar);
    } else if is(&["image_"]) {
        require(from(uses.len().checked_sub(1)), Needs::Scalar);
    } else if is(&["global_"]) && uses.iter().all(|it| code.bank(it).is_vector()) {
        let is_assembly = *inst.opcode.name == *name;
        if name.contains("_saddr") || (is_assembly && !has_word("off") && !has_word("sgpr")) {
            require(from(uses.len().checked_sub(1)), Needs::Scalar);
        }
    }
    let is_memory = is(&["ds_", "flat_", "global_", "scratch_", "buffer_", "tbuffer_", "image_"]);
    let is_arithmetic = is(&["v_"]) && !is(&["v_mfma", "v_smfmac", "v_accvgpr"]) && !name.ends_with("pseudo");
    if is_arithmetic || (is_memory && target.family.agprs == Agprs::Separate) {
        require(&defs, Needs::Vgpr);
        require(&uses, Needs::Vgpr);
    }
    needs.retain(|(operand, need)| !need.is_met_by(code.bank(operand)));
    needs
}
