//! An llc that is missing, too old, crashes or hangs. Shell scripts stand in for it.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Folder, sample, stderr, stdout};

const LLVM_22: &str = "LLVM version 22.1.8 amdgcn";
/// Tells its own process id, and never ends.
const HANGS: &str = "echo $$ > pid; exec /bin/sleep 600";

/// A kernel beside `./llc`, which answers `--version` with `banner` and otherwise runs `script`.
fn with_llc(banner: &str, script: &str) -> Folder {
    let folder = Folder::with(&[("k.ll", &sample("tests/corpus/kernels/basic-saxpy.ll"))]);
    let script = format!("#!/bin/sh\n[ \"$1\" = --version ] && echo {banner} && exit\n{script}\n");
    folder.write("script", script);
    // A file that this process has had open for writing may be "busy" in another test's child.
    assert!(
        Command::new("cp").arg(folder.path("script")).arg(folder.path("llc")).status().unwrap().success()
    );
    std::fs::set_permissions(folder.path("llc"), PermissionsExt::from_mode(0o755)).unwrap();
    folder
}

fn complaint(folder: &Folder, limit_seconds: &str) -> String {
    let mut report = folder.wavefit(&["report", "k.ll", "--llc", "./llc"]);
    let text = stderr(report.env("WAVEFIT_TIMEOUT", limit_seconds), 2);
    text.replace(folder.path("").canonicalize().unwrap().to_str().unwrap(), ".").replace("././", "./")
}

fn is_running(pid: &str) -> bool {
    rustix::process::test_kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap()).is_ok()
}

#[test]
fn a_missing_llc_says_what_to_install() {
    let folder = Folder::with(&[("k.ll", &sample("tests/corpus/kernels/basic-saxpy.ll"))]);
    assert_snapshot!(stderr(&mut folder.wavefit(&["report", "k.ll", "--route", "llvm"]), 2), @r"
    error: llc was not found
     |
     = help: install LLVM 22 (`apt install llvm-22`), or name its llc with --llc or WAVEFIT_LLC
    ");
    assert!(complaint(&folder, "").contains("there is no llc at ./llc"));
}

#[test]
fn an_unsuitable_llc_says_what_is_wrong_with_it() {
    let fault = |banner| complaint(&with_llc(banner, "true"), "");
    assert!(fault("LLVM version 19.1.7 amdgcn").contains("./llc is from LLVM 19, and wavefit needs LLVM 22"));
    assert!(fault("LLVM version 22.1.8 x86").contains("was built without the AMDGPU back end"));
    assert!(fault("hello").contains("does not answer --version as llc does"));
    assert!(fault(LLVM_22).contains("wrote no assembly for k.ll"));
}

#[test]
fn a_crash_is_quoted() {
    let folder = with_llc(LLVM_22, "echo 'LLVM ERROR: out of luck' >&2; kill -KILL $$");
    let complaint = complaint(&folder, "");
    assert!(complaint.contains("./llc crashed (signal: 9") && complaint.contains("LLVM ERROR: out of luck"));
}

#[test]
fn ir_that_llc_cannot_verify_is_not_blamed_on_llc() {
    let script =
        "printf 'Intrinsic is wrong!\\nptr @llvm.new\\nLLVM ERROR: Broken module found' >&2; kill -KILL $$";
    assert_snapshot!(complaint(&with_llc(LLVM_22, script), ""), @r"
    error: ./llc gave up on k.ll:
           Intrinsic is wrong!
           ptr @llvm.new
     |
     = help: if a compiler newer than LLVM 22 wrote it, open its assembly instead
    ");
}

#[test]
fn an_llc_that_hangs_is_stopped() {
    let folder = with_llc(LLVM_22, HANGS);
    assert!(complaint(&folder, "2").contains("./llc gave no answer in 2 s on k.ll and was stopped"));
    assert!(!is_running(&folder.read("pid")));
}

#[test]
fn layout_and_budget_never_start_llc() {
    let folder = with_llc("$(echo > started)", "echo > started");
    stdout(&mut folder.wavefit(&["layout", "k.ll", "--llc", "./llc"]), 0);
    stdout(
        folder
            .wavefit(&["budget", "--mcpu", "gfx942", "--vgprs", "64", "--sgprs", "16"])
            .env("WAVEFIT_LLC", "./llc"),
        0,
    );
    assert_eq!(folder.names(), ["k.ll", "llc", "script"]);
}

#[test]
fn ctrl_c_stops_llc_and_leaves_the_old_baseline() {
    let folder = with_llc(LLVM_22, HANGS);
    folder.write("waves.json", "earlier");
    assert!(Command::new("mkfifo").arg(folder.path("pid")).status().unwrap().success());
    let mut check = Command::new(env!("CARGO_BIN_EXE_wavefit"));
    check.args(["check", "k.ll", "--llc", "./llc", "--save-baseline", "waves.json"]);
    let check = check
        .current_dir(folder.path(""))
        .env("TMPDIR", folder.path(""))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();

    let llc = folder.read("pid");
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    let ended = check.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), ended.stderr), (Some(Signal::INT.as_raw()), Vec::new()));
    assert!(!is_running(&llc));
    assert_eq!(folder.read("waves.json"), "earlier");
    assert_eq!(folder.names(), ["k.ll", "llc", "pid", "script", "waves.json"]);
}
