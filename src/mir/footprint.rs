//! What allocated functions will take once llc has finished them: it adds prologues, moves what it
//! reserved down to the lowest free registers, and counts callees in their callers.

use super::{Definition, Role};
use crate::ir;
use crate::machine::{CallMask, Function, Operand};
use crate::target::{Agprs, File, PhysReg, RegSet, Usage};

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
    let reach = |index: usize| match functions[index].0.ir.filter(|_| own[index].calls) {
        Some(id) => module.reach(&module[id]),
        None => ir::Reach { calls_unknown: own[index].calls, ..ir::Reach::default() },
    };
    let reaches: Vec<ir::Reach> = (0..functions.len()).map(reach).collect();
    let callees = |index: usize| {
        let reach = &reaches[index];
        // For a call that it cannot follow, llc assumes the largest of the file's callable functions.
        let is_reached = move |it: &Definition| {
            !it.frame.is_entry && (reach.calls_unknown || it.ir.is_some_and(|id| reach.callees.contains(&id)))
        };
        (0..functions.len()).filter(move |&callee| is_reached(functions[callee].0))
    };
    // Without recursion a callee reaches fewer functions than its caller, so its stack is known first.
    let mut order: Vec<usize> = (0..functions.len()).collect();
    order.sort_by_key(|&index| (functions[index].0.frame.is_entry, reaches[index].callees.len()));
    let mut footprints = vec![Footprint::default(); functions.len()];
    for index in order {
        let (Definition { target, frame, .. }, unknown) = (functions[index].0, reaches[index].calls_unknown);
        let (mut registers, mut deepest) = (own[index].registers.clone(), 0);
        let mut dynamic_stack = unknown || frame.has_variable_objects;
        for callee in callees(index) {
            registers.union_with(&own[callee].registers);
            deepest = deepest.max(footprints[callee].scratch_bytes);
            dynamic_stack |= callee == index || footprints[callee].dynamic_stack;
        }
        let uses_vcc = unknown || registers.contains(PhysReg::VCC) || registers.contains(PhysReg::VCC_HI);
        let extra = target.extra_sgprs(uses_vcc, unknown || own[index].uses_flat_scratch);
        let [mut sgprs, mut vgprs, agprs] = File::ALL.map(|file| registers.extent(file));
        if frame.is_entry {
            (sgprs, vgprs) = (sgprs.max(frame.dispatch_sgprs), vgprs.max(frame.dispatch_vgprs));
        }
        let usage = Usage { vgprs, agprs, sgprs: sgprs + extra, lds_bytes: frame.lds_bytes };
        let scratch_bytes = own[index].frame_bytes.saturating_add(deepest);
        footprints[index] = Footprint { usage, scratch_bytes, dynamic_stack };
    }
    footprints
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
        let mut registers = code.named_registers();
        let mut spare = target.budget(attributes, frame.lds_bytes).registers();
        spare.difference_with(&code.reserved);
        let dwords =
            |scalar| code.slots.iter().filter(|it| it.is_scalar == scalar).map(|it| it.dwords).sum::<u32>();
        // For scalar slots llc takes the highest free VGPRs, and saves them around calls.
        let holders = dwords(true).div_ceil(target.wave_size);
        let free =
            Vec::from_iter(spare.iter().filter(|&it| it.file() == File::Vgpr && !registers.contains(it)));
        free.iter().rev().take(holders as usize).for_each(|&holder| registers.insert(holder));
        spare = spare.iter().filter(|&reg| masks.iter().all(|mask| mask.preserves(reg))).collect();
        let mut frame_bytes = frame.object_bytes.saturating_add(4 * (dwords(false) + holders));
        let mut take_lowest = |registers: &mut RegSet, file, dwords: u32, from: u32| {
            spare.difference_with(registers);
            let firsts = spare.numbers(file).filter(|&it| it >= from && it.is_multiple_of(dwords));
            let first = firsts
                .map(|it| PhysReg::new(file, it))
                .find(|it| (0..dwords).all(|k| spare.contains(it.plus(k))));
            first.inspect(|&first| registers.insert_run(first, dwords))
        };
        if !frame.is_entry {
            let convention = CallMask::C { agprs: target.family.agprs == Agprs::Unified };
            let is_saved = |reg: &PhysReg| convention.preserves(*reg) && !code.reserved.contains(*reg);
            let saved: Vec<PhysReg> = registers.iter().filter(is_saved).collect();
            let (scalar, vector): (Vec<PhysReg>, Vec<_>) =
                saved.iter().partition(|reg| reg.file() == File::Sgpr);
            let vector = vector.iter().filter(|&&reg| !code.whole_wave.contains(reg)).count();
            let holders = (scalar.len() as u32).div_ceil(target.wave_size);
            (0..holders).for_each(|_| _ = take_lowest(&mut registers, File::Vgpr, 1, 0));
            let whole_wave = holders + code.whole_wave.iter().count() as u32;
            frame_bytes = frame_bytes.saturating_add(4 * (vector as u32 + whole_wave));
            registers.insert_run(PhysReg::RETURN_ADDRESS, 2);
            if frame_bytes > 0 {
                let keeps_frame = frame.has_calls || frame.has_variable_objects;
                registers.insert_run(PhysReg::STACK_POINTER, 1 + u32::from(keeps_frame));
            }
        } else if let Some(descriptor) = frame.reservation(Role::ScratchDescriptor)
            && frame_bytes > 0
            && !frame.has_calls
        {
            // Where the hardware puts it, it stays.
            registers.remove_run(descriptor.first, descriptor.dwords);
            if descriptor.first.number() == 0
                || take_lowest(&mut registers, File::Sgpr, 4, frame.dispatch_sgprs).is_none()
            {
                registers.insert_run(descriptor.first, descriptor.dwords);
            }
        }
        if frame_bytes > 0 {
            // The slot in which llc would free a register to reach the others.
            let align = if frame.has_calls { 16 } else { frame.align_bytes.max(4) };
            frame_bytes = frame_bytes.saturating_add(4).checked_next_multiple_of(align).unwrap_or(u32::MAX);
        }
        let uses_flat_scratch = frame.has_flat_scratch_init && (names_flat_scratch || frame.has_calls);
        Own { registers, frame_bytes, uses_flat_scratch, calls: !masks.is_empty() }
    }
}
