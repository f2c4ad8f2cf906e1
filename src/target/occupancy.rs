//! Waves per SIMD as LLVM states them, and what limits them.

use super::{Attributes, Target};

/// What a kernel uses, unrounded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub vgprs: u32,
    pub agprs: u32,
    /// With vcc and the other extras.
    pub sgprs: u32,
    pub lds_bytes: u32,
}

/// A reason for running fewer than the most waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limiter {
    Vgprs,
    Sgprs,
    Lds,
    WorkgroupSize,
    WavesPerEu,
}

impl Limiter {
    /// The name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Limiter::Vgprs => "vgprs",
            Limiter::Sgprs => "sgprs",
            Limiter::Lds => "lds",
            Limiter::WorkgroupSize => "workgroup_size",
            Limiter::WavesPerEu => "waves_per_eu",
        }
    }

    /// The name in a sentence.
    pub fn label(self) -> &'static str {
        match self {
            Limiter::Vgprs => "VGPRs",
            Limiter::Sgprs => "SGPRs",
            Limiter::Lds => "LDS",
            Limiter::WorkgroupSize => "workgroup size",
            Limiter::WavesPerEu => "waves-per-eu",
        }
    }
}

/// llc's occupancy, and the counts behind it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    pub waves: u32,
    /// Empty at the most waves that the processor can run.
    pub limited_by: Vec<Limiter>,
    pub total_vgprs: u32,
    /// The counts that the descriptor asks for: padded when a maximum of waves is set.
    pub granted_vgprs: u32,
    pub granted_sgprs: u32,
    pub vgpr_blocks: u32,
    pub sgpr_blocks: u32,
}

/// The compute unit or workgroup processor that holds a workgroup.
pub struct Unit {
    pub simds: u32,
    pub(super) barriers: u32,
    pub lds_bytes: u32,
}

/// The SGPRs that a wave leaves for the trap handler.
const TRAP_SGPRS: u32 = 16;

pub(super) fn round_down(value: u32, granule: u32) -> u32 {
    value / granule * granule
}

impl Target {
    /// The launch size assumed for a kernel that states no bound.
    pub const ASSUMED_WORKGROUP_SIZE: u32 = 256;

    pub fn unit(&self) -> Unit {
        let family = self.family;
        match (family.wgp_mode, self.cu_mode) {
            (true, false) => Unit { simds: 4, barriers: 32, lds_bytes: family.wgp_lds_bytes },
            (true, true) => Unit { simds: 2, barriers: 16, lds_bytes: family.wgp_lds_bytes / 2 },
            (false, _) => Unit { simds: 4, barriers: 16, lds_bytes: family.lds_bytes },
        }
    }

    /// The most waves that any kernel reaches.
    pub fn max_waves(&self) -> u32 {
        let fixed = self.family.fixed_sgpr_count.then_some(self.family.sgprs);
        self.waves_by_sgprs(fixed.unwrap_or(1))
    }

    pub fn waves_by_vgprs(&self, total_vgprs: u32) -> u32 {
        let granules = total_vgprs.max(1).div_ceil(self.vector_granule());
        (self.vector_file() / self.vector_granule() / granules).clamp(1, self.family.max_waves)
    }

    pub fn waves_by_sgprs(&self, sgprs: u32) -> u32 {
        let most = self.family.max_waves;
        let Some(file) = &self.family.sgpr_file else { return most };
        most.min(10 - file.steps.iter().filter(|&&step| sgprs > step).count() as u32)
    }

    /// The same if each wave's SGPRs are whole granules with the trap handler's on top.
    pub(super) fn waves_by_sgpr_granules(&self, sgprs: u32) -> u32 {
        let most = self.family.max_waves;
        let Some(file) = &self.family.sgpr_file else { return most };
        most.min(file.size / (sgprs.next_multiple_of(file.granule) + TRAP_SGPRS))
    }

    /// The waves that LDS, barriers and the workgroup's size allow.
    pub fn waves_by_workgroups(&self, attributes: &Attributes, lds_bytes: u32) -> u32 {
        let unit = self.unit();
        let slots = self.family.max_waves * unit.simds;
        let granule = self.stated_lds_granule(attributes);
        let lds_bytes = lds_bytes.checked_next_multiple_of(granule).unwrap_or(u32::MAX);
        let groups = |waves: u32| {
            let by_slots = if waves == 1 { slots } else { (slots / waves).min(unit.barriers) };
            by_slots.min(unit.lds_bytes / lds_bytes.max(1))
        };
        let (low, high) = attributes.workgroup_range();
        let (low, high) = (low.div_ceil(self.wave_size), high.div_ceil(self.wave_size));
        let mut waves = groups(high) * high;
        if waves < groups(low) * low {
            waves = groups(low) * (slots / groups(low)).min(high);
        }
        waves.div_ceil(unit.simds).clamp(1, self.family.max_waves)
    }

    /// The least and the most waves that llc compiles for.
    pub fn wave_range(&self, attributes: &Attributes, lds_bytes: u32) -> (u32, u32) {
        let most = self.waves_by_workgroups(attributes, lds_bytes);
        let group_waves = attributes.workgroup_range().1.div_ceil(self.wave_size);
        let least = group_waves.div_ceil(self.unit().simds).min(most);
        let Some((low, high)) = attributes.waves_per_eu else { return (least, most) };
        let high = high.unwrap_or(self.family.max_waves);
        let heeded = (least..=most).contains(&low) && (low..=self.family.max_waves).contains(&high);
        if heeded { (low, high.min(most)) } else { (least, most) }
    }

    /// The wave counts in [`Target::wave_range`] that differ in their budget: the highest of each kind.
    pub fn wave_counts(&self, attributes: &Attributes, lds_bytes: u32) -> Vec<u32> {
        let (least, most) = self.wave_range(attributes, lds_bytes);
        let budget = |waves| (self.max_vgprs(waves), self.max_sgprs(waves));
        let most = most.min(self.max_waves());
        (least..=most).filter(|&waves| waves == most || budget(waves) != budget(waves + 1)).collect()
    }

    /// The most vector registers with which `waves` still fit.
    pub fn max_vgprs(&self, waves: u32) -> u32 {
        round_down(self.vector_file() / waves.max(1), self.vector_granule()).min(self.family.vector_max)
    }

    /// The fewest vector registers with which no more than `waves` fit.
    pub fn min_vgprs(&self, waves: u32) -> u32 {
        let waves = waves.max(self.waves_by_vgprs(self.family.vector_max));
        if self.max_vgprs(waves) == self.max_vgprs(self.family.max_waves) {
            return 0;
        }
        let granule = self.vector_granule();
        let share = |waves| round_down(self.vector_file() / waves, granule);
        1 + share(waves).saturating_sub(granule).min(share(waves + 1))
    }

    /// The SGPRs, extras included, that llc allows a kernel that asks for `waves`.
    pub fn max_sgprs(&self, waves: u32) -> u32 {
        let Some(file) = &self.family.sgpr_file else { return self.family.sgprs + 2 };
        round_down((file.size / waves.max(1)).saturating_sub(TRAP_SGPRS), file.granule).min(file.max)
    }

    pub(super) fn min_sgprs(&self, waves: u32) -> u32 {
        match &self.family.sgpr_file {
            Some(file) if waves < self.family.max_waves => {
                (round_down(file.size / (waves + 1) - TRAP_SGPRS, file.granule) + 1).min(self.family.sgprs)
            }
            _ => 0,
        }
    }

    /// The waves that the compiler states for this many SGPRs.
    pub(super) fn stated_waves_by_sgprs(&self, attributes: &Attributes, sgprs: u32) -> u32 {
        if attributes.newer_llvm { self.waves_by_sgpr_granules(sgprs) } else { self.waves_by_sgprs(sgprs) }
    }

    /// What the compiler rounds LDS up to.
    pub(super) fn stated_lds_granule(&self, attributes: &Attributes) -> u32 {
        let granule = self.family.llvm_lds_granule_bytes.or(self.family.lds_granule_bytes);
        granule.filter(|_| attributes.newer_llvm).unwrap_or(1)
    }

    /// What llc 22 states, or a newer LLVM if the attributes say that one compiled the kernel.
    pub fn occupancy(&self, attributes: &Attributes, usage: &Usage) -> Occupancy {
        let waves_by_sgprs = |sgprs| self.stated_waves_by_sgprs(attributes, sgprs);
        let most = self.wave_range(attributes, usage.lds_bytes).1;
        let total_vgprs = self.total_vgprs(usage.vgprs, usage.agprs);
        let granted_vgprs = total_vgprs.max(1).max(self.min_vgprs(most));
        let granted_sgprs = match self.family.fixed_sgpr_count {
            true => self.family.sgprs,
            false => usage.sgprs.max(1).max(self.min_sgprs(most)),
        };
        let by_size = self.waves_by_workgroups(attributes, 0);
        let by_lds = self.waves_by_workgroups(attributes, usage.lds_bytes);
        let waves = by_lds.min(self.waves_by_vgprs(granted_vgprs)).min(waves_by_sgprs(granted_sgprs));
        // Each limiter with the waves that it allows, and the waves that there would be without it.
        let limiters = [
            (Limiter::Vgprs, self.waves_by_vgprs(total_vgprs), self.max_waves()),
            (Limiter::Sgprs, waves_by_sgprs(usage.sgprs), self.max_waves()),
            (Limiter::Lds, by_lds, by_size.min(self.max_waves())),
            (Limiter::WorkgroupSize, by_size, self.max_waves()),
            (Limiter::WavesPerEu, self.waves_by_vgprs(self.min_vgprs(most)), by_lds.min(self.max_waves())),
        ];
        let limiting = limiters.iter().filter(|&&(_, allows, without)| allows == waves && allows < without);
        Occupancy {
            waves,
            limited_by: limiting.map(|&(limiter, ..)| limiter).collect(),
            total_vgprs,
            granted_vgprs,
            granted_sgprs,
            vgpr_blocks: granted_vgprs.div_ceil(self.encoding_granule()) - 1,
            sgpr_blocks: self.family.sgpr_file.as_ref().map_or(0, |_| granted_sgprs.div_ceil(8) - 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Recorded from the LLVM 24 in Triton 3.9: the processor, threads, VGPRs, SGPRs, LDS and waves.
    const NEWER: [(&str, [u32; 5]); 16] = [
        ("gfx700", [256, 1, 34, 0, 9]),
        ("gfx700", [256, 1, 82, 0, 4]),
        ("gfx900", [256, 1, 64, 0, 10]),
        ("gfx900", [256, 1, 66, 0, 8]),
        ("gfx942", [256, 1, 82, 0, 7]),
        ("gfx942", [256, 1, 98, 0, 6]),
        ("gfx942", [256, 1, 7, 13100, 4]),
        ("gfx950", [128, 1, 7, 32768, 2]),
        ("gfx1030", [128, 1, 1, 12800, 10]),
        ("gfx1154", [256, 65, 1, 0, 12]),
        ("gfx1170", [256, 193, 1, 0, 4]),
        ("gfx1201", [128, 1, 1, 12801, 9]),
        ("gfx1250-strict", [128, 1, 1, 21504, 14]),
        ("gfx1310", [256, 97, 1, 0, 12]),
        ("gfx1310", [128, 1, 1, 13313, 13]),
        ("gfx1310", [256, 1, 1, 196608, 2]),
    ];

    #[test]
    fn newer_llvm_rounds_lds_and_sgprs() {
        for (mcpu, [threads, vgprs, sgprs, lds_bytes, waves]) in NEWER {
            let workgroup_size = Some((threads, threads));
            let attributes = Attributes { workgroup_size, newer_llvm: true, ..Attributes::default() };
            let usage = Usage { vgprs, agprs: 0, sgprs, lds_bytes };
            let stated = Target::parse(mcpu).unwrap().occupancy(&attributes, &usage);
            assert_eq!(stated.waves, waves, "{mcpu} {usage:?}");
        }
    }
}
