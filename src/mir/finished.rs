//! Reads the MIR that llc prints while it finishes a function, for the proof of finished code.

use super::{Definition, Role, names};
use crate::ir;
use crate::isa::Traits;
use crate::machine::{Function, Operand};
use crate::source::{Result, Source};
use crate::target::{File, PhysReg, RegSet, Target};

/// The functions of `source`, whose IR is `module`. Each block has its live registers, and each load or store
/// has its memory operand as a last operand, which starts with `::`.
pub fn read_physical(source: &Source, module: &ir::Module, target: Target) -> Result<Vec<Function>> {
    let function = |definition: Definition| {
        let Definition { code, trimmings, .. } = definition;
        let mut code = std::sync::Arc::unwrap_or_clone(code);
        for (block, text) in code.blocks.iter_mut().zip(&trimmings.blocks) {
            let header = source.text[text.label.range().end..].lines().skip(1).take(2);
            let lists = header.filter_map(|line| line.trim_start().strip_prefix("liveins:"));
            let names =
                lists.flat_map(|list| list.split(',')).filter_map(|name| name.split(['$', ':']).nth(1));
            let live: RegSet =
                names.filter_map(names::register).flat_map(|operand| operand.physical_registers()).collect();
            block.live_in = live.iter().collect();
        }
        for (id, text) in &trimmings.insts {
            let memory = source.text[text.memory.range()].trim_start();
            if code[id].opcode.has(Traits::LOAD | Traits::STORE) && !memory.is_empty() {
                code.insts[id].operands.push(Operand::text(memory));
            }
        }
        code
    };
    Ok(super::read(source, module, Some(target))?.into_iter().map(function).collect())
}

impl Definition {
    /// The stack pointers and the scratch resource, which llc's prologue sets. In a kernel, an input that arrives
    /// in one of those registers is a value like any other.
    pub fn frame_registers(&self) -> RegSet {
        let roles = [Role::ScratchDescriptor, Role::FramePointer, Role::StackPointer, Role::BasePointer];
        let reservations = roles.into_iter().filter_map(|role| self.frame.reservation(role));
        let first_input = PhysReg::new(File::Sgpr, 4 * u32::from(self.target.family.scratch_descriptor));
        let is_input = |register: &PhysReg| {
            self.frame.is_entry && *register >= first_input && self.frame.inputs.contains(*register)
        };
        let registers = reservations.flat_map(|kept| kept.registers());
        registers.filter(|register| !is_input(register)).collect()
    }
}
