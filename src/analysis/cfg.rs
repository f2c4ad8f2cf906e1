//! Block order, dominators and loops of a control-flow graph.
//!
//! Blocks are numbers from 0, the entry. Any graph is accepted: blocks that cannot be reached are in no
//! order and no loop, and a cycle with two entries makes the graph irreducible.

use std::ops::Range;

use petgraph::Direction::Incoming;
use petgraph::algo::dominators::{Dominators, simple_fast};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};

use crate::machine::{BlockId, Function};

pub struct Cfg {
    graph: DiGraph<(), ()>,
    /// The reachable blocks in reverse post-order.
    pub order: Vec<usize>,
    /// Inner loops come before the loops around them.
    pub loops: Vec<Loop>,
    /// A block that closes a cycle with more than one entry. Such a cycle is in no loop.
    pub irreducible: Option<usize>,
    innermost: Vec<Option<usize>>,
    dominators: Option<Dominators<NodeIndex>>,
    /// By block: the numbers of the blocks that it dominates, in a pre-order walk of the dominator tree.
    subtrees: Vec<Range<u32>>,
}

/// A natural loop.
#[derive(Clone, Debug)]
pub struct Loop {
    pub header: usize,
    /// The index in [`Cfg::loops`] of the loop around it.
    pub parent: Option<usize>,
    /// 1 for an outermost loop.
    pub depth: u32,
}

impl Cfg {
    pub fn of(function: &Function) -> Self {
        let edges_from = |from: BlockId| function[from].successors.iter().map(move |to| (from.0, to.0));
        Cfg::new(function.blocks.len(), function.block_ids().flat_map(edges_from))
    }

    pub fn new(blocks: usize, edges: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut graph = DiGraph::with_capacity(blocks, 2 * blocks);
        for _ in 0..blocks {
            graph.add_node(());
        }
        graph.extend_with_edges(edges);
        let entry = graph.node_indices().next();
        let post_order = entry.into_iter().flat_map(|entry| DfsPostOrder::new(&graph, entry).iter(&graph));
        let mut order: Vec<usize> = post_order.map(NodeIndex::index).collect();
        order.reverse();
        let dominators = entry.map(|entry| simple_fast(&graph, entry));
        let innermost = vec![None; blocks];
        let mut cfg = Cfg {
            graph,
            order,
            loops: Vec::new(),
            irreducible: None,
            innermost,
            dominators,
            subtrees: vec![0..0; blocks],
        };
        cfg.number_subtrees();
        cfg.find_loops();
        cfg
    }

    pub fn predecessors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors_directed(NodeIndex::new(block), Incoming).map(NodeIndex::index)
    }

    /// `None` for the entry and for a block that cannot be reached.
    pub fn immediate_dominator(&self, block: usize) -> Option<usize> {
        self.dominators.as_ref()?.immediate_dominator(NodeIndex::new(block)).map(NodeIndex::index)
    }

    /// Every path to `block` passes `dominator`; a block dominates itself.
    pub fn dominates(&self, dominator: usize, block: usize) -> bool {
        dominator == block
            || (!self.subtrees[block].is_empty()
                && self.subtrees[dominator].contains(&self.subtrees[block].start))
    }

    /// The loops that hold `block`, innermost first, as indices in [`Cfg::loops`].
    pub fn loops_of(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.innermost[block], |&inner| self.loops[inner].parent)
    }

    pub fn depth(&self, block: usize) -> u32 {
        self.innermost[block].map_or(0, |index| self.loops[index].depth)
    }

    /// A block comes after its dominators in `order`, so sizes add up backwards and numbers are handed out forwards.
    fn number_subtrees(&mut self) {
        let mut sizes = vec![1; self.subtrees.len()];
        for &block in self.order.iter().rev() {
            self.immediate_dominator(block).inspect(|&parent| sizes[parent] += sizes[block]);
        }
        let mut next_child = vec![0; sizes.len()];
        for &block in &self.order {
            let start = self.immediate_dominator(block).map_or(0, |parent| {
                next_child[parent] += sizes[block];
                next_child[parent] - sizes[block]
            });
            (self.subtrees[block], next_child[block]) = (start..start + sizes[block], start + 1);
        }
    }

    /// Headers are taken last first, so each walk back from a latch meets inner loops whole.
    fn find_loops(&mut self) {
        let mut rank = vec![None; self.innermost.len()];
        for (index, &block) in self.order.iter().enumerate() {
            rank[block] = Some(index);
        }
        for header in self.order.clone().into_iter().rev() {
            let retreating = self.predecessors(header).filter(|&from| rank[from] >= rank[header]);
            let (mut work, strays): (Vec<_>, Vec<_>) =
                retreating.partition(|&from| self.dominates(header, from));
            self.irreducible = self.irreducible.or(strays.first().copied());
            if work.is_empty() {
                continue;
            }
            let index = self.loops.len();
            self.loops.push(Loop { header, parent: None, depth: 1 });
            self.innermost[header] = Some(index);
            while let Some(block) = work.pop() {
                let entered_at = match self.loops_of(block).last() {
                    Some(outermost) if outermost == index => continue,
                    Some(inner) => {
                        self.loops[inner].parent = Some(index);
                        self.loops[inner].header
                    }
                    None => {
                        self.innermost[block] = Some(index);
                        block
                    }
                };
                work.extend(self.predecessors(entered_at).filter(|&from| rank[from].is_some()));
            }
        }
        for index in (0..self.loops.len()).rev() {
            self.loops[index].depth += self.loops[index].parent.map_or(0, |parent| self.loops[parent].depth);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_loops_have_their_depths() {
        let cfg = Cfg::new(6, [(0, 1), (1, 2), (2, 2), (2, 3), (3, 1), (3, 4), (5, 2)]);
        assert_eq!([0, 1, 2, 3, 4, 5].map(|block| cfg.depth(block)), [0, 1, 2, 1, 0, 0]);
        assert_eq!(cfg.order, [0, 1, 2, 3, 4]);
        assert!(cfg.irreducible.is_none());
    }

    #[test]
    fn a_cycle_with_two_entries_is_no_loop() {
        let cfg = Cfg::new(3, [(0, 1), (0, 2), (1, 2), (2, 1)]);
        assert!(cfg.irreducible.is_some() && cfg.loops.is_empty());
    }
}
