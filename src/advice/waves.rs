//! Why a kernel runs no more waves, and what would give it another.

use std::cmp::Reverse;

use super::dialect::Dialect;
use super::evidence::Evidence;
use super::finding::{Claim, Finding, Kind, Shortfall, Weight};
use super::fix::{Aim, Odds};
use super::peak::total_vgprs;
use crate::compile::Change;
use crate::compile::change::WAVES_PER_EU;
use crate::target::{
    Attributes, Figures, File, Limiter, MeasuredBy, NextWave, PhysReg, RegSet, Resource, Target, Usage,
};

impl Evidence<'_> {
    pub(super) fn wave_findings(&self) -> Vec<Finding> {
        let next = self.target.next_wave(&self.now.attributes, &self.now.usage);
        let claim = next.as_ref().and_then(|next| self.claim(next));
        let lost = next.as_ref().filter(|_| claim.is_none()).and_then(|next| self.lost_to_assignment(next));
        let next_wave = self.next_wave(next, claim, lost.is_some());
        let others = [
            self.launch_lds_unknown(),
            self.callee_sets_count(),
            self.alignment_holes(),
            self.cannot_launch_at_bound(),
        ];
        [lost, next_wave, self.hardware_lower()].into_iter().chain(others).flatten().collect()
    }

    fn gains_a_wave(&self, outcome: &Figures) -> bool {
        outcome.occupancy > self.now.occupancy && outcome.spills_no_more_than(&self.now)
    }

    pub(super) fn request(&self, waves: u32) -> Change {
        // Triton's option sets both ends of the range.
        Change::WavesPerEu(waves, (self.dialect == Some(Dialect::Triton)).then_some(waves))
    }

    fn claim(&self, next: &NextWave) -> Option<Claim> {
        let at_most = next.cuts.iter().find(|cut| cut.resource == Resource::Vgprs)?.at_most;
        let highest_above = |registers: &RegSet| {
            let highest = |file| Some(PhysReg::new(file, registers.extent(file).checked_sub(1)?));
            (total_vgprs(&self.target, registers) > at_most)
                .then(|| [File::Vgpr, File::Agpr].into_iter().filter_map(highest).collect())
        };
        let certain = highest_above(&self.inspection.pinned).map(Claim::InlineAssembly);
        let claim =
            certain.or(highest_above(&self.inspection.in_inline_assembly).map(Claim::PerhapsInlineAssembly));
        if claim.is_some() {
            return claim;
        }
        // A listing does not show the operands of inline assembly, which our allocator's input does.
        let listing = self
            .inspection
            .code
            .as_ref()
            .filter(|_| self.ours.is_none() && self.now.by != MeasuredBy::Wavefit)?;
        let named_total_vgprs = total_vgprs(&self.target, &listing.named);
        (named_total_vgprs <= at_most && self.inspection.callee.is_none())
            .then_some(Claim::Unused { named_total_vgprs })
    }

    /// If the wave `is_lost` to assignment, that finding has the peak and the fix.
    fn next_wave(&self, next: Option<NextWave>, claim: Option<Claim>, is_lost: bool) -> Option<Finding> {
        if self.now.occupancy >= self.target.max_waves() {
            return None;
        }
        let limited_by = self.target.occupancy(&self.now.attributes, &self.now.usage).limited_by;
        let cuts = |resource| next.iter().flat_map(|next| &next.cuts).any(|cut| cut.resource == resource);
        let lds_variables = if cuts(Resource::Lds) { self.lds_variables.clone() } else { Vec::new() };
        // Asking a kernel that already spills for fewer registers only makes it spill more.
        let spills = self.now.vector_spills() > 0;
        let is_told_elsewhere = spills || is_lost;
        let is_own =
            matches!(claim, None | Some(Claim::PerhapsInlineAssembly(_))) && self.inspection.callee.is_none();
        let peak =
            self.inspection.peak.clone().filter(|_| cuts(Resource::Vgprs) && is_own && !is_told_elsewhere);
        let asks = is_own && !is_told_elsewhere;
        let kind = Kind::NextWave {
            now: self.now.clone(),
            limited_by: limited_by.clone(),
            next: next.clone(),
            peak,
            claim,
            no_room_for: next.as_ref().and_then(|next| self.no_room_for(next)),
            lds_variables,
        };
        let mut finding = Finding::new(if spills { Weight::Note } else { Weight::Cost }, kind);
        match &next {
            Some(_) if cuts(Resource::Lds) => self.propose_fewer_stages(&mut finding, Aim::MoreWaves),
            Some(_) if !asks => {}
            Some(next) => {
                // With more live than the wave allows, a request is as likely to spill as to help.
                finding.propose(self.request(next.waves), Aim::MoreWaves, Odds::Likely);
                self.propose_fewer_registers(&mut finding, Aim::MoreWaves);
            }
            None if limited_by.contains(&Limiter::WavesPerEu) => {
                finding.propose(Change::RemoveAttribute(WAVES_PER_EU), Aim::MoreWaves, Odds::Sound);
            }
            None => self.resize(&mut finding),
        }
        Some(finding)
    }

    fn no_room_for(&self, next: &NextWave) -> Option<u32> {
        let smaller = next.cuts.iter().fold(self.now.usage, |usage, cut| match cut.resource {
            Resource::Lds => usage.with(cut.resource, self.target.whole_lds_blocks(cut.at_most)),
            _ => usage.with(cut.resource, cut.at_most),
        });
        let hardware_waves = self.target.hardware_occupancy(&self.now.attributes, &smaller, self.threads);
        let (threads, is_assumed) = self.threads();
        (!is_assumed && 0.0 < hardware_waves && hardware_waves <= self.now.hardware_waves())
            .then_some(threads)
    }

    /// The threads of a workgroup, and whether that is only assumed.
    fn threads(&self) -> (u32, bool) {
        match (self.threads, self.now.attributes.workgroup_range()) {
            (Some(threads), _) => (threads, false),
            (None, (1, Attributes::MAX_WORKGROUP_SIZE)) if !self.now.attributes.size_is_declared => {
                (Target::ASSUMED_WORKGROUP_SIZE, true)
            }
            (None, (_, most)) => (most, false),
        }
    }

    /// Proposes the nearest workgroup size, a power of two, with which the hardware runs more waves.
    /// LDS and Triton's tiles are sized by the workgroup, so with either it would be another kernel.
    fn resize(&self, finding: &mut Finding) {
        if self.now.usage.lds_bytes > 0 || !self.launch_lds_is_known || self.dialect == Some(Dialect::Triton)
        {
            return;
        }
        let hardware_waves = |threads: u32| {
            let attributes = Attributes { workgroup_size: Some((threads, threads)), ..self.now.attributes };
            self.target.hardware_occupancy(&attributes, &self.now.usage, Some(threads))
        };
        let sizes = (self.target.wave_size.ilog2()..=Attributes::MAX_WORKGROUP_SIZE.ilog2()).map(|n| 1 << n);
        let better = sizes.filter(|&threads| hardware_waves(threads) > self.now.hardware_waves());
        let rank =
            |&threads: &u32| (Reverse(hardware_waves(threads) as u32), threads.abs_diff(self.threads().0));
        let Some(threads) = better.min_by_key(rank) else { return };
        let (least, most) = self.stated.workgroup_range();
        let least = if least == most { threads } else { 1 };
        finding.propose(Change::WorkgroupSize(least, threads), Aim::MoreWaves, Odds::Sound);
    }

    fn lost_to_assignment(&self, next: &NextWave) -> Option<Finding> {
        let peak = self
            .inspection
            .peak
            .clone()
            .filter(|_| self.now.by != MeasuredBy::Wavefit && self.inspection.callee.is_none())?;
        let [cut] = next.cuts[..] else { return None };
        if cut.resource != Resource::Vgprs
            || peak.least_total_vgprs > cut.at_most
            || self.now.vector_spills() > 0
        {
            return None;
        }
        let ours = self.ours.clone().filter(|ours| self.gains_a_wave(ours));
        let has_room =
            peak.least_total_vgprs + self.inspection.holes.map_or(0, |holes| holes.count) <= cut.at_most;
        let is_reachable = has_room || ours.is_some();
        let (waves, limit) = (next.waves, cut.at_most);
        let kind = Kind::LostToAssignment { now: self.now.clone(), peak, waves, limit, is_reachable, ours };
        let mut finding = Finding::new(Weight::Cost, kind);
        finding.propose(self.request(waves), Aim::MoreWaves, Odds::Sound);
        self.propose_fewer_registers(&mut finding, Aim::MoreWaves);
        Some(finding)
    }

    fn alignment_holes(&self) -> Option<Finding> {
        let holes = self.inspection.holes?;
        let waves = self.waves_with(holes.total_vgprs.saturating_sub(holes.count));
        let costs_a_wave = waves > self.waves_with(holes.total_vgprs) && waves > self.now.occupancy;
        // Holes that another assignment does without are not alignment's doing.
        let is_forced = self
            .ours
            .as_ref()
            .is_none_or(|ours| ours.occupancy < waves || !ours.spills_no_more_than(&self.now));
        let has_triples = self.inspection.peak.as_ref().is_some_and(|peak| peak.has_triples);
        (costs_a_wave && is_forced)
            .then(|| Finding::new(Weight::Cost, Kind::AlignmentHoles { holes, waves, has_triples }))
    }

    fn callee_sets_count(&self) -> Option<Finding> {
        let callee = self.inspection.callee.clone()?;
        let waves_alone = self.waves_with(callee.own_total_vgprs);
        let costs_a_wave = waves_alone > self.now.occupancy;
        let inline =
            callee.symbol.clone().filter(|_| costs_a_wave && !callee.is_indirect).map(Change::Inline);
        let kind = Kind::CalleeSetsCount { now: self.now.clone(), callee, waves_alone };
        let mut finding = Finding::new(if costs_a_wave { Weight::Cost } else { Weight::Note }, kind);
        if let Some(change) = inline {
            finding.propose(change, Aim::MoreWaves, Odds::Sound);
        }
        Some(finding)
    }

    fn launch_lds_unknown(&self) -> Option<Finding> {
        if self.launch_lds_is_known {
            return None;
        }
        let mut steps: Vec<(u32, u32)> = Vec::new();
        for waves in (1..=self.now.occupancy).rev() {
            let most = self.target.most_for(Resource::Lds, &self.now.attributes, waves);
            let bytes =
                most.and_then(|most| self.target.whole_lds_blocks(most).checked_sub(self.static_lds_bytes));
            steps.extend(
                bytes
                    .filter(|&bytes| steps.last().is_none_or(|last| last.0 < bytes))
                    .map(|bytes| (bytes, waves)),
            );
        }
        let weight = if steps.len() == 1 { Weight::Note } else { Weight::Cost };
        let (waves, static_bytes) = (self.now.occupancy, self.static_lds_bytes);
        Some(Finding::new(weight, Kind::LaunchLdsUnknown { waves, static_bytes, steps }))
    }

    fn hardware_lower(&self) -> Option<Finding> {
        let (usage, waves, hardware_waves) = (self.now.usage, self.now.occupancy, self.now.hardware_waves());
        if hardware_waves >= f64::from(waves) {
            return None;
        }
        let (threads, cause) = (self.threads(), self.shortfall(&usage));
        let weight = if hardware_waves == 0.0 { Weight::Fault } else { Weight::Cost };
        let mut finding = Finding::new(weight, Kind::HardwareLower { now: self.now.clone(), threads, cause });
        match cause {
            Shortfall::WholeWorkgroups { .. } => self.resize(&mut finding),
            Shortfall::TooMuchLds { .. } => self.propose_fewer_stages(&mut finding, Aim::Launch),
            _ => {}
        }
        Some(finding)
    }

    /// A launch of a known size is judged by [`Self::hardware_lower`].
    fn cannot_launch_at_bound(&self) -> Option<Finding> {
        let declared_threads = self.stated.workgroup_range().1;
        let most_threads =
            self.now.largest_workgroup().filter(|&most| 0 < most && most < declared_threads)?;
        if self.threads.is_some() || self.now.hardware_waves() == 0.0 || !self.bound_is_known {
            return None;
        }
        let callee = self.inspection.callee.as_ref().and_then(|callee| callee.symbol.clone());
        let kind =
            Kind::CannotLaunchAtBound { now: self.now.clone(), declared_threads, most_threads, callee };
        let mut finding = Finding::new(Weight::Fault, kind);
        finding.propose(Change::WorkgroupSize(1, most_threads), Aim::Launch, Odds::Sound);
        Some(finding)
    }

    fn shortfall(&self, usage: &Usage) -> Shortfall {
        let (family, unit, threads) = (self.target.family, self.target.unit(), self.threads().0);
        let (least_threads, most_threads) = self.stated.workgroup_range();
        if !(least_threads..=most_threads).contains(&threads) {
            return Shortfall::OutOfBounds { least_threads, most_threads };
        }
        if usage.lds_bytes > family.lds_bytes {
            return Shortfall::TooMuchLds { most_bytes: family.lds_bytes };
        }
        let by_sgprs = |sgprs| self.target.hardware_waves_by_sgprs(sgprs);
        let waves = by_sgprs(usage.sgprs);
        let gains = |&sgprs: &u32| {
            let fewer = Usage { sgprs, ..*usage };
            self.target.hardware_occupancy(&self.now.attributes, &fewer, self.threads)
                > self.now.hardware_waves()
        };
        let next_step = (0..usage.sgprs).rev().find(|&sgprs| by_sgprs(sgprs) > waves);
        if let Some(fitting) = next_step.filter(|_| waves < self.now.occupancy).filter(gains) {
            return Shortfall::SgprBlocks { waves, fitting };
        }
        let group_waves = threads.div_ceil(self.target.wave_size);
        let groups = (self.now.hardware_waves() * f64::from(unit.simds)) as u32 / group_waves;
        let granule_bytes = family.lds_granule_bytes.unwrap_or(1);
        let granted_bytes = usage.lds_bytes.next_multiple_of(granule_bytes);
        let fitting_bytes = self.target.whole_lds_blocks(unit.lds_bytes / (groups + 1));
        let smaller = Usage { lds_bytes: fitting_bytes, ..*usage };
        let rounding_costs_a_group = usage.lds_bytes <= unit.lds_bytes / (groups + 1)
            && usage.lds_bytes > fitting_bytes
            && self.target.hardware_occupancy(&self.now.attributes, &smaller, self.threads)
                > self.now.hardware_waves();
        match rounding_costs_a_group {
            true => Shortfall::LdsGranule { granule_bytes, granted_bytes, groups, fitting_bytes },
            false => Shortfall::WholeWorkgroups { groups, group_waves, simds: unit.simds },
        }
    }
}
