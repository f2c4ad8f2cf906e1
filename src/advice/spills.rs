//! Spills and copies, and the limits that cause them.

use std::cmp::Reverse;

use super::fix::{NUM_SGPR, NUM_VGPR, WAVES_PER_EU};
use super::{
    Change, Code, Dialect, Effect, Evidence, Finding, Kind, Outcome, PeakUse, PerLane, Traffic, Weight,
};
use crate::target::{Agprs, Attributes};

/// The bounds worth trying, in threads. No processor gives a wave more registers below these.
const WORKGROUP_BOUNDS: [u32; 3] = [512, 256, 128];

impl Evidence<'_> {
    pub(super) fn spill_findings(&self) -> Vec<Finding> {
        let by_size = self.budget_from_workgroup_size();
        let to_memory = self.spills_to_memory(by_size.is_none());
        let others = [self.spills_to_registers(), self.agpr_copies_in_loop(), self.waterfalls()];
        [by_size, to_memory].into_iter().chain(others).flatten().collect()
    }

    /// The vector registers that llc allows with these attributes, counted as `total_vgprs` is.
    fn limit(&self, attributes: &Attributes) -> u32 {
        let budget = self.target.budget(attributes, self.static_lds_bytes);
        self.target.total_vgprs(budget.vgprs, budget.agprs)
    }

    fn spills_reach_memory(&self) -> bool {
        let none_seen = |code: &Code| code.shows_spills && code.traffic.spills == 0;
        self.now.vector_spills > 0 && self.now.scratch_bytes > 0 && !self.code.as_ref().is_some_and(none_seen)
    }

    fn spills_less(&self, outcome: &Outcome) -> bool {
        (outcome.scratch_bytes, outcome.vector_spills) < (self.now.scratch_bytes, self.now.vector_spills)
    }

    fn budget_from_workgroup_size(&self) -> Option<Finding> {
        let (threads, limit) = (self.stated.workgroup_range().1, self.limit(&self.stated));
        let unhinted = Attributes { waves_per_eu: None, num_vgpr: None, ..self.stated };
        let bounded = |most| Attributes { workgroup_size: Some((1, most)), ..self.stated };
        let raises_limit = |&most: &u32| most < threads && self.limit(&bounded(most)) > limit;
        // Compiled input keeps no request for waves, but one would show as a count well below the limit.
        let is_at_limit = self.attributes_are_written
            || self.target.waves_by_vgprs(self.now.total_vgprs) == self.target.waves_by_vgprs(limit);
        if self.now.vector_spills == 0
            || !is_at_limit
            || self.limit(&unhinted) != limit
            || !WORKGROUP_BOUNDS.iter().any(raises_limit)
        {
            return None;
        }
        let kind =
            Kind::BudgetFromWorkgroupSize { now: self.now, threads, limit, peak: self.peak_before_spills() };
        let mut finding = Finding::new(Weight::Cost, kind);
        // Triton deals a tile out to the threads, so with fewer it would compile another kernel.
        if self.dialect == Some(Dialect::Triton) {
            return Some(finding);
        }
        let mut bounds = match self.threads.filter(raises_limit) {
            Some(launched) => vec![launched],
            None => WORKGROUP_BOUNDS.into_iter().filter(raises_limit).collect(),
        };
        bounds.dedup_by_key(|&mut most| self.limit(&bounded(most)));
        let tried = bounds.into_iter().map(|most| (most, self.tried(&Change::WorkgroupSize(1, most))));
        let best = tried.min_by_key(|(most, effect)| match effect {
            Effect::Compiled(it) => {
                (it.scratch_bytes, it.vector_spills, Reverse(it.hardware_waves as u32), Reverse(*most))
            }
            _ => (u32::MAX, *most, Reverse(0), Reverse(0)),
        });
        if let Some((most, effect)) = best {
            finding.propose(Change::WorkgroupSize(1, most), effect, |outcome| self.spills_less(outcome));
        }
        Some(finding)
    }

    /// A listing's peak is what was left after spilling, which says nothing.
    fn peak_before_spills(&self) -> Option<PeakUse> {
        self.peak.clone().filter(|_| self.attributes_are_written)
    }

    fn spills_to_memory(&self, seeks_fix: bool) -> Option<Finding> {
        if !self.spills_reach_memory() {
            return None;
        }
        let limit = self.limit(&self.stated);
        let kind = Kind::SpillsToMemory {
            now: self.now,
            limit: self.attributes_are_written.then_some(limit),
            peak: self.peak_before_spills().filter(|_| seeks_fix),
            hottest: self.code.as_ref().and_then(|code| code.hottest(|it| it.spills + it.reloads)),
        };
        let mut finding = Finding::new(Weight::Cost, kind);
        let without = [
            (NUM_VGPR, Attributes { num_vgpr: None, ..self.stated }),
            (WAVES_PER_EU, Attributes { waves_per_eu: None, ..self.stated }),
        ];
        for (name, _) in without.into_iter().filter(|(_, attributes)| self.limit(attributes) > limit) {
            self.propose(&mut finding, Change::RemoveAttribute(name), |outcome| self.spills_less(outcome));
        }
        Some(finding)
    }

    fn spills_to_registers(&self) -> Option<Finding> {
        let in_agprs = !self.spills_reach_memory() && self.now.usage.agprs > 0;
        let to_agprs = if in_agprs { self.now.vector_spills } else { 0 };
        if to_agprs == 0 && self.now.scalar_spills == 0 {
            return None;
        }
        let in_loops = self.code.as_ref().map(Code::in_loops).unwrap_or_default();
        let is_hot = self.now.scalar_spills > 0 && in_loops.lane_moves > 0;
        let kind = Kind::SpillsToRegisters { now: self.now, to_agprs, in_loops };
        let mut finding = Finding::new(if is_hot { Weight::Cost } else { Weight::Note }, kind);
        let sgprs = |attributes| self.target.budget(&attributes, self.static_lds_bytes).sgprs;
        if self.now.scalar_spills > 0
            && sgprs(Attributes { num_sgpr: None, ..self.stated }) > sgprs(self.stated)
        {
            self.propose(&mut finding, Change::RemoveAttribute(NUM_SGPR), |outcome| {
                outcome.scalar_spills < self.now.scalar_spills
            });
        }
        Some(finding)
    }

    fn agpr_copies_in_loop(&self) -> Option<Finding> {
        let hottest = self.code.as_ref()?.hottest(|traffic| traffic.agpr_copies)?;
        let mut finding = Finding::new(Weight::Cost, Kind::AgprCopiesInLoop { now: self.now, hottest });
        let may_be_vgprs = self.target.family.agprs == Agprs::Unified
            && self.stated.agpr_alloc.is_none_or(|(least, _)| least > 0);
        if may_be_vgprs && let effect @ Effect::Compiled(_) = self.tried(&Change::NoAgprs) {
            finding.propose(Change::NoAgprs, effect, |outcome| {
                outcome.agpr_copies_in_loops < self.now.agpr_copies_in_loops
                    && outcome.waves >= self.now.waves
                    && outcome.spills_no_more_than(&self.now)
            });
        }
        Some(finding)
    }

    fn waterfalls(&self) -> Option<Finding> {
        self.code.as_ref()?.waterfall_finding()
    }
}

impl Outcome {
    /// All that follows from a remark whose processor is not known.
    pub fn findings_without_processor(self) -> Vec<Finding> {
        let to_memory = self.vector_spills > 0 && self.scratch_bytes > 0;
        let to_agprs = if to_memory { 0 } else { self.vector_spills };
        let memory = Kind::SpillsToMemory { now: self, limit: None, peak: None, hottest: None };
        let registers = Kind::SpillsToRegisters { now: self, to_agprs, in_loops: Traffic::default() };
        let findings = [
            to_memory.then(|| Finding::new(Weight::Cost, memory)),
            (to_agprs > 0 || self.scalar_spills > 0).then(|| Finding::new(Weight::Note, registers)),
        ];
        findings.into_iter().flatten().collect()
    }
}

impl Code {
    pub fn waterfall_finding(&self) -> Option<Finding> {
        let per_lane = PerLane::Waterfall { loops: self.waterfalls.len(), first: *self.waterfalls.first()? };
        Some(Finding::new(Weight::Cost, Kind::VectorValueInScalarOperand(per_lane)))
    }
}
