//! Processors, and occupancy from register counts.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::target::{self, Attributes, Target};

/// An AMD GPU, parsed from a name such as `gfx942`, `MI300X` or `gfx90a:xnack-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Processor(pub(super) Target);

/// What a kernel takes, as the compiler's resource remarks print it. Start from [`Usage::default`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// Without the AGPRs.
    pub vgprs: u32,
    /// Accumulation registers.
    pub agprs: u32,
    /// With vcc and the other extras: `TotalSGPRs`.
    pub sgprs: u32,
    /// Per workgroup, with any that is added at launch.
    pub lds_bytes: u32,
    /// Threads per workgroup. `None` is the compiler's default of anything up to 1,024.
    pub workgroup_size: Option<u32>,
}

/// How many waves a SIMD runs at once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Occupancy {
    /// The figure that llc reports.
    pub waves: u32,
    /// With the hardware's rounding that llc leaves out. It is calculated, not measured.
    pub hardware_waves: f64,
    /// Any of `vgprs`, `sgprs`, `lds`, `workgroup_size` and `waves_per_eu`; empty at the most waves.
    pub limited_by: Vec<&'static str>,
}

impl Processor {
    /// The most waves that a SIMD can hold.
    pub fn max_waves(&self) -> u32 {
        self.0.max_waves()
    }

    /// The most VGPRs that allow `waves`; where VGPRs and AGPRs share a file, of both together.
    pub fn max_vgprs(&self, waves: u32) -> u32 {
        self.0.max_vgprs(waves)
    }

    /// Fails if `usage` is more than one kernel can have on this processor.
    pub fn occupancy(&self, usage: &Usage) -> Result<Occupancy, Error> {
        let Usage { vgprs, agprs, sgprs, lds_bytes, workgroup_size } = *usage;
        let counts = target::Usage { vgprs, agprs, sgprs, lds_bytes };
        let most = self.0.most_usage();
        let limits = [
            (vgprs, most.vgprs, "VGPRs"),
            (agprs, most.agprs, "AGPRs"),
            (sgprs, most.sgprs, "SGPRs"),
            (lds_bytes, most.lds_bytes, "bytes of LDS"),
        ];
        if let Some((count, limit, what)) = limits.into_iter().find(|(count, limit, _)| count > limit) {
            return Err(Error::new(format!("a kernel on {self} has at most {limit} {what}, not {count}")));
        }
        let attributes = Attributes {
            workgroup_size: workgroup_size.map(|threads| (threads, threads)),
            ..Attributes::default()
        };
        if attributes.workgroup_size.is_some_and(|size| size != attributes.workgroup_range()) {
            return Err(Error::new(format!(
                "a workgroup has 1 to {} threads",
                Attributes::MAX_WORKGROUP_SIZE
            )));
        }
        let occupancy = self.0.occupancy(&attributes, &counts);
        Ok(Occupancy {
            waves: occupancy.waves,
            hardware_waves: self.0.hardware_occupancy(&attributes, &counts, workgroup_size),
            limited_by: occupancy.limited_by.iter().map(|limiter| limiter.code()).collect(),
        })
    }
}

impl FromStr for Processor {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Target::parse(name).map(Processor).map_err(Error)
    }
}

impl fmt::Display for Processor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
