//! Baselines: one that is read is written back unchanged, and never fails against itself.
#![no_main]

use wavefit::internals::gate::{self, Rules, Subject, Verdict, baseline};
use wavefit::internals::source::Source;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut records = match baseline::read(&Source::from_bytes("input", bytes)) {
        Ok(records) => records,
        Err(problem) => return wavefit_fuzz::show(&problem),
    };
    let subjects: Vec<_> =
        records.iter().map(|record| Subject { record: record.clone(), layout: None }).collect();
    let rules = Rules { baseline: Some(records.clone()), ..Rules::default() };
    let judgement = gate::judge(&subjects, &rules, false);
    assert!(judgement.verdict != Verdict::Fail && judgement.vanished.is_empty());

    records.sort();
    assert_eq!(baseline::read(&Source::new("written", &baseline::write(records.clone()))), Ok(records));
});
