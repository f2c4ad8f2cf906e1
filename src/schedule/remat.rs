//! Rematerialisation: a value that is live where the pressure is too high is computed again after that point.
//!
//! If no use is left for the first computation, it goes, and the value has sunk at no cost. Values are taken
//! in the order of registers freed for each instruction added, and only while they still help.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::ChangeKind;
use super::draft::{Edits, Insertion};
use super::effects::is_recomputable;
use super::excess::{Forecast, Limit};
use super::recipe::{Effort, Operands, Recipe, Request};
use super::snapshot::{Read, Snapshot};
use crate::analysis::{InstIndex, UnitMask};
use crate::machine::{Flags, Inst, Reg, VReg};

/// Units of a value that the same instructions read.
struct Candidate {
    value: VReg,
    units: UnitMask,
    /// The instructions that write them, and those that read them, in order.
    writes: Vec<InstIndex>,
    uses: Vec<InstIndex>,
}

/// A place where the value is computed again.
struct Site {
    before: InstIndex,
    /// Those of [`Candidate::uses`] that it serves.
    uses: Range<usize>,
}

struct Plan {
    /// The copies write the old register, since a use is tied to it or reads a larger tuple.
    in_place: bool,
    sites: Vec<Site>,
    recipe: Recipe,
    /// Where the value is then no longer live.
    freed: Vec<Range<InstIndex>>,
    priority: f64,
}

struct Pass<'a> {
    snapshot: &'a Snapshot<'a>,
    effort: Effort,
    operands: Operands<'a>,
    /// Reads that a copy serves, with the write that served them before.
    replaced: FxHashSet<(InstIndex, InstIndex, VReg)>,
    written_in_place: FxHashSet<VReg>,
    rewritten: FxHashMap<InstIndex, Inst>,
    edits: Edits,
}

pub fn rematerialise(
    snapshot: &Snapshot,
    limit: Limit,
    excess: &[i32],
    scalar_excess: &[i32],
    effort: Effort,
) -> Edits {
    let mut pass = Pass {
        snapshot,
        effort,
        operands: Operands::new(snapshot, limit, Forecast::new(excess), Forecast::new(scalar_excess)),
        replaced: FxHashSet::default(),
        written_in_place: FxHashSet::default(),
        rewritten: FxHashMap::default(),
        edits: Edits::default(),
    };
    let values = snapshot.code.value_ids().filter(|&value| limit.counts(snapshot.code[value].class.bank));
    let mut candidates: Vec<Candidate> = values.flat_map(|value| candidates_of(snapshot, value)).collect();
    candidates.retain(|candidate| pass.first_gap(candidate).is_some());
    if effort.shares {
        pass.operands.count_sharers(candidates.iter().flat_map(|candidate| &candidate.writes).copied());
    }
    let mut ranked: Vec<(f64, Candidate)> = candidates
        .into_iter()
        .filter_map(|candidate| Some((pass.plan(&candidate)?.priority, candidate)))
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, candidate) in ranked {
        if let Some(plan) = pass.plan(&candidate) {
            pass.carry_out(&candidate, &plan);
        }
    }
    pass.finish()
}

fn candidates_of(snapshot: &Snapshot, value: VReg) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    for write in snapshot.writes(value).iter().filter(|write| !snapshot.is_merged(value, write.defined)) {
        if !snapshot.inst(write.at).is_some_and(|inst| is_recomputable(snapshot.code, inst)) {
            continue;
        }
        let reads = snapshot.readers(write.at).iter().filter(|read| read.value == value);
        let uses: Vec<InstIndex> = reads.map(|read| read.at).collect();
        match found.last_mut() {
            _ if uses.is_empty() => {}
            Some(last) if last.uses == uses => {
                last.units |= write.defined;
                last.writes.push(write.at);
            }
            _ => found.push(Candidate { value, units: write.defined, writes: vec![write.at], uses }),
        }
    }
    found
}

impl Candidate {
    fn last_write(&self) -> InstIndex {
        self.writes[self.writes.len() - 1]
    }
}

impl Pass<'_> {
    /// The parts of `range` throughout which the candidate is live.
    fn live_parts(
        &self,
        candidate: &Candidate,
        range: Range<InstIndex>,
    ) -> impl Iterator<Item = Range<InstIndex>> {
        let (segments, units) = (self.snapshot.live.segments(candidate.value), candidate.units);
        let later = &segments[segments.partition_point(|segment| segment.end <= range.start.read_point())..];
        let inside = later.iter().take_while(move |segment| segment.start < range.end.read_point());
        inside.filter(move |segment| segment.units & units != 0).map(move |segment| {
            segment.start.next_reader().max(range.start)..segment.end.next_reader().min(range.end)
        })
    }

    fn first_over(&self, candidate: &Candidate, range: Range<InstIndex>) -> Option<InstIndex> {
        self.live_parts(candidate, range).find_map(|part| self.operands.vector.first_over(part))
    }

    /// The first instruction over the limit that the candidate is live across.
    fn first_gap(&self, candidate: &Candidate) -> Option<InstIndex> {
        let (write, uses) = (candidate.last_write(), &candidate.uses);
        let end = self.snapshot.horizon(write, *uses.last()?);
        let starts = [write].into_iter().chain(uses.iter().copied());
        let mut gaps = starts.zip(uses.iter().copied().chain([end]));
        gaps.find_map(|(start, end)| self.first_over(candidate, start + 1..end))
    }

    fn plan(&self, candidate: &Candidate) -> Option<Plan> {
        let (snapshot, write) = (self.snapshot, candidate.last_write());
        let over = self.first_gap(candidate).filter(|_| !self.operands.is_read_by_copies(candidate.value))?;
        // Any use in a loop around that point would keep the value live all through the loop.
        let entered = snapshot.layout.loops_entered(snapshot.block(write), snapshot.block(over));
        let cut = entered.first().map_or(over, |blocks| snapshot.label(blocks.start));
        let kept = candidate.uses.partition_point(|&at| at < cut);
        let served = &candidate.uses[kept..];
        if served.iter().any(|&at| self.is_overwritten(candidate, at)) {
            return None;
        }
        let in_place = served.iter().any(|&at| !self.can_rename(candidate, at));
        let sites = self.sites(candidate, kept, in_place)?;
        let recipe = self.operands.recipe(&Request {
            value: candidate.value,
            units: candidate.units,
            writes: &candidate.writes,
            in_place,
            sites: sites[0].before..sites[sites.len() - 1].before,
            needs_same_lanes: !served
                .iter()
                .all(|&at| snapshot.reads_own_lane(Read { at, value: candidate.value })),
            last_use: *served.last()?,
            effort: self.effort,
        })?;

        let removed = if kept == 0 { self.removable(candidate, &recipe) } else { Vec::new() };
        let runs: f64 = sites.iter().map(|site| snapshot.frequency(site.before)).sum();
        let cost =
            runs * recipe.insts.len() as f64 - removed.iter().map(|&at| snapshot.frequency(at)).sum::<f64>();
        let added = (sites.len() * recipe.insts.len()).saturating_sub(removed.len());
        if added > self.effort.added || (self.effort.added == 0 && cost > 0.0) {
            return None;
        }
        let freed = self.freed(candidate, kept, &sites);
        let weight: f64 = freed.iter().map(|range| self.operands.vector.weight(range.clone())).sum();
        let gain = weight * f64::from(candidate.units.count_ones()) - recipe.cost;
        let helps =
            gain > 0.0 && freed.iter().any(|range| self.operands.vector.first_over(range.clone()).is_some());
        helps.then(|| Plan { in_place, sites, recipe, freed, priority: gain / (cost.max(0.0) + 0.25) })
    }

    /// Whether another instruction may have written some of the candidate's units by `at`.
    fn is_overwritten(&self, candidate: &Candidate, at: InstIndex) -> bool {
        let Candidate { value, units, ref writes, .. } = *candidate;
        let last = candidate.last_write();
        self.snapshot.last_writes(value, units, last + 1).any(|(write, _)| !writes.contains(&write.at))
            || !self.snapshot.reaches_alone(last, value, units, at)
    }

    /// The instructions of the recipe that nothing reads once every use has a copy.
    fn removable(&self, candidate: &Candidate, recipe: &Recipe) -> Vec<InstIndex> {
        let mut removed = candidate.writes.clone();
        for &at in recipe.insts.iter().rev().filter(|at| !candidate.writes.contains(at)) {
            if self.snapshot.readers(at).iter().all(|read| removed.contains(&read.at)) {
                removed.push(at);
            }
        }
        removed
    }

    /// Whether the instruction at `at` could read the candidate from another register.
    fn can_rename(&self, candidate: &Candidate, at: InstIndex) -> bool {
        let operands = self.snapshot.inst(at).into_iter().flat_map(Inst::registers);
        operands.filter(|operand| operand.value() == Some(candidate.value)).all(|operand| {
            let units = self.snapshot.units(operand);
            units & candidate.units == 0 || (!operand.is_def() && units & !candidate.units == 0)
        })
    }

    /// A site serves the following uses, up to the next gap in which the pressure is too high.
    fn sites(&self, candidate: &Candidate, first: usize, in_place: bool) -> Option<Vec<Site>> {
        let snapshot = self.snapshot;
        let mut sites: Vec<Site> = Vec::new();
        for (index, &at) in candidate.uses.iter().enumerate().skip(first) {
            let is_bundle = snapshot.live.indexes.bundle(snapshot.code, at).end > at + 1;
            if is_bundle || !snapshot.is_site(at) {
                return None;
            }
            let serves = |site: &&mut Site| {
                let (previous, end) = (candidate.uses[index - 1], snapshot.horizon(site.before, at));
                let is_cheap = end - previous <= self.effort.near
                    || self.first_over(candidate, previous + 1..end).is_none();
                let is_legal = match in_place {
                    true => {
                        snapshot.block(site.before) == snapshot.block(at)
                            && snapshot.keeps_exec(site.before, at)
                    }
                    false => snapshot.dominates(site.before, at) && snapshot.covers_lanes(site.before, at),
                };
                is_cheap && is_legal
            };
            match sites.last_mut().filter(serves) {
                Some(site) => site.uses.end = index + 1,
                None => {
                    let before = if in_place { at } else { self.outside_loops(candidate, at) };
                    sites.push(Site { before, uses: index..index + 1 });
                }
            }
        }
        sites.sort_by_key(|site| site.before);
        Some(sites).filter(|sites| !sites.is_empty())
    }

    /// The site for a use: before the loops around it that have room for the value.
    fn outside_loops(&self, candidate: &Candidate, at: InstIndex) -> InstIndex {
        let (snapshot, write) = (self.snapshot, candidate.last_write());
        let entered = snapshot.layout.loops_entered(snapshot.block(write), snapshot.block(at));
        let before_loop = entered.iter().find_map(|blocks| {
            let site = snapshot.last_site(snapshot.layout.immediate_dominator(blocks.start)?);
            let fits = site > write && self.first_over(candidate, site..snapshot.span(blocks).end).is_none();
            let is_legal = snapshot.is_site(site)
                && snapshot.stays_in_loops(site, at)
                && snapshot.covers_lanes(site, at);
            (fits && is_legal).then_some(site)
        });
        before_loop.unwrap_or(at)
    }

    fn freed(&self, candidate: &Candidate, kept: usize, sites: &[Site]) -> Vec<Range<InstIndex>> {
        let (snapshot, write) = (self.snapshot, candidate.last_write());
        let live_until = |from, last_use: usize| {
            snapshot.horizon(from, candidate.uses[last_use]).max(candidate.uses[last_use] + 1)
        };
        let mut start = kept.checked_sub(1).map_or(write + 1, |last| live_until(write, last));
        let mut freed = Vec::new();
        for site in sites {
            freed.extend(self.live_parts(candidate, start..site.before));
            start = start.max(live_until(site.before, site.uses.end - 1));
        }
        freed.extend(self.live_parts(candidate, start..live_until(write, candidate.uses.len() - 1)));
        freed
    }

    fn carry_out(&mut self, candidate: &Candidate, plan: &Plan) {
        let (snapshot, units) = (self.snapshot, candidate.units.count_ones());
        plan.freed.iter().for_each(|range| self.operands.vector.add(range.clone(), -(units as i32)));
        self.operands.keep_live(candidate.value, &plan.recipe);
        self.written_in_place.extend(plan.in_place.then_some(candidate.value));
        for site in &plan.sites {
            let register = self.copy(candidate, plan, site.before);
            for &at in &candidate.uses[site.uses.clone()] {
                self.replaced.extend(candidate.writes.iter().map(|&write| (write, at, candidate.value)));
                let Some(inst) = snapshot.inst(at) else { continue };
                for operand in self.rewritten.entry(at).or_insert_with(|| inst.clone()).registers_mut() {
                    if operand.value() == Some(candidate.value)
                        && snapshot.units(operand) & candidate.units != 0
                    {
                        operand.reg = Reg::Virtual(register);
                    }
                }
            }
        }
        let (dwords, instructions) = (snapshot.live.unit.dwords_for(units), plan.recipe.insts.len() as u32);
        let kind = match plan.sites.as_slice() {
            [only]
                if only.uses.start == 0
                    && snapshot.frequency(only.before) <= snapshot.frequency(candidate.last_write()) =>
            {
                ChangeKind::Sunk { dwords, instructions }
            }
            sites => ChangeKind::Rematerialised { dwords, instructions, copies: sites.len() as u32 },
        };
        self.edits.changes.extend(snapshot.live.indexes.id_at(candidate.last_write()).map(|id| (id, kind)));
    }

    /// Puts a copy of the recipe before `site`, and gives the register that then holds the candidate.
    fn copy(&mut self, candidate: &Candidate, plan: &Plan, site: InstIndex) -> VReg {
        let code = self.snapshot.code;
        let mut renamed = FxHashMap::from_iter(plan.in_place.then_some((candidate.value, candidate.value)));
        for &at in &plan.recipe.insts {
            let Some(id) = self.snapshot.live.indexes.id_at(at) else { continue };
            let mut inst = code[id].clone();
            for (index, operand) in inst.registers_mut().enumerate() {
                let Some(value) = operand.value() else { continue };
                if operand.is_def() {
                    let is_first = !renamed.contains_key(&value);
                    operand.flags.set(Flags::UNDEF, is_first && operand.part != code[value].class.whole());
                    let fresh = VReg((code.values.len() + self.edits.values.len()) as u32);
                    self.edits.values.extend(is_first.then_some(value));
                    renamed.entry(value).or_insert(fresh);
                }
                // A use marked `undef` reads nothing, but may be tied to the result.
                if !operand.reads() || plan.recipe.recomputed.contains(&(at, index)) {
                    operand.reg = Reg::Virtual(renamed.get(&value).copied().unwrap_or(value));
                }
            }
            self.edits.inserted.push((site, Insertion::CopyOf(id, inst)));
        }
        renamed[&candidate.value]
    }

    /// Removes the instructions whose results only copies now give.
    fn finish(mut self) -> Edits {
        let (snapshot, indexes) = (self.snapshot, &self.snapshot.live.indexes);
        let mut is_dead = vec![false; indexes.end().index()];
        for at in indexes.all().rev().filter(|&at| !snapshot.readers(at).is_empty()) {
            let is_gone =
                |read: &Read| is_dead[read.at.index()] || self.replaced.contains(&(at, read.at, read.value));
            is_dead[at.index()] = snapshot.readers(at).iter().all(is_gone)
                && !self.operands.feeds_copies(at)
                && snapshot.inst(at).is_some_and(|inst| {
                    is_recomputable(snapshot.code, inst) && !snapshot.writes_merged(inst)
                });
        }
        for (at, inst) in indexes.code(snapshot.code).filter(|(at, _)| is_dead[at.index()]) {
            // `undef` also ends the tuple's other parts, which would otherwise be live from an earlier write.
            let is_still_written = |value| {
                self.written_in_place.contains(&value)
                    || snapshot.writes(value).iter().any(|write| !is_dead[write.at.index()])
            };
            let mut resets =
                inst.registers().filter(|operand| operand.flags.contains(Flags::DEF | Flags::UNDEF));
            match resets.find(|operand| operand.value().is_some_and(is_still_written)) {
                Some(&reset) => {
                    let reset = crate::machine::RegOperand { flags: Flags::UNDEF, ..reset };
                    self.rewritten
                        .insert(at, Inst { span: inst.span, line: inst.line, ..Inst::implicit_def(reset) });
                }
                None => self.edits.removed.push(at),
            }
        }
        let rewritten = self.rewritten.into_iter().filter_map(|(at, inst)| Some((indexes.id_at(at)?, inst)));
        Edits { rewritten: rewritten.collect(), ..self.edits }
    }
}
