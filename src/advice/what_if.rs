//! A kernel allocated again for other wave counts.

use super::code::{Code, Traffic};
use crate::load::Kernel;
use crate::source::Result;
use crate::target::{Attributes, Figures};

/// What our allocator makes of a kernel when it must fit `waves`.
#[derive(Clone, Debug)]
pub struct WhatIf {
    pub waves: u32,
    pub figures: Figures,
    pub traffic: Traffic,
    pub in_loops: Traffic,
}

/// The wave counts that its workgroup size and LDS allow, and that differ in their budget.
pub fn wave_counts(kernel: &Kernel) -> Vec<u32> {
    let attributes = Attributes { waves_per_eu: None, ..kernel.attributes };
    let lds_bytes = kernel.static_lds_bytes.saturating_add(kernel.launch.lds_bytes.unwrap_or(0));
    kernel.target.wave_counts(&attributes, lds_bytes)
}

/// Slow. Fails with what stands in the way, if the kernel cannot run that many.
pub fn what_if(kernel: &Kernel, waves: u32) -> Result<WhatIf> {
    let allocated = kernel.allocate(Some(waves))?;
    let code = Code::of(&allocated.allocation.code, None);
    Ok(WhatIf { waves, figures: allocated.figures.clone(), traffic: code.traffic, in_loops: code.in_loops() })
}
