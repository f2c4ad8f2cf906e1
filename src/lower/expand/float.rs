//! Floating-point arithmetic.
//!
//! Every result here is correctly rounded and nothing is contracted, whatever the fast-math flags allow.
//! Sums and products of `half` use the packed instructions. Otherwise the 16-bit types are computed in `float`,
//! which has enough bits for rounding twice to do no harm.

use super::value::{Value, is_half};
use super::{Expander, refusal};
use crate::ir::{BinaryOp, FloatKind, FloatMode, FloatPredicate, Operand, Type};
use crate::lower::graph::{Op, Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::Try;
use crate::target::Feature;
use Word::Const;

/// The sign of a `float`, and in the last word of a `double`.
const SIGN: u32 = 1 << 31;

/// The sign's bit in the last word.
fn sign_bit(ty: &Type) -> Option<u32> {
    matches!(ty, Type::Float(_)).then(|| 1 << ((ty.bits() - 1) % 32))
}

pub fn single(value: f32) -> Words {
    vec![Const(value.to_bits())]
}

pub fn double(value: f64) -> Words {
    Word::pair(value.to_bits())
}

/// `value` as wide as `like`.
fn number(value: f32, like: &[Word]) -> Words {
    if like.len() == 1 { single(value) } else { double(value.into()) }
}

impl Expander<'_> {
    /// The `float` or the `double` form of an operation, by the width of its first operand.
    pub(super) fn either(&mut self, alus: [Alu; 2], args: &[&[Word]]) -> Words {
        self.build.alu(alus[args[0].len() - 1], args)
    }

    pub(super) fn fma(&mut self, a: &[Word], b: &[Word], c: &[Word]) -> Words {
        self.either([Alu::Fma, Alu::Fma64], &[a, b, c])
    }

    pub(super) fn on_last_word(&mut self, alu: Alu, value: &[Word], bits: Word) -> Words {
        let (last, rest) = value.split_last().unwrap_or((&Word::ZERO, &[]));
        [rest, &[self.build.binary(alu, *last, bits)]].concat()
    }

    pub(super) fn negated(&mut self, value: &[Word]) -> Words {
        self.on_last_word(Alu::Xor, value, Const(SIGN))
    }

    pub(super) fn negate(&mut self, ty: &Type, value: &[Word]) -> Try<Words> {
        let sign = sign_bit(ty).ok_or_else(|| refusal("fneg", ty))?;
        Ok(self.on_last_word(Alu::Xor, value, Const(sign)))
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

    /// An operation on `half` or a vector of it, two elements at a time; `None` if it has no packed instruction.
    pub(super) fn in_halves(&mut self, operation: &str, operands: &[&Operand]) -> Option<Value> {
        let alu = match (operation, operands.len()) {
            ("fadd" | "fsub", 2) => Alu::PackedAdd,
            ("fmul", 2) => Alu::PackedMul,
            ("fma" | "fmuladd", 3) => Alu::PackedFma,
            _ => return None,
        };
        let ty = &operands[0].ty;
        let packed =
            |operand: &&Operand| self.packed(operand).ok().filter(|_| operand.ty == *ty && is_half(ty));
        let packed: Vec<Words> = operands.iter().map(packed).collect::<Option<_>>()?;
        let pair = |dword: usize| {
            // Where only the low half counts, the high half may hold anything.
            let bits = (ty.bits() as u32 - 32 * dword as u32).min(32);
            let mut args: Words =
                packed.iter().map(|words| self.build.unmasked(words[dword], bits)).collect();
            if operation == "fsub" {
                args[1] = self.build.binary(Alu::Xor, args[1], Const(0x8000_8000));
            }
            self.build.alu(alu, &args.chunks(1).collect::<Vec<_>>())
        };
        let bits: Words = (0..packed[0].len()).flat_map(pair).collect();
        Some(self.unpack(ty, &bits, 0))
    }

    /// `a * b + c` of widened 16-bit numbers, as a `double` whose last bit is set if anything was lost, so that it rounds on as the
    /// exact sum would. The product is exact.
    fn fma_to_odd(&mut self, operands: [&Words; 3]) -> Words {
        let [a, b, c] = operands.map(|float| self.build.alu(Alu::F32ToF64, &[float]));
        let product = self.build.alu(Alu::FMul64, &[&a, &b]);
        let sum = self.build.alu(Alu::FAdd64, &[&product, &c]);
        // Knuth's two-sum gives the rounding error exactly.
        let mut minus = |x: &[Word], y: &[Word]| self.fma(y, &double(-1.0), x);
        let c_part = minus(&sum, &product);
        let product_part = minus(&sum, &c_part);
        let errors = [minus(&product, &product_part), minus(&c, &c_part)];
        let error = self.build.alu(Alu::FAdd64, &[&errors[0], &errors[1]]);
        let inexact = self.build.compare(relation::NE, Number::Float, &error, &double(0.0));
        let signs = self.build.binary(Alu::Xor, error[1], sum[1]);
        let too_far = self.build.binary(Alu::AShr, signs, Const(31));
        let mut odd = self.build.sum(&sum, &[too_far, too_far]);
        odd[0] = self.build.binary(Alu::Or, odd[0], Const(1));
        self.build.select_all(inexact, &odd, &sum)
    }

    /// Residuals may be denormal, so a function that flushes `float`s stops doing so while it has them.
    fn keep_denormals(&mut self, in_floats: bool, start: bool) {
        let FloatMode { denormals_32: own, denormals_16_64, .. } = self.function.float_mode();
        if in_floats && own != FloatMode::KEEPS_DENORMALS {
            let mode = if start { FloatMode::KEEPS_DENORMALS } else { own };
            match self.isa.has(Feature::DenormMode) {
                true => self.plain("S_DENORM_MODE", &(mode | denormals_16_64 << 2).to_string()),
                false => self.plain("S_SETREG_IMM32_B32", &format!("hwreg(HW_REG_MODE, 4, 2), {mode}")),
            }
        }
    }

    /// The hardware's division: scale both operands into range, refine a reciprocal and the quotient by
    /// Newton steps, scale back, and patch the special cases.
    fn quotient(&mut self, a: &[Word], b: &[Word]) -> Words {
        let dwords = a.len() as u32;
        let [denominator, numerator] = [b, a].map(|chosen| {
            self.build.add(Op::DivScale, vec![chosen.to_vec(), b.to_vec(), a.to_vec()], dwords)
        });
        let one = number(1.0, a);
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
        // Zero and infinity are their own roots.
        let fixed = self.is_zero_or_infinite(&[estimate]);
        self.build.select(fixed, estimate, root)
    }

    /// Only those equal their double.
    fn is_zero_or_infinite(&mut self, value: &[Word]) -> Word {
        let doubled = self.either([Alu::FAdd, Alu::FAdd64], &[value, value]);
        self.build.compare(relation::EQ, Number::Float, &doubled, value)
    }

    /// One step of Goldschmidt's iteration refines the root and half its reciprocal, and two Newton steps
    /// finish the root. A tiny operand is scaled up first.
    fn double_square_root(&mut self, value: &[Word]) -> Words {
        let tiny = self.build.compare(relation::LT, Number::Float, value, &double(2f64.powi(-767)));
        let [up, down] = [256, -128i32].map(|by| self.build.select(tiny, Const(by as u32), Word::ZERO));
        let operand = self.build.alu(Alu::Ldexp64, &[value, &[up]]);
        let inverse = self.build.alu(Alu::Rsq64, &[&operand]);
        let [root, half_inverse] =
            [&operand, &double(0.5)].map(|factor| self.build.alu(Alu::FMul64, &[factor, &inverse]));
        let minus = self.negated(&half_inverse);
        let error = self.fma(&minus, &root, &double(0.5));
        let [mut root, half_inverse] =
            [root, half_inverse].map(|estimate| self.fma(&estimate, &error, &estimate));
        for _ in 0..2 {
            let minus = self.negated(&root);
            let residual = self.fma(&minus, &root, &operand);
            root = self.fma(&residual, &half_inverse, &root);
        }
        let root = self.build.alu(Alu::Ldexp64, &[&root, &[down]]);
        // The reciprocal tells zero and infinity from a negative operand, for which it is NaN.
        let fixed = self.is_zero_or_infinite(&inverse);
        self.build.select_all(fixed, value, &root)
    }

    /// To the nearest whole number, with ties away from zero.
    fn round_away(&mut self, value: &[Word]) -> Words {
        let whole = self.either([Alu::Trunc, Alu::Trunc64], &[value]);
        let rest = self.fma(&whole, &number(-1.0, value), value);
        let size = self.on_last_word(Alu::And, &rest, Const(!SIGN));
        let grows = self.build.compare(relation::GE, Number::Float, &size, &number(0.5, value));
        let step = self.build.select_all(grows, &number(1.0, value), &number(0.0, value));
        let sign = self.build.binary(Alu::And, value[value.len() - 1], Const(SIGN));
        let step = self.on_last_word(Alu::Or, &step, sign);
        self.either([Alu::FAdd, Alu::FAdd64], &[&whole, &step])
    }

    /// `value` times 2 to the power `exponent`.
    pub(super) fn scale(&mut self, ty: &Type, value: &[Word], exponent: Word) -> Option<Words> {
        let wide = self.widen(ty, value)?;
        // A `bfloat` has the range of a `float`, so a result that is denormal there would be rounded twice.
        let wide = if *ty == Type::Float(FloatKind::BFloat) {
            self.build.alu(Alu::F32ToF64, &[&wide])
        } else {
            wide
        };
        let scaled = self.either([Alu::Ldexp, Alu::Ldexp64], &[&wide, &[exponent]]);
        self.round_to(ty, scaled)
    }

    /// `llvm.is.fpclass`. Each class is a range of the bits after the sign.
    pub(super) fn is_in_classes(&mut self, ty: &Type, value: &[Word], classes: u64) -> Option<Word> {
        let normal: u64 = match ty {
            Type::Float(FloatKind::BFloat) => 1 << 7,
            Type::Float(FloatKind::Half) => 1 << 10,
            Type::Float(FloatKind::Float) => 1 << 23,
            Type::Float(FloatKind::Double) => 1 << 52,
            _ => return None,
        };
        let sign = 1 << (ty.bits() - 1);
        let (infinity, quiet) = (sign - normal, sign - normal / 2);
        // Where each class starts, and its bit in `classes` for a negative and for a positive value.
        let starts =
            [(0, 5, 6), (1, 4, 7), (normal, 3, 8), (infinity, 2, 9), (infinity + 1, 0, 0), (quiet, 1, 1)];
        let size = self.on_last_word(Alu::And, value, Const(sign_bit(ty)? - 1));
        let mut found = Word::FALSE;
        for (index, &(start, negative, positive)) in starts.iter().enumerate() {
            let (bits, first) = match [negative, positive].map(|bit| classes >> bit & 1 == 1) {
                [true, true] => (&size[..], start),
                [true, false] => (value, sign + start),
                [false, true] => (value, start),
                [false, false] => continue,
            };
            let count = starts.get(index + 1).map_or(sign, |next| next.0) - start;
            let distance = self.build.offset(bits, first.wrapping_neg() as i64);
            let within = self.build.compare(
                relation::LT,
                Number::Unsigned,
                &distance,
                &Word::pair(count)[..bits.len()],
            );
            found = self.build.logic(Alu::Or, found, within);
        }
        Some(found)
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
        let relation = BY_RELATION.iter().position(|&known| known == predicate).unwrap_or_default() as u8;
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
            ("fma" | "fmuladd", [a, b, c], 16) => self.fma_to_odd([a, b, c]),
            ("fma" | "fmuladd", [a, b, c], _) => self.fma(a, b, c),
            ("minnum" | "maxnum" | "minimumnum" | "maximumnum" | "minimum" | "maximum", [a, b], _) => {
                self.extreme(name, a, b)
            }
            ("floor", [a], _) => self.either([Alu::Floor, Alu::Floor64], &[a]),
            ("ceil", [a], _) => self.either([Alu::Ceil, Alu::Ceil64], &[a]),
            ("trunc", [a], _) => self.either([Alu::Trunc, Alu::Trunc64], &[a]),
            ("rint" | "nearbyint" | "roundeven", [a], _) => self.either([Alu::Rint, Alu::Rint64], &[a]),
            ("canonicalize", [a], _) => self.either([Alu::FMax, Alu::FMax64], &[a, a]),
            ("round", [a], _) => self.round_away(a),
            ("sqrt", [a], ..=32) => vec![self.square_root(a[0])],
            ("sqrt", [a], _) => self.double_square_root(a),
            (_, [a], ..=32) => vec![self.transcendental(name, a[0])?],
            _ => return None,
        };
        self.round_to(ty, result)
    }

    fn extreme(&mut self, name: &str, a: &Words, b: &Words) -> Words {
        let maxima = [Alu::FMax, Alu::FMax64];
        // The instructions pass over a quiet NaN but not a signalling one, which arithmetic never gives.
        let [a, b] = [a, b].map(|value| {
            let computed =
                self.build.source(value).is_some_and(|node| matches!(node.op, Op::Alu(alu) if alu.quiets()));
            let finite = matches!(value[..], [.., Const(high)] if high & 0x7f80_0000 != 0x7f80_0000);
            if computed || finite { value.clone() } else { self.either(maxima, &[value, value]) }
        });
        let chosen =
            self.either(if name.starts_with("max") { maxima } else { [Alu::FMin, Alu::FMin64] }, &[&a, &b]);
        if name.ends_with("num") {
            return chosen;
        }
        let unordered = self.build.compare(relation::UNORDERED, Number::Float, &a, &b);
        self.build.select_all(unordered, &number(f32::NAN, &a), &chosen)
    }
}
