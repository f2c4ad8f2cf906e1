//! Bundles, code objects, host objects and archives, to their figures and layouts.
#![no_main]

use wavefit::internals::artifact::Content::{Bundles, CodeObject, Host};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wavefit_fuzz::run(bytes, |content| matches!(content, Bundles(_) | CodeObject { .. } | Host { .. }));
});
