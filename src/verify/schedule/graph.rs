//! Dominators, dominance frontiers and loops, worked out apart from those that the scheduler uses.

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::machine::Function;

/// Each list is by block, and leaves out the blocks that cannot be reached.
pub struct Graph {
    pub predecessors: Vec<Vec<usize>>,
    /// In the dominator tree.
    pub children: Vec<Vec<usize>>,
    pub frontiers: Vec<Vec<usize>>,
    /// The headers of the natural loops around each block.
    loops: Vec<Vec<usize>>,
    /// Every cycle is one of those loops.
    pub is_reducible: bool,
}

impl Graph {
    pub fn of(code: &Function) -> Self {
        let count = code.blocks.len();
        let edges =
            || code.block_ids().flat_map(|from| code[from].successors.iter().map(move |to| (from.0, to.0)));
        let graph = with_edges(count, edges());
        let dominators = simple_fast(&graph, NodeIndex::new(0));
        let above =
            |block: usize| dominators.immediate_dominator(NodeIndex::new(block)).map(NodeIndex::index);
        let [mut predecessors, mut children, mut frontiers, mut loops] =
            [(); 4].map(|()| vec![Vec::new(); count]);
        for (from, to) in edges().filter(|&(from, _)| from == 0 || above(from as usize).is_some()) {
            predecessors[to as usize].push(from as usize);
        }
        let mut forward = Vec::new();
        for (block, predecessors_here) in predecessors.iter().enumerate() {
            above(block).into_iter().for_each(|parent| children[parent].push(block));
            let mut work = Vec::new();
            for &from in predecessors_here {
                let mut is_latch = false;
                for runner in std::iter::successors(Some(from), |&at| above(at))
                    .take_while(|&at| Some(at) != above(block))
                {
                    frontiers[runner].push(block);
                    is_latch |= runner == block;
                }
                if is_latch { work.push(from) } else { forward.push((from as u32, block as u32)) }
            }
            loops[block].extend(work.first().map(|_| block));
            while let Some(member) = work.pop() {
                if loops[member].last() != Some(&block) {
                    loops[member].push(block);
                    work.extend(&predecessors[member]);
                }
            }
        }
        let is_reducible = petgraph::algo::toposort(&with_edges(count, forward), None).is_ok();
        Graph { predecessors, children, frontiers, loops, is_reducible }
    }

    /// How many loops are around both blocks.
    pub fn shared_loops(&self, one: usize, other: usize) -> usize {
        self.loops[one].iter().filter(|header| self.loops[other].contains(header)).count()
    }

    /// Whether `block` is in every loop that `other` is in.
    pub fn is_in_loops_of(&self, block: usize, other: usize) -> bool {
        self.shared_loops(block, other) == self.loops[other].len()
    }
}

fn with_edges(nodes: usize, edges: impl IntoIterator<Item = (u32, u32)>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::new();
    (0..nodes).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(edges);
    graph
}
