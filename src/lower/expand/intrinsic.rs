//! Intrinsics, by name.

use super::shared::input_read_by;
use super::value::Value;
use super::{Expander, refusal};
use crate::ir::{self, BinaryOp, Call, Operand, Type, space};
use crate::lower::graph::{Op, Word, Words};
use crate::lower::table::{Number, relation};
use crate::lower::unsupported::{Try, Unsupported};
use crate::target::{Feature, Gws};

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
    "amdgcn.sched.group.barrier",
    "amdgcn.wave.barrier",
    "invariant.end",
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

/// The intrinsics that are one instruction with a constant operand: the name after `llvm.amdgcn.`, the opcode, and
/// whether it needs the split barriers and counters, or needs their absence.
const WITH_CONSTANT: [(&str, &str, Option<bool>); 10] = [
    ("s.sleep", "S_SLEEP", None),
    ("s.setprio", "S_SETPRIO", None),
    ("sched.barrier", "SCHED_BARRIER", None),
    ("s.waitcnt", "S_WAITCNT", Some(false)),
    ("s.wait.loadcnt", "S_WAIT_LOADCNT", Some(true)),
    ("s.wait.storecnt", "S_WAIT_STORECNT", Some(true)),
    ("s.wait.dscnt", "S_WAIT_DSCNT", Some(true)),
    ("s.wait.kmcnt", "S_WAIT_KMCNT", Some(true)),
    ("s.barrier.signal", "S_BARRIER_SIGNAL_IMM", Some(true)),
    ("s.barrier.wait", "S_BARRIER_WAIT", Some(true)),
];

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
        let buffer = name
            .strip_prefix("amdgcn.")
            .and_then(|name| name.split_once(".buffer."))
            .filter(|&(kind, _)| kind != "make");
        let value = match (ty, buffer) {
            _ if IGNORED.into_iter().any(in_family) => Some(Vec::new()),
            (_, Some((kind, operation))) => self.buffer_intrinsic(kind, operation, ty, &args)?,
            (Type::Void, _) => self.effect(name, call, &args)?.then(Vec::new),
            _ if name.starts_with("amdgcn.") => self.hardware_value(full_name, ty, &args)?,
            _ => self.computed_value(name, ty, &args),
        };
        value.ok_or_else(|| {
            Unsupported(format!("this use of @{} on {}", ir::Name(full_name), self.target.name()))
        })
    }

    /// An intrinsic that gives no value; false if it is not covered.
    fn effect(&mut self, name: &str, call: &Call, args: &[&Operand]) -> Try<bool> {
        let gws = GWS.iter().find(|row| {
            name.strip_prefix("amdgcn.ds.gws.") == Some(row.0) && self.target.family.gws != Gws::None
        });
        let is_split = self.isa.has(Feature::SplitBarrier);
        match (name, &call.arguments[..], gws) {
            ("amdgcn.s.barrier", [], _) => {
                self.wait_for_memory();
                match is_split {
                    true => ["S_BARRIER_SIGNAL_IMM", "S_BARRIER_WAIT"]
                        .into_iter()
                        .for_each(|opcode| self.plain(opcode, "-1")),
                    false => self.plain("S_BARRIER", ""),
                }
            }
            ("trap", [], _) => drop(self.build.add(Op::Trap, Vec::new(), 0)),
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
                let row = WITH_CONSTANT
                    .iter()
                    .find(|row| name.strip_prefix("amdgcn.") == Some(row.0) && row.2 != Some(!is_split));
                let Some((&(_, opcode, _), value)) = row.zip(only.operand.signed()) else { return Ok(false) };
                // The instruction holds 16 bits. The workgroup's own barrier is number -1.
                let value = if value == -1 { value } else { value & 0xffff };
                if opcode == "S_BARRIER_SIGNAL_IMM" {
                    self.wait_for_memory();
                }
                self.plain(opcode, &value.to_string());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// An `llvm.amdgcn` intrinsic that gives a value; `None` if it is not covered.
    fn hardware_value(&mut self, full_name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let [typed_name, name] = [full_name, stem(full_name)]
            .map(|name| name.split_once("amdgcn.").map_or(name, |(_, rest)| rest));
        if ["mfma.", "smfmac.", "wmma.", "swmmac."].iter().any(|family| name.starts_with(family)) {
            return self.matrix(typed_name, ty, args);
        }
        if let Some(form) = typed_name.strip_prefix("ds.read.") {
            return self.transposed_load(form, ty, args);
        }
        let words = match (name, args, ty) {
            ("wavefrontsize", [], &Type::I32) => vec![Word::Const(self.target.wave_size)],
            ("is.shared" | "is.private", [pointer], &Type::I1) => {
                let high = self.typed(pointer, &Type::Ptr(space::FLAT))?[1];
                let aperture = self.aperture(if name == "is.shared" { space::LDS } else { space::PRIVATE });
                vec![self.build.compare(relation::EQ, Number::Unsigned, &[high], &[aperture])]
            }
            ("class", ..) => return Ok(self.computed_value("is.fpclass", ty, args)),
            ("make.buffer.rsrc", &[base, stride, records, flags], Type::Ptr(_)) if base.ty.bits() == 64 => {
                self.make_resource(ty, [base, stride, records, flags])?
            }
            _ => {
                // These two end in what looks like a type.
                let name = ["mul.i24", "mulhi.i24"]
                    .into_iter()
                    .find(|whole| typed_name.starts_with(whole))
                    .unwrap_or(name);
                return self
                    .native(name, ty, args)?
                    .map_or_else(|| self.lane_intrinsic(name, ty, args), |value| Ok(Some(value)));
            }
        };
        Ok(Some(vec![words]))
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
            ("frexp", [value], _) => self.fraction_and_exponent(ty, value),
            (_, [first, ..], _)
                if first.ty == *ty
                    && let Some(value) = self.in_halves(name, args) =>
            {
                Some(value)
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
