//! Baselines and configurations. A baseline that is read is written back unchanged, and never fails against itself.
#![no_main]

use wavefit::internals::compile::Options;
use wavefit::internals::gate::{self, Config, Rules, Subject, Verdict, baseline};
use wavefit::internals::report::{check, diff};
use wavefit::internals::source::Source;

const KERNELS: &str = include_str!("../../../tests/inputs/baseline-1.json");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source::from_bytes("input", bytes);
    let config = Config::read(&source).inspect_err(wavefit_fuzz::show).ok();
    let known = baseline::read(&Source::new("known", KERNELS)).expect("the fixture is a baseline");
    let known: Vec<Subject> = known.into_iter().map(Subject::from).collect();
    let rules = Rules { config, ..Rules::default() };
    check::text(&gate::judge(&known, &rules, &Options::default(), false), &rules);

    let mut records = match baseline::read(&source) {
        Ok(records) => records,
        Err(problem) => return wavefit_fuzz::show(&problem),
    };
    let subjects: Vec<Subject> = records.iter().cloned().map(Subject::from).collect();
    let rules = Rules { baseline: Some(records.clone()), strict: true, ..Rules::default() };
    assert_ne!(gate::judge(&subjects, &rules, &Options::default(), false).verdict, Verdict::Fail);
    diff::markdown(&gate::diff(&known, &subjects), false);

    records.sort();
    assert_eq!(baseline::read(&Source::new("written", &baseline::write(records.clone()))), Ok(records));
});
