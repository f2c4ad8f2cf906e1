//! Adds what callees take to their callers, for both routes.

use rustc_hash::FxHashMap;

use super::{FunctionId, Reach};
use crate::target::RegSet;

/// The registers and the stack of a function: its own, or with those of all that it may call.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    pub registers: RegSet,
    /// In each lane.
    pub stack_bytes: u32,
    /// `stack_bytes` is only a lower bound: for recursion, an unknown callee, or an `alloca` of variable size.
    pub dynamic_stack: bool,
}

/// A function for which there is code.
pub struct Caller {
    /// `None` if the file has no IR for it.
    pub id: Option<FunctionId>,
    pub is_kernel: bool,
    pub reach: Reach,
    pub own: Footprint,
}

/// Which functions an indirect or external call is taken to reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnknownCallee {
    /// Those whose address is taken.
    AddressTaken,
    /// Every callable function of the file, as llc assumes.
    Any,
}

/// The footprint of each of `functions` with its callees.
pub fn with_callees(functions: &[Caller], unknown: UnknownCallee) -> Vec<Footprint> {
    let index_of: FxHashMap<FunctionId, usize> =
        functions.iter().enumerate().filter_map(|(index, function)| Some((function.id?, index))).collect();
    // Without recursion a callee reaches fewer functions than its caller, so its total is known first.
    let mut order: Vec<usize> = (0..functions.len()).collect();
    order.sort_by_key(|&index| (functions[index].is_kernel, functions[index].reach.callees.len()));
    let mut totals = vec![Footprint::default(); functions.len()];
    for index in order {
        let Caller { reach, own, .. } = &functions[index];
        let callees: Vec<usize> = match reach.calls_unknown && unknown == UnknownCallee::Any {
            true => (0..functions.len()).collect(),
            false => reach.callees.iter().filter_map(|id| index_of.get(id).copied()).collect(),
        };
        let mut total = Footprint { dynamic_stack: own.dynamic_stack || reach.calls_unknown, ..own.clone() };
        for callee in callees.into_iter().filter(|&callee| !functions[callee].is_kernel) {
            total.registers.union_with(&functions[callee].own.registers);
            total.stack_bytes =
                total.stack_bytes.max(own.stack_bytes.saturating_add(totals[callee].stack_bytes));
            let recurses =
                functions[callee].id.is_some_and(|id| functions[callee].reach.callees.contains(&id));
            total.dynamic_stack |= recurses || totals[callee].dynamic_stack;
        }
        totals[index] = total;
    }
    totals
}
