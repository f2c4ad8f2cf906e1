//! Processors, their register files, and the occupancy and budget rules of llc 22.
//!
//! Takes a processor name, a kernel's attributes and its register counts; gives waves per SIMD, what
//! limits them, and the registers that an allocator may use. Every fact of a processor comes from
//! `assets/processors.toml`.

mod attributes;
mod budget;
mod figures;
mod hardware;
mod isa;
mod next_wave;
mod occupancy;
mod registers;
mod resources;
mod table;

use std::fmt;

pub use attributes::Attributes;
pub use budget::Budget;
pub use figures::{Figures, Launch, MeasuredBy};
pub use isa::{Counter, Event, Feature, Isa, MemoryModel};
pub use next_wave::{Cut, NextWave, Resource};
pub use occupancy::{Limiter, Occupancy, Usage};
pub use registers::{File, PhysReg, RegSet};
pub use resources::{Resources, Spills};
pub use table::{Agprs, Family, Gws, Llc22, Processor, families};

use crate::source::{Diagnostic, Result};

/// A processor, and the modes that it is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub family: &'static Family,
    pub processor: &'static Processor,
    /// Lanes in a wave: 32 or 64.
    pub wave_size: u32,
    pub cu_mode: bool,
    /// `None` is "any", which costs what "on" does.
    pub xnack: Option<bool>,
    pub sramecc: Option<bool>,
}

impl Default for Target {
    fn default() -> Self {
        Target::parse(Target::DEFAULT).expect("the table has the default processor")
    }
}

impl Target {
    /// The processor taken when neither the file nor `--mcpu` names one.
    pub const DEFAULT: &str = "gfx942";

    pub fn new(family: &'static Family, processor: &'static Processor) -> Self {
        let wave_size = family.wave_sizes[0];
        Target { family, processor, wave_size, cu_mode: false, xnack: None, sramecc: None }
    }

    /// Every processor, in its default modes.
    pub fn all() -> impl Iterator<Item = Target> {
        families().flat_map(Target::all_of)
    }

    fn all_of(family: &'static Family) -> impl Iterator<Item = Target> {
        family.processors.iter().map(move |processor| Target::new(family, processor))
    }

    /// Reads a name, alias or product in any case, with optional features: `gfx90a:sramecc+:xnack-`.
    pub fn parse(id: &str) -> Result<Self> {
        let mut parts = id.trim().split(':');
        let name = parts.next().unwrap_or_default();
        let exact = Target::all().find(|target| target.name() == name);
        let found = exact.or_else(|| Target::all().find(|target| target.processor.answers_to(name.trim())));
        let mut target = found.ok_or_else(|| {
            Diagnostic::error(format!("unknown processor `{name}`"))
                .help("`wavefit targets` lists the processors, such as gfx942, gfx1100 or MI300X")
        })?;
        for feature in parts {
            match feature.to_ascii_lowercase().as_str() {
                "xnack+" => target.xnack = Some(true),
                "xnack-" => target.xnack = Some(false),
                "sramecc+" => target.sramecc = Some(true),
                "sramecc-" => target.sramecc = Some(false),
                _ => {
                    return Err(Diagnostic::error(format!("unknown feature `{feature}` in `{id}`"))
                        .help("the features are xnack+, xnack-, sramecc+ and sramecc-"));
                }
            }
        }
        Ok(target)
    }

    /// The processor with this number in an ELF header's flags.
    pub fn from_elf_number(number: u8) -> Option<Self> {
        Target::all().find(|target| target.processor.elf == Some(number))
    }

    pub fn with_wave_size(self, wave_size: u32) -> Result<Self> {
        if self.family.wave_sizes.contains(&wave_size) {
            return Ok(Target { wave_size, ..self });
        }
        Err(Diagnostic::error(format!("{} has no wave{wave_size} mode", self.name()))
            .help(format!("use wave{}, or another processor", self.family.wave_sizes[0])))
    }

    /// Applies the modes in a `"target-features"` list such as `+wavefrontsize64,-xnack`.
    pub fn with_features(mut self, features: &str) -> Result<Self> {
        for feature in features.split(',') {
            match feature.trim() {
                "+wavefrontsize32" => self = self.with_wave_size(32)?,
                "+wavefrontsize64" => self = self.with_wave_size(64)?,
                on @ ("+cumode" | "-cumode") => self.cu_mode = on.starts_with('+'),
                on @ ("+xnack" | "-xnack") => self.xnack = Some(on.starts_with('+')),
                on @ ("+sramecc" | "-sramecc") => self.sramecc = Some(on.starts_with('+')),
                _ => {}
            }
        }
        Ok(self)
    }

    /// The processor's own name, as `-mcpu` takes it.
    pub fn name(&self) -> &'static str {
        &self.processor.name
    }

    /// The major and minor version and the stepping that its name spells: 9, 0 and 10 for gfx90a.
    pub fn version(&self) -> Option<[u32; 3]> {
        let major = self.family.generation;
        let mut digits = self.name().strip_prefix(&format!("gfx{major}"))?.trim_start_matches('-').chars();
        // A generic target stands for the first processor of its family.
        let mut digit = || digits.next().and_then(|digit| digit.to_digit(16));
        let minor = digit();
        Some([major, minor.unwrap_or(0), minor.and_then(|_| digit()).unwrap_or(0)])
    }

    /// The SGPRs above the numbered ones that count in `TotalSGPRs`: vcc, the xnack mask, flat scratch.
    pub fn extra_sgprs(&self, uses_vcc: bool, uses_flat_scratch: bool) -> u32 {
        match self.family.generation {
            ..=7 if uses_flat_scratch => 4,
            8..=9 if uses_flat_scratch || !self.family.scratch_descriptor => 6,
            8..=9 if self.may_replay() => 4,
            _ => 2 * u32::from(uses_vcc),
        }
    }

    /// The vector registers that `vgprs` and `agprs` take together.
    pub fn total_vgprs(&self, vgprs: u32, agprs: u32) -> u32 {
        if self.family.agprs == Agprs::Unified && agprs > 0 {
            vgprs.next_multiple_of(4) + agprs
        } else {
            vgprs.max(agprs)
        }
    }

    /// Where the AGPRs start in a unified file.
    pub fn accum_offset(&self, vgprs: u32) -> Option<u32> {
        (self.family.agprs == Agprs::Unified).then(|| vgprs.max(1).next_multiple_of(4))
    }

    /// Vector registers per lane in a SIMD.
    pub fn vector_file(&self) -> u32 {
        self.for_wave_size(self.family.vector_file)
    }

    /// Vector registers are handed to a wave in multiples of this.
    pub fn vector_granule(&self) -> u32 {
        self.for_wave_size(self.family.vector_granule)
    }

    /// The kernel descriptor counts vector registers in multiples of this.
    pub fn encoding_granule(&self) -> u32 {
        self.for_wave_size(self.family.encoding_granule)
    }

    fn for_wave_size(&self, registers: u32) -> u32 {
        registers * self.family.wave_sizes[0] / self.wave_size
    }
}

/// The full target id: `gfx90a:sramecc+:xnack-`.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        for (feature, state) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            if let Some(on) = state {
                write!(f, ":{feature}{}", if on { '+' } else { '-' })?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_processor_is_found_however_it_is_spelled() {
        let id = |text| Target::parse(text).unwrap().to_string();
        assert_eq!(["GFX942", "mi300x", "fiji", "rx7900"].map(id), ["gfx942", "gfx942", "gfx803", "gfx1100"]);
        let instinct = ["MI300", "MI308X", "AMD Instinct MI355", "mi-250"];
        assert_eq!(instinct.map(id), ["gfx942", "gfx942", "gfx950", "gfx90a"]);
        let radeon =
            ["RX 7900 XTX", "rx9070xt", "Radeon PRO W7800", "Radeon AI PRO R9700", "strix-halo", "860M"];
        assert_eq!(radeon.map(id), ["gfx1100", "gfx1201", "gfx1100", "gfx1201", "gfx1151", "gfx1152"]);
        assert!(Target::parse("RX 6800M").is_err() && Target::parse("Radeon").is_err());
        assert_eq!(id("gfx90a:XNACK-:sramecc+"), "gfx90a:sramecc+:xnack-");
        assert_eq!(Target::parse("sm_90").unwrap_err().message, "unknown processor `sm_90`");
    }
}
