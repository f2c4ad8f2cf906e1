//! Integer and floating-point literals, to the bits of their type.

use crate::ir::{FloatKind, Value};

/// Longer literals are unknown: reading one takes time quadratic in its length.
const MAX_INT_BITS: u32 = 1 << 12;

/// A decimal, `u0x` or `s0x` integer, wrapped to `bits`.
pub fn integer(text: &str, bits: u32) -> Option<Value> {
    let (negative, digits, radix) = match text {
        "true" => (true, "1", 10),
        "false" => (false, "0", 10),
        _ if let Some(digits) = text.strip_prefix("u0x").or(text.strip_prefix("s0x")) => (false, digits, 16),
        _ if let Some(digits) = text.strip_prefix('-') => (true, digits, 10),
        _ => (false, text, 10),
    };
    if digits.is_empty() || bits > MAX_INT_BITS {
        return None;
    }
    if bits <= 128 {
        let magnitude = u128::from_str_radix(digits, radix).ok()?.cast_signed();
        let value = if negative { magnitude.wrapping_neg() } else { magnitude };
        return Some(Value::Int(value << (128 - bits) >> (128 - bits)));
    }
    let mut dwords = vec![0u32; bits.div_ceil(32) as usize];
    for digit in digits.chars() {
        let digit = i64::from(digit.to_digit(radix)?);
        let mut carry = if negative { -digit } else { digit };
        for dword in &mut dwords {
            carry += i64::from(*dword) * i64::from(radix);
            *dword = carry as u32;
            carry >>= 32;
        }
    }
    *dwords.last_mut()? &= u32::MAX >> (bits.next_multiple_of(32) - bits);
    Some(Value::WideInt(dwords))
}

/// A decimal, a `double`'s bits in hexadecimal, the type's own bits (`0xH`, `0xR`, `f0x`), or a name.
pub fn float(text: &str, kind: FloatKind) -> Option<u64> {
    let hex = |digits| u64::from_str_radix(digits, 16).ok();
    if let Some(digits) = ["f0x", "0xH", "0xR"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        return hex(digits).filter(|bits| kind.bits() == 64 || bits.checked_shr(kind.bits()) == Some(0));
    }
    let value = match text {
        _ if let Some(digits) = text.strip_prefix("0x") => f64::from_bits(hex(digits)?),
        "qnan" | "+qnan" => f64::from_bits(0x7ff8 << 48),
        "-qnan" => f64::from_bits(0xfff8 << 48),
        _ if text.contains("nan") => return None,
        // Rounding twice, by way of a double, could miss by one bit.
        _ if kind == FloatKind::Float => return text.parse::<f32>().ok().map(|value| value.to_bits().into()),
        _ => text.parse().ok()?,
    };
    match kind {
        FloatKind::Half => Some(narrow(value, 5, 10)),
        FloatKind::BFloat => Some(narrow(value, 8, 7)),
        FloatKind::Float => Some(narrow(value, 8, 23)),
        FloatKind::Double => Some(value.to_bits()),
        FloatKind::Quad => None,
    }
}

/// `value` in a smaller IEEE format, rounded to nearest even. A NaN keeps the top of its payload.
fn narrow(value: f64, exponent_bits: u32, fraction_bits: u32) -> u64 {
    let sign = u64::from(value.is_sign_negative()) << (exponent_bits + fraction_bits);
    let infinity = ((1 << exponent_bits) - 1) << fraction_bits;
    if value.is_nan() {
        let payload = (value.to_bits() & ((1 << 52) - 1)) >> (52 - fraction_bits);
        return sign | infinity | payload.max(1);
    }
    let least_exponent = 2 - (1 << (exponent_bits - 1));
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(least_exponent);
    if exponent > 1 - least_exponent {
        return sign | infinity;
    }
    // The significand's leading bit, or its carry, adds to the exponent field.
    let significand =
        (value.abs() * 2f64.powi(fraction_bits.cast_signed() - exponent)).round_ties_even() as u64;
    sign | ((u64::from((exponent - least_exponent).cast_unsigned()) << fraction_bits) + significand)
        .min(infinity)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_float_gives_its_bits() {
        let single = |text| float(text, FloatKind::Float).unwrap();
        assert_eq!(single("1.000000e+00"), 0x3f80_0000);
        assert_eq!(single("0x3FF7154760000000"), 0x3fb8_aa3b);
        assert_eq!(single("f0x3FB8AA3B"), 0x3fb8_aa3b);
        assert_eq!(["-inf", "0xFFF0000000000000"].map(single), [0xff80_0000; 2]);
        assert_eq!(["+qnan", "0x7FF8000000000000"].map(single), [0x7fc0_0000; 2]);
        assert_eq!(single("0x36A0000000000000"), 1);
        assert_eq!(single("-1.000000e+30"), u64::from((-1e30f32).to_bits()));
        let half = |text| float(text, FloatKind::Half).unwrap();
        assert_eq!(
            ["0xH3C00", "1.0", "-0.0", "65504.0", "65520.0"].map(half),
            [0x3c00, 0x3c00, 0x8000, 0x7bff, 0x7c00]
        );
        assert_eq!(float("1.5", FloatKind::BFloat), Some(0x3fc0));
    }

    #[test]
    fn integers_wrap_to_their_type() {
        assert_eq!(integer("255", 8), Some(Value::Int(-1)));
        assert_eq!(integer("true", 1), Some(Value::Int(-1)));
        assert_eq!(integer("u0x10", 32), Some(Value::Int(16)));
        assert_eq!(integer("-2", 136), Some(Value::WideInt(vec![!1, !0, !0, !0, 0xff])));
        assert_eq!(integer("4294967298", 160), Some(Value::WideInt(vec![2, 1, 0, 0, 0])));
        assert_eq!(integer("1.5", 32), None);
    }
}
