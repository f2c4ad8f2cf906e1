//! The dependence graph of a region, and the live ranges that an order of its instructions decides.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::effects::{Memory, memory_of};
use super::excess::Limit;
use crate::analysis::bits::ones;
use crate::analysis::{InstIndex, Liveness, Table, units_at};
use crate::machine::{Flags, Function, Inst, Operand, Reg, RegOperand, Special, VReg};
use crate::target::PhysReg;

/// An instruction, by its place in the region as it was.
pub type Node = u32;

/// Most of these lists are short, and there is one for each live range.
type Nodes = SmallVec<[Node; 4]>;

/// What one write leaves in one register unit, or in memory, until the next.
#[derive(Default)]
pub struct LiveRange {
    /// `None` if it was written before the region.
    pub writer: Option<Node>,
    pub readers: Nodes,
    pub is_live_out: bool,
    /// It counts against the limit.
    pub is_counted: bool,
    pub is_scalar: bool,
    /// The one before it in the same place.
    previous: Option<u32>,
    /// The next one in the same place follows within the region, or the write is marked `dead`.
    ends_inside: bool,
}

pub struct Dag {
    pub successors: Table<Node>,
    pub predecessors: Table<Node>,
    pub ranges: Vec<LiveRange>,
    /// By node: the ranges in registers that it reads, and those that it writes.
    pub reads: Table<u32>,
    pub writes: Table<u32>,
    /// By node: its results are written before its operands are free.
    pub clobbers_early: Vec<bool>,
    /// The writes that build a tuple afresh. Whichever comes first is to be marked `undef`.
    pub tuples: Vec<(VReg, Vec<Node>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    Value(VReg, u32),
    Register(PhysReg),
    Special(u8),
    Memory(Memory),
}

/// The accesses to one value, in the generations that `undef` writes begin.
#[derive(Default)]
struct Generations {
    previous: Nodes,
    current: Nodes,
    /// The index in [`Dag::tuples`] of the current one.
    tuple: Option<usize>,
}

struct Builder<'a> {
    code: &'a Function,
    live: &'a Liveness,
    limit: Limit<'a>,
    region: Range<InstIndex>,
    ranges: Vec<LiveRange>,
    current: FxHashMap<Place, u32>,
    generations: FxHashMap<VReg, Generations>,
    tuples: Vec<(VReg, Vec<Node>)>,
    edges: Vec<(Node, Node)>,
}

impl Dag {
    pub fn of(code: &Function, live: &Liveness, limit: Limit, region: Range<InstIndex>) -> Self {
        let insts: Vec<&Inst> = live.indexes.ids(region.clone()).map(|id| &code[id]).collect();
        let mut builder = Builder {
            code,
            live,
            limit,
            region,
            ranges: Vec::new(),
            current: FxHashMap::default(),
            generations: FxHashMap::default(),
            tuples: Vec::new(),
            edges: Vec::new(),
        };
        (0..).zip(&insts).for_each(|(node, inst)| builder.add(node, inst));
        builder.mark_live_out();
        builder.order_ranges();

        let Builder { mut edges, mut ranges, tuples, .. } = builder;
        edges.retain(|(from, to)| from != to);
        edges.sort_unstable();
        edges.dedup();
        let reversed: Vec<_> = edges.iter().map(|&(from, to)| (to, from)).collect();
        ranges.retain(|range| range.is_counted || range.is_scalar);
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        for (index, range) in (0..).zip(&ranges) {
            reads.extend(range.readers.iter().map(|&reader| (reader, index)));
            writes.extend(range.writer.map(|writer| (writer, index)));
        }
        let clobbers_early =
            |inst: &&Inst| inst.registers().any(|operand| operand.flags.contains(Flags::EARLY_CLOBBER));
        Dag {
            successors: Table::group(insts.len(), &edges),
            predecessors: Table::group(insts.len(), &reversed),
            ranges,
            reads: Table::group(insts.len(), &reads),
            writes: Table::group(insts.len(), &writes),
            clobbers_early: insts.iter().map(clobbers_early).collect(),
            tuples,
        }
    }

    pub fn node_count(&self) -> usize {
        self.clobbers_early.len()
    }

    /// The steps of an order during which a range holds its register. `step` is by node.
    pub fn steps_of(&self, range: &LiveRange, step: &[u32]) -> Range<usize> {
        let start = range.writer.map_or(0, |writer| step[writer as usize] as usize);
        let last_read = range.readers.iter().map(|&reader| self.free_from(reader, step)).max();
        let end = if range.is_live_out { self.node_count() } else { last_read.unwrap_or(start + 1) };
        start..end
    }

    /// The first step whose results can take the registers that `reader` reads.
    pub fn free_from(&self, reader: Node, step: &[u32]) -> usize {
        step[reader as usize] as usize + usize::from(self.clobbers_early[reader as usize])
    }

    /// The units that the region's own ranges take as each instruction of `order` writes its results.
    pub fn pressure(&self, order: &[Node]) -> Vec<i32> {
        let (step, mut changes) = (steps(order), vec![0; order.len() + 1]);
        for range in self.ranges.iter().filter(|range| range.is_counted) {
            let steps = self.steps_of(range, &step);
            changes[steps.start] += 1;
            changes[steps.end] -= 1;
        }
        let sums = changes[..order.len()].iter().scan(0, |sum, change| {
            *sum += change;
            Some(*sum)
        });
        sums.collect()
    }
}

/// For each node, its place in `order`.
pub fn steps(order: &[Node]) -> Vec<u32> {
    let mut step = vec![0; order.len()];
    (0..).zip(order).for_each(|(index, &node)| step[node as usize] = index);
    step
}

impl Builder<'_> {
    fn add(&mut self, node: Node, inst: &Inst) {
        for operand in
            inst.operands.iter().filter(|operand| !operand.flags().intersects(Flags::DEF | Flags::UNDEF))
        {
            match *operand {
                Operand::Reg(operand) => self.read_register(node, &operand),
                // Whatever writes exec or mode ends a region.
                Operand::Special(special @ (Special::Scc | Special::M0), _) => {
                    self.read(node, Place::Special(special as u8));
                }
                _ => {}
            }
        }
        let (loaded, stored) = memory_of(inst);
        loaded.union(stored).iter().for_each(|memory| self.read(node, Place::Memory(memory)));
        stored.iter().for_each(|memory| self.write(node, Place::Memory(memory), LiveRange::default()));

        let results = || inst.registers().filter(|operand| operand.is_def());
        results()
            .filter(|result| result.flags.contains(Flags::UNDEF))
            .filter_map(RegOperand::value)
            .for_each(|value| self.start_generation(value));
        results().for_each(|result| self.write_register(node, result));
        for operand in &inst.operands {
            if let Operand::Special(special @ (Special::Scc | Special::M0), flags) = *operand
                && flags.contains(Flags::DEF)
            {
                let range = LiveRange { ends_inside: flags.contains(Flags::DEAD), ..LiveRange::default() };
                self.write(node, Place::Special(special as u8), range);
            }
        }
    }

    fn places(&self, operand: &RegOperand) -> impl Iterator<Item = Place> + use<> {
        let units = ones(self.live.unit.mask(operand.part));
        let of_value = operand.value().map(|value| units.map(move |unit| Place::Value(value, unit)));
        of_value.into_iter().flatten().chain(operand.physical_registers().map(Place::Register))
    }

    fn range_in(&self, operand: &RegOperand) -> LiveRange {
        let bank = self.code.bank(operand);
        LiveRange {
            is_counted: self.limit.counts(bank),
            is_scalar: !bank.is_vector(),
            ..LiveRange::default()
        }
    }

    fn is_live(&self, place: Place, point: crate::analysis::ProgramPoint) -> bool {
        match place {
            Place::Value(value, unit) => self.live.units_at(value, point) >> unit & 1 == 1,
            Place::Register(register) => self.live.fixed().any(|(first, segments)| {
                let unit = register
                    .dense()
                    .checked_sub(first.dense())
                    .map(|dword| dword as u32 * self.live.unit.per_dword());
                unit.is_some_and(|unit| units_at(segments, point).unbounded_shr(unit) & 1 == 1)
            }),
            Place::Special(_) | Place::Memory(_) => false,
        }
    }

    fn read_register(&mut self, node: Node, operand: &RegOperand) {
        let generation = operand.value().map(|value| self.generations.entry(value).or_default());
        let reset = generation.and_then(|generation| {
            generation.current.push(node);
            self.tuples[generation.tuple?].1.first().copied()
        });
        for place in self.places(operand) {
            if !self.current.contains_key(&place) {
                let arrives = reset.is_none() && self.is_live(place, self.region.start.read_point());
                let range = if arrives {
                    self.range_in(operand)
                } else {
                    LiveRange { writer: reset, ..LiveRange::default() }
                };
                self.begin(place, range);
            }
            self.read(node, place);
        }
    }

    fn read(&mut self, node: Node, place: Place) {
        let index =
            self.current.get(&place).copied().unwrap_or_else(|| self.begin(place, LiveRange::default()));
        let readers = &mut self.ranges[index as usize].readers;
        if readers.last() != Some(&node) {
            readers.push(node);
        }
    }

    fn start_generation(&mut self, value: VReg) {
        let generation = self.generations.entry(value).or_default();
        generation.previous = std::mem::take(&mut generation.current);
        generation.tuple = Some(self.tuples.len());
        self.tuples.push((value, Vec::new()));
        for place in self.places(&self.code.whole(value)) {
            self.current.remove(&place);
        }
    }

    fn write_register(&mut self, node: Node, result: &RegOperand) {
        if let Reg::Virtual(value) = result.reg {
            let generation = self.generations.entry(value).or_default();
            generation.current.push(node);
            self.edges.extend(generation.previous.iter().map(|&earlier| (earlier, node)));
            generation.tuple.into_iter().for_each(|tuple| self.tuples[tuple].1.push(node));
        }
        let ends_inside = result.value().is_none() && result.flags.contains(Flags::DEAD);
        for place in self.places(result) {
            self.write(node, place, LiveRange { ends_inside, ..self.range_in(result) });
        }
    }

    fn write(&mut self, node: Node, place: Place, range: LiveRange) {
        self.begin(place, LiveRange { writer: Some(node), ..range });
    }

    fn begin(&mut self, place: Place, range: LiveRange) -> u32 {
        let index = self.ranges.len() as u32;
        let previous = self.current.insert(place, index);
        previous.into_iter().for_each(|previous| self.ranges[previous as usize].ends_inside = true);
        self.ranges.push(LiveRange { previous, ..range });
        index
    }

    fn mark_live_out(&mut self) {
        let last = InstIndex(self.region.end.0 - 1).write_point();
        for (&place, &index) in &self.current {
            self.ranges[index as usize].is_live_out = self.is_live(place, last);
        }
    }

    /// A write follows the reads of what it overwrites. Writes that nothing reads, as most of scc's are, may
    /// swap with each other, but stay between the same two live ranges.
    fn order_ranges(&mut self) {
        let is_dead = |range: &LiveRange| range.readers.is_empty() && range.ends_inside;
        // For each range, the last one before it in its place that is not dead.
        let mut last_live: Vec<Option<u32>> = Vec::with_capacity(self.ranges.len());
        for range in &self.ranges {
            let before = |index: u32| {
                if is_dead(&self.ranges[index as usize]) { last_live[index as usize] } else { Some(index) }
            };
            let overwritten = range.previous.and_then(before);
            last_live.push(overwritten);
            let Some(writer) = range.writer else { continue };
            self.edges.extend(range.readers.iter().map(|&reader| (writer, reader)));
            if let Some(overwritten) = overwritten.map(|index| &self.ranges[index as usize]) {
                self.edges.extend(overwritten.readers.iter().map(|&reader| (reader, writer)));
            }
            if !is_dead(range) {
                let previous = |range: &LiveRange| range.previous.map(|index| &self.ranges[index as usize]);
                let dead = std::iter::successors(previous(range), |range| previous(range))
                    .take_while(|range| is_dead(range));
                self.edges.extend(dead.filter_map(|range| Some((range.writer?, writer))));
            }
        }
    }
}
