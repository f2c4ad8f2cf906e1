//! Adding instructions and values to a function.

use crate::analysis::{InstIndex, SlotIndexes};
use crate::machine::{Function, Hint, Inst, RegClass, VReg, Value};

/// The order of instructions that are added at one place. Stores come first, because reloads need the
/// registers that they free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Store,
    Reload,
}

/// Changes to make at once, by the indexes of the unchanged code.
#[derive(Default)]
pub struct Edits {
    added: Vec<(InstIndex, Phase, Inst)>,
    removed: Vec<InstIndex>,
}

impl Edits {
    /// Before a label means at the end of the block before it.
    pub fn insert(&mut self, before: InstIndex, phase: Phase, inst: Inst) {
        self.added.push((before, phase, Inst { span: None, ..inst }));
    }

    pub fn remove(&mut self, at: InstIndex) {
        self.removed.push(at);
    }

    pub fn apply(mut self, function: &mut Function, indexes: &SlotIndexes) {
        self.added.sort_by_key(|&(before, phase, _)| (before, phase));
        self.removed.sort_unstable();
        let mut added = self.added.into_iter().peekable();
        for block in function.block_ids() {
            let mut insts = Vec::with_capacity(function[block].insts.len());
            for at in InstIndex::each(indexes.block_range(block)) {
                match indexes.id_at(at) {
                    Some(id) if self.removed.binary_search(&at).is_ok() => drop(function.insts.remove(id)),
                    id => insts.extend(id),
                }
                while let Some((.., inst)) = added.next_if(|&(before, ..)| before <= at + 1) {
                    insts.push(function.insts.insert(inst));
                }
            }
            function.blocks[block.index()].insts = insts;
        }
    }
}

/// Adds a value that carries all or part of `value`.
pub fn add_value_from(function: &mut Function, value: VReg, class: RegClass) -> VReg {
    let whole = function[value];
    let hint = whole.hint.filter(|&hint| hint == Hint::Vcc && class == whole.class);
    // Added values come last and count upwards, so only the first has to search for the highest number.
    let last_added = function.values.last().filter(|last| last.origin.is_some()).map(|last| last.number);
    let highest = last_added.or_else(|| function.values.iter().map(|value| value.number).max());
    let (number, origin) = (highest.unwrap_or(0) + 1, whole.origin.or(Some(value)));
    function.values.push(Value { number, class, hint, origin, ..whole });
    VReg(function.values.len() as u32 - 1)
}
