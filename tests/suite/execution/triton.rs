//! The Triton kernels of the corpus, against plain Rust. They round in their own order, so results need only be near.

use super::{Random, builds, bytes};
use crate::support::sample_text;
use crate::wave::{Launch, from_half, to_half};

/// Quarters from -2 to 2, which a `half` holds exactly.
fn numbers(random: &mut Random, count: usize) -> Vec<f64> {
    (0..count).map(|_| random.below(17) as f64 / 4.0 - 2.0).collect()
}

fn halves(values: &[f64]) -> Vec<u8> {
    bytes(values, |value| to_half(value).to_le_bytes())
}

fn floats(values: &[f64]) -> Vec<u8> {
    bytes(values, |value| (value as f32).to_le_bytes())
}

fn with_numbers(launch: Launch, numbers: &[usize]) -> Launch {
    numbers.iter().fold(launch, |launch, &number| launch.value((number as u32).to_le_bytes()))
}

/// Runs a kernel on its own processor. The buffer at `output` must then be `expected`, as `half`s or as `float`s.
fn check(name: &str, launch: Launch, output: usize, expected: &[f64]) {
    let ir = sample_text(&format!("tests/corpus/triton/{name}.ll"));
    let processor = ir.lines().next().unwrap().trim_start_matches("; mcpu: ");
    // Triton adds two pointers to scratch memory, which these kernels do not use.
    let mut launch = launch.value([0; 8]).value([0; 8]);
    launch.dynamic_lds_bytes = 160 << 10;
    for (whose, assembly) in builds(&ir, processor, false) {
        let got = launch.run(&assembly, processor).remove(output);
        for (index, (got, wanted)) in got.chunks(got.len() / expected.len()).zip(expected).enumerate() {
            let (got, tolerance) = match *got {
                [low, high] => (from_half(u16::from_le_bytes([low, high])), 3e-3 * wanted.abs().max(1.0)),
                _ => (f32::from_le_bytes(got.try_into().unwrap()).into(), 1e-5 * wanted.abs()),
            };
            assert!((got - wanted).abs() <= tolerance, "{whose} code gives {got} at {index}, not {wanted}");
        }
    }
}

fn softmax_of(scores: &[f64]) -> Vec<f64> {
    let total: f64 = scores.iter().map(|score| score.exp()).sum();
    scores.iter().map(|score| score.exp() / total).collect()
}

#[test]
fn vector_add() {
    let [x, y] = [0, 1].map(|seed| numbers(&mut Random(seed), 1104));
    let launch =
        Launch::new([2, 1], [256, 1]).buffer(floats(&x)).buffer(floats(&y)).buffer(vec![0; 4 * 1104]);
    check(
        "vector-add",
        with_numbers(launch, &[1104]),
        2,
        &Vec::from_iter(x.iter().zip(&y).map(|(x, y)| x + y)),
    );
}

#[test]
fn softmax() {
    let x = numbers(&mut Random(0), 2 * 777);
    let launch = Launch::new([2, 1], [256, 1]).buffer(floats(&x)).buffer(vec![0; 4 * x.len()]);
    check(
        "softmax",
        with_numbers(launch, &[777, 777]),
        1,
        &Vec::from_iter(x.chunks(777).flat_map(softmax_of)),
    );
}

#[test]
fn layernorm() {
    const COLUMNS: usize = 1200;
    let [x, gain, bias] = [2, 1, 1].map(|rows| numbers(&mut Random(rows as u64), rows * COLUMNS));
    let normalised = |row: &[f64]| {
        let mean = row.iter().sum::<f64>() / COLUMNS as f64;
        let deviation = (row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / COLUMNS as f64 + 0.125).sqrt();
        Vec::from_iter((0..COLUMNS).map(|j| (row[j] - mean) / deviation * gain[j] + bias[j]))
    };
    let launch = Launch::new([2, 1], [128, 1]).buffer(halves(&x)).buffer(vec![0; 2 * x.len()]);
    let launch = launch.buffer(halves(&gain)).buffer(halves(&bias)).buffer(vec![0; 16]);
    let launch = with_numbers(launch, &[COLUMNS, COLUMNS]).value(0.125f32.to_le_bytes());
    check("layernorm", launch, 1, &Vec::from_iter(x.chunks(COLUMNS).flat_map(normalised)));
}

fn matmul(name: &str, threads: u32, [m, n, k]: [usize; 3]) {
    let (a, b) = (numbers(&mut Random(0), m * k), numbers(&mut Random(1), k * n));
    let cell = |cell: usize| (0..k).map(|j| a[cell / n * k + j] * b[j * n + cell % n]).sum();
    let launch =
        Launch::new([1, 1], [threads, 1]).buffer(halves(&a)).buffer(halves(&b)).buffer(vec![0; 2 * m * n]);
    check(name, with_numbers(launch, &[m, n, k, k, n, n]), 2, &Vec::from_iter((0..m * n).map(cell)));
}

#[test]
fn matmul_by_mfma() {
    matmul("matmul-64", 256, [48, 64, 80]);
}

#[test]
fn matmul_by_wmma() {
    matmul("matmul-wmma", 128, [64, 48, 80]);
}

#[test]
fn matmul_by_transposed_loads() {
    matmul("matmul-256", 512, [208, 240, 80]);
}

#[test]
fn attention() {
    const SIDE: usize = 128;
    let [q, k, v] = [0, 1, 2].map(|seed| numbers(&mut Random(seed), SIDE * SIDE));
    let row = |i: usize| {
        let score = |j: usize| (0..SIDE).map(|d| q[i * SIDE + d] * k[j * SIDE + d]).sum::<f64>() / 16.0;
        let weights = softmax_of(&Vec::from_iter((0..=i).map(|j| score(j) * std::f64::consts::LN_2)));
        Vec::from_iter(
            (0..SIDE).map(|d| weights.iter().enumerate().map(|(j, weight)| weight * v[j * SIDE + d]).sum()),
        )
    };
    let launch =
        [&q, &k, &v].iter().fold(Launch::new([1, 1], [256, 1]), |launch, input| launch.buffer(halves(input)));
    let launch = launch.buffer(vec![0; 2 * q.len()]).buffer(vec![0; 4 * SIDE]).value(0.0625f32.to_le_bytes());
    check(
        "attention",
        with_numbers(launch, &[SIDE, SIDE * SIDE]),
        3,
        &Vec::from_iter((0..SIDE).flat_map(row)),
    );
}
