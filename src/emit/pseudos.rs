//! Real instructions for copies, spills, calls, returns and addresses.

use super::code::Line;
use super::frame::{Address, Frame, one};
use super::text::symbol;
use crate::isa::Traits;
use crate::machine::{Flags, Function, Inst, OpKind, Operand, RegOperand, Symbol};
use crate::target::{Feature, File, PhysReg};

/// The instructions of each block.
pub fn expand(function: &Function, frame: &Frame) -> Vec<Vec<Inst>> {
    let block = |id| function.insts_of(id).flat_map(|inst| expand_one(inst, frame)).collect();
    let mut blocks: Vec<Vec<Inst>> = function.block_ids().map(block).collect();
    blocks[0].splice(..0, frame.prologue(&function.blocks[0].live_in));
    blocks
}

fn expand_one(inst: &Inst, frame: &Frame) -> Vec<Inst> {
    use Operand::{Imm, Reg, Slot, Text};
    let passed = || {
        inst.registers()
            .filter(|operand| operand.flags.contains(Flags::IMPLICIT))
            .flat_map(RegOperand::physical_registers)
            .collect::<Vec<_>>()
    };
    match (inst.opcode.kind, inst.opcode.llvm_name, &inst.operands[..]) {
        (OpKind::ImplicitDef | OpKind::Kill | OpKind::Debug, ..) => Vec::new(),
        _ if inst.opcode.has(Traits::META) => Vec::new(),
        (OpKind::EnterWholeWave, _, &[saved, ..]) => vec![frame.on_masks("S_OR_SAVEEXEC", [saved, Imm(-1)])],
        (OpKind::ExitWholeWave, _, &[exec, saved, ..]) => vec![frame.on_masks("S_MOV", [exec, saved])],
        (OpKind::Copy, _, &[Reg(to), Reg(from), ..]) => copy(to, from, frame),
        (OpKind::SpillSave | OpKind::SpillRestore, _, &[Reg(data), Slot(slot), ..]) => {
            frame.at_slot(slot, data.part.dwords(), |at| spill(data, at, frame))
        }
        (OpKind::LaneSave, _, &[Reg(lanes), scalar, lane, ..]) => {
            let other_lanes = RegOperand { flags: Flags::IMPLICIT, ..lanes };
            vec![Inst::new("V_WRITELANE_B32", [lanes.into(), scalar, lane, other_lanes.into()])]
        }
        (OpKind::LaneRestore, _, &[scalar, lanes, lane, ..]) => {
            vec![Inst::new("V_READLANE_B32", [scalar, lanes, lane])]
        }
        (_, "FRAME_INCOMING", &[Reg(to), Imm(offset), ..]) => frame.address(to, 0, offset),
        (_, "FRAME_ALLOCAS", &[Reg(to), Imm(offset), ..]) => frame.address(to, frame.allocas_offset, offset),
        (_, "FRAME_OUTGOING", &[Reg(to), Imm(offset), ..]) => frame.address(to, frame.bytes, offset),
        (_, "SI_PC_ADD_REL_OFFSET", &[Reg(to), Text(name), Imm(got), ..]) => {
            let kind = if got == 1 { "gotpcrel32" } else { "rel32" };
            let update = |opcode, half: u32, distance: Option<&str>| {
                let (result, distance) = (
                    to.sub(half, 1),
                    distance.map(|end| Operand::named(&format!("{}@{kind}@{end}", symbol(&name)))),
                );
                let operands = [result, RegOperand { flags: Flags::empty(), ..result }].map(Operand::from);
                Inst {
                    bundled: true,
                    ..Inst::new(opcode, Vec::from_iter(operands.into_iter().chain(distance)))
                }
            };
            let extension = frame.isa.has(Feature::ZeroExtendedPc).then(|| update("S_SEXT_I32_I16", 1, None));
            let sum = [update("S_ADD_U32", 0, Some("lo")), update("S_ADDC_U32", 1, Some("hi"))];
            [Inst::new("S_GETPC_B64", [to.into()])].into_iter().chain(extension).chain(sum).collect()
        }
        (_, "SI_CALL", _) => vec![Inst::new("S_SWAPPC_B64", inst.operands.clone())],
        (_, "SI_RETURN" | "SI_TCRETURN", &[Reg(to), ..]) => {
            let target = RegOperand { flags: Flags::empty(), ..to };
            frame.epilogue(target, &passed())
        }
        _ => vec![inst.clone()],
    }
}

/// Loads `data` if it is a definition, else stores it.
fn spill(data: RegOperand, at: Address, frame: &Frame) -> Vec<Inst> {
    let (registers, mut code, mut done) = (Vec::from_iter(data.physical_registers()), Vec::new(), 0);
    while let Some(&register) = registers.get(done as usize) {
        let (dwords, at) = (frame.widest_access(register).min(data.part.dwords() - done), at.plus(done));
        match frame.go_between.filter(|_| register.file() == File::Agpr) {
            Some(via) if data.is_def() => {
                code.extend([frame.access(one(via).def(), at), move_one(register, via)]);
            }
            Some(via) => code.extend([move_one(via, register), frame.access(one(via), at)]),
            None => code.push(frame.access(data.sub(done, dwords), at)),
        }
        done += dwords;
    }
    code
}

/// Gives each relocation its addend: the bytes from the address that `s_getpc_b64` reads to the relocation's own
/// literal. It comes after the passes that may put waits in between.
pub fn add_addends(lines: &mut [Line]) {
    let mut distance_bytes = 0;
    for line in lines {
        let Line::Inst(inst) = line else { continue };
        distance_bytes = if inst.opcode.is("S_GETPC_B64") { 0 } else { distance_bytes + 4 };
        if let (true, Some(Operand::Named(relocation, _))) = (inst.bundled, inst.operands.get_mut(2)) {
            *relocation = Symbol::new(&format!("{relocation}+{distance_bytes}"));
            distance_bytes += 4;
        }
    }
}

fn move_one(to: PhysReg, from: PhysReg) -> Inst {
    let opcode = match (to.file(), from.file()) {
        (File::Sgpr, File::Sgpr) => "S_MOV_B32",
        (File::Sgpr, _) => unreachable!("a copy from a vector register to an SGPR"),
        (File::Vgpr, File::Agpr) => "V_ACCVGPR_READ_B32_e64",
        (File::Vgpr, _) => "V_MOV_B32_e32",
        (File::Agpr, File::Agpr) => "V_ACCVGPR_MOV_B32",
        (File::Agpr, _) => "V_ACCVGPR_WRITE_B32_e64",
    };
    Inst::new(opcode, [one(to).def().into(), one(from).into()])
}

fn copy(to: RegOperand, from: RegOperand, frame: &Frame) -> Vec<Inst> {
    let mut pairs: Vec<(PhysReg, PhysReg)> =
        to.physical_registers().zip(from.physical_registers()).filter(|(to, from)| to != from).collect();
    let even_sgpr = |register: PhysReg| register.file() == File::Sgpr && register.number().is_multiple_of(2);
    if let [(low_to, low_from), _] = pairs[..]
        && even_sgpr(low_to)
        && even_sgpr(low_from)
    {
        return vec![Inst::new("S_MOV_B64", [to.into(), from.into()])];
    }
    // Tuples may overlap, so a copy upwards starts at the top.
    if pairs.first().is_some_and(|(to, from)| to > from) {
        pairs.reverse();
    }
    let dword = |(to, from): (PhysReg, PhysReg)| match frame.go_between {
        Some(via) if to.file() == File::Agpr && from.file() != File::Vgpr => {
            vec![move_one(via, from), move_one(to, via)]
        }
        _ => vec![move_one(to, from)],
    };
    pairs.into_iter().flat_map(dword).collect()
}
