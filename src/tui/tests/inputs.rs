//! What is opened: each kind of input, files that change, hostile text and very large code.

use std::fmt::Write;
use std::fs;

use ratatui::style::Color;

use super::{Headless, open};
use crate::tui::theme;

const PADDING: &str = include_str!("../../../assets/examples/padding.ll");

/// Opens a folder of `files`, which lasts as long as what is given back.
fn open_files(files: &[(&str, &str)]) -> (tempfile::TempDir, Headless) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let tui = open(&[folder.path().to_str().unwrap()]);
    (folder, tui)
}

#[test]
fn each_kind_of_input_shows_what_it_has_and_says_what_it_lacks() {
    open(&["tests/inputs/kernels.s"])
        .press("3 End")
        .shows("the compiler's")
        .shows(".LBB0_2:")
        .press("5")
        .shows("For 8 waves wavefit's allocator takes 2 VGPRs")
        .press("4 c")
        .shows("wavefit's, lifted");
    open(&["tests/inputs/kernels.co"]).press("2").shows("2 of 3 arguments preloaded").lacks("best order");
    open(&["tests/inputs/triton"]).shows("transpose warps=4").shows("limited by LDS");
    open(&["tests/inputs/build.log"])
        .shows("unknown processor")
        .press("4")
        .shows("holds remarks, and no code");
    open(&["tests/corpus/constraints/tail-call-lds.ll"])
        .shows("callable function")
        .press("4")
        .shows("for alignment");
}

#[test]
fn rescheduling_stops_at_the_waves_that_a_triton_launch_allows() {
    let with_lds = |bytes: u32| {
        let target = serde_json::json!({"backend": "hip", "arch": "gfx942"});
        let record =
            serde_json::json!({"name": "hadamard", "shared": bytes, "num_warps": 4, "target": target});
        open_files(&[
            ("hadamard.llir", include_str!("../../../assets/examples/pressure.ll")),
            ("hadamard.json", &record.to_string()),
        ])
    };
    // Its registers allow 5 waves, and 7 once it is rescheduled.
    let (_folder, mut four_waves) = with_lds(16384);
    four_waves.press("3 r").shows("wins this kernel no wave");
    let (_folder, mut six_waves) = with_lds(10752);
    six_waves.press("3 r").shows("peak 77 (░ 85 before rescheduling)");
}

#[test]
fn a_half_written_file_keeps_the_last_good_view_and_shows_the_error() {
    let (folder, mut tui) = open_files(&[("k.ll", PADDING)]);
    let path = folder.path().join("k.ll");
    tui.press("2 o");
    for length in [PADDING.len() / 2, 0] {
        fs::write(&path, &PADDING[..length]).unwrap();
        tui.reload().shows("Last good view").shows("8 of 8 arguments preloaded");
    }
    tui.press("!").shows("Problems").shows("there is no kernel").press("Esc");
    fs::write(&path, PADDING).unwrap();
    tui.reload().lacks("Last good view").shows("edited");
    fs::write(&path, PADDING.replace("%rows", "%height")).unwrap();
    tui.reload().press("Home").shows("%height").lacks("edited");
}

#[test]
fn an_unreadable_file_in_a_folder_is_reported_beside_the_rest() {
    let (_folder, mut tui) = open_files(&[("good.ll", PADDING), ("bad.ll", &PADDING[..300])]);
    tui.shows("interleaved").press("!").shows("bad.ll");
}

#[test]
fn escape_sequences_in_names_and_source_are_shown_as_text() {
    let ir = PADDING.replace("%rows", r#"%"r\1B]0;x\07\C2\9B""#).replace("()\n", "() ; \x1b[31m\u{202e}\n");
    let kernel = PADDING.replace("@interleaved", r#"@"k\1B[2J\07""#);
    let (_folder, mut tui) = open_files(&[("\x1b[1m.ll", &ir), ("k.ll", &kernel)]);
    tui.resize(160, 50).shows("k�[2J�").press("3 Home").shows("; �[31m�");
    for key in "1 2 o 3 4 . . 5 6 ] 1 2 3 5 !".split(' ') {
        let symbols: String = tui.press(key).screen().content.iter().map(|cell| cell.symbol()).collect();
        assert!(!symbols.contains(|symbol: char| symbol.is_control() || symbol == '\u{202e}'), "{symbols:?}");
    }
}

#[test]
fn without_colour_the_selection_and_the_verdicts_remain() {
    let mut screen =
        open(&["assets/examples/padding.ll"]).press("2").shows("▸✗ %out").shows("✓ %batch").screen().clone();
    theme::remove_color(&mut screen);
    assert!(screen.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert!(screen[(12, 0)].modifier.contains(theme::SELECTED.add_modifier));
}

/// Assembly that fills all 512 vector registers, and works through them for 30,000 instructions.
fn huge_kernel() -> Result<String, std::fmt::Error> {
    let mut text = String::from(".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.text\nhuge:\n");
    for n in 0..256 {
        writeln!(text, "v_mov_b32 v{n}, {n}\nv_accvgpr_write_b32 a{n}, v{n}")?;
    }
    for n in (0..29_000).map(|n| n % 256) {
        writeln!(text, "v_add_f32 v{n}, v{n}, v{}", (n + 7) % 256)?;
    }
    for n in 0..256 {
        writeln!(text, "ds_write_b32 v0, v{n}\nds_write_b32 v0, a{n}")?;
    }
    text += "s_endpgm\n.amdhsa_kernel huge\n.amdhsa_next_free_vgpr 512\n.amdhsa_next_free_sgpr 8\n";
    Ok(text + ".amdhsa_accum_offset 256\n.end_amdhsa_kernel\n")
}

#[test]
fn the_map_of_512_registers_and_30_000_instructions_zooms_from_all_to_one() {
    let (_folder, mut tui) = open_files(&[("huge.s", &huge_kernel().unwrap())]);
    tui.press("3").shows("peak 512").shows("512 VGPRs");
    insta::assert_snapshot!("huge_whole", tui.press("4").text());
    insta::assert_snapshot!("huge_zoomed", tui.press("Right Right + + + + + + + + + +").text());
    tui.press("End").shows("a255 holds what instruction 512 wrote");
}
