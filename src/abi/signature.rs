//! All that a kernel's layout depends on, apart from the target.

use std::collections::BTreeSet;

use super::hidden::{BLOCK_BYTES, HIDDEN, Listed, PRELOADABLE, VERSION_4_BLOCK_BYTES};
use super::shape::Shape;
use super::{HiddenRead, InputKind, Llvm, scan};
use crate::ir::{Convention, Function, Module, Name, Type, ValueId};
use crate::source::Span;
use crate::target::Target;

/// A kernel as layout sees it. Reorder `arguments` or change any public field, and lay it out again.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub name: String,
    /// The explicit arguments.
    pub arguments: Vec<Argument>,
    /// The parameters marked `"amdgpu-hidden-argument"`, which follow them.
    pub hidden_params: Vec<Argument>,
    /// The inputs that an `amdgpu-no-*` attribute or a workgroup extent of 1 turns off.
    pub ruled_out: BTreeSet<InputKind>,
    /// Those of [`InputKind::OPTIONAL`] that the kernel or a callee may need.
    pub needed: BTreeSet<InputKind>,
    /// 0 if there is no hidden block.
    pub hidden_block_bytes: u32,
    /// For each preloadable hidden argument.
    pub hidden_reads: [HiddenRead; PRELOADABLE],
    /// Whether a callee reads the LDS kernel id, which the kernel then writes to s15.
    pub passes_lds_kernel_id: bool,
    /// Whether llc's marking pass looks at the kernel: not for `spir_kernel`.
    pub markable: bool,
    /// The workgroup ids whose cluster id is not ruled out, which keeps them on in LLVM 22.
    pub(super) cluster_ids: BTreeSet<InputKind>,
    /// The hidden arguments that this kernel's attributes or body keep out of the metadata.
    pub(super) unlisted: BTreeSet<&'static str>,
    /// The hidden block is that of code object version 4.
    pub(super) is_version_4: bool,
    /// It has `+enable-flat-scratch`.
    pub(super) enables_flat_scratch: bool,
    /// It has a call or a stack object, which is what LLVM 19 goes by for flat-scratch init.
    pub(super) has_frame: bool,
    /// A call that passes an `inreg` argument.
    pub(super) inreg_call: Option<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// Its index in the signature as written.
    pub position: usize,
    /// The name in the metadata: from `!kernel_arg_name`, else the IR's.
    pub name: Option<String>,
    /// What to call it: its name in the source where that is known, else `%name` or `%3`.
    pub label: String,
    /// The parameter's type or, if `byref`, what it points to.
    pub ty: Type,
    pub inreg: bool,
    /// Its rank by first use, from 0; `None` if it is never read.
    pub first_read: Option<usize>,
    pub span: Span,
    pub byref: bool,
    pub(super) nest: bool,
    pub(super) noalias: bool,
    pub(super) shape: Shape,
}

impl Argument {
    /// An argument passed by value, which is read.
    pub fn new(position: usize, name: &str, ty: Type, inreg: bool) -> Self {
        Argument {
            position,
            name: Some(name.to_owned()),
            label: format!("%{}", Name(name)),
            shape: Shape::by_value(&ty),
            ty,
            inreg,
            first_read: Some(position),
            span: Span::default(),
            byref: false,
            nest: false,
            noalias: false,
        }
    }

    pub fn size_bytes(&self) -> u32 {
        self.shape.extent.size_bytes
    }

    pub fn align_bytes(&self) -> u32 {
        self.shape.extent.align_bytes
    }

    /// The bytes after its last part.
    pub fn tail_padding_bytes(&self) -> u32 {
        self.size_bytes().saturating_sub(self.shape.parts_end_bytes)
    }

    fn of(module: &Module, kernel: &Function, position: usize, first_read: Option<usize>) -> Self {
        let param = &kernel.params[position];
        let metadata = &module.metadata;
        let opencl_name =
            kernel.attachment("kernel_arg_name").and_then(|names| metadata.string(names, position));
        let debug_name = metadata.parameter(kernel, position).and_then(|variable| metadata.name(variable));
        let pointee = param.attributes.type_of("byref");
        Argument {
            position,
            name: opencl_name.map(str::to_owned).or(param.name.clone()).filter(|name| !name.is_empty()),
            label: match opencl_name.or(debug_name).filter(|name| !name.is_empty()) {
                Some(name) => name.to_owned(),
                None => format!("%{}", Name(&kernel[ValueId(position)].name)),
            },
            ty: pointee.unwrap_or(&param.ty).clone(),
            inreg: param.attributes.has("inreg"),
            first_read,
            span: param.span,
            byref: pointee.is_some(),
            nest: param.attributes.has("nest"),
            noalias: param.attributes.has("noalias"),
            shape: match pointee {
                Some(pointee) => Shape::by_reference(pointee, param.attributes.align_bytes()),
                None => Shape::by_value(&param.ty),
            },
        }
    }
}

impl Signature {
    pub fn of(module: &Module, kernel: &Function) -> Self {
        let attributes = &kernel.attributes;
        let body = scan::Body::of(module, kernel);
        let all = (0..kernel.params.len())
            .map(|index| Argument::of(module, kernel, index, body.first_reads[index]));
        let (hidden_params, arguments) = all
            .partition(|argument| kernel.params[argument.position].attributes.has("amdgpu-hidden-argument"));

        let most_threads = kernel.target_attributes().workgroup_range().1;
        let extents = module.required_workgroup_size(kernel).unwrap_or([most_threads; 3]);
        let flat = InputKind::WORKITEM_IDS.into_iter().zip(extents).filter(|&(_, extent)| extent == 1);
        let optional =
            InputKind::OPTIONAL.into_iter().chain(InputKind::WORKGROUP_IDS).chain(InputKind::WORKITEM_IDS);
        let ruled_out =
            optional.filter(|kind| kind.is_ruled_out(kernel, Llvm::V19)).chain(flat.map(|(kind, _)| kind));
        let cluster_ids = InputKind::WORKGROUP_IDS
            .into_iter()
            .filter(|kind| !attributes.has(&kind.attribute().replace("workgroup", "cluster")));

        let unlisted = HIDDEN.iter().filter(|hidden| match hidden.listed {
            Listed::Unless(attribute) => attributes.has(attribute),
            Listed::WithPrintf => !scan::uses_printf(module),
            Listed::WithLaunchLds => !module.has_launch_lds(kernel),
            Listed::Always | Listed::WithoutApertures | Listed::WithQueuePtr => false,
        });
        let stated_bytes =
            attributes.value("amdgpu-implicitarg-num-bytes").and_then(|bytes| bytes.parse::<u16>().ok());
        let has_block = !attributes.has("amdgpu-no-implicitarg-ptr");
        let is_version_4 = module.code_object_version == 4;
        let usual_bytes = if is_version_4 { VERSION_4_BLOCK_BYTES } else { BLOCK_BYTES };
        Signature {
            is_version_4,
            name: kernel.name.clone(),
            arguments,
            hidden_params,
            ruled_out: ruled_out.collect(),
            needed: body.needed,
            hidden_block_bytes: if has_block { stated_bytes.map_or(usual_bytes, u32::from) } else { 0 },
            hidden_reads: if is_version_4 { Default::default() } else { body.hidden_reads },
            passes_lds_kernel_id: body.passes_lds_kernel_id,
            markable: kernel.convention == Convention::Kernel,
            cluster_ids: cluster_ids.collect(),
            unlisted: unlisted.map(|hidden| hidden.name).collect(),
            enables_flat_scratch: scan::enables_flat_scratch(kernel),
            has_frame: body.has_frame,
            inreg_call: scan::inreg_call(module, kernel),
        }
    }

    /// The inputs that llc enables for the kernel, in order.
    pub(super) fn enabled_inputs(&self, target: &Target, llvm: Llvm) -> Vec<InputKind> {
        use InputKind::*;
        let wanted = |kind| !self.ruled_out.contains(&kind);
        let architected = !target.family.scratch_descriptor;
        let has_flat = target.family.generation > 6 || target.processor.flat_addressing;
        let flat_scratch = self.enables_flat_scratch
            || if llvm == Llvm::V19 { self.has_frame } else { wanted(FlatScratchInit) };
        let workgroup_id = |kind| wanted(kind) || (llvm == Llvm::V22 && self.cluster_ids.contains(&kind));
        let has_arguments = !self.arguments.is_empty() || !self.hidden_params.is_empty();
        let inputs = [
            (PrivateSegmentBuffer, !architected && !self.enables_flat_scratch),
            (DispatchPtr, wanted(DispatchPtr)),
            (QueuePtr, wanted(QueuePtr) && (llvm == Llvm::V22 || self.is_version_4)),
            (KernargSegmentPtr, has_arguments || self.hidden_block_bytes > 0),
            (DispatchId, wanted(DispatchId)),
            (FlatScratchInit, has_flat && !architected && flat_scratch),
            (WorkgroupIdX, true),
            (WorkgroupIdY, workgroup_id(WorkgroupIdY)),
            (WorkgroupIdZ, workgroup_id(WorkgroupIdZ)),
            (PrivateSegmentWaveOffset, !architected),
            (WorkitemIdX, true),
            (WorkitemIdY, wanted(WorkitemIdY) || wanted(WorkitemIdZ)),
            (WorkitemIdZ, wanted(WorkitemIdZ)),
        ];
        inputs.into_iter().filter_map(|(kind, on)| on.then_some(kind)).collect()
    }
}
