//! What each arithmetic instruction computes in one lane, by its gfx9 name and its type, such as `f32`.
//!
//! Reciprocals, roots and the other transcendentals are as exact as the host's, and denormals are never flushed.

use std::cmp::Ordering;
use std::f64::consts::TAU;

pub fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let size = match exponent {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}

/// Rounds to the nearest half, ties to even.
pub fn to_half(value: f64) -> u16 {
    let exponent = ((value.to_bits() >> 52 & 2047) as i32 - 1023).clamp(-14, 16);
    let units = (value.abs() * 2f64.powi(10 - exponent)).round_ties_even().min(2048.0) as i32;
    let size = if value.is_nan() { 0x7e00 } else { (((exponent + 14) << 10) + units).min(0x7c00) };
    size as u16 | u16::from(value.is_sign_negative()) << 15
}

pub fn width(kind: &str) -> u32 {
    kind.trim_start_matches(char::is_alphabetic).parse().ok().filter(|&bits| bits > 3).unwrap_or(32)
}

pub fn float(kind: &str, bits: u64) -> f64 {
    match kind {
        "f16" => from_half(bits as u16),
        "bf16" => f32::from_bits((bits as u32) << 16).into(),
        "f32" => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

pub fn float_bits(kind: &str, value: f64) -> u64 {
    let single = u64::from((value as f32).to_bits());
    match kind {
        "f16" => to_half(value).into(),
        "bf16" if value.is_nan() => 0x7fc0,
        "bf16" => (single + 0x7fff + (single >> 16 & 1)) >> 16,
        "f32" => single,
        _ => value.to_bits(),
    }
}

fn field(bits: u64, width: u64, signed: bool) -> i128 {
    let top = bits.unbounded_shl(64 - width as u32);
    let unused = 64 - width as u32;
    if signed { (top as i64).unbounded_shr(unused).into() } else { top.unbounded_shr(unused).into() }
}

pub fn integer(kind: &str, bits: u64) -> i128 {
    field(bits, width(kind).into(), kind.starts_with('i'))
}

fn saturate(kind: &str, value: i128) -> u64 {
    let bits = width(kind);
    let low = if kind.starts_with('i') { -1 << (bits - 1) } else { 0 };
    value.clamp(low, low + (1 << bits) - 1) as u64 & u64::MAX >> (64 - bits)
}

/// The least normal number of a type.
fn least_normal(kind: &str) -> f64 {
    float(kind, 1 << [10, 23, 52][width(kind) as usize / 32])
}

fn is_in_classes(kind: &str, bits: u64, classes: u64) -> bool {
    let value = float(kind, bits);
    let size =
        [f64::from_bits(1), least_normal(kind), f64::INFINITY].partition_point(|&from| from <= value.abs());
    let class = match value {
        _ if value.is_nan() => usize::from(bits & float_bits(kind, least_normal(kind)) >> 1 != 0),
        _ if value.is_sign_negative() => 5 - size,
        _ => 6 + size,
    };
    classes >> class & 1 == 1
}

pub fn compare(predicate: &str, kind: &str, a: u64, b: u64) -> bool {
    let order = match kind.starts_with('f') {
        true => float(kind, a).partial_cmp(&float(kind, b)),
        false => Some(integer(kind, a).cmp(&integer(kind, b))),
    };
    match predicate {
        "class" => is_in_classes(kind, a, b),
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

fn convert(to: &str, from: &str, [a, b, _]: [u64; 3]) -> u64 {
    let value = match from {
        "ubyte0" | "ubyte1" | "ubyte2" | "ubyte3" => (a >> (8 * (from.as_bytes()[5] - b'0')) & 255) as f64,
        "f16" | "bf16" | "f32" | "f64" => float(from, a),
        _ => integer(from, a) as f64,
    };
    match to.strip_prefix("pk_") {
        Some(each) => convert(each, from, [a; 3]) | convert(each, from, [b; 3]) << 16,
        None if to == "hi_f32" => convert("f32", from, [a >> 16; 3]),
        None if to.starts_with(['i', 'u']) => saturate(to, value as i128),
        None => float_bits(to, value),
    }
}

/// A number as a fraction from 0.5 up to 1, and a power of two.
fn frexp(value: f64) -> (f64, i32) {
    match value.is_finite() && value != 0.0 {
        false => (value, 0),
        true if value.is_subnormal() => {
            Some(frexp(value * 2f64.powi(64))).map(|(rest, power)| (rest, power - 64)).unwrap()
        }
        true => {
            let bits = value.to_bits();
            (f64::from_bits(bits & !(2047 << 52) | 1022 << 52), (bits >> 52 & 2047) as i32 - 1022)
        }
    }
}

/// -0 is below 0, and a NaN is passed over.
fn extreme(a: f64, b: f64, wanted: Ordering) -> f64 {
    if b.is_nan() || !a.is_nan() && a.total_cmp(&b) == wanted { a } else { b }
}

fn floating(name: &str, kind: &str, sources: [u64; 3]) -> Option<f64> {
    let [a, b, c] = sources.map(|bits| float(kind, bits));
    let (min, max) = (|a, b| extreme(a, b, Ordering::Less), |a, b| extreme(a, b, Ordering::Greater));
    Some(match name {
        "add" => a + b,
        "sub" => a - b,
        "subrev" => b - a,
        "mul" => a * b,
        "fma" | "fmac" | "fmaak" | "fmamk" if kind == "f32" => (a as f32).mul_add(b as f32, c as f32).into(),
        "fma" | "fmac" | "fmaak" | "fmamk" => a.mul_add(b, c),
        "mad" | "mac" | "madak" | "madmk" => float(kind, float_bits(kind, a * b)) + c,
        "minimum" | "maximum" if a.is_nan() || b.is_nan() => f64::NAN,
        "minimum3" | "maximum3" if a.is_nan() || b.is_nan() || c.is_nan() => f64::NAN,
        "min" | "minimum" => min(a, b),
        "max" | "maximum" => max(a, b),
        "min3" | "minimum3" => min(min(a, b), c),
        "max3" | "maximum3" => max(max(a, b), c),
        "minmax" => max(min(a, b), c),
        "maxmin" => min(max(a, b), c),
        "med3" if a.is_nan() || b.is_nan() || c.is_nan() => min(min(a, b), c),
        "med3" => max(min(a, b), min(max(a, b), c)),
        "rcp" | "rcp_iflag" => 1.0 / a,
        "sqrt" => a.sqrt(),
        "rsq" => 1.0 / a.sqrt(),
        "exp" => a.exp2(),
        "log" => a.log2(),
        "sin" => (a.fract() * TAU).sin(),
        "cos" => (a.fract() * TAU).cos(),
        "trunc" => a.trunc(),
        "floor" => a.floor(),
        "ceil" => a.ceil(),
        "rndne" => a.round_ties_even(),
        "fract" if !a.is_finite() => f64::NAN,
        "fract" => (a - a.floor()).min(float(kind, float_bits(kind, 1.0) - 1)),
        "frexp_mant" => frexp(a).0,
        "ldexp" => {
            let power = if kind == "f16" { (sources[1] as i16).into() } else { sources[1] as i32 };
            // The power alone may be beyond a double. The large steps come last, so it rounds once.
            let power = power.clamp(-2200, 2200);
            let rest = a * 2f64.powi(power % 1000);
            (0..(power / 1000).abs()).fold(rest, |value, _| value * 2f64.powi(1000 * power.signum()))
        }
        // `v_div_scale` does not bring its operands into range here, so the steps are trusted only far from the ends.
        "div_fixup"
            if [b, c, c / b]
                .iter()
                .all(|value| value.abs().log2().abs() < -least_normal(kind).log2() / 2.0) =>
        {
            a.copysign(c / b)
        }
        "div_fixup" => c / b,
        _ => return None,
    })
}

fn permute_bytes(both: u64, selector: u64) -> u64 {
    let byte = |from| match from {
        0..8 => both >> (8 * from) & 255,
        8..12 => 255 * (both >> (16 * (from - 8) + 15) & 1),
        12 => 0,
        _ => 255,
    };
    (0..4).fold(0, |result, index| result | byte(selector >> (8 * index) & 255) << (8 * index))
}

fn integral(name: &str, kind: &str, [a, b, c]: [u64; 3], lane: usize) -> Option<u64> {
    let bits = width(kind);
    let (x, y, z) = (integer(kind, a), integer(kind, b), integer(kind, c));
    let found = |count: u32| if count >= 32 { u64::MAX } else { count.into() };
    let below = (1u64 << lane) - 1;
    Some(match name {
        "mov" | "accvgpr_read" | "accvgpr_write" | "accvgpr_mov" => a,
        "not" => !a,
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "xnor" => !(a ^ b),
        "or3" => a | b | c,
        "xor3" => a ^ b ^ c,
        "and_or" => a & b | c,
        "bfi" => a & b | !a & c,
        "bfm" => ((1 << (a % 32)) - 1) << (b % 32),
        "add" => a.wrapping_add(b),
        "add3" => a + b + c,
        "xad" => (a ^ b) + c,
        "sub" => a.wrapping_sub(b),
        "subrev" => b.wrapping_sub(a),
        "sad" => x.abs_diff(y) as u64 + c,
        "mul_lo" | "mul_u32" | "mul_i32" => (x * y) as u64,
        "mul_hi" | "mul_hi_u32" | "mul_hi_i32" => ((x * y) >> 32) as u64,
        "mad" | "mad_legacy" | "mad_u32" | "mad_i32" => ((x * y) as u64).wrapping_add(c),
        "min" => x.min(y) as u64,
        "max" => x.max(y) as u64,
        "min3" => x.min(y).min(z) as u64,
        "max3" => x.max(y).max(z) as u64,
        "minmax" => x.min(y).max(z) as u64,
        "maxmin" => x.max(y).min(z) as u64,
        "med3" => x.min(y).max(x.max(y).min(z)) as u64,
        "lshlrev" => b << (a as u32 % bits),
        "lshrrev" | "ashrrev" => (y >> (a as u32 % bits)) as u64,
        "lshl_add" if bits == 64 && b > 4 => panic!("v_lshl_add_u64 shifts by at most 4"),
        "lshl_add" => (a << (b % 32)).wrapping_add(c),
        "lshl_or" => a << (b % 32) | c,
        "add_lshl" => (a + b) << (c % 32),
        "alignbit" => (a << 32 | b) >> (c % 32),
        "alignbyte" => (a << 32 | b) >> (c % 4 * 8),
        "bfe" => field((x >> (b % 32)) as u64, c % 32, kind == "i32") as u64,
        "bfrev" => (a as u32).reverse_bits().into(),
        "bcnt_u32" => u64::from(a.count_ones()) + b,
        "ffbh" => found((if x < 0 { !a } else { a } as u32).leading_zeros()),
        "ffbl" => found(a.trailing_zeros()),
        "mbcnt_lo_u32" => u64::from((a & below).count_ones()) + b,
        "mbcnt_hi_u32" => u64::from((a & below >> 32).count_ones()) + b,
        "perm" => permute_bytes(a << 32 | b, c),
        _ => return None,
    })
}

/// `None` for an instruction that is not interpreted.
pub fn evaluate(name: &str, kind: &str, sources: [u64; 3], clamp: bool, lane: usize) -> Option<u64> {
    let [a, b, _] = sources;
    Some(match (name, name.strip_prefix("cvt_")) {
        (_, Some(to)) => convert(to, kind, sources),
        ("pack_b32", _) => a & 0xffff | (b & 0xffff) << 16,
        ("frexp_exp_i32" | "frexp_exp_i16", _) => frexp(float(kind, a)).1 as u64,
        _ if kind.starts_with('f') => {
            let value = floating(name, kind, sources)?;
            float_bits(kind, if clamp { 0f64.max(value).min(1.0) } else { value })
        }
        ("add", _) if clamp => saturate(kind, integer(kind, a) + integer(kind, b)),
        ("sub", _) if clamp => saturate(kind, integer(kind, a) - integer(kind, b)),
        ("subrev", _) if clamp => saturate(kind, integer(kind, b) - integer(kind, a)),
        _ if clamp => return None,
        _ => integral(name, kind, sources, lane)?,
    })
}
