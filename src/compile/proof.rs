//! Proves finished code before it is handed over.

use super::build::Build;
use super::parallel::in_parallel;
use super::program::Program;
use crate::machine::{CallMask, Function};
use crate::mir::{self, Definition};
use crate::source::{Diagnostic, Result};
use crate::target::{Agprs, Target};
use crate::toolchain::Stop;
use crate::verify::{Fault, finished};
use crate::ir;

/// Completes "is wrong after".
const SPILLS: &str = "llc has lowered its spills";
const FRAMES: &str = "llc has laid out its frame";
const PSEUDOS: &str = "llc has expanded its pseudo instructions";

fn wrong(function: &Function, after: &str, fault: &Fault) -> Diagnostic {
    Diagnostic::error(format!("the checker rejects `{}` after {after}: {fault}", function.name))
        .help("nothing was written; allow more registers or try the other route, and please report this fault")
}

/// The registers that a function owes its caller; `None` for a kernel, and for a convention that owes none.
fn convention(function: Option<&ir::Function>, code: &Function, target: &Target) -> Option<CallMask> {
    match function.map(|function| &function.convention) {
        _ if code.is_kernel => None,
        Some(ir::Convention::Other(keyword)) => {
            (keyword == "amdgpu_gfx").then_some(CallMask::Gfx { agprs: target.family.agprs == Agprs::Unified })
        }
        _ => Some(CallMask::standard(target)),
    }
}

/// Runs llc up to each side of the passes that finish a function, and proves each pass. llc can also print its MIR
/// during one run, but it writes that unbuffered, which takes longer than these runs together.
pub fn llvm_route(program: &Program, build: &Build, definitions: &[Definition]) -> Result<()> {
    let (module, target) = (&program.selected()?.0.module, program.target()?);
    let (llc, mir) = (program.llc()?, program.mir_to_finish(build)?);
    let functions = definitions.iter().zip(&build.functions);
    let allocated: Vec<(&Definition, &Function)> = functions
        .filter_map(|(definition, outcome)| Some((definition, &outcome.allocated.as_ref().ok()?.allocation.code)))
        .collect();
    // A kernel with no stack and no calls gets no spill code and no frame.
    let has_frames = allocated.iter().any(|(Definition { frame, .. }, code)| {
        !frame.is_entry || frame.has_calls || frame.has_variable_objects || frame.object_bytes > 0 || !code.slots.is_empty()
    });
    let stops = [
        Stop::Before("postrapseudos"),
        Stop::After("postrapseudos"),
        Stop::Before("machine-cp"),
        Stop::Before("prologepilog"),
        Stop::After("prologepilog"),
    ];
    let read = |&stop: &Stop| mir::read_physical(&llc.finish_until(&mir, &target, stop)?, module, target);
    let stages = in_parallel(&stops[..if has_frames { 5 } else { 2 }], read).into_iter().collect::<Result<Vec<_>>>()?;

    let prove = |&(definition, code): &(&Definition, &Function)| {
        let find = |stage: &'_ Vec<Function>| stage.iter().position(|function| function.name == code.name);
        let versions: Option<Vec<&Function>> = stages.iter().map(|stage| stage.get(find(stage)?)).collect();
        let Some([unexpanded, expanded, framed @ ..]) = versions.as_deref() else {
            return Err(Diagnostic::error(format!("llc printed no MIR for `{}`, so it cannot be proved", code.name)));
        };
        let (target, frame) = (&definition.target, definition.frame_registers());
        let preserves = |before, after, pass| finished::preserves(before, after, target, &frame).map_err(|fault| wrong(code, pass, &fault));
        if let [lowered, unframed, framed] = framed {
            preserves(code, lowered, SPILLS)?;
            preserves(unframed, framed, FRAMES)?;
        }
        preserves(unexpanded, expanded, PSEUDOS)?;
        let owed = convention(definition.ir.map(|id| &module[id]), code, target);
        finished::keeps_convention(code, expanded, target, owed).map_err(|fault| wrong(code, FRAMES, &fault))
    };
    in_parallel(&allocated, prove).into_iter().collect()
}
