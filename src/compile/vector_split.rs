//! One division of the unified vector file for a kernel and its callees.
//!
//! A kernel is charged the most VGPRs of any function that it reaches, plus the most AGPRs. So functions that
//! each fit a budget can exceed it together, if they divide it differently.

use std::collections::BTreeSet;

use super::build::{Build, VectorSplit};
use crate::ir;
use crate::target::{Agprs, Target};

/// The divisions worth trying for the kernels with calls that `build` failed to fit to `waves`.
pub fn candidates(module: &ir::Module, target: Target, build: &Build, waves: u32) -> Vec<VectorSplit> {
    if target.family.agprs != Agprs::Unified {
        return Vec::new();
    }
    let failed = build.functions.iter().filter(|outcome| outcome.is_wanted && outcome.allocated.is_err());
    let failed: BTreeSet<&str> = failed.map(|outcome| outcome.name.as_str()).collect();
    let mut functions = BTreeSet::new();
    for kernel in
        module.definitions().filter(|function| function.is_kernel() && failed.contains(&*function.name))
    {
        let reach = module.reach(kernel);
        if reach.callees.is_empty() && !reach.calls_unknown {
            continue;
        }
        let unknown = module.definitions().filter(|callee| reach.calls_unknown && !callee.is_kernel());
        functions.extend(unknown.map(|callee| callee.id).chain(reach.callees).chain([kernel.id]));
    }
    let names: BTreeSet<&str> = functions.iter().map(|&id| &*module[id].name).collect();
    let callees = build.functions.iter().filter(|outcome| names.contains(outcome.name.as_str()));
    let usages: Vec<_> =
        callees.filter_map(|outcome| Some(outcome.allocated.as_ref().ok()?.figures.usage)).collect();
    let Some(vgprs) = usages.iter().map(|usage| usage.vgprs).max() else { return Vec::new() };
    let (total, agprs) = (target.max_vgprs(waves), usages.iter().map(|usage| usage.agprs).max().unwrap_or(0));
    // The callees keep their VGPRs, or else their AGPRs, or else all get half of each. Arguments need v0 to v31.
    let mut counts =
        vec![total.saturating_sub(vgprs.max(32)) / 4 * 4, agprs.next_multiple_of(4), total / 8 * 4];
    counts.dedup();
    counts.into_iter().map(|agprs| VectorSplit { functions: functions.clone(), agprs }).collect()
}
