//! How much of a resource a wave count leaves, and what must go for one more wave.

use super::occupancy::round_down;
use super::{Agprs, Attributes, Limiter, Target, Usage};

/// Something that a kernel can use less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    /// VGPRs and AGPRs, counted as `total_vgprs`.
    Vgprs,
    /// With vcc and the other extras.
    Sgprs,
    /// In bytes.
    Lds,
}

impl Resource {
    pub const ALL: [Resource; 3] = [Resource::Vgprs, Resource::Sgprs, Resource::Lds];

    pub fn limiter(self) -> Limiter {
        match self {
            Resource::Vgprs => Limiter::Vgprs,
            Resource::Sgprs => Limiter::Sgprs,
            Resource::Lds => Limiter::Lds,
        }
    }
}

/// The next occupancy above a kernel's own, and every cut that it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextWave {
    pub waves: u32,
    pub cuts: Vec<Cut>,
}

/// A resource that must shrink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub resource: Resource,
    pub used: u32,
    pub at_most: u32,
}

impl Target {
    /// How much of `resource` counts against occupancy.
    pub fn used(&self, resource: Resource, usage: &Usage) -> u32 {
        match resource {
            Resource::Vgprs => self.total_vgprs(usage.vgprs, usage.agprs),
            Resource::Sgprs => usage.sgprs,
            Resource::Lds => usage.lds_bytes,
        }
    }

    /// The most of `resource` that one wave, or for LDS one workgroup, can have.
    pub fn capacity(&self, resource: Resource) -> u32 {
        match resource {
            Resource::Vgprs => self.family.vector_max,
            Resource::Sgprs if self.family.fixed_sgpr_count || self.family.generation < 8 => {
                self.family.sgprs
            }
            Resource::Sgprs => self.family.sgprs + self.extra_sgprs(true, true),
            Resource::Lds => self.family.lds_bytes,
        }
    }

    /// The most of each count that a kernel can have.
    pub fn most_usage(&self) -> Usage {
        let vectors = self.capacity(Resource::Vgprs);
        let (vgprs, agprs) = match self.family.agprs {
            Agprs::None => (vectors, 0),
            Agprs::Separate => (vectors, vectors),
            Agprs::Unified => (vectors / 2, vectors / 2),
        };
        Usage { vgprs, agprs, sgprs: self.capacity(Resource::Sgprs), lds_bytes: self.capacity(Resource::Lds) }
    }

    /// The waves that this amount of `resource` allows, whatever the others do.
    pub fn waves_for(&self, resource: Resource, attributes: &Attributes, amount: u32) -> u32 {
        let waves = match resource {
            Resource::Vgprs => self.waves_by_vgprs(amount),
            Resource::Sgprs => self.stated_waves_by_sgprs(attributes, amount),
            Resource::Lds => self.waves_by_workgroups(attributes, amount),
        };
        waves.min(self.max_waves())
    }

    /// The most of `resource` that allows `waves`; `None` if no amount does.
    pub fn most_for(&self, resource: Resource, attributes: &Attributes, waves: u32) -> Option<u32> {
        let capacity = self.capacity(resource);
        let allows = |&amount: &u32| self.waves_for(resource, attributes, amount) >= waves;
        match resource {
            // Occupancy changes only where one more workgroup fits.
            Resource::Lds => {
                let unit = self.unit();
                let groups = 1..=self.family.max_waves * unit.simds;
                let granule = self.stated_lds_granule(attributes);
                groups.map(|groups| capacity.min(round_down(unit.lds_bytes / groups, granule))).find(allows)
            }
            Resource::Vgprs => Some(self.max_vgprs(waves)).filter(allows),
            Resource::Sgprs => (0..=capacity).rev().find(allows),
        }
    }

    /// `bytes` of LDS, rounded down to the blocks in which the hardware hands it out.
    pub fn whole_lds_blocks(&self, bytes: u32) -> u32 {
        bytes - bytes % self.family.lds_granule_bytes.unwrap_or(1)
    }

    /// The least that must go for a higher occupancy, tried before it is given. `None` at the most
    /// waves, and where the workgroup size or `amdgpu-waves-per-eu` allows no more.
    pub fn next_wave(&self, attributes: &Attributes, usage: &Usage) -> Option<NextWave> {
        let now = self.occupancy(attributes, usage).waves;
        (now + 1..=self.max_waves()).find_map(|wanted| {
            let mut smaller = *usage;
            let mut cuts = Vec::new();
            for resource in Resource::ALL {
                let used = self.used(resource, usage);
                if self.waves_for(resource, attributes, used) < wanted {
                    let at_most = self.most_for(resource, attributes, wanted)?;
                    smaller = smaller.with(resource, at_most);
                    cuts.push(Cut { resource, used, at_most });
                }
            }
            let waves = self.occupancy(attributes, &smaller).waves;
            (waves > now).then_some(NextWave { waves, cuts })
        })
    }
}

impl Usage {
    /// The same usage with another amount of one resource.
    pub fn with(self, resource: Resource, amount: u32) -> Usage {
        match resource {
            Resource::Vgprs => Usage { vgprs: amount, agprs: 0, ..self },
            Resource::Sgprs => Usage { sgprs: amount, ..self },
            Resource::Lds => Usage { lds_bytes: amount, ..self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sized(threads: u32) -> Attributes {
        Attributes { workgroup_size: Some((threads, threads)), ..Attributes::default() }
    }

    fn next(
        mcpu: &str,
        attributes: Attributes,
        [vgprs, sgprs, lds_bytes]: [u32; 3],
    ) -> Option<(u32, Vec<u32>)> {
        let usage = Usage { vgprs, agprs: 0, sgprs, lds_bytes };
        let next = Target::parse(mcpu).unwrap().next_wave(&attributes, &usage)?;
        Some((next.waves, next.cuts.iter().map(|cut| cut.at_most).collect()))
    }

    #[test]
    fn every_resource_in_the_way_is_cut() {
        assert_eq!(next("gfx942", sized(256), [130, 40, 0]), Some((4, vec![128])));
        assert_eq!(next("gfx942", sized(256), [130, 40, 20000]), Some((4, vec![128, 16384])));
        assert_eq!(next("gfx900", sized(256), [8, 90, 0]), Some((9, vec![88])));
    }

    #[test]
    fn a_step_can_be_several_waves() {
        assert_eq!(next("gfx942", sized(1024), [8, 20, 40000]), Some((8, vec![32768])));
    }

    #[test]
    fn there_is_no_next_wave_past_what_the_attributes_allow() {
        assert_eq!(next("gfx942", sized(256), [64, 40, 0]), None);
        assert_eq!(next("gfx900", sized(1024), [8, 20, 0]), None);
        let capped = Attributes { waves_per_eu: Some((1, Some(3))), ..sized(256) };
        assert_eq!(next("gfx942", capped, [130, 40, 0]), None);
    }

    #[test]
    fn one_more_than_the_most_loses_the_wave() {
        for target in Target::all() {
            for (resource, waves) in Resource::ALL.into_iter().flat_map(|r| (1..=20).map(move |w| (r, w))) {
                let Some(most) = target.most_for(resource, &sized(192), waves) else { continue };
                assert!(target.waves_for(resource, &sized(192), most) >= waves);
                let over = target.waves_for(resource, &sized(192), most + 1);
                assert!(most == target.capacity(resource) || over < waves, "{target} {resource:?} {waves}");
            }
        }
    }
}
