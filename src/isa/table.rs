//! Reads rows of the two generated files. Both are sorted by their first field, so a row is found by
//! bisecting the text itself, and only the rows that a run needs are ever parsed.

use std::cmp::Ordering;
use std::sync::{LazyLock, PoisonError, RwLock};

use memchr::{memchr, memrchr};
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::{Descriptor, Encoding, Implicit, OpKind, Opcode, OperandInfo, Traits};
use crate::source::Symbol;

const OPCODES: &str = include_str!("../../assets/isa/opcodes.tsv");
const MNEMONICS: &str = include_str!("../../assets/isa/mnemonics.tsv");

/// The rows, without the comment on the first line.
fn rows(file: &'static str) -> &'static str {
    file.split_once('\n').map_or("", |(_, rows)| rows)
}

/// The fields after `key`, in the row that starts with it.
fn find(file: &'static str, key: &str) -> Option<&'static str> {
    let mut rows = rows(file);
    while !rows.is_empty() {
        let start = memrchr(b'\n', &rows.as_bytes()[..rows.len() / 2]).map_or(0, |newline| newline + 1);
        let end = start + memchr(b'\n', &rows.as_bytes()[start..])?;
        // A checkout on Windows may have added a carriage return.
        let row = rows[start..end].trim_ascii_end();
        let (first, fields) = row.split_at(memchr(b'\t', row.as_bytes()).unwrap_or(row.len()));
        match key.cmp(first) {
            Ordering::Less => rows = &rows[..start],
            Ordering::Equal => return Some(fields.get(1..).unwrap_or_default()),
            Ordering::Greater => rows = &rows[end + 1..],
        }
    }
    None
}

#[cfg(test)]
pub fn names() -> impl Iterator<Item = &'static str> {
    rows(OPCODES).lines().filter_map(|row| row.split('\t').next())
}

fn parse(name: &str, fields: &'static str) -> Option<Descriptor> {
    fn flags<F: bitflags::Flags + FromIterator<F>>(names: &str) -> Option<F> {
        names.split_ascii_whitespace().map(F::from_name).collect()
    }
    let mut fields = fields.split('\t');
    let mut next = || fields.next().unwrap_or_default();
    let name = Symbol::new(name);
    Some(Descriptor {
        name,
        llvm_name: name.as_str(),
        kind: match next() {
            "" => OpKind::Other,
            kind => OpKind::deserialize(StrDeserializer::<Error>::new(kind)).ok()?,
        },
        traits: flags(next())?,
        operands: next().split_ascii_whitespace().map(OperandInfo::parse).collect(),
        implicit_reads: flags(next())?,
        implicit_writes: flags(next())?,
        spellings: next(),
    })
}

/// The opcodes made so far, by their name in MIR and as spelled. They live as long as the process, as symbols do.
fn intern(llvm_name: &str, name: &str, make: impl FnOnce() -> Option<Descriptor>) -> Option<Opcode> {
    type Interned<'a> = FxHashMap<(&'a str, &'a str), Opcode>;
    static INTERNED: LazyLock<RwLock<Interned<'static>>> = LazyLock::new(RwLock::default);
    {
        let interned: &Interned = &INTERNED.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(&opcode) = interned.get(&(llvm_name, name)) {
            return Some(opcode);
        }
    }
    let descriptor = make()?;
    let mut interned = INTERNED.write().unwrap_or_else(PoisonError::into_inner);
    let entry = interned.entry((descriptor.llvm_name, descriptor.name.as_str()));
    Some(*entry.or_insert_with(|| Opcode(Box::leak(Box::new(descriptor)))))
}

pub fn opcode(name: &str) -> Option<Opcode> {
    intern(name, name, || parse(name, find(OPCODES, name)?))
}

pub fn respelled(opcode: Opcode, name: &str) -> Opcode {
    let make = || Some(Descriptor { name: Symbol::new(name), ..opcode.0.clone() });
    intern(opcode.llvm_name, name, make).unwrap_or(opcode)
}

pub fn unknown() -> Opcode {
    static UNKNOWN: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
        name: Symbol::new(""),
        llvm_name: "",
        kind: OpKind::Other,
        traits: Traits::UNKNOWN | Traits::UNCLEAR | Traits::VARIADIC,
        operands: Vec::new(),
        implicit_reads: Implicit::empty(),
        implicit_writes: Implicit::empty(),
        spellings: "",
    });
    Opcode(&UNKNOWN)
}

pub fn forms(mnemonic: &str, encoding: Encoding) -> Vec<Opcode> {
    const SUFFIXES: [(&str, Traits); 4] =
        [("_dpp", Traits::DPP), ("_sdwa", Traits::SDWA), ("_e64", Traits::VOP3), ("_e32", Traits::empty())];
    let (mut stem, mut form) = (mnemonic, Traits::empty());
    for (suffix, traits) in SUFFIXES {
        if let Some(shorter) = stem.strip_suffix(suffix) {
            (stem, form) = (shorter, form | traits);
        }
    }
    // Half of a dual-issue pair acts as the plain instruction does.
    let plain = stem.strip_prefix("v_dual_").map(|operation| format!("v_{operation}"));
    let entries = find(MNEMONICS, plain.as_deref().unwrap_or(stem)).unwrap_or_default();
    let entries = entries.split(' ').filter_map(|entry| entry.split_once('='));
    let mut entries: Vec<(Encoding, &str)> = entries
        .flat_map(|(encodings, name)| {
            encodings.split(',').filter_map(move |each| Some((Encoding::named(each)?, name)))
        })
        .collect();
    let has_form =
        |&(_, name): &(Encoding, &str)| opcode(name).is_some_and(|opcode| opcode.traits.contains(form));
    if !form.is_empty() && entries.iter().any(has_form) {
        entries.retain(has_form);
    }
    // The assembler takes many spellings of earlier generations, and a listing may not name its processor.
    let encodings = || entries.iter().map(|&(each, _)| each);
    let nearest = encodings().filter(|&each| each <= encoding).max().or_else(|| encodings().min());
    let mut forms: Vec<Opcode> = entries
        .iter()
        .filter(|&&(each, _)| Some(each) == nearest)
        .filter_map(|(_, name)| opcode(name))
        .collect();
    forms.sort_by_key(|opcode| (opcode.traits & (Traits::VOP3 | Traits::DPP | Traits::SDWA)).bits());
    forms
}
