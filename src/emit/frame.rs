//! A function's scratch: stack arguments, spill slots, the registers that it saves, then `alloca`s.
//!
//! A kernel's frame starts at 0. A callable function's starts at s32, which it moves past the frame
//! while it makes calls; s33 then points at the frame.

use super::code::{Line, is, written};
use super::{Footprint, Unit};
use crate::abi::{CallLayout, InputKind, Layout, Llvm, Place};
use crate::ir::Module;
use crate::machine::{BlockId, CallMask, Flags, Inst, Operand, RegOperand, SlotId, Special};
use crate::target::{File, Isa, PhysReg, RegSet, Target};

const FRAME_POINTER: PhysReg = PhysReg::new(File::Sgpr, 33);
const ALIGN_BYTES: u32 = 16;
/// An instruction's offset has twelve bits.
const REACH_BYTES: u32 = 4096;
const LANES: u32 = 64;

pub struct Frame {
    /// In each lane.
    pub bytes: u32,
    pub allocas_offset: u32,
    /// On gfx908, the VGPR through which AGPRs are copied and spilled.
    pub go_between: Option<PhysReg>,
    is_kernel: bool,
    calls: bool,
    has_descriptor: bool,
    slot_offsets: Vec<u32>,
    /// Each register with its offset. Those in `whole_wave` are saved in all lanes.
    saved: Vec<(PhysReg, u32)>,
    whole_wave: RegSet,
}

pub fn one(register: PhysReg) -> RegOperand {
    RegOperand::physical(register, 1)
}

fn sgprs(first: u32, dwords: u32) -> RegOperand {
    RegOperand::physical(PhysReg::new(File::Sgpr, first), dwords)
}

fn lowest_vgpr(free: impl Fn(PhysReg) -> bool) -> Option<PhysReg> {
    (0..256).map(|number| PhysReg::new(File::Vgpr, number)).find(|&register| free(register))
}

impl Frame {
    pub fn new(module: &Module, unit: &Unit, target: Target, isa: Isa) -> Result<Self, &'static str> {
        let code = unit.code;
        let named = code.named_registers();
        let go_between = match isa == Isa::Cdna1 && named.extent(File::Agpr) > 0 {
            true => Some(
                lowest_vgpr(|it| !named.contains(it))
                    .ok_or("AGPRs in a function that has no VGPR to spare")?,
            ),
            false => None,
        };
        let incoming =
            CallLayout::of(module, unit.function, &target, Llvm::V22).map_or(0, |it| it.stack_bytes());
        let mut end = incoming.min(u64::from(REACH_BYTES) + 1) as u32;
        let mut take = |dwords: u32| {
            end += 4 * dwords;
            end - 4 * dwords
        };
        let slot_offsets: Vec<u32> = code.slots.iter().map(|slot| take(slot.dwords)).collect();
        let calls = code.code().any(|inst| is(inst, "SI_CALL"));
        let addresses_frame =
            calls && (!slot_offsets.is_empty() || code.code().any(|inst| is(inst, "FRAME_")));
        let changed =
            code.code().flat_map(written).chain(go_between).chain(addresses_frame.then_some(FRAME_POINTER));
        let owed = |register: &PhysReg| {
            let is_link = (0..2).any(|half| *register == PhysReg::RETURN_ADDRESS.plus(half));
            CallMask::C { agprs: isa >= Isa::Cdna2 }.preserves(*register) && !is_link
        };
        let saved: RegSet =
            changed.filter(owed).chain(code.whole_wave.iter()).filter(|_| !code.is_kernel).collect();
        let saved = saved.iter().map(|register| (register, take(1))).collect();
        if end > REACH_BYTES {
            return Err("more than 4096 bytes of spills and stack arguments in a lane");
        }
        let allocas_offset = end.next_multiple_of(ALIGN_BYTES);
        let bytes = match unit.stack_bytes {
            0 if !calls => end,
            allocas => (allocas_offset + allocas).next_multiple_of(ALIGN_BYTES),
        };
        let (is_kernel, has_descriptor, whole_wave) =
            (code.is_kernel, target.family.scratch_descriptor, code.whole_wave.clone());
        Ok(Frame {
            bytes,
            go_between,
            is_kernel,
            calls,
            has_descriptor,
            slot_offsets,
            saved,
            whole_wave,
            allocas_offset,
        })
    }

    /// The register that points at the frame in the body; a kernel needs none.
    fn base(&self) -> Option<PhysReg> {
        (!self.is_kernel).then_some(if self.calls { FRAME_POINTER } else { PhysReg::STACK_POINTER })
    }

    /// How far the stack pointer moves. Under a descriptor it counts the bytes of all lanes.
    fn stride(&self) -> i64 {
        i64::from(self.bytes) * if self.has_descriptor { LANES.into() } else { 1 }
    }

    /// A load of one register if it is a definition, else a store.
    fn access(&self, data: RegOperand, base: Option<PhysReg>, offset: u32) -> Inst {
        let base = base.map(|base| Operand::from(one(base)));
        let (opcode, mut operands) = match (self.has_descriptor, data.is_def()) {
            (true, loads) => {
                let opcode = if loads { "BUFFER_LOAD_DWORD_OFFSET" } else { "BUFFER_STORE_DWORD_OFFSET" };
                (
                    opcode,
                    vec![data.into(), Operand::named("off"), sgprs(0, 4).into(), base.unwrap_or(0.into())],
                )
            }
            (false, true) => (
                "SCRATCH_LOAD_DWORD_SADDR",
                vec![data.into(), Operand::named("off"), base.unwrap_or(Operand::named("off"))],
            ),
            (false, false) => (
                "SCRATCH_STORE_DWORD_SADDR",
                vec![Operand::named("off"), data.into(), base.unwrap_or(Operand::named("off"))],
            ),
        };
        operands.extend((offset > 0).then(|| Operand::text(&format!("offset:{offset}"))));
        Inst::new(opcode, operands)
    }

    pub fn spill(&self, data: RegOperand, slot: SlotId, dword: u32) -> Inst {
        self.access(data, self.base(), self.slot_offsets[slot.index()] + 4 * dword)
    }

    /// Puts in `to` the private address of byte `offset` of the part of the frame at `start`.
    pub fn address(&self, to: RegOperand, start: u32, offset: i64) -> Vec<Inst> {
        let offset = Operand::Imm(offset + i64::from(start));
        let (def, from) = (Operand::from(to), Operand::from(RegOperand { flags: Flags::empty(), ..to }));
        match self.base().map(one) {
            None => vec![Inst::new("S_MOV_B32", [def, offset])],
            Some(base) if self.has_descriptor => vec![
                Inst::new("S_LSHR_B32", [def, base.into(), i64::from(LANES.ilog2()).into()]),
                Inst::new("S_ADD_I32", [def, from, offset]),
            ],
            Some(base) => vec![Inst::new("S_ADD_I32", [def, base.into(), offset])],
        }
    }

    /// Saves or restores the caller's registers. An SGPR goes through a VGPR that `busy` does not have,
    /// in the active lanes, which are the same at both ends.
    fn exchange(&self, restores: bool, busy: &[PhysReg]) -> Vec<Inst> {
        let at = |register: PhysReg, offset| {
            self.access(
                if restores { one(register).def() } else { one(register) },
                Some(PhysReg::STACK_POINTER),
                offset,
            )
        };
        let spare = lowest_vgpr(|it| !busy.contains(&it) && !self.whole_wave.contains(it))
            .expect("v32 is never passed");
        let (whole, plain): (Vec<_>, Vec<_>) =
            self.saved.iter().partition(|it| self.whole_wave.contains(it.0));
        let mut parts: Vec<Vec<Inst>> = Vec::new();
        if !whole.is_empty() {
            let vcc = RegOperand::physical(PhysReg::VCC, 2);
            let mut part = vec![Inst::new("S_OR_SAVEEXEC_B64", [vcc.def().into(), (-1).into()])];
            part.extend(whole.iter().map(|&&(register, offset)| at(register, offset)));
            part.push(Inst::new("S_MOV_B64", [Operand::Special(Special::Exec, Flags::DEF), vcc.into()]));
            parts.push(part);
        }
        parts.extend(plain.into_iter().map(|&(register, offset)| match register.file() {
            File::Sgpr if restores => vec![
                at(spare, offset),
                Inst::new("V_READFIRSTLANE_B32", [one(register).def().into(), one(spare).into()]),
            ],
            File::Sgpr => vec![
                Inst::new("V_MOV_B32_e32", [one(spare).def().into(), one(register).into()]),
                at(spare, offset),
            ],
            _ => vec![at(register, offset)],
        }));
        parts.concat()
    }

    fn move_stack_pointer(&self, by: i64) -> Option<Inst> {
        let pointer = one(PhysReg::STACK_POINTER);
        (self.calls && by != 0)
            .then(|| Inst::new("S_ADD_I32", [pointer.def().into(), pointer.into(), by.into()]))
    }

    /// What opens a callable function; `live_in` are the registers that its caller has set.
    pub fn prologue(&self, live_in: &[PhysReg]) -> Vec<Inst> {
        if self.is_kernel {
            return Vec::new();
        }
        let mut code = vec![Inst::new("S_WAITCNT", [Operand::text("vmcnt(0) expcnt(0) lgkmcnt(0)")])];
        code.extend(self.exchange(false, live_in));
        if self.saved.iter().any(|it| it.0 == FRAME_POINTER) {
            code.push(Inst::new(
                "S_MOV_B32",
                [one(FRAME_POINTER).def().into(), one(PhysReg::STACK_POINTER).into()],
            ));
        }
        code.extend(self.move_stack_pointer(self.stride()));
        code
    }

    /// Undoes the prologue and jumps to `to`, with `passed` left as they are.
    pub fn epilogue(&self, to: RegOperand, passed: &[PhysReg]) -> Vec<Inst> {
        let mut code: Vec<Inst> = self.move_stack_pointer(-self.stride()).into_iter().collect();
        code.extend(self.exchange(true, passed));
        let visible = passed.iter().copied().chain(self.saved.iter().map(|it| it.0));
        let operands = [to].into_iter().chain(visible.map(|register| one(register).with(Flags::IMPLICIT)));
        code.push(Inst::new("S_SETPC_B64", operands.map(Operand::from).collect::<Vec<_>>()));
        code
    }

    /// The loads for firmware that cannot preload, then what points the wave at its own scratch.
    pub fn kernel_prologue(&self, layout: &Layout, footprint: &Footprint) -> Vec<Line> {
        let input = |kind| match layout.input(kind) {
            Some(Place::Sgpr(first)) => Some(sgprs(first, kind.dwords())),
            _ => None,
        };
        let mut lines = input(InputKind::KernargSegmentPtr)
            .map_or(Vec::new(), |segment| compatibility_prologue(layout, segment));
        let mut push = |opcode, operands: [Operand; 3]| lines.push(Line::Inst(Inst::new(opcode, operands)));
        if let Some(wave) = input(InputKind::PrivateSegmentWaveOffset).filter(|_| footprint.has_scratch()) {
            if let Some(init) = input(InputKind::FlatScratchInit) {
                push("S_ADD_U32", [Operand::named("flat_scratch_lo"), init.sub(0, 1).into(), wave.into()]);
                push("S_ADDC_U32", [Operand::named("flat_scratch_hi"), init.sub(1, 1).into(), 0.into()]);
            }
            push("S_ADD_U32", [sgprs(0, 1).def().into(), sgprs(0, 1).into(), wave.into()]);
            push("S_ADDC_U32", [sgprs(1, 1).def().into(), sgprs(1, 1).into(), 0.into()]);
        }
        if self.calls {
            lines.push(Line::Inst(Inst::new(
                "S_MOV_B32",
                [one(PhysReg::STACK_POINTER).def().into(), self.stride().into()],
            )));
        }
        lines
    }
}

fn compatibility_prologue(layout: &Layout, segment: RegOperand) -> Vec<Line> {
    let (mut code, mut done) = (Vec::new(), 0);
    while done < layout.preload_length {
        let first = layout.preload_base + done;
        let fits = |&width: &u32| done + width <= layout.preload_length && first.is_multiple_of(width.min(4));
        let width = [8, 4, 2].into_iter().find(fits).unwrap_or(1);
        let opcode = if width == 1 { "S_LOAD_DWORD_IMM".into() } else { format!("S_LOAD_DWORDX{width}_IMM") };
        code.push(Inst::new(
            &opcode,
            [sgprs(first, width).def().into(), segment.into(), i64::from(4 * done).into()],
        ));
        done += width;
    }
    if code.is_empty() {
        return Vec::new();
    }
    let body = BlockId(u32::MAX);
    code.push(Inst::new("S_WAITCNT", [Operand::text("lgkmcnt(0)")]));
    code.push(Inst::new("S_BRANCH", [Operand::Block(body)]));
    code.into_iter().map(Line::Inst).chain([Line::PreloadEntry, Line::Label(body)]).collect()
}
