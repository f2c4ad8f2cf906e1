//! What a function is given at entry: ids, pointers, and a kernel's arguments.

use super::Expander;
use super::memory::Pointer;
use super::value::{Value, leaves, members};
use crate::abi::{self, CallLayout, HIDDEN, InputKind, Place, kernarg_type};
use crate::ir::{Type, ValueId};
use crate::lower::graph::{Op, Space, Word, Words};
use crate::lower::unsupported::{Try, unsupported};
use crate::machine::Symbol;
use crate::target::{File, PhysReg};

/// A callable function gets all three workitem ids here, in fields of this many bits.
pub const WORKITEM_IDS: PhysReg = PhysReg::new(File::Vgpr, 31);
pub const ID_BITS: u32 = 10;

impl Expander<'_> {
    fn at_entry(&mut self, op: Op, args: Vec<Words>, dwords: u32) -> Words {
        let back = std::mem::take(&mut self.build.block);
        let words = self.build.pure(op, args, dwords);
        self.build.block = back;
        words
    }

    pub(super) fn register(&mut self, first: PhysReg, dwords: u32) -> Words {
        self.at_entry(Op::Input(first), Vec::new(), dwords)
    }

    fn sgprs(&mut self, first: u32, dwords: u32) -> Words {
        self.register(PhysReg::new(File::Sgpr, first), dwords)
    }

    /// `None` if a kernel's attributes or launch bounds rule it out.
    pub(super) fn input(&mut self, kind: InputKind) -> Option<Words> {
        let axis = InputKind::WORKITEM_IDS.iter().position(|&id| id == kind);
        let place = match (self.layout, kind, axis) {
            (Some(layout), InputKind::ImplicitArgPtr, _) => {
                let segment = self.input(InputKind::KernargSegmentPtr)?;
                return Some(self.build.offset(&segment, layout.hidden_offset_bytes.into()));
            }
            (Some(_), InputKind::LdsKernelId, _) => {
                return Some(vec![Word::Const(
                    self.shared.kernels.iter().position(|&kernel| kernel == self.function.id)? as u32,
                )]);
            }
            (Some(layout), ..) => layout.input(kind)?,
            (None, _, Some(axis)) => {
                Place::Vgpr { number: WORKITEM_IDS.number(), shift: axis as u32 * ID_BITS, packed: true }
            }
            (None, ..) => self.ttmp_place(kind).or(CallLayout::fixed_sgpr(kind).map(Place::Sgpr))?,
        };
        match place {
            Place::Sgpr(first) => Some(self.sgprs(first, kind.dwords())),
            Place::Vgpr { number, shift, packed } => {
                let ids = self.register(PhysReg::new(File::Vgpr, number), 1)[0];
                if !packed || self.layout.is_some_and(|layout| layout.input(InputKind::WorkitemIdY).is_none())
                {
                    self.build.at_most(ids, (1 << ID_BITS) - 1);
                }
                Some(vec![self.build.field(ids, shift, ID_BITS)])
            }
            Place::Ttmp { number, shift } => {
                let ids =
                    self.build.pure(Op::Named(Symbol::new(&format!("ttmp{number}")).as_str()), Vec::new(), 1)
                        [0];
                // x has a register to itself.
                Some(vec![if kind == InputKind::WorkgroupIdX {
                    ids
                } else {
                    self.build.field(ids, shift, 16)
                }])
            }
        }
    }

    /// Where every function finds a workgroup id, on the processors that keep those in trap registers.
    pub(super) fn ttmp_place(&self, kind: InputKind) -> Option<Place> {
        abi::special_place(kind, &self.target, None).filter(|place| matches!(place, Place::Ttmp { .. }))
    }

    pub(super) fn required_input(&mut self, kind: InputKind) -> Try<Words> {
        match self.input(kind) {
            Some(words) => Ok(words),
            None if InputKind::WORKITEM_IDS.contains(&kind)
                && !self.function.attributes.has(&kind.attribute()) =>
            {
                Ok(vec![Word::ZERO])
            }
            None => unsupported(format!("a use of {}, which this function is not given", kind.code())),
        }
    }

    /// Bytes at a known place in the kernarg segment: from their SGPRs if they are preloaded, else from
    /// the loads that open the kernel.
    pub(super) fn read_arguments(&mut self, at: &Pointer, bytes: u32) -> Option<Words> {
        let layout = self.layout.filter(|_| at.space == Space::Constant)?;
        let first = u32::try_from(at.offset).ok()?;
        let end = first.checked_add(bytes).filter(|&end| end <= layout.kernarg_size_bytes)?;
        let segment = self.input(InputKind::KernargSegmentPtr).filter(|segment| *segment == at.base)?;
        let dword = |dword: u32| match dword < layout.preload_length {
            true => self.sgprs(layout.preload_base + dword, 1)[0],
            false => self.at_entry(Op::Kernarg(dword), vec![segment.clone()], 1)[0],
        };
        let dwords: Words = (first / 4..end.div_ceil(4)).map(dword).collect();
        Some(self.build.extract(&dwords, 8 * (first % 4), 8 * bytes))
    }

    pub(super) fn receive_parameters(&mut self) -> Try<()> {
        let Some(layout) = self.layout else { return self.receive_call() };
        let mut explicit = layout.explicit().map(|argument| argument.offset_bytes);
        let mut hidden = HIDDEN.iter();
        let mut read = vec![false; self.function.locals.len()];
        let operands = self.function.instructions().flat_map(|instruction| instruction.op.operands());
        operands.filter_map(|operand| operand.local()).for_each(|id| read[id.0] = true);
        for (index, param) in self.function.params.iter().enumerate() {
            self.build.origin.span = param.span;
            let offset = match param.attributes.has("amdgpu-hidden-argument") {
                true => hidden
                    .next()
                    .filter(|field| param.ty == Type::Int(8 * field.size_bytes))
                    .map(|field| layout.hidden_offset_bytes + field.offset_bytes),
                false => explicit.next(),
            };
            let Some(offset) = offset else {
                return unsupported("hidden parameters in another order than the hidden block's");
            };
            if read[index] {
                let value = self.argument(&param.ty, param.attributes.has("byref"), offset)?;
                self.define(ValueId(index), value)?;
            }
        }
        Ok(())
    }

    fn argument(&mut self, ty: &Type, byref: bool, offset: u32) -> Try<Value> {
        let at =
            Pointer::new(Space::Constant, self.required_input(InputKind::KernargSegmentPtr)?, offset.into());
        if byref {
            return Ok(vec![self.build.offset(&at.base, at.offset)]);
        }
        let parts = members(ty)?;
        let (mut stored, mut value) = (self.load_value(&kernarg_type(ty), &at)?.into_iter(), Vec::new());
        for (member, _) in parts {
            let elements: Value = stored.by_ref().take(leaves(member)?.len()).collect();
            // Of fat pointers, all the resources come first, and then all the offsets.
            value.extend(elements.into_iter().map(|element| match member.has_fat_pointer() {
                true => [stored.next().unwrap_or_default(), element].concat(),
                false => element,
            }));
        }
        Ok(value)
    }
}
