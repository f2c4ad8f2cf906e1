//! The intrinsics that cross lanes: reading and writing one lane, DPP, permutes and whole-wave mode.

use super::Expander;
use super::value::Value;
use crate::ir::{Operand, Type, space};
use crate::lower::graph::{CrossLane, Op, Source, Word, Words};
use crate::lower::table::Alu;
use crate::lower::unsupported::Try;
use crate::machine::Symbol;
use crate::target::{Feature, File, Isa};

/// The loads that transpose what the lanes of a row read: the name after `ds.read.`, the opcode and its dwords.
const TRANSPOSED: [(&str, &str, u32); 4] = [
    ("tr4.b64", "DS_READ_B64_TR_B4", 2),
    ("tr6.b96", "DS_READ_B96_TR_B6", 3),
    ("tr8.b64", "DS_READ_B64_TR_B8", 2),
    ("tr16.b64", "DS_READ_B64_TR_B16", 2),
];

/// `count` fields of `bits` bits, as assembly lists them.
fn list(packed: u64, count: u32, bits: u32) -> String {
    let fields: Vec<String> =
        (0..count).map(|index| (packed >> (index * bits) & ((1 << bits) - 1)).to_string()).collect();
    format!("[{}]", fields.join(","))
}

/// The pattern of a DPP instruction as assembly writes it, if `isa` has it.
fn dpp_pattern(control: u64, isa: Isa) -> Option<String> {
    let (by, across_rows) = (control & 15, isa.has(Feature::DppAcrossRows));
    Some(match control {
        0..=0xff => format!("quad_perm:{}", list(control, 4, 2)),
        0x101..=0x10f => format!("row_shl:{by}"),
        0x111..=0x11f => format!("row_shr:{by}"),
        0x121..=0x12f => format!("row_ror:{by}"),
        0x130 | 0x134 | 0x138 | 0x13c if across_rows => {
            format!("wave_{}:1", ["shl", "rol", "shr", "ror"][by as usize / 4])
        }
        0x140 => "row_mirror".into(),
        0x141 => "row_half_mirror".into(),
        0x142 if across_rows => "row_bcast:15".into(),
        0x143 if across_rows => "row_bcast:31".into(),
        0x150..=0x15f if isa.has(Feature::DppRowBroadcast) => format!("row_newbcast:{by}"),
        0x150..=0x15f if isa.has(Feature::Dpp8) => format!("row_share:{by}"),
        0x160..=0x16f if isa.has(Feature::Dpp8) => format!("row_xmask:{by}"),
        _ => return None,
    })
}

/// The modifiers for the last four operands of `llvm.amdgcn.update.dpp`.
fn dpp_modifiers(operands: &[&Operand], isa: Isa) -> Option<String> {
    let [control, rows @ ..16, banks @ ..16, zero_fill] = constants(operands)? else { return None };
    let bound = if zero_fill == 0 { "" } else { " bound_ctrl:1" };
    Some(format!("{} row_mask:{rows:#x} bank_mask:{banks:#x}{bound}", dpp_pattern(control, isa)?))
}

/// The values of exactly `N` constant operands.
pub fn constants<const N: usize>(operands: &[&Operand]) -> Option<[u64; N]> {
    operands.iter().map(|operand| operand.unsigned()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Expander<'_> {
    fn cross_lane(
        &mut self,
        opcode: &'static str,
        operands: &[(Source, Word)],
        modifiers: &str,
        dwords: u32,
    ) -> Words {
        let (sources, args) = operands.iter().map(|&(source, word)| (source, vec![word])).unzip();
        let instruction = CrossLane { opcode, sources, modifiers: Symbol::new(modifiers), file: File::Vgpr };
        self.build.add(Op::CrossLane(Box::new(instruction)), args, dwords)
    }

    /// Applies `each` to the dwords of `operands`, which must all have the type `ty`.
    fn by_dword<const N: usize>(
        &mut self,
        ty: &Type,
        operands: [&Operand; N],
        mut each: impl FnMut(&mut Self, [Word; N]) -> Words,
    ) -> Try<Option<Value>> {
        if operands.iter().any(|operand| operand.ty != *ty) {
            return Ok(None);
        }
        let packed = operands.iter().map(|operand| self.packed(operand)).collect::<Try<Vec<_>>>()?;
        let dword = |index: usize| each(self, std::array::from_fn(|operand| packed[operand][index]));
        let bits: Words = (0..packed[0].len()).flat_map(dword).collect();
        Ok(Some(self.unpack(ty, &bits, 0)))
    }

    pub(super) fn word(&mut self, operand: &Operand) -> Try<Word> {
        Ok(self.typed(operand, &Type::I32)?[0])
    }

    /// `llvm.amdgcn.NAME`; `None` if it is not one of these, or not covered for these operands.
    pub(super) fn lane_intrinsic(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        use Source::{Scalar, Tied, Vgpr};
        let isa = self.isa;
        match (name, args) {
            ("readfirstlane" | "readlane", &[value, ref lane @ ..]) if lane.len() < 2 => {
                let lane = lane.iter().map(|lane| self.typed(lane, &Type::I32)).collect::<Try<Vec<_>>>()?;
                self.by_dword(ty, [value], |this, [word]| {
                    this.build.add(Op::ReadLane, [&[vec![word]], &lane[..]].concat(), 1)
                })
            }
            ("writelane", &[value, lane, old]) => {
                let lane = self.word(lane)?;
                self.by_dword(ty, [value, old], |this, [value, old]| {
                    this.cross_lane(
                        "V_WRITELANE_B32",
                        &[(Tied, old), (Scalar, value), (Source::Lane, lane)],
                        "",
                        1,
                    )
                })
            }
            ("update.dpp" | "mov.dpp", [.., value, _, _, _, _])
                if let Some(modifiers) = dpp_modifiers(&args[args.len() - 4..], isa) =>
            {
                // What `mov.dpp` leaves unwritten is undefined, so its first operand will do there too.
                self.by_dword(ty, [args[0], value], |this, [old, value]| {
                    this.cross_lane("V_MOV_B32_dpp", &[(Tied, old), (Vgpr, value)], &modifiers, 1)
                })
            }
            ("mov.dpp8", &[value, lanes])
                if isa.has(Feature::Dpp8)
                    && let Some(lanes) = lanes.unsigned() =>
            {
                let modifiers = format!("dpp8:{}", list(lanes, 8, 3));
                self.by_dword(ty, [value], |this, [value]| {
                    this.cross_lane("V_MOV_B32_dpp", &[(Tied, value), (Vgpr, value)], &modifiers, 1)
                })
            }
            ("permlane16" | "permlanex16", &[old, value, low, high, ref flags @ ..])
                if isa.has(Feature::Permlane16)
                    && let Some([fetch_inactive @ ..2, zero_fill @ ..2]) = constants(flags) =>
            {
                let opcode =
                    if name == "permlane16" { "V_PERMLANE16_B32_e64" } else { "V_PERMLANEX16_B32_e64" };
                let (low, high, modifiers) =
                    (self.word(low)?, self.word(high)?, format!("op_sel:[{fetch_inactive},{zero_fill}]"));
                self.by_dword(ty, [old, value], |this, [old, value]| {
                    this.cross_lane(
                        opcode,
                        &[(Tied, old), (Vgpr, value), (Scalar, low), (Scalar, high)],
                        &modifiers,
                        1,
                    )
                })
            }
            // In wave32 the instruction does nothing, and so leaves the tied copy as it is.
            ("permlane64", &[value]) if isa.has(Feature::Permlane64) => {
                self.by_dword(ty, [value], |this, [value]| {
                    this.cross_lane("V_PERMLANE64_B32", &[(Tied, value), (Vgpr, value)], "", 1)
                })
            }
            ("permlane16.swap" | "permlane32.swap", &[a, b, ref flags @ ..])
                if isa.has(Feature::PermlaneSwap)
                    && let Some([fetch_inactive, zero_fill]) = constants(flags) =>
            {
                let opcode = if name == "permlane16.swap" {
                    "V_PERMLANE16_SWAP_B32_e64"
                } else {
                    "V_PERMLANE32_SWAP_B32_e64"
                };
                let modifiers = [("bound_ctrl:1", zero_fill), ("fi:1", fetch_inactive)];
                let modifiers =
                    Vec::from_iter(modifiers.into_iter().filter(|&(_, on)| on != 0).map(|(text, _)| text));
                let operands = [(Tied, self.word(a)?), (Tied, self.word(b)?)];
                let both = self.cross_lane(opcode, &operands, &modifiers.join(" "), 2);
                Ok((*ty == Type::structure(None, false, vec![Type::I32; 2]))
                    .then(|| vec![vec![both[0]], vec![both[1]]]))
            }
            ("ds.swizzle", &[value, pattern]) if let Some(pattern @ ..=0xffff) = pattern.unsigned() => self
                .by_dword(ty, [value], |this, [value]| {
                    this.cross_lane("DS_SWIZZLE_B32", &[(Vgpr, value)], &format!("offset:{pattern}"), 1)
                }),
            ("ds.bpermute" | "ds.permute", &[address, value]) => {
                let opcode = if name == "ds.permute" { "DS_PERMUTE_B32" } else { "DS_BPERMUTE_B32" };
                let address = self.word(address)?;
                self.by_dword(ty, [value], |this, [value]| {
                    this.cross_lane(opcode, &[(Vgpr, address), (Vgpr, value)], "", 1)
                })
            }
            ("mbcnt.lo" | "mbcnt.hi", &[mask, start]) => {
                self.by_dword(ty, [mask, start], |this, [mask, start]| {
                    vec![this.build.binary(
                        if name == "mbcnt.lo" { Alu::BelowLow } else { Alu::BelowHigh },
                        mask,
                        start,
                    )]
                })
            }
            ("ballot", &[condition]) if matches!(ty, Type::Int(32 | 64)) => {
                let condition = self.typed(condition, &Type::I1)?;
                let mask = self.build.add(Op::Ballot, vec![condition], self.target.wave_size / 32);
                Ok(Some(self.unpack(ty, &mask, 0)))
            }
            ("set.inactive", &[active, inactive]) => self.by_dword(ty, [active, inactive], |this, words| {
                this.build.add(Op::SetInactive, words.map(|word| vec![word]).into(), 1)
            }),
            ("strict.wwm" | "wwm", &[value]) => self.by_dword(ty, [value], |this, [value]| {
                this.build.add(Op::FromWholeWave, vec![vec![value]], 1)
            }),
            _ => Ok(None),
        }
    }

    /// `llvm.amdgcn.ds.read.NAME`, where the name still has its overloaded type.
    pub(super) fn transposed_load(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let row = TRANSPOSED
            .iter()
            .find(|(stem, _, dwords)| name.starts_with(stem) && u64::from(32 * dwords) == ty.bits());
        let (Some(&(_, opcode, dwords)), [address], true) =
            (row, args, self.isa.has(Feature::TransposedLoads))
        else {
            return Ok(None);
        };
        let whole = self.typed(address, &Type::Ptr(space::LDS))?;
        let (base, offset) = match self.build.split_offset(&whole) {
            (base, offset @ 0..65536) => (base, offset),
            _ => (whole, 0),
        };
        let modifiers = if offset == 0 { String::new() } else { format!("offset:{offset}") };
        let bits = self.cross_lane(opcode, &[(Source::Vgpr, base[0])], &modifiers, dwords);
        Ok(Some(self.unpack(ty, &bits, 0)))
    }
}
