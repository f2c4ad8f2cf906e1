//! The allocator's steps, indexed for replaying them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::analysis::{InstIndex, Row, SlotIndexes};
use crate::compile::Allocated;
use crate::machine::VReg;
use crate::regalloc::{PartialAllocation, Reason, Step, Waste};

/// How our allocator got there.
pub struct Scan {
    pub allocated: Arc<Allocated>,
    /// By value.
    assigned_after: Vec<usize>,
    /// What becomes of the vector registers, and how many they are.
    pub waste: (Waste, u32),
    /// The index in the final code of each instruction that an eviction may name.
    indexes: HashMap<Row, InstIndex>,
}

impl Scan {
    pub fn of(allocated: Arc<Allocated>) -> Self {
        let (input, allocation) = (&allocated.input, &allocated.allocation);
        let mut assigned_after = vec![0; allocation.locations.len()];
        for (index, step) in allocation.steps.iter().enumerate() {
            if let Step::Assigned(value, _) = step {
                assigned_after[value.index()] = index + 1;
            }
        }
        let rows = &allocation.liveness.indexes;
        let mut indexes: HashMap<Row, InstIndex> = rows.rows().iter().copied().zip(rows.all()).collect();
        // The instruction before stands in for one that is gone, such as a rematerialised definition.
        let mut last = InstIndex(0);
        for &row in SlotIndexes::of(input).rows() {
            last = *indexes.entry(row).or_insert(last);
        }
        let waste = (allocated.waste(), allocated.figures.total_vgprs);
        Scan { assigned_after, waste, indexes, allocated }
    }

    /// How many steps it takes until `value` is assigned.
    pub fn assigned_after(&self, value: VReg) -> usize {
        self.assigned_after[value.index()]
    }

    pub fn steps(&self) -> &[Step] {
        &self.allocated.allocation.steps
    }

    pub fn index_of(&self, row: Row) -> InstIndex {
        self.indexes.get(&row).copied().unwrap_or_default()
    }

    /// Why `value` went where it did.
    pub fn reason(&self, value: VReg) -> Option<Reason> {
        match self.steps().get(self.assigned_after(value).checked_sub(1)?)? {
            Step::Assigned(_, reason) => Some(*reason),
            Step::Evicted(_) => None,
        }
    }

    /// The allocation after `steps` steps.
    pub fn after_steps(&self, steps: usize) -> PartialAllocation<'_> {
        self.allocated.allocation.after_steps(&self.allocated.input, steps)
    }
}
