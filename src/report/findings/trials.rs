//! What a trial gave, and how far that can be trusted.

use serde_json::{Value, json};

use crate::advice::{Fidelity, Outcome, Trial};
use crate::analysis::HotLoop;
use crate::report::arguments::{counted, listed, some_of};
use crate::source::names::readable;
use crate::target::{Figures, MeasuredBy};

/// Who compiled a trial.
pub(super) fn tool(trial: &Trial) -> &str {
    if trial.after.figures.by == MeasuredBy::Wavefit { "wavefit's allocator" } else { &trial.tool }
}

/// "4 waves, 108 VGPRs and no spills". LDS is told where it differs from that of `other`.
pub(super) fn outcome(outcome: &Outcome, other: &Outcome) -> String {
    let Outcome { figures, agpr_copies_in_loops: copies, .. } = outcome;
    let vector = match (figures.vector_spills(), figures.scratch_bytes) {
        (0, 0) => None,
        (0, bytes) => Some(format!("{bytes} bytes of scratch")),
        (spills, 0) => Some(format!("{} to AGPRs", counted(spills, "spill"))),
        (spills, bytes) => Some(format!("{} ({bytes} bytes of scratch)", counted(spills, "spill"))),
    };
    let scalar = (figures.scalar_spills() > 0).then(|| counted(figures.scalar_spills(), "SGPR spill"));
    let none = (figures.spill_count() == Some(0)).then(|| "no spills".into());
    let waves = match figures.hardware_waves() {
        0.0 => "a kernel that cannot launch".into(),
        waves if waves < f64::from(figures.occupancy) => {
            format!("{} ({waves} on the hardware)", counted(figures.occupancy, "wave"))
        }
        _ => counted(figures.occupancy, "wave"),
    };
    let lds_bytes = figures.usage.lds_bytes;
    let parts = [
        Some(waves),
        Some(counted(figures.usage.vgprs, "VGPR")),
        (figures.usage.agprs > 0).then(|| counted(figures.usage.agprs, "AGPR")),
        (lds_bytes != other.figures.usage.lds_bytes).then(|| format!("{lds_bytes} bytes of LDS")),
        vector,
        scalar,
        none,
        (*copies > 0).then(|| format!("{copies} AGPR copies in loops")),
    ];
    listed(parts.into_iter().flatten())
}

/// Why the result is no promise, with a space in front; nothing if it is one.
pub(super) fn caveat(trial: &Trial) -> String {
    match trial.fidelity {
        Fidelity::Promise => String::new(),
        Fidelity::StandIn => " That is not the compiler of your build, so your figures may differ.".into(),
        Fidelity::NotReproduced => format!(
            " Your figures may differ: it does not reproduce your build, and gives the unchanged kernel {}.",
            outcome(&trial.before, &trial.after)
        ),
    }
}

/// What else the user should know before taking a fix.
pub(super) fn notes(trial: &Trial) -> impl Iterator<Item = String> {
    let harmed = trial.harmed.iter().map(|symbol| format!("`{}`", readable(symbol).1));
    let harmed = (!trial.harmed.is_empty()).then(|| {
        format!("The edit also reaches {}, with fewer waves or more spills as a result.", some_of(harmed, 3))
    });
    harmed.into_iter().chain(
        trial.before.hot_loop.zip(trial.after.hot_loop).map(|(before, after)| hot_loops(&before, &after)),
    )
}

/// "One pass of the hot loop: instructions 812 → 96 (vector 700 → 60, LDS 40 → 5), full waits 3 → 2."
fn hot_loops(before: &HotLoop, after: &HotLoop) -> String {
    let step = |old: u32, new: u32| if old == new { old.to_string() } else { format!("{old} → {new}") };
    let kinds = before.instructions.by_kind().into_iter().zip(after.instructions.by_kind());
    let kinds =
        kinds.filter(|((name, old), (_, new))| old + new > 0 && !["wait", "branch", "other"].contains(name));
    let kinds: Vec<_> = kinds
        .map(|((name, old), (_, new))| format!("{} {}", name.replace("lds", "LDS"), step(old, new)))
        .collect();
    let count = |name, old: Option<u32>, new| Some(format!(", {name} {}", step(old?, new?)));
    format!(
        "One pass of the hot loop: instructions {} ({}){}{}.",
        step(before.instructions.total(), after.instructions.total()),
        kinds.join(", "),
        count("full waits", before.full_waits, after.full_waits).unwrap_or_default(),
        count("spill accesses", before.spill_accesses, after.spill_accesses).unwrap_or_default()
    )
}

/// The `result` of a fix or of a trial.
pub fn result_json(trial: &Trial) -> Value {
    let figures: &Figures = &trial.after.figures;
    let hot_loop = |outcome: &Outcome| outcome.hot_loop.map(crate::report::hot_loop::Json::from);
    json!({
        "by": figures.by.code(),
        "occupancy": figures.occupancy,
        "hardware_occupancy": figures.hardware_waves(),
        "vgprs": figures.usage.vgprs,
        "agprs": figures.usage.agprs,
        "total_vgprs": figures.total_vgprs,
        "sgprs": figures.usage.sgprs,
        "lds_bytes": figures.usage.lds_bytes,
        "scratch_bytes": figures.scratch_bytes,
        "vector_spills": figures.vector_spills(),
        "scalar_spills": figures.scalar_spills(),
        "hot_loop": hot_loop(&trial.after),
        "hot_loop_before": hot_loop(&trial.before),
    })
}
