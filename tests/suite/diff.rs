//! `wavefit diff`.

use insta::assert_snapshot;
use serde_json::{Value, json as value};

use crate::support::{Folder, json, sample, sample_text, stderr, stdout};

const ASSEMBLY: &str = "tests/inputs/kernels.s";

/// A record of a kernel on gfx942 that VGPRs limit, if anything does.
fn record(name: &str, vgprs: u32, scratch_bytes: u32) -> Value {
    let waves = (512 / vgprs.next_multiple_of(8)).min(8);
    value!({
        "name": name, "mcpu": "gfx942", "by": "compiler", "occupancy": waves,
        "limited_by": if waves < 8 { vec!["vgprs"] } else { vec![] }, "total_vgprs": vgprs, "sgprs": 20, "lds_bytes": 0,
        "launch_lds_unknown": false, "scratch_bytes": scratch_bytes, "dynamic_stack": false, "preloaded": [],
    })
}

fn baselines(old: Vec<Value>, new: Vec<Value>) -> Folder {
    let file = |kernels| value!({"format": 1, "kernels": kernels}).to_string();
    Folder::with(&[("old.json", &file(old)), ("new.json", &file(new))])
}

fn of_every_kind() -> Folder {
    let kernels = [
        ("same", Some((40, 0)), Some((38, 0))),
        ("roomy", Some((20, 0)), Some((30, 0))),
        ("tight", Some((100, 0)), Some((128, 0))),
        ("slower", Some((64, 0)), Some((65, 0))),
        ("slowest", Some((128, 0)), Some((260, 0))),
        ("faster", Some((130, 16)), Some((128, 0))),
        ("forced", Some((130, 0)), Some((128, 24))),
        ("fresh", None, Some((90, 8))),
        ("gone", Some((10, 0)), None),
    ];
    let side = |name: &str, figures: Option<(u32, u32)>| {
        figures.map(|(vgprs, scratch)| record(name, vgprs, scratch))
    };
    baselines(
        kernels.iter().filter_map(|&(name, old, _)| side(name, old)).collect(),
        kernels.iter().filter_map(|&(name, _, new)| side(name, new)).collect(),
    )
}

#[test]
fn the_worst_change_comes_first_and_growth_has_its_room() {
    let folder = of_every_kind();
    assert_snapshot!(stdout(&mut folder.wavefit(&["diff", "old.json", "new.json"]), 0), @r"
    worse: slowest on gfx942
        waves 4 → 1, limited by VGPRs (128 → 260): 132 VGPRs too many for 4
    worse: slower on gfx942
        waves 8 → 7, limited by VGPRs (64 → 65): 1 VGPR too many for 8
    mixed: forced on gfx942
        scratch 0 bytes → 24 bytes
        waves 3 → 4, was limited by VGPRs (130 → 128)
    better: faster on gfx942
        waves 3 → 4, was limited by VGPRs (130 → 128)
        scratch 16 bytes → 0 bytes
    grew: tight on gfx942
        VGPRs (100 → 128): no room left at 4 waves
    grew: roomy on gfx942
        VGPRs (20 → 30): room for 34 more at 8 waves
    new: fresh on gfx942
        5 waves with 90 VGPRs
        scratch 8 bytes
    vanished: gone on gfx942

    9 kernels: 2 worse, 1 mixed, 1 better, 2 grew, 1 new, 1 vanished, 1 the same
    ");
    let changes = json(&mut folder.wavefit(&["diff", "old.json", "new.json"]), 0);
    let changes: Vec<_> =
        changes["functions"].as_array().unwrap().iter().map(|kernel| &kernel["change"]).collect();
    assert_eq!(changes, ["worse", "worse", "mixed", "better", "same", "same", "same", "new", "vanished"]);
}

#[test]
fn markdown_opens_with_the_verdict_and_folds_what_matters_less() {
    let folder = of_every_kind();
    assert_snapshot!(stdout(&mut folder.wavefit(&["diff", "old.json", "new.json", "--format", "markdown"]), 0), @r"
    ### wavefit: 3 kernels got worse

    9 kernels: 2 worse, 1 mixed, 1 better, 2 grew, 1 new, 1 vanished, 1 the same.

    **🔴 Worse**

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `slowest` | `gfx942` | **4&nbsp;→&nbsp;1** | limited by VGPRs (128 → 260): 132 VGPRs too many for 4 |
    | `slower` | `gfx942` | **8&nbsp;→&nbsp;7** | limited by VGPRs (64 → 65): 1 VGPR too many for 8 |

    **🟠 Worse in one way, better in another**

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `forced` | `gfx942` | **3&nbsp;→&nbsp;4** | scratch 0 bytes → 24 bytes<br>was limited by VGPRs (130 → 128) |

    **🟢 Better**

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `faster` | `gfx942` | **3&nbsp;→&nbsp;4** | was limited by VGPRs (130 → 128)<br>scratch 16 bytes → 0 bytes |

    <details><summary>Grew, and kept their waves; least room first (2)</summary>

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `tight` | `gfx942` | 4 | VGPRs (100 → 128): no room left at 4 waves |
    | `roomy` | `gfx942` | 8 | VGPRs (20 → 30): room for 34 more at 8 waves |

    </details>

    <details><summary>New (1)</summary>

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `fresh` | `gfx942` | 5 | 5 waves with 90 VGPRs<br>scratch 8 bytes |

    </details>

    <details><summary>Vanished (1)</summary>

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | `gone` | `gfx942` | 8 |  |

    </details>
    ");
}

#[test]
fn markdown_marks_an_upper_bound_on_either_side() {
    let [old, new] = [64, 128].map(|vgprs| {
        let mut kernel = record("dynamic", vgprs, 0);
        kernel["launch_lds_unknown"] = true.into();
        vec![kernel]
    });
    let folder = baselines(old, new);
    let text = stdout(&mut folder.wavefit(&["diff", "old.json", "new.json", "--format", "markdown"]), 0);
    assert!(text.contains("**≤8&nbsp;→&nbsp;≤4**"), "{text}");
}

#[test]
fn markdown_for_thousands_of_kernels_fits_a_comment_and_a_screen() {
    let name = |index: u32| format!("k{index}_{}", "|".repeat(200));
    let old = (0..3000).map(|index| record(&name(index), 100, 8)).collect();
    let new = (500..3500)
        .map(|index| record(&name(index), [90, 110, 140][index as usize % 3], index % 5 * 4))
        .collect();
    let folder = baselines(old, new);
    let comment = stdout(&mut folder.wavefit(&["diff", "old.json", "new.json", "--format", "markdown"]), 0);
    assert!(comment.len() < 65_536 && comment.contains("more, which `wavefit diff` lists"));
    let unfolded =
        comment.split("<details>").map(|part| part.split_once("</details>").map_or(part, |(_, after)| after));
    assert!(unfolded.flat_map(str::lines).filter(|line| line.starts_with("| <code>")).count() <= 20);
}

#[test]
fn names_stay_text() {
    let names = ["a|b`</details><img src=x>", "@team #1 *x*", "\u{1b}[2J\n# up"];
    let folder =
        baselines(names.map(|name| record(name, 8, 0)).into(), names.map(|name| record(name, 8, 4)).into());
    assert_snapshot!(stdout(&mut folder.wavefit(&["diff", "old.json", "new.json", "--format", "markdown"]), 0), @r"
    ### wavefit: 3 kernels got worse

    3 kernels: 3 worse.

    **🔴 Worse**

    | Kernel | Target | Waves | What changed |
    |---|---|--:|---|
    | <code>a&#124;b&#96;&#60;&#47;details&#62;&#60;img src&#61;x&#62;</code> | `gfx942` | 8 | scratch 0 bytes → 4 bytes |
    | `@team #1 *x*` | `gfx942` | 8 | scratch 0 bytes → 4 bytes |
    | `�[2J�# up` | `gfx942` | 8 | scratch 0 bytes → 4 bytes |
    ");
    assert!(
        !stdout(&mut folder.wavefit(&["diff", "old.json", "new.json", "--color", "never"]), 0)
            .contains("\n# up")
    );
}

#[test]
fn builds_and_baselines_compare_alike_even_through_a_pipe() {
    let new = sample_text(ASSEMBLY).replace("next_free_vgpr 2\n", "next_free_vgpr 70\n");
    let folder = Folder::with(&[("old/k.co", &sample("tests/inputs/kernels.co")), ("new/k.s", &new)]);
    stdout(&mut folder.wavefit(&["check", "old", "--save-baseline", "old.json"]), 0);
    let of_builds = stdout(&mut folder.wavefit(&["diff", "old", "new", "--lds", "0"]), 0);
    assert_snapshot!(of_builds, @r"
    worse: scale<float> on gfx942 (new/k.s)
        waves 8 → 7, limited by VGPRs (2 → 70): 6 VGPRs too many for 8

    3 kernels: 1 worse, 2 the same
    ");
    stdout(&mut folder.wavefit(&["check", "old", "--lds", "0", "--save-baseline", "old.json"]), 0);
    assert_eq!(stdout(&mut folder.wavefit(&["diff", "old.json", "new", "--lds", "0"]), 0), of_builds);
    for piped in [folder.read("old.json").into_bytes(), sample("tests/inputs/kernels.co")] {
        assert_eq!(
            stdout(folder.wavefit(&["diff", "-", "new", "--lds", "0"]).write_stdin(piped), 0),
            of_builds
        );
    }
}

#[test]
fn what_cannot_be_compared_is_not_called_the_same() {
    let mut ours = record("k", 8, 0);
    ours["by"] = "wavefit".into();
    let folder = baselines(vec![record("k", 8, 0)], vec![ours]);
    assert_eq!(
        json(&mut folder.wavefit(&["diff", "old.json", "new.json"]), 3)["functions"][0]["change"],
        Value::Null
    );
    assert!(stderr(&mut folder.wavefit(&["diff", "old.json", "missing"]), 2).contains("missing"));
    folder.write("build/k.s", sample(ASSEMBLY));
    folder.write("build/cut.co", b"\x7fELF\x02\x01");
    let comment = stdout(&mut folder.wavefit(&["diff", "build/k.s", "build", "--format", "markdown"]), 2);
    assert!(comment.starts_with("### wavefit: not every kernel could be compared"), "{comment}");
}
