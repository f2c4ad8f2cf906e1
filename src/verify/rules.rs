//! The rules of an allocation that the flow of values does not show: classes, the budget, operands that
//! must not overlap, and where a vector move may stand.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Fault;
use super::pairing::{End, Move, Step, operand_pairs};
use crate::isa::Traits;
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, RegClass, RegOperand};
use crate::target::{File, PhysReg, RegSet, Target};

struct Rules<'a> {
    before: &'a Function,
    after: &'a Function,
    target: &'a Target,
    allocatable: &'a RegSet,
    /// The registers that the code names before allocation.
    fixed: RegSet,
    /// The VGPRs that hold spilled SGPRs.
    holders: RegSet,
    /// By value: some instruction writes all of its lanes.
    is_whole_wave: Vec<bool>,
}

pub fn check(
    before: &Function,
    after: &Function,
    steps: &[Vec<Step>],
    target: &Target,
    allocatable: &RegSet,
    holders: RegSet,
) -> Result<(), Fault> {
    let (mut is_whole_wave, mut inside) = (vec![false; before.values.len()], false);
    for inst in before.code() {
        let written =
            inst.registers().filter(|operand| inside && operand.is_def()).filter_map(RegOperand::value);
        written.for_each(|value| is_whole_wave[value.index()] = true);
        inside = stays_whole_wave(inside, inst);
    }
    let rules =
        Rules { before, after, target, allocatable, fixed: before.named_registers(), holders, is_whole_wave };
    let mut inside = false;
    for (block, steps) in after.block_ids().zip(steps) {
        for step in steps {
            let (inst, broken) = match *step {
                Step::Before(..) | Step::LanesLost(..) => continue,
                Step::After(new, transfer) => (new, rules.added(new, transfer, inside)),
                Step::Both(old, new) => {
                    inside = stays_whole_wave(inside, old);
                    (new, rules.paired(old, new))
                }
            };
            broken.map_err(|what| Fault::new(after, block, inst, what))?;
        }
        rules.placement(block, steps)?;
    }
    let original: FxHashSet<u32> = before.blocks.iter().map(|block| block.number).collect();
    after.block_ids().try_for_each(|block| rules.idle_edge(block, steps, &original))
}

fn stays_whole_wave(inside: bool, inst: &Inst) -> bool {
    inst.opcode.kind == OpKind::EnterWholeWave || (inside && inst.opcode.kind != OpKind::ExitWholeWave)
}

/// The halves that a physical operand covers, counted through all files.
fn halves(operand: &RegOperand) -> Range<u32> {
    let start = operand.first_register().map_or(0, |first| 2 * first.dense() as u32);
    start + operand.part.range().start..start + operand.part.range().end
}

fn overlap(a: Range<u32>, b: Range<u32>) -> bool {
    a.start < b.end && b.start < a.end
}

impl Rules<'_> {
    fn require(
        &self,
        operand: &RegOperand,
        holds: impl Fn(PhysReg) -> bool,
        otherwise: &str,
    ) -> Result<(), String> {
        let broken = operand.physical_registers().find(|&register| !holds(register));
        broken.map_or(Ok(()), |register| Err(format!("uses {register}, {otherwise}")))
    }

    fn aligned(&self, operand: &RegOperand, align: u32) -> Result<(), String> {
        let is_aligned = operand.first_register().is_some_and(|first| first.number().is_multiple_of(align));
        let place = || self.after.show_register(*operand);
        if is_aligned {
            Ok(())
        } else {
            Err(format!("uses {}, which must start at a multiple of {align}", place()))
        }
    }

    fn added(&self, new: &Inst, transfer: Move, whole_wave: bool) -> Result<(), String> {
        let after = self.after;
        for operand in new.registers() {
            let usable = |register| self.allocatable.contains(register) || self.fixed.contains(register);
            self.require(operand, usable, "which is reserved or over the budget")?;
            let dwords = operand.part.dwords();
            match operand.first_register().map(PhysReg::file) {
                None => return Err("still has a virtual register".into()),
                Some(File::Sgpr) => self.aligned(operand, RegClass::sgpr(dwords).align.into())?,
                Some(_) if matches!(new.opcode.kind, OpKind::Copy | OpKind::ImplicitDef) => {}
                Some(file) => {
                    self.aligned(operand, RegClass::vector(self.target, file.into(), dwords).align.into())?;
                }
            }
        }
        match (transfer.to, transfer.from) {
            (End::Lane(holder, lane), _) if !(0..self.target.wave_size.into()).contains(&lane) => {
                Err(format!("names a lane that {} does not have", after.show_register(holder)))
            }
            (End::Lane(holder, _), _) => {
                let is_kept = |register| after.whole_wave.contains(register) || self.fixed.contains(register);
                self.require(&holder, is_kept, "whose inactive lanes are not kept")
            }
            (End::Slot(slot), _) | (_, End::Slot(slot))
                if after
                    .slots
                    .get(slot.id.index())
                    .is_none_or(|whole| 2 * whole.dwords < 2 * slot.dword + transfer.halves) =>
            {
                Err("does not fit its slot".into())
            }
            (End::Registers(to), _) if transfer.follows_exec(after) => {
                let is_free = |register| !self.holders.contains(register) || self.fixed.contains(register);
                self.require(&to, is_free, "which holds spilled SGPRs")?;
                let may_write = |register| {
                    !whole_wave || after.whole_wave.contains(register) || self.fixed.contains(register)
                };
                self.require(&to, may_write, "whose inactive lanes it overwrites")
            }
            _ => Ok(()),
        }
    }

    fn paired(&self, old: &Inst, new: &Inst) -> Result<(), String> {
        let (before, after) = (self.before, self.after);
        for (was, now) in operand_pairs(old, new) {
            let (Some(value), Some(first)) = (was.value(), now.first_register()) else { continue };
            let (class, dwords) = (before[value].class, was.part.dwords());
            if !class.covers(first, dwords)
                || (class.halves > 1 && was.part.first_half % 2 != now.part.first_half)
            {
                return Err(format!("has {} outside its class", before.show_register(*was)));
            }
            let align = class.align_of_part(dwords);
            self.aligned(now, if was.part.first_dword().is_multiple_of(align) { align } else { 1 })?;
            if was.reads() || was.is_def() {
                self.require(
                    now,
                    |register| self.allocatable.contains(register),
                    "which is reserved or over the budget",
                )?;
            }
            if was.is_def() && first.file() != File::Sgpr {
                let whole_wave = self.is_whole_wave[value.index()];
                let suits = |register| {
                    after.whole_wave.contains(register) == whole_wave && !self.holders.contains(register)
                };
                self.require(now, suits, "which mixes whole-wave and per-lane values")?;
            }
        }
        if old.opcode.is("BUNDLE") { Ok(()) } else { self.overlaps(old, new) }
    }

    fn overlaps(&self, old: &Inst, new: &Inst) -> Result<(), String> {
        for (def, def_place) in operand_pairs(old, new).filter(|(was, _)| was.is_def()) {
            for (other, place) in operand_pairs(old, new) {
                let clashes = other.is_def() || (other.reads() && def.flags.contains(Flags::EARLY_CLOBBER));
                let what = if def.value().is_none() && other.value().is_none() {
                    continue;
                } else if def.reg == other.reg {
                    let base =
                        |was: &RegOperand, now| halves(now).start as i32 - i32::from(was.part.first_half);
                    let is_tied = overlap(def.part.range(), other.part.range());
                    (is_tied && base(def, def_place) != base(other, place)).then_some("is tied to")
                } else {
                    (clashes && overlap(halves(def_place), halves(place))).then_some("overlaps")
                };
                if let Some(what) = what {
                    let [def, other] = [def, other].map(|operand| self.before.show_register(*operand));
                    return Err(format!("writes {def}, which {what} {other}"));
                }
            }
        }
        Ok(())
    }

    /// No move may follow a terminator or split a bundle, and no vector move may precede the exec restore.
    fn placement(&self, block: BlockId, steps: &[Step]) -> Result<(), Fault> {
        let (mut opening, mut early, mut was_early, mut closed) = (true, None, false, false);
        let mut loose: Option<&Inst> = None;
        for step in steps {
            let (inst, what) = match *step {
                Step::Before(old, transfer) => {
                    was_early |= transfer.follows_exec(self.before);
                    closed &= old.opcode.kind == OpKind::Terminator;
                    continue;
                }
                Step::LanesLost(..) => continue,
                Step::After(new, _) if closed => (Some(new), "follows a terminator"),
                Step::After(new, transfer) => {
                    early = early.or(transfer.follows_exec(self.after).then_some(new));
                    loose = (!new.bundled).then_some(new);
                    continue;
                }
                Step::Both(old, _) if old.bundled && loose.is_some() => (loose, "splits a bundle"),
                Step::Both(old, _) => {
                    let restores = old.changes_exec() && old.opcode.has(Traits::RESTORES_EXEC);
                    closed = old.opcode.kind == OpKind::Terminator;
                    let too_early = early.filter(|_| opening && restores && !closed && !was_early);
                    (opening, loose) =
                        (opening && !old.follows_exec() && (restores || !old.changes_exec()), None);
                    (too_early, "comes before exec is restored")
                }
            };
            inst.map_or(Ok(()), |inst| Err(Fault::new(self.after, block, inst, what)))?;
        }
        Ok(())
    }

    /// The lanes that leave by an edge taken with exec 0 never run a vector move on it. `original` has the
    /// numbers of the blocks from before allocation.
    fn idle_edge(&self, block: BlockId, steps: &[Vec<Step>], original: &FxHashSet<u32>) -> Result<(), Fault> {
        let after = self.after;
        let is_added = |block: &BlockId| !original.contains(&after[*block].number);
        let chain = std::iter::successors(after.idle_successor(block), |&next| {
            after[next].successors.first().copied()
        });
        for added in chain.take_while(is_added) {
            for step in &steps[added.index()] {
                if let Step::After(inst, transfer) = step
                    && transfer.follows_exec(after)
                {
                    return Err(Fault::new(
                        after,
                        added,
                        inst,
                        "is on an edge that is taken only when exec is 0",
                    ));
                }
            }
        }
        Ok(())
    }
}
