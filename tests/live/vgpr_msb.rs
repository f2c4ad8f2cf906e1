//! `s_set_vgpr_msb` against llvm-objdump, which prints each VGPR's full number in a comment.

use std::collections::BTreeSet;

use wavefit::internals::artifact::assembly;
use wavefit::internals::source::Source;
use wavefit::internals::target::{File, Target};

use crate::support::Folder;
use crate::tools::run;

/// One of each arrangement of operands.
const INSTRUCTIONS: &str = "\
v_mov_b32 v1, v2
v_fma_f32 v1, v2, v3, v4
v_fma_f32 v1, s2, 1.0, v4
v_fmac_f32 v1, v2, v3
v_fmamk_f32 v1, v2, 0x1234, v3
v_fmaak_f32 v1, v2, v3, 0x1234
v_add_co_u32 v1, s0, v2, v3
v_add_co_ci_u32 v1, vcc_lo, v2, v3, vcc_lo
v_cmp_lt_f32 vcc_lo, v2, v3
v_cmpx_lt_f32 v2, v3
v_cndmask_b32 v1, v2, v3, vcc_lo
v_readlane_b32 s0, v2, 1
v_writelane_b32 v1, s0, 1
v_swap_b32 v1, v2
v_mov_b32_dpp v1, v2 row_shl:1
v_dual_add_f32 v1, v2, v3 :: v_dual_mul_f32 v4, v5, v6
v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[24:31]
ds_load_b32 v1, v2
ds_store_2addr_b32 v1, v2, v3
ds_add_rtn_u32 v1, v2, v3
global_load_b32 v1, v2, s[0:1]
global_store_b32 v[2:3], v4, off
global_atomic_add_u32 v1, v2, v3, s[0:1] th:TH_ATOMIC_RETURN
global_store_addtid_b32 v1, s[0:1]
global_load_async_to_lds_b32 v1, v2, s[0:1]
global_store_async_from_lds_b32 v1, v2, s[0:1]
scratch_store_b32 off, v2, s0
buffer_load_b32 v1, v2, s[0:3], null offen
buffer_store_b32 v1, v2, s[0:3], null offen";

/// The first number of each VGPR operand of a line, with the comment's where there is one.
fn printed(line: &str) -> BTreeSet<u32> {
    let code = line.split("//").next().unwrap();
    let number = |word: &str| {
        let digits = word.trim_start_matches("/*").strip_prefix('v')?.trim_start_matches('[');
        digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    code.split("::")
        .flat_map(|half| half.split(','))
        .filter_map(|field| field.split_whitespace().filter_map(number).next_back())
        .collect()
}

#[test]
fn each_operand_gets_the_high_bits_that_llvm_gives_it() {
    let target = Target::parse("gfx1250").unwrap();
    // Between them, the two settings tell all four slots apart.
    for setting in [0b11_10_01_00, 0b00_01_10_11] {
        let text = format!("s_set_vgpr_msb {setting}\n{INSTRUCTIONS}\n");
        let folder = Folder::with(&[("k.s", &text)]);
        let [source, object] = ["k.s", "k.o"].map(|name| folder.path(name).display().to_string());
        run(
            "llvm-mc-22",
            &["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1250", "-filetype=obj", &source, "-o", &object],
        );
        let listing = run("llvm-objdump-22", &["-d", &object]);
        let lines: Vec<&str> = listing.lines().filter(|line| line.contains("//")).skip(1).collect();

        let source = Source::new("k.s", &text);
        let ours = assembly::listings(&source, &assembly::read(&source, target).unwrap(), target).unwrap();
        assert_eq!(lines.len(), INSTRUCTIONS.lines().count());
        for (inst, line) in ours[0].function.code().skip(1).zip(lines) {
            let vgprs = inst.registers().filter_map(|operand| operand.first_register());
            let numbers: BTreeSet<u32> =
                vgprs.filter(|first| first.file() == File::Vgpr).map(|first| first.number()).collect();
            assert_eq!(numbers, printed(line), "{line}");
        }
    }
}
