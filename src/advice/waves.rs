//! Why a kernel runs no more waves, and what would give it another.

use std::cmp::Reverse;

use super::fix::WAVES_PER_EU;
use super::peak::total_vgprs;
use super::{Change, Claim, Dialect, Effect, Evidence, Finding, Kind, Outcome, Party, Shortfall, Weight};
use crate::target::{Attributes, File, Limiter, NextWave, PhysReg, Resource, Target, Usage};

const LDS_VARIABLES_NAMED: usize = 3;

impl Evidence<'_> {
    pub(super) fn wave_findings(&self) -> Vec<Finding> {
        let next = self.target.next_wave(&self.launched, &self.now.usage);
        let claim = next.as_ref().and_then(|next| self.claim(next));
        let lost = next.as_ref().filter(|_| claim.is_none()).and_then(|next| self.lost_to_assignment(next));
        let next_wave = self.next_wave(next, claim, lost.is_some());
        let others = [self.launch_lds_unknown(), self.callee_sets_count(), self.alignment_holes()];
        [lost, next_wave, self.hardware_lower()].into_iter().chain(others).flatten().collect()
    }

    fn gains_a_wave(&self, outcome: &Outcome) -> bool {
        outcome.waves > self.now.waves && outcome.spills_no_more_than(&self.now)
    }

    fn request(&self, waves: u32) -> Change {
        // Triton's option sets both ends of the range.
        Change::WavesPerEu(waves, (self.dialect == Some(Dialect::Triton)).then_some(waves))
    }

    fn claim(&self, next: &NextWave) -> Option<Claim> {
        let at_most = next.cuts.iter().find(|cut| cut.resource == Resource::Vgprs)?.at_most;
        if total_vgprs(&self.target, &self.pinned) > at_most {
            let highest = |file| Some(PhysReg::new(file, self.pinned.extent(file).checked_sub(1)?));
            return Some(Claim::InlineAssembly(
                [File::Vgpr, File::Agpr].into_iter().filter_map(highest).collect(),
            ));
        }
        // A listing does not show the operands of inline assembly, which our allocator's input does.
        let listing =
            self.code.as_ref().filter(|_| self.ours.is_none() && self.now.party != Party::Wavefit)?;
        let named_total_vgprs = total_vgprs(&self.target, &listing.named);
        (named_total_vgprs <= at_most && self.callee.is_none()).then_some(Claim::Unused { named_total_vgprs })
    }

    /// If the wave `is_lost` to assignment, that finding has the peak and the fix.
    fn next_wave(&self, next: Option<NextWave>, claim: Option<Claim>, is_lost: bool) -> Option<Finding> {
        if self.now.waves >= self.target.max_waves() {
            return None;
        }
        let limited_by = self.target.occupancy(&self.launched, &self.now.usage).limited_by;
        let cuts = |resource| next.iter().flat_map(|next| &next.cuts).any(|cut| cut.resource == resource);
        let mut lds_variables = if cuts(Resource::Lds) { self.lds_variables.clone() } else { Vec::new() };
        lds_variables.sort_by_key(|&(_, bytes)| Reverse(bytes));
        lds_variables.truncate(LDS_VARIABLES_NAMED);
        // Asking a kernel that already spills for fewer registers only makes it spill more.
        let spills = self.now.vector_spills > 0;
        let is_told_elsewhere = spills || is_lost;
        let is_own = claim.is_none() && self.callee.is_none();
        let peak = self.peak.clone().filter(|_| cuts(Resource::Vgprs) && is_own && !is_told_elsewhere);
        let asks = !cuts(Resource::Lds) && is_own && !is_told_elsewhere;
        let kind = Kind::NextWave {
            now: self.now,
            limited_by: limited_by.clone(),
            next: next.clone(),
            peak,
            claim,
            no_room_for: next.as_ref().and_then(|next| self.no_room_for(next)),
            lds_variables,
        };
        let mut finding = Finding::new(if spills { Weight::Note } else { Weight::Cost }, kind);
        match &next {
            Some(_) if !asks => {}
            Some(next) => {
                self.propose(&mut finding, self.request(next.waves), |outcome| self.gains_a_wave(outcome));
                // With more live than the wave allows, an untried request is as likely to spill as to help.
                finding.fixes.retain(|fix| fix.effect != Effect::Untried);
            }
            None if limited_by.contains(&Limiter::WavesPerEu) => {
                self.propose(&mut finding, Change::RemoveAttribute(WAVES_PER_EU), |outcome| {
                    self.gains_a_wave(outcome)
                });
            }
            None => self.resize(&mut finding, |outcome| self.gains_a_wave(outcome)),
        }
        Some(finding)
    }

    fn no_room_for(&self, next: &NextWave) -> Option<u32> {
        let smaller = next.cuts.iter().fold(self.now.usage, |usage, cut| match cut.resource {
            Resource::Lds => usage.with(cut.resource, self.target.whole_lds_blocks(cut.at_most)),
            _ => usage.with(cut.resource, cut.at_most),
        });
        let hardware_waves = self.target.hardware_occupancy(&self.launched, &smaller, self.threads);
        let (threads, is_assumed) = self.threads();
        (!is_assumed && 0.0 < hardware_waves && hardware_waves <= self.now.hardware_waves).then_some(threads)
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
        self.propose(finding, Change::WorkgroupSize(1, threads), helps);
    }

    fn lost_to_assignment(&self, next: &NextWave) -> Option<Finding> {
        let peak = self.peak.clone().filter(|_| self.now.party != Party::Wavefit && self.callee.is_none())?;
        let [cut] = next.cuts[..] else { return None };
        if cut.resource != Resource::Vgprs
            || peak.least_total_vgprs > cut.at_most
            || self.now.vector_spills > 0
        {
            return None;
        }
        let ours = self.ours.filter(|ours| self.gains_a_wave(ours));
        let has_room = peak.least_total_vgprs + self.holes.map_or(0, |holes| holes.count) <= cut.at_most;
        let change = self.request(next.waves);
        let effect = self.tried(&change);
        let is_reachable =
            has_room || ours.is_some() || matches!(&effect, Effect::Compiled(it) if self.gains_a_wave(it));
        let (waves, limit) = (next.waves, cut.at_most);
        let kind = Kind::LostToAssignment { now: self.now, peak, waves, limit, is_reachable, ours };
        let mut finding = Finding::new(Weight::Cost, kind);
        finding.propose(change, effect, |outcome| self.gains_a_wave(outcome));
        Some(finding)
    }

    fn alignment_holes(&self) -> Option<Finding> {
        let holes = self.holes?;
        let waves = self.waves_with(holes.total_vgprs.saturating_sub(holes.count));
        let costs_a_wave = waves > self.waves_with(holes.total_vgprs) && waves > self.now.waves;
        // Holes that another assignment does without are not alignment's doing.
        let is_forced =
            self.ours.is_none_or(|ours| ours.waves < waves || !ours.spills_no_more_than(&self.now));
        (costs_a_wave && is_forced).then(|| Finding::new(Weight::Cost, Kind::AlignmentHoles { holes, waves }))
    }

    fn callee_sets_count(&self) -> Option<Finding> {
        let callee = self.callee.clone()?;
        let waves_alone = self.waves_with(callee.own_total_vgprs);
        let costs_a_wave = waves_alone > self.now.waves;
        let inline = callee.symbol.clone().filter(|_| costs_a_wave).map(Change::Inline);
        let kind = Kind::CalleeSetsCount { now: self.now, callee, waves_alone };
        let mut finding = Finding::new(if costs_a_wave { Weight::Cost } else { Weight::Note }, kind);
        if let Some(change) = inline {
            self.propose(&mut finding, change, |outcome| self.gains_a_wave(outcome));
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
            let bytes =
                most.and_then(|most| self.target.whole_lds_blocks(most).checked_sub(self.static_lds_bytes));
            steps.extend(
                bytes.filter(|&it| steps.last().is_none_or(|last| last.0 < it)).map(|it| (it, waves)),
            );
        }
        let weight = if steps.len() == 1 { Weight::Note } else { Weight::Cost };
        let (waves, static_bytes) = (self.now.waves, self.static_lds_bytes);
        Some(Finding::new(weight, Kind::LaunchLdsUnknown { waves, static_bytes, steps }))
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
        let fitting_bytes = self.target.whole_lds_blocks(unit.lds_bytes / (groups + 1));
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
