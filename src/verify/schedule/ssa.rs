//! For every read, the one write that it sees, or the phi that merges several: SSA form as Cytron and others
//! build it, kept beside the code.

use rustc_hash::{FxHashMap, FxHashSet};
use slotmap::SecondaryMap;

use super::effects::{Cell, EXEC, Effects, Read, arrives_written};
use super::graph::Graph;
use crate::machine::{BlockId, Function, InstId};
use crate::verify::cells::Cells;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Undefined,
    /// What the cell held when the function started.
    Entry(Cell),
    /// The instruction, and which of its written cells.
    Write(InstId, u32),
    /// An index in [`Ssa::phis`].
    Phi(u32),
}

pub struct Phi {
    pub block: usize,
    cell: Cell,
    /// From each predecessor, in an order that depends only on the graph.
    pub inputs: Vec<Source>,
}

/// An instruction that can be reached.
pub struct Facts {
    pub block: usize,
    pub exec: Source,
    pub reads: Vec<(Read, Source)>,
}

pub struct Ssa {
    pub facts: SecondaryMap<InstId, Facts>,
    pub phis: Vec<Phi>,
}

impl Ssa {
    pub fn of(code: &Function, graph: &Graph, halves_per_cell: u32) -> Self {
        let cells = Cells::new(code, halves_per_cell);
        let mut ssa = Ssa { facts: SecondaryMap::new(), phis: place_phis(code, graph, &cells) };
        let mut phis_at = vec![Vec::new(); code.blocks.len()];
        (0..).zip(&ssa.phis).for_each(|(index, phi)| phis_at[phi.block].push(index));

        let initial =
            |cell| if arrives_written(&cells, cell) { Source::Entry(cell) } else { Source::Undefined };
        for &index in &phis_at[0] {
            let phi = &mut ssa.phis[index as usize];
            phi.inputs.push(initial(phi.cell));
        }
        let (mut current, mut effects) = (FxHashMap::<Cell, Source>::default(), Effects::default());
        // Walks the dominator tree. Each entry has the length that `undo` had below its parent.
        let (mut work, mut undo) = (vec![(0, 0)], Vec::<(Cell, Option<Source>)>::new());
        while let Some((block, kept)) = work.pop() {
            for (cell, source) in undo.drain(kept..).rev() {
                current.insert(cell, source.unwrap_or_else(|| initial(cell)));
            }
            for &index in &phis_at[block] {
                let cell = ssa.phis[index as usize].cell;
                undo.push((cell, current.insert(cell, Source::Phi(index))));
            }
            for &id in &code.blocks[block].insts {
                effects.set_to(code, &cells, &code[id]);
                let source = |cell| current.get(&cell).copied().unwrap_or_else(|| initial(cell));
                let reads = effects.reads.iter().map(|&read| (read, source(read.cell))).collect();
                ssa.facts.insert(id, Facts { block, exec: source(EXEC), reads });
                let cleared = effects.cleared.iter().map(|&cell| (cell, Source::Undefined));
                let written = (0..).zip(&effects.writes).map(|(nth, &cell)| (cell, Source::Write(id, nth)));
                undo.extend(
                    cleared.chain(written).map(|(cell, source)| (cell, current.insert(cell, source))),
                );
            }
            for &index in code.blocks[block].successors.iter().flat_map(|next| &phis_at[next.index()]) {
                let phi = &mut ssa.phis[index as usize];
                phi.inputs.push(current.get(&phi.cell).copied().unwrap_or_else(|| initial(phi.cell)));
            }
            work.extend(graph.children[block].iter().map(|&child| (child, undo.len())));
        }
        ssa
    }
}

/// A cell that some block reads before writing it gets a phi in the iterated dominance frontier of its writes.
fn place_phis(code: &Function, graph: &Graph, cells: &Cells) -> Vec<Phi> {
    let (mut written_in, mut crosses) =
        (FxHashMap::<Cell, Vec<usize>>::default(), FxHashSet::from_iter([EXEC]));
    let mut effects = Effects::default();
    for block in 0..code.blocks.len() {
        for inst in code.insts_of(BlockId(block as u32)) {
            effects.set_to(code, cells, inst);
            let is_exposed =
                |cell: &Cell| written_in.get(cell).and_then(|blocks| blocks.last()) != Some(&block);
            crosses.extend(effects.reads.iter().map(|read| read.cell).filter(is_exposed));
            for &cell in effects.cleared.iter().chain(&effects.writes) {
                let blocks = written_in.entry(cell).or_default();
                blocks.extend((blocks.last() != Some(&block)).then_some(block));
            }
        }
    }
    let (mut phis, mut has_phi_for) = (Vec::new(), vec![None; code.blocks.len()]);
    for (cell, mut work) in written_in.into_iter().filter(|(cell, _)| crosses.contains(cell)) {
        while let Some(from) = work.pop() {
            for &block in &graph.frontiers[from] {
                if has_phi_for[block].replace(cell) != Some(cell) {
                    phis.push(Phi {
                        block,
                        cell,
                        inputs: Vec::with_capacity(graph.predecessors[block].len()),
                    });
                    work.push(block);
                }
            }
        }
    }
    phis
}
