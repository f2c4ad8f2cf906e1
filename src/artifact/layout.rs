//! A compiled kernel's registers at entry, in `abi`'s terms.

use super::Kernel;
use super::descriptor::USER_SGPRS;
use super::metadata::Argument;
use crate::abi::{Compiled, CompiledArgument, InputKind, Layout};

impl Kernel {
    /// Without metadata it lists no arguments. `None` if preloading starts inside the segment, which
    /// no compiler asks for.
    pub fn layout(&self) -> Option<Layout> {
        let descriptor = &self.descriptor;
        let user = USER_SGPRS.into_iter().zip(descriptor.user_sgprs);
        let workgroup = InputKind::WORKGROUP_IDS.into_iter().zip(descriptor.workgroup_ids);
        let others = [
            (InputKind::WorkgroupInfo, descriptor.workgroup_info),
            // llc sets this SGPR aside whether or not the descriptor has it filled.
            (InputKind::PrivateSegmentWaveOffset, descriptor.target.family.scratch_descriptor),
        ];
        let sgprs = user.chain(workgroup).chain(others).filter_map(|(kind, enabled)| enabled.then_some(kind));
        let workitem = InputKind::WORKITEM_IDS.into_iter().take(descriptor.workitem_ids as usize);
        let argument = |argument: &Argument| CompiledArgument {
            name: argument.name.clone(),
            value_kind: argument.kind.clone(),
            offset_bytes: argument.offset,
            size_bytes: argument.size,
        };
        let compiled = Compiled {
            inputs: sgprs.chain(workitem).collect(),
            user_sgpr_count: Some(descriptor.user_sgpr_count),

            preload_length: descriptor.preload_length,
            kernarg_size_bytes: self.kernarg_size,
            kernarg_align_bytes: self.kernarg_align,
            arguments: self.args.iter().map(argument).collect(),
        };
        (descriptor.preload_offset == 0).then(|| compiled.layout(&descriptor.target))
    }
}
