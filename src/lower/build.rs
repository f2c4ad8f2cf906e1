//! Adds nodes to a [`Graph`], folding constants and reusing what the block already has.
//!
//! It also keeps an upper bound of each word, which removes most of the masks of narrow integers.

use rustc_hash::FxHashMap;

use super::graph::{Block, Exit, Graph, Node, NodeId, Op, Origin, Word, Words, constant};
use super::table::{Alu, Comparison, Number, relation};
use Word::Const;

/// The lowest `bits` bits of a word.
pub fn ones(bits: u32) -> u32 {
    u32::MAX.unbounded_shr(32 - bits.min(32))
}

#[derive(Default)]
pub struct Builder {
    pub graph: Graph,
    /// Where nodes are added, and what they are made from.
    pub block: usize,
    pub origin: Origin,
    known: FxHashMap<(usize, Op, Vec<Words>), NodeId>,
}

impl Builder {
    pub fn add_block(&mut self) -> usize {
        self.graph.blocks.push(Block { origin: self.origin, ..Block::default() });
        self.graph.blocks.len() - 1
    }

    pub fn end_block(&mut self, exit: Exit) {
        let block = &mut self.graph.blocks[self.block];
        (block.exit, block.origin) = (exit, self.origin);
    }

    /// Adds a node that is never shared.
    pub fn add(&mut self, op: Op, args: Vec<Words>, dwords: u32) -> Words {
        let node =
            Node { op, args, dwords, max: u32::MAX, block: self.block, origin: self.origin, name: None };
        let id = self.graph.add(node);
        self.graph.result(id)
    }

    /// Adds a node that depends on its arguments alone, unless the block has it.
    pub fn pure(&mut self, op: Op, args: Vec<Words>, dwords: u32) -> Words {
        let next = self.graph.nodes.len();
        match *self.known.entry((self.block, op.clone(), args.clone())).or_insert(next) {
            id if id == next => self.add(op, args, dwords),
            id => self.graph.result(id),
        }
    }

    pub fn max(&self, word: Word) -> u32 {
        match word {
            Const(value) => value,
            Word::Of(id, _) => self.graph.nodes[id].max,
        }
    }

    /// Records that `word`, the whole result of its node, is never above `max`.
    pub fn at_most(&mut self, word: Word, max: u32) -> Word {
        if let Some(node) = word.node().map(|id| &mut self.graph.nodes[id]) {
            node.max = node.max.min(max);
        }
        word
    }

    /// The node whose whole result is `words`.
    pub fn source(&self, words: &[Word]) -> Option<&Node> {
        let id = words.first()?.node()?;
        (self.graph.result(id) == words).then(|| &self.graph.nodes[id])
    }

    /// `x` and `c`, if `word` is `alu` of `x` and the constant `c`.
    pub fn with_constant(&self, alu: Alu, word: Word) -> Option<(Word, u32)> {
        let node = self.source(&[word]).filter(|node| node.op == Op::Alu(alu))?;
        Some((node.args[0][0], constant(&node.args[1])? as u32))
    }

    pub fn alu(&mut self, alu: Alu, args: &[&[Word]]) -> Words {
        self.pure(Op::Alu(alu), args.iter().map(|arg| arg.to_vec()).collect(), alu.row().dwords)
    }

    pub fn unary(&mut self, alu: Alu, a: Word) -> Word {
        self.alu(alu, &[&[a]])[0]
    }

    pub fn binary(&mut self, alu: Alu, a: Word, b: Word) -> Word {
        let commutes = matches!(alu, Alu::Add | Alu::Mul | Alu::And | Alu::Or | Alu::Xor);
        let (a, b) = if commutes && a.node().is_none() { (b, a) } else { (a, b) };
        let (x, y) = (self.max(a), self.max(b));
        let covering = |max: u32| ones(32 - max.leading_zeros());
        match (alu, a, b) {
            (Alu::Add, Const(_), Const(_)) => return Const(x.wrapping_add(y)),
            (Alu::Sub, Const(_), Const(_)) => return Const(x.wrapping_sub(y)),
            (Alu::Mul, Const(_), Const(_)) => return Const(x.wrapping_mul(y)),
            (Alu::And, Const(_), Const(_)) => return Const(x & y),
            (Alu::Or, Const(_), Const(_)) => return Const(x | y),
            (Alu::Xor, Const(_), Const(_)) => return Const(x ^ y),
            (Alu::Shl, Const(_), Const(_)) => return Const(x.wrapping_shl(y)),
            (Alu::LShr, Const(_), Const(_)) => return Const(x.wrapping_shr(y)),
            (Alu::AShr, Const(_), Const(_)) => return Const((x as i32).wrapping_shr(y) as u32),
            (Alu::Add | Alu::Sub | Alu::Or | Alu::Xor | Alu::Shl | Alu::LShr | Alu::AShr, _, Const(0)) => {
                return a;
            }
            (Alu::Mul | Alu::And, _, Const(0)) => return b,
            (Alu::And, _, Const(_)) if covering(x) & !y == 0 => return a,
            (Alu::LShr, _, Const(_)) if x.wrapping_shr(y) == 0 => return Word::ZERO,
            (Alu::AShr, ..) if x <= ones(31) => return self.binary(Alu::LShr, a, b),
            (Alu::Mul, _, Const(_)) if y.is_power_of_two() => {
                return self.binary(Alu::Shl, a, Const(y.ilog2()));
            }
            _ => {}
        }
        let max = match (alu, b) {
            (Alu::Add, _) => x.saturating_add(y),
            (Alu::Mul, _) => x.saturating_mul(y),
            (Alu::And | Alu::UMin, _) => x.min(y),
            (Alu::Or | Alu::Xor | Alu::UMax, _) => covering(x | y),
            (Alu::Shl, Const(_)) => x.saturating_mul(1u32.wrapping_shl(y)),
            (Alu::LShr, Const(_)) => x.wrapping_shr(y),
            (Alu::LShr, _) => x,
            _ => u32::MAX,
        };
        let result = self.alu(alu, &[&[a], &[b]])[0];
        self.at_most(result, max)
    }

    /// `bits` bits of `word` from bit `first`; they must lie within it.
    pub fn field(&mut self, word: Word, first: u32, bits: u32) -> Word {
        if first > 0 && word.node().is_some() && self.max(word) >> first > ones(bits) {
            let field = self.alu(Alu::UField, &[&[word], &[Const(first)], &[Const(bits)]])[0];
            return self.at_most(field, ones(bits));
        }
        let shifted = self.binary(Alu::LShr, word, Const(first));
        self.binary(Alu::And, shifted, Const(ones(bits)))
    }

    /// `word` without a mask that leaves its lowest `bits` alone.
    pub fn unmasked(&self, word: Word, bits: u32) -> Word {
        self.with_constant(Alu::And, word)
            .filter(|&(_, mask)| mask == ones(bits))
            .map_or(word, |(inner, _)| inner)
    }

    /// Extends the sign of the zero-extended `bits`-bit number in `word`.
    pub fn extend_sign(&mut self, word: Word, bits: u32) -> Word {
        match word {
            _ if bits >= 32 || self.max(word) <= ones(bits - 1) => word,
            Const(value) => Const(((value << (32 - bits)) as i32 >> (32 - bits)) as u32),
            _ => self.alu(Alu::SField, &[&[self.unmasked(word, bits)], &[Const(0)], &[Const(bits)]])[0],
        }
    }

    /// `bits` bits of the number in `words` from bit `first`, with zeros beyond its end.
    pub fn extract(&mut self, words: &[Word], first: u32, bits: u32) -> Words {
        let at = |index: u32| words.get(index as usize).copied().unwrap_or(Word::ZERO);
        let dword = |done: u32| {
            let (index, shift, wanted) = ((first + done) / 32, first % 32, (bits - done).min(32));
            let low = self.field(at(index), shift, wanted.min(32 - shift));
            let high = self.field(at(index + 1), 0, (shift + wanted).saturating_sub(32));
            let high = self.binary(Alu::Shl, high, Const(32 - shift));
            self.binary(Alu::Or, low, high)
        };
        (0..bits).step_by(32).map(dword).collect()
    }

    /// Sets the bits of `value` in `words` from bit `first`. What falls beyond their end is lost.
    pub fn deposit(&mut self, words: &mut [Word], first: u32, value: &[Word]) {
        let shift = first % 32;
        let mut carried = Word::ZERO;
        for (index, word) in words.iter_mut().skip(first as usize / 32).take(value.len() + 1).enumerate() {
            let part = value.get(index).copied().unwrap_or(Word::ZERO);
            let moved = self.binary(Alu::Shl, part, Const(shift));
            let moved = self.binary(Alu::Or, moved, carried);
            *word = self.binary(Alu::Or, *word, moved);
            carried = if shift == 0 { Word::ZERO } else { self.binary(Alu::LShr, part, Const(32 - shift)) };
        }
    }

    /// The word that `part` is a field of, and the field's first bit. Its other bits may be anything.
    fn field_source(&self, part: Word, bits: u32) -> (Word, u32) {
        let field = self
            .source(&[part])
            .filter(|node| node.op == Op::Alu(Alu::UField) && node.args[2] == [Const(bits)]);
        match (field.map(|node| (node.args[0][0], node.args[1][0])), self.with_constant(Alu::LShr, part)) {
            (Some((whole, Const(first))), _) => (whole, first),
            (_, Some((whole, first))) if first + bits == 32 => (whole, first),
            _ => (self.unmasked(part, bits), 0),
        }
    }

    /// One word made of `parts`, lowest first, which have `bits` bits each.
    pub fn join(&mut self, parts: &[Word], bits: u32) -> Word {
        let fields: Vec<(Word, u32)> = parts.iter().map(|&part| self.field_source(part, bits)).collect();
        let in_order = fields.iter().zip(0..).all(|(&field, index)| field == (fields[0].0, index * bits));
        match fields[..] {
            [(whole, _), ..] if in_order && parts.len() as u32 * bits == 32 => whole,
            [(low @ Word::Of(..), low_bit), (high @ Word::Of(..), high_bit)]
                if bits == 16 && (low_bit | high_bit) % 8 == 0 =>
            {
                // The selector numbers the bytes of the second operand from 0, and those of the first from 4.
                let bytes = |first: u32| 0x0100 + 0x0101 * first;
                let selector = Const(bytes(low_bit / 8) | bytes(4 + high_bit / 8) << 16);
                self.alu(Alu::Perm, &[&[high], &[low], &[selector]])[0]
            }
            _ => {
                let mut joined = [Word::ZERO];
                parts
                    .iter()
                    .zip(0..)
                    .for_each(|(&part, index)| self.deposit(&mut joined, index * bits, &[part]));
                joined[0]
            }
        }
    }

    /// The 16-bit number in `word`, in the high half.
    pub fn in_high_half(&mut self, word: Word) -> Word {
        match self.field_source(word, 16) {
            (whole, 16) => self.binary(Alu::And, whole, Const(!ones(16))),
            _ => self.binary(Alu::Shl, self.unmasked(word, 16), Const(16)),
        }
    }

    /// The sum of two numbers of one or of two words.
    pub fn sum(&mut self, a: &[Word], b: &[Word]) -> Words {
        match (constant(a), constant(b)) {
            _ if a.len() == 1 => vec![self.binary(Alu::Add, a[0], b[0])],
            (Some(a), Some(b)) => Word::pair(a.wrapping_add(b)),
            (Some(_), None) => self.sum(b, a),
            (None, Some(0)) => a.to_vec(),
            _ => self.pure(Op::Add64, vec![a.to_vec(), b.to_vec()], 2),
        }
    }

    /// `address` as a base and the constant that was added to it.
    pub fn split_offset(&self, address: &[Word]) -> (Words, i64) {
        let sum = self.source(address).filter(|node| matches!(node.op, Op::Add64 | Op::Alu(Alu::Add)));
        match sum.map(|node| (&node.args[0], constant(&node.args[1]))) {
            Some((base, Some(offset))) if address.len() == 1 => (base.clone(), (offset as i32).into()),
            Some((base, Some(offset))) => (base.clone(), offset as i64),
            _ => (address.to_vec(), 0),
        }
    }

    pub fn offset(&mut self, base: &[Word], bytes: i64) -> Words {
        self.sum(base, &Word::pair(bytes as u64)[..base.len()])
    }

    pub fn compare(&mut self, relation: u8, number: Number, a: &[Word], b: &[Word]) -> Word {
        let all = if number == Number::Float { 15 } else { 7 };
        let narrow = number == Number::Unsigned && a.get(1) == Some(&Word::ZERO) && b[1] == Word::ZERO;
        let choice = self.source(a).filter(|node| node.op == Op::Select && node.block == self.block);
        let bit = choice.filter(|node| node.args[1] == [Const(1)] && node.args[2] == [Word::ZERO]);
        match bit.map(|node| node.args[0][0]) {
            _ if relation == 0 => Word::FALSE,
            _ if relation == all => Word::TRUE,
            _ if number == Number::Unsigned
                && let (Some(a), Some(b)) = (constant(a), constant(b)) =>
            {
                let outcome = [relation::LT, relation::EQ, relation::GT][(a.cmp(&b) as i8 + 1) as usize];
                self.is_nonzero(Const((relation & outcome).into()))
            }
            _ if narrow => self.compare(relation, number, &a[..1], &b[..1]),
            Some(condition) if (relation, number, b) == (relation::NE, Number::Unsigned, &[Word::ZERO]) => {
                condition
            }
            _ => {
                let comparison = Comparison { relation, number, dwords: a.len() as u32 };
                self.pure(Op::Compare(comparison), vec![a.to_vec(), b.to_vec()], 1)[0]
            }
        }
    }

    pub fn is_nonzero(&mut self, word: Word) -> Word {
        match word {
            Word::ZERO => Word::FALSE,
            Const(_) => Word::TRUE,
            _ => self.compare(relation::NE, Number::Unsigned, &[word], &[Word::ZERO]),
        }
    }

    /// `And`, `Or` or `Xor` of two conditions.
    pub fn logic(&mut self, alu: Alu, a: Word, b: Word) -> Word {
        let local = self.source(&[a]).filter(|node| node.block == self.block);
        match (alu, a, b, local) {
            (_, Const(_), Const(_), _) => self.binary(alu, a, b),
            (_, Const(_), _, _) => self.logic(alu, b, a),
            (Alu::And, _, Word::TRUE, _) | (Alu::Or | Alu::Xor, _, Word::FALSE, _) => a,
            (Alu::And | Alu::Or, _, Const(_), _) => b,
            (_, _, Const(_), Some(Node { op: Op::Compare(comparison), args, .. })) => {
                self.pure(Op::Compare(comparison.inverted()), args.clone(), 1)[0]
            }
            _ => self.pure(Op::Logic(alu), vec![vec![a], vec![b]], 1)[0],
        }
    }

    pub fn not(&mut self, condition: Word) -> Word {
        self.logic(Alu::Xor, condition, Word::TRUE)
    }

    /// A select between two conditions.
    pub fn choose_condition(&mut self, condition: Word, then: Word, otherwise: Word) -> Word {
        let opposite = if then == Word::TRUE { then } else { self.not(condition) };
        let (then, otherwise) =
            (self.logic(Alu::And, condition, then), self.logic(Alu::And, opposite, otherwise));
        self.logic(Alu::Or, then, otherwise)
    }

    pub fn select(&mut self, condition: Word, then: Word, otherwise: Word) -> Word {
        if condition == Word::FALSE {
            return otherwise;
        }
        if condition == Word::TRUE || then == otherwise {
            return then;
        }
        let chosen = self.pure(Op::Select, vec![vec![condition], vec![then], vec![otherwise]], 1)[0];
        self.at_most(chosen, self.max(then).max(self.max(otherwise)))
    }

    pub fn select_all(&mut self, condition: Word, then: &[Word], otherwise: &[Word]) -> Words {
        then.iter()
            .zip(otherwise)
            .map(|(&then, &otherwise)| self.select(condition, then, otherwise))
            .collect()
    }

    /// A condition as 0 or 1.
    pub fn bit(&mut self, condition: Word) -> Word {
        let test = self.source(&[condition]).filter(|node| node.op == Op::Compare(Comparison::DIFFERS));
        match test.map(|node| (node.args[0][0], node.args[1][0])) {
            Some((bit, Word::ZERO)) if self.max(bit) <= 1 => bit,
            _ => self.select(condition, Const(1), Word::ZERO),
        }
    }

    /// Adds a phi whose values are given later, by [`Builder::incoming`].
    pub fn phi(&mut self, max: u32) -> Word {
        let phi = self.add(Op::Phi(Vec::new()), Vec::new(), 1)[0];
        self.at_most(phi, max)
    }

    pub fn incoming(&mut self, phi: Word, from: usize, value: Word) {
        if let Some(Node { op: Op::Phi(blocks), args, .. }) = phi.node().map(|id| &mut self.graph.nodes[id]) {
            blocks.push(from);
            args.push(vec![value]);
        }
    }
}
