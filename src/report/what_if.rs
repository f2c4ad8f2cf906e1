//! A kernel allocated again for a wave count, with and without rescheduling: as a table, in sentences and as JSON.

use serde::Serialize;

use super::arguments::{counted, listed};
use super::hot_loop;
use super::schedule::Summary;
use crate::advice::{WaveCost, WhatIf};
use crate::analysis::HotLoop;
use crate::source::{Result, Severity};

/// The columns for one way to a wave count: vector registers, added instructions, bytes of scratch, and the
/// full waits and spill accesses in the hot loop.
pub const COLUMNS: [&str; 5] = ["regs", "added", "scratch", "waits", "spills"];
pub const WAYS: [&str; 2] = ["reallocated", "rescheduled"];
pub const WARNING: &str = "A wave can cost more than it gives: measure it.";

/// A cell for each of [`COLUMNS`], or the words that stand for them all.
pub fn cells(what_if: &Result<WhatIf>) -> std::result::Result<[String; 5], &'static str> {
    let what_if = what_if
        .as_ref()
        .map_err(|why| if why.severity == Severity::Invalid { "out of reach" } else { "unknown" })?;
    let in_loop = |count: fn(HotLoop) -> Option<u32>| match what_if.hot_loop.map(count) {
        None => "-".into(),
        Some(None) => "?".into(),
        Some(Some(count)) => count.to_string(),
    };
    Ok([
        what_if.figures.total_vgprs.to_string(),
        what_if.added_instructions.to_string(),
        what_if.figures.scratch_bytes.to_string(),
        in_loop(|hot_loop| hot_loop.full_waits),
        in_loop(|hot_loop| hot_loop.spill_accesses),
    ])
}

/// A row for each wave count and way to it.
pub fn table(costs: &[WaveCost]) -> String {
    let rows = costs.iter().flat_map(|cost| {
        WAYS.into_iter().zip([&cost.reallocated, &cost.rescheduled]).map(|(way, what_if)| {
            let (cells, why) =
                cells(what_if).map_or_else(|why| (["-"; 5].map(String::from), why), |cells| (cells, ""));
            [cost.waves.to_string(), way.into()].into_iter().chain(cells).chain([why.into()]).collect()
        })
    });
    let header =
        ["waves", "", "registers", "added instructions", "scratch", "loop: full waits", "spills", ""];
    super::table::aligned(&header, &rows.collect::<Vec<_>>())
}

/// What each way costs, and what becomes of the hot loop by the better one.
pub fn sentences(cost: &WaveCost) -> Vec<String> {
    let mut sentences = Vec::from_iter(cost.reallocated.as_ref().ok().map(sentence));
    let Ok(best) = &cost.rescheduled else { return sentences };
    match &best.rescheduled {
        Some(rescheduled) => {
            let moves = Summary::from(&**rescheduled).fall(best.peak_vector);
            sentences.push(format!("With `--reschedule` {moves}; it takes {}", allocation(best)));
        }
        None if best.figures.scratch_bytes > 0 && best.traffic.spills > 0 => {
            sentences.push("Rescheduling does not help.".into());
        }
        None => {}
    }
    sentences.extend(
        best.hot_loop_before.zip(best.hot_loop).and_then(|(before, after)| loop_change(&before, &after)),
    );
    sentences
}

/// Whether the wave count has a price, in spills or in moved instructions.
pub fn has_price(cost: &WaveCost) -> bool {
    cost.rescheduled
        .as_ref()
        .is_ok_and(|best| best.rescheduled.is_some() || best.figures.spill_count() > Some(0))
}

fn loop_change(before: &HotLoop, after: &HotLoop) -> Option<String> {
    let counts = |hot_loop: &HotLoop| {
        [Some(hot_loop.instructions.total()), hot_loop.full_waits, hot_loop.spill_accesses]
    };
    let pairs =
        counts(before).into_iter().zip(counts(after)).zip(["instructions", "full waits", "spill accesses"]);
    let changed = pairs.filter_map(|((before, after), what)| {
        before
            .zip(after)
            .filter(|(before, after)| before != after)
            .map(|(before, after)| format!("from {before} to {after} {what}"))
    });
    let changed: Vec<String> = changed.collect();
    (!changed.is_empty()).then(|| format!("The hot loop goes {}.", listed(changed)))
}

#[derive(Serialize)]
pub struct CostJson {
    waves: u32,
    reallocated: Option<WayJson>,
    rescheduled: Option<WayJson>,
}

#[derive(Serialize)]
struct WayJson {
    total_vgprs: u32,
    sgprs: u32,
    added_instructions: i64,
    scratch_bytes: u32,
    hot_loop: Option<hot_loop::Json>,
    moves: Option<Summary>,
}

impl From<&WaveCost> for CostJson {
    fn from(cost: &WaveCost) -> Self {
        let [reallocated, rescheduled] = [&cost.reallocated, &cost.rescheduled].map(|what_if| {
            what_if.as_ref().ok().map(|what_if| WayJson {
                total_vgprs: what_if.figures.total_vgprs,
                sgprs: what_if.figures.usage.sgprs,
                added_instructions: what_if.added_instructions,
                scratch_bytes: what_if.figures.scratch_bytes,
                hot_loop: what_if.hot_loop.map(Into::into),
                moves: what_if.rescheduled.as_deref().map(Summary::from),
            })
        });
        CostJson { waves: cost.waves, reallocated, rescheduled }
    }
}

/// What reallocating alone costs.
pub fn sentence(what_if: &WhatIf) -> String {
    format!("For {} wavefit's allocator takes {}", counted(what_if.waves, "wave"), allocation(what_if))
}

/// `64 VGPRs and spills nothing.`
fn allocation(WhatIf { figures, traffic, in_loops, .. }: &WhatIf) -> String {
    let start =
        counted(figures.total_vgprs, if figures.usage.agprs > 0 { "vector register" } else { "VGPR" });
    if traffic.spills > 0 {
        let parts = [
            counted(traffic.spills, "store"),
            counted(traffic.reloads, "reload"),
            format!("{} bytes of scratch", figures.scratch_bytes),
        ];
        let hot = match in_loops.spills + in_loops.reloads {
            0 => "none of them in a loop".to_owned(),
            count => format!("with {count} of those instructions in loops"),
        };
        return format!("{start} and spills to memory: {}, {hot}.", listed(parts));
    }
    match figures.spill_count() {
        Some(count @ 1..) => {
            format!("{start} and spills {} to other registers, none to memory.", counted(count, "register"))
        }
        _ => format!("{start} and spills nothing."),
    }
}
