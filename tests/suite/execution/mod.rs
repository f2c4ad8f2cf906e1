//! Running kernels in the wave interpreter: our assembly, llc's and plain Rust must agree.
//!
//! `tests/execution/record` regenerates llc's assembly.

mod basic;
mod bfloat;
mod case;
mod compile;
mod constraints;
mod families;
mod further;
mod intrinsics;
mod operations;
mod programs;
mod random;
mod refusals;
mod sizes;
mod triton;

use self::case::{Case, bytes, seeds};
use self::compile::{PROCESSORS, assemble, figure, lanes_of, rescheduled, sample, squeezed, try_assemble};
use self::random::Random;
use crate::support::sample_text;

/// Of the generated kernels, one in this many is tried.
const SAMPLING: usize = 1;

/// Each assembly to try for a generated kernel, and whose it is. With `tight`, one spills and one is rescheduled.
fn builds(ir: &str, processor: &str, tight: bool) -> Vec<(&'static str, String)> {
    let roomy = assemble(ir, processor, 0);
    let spilling = tight.then(|| ("our spilling", squeezed(ir, &roomy, processor, 0)));
    let moved = tight.then(|| ("our rescheduled", rescheduled(ir, &roomy, processor, "builtin")));
    [("our", roomy)].into_iter().chain(spilling).chain(moved).collect()
}

fn three_ways(path: &str, case: impl Fn(&mut Random, &str) -> Case) {
    let stem = path.rsplit('/').next().unwrap().trim_end_matches(".ll");
    let (ir, recorded) = (sample_text(path), sample_text(&format!("tests/execution/llc/{stem}.s")));
    for (seed, build) in sample(recorded.split("; ").skip(1).enumerate(), 2, stem.len()) {
        let (heading, theirs) = build.split_once('\n').unwrap();
        let (mcpu, preload) = heading.split_once(" preload ").unwrap();
        let preload = preload.parse().unwrap();
        let mut case = case(&mut Random(seed as u64), mcpu);
        case.check("llc's", theirs, mcpu);
        let ours = assemble(&ir, mcpu, preload);
        case.check("our", &ours, mcpu);
        if seed == 0 {
            case.check("our rescheduled", &rescheduled(&ir, &ours, mcpu, "builtin"), mcpu);
        }
        // Once more with spills, and from the compatibility prologue.
        case.launch.old_firmware = true;
        let tight = squeezed(&ir, &ours, mcpu, preload);
        case.check("our spilling", &tight, mcpu);
        if stem == "pressure" {
            assert!(
                tight.contains("v_writelane") && figure(&tight, ".private_segment_fixed_size:") > 0,
                "{tight}"
            );
        }
    }
}

macro_rules! kernels {
    ($module:ident in $prefix:literal: $($name:ident)*) => {$(
        #[test]
        fn $name() {
            three_ways(&format!("{}{}.ll", $prefix, stringify!($name).replace('_', "-")), |random, _| $module::$name(random));
        }
    )*};
}

kernels!(basic in "tests/corpus/kernels/basic-":
    branches grid_stride histogram mandelbrot matmul mfma_tile mixed_args reduce saxpy scan stencil transpose);
kernels!(further in "tests/execution/kernels/":
    arguments atomics buffers calls convert divide floats loops narrow pressure scratch stack vectors wide);

#[test]
fn lanes() {
    three_ways("tests/execution/kernels/lanes.ll", further::lanes);
}
