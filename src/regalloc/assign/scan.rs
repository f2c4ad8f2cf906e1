//! One linear scan: takes values in a given order and gives each a register, never going back.

use super::{AllocationOrder, Banks, ByFile, CopyHint, LiveRegMatrix, RegUnit, fixed_interference};
use crate::analysis::bits::{ones, run};
use crate::machine::{Bank, Hint, Reg, VReg};
use crate::regalloc::allocation::Reason;
use crate::regalloc::analyzed::Analyzed;
use crate::target::{File, PhysReg, RegSet};

/// What a scan works within.
pub struct Constraints<'a> {
    pub function: &'a Analyzed<'a>,
    pub banks: Banks,
    pub order: AllocationOrder,
    /// In a callable function, the part of `order` that it need not save.
    pub caller_saved: Option<AllocationOrder>,
    /// How much of vcc may be allocated.
    pub vcc_dwords: u32,
    /// Using vcc adds nothing to the SGPR count.
    pub vcc_is_free: bool,
    /// No assignment can have a lower [`Assignment::extent`], so a register below it costs nothing.
    pub least_extent: ByFile<u32>,
}

#[derive(Clone)]
pub struct Assignment {
    pub matrix: ByFile<LiveRegMatrix>,
    /// By value: its first unit.
    pub units: Vec<Option<RegUnit>>,
    /// One more than the highest unit used in each file, vcc aside.
    pub extent: ByFile<u32>,
    pub uses_vcc: bool,
    /// The values that were assigned, in order.
    pub order: Vec<(VReg, Reason)>,
    /// The values that found no register.
    pub failed: Vec<VReg>,
}

#[derive(Clone, Copy)]
struct Choice {
    first: RegUnit,
    reason: Reason,
}

impl Assignment {
    /// Holds only the registers that the code names and that calls overwrite.
    pub fn of_fixed_registers(function: &Analyzed, allowed: &RegSet, files: &[File]) -> Self {
        let live = &function.live;
        let (mut extent, mut uses_vcc) = (ByFile::default(), false);
        for (first, segments) in live.fixed().filter(|(first, _)| files.contains(&first.file())) {
            let named = live.unit.dwords(segments.iter().fold(0, |all, segment| all | segment.units));
            for reg in ones(named).map(|dword| first.plus(dword)) {
                match reg.is_vcc() {
                    true => uses_vcc = true,
                    false => extent[reg.file()] = (reg.number() + 1) * live.unit.per_dword(),
                }
            }
        }
        let (matrix, units) =
            (fixed_interference(live, allowed, files), vec![None; function.code.values.len()]);
        Assignment { matrix, units, extent, uses_vcc, order: Vec::new(), failed: Vec::new() }
    }

    pub fn first_unit(&self, constraints: &Constraints, reg: Reg) -> Option<RegUnit> {
        match reg {
            Reg::Virtual(value) => self.units[value.index()],
            Reg::Physical(reg) => Some(RegUnit::of(reg, constraints.function.live.unit)),
        }
    }

    /// Assigns `value`. The values that it is copied to or from follow at once, before others take the
    /// registers in which those copies vanish.
    pub fn visit(&mut self, constraints: &Constraints, value: VReg) {
        if self.units[value.index()].is_some() {
            return;
        }
        let Some(choice) = self.choose(constraints, value) else { return self.failed.push(value) };
        let (function, mut next) = (constraints.function, self.order.len());
        self.assign(function, value, choice);
        while let Some(&(value, _)) = self.order.get(next) {
            for hint in &function.hints[value.index()] {
                if let Reg::Virtual(other) = hint.other
                    && self.units[other.index()].is_none()
                    && constraints.banks[other].is_some()
                    && function.width(other) <= function.width(value)
                    && let Some(choice) = self.try_hint(constraints, other, &hint.reversed(value))
                {
                    self.assign(function, other, choice);
                }
            }
            next += 1;
        }
    }

    fn assign(&mut self, function: &Analyzed, value: VReg, Choice { first, reason }: Choice) {
        self.matrix[first.file].take(first.number, function.live.segments(value));
        if first.is_vcc(function.live.unit) {
            self.uses_vcc = true;
        } else {
            self.extent[first.file] = self.extent[first.file].max(first.number + function.width(value));
        }
        self.units[value.index()] = Some(first);
        self.order.push((value, reason));
    }

    fn choose(&self, constraints: &Constraints, value: VReg) -> Option<Choice> {
        let (function, file) = (constraints.function, constraints.banks[value]?);
        let vcc = || Some(Choice { first: self.try_vcc(constraints, value)?, reason: Reason::Vcc });
        let fit = |order, file| self.try_fit(constraints, order, file, value);
        let hinted =
            function.hints[value.index()].iter().find_map(|hint| self.try_hint(constraints, value, hint));
        let hinted = hinted.or_else(|| (function.code[value].hint == Some(Hint::Vcc)).then(vcc)?);
        if hinted.is_some() {
            return hinted;
        }
        let caller_saved = constraints.caller_saved.as_ref().and_then(|order| fit(order, file));
        match caller_saved.or_else(|| fit(&constraints.order, file)) {
            Some(found) if self.costs_nothing(constraints, value, found.first) => Some(found),
            Some(found) => vcc().filter(|_| constraints.vcc_is_free || self.uses_vcc).or(Some(found)),
            None if function.code[value].class.bank == Bank::AnyVector => {
                fit(&constraints.order, if file == File::Vgpr { File::Agpr } else { File::Vgpr })
            }
            None => vcc(),
        }
    }

    /// How many units of `file` are counted already, or will have to be.
    fn counted(&self, constraints: &Constraints, file: File) -> u32 {
        let per_dword = constraints.function.live.unit.per_dword();
        self.extent[file].max(constraints.least_extent[file]).next_multiple_of(per_dword)
    }

    fn costs_nothing(&self, constraints: &Constraints, value: VReg, first: RegUnit) -> bool {
        first.number + constraints.function.width(value) <= self.counted(constraints, first.file)
    }

    /// The register in which one copy of `value` vanishes, if it is free and does not raise the count.
    fn try_hint(&self, constraints: &Constraints, value: VReg, hint: &CopyHint) -> Option<Choice> {
        let function = constraints.function;
        let first = hint.beside(self.first_unit(constraints, hint.other)?)?;
        let is_usable = if first == RegUnit::of(PhysReg::VCC, function.live.unit) {
            self.try_vcc(constraints, value) == Some(first)
        } else {
            constraints.banks[value] == Some(first.file)
                && self.costs_nothing(constraints, value, first)
                && constraints.order.admits(function.code[value].class, first)
                && self.matrix[first.file].is_free(first.number, function.live.segments(value))
        };
        is_usable.then_some(Choice { first, reason: Reason::Copy(hint.other) })
    }

    fn try_vcc(&self, constraints: &Constraints, value: VReg) -> Option<RegUnit> {
        let (live, class) = (&constraints.function.live, constraints.function.code[value].class);
        let starts = [PhysReg::VCC, PhysReg::VCC_HI].into_iter().zip(class.dwords()..=constraints.vcc_dwords);
        let mut starts = starts.filter(|_| class.vcc).map(|(reg, _)| RegUnit::of(reg, live.unit));
        starts.find(|first| self.matrix[File::Sgpr].is_free(first.number, live.segments(value)))
    }

    /// The best fit among the free registers that are counted anyway, or else the first fit.
    fn try_fit(
        &self,
        constraints: &Constraints,
        order: &AllocationOrder,
        file: File,
        value: VReg,
    ) -> Option<Choice> {
        let (function, matrix) = (constraints.function, &self.matrix[file]);
        let (class, segments) = (function.code[value].class, function.live.segments(value));
        (0..order.columns(file)).find_map(|column| {
            let free = matrix.free_bases(column, order.bases(class, file, column), segments);
            let start = 64 * column as u32;
            let counted = free
                & run(0, (self.counted(constraints, file) + 1).saturating_sub(start + function.width(value)));
            let best = match segments.last() {
                Some(last) if counted.count_ones() > 1 => matrix.soonest_taken(column, counted, last.end),
                _ => free,
            };
            let is_lowest = best.trailing_zeros() == free.trailing_zeros();
            (free != 0).then(|| Choice {
                first: RegUnit { file, number: start + best.trailing_zeros() },
                reason: if is_lowest { Reason::FirstFit } else { Reason::BestFit },
            })
        })
    }
}
