//! What a file's code shows without its operands being read: which functions use LDS, whether some
//! instructions are written as numbers, and whether the last function is cut short.

use std::collections::HashSet;

use super::expression::symbol;
use super::{Ending, declared_function, ending};
use crate::isa;
use crate::source::Span;

#[derive(Default)]
pub struct Outline {
    /// The labels in order, and after how many of them each access to LDS comes.
    labels: Vec<(String, Span)>,
    lds_accesses: Vec<usize>,
    functions: HashSet<String>,
    sized: HashSet<String>,
    outside_code: bool,
    /// `outside_code` for each section that was left by `.pushsection`, and for the one before this.
    pushed: Vec<bool>,
    previous: bool,
    /// The last instruction that is not padding, and after how many labels it comes.
    last: (String, usize),
    pub has_raw_words: bool,
}

impl Outline {
    pub fn label(&mut self, name: &str, span: Span) {
        if !name.starts_with(".L") && !self.outside_code {
            self.labels.push((name.to_owned(), span));
        }
    }

    pub fn instruction(&mut self, mnemonic: &str) {
        if self.lds_accesses.last() != Some(&self.labels.len()) && isa::accesses_lds(mnemonic) {
            self.lds_accesses.push(self.labels.len());
        }
        if ending(mnemonic) != Some(Ending::Padding) {
            mnemonic.clone_into(&mut self.last.0);
            self.last.1 = self.labels.len();
        }
    }

    pub fn directive(&mut self, name: &str, operands: &str) {
        let named = || symbol(operands).map(|(name, _)| name.into_owned()).unwrap_or_default();
        let mut enter =
            |outside_code| self.previous = std::mem::replace(&mut self.outside_code, outside_code);
        let holds_no_code = || !named().starts_with(".text") && !operands.contains("\"ax");
        match name {
            ".text" | ".hsatext" => enter(false),
            ".rodata" | ".data" | ".bss" => enter(true),
            ".section" => enter(holds_no_code()),
            ".pushsection" => self.pushed.push(std::mem::replace(&mut self.outside_code, holds_no_code())),
            ".popsection" => self.outside_code = self.pushed.pop().unwrap_or_default(),
            ".previous" => std::mem::swap(&mut self.outside_code, &mut self.previous),
            ".type" => self.functions.extend(declared_function(operands)),
            ".size" => drop(self.sized.insert(named())),
            ".long" | ".int" | ".4byte" | ".quad" | ".8byte" | ".short" | ".word" | ".2byte" | ".byte" => {
                self.has_raw_words |= !self.outside_code;
            }
            _ => {}
        }
    }

    /// Each label that starts a function, with its place among the labels.
    fn starts<'a>(
        &'a self,
        kernels: &'a HashSet<&str>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a (String, Span))> {
        let is_start = |name: &String| kernels.contains(name.as_str()) || self.functions.contains(name);
        self.labels.iter().enumerate().filter(move |(_, (name, _))| is_start(name))
    }

    /// The functions whose own code reads or writes LDS.
    pub fn lds_users(&self, kernels: &HashSet<&str>) -> HashSet<String> {
        let starts: Vec<_> = self.starts(kernels).collect();
        let user = |&labels: &usize| starts[..starts.partition_point(|&(index, _)| index < labels)].last();
        self.lds_accesses.iter().filter_map(user).map(|(_, (name, _))| name.clone()).collect()
    }

    /// The last function, if it has no `.size`, and either runs off the end of the file or ends as a kernel
    /// does and has no descriptor.
    pub fn unfinished(&self, kernels: &HashSet<&str>) -> Option<(String, Span)> {
        let (index, (name, span)) = self.starts(kernels).next_back()?;
        let is_finished = match ending(&self.last.0).filter(|_| self.last.1 > index) {
            Some(Ending::Return) => true,
            Some(_) => kernels.contains(name.as_str()),
            None => self.has_raw_words && kernels.contains(name.as_str()),
        };
        (!is_finished && !self.sized.contains(name)).then(|| (name.clone(), *span))
    }
}
