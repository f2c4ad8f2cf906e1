//! What a kernel's body tells about its layout.
//!
//! llc optimises a little before it decides anything, and this scan follows it in three ways: dead
//! code does not count, constant offsets are folded, and `alwaysinline` callees are part of the kernel.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::hidden::{HIDDEN, PRELOADABLE};
use super::{HiddenRead, InputKind};
use crate::ir::{
    Call, Callee, CastOp, Convention, Function, GepOffset, GlobalId, Instruction, Module, Op, Operand, Type,
    ValueId, space,
};
use crate::source::{Span, limits};

pub struct Body {
    /// For each parameter, its rank by first use.
    pub first_reads: Vec<Option<usize>>,
    pub hidden_reads: [HiddenRead; PRELOADABLE],
    pub needed: BTreeSet<InputKind>,
    pub has_frame: bool,
    pub passes_lds_kernel_id: bool,
}

impl Body {
    pub fn of(module: &Module, kernel: &Function) -> Self {
        let inlined = inlined_into(module, kernel);
        let mut hidden_reads = [HiddenRead::Unread; PRELOADABLE];
        for function in &inlined {
            note_hidden_reads(module, function, &mut hidden_reads);
        }
        let calls_out = |function: &&Function| {
            function.calls().any(|(_, call)| match module.callee(call) {
                Some(callee) => !callee.is_intrinsic() && !is_inlined(callee),
                None => !matches!(call.callee, Callee::Asm(_)),
            })
        };
        let has_frame =
            inlined.iter().any(|function| calls_out(function) || has_stack_object(module, function));
        let reach = module.reach(kernel);
        let callees: Vec<&Function> = reach.callees.iter().map(|&id| &module[id]).collect();
        let mut needed: BTreeSet<_> =
            callees.iter().chain([&kernel]).flat_map(|f| inputs_read(module, f)).collect();
        if reach.calls_unknown {
            needed.extend(InputKind::OPTIONAL);
        } else if has_frame {
            needed.insert(InputKind::FlatScratchInit);
        }
        Body {
            first_reads: first_reads(kernel),
            hidden_reads,
            needed,
            has_frame,
            passes_lds_kernel_id: needs_lds_table(module, &callees),
        }
    }
}

pub fn uses_printf(module: &Module) -> bool {
    let is_printf = |function: &Function| function.name == "printf" && !function.is_defined();
    let mut calls = module.functions.iter().flat_map(Function::calls);
    module.metadata.named("llvm.printf.fmts").is_some()
        || (module.functions.iter().any(is_printf)
            && calls.any(|(_, call)| module.callee(call).is_some_and(is_printf)))
}

fn is_inlined(function: &Function) -> bool {
    function.is_defined() && function.attributes.has("alwaysinline")
}

/// `kernel`, and the functions that llc inlines into it.
fn inlined_into<'a>(module: &'a Module, kernel: &'a Function) -> Vec<&'a Function> {
    let (mut functions, mut seen, mut next) = (vec![kernel], FxHashSet::from_iter([kernel.id]), 0);
    while let Some(&function) = functions.get(next) {
        let callees = function.calls().filter_map(|(_, call)| module.callee(call));
        functions.extend(callees.filter(|callee| is_inlined(callee) && seen.insert(callee.id)));
        next += 1;
    }
    functions
}

/// The instructions that have an effect or feed one, in written order.
fn live_instructions(function: &Function) -> Vec<&Instruction> {
    let has_effect = |instruction: &Instruction| match &instruction.op {
        Op::Load { access, .. } => access.volatile || access.atomic.is_some(),
        Op::Call(_) | Op::AtomicRmw { .. } | Op::CmpXchg { .. } | Op::Unknown { .. } => true,
        _ => instruction.result.is_none(),
    };
    let mut used = FixedBitSet::with_capacity(function.locals.len());
    let mut pending: Vec<_> = function.instructions().filter(|instruction| has_effect(instruction)).collect();
    while let Some(instruction) = pending.pop() {
        let operands = instruction.op.operands().into_iter().filter_map(Operand::local);
        pending.extend(
            operands.filter(|value| !used.put(value.0)).filter_map(|value| function.definition(value)),
        );
    }
    let is_used = |instruction: &Instruction| instruction.result.is_some_and(|value| used.contains(value.0));
    function.instructions().filter(|instruction| has_effect(instruction) || is_used(instruction)).collect()
}

fn first_reads(kernel: &Function) -> Vec<Option<usize>> {
    let (mut ranks, mut next) = (vec![None; kernel.params.len()], 0);
    let operands = live_instructions(kernel).into_iter().flat_map(|instruction| instruction.op.operands());
    for value in operands.filter_map(Operand::local) {
        if let Some(rank @ None) = ranks.get_mut(value.0) {
            *rank = Some(next);
            next += 1;
        }
    }
    ranks
}

fn intrinsic<'a>(module: &'a Module, instruction: &Instruction) -> Option<&'a str> {
    let Op::Call(call) = &instruction.op else { return None };
    module.callee(call)?.name.strip_prefix("llvm.")
}

fn note_hidden_reads(module: &Module, function: &Function, reads: &mut [HiddenRead; PRELOADABLE]) {
    if !function
        .instructions()
        .any(|instruction| intrinsic(module, instruction) == Some("amdgcn.implicitarg.ptr"))
    {
        return;
    }
    for instruction in live_instructions(function) {
        let Op::Load { address, access } = &instruction.op else { continue };
        let offsets = hidden_offsets(module, function, address, limits::NESTING_DEPTH);
        let simple = !access.volatile && access.atomic.is_none() && offsets.len() == 1;
        let bytes = instruction
            .ty
            .bits()
            .div_ceil(8)
            .max(instruction.ty.size_bytes() * u64::from(instruction.ty.is_aggregate()));
        for start in offsets {
            for (hidden, read) in HIDDEN.iter().zip(&mut *reads) {
                let (first, size) = (i64::from(hidden.offset_bytes), hidden.size_bytes);
                if simple && start == first && instruction.ty == Type::Int(8 * size) {
                    *read = HiddenRead::Exact;
                } else if start < first + i64::from(size) && first < start.saturating_add_unsigned(bytes) {
                    *read = (*read).max(HiddenRead::Misshapen);
                }
            }
        }
    }
}

/// The offsets in the hidden block that `address` may have: one, or two where a `select` of constants is an index.
fn hidden_offsets(module: &Module, function: &Function, address: &Operand, depth: usize) -> Vec<i64> {
    let definition = |operand: &Operand| function.definition(operand.local()?);
    let Some(instruction) = definition(address).filter(|_| depth > 0) else { return Vec::new() };
    let Op::GetElementPtr { pointee, base, indices } = &instruction.op else {
        return Vec::from_iter(
            (intrinsic(module, instruction) == Some("amdgcn.implicitarg.ptr")).then_some(0),
        );
    };
    let mut offsets = hidden_offsets(module, function, base, depth - 1);
    let Some(added) = GepOffset::new(pointee, indices) else { return Vec::new() };
    for (index, stride) in added.scaled {
        let (&[offset], Some(Op::Select { then, otherwise, .. })) =
            (&offsets[..], definition(index).map(|i| &i.op))
        else {
            return Vec::new();
        };
        let choices = [then, otherwise]
            .map(|n| Some(offset.wrapping_add(n.signed()?.wrapping_mul(stride.cast_signed()))));
        offsets = choices.into_iter().collect::<Option<_>>().unwrap_or_default();
    }
    offsets.into_iter().map(|offset| offset.wrapping_add(added.constant_bytes)).collect()
}

/// The optional inputs that the instructions of `function` read, on some processor.
fn inputs_read(module: &Module, function: &Function) -> Vec<InputKind> {
    let mut kinds = Vec::new();
    for instruction in function.instructions() {
        match intrinsic(module, instruction) {
            Some("amdgcn.dispatch.ptr") => kinds.push(InputKind::DispatchPtr),
            Some("amdgcn.dispatch.id") => kinds.push(InputKind::DispatchId),
            Some("amdgcn.queue.ptr" | "trap" | "debugtrap" | "ubsantrap") => kinds.push(InputKind::QueuePtr),
            _ => {}
        }
        match &instruction.op {
            // llc may move a private array to LDS, and then indexes it by the sizes in the dispatch packet.
            Op::Alloca { .. } => kinds.push(InputKind::DispatchPtr),
            Op::Cast { op: CastOp::AddrSpaceCast, value }
                if *value.ty.scalar() == Type::Ptr(space::PRIVATE) =>
            {
                kinds.push(InputKind::FlatScratchInit);
            }
            Op::Unknown { .. } => kinds.extend(InputKind::OPTIONAL),
            _ => {}
        }
    }
    kinds
}

/// Whether some `alloca` stays in memory: one that is accessed as volatile, whose address escapes,
/// or that is too long for a vector and indexed by a variable.
fn has_stack_object(module: &Module, function: &Function) -> bool {
    const LONGEST_VECTOR_BYTES: u64 = 16 * 8;
    let mut slot_bytes: FxHashMap<ValueId, u64> = FxHashMap::default();
    live_instructions(function).into_iter().any(|instruction| {
        let slot = |operand: &Operand| slot_bytes.get(&operand.local()?).copied();
        let bytes = match &instruction.op {
            Op::Alloca { count: Some(count), .. } if count.signed().is_none() => return true,
            Op::Alloca { allocated, .. } => Some(allocated.size_bytes()),
            Op::GetElementPtr { base, indices, .. } => match slot(base) {
                Some(LONGEST_VECTOR_BYTES..) if indices.iter().any(|index| index.local().is_some()) => {
                    return true;
                }
                bytes => bytes,
            },
            Op::Cast { op: CastOp::AddrSpaceCast, value } => slot(value),
            Op::Load { address, access } => return access.volatile && slot(address).is_some(),
            Op::Store { value, address, access } => {
                return slot(value).is_some() || (access.volatile && slot(address).is_some());
            }
            op => {
                return intrinsic(module, instruction).is_none()
                    && op.operands().into_iter().any(|o| slot(o).is_some());
            }
        };
        slot_bytes.extend(instruction.result.zip(bytes));
        false
    })
}

/// Whether `callees` find LDS through the table that the kernel id indexes. llc avoids the table for
/// a variable that only one kernel reaches, and for those that share the kernels of the most used one.
fn needs_lds_table(module: &Module, callees: &[&Function]) -> bool {
    let lds_of = |function: &Function| {
        let named = module.globals_named_by(function).into_iter();
        named.filter(|&id| module[id].address_space == space::LDS).collect::<Vec<_>>()
    };
    let own: Vec<_> =
        callees.iter().filter(|callee| !is_inlined(callee)).flat_map(|callee| lds_of(callee)).collect();
    if own.is_empty() || own.iter().any(|&id| module[id].is_launch_lds()) {
        return !own.is_empty();
    }
    let mut kernels_of = BTreeMap::<_, BTreeSet<_>>::new();
    for kernel in module.definitions().filter(|function| function.is_kernel()) {
        let callees =
            module.reach(kernel).callees.into_iter().map(|id| &module[id]).filter(|f| !is_inlined(f));
        for variable in callees.flat_map(lds_of).filter(|&id| !module[id].is_launch_lds()) {
            kernels_of.entry(variable).or_default().insert(kernel.id);
        }
    }
    let smallest_first = |id: &GlobalId| (std::cmp::Reverse(module[*id].ty.size_bytes()), &module[*id].name);
    let root = kernels_of
        .iter()
        .max_by_key(|(id, kernels)| (kernels.len(), smallest_first(id)))
        .map(|(_, kernels)| kernels);
    own.iter().filter_map(|id| kernels_of.get(id)).any(|kernels| kernels.len() > 1 && Some(kernels) != root)
}

pub fn enables_flat_scratch(function: &Function) -> bool {
    let features = function.attributes.value("target-features").unwrap_or_default();
    features.split(',').any(|feature| feature == "+enable-flat-scratch")
}

/// The first call of the C convention in `function` that passes an `inreg` argument.
pub fn inreg_call(module: &Module, function: &Function) -> Option<Span> {
    let passes_inreg = |call: &Call| {
        let params = module
            .callee(call)
            .map_or(&[][..], |callee| &callee.params)
            .iter()
            .map(|param| &param.attributes);
        call.arguments
            .iter()
            .map(|argument| &argument.attributes)
            .chain(params)
            .any(|attributes| attributes.has("inreg"))
    };
    let is_real = |call| module.callee(call).is_none_or(|callee| !callee.is_intrinsic());
    let mut calls = function.calls().filter(|&(_, call)| call.convention == Convention::C && is_real(call));
    calls.find(|(_, call)| passes_inreg(call)).map(|(instruction, _)| instruction.span)
}
