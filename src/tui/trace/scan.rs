//! The allocator's steps, indexed for replaying them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::compile::Allocated;
use crate::machine::VReg;
use crate::regalloc::{Board, Position, Reason, Step, Timeline, Waste};

/// How our allocator got there.
pub struct Scan {
    pub allocated: Arc<Allocated>,
    /// By value.
    placed_after: Vec<usize>,
    /// What becomes of the vector registers, and how many they are.
    pub waste: (Waste, u32),
    /// Where each position of the code before spilling, which evictions speak of, has moved to.
    moved: Vec<Position>,
}

impl Scan {
    pub fn of(allocated: Arc<Allocated>) -> Self {
        let (input, allocation) = (&allocated.input, &allocated.allocation);
        let mut placed_after = vec![0; allocation.places.len()];
        for (index, step) in allocation.steps.iter().enumerate() {
            if let Step::Placed(value, _) = step {
                placed_after[value.index()] = index + 1;
            }
        }
        let positions: HashMap<_, Position> =
            allocation.liveness.timeline.rows.iter().copied().zip(0..).collect();
        // The definition of a constant may be gone; the instruction before it stands in.
        let moved = Timeline::of(input).rows.into_iter().scan(0, |last, row| {
            *last = positions.get(&row).copied().unwrap_or(*last);
            Some(*last)
        });
        let waste = (allocated.waste(), allocated.figures.total_vgprs);
        Scan { placed_after, waste, moved: moved.collect(), allocated }
    }

    /// How many steps it takes until `value` has its place.
    pub fn placed_after(&self, value: VReg) -> usize {
        self.placed_after[value.index()]
    }

    pub fn steps(&self) -> &[Step] {
        &self.allocated.allocation.steps
    }

    pub fn after_spilling(&self, position: Position) -> Position {
        self.moved.get(position as usize).copied().unwrap_or_default()
    }

    /// Why `value` went where it did.
    pub fn reason(&self, value: VReg) -> Option<Reason> {
        match self.steps().get(self.placed_after(value).checked_sub(1)?)? {
            Step::Placed(_, reason) => Some(*reason),
            Step::Evicted(_) => None,
        }
    }

    /// The allocator's judge, after `steps` steps.
    pub fn board(&self, steps: usize) -> Board<'_> {
        self.allocated.allocation.board(&self.allocated.input, steps)
    }
}
