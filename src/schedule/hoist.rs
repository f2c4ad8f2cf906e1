//! Hoisting: an instruction that reads more registers for the last time than it writes moves up, into a
//! dominating block if need be, to just before the pressure gets too high.
//!
//! It may have to wait for others that free nothing, such as a conversion. So the earliest site of every
//! instruction is noted, and one is moved only when a later one that helps depends on it.

use super::ChangeKind;
use super::draft::{Edits, Insertion};
use super::effects::is_recomputable;
use super::excess::{Forecast, Limit};
use super::snapshot::Snapshot;
use crate::analysis::{InstIndex, UnitMask};
use crate::machine::{BlockId, Flags, Inst, VReg};

/// An instruction that can move up without raising the pressure.
struct Movable {
    /// The first site at which it can stand if all that it waits for is hoisted too.
    earliest: InstIndex,
    /// It stands just before this instruction; at first, the next one.
    site: InstIndex,
    /// Instructions that must come before it, or else use a register that it would free.
    awaited: Vec<InstIndex>,
    /// Register units that it frees, each from the place where their other uses end. In order.
    freed: Vec<(InstIndex, i32)>,
    written: i32,
    may_change_lanes: bool,
}

struct Pass<'a> {
    snapshot: &'a Snapshot<'a>,
    limit: Limit<'a>,
    forecast: Forecast,
    /// By instruction.
    movable: Vec<Option<Movable>>,
}

pub fn hoist(snapshot: &Snapshot, limit: Limit, excess: &[i32]) -> Edits {
    let movable = std::iter::repeat_with(|| None).take(excess.len()).collect();
    let mut pass = Pass { snapshot, limit, forecast: Forecast::new(excess), movable };
    let mut edits = Edits::default();
    let code = snapshot.live.indexes.code(snapshot.code);
    for (at, inst) in code.filter(|(_, inst)| is_recomputable(snapshot.code, inst)) {
        pass.movable[at.index()] = pass.examine(at, inst);
        if let Some((site, units)) = pass.helpful_site(at) {
            pass.move_up(at, site);
            let kind = ChangeKind::Hoisted { dwords: snapshot.live.unit.dwords_for(units) };
            edits.changes.extend(snapshot.live.indexes.id_at(at).map(|id| (id, kind)));
        }
    }
    for (at, movable) in snapshot.live.indexes.all().zip(&pass.movable) {
        if let (Some(movable), Some(id)) = (movable, snapshot.live.indexes.id_at(at))
            && movable.site <= at
        {
            edits.removed.push(at);
            edits.inserted.push((movable.site, Insertion::Hoisted(id)));
        }
    }
    edits
}

impl Pass<'_> {
    /// The first site that can follow all of `insts`.
    fn earliest_after(&self, insts: &[InstIndex]) -> InstIndex {
        let after =
            |&at: &InstIndex| self.movable[at.index()].as_ref().map_or(at + 1, |movable| movable.earliest);
        insts.iter().map(after).max().unwrap_or_default()
    }

    /// The instructions that read `units` since they were last written before `at`.
    fn earlier_reads(&self, value: VReg, units: UnitMask, at: InstIndex) -> impl Iterator<Item = InstIndex> {
        let since =
            self.snapshot.last_writes(value, units, at).last().map_or(InstIndex(0), |(write, _)| write.at);
        let accesses = self.snapshot.live.accesses(value);
        let earlier = accesses[..accesses.partition_point(|access| access.at < at)].iter().rev();
        earlier
            .take_while(move |access| access.at > since)
            .filter(move |access| access.read & units != 0)
            .map(|access| access.at)
    }

    fn examine(&self, at: InstIndex, inst: &Inst) -> Option<Movable> {
        let (snapshot, live) = (self.snapshot, self.snapshot.live);
        if snapshot.writes_merged(inst) || !snapshot.layout.is_reachable(snapshot.block(at)) {
            return None;
        }
        let mut awaited = Vec::from_iter(snapshot.mode_write_before(inst, at));
        let (mut written, mut last_reads) = (0, Vec::<(VReg, UnitMask)>::new());
        for operand in inst.registers().filter(|operand| operand.is_def() || operand.reads()) {
            let (value, units) = (operand.value()?, snapshot.units(operand));
            let touched = if operand.flags.contains(Flags::UNDEF) { UnitMask::MAX } else { units };
            awaited.extend(snapshot.last_writes(value, touched, at).map(|(write, _)| write.at));
            let is_counted = self.limit.counts(snapshot.code.bank(operand));
            if operand.is_def() {
                if snapshot.is_merged(value, touched) {
                    return None;
                }
                awaited.extend(self.earlier_reads(value, touched, at));
                written += if is_counted { units.count_ones() as i32 } else { 0 };
            } else if is_counted {
                let survivors = live.units_at(value, at.write_point());
                let overwritten =
                    snapshot.last_writes(value, units, at + 1).filter(|(write, _)| write.at == at);
                let dying = overwritten.fold(units & !survivors, |all, (_, units)| all | units)
                    & live.units_at(value, at.read_point());
                let known = last_reads
                    .iter()
                    .filter(|&&(other, _)| other == value)
                    .fold(0, |all, (_, units)| all | units);
                last_reads.extend((dying & !known != 0).then_some((value, dying & !known)));
            }
        }

        let legal = self.earliest_after(&awaited);
        let mut freed = Vec::new();
        for (value, units) in last_reads {
            let reads: Vec<InstIndex> = self.earlier_reads(value, units, at).collect();
            freed.push((legal.max(self.earliest_after(&reads)), units.count_ones() as i32));
            awaited.extend(reads);
        }
        freed.sort_unstable();
        let from = frees_from(&freed, written)?;
        let may_change_lanes = snapshot
            .readers(at)
            .iter()
            .all(|&read| snapshot.reads_own_lane(read) && snapshot.stays_in_loops(at, read.at));
        let earliest = self.first_site(at, may_change_lanes, from)?;
        Some(Movable { earliest, site: at + 1, awaited, freed, written, may_change_lanes })
    }

    fn allows(&self, at: InstIndex, may_change_lanes: bool, site: InstIndex) -> bool {
        let snapshot = self.snapshot;
        snapshot.dominates(site, at)
            && snapshot.stays_in_loops(site, at)
            && snapshot.stays_in_loops(at, site)
            && (snapshot.keeps_exec(site, at) || (may_change_lanes && snapshot.covers_lanes(site, at)))
            && snapshot.is_site(site)
    }

    /// The blocks from that of `from` to that of `to` that the instruction at `at` could stand in.
    fn dominators(
        &self,
        at: InstIndex,
        from: InstIndex,
        to: InstIndex,
    ) -> impl DoubleEndedIterator<Item = BlockId> {
        let (snapshot, home) = (self.snapshot, self.snapshot.block(at));
        let first = snapshot.layout.loops_around(home).last().map_or(0, |blocks| blocks.start.0);
        let blocks = (first.max(snapshot.block(from).0)..=snapshot.block(to).0).map(BlockId);
        blocks.filter(move |&block| snapshot.layout.dominates(block, home))
    }

    /// The first site from `from` on, and before `at`.
    fn first_site(&self, at: InstIndex, may_change_lanes: bool, from: InstIndex) -> Option<InstIndex> {
        // No site before the last write of exec will do unless the lanes may change.
        let is_confined = !may_change_lanes || !self.snapshot.draft.exec_is_structured;
        let from = from
            .max(self.snapshot.exec_write_before(at).filter(|_| is_confined).map_or(from, |write| write + 1));
        self.dominators(at, from.min(at), at).find_map(|block| {
            let range = self.snapshot.live.indexes.block_range(block);
            InstIndex::each(range.start.max(from)..range.end.min(at))
                .find(|&site| self.allows(at, may_change_lanes, site))
        })
    }

    /// The last site before the first instruction over the limit that hoisting `at` helps, and the units freed.
    fn helpful_site(&self, at: InstIndex) -> Option<(InstIndex, u32)> {
        let movable = self.movable[at.index()].as_ref()?;
        let from = frees_from(&movable.freed, movable.written + 1)?.max(movable.earliest);
        let over = self.forecast.first_over(from..at)?;
        let site = self.dominators(at, movable.earliest, over).rev().find_map(|block| {
            let site = self.snapshot.last_site(block).min(over);
            (site >= movable.earliest && self.allows(at, movable.may_change_lanes, site)).then_some(site)
        });
        let units = movable.freed.iter().map(|&(_, units)| units).sum::<i32>() - movable.written;
        Some((site.unwrap_or(movable.earliest), units as u32))
    }

    /// Moves an instruction up to `site`, and with it those that it waits for.
    fn move_up(&mut self, at: InstIndex, site: InstIndex) {
        let mut work = vec![(at, site)];
        while let Some((at, latest)) = work.pop() {
            let Some(movable) = &self.movable[at.index()] else { continue };
            if !(movable.earliest..movable.site).contains(&latest) {
                continue;
            }
            let site =
                if self.allows(at, movable.may_change_lanes, latest) { latest } else { movable.earliest };
            let end = movable.site.min(at);
            self.forecast.add(site..end, movable.written);
            for &(from, units) in &movable.freed {
                self.forecast.add(from.max(site)..end, -units);
            }
            work.extend(movable.awaited.iter().map(|&awaited| (awaited, site)));
            self.movable[at.index()].iter_mut().for_each(|movable| movable.site = site);
        }
    }
}

/// The first place from which at least `wanted` units are freed.
fn frees_from(freed: &[(InstIndex, i32)], wanted: i32) -> Option<InstIndex> {
    let mut sum = 0;
    let enough = freed.iter().find(|&&(_, units)| {
        sum += units;
        sum >= wanted
    });
    enough.map(|&(from, _)| from)
}
