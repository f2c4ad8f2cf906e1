//! All functions of a module, allocated for one number of waves.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock, PoisonError};

use super::allocation::{Allocated, Fitted};
use super::{Figures, Kernel, Launch, Options, Program, Route, builtin, llvm};
use crate::artifact::assembly::Assembly;
use crate::artifact::{Resources, Spills};
use crate::ir::{self, FunctionId};
use crate::mir;
use crate::source::{Diagnostic, Result, Source};
use crate::target::Usage;

#[derive(Debug)]
pub struct Build {
    /// In the order of the file. A function fails if one of its callees does.
    pub functions: Vec<Outcome>,
    pub(super) product: Product,
}

#[derive(Debug)]
pub struct Outcome {
    pub name: String,
    /// It is the kernel that `--kernel` names or one of its callees, or there is no `--kernel`.
    pub is_wanted: bool,
    pub allocated: Result<Allocated>,
}

#[derive(Debug)]
pub(super) enum Product {
    /// The functions as they were allocated, and llc's assembly for the result.
    Mir(Vec<mir::Definition>, OnceLock<Result<(Source, Assembly)>>),
    Assembly(String),
}

/// What both routes need to know of a build's request.
pub(super) struct Plan<'a> {
    module: &'a ir::Module,
    options: &'a Options,
    waves: Option<u32>,
    wanted: Option<BTreeSet<FunctionId>>,
}

impl<'a> Plan<'a> {
    pub fn new(module: &'a ir::Module, options: &'a Options, waves: Option<u32>) -> Self {
        let wanted = options.kernel.is_some().then(|| {
            let named = module.definitions().filter(|function| options.wants(&function.name));
            named
                .flat_map(|function| module.reach(function).callees.into_iter().chain([function.id]))
                .collect()
        });
        Plan { module, options, waves, wanted }
    }

    fn wants(&self, function: Option<FunctionId>) -> bool {
        self.wanted.as_ref().zip(function).is_none_or(|(wanted, function)| wanted.contains(&function))
    }

    pub fn waves_for(&self, function: Option<FunctionId>) -> Option<u32> {
        self.waves.filter(|_| self.wants(function))
    }

    /// Gives each caller of a function that failed the same failure.
    pub fn spread_failures<T>(&self, results: &mut [(Option<FunctionId>, Result<T>)]) {
        let failed: Vec<_> =
            results.iter().filter_map(|(id, it)| Some(((*id)?, it.as_ref().err()?.clone()))).collect();
        for (id, result) in results.iter_mut().filter(|(_, result)| !failed.is_empty() && result.is_ok()) {
            let callees = id.map(|id| self.module.reach(&self.module[id]).callees).unwrap_or_default();
            if let Some((_, why)) = failed.iter().find(|(callee, _)| callees.contains(callee)) {
                *result = Err(why.clone());
            }
        }
    }

    /// `taken` is the registers, the scratch bytes and whether the stack is dynamic, callees included.
    pub fn outcome(
        &self,
        route: Route,
        (function, name): (Option<FunctionId>, &str),
        result: Result<(Fitted, (Usage, u32, bool))>,
    ) -> Outcome {
        let allocated = result.and_then(|(fitted, (usage, scratch_bytes, dynamic_stack))| {
            let spills = Some(fitted.spills());
            let resources = Resources { usage, scratch_bytes, dynamic_stack, spills, rounded: false };
            let launch = Launch { lds_bytes: Some(0), threads: None }.overruled_by(self.options);
            let target = fitted.goal.target;
            let figures = Figures::new(&target, &fitted.goal.attributes, launch, &resources);
            Allocated { route, target, fitted, figures }.reaching(self.waves_for(function))
        });
        Outcome { name: name.to_owned(), is_wanted: self.wants(function), allocated }
    }
}

impl Fitted {
    pub(super) fn spills(&self) -> Spills {
        let spills = self.allocation.spills;
        Spills { vector: spills.to_registers + spills.to_scratch, scalar: spills.scalar }
    }
}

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
            |it| it.allocated.clone(),
        )
    }

    /// The finished text of a build.
    pub fn assembly<'a>(&self, build: &'a Build) -> Result<&'a str> {
        match &build.product {
            Product::Assembly(text) => Ok(text),
            Product::Mir(..) => Ok(&llvm::finished(self, build)?.0.text),
        }
    }
}

impl Kernel {
    /// Our allocation, with the figures of this kernel as it is launched.
    pub fn allocate(&self, waves: Option<u32>) -> Result<Arc<Allocated>> {
        let program = self.program()?;
        let mut allocated = program.allocate(&self.name, waves)?;
        let Figures { usage, scratch_bytes, dynamic_stack, spills, rounded, .. } = allocated.figures;
        let usage = Usage { lds_bytes: allocated.goal.lds_bytes, ..usage };
        let mut resources = Resources { usage, scratch_bytes, dynamic_stack, spills, rounded };
        // Frames are llc's to lay out, so where there are any, its own account is worth another run.
        let has_frames = scratch_bytes > 0 || allocated.input.code().any(|inst| inst.call_mask().is_some());
        if allocated.route == Route::Llvm && self.is_kernel && has_frames && self.session.tools.llc().is_ok()
        {
            let build = program.build(waves)?;
            let finished = llvm::finished(program, &build)?.1.kernels.iter().find(|it| it.name == self.name);
            resources = finished.map_or(resources, |kernel| Resources { spills, ..kernel.resources });
        }
        allocated.figures = Figures::new(&self.target, &allocated.goal.attributes, self.launch, &resources);
        allocated.reaching(waves.or(self.session.options.waves)).map(Arc::new)
    }
}
