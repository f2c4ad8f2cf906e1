//! The gate's objections in words, for `check`, `diff` and the library.
//!
//! The text holds names as the user wrote them: pass it through `printable` before it reaches a terminal.

use serde::Serialize;

use super::arguments::{self, counted, listed, mention};
use crate::abi::Layout;
use crate::gate::{Cause, LostPreloading, Objection, Record, Subject};
use crate::source::names::{readable, without_unit_suffix};
use crate::target::{Limiter, MeasuredBy, Resource};

#[derive(Serialize)]
pub struct Reason {
    pub code: &'static str,
    pub message: String,
}

/// `before` is the kernel's earlier record, if it has one.
pub fn reason(subject: &Subject, before: Option<&Record>, objection: &Objection) -> Reason {
    let now = &subject.record;
    let then = before.unwrap_or(now);
    let (code, message) = match objection {
        Objection::TooFewWaves { least } => (
            "too_few_waves",
            format!("needs {} and has {}{}", counted(*least, "wave"), now.occupancy, limits(subject, None)),
        ),
        Objection::CannotLaunch => ("cannot_launch", cannot_launch(subject)),
        Objection::TooManySpills { most } => {
            let spills = subject.figures().and_then(|figures| figures.spills).unwrap_or_default();
            let (vector, scalar) = (spills.vector, spills.scalar);
            (
                "too_many_spills",
                format!("spills {vector} vector and {scalar} scalar registers, over the limit of {most}"),
            )
        }
        Objection::UsesScratch { most_bytes } => {
            let limit =
                if *most_bytes > 0 { format!(", over the limit of {most_bytes}") } else { String::new() };
            (
                "uses_scratch",
                format!("uses scratch, {} per lane{limit}{}", scratch(now), scratch_cause(subject)),
            )
        }
        Objection::LostWave => (
            "lost_wave",
            format!("waves {} → {}{}", then.occupancy, now.occupancy, limits(subject, Some(then))),
        ),
        Objection::NewScratch => {
            ("new_scratch", format!("scratch {} → {}{}", scratch(then), scratch(now), scratch_cause(subject)))
        }
        Objection::NoLongerPreloaded(lost) => {
            let with_cause =
                lost.as_ref().zip(subject.layout()).map(|(lost, layout)| lost_preloading(lost, layout));
            ("no_longer_preloaded", with_cause.unwrap_or_else(|| preloaded(then, now)))
        }
        Objection::New => ("new", "it is not in the baseline; save the baseline again to accept it".into()),
        Objection::Vanished => ("vanished", "it is in the baseline, and no longer in the build".into()),
        Objection::LaunchLdsUnknown if now.launch_lds_unknown => {
            let waves = counted(now.occupancy, "wave");
            (
                "launch_lds_unknown",
                format!("at most {waves}: its LDS is sized at launch; give the size with --lds"),
            )
        }
        Objection::LaunchLdsUnknown => (
            "launch_lds_unknown",
            format!(
                "waves at most {} → {}: save the baseline again with --lds",
                then.occupancy, now.occupancy
            ),
        ),
        Objection::SpillsUnknown => {
            ("spills_unknown", "this input does not count spills; limit its scratch instead".into())
        }
        Objection::PreloadingUnknown => (
            "preloading_unknown",
            "this input does not say what is preloaded; check the object file or the assembly".into(),
        ),
        Objection::TargetUnknown if now.mcpu.is_none() => {
            ("target_unknown", "a build log names no processor; give --mcpu, or check the object file".into())
        }
        Objection::TargetUnknown => (
            "target_unknown",
            "the baseline is from a build log, and names no processor; save it again".into(),
        ),
        Objection::MeasuredByAnother => {
            let whose = |by| if by == MeasuredBy::Compiler { "the compiler's" } else { "wavefit's" };
            let (then, now) = (whose(then.by), whose(now.by));
            (
                "other_party",
                format!("the baseline has {then} figures and this run {now}; use llc in both or in neither"),
            )
        }
    };
    Reason { code, message }
}

pub(super) fn scratch(record: &Record) -> String {
    let stack = if record.dynamic_stack { " and a dynamic stack" } else { "" };
    format!("{} bytes{stack}", record.scratch_bytes)
}

pub(super) fn preloaded(before: &Record, now: &Record) -> String {
    let count = |record: &Record| record.preloaded.as_ref().map_or(0, Vec::len);
    format!("preloaded arguments {} → {}", count(before), count(now))
}

fn scratch_cause(subject: &Subject) -> String {
    match subject.figures().and_then(|figures| figures.spills) {
        Some(spills) if spills.vector > 0 => {
            format!(": it spills {}", counted(spills.vector, "vector register"))
        }
        Some(_) => ": a private array or a call, not spills".into(),
        None => String::new(),
    }
}

/// `VGPRs (2 → 65)`, or with no past `VGPRs (65)`.
pub(super) fn moved(resource: Resource, before: Option<&Record>, now: &Record) -> String {
    let then = before.map_or(String::new(), |before| format!("{} → ", before.amount(resource)));
    let unit = if resource == Resource::Lds { " bytes" } else { "" };
    format!("{} ({then}{}{unit})", resource.limiter().label(), now.amount(resource))
}

/// The end of a sentence on waves: what limits the kernel now, and how each such count has moved.
fn limits(subject: &Subject, before: Option<&Record>) -> String {
    let now = &subject.record;
    let describe =
        |limiter: Limiter| match Resource::ALL.into_iter().find(|resource| resource.limiter() == limiter) {
            Some(resource) => moved(resource, before, now),
            None => limiter.label().to_owned(),
        };
    let limiters: Vec<String> = now.limiters().map(describe).collect();
    let has_limits = subject.figures().is_some_and(|figures| figures.limits.is_some());
    match (before, now.processor()) {
        _ if !limiters.is_empty() => format!(", limited by {}", limiters.join(" and ")),
        (Some(before), _) => {
            let both = |resource: Resource| {
                format!(
                    "{} {} → {}",
                    resource.limiter().label(),
                    before.amount(resource),
                    now.amount(resource)
                )
            };
            format!(" ({})", Resource::ALL.map(both).join(", "))
        }
        (None, Some(processor)) if has_limits => format!(", the most that {processor} runs"),
        (None, _) => String::new(),
    }
}

fn cannot_launch(subject: &Subject) -> String {
    let now = &subject.record;
    let Some(kernel) = subject.built.as_ref().map(|built| &built.kernel) else {
        return "cannot launch".into();
    };
    let (most_lds, (least, most)) =
        (kernel.target.capacity(Resource::Lds), kernel.attributes.workgroup_range());
    match kernel.launch.threads {
        _ if now.lds_bytes > most_lds => {
            format!(
                "cannot launch: it takes {} bytes of LDS, and a workgroup can have {most_lds}",
                now.lds_bytes
            )
        }
        Some(threads) if !(least..=most).contains(&threads) => {
            format!("cannot launch with {threads} threads: it is compiled for {least} to {most}")
        }
        _ => format!("cannot launch: a whole workgroup does not fit with {} VGPRs", now.total_vgprs),
    }
}

/// Preloading covers a prefix of the arguments, so however many are lost there is one cause.
fn lost_preloading(lost: &LostPreloading, layout: &Layout) -> String {
    const NAMED: usize = 4;
    const FLAG: &str = "-amdgpu-kernarg-preload-count";
    let label = |index: usize| layout.arguments.get(index).map_or("", |argument| &argument.label);
    let is_only_one = lost.arguments == [lost.first_in_memory];
    let which = match lost.arguments[..] {
        [only] => format!("{} is", label(only)),
        [first, .., last] if lost.arguments.len() > NAMED => {
            format!("{} arguments, {} to {}, are", lost.arguments.len(), label(first), label(last))
        }
        _ => format!("{} are", listed(lost.arguments.iter().map(|&index| label(index)))),
    };
    let first = mention(label(lost.first_in_memory));
    let why = match lost.cause {
        Cause::Known(reason) if is_only_one => arguments::reason(layout, reason),
        Cause::Known(reason) => {
            format!("preloading ends at {first}, because {}", arguments::reason(layout, reason))
        }
        Cause::Struct => {
            format!(
                "preloading ends at {first}, a struct, which clang passes by reference; move it after the others"
            )
        }
        Cause::NotAskedFor => format!(
            "the kernel asks for {} of {}; see that it is built with {FLAG}",
            layout.preload_length,
            counted(layout.preload_room, "free SGPR")
        ),
        Cause::StructOrNotAskedFor => format!(
            "preloading ends at {first}, which is passed by value. If it is a struct, that is why: move it after \
             the others. If not, the build asks for fewer arguments than it did"
        ),
    };
    format!("{which} no longer preloaded: {why}")
}

/// What the kernel was called, if it was paired with a record of another symbol or target id.
pub(super) fn formerly(before: &Record, now: &Record) -> Option<String> {
    let symbol = without_unit_suffix(&before.name);
    let name = (symbol != without_unit_suffix(&now.name)).then(|| readable(symbol).0);
    let target = before.mcpu.as_ref().filter(|_| before.mcpu != now.mcpu).map(|mcpu| format!("on {mcpu}"));
    let configuration = before.configuration.as_ref().filter(|_| before.configuration != now.configuration);
    let parts: Vec<String> =
        [name, configuration.map(|options| format!("[{options}]")), target].into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("compared with its record {}", parts.join(" ")))
}

/// `name on gfx942`.
pub(super) fn named(title: &str, record: &Record) -> String {
    record.mcpu.as_ref().map_or(title.to_owned(), |mcpu| format!("{title} on {mcpu}"))
}
