//! Registers counted by the variable, or the source line, that they hold.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::code::Traffic;
use crate::analysis::{Definitions, Dword, SlotIndexes};
use crate::load::{Variables, source_file};
use crate::machine::{Function, SourceLine};
use crate::source::Source;

/// Each store to scratch is traced back through the code, so only this many are.
const MOST_TRACED_SPILLS: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// The variable, where that is known.
    pub name: Option<String>,
    /// The statement that sets it; of several, the one that sets most of it.
    pub line: SourceLine,
    /// The text of that line, for the largest values that have no name.
    pub statement: Option<String>,
    pub registers: u32,
}

impl Value {
    /// How many are worth a place in a sentence.
    pub const TOLD: usize = 3;

    /// One register for each of `lines`, the largest value first.
    pub(super) fn count(lines: impl IntoIterator<Item = SourceLine>) -> Vec<Value> {
        let mut counts = FxHashMap::<SourceLine, u32>::default();
        lines.into_iter().for_each(|line| *counts.entry(line).or_default() += 1);
        let value = |(line, registers)| Value { name: None, line, statement: None, registers };
        let mut values: Vec<Value> = counts.into_iter().map(value).collect();
        values.sort_by_key(|value| (Reverse(value.registers), value.line.line, value.line.file.as_str()));
        values
    }

    /// Joins the values that are one variable, and quotes the others. `input` is the file that was opened.
    pub(super) fn named(values: Vec<Value>, variables: &Variables, input: &str) -> Vec<Value> {
        let mut named: Vec<Value> = Vec::new();
        for value in values {
            let name = variables.name(value.line).map(str::to_owned);
            let is_same = |other: &&mut Value| {
                name.is_some() && other.name == name && other.line.file == value.line.file
            };
            match named.iter_mut().find(is_same) {
                Some(other) => other.registers += value.registers,
                None => named.push(Value { name, ..value }),
            }
        }
        named.sort_by_key(|value| Reverse(value.registers));
        for value in named.iter_mut().take(Value::TOLD).filter(|value| value.name.is_none()) {
            let (file, index) =
                (source_file(&value.line.file, input), value.line.line.saturating_sub(1) as usize);
            value.statement = file.and_then(|file| Some(file.text.lines().nth(index)?.trim().to_owned()));
        }
        named
    }
}

/// What physical code stores to scratch. `text` is a listing's.
pub(super) fn spilled(function: &Function, text: Option<&Source>) -> Vec<Value> {
    let indexes = SlotIndexes::of(function);
    let definitions = Definitions::new(function, &indexes);
    let stores = indexes.code(function).filter(|(_, inst)| Traffic::of(inst, text).spills > 0);
    let (mut seen, mut lines) = (Vec::new(), Vec::new());
    for (at, store) in stores.take(MOST_TRACED_SPILLS) {
        // A value that is stored again after each update still takes one place.
        let address = Vec::from_iter(store.operands.iter().filter(|operand| operand.register().is_none()));
        let is_new = !seen.contains(&address);
        seen.push(address);
        let stored = store.registers().find(|operand| is_new && function.bank(operand).is_vector());
        lines.extend(definitions.lines(at, stored.map(Dword::all_of).unwrap_or_default()).into_values());
    }
    Value::count(lines)
}
