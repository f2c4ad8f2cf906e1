//! Instructions and symbols as assembly writes them.

use std::borrow::Cow;
use std::fmt::Write;

use super::Uncovered;
use super::code::{BODY, Line, is_inline_asm};
use crate::ir::{self, Linkage, Visibility};
use crate::isa::Encoding;
use crate::machine::{BlockId, Flags, Inst, Operand};

/// A name as an assembler reads it back: quoted unless it is plain and no register's.
pub fn symbol(name: &str) -> Cow<'_, str> {
    const REGISTERS: [&str; 17] = [
        "s",
        "v",
        "a",
        "m",
        "acc",
        "ttmp",
        "vcc",
        "vccz",
        "exec",
        "execz",
        "scc",
        "null",
        "off",
        "pc",
        "tba",
        "tma",
        "lds_direct",
    ];
    const FAMILIES: [&str; 6] = ["src_", "flat_scratch", "xnack_mask", "shared_", "private_", "pops_"];
    let stem =
        name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches("_lo").trim_end_matches("_hi");
    let plain = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
    let special = REGISTERS.contains(&stem) || FAMILIES.iter().any(|family| name.starts_with(family));
    if plain && !special { name.into() } else { format!("\"{name}\"").into() }
}

/// The directives that give a symbol its linkage and visibility. Quotes cannot protect every name.
pub fn declare(name: &str, linking: ir::Symbol) -> Result<String, &'static str> {
    if name.is_empty() || name.contains(|c: char| c.is_control() || "\"\\".contains(c)) {
        return Err("a name that is empty or has a quote, a backslash or a control character");
    }
    let binding = match linking.linkage {
        Linkage::Internal => None,
        Linkage::Weak => Some("weak"),
        Linkage::External | Linkage::NotEmitted => Some("globl"),
    };
    let visibility = match linking.visibility {
        Visibility::Default => None,
        Visibility::Hidden => Some("hidden"),
        Visibility::Protected => Some("protected"),
    };
    Ok(visibility
        .into_iter()
        .chain(binding)
        .map(|directive| format!("\t.{directive} {}\n", symbol(name)))
        .collect())
}

fn label(function: usize, block: BlockId) -> String {
    if block == BODY { format!(".Lbody{function}") } else { format!(".LBB{function}_{}", block.0) }
}

fn operand(operand: Operand, function: usize) -> String {
    match operand {
        Operand::Reg(register) => register
            .first_register()
            .expect("the code is allocated")
            .tuple(register.part.dwords())
            .to_string(),
        Operand::Special(special, _) => special.name().into(),
        Operand::Named(text, _) | Operand::Text(text) => text.to_string(),
        Operand::Imm(small @ -16..=64) => small.to_string(),
        Operand::Imm(value) => match f32::from_bits(value as u32) {
            float if [0.5, 1.0, 2.0, 4.0].contains(&float.abs()) => format!("{float:.1}"),
            _ => format!("{:#x}", value as u32),
        },
        Operand::Block(block) => label(function, block),
        Operand::Slot(_) | Operand::Mask(_) => String::new(),
    }
}

/// The template with `$0`, `${0}` and `$$` replaced; `None` if it has any other use of `$`.
fn inline_assembly(inst: &Inst) -> Option<String> {
    let Operand::Text(template) = *inst.operands.first()? else { return None };
    let mut pieces = template.as_str().split('$');
    let mut text = pieces.next()?.to_owned();
    while let Some(piece) = pieces.next() {
        let (number, rest) = match piece.strip_prefix('{') {
            _ if piece.is_empty() => {
                write!(text, "${}", pieces.next()?).ok()?;
                continue;
            }
            Some(braced) => braced.split_once('}')?,
            None => piece.split_at(piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len())),
        };
        match *inst.operands[1..]
            .get(number.parse::<usize>().ok()?)
            .filter(|named| !named.flags().contains(Flags::IMPLICIT))?
        {
            Operand::Imm(value) => text += &value.to_string(),
            register => text += &operand(register, 0),
        }
        text += rest;
    }
    let lines = text.lines().map(|line| format!("\t{}\n", crate::source::printable(line.trim())));
    Some(format!("\t;;#ASMSTART\n{}\t;;#ASMEND\n", lines.collect::<String>()))
}

/// `None` if the processor has no such instruction.
fn instruction(inst: &Inst, encoding: Encoding, function: usize) -> Option<String> {
    let mut text = inst.opcode.mnemonic(encoding)?.to_owned();
    let is_shown =
        |shown: &&Operand| !shown.flags().contains(Flags::IMPLICIT) && !matches!(shown, Operand::Mask(_));
    for (index, &shown) in inst.operands.iter().filter(is_shown).enumerate() {
        text += if index == 0 || matches!(shown, Operand::Text(_)) { " " } else { ", " };
        text += &operand(shown, function);
    }
    Some(format!("\t{text}\n"))
}

/// `index` tells its labels from those of other functions.
pub fn function(
    function: &ir::Function,
    index: usize,
    lines: &[Line],
    encoding: Encoding,
) -> Result<String, Uncovered> {
    let (name, align) = (symbol(&function.name), if function.is_kernel() { 8 } else { 2 });
    let linkage = declare(&function.name, function.symbol).map_err(|what| (what, function.span))?;
    let mut text = format!("\t.text\n{linkage}\t.p2align {align}\n\t.type {name},@function\n{name}:\n");
    let span_of = |inst: &Inst| inst.span.unwrap_or(function.span);
    for line in lines {
        text += &match line {
            Line::Label(block) => format!("{}:\n", label(index, *block)),
            Line::PreloadEntry => "\t.p2align 8\n".into(),
            Line::Inst(inst) if is_inline_asm(inst) => {
                inline_assembly(inst).ok_or(("this use of `$` in inline assembly", span_of(inst)))?
            }
            Line::Inst(inst) => instruction(inst, encoding, index)
                .ok_or(("this instruction on this processor", span_of(inst)))?,
        };
    }
    Ok(text + &format!(".Lfunc_end{index}:\n\t.size {name}, .Lfunc_end{index}-{name}\n"))
}
