//! `s_waitcnt` before the first use of each loaded register, on every path.
//!
//! Vector memory operations finish in the order they were issued, and so do LDS operations: a result
//! is there once no more are in flight than came after it. Scalar and flat ones finish in any order.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::code::{Line, Pipe, falls_through, is, leaves, pipe, read, target, written};
use crate::machine::{Inst, Operand};
use crate::target::PhysReg;

/// The name of each counter and the highest count that can be waited for.
const COUNTERS: [(&str, u32); 2] = [("vmcnt", 62), ("lgkmcnt", 14)];
const VM: usize = 0;
const LGKM: usize = 1;

/// What may be in flight on one counter.
#[derive(Clone, Default, PartialEq)]
struct InFlight {
    any: bool,
    /// For each result, the count at which it is sure to be there, and whether its order is known.
    results: BTreeMap<PhysReg, (u32, bool)>,
}

impl InFlight {
    fn issue(&mut self, inst: &Inst, ordered: bool, most: u32) {
        self.any = true;
        for (count, _) in self.results.values_mut().filter(|result| ordered && result.1) {
            *count = most.min(*count + 1);
        }
        self.results.extend(written(inst).map(|register| (register, (0, ordered))));
    }

    fn wait(&mut self, count: u32) {
        self.any &= count > 0;
        self.results.retain(|_, result| result.0 < count);
    }

    fn merge(&mut self, other: &InFlight) {
        self.any |= other.any;
        for (&register, &(count, ordered)) in &other.results {
            let result = self.results.entry(register).or_insert((count, ordered));
            *result = (result.0.min(count), result.1 && ordered);
        }
    }
}

type State = [InFlight; 2];

/// Moves `state` past `inst`, and gives the counts to wait for first.
fn step(state: &mut State, inst: &Inst) -> [Option<u32>; 2] {
    let drains = is(inst, "S_WAITCNT_soft") || leaves(inst) || pipe(inst) == Pipe::Unknown;
    let counts = state.each_mut().map(|flight| {
        let needed = read(inst)
            .chain(written(inst))
            .filter_map(|register| Some(flight.results.get(&register)?.0))
            .min();
        let count = if drains && flight.any { Some(0) } else { needed };
        count.inspect(|&count| flight.wait(count))
    });
    let mut issue = |counter: usize, ordered| state[counter].issue(inst, ordered, COUNTERS[counter].1);
    match pipe(inst) {
        // Cache control, which has no registers, is not known to keep its place in the queue.
        Pipe::VectorMemory => issue(VM, inst.registers().next().is_some()),
        Pipe::Lds => issue(LGKM, true),
        Pipe::ScalarMemory => issue(LGKM, false),
        Pipe::Flat | Pipe::Unknown => [VM, LGKM].into_iter().for_each(|counter| issue(counter, false)),
        Pipe::Scalar | Pipe::Vector => {}
    }
    if let ("S_WAITCNT", [Operand::Text(text)]) = (inst.opcode.name.as_str(), &inst.operands[..]) {
        let drained =
            COUNTERS.iter().zip(state).filter(|(counter, _)| text.contains(&format!("{}(0)", counter.0)));
        drained.for_each(|(_, flight)| flight.wait(0));
    }
    counts
}

pub fn insert(lines: Vec<Line>) -> Vec<Line> {
    let mut at_labels = FxHashMap::<_, State>::default();
    let mut waits = vec![[None; 2]; lines.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut state = State::default();
        for (line, wait) in lines.iter().zip(&mut waits) {
            match line {
                Line::Label(label) => {
                    state
                        .iter_mut()
                        .zip(at_labels.get(label).into_iter().flatten())
                        .for_each(|(own, other)| own.merge(other));
                }
                Line::PreloadEntry => {}
                Line::Inst(inst) => {
                    *wait = step(&mut state, inst);
                    if let Some(there) = target(inst).map(|label| at_labels.entry(label).or_default()) {
                        let before = there.clone();
                        there.iter_mut().zip(&state).for_each(|(there, own)| there.merge(own));
                        changed |= *there != before;
                    }
                    if !falls_through(inst) {
                        state = State::default();
                    }
                }
            }
        }
    }
    let with_wait = |(line, counts): (Line, [Option<u32>; 2])| {
        let parts: Vec<String> = COUNTERS
            .iter()
            .zip(counts)
            .filter_map(|((name, _), count)| Some(format!("{name}({})", count?)))
            .collect();
        let wait = (!parts.is_empty())
            .then(|| Line::Inst(Inst::new("S_WAITCNT", [Operand::text(&parts.join(" "))])));
        wait.into_iter()
            .chain(Some(line).filter(|line| !line.inst().is_some_and(|inst| is(inst, "S_WAITCNT_soft"))))
    };
    lines.into_iter().zip(waits).flat_map(with_wait).collect()
}
