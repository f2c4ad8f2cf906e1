//! The registers that a kernel's descriptor lets its code name.

use super::descriptor::Descriptor;
use crate::machine::Function;
use crate::target::{Agprs, Budget, File, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grant {
    target: Target,
    total_vgprs: u32,
    accum_offset: Option<u32>,
    sgprs: Option<u32>,
}

impl Grant {
    pub fn of(descriptor: &Descriptor) -> Self {
        let &Descriptor { target, total_vgprs, accum_offset, sgprs, .. } = descriptor;
        // Where SGPRs never limit the waves, each wave gets them all.
        Grant { target, total_vgprs, accum_offset, sgprs: sgprs.filter(|_| target.family.generation < 10) }
    }

    /// All that an instruction can name.
    pub fn addressable(target: Target) -> Budget {
        let vgprs = if target.family.agprs == Agprs::None { target.family.vector_max } else { 256 };
        Budget { sgprs: target.family.sgprs, vgprs, agprs: 256 }
    }

    /// What the hardware hands out for it: whole granules.
    pub fn in_granules(self) -> Self {
        let total_vgprs = self.total_vgprs.max(1).next_multiple_of(self.target.vector_granule());
        Grant { total_vgprs, sgprs: self.sgprs.map(|sgprs| sgprs.next_multiple_of(16)), ..self }
    }

    /// How many of each file `code` may name. In a unified file a VGPR's number may run past
    /// `accum_offset`, as in MIOpen's kernels, up to the first AGPR that the code also names.
    pub fn budget(&self, code: &Function) -> Budget {
        let (all, total) = (Grant::addressable(self.target), self.total_vgprs);
        let (vgprs, agprs) = self.accum_offset.map_or((total, total), |offset| {
            let named = code.named_registers();
            let first_agpr = named.iter().find(|register| register.file() == File::Agpr);
            (first_agpr.map_or(total, |agpr| total.min(offset + agpr.number())), total.saturating_sub(offset))
        });
        Budget { sgprs: self.sgprs.unwrap_or(all.sgprs).min(all.sgprs), vgprs: vgprs.min(all.vgprs), agprs }
    }
}
