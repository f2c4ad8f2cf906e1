//! Exponentials, logarithms and sines, and the `llvm.amdgcn` intrinsics that name one arithmetic instruction.
//!
//! The transcendentals are as accurate as the hardware's instructions, which are not correctly rounded.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2, TAU};

use super::Expander;
use super::float::single;
use super::value::Value;
use crate::ir::{FloatKind, Operand, Type};
use crate::lower::graph::{Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::Try;

/// The name after `llvm.amdgcn.`; a letter for the result and for each operand; and the instruction, then its form
/// for `double` if there is one. `f` is the floating-point type and `i` is an `i32`. A `half` is computed as a `float`.
const NATIVE: [(&str, &str, &[Alu]); 27] = [
    ("sqrt", "ff", &[Alu::Sqrt, Alu::Sqrt64]),
    ("rcp", "ff", &[Alu::Rcp, Alu::Rcp64]),
    ("rsq", "ff", &[Alu::Rsq, Alu::Rsq64]),
    ("exp2", "ff", &[Alu::Exp2]),
    ("log", "ff", &[Alu::Log2]),
    ("sin", "ff", &[Alu::Sin]),
    ("cos", "ff", &[Alu::Cos]),
    ("fract", "ff", &[Alu::Fract, Alu::Fract64]),
    ("fmed3", "ffff", &[Alu::Median]),
    ("fmul.legacy", "fff", &[Alu::FMulLegacy]),
    ("div.fixup", "ffff", &[Alu::DivFixup, Alu::DivFixup64]),
    ("frexp.mant", "ff", &[Alu::Mantissa, Alu::Mantissa64]),
    ("frexp.exp", "if", &[Alu::Exponent, Alu::Exponent64]),
    ("trig.preop", "ffi", &[Alu::TrigPreop64, Alu::TrigPreop64]),
    ("cvt.pkrtz", "iff", &[Alu::PackTowardZero]),
    ("ubfe", "iiii", &[Alu::VectorUField]),
    ("sbfe", "iiii", &[Alu::VectorSField]),
    ("sffbh", "ii", &[Alu::HighestSigned]),
    ("mul.u24", "iii", &[Alu::MulU24]),
    ("mul.i24", "iii", &[Alu::MulI24]),
    ("mulhi.u24", "iii", &[Alu::MulHighU24]),
    ("mulhi.i24", "iii", &[Alu::MulHighI24]),
    ("perm", "iiii", &[Alu::Perm]),
    ("alignbyte", "iiii", &[Alu::AlignByte]),
    ("lerp", "iiii", &[Alu::Lerp]),
    ("sad.u8", "iiii", &[Alu::SadU8]),
    ("sad.u16", "iiii", &[Alu::SadU16]),
];

const HALF_ONE: u32 = 0x3c00;

/// A positive constant as two positive `float`s whose sum is nearer to it than one could be.
fn split(constant: f64) -> [Words; 2] {
    let nearest = constant as f32;
    let high = if f64::from(nearest) > constant { nearest.next_down() } else { nearest };
    [single(high), single((constant - f64::from(high)) as f32)]
}

impl Expander<'_> {
    /// `llvm.amdgcn.NAME`; `None` if it is not one of these, or not covered for these operands.
    pub(super) fn native(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let Some(&(_, letters, alus)) =
            NATIVE.iter().find(|row| row.0 == name && row.1.len() == 1 + args.len())
        else {
            return Ok(None);
        };
        let (float, mut words) = (&args[0].ty, Vec::new());
        for (letter, operand) in letters[1..].chars().zip(args) {
            let value = self.typed(operand, if letter == 'i' { &Type::I32 } else { float })?;
            let Some(value) = (if letter == 'i' { Some(value) } else { self.widen(float, &value) }) else {
                return Ok(None);
            };
            words.push(value);
        }
        let is_half = *float == Type::Float(FloatKind::Half);
        // The fix-up of a division knows the range of its own type.
        let alu = alus.get(words[0].len() - 1).filter(|_| !(is_half && name == "div.fixup"));
        let Some(&alu) = alu.filter(|&&alu| alu != Alu::TrigPreop64 || float.bits() == 64) else {
            return Ok(None);
        };
        let result = self.build.alu(alu, &words.iter().map(Vec::as_slice).collect::<Vec<_>>());
        if letters.starts_with('i') {
            return Ok((matches!(ty.bits(), 16 | 32)).then(|| self.unpack(ty, &result, 0)));
        }
        let mut result = self.round_to(float, result).filter(|_| ty == float);
        if let Some([bits]) = result.as_deref_mut().filter(|_| is_half && alu == Alu::Fract) {
            // A fraction must stay below 1 when it is rounded.
            let is_one =
                self.build.compare(relation::EQ, Number::Unsigned, &[*bits], &[Word::Const(HALF_ONE)]);
            *bits = self.build.select(is_one, Word::Const(HALF_ONE - 1), *bits);
        }
        Ok(result.map(|words| vec![words]))
    }

    /// `llvm.NAME` of a `float`; `None` if it is not a transcendental.
    pub(super) fn transcendental(&mut self, name: &str, value: Word) -> Option<Word> {
        Some(match name {
            "exp2" => self.exp2(value),
            "exp" => self.power(LOG2_E, value),
            "exp10" => self.power(LOG2_10, value),
            "log2" => self.log2(value),
            "log" | "log10" => {
                let (log, [high, low]) =
                    (self.log2(value), split(if name == "log" { LN_2 } else { LOG10_2 }));
                let small = self.build.binary(Alu::FMul, log, low[0]);
                self.fma(&[log], &high, &[small])[0]
            }
            // The instructions take whole turns.
            "sin" | "cos" => {
                let turns = self.build.binary(Alu::FMul, value, single(TAU.recip() as f32)[0]);
                self.build.unary(if name == "sin" { Alu::Sin } else { Alu::Cos }, turns)
            }
            _ => return None,
        })
    }

    /// `by` where `value` is below `limit`, and `otherwise` elsewhere.
    fn where_below(&mut self, value: Word, limit: f32, by: Word, otherwise: Word) -> Word {
        let below = self.build.compare(relation::LT, Number::Float, &[value], &single(limit));
        self.build.select(below, by, otherwise)
    }

    /// The instruction flushes a denormal result, so a low exponent is raised first.
    fn exp2(&mut self, value: Word) -> Word {
        let raise = self.where_below(value, -126.0, single(64.0)[0], Word::ZERO);
        let raised = self.build.binary(Alu::FAdd, value, raise);
        let power = self.build.unary(Alu::Exp2, raised);
        let lower = self.where_below(value, -126.0, Word::Const(-64i32 as u32), Word::ZERO);
        self.build.binary(Alu::Ldexp, power, lower)
    }

    /// The instruction flushes a denormal operand, so one is scaled up first.
    fn log2(&mut self, value: Word) -> Word {
        let scale = self.where_below(value, f32::MIN_POSITIVE, Word::Const(32), Word::ZERO);
        let scaled = self.build.binary(Alu::Ldexp, value, scale);
        let log = self.build.unary(Alu::Log2, scaled);
        let excess = self.where_below(value, f32::MIN_POSITIVE, single(32.0)[0], Word::ZERO);
        self.build.binary(Alu::FSub, log, excess)
    }

    /// 2 to the power `value * log2_base`. The product is kept in two parts, and its whole part becomes the exponent.
    fn power(&mut self, log2_base: f64, value: Word) -> Word {
        // Beyond this the result is 0 or infinite, and an infinite operand would make the fraction NaN.
        const LIMIT: f32 = 128.0;
        let floored = self.where_below(value, -LIMIT, single(-LIMIT)[0], value);
        let above = self.build.compare(relation::GT, Number::Float, &[value], &single(LIMIT));
        let value = [self.build.select(above, single(LIMIT)[0], floored)];
        let [high, low] = split(log2_base);
        let product = self.build.alu(Alu::FMul, &[&value, &high]);
        let whole = self.build.alu(Alu::Rint, &[&product]);
        let minus_whole = self.negated(&whole);
        let fraction = self.fma(&value, &high, &minus_whole);
        let fraction = self.fma(&value, &low, &fraction);
        let (power, exponent) =
            (self.build.unary(Alu::Exp2, fraction[0]), self.build.unary(Alu::F32ToI32, whole[0]));
        self.build.binary(Alu::Ldexp, power, exponent)
    }

    /// `llvm.frexp`: all the fractions, then all the exponents.
    pub(super) fn fraction_and_exponent(&mut self, ty: &Type, value: &Operand) -> Option<Value> {
        let (float, exponents) = (value.ty.scalar(), value.ty.with_scalar(Type::I32));
        if *ty != Type::structure(None, false, vec![value.ty.clone(), exponents]) {
            return None;
        }
        let (mut fractions, mut exponents) = (Vec::new(), Vec::new());
        for element in self.operand(value).ok()? {
            let wide = self.widen(float, &element)?;
            let fraction = self.either([Alu::Mantissa, Alu::Mantissa64], &[&wide]);
            fractions.push(self.round_to(float, fraction)?);
            exponents.push(self.either([Alu::Exponent, Alu::Exponent64], &[&wide]));
        }
        Some([fractions, exponents].concat())
    }
}
