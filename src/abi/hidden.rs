//! The hidden block of code object versions 5 and 6, and the shorter one of version 4.

/// One argument that the runtime puts after the explicit ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hidden {
    /// Its `.value_kind` in the metadata.
    pub name: &'static str,
    /// From the start of the block.
    pub offset_bytes: u32,
    pub size_bytes: u32,
    pub(super) listed: Listed,
}

/// When the metadata lists a hidden argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Listed {
    Always,
    /// Unless the kernel has this attribute.
    Unless(&'static str),
    WithPrintf,
    WithLaunchLds,
    /// Before gfx9, which has registers for the apertures.
    WithoutApertures,
    WithQueuePtr,
}

/// What a kernel's own loads do with a hidden argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HiddenRead {
    #[default]
    Unread,
    /// Some load touches its bytes, but none in the form that llc recognises.
    Misshapen,
    Exact,
}

/// The first so many of [`HIDDEN`] can be preloaded.
pub(super) const PRELOADABLE: usize = 9;
pub(super) const BLOCK_ALIGN_BYTES: u32 = 8;
pub(super) const BLOCK_BYTES: u32 = 256;

pub(super) const VERSION_4_BLOCK_BYTES: u32 = 56;
pub(super) const VERSION_4_SLOT_BYTES: u32 = 8;
/// Version 4 has a slot for each row. The first argument of the row that the kernel has fills it.
pub(super) const VERSION_4_SLOTS: [&[&str]; 7] = [
    &["hidden_global_offset_x"],
    &["hidden_global_offset_y"],
    &["hidden_global_offset_z"],
    &["hidden_printf_buffer", "hidden_hostcall_buffer"],
    &["hidden_default_queue"],
    &["hidden_completion_action"],
    &["hidden_multigrid_sync_arg"],
];

const fn hidden(name: &'static str, offset_bytes: u32, size_bytes: u32, listed: Listed) -> Hidden {
    Hidden { name, offset_bytes, size_bytes, listed }
}

/// Every hidden argument, by offset.
pub const HIDDEN: [Hidden; 23] = [
    hidden("hidden_block_count_x", 0, 4, Listed::Always),
    hidden("hidden_block_count_y", 4, 4, Listed::Always),
    hidden("hidden_block_count_z", 8, 4, Listed::Always),
    hidden("hidden_group_size_x", 12, 2, Listed::Always),
    hidden("hidden_group_size_y", 14, 2, Listed::Always),
    hidden("hidden_group_size_z", 16, 2, Listed::Always),
    hidden("hidden_remainder_x", 18, 2, Listed::Always),
    hidden("hidden_remainder_y", 20, 2, Listed::Always),
    hidden("hidden_remainder_z", 22, 2, Listed::Always),
    hidden("hidden_global_offset_x", 40, 8, Listed::Always),
    hidden("hidden_global_offset_y", 48, 8, Listed::Always),
    hidden("hidden_global_offset_z", 56, 8, Listed::Always),
    hidden("hidden_grid_dims", 64, 2, Listed::Always),
    hidden("hidden_printf_buffer", 72, 8, Listed::WithPrintf),
    hidden("hidden_hostcall_buffer", 80, 8, Listed::Unless("amdgpu-no-hostcall-ptr")),
    hidden("hidden_multigrid_sync_arg", 88, 8, Listed::Unless("amdgpu-no-multigrid-sync-arg")),
    hidden("hidden_heap_v1", 96, 8, Listed::Unless("amdgpu-no-heap-ptr")),
    hidden("hidden_default_queue", 104, 8, Listed::Unless("amdgpu-no-default-queue")),
    hidden("hidden_completion_action", 112, 8, Listed::Unless("amdgpu-no-completion-action")),
    hidden("hidden_dynamic_lds_size", 120, 4, Listed::WithLaunchLds),
    hidden("hidden_private_base", 192, 4, Listed::WithoutApertures),
    hidden("hidden_shared_base", 196, 4, Listed::WithoutApertures),
    hidden("hidden_queue_ptr", 200, 8, Listed::WithQueuePtr),
];
