//! What allocated functions will take once llc has finished them: it adds prologues, moves what it
//! reserved down to the lowest free registers, and counts callees in their callers.

use super::frame::Reservation;
use super::{Definition, Role};
use crate::ir;
use crate::ir::footprint::{self, Caller, Total};
use crate::machine::{Bank, CallMask, Function, Inst, Operand};
use crate::target::{File, PhysReg, RegSet, Target, Usage};

/// One function, callees included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    pub usage: Usage,
    /// Per lane. llc lays out the frames, so unless this is 0 it can be off by their padding.
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
}

/// One function alone.
struct Own {
    registers: RegSet,
    frame_bytes: u32,
    uses_flat_scratch: bool,
    calls: bool,
}

/// One for each of `functions`, which are a file's definitions with their allocated code.
pub fn footprints(module: &ir::Module, functions: &[(&Definition, &Function)]) -> Vec<Footprint> {
    let own: Vec<Own> = functions.iter().map(|&(definition, code)| Own::new(definition, code)).collect();
    let caller = |(&(definition, _), own): (&(&Definition, _), &Own)| Caller {
        id: definition.ir,
        is_kernel: definition.frame.is_entry,
        calls: own.calls,
        own: footprint::Footprint {
            registers: own.registers.clone(),
            stack_bytes: own.frame_bytes,
            dynamic_stack: definition.frame.has_variable_objects,
        },
    };
    let callers: Vec<Caller> = functions.iter().zip(&own).map(caller).collect();
    let counted = |(index, total): (usize, Total)| {
        let Total { footprint: total, calls_unknown, .. } = total;
        let (Definition { target, frame, .. }, registers) = (functions[index].0, total.registers);
        let uses_vcc = own[index].calls || registers.has_vcc();
        let extra = target.extra_sgprs(uses_vcc, calls_unknown || own[index].uses_flat_scratch);
        let [mut sgprs, mut vgprs, agprs] = File::ALL.map(|file| registers.extent(file));
        if frame.is_entry {
            (sgprs, vgprs) = (sgprs.max(frame.dispatch_sgprs), vgprs.max(frame.dispatch_vgprs));
        }
        let usage = Usage { vgprs, agprs, sgprs: sgprs + extra, lds_bytes: frame.lds_bytes };
        Footprint { usage, scratch_bytes: total.stack_bytes, dynamic_stack: total.dynamic_stack }
    };
    footprint::with_callees(module, &callers).into_iter().enumerate().map(counted).collect()
}

/// The registers of a function while llc adds to them.
struct Registers {
    used: RegSet,
    /// What llc may still take: within the budget, and safe from the function's calls.
    spare: RegSet,
}

impl Registers {
    /// Takes the lowest aligned `dwords` that are free and `wanted`, if there are any.
    fn take_lowest(&mut self, dwords: u32, wanted: impl Fn(PhysReg) -> bool) -> bool {
        self.spare.difference_with(&self.used);
        let mut firsts = self
            .spare
            .iter()
            .filter(|&register| wanted(register) && register.number().is_multiple_of(dwords));
        let first = firsts.find(|first| (0..dwords).all(|dword| self.spare.contains(first.plus(dword))));
        first.inspect(|&first| self.used.insert_run(first, dwords)).is_some()
    }

    /// llc moves what it reserved down, if there is room from `lowest` on.
    fn move_down(&mut self, reservation: &Reservation, lowest: u32) {
        self.used.remove_run(reservation.first, reservation.dwords);
        if !self.take_lowest(reservation.dwords, |register| {
            register.file() == reservation.first.file() && register.number() >= lowest
        }) {
            self.used.insert_run(reservation.first, reservation.dwords);
        }
    }

    /// Saves the registers that a callable function owes its caller. Gives the dwords that go to scratch.
    fn save(&mut self, code: &Function, target: &Target, vgpr_budget: u32) -> u32 {
        let convention = CallMask::standard(target);
        let is_owed = |register: &PhysReg| {
            convention.preserves(*register)
                && !code.reserved.contains(*register)
                && !code.whole_wave.contains(*register)
        };
        let owed: RegSet = self.used.iter().filter(is_owed).collect();
        let holders = owed.count(File::Sgpr).div_ceil(target.wave_size);
        let mut dwords = holders + code.whole_wave.iter().count() as u32;
        if !(0..holders).all(|_| self.take_lowest(1, |register| register.file() == File::Vgpr)) {
            // Each then goes to scratch, through the lowest VGPR that is free, or else one that llc borrows.
            let mut vgprs = (0..vgpr_budget).map(|number| PhysReg::new(File::Vgpr, number));
            vgprs
                .find(|&register| !self.used.contains(register))
                .into_iter()
                .for_each(|register| self.used.insert(register));
            dwords += owed.count(File::Sgpr);
        }
        for (file, other) in [(File::Vgpr, File::Agpr), (File::Agpr, File::Vgpr)] {
            let is_free = |register: PhysReg| register.file() == other && !convention.preserves(register);
            dwords += (0..owed.count(file)).filter(|_| !self.take_lowest(1, is_free)).count() as u32;
        }
        dwords
    }
}

impl Own {
    fn new(definition: &Definition, code: &Function) -> Self {
        let Definition { target, frame, attributes, .. } = definition;
        let (mut masks, mut names_flat_scratch) = (Vec::new(), false);
        for operand in code.insts.values().flat_map(|inst| &inst.operands) {
            match *operand {
                Operand::Mask(mask) if !masks.contains(&mask) => masks.push(mask),
                Operand::Named(name, _) => names_flat_scratch |= name.starts_with("flat_scr"),
                _ => {}
            }
        }
        let (used, mut free) =
            (code.named_registers(), target.budget(attributes, frame.lds_bytes).registers());
        free.difference_with(&code.reserved);
        free.difference_with(&used);

        let spare = free.iter().filter(|&reg| masks.iter().all(|mask| mask.preserves(reg))).collect();
        let mut registers = Registers { used, spare };
        let spills_agprs =
            || code.code().filter_map(Inst::as_spill).any(|(spilled, _)| code.bank(&spilled) == Bank::Agpr);
        if let Some(go_between) = frame.reservation(Role::AgprCopy).filter(|_| spills_agprs()) {
            registers.move_down(go_between, 0);
        }

        let mut frame_bytes =
            frame.object_bytes.saturating_add(4 * code.slots.iter().map(|slot| slot.dwords).sum::<u32>());
        if !frame.is_entry {
            let vgpr_budget = target.budget(attributes, frame.lds_bytes).vgprs;
            frame_bytes = frame_bytes.saturating_add(4 * registers.save(code, target, vgpr_budget));
            registers.used.insert_run(PhysReg::RETURN_ADDRESS, 2);
            if frame_bytes > 0 {
                let keeps_frame = frame.has_calls || frame.has_variable_objects;
                registers.used.insert_run(PhysReg::STACK_POINTER, 1 + u32::from(keeps_frame));
            }
        } else if let Some(descriptor) = frame.reservation(Role::ScratchDescriptor)
            && frame_bytes > 0
            && !frame.has_calls
        {
            match descriptor.first.number() {
                0 => registers.used.insert_run(descriptor.first, descriptor.dwords),
                _ => registers.move_down(descriptor, frame.dispatch_sgprs),
            }
        }
        if let Some(wave_offset) = frame.wave_offset.filter(|_| frame_bytes > 0 || frame.has_calls) {
            registers.used.insert(wave_offset);
        }
        if frame_bytes > 0 {
            // The slot in which llc would free a register to reach the others.
            let align = if frame.has_calls { 16 } else { frame.align_bytes.max(4) };
            frame_bytes = frame_bytes.saturating_add(4).checked_next_multiple_of(align).unwrap_or(u32::MAX);
        }
        let uses_flat_scratch = frame.has_flat_scratch_init && (names_flat_scratch || frame.has_calls);
        Own { registers: registers.used, frame_bytes, uses_flat_scratch, calls: !masks.is_empty() }
    }
}
