//! What the scheduler did to a function, in words and as JSON.

use serde::Serialize;

use super::arguments::{counted, listed};
use crate::compile::Rescheduled;
use crate::schedule::{Change, ChangeKind};

#[derive(Clone, Copy, Default, Serialize)]
pub struct Summary {
    /// In the compiler's order.
    pub peak_vector_before: u32,
    /// Before allocation. Negative if more were dropped than copied.
    pub added_instructions: i64,
    pub sunk: u32,
    pub rematerialised: u32,
    pub hoisted: u32,
    pub reordered_regions: u32,
}

impl From<&Rescheduled> for Summary {
    fn from(rescheduled: &Rescheduled) -> Self {
        let mut summary = Summary {
            peak_vector_before: rescheduled.peak_before(),
            added_instructions: rescheduled.added_instructions(),
            ..Summary::default()
        };
        for change in rescheduled.schedule.distinct_changes() {
            *match change.kind {
                ChangeKind::Sunk { .. } => &mut summary.sunk,
                ChangeKind::Rematerialised { .. } => &mut summary.rematerialised,
                ChangeKind::Hoisted { .. } => &mut summary.hoisted,
                ChangeKind::Reordered { .. } => &mut summary.reordered_regions,
            } += 1;
        }
        summary
    }
}

impl Summary {
    /// `sinking 3 values and reordering 1 region`.
    pub fn means(&self) -> String {
        let parts = [
            ("sinking", self.sunk, "value"),
            ("recomputing", self.rematerialised, "value"),
            ("hoisting", self.hoisted, "instruction"),
            ("reordering", self.reordered_regions, "region"),
        ];
        let parts = parts.into_iter().filter(|&(_, count, _)| count > 0);
        let parts: Vec<String> =
            parts.map(|(verb, count, noun)| format!("{verb} {}", counted(count, noun))).collect();
        if parts.is_empty() { "breaking up memory clauses".into() } else { listed(parts) }
    }

    /// `peak` is what is left.
    pub fn fall(&self, peak: u32) -> String {
        format!("the peak falls from {} to {peak} by {}", self.peak_vector_before, self.means())
    }

    /// The same with the instructions that the scheduler added. It never says that there are none, since the
    /// allocator and later passes can add copies and waits.
    pub fn sentence(&self, peak: u32) -> String {
        match self.added_instructions {
            ..=0 => self.fall(peak),
            count => {
                format!("{}, which adds {}", self.fall(peak), counted(count.unsigned_abs(), "instruction"))
            }
        }
    }
}

/// What became of an instruction, and why.
pub fn change(change: &Change) -> String {
    let chain = |instructions: u32| match instructions {
        ..=1 => String::new(),
        more => format!(", with the {} that it needs,", counted(more - 1, "instruction")),
    };
    match change.kind {
        ChangeKind::Sunk { dwords, instructions } => {
            format!(
                "Sunk{} to its use: frees {} until then",
                chain(instructions),
                counted(dwords, "register")
            )
        }
        ChangeKind::Rematerialised { dwords, instructions, copies } => {
            let (places, freed) = (counted(copies, "place"), counted(dwords, "register"));
            format!("Recomputed{} in {places}: frees {freed} in between", chain(instructions))
        }
        ChangeKind::Hoisted { dwords } => {
            format!("Hoisted: its operands die earlier, which frees {}", counted(dwords, "register"))
        }
        ChangeKind::Reordered { dwords, instructions, .. } => {
            format!("The {instructions} instructions around it are reordered: their peak falls by {dwords}")
        }
    }
}
