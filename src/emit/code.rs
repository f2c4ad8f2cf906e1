//! A function as one list of labels and instructions, and what the later passes ask of an instruction.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::isa::{Traits, Unit};
use crate::machine::{BlockId, Inst, Operand};
use crate::target::PhysReg;

/// The label of a kernel's code, after the prologue for firmware that cannot preload.
pub const BODY: BlockId = BlockId(u32::MAX);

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

/// An instruction of the table of instruction sets: an opcode, then its operands as text.
pub fn from_table(instruction: &str) -> Inst {
    let (opcode, operands) =
        instruction.split_once(' ').map_or((instruction, None), |(opcode, text)| (opcode, Some(text)));
    Inst::new(opcode, Vec::from_iter(operands.map(Operand::text)))
}

/// Inline assembly may hold instructions of any kind.
pub fn is_inline_asm(inst: &Inst) -> bool {
    inst.opcode.has(Traits::INLINE_ASM)
}

pub fn is_vector_alu(inst: &Inst) -> bool {
    inst.opcode.has(Traits::VALU | Traits::INLINE_ASM)
}

pub fn is_vector_memory(inst: &Inst) -> bool {
    inst.opcode.unit() == Unit::VectorMemory
}

/// It leaves for another function, of which the passes here know nothing.
pub fn leaves(inst: &Inst) -> bool {
    inst.opcode.has(Traits::CALL | Traits::INDIRECT)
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

/// What a pass knows at one point of the code.
pub trait PathState: Clone + Default + PartialEq {
    /// Makes it true of the paths that `other` stands for too.
    fn merge(&mut self, other: &Self);
}

/// Runs `step` along every path until the states at the labels settle, and gives its last answer for each line.
pub fn follow_paths<S: PathState, A: Clone + Default>(
    lines: &[Line],
    entry: &S,
    mut step: impl FnMut(&mut S, &Inst) -> A,
) -> Vec<A> {
    let (mut answers, mut at_labels) = (vec![A::default(); lines.len()], FxHashMap::<BlockId, S>::default());
    let mut again = true;
    while std::mem::take(&mut again) {
        let (mut state, mut passed) = (entry.clone(), FxHashSet::default());
        for (line, answer) in lines.iter().zip(&mut answers) {
            match line {
                Line::Label(label) => {
                    passed.insert(*label);
                    at_labels.get(label).inspect(|jumped| state.merge(jumped));
                }
                Line::PreloadEntry => {}
                Line::Inst(inst) => {
                    *answer = step(&mut state, inst);
                    if let Some(label) = target(inst) {
                        let there = at_labels.entry(label).or_default();
                        let before = passed.contains(&label).then(|| there.clone());
                        there.merge(&state);
                        again |= before.is_some_and(|before| before != *there);
                    }
                    if !inst.falls_through() {
                        state = S::default();
                    }
                }
            }
        }
    }
    answers
}

fn opposite(branch: &Inst) -> Option<&'static str> {
    const PAIRS: [[&str; 2]; 2] =
        [["S_CBRANCH_SCC0", "S_CBRANCH_SCC1"], ["S_CBRANCH_EXECZ", "S_CBRANCH_EXECNZ"]];
    PAIRS.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&name| branch.opcode.is(name))?]))
}

/// Joins blocks that each end in a jump into one list. It threads jumps to jumps, and drops jumps to the next
/// block and labels that nothing names.
pub fn flatten(mut blocks: Vec<Vec<Inst>>) -> Vec<Line> {
    // Later blocks are resolved first, so a chain of forward jumps takes one step for each.
    let mut onward: Vec<BlockId> = (0..blocks.len() as u32).map(BlockId).collect();
    for (index, block) in blocks.iter().enumerate().rev() {
        if let [jump] = &block[..]
            && jump.opcode.is("S_BRANCH")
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
            && jump.opcode.is("S_BRANCH")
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
