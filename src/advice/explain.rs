//! Gathers the evidence about one function, and finds what there is to say.
//!
//! Findings rest on the compiler's figures: the file's own, else llc's. Only where there are neither do
//! they rest on our allocator's, and then they say so.

use super::what_if::tried;
use super::{Callee, Code, Dialect, Evidence, Finding, Holes, Outcome, Party, PeakUse, Setup};
use crate::abi::{self, CallLayout, Layout, Signature};
use crate::compile::{Route, Text};
use crate::ir::{self, space};
use crate::load::Kernel;
use crate::lower::{Lowering, PerLaneArgument};
use crate::machine::{SourceLine, Symbol};
use crate::source::{Diagnostic, Result};
use crate::target::{Figures, RegSet, Target};

#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// What the findings about registers rest on. `None` for a callable function, or if there are none.
    pub figures: Option<(Party, Figures)>,
    /// The most valuable first.
    pub findings: Vec<Finding>,
    /// Why some could not be looked for.
    pub gaps: Vec<Diagnostic>,
}

/// What the code behind some figures shows.
#[derive(Default)]
pub(super) struct CodeEvidence {
    pub code: Option<Code>,
    peak: Option<PeakUse>,
    holes: Option<Holes>,
    callee: Option<Callee>,
    pinned: RegSet,
}

/// Slow: it compiles the kernel, and again for each fix that it tries.
pub fn explain(kernel: &Kernel) -> Explanation {
    let mut explanation = Explanation { findings: findings_in_ir(kernel), ..Explanation::default() };
    let is_rejected = explanation.findings.iter().any(Finding::stops_llc);
    if kernel.is_kernel && !is_rejected {
        match best_figures(kernel, &mut explanation.gaps) {
            Ok((party, figures)) => {
                explanation.findings.extend(findings_in_code(kernel, party, &figures, &mut explanation.gaps));
                explanation.figures = Some((party, figures));
            }
            Err(why) => explanation.gaps.push(why.excused("nothing is known of its registers")),
        }
    } else if !is_rejected {
        match code_of_callable(kernel) {
            Ok(code) => explanation.findings.extend(code.waterfall_finding()),
            Err(why) => explanation.gaps.push(why.excused("nothing is known of its code")),
        }
    }
    Finding::sort(&mut explanation.findings);
    explanation
}

/// Why argument `index` of the layout is in memory. `None` if it is preloaded.
pub fn about_argument(kernel: &Kernel, index: usize) -> Option<Finding> {
    match setup(kernel) {
        Some(setup) => setup.about_argument(index),
        None => super::stays_in_memory(kernel.layout.as_ref()?, index),
    }
}

/// All that the layout follows from, where there is IR. IR beside compiled code may be for another
/// release of LLVM, and counts only if it leads to the same layout.
pub fn setup(kernel: &Kernel) -> Option<Setup> {
    let ((text, function), options) = (kernel.ir().ok()?, &kernel.session.options);
    let preload = if text.is_mir || kernel.recorded().is_some() { 0 } else { options.preload };
    let options = abi::Options::new(preload, options.llvm);
    if let Some(signature) = &kernel.signature {
        return Some(Setup { signature: signature.clone(), target: kernel.target, options });
    }
    let places = |layout: &Layout| {
        let arguments = layout.arguments.iter().map(|it| (it.offset_bytes, it.sgpr));
        (layout.user_sgpr_count, arguments.collect::<Vec<_>>())
    };
    let (compiled, mut signature) = (kernel.layout.as_ref()?, Signature::of(&text.module, function));
    // Triton's cache knows the names that its IR lacks.
    for (argument, placed) in signature.arguments.iter_mut().zip(compiled.explicit()) {
        if placed.name.is_some() {
            (argument.name, argument.label) = (placed.name.clone(), placed.label.clone());
        }
    }
    let setup = Setup { signature, target: kernel.target, options };
    (places(&setup.layout()) == places(compiled)).then_some(setup)
}

/// The language that it was written in, where something tells.
pub fn dialect(kernel: &Kernel) -> Option<Dialect> {
    if kernel.configuration.is_some() {
        return Some(Dialect::Triton);
    }
    let by_ir =
        kernel.ir().ok().and_then(|(text, function)| super::evidence::dialect_of_ir(&text.module, function));
    by_ir.or(kernel.name.starts_with("_Z").then_some(Dialect::Hip))
}

fn findings_in_ir(kernel: &Kernel) -> Vec<Finding> {
    let mut findings = match setup(kernel) {
        Some(setup) => setup.findings(),
        None => kernel.layout.as_ref().map(super::compiled_findings).unwrap_or_default(),
    };
    // IR beside compiled code may be for another release of LLVM.
    let Some((text, function)) = kernel.recorded().is_none().then(|| kernel.ir().ok()).flatten() else {
        return findings;
    };
    if kernel.is_kernel {
        findings.extend(super::ignored_attributes(
            &kernel.target,
            &kernel.attributes,
            kernel.static_lds_bytes,
        ));
    } else {
        let llvm = abi::Options::new(0, kernel.session.options.llvm).llvm;
        let defects =
            CallLayout::of(&text.module, function, &kernel.target, llvm).map(|layout| layout.defects);
        findings.extend(defects.into_iter().flatten().map(|defect| Finding::defect(None, defect)));
    }
    findings.extend(per_lane_findings(text, function));
    findings
}

fn code_of_callable(kernel: &Kernel) -> Result<Code> {
    if kernel.session.needs_no_llc() {
        return Ok(Code::of(&kernel.allocate(None)?.allocation.code, None));
    }
    kernel.listing().map(|(listing, text)| Code::of(&listing.function, Some(&text)))
}

fn best_figures(kernel: &Kernel, gaps: &mut Vec<Diagnostic>) -> Result<(Party, Figures)> {
    let party = if kernel.recorded().is_some() { Party::Compiler } else { Party::Llc };
    match kernel.compiler() {
        Ok(figures) => Ok((party, figures)),
        Err(why) if kernel.session.needs_no_llc() => {
            let figures = kernel.allocate(None)?.figures.clone();
            gaps.push(why.excused("the registers are wavefit's own, and do not predict the compiler's"));
            Ok((Party::Wavefit, figures))
        }
        Err(why) => {
            gaps.extend(kernel.session.route().err());
            Err(why)
        }
    }
}

fn findings_in_code(
    kernel: &Kernel,
    party: Party,
    figures: &Figures,
    gaps: &mut Vec<Diagnostic>,
) -> Vec<Finding> {
    if figures.limits.is_none() {
        return outcome(party, figures, None).findings_without_processor();
    }
    let evidence =
        evidence(kernel, party, figures).map_err(|why| gaps.push(why.excused("only the counts are judged")));
    let CodeEvidence { code, peak, holes, callee, pinned } = evidence.unwrap_or_default();
    // Only on the LLVM route does our allocator get the instructions that llc's had.
    let has_same_code = party == Party::Llc && kernel.program().and_then(|it| it.route()) == Ok(Route::Llvm);
    let ours = has_same_code.then(|| kernel.allocate(None).ok()).flatten();
    let pinned = ours.as_ref().map_or(pinned, |ours| super::pinned_registers(&ours.input));
    let is_pinned = super::total_vgprs(&kernel.target, &pinned) >= figures.total_vgprs;
    Evidence {
        target: kernel.target,
        dialect: dialect(kernel),
        stated: kernel.attributes,
        attributes_are_written: party != Party::Compiler,
        launched: figures.attributes,
        threads: kernel.launch.threads,
        static_lds_bytes: figures.usage.lds_bytes.saturating_sub(kernel.launch.lds_bytes.unwrap_or(0)),
        launch_lds_is_known: kernel.launch.lds_bytes.is_some(),
        lds_variables: kernel
            .ir()
            .map(|(text, function)| lds_variables(&text.module, function))
            .unwrap_or_default(),
        now: outcome(party, figures, code.as_ref()),
        peak: ours.as_ref().map(|ours| PeakUse::of(&ours.input, &kernel.target)).or(peak),
        holes,
        pinned,
        callee: callee.filter(|_| !is_pinned),
        ours: ours.map(|ours| outcome(Party::Wavefit, &ours.figures, None)),
        code,
        trial: &|change| tried(kernel, party, change),
    }
    .findings()
}

pub(super) fn evidence(kernel: &Kernel, party: Party, figures: &Figures) -> Result<CodeEvidence> {
    if party == Party::Wavefit {
        evidence_in_ours(kernel)
    } else {
        evidence_in_listing(kernel, party, figures)
    }
}

fn evidence_in_listing(kernel: &Kernel, party: Party, figures: &Figures) -> Result<CodeEvidence> {
    let listings = kernel.listings()?;
    let text = &listings.source;
    let listing = listings.get(&kernel.name).ok_or_else(|| kernel.missing_from(text))?;
    let callees = super::named_callees(&listing.function, |name| Some(&listings.get(name)?.function));
    let total_vgprs = figures.total_vgprs;
    let peak = listing.approximate.is_empty().then(|| PeakUse::of(&listing.function, &kernel.target));
    Ok(CodeEvidence {
        code: Some(Code::of(&listing.function, Some(text))),
        holes: peak.as_ref().map(|peak| Holes { party, count: peak.holes, total_vgprs }),
        peak,
        callee: Callee::of(&listing.function, &callees, Some(text), &kernel.target, total_vgprs)
            .filter(|_| !figures.rounded),
        pinned: RegSet::default(),
    })
}

fn evidence_in_ours(kernel: &Kernel) -> Result<CodeEvidence> {
    let ours = kernel.allocate(None)?;
    let total_vgprs = ours.figures.total_vgprs;
    let (Text { module, .. }, function) = kernel.ir()?;
    let allocate = |id: ir::FunctionId| kernel.program().ok()?.allocate(&module[id].name, None).ok();
    let callees: Vec<_> = module.reach(function).callees.into_iter().filter_map(allocate).collect();
    let callees: Vec<_> = callees.iter().map(|callee| &callee.allocation.code).collect();
    Ok(CodeEvidence {
        code: Some(Code::of(&ours.allocation.code, None)),
        peak: Some(PeakUse::of(&ours.input, &kernel.target)),
        holes: Some(Holes { party: Party::Wavefit, count: ours.waste().alignment, total_vgprs }),
        callee: Callee::of(&ours.allocation.code, &callees, None, &kernel.target, total_vgprs),
        pinned: super::pinned_registers(&ours.input),
    })
}

pub(super) fn outcome(party: Party, figures: &Figures, code: Option<&Code>) -> Outcome {
    let spills = figures.spills.unwrap_or_default();
    Outcome {
        party,
        usage: figures.usage,
        total_vgprs: figures.total_vgprs,
        waves: figures.occupancy,
        hardware_waves: figures.limits.as_ref().map_or(figures.occupancy.into(), |it| it.hardware_occupancy),
        scratch_bytes: figures.scratch_bytes,
        vector_spills: spills.vector,
        scalar_spills: spills.scalar,
        agpr_copies_in_loops: code.map_or(0, |code| code.in_loops().agpr_copies),
    }
}

fn lds_variables(module: &ir::Module, kernel: &ir::Function) -> Vec<(String, u32)> {
    let globals = module.reach(kernel).globals.into_iter().map(|id| &module[id]);
    let variables = globals.filter(|global| global.address_space == space::LDS && !global.is_launch_lds());
    variables.map(|it| (it.name.clone(), u32::try_from(it.ty.size_bytes()).unwrap_or(u32::MAX))).collect()
}

/// What differs by lane is the same on every processor, so the built-in route can tell for all of them.
fn per_lane_findings(Text { source, module, .. }: &Text, function: &ir::Function) -> Vec<Finding> {
    if abi::inreg_call(module, function).is_none() {
        return Vec::new();
    }
    let lowering = Lowering::new(source, module, Some(Target::default()), 0);
    let finding = |PerLaneArgument { call, callee, index, .. }| {
        let (instruction, call) = function.calls().find(|(instruction, _)| instruction.span == call)?;
        let value = call.arguments.get(index)?.operand.local()?;
        let line = match instruction.debug.and_then(|id| module.metadata.location(id)) {
            Some(location) => SourceLine { file: Symbol::new(&location.file), line: location.line },
            None => SourceLine {
                file: Symbol::new(&source.name),
                line: source.line_number(instruction.span.start) as u32,
            },
        };
        let callee = callee.map(|id| module[id].name.clone());
        let is_parameter = function.definition(value).is_none();
        Some(Finding::per_lane_argument(
            callee,
            index,
            format!("%{}", ir::Name(&function[value].name)),
            is_parameter,
            line,
        ))
    };
    lowering.per_lane_arguments(function).into_iter().filter_map(finding).collect()
}
