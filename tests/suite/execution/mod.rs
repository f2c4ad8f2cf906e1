//! Running kernels in the wave interpreter: our assembly, llc's and plain Rust must agree.
//!
//! `tests/execution/record` regenerates llc's assembly.

mod basic;
mod further;

use crate::wave::Launch;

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

/// SplitMix64.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// Half the time a value at an edge: near 0, near a power of two, or the negative of one.
    fn awkward(&mut self) -> u64 {
        let edge = (1u64 << [0, 0, 7, 15, 31, 32, 63, self.below(64)][self.below(8)]) - self.below(2) as u64;
        [edge, edge.wrapping_neg(), self.next(), self.next() >> self.below(2)][self.below(4)]
    }
}

fn bytes<T: Copy, const N: usize>(values: &[T], encode: impl Fn(T) -> [u8; N]) -> Vec<u8> {
    values.iter().flat_map(|&value| encode(value)).collect()
}

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn three_ways(path: &str, case: fn(&mut Random) -> Case) {
    let stem = path.rsplit('/').next().unwrap().trim_end_matches(".ll");
    let recorded = read(&format!("tests/execution/llc/{stem}.s"));
    for (seed, build) in recorded.split("; ").skip(1).enumerate() {
        let (heading, theirs) = build.split_once('\n').unwrap();
        let (mcpu, _preload) = heading.split_once(" preload ").unwrap();
        let case = case(&mut Random(seed as u64));
        case.check("llc's", theirs, mcpu);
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
    arguments atomics buffers calls convert divide floats loops narrow pressure scratch vectors wide);
