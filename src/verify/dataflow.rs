//! Proves that each operand holds the value that it held before allocation.
//!
//! It works backwards, as Rideau and Leroy's validator does. A read needs an equation: this cell of the
//! old code equals that cell of the new. A move on either side puts its source in place of its
//! destination. An instruction that writes both sides of an equation settles it; one that writes only the
//! old side disproves it; and one that writes only the new side leaves "equals nothing", which holds
//! only if the old cell was never written. A block needs all that its successors need. So whatever
//! reaches the entry, and holds there, holds on every path. Unlike theirs, constants are terms too.

use std::collections::BTreeSet;

use super::Fault;
use super::cells::Cells;
use super::equations::{AFTER, BEFORE, Equation, Equations, Reader, Term};
use super::pairing::{End, Move, Step, operand_pairs};
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, RegOperand};
use crate::target::{File, PhysReg};

struct Prover<'a> {
    code: [&'a Function; 2],
    cells: [Cells<'a>; 2],
    open: Equations<Equation<'a>>,
    /// Equations on their way from one term to another.
    moving: Vec<Equation<'a>>,
}

pub fn check<'a>(before: &'a Function, after: &'a Function, steps: &[Vec<Step<'a>>]) -> Result<(), Fault> {
    let has_halves =
        |code: &Function| code.insts.values().flat_map(Inst::registers).any(|it| it.part.is_half());
    let halves_per_cell = if has_halves(before) || has_halves(after) { 1 } else { 2 };
    let cells = [before, after].map(|code| Cells::new(code, halves_per_cell));
    let mut prover = Prover { code: [before, after], cells, open: Equations::default(), moving: Vec::new() };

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
        prover.one_home(&needs, steps)?;
    }
    needs.iter().take(1).flatten().try_for_each(|equation| prover.at_entry(equation))
}

impl<'a> Prover<'a> {
    fn step(&mut self, block: BlockId, step: Step<'a>) -> Result<(), Fault> {
        match step {
            Step::Before(inst, it) => self.substitute(BEFORE, inst, it),
            Step::After(inst, it) => self.substitute(AFTER, inst, it),
            Step::LanesLost(call, vgpr) => {
                self.cells[AFTER].of_lanes(vgpr).into_iter().for_each(|lane| self.overwrite(lane, call));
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

    fn substitute(&mut self, side: usize, inst: &'a Inst, it: Move) -> Result<(), Fault> {
        for index in 0..self.cells[side].count_in(it.halves) {
            let [to, from] = [it.to, it.from].map(|end| self.cells[side].term(end, index));
            let Term::Cell(cell) = to else { continue };
            while let Some(mut equation) = self.open.take(side, cell) {
                equation.terms[side] = from;
                equation.overwriter =
                    equation.overwriter.or((side == AFTER && from == Term::Nothing).then_some(inst));
                self.moving.push(equation);
            }
        }
        if let (BEFORE, End::Registers(to)) = (side, it.to) {
            self.end_other_parts(&to);
        }
        self.settle()
    }

    /// Puts the equations that have moved back in the set, unless they are decided.
    fn settle(&mut self) -> Result<(), Fault> {
        while let Some(equation) = self.moving.pop() {
            match equation.terms {
                [Term::Nothing, _] => {}
                [Term::Cell(_), _] | [_, Term::Cell(_)] => self.open.insert(equation),
                [old, new] if old == new => {}
                _ => return Err(self.disproved(&equation)),
            }
        }
        Ok(())
    }

    fn forget(&mut self, old_cells: std::ops::Range<u32>) {
        old_cells.for_each(|cell| while self.open.take(BEFORE, cell).is_some() {});
    }

    fn end_other_parts(&mut self, written: &RegOperand) {
        if let Some(value) = written.value().filter(|_| written.flags.contains(Flags::DEF | Flags::UNDEF)) {
            self.forget(self.cells[BEFORE].of_value(value));
        }
    }

    fn overwrite(&mut self, new_cells: std::ops::Range<u32>, by: &'a Inst) {
        for cell in new_cells {
            while let Some(Equation { terms: [old, _], reader, .. }) = self.open.take(AFTER, cell) {
                self.moving.push(Equation { terms: [old, Term::Nothing], reader, overwriter: Some(by) });
            }
        }
    }

    fn writes(&mut self, old: &'a Inst, new: &'a Inst) -> Result<(), Fault> {
        let defs = || operand_pairs(old, new).filter(|(old, _)| old.is_def());
        for (old, new) in defs() {
            for (cell, place) in self.cells[BEFORE].of(old).zip(self.cells[AFTER].of(new)) {
                while let Some(equation) = self.open.take(BEFORE, cell) {
                    if equation.terms[AFTER] != Term::Cell(place) {
                        return Err(self.disproved(&equation));
                    }
                }
            }
        }
        for (old, placed) in defs() {
            self.end_other_parts(old);
            self.overwrite(self.cells[AFTER].of(placed), new);
        }
        if let Some(mask) = old.call_mask() {
            let all = File::ALL
                .into_iter()
                .flat_map(|file| (0..file.capacity()).map(move |it| PhysReg::new(file, it)));
            let reserved = &self.code[BEFORE].reserved;
            for register in all.filter(|&it| !mask.preserves(it) && !reserved.contains(it)) {
                self.forget(self.cells[BEFORE].of_register(register));
                self.overwrite(self.cells[AFTER].of_register(register), new);
            }
        }
        self.settle()
    }

    fn reads(&mut self, block: BlockId, old: &'a Inst, new: &'a Inst) {
        for (read, placed) in operand_pairs(old, new).filter(|(old, _)| old.reads()) {
            let reader = Reader { block, inst: new, operands: [read, placed] };
            for (cell, place) in self.cells[BEFORE].of(read).zip(self.cells[AFTER].of(placed)) {
                let place = if placed.reads() { Term::Cell(place) } else { Term::Nothing };
                self.open.insert(Equation { terms: [Term::Cell(cell), place], reader, overwriter: None });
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
            [Term::Cell(old), Term::Cell(new)]
                if old == new && self.cells[BEFORE].register(old).is_some() =>
            {
                false
            }
            [_, Term::Cell(cell)] => self.cells[AFTER].register(cell).is_some_and(|it| !is_listed(it)),
            _ => false,
        };
        let lost: Vec<Equation> = needed.extract_if(.., unlisted).collect();
        if !lost.is_empty() {
            self.moving.extend(
                lost.into_iter().map(|it| Equation { terms: [it.terms[BEFORE], Term::Nothing], ..it }),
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
            [Term::Cell(old), new]
                if self.cells[BEFORE].register(old).is_none() || new == Term::Cell(old) =>
            {
                Ok(())
            }
            _ => Err(self.disproved(equation)),
        }
    }

    /// Where lanes wait at a block while others run, a move at a border would miss them.
    fn one_home(&self, needs: &[Vec<Equation>], steps: &[Vec<Step>]) -> Result<(), Fault> {
        let before = self.code[BEFORE];
        let mut borders: Vec<(u32, u32, usize, &Equation)> = Vec::new();
        for (block, equation) in
            needs.iter().enumerate().flat_map(|(block, all)| all.iter().map(move |it| (block, it)))
        {
            if let [Term::Cell(cell), Term::Cell(place)] = equation.terms
                && self.cells[BEFORE].value(cell).is_some_and(|value| before[value].class.bank.is_vector())
            {
                borders.push((cell, place, block, equation));
            }
        }
        borders.sort_by_key(|&(cell, ..)| cell);
        for borders in borders.chunk_by(|a, b| a.0 == b.0).filter(|all| all.iter().any(|it| it.1 != all[0].1))
        {
            let has_value = self.has_value_on_entry(borders[0].0, steps);
            let mut borders = borders.iter().filter(|&&(_, _, block, _)| has_value[block]);
            let home = borders.next().map(|&(_, place, ..)| place);
            if let Some((.., equation)) = borders.find(|&&(_, place, ..)| Some(place) != home) {
                return Err(self.fault(equation, ", which is in different places at the borders of blocks"));
            }
        }
        Ok(())
    }

    /// For each block, whether some path to it gives a cell of the old code a value.
    fn has_value_on_entry(&self, cell: u32, steps: &[Vec<Step>]) -> Vec<bool> {
        let (after, cells) = (self.code[AFTER], &self.cells[BEFORE]);
        let gives_value = |step: &Step| {
            let (Step::Before(inst, _) | Step::Both(inst, _)) = step else { return None };
            let defs = || inst.registers().filter(|it| it.is_def() && it.value() == cells.value(cell));
            match defs().any(|it| cells.of(it).contains(&cell)) {
                true => Some(inst.opcode.kind != OpKind::ImplicitDef),
                false => defs().any(|it| it.flags.contains(Flags::UNDEF)).then_some(false),
            }
        };
        let on_exit: Vec<_> = steps.iter().map(|steps| steps.iter().rev().find_map(gives_value)).collect();
        let mut on_entry = vec![false; steps.len()];
        let mut work: Vec<BlockId> =
            after.block_ids().filter(|it| on_exit[it.index()] == Some(true)).collect();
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
