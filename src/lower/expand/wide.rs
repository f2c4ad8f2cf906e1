//! Integers of more than 64 bits, word by word: all but division.

use super::Expander;
use crate::ir::BinaryOp;
use crate::lower::graph::{Word, Words};
use crate::lower::table::{Alu, Number, relation};
use Word::Const;

/// The code for a product grows with the square of its width.
const MAX_FACTOR_DWORDS: usize = 16;

impl Expander<'_> {
    /// The bits above the type's width are left for the caller to clear.
    pub(super) fn wide(&mut self, op: BinaryOp, a: &[Word], b: &[Word]) -> Option<Words> {
        match op {
            BinaryOp::Add => Some(self.add_words(a, b, Word::ZERO)),
            BinaryOp::Sub => {
                let inverted: Words =
                    b.iter().map(|&word| self.build.binary(Alu::Xor, word, Const(!0))).collect();
                Some(self.add_words(a, &inverted, Const(1)))
            }
            BinaryOp::Mul if a.len() <= MAX_FACTOR_DWORDS => Some(self.multiply_words(a, b)),
            _ => None,
        }
    }

    fn add_words(&mut self, a: &[Word], b: &[Word], mut carry: Word) -> Words {
        let column = |(&a, &b)| {
            let both = self.build.sum(&[a, Word::ZERO], &[b, Word::ZERO]);
            let total = self.build.sum(&both, &[carry, Word::ZERO]);
            carry = total[1];
            total[0]
        };
        a.iter().zip(b).map(column).collect()
    }

    fn multiply_words(&mut self, a: &[Word], b: &[Word]) -> Words {
        let mut product = vec![Word::ZERO; a.len()];
        for (row, &x) in a.iter().enumerate().filter(|&(_, &x)| x != Word::ZERO) {
            let mut carry = Word::ZERO;
            for (word, &y) in product[row..].iter_mut().zip(b) {
                let mut total = self.build.sum(&[*word, Word::ZERO], &[carry, Word::ZERO]);
                if y != Word::ZERO {
                    total = self.multiply_add(&[x, Word::ZERO], &[y, Word::ZERO], &total);
                }
                (*word, carry) = (total[0], total[1]);
            }
        }
        product
    }

    /// One constant shift for each bit of `amount`.
    pub(super) fn shift_in_stages(&mut self, op: BinaryOp, bits: u32, value: &[Word], amount: Word) -> Words {
        (0..=(bits - 1).ilog2()).fold(value.to_vec(), |value, stage| {
            let bit = self.build.binary(Alu::And, amount, Const(1 << stage));
            let (shifts, shifted) =
                (self.build.is_nonzero(bit), self.shift(op, bits, &value, Const(1 << stage)));
            self.build.select_all(shifts, &shifted, &value)
        })
    }

    /// Compares numbers of any width, from their low end: a higher part decides unless it is a tie.
    pub(super) fn compare_numbers(&mut self, wanted: u8, number: Number, a: &[Word], b: &[Word]) -> Word {
        let top = (a.len() - 1) / 2;
        let mut holds = Word::FALSE;
        for (index, (a, b)) in a.chunks(2).zip(b.chunks(2)).enumerate() {
            let number = if index == top { number } else { Number::Unsigned };
            let here = self.build.compare(wanted, number, a, b);
            holds = if index == 0 {
                here
            } else {
                let tied = self.build.compare(relation::EQ, Number::Unsigned, a, b);
                self.build.choose_condition(tied, holds, here)
            };
        }
        holds
    }
}
