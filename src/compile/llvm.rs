//! The LLVM route: IR ─► llc ─► mir ─► regalloc ─► verify ─► mir ─► llc.

use std::sync::OnceLock;

use super::allocation::Fitter;
use super::build::{Aims, Build, Plan, Product};
use super::options::Route;
use super::parallel::in_parallel;
use super::program::Program;
use super::stores;
use super::text::Text;
use crate::artifact::assembly::{self, Assembly};
use crate::mir::{self, Definition};
use crate::regalloc::Goal;
use crate::source::{Diagnostic, Result, Source};

pub fn build(program: &Program, aims: Aims) -> Result<Build> {
    let (text, definitions) = program.selected()?;
    let Text { source, module, .. } = &**text;
    let plan = Plan::new(module, program.options(), program.launch(), aims);
    let allocate = |written: &Definition| {
        let attributes = plan.attributes(written.attributes, written.ir, &written.code.name);
        let definition = if attributes == written.attributes && !written.frame.descriptor_covers_input() {
            written.clone()
        } else {
            written.with_attributes(attributes)
        };
        let goal = Goal { target: definition.target, attributes, lds_bytes: definition.frame.lds_bytes };
        let fitter = Fitter { goal, route: Route::Llvm, source, name: definition.span };
        let fitted =
            definition.obstacle.clone().map_or_else(|| plan.fit(definition.code.clone(), &fitter), Err);
        let rescheduled = fitted.iter().find_map(|fitted| fitted.rescheduled.as_ref());
        let definition = rescheduled
            .map(|rescheduled| definition.with_copies(&rescheduled.schedule.origins))
            .unwrap_or(definition);
        (definition, (written.ir, fitted))
    };
    let (refitted, mut results): (Vec<_>, Vec<_>) = in_parallel(definitions, allocate).into_iter().unzip();
    plan.spread_failures(&mut results);

    let done = refitted
        .iter()
        .zip(&results)
        .filter_map(|(definition, (_, fitted))| Some((definition, &fitted.as_ref().ok()?.allocation.code)));
    let mut footprints = mir::footprints(module, &done.collect::<Vec<_>>()).into_iter();
    let outcome = |(definition, (id, fitted)): (&Definition, (_, Result<_>))| {
        let taken = fitted.map(|fitted| {
            let footprint = footprints.next().expect("each function that was fitted has a footprint");
            (fitted, (footprint.usage, footprint.scratch_bytes, footprint.dynamic_stack))
        });
        plan.outcome(Route::Llvm, (id, &definition.code.name), taken)
    };
    let functions = definitions.iter().zip(results).map(outcome).collect();
    Ok(Build { functions, product: Product::Mir(refitted, OnceLock::new()) })
}

impl Program {
    pub(super) fn mir_to_finish(&self, build: &Build) -> Result<Source> {
        let name = format!("wavefit's MIR for {}", self.text()?.source.name);
        Ok(Source { name, text: self.allocated_mir(build)? })
    }

    /// A build as MIR, for llc to finish. A function that failed is left as it was.
    pub fn allocated_mir(&self, build: &Build) -> Result<String> {
        let Product::Mir(refitted, _) = &build.product else {
            return Err(Diagnostic::error("the built-in route makes no MIR")
                .help("`wavefit asm` writes its assembly; MIR takes `--route llvm` and llc 22"));
        };
        let (text, definitions) = self.selected()?;
        let functions =
            definitions.iter().zip(refitted).zip(&build.functions).map(|((written, refitted), outcome)| {
                outcome.allocated_code().map_or((written, None), |code| (refitted, Some(code)))
            });
        Ok(mir::write(&text.source, &text.module, functions))
    }
}

/// llc's assembly for a build of this route.
pub fn finished<'a>(program: &Program, build: &'a Build) -> Result<&'a (Source, Assembly)> {
    let Product::Mir(definitions, finished) = &build.product else {
        unreachable!("only this route's builds are finished by llc")
    };
    super::program::cached(finished, || {
        let (mir, target) = (program.mir_to_finish(build)?, program.target()?);
        let mut source = program.llc()?.finish(&mir, &target)?;
        if definitions.iter().any(|definition| stores::is_at_risk(&definition.code, &definition.target)) {
            source = stores::with_wait_states(source, target)?;
        }
        let assembly = assembly::read(&source, target)?;
        Ok((source, assembly))
    })
}
