//! How many registers of each file a function may use.

use super::occupancy::round_down;
use super::{Agprs, Attributes, File, PhysReg, RegSet, Target};

/// Numbered registers of each file, reserved ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
}

/// The registers that an instruction can name in one vector file.
const ADDRESSABLE: u32 = 256;

impl Target {
    /// llc's budget for a function with these attributes.
    pub fn budget(&self, attributes: &Attributes, lds_bytes: u32) -> Budget {
        let (least, most) = self.wave_range(attributes, lds_bytes);
        let (vgprs, agprs) = self.split_vectors(attributes, self.vector_budget(attributes, least, most));
        Budget { sgprs: self.scalar_budget(attributes, least, most), vgprs, agprs }
    }

    fn vector_budget(&self, attributes: &Attributes, least: u32, most: u32) -> u32 {
        let files = if self.family.agprs == Agprs::Unified { 2 } else { 1 };
        match attributes.num_vgpr {
            Some(asked @ 1..) => {
                asked.saturating_mul(files).max(self.min_vgprs(most)).min(self.max_vgprs(least))
            }
            _ => self.max_vgprs(least),
        }
    }

    fn split_vectors(&self, attributes: &Attributes, total: u32) -> (u32, u32) {
        match self.family.agprs {
            Agprs::None => (total, 0),
            Agprs::Separate => (total, total),
            Agprs::Unified => {
                let (low, high) = attributes.agpr_alloc.map_or((total / 2, total / 2), |(low, high)| {
                    let low = low.min(ADDRESSABLE).next_multiple_of(4);
                    (low, high.unwrap_or(ADDRESSABLE).clamp(low, ADDRESSABLE))
                });
                let vgprs = total.saturating_sub(low).min(ADDRESSABLE);
                (vgprs, (total - vgprs).min(high))
            }
        }
    }

    fn scalar_budget(&self, attributes: &Attributes, least: u32, most: u32) -> u32 {
        let has_flat = self.family.generation > 6 || self.processor.flat_addressing;
        let extra = self.extra_sgprs(true, attributes.flat_scratch && has_flat);
        let allowed = self.max_sgprs(least);
        let possible = |asked: &u32| (self.min_sgprs(most).max(extra + 1)..=allowed).contains(asked);
        let total = match self.family.fixed_sgpr_count {
            true => self.family.sgprs,
            false => attributes.num_sgpr.filter(possible).unwrap_or(allowed),
        };
        (total - extra).min(self.family.sgprs).min(allowed)
    }

    /// The registers, at the top of the budget, in which llc saves exec.
    pub fn exec_copy_sgprs(&self, budget: &Budget) -> (PhysReg, u32) {
        let width = self.wave_size / 32;
        (PhysReg::new(File::Sgpr, round_down(budget.sgprs, width).saturating_sub(width)), width)
    }

    /// What is left of `budget` for a kernel with no stack and no calls.
    pub fn allocatable(&self, budget: &Budget) -> RegSet {
        let mut free = budget.registers();
        let (exec_copy, width) = self.exec_copy_sgprs(budget);
        free.remove_run(exec_copy, width);
        free.remove_run(PhysReg::STACK_POINTER, 1);
        if self.family.scratch_descriptor {
            free.remove_run(PhysReg::new(File::Sgpr, round_down(budget.sgprs, 4).saturating_sub(4)), 4);
        }
        if self.family.agprs == Agprs::Separate {
            // Copies between AGPRs go through the last VGPR.
            free.remove_run(PhysReg::new(File::Vgpr, budget.vgprs.saturating_sub(1)), 1);
        }
        free
    }
}

impl Budget {
    pub fn of(&self, file: File) -> u32 {
        match file {
            File::Sgpr => self.sgprs,
            File::Vgpr => self.vgprs,
            File::Agpr => self.agprs,
        }
    }

    /// Every numbered register within the budget.
    pub fn registers(&self) -> RegSet {
        let mut all = RegSet::default();
        for file in File::ALL {
            all.insert_run(PhysReg::new(file, 0), self.of(file));
        }
        all
    }
}
