//! Vector arithmetic.
//!
//! `v_rcp` and `v_sqrt` are exact here, and denormals are never flushed. `v_div_scale` scales the
//! numerator in odd lanes, whatever its size, so that a flag that misses `v_div_fmas` shows.

use std::cmp::Ordering;

use super::parse::{Instruction, Operand, VCC, Value};
use super::state::{LANES, Wave};
use super::{from_half, to_half};

fn width(kind: &str) -> u32 {
    kind[1..].parse().unwrap_or(32)
}

fn float(kind: &str, bits: u64) -> f64 {
    match kind {
        "f16" => from_half(bits as u16),
        "f32" => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

fn float_bits(kind: &str, value: f64) -> u64 {
    match kind {
        "f16" => to_half(value).into(),
        "f32" => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

fn integer(kind: &str, bits: u64) -> i128 {
    let unused = 64 - width(kind);
    if kind.starts_with('i') {
        ((bits << unused) as i64 >> unused).into()
    } else {
        (bits << unused >> unused).into()
    }
}

pub fn compare(predicate: &str, kind: &str, a: u64, b: u64) -> bool {
    let order = match kind.starts_with('f') {
        true => float(kind, a).partial_cmp(&float(kind, b)),
        false => Some(integer(kind, a).cmp(&integer(kind, b))),
    };
    match predicate {
        "class" => {
            let value = float(kind, a);
            let tiny = if kind == "f32" { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
            let size = [f64::MIN_POSITIVE * f64::EPSILON, tiny, f64::INFINITY]
                .partition_point(|&s| s <= value.abs());
            let class = if value.is_sign_negative() { 5 - size } else { 6 + size };
            b >> if value.is_nan() { 1 } else { class } & 1 == 1
        }
        "lt" => order.is_some_and(Ordering::is_lt),
        "le" => order.is_some_and(Ordering::is_le),
        "eq" => order.is_some_and(Ordering::is_eq),
        "ge" => order.is_some_and(Ordering::is_ge),
        "gt" => order.is_some_and(Ordering::is_gt),
        "lg" | "ne" => order.is_some_and(Ordering::is_ne),
        "o" => order.is_some(),
        "u" => order.is_none(),
        _ => !compare(predicate.strip_prefix('n').unwrap(), kind, a, b),
    }
}

fn convert(to: &str, from: &str, bits: u64) -> u64 {
    let value = match from {
        "ubyte0" | "ubyte1" | "ubyte2" | "ubyte3" => (bits >> (8 * (from.as_bytes()[5] - b'0')) & 255) as f64,
        "f16" | "f32" | "f64" => float(from, bits),
        _ => integer(from, bits) as f64,
    };
    match to {
        "i32" => value as i32 as u64,
        "u32" => (value as u32).into(),
        "i16" => (value as i16 as u16).into(),
        "u16" => (value as u16).into(),
        _ => float_bits(to, value),
    }
}

fn floating(name: &str, kind: &str, sources: [u64; 3]) -> Option<u64> {
    let [a, b, c] = sources.map(|bits| float(kind, bits));
    let value = match name {
        "add" => a + b,
        "sub" => a - b,
        "subrev" => b - a,
        "mul" => a * b,
        "fma" | "fmac" if kind == "f32" => (a as f32).mul_add(b as f32, c as f32).into(),
        "fma" | "fmac" => a.mul_add(b, c),
        "mad" | "mac" => float(kind, float_bits(kind, a * b)) + c,
        "min" => a.min(b),
        "max" => a.max(b),
        "rcp" | "rcp_iflag" => 1.0 / a,
        "sqrt" => a.sqrt(),
        "rsq" => 1.0 / a.sqrt(),
        "exp" => a.exp2(),
        "log" => a.log2(),
        "trunc" => a.trunc(),
        "floor" => a.floor(),
        "ceil" => a.ceil(),
        "rndne" => a.round_ties_even(),
        "ldexp" => a * 2f64.powi(sources[1] as i32),
        "div_fixup" if b.is_normal() && c.is_normal() => a.copysign(c / b),
        "div_fixup" => c / b,
        _ => return None,
    };
    Some(float_bits(kind, value))
}

fn integral(name: &str, kind: &str, [a, b, c]: [u64; 3], lane: usize) -> Option<u64> {
    let bits = width(kind);
    let (x, y, z) = (integer(kind, a), integer(kind, b), integer(kind, c));
    let found = |count: u32| if count >= 32 { u64::MAX } else { count.into() };
    let below = (1u64 << lane) - 1;
    let value = match name {
        "mov" | "accvgpr_read" | "accvgpr_write" | "accvgpr_mov" => a,
        "not" => !a,
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "xnor" => !(a ^ b),
        "or3" => a | b | c,
        "and_or" => a & b | c,
        "bfi" => a & b | !a & c,
        "add" => a + b,
        "add3" => a + b + c,
        "xad" => (a ^ b) + c,
        "sub" => a.wrapping_sub(b),
        "subrev" => b.wrapping_sub(a),
        "mul_lo" | "mul_u32" | "mul_i32" => (x * y) as u64,
        "mul_hi" | "mul_hi_u32" | "mul_hi_i32" => ((x * y) >> 32) as u64,
        "mad" | "mad_legacy" | "mad_u32" | "mad_i32" => ((x * y) as u64).wrapping_add(c),
        "min" => x.min(y) as u64,
        "max" => x.max(y) as u64,
        "min3" => x.min(y).min(z) as u64,
        "max3" => x.max(y).max(z) as u64,
        "lshlrev" => b << (a as u32 % bits),
        "lshrrev" | "ashrrev" => (y >> (a as u32 % bits)) as u64,
        "lshl_add" if bits == 64 && b > 4 => panic!("v_lshl_add_u64 shifts by at most 4"),
        "lshl_add" => (a << (b % 32)).wrapping_add(c),
        "lshl_or" => a << (b % 32) | c,
        "add_lshl" => (a + b) << (c % 32),
        "alignbit" => (a << 32 | b) >> (c % 32),
        "bfe" => integer(&format!("{}{}", &kind[..1], c % 32), (x >> (b % 32)) as u64) as u64,
        "bfrev" => (a as u32).reverse_bits().into(),
        "bcnt_u32" => u64::from(a.count_ones()) + b,
        "ffbh" => found((if x < 0 { !a } else { a } as u32).leading_zeros()),
        "ffbl" => found(a.trailing_zeros()),
        "mbcnt_lo_u32" => u64::from((a & below).count_ones()) + b,
        "mbcnt_hi_u32" => u64::from((a & below >> 32).count_ones()) + b,
        "perm" => (0..4).fold(0, |result, byte| match c >> (8 * byte) & 255 {
            from @ 0..8 => result | ((a << 32 | b) >> (8 * from) & 255) << (8 * byte),
            12 => result,
            _ => panic!("v_perm_b32 with selector {c:#x}"),
        }),
        _ => return None,
    };
    Some(if bits == 16 { value & 0xffff } else { value })
}

/// The first bit and the size of an SDWA selection.
fn selection(instruction: &Instruction, key: &str) -> Option<(u32, u32)> {
    let (unit, index) = instruction.modifiers.get(key)?.split_once('_')?;
    let size = if unit == "BYTE" { 8 } else { 16 };
    Some((size * index.parse::<u32>().unwrap(), size))
}

fn source(wave: &Wave, operand: &Operand, lane: usize, kind: &str, field: Option<(u32, u32)>) -> u64 {
    let bits = wave.read(operand, lane, width(kind).max(16));
    match (field, &operand.value) {
        (Some((first, size)), _) if operand.sext => {
            (((bits << (32 - first - size)) as i32 >> (32 - size)) as u32).into()
        }
        (Some((first, size)), _) => bits >> first & ((1 << size) - 1),
        // A literal gives the high half of a double.
        (_, &Value::Integer(literal @ 65..=0xffff_ffff)) if kind == "f64" => (literal as u64) << 32,
        _ => bits,
    }
}

fn packed(wave: &mut Wave, instruction: &Instruction, name: &str) {
    let flag = |key: &str, index: usize, default| {
        instruction.modifiers.get(key).map_or(default, |list| list.as_bytes()[1 + 2 * index] == b'1')
    };
    for lane in wave.active_lanes() {
        let half = |high: bool| {
            let mut sources = [0; 3];
            for (index, operand) in instruction.operands[1..].iter().enumerate() {
                let select = if high && name != "mov" { "op_sel_hi" } else { "op_sel" };
                let bits = wave.read(operand, lane, 32)
                    >> (32 * u32::from(flag(select, index, high && name != "mov")));
                let negate = flag(if high { "neg_hi" } else { "neg_lo" }, index, false);
                sources[index] = bits & 0xffff_ffff ^ u64::from(negate) << 31;
            }
            if name == "mov" { sources[usize::from(high)] } else { floating(name, "f32", sources).unwrap() }
        };
        let value = half(false) | half(true) << 32;
        wave.write(&instruction.operands[0], lane, value);
    }
}

/// Lane `l` gives A[l % 16][l / 16] and B[l / 16][l % 16], and holds C[4 * (l / 16) + r][l % 16].
fn mfma_16x16x4(wave: &mut Wave, instruction: &Instruction) {
    let element = |index: usize, lane: usize, part: usize| match instruction.registers(index) {
        Some((first, _)) => f32::from_bits(wave.get(first + part, lane)),
        None => f32::from_bits(wave.read(&instruction.operands[index], 0, 32) as u32),
    };
    let sum = |lane: usize, part: usize| {
        (0..4).fold(element(3, lane, part), |sum, k| {
            element(1, 16 * k + 4 * (lane / 16) + part, 0).mul_add(element(2, 16 * k + lane % 16, 0), sum)
        })
    };
    let sums: Vec<f32> = (0..4 * LANES).map(|n| sum(n / 4, n % 4)).collect();
    for (n, sum) in sums.into_iter().enumerate() {
        wave.set(instruction.registers(0).unwrap().0 + n % 4, n / 4, sum.to_bits());
    }
}

pub fn execute(wave: &mut Wave, instruction: &Instruction) {
    let operands = &instruction.operands;
    let (name, kind) = instruction.name[2..].rsplit_once('_').unwrap();
    let scalar = |wave: &Wave, index: usize| wave.read(&operands[index], 0, 64);
    match name {
        "readfirstlane" | "readlane" => {
            let first = wave.active_lanes().next().unwrap_or(0);
            let lane = if name == "readlane" { scalar(wave, 2) as usize % LANES } else { first };
            return wave.write(&operands[0], 0, wave.read(&operands[1], lane, 32));
        }
        "writelane" => return wave.write(&operands[0], scalar(wave, 2) as usize % LANES, scalar(wave, 1)),
        _ if instruction.name.replace('_', "") == "vmfmaf3216x16x4f32" => {
            return mfma_16x16x4(wave, instruction);
        }
        _ if name.starts_with("pk_") && kind.ends_with("32") => return packed(wave, instruction, &name[3..]),
        _ => {}
    }
    let predicate = name.strip_prefix("cmp_");
    let has_flag = name.ends_with("_co") || matches!(name, "mad_u64" | "mad_i64" | "div_scale");
    let conversion = name.strip_prefix("cvt_");
    let fields = ["src0_sel", "src1_sel", "src2_sel"].map(|key| selection(instruction, key));
    let placed = selection(instruction, "dst_sel");
    let mut flags = 0;
    for lane in wave.active_lanes() {
        let mut sources = [0; 3];
        for (index, operand) in operands[1 + usize::from(has_flag)..].iter().enumerate() {
            let kind = match (name, index) {
                ("mad_u64" | "mad_i64" | "cndmask", 2) => "u64",
                ("ldexp" | "cmp_class", 1) => "u32",
                _ => kind,
            };
            sources[index] = source(wave, operand, lane, kind, fields[index]);
        }
        if matches!(name, "fmac" | "mac") {
            sources[2] = wave.read(&operands[0], lane, width(kind));
        }
        let [a, b, c] = sources;
        let bit = c >> lane & 1;
        let carried = |value: u64| (value, value >> 32 != 0);
        let (value, flag) = match name {
            "add_co" | "addc_co" => carried(a + b + bit),
            "sub_co" | "subb_co" => carried(a.wrapping_sub(b + bit)),
            "subrev_co" | "subbrev_co" => carried(b.wrapping_sub(a + bit)),
            "mad_u64" | "mad_i64" => ((integer(kind, a) * integer(kind, b)) as u64).overflowing_add(c),
            "cndmask" => (if bit == 1 { b } else { a }, false),
            "div_scale" if lane % 2 == 1 && a != b => (float_bits(kind, float(kind, a) / 4.0), true),
            "div_scale" => (a, false),
            "div_fmas" => {
                let scale = if wave.pair(VCC) >> lane & 1 == 1 { 4.0 } else { 1.0 };
                (float_bits(kind, scale * float(kind, floating("fma", kind, sources).unwrap())), false)
            }
            _ => match (predicate, conversion) {
                (Some(predicate), _) => (0, compare(predicate, kind, a, b)),
                (_, Some(to)) => (convert(to, kind, a), false),
                _ => {
                    let value = match kind.starts_with('f') {
                        true => floating(name, kind, sources),
                        false => integral(name, kind, sources, lane),
                    };
                    (value.unwrap_or_else(|| panic!("not interpreted: {}", instruction.text)), false)
                }
            },
        };
        flags |= u64::from(flag) << lane;
        if predicate.is_none() {
            let value = placed.map_or(value, |(first, size)| (value & ((1 << size) - 1)) << first);
            wave.write(&operands[0], lane, value);
        }
    }
    if predicate.is_some() || has_flag {
        wave.write(&operands[usize::from(has_flag)], 0, flags);
    }
}
