//! `wavefit explain` without LLVM: on IR, and on llc's recorded assembly.

use serde_json::json;

use crate::findings::{Explained, IN_CODE, IN_IR};
use crate::support::{Folder, sample_text, stderr, stdout, wavefit};

const REQUEST: &str = "tests/corpus/reports/inreg_is_a_request.ll";

fn report(name: &str, flags: &[&str]) -> Explained {
    Explained::by(wavefit(&["explain", &format!("tests/corpus/reports/{name}.ll")]).args(flags))
}

fn recorded(name: &str, flags: &[&str]) -> Explained {
    Explained::by(wavefit(&["explain", &format!("tests/findings/llc/{name}.s")]).args(flags))
}

#[test]
fn each_finding_in_ir_appears_and_not_for_its_twin() {
    for case @ (_, file, ..) in IN_IR {
        Explained::by(&mut wavefit(&["explain", &format!("tests/{file}.ll"), "--preload", "16"]))
            .assert_case(case);
    }
}

#[test]
fn each_finding_in_code_appears_and_not_for_its_twin() {
    for case @ (_, file, ..) in IN_CODE {
        recorded(file.rsplit('/').next().unwrap(), &[]).assert_case(case);
    }
}

#[test]
fn the_manual_lists_the_findings_that_are_tested() {
    let manual = sample_text("docs/findings.md");
    let rows = manual
        .split_once("\n## ")
        .unwrap()
        .0
        .lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0));
    let tested = IN_IR.iter().chain(&IN_CODE).map(|case| case.0);
    assert_eq!(std::collections::BTreeSet::from_iter(rows), tested.collect());
}

#[test]
fn an_outer_loop_is_said_to_be_counted_without_its_inner_loops() {
    let inner_loop = "\ts_nop 9\n.Linner:\n\ts_nop 0\n\ts_cbranch_vccnz .Linner\n";
    let nested = sample_text("tests/findings/llc/accumulator.s").replacen("\ts_nop 9\n", inner_loop, 1);
    let folder = Folder::with(&[("nested.s", &nested)]);
    let phrases = ["copies 8 registers", "16 instructions outside its inner loops."];
    Explained::by(&mut folder.wavefit(&["explain", "nested.s"])).assert_says(
        "rescales",
        "agpr_copies_in_loop",
        &phrases,
    );
    recorded("accumulator", &[]).assert_says("rescales", "agpr_copies_in_loop", &["16 instructions."]);
}

#[test]
fn vgprs_and_agprs_share_one_file() {
    let phrases = ["2 of 8 waves", "104 + 67 = 171, allocated as 176", "3 AGPRs or 1 VGPR must go"];
    for explained in [recorded("agprs_share_the_file", &[]), report("agprs_share_the_file", &[])] {
        explained.assert_says("both", "next_wave", &phrases);
        explained.assert_says("vgprs_only", "next_wave", &["4 of 8 waves"]);
        // No allocator can lower what inline assembly names.
        assert_eq!(explained.codes("both"), ["next_wave"]);
    }
}

#[test]
fn another_order_preloads_what_padding_or_a_struct_keeps_out() {
    let explained = report("argument_order", &["--preload", "16"]);
    explained.assert_says(
        "interleaved",
        "argument_not_preloaded",
        &["%out is not", "3 SGPRs, 1 of them padding"],
    );
    explained.assert_says("interleaved", "better_argument_order", &["every argument", "s3, s7 and s11"]);
    assert_eq!(explained.codes("pointers_first"), [""; 0]);
    explained.assert_says(
        "struct_fifth",
        "argument_not_preloaded",
        &["%shape is not", "byref", "%out stays"],
    );
    assert_eq!(explained.finding("struct_last", "argument_not_preloaded")["figures"]["followers"], json!([]));
}

#[test]
fn a_spill_under_the_default_bound_is_fixed_by_a_bound() {
    let explained = recorded("default_workgroup_size_spills", &[]);
    assert_eq!(explained.codes("no_bounds")[..2], ["budget_from_workgroup_size", "spills_to_memory"]);
    explained.assert_says("no_bounds", "budget_from_workgroup_size", &["128 VGPRs", "1024 threads"]);
    explained.assert_says("no_bounds", "spills_to_memory", &["36 VGPR spills", "148 bytes"]);
    let fix = &explained.finding("no_bounds", "budget_from_workgroup_size")["fixes"][0];
    assert_eq!(fix["spellings"][0], json!({ "language": "HIP", "text": "__launch_bounds__(256)" }));
    assert!(fix["message"].as_str().unwrap().contains("Not tried"));
    assert_eq!(explained.codes("bounded"), ["next_wave"]);
}

#[test]
fn lds_that_is_sized_at_launch_is_unknown_until_it_is_given() {
    recorded("dynamic_lds", &[]).assert_says(
        "dynamic",
        "launch_lds_unknown",
        &["8 waves is only an upper bound"],
    );
    let launched = recorded("dynamic_lds", &["--kernel", "dynamic", "--lds", "24576"]);
    assert_eq!(launched.codes("dynamic"), ["next_wave"]);
    launched.assert_says("dynamic", "next_wave", &["2 of 8 waves per SIMD, limited by LDS", "Aim for 21504"]);
}

#[test]
fn a_wave_that_completes_no_workgroup_is_said_to_gain_nothing() {
    let says_so = |threads| {
        let explained = recorded("limits", &["--kernel", "large_workgroup", "--workgroup-size", threads]);
        explained.finding("large_workgroup", "next_wave")["message"].to_string().contains("gains nothing")
    };
    assert_eq!(["1024", "256"].map(says_so), [true, false]);
}

#[test]
fn lds_comes_in_blocks() {
    let phrases = ["runs 4 waves per SIMD, not the 5", "13000 take 13312", "at 12800 bytes", "not measured"];
    recorded("lds_granule", &[]).assert_says("between_granules", "hardware_lower", &phrases);
}

#[test]
fn a_per_lane_value_in_an_inreg_argument_makes_the_function_invalid() {
    let path = "tests/corpus/reports/inreg_argument_from_a_vgpr.ll";
    insta::assert_snapshot!(stdout(&mut wavefit(&["explain", path, "--mcpu", "gfx942"]), 1));
    assert_eq!(report("inreg_argument_from_a_vgpr", &[]).codes("from_sgpr"), [""; 0]);
}

#[test]
fn inreg_is_only_a_request() {
    let explained = report("inreg_is_a_request", &[]);
    let figures = &explained.finding("all_marked", "argument_not_preloaded")["figures"];
    assert_eq!(figures["argument"], "%stride");
    assert_eq!(["sgprs_needed", "sgprs_padding", "sgprs_free"].map(|it| &figures[it]), [3, 1, 1]);
    explained.assert_says("all_marked", "argument_not_preloaded", &["%flags would fit"]);
}

#[test]
fn one_argument_is_explained_by_its_name_or_position() {
    let about = |wanted| stdout(&mut wavefit(&["explain", REQUEST, "--mcpu", "gfx942", "--arg", wanted]), 0);
    insta::assert_snapshot!(about("stride"));
    assert_eq!([about("%stride"), about("8")], [about("stride"), about("stride")]);
    assert!(about("bias").ends_with("%bias is preloaded in s[8:9].\n"));
    assert!(stderr(&mut wavefit(&["explain", REQUEST, "--arg", "strid"]), 2).contains("%stride and %flags"));
}

#[test]
fn a_healthy_kernel_takes_one_line() {
    let text = stdout(&mut wavefit(&["explain", "tests/inputs/kernels.s", "--kernel", "scale"]), 0);
    assert!(text.lines().count() == 1 && text.contains("Healthy: 8 of 8 waves"), "{text}");
}

#[test]
fn the_text_puts_the_most_valuable_finding_first() {
    let assembly = "tests/findings/llc/peak_fits_allocation_does_not.s";
    insta::assert_snapshot!(stdout(&mut wavefit(&["explain", assembly]), 0));
}

#[test]
fn without_llc_the_figures_are_said_to_be_ours_and_advice_is_still_tried() {
    let explained = report("default_workgroup_size_spills", &[]);
    assert_eq!(explained.function("no_bounds")["by"], "wavefit");
    explained.assert_says("no_bounds", "spills_to_memory", &["With wavefit's allocator"]);
    let result = &explained.finding("no_bounds", "budget_from_workgroup_size")["fixes"][0]["result"];
    assert_eq!([&result["by"], &result["scratch_bytes"]], [&json!("wavefit"), &json!(0)]);
    assert!(stderr(&mut wavefit(&["explain", REQUEST]), 0).contains("do not predict the compiler's"));

    let what_if = report("default_workgroup_size_spills", &["--waves", "8"]);
    assert!(what_if.function("bounded")["what_if"].as_str().unwrap().contains("spills to memory"));
    assert_eq!(what_if.codes("bounded"), ["next_wave"]);
}

#[test]
fn names_and_spellings_are_those_of_the_users_language() {
    let debug = "tests/corpus/kernels/heavy-debug.ll";
    let text = stdout(&mut wavefit(&["explain", debug, "--mcpu", "gfx942", "--arg", "matrix"]), 0);
    assert!(
        text.contains("`matrix` is not preloaded") && text.contains("-amdgpu-kernarg-preload-count="),
        "{text}"
    );
    let triton = stdout(&mut wavefit(&["explain", "tests/inputs/triton/warps-4"]), 0);
    assert!(triton.contains("`num_stages`") && triton.contains("`global_scratch`"), "{triton}");
}

#[test]
fn a_request_that_llc_drops_is_named() {
    let ignores = |attributes: &str, flags: &[&str]| {
        let ir = format!("define amdgpu_kernel void @k(i32 %a) {attributes} {{\n  ret void\n}}\n");
        stdout(wavefit(&["explain", "-", "--json"]).args(flags).write_stdin(ir), 0)
            .contains("attribute_ignored")
    };
    assert!(ignores("", &["--preload", "1", "--mcpu", "gfx1100"]));
    assert!(ignores("", &["--preload", "1", "--llvm", "19"]));
    assert!(!ignores("", &["--preload", "1"]));
    assert!(ignores(r#""amdgpu-flat-work-group-size"="1,2048""#, &[]));
    assert!(ignores(r#""amdgpu-waves-per-eu"="9""#, &[]));
    assert!(!ignores(r#""amdgpu-waves-per-eu"="0,0""#, &[]));
}
