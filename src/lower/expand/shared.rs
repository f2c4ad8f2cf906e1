//! What the functions of one module must agree on: the inputs that callers pass, and where LDS variables are.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::abi::InputKind;
use crate::ir::{Function, FunctionId, GlobalId, Module, space};

/// The symbol of the table in which a callee finds the offsets of LDS variables.
pub const LDS_TABLE: &str = "wavefit.lds.offsets";

/// What a callee can ask for, apart from the workitem ids.
pub const PASSED_ON: [InputKind; 8] = {
    use InputKind::*;
    [DispatchPtr, QueuePtr, ImplicitArgPtr, DispatchId, WorkgroupIdX, WorkgroupIdY, WorkgroupIdZ, LdsKernelId]
};

pub struct Shared {
    /// By LDS kernel id: the rows of the LDS table.
    pub kernels: Vec<FunctionId>,
    /// The LDS variables that callable functions name: the columns of the LDS table.
    pub lds_variables: Vec<GlobalId>,
    pub inputs_needed: FxHashMap<FunctionId, BTreeSet<InputKind>>,
}

impl Shared {
    /// `emitted` are the functions of `module` that get code.
    pub fn of(module: &Module, emitted: &[&Function]) -> Self {
        let callable = emitted.iter().filter(|function| !function.is_kernel());
        let named = callable.flat_map(|function| module.globals_named_by(function));
        let in_lds: BTreeSet<GlobalId> = named.filter(|&id| module[id].address_space == space::LDS).collect();
        let kernels = module.definitions().filter(|function| function.is_kernel());
        Shared {
            kernels: kernels.map(|kernel| kernel.id).collect(),
            lds_variables: in_lds.into_iter().collect(),
            inputs_needed: inputs_needed(module),
        }
    }
}

pub fn input_read_by(intrinsic: &str) -> Option<InputKind> {
    Some(match intrinsic.strip_prefix("llvm.amdgcn.")? {
        "workitem.id.x" => InputKind::WorkitemIdX,
        "workitem.id.y" => InputKind::WorkitemIdY,
        "workitem.id.z" => InputKind::WorkitemIdZ,
        "workgroup.id.x" => InputKind::WorkgroupIdX,
        "workgroup.id.y" => InputKind::WorkgroupIdY,
        "workgroup.id.z" => InputKind::WorkgroupIdZ,
        "dispatch.ptr" => InputKind::DispatchPtr,
        "dispatch.id" => InputKind::DispatchId,
        "queue.ptr" => InputKind::QueuePtr,
        "implicitarg.ptr" => InputKind::ImplicitArgPtr,
        "kernarg.segment.ptr" => InputKind::KernargSegmentPtr,
        "lds.kernel.id" => InputKind::LdsKernelId,
        _ => return None,
    })
}

pub fn all_inputs() -> BTreeSet<InputKind> {
    PASSED_ON.into_iter().chain(InputKind::WORKITEM_IDS).collect()
}

/// For each function, the inputs that it, or anything that it calls, reads.
fn inputs_needed(module: &Module) -> FxHashMap<FunctionId, BTreeSet<InputKind>> {
    module.fold_calls(|component, callees: &[&BTreeSet<InputKind>]| {
        let mut needed = if component.is_unknown { all_inputs() } else { BTreeSet::new() };
        callees.iter().for_each(|&callee| needed.extend(callee));
        for function in component.functions {
            needed.extend(function.calls().filter_map(|(_, call)| input_read_by(&module.callee(call)?.name)));
            let uses_lds =
                module.globals_named_by(function).iter().any(|&id| module[id].address_space == space::LDS);
            needed.extend(uses_lds.then_some(InputKind::LdsKernelId));
        }
        needed
    })
}
