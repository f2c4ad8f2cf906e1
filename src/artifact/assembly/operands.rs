//! An instruction's operands, as uses. Which of them are written is for `roles` to say.

use super::expand::fields;
use super::expression::{Symbols, is_symbol_char};
use crate::machine::{Flags, Operand, Part, RegOperand, Special, Symbol};
use crate::target::{File, PhysReg};

/// What may stand before a register: its sign, its magnitude, its extension.
const SOURCE_MODIFIERS: [&str; 5] = ["-", "|", "abs(", "neg(", "sext("];

/// The operands, one list for each place between commas: a place holds more than one if it is a list
/// of registers or has modifiers after it. A register that cannot exist is added to `faults`.
pub fn parse(text: &str, symbols: &mut Symbols, faults: &mut Vec<String>) -> Vec<Vec<Operand>> {
    let place = |field: &str| {
        let (list, rest) =
            field.strip_prefix('[').and_then(|list| list.rsplit_once(']')).unwrap_or((field, ""));
        let mut operands = Vec::new();
        for member in fields(list).chain([rest.trim()]).filter(|member| !member.is_empty()) {
            match register(member, symbols) {
                Some(Ok((operand, modifiers))) => {
                    operands.push(operand);
                    operands.extend((!modifiers.is_empty()).then(|| Operand::text(modifiers)));
                }
                Some(Err(fault)) => {
                    faults.push(fault);
                    operands.push(Operand::text(member));
                }
                None => operands
                    .push(symbols.evaluate(member).map_or_else(|_| Operand::text(member), Operand::Imm)),
            }
        }
        operands
    };
    fields(text).map(place).collect()
}

/// The register that `text` starts with, and the modifiers after it.
fn register<'a>(mut text: &'a str, symbols: &mut Symbols) -> Option<Result<(Operand, &'a str), String>> {
    while let Some(inner) = SOURCE_MODIFIERS.iter().find_map(|modifier| text.strip_prefix(modifier)) {
        text = inner.trim_start();
    }
    let (word, mut rest) = text.split_at(text.find(|c| !is_symbol_char(c) || c == '.').unwrap_or(text.len()));
    let (prefix, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
    let file = match prefix {
        "s" => File::Sgpr,
        "v" => File::Vgpr,
        "a" | "acc" => File::Agpr,
        _ => return named(word).map(|operand| Ok((operand, modifiers(rest)))),
    };
    let bounds = if digits.is_empty() {
        let range;
        (range, rest) = rest.trim_start().strip_prefix('[')?.split_once(']')?;
        let (first, last) = range.split_once(':').unwrap_or((range, range));
        symbols.evaluate(first).and_then(|first| Ok((first, symbols.evaluate(last)?)))
    } else {
        let number = digits.parse().ok()?;
        Ok((number, number))
    };
    let written = &text[..text.len() - rest.len()];
    let operand = match bounds {
        Ok((first, last)) => {
            tuple(file, first, last).ok_or_else(|| format!("there is no register `{written}`"))
        }
        Err(why) => Err(format!("cannot tell which register `{written}` is: {why}")),
    };
    Some(operand.map(|operand| {
        let half =
            [".l", ".h"].iter().zip(0..).find_map(|(suffix, half)| Some((half, rest.strip_prefix(suffix)?)));
        match half {
            Some((first_half, rest)) => {
                (RegOperand { part: Part { first_half, halves: 1 }, ..operand }.into(), modifiers(rest))
            }
            None => (operand.into(), modifiers(rest)),
        }
    }))
}

fn modifiers(after_register: &str) -> &str {
    after_register.trim_start_matches(['|', ')', ' ', '\t'])
}

fn tuple(file: File, first: i64, last: i64) -> Option<RegOperand> {
    let (first, last) = (u32::try_from(first).ok()?, u32::try_from(last).ok()?);
    let numbered = if file == File::Sgpr { PhysReg::VCC.number() } else { file.capacity() };
    let dwords = last.checked_sub(first)?.checked_add(1)?;
    (last < numbered && dwords <= 32).then(|| RegOperand::physical(PhysReg::new(file, first), dwords))
}

fn named(word: &str) -> Option<Operand> {
    let vcc = |first, dwords| Some(RegOperand::physical(first, dwords).into());
    match word {
        "vcc" => vcc(PhysReg::VCC, 2),
        "vcc_lo" => vcc(PhysReg::VCC, 1),
        "vcc_hi" => vcc(PhysReg::VCC_HI, 1),
        "null" => Some(Operand::Named(Symbol::new("sgpr_null"), Flags::empty())),
        _ => Special::ALL
            .into_iter()
            .find(|special| special.name() == word)
            .map(|special| Operand::Special(special, Flags::empty())),
    }
}
