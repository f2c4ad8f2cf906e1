//! Prints the body of an allocated function.

use std::fmt::Write;

use super::{Definition, FLAG_WORDS, names};
use crate::machine::{BlockId, Flags, Function, InstId, OpKind, Operand, Part, Reg, RegOperand};
use crate::source::{Source, Span};

struct Printer<'a> {
    source: &'a Source,
    definition: &'a Definition,
    code: &'a Function,
    out: String,
}

/// `code` is `definition`'s, in physical registers.
pub fn body(source: &Source, definition: &Definition, code: &Function) -> String {
    let mut printer = Printer { source, definition, code, out: String::from("body:             |") };
    code.block_ids().for_each(|block| printer.block(block));
    printer.out
}

impl Printer<'_> {
    fn copy(&mut self, before: &str, span: Span) {
        self.out.push_str(before);
        self.out.push_str(&self.source.text[span.range()]);
    }

    fn block(&mut self, block: BlockId) {
        let (code, text) = (self.code, &self.definition.trimmings.blocks[block.index()]);
        self.copy(if block.0 == 0 { "\n  " } else { "\n\n  " }, text.label);
        text.successors.iter().for_each(|&line| self.copy("\n    ", line));
        let mut before = "\n    liveins: ";
        let mut listed = Vec::new();
        for &name in &text.live_in {
            self.copy(std::mem::replace(&mut before, ", "), name);
            let register = names::register(self.source.text[name.range()].trim_start_matches('$'));
            listed.extend(register.iter().flat_map(RegOperand::physical_registers));
        }
        for &register in code[block].live_in.iter().filter(|register| !listed.contains(register)) {
            self.out.push_str(std::mem::replace(&mut before, ", "));
            names::write_register(&mut self.out, register, Part::of_dwords(0, 1));
        }
        for bundle in code[block].insts.chunk_by(|_, &next| code[next].bundled) {
            for (index, &id) in bundle.iter().enumerate() {
                self.out.push_str(["\n    ", " {\n      ", "\n      "][index.min(2)]);
                self.inst(id);
            }
            self.out.push_str(if bundle.len() > 1 { "\n    }" } else { "" });
        }
    }

    fn inst(&mut self, id: InstId) {
        let (inst, definition) = (&self.code[id], self.definition);
        let (text, defs) = (definition.trimmings.insts.get(id), inst.leading_defs());
        for (index, &operand) in inst.operands[..defs].iter().enumerate() {
            self.operand(operand, Flags::DEF);
            self.out.push_str(if index + 1 == defs { " = " } else { ", " });
        }
        text.inspect(|text| self.copy("", text.flags));
        // llc crashes on the spill pseudos for lanes in a function that also has to save SGPRs for its caller.
        self.out.push_str(match inst.opcode.kind {
            OpKind::LaneSave if !self.code.is_kernel => "V_WRITELANE_B32",
            OpKind::LaneRestore if !self.code.is_kernel => "V_READLANE_B32",
            _ => &inst.opcode.name,
        });
        let mut before = " ";
        for (index, &operand) in inst.operands.iter().enumerate().skip(defs) {
            self.out.push_str(std::mem::replace(&mut before, ", "));
            let written = || definition.code.insts.get(id)?.operands.get(index);
            if definition.target.wave_size == 32
                && super::is_narrowed_vcc(inst.opcode, &operand)
                && written().is_some_and(|written| super::is_narrowed_vcc(inst.opcode, written))
            {
                self.flags(operand.flags());
                self.out.push_str("$vcc");
            } else {
                self.operand(operand, Flags::empty());
            }
        }
        let spill = inst.as_spill();
        if let Some((_, slot)) = spill {
            let _ = write!(self.out, ", $sgpr32, {}, implicit $exec", 4 * slot.dword);
        }
        for &attachment in text.iter().flat_map(|text| &text.attachments) {
            self.copy(std::mem::replace(&mut before, ", "), attachment);
        }
        if let Some((registers, slot)) = spill {
            let (verb, to) =
                if inst.opcode.kind == OpKind::SpillSave { ("store", "into") } else { ("load", "from") };
            let (bits, id) = (32 * registers.part.dwords(), definition.frame.next_object_id + slot.id.0);
            let offset = if slot.dword > 0 { format!(" + {}", 4 * slot.dword) } else { String::new() };
            let _ = write!(self.out, " :: ({verb} (s{bits}) {to} %stack.{id}{offset}, align 4, addrspace 5)");
        }
        text.inspect(|text| self.copy("", text.memory));
    }

    fn flags(&mut self, mut flags: Flags) {
        for (word, named) in FLAG_WORDS {
            if flags.contains(named) {
                flags.remove(named);
                self.out.push_str(word);
                self.out.push(' ');
            }
        }
    }

    /// `implied` flags are not written.
    fn operand(&mut self, operand: Operand, implied: Flags) {
        self.flags(operand.flags() - implied);
        let out = &mut self.out;
        let _ = match operand {
            Operand::Reg(RegOperand { reg: Reg::Physical(first), part, tied_def, .. }) => {
                names::write_register(out, first, part);
                tied_def.map_or(Ok(()), |def| write!(out, "(tied-def {def})"))
            }
            Operand::Reg(RegOperand { reg: Reg::Virtual(_), .. }) => {
                unreachable!("the code has been allocated")
            }
            Operand::Special(special, _) => write!(out, "${}", special.name()),
            Operand::Named(name, _) => write!(out, "${}", name.as_str()),
            Operand::Imm(value) => write!(out, "{value}"),
            Operand::Block(block) => write!(out, "%bb.{}", self.code[block].number),
            Operand::Slot(slot) => write!(out, "%stack.{}", self.definition.frame.next_object_id + slot.id.0),
            Operand::Mask(mask) => out.write_str(mask.name()),
            Operand::Text(text) => out.write_str(&text),
        };
    }
}
