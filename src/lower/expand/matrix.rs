//! The matrix intrinsics: MFMA, SMFMAC, WMMA and SWMMAC. The instruction table gives each one's opcode and widths.

use rustc_hash::FxHashSet;

use super::Expander;
use super::lanes::constants;
use super::value::Value;
use crate::ir::{self, Module, Operand, Type};
use crate::isa::{Files, Opcode};
use crate::lower::graph::{CrossLane, Op, Source};
use crate::lower::unsupported::Try;
use crate::machine::Symbol;
use crate::target::{Agprs, File, Isa, Target};

/// An intrinsic's operands, sorted as the instruction wants them.
struct Operands<'a> {
    factors: [&'a Operand; 2],
    accumulator: &'a Operand,
    /// The index of a sparse instruction, or the scales of a scaled one.
    rest: Vec<&'a Operand>,
    modifiers: Vec<String>,
}

/// The modifiers `name:value` whose value is not 0. `None` if one is above its limit.
fn numbered<const N: usize>(names: [(&str, u64); N], operands: &[&Operand]) -> Option<Vec<String>> {
    let set = names.into_iter().zip(constants::<N>(operands)?).filter(|&(_, value)| value != 0);
    set.map(|((name, most), value)| (value <= most).then(|| format!("{name}:{value}"))).collect()
}

fn integer_modifiers(flags: [&Operand; 3]) -> Option<Vec<String>> {
    let [a_signed @ ..2, b_signed @ ..2, clamp] = constants(&flags)? else { return None };
    let signs = (a_signed + b_signed > 0).then(|| format!("neg_lo:[{a_signed},{b_signed},0]"));
    Some(signs.into_iter().chain((clamp != 0).then(|| "clamp".into())).collect())
}

/// `family` is the first word of the intrinsic's name.
fn sort<'a>(family: &str, isa: Isa, ty: &Type, args: &[&'a Operand]) -> Option<Operands<'a>> {
    let (factors, accumulator, rest, modifiers) = match (family, args) {
        ("mfma", &[a, b, c, a_format, b_format, a_byte, a_scale, b_byte, b_scale]) => {
            let [a_byte @ ..4, b_byte @ ..4] = constants(&[a_byte, b_byte])? else { return None };
            let bytes = format!(
                "op_sel:[{},{},0] op_sel_hi:[{},{},0]",
                a_byte & 1,
                b_byte & 1,
                a_byte >> 1,
                b_byte >> 1
            );
            let formats = numbered([("cbsz", 4), ("blgp", 4)], &[a_format, b_format])?;
            ([a, b], c, vec![a_scale, b_scale], [vec![bytes], formats].concat())
        }
        // From gfx942 on, the last field of an instruction on doubles negates its sources.
        ("mfma", &[a, b, c, cbsz, abid, negated]) if isa >= Isa::Cdna3 && ty.scalar().bits() == 64 => {
            let bits = negated.unsigned().filter(|&bits| bits < 8)?;
            let mut modifiers = numbered([("cbsz", 7), ("abid", 15)], &[cbsz, abid])?;
            modifiers
                .extend((bits != 0).then(|| format!("neg:[{},{},{}]", bits & 1, bits >> 1 & 1, bits >> 2)));
            ([a, b], c, Vec::new(), modifiers)
        }
        ("mfma", &[a, b, c, ref modes @ ..]) => {
            ([a, b], c, Vec::new(), numbered([("cbsz", 7), ("abid", 15), ("blgp", 7)], modes)?)
        }
        ("smfmac", &[a, b, c, index, ref modes @ ..]) => {
            ([a, b], c, vec![index], numbered([("cbsz", 7), ("abid", 15)], modes)?)
        }
        ("wmma", &[a, b, c]) => ([a, b], c, Vec::new(), Vec::new()),
        ("wmma", &[a, b, c, high_half]) => match high_half.unsigned()? {
            0 => ([a, b], c, Vec::new(), Vec::new()),
            _ if isa == Isa::Rdna3 => ([a, b], c, Vec::new(), vec!["op_sel:[0,0,1]".into()]),
            _ => return None,
        },
        ("wmma", &[a_signed, a, b_signed, b, c, clamp]) => {
            ([a, b], c, Vec::new(), integer_modifiers([a_signed, b_signed, clamp])?)
        }
        ("swmmac", &[a, b, c, index]) => ([a, b], c, vec![index], Vec::new()),
        ("swmmac", &[a_signed, a, b_signed, b, c, index, clamp]) => {
            ([a, b], c, vec![index], integer_modifiers([a_signed, b_signed, clamp])?)
        }
        _ => return None,
    };
    Some(Operands { factors, accumulator, rest, modifiers })
}

/// Where the MFMAs of `function` accumulate. Where they have the choice they take VGPRs, which other instructions can
/// read, unless their accumulators would fill most of those.
pub fn accumulator_file(module: &Module, function: &ir::Function, target: &Target) -> File {
    if target.family.agprs != Agprs::Unified {
        return if target.family.agprs == Agprs::Separate { File::Agpr } else { File::Vgpr };
    }
    let is_mfma = |call: &ir::Call| {
        module.callee(call).is_some_and(|callee| callee.name.starts_with("llvm.amdgcn.mfma."))
    };
    let mfmas: Vec<_> = function.calls().filter(|(_, call)| is_mfma(call)).collect();
    let sums: FxHashSet<_> = mfmas.iter().filter_map(|(instruction, _)| instruction.result).collect();
    // A chain of MFMAs has one accumulator, which the first of them brings in.
    let accumulators = mfmas.iter().filter_map(|(_, call)| Some(&call.arguments.get(2)?.operand));
    let first =
        accumulators.filter(|accumulator| accumulator.local().is_none_or(|value| !sums.contains(&value)));
    let (dwords, budget) = (
        first.map(|accumulator| accumulator.ty.bits() / 32).sum::<u64>(),
        target.budget(&function.target_attributes(), 0),
    );
    if 4 * dwords > 3 * u64::from(budget.vgprs) && budget.agprs >= budget.vgprs {
        File::Agpr
    } else {
        File::Vgpr
    }
}

impl Expander<'_> {
    /// `llvm.amdgcn.NAME`, where the name still has its overloaded types. `None` if the processor lacks it.
    pub(super) fn matrix(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let family = name.split('.').next().unwrap_or_default();
        let Some(operands) =
            sort(family, self.isa, ty, args).filter(|operands| operands.accumulator.ty == *ty)
        else {
            return Ok(None);
        };
        let formats = args.get(3..5).filter(|_| operands.rest.len() == 2).and_then(constants);
        let Some(opcode) = Opcode::of_matrix_intrinsic(name, formats, &self.target, self.matrix_file) else {
            return Ok(None);
        };
        let mut registers = opcode.operands.iter().filter(|operand| !operand.files.is_empty());
        let Some(result) = registers.next().filter(|result| u64::from(result.bits()) == ty.bits()) else {
            return Ok(None);
        };
        let mut words = Vec::new();
        for (factor, wanted) in operands.factors.into_iter().zip(registers) {
            let (mut bits, dwords) = (self.packed(factor)?, wanted.dwords() as usize);
            // A narrow format takes only the start of its operand.
            if bits.len() < dwords || bits.len() > dwords && formats.is_none() {
                return Ok(None);
            }
            bits.truncate(dwords);
            words.push(bits);
        }
        words.push(self.packed(operands.accumulator)?);
        for operand in &operands.rest {
            words.push(self.packed(operand)?[..1].to_vec());
        }
        let accumulator = if operands.rest.len() == 1 { Source::Tied } else { Source::Accumulator };
        let sources =
            [vec![Source::Vgpr, Source::Vgpr, accumulator], vec![Source::Vgpr; operands.rest.len()]].concat();
        let file =
            if result.files.contains(Files::from(self.matrix_file)) { self.matrix_file } else { File::Vgpr };
        let modifiers = Symbol::new(&operands.modifiers.join(" "));
        let instruction = CrossLane { opcode: opcode.llvm_name, sources, modifiers, file };
        let sums = self.build.add(Op::CrossLane(Box::new(instruction)), words, result.dwords());
        Ok(Some(self.unpack(ty, &sums, 0)))
    }
}
