//! Accounts for the vector registers that are counted but hold nothing at the peak.

use super::Allocation;
use crate::analysis::bits::ones;
use crate::analysis::{UnitPressure, units_at};
use crate::machine::{CallMask, Function};
use crate::target::{Agprs, File, PhysReg, RegSet, Target};

/// The fields add up to the total of vector registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waste {
    /// In use at the peak, after spilling.
    pub live: u32,
    /// Empty just below a tuple that cannot start one register lower.
    pub alignment: u32,
    /// Empty at the peak for no rule: the values that could have used them are live at other times too.
    pub fragmentation: u32,
    /// Set aside for whole-wave values, spilled SGPRs or llc, or counted only because the code itself names a
    /// higher register, as inline assembly does.
    pub reserved: u32,
    /// Counted because a callee uses them, or skipped because calls overwrite or preserve them.
    pub callees: u32,
    /// AGPRs start at a multiple of 4.
    pub rounding: u32,
}

impl Allocation {
    /// `vgprs` and `agprs` are the function's final counts, callees included.
    pub fn waste(&self, input: &Function, target: &Target, vgprs: u32, agprs: u32) -> Waste {
        let (code, live) = (self.virtual_code(input), &self.liveness);
        let unified = target.family.agprs == Agprs::Unified;
        // Where the two files are separate, only the fuller one is counted.
        let counted = match (unified, vgprs >= agprs) {
            (true, _) => vec![(File::Vgpr, vgprs), (File::Agpr, agprs)],
            (false, true) => vec![(File::Vgpr, vgprs)],
            (false, false) => vec![(File::Agpr, agprs)],
        };

        let assigned = || code.value_ids().filter_map(|value| Some((value, self.register(value)?)));
        let held = assigned().map(|(value, first)| (first, live.segments(value))).chain(live.fixed());
        let held = held.filter(|(first, _)| counted.iter().any(|&(file, _)| file == first.file()));
        let point = UnitPressure::of(live, held.flat_map(|(_, segments)| segments)).peak_point();
        let (mut held, mut aligned_starts) = (RegSet::default(), RegSet::default());
        let mut hold = |first: PhysReg, units| {
            ones(live.unit.dwords(units)).for_each(|dword| held.insert(first.plus(dword)));
        };
        live.fixed().for_each(|(first, segments)| hold(first, units_at(segments, point)));
        for (value, first) in assigned() {
            let units = live.units_at(value, point);
            hold(first, units);
            if code[value].class.align > 1 && units & 1 != 0 {
                aligned_starts.insert(first);
            }
        }
        let (convention, named) = (CallMask::standard(target), code.named_registers());
        let mut waste = Waste::default();
        for &(file, count) in &counted {
            let own = self.named.extent(file);
            let ends = assigned().filter(|(_, first)| first.file() == file);
            let end = ends.map(|(value, first)| first.number() + code[value].class.dwords()).max();
            let is_set_by_name = end.unwrap_or(0) <= named.extent(file);
            for number in 0..count.min(file.capacity()) {
                let reg = PhysReg::new(file, number);
                let skipped = match live.calls.is_empty() {
                    true => !code.is_kernel && convention.preserves(reg) && !self.named.contains(reg),
                    false => !convention.preserves(reg) && own > 40,
                };
                *match () {
                    () if held.contains(reg) => &mut waste.live,
                    () if number >= own && !live.calls.is_empty() => &mut waste.callees,
                    () if number >= own || !self.allocatable.contains(reg) => &mut waste.reserved,
                    () if self.code.whole_wave.contains(reg) => &mut waste.reserved,
                    () if skipped => &mut waste.callees,
                    () if is_set_by_name => &mut waste.reserved,
                    () if number + 1 < own && aligned_starts.contains(reg.plus(1)) => &mut waste.alignment,
                    () => &mut waste.fragmentation,
                } += 1;
            }
        }
        waste.rounding =
            target.total_vgprs(vgprs, agprs) - counted.iter().map(|(_, count)| count).sum::<u32>();
        waste
    }
}
