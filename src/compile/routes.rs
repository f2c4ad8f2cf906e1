//! Allocating a module by the route that suits it.

use std::sync::{Arc, PoisonError};

use super::allocation::Allocated;
use super::build::{Build, Product};
use super::options::Route;
use super::program::Program;
use super::{builtin, llvm, proof};
use crate::source::{Diagnostic, Result};
use crate::target::{Figures, Launch, MeasuredBy, Resources};

impl Program {
    /// `waves` replaces each function's own `"amdgpu-waves-per-eu"`; `None` takes `--waves`.
    pub fn build(&self, waves: Option<u32>) -> Result<Arc<Build>> {
        let waves = waves.or(self.options().waves);
        let builds = || self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        let known = builds().get(&waves).cloned();
        // No lock is held meanwhile: a waiting thread of the pool takes other work, which could come here.
        let build = match known {
            Some(build) => return Ok(build),
            None if self.route()? == Route::Llvm => llvm::build(self, waves)?,
            None => builtin::build(self, waves)?,
        };
        Ok(builds().entry(waves).or_insert_with(|| Arc::new(build)).clone())
    }

    /// One function of [`Program::build`], by its symbol.
    pub fn allocate(&self, symbol: &str, waves: Option<u32>) -> Result<Allocated> {
        let build = self.build(waves)?;
        let outcome = build.functions.iter().find(|outcome| outcome.name == symbol);
        outcome.map_or_else(
            || Err(Diagnostic::warning(format!("no code is made for `{symbol}`"))),
            |outcome| outcome.allocated.clone(),
        )
    }

    /// The same with the figures of the finished function at `launch`.
    pub fn allocate_for(&self, symbol: &str, waves: Option<u32>, launch: Launch) -> Result<Allocated> {
        let mut allocated = self.allocate(symbol, waves)?;
        let mut resources = allocated.figures.resources;
        resources.usage.lds_bytes = allocated.goal.lds_bytes;
        // llc lays out frames, so where there are any, its figures are worth another run.
        let has_frames =
            resources.scratch_bytes > 0 || allocated.input.code().any(|inst| inst.call_mask().is_some());
        let is_finished_by_llc = allocated.route == Route::Llvm && self.session.tools.llc().is_ok();
        if allocated.input.is_kernel && has_frames && is_finished_by_llc {
            let build = self.build(waves)?;
            let finished =
                llvm::finished(self, &build)?.1.kernels.iter().find(|kernel| kernel.name == symbol);
            resources = finished
                .map_or(resources, |kernel| Resources { spills: resources.spills, ..kernel.resources });
        }
        let attributes = allocated.goal.attributes;
        allocated.figures =
            Figures::new(MeasuredBy::Wavefit, &allocated.target, &attributes, launch, &resources);
        allocated.reaching(waves.or(self.options().waves))
    }

    /// The finished text of a build, once it is proved.
    pub fn assembly<'a>(&self, build: &'a Build) -> Result<&'a str> {
        let text = self.unproved_assembly(build)?;
        if let Product::Mir(definitions, _) = &build.product {
            proof::llvm_route(self, build, definitions)?;
        }
        proof::assembly(self, build, text)?;
        Ok(text)
    }

    /// The same for counting instructions in, and not for handing over.
    pub(super) fn unproved_assembly<'a>(&self, build: &'a Build) -> Result<&'a str> {
        match &build.product {
            Product::Assembly(text) => Ok(text),
            Product::Mir(..) => Ok(&llvm::finished(self, build)?.0.text),
        }
    }
}
