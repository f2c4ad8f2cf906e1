//! A hot loop's instruction mix, as JSON and in words.

use std::collections::BTreeMap;

use serde::Serialize;

use super::arguments::{counted, file_and_line};
use crate::analysis::HotLoop;
use crate::source::printable;

#[derive(Serialize)]
pub struct Json {
    instructions: BTreeMap<&'static str, u32>,
    full_waits: Option<u32>,
    spill_accesses: Option<u32>,
    file: Option<&'static str>,
    line: Option<u32>,
}

impl From<HotLoop> for Json {
    fn from(hot_loop: HotLoop) -> Self {
        Json {
            instructions: hot_loop.instructions.by_kind().into(),
            full_waits: hot_loop.full_waits,
            spill_accesses: hot_loop.spill_accesses,
            file: hot_loop.line.map(|line| line.file.as_str()),
            line: hot_loop.line.map(|line| line.line),
        }
    }
}

/// `58 instructions (41 vector, 9 scalar, 8 memory), 2 full waits, 0 spill accesses`. What is unknown is left out.
pub fn words(hot_loop: &HotLoop) -> String {
    let kinds = hot_loop.instructions.by_kind().into_iter().filter(|&(_, count)| count > 0);
    let kinds: Vec<String> =
        kinds.map(|(kind, count)| format!("{count} {}", kind.replace("lds", "LDS"))).collect();
    let parts = [
        Some(format!("{} ({})", counted(hot_loop.instructions.total(), "instruction"), kinds.join(", "))),
        hot_loop.full_waits.map(|count| counted(count, "full wait")),
        hot_loop
            .spill_accesses
            .map(|count| format!("{count} spill access{}", if count == 1 { "" } else { "es" })),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// ` at gemm.hip:31`, or nothing.
pub fn place(hot_loop: &HotLoop) -> String {
    hot_loop.line.map(|line| format!(" at {}", printable(&file_and_line(line)))).unwrap_or_default()
}
