//! All functions of a module, allocated for one number of waves.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use super::allocation::{Allocated, Fitted, Fitter, for_waves};
use super::options::{Aim, Options, Route};
use super::reschedule::Attempts;
use crate::artifact::assembly::Assembly;
use crate::ir::{self, FunctionId};
use crate::machine::Function;
use crate::mir;
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Attributes, Figures, Launch, MeasuredBy, Resources, Spills, Usage};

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

impl Outcome {
    /// `None` if llc is to allocate it.
    pub(super) fn allocated_code(&self) -> Option<&Function> {
        let allocated = self.allocated.as_ref().ok().filter(|allocated| !allocated.is_left_to_llc)?;
        Some(&allocated.allocation.code)
    }
}

#[derive(Debug)]
pub(super) enum Product {
    /// The functions as they were allocated, and llc's assembly for the result.
    Mir(Vec<mir::Definition>, OnceLock<Result<(Source, Assembly)>>),
    /// The text, and each function that was allocated as it stands after frames and pseudo expansion.
    Assembly(String, Vec<crate::machine::Function>),
}

/// `functions` each get `agprs` AGPRs, and the rest of their budget as VGPRs.
pub struct VectorSplit {
    pub functions: BTreeSet<FunctionId>,
    pub agprs: u32,
}

/// What each wanted function of a build is fitted for.
#[derive(Clone, Copy)]
pub(super) enum Aims<'a> {
    AsWritten(Option<u32>),
    /// The same, with one division of the vector file for some functions.
    Divided(u32, &'a VectorSplit),
    /// One step of a search, with an aim for each function by its name.
    Searched {
        aims: &'a HashMap<&'a str, Aim>,
        attempts: &'a Attempts,
    },
}

/// What both routes need to know of a build's request.
pub(super) struct Plan<'a> {
    module: &'a ir::Module,
    launch: Launch,
    aims: Aims<'a>,
    wanted: Option<BTreeSet<FunctionId>>,
}

impl<'a> Plan<'a> {
    pub fn new(module: &'a ir::Module, options: &Options, launch: Launch, aims: Aims<'a>) -> Self {
        let wanted = options.kernel.is_some().then(|| {
            let named = module.definitions().filter(|function| options.wants(&function.name));
            named
                .flat_map(|function| module.reach(function).callees.into_iter().chain([function.id]))
                .collect()
        });
        Plan { module, launch, aims, wanted }
    }

    fn wants(&self, function: Option<FunctionId>) -> bool {
        self.wanted.as_ref().zip(function).is_none_or(|(wanted, function)| wanted.contains(&function))
    }

    pub fn waves_for(&self, function: Option<FunctionId>, name: &str) -> Option<u32> {
        match self.aims {
            Aims::AsWritten(waves) => waves.filter(|_| self.wants(function)),
            Aims::Divided(waves, _) => self.wants(function).then_some(waves),
            Aims::Searched { aims, .. } => aims.get(name)?.waves,
        }
    }

    /// The attributes that give a function its budget in this build.
    pub fn attributes(&self, written: Attributes, function: Option<FunctionId>, name: &str) -> Attributes {
        let attributes = for_waves(written, self.waves_for(function, name));
        match self.aims {
            Aims::Divided(_, split) if function.is_some_and(|id| split.functions.contains(&id)) => {
                Attributes { agpr_alloc: Some((split.agprs, Some(split.agprs))), ..attributes }
            }
            _ => attributes,
        }
    }

    /// Fits the function, or the best of its schedules.
    pub fn fit(&self, code: Arc<Function>, fitter: &Fitter) -> Result<Fitted> {
        match self.aims {
            Aims::AsWritten(_) | Aims::Divided(..) => fitter.fit(code),
            Aims::Searched { aims, attempts } => {
                attempts.fit(aims.get(&*code.name).copied().unwrap_or_default(), &code, fitter)
            }
        }
    }

    /// Gives each caller of a function that failed the same failure.
    pub fn spread_failures<T>(&self, results: &mut [(Option<FunctionId>, Result<T>)]) {
        let failed: HashMap<FunctionId, Diagnostic> = results
            .iter()
            .filter_map(|(id, result)| Some(((*id)?, result.as_ref().err()?.clone())))
            .collect();
        if failed.is_empty() {
            return;
        }
        let first_failed = self.module.fold_calls(|component, callees: &[&Option<FunctionId>]| {
            let own =
                component.functions.iter().map(|function| function.id).filter(|id| failed.contains_key(id));
            own.chain(callees.iter().filter_map(|&&first| first)).min()
        });
        for (id, result) in results.iter_mut().filter(|(_, result)| result.is_ok()) {
            if let Some(callee) = id.and_then(|id| first_failed[&id]) {
                *result = Err(failed[&callee].clone());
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
            let target = fitted.goal.target;
            let figures =
                Figures::new(MeasuredBy::Wavefit, &target, &fitted.goal.attributes, self.launch, &resources);
            Allocated { route, target, fitted, figures, is_left_to_llc: false }
                .reaching(self.waves_for(function, name))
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
