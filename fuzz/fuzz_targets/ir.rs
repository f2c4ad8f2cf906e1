//! LLVM IR, through layout, the built-in lowering and allocation.
#![no_main]

use wavefit::internals::artifact::Content::Ir;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wavefit_fuzz::run(bytes, |content| matches!(content, Ir(_)));
});
