//! Register units: the smallest parts of a register whose liveness is tracked apart.

use super::bits::{ones, run};
use crate::machine::Part;

/// A set of the units of one value, with bit 0 for its first. LLVM calls this a lane mask; here a lane is
/// always a thread.
pub type UnitMask = u64;

/// A unit is a dword, unless the function names 16-bit halves: only then does it pay for tracking them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitSize {
    Dword,
    Half,
}

impl UnitSize {
    pub fn per_dword(self) -> u32 {
        1 + self as u32
    }

    /// How many units hold `halves`.
    pub fn count(self, halves: u8) -> u32 {
        u32::from(halves) >> (1 - self as u32)
    }

    /// How many dwords hold `units`.
    pub fn dwords_for(self, units: u32) -> u32 {
        (units + self as u32) >> self as u32
    }

    pub fn mask(self, part: Part) -> UnitMask {
        run(self.count(part.first_half), self.count(part.halves))
    }

    /// `units`, widened to whole dwords.
    pub fn whole_dwords(self, units: UnitMask) -> UnitMask {
        const LOW_HALVES: UnitMask = 0x5555_5555_5555_5555;
        match self {
            UnitSize::Dword => units,
            UnitSize::Half => ((units | units >> 1) & LOW_HALVES) * 3,
        }
    }

    /// The dwords that `units` touch, a bit each.
    pub fn dwords(self, units: UnitMask) -> u64 {
        match self {
            UnitSize::Dword => units,
            UnitSize::Half => ones(units).fold(0, |dwords, unit| dwords | 1 << (unit / 2)),
        }
    }
}
