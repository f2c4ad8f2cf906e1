//! Integer arithmetic and comparison. What is wider than 64 bits goes on to [`super::wide`].

use super::{Expander, refusal};
use crate::ir::{BinaryOp, IntPredicate, Type};
use crate::lower::build::ones;
use crate::lower::graph::{Op, Word, Words, constant};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::Try;
use Word::Const;

/// A little under 2^32, so that the scaled reciprocal is never too high.
const RECIPROCAL_SCALE: f32 = 4_294_966_784.0;

impl Expander<'_> {
    /// The `bits`-bit number in `words`, sign-extended to fill `dwords`.
    pub(super) fn extend_sign(&mut self, words: &[Word], bits: u32, dwords: usize) -> Words {
        let mut words = words.to_vec();
        let last = words.len() - 1;
        words[last] = self.build.extend_sign(words[last], bits - 32 * last as u32);
        let sign = self.build.binary(Alu::AShr, words[last], Const(31));
        words.resize(dwords, sign);
        words
    }

    /// The `from`-bit number in `words` as one of `to` bits.
    pub(super) fn resize(&mut self, words: &[Word], from: u32, to: u32, signed: bool) -> Words {
        let dwords = to.div_ceil(32) as usize;
        let extended = if signed { self.extend_sign(words, from, dwords) } else { words.to_vec() };
        self.build.extract(&extended, 0, to)
    }

    pub(super) fn integer(&mut self, op: BinaryOp, bits: u32, a: &[Word], b: &[Word]) -> Try<Words> {
        use BinaryOp::*;
        let refused = || refusal(op, &Type::Int(bits));
        let bitwise = match op {
            And => Some(Alu::And),
            Or => Some(Alu::Or),
            Xor => Some(Alu::Xor),
            _ => None,
        };
        if bits == 1 {
            // The only shift that is defined is by 0, and the only division by 1.
            return Ok(vec![match op {
                And | Or | Xor | Add | Sub => self.build.logic(bitwise.unwrap_or(Alu::Xor), a[0], b[0]),
                Mul => self.build.logic(Alu::And, a[0], b[0]),
                Shl | LShr | AShr | UDiv | SDiv => a[0],
                URem | SRem => Word::FALSE,
                _ => return Err(refused()),
            }]);
        }
        let result = match (op, bitwise) {
            (_, Some(alu)) => a.iter().zip(b).map(|(&a, &b)| self.build.binary(alu, a, b)).collect(),
            (Shl | LShr | AShr, _) => self.shift(op, bits, a, b[0]),
            _ if bits > 64 => self.wide(op, a, b).ok_or_else(refused)?,
            (Add, _) => self.build.sum(a, b),
            (Sub, _) => self.difference(a, b),
            (Mul, _) if bits <= 32 => vec![self.build.binary(Alu::Mul, a[0], b[0])],
            (Mul, _) => self.multiply_add(a, b, &Word::pair(0)),
            (UDiv | URem, _) => self.divide(a, b, op == URem)?,
            (SDiv | SRem, _) => {
                let [(a, a_sign), (b, b_sign)] = [a, b].map(|value| self.magnitude(value, bits));
                let sign = if op == SRem { a_sign } else { self.build.binary(Alu::Xor, a_sign, b_sign) };
                let unsigned = self.divide(&a, &b, op == SRem)?;
                self.negate_if(&unsigned, sign)
            }
            _ => return Err(refused()),
        };
        Ok(self.build.extract(&result, 0, bits))
    }

    pub(super) fn difference(&mut self, a: &[Word], b: &[Word]) -> Words {
        match constant(b) {
            Some(known) => self.build.offset(a, known.wrapping_neg() as i64),
            None if a.len() == 1 => vec![self.build.binary(Alu::Sub, a[0], b[0])],
            None => self.build.pure(Op::Sub64, vec![a.to_vec(), b.to_vec()], 2),
        }
    }

    /// `sign` is 0 or -1.
    pub(super) fn negate_if(&mut self, value: &[Word], sign: Word) -> Words {
        let flipped: Words = value.iter().map(|&word| self.build.binary(Alu::Xor, word, sign)).collect();
        self.difference(&flipped, &vec![sign; value.len()])
    }

    /// The absolute value of a signed number, and its sign as 0 or -1.
    pub(super) fn magnitude(&mut self, value: &[Word], bits: u32) -> (Words, Word) {
        let extended = self.extend_sign(value, bits, value.len() + 1);
        let sign = extended[value.len()];
        (self.negate_if(&extended[..value.len()], sign), sign)
    }

    /// Whether the high word of a 64-bit number is only the sign of its low word.
    fn is_sign_extended(&self, words: &[Word]) -> bool {
        match *words {
            [low, Word::ZERO] => self.build.max(low) <= ones(31),
            [Const(low), Const(high)] => high == (low as i32 >> 31) as u32,
            _ => self.build.with_constant(Alu::AShr, words[1]) == Some((words[0], 31)),
        }
    }

    /// `a * b + c` in 64 bits.
    pub(super) fn multiply_add(&mut self, a: &[Word], b: &[Word], c: &[Word]) -> Words {
        let unsigned = a[1] == Word::ZERO && b[1] == Word::ZERO;
        let signed = !unsigned && self.is_sign_extended(a) && self.is_sign_extended(b);
        let power =
            constant(b).filter(|factor| factor.is_power_of_two() && (*factor == 1 || !(signed || unsigned)));
        if let Some(factor) = power {
            let product = self.shift(BinaryOp::Shl, 64, a, Const(factor.ilog2()));
            return self.build.sum(c, &product);
        }
        let mut result = self.build.pure(Op::Mad64 { signed }, vec![vec![a[0]], vec![b[0]], c.to_vec()], 2);
        for (x, y) in [(a[0], b[1]), (a[1], b[0])].into_iter().filter(|_| !signed) {
            let cross = self.build.binary(Alu::Mul, x, y);
            result[1] = self.build.binary(Alu::Add, result[1], cross);
        }
        result
    }

    /// The bits above `bits` are left for the caller to clear.
    pub(super) fn shift(&mut self, op: BinaryOp, bits: u32, value: &[Word], amount: Word) -> Words {
        let dwords = value.len();
        if dwords > 2 && amount.node().is_some() {
            return self.shift_in_stages(op, bits, value, amount);
        }
        let value =
            if op == BinaryOp::AShr { self.extend_sign(value, bits, 2 * dwords) } else { value.to_vec() };
        let alus = match op {
            BinaryOp::Shl => [Alu::Shl, Alu::Shl64],
            BinaryOp::LShr => [Alu::LShr, Alu::LShr64],
            _ => [Alu::AShr, Alu::AShr64],
        };
        match (dwords, amount) {
            (1, _) => vec![self.build.binary(alus[0], value[0], amount)],
            (2, Const(1..32)) | (_, Word::Of(..)) => self.build.alu(alus[1], &[&value[..2], &[amount]]),
            (2, Const(by @ 32..64)) if op == BinaryOp::AShr => {
                vec![self.build.binary(Alu::AShr, value[1], Const(by - 32)), value[2]]
            }
            (_, Const(by)) if op == BinaryOp::Shl => {
                let mut shifted = vec![Word::ZERO; dwords];
                self.build.deposit(&mut shifted, by.min(bits), &value);
                shifted
            }
            (_, Const(by)) => self.build.extract(&value, by.min(bits), bits),
        }
    }

    /// The unsigned quotient or remainder, of one or two words.
    fn divide(&mut self, a: &[Word], b: &[Word], remainder: bool) -> Try<Words> {
        if let Some(divisor) = constant(b).filter(|divisor| divisor.is_power_of_two()) {
            let (first, bits) =
                if remainder { (0, divisor.ilog2()) } else { (divisor.ilog2(), 32 * a.len() as u32) };
            let mut result = self.build.extract(a, first, bits);
            result.resize(a.len(), Word::ZERO);
            return Ok(result);
        }
        if a[1..].iter().chain(&b[1..]).any(|&high| high != Word::ZERO) {
            return self.divide_long(a, b, remainder);
        }
        let (dwords, a, b, build) = (a.len(), a[0], b[0], &mut self.build);
        let mut quotient = match b {
            // Granlund and Montgomery's multiplier, with its 33rd bit added apart.
            Const(divisor @ 3..) => {
                let bits = divisor.ilog2() + 1;
                let multiplier = (((1u64 << bits) - u64::from(divisor)) << 32) / u64::from(divisor) + 1;
                let high = build.binary(Alu::MulHigh, a, Const(multiplier as u32));
                let rest = build.binary(Alu::Sub, a, high);
                let half = build.binary(Alu::LShr, rest, Const(1));
                let sum = build.binary(Alu::Add, half, high);
                build.binary(Alu::LShr, sum, Const(bits - 1))
            }
            // A reciprocal from the float unit and one Newton step leave it at most 2 too low.
            _ => {
                let float = build.unary(Alu::U32ToF32, b);
                let reciprocal = build.unary(Alu::RcpInteger, float);
                let scaled = build.binary(Alu::FMul, reciprocal, Const(RECIPROCAL_SCALE.to_bits()));
                let estimate = build.unary(Alu::F32ToU32, scaled);
                let negated = build.binary(Alu::Sub, Word::ZERO, b);
                let error = build.binary(Alu::Mul, negated, estimate);
                let correction = build.binary(Alu::MulHigh, estimate, error);
                let inverse = build.binary(Alu::Add, estimate, correction);
                build.binary(Alu::MulHigh, a, inverse)
            }
        };
        let product = build.binary(Alu::Mul, quotient, b);
        let mut left = build.binary(Alu::Sub, a, product);
        for _ in (0..2).filter(|_| b.node().is_some()) {
            let too_low = build.compare(relation::GE, Number::Unsigned, &[left], &[b]);
            let (more, less) = (build.binary(Alu::Add, quotient, Const(1)), build.binary(Alu::Sub, left, b));
            (quotient, left) = (build.select(too_low, more, quotient), build.select(too_low, less, left));
        }
        Ok([if remainder { left } else { quotient }, Word::ZERO][..dwords].to_vec())
    }

    /// Schoolbook division, one bit in each of 64 rounds.
    fn divide_long(&mut self, a: &[Word], b: &[Word], remainder: bool) -> Try<Words> {
        let start = [a, &[Word::ZERO; 3]].concat();
        let state = self.repeat(&start, |this, state| {
            let mut doubled = vec![Word::ZERO; 4];
            this.build.deposit(&mut doubled, 1, &state[..4]);
            // Before round n the remainder is below 2^(n-1), so doubling it cannot overflow.
            let fits = this.build.compare(relation::GE, Number::Unsigned, &doubled[2..], b);
            let reduced = this.difference(&doubled[2..], b);
            let (left, bit) = (this.build.select_all(fits, &reduced, &doubled[2..]), this.build.bit(fits));
            let rounds = this.build.binary(Alu::Add, state[4], Const(1));
            let done = this.build.compare(relation::EQ, Number::Unsigned, &[rounds], &[Const(64)]);
            Ok((
                vec![this.build.binary(Alu::Or, doubled[0], bit), doubled[1], left[0], left[1], rounds],
                done,
            ))
        })?;
        Ok(state[if remainder { 2..4 } else { 0..2 }].to_vec())
    }

    pub(super) fn compare_integers(
        &mut self,
        predicate: IntPredicate,
        ty: &Type,
        args: &[Words],
    ) -> Try<Word> {
        use IntPredicate::*;
        if !matches!(ty, Type::Int(_) | Type::Ptr(_)) {
            return Err(refusal("icmp", ty));
        }
        let relation = match predicate {
            Eq => relation::EQ,
            Ne => relation::NE,
            Ugt | Sgt => relation::GT,
            Uge | Sge => relation::GE,
            Ult | Slt => relation::LT,
            Ule | Sle => relation::LE,
        };
        let number =
            if matches!(predicate, Sgt | Sge | Slt | Sle) { Number::Signed } else { Number::Unsigned };
        let [a, b] = [0, 1].map(|side| {
            let bits = self.bits_of(ty, args[side].clone());
            if number == Number::Signed {
                self.extend_sign(&bits, ty.bits() as u32, bits.len())
            } else {
                bits
            }
        });
        Ok(self.compare_numbers(relation, number, &a, &b))
    }
}
