//! `memcpy`, `memmove` and `memset`: written out if they are short, else as loops.

use super::Expander;
use super::memory::Pointer;
use crate::ir::{self, CallArgument, Type};
use crate::lower::graph::{Space, Word, Words, constant};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::{Try, unsupported};
use Word::Const;

/// The longest copy that is written out, and what a loop moves in one round.
const SHORT_BYTES: u64 = 64;
const ROUND_BYTES: u32 = 16;

pub enum Contents {
    Memory(Pointer),
    /// A byte, four times over.
    Repeated(Word),
}

impl Expander<'_> {
    /// The second argument is a pointer, or the byte to fill with.
    pub(super) fn copy(&mut self, [to, from, length]: [&CallArgument; 3], may_overlap: bool) -> Try<()> {
        let to = self.copied_pointer(to)?;
        let from = if let Type::Ptr(_) = from.operand.ty {
            Contents::Memory(self.copied_pointer(from)?)
        } else {
            let byte = self.typed(&from.operand, &Type::Int(8))?[0];
            Contents::Repeated(self.build.binary(Alu::Mul, byte, Const(0x0101_0101)))
        };
        let length = self.integer_operand(&length.operand)?;
        self.fill(&to, &from, &length, may_overlap)
    }

    pub(super) fn fill(
        &mut self,
        to: &Pointer,
        from: &Contents,
        length: &[Word],
        may_overlap: bool,
    ) -> Try<()> {
        let start = vec![Word::ZERO; length.len()];
        match (constant(length), from) {
            (Some(bytes @ ..=SHORT_BYTES), _) => self.copy_part(to, from, &start, bytes as u32, u64::MAX),
            (_, Contents::Memory(source)) if may_overlap => return self.move_bytes(to, source, length),
            (known, _) => {
                let mut rounds_end = length.to_vec();
                rounds_end[0] = self.build.binary(Alu::And, length[0], Const(!(ROUND_BYTES - 1)));
                self.count(&start, &rounds_end, ROUND_BYTES, |this, at| {
                    this.copy_part(to, from, at, ROUND_BYTES, ROUND_BYTES.into());
                })?;
                match known {
                    Some(bytes) => {
                        self.copy_part(to, from, &rounds_end, bytes as u32 % ROUND_BYTES, ROUND_BYTES.into());
                    }
                    None => {
                        self.count(&rounds_end, length, 1, |this, at| this.copy_part(to, from, at, 1, 1))?;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn copied_pointer(&mut self, argument: &CallArgument) -> Try<Pointer> {
        let align_bytes =
            argument.attributes.align_bytes().filter(|bytes| bytes.is_power_of_two()).unwrap_or(1);
        self.pointer(&argument.operand, &ir::Access { align_bytes, volatile: false, atomic: None })
    }

    /// Byte by byte, and from the end if the destination is the higher.
    fn move_bytes(&mut self, to: &Pointer, from: &Pointer, length: &[Word]) -> Try<()> {
        let spaces = [to.space, from.space];
        if spaces.contains(&Space::Buffer) || spaces.contains(&Space::Flat) && to.space != from.space {
            return unsupported("a long `memmove` between pointers that cannot be compared");
        }
        let [high, low] = [to, from].map(|at| self.build.offset(&at.base, at.offset));
        let backward = match high.len() == low.len() {
            true => self.build.compare(relation::GT, Number::Unsigned, &high, &low),
            false => Word::FALSE,
        };
        let (from, last) = (Contents::Memory(from.clone()), self.build.offset(length, -1));
        self.count(&vec![Word::ZERO; length.len()], length, 1, |this, done| {
            let mirrored = this.difference(&last, done);
            let at = this.build.select_all(backward, &mirrored, done);
            this.copy_part(to, &from, &at, 1, 1);
        })
    }

    /// Runs `body` for each `step` from `start` up to `end`.
    fn count(
        &mut self,
        start: &[Word],
        end: &[Word],
        step: u32,
        body: impl FnOnce(&mut Self, &[Word]),
    ) -> Try<()> {
        let any = self.build.compare(relation::NE, Number::Unsigned, start, end);
        self.when(any, |this| {
            let round = |this: &mut Self, at: &[Word]| {
                body(this, at);
                let next = this.build.offset(at, step.into());
                let done = this.build.compare(relation::EQ, Number::Unsigned, &next, end);
                Ok((next, done))
            };
            this.repeat(start, round).map(drop)
        })
    }

    /// Copies `bytes` bytes at the offset `at`, which is a multiple of `align_bytes`.
    fn copy_part(&mut self, to: &Pointer, from: &Contents, at: &[Word], bytes: u32, align_bytes: u64) {
        let moved = |this: &mut Self, pointer: &Pointer| {
            let offset = this.build.extract(at, 0, 32 * pointer.base.len() as u32);
            let base = this.build.sum(&pointer.base, &offset);
            Pointer { base, align_bytes: pointer.align_bytes.min(align_bytes), ..pointer.clone() }
        };
        let words: Words = match from {
            Contents::Memory(from) => {
                let from = moved(self, from);
                self.load_bytes(&from, bytes)
            }
            &Contents::Repeated(word) => vec![word; bytes.div_ceil(4) as usize],
        };
        let to = moved(self, to);
        self.store_bytes(&to, bytes, &words);
    }
}
