//! What is live at one position, in the user's terms.

use std::collections::BTreeMap;

use super::tenancy::Touch;
use super::{Holder, Side, Trace};
use crate::machine::Reg;
use crate::regalloc::{Point, Position, read_point, write_point};
use crate::target::PhysReg;

/// One holder that is live.
pub struct Live {
    pub holder: Holder,
    /// How many of its registers are live.
    pub dwords: u32,
    /// The last write before here in the order of the code; `None` for what the function was given.
    pub written: Option<Position>,
    /// The next read in the order of the code or, failing that, in the loop's next round.
    pub next_use: Option<Position>,
    /// It is live throughout the innermost loop, which neither reads nor writes it.
    pub passing: bool,
}

/// The live holders of one variable, one source line or, with neither known, one opcode.
pub struct Group {
    pub name: String,
    pub members: Vec<Live>,
}

impl Group {
    pub fn dwords(&self) -> u32 {
        self.members.iter().map(|member| member.dwords).sum()
    }
}

impl Trace {
    /// Before or after the instruction: whichever has more live.
    fn fuller_point(&self, side: Side, at: Position) -> Point {
        let live = |point| side.measure(&self.demand.at_point(point));
        if live(write_point(at)) >= live(read_point(at)) { write_point(at) } else { read_point(at) }
    }

    /// Largest first.
    pub fn live_at(&self, side: Side, at: Position) -> Vec<Group> {
        if at as usize >= self.positions() {
            return Vec::new();
        }
        let point = self.fuller_point(side, at);
        let is_waiting =
            |holder: Holder| holder.value().is_some_and(|value| self.code[value].class.bank.is_home());
        let mut held: BTreeMap<Holder, (PhysReg, u32)> = BTreeMap::new();
        for reg in self.tenancy.used.iter().filter(|reg| Side::of(reg.file()) == side) {
            for stretch in self.tenancy.at(reg, point).filter(|stretch| !is_waiting(stretch.holder)) {
                held.entry(stretch.holder).or_insert((reg, 0)).1 += 1;
            }
        }
        let mut groups: BTreeMap<(String, bool), Vec<Live>> = BTreeMap::new();
        for (holder, (reg, dwords)) in held {
            let live = self.describe(holder, reg, dwords, point);
            groups.entry((self.group_name(&live), live.passing)).or_default().push(live);
        }
        let mut groups: Vec<Group> =
            groups.into_iter().map(|((name, _), members)| Group { name, members }).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.dwords()));
        groups
    }

    /// `reg` is one of the holder's registers that is live at `point`.
    pub fn describe(&self, holder: Holder, reg: PhysReg, dwords: u32, point: Point) -> Live {
        let touches: Vec<Touch> = match holder {
            Holder::Value(value) => (self.live.accesses(value).iter())
                .map(|access| Touch { at: access.at, reads: access.read != 0, writes: access.written != 0 })
                .collect(),
            Holder::Fixed { .. } => self.tenancy.touches(reg).to_vec(),
        };
        let innermost = self.loops(point / 2).next();
        let in_loop = |touch: &&Touch| self.loops(touch.at).any(|index| Some(index) == innermost);
        let reads = || touches.iter().filter(|touch| touch.reads);
        let ahead = reads().find(|touch| read_point(touch.at) >= point);
        // A register that is written first holds something else by then.
        let overwritten = |read: &&Touch| {
            let between = |touch: &Touch| write_point(touch.at) > point && touch.at < read.at;
            holder.value().is_none() && touches.iter().any(|touch| touch.writes && between(touch))
        };
        let ahead = ahead.filter(|read| !overwritten(read));
        let next_round = || reads().take_while(|touch| read_point(touch.at) < point).find(in_loop);
        Live {
            holder,
            dwords,
            written: touches
                .iter()
                .rfind(|touch| touch.writes && touch.at <= point / 2)
                .map(|touch| touch.at),
            next_use: ahead.filter(in_loop).or_else(next_round).or(ahead).map(|touch| touch.at),
            passing: innermost.is_some() && !touches.iter().any(|touch| in_loop(&touch)),
        }
    }

    fn group_name(&self, live: &Live) -> String {
        let value = live.holder.value().map(|value| self.code[value].origin.unwrap_or(value));
        if let Some(name) = value.and_then(|value| self.code[value].name) {
            return name.to_string();
        }
        let Some(written) = live.written else { return "given at entry".into() };
        // A copy with no line of its own, as spilling and splitting make, stands for what it copies.
        let copied = |&at: &Position| {
            let (_, from) = self.inst(at).filter(|_| self.sources.line(at).is_none())?.as_copy()?;
            let Reg::Virtual(from) = from.reg else { return None };
            self.live.accesses(from).iter().rfind(|it| it.written != 0 && it.at < at).map(|it| it.at)
        };
        let written = std::iter::successors(Some(written), copied).last().unwrap_or(written);
        match (self.sources.line(written), self.inst(written)) {
            (Some(line), _) => self.sources.place(line),
            (None, Some(inst)) => inst.opcode.name.to_string(),
            (None, None) => String::new(),
        }
    }

    /// `%sum`, or the registers of a holder that is no value.
    pub fn holder_name(&self, holder: Holder) -> String {
        match holder {
            Holder::Value(value) => self.label(value).to_owned(),
            Holder::Fixed { first, dwords, .. } => first.tuple(dwords).to_string(),
        }
    }

    /// `v[4:7]`.
    pub fn holder_registers(&self, holder: Holder) -> Option<String> {
        let (first, dwords) = match holder {
            Holder::Value(value) => (self.place(value)?.register()?, self.code[value].class.dwords()),
            Holder::Fixed { first, dwords, .. } => (first, dwords),
        };
        Some(first.tuple(dwords).to_string())
    }
}
