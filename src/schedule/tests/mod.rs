//! MIR in, a proved schedule out.

mod checker;
mod choices;
mod interpreter;
mod program;
mod random;

use std::sync::Arc;

use super::{Schedule, Scheduler};
use crate::machine::Function;
use crate::source::Source;
use crate::target::{File, PhysReg, RegSet};
use crate::{ir, mir, verify};

/// A kernel for gfx90a. A value's class follows from its name: `%v1`, `%w1` and `%x1` are 1, 2 and 4 VGPRs, and
/// `%s1` and `%m1` are 1 and 2 SGPRs.
fn read(body: &str) -> Arc<Function> {
    let names =
        body.split('%').skip(1).map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap());
    let classes = [('v', "vgpr_32"), ('w', "vreg_64"), ('x', "vreg_128"), ('s', "sreg_32"), ('m', "sreg_64")];
    let declare = |name: &str| {
        let (_, class) = classes.into_iter().find(|&(letter, _)| name.starts_with(letter))?;
        Some(format!("  - {{ id: {name}, class: {class} }}\n"))
    };
    let registers: std::collections::BTreeSet<String> = names.filter_map(declare).collect();
    let indent = |line: &str| format!("{}{line}\n", if line.starts_with("bb.") { "  " } else { "    " });
    let text = format!(
        "--- |\n  define amdgpu_kernel void @k() \"target-cpu\"=\"gfx90a\" {{ ret void }}\n  declare void @g()\n...\n---\n\
         name: k\nregisters:\n{}body: |\n{}...\n",
        String::from_iter(registers),
        body.trim().lines().map(str::trim).map(indent).collect::<String>()
    );
    let source = Source { name: "test.mir".into(), text };
    let module = ir::parse_part(&source, mir::embedded_ir(&source)).unwrap();
    mir::read(&source, &module, None).unwrap().remove(0).code
}

fn try_schedule(code: &Arc<Function>, vgprs: u32) -> Result<Schedule, verify::Fault> {
    let mut allocatable = RegSet::default();
    allocatable.insert_run(PhysReg::new(File::Vgpr, 0), vgprs);
    allocatable.insert_run(PhysReg::new(File::Sgpr, 0), 80);
    let schedule = Scheduler::new(code, &allocatable).schedule(0);
    verify::prove_schedule(code, &schedule.code, &schedule.origins).map(|()| schedule)
}

/// Writes out `load %v`, `store %v` and `%v = add a, b`; `if` and `endif` go around a divergent block.
fn expand(body: &str) -> String {
    let mut block = 0;
    let line = |line: &str| match line.trim().split_once(' ').unwrap_or((line.trim(), "")) {
        ("load", to) => {
            format!("{to} = GLOBAL_LOAD_DWORD undef %w0, 0, 0, implicit $exec :: (load (s32), addrspace 1)")
        }
        ("store", from) => format!(
            "GLOBAL_STORE_DWORD undef %w0, {from}, 0, 0, implicit $exec :: (store (s32), addrspace 1)"
        ),
        ("if", _) => {
            block += 2;
            format!(
                "%m{block} = COPY $exec\n$exec = S_AND_B64_term $exec, undef %m0, implicit-def dead $scc\n\
                 S_CBRANCH_EXECZ %bb.{block}, implicit $exec\nbb.{}:",
                block - 1
            )
        }
        ("endif", _) => format!("bb.{block}:\n$exec = S_OR_B64 $exec, %m{block}, implicit-def dead $scc"),
        _ if line.contains("= add") => line.replace("= add", "= V_ADD_U32_e32") + ", implicit $exec",
        _ => line.to_owned(),
    };
    format!("bb.0:\n{}\nS_ENDPGM 0", body.trim().lines().map(line).collect::<Vec<_>>().join("\n"))
}
