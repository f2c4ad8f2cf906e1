//! The arithmetic of `bfloat`, which no covered processor has instructions for.

use super::families::check;
use super::operations::BFLOAT;
use super::{Random, assemble, bytes, seeds};
use crate::wave::Launch;

#[test]
fn arithmetic() {
    let value = |random: &mut Random| {
        if random.below(3) == 0 { random.next() } else { BFLOAT.awkward(random.next()) }
    };
    seeds(1).for_each(|seed| check(&BFLOAT.arithmetic(), seed, value));
}

#[test]
fn a_tiny_addend_breaks_the_tie_of_an_fma() {
    let ir = "define amdgpu_kernel void @k(ptr addrspace(1) %out, bfloat %a, bfloat %b, bfloat %c) {
        %sum = call bfloat @llvm.fma.bf16(bfloat %a, bfloat %b, bfloat %c)
        store bfloat %sum, ptr addrspace(1) %out
        ret void
    }";
    let assembly = assemble(ir, "gfx1100", 0);
    // 1.0625 squared lies halfway between 0x3f90 and 0x3f91. The addends are 2^-100, 0 and -2^-100.
    let sums = [0x0d80, 0, 0x8d80].map(|addend| {
        let launch = Launch::new([1, 1], [1, 1])
            .buffer(vec![0; 2])
            .aligned(2, &bytes(&[0x3f88, 0x3f88, addend], u16::to_le_bytes));
        launch.run(&assembly, "gfx1100").remove(0)
    });
    assert_eq!(sums, [0x3f91u16, 0x3f90, 0x3f90].map(u16::to_le_bytes));
}
