//! The C calling convention: parameters, results and calls.

use std::ops::Range;

use super::Expander;
use super::copy::Contents;
use super::entry::{ID_BITS, WORKITEM_IDS};
use super::memory::STACK_ALIGN_BYTES;
use super::shared::{PASSED_ON, all_inputs};
use super::value::{Value, leaves, members, width};
use crate::abi::{CallLayout, InputKind, Llvm, Slot};
use crate::ir::{
    self, AttributeSet, Call, CallArgument, Callee, Convention, Function, Instruction, Tail, Type, ValueId,
    space,
};
use crate::lower::graph::{Area, CallSite, Op, PerLaneArgument, Word, Words};
use crate::lower::unsupported::{Try, unsupported};
use crate::target::{File, PhysReg};

const RESULT_VGPRS: u64 = 32;
const MAX_BYVAL_BYTES: u64 = 4096;

fn registers_of(slots: &[Slot]) -> Vec<PhysReg> {
    let run = |slot: &Slot| match slot.clone() {
        Slot::Sgprs(run) => run.map(|number| PhysReg::new(File::Sgpr, number)).collect(),
        Slot::Vgprs(run) => run.map(|number| PhysReg::new(File::Vgpr, number)).collect(),
        Slot::Stack(_) => Vec::new(),
    };
    slots.iter().flat_map(run).collect()
}

/// The bytes of the stack that hold what the registers do not.
fn stack_of(slots: &[Slot]) -> Option<&Range<u64>> {
    if let Some(Slot::Stack(bytes)) = slots.last() { Some(bytes) } else { None }
}

fn check_signature<'t>(
    result: (&Type, &AttributeSet),
    mut parameters: impl Iterator<Item = (&'t Type, &'t AttributeSet)>,
) -> Try<()> {
    leaves(result.0)?;
    if result.0.registers(true) > RESULT_VGPRS || result.1.has("inreg") {
        return unsupported("a result that is `inreg` or wider than 32 registers");
    }
    parameters.try_for_each(|(ty, attributes)| {
        let fits = |copied: &Type| {
            let align_bytes = attributes.align_bytes().unwrap_or(copied.align_bytes());
            *ty == Type::Ptr(space::PRIVATE)
                && align_bytes <= STACK_ALIGN_BYTES
                && copied.size_bytes() <= MAX_BYVAL_BYTES
        };
        match attributes.type_of("byval") {
            Some(copied) if !fits(copied) => {
                unsupported("a `byval` argument of this size, alignment or address space")
            }
            _ => leaves(ty).map(drop),
        }
    })
}

impl Expander<'_> {
    /// The registers of a value: 16-bit elements two to a register, and the resources of fat pointers
    /// before their offsets.
    fn as_passed(&mut self, ty: &Type, value: Value, attributes: &AttributeSet) -> Try<Words> {
        let (mut scalars, mut words) = (value.into_iter(), Vec::new());
        for (part, _) in members(ty)? {
            let (scalar, elements) =
                (part.scalar(), scalars.by_ref().take(leaves(part)?.len()).collect::<Value>());
            if *scalar == Type::Ptr(space::FAT) {
                words.extend(
                    elements.iter().flat_map(|fat| &fat[1..]).chain(elements.iter().map(|fat| &fat[0])),
                );
            } else if scalar.bits() == 16 && part != scalar {
                words.extend(self.pack(part, elements));
            } else {
                for element in elements {
                    let bits = self.bits_of(scalar, element);
                    let extends = attributes.has("signext");
                    words.extend(if extends {
                        self.extend_sign(&bits, scalar.bits() as u32, bits.len())
                    } else {
                        bits
                    });
                }
            }
        }
        Ok(words)
    }

    fn as_received(&mut self, ty: &Type, mut words: &[Word]) -> Try<Value> {
        let mut value = Vec::new();
        for (part, _) in members(ty)? {
            let (own, rest) = words.split_at(part.registers(true) as usize);
            let (scalar, count) = (part.scalar(), leaves(part)?.len());
            if *scalar == Type::Ptr(space::FAT) {
                value.extend(
                    (0..count).map(|index| [&[own[4 * count + index]], &own[4 * index..][..4]].concat()),
                );
            } else if scalar.bits() == 16 {
                value.extend(self.unpack(part, own, 0));
            } else {
                value.extend(
                    own.chunks(width(scalar).max(1)).flat_map(|element| self.unpack(scalar, element, 0)),
                );
            }
            words = rest;
        }
        Ok(value)
    }

    /// Where each parameter of `function` is.
    fn parameter_slots(&self, function: &Function) -> Try<Vec<Vec<Slot>>> {
        let parameters = function.params.iter().map(|param| (&param.ty, &param.attributes));
        check_signature((&function.result, &function.result_attributes), parameters)?;
        match CallLayout::of(self.module, function, &self.target, Llvm::V22) {
            Some(layout) if !function.variadic => Ok(layout.params),
            _ => unsupported("variadic functions, or calling conventions other than C's"),
        }
    }

    /// Where each argument of a call goes.
    fn argument_slots(&self, result: &Type, call: &Call) -> Try<Vec<Vec<Slot>>> {
        let arguments = || call.arguments.iter().map(|argument| (&argument.operand.ty, &argument.attributes));
        check_signature((result, &call.result_attributes), arguments())?;
        let callee = self.module.callee(call);
        let matches = |callee: &Function| {
            let parameters = callee.params.iter().map(|param| (&param.ty, param.attributes.type_of("byval")));
            callee.result == *result
                && parameters.eq(arguments().map(|(ty, attributes)| (ty, attributes.type_of("byval"))))
        };
        if call.convention != Convention::C || !callee.is_none_or(matches) {
            return unsupported("a call that is not of the C convention, or not of its callee's type");
        }
        if let Some(callee) = callee {
            return self.parameter_slots(callee);
        }
        let displaces_input =
            |register: &PhysReg| register.file() == File::Sgpr && (4..16).contains(&register.number());
        let targets = self.module.address_taken().into_iter();
        let mut layouts = targets.filter_map(|callee| self.parameter_slots(&self.module[callee]).ok());
        if layouts.any(|slots| registers_of(&slots.concat()).iter().any(displaces_input)) {
            return unsupported(
                "an indirect call in a module whose `inreg` parameters take the SGPRs of unused inputs",
            );
        }
        Ok(CallLayout::indirect_arguments(call, &self.target))
    }

    pub(super) fn receive_call(&mut self) -> Try<()> {
        let slots = self.parameter_slots(self.function)?;
        for (index, (param, slots)) in self.function.params.iter().zip(slots).enumerate() {
            self.build.origin.span = param.span;
            let mut words: Words =
                registers_of(&slots).into_iter().flat_map(|register| self.register(register, 1)).collect();
            if let Some(bytes) = stack_of(&slots) {
                let at = self.frame(Area::Incoming, bytes.start);
                words.extend(match param.attributes.type_of("byval") {
                    Some(_) => at.base,
                    None => self.load_bytes(&at, (bytes.end - bytes.start) as u32),
                });
            }
            let value = self.as_received(&param.ty, &words)?;
            self.define(ValueId(index), value)?;
        }
        Ok(())
    }

    /// Writes the part of an argument that goes on the stack, and gives the words for its registers.
    fn pass_argument(&mut self, argument: &CallArgument, slots: &[Slot]) -> Try<Words> {
        let value = self.operand(&argument.operand)?;
        let mut words = self.as_passed(&argument.operand.ty, value, &argument.attributes)?;
        let Some(bytes) = stack_of(slots) else { return Ok(words) };
        let to = self.frame(Area::Outgoing, bytes.start);
        let rest = words.split_off(registers_of(slots).len());
        match argument.attributes.type_of("byval") {
            Some(copied) => {
                let from = Contents::Memory(self.copied_pointer(argument)?);
                self.fill(&to, &from, &[Word::Const(copied.size_bytes() as u32)], false)?;
            }
            None => self.store_bytes(&to, 4 * rest.len() as u32, &rest),
        }
        Ok(words)
    }

    pub(super) fn give_back(&mut self, result: Value) -> Try<()> {
        self.build.origin = self.build.graph.blocks[self.build.block].origin;
        let mut args = Vec::new();
        if self.layout.is_none() {
            let words = self.as_passed(&self.function.result, result, &self.function.result_attributes)?;
            args.push(self.register(PhysReg::RETURN_ADDRESS, 2));
            args.extend(words.into_iter().map(|word| vec![word]));
        }
        self.build.add(Op::Return, args, 0);
        Ok(())
    }

    /// The fixed inputs for a call, but none in a register that an argument has `taken`.
    fn pass_inputs(&mut self, callee: Option<&Function>, taken: &[PhysReg]) -> Try<Vec<(PhysReg, Words)>> {
        let known = callee.and_then(|callee| self.shared.inputs_needed.get(&callee.id));
        let needed = known.cloned().unwrap_or_else(all_inputs);
        let mut passed = Vec::new();
        for kind in PASSED_ON.into_iter().filter(|kind| needed.contains(kind)) {
            let Some(first) = CallLayout::fixed_sgpr(kind).map(|number| PhysReg::new(File::Sgpr, number))
            else {
                continue;
            };
            match (taken.contains(&first), kind) {
                _ if self.ttmp_place(kind).is_some() => {}
                (true, InputKind::LdsKernelId) => {
                    return unsupported("an `inreg` argument in s15, where the LDS kernel id goes");
                }
                (true, _) => {}
                (false, _) => passed.extend(self.input(kind).map(|words| (first, words))),
            }
        }
        if InputKind::WORKITEM_IDS.iter().any(|kind| needed.contains(kind)) {
            let mut packed =
                if self.layout.is_none() { self.register(WORKITEM_IDS, 1) } else { vec![Word::ZERO] };
            for (axis, kind) in
                (0..).zip(InputKind::WORKITEM_IDS).filter(|_| self.layout.is_some()).collect::<Vec<_>>()
            {
                let id = self.input(kind).unwrap_or_default();
                self.build.deposit(&mut packed, axis * ID_BITS, &id);
            }
            passed.push((WORKITEM_IDS, packed));
        }
        Ok(passed)
    }

    /// Whether `next` returns the call's result as it is, from a function that has a caller to go back to.
    fn is_last(&self, instruction: &Instruction, call: &Call, next: Option<&Instruction>) -> bool {
        let extended = |name| !self.function.result_attributes.has(name) || call.result_attributes.has(name);
        let returns = match next.map(|next| &next.op) {
            Some(ir::Op::Ret(None)) => true,
            Some(ir::Op::Ret(Some(value))) => value.local().is_some() && value.local() == instruction.result,
            _ => false,
        };
        returns && self.layout.is_none() && extended("signext") && extended("zeroext")
    }

    pub(super) fn call(
        &mut self,
        instruction: &Instruction,
        call: &Call,
        next: Option<&Instruction>,
    ) -> Try<Value> {
        let (callee, slots) = (self.module.callee(call), self.argument_slots(&instruction.ty, call)?);
        let target = match &call.callee {
            Callee::Direct(id) => self.function_address(*id)?,
            // clang keeps a virtual function's address as a global pointer, which has the same bits.
            Callee::Indirect(target) if target.ty == Type::Ptr(space::GLOBAL) => {
                self.operand(target)?.concat()
            }
            Callee::Indirect(target) => self.typed(target, &Type::Ptr(space::FLAT))?,
            Callee::Asm(_) => return unsupported("inline assembly here"),
        };
        let in_registers = slots.iter().all(|slots| stack_of(slots).is_none());
        let tail = match call.tail {
            tail if in_registers && self.is_last(instruction, call, next) => tail,
            Tail::Required => {
                return unsupported("a `musttail` call with stack arguments, or not followed by its return");
            }
            _ => Tail::Plain,
        };
        let link = if matches!(tail, Tail::Allowed | Tail::Required) {
            self.register(PhysReg::RETURN_ADDRESS, 2)
        } else {
            Vec::new()
        };
        let (mut registers, mut args) = (Vec::new(), vec![target, link]);
        for (first, words) in self.pass_inputs(callee, &registers_of(&slots.concat()))? {
            registers.push((first, None));
            args.push(words);
        }
        for (index, (argument, slots)) in call.arguments.iter().zip(slots).enumerate() {
            let words = self.pass_argument(argument, &slots)?;
            let scalar = PerLaneArgument {
                call: instruction.span,
                callee: callee.map(|callee| callee.id),
                index,
                argument: argument.span,
            };
            for (register, word) in registers_of(&slots).into_iter().zip(words) {
                registers.push((register, (register.file() == File::Sgpr).then(|| scalar.clone())));
                args.push(vec![word]);
            }
        }
        let result = self.build.add(
            Op::Call(Box::new(CallSite { registers, tail })),
            args,
            instruction.ty.registers(true) as u32,
        );
        self.as_received(&instruction.ty, &result)
    }
}
