//! Why one kernel does not pass: against limits, and against its own past.

use serde::Deserialize;

use super::baseline::Record;
use super::preloading::{self, LostPreloading};
use super::subject::Subject;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Pass,
    CannotTell,
    Fail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub min_waves: Option<u32>,
    /// Vector and scalar registers together.
    pub max_spills: Option<u32>,
    pub max_scratch_bytes: Option<u32>,
}

impl Limits {
    /// The stricter of each limit.
    pub fn and(self, other: Limits) -> Limits {
        let lower = |first: Option<u32>, second: Option<u32>| first.into_iter().chain(second).min();
        Limits {
            min_waves: self.min_waves.max(other.min_waves),
            max_spills: lower(self.max_spills, other.max_spills),
            max_scratch_bytes: lower(self.max_scratch_bytes, other.max_scratch_bytes),
        }
    }

    /// These limits, and those of `other` where these have none.
    pub fn or(self, other: Limits) -> Limits {
        Limits {
            min_waves: self.min_waves.or(other.min_waves),
            max_spills: self.max_spills.or(other.max_spills),
            max_scratch_bytes: self.max_scratch_bytes.or(other.max_scratch_bytes),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    TooFewWaves {
        least: u32,
    },
    CannotLaunch,
    TooManySpills {
        most: u32,
    },
    UsesScratch {
        most_bytes: u32,
    },
    LostWave,
    NewScratch,
    /// `None` between two baselines, which say only how many arguments are preloaded.
    NoLongerPreloaded(Option<LostPreloading>),
    New,
    Vanished,
    /// Its waves, or the baseline's, are only an upper bound.
    LaunchLdsUnknown,
    SpillsUnknown,
    /// The baseline has preloaded arguments, and this input does not say.
    PreloadingUnknown,
    /// It comes from a build log, or its record does, and which processor it is for matters.
    TargetUnknown,
    /// One side has the compiler's figures and the other ours.
    MeasuredByAnother,
}

/// The kinds of objection that fail a kernel. An exception can allow these, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    TooFewWaves,
    CannotLaunch,
    TooManySpills,
    UsesScratch,
    LostWave,
    NewScratch,
    NoLongerPreloaded,
    New,
    Vanished,
}

impl Objection {
    /// `None` for what cannot be told.
    pub fn failure(&self) -> Option<Failure> {
        Some(match self {
            Objection::TooFewWaves { .. } => Failure::TooFewWaves,
            Objection::CannotLaunch => Failure::CannotLaunch,
            Objection::TooManySpills { .. } => Failure::TooManySpills,
            Objection::UsesScratch { .. } => Failure::UsesScratch,
            Objection::LostWave => Failure::LostWave,
            Objection::NewScratch => Failure::NewScratch,
            Objection::NoLongerPreloaded(_) => Failure::NoLongerPreloaded,
            Objection::New => Failure::New,
            Objection::Vanished => Failure::Vanished,
            Objection::LaunchLdsUnknown
            | Objection::SpillsUnknown
            | Objection::PreloadingUnknown
            | Objection::TargetUnknown
            | Objection::MeasuredByAnother => return None,
        })
    }

    pub fn verdict(&self) -> Verdict {
        if self.failure().is_some() { Verdict::Fail } else { Verdict::CannotTell }
    }
}

pub fn against_limits(subject: &Subject, limits: Limits) -> Vec<Objection> {
    let now = &subject.record;
    let waves = limits.min_waves.and_then(|least| match subject.can_launch() {
        Some(false) => Some(Objection::CannotLaunch),
        _ if now.occupancy < least => Some(Objection::TooFewWaves { least }),
        _ => now.launch_lds_unknown.then_some(Objection::LaunchLdsUnknown),
    });
    let spills = limits.max_spills.and_then(|most| {
        match subject.figures().and_then(|figures| figures.spill_count()) {
            Some(count) => (count > most).then_some(Objection::TooManySpills { most }),
            None => Some(Objection::SpillsUnknown),
        }
    });
    let scratch = limits.max_scratch_bytes.filter(|&most| now.scratch_bytes > most || now.dynamic_stack);
    let scratch = scratch.map(|most_bytes| Objection::UsesScratch { most_bytes });
    [waves, spills, scratch].into_iter().flatten().collect()
}

pub fn against_past(subject: &Subject, before: &Record) -> Vec<Objection> {
    let now = &subject.record;
    let mut objections = Vec::new();
    if now.by != before.by {
        objections.push(Objection::MeasuredByAnother);
    } else {
        objections.extend(
            match (now.occupancy < before.occupancy, before.launch_lds_unknown, now.launch_lds_unknown) {
                // The LDS that is counted now may have been given before, too.
                (true, true, false) => Some(Objection::LaunchLdsUnknown),
                (true, ..) => Some(Objection::LostWave),
                (false, _, unknown) => unknown.then_some(Objection::LaunchLdsUnknown),
            },
        );
        // llc's formula never gives fewer than one wave, so this need not show as a lost one.
        let is_over = now.has_too_much_lds() && !before.has_too_much_lds();
        objections.extend(is_over.then_some(Objection::CannotLaunch));
        objections.extend(now.has_more_scratch_than(before).then_some(Objection::NewScratch));
    }
    let preloaded = before.preloaded.as_deref().unwrap_or_default();
    objections.extend(match (subject.layout(), &now.preloaded) {
        (Some(layout), _) => preloading::lost(preloaded, &now.name, layout)
            .map(|lost| Objection::NoLongerPreloaded(Some(lost))),
        // Under another symbol, the arguments that are missing may have been removed.
        (None, Some(_)) if now.name != before.name => None,
        (None, Some(_)) => now.preloads_less_than(before).then_some(Objection::NoLongerPreloaded(None)),
        (None, None) => (!preloaded.is_empty()).then_some(Objection::PreloadingUnknown),
    });
    objections.extend((now.mcpu.is_some() != before.mcpu.is_some()).then_some(Objection::TargetUnknown));
    objections
}
