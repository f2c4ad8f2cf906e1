//! MIR, through the constraints, layout and allocation.
#![no_main]

use wavefit::internals::artifact::Content::Mir;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wavefit_fuzz::run(bytes, |content| matches!(content, Mir(_)));
});
