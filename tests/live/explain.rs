//! `wavefit explain` on IR with llc, and llc's verdict on each fix that it proposes for registers and calls.

use serde_json::Value;

use crate::findings::{Explained, IN_CODE, IN_IR};
use crate::support::{Folder, sample_text, stdout};
use crate::tools::{corpus, llc, number_after, own_processor, wavefit};

fn explained(file: &str) -> Explained {
    Explained::by(&mut wavefit(&["explain", &format!("tests/{file}.ll"), "--preload", "16"]))
}

#[test]
fn each_finding_appears_and_not_for_its_twin() {
    IN_IR.into_iter().chain(IN_CODE).for_each(|case| explained(case.1).assert_case(case));
}

#[test]
fn the_reports_get_the_answers_that_need_llcs_schedule() {
    let tile = explained("corpus/reports/peak_fits_allocation_does_not");
    tile.assert_says(
        "tile",
        "lost_to_assignment",
        &["Without gaps, it would fit 8 waves", "only 61", "other 9"],
    );
    assert_eq!((tile.codes("tile")[0], tile.codes("tile_with_hint").len()), ("lost_to_assignment", 0));

    let spills = explained("corpus/reports/default_workgroup_size_spills");
    spills.assert_says("no_bounds", "budget_from_workgroup_size", &["128 VGPRs", "161 are live"]);
    spills.assert_says("waves_hint_only", "attribute_ignored", &["already puts 4 waves"]);
    spills.assert_says("bounded", "next_wave", &["at a price", "36 spills (148 bytes"]);

    let shared = explained("corpus/reports/agprs_share_the_file");
    shared.assert_says("both", "next_wave", &["3 AGPRs or 1 VGPR must go", "names v100 and a66"]);
    assert_eq!(shared.codes("both"), ["next_wave"]);
}

#[test]
fn registers_in_code_that_does_not_decode_are_no_fault() {
    let words = sample_text("tests/corpus/faults/raw_words.s")
        .replace("gfx908", "gfx942")
        .replace(".end_amdhsa_kernel", ".amdhsa_accum_offset 16\n.end_amdhsa_kernel");
    let garbled = words.replace(".long 0x7e4a0d00", ".long 0xffffffff, 0x7e4a0d00");
    let folder = Folder::with(&[("words.s", &words), ("garbled.s", &garbled)]);
    let is_fault = |name: &str| {
        let explained = Explained::by(&mut wavefit(&["explain", folder.path(name).to_str().unwrap()]));
        explained.codes("squares").contains(&"registers_not_granted")
    };
    assert!(is_fault("words.s") && !is_fault("garbled.s"));
}

#[test]
fn scratch_is_told_by_variable_and_by_callee() {
    let resources = explained("findings/resources");
    resources.assert_says("indexed_array", "uses_scratch", &["1200 bytes for `counts`"]);
    // llc keeps the small array in registers.
    assert_eq!(
        resources.finding("indexed_array", "uses_scratch")["figures"]["arrays"].as_array().unwrap().len(),
        1
    );
    resources.assert_says("calls_buffered", "uses_scratch", &["frames of calling `buffered`"]);
    resources.assert_says("allows_1024", "cannot_launch_at_bound", &["at most 512 fit", "`wide`"]);
}

#[test]
fn the_peak_is_told_by_source_line() {
    let attention = Explained::by(&mut wavefit(&["explain", "tests/corpus/triton/attention.ll"]));
    attention.assert_says("attention", "next_wave", &["kernels.py:78, in a loop", "64 from `acc = tl.dot("]);
}

#[test]
fn the_ordinary_kernels_of_the_corpus_are_healthy() {
    for path in corpus().iter().filter(|path| path.to_string_lossy().contains("basic-")) {
        let ir = std::fs::read_to_string(path).unwrap();
        let text = stdout(wavefit(&["explain", "--mcpu", own_processor(&ir)]).arg(path), 0);
        assert!(text.lines().count() == 1 && text.contains("Healthy"), "{text}");
    }
}

/// `ir` with the attributes of `kernel` in its header, without the one called `name`, and with `added`.
fn with_attribute(ir: &str, kernel: &str, name: &str, added: &str) -> String {
    let header =
        ir.lines().find(|line| line.starts_with("define") && line.contains(&format!("@{kernel}("))).unwrap();
    let (signature, mut attributes) = header.trim_end_matches('{').rsplit_once(')').unwrap();
    if let Some(group) = attributes.trim().strip_prefix('#') {
        let definition = ir.split_once(&format!("attributes #{group} = {{")).unwrap().1;
        attributes = definition.split_once('}').unwrap().0;
    }
    let kept: Vec<_> = attributes.split_whitespace().filter(|it| !it.contains(name)).collect();
    ir.replace(header, &format!("{signature}) {} {added} {{", kept.join(" ")))
}

fn applied(ir: &str, kernel: &str, change: &Value) -> String {
    let name = change["name"].as_str().unwrap_or_default();
    match change["kind"].as_str().unwrap() {
        "attributes" => {
            let (name, value) = change["attributes"].as_object().unwrap().iter().next().unwrap();
            with_attribute(ir, kernel, name, &format!("\"{name}\"={value}"))
        }
        "remove_attribute" => with_attribute(ir, kernel, name, ""),
        "inline" => with_attribute(ir, name, "noinline", "alwaysinline"),
        kind => panic!("{kind} is no change of attributes"),
    }
}

#[test]
fn llc_confirms_each_fix_for_registers() {
    let more_waves = ("; Occupancy:", 1);
    let less_scratch = ("; ScratchSize:", -1);
    for (file, kernel, code, (figure, direction)) in [
        ("corpus/reports/peak_fits_allocation_does_not", "tile", "lost_to_assignment", more_waves),
        (
            "corpus/reports/default_workgroup_size_spills",
            "no_bounds",
            "budget_from_workgroup_size",
            less_scratch,
        ),
        ("findings/callee", "calls_large", "callee_sets_count", more_waves),
        ("findings/accumulator", "rescales", "agpr_copies_in_loop", ("; NumAgprs:", -1)),
        ("findings/limits", "few_vgprs", "spills_to_memory", less_scratch),
        ("findings/limits", "many_waves", "spills_to_memory", less_scratch),
        ("findings/limits", "few_sgprs", "spills_to_registers", ("; NumVgprs:", -1)),
        ("findings/limits", "capped", "next_wave", more_waves),
        // llc's formula does not see this gain: it confirms only the figures that it is calculated from.
        ("findings/limits", "large_workgroup", "hardware_lower", ("; Occupancy:", 0)),
    ] {
        let ir = sample_text(&format!("tests/{file}.ll"));
        let explained = Explained::by(wavefit(&["explain", "-", "--kernel", kernel]).write_stdin(&*ir));
        let fix = &explained.finding(kernel, code)["fixes"][0];
        let [before, after] = [ir.clone(), applied(&ir, kernel, &fix["changes"][0])].map(|ir| {
            let assembly = llc(22, &ir, &["-mcpu=gfx942"]).unwrap();
            assembly.split_once(&format!(".amdhsa_kernel {kernel}\n")).unwrap().1.to_owned()
        });
        let gain = number_after(&after, figure) - number_after(&before, figure);
        assert_eq!(gain.signum(), direction, "{kernel}");
        let promised = [
            ("occupancy", "; Occupancy:"),
            ("vgprs", "; NumVgprs:"),
            ("agprs", "; NumAgprs:"),
            ("scratch_bytes", "; ScratchSize:"),
        ];
        for (field, comment) in promised {
            assert_eq!(fix["result"][field], number_after(&after, comment), "{field} of {kernel}");
        }
    }
}

#[test]
fn llc_accepts_each_fix_for_a_per_lane_argument() {
    let ir = "declare void @callee(i32 inreg)
              define void @caller(i32 %x) {
                call void @callee(i32 inreg %x)
                ret void
              }";
    assert_eq!(llc(22, ir, &["-mcpu=gfx942"]), None);
    let explained = Explained::by(wavefit(&["explain", "-"]).write_stdin(ir));
    let fixes = explained.finding("caller", "vector_value_in_scalar_operand")["fixes"].as_array().unwrap();
    assert_eq!(fixes.len(), 3);
    for fix in fixes {
        let first_lane =
            "%first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)\n call void @callee(i32 inreg %first)";
        let fixed = match fix["changes"][0]["kind"].as_str().unwrap() {
            "inreg_parameter" => ir.replace("(i32 %x)", "(i32 inreg %x)"),
            "first_lane" => ir.replace("call void @callee(i32 inreg %x)", first_lane),
            "vector_parameter" => ir.replace(" inreg", ""),
            kind => panic!("{kind}"),
        };
        assert!(llc(22, &fixed, &["-mcpu=gfx942"]).is_some(), "{fixed}");
        assert_eq!(Explained::by(wavefit(&["explain", "-"]).write_stdin(fixed)).codes("caller"), [""; 0]);
    }
}

/// An attribute is reported exactly where llc writes the same with it as without.
#[test]
fn llc_ignores_what_is_said_to_be_ignored() {
    let ir = sample_text("tests/findings/limits.ll");
    for (name, values) in [
        ("amdgpu-waves-per-eu", &["7", "8", "9", "1,2", "4,2", "7,20"][..]),
        ("amdgpu-num-vgpr", &["8", "32", "600"]),
        ("amdgpu-num-sgpr", &["4", "48", "200"]),
    ] {
        let kernel = if name.ends_with("sgpr") { "enough_sgprs" } else { "enough_vgprs" };
        let plain = llc(22, &ir, &["-mcpu=gfx942"]);
        for value in values {
            let changed = with_attribute(&ir, kernel, name, &format!("\"{name}\"=\"{value}\""));
            let explained =
                Explained::by(wavefit(&["explain", "-", "--kernel", kernel]).write_stdin(&*changed));
            let is_ignored = llc(22, &changed, &["-mcpu=gfx942"]) == plain;
            assert_eq!(explained.codes(kernel).contains(&"attribute_ignored"), is_ignored, "{name}={value}");
        }
    }
}
