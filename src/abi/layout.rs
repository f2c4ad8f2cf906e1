//! A kernel's registers at entry and its kernarg segment.

use super::hidden::{BLOCK_ALIGN_BYTES, HIDDEN, Listed, VERSION_4_SLOT_BYTES, VERSION_4_SLOTS};
use super::preload::Step;
use super::{
    Argument, Defect, HiddenRead, Input, InputKind, Llvm, NotPreloaded, Options, Place, Signature, Walk,
};
use super::{defects, inputs};
use crate::ir::Type;
use crate::target::Target;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub target: Target,
    pub inputs: Vec<Input>,
    /// The explicit arguments in order, then the listed hidden ones by offset: the metadata's `.args`.
    pub arguments: Vec<Placed>,
    pub user_sgpr_count: u32,
    /// The first SGPR after the fixed user SGPRs. Preloaded byte `n` is in s(`preload_base` + `n` / 4).
    pub preload_base: u32,
    /// In dwords.
    pub preload_length: u32,
    /// The SGPRs from `preload_base` that arguments may take.
    pub preload_room: u32,
    /// LLVM 19 keeps the SGPR after those for an LDS kernel id that never comes.
    pub synthetic_sgpr: bool,
    pub kernarg_size_bytes: u32,
    pub kernarg_align_bytes: u32,
    /// Where the hidden block starts, or would.
    pub hidden_offset_bytes: u32,
    /// The label of a hidden parameter that gets no SGPR, for which llc rejects the kernel.
    pub hidden_not_preloaded: Option<String>,
    pub defects: Vec<Defect>,
}

/// An argument in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// The metadata's `.name`, or the kind of a hidden argument.
    pub name: Option<String>,
    /// What to call it.
    pub label: String,
    /// As [`Argument::ty`]; compiled code does not say.
    pub ty: Option<Type>,
    pub byref: bool,
    /// The metadata of compiled code calls it `by_value`: a number, a vector or a struct, and no pointer.
    pub by_value: bool,
    pub hidden: bool,
    /// Whether the kernel reads it, where that is known.
    pub read: Option<bool>,
    pub offset_bytes: u32,
    pub size_bytes: u32,
    /// The SGPR that holds its first byte, if the code takes any part from one.
    pub sgpr: Option<u32>,
    /// How many of its bytes, from the first, the code takes from SGPRs.
    pub preloaded_bytes: u32,
    /// `None` exactly when all of it is preloaded.
    pub reason: Option<NotPreloaded>,
}

/// What one SGPR holds when the kernel starts. Indices are into [`Layout::arguments`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SgprUse {
    Input(InputKind),
    /// Several, if they are smaller than a dword.
    Arguments(Vec<usize>),
    /// It is filled with this argument, which the code loads from memory all the same.
    Ignored(usize),
    Padding,
    /// Enabled only so that 16 SGPRs are initialised.
    Init16Padding,
}

pub fn lay_out(signature: &Signature, target: &Target, options: Options) -> Layout {
    let kinds = signature.enabled_inputs(target, options.llvm);
    let preload_base = inputs::preload_base(&kinds);
    // To LLVM 19 a hidden parameter is a parameter like any other.
    let also_explicit = if options.llvm == Llvm::V19 { &signature.hidden_params[..] } else { &[] };
    let explicit: Vec<&Argument> = signature.arguments.iter().chain(also_explicit).collect();

    let mut walk = Walk::new(signature, target, options);
    let steps: Vec<Step> = explicit.iter().map(|argument| walk.step(argument)).collect();
    let hidden = walk.finish(signature);
    let sgpr = |step: &Step| (step.preloaded_bytes > 0).then_some(preload_base + step.offset_bytes / 4);

    let mut arguments: Vec<Placed> = (explicit.iter().zip(&steps))
        .map(|(argument, step)| Placed {
            name: argument.name.clone(),
            label: argument.label.clone(),
            ty: Some(argument.ty.clone()),
            byref: argument.byref,
            by_value: false,
            hidden: false,
            read: Some(argument.first_read.is_some()),
            offset_bytes: step.offset_bytes,
            size_bytes: argument.size_bytes(),
            sgpr: sgpr(step),
            preloaded_bytes: step.preloaded_bytes,
            reason: step.reason,
        })
        .collect();

    let has_block = signature.hidden_block_bytes > 0;
    let hidden_offset_bytes = walk.end_bytes.next_multiple_of(BLOCK_ALIGN_BYTES);
    let unpreloadable = match options.llvm {
        _ if !target.family.preload => NotPreloaded::TargetUnsupported,
        Llvm::V19 => NotPreloaded::Llvm19NoHidden,
        Llvm::V22 => NotPreloaded::HiddenNotPreloadable,
    };
    for (index, entry) in HIDDEN.iter().enumerate() {
        let listed = match entry.listed {
            Listed::WithoutApertures => target.family.generation < 9,
            Listed::WithQueuePtr => !signature.ruled_out.contains(&InputKind::QueuePtr),
            _ => !signature.unlisted.contains(entry.name),
        };
        if !(has_block && listed) || signature.is_version_4 {
            continue;
        }
        let reason = hidden.reasons.get(index).copied().unwrap_or(Some(unpreloadable));
        let offset_bytes = hidden_offset_bytes + entry.offset_bytes;
        let read_as_param =
            signature.hidden_params.get(index).is_some_and(|param| param.first_read.is_some());
        arguments.push(Placed {
            name: Some(entry.name.to_owned()),
            label: entry.name.to_owned(),
            ty: Some(Type::Int(8 * entry.size_bytes)),
            byref: false,
            by_value: false,
            hidden: true,
            read: signature.hidden_reads.get(index).map(|&read| read != HiddenRead::Unread || read_as_param),
            offset_bytes,
            size_bytes: entry.size_bytes,
            sgpr: reason.is_none().then_some(preload_base + offset_bytes / 4),
            preloaded_bytes: if reason.is_none() { entry.size_bytes } else { 0 },
            reason,
        });
    }
    if signature.is_version_4 {
        arguments.extend(version_4_block(signature, hidden_offset_bytes, unpreloadable));
    }

    let end_bytes =
        if has_block { hidden_offset_bytes + signature.hidden_block_bytes } else { walk.end_bytes };
    let least_align = if has_block { BLOCK_ALIGN_BYTES } else { 4 };
    let user_sgpr_count = inputs::user_sgpr_count(&kinds, target, preload_base + walk.paid);
    let refused = hidden.steps.iter().position(|step| step.reason.is_some());
    Layout {
        target: *target,
        inputs: inputs::place(&kinds, target, user_sgpr_count),
        arguments,
        user_sgpr_count,
        preload_base,
        preload_length: walk.paid,
        preload_room: if target.family.preload { walk.spendable } else { 0 },
        synthetic_sgpr: target.family.preload && walk.spendable < walk.free,
        kernarg_size_bytes: end_bytes.next_multiple_of(4),
        kernarg_align_bytes: explicit
            .iter()
            .map(|argument| argument.align_bytes())
            .fold(least_align, u32::max),
        hidden_offset_bytes,
        hidden_not_preloaded: refused.map(|index| match signature.hidden_params.get(index) {
            Some(param) => param.label.clone(),
            None => HIDDEN[index].name.to_owned(),
        }),
        defects: defects::find(
            signature,
            target,
            options.llvm,
            &explicit,
            &steps,
            &hidden.steps,
            user_sgpr_count,
        ),
    }
}

fn version_4_block(
    signature: &Signature,
    start_bytes: u32,
    reason: NotPreloaded,
) -> impl Iterator<Item = Placed> {
    let slots = VERSION_4_SLOTS.into_iter().zip(0..signature.hidden_block_bytes / VERSION_4_SLOT_BYTES);
    slots.map(move |(choices, slot)| {
        let name = *choices.iter().find(|name| !signature.unlisted.contains(*name)).unwrap_or(&"hidden_none");
        Placed {
            name: Some(name.to_owned()),
            label: name.to_owned(),
            ty: Some(Type::Int(8 * VERSION_4_SLOT_BYTES)),
            byref: false,
            by_value: false,
            hidden: true,
            read: None,
            offset_bytes: start_bytes + slot * VERSION_4_SLOT_BYTES,
            size_bytes: VERSION_4_SLOT_BYTES,
            sgpr: None,
            preloaded_bytes: 0,
            reason: Some(reason),
        }
    })
}

impl Layout {
    /// Whether both put the explicit arguments in the same places, and take as many user SGPRs.
    pub fn places_arguments_as(&self, other: &Layout) -> bool {
        let place = |argument: &Placed| (argument.offset_bytes, argument.sgpr);
        self.user_sgpr_count == other.user_sgpr_count
            && self.explicit().map(place).eq(other.explicit().map(place))
    }

    pub fn input(&self, kind: InputKind) -> Option<Place> {
        self.inputs.iter().find(|input| input.kind == kind).map(|input| input.place)
    }

    /// The index of the argument with this name, with or without its `%` or `hidden_`, or this position.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        let bare = |name: &str| name.trim_start_matches('%').trim_matches('"').to_owned();
        let named = |name: &str| {
            self.arguments
                .iter()
                .position(|placed| placed.name.as_deref() == Some(name) || bare(&placed.label) == name)
        };
        let wanted = bare(wanted);
        let position = wanted.parse().ok().filter(|&index| index < self.arguments.len());
        position.or_else(|| named(&wanted)).or_else(|| named(&format!("hidden_{wanted}")))
    }

    pub fn explicit(&self) -> impl Iterator<Item = &Placed> {
        self.arguments.iter().filter(|argument| !argument.hidden)
    }

    /// How many explicit arguments are wholly preloaded.
    pub fn preloaded_count(&self) -> usize {
        self.explicit().filter(|argument| argument.reason.is_none()).count()
    }

    /// Each SGPR that is set at entry, from s0: the user SGPRs, then the system ones.
    pub fn sgprs(&self) -> Vec<SgprUse> {
        let in_sgprs = |input: &Input| match input.place {
            Place::Sgpr(first) => Some((first..first + input.kind.dwords(), input.kind)),
            _ => None,
        };
        let inputs: Vec<_> = self.inputs.iter().filter_map(in_sgprs).collect();
        let end = inputs.iter().map(|(range, _)| range.end).fold(self.user_sgpr_count, u32::max);
        let use_of = |sgpr: u32| match inputs.iter().find(|(range, _)| range.contains(&sgpr)) {
            Some(&(_, kind)) => SgprUse::Input(kind),
            None if sgpr >= self.preload_base + self.preload_length => SgprUse::Init16Padding,
            None => self.preloaded_dword(sgpr.saturating_sub(self.preload_base)),
        };
        (0..end).map(use_of).collect()
    }

    fn preloaded_dword(&self, dword: u32) -> SgprUse {
        let holding = |bytes: fn(&Placed) -> u32| {
            let overlaps = move |argument: &Placed| {
                let (start, end) =
                    (argument.offset_bytes, argument.offset_bytes.saturating_add(bytes(argument)));
                start.max(4 * dword) < end.min(4 * dword + 4)
            };
            self.arguments
                .iter()
                .enumerate()
                .filter_map(move |(index, argument)| overlaps(argument).then_some(index))
        };
        let used: Vec<usize> = holding(|argument| argument.preloaded_bytes).collect();
        match holding(|argument| argument.size_bytes).next() {
            _ if !used.is_empty() => SgprUse::Arguments(used),
            Some(index) => SgprUse::Ignored(index),
            None => SgprUse::Padding,
        }
    }
}
