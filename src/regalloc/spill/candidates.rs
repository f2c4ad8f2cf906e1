//! Finds what could be spilled: the segments of each subrange between its uses.

use std::ops::{Range, RangeInclusive};

use petgraph::unionfind::UnionFind;

use super::{Spiller, WIDEST_ACCESS_DWORDS, WINDOW};
use crate::analysis::{Access, InstIndex, ProgramPoint, Segment, Table, UnitMask};
use crate::machine::{Bank, BlockId, Part, VReg, index_type};
use crate::regalloc::assign::Banks;
use crate::regalloc::subranges::subranges;
use crate::target::File;

index_type!(/** An entry of [`Plan::subranges`]. */ SubrangeId into Plan.subranges: Subrange);
index_type!(/** An entry of [`Plan::candidates`]. */ CandidateId into Plan.candidates: Candidate);
index_type!(/** An entry of [`Plan::bundles`]. */ BundleId into Plan.bundles: EdgeBundle);

/// The candidates of one register file, and which of them are evicted.
#[derive(Default)]
pub struct Plan {
    /// Those of one value are adjacent.
    pub subranges: Vec<Subrange>,
    /// Those of one subrange are adjacent, in the order of the code.
    pub candidates: Vec<Candidate>,
    pub bundles: Vec<EdgeBundle>,
    /// By bundle: the candidates that start or end there.
    pub at_bundle: Table<CandidateId>,
}

/// Dwords of a value that are always used together.
pub struct Subrange {
    pub value: VReg,
    pub part: Part,
    pub units: UnitMask,
    /// Its definition, if it has just one.
    pub only_def: Option<InstIndex>,
    /// That definition can be repeated in place of a reload.
    pub is_rematerialisable: bool,
    /// It is live across a change of exec that the control-flow graph does not show, so a store or reload may
    /// miss lanes. If it is spilled at all, it is in memory at every block boundary and every change of exec.
    pub is_exec_sensitive: bool,
    candidates: Range<u32>,
}

/// A segment of one block in which a subrange is live and no instruction names it.
pub struct Candidate {
    pub subrange: SubrangeId,
    pub block: BlockId,
    pub from: End,
    pub to: End,
    /// The points at which it could be out of its register.
    pub points: Range<ProgramPoint>,
    /// The instructions before which its store and its reload would go.
    pub store_at: InstIndex,
    pub reload_at: InstIndex,
    /// The accesses to other parts of the value with which its store and its reload are grouped. If it is evicted, their
    /// registers should form one tuple.
    pub grouped_with: [Option<u32>; 2],
    pub unit_count: i32,
    pub crosses_exec_change: bool,
    pub evicted: bool,
}

/// What a candidate starts or ends with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// An instruction, by its index among the value's accesses.
    Access(u32),
    /// The entry or the exit of the block.
    Bundle(BundleId),
}

/// The block entries and exits that edges join, as in LLVM, for one subrange.
pub struct EdgeBundle {
    /// The most deeply nested of the blocks that it leads into.
    pub deepest: BlockId,
    pub in_memory: bool,
}

impl Subrange {
    pub fn candidates(&self) -> impl Iterator<Item = CandidateId> + Clone + use<> {
        self.candidates.clone().map(CandidateId)
    }

    pub fn candidate_after(&self, id: CandidateId) -> Option<CandidateId> {
        self.candidates.contains(&(id.0 + 1)).then_some(CandidateId(id.0 + 1))
    }
}

impl Candidate {
    pub fn bundles(&self) -> impl Iterator<Item = BundleId> + use<> {
        [self.from, self.to].into_iter().filter_map(End::bundle)
    }
}

impl End {
    pub fn bundle(self) -> Option<BundleId> {
        match self {
            End::Bundle(bundle) => Some(bundle),
            End::Access(_) => None,
        }
    }
}

/// The edge bundles of the function. A block's entry is numbered twice its index, and its exit one more.
struct BundleFinder {
    bundle_of: Vec<u32>,
    deepest: Vec<BlockId>,
    /// For each, the last subrange that met it and the entry that was made for that subrange.
    latest: Vec<Option<(SubrangeId, BundleId)>>,
}

impl BundleFinder {
    fn new(spiller: &Spiller) -> Self {
        let code = &spiller.function.code;
        let mut sets = UnionFind::<u32>::new(2 * code.blocks.len());
        for from in code.block_ids() {
            code[from].successors.iter().for_each(|to| _ = sets.union(2 * from.0 + 1, 2 * to.0));
        }
        let bundle_of = sets.into_labeling();
        let mut deepest = vec![BlockId(0); bundle_of.len()];
        for block in code.block_ids() {
            let known = &mut deepest[bundle_of[2 * block.index()] as usize];
            if spiller.cfg.depth(block.index()) > spiller.cfg.depth(known.index()) {
                *known = block;
            }
        }
        BundleFinder { latest: vec![None; bundle_of.len()], bundle_of, deepest }
    }

    fn end(&mut self, bundles: &mut Vec<EdgeBundle>, subrange: SubrangeId, boundary: usize) -> End {
        let index = self.bundle_of[boundary] as usize;
        let known = self.latest[index].filter(|&(owner, _)| owner == subrange);
        let (_, bundle) = *self.latest[index].insert(known.unwrap_or_else(|| {
            bundles.push(EdgeBundle { deepest: self.deepest[index], in_memory: false });
            (subrange, BundleId(bundles.len() as u32 - 1))
        }));
        End::Bundle(bundle)
    }
}

/// The start of a candidate whose end is still to be found.
#[derive(Clone, Copy)]
struct Start {
    from: End,
    point: ProgramPoint,
    store_at: InstIndex,
    grouped_with: Option<u32>,
}

/// Whether the instruction at `at`, the only one that writes this part of `value`, gives the same wherever the part is
/// live: it moves a constant or an address, or it copies an SGPR that never changes and is live there anyway.
fn can_repeat(spiller: &Spiller, at: InstIndex, value: VReg, part: Part) -> bool {
    let (code, live) = (&spiller.function.code, &spiller.function.live);
    let Some(inst) = live.indexes.inst_at(code, at).filter(|_| live.indexes.bundle(code, at).end == at + 1)
    else {
        return false;
    };
    let Some((to, from)) = inst.as_copy() else {
        return inst.as_constant().is_some_and(|(to, _)| to.part == part);
    };
    let Some(source) = from.value().filter(|&source| code[source].class.bank == Bank::Sgpr && from.reads())
    else {
        return false;
    };
    let units = live.unit.mask(from.part);
    let covers = |needed: &Segment| {
        let all = live.segments(source);
        let later = all[all.partition_point(|segment| segment.end <= needed.start)..].iter();
        let held = later.take_while(|segment| segment.start < needed.end && segment.units & units == units);
        held.fold(needed.start, |end, segment| if segment.start <= end { segment.end } else { end })
            >= needed.end
    };
    spiller.file == File::Vgpr
        && to.part == part
        && spiller.never_changes.contains(source.index())
        && live.segments(value).iter().filter(|segment| segment.units & live.unit.mask(part) != 0).all(covers)
}

/// For each access to `value`, the first and the last of its group: a few nearby accesses that all write, or all read,
/// different parts of one wide access to scratch.
fn access_groups(spiller: &Spiller, value: VReg) -> Vec<RangeInclusive<u32>> {
    let live = &spiller.function.live;
    let accesses = live.accesses(value);
    let quad = |units: UnitMask| live.unit.dwords(units).trailing_zeros() / WIDEST_ACCESS_DWORDS;
    let is_narrow = |units: UnitMask| {
        live.unit.dwords(units).checked_ilog2().map(|last| last / WIDEST_ACCESS_DWORDS) == Some(quad(units))
    };
    let mut groups = Vec::with_capacity(accesses.len());
    while let Some(first) = accesses.get(groups.len()) {
        let mut named = 0;
        let belongs = |access: &&Access| {
            let units = live.unit.whole_dwords(access.read | access.written);
            let is_new = named & units == 0;
            named |= units;
            is_new
                && is_narrow(named)
                && !access.defines_nothing
                && (if first.written == 0 { access.written } else { access.read }) == 0
                && access.at - first.at <= WINDOW
                && spiller.points.body_around(first.at).contains(&access.at)
                && !spiller.points.changes_exec(first.at..access.at + 1)
                && spiller.points.before(access.at) == access.at
        };
        let count = accesses[groups.len()..].iter().take_while(belongs).count().max(1) as u32;
        let start = groups.len() as u32;
        groups.extend((0..count).map(|_| start..=start + count - 1));
    }
    groups
}

impl Plan {
    pub fn new(spiller: &Spiller, banks: &Banks) -> Self {
        let live = &spiller.function.live;
        let (mut plan, mut finder, mut blocks) = (Plan::default(), BundleFinder::new(spiller), Vec::new());
        let is_spillable =
            |&value: &VReg| live.accesses(value).iter().all(|used| spiller.points.can_surround(used));
        for value in banks.values_in(spiller.file).filter(is_spillable) {
            blocks.clear();
            blocks.extend(live.segments(value).iter().flat_map(|segment| live.blocks_entered(segment)));
            blocks.extend(live.accesses(value).iter().map(|access| live.indexes.block_at(access.at)));
            blocks.sort();
            blocks.dedup();
            let is_grouped = spiller.groups_accesses && spiller.function.code[value].class.dwords() > 2;
            let groups = if is_grouped { access_groups(spiller, value) } else { Vec::new() };
            for part in subranges(spiller.function, value, spiller.class_of(value)) {
                plan.add_subrange(spiller, &mut finder, (value, part), &blocks, &groups);
            }
        }
        let pairs = (0..).zip(&plan.candidates);
        let pairs = pairs
            .flat_map(|(id, candidate)| candidate.bundles().map(move |bundle| (bundle.0, CandidateId(id))));
        plan.at_bundle = Table::group(plan.bundles.len(), &pairs.collect::<Vec<_>>());
        plan
    }

    pub fn in_memory(&self, end: End) -> bool {
        end.bundle().is_some_and(|bundle| self[bundle].in_memory)
    }

    pub fn candidates_of(&self, subrange: &Subrange) -> &[Candidate] {
        &self.candidates[subrange.candidates.start as usize..subrange.candidates.end as usize]
    }

    /// `blocks` has those in which `value` is live, in order. `groups` is from [`access_groups`], or empty.
    fn add_subrange(
        &mut self,
        spiller: &Spiller,
        finder: &mut BundleFinder,
        (value, part): (VReg, Part),
        blocks: &[BlockId],
        groups: &[RangeInclusive<u32>],
    ) {
        let (code, live) = (&spiller.function.code, &spiller.function.live);
        let (subrange, first) = (SubrangeId(self.subranges.len() as u32), self.candidates.len());
        let units = live.unit.mask(part);
        let live_at = |point| live.units_at(value, point) & units;
        let is_live_in = |block| live_at(live.indexes.block_range(block).start.read_point()) != 0;
        let names_it = |(_, access): &(u32, &Access)| (access.read | access.written) & units != 0;
        let mut accesses = (0..).zip(live.accesses(value)).filter(names_it).peekable();
        let mut defs = live.accesses(value).iter().filter(|access| access.written & units != 0);
        let only_def = defs.next().filter(|_| defs.next().is_none()).map(|def| def.at);
        let is_rematerialisable = only_def.is_some_and(|at| can_repeat(spiller, at, value, part));
        let at_access = |index: u32| live.accesses(value)[index as usize].at;
        let group_of = |index: u32, writes: bool| {
            let suits = !is_rematerialisable && (live.accesses(value)[index as usize].written != 0) == writes;
            groups.get(index as usize).filter(|group| suits && group.start() != group.end())
        };
        for &block in blocks {
            let (range, body) = (live.indexes.block_range(block), spiller.points.body(block));
            let candidate = |start: Start, to: End, before: InstIndex| {
                let first_reader = match to {
                    End::Access(index) => group_of(index, false).map(|group| *group.start()),
                    End::Bundle(_) => None,
                };
                let reload_at = match to {
                    End::Access(_) => spiller.points.before(first_reader.map_or(before, at_access)),
                    End::Bundle(_) => body.end,
                };
                let end = if to.bundle().is_some() { before } else { reload_at };
                Candidate {
                    subrange,
                    block,
                    from: start.from,
                    to,
                    points: start.point..end.read_point().max(start.point),
                    store_at: start.store_at,
                    reload_at,
                    grouped_with: [start.grouped_with, first_reader],
                    unit_count: live_at(before.point_before()).count_ones() as i32,
                    crosses_exec_change: spiller.points.changes_exec(start.point.inst()..end),
                    evicted: false,
                }
            };
            let mut start = is_live_in(block).then(|| Start {
                from: finder.end(&mut self.bundles, subrange, 2 * block.index()),
                point: range.start.read_point(),
                store_at: body.start,
                grouped_with: None,
            });
            while let Some((index, access)) = accesses.next_if(|(_, access)| access.at < range.end) {
                let (at, end) = (access.at, End::Access(index));
                let needed = access.read | live_at(at.write_point()) & !access.written;
                if live_at(at.point_before()) & needed != 0 {
                    self.candidates.extend(start.map(|start| candidate(start, end, at)));
                }
                start = Some(if access.written & units == 0 {
                    // What is only read can be stored before the reader, which may then overwrite it.
                    Start {
                        from: end,
                        point: at.write_point(),
                        store_at: spiller.points.before(at),
                        grouped_with: None,
                    }
                } else {
                    let grouped_with = group_of(index, true).map(|group| *group.end());
                    let after = live.indexes.bundle(code, grouped_with.map_or(at, at_access)).end;
                    Start { from: end, point: after.read_point(), store_at: after, grouped_with }
                });
            }
            if code[block].successors.iter().any(|&next| is_live_in(next))
                && live_at(range.end.point_before()) != 0
            {
                let exit = finder.end(&mut self.bundles, subrange, 2 * block.index() + 1);
                self.candidates.extend(start.map(|start| candidate(start, exit, range.end)));
            }
        }
        let crosses_exec_change =
            self.candidates[first..].iter().any(|candidate| candidate.crosses_exec_change);
        self.subranges.push(Subrange {
            value,
            part,
            units,
            only_def,
            is_rematerialisable,
            is_exec_sensitive: spiller.file != File::Sgpr
                && (!code.lanes_follow_edges || crosses_exec_change),
            candidates: first as u32..self.candidates.len() as u32,
        });
    }
}
