//! A function as one list of labels and instructions, and what the later passes ask of an instruction.

use rustc_hash::FxHashMap;

use crate::machine::{BlockId, Inst, Operand};
use crate::target::PhysReg;

#[derive(Clone, Debug)]
pub enum Line {
    Label(BlockId),
    /// The boundary at which firmware that preloads enters a kernel.
    PreloadEntry,
    Inst(Inst),
}

impl Line {
    pub fn inst(&self) -> Option<&Inst> {
        if let Line::Inst(inst) = self { Some(inst) } else { None }
    }
}

/// The part of the hardware that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pipe {
    Scalar,
    Vector,
    ScalarMemory,
    VectorMemory,
    Flat,
    Lds,
    /// Inline assembly, which may be any of them.
    Unknown,
}

pub fn pipe(inst: &Inst) -> Pipe {
    let name = inst.opcode.name.as_str();
    match name.split('_').next() {
        Some("S") if name.starts_with("S_LOAD") => Pipe::ScalarMemory,
        Some("S") => Pipe::Scalar,
        Some("V") => Pipe::Vector,
        Some("GLOBAL" | "BUFFER" | "SCRATCH") => Pipe::VectorMemory,
        Some("FLAT") => Pipe::Flat,
        Some("DS") => Pipe::Lds,
        _ => Pipe::Unknown,
    }
}

pub fn is(inst: &Inst, prefix: &str) -> bool {
    inst.opcode.name.starts_with(prefix)
}

/// It leaves for another function, of which the passes here know nothing.
pub fn leaves(inst: &Inst) -> bool {
    is(inst, "S_SETPC") || is(inst, "S_SWAPPC")
}

pub fn written(inst: &Inst) -> impl Iterator<Item = PhysReg> {
    inst.registers().filter(|operand| operand.is_def()).flat_map(|operand| operand.physical_registers())
}

pub fn read(inst: &Inst) -> impl Iterator<Item = PhysReg> {
    inst.registers().filter(|operand| !operand.is_def()).flat_map(|operand| operand.physical_registers())
}

pub fn target(inst: &Inst) -> Option<BlockId> {
    if let Some(&Operand::Block(block)) = inst.operands.first() { Some(block) } else { None }
}

pub fn falls_through(inst: &Inst) -> bool {
    !["S_BRANCH", "S_ENDPGM", "S_SETPC"].iter().any(|end| is(inst, end))
}

/// Where each label is in `lines`.
pub fn label_positions(lines: &[Line]) -> FxHashMap<BlockId, usize> {
    let label = |(index, line): (usize, &Line)| {
        if let Line::Label(label) = line { Some((*label, index)) } else { None }
    };
    lines.iter().enumerate().filter_map(label).collect()
}

fn opposite(branch: &Inst) -> Option<&'static str> {
    const PAIRS: [[&str; 2]; 2] =
        [["S_CBRANCH_SCC0", "S_CBRANCH_SCC1"], ["S_CBRANCH_EXECZ", "S_CBRANCH_EXECNZ"]];
    PAIRS
        .iter()
        .find_map(|pair| Some(pair[1 - pair.iter().position(|&name| name == branch.opcode.name.as_str())?]))
}

/// Joins blocks that each end in a jump. Jumps to jumps and to the next block go, and so do unused labels.
pub fn flatten(mut blocks: Vec<Vec<Inst>>) -> Vec<Line> {
    // Later blocks are resolved first, so a chain of forward jumps takes one step for each.
    let mut onward: Vec<BlockId> = (0..blocks.len() as u32).map(BlockId).collect();
    for (index, block) in blocks.iter().enumerate().rev() {
        if let [jump] = &block[..]
            && is(jump, "S_BRANCH")
            && let Some(to) = target(jump)
        {
            onward[index] = onward[to.index()];
        }
    }
    for operand in blocks.iter_mut().flatten().flat_map(|inst| &mut inst.operands) {
        if let Operand::Block(to) = operand {
            *to = onward[to.index()];
        }
    }
    let (mut reached, mut work) = (vec![false; blocks.len()], vec![BlockId(0)]);
    while let Some(block) = work.pop() {
        if !std::mem::replace(&mut reached[block.index()], true) {
            work.extend(blocks[block.index()].iter().filter_map(target));
        }
    }
    let order: Vec<BlockId> =
        (0..blocks.len() as u32).map(BlockId).filter(|block| reached[block.index()]).collect();
    let mut named = vec![false; blocks.len()];
    for (position, block) in order.iter().enumerate() {
        let (code, next) = (&mut blocks[block.index()], order.get(position + 1).copied());
        while code.pop_if(|last| target(last).is_some() && target(last) == next).is_some() {}
        if let [.., branch, jump] = &mut code[..]
            && is(jump, "S_BRANCH")
            && target(branch) == next
            && let Some(inverse) = opposite(branch)
        {
            *branch = Inst::new(inverse, jump.operands.clone());
            code.pop();
        }
        code.iter().filter_map(target).for_each(|to| named[to.index()] = true);
    }
    let lines = |block: BlockId| {
        let label = named[block.index()].then_some(Line::Label(block));
        label.into_iter().chain(std::mem::take(&mut blocks[block.index()]).into_iter().map(Line::Inst))
    };
    order.into_iter().flat_map(lines).collect()
}
