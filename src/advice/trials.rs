//! From candidates to fixes: `compile` tries them, and the results are ranked.
//!
//! A kernel is first compiled unchanged, and each result is judged against that. A tool that is missing or
//! fails costs only the trials.

use std::cmp::Reverse;
use std::mem::discriminant;

use rustc_hash::FxHashMap;

use super::explain::Explanation;
use super::finding::{Finding, Kind};
use super::fix::{Aim, Candidate, Effect, Fidelity, Fix, Odds, Outcome, Trial};
use super::inspection::outcome;
use crate::compile::{Change, Product, Progress, Recipe, Request, counting, in_parallel};
use crate::load::Kernel;
use crate::source::{Diagnostic, Result};
use crate::target::{Figures, MeasuredBy};

/// A finding offers no more fixes than this, and tells of no more changes that failed.
const MOST_FIXES: usize = 3;
const MOST_REJECTED: usize = 2;

/// How many candidates are compiled: `--try`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    None,
    #[default]
    Quick,
    All,
}

impl Effort {
    fn tries(self, candidate: &Candidate) -> bool {
        self == Effort::All || self == Effort::Quick && candidate.odds != Odds::Unlikely
    }
}

/// The trials of one kernel.
struct Plan<'a> {
    kernel: &'a Kernel,
    /// Its place in the caller's list.
    index: usize,
    recipe: Recipe,
    /// The recipe is not the one that made the kernel.
    is_stand_in: bool,
    figures: Figures,
    changes: Vec<Change>,
}

#[derive(Default)]
struct Results {
    reproduced: Option<bool>,
    trials: Vec<Trial>,
    gaps: Vec<Diagnostic>,
}

/// Tries the candidates of each explanation, and turns them into fixes.
pub fn try_fixes(kernels: &mut [(&Kernel, &mut Explanation)], effort: Effort, progress: Progress) {
    // Kernels of one module or source file share their compiles.
    let mut groups = FxHashMap::<usize, Vec<Plan>>::default();
    for (index, (kernel, explanation)) in kernels.iter_mut().enumerate() {
        if let Some(plan) = plan(kernel, index, explanation, effort) {
            groups.entry(plan.recipe.identity()).or_default().push(plan);
        }
    }
    let groups = Vec::from_iter(groups.into_values());
    let step = counting(progress, groups.iter().flatten().map(|plan| 1 + plan.changes.len()).sum());
    let results = in_parallel(&groups, |plans| run(plans, &step));
    for (plan, results) in groups.iter().flatten().zip(results.into_iter().flatten()) {
        let explanation = &mut *kernels[plan.index].1;
        (explanation.reproduced, explanation.trials) = (results.reproduced, results.trials);
        explanation.gaps.extend(results.gaps);
    }
    for (_, Explanation { findings, trials, .. }) in kernels {
        findings.iter_mut().for_each(|finding| rank(finding, trials));
    }
}

fn plan<'a>(
    kernel: &'a Kernel,
    index: usize,
    explanation: &mut Explanation,
    effort: Effort,
) -> Option<Plan<'a>> {
    let figures = explanation.figures.clone()?;
    let own = kernel
        .recipe()
        .cloned()
        .or_else(|| Some(Recipe::Module(kernel.program().ok()?.clone(), figures.by)))?;
    let mut changes: Vec<Change> = Vec::new();
    for candidate in explanation.findings.iter().flat_map(|finding| &finding.candidates) {
        if effort.tries(candidate) && own.can_try(&candidate.change) && !changes.contains(&candidate.change) {
            changes.push(candidate.change.clone());
        }
    }
    changes.first()?;
    let recipe = match kernel.recipe().map(Recipe::tool) {
        Some(Err(why)) => {
            explanation.gaps.push(why.excused("fixes are not tried with your compiler"));
            let program = kernel.program().ok().filter(|_| !kernel.session.needs_no_llc())?;
            Recipe::Module(program.clone(), MeasuredBy::Compiler)
        }
        _ => own,
    };
    changes.retain(|change| recipe.can_try(change));
    let is_stand_in = matches!(recipe, Recipe::Module(..)) && kernel.recorded().is_some();
    (!changes.is_empty()).then_some(Plan { kernel, index, recipe, is_stand_in, figures, changes })
}

/// `plans` share a recipe.
fn run(plans: &[Plan], step: &(dyn Fn() + Sync)) -> Vec<Results> {
    let Some(Plan { recipe, .. }) = plans.first() else { return Vec::new() };
    let requests = plans.iter().flat_map(|Plan { kernel, changes, .. }| {
        [None]
            .into_iter()
            .chain(changes.iter().map(Some))
            .map(|change| Request { symbol: &kernel.name, change })
    });
    let mut products = recipe.try_all(&Vec::from_iter(requests), step).into_iter();
    let shares: Vec<_> = plans
        .iter()
        .map(|plan| (plan, Vec::from_iter(products.by_ref().take(1 + plan.changes.len()))))
        .collect();
    in_parallel(&shares, |(plan, products)| {
        plan.results(products).unwrap_or_else(|why| {
            // Why the user's own compiler is missing has been said, and is what they can mend.
            let gaps = Vec::from_iter((!plan.is_stand_in).then(|| why.excused("no fix was tried")));
            Results { gaps, ..Results::default() }
        })
    })
}

impl Plan<'_> {
    /// `products` has the unchanged kernel first, and then one for each change.
    fn results(&self, products: &[Result<Product>]) -> Result<Results> {
        let Some((unchanged, changed)) = products.split_first() else { return Ok(Results::default()) };
        let unchanged = unchanged.clone()?;
        let (before, tool) = (self.measure(&unchanged, None)?, self.recipe.tool()?);
        let counts = |figures: &Figures| {
            (
                figures.total_vgprs,
                figures.usage.lds_bytes,
                figures.scratch_bytes,
                figures.spills,
                figures.usage.sgprs,
                figures.occupancy,
            )
        };
        let reproduced = counts(&before.figures) == counts(&self.figures);
        let fidelity = match (reproduced, self.is_stand_in) {
            (false, _) => Fidelity::NotReproduced,
            (true, true) => Fidelity::StandIn,
            (true, false) => Fidelity::Promise,
        };
        let mut results = Results { reproduced: Some(reproduced), ..Results::default() };
        for (change, product) in self.changes.iter().zip(changed) {
            let trial = product.clone().and_then(|product| {
                Ok(Trial {
                    change: change.clone(),
                    tool: tool.clone(),
                    before: before.clone(),
                    after: self.measure(&product, Some(change))?,
                    fidelity,
                    patch: product.patch().map(str::to_owned),
                    harmed: product.harmed(&unchanged, &self.kernel.name),
                })
            });
            match trial {
                Ok(trial) => results.trials.push(trial),
                Err(why) => results.gaps.push(why.excused("a fix was not tried")),
            }
        }
        Ok(results)
    }

    fn measure(&self, product: &Product, change: Option<&Change>) -> Result<Outcome> {
        let mut kernel = self.kernel.after(product)?;
        if let Some(&Change::WorkgroupSize(_, most)) = change {
            kernel = kernel.launched_with(most);
        }
        match *product {
            Product::Allocation(waves) => outcome(&kernel, MeasuredBy::Wavefit, waves),
            _ => outcome(&kernel, self.figures.by, None),
        }
    }
}

/// Files each candidate of `finding` under its fixes or its rejected changes, the best first.
fn rank(finding: &mut Finding, trials: &[Trial]) {
    let (mut helped, mut failed, mut untried) = (Vec::new(), Vec::new(), Vec::<Change>::new());
    for Candidate { change, aim, odds } in std::mem::take(&mut finding.candidates) {
        match trials.iter().find(|trial| trial.change == change) {
            Some(trial) if aim.is_met(&trial.before, &trial.after) => helped.push((aim, trial)),
            Some(trial) => failed.push(trial),
            None if odds == Odds::Sound => untried.push(change),
            None => {}
        }
    }
    helped.sort_by_key(|&(aim, trial)| {
        let Outcome { figures, hot_loop, .. } = &trial.after;
        let (spills, waves) =
            ((figures.scratch_bytes, figures.vector_spills()), Reverse(figures.hardware_waves() as u32));
        let spills_first = (aim != Aim::MoreWaves).then_some(spills);
        (
            !trial.harmed.is_empty(),
            spills_first,
            waves,
            spills,
            hot_loop.and_then(|found| found.spill_accesses),
        )
    });
    // A change that wins the wave at a price is worth knowing of even beside a fix.
    let wins_at_a_price =
        |trial: &Trial| trial.after.figures.hardware_waves() > trial.before.figures.hardware_waves();
    failed.sort_by_key(|trial| (!wins_at_a_price(trial), trial.after.figures.scratch_bytes));
    failed.retain(|trial| helped.is_empty() || wins_at_a_price(trial));
    untried.retain(|change| !trials.iter().any(|trial| is_same_kind(&trial.change, change)));

    if let Kind::LostToAssignment { is_reachable, .. } = &mut finding.kind {
        *is_reachable |= helped.iter().any(|(_, trial)| matches!(trial.change, Change::WavesPerEu(..)));
    }
    let tried = |trial: &Trial| Fix {
        changes: vec![trial.change.clone()],
        effect: Effect::Compiled(Box::new(trial.clone())),
    };
    let untried = untried.into_iter().map(|change| Fix { changes: vec![change], effect: Effect::Untried });
    let most_rejected = if helped.is_empty() { MOST_REJECTED } else { 1 };
    finding.rejected.extend(first_of_each_kind(failed.into_iter().map(tried)).take(most_rejected));
    finding.fixes.extend(
        first_of_each_kind(helped.iter().map(|(_, trial)| tried(trial)).chain(untried)).take(MOST_FIXES),
    );
}

/// Whether two changes differ only in a value, so that the better one speaks for both.
fn is_same_kind(a: &Change, b: &Change) -> bool {
    match (a, b) {
        (Change::TritonOption(a, _), Change::TritonOption(b, _))
        | (Change::RemoveAttribute(a), Change::RemoveAttribute(b)) => a == b,
        _ => discriminant(a) == discriminant(b),
    }
}

fn first_of_each_kind(fixes: impl Iterator<Item = Fix>) -> impl Iterator<Item = Fix> {
    let mut seen: Vec<Change> = Vec::new();
    fixes.filter(move |fix| {
        let is_new = !fix.changes.iter().any(|change| seen.iter().any(|other| is_same_kind(change, other)));
        seen.extend(fix.changes.iter().cloned());
        is_new
    })
}
