//! Bundles, offload binaries, code objects, host objects and bitcode, and archives, to their figures and layouts.
#![no_main]

use wavefit::internals::artifact::Content::{Bundles, CodeObject, Host, Unread};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wavefit_fuzz::run(bytes, |content| {
        matches!(content, Bundles(_) | CodeObject { .. } | Host { .. } | Unread(_))
    });
});
