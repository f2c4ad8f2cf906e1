//! Branches that go further than their 16-bit offset reaches.
//!
//! A long function is cut into segments, with an island of jumps between each two. A far branch goes to the next
//! island on its way and hops on from there, which needs no register.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::code::{BODY, Line, is_inline_asm, target};
use crate::isa::Unit;
use crate::machine::{BlockId, Inst, Operand};

const REACH_BYTES: usize = 128 << 10;
/// Two segments and an island fit within the reach, and so do two islands and a segment.
const SEGMENT_BYTES: usize = 40 << 10;
const ISLAND_JUMPS: usize = 10_000;
/// The longest instruction that is written: a scaled MFMA.
const LONGEST_BYTES: usize = 16;

/// An upper bound.
fn bytes(line: &Line) -> usize {
    match line.inst() {
        Some(inst)
            if let (true, Operand::Text(template)) =
                (is_inline_asm(inst), inst.operands.first().unwrap_or(&Operand::Imm(0))) =>
        {
            LONGEST_BYTES * template.lines().count()
        }
        Some(inst) => match inst.opcode.unit() {
            Unit::Wait | Unit::Branch => 4,
            Unit::Scalar | Unit::Lds | Unit::ScalarMemory => 8,
            Unit::Matrix => LONGEST_BYTES,
            _ => 12,
        },
        None => 0,
    }
}

fn jump(to: BlockId) -> Line {
    Line::Inst(Inst::new("S_BRANCH", [Operand::Block(to)]))
}

pub fn relax(mut lines: Vec<Line>) -> Result<Vec<Line>, &'static str> {
    if lines.iter().map(bytes).sum::<usize>() < REACH_BYTES {
        return Ok(lines);
    }
    let (mut segments, mut label_segments) = (Vec::new(), FxHashMap::default());
    let (mut segment, mut filled) = (0, 0);
    for line in &lines {
        // A wait stays next to the instruction before it.
        let may_start = line.inst().is_some_and(|inst| !inst.bundled && inst.opcode.unit() != Unit::Wait);
        if may_start && filled + bytes(line) > SEGMENT_BYTES {
            (segment, filled) = (segment + 1, 0);
        }
        filled += bytes(line);
        segments.push(segment);
        if let Line::Label(label) = line {
            label_segments.insert(*label, segment);
        }
    }
    let mut last_label =
        label_segments.keys().filter(|&&label| label != BODY).map(|label| label.0).max().unwrap_or(0);
    let mut new_label = || {
        last_label += 1;
        BlockId(last_label)
    };
    // Island N comes before segment N. By final target, it has a jump's own label and where the jump goes.
    let mut islands = vec![BTreeMap::<BlockId, (BlockId, BlockId)>::new(); segment + 1];
    for (line, &from) in lines.iter_mut().zip(&segments) {
        let Line::Inst(inst) = line else { continue };
        let Some((goal, to)) = target(inst).map(|goal| (goal, label_segments[&goal])) else { continue };
        // From the island nearest the target back to the one nearest the branch.
        let passed: Vec<usize> =
            if from < to { (from + 1..=to).rev().collect() } else { (to + 1..=from).collect() };
        if passed.len() > 1 {
            let hop = |onward, island: usize| {
                islands[island].entry(goal).or_insert_with(|| (new_label(), onward)).0
            };
            inst.operands[0] = Operand::Block(passed.into_iter().fold(goal, hop));
        }
    }
    if islands.iter().any(|island| island.len() > ISLAND_JUMPS) {
        return Err("more than 10,000 far branches past one point");
    }
    let mut relaxed = Vec::with_capacity(lines.len());
    for (line, segment) in lines.into_iter().zip(segments) {
        let island = std::mem::take(&mut islands[segment]);
        if !island.is_empty() {
            let past = new_label();
            relaxed.push(jump(past));
            relaxed
                .extend(island.into_values().flat_map(|(label, onward)| [Line::Label(label), jump(onward)]));
            relaxed.push(Line::Label(past));
        }
        relaxed.push(line);
    }
    Ok(relaxed)
}
