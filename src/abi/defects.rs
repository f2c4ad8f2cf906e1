//! Kernels that llc crashes on or compiles wrongly.

use super::preload::Step;
use super::{Argument, Llvm, Signature};
use crate::ir::{Function, Type, space};
use crate::source::Span;
use crate::target::Target;

/// `argument` is an index into the layout's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    /// A used `ptr addrspace(9)` crashes instruction selection.
    StridedPointer { argument: usize },
    /// After a fat pointer, the code loads an argument from another offset than the metadata gives.
    FatPointerOffset { argument: usize, loaded_from_bytes: u32 },
    /// The descriptor's field cannot hold 32 user SGPRs, and llc writes 0.
    UserSgprCountOverflow,
    /// A member of a packed struct is not on a dword, and is read from the wrong SGPR.
    PackedMember { argument: usize },
    /// The last explicit argument ends in padding, and the hidden ones are looked for an SGPR too high.
    HiddenAfterPadding,
    /// A vector of elements narrower than a byte is read as a byte per element.
    NarrowVector { argument: usize },
    /// The caller writes an `inreg` argument to s0, and the callee reads s16.
    InregCall { call: Span },
}

impl Defect {
    /// What to point at in `function`, which must have the signature that was laid out.
    pub fn span(self, function: &Function) -> Span {
        match self {
            Defect::StridedPointer { argument }
            | Defect::FatPointerOffset { argument, .. }
            | Defect::PackedMember { argument }
            | Defect::NarrowVector { argument } => {
                function.params.get(argument).map_or(function.span, |param| param.span)
            }
            Defect::UserSgprCountOverflow | Defect::HiddenAfterPadding => function.span,
            Defect::InregCall { call } => call,
        }
    }
}

pub(super) fn find(
    signature: &Signature,
    target: &Target,
    llvm: Llvm,
    explicit: &[&Argument],
    steps: &[Step],
    hidden: &[Step],
    user_sgpr_count: u32,
) -> Vec<Defect> {
    let all = || explicit.iter().zip(steps).enumerate();
    let first_read = |meets: &dyn Fn(&Argument, &Step) -> bool| {
        all()
            .find(|(_, (argument, step))| argument.first_read.is_some() && meets(argument, step))
            .map(|(index, _)| index)
    };
    let strided =
        first_read(&|argument, _| !argument.byref && *argument.ty.scalar() == Type::Ptr(space::STRIDED));
    // An IR pass loads the arguments that selection will not, and it has not split the fat pointers yet.
    let displaced = first_read(&|argument, step| {
        !step.marked && !argument.noalias && step.ir_offset_bytes != step.offset_bytes
    });
    let narrow = first_read(&|argument, step| {
        step.preloaded_bytes > 0
            && matches!(&argument.ty, Type::Vector { len: 2.., element } if element.bits() < 8)
    });
    let packed = all().find(|(_, (_, step))| step.misread).map(|(index, _)| index);
    let appended_wrongly =
        |step: &Step| step.misread || (step.reason.is_some() && signature.hidden_params.is_empty());
    let has_scratch_descriptor = target.family.scratch_descriptor && !signature.enables_flat_scratch;
    [
        strided.filter(|_| llvm == Llvm::V22).map(|argument| Defect::StridedPointer { argument }),
        displaced.map(|argument| Defect::FatPointerOffset {
            argument,
            loaded_from_bytes: steps[argument].ir_offset_bytes,
        }),
        (user_sgpr_count == 32).then_some(Defect::UserSgprCountOverflow),
        packed.map(|argument| Defect::PackedMember { argument }),
        (packed.is_none() && hidden.iter().any(appended_wrongly)).then_some(Defect::HiddenAfterPadding),
        narrow.map(|argument| Defect::NarrowVector { argument }),
        signature.inreg_call.filter(|_| has_scratch_descriptor).map(|call| Defect::InregCall { call }),
    ]
    .into_iter()
    .flatten()
    .collect()
}
