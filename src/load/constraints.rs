//! `wavefit verify`: each function of a MIR or assembly file against the register constraints.

use std::path::Path;

use crate::artifact::{self, Content, Locator, assembly};
use crate::compile::{Options, Text};
use crate::machine::Function;
use crate::mir::{self, Definition, Role};
use crate::source::{Diagnostic, Result, Source, Span};
use crate::target::{Agprs, Budget, Target};
use crate::verify::{self, Bounds, Violation};

pub struct Verified {
    pub source: Source,
    pub functions: Vec<VerifiedFunction>,
    /// That a processor was assumed.
    pub warning: Option<Diagnostic>,
}

pub struct VerifiedFunction {
    pub name: String,
    pub target: Target,
    pub violations: Vec<Violation>,
}

pub fn verify(path: &Path, options: &Options) -> Result<Verified> {
    let (locator, content) = Locator::open(path)?;
    verify_content(&locator.name, content, options)
}

/// The same for a file that is open already.
pub fn verify_content(name: &str, content: Content, options: &Options) -> Result<Verified> {
    let mcpu = options.mcpu.first().copied();
    let (source, functions, names_target): (_, Vec<_>, _) = match content {
        Content::Mir(source) => {
            let text = Text::of_mir(source)?;
            let definitions = mir::read(&text.source, &text.module, mcpu)?;
            let check = |it: &Definition| checked(&it.code, &bounds_of_mir(it), Vec::new());
            let names_target = text.own_target().is_some();
            (text.source, definitions.iter().map(check).collect(), names_target)
        }
        Content::Assembly(source) => {
            let fallback = mcpu.unwrap_or_default();
            let file = assembly::read(&source, fallback)?;
            if let Some((mcpu, own)) = mcpu.zip(file.target).filter(|(mcpu, own)| mcpu.name() != own.name()) {
                let message = format!("{} is for {own}, not {mcpu}", source.name);
                return Err(Diagnostic::error(message).help("leave out --mcpu"));
            }
            let check = |listing: assembly::Listing| {
                let kernel = file.kernels.iter().find(|kernel| kernel.name == listing.function.name);
                checked(&listing.function, &bounds_of_assembly(listing.target, kernel), listing.faults)
            };
            let functions = assembly::listings(&source, &file, fallback)?.into_iter().map(check).collect();
            (source, functions, file.target.is_some())
        }
        _ => {
            return Err(Diagnostic::error(format!("{name} is neither MIR nor assembly"))
                .help("`wavefit asm` makes assembly from IR"));
        }
    };
    let warning = (mcpu.is_none() && !names_target).then(|| super::read::default_processor(&source.name));
    let mut verified = Verified { source, functions, warning };
    verified.functions.retain(|function| options.wants(&function.name));
    if verified.functions.is_empty() {
        let which = options.kernel.as_ref().map(|wanted| format!(" named `{wanted}`")).unwrap_or_default();
        return Err(Diagnostic::error(format!("there is no function{which} in {}", verified.source.name))
            .help("nothing was verified"));
    }
    Ok(verified)
}

/// `faults` are operands that name no register at all.
fn checked(code: &Function, bounds: &Bounds, faults: Vec<(String, Span)>) -> VerifiedFunction {
    let help = "SGPRs end at s105, and a tuple has at most 32 registers";
    let faults = faults.into_iter().map(|(message, span)| Violation {
        rule: "class",
        message,
        help: help.into(),
        span: Some(span),
    });
    let mut violations: Vec<_> = faults.chain(verify::check(code, bounds)).collect();
    violations.sort_by_key(|violation| violation.span.map(|span| span.start));
    VerifiedFunction { name: code.name.clone(), target: bounds.target, violations }
}

/// All that an instruction can name.
fn addressable(target: Target) -> Budget {
    let vgprs = if target.family.agprs == Agprs::None { target.family.vector_max } else { 256 };
    Budget { sgprs: target.family.sgprs, vgprs, agprs: 256 }
}

fn bounds_of_mir(definition: &Definition) -> Bounds {
    let Definition { target, attributes, frame, .. } = definition;
    // A prologue sets all of them, a call the scratch descriptor, and a variable `alloca` the stack pointer.
    let may_be_written = |role| match role {
        Role::ScratchDescriptor => frame.has_calls || !frame.is_entry,
        Role::StackPointer => frame.has_variable_objects,
        _ => false,
    };
    let kept = frame.reservations.iter().filter(|it| !frame.is_laid_out && !may_be_written(it.role));
    let reserved = kept.flat_map(|it| it.registers().map(|register| (register, it.role.purpose()))).collect();
    let (budget, budget_from) = match definition.ir {
        Some(_) => (target.budget(attributes, frame.lds_bytes), "llc, given the function's attributes,"),
        None => (addressable(*target), "the processor"),
    };
    Bounds { target: *target, budget, budget_from, reserved }
}

fn bounds_of_assembly(target: Target, kernel: Option<&artifact::Kernel>) -> Bounds {
    let all = addressable(target);
    let (budget, budget_from) = kernel.map_or((all, "the processor"), |kernel| {
        let (descriptor, total) = (&kernel.descriptor, kernel.descriptor.total_vgprs);
        let (vgprs, agprs) =
            descriptor.accum_offset.map_or((total, total), |it| (it, total.saturating_sub(it)));
        // Where SGPRs never limit the waves, each wave gets them all.
        let sgprs = descriptor.sgprs.filter(|_| target.family.generation < 10).unwrap_or(all.sgprs);
        (Budget { sgprs: sgprs.min(all.sgprs), vgprs: vgprs.min(all.vgprs), agprs }, "the kernel descriptor")
    });
    Bounds { target, budget, budget_from, reserved: Vec::new() }
}
