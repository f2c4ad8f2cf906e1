//! Findings that need no compile: those that a kernel's signature, attributes and IR show by themselves.

use super::arguments::{Setup, compiled_findings, stays_in_memory};
use super::attributes::ignored_attributes;
use super::finding::{Finding, Kind, PerLane, Weight};
use super::fix::{Effect, Fix};
use super::memory::lds_variables;
use crate::abi::{self, CallLayout, Signature};
use crate::compile::{Change, Recipe, Text};
use crate::ir;
use crate::load::Kernel;
use crate::lower::{Lowering, PerLaneArgument};
use crate::machine::{SourceLine, Symbol};
use crate::target::Target;

/// Why argument `index` of the layout is in memory. `None` if it is preloaded.
pub fn about_argument(kernel: &Kernel, index: usize) -> Option<Finding> {
    match setup(kernel) {
        Some(setup) => setup.about_argument(index),
        None => stays_in_memory(kernel.layout.as_ref()?, index),
    }
}

/// All that the layout follows from, where there is IR. IR beside compiled code may be for another
/// release of LLVM, and counts only if it leads to the same layout.
pub fn setup(kernel: &Kernel) -> Option<Setup> {
    let ((text, function), options) = (kernel.ir().ok()?, &kernel.session.options);
    let options = abi::Options::new(kernel.preload_count, options.llvm);
    if let Some(signature) = kernel.signature.as_ref().filter(|_| kernel.recorded().is_none()) {
        return Some(Setup { signature: signature.clone(), target: kernel.target, options });
    }
    let (compiled, mut signature) = (kernel.layout.as_ref()?, Signature::of(&text.module, function));
    // Triton's cache knows the names that its IR lacks.
    for (argument, placed) in signature.arguments.iter_mut().zip(compiled.explicit()) {
        if placed.name.is_some() {
            (argument.name, argument.label) = (placed.name.clone(), placed.label.clone());
        }
    }
    let setup = Setup { signature, target: kernel.target, options };
    setup.layout().places_arguments_as(compiled).then_some(setup)
}

pub fn findings_in_ir(kernel: &Kernel) -> Vec<Finding> {
    let mut findings = match setup(kernel) {
        Some(setup) => setup.findings(),
        None => kernel.layout.as_ref().map(compiled_findings).unwrap_or_default(),
    };
    // IR beside compiled code may be for another release of LLVM, with other rules.
    let is_from_reference = || matches!(kernel.recipe(), Some(Recipe::Source(build)) if build.is_reference());
    let Some((text, function)) =
        (kernel.recorded().is_none() || is_from_reference()).then(|| kernel.ir().ok()).flatten()
    else {
        return findings;
    };
    if kernel.is_kernel {
        let ignored =
            ignored_attributes(&kernel.target, &function.target_attributes(), kernel.static_lds_bytes);
        findings.extend(ignored.into_iter().map(Finding::ignored));
        let (bytes, most_bytes) = (kernel.static_lds_bytes, kernel.target.family.lds_bytes);
        if kernel.has_too_much_lds() {
            let variables = lds_variables(&text.module, function);
            findings.push(Finding::new(Weight::Fault, Kind::TooMuchLds { bytes, most_bytes, variables }));
        }
    } else {
        let llvm = abi::Options::new(0, kernel.session.options.llvm).llvm;
        let defects =
            CallLayout::of(&text.module, function, &kernel.target, llvm).map(|layout| layout.defects);
        findings.extend(defects.into_iter().flatten().map(|defect| Finding::defect(None, defect)));
    }
    findings.extend(per_lane_findings(text, function));
    findings
}

/// What differs by lane is the same on every processor, so the built-in route can tell for all of them.
fn per_lane_findings(Text { source, module, .. }: &Text, function: &ir::Function) -> Vec<Finding> {
    if abi::inreg_call(module, function).is_none() {
        return Vec::new();
    }
    let lowering = Lowering::new(source, module, Some(Target::default()), 0);
    let finding = |PerLaneArgument { call, callee, index, .. }| {
        let (instruction, call) = function.calls().find(|(instruction, _)| instruction.span == call)?;
        let value = call.arguments.get(index)?.operand.local()?;
        let line = match instruction.debug.and_then(|id| module.metadata.location(id)) {
            Some(location) => SourceLine { file: Symbol::new(&location.file), line: location.line },
            None => SourceLine {
                file: Symbol::new(&source.name),
                line: source.line_number(instruction.span.start) as u32,
            },
        };
        let callee = callee.map(|id| module[id].name.clone());
        let (is_parameter, is_i32) =
            (function.definition(value).is_none(), function[value].ty == ir::Type::Int(32));
        let value = format!("%{}", ir::Name(&function[value].name));
        let changes = [
            is_parameter.then(|| Change::UniformParameter { value: value.clone() }),
            Some(Change::FirstLane { value: value.clone(), is_i32 }),
            Some(Change::VectorParameter(index)),
        ];
        let fix = |change| Fix { changes: vec![change], effect: Effect::Accepted };
        let kind = Kind::VectorValueInScalarOperand(PerLane::Argument { callee, index, value, line });
        Some(Finding {
            fixes: changes.into_iter().flatten().map(fix).collect(),
            ..Finding::new(Weight::Fault, kind)
        })
    };
    lowering.per_lane_arguments(function).into_iter().filter_map(finding).collect()
}
