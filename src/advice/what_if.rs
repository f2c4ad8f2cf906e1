//! A kernel allocated again for other wave counts, in the compiler's order and rescheduled.

use std::sync::Arc;

use super::code::{Code, Traffic};
use crate::analysis::{HotLoop, Mix};
use crate::compile::{Aim, Allocated, Finished, Rescheduled, Route};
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
    /// Beyond those of our allocation with no wave count asked for.
    pub added_instructions: i64,
    pub hot_loop: Option<HotLoop>,
    /// The hot loop of that allocation.
    pub hot_loop_before: Option<HotLoop>,
    pub peak_vector: u32,
    /// `None` if the compiler's order was kept.
    pub rescheduled: Option<Arc<Rescheduled>>,
}

/// The two ways to a wave count.
pub struct WaveCost {
    pub waves: u32,
    pub reallocated: Result<WhatIf>,
    pub rescheduled: Result<WhatIf>,
}

/// The wave counts that its workgroup size and LDS allow, and that differ in their budget.
pub fn wave_counts(kernel: &Kernel) -> Vec<u32> {
    let attributes = Attributes { waves_per_eu: None, ..kernel.attributes };
    let lds_bytes = kernel.static_lds_bytes.saturating_add(kernel.launch.lds_bytes.unwrap_or(0));
    kernel.target.wave_counts(&attributes, lds_bytes)
}

/// Slow. Each way fails with what stands in it, if the kernel cannot run that many.
pub fn wave_cost(kernel: &Kernel, waves: u32) -> WaveCost {
    let reallocated = what_if(kernel, waves, false);
    let spills_nothing = reallocated.as_ref().is_ok_and(|what_if| what_if.figures.spill_count() == Some(0));
    let rescheduled = if spills_nothing { reallocated.clone() } else { what_if(kernel, waves, true) };
    WaveCost { waves, reallocated, rescheduled }
}

fn what_if(kernel: &Kernel, waves: u32, reschedule: bool) -> Result<WhatIf> {
    let aim = Aim { waves: Some(waves), reschedule };
    let (allocated, before) = (kernel.allocate(aim)?, kernel.allocate(None)?);
    let code = Code::of(&allocated.allocation.code, None);
    let instructions = |allocated: &Allocated| {
        let code = &allocated.allocation.code;
        i64::from(Mix::of(code, code.code()).total())
    };
    Ok(WhatIf {
        waves,
        figures: allocated.figures.clone(),
        traffic: code.traffic,
        in_loops: code.in_loops(),
        added_instructions: instructions(&allocated) - instructions(&before),
        hot_loop: hot_loop(kernel, aim, &allocated)?,
        hot_loop_before: hot_loop(kernel, Aim::default(), &before)?,
        peak_vector: allocated.allocation.peak_vector.dwords,
        rescheduled: allocated.rescheduled.clone(),
    })
}

/// Waits are only in finished code, which lifted code never becomes.
fn hot_loop(kernel: &Kernel, aim: Aim, allocated: &Allocated) -> Result<Option<HotLoop>> {
    if allocated.route == Route::Lifted || !allocated.has_loops() {
        return Ok(Finished::default().hot_loop(allocated));
    }
    let program = kernel.program()?;
    Ok(program.finish(&*program.build(aim)?).hot_loop(allocated))
}
