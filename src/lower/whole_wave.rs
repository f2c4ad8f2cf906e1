//! Finds the nodes that run with every lane on: those that `llvm.amdgcn.strict.wwm` depends on, back to
//! `llvm.amdgcn.set.inactive`.

use super::flow::Flow;
use super::graph::{Graph, Node, NodeId, Op, Word};
use super::unsupported::Uncovered;
use crate::isa::Opcode;
use crate::target::File;

/// By node. It fails where a lane that is off would need a value that it cannot have.
pub fn find(graph: &Graph, flow: &Flow) -> Result<Vec<bool>, Uncovered> {
    let sources = |node: &Node| Vec::from_iter(node.args.iter().flatten().filter_map(|word| word.node()));
    let results = graph.code().filter(|(_, node)| node.op == Op::FromWholeWave);
    let mut work: Vec<NodeId> = results.flat_map(|(_, node)| sources(node)).collect();
    let (mut marked, mut seen) = (vec![false; graph.nodes.len()], vec![false; graph.nodes.len()]);
    if work.is_empty() {
        return Ok(marked);
    }
    while let Some(id) = work.pop() {
        if std::mem::replace(&mut seen[id], true) {
            continue;
        }
        let (node, is_scalar) = (&graph.nodes[id], flow.file(Word::Of(id, 0)) == File::Sgpr);
        match &node.op {
            Op::SetInactive => work.extend(node.args[1][0].node()),
            Op::CrossLane(instruction) if !Opcode::new(instruction.opcode).may_load() => {
                work.extend(sources(node));
            }
            Op::Alu(_)
            | Op::Add64
            | Op::Sub64
            | Op::Mad64 { .. }
            | Op::Compare(_)
            | Op::Logic(_)
            | Op::Select
            | Op::DivScale
            | Op::DivFmas
            | Op::ReadLane
            | Op::Ballot => work.extend(sources(node)),
            _ if is_scalar => continue,
            _ => {
                return Err((
                    "whole-wave mode on this value without `llvm.amdgcn.set.inactive`",
                    node.origin.span,
                ));
            }
        }
        marked[id] = !is_scalar || node.op.is_condition() || matches!(node.op, Op::ReadLane | Op::Ballot);
    }
    // A later round of a loop would overwrite the value in the lanes that have left.
    for (_, user) in graph.code() {
        let escapes = |&id: &NodeId| {
            let innermost = flow.cfg.loops_of(graph.nodes[id].block).next();
            marked[id]
                && innermost.is_some_and(|inner| flow.cfg.loops_of(user.block).all(|around| around != inner))
        };
        if sources(user).iter().any(escapes) {
            return Err(("a value of whole-wave mode that is used after its loop", user.origin.span));
        }
    }
    Ok(marked)
}
