//! `wavefit check`: what did not pass and why, then the verdict.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::arguments::{self, counted};
use crate::abi::{Layout, NotPreloaded};
use crate::gate::{Judged, Judgement, Objection, Record, Verdict};
use crate::load::Kernel;
use crate::source::names::readable;
use crate::source::{Diagnostic, printable};
use crate::target::Figures;
use crate::target::MeasuredBy;
use crate::target::{Limiter, Resource};

/// A kernel as it was judged.
pub struct Checked<'a> {
    pub kernel: &'a Kernel,
    pub figures: &'a Figures,
    pub now: &'a Record,
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    functions: Vec<Function<'a>>,
    vanished: &'a [&'a Record],
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    mcpu: Option<&'a str>,
    file: &'a str,
    verdict: &'static str,
    reasons: Vec<Reason>,
    before: Option<&'a Record>,
    after: &'a Record,
}

#[derive(Serialize)]
struct Reason {
    code: &'static str,
    message: String,
}

fn verdict_code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::CannotTell => "cannot_tell",
        Verdict::Fail => "fail",
    }
}

fn scratch(record: &Record) -> String {
    format!(
        "{} bytes{}",
        record.scratch_bytes,
        if record.dynamic_stack { " and a dynamic stack" } else { "" }
    )
}

/// What limits the kernel now, and how each such count has moved.
fn cause(checked: &Checked, before: Option<&Record>) -> String {
    let amount = |record: &Record, resource| match resource {
        Resource::Vgprs => record.total_vgprs,
        Resource::Sgprs => record.sgprs,
        Resource::Lds => record.lds_bytes,
    };
    let describe = |&limiter: &Limiter| {
        let Some(resource) = Resource::ALL.into_iter().find(|resource| resource.limiter() == limiter) else {
            return limiter.label().to_owned();
        };
        let moved = before.map_or(String::new(), |before| format!("{} → ", amount(before, resource)));
        let unit = if resource == Resource::Lds { " bytes" } else { "" };
        format!("{} ({moved}{}{unit})", limiter.label(), amount(checked.now, resource))
    };
    let limiters: Vec<String> = checked.figures.limited_by().iter().map(describe).collect();
    match (limiters.is_empty(), before) {
        (false, _) => format!(", limited by {}", limiters.join(" and ")),
        (true, Some(before)) => {
            let moved = |resource: Resource| {
                format!(
                    "{} {} → {}",
                    resource.limiter().label(),
                    amount(before, resource),
                    amount(checked.now, resource)
                )
            };
            format!(" ({})", Resource::ALL.map(moved).join(", "))
        }
        (true, None) if checked.figures.limits.is_some() => {
            format!(", the most that {} runs", checked.kernel.target.name())
        }
        (true, None) => String::new(),
    }
}

fn no_longer_preloaded(layout: &Layout, argument: usize) -> Option<String> {
    let placed = layout.arguments.get(argument)?;
    let why = match placed.reason? {
        NotPreloaded::Unknown => format!(
            "the kernel asks for {} of {}; see that it is built with -amdgpu-kernarg-preload-count",
            layout.preload_length,
            counted(layout.preload_room, "free SGPR")
        ),
        reason => arguments::reason(layout, reason),
    };
    Some(format!("{} is no longer preloaded: {why}", placed.label))
}

fn reason(checked: &Checked, judged: &Judged, objection: Objection) -> Reason {
    let Checked { kernel, figures, now } = checked;
    let before = judged.before.unwrap_or(now);
    let spills = match figures.spills.filter(|spills| spills.vector > 0) {
        Some(spills) => format!(": it spills {}", counted(spills.vector, "vector register")),
        None if figures.spills.is_some() => ": a private array or a call, not spills".into(),
        None => String::new(),
    };
    let whose = |by| if by == MeasuredBy::Compiler { "the compiler's" } else { "wavefit's" };
    let (code, message) = match objection {
        Objection::TooFewWaves { least } => (
            "too_few_waves",
            format!("needs {} and has {}{}", counted(least, "wave"), now.occupancy, cause(checked, None)),
        ),
        Objection::UsesScratch => {
            ("uses_scratch", format!("uses scratch, {} per lane{spills}", scratch(now)))
        }
        Objection::LostWave => (
            "lost_wave",
            format!("waves {} → {}{}", before.occupancy, now.occupancy, cause(checked, Some(before))),
        ),
        Objection::NewScratch => {
            ("new_scratch", format!("scratch {} → {}{spills}", scratch(before), scratch(now)))
        }
        Objection::NoLongerPreloaded { argument } => {
            let why = kernel.layout.as_ref().and_then(|layout| no_longer_preloaded(layout, argument));
            ("no_longer_preloaded", why.unwrap_or_default())
        }
        Objection::LaunchLdsUnknown => {
            let message = match now.launch_lds_unknown {
                true => format!(
                    "at most {}: its LDS is sized at launch; give the size with --lds",
                    counted(now.occupancy, "wave")
                ),
                false => format!(
                    "waves at most {} → {}: save the baseline again with --lds",
                    before.occupancy, now.occupancy
                ),
            };
            ("launch_lds_unknown", message)
        }
        Objection::PreloadingUnknown => (
            "preloading_unknown",
            "this input does not say what is preloaded; check the object file or the assembly".into(),
        ),
        Objection::MeasuredByAnother => {
            let (then, now) = (whose(before.by), whose(now.by));
            (
                "other_party",
                format!("the baseline has {then} figures and this run {now}; use llc in both or in neither"),
            )
        }
    };
    Reason { code, message }
}

pub fn json(checked: &[Checked], judgement: &Judgement, problems: &[Diagnostic]) -> String {
    let functions = checked.iter().zip(&judgement.kernels).map(|(checked, judged)| Function {
        name: &checked.now.name,
        mcpu: checked.now.mcpu.as_deref(),
        file: &checked.kernel.file,
        verdict: verdict_code(judged.verdict()),
        reasons: judged.objections.iter().map(|&objection| reason(checked, judged, objection)).collect(),
        before: judged.before,
        after: checked.now,
    });
    super::json(&Json {
        verdict: verdict_code(judgement.verdict),
        functions: functions.collect(),
        vanished: &judgement.vanished,
        problems: problems.iter().map(ToString::to_string).collect(),
    })
}

fn label(verdict: Verdict) -> (Style, &'static str) {
    let (colour, word) = match verdict {
        Verdict::Pass => (AnsiColor::Green, "pass"),
        Verdict::CannotTell => (AnsiColor::Yellow, "cannot tell"),
        Verdict::Fail => (AnsiColor::Red, "FAIL"),
    };
    (colour.on_default().bold(), word)
}

fn named(title: &str, record: &Record) -> String {
    let target = record.mcpu.as_ref().map_or(String::new(), |mcpu| format!(" on {mcpu}"));
    printable(&format!("{title}{target}")).into_owned()
}

/// `incomplete` says that some of the input could not be read.
pub fn text(checked: &[Checked], judgement: &Judgement, has_baseline: bool, incomplete: bool) -> String {
    let mut lines = Vec::new();
    for (checked, judged) in checked.iter().zip(&judgement.kernels) {
        let kernel = || {
            format!("{} ({})", named(&checked.kernel.title(), checked.now), printable(&checked.kernel.file))
        };
        if has_baseline && judged.before.is_none() {
            lines.push(format!("new: {}", kernel()));
        }
        if judged.verdict() != Verdict::Pass {
            let (style, word) = label(judged.verdict());
            lines.push(format!("{style}{word}{style:#}: {}", kernel()));
            let reasons =
                judged.objections.iter().map(|&objection| reason(checked, judged, objection).message);
            lines.extend(reasons.map(|message| format!("    {}", printable(&message))));
        }
    }
    for record in &judgement.vanished {
        let configuration = record.configuration.as_ref().map_or(String::new(), |it| format!(" [{it}]"));
        lines.push(format!("vanished: {}", named(&(readable(&record.name).1 + &configuration), record)));
    }

    let count = |verdict| judgement.kernels.iter().filter(|judged| judged.verdict() == verdict).count();
    let total = counted(checked.len() as u64, "kernel");
    let summary = match judgement.verdict {
        Verdict::Pass => total,
        Verdict::Fail => format!("{} of {total}", count(Verdict::Fail)),
        Verdict::CannotTell if checked.is_empty() => "no kernel was found".into(),
        Verdict::CannotTell if incomplete => "some of the input could not be read".into(),
        Verdict::CannotTell if judgement.nothing_compared => {
            "none of these kernels is in the baseline".into()
        }
        Verdict::CannotTell => format!("{} of {total}", count(Verdict::CannotTell)),
    };
    let (style, word) = label(judgement.verdict);
    let gap = if lines.is_empty() { "" } else { "\n\n" };
    format!("{}{gap}{style}{word}{style:#}: {summary}\n", lines.join("\n"))
}
