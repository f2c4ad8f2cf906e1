//! Every scalar operation on every kind of type, as IR and in plain Rust.
//!
//! Each takes three `i64`s and gives one, and guards its operands so that its result is always defined.

use crate::wave::{from_half, to_half};

pub const WIDTHS: [u32; 11] = [1, 3, 8, 16, 24, 31, 32, 33, 48, 63, 64];

pub struct Operation {
    /// Reads `$0`, `$1` and `$2`, and defines `$out`. Its other names start with `$` too.
    text: String,
    pub evaluate: Box<dyn Fn([u64; 3]) -> u64>,
}

impl Operation {
    /// Its instructions on `operands`, which define `%{prefix}out`.
    pub fn write(&self, prefix: &str, operands: &[String; 3]) -> String {
        let text = (0..3).fold(self.text.clone(), |text, n| text.replace(&format!("${n}"), &operands[n]));
        text.replace('$', &format!("%{prefix}")).replace("; ", "\n") + "\n"
    }
}

pub fn low(value: u64, bits: u32) -> u64 {
    value & u64::MAX >> (64 - bits)
}

pub fn signed(value: u64, bits: u32) -> i64 {
    (value << (64 - bits)) as i64 >> (64 - bits)
}

/// The cast between two integer types; `extend` is for when the second is the wider.
pub fn cast(value: &str, from: u32, to: u32, extend: &str) -> String {
    let opcode = ["trunc", "bitcast", extend][(to.cmp(&from) as i8 + 1) as usize];
    format!("{opcode} i{from} {value} to i{to}")
}

/// `body` reads `$a`, `$b` and `$c` of the type `$T`, and defines `$r` with `result` bits.
fn integer(bits: u32, result: u32, body: &str, rust: impl Fn([u64; 3]) -> u64 + 'static) -> Operation {
    let [a, b, c] = ["$0", "$1", "$2"].map(|operand| cast(operand, 64, bits, "sext"));
    let text = format!("$a = {a}; $b = {b}; $c = {c}; {body}; $out = {}", cast("$r", result, 64, "zext"));
    let evaluate = move |operands: [u64; 3]| low(rust(operands.map(|operand| low(operand, bits))), result);
    Operation { text: text.replace("$T", &format!("i{bits}")), evaluate: Box::new(evaluate) }
}

pub fn integer_operations(bits: u32) -> Vec<Operation> {
    type Rust = fn(i128, i128, u32) -> i128;
    let mut all = Vec::new();
    // `body` with operands that Rust reads as signed or not.
    let mut add = |body: &str, result, is_signed: bool, rust: Box<dyn Fn(i128, i128) -> i128>| {
        let read = move |value| if is_signed { signed(value, bits).into() } else { i128::from(value) };
        all.push(integer(bits, result, body, move |[a, b, _]| rust(read(a), read(b)) as u64));
    };
    let amount = format!("$n = urem $T $b, {bits}");
    let divisor = "$z = icmp eq $T $b, 0; $n = select i1 $z, $T 1, $T $b";
    let signed_divisor = "$s = add $T $b, 1; $z = icmp ule $T $s, 1; $n = select i1 $z, $T 1, $T $b";
    let same = "$n = freeze $T $b";
    let binary: [(&str, &str, bool, Rust); 13] = [
        ("add", same, false, |a, b, _| a + b),
        ("sub", same, false, |a, b, _| a - b),
        ("mul", same, true, |a, b, _| a * b),
        ("and", same, false, |a, b, _| a & b),
        ("or", same, false, |a, b, _| a | b),
        ("xor", same, false, |a, b, _| a ^ b),
        ("shl", &amount, false, |a, b, bits| a << (b % i128::from(bits))),
        ("lshr", &amount, false, |a, b, bits| a >> (b % i128::from(bits))),
        ("ashr", &amount, true, |a, b, bits| a >> (low(b as u64, bits) % u64::from(bits))),
        ("udiv", divisor, false, |a, b, _| a / b.max(1)),
        ("urem", divisor, false, |a, b, _| a % b.max(1)),
        ("sdiv", signed_divisor, true, |a, b, _| if matches!(b, -1 | 0) { a } else { a / b }),
        ("srem", signed_divisor, true, |a, b, _| if matches!(b, -1 | 0) { 0 } else { a % b }),
    ];
    for (name, guard, is_signed, rust) in binary {
        add(
            &format!("{guard}; $r = {name} $T $a, $n"),
            bits,
            is_signed,
            Box::new(move |a, b| rust(a, b, bits)),
        );
    }
    for is_signed in [false, true] {
        let s = if is_signed { 's' } else { 'u' };
        let call = |name: &str, result: &str| format!("call {result} @llvm.{s}{name}.i{bits}($T $a, $T $b)");
        let (least, most) =
            if is_signed { (-1 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) };
        let equality = if is_signed { ("ne".to_owned(), [1, 0, 1]) } else { ("eq".to_owned(), [0, 1, 0]) };
        let orders = [("lt", [1, 0, 0]), ("le", [1, 1, 0]), ("gt", [0, 0, 1]), ("ge", [0, 1, 1])];
        for (name, holds) in
            orders.map(|(name, holds)| (format!("{s}{name}"), holds)).into_iter().chain([equality])
        {
            let rust = move |a: i128, b| holds[(a.cmp(&b) as i8 + 1) as usize];
            add(&format!("$r = icmp {name} $T $a, $b"), 1, is_signed, Box::new(rust));
        }
        add(&format!("$r = {}", call("min", "$T")), bits, is_signed, Box::new(i128::min));
        add(&format!("$r = {}", call("max", "$T")), bits, is_signed, Box::new(i128::max));
        add(&format!("$r = {}", call("cmp.i8", "i8")), 8, is_signed, Box::new(|a, b| a.cmp(&b) as i128));
        let exact: [(&str, Rust); 3] =
            [("add", |a, b, _| a + b), ("sub", |a, b, _| a - b), ("mul", |a, b, _| a.saturating_mul(b))];
        for (name, rust) in exact.into_iter().filter(|_| bits > 1) {
            let both = call(&format!("{name}.with.overflow"), "{$T, i1}");
            let overflows = move |a, b| (!(least..=most).contains(&rust(a, b, bits))).into();
            add(
                &format!("$p = {both}; $r = extractvalue {{$T, i1}} $p, 1"),
                1,
                is_signed,
                Box::new(overflows),
            );
            if name != "mul" {
                let saturated = move |a, b| rust(a, b, bits).clamp(least, most);
                add(
                    &format!("$r = {}", call(&format!("{name}.sat"), "$T")),
                    bits,
                    is_signed,
                    Box::new(saturated),
                );
            }
        }
    }
    let unary: [(&str, &str, Rust); 6] = [
        ("abs", ", i1 0", |a, _, bits| i128::from(signed(a as u64, bits)).abs()),
        ("ctpop", "", |a, _, _| a.count_ones().into()),
        ("ctlz", ", i1 0", |a, _, bits| (a.leading_zeros() + bits - 128).into()),
        ("cttz", ", i1 0", |a, _, bits| a.trailing_zeros().min(bits).into()),
        ("bitreverse", "", |a, _, bits| a.reverse_bits() >> (128 - bits)),
        ("bswap", "", |a, _, bits| a.swap_bytes() >> (128 - bits)),
    ];
    for (name, flag, rust) in unary.into_iter().filter(|row| row.0 != "bswap" || bits.is_multiple_of(16)) {
        let body = format!("$r = call $T @llvm.{name}.i{bits}($T $a{flag})");
        add(&body, bits, false, Box::new(move |a, b| rust(a, b, bits)));
    }
    add(&format!("$r = {}", cast("$a", bits, 64, "sext")), 64, true, Box::new(|a, _| a));
    let choice = "$k = icmp slt $T $c, 0; $r = select i1 $k, $T $a, $T $b";
    all.push(integer(bits, bits, choice, move |[a, b, c]| if signed(c, bits) < 0 { a } else { b }));
    for name in ["fshl", "fshr"] {
        let body = format!("$r = call $T @llvm.{name}.i{bits}($T $a, $T $b, $T $c)");
        all.push(integer(bits, bits, &body, move |[a, b, c]| {
            let (both, by) = (u128::from(a) << bits | u128::from(b), (c % u64::from(bits)) as u32);
            (if name == "fshl" { both >> (bits - by) } else { both >> by }) as u64
        }));
    }
    all
}

/// Operations on `i128`s made of `(a, b)` and `(c, a)`, with the halves of the result folded together.
pub fn wide_operations() -> Vec<Operation> {
    type Rust = fn(u128, u128) -> u128;
    let amount = "$n = and i128 $y, 127";
    let rows: [(&str, &str, Rust); 9] = [
        ("", "add i128 $x, $y", u128::wrapping_add),
        ("", "sub i128 $x, $y", u128::wrapping_sub),
        ("", "mul i128 $x, $y", u128::wrapping_mul),
        (amount, "shl i128 $x, $n", |x, y| x << (y & 127)),
        (amount, "lshr i128 $x, $n", |x, y| x >> (y & 127)),
        (amount, "ashr i128 $x, $n", |x, y| (x as i128 >> (y & 127)) as u128),
        ("$k = icmp sle i128 $x, $y", "zext i1 $k to i128", |x, y| (x as i128 <= y as i128).into()),
        ("$k = icmp ugt i128 $x, $y", "zext i1 $k to i128", |x, y| (x > y).into()),
        ("$k = icmp ne i128 $x, $y", "zext i1 $k to i128", |x, y| (x != y).into()),
    ];
    let join = |name: &str, high: &str, low: &str| {
        format!(
            "${name}v = insertelement <2 x i64> poison, i64 {low}, i32 0; \
             ${name}w = insertelement <2 x i64> ${name}v, i64 {high}, i32 1; ${name} = bitcast <2 x i64> ${name}w to i128"
        )
    };
    let (x, y) = (join("x", "$a", "$b"), join("y", "$c", "$a"));
    let fold = "$v = bitcast i128 $w to <2 x i64>; $r = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> $v)";
    let operation = |(first, last, rust): (&str, &str, Rust)| {
        integer(64, 64, &format!("{x}; {y}; {first}; $w = {last}; {fold}"), move |operands| {
            let [a, b, c] = operands.map(u128::from);
            let result = rust(a << 64 | b, c << 64 | a);
            (result as u64).wrapping_add((result >> 64) as u64)
        })
    };
    rows.map(operation).into()
}

#[derive(Clone, Copy)]
pub struct Float {
    name: &'static str,
    suffix: &'static str,
    bits: u32,
    /// The bits after the exponent.
    fraction: u32,
    decode: fn(u64) -> f64,
    encode: fn(f64) -> u64,
}

pub const FLOATS: [Float; 3] = [
    Float {
        name: "half",
        suffix: "f16",
        bits: 16,
        fraction: 10,
        decode: |x| from_half(x as u16),
        encode: |x| to_half(x).into(),
    },
    Float {
        name: "float",
        suffix: "f32",
        bits: 32,
        fraction: 23,
        decode: |x| f32::from_bits(x as u32).into(),
        encode: |x| (x as f32).to_bits().into(),
    },
    Float {
        name: "double",
        suffix: "f64",
        bits: 64,
        fraction: 52,
        decode: f64::from_bits,
        encode: f64::to_bits,
    },
];

pub const BFLOAT: Float = Float {
    name: "bfloat",
    suffix: "bf16",
    bits: 16,
    fraction: 7,
    decode: |x| f32::from_bits((x as u32) << 16).into(),
    encode: |x| {
        let unit = 2f64.powi(((x.to_bits() >> 52 & 2047) as i32 - 1023).clamp(-126, 128) - 7);
        ((((x / unit).round_ties_even() * unit) as f32).to_bits() >> 16).into()
    },
};

/// `x * y + z` of 16-bit numbers, whose product is exact. An inexact sum is moved off any tie, towards the exact one.
fn fma_to_odd(x: f64, y: f64, z: f64) -> f64 {
    let (product, sum) = (x * y, x * y + z);
    let lost = if product.abs() > z.abs() { z - (sum - product) } else { product - (sum - z) };
    match sum.to_bits() % 2 {
        0 if lost > 0.0 => sum.next_up(),
        0 if lost < 0.0 => sum.next_down(),
        _ => sum,
    }
}

impl Float {
    /// `body` reads `$x`, `$y` and `$z` of the type `$F`, and defines the integer `$r`.
    fn to_integer(self, result: u32, body: &str, rust: impl Fn([f64; 3]) -> u64 + 'static) -> Operation {
        let body =
            format!("$x = bitcast $T $a to $F; $y = bitcast $T $b to $F; $z = bitcast $T $c to $F; {body}");
        let body = body.replace("$F", self.name).replace("$S", self.suffix);
        integer(self.bits, result, &body, move |operands| rust(operands.map(self.decode)))
    }

    /// Defines `$r` as the bits of `$f`, and as 1 for any NaN.
    fn result(self) -> String {
        let Float { name, bits, .. } = self;
        format!(
            "$i = bitcast {name} $f to i{bits}; $u = fcmp uno {name} $f, $f; $r = select i1 $u, i{bits} 1, i{bits} $i"
        )
    }

    fn bits_of(self, value: f64) -> u64 {
        if value.is_nan() { 1 } else { (self.encode)(value) }
    }

    /// As above, but `body` defines `$f` of the type `to`.
    fn to_float(self, to: Float, body: &str, rust: impl Fn([f64; 3]) -> f64 + 'static) -> Operation {
        self.to_integer(to.bits, &format!("{body}; {}", to.result()), move |operands| {
            to.bits_of(rust(operands))
        })
    }

    pub fn arithmetic(self) -> Vec<Operation> {
        type Rust = fn([f64; 3]) -> f64;
        let call = |name: &str, count: usize| {
            format!("call $F @llvm.{name}.$S({})", ["$F $x", "$F $y", "$F $z"][..count].join(", "))
        };
        let fma: Rust = match self.bits {
            32 => |[x, y, z]| (x as f32).mul_add(y as f32, z as f32).into(),
            16 => |[x, y, z]| fma_to_odd(x, y, z),
            _ => |[x, y, z]| x.mul_add(y, z),
        };
        let rows: [(String, Rust); 14] = [
            ("fadd $F $x, $y".into(), |[x, y, _]| x + y),
            ("fsub $F $x, $y".into(), |[x, y, _]| x - y),
            ("fmul $F $x, $y".into(), |[x, y, _]| x * y),
            ("fneg $F $x".into(), |[x, ..]| -x),
            (call("fma", 3), fma),
            (call("fabs", 1), |[x, ..]| x.abs()),
            (call("sqrt", 1), |[x, ..]| x.sqrt()),
            (call("floor", 1), |[x, ..]| x.floor()),
            (call("ceil", 1), |[x, ..]| x.ceil()),
            (call("trunc", 1), |[x, ..]| x.trunc()),
            (call("rint", 1), |[x, ..]| x.round_ties_even()),
            (call("round", 1), |[x, ..]| x.round()),
            (call("canonicalize", 1), |[x, ..]| x),
            (call("copysign", 2), |[x, y, _]| x.copysign(y)),
        ];
        let mut all = Vec::from(rows.map(|(text, rust)| self.to_float(self, &format!("$f = {text}"), rust)));
        // Adding 0 hides which of two zeros an extreme picks.
        let extremes: [(&str, Rust); 3] = [
            ("minnum", |[x, y, _]| x.min(y)),
            ("maxnum", |[x, y, _]| x.max(y)),
            ("maximum", |[x, y, _]| if x.is_nan() || y.is_nan() { f64::NAN } else { x.max(y) }),
        ];
        all.extend(extremes.map(|(name, rust)| {
            self.to_float(self, &format!("$e = {}; $f = fadd $F $e, 0.0", call(name, 2)), move |operands| {
                rust(operands) + 0.0
            })
        }));
        let scale =
            "$n = trunc i64 $1 to i8; $e = sext i8 $n to i32; $f = call $F @llvm.ldexp.$S.i32($F $x, i32 $e)";
        let scaled = self.to_float(self, scale, |_| 0.0).text;
        let evaluate =
            move |[a, b, _]: [u64; 3]| self.bits_of((self.decode)(a) * 2f64.powi((b as i8).into()));
        all.push(Operation { text: scaled, evaluate: Box::new(evaluate) });
        // The interpreter does not scale a division as the hardware does, so the operands are kept moderate.
        let (kept, one) =
            ((1 << (self.bits - 1)) | ((8 << self.fraction) - 1), (self.encode)(1.0) & !(7 << self.fraction));
        let tame = |name| {
            format!(
                "${name}k = and $T ${name}, {kept}; ${name}o = or $T ${name}k, {one}; ${name}f = bitcast $T ${name}o to {}",
                self.name
            )
        };
        let body =
            format!("{}; {}; $f = fdiv {} $af, $bf; {}", tame("a"), tame("b"), self.name, self.result());
        all.push(integer(self.bits, self.bits, &body, move |operands| {
            let [x, y, _] = operands.map(|bits| (self.decode)(bits & kept | one));
            self.bits_of(x / y)
        }));
        all
    }

    pub fn tests(self) -> Vec<Operation> {
        let predicates = "false olt oeq ole ogt one oge ord uno ult ueq ule ugt une uge true".split(' ');
        let comparisons = (0..).zip(predicates).map(|(holds, name): (u64, _)| {
            let outcome = |x: f64, y| x.partial_cmp(&y).map_or(3, |order| order as i8 + 1);
            self.to_integer(1, &format!("$r = fcmp {name} $F $x, $y"), move |[x, y, _]| {
                holds >> outcome(x, y)
            })
        });
        let normal = (self.decode)(1 << self.fraction);
        let classes = [3, 0x204, 0x1f8, 0x60, 0x90, 0x2a8, 0x154].map(|wanted: u64| {
            let body = format!("$r = call i1 @llvm.is.fpclass.$S($F $x, i32 {wanted})");
            self.to_integer(1, &body, move |[x, ..]| {
                let size =
                    [x != 0.0, x.abs() >= normal, x.is_infinite()].iter().filter(|&&reached| reached).count();
                wanted
                    >> if x.is_nan() {
                        0
                    } else if x.is_sign_negative() {
                        5 - size
                    } else {
                        6 + size
                    }
            })
        });
        comparisons.chain(classes).collect()
    }

    pub fn conversions(self) -> Vec<Operation> {
        let mut all = Vec::new();
        for other in FLOATS.into_iter().chain([BFLOAT]).filter(|other| other.bits < self.bits) {
            all.push(self.to_float(other, &format!("$f = fptrunc $F $x to {}", other.name), |[x, ..]| x));
            all.push(other.to_float(self, &format!("$f = fpext $F $x to {}", self.name), |[x, ..]| x));
        }
        for (bits, s) in [1, 8, 24, 32, 33, 64].into_iter().flat_map(|bits| [(bits, 's'), (bits, 'u')]) {
            let body = format!("$f = {s}itofp $T $a to {}; {}", self.name, self.result());
            all.push(integer(bits, self.bits, &body, move |[a, ..]| {
                let number: i128 = if s == 's' { signed(a, bits).into() } else { a.into() };
                self.bits_of(if self.bits == 32 { (number as f32).into() } else { number as f64 })
            }));
            let end = 2f64.powi(bits as i32 - i32::from(s == 's'));
            let start = if s == 's' { -end } else { -1.0 };
            let widen = if self.bits == 64 { "bitcast" } else { "fpext" };
            // llc takes the conversion to `i1` for a comparison with 1, which is right only of whole numbers.
            let operand = if bits == 1 { "call $F @llvm.trunc.$S($F $x)" } else { "freeze $F $x" };
            let body = format!(
                "$t = {operand}; $w = {widen} $F $x to double; $p = fcmp ogt double $w, {start:.1}; $q = fcmp olt double $w, {end:.1}; \
                 $k = and i1 $p, $q; $n = fpto{s}i $F $t to i{bits}; $r = select i1 $k, i{bits} $n, i{bits} 0"
            );
            all.push(self.to_integer(
                bits,
                &body,
                move |[x, ..]| if start < x && x < end { x as i128 as u64 } else { 0 },
            ));
        }
        all
    }

    /// Bits of a number that is special, whole, halfway between whole numbers, or of moderate size.
    pub fn awkward(self, noise: u64) -> u64 {
        let special = [0.0, 1.0, 0.5, 2.5, 4.0, f64::INFINITY, f64::NAN, 65520.0];
        let size = match noise >> 1 & 3 {
            0 => special[(noise >> 8) as usize % special.len()],
            1 => (noise >> 8 & 255) as f64 / 2.0,
            _ => (noise >> 11) as f64 * 2f64.powi((noise >> 3 & 127) as i32 % 90 - 75),
        };
        (self.encode)(if noise & 1 == 1 { -size } else { size })
    }
}
