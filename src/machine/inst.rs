//! Instructions.

use super::{CallMask, Flags, OpKind, Opcode, Operand, RegOperand, SlotRef, Symbol};
use crate::isa::Traits;
use crate::source::Span;

/// How MIR starts an address that is the same throughout a function, unlike one relative to the instruction.
const ABSOLUTE_ADDRESSES: [&str; 3] = ["%stack.", "%fixed-stack.", "target-flags(amdgpu-abs"];

/// A line of the user's source, from debug info.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    pub file: Symbol,
    pub line: u32,
}

/// Which other memory accesses a load or a store must keep its order with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MemoryOrder {
    /// All: it is volatile or atomic, or nothing is known of it.
    #[default]
    Ordered,
    /// Those that may touch the same memory, if one of the two is a store.
    Plain,
    /// None: it loads what no store changes.
    Invariant,
}

#[derive(Clone, Debug)]
pub struct Inst {
    pub opcode: Opcode,
    /// Explicit definitions come first.
    pub operands: Vec<Operand>,
    /// Forms one instruction with the one before it: nothing may come between them.
    pub bundled: bool,
    pub memory: MemoryOrder,
    /// The MIR, IR or assembly that it was read or made from; `None` if allocation added it.
    pub span: Option<Span>,
    pub line: Option<SourceLine>,
}

impl Inst {
    pub fn new(opcode: &str, operands: impl Into<Vec<Operand>>) -> Self {
        Inst::with_opcode(Opcode::new(opcode), operands.into())
    }

    pub fn with_opcode(opcode: Opcode, operands: Vec<Operand>) -> Self {
        Inst { opcode, operands, bundled: false, memory: MemoryOrder::Ordered, span: None, line: None }
    }

    pub fn copy(to: RegOperand, from: RegOperand) -> Self {
        Inst::new("COPY", [to.def().into(), from.into()])
    }

    pub fn implicit_def(of: RegOperand) -> Self {
        Inst::new("IMPLICIT_DEF", [of.def().into()])
    }

    /// Stores physical `registers` to `slot`, or reloads them if they are a definition.
    pub fn spill(registers: RegOperand, slot: SlotRef) -> Self {
        let file = registers.first_register().map_or('V', |first| first.file().letter().to_ascii_uppercase());
        let direction = if registers.is_def() { "RESTORE" } else { "SAVE" };
        let opcode = format!("SI_SPILL_{file}{}_{direction}", 32 * registers.part.dwords());
        Inst::new(&opcode, [registers.into(), Operand::Slot(slot)])
    }

    pub fn registers(&self) -> impl Iterator<Item = &RegOperand> {
        self.operands.iter().filter_map(Operand::register)
    }

    pub fn registers_mut(&mut self) -> impl Iterator<Item = &mut RegOperand> {
        self.operands.iter_mut().filter_map(|operand| match operand {
            Operand::Reg(operand) => Some(operand),
            _ => None,
        })
    }

    /// The destination and source of a `COPY` between allocatable registers of one width.
    pub fn as_copy(&self) -> Option<(RegOperand, RegOperand)> {
        match (self.opcode.kind, self.operands.as_slice()) {
            (OpKind::Copy, &[Operand::Reg(to), Operand::Reg(from), ref rest @ ..]) => {
                let plain = to.part.halves == from.part.halves
                    && rest.iter().all(|&operand| operand == Operand::READS_EXEC);
                plain.then_some((to, from))
            }
            _ => None,
        }
    }

    /// The destination of a move that could be repeated anywhere, and its source: a number, or an address as text.
    pub fn as_constant(&self) -> Option<(RegOperand, Operand)> {
        match (self.opcode.kind, self.operands.as_slice()) {
            (
                OpKind::Move,
                &[Operand::Reg(to), constant @ (Operand::Imm(_) | Operand::Text(_)), ref rest @ ..],
            ) => {
                let is_fixed = match constant {
                    Operand::Text(text) => ABSOLUTE_ADDRESSES.iter().any(|start| text.starts_with(start)),
                    _ => true,
                };
                (is_fixed && rest.iter().all(|&other| other == Operand::READS_EXEC)).then_some((to, constant))
            }
            _ => None,
        }
    }

    /// The registers and the slot of a spill to scratch, or of a reload.
    pub fn as_spill(&self) -> Option<(RegOperand, SlotRef)> {
        match (self.opcode.kind, self.operands.as_slice()) {
            (
                OpKind::SpillSave | OpKind::SpillRestore,
                &[Operand::Reg(registers), Operand::Slot(slot), ..],
            ) => Some((registers, slot)),
            _ => None,
        }
    }

    /// Whether the wave can go on to the next instruction.
    pub fn falls_through(&self) -> bool {
        !self.opcode.has(Traits::BARRIER)
    }

    pub fn call_mask(&self) -> Option<CallMask> {
        self.operands.iter().find_map(|operand| match *operand {
            Operand::Mask(mask) => Some(mask),
            _ => None,
        })
    }

    /// `COPY $exec, implicit-def $exec` only keeps its place in the schedule.
    pub fn changes_exec(&self) -> bool {
        let ignored = if self.opcode.kind == OpKind::Copy { Flags::IMPLICIT } else { Flags::empty() };
        self.operands.iter().any(|operand| {
            matches!(*operand, Operand::Special(special, flags)
                if special.is_exec() && flags.contains(Flags::DEF) && !flags.intersects(ignored))
        })
    }
}
