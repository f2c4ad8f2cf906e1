use super::Objection::*;
use super::*;
use crate::abi::{Compiled, CompiledArgument, InputKind};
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

fn check(now: &[Record], rules: &Rules) -> (Verdict, Vec<Objection>) {
    let subjects: Vec<_> =
        now.iter().map(|record| Subject { record: record.clone(), layout: None }).collect();
    let judgement = judge(&subjects, rules, false);
    (judgement.verdict, judgement.kernels.into_iter().flat_map(|judged| judged.objections).collect())
}

fn since(before: &[Record]) -> Rules {
    Rules { baseline: Some(before.to_vec()), ..Rules::default() }
}

#[test]
fn an_upper_bound_can_fail_a_threshold_but_never_pass_it() {
    let rules = Rules { min_waves: Some(4), ..Rules::default() };
    assert_eq!(check(&[kernel(4)], &rules), (Verdict::Pass, vec![]));
    assert_eq!(check(&[bounded(8)], &rules), (Verdict::CannotTell, vec![LaunchLdsUnknown]));
    assert_eq!(
        check(&[bounded(8), bounded(3)], &rules),
        (Verdict::Fail, vec![LaunchLdsUnknown, TooFewWaves { least: 4 }])
    );
}

#[test]
fn a_dynamic_stack_is_scratch_and_lds_has_no_bearing_on_it() {
    let rules = Rules { no_scratch: true, ..Rules::default() };
    assert_eq!(check(&[bounded(8)], &rules).0, Verdict::Pass);
    assert_eq!(check(&[Record { dynamic_stack: true, ..kernel(8) }], &rules).1, [UsesScratch]);
}

#[test]
fn nothing_to_judge_is_no_pass() {
    assert_eq!(check(&[], &Rules::default()).0, Verdict::CannotTell);
    let elsewhere = Record { mcpu: Some("gfx942:xnack-".into()), ..kernel(8) };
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
