//! The contract of the machine IR, which `docs/machine-ir.md` explains, and its validator.

use super::{BlockId, Flags, Function, Inst, OpKind, Operand, Reg, RegOperand, Special};
use crate::isa::{Implicit, Traits};
use crate::target::PhysReg;

/// The implicit registers other than vcc, which is allocatable and so a [`RegOperand`].
const SPECIALS: [(Implicit, Special); 4] = [
    (Implicit::EXEC, Special::Exec),
    (Implicit::SCC, Special::Scc),
    (Implicit::M0, Special::M0),
    (Implicit::MODE, Special::Mode),
];

/// Where and how a function breaks the contract.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in bb.{block}, {message}")]
pub struct Malformed {
    /// The N of `bb.N`.
    pub block: u32,
    pub message: String,
}

impl Inst {
    /// The registers of the opcode's row that no operand stands for. vcc is as wide as `wave_size`.
    fn missing_operands(&self, wave_size: u32) -> impl Iterator<Item = Operand> {
        let opcode = self.opcode;
        // Assembly spells out the vcc of a short encoding. It is then the last register read.
        let spelled_use = self.registers().filter(|operand| operand.flags.is_empty()).last().copied();
        let spelled_use = spelled_use.filter(|_| !opcode.has(Traits::DIV_FMAS));
        let sides = [(opcode.implicit_writes, Flags::DEF), (opcode.implicit_reads, Flags::empty())];
        sides.into_iter().flat_map(move |(registers, side)| {
            let is_vcc = |operand: &RegOperand| {
                operand.first_register() == Some(PhysReg::VCC)
                    && operand.flags & Flags::DEF == side
                    && (operand.flags.intersects(Flags::DEF | Flags::IMPLICIT)
                        || Some(*operand) == spelled_use)
            };
            let vcc = (registers.contains(Implicit::VCC) && !self.registers().any(is_vcc)).then(|| {
                RegOperand::physical(PhysReg::VCC, wave_size / 32).with(side | Flags::IMPLICIT).into()
            });
            let is_there = move |wanted: Special| {
                self.operands.iter().any(|operand| {
                    matches!(*operand, Operand::Special(special, flags)
                        if (special == wanted || special.is_exec() && wanted.is_exec())
                            && flags & (Flags::DEF | Flags::IMPLICIT) == side | Flags::IMPLICIT)
                })
            };
            let specials = SPECIALS
                .into_iter()
                .filter(move |&(register, special)| registers.contains(register) && !is_there(special))
                .map(move |(_, special)| Operand::Special(special, side | Flags::IMPLICIT));
            vcc.into_iter().chain(specials)
        })
    }

    /// Adds the implicit operands that the instruction table gives its opcode, unless it has them.
    pub fn add_implicit_operands(&mut self, wave_size: u32) {
        let missing: Vec<Operand> = self.missing_operands(wave_size).collect();
        self.operands.extend(missing);
    }
}

impl Function {
    /// The first place where the function breaks the contract, if there is one.
    pub fn validate(&self) -> Result<(), Malformed> {
        let mut placed = slotmap::SecondaryMap::new();
        for block in self.block_ids() {
            let malformed = |message| Malformed { block: self[block].number, message };
            if self[block]
                .insts
                .iter()
                .any(|&id| !self.insts.contains_key(id) || placed.insert(id, ()).is_some())
            {
                return Err(malformed("an instruction is missing, or is in two places".into()));
            }
            if self[block].successors.iter().any(|next| next.index() >= self.blocks.len()) {
                return Err(malformed("a successor does not exist".into()));
            }
            let mut ended = false;
            for inst in self.insts_of(block) {
                if !inst.operands.iter().all(|operand| self.exists(operand)) {
                    return Err(malformed(format!("an operand of {} does not exist", inst.opcode.name)));
                }
                if let Some(what) = self.flaw(block, inst, ended) {
                    return Err(malformed(format!("`{}` {what}", self.show(inst))));
                }
                ended |= inst.opcode.kind == OpKind::Terminator;
            }
        }
        Ok(())
    }

    fn exists(&self, operand: &Operand) -> bool {
        match *operand {
            Operand::Reg(RegOperand { reg: Reg::Virtual(value), part, .. }) => self
                .values
                .get(value.index())
                .is_some_and(|value| part.range().end <= value.class.halves.into()),
            Operand::Reg(RegOperand { reg: Reg::Physical(first), part, .. }) => {
                first.number() + part.dwords() <= first.file().capacity()
            }
            Operand::Block(block) => block.index() < self.blocks.len(),
            Operand::Slot(slot) => slot.id.index() < self.slots.len(),
            _ => true,
        }
    }

    /// What is wrong with `inst`. With `ended`, a terminator comes before it in `block`.
    fn flaw(&self, block: BlockId, inst: &Inst, ended: bool) -> Option<String> {
        let opcode = inst.opcode;
        let is_explicit_def =
            |operand: &&Operand| operand.flags() & (Flags::DEF | Flags::IMPLICIT) == Flags::DEF;
        let defs = inst.operands.iter().filter(is_explicit_def).count();
        let most_defs = opcode.defs() + usize::from(opcode.implicit_writes.contains(Implicit::VCC));
        let strays =
            |operand: &Operand| matches!(operand, Operand::Block(to) if !self[block].successors.contains(to));
        if ended && !matches!(opcode.kind, OpKind::Terminator | OpKind::Debug) {
            Some("follows a terminator".into())
        } else if opcode.has(Traits::BRANCH) && inst.operands.iter().any(strays) {
            Some("goes to a block that is not a successor".into())
        } else if defs != inst.leading_defs() && !opcode.has(Traits::INLINE_ASM) {
            Some("has a definition after a use".into())
        } else if !opcode.has(Traits::VARIADIC) && !(opcode.defs()..=most_defs).contains(&defs) {
            Some(format!("has {defs} definitions, and {} has {}", opcode.llvm_name, opcode.defs()))
        } else {
            let missing = inst.missing_operands(64).next()?;
            let verb = if missing.flags().contains(Flags::DEF) { "writes" } else { "reads" };
            Some(format!("does not show that it {verb} {}", self.show_operand(missing)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::RegClass;

    /// The verdict on a block of the instructions that `make` builds from an SGPR.
    fn verdict(make: impl Fn(RegOperand) -> Vec<Inst>) -> String {
        let mut function = Function::new("f", true);
        let (block, value) = (function.add_block(), function.add_value(RegClass::sgpr(1)));
        for inst in make(value) {
            function.push(block, inst);
        }
        function.validate().map_or_else(|malformed| malformed.message, |()| "valid".into())
    }

    #[test]
    fn scc_must_be_an_operand() {
        let add = |value: RegOperand| Inst::new("S_ADD_I32", [value.def().into(), 1.into(), 2.into()]);
        assert_eq!(
            verdict(|value| vec![add(value)]),
            "`%0 = S_ADD_I32 1, 2` does not show that it writes scc"
        );
        let completed = |value| {
            let mut inst = add(value);
            inst.add_implicit_operands(64);
            vec![inst]
        };
        assert_eq!(verdict(completed), "valid");
    }

    #[test]
    fn each_rule_names_the_instruction_that_breaks_it() {
        let mov = |operands: &[Operand]| Inst::new("S_MOV_B32", operands);
        let verdicts = [
            verdict(|value| vec![mov(&[value.into(), 1.into()])]),
            verdict(|value| vec![mov(&[1.into(), value.def().into()])]),
            verdict(|value| vec![mov(&[value.sub(1, 1).def().into(), 1.into()])]),
            verdict(|value| vec![Inst::new("S_ENDPGM", []), mov(&[value.def().into(), 1.into()])]),
            verdict(|_| vec![Inst::new("S_BRANCH", [Operand::Block(BlockId(0))])]),
        ];
        insta::assert_snapshot!(verdicts.join("\n"), @r"
        `S_MOV_B32 %0, 1` has 0 definitions, and S_MOV_B32 has 1
        `S_MOV_B32 1, %0` has a definition after a use
        an operand of S_MOV_B32 does not exist
        `%0 = S_MOV_B32 1` follows a terminator
        `S_BRANCH bb.0` goes to a block that is not a successor
        ");
    }
}
