//! The variables that take scratch and LDS.

use std::cmp::Reverse;

use crate::ir::{self, Op, space};

/// A variable in scratch or in LDS.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// A symbol, or a local's name; `None` for a local that has only a number.
    pub name: Option<String>,
    pub bytes: u32,
    /// The symbol of the callee that uses it, if the kernel itself does not.
    pub callee: Option<String>,
}

/// What a kernel's scratch holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScratchUse {
    /// The largest first.
    pub arrays: Vec<Variable>,
    /// The callee whose frame, with those of its own callees, is the largest.
    pub frames: Option<(String, u32)>,
    /// What is left for spills, padding and whatever could not be told.
    pub other_bytes: u32,
}

fn bytes_of(ty: &ir::Type) -> u32 {
    u32::try_from(ty.size_bytes()).unwrap_or(u32::MAX)
}

/// The static LDS that `kernel` reaches, the largest first.
pub(super) fn lds_variables(module: &ir::Module, kernel: &ir::Function) -> Vec<Variable> {
    let (reach, own) = (module.reach(kernel), module.globals_named_by(kernel));
    let variable = |&id: &ir::GlobalId| {
        let global = &module[id];
        let user =
            || reach.callees.iter().find(|&&callee| module.globals_named_by(&module[callee]).contains(&id));
        (global.address_space == space::LDS && !global.is_launch_lds() && !global.alias).then(|| Variable {
            name: Some(global.name.clone()),
            bytes: bytes_of(&global.ty),
            callee: if own.contains(&id) { None } else { user().map(|&callee| module[callee].name.clone()) },
        })
    };
    let mut variables: Vec<_> = reach.globals.iter().filter_map(variable).collect();
    variables.sort_by_key(|variable| Reverse(variable.bytes));
    variables
}

/// The kernel's own `alloca`s, the largest first. The compiler may yet keep any of them in registers.
pub(super) fn private_variables(module: &ir::Module, kernel: &ir::Function) -> Vec<Variable> {
    let variable = |instruction: &ir::Instruction| {
        let (Op::Alloca { allocated, count, .. }, Some(value)) = (&instruction.op, instruction.result) else {
            return None;
        };
        let count = count.as_ref().map_or(Some(1), |count| u32::try_from(count.unsigned()?).ok())?;
        // `#dbg_assign` and `#dbg_declare` tie an alloca to its variable.
        let described = kernel.variables.iter().find(|&&(described, _)| described == value);
        let own_name = Some(kernel[value].name.as_str()).filter(|name| name.parse::<u32>().is_err());
        let name = described
            .and_then(|&(_, id)| module.metadata.name(id))
            .or(own_name.and_then(|name| name.split('.').next()));
        Some(Variable {
            name: name.map(str::to_owned),
            bytes: bytes_of(allocated).saturating_mul(count),
            callee: None,
        })
    };
    let mut variables: Vec<_> = kernel.instructions().filter_map(variable).collect();
    variables.sort_by_key(|variable| Reverse(variable.bytes));
    variables
}
