//! Frames and branches that are too large for an instruction's offset.

use std::fmt::Write;

use super::{Case, Random, assemble, bytes, figure, sample};
use crate::wave::Launch;

const THREADS: usize = 3;

/// Loads `tuples` times four dwords, and stores them in reverse once it has them all.
/// The work is in a `callee`, or in the kernel.
fn reversal(tuples: usize, callee: bool) -> String {
    let mut body = format!(
        "%lane = call i32 @llvm.amdgcn.workitem.id.x()\n%row = getelementptr [{tuples} x <4 x i32>], ptr addrspace(1) %data, i32 %lane\n"
    );
    for index in 0..tuples {
        writeln!(body, "%at{index} = getelementptr <4 x i32>, ptr addrspace(1) %row, i32 {index}").unwrap();
        writeln!(body, "%v{index} = load <4 x i32>, ptr addrspace(1) %at{index}").unwrap();
    }
    for index in 0..tuples {
        writeln!(body, "%to{index} = getelementptr <4 x i32>, ptr addrspace(1) %row, i32 {index}").unwrap();
        writeln!(body, "store <4 x i32> %v{}, ptr addrspace(1) %to{index}", tuples - 1 - index).unwrap();
    }
    let (parameters, limit) =
        ("ptr addrspace(1) %data", r#"attributes #0 = { "amdgpu-num-vgpr"="48" "amdgpu-agpr-alloc"="0" }"#);
    match callee {
        true => format!(
            "define void @f({parameters}) #0 {{\n{body}ret void\n}}\n\
             define amdgpu_kernel void @k({parameters}) #0 {{\ncall void @f({parameters})\nret void\n}}\n{limit}\n"
        ),
        false => format!("define amdgpu_kernel void @k({parameters}) #0 {{\n{body}ret void\n}}\n{limit}\n"),
    }
}

#[test]
fn spills_reach_beyond_4096_bytes() {
    const TUPLES: usize = 300;
    let random = &mut Random(0);
    let data: Vec<u128> = (0..THREADS * TUPLES).map(|_| u128::from(random.next()).pow(2)).collect();
    let reversed: Vec<u128> = data.chunks(TUPLES).flat_map(|row| row.iter().rev().copied()).collect();
    let launch = Launch::new([1, 1], [THREADS as u32, 1]).buffer(bytes(&data, u128::to_le_bytes));
    let case = Case { launch, expected: vec![(0, bytes(&reversed, u128::to_le_bytes))] };
    for (processor, callee) in sample(
        [
            ("gfx900", true),
            ("gfx942", false),
            ("gfx1030", false),
            ("gfx1100", true),
            ("gfx1201 wave64", true),
        ],
        2,
        1,
    ) {
        let assembly = assemble(&reversal(TUPLES, callee), processor, 0);
        assert!(figure(&assembly, ".private_segment_fixed_size:") > 4096);
        case.check("our", &assembly, processor);
    }
}

#[test]
fn a_branch_reaches_over_any_length() {
    const STEPS: u32 = 17_000;
    let mut ir = "define amdgpu_kernel void @k(ptr addrspace(1) %out) {
        entry:
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        %at = getelementptr i32, ptr addrspace(1) %out, i32 %lane
        %group = call i32 @llvm.amdgcn.workgroup.id.x()
        %skips = icmp eq i32 %group, 1
        br i1 %skips, label %end, label %loop
        loop:
        %v0 = phi i32 [%lane, %entry], [%last, %loop]
        %round = phi i32 [0, %entry], [%next, %loop]\n"
        .to_owned();
    (0..STEPS)
        .for_each(|step| writeln!(ir, "%v{} = xor i32 %v{step}, {}", step + 1, 1000 + step * step).unwrap());
    ir += &format!(
        "%last = mul i32 %v{STEPS}, 3
         store i32 %last, ptr addrspace(1) %at
         %next = add i32 %round, 1
         %again = icmp ule i32 %next, %lane
         br i1 %again, label %loop, label %end
         end:
         ret void
         }}"
    );
    let round =
        |value: u32, _| (0..STEPS).fold(value, |value, step| value ^ (1000 + step * step)).wrapping_mul(3);
    let expected: Vec<u32> = (0..THREADS as u32).map(|lane| (0..=lane).fold(lane, round)).collect();
    let launch = Launch::new([2, 1], [THREADS as u32, 1]).buffer(vec![0; 4 * THREADS]);
    let assembly = assemble(&ir, "gfx1100", 0);
    Case { launch, expected: vec![(0, bytes(&expected, u32::to_le_bytes))] }
        .check("our", &assembly, "gfx1100");

    // No instruction here has more than 8 bytes.
    let lines: Vec<&str> = assembly.lines().collect();
    for (from, line) in lines.iter().enumerate().filter(|(_, line)| line.contains("branch")) {
        let label = format!("{}:", line.rsplit(' ').next().unwrap());
        assert!(lines.iter().position(|&line| line == label).unwrap().abs_diff(from) < 16_000, "{line}");
    }
}
