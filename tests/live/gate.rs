//! The gate on what clang really builds, and the recipes of docs/ci.md.

use std::path::Path;

use assert_cmd::Command;

use crate::support::{Folder, sample, sample_text, stderr, stdout};
use crate::tools::wavefit;

const HIP: &str = "clang-22 -xhip -nogpuinc -nogpulib -O3 --offload-arch=gfx942";
const PRELOAD: &str = "-mllvm -amdgpu-kernarg-preload-count=16";

/// Runs `script` in `folder`, with wavefit and the folder's own `bin` on the PATH.
fn shell(folder: &Folder, script: &str) -> Command {
    let wavefit = Path::new(env!("CARGO_BIN_EXE_wavefit")).parent().unwrap().display();
    let mut shell = Command::new("bash");
    shell.args(["-ec", script]).current_dir(folder.path("")).env_remove("GITHUB_WORKSPACE");
    shell.env(
        "PATH",
        format!("{}:{wavefit}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap()),
    );
    shell
}

fn run(folder: &Folder, script: &str, code: i32) -> String {
    stdout(&mut shell(folder, script), code)
}

#[test]
fn a_kernel_that_gained_a_parameter_and_scratch_fails_in_every_form_beside_its_old_assembly() {
    let folder = Folder::with(&[("k.hip", &sample("tests/corpus/advice/new_parameter.hip"))]);
    let compile = format!("{HIP} --offload-device-only k.hip");
    run(
        &folder,
        &format!("mkdir build; {compile} -S -o build/k.s; wavefit check build --save-baseline waves.json"),
        0,
    );
    let remarks = "-S -o /dev/null -Rpass-analysis=kernel-resource-usage 2>";
    for (flags, file) in
        [("-c -o", "k.co"), ("-S -emit-llvm -o", "k.ll"), ("-c -emit-llvm -o", "k.bc"), (remarks, "k.log")]
    {
        let check = "wavefit check build --baseline waves.json";
        assert_eq!(
            run(&folder, &format!("{compile} {flags} build/{file}; {check}"), 0),
            "pass: 2 kernels\n",
            "{file}"
        );
        let failure = run(&folder, &format!("{compile} -DAFTER {flags} build/{file}; {check}"), 1);
        assert!(
            failure.contains("scratch 0 bytes → 10") && failure.contains("its record k(float*, int)"),
            "{failure}"
        );
        std::fs::remove_file(folder.path(&format!("build/{file}"))).unwrap();
    }
}

#[test]
fn the_unoptimised_ir_of_save_temps_is_not_judged() {
    let folder = Folder::with(&[("k.hip", &sample("tests/inputs/kernels.hip"))]);
    run(&folder, &format!("mkdir build; {HIP} -c k.hip --save-temps=obj -o build/k.o"), 0);
    let mut without_llvm = folder.wavefit(&["check", "build", "--no-scratch"]);
    assert_eq!(stdout(&mut without_llvm, 0), "pass: 3 kernels\n");
    assert_eq!(run(&folder, "wavefit check build --no-scratch", 0), "pass: 3 kernels\n");
}

#[test]
fn a_struct_in_front_is_named_once_as_the_cause_of_lost_preloading() {
    let cause = |linkage: &str, emit: &str| {
        let after = sample_text("tests/corpus/advice/struct_first.hip").replace("extern \"C\"", linkage);
        let before =
            after.replace("(Shape s, const float *x, float *y)", "(const float *x, float *y, Shape s)");
        let folder = Folder::with(&[("before.hip", &before), ("after.hip", &after)]);
        let check = |name: &str, rule: &str| {
            format!(
                "{HIP} {PRELOAD} --offload-device-only {emit} {name}.hip -o k; wavefit check k --preload 16 {rule} waves.json"
            )
        };
        run(&folder, &check("before", "--save-baseline"), 0);
        let failure = run(&folder, &check("after", "--baseline"), 1);
        assert!(
            failure.matches("no longer preloaded").count() == 1 && !failure.contains("preload-count"),
            "{failure}"
        );
        failure
    };
    assert!(cause("", "-S").contains("preloading ends at %0, a struct"));
    assert!(cause("extern \"C\"", "-S -emit-llvm").contains("a struct, which clang passes by reference"));
    assert!(cause("extern \"C\"", "-S").contains("If it is a struct, that is why"));
}

#[test]
fn an_unusable_temporary_folder_is_not_blamed_on_llc() {
    let mut check = wavefit(&["check", "tests/corpus/kernels/basic-saxpy.ll", "--min-waves", "1"]);
    let complaint = stderr(check.env("TMPDIR", "/no/such/folder"), 3);
    assert!(complaint.contains("TMPDIR") && !complaint.contains("install LLVM"), "{complaint}");
}

#[test]
fn an_annotation_is_in_the_kernels_own_file_whatever_the_input() {
    let folder = Folder::with(&[
        (
            "lane.h",
            &"__attribute__((device)) inline int lane() { return __builtin_amdgcn_workitem_id_x() * 3; }",
        ),
        ("src/k.hip", &"#include \"../lane.h\"\n\n__attribute__((global)) void k(int *y) { y[lane()] = 1; }"),
    ]);
    let remarks = "-S -o /dev/null -Rpass-analysis=kernel-resource-usage 2>";
    for flags in
        ["-g -c -o", "-gline-tables-only -c -o", "-gline-tables-only -S -o", "-g -S -emit-llvm -o", remarks]
    {
        let script = format!(
            "{HIP} --offload-device-only src/k.hip {flags} k; wavefit check k --min-waves 9 --format github"
        );
        let annotations = run(&folder, &script, 1);
        assert!(annotations.starts_with("::error file=src/k.hip,line=3,"), "{flags}: {annotations}");
    }
}

/// The first block of code in this language on the page.
fn block(language: &str) -> String {
    let page = sample_text("docs/ci.md");
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[test]
fn the_manuals_makefile_and_workflow_catch_a_lost_wave() {
    let source = sample_text("tests/inputs/kernels.hip");
    let folder = Folder::with(&[
        ("Makefile", &block("make")),
        ("wavefit.toml", &block("toml")),
        ("k.hip", &source),
        (".gitignore", &"build\nbin\n"),
        ("bin/gh", &"#!/bin/sh\necho \"$@\" > asked; cp diff.md comment\n"),
    ]);
    let step = |script: &str, code| {
        let mut shell = shell(&folder, script);
        shell.env("HIPCC", "clang-22 -xhip -nogpuinc -nogpulib").env("GITHUB_STEP_SUMMARY", "summary");
        stdout(shell.env("NUMBER", "7").env("GITHUB_REPOSITORY", "owner/name"), code)
    };
    let commit = "git add -A; git -c user.name=test -c user.email=test commit -qm change";
    step(&format!("chmod +x bin/gh; git init -q; make baseline check-waves; {commit}"), 0);
    folder.write("k.hip", source.replace("t[5000]", "t[7000]"));
    step(&format!("rm -r build; {commit}"), 0);

    let workflow: serde_json::Value = serde_saphyr::from_str(&block("yaml")).unwrap();
    let steps = workflow["jobs"]["waves"]["steps"].as_array().unwrap();
    let scripts: Vec<&str> = steps.iter().filter_map(|step| step["run"].as_str()).collect();
    let (check, earlier) = scripts.split_last().unwrap();
    earlier.iter().for_each(|script| _ = step(script, 0));
    assert!(folder.read("asked").starts_with("pr comment 7 --repo owner/name --body-file diff.md"));
    let comment = folder.read("comment");
    assert!(
        comment.starts_with("### wavefit: 1 kernel got worse") && comment == folder.read("summary"),
        "{comment}"
    );
    let annotations = step(check, 1);
    assert!(
        annotations.starts_with("::error file=k.hip,line=18,") && annotations.contains("waves 3 → 2"),
        "{annotations}"
    );
    step("make check-waves", 2);
}
