//! The order of the blocks, where lanes wait, and which values differ by lane.
//!
//! Blocks are sorted so that every edge but a latch's goes forward and each loop is contiguous. The
//! wave always runs the earliest block that has lanes for it; lanes bound for a later one wait in that
//! block's mask. So lanes that part meet again at the first block they share, and no structurizer is
//! needed. This module finds, for each block, which masks can hold lanes when the wave gets there (its
//! thread frontier). That depends on which branches diverge, and divergence on where lanes meet, so
//! the two are solved together.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::graph::{Exit, Graph, Node, NodeId, Op, Place, Space, Transfer, Word};
use super::table::Comparison;
use crate::analysis::Cfg;
use crate::target::File;

/// The blocks at which lanes may be waiting.
pub type Frontier = BTreeSet<usize>;

#[derive(Clone, Default, PartialEq)]
pub struct Arrival {
    /// It has the block itself if lanes may be waiting there.
    pub frontier: Frontier,
    /// Some edge brings lanes for this block in exec.
    pub direct: bool,
    /// Some edge is one side of a divergent branch, so exec may be 0.
    pub narrowed: bool,
}

pub struct Flow {
    pub cfg: Cfg,
    pub arrivals: Vec<Arrival>,
    divergent: Vec<bool>,
    /// Where each node's result is kept. A condition is in SGPRs, divergent or not.
    files: Vec<File>,
    /// The loops that lanes may leave in different iterations.
    divergent_loops: Vec<bool>,
    changed: bool,
}

/// The block that runs next when the active lanes are bound for `target`. If it is another, they wait.
pub fn next_block(frontier: &Frontier, target: usize) -> usize {
    frontier.first().map_or(target, |&first| first.min(target))
}

/// A forward order with contiguous loops. Of the blocks that are ready, the one deepest in the
/// dominator tree goes first, which keeps each arm of a branch together and the frontiers small.
fn order(graph: &Graph, cfg: &Cfg) -> Vec<usize> {
    let mut depth = vec![0; graph.blocks.len()];
    let mut unplaced = vec![0; graph.blocks.len()];
    let header_of = |block| cfg.loops_of(block).next().filter(|&inner| cfg.loops[inner].header == block);
    for &block in &cfg.order {
        depth[block] = cfg.immediate_dominator(block).map_or(0, |parent| depth[parent] + 1);
        unplaced[block] = cfg.predecessors(block).count() - usize::from(header_of(block).is_some());
    }
    let (mut order, mut ready) = (Vec::new(), vec![0]);
    // Only blocks of the loops now open are in a loop and ready, so the deepest loop is finished first.
    let priority =
        |block: usize| (cfg.depth(block), !matches!(graph.blocks[block].exit, Exit::End), depth[block]);
    while let Some(position) = (0..ready.len()).max_by_key(|&position| priority(ready[position])) {
        let block = ready.remove(position);
        order.push(block);
        for successor in graph.blocks[block].successors().into_iter().rev() {
            if unplaced[successor] == 1 {
                ready.push(successor);
            }
            unplaced[successor] = unplaced[successor].saturating_sub(1);
        }
    }
    order
}

impl Flow {
    /// Sorts the blocks of `graph`, and gives each value that outlives a divergent loop a VGPR.
    pub fn analyse(graph: &mut Graph) -> Flow {
        graph.reorder(&order(graph, &graph.cfg()));
        let cfg = graph.cfg();
        let mut flow = Flow {
            arrivals: vec![Arrival::default(); graph.blocks.len()],
            divergent: vec![false; graph.nodes.len()],
            files: vec![File::Sgpr; graph.nodes.len()],
            divergent_loops: vec![false; cfg.loops.len()],
            changed: true,
            cfg,
        };
        while std::mem::take(&mut flow.changed) {
            for (index, block) in graph.blocks.iter().enumerate() {
                block.nodes.iter().for_each(|&id| flow.visit(graph, id));
                flow.leave(graph, index);
            }
        }
        flow.copy_loop_outputs(graph);
        flow
    }

    pub fn is_divergent(&self, word: Word) -> bool {
        word.node().is_some_and(|id| self.divergent[id])
    }

    pub fn file(&self, word: Word) -> File {
        word.node().map_or(File::Sgpr, |id| self.files[id])
    }

    /// Lanes may be waiting in the mask of `block`.
    pub fn is_awaited(&self, block: usize) -> bool {
        self.arrivals[block].frontier.contains(&block)
    }

    /// Where lanes may be waiting while `block` runs.
    pub fn frontier(&self, block: usize) -> Frontier {
        self.arrivals[block].frontier.range(block + 1..).copied().collect()
    }

    /// Where the wave goes instead if it may find no lanes for `block`.
    pub fn skip(&self, block: usize) -> Option<usize> {
        let may_be_empty = self.is_awaited(block) || self.arrivals[block].narrowed;
        self.arrivals[block].frontier.range(block + 1..).next().copied().filter(|_| may_be_empty)
    }

    fn loops_left(&self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        self.cfg.loops_of(from).take_while(move |&left| !self.cfg.loops_of(to).any(|kept| kept == left))
    }

    /// The lanes that use `word` in `block` may have computed it in different iterations.
    fn outlives(&self, graph: &Graph, word: Word, block: usize) -> bool {
        let left =
            |id: NodeId| self.loops_left(graph.nodes[id].block, block).any(|left| self.divergent_loops[left]);
        word.node().is_some_and(left)
    }

    fn visit(&mut self, graph: &Graph, id: NodeId) {
        let node = &graph.nodes[id];
        let (mut divergent, mut widest) = (false, File::Sgpr);
        for (position, words) in node.args.iter().enumerate() {
            let at = if let Op::Phi(from) = &node.op { from[position] } else { node.block };
            for &word in words {
                divergent |= self.is_divergent(word) || self.outlives(graph, word, at);
                widest = widest.max(self.file(word));
            }
        }
        let plain = if widest == File::Sgpr { File::Sgpr } else { File::Vgpr };
        let (divergent, file) = match &node.op {
            Op::Input(register) => (register.file() != File::Sgpr, register.file()),
            Op::Phi(_) => (divergent || self.is_awaited(node.block), widest),
            Op::ReadLane | Op::Ballot => (false, File::Sgpr),
            Op::Alu(alu) if alu.row().scalar.is_empty() => (divergent || alu.counts_lanes(), File::Vgpr),
            Op::DivScale | Op::DivFmas | Op::Spread => (divergent, File::Vgpr),
            Op::CrossLane(instruction) => (true, instruction.file),
            Op::Call(_) | Op::SetInactive => (true, File::Vgpr),
            Op::Memory(access) if access.space == Space::Constant => (divergent, plain),
            Op::Memory(access) => {
                // The resource of a buffer intrinsic may add the lane's number to the address.
                let own_memory =
                    matches!(access.space, Space::Private | Space::Flat) || !node.args[3].is_empty();
                (divergent || own_memory || access.transfer != Transfer::Load, File::Vgpr)
            }
            Op::AsmResult(Place::Fixed(register)) => (register.file() != File::Sgpr, register.file()),
            &Op::AsmResult(Place::Any(file)) => (file != File::Sgpr, file),
            _ => (divergent, plain),
        };
        let file = match file {
            _ if node.op.is_condition() => File::Sgpr,
            File::Sgpr if divergent => File::Vgpr,
            file => file,
        };
        self.changed |= (divergent, file) != (self.divergent[id], self.files[id]);
        (self.divergent[id], self.files[id]) = (divergent, file);
    }

    fn leave(&mut self, graph: &Graph, block: usize) {
        let mut frontier = self.frontier(block);
        if let Some(skip) = self.skip(block) {
            self.arrive(skip, &frontier, false, false);
        }
        let mut targets = graph.blocks[block].successors();
        let diverges = matches!(graph.blocks[block].exit, Exit::Branch(condition, ..)
            if self.is_divergent(condition) || self.outlives(graph, condition, block));
        for &target in &targets {
            for left in self.loops_left(block, target).collect::<Vec<_>>() {
                let others_stay = frontier
                    .first()
                    .is_some_and(|&first| self.cfg.loops_of(first).any(|around| around == left));
                self.changed |=
                    (diverges || others_stay) && !std::mem::replace(&mut self.divergent_loops[left], true);
            }
        }
        if diverges {
            targets.sort_unstable();
            frontier.extend(targets.pop());
        }
        for target in targets {
            match next_block(&frontier, target) {
                next if next == target => self.arrive(next, &frontier, true, diverges),
                next => self.arrive(next, &frontier.iter().copied().chain([target]).collect(), false, false),
            }
        }
    }

    fn arrive(&mut self, block: usize, frontier: &Frontier, direct: bool, narrowed: bool) {
        let arrival = &mut self.arrivals[block];
        let before = (arrival.frontier.len(), arrival.direct, arrival.narrowed);
        arrival.frontier.extend(frontier);
        arrival.direct |= direct;
        arrival.narrowed |= narrowed;
        self.changed |= before != (arrival.frontier.len(), arrival.direct, arrival.narrowed);
    }

    /// Later iterations overwrite an SGPR or a lane mask while the lanes that have left still need it.
    /// Such a value is copied to a VGPR inside the loop, and the uses outside read the copy.
    fn copy_loop_outputs(&mut self, graph: &mut Graph) {
        let mut uses = Vec::new();
        graph.each_use(|word, block| uses.push((*word, block)));
        uses.retain(|&(word, block)| self.file(word) == File::Sgpr && self.outlives(graph, word, block));
        let (mut copies, mut replacements) = (FxHashMap::default(), FxHashMap::default());
        for (word, block) in uses {
            let Some(source) = word.node().map(|id| graph.nodes[id].clone()) else { continue };
            let mut add = |op: Op, args: Vec<Word>, block: usize| {
                self.files.push(if op.is_condition() { File::Sgpr } else { File::Vgpr });
                self.divergent.push(true);
                let args = args.into_iter().map(|word| vec![word]).collect();
                let id = graph.add(Node { op, args, dwords: 1, block, ..source.clone() });
                if block != source.block {
                    graph.blocks[block].nodes.rotate_right(1);
                }
                Word::Of(id, 0)
            };
            let copy = *copies.entry(word).or_insert_with(|| match source.op.is_condition() {
                true => add(Op::Select, vec![word, Word::Const(1), Word::ZERO], source.block),
                false => add(Op::Spread, vec![word], source.block),
            });
            replacements.entry((word, block)).or_insert_with(|| match source.op.is_condition() {
                true => add(Op::Compare(Comparison::DIFFERS), vec![copy, Word::ZERO], block),
                false => copy,
            });
        }
        graph.each_use(|word, block| *word = replacements.get(&(*word, block)).copied().unwrap_or(*word));
    }
}
