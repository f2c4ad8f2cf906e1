//! Requests that llc drops without a word.

use crate::compile::change::{AGPR_ALLOC, NUM_SGPR, NUM_VGPR, WAVES_PER_EU, WORKGROUP_SIZE};
use crate::target::{Agprs, Attributes, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    /// No workgroup has such a size.
    WorkgroupSize {
        asked: (u32, u32),
    },
    /// A workgroup of `threads` alone puts `least` waves on a SIMD.
    TooFewWaves {
        asked: (u32, Option<u32>),
        threads: u32,
        least: u32,
    },
    /// LDS or the workgroup size allows only `most`.
    TooManyWaves {
        asked: (u32, Option<u32>),
        most: u32,
    },
    /// The maximum is below the minimum, or above the processor's.
    WaveRange {
        asked: (u32, Option<u32>),
    },
    /// The budget is `granted` instead.
    NumVgpr {
        asked: u32,
        granted: u32,
    },
    NumSgpr {
        asked: u32,
    },
    /// The processor does not divide one file between VGPRs and AGPRs.
    AgprAlloc {
        asked: (u32, Option<u32>),
    },
    PreloadUnsupported {
        count: u32,
    },
    PreloadInLlvm19 {
        count: u32,
    },
    PreloadInSpirKernel {
        count: u32,
    },
}

impl Ignored {
    /// The attribute and its value, or llc's option and its.
    pub fn request(self) -> (&'static str, String) {
        let pair =
            |(low, high): (u32, Option<u32>)| high.map_or(low.to_string(), |high| format!("{low},{high}"));
        match self {
            Ignored::WorkgroupSize { asked: (low, high) } => (WORKGROUP_SIZE, pair((low, Some(high)))),
            Ignored::TooFewWaves { asked, .. }
            | Ignored::TooManyWaves { asked, .. }
            | Ignored::WaveRange { asked } => (WAVES_PER_EU, pair(asked)),
            Ignored::NumVgpr { asked, .. } => (NUM_VGPR, asked.to_string()),
            Ignored::NumSgpr { asked } => (NUM_SGPR, asked.to_string()),
            Ignored::AgprAlloc { asked } => (AGPR_ALLOC, pair(asked)),
            Ignored::PreloadUnsupported { count }
            | Ignored::PreloadInLlvm19 { count }
            | Ignored::PreloadInSpirKernel { count } => ("amdgpu-kernarg-preload-count", count.to_string()),
        }
    }
}

/// A count of 0 is how Triton and clang write "no request", and is not reported.
pub fn ignored_attributes(target: &Target, attributes: &Attributes, static_lds_bytes: u32) -> Vec<Ignored> {
    let (threads, unified) = (attributes.workgroup_range().1, target.family.agprs == Agprs::Unified);
    let (least, most) =
        target.wave_range(&Attributes { waves_per_eu: None, ..*attributes }, static_lds_bytes);
    let size = attributes.workgroup_size.filter(|&asked| asked != attributes.workgroup_range());
    let waves = attributes.waves_per_eu.and_then(|asked| match asked {
        (0, None | Some(0)) => None,
        (low, Some(high)) if low == 0 || high < low || high > target.family.max_waves => {
            Some(Ignored::WaveRange { asked })
        }
        (low, _) if low < least => Some(Ignored::TooFewWaves { asked, threads, least }),
        (low, _) if low > most => Some(Ignored::TooManyWaves { asked, most }),
        _ => None,
    });
    let budget = target.budget(attributes, static_lds_bytes);
    // On a unified file the attribute counts half of the registers.
    let granted = if unified { (budget.vgprs + budget.agprs) / 2 } else { budget.vgprs };
    let unlimited =
        target.budget(&Attributes { num_vgpr: None, num_sgpr: None, ..*attributes }, static_lds_bytes);
    let is_clamped = |&asked: &u32| {
        let (least, most) = target.wave_range(attributes, static_lds_bytes);
        let total = asked.saturating_mul(if unified { 2 } else { 1 });
        asked > 0 && !(target.min_vgprs(most)..=target.max_vgprs(least)).contains(&total)
    };
    let changes_nothing = |&asked: &u32| {
        let most = target.max_sgprs(target.wave_range(attributes, static_lds_bytes).0);
        asked > 0 && budget.sgprs == unlimited.sgprs && (asked > most || asked < budget.sgprs)
    };
    [
        size.map(|asked| Ignored::WorkgroupSize { asked }),
        waves,
        attributes.num_vgpr.filter(is_clamped).map(|asked| Ignored::NumVgpr { asked, granted }),
        attributes.num_sgpr.filter(changes_nothing).map(|asked| Ignored::NumSgpr { asked }),
        attributes
            .agpr_alloc
            .filter(|asked| asked.0 > 0 && !unified)
            .map(|asked| Ignored::AgprAlloc { asked }),
    ]
    .into_iter()
    .flatten()
    .collect()
}
