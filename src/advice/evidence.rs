//! What is known of one compile of a kernel: the evidence for every finding about its registers.

use super::dialect::Dialect;
use super::inspection::Inspection;
use super::memory::Variable;
use crate::artifact::triton::Record;
use crate::compile::UnrolledLoop;
use crate::target::{Attributes, Figures, Target, Usage};

pub struct Evidence<'a> {
    pub target: Target,
    pub dialect: Option<Dialect>,
    /// As compiled. For compiled code without its IR they are inferred, and `attributes_are_written` is false.
    pub stated: Attributes,
    pub attributes_are_written: bool,
    /// False for code without metadata, whose largest workgroup is only assumed.
    pub bound_is_known: bool,
    pub threads: Option<u32>,
    pub static_lds_bytes: u32,
    pub launch_lds_is_known: bool,
    pub lds_variables: Vec<Variable>,
    /// The largest first.
    pub private_variables: Vec<Variable>,
    pub now: Figures,
    /// Of the code that `now` describes.
    pub inspection: &'a Inspection,
    /// The peak is that of the code before allocation, and so includes what was spilled.
    pub peak_is_before_spills: bool,
    /// What our allocator makes of the same instructions.
    pub ours: Option<Figures>,
    pub triton: Option<&'a Record>,
    /// Asking costs a compile, so it is done only for a finding that has a use for them.
    pub unrolled_loops: &'a dyn Fn() -> Vec<UnrolledLoop>,
}

impl Evidence<'_> {
    /// The occupancy if only the vector registers changed.
    pub(super) fn waves_with(&self, total_vgprs: u32) -> u32 {
        self.target
            .occupancy(&self.now.attributes, &Usage { vgprs: total_vgprs, agprs: 0, ..self.now.usage })
            .waves
    }
}
