//! Gathers the evidence about one function, and has `advice` judge it.
//!
//! Findings rest on the compiler's figures: the file's own, else llc's. Only where there are neither do
//! they rest on our allocator's, and then they say so.

use super::listings::Listings;
use super::{Figures, Kernel, Route, Text};
use crate::abi::{self, CallLayout, Layout, Signature};
use crate::advice::{self, Build, Callee, Code, Dialect, Finding, Holes, Outcome, Party, PeakUse, Setup};
use crate::ir::{self, space};
use crate::lower::{Lowering, PerLaneArgument};
use crate::machine::{SourceLine, Symbol};
use crate::source::{Diagnostic, Result};
use crate::target::{RegSet, Target};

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
pub(super) struct Evidence {
    pub code: Option<Code>,
    peak: Option<PeakUse>,
    holes: Option<Holes>,
    callee: Option<Callee>,
    pinned: RegSet,
}

impl Kernel {
    /// Slow: it compiles the kernel, and again for each fix that it tries.
    pub fn explain(&self) -> Explanation {
        let mut explanation = Explanation { findings: self.findings_in_ir(), ..Explanation::default() };
        let is_rejected = explanation.findings.iter().any(Finding::stops_llc);
        if self.is_kernel && !is_rejected {
            match self.best_figures(&mut explanation.gaps) {
                Ok((party, figures)) => {
                    explanation.findings.extend(self.findings_in_code(
                        party,
                        &figures,
                        &mut explanation.gaps,
                    ));
                    explanation.figures = Some((party, figures));
                }
                Err(why) => explanation.gaps.push(why.excused("nothing is known of its registers")),
            }
        } else if !is_rejected {
            match self.code_of_callable() {
                Ok(code) => explanation.findings.extend(code.waterfall_finding()),
                Err(why) => explanation.gaps.push(why.excused("nothing is known of its code")),
            }
        }
        Finding::sort(&mut explanation.findings);
        explanation
    }

    /// Why argument `index` of the layout is in memory. `None` if it is preloaded.
    pub fn about_argument(&self, index: usize) -> Option<Finding> {
        match self.setup() {
            Some(setup) => setup.about_argument(index),
            None => advice::stays_in_memory(self.layout.as_ref()?, index),
        }
    }

    /// All that the layout follows from, where there is IR. IR beside compiled code may be for another
    /// release of LLVM, and counts only if it leads to the same layout.
    pub fn setup(&self) -> Option<Setup> {
        let ((text, function), options) = (self.ir().ok()?, &self.session.options);
        let preload = if text.is_mir || self.figures.is_some() { 0 } else { options.preload };
        let options = abi::Options::new(preload, options.llvm);
        if let Some(signature) = &self.signature {
            return Some(Setup { signature: signature.clone(), target: self.target, options });
        }
        let places = |layout: &Layout| {
            let arguments = layout.arguments.iter().map(|it| (it.offset_bytes, it.sgpr));
            (layout.user_sgpr_count, arguments.collect::<Vec<_>>())
        };
        let (compiled, mut signature) = (self.layout.as_ref()?, Signature::of(&text.module, function));
        // Triton's cache knows the names that its IR lacks.
        for (argument, placed) in signature.arguments.iter_mut().zip(compiled.explicit()) {
            if placed.name.is_some() {
                (argument.name, argument.label) = (placed.name.clone(), placed.label.clone());
            }
        }
        let setup = Setup { signature, target: self.target, options };
        (places(&setup.layout()) == places(compiled)).then_some(setup)
    }

    /// The language that it was written in, where something tells.
    pub fn dialect(&self) -> Option<Dialect> {
        if self.configuration.is_some() {
            return Some(Dialect::Triton);
        }
        let by_ir = self.ir().ok().and_then(|(text, function)| advice::dialect(&text.module, function));
        by_ir.or(self.name.starts_with("_Z").then_some(Dialect::Hip))
    }

    fn findings_in_ir(&self) -> Vec<Finding> {
        let mut findings = match self.setup() {
            Some(setup) => setup.findings(),
            None => self.layout.as_ref().map(advice::compiled_findings).unwrap_or_default(),
        };
        // IR beside compiled code may be for another release of LLVM.
        let Some((text, function)) = self.figures.is_none().then(|| self.ir().ok()).flatten() else {
            return findings;
        };
        if self.is_kernel {
            findings.extend(advice::ignored_attributes(
                &self.target,
                &self.attributes,
                self.static_lds_bytes,
            ));
        } else {
            let llvm = abi::Options::new(0, self.session.options.llvm).llvm;
            let defects =
                CallLayout::of(&text.module, function, &self.target, llvm).map(|layout| layout.defects);
            findings.extend(defects.into_iter().flatten().map(|defect| Finding::defect(None, defect)));
        }
        findings.extend(per_lane_findings(text, function));
        findings
    }

    fn code_of_callable(&self) -> Result<Code> {
        if self.session.needs_no_llc() {
            return Ok(Code::of(&self.allocate(None)?.allocation.code, None));
        }
        self.listing().map(|(listing, text)| Code::of(&listing.function, Some(&text)))
    }

    fn best_figures(&self, gaps: &mut Vec<Diagnostic>) -> Result<(Party, Figures)> {
        let party = if self.figures.is_some() { Party::Compiler } else { Party::Llc };
        match self.compiler() {
            Ok(figures) => Ok((party, figures)),
            Err(why) if self.session.needs_no_llc() => {
                let figures = self.allocate(None)?.figures.clone();
                gaps.push(why.excused("the registers are wavefit's own, and do not predict the compiler's"));
                Ok((Party::Wavefit, figures))
            }
            Err(why) => {
                gaps.extend(self.session.route().err());
                Err(why)
            }
        }
    }

    fn findings_in_code(&self, party: Party, figures: &Figures, gaps: &mut Vec<Diagnostic>) -> Vec<Finding> {
        if figures.limits.is_none() {
            return outcome(party, figures, None).findings_without_processor();
        }
        let evidence =
            self.evidence(party, figures).map_err(|why| gaps.push(why.excused("only the counts are judged")));
        let Evidence { code, peak, holes, callee, pinned } = evidence.unwrap_or_default();
        // Only on the LLVM route does our allocator get the instructions that llc's had.
        let has_same_code =
            party == Party::Llc && self.program().and_then(|it| it.route()) == Ok(Route::Llvm);
        let ours = has_same_code.then(|| self.allocate(None).ok()).flatten();
        let pinned = ours.as_ref().map_or(pinned, |ours| advice::pinned_registers(&ours.input));
        let is_pinned = advice::total_vgprs(&self.target, &pinned) >= figures.total_vgprs;
        Build {
            target: self.target,
            dialect: self.dialect(),
            stated: self.attributes,
            attributes_are_written: party != Party::Compiler,
            launched: figures.attributes,
            threads: self.launch.threads,
            static_lds_bytes: figures.usage.lds_bytes.saturating_sub(self.launch.lds_bytes.unwrap_or(0)),
            launch_lds_is_known: self.launch.lds_bytes.is_some(),
            lds_variables: self
                .ir()
                .map(|(text, kernel)| lds_variables(&text.module, kernel))
                .unwrap_or_default(),
            now: outcome(party, figures, code.as_ref()),
            peak: ours.as_ref().map(|ours| PeakUse::of(&ours.input, &self.target)).or(peak),
            holes,
            pinned,
            callee: callee.filter(|_| !is_pinned),
            ours: ours.map(|ours| outcome(Party::Wavefit, &ours.figures, None)),
            code,
            trial: &|change| self.tried(party, change),
        }
        .findings()
    }

    pub(super) fn evidence(&self, party: Party, figures: &Figures) -> Result<Evidence> {
        if party == Party::Wavefit {
            self.evidence_in_ours()
        } else {
            self.evidence_in_listing(party, figures)
        }
    }

    fn evidence_in_listing(&self, party: Party, figures: &Figures) -> Result<Evidence> {
        let Listings { functions: listings, source: text } = &*self.listings()?;
        let listing = listings.iter().find(|listing| listing.function.name == self.name);
        let listing = listing.ok_or_else(|| self.missing_from(text))?;
        let callees =
            advice::named_callees(&listing.function, listings.iter().map(|listing| &listing.function));
        let total_vgprs = figures.total_vgprs;
        let peak = listing.approximate.is_empty().then(|| PeakUse::of(&listing.function, &self.target));
        Ok(Evidence {
            code: Some(Code::of(&listing.function, Some(text))),
            holes: peak.as_ref().map(|peak| Holes { party, count: peak.holes, total_vgprs }),
            peak,
            callee: Callee::of(&listing.function, &callees, Some(text), &self.target, total_vgprs)
                .filter(|_| !figures.rounded),
            pinned: RegSet::default(),
        })
    }

    fn evidence_in_ours(&self) -> Result<Evidence> {
        let ours = self.allocate(None)?;
        let total_vgprs = ours.figures.total_vgprs;
        let (Text { module, .. }, kernel) = self.ir()?;
        let allocate = |id: ir::FunctionId| self.program().ok()?.allocate(&module[id].name, None).ok();
        let callees: Vec<_> = module.reach(kernel).callees.into_iter().filter_map(allocate).collect();
        let callees: Vec<_> = callees.iter().map(|callee| &callee.allocation.code).collect();
        Ok(Evidence {
            code: Some(Code::of(&ours.allocation.code, None)),
            peak: Some(PeakUse::of(&ours.input, &self.target)),
            holes: Some(Holes { party: Party::Wavefit, count: ours.waste().alignment, total_vgprs }),
            callee: Callee::of(&ours.allocation.code, &callees, None, &self.target, total_vgprs),
            pinned: advice::pinned_registers(&ours.input),
        })
    }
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
