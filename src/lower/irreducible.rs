//! Turns each cycle that has several entries into a loop with one.
//!
//! Every edge to an entry goes to a new header instead, with the number of the entry that it meant, and the header
//! branches on that number. A definition that dominated a use still does, so only the entries' phis have to move.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use super::build::Builder;
use super::graph::{Exit, NodeId, Op, Word};
use super::table::{Number, relation};
use crate::analysis::Cfg;

pub fn make_reducible(build: &mut Builder) {
    // A header changes the predecessors of its entries alone, and those are not looked at again.
    let cfg = build.graph.cfg();
    let mut regions = vec![cfg.order.clone()];
    while let Some(region) = regions.pop() {
        let members: FxHashMap<usize, u32> = region.iter().copied().zip(0..).collect();
        let edges = region.iter().flat_map(|from| {
            let successors = build.graph.blocks[*from].successors().into_iter();
            successors.filter_map(|to| Some((members[from], *members.get(&to)?)))
        });
        for component in kosaraju_scc(&DiGraph::<(), ()>::from_edges(edges))
            .into_iter()
            .filter(|component| component.len() > 1)
        {
            let mut cycle: Vec<usize> = component.iter().map(|member| region[member.index()]).collect();
            let inside: FxHashSet<usize> = cycle.iter().copied().collect();
            let is_entry = |&block: &usize| cfg.predecessors(block).any(|from| !inside.contains(&from));
            let entries: Vec<usize> = cycle.iter().copied().filter(is_entry).collect();
            if entries.len() > 1 {
                add_header(build, &cfg, &entries, &inside);
            }
            // The cycles that are left pass through no entry.
            cycle.retain(|block| !entries.contains(block));
            regions.push(cycle);
        }
    }
}

fn add_header(build: &mut Builder, cfg: &Cfg, entries: &[usize], inside: &FxHashSet<usize>) {
    build.origin = build.graph.blocks[entries[0]].origin;
    let is_phi = |id: &NodeId| matches!(build.graph.nodes[*id].op, Op::Phi(_));
    let phis: Vec<NodeId> =
        entries.iter().flat_map(|&entry| build.graph.blocks[entry].nodes.clone()).filter(is_phi).collect();
    // Each has a phi for the entry's number, and then one for each phi of an entry.
    let [preheader, latch, header] = [(); 3].map(|()| {
        build.block = build.add_block();
        (build.block, Vec::from_iter((0..=phis.len()).map(|_| build.phi(u32::MAX))))
    });
    let jump = |build: &mut Builder, from: usize, values: &[Word], (to, phis): &(usize, Vec<Word>)| {
        phis.iter().zip(values).for_each(|(&phi, &value)| build.incoming(phi, from, value));
        build.graph.blocks[from].exit = Exit::Jump(*to);
    };
    for (block, values) in [&preheader, &latch] {
        jump(build, *block, values, &header);
    }
    for (number, &entry) in entries.iter().enumerate() {
        for from in cfg.predecessors(entry) {
            let value = |&phi: &NodeId| {
                let node = &build.graph.nodes[phi];
                node.incoming_from(from).filter(|_| node.block == entry).unwrap_or(Word::ZERO)
            };
            let values: Vec<Word> =
                [Word::Const(number as u32)].into_iter().chain(phis.iter().map(value)).collect();
            let edge = build.add_block();
            build.graph.blocks[from].redirect(entry, edge);
            jump(build, edge, &values, if inside.contains(&from) { &latch } else { &preheader });
        }
    }
    let (header, merged) = header;
    build.block = header;
    for (number, &entry) in entries.iter().enumerate() {
        for (&phi, &value) in phis.iter().zip(&merged[1..]) {
            let node = &mut build.graph.nodes[phi];
            if node.block == entry {
                (node.op, node.args) = (Op::Phi(vec![build.block]), vec![vec![value]]);
            }
        }
        if number + 1 == entries.len() {
            return build.end_block(Exit::Jump(entry));
        }
        let chosen =
            build.compare(relation::EQ, Number::Unsigned, &merged[..1], &[Word::Const(number as u32)]);
        let rest = build.add_block();
        build.end_block(Exit::Branch(chosen, entry, rest));
        build.block = rest;
    }
}
