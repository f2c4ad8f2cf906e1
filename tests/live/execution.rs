//! The generated kernels of `tests/suite/execution`, compiled by llc: the interpreter must give plain Rust's
//! results for its code too. Our code for them must pass llc's hazard recognizer.

#[path = "../suite/execution/case.rs"]
mod case;
#[path = "../suite/execution/families.rs"]
mod families;
#[path = "../suite/execution/intrinsics.rs"]
mod intrinsics;
#[path = "../suite/execution/operations.rs"]
mod operations;
#[path = "../suite/execution/programs.rs"]
mod programs;
#[path = "../suite/execution/triton.rs"]
mod triton;

use self::case::{Case, bytes, seeds};
use crate::compile::{PROCESSORS, assemble, lanes_of, mcpu_of, rescheduled, retarget, sample};
use crate::random::Random;
use crate::tools::llc;

/// Of the generated kernels, one in this many is tried.
const SAMPLING: usize = 6;

fn builds(ir: &str, processor: &str, tight: bool) -> Vec<(&'static str, String)> {
    crate::hazards::check(&assemble(ir, processor, 0), processor);
    // Where scratch has a descriptor, llc's caller and callee disagree on the SGPR of an `inreg` argument.
    if ir.contains("call void @body(")
        && ["gfx900", "gfx908", "gfx90a", "gfx1030"].contains(&mcpu_of(processor))
    {
        return Vec::new();
    }
    let theirs = llc(22, &retarget(ir, processor), &[&format!("-mcpu={}", mcpu_of(processor))]);
    let theirs = theirs.unwrap_or_else(|| panic!("{ir}\nllc fails for {processor}"));
    let moved = tight.then(|| ("llc's, rescheduled", rescheduled(ir, &theirs, processor, "llvm")));
    [("llc's", theirs)].into_iter().chain(moved).collect()
}
