//! `wavefit layout` and `wavefit type`.

use std::path::Path;

use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use crate::support::{Folder, json, sample_text, stderr, stdout, wavefit};

const REQUEST: &str = "tests/corpus/reports/inreg_is_a_request.ll";

/// Every key of `expected` must match; `found` may have more. Inputs are in any order.
fn assert_agrees(found: &Value, expected: &Value, place: &str) {
    let Some(fields) = expected.as_object() else { return assert_eq!(found, expected, "{place}") };
    for (key, expected) in fields {
        let place = format!("{place}.{key}");
        let Some(mut expected) = expected.as_array().cloned() else {
            assert_agrees(&found[key], expected, &place);
            continue;
        };
        let mut found = found[key].as_array().unwrap().clone();
        for list in [&mut found, &mut expected] {
            list.sort_by_key(|item| item["kind"].to_string());
        }
        assert_eq!(found.len(), expected.len(), "{place}");
        for (index, (found, expected)) in found.iter().zip(&expected).enumerate() {
            assert_agrees(found, expected, &format!("{place}[{index}]"));
        }
    }
}

#[test]
fn layouts_agree_with_those_recorded_from_llc() {
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorded/layout").read_dir().unwrap();
    let mut count = 0;
    for module in files.map(|file| file.unwrap().path()).filter(|it| it.extension().unwrap() == "ll") {
        let packed = std::fs::File::open(module.with_extension("json.zst")).unwrap();
        let case: Value = serde_json::from_reader(StreamingDecoder::new(packed).unwrap()).unwrap();
        let flags = case["argv"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        // A kernel that llc miscompiles is not recorded, and may be one that it rejects.
        let output = wavefit(&["layout", "--json"]).arg(&module).args(flags).output().unwrap();
        let layout: Value = serde_json::from_slice(&output.stdout).unwrap();
        let kernels = layout["functions"].as_array().unwrap();
        assert_eq!(output.status.code(), Some(kernels.iter().any(|it| !it["error"].is_null()).into()));
        for expected in case["functions"].as_array().unwrap() {
            let found = kernels.iter().find(|kernel| kernel["name"] == expected["name"]).unwrap();
            assert_agrees(found, expected, &format!("{} {}", module.display(), expected["name"]));
            count += 1;
        }
    }
    assert!(count > 300);
}

#[test]
fn the_reasons_are_those_that_the_corpus_states() {
    let mut count = 0;
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/abi").read_dir().unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        for (kernel, reasons) in
            text.lines().filter_map(|line| line.strip_prefix("; reasons @")?.split_once(':'))
        {
            let layout = json(wavefit(&["layout", "--kernel", kernel]).arg(&path), 0);
            let arguments = layout["functions"][0]["args"].as_array().unwrap();
            for (name, reason) in reasons.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
                assert_eq!(
                    arguments.iter().find(|it| it["name"] == name).unwrap()["reason"],
                    reason,
                    "{kernel}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 10);
}

#[test]
fn the_text_has_the_strip_and_a_reason_with_numbers() {
    let order = "tests/corpus/reports/argument_order.ll";
    let flags = ["--mcpu", "gfx942", "--preload", "16", "--kernel", "interleaved"];
    insta::assert_snapshot!(stdout(wavefit(&["layout", order]).args(flags), 0));
}

#[test]
fn several_processors_stand_side_by_side() {
    let mut command =
        wavefit(&["layout", REQUEST, "--mcpu", "gfx942", "--mcpu", "gfx90a", "--mcpu", "gfx1100"]);
    insta::assert_snapshot!(stdout(&mut command, 0));
    let layouts = json(&mut command, 0)["functions"].take();
    assert_eq!([0, 1, 2].map(|index| &layouts[index]["preload_length"]), [13, 10, 0]);
}

#[test]
fn the_lds_kernel_id_is_shown_in_both_its_forms() {
    let text =
        |llvm| stdout(&mut wavefit(&["layout", "tests/corpus/abi/lds-kernel-id.ll", "--llvm", llvm]), 0);
    assert!(text("19").contains("kept back") && !text("22").contains("kept back"));
    assert!(text("22").contains("written to s15 before a call"));
}

#[test]
fn ir_that_is_too_new_for_llc_is_laid_out() {
    for (name, mcpu, length) in [("matmul-256", "gfx950", 8), ("softmax", "gfx942", 10)] {
        let layout = json(&mut wavefit(&["layout", &format!("tests/corpus/triton/newer/{name}.ll")]), 0);
        assert_eq!(layout["functions"][0]["mcpu"], mcpu);
        assert_eq!(layout["functions"][0]["preload_length"], length);
    }
}

#[test]
fn a_hidden_parameter_without_an_sgpr_is_an_invalid_kernel() {
    let mut command = wavefit(&["layout", "tests/corpus/abi/hidden-not-preloaded.ll"]);
    assert!(stderr(&mut command, 1).contains("hidden argument in kernel signature was not preloaded"));
    assert_eq!(json(&mut command, 1)["functions"][0]["error"], "hidden_not_preloaded");
}

#[test]
fn bad_input_gets_its_line_its_cause_and_a_next_step() {
    let saxpy = sample_text("tests/corpus/kernels/basic-saxpy.ll");
    let line_of = |text: &str| saxpy[..saxpy.find(text).unwrap()].lines().count().max(1);
    let (triple, body) = ("amdgcn-amd-amdhsa", "@llvm.amdgcn.workgroup.id.x");
    let version = "\"amdhsa_code_object_version\", i32 600";
    let cases = [
        (saxpy.replace("\ndefine ", "\ndefine 5 "), line_of("\ndefine ") + 1, "expected"),
        (saxpy[..saxpy.find(body).unwrap()].to_owned(), line_of(" #0 {"), "may be truncated"),
        (saxpy.replace(triple, "x86_64-pc-linux-gnu"), line_of(triple), "not for an AMD GPU"),
        (saxpy.replace(triple, "amdgcn-mesa-mesa3d"), line_of(triple), "is not supported"),
        (saxpy.replace("\"gfx942\"", "\"gfx9999\""), line_of("\"gfx942\""), "gfx9999"),
        (saxpy.replace(version, &version.replace("600", "300")), line_of(version), "code object version 3"),
    ];
    for (text, line, cause) in cases {
        let folder = Folder::with(&[("k.ll", &text)]);
        for command in ["layout", "explain"] {
            let complaint = stderr(&mut folder.wavefit(&[command, "k.ll"]), 2);
            let parts = [&format!("k.ll:{line}:"), cause, "help: "];
            assert!(parts.iter().all(|part| complaint.contains(part)), "{parts:?}: {complaint}");
        }
    }
}

#[test]
fn a_module_that_defines_nothing_is_refused() {
    for command in ["layout", "explain"] {
        let complaint = stderr(wavefit(&[command, "-"]).write_stdin("declare void @f()\n"), 2);
        assert!(complaint.contains("help: "), "{complaint}");
    }
}

#[test]
fn a_type_has_its_registers_size_and_alignment() {
    let facts = |ty| {
        let answer = json(&mut wavefit(&["type", ty]), 0);
        ["registers", "size", "align"].map(|field| answer[field].as_u64().unwrap())
    };
    assert_eq!(facts("ptr addrspace(7)"), [5, 32, 32]);
    assert_eq!(facts("ptr addrspace(8)"), [4, 16, 16]);
    assert_eq!(facts("ptr addrspace(9)"), [6, 32, 32]);
    assert_eq!(facts("<4 x ptr addrspace(7)>"), [20, 128, 128]);
    assert!(stdout(&mut wavefit(&["type", "<4 x ptr addrspace(7)>"]), 0).contains("8 registers (4 + N)"));
    assert!(stderr(&mut wavefit(&["type", "<4 x float"]), 2).contains("help: write an LLVM type"));
}
