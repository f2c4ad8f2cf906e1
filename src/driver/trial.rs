//! A kernel compiled or allocated again with something changed. The user's file is never touched.

use std::sync::Arc;

use super::explain::outcome;
use super::locator::Locator;
use super::{Figures, Kernel, Launch, Program, Text};
use crate::advice::{Change, Code, Outcome, Party, Traffic};
use crate::ir;
use crate::source::{Result, Source, Span};

/// What our allocator makes of a kernel when it must fit `waves`.
#[derive(Clone, Debug)]
pub struct WhatIf {
    pub waves: u32,
    pub figures: Figures,
    pub traffic: Traffic,
    pub in_loops: Traffic,
}

impl Kernel {
    /// The wave counts that its workgroup size and LDS allow, and that differ in their budget.
    pub fn wave_counts(&self) -> Vec<u32> {
        let attributes = crate::target::Attributes { waves_per_eu: None, ..self.attributes };
        let lds_bytes = self.static_lds_bytes.saturating_add(self.launch.lds_bytes.unwrap_or(0));
        let (least, most) = self.target.wave_range(&attributes, lds_bytes);
        let budget = |waves| (self.target.max_vgprs(waves), self.target.max_sgprs(waves));
        let most = most.min(self.target.max_waves());
        (least..=most).filter(|&waves| waves == most || budget(waves) != budget(waves + 1)).collect()
    }

    /// Slow. Fails with what stands in the way, if the kernel cannot run that many.
    pub fn what_if(&self, waves: u32) -> Result<WhatIf> {
        let allocated = self.allocate(Some(waves))?;
        let code = Code::of(&allocated.allocation.code, None);
        Ok(WhatIf {
            waves,
            figures: allocated.figures.clone(),
            traffic: code.traffic,
            in_loops: code.in_loops(),
        })
    }

    /// The outcome of a change to the attributes, to compare with the figures of `party`.
    pub(super) fn tried(&self, party: Party, change: &Change) -> Option<Outcome> {
        if self.ir().ok()?.0.is_mir {
            let &Change::WavesPerEu(waves, _) = change else { return None };
            return Some(outcome(Party::Wavefit, &self.allocate(Some(waves)).ok()?.figures, None));
        }
        let changed = self.changed(change).ok()?;
        let (party, figures) = match party {
            Party::Wavefit => (party, changed.allocate(None).ok()?.figures.clone()),
            Party::Compiler | Party::Llc => (Party::Llc, changed.compiler().ok()?),
        };
        Some(outcome(party, &figures, changed.evidence(party, &figures).ok()?.code.as_ref()))
    }

    fn changed(&self, change: &Change) -> Result<Kernel> {
        let (Text { source, module, .. }, kernel) = self.ir()?;
        let mut rewrite = ir::Rewrite::new(source, module);
        for (name, value) in change.attributes() {
            rewrite.set_attribute(kernel, &name, &value);
        }
        let mut launch = self.launch;
        match change {
            Change::RemoveAttribute(name) => {
                rewrite.remove_attribute(kernel, name);
            }
            Change::Inline(symbol) if let Some(callee) = module.function_named(symbol) => {
                rewrite.inline(callee);
            }
            Change::WorkgroupSize(_, most) => launch = Launch { threads: Some(*most), ..launch },
            _ => {}
        }
        // The other kernels would be compiled again for each of ours. But they can bear on a shared callee.
        if module.reach(kernel).callees.is_empty() {
            for other in module.definitions().filter(|other| other.is_kernel() && other.id != kernel.id) {
                if let Some((first, last)) = other.instructions().next().zip(other.instructions().last()) {
                    rewrite.replace(Span { start: first.span.start, end: last.span.end }, "ret void".into());
                }
            }
        }
        let source = Source { name: source.name.clone(), text: rewrite.finish() };
        let text = Arc::new(Text { module: ir::parse(&source)?, source, is_mir: false });
        let locator = Locator::of_bytes(&text.source.name, &[]);
        let program = Program::new(&self.session, locator, self.program()?.mcpu(), Some(text.clone()));
        Ok(Kernel { launch, ..Kernel::of_ir(&self.session, program, &text, &text.module[kernel.id])? })
    }
}
