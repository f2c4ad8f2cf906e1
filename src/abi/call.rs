//! Where a function of the C convention finds its inputs and arguments, and leaves its result.

use std::ops::Range;

use super::inputs::special_place;
use super::scan::{enables_flat_scratch, inreg_call};
use super::{Defect, Input, InputKind, Llvm, Place};
use crate::ir::{AttributeSet, Call, Convention, Function, Module, Type};
use crate::target::Target;

/// Consecutive dwords of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Sgprs(Range<u32>),
    Vgprs(Range<u32>),
    /// Bytes above the stack pointer at entry.
    Stack(Range<u64>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallLayout {
    pub target: Target,
    /// The fixed inputs that the function's attributes do not rule out.
    pub inputs: Vec<Input>,
    /// For each parameter, where its dwords are, in order.
    pub params: Vec<Vec<Slot>>,
    /// The VGPRs of the result, from v0. `None` if it goes through memory, whose address arrives in v0.
    pub result_vgprs: Option<u32>,
    pub defects: Vec<Defect>,
}

/// Each fixed input with its first SGPR.
const FIXED_SGPRS: [(InputKind, u32); 9] = [
    (InputKind::PrivateSegmentBuffer, 0),
    (InputKind::DispatchPtr, 4),
    (InputKind::QueuePtr, 6),
    (InputKind::ImplicitArgPtr, 8),
    (InputKind::DispatchId, 10),
    (InputKind::WorkgroupIdX, 12),
    (InputKind::WorkgroupIdY, 13),
    (InputKind::WorkgroupIdZ, 14),
    (InputKind::LdsKernelId, CallLayout::LDS_KERNEL_ID_SGPR),
];

/// Arguments take the SGPRs below the return address, and the VGPRs below the workitem ids.
const RETURN_ADDRESS_SGPR: u32 = 30;
const WORKITEM_IDS_VGPR: u32 = 31;
const RESULT_VGPRS: u32 = 32;

impl CallLayout {
    pub const LDS_KERNEL_ID_SGPR: u32 = 15;

    /// The first SGPR of a fixed input, whether or not a function takes it.
    pub fn fixed_sgpr(kind: InputKind) -> Option<u32> {
        FIXED_SGPRS.into_iter().find_map(|(fixed, sgpr)| (fixed == kind).then_some(sgpr))
    }

    /// The callee's view. `None` for a kernel, another convention, or a type that we do not know.
    pub fn of(module: &Module, function: &Function, target: &Target, llvm: Llvm) -> Option<Self> {
        let mut types = function.params.iter().map(|param| &param.ty).chain([&function.result]);
        if function.convention != Convention::C || !types.all(|ty| ty.is_sized() || *ty == Type::Void) {
            return None;
        }
        let has_scratch_descriptor = target.family.scratch_descriptor && !enables_flat_scratch(function);
        let present = |kind: InputKind| match kind {
            InputKind::PrivateSegmentBuffer => has_scratch_descriptor,
            _ => !kind.is_ruled_out(function, llvm),
        };
        let fixed = || FIXED_SGPRS.into_iter().filter(|&(kind, _)| present(kind));
        let workitem_ids =
            InputKind::WORKITEM_IDS.into_iter().filter(|&kind| present(kind)).map(|kind| (kind, 0));
        let place =
            |kind, sgpr| special_place(kind, target, Some(WORKITEM_IDS_VGPR)).unwrap_or(Place::Sgpr(sgpr));
        let inputs = fixed().chain(workitem_ids).map(|(kind, sgpr)| Input { kind, place: place(kind, sgpr) });

        // An input that is ruled out leaves its SGPRs to `inreg` arguments.
        let is_free =
            |sgpr: &u32| fixed().all(|(kind, first)| !(first..first + kind.dwords()).contains(sgpr));
        let packs_16_bit = target.family.generation >= 8;
        let result_vgprs =
            u32::try_from(function.result.registers(packs_16_bit)).ok().filter(|&n| n <= RESULT_VGPRS);
        let mut room = Room {
            sgprs: (0..RETURN_ADDRESS_SGPR).filter(is_free).rev().collect(),
            next_vgpr: u32::from(result_vgprs.is_none()),
            stack_bytes: 0,
        };
        let call = inreg_call(module, function).filter(|_| has_scratch_descriptor);
        Some(CallLayout {
            target: *target,
            inputs: inputs.collect(),
            params: function
                .params
                .iter()
                .map(|param| room.take(&param.ty, &param.attributes, packs_16_bit))
                .collect(),
            result_vgprs,
            defects: call.map(|call| Defect::InregCall { call }).into_iter().collect(),
        })
    }

    /// The caller's view of an indirect call, whose result is in VGPRs: the callee may take every input.
    pub fn indirect_arguments(call: &Call, target: &Target) -> Vec<Vec<Slot>> {
        let descriptor = if target.family.scratch_descriptor { 0..0 } else { 0..4 };
        let sgprs = descriptor.chain(Self::LDS_KERNEL_ID_SGPR + 1..RETURN_ADDRESS_SGPR).rev().collect();
        let mut room = Room { sgprs, next_vgpr: 0, stack_bytes: 0 };
        let packs_16_bit = target.family.generation >= 8;
        call.arguments
            .iter()
            .map(|argument| room.take(&argument.operand.ty, &argument.attributes, packs_16_bit))
            .collect()
    }

    /// How much of the stack the arguments take.
    pub fn stack_bytes(&self) -> u64 {
        let end = |slot: &Slot| if let Slot::Stack(bytes) = slot { bytes.end } else { 0 };
        self.params.iter().flatten().map(end).max().unwrap_or(0)
    }
}

/// What is left for arguments.
struct Room {
    /// The lowest last.
    sgprs: Vec<u32>,
    next_vgpr: u32,
    stack_bytes: u64,
}

impl Room {
    fn take(&mut self, ty: &Type, attributes: &AttributeSet, packs_16_bit: bool) -> Vec<Slot> {
        if let Some(copied) = attributes.type_of("byval") {
            let align = attributes.align_bytes().unwrap_or(copied.align_bytes());
            return vec![self.stack(copied.size_bytes().max(4).next_multiple_of(4), align.max(4))];
        }
        let (mut slots, mut dwords) = (Vec::new(), ty.registers(packs_16_bit));
        while dwords > 0
            && attributes.has("inreg")
            && let Some(sgpr) = self.sgprs.pop()
        {
            match slots.last_mut() {
                Some(Slot::Sgprs(run)) if run.end == sgpr => run.end += 1,
                _ => slots.push(Slot::Sgprs(sgpr..sgpr + 1)),
            }
            dwords -= 1;
        }
        let vgprs = dwords.min(u64::from(WORKITEM_IDS_VGPR - self.next_vgpr)) as u32;
        if vgprs > 0 {
            slots.push(Slot::Vgprs(self.next_vgpr..self.next_vgpr + vgprs));
            self.next_vgpr += vgprs;
        }
        if dwords > u64::from(vgprs) {
            slots.push(self.stack((dwords - u64::from(vgprs)).saturating_mul(4), 4));
        }
        slots
    }

    fn stack(&mut self, bytes: u64, align_bytes: u64) -> Slot {
        let start = self.stack_bytes.checked_next_multiple_of(align_bytes).unwrap_or(u64::MAX);
        self.stack_bytes = start.saturating_add(bytes);
        Slot::Stack(start..self.stack_bytes)
    }
}
