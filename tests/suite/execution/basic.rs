//! The `basic-*` kernels of the corpus, in plain Rust. Sizes leave some waves partly filled.
//!
//! Floating-point inputs are small multiples of a power of two, so that sums and products are exact
//! and it does not matter which of them a compiler contracts.

use super::{Case, Random, bytes};
use crate::wave::Launch;

fn floats(random: &mut Random, count: usize) -> Vec<f32> {
    (0..count).map(|_| random.below(64) as f32 / 4.0 - 8.0).collect()
}

fn ints(random: &mut Random, count: usize) -> Vec<i32> {
    (0..count).map(|_| random.next() as i32).collect()
}

fn f32s(values: &[f32]) -> Vec<u8> {
    bytes(values, f32::to_le_bytes)
}

fn i32s(values: &[i32]) -> Vec<u8> {
    bytes(values, i32::to_le_bytes)
}

fn int(value: usize) -> [u8; 4] {
    (value as u32).to_le_bytes()
}

pub fn saxpy(random: &mut Random) -> Case {
    let (x, y) = (floats(random, 150), floats(random, 150));
    let result: Vec<f32> = x.iter().zip(&y).map(|(x, y)| 2.5 * x + y).collect();
    let launch = Launch::new([2, 1], [100, 1]).value(int(150)).value(2.5f32.to_le_bytes());
    Case { launch: launch.buffer(f32s(&x)).buffer(f32s(&y)), expected: vec![(1, f32s(&result))] }
}

pub fn branches(random: &mut Random) -> Case {
    let (n, mode) = (150, random.0 as usize % 2);
    let [ops, a, b] = [(); 3].map(|()| ints(random, n));
    let (mut out, mut flags) = (vec![0; n], vec![0; n]);
    for i in 0..n {
        let x = a[i];
        flags[i] = if x < 0 { x & 1 } else { [0, 0, 2, 0, 0, 5, 0, 0][ops[i] as usize & 7] };
        let result = match ops[i] & 7 {
            _ if x < 0 && x & 1 == 1 => !x,
            _ if x < 0 => b[i].wrapping_sub(x),
            0 => x.wrapping_add(b[i]),
            1 => x.wrapping_mul(b[i]),
            2 | 3 => x >> (b[i] & 31),
            5 => continue,
            _ => x ^ 0x5a5a_5a5a,
        };
        out[i] = if mode == 1 { result.min(b[n - 1 - i]) } else { result };
    }
    let launch = Launch::new([2, 1], [100, 1]).buffer(i32s(&ops)).buffer(i32s(&a)).buffer(i32s(&b));
    let launch = launch.buffer(vec![0; 4 * n]).buffer(vec![0; 4 * n]).value(int(n)).value(int(mode));
    Case { launch, expected: vec![(3, i32s(&out)), (4, i32s(&flags))] }
}

pub fn grid_stride(random: &mut Random) -> Case {
    let (a, b) = (floats(random, 4 * 170), floats(random, 4 * 170));
    let out: Vec<f32> = a.iter().zip(&b).map(|(a, b)| (1.5 * a + b).max(0.0)).collect();
    let launch = Launch::new([2, 1], [40, 1]).buffer(vec![0; 16 * 170]).buffer(f32s(&a)).buffer(f32s(&b));
    Case {
        launch: launch.value(1.5f32.to_le_bytes()).value(170u64.to_le_bytes()),
        expected: vec![(0, f32s(&out))],
    }
}

pub fn histogram(random: &mut Random) -> Case {
    let data: Vec<u8> = (0..700).map(|_| random.next() as u8).collect();
    let bins: Vec<i32> =
        (0..=255).map(|bin| data.iter().filter(|&&byte| byte == bin).count() as i32).collect();
    let launch = Launch::new([2, 1], [256, 1]).buffer(data).value(int(700)).buffer(vec![0; 1024]);
    Case { launch, expected: vec![(1, i32s(&bins))] }
}

pub fn mandelbrot(_: &mut Random) -> Case {
    let escape = |cell: i32| {
        let (cx, cy) = (-1.875 + (cell % 11) as f32 * 0.25, -1.125 + (cell / 11) as f32 * 0.25);
        let orbit =
            std::iter::successors(Some((0f32, 0f32)), |&(x, y)| Some((x * x - y * y + cx, 2.0 * x * y + cy)));
        orbit.take(12).take_while(|(x, y)| x * x + y * y <= 4.0).count() as i32
    };
    let launch = Launch::new([2, 1], [7, 10]).buffer(vec![0; 4 * 99]).value(int(11)).value(int(9));
    let launch =
        [-1.875f32, -1.125, 0.25].iter().fold(launch, |launch, value| launch.value(value.to_le_bytes()));
    Case {
        launch: launch.value(int(12)),
        expected: vec![(0, i32s(&(0..99).map(escape).collect::<Vec<_>>()))],
    }
}

fn product(random: &mut Random, launch: Launch, [m, n, k]: [usize; 3]) -> Case {
    let (a, b) = (floats(random, m * k), floats(random, k * n));
    let cell = |cell: usize| (0..k).fold(0.0, |sum, j| sum + a[cell / n * k + j] * b[j * n + cell % n]);
    let c: Vec<f32> = (0..m * n).map(cell).collect();
    Case {
        launch: launch.buffer(f32s(&a)).buffer(f32s(&b)).buffer(vec![0; 4 * m * n]),
        expected: vec![(2, f32s(&c))],
    }
}

pub fn matmul(random: &mut Random) -> Case {
    let case = product(random, Launch::new([2, 1], [16, 16]), [13, 18, 19]);
    Case { launch: case.launch.value(int(13)).value(int(18)).value(int(19)), ..case }
}

pub fn mfma_tile(random: &mut Random) -> Case {
    let case = product(random, Launch::new([1, 1], [64, 1]), [16, 16, 12]);
    Case { launch: case.launch.value(int(12)), ..case }
}

pub fn mixed_args(random: &mut Random) -> Case {
    let negate = random.0 % 2 == 1;
    let input: Vec<i16> = (0..90).map(|_| random.next() as i16).collect();
    let values: Vec<i32> = input.iter().map(|&x| ((i32::from(x) - 300) >> 3).max(-100)).collect();
    let scaled = values.iter().map(|&v| (f64::from(v) * 0.75 + 0.125) * if negate { -1.0 } else { 1.0 });
    let wide: Vec<f64> = [0.0; 2].into_iter().chain(scaled).collect();
    let launch =
        Launch::new([2, 1], [70, 1]).value([11]).value((-300i16).to_le_bytes()).value([negate.into()]);
    let launch = launch.value(0.75f64.to_le_bytes()).buffer(bytes(&input, i16::to_le_bytes));
    let launch = launch.value((-100i8).to_le_bytes()).buffer(vec![0; 8 * 92]).value(90u16.to_le_bytes());
    let launch = launch.value(2i64.to_le_bytes()).buffer(vec![0; 90]).value(0.125f32.to_le_bytes());
    Case { launch, expected: vec![(1, bytes(&wide, f64::to_le_bytes)), (2, bytes(&values, |v| [v as u8]))] }
}

pub fn reduce(random: &mut Random) -> Case {
    let input = floats(random, 400);
    let sums: Vec<f32> = input.chunks(256).map(|block| block.iter().sum()).collect();
    let launch = Launch::new([2, 1], [128, 1]).buffer(f32s(&input)).buffer(vec![0; 8]).value(int(400));
    Case { launch, expected: vec![(1, f32s(&sums))] }
}

pub fn scan(random: &mut Random) -> Case {
    let input = ints(random, 170);
    let sum = |values: &[i32]| values.iter().fold(0i32, |sum, &value| sum.wrapping_add(value));
    let out: Vec<i32> = (0..170).map(|i| sum(&input[i / 100 * 100..=i])).collect();
    let totals: Vec<i32> = input.chunks(100).map(sum).collect();
    let launch =
        Launch::new([2, 1], [100, 1]).buffer(i32s(&input)).buffer(vec![0; 4 * 170]).buffer(vec![0; 8]);
    Case { launch: launch.value(int(170)), expected: vec![(1, i32s(&out)), (2, i32s(&totals))] }
}

pub fn stencil(random: &mut Random) -> Case {
    let input = floats(random, 13 * 9);
    let at = |x: i32, y: i32| input[(y.clamp(0, 8) * 13 + x.clamp(0, 12)) as usize];
    let point =
        |(x, y)| 0.5 * at(x, y) + 0.25 * (at(x - 1, y) + at(x + 1, y)) + 2.0 * (at(x, y - 1) + at(x, y + 1));
    let out: Vec<f32> = (0..13 * 9).map(|cell| point((cell % 13, cell / 13))).collect();
    let launch = Launch::new([2, 2], [10, 7]).buffer(f32s(&input)).buffer(vec![0; 4 * 13 * 9]);
    let launch = launch.buffer(f32s(&[0.5, 0.25, 2.0])).value(int(13)).value(int(9));
    Case { launch, expected: vec![(1, f32s(&out))] }
}

pub fn transpose(random: &mut Random) -> Case {
    let input = floats(random, 20 * 18);
    let out: Vec<f32> = (0..20 * 18).map(|cell| input[cell % 18 * 20 + cell / 18]).collect();
    let launch = Launch::new([2, 2], [16, 16]).buffer(vec![0; 4 * 20 * 18]).buffer(f32s(&input));
    Case { launch: launch.value(int(20)).value(int(18)), expected: vec![(0, f32s(&out))] }
}
