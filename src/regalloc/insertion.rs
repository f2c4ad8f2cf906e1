//! Where a copy, a spill or a reload may be inserted.
//!
//! A scalar move is right anywhere before a block's terminators. A vector move acts only on the lanes
//! that are on, so it also has to respect every change of exec.

use std::ops::Range;

use super::analyzed::Analyzed;
use crate::analysis::{Access, InstIndex, SlotIndexes};
use crate::machine::{BlockId, OpKind};

pub struct InsertionPoints<'a> {
    indexes: &'a SlotIndexes,
    /// By block: see [`InsertionPoints::body`].
    bodies: Vec<Range<InstIndex>>,
    /// The instructions in the bodies of blocks that change exec.
    exec_changes: Vec<InstIndex>,
    whole_wave: Vec<Range<InstIndex>>,
}

impl<'a> InsertionPoints<'a> {
    pub fn of(function: &'a Analyzed, for_vectors: bool) -> Self {
        let (code, indexes) = (&function.code, &function.live.indexes);
        let body = |block| {
            let (first, closing) = (indexes.block_range(block).start + 1, code.closing(block));
            let opening = if for_vectors { code.opening(block).min(closing) } else { 0 };
            first + opening as u32..first + closing as u32
        };
        let bodies = code.block_ids().map(body).collect();
        let mut points =
            InsertionPoints { indexes, bodies, exec_changes: Vec::new(), whole_wave: Vec::new() };
        if for_vectors {
            let changes = indexes.code(code).filter(|(_, inst)| inst.changes_exec()).map(|(at, _)| at);
            points.exec_changes = changes.filter(|&at| points.body_around(at).contains(&at)).collect();
            points.whole_wave = whole_wave_regions(function);
        }
        points
    }

    /// The instructions of `block` after those that restore exec and before its terminators. A move may go
    /// before any of them, or after the last.
    pub fn body(&self, block: BlockId) -> Range<InstIndex> {
        self.bodies[block.index()].clone()
    }

    /// The body of the block that holds `at`.
    pub fn body_around(&self, at: InstIndex) -> Range<InstIndex> {
        self.body(self.indexes.block_at(at))
    }

    /// Where to insert what the instruction at `at` needs: just before it, unless that is among the terminators or in
    /// whole-wave mode, where a move would overwrite the inactive lanes of its target.
    pub fn before(&self, at: InstIndex) -> InstIndex {
        self.whole_wave_region(at)
            .map_or(at, |region| region.start.point_before().inst())
            .min(self.body_around(at).end)
    }

    pub fn changes_exec(&self, range: Range<InstIndex>) -> bool {
        let next = self.exec_changes.get(self.exec_changes.partition_point(|&at| at < range.start));
        next.is_some_and(|&at| at < range.end)
    }

    pub fn whole_wave_region(&self, at: InstIndex) -> Option<&Range<InstIndex>> {
        let next = self.whole_wave.get(self.whole_wave.partition_point(|region| region.end <= at));
        next.filter(|region| region.contains(&at))
    }

    /// Whether a move can go before the access, and one after it if it writes, on the same lanes.
    pub fn can_surround(&self, access: &Access) -> bool {
        let (at, body) = (access.at, self.body_around(access.at));
        let can_store =
            || at < body.end && !self.changes_exec(at..at + 1) && self.whole_wave_region(at).is_none();
        access.defines_nothing || (self.before(at) >= body.start && (access.written == 0 || can_store()))
    }
}

/// The instructions that run with all lanes on: from just after each switch to the one that undoes it.
pub fn whole_wave_regions(function: &Analyzed) -> Vec<Range<InstIndex>> {
    let (indexes, mut regions, mut entered) = (&function.live.indexes, Vec::new(), None);
    for (at, inst) in indexes.code(&function.code) {
        match inst.opcode.kind {
            OpKind::EnterWholeWave => entered = entered.or(Some(at + 1)),
            OpKind::ExitWholeWave => regions.extend(entered.take().map(|start| start..at + 1)),
            _ => {}
        }
    }
    regions.extend(entered.map(|start| start..indexes.end()));
    regions
}
