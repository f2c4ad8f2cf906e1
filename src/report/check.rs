//! `wavefit check`: what did not pass and why, then the verdict. As text, JSON or GitHub's annotations.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::arguments::counted;
use super::objections::{self, Reason, formerly, named};
use crate::gate::{Doubt, Idle, Judged, Judgement, Objection, Record, Rules, Subject, Verdict};
use crate::source::{Diagnostic, Severity, printable, relative_to};

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    summary: String,
    functions: Vec<Function<'a>>,
    vanished: Vec<&'a Record>,
    problems: Vec<String>,
    /// Entries of the configuration that do nothing.
    idle: Vec<String>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    mcpu: Option<&'a str>,
    file: &'a str,
    verdict: &'static str,
    reasons: Vec<Reason>,
    allowed: Vec<Allowed<'a>>,
    before: Option<&'a Record>,
    after: &'a Record,
}

#[derive(Serialize)]
struct Allowed<'a> {
    #[serde(flatten)]
    failure: Reason,
    /// The exception's.
    reason: &'a str,
}

fn verdict_code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::CannotTell => "cannot_tell",
        Verdict::Fail => "fail",
    }
}

fn reason(judged: &Judged, objection: &Objection) -> Reason {
    match judged.subject {
        Some(subject) => objections::reason(subject, judged.before, objection),
        None => objections::reason(&Subject::from(judged.latest.clone()), None, objection),
    }
}

pub fn reasons(judged: &Judged) -> Vec<Reason> {
    judged.objections.iter().map(|objection| reason(judged, objection)).collect()
}

fn allowed<'a>(judged: &Judged<'a>) -> impl Iterator<Item = Allowed<'a>> {
    let excused = judged.excused.iter();
    excused.map(|(objection, exception)| Allowed {
        failure: reason(judged, objection),
        reason: &exception.reason,
    })
}

/// The line of an idle entry, whether it keeps the check from passing, and what is wrong with it.
fn idle_entry(idle: Idle) -> (usize, Verdict, &'static str) {
    match idle {
        Idle::Rule(line) => (line, Verdict::CannotTell, "this rule matches no kernel"),
        Idle::Launch(line) => (line, Verdict::CannotTell, "this launch matches no kernel"),
        Idle::UnmatchedException(line) => (line, Verdict::Pass, "this exception matches no kernel"),
        Idle::NeedlessException(line) => {
            (line, Verdict::Pass, "this exception is not needed: its kernels pass without it")
        }
    }
}

fn config_file(rules: &Rules) -> &str {
    rules.config.as_ref().map_or("", |config| &config.file)
}

pub fn idle_lines(judgement: &Judgement, rules: &Rules) -> Vec<String> {
    let entries = judgement.idle.iter().map(|&idle| idle_entry(idle));
    entries.map(|(line, _, fault)| format!("{}:{line}: {fault}", config_file(rules))).collect()
}

/// What follows the verdict on the last line.
pub fn summary(judgement: &Judgement, rules: &Rules) -> String {
    let kernels =
        |test: &dyn Fn(&Judged) -> bool| judgement.kernels.iter().filter(|judged| test(judged)).count();
    let total = counted(judgement.kernels.len() as u64, "kernel");
    let share = kernels(&|judged| judged.verdict() == judgement.verdict);
    let main = match (judgement.verdict, judgement.doubt) {
        (Verdict::CannotTell, Some(Doubt::NoKernel)) => return "no kernel was found".into(),
        (Verdict::CannotTell, Some(Doubt::UnreadInput)) => "some of the input could not be read".into(),
        (Verdict::CannotTell, Some(Doubt::NothingInBaseline)) => {
            "none of these kernels is in the baseline".into()
        }
        (Verdict::CannotTell, Some(Doubt::IdleEntry)) => "part of the configuration matches no kernel".into(),
        (Verdict::CannotTell, Some(Doubt::NoRuleApplies)) => "no rule applies to these kernels".into(),
        (verdict, _) if verdict == Verdict::Pass || share == 0 => total,
        _ => format!("{share} of {total}"),
    };
    let excused =
        judgement.kernels.iter().chain(&judgement.vanished).filter(|judged| !judged.excused.is_empty());
    let counts = [
        (kernels(&|judged| rules.baseline.is_some() && judged.before.is_none()), "new"),
        (judgement.vanished.len(), "vanished"),
        (excused.count(), "with an exception"),
    ];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    counts.fold(main, |line, (count, what)| format!("{line}, {count} {what}"))
}

pub fn json(judgement: &Judgement, rules: &Rules, problems: &[Diagnostic]) -> String {
    let functions = judgement.kernels.iter().map(|judged| Function {
        name: &judged.latest.name,
        mcpu: judged.latest.mcpu.as_deref(),
        file: judged.subject.map_or("", |subject| &subject.file),
        verdict: verdict_code(judged.verdict()),
        reasons: reasons(judged),
        allowed: allowed(judged).collect(),
        before: judged.before,
        after: judged.latest,
    });
    super::json(&Json {
        verdict: verdict_code(judgement.verdict),
        summary: summary(judgement, rules),
        functions: functions.collect(),
        vanished: judgement.vanished.iter().map(|judged| judged.latest).collect(),
        problems: problems.iter().map(ToString::to_string).collect(),
        idle: idle_lines(judgement, rules),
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

fn labelled(verdict: Verdict, text: &str) -> String {
    let (style, word) = label(verdict);
    format!("{style}{word}{style:#}: {}", printable(text))
}

fn title(judged: &Judged) -> String {
    named(&judged.subject.map_or_else(|| judged.latest.title(), Subject::title), judged.latest)
}

/// A line for each reason, and one that says so if the record is of another name.
fn explanation(judged: &Judged) -> impl Iterator<Item = String> {
    let pairing = judged.before.and_then(|before| formerly(before, judged.latest));
    reasons(judged).into_iter().map(|reason| reason.message).chain(pairing)
}

pub fn text(judgement: &Judgement, rules: &Rules) -> String {
    let indented = |line: String| format!("    {}", printable(&line));
    let mut lines = Vec::new();
    for judged in judgement.kernels.iter().chain(&judgement.vanished) {
        let kernel = || {
            judged
                .subject
                .map_or_else(|| title(judged), |subject| format!("{} ({})", title(judged), subject.file))
        };
        let is_listed_as_failure =
            judged.objections.iter().any(|why| matches!(why, Objection::New | Objection::Vanished));
        match (judged.subject, judged.before) {
            _ if is_listed_as_failure => {}
            (None, _) => lines.push(format!("vanished: {}", printable(&kernel()))),
            (_, None) if rules.baseline.is_some() => lines.push(format!("new: {}", printable(&kernel()))),
            _ => {}
        }
        if judged.verdict() != Verdict::Pass {
            lines.push(labelled(judged.verdict(), &kernel()));
            lines.extend(explanation(judged).map(indented));
        }
        if !judged.excused.is_empty() {
            lines.push(format!("allowed: {}", printable(&kernel())));
            lines.extend(
                allowed(judged).map(|allowed| {
                    indented(format!("{}. Reason: {}", allowed.failure.message, allowed.reason))
                }),
            );
        }
    }
    lines.extend(idle_lines(judgement, rules).iter().map(|line| format!("unused: {}", printable(line))));
    let gap = if lines.is_empty() { "" } else { "\n\n" };
    format!("{}{gap}{}\n", lines.join("\n"), labelled(judgement.verdict, &summary(judgement, rules)))
}

/// GitHub's workflow commands, and then the verdict. It knows files by their paths from `root`, the checkout.
pub fn github(judgement: &Judgement, rules: &Rules, problems: &[Diagnostic], root: &Path) -> String {
    let annotation = |level: &str, place: Option<(&str, Option<usize>)>, title: &str, lines: &[String]| {
        let escaped = |text: &str| printable(text).replace('%', "%25");
        let property = |text: &str| escaped(text).replace(':', "%3A").replace(',', "%2C");
        let place = place.map_or(String::new(), |(file, line)| {
            let file = relative_to(Path::new(file), root);
            format!(
                "file={},{}",
                property(&file.to_string_lossy()),
                line.map_or(String::new(), |line| format!("line={line},"))
            )
        });
        let message: Vec<String> = lines.iter().map(|line| escaped(line)).collect();
        format!("::{level} {place}title={}::{}\n", property(title), message.join("%0A"))
    };
    let level = |verdict| if verdict == Verdict::Pass { "warning" } else { "error" };
    let mut text = String::new();
    for judged in
        judgement.kernels.iter().chain(&judgement.vanished).filter(|judged| judged.verdict() != Verdict::Pass)
    {
        let source = judged.subject.and_then(|subject| subject.built.as_ref()?.kernel.source_line());
        let place = match &source {
            Some(source) => Some((source.file.as_str(), Some(source.line as usize))),
            None => judged.subject.map(|subject| (subject.file.as_str(), None)),
        };
        // The job's log shows only the message, so that names the kernel too.
        let lines: Vec<String> =
            explanation(judged).map(|line| format!("{}: {line}", title(judged))).collect();
        text += &annotation(
            "error",
            place,
            &format!("wavefit {}: {}", label(judged.verdict()).1, title(judged)),
            &lines,
        );
    }
    for (line, verdict, fault) in judgement.idle.iter().map(|&idle| idle_entry(idle)) {
        text +=
            &annotation(level(verdict), Some((config_file(rules), Some(line))), "wavefit", &[fault.into()]);
    }
    for problem in problems.iter().filter(|problem| problem.severity != Severity::Warning) {
        text += &annotation("error", None, "wavefit cannot tell", &[problem.to_string()]);
    }
    text + &labelled(judgement.verdict, &summary(judgement, rules)) + "\n"
}
