//! For every read, the one write that it sees, or the phi that merges several: SSA form as Cytron and others
//! build it, kept beside the code.

use rustc_hash::{FxHashMap, FxHashSet};
use slotmap::SecondaryMap;

use super::effects::{EXEC, Effects, Read, Unit, arrives_written};
use super::graph::Graph;
use crate::machine::{BlockId, Function, InstId};
use crate::verify::units::Units;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Undefined,
    /// What the unit held when the function started.
    Entry(Unit),
    /// The instruction, and which of its written units.
    Write(InstId, u32),
    /// An index in [`Ssa::phis`].
    Phi(u32),
}

pub struct Phi {
    pub block: usize,
    unit: Unit,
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
    pub fn of(code: &Function, graph: &Graph, halves_per_unit: u32) -> Self {
        let units = Units::new(code, halves_per_unit);
        let mut ssa = Ssa { facts: SecondaryMap::new(), phis: place_phis(code, graph, &units) };
        let mut phis_at = vec![Vec::new(); code.blocks.len()];
        (0..).zip(&ssa.phis).for_each(|(index, phi)| phis_at[phi.block].push(index));

        let initial =
            |unit| if arrives_written(&units, unit) { Source::Entry(unit) } else { Source::Undefined };
        for &index in &phis_at[0] {
            let phi = &mut ssa.phis[index as usize];
            phi.inputs.push(initial(phi.unit));
        }
        let (mut current, mut effects) = (FxHashMap::<Unit, Source>::default(), Effects::default());
        // Walks the dominator tree. Each entry has the length that `undo` had below its parent.
        let (mut work, mut undo) = (vec![(0, 0)], Vec::<(Unit, Option<Source>)>::new());
        while let Some((block, kept)) = work.pop() {
            for (unit, source) in undo.drain(kept..).rev() {
                current.insert(unit, source.unwrap_or_else(|| initial(unit)));
            }
            for &index in &phis_at[block] {
                let unit = ssa.phis[index as usize].unit;
                undo.push((unit, current.insert(unit, Source::Phi(index))));
            }
            for &id in &code.blocks[block].insts {
                effects.set_to(code, &units, &code[id]);
                let source = |unit| current.get(&unit).copied().unwrap_or_else(|| initial(unit));
                let reads = effects.reads.iter().map(|&read| (read, source(read.unit))).collect();
                ssa.facts.insert(id, Facts { block, exec: source(EXEC), reads });
                let cleared = effects.cleared.iter().map(|&unit| (unit, Source::Undefined));
                let written = (0..).zip(&effects.writes).map(|(nth, &unit)| (unit, Source::Write(id, nth)));
                undo.extend(
                    cleared.chain(written).map(|(unit, source)| (unit, current.insert(unit, source))),
                );
            }
            for &index in code.blocks[block].successors.iter().flat_map(|next| &phis_at[next.index()]) {
                let phi = &mut ssa.phis[index as usize];
                phi.inputs.push(current.get(&phi.unit).copied().unwrap_or_else(|| initial(phi.unit)));
            }
            work.extend(graph.children[block].iter().map(|&child| (child, undo.len())));
        }
        ssa
    }
}

/// A unit that some block reads before writing it gets a phi in the iterated dominance frontier of its writes.
fn place_phis(code: &Function, graph: &Graph, units: &Units) -> Vec<Phi> {
    let (mut written_in, mut crosses) =
        (FxHashMap::<Unit, Vec<usize>>::default(), FxHashSet::from_iter([EXEC]));
    let mut effects = Effects::default();
    for block in 0..code.blocks.len() {
        for inst in code.insts_of(BlockId(block as u32)) {
            effects.set_to(code, units, inst);
            let is_exposed =
                |unit: &Unit| written_in.get(unit).and_then(|blocks| blocks.last()) != Some(&block);
            crosses.extend(effects.reads.iter().map(|read| read.unit).filter(is_exposed));
            for &unit in effects.cleared.iter().chain(&effects.writes) {
                let blocks = written_in.entry(unit).or_default();
                blocks.extend((blocks.last() != Some(&block)).then_some(block));
            }
        }
    }
    let (mut phis, mut has_phi_for) = (Vec::new(), vec![None; code.blocks.len()]);
    for (unit, mut work) in written_in.into_iter().filter(|(unit, _)| crosses.contains(unit)) {
        while let Some(from) = work.pop() {
            for &block in &graph.frontiers[from] {
                if has_phi_for[block].replace(unit) != Some(unit) {
                    phis.push(Phi {
                        block,
                        unit,
                        inputs: Vec::with_capacity(graph.predecessors[block].len()),
                    });
                    work.push(block);
                }
            }
        }
    }
    phis
}
