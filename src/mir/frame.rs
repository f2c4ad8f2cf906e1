//! What a function's keys say of its stack, its inputs and the registers that llc keeps for itself.

use super::names;
use super::outline::{Mapping, field, unquoted};
use crate::machine::RegOperand;
use crate::source::{Source, Span};
use crate::target::{File, PhysReg, RegSet};

/// What a reserved register is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    ScratchDescriptor,
    FramePointer,
    StackPointer,
    BasePointer,
    ExecCopy,
    AgprCopy,
    LongBranch,
}

impl Role {
    const KEYS: [(&str, Role); 6] = [
        ("scratchRSrcReg", Role::ScratchDescriptor),
        ("frameOffsetReg", Role::FramePointer),
        ("stackPtrOffsetReg", Role::StackPointer),
        ("sgprForEXECCopy", Role::ExecCopy),
        ("vgprForAGPRCopy", Role::AgprCopy),
        ("longBranchReservedReg", Role::LongBranch),
    ];

    /// Completes "is reserved for".
    pub fn purpose(self) -> &'static str {
        match self {
            Role::ScratchDescriptor => "the scratch descriptor",
            Role::FramePointer => "the frame pointer",
            Role::StackPointer => "the stack pointer",
            Role::BasePointer => "the base pointer",
            Role::ExecCopy => "saving exec",
            Role::AgprCopy => "copies between AGPRs",
            Role::LongBranch => "long branches",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reservation {
    pub role: Role,
    pub first: PhysReg,
    pub dwords: u32,
    /// Its name in the file, if it has a key.
    pub(super) span: Option<Span>,
}

impl Reservation {
    pub fn registers(&self) -> impl Iterator<Item = PhysReg> + use<> {
        RegOperand::physical(self.first, self.dwords).physical_registers()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub is_entry: bool,
    pub lds_bytes: u32,
    pub reservations: Vec<Reservation>,
    /// The VGPRs that an earlier allocation set aside.
    pub whole_wave: RegSet,
    /// The SGPRs and VGPRs that the hardware fills before a kernel starts.
    pub dispatch_sgprs: u32,
    pub dispatch_vgprs: u32,
    pub has_flat_scratch_init: bool,
    /// The registers that the function reads as it finds them.
    pub inputs: RegSet,
    /// The SGPR that a kernel's prologue adds to the scratch descriptor.
    pub wave_offset: Option<PhysReg>,
    /// The bytes of its stack objects, and their greatest alignment.
    pub object_bytes: u32,
    pub align_bytes: u32,
    pub has_variable_objects: bool,
    pub next_object_id: u32,
    pub has_calls: bool,
    /// llc has written the prologue, which sets the reserved registers.
    pub is_laid_out: bool,
    /// The first SGPR after the user inputs and the number that follow, if llc padded them.
    pub(super) padding: Option<(u32, u32)>,
}

/// A stack that is aligned beyond this is realigned, and reached through a base pointer.
const STACK_ALIGN_BYTES: u32 = 16;

const USER_INPUTS: [&str; 8] = [
    "privateSegmentBuffer",
    "dispatchPtr",
    "queuePtr",
    "kernargSegmentPtr",
    "dispatchID",
    "flatScratchInit",
    "privateSegmentSize",
    "LDSKernelId",
];

/// The first register and the width of `'$sgpr4_sgpr5'`.
fn registers(text: &str) -> Option<(PhysReg, u32)> {
    let operand = names::register(unquoted(text).strip_prefix('$')?)?;
    Some((operand.first_register()?, operand.part.dwords()))
}

impl Frame {
    pub(super) fn read(source: &Source, function: &Mapping, info: &Mapping, is_kernel: bool) -> Self {
        let (frame_info, inputs) = (function.nested("frameInfo"), info.nested("argumentInfo"));
        let number = |mapping: &Mapping, key| mapping.scalar(key).parse::<u32>().unwrap_or(0);
        let mut frame = Frame {
            is_entry: is_kernel || info.scalar("isEntryFunction") == "true",
            lds_bytes: number(info, "ldsSize"),
            dispatch_sgprs: number(info, "numWaveDispatchSGPRs").min(File::Sgpr.capacity()),
            dispatch_vgprs: number(info, "numWaveDispatchVGPRs").min(File::Vgpr.capacity()),
            has_flat_scratch_init: inputs.get("flatScratchInit").is_some(),
            align_bytes: number(&frame_info, "maxAlignment"),
            has_calls: frame_info.scalar("hasCalls") == "true",
            is_laid_out: frame_info.scalar("isCalleeSavedInfoValid") == "true",
            ..Frame::default()
        };
        for (key, role) in Role::KEYS {
            let name = info.scalar(key);
            let span = Some(source.span_of(name));
            frame.reservations.extend(registers(name).map(|(first, dwords)| Reservation {
                role,
                first,
                dwords,
                span,
            }));
        }
        if !frame.is_entry && frame.align_bytes > STACK_ALIGN_BYTES {
            let first = PhysReg::new(File::Sgpr, 34);
            frame.reservations.push(Reservation { role: Role::BasePointer, first, dwords: 1, span: None });
        }
        for (first, dwords) in info.items("wwmReservedRegs").into_iter().filter_map(registers) {
            frame.whole_wave.insert_run(first, dwords);
        }
        let number_in =
            |object, key| field(object, key).and_then(|text| text.parse::<u32>().ok()).unwrap_or(0);
        // Arguments on the stack lie at the start of the frame.
        let end = |object| number_in(object, "offset").saturating_add(number_in(object, "size"));
        frame.object_bytes = function.items("fixedStack").into_iter().map(end).max().unwrap_or(0);
        for object in function.items("stack") {
            let number = |key| number_in(object, key);
            let start = frame.object_bytes.checked_next_multiple_of(number("alignment").max(1));
            frame.object_bytes = start.unwrap_or(u32::MAX).saturating_add(number("size"));
            frame.has_variable_objects |= field(object, "type") == Some("variable-sized");
            frame.next_object_id =
                frame.next_object_id.max(number("id").min(crate::source::limits::MIR_ID) + 1);
        }
        let input = |key| registers(field(inputs.get(key)?.value, "reg")?);
        frame.wave_offset = input("privateSegmentWaveByteOffset").map(|(first, _)| first);
        for (first, dwords) in
            function.items("liveins").into_iter().filter_map(|item| registers(field(item, "reg")?))
        {
            frame.inputs.insert_run(first, dwords);
        }
        let user_sgprs: u32 = USER_INPUTS.into_iter().filter_map(input).map(|(_, dwords)| dwords).sum();
        if let Some((first_system, _)) = input("workGroupIDX")
            && frame.is_entry
            && inputs.get("firstKernArgPreloadReg").is_none()
            && first_system.number() > user_sgprs
        {
            frame.padding = Some((user_sgprs, first_system.number() - user_sgprs));
        }
        frame
    }

    pub fn reservation(&self, role: Role) -> Option<&Reservation> {
        self.reservations.iter().find(|reservation| reservation.role == role)
    }

    /// Whether llc has reserved, for a kernel's scratch descriptor, a register in which an input arrives. It does so when
    /// the user SGPRs reach the top of a small budget, and its prologue then overwrites that input.
    pub fn descriptor_covers_input(&self) -> bool {
        let moved =
            self.reservation(Role::ScratchDescriptor).filter(|kept| self.is_entry && kept.first.number() > 0);
        moved.is_some_and(|kept| kept.registers().any(|register| self.inputs.contains(register)))
    }

    /// All that an allocator must leave alone.
    pub(super) fn reserved(&self) -> RegSet {
        let mut reserved: RegSet = self.reservations.iter().flat_map(Reservation::registers).collect();
        reserved.union_with(&self.whole_wave);
        if let Some(last) = self.reservation(Role::ExecCopy).filter(|kept| kept.first.file() == File::Sgpr) {
            // llc puts these at the top of its budget.
            reserved.insert_run(last.first, PhysReg::VCC.number().saturating_sub(last.first.number()));
        }
        reserved
    }
}
