//! Replaces each value by its place, and each copy to or from a home by the instructions that do it.

use super::Place;
use super::problem::Problem;
use super::timeline::{Cells, Position, ones, read_point};
use crate::machine::{Flags, Function, Inst, OpKind, Operand, Part, Reg, RegOperand, SlotId, Symbol, VReg};
use crate::target::{File, PhysReg, RegSet};

/// Dwords stored by spill code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spills {
    /// From SGPRs to lanes of a VGPR.
    pub scalar: u32,
    /// From one vector file to the other.
    pub to_registers: u32,
    pub to_scratch: u32,
}

pub struct Rewriter<'a> {
    pub problem: &'a Problem<'a>,
    pub places: &'a [Option<Place>],
    pub lane_holders: &'a [PhysReg],
    pub wave_size: u32,
    pub spills: Spills,
    /// Every register that the result names.
    pub named: RegSet,
}

impl Rewriter<'_> {
    pub fn rewrite(&mut self) -> Function {
        let (source, live) = (self.problem.code.as_ref(), &self.problem.live);
        let mut code = Function { values: Vec::new(), ..source.clone() };
        let mut replacement = Vec::new();
        for block in source.block_ids() {
            let mut insts = std::mem::take(&mut code.blocks[block.index()].insts);
            insts.clear();
            if block.index() == 0 {
                let holders = self.lane_holders.iter().map(|&holder| RegOperand::physical(holder, 1));
                insts.extend(holders.map(|holder| code.insts.insert(Inst::implicit_def(holder))));
            }
            let mut at = 0;
            for (position, &id) in live.timeline.positions(block).skip(1).zip(&source[block].insts) {
                let inst = &mut code.insts[id];
                at = if inst.bundled { at } else { position };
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
                    insts.push(id);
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

    fn place(&self, operand: &RegOperand) -> Option<Place> {
        self.places[operand.value()?.index()]
    }

    /// The cells of `operand` that nothing has written when the instruction at `at` reads it.
    fn unwritten(&self, operand: &RegOperand, at: Position) -> Cells {
        let live = &self.problem.live;
        let cells = live.grain.cells(operand.part);
        let Some(value) = operand.value().filter(|_| operand.reads()) else {
            return if operand.flags.contains(Flags::UNDEF) && !operand.is_def() { cells } else { 0 };
        };
        live.unwritten(value, at) & cells
    }

    fn physical(&self, operand: RegOperand, at: Position) -> RegOperand {
        let Some(Place::Register { first, high_half }) = self.place(&operand) else {
            return RegOperand { flags: operand.flags - Flags::KILLED, ..operand };
        };
        let mut flags = operand.flags - Flags::KILLED - Flags::DEAD - Flags::UNDEF;
        flags.set(Flags::UNDEF, self.unwritten(&operand, at) == self.problem.live.grain.cells(operand.part));
        let part = Part { first_half: operand.part.first_half % 2 + u8::from(high_half), ..operand.part };
        RegOperand { reg: Reg::Physical(first.plus(operand.part.first_dword())), part, flags, ..operand }
    }

    fn assign(&self, inst: &mut Inst, at: Position) {
        let is_debug = inst.opcode.kind == OpKind::Debug;
        for operand in &mut inst.operands {
            let Operand::Reg(register) = *operand else { continue };
            let is_lost = |value: VReg| {
                let (live, cells) = (&self.problem.live, self.problem.live.grain.cells(register.part));
                !register.reads() || live.cells_at(value, read_point(at)) & cells != cells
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
    fn replace_copy(&mut self, inst: &Inst, at: Position, out: &mut Vec<Inst>) -> bool {
        let Some((virtual_to, virtual_from)) = inst.as_copy().filter(|_| !inst.bundled) else { return false };
        let grain = self.problem.live.grain;
        let (to, from) = (self.physical(virtual_to, at), self.physical(virtual_from, at));
        let dwords = to.part.dwords();
        let unwritten = self.unwritten(&virtual_from, at);
        match (self.place(&virtual_to), self.place(&virtual_from)) {
            (Some(Place::Lanes { .. } | Place::Slot(_)), _) if !from.reads() => {}
            _ if unwritten == grain.cells(virtual_from.part) => out.push(Inst::implicit_def(to)),
            (Some(Place::Lanes { first }), _) => {
                self.spills.scalar += dwords;
                out.extend(self.lanes(first, dwords).map(|(dword, holder, lane)| {
                    let operands = [holder.def().into(), from.sub(dword, 1).into(), lane, holder.into()];
                    Inst::new("SI_SPILL_S32_TO_VGPR", operands)
                }));
            }
            (_, Some(Place::Lanes { first })) => {
                out.extend(self.lanes(first, dwords).map(|(dword, holder, lane)| {
                    Inst::new("SI_RESTORE_S32_FROM_VGPR", [to.sub(dword, 1).into(), holder.into(), lane])
                }));
            }
            (Some(Place::Slot(slot)), _) => {
                let is_vector = self.problem.code.bank(&from).is_vector();
                *if is_vector { &mut self.spills.to_scratch } else { &mut self.spills.scalar } += dwords;
                out.push(slot_access(from, slot, "SAVE"));
            }
            (_, Some(Place::Slot(slot))) => out.push(slot_access(to, slot, "RESTORE")),
            _ if (to.reg, to.part) != (from.reg, from.part) && (unwritten == 0 || dwords == 1) => {
                self.spills.to_registers +=
                    if self.problem.code.bank(&virtual_to).is_home() { dwords } else { 0 };
                return false;
            }
            _ => {
                // Only the dwords that were written move, and none if the copy is to its own place.
                let written = grain.dwords(grain.cells(virtual_from.part) & !unwritten)
                    >> virtual_from.part.first_dword();
                let moves = (to.reg, to.part) != (from.reg, from.part);
                out.extend(
                    ones(written).filter(|_| moves).map(|it| Inst::copy(to.sub(it, 1), from.sub(it, 1))),
                );
                if to.first_register() > from.first_register() {
                    out.reverse();
                }
                out.extend(
                    (0..dwords)
                        .filter(|it| written >> it & 1 == 0)
                        .map(|it| Inst::implicit_def(to.sub(it, 1))),
                );
            }
        }
        true
    }

    /// For each dword of a spilled scalar: its index, the VGPR that holds it, and its lane there.
    fn lanes(&self, first: u32, dwords: u32) -> impl Iterator<Item = (u32, RegOperand, Operand)> {
        (0..dwords).map(move |dword| {
            let holder = self.lane_holders[((first + dword) / self.wave_size) as usize];
            (dword, RegOperand::physical(holder, 1), Operand::Imm(((first + dword) % self.wave_size).into()))
        })
    }

    fn list_live_ins(&self, code: &mut Function) {
        let live = &self.problem.live;
        let placed = self.problem.code.value_ids().filter_map(|value| match self.places[value.index()]? {
            Place::Register { first, .. } => Some((first, live.segments(value))),
            _ => None,
        });
        for (first, segments) in placed.chain(live.fixed()) {
            for segment in segments {
                for block in live.blocks_entered(segment) {
                    let registers = ones(live.grain.dwords(segment.cells)).map(|dword| first.plus(dword));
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

fn slot_access(registers: RegOperand, slot: SlotId, direction: &str) -> Inst {
    let file = registers.first_register().map_or(File::Vgpr, PhysReg::file).letter().to_ascii_uppercase();
    let opcode = format!("SI_SPILL_{file}{}_{direction}", 32 * registers.part.dwords());
    Inst::new(&opcode, [registers.into(), Operand::Slot(slot)])
}
