//! `wavefit explain` on many kernels, and on tools that stop.

use crate::support::{Folder, json, stderr, stdout};

/// Six healthy kernels, and `scale<64>` to `scale<160>` with as many VGPRs.
fn library() -> Folder {
    let kernel = |name: String, vgprs: u32| {
        format!(
            "define amdgpu_kernel void @{name}() \"amdgpu-flat-work-group-size\"=\"1,256\" {{\n\
             call void asm sideeffect \"\", \"~{{v{}}}\"()\nret void\n}}\n",
            vgprs - 1
        )
    };
    let healthy = (0..6).map(|index| kernel(format!("fine{index}"), 8));
    let instances = [80, 160, 96, 128].map(|vgprs| kernel(format!("_ZN3lib5scaleILi{vgprs}EEEvv"), vgprs));
    Folder::with(&[("k.ll", &healthy.chain(instances).collect::<String>())])
}

fn titles(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| !line.starts_with(' '))
        .filter_map(|line| Some(line.split_once(" · ")?.0))
        .collect()
}

#[test]
fn many_kernels_are_condensed_unless_all_are_asked_for() {
    let library = library();
    let explain =
        |flags: &[&str]| stdout(library.wavefit(&["explain", "k.ll", "--mcpu", "gfx942"]).args(flags), 0);
    let condensed = explain(&[]);
    assert_eq!(titles(&condensed), ["scale<160>"]);
    assert!(
        condensed.contains("3 more instances")
            && condensed.ends_with("6 kernels are healthy; `--all` lists every kernel.\n")
    );
    assert_eq!(titles(&explain(&["--all"])).len(), 10);
    assert_eq!(titles(&explain(&["--top", "2"])), ["scale<160>", "scale<128>"]);
    assert_eq!(
        titles(&explain(&["--filter", "scale waves>4", "--sort", "waves"])),
        ["scale<96>", "scale<80>"]
    );
    let listed = json(&mut library.wavefit(&["explain", "k.ll", "--mcpu", "gfx942"]), 0);
    assert_eq!(listed["functions"].as_array().unwrap().len(), 10);
}

#[test]
fn no_trial_runs_when_none_is_asked_for() {
    let trials = |effort| {
        let file = "tests/corpus/reports/default_workgroup_size_spills.ll";
        let mut command = crate::support::wavefit(&[
            "explain",
            file,
            "--mcpu",
            "gfx942",
            "--kernel",
            "no_bounds",
            "--try",
            effort,
        ]);
        let function = json(&mut command, 0)["functions"][0].clone();
        (function["reproduced"].as_bool(), function["trials"].as_array().unwrap().len())
    };
    assert_eq!([trials("none"), trials("quick")], [(None, 0), (Some(true), 2)]);
}

#[cfg(unix)]
#[test]
fn a_killed_compiler_is_an_error_and_not_a_healthy_kernel() {
    use std::os::unix::fs::PermissionsExt;
    let library = library();
    library.write(
        "llc",
        "#!/bin/sh\n[ \"$1\" = --version ] && echo LLVM version 22.1.0 amdgcn && exit\nkill -9 $$\n",
    );
    std::fs::set_permissions(library.path("llc"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = library.wavefit(&["explain", "k.ll", "--mcpu", "gfx942", "--llc", "./llc"]);
    assert!(stderr(&mut command, 2).contains("crashed") && !stdout(&mut command, 2).contains("ealthy"));
}

#[test]
fn code_that_cannot_be_read_is_not_called_healthy() {
    let text = stdout(&mut crate::support::wavefit(&["explain", "tests/inputs/kernels.co"]), 0);
    assert!(text.contains("could not all be read") && !text.contains("Healthy"), "{text}");
}
