//! Gathers the evidence about one function, and finds what there is to say.
//!
//! Findings rest on the compiler's figures: the file's own, else llc's. Only where there are neither do
//! they rest on our allocator's, and then they say so.

use super::code::Code;
use super::dialect::Dialect;
use super::evidence::Evidence;
use super::finding::{Finding, Kind, Weight};
use super::fix::Trial;
use super::inspection::Inspection;
use super::memory::{lds_variables, private_variables};
use super::peak::{PeakUse, pinned_registers, total_vgprs};
use super::spills::findings_without_processor;
use super::values::Value;
use super::written::findings_in_ir;
use crate::compile::{Recipe, Route};
use crate::load::Kernel;
use crate::source::{Diagnostic, Result};
use crate::target::{Figures, MeasuredBy, Resources, Usage};

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// What the findings about registers rest on. `None` for a callable function, or if there are none.
    pub figures: Option<Figures>,
    /// The most valuable first.
    pub findings: Vec<Finding>,
    /// The largest first.
    pub live_at_peak: Vec<Value>,
    /// Every instruction was read, so no finding can have been missed.
    pub saw_all_code: bool,
    /// Whether the unchanged trial gave `figures`; `None` if none ran.
    pub reproduced: Option<bool>,
    /// Every change that was compiled, offered or not.
    pub trials: Vec<Trial>,
    /// Why some findings could not be looked for, or some fixes not tried.
    pub gaps: Vec<Diagnostic>,
}

/// The findings, with their fixes for registers still candidates. It may compile the kernel.
/// Unless it `will_try` them, it looks for no candidate that only a trial can bear out.
pub fn examine(kernel: &Kernel, will_try: bool) -> Explanation {
    let mut explanation = Explanation { findings: findings_in_ir(kernel), ..Explanation::default() };
    if explanation.findings.iter().any(Finding::stops_llc) {
        // There are no figures to ask for.
    } else if kernel.is_kernel {
        match best_figures(kernel, &mut explanation.gaps) {
            Ok(figures) => examine_code(kernel, figures, will_try, &mut explanation),
            Err(why) if why.tool_stopped => explanation.gaps.push(why),
            Err(why) => explanation.gaps.push(why.excused("nothing is known of its registers")),
        }
    } else {
        match code_of_callable(kernel) {
            Ok(code) => {
                explanation.findings.extend(code.waterfall_finding());
                explanation.saw_all_code = true;
            }
            Err(why) if why.tool_stopped => explanation.gaps.push(why),
            Err(why) => explanation.gaps.push(why.excused("nothing is known of its code")),
        }
    }
    Finding::sort(&mut explanation.findings);
    explanation
}

fn code_of_callable(kernel: &Kernel) -> Result<Code> {
    if kernel.session.needs_no_llc() {
        return Ok(Code::of(&kernel.allocate(None)?.allocation.code, None));
    }
    let listings = kernel.listings()?;
    let listing = listings.get(&kernel.name).ok_or_else(|| kernel.missing_from(&listings.source))?;
    Ok(Code::of(&listing.function, Some(&listings.source)))
}

/// The compiler's figures; ours only on a machine with no compiler.
pub fn best_figures(kernel: &Kernel, gaps: &mut Vec<Diagnostic>) -> Result<Figures> {
    match kernel.compiler() {
        Ok(figures) => {
            gaps.extend(kernel.compiler_note().filter(|_| kernel.recorded().is_none()));
            Ok(figures)
        }
        Err(why) if kernel.session.needs_no_llc() => {
            let figures = kernel.allocate(None)?.figures.clone();
            gaps.push(why.excused("the registers are wavefit's own, and do not predict the compiler's"));
            Ok(figures)
        }
        Err(why) => {
            gaps.extend(kernel.session.route().err());
            Err(why)
        }
    }
}

fn examine_code(kernel: &Kernel, figures: Figures, will_try: bool, explanation: &mut Explanation) {
    explanation.figures = Some(figures.clone());
    if figures.limits.is_none() {
        explanation.findings.extend(findings_without_processor(&figures));
        return;
    }
    let mut inspection = Inspection::of(kernel, &figures).unwrap_or_else(|why| {
        explanation.gaps.push(why.excused("only the counts are judged"));
        Inspection::default()
    });
    explanation.saw_all_code = inspection.code.is_some() && inspection.doubt.is_none();

    // Only on the LLVM route does our allocator get the instructions that llc's had.
    let is_compiled_here = kernel.recorded().is_none();
    let is_llvm_route = || {
        kernel
            .program()
            .is_ok_and(|program| program.route() == Ok(Route::Llvm) && program.other_compiler().is_none())
    };
    let has_same_code = is_compiled_here && figures.by == MeasuredBy::Compiler && is_llvm_route();
    // That is another run of llc, which a kernel with nothing to explain is spared.
    let is_limited = figures.occupancy < kernel.target.max_waves() || figures.vector_spills() > 0;
    let allocate = || kernel.program().ok()?.allocate(&kernel.name, None).ok();
    let ours = (has_same_code && is_limited).then(allocate).flatten();
    if let Some(ours) = &ours {
        inspection.pinned = pinned_registers(&ours.input);
        inspection.in_inline_assembly = Default::default();
        inspection.peak = Some(PeakUse::of(&ours.input, &kernel.target));
        inspection.name_values(kernel);
    }
    if total_vgprs(&kernel.target, &inspection.pinned) >= figures.total_vgprs {
        inspection.callee = None;
    }

    let ir = kernel.ir().ok();
    let unrolled_loops = || match kernel.recipe() {
        Some(Recipe::Source(build)) if will_try => build.unrolled_loops(&kernel.name).unwrap_or_default(),
        _ => Vec::new(),
    };
    let evidence = Evidence {
        target: kernel.target,
        dialect: Dialect::of(kernel),
        stated: kernel.written_attributes().unwrap_or(kernel.attributes),
        attributes_are_written: kernel.written_attributes().is_some(),
        bound_is_known: kernel
            .layout
            .as_ref()
            .is_some_and(|layout| !kernel.is_hand_written || !layout.arguments.is_empty()),
        threads: kernel.launch.threads,
        static_lds_bytes: figures.usage.lds_bytes.saturating_sub(kernel.launch.lds_bytes.unwrap_or(0)),
        launch_lds_is_known: kernel.launch.lds_bytes.is_some(),
        lds_variables: ir.map(|(text, function)| lds_variables(&text.module, function)).unwrap_or_default(),
        private_variables: ir
            .map(|(text, function)| private_variables(&text.module, function))
            .unwrap_or_default(),
        peak_is_before_spills: ours.is_some() || figures.by == MeasuredBy::Wavefit,
        now: figures,
        inspection: &inspection,
        ours: ours.map(|ours| {
            // Its figures are for the launch that the flags give, and Triton's cache may record another.
            let resources = Resources {
                usage: Usage { lds_bytes: ours.goal.lds_bytes, ..ours.figures.usage },
                ..ours.figures.resources
            };
            Figures::new(MeasuredBy::Wavefit, &ours.target, &ours.goal.attributes, kernel.launch, &resources)
        }),
        triton: match kernel.recipe() {
            Some(Recipe::Triton(build)) => Some(&build.record),
            _ => None,
        },
        unrolled_loops: &unrolled_loops,
    };
    let ungranted = (!inspection.ungranted.is_empty()).then(|| {
        let is_in_inline_assembly =
            inspection.ungranted.iter().any(|&reg| inspection.in_inline_assembly.contains(reg));
        Finding::new(
            Weight::Fault,
            Kind::RegistersNotGranted { highest: inspection.ungranted.clone(), is_in_inline_assembly },
        )
    });
    let findings = evidence.spill_findings().into_iter().chain(evidence.wave_findings());
    explanation.findings.extend(findings.chain(evidence.scratch()).chain(ungranted));
    if evidence.dialect == Some(Dialect::Assembly) {
        explanation.findings.iter_mut().for_each(|finding| finding.candidates.clear());
    }
    explanation.live_at_peak = inspection.peak.map(|peak| peak.values).unwrap_or_default();
}
