//! Assembly that is included, and may include itself as `input.inc`.
#![no_main]

use std::sync::LazyLock;

use wavefit::internals::artifact::assembly::{self, Environment};
use wavefit::internals::source::Source;
use wavefit::internals::target::Target;

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FOLDER.path().join("input.inc"), bytes).unwrap();
    let environment =
        Environment { folders: vec![FOLDER.path().to_owned()], symbols: vec![("TAPS".into(), 4)] };
    let source = Source::new("input.s", ".include \"input.inc\"\n");
    environment.includes_gpu_code(&source);
    environment.check_cycles(&source).inspect_err(wavefit_fuzz::show).ok();
    let read = assembly::read_with(&source, Target::default(), &environment);
    let listings = read.and_then(|file| assembly::listings(&source, &file, Target::default()));
    listings.inspect_err(wavefit_fuzz::show).ok();
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    wavefit_fuzz::words::mutate(data, size, max_size, seed)
});
