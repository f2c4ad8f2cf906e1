//! Allocating a module by the route that suits it.

use std::sync::{Arc, PoisonError};

use super::allocation::Allocated;
use super::build::{Aims, Build, Product};
use super::options::{Aim, Route};
use super::program::Program;
use super::{builtin, fallback, llvm, proof, vector_split, wave_search};
use crate::source::{Diagnostic, Result};
use crate::target::{Figures, Launch, MeasuredBy, Resources};

impl Program {
    pub fn build(&self, aim: impl Into<Aim>) -> Result<Arc<Build>> {
        let aim = aim.into();
        let aim = Aim { waves: aim.waves.or(self.options().waves), ..aim };
        let builds = || self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        let known = builds().get(&aim).cloned();
        // No lock is held meanwhile: a waiting thread of the pool takes other work, which could come here.
        let build = match known {
            Some(build) => return Ok(build),
            None if aim.reschedule => match self.rescheduled(aim.waves)? {
                Some(build) => Arc::new(build),
                None => self.build(aim.waves)?,
            },
            None => Arc::new(self.as_written(aim.waves)?),
        };
        Ok(builds().entry(aim).or_insert(build).clone())
    }

    fn as_written(&self, waves: Option<u32>) -> Result<Build> {
        let mut best = self.build_by_route(Aims::AsWritten(waves))?;
        let failures =
            |build: &Build| build.functions.iter().filter(|outcome| outcome.allocated.is_err()).count();
        let Some(waves) = waves.filter(|_| failures(&best) > 0) else { return Ok(best) };
        let text = if self.route()? == Route::Llvm { &self.selected()?.0 } else { self.text()? };
        for split in vector_split::candidates(&text.module, self.target()?, &best, waves) {
            if failures(&best) > 0 {
                best =
                    std::cmp::min_by_key(best, self.build_by_route(Aims::Divided(waves, &split))?, failures);
            }
        }
        Ok(best)
    }

    fn build_by_route(&self, aims: Aims) -> Result<Build> {
        if self.route()? == Route::Llvm { llvm::build(self, aims) } else { builtin::build(self, aims) }
    }

    fn rescheduled(&self, waves: Option<u32>) -> Result<Option<Build>> {
        let is_llvm = self.route()? == Route::Llvm;
        let text = if is_llvm { &self.selected()?.0 } else { self.text()? };
        let build =
            wave_search::search(&text.module, waves, &*self.build(waves)?, |aims| self.build_by_route(aims))?;
        build
            .map(|build| {
                if is_llvm && waves.is_none() { fallback::no_worse_than_llc(self, build) } else { Ok(build) }
            })
            .transpose()
    }

    /// One function of [`Program::build`], by its symbol.
    pub fn allocate(&self, symbol: &str, aim: impl Into<Aim>) -> Result<Allocated> {
        let build = self.build(aim)?;
        let outcome = build.functions.iter().find(|outcome| outcome.name == symbol);
        outcome.map_or_else(
            || Err(Diagnostic::warning(format!("no code is made for `{symbol}`"))),
            |outcome| outcome.allocated.clone(),
        )
    }

    /// The same with the figures of the finished function at `launch`.
    pub fn allocate_for(&self, symbol: &str, aim: impl Into<Aim>, launch: Launch) -> Result<Allocated> {
        let aim = aim.into();
        let mut allocated = self.allocate(symbol, aim)?;
        let mut resources = allocated.figures.resources;
        resources.usage.lds_bytes = allocated.goal.lds_bytes;
        // llc lays out frames, so where there are any, its figures are worth another run.
        let has_frames =
            resources.scratch_bytes > 0 || allocated.input.code().any(|inst| inst.call_mask().is_some());
        let is_finished_by_llc = allocated.route == Route::Llvm && self.session.tools.llc().is_ok();
        if allocated.input.is_kernel && has_frames && is_finished_by_llc {
            let build = self.build(aim)?;
            let finished = llvm::finished(self, &build)?.1.kernel(symbol);
            resources = finished
                .map_or(resources, |kernel| Resources { spills: resources.spills, ..kernel.resources });
        }
        let attributes = allocated.goal.attributes;
        allocated.figures =
            Figures::new(MeasuredBy::Wavefit, &allocated.target, &attributes, launch, &resources);
        allocated.reaching(aim.waves.or(self.options().waves))
    }

    /// The finished text of a build, once it is proved.
    pub fn assembly<'a>(&self, build: &'a Build) -> Result<&'a str> {
        let text = self.unproved_assembly(build)?;
        match &build.product {
            Product::Mir(definitions, _) => proof::llvm_route(self, build, definitions)?,
            Product::Assembly(_, finished) => proof::builtin_route(build, finished)?,
        }
        proof::assembly(self, build, text)?;
        Ok(text)
    }

    /// The same for counting instructions in, and not for handing over.
    pub(super) fn unproved_assembly<'a>(&self, build: &'a Build) -> Result<&'a str> {
        match &build.product {
            Product::Assembly(text, _) => Ok(text),
            Product::Mir(..) => Ok(&llvm::finished(self, build)?.0.text),
        }
    }
}
