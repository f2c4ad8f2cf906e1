//! `wavefit diff`: what got worse, what got better and what grew, as text, Markdown or JSON.

mod markdown;

use anstyle::{AnsiColor, Style};
pub use markdown::markdown;
use serde::Serialize;

use super::arguments::{counted, listed};
use super::objections::{self, Reason, formerly, moved, named};
use crate::gate::{Change, Difference, Gain, Growth, Objection, Record, Subject};
use crate::source::{Diagnostic, printable};
use crate::target::Resource;

/// The kernels that are listed together. Those that neither changed nor grew are only counted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Worse,
    Mixed,
    Unknown,
    Better,
    Grew,
    New,
    Vanished,
    Unchanged,
}

impl Section {
    const ALL: [Section; 8] = [
        Section::Worse,
        Section::Mixed,
        Section::Unknown,
        Section::Better,
        Section::Grew,
        Section::New,
        Section::Vanished,
        Section::Unchanged,
    ];

    fn of(difference: &Difference) -> Self {
        match difference.change {
            Change::Worse => Section::Worse,
            Change::Mixed => Section::Mixed,
            Change::Unknown => Section::Unknown,
            Change::Better => Section::Better,
            Change::Same if difference.growth.is_empty() => Section::Unchanged,
            Change::Same => Section::Grew,
            Change::New => Section::New,
            Change::Vanished => Section::Vanished,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Section::Worse => "worse",
            Section::Mixed => "mixed",
            Section::Unknown => "not compared",
            Section::Better => "better",
            Section::Grew => "grew",
            Section::New => "new",
            Section::Vanished => "vanished",
            Section::Unchanged => "the same",
        }
    }

    fn style(self) -> Style {
        match self {
            Section::Worse => AnsiColor::Red.on_default().bold(),
            Section::Mixed | Section::Unknown => AnsiColor::Yellow.on_default().bold(),
            Section::Better => AnsiColor::Green.on_default().bold(),
            _ => Style::new().bold(),
        }
    }

    fn members<'a>(self, differences: &'a [Difference]) -> Vec<&'a Difference<'a>> {
        differences.iter().filter(|difference| Section::of(difference) == self).collect()
    }
}

/// `2 worse, 1 new, 497 the same`.
fn counts(differences: &[Difference]) -> String {
    let counts = Section::ALL.map(|section| (section.members(differences).len(), section.word()));
    let words = counts.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}"));
    words.collect::<Vec<_>>().join(", ")
}

/// `12 VGPRs`, `1 byte of LDS`.
fn amount(resource: Resource, count: u32) -> String {
    match resource {
        Resource::Vgprs => counted(count, "VGPR"),
        Resource::Sgprs => counted(count, "SGPR"),
        Resource::Lds => format!("{} of LDS", counted(count, "byte")),
    }
}

/// How far it is over what its earlier waves allow, if its counts are all that is in the way.
fn excess(subject: &Subject, waves: u32) -> Option<String> {
    let over = |limiter| Resource::ALL.into_iter().find(|resource| resource.limiter() == limiter);
    let limiting: Vec<Resource> = subject.record.limiters().map(over).collect::<Option<_>>()?;
    let mut cuts = Vec::new();
    for resource in Resource::ALL {
        match subject.most_for(resource, waves) {
            Some(most) if subject.record.amount(resource) > most => {
                cuts.push(amount(resource, subject.record.amount(resource) - most));
            }
            None if limiting.contains(&resource) => return None,
            _ => {}
        }
    }
    (!cuts.is_empty()).then(|| format!("{} too many for {waves}", listed(cuts)))
}

fn gain(gain: Gain, then: &Record, now: &Record) -> Reason {
    let (code, message) = match gain {
        Gain::CanLaunch => ("can_launch", "it can launch now".into()),
        Gain::Waves => {
            let was_limiting =
                |resource: &Resource| then.limiters().any(|limiter| limiter == resource.limiter());
            let fallen = Resource::ALL
                .into_iter()
                .filter(was_limiting)
                .filter(|&resource| now.amount(resource) < then.amount(resource));
            let causes = listed(fallen.map(|resource| moved(resource, Some(then), now)));
            let cause = if causes.is_empty() { causes } else { format!(", was limited by {causes}") };
            ("gained_wave", format!("waves {} → {}{cause}", then.occupancy, now.occupancy))
        }
        Gain::LessScratch => {
            ("less_scratch", format!("scratch {} → {}", objections::scratch(then), objections::scratch(now)))
        }
        Gain::MorePreloaded => ("more_preloaded", objections::preloaded(then, now)),
    };
    Reason { code, message }
}

fn growth(growth: &Growth, then: &Record, now: &Record) -> Reason {
    let waves = counted(now.occupancy, "wave");
    let room = match growth.room {
        Some(0) => format!("no room left at {waves}"),
        Some(room) => format!("room for {room} more at {waves}"),
        None => format!("still {waves}"),
    };
    Reason { code: "grew", message: format!("{}: {room}", moved(growth.resource, Some(then), now)) }
}

/// Its losses, its gains and its growth, in that order.
pub fn reasons(difference: &Difference) -> Vec<Reason> {
    let (Some(before), Some(after)) = (difference.before, difference.after) else { return Vec::new() };
    let (then, now) = (&before.record, &after.record);
    let loss = |objection: &Objection| {
        let mut reason = objections::reason(after, Some(then), objection);
        if let Some(excess) = excess(after, then.occupancy).filter(|_| *objection == Objection::LostWave) {
            reason.message += &format!(": {excess}");
        }
        reason
    };
    let gains = difference.gains.iter().map(|&kind| gain(kind, then, now));
    let grown = difference.growth.iter().map(|count| growth(count, then, now));
    difference.objections.iter().map(loss).chain(gains).chain(grown).collect()
}

/// What there is to say of one kernel, a sentence each.
fn sentences(difference: &Difference) -> Vec<String> {
    let now = &difference.latest.record;
    let mut sentences: Vec<String> = reasons(difference).into_iter().map(|reason| reason.message).collect();
    sentences.extend(difference.before.and_then(|before| formerly(&before.record, now)));
    if difference.change == Change::New {
        let bound = if now.launch_lds_unknown { "at most " } else { "" };
        sentences.push(format!(
            "{bound}{} with {}",
            counted(now.occupancy, "wave"),
            counted(now.total_vgprs, "VGPR")
        ));
        sentences.extend(
            (now.scratch_bytes > 0 || now.dynamic_stack)
                .then(|| format!("scratch {}", objections::scratch(now))),
        );
        sentences.extend((difference.latest.can_launch() == Some(false)).then(|| "it cannot launch".into()));
    }
    sentences
}

/// What limits the whole comparison.
fn notes(differences: &[Difference], incomplete: bool) -> Vec<String> {
    let bounded = differences
        .iter()
        .filter(|difference| difference.after.is_some_and(|after| after.record.launch_lds_unknown));
    let bounded = bounded.count() as u64;
    let unread = "Some of the input could not be read, so kernels may be missing from this comparison.";
    let bounds = format!(
        "The waves of {} are upper bounds, because of LDS that is sized at launch. --lds or --config gives the size.",
        counted(bounded, "kernel")
    );
    incomplete.then(|| unread.to_owned()).into_iter().chain((bounded > 0).then_some(bounds)).collect()
}

/// `incomplete` says that some of the input could not be read.
pub fn text(differences: &[Difference], incomplete: bool) -> String {
    let mut text = String::new();
    for difference in differences.iter().filter(|difference| Section::of(difference) != Section::Unchanged) {
        let (section, kernel) = (Section::of(difference), difference.latest);
        let (style, word) = (section.style(), section.word());
        let file =
            difference.after.filter(|after| !after.file.is_empty()).map(|after| format!(" ({})", after.file));
        let title = named(&kernel.title(), &kernel.record) + &file.unwrap_or_default();
        text += &format!("{style}{word}{style:#}: {}\n", printable(&title));
        text.extend(sentences(difference).iter().map(|sentence| format!("    {}\n", printable(sentence))));
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    let notes: String = notes(differences, incomplete).iter().map(|note| format!("{note}\n")).collect();
    format!("{text}{gap}{notes}{}: {}\n", counted(differences.len() as u64, "kernel"), counts(differences))
}

#[derive(Serialize)]
struct Json<'a> {
    functions: Vec<Function<'a>>,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    mcpu: Option<&'a str>,
    file: Option<&'a str>,
    change: Option<&'static str>,
    reasons: Vec<Reason>,
    growth: Vec<GrowthJson>,
    before: Option<&'a Record>,
    after: Option<&'a Record>,
}

#[derive(Serialize)]
struct GrowthJson {
    resource: &'static str,
    before: u32,
    after: u32,
    room: Option<u32>,
}

pub fn json(differences: &[Difference], problems: &[Diagnostic]) -> String {
    let grown = |&Growth { resource, before, after, room }: &Growth| GrowthJson {
        resource: resource.limiter().code(),
        before,
        after,
        room,
    };
    let functions = differences.iter().map(|difference| Function {
        name: &difference.latest.record.name,
        mcpu: difference.latest.record.mcpu.as_deref(),
        file: Some(difference.latest.file.as_str()).filter(|file| !file.is_empty()),
        change: match difference.change {
            Change::Unknown => None,
            Change::Same => Some("same"),
            _ => Some(Section::of(difference).word()),
        },
        reasons: reasons(difference),
        growth: difference.growth.iter().map(grown).collect(),
        before: difference.before.map(|subject| &subject.record),
        after: difference.after.map(|subject| &subject.record),
    });
    super::json(&Json {
        functions: functions.collect(),
        problems: problems.iter().map(ToString::to_string).collect(),
    })
}
