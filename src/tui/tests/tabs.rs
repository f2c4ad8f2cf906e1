//! Each tab, driven by keys at 80x24.

use insta::assert_snapshot;

use super::open;

const PADDING: &str = "assets/examples/padding.ll";
const SPILL: &str = "assets/examples/spill.ll";
const ASSEMBLY: &str = "tests/inputs/kernels.s";

#[test]
fn summary() {
    assert_snapshot!(open(&[ASSEMBLY]).press("Down").text());
}

#[test]
fn the_examples_show_padding_a_hidden_argument_holes_and_a_spill() {
    let mut tui = open(&[]);
    tui.press("2 ]").shows("%out is not preloaded: it needs 3 SGPRs, 1 of them padding");
    tui.press("]").shows("hidden_group_size_x is not preloaded");
    tui.press("] 4").shows("empty for alignment");
    tui.press("] 3").shows("before spilling");
}

#[test]
fn every_tab_shows_every_example() {
    for (keys, shown) in [("1", "Findings"), ("t g f x 1 1 0 0 Enter", "gfx1100")] {
        let mut tui = open(&[]);
        tui.press(keys).shows(shown);
        for _ in 0..5 {
            for heading in
                ["Findings", "User SGPRs", "Live here", "at the peak", "Allocated again", "At entry"]
            {
                tui.shows(heading).lacks("working…").lacks("│ ! ").press("Tab");
            }
            tui.press("Tab Down");
        }
    }
}

#[test]
fn the_list_filters_and_sorts() {
    let mut tui = open(&["tests/inputs/host.o"]);
    assert_snapshot!(tui.press("s s s z").text());
    tui.press("/ w a v e s < 4 Enter").shows("2 of 6").lacks("reverse");
    tui.press("/ x Enter").shows("None matches.").press("Esc Esc").shows("reverse");
}

#[test]
fn the_picker_retargets_by_a_product_name() {
    let mut tui = open(&[PADDING]);
    assert_snapshot!(tui.press("2 t m i 2").text());
    tui.press("1 Enter").shows("gfx90a").shows("5 of 8 arguments preloaded");
    tui.press("t Enter").shows("gfx942").shows("7 of 8 arguments preloaded");
}

#[test]
fn help_lists_the_keys_of_the_tab() {
    assert_snapshot!(open(&[PADDING]).press("2 ?").text());
}

#[test]
fn arguments() {
    let mut tui = open(&[PADDING]);
    let before = tui.press("2").text();
    assert_snapshot!(before);
    assert_snapshot!("arguments_in_the_best_order", tui.press("o").text());
    assert!(tui.app.edited_signature().unwrap().starts_with("interleaved(i32 inreg %rows"));
    assert_eq!(tui.press("u").text(), before);
    assert_eq!(tui.app.edited_signature(), None);
}

#[test]
fn each_edit_is_laid_out_at_once() {
    let mut tui = open(&[PADDING]);
    tui.press("2 K").shows("%out is preloaded in s[14:15]");
    tui.press("v").shows("LLVM 19").shows("%out is not preloaded").press("u u");
    tui.press("Home Down Space").shows("0 of 8 arguments preloaded");
    tui.press("+").shows("7 of 8 arguments preloaded").shows("preload count 1");
    tui.press("Up Space").shows("kernarg_segment_ptr cannot be dropped");
}

#[test]
fn a_users_question_about_an_argument_takes_one_key() {
    let mut tui = open(&["tests/corpus/reports/inreg_is_a_request.ll"]);
    tui.press("2").shows("%stride is not preloaded: it needs 3 SGPRs, 1 of them padding; 1 is free.");
}

#[test]
fn pressure() {
    assert_snapshot!(open(&["tests/inputs/triton"]).press("3 n Space").text());
}

#[test]
fn pressure_names_values_and_finds_spills() {
    let mut tui = open(&["assets/examples/pressure.ll"]);
    tui.press("3")
        .shows("peak 1 of")
        .shows("%gain0")
        .shows("Source · pressure.ll:")
        .shows("loop bb.")
        .shows("↻ 4");
    tui.press("n").shows("peak 2 of").press("m").shows("no spill, reload or AGPR copy");
    tui.press("f").shows("Live SGPRs").shows("↻");

    let text = open(&[SPILL]).press("3 Home m").text();
    assert!(text.lines().any(|line| line.starts_with("│▸") && line.contains('↓')), "{text}");
}

#[test]
fn registers() {
    assert_snapshot!(open(&["tests/inputs/triton"]).press("4 + + Down Down").text());
}

#[test]
fn the_scan_steps_back_and_forth_and_plays_to_its_end() {
    let mut tui = open(&[SPILL]);
    let first = tui.press("4 .").shows("step 1 of").text();
    assert_eq!(tui.press(". ,").text(), first);
    tui.press("m").shows("Too much is live").press("> ,").shows("goes to").press("< p");
    while tui.app.is_animated() {
        tui.app.tick();
    }
    tui.settle().lacks("step 1").shows("live at the peak");
}

#[test]
fn why_not_here() {
    let mut tui = open(&["assets/examples/tuples.ll"]);
    tui.press("4 Enter Down")
        .shows("Why not v1?")
        .shows("misaligned: on gfx90a it must start at an even register");
    assert_snapshot!(tui.press("Down").shows("It is taken").text());
}

#[test]
fn what_if() {
    let mut tui = open(&["assets/examples/pressure.ll"]);
    assert_snapshot!(tui.press("5").shows("For 6 waves").text());
    tui.press("Up").shows("spills nothing");
    tui.press("H").shows("VGPRs · 80").shows("as moved: 6 of 8 waves");
    tui.press("u f f L").shows("as moved: 4 of 8 waves per SIMD, limited by LDS");
}

#[test]
fn compare() {
    assert_snapshot!(open(&["tests/inputs/triton"]).press("6").text());
}

#[test]
fn compare_takes_any_two_kernels() {
    let mut tui = open(&[ASSEMBLY]);
    tui.press("6 p ]").shows("Beside the pinned kernel").shows("scale<float> tile").shows("waves 8/8 ≠3/8");
    tui.press("p").shows("Across builds");
}

#[test]
fn compare_adds_and_removes_processors() {
    let mut tui = open(&[PADDING]);
    tui.press("6").shows("gfx942 gfx908 gfx90a gfx950").shows("preloaded 7 of 8 ≠0 of 8 ≠5 of 8 7 of 8");
    tui.press("a 9 0 8 Enter a 9 0 6 Enter").shows("gfx942 gfx906 gfx90a gfx950");
}

#[test]
fn the_mouse_does_what_the_keys_do() {
    let mut tui = open(&[]);
    tui.click("interleaved").click("Arguments").click("%cols").shows("%cols is preloaded in s6");
    tui.click("best order").shows("8 of 8 arguments preloaded").click("quit");
    assert!(tui.app.quit);
}

#[test]
fn rescheduled_code_shows_both_curves_and_each_move() {
    let mut tui = open(&["assets/examples/pressure.ll"]);
    assert_snapshot!(tui.press("3 r").shows("before rescheduling").shows("the peak falls from").text());
    tui.press("m").shows("» ");
    assert!(!tui.press("r").text().contains("Rescheduled"));
}

#[test]
fn the_summary_of_rescheduling_is_not_cut_off() {
    open(&["assets/examples/pressure.ll"]).resize(64, 30).press("3 r").shows("which adds 3 instructions.");
}

#[test]
fn a_narrow_summary_keeps_agprs_that_are_in_use() {
    open(&["tests/findings/llc/accumulator.s"]).resize(70, 24).shows("waves VGPRs AGPRs SGPRs spills");
}
