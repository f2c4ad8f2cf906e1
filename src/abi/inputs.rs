//! The registers that the hardware fills before a kernel starts.

use super::Llvm;
use crate::ir::Function;
use crate::target::Target;

/// In the order that SGPRs are handed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum InputKind {
    PrivateSegmentBuffer,
    DispatchPtr,
    QueuePtr,
    KernargSegmentPtr,
    /// The hidden block's address, which only callable functions receive.
    ImplicitArgPtr,
    DispatchId,
    FlatScratchInit,
    /// Never enabled by llc.
    PrivateSegmentSize,
    WorkgroupIdX,
    WorkgroupIdY,
    WorkgroupIdZ,
    /// Never enabled by llc.
    WorkgroupInfo,
    /// A constant that a kernel passes to its callees; never a kernel's own input.
    LdsKernelId,
    PrivateSegmentWaveOffset,
    WorkitemIdX,
    WorkitemIdY,
    WorkitemIdZ,
}

use InputKind::*;

impl InputKind {
    /// The user SGPR inputs that an attribute can drop to make room for arguments.
    pub const OPTIONAL: [InputKind; 4] = [DispatchPtr, QueuePtr, DispatchId, FlatScratchInit];
    pub const WORKGROUP_IDS: [InputKind; 3] = [WorkgroupIdX, WorkgroupIdY, WorkgroupIdZ];
    pub const WORKITEM_IDS: [InputKind; 3] = [WorkitemIdX, WorkitemIdY, WorkitemIdZ];

    /// The name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            PrivateSegmentBuffer => "private_segment_buffer",
            DispatchPtr => "dispatch_ptr",
            QueuePtr => "queue_ptr",
            KernargSegmentPtr => "kernarg_segment_ptr",
            ImplicitArgPtr => "implicitarg_ptr",
            DispatchId => "dispatch_id",
            FlatScratchInit => "flat_scratch_init",
            PrivateSegmentSize => "private_segment_size",
            WorkgroupIdX => "workgroup_id_x",
            WorkgroupIdY => "workgroup_id_y",
            WorkgroupIdZ => "workgroup_id_z",
            WorkgroupInfo => "workgroup_info",
            LdsKernelId => "lds_kernel_id",
            PrivateSegmentWaveOffset => "private_segment_wave_offset",
            WorkitemIdX => "workitem_id_x",
            WorkitemIdY => "workitem_id_y",
            WorkitemIdZ => "workitem_id_z",
        }
    }

    /// The attribute that rules the input out, for those that have one.
    pub fn attribute(self) -> String {
        format!("amdgpu-no-{}", self.code().replace('_', "-"))
    }

    pub fn dwords(self) -> u32 {
        match self {
            PrivateSegmentBuffer => 4,
            DispatchPtr | QueuePtr | KernargSegmentPtr | ImplicitArgPtr | DispatchId | FlatScratchInit => 2,
            _ => 1,
        }
    }

    /// Whether it comes before the preloaded arguments and counts in `user_sgpr_count`.
    pub fn is_user_sgpr(self) -> bool {
        self <= PrivateSegmentSize
    }

    /// Whether the attributes of `function` rule the input out, for this version of LLVM.
    pub(super) fn is_ruled_out(self, function: &Function, llvm: Llvm) -> bool {
        let attribute = self.attribute();
        let cluster = attribute.replace("workgroup", "cluster");
        function.attributes.has(&attribute) && (llvm == Llvm::V19 || function.attributes.has(&cluster))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The first of [`InputKind::dwords`] registers.
    Sgpr(u32),
    /// A workitem id; `shift` is its lowest bit, and `packed` whether others may share the register.
    Vgpr { number: u32, shift: u32, packed: bool },
    /// A workgroup id on gfx12.
    Ttmp { number: u32, shift: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub kind: InputKind,
    pub place: Place,
}

/// The bits of a packed workitem id.
pub(super) const WORKITEM_ID_BITS: u32 = 10;

/// The first SGPR after the fixed user SGPRs.
pub(super) fn preload_base(kinds: &[InputKind]) -> u32 {
    kinds.iter().filter(|kind| kind.is_user_sgpr()).map(|kind| kind.dwords()).sum()
}

/// `used` user SGPRs, and the padding that some processors need in wave32 to start with 16 SGPRs set.
pub(super) fn user_sgpr_count(kinds: &[InputKind], target: &Target, used: u32) -> u32 {
    let ids = kinds.iter().filter(|kind| InputKind::WORKGROUP_IDS.contains(kind)).count() as u32;
    if target.processor.init16_padding && target.wave_size == 32 { used.max(16 - ids) } else { used }
}

/// Gives each of `kinds`, which are in order, its register.
pub(super) fn place(kinds: &[InputKind], target: &Target, user_sgpr_count: u32) -> Vec<Input> {
    let (mut user, mut system) = (0, user_sgpr_count);
    let place = |&kind: &InputKind| {
        let place = special_place(kind, target, target.family.packed_workitem_ids.then_some(0))
            .unwrap_or_else(|| {
                let next = if kind.is_user_sgpr() { &mut user } else { &mut system };
                *next += kind.dwords();
                Place::Sgpr(*next - kind.dwords())
            });
        Input { kind, place }
    };
    kinds.iter().map(place).collect()
}

/// The place of an input that takes no SGPR. `packed_in` is the VGPR that holds all workitem ids, if one does.
pub fn special_place(kind: InputKind, target: &Target, packed_in: Option<u32>) -> Option<Place> {
    let axis = |ids: [InputKind; 3]| (0..).zip(ids).find_map(|(axis, id)| (id == kind).then_some(axis));
    if let Some(axis) = axis(InputKind::WORKITEM_IDS) {
        return Some(match packed_in {
            Some(number) => Place::Vgpr { number, shift: axis * WORKITEM_ID_BITS, packed: true },
            None => Place::Vgpr { number: axis, shift: 0, packed: false },
        });
    }
    Some(match axis(InputKind::WORKGROUP_IDS).filter(|_| target.family.workgroup_ids_in_ttmp)? {
        0 => Place::Ttmp { number: 9, shift: 0 },
        axis => Place::Ttmp { number: 7, shift: 16 * (axis - 1) },
    })
}
