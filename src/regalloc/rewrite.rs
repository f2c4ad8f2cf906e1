//! Replaces each value by its register, and each copy to or from a spill slot by the instructions that do it.

use rustc_hash::FxHashMap;

use super::allocation::{Location, Spills};
use super::analyzed::Analyzed;
use super::context::{CallSave, Context};

use crate::analysis::bits::ones;
use crate::analysis::{InstIndex, UnitMask};
use crate::machine::{Flags, Function, Inst, InstId, OpKind, Operand, Part, Reg, RegOperand, Symbol, VReg};
use crate::target::{PhysReg, RegSet};

pub fn rewrite(context: &mut Context) {
    let code = Rewriter {
        function: &context.function,
        locations: &context.locations,
        lane_vgprs: &context.lane_vgprs,
        call_saves: &context.call_saves,
        wave_size: context.goal.target.wave_size,
        spills: &mut context.spills,
        named: &mut context.named,
    }
    .rewrite();
    context.output =
        Function { slots: context.slots.clone(), whole_wave: context.whole_wave.clone(), ..code };
}

struct Rewriter<'a> {
    function: &'a Analyzed<'a>,
    locations: &'a [Option<Location>],
    lane_vgprs: &'a [PhysReg],
    call_saves: &'a FxHashMap<InstId, Vec<CallSave>>,
    wave_size: u32,
    spills: &'a mut Spills,
    /// Every register that the result names.
    named: &'a mut RegSet,
}

impl Rewriter<'_> {
    fn rewrite(&mut self) -> Function {
        let (source, live) = (self.function.code.as_ref(), &self.function.live);
        let mut code = Function { values: Vec::new(), ..source.clone() };
        let mut replacement = Vec::new();
        for block in source.block_ids() {
            let mut insts = std::mem::take(&mut code.blocks[block.index()].insts);
            insts.clear();
            if block.index() == 0 {
                let vgprs = self.lane_vgprs.iter().map(|&vgpr| RegOperand::physical(vgpr, 1));
                insts.extend(vgprs.map(|vgpr| code.insts.insert(Inst::implicit_def(vgpr))));
            }
            let mut at = InstIndex(0);
            for (index, &id) in
                InstIndex::each(live.indexes.block_range(block)).skip(1).zip(&source[block].insts)
            {
                let inst = &mut code.insts[id];
                at = if inst.bundled { at } else { index };
                if self.replace_copy(inst, at, &mut replacement) {
                    let (span, line) = (inst.span, inst.line);
                    // The first keeps the id, so that what is known about the copy stays with it.
                    let mut new = replacement.drain(..).map(|inst| Inst { span, line, ..inst });
                    match new.next() {
                        Some(first) => (*inst, _) = (first, insts.push(id)),
                        None => drop(code.insts.remove(id)),
                    }
                    insts.extend(new.map(|inst| code.insts.insert(inst)));
                } else {
                    self.assign(inst, at);
                    let saves = self.call_saves.get(&id).map_or(&[][..], Vec::as_slice);
                    let register = |save: &CallSave| RegOperand::physical(save.register, 1);
                    insts.extend(
                        saves.iter().map(|save| code.insts.insert(Inst::spill(register(save), save.slot))),
                    );
                    insts.push(id);
                    insts.extend(
                        saves
                            .iter()
                            .map(|save| code.insts.insert(Inst::spill(register(save).def(), save.slot))),
                    );
                    self.spills.to_scratch += saves.len() as u32;
                }
            }
            for inst in
                insts.iter().map(|&id| &code.insts[id]).filter(|inst| inst.opcode.kind != OpKind::Debug)
            {
                for operand in inst.registers() {
                    operand
                        .first_register()
                        .inspect(|&first| self.named.insert_run(first, operand.part.dwords()));
                }
            }
            code.blocks[block.index()].insts = insts;
        }
        self.list_live_ins(&mut code);
        code
    }

    fn location(&self, operand: &RegOperand) -> Option<Location> {
        self.locations[operand.value()?.index()]
    }

    /// The units of `operand` that nothing has written when the instruction at `at` reads it.
    fn unwritten(&self, operand: &RegOperand, at: InstIndex) -> UnitMask {
        let live = &self.function.live;
        let units = live.unit.mask(operand.part);
        let Some(value) = operand.value().filter(|_| operand.reads()) else {
            return if operand.flags.contains(Flags::UNDEF) && !operand.is_def() { units } else { 0 };
        };
        live.unwritten(value, at) & units
    }

    fn physical(&self, operand: RegOperand, at: InstIndex) -> RegOperand {
        let Some(Location::Register { first, high_half }) = self.location(&operand) else {
            return RegOperand { flags: operand.flags - Flags::KILLED, ..operand };
        };
        let mut flags = operand.flags - Flags::KILLED - Flags::DEAD - Flags::UNDEF;
        flags.set(Flags::UNDEF, self.unwritten(&operand, at) == self.function.live.unit.mask(operand.part));
        let part = Part { first_half: operand.part.first_half % 2 + u8::from(high_half), ..operand.part };
        RegOperand { reg: Reg::Physical(first.plus(operand.part.first_dword())), part, flags, ..operand }
    }

    fn assign(&self, inst: &mut Inst, at: InstIndex) {
        let is_debug = inst.opcode.kind == OpKind::Debug;
        for operand in &mut inst.operands {
            let Operand::Reg(register) = *operand else { continue };
            let is_lost = |value: VReg| {
                let (live, units) = (&self.function.live, self.function.live.unit.mask(register.part));
                !register.reads() || live.units_at(value, at.read_point()) & units != units
            };
            *operand = match register.value() {
                Some(value) if is_debug && is_lost(value) => {
                    Operand::Named(Symbol::new("noreg"), Flags::empty())
                }
                _ => self.physical(register, at).into(),
            };
        }
    }

    /// Whether `inst` is a copy that does not stay one copy; `out` then has what it becomes.
    fn replace_copy(&mut self, inst: &Inst, at: InstIndex, out: &mut Vec<Inst>) -> bool {
        let Some((virtual_to, virtual_from)) = inst.as_copy().filter(|_| !inst.bundled) else { return false };
        let unit = self.function.live.unit;
        let (to, from) = (self.physical(virtual_to, at), self.physical(virtual_from, at));
        let dwords = to.part.dwords();
        let unwritten = self.unwritten(&virtual_from, at);
        match (self.location(&virtual_to), self.location(&virtual_from)) {
            (Some(Location::Lanes { .. } | Location::Slot(_)), _) if !from.reads() => {}
            _ if unwritten == unit.mask(virtual_from.part) => out.push(Inst::implicit_def(to)),
            (Some(Location::Lanes { first }), _) => {
                self.spills.scalar += dwords;
                out.extend(self.lanes(first, dwords).map(|(dword, vgpr, lane)| {
                    let operands = [vgpr.def().into(), from.sub(dword, 1).into(), lane, vgpr.into()];
                    Inst::new("SI_SPILL_S32_TO_VGPR", operands)
                }));
            }
            (_, Some(Location::Lanes { first })) => {
                out.extend(self.lanes(first, dwords).map(|(dword, vgpr, lane)| {
                    Inst::new("SI_RESTORE_S32_FROM_VGPR", [to.sub(dword, 1).into(), vgpr.into(), lane])
                }));
            }
            (Some(Location::Slot(slot)), _) => {
                self.spills.to_scratch += dwords;
                out.push(Inst::spill(from, slot));
            }
            (_, Some(Location::Slot(slot))) => out.push(Inst::spill(to, slot)),
            _ if (to.reg, to.part) != (from.reg, from.part) && (unwritten == 0 || dwords == 1) => {
                self.spills.to_registers +=
                    if self.function.code.bank(&virtual_to).is_spill_slot() { dwords } else { 0 };
                return false;
            }
            _ => {
                // Only the dwords that were written move, and none if the copy is to its own register.
                let written =
                    unit.dwords(unit.mask(virtual_from.part) & !unwritten) >> virtual_from.part.first_dword();
                let moves = (to.reg, to.part) != (from.reg, from.part);
                out.extend(
                    ones(written)
                        .filter(|_| moves)
                        .map(|dword| Inst::copy(to.sub(dword, 1), from.sub(dword, 1))),
                );
                if to.first_register() > from.first_register() {
                    out.reverse();
                }
                out.extend(
                    (0..dwords)
                        .filter(|dword| written >> dword & 1 == 0)
                        .map(|dword| Inst::implicit_def(to.sub(dword, 1))),
                );
            }
        }
        true
    }

    /// For each dword of a spilled scalar: its index, the VGPR that holds it, and its lane there.
    fn lanes(&self, first: u32, dwords: u32) -> impl Iterator<Item = (u32, RegOperand, Operand)> {
        (0..dwords).map(move |dword| {
            let vgpr = self.lane_vgprs[((first + dword) / self.wave_size) as usize];
            (dword, RegOperand::physical(vgpr, 1), Operand::Imm(((first + dword) % self.wave_size).into()))
        })
    }

    fn list_live_ins(&self, code: &mut Function) {
        let live = &self.function.live;
        let placed =
            self.function.code.value_ids().filter_map(|value| match self.locations[value.index()]? {
                Location::Register { first, .. } => Some((first, live.segments(value))),
                _ => None,
            });
        for (first, segments) in placed.chain(live.fixed()) {
            for segment in segments {
                for block in live.blocks_entered(segment) {
                    let registers = ones(live.unit.dwords(segment.units)).map(|dword| first.plus(dword));
                    code.blocks[block.index()].live_in.extend(registers);
                }
            }
        }
        for block in &mut code.blocks {
            block.live_in.sort_unstable();
            block.live_in.dedup();
        }
    }
}
