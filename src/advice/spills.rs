//! Spills, other scratch and copies, and the limits that cause them.

use super::code::{Code, Traffic};
use super::dialect::Dialect;
use super::evidence::Evidence;
use super::finding::{Finding, Kind, PerLane, Weight};
use super::fix::{Aim, Odds};
use super::memory::{ScratchUse, Variable};
use crate::compile::Change;
use crate::compile::change::{NUM_SGPR, NUM_VGPR, WAVES_PER_EU};
use crate::target::{Agprs, Attributes, Figures};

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
        self.now.vector_spills() > 0
            && self.now.scratch_bytes > 0
            && !self.inspection.code.as_ref().is_some_and(none_seen)
    }

    fn budget_from_workgroup_size(&self) -> Option<Finding> {
        let (threads, limit) = (self.stated.workgroup_range().1, self.limit(&self.stated));
        let unhinted = Attributes { waves_per_eu: None, num_vgpr: None, ..self.stated };
        // A required size is replaced by another; a range keeps its lower end.
        let least = self.stated.workgroup_range().0;
        let range = |most| (if least == threads { most } else { least }, most);
        let bounded = |most| Attributes { workgroup_size: Some(range(most)), ..self.stated };
        let raises_limit =
            |&most: &u32| range(most).0 <= most && most < threads && self.limit(&bounded(most)) > limit;
        // Compiled input keeps no request for waves, but one would show as a count well below the limit.
        let is_at_limit = self.attributes_are_written
            || self.target.waves_by_vgprs(self.now.total_vgprs) == self.target.waves_by_vgprs(limit);
        if self.now.vector_spills() == 0
            || !is_at_limit
            || self.limit(&unhinted) != limit
            || !WORKGROUP_BOUNDS.iter().any(raises_limit)
        {
            return None;
        }
        let kind = Kind::BudgetFromWorkgroupSize {
            now: self.now.clone(),
            threads,
            limit,
            peak: self.inspection.peak.clone().filter(|_| self.peak_is_before_spills),
        };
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
        // Untried, the bound to offer is the one that leaves the most registers.
        let smallest = bounds.last().copied();
        for most in bounds {
            let odds = if Some(most) == smallest { Odds::Sound } else { Odds::Likely };
            finding.propose(Change::WorkgroupSize(range(most).0, most), Aim::FewerSpills, odds);
        }
        Some(finding)
    }

    fn spills_to_memory(&self, seeks_fix: bool) -> Option<Finding> {
        if !self.spills_reach_memory() {
            return None;
        }
        let limit = self.limit(&self.stated);
        let unasked = Attributes { waves_per_eu: None, ..self.stated };
        let is_asked_for = self.limit(&unasked) > limit;
        let asked_waves = self.stated.waves_per_eu.filter(|_| is_asked_for).map(|(least, _)| least);
        let waves_by_lds = self.target.waves_by_workgroups(&self.now.attributes, self.now.usage.lds_bytes);
        let kind = Kind::SpillsToMemory {
            now: self.now.clone(),
            limit: self.attributes_are_written.then_some(limit),
            request: asked_waves.map(|asked| (asked, waves_by_lds)),
            peak: self.inspection.peak.clone().filter(|_| seeks_fix || !self.peak_is_before_spills),
            peak_is_before_spills: self.peak_is_before_spills,
            spilled: self.inspection.spilled.clone(),
            hottest: self
                .inspection
                .code
                .as_ref()
                .and_then(|code| code.hottest(|traffic| traffic.spills + traffic.reloads)),
        };
        let mut finding = Finding::new(Weight::Cost, kind);
        if self.limit(&Attributes { num_vgpr: None, ..self.stated }) > limit {
            finding.propose(Change::RemoveAttribute(NUM_VGPR), Aim::FewerSpills, Odds::Sound);
        }
        if let Some(asked) = asked_waves {
            finding.propose(Change::RemoveAttribute(WAVES_PER_EU), Aim::FewerSpills, Odds::Sound);
            let fewer = (asked - 1).min(waves_by_lds);
            if self.limit(&Attributes { waves_per_eu: Some((fewer, None)), ..self.stated })
                < self.limit(&unasked)
            {
                finding.propose(self.request(fewer), Aim::FewerSpills, Odds::Likely);
            }
        }
        self.propose_fewer_registers(&mut finding, Aim::FewerSpills);
        Some(finding)
    }

    /// Scratch that spills do not account for.
    pub(super) fn scratch(&self) -> Option<Finding> {
        /// A frame has a slot for emergencies, and is rounded up.
        const PADDING_BYTES: u32 = 16;
        let frames =
            self.inspection.callee_frames.clone().filter(|&(_, bytes)| bytes <= self.now.scratch_bytes);
        let own_bytes = self.now.scratch_bytes - frames.as_ref().map_or(0, |&(_, bytes)| bytes);
        let most_spill_bytes =
            if self.spills_reach_memory() { self.now.vector_spills().saturating_mul(4) } else { 0 };
        let unexplained_bytes = own_bytes.saturating_sub(most_spill_bytes);

        // An array is in scratch only if the bytes that cannot be spills have room for it, and padding does not.
        let (mut arrays, mut room) = (Vec::new(), unexplained_bytes);
        for alike in self.private_variables.chunk_by(|a, b| a.bytes == b.bytes) {
            for array in alike.iter().filter(|array| array.bytes > PADDING_BYTES) {
                let Some(left) = room.checked_sub(array.bytes) else { break };
                // Of several of one size, nothing tells which are in scratch unless all are.
                let is_certain = array.bytes.saturating_mul(alike.len() as u32) <= unexplained_bytes;
                arrays.push(Variable { name: array.name.clone().filter(|_| is_certain), ..array.clone() });
                room = left;
            }
        }
        let is_only_spills = most_spill_bytes > 0 && unexplained_bytes <= PADDING_BYTES && frames.is_none();
        if (self.now.scratch_bytes == 0 || is_only_spills) && !self.now.dynamic_stack {
            return None;
        }
        let weight = if arrays.is_empty() && room <= PADDING_BYTES { Weight::Note } else { Weight::Cost };
        let other_bytes = own_bytes - (unexplained_bytes - room);
        Some(Finding::new(
            weight,
            Kind::UsesScratch { now: self.now.clone(), parts: ScratchUse { arrays, frames, other_bytes } },
        ))
    }

    fn spills_to_registers(&self) -> Option<Finding> {
        let in_agprs = !self.spills_reach_memory() && self.now.usage.agprs > 0;
        let to_agprs = if in_agprs { self.now.vector_spills() } else { 0 };
        if to_agprs == 0 && self.now.scalar_spills() == 0 {
            return None;
        }
        let in_loops = self.inspection.code.as_ref().map(Code::in_loops).unwrap_or_default();
        let is_hot = self.now.scalar_spills() > 0 && in_loops.lane_moves > 0;
        let kind = Kind::SpillsToRegisters { now: self.now.clone(), to_agprs, in_loops };
        let mut finding = Finding::new(if is_hot { Weight::Cost } else { Weight::Note }, kind);
        let sgprs = |attributes| self.target.budget(&attributes, self.static_lds_bytes).sgprs;
        if self.now.scalar_spills() > 0
            && sgprs(Attributes { num_sgpr: None, ..self.stated }) > sgprs(self.stated)
        {
            finding.propose(Change::RemoveAttribute(NUM_SGPR), Aim::FewerScalarSpills, Odds::Sound);
        }
        Some(finding)
    }

    fn agpr_copies_in_loop(&self) -> Option<Finding> {
        let code = self.inspection.code.as_ref()?;
        let (hottest, copies_in_all_loops) =
            (code.hottest(|traffic| traffic.agpr_copies)?, code.in_loops().agpr_copies);
        let mut finding = Finding::new(
            Weight::Cost,
            Kind::AgprCopiesInLoop { now: self.now.clone(), hottest, copies_in_all_loops },
        );
        let may_be_vgprs = self.target.family.agprs == Agprs::Unified
            && self.stated.agpr_alloc.is_none_or(|(least, _)| least > 0);
        if may_be_vgprs {
            finding.propose(Change::NoAgprs, Aim::NoAgprs, Odds::Likely);
        }
        Some(finding)
    }

    fn waterfalls(&self) -> Option<Finding> {
        self.inspection.code.as_ref()?.waterfall_finding()
    }
}

/// All that follows from a remark whose processor is not known.
pub(super) fn findings_without_processor(now: &Figures) -> Vec<Finding> {
    let to_memory = now.vector_spills() > 0 && now.scratch_bytes > 0;
    let to_agprs = if to_memory { 0 } else { now.vector_spills() };
    let memory = Kind::SpillsToMemory {
        now: now.clone(),
        limit: None,
        request: None,
        peak: None,
        peak_is_before_spills: false,
        spilled: Vec::new(),
        hottest: None,
    };
    let registers = Kind::SpillsToRegisters { now: now.clone(), to_agprs, in_loops: Traffic::default() };
    let findings = [
        to_memory.then(|| Finding::new(Weight::Cost, memory)),
        (to_agprs > 0 || now.scalar_spills() > 0).then(|| Finding::new(Weight::Note, registers)),
    ];
    findings.into_iter().flatten().collect()
}

impl Code {
    pub fn waterfall_finding(&self) -> Option<Finding> {
        let per_lane = PerLane::Waterfall { loops: self.waterfalls.len(), first: *self.waterfalls.first()? };
        Some(Finding::new(Weight::Cost, Kind::VectorValueInScalarOperand(per_lane)))
    }
}
