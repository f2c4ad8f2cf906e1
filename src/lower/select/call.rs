//! Calls, returns and inline assembly: the instructions that want fixed registers.

use super::{Selector, operands};
use crate::ir::Tail;
use crate::lower::graph::{Asm, CallSite, Node, NodeId, Op, Place, Word, Words};
use crate::lower::unsupported::Uncovered;
use crate::machine::{CallMask, Flags, Operand, RegClass, RegOperand, Special};
use crate::target::{File, PhysReg};

fn value_register(index: usize) -> PhysReg {
    PhysReg::new(File::Vgpr, index as u32)
}

impl Selector<'_> {
    /// Puts each value in its registers, and gives the operands that keep them there.
    fn pass(&mut self, registers: impl Iterator<Item = PhysReg>, values: &[Words]) -> Vec<Operand> {
        let passed = registers.zip(values).map(|(first, words)| {
            let to = RegOperand::physical(first, words.len() as u32);
            self.copy(to, words);
            to.with(Flags::IMPLICIT).into()
        });
        passed.collect()
    }

    pub(super) fn call(&mut self, id: NodeId, site: &CallSite) {
        let node = &self.graph.nodes[id];
        self.with_scalar(&node.args[0], |this, target| {
            let passed = this.pass(site.registers.iter().map(|&(register, _)| register), &node.args[2..]);
            let link = RegOperand::physical(PhysReg::RETURN_ADDRESS, 2).def().with(Flags::EARLY_CLOBBER);
            let mask = Operand::Mask(CallMask::standard(&this.target));
            let results =
                (0..node.dwords as usize).map(|index| RegOperand::physical(value_register(index), 1));
            let returned = results.clone().map(|result| result.def().with(Flags::IMPLICIT).into()).collect();
            this.push("SI_CALL", [operands![link, target, mask], passed, returned].concat());
            for (word, from) in
                this.graph.result(id).into_iter().zip(results).filter(|_| this.used[id]).collect::<Vec<_>>()
            {
                let to = this.home(word).expect("a node's word has a home");
                this.push("COPY", operands![to.def(), from]);
            }
        });
    }

    /// A jump takes the whole wave, so the target must be uniform and no lane may be waiting.
    pub(super) fn is_tail_call(&self, node: &Node) -> Result<bool, Uncovered> {
        let Op::Call(site) = &node.op else { return Ok(false) };
        let together = !node.args[0].iter().any(|&word| self.flow.is_divergent(word))
            && self.flow.frontier(node.block).is_empty();
        match site.tail {
            Tail::Required if !together => {
                Err(("a `musttail` call that only some lanes make", node.origin.span))
            }
            Tail::Required | Tail::Allowed => Ok(together),
            Tail::Plain | Tail::Forbidden => Ok(false),
        }
    }

    pub(super) fn tail_call(&mut self, node: &Node) {
        let Op::Call(site) = &node.op else { return };
        // The epilogue restores the callee-saved registers before the jump, so the target lies below them.
        let target = self
            .function
            .add_value(RegClass { limit: PhysReg::RETURN_ADDRESS.number() as _, ..RegClass::sgpr(2) });
        self.copy(target, &node.args[0]);
        let passed = self.pass(
            std::iter::once(PhysReg::RETURN_ADDRESS)
                .chain(site.registers.iter().map(|&(register, _)| register)),
            &node.args[1..],
        );
        self.push("SI_TCRETURN", [operands![target], passed].concat());
    }

    pub(super) fn ret(&mut self, node: &Node) {
        if self.function.is_kernel {
            return self.push("S_ENDPGM", Vec::new());
        }
        let passed =
            self.pass(std::iter::once(PhysReg::RETURN_ADDRESS).chain((0..).map(value_register)), &node.args);
        self.push("SI_RETURN", passed);
    }

    /// Its operands are the template, then `$0`, `$1` and so on, then the clobbers.
    pub(super) fn inline_asm(&mut self, node: &Node, asm: &Asm) {
        let (results, inputs) = node.args.split_at(asm.outputs.len());
        let results: Vec<RegOperand> =
            results.iter().filter_map(|words| words[0].node()).map(|id| self.result(id)).collect();
        let (mut operands, mut outputs) = (vec![Operand::Text(asm.template)], Vec::new());
        for (output, &result) in asm.outputs.iter().zip(&results) {
            let written = match output.place {
                Place::Fixed(first) => RegOperand::physical(first, result.part.dwords()),
                _ => result,
            };
            operands.push(
                written
                    .def()
                    .with(if output.early_clobber { Flags::EARLY_CLOBBER } else { Flags::empty() })
                    .into(),
            );
            outputs.push(written);
        }
        for (place, words) in asm.inputs.iter().zip(inputs) {
            operands.push(self.asm_input(*place, words, &outputs));
        }
        let clobbered = Flags::DEF | Flags::IMPLICIT;
        let clobbers = asm.clobbers.iter().map(|&register| RegOperand::physical(register, 1));
        operands
            .extend(clobbers.map(|register| Operand::from(register.with(clobbered | Flags::EARLY_CLOBBER))));
        operands.extend([Special::Scc, Special::M0].map(|special| Operand::Special(special, clobbered)));
        self.push("INLINEASM", operands);
        for (result, fixed) in results.into_iter().zip(outputs).filter(|(result, written)| result != written)
        {
            self.push("COPY", operands![result.def(), fixed]);
        }
    }

    fn asm_input(&mut self, place: Place, words: &[Word], outputs: &[RegOperand]) -> Operand {
        let to = match place {
            Place::Immediate(value) => return value.into(),
            Place::Any(file) => return self.register(words, file).into(),
            Place::Fixed(first) => RegOperand::physical(first, words.len() as u32),
            Place::Tied(output) => outputs[output],
        };
        self.copy(to, words);
        to.into()
    }
}
