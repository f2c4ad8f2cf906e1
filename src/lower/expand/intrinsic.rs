//! Intrinsics, by name.

use super::value::Value;
use super::{Expander, refusal};
use crate::abi::InputKind;
use crate::ir::{self, BinaryOp, Call, FloatKind, Operand, Type, space};
use crate::lower::graph::{Op, Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::{Try, Unsupported};
use crate::machine::Symbol;
use crate::target::Isa;

/// Hints to an optimiser, and tokens, which need no code.
const IGNORED: [&str; 11] = [
    "assume",
    "dbg",
    "donothing",
    "experimental.convergence",
    "experimental.noalias.scope.decl",
    "lifetime",
    "sideeffect",
    "amdgcn.iglp.opt",
    "amdgcn.sched",
    "amdgcn.wave.barrier",
    "invariant.end",
];

/// The name after `mfma.f32.`, the type of A and B, and the floats of the accumulator.
const MATRIX: [(&str, &str, u32); 4] = [
    ("16x16x4f32", "float", 4),
    ("32x32x2f32", "float", 16),
    ("16x16x16f16", "<4 x half>", 4),
    ("32x32x8f16", "<4 x half>", 16),
];

/// The name, the opcode, and whether it takes data.
const GWS: [(&str, &str, bool); 6] = [
    ("init", "DS_GWS_INIT", true),
    ("barrier", "DS_GWS_BARRIER", true),
    ("sema.br", "DS_GWS_SEMA_BR", true),
    ("sema.v", "DS_GWS_SEMA_V", false),
    ("sema.p", "DS_GWS_SEMA_P", false),
    ("sema.release.all", "DS_GWS_SEMA_RELEASE_ALL", false),
];

/// The intrinsics that are one instruction with a constant operand, and its opcode.
const WITH_CONSTANT: [(&str, &str); 3] =
    [("amdgcn.s.sleep", "S_SLEEP"), ("amdgcn.s.setprio", "S_SETPRIO"), ("amdgcn.s.waitcnt", "S_WAITCNT")];

pub fn input_read_by(intrinsic: &str) -> Option<InputKind> {
    Some(match intrinsic.strip_prefix("llvm.amdgcn.")? {
        "workitem.id.x" => InputKind::WorkitemIdX,
        "workitem.id.y" => InputKind::WorkitemIdY,
        "workitem.id.z" => InputKind::WorkitemIdZ,
        "workgroup.id.x" => InputKind::WorkgroupIdX,
        "workgroup.id.y" => InputKind::WorkgroupIdY,
        "workgroup.id.z" => InputKind::WorkgroupIdZ,
        "dispatch.ptr" => InputKind::DispatchPtr,
        "dispatch.id" => InputKind::DispatchId,
        "queue.ptr" => InputKind::QueuePtr,
        "implicitarg.ptr" => InputKind::ImplicitArgPtr,
        "kernarg.segment.ptr" => InputKind::KernargSegmentPtr,
        "lds.kernel.id" => InputKind::LdsKernelId,
        _ => return None,
    })
}

/// `llvm.smin.v2i32` without its prefix and its overloaded types: `smin`.
fn stem(name: &str) -> &str {
    let is_type = |part: &str| {
        let digits = part.trim_start_matches(['v', 'i', 'f', 'p', 'b']);
        digits.len() < part.len() && digits.starts_with(|c: char| c.is_ascii_digit())
    };
    let mut stem = name.strip_prefix("llvm.").unwrap_or(name);
    while let Some((rest, _)) = stem.rsplit_once('.').filter(|(_, last)| is_type(last)) {
        stem = rest;
    }
    stem
}

impl Expander<'_> {
    pub(super) fn intrinsic(&mut self, full_name: &str, ty: &Type, call: &Call) -> Try<Value> {
        if let Some(kind) = input_read_by(full_name) {
            return Ok(vec![self.required_input(kind)?]);
        }
        let name = stem(full_name);
        let args: Vec<&Operand> = call.arguments.iter().map(|argument| &argument.operand).collect();
        let in_family =
            |family| name.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let value = match ty {
            _ if IGNORED.into_iter().any(in_family) => Some(Vec::new()),
            Type::Void => self.effect(name, call, &args)?.then(Vec::new),
            _ => match self.hardware_value(name, ty, &args)? {
                None => self.computed_value(name, ty, &args),
                value => value,
            },
        };
        value.ok_or_else(|| {
            Unsupported(format!("this use of @{} on {}", ir::Name(full_name), self.target.name()))
        })
    }

    /// An intrinsic that gives no value; false if it is not covered.
    fn effect(&mut self, name: &str, call: &Call, args: &[&Operand]) -> Try<bool> {
        let gws = GWS.iter().find(|it| name.strip_prefix("amdgcn.ds.gws.") == Some(it.0));
        match (name, &call.arguments[..], gws) {
            ("amdgcn.s.barrier", [], _) => {
                self.wait_for_memory();
                self.plain("S_BARRIER", "");
            }
            ("trap", [], _) => self.plain("S_TRAP", "2"),
            (_, _, Some(&(_, opcode, has_data))) if args.len() == 1 + usize::from(has_data) => {
                let args = args.iter().rev().map(|arg| self.typed(arg, &Type::I32)).collect::<Try<_>>()?;
                self.build.add(Op::Gws(opcode), args, 0);
            }
            (
                "memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline",
                [to, from, length, volatile],
                _,
            ) if volatile.operand.signed() == Some(0) => {
                self.copy([to, from, length], name == "memmove")?;
            }
            (_, [only], _) => {
                let opcode = WITH_CONSTANT.iter().find(|it| it.0 == name).map(|it| it.1);
                let Some((opcode, value @ ..=0xffff)) = opcode.zip(only.operand.unsigned()) else {
                    return Ok(false);
                };
                self.plain(opcode, &value.to_string());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// An intrinsic that crosses lanes or knows the hardware's pointers.
    fn hardware_value(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let Some(name) = name.strip_prefix("amdgcn.") else { return Ok(None) };
        if let Some(shape) = name.strip_prefix("mfma.f32.") {
            return self.matrix(shape, args);
        }
        let words = match (name, args) {
            ("wavefrontsize", []) => vec![Word::Const(self.target.wave_size)],
            ("readfirstlane" | "readlane", [value, lane @ ..])
                if value.ty == *ty && ty.bits() > 0 && lane.len() < 2 =>
            {
                let lane = lane.iter().map(|lane| self.typed(lane, &Type::I32)).collect::<Try<Vec<_>>>()?;
                let bits = self.packed(value)?;
                let read = |word| self.build.add(Op::ReadLane, [&[vec![word]], &lane[..]].concat(), 1);
                let bits: Vec<Word> = bits.into_iter().flat_map(read).collect();
                return Ok(Some(self.unpack(ty, &bits, 0)));
            }
            ("ballot", [condition]) => {
                let condition = self.typed(condition, &Type::I1)?;
                self.build.add(Op::Ballot, vec![condition], 2)
            }
            ("mbcnt.lo" | "mbcnt.hi" | "ds.bpermute" | "ds.permute", [a, b]) => {
                let (a, b) = (self.typed(a, &Type::I32)?, self.typed(b, &Type::I32)?);
                match name {
                    "mbcnt.lo" => self.build.alu(Alu::BelowLow, &[&a, &b]),
                    "mbcnt.hi" => self.build.alu(Alu::BelowHigh, &[&a, &b]),
                    "ds.bpermute" => self.build.add(Op::Permute("DS_BPERMUTE_B32"), vec![a, b], 1),
                    _ => self.build.add(Op::Permute("DS_PERMUTE_B32"), vec![a, b], 1),
                }
            }
            ("is.shared" | "is.private", [pointer]) => {
                let high = self.typed(pointer, &Type::Ptr(space::FLAT))?[1];
                let aperture = self.aperture(if name == "is.shared" { space::LDS } else { space::PRIVATE });
                vec![self.build.compare(relation::EQ, Number::Unsigned, &[high], &[aperture])]
            }
            ("make.buffer.rsrc", [base, stride, records, flags]) if base.ty.bits() == 64 => {
                let mut words = self.typed(base, base.ty.scalar())?;
                words[1] = self.build.field(words[1], 0, 16);
                let stride = self.typed(stride, &Type::Int(16))?;
                self.build.deposit(&mut words, 48, &stride);
                words.extend([self.integer_operand(records)?[0], self.typed(flags, &Type::I32)?[0]]);
                match ty {
                    Type::Ptr(space::FAT) => self.cast_pointer(space::RESOURCE, space::FAT, words)?,
                    _ => words,
                }
            }
            _ => return Ok(None),
        };
        // Only these give a condition.
        Ok(Some(vec![words]).filter(|_| (*ty == Type::I1) == name.starts_with("is.")))
    }

    fn matrix(&mut self, shape: &str, args: &[&Operand]) -> Try<Option<Value>> {
        let (Some(&(_, factor, floats)), [a, b, c, modes @ ..]) =
            (MATRIX.iter().find(|it| it.0 == shape), args)
        else {
            return Ok(None);
        };
        let accumulator = Type::vector(floats, Type::Float(FloatKind::Float));
        let typed = a.ty == b.ty && a.ty.to_string() == factor && c.ty == accumulator;
        if !typed || modes.iter().any(|mode| mode.signed() != Some(0)) || self.isa == Isa::Gcn5 {
            return Ok(None);
        }
        let spelt = shape.replace('f', if self.isa == Isa::Cdna3 { "_f" } else { "f" });
        let opcode = Symbol::new(&format!("V_MFMA_F32_{}", spelt.to_ascii_uppercase()));
        let args = [a, b, c].iter().map(|arg| self.packed(arg)).collect::<Try<_>>()?;
        let sums = self.build.add(Op::Matrix(opcode), args, floats);
        Ok(Some(self.unpack(&accumulator, &sums, 0)))
    }

    /// An intrinsic that is plain arithmetic; `None` if it is not covered.
    fn computed_value(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Option<Value> {
        if let Some(operation) = name.strip_prefix("vector.reduce.") {
            return self.reduce(operation, ty, args).map(|total| vec![total]);
        }
        if let Some(operation) = name.strip_suffix(".with.overflow") {
            return self.with_overflow(operation, ty, args);
        }
        match (name, args, ty.scalar()) {
            ("expect" | "expect.with.probability", [value, ..], _) if value.ty == *ty => {
                self.operand(value).ok()
            }
            ("scmp" | "ucmp", [_, _], &Type::Int(bits @ 2..)) => {
                self.each(args, |this, ty, args| this.three_way(name == "scmp", ty, args, bits).ok())
            }
            ("is.fpclass", [value, classes], &Type::I1) => {
                let classes = classes.unsigned()?;
                self.each(&[value], |this, ty, args| Some(vec![this.is_in_classes(ty, &args[0], classes)?]))
            }
            ("ldexp", [value, exponents], _) if value.ty == *ty && *exponents.ty.scalar() == Type::I32 => {
                let mut exponents = self.operand(exponents).ok()?.into_iter();
                self.each(&[value], |this, ty, args| this.scale(ty, &args[0], exponents.next()?[0]))
            }
            ("ptrmask", [pointer, mask], Type::Ptr(_))
                if pointer.ty == *ty && mask.ty == Type::Int(ty.bits() as u32) =>
            {
                let (pointer, mask) = (self.packed(pointer).ok()?, self.packed(mask).ok()?);
                Some(vec![self.integer(BinaryOp::And, ty.bits() as u32, &pointer, &mask).ok()?])
            }
            (_, [first, ..], _) if first.ty == *ty => {
                // The last operand of these only says where the result may be poison.
                let args = if matches!(name, "abs" | "ctlz" | "cttz") { &args[..1] } else { args };
                self.each(args, |this, ty, args| this.scalar_intrinsic(name, ty, args))
            }
            _ => None,
        }
    }

    /// [`Expander::elementwise`], for an operation that may not be covered.
    fn each(
        &mut self,
        args: &[&Operand],
        mut scalar: impl FnMut(&mut Self, &Type, &[Words]) -> Option<Words>,
    ) -> Option<Value> {
        self.elementwise(args, |this, ty, args| scalar(this, ty, args).ok_or_else(|| refusal("call", ty)))
            .ok()
    }

    fn scalar_intrinsic(&mut self, name: &str, ty: &Type, args: &[Words]) -> Option<Words> {
        match *ty {
            Type::Int(bits) => self.integer_intrinsic(name, bits, args),
            _ => self.float_intrinsic(name, ty, args),
        }
    }

    /// All the wrapped results, then all the flags.
    fn with_overflow(&mut self, operation: &str, ty: &Type, args: &[&Operand]) -> Option<Value> {
        let [a, _] = args else { return None };
        let &Type::Int(bits @ 2..) = a.ty.scalar() else { return None };
        if *ty != Type::structure(None, false, vec![a.ty.clone(), a.ty.with_scalar(Type::I1)]) {
            return None;
        }
        let mut flags = Vec::new();
        let results = self.each(args, |this, _, args| {
            let (wrapped, overflows) = this.checked(operation, bits, &args[0], &args[1])?;
            flags.push(vec![overflows]);
            Some(wrapped)
        })?;
        Some([results, flags].concat())
    }

    /// Folds a vector from its first element, or from the start value that comes before it.
    fn reduce(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Option<Words> {
        use BinaryOp::*;
        let op = [Add, Mul, And, Or, Xor, FAdd, FMul].into_iter().find(|op| op.to_string() == name);
        let name = match name {
            "fmin" => "minnum",
            "fmax" => "maxnum",
            _ => name.trim_start_matches('f'),
        };
        let mut elements = Vec::new();
        for arg in args {
            elements.extend(self.operand(arg).ok().filter(|_| arg.ty.scalar() == ty && ty.bits() > 0)?);
        }
        let (first, rest) = elements.split_first()?;
        rest.iter().try_fold(first.clone(), |total, element| match op {
            Some(op) => self.binary(op, ty, &total, element).ok(),
            None => self.scalar_intrinsic(name, ty, &[total, element.clone()]),
        })
    }
}
