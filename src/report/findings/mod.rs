//! Findings in sentences, for `explain` and the TUI.
//!
//! The text is plain, with code in backticks, and holds names as the user wrote them: pass it through
//! `printable` before it reaches a terminal.

mod arguments;
mod fixes;
mod memory;
mod spills;
mod trials;
mod waves;

pub use fixes::WordedFix;
pub(super) use fixes::change_json;
use serde_json::Value;
pub(super) use trials::result_json;

use super::arguments::{counted, file_and_line, listed};
use crate::abi::Argument;
use crate::advice::{self, Dialect, Explanation, Finding, Kind, PeakUse, Weight};
use crate::load::{Kernel, Origin};
use crate::machine::SourceLine;
use crate::target::{Figures, MeasuredBy};

#[derive(Clone, Debug, PartialEq)]
pub struct Worded {
    pub code: &'static str,
    pub weight: Weight,
    /// One sentence that stands on its own.
    pub headline: String,
    /// Further sentences, with what was tried in vain.
    pub details: Vec<String>,
    pub fixes: Vec<WordedFix>,
    /// The numbers behind it, as JSON.
    pub(super) figures: Value,
}

/// What each kind of finding is worded into.
struct Said {
    headline: String,
    details: Vec<String>,
    figures: Value,
}

impl Said {
    fn new(headline: String, figures: Value) -> Self {
        Said { headline, details: Vec::new(), figures }
    }

    fn and(mut self, detail: impl Into<Option<String>>) -> Self {
        self.details.extend(detail.into());
        self
    }
}

/// The kernel that is spoken of.
struct Topic<'a> {
    kernel: &'a Kernel,
    dialect: Option<Dialect>,
    /// As written, where there is IR.
    arguments: Vec<Argument>,
}

pub fn word(kernel: &Kernel, finding: &Finding) -> Worded {
    let arguments = advice::setup(kernel).map(|setup| setup.signature.arguments).unwrap_or_default();
    let topic = Topic { kernel, dialect: Dialect::of(kernel), arguments };
    let Said { headline, mut details, figures } = topic.say(&finding.kind);
    details.extend(finding.rejected.iter().filter_map(|fix| topic.in_vain(fix)));
    Worded {
        code: finding.kind.code(),
        weight: finding.weight,
        headline,
        details,
        fixes: finding.fixes.iter().map(|fix| topic.fix(fix)).collect(),
        figures,
    }
}

impl Topic<'_> {
    fn say(&self, kind: &Kind) -> Said {
        match kind {
            Kind::LlcDefect { layout, defect } => arguments::defect(layout.as_deref(), *defect),
            Kind::VectorValueInScalarOperand(per_lane) => arguments::per_lane(per_lane, self.dialect),
            Kind::BudgetFromWorkgroupSize { now, threads, limit, peak } => {
                self.budget_from_workgroup_size(now, *threads, *limit, peak.as_ref())
            }
            Kind::TooMuchLds { bytes, most_bytes, variables } => {
                self.too_much_lds(*bytes, *most_bytes, variables)
            }
            Kind::RegistersNotGranted { highest, is_in_inline_assembly } => {
                self.not_granted(highest, *is_in_inline_assembly)
            }
            Kind::CannotLaunchAtBound { now, declared_threads, most_threads, callee } => {
                self.cannot_launch_at_bound(now, (*declared_threads, *most_threads), callee.as_deref())
            }
            Kind::UsesScratch { now, parts } => self.scratch(now, parts),
            Kind::SpillsToMemory { now, limit, request, peak, peak_is_before_spills, spilled, hottest } => {
                let peak = peak.as_ref().map(|peak| (peak, *peak_is_before_spills));
                self.to_memory(now, (*limit, *request), peak, spilled, hottest.as_ref())
            }
            Kind::AttributeIgnored(ignored) => self.ignored(*ignored),
            Kind::LaunchLdsUnknown { waves, static_bytes, steps } => {
                self.launch_lds_unknown(*waves, *static_bytes, steps)
            }
            Kind::CalleeSetsCount { now, callee, waves_alone } => waves::callee(now, callee, *waves_alone),
            Kind::LostToAssignment { now, peak, waves, limit, is_reachable, ours } => {
                self.lost_to_assignment(now, peak, (*waves, *limit), *is_reachable, ours.as_ref())
            }
            Kind::AlignmentHoles { holes, waves, has_triples } => {
                self.alignment_holes(holes, *waves, *has_triples)
            }
            Kind::NextWave { now, limited_by, next, peak, claim, no_room_for, lds_variables } => self
                .next_wave(now, limited_by, next.as_ref(), peak.as_ref(), lds_variables)
                .and(claim.as_ref().map(|claim| self.claim(claim)))
                .and(no_room_for.map(waves::no_room)),
            Kind::HardwareLower { now, threads, cause } => self.hardware_lower(now, *threads, *cause),
            Kind::AgprCopiesInLoop { now, hottest, copies_in_all_loops } => {
                self.agpr_copies(now, hottest, *copies_in_all_loops)
            }
            Kind::SpillsToRegisters { now, to_agprs, in_loops } => {
                spills::to_registers(now, *to_agprs, in_loops)
            }
            Kind::ArgumentNotPreloaded { layout, argument, followers } => {
                arguments::not_preloaded(layout, *argument, followers)
            }
            Kind::BetterArgumentOrder { layout, best } => arguments::better_order(layout, best),
            Kind::UnusedPreloadedArgument { layout, arguments } => self.unused(layout, arguments),
        }
    }
}

/// "4 of 8 waves, 126 VGPRs, 20 SGPRs (by llc)"; `None` without figures.
pub fn figures_line(kernel: &Kernel, explanation: &Explanation) -> Option<String> {
    let figures = explanation.figures.as_ref()?;
    let at_most = if kernel.launch.lds_bytes.is_none() { "at most " } else { "" };
    let waves = match figures.limits {
        Some(_) => format!("{at_most}{} of {} waves", figures.occupancy, kernel.target.max_waves()),
        None => format!("{at_most}{}", counted(figures.occupancy, "wave")),
    };
    let (usage, scratch) = (figures.usage, figures.scratch_bytes);
    let parts = [
        Some(waves),
        Some(counted(usage.vgprs, "VGPR")),
        (usage.agprs > 0).then(|| counted(usage.agprs, "AGPR")),
        Some(counted(usage.sgprs, "SGPR")),
        (usage.lds_bytes > 0).then(|| format!("{} bytes of LDS", usage.lds_bytes)),
        (scratch > 0).then(|| format!("{scratch} bytes of scratch")),
    ];
    Some(format!(
        "{} (by {})",
        parts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        name(kernel, figures.by)
    ))
}

/// What to say of a kernel with no findings.
pub fn healthy(kernel: &Kernel, explanation: &Explanation) -> String {
    let preloaded = kernel.layout.as_ref().map_or(0, |layout| layout.preloaded_count());
    let preloaded = (preloaded > 0).then(|| format!(", {} preloaded", counted(preloaded as u64, "argument")));
    let has_limits = explanation.figures.as_ref().is_some_and(|figures| figures.limits.is_some());
    match (figures_line(kernel, explanation), has_limits) {
        (Some(line), true) if explanation.saw_all_code => {
            format!("Healthy: {line}{}.", preloaded.unwrap_or_default())
        }
        (Some(line), true) => {
            format!("{line}; no finding in these counts, but its code could not all be read.")
        }
        (Some(line), _) => {
            let flag = if kernel.target_known { "--workgroup-size" } else { "--mcpu" };
            format!("{line}; give `{flag}` to learn what limits it.")
        }
        _ if kernel.is_kernel => "No finding in its arguments; its registers are not known.".into(),
        _ if explanation.saw_all_code => "Healthy: its arguments and calls raise no finding.".into(),
        _ => "No finding in its arguments; its code is not known.".into(),
    }
}

/// Whose figures a kernel's are.
fn name(kernel: &Kernel, by: MeasuredBy) -> &'static str {
    match (by, &kernel.origin) {
        (MeasuredBy::Wavefit, _) => "wavefit's allocator",
        _ if kernel.is_hand_written => "its descriptor",
        (_, Origin::Module(program)) if program.other_compiler().is_none() => "llc",
        _ => "the compiler",
    }
}

/// The subject of a sentence about some figures. Ours are labelled.
fn subject(by: MeasuredBy) -> &'static str {
    if by == MeasuredBy::Wavefit { "With wavefit's allocator it" } else { "It" }
}

/// " at kernel.hip:12", or nothing.
fn at(line: Option<SourceLine>) -> String {
    line.map(|line| format!(" at {}", file_and_line(line))).unwrap_or_default()
}

/// "1 is", "3 are".
fn are(count: u32) -> String {
    format!("{count} {}", if count == 1 { "is" } else { "are" })
}

/// What to call a count of vector registers.
fn vector_noun(figures: &Figures) -> &'static str {
    if figures.usage.agprs > 0 { "vector register" } else { "VGPR" }
}

fn peak_sentence(peak: &PeakUse) -> String {
    let whereabouts = match (peak.line.map(file_and_line), peak.in_loop) {
        (Some(line), true) => format!(" ({line}, in a loop)"),
        (Some(line), false) => format!(" ({line})"),
        (None, true) => " (in a loop)".into(),
        (None, false) => String::new(),
    };
    format!("At the peak{whereabouts}, {} live{}.", are(peak.live), largest(&peak.values))
}

/// ": 128 for `acc` and 32 from k.py:9 (`x = load(p)`)", or nothing.
fn largest(values: &[advice::Value]) -> String {
    const QUOTED_CHARS: usize = 48;
    let told =
        values.iter().take(advice::Value::TOLD).map(|advice::Value { name, line, statement, registers }| {
            match (name, statement) {
                (Some(name), _) => format!("{registers} for `{name}`"),
                (None, Some(text)) if without_loop_header(text).is_empty() => {
                    format!(
                        "{registers} for the counters and addresses of the loop at {}",
                        file_and_line(*line)
                    )
                }
                (None, Some(text)) => {
                    let text = without_loop_header(text);
                    let (start, rest) =
                        text.split_at(text.char_indices().nth(QUOTED_CHARS).map_or(text.len(), |(at, _)| at));
                    format!(
                        "{registers} from `{start}{}` ({})",
                        if rest.is_empty() { "" } else { "…" },
                        file_and_line(*line)
                    )
                }
                (None, None) => format!("{registers} from {}", file_and_line(*line)),
            }
        });
    if values.is_empty() { String::new() } else { format!(": {}", listed(told)) }
}

pub(super) fn value_json(value: &advice::Value) -> Value {
    serde_json::json!({ "name": value.name, "file": value.line.file.as_str(), "line": value.line.line, "registers": value.registers })
}

/// What follows `for (…)` on a line of C++. Nothing for a line that only opens a loop, also in Python.
fn without_loop_header(statement: &str) -> &str {
    let Some(rest) = statement.strip_prefix("for").filter(|rest| rest.starts_with([' ', '('])) else {
        return statement;
    };
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ')' && depth == 0
    };
    match rest.split_once(closes) {
        _ if rest.ends_with(':') => "",
        Some((_, body)) => without_loop_header(body.trim_start_matches([' ', '{'])),
        None => statement,
    }
}
