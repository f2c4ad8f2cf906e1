//! Bundles, code objects, host objects and archives, to their figures and layouts.
#![no_main]

use wavefit::internals::artifact::Content::{Bundles, CodeObject, Host};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(opened) =
        wavefit_fuzz::open(bytes, |it| matches!(it, Bundles(_) | CodeObject { .. } | Host { .. }))
    {
        wavefit_fuzz::report(opened.kernels);
    }
});
