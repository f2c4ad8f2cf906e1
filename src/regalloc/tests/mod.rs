//! MIR in, a checked allocation out.

mod checker;
mod choices;
mod program;
mod random;

use super::{Allocation, Goal, allocate};
use crate::mir::Definition;
use crate::source::Source;
use crate::{ir, mir, verify};

/// The first function of a MIR file, and what it is to be allocated for.
fn read(text: &str) -> (Definition, Goal) {
    let source = Source { name: "test.mir".into(), text: text.into() };
    let module = ir::parse_part(&source, mir::embedded_ir(&source)).unwrap();
    let definition = mir::read(&source, &module, None).unwrap().remove(0);
    let goal = Goal { target: definition.target, attributes: definition.attributes, lds_bytes: 0 };
    (definition, goal)
}

/// Allocates the first function of a MIR file, and has the checker prove the result.
fn try_allocate(text: &str) -> Result<Allocation, String> {
    let (definition, goal) = read(text);
    let allocation = allocate(&definition.code, &goal).map_err(|why| why.to_string())?;
    verify::prove(&definition.code, &allocation.code, &goal.target, &allocation.allocatable)
        .map_err(|fault| fault.to_string())?;
    Ok(allocation)
}

/// A MIR file of one kernel. In `body`, `use A, B` reads registers and `def A, B` writes them.
fn kernel(mcpu: &str, attributes: &str, body: &str) -> String {
    let line = |line: &str| {
        let opaque = |flag, operands: &str| {
            format!(
                "    V_NOP_e32 implicit $exec, {flag} {}\n",
                operands.replace(", ", &format!(", {flag} "))
            )
        };
        match line.trim().split_once(' ') {
            Some(("use", operands)) => opaque("implicit", operands),
            Some(("def", operands)) => opaque("implicit-def", operands),
            _ if line.trim().starts_with("bb.") => format!("  {}\n", line.trim()),
            _ => format!("    {}\n", line.trim()),
        }
    };
    let body: String = body.trim().lines().map(line).collect();
    format!(
        "--- |\n  define amdgpu_kernel void @k() #0 {{ ret void }}\n  declare void @g()\n  \
         attributes #0 = {{ \"target-cpu\"=\"{mcpu}\" \"amdgpu-flat-work-group-size\"=\"1,64\" {attributes} }}\n\
         ...\n---\nname: k\ntracksRegLiveness: true\n\
         machineFunctionInfo:\n  stackPtrOffsetReg: '$sgpr32'\nbody: |\n{body}...\n"
    )
}
