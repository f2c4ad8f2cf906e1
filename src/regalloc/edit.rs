//! Adding instructions to a function, and giving pieces of its values new names.

use super::timeline::{Position, Timeline};
use crate::machine::{Function, Hint, Inst, RegClass, VReg, Value};

/// Where an instruction goes, between two positions. Stores come before reloads, which need the
/// registers that the stores free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Store,
    Reload,
}

/// Changes to make at once, by positions of the unchanged code.
#[derive(Default)]
pub struct Edits {
    added: Vec<(Position, Side, Inst)>,
    removed: Vec<Position>,
}

impl Edits {
    /// Adds `inst` before `position`. Before a label means at the end of the block before it.
    pub fn insert(&mut self, position: Position, side: Side, inst: Inst) {
        self.added.push((position, side, Inst { span: None, ..inst }));
    }

    pub fn remove(&mut self, position: Position) {
        self.removed.push(position);
    }

    pub fn apply(mut self, function: &mut Function, timeline: &Timeline) {
        self.added.sort_by_key(|&(position, side, _)| (position, side));
        self.removed.sort_unstable();
        let mut added = self.added.into_iter().peekable();
        for block in function.block_ids() {
            let mut insts = Vec::with_capacity(function[block].insts.len());
            for position in timeline.positions(block) {
                match timeline.rows[position as usize].1 {
                    Some(id) if self.removed.binary_search(&position).is_ok() => {
                        drop(function.insts.remove(id));
                    }
                    id => insts.extend(id),
                }
                while let Some((.., inst)) = added.next_if(|&(before, ..)| before <= position + 1) {
                    insts.push(function.insts.insert(inst));
                }
            }
            function.blocks[block.index()].insts = insts;
        }
    }
}

/// Adds a value that carries all or part of `value`.
pub fn add_piece(function: &mut Function, value: VReg, class: RegClass) -> VReg {
    let whole = function[value];
    let hint = whole.hint.filter(|&hint| hint == Hint::Vcc && class == whole.class);
    // Pieces come last, each with a higher number than all before it.
    let last_piece = function.values.last().filter(|last| last.origin.is_some()).map(|last| last.number);
    let number = last_piece.or_else(|| function.values.iter().map(|it| it.number).max()).unwrap_or(0) + 1;
    function.values.push(Value { number, class, hint, origin: whole.origin.or(Some(value)), ..whole });
    VReg(function.values.len() as u32 - 1)
}

/// The positions of the instruction at `position` and of those bundled with it.
pub fn bundle(function: &Function, timeline: &Timeline, position: Position) -> std::ops::Range<Position> {
    let members =
        (position + 1..).take_while(|&next| timeline.inst_at(function, next).is_some_and(|it| it.bundled));
    position..position + 1 + members.count() as u32
}
