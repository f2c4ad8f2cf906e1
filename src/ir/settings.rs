//! A function's processor and its `amdgpu-*` attributes, as `target` takes them.

use super::{Function, Module};
use crate::source::{Result, Source};
use crate::target::{Attributes, Target};

impl Module {
    /// The processor that `function` is compiled for: `mcpu`, else its own, else gfx942. Its
    /// `"target-features"` count unless `mcpu` replaces its own processor with a different one.
    pub fn target(&self, source: &Source, function: &Function, mcpu: Option<Target>) -> Result<Target> {
        let mut target = match (mcpu, self.own_processor(source, function)) {
            (Some(mcpu), _) if self.is_retargeted(source, function, &mcpu) => return Ok(mcpu),
            (Some(mcpu), _) => mcpu,
            (None, Some(own)) => own?,
            (None, None) => Target::default(),
        };
        if let Some(features) = function.attributes.get("target-features") {
            let list = features.value.as_deref().unwrap_or_default();
            target = target.with_features(list).map_err(|error| error.at(source, features.span))?;
        }
        target.xnack = mcpu.and_then(|mcpu| mcpu.xnack).or(target.xnack);
        target.sramecc = mcpu.and_then(|mcpu| mcpu.sramecc).or(target.sramecc);
        Ok(target)
    }

    /// Whether the file says what `function` is compiled for.
    pub fn names_processor(&self, source: &Source, function: &Function) -> bool {
        self.own_processor(source, function).is_some()
    }

    pub(super) fn is_retargeted(&self, source: &Source, function: &Function, mcpu: &Target) -> bool {
        self.own_processor(source, function)
            .is_some_and(|own| !own.is_ok_and(|own| own.name() == mcpu.name()))
    }

    fn own_processor(&self, source: &Source, function: &Function) -> Option<Result<Target>> {
        let attribute = function.attributes.get("target-cpu");
        if let Some((name, span)) = attribute.and_then(|a| Some((a.value.as_deref()?, a.span))) {
            return Some(Target::parse(name).map_err(|error| error.at(source, span)));
        }
        // Newer triples name it: `amdgpu9.42-amd-amdhsa`.
        let version = self.triple.as_ref()?.0.split('-').next()?.strip_prefix("amdgpu")?;
        Target::parse(&format!("gfx{}", version.replace('.', ""))).ok().map(Ok)
    }

    /// The extents in `!reqd_work_group_size`.
    pub fn required_workgroup_size(&self, function: &Function) -> Option<[u32; 3]> {
        let extents = self.metadata.integers(function.attachment("reqd_work_group_size")?)?;
        let extents: Option<Vec<u32>> = extents.into_iter().map(|n| u32::try_from(n).ok()).collect();
        extents?.try_into().ok()
    }
}

impl Function {
    /// The attributes that bear on occupancy and budgets. One that llc cannot read counts as absent.
    pub fn target_attributes(&self) -> Attributes {
        let number = |text: &str| text.trim().parse::<u32>().ok();
        let pair = |name| {
            let text = self.attributes.value(name)?;
            match text.split_once(',') {
                Some((low, high)) => Some((number(low)?, Some(number(high)?))),
                None => Some((number(text)?, None)),
            }
        };
        Attributes {
            workgroup_size: pair("amdgpu-flat-work-group-size").and_then(|(low, high)| Some((low, high?))),
            waves_per_eu: pair("amdgpu-waves-per-eu"),
            num_vgpr: self.attributes.value("amdgpu-num-vgpr").and_then(number),
            num_sgpr: self.attributes.value("amdgpu-num-sgpr").and_then(number),
            agpr_alloc: pair("amdgpu-agpr-alloc"),
            flat_scratch: !self.attributes.has("amdgpu-no-flat-scratch-init"),
            size_is_declared: false,
            newer_llvm: false,
        }
    }
}
