//! The generated kernels of `tests/suite/execution`, compiled by llc: the interpreter must give plain Rust's
//! results for its code too. Our code for them must pass llc's hazard recognizer.

#[path = "../suite/execution/case.rs"]
mod case;
#[path = "../suite/execution/families.rs"]
mod families;
#[path = "../suite/execution/operations.rs"]
mod operations;
#[path = "../suite/execution/programs.rs"]
mod programs;

use self::case::{Case, bytes, seeds};
use crate::compile::{mcpu_of, retarget};
use crate::random::Random;
use crate::tools::llc;

const PROCESSORS: [&str; 6] = ["gfx1030", "gfx1100", "gfx1201", "gfx1030 wave64", "gfx1100 wave64", "gfx1201 wave64"];

fn builds(ir: &str, processor: &str, _: bool) -> Vec<(&'static str, String)> {
    let theirs = llc(22, &retarget(ir, processor), &[&format!("-mcpu={}", mcpu_of(processor))]);
    vec![("llc's", theirs.unwrap_or_else(|| panic!("{ir}\nllc fails for {processor}")))]
}
