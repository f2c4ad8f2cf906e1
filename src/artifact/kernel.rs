//! One compiled kernel, from its descriptor, its metadata and the symbols that hold its counts.
//!
//! The descriptor is what the hardware obeys, but it is rounded, and padded when the compiler wants
//! fewer waves. The metadata is exact, but nothing checks it. So the metadata's counts are taken
//! when the descriptor grants just those, or a compiler's padding explains the rest, and otherwise the
//! descriptor's own.

use super::descriptor::{Descriptor, SGPR_BLOCK};
use super::metadata::{Argument, KernelMetadata};
use crate::abi::InputKind;
use crate::target::{Agprs, Attributes, Resources, Spills, Target, Usage};

/// What the runtime gives a kernarg segment that asks for nothing.
const RUNTIME_KERNARG_ALIGN: u32 = 16;

#[derive(Clone, Debug)]
pub struct Kernel {
    pub name: String,
    /// The attributes that explain its descriptor; the file does not keep the ones that were written.
    pub attributes: Attributes,
    pub resources: Resources,
    /// There is evidence of LDS that is sized at launch.
    pub has_launch_lds: bool,
    /// It has neither a compiler's metadata nor the register counts that a compiler leaves beside the code.
    pub is_hand_written: bool,
    pub descriptor: Descriptor,
    /// Empty if the file has no metadata for the kernel.
    pub args: Vec<Argument>,
    pub kernarg_size: u32,
    pub kernarg_align: u32,
}

/// What only some files have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    /// The symbols `NAME.num_vgpr` and `NAME.num_agpr`, or before LLVM 20 the comments that give them.
    pub exact_vectors: Option<(u16, u16)>,
    /// The comment `; Occupancy:`.
    pub stated_occupancy: Option<u32>,
    /// The target is named as only LLVM after 22 names it.
    pub newer_llvm: bool,
    /// The metadata names no target, where LLVM's would.
    pub lacks_target: bool,
}

impl Kernel {
    pub(super) fn new(
        name: &str,
        descriptor: Descriptor,
        metadata: Option<KernelMetadata>,
        extras: Extras,
    ) -> Self {
        let metadata = metadata.unwrap_or_default();
        let counts = Counts { descriptor: &descriptor, metadata: &metadata, extras };
        let (attributes, usage, rounded) = counts.reconcile();
        let is_hand_written = !counts.has_compiler_metadata() && extras.exact_vectors.is_none();
        let spills = metadata.vector_spills.zip(metadata.scalar_spills);
        Kernel {
            name: name.to_owned(),
            attributes,
            resources: Resources {
                usage,
                scratch_bytes: descriptor.scratch_bytes,
                dynamic_stack: descriptor.dynamic_stack || metadata.dynamic_stack,
                spills: spills.map(|(vector, scalar)| Spills { vector, scalar }),
                rounded,
            },
            has_launch_lds: metadata.args.iter().any(Argument::shows_launch_lds),
            kernarg_size: metadata.kernarg_size.unwrap_or(descriptor.kernarg_size),
            kernarg_align: metadata.kernarg_align.unwrap_or(RUNTIME_KERNARG_ALIGN),
            args: metadata.args,
            is_hand_written,
            descriptor,
        }
    }

    /// Names the explicit arguments that have no name, if `names` has an entry for each.
    pub(super) fn name_arguments(&mut self, names: Vec<Option<String>>) {
        let explicit: Vec<_> = self.args.iter_mut().filter(|argument| !argument.is_hidden()).collect();
        if explicit.len() == names.len() {
            explicit
                .into_iter()
                .zip(names)
                .for_each(|(argument, name)| argument.name = argument.name.take().or(name));
        }
    }

    pub fn target(&self) -> Target {
        self.descriptor.target
    }
}

struct Counts<'a> {
    descriptor: &'a Descriptor,
    metadata: &'a KernelMetadata,
    extras: Extras,
}

impl Counts<'_> {
    /// The attributes, the usage, and whether its register counts are rounded.
    fn reconcile(&self) -> (Attributes, Usage, bool) {
        let (descriptor, target) = (self.descriptor, self.descriptor.target);
        let listed_vgprs = self.metadata.total_vgprs.map(u32::from);
        let listed_sgprs = self.metadata.sgprs.map(u32::from);
        if let (Some(total_vgprs), Some(sgprs)) = (listed_vgprs, listed_sgprs) {
            let (usage, rounded) = self.usage(total_vgprs, sgprs);
            if let Some(attributes) = self.explanation(&usage).or_else(|| self.other_padding(&usage)) {
                return (attributes, usage, rounded);
            }
        }
        let trusted_vgprs = listed_vgprs.filter(|&count| descriptor.rounded && self.grants_vgprs(count));
        let trusted_sgprs = listed_sgprs.filter(|&count| descriptor.rounded && self.grants_sgprs(count));
        let (usage, rounded) = self.usage(
            trusted_vgprs.unwrap_or(descriptor.total_vgprs),
            trusted_sgprs.or(descriptor.sgprs).unwrap_or(target.family.sgprs),
        );
        let in_blocks = descriptor.rounded && (trusted_vgprs.is_none() || trusted_sgprs.is_none());
        (self.with_size(self.workgroup_ranges()[0]), usage, rounded || in_blocks)
    }

    /// Splits `total` into VGPRs and AGPRs, and says whether the VGPRs are only an upper bound.
    fn usage(&self, total: u32, sgprs: u32) -> (Usage, bool) {
        let target = self.descriptor.target;
        let exact = self.extras.exact_vectors.map(|(vgprs, agprs)| (u32::from(vgprs), u32::from(agprs)));
        let listed_agprs = self.metadata.agprs.map_or(0, u32::from).min(total);
        let (vgprs, agprs, rounded) = match (exact, target.family.agprs) {
            (Some((vgprs, agprs)), _) if target.total_vgprs(vgprs, agprs) == total => (vgprs, agprs, false),
            (_, Agprs::Unified) => match self.descriptor.accum_offset.filter(|&offset| offset < total) {
                Some(offset) => (offset, total - offset, true),
                None => (total, 0, false),
            },
            (_, Agprs::Separate) => (total, listed_agprs, listed_agprs == total && total > 0),
            (_, Agprs::None) => (total, 0, false),
        };
        (Usage { vgprs, agprs, sgprs, lds_bytes: self.descriptor.lds_bytes }, rounded)
    }

    fn grants_vgprs(&self, count: u32) -> bool {
        let granule = if self.descriptor.rounded { self.descriptor.target.encoding_granule() } else { 1 };
        count.max(1).next_multiple_of(granule) == self.descriptor.total_vgprs.max(1)
    }

    fn grants_sgprs(&self, count: u32) -> bool {
        let blocks = |count: u32| count.max(1).div_ceil(SGPR_BLOCK);
        // From gfx10 on every wave gets all of its SGPRs, whatever it asks for.
        self.descriptor.target.family.generation >= 10
            || self.descriptor.sgprs.map(blocks) == Some(blocks(count))
    }

    /// Attributes under which llc would write this descriptor for `usage`: the plainest, unless the
    /// stated occupancy picks another.
    fn explanation(&self, usage: &Usage) -> Option<Attributes> {
        let target = self.descriptor.target;
        let ranges = self.workgroup_ranges();
        let pads_to_fit = |attributes: &Attributes| {
            let occupancy = target.occupancy(attributes, usage);
            self.has_compiler_metadata()
                && self.grants_vgprs(occupancy.granted_vgprs)
                && self.grants_sgprs(occupancy.granted_sgprs)
        };
        // Before LLVM 21, LDS and the workgroup size padded nothing.
        let unpadded =
            self.grants_vgprs(target.total_vgprs(usage.vgprs, usage.agprs)) && self.grants_sgprs(usage.sgprs);
        let sized = ranges.iter().map(|&range| self.with_size(range));
        // Stated waves that llc 22's rules do not give may be a newer LLVM's.
        let by_newer_rules = sized.clone().map(|attributes| Attributes { newer_llvm: true, ..attributes });
        let by_newer_rules = by_newer_rules.filter(|_| self.extras.stated_occupancy.is_some());
        let plain = sized.chain(by_newer_rules).filter(|attributes| unpadded || pads_to_fit(attributes));
        let mut candidates = plain.chain(self.capped(usage).filter(pads_to_fit)).peekable();
        let plainest = *candidates.peek()?;
        let stated = |waves| candidates.find(|attributes| target.occupancy(attributes, usage).waves == waves);
        Some(self.extras.stated_occupancy.and_then(stated).unwrap_or(plainest))
    }

    /// Each maximum of `amdgpu-waves-per-eu`, from the highest.
    fn capped(&self, usage: &Usage) -> impl Iterator<Item = Attributes> + use<> {
        let (target, plain) = (self.descriptor.target, self.with_size(self.workgroup_ranges()[0]));
        let least = target.wave_range(&plain, usage.lds_bytes).0;
        (least..target.max_waves())
            .rev()
            .map(move |most| Attributes { waves_per_eu: Some((least, Some(most))), ..plain })
    }

    /// Each release of LLVM pads by rules of its own. Where those of llc 22 do not fit, these are the
    /// plainest attributes that give the waves which the descriptor allows.
    fn other_padding(&self, usage: &Usage) -> Option<Attributes> {
        let (descriptor, target) = (self.descriptor, self.descriptor.target);
        let used = target.total_vgprs(usage.vgprs, usage.agprs);
        let mut paddings = (1..=target.max_waves()).map(|waves| target.min_vgprs(waves).max(used));
        let vgprs = paddings.find(|&count| self.grants_vgprs(count))?;
        let most_sgprs = descriptor.sgprs.filter(|_| target.family.generation < 10).unwrap_or(usage.sgprs);
        if !self.has_compiler_metadata() || usage.sgprs > most_sgprs.next_multiple_of(SGPR_BLOCK) {
            return None;
        }
        let sgprs =
            most_sgprs.saturating_sub(if descriptor.rounded { SGPR_BLOCK - 1 } else { 0 }).max(usage.sgprs);
        let plain = self.with_size(self.workgroup_ranges()[0]);
        let allowed = target.occupancy(&plain, &Usage { vgprs, agprs: 0, sgprs, ..*usage }).waves;
        // More waves stated than allowed mean that the descriptor was edited.
        let waves =
            Some(self.extras.stated_occupancy.unwrap_or(allowed)).filter(|&waves| waves <= allowed)?;
        let mut candidates =
            [plain, Attributes { newer_llvm: true, ..plain }].into_iter().chain(self.capped(usage));
        candidates.find(|attributes| target.occupancy(attributes, usage).waves == waves)
    }

    /// LLVM always states the spills and the target; Tensile states only the spills. It matters because only LLVM
    /// counts the extra SGPRs in its metadata, and pads the descriptor.
    fn has_compiler_metadata(&self) -> bool {
        self.metadata.vector_spills.is_some()
            && (!self.extras.lacks_target || self.extras.exact_vectors.is_some())
    }

    /// The ranges that the kernel may have been compiled for, the likeliest first. Only the top is kept.
    fn workgroup_ranges(&self) -> Vec<(u32, u32)> {
        let possible = |size: &u32| (1..=Attributes::MAX_WORKGROUP_SIZE).contains(size);
        let most =
            self.metadata.max_workgroup_size.filter(possible).unwrap_or(Attributes::MAX_WORKGROUP_SIZE);
        let required = &self.metadata.required_workgroup_size;
        if !required.is_empty() && required.iter().fold(1, |all: u32, &side| all.saturating_mul(side)) == most
        {
            return vec![(most, most)];
        }
        let wave = self.descriptor.target.wave_size;
        let between = (2 * wave..most).step_by(wave as usize);
        [1, most].into_iter().chain(between).map(|least| (least, most)).collect()
    }

    fn with_size(&self, range: (u32, u32)) -> Attributes {
        let flat_scratch = self.descriptor.asks_for(InputKind::FlatScratchInit);
        let newer_llvm = self.extras.newer_llvm;
        Attributes { workgroup_size: Some(range), flat_scratch, newer_llvm, ..Attributes::default() }
    }
}
