//! Scalar arithmetic and branches.

use super::arithmetic::{compare, evaluate, width};
use super::memory::CODE;
use super::parse::{EXEC, INSTRUCTION_BYTES, Instruction, VCC, Value};
use super::state::Wave;

fn bitwise(name: &str, a: u64, b: u64) -> Option<u64> {
    Some(match name {
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "andn2" => a & !b,
        "orn2" => a | !b,
        "xnor" => !(a ^ b),
        "nor" => !(a | b),
        "nand" => !(a & b),
        _ => return None,
    })
}

/// Where a jump goes, if `instruction` is one and is taken.
pub fn jump(wave: &mut Wave, instruction: &Instruction) -> Option<usize> {
    let program = wave.program;
    let taken = match instruction.name.as_str() {
        "s_branch" => true,
        "s_cbranch_scc0" => !wave.scc,
        "s_cbranch_scc1" => wave.scc,
        "s_cbranch_execz" => wave.mask(EXEC) == 0,
        "s_cbranch_execnz" => wave.mask(EXEC) != 0,
        "s_cbranch_vccz" => wave.mask(VCC) == 0,
        "s_cbranch_vccnz" => wave.mask(VCC) != 0,
        "s_setpc_b64" => return Some(program.index_at(wave.read(&instruction.operands[0], 0, 64))),
        "s_swappc_b64" => {
            let target = wave.read(&instruction.operands[1], 0, 64);
            wave.write(&instruction.operands[0], 0, next_address(wave));
            return Some(program.index_at(target));
        }
        _ => return None,
    };
    let Value::Name(label) = &instruction.operands[0].value else { panic!("no label: {}", instruction.text) };
    Some(if taken { program.index_at(program.addresses[label]) } else { wave.pc + 1 })
}

fn next_address(wave: &Wave) -> u64 {
    CODE + INSTRUCTION_BYTES * (wave.pc as u64 + 1)
}

/// RDNA 3.5 and 4 have floating-point instructions on the scalar unit.
fn floating(wave: &mut Wave, instruction: &Instruction, name: &str, kind: &str) {
    let operand =
        |index| instruction.operands.get(index).map_or(0, |operand| wave.read(operand, 0, width(kind)));
    if let Some(predicate) = name.strip_prefix("cmp_") {
        wave.scc = compare(predicate, kind, operand(0), operand(1));
        return;
    }
    let sources = [1, 2, if name == "fmac" { 0 } else { 3 }].map(operand);
    let value = evaluate(name, kind, sources, false, 0).unwrap_or_else(|| instruction.unknown());
    wave.write(&instruction.operands[0], 0, value);
}

pub fn execute(wave: &mut Wave, instruction: &Instruction) {
    let (name, kind) = instruction.name[2..].rsplit_once('_').unwrap();
    if kind.starts_with('f') || name.starts_with("cvt_") {
        return floating(wave, instruction, name, kind);
    }
    let bits = if kind.ends_with("64") { 64 } else { 32 };
    let all = u64::MAX >> (64 - bits);
    let operand = |index| instruction.operands.get(index).map_or(0, |operand| wave.read(operand, 0, bits));
    let (first, a, b) = (operand(0), operand(1), operand(2));
    let signed = |value: u64| if bits == 64 { value as i64 } else { i64::from(value as i32) };
    let short = i64::from(a as i16) as u64 & all;
    let (carry, shift) = (u64::from(wave.scc), b as u32 % bits);
    let flagged = |value: u64| (value, Some(value & all != 0));
    let carried = |value: u64| (value, Some(value >> 32 != 0));
    let ordered = |value: u64| if kind == "i32" { signed(value) } else { value as i64 };
    if let Some(predicate) = name.strip_prefix("cmp_").or(name.strip_prefix("cmpk_")) {
        let a = if name.starts_with("cmpk") && kind == "i32" { short } else { a };
        wave.scc = compare(predicate, kind, first, a);
        return;
    }
    if let Some(wanted) = name.strip_prefix("bitcmp") {
        wave.scc = (first >> (a as u32 % bits) & 1).to_string() == wanted;
        return;
    }
    let (value, scc) = match name {
        "mov" => (a, None),
        "movk" => (short, None),
        "getpc" => (next_address(wave), None),
        "cselect" => (if wave.scc { a } else { b }, None),
        "not" => flagged(!a),
        "brev" => (a.reverse_bits() >> (64 - bits), None),
        "cmov" => (if wave.scc { a } else { first }, None),
        "cmovk" => (if wave.scc { short } else { first }, None),
        "bfm" => (((1 << (a as u32 % bits)) - 1) << shift, None),
        "bitset0" => (first & !(1 << (a as u32 % bits)), None),
        "bitset1" => (first | 1 << (a as u32 % bits), None),
        "absdiff" => flagged((a as i32).wrapping_sub(b as i32).unsigned_abs().into()),
        "flbit" if matches!(a as i32, 0 | -1) => (u64::MAX, None),
        "flbit" => ((a as i32 ^ a as i32 >> 31).leading_zeros().into(), None),
        "bcnt0_i32" => flagged((bits - a.count_ones()).into()),
        "pack_lh_b32" => (a & 0xffff | b & 0xffff_0000, None),
        "pack_hl_b32" => (a >> 16 | b << 16, None),
        "pack_hh_b32" => (a >> 16 | b & 0xffff_0000, None),
        "add" if bits == 64 => (a.wrapping_add(b), None),
        "sub" if bits == 64 => (a.wrapping_sub(b), None),
        "add" => carried(a + b),
        "addc" => carried(a + b + carry),
        "addk" => carried(first + short),
        "sub" => carried(a.wrapping_sub(b)),
        "subb" => carried(a.wrapping_sub(b + carry)),
        "mul" => (a.wrapping_mul(b), None),
        "mulk" => (first * short, None),
        "mul_hi" => ((ordered(a).wrapping_mul(ordered(b)) >> 32) as u64, None),
        "min" => (ordered(a).min(ordered(b)) as u64, Some(ordered(a) < ordered(b))),
        "max" => (ordered(a).max(ordered(b)) as u64, Some(ordered(a) > ordered(b))),
        "abs" => flagged(signed(a).unsigned_abs()),
        "lshl" => flagged(a << shift),
        "lshr" => flagged(a >> shift),
        "ashr" => flagged((signed(a) >> shift) as u64),
        "lshl1_add" | "lshl2_add" | "lshl3_add" | "lshl4_add" => {
            carried((a << (name.as_bytes()[4] - b'0')) + b)
        }
        "bfe" => {
            let (field, unused) = (a >> shift, 64 - (b >> 16 & 127));
            flagged(if kind.starts_with('i') {
                ((field << unused) as i64 >> unused) as u64
            } else {
                field << unused >> unused
            })
        }
        "sext_i32" if kind == "i8" => (a as i8 as u64, None),
        "sext_i32" => (short, None),
        "bcnt1_i32" => flagged(a.count_ones().into()),
        "ff1_i32" => (if a == 0 { u64::MAX } else { a.trailing_zeros().into() }, None),
        "flbit_i32" => (if a == 0 { u64::MAX } else { (a.leading_zeros() + bits - 64).into() }, None),
        "pack_ll_b32" => (a & 0xffff | b << 16, None),
        _ if name.ends_with("_saveexec") => {
            let old = wave.mask(EXEC);
            let new = bitwise(name.trim_end_matches("_saveexec"), a, old).unwrap();
            wave.set_mask(EXEC, new);
            (old, Some(new != 0))
        }
        _ => flagged(bitwise(name, a, b).unwrap_or_else(|| instruction.unknown())),
    };
    wave.write(&instruction.operands[0], 0, value);
    wave.scc = scc.unwrap_or(wave.scc);
}
