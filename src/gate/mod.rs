//! The rules of `wavefit check`.
//!
//! Takes each kernel's record, the thresholds and a baseline; gives a verdict, with every reason as data.
//! It never passes by default: what cannot be told is said so, and only a failure outranks that.

pub mod baseline;

use std::collections::BTreeMap;

pub use baseline::Record;

use crate::abi::{Layout, NotPreloaded, Placed};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Pass,
    CannotTell,
    Fail,
}

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub min_waves: Option<u32>,
    pub no_scratch: bool,
    pub baseline: Option<Vec<Record>>,
}

/// A kernel as it is now.
#[derive(Clone, Debug)]
pub struct Subject<'a> {
    pub record: Record,
    pub layout: Option<&'a Layout>,
}

/// Why a kernel does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    TooFewWaves {
        least: u32,
    },
    UsesScratch,
    LostWave,
    NewScratch,
    /// By its index in the layout.
    NoLongerPreloaded {
        argument: usize,
    },
    /// Its waves, or the baseline's, are only an upper bound.
    LaunchLdsUnknown,
    /// The baseline has preloaded arguments, and this input does not say.
    PreloadingUnknown,
    /// One side has the compiler's figures and the other ours.
    MeasuredByAnother,
}

impl Objection {
    pub fn verdict(self) -> Verdict {
        match self {
            Objection::LaunchLdsUnknown | Objection::PreloadingUnknown | Objection::MeasuredByAnother => {
                Verdict::CannotTell
            }
            _ => Verdict::Fail,
        }
    }
}

#[derive(Debug)]
pub struct Judged<'a> {
    /// Its record in the baseline, if it has one.
    pub before: Option<&'a Record>,
    pub objections: Vec<Objection>,
}

impl Judged<'_> {
    pub fn verdict(&self) -> Verdict {
        self.objections.iter().map(|objection| objection.verdict()).max().unwrap_or(Verdict::Pass)
    }
}

#[derive(Debug)]
pub struct Judgement<'a> {
    /// One for each subject, in order.
    pub kernels: Vec<Judged<'a>>,
    pub vanished: Vec<&'a Record>,
    /// There is a baseline, and not one kernel is in it.
    pub nothing_compared: bool,
    pub verdict: Verdict,
}

/// `incomplete` says that some of the input could not be read.
pub fn judge<'a>(subjects: &[Subject], rules: &'a Rules, incomplete: bool) -> Judgement<'a> {
    let (earlier, vanished) = pair(subjects, rules.baseline.as_deref().unwrap_or_default());
    let nothing_compared = rules.baseline.is_some() && earlier.iter().all(Option::is_none);
    let judged = |(subject, before): (&Subject, Option<&'a Record>)| {
        let mut objections = against_thresholds(&subject.record, rules);
        for objection in before.map(|before| against_baseline(subject, before)).unwrap_or_default() {
            if !objections.contains(&objection) {
                objections.push(objection);
            }
        }
        Judged { before, objections }
    };
    let kernels: Vec<Judged> = subjects.iter().zip(earlier).map(judged).collect();
    let floor = if incomplete || subjects.is_empty() || nothing_compared {
        Verdict::CannotTell
    } else {
        Verdict::Pass
    };
    let verdict = kernels.iter().map(Judged::verdict).fold(floor, Verdict::max);
    Judgement { kernels, vanished, nothing_compared, verdict }
}

/// Each subject's earlier record, and the records left over. Kernels that share a key, as Triton's
/// variants do, pair up if they are unchanged, then by configuration, and then from the worst to the best.
fn pair<'a>(subjects: &[Subject], baseline: &'a [Record]) -> (Vec<Option<&'a Record>>, Vec<&'a Record>) {
    let mut unpaired: BTreeMap<_, Vec<&Record>> = BTreeMap::new();
    for record in baseline {
        unpaired.entry(record.key()).or_default().push(record);
    }
    unpaired.values_mut().for_each(|records| records.sort_by_key(|record| (record.occupancy, *record)));
    let mut order: Vec<usize> = (0..subjects.len()).collect();
    order.sort_by_key(|&index| (subjects[index].record.occupancy, &subjects[index].record));

    let mut earlier = vec![None; subjects.len()];
    let likenesses: [fn(&Record, &Record) -> bool; 3] =
        [|a, b| a == b, |a, b| a.configuration == b.configuration, |_, _| true];
    for is_like in likenesses {
        for &index in &order {
            let now = &subjects[index].record;
            if let (None, Some(records)) = (earlier[index], unpaired.get_mut(&now.key())) {
                earlier[index] =
                    records.iter().position(|before| is_like(before, now)).map(|at| records.remove(at));
            }
        }
    }
    (earlier, unpaired.into_values().flatten().collect())
}

fn against_thresholds(now: &Record, rules: &Rules) -> Vec<Objection> {
    let waves = rules.min_waves.and_then(|least| match now.occupancy < least {
        true => Some(Objection::TooFewWaves { least }),
        false => now.launch_lds_unknown.then_some(Objection::LaunchLdsUnknown),
    });
    let scratch = rules.no_scratch && (now.scratch_bytes > 0 || now.dynamic_stack);
    waves.into_iter().chain(scratch.then_some(Objection::UsesScratch)).collect()
}

fn against_baseline(subject: &Subject, before: &Record) -> Vec<Objection> {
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
        if now.scratch_bytes > before.scratch_bytes || (now.dynamic_stack && !before.dynamic_stack) {
            objections.push(Objection::NewScratch);
        }
    }
    let preloaded = before.preloaded.as_deref().unwrap_or_default();
    match subject.layout {
        Some(layout) => objections.extend(
            lost_arguments(preloaded, layout).map(|argument| Objection::NoLongerPreloaded { argument }),
        ),
        None if preloaded.is_empty() => {}
        None => objections.push(Objection::PreloadingUnknown),
    }
    objections
}

/// What [`Record::preloaded`] holds for `layout`.
pub fn preloaded(layout: &Layout) -> Vec<String> {
    let arguments = layout.arguments.iter().enumerate().filter(|(_, argument)| argument.reason.is_none());
    arguments.map(|(index, argument)| argument.name.clone().unwrap_or_else(|| format!("%{index}"))).collect()
}

/// An argument is followed by its name where both sides have one, and otherwise by its position. One
/// that is gone, or a hidden one that is no longer read, has lost nothing.
fn lost_arguments(preloaded: &[String], layout: &Layout) -> impl Iterator<Item = usize> {
    let now = |(position, before): (usize, &String)| {
        let by_name = layout.arguments.iter().position(|argument| argument.name.as_ref() == Some(before));
        let is_unnamed =
            |argument: &Placed| !argument.hidden && (argument.name.is_none() || before.starts_with('%'));
        let by_position =
            !before.starts_with("hidden_") && layout.arguments.get(position).is_some_and(is_unnamed);
        by_name.or(by_position.then_some(position))
    };
    let is_lost =
        |&index: &usize| layout.arguments[index].reason.is_some_and(|why| why != NotPreloaded::HiddenNotRead);
    preloaded.iter().enumerate().filter_map(now).filter(is_lost)
}

#[cfg(test)]
mod tests;
