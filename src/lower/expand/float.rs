//! Floating-point arithmetic and conversions.
//!
//! Every result is correctly rounded and nothing is contracted, whatever the fast-math flags allow.
//! `half` is computed in `float`, which has enough bits for rounding twice to do no harm.

use super::{Expander, refusal};
use crate::ir::{BinaryOp, CastOp, FloatKind, FloatMode, FloatPredicate, Type};
use crate::lower::Try;
use crate::lower::build::ones;
use crate::lower::graph::{Op, Word, Words};
use crate::lower::table::{Alu, Number, relation};
use Word::Const;

/// The sign's bit in the last word.
fn sign_bit(ty: &Type) -> Option<u32> {
    matches!(ty, Type::Float(_)).then(|| 1 << ((ty.bits() - 1) % 32))
}

fn single(value: f32) -> Words {
    vec![Const(value.to_bits())]
}

fn double(value: f64) -> Words {
    Word::pair(value.to_bits())
}

impl Expander<'_> {
    /// The `float` or the `double` form of an operation, by the width of its first operand.
    fn either(&mut self, alus: [Alu; 2], args: &[&[Word]]) -> Words {
        self.build.alu(alus[args[0].len() - 1], args)
    }

    fn fma(&mut self, a: &[Word], b: &[Word], c: &[Word]) -> Words {
        self.either([Alu::Fma, Alu::Fma64], &[a, b, c])
    }

    fn on_last_word(&mut self, alu: Alu, value: &[Word], bits: Word) -> Words {
        let (last, rest) = value.split_last().unwrap_or((&Word::ZERO, &[]));
        [rest, &[self.build.binary(alu, *last, bits)]].concat()
    }

    fn negated(&mut self, value: &[Word]) -> Words {
        self.on_last_word(Alu::Xor, value, Const(1 << 31))
    }

    pub(super) fn negate(&mut self, ty: &Type, value: &[Word]) -> Try<Words> {
        let sign = sign_bit(ty).ok_or_else(|| refusal("fneg", ty))?;
        Ok(self.on_last_word(Alu::Xor, value, Const(sign)))
    }

    /// A value as a `float` or a `double`.
    fn widen(&mut self, ty: &Type, value: &[Word]) -> Option<Words> {
        match ty {
            Type::Float(FloatKind::Half) => Some(vec![self.build.unary(Alu::F16ToF32, value[0])]),
            Type::Float(FloatKind::Float | FloatKind::Double) => Some(value.to_vec()),
            _ => None,
        }
    }

    /// A `float` or a `double` as the type `ty`.
    fn round_to(&mut self, ty: &Type, value: Words) -> Option<Words> {
        Some(match (ty, value.len()) {
            (Type::Float(FloatKind::Float), 1) | (Type::Float(FloatKind::Double), 2) => value,
            (Type::Float(FloatKind::Float), _) => self.build.alu(Alu::F64ToF32, &[&value]),
            (Type::Float(FloatKind::Double), _) => self.build.alu(Alu::F32ToF64, &[&value]),
            (Type::Float(FloatKind::Half), dwords) => {
                let float = if dwords == 1 { value[0] } else { self.round_to_odd(&value) };
                let half = self.build.unary(Alu::F32ToF16, float);
                vec![self.build.field(half, 0, 16)]
            }
            _ => return None,
        })
    }

    /// A `double` cut to a `float` whose last bit is set if anything was lost, so that it rounds on to
    /// `half` as the `double` would.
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

    pub(super) fn float(&mut self, op: BinaryOp, ty: &Type, a: &[Word], b: &[Word]) -> Try<Words> {
        let (Some(a), Some(b)) = (self.widen(ty, a), self.widen(ty, b)) else { return Err(refusal(op, ty)) };
        let result = match op {
            BinaryOp::FAdd => self.either([Alu::FAdd, Alu::FAdd64], &[&a, &b]),
            BinaryOp::FMul => self.either([Alu::FMul, Alu::FMul64], &[&a, &b]),
            BinaryOp::FSub if a.len() == 1 => self.build.alu(Alu::FSub, &[&a, &b]),
            BinaryOp::FSub => {
                let b = self.negated(&b);
                self.build.alu(Alu::FAdd64, &[&a, &b])
            }
            BinaryOp::FDiv => self.quotient(&a, &b),
            _ => return Err(refusal(op, ty)),
        };
        self.round_to(ty, result).ok_or_else(|| refusal(op, ty))
    }

    /// Residuals may be denormal, so a function that flushes `float`s stops doing so while it has them.
    fn keep_denormals(&mut self, in_floats: bool, start: bool) {
        let own = self.function.float_mode().denormals_32;
        if in_floats && own != FloatMode::KEEPS_DENORMALS {
            let mode = if start { FloatMode::KEEPS_DENORMALS } else { own };
            self.plain("S_SETREG_IMM32_B32", SET_F32_DENORMALS[mode as usize]);
        }
    }

    /// The hardware's division: scale both operands into range, refine a reciprocal and the quotient by
    /// Newton steps, scale back, and patch the special cases.
    fn quotient(&mut self, a: &[Word], b: &[Word]) -> Words {
        let dwords = a.len() as u32;
        let [denominator, numerator] = [b, a].map(|chosen| {
            self.build.add(Op::DivScale, vec![chosen.to_vec(), b.to_vec(), a.to_vec()], dwords)
        });
        let one = if dwords == 1 { single(1.0) } else { double(1.0) };
        let mut reciprocal = self.either([Alu::Rcp, Alu::Rcp64], &[&denominator]);
        let minus = self.negated(&denominator);
        self.keep_denormals(dwords == 1, true);
        for _ in 0..dwords {
            let error = self.fma(&minus, &reciprocal, &one);
            reciprocal = self.fma(&error, &reciprocal, &reciprocal);
        }
        let mut quotient = self.either([Alu::FMul, Alu::FMul64], &[&numerator, &reciprocal]);
        let mut error = self.fma(&minus, &quotient, &numerator);
        if dwords == 1 {
            quotient = self.fma(&error, &reciprocal, &quotient);
            error = self.fma(&minus, &quotient, &numerator);
        }
        self.keep_denormals(dwords == 1, false);
        let scaled_back = self.build.add(Op::DivFmas, vec![error, reciprocal, quotient, numerator], dwords);
        self.either([Alu::DivFixup, Alu::DivFixup64], &[&scaled_back, b, a])
    }

    /// `v_sqrt_f32` is within one unit in the last place, and the residuals of its two neighbours say
    /// which is nearest. A tiny operand is scaled up first so that they do not underflow.
    fn square_root(&mut self, value: Word) -> Word {
        let tiny = self.build.compare(relation::LT, Number::Float, &[value], &single(2f32.powi(-96)));
        let enlarged = self.build.binary(Alu::FMul, value, single(2f32.powi(32))[0]);
        let operand = self.build.select(tiny, enlarged, value);
        let estimate = self.build.unary(Alu::Sqrt, operand);
        let minus = self.negated(&[estimate]);
        let mut root = estimate;
        self.keep_denormals(true, true);
        for (step, better) in [(u32::MAX, relation::LE), (1, relation::GT)] {
            let neighbour = self.build.binary(Alu::Add, estimate, Const(step));
            let residual = self.fma(&[neighbour], &minus, &[operand]);
            let nearer = self.build.compare(better, Number::Float, &residual, &[Word::ZERO]);
            root = self.build.select(nearer, neighbour, root);
        }
        self.keep_denormals(true, false);
        let reduced = self.build.binary(Alu::FMul, root, single(2f32.powi(-16))[0]);
        let root = self.build.select(tiny, reduced, root);
        // Zero and infinity are their own roots, and the only operands that equal their double.
        let doubled = self.build.binary(Alu::FAdd, estimate, estimate);
        let fixed = self.build.compare(relation::EQ, Number::Float, &[doubled], &[estimate]);
        self.build.select(fixed, estimate, root)
    }

    pub(super) fn compare_floats(
        &mut self,
        predicate: FloatPredicate,
        ty: &Type,
        args: &[Words],
    ) -> Try<Word> {
        use FloatPredicate::*;
        const BY_RELATION: [FloatPredicate; 16] =
            [False, Olt, Oeq, Ole, Ogt, One, Oge, Ord, Uno, Ult, Ueq, Ule, Ugt, Une, Uge, True];
        let relation = BY_RELATION.iter().position(|&it| it == predicate).unwrap_or_default() as u8;
        let (Some(a), Some(b)) = (self.widen(ty, &args[0]), self.widen(ty, &args[1])) else {
            return Err(refusal("fcmp", ty));
        };
        Ok(self.build.compare(relation, Number::Float, &a, &b))
    }

    /// The floating-point intrinsic `llvm.NAME`; `None` if it is not covered for these operands.
    pub(super) fn float_intrinsic(&mut self, name: &str, ty: &Type, args: &[Words]) -> Option<Words> {
        if let ("fabs", [value]) | ("copysign", [value, _]) = (name, args) {
            let sign = sign_bit(ty)?;
            let size = self.on_last_word(Alu::And, value, Const(sign - 1));
            let taken = args
                .get(1)
                .map_or(Word::ZERO, |other| self.build.binary(Alu::And, other[other.len() - 1], Const(sign)));
            return Some(self.on_last_word(Alu::Or, &size, taken));
        }
        let args = args.iter().map(|arg| self.widen(ty, arg)).collect::<Option<Vec<Words>>>()?;
        let result = match (name, &args[..], ty.bits()) {
            // A product of halves is exact in a double. The sum can be inexact only by far less than
            // would make it a tie between two halves.
            ("fma" | "fmuladd", [a, b, c], 16) => {
                let [a, b, c] = [a, b, c].map(|arg| self.build.alu(Alu::F32ToF64, &[arg]));
                self.fma(&a, &b, &c)
            }
            ("fma" | "fmuladd", [a, b, c], _) => self.fma(a, b, c),
            ("minnum" | "maxnum" | "minimumnum" | "maximumnum" | "minimum" | "maximum", [a, b], _) => {
                self.extreme(name, a, b)
            }
            ("floor", [a], _) => self.either([Alu::Floor, Alu::Floor64], &[a]),
            ("ceil", [a], _) => self.either([Alu::Ceil, Alu::Ceil64], &[a]),
            ("trunc", [a], _) => self.either([Alu::Trunc, Alu::Trunc64], &[a]),
            ("rint" | "nearbyint" | "roundeven", [a], _) => self.either([Alu::Rint, Alu::Rint64], &[a]),
            ("canonicalize", [a], _) => self.either([Alu::FMax, Alu::FMax64], &[a, a]),
            ("sqrt", [a], ..=32) => vec![self.square_root(a[0])],
            ("amdgcn.sqrt", [a], 32) => self.build.alu(Alu::Sqrt, &[a]),
            ("amdgcn.rcp", [a], 32) => self.build.alu(Alu::Rcp, &[a]),
            ("amdgcn.rsq", [a], 32) => self.build.alu(Alu::Rsq, &[a]),
            ("amdgcn.exp2", [a], 32) => self.build.alu(Alu::Exp2, &[a]),
            ("amdgcn.log", [a], 32) => self.build.alu(Alu::Log2, &[a]),
            _ => return None,
        };
        self.round_to(ty, result)
    }

    fn extreme(&mut self, name: &str, a: &Words, b: &Words) -> Words {
        let maxima = [Alu::FMax, Alu::FMax64];
        // The instructions pass over a quiet NaN but not a signalling one, which arithmetic never gives.
        let [a, b] = [a, b].map(|value| {
            let computed = self.build.source(value).is_some_and(|node| {
                matches!(node.op, Op::Alu(alu) if ["_F32_", "_F64_"].iter().any(|kind| alu.row().vector.contains(kind)) && !alu.row().vector.contains("CVT"))
            });
            let number = matches!(value[..], [.., Const(high)] if high & 0x7f80_0000 != 0x7f80_0000);
            if computed || number { value.clone() } else { self.either(maxima, &[value, value]) }
        });
        let chosen =
            self.either(if name.starts_with("max") { maxima } else { [Alu::FMin, Alu::FMin64] }, &[&a, &b]);
        if name.ends_with("num") {
            return chosen;
        }
        let unordered = self.build.compare(relation::UNORDERED, Number::Float, &a, &b);
        self.build.select_all(
            unordered,
            &if a.len() == 1 { single(f32::NAN) } else { double(f64::NAN) },
            &chosen,
        )
    }

    /// A conversion to or from a floating-point type; `None` if it is not covered.
    pub(super) fn convert(&mut self, op: CastOp, from: &Type, to: &Type, value: &[Word]) -> Option<Words> {
        use CastOp::*;
        let signed = matches!(op, SiToFp | FpToSi);
        match (op, from, to) {
            (FpExt, Type::Float(FloatKind::BFloat), _) => {
                let float = self.build.binary(Alu::Shl, value[0], Const(16));
                self.round_to(to, vec![float])
            }
            (FpExt | FpTrunc, ..) => self.widen(from, value).and_then(|wide| self.round_to(to, wide)),
            (SiToFp | UiToFp, &Type::Int(bits @ ..=64), _) => {
                let value = if signed { self.extend_sign(value, bits, value.len()) } else { value.to_vec() };
                let alus =
                    if signed { [Alu::I32ToF32, Alu::I32ToF64] } else { [Alu::U32ToF32, Alu::U32ToF64] };
                let wide = match value[..] {
                    [word] => self.build.alu(alus[usize::from(to.bits() == 64)], &[&[word]]),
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

/// The operands that set the `float` denormal mode to each of its values.
const SET_F32_DENORMALS: [&str; 4] = [
    "hwreg(HW_REG_MODE, 4, 2), 0",
    "hwreg(HW_REG_MODE, 4, 2), 1",
    "hwreg(HW_REG_MODE, 4, 2), 2",
    "hwreg(HW_REG_MODE, 4, 2), 3",
];
