//! The decision to preload, one argument at a time.
//!
//! llc decides in two stages that count differently. An IR pass *marks* arguments `inreg` by where they
//! end, and appends hidden ones; instruction selection then *allocates* SGPRs to their parts. LLVM 19
//! marks nothing, but has an IR pass that counts again and loads from memory what it thinks cannot fit.

use super::hidden::{BLOCK_ALIGN_BYTES, HIDDEN, PRELOADABLE};
use super::inputs::preload_base;
use super::shape::{Extent, Shape};
use super::{Argument, HiddenRead, InputKind, Llvm, Options, Signature};
use crate::ir::Type;
use crate::target::Target;

/// Why an argument stays in the kernarg segment. Indices are into the layout's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotPreloaded {
    TargetUnsupported,
    Llvm19NoHidden,
    HiddenNotPreloadable,
    HiddenNotRead,
    HiddenLoadShape,
    /// `byref` or `nest`.
    ByRef,
    EmptyType,
    NotRequested,
    Aggregate,
    /// Preloading covers a prefix of the segment, and `blocker` ended it.
    AfterUnloaded {
        blocker: usize,
    },
    /// Marking stopped at the `inreg` aggregate `blocker`.
    AfterAggregate {
        blocker: usize,
    },
    /// In SGPRs. `needed` includes `padding`: all that lies between the last preloaded byte and the argument.
    NoFreeSgprs {
        needed: u32,
        padding: u32,
        free: u32,
    },
    /// Compiled code does not say.
    Unknown,
}

impl NotPreloaded {
    /// The name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::TargetUnsupported => "target_unsupported",
            Self::Llvm19NoHidden => "llvm19_no_hidden",
            Self::HiddenNotPreloadable => "hidden_not_preloadable",
            Self::HiddenNotRead => "hidden_not_read",
            Self::HiddenLoadShape => "hidden_load_shape",
            Self::ByRef => "byref",
            Self::EmptyType => "empty_type",
            Self::NotRequested => "not_requested",
            Self::Aggregate | Self::AfterAggregate { .. } => "aggregate",
            Self::AfterUnloaded { .. } => "earlier_not_preloaded",
            Self::NoFreeSgprs { .. } => "no_free_sgprs",
            Self::Unknown => "unknown",
        }
    }
}

/// What becomes of one argument.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub offset_bytes: u32,
    /// Where llc's IR passes believe it is.
    pub(super) ir_offset_bytes: u32,
    /// It reaches selection with `inreg`.
    pub(super) marked: bool,
    /// How many of its bytes, from the first, the code takes from SGPRs.
    pub(super) preloaded_bytes: u32,
    /// The code takes some part from an SGPR that does not hold it.
    pub(super) misread: bool,
    pub reason: Option<NotPreloaded>,
}

/// The state of llc's counts after some arguments. It is small, so a search can branch on copies.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    supported: bool,
    llvm: Llvm,
    /// The leading arguments that need no `inreg`.
    requested: usize,
    /// The SGPRs that the IR passes count on.
    pub(super) free: u32,
    /// The SGPRs that selection may spend.
    pub(super) spendable: u32,
    index: usize,
    pub(super) end_bytes: u32,
    pub(super) ir_end_bytes: u32,
    marking: bool,
    /// The aggregate at which marking stopped.
    aggregate: Option<usize>,
    allocating: bool,
    pub(super) paid: u32,
    /// Where selection believes that the preloaded bytes end.
    last_bytes: u32,
    /// What LLVM 19's IR pass has left; `None` once it has stopped.
    pub(super) recount: Option<u32>,
    /// The first argument that is not wholly preloaded.
    blocker: Option<usize>,
}

/// The hidden parameters, written or appended, and what becomes of each.
pub(super) struct HiddenSteps {
    pub steps: Vec<Step>,
    /// For each preloadable hidden argument.
    pub reasons: [Option<NotPreloaded>; PRELOADABLE],
}

fn append(end: &mut u32, extent: Extent) -> u32 {
    let offset = end.next_multiple_of(extent.align_bytes);
    *end = offset + extent.size_bytes;
    offset
}

/// What the IR pass of LLVM 19 charges for `size` bytes at `offset`, after an argument that ends at `previous_end`.
pub(super) fn recount_cost(previous_end: u32, offset: u32, size: u32) -> u32 {
    if size < 4 && !offset.is_multiple_of(4) {
        0
    } else {
        size.div_ceil(4) + (offset - previous_end).div_ceil(4)
    }
}

impl Walk {
    /// The state before the first argument. The order of the signature's arguments does not matter here.
    pub fn new(signature: &Signature, target: &Target, options: Options) -> Self {
        let old = options.llvm == Llvm::V19;
        // LLVM 19 pays for the queue pointer without enabling it, and keeps back an SGPR for the LDS kernel id.
        let unseen_queue_ptr = 2 * u32::from(old && !signature.ruled_out.contains(&InputKind::QueuePtr));
        let fixed = preload_base(&signature.enabled_inputs(target, options.llvm)) + unseen_queue_ptr;
        let free = target.family.max_user_sgprs.saturating_sub(fixed);
        let marks = !old && signature.markable;
        Walk {
            supported: target.family.preload,
            llvm: options.llvm,
            requested: if marks { options.preload as usize } else { 0 },
            free,
            spendable: free.saturating_sub(u32::from(old)),
            index: 0,
            end_bytes: 0,
            ir_end_bytes: 0,
            marking: marks && target.family.preload,
            aggregate: None,
            allocating: target.family.preload,
            paid: 0,
            last_bytes: 0,
            recount: Some(free),
            blocker: None,
        }
    }

    /// The SGPRs taken so far.
    pub fn preload_length(&self) -> u32 {
        self.paid
    }

    /// Whether a further argument could still get SGPRs.
    pub fn is_open(&self) -> bool {
        self.allocating
    }

    /// Takes the next explicit argument.
    pub fn step(&mut self, argument: &Argument) -> Step {
        let (before, shape) = (*self, &argument.shape);
        let mut step = Step {
            offset_bytes: append(&mut self.end_bytes, shape.extent),
            ir_offset_bytes: append(&mut self.ir_end_bytes, shape.ir_extent),
            ..Step::default()
        };
        let by_reference = argument.byref || argument.nest;
        let requested = argument.inreg || self.index < self.requested;
        let aggregate = argument.ty.is_aggregate() && !by_reference;
        if self.marking && aggregate {
            self.aggregate = Some(self.index);
        }
        self.marking &= !by_reference && requested && !aggregate && self.ir_end_bytes <= 4 * self.free;
        step.marked = (argument.inreg && !by_reference) || self.marking;
        self.allocating &= step.marked;
        let mut shortfall = self.allocate(shape, 0, &mut step);

        if self.llvm == Llvm::V19 {
            let size = shape.ir_extent.size_bytes;
            let needed = recount_cost(before.ir_end_bytes, step.ir_offset_bytes, size);
            self.recount =
                self.recount.filter(|_| step.marked && !aggregate).and_then(|free| free.checked_sub(needed));
            // That pass leaves `noalias` pointers to selection.
            if self.recount.is_none() && !argument.noalias {
                let (padding, free) = (needed.saturating_sub(size.div_ceil(4)), before.recount.unwrap_or(0));
                shortfall = shortfall.or(Some(NotPreloaded::NoFreeSgprs { needed, padding, free }));
                (step.preloaded_bytes, step.misread) = (0, false);
            }
        }
        if !step.marked {
            shortfall = Some(before.shortfall(step.ir_offset_bytes, self.ir_end_bytes));
        }
        step.reason = shortfall.map(|shortfall| match () {
            () if !self.supported => NotPreloaded::TargetUnsupported,
            () if by_reference => NotPreloaded::ByRef,
            () if shape.parts.is_empty() => NotPreloaded::EmptyType,
            () if !requested => NotPreloaded::NotRequested,
            () if aggregate && (!argument.inreg || self.llvm == Llvm::V19) => NotPreloaded::Aggregate,
            () => before.blocked(argument.inreg).unwrap_or(shortfall),
        });
        self.blocker = self.blocker.or(step.reason.map(|_| self.index));
        self.index += 1;
        step
    }

    /// The reason that an earlier argument gives for leaving the next in memory.
    fn blocked(&self, own_inreg: bool) -> Option<NotPreloaded> {
        let earlier = self.blocker.map(|blocker| NotPreloaded::AfterUnloaded { blocker });
        earlier
            .or(self.aggregate.filter(|_| !own_inreg).map(|blocker| NotPreloaded::AfterAggregate { blocker }))
    }

    /// What it would take to preload the bytes from `start` to `end`.
    fn shortfall(&self, start: u32, end: u32) -> NotPreloaded {
        NotPreloaded::NoFreeSgprs {
            needed: end.div_ceil(4).saturating_sub(self.paid),
            padding: (start / 4).saturating_sub(self.paid),
            free: self.spendable - self.paid,
        }
    }

    /// Selection: gives SGPRs to the parts of the argument at `step`, and says why not if some get none.
    /// `shift` moves a hidden parameter from where it was laid out to the hidden block.
    fn allocate(&mut self, shape: &Shape, shift: u32, step: &mut Step) -> Option<NotPreloaded> {
        let start = step.offset_bytes + shift;
        let shortfall = self.shortfall(start, start + shape.parts_end_bytes);
        self.allocating &= !shape.parts.is_empty();
        for part in shape.parts.iter().take(if self.allocating { usize::MAX } else { 0 }) {
            let (offset, dwords) = (start + part.offset_bytes, part.size_bytes.div_ceil(4));
            let shares_sgpr = part.size_bytes < 4 && !(offset - shift).is_multiple_of(4);
            // A packed member can start inside the last SGPR. llc rounds that negative padding up to none.
            let cost = offset.saturating_sub(self.last_bytes).div_ceil(4) + dwords;
            if shares_sgpr {
                step.misread |= offset / 4 + 1 != self.paid;
            } else if self.paid + cost <= self.spendable {
                (self.paid, self.last_bytes) = (self.paid + cost, offset + 4 * dwords);
                step.misread |= 4 * (self.paid - dwords) != offset;
            } else {
                self.allocating = false;
                break;
            }
            step.preloaded_bytes = part.offset_bytes + part.size_bytes;
        }
        if self.allocating {
            step.preloaded_bytes = shape.extent.size_bytes;
        }
        (!self.allocating).then_some(shortfall)
    }

    /// How many hidden arguments marking appends after the explicit ones: up to the last that is read and fits.
    pub fn appended_hidden(&self, signature: &Signature) -> usize {
        let block = self.ir_end_bytes.next_multiple_of(BLOCK_ALIGN_BYTES);
        let fits =
            |index: usize| block + HIDDEN[index].offset_bytes + HIDDEN[index].size_bytes <= 4 * self.free;
        let last = (0..PRELOADABLE)
            .rfind(|&index| signature.hidden_reads[index] == HiddenRead::Exact && fits(index));
        last.filter(|_| self.marking && signature.hidden_params.is_empty()).map_or(0, |index| index + 1)
    }

    /// Takes the hidden parameters, after the last explicit argument.
    pub(super) fn finish(&mut self, signature: &Signature) -> HiddenSteps {
        let block = self.end_bytes.next_multiple_of(BLOCK_ALIGN_BYTES);
        let ir_block = self.ir_end_bytes.next_multiple_of(BLOCK_ALIGN_BYTES);
        let written = if self.llvm == Llvm::V19 { &[] } else { &signature.hidden_params[..] };
        let appended = HIDDEN[..self.appended_hidden(signature)].iter();
        let appended = appended.map(|hidden| (Shape::by_value(&Type::Int(8 * hidden.size_bytes)), true));
        let params = written.iter().map(|param| (param.shape.clone(), param.inreg)).chain(appended);

        // Selection lays them out like explicit arguments, then moves them by the padding that it sees.
        let shift = self.last_bytes.next_multiple_of(BLOCK_ALIGN_BYTES) - self.last_bytes;
        let (mut end, mut true_end) = (self.end_bytes, block);
        let mut steps = Vec::new();
        for (shape, marked) in params {
            let mut step = Step { offset_bytes: append(&mut end, shape.extent), marked, ..Step::default() };
            self.allocating &= marked;
            step.reason = self.allocate(&shape, shift, &mut step);
            let true_offset = append(&mut true_end, shape.extent);
            step.misread |= (step.offset_bytes + shift) / 4 != true_offset / 4;
            step.misread &= step.reason.is_none();
            steps.push(Step { offset_bytes: true_offset, ..step });
        }

        let reasons = std::array::from_fn(|index| {
            let (param, read) = (steps.get(index), signature.hidden_reads[index]);
            let start = block.max(ir_block) + HIDDEN[index].offset_bytes;
            Some(match param {
                Some(Step { reason: None, .. }) => return None,
                _ if !self.supported => NotPreloaded::TargetUnsupported,
                _ if self.llvm == Llvm::V19 => NotPreloaded::Llvm19NoHidden,
                None if read == HiddenRead::Unread => NotPreloaded::HiddenNotRead,
                None if read == HiddenRead::Misshapen => NotPreloaded::HiddenLoadShape,
                None if !written.is_empty() || !signature.markable => NotPreloaded::NotRequested,
                Some(Step { marked: false, .. }) => NotPreloaded::NotRequested,
                _ => self
                    .blocked(param.is_some())
                    .unwrap_or(self.shortfall(start, start + HIDDEN[index].size_bytes)),
            })
        });
        HiddenSteps { steps, reasons }
    }
}
