//! The kernels of `tests/execution/kernels`, in plain Rust.

use super::compile::lanes_of;
use super::{Case, Random, bytes};
use crate::wave::{Launch, from_half, to_half};

const THREADS: usize = 70;
const N: u32 = 100;
const ROW: usize = 32;

/// Thread `i` reads the pair `(a, b)` and writes the start of its row.
fn rows(random: &mut Random, row: impl Fn(usize, u64, u64, &[u64]) -> Vec<u64>) -> Case {
    let input: Vec<u64> = (0..2 * N).map(|_| random.awkward()).collect();
    let padded =
        |i: usize| row(i, input[2 * i], input[2 * i + 1], &input).into_iter().chain([0; ROW]).take(ROW);
    let out: Vec<u64> = (0..N as usize).flat_map(padded).collect();
    let launch = Launch::new([2, 1], [THREADS as u32, 1]).buffer(bytes(&input, u64::to_le_bytes));
    let launch = launch.buffer(vec![0; 8 * out.len()]).value(N.to_le_bytes());
    Case { launch, expected: vec![(1, bytes(&out, u64::to_le_bytes))] }
}

fn single(value: f32) -> u64 {
    value.to_bits().into()
}

pub fn wide(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (p, q, shift) = (a as i64, b as i64, b & 63);
        let mut row =
            vec![a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b), (a & b) ^ (a | 0x1_2345_6789)];
        row.extend([a << shift, a >> shift, (p >> shift) as u64, a << 7, a >> 41, (p >> 9) as u64]);
        row.extend([a.min(b), p.max(q) as u64, (p | 1).unsigned_abs()]);
        row.push(u64::from(a == b) + 2 * u64::from(p <= q) + 4 * u64::from(a > b));
        row.push((i64::from(N) * 0x100_0000_01b3 - i64::from(a as i32) * i64::from(b as i32)) as u64);
        row
    })
}

pub fn narrow(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (p, q, r, s, x) = (a as u8, b as u8, (a >> 16) as i16, (b >> 16) as i16, a as u32);
        let mut row: Vec<u64> =
            vec![p.wrapping_mul(q).wrapping_add(200).into(), ((p as i8 >> (q & 7)) as u8).into()];
        row.extend([(r.wrapping_sub(s) as u16).into(), (p as i8).min(q as i8) as u64]);
        row.extend([u64::from((r as u16).max(s as u16)), ((r < s) != (p < q)).into()]);
        let counts = [x.count_ones(), (x | 1).leading_zeros(), (b as u32 | 1 << 31).trailing_zeros()];
        row.extend(counts.into_iter().chain([x.rotate_left(b as u32), x.reverse_bits()]).map(u64::from));
        row.push(u64::from(p) << 8 | u64::from(r as u16) << 32);
        row
    })
}

pub fn divide(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (x, y) = (a as u32, b as u32 >> (a >> 59) | 2);
        let (p, q) = (x as i32, if y == u32::MAX { 3 } else { y as i32 });
        let mut row =
            vec![(x / y).into(), (x.wrapping_add(1) % y).into(), (p / q) as u64, ((p ^ 1) % q) as u64];
        row.extend([x / N, 1_000_003 % N, x / 7].map(u64::from));
        row.extend([p / 10, p % 8, p / -3].map(|value| value as u64));
        row
    })
}

pub fn floats(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (x, y) = (a as i32 as f32 * 0.001, b as i32 as f32 * 0.37);
        let maybe = if a >> 63 == 1 { f32::NAN } else { x };
        let (u, v) = (f64::from((a >> 32) as i32) * 0.1, f64::from((b >> 32) as i32) + 0.5);
        let singles =
            [x / (y + 0.25), x.abs().sqrt(), maybe.min(y), maybe.max(y), x.copysign(y), x.floor() - y.ceil()];
        let doubles = [u * v, u - v, u.mul_add(v, -u), u / v];
        let tests = [maybe < y, maybe < y || maybe.is_nan(), maybe.is_nan(), u <= v];
        [&singles.map(single)[..], &doubles.map(f64::to_bits), &tests.map(u64::from)].concat()
    })
}

pub fn convert(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (x, d) = (a as i32 as f32 / 131_072.0, b as i64 as f64 / 1_048_576.0);
        let half = from_half(b as u16 & 0xbfff);
        let mut row = [a as u32 as f32, a as f32, a as i64 as f32].map(single).to_vec();
        row.extend([f64::from(a as u32), a as f64, d].map(f64::to_bits));
        row.extend([single(d as f32), x as i64 as u64, x.abs() as u64, d as i64 as u64, d.abs() as u64]);
        row.extend([(x * 1_073_741_824.0) as i64 as u64, single(half as f32), half.to_bits()]);
        row.push(to_half((a as i8).into()).into());
        row
    })
}

pub fn vectors(random: &mut Random) -> Case {
    rows(random, |i, a, b, input| {
        let sums = std::array::from_fn(|k| a.to_le_bytes()[k].wrapping_add(b.to_le_bytes()[k]));
        let reversed = (0..4).fold(0, |all, k| all << 16 | b >> (16 * k) & 0xffff);
        let dwords = input[i / 4 * 8..][..8].iter().flat_map(|&pair| [pair as u32, (pair >> 32) as u32]);
        let mut big: Vec<u64> = dwords.map(|dword| dword.wrapping_add(b as u32).into()).collect();
        big[a as usize & 15] = 7;
        let mut row = vec![u64::from_le_bytes(sums), a ^ reversed, big[b as usize & 15], 0, 0, 0, 0, 0];
        row.extend(big.chunks(2).map(|pair| pair[0] | pair[1] << 32));
        row
    })
}

pub fn atomics(random: &mut Random) -> Case {
    rows(random, |i, a, b, input| {
        let stored = if a & 1 == 0 { b as u32 } else { 0 };
        let mut row =
            vec![(a as i64).max(b as i64) as u64, a, stored.wrapping_sub(5).into(), !a & 1, stored.into()];
        if i == 0 {
            let least = |group: &[u64]| group.chunks(2).map(|pair| pair[1] & 0xffff_ffff).min().unwrap();
            row.resize(29, 0);
            row.push(input.iter().step_by(2).fold(0, |all, a| all ^ a & 0xffff_ffff));
            row.push(input.chunks(2 * THREADS).map(least).fold(0, |all, least| all | least));
            row.push(input.iter().step_by(2).fold(0, |all, a| a.wrapping_add(all)));
        }
        row
    })
}

pub fn loops(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let (mut sum, mut odd, mut round) = (0u32, false, 0);
        while round < N && a >> (round % 64) & 7 != 0 {
            for k in (0..(a as u32 & 3) + round).filter(|_| b >> (round % 64) & 1 == 0) {
                (sum, odd) = (sum.wrapping_mul(31).wrapping_add(k), !odd);
                match sum % 128 {
                    9 | 73 => return vec![sum.into(), round.into(), (k + 1).into(), odd.into()],
                    70 => return Vec::new(),
                    _ => {}
                }
            }
            round += 1;
        }
        vec![sum.into(), round.into(), 0, odd.into()]
    })
}

pub fn calls(random: &mut Random) -> Case {
    rows(random, |i, a, b, _| {
        let twice = |x: u64, y: u32| x.wrapping_mul(2).wrapping_add([2, 3, 5, 7][y as usize & 3]);
        let forward = |x: u64, y: u32| twice(x ^ u64::from(y), y.wrapping_add(1));
        let noted = |x: u64, y: u32| match x & 1 {
            1 => (i / THREADS) as u64,
            _ => twice(x, y).wrapping_add(forward(y.into(), x as u32)),
        };
        let choices: [&dyn Fn(u64, u32) -> u64; 3] = [&twice, &forward, &noted];
        let chosen = choices[(b as u32 % 3) as usize](b, a as u32).wrapping_add(a);
        vec![forward(a, b as u32), noted(a, b as u32), b & 0xffff_ffff, chosen, choices[N as usize % 2](a, N)]
    })
}

pub fn scratch(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let local = |k: u32| if k == b as u32 % 20 { 1 } else { (a >> k) as u32 };
        vec![local(a as u32 % 20).wrapping_add(local(3)).into(), if b & 1 == 1 { a } else { b }]
    })
}

pub fn pressure(random: &mut Random) -> Case {
    rows(random, |_, a, b, _| {
        let mut lane: [u32; 28] = std::array::from_fn(|k| (a >> k) as u32);
        let mut row = Vec::new();
        for _ in 0..b & 7 {
            (0..28).for_each(|k| lane[k] = lane[k].wrapping_add(lane[(k + 1) % 28] ^ (N * (k as u32 + 3))));
            row.extend((lane[0] & 1 == 1).then_some(u64::from(lane[9])));
        }
        row.push(lane.iter().fold(0u32, |sum, value| sum.wrapping_mul(3) ^ value).into());
        row
    })
}

pub fn buffers(random: &mut Random) -> Case {
    rows(random, |i, a, b, _| if i % 2 == 1 { vec![b, b & 255] } else { vec![a, a & 255] })
}

pub fn arguments(random: &mut Random) -> Case {
    let flag = random.0 % 2 == 1;
    let [key, record, table, triple] =
        [24, 16, 16, 8].map(|size| (0..size).map(|_| random.next() as u8).collect::<Vec<_>>());
    let launch =
        Launch::new([1, 1], [3, 1]).buffer(vec![0; 48]).value([2]).aligned(8, &key).aligned(4, &record);
    let launch = launch.aligned(16, &table).aligned(8, &triple).value([flag.into()]);
    let picked = [if flag { record[12] } else { 2 }, 0, 0, 0];
    let out =
        [&key[..], &key[15..19], &record[8..12], &table[8..12], &picked, &triple[..6], &[0; 2]].concat();
    Case { launch, expected: vec![(0, out)] }
}

pub fn stack(random: &mut Random) -> Case {
    rows(random, |i, a, b, _| {
        let cell = a.wrapping_add(b.wrapping_mul(i as u64 % 12));
        vec![cell.wrapping_add(1) ^ cell.wrapping_add(b as i8 as u64) ^ a]
    })
}

pub fn lanes(random: &mut Random, processor: &str) -> Case {
    let size = lanes_of(processor);
    let permuted = if processor.starts_with("gfx10") || processor.starts_with("gfx11") { 32 } else { size };
    rows(random, |i, a, _, input| {
        let lane = i % THREADS % size;
        let wave = i - lane..(i - lane + size).min((i / THREADS + 1) * THREADS).min(N as usize);
        let pairs = &input.as_chunks::<2>().0[wave];
        let ballot = |test: fn(&[u64; 2]) -> bool| {
            pairs.iter().rev().fold(0, |mask, pair| mask << 1 | u64::from(test(pair)))
        };
        let (odd, b_of) = (ballot(|pair| pair[0] & 1 == 1), |lane: usize| pairs[lane][1] & 0xffff_ffff);
        let mut row =
            vec![odd, lane as u64, b_of(N as usize % 3), b_of(lane / permuted * permuted + (a as usize & 3))];
        if a & 1 == 1 {
            row.extend([(odd & ((1 << lane) - 1)).count_ones().into(), b_of(odd.trailing_zeros() as usize)]);
            row.push(odd & ballot(|pair| pair[1] & 2 != 0));
        }
        row
    })
}
