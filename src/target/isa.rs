//! The gfx9 instruction sets, as far as writing code for them differs.

use super::{Agprs, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Isa {
    /// gfx900, gfx906 and their kin.
    Gcn5,
    /// gfx908: matrix instructions, which work in AGPRs only.
    Cdna1,
    /// gfx90a: one vector file, and an L2 cache that is not coherent with the host.
    Cdna2,
    /// gfx942 and gfx950: scope bits on memory instructions, and more hazards.
    Cdna3,
}

impl Target {
    /// Memory instructions may be run again after a page fault (xnack).
    pub fn may_replay(&self) -> bool {
        self.processor.xnack && self.xnack != Some(false)
    }

    /// `None` outside gfx9.
    pub fn isa(&self) -> Option<Isa> {
        (self.family.generation == 9).then_some(match self.family.agprs {
            Agprs::None => Isa::Gcn5,
            Agprs::Separate => Isa::Cdna1,
            Agprs::Unified if self.family.scratch_descriptor => Isa::Cdna2,
            Agprs::Unified => Isa::Cdna3,
        })
    }
}
