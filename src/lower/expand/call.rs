//! The C calling convention, for values that fit in registers; and inline assembly.

use std::collections::BTreeSet;

use super::Expander;
use super::entry::{ID_BITS, WORKITEM_IDS};
use super::intrinsic::input_read_by;
use super::value::{Value, leaves, width};
use crate::abi::{CallLayout, InputKind, Llvm, Slot};
use crate::ir::{
    self, AttributeSet, Call, Callee, Convention, Function, Instruction, Tail, Type, ValueId, space,
};
use crate::lower::graph::{CallSite, Op, Word, Words};
use crate::lower::{PerLaneArgument, Try, unsupported};
use crate::target::{File, PhysReg};

const RETURN_ADDRESS: PhysReg = PhysReg::new(File::Sgpr, 30);
const RESULT_VGPRS: u64 = 32;
/// What a callee can ask for, apart from the workitem ids.
const PASSED_ON: [InputKind; 8] = {
    use InputKind::*;
    [DispatchPtr, QueuePtr, ImplicitArgPtr, DispatchId, WorkgroupIdX, WorkgroupIdY, WorkgroupIdZ, LdsKernelId]
};

/// The scalars and vectors of `ty`.
fn parts(ty: &Type) -> Vec<&Type> {
    match ty.is_aggregate() {
        true => (0..).map_while(|index| ty.member(index)).flat_map(|(member, _)| parts(member)).collect(),
        false => vec![ty],
    }
}

fn on_the_stack<T>() -> Try<T> {
    unsupported("arguments or results that are passed on the stack")
}

impl Expander<'_> {
    /// The registers of a value: 16-bit elements two to a register, and the resources of fat pointers
    /// before their offsets.
    fn as_passed(&mut self, ty: &Type, value: Value, attributes: &AttributeSet) -> Try<Words> {
        let (mut scalars, mut words) = (value.into_iter(), Vec::new());
        for part in parts(ty) {
            let (scalar, elements) =
                (part.scalar(), scalars.by_ref().take(leaves(part)?.len()).collect::<Value>());
            if *scalar == Type::Ptr(space::FAT) {
                words.extend(elements.iter().flat_map(|it| &it[1..]).chain(elements.iter().map(|it| &it[0])));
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
        let (_, mut value) = (leaves(ty)?, Vec::new());
        for part in parts(ty) {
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

    /// The registers of each parameter of `function`.
    fn parameter_registers(&self, function: &Function) -> Try<Vec<Vec<PhysReg>>> {
        let layout =
            CallLayout::of(self.module, function, &self.target, Llvm::V22).filter(|_| !function.variadic);
        let Some(layout) = layout else {
            return unsupported("variadic functions, or calling conventions other than C's");
        };
        if layout.result_vgprs.is_none() || function.result_attributes.has("inreg") {
            return unsupported("a result that is `inreg` or wider than 32 registers");
        }
        let registers = |slot: &Slot| match slot {
            Slot::Sgprs(run) => Ok(run.clone().map(|number| PhysReg::new(File::Sgpr, number)).collect()),
            Slot::Vgprs(run) => Ok(run.clone().map(|number| PhysReg::new(File::Vgpr, number)).collect()),
            Slot::Stack(_) => on_the_stack::<Vec<_>>(),
        };
        layout
            .params
            .iter()
            .map(|slots| Ok(slots.iter().map(registers).collect::<Try<Vec<_>>>()?.concat()))
            .collect()
    }

    /// The registers of an indirect call's arguments, as a callee that takes every input has them.
    fn argument_registers(&self, call: &Call) -> Try<Vec<Vec<PhysReg>>> {
        let first_free = if self.target.family.scratch_descriptor { 4 } else { 0 };
        let mut sgprs =
            (first_free..4).chain(16..RETURN_ADDRESS.number()).map(|number| PhysReg::new(File::Sgpr, number));
        let mut vgprs = (0..WORKITEM_IDS.number()).map(|number| PhysReg::new(File::Vgpr, number));
        let mut registers = Vec::new();
        for argument in &call.arguments {
            let mut next = || if argument.attributes.has("inreg") { sgprs.next() } else { vgprs.next() };
            let taken: Option<Vec<_>> = (0..argument.operand.ty.registers(true)).map(|_| next()).collect();
            registers
                .push(taken.filter(|_| !argument.attributes.has("byval")).map_or_else(on_the_stack, Ok)?);
        }
        let displaces_input = |it: &PhysReg| it.file() == File::Sgpr && (4..16).contains(&it.number());
        for callee in self.module.address_taken() {
            if self
                .parameter_registers(&self.module[callee])
                .is_ok_and(|it| it.iter().flatten().any(displaces_input))
            {
                return unsupported(
                    "an indirect call in a module whose `inreg` parameters take the SGPRs of unused inputs",
                );
            }
        }
        Ok(registers)
    }

    pub(super) fn receive_call(&mut self) -> Try<()> {
        let registers = self.parameter_registers(self.function)?;
        for (index, (param, registers)) in self.function.params.iter().zip(registers).enumerate() {
            self.build.origin.span = param.span;
            let words: Words =
                registers.into_iter().flat_map(|register| self.register(register, 1)).collect();
            let value = self.as_received(&param.ty, &words)?;
            self.define(ValueId(index), value)?;
        }
        Ok(())
    }

    pub(super) fn give_back(&mut self, result: Value) -> Try<()> {
        self.build.origin = self.build.graph.blocks[self.build.block].origin;
        let mut args = Vec::new();
        if self.layout.is_none() {
            let words = self.as_passed(&self.function.result, result, &self.function.result_attributes)?;
            args.push(self.register(RETURN_ADDRESS, 2));
            args.extend(words.into_iter().map(|word| vec![word]));
        }
        self.build.add(Op::Return, args, 0);
        Ok(())
    }

    /// The inputs that `callee`, or anything that it calls, reads.
    fn inputs_needed(&self, callee: Option<&Function>) -> BTreeSet<InputKind> {
        let module = self.module;
        let Some((callee, reach)) = callee.map(|it| (it, module.reach(it))).filter(|it| !it.1.calls_unknown)
        else {
            return PASSED_ON.into_iter().chain(InputKind::WORKITEM_IDS).collect();
        };
        let calls = reach.callees.iter().map(|&id| &module[id]).chain([callee]).flat_map(Function::calls);
        let read = calls.filter_map(|(_, call)| input_read_by(&module.callee(call)?.name));
        let uses_lds = reach.globals.iter().any(|&id| module[id].address_space == space::LDS);
        read.chain(uses_lds.then_some(InputKind::LdsKernelId)).collect()
    }

    /// The fixed inputs for a call, but none in a register that an argument has `taken`.
    fn pass_inputs(&mut self, callee: Option<&Function>, taken: &[PhysReg]) -> Try<Vec<(PhysReg, Words)>> {
        let needed = self.inputs_needed(callee);
        let mut passed = Vec::new();
        for kind in PASSED_ON.into_iter().filter(|kind| needed.contains(kind)) {
            let Some(first) = CallLayout::fixed_sgpr(kind).map(|number| PhysReg::new(File::Sgpr, number))
            else {
                continue;
            };
            match (taken.contains(&first), kind) {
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
        let callee = self.module.callee(call);
        let matches = |callee: &Function| {
            let types = call.arguments.iter().map(|argument| &argument.operand.ty);
            callee.result == instruction.ty && types.eq(callee.params.iter().map(|param| &param.ty))
        };
        if call.convention != Convention::C || callee.is_some_and(|callee| !matches(callee)) {
            return unsupported("a call that is not of the C convention, or not of its callee's type");
        }
        if instruction.ty.registers(true) > RESULT_VGPRS || call.result_attributes.has("inreg") {
            return unsupported("a result that is `inreg` or wider than 32 registers");
        }
        let places = callee
            .map_or_else(|| self.argument_registers(call), |callee| self.parameter_registers(callee))?;
        let target = match &call.callee {
            Callee::Direct(id) => self.function_address(*id)?,
            Callee::Indirect(target) => self.typed(target, &Type::Ptr(space::FLAT))?,
            Callee::Asm(_) => return unsupported("inline assembly here"),
        };
        let tail = match call.tail {
            tail if self.is_last(instruction, call, next) => tail,
            Tail::Required => return unsupported("a `musttail` call that is not followed by its return"),
            _ => Tail::Plain,
        };
        let link = if matches!(tail, Tail::Allowed | Tail::Required) {
            self.register(RETURN_ADDRESS, 2)
        } else {
            Vec::new()
        };
        let (mut registers, mut args) = (Vec::new(), vec![target, link]);
        for (first, words) in self.pass_inputs(callee, &places.concat())? {
            registers.push((first, None));
            args.push(words);
        }
        for (index, (argument, places)) in call.arguments.iter().zip(places).enumerate() {
            let value = self.operand(&argument.operand)?;
            let words = self.as_passed(&argument.operand.ty, value, &argument.attributes)?;
            let scalar = PerLaneArgument {
                call: instruction.span,
                callee: callee.map(|it| it.id),
                index,
                argument: argument.span,
            };
            for (register, word) in places.into_iter().zip(words) {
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
