//! Instructions, and the few opcodes that are not opaque.

use super::{CallMask, Flags, Operand, RegOperand, SlotId, Symbol};
use crate::source::Span;

/// An opcode by its LLVM name (`V_ADD_U32_e32`), or by its mnemonic in code read from assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode {
    pub name: Symbol,
    pub kind: OpKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpKind {
    /// `to = COPY from`: any width, between any files but from vector to scalar.
    Copy,
    /// `to = S_MOV_B32 from` and its kin, of a register or a constant.
    Move,
    /// A definition with no value.
    ImplicitDef,
    /// A use that emits nothing.
    Kill,
    /// `DBG_*`: its operands are not uses.
    Debug,
    /// `SI_SPILL_V64_SAVE registers, slot`.
    SpillSave,
    /// `registers = SI_SPILL_V64_RESTORE slot`.
    SpillRestore,
    /// `vgpr = SI_SPILL_S32_TO_VGPR sgpr, lane, vgpr`: a `v_writelane_b32`.
    LaneSave,
    /// `sgpr = SI_RESTORE_S32_FROM_VGPR vgpr, lane`: a `v_readlane_b32`.
    LaneRestore,
    EnterWholeWave,
    ExitWholeWave,
    /// Ends a block; only other terminators may follow it.
    Terminator,
    Other,
}

impl Opcode {
    pub fn new(name: &str) -> Self {
        const TERMINATORS: [&str; 12] = [
            "S_BRANCH",
            "S_CBRANCH_",
            "S_ENDPGM",
            "S_SETPC_",
            "S_CODE_END",
            "SI_RETURN",
            "SI_TCRETURN",
            "SI_CS_CHAIN",
            "SI_BR_UNDEF",
            "SI_WATERFALL_LOOP",
            "SI_WHOLE_WAVE_FUNC_RETURN",
            "S_SUBVECTOR_LOOP",
        ];
        let kind = match name {
            "COPY" => OpKind::Copy,
            "IMPLICIT_DEF" => OpKind::ImplicitDef,
            "KILL" => OpKind::Kill,
            "S_MOV_B32"
            | "S_MOV_B64"
            | "S_MOV_B64_IMM_PSEUDO"
            | "V_MOV_B32_e32"
            | "V_MOV_B64_e32"
            | "V_MOV_B64_PSEUDO"
            | "AV_MOV_B32_IMM_PSEUDO"
            | "AV_MOV_B64_IMM_PSEUDO"
            | "V_ACCVGPR_READ_B32_e64"
            | "V_ACCVGPR_WRITE_B32_e64"
            | "V_ACCVGPR_MOV_B32" => OpKind::Move,
            "SI_SPILL_S32_TO_VGPR" => OpKind::LaneSave,
            "SI_RESTORE_S32_FROM_VGPR" => OpKind::LaneRestore,
            "ENTER_STRICT_WWM" | "ENTER_STRICT_WQM" => OpKind::EnterWholeWave,
            "EXIT_STRICT_WWM" | "EXIT_STRICT_WQM" => OpKind::ExitWholeWave,
            _ if name.starts_with("DBG_") => OpKind::Debug,
            _ if name.starts_with("SI_SPILL_") && name.ends_with("_SAVE") => OpKind::SpillSave,
            _ if name.starts_with("SI_SPILL_") && name.ends_with("_RESTORE") => OpKind::SpillRestore,
            _ if name.ends_with("_term") || name.ends_with("_TERMINATOR") => OpKind::Terminator,
            _ if TERMINATORS.iter().any(|prefix| name.starts_with(prefix)) => OpKind::Terminator,
            _ => OpKind::Other,
        };
        Opcode { name: Symbol::new(name), kind }
    }
}

/// A line of the user's source, from debug info.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SourceLine {
    pub file: Symbol,
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Inst {
    pub opcode: Opcode,
    /// Explicit definitions come first.
    pub operands: Vec<Operand>,
    /// Forms one instruction with the one before it: nothing may come between them.
    pub bundled: bool,
    /// The MIR, IR or assembly that it was read or made from; `None` if allocation added it.
    pub span: Option<Span>,
    pub line: Option<SourceLine>,
}

impl Inst {
    pub fn new(opcode: &str, operands: impl Into<Vec<Operand>>) -> Self {
        Inst::with_opcode(Opcode::new(opcode), operands.into())
    }

    pub fn with_opcode(opcode: Opcode, operands: Vec<Operand>) -> Self {
        Inst { opcode, operands, bundled: false, span: None, line: None }
    }

    pub fn copy(to: RegOperand, from: RegOperand) -> Self {
        Inst::new("COPY", [to.def().into(), from.into()])
    }

    pub fn implicit_def(of: RegOperand) -> Self {
        Inst::new("IMPLICIT_DEF", [of.def().into()])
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
                let plain =
                    to.part.halves == from.part.halves && rest.iter().all(|&it| it == Operand::READS_EXEC);
                plain.then_some((to, from))
            }
            _ => None,
        }
    }

    /// The destination and the constant of a move that could be repeated anywhere.
    pub fn as_constant(&self) -> Option<(RegOperand, i64)> {
        match (self.opcode.kind, self.operands.as_slice()) {
            (OpKind::Move, &[Operand::Reg(to), Operand::Imm(constant), ref rest @ ..]) => {
                rest.iter().all(|&it| it == Operand::READS_EXEC).then_some((to, constant))
            }
            _ => None,
        }
    }

    /// The registers and the slot of a spill to scratch, or of a reload.
    pub fn as_spill(&self) -> Option<(RegOperand, SlotId)> {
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
        let name = self.opcode.name;
        let always_leaves = ["S_BRANCH", "S_ENDPGM", "S_SETPC_", "SI_RETURN", "SI_TCRETURN", "SI_CS_CHAIN"];
        !always_leaves.iter().any(|start| name.starts_with(start))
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
