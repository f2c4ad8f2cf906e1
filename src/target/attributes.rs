//! What a kernel states about itself that bears on occupancy and budgets.

/// The `amdgpu-*` attributes of a function, as written; the rules decide which ones llc heeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// `amdgpu-flat-work-group-size`: the least and the most threads.
    pub workgroup_size: Option<(u32, u32)>,
    /// `amdgpu-waves-per-eu`: the least and, if stated, the most waves.
    pub waves_per_eu: Option<(u32, Option<u32>)>,
    pub num_vgpr: Option<u32>,
    pub num_sgpr: Option<u32>,
    /// `amdgpu-agpr-alloc`: the least and, if stated, the most AGPRs.
    pub agpr_alloc: Option<(u32, Option<u32>)>,
    /// The kernel has flat-scratch init: it lacks `amdgpu-no-flat-scratch-init`.
    pub flat_scratch: bool,
    /// The source states `workgroup_size`, so even the largest is not just the default.
    pub size_is_declared: bool,
    /// Compiled by an LLVM after 22, whose occupancy rounds LDS and SGPRs up to granules.
    pub newer_llvm: bool,
}

impl Attributes {
    /// The most threads in a workgroup, on every processor.
    pub const MAX_WORKGROUP_SIZE: u32 = 1024;

    /// The range of workgroup sizes in force: llc ignores one that is impossible.
    pub fn workgroup_range(&self) -> (u32, u32) {
        let possible =
            |&(low, high): &(u32, u32)| 1 <= low && low <= high && high <= Self::MAX_WORKGROUP_SIZE;
        self.workgroup_size.filter(possible).unwrap_or((1, Self::MAX_WORKGROUP_SIZE))
    }
}
