//! The layout of a kernel that is already compiled, from its descriptor and metadata.

use super::hidden::{BLOCK_ALIGN_BYTES, HIDDEN, PRELOADABLE};
use super::{InputKind, Layout, NotPreloaded, Placed, inputs};
use crate::target::Target;

/// What a descriptor and the metadata say.
#[derive(Clone, Debug, Default)]
pub struct Compiled {
    /// The enabled inputs, in any order.
    pub inputs: Vec<InputKind>,
    /// `None` if the assembly leaves it to the assembler.
    pub user_sgpr_count: Option<u32>,
    /// In dwords, from the start of the segment.
    pub preload_length: u32,
    pub kernarg_size_bytes: u32,
    pub kernarg_align_bytes: u32,
    pub arguments: Vec<CompiledArgument>,
}

/// One entry of `.args`.
#[derive(Clone, Debug, Default)]
pub struct CompiledArgument {
    pub name: Option<String>,
    pub value_kind: String,
    pub offset_bytes: u32,
    pub size_bytes: u32,
}

impl Compiled {
    /// An argument counts as preloaded if the hardware puts it in SGPRs. One in memory has a reason
    /// only where the numbers prove it.
    pub fn layout(&self, target: &Target) -> Layout {
        let mut kinds = self.inputs.clone();
        kinds.sort();
        kinds.dedup();
        let most = target.family.max_user_sgprs;
        let preload_base = inputs::preload_base(&kinds);
        let preload_room = if target.family.preload { most.saturating_sub(preload_base) } else { 0 };
        let preload_length = self.preload_length.min(preload_room);
        let user_sgpr_count = self.user_sgpr_count.unwrap_or(0).min(most).max(preload_base + preload_length);

        let (mut arguments, mut blocker, mut explicit_end) = (Vec::new(), None, 0);
        for (index, argument) in self.arguments.iter().enumerate() {
            let CompiledArgument { offset_bytes, size_bytes, value_kind, .. } = argument;
            let hidden = value_kind.starts_with("hidden_");
            let end_bytes = offset_bytes.saturating_add(*size_bytes);
            let preloaded_bytes = (4 * preload_length).saturating_sub(*offset_bytes).min(*size_bytes);
            let reason = match blocker {
                _ if !target.family.preload => Some(NotPreloaded::TargetUnsupported),
                _ if *size_bytes == 0 => Some(NotPreloaded::EmptyType),
                _ if preloaded_bytes == *size_bytes => None,
                _ if hidden && HIDDEN[..PRELOADABLE].iter().all(|known| known.name != value_kind) => {
                    Some(NotPreloaded::HiddenNotPreloadable)
                }
                _ if hidden || preload_length == 0 => Some(NotPreloaded::Unknown),
                Some(blocker) => Some(NotPreloaded::AfterUnloaded { blocker }),
                None if end_bytes > 4 * preload_room => {
                    let paid = preload_length.min(offset_bytes / 4);
                    let (needed, padding) = (end_bytes.div_ceil(4) - paid, offset_bytes / 4 - paid);
                    Some(NotPreloaded::NoFreeSgprs { needed, padding, free: preload_room - paid })
                }
                None => Some(NotPreloaded::Unknown),
            };
            if !hidden {
                blocker = blocker.or(reason.map(|_| index));
                explicit_end = end_bytes.max(explicit_end);
            }
            let name = if hidden { Some(value_kind.clone()) } else { argument.name.clone() };
            arguments.push(Placed {
                label: name.clone().unwrap_or_else(|| format!("%{index}")),
                name,
                ty: None,
                byref: false,
                by_value: value_kind == "by_value",
                hidden,
                read: None,
                offset_bytes: *offset_bytes,
                size_bytes: *size_bytes,
                sgpr: (preloaded_bytes > 0).then_some(preload_base + offset_bytes / 4),
                preloaded_bytes,
                reason,
            });
        }
        Layout {
            target: *target,
            inputs: inputs::place(&kinds, target, user_sgpr_count),
            arguments,
            user_sgpr_count,
            preload_base,
            preload_length,
            preload_room,
            synthetic_sgpr: false,
            kernarg_size_bytes: self.kernarg_size_bytes,
            kernarg_align_bytes: self.kernarg_align_bytes,
            hidden_offset_bytes: explicit_end.checked_next_multiple_of(BLOCK_ALIGN_BYTES).unwrap_or(u32::MAX),
            hidden_not_preloaded: None,
            defects: Vec::new(),
        }
    }
}
