//! Changes to the program that may lower its registers or its LDS: less unrolling, and Triton's options.

use std::cmp::Reverse;

use super::evidence::Evidence;
use super::finding::Finding;
use super::fix::{Aim, Odds};
use crate::compile::{Change, UnrolledLoop};
use crate::target::{Agprs, Attributes};

/// How many loops `--try quick` stops unrolling.
const LIKELY_LOOPS: usize = 2;

impl Evidence<'_> {
    pub(super) fn propose_fewer_registers(&self, finding: &mut Finding, aim: Aim) {
        self.propose_less_unrolling(finding, aim);
        self.propose_fewer_stages(finding, aim);
        let Some(record) = self.triton else { return };
        // More threads share the same tile.
        let more_warps = 2 * u32::from(record.num_warps);
        if more_warps * self.target.wave_size <= Attributes::MAX_WORKGROUP_SIZE {
            finding.propose(Change::TritonOption("num_warps", more_warps), aim, Odds::Likely);
        }
        if self.target.family.agprs != Agprs::None
            && self.inspection.code.as_ref().is_some_and(|code| code.has_matrix_instructions)
        {
            let shapes = [16, 32].into_iter().filter(|&size| size != record.matrix_instr_nonkdim);
            let shapes = shapes.map(|size| Change::TritonOption("matrix_instr_nonkdim", size));
            let packing = Change::TritonOption("kpack", if record.kpack > 1 { 1 } else { 2 });
            shapes.chain([packing]).for_each(|change| finding.propose(change, aim, Odds::Unlikely));
        }
    }

    /// Each stage of Triton's pipeline keeps another tile in registers or in LDS.
    pub(super) fn propose_fewer_stages(&self, finding: &mut Finding, aim: Aim) {
        let stages = self.triton.map_or(0, |record| record.num_stages);
        for fewer in (1..stages).rev().take(4) {
            let odds = if fewer == 1 || fewer == stages - 1 { Odds::Likely } else { Odds::Unlikely };
            finding.propose(Change::TritonOption("num_stages", fewer), aim, odds);
        }
    }

    /// The likeliest loop is the kernel's own outermost one around the most statements that are live at the peak.
    fn propose_less_unrolling(&self, finding: &mut Finding, aim: Aim) {
        let Some(peak) = &self.inspection.peak else { return };
        let lines = || peak.values.iter().map(|value| value.line).chain(peak.line);
        let file_name = |path: &str| std::path::Path::new(path).file_name().map(ToOwned::to_owned);
        let at_peak = |found: &UnrolledLoop| {
            lines()
                .filter(|line| {
                    found.lines.contains(&line.line) && file_name(&line.file) == file_name(&found.line.file)
                })
                .count()
        };
        let mut loops = (self.unrolled_loops)();
        loops.retain(|found| found.is_in_kernel || at_peak(found) > 0);
        loops.sort_by_key(|found| {
            (
                at_peak(found) == 0,
                !found.is_in_kernel,
                Reverse(at_peak(found)),
                Reverse(found.lines.clone().count()),
            )
        });
        for (rank, UnrolledLoop { line, column, factor, .. }) in loops.into_iter().enumerate() {
            let unroll = |factor| Change::Unroll { line, column, factor };
            finding.propose(unroll(1), aim, if rank < LIKELY_LOOPS { Odds::Likely } else { Odds::Unlikely });
            if factor > 2 && rank < LIKELY_LOOPS {
                finding.propose(unroll(2), aim, Odds::Unlikely);
            }
        }
    }
}
