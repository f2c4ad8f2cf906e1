//! Conversions between floating-point types, and to and from integers. Each rounds once.

use super::Expander;
use super::float::double;
use crate::ir::{CastOp, FloatKind, Type};
use crate::lower::build::ones;
use crate::lower::graph::{Word, Words};
use crate::lower::table::{Alu, Number, relation};
use Word::Const;

impl Expander<'_> {
    /// A value as a `float` or a `double`.
    pub(super) fn widen(&mut self, ty: &Type, value: &[Word]) -> Option<Words> {
        match ty {
            Type::Float(FloatKind::Half) => {
                Some(vec![self.build.unary(Alu::F16ToF32, self.build.unmasked(value[0], 16))])
            }
            Type::Float(FloatKind::BFloat) => Some(vec![self.build.in_high_half(value[0])]),
            Type::Float(FloatKind::Float | FloatKind::Double) => Some(value.to_vec()),
            _ => None,
        }
    }

    /// A `float` or a `double` as the type `ty`.
    pub(super) fn round_to(&mut self, ty: &Type, value: Words) -> Option<Words> {
        Some(match (ty, value.len()) {
            (Type::Float(FloatKind::Float), 1) | (Type::Float(FloatKind::Double), 2) => value,
            (Type::Float(FloatKind::Float), _) => self.build.alu(Alu::F64ToF32, &[&value]),
            (Type::Float(FloatKind::Double), _) => self.build.alu(Alu::F32ToF64, &[&value]),
            (&Type::Float(kind @ (FloatKind::Half | FloatKind::BFloat)), dwords) => {
                let float = if dwords == 1 { value[0] } else { self.round_to_odd(&value) };
                let narrow = match kind {
                    FloatKind::Half => self.build.unary(Alu::F32ToF16, float),
                    _ => self.round_to_bfloat(float),
                };
                vec![self.build.field(narrow, 0, 16)]
            }
            _ => return None,
        })
    }

    /// The high half of a `float`, rounded to nearest even.
    fn round_to_bfloat(&mut self, float: Word) -> Word {
        let build = &mut self.build;
        let odd = build.field(float, 16, 1);
        let bias = build.binary(Alu::Add, odd, Const(ones(15)));
        let rounded = build.binary(Alu::Add, float, bias);
        let is_nan = build.compare(relation::UNORDERED, Number::Float, &[float], &[float]);
        let chosen = build.select(is_nan, Const(f32::NAN.to_bits()), rounded);
        build.binary(Alu::LShr, chosen, Const(16))
    }

    /// A `double` cut to a `float` whose last bit is set if anything was lost, so that it rounds on to
    /// 16 bits as the `double` would.
    fn round_to_odd(&mut self, value: &[Word]) -> Word {
        let nearest = self.build.alu(Alu::F64ToF32, &[value])[0];
        let back = self.build.alu(Alu::F32ToF64, &[&[nearest]]);
        let [exact, rounded] =
            [value, &back].map(|value| self.on_last_word(Alu::And, value, Const(ones(31))));
        let too_far = self.build.compare(relation::GT, Number::Float, &rounded, &exact);
        let inexact = self.build.compare(relation::NE, Number::Float, &rounded, &exact);
        let (step, sticky) = (self.build.bit(too_far), self.build.bit(inexact));
        let truncated = self.build.binary(Alu::Sub, nearest, step);
        self.build.binary(Alu::Or, truncated, sticky)
    }

    /// A conversion to or from a floating-point type; `None` if it is not covered.
    pub(super) fn convert(&mut self, op: CastOp, from: &Type, to: &Type, value: &[Word]) -> Option<Words> {
        use CastOp::*;
        let signed = matches!(op, SiToFp | FpToSi);
        match (op, from, to) {
            (FpExt | FpTrunc, ..) => self.widen(from, value).and_then(|wide| self.round_to(to, wide)),
            (SiToFp | UiToFp, &Type::Int(bits @ ..=64), _) => {
                let value = if signed { self.extend_sign(value, bits, value.len()) } else { value.to_vec() };
                let alus =
                    if signed { [Alu::I32ToF32, Alu::I32ToF64] } else { [Alu::U32ToF32, Alu::U32ToF64] };
                // A number that `float` would round is beyond the range of `half`, but not of `bfloat`.
                let in_double = matches!(to, Type::Float(FloatKind::Double | FloatKind::BFloat));
                let wide = match value[..] {
                    [word] => self.build.alu(alus[usize::from(in_double)], &[&[word]]),
                    _ => self.long_to_double(&value, alus[1], to.bits() < 64),
                };
                self.round_to(to, wide)
            }
            (FpToSi | FpToUi, _, &Type::Int(bits @ ..=64)) => {
                let wide = self.widen(from, value)?;
                let alus =
                    if signed { [Alu::F32ToI32, Alu::F64ToI32] } else { [Alu::F32ToU32, Alu::F64ToU32] };
                let number = match bits {
                    ..=32 => self.either(alus, &[&wide]),
                    _ => self
                        .round_to(&Type::Float(FloatKind::Double), wide)
                        .map(|wide| self.double_to_long(&wide, alus[1]))?,
                };
                Some(self.build.extract(&number, 0, bits))
            }
            _ => None,
        }
    }

    /// With `exactly`, the low 11 bits of a large number are first folded into one, so that the `double`
    /// is exact and rounds on to a narrower type as the number would.
    fn long_to_double(&mut self, value: &[Word], convert_high: Alu, exactly: bool) -> Words {
        let (mut low, build) = (value[0], &mut self.build);
        if exactly {
            let bias = if convert_high == Alu::I32ToF64 { 1 << 20 } else { 0 };
            let biased = build.binary(Alu::Add, value[1], Const(bias));
            let large = build.compare(relation::GE, Number::Unsigned, &[biased], &[Const(1 << 21)]);
            let lost = build.binary(Alu::And, low, Const(ones(11)));
            let carried = build.binary(Alu::Add, lost, Const(ones(11)));
            let sticky = build.binary(Alu::Or, low, carried);
            let folded = build.binary(Alu::And, sticky, Const(!ones(11)));
            low = build.select(large, folded, low);
        }
        let (high, low) = (build.alu(convert_high, &[&value[1..]]), build.alu(Alu::U32ToF64, &[&[low]]));
        let high = build.alu(Alu::Ldexp64, &[&high, &[Const(32)]]);
        build.alu(Alu::FAdd64, &[&high, &low])
    }

    fn double_to_long(&mut self, value: &[Word], convert_high: Alu) -> Words {
        let build = &mut self.build;
        let whole = build.alu(Alu::Trunc64, &[value]);
        let scaled = build.alu(Alu::FMul64, &[&whole, &double(2f64.powi(-32))]);
        let high = build.alu(Alu::Floor64, &[&scaled]);
        let low = build.alu(Alu::Fma64, &[&high, &double(-(2f64.powi(32))), &whole]);
        [build.alu(Alu::F64ToU32, &[&low]), build.alu(convert_high, &[&high])].concat()
    }
}
