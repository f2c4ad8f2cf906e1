//! Proves that each operand holds the value that it held before allocation.
//!
//! It works backwards, as Rideau and Leroy's validator does. A read needs an equation: this unit of the
//! old code equals that unit of the new. A move on either side puts its source in place of its
//! destination. An instruction that writes both sides of an equation settles it; one that writes only the
//! old side disproves it; and one that writes only the new side leaves "equals nothing", which holds
//! only if the old unit was never written. A block needs all that its successors need. So whatever
//! reaches the entry, and holds there, holds on every path. Unlike theirs, constants are terms too.

use std::collections::BTreeSet;

use super::Fault;
use super::equations::{AFTER, BEFORE, Equation, Equations, Reader, Term};
use super::pairing::{End, Move, Step, operand_pairs};
use super::units::Units;
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, RegOperand};
use crate::target::{File, PhysReg};

struct Prover<'a> {
    code: [&'a Function; 2],
    units: [Units<'a>; 2],
    open: Equations<Equation<'a>>,
    /// Equations on their way from one term to another.
    moving: Vec<Equation<'a>>,
}

pub fn check<'a>(before: &'a Function, after: &'a Function, steps: &[Vec<Step<'a>>]) -> Result<(), Fault> {
    let has_halves =
        |code: &Function| code.insts.values().flat_map(Inst::registers).any(|operand| operand.part.is_half());
    let halves_per_unit = if has_halves(before) || has_halves(after) { 1 } else { 2 };
    let units = [before, after].map(|code| Units::new(code, halves_per_unit));
    let mut prover = Prover { code: [before, after], units, open: Equations::default(), moving: Vec::new() };

    let mut predecessors = vec![Vec::new(); after.blocks.len()];
    for block in after.block_ids() {
        after[block].successors.iter().for_each(|next| predecessors[next.index()].push(block));
    }
    let mut needs: Vec<Vec<Equation>> = vec![Vec::new(); after.blocks.len()];
    let mut pending: BTreeSet<BlockId> = after.block_ids().collect();
    while let Some(block) = pending.pop_last() {
        let later = after[block].successors.iter().flat_map(|next| &needs[next.index()]);
        later.for_each(|&equation| prover.open.insert(equation));
        steps[block.index()].iter().rev().try_for_each(|&step| prover.step(block, step))?;
        let needed = prover.at_start(block)?;
        // The sets only grow, so the same size is the same set.
        if needed.len() > needs[block.index()].len() {
            pending.extend(&predecessors[block.index()]);
        }
        needs[block.index()] = needed;
    }
    if !before.lanes_follow_edges {
        prover.one_location(&needs, steps)?;
    }
    needs.iter().take(1).flatten().try_for_each(|equation| prover.at_entry(equation))
}

impl<'a> Prover<'a> {
    fn step(&mut self, block: BlockId, step: Step<'a>) -> Result<(), Fault> {
        match step {
            Step::Before(inst, transfer) => self.substitute(BEFORE, inst, transfer),
            Step::After(inst, transfer) => self.substitute(AFTER, inst, transfer),
            Step::LanesLost(call, vgpr) => {
                self.units[AFTER].of_lanes(vgpr).into_iter().for_each(|lane| self.overwrite(lane, call));
                self.settle()
            }
            // Its members say all that the header does.
            Step::Both(old, _) if old.opcode.is("BUNDLE") => Ok(()),
            Step::Both(old, new) => {
                self.writes(old, new)?;
                self.reads(block, old, new);
                Ok(())
            }
        }
    }

    fn substitute(&mut self, side: usize, inst: &'a Inst, transfer: Move) -> Result<(), Fault> {
        for index in 0..self.units[side].count_in(transfer.halves) {
            let [to, from] = [transfer.to, transfer.from].map(|end| self.units[side].term(end, index));
            let Term::Unit(unit) = to else { continue };
            while let Some(mut equation) = self.open.take(side, unit) {
                equation.terms[side] = from;
                equation.overwriter =
                    equation.overwriter.or((side == AFTER && from == Term::Nothing).then_some(inst));
                self.moving.push(equation);
            }
        }
        if let (BEFORE, End::Registers(to)) = (side, transfer.to) {
            self.end_other_parts(&to);
        }
        self.settle()
    }

    /// Puts the equations that have moved back in the set, unless they are decided.
    fn settle(&mut self) -> Result<(), Fault> {
        while let Some(equation) = self.moving.pop() {
            match equation.terms {
                [Term::Nothing, _] => {}
                [Term::Unit(_), _] | [_, Term::Unit(_)] => self.open.insert(equation),
                [old, new] if old == new => {}
                _ => return Err(self.disproved(&equation)),
            }
        }
        Ok(())
    }

    fn forget(&mut self, old_units: std::ops::Range<u32>) {
        old_units.for_each(|unit| while self.open.take(BEFORE, unit).is_some() {});
    }

    fn end_other_parts(&mut self, written: &RegOperand) {
        if let Some(value) = written.value().filter(|_| written.flags.contains(Flags::DEF | Flags::UNDEF)) {
            self.forget(self.units[BEFORE].of_value(value));
        }
    }

    fn overwrite(&mut self, new_units: std::ops::Range<u32>, by: &'a Inst) {
        for unit in new_units {
            while let Some(Equation { terms: [old, _], reader, .. }) = self.open.take(AFTER, unit) {
                self.moving.push(Equation { terms: [old, Term::Nothing], reader, overwriter: Some(by) });
            }
        }
    }

    fn writes(&mut self, old: &'a Inst, new: &'a Inst) -> Result<(), Fault> {
        let defs = || operand_pairs(old, new).filter(|(old, _)| old.is_def());
        for (old, new) in defs() {
            for (unit, place) in self.units[BEFORE].of(old).zip(self.units[AFTER].of(new)) {
                while let Some(equation) = self.open.take(BEFORE, unit) {
                    if equation.terms[AFTER] != Term::Unit(place) {
                        return Err(self.disproved(&equation));
                    }
                }
            }
        }
        for (old, placed) in defs() {
            self.end_other_parts(old);
            self.overwrite(self.units[AFTER].of(placed), new);
        }
        if let Some(mask) = old.call_mask() {
            let all = File::ALL
                .into_iter()
                .flat_map(|file| (0..file.capacity()).map(move |number| PhysReg::new(file, number)));
            let reserved = &self.code[BEFORE].reserved;
            for register in all.filter(|&register| !mask.preserves(register) && !reserved.contains(register))
            {
                self.forget(self.units[BEFORE].of_register(register));
                self.overwrite(self.units[AFTER].of_register(register), new);
            }
        }
        self.settle()
    }

    fn reads(&mut self, block: BlockId, old: &'a Inst, new: &'a Inst) {
        for (read, placed) in operand_pairs(old, new).filter(|(old, _)| old.reads()) {
            let reader = Reader { block, inst: new, operands: [read, placed] };
            for (unit, place) in self.units[BEFORE].of(read).zip(self.units[AFTER].of(placed)) {
                let place = if placed.reads() { Term::Unit(place) } else { Term::Nothing };
                self.open.insert(Equation { terms: [Term::Unit(unit), place], reader, overwriter: None });
            }
        }
    }

    /// What `block` needs. llc takes a register that it does not list as live to hold nothing.
    fn at_start(&mut self, block: BlockId) -> Result<Vec<Equation<'a>>, Fault> {
        let after = self.code[AFTER];
        let is_listed = |register: PhysReg| {
            after[block].live_in.binary_search(&register).is_ok()
                || after.reserved.contains(register)
                || after.whole_wave.contains(register)
        };
        let mut needed: Vec<Equation> = self.open.drain().collect();
        let unlisted = |equation: &mut Equation| match equation.terms {
            [Term::Unit(old), Term::Unit(new)]
                if old == new && self.units[BEFORE].register(old).is_some() =>
            {
                false
            }
            [_, Term::Unit(unit)] => {
                self.units[AFTER].register(unit).is_some_and(|register| !is_listed(register))
            }
            _ => false,
        };
        let lost: Vec<Equation> = needed.extract_if(.., unlisted).collect();
        if !lost.is_empty() {
            self.moving.extend(
                lost.into_iter().map(|lost| Equation { terms: [lost.terms[BEFORE], Term::Nothing], ..lost }),
            );
            self.moving.append(&mut needed);
            self.settle()?;
            needed.extend(self.open.drain());
        }
        Ok(needed)
    }

    /// On entry values are undefined, and each physical register is itself.
    fn at_entry(&self, equation: &Equation) -> Result<(), Fault> {
        match equation.terms {
            [Term::Unit(old), new]
                if self.units[BEFORE].register(old).is_none() || new == Term::Unit(old) =>
            {
                Ok(())
            }
            _ => Err(self.disproved(equation)),
        }
    }

    /// Where lanes wait at a block while others run, a move between blocks would miss them.
    fn one_location(&self, needs: &[Vec<Equation>], steps: &[Vec<Step>]) -> Result<(), Fault> {
        let before = self.code[BEFORE];
        let mut live_ins: Vec<(u32, u32, usize, &Equation)> = Vec::new();
        for (block, equation) in needs
            .iter()
            .enumerate()
            .flat_map(|(block, all)| all.iter().map(move |equation| (block, equation)))
        {
            if let [Term::Unit(unit), Term::Unit(place)] = equation.terms
                && self.units[BEFORE].value(unit).is_some_and(|value| before[value].class.bank.is_vector())
            {
                live_ins.push((unit, place, block, equation));
            }
        }
        live_ins.sort_by_key(|&(unit, ..)| unit);
        for live_ins in
            live_ins.chunk_by(|a, b| a.0 == b.0).filter(|all| all.iter().any(|other| other.1 != all[0].1))
        {
            let has_value = self.has_value_on_entry(live_ins[0].0, steps);
            let mut live_ins = live_ins.iter().filter(|&&(_, _, block, _)| has_value[block]);
            let first = live_ins.next().map(|&(_, place, ..)| place);
            if let Some((.., equation)) = live_ins.find(|&&(_, place, ..)| Some(place) != first) {
                return Err(self.fault(equation, ", which is in different places at the starts of blocks"));
            }
        }
        Ok(())
    }

    /// For each block, whether some path to it gives a unit of the old code a value.
    fn has_value_on_entry(&self, unit: u32, steps: &[Vec<Step>]) -> Vec<bool> {
        let (after, units) = (self.code[AFTER], &self.units[BEFORE]);
        let gives_value = |step: &Step| {
            let (Step::Before(inst, _) | Step::Both(inst, _)) = step else { return None };
            let defs = || inst.registers().filter(|def| def.is_def() && def.value() == units.value(unit));
            match defs().any(|def| units.of(def).contains(&unit)) {
                true => Some(inst.opcode.kind != OpKind::ImplicitDef),
                false => defs().any(|def| def.flags.contains(Flags::UNDEF)).then_some(false),
            }
        };
        let on_exit: Vec<_> = steps.iter().map(|steps| steps.iter().rev().find_map(gives_value)).collect();
        let mut on_entry = vec![false; steps.len()];
        let mut work: Vec<BlockId> =
            after.block_ids().filter(|block| on_exit[block.index()] == Some(true)).collect();
        while let Some(block) = work.pop() {
            for &next in &after[block].successors {
                if !std::mem::replace(&mut on_entry[next.index()], true) && on_exit[next.index()].is_none() {
                    work.push(next);
                }
            }
        }
        on_entry
    }

    fn disproved(&self, equation: &Equation) -> Fault {
        let cause = equation
            .overwriter
            .map(|inst| format!(", and `{}` has overwritten it", self.code[AFTER].show(inst)));
        self.fault(equation, cause.as_deref().unwrap_or(", which is not there"))
    }

    fn fault(&self, equation: &Equation, cause: &str) -> Fault {
        let ([before, after], Reader { block, inst, operands: [old, new] }) = (self.code, equation.reader);
        let (value, place) = (before.show_register(*old), after.show_register(*new));
        Fault::new(after, block, inst, format_args!("reads {place} for {value}{cause}"))
    }
}
