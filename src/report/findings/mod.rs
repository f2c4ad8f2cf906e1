//! Findings in sentences, for `explain` and the TUI.
//!
//! The text is plain, with code in backticks, and holds names as the user wrote them: pass it through
//! `printable` before it reaches a terminal.

mod arguments;
mod fixes;
mod spills;
mod waves;

pub use fixes::WordedFix;
use serde_json::Value;

use super::arguments::{counted, listed};
use crate::abi::Argument;
use crate::advice::Explanation;
use crate::advice::{self, Dialect, Finding, Kind, Outcome, Party, PeakUse, Weight};
use crate::load::Kernel;
use crate::machine::SourceLine;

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
    let topic = Topic { kernel, dialect: advice::dialect(kernel), arguments };
    let Said { headline, mut details, figures } = topic.say(&finding.kind);
    details.extend(finding.rejected.iter().filter_map(|fix| topic.in_vain(fix, &finding.kind)));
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
            Kind::VectorValueInScalarOperand(per_lane) => arguments::per_lane(per_lane),
            Kind::BudgetFromWorkgroupSize { now, threads, limit, peak } => {
                self.budget_from_workgroup_size(now, *threads, *limit, peak.as_ref())
            }
            Kind::SpillsToMemory { now, limit, peak, hottest } => {
                spills::to_memory(now, *limit, peak.as_ref(), hottest.as_ref())
            }
            Kind::AttributeIgnored(ignored) => self.ignored(*ignored),
            Kind::LaunchLdsUnknown { waves, static_bytes, steps } => {
                self.launch_lds_unknown(*waves, *static_bytes, steps)
            }
            Kind::CalleeSetsCount { now, callee, waves_alone } => waves::callee(now, callee, *waves_alone),
            Kind::LostToAssignment { now, peak, waves, limit, is_reachable, ours } => {
                waves::lost_to_assignment(now, peak, (*waves, *limit), *is_reachable, ours.as_ref())
            }
            Kind::AlignmentHoles { holes, waves } => self.alignment_holes(holes, *waves),
            Kind::NextWave { now, limited_by, next, peak, claim, no_room_for, lds_variables } => self
                .next_wave(now, limited_by, next.as_ref(), peak.as_ref(), lds_variables)
                .and(claim.as_ref().map(waves::claim))
                .and(no_room_for.map(waves::no_room)),
            Kind::HardwareLower { now, threads, cause } => self.hardware_lower(now, *threads, *cause),
            Kind::AgprCopiesInLoop { now, hottest } => self.agpr_copies(now, hottest),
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

/// "4 of 8 waves, 126 VGPRs, 20 SGPRs, by llc"; `None` without figures.
pub fn figures_line(kernel: &Kernel, explanation: &Explanation) -> Option<String> {
    let (party, figures) = explanation.figures.as_ref()?;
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
    Some(format!("{} (by {})", parts.into_iter().flatten().collect::<Vec<_>>().join(", "), name(*party)))
}

/// What to say of a kernel with no findings.
pub fn healthy(kernel: &Kernel, explanation: &Explanation) -> String {
    let preloaded = kernel.layout.as_ref().map_or(0, |layout| layout.preloaded_count());
    let preloaded = (preloaded > 0).then(|| format!(", {} preloaded", counted(preloaded as u64, "argument")));
    match (figures_line(kernel, explanation), &explanation.figures) {
        (Some(line), Some((_, figures))) if figures.limits.is_some() => {
            let is_stack = figures.scratch_bytes > 0 && figures.spill_count() == Some(0);
            let stack = if is_stack { "; the scratch is its stack, not spills" } else { "" };
            format!("Healthy: {line}{}{stack}.", preloaded.unwrap_or_default())
        }
        (Some(line), _) => {
            let flag = if kernel.target_known { "--workgroup-size" } else { "--mcpu" };
            format!("{line}; give `{flag}` to learn what limits it.")
        }
        _ if kernel.is_kernel => "Its arguments are healthy; its registers are not known.".into(),
        _ if explanation.gaps.is_empty() => "Healthy: its arguments and calls raise no finding.".into(),
        _ => "Its arguments are healthy; its code is not known.".into(),
    }
}

fn name(party: Party) -> &'static str {
    match party {
        Party::Compiler => "the compiler",
        Party::Llc => "llc",
        Party::Wavefit => "wavefit's allocator",
    }
}

/// Who does something, to start a sentence. The compiler's doing is the kernel's; ours is labelled.
fn subject(party: Party) -> &'static str {
    if party == Party::Wavefit { "With wavefit's allocator it" } else { "It" }
}

/// `compiler` or `wavefit`, as everywhere in JSON.
pub(super) fn party_code(party: Party) -> &'static str {
    if party == Party::Wavefit { "wavefit" } else { "compiler" }
}

fn place(line: SourceLine) -> String {
    let path = std::path::Path::new(line.file.as_str());
    format!("{}:{}", path.file_name().unwrap_or(path.as_os_str()).display(), line.line)
}

/// " at kernel.hip:12", or nothing.
fn at(line: Option<SourceLine>) -> String {
    line.map(|line| format!(" at {}", place(line))).unwrap_or_default()
}

/// "1 is", "3 are".
fn are(count: u32) -> String {
    format!("{count} {}", if count == 1 { "is" } else { "are" })
}

/// What to call a count of vector registers.
fn vector_noun(outcome: &Outcome) -> &'static str {
    if outcome.usage.agprs > 0 { "vector register" } else { "VGPR" }
}

fn peak_sentence(peak: &PeakUse) -> String {
    let whereabouts = match (peak.line.map(place), peak.in_loop) {
        (Some(line), true) => format!(" ({line}, in a loop)"),
        (Some(line), false) => format!(" ({line})"),
        (None, true) => " (in a loop)".into(),
        (None, false) => String::new(),
    };
    let sources = peak.sources.iter().map(|&(line, count)| format!("{count} from {}", place(line)));
    let sources = if peak.sources.is_empty() { String::new() } else { format!(": {}", listed(sources)) };
    format!("At the peak{whereabouts}, {} live{sources}.", are(peak.live))
}
