//! The chain of instructions that computes a value again, and what its operands cost.
//!
//! An operand that is live at the new place anyway is free. Any other is either kept live until there, at a
//! cost that all values computed from it share, or is computed again too.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::effects::is_recomputable;
use super::excess::{Forecast, Limit};
use super::snapshot::{Read, Snapshot};
use crate::analysis::bits::ones;
use crate::analysis::{InstIndex, UnitMask};
use crate::machine::{Inst, RegOperand, VReg};

/// How much a round may spend.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most instructions that a value may add to the code. With 0, none may run more often either.
    pub added: usize,
    /// The most instructions in a chain.
    pub chain: usize,
    /// Uses this close together share a computation, whatever the pressure between them.
    pub near: u32,
    /// SGPRs may be kept live beyond their budget, and so spill to VGPR lanes.
    pub spills_sgprs: bool,
    /// An operand may be kept live for a value in the hope that others are computed from it too.
    pub shares: bool,
}

/// What is to be computed again, and where.
pub struct Request<'a> {
    pub value: VReg,
    pub units: UnitMask,
    pub writes: &'a [InstIndex],
    pub in_place: bool,
    /// The first site and the last.
    pub sites: Range<InstIndex>,
    /// A use looks at other lanes than its own, so the copy must run in the lanes that the original did.
    pub needs_same_lanes: bool,
    pub last_use: InstIndex,
    pub effort: Effort,
}

#[derive(Default)]
pub struct Recipe {
    /// In the order of the code.
    pub insts: Vec<InstIndex>,
    /// The register operands, by instruction and number, that read what the recipe itself computes.
    pub recomputed: Vec<(InstIndex, usize)>,
    inputs: Vec<Input>,
    /// Of keeping the inputs live, in the units of [`Forecast::weight`].
    pub cost: f64,
}

/// How far a [`Recipe`] had got.
#[derive(Clone, Copy)]
struct Mark {
    insts: usize,
    recomputed: usize,
    inputs: usize,
    cost: f64,
}

impl Recipe {
    fn mark(&self) -> Mark {
        Mark {
            insts: self.insts.len(),
            recomputed: self.recomputed.len(),
            inputs: self.inputs.len(),
            cost: self.cost,
        }
    }

    fn return_to(&mut self, mark: Mark) {
        self.insts.truncate(mark.insts);
        self.recomputed.truncate(mark.recomputed);
        self.inputs.truncate(mark.inputs);
        self.cost = mark.cost;
    }
}

/// An operand that a copy reads from its old register.
#[derive(Clone, Copy)]
struct Input {
    read: Read,
    units: UnitMask,
    until: InstIndex,
}

/// The pressure and the operands' live ranges, as the copies that are planned so far leave them.
pub struct Operands<'a> {
    snapshot: &'a Snapshot<'a>,
    limit: Limit<'a>,
    pub vector: Forecast,
    scalar: Forecast,
    /// By value: how many instructions that read it may be copied.
    sharers: Vec<u32>,
    /// How far a unit of a value has been made to live.
    extended: FxHashMap<(VReg, u32), InstIndex>,
    inputs: FxHashSet<VReg>,
    input_writes: FxHashSet<InstIndex>,
    rematerialised: FxHashSet<VReg>,
}

/// One more instruction in a chain must save this share of a register.
const INSTRUCTION_COST: f64 = 0.15;
const SGPR_COST: f64 = 0.01;

impl<'a> Operands<'a> {
    pub fn new(snapshot: &'a Snapshot<'a>, limit: Limit<'a>, vector: Forecast, scalar: Forecast) -> Self {
        Operands {
            snapshot,
            limit,
            vector,
            scalar,
            sharers: vec![0; snapshot.code.values.len()],
            extended: FxHashMap::default(),
            inputs: FxHashSet::default(),
            input_writes: FxHashSet::default(),
            rematerialised: FxHashSet::default(),
        }
    }

    /// `writes` compute the values that are worth computing again.
    pub fn count_sharers(&mut self, writes: impl Iterator<Item = InstIndex>) {
        let snapshot = self.snapshot;
        let mut is_wanted = vec![false; snapshot.live.indexes.end().index()];
        writes.for_each(|at| is_wanted[at.index()] = true);
        for at in snapshot.live.indexes.all().rev() {
            let Some(inst) = snapshot.inst(at).filter(|inst| is_recomputable(snapshot.code, inst)) else {
                continue;
            };
            if is_wanted[at.index()] || snapshot.readers(at).iter().any(|read| is_wanted[read.at.index()]) {
                is_wanted[at.index()] = true;
                let mut values: Vec<VReg> = inst
                    .registers()
                    .filter(|operand| operand.reads())
                    .filter_map(RegOperand::value)
                    .collect();
                values.dedup();
                values.iter().for_each(|value| self.sharers[value.index()] += 1);
            }
        }
    }

    /// Such a value must wait for the next round, whose snapshot has those reads.
    pub fn is_read_by_copies(&self, value: VReg) -> bool {
        self.inputs.contains(&value)
    }

    pub fn feeds_copies(&self, write: InstIndex) -> bool {
        self.input_writes.contains(&write)
    }

    pub fn recipe(&self, request: &Request) -> Option<Recipe> {
        let mut recipe = Recipe::default();
        request.writes.iter().try_for_each(|&at| self.add_inst(request, &mut recipe, at))?;
        recipe.insts.sort_unstable();
        Some(recipe)
    }

    /// After `None`, `recipe` holds a part of the attempt.
    fn add_inst(&self, request: &Request, recipe: &mut Recipe, at: InstIndex) -> Option<()> {
        if recipe.insts.contains(&at) {
            return Some(());
        }
        let inst = self.snapshot.inst(at).filter(|_| recipe.insts.len() < request.effort.chain)?;
        if !self.may_copy(request, at, inst) {
            return None;
        }
        recipe.insts.push(at);
        let inst_cost = INSTRUCTION_COST
            * self.vector.weight(request.writes[0]..self.snapshot.horizon(at, request.sites.end));
        for (index, operand) in inst.registers().enumerate().filter(|(_, operand)| operand.reads()) {
            let (read, units) = (Read { at, value: operand.value()? }, self.snapshot.units(operand));
            let (kept, before) = (self.input(request, recipe, read, units), recipe.mark());
            let keeping = kept.map_or(f64::INFINITY, |(_, cost)| cost);
            let has_room = recipe.insts.len() < request.effort.chain;
            let is_recomputed = ((has_room && keeping > 0.0 && keeping >= inst_cost)
                || self.is_in(recipe, read, units))
                && self.add_operand(request, recipe, read, units).is_some()
                && recipe.cost + (recipe.insts.len() - before.insts) as f64 * inst_cost
                    <= before.cost + keeping;
            if is_recomputed {
                recipe.recomputed.push((at, index));
            } else {
                recipe.return_to(before);
                recipe.inputs.push(kept?.0);
                recipe.cost += keeping;
            }
        }
        Some(())
    }

    fn is_in(&self, recipe: &Recipe, read: Read, units: UnitMask) -> bool {
        self.snapshot
            .last_writes(read.value, units, read.at)
            .any(|(write, _)| recipe.insts.contains(&write.at))
    }

    /// Adds the instructions that compute an operand.
    fn add_operand(&self, request: &Request, recipe: &mut Recipe, read: Read, units: UnitMask) -> Option<()> {
        let snapshot = self.snapshot;
        let writes = || {
            snapshot
                .last_writes(read.value, units, read.at)
                .filter(|(write, units)| write.defined & units != 0)
        };
        if snapshot.is_merged(read.value, units) || writes().next().is_none() {
            return None;
        }
        let keeps_lanes = |write| snapshot.keeps_exec(write, request.last_use);
        if !snapshot.reads_own_lane(read) && !writes().all(|(write, _)| keeps_lanes(write.at)) {
            return None;
        }
        writes().try_for_each(|(write, _)| self.add_inst(request, recipe, write.at))
    }

    fn may_copy(&self, request: &Request, at: InstIndex, inst: &Inst) -> bool {
        let (snapshot, last_site) = (self.snapshot, request.sites.end);
        let mut results = inst.registers().filter(|operand| operand.is_def());
        let keeps_lanes = snapshot.keeps_exec(at, request.last_use);
        // Unless lanes follow the graph, the lanes that are off may hold what another instruction wrote.
        let has_other_write = |result: &RegOperand| {
            let writes = result.value().map_or(&[][..], |value| snapshot.writes(value));
            writes.iter().any(|write| write.at != at && write.defined & snapshot.units(result) != 0)
        };
        let is_safe = |result: &RegOperand| {
            let overwrites_more = request.in_place
                && result.value() == Some(request.value)
                && snapshot.units(result) & !request.units != 0;
            !overwrites_more && (keeps_lanes || snapshot.code.lanes_follow_edges || !has_other_write(result))
        };
        is_recomputable(snapshot.code, inst)
            // After a divergent loop, a scalar operand holds the wave's last value, not each lane's.
            && snapshot.stays_in_loops(at, last_site)
            && snapshot.mode_write_before(inst, snapshot.horizon(at, last_site)).is_none_or(|write| write < at)
            && (keeps_lanes || !request.needs_same_lanes)
            && results.all(is_safe)
    }

    /// An operand as an input of the recipe, with the cost of keeping it live. `None` if it cannot be one.
    fn input(&self, request: &Request, recipe: &Recipe, read: Read, units: UnitMask) -> Option<(Input, f64)> {
        let (snapshot, value, last_site) = (self.snapshot, read.value, request.sites.end);
        let until = snapshot.horizon(read.at, last_site);
        let has_moved =
            |at| snapshot.live.indexes.id_at(at).is_some_and(|id| snapshot.draft.origins.contains_key(id));
        // An instruction that has moved is only known to have run in the lanes of its present readers.
        let lacks_lanes = |at| has_moved(at) && !snapshot.covers_lanes(at, last_site);
        if snapshot.is_written(value, units, read.at..until)
            || self.rematerialised.contains(&value)
            || (value == request.value && units & request.units != 0)
            || snapshot.last_writes(value, units, read.at).any(|(write, _)| lacks_lanes(write.at))
        {
            return None;
        }
        let input = Input { read, units, until };
        let counted = recipe
            .inputs
            .iter()
            .filter(|other| other.read.value == value)
            .fold(0, |all, other| all | other.units);
        let bank = snapshot.code[value].class.bank;
        let mut cost = 0.0;
        for range in self.extensions(Input { units: units & !counted, ..input }).map(|(_, range)| range) {
            if !bank.is_vector() && !request.effort.spills_sgprs && !self.scalar.has_room(range.clone(), 1) {
                return None;
            }
            // Before the value is written, nothing is gained to set against the input.
            let shared = self.vector.weight(range.start.max(request.writes[0])..range.end);
            let alone = self.vector.weight(range.start..range.end.min(request.writes[0]));
            let sharers = f64::from(self.sharers[value.index()].max(1));
            cost += (shared + alone) * if self.limit.counts(bank) { 1.0 / sharers } else { SGPR_COST };
        }
        Some((input, cost))
    }

    /// For each unit of an input that would die too early, the code that it must newly be live in.
    fn extensions(&self, input: Input) -> impl Iterator<Item = (u32, Range<InstIndex>)> {
        let Input { read: Read { at, value }, units, until } = input;
        let segments = self.snapshot.live.segments(value);
        let earlier = &segments[..segments.partition_point(|segment| segment.start < until.read_point())];
        ones(units).filter_map(move |unit| {
            let last = earlier.iter().rfind(|segment| segment.units >> unit & 1 == 1)?;
            let extended = self.extended.get(&(value, unit)).copied().unwrap_or(at);
            let end = last.end.next_reader().max(extended);
            (end < until).then_some((unit, end..until))
        })
    }

    /// Records that `value` is computed again by `recipe`.
    pub fn keep_live(&mut self, value: VReg, recipe: &Recipe) {
        self.rematerialised.insert(value);
        for &input in &recipe.inputs {
            let (Read { at, value }, bank) = (input.read, self.snapshot.code[input.read.value].class.bank);
            for (unit, range) in self.extensions(input).collect::<Vec<_>>() {
                self.extended.insert((value, unit), range.end);
                if self.limit.counts(bank) {
                    self.vector.add(range, 1);
                } else if !bank.is_vector() {
                    self.scalar.add(range, 1);
                }
            }
            self.inputs.insert(value);
            self.input_writes
                .extend(self.snapshot.last_writes(value, input.units, at).map(|(write, _)| write.at));
        }
    }
}
