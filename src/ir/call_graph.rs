//! Sums something up over the call graph for all functions at once, in linear time.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use super::{Callee, Function, FunctionId, Module};

/// Functions that all reach each other. Mostly it is one function.
pub struct Component<'a> {
    /// Empty for the node through which indirect calls reach every function whose address is taken.
    pub functions: Vec<&'a Function>,
    pub is_recursive: bool,
    /// It has no body here, or it is the target of an indirect call.
    pub is_unknown: bool,
}

impl Module {
    /// Calls `summarise` for each component, callees first, with the summaries of those that it calls. Gives each
    /// function's summary. Calls to intrinsics are no edges.
    pub fn fold_calls<T: Clone>(
        &self,
        mut summarise: impl FnMut(Component, &[&T]) -> T,
    ) -> FxHashMap<FunctionId, T> {
        let mut graph = DiGraph::<Option<&Function>, ()>::new();
        let nodes: FxHashMap<FunctionId, NodeIndex> =
            self.functions.iter().map(|function| (function.id, graph.add_node(Some(function)))).collect();
        let indirect = graph.add_node(None);
        graph.extend_with_edges(self.address_taken().iter().map(|callee| (indirect, nodes[callee])));
        for function in &self.functions {
            graph.extend_with_edges(function.calls().filter_map(|(_, call)| match &call.callee {
                Callee::Direct(callee) if !self[*callee].is_intrinsic() => {
                    Some((nodes[&function.id], nodes[callee]))
                }
                Callee::Indirect(_) => Some((nodes[&function.id], indirect)),
                _ => None,
            }));
        }
        let mut summaries: Vec<Option<T>> = vec![None; graph.node_count()];
        for mut members in kosaraju_scc(&graph) {
            members.sort_unstable();
            let called = || members.iter().flat_map(|&member| graph.neighbors(member));
            let component = Component {
                functions: members.iter().filter_map(|&member| graph[member]).collect(),
                is_recursive: called().any(|callee| summaries[callee.index()].is_none()),
                is_unknown: members
                    .iter()
                    .any(|&member| graph[member].is_none_or(|function| !function.is_defined())),
            };
            let callees: Vec<&T> = called().filter_map(|callee| summaries[callee.index()].as_ref()).collect();
            let summary = summarise(component, &callees);
            members.iter().for_each(|member| summaries[member.index()] = Some(summary.clone()));
        }
        self.functions.iter().map(|function| function.id).zip(summaries.into_iter().flatten()).collect()
    }
}
