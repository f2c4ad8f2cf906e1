//! What a function can reach through calls: functions, globals and LDS.

use std::collections::BTreeSet;

use super::{Callee, Function, FunctionId, GlobalId, Module, Value, space};

/// The closure of one function over the call graph. Recursion is fine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// Every function that may be called, at any depth, but no intrinsic. An indirect call may reach
    /// any function whose address is taken. The root is here only if it is recursive.
    pub callees: BTreeSet<FunctionId>,
    /// The globals that the root or a callee names.
    pub globals: BTreeSet<GlobalId>,
    /// Some call is indirect, or goes to a function with no body here.
    pub calls_unknown: bool,
}

impl Module {
    pub fn reach(&self, root: &Function) -> Reach {
        let mut reach = Reach::default();
        let mut pending = vec![root.id];
        let mut seen_indirect = false;
        while let Some(id) = pending.pop() {
            let function = &self[id];
            reach.calls_unknown |= !function.is_defined();
            reach.globals.extend(self.globals_named_by(function));
            for (_, call) in function.calls() {
                let targets = match &call.callee {
                    Callee::Direct(callee) if !self[*callee].is_intrinsic() => vec![*callee],
                    Callee::Indirect(_) if !seen_indirect => {
                        (seen_indirect, reach.calls_unknown) = (true, true);
                        self.address_taken()
                    }
                    _ => continue,
                };
                pending.extend(targets.into_iter().filter(|&callee| reach.callees.insert(callee)));
            }
        }
        reach
    }

    /// The globals that the body of `function` names, in order of use and with repeats.
    pub fn globals_named_by(&self, function: &Function) -> Vec<GlobalId> {
        let mut globals = Vec::new();
        for operand in function.instructions().flat_map(|instruction| instruction.op.operands()) {
            operand.walk(&mut |value| {
                if let Value::Global(id) = value {
                    globals.push(*id);
                }
            });
        }
        globals
    }

    /// The callable functions that are named other than as a callee.
    pub fn address_taken(&self) -> Vec<FunctionId> {
        // `llvm.used` and its kin only keep symbols alive.
        let tables = self.globals.iter().filter(|global| !global.name.starts_with("llvm."));
        let in_code = self.functions.iter().flat_map(Function::instructions).flat_map(|i| i.op.operands());
        let mut taken = BTreeSet::new();
        for operand in tables.filter_map(|global| global.initializer.as_ref()).chain(in_code) {
            operand.walk(&mut |value| {
                if let Value::Function(id) = value {
                    taken.insert(*id);
                }
            });
        }
        taken.into_iter().filter(|&id| !self[id].is_kernel()).collect()
    }

    /// The LDS variables that `kernel` reaches, each with its offset in bytes: by falling alignment, and
    /// last those sized at launch, which all start at the end of the others.
    pub fn lds_offsets(&self, kernel: &Function) -> Vec<(GlobalId, u32)> {
        let mut reached = Vec::from_iter(self.reach(kernel).globals);
        reached.retain(|&id| self[id].address_space == space::LDS && !self[id].alias);
        reached.sort_by_key(|&id| std::cmp::Reverse(self[id].align_bytes));
        let launch_sized: Vec<_> = reached.extract_if(.., |id| self[*id].is_launch_lds()).collect();
        let clamp = |bytes: u64| u32::try_from(bytes).unwrap_or(u32::MAX);
        let (mut offsets, mut end) = (Vec::new(), 0u64);
        // As in llc, a variable that needs no padding goes before one that does.
        while let Some(last) = reached.len().checked_sub(1) {
            let next =
                reached.iter().position(|&id| end.is_multiple_of(self[id].align_bytes)).unwrap_or(last);
            let id = reached.remove(next);
            let offset = end.next_multiple_of(self[id].align_bytes);
            offsets.push((id, clamp(offset)));
            end = u64::from(clamp(offset + self[id].ty.size_bytes()));
        }
        let start = launch_sized.first().map_or(end, |&id| end.next_multiple_of(self[id].align_bytes));
        offsets.extend(launch_sized.into_iter().map(|id| (id, clamp(start))));
        offsets
    }

    /// Where [`lds_offsets`](Self::lds_offsets) end. llc's figure can be higher: it shares one layout among
    /// kernels with common callees, and may move an `alloca` to LDS.
    pub fn static_lds_bytes(&self, kernel: &Function) -> u32 {
        let end = self
            .lds_offsets(kernel)
            .last()
            .map_or(0, |&(id, offset)| u64::from(offset) + self[id].ty.size_bytes());
        u32::try_from(end).unwrap_or(u32::MAX)
    }

    /// Whether there is evidence that `kernel` is given more LDS at launch: an LDS pointer argument,
    /// or a zero-sized LDS variable that it reaches.
    pub fn has_launch_lds(&self, kernel: &Function) -> bool {
        kernel.params.iter().any(|param| param.ty == super::Type::Ptr(space::LDS))
            || self.reach(kernel).globals.iter().any(|&id| self[id].is_launch_lds())
    }
}
