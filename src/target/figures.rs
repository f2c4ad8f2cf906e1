//! From what a kernel takes, and how it is launched, to the waves that it runs.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{Attributes, Limiter, NextWave, Resources, Target, Usage};

/// What is decided only when a kernel is launched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// LDS on top of the static size. `None` if the kernel has some and its size is not known.
    pub lds_bytes: Option<u32>,
    /// Threads per workgroup, where known.
    pub threads: Option<u32>,
}

impl Launch {
    /// This launch, with what it leaves unknown taken from `other`.
    pub fn or(self, other: Launch) -> Self {
        Launch { lds_bytes: self.lds_bytes.or(other.lds_bytes), threads: self.threads.or(other.threads) }
    }
}

/// Whose figures these are. The names are those of JSON and of baselines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MeasuredBy {
    /// The compiler that made the user's file, or one that wavefit ran on it.
    Compiler,
    /// wavefit's allocator.
    Wavefit,
}

impl MeasuredBy {
    pub fn code(self) -> &'static str {
        match self {
            MeasuredBy::Compiler => "compiler",
            MeasuredBy::Wavefit => "wavefit",
        }
    }
}

/// A kernel's resources, and the occupancy that follows from them at one launch.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    pub by: MeasuredBy,
    /// Its LDS is the static size plus the launch-time size, where that is known.
    pub resources: Resources,
    /// The kernel's attributes narrowed to its launch: with `usage`, what the [`Target`] rules take.
    pub attributes: Attributes,
    pub total_vgprs: u32,
    /// llc's formula. An upper bound while launch-time LDS is unknown.
    pub occupancy: u32,
    /// What follows from the processor. `None` for a remark that does not fit the processor taken.
    pub limits: Option<Limits>,
}

/// Why a kernel runs no more waves, and what the hardware would make of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Limits {
    pub limited_by: Vec<Limiter>,
    pub next_wave: Option<NextWave>,
    /// Calculated, not measured. 0 means that the kernel cannot launch.
    pub hardware_occupancy: f64,
    /// Whole workgroups resident in a compute unit, or in WGP mode a workgroup processor.
    pub workgroups_per_cu: u32,
    /// The most threads with which the kernel can launch.
    pub max_workgroup_size: u32,
}

impl Deref for Figures {
    type Target = Resources;

    fn deref(&self) -> &Resources {
        &self.resources
    }
}

impl Figures {
    /// `resources` has the static LDS only.
    pub fn new(
        by: MeasuredBy,
        target: &Target,
        compiled_with: &Attributes,
        launch: Launch,
        resources: &Resources,
    ) -> Self {
        let static_lds_bytes = resources.usage.lds_bytes;
        let lds_bytes = static_lds_bytes.saturating_add(launch.lds_bytes.unwrap_or(0));
        let usage = Usage { lds_bytes, ..resources.usage };
        let (least, most) = compiled_with.workgroup_range();
        let allowed = launch.threads.filter(|threads| (least..=most).contains(threads));
        let attributes = Attributes {
            workgroup_size: allowed.map(|threads| (threads, threads)).or(compiled_with.workgroup_size),
            waves_per_eu: heeded_waves(target, compiled_with, static_lds_bytes),
            ..*compiled_with
        };
        let occupancy = target.occupancy(&attributes, &usage);
        let (hardware_occupancy, workgroups_per_cu) = match allowed == launch.threads {
            true => (
                target.hardware_occupancy(&attributes, &usage, launch.threads),
                target.resident_workgroups(&attributes, &usage, launch.threads),
            ),
            false => (0.0, 0),
        };
        let bounded = Attributes { workgroup_size: compiled_with.workgroup_size, ..attributes };
        let max_workgroup_size = target.largest_workgroup(&bounded, &usage);
        let next_wave = target.next_wave(&attributes, &usage);
        Figures {
            by,
            resources: Resources { usage, ..*resources },
            attributes,
            total_vgprs: occupancy.total_vgprs,
            occupancy: occupancy.waves,
            limits: Some(Limits {
                limited_by: occupancy.limited_by,
                next_wave,
                hardware_occupancy,
                workgroups_per_cu,
                max_workgroup_size,
            }),
        }
    }

    /// Empty at the most waves, and where the limits are unknown.
    pub fn limited_by(&self) -> &[Limiter] {
        self.limits.as_ref().map_or(&[], |limits| &limits.limited_by)
    }

    /// The most threads with which it can launch, where the processor is known.
    pub fn largest_workgroup(&self) -> Option<u32> {
        self.limits.as_ref().map(|limits| limits.max_workgroup_size)
    }

    /// The waves that the hardware runs, or llc's figure where the processor is not known.
    pub fn hardware_waves(&self) -> f64 {
        self.limits.as_ref().map_or(self.occupancy.into(), |limits| limits.hardware_occupancy)
    }
}

/// `amdgpu-waves-per-eu` if llc heeded it: a smaller launch must not revive one that it ignored.
fn heeded_waves(target: &Target, attributes: &Attributes, lds_bytes: u32) -> Option<(u32, Option<u32>)> {
    let without = Attributes { waves_per_eu: None, ..*attributes };
    let heeded = target.wave_range(attributes, lds_bytes) != target.wave_range(&without, lds_bytes);
    attributes.waves_per_eu.filter(|_| heeded)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn waves(attributes: Attributes, lds_bytes: Option<u32>, threads: Option<u32>) -> (u32, f64) {
        let resources = Resources {
            usage: Usage { vgprs: 8, agprs: 0, sgprs: 20, lds_bytes: 1024 },
            ..Resources::default()
        };
        let target = Target::parse("gfx942").unwrap();
        let figures = Figures::new(
            MeasuredBy::Compiler,
            &target,
            &attributes,
            Launch { lds_bytes, threads },
            &resources,
        );
        (figures.occupancy, figures.limits.unwrap().hardware_occupancy)
    }

    #[test]
    fn launch_time_lds_and_size_are_counted() {
        assert_eq!(waves(Attributes::default(), None, None), (8, 8.0));
        assert_eq!(waves(Attributes::default(), Some(31744), None), (8, 2.0));
        assert_eq!(waves(Attributes::default(), Some(31744), Some(256)), (2, 2.0));
    }

    #[test]
    fn a_workgroup_over_the_compiled_bound_cannot_launch() {
        let bounded = Attributes { workgroup_size: Some((1, 256)), ..Attributes::default() };
        assert_eq!(waves(bounded, Some(0), Some(512)), (8, 0.0));
    }

    #[test]
    fn a_small_launch_does_not_revive_an_ignored_attribute() {
        let ignored = Attributes { waves_per_eu: Some((1, Some(2))), ..Attributes::default() };
        assert_eq!(waves(ignored, Some(0), Some(256)), (8, 8.0));
    }
}
