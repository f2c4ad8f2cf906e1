//! Leaves a kernel to llc's allocator in the rare case that llc's result is better than our rescheduled one.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::allocation::Allocated;
use super::build::{Build, Product};
use super::llvm;
use super::program::Program;
use crate::artifact::assembly::{self, Assembly};
use crate::ir::{self, FunctionId};
use crate::mir;
use crate::source::{Result, Source};
use crate::target::{Figures, MeasuredBy};

/// `build` is by the LLVM route. In place of llc, on MIR, this starts llc only if we spill and there is one.
pub fn no_worse_than_llc(program: &Program, mut build: Build) -> Result<Build> {
    let kernels = || {
        let wanted = build.functions.iter().filter(|outcome| outcome.is_wanted);
        wanted
            .filter_map(|outcome| outcome.allocated.as_ref().ok())
            .filter(|allocated| allocated.input.is_kernel)
    };
    let has_scratch = kernels().any(|kernel| kernel.figures.scratch_bytes > 0);
    let is_limited = !program.text()?.is_mir && kernels().any(is_limited_by_registers);
    if !(has_scratch || is_limited) || program.llc().is_err() {
        return Ok(build);
    }
    let (text, definitions) = program.selected()?;
    // llc's own prologue would overwrite an input, so its result is no alternative.
    if definitions.iter().any(|definition| definition.frame.descriptor_covers_input()) {
        return Ok(build);
    }
    let unallocated =
        mir::write(&text.source, &text.module, definitions.iter().map(|definition| (definition, None)));
    let target = program.target()?;
    // What llc cannot compile, it does not beat.
    let Ok(theirs) =
        program.llc()?.finish(&Source { name: text.source.name.clone(), text: unallocated }, &target)
    else {
        return Ok(build);
    };
    let theirs = assembly::read(&theirs, target)?;
    // llc lays out the frames, so only its count of our scratch can be compared.
    let finished = if has_scratch { Some(&llvm::finished(program, &build)?.1) } else { None };
    let launch = program.launch();
    let figures_in = |assembly: &Assembly, kernel: &Allocated| {
        let found = assembly.kernels.iter().find(|found| found.name == kernel.input.name)?;
        let attributes = definitions.iter().find(|definition| definition.code.name == found.name)?.attributes;
        Some(Figures::new(MeasuredBy::Compiler, &kernel.target, &attributes, launch, &found.resources))
    };
    let loses = |kernel: &&Allocated| {
        let ours = finished
            .and_then(|finished| figures_in(finished, kernel))
            .unwrap_or_else(|| kernel.figures.clone());
        figures_in(&theirs, kernel).is_some_and(|theirs| {
            theirs.occupancy > ours.occupancy || theirs.scratch_bytes < ours.scratch_bytes
        })
    };
    let losers = kernels().filter(loses).filter_map(|kernel| text.module.function_named(&kernel.input.name));
    let left = with_shared_callees(&text.module, losers.map(|function| function.id).collect());

    for (definition, outcome) in definitions.iter().zip(&mut build.functions) {
        let Some(allocated) =
            outcome.allocated.as_mut().ok().filter(|_| definition.ir.is_some_and(|id| left.contains(&id)))
        else {
            continue;
        };
        (allocated.is_left_to_llc, allocated.fitted.rescheduled) = (true, None);
        match figures_in(&theirs, allocated) {
            Some(figures) => allocated.figures = figures,
            // llc's figures for a callable function are not read.
            None => outcome.is_wanted = false,
        }
    }
    if let (Product::Mir(_, finished), false) = (&mut build.product, left.is_empty()) {
        *finished = OnceLock::new();
    }
    Ok(build)
}

fn is_limited_by_registers(kernel: &Allocated) -> bool {
    let counts = kernel.target.wave_counts(&kernel.goal.attributes, kernel.figures.usage.lds_bytes);
    counts.last().is_some_and(|&most| most > kernel.figures.occupancy)
}

/// `kernels` with their callees, the other kernels that call those, and so on.
fn with_shared_callees(module: &ir::Module, kernels: BTreeSet<FunctionId>) -> BTreeSet<FunctionId> {
    let all = module.definitions().filter(|function| function.is_kernel() && !kernels.is_empty());
    let mut groups: Vec<BTreeSet<FunctionId>> =
        all.map(|kernel| module.reach(kernel).callees.into_iter().chain([kernel.id]).collect()).collect();
    let mut found = kernels;
    while let Some(index) = groups.iter().position(|group| !group.is_disjoint(&found)) {
        found.extend(groups.swap_remove(index));
    }
    found
}
