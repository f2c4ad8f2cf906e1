//! Files and machines as users have them: other releases of LLVM, and what only its tools can read.

use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;

use crate::support::{self, Folder, json, sample, sample_text, stderr, stdout};
use crate::tools::{llc, number_after, wavefit};

const PLAIN: &str = "tests/corpus/faults/plain.ll";

/// A folder that holds only these programs.
fn path_with(programs: &[&str]) -> Folder {
    let folder = Folder::with(&[]);
    programs.iter().for_each(|name| symlink(which::which(name).unwrap(), folder.path(name)).unwrap());
    folder
}

fn script(folder: &Folder, name: &str, body: &str) {
    folder.write(name, format!("#!/bin/sh\n{body}\n"));
    std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

fn with_path(folder: &Folder, args: &[&str]) -> assert_cmd::Command {
    let mut command = support::wavefit(args);
    command.env("PATH", folder.path(""));
    command
}

fn compiler(report: &Value) -> &Value {
    &report["functions"][0]["compiler"]
}

#[test]
fn ir_is_compiled_by_whichever_llc_or_clang_there_is_and_that_is_said() {
    for (program, version) in [("llc-19", 19), ("clang-22", 22)] {
        let assembly = llc(version, &sample_text(PLAIN), &["-mcpu=gfx906"]).unwrap();
        let path = path_with(&[program]);
        let mut command = with_path(&path, &["report", PLAIN, "--mcpu", "gfx906"]);
        assert!(stderr(&mut command, 0).contains(&format!("{program} (LLVM {version})")));
        let report = json(&mut command, 0);
        assert_eq!(compiler(&report)["vgprs"], number_after(&assembly, "; NumVgprs:"));
        assert_eq!(compiler(&report)["occupancy"], number_after(&assembly, "; Occupancy:"));
    }
}

#[test]
fn a_processor_that_llvm_22_has_dropped_goes_to_19() {
    let report = json(&mut wavefit(&["report", "tests/corpus/faults/early_mi300.ll", "--mcpu", "gfx941"]), 0);
    assert_eq!(compiler(&report)["total_vgprs"], 112);
    let ir = sample_text("tests/corpus/faults/early_mi300.ll");
    let folder = Folder::with(&[("k.ll", &ir)]);
    let [ir, object] = ["k.ll", "k.o"].map(|name| folder.path(name).display().to_string());
    crate::tools::run("llc-19", &["-mcpu=gfx940", "-filetype=obj", &ir, "-o", &object]);
    assert_eq!(stdout(&mut wavefit(&["verify", &object]), 0), "no violation in 1 function on gfx940\n");
}

#[test]
fn rocm_is_asked_where_its_tools_are() {
    let (path, tools) = (path_with(&[]), path_with(&["llvm-objdump-19"]));
    std::fs::create_dir_all(tools.path("lib/llvm/bin")).unwrap();
    symlink(tools.path("llvm-objdump-19"), tools.path("lib/llvm/bin/llvm-objdump")).unwrap();
    let verify = || with_path(&path, &["verify", "tests/inputs/kernels.co"]);
    assert!(stderr(&mut verify(), 2).contains("llvm-objdump was not found"));
    for (program, answer) in [("hipconfig", "lib/llvm/bin"), ("rocm-sdk", "")] {
        script(&path, program, &format!("echo '{}'", tools.path(answer).display()));
        stdout(&mut verify(), 0);
        std::fs::remove_file(path.path(program)).unwrap();
    }
}

#[test]
fn a_code_object_is_disassembled_once_for_all_its_kernels() {
    let path = path_with(&[]);
    let (log, objdump) = (path.path("log"), which::which("llvm-objdump-22").unwrap());
    script(
        &path,
        "llvm-objdump",
        &format!("echo run >> '{}'; exec '{}' \"$@\"", log.display(), objdump.display()),
    );
    let explained = json(&mut with_path(&path, &["explain", "tests/inputs/kernels.co", "--waves", "3"]), 0);
    assert_eq!(explained["functions"].as_array().unwrap().len(), 3);
    assert_eq!(path.read("log"), "run\n");
}

#[test]
fn what_wavefit_does_not_expand_llvm_mc_does() {
    let text = ".altmacro\n.macro describe words\nk: v_mov_b32 v[\\words], 0\ns_endpgm\n.rodata\n.amdhsa_kernel k\n\
        .amdhsa_next_free_vgpr COUNT\n.amdhsa_next_free_sgpr 2\n.end_amdhsa_kernel\n.endm\ndescribe <3 + 4>\n";
    let flags = ["-", "--mcpu", "gfx906", "--defsym", "COUNT=6"];
    assert_eq!(compiler(&json(wavefit(&["report"]).args(flags).write_stdin(text), 0))["vgprs"], 6);
    assert!(stderr(wavefit(&["verify"]).args(flags).write_stdin(text), 1).contains("v7 is over the budget"));
    assert!(
        stderr(support::wavefit(&["report"]).args(flags).write_stdin(text), 2).contains("install llvm-mc")
    );
}

#[test]
fn an_unnamed_kernel_altmacro_and_an_old_buffer_extent_take_both_routes() {
    let kernel = |name: &str, body: &str| {
        format!("define amdgpu_kernel void @{name}(ptr addrspace(1) %p) {{\n{body}\nret void\n}}\n")
    };
    let unnamed = kernel("0", "store i32 1, ptr addrspace(1) %p");
    let altmacro =
        kernel("k", r#"call void asm sideeffect ".altmacro\0A.irpc x,012\0As_nop \5Cx\0A.endr", ""()"#);
    for ir in [unnamed, altmacro, sample_text("tests/corpus/faults/old_buffer_extent.ll")] {
        let report = json(wavefit(&["report", "-"]).write_stdin(ir.as_str()), 0);
        assert_eq!(
            [&compiler(&report)["occupancy"], &report["functions"][0]["wavefit"]["occupancy"]],
            [8, 8]
        );
        assert!(stdout(wavefit(&["asm", "-"]).write_stdin(ir), 0).contains("s_endpgm"));
    }
}

#[test]
fn ir_for_code_object_version_4_has_that_versions_hidden_arguments() {
    let ir = "define amdgpu_kernel void @k(i32 %n) \"amdgpu-no-default-queue\" {\nret void\n}\n\
        !llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdgpu_code_object_version\", i32 400}\n";
    let arguments = |text: &str| -> Vec<String> {
        let layout = json(wavefit(&["layout", "-", "--mcpu", "gfx90a"]).write_stdin(text), 0);
        let arguments = layout["functions"][0]["args"].as_array().unwrap().iter();
        arguments
            .map(|argument| format!("{} {} {}", argument["name"], argument["offset"], argument["size"]))
            .collect()
    };
    assert_eq!(arguments(ir).len(), 8);
    assert_eq!(arguments(ir), arguments(&llc(22, ir, &["-mcpu=gfx90a"]).unwrap()));
}

#[test]
fn mir_needs_no_final_newline() {
    let mir = sample("tests/inputs/saxpy.mir");
    let report = |text: &[u8]| json(wavefit(&["report", "-"]).write_stdin(text), 0);
    let unended = mir.trim_ascii_end();
    assert_eq!(report(unended), report(&mir));
    assert_eq!(report(unended.strip_suffix(b"...").unwrap().trim_ascii_end()), report(&mir));
}

#[test]
fn a_large_code_object_is_disassembled_in_batches_that_leave_out_no_kernel() {
    // 300 kernels, 4 KiB apart. Only the last names a register that it is not granted.
    let text = ".macro kernel\n.text\n.globl k\\@\n.p2align 12\n.type k\\@,@function\nk\\@: v_mov_b32 v[\\@ / 299 * 8], 0\ns_endpgm\n\
        .rodata\n.p2align 6\n.amdhsa_kernel k\\@\n.amdhsa_next_free_vgpr 4\n.amdhsa_next_free_sgpr 2\n.end_amdhsa_kernel\n.endm\n\
        .rept 300\nkernel\n.endr\n";
    let folder = Folder::with(&[("k.s", &text)]);
    let [source, object, linked] = ["k.s", "k.o", "k.co"].map(|name| folder.path(name).display().to_string());
    crate::tools::run(
        "llvm-mc-22",
        &["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx906", "-filetype=obj", &source, "-o", &object],
    );
    crate::tools::run("ld.lld-22", &["-shared", &object, "-o", &linked]);
    assert_eq!(
        stdout(&mut wavefit(&["verify", &linked]), 1),
        "1 violation in 1 of 300 functions on gfx906\n"
    );
}
