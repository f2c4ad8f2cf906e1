//! A kernel compiled or allocated again with something changed. The user's file is never touched.

use std::sync::Arc;

use super::explain::{evidence, outcome};
use super::{Change, Code, Outcome, Party, Traffic};
use crate::compile::Text;
use crate::ir;
use crate::load::Kernel;
use crate::source::{Result, Source, Span};
use crate::target::{Figures, Launch};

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
    let attributes = crate::target::Attributes { waves_per_eu: None, ..kernel.attributes };
    let lds_bytes = kernel.static_lds_bytes.saturating_add(kernel.launch.lds_bytes.unwrap_or(0));
    let (least, most) = kernel.target.wave_range(&attributes, lds_bytes);
    let budget = |waves| (kernel.target.max_vgprs(waves), kernel.target.max_sgprs(waves));
    let most = most.min(kernel.target.max_waves());
    (least..=most).filter(|&waves| waves == most || budget(waves) != budget(waves + 1)).collect()
}

/// Slow. Fails with what stands in the way, if the kernel cannot run that many.
pub fn what_if(kernel: &Kernel, waves: u32) -> Result<WhatIf> {
    let allocated = kernel.allocate(Some(waves))?;
    let code = Code::of(&allocated.allocation.code, None);
    Ok(WhatIf { waves, figures: allocated.figures.clone(), traffic: code.traffic, in_loops: code.in_loops() })
}

/// The outcome of a change to the attributes, to compare with the figures of `party`.
pub(super) fn tried(kernel: &Kernel, party: Party, change: &Change) -> Option<Outcome> {
    if kernel.ir().ok()?.0.is_mir {
        let &Change::WavesPerEu(waves, _) = change else { return None };
        return Some(outcome(Party::Wavefit, &kernel.allocate(Some(waves)).ok()?.figures, None));
    }
    let changed = changed(kernel, change).ok()?;
    let (party, figures) = match party {
        Party::Wavefit => (party, changed.allocate(None).ok()?.figures.clone()),
        Party::Compiler | Party::Llc => (Party::Llc, changed.compiler().ok()?),
    };
    Some(outcome(party, &figures, evidence(&changed, party, &figures).ok()?.code.as_ref()))
}

fn changed(kernel: &Kernel, change: &Change) -> Result<Kernel> {
    let (Text { source, module, .. }, function) = kernel.ir()?;
    let mut rewrite = ir::Rewrite::new(source, module);
    for (name, value) in change.attributes() {
        rewrite.set_attribute(function, &name, &value);
    }
    let mut launch = kernel.launch;
    match change {
        Change::RemoveAttribute(name) => {
            rewrite.remove_attribute(function, name);
        }
        Change::Inline(symbol) if let Some(callee) = module.function_named(symbol) => {
            rewrite.inline(callee);
        }
        Change::WorkgroupSize(_, most) => launch = Launch { threads: Some(*most), ..launch },
        _ => {}
    }
    // The other kernels would be compiled again for each of ours. But they can bear on a shared callee.
    if module.reach(function).callees.is_empty() {
        for other in module.definitions().filter(|other| other.is_kernel() && other.id != function.id) {
            if let Some((first, last)) = other.instructions().next().zip(other.instructions().last()) {
                rewrite.replace(Span { start: first.span.start, end: last.span.end }, "ret void".into());
            }
        }
    }
    let source = Source { name: source.name.clone(), text: rewrite.finish() };
    let text = Arc::new(Text { module: ir::parse(&source)?, source, is_mir: false });
    let program = kernel.program()?.with_text(text.clone());
    Ok(Kernel { launch, ..Kernel::of_ir(&program, &text, &text.module[function.id])? })
}
