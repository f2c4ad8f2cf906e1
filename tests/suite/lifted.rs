//! Compiled code allocated again, with no LLVM.

use insta::assert_snapshot;

use crate::inputs::fields;
use crate::support::{json, stderr, stdout, wavefit};

/// A kernel for gfx900 that holds `count` loads at once, in every other register from v100.
fn sparse(count: u32, extra: &str) -> String {
    let registers = || (0..count).map(|index| 100 + 2 * index);
    let loads: String = registers().map(|to| format!("global_load_dword v{to}, v0, s[0:1]\n")).collect();
    let stores: String =
        registers().map(|from| format!("global_store_dword v0, v{from}, s[0:1]\n")).collect();
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\nk:\n{loads}{extra}\n{stores}s_endpgm\n\
         .amdhsa_kernel k\n.amdhsa_next_free_vgpr {}\n.amdhsa_next_free_sgpr 2\n.end_amdhsa_kernel\n",
        100 + 2 * count
    )
}

fn allocated(text: &str, flags: &[&str]) -> String {
    let result = json(wavefit(&["alloc", "-"]).args(flags).write_stdin(text), 0);
    fields(&result, &["/route", "/original/vgprs", "/vgprs", "/occupancy", "/scratch_spills"]).concat()
}

#[test]
fn holes_are_closed_and_only_more_waves_cost_a_spill() {
    assert_snapshot!(allocated(&sparse(30, ""), &[]), @"lifted 160 31 8 0");
    assert_snapshot!(allocated(&sparse(30, ""), &["--waves", "10"]), @"lifted 160 24 10 7");
    let explained = stdout(wavefit(&["explain", "-", "--waves", "8"]).write_stdin(sparse(30, "")), 0);
    assert!(
        explained.contains("For 8 waves wavefit's allocator takes 31 VGPRs and spills nothing"),
        "{explained}"
    );
}

#[test]
fn the_table_shows_what_changed() {
    assert_snapshot!(stdout(wavefit(&["alloc", "-"]).write_stdin(sparse(30, "")), 0), @r"
    wavefit's allocation for gfx900, by the lifted route
    function  waves  VGPRs   AGPRs  SGPRs  peak v  peak s  spilled  above the peak
    k         1→8    160→31      0  8→6        31       2  -        -
    ");
}

#[test]
fn approximate_liveness_is_refused_and_no_code_is_written() {
    let indexed =
        stderr(wavefit(&["alloc", "-"]).write_stdin(sparse(2, "s_set_gpr_idx_on s0, gpr_idx(SRC0)")), 2);
    assert!(indexed.contains("its liveness is approximate, because of `s_set_gpr_idx_on`"), "{indexed}");
    let written = stderr(wavefit(&["alloc", "-", "-o", "-"]).write_stdin(sparse(2, "")), 2);
    assert!(written.contains("gives only counts"), "{written}");
}
