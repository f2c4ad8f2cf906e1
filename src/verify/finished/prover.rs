//! Carries claims backwards through both versions of a function until each is settled.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::claims::{Activity, Claim, Need, Term};
use super::effects::{Effect, Lanes, Source, Write, lanes_of};
use super::locations::{Location, StackLocations};
use crate::isa::Traits;
use crate::machine::{BlockId, CallMask, Flags, Function, Inst, OpKind, Operand};
use crate::target::{PhysReg, RegSet};
use crate::verify::Fault;
use crate::verify::equations::{AFTER, BEFORE, Equations};

/// Two versions of a function with the same blocks. The earlier one may have no instructions.
pub struct Versions<'a> {
    pub code: [&'a Function; 2],
    /// By side and block.
    pub effects: [&'a [Vec<Effect<'a>>]; 2],
    /// By block, the instructions that correspond.
    pub pairs: Vec<Vec<[usize; 2]>>,
    /// By block, what must hold at its end.
    pub at_end: Vec<Vec<Claim<'a>>>,
    /// The stack pointers and the scratch resource. Calls keep them, and what the earlier code has there is not followed.
    pub frame: &'a RegSet,
    pub stack: &'a StackLocations,
}

struct Prover<'a> {
    versions: &'a Versions<'a>,
    /// By side, the vector locations of which some instruction writes lanes that are off.
    whole_wave: [FxHashSet<Location>; 2],
    open: Equations<Claim<'a>>,
    /// Claims on their way from one term to another.
    moving: Vec<Claim<'a>>,
    /// Identifies the gap at hand.
    gap: usize,
}

/// The vector locations that are written in lanes that are off.
pub fn written_whole(effects: &[Vec<Effect>]) -> FxHashSet<Location> {
    let writes = effects.iter().flatten().flat_map(|effect| &effect.writes);
    let is_vector = |write: &Write| {
        write.to.is_vector_register() || matches!(write.from, Source::Vector(_)) && write.to.is_stack()
    };
    writes.filter(|write| write.lanes != Lanes::Active && is_vector(write)).map(|write| write.to).collect()
}

pub fn check<'a>(versions: &'a Versions<'a>) -> Result<(), Fault> {
    let after = versions.code[AFTER];
    let whole_wave = versions.effects.map(written_whole);
    let mut prover = Prover { versions, whole_wave, open: Equations::default(), moving: Vec::new(), gap: 0 };
    let mut predecessors = vec![Vec::new(); after.blocks.len()];
    for block in after.block_ids() {
        after[block].successors.iter().for_each(|next| predecessors[next.index()].push(block));
    }
    let mut needs: Vec<Vec<Claim>> = vec![Vec::new(); after.blocks.len()];
    let mut pending: BTreeSet<BlockId> = after.block_ids().collect();
    while let Some(block) = pending.pop_last() {
        let later = after[block].successors.iter().flat_map(|next| &needs[next.index()]);
        later.chain(&versions.at_end[block.index()]).for_each(|&claim| prover.open.insert(claim));
        let needed = prover.block(block)?;
        // The sets only grow, so the same size is the same set.
        if needed.len() > needs[block.index()].len() {
            pending.extend(&predecessors[block.index()]);
        }
        needs[block.index()] = needed;
    }
    needs.iter().take(1).flatten().try_for_each(|claim| prover.at_entry(claim))
}

fn reads(inst: &Inst) -> impl Iterator<Item = Location> {
    inst.operands
        .iter()
        .filter(|operand| !operand.flags().intersects(Flags::DEF | Flags::UNDEF))
        .flat_map(Location::of)
}

fn definitions(inst: &Inst) -> impl Iterator<Item = Location> {
    inst.operands.iter().filter(|operand| operand.flags().contains(Flags::DEF)).flat_map(Location::of)
}

impl<'a> Prover<'a> {
    /// Takes the open claims from the end of `block` to its start.
    fn block(&mut self, block: BlockId) -> Result<Vec<Claim<'a>>, Fault> {
        let versions = self.versions;
        let [old, new] = versions.effects.map(|effects| &effects[block.index()][..]);
        let mut ends = [old.len(), new.len()];
        for pair in versions.pairs[block.index()].iter().rev().map(Some).chain([None]) {
            let starts = pair.map_or([0, 0], |pair| pair.map(|index| index + 1));
            self.gap = block.index() << 32 | starts[AFTER];
            self.gap(block, &old[starts[BEFORE]..ends[BEFORE]], &new[starts[AFTER]..ends[AFTER]])?;
            if let Some(&pair) = pair {
                self.pair(block, &old[pair[BEFORE]], &new[pair[AFTER]])?;
                ends = pair;
            }
        }
        // llc takes a register that it does not list as live to hold nothing.
        let before = versions.code[BEFORE];
        let is_dead = |register: PhysReg| {
            before[block].live_in.binary_search(&register).is_err()
                && (block.0 == 0
                    || !before.reserved.contains(register) && !before.whole_wave.contains(register))
        };
        let is_void =
            |claim: &Claim| claim.terms[BEFORE].location().and_then(Location::register).is_some_and(is_dead);
        Ok(self.open.drain().filter(|claim| !is_void(claim)).collect())
    }

    fn read(&mut self, block: BlockId, effect: &Effect<'a>, location: Location) {
        let (need, lanes) = (Need::Read(effect.inst, location), lanes_of(location, effect.lanes));
        self.moving.push(Claim::new([Term::of_register(location); 2], lanes, need, block));
    }

    /// An instruction that is in both versions: it reads equal values, so it writes equal values.
    fn pair(&mut self, block: BlockId, old: &Effect<'a>, new: &Effect<'a>) -> Result<(), Fault> {
        if new.diverges {
            self.wake_lanes(block, new.inst);
        }
        let results: Vec<Location> = definitions(old.inst).collect();
        let result = |term: Term| match term {
            Term::Lane(location, lane) => Term::Result(location, Some(lane)),
            _ => term.location().map_or(term, |location| Term::Result(location, None)),
        };
        for &to in &results {
            self.take(BEFORE, to, lanes_of(to, old.lanes), |claim| {
                let is_written = claim.terms[AFTER].location() == Some(to)
                    && claim.split(AFTER, lanes_of(to, new.lanes))[1].is_none();
                let later = if is_written { result(claim.terms[AFTER]) } else { claim.terms[AFTER] };
                Claim { terms: [result(claim.terms[BEFORE]), later], ..claim }
            });
        }
        self.settle()?;
        // Any other claim on what it writes is lost, or follows a spill that is in both versions.
        self.write(AFTER, new.inst, &new.writes)?;
        if let Some(mask) = old.inst.call_mask() {
            self.call(BEFORE, old, mask)?;
            self.call(AFTER, new, mask)?;
        }
        reads(old.inst).for_each(|location| self.read(block, old, location));
        self.settle()
    }

    /// Instructions that are in one version only. The later side goes first, so that a claim on the result of an
    /// expanded pseudo instruction is known to have been traced into its expansion.
    fn gap(&mut self, block: BlockId, old: &[Effect<'a>], new: &[Effect<'a>]) -> Result<(), Fault> {
        let writes_to = |effects: &[Effect], location| {
            effects.iter().flat_map(|effect| &effect.writes).filter(|write| write.to == location).count()
        };
        // An expansion has no one place, so its inputs are compared at whichever end of the gap still has them.
        let mut at_start = Vec::new();
        for (index, pseudo) in old.iter().enumerate().filter(|(_, effect)| !effect.is_move) {
            for input in reads(pseudo.inst) {
                match writes_to(&old[..index], input) {
                    0 => at_start.push((pseudo, input)),
                    1 if writes_to(old, input) == 1 && writes_to(new, input) == 1 => {
                        self.read(block, pseudo, input);
                    }
                    _ => {}
                }
            }
        }
        self.settle()?;
        for effect in new.iter().rev().filter(|effect| effect.inst.opcode.kind != OpKind::ImplicitDef) {
            if effect.diverges {
                self.wake_lanes(block, effect.inst);
            }
            // scc is kept in the low bit of a frame address while that is computed, and this takes it out again.
            if effect.inst.opcode.is("S_BITCMP1_B32") {
                while self.open.take(AFTER, Location::SCC.0).is_some() {}
            }
            self.write(AFTER, effect.inst, &effect.writes)?;
            effect.inst.call_mask().map_or(Ok(()), |mask| self.call(AFTER, effect, mask))?;
        }
        for effect in old.iter().rev() {
            match effect.is_move {
                true => self.write(BEFORE, effect.inst, &effect.writes)?,
                false => self.expanded(effect)?,
            }
        }
        at_start.into_iter().for_each(|(pseudo, input)| self.read(block, pseudo, input));
        self.settle()
    }

    /// Takes the claims on `lanes` of a location out of the set, through `change`.
    fn take(
        &mut self,
        side: usize,
        location: Location,
        lanes: Lanes,
        change: impl Fn(Claim<'a>) -> Claim<'a>,
    ) {
        let mut missed = Vec::new();
        while let Some(claim) = self.open.take(side, location.0) {
            let [reached, rest] = claim.split(side, lanes);
            self.moving.extend(reached.map(&change));
            missed.extend(rest);
        }
        missed.into_iter().for_each(|claim| self.open.insert(claim));
    }

    fn write(&mut self, side: usize, inst: &'a Inst, writes: &[Write]) -> Result<(), Fault> {
        let gap = self.gap;
        for write in writes {
            self.take(side, write.to, write.lanes, |claim| Claim {
                writer: match claim.need {
                    _ if side == BEFORE => claim.writer,
                    Need::Waiting(..) => claim.writer.or(Some((inst, gap))),
                    _ => Some((inst, gap)),
                },
                ..claim.before(side, write)
            });
        }
        self.settle()
    }

    /// What an expansion computes is trusted. It must be that value which arrives, and not a later one.
    fn expanded(&mut self, pseudo: &Effect<'a>) -> Result<(), Fault> {
        let gap = self.gap;
        for to in definitions(pseudo.inst) {
            self.take(BEFORE, to, lanes_of(to, pseudo.lanes), |claim| {
                let arrives = claim.terms[BEFORE] == claim.terms[AFTER]
                    || claim.writer.is_some_and(|(_, at)| at == gap);
                let earlier = if arrives { Term::Nothing } else { Term::Result(to, None) };
                Claim { terms: [earlier, claim.terms[AFTER]], ..claim }
            });
        }
        self.settle()
    }

    /// A callee overwrites the registers outside `mask` in the lanes that are on, and the stack above its pointer.
    fn call(&mut self, side: usize, call: &Effect<'a>, mask: CallMask) -> Result<(), Fault> {
        let versions = self.versions;
        let registers = (0..PhysReg::COUNT).map(PhysReg::from_dense);
        let lost =
            registers.filter(|&register| !mask.preserves(register) && !versions.frame.contains(register));
        let lost = lost.map(Location::from).chain([Location::SCC, Location::M0]);
        let above = call.stack_top.into_iter().flat_map(|(base, top)| versions.stack.above(base, top));
        let write = |to| Write { to, from: Source::Computed, lanes: lanes_of(to, call.lanes) };
        self.write(side, call.inst, &lost.chain(above).map(write).collect::<Vec<_>>())
    }

    /// Lanes that `inst` switches on take no path through the code that ran without them, so the control-flow
    /// graph cannot show a write there that reached them all the same. Each needs its location left alone.
    fn wake_lanes(&mut self, block: BlockId, inst: &'a Inst) {
        let only_narrows = inst.opcode.has(Traits::COMPARE | Traits::NARROWS_LANES);
        for &location in self.whole_wave[AFTER].iter().filter(|_| !only_narrows) {
            let claims: Vec<Claim> = std::iter::from_fn(|| self.open.take(AFTER, location.0)).collect();
            let is_per_lane = |claim: &Claim| {
                matches!(claim.terms, [Term::Vector(old), Term::Vector(_)] if !self.whole_wave[BEFORE].contains(&old))
                    && claim.activity == Activity::Active
            };
            if claims.iter().any(is_per_lane) {
                let terms = [Term::Initial(location), Term::Vector(location)];
                self.open.insert(Claim::new(terms, Lanes::Inactive, Need::Waiting(inst, location), block));
            }
            claims.into_iter().for_each(|claim| self.open.insert(claim));
        }
    }

    /// Puts the claims that have moved back in the set, unless they are decided.
    fn settle(&mut self) -> Result<(), Fault> {
        while let Some(claim) = self.moving.pop() {
            let register = claim.terms[BEFORE].location().and_then(Location::register);
            match claim.verdict() {
                _ if register.is_some_and(|register| self.versions.frame.contains(register)) => {}
                None => self.open.insert(claim),
                Some(true) => {}
                Some(false) => return Err(self.disproved(&claim)),
            }
        }
        Ok(())
    }

    /// On entry each register is itself, and the stack holds nothing.
    fn at_entry(&self, claim: &Claim) -> Result<(), Fault> {
        let holds = match claim.terms {
            [old, _]
                if old
                    .location()
                    .is_some_and(|at| at.is_stack() || [Location::SCC, Location::M0].contains(&at)) =>
            {
                true
            }
            [Term::Initial(old), Term::Scalar(new) | Term::Vector(new)]
            | [Term::Scalar(old) | Term::Vector(old), Term::Initial(new)] => old == new && !claim.inverted,
            [old, new] => old == new && !claim.inverted,
        };
        if holds { Ok(()) } else { Err(self.disproved(claim)) }
    }

    fn disproved(&self, claim: &Claim) -> Fault {
        let after = self.versions.code[AFTER];
        let show = |inst: &Inst| {
            let is_shown =
                |operand: &Operand| !matches!(operand, Operand::Text(text) if text.starts_with("::"));
            let operands = inst.operands.iter().copied().filter(is_shown).collect();
            after.show(&Inst { operands, ..inst.clone() }).to_string()
        };
        let need = match claim.need {
            Need::Read(inst, location) => format!("`{}` reads {location}", show(inst)),
            Need::Waiting(inst, location) => {
                format!("`{}` switches on lanes that keep a value in {location}", show(inst))
            }
            Need::Owed(inst, location) => {
                format!("`{}` must leave {location} as the caller had it", show(inst))
            }
        };
        let cause = match (claim.writer, claim.terms[AFTER], claim.need) {
            (Some((inst, _)), Term::Nothing, _) | (Some((inst, _)), _, Need::Waiting(..)) => {
                format!("`{}` has overwritten the value", show(inst))
            }
            (Some(_), Term::Lane(location, lane), _) => {
                format!("the value was never put in lane {lane} of {location}, from where it comes")
            }
            (Some((inst, _)), ..) => format!("`{}` brings another value", show(inst)),
            (None, ..) => "the value was never put there".into(),
        };
        Fault { block: after[claim.block].number, message: format!("{need}, and {cause}") }
    }
}
