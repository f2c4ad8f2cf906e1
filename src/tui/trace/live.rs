//! What is live at one position, in the user's terms.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Side, Trace};
use crate::analysis::bits::ones;
use crate::analysis::{Definitions, Dword, InstIndex, LiveValue, Occupant, ProgramPoint};
use crate::load::{Kernel, Variables};
use crate::machine::{Reg, SourceLine};
use crate::report::arguments::file_and_line;
use crate::target::PhysReg;

/// The live values of one variable, one source line or, with neither known, one opcode.
pub struct Group {
    pub name: String,
    pub members: Vec<LiveValue>,
}

impl Group {
    pub fn dwords(&self) -> u32 {
        self.members.iter().map(|member| member.dwords).sum()
    }
}

impl Trace {
    pub fn with_variables_of(mut self, kernel: &Kernel) -> Self {
        self.sources.variables = Variables::of(kernel);
        self
    }

    /// The statement that gave each of these registers the value that it has at `point`.
    pub fn defining_lines(
        &self,
        point: ProgramPoint,
        dwords: impl IntoIterator<Item = Dword>,
    ) -> FxHashMap<Dword, SourceLine> {
        Definitions::new(&self.code, &self.live.indexes).lines(point.next_reader(), dwords)
    }

    /// A register that stands for all of `live`.
    fn first_dword(&self, live: &LiveValue, point: ProgramPoint) -> Option<Dword> {
        match live.occupant {
            Occupant::Value(value) => Some(Dword(
                Reg::Virtual(value),
                ones(self.live.unit.dwords(self.live.units_at(value, point))).next()?,
            )),
            Occupant::Fixed { first, dwords, .. } => {
                let is_held =
                    |&reg: &PhysReg| self.contents.at(reg, point).any(|occupant| occupant == live.occupant);
                Some(Dword(Reg::Physical((0..dwords).map(|dword| first.plus(dword)).find(is_held)?), 0))
            }
        }
    }

    /// Before or after the instruction: whichever has more live.
    fn fuller_point(&self, side: Side, at: InstIndex) -> ProgramPoint {
        let live = |point| side.measure(&self.curve.at_point(point));
        if live(at.write_point()) >= live(at.read_point()) { at.write_point() } else { at.read_point() }
    }

    /// Largest first.
    pub fn live_at(&self, side: Side, at: InstIndex) -> Vec<Group> {
        if at.index() >= self.positions() {
            return Vec::new();
        }
        let point = self.fuller_point(side, at);
        let is_spill_slot = |live: &LiveValue| {
            live.occupant.value().is_some_and(|value| self.code[value].class.bank.is_spill_slot())
        };
        let values =
            self.contents.live_values(&self.live, &self.cfg, point, |reg| Side::of(reg.file()) == side);
        let lines =
            self.defining_lines(point, values.iter().filter_map(|live| self.first_dword(live, point)));
        let mut groups: BTreeMap<(String, bool), Vec<LiveValue>> = BTreeMap::new();
        for live in values.into_iter().filter(|live| !is_spill_slot(live)) {
            let line = self.first_dword(&live, point).and_then(|dword| lines.get(&dword).copied());
            groups.entry((self.group_name(&live, line), live.live_through)).or_default().push(live);
        }
        let mut groups: Vec<Group> =
            groups.into_iter().map(|((name, _), members)| Group { name, members }).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.dwords()));
        groups
    }

    fn group_name(&self, live: &LiveValue, line: Option<SourceLine>) -> String {
        if let Some(line) = line {
            return self.sources.name(line);
        }
        let value = live.occupant.value().map(|value| self.code[value].origin.unwrap_or(value));
        if let Some(name) = value.and_then(|value| self.code[value].name) {
            return name.to_string();
        }
        let Some(written) = live.written else { return "given at entry".into() };
        // A copy with no line of its own, as spilling and splitting make, stands for what it copies.
        let copied = |&at: &InstIndex| {
            let (_, from) = self.inst(at).filter(|_| self.sources.line(at).is_none())?.as_copy()?;
            let Reg::Virtual(from) = from.reg else { return None };
            self.live.accesses(from).iter().rfind(|def| def.written != 0 && def.at < at).map(|def| def.at)
        };
        let written = std::iter::successors(Some(written), copied).last().unwrap_or(written);
        match (self.sources.line(written), self.inst(written)) {
            (Some(line), _) => file_and_line(line),
            (None, Some(inst)) => inst.opcode.name.to_string(),
            (None, None) => String::new(),
        }
    }

    /// `%sum`, or the registers of an occupant that is no value.
    pub fn occupant_name(&self, occupant: Occupant) -> String {
        match occupant {
            Occupant::Value(value) => self.label(value).to_owned(),
            Occupant::Fixed { first, dwords, .. } => first.tuple(dwords).to_string(),
        }
    }

    /// `v[4:7]`.
    pub fn occupant_registers(&self, occupant: Occupant) -> Option<String> {
        let (first, dwords) = match occupant {
            Occupant::Value(value) => (self.location(value)?.register()?, self.code[value].class.dwords()),
            Occupant::Fixed { first, dwords, .. } => (first, dwords),
        };
        Some(first.tuple(dwords).to_string())
    }
}
