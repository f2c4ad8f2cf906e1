//! `--reschedule` over a whole module: for each kernel, the most waves that add no scratch.
//!
//! A kernel starts at the most that its workgroups allow, and steps down until the build is better for it than
//! the one without rescheduling. The last step is that build's own code, so no result is worse. A callee is
//! fitted for the most waves that any of its callers aims at.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::allocation::Allocated;
use super::build::{Aims, Build};
use super::options::Aim;
use super::reschedule::{Attempts, is_fault};
use crate::ir;
use crate::source::{Diagnostic, Result};

/// A kernel, or a function that no kernel calls.
struct Root {
    /// Indexes in [`Build::functions`]: its own, and then its callees'.
    members: Vec<usize>,
    /// What is left to try, the most ambitious last. The first is never given up.
    aims: Vec<Aim>,
}

/// `plain` is the build for `waves` without rescheduling, and `build` makes one by the same route. Gives
/// `None` if `plain` is the best.
pub fn search(
    module: &ir::Module,
    waves: Option<u32>,
    plain: &Build,
    build: impl Fn(Aims) -> Result<Build>,
) -> Result<Option<Build>> {
    let (as_written, attempts) = (Aim { waves, reschedule: false }, Attempts::default());
    for outcome in plain.functions.iter().filter(|outcome| outcome.is_wanted) {
        outcome.allocated.iter().for_each(|allocated| attempts.start_from(as_written, allocated));
    }
    let mut roots = roots(module, plain, as_written);
    let is_old = |why: &Diagnostic| {
        plain.functions.iter().any(|outcome| outcome.allocated.as_ref().err() == Some(why))
    };
    let is_new_fault = |why: &Diagnostic| is_fault(why) && !is_old(why);
    loop {
        let mut aims = HashMap::new();
        for root in &roots {
            for &member in &root.members {
                let aim = aims.entry(&*plain.functions[member].name).or_insert(as_written);
                *aim = root.aim().max(*aim);
            }
        }
        let tried = match build(Aims::Searched { aims: &aims, attempts: &attempts }) {
            // The built-in route gives no build if every function fails.
            Err(why) if !is_new_fault(&why) && roots.iter().any(|root| root.aims.len() > 1) => {
                roots.iter_mut().filter(|root| root.aims.len() > 1).for_each(|root| _ = root.aims.pop());
                continue;
            }
            tried => tried?,
        };
        let mut failures = tried.functions.iter().filter_map(|outcome| outcome.allocated.as_ref().err());
        if let Some(fault) = failures.find(|why| is_new_fault(why)) {
            return Err(fault.clone());
        }
        // A root with nothing left to give up is harmed by a callee that it shares.
        let mut gives_way = vec![false; plain.functions.len()];
        for root in roots.iter().filter(|root| !root.is_content(plain, &tried)) {
            let members = if root.aims.len() > 1 { &root.members[..1] } else { &root.members[1..] };
            members.iter().for_each(|&member| gives_way[member] = true);
        }
        let must_step =
            |root: &&mut Root| root.aims.len() > 1 && root.members.iter().any(|&member| gives_way[member]);
        if roots.iter_mut().filter(must_step).map(|root| root.aims.pop()).count() == 0 {
            return Ok(roots.iter().all(|root| root.is_content(plain, &tried)).then_some(tried));
        }
    }
}

fn roots(module: &ir::Module, plain: &Build, as_written: Aim) -> Vec<Root> {
    let index_of: HashMap<&str, usize> =
        plain.functions.iter().map(|outcome| &*outcome.name).zip(0..).collect();
    let function = |index: usize| module.function_named(&plain.functions[index].name);
    let mut order: Vec<usize> =
        (0..plain.functions.len()).filter(|&index| plain.functions[index].is_wanted).collect();
    let is_kernel = |index: usize| function(index).is_none_or(ir::Function::is_kernel);
    // Callers come before their callees, so that a chain of calls has one root.
    let depths =
        module.fold_calls(|_, callees: &[&u32]| callees.iter().map(|&depth| depth + 1).max().unwrap_or(0));
    let depth = |index: usize| function(index).map(|function| depths[&function.id]);
    order.sort_by_cached_key(|&index| (!is_kernel(index)).then(|| Reverse(depth(index))));
    let (mut roots, mut is_called) = (Vec::new(), vec![false; plain.functions.len()]);
    for index in order {
        if is_called[index] {
            continue;
        }
        let callees = function(index).map(|function| module.reach(function).callees).unwrap_or_default();
        let callees = callees.into_iter().filter_map(|id| index_of.get(&*module[id].name).copied());
        let members: Vec<usize> =
            [index].into_iter().chain(callees.filter(|&callee| callee != index)).collect();
        members.iter().for_each(|&member| is_called[member] = true);
        let more = plain.functions[index]
            .allocated
            .iter()
            .filter(|_| as_written.waves.is_none())
            .flat_map(more_waves);
        let rescheduled =
            [as_written.waves].into_iter().chain(more.map(Some)).map(|waves| Aim { waves, reschedule: true });
        roots.push(Root { members, aims: [as_written].into_iter().chain(rescheduled).collect() });
    }
    roots
}

/// The wave counts above a kernel's own that its attributes and LDS allow, each with a budget of its own.
fn more_waves(kernel: &Allocated) -> Vec<u32> {
    let mut counts = kernel.target.wave_counts(&kernel.goal.attributes, kernel.figures.usage.lds_bytes);
    counts.retain(|&waves| kernel.input.is_kernel && waves > kernel.figures.occupancy);
    counts
}

impl Root {
    fn aim(&self) -> Aim {
        self.aims[self.aims.len() - 1]
    }

    /// Whether `tried` is no worse for it than `plain` and, unless it has given up, better.
    fn is_content(&self, plain: &Build, tried: &Build) -> bool {
        let mut is_better = self.aims.len() == 1;
        for &member in &self.members {
            let (before, after) =
                match (&plain.functions[member].allocated, &tried.functions[member].allocated) {
                    (Ok(before), Ok(after)) => (before, after),
                    (Ok(_), Err(_)) => return false,
                    (Err(_), after) => {
                        is_better |= after.is_ok();
                        continue;
                    }
                };
            let [before, after] = [before, after].map(|allocated| {
                let waves = if allocated.input.is_kernel { allocated.figures.occupancy } else { 0 };
                (waves, allocated.figures.scratch_bytes, allocated.spills().vector)
            });
            if after.0 < before.0 || after.1 > before.1 {
                return false;
            }
            is_better |= after.0 > before.0 || after.1 < before.1 || after.2 < before.2;
        }
        is_better
    }
}
