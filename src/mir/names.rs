//! LLVM's names for registers, parts of registers and register classes.

use std::fmt::Write;

use crate::machine::{Bank, Part, Reg, RegClass, RegOperand, TUPLE_DWORDS};
use crate::target::{File, PhysReg};

const PREFIXES: [(&str, File); 3] = [("sgpr", File::Sgpr), ("vgpr", File::Vgpr), ("agpr", File::Agpr)];

/// Whether `name`, without its `$`, is meant for an SGPR, a VGPR, an AGPR or vcc.
pub fn is_allocatable(name: &str) -> bool {
    let numbered =
        |prefix| name.strip_prefix(prefix).is_some_and(|rest: &str| rest.starts_with(char::is_numeric));
    name.starts_with("vcc") || PREFIXES.iter().any(|&(prefix, _)| numbered(prefix))
}

/// Splits off a closing `lo16` or `hi16`, and gives which half it names.
fn without_half(name: &str) -> (&str, Option<u8>) {
    let half = |(suffix, half)| Some((name.strip_suffix(suffix)?.trim_end_matches('_'), Some(half)));
    [("lo16", 0), ("hi16", 1)].into_iter().find_map(half).unwrap_or((name, None))
}

/// The first number and the length of a run such as `sub2_sub3`.
fn run(name: &str, prefix: &str) -> Option<(u32, u32)> {
    let mut numbers = name.split('_').map(|member| member.strip_prefix(prefix)?.parse::<u16>().ok());
    let first = u32::from(numbers.next()??);
    let dwords =
        numbers.try_fold(1, |count, next| (u32::from(next?) == first + count).then_some(count + 1))?;
    (dwords <= 32).then_some((first, dwords))
}

fn part(first_dword: u32, dwords: u32, half: Option<u8>) -> Option<Part> {
    let whole = (first_dword + dwords <= 32).then(|| Part::of_dwords(first_dword, dwords))?;
    match half {
        Some(half) => (dwords == 1).then_some(Part { first_half: whole.first_half + half, halves: 1 }),
        None => Some(whole),
    }
}

/// A use of the register `vgpr4_vgpr5`, `vgpr4_hi16` or `vcc`, if it exists.
pub fn register(name: &str) -> Option<RegOperand> {
    let (name, half) = without_half(name);
    let (first, dwords) = match name {
        "vcc" => (PhysReg::VCC, 2),
        "vcc_lo" => (PhysReg::VCC, 1),
        "vcc_hi" => (PhysReg::VCC_HI, 1),
        _ => {
            let &(prefix, file) = PREFIXES.iter().find(|(prefix, _)| name.starts_with(prefix))?;
            let (first, dwords) = run(name, prefix)?;
            let end = if file == File::Sgpr { PhysReg::VCC.number() } else { file.capacity() };
            (first + dwords <= end).then(|| (PhysReg::new(file, first), dwords))?
        }
    };
    Some(RegOperand::new(Reg::Physical(first), part(0, dwords, half)?))
}

/// The inverse of [`register`], with the `$`.
pub fn write_register(out: &mut String, first: PhysReg, part: Part) {
    out.push('$');
    if first.is_vcc() {
        let _ = write!(out, "{}", first.tuple(part.dwords()));
    } else {
        for dword in 0..part.dwords() {
            out.push_str(if dword == 0 { "" } else { "_" });
            out.push_str(PREFIXES[first.file() as usize].0);
            let _ = write!(out, "{}", first.number() + dword);
        }
    }
    if part.is_half() {
        out.push_str(if part.first_half == 0 { "_lo16" } else { "_hi16" });
    }
}

/// The part that a subregister index names: `sub2_sub3`, `hi16`, `sub1_lo16`.
pub fn subregister(index: &str) -> Option<Part> {
    let (dwords, half) = without_half(index);
    let (first, dwords) = if dwords.is_empty() && half.is_some() { (0, 1) } else { run(dwords, "sub")? };
    part(first, dwords, half)
}

/// A class by its name, which may join others: `A_and_B`, or `A_with_IDX_in_B` for the members of A
/// whose subregister IDX is in B.
pub fn class(name: &str) -> Option<RegClass> {
    let mut pieces = name.split("_and_").flat_map(|piece| piece.split("_with_"));
    let mut class = plain_class(pieces.next()?)?;
    let mut offset = 0;
    for piece in pieces {
        let (index, name) =
            piece.split_once("_in_").map_or((None, piece), |(index, name)| (Some(index), name));
        // A bare `A_with_IDX` only says that the subregister exists.
        let Some(other) = plain_class(name) else {
            subregister(name)?;
            continue;
        };
        offset = match index {
            Some(index) => offset + subregister(index)?.first_dword(),
            None if other.halves == class.halves => 0,
            None => offset,
        };
        class = narrowed(class, other, offset)?;
    }
    Some(class)
}

/// The members of `class` whose part from dword `offset` is in `other`.
fn narrowed(class: RegClass, other: RegClass, offset: u32) -> Option<RegClass> {
    let bank = match (class.bank, other.bank) {
        (Bank::AnyVector, bank) | (bank, Bank::AnyVector) if bank != Bank::Sgpr => bank,
        (bank, other) => (bank == other).then_some(bank)?,
    };
    let after = class.dwords().checked_sub(offset + other.dwords())?;
    offset.is_multiple_of(other.align.into()).then_some(RegClass {
        bank,
        halves: class.halves,
        align: class.align.max(other.align),
        lowest: class.lowest.max(other.lowest.saturating_sub(offset as u16)),
        limit: class.limit.min(other.limit.saturating_add(after as u16)),
        vcc: class.vcc && other.vcc,
    })
}

fn plain_class(name: &str) -> Option<RegClass> {
    match name {
        "ccr_sgpr_64" => return Some(RegClass { limit: 30, ..RegClass::sgpr(2) }),
        "gfx_ccr_sgpr_64" => return Some(RegClass { lowest: 36, limit: 64, ..RegClass::sgpr(2) }),
        _ => {}
    }
    let mut words = name.split('_');
    let (kind, bits) = (words.next()?, words.next()?.parse::<u32>().ok()?);
    let dwords = Some(bits / 32).filter(|dwords| bits % 32 == 0 && TUPLE_DWORDS.contains(dwords));
    let mut class = match kind {
        "vgpr" if bits == 16 => RegClass { halves: 1, ..RegClass::new(Bank::Vgpr, 1, 1) },
        "sgpr" => RegClass::sgpr(dwords?),
        "sreg" => RegClass::sreg(dwords?),
        "vgpr" | "vreg" | "vs" => RegClass::new(Bank::Vgpr, dwords?, 1),
        "agpr" | "areg" => RegClass::new(Bank::Agpr, dwords?, 1),
        "av" => RegClass::new(Bank::AnyVector, dwords?, 1),
        _ => return None,
    };
    for word in words {
        match word {
            "align2" => class.align = 2,
            "lo128" => class.limit = 128,
            "lo256" => class.limit = 256,
            // These leave out registers that are never allocated anyway.
            "xm0" | "xexec" | "hi" | "xnull" => {}
            _ => return None,
        }
    }
    Some(class)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_register_is_written_as_it_was_read() {
        for name in ["sgpr4_sgpr5", "vgpr7_hi16", "vgpr7_lo16", "agpr255", "vcc", "vcc_hi"] {
            let (operand, mut written) = (register(name).unwrap(), String::new());
            write_register(&mut written, operand.first_register().unwrap(), operand.part);
            assert_eq!(written, format!("${name}"));
        }
        assert_eq!(["sgpr106", "vgpr1_vgpr3", "vgpr1_agpr2", "vgpr0_vgpr1_lo16"].map(register), [None; 4]);
    }

    #[test]
    fn joined_classes_keep_every_bound() {
        assert_eq!(class("sreg_32_xexec_hi_and_sreg_32_xm0"), Some(RegClass::sreg(1)));
        assert_eq!(class("av_64_and_vreg_64_align2"), Some(RegClass::new(Bank::Vgpr, 2, 2)));
        let low = class("vreg_128_with_sub1_in_vgpr_32_lo128").unwrap();
        assert_eq!((low.dwords(), low.limit), (4, 130));
        assert_eq!(["vreg_1", "ttmp_32", "vreg_96_with_sub1_sub2_in_vreg_64_align2"].map(class), [None; 3]);
    }
}
