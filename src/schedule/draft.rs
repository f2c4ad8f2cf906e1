//! The working copy with the record of what was done to it, and the edits that a pass hands back.

use slotmap::SecondaryMap;

use super::layout::Layout;
use super::{Change, ChangeKind};
use crate::analysis::{InstIndex, SlotIndexes};
use crate::isa::{OpKind, Traits};
use crate::machine::{Function, Inst, InstId, VReg, Value};

#[derive(Clone)]
pub struct Draft {
    pub layout: std::rc::Rc<Layout>,
    pub code: Function,
    /// For each copy, and each instruction that was hoisted, the instruction of the input that it is.
    pub origins: SecondaryMap<InstId, InstId>,
    pub changes: Vec<Change>,
    /// Lanes follow the control-flow graph, and nothing switches on a lane that no path brought.
    pub exec_is_structured: bool,
    pub has_whole_wave_code: bool,
    next_number: u32,
}

/// What one pass does to a [`Draft`]. Indexes are those of the code before.
#[derive(Default)]
pub struct Edits {
    /// What goes just before an instruction, in this order.
    pub inserted: Vec<(InstIndex, Insertion)>,
    pub removed: Vec<InstIndex>,
    pub rewritten: Vec<(InstId, Inst)>,
    /// Each new value is like this one.
    pub values: Vec<VReg>,
    /// With the instruction that each is about.
    pub changes: Vec<(InstId, ChangeKind)>,
}

pub enum Insertion {
    /// It stays within its region, so it runs in the same lanes.
    Reordered(InstId),
    Hoisted(InstId),
    CopyOf(InstId, Inst),
}

impl Draft {
    pub fn of(input: &Function) -> Self {
        let (layout, code) = Layout::of(input);
        let has_whole_wave_code = code.code().any(|inst| inst.opcode.kind == OpKind::EnterWholeWave);
        let has_quads = code.code().any(|inst| inst.opcode.has(Traits::WHOLE_QUADS));
        Draft {
            layout: layout.into(),
            origins: SecondaryMap::new(),
            changes: Vec::new(),
            exec_is_structured: code.lanes_follow_edges && !has_whole_wave_code && !has_quads,
            has_whole_wave_code,
            next_number: code.values.iter().map(|value| value.number + 1).max().unwrap_or(0),
            code,
        }
    }

    fn origin(&self, id: InstId) -> InstId {
        self.origins.get(id).copied().unwrap_or(id)
    }

    pub fn apply(&mut self, indexes: &SlotIndexes, mut edits: Edits) {
        for like in edits.values {
            let value = Value { number: self.next_number, hint: None, ..self.code[like] };
            self.code.values.push(value);
            self.next_number += 1;
        }
        for (id, kind) in edits.changes {
            self.changes.push(Change { inst: self.origin(id), kind });
        }
        for (id, inst) in edits.rewritten {
            self.code.insts[id] = inst;
        }
        let mut is_removed = vec![false; indexes.end().index()];
        edits.removed.iter().for_each(|at| is_removed[at.index()] = true);
        edits.inserted.sort_by_key(|&(before, _)| before);
        let mut inserted = edits.inserted.into_iter().peekable();
        self.code.blocks.iter_mut().for_each(|block| block.insts.clear());
        for (at, row) in indexes.all().zip(indexes.rows()) {
            while let Some((_, insertion)) = inserted.next_if(|&(before, _)| before == at) {
                let id = self.admit(insertion);
                self.code.blocks[row.block.index()].insts.push(id);
            }
            self.code.blocks[row.block.index()].insts.extend(row.inst.filter(|_| !is_removed[at.index()]));
        }
    }

    fn admit(&mut self, insertion: Insertion) -> InstId {
        let (id, origin) = match insertion {
            Insertion::Reordered(id) => return id,
            Insertion::Hoisted(id) => (id, self.origin(id)),
            Insertion::CopyOf(original, inst) => (self.code.insts.insert(inst), self.origin(original)),
        };
        self.origins.insert(id, origin);
        id
    }
}
