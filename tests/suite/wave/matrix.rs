//! MFMA and WMMA instructions of one block, on `float`, `half` and `bfloat`, that accumulate in `float`.

use super::arithmetic::{float, width};
use super::parse::Instruction;
use super::state::Wave;

/// Runs `instruction` if it is a matrix instruction.
pub fn execute(wave: &mut Wave, instruction: &Instruction) -> bool {
    let Some((unit, rest)) =
        instruction.name[2..].split_once("_f32_").filter(|(unit, _)| ["mfma", "wmma"].contains(unit))
    else {
        return false;
    };
    let (shape, kind) = rest.split_at(rest.find(['_', 'f', 'b']).unwrap());
    let kind = kind.trim_start_matches('_').trim_end_matches("_1k");
    let sizes: Vec<usize> = shape.split('x').map(|size| size.parse().unwrap()).collect();
    let (side, depth, (first, parts)) = (sizes[0], sizes[2], instruction.registers(0).unwrap());
    if side * side != parts * wave.lanes
        || !["f32", "f16", "bf16"].contains(&kind)
        || !instruction.modifiers.is_empty()
    {
        instruction.unknown();
    }
    // Lane `l` has a stretch of row `l % side` of A, and of that column of B. RDNA 3 gives it the whole row.
    let stretch = if wave.generation == 11 { depth } else { depth * side / wave.lanes };
    let factor = |operand: usize, line: usize, k: usize| {
        let bit = k % stretch * width(kind) as usize;
        let lane = line + side * (k / stretch);
        let dword = match instruction.registers(operand) {
            Some((first, _)) => wave.get(first + bit / 32, lane).into(),
            None => wave.read(&instruction.operands[operand], 0, 32),
        };
        float(kind, dword >> (bit % 32)) as f32
    };
    let groups = wave.lanes / side;
    let row = |group: usize, part: usize| match (unit, wave.generation) {
        ("mfma", _) => part / 4 * 4 * groups + 4 * group + part % 4,
        (_, 11) => part * groups + group,
        _ => 8 * (group % 2) + 4 * (group / 2) + part,
    };
    let sum = |lane: usize, part: usize| {
        let start = match instruction.registers(3) {
            Some((first, _)) => wave.get(first + part, lane),
            None => wave.read(&instruction.operands[3], 0, 32) as u32,
        };
        let row = row(lane / side, part);
        (0..depth)
            .fold(f32::from_bits(start), |sum, k| factor(1, row, k).mul_add(factor(2, lane % side, k), sum))
    };
    let sums: Vec<f32> = (0..parts * wave.lanes).map(|index| sum(index / parts, index % parts)).collect();
    for (index, sum) in sums.into_iter().enumerate() {
        wave.set(first + index % parts, index / parts, sum.to_bits());
    }
    true
}
