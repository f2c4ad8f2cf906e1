//! The gfx9 names of the instructions that RDNA renamed.

/// A part of a name, and what gfx9 has in its place. Longer parts come first.
const RENAMED: [(&str, &str); 27] = [
    ("v_dual_", "v_"),
    ("v_add_co_ci_", "v_addc_co_"),
    ("v_sub_co_ci_", "v_subb_co_"),
    ("v_subrev_co_ci_", "v_subbrev_co_"),
    ("v_mad_co_", "v_mad_"),
    ("s_add_co_ci_", "s_addc_"),
    ("s_sub_co_ci_", "s_subb_"),
    ("s_add_co_", "s_add_"),
    ("s_addk_co_", "s_addk_"),
    ("s_sub_co_", "s_sub_"),
    ("_nc_", "_"),
    ("_num_", "_"),
    ("_and_not1_", "_andn2_"),
    ("_or_not1_", "_orn2_"),
    ("v_clz_i32_u32", "v_ffbh_u32"),
    ("v_cls_i32", "v_ffbh_i32"),
    ("v_ctz_i32_b32", "v_ffbl_b32"),
    ("s_clz_i32_u", "s_flbit_i32_b"),
    ("s_cls_i32", "s_flbit_i32"),
    ("s_ctz_i32_", "s_ff1_i32_"),
    ("ds_load_2addr_stride64", "ds_read2st64"),
    ("ds_store_2addr_stride64", "ds_write2st64"),
    ("ds_load_2addr", "ds_read2"),
    ("ds_store_2addr", "ds_write2"),
    ("ds_storexchg", "ds_wrxchg"),
    ("ds_cmpstore", "ds_cmpswap"),
    ("v_s_", "s_"),
];

/// `mnemonic` without its encoding, as gfx9 would have it.
pub fn plain(mnemonic: &str) -> String {
    let stem =
        ["_dpp", "_sdwa", "_e32", "_e64"].iter().fold(mnemonic, |stem, end| stem.trim_end_matches(end));
    RENAMED.iter().fold(stem.to_owned(), |name, (new, old)| name.replace(new, old))
}
