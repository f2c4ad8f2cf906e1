//! The intrinsics that cross lanes, the buffer intrinsics, the math and packed vectors, against plain Rust.

use super::{PROCESSORS, Random, builds, bytes, lanes_of, sample};
use crate::wave::{Launch, from_half, to_half};

const LANES: usize = 64;

/// What a lane can see: its wave's inputs, and its own number there.
struct Lane<'a> {
    x: &'a [u32],
    y: &'a [u32],
    number: usize,
}

/// IR whose own values start with `$` and whose labels with `#`, and its value in plain Rust.
/// It reads `%x`, `%y`, `%lane` and the resource `%xs` of all the `x`s, and defines the `i32` `$r`.
type Row<'a> = (&'a str, fn(&Lane) -> u32);

fn kernel(bodies: &[&str]) -> String {
    let mut ir = format!(
        "define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) #0 {{
         %lane = call i32 @llvm.amdgcn.workitem.id.x()
         %xs = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 {}, i32 0)
         %x.at = getelementptr i32, ptr addrspace(1) %in, i32 %lane
         %y.at = getelementptr i32, ptr addrspace(1) %x.at, i32 {LANES}
         %x = load i32, ptr addrspace(1) %x.at
         %y = load i32, ptr addrspace(1) %y.at
         %cell = getelementptr i32, ptr addrspace(1) %out, i32 %lane\n",
        4 * LANES
    );
    for (index, body) in bodies.iter().enumerate() {
        let store = format!(
            "$to = getelementptr i32, ptr addrspace(1) %cell, i32 {}; store i32 $r, ptr addrspace(1) $to",
            index * LANES
        );
        let text = format!("{body}; {store}\n").replace("; ", "\n").replace('#', &format!("n{index}."));
        ir += &Vec::from_iter(text.split("$$").map(|piece| piece.replace('$', &format!("%n{index}."))))
            .join("$");
    }
    ir + "ret void\n}\nattributes #0 = { nounwind }\n"
}

/// For each build: whose it is, and the result of each body in each lane.
fn results(bodies: &[&str], input: &[u32], processor: &str) -> Vec<(&'static str, Vec<u32>)> {
    let launch = Launch::new([1, 1], [LANES as u32, 1]).buffer(bytes(input, u32::to_le_bytes));
    let launch = launch.buffer(vec![0; 4 * LANES * bodies.len()]);
    let run = |(whose, assembly): (_, String)| {
        (
            whose,
            launch.run(&assembly, processor)[1]
                .as_chunks()
                .0
                .iter()
                .map(|&dword| u32::from_le_bytes(dword))
                .collect(),
        )
    };
    builds(&kernel(bodies), processor, true).into_iter().map(run).collect()
}

fn check(processors: &[&str], rows: &[Row]) {
    for (seed, processor) in sample((0..).zip(processors), processors.len().div_ceil(3), rows.len()) {
        let (random, size) = (&mut Random(seed), lanes_of(processor));
        let input: Vec<u32> = (0..2 * LANES).map(|_| random.next() as u32).collect();
        for (whose, got) in results(&Vec::from_iter(rows.iter().map(|row| row.0)), &input, processor) {
            for (cell, &got) in got.iter().enumerate() {
                let ((body, expected), first) = (rows[cell / LANES], cell % LANES / size * size);
                let lane = Lane {
                    x: &input[first..][..size],
                    y: &input[LANES + first..][..size],
                    number: cell % size,
                };
                assert_eq!(
                    got,
                    expected(&lane),
                    "{whose} code on {processor}, lane {}: {body}",
                    cell % LANES
                );
            }
        }
    }
}

impl Lane<'_> {
    fn own(&self) -> (u32, u32) {
        (self.x[self.number], self.y[self.number])
    }

    /// `x` of the lane `by` lower in the row of 16.
    fn shifted(&self, by: usize) -> Option<u32> {
        (self.number % 16 >= by).then(|| self.x[self.number - by])
    }
}

#[test]
fn dpp_swizzles_and_whole_wave_mode() {
    check(
        &PROCESSORS,
        &[
            (
                "$r = call i32 @llvm.amdgcn.update.dpp.i32(i32 %y, i32 %x, i32 177, i32 15, i32 15, i1 0)",
                |lane| lane.x[lane.number ^ 1],
            ),
            (
                "$r = call i32 @llvm.amdgcn.update.dpp.i32(i32 %y, i32 %x, i32 275, i32 15, i32 15, i1 0)",
                |lane| lane.shifted(3).unwrap_or(lane.own().1),
            ),
            (
                "$r = call i32 @llvm.amdgcn.update.dpp.i32(i32 %y, i32 %x, i32 273, i32 5, i32 7, i1 1)",
                |lane| {
                    if lane.number % 32 < 12 { lane.shifted(1).unwrap_or(0) } else { lane.own().1 }
                },
            ),
            (
                "$w = zext i32 %x to i64; $s = shl i64 $w, 32; $m = call i64 @llvm.amdgcn.mov.dpp.i64(i64 $s, i32 320, i32 15, i32 15, i1 1); \
          $h = lshr i64 $m, 32; $r = trunc i64 $h to i32",
                |lane| lane.x[lane.number ^ 15],
            ),
            ("$r = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 4127)", |lane| lane.x[lane.number ^ 4]),
            ("$r = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32795)", |lane| lane.x[lane.number ^ 3]),
            (
                "$f = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x); $n = and i32 $f, 31; \
          $r = call i32 @llvm.amdgcn.writelane.i32(i32 $f, i32 $n, i32 %y)",
                |lane| {
                    if lane.number == lane.x[0] as usize % 32 { lane.x[0] } else { lane.own().1 }
                },
            ),
            (
                "br label $before; #before:; $odd = trunc i32 %y to i1; br i1 $odd, label $then, label $after; #then:; \
          $all = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 1000); \
          $left = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 $all, i32 273, i32 15, i32 15, i1 0); $two = add i32 $all, $left; \
          $far = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 $two, i32 274, i32 15, i32 15, i1 0); $four = add i32 $two, $far; \
          $sum = call i32 @llvm.amdgcn.strict.wwm.i32(i32 $four); br label $after; #after:; $r = phi i32 [$sum, $then], [%x, $before]",
                |lane| {
                    let window = (lane.number & !15).max(lane.number.saturating_sub(3))..=lane.number;
                    let term = |other: usize| if lane.y[other] & 1 == 1 { lane.x[other] } else { 1000 };
                    if lane.own().1 & 1 == 1 {
                        window.map(term).fold(0, u32::wrapping_add)
                    } else {
                        lane.own().0
                    }
                },
            ),
        ],
    );
}

#[test]
fn the_permutes_of_rdna() {
    let rdna = Vec::from_iter(PROCESSORS.into_iter().filter(|processor| !processor.starts_with("gfx9")));
    check(
        &rdna,
        &[
            (
                "$r = call i32 @llvm.amdgcn.permlanex16.i32(i32 %y, i32 %x, i32 1985229328, i32 -19088744, i1 0, i1 0)",
                |lane| lane.x[lane.number ^ 16],
            ),
            (
                "$r = call i32 @llvm.amdgcn.permlane16.i32(i32 %y, i32 %x, i32 -1, i32 0, i1 1, i1 0)",
                |lane| lane.x[lane.number & !15 | if lane.number % 16 < 8 { 15 } else { 0 }],
            ),
            (
                "$r = call i32 @llvm.amdgcn.update.dpp.i32(i32 %y, i32 %x, i32 357, i32 15, i32 15, i1 0)",
                |lane| lane.x[lane.number ^ 5],
            ),
            ("$r = call i32 @llvm.amdgcn.mov.dpp8.i32(i32 %x, i32 342391)", |lane| lane.x[lane.number ^ 7]),
        ],
    );
    check(
        &["gfx1100 wave64", "gfx1201 wave64"],
        &[("$r = call i32 @llvm.amdgcn.permlane64.i32(i32 %x)", |lane| lane.x[lane.number ^ 32])],
    );
}

#[test]
fn the_swaps_of_gfx950() {
    check(
        &["gfx950"],
        &[
            (
                "$p = call {i32, i32} @llvm.amdgcn.permlane32.swap(i32 %x, i32 %y, i1 0, i1 0); $r = extractvalue {i32, i32} $p, 0",
                |lane| {
                    if lane.number < 32 { lane.own().0 } else { lane.y[lane.number - 32] }
                },
            ),
            (
                "$p = call {i32, i32} @llvm.amdgcn.permlane16.swap(i32 %x, i32 %x, i1 0, i1 0); $r = extractvalue {i32, i32} $p, 1",
                |lane| lane.x[lane.number | 16],
            ),
        ],
    );
}

#[test]
fn buffer_intrinsics() {
    check(
        &PROCESSORS,
        &[
            (
                "$o = shl i32 %lane, 2; $k = trunc i32 %y to i1; $at = select i1 $k, i32 $o, i32 -2147483648; \
          $r = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %xs, i32 $at, i32 0, i32 2)",
                |lane| lane.own().0 * (lane.own().1 & 1),
            ),
            // A scalar offset that differs by lane needs a waterfall loop.
            (
                "$o = shl i32 %lane, 2; $s = and i32 %y, 2; \
          $h = call i16 @llvm.amdgcn.raw.ptr.buffer.load.i16(ptr addrspace(8) %xs, i32 $o, i32 $s, i32 0); $r = zext i16 $h to i32",
                |lane| lane.own().0 >> (8 * (lane.own().1 & 2)) & 0xffff,
            ),
            (
                "$o = shl i32 %lane, 2; $b = trunc i32 %y to i8; \
          call void @llvm.amdgcn.raw.ptr.buffer.store.i8(i8 $b, ptr addrspace(8) %xs, i32 $o, i32 0, i32 1); \
          $r = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.swap.i32(i32 %x, ptr addrspace(8) %xs, i32 $o, i32 0, i32 0)",
                |lane| lane.own().0 & !255 | lane.own().1 & 255,
            ),
            (
                "$o = shl i32 %lane, 2; \
          $old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %y, i32 %x, ptr addrspace(8) %xs, i32 $o, i32 0, i32 0); \
          $r = call i32 @llvm.amdgcn.struct.ptr.buffer.load.i32(ptr addrspace(8) %xs, i32 0, i32 $o, i32 0, i32 0)",
                |lane| lane.own().1,
            ),
        ],
    );
}

/// `operation` on each half of two words, which are first made numbers from 1 to 2.
fn on_halves((x, y): (u32, u32), operation: fn(f64, f64) -> f64) -> u32 {
    let half = |word: u32, first: u32| from_half((word >> first) as u16 & 0x83ff | 0x3c00);
    [0, 16].iter().map(|&first| u32::from(to_half(operation(half(x, first), half(y, first)))) << first).sum()
}

#[test]
fn packed_vectors_and_several_results_of_assembly() {
    let halves = |operation: &str| {
        let tame = |name| {
            format!(
                "${name}k = and i32 %{name}, -2080406529; ${name}o = or i32 ${name}k, 1006648320; ${name} = bitcast i32 ${name}o to <2 x half>"
            )
        };
        format!("{}; {}; {operation}; $r = bitcast <2 x half> $h to i32", tame("x"), tame("y"))
    };
    check(
        &PROCESSORS,
        &[
            (&halves("$h = fsub <2 x half> $x, $y"), |lane| on_halves(lane.own(), |x, y| x - y)),
            (&halves("$h = fmul <2 x half> $x, <half 2.0, half 0.0>"), |lane| {
                on_halves(lane.own(), |x, _| 2.0 * x) & 0xffff | lane.own().0 & 1 << 31
            }),
            (
                &halves("$h = call <2 x half> @llvm.fma.v2f16(<2 x half> $x, <2 x half> $y, <2 x half> $x)"),
                |lane| on_halves(lane.own(), |x, y| x * y + x),
            ),
            (
                "$a = bitcast i32 %x to <2 x i16>; $b = bitcast i32 %y to <2 x i16>; \
          $s = shufflevector <2 x i16> $a, <2 x i16> $b, <2 x i32> <i32 1, i32 2>; $r = bitcast <2 x i16> $s to i32",
                |lane| lane.own().0 >> 16 | lane.own().1 << 16,
            ),
            (
                "$a = bitcast i32 %x to <4 x i8>; br label $before; #before:; br label $loop; #loop:; \
          $v = phi <4 x i8> [$a, $before], [$turned, $loop]; $n = phi i32 [%y, $before], [$less, $loop]; \
          $turned = shufflevector <4 x i8> $v, <4 x i8> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>; $less = add i32 $n, -1; \
          $rest = and i32 $n, 3; $more = icmp ne i32 $rest, 0; br i1 $more, label $loop, label $after; #after:; \
          $r = bitcast <4 x i8> $turned to i32",
                |lane| lane.own().0.rotate_right(8 * (lane.own().1 % 4 + 1)),
            ),
            (
                "$p = call {i32, i32, i32} asm \"v_xor_b32 $$0, $$3, $$4\\0As_mov_b32 $$1, 7\\0Av_not_b32 $$2, $$2\", \"=&v,=s,=v,v,v,2\"(i32 %x, i32 %y, i32 %y); \
          $a = extractvalue {i32, i32, i32} $p, 0; $b = extractvalue {i32, i32, i32} $p, 1; $c = extractvalue {i32, i32, i32} $p, 2; \
          $m = mul i32 $a, $b; $r = add i32 $m, $c",
                |lane| (lane.own().0 ^ lane.own().1).wrapping_mul(7).wrapping_add(!lane.own().1),
            ),
        ],
    );
}

#[test]
fn transcendentals_are_within_a_few_units_of_the_last_place() {
    type Host = fn(f64) -> f64;
    let functions: [(&str, Host); 8] = [
        ("exp", f64::exp),
        ("exp2", f64::exp2),
        ("exp10", |x| 10f64.powf(x)),
        ("log", f64::ln),
        ("log2", f64::log2),
        ("log10", f64::log10),
        ("sin", f64::sin),
        ("cos", f64::cos),
    ];
    let bodies = functions.map(|(name, _)| format!("$f = bitcast i32 %x to float; $g = call float @llvm.{name}.f32(float $f); $r = bitcast float $g to i32"));
    let special = [
        0.0,
        -0.0,
        1.0,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
        1e-40,
        -140.0,
        -100.0,
        -44.0,
        88.5,
        127.5,
        1e30,
    ];
    let random = &mut Random(0);
    let input: Vec<f32> = special
        .into_iter()
        .chain(std::iter::repeat_with(|| random.below(8000) as f32 / 100.0 - 30.0))
        .take(2 * LANES)
        .collect();
    for processor in sample(["gfx942", "gfx1030", "gfx1100 wave64", "gfx1201"], 4, 2) {
        for (whose, got) in results(
            &bodies.each_ref().map(String::as_str),
            &Vec::from_iter(input.iter().map(|x| x.to_bits())),
            processor,
        ) {
            for (cell, got) in got.into_iter().map(f32::from_bits).enumerate() {
                let ((name, host), x) = (functions[cell / LANES], input[cell % LANES]);
                let wanted = host(x.into()) as f32;
                // A sine loses what rounding its angle to turns loses.
                let tolerance = 3.0
                    * f32::EPSILON
                    * if matches!(name, "sin" | "cos") {
                        x.abs().max(1.0)
                    } else {
                        wanted.abs().max(f32::MIN_POSITIVE)
                    };
                let agrees = got == wanted
                    || got.is_nan() && wanted.is_nan()
                    || wanted.is_finite() && (got - wanted).abs() <= tolerance;
                assert!(agrees, "{whose} code on {processor}: {name}({x}) is {got}, not {wanted}");
            }
        }
    }
}

#[test]
fn intrinsics_that_name_one_instruction() {
    check(
        &["gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1201"],
        &[
            ("$r = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 %y, i32 5)", |lane| {
                lane.own().0 >> (lane.own().1 % 32) & 31
            }),
            ("$r = call i32 @llvm.amdgcn.mul.u24.i32(i32 %x, i32 %y)", |lane| {
                (lane.own().0 & 0xff_ffff).wrapping_mul(lane.own().1 & 0xff_ffff)
            }),
            ("$r = call i32 @llvm.amdgcn.mul.i24.i32(i32 %x, i32 3)", |lane| {
                (((lane.own().0 << 8) as i32 >> 8) * 3) as u32
            }),
            ("$r = call i32 @llvm.amdgcn.perm(i32 %x, i32 %y, i32 201328384)", |lane| {
                lane.own().1 & 255 | lane.own().0 >> 24 << 8 | (lane.own().1 & 255) << 16
            }),
            ("$r = call i32 @llvm.amdgcn.alignbyte(i32 %x, i32 %y, i32 1)", |lane| {
                lane.own().0 << 24 | lane.own().1 >> 8
            }),
            (
                "$d = uitofp i32 %x to double; $p = call {double, i32} @llvm.frexp.f64.i32(double $d); $r = extractvalue {double, i32} $p, 1",
                |lane| 32 - lane.own().0.leading_zeros(),
            ),
            (
                "$d = uitofp i32 %x to double; $q = fmul double $d, 0.125; $f = call double @llvm.amdgcn.fract.f64(double $q); \
          $e = fmul double $f, 8.0; $r = fptoui double $e to i32",
                |lane| lane.own().0 % 8,
            ),
            (
                "$n = and i32 %x, 7; $p = shl i32 1, $n; $h = uitofp i32 $p to half; $i = call half @llvm.amdgcn.rcp.f16(half $h); \
          $b = bitcast half $i to i16; $r = zext i16 $b to i32",
                |lane| 0x3c00 - (lane.own().0 % 8) * 0x400,
            ),
        ],
    );
}
