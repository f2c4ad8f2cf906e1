//! The scheduler's working copy of a function, and the way back from it.
//!
//! Its blocks are in topological order, with each loop in one piece. A path from an instruction to one that
//! it dominates then stays between the two, or within a loop around the second; so "nothing writes this
//! register on the way" is a search in one range of indexes. Debug instructions are taken out, so that `-g`
//! cannot change a schedule.

use std::ops::Range;

use slotmap::SecondaryMap;

use crate::analysis::Cfg;
use crate::isa::OpKind;
use crate::machine::{BlockId, Flags, Function, Inst, InstId, Operand, RegOperand};

/// The control flow of the working copy, which scheduling never changes.
pub struct Layout {
    /// For each block, the one that it is in the input.
    input_blocks: Vec<BlockId>,
    /// Each block's subtree of the dominator tree, in preorder numbers. Empty if it cannot be reached.
    subtrees: Vec<Range<u32>>,
    dominators: Vec<Option<BlockId>>,
    /// The blocks of each loop around a block, outermost first.
    loops: Vec<Vec<Range<BlockId>>>,
    /// If not, instructions are only reordered within their regions.
    pub is_reducible: bool,
}

impl Layout {
    pub fn of(input: &Function) -> (Layout, Function) {
        let cfg = Cfg::of(input);
        let count = input.blocks.len();
        let mut rank = vec![usize::MAX; count];
        cfg.order.iter().enumerate().for_each(|(index, &block)| rank[block] = index);
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_cached_key(|&block| {
            let headers = cfg.loops_of(block).map(|index| rank[cfg.loops[index].header]);
            let mut key: Vec<usize> = [rank[block]].into_iter().chain(headers).collect();
            key.reverse();
            key
        });
        let mut placed = vec![BlockId(0); count];
        (0..).zip(&order).for_each(|(index, &block)| placed[block] = BlockId(index));

        let mut extents = vec![BlockId(0)..BlockId(0); cfg.loops.len()];
        for (index, &block) in (0..).zip(&order) {
            for around in cfg.loops_of(block) {
                extents[around] = placed[cfg.loops[around].header]..BlockId(index + 1);
            }
        }
        let loops_around = |&block: &usize| {
            let mut loops: Vec<_> = cfg.loops_of(block).map(|index| extents[index].clone()).collect();
            loops.reverse();
            loops
        };
        let dominators: Vec<_> =
            order.iter().map(|&block| cfg.immediate_dominator(block).map(|above| placed[above])).collect();
        let preorder: Vec<BlockId> = cfg.order.iter().map(|&block| placed[block]).collect();
        let layout = Layout {
            input_blocks: order.iter().map(|&block| BlockId(block as u32)).collect(),
            subtrees: subtrees(&preorder, &dominators),
            dominators,
            loops: order.iter().map(loops_around).collect(),
            is_reducible: cfg.irreducible.is_none(),
        };

        let mut code = input.clone();
        code.blocks = order.iter().map(|&block| input.blocks[block].clone()).collect();
        for block in &mut code.blocks {
            block.successors.iter_mut().for_each(|next| *next = placed[next.index()]);
            block.insts.retain(|&id| !is_debug(&input[id]) && !is_use_marker(&input[id]));
        }
        // After a move, another instruction may be the last to read a register.
        for operand in code.insts.values_mut().flat_map(|inst| &mut inst.operands) {
            if let Operand::Reg(RegOperand { flags, .. })
            | Operand::Special(_, flags)
            | Operand::Named(_, flags) = operand
            {
                flags.remove(Flags::KILLED);
            }
        }
        (layout, code)
    }

    /// `code` with the blocks of `input`. A debug instruction follows the nearest one before it that has
    /// stayed in the block.
    pub fn restore(&self, input: &Function, mut code: Function) -> Function {
        let mut blocks = input.blocks.clone();
        let mut kept = SecondaryMap::new();
        for (scheduled, &block) in code.blocks.iter().zip(&self.input_blocks) {
            scheduled.insts.iter().for_each(|&id| _ = kept.insert(id, block));
            let (mut order, mut followers) = (Vec::new(), SecondaryMap::<InstId, Vec<InstId>>::new());
            let mut last = None;
            for &id in &input[block].insts {
                if is_debug(&input[id]) {
                    kept.insert(id, block);
                    last.and_then(|last| followers.entry(last))
                        .map_or(&mut order, |entry| entry.or_default())
                        .push(id);
                } else if kept.get(id) == Some(&block) {
                    last = Some(id);
                }
            }
            for &id in &scheduled.insts {
                order.push(id);
                order.extend(followers.get(id).into_iter().flatten());
            }
            blocks[block.index()].insts = order;
        }
        code.insts.retain(|id, _| kept.contains_key(id));
        Function { blocks, ..code }
    }

    pub fn input_block(&self, block: BlockId) -> BlockId {
        self.input_blocks[block.index()]
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        !self.subtrees[block.index()].is_empty()
    }

    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        self.is_reachable(block)
            && self.subtrees[dominator.index()].contains(&self.subtrees[block.index()].start)
    }

    pub fn immediate_dominator(&self, block: BlockId) -> Option<BlockId> {
        self.dominators[block.index()]
    }

    /// Outermost first.
    pub fn loops_around(&self, block: BlockId) -> &[Range<BlockId>] {
        &self.loops[block.index()]
    }

    /// The loops around `block` that `outside` is not in, outermost first.
    pub fn loops_entered(&self, outside: BlockId, block: BlockId) -> &[Range<BlockId>] {
        let loops = self.loops_around(block);
        &loops[loops.partition_point(|blocks| blocks.contains(&outside))..]
    }
}

fn is_debug(inst: &Inst) -> bool {
    inst.opcode.kind == OpKind::Debug && !inst.bundled
}

/// llc adds a `KILL` to keep the addresses of a memory clause live. Without it the clause is broken up.
fn is_use_marker(inst: &Inst) -> bool {
    inst.opcode.kind == OpKind::Kill
        && !inst.bundled
        && inst.operands.iter().all(|operand| operand.register().is_some_and(is_virtual_use))
}

fn is_virtual_use(operand: &RegOperand) -> bool {
    operand.value().is_some() && !operand.is_def()
}

/// `order` has the reachable blocks, each after its dominator.
fn subtrees(order: &[BlockId], dominators: &[Option<BlockId>]) -> Vec<Range<u32>> {
    let mut sizes = vec![1; dominators.len()];
    for block in order.iter().rev() {
        if let Some(above) = dominators[block.index()] {
            sizes[above.index()] += sizes[block.index()];
        }
    }
    // A subtree grows from its root as its children are given their numbers.
    let mut subtrees = vec![0..0; dominators.len()];
    for block in order {
        let start = dominators[block.index()].map_or(0, |above| {
            subtrees[above.index()].end += sizes[block.index()];
            subtrees[above.index()].end - sizes[block.index()]
        });
        subtrees[block.index()] = start..start + 1;
    }
    subtrees
}
