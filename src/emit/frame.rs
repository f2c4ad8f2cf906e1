//! A function's scratch: stack arguments, spill slots, the registers that it saves, then `alloca`s.
//!
//! A kernel's frame starts at 0. A callable function's starts at s32, which it moves past the frame
//! while it makes calls; s33 then points at the frame.

use super::code::{BODY, Line, from_table, written};
use super::{Footprint, Unit};
use crate::abi::{CallLayout, InputKind, Layout, Llvm, Place};
use crate::ir::Module;
use crate::isa::Traits;
use crate::machine::{CallMask, Flags, Inst, Operand, RegOperand, SlotRef, Special, Symbol};
use crate::target::{File, Isa, PhysReg, RegSet, Target};

const FRAME_POINTER: PhysReg = PhysReg::new(File::Sgpr, 33);
const ALIGN_BYTES: u32 = 16;
/// An instruction's offset has twelve bits.
const REACH_BYTES: u32 = 4096;
/// The most scratch that the stack arguments of a function may take in a lane.
const MAX_INCOMING_BYTES: u64 = 128 << 10;

pub struct Frame {
    /// In each lane.
    pub bytes: u32,
    pub allocas_offset: u32,
    /// On gfx908, the VGPR through which AGPRs are copied and spilled.
    pub go_between: Option<PhysReg>,
    pub isa: Isa,
    wave_size: u32,
    is_kernel: bool,
    calls: bool,
    has_descriptor: bool,
    slot_offsets: Vec<u32>,
    /// Each register with its offset. Those in `whole_wave` are saved in all lanes.
    saved: Vec<(PhysReg, u32)>,
    whole_wave: RegSet,
}

/// A place in the frame that an instruction can reach.
#[derive(Clone, Copy)]
pub struct Address {
    base: Option<PhysReg>,
    offset_bytes: u32,
}

impl Address {
    pub fn plus(self, dwords: u32) -> Self {
        Address { offset_bytes: self.offset_bytes + 4 * dwords, ..self }
    }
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
                lowest_vgpr(|register| !named.contains(register))
                    .ok_or("AGPRs in a function that has no VGPR to spare")?,
            ),
            false => None,
        };
        let incoming = CallLayout::of(module, unit.function, &target, Llvm::V22)
            .map_or(0, |layout| layout.stack_bytes());
        if incoming > MAX_INCOMING_BYTES {
            return Err("more than 128 KiB of stack arguments");
        }
        let mut end = incoming as u32;
        let mut take = |dwords: u32| {
            end += 4 * dwords;
            end - 4 * dwords
        };
        let slot_offsets: Vec<u32> = code.slots.iter().map(|slot| take(slot.dwords)).collect();
        let calls = code.code().any(|inst| inst.opcode.is("SI_CALL"));
        let addresses_frame = calls
            && (!slot_offsets.is_empty() || code.code().any(|inst| inst.opcode.has(Traits::FRAME_ADDRESS)));
        let changed =
            code.code().flat_map(written).chain(go_between).chain(addresses_frame.then_some(FRAME_POINTER));
        let owed = |register: &PhysReg| {
            let is_link = (0..2).any(|half| *register == PhysReg::RETURN_ADDRESS.plus(half));
            CallMask::standard(&target).preserves(*register) && !is_link
        };
        let saved: RegSet =
            changed.filter(owed).chain(code.whole_wave.iter()).filter(|_| !code.is_kernel).collect();
        let saved = saved.iter().map(|register| (register, take(1))).collect();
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
            isa,
            wave_size: target.wave_size,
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

    /// How far a pointer to the stack moves for `bytes` in each lane. Under a descriptor it counts all lanes.
    fn scaled(&self, bytes: u32) -> i64 {
        i64::from(bytes) * if self.has_descriptor { self.wave_size.into() } else { 1 }
    }

    fn stride(&self) -> i64 {
        self.scaled(self.bytes)
    }

    /// A scalar instruction on lane masks: `stem` and the width of the wave.
    pub fn on_masks(&self, stem: &str, operands: [Operand; 2]) -> Inst {
        Inst::new(&format!("{stem}_B{}", self.wave_size), operands)
    }

    /// The `accesses` to `dwords` at `offset_bytes` from `base`. If they are out of an instruction's reach, the base
    /// is moved there and back, since no other SGPR is free. That leaves scc as it is.
    fn reaching(
        &self,
        base: Option<PhysReg>,
        offset_bytes: u32,
        dwords: u32,
        accesses: impl FnOnce(Address) -> Vec<Inst>,
    ) -> Vec<Inst> {
        if offset_bytes + 4 * dwords <= REACH_BYTES {
            return accesses(Address { base, offset_bytes });
        }
        let register = base.unwrap_or(PhysReg::STACK_POINTER);
        let (pointer, distance) = (one(register), self.scaled(offset_bytes));
        let set = |value: i64| vec![Inst::new("S_MOV_B32", [pointer.def().into(), value.into()])];
        // The pointer is aligned, so its lowest bit can take scc as a carry and give it back.
        let add = |value: i64| {
            vec![
                Inst::new("S_ADDC_U32", [pointer.def().into(), pointer.into(), value.into()]),
                Inst::new("S_BITCMP1_B32", [pointer.into(), 0.into()]),
                Inst::new(
                    "S_BITSET0_B32",
                    [pointer.def().into(), 0.into(), pointer.with(Flags::IMPLICIT).into()],
                ),
            ]
        };
        let (there, back) = match base {
            Some(_) => (add(distance), add(-distance)),
            None => (set(distance), if self.calls { set(self.stride()) } else { Vec::new() }),
        };
        [there, accesses(Address { base: Some(register), offset_bytes: 0 }), back].concat()
    }

    pub fn at_slot(
        &self,
        slot: SlotRef,
        dwords: u32,
        accesses: impl FnOnce(Address) -> Vec<Inst>,
    ) -> Vec<Inst> {
        let offset_bytes = self.slot_offsets[slot.id.index()] + 4 * slot.dword;
        self.reaching(self.base(), offset_bytes, dwords, accesses)
    }

    /// The most dwords that one instruction can move from `first` on. A descriptor interleaves the lanes' dwords.
    pub fn widest_access(&self, first: PhysReg) -> u32 {
        let is_aligned = self.isa.is_rdna() || first.number().is_multiple_of(2);
        if is_aligned && !self.has_descriptor { 4 } else { 1 }
    }

    /// A load if `data` is a definition, else a store.
    pub fn access(&self, data: RegOperand, Address { base, offset_bytes: offset }: Address) -> Inst {
        let base = base.map(|base| Operand::from(one(base)));
        let width = ["", "X2", "X3", "X4"][data.part.dwords() as usize - 1];
        let (opcode, mut operands) = match (self.has_descriptor, data.is_def()) {
            (true, loads) => {
                let opcode = format!("BUFFER_{}_DWORD_OFFSET", if loads { "LOAD" } else { "STORE" });
                (
                    opcode,
                    vec![data.into(), Operand::named("off"), sgprs(0, 4).into(), base.unwrap_or(0.into())],
                )
            }
            (false, true) => (
                format!("SCRATCH_LOAD_DWORD{width}_SADDR"),
                vec![data.into(), Operand::named("off"), base.unwrap_or(Operand::named("off"))],
            ),
            (false, false) => (
                format!("SCRATCH_STORE_DWORD{width}_SADDR"),
                vec![Operand::named("off"), data.into(), base.unwrap_or(Operand::named("off"))],
            ),
        };
        operands.extend((offset > 0).then(|| Operand::text(&format!("offset:{offset}"))));
        Inst::new(&opcode, operands)
    }

    /// Puts in `to` the private address of byte `offset` of the part of the frame at `start`.
    pub fn address(&self, to: RegOperand, start: u32, offset: i64) -> Vec<Inst> {
        let offset = Operand::Imm(offset + i64::from(start));
        let (def, from) = (Operand::from(to), Operand::from(RegOperand { flags: Flags::empty(), ..to }));
        match self.base().map(one) {
            None => vec![Inst::new("S_MOV_B32", [def, offset])],
            Some(base) if self.has_descriptor => vec![
                Inst::new("S_LSHR_B32", [def, base.into(), i64::from(self.wave_size.ilog2()).into()]),
                Inst::new("S_ADD_I32", [def, from, offset]),
            ],
            Some(base) => vec![Inst::new("S_ADD_I32", [def, base.into(), offset])],
        }
    }

    /// Saves or restores the caller's registers. An SGPR goes through a VGPR that `busy` does not have,
    /// in the active lanes, which are the same at both ends.
    fn exchange(&self, restores: bool, busy: &[PhysReg]) -> Vec<Inst> {
        let at = |register: PhysReg, offset| {
            let data = if restores { one(register).def() } else { one(register) };
            self.reaching(Some(PhysReg::STACK_POINTER), offset, 1, |address| vec![self.access(data, address)])
        };
        let spare = lowest_vgpr(|register| !busy.contains(&register) && !self.whole_wave.contains(register))
            .expect("v32 is never passed");
        let (whole, plain): (Vec<_>, Vec<_>) =
            self.saved.iter().partition(|(register, _)| self.whole_wave.contains(*register));
        let mut code = Vec::new();
        if !whole.is_empty() {
            let vcc = RegOperand::physical(PhysReg::VCC, self.wave_size / 32);
            code.push(self.on_masks("S_OR_SAVEEXEC", [vcc.def().into(), (-1).into()]));
            code.extend(whole.iter().flat_map(|&&(register, offset)| at(register, offset)));
            code.push(self.on_masks(
                "S_MOV",
                [Operand::Special(Special::exec(self.wave_size), Flags::DEF), vcc.into()],
            ));
        }
        for &(register, offset) in plain {
            match register.file() {
                File::Sgpr if restores => {
                    code.extend(at(spare, offset));
                    code.push(Inst::new(
                        "V_READFIRSTLANE_B32",
                        [one(register).def().into(), one(spare).into()],
                    ));
                }
                File::Sgpr => {
                    code.push(Inst::new("V_MOV_B32_e32", [one(spare).def().into(), one(register).into()]));
                    code.extend(at(spare, offset));
                }
                _ => code.extend(at(register, offset)),
            }
        }
        code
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
        let mut code: Vec<Inst> = self.isa.counters().drain.iter().map(|wait| from_table(wait)).collect();
        code.extend(self.exchange(false, live_in));
        if self.saved.iter().any(|&(register, _)| register == FRAME_POINTER) {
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
        let visible = passed.iter().copied().chain(self.saved.iter().map(|&(register, _)| register));
        let operands = [to].into_iter().chain(visible.map(|register| one(register).with(Flags::IMPLICIT)));
        code.push(Inst::new("S_SETPC_B64", operands.map(Operand::from).collect::<Vec<_>>()));
        code
    }

    /// Points a kernel's wave at its own scratch.
    pub fn kernel_prologue(&self, layout: &Layout, footprint: &Footprint) -> Vec<Inst> {
        let mut code = Vec::new();
        if let Some(wave) =
            input(layout, InputKind::PrivateSegmentWaveOffset).filter(|_| footprint.has_scratch())
        {
            let add_wave = |to: [Operand; 2], from: RegOperand| {
                [
                    Inst::new("S_ADD_U32", [to[0], from.sub(0, 1).into(), wave.into()]),
                    Inst::new("S_ADDC_U32", [to[1], from.sub(1, 1).into(), 0.into()]),
                ]
            };
            let in_place =
                |pair: RegOperand| add_wave([0, 1].map(|half| pair.sub(half, 1).def().into()), pair);
            match input(layout, InputKind::FlatScratchInit) {
                // On RDNA, flat scratch is a hardware register and not an SGPR.
                Some(init) if self.isa.is_rdna() => {
                    code.extend(in_place(init));
                    for (half, name) in (0..).zip(["hwreg(HW_REG_FLAT_SCR_LO)", "hwreg(HW_REG_FLAT_SCR_HI)"])
                    {
                        code.push(Inst::new(
                            "S_SETREG_B32",
                            [Operand::named(name), init.sub(half, 1).into()],
                        ));
                    }
                }
                Some(init) => {
                    code.extend(add_wave(
                        ["flat_scratch_lo", "flat_scratch_hi"]
                            .map(|name| Operand::Named(Symbol::new(name), Flags::DEF)),
                        init,
                    ));
                }
                None => {}
            }
            code.extend(in_place(sgprs(0, 2)));
        }
        if self.calls {
            code.push(Inst::new(
                "S_MOV_B32",
                [one(PhysReg::STACK_POINTER).def().into(), self.stride().into()],
            ));
        }
        code
    }
}

fn input(layout: &Layout, kind: InputKind) -> Option<RegOperand> {
    if let Some(Place::Sgpr(first)) = layout.input(kind) { Some(sgprs(first, kind.dwords())) } else { None }
}

/// The loads of the preloaded arguments, for firmware that cannot preload.
pub fn compatibility_prologue(layout: &Layout) -> Vec<Line> {
    let Some(segment) = input(layout, InputKind::KernargSegmentPtr) else { return Vec::new() };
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
    code.push(Inst::new("S_WAITCNT", [Operand::text("lgkmcnt(0)")]));
    code.push(Inst::new("S_BRANCH", [Operand::Block(BODY)]));
    code.into_iter().map(Line::Inst).chain([Line::PreloadEntry, Line::Label(BODY)]).collect()
}
