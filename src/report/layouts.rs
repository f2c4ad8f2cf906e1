//! The layouts of everything that was opened, and what llc would make of their faults.

use super::{arguments, layout};
use crate::abi::{self, CallLayout, Defect};
use crate::compile::{Program, Text};
use crate::ir::{Function, Op};
use crate::load::{Kernel, Opened};
use crate::source::{Diagnostic, Result, Span, names};

pub struct Layouts<'a> {
    pub kernels: Vec<layout::Kernel<'a>>,
    pub callables: Vec<layout::Callable<'a>>,
    pub problems: Vec<Diagnostic>,
}

impl<'a> Layouts<'a> {
    pub fn of(opened: &'a Opened) -> Result<Self> {
        let (mut kernels, mut callables, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for kernel in &opened.kernels {
            let Some(layout) = &kernel.layout else {
                let message = format!("{} holds remarks, which say nothing of arguments", kernel.file);
                return Err(Diagnostic::error(message).help("pass the kernel's IR, assembly or code object"));
            };
            kernels.push(layout::Kernel {
                symbol: &kernel.name,
                title: kernel.title(),
                file: &kernel.file,
                layout,
                passes_lds_kernel_id: kernel
                    .signature
                    .as_ref()
                    .is_some_and(|signature| signature.passes_lds_kernel_id),
            });
            problems.extend(kernel_problems(kernel, layout));
        }
        for program in &opened.programs {
            callables.extend(callables_of(program, &mut problems)?);
        }
        if opened
            .programs
            .iter()
            .any(|program| program.text().is_ok_and(|text| text.module.definitions().next().is_none()))
        {
            return Err(no_signature());
        }
        for program in &opened.programs {
            problems.extend(unknown_instructions(program.text()?));
        }
        Ok(Layouts { kernels, callables, problems })
    }
}

/// For IR that only declares, and MIR without its IR.
pub fn no_signature() -> Diagnostic {
    Diagnostic::error("no function is defined in IR here, so there are no arguments to look at")
        .help("pass the module that defines the kernel; for MIR alone, use `wavefit alloc` or `verify`")
}

/// The error for which llc would reject the kernel, and the defects that it would meet.
fn kernel_problems(kernel: &Kernel, layout: &abi::Layout) -> Vec<Diagnostic> {
    if layout.hidden_not_preloaded.is_none() && layout.defects.is_empty() {
        return Vec::new();
    }
    let Ok((text, function)) = kernel.ir() else { return Vec::new() };
    let error = layout.hidden_not_preloaded.as_ref().map(|label| {
        let params = kernel.signature.iter().flat_map(|signature| &signature.hidden_params);
        let span = params.filter(|param| param.label == *label).map(|param| param.span).next();
        Diagnostic::invalid(format!("hidden argument in kernel signature was not preloaded: {label}"))
            .at(&text.source, span.unwrap_or(function.span))
            .help("it and every argument before it need inreg and a free SGPR; or load it from the hidden block instead")
    });
    let defects = layout.defects.iter().map(|&defect| warning(text, function, &layout.arguments, defect));
    error.into_iter().chain(defects).collect()
}

fn warning(text: &Text, function: &Function, placed: &[abi::Placed], defect: Defect) -> Diagnostic {
    let (_, message, help) = arguments::defect(placed, defect);
    Diagnostic::warning(message).at(&text.source, defect.span(function)).help(help)
}

fn callables_of<'a>(
    program: &'a Program,
    problems: &mut Vec<Diagnostic>,
) -> Result<Vec<layout::Callable<'a>>> {
    let (text, options) = (program.text()?, program.options());
    let llvm = abi::Options::new(options.preload, options.llvm).llvm;
    let mut callables = Vec::new();
    for function in text.callables().filter(|function| options.wants(&function.name)) {
        let target = text.module.target(&text.source, function, program.mcpu())?;
        let Some(layout) = CallLayout::of(&text.module, function, &target, llvm) else {
            let warning = Diagnostic::warning(format!("`{}` is left out", function.name))
                .at(&text.source, function.span);
            problems
                .push(warning.help("wavefit lays out kernels, and functions of the C calling convention"));
            continue;
        };
        problems.extend(layout.defects.iter().map(|&defect| warning(text, function, &[], defect)));
        callables.push(layout::Callable { function, title: names::readable(&function.name).1, layout });
    }
    Ok(callables)
}

fn unknown_instructions(text: &Text) -> Option<Diagnostic> {
    let instructions = text.module.functions.iter().flat_map(Function::instructions);
    let unknown: Vec<Span> =
        instructions.filter(|inst| matches!(inst.op, Op::Unknown { .. })).map(|inst| inst.span).collect();
    let message = format!(
        "passed over {} that wavefit does not know",
        arguments::counted(unknown.len() as u64, "instruction")
    );
    let help = "the layout stands, unless one of them reads a hidden argument";
    Some(Diagnostic::warning(message).at(&text.source, *unknown.first()?).help(help))
}
