//! Why a kernel runs no more waves, and what would give it another.

use std::cmp::Reverse;

use super::fix::WAVES_PER_EU;
use super::{Build, Change, Dialect, Effect, Finding, Kind, Outcome, Party, Shortfall, Weight};
use crate::target::{Attributes, Limiter, NextWave, Resource, Target, Usage};

const LDS_VARIABLES_NAMED: usize = 3;

impl Build<'_> {
    pub(super) fn wave_findings(&self) -> Vec<Finding> {
        let next = self.target.next_wave(&self.launched, &self.now.usage);
        let lost = next.as_ref().and_then(|next| self.lost_to_assignment(next));
        let next_wave = self.next_wave(next, lost.is_none());
        let others = [self.launch_lds_unknown(), self.callee_sets_count(), self.alignment_holes()];
        [lost, next_wave, self.hardware_lower()].into_iter().chain(others).flatten().collect()
    }

    fn gains_a_wave(&self, outcome: &Outcome) -> bool {
        outcome.waves > self.now.waves && outcome.spills_no_more_than(&self.now)
    }

    fn ask_for_waves(&self, finding: &mut Finding, waves: u32) {
        // Triton's option sets both ends of the range.
        let change = Change::WavesPerEu(waves, (self.dialect == Some(Dialect::Triton)).then_some(waves));
        let effect = self.tried(&change);
        finding.propose(change, effect, |outcome| self.gains_a_wave(outcome));
    }

    fn next_wave(&self, next: Option<NextWave>, asks_for_waves: bool) -> Option<Finding> {
        if self.now.waves >= self.target.max_waves() {
            return None;
        }
        let limited_by = self.target.occupancy(&self.launched, &self.now.usage).limited_by;
        let cuts = |resource| next.iter().flat_map(|next| &next.cuts).any(|cut| cut.resource == resource);
        let mut lds_variables = if cuts(Resource::Lds) { self.lds_variables.clone() } else { Vec::new() };
        lds_variables.sort_by_key(|&(_, bytes)| Reverse(bytes));
        lds_variables.truncate(LDS_VARIABLES_NAMED);
        let peak = self.peak.clone().filter(|_| cuts(Resource::Vgprs) && self.callee.is_none());
        let kind = Kind::NextWave {
            now: self.now,
            limited_by: limited_by.clone(),
            next: next.clone(),
            peak: peak.clone(),
            lds_variables,
        };
        let mut finding = Finding::new(Weight::Cost, kind);
        match &next {
            // Asking a kernel that already spills for fewer registers only makes it spill more.
            Some(_) if cuts(Resource::Lds) || self.now.vector_spills > 0 || !asks_for_waves => {}
            Some(next) => {
                self.ask_for_waves(&mut finding, next.waves);
                // With more live than the wave allows, an untried request is as likely to spill as to help.
                finding.fixes.retain(|fix| fix.effect != Effect::Untried);
            }
            None if limited_by.contains(&Limiter::WavesPerEu) => {
                let change = Change::RemoveAttribute(WAVES_PER_EU);
                let effect = self.tried(&change);
                finding.propose(change, effect, |outcome| self.gains_a_wave(outcome));
            }
            None => self.resize(&mut finding, |outcome| self.gains_a_wave(outcome)),
        }
        Some(finding)
    }

    /// The threads of a workgroup, and whether that is only assumed.
    fn threads(&self) -> (u32, bool) {
        match (self.threads, self.launched.workgroup_range()) {
            (Some(threads), _) => (threads, false),
            (None, (1, Attributes::MAX_WORKGROUP_SIZE)) => (Target::ASSUMED_WORKGROUP_SIZE, true),
            (None, (_, most)) => (most, false),
        }
    }

    /// Proposes the nearest workgroup size, a power of two, with which the hardware runs more waves.
    /// LDS and Triton's tiles are sized by the workgroup, so with either it would be another kernel.
    fn resize(&self, finding: &mut Finding, helps: impl Fn(&Outcome) -> bool) {
        if self.now.usage.lds_bytes > 0 || !self.launch_lds_is_known || self.dialect == Some(Dialect::Triton)
        {
            return;
        }
        let hardware_waves = |threads: u32| {
            let attributes = Attributes { workgroup_size: Some((threads, threads)), ..self.launched };
            self.target.hardware_occupancy(&attributes, &self.now.usage, Some(threads))
        };
        let sizes = (self.target.wave_size.ilog2()..=Attributes::MAX_WORKGROUP_SIZE.ilog2()).map(|n| 1 << n);
        let better = sizes.filter(|&threads| hardware_waves(threads) > self.now.hardware_waves);
        let rank =
            |&threads: &u32| (Reverse(hardware_waves(threads) as u32), threads.abs_diff(self.threads().0));
        let Some(threads) = better.min_by_key(rank) else { return };
        let change = Change::WorkgroupSize(1, threads);
        let effect = self.tried(&change);
        finding.propose(change, effect, helps);
    }

    fn lost_to_assignment(&self, next: &NextWave) -> Option<Finding> {
        let peak = self.peak.clone().filter(|_| self.now.party != Party::Wavefit && self.callee.is_none())?;
        let [cut] = next.cuts[..] else { return None };
        // No assignment fills the holes that alignment leaves.
        let needed = peak.least_total_vgprs + self.holes.map_or(0, |holes| holes.count);
        if cut.resource != Resource::Vgprs || needed > cut.at_most || self.now.vector_spills > 0 {
            return None;
        }
        let ours = self.ours.filter(|ours| self.gains_a_wave(ours));
        let kind =
            Kind::LostToAssignment { now: self.now, peak, waves: next.waves, limit: cut.at_most, ours };
        let mut finding = Finding::new(Weight::Cost, kind);
        self.ask_for_waves(&mut finding, next.waves);
        Some(finding)
    }

    fn alignment_holes(&self) -> Option<Finding> {
        let holes = self.holes?;
        let waves = self.waves_with(holes.total_vgprs.saturating_sub(holes.count));
        let costs_a_wave = waves > self.waves_with(holes.total_vgprs) && waves > self.now.waves;
        costs_a_wave.then(|| Finding::new(Weight::Cost, Kind::AlignmentHoles { holes, waves }))
    }

    fn callee_sets_count(&self) -> Option<Finding> {
        let callee = self.callee.clone()?;
        let waves_alone = self.waves_with(callee.own_total_vgprs);
        let costs_a_wave = waves_alone > self.now.waves;
        let inline = callee.symbol.clone().filter(|_| costs_a_wave).map(Change::Inline);
        let kind = Kind::CalleeSetsCount { now: self.now, callee, waves_alone };
        let mut finding = Finding::new(if costs_a_wave { Weight::Cost } else { Weight::Note }, kind);
        if let Some(change) = inline {
            let effect = self.tried(&change);
            finding.propose(change, effect, |outcome| self.gains_a_wave(outcome));
        }
        Some(finding)
    }

    fn launch_lds_unknown(&self) -> Option<Finding> {
        if self.launch_lds_is_known {
            return None;
        }
        let mut steps: Vec<(u32, u32)> = Vec::new();
        for waves in (1..=self.now.waves).rev() {
            let most = self.target.most_for(Resource::Lds, &self.launched, waves);
            let bytes = most.and_then(|most| most.checked_sub(self.static_lds_bytes));
            steps.extend(
                bytes.filter(|&it| steps.last().is_none_or(|last| last.0 < it)).map(|it| (it, waves)),
            );
        }
        let kind =
            Kind::LaunchLdsUnknown { waves: self.now.waves, static_bytes: self.static_lds_bytes, steps };
        Some(Finding::new(Weight::Cost, kind))
    }

    fn hardware_lower(&self) -> Option<Finding> {
        let Outcome { usage, waves, hardware_waves, .. } = self.now;
        if hardware_waves >= f64::from(waves) {
            return None;
        }
        let (threads, cause) = (self.threads(), self.shortfall(&usage));
        let weight = if hardware_waves == 0.0 { Weight::Fault } else { Weight::Cost };
        let mut finding = Finding::new(weight, Kind::HardwareLower { now: self.now, threads, cause });
        if matches!(cause, Shortfall::WholeWorkgroups { .. }) {
            self.resize(&mut finding, |it| {
                it.hardware_waves > hardware_waves && it.spills_no_more_than(&self.now)
            });
        }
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
        let group_waves = threads.div_ceil(self.target.wave_size);
        let groups = (self.now.hardware_waves * f64::from(unit.simds)) as u32 / group_waves;
        let granule_bytes = family.lds_granule_bytes.unwrap_or(1);
        let granted_bytes = usage.lds_bytes.next_multiple_of(granule_bytes);
        let fitting_bytes = unit.lds_bytes / (groups + 1) / granule_bytes * granule_bytes;
        let smaller = Usage { lds_bytes: fitting_bytes, ..*usage };
        let rounding_costs_a_group = usage.lds_bytes <= unit.lds_bytes / (groups + 1)
            && usage.lds_bytes > fitting_bytes
            && self.target.hardware_occupancy(&self.launched, &smaller, self.threads)
                > self.now.hardware_waves;
        match rounding_costs_a_group {
            true => Shortfall::LdsGranule { granule_bytes, granted_bytes, groups, fitting_bytes },
            false => Shortfall::WholeWorkgroups { groups, group_waves, simds: unit.simds },
        }
    }
}
