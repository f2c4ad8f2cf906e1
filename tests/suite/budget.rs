//! `wavefit budget` and `wavefit targets`.

use serde_json::Value;

use crate::support::{json, stderr, stdout, wavefit};

fn run(line: &str) -> assert_cmd::Command {
    wavefit(&line.split(' ').collect::<Vec<_>>())
}

/// Recorded by `tests/conformance/budget --count 300 --seed 7 --record`.
#[test]
fn figures_agree_with_those_recorded_from_llc() {
    for line in include_str!("../recorded/budget.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let mut answer = json(wavefit(&["budget"]).args(args), 0);
        answer["limited_by"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        for (field, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&answer[field], expected, "{field} of {}", case["args"]);
        }
    }
}

#[test]
fn the_text_names_the_limiter_and_the_distance_to_the_next_wave() {
    let text = stdout(&mut run("budget --mcpu MI300X --vgprs 130 --sgprs 40 --workgroup-size 512"), 0);
    insta::assert_snapshot!(text);
}

#[test]
fn a_limit_that_no_count_can_lift_is_named() {
    let text = stdout(&mut run("budget --mcpu gfx900 --vgprs 8 --sgprs 20 --workgroup-size 1024"), 0);
    assert!(text.contains("Using less gains no wave: that takes another workgroup size."), "{text}");
}

#[test]
fn impossible_counts_and_modes_are_input_errors() {
    for (flags, message) in [
        ("gfx942 --vgprs 257 --sgprs 8", "--vgprs 257 is above gfx942's limit of 256"),
        ("gfx900 --vgprs 1 --sgprs 8 --agprs 1", "--agprs 1 is above gfx900's limit of 0"),
        ("gfx1100 --vgprs 1 --sgprs 109", "--sgprs 109 is above gfx1100's limit of 108"),
        ("gfx942 --vgprs 1 --sgprs 8 --lds 4294967295", "above gfx942's limit of 65536"),
        ("gfx942 --vgprs 1 --sgprs 8 --wave 32", "gfx942 has no wave32 mode"),
        ("gfx942 --vgprs 1 --sgprs 8 --workgroup-size 64,32", "no workgroup has that size"),
        ("sm_90 --vgprs 1 --sgprs 8", "unknown processor `sm_90`"),
    ] {
        let error = stderr(&mut run(&format!("budget --mcpu {flags}")), 2);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn huge_attributes_are_ignored_or_clamped() {
    let huge = "--waves-per-eu 4294967295,4294967295 --num-vgpr 4294967295 --agpr-alloc 4294967295";
    assert_eq!(
        json(&mut run(&format!("budget --mcpu gfx942 --vgprs 8 --sgprs 8 {huge}")), 0)["occupancy"],
        8
    );
}

#[test]
fn a_product_name_shows_its_processor() {
    insta::assert_snapshot!(stdout(&mut run("targets mi300x"), 0));
}

#[test]
fn every_listed_name_leads_back_to_its_processor() {
    let list = stdout(&mut run("targets"), 0);
    for processor in json(&mut run("targets"), 0)["processors"].as_array().unwrap() {
        assert!(list.contains(&format!("\n{} ", processor["name"].as_str().unwrap())));
        for name in ["aliases", "products"].iter().flat_map(|key| processor[key].as_array().unwrap()) {
            let found = json(&mut wavefit(&["targets", name.as_str().unwrap()]), 0);
            assert_eq!(&found["processors"][0], processor);
        }
    }
}
