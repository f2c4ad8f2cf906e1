//! MIR, through layout and allocation.
#![no_main]

use wavefit::internals::artifact::Content;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(opened) = wavefit_fuzz::open(bytes, |content| matches!(content, Content::Mir(_))) {
        wavefit_fuzz::report(opened.kernels);
    }
});
