//! Proves that a rescheduled function computes what the original does.
//!
//! Both are put in SSA form, with memory, exec and the like as units. Arithmetic may be moved, copied or left
//! out; every other instruction must stay in its block, once. Then each read must see, in the new code, a
//! copy of the write that it saw in the old, or the same phi with such inputs. By induction over the uses,
//! corresponding instructions have equal operands, and so equal results. The scheduler says which
//! instruction each copy is of, and a wrong claim only makes the proof fail.
//!
//! That argument is about one lane. Arithmetic that now runs under another exec needs three things more: its
//! readers look only at their own lanes, it ran in all of those lanes, and it has not left or entered a loop
//! that writes one of its scalar operands, since lanes leave a loop at different times.

mod effects;
mod graph;
mod ssa;

use rustc_hash::FxHashSet;
use slotmap::SecondaryMap;

use self::effects::{Read, is_arithmetic, is_marker, reads_own_lane};
use self::graph::Graph;
use self::ssa::{Facts, Source, Ssa};
use super::Fault;
use crate::isa::{OpKind, Traits};
use crate::machine::{BlockId, Flags, Function, Inst, InstId, Operand, Reg, RegOperand};

struct Prover<'a> {
    before: &'a Function,
    after: &'a Function,
    origins: &'a SecondaryMap<InstId, InstId>,
    graph: Graph,
    old: Ssa,
    new: Ssa,
    has_whole_wave_code: bool,
    /// The instructions of the new code that run in every lane whose path goes through their block.
    in_all_lanes: FxHashSet<InstId>,
}

/// `origins` has, for an instruction of `after`, the one of `before` that it is a copy of. Any other keeps its id.
pub fn prove_schedule(
    before: &Function,
    after: &Function,
    origins: &SecondaryMap<InstId, InstId>,
) -> Result<(), Fault> {
    same_instructions(before, after, origins)?;
    let has_halves = before.code().flat_map(Inst::registers).any(|operand| operand.part.is_half());
    let graph = Graph::of(before);
    let [old, new] = [before, after].map(|code| Ssa::of(code, &graph, if has_halves { 1 } else { 2 }));
    let has_whole_wave_code = before.code().any(|inst| inst.opcode.kind == OpKind::EnterWholeWave);
    let mut prover = Prover {
        before,
        after,
        origins,
        graph,
        old,
        new,
        has_whole_wave_code,
        in_all_lanes: FxHashSet::default(),
    };
    prover.in_all_lanes = prover.find_in_all_lanes();
    let mut merges = FxHashSet::default();
    for block in after.block_ids() {
        for &id in after[block].insts.iter().filter(|&&id| !is_marker(&after[id])) {
            prover.check(id, &mut merges).map_err(|what| Fault::new(after, block, &after[id], what))?;
        }
    }
    Ok(())
}

/// Each instruction is its origin but for its virtual registers, and only arithmetic has changed its block.
fn same_instructions(
    before: &Function,
    after: &Function,
    origins: &SecondaryMap<InstId, InstId>,
) -> Result<(), Fault> {
    let edges = |code: &'_ Function| {
        code.blocks.iter().map(|block| (block.number, block.successors.clone())).collect::<Vec<_>>()
    };
    if edges(before) != edges(after) {
        return Err(Fault {
            block: before.blocks.first().map_or(0, |entry| entry.number),
            message: "the blocks have changed".into(),
        });
    }
    let mut seen = FxHashSet::default();
    for block in after.block_ids() {
        let mut is_closed = false;
        for (id, new) in after[block].insts.iter().map(|&id| (id, &after[id])) {
            let old = before.insts.get(origins.get(id).copied().unwrap_or(id));
            let is_terminator = new.opcode.kind == OpKind::Terminator;
            is_closed |= is_terminator;
            if is_closed && !is_terminator && !is_marker(new) {
                return Err(Fault::new(after, block, new, "follows a terminator"));
            } else if !seen.insert(id)
                || !(is_marker(new) || old.is_some_and(|old| is_copy(before, old, after, new)))
            {
                return Err(Fault::new(after, block, new, "is not the instruction that it stands for"));
            }
        }
        let [old, new] = [before, after].map(|code| pinned(code, block));
        if let Some(&(id, _)) = old.difference(&new).next() {
            return Err(Fault::new(before, block, &before[id], "has left its block or its bundle"));
        } else if let Some(&(id, _)) = new.difference(&old).next() {
            return Err(Fault::new(after, block, &after[id], "is new here, and is not arithmetic"));
        }
    }
    Ok(())
}

/// The instructions that must stay in `block`, each with the one before it if they are in a bundle.
fn pinned(code: &Function, block: BlockId) -> FxHashSet<(InstId, Option<InstId>)> {
    let insts = &code[block].insts;
    let previous = [None].into_iter().chain(insts.iter().copied().map(Some));
    let all = insts.iter().zip(previous).map(|(&id, previous)| (id, previous.filter(|_| code[id].bundled)));
    all.filter(|&(id, _)| !is_marker(&code[id]) && !is_arithmetic(code, &code[id])).collect()
}

fn is_copy(before: &Function, old: &Inst, after: &Function, new: &Inst) -> bool {
    let same_operand = |(&old, &new): (&Operand, &Operand)| match (old, new) {
        (Operand::Reg(old), Operand::Reg(new)) => {
            let free = if old.is_def() { Flags::UNDEF | Flags::DEAD } else { Flags::KILLED };
            let same_register = match (old.reg, new.reg) {
                (Reg::Virtual(old), Reg::Virtual(new)) => before[old].class == after[new].class,
                (old, new) => old == new,
            };
            same_register
                && (old.part, old.tied_def, old.flags - free) == (new.part, new.tied_def, new.flags - free)
        }
        (Operand::Special(old, was), Operand::Special(new, is)) => (old, was - Flags::KILLED) == (new, is),
        (Operand::Named(old, was), Operand::Named(new, is)) => (old, was - Flags::KILLED) == (new, is),
        _ => old == new,
    };
    let overlap = |a: &RegOperand, b: &RegOperand| {
        a.reg == b.reg && a.part.range().any(|half| b.part.range().contains(&half))
    };
    let pairs = || old.registers().zip(new.registers());
    let keeps_ties = |(def, new_def): (&RegOperand, &RegOperand)| {
        pairs().all(|(old, new)| !overlap(def, old) || new_def.reg == new.reg)
    };
    (old.opcode, old.bundled, old.memory, old.operands.len())
        == (new.opcode, new.bundled, new.memory, new.operands.len())
        && old.operands.iter().zip(&new.operands).all(same_operand)
        && new.registers().all(|operand| !operand.flags.contains(Flags::KILLED))
        && pairs().filter(|(old, _)| old.is_def()).all(keeps_ties)
}

impl Prover<'_> {
    fn origin(&self, id: InstId) -> InstId {
        self.origins.get(id).copied().unwrap_or(id)
    }

    /// A name for a value of exec that is the same in both functions, since whatever writes exec stays in place.
    fn exec_name(ssa: &Ssa, facts: &Facts) -> Source {
        match facts.exec {
            Source::Phi(index) => Source::Phi(ssa.phis[index as usize].block as u32),
            source => source,
        }
    }

    fn keeps_exec(&self, id: InstId) -> bool {
        let names = self.old.facts.get(self.origin(id)).zip(self.new.facts.get(id));
        names.is_some_and(|(old, new)| Self::exec_name(&self.old, old) == Self::exec_name(&self.new, new))
    }

    /// Where lanes follow the graph, a block's lanes are all on after its last write of exec. But llc does not
    /// restore exec for code with no vector instruction, and whole quads add lanes that no path brought.
    fn find_in_all_lanes(&self) -> FxHashSet<InstId> {
        let (before, after) = (self.before, self.after);
        if !before.lanes_follow_edges || before.code().any(|inst| inst.opcode.has(Traits::WHOLE_QUADS)) {
            return FxHashSet::default();
        }
        let is_vector = |inst: &Inst| {
            !inst.opcode.has(Traits::META) && inst.registers().any(|operand| before.bank(operand).is_vector())
        };
        let vector_code = self.old.facts.iter().filter(|&(id, _)| is_vector(&before[id]));
        let restored: FxHashSet<Source> =
            vector_code.map(|(_, facts)| Self::exec_name(&self.old, facts)).collect();
        let tails = after.block_ids().flat_map(|block| {
            after[block].insts[..after.closing(block)]
                .iter()
                .rev()
                .copied()
                .take_while(|&id| !after[id].changes_exec())
        });
        tails
            .filter(|&id| {
                self.new
                    .facts
                    .get(id)
                    .is_some_and(|facts| restored.contains(&Self::exec_name(&self.new, facts)))
            })
            .collect()
    }

    /// `merges` has the pairs of phis that are proved, or being proved, to agree.
    fn check(&self, id: InstId, merges: &mut FxHashSet<(u32, Source)>) -> Result<(), String> {
        let Some(new) = self.new.facts.get(id) else { return Ok(()) };
        let old = self.old.facts.get(self.origin(id)).ok_or("is a copy of code that cannot be reached")?;
        // Even a write that nothing reads would, with all lanes on, overwrite what the idle lanes hold.
        if self.has_whole_wave_code && !self.keeps_exec(id) {
            return Err("has crossed a change of exec in a function with whole-wave code".into());
        }
        for (&(_, was), &(read, is)) in old.reads.iter().zip(&new.reads) {
            let what = || match read.operand {
                Some(index) => self.after.show_operand(self.after[id].operands[index]).to_string(),
                None => effects::name(read.unit).to_owned(),
            };
            if !self.agree(was, is, merges) {
                return Err(format!(
                    "finds in {} {}, not {}",
                    what(),
                    self.describe(self.after, is),
                    self.describe(self.before, was)
                ));
            }
            if let (Source::Write(..), Source::Write(writer, _)) = (was, is)
                && !self.keeps_exec(writer)
                && !self.has_lanes_for(writer, id, read)
            {
                return Err(format!("reads {} in lanes that it may not have been computed in", what()));
            }
            if !self.keeps_exec(id) && !self.sees_same_pass(id, read, was) {
                return Err(format!("has crossed the border of a loop that writes {}", what()));
            }
        }
        Ok(())
    }

    fn agree(&self, old: Source, new: Source, merges: &mut FxHashSet<(u32, Source)>) -> bool {
        let (mut work, mut next) = (Vec::new(), Some((old, new, true)));
        while let Some((old, new, is_direct)) = next {
            let holds = match (old, new) {
                (Source::Undefined, _) => true,
                (Source::Entry(_), _) => old == new,
                (Source::Write(old, nth), Source::Write(new, new_nth)) => {
                    (old, nth) == (self.origin(new), new_nth) && (is_direct || self.keeps_exec(new))
                }
                (Source::Phi(index), Source::Phi(_) | Source::Undefined) => {
                    let phi = &self.old.phis[index as usize];
                    let other = if let Source::Phi(other) = new {
                        Some(&self.new.phis[other as usize])
                    } else {
                        None
                    };
                    let holds = other.is_none_or(|other| other.block == phi.block);
                    if holds && merges.insert((index, new)) {
                        let inputs = phi.inputs.iter().enumerate();
                        work.extend(inputs.map(|(edge, &input)| {
                            (input, other.map_or(new, |other| other.inputs[edge]), false)
                        }));
                    }
                    holds
                }
                _ => false,
            };
            if !holds {
                return false;
            }
            next = work.pop();
        }
        true
    }

    /// Whether `writer`, which runs under another exec than it did, serves every lane that `reader` looks at.
    fn has_lanes_for(&self, writer: InstId, reader: InstId, read: Read) -> bool {
        let (from, to) = (&self.new.facts[writer], &self.new.facts[reader]);
        let is_superset =
            self.in_all_lanes.contains(&writer) && self.graph.is_in_loops_of(to.block, from.block);
        self.graph.is_reducible
            && read.operand.is_some_and(|index| reads_own_lane(self.after, &self.after[reader], index))
            && (from.exec == to.exec || is_superset)
    }

    /// A scalar that a loop writes has one value in each pass, and the wave's last after the loop.
    fn sees_same_pass(&self, id: InstId, read: Read, source: Source) -> bool {
        let operand = read.operand.and_then(|index| self.after[id].operands[index].register());
        let written_in = match source {
            _ if operand.is_some_and(|operand| self.after.bank(operand).is_vector()) => return true,
            Source::Write(writer, _) => self.old.facts[writer].block,
            Source::Phi(index) => self.old.phis[index as usize].block,
            Source::Undefined | Source::Entry(_) => return true,
        };
        let [was, is] = [&self.old.facts[self.origin(id)], &self.new.facts[id]]
            .map(|facts| self.graph.shared_loops(written_in, facts.block));
        was == is
    }

    fn describe(&self, code: &Function, source: Source) -> String {
        match source {
            Source::Undefined => "no value".into(),
            Source::Entry(_) => "what it held on entry".into(),
            Source::Write(id, _) => format!("what `{}` left", code.show(&code[id])),
            Source::Phi(_) => "what several paths bring".into(),
        }
    }
}
