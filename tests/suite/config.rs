//! `wavefit check --config`.

use insta::assert_snapshot;

use crate::support::{Folder, json, sample, sample_text, stderr, stdout, wavefit};

fn check(config: &str, flags: &[&str]) -> (Folder, assert_cmd::Command) {
    let folder = Folder::with(&[("k.s", &sample("tests/inputs/kernels.s")), ("rules.toml", &config)]);
    let mut command = folder.wavefit(&["check", "k.s", "--config", "rules.toml"]);
    command.args(flags);
    (folder, command)
}

fn verdict(config: &str, code: i32) -> String {
    let (_folder, mut command) = check(config, &[]);
    stdout(&mut command, code)
}

#[test]
fn the_first_format_is_still_read() {
    let mut check = wavefit(&["check", "tests/inputs/host.o", "--config", "tests/inputs/config-1.toml"]);
    assert_snapshot!(stdout(&mut check, 0), @r"
    allowed: tile on gfx90a:xnack- (tests/inputs/host.o)
        needs 4 waves and has 3, limited by LDS (20000 bytes). Reason: The tile is sized for reuse, and was faster than a smaller one.
    allowed: tile on gfx942 (tests/inputs/host.o)
        needs 4 waves and has 3, limited by LDS (20000 bytes). Reason: The tile is sized for reuse, and was faster than a smaller one.

    pass: 6 kernels, 2 with an exception
    ");
    let as_saved_on_windows =
        format!("\u{feff}{}", sample_text("tests/inputs/config-1.toml").replace('\n', "\r\n"));
    assert!(verdict(&as_saved_on_windows, 0).ends_with("pass: 3 kernels, 1 with an exception\n"));
}

#[test]
fn a_rule_selects_by_any_form_of_a_name_and_of_a_target() {
    let names =
        ["scale", "demo::scale", "scale<float>", "sc*<fl??t>", "_ZN4demo*", "demo::scale<float>(int, *)"];
    for (name, target) in names.into_iter().zip(["MI300X", "GFX942", "gfx942:xnack-", "gfx9*", "GFX94?", "*"])
    {
        let failure = verdict(&format!("[[rule]]\nkernel = '{name}'\ntarget = '{target}'\nmin_waves = 9"), 1);
        assert!(
            failure.starts_with("FAIL: scale<float>") && failure.ends_with("1 of 3 kernels\n"),
            "{failure}"
        );
    }
}

#[test]
fn triton_variants_are_selected_by_their_options() {
    let folder = Folder::with(&[("rules.toml", &"[[rule]]\nconfiguration = 'warps=8 *'\nmin_waves = 8")]);
    stdout(wavefit(&["check", "tests/inputs/triton", "--config"]).arg(folder.path("rules.toml")), 0);
    folder.write("rules.toml", "[[rule]]\nconfiguration = 'warps=4 *'\nmin_waves = 8");
    stdout(wavefit(&["check", "tests/inputs/triton", "--config"]).arg(folder.path("rules.toml")), 1);
}

#[test]
fn spills_and_scratch_have_limits() {
    let check = |limits: &str, code| {
        let folder = Folder::with(&[("rules.toml", &format!("[[rule]]\nkernel = 'no_bounds'\n{limits}"))]);
        let mut check = wavefit(&["check", "tests/findings/llc/default_workgroup_size_spills.s", "--config"]);
        stdout(check.arg(folder.path("rules.toml")), code)
    };
    check("max_spills = 100\nmax_scratch_bytes = 148", 0);
    assert_snapshot!(check("max_spills = 8\nmax_scratch_bytes = 147", 1), @r"
    FAIL: no_bounds on gfx942 (tests/findings/llc/default_workgroup_size_spills.s)
        spills 36 vector and 0 scalar registers, over the limit of 8
        uses scratch, 148 bytes per lane, over the limit of 147: it spills 36 vector registers

    FAIL: 1 of 3 kernels
    ");
}

#[test]
fn a_launch_counts_for_its_own_kernels_and_the_flags_overrule_it() {
    let config =
        "[[rule]]\nmin_waves = 3\n[[launch]]\nkernel = 'reverse'\nlds_bytes = 32768\nworkgroup_size = 256";
    assert_snapshot!(verdict(config, 1), @r"
    FAIL: reverse on gfx942 (k.s)
        needs 3 waves and has 2, limited by LDS (32768 bytes)

    FAIL: 1 of 3 kernels
    ");
    let (_folder, mut overruled) = check(config, &["--lds", "0"]);
    stdout(&mut overruled, 0);
}

#[test]
fn an_exception_allows_only_what_it_names() {
    let with = |terms: &str| format!("[[exception]]\nkernel = 'tile'\nreason = 'Measured.'\n{terms}");
    let run = |terms: &str, code| {
        let (_folder, mut command) = check(&with(terms), &["--min-waves", "8", "--lds", "0"]);
        json(&mut command, code)
    };
    assert_eq!(run("min_waves = 3", 0)["functions"][1]["allowed"][0]["reason"], "Measured.");
    run("allow = ['too_few_waves']", 0);
    run("allow = ['lost_wave']", 1);
    run("min_waves = 4", 1);
}

#[test]
fn entries_that_do_nothing_are_reported() {
    let rule = "[[rule]]\nmax_scratch_bytes = 0\n";
    let exception =
        |name| format!("[[exception]]\nkernel = '{name}'\nmax_scratch_bytes = 8\nreason = 'Old.'\n");
    assert_snapshot!(verdict(&[rule.into(), exception("gone"), exception("tile")].concat(), 0), @r"
    unused: rules.toml:3: this exception matches no kernel
    unused: rules.toml:7: this exception is not needed: its kernels pass without it

    pass: 3 kernels
    ");
    assert_snapshot!(verdict(&format!("{rule}[[rule]]\nkernel = 'tlie'\nmin_waves = 4"), 3), @r"
    unused: rules.toml:3: this rule matches no kernel

    cannot tell: part of the configuration matches no kernel
    ");
    let elsewhere = "[[rule]]\ntarget = 'gfx1100'\nmin_waves = 16";
    verdict(&format!("{rule}{elsewhere}"), 0);
    for guards_nothing in [elsewhere, ""] {
        assert_eq!(verdict(guards_nothing, 3), "cannot tell: no rule applies to these kernels\n");
    }
}

#[test]
fn a_rule_for_a_target_cannot_pass_a_build_log() {
    let folder = Folder::with(&[("rules.toml", &"[[rule]]\ntarget = 'gfx942'\nmin_waves = 8")]);
    let mut check = wavefit(&["check", "tests/inputs/build.log", "--config"]);
    assert_eq!(
        json(check.arg(folder.path("rules.toml")), 3)["functions"][0]["reasons"][0]["code"],
        "target_unknown"
    );
}

#[test]
fn a_mistake_is_an_error_at_its_line() {
    let mistakes = [
        ("[[rule]]\nmin_wave = 4", 2, "unknown field `min_wave`"),
        ("\n[[rules]]", 2, "unknown field `rules`"),
        ("[[rule]]\nmin_waves = 0", 2, "nonzero"),
        ("[[rule]]\nmin_waves = '4'", 2, "invalid type"),
        ("[[rule]]\nmin_waves = 4\ntarget = 'sm_90'", 3, "unknown processor"),
        ("[[rule]]\nmin_waves = 4\ntarget = 'gxf9*'", 3, "no processor matches"),
        ("[[rule]]\nmin_waves = 4\nkernel = []", 3, "this list is empty"),
        ("[[rule]]\nmin_waves = 4\nkernel = 3", 3, "a pattern in quotes"),
        ("\n[[rule]]\nkernel = 'k'", 2, "no limit"),
        ("[[launch]]\nworkgroup_size = 2048", 2, "no launch has this size"),
        ("\n[[exception]]\nmin_waves = 1", 2, "missing field `reason`"),
        ("[[exception]]\nmin_waves = 1\nreason = ' '", 3, "no reason"),
        ("[[exception]]\nreason = 'x'", 1, "allows nothing"),
        ("[[exception]]\nreason = 'x'\nallow = ['launch_lds_unknown']", 3, "unknown variant"),
        ("format = 2\nlater = true", 1, "of format 2"),
        ("[[rule]\n", 1, "expected"),
    ];
    for (config, line, words) in mistakes {
        let (_folder, mut command) = check(config, &[]);
        let error = stderr(&mut command, 2);
        assert!(error.contains(&format!("rules.toml:{line}:")) && error.contains(words), "{error}");
    }
}
