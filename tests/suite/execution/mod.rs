//! Running kernels in the wave interpreter: our assembly, llc's and plain Rust must agree.
//!
//! `tests/execution/record` regenerates llc's assembly.

mod basic;
mod compile;
mod constraints;
mod families;
mod further;
mod operations;
mod programs;
mod random;
mod refusals;

use self::compile::{assemble, figure, squeezed, try_assemble};
use self::random::Random;
use crate::support::sample_text;
use crate::wave::Launch;

const PROCESSORS: [&str; 4] = ["gfx900", "gfx908", "gfx90a", "gfx942"];

/// A launch, and the bytes that some of its buffers must then hold.
struct Case {
    launch: Launch,
    expected: Vec<(usize, Vec<u8>)>,
}

impl Case {
    fn check(&self, whose: &str, assembly: &str, mcpu: &str) {
        println!("running {whose} assembly for {mcpu}");
        let buffers = self.launch.run(assembly, mcpu);
        for (index, expected) in &self.expected {
            let pairs = buffers[*index].chunks(8).zip(expected.chunks(8));
            if let Some((at, (got, wanted))) = pairs.enumerate().find(|(_, pair)| pair.0 != pair.1) {
                panic!(
                    "{assembly}\n{whose}, {mcpu}: qword {at} of buffer {index} is {got:02x?}, not {wanted:02x?}"
                );
            }
        }
    }
}

fn bytes<T: Copy, const N: usize>(values: &[T], encode: impl Fn(T) -> [u8; N]) -> Vec<u8> {
    values.iter().flat_map(|&value| encode(value)).collect()
}

/// `count` seeds, times `WAVEFIT_TEST_DEPTH` for a longer search.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("WAVEFIT_TEST_DEPTH").map_or(1, |depth| depth.parse().unwrap())
}

fn three_ways(path: &str, case: fn(&mut Random) -> Case) {
    let stem = path.rsplit('/').next().unwrap().trim_end_matches(".ll");
    let (ir, recorded) = (sample_text(path), sample_text(&format!("tests/execution/llc/{stem}.s")));
    for (seed, build) in recorded.split("; ").skip(1).enumerate() {
        let (heading, theirs) = build.split_once('\n').unwrap();
        let (mcpu, preload) = heading.split_once(" preload ").unwrap();
        let preload = preload.parse().unwrap();
        let mut case = case(&mut Random(seed as u64));
        case.check("llc's", theirs, mcpu);
        let ours = assemble(&ir, mcpu, preload);
        case.check("our", &ours, mcpu);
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
            three_ways(&format!("{}{}.ll", $prefix, stringify!($name).replace('_', "-")), $module::$name);
        }
    )*};
}

kernels!(basic in "tests/corpus/kernels/basic-":
    branches grid_stride histogram mandelbrot matmul mfma_tile mixed_args reduce saxpy scan stencil transpose);
kernels!(further in "tests/execution/kernels/":
    arguments atomics buffers calls convert divide floats lanes loops narrow pressure scratch stack vectors wide);
