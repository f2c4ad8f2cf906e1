//! Proves finished code before it is handed over.

use std::collections::HashMap;

use super::build::{Build, Outcome};
use super::parallel::in_parallel;
use super::program::Program;
use crate::artifact::Grant;
use crate::artifact::assembly::{self, Listing};
use crate::ir;
use crate::machine::{CallMask, Function};
use crate::mir::{self, Definition};
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Agprs, File, Target};
use crate::toolchain::Stop;
use crate::verify::{self, Bounds, Fault, finished};

/// Completes "is wrong after".
const SPILLS: &str = "llc has lowered its spills";
const FRAMES: &str = "llc has laid out its frame";
const PSEUDOS: &str = "llc has expanded its pseudo instructions";

const NEXT_STEP: &str =
    "nothing was written; allow more registers or try the other route, and please report this fault";

fn wrong(function: &Function, after: &str, fault: &Fault) -> Diagnostic {
    Diagnostic::error(format!("the checker rejects `{}` after {after}: {fault}", function.name))
        .help(NEXT_STEP)
}

/// The registers that a function owes its caller; `None` for a kernel, and for a convention that owes none.
fn convention(function: Option<&ir::Function>, code: &Function, target: &Target) -> Option<CallMask> {
    match function.map(|function| &function.convention) {
        _ if code.is_kernel => None,
        Some(ir::Convention::Other(keyword)) => (keyword == "amdgpu_gfx")
            .then_some(CallMask::Gfx { agprs: target.family.agprs == Agprs::Unified }),
        _ => Some(CallMask::standard(target)),
    }
}

/// Runs llc up to each side of the passes that finish a function, and proves each pass. llc can also print its MIR
/// during one run, but it writes that unbuffered, which takes longer than these runs together.
pub fn llvm_route(program: &Program, build: &Build, definitions: &[Definition]) -> Result<()> {
    let (module, target) = (&program.selected()?.0.module, program.target()?);
    let (llc, mir) = (program.llc()?, program.mir_to_finish(build)?);
    let functions = definitions.iter().zip(&build.functions);
    // A function that is left to llc's allocator has no code of ours.
    let allocated: Vec<(&Definition, Option<&Function>)> = functions
        .filter(|(_, outcome)| outcome.allocated.is_ok())
        .map(|(definition, outcome)| (definition, outcome.allocated_code()))
        .collect();
    // A kernel with no stack and no calls gets no spill code and no frame.
    let has_frames = allocated.iter().any(|(Definition { frame, .. }, code)| {
        !frame.is_entry
            || frame.has_calls
            || frame.has_variable_objects
            || frame.object_bytes > 0
            || code.is_none_or(|code| !code.slots.is_empty())
    });
    let stops = [
        Stop::Before("postrapseudos"),
        Stop::After("postrapseudos"),
        Stop::Before("machine-cp"),
        Stop::Before("prologepilog"),
        Stop::After("prologepilog"),
    ];
    let read = |&stop: &Stop| mir::read_physical(&llc.finish_until(&mir, &target, stop)?, module, target);
    let stages = in_parallel(&stops[..if has_frames { 5 } else { 2 }], read)
        .into_iter()
        .collect::<Result<Vec<_>>>()?;

    let prove = |&(definition, ours): &(&Definition, Option<&Function>)| {
        let code = ours.unwrap_or(&definition.code);
        let find = |stage: &'_ Vec<Function>| stage.iter().position(|function| function.name == code.name);
        let versions: Option<Vec<&Function>> = stages.iter().map(|stage| stage.get(find(stage)?)).collect();
        let Some([unexpanded, expanded, framed @ ..]) = versions.as_deref() else {
            return Err(Diagnostic::error(format!(
                "llc printed no MIR for `{}`, so it cannot be proved",
                code.name
            )));
        };
        let (target, frame) = (&definition.target, definition.frame_registers());
        let preserves = |before, after, pass| {
            finished::preserves(before, after, target, &frame).map_err(|fault| wrong(code, pass, &fault))
        };
        if let [lowered, unframed, framed] = framed {
            ours.map_or(Ok(()), |ours| preserves(ours, lowered, SPILLS))?;
            preserves(unframed, framed, FRAMES)?;
        }
        preserves(unexpanded, expanded, PSEUDOS)?;
        let owed = convention(definition.ir.map(|id| &module[id]), code, target);
        finished::keeps_convention(code, expanded, target, owed).map_err(|fault| wrong(code, FRAMES, &fault))
    };
    in_parallel(&allocated, prove).into_iter().collect()
}

/// `functions` are those of `build` as the emitter has finished them.
pub fn builtin_route(build: &Build, functions: &[Function]) -> Result<()> {
    let by_name: HashMap<&str, &Function> =
        functions.iter().map(|function| (function.name.as_str(), function)).collect();
    let prove = |outcome: &Outcome| {
        let Ok(allocated) = &outcome.allocated else { return Ok(()) };
        let (code, target) = (&allocated.allocation.code, &allocated.target);
        let done = by_name.get(code.name.as_str()).expect("each function that was allocated is emitted");
        let frame = code.reserved.iter().filter(|register| register.file() == File::Sgpr).collect();
        finished::preserves(code, done, target, &frame)
            .and_then(|()| finished::keeps_convention(code, done, target, convention(None, code, target)))
            .map_err(|fault| wrong(code, "its frame and spills are written", &fault))
    };
    in_parallel(&build.functions, prove).into_iter().collect()
}

/// `text` with spaces for inline assembly, which is the user's to answer for. All else keeps its offset.
pub fn without_inline_assembly(text: &str) -> String {
    let (mut kept, mut inside) = (String::with_capacity(text.len()), false);
    for line in text.split_inclusive('\n') {
        inside = (inside || line.trim() == ";;#ASMSTART") && line.trim() != ";;#ASMEND";
        match inside {
            true => kept.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
            false => kept += line,
        }
    }
    kept
}

/// Holds the text to the rules of `wavefit verify`, and each callee to the descriptor of each kernel that reaches it.
pub fn assembly(program: &Program, build: &Build, text: &str) -> Result<()> {
    let (module, target) = (&program.text()?.module, program.target()?);
    // No rule reads the metadata, which would take as long to parse as the code of a small kernel.
    let code = text.rsplit_once("\n\t.amdgpu_metadata\n").map_or(text, |(code, _)| code);
    let source = Source { name: "wavefit's assembly".into(), text: without_inline_assembly(code) };
    let outline = assembly::read(&source, target)?;
    let listings = assembly::listings(&source, &outline, target)?;
    let by_name: HashMap<&str, _> = listings
        .iter()
        .map(|listing| (listing.function.name.as_str(), (listing, listing.function.named_registers())))
        .collect();
    let grants: HashMap<&str, _> = outline
        .kernels
        .iter()
        .map(|kernel| (kernel.name.as_str(), (Grant::of(&kernel.descriptor).in_granules(), kernel)))
        .collect();
    let check = |Listing { function, target, .. }: &Listing, budget, budget_from| {
        let bounds = Bounds { target: *target, budget, budget_from, reserved: Vec::new() };
        let Some(violation) = verify::check(function, &bounds).into_iter().next() else { return Ok(()) };
        let message =
            format!("the checker rejects the assembly of `{}`: {}", function.name, violation.message);
        Err(Diagnostic::error(message).at(&source, violation.span.unwrap_or_default()).help(NEXT_STEP))
    };
    let ours = build.functions.iter().filter(|outcome| outcome.allocated.is_ok());
    for (listing, _) in ours.filter_map(|outcome| by_name.get(outcome.name.as_str())) {
        let Some((grant, kernel)) = grants.get(listing.function.name.as_str()) else {
            check(listing, Grant::addressable(listing.target), "the processor")?;
            continue;
        };
        let budget = grant.budget(&listing.function);
        // llc's count covers inline assembly too. With no VGPR, it leaves no room for the block before the AGPRs.
        if kernel.resources.usage.agprs > budget.agprs {
            let (name, used, granted) = (&kernel.name, kernel.resources.usage.agprs, budget.agprs);
            let message = format!("`{name}` uses {used} AGPRs, and llc's descriptor grants {granted}");
            return Err(Diagnostic::error(message)
                .help("llc miscounts a kernel that has no VGPR: clobber v0, or use `--route builtin`"));
        }
        check(listing, budget, "the kernel descriptor")?;
        let callees =
            module.function_named(&listing.function.name).map(|kernel| module.reach(kernel).callees);
        for (callee, named) in
            callees.iter().flatten().filter_map(|&id| by_name.get(module[id].name.as_str()))
        {
            let budget = grant.budget(&callee.function);
            // It has passed every other rule by itself.
            if File::ALL.into_iter().any(|file| named.extent(file) >= budget.of(file).max(1)) {
                check(callee, budget, "its caller's descriptor")?;
            }
        }
    }
    Ok(())
}
