//! llvm-objdump's listings, to their kernels and machine code.
#![no_main]

use wavefit::internals::artifact::Content::Disassembly;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wavefit_fuzz::run(bytes, |content| matches!(content, Disassembly(_)));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    wavefit_fuzz::words::mutate(data, size, max_size, seed)
});
