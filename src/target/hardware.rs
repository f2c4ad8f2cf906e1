//! What the hardware would hold: whole workgroups, with LDS and SGPRs in granules. Calculated, not measured.

use super::{Attributes, Target, Usage};

impl Target {
    /// Average waves per SIMD. 0 means that the kernel cannot launch. `threads` is the launch size, where
    /// it is known.
    pub fn hardware_occupancy(&self, attributes: &Attributes, usage: &Usage, threads: Option<u32>) -> f64 {
        let waves =
            self.resident_workgroups(attributes, usage, threads) * self.group_waves(attributes, threads);
        f64::from(waves) / f64::from(self.unit().simds)
    }

    /// The workgroups that fit one compute unit at once, or in WGP mode one workgroup processor.
    pub fn resident_workgroups(&self, attributes: &Attributes, usage: &Usage, threads: Option<u32>) -> u32 {
        let group_waves = self.group_waves(attributes, threads);
        let by_barriers = if group_waves > 1 { self.unit().barriers } else { u32::MAX };
        (self.resident_waves(attributes, usage) / group_waves).min(self.groups_by_lds(usage)).min(by_barriers)
    }

    /// The most threads with which a kernel can launch: its own bound, or less if its registers leave too
    /// few waves. 0 if its LDS does not fit.
    pub fn largest_workgroup(&self, attributes: &Attributes, usage: &Usage) -> u32 {
        match self.groups_by_lds(usage) {
            0 => 0,
            _ => attributes.workgroup_range().1.min(self.resident_waves(attributes, usage) * self.wave_size),
        }
    }

    /// The waves per SIMD that this many SGPRs leave. The rule of newer LLVM has been measured on gfx9 only.
    pub fn hardware_waves_by_sgprs(&self, sgprs: u32) -> u32 {
        match self.family.generation {
            9 => self.waves_by_sgpr_granules(sgprs),
            _ => self.waves_by_sgprs(sgprs),
        }
    }

    fn group_waves(&self, attributes: &Attributes, threads: Option<u32>) -> u32 {
        let threads = threads.unwrap_or(match attributes.workgroup_range() {
            (1, Attributes::MAX_WORKGROUP_SIZE) if !attributes.size_is_declared => {
                Self::ASSUMED_WORKGROUP_SIZE
            }
            (_, most) => most,
        });
        threads.max(1).div_ceil(self.wave_size)
    }

    /// The waves whose registers fit all the SIMDs that a workgroup can use.
    fn resident_waves(&self, attributes: &Attributes, usage: &Usage) -> u32 {
        let granted = self.occupancy(attributes, usage);
        let by_sgprs = self.hardware_waves_by_sgprs(granted.granted_sgprs);
        self.waves_by_vgprs(granted.granted_vgprs).min(by_sgprs) * self.unit().simds
    }

    fn groups_by_lds(&self, usage: &Usage) -> u32 {
        match usage.lds_bytes {
            0 => u32::MAX,
            bytes if bytes > self.family.lds_bytes => 0,
            bytes => {
                self.unit().lds_bytes / bytes.next_multiple_of(self.family.lds_granule_bytes.unwrap_or(1))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// llc's figure and the hardware's, for workgroups of exactly `threads`.
    fn both(mcpu: &str, threads: u32, vgprs: u32, lds_bytes: u32) -> (u32, f64) {
        let target = Target::parse(mcpu).unwrap();
        let attributes = Attributes { workgroup_size: Some((threads, threads)), ..Attributes::default() };
        let usage = Usage { vgprs, agprs: 0, sgprs: 24, lds_bytes };
        (target.occupancy(&attributes, &usage).waves, target.hardware_occupancy(&attributes, &usage, None))
    }

    #[test]
    fn only_whole_workgroups_are_resident() {
        assert_eq!(both("gfx942", 512, 160, 0), (3, 2.0));
        assert_eq!(both("gfx942", 1024, 160, 0), (3, 0.0));
    }

    #[test]
    fn lds_is_handed_out_in_granules() {
        assert_eq!(both("gfx950", 256, 32, 32768), (5, 4.0));
        assert_eq!(both("gfx942", 256, 32, 13100), (5, 4.0));
        assert_eq!(both("gfx942", 256, 32, 12800), (5, 5.0));
    }

    #[test]
    fn a_gfx9_wave_pays_for_whole_sgpr_granules_and_the_trap_handler() {
        let target = Target::parse("gfx906").unwrap();
        let usage = |sgprs| Usage { sgprs, ..Usage::default() };
        let waves = |sgprs| target.hardware_occupancy(&Attributes::default(), &usage(sgprs), Some(256));
        assert_eq!([64, 65, 80, 81, 96, 97].map(waves), [10.0, 8.0, 8.0, 7.0, 7.0, 6.0]);
    }

    #[test]
    fn registers_lds_and_the_bound_limit_the_largest_workgroup() {
        let target = Target::parse("gfx942").unwrap();
        let largest = |bound, vgprs, lds_bytes| {
            let attributes = Attributes { workgroup_size: Some((1, bound)), ..Attributes::default() };
            target.largest_workgroup(&attributes, &Usage { vgprs, agprs: 0, sgprs: 24, lds_bytes })
        };
        assert_eq!([largest(1024, 180, 0), largest(256, 180, 0), largest(256, 8, 65537)], [512, 256, 0]);
    }

    #[test]
    fn uneven_simds_give_an_average() {
        assert_eq!(both("gfx942", 64, 32, 12800), (2, 1.25));
    }

    #[test]
    fn barriers_limit_workgroups_of_several_waves() {
        assert_eq!(both("gfx900", 128, 8, 0), (8, 8.0));
        assert_eq!(both("gfx900", 64, 8, 0), (10, 10.0));
    }

    #[test]
    fn more_lds_than_a_workgroup_can_have_cannot_launch() {
        assert_eq!(both("gfx1100", 256, 32, 65537).1, 0.0);
    }

    #[test]
    fn an_unbounded_workgroup_is_taken_as_256_threads_unless_the_launch_is_known() {
        let (target, usage) = (Target::parse("gfx942").unwrap(), Usage { vgprs: 160, ..Usage::default() });
        let waves = |threads| target.hardware_occupancy(&Attributes::default(), &usage, threads);
        assert_eq!([waves(None), waves(Some(512))], [3.0, 2.0]);
    }
}
