//! What is known of one compile of a kernel: the evidence for every finding about its registers.

use super::{Callee, Change, Code, Effect, Finding, Outcome, Party, PeakUse};
use crate::ir::{Function, Module};
use crate::target::{Attributes, RegSet, Target, Usage};

pub struct Evidence<'a> {
    pub target: Target,
    pub dialect: Option<Dialect>,
    /// As compiled. For compiled input they are inferred, and `attributes_are_written` is false.
    pub stated: Attributes,
    pub attributes_are_written: bool,
    /// Narrowed to the launch.
    pub launched: Attributes,
    pub threads: Option<u32>,
    pub static_lds_bytes: u32,
    pub launch_lds_is_known: bool,
    /// Each with its bytes.
    pub lds_variables: Vec<(String, u32)>,
    pub now: Outcome,
    pub code: Option<Code>,
    /// Of the code that `now` describes.
    pub peak: Option<PeakUse>,
    pub holes: Option<Holes>,
    /// What inline assembly names.
    pub pinned: RegSet,
    pub callee: Option<Callee>,
    /// What our allocator makes of the same instructions.
    pub ours: Option<Outcome>,
    /// Compiles again with a change. `None` if there is nothing to compile, or it fails.
    pub trial: &'a dyn Fn(&Change) -> Option<Outcome>,
}

/// The language that the kernel was written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Hip,
    OpenCl,
    Triton,
}

/// Tells the language by what each front end leaves in its IR.
pub fn dialect_of_ir(module: &Module, function: &Function) -> Option<Dialect> {
    let has_global = |prefix| module.globals.iter().any(|global| global.name.starts_with(prefix));
    let place = function.attachment("dbg").and_then(|id| module.metadata.location(id));
    if function.attachment("kernel_arg_addr_space").is_some() {
        Some(Dialect::OpenCl)
    } else if has_global("__hip_cuid") {
        Some(Dialect::Hip)
    } else {
        (has_global("global_smem") || place.is_some_and(|it| it.file.ends_with(".py")))
            .then_some(Dialect::Triton)
    }
}

/// Vector registers that are empty at the peak because the tuple above them must start at an even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holes {
    pub party: Party,
    pub count: u32,
    /// The registers that the same party uses, holes included.
    pub total_vgprs: u32,
}

impl Evidence<'_> {
    pub fn findings(&self) -> Vec<Finding> {
        let mut findings = self.spill_findings();
        findings.extend(self.wave_findings());
        findings
    }

    pub(super) fn tried(&self, change: &Change) -> Effect {
        (self.trial)(change).map_or(Effect::Untried, Effect::Compiled)
    }

    /// Tries `change`, and files it under the fixes of `finding` if it `helps`.
    pub(super) fn propose(&self, finding: &mut Finding, change: Change, helps: impl Fn(&Outcome) -> bool) {
        let effect = self.tried(&change);
        finding.propose(change, effect, helps);
    }

    /// The occupancy if only the vector registers changed.
    pub(super) fn waves_with(&self, total_vgprs: u32) -> u32 {
        self.target.occupancy(&self.launched, &Usage { vgprs: total_vgprs, agprs: 0, ..self.now.usage }).waves
    }
}
