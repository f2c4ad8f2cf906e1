//! Assembly and remarks, to their figures, layouts and machine code.
#![no_main]

use wavefit::internals::artifact::{Content, assembly};
use wavefit::internals::source::Source;
use wavefit::internals::target::Target;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let wanted = |content: &Content| matches!(content, Content::Assembly(_) | Content::Remarks(_));
    let Some(opened) = wavefit_fuzz::open(bytes, wanted) else { return };
    wavefit_fuzz::report(opened.kernels);

    let (source, target) = (Source::from_bytes("input", bytes), Target::parse(Target::DEFAULT).unwrap());
    let listings =
        assembly::read(&source, target).and_then(|read| assembly::listings(&source, &read, target));
    for listing in listings.unwrap_or_default() {
        listing.faults.iter().for_each(wavefit_fuzz::show);
    }
});
