//! Where along the code a value may be moved, stored or reloaded.
//!
//! A scalar move is right anywhere before a block's terminators. A vector move acts only on the lanes
//! that are on, so it also has to respect every change of exec.

use std::ops::Range;

use super::timeline::{Position, Timeline};
use crate::machine::{BlockId, Function, OpKind};

pub struct Terrain {
    /// Per block, the positions that a move may go before, from the first to the last inclusive.
    interior: Vec<(Position, Position)>,
    /// The instructions inside blocks that change exec.
    exec_changes: Vec<Position>,
    /// The stretches that run with all lanes on, from just after the switch to its undoing.
    whole_wave: Vec<Range<Position>>,
}

impl Terrain {
    pub fn of(function: &Function, timeline: &Timeline, vector: bool) -> Self {
        let interior = |block| {
            let (first, closing) = (timeline.positions(block).start + 1, function.closing(block));
            let opening = if vector { function.opening(block).min(closing) } else { 0 };
            (first + opening as u32, first + closing as u32)
        };
        let interior = function.block_ids().map(interior).collect();
        let mut terrain = Terrain { interior, exec_changes: Vec::new(), whole_wave: Vec::new() };
        if vector {
            let inside = |position| terrain.interior(timeline.block_at(position)).contains(&position);
            let changes =
                timeline.code(function).filter(|&(position, inst)| inst.changes_exec() && inside(position));
            terrain.exec_changes = changes.map(|(position, _)| position).collect();
            terrain.whole_wave = whole_wave_stretches(function, timeline);
        }
        terrain
    }

    /// The instructions after the block's opening and before its terminators. A move may go before any
    /// of them, or at the end.
    pub fn interior(&self, block: BlockId) -> Range<Position> {
        let (first, last) = self.interior[block.index()];
        first..last
    }

    pub fn changes_exec(&self, positions: Range<Position>) -> bool {
        let next = self.exec_changes.get(self.exec_changes.partition_point(|&at| at < positions.start));
        next.is_some_and(|&at| at < positions.end)
    }

    pub fn is_whole_wave(&self, position: Position) -> bool {
        let next = self.whole_wave.get(self.whole_wave.partition_point(|stretch| stretch.end <= position));
        next.is_some_and(|stretch| stretch.contains(&position))
    }
}

pub fn whole_wave_stretches(function: &Function, timeline: &Timeline) -> Vec<Range<Position>> {
    let (mut stretches, mut entered) = (Vec::new(), None);
    for (position, inst) in timeline.code(function) {
        match inst.opcode.kind {
            OpKind::EnterWholeWave => entered = entered.or(Some(position + 1)),
            OpKind::ExitWholeWave => stretches.extend(entered.take().map(|start| start..position + 1)),
            _ => {}
        }
    }
    stretches.extend(entered.map(|start| start..timeline.rows.len() as u32));
    stretches
}
