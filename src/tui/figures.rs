//! A kernel's figures as table cells, alike in the list, the Summary and Compare.
//!
//! What is only a bound is marked as one, and what is unknown is `?`.

use ratatui::style::Style;

use super::theme;
use crate::load::Kernel;
use crate::target::Figures;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Waves,
    Vgprs,
    Agprs,
    Sgprs,
    Lds,
    Scratch,
    Spills,
    Limiter,
}

impl Figure {
    pub const NUMBERS: [Figure; 7] = [
        Figure::Waves,
        Figure::Vgprs,
        Figure::Agprs,
        Figure::Sgprs,
        Figure::Lds,
        Figure::Scratch,
        Figure::Spills,
    ];

    pub fn title(self) -> &'static str {
        ["waves", "VGPRs", "AGPRs", "SGPRs", "LDS", "scratch", "spills", "limited by"][self as usize]
    }

    pub fn of(self, kernel: &Kernel, figures: &Figures) -> String {
        let lds_unknown = kernel.launch.lds_bytes.is_none();
        let at_most = |bound: bool, count: u32| format!("{}{count}", if bound { "≤" } else { "" });
        let at_least = |more: bool, bytes: u32| format!("{bytes}{}", if more { "+?" } else { "" });
        match self {
            Figure::Waves | Figure::Lds | Figure::Limiter if !kernel.is_kernel => "-".into(),
            Figure::Waves if kernel.target_known => {
                format!("{}/{}", at_most(lds_unknown, figures.occupancy), kernel.target.max_waves())
            }
            Figure::Waves => at_most(lds_unknown, figures.occupancy),
            Figure::Vgprs => at_most(figures.rounded, figures.usage.vgprs),
            Figure::Agprs => figures.usage.agprs.to_string(),
            Figure::Sgprs => figures.usage.sgprs.to_string(),
            Figure::Lds => at_least(lds_unknown, figures.usage.lds_bytes),
            Figure::Scratch => at_least(figures.dynamic_stack, figures.scratch_bytes),
            Figure::Spills => figures.spill_count().map_or("?".into(), |count| count.to_string()),
            Figure::Limiter if figures.limits.is_none() => "?".into(),
            Figure::Limiter if figures.limited_by().is_empty() => "-".into(),
            Figure::Limiter => {
                figures.limited_by().iter().map(|limiter| limiter.label()).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// Warns of a cost that a healthy kernel does not have.
    pub fn style(self, figures: &Figures) -> Style {
        match self {
            Figure::Scratch if figures.scratch_bytes > 0 => theme::WARNING,
            Figure::Spills if figures.spill_count() > Some(0) => theme::WARNING,
            _ => theme::TEXT,
        }
    }
}
