//! The instructions that cross lanes, matrix instructions among them, and whole-wave mode.

use super::{Selector, operands};
use crate::isa::Opcode;
use crate::lower::graph::{CrossLane, NodeId, Source, Word, constant};
use crate::machine::{Flags, MemoryOrder, Operand, Special};
use crate::target::File;

impl Selector<'_> {
    pub(super) fn cross_lane(&mut self, id: NodeId, instruction: &CrossLane) {
        let (opcode, args) = (Opcode::new(instruction.opcode), self.args(id));
        let results = match opcode.defs() {
            1 => vec![self.result(id)],
            _ => self.graph.result(id).into_iter().filter_map(|word| self.home(word)).collect(),
        };
        let mut operands: Vec<Operand> = results.iter().map(|result| result.def().into()).collect();
        let (mut unfilled, mut unwritten) = (results.into_iter(), Vec::new());
        for (source, words) in instruction.sources.iter().zip(args) {
            match source {
                Source::Vgpr => operands.push(self.vgpr(words).into()),
                Source::Scalar => operands.push(self.inline_or_sgpr(words)),
                Source::Lane if constant(words).is_some() || self.target.family.constant_bus > 1 => {
                    operands.push(self.lane(words));
                }
                // m0 does not take the constant bus, which the value needs.
                Source::Lane => {
                    let lane = self.lane(words);
                    self.push("S_MOV_B32", vec![Operand::Special(Special::M0, Flags::DEF), lane]);
                    operands.push(Operand::Special(Special::M0, Flags::empty()));
                }
                Source::Tied | Source::Accumulator => {
                    let result = unfilled.next().expect("each tied source has a result");
                    self.copy(result, words);
                    match source {
                        Source::Tied => unwritten.push(result.with(Flags::IMPLICIT).into()),
                        _ => operands.push(result.into()),
                    }
                }
            }
        }
        operands.extend((!instruction.modifiers.is_empty()).then_some(Operand::Text(instruction.modifiers)));
        self.push_opcode(opcode, [operands, unwritten].concat());
        if opcode.may_load() {
            self.set_memory_order(MemoryOrder::Plain);
        }
    }

    fn lane(&mut self, number: &[Word]) -> Operand {
        match constant(number) {
            Some(number) => Operand::Imm((number % u64::from(self.target.wave_size)) as i64),
            None => self.register(number, File::Sgpr).into(),
        }
    }

    pub(super) fn read_lane(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        match args[..] {
            [value, lane] if !self.is_scalar(value) => {
                let (value, lane) = (self.vgpr(value), self.lane(lane));
                self.push("V_READLANE_B32", operands![to.def(), value, lane]);
            }
            _ => self.copy(to, args[0]),
        }
    }

    /// Switches every lane on, or back to those that were on before, unless that is so already.
    pub(super) fn set_whole_wave(&mut self, on: bool) {
        match (self.saved_exec, on) {
            (None, true) => {
                let saved = self.fresh(File::Sgpr, self.mask_dwords());
                self.push("ENTER_STRICT_WWM", operands![saved.def(), -1]);
                self.saved_exec = Some(saved);
            }
            (Some(saved), false) => {
                self.push("EXIT_STRICT_WWM", operands![self.set_exec(), saved]);
                self.saved_exec = None;
            }
            _ => {}
        }
    }

    /// Outside whole-wave mode nothing can see the inactive lanes.
    pub(super) fn set_inactive(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        let Some(active) = self.saved_exec else { return self.copy(to, args[0]) };
        let opcode = self.opcode("V_CNDMASK_B32_e64");
        let sources = self.vector_sources(opcode, &[args[1], args[0]], true);
        self.push_opcode(opcode, [operands![to.def()], sources, operands![active]].concat());
    }
}
