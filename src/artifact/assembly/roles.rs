//! Which operands an instruction writes, and which it reads.
//!
//! Assembly does not say, so the mnemonic decides. The reference is llc's final MIR, which names every
//! definition and use; a test compares the two over the corpus.

use crate::machine::{CallMask, Flags, Operand, Part, RegOperand, Special};
use crate::target::{PhysReg, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Writes no operand.
    Reads,
    /// Writes the first.
    Writes,
    /// Writes the first, and reads it too.
    Updates,
    /// Writes a result and a carry.
    WritesTwo,
    /// Reads and writes the first two.
    Swaps,
    /// Writes a mask: to its first operand, or if it has only its two sources, to vcc or exec.
    Compares,
    /// Writes the first, unless its data goes to LDS.
    Loads,
    /// A load that fills only a part of its last register.
    LoadsHalf,
    /// Writes the first if it is asked to return the old value.
    Atomic,
    /// The same, where the first operand also holds the data.
    AtomicInPlace,
    Calls,
    /// Names its registers through an index, or is not known to us. Taken to write the first.
    Unclear,
}

/// Each role with the mnemonics that have it, `*` standing for any text. The first match counts.
const RULES: &[(Role, &str)] = &[
    (
        Role::Unclear,
        "?_movrel* v_swaprel* s_set_gpr_idx_on s_set_vgpr_msb s_subvector* s_cbranch_*fork s_cbranch_join ds_bvh*",
    ),
    (Role::Calls, "s_swappc_b64 s_swap_pc_i64 s_call_*"),
    // Scalar.
    (Role::AtomicInPlace, "s_atomic_* s_buffer_atomic_*"),
    (Role::Updates, "s_mulk_* s_addk_* s_cmov* s_bitset* s_fmac_*"),
    (Role::Writes, "s_sendmsg_rtn_* s_barrier_state s_get*"),
    (
        Role::Reads,
        "s_cmp* s_bitcmp* s_branch s_cbranch_* s_set* s_rfe_* s_endpgm* s_code_end s_store_* s_*_store_* s_wait* \
         s_nop s_barrier* s_sendmsg* s_sleep* s_wakeup* s_trap s_clause s_delay_alu s_?cache_* s_gl1_inv \
         s_*perflevel s_ttracedata* s_*prefetch* s_round_mode s_denorm_mode s_version s_atc_probe* s_alloc_vgpr \
         s_monitor_sleep s_add_pc_*",
    ),
    (
        Role::Writes,
        "s_load_* s_*_load_* s_mov_* s_movk_* s_cselect_* s_add* s_sub* s_mul_* s_min* s_max* s_abs* s_and* s_or* \
         s_xor_* s_nand_* s_nor_* s_xnor_* s_not_* s_lshl* s_lshr_* s_ashr_* s_bf?_* s_brev_* s_bcnt* s_ff* \
         s_flbit_* s_cl?_* s_ctz_* s_sext_* s_wqm_* s_quadmask_* s_pack_* s_bitreplicate_* s_mem*time s_cvt_* \
         s_ceil_* s_floor_* s_trunc_* s_rndne_* s_fma?k_*",
    ),
    // Vector.
    (Role::Reads, "v_nop v_clrexcp v_pipeflush v_illegal"),
    (Role::Compares, "v_cmp*"),
    (Role::Swaps, "v_swap_* v_permlane*_swap_*"),
    (Role::WritesTwo, "v_*_co_* v_addc_* v_subb_* v_subbrev_* v_mad_?64_?32 v_div_scale_*"),
    (
        Role::Updates,
        "v_mac_* v_fmac_* v_pk_fmac_* v_dot?c_* v_dot2acc_* v_smfmac_* v_swmmac_* v_writelane_* v_permlane16_* \
         v_permlanex16_* v_*_mixlo_* v_*_mixhi_* v_interp_p2_f32 v_cvt_pkaccum_* v_cvt_pk_??8_f32 v_cvt_sr_* \
         v_cvt_scalef32_pk_??8_* v_cvt_scalef32_pk_fp4_* v_cvt_scalef32_sr_??8_* v_cvt_scalef32_sr_pk_fp4_* \
         v_cvt_scalef32_f16_*",
    ),
    (
        Role::Writes,
        "v_mov_* v_accvgpr_* v_read*lane_* v_cndmask_* v_add* v_sub* v_mul* v_mad* v_fma* v_min* v_max* v_med3_* \
         v_and_* v_or* v_xor* v_xnor_* v_xad_* v_not_* v_lshl* v_lshr* v_ashr* v_bf?_* v_bfrev_* v_bitop3_* v_bcnt_* \
         v_mbcnt_* v_ffb?_* v_cl?_* v_ctz_* v_align* v_perm* v_pack_* v_pk_* v_cvt_* v_rcp_* v_rsq_* v_sqrt_* v_exp_* \
         v_log_* v_sin_* v_cos_* v_tanh_* v_fract_* v_trunc_* v_ceil_* v_floor_* v_rndne_* v_frexp_* v_ldexp_* \
         v_div_* v_trig_* v_cube* v_lerp_* v_*sad_* v_sat_* v_dot* v_mfma_* v_wmma_* v_interp_* v_prng_* v_s_* \
         v_screen_*",
    ),
    // Memory.
    (
        Role::Reads,
        "*_load_lds_* *_to_lds* *_store* *_prefetch_* buffer_*inv* buffer_wb* global_inv global_wb* exp export",
    ),
    (Role::AtomicInPlace, "buffer_atomic_* image_atomic_*"),
    (Role::Atomic, "flat_atomic_* global_atomic_*"),
    (Role::Loads, "*_format_d16_xy *_format_d16_xyzw *_d16_format_xy *_d16_format_xyzw"),
    (Role::LoadsHalf, "*_load*_d16* ds_read*_d16*"),
    (
        Role::Loads,
        "flat_load_* global_load_* scratch_load_* buffer_load_* tbuffer_load_* image_load* image_msaa_load \
         image_sample* image_gather* image_get_* image_bvh*_intersect_ray ds_read* ds_load* ds_*_rtn_* ds_swizzle_* \
         ds_*permute_* ds_append ds_consume ds_ordered_count *ds_param_load *ds_direct_load",
    ),
    (
        Role::Reads,
        "ds_write* ds_add_* ds_sub_* ds_rsub_* ds_inc_* ds_dec_* ds_min_* ds_max_* ds_and_* ds_or_* ds_xor_* \
         ds_mskor_* ds_cmpst* ds_pk_add_* ds_cond_sub_* ds_gws_* ds_nop",
    ),
];

/// Before gfx9 every addition has a carry, and its name does not say so.
const OLD_CARRIES: &str = "v_add_?32 v_sub_?32 v_subrev_?32";

/// `*` matches any text, and `?` any one character.
fn matches(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*', rest @ ..], _) => (0..=text.len()).any(|skipped| matches(rest, &text[skipped..])),
        ([wanted, rest @ ..], [found, text @ ..]) => {
            (wanted == found || *wanted == b'?') && matches(rest, text)
        }
        _ => pattern.is_empty() && text.is_empty(),
    }
}

pub fn is_any(patterns: &str, mnemonic: &str) -> bool {
    patterns.split_whitespace().any(|pattern| matches(pattern.as_bytes(), mnemonic.as_bytes()))
}

/// Longer than any real mnemonic, and short enough to match quickly.
const MAX_MNEMONIC_BYTES: usize = 64;

pub fn role(mnemonic: &str, target: &Target) -> Role {
    let name =
        ["_dpp", "_sdwa", "_e32", "_e64"].iter().fold(mnemonic, |name, form| name.trim_end_matches(form));
    let name = name.replacen("v_dual_", "v_", 1);
    if name.len() > MAX_MNEMONIC_BYTES {
        return Role::Unclear;
    }
    if target.family.generation < 9 && is_any(OLD_CARRIES, &name) {
        return Role::WritesTwo;
    }
    RULES.iter().find(|(_, patterns)| is_any(patterns, &name)).map_or(Role::Unclear, |&(role, _)| role)
}

/// Whether the instruction reads or writes LDS. Swizzles and permutes only borrow its crossbar.
pub fn accesses_lds(mnemonic: &str) -> bool {
    ["ds_read", "ds_write", "ds_load", "ds_store"].iter().any(|access| mnemonic.starts_with(access))
}

/// One operation as it is written; a `v_dual_` line has two.
pub struct Operation<'a> {
    pub mnemonic: &'a str,
    pub role: Role,
    /// The operands and modifiers, as text and as parsed.
    pub text: &'a str,
    pub places: Vec<Vec<Operand>>,
}

impl Operation<'_> {
    fn has(&self, modifier: &str) -> bool {
        self.text.split([' ', '\t', ',']).any(|word| word == modifier)
    }

    fn value_of(&self, modifier: &str) -> Option<&str> {
        self.text.split([' ', '\t', ',']).find_map(|word| word.strip_prefix(modifier)?.strip_prefix(':'))
    }

    fn returns(&self) -> bool {
        self.has("glc") || self.has("sc0") || self.value_of("th").is_some_and(|hint| hint.ends_with("RETURN"))
    }

    /// How a DPP or SDWA form takes its old destination: as a use, or as one that reads nothing.
    fn old_contents(&self) -> Option<Flags> {
        const CONTROLS: [&str; 4] = ["quad_perm:", "row_", "wave_", "dpp8:"];
        if CONTROLS.iter().any(|control| self.text.contains(control)) {
            let all_on = |mask| self.value_of(mask).is_none_or(|value| matches!(value, "0xf" | "15"));
            // A lane with no source writes nothing, unless bound_ctrl gives it a zero.
            let overwrites =
                all_on("row_mask") && all_on("bank_mask") && self.value_of("bound_ctrl").is_some();
            return Some(if overwrites { Flags::UNDEF } else { Flags::empty() });
        }
        let partial = self.value_of("dst_sel").is_some_and(|part| part != "DWORD");
        (partial && self.value_of("dst_unused").is_none_or(|rest| rest == "UNUSED_PRESERVE"))
            .then(Flags::empty)
    }

    /// How many leading places are written, and how those are also read.
    fn written(&self) -> (usize, Option<Flags>) {
        let read = Some(Flags::empty());
        match self.role {
            Role::Reads => (0, None),
            Role::Writes | Role::Calls | Role::Unclear => (1, self.old_contents()),
            Role::WritesTwo => (2, self.old_contents()),
            Role::Updates | Role::LoadsHalf => (1, read),
            Role::Swaps => (2, read),
            Role::Compares => (usize::from(self.places.len() > 2), None),
            Role::Loads if self.has("lds") => (0, None),
            Role::Loads => (1, read.filter(|_| self.has("tfe") || self.has("lwe"))),
            Role::Atomic => (usize::from(self.returns()), None),
            Role::AtomicInPlace => (usize::from(self.returns()), read),
        }
    }

    /// The definitions and the uses, with the registers that the text leaves out marked implicit.
    pub fn resolve(self, target: &Target) -> (Vec<Operand>, Vec<Operand>) {
        let (written, old) = self.written();
        let [mut defs, mut uses, mut implicit]: [Vec<Operand>; 3] = Default::default();
        for (place, &operand) in
            self.places.iter().enumerate().flat_map(|(at, all)| all.iter().map(move |it| (at, it)))
        {
            match operand {
                Operand::Reg(register) if place < written => {
                    let half = self.loaded_half(register, target);
                    defs.push(half.unwrap_or(register).def().into());
                    let is_kept = half.is_none() && (place == 0 || self.role == Role::Swaps);
                    implicit.extend(
                        old.filter(|_| is_kept)
                            .map(|flags| Operand::Reg(register.with(flags | Flags::IMPLICIT))),
                    );
                }
                Operand::Special(special, _) if place < written => {
                    defs.push(Operand::Special(special, Flags::DEF));
                }
                Operand::Named(name, _) if place < written => defs.push(Operand::Named(name, Flags::DEF)),
                _ => uses.push(operand),
            }
        }
        uses.extend(implicit);
        uses.extend(self.unnamed(target));
        (defs, uses)
    }

    /// From gfx11 on a low half holds a value of its own, so a load of one reads nothing. A load of the
    /// high half completes a pair, and reads its register on every processor.
    fn loaded_half(&self, register: RegOperand, target: &Target) -> Option<RegOperand> {
        let is_low = self.role == Role::LoadsHalf && !self.mnemonic.contains("_hi");
        let separate = is_low && target.family.generation >= 11 && register.part.dwords() == 1;
        separate.then_some(RegOperand { part: Part { first_half: 0, halves: 1 }, ..register })
    }

    /// What the instruction reads or writes without naming it.
    fn unnamed(&self, target: &Target) -> Option<Operand> {
        let vcc = RegOperand::physical(PhysReg::VCC, target.wave_size / 32).with(Flags::IMPLICIT);
        let name = self.mnemonic;
        if name.starts_with("v_cmpx") || name.contains("_saveexec_") || name.contains("_wrexec_") {
            Some(Operand::Special(Special::Exec, Flags::DEF | Flags::IMPLICIT))
        } else if self.role == Role::Compares && self.places.len() <= 2 {
            Some(vcc.def().into())
        } else if self.role == Role::Calls {
            Some(Operand::Mask(CallMask::standard(target)))
        } else {
            let selects = name.contains("_cndmask_") && self.places.len() < 4;
            (selects || name.starts_with("v_div_fmas") || name.starts_with("s_cbranch_vcc"))
                .then(|| vcc.into())
        }
    }
}
