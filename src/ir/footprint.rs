//! Adds what callees take to their callers, for both routes.

use rustc_hash::FxHashMap;

use super::{FunctionId, Module};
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
    /// Its code has a call.
    pub calls: bool,
    pub own: Footprint,
}

/// The footprint of each of `functions` with its callees. As in llc, an indirect or external call may reach every
/// callable function of the file, since another file can take their addresses.
pub fn with_callees(module: &Module, functions: &[Caller]) -> Vec<Total> {
    let index_of: FxHashMap<FunctionId, usize> =
        functions.iter().enumerate().filter_map(|(index, function)| Some((function.id?, index))).collect();
    let alone = |function: &Caller| {
        let calls_unknown = function.calls && function.id.is_none();
        Total { footprint: function.own.clone(), calls_unknown, calls_missing: false }
    };
    let mut totals: Vec<Total> = functions.iter().map(alone).collect();
    module.fold_calls(|component, callees: &[&Total]| {
        let members = || component.functions.iter().map(|function| index_of.get(&function.id).copied());
        let mut total = Total { calls_unknown: component.is_unknown, ..Total::default() };
        total.calls_missing = members().any(|member| member.is_none());
        total.footprint.dynamic_stack = component.is_recursive;
        if members().all(|member| member.is_none_or(|member| functions[member].calls)) {
            callees.iter().for_each(|callee| total.add_callee(callee));
        }
        for own in members().flatten().map(|member| &functions[member].own) {
            total.footprint.registers.union_with(&own.registers);
            total.footprint.dynamic_stack |= own.dynamic_stack;
        }
        for member in members().flatten() {
            let stack_bytes = &mut total.footprint.stack_bytes;
            *stack_bytes = stack_bytes.saturating_add(functions[member].own.stack_bytes);
            totals[member] = total.clone();
        }
        total
    });
    let mut any_callable = Total::default();
    (0..totals.len())
        .filter(|&index| !functions[index].is_kernel)
        .for_each(|index| any_callable.add_callee(&totals[index]));
    for (function, total) in functions.iter().zip(&mut totals).filter(|(_, total)| total.calls_unknown) {
        total.calls_missing |= any_callable.calls_missing;
        let footprint = &mut total.footprint;
        footprint.dynamic_stack = true;
        footprint.registers.union_with(&any_callable.footprint.registers);
        if function.is_kernel {
            footprint.stack_bytes =
                function.own.stack_bytes.saturating_add(any_callable.footprint.stack_bytes);
        }
    }
    totals
}

/// A function with all that it may call.
#[derive(Clone, Debug, Default)]
pub struct Total {
    pub footprint: Footprint,
    /// Some call, at any depth, is indirect or goes to a function with no body here.
    pub calls_unknown: bool,
    /// Some callee is not among the functions for which there is code.
    pub calls_missing: bool,
}

impl Total {
    fn add_callee(&mut self, callee: &Total) {
        self.footprint.registers.union_with(&callee.footprint.registers);
        self.footprint.stack_bytes = self.footprint.stack_bytes.max(callee.footprint.stack_bytes);
        self.footprint.dynamic_stack |= callee.footprint.dynamic_stack;
        self.calls_unknown |= callee.calls_unknown;
        self.calls_missing |= callee.calls_missing;
    }
}
