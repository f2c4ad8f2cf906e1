//! Where words live, and getting them to where an instruction can read them.

use super::{Selector, operands};
use crate::isa::{Opcode, Traits};
use crate::lower::graph::{NodeId, Op, Word, Words, constant};
use crate::machine::{Bank, Hint, Operand, Part, RegClass, RegOperand};
use crate::target::{Feature, File};

/// The constant in `words` as an immediate, and whether the encoding has it without a literal.
fn immediate(words: &[Word]) -> Option<(i64, bool)> {
    let bits = constant(words)?;
    let value = if words.len() == 1 { (bits as i32).into() } else { bits as i64 };
    let float = words.len() == 1 && [0.5, 1.0, 2.0, 4.0].contains(&f32::from_bits(bits as u32).abs());
    let inline = float || (-16..=64).contains(&value);
    (inline || words.len() == 1).then_some((value, inline))
}

impl Selector<'_> {
    pub(super) fn fresh(&mut self, file: File, dwords: u32) -> RegOperand {
        self.function.add_value(match file {
            File::Sgpr => RegClass::sgpr(dwords),
            _ => RegClass::vector(&self.target, file.into(), dwords),
        })
    }

    pub(super) fn fresh_mask(&mut self) -> RegOperand {
        let mask = self.function.add_value(RegClass::sreg(self.mask_dwords()));
        self.function.values.last_mut().into_iter().for_each(|value| value.hint = Some(Hint::Vcc));
        mask
    }

    pub(super) fn settle(&mut self, words: &[Word], place: RegOperand) {
        for (dword, &word) in words.iter().enumerate() {
            self.homes.insert(word, place.sub(dword as u32, 1));
            if let (Some(value), Some(id)) = (place.value(), word.node()) {
                let name = &mut self.function.values[value.index()].name;
                *name = name.or(self.graph.nodes[id].name);
            }
        }
    }

    fn alignment(&self, file: File, dwords: u32) -> u32 {
        match file {
            File::Sgpr => RegClass::sgpr(dwords).align.into(),
            _ => RegClass::vector(&self.target, file.into(), dwords).align.into(),
        }
    }

    /// Arranges for the parts of each tuple that an instruction reads to be computed in that tuple, which saves the
    /// copies. A node goes into the first tuple that wants it.
    pub(super) fn plan_tuples(&mut self, whole_wave: &[bool]) {
        let graph = self.graph;
        for words in graph.code().flat_map(|(_, node)| &node.args).filter(|words| words.len() > 1) {
            let file = words.iter().map(|&word| self.flow.file(word)).max().unwrap_or(File::Sgpr);
            let mut tuple = None;
            for (position, word) in words.iter().enumerate() {
                let Word::Of(id, 0) = *word else { continue };
                let (result, op) = (graph.result(id), &graph.nodes[id].op);
                let fits = result.len() < words.len()
                    && words[position..].starts_with(&result)
                    && (position as u32).is_multiple_of(self.alignment(file, result.len() as u32));
                if fits
                    && self.flow.file(*word) == file
                    && !self.homes.contains_key(word)
                    && !matches!(op, Op::AsmResult(_))
                    && !whole_wave[id]
                {
                    let tuple = *tuple.get_or_insert_with(|| self.fresh(file, words.len() as u32));
                    self.settle(&result, tuple.sub(position as u32, result.len() as u32));
                    self.tuples.insert(words.clone(), tuple);
                }
            }
        }
    }

    /// The one dword that holds `word`; `None` for a constant.
    pub(super) fn home(&mut self, word: Word) -> Option<RegOperand> {
        let id = word.node()?;
        if !self.homes.contains_key(&word) {
            let node = &self.graph.nodes[id];
            let words = if node.op.has_separate_results() { vec![word] } else { self.graph.result(id) };
            let place = match node.op.is_condition() {
                true => self.fresh_mask(),
                false => self.fresh(self.flow.file(word), words.len() as u32),
            };
            self.settle(&words, place);
        }
        self.homes.get(&word).copied()
    }

    /// Where the result of a node goes.
    pub(super) fn result(&mut self, id: NodeId) -> RegOperand {
        let node = &self.graph.nodes[id];
        let first = self.home(Word::Of(id, 0)).expect("a node's word has a home");
        first.sub(0, if node.op.is_condition() { self.mask_dwords() } else { node.dwords })
    }

    /// The registers that hold a prefix of `words` in order, as long as possible.
    fn run_at_start(&mut self, words: &[Word]) -> Option<RegOperand> {
        let first = self.home(words[0])?;
        let run =
            (1..).zip(&words[1..]).take_while(|&(dword, &word)| self.home(word) == Some(first.sub(dword, 1)));
        Some(first.sub(0, 1 + run.count() as u32))
    }

    /// `words` where they lie, if that is a legal tuple of `file`.
    pub(super) fn in_place(&mut self, words: &[Word], file: File) -> Option<RegOperand> {
        let align = self.alignment(file, words.len() as u32);
        self.run_at_start(words).filter(|run| {
            self.function.bank(run) == file.into()
                && run.part.dwords() == words.len() as u32
                && run.part.first_dword().is_multiple_of(align)
        })
    }

    /// `words` as a tuple of `file`. For SGPRs they must not differ by lane.
    pub(super) fn register(&mut self, words: &[Word], file: File) -> RegOperand {
        self.in_place(words, file).unwrap_or_else(|| {
            let planned =
                self.tuples.get(words).copied().filter(|tuple| self.function.bank(tuple) == file.into());
            let tuple = planned.unwrap_or_else(|| self.fresh(file, words.len() as u32));
            self.copy(tuple, words);
            tuple
        })
    }

    pub(super) fn vgpr(&mut self, words: &[Word]) -> RegOperand {
        self.register(words, File::Vgpr)
    }

    /// A copy of one word in an even register. The copy vanishes if the word is in one already.
    pub(super) fn in_even_register(&mut self, word: &[Word], bank: Bank) -> RegOperand {
        let even = self.function.add_value(RegClass::new(bank, 1, 2));
        self.copy(even, word);
        even
    }

    /// Puts `words` in `to`, but for those that are there. From a VGPR an SGPR gets the first lane.
    pub(super) fn copy(&mut self, to: RegOperand, words: &[Word]) {
        let bank = self.function.bank(&to);
        let mut done = 0;
        while let rest @ [word, ..] = &words[done as usize..] {
            let one = to.sub(done, 1);
            let from = self.flow.file(*word);
            let inline = immediate(&[*word]).is_some_and(|(_, inline)| inline);
            match *word {
                _ if bank == File::Agpr.into() && from == File::Sgpr && !inline => {
                    let staged = self.vgpr(&[*word]);
                    self.push("COPY", operands![one.def(), staged]);
                }
                Word::Const(value) => {
                    let opcodes = ["S_MOV_B32", "V_MOV_B32_e32", "V_ACCVGPR_WRITE_B32_e64"];
                    let file = File::ALL.into_iter().find(|&file| bank == file.into()).unwrap_or(File::Vgpr);
                    self.push(opcodes[file as usize], operands![one.def(), i64::from(value as i32)]);
                }
                _ if !bank.is_vector() && from != File::Sgpr => {
                    let source = self.vgpr(&[*word]);
                    self.push("V_READFIRSTLANE_B32", operands![one.def(), source]);
                }
                _ => {
                    let run = self.run_at_start(rest).expect("a node's word has a home");
                    // A copy of several registers must name whole tuples, or parts as well aligned.
                    let aligned =
                        |part: Part| part.first_dword().is_multiple_of(run.part.dwords().next_power_of_two());
                    let whole = aligned(run.part) && aligned(one.part) && to.value().is_some();
                    let count = if whole { 1 << run.part.dwords().ilog2() } else { 1 };
                    if run.sub(0, count) != to.sub(done, count) {
                        self.push("COPY", operands![to.sub(done, count).def(), run.sub(0, count)]);
                    }
                    done += count - 1;
                }
            }
            done += 1;
        }
    }

    /// The sources of a scalar instruction, which has room for one literal.
    pub(super) fn scalar_sources(&mut self, args: &[&[Word]]) -> Vec<Operand> {
        let mut has_literal = false;
        let source = |words: &&[Word]| match immediate(words) {
            Some((value, inline)) if inline || !std::mem::replace(&mut has_literal, true) => value.into(),
            _ => self.register(words, File::Sgpr).into(),
        };
        args.iter().map(source).collect()
    }

    /// One word as a source that has no room for a literal.
    pub(super) fn inline_or_sgpr(&mut self, word: &[Word]) -> Operand {
        match immediate(word) {
            Some((value, true)) => value.into(),
            _ => self.register(word, File::Sgpr).into(),
        }
    }

    /// The sources of a vector instruction. SGPRs, a literal and a lane mask that it `reads_mask` from share the
    /// constant bus, and what does not fit there is copied to VGPRs.
    pub(super) fn vector_sources(
        &mut self,
        opcode: Opcode,
        args: &[&[Word]],
        reads_mask: bool,
    ) -> Vec<Operand> {
        let bus = if opcode.has(Traits::SHIFT_64) { 1 } else { self.target.family.constant_bus };
        let mut free = bus - u32::from(reads_mask);
        let mut takes_literal = !opcode.has(Traits::VOP3) || self.isa.has(Feature::Vop3Literals);
        let mut sources: Vec<(Words, Operand)> = Vec::new();
        for &words in args {
            let repeated = sources.iter().find(|(earlier, _)| earlier == words).map(|&(_, source)| source);
            let source = repeated.unwrap_or_else(|| match immediate(words) {
                Some((value, true)) => value.into(),
                _ if !self.is_scalar(words) || free == 0 => self.vgpr(words).into(),
                literal => {
                    free -= 1;
                    match literal.filter(|_| std::mem::take(&mut takes_literal)) {
                        Some((literal, _)) => literal.into(),
                        None => self.register(words, File::Sgpr).into(),
                    }
                }
            });
            sources.push((words.to_vec(), source));
        }
        sources.into_iter().map(|(_, source)| source).collect()
    }

    /// The sources of a packed instruction, with every constant in a register: an inline one would not
    /// mean its 32 bits.
    pub(super) fn packed_sources(&mut self, args: &[&[Word]]) -> Vec<Operand> {
        let scalar = args.iter().position(|words| self.is_scalar(words));
        let file = |index| if Some(index) == scalar { File::Sgpr } else { File::Vgpr };
        args.iter().enumerate().map(|(index, words)| self.register(words, file(index)).into()).collect()
    }
}
