//! A kernel allocated again for a wave count, as a row of a table and as a sentence.

use super::arguments::{counted, listed};
use crate::advice::WhatIf;

pub const HEADER: [&str; 9] =
    ["waves", "VGPRs", "AGPRs", "SGPRs", "moves", "spills", "reloads", "in loops", "scratch"];

/// Spills and reloads are instructions that touch memory, and "in loops" is how many of them repeat.
pub fn row(what_if: &WhatIf) -> Vec<String> {
    let WhatIf { waves, figures, traffic, in_loops } = what_if;
    let usage = figures.usage;
    let moves = traffic.moves + traffic.agpr_copies + traffic.lane_moves;
    let hot = in_loops.spills + in_loops.reloads;
    let cells = [
        *waves,
        usage.vgprs,
        usage.agprs,
        usage.sgprs,
        moves,
        traffic.spills,
        traffic.reloads,
        hot,
        figures.scratch_bytes,
    ];
    cells.iter().map(u32::to_string).collect()
}

/// What the wave count costs.
pub fn sentence(what_if: &WhatIf) -> String {
    let WhatIf { waves, figures, traffic, in_loops } = what_if;
    let noun = if figures.usage.agprs > 0 { "vector register" } else { "VGPR" };
    let start = format!(
        "For {} wavefit's allocator takes {}",
        counted(*waves, "wave"),
        counted(figures.total_vgprs, noun)
    );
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
