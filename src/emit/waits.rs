//! A wait before the first use of each loaded register, on every path.
//!
//! Vector loads finish in the order they were issued, and so do LDS operations: a result is there once no more are
//! in flight than came after it. Scalar and flat ones finish in any order. The table of instruction sets says which
//! counter counts what.

use std::collections::BTreeMap;

use super::code::{Line, PathState, follow_paths, is_inline_asm, leaves, read, written};
use crate::isa::{Traits, Unit};
use crate::machine::{Inst, Operand};
use crate::target::{Counter, Event, Isa, PhysReg};

/// No instruction set has more counters.
const COUNTERS: usize = 4;
/// For each counter, the count to wait for.
type Counts = [Option<u32>; COUNTERS];

/// A register that a load has yet to write.
#[derive(Clone, Copy, PartialEq)]
struct Pending {
    /// It is sure to be written once the counter is down to this.
    count: u32,
    in_order: bool,
}

/// What may be in flight on one counter.
#[derive(Clone, Default, PartialEq)]
struct InFlight {
    any: bool,
    results: BTreeMap<PhysReg, Pending>,
}

impl InFlight {
    fn issue(&mut self, inst: &Inst, in_order: bool, counter: &Counter) {
        self.any = true;
        for earlier in self.results.values_mut().filter(|earlier| in_order && earlier.in_order) {
            earlier.count = counter.most.min(earlier.count + 1);
        }
        if counter.counts != [Event::Store] {
            self.results.extend(written(inst).map(|register| (register, Pending { count: 0, in_order })));
        }
    }

    fn wait(&mut self, count: u32) {
        self.any &= count > 0;
        self.results.retain(|_, pending| pending.count < count);
    }
}

type State = [InFlight; COUNTERS];

impl PathState for State {
    fn merge(&mut self, other: &State) {
        for (own, other) in self.iter_mut().zip(other) {
            own.any |= other.any;
            for (&register, theirs) in &other.results {
                let ours = own.results.entry(register).or_insert(*theirs);
                *ours = Pending {
                    count: ours.count.min(theirs.count),
                    in_order: ours.in_order && theirs.in_order,
                };
            }
        }
    }
}

/// The operations that `inst` starts, and whether they keep their place in their queue.
fn events(inst: &Inst) -> (&'static [Event], bool) {
    let (opcode, returns) = (inst.opcode, || written(inst).next().is_some());
    match opcode.unit() {
        _ if is_inline_asm(inst) => (&[Event::Load, Event::Store, Event::Lds, Event::Scalar], false),
        _ if opcode.is("S_SENDMSG_RTN_B32") => (&[Event::Scalar], false),
        Unit::Lds => (&[Event::Lds], true),
        Unit::ScalarMemory => (&[Event::Scalar], false),
        Unit::VectorMemory if opcode.has(Traits::FLAT) && returns() => (&[Event::Load, Event::Lds], false),
        Unit::VectorMemory if opcode.has(Traits::FLAT) => (&[Event::Store, Event::Lds], false),
        Unit::VectorMemory if returns() => (&[Event::Load], true),
        Unit::VectorMemory if opcode.may_store() => (&[Event::Store], true),
        Unit::VectorMemory if opcode.is("GLOBAL_WB") => (&[Event::Store], false),
        // The rest is cache control.
        Unit::VectorMemory => (&[Event::Load], false),
        _ => (&[], false),
    }
}

/// Where stores have a counter of their own, they may be in flight across calls and returns.
fn assume_stores(state: &mut State, counters: &[Counter]) {
    for (flight, counter) in state.iter_mut().zip(counters) {
        flight.any |= counter.counts == [Event::Store];
    }
}

/// Moves `state` past `inst`, and gives the counts to wait for first.
fn step(state: &mut State, inst: &Inst, counters: &[Counter]) -> Counts {
    let (drains_all, leaves) = (inst.opcode.is("S_WAITCNT_soft") || is_inline_asm(inst), leaves(inst));
    let (events, in_order) = events(inst);
    let mut counts = Counts::default();
    for ((flight, counter), count) in state.iter_mut().zip(counters).zip(&mut counts) {
        if flight.any {
            let needed = read(inst).chain(written(inst)).filter_map(|register| flight.results.get(&register));
            let drains = drains_all || leaves && counter.counts != [Event::Store];
            *count = if drains { Some(0) } else { needed.map(|pending| pending.count).min() };
            count.inspect(|&count| flight.wait(count));
        }
        if events.iter().any(|event| counter.counts.contains(event)) {
            flight.issue(inst, in_order, counter);
        }
        if let (Unit::Wait, Some(Operand::Text(text))) = (inst.opcode.unit(), inst.operands.first())
            && inst.opcode.is(&counter.opcode)
            && text.contains(&counter.operand.replace("{}", "0"))
        {
            flight.wait(0);
        }
    }
    if leaves {
        assume_stores(state, counters);
    }
    counts
}

/// The instructions that wait for `counts`.
fn instructions(counts: Counts, counters: &[Counter]) -> Vec<Line> {
    let wanted: Vec<(&Counter, u32)> =
        counters.iter().zip(counts).filter_map(|(counter, count)| Some((counter, count?))).collect();
    let instruction = |shared: &[(&Counter, u32)]| {
        let parts: Vec<String> =
            shared.iter().map(|(counter, count)| counter.operand.replace("{}", &count.to_string())).collect();
        Line::Inst(Inst::new(&shared[0].0.opcode, [Operand::text(&parts.join(" "))]))
    };
    wanted.chunk_by(|a, b| a.0.opcode == b.0.opcode).map(instruction).collect()
}

pub fn insert(lines: Vec<Line>, isa: Isa, is_kernel: bool) -> Vec<Line> {
    let (counters, mut entry) = (&isa.counters().each, State::default());
    if !is_kernel {
        assume_stores(&mut entry, counters);
    }
    let waits = follow_paths(&lines, &entry, |state, inst| step(state, inst, counters));
    let mut waiting = Vec::with_capacity(lines.len());
    for (line, counts) in lines.into_iter().zip(waits) {
        waiting.extend(instructions(counts, counters));
        waiting.extend(
            Some(line).filter(|line| !line.inst().is_some_and(|inst| inst.opcode.is("S_WAITCNT_soft"))),
        );
    }
    waiting
}
