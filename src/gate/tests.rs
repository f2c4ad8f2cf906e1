use proptest::prelude::*;

use super::Objection::*;
use super::preloading::{lost_arguments, preloaded};
use super::*;
use crate::abi::{Compiled, CompiledArgument, InputKind, Layout};
use crate::compile::Options;
use crate::source::Source;
use crate::target::MeasuredBy;
use crate::target::Target;

fn kernel(occupancy: u32) -> Record {
    Record {
        name: "k".into(),
        mcpu: Some("gfx942".into()),
        configuration: None,
        by: MeasuredBy::Compiler,
        occupancy,
        limited_by: Vec::new(),
        total_vgprs: 512 / occupancy,
        sgprs: 20,
        lds_bytes: 0,
        launch_lds_unknown: false,
        scratch_bytes: 0,
        dynamic_stack: false,
        preloaded: Some(Vec::new()),
    }
}

fn bounded(occupancy: u32) -> Record {
    Record { launch_lds_unknown: true, ..kernel(occupancy) }
}

fn named(name: &str, occupancy: u32) -> Record {
    Record { name: name.into(), ..kernel(occupancy) }
}

fn on(mcpu: Option<&str>, occupancy: u32) -> Record {
    Record { mcpu: mcpu.map(String::from), ..kernel(occupancy) }
}

/// The verdict on a folder with these files, and every objection.
fn check_files(files: &[&[Record]], rules: &Rules) -> (Verdict, Vec<Objection>) {
    let in_file = |(file, records): (usize, &&[Record])| {
        let subject = |record: &Record| Subject { file: file.to_string(), ..record.clone().into() };
        records.iter().map(subject).collect::<Vec<_>>()
    };
    let subjects: Vec<Subject> = files.iter().enumerate().flat_map(in_file).collect();
    let judgement = judge(&subjects, rules, &Options::default(), false);
    let judged = judgement.kernels.into_iter().chain(judgement.vanished);
    (judgement.verdict, judged.flat_map(|judged| judged.objections).collect())
}

fn check(now: &[Record], rules: &Rules) -> (Verdict, Vec<Objection>) {
    check_files(&[now], rules)
}

fn since(before: &[Record]) -> Rules {
    Rules { baseline: Some(before.to_vec()), ..Rules::default() }
}

#[test]
fn an_upper_bound_can_fail_a_threshold_but_never_pass_it() {
    let rules = Rules { limits: Limits { min_waves: Some(4), ..Limits::default() }, ..Rules::default() };
    assert_eq!(check(&[kernel(4)], &rules), (Verdict::Pass, vec![]));
    assert_eq!(check(&[bounded(8)], &rules), (Verdict::CannotTell, vec![LaunchLdsUnknown]));
    assert_eq!(
        check(&[bounded(8), bounded(3)], &rules),
        (Verdict::Fail, vec![LaunchLdsUnknown, TooFewWaves { least: 4 }])
    );
}

#[test]
fn a_dynamic_stack_is_scratch_and_lds_has_no_bearing_on_it() {
    let rules =
        Rules { limits: Limits { max_scratch_bytes: Some(0), ..Limits::default() }, ..Rules::default() };
    assert_eq!(check(&[bounded(8)], &rules).0, Verdict::Pass);
    assert_eq!(
        check(&[Record { dynamic_stack: true, ..kernel(8) }], &rules).1,
        [UsesScratch { most_bytes: 0 }]
    );
}

#[test]
fn nothing_to_judge_is_no_pass() {
    assert_eq!(check(&[], &Rules::default()).0, Verdict::CannotTell);
    let elsewhere = Record { mcpu: Some("gfx90a".into()), ..kernel(8) };
    assert_eq!(check(&[kernel(8)], &since(&[elsewhere])), (Verdict::CannotTell, vec![]));
}

#[test]
fn only_a_lost_wave_or_more_scratch_fails_against_a_baseline() {
    let before = since(&[Record { scratch_bytes: 16, ..kernel(4) }]);
    assert_eq!(check(&[Record { total_vgprs: 110, ..kernel(4) }], &before).0, Verdict::Pass);
    assert_eq!(check(&[kernel(5)], &before).0, Verdict::Pass);
    assert_eq!(check(&[Record { scratch_bytes: 20, ..kernel(3) }], &before).1, [LostWave, NewScratch]);
    assert_eq!(check(&[Record { by: MeasuredBy::Wavefit, ..kernel(3) }], &before).1, [MeasuredByAnother]);
}

#[test]
fn lds_that_grows_past_a_workgroups_limit_fails_though_the_waves_stay_one() {
    let with_lds = |lds_bytes| Record { lds_bytes, ..kernel(1) };
    assert_eq!(check(&[with_lds(65537)], &since(&[with_lds(65536)])).1, [CannotLaunch]);
    assert_eq!(check(&[with_lds(98304)], &since(&[with_lds(98304)])).1, []);
}

#[test]
fn bounds_compare_only_as_far_as_they_go() {
    assert_eq!(check(&[kernel(8)], &since(&[bounded(8)])).1, []);
    assert_eq!(check(&[kernel(2)], &since(&[bounded(8)])).1, [LaunchLdsUnknown]);
    assert_eq!(check(&[bounded(8)], &since(&[kernel(2)])).1, [LaunchLdsUnknown]);
    assert_eq!(check(&[bounded(1)], &since(&[kernel(2)])).1, [LostWave]);
}

#[test]
fn variants_of_one_name_are_compared_with_their_own_past() {
    let variant = |warps: &str, waves| Record { configuration: Some(warps.into()), ..kernel(waves) };
    let before = since(&[variant("4", 2), variant("8", 4)]);
    assert_eq!(check(&[variant("8", 4), variant("2", 1), variant("4", 2)], &before).1, []);
    assert_eq!(check(&[variant("8", 2), variant("4", 4)], &before).1, [LostWave]);
    assert_eq!(check(&[variant("16", 1)], &since(&[variant("4", 2)])).1, [LostWave]);
}

#[test]
fn an_argument_is_followed_by_name_or_else_by_position() {
    let layout = |names: &[Option<&str>], preload_length| {
        let argument = |(name, index): (&Option<&str>, u32)| CompiledArgument {
            name: name.map(String::from),
            value_kind: "by_value".into(),
            offset_bytes: 4 * index,
            size_bytes: 4,
        };
        let arguments = names.iter().zip(0..).map(argument).collect();
        let compiled = Compiled {
            inputs: vec![InputKind::KernargSegmentPtr],
            preload_length,
            arguments,
            ..Compiled::default()
        };
        compiled.layout(&Target::parse("gfx942").unwrap())
    };
    let before = preloaded(&layout(&[Some("a"), Some("b"), Some("c")], 2));
    let lost = |now: Layout| lost_arguments(&before, &now).collect::<Vec<_>>();
    assert_eq!(lost(layout(&[Some("c"), Some("b"), Some("a")], 2)), [2]);
    assert_eq!(lost(layout(&[None, None, None], 1)), [1]);
    assert_eq!(lost(layout(&[Some("a"), Some("c")], 1)), [0; 0]);
}

#[test]
fn a_baseline_is_sorted_and_reads_back() {
    let records = vec![Record { name: "z\"\n".into(), ..kernel(2) }, kernel(8), kernel(4)];
    let read = baseline::read(&Source::new("b.json", &baseline::write(records.clone()))).unwrap();
    assert_eq!(read, [records[2].clone(), records[1].clone(), records[0].clone()]);
    let newer = baseline::read(&Source::new("b.json", r#"{"format": 2, "kernels": 0}"#)).unwrap_err();
    assert_eq!(newer.message, "b.json is a baseline of format 2, and this wavefit reads 1");
}

#[test]
fn an_old_copy_does_not_use_up_the_record() {
    assert_eq!(check_files(&[&[kernel(8)], &[kernel(4)]], &since(&[kernel(8)])).1, [LostWave]);
    let variant = |waves| Record { configuration: Some("warps=4".into()), ..kernel(waves) };
    assert_eq!(check_files(&[&[variant(8)], &[variant(4)]], &since(&[variant(8)])).1, [LostWave]);
}

#[test]
fn namesakes_in_several_units_each_keep_their_own_record() {
    let (both, rules) = ([kernel(8), kernel(2)], since(&[kernel(8), kernel(2)]));
    assert_eq!(check_files(&[&both, &both], &rules).0, Verdict::Pass);
    assert_eq!(check_files(&[&[kernel(2)], &[kernel(2)]], &rules).1, [LostWave]);
    assert_eq!(check_files(&[&[kernel(2)], &[kernel(2)], &both], &rules).1, [LostWave]);
}

#[test]
fn a_kernel_is_followed_across_its_parameters_where_that_is_unambiguous() {
    let [one, two, three] = ["_Z1kPf", "_Z1kPfi", "_Z1kPfii"];
    assert_eq!(check(&[named(two, 4)], &since(&[named(one, 8)])).1, [LostWave]);
    assert_eq!(check(&[named("k", 4)], &since(&[named(one, 8)])).1, [LostWave]);
    // In the same file the old symbol is an overload; in another it may be a stale copy.
    assert_eq!(check(&[named(one, 8), named(two, 4)], &since(&[named(one, 8)])).1, []);
    assert_eq!(check_files(&[&[named(one, 8)], &[named(two, 4)]], &since(&[named(one, 8)])).1, [LostWave]);
    let overloads = since(&[named(one, 2), named(two, 8)]);
    assert_eq!(check_files(&[&[named(one, 2)], &[named(three, 4)]], &overloads).1, [LostWave]);
    assert_eq!(check(&[named(three, 4)], &overloads), (Verdict::CannotTell, vec![]));
    for other in ["_ZN1a1kEPf", "_Z1kIiEvPf"] {
        assert_eq!(check(&[named(other, 4)], &since(&[named(one, 8)])).1, []);
    }
}

#[test]
fn a_kernel_is_followed_across_the_hash_of_its_unit() {
    let unit = |hash: &str, waves| named(&format!("_ZL1kPf.intern.{hash}"), waves);
    let before = since(&[unit("a1", 8), unit("b2", 2)]);
    assert_eq!(check(&[unit("c3", 2), unit("d4", 8)], &before), (Verdict::Pass, vec![]));
    assert_eq!(check_files(&[&[unit("b2", 2)], &[unit("d4", 4)]], &before).1, [LostWave]);
    assert_eq!(check(&[named("_ZL1kPfi.intern.e5", 4)], &since(&[unit("a1", 8)])).1, [LostWave]);
}

#[test]
fn a_kernel_is_followed_across_the_features_of_its_target() {
    let (off, on_too) = (on(Some("gfx942:xnack-"), 8), on(Some("gfx942:xnack+"), 4));
    assert_eq!(check(&[off.clone(), on_too.clone()], &since(&[kernel(8)])).1, [LostWave]);
    assert_eq!(check(&[off.clone(), on_too], &since(&[off])).1, []);
}

#[test]
fn a_build_log_can_fail_against_a_processor_but_not_pass() {
    let before = since(&[kernel(4), on(Some("gfx1100"), 16)]);
    assert_eq!(check(&[on(None, 8)], &before), (Verdict::CannotTell, vec![TargetUnknown]));
    assert_eq!(check(&[on(None, 3)], &before), (Verdict::Fail, vec![LostWave, TargetUnknown]));
    assert_eq!(check_files(&[&[on(None, 8)], &[kernel(4)]], &since(&[on(None, 8)])).0, Verdict::Fail);
}

#[test]
fn strict_fails_what_is_new_and_what_has_vanished() {
    let rules = Rules { strict: true, ..since(&[kernel(8), kernel(8), named("gone", 8)]) };
    assert_eq!(check(&[kernel(8), named("fresh", 8)], &rules), (Verdict::Fail, vec![New, Vanished]));
}

/// One of a few kernels in any of its guises, with any figures.
fn any_record(stems: &'static [&'static str]) -> impl Strategy<Value = Record> {
    let guise = prop::sample::select(&["Pf", "Pfi", "Pf.intern.a1", "Pf.intern.b2"][..]);
    let mcpu = prop::sample::select(&["gfx942", "gfx942:xnack-", "gfx90a"][..]);
    (prop::sample::select(stems), guise, mcpu, 1..=4_u32, 0..2_u32).prop_map(
        |(stem, guise, mcpu, waves, scratch)| Record {
            name: format!("_Z1{stem}{guise}"),
            scratch_bytes: 16 * scratch,
            ..on(Some(mcpu), waves)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: prop::test_runner::RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_failing_kernel_still_fails_when_files_are_added(
        before in any_record(&["k"]),
        others in prop::collection::vec(any_record(&["a", "b"]), 0..4),
        now in any_record(&["k"]),
        added in prop::collection::vec(prop::collection::vec(any_record(&["k", "k", "a", "b"]), 1..4), 0..4),
    ) {
        let rules = since(&[vec![before.clone()], others].concat());
        let verdict_among = |files: &[Vec<Record>]| {
            let own = Subject { file: "own".into(), ..now.clone().into() };
            let added = files.iter().enumerate().flat_map(|(file, records)| {
                records.iter().map(move |record| Subject { file: file.to_string(), ..record.clone().into() })
            });
            let subjects: Vec<Subject> = [own].into_iter().chain(added).collect();
            judge(&subjects, &rules, &Options::default(), false).kernels[0].verdict()
        };
        let alone = verdict_among(&[]);
        prop_assert_eq!(alone == Verdict::Fail, now.processor() == before.processor() && now.is_worse_than(&before));
        prop_assert_eq!(verdict_among(&[added, vec![vec![before]]].concat()), alone);
    }

    #[test]
    fn failing_namesakes_still_fail_when_copies_are_added(
        before in prop::collection::vec(1..=5_u32, 1..4),
        files in prop::collection::vec(prop::collection::vec(1..=5_u32, 1..4), 1..5),
    ) {
        let records = |waves: &Vec<u32>| waves.iter().copied().map(kernel).collect::<Vec<_>>();
        let (rules, files) = (since(&records(&before)), files.iter().map(records).collect::<Vec<_>>());
        let files: Vec<&[Record]> = files.iter().map(Vec::as_slice).collect();
        let verdicts: Vec<Verdict> = (1..=files.len()).map(|count| check_files(&files[..count], &rules).0).collect();
        prop_assert!(verdicts.is_sorted(), "{verdicts:?}");
    }
}
