//! What a function uses: registers, LDS, scratch and spills.

use super::Usage;

/// What one function takes, callees included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    pub usage: Usage,
    /// The fixed part, per lane.
    pub scratch_bytes: u32,
    /// Recursion, an indirect call or a variable `alloca` takes an unknown amount more.
    pub dynamic_stack: bool,
    /// `None` where the input does not say.
    pub spills: Option<Spills>,
    /// The file keeps no exact register counts, so these may be up to a granule too high.
    pub rounded: bool,
}

/// Spilled 32-bit registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spills {
    pub vector: u32,
    pub scalar: u32,
}

impl Resources {
    /// 0 where the input does not say.
    pub fn vector_spills(&self) -> u32 {
        self.spills.map_or(0, |spills| spills.vector)
    }

    /// 0 where the input does not say.
    pub fn scalar_spills(&self) -> u32 {
        self.spills.map_or(0, |spills| spills.scalar)
    }

    /// Vector and scalar spills together.
    pub fn spill_count(&self) -> Option<u32> {
        self.spills.map(|spills| spills.vector.saturating_add(spills.scalar))
    }

    pub fn spills_no_more_than(&self, other: &Resources) -> bool {
        self.scratch_bytes <= other.scratch_bytes
            && self.vector_spills() <= other.vector_spills()
            && self.scalar_spills() <= other.scalar_spills()
    }
}
