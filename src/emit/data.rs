//! Variables in global and constant memory.

use std::fmt::Write;

use super::Uncovered;
use super::text::{declare, symbol};
use crate::ir::{CastOp, GepOffset, Global, Linkage, Module, Op, Operand, Type, Value, space};

const BYTES_PER_LINE: usize = 16;
/// A splat is written out element by element.
const MAX_SPLAT_ELEMENTS: u32 = 1 << 16;

enum Piece {
    Bytes(Vec<u8>),
    /// A symbol and an addend.
    Address(String, i64),
}

/// The symbol that a constant pointer is based on, and its distance from it.
fn address(module: &Module, operand: &Operand) -> Option<(String, i64)> {
    match &operand.value {
        _ if operand.ty.bits() != 64 => None,
        Value::Global(id) if !module[*id].alias => Some((module[*id].name.clone(), 0)),
        Value::Function(id) => Some((module[*id].name.clone(), 0)),
        Value::Expr(op) => match &**op {
            Op::Cast { op: CastOp::AddrSpaceCast | CastOp::PtrToInt, value } => address(module, value),
            Op::GetElementPtr { pointee, base, indices } => {
                let offset = GepOffset::new(pointee, indices).filter(|offset| offset.scaled.is_empty())?;
                address(module, base).map(|(name, addend)| (name, addend.wrapping_add(offset.constant_bytes)))
            }
            _ => None,
        },
        _ => None,
    }
}

/// Adds what is not zero in `operand`, by rising offset. `None` if some part is not covered.
fn collect(module: &Module, operand: &Operand, at: u64, pieces: &mut Vec<(u64, Piece)>) -> Option<()> {
    let ty = &operand.ty;
    let offset_of = |index: u64| match ty {
        Type::Vector { element, .. } => element.bits().is_multiple_of(8).then(|| index * element.bits() / 8),
        _ => ty.member(index).map(|member| member.1),
    };
    let mut bytes = match (&operand.value, ty) {
        (Value::Zero | Value::Undef, _) => return Some(()),
        (Value::Aggregate(members), _) => {
            return (0..)
                .zip(members)
                .try_for_each(|(index, member)| collect(module, member, at + offset_of(index)?, pieces));
        }
        (Value::Splat(element), &Type::Vector { len: len @ ..=MAX_SPLAT_ELEMENTS, .. }) => {
            return (0..len)
                .try_for_each(|index| collect(module, element, at + offset_of(index.into())?, pieces));
        }
        (Value::Int(value), &Type::Int(bits @ ..=128)) => {
            (value.cast_unsigned() << (128 - bits) >> (128 - bits)).to_le_bytes().to_vec()
        }
        (Value::WideInt(dwords), _) => dwords.iter().flat_map(|dword| dword.to_le_bytes()).collect(),
        (Value::Float(bits), _) => bits.to_le_bytes().to_vec(),
        (Value::Bytes(bytes), _) => bytes.clone(),
        _ => {
            let (name, addend) = address(module, operand)?;
            pieces.push((at, Piece::Address(name, addend)));
            return Some(());
        }
    };
    if !ty.is_aggregate() {
        bytes.truncate(ty.bits().div_ceil(8) as usize);
    }
    match pieces.last_mut() {
        Some((start, Piece::Bytes(run))) if *start + run.len() as u64 == at => run.extend(bytes),
        _ => pieces.push((at, Piece::Bytes(bytes))),
    }
    Some(())
}

fn object(name: &str, constant: bool, align_bytes: u64, size_bytes: u64, pieces: &[(u64, Piece)]) -> String {
    let section = match (constant, pieces.iter().any(|piece| matches!(piece.1, Piece::Address(..)))) {
        (true, false) => ".rodata,\"a\",@progbits",
        (true, true) => ".data.rel.ro,\"aw\",@progbits",
        _ if pieces.is_empty() => ".bss,\"aw\",@nobits",
        _ => ".data,\"aw\",@progbits",
    };
    let (name, align) = (symbol(name), align_bytes.max(4).ilog2());
    let mut text = format!("\t.section {section}\n\t.p2align {align}\n\t.type {name},@object\n{name}:\n");
    let mut end = 0;
    for (at, piece) in pieces {
        if *at > end {
            let _ = writeln!(text, "\t.zero {}", at - end);
        }
        end = at
            + match piece {
                Piece::Address(name, addend) => {
                    let _ = writeln!(text, "\t.quad {}{addend:+}", symbol(name));
                    8
                }
                Piece::Bytes(bytes) => {
                    for line in bytes.chunks(BYTES_PER_LINE) {
                        let _ = writeln!(
                            text,
                            "\t.byte {}",
                            line.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
                        );
                    }
                    bytes.len() as u64
                }
            };
    }
    // A scalar load reads a whole dword.
    let padding = size_bytes.max(1).next_multiple_of(4).saturating_sub(end);
    if padding > 0 {
        let _ = writeln!(text, "\t.zero {padding}");
    }
    text + &format!("\t.size {name}, {size_bytes}\n")
}

fn variable(module: &Module, global: &Global) -> Result<String, &'static str> {
    let linkage = declare(&global.name, global.symbol)?;
    let Some(initializer) = &global.initializer else { return Ok(linkage) };
    let mut pieces = Vec::new();
    collect(module, initializer, 0, &mut pieces)
        .filter(|()| !global.alias)
        .ok_or("aliases, or an initializer of this kind")?;
    Ok(linkage + &object(&global.name, global.constant, global.align_bytes, global.ty.size_bytes(), &pieces))
}

/// The module's variables and undefined functions, and `table` unless it is empty.
pub fn write(module: &Module, (table_name, table): (&str, &[u32])) -> Result<String, Uncovered> {
    let mut text = String::new();
    for global in module
        .globals
        .iter()
        .filter(|global| global.address_space != space::LDS && !global.name.starts_with("llvm."))
    {
        let emitted = if global.symbol.linkage == Linkage::NotEmitted {
            declare(&global.name, global.symbol)
        } else {
            variable(module, global)
        };
        text += &emitted.map_err(|what| (what, global.span))?;
    }
    let undefined = |function: &&crate::ir::Function| {
        !function.is_intrinsic() && (!function.is_defined() || function.symbol.linkage == Linkage::NotEmitted)
    };
    for function in module.functions.iter().filter(undefined) {
        text += &declare(&function.name, function.symbol).map_err(|what| (what, function.span))?;
    }
    if !table.is_empty() {
        let bytes = table.iter().flat_map(|offset| offset.to_le_bytes()).collect();
        text += &object(table_name, true, 4, 4 * table.len() as u64, &[(0, Piece::Bytes(bytes))]);
    }
    Ok(text)
}
