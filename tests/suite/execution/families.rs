//! Each operation with its operands in VGPRs, in SGPRs, constant, and mixed.

use std::fmt::Write;

use super::operations::{FLOATS, Operation, WIDTHS, integer_operations, wide_operations};
use super::{PROCESSORS, Random, SAMPLING, builds, bytes, sample, seeds};
use crate::wave::Launch;

const LANES: usize = 12;
const ROUNDS: usize = 4;
/// For each operand: per `l`ane, `u`niform or `c`onstant.
const PLACES: [&str; 6] = ["lll", "uuu", "lul", "ulc", "lcu", "cuu"];

/// In each round a lane reads three operands of its own, and the first lane's are the uniform ones.
fn kernel(operations: &[Operation], operands: &[[String; 3]]) -> String {
    let mut ir = "define amdgpu_kernel void @k(ptr addrspace(4) %in, ptr addrspace(1) %out) {
         entry:
         %lane = call i32 @llvm.amdgcn.workitem.id.x()
         br label %loop
         loop:
         %u = phi i32 [0, %entry], [%next, %loop]
         %l = add i32 %u, %lane\n"
        .to_string();
    for (place, n) in ["l", "u"].into_iter().flat_map(|place| (0..3).map(move |n| (place, n))) {
        writeln!(ir, "%p{place}{n} = getelementptr [3 x i64], ptr addrspace(4) %in, i32 %{place}, i32 {n}")
            .unwrap();
        writeln!(ir, "%{place}{n} = load i64, ptr addrspace(4) %p{place}{n}").unwrap();
    }
    writeln!(ir, "%row = getelementptr [{} x i64], ptr addrspace(1) %out, i32 %l", operations.len()).unwrap();
    for (n, (operation, operands)) in operations.iter().zip(operands).enumerate() {
        ir += &operation.write(&format!("o{n}."), operands);
        writeln!(ir, "%to{n} = getelementptr i64, ptr addrspace(1) %row, i32 {n}").unwrap();
        writeln!(ir, "store i64 %o{n}.out, ptr addrspace(1) %to{n}").unwrap();
    }
    let rows = LANES * ROUNDS;
    ir + &format!(
        "%next = add i32 %u, {LANES}
         %more = icmp ult i32 %next, {rows}
         br i1 %more, label %loop, label %end
         end:
         ret void
         }}"
    )
}

pub fn check(operations: &[Operation], seed: u64, value: impl Fn(&mut Random) -> u64) {
    let random = &mut Random(seed);
    for (index, places) in sample(PLACES.into_iter().enumerate(), SAMPLING, seed as usize) {
        let mcpu = PROCESSORS[(index + seed as usize) % PROCESSORS.len()];
        let mut triple = || {
            let [a, b, c] = [(); 3].map(|()| value(random));
            [a, if random.below(8) == 0 { a } else { b }, c]
        };
        let input: Vec<[u64; 3]> = (0..LANES * ROUNDS).map(|_| triple()).collect();
        let constants: Vec<[u64; 3]> = operations.iter().map(|_| triple()).collect();
        let place = |n: usize| &places[n..=n];
        let names = |constants: &[u64; 3]| {
            [0, 1, 2].map(|n| {
                if place(n) == "c" { (constants[n] as i64).to_string() } else { format!("%{}{n}", place(n)) }
            })
        };
        let operands: Vec<_> = constants.iter().map(names).collect();
        let launch =
            Launch::new([1, 1], [LANES as u32, 1]).buffer(bytes(input.as_flattened(), u64::to_le_bytes));
        let launch = launch.buffer(vec![0; 8 * input.len() * operations.len()]);
        for (whose, assembly) in builds(&kernel(operations, &operands), mcpu, false) {
            let out = launch.run(&assembly, mcpu).remove(1);
            for (cell, got) in out.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)).enumerate() {
                let (row, column) = (cell / operations.len(), cell % operations.len());
                let values = [0, 1, 2].map(|n| match place(n) {
                    "l" => input[row][n],
                    "u" => input[row - row % LANES][n],
                    _ => constants[column][n],
                });
                let wanted = (operations[column].evaluate)(values);
                let text = || operations[column].write("", &operands[column]);
                assert!(
                    got == wanted,
                    "{whose} code, {mcpu}, {values:x?}: {got:#x}, not {wanted:#x}\n{}",
                    text()
                );
            }
        }
    }
}

#[test]
fn integers_of_up_to_64_bits() {
    for (seed, bits) in seeds(1).flat_map(|seed| WIDTHS.map(|bits| (seed, bits))) {
        // The edges of this width, as well as those of a word.
        let value = |random: &mut Random| random.awkward() ^ (random.below(4) as u64 / 3) << (bits - 1);
        check(&integer_operations(bits), 100 * seed + u64::from(bits), value);
    }
}

#[test]
fn integers_of_128_bits() {
    seeds(1).for_each(|seed| check(&wide_operations(), seed, Random::awkward));
}

#[test]
fn floating_point() {
    for (seed, (float, index)) in
        seeds(1).flat_map(|seed| FLOATS.into_iter().zip(0..).map(move |float| (seed, float)))
    {
        let value = |random: &mut Random| {
            if random.below(3) == 0 { random.awkward() } else { float.awkward(random.next()) }
        };
        for operations in [float.arithmetic(), float.tests(), float.conversions()] {
            check(&operations, 3 * seed + index, value);
        }
    }
}
