//! The integer intrinsics: extremes, saturation and overflow, counting and moving bits.

use super::Expander;
use crate::ir::{BinaryOp, IntPredicate, Type};
use crate::lower::graph::{Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::Try;
use Word::Const;

impl Expander<'_> {
    /// The integer intrinsic `llvm.NAME`; `None` if it is not covered for these operands.
    pub(super) fn integer_intrinsic(&mut self, name: &str, bits: u32, args: &[Words]) -> Option<Words> {
        let ty = Type::Int(bits);
        let extremes = [
            ("umin", IntPredicate::Ult, Alu::UMin),
            ("umax", IntPredicate::Ugt, Alu::UMax),
            ("smin", IntPredicate::Slt, Alu::SMin),
            ("smax", IntPredicate::Sgt, Alu::SMax),
        ];
        let numbers: Vec<Words> = args.iter().map(|arg| self.bits_of(&ty, arg.clone())).collect();
        let result = match (name, &numbers[..], extremes.into_iter().find(|extreme| extreme.0 == name)) {
            _ if bits > 64 => return None,
            (_, [a, b], Some((_, _, alu))) if bits <= 32 => {
                let [a, b] = [a[0], b[0]].map(|word| {
                    if name.starts_with('s') { self.build.extend_sign(word, bits) } else { word }
                });
                vec![self.build.binary(alu, a, b)]
            }
            (_, [a, b], Some((_, predicate, _))) => {
                let first = self.compare_integers(predicate, &ty, args).ok()?;
                self.build.select_all(first, a, b)
            }
            ("abs", [a], _) => self.magnitude(a, bits).0,
            ("usub.sat", [a, b], _) => {
                let enough = self.build.compare(relation::GE, Number::Unsigned, a, b);
                let difference = self.difference(a, b);
                self.build.select_all(enough, &difference, &Word::pair(0))
            }
            ("uadd.sat", [a, b], _) => {
                let sum = self.build.sum(a, b);
                let sum = self.build.extract(&sum, 0, bits);
                let wrapped = self.build.compare(relation::LT, Number::Unsigned, &sum, a);
                self.build.select_all(wrapped, &Word::pair(!0), &sum)
            }
            ("sadd.sat" | "ssub.sat", [a, b], _) => {
                let (wrapped, overflows) = self.checked(&name[..4], bits, a, b)?;
                // Either way it overflows in the direction of the first operand's sign.
                let sign = self.extend_sign(a, bits, a.len() + 1)[a.len()];
                let highest = Word::pair(!0 >> 1 >> (64 - bits));
                let limit: Words =
                    highest.iter().map(|&word| self.build.binary(Alu::Xor, word, sign)).collect();
                self.build.select_all(overflows, &limit, &wrapped)
            }
            ("ctpop", [a], _) => {
                vec![a.iter().fold(Word::ZERO, |count, &word| self.build.binary(Alu::CountOnes, word, count))]
            }
            ("ctlz" | "cttz", [a], _) => vec![self.count_zeros(a, bits, name == "ctlz")],
            ("bitreverse", [a], _) => {
                let reversed: Words =
                    a.iter().rev().map(|&word| self.build.unary(Alu::Reverse, word)).collect();
                self.build.extract(&reversed, 32 * a.len() as u32 - bits, bits)
            }
            ("bswap", [a], _) if bits.is_multiple_of(16) => {
                let mut swapped = vec![Word::ZERO; a.len()];
                for first in (0..bits).step_by(8) {
                    let byte = self.build.extract(a, first, 8);
                    self.build.deposit(&mut swapped, bits - 8 - first, &byte);
                }
                swapped
            }
            ("fshl", [high, _, _], _) if bits == 1 => high.clone(),
            ("fshr", [_, low, _], _) if bits == 1 => low.clone(),
            ("fshl" | "fshr", [high, low, by], _) => {
                // Shifting by 1 and then by the rest is defined even when the amount is 0.
                let by =
                    self.integer(BinaryOp::URem, bits, by, &Word::pair(bits.into())[..by.len()]).ok()?[0];
                let rest = self.build.binary(Alu::Sub, Const(bits - 1), by);
                let (up, down) = (BinaryOp::Shl, BinaryOp::LShr);
                let ((main, forth), (other, back)) =
                    if name == "fshl" { ((high, up), (low, down)) } else { ((low, down), (high, up)) };
                let (main, other) =
                    (self.shift(forth, bits, main, by), self.shift(back, bits, other, Const(1)));
                let other = self.shift(back, bits, &other, rest);
                self.integer(BinaryOp::Or, bits, &main, &other).ok()?
            }
            _ => return None,
        };
        let result = self.build.extract(&result, 0, bits);
        Some(self.scalar_of(&ty, result))
    }

    /// The wrapped result of `uadd`, `smul` and their like, and whether it differs from the exact one.
    pub(super) fn checked(&mut self, name: &str, bits: u32, a: &[Word], b: &[Word]) -> Option<(Words, Word)> {
        let (op, exact_bits) = match name {
            "uadd" | "sadd" => (BinaryOp::Add, bits + 1),
            "usub" | "ssub" => (BinaryOp::Sub, bits + 1),
            "umul" | "smul" => (BinaryOp::Mul, 2 * bits),
            _ => return None,
        };
        let signed = name.starts_with('s');
        let [a, b] = [a, b].map(|value| self.resize(value, bits, exact_bits, signed));
        let exact = self.integer(op, exact_bits, &a, &b).ok()?;
        let wrapped = self.build.extract(&exact, 0, bits);
        let again = self.resize(&wrapped, bits, exact_bits, signed);
        Some((wrapped, self.compare_numbers(relation::NE, Number::Unsigned, &exact, &again)))
    }

    /// -1, 0 or 1 in `bits` bits.
    pub(super) fn three_way(&mut self, signed: bool, ty: &Type, args: &[Words], bits: u32) -> Try<Words> {
        use IntPredicate::*;
        let [less, greater] = if signed { [Slt, Sgt] } else { [Ult, Ugt] };
        let (less, greater) =
            (self.compare_integers(less, ty, args)?, self.compare_integers(greater, ty, args)?);
        let above = self.build.bit(greater);
        let order = self.build.select(less, Const(!0), above);
        Ok(self.resize(&[order], 32, bits, true))
    }

    /// The hardware gives -1 for a word with no bit set, which an unsigned minimum passes over.
    fn count_zeros(&mut self, words: &[Word], bits: u32, leading: bool) -> Word {
        let unused = if leading { 32 * words.len() as u32 - bits } else { 0 };
        let mut count = Const(bits + unused);
        for (index, &word) in words.iter().enumerate() {
            let (alu, before) =
                if leading { (Alu::HighestOne, words.len() - 1 - index) } else { (Alu::LowestOne, index) };
            let found = self.build.unary(alu, word);
            let position = self.build.binary(Alu::Or, found, Const(32 * before as u32));
            count = self.build.binary(Alu::UMin, position, count);
        }
        self.build.binary(Alu::Sub, count, Const(unused))
    }
}
