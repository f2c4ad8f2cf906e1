//! `wavefit check`, on a build and on the same build made worse.

use insta::assert_snapshot;

use crate::support::{Folder, json, sample, sample_text, stderr, stdout, wavefit};

const ASSEMBLY: &str = "tests/inputs/kernels.s";
/// Saved by the first release from `host.o` with `--lds 1024`. Never save it again: users keep theirs.
const FIRST_FORMAT: &str = "tests/inputs/baseline-1.json";

/// The check of the sample against its own baseline, once each text in it has been replaced.
fn after(edits: &[(&str, &str)], code: i32) -> String {
    let before = sample_text(ASSEMBLY);
    let folder = Folder::with(&[("k.s", &before)]);
    stdout(&mut folder.wavefit(&["check", "k.s", "--lds", "0", "--save-baseline", "waves.json"]), 0);
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    folder.write("k.s", edits.iter().fold(before, edit));
    stdout(&mut folder.wavefit(&["check", "k.s", "--lds", "0", "--baseline", "waves.json"]), code)
}

#[test]
fn a_threshold_passes_fails_or_cannot_tell() {
    let check = |flags: &[&str], code| stdout(wavefit(&["check", ASSEMBLY]).args(flags), code);
    assert_eq!(check(&["--min-waves", "3", "--no-scratch", "--lds", "0"], 0), "pass: 3 kernels\n");
    assert_snapshot!(check(&["--min-waves", "3"], 3), @r"
    cannot tell: reverse on gfx942 (tests/inputs/kernels.s)
        at most 8 waves: its LDS is sized at launch; give the size with --lds

    cannot tell: 1 of 3 kernels
    ");
    assert_snapshot!(check(&["--min-waves", "4"], 1), @r"
    FAIL: tile on gfx942 (tests/inputs/kernels.s)
        needs 4 waves and has 3, limited by LDS (20000 bytes)
    cannot tell: reverse on gfx942 (tests/inputs/kernels.s)
        at most 8 waves: its LDS is sized at launch; give the size with --lds

    FAIL: 1 of 3 kernels
    ");
}

#[test]
fn it_never_passes_by_default() {
    let folder = Folder::with(&[
        ("notes/a.txt", &"notes"),
        ("some/k.s", &sample(ASSEMBLY)),
        ("some/cut.co", b"\x7fELF\x02\x01"),
    ]);
    for path in ["notes", "some", "missing"] {
        assert_eq!(json(&mut folder.wavefit(&["check", path, "--no-scratch"]), 3)["verdict"], "cannot_tell");
    }
    stdout(&mut folder.wavefit(&["check", "some", "--min-waves", "4"]), 1);
    assert!(stderr(&mut folder.wavefit(&["check", "some"]), 2).contains("--min-waves"));
}

#[test]
fn a_register_count_may_change_within_a_wave() {
    assert_eq!(after(&[("next_free_vgpr 2\n", "next_free_vgpr 64\n")], 0), "pass: 3 kernels\n");
}

#[test]
fn a_lost_wave_fails_with_its_cause() {
    assert_snapshot!(after(&[("next_free_vgpr 2\n", "next_free_vgpr 65\n")], 1), @r"
    FAIL: scale<float> on gfx942 (k.s)
        waves 8 → 7, limited by VGPRs (2 → 65)

    FAIL: 1 of 3 kernels
    ");
}

#[test]
fn new_scratch_fails() {
    let edit =
        ("20000\n\t\t.amdhsa_private_segment_fixed_size 0", "20000\n.amdhsa_private_segment_fixed_size 24");
    assert_snapshot!(after(&[edit], 1), @r"
    FAIL: tile on gfx942 (k.s)
        scratch 0 bytes → 24 bytes: a private array or a call, not spills

    FAIL: 1 of 3 kernels
    ");
}

#[test]
fn an_argument_that_stops_being_preloaded_fails() {
    assert_snapshot!(after(&[("preload_length 2\n", "preload_length 1\n")], 1), @r"
    FAIL: scale<float> on gfx942 (k.s)
        %1 is no longer preloaded: the kernel asks for 1 of 14 free SGPRs; see that it is built with -amdgpu-kernarg-preload-count
    FAIL: tile on gfx942 (k.s)
        %0 is no longer preloaded: the kernel asks for 1 of 14 free SGPRs; see that it is built with -amdgpu-kernarg-preload-count

    FAIL: 2 of 3 kernels
    ");
}

#[test]
fn new_and_vanished_kernels_are_listed() {
    assert_snapshot!(after(&[("tile", "panel")], 0), @r"
    new: panel on gfx942 (k.s)
    vanished: tile on gfx942

    pass: 3 kernels, 1 new, 1 vanished
    ");
}

#[test]
fn a_baseline_of_the_first_format_is_still_read() {
    let check = |lds, code| {
        json(&mut wavefit(&["check", "tests/inputs/host.o", "--baseline", FIRST_FORMAT, "--lds", lds]), code)
    };
    let same = check("1024", 0);
    assert!(same["functions"].as_array().unwrap().iter().all(|kernel| kernel["before"] == kernel["after"]));
    assert_eq!(check("2048", 1)["functions"][1]["reasons"][0]["code"], "lost_wave");
}

#[test]
fn a_baseline_is_saved_only_by_a_run_that_passes() {
    let folder = Folder::with(&[("k.s", &sample(ASSEMBLY)), ("waves.json", &"earlier")]);
    let save = |path, code| {
        stderr(
            &mut folder.wavefit(&["check", path, "--min-waves", "4", "--save-baseline", "waves.json"]),
            code,
        )
    };
    assert!(
        save("k.s", 1).contains("waves.json was not written")
            && save("missing", 3).contains("was not written")
    );
    assert_eq!(folder.read("waves.json"), "earlier");
}

#[test]
fn what_is_no_baseline_is_refused_at_its_line() {
    let folder = Folder::with(&[("k.s", &sample(ASSEMBLY)), ("waves.json", &"{\n<<<<<<< HEAD\n")]);
    assert_snapshot!(stderr(&mut folder.wavefit(&["check", "k.s", "--baseline", "waves.json"]), 2), @r"
    error: this is not a baseline: key must be a string at line 2 column 1
     --> waves.json:2:1
      |
    2 | <<<<<<< HEAD
      | ^^^^^^^^^^^^
      |
      = help: `wavefit check PATH --save-baseline FILE` writes one
    ");
}

#[test]
fn a_baseline_of_the_last_release_still_passes_and_still_guards() {
    let folder = Folder::with(&[("waves.json", &sample("tests/inputs/baseline-baeb2ae.json"))]);
    for name in ["callee.s", "default_workgroup_size_spills.s"] {
        folder.write(&format!("build/{name}"), sample(&format!("tests/findings/llc/{name}")));
    }
    let triton = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/triton");
    let check = |code| {
        stdout(&mut folder.wavefit(&["check", "build", triton, "--baseline", "waves.json", "--strict"]), code)
    };
    assert_eq!(check(0), "pass: 7 kernels\n");
    folder.write(
        "build/callee.s",
        folder.read("build/callee.s").replace("next_free_vgpr 100", "next_free_vgpr 129"),
    );
    assert!(check(1).contains("waves 4 → 3"));
}

#[test]
fn strict_fails_new_and_vanished_kernels_but_not_those_that_were_left_out() {
    let folder = Folder::with(&[("k.s", &sample(ASSEMBLY))]);
    stdout(&mut folder.wavefit(&["check", "k.s", "--lds", "0", "--save-baseline", "waves.json"]), 0);
    let strict = ["check", "k.s", "--lds", "0", "--baseline", "waves.json", "--strict"];
    assert_eq!(stdout(folder.wavefit(&strict).args(["--kernel", "tile"]), 0), "pass: 1 kernel\n");
    folder.write("k.s", sample_text(ASSEMBLY).replace("tile", "panel"));
    assert_snapshot!(stdout(&mut folder.wavefit(&strict), 1), @r"
    FAIL: panel on gfx942 (k.s)
        it is not in the baseline; save the baseline again to accept it
    FAIL: tile on gfx942
        it is in the baseline, and no longer in the build

    FAIL: 1 of 3 kernels, 1 new, 1 vanished
    ");
}

#[test]
fn a_kernel_that_cannot_launch_has_too_few_waves_for_any_limit() {
    let check = |flags: &[&str]| {
        stdout(wavefit(&["check", ASSEMBLY, "--kernel", "tile", "--min-waves", "1"]).args(flags), 1)
    };
    assert!(
        check(&["--workgroup-size", "512"])
            .contains("cannot launch with 512 threads: it is compiled for 1 to 256")
    );
    assert!(
        check(&["--lds", "50000"]).contains("it takes 70000 bytes of LDS, and a workgroup can have 65536")
    );
}

#[test]
fn annotations_are_at_the_source_line_and_names_stay_text() {
    let located =
        sample_text(ASSEMBLY).replace("\ntile:", "\n.file 1 \"src\" \"a,b.hip\"\ntile:\n.loc 1 15 0\n");
    let folder =
        Folder::with(&[("k.s", &located), ("50%\n::x.s", &sample(ASSEMBLY)), ("cut.co", b"\x7fELF\x02\x01")]);
    let mut check = folder.wavefit(&["check", ".", "--min-waves", "4", "--lds", "0", "--format", "github"]);
    assert_snapshot!(stdout(check.env_remove("GITHUB_WORKSPACE"), 1), @r"
    ::error file=50%25�%3A%3Ax.s,title=wavefit FAIL%3A tile on gfx942::tile on gfx942: needs 4 waves and has 3, limited by LDS (20000 bytes)
    ::error file=src/a%2Cb.hip,line=15,title=wavefit FAIL%3A tile on gfx942::tile on gfx942: needs 4 waves and has 3, limited by LDS (20000 bytes)
    ::error title=wavefit cannot tell::./cut.co is damaged: its ELF header or section table is cut short or wrong
    FAIL: 2 of 6 kernels
    ");
}
