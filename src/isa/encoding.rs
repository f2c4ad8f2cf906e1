//! The instruction sets that differ in their opcodes or in how assembly spells them.

use crate::target::{Isa, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Encoding {
    Gfx6,
    Gfx7,
    Gfx8,
    /// gfx900 to gfx908.
    Gfx9,
    Gfx90a,
    /// gfx942 and gfx950.
    Gfx942,
    Gfx10,
    Gfx11,
    Gfx12,
    Gfx1250,
}

impl Encoding {
    pub fn of(target: &Target) -> Self {
        match (target.family.generation, target.isa()) {
            (..=6, _) => Encoding::Gfx6,
            (7, _) => Encoding::Gfx7,
            (8, _) => Encoding::Gfx8,
            (9, Some(Isa::Cdna2)) => Encoding::Gfx90a,
            (9, Some(Isa::Cdna3 | Isa::Cdna4)) => Encoding::Gfx942,
            (9, _) => Encoding::Gfx9,
            (10, _) => Encoding::Gfx10,
            (11, _) => Encoding::Gfx11,
            // Of the twelfth generation, only gfx125x aligns its tuples.
            _ if target.family.even_tuples => Encoding::Gfx1250,
            _ => Encoding::Gfx12,
        }
    }

    /// By its name in the table.
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "6" => Encoding::Gfx6,
            "7" => Encoding::Gfx7,
            "8" => Encoding::Gfx8,
            "9" => Encoding::Gfx9,
            "90a" => Encoding::Gfx90a,
            "942" => Encoding::Gfx942,
            "10" => Encoding::Gfx10,
            "11" => Encoding::Gfx11,
            "12" => Encoding::Gfx12,
            "1250" => Encoding::Gfx1250,
            _ => return None,
        })
    }
}
