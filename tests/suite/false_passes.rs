//! Builds in which a kernel got worse or could not be read, and which `check` must not pass.

use proptest::prelude::*;

use crate::support::{Folder, json, sample, sample_text, stderr, stdout};

const ASSEMBLY: &str = "tests/inputs/kernels.s";
const CODE_OBJECT: &str = "tests/inputs/kernels.co";
const LOG: &str = "tests/inputs/build.log";
const SCALE: &str = "_ZN4demo5scaleIfEEviT_PS1_";

/// The sample, with this many VGPRs for `scale`, which has 2.
fn with_vgprs(count: u32) -> String {
    sample_text(ASSEMBLY).replace("next_free_vgpr 2\n", &format!("next_free_vgpr {count}\n"))
}

/// A folder with `waves.json`, the baseline of `before`, and `files` in `build`.
fn build(before: &str, files: &[(&str, &dyn AsRef<[u8]>)]) -> Folder {
    let folder = Folder::with(&[("before.s", &before)]);
    stdout(&mut folder.wavefit(&["check", "before.s", "--lds", "0", "--save-baseline", "waves.json"]), 0);
    files.iter().for_each(|(name, contents)| folder.write(&format!("build/{name}"), contents));
    folder
}

fn check(folder: &Folder, code: i32) -> String {
    stdout(&mut folder.wavefit(&["check", "build", "--lds", "0", "--baseline", "waves.json"]), code)
}

#[test]
fn an_older_copy_does_not_hide_a_lost_wave() {
    let (old, new) = (sample_text(ASSEMBLY), with_vgprs(65));
    for names in [["libk.so.1.0", "libk.so.1.1"], ["z.s", "a.s"], ["k.s", "k.amdgcn"]] {
        assert!(check(&build(&old, &[(names[0], &old), (names[1], &new)]), 1).contains("waves 8 → 7"));
    }
    assert!(check(&build(&old, &[("k.co", &sample(CODE_OBJECT)), ("k.s", &new)]), 1).contains("waves 8 → 7"));
}

#[test]
fn old_assembly_does_not_hide_a_new_code_object() {
    let old =
        sample_text(ASSEMBLY).replace("20000", "10000").replace("next_free_vgpr 129", "next_free_vgpr 3");
    let old = old.replace("Occupancy: 3", "Occupancy: 6");
    let failure = check(&build(&old, &[("k.s", &old), ("k.co", &sample(CODE_OBJECT))]), 1);
    assert!(failure.contains("tile on gfx942 (build/k.co)\n    waves 6 → 3"), "{failure}");
}

#[test]
fn old_assembly_does_not_hide_a_new_build_log() {
    let old = sample_text(ASSEMBLY);
    assert_eq!(check(&build(&old, &[("k.s", &old), ("make.log", &sample(LOG))]), 0), "pass: 3 kernels\n");
    for (figure, worse) in [("[bytes/lane]: 0", "[bytes/lane]: 48"), ("[waves/SIMD]: 8", "[waves/SIMD]: 7")] {
        let log = sample_text(LOG).replacen(figure, worse, 1);
        assert!(check(&build(&old, &[("k.s", &old), ("make.log", &log)]), 1).contains("(build/make.log)"));
    }
}

/// `scale` as IR that keeps an array in scratch.
fn ir_with_scratch(mcpu: &str) -> String {
    format!(
        "target triple = \"amdgcn-amd-amdhsa\"
         define amdgpu_kernel void @{SCALE}(i32 inreg %n, float inreg %a, ptr addrspace(1) %y) \"target-cpu\"=\"{mcpu}\" {{
           %array = alloca [200 x float], addrspace(5)
           %at = getelementptr float, ptr addrspace(5) %array, i32 %n
           store volatile float %a, ptr addrspace(5) %at
           ret void
         }}"
    )
}

#[test]
fn ir_beside_assembly_of_its_name_is_judged() {
    let old = sample_text(ASSEMBLY);
    let folder = build(&old, &[("k.s", &old), ("k.ll", &ir_with_scratch("gfx942"))]);
    assert!(check(&folder, 3).contains("the baseline has the compiler's figures and this run wavefit's"));
    assert!(stdout(&mut folder.wavefit(&["check", "build", "--no-scratch"]), 1).contains("(build/k.ll)"));
}

#[test]
fn ir_for_another_processor_is_another_kernel() {
    let folder = Folder::with(&[("k.s", &sample(ASSEMBLY)), ("k.ll", &ir_with_scratch("gfx90a"))]);
    assert!(stdout(&mut folder.wavefit(&["check", ".", "--no-scratch"]), 1).contains("on gfx90a (./k.ll)"));
    assert_eq!(json(&mut folder.wavefit(&["report", "."]), 0)["functions"][0]["mcpu"], "gfx942");
    assert!(stdout(&mut folder.wavefit(&["report", "."]), 0).contains("gfx90a"));
}

#[test]
fn a_changed_symbol_or_target_id_does_not_make_a_kernel_new() {
    let old = sample_text(ASSEMBLY);
    let with_parameter = with_vgprs(65).replace(SCALE, &format!("{SCALE}i"));
    insta::assert_snapshot!(check(&build(&old, &[("k.s", &with_parameter)]), 1), @r"
    FAIL: scale<float> on gfx942 (build/k.s)
        waves 8 → 7, limited by VGPRs (2 → 65)
        compared with its record demo::scale<float>(int, float, float*)

    FAIL: 1 of 3 kernels
    ");
    let in_unit = |text: &str, hash: &str| text.replace(SCALE, &format!("{SCALE}.intern.{hash}"));
    let rebuilt = build(&in_unit(&old, "0a1b"), &[("k.s", &in_unit(&with_vgprs(65), "ffe9"))]);
    assert!(check(&rebuilt, 1).contains("waves 8 → 7"));
    let with_feature = with_vgprs(65).replace("amdhsa--gfx942", "amdhsa--gfx942:sramecc+");
    assert!(check(&build(&old, &[("k.s", &with_feature)]), 1).contains("compared with its record on gfx942"));
}

#[test]
fn a_file_that_a_failed_step_left_is_no_pass() {
    let old = sample_text(ASSEMBLY);
    let cut_at = |text: &str| old[..old.find(text).unwrap()].replace("tile", "panel");
    let bundle = b"__CLANG_OFFLOAD_BUNDLE__\x01\0\0\0\0\0\0\0";
    let archive =
        [format!("!<arch>\n{:16}{:32}{:<10}`\n", "k.hipfb/", "", bundle.len()).as_bytes(), bundle].concat();
    let files: [(&str, &dyn AsRef<[u8]>); 9] = [
        ("other.co", &""),
        ("other.hsaco", &""),
        ("other.o", &""),
        ("libother.so.1", &""),
        ("other.s", &""),
        ("other.s", &cut_at("\ts_barrier")),
        ("other.s", &cut_at("\t.amdhsa_kernel tile")),
        ("other.s", &cut_at("\t\t.amdhsa_next_free_vgpr 129")),
        ("libother.a", &archive),
    ];
    for file in files {
        let verdict = check(&build(&old, &[("k.s", &old), file]), 3);
        assert!(
            verdict.contains("cannot tell: some of the input could not be read"),
            "{}: {verdict}",
            file.0
        );
    }
}

#[test]
fn the_kernels_of_an_archive_of_bundles_are_judged() {
    let (code, id) = (sample(CODE_OBJECT), "hipv4-amdgcn-amd-amdhsa--gfx942");
    let numbers =
        [1, 56 + id.len(), code.len(), id.len()].map(|number| (number as u64).to_le_bytes()).concat();
    let bundle = [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &numbers, id.as_bytes(), &code].concat();
    let archive =
        [format!("!<arch>\n{:16}{:32}{:<10}`\n", "k.hipfb/", "", bundle.len()).as_bytes(), &bundle].concat();
    let folder = Folder::with(&[("libk.a", &archive), ("other.s", &sample("tests/findings/llc/callee.s"))]);
    assert!(
        stdout(&mut folder.wavefit(&["check", ".", "--min-waves", "4", "--lds", "0"]), 1)
            .contains("FAIL: tile")
    );
}

#[test]
fn verify_does_not_pass_a_file_that_is_cut_short() {
    let whole = sample_text(ASSEMBLY);
    let folder = Folder::with(&[("k.s", &whole.split("s_endpgm").next().unwrap())]);
    assert!(stderr(&mut folder.wavefit(&["verify", "k.s"]), 2).contains("the file stops"));
}

#[test]
fn assembly_that_is_not_recognised_is_no_pass() {
    let old = sample_text(ASSEMBLY);
    let unusual = format!("B = A + 1\nA = 1\n{}", with_vgprs(200));
    check(&build(&old, &[("k.s", &old), ("other.s", &unusual)]), 3);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_no_pass() {
    let old = sample_text(ASSEMBLY);
    for (name, code) in
        [("other.co", 3), ("other.hsaco", 3), ("libother.so", 3), ("other.o", 3), ("notes.txt", 0)]
    {
        let folder = build(&old, &[("k.s", &old)]);
        std::os::unix::fs::symlink("gone", folder.path(&format!("build/{name}"))).unwrap();
        check(&folder, code);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_entered_unless_it_leads_up() {
    let old = sample_text(ASSEMBLY);
    let folder = build(&old, &[("k.s", &old)]);
    folder.write("elsewhere/k.s", with_vgprs(200));
    let link = |target, name| std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
    link("..", "build/up");
    check(&folder, 0);
    link("../elsewhere", "build/linked");
    link("../elsewhere", "build/twice");
    link("../build", "elsewhere/back");
    let text = check(&folder, 1);
    assert!(text.contains("build/linked/k.s") && !text.contains("twice"), "{text}");
}

#[cfg(unix)]
#[test]
fn an_llc_that_cannot_run_does_not_change_whose_figures_count() {
    let folder = Folder::with(&[("k.ll", &sample("tests/corpus/kernels/basic-saxpy.ll"))]);
    let check = |path: &str| {
        let mut check = folder.wavefit(&["check", "k.ll", "--min-waves", "1"]);
        check.env("PATH", folder.path(path));
        check
    };
    stdout(&mut check("nothing"), 0);
    std::os::unix::fs::symlink("/bin/false", folder.path("llc-22")).unwrap();
    assert!(stderr(&mut check(""), 3).contains("llc-22 failed"));
    let complaint = stderr(check("").env("TMPDIR", "/no/such/folder"), 3);
    assert!(complaint.contains("/no/such/folder") && complaint.contains("TMPDIR"), "{complaint}");
}

/// A file for a build folder, under a name that may share its stem with another's.
fn any_file() -> impl Strategy<Value = (String, Vec<u8>)> {
    let other = sample("tests/findings/llc/callee.s");
    let renamed = sample_text(ASSEMBLY).replace(SCALE, &format!("{SCALE}d"));
    let contents = vec![
        sample(ASSEMBLY),
        sample(CODE_OBJECT),
        sample("tests/inputs/host.o"),
        sample(LOG),
        other,
        renamed.into(),
        with_vgprs(64).into(),
        ir_with_scratch("gfx942").into(),
    ];
    ("[ak]\\.(s|co|o|so\\.1|ll|log)", prop::sample::select(contents))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: prop::test_runner::RngSeed::Fixed(15),
        failure_persistence: None,
        max_shrink_iters: 16,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_kernel_that_fails_still_fails_whatever_is_added_to_its_folder(
        symbol in prop::sample::select(vec![SCALE.to_owned(), format!("{SCALE}i"), format!("{SCALE}.intern.1f")]),
        added in prop::collection::vec(any_file(), 1..5),
    ) {
        let folder = build(&sample_text(ASSEMBLY), &[("k.amdgcn", &with_vgprs(65).replace(SCALE, &symbol))]);
        added.iter().for_each(|(name, contents)| folder.write(&format!("build/{name}"), contents));
        for rule in [&["--baseline", "waves.json"][..], &["--min-waves", "8"]] {
            let verdicts = json(folder.wavefit(&["check", "build", "--lds", "0"]).args(rule), 1);
            let mut kernels = verdicts["functions"].as_array().unwrap().iter();
            prop_assert!(kernels.any(|kernel| kernel["after"]["occupancy"] == 7 && kernel["verdict"] == "fail"));
        }
    }
}
