//! A launch with its expected results.

use crate::wave::Launch;

/// A launch, and the bytes that some of its buffers must then hold.
pub struct Case {
    pub launch: Launch,
    pub expected: Vec<(usize, Vec<u8>)>,
}

impl Case {
    pub fn check(&self, whose: &str, assembly: &str, mcpu: &str) {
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

pub fn bytes<T: Copy, const N: usize>(values: &[T], encode: impl Fn(T) -> [u8; N]) -> Vec<u8> {
    values.iter().flat_map(|&value| encode(value)).collect()
}

/// `count` seeds, times `WAVEFIT_TEST_DEPTH` for a longer search.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("WAVEFIT_TEST_DEPTH").map_or(1, |depth| depth.parse().unwrap())
}
