//! The verdict of `wavefit check`, for each kernel and for all of them.

use super::baseline::Record;
use super::config::{Candidate, Config, Exception, Selector};
use super::objection::{self, Limits, Objection, Verdict};
use super::pairing::pair;
use super::subject::Subject;
use crate::compile::Options;

#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// Those of the flags, which hold for every kernel.
    pub limits: Limits,
    pub baseline: Option<Vec<Record>>,
    /// A new or vanished kernel fails.
    pub strict: bool,
    pub config: Option<Config>,
    /// The run is worth something even if no rule applies to its kernels.
    pub saves_baseline: bool,
}

#[derive(Debug)]
pub struct Judged<'a> {
    /// `None` for a kernel that has vanished.
    pub subject: Option<&'a Subject>,
    pub before: Option<&'a Record>,
    /// The subject's record, or `before` for a kernel that has vanished.
    pub latest: &'a Record,
    pub objections: Vec<Objection>,
    /// What would have failed it, each with the exception that allows it.
    pub excused: Vec<(Objection, &'a Exception)>,
    /// Some limit, or a record in the baseline, applies to it.
    is_guarded: bool,
}

impl Judged<'_> {
    pub fn verdict(&self) -> Verdict {
        self.objections.iter().map(Objection::verdict).max().unwrap_or(Verdict::Pass)
    }
}

/// An entry of the configuration that does nothing, by its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    Rule(usize),
    Launch(usize),
    UnmatchedException(usize),
    /// Its kernels pass without it.
    NeedlessException(usize),
}

/// Why the whole run cannot pass, whatever its kernels do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoKernel,
    UnreadInput,
    NothingInBaseline,
    /// A rule or a launch selects none of its targets' kernels, as after a renaming.
    IdleEntry,
    NoRuleApplies,
}

#[derive(Debug)]
pub struct Judgement<'a> {
    /// One for each subject, in order.
    pub kernels: Vec<Judged<'a>>,
    pub vanished: Vec<Judged<'a>>,
    pub idle: Vec<Idle>,
    pub doubt: Option<Doubt>,
    pub verdict: Verdict,
}

/// `options` are those that the input was opened with. `incomplete` says that some of it could not be read.
pub fn judge<'a>(
    subjects: &'a [Subject],
    rules: &'a Rules,
    options: &Options,
    incomplete: bool,
) -> Judgement<'a> {
    let baseline = rules.baseline.as_deref().unwrap_or_default();
    let pairing = pair(subjects, baseline);
    let kernels: Vec<Judged> = (subjects.iter().zip(pairing.earlier))
        .map(|(subject, earlier)| judge_kernel(subject, earlier.map(|index| &baseline[index]), rules))
        .collect();

    let vanished =
        pairing.vanished.iter().map(|&index| &baseline[index]).filter(|record| record.is_wanted(options));
    // It may be in a file that could not be read.
    let vanished: Vec<Judged> =
        vanished.map(|record| judge_vanished(record, rules, rules.strict && !incomplete)).collect();

    let idle = rules.config.as_ref().filter(|_| options.kernel.is_none() && !incomplete);
    let idle = idle.map(|config| idle_entries(config, &kernels, &vanished)).unwrap_or_default();
    let doubts = [
        (subjects.is_empty(), Doubt::NoKernel),
        (incomplete, Doubt::UnreadInput),
        (
            rules.baseline.is_some() && kernels.iter().all(|judged| judged.before.is_none()),
            Doubt::NothingInBaseline,
        ),
        (idle.iter().any(|entry| matches!(entry, Idle::Rule(_) | Idle::Launch(_))), Doubt::IdleEntry),
        (!rules.saves_baseline && !kernels.iter().any(|judged| judged.is_guarded), Doubt::NoRuleApplies),
    ];
    let doubt = doubts.into_iter().find_map(|(holds, doubt)| holds.then_some(doubt));
    let floor = if doubt.is_some() { Verdict::CannotTell } else { Verdict::Pass };
    let verdict = kernels.iter().chain(&vanished).map(Judged::verdict).fold(floor, Verdict::max);
    Judgement { kernels, vanished, idle, doubt, verdict }
}

fn judge_kernel<'a>(subject: &'a Subject, before: Option<&'a Record>, rules: &'a Rules) -> Judged<'a> {
    let (mut limits, mut exceptions, mut depends_on_target) = (rules.limits, Vec::new(), false);
    if let Some(config) = &rules.config {
        let candidate = Candidate::of(&subject.record);
        let selected = config.rules.iter().filter(|(selector, _)| selector.selects(&candidate));
        limits = selected.fold(limits, |limits, (_, more)| limits.and(*more));
        exceptions
            .extend(config.exceptions.iter().filter(|exception| exception.selector.selects(&candidate)));
        depends_on_target = guards(config).any(|(selector, _)| selector.may_select(&candidate));
    }
    let objections_under = |limits: Limits| {
        let mut objections = objection::against_limits(subject, limits);
        let mut others = before.map(|before| objection::against_past(subject, before)).unwrap_or_default();
        others
            .extend((rules.strict && rules.baseline.is_some() && before.is_none()).then_some(Objection::New));
        others.extend(depends_on_target.then_some(Objection::TargetUnknown));
        for objection in others {
            if !objections.contains(&objection) {
                objections.push(objection);
            }
        }
        objections
    };
    let is_guarded = before.is_some() || limits != Limits::default() || depends_on_target;
    let (mut objections, mut excused, mut allowed) = (objections_under(limits), Vec::new(), Vec::new());
    for exception in exceptions {
        limits = exception.limits.or(limits);
        allowed.extend(exception.allow.iter().copied().map(Some));
        let mut left = objections_under(limits);
        left.retain(|objection| !allowed.contains(&objection.failure()));
        let is_gone = |objection: &Objection| {
            objection.failure().is_some() && left.iter().all(|other| other.failure() != objection.failure())
        };
        excused.extend(objections.into_iter().filter(is_gone).map(|objection| (objection, exception)));
        objections = left;
    }
    Judged { subject: Some(subject), before, latest: &subject.record, objections, excused, is_guarded }
}

fn judge_vanished<'a>(record: &'a Record, rules: &'a Rules, fails: bool) -> Judged<'a> {
    let mut judged = Judged {
        subject: None,
        before: Some(record),
        latest: record,
        objections: Vec::new(),
        excused: Vec::new(),
        is_guarded: true,
    };
    let allows = |exception: &&Exception| {
        exception.allow.contains(&objection::Failure::Vanished)
            && exception.selector.selects(&Candidate::of(record))
    };
    match rules.config.iter().flat_map(|config| &config.exceptions).find(allows) {
        _ if !fails => {}
        Some(exception) => judged.excused.push((Objection::Vanished, exception)),
        None => judged.objections.push(Objection::Vanished),
    }
    judged
}

/// The rules and the launches, each with what it is if it selects nothing.
fn guards(config: &Config) -> impl Iterator<Item = (&Selector, Idle)> {
    let rules = config.rules.iter().map(|(selector, _)| (selector, Idle::Rule(selector.line)));
    rules.chain(config.launches.iter().map(|(selector, _)| (selector, Idle::Launch(selector.line))))
}

fn idle_entries(config: &Config, kernels: &[Judged], vanished: &[Judged]) -> Vec<Idle> {
    let all = || kernels.iter().chain(vanished);
    let candidates: Vec<Candidate> = all().map(|judged| Candidate::of(judged.latest)).collect();
    let present = &candidates[..kernels.len()];
    // One file can serve a job for each target, so an entry for targets that are not built here is not idle.
    let is_idle = |selector: &Selector| {
        present.iter().any(|candidate| selector.selects_target(candidate))
            && !present.iter().any(|candidate| selector.selects(candidate) || selector.may_select(candidate))
    };
    let guards = guards(config).filter(|(selector, _)| is_idle(selector)).map(|(_, idle)| idle);
    let exceptions = config.exceptions.iter().filter_map(|exception| {
        let selector = &exception.selector;
        let is_used =
            all().flat_map(|judged| &judged.excused).any(|(_, used)| std::ptr::eq(*used, exception));
        let selected: Vec<&Judged> = all()
            .zip(&candidates)
            .filter(|(_, candidate)| selector.selects(candidate))
            .map(|(judged, _)| judged)
            .collect();
        match selected.is_empty() {
            true => Some(Idle::UnmatchedException(selector.line)),
            false => (!is_used && selected.iter().all(|judged| judged.verdict() == Verdict::Pass))
                .then_some(Idle::NeedlessException(selector.line)),
        }
    });
    guards.chain(exceptions).collect()
}
