//! Intrinsics, by name.

use super::Expander;
use super::memory::Pointer;
use super::value::{Value, width};
use crate::abi::InputKind;
use crate::ir::{self, Call, FloatKind, Operand, Type, space};
use crate::lower::graph::{Op, Word};
use crate::lower::table::Alu;
use crate::lower::{Try, Unsupported, unsupported};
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

/// The name, the type of A and B, the floats of the accumulator, and the opcode before and from gfx942.
const MATRIX: [(&str, &str, u32, [&str; 2]); 4] = [
    ("16x16x4f32", "float", 4, ["V_MFMA_F32_16X16X4F32", "V_MFMA_F32_16X16X4_F32"]),
    ("32x32x2f32", "float", 16, ["V_MFMA_F32_32X32X2F32", "V_MFMA_F32_32X32X2_F32"]),
    ("16x16x16f16", "<4 x half>", 4, ["V_MFMA_F32_16X16X16F16", "V_MFMA_F32_16X16X16_F16"]),
    ("32x32x8f16", "<4 x half>", 16, ["V_MFMA_F32_32X32X8F16", "V_MFMA_F32_32X32X8_F16"]),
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

/// The longest `memcpy` or `memset` that is written out.
const MAX_COPY_BYTES: u64 = 256;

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
        let refused =
            || Unsupported(format!("the intrinsic @{} on {}", ir::Name(full_name), self.target.name()));
        let (name, refused) = (stem(full_name), refused());
        let args: Vec<&Operand> = call.arguments.iter().map(|argument| &argument.operand).collect();
        if let Some(kind) = input_read_by(full_name) {
            return Ok(vec![self.required_input(kind)?]);
        }
        if IGNORED.iter().any(|family| {
            name.strip_prefix(family).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        }) {
            return Ok(Vec::new());
        }
        let gws = GWS.iter().find(|it| name.strip_prefix("amdgcn.ds.gws.") == Some(it.0));
        let matrix = MATRIX.iter().find(|it| name.strip_prefix("amdgcn.mfma.f32.") == Some(it.0));
        match (name, &args[..], gws, matrix) {
            ("amdgcn.s.barrier", [], ..) => {
                self.wait_for_memory();
                self.plain("S_BARRIER", "");
            }
            (_, _, Some(&(_, opcode, has_data)), _) if args.len() == 1 + usize::from(has_data) => {
                let args = args.iter().rev().map(|arg| self.typed(arg, &Type::I32)).collect::<Try<_>>()?;
                self.build.add(Op::Gws(opcode), args, 0);
            }
            (_, [a, b, c, modes @ ..], _, Some(&(_, factor, floats, opcodes))) => {
                let accumulator = Type::vector(floats, Type::Float(FloatKind::Float));
                let plain = modes.iter().all(|mode| mode.signed() == Some(0))
                    && a.ty == b.ty
                    && a.ty.to_string() == factor;
                if !plain || c.ty != accumulator || self.isa == Isa::Gcn5 {
                    return Err(refused);
                }
                let args = [a, b, c]
                    .iter()
                    .map(|arg| self.operand(arg).map(|value| self.pack(&arg.ty, value)))
                    .collect::<Try<_>>()?;
                let sums =
                    self.build.add(Op::Matrix(opcodes[usize::from(self.isa == Isa::Cdna3)]), args, floats);
                return Ok(self.unpack(&accumulator, &sums, 0));
            }
            (
                "memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline",
                [_, _, length, volatile],
                ..,
            ) => {
                let bytes = length
                    .unsigned()
                    .filter(|&bytes| bytes <= MAX_COPY_BYTES && volatile.signed() == Some(0));
                self.fill(call, bytes.ok_or(refused)? as u32)?;
            }
            _ => return self.value_intrinsic(name, ty, &args)?.ok_or(refused),
        }
        Ok(Vec::new())
    }

    /// A copy, or if its second argument is a byte a fill, of a known length.
    fn fill(&mut self, call: &Call, bytes: u32) -> Try<()> {
        let pointer = |this: &mut Self, argument: &ir::CallArgument| -> Try<Pointer> {
            let align_bytes =
                argument.attributes.align_bytes().filter(|align| align.is_power_of_two()).unwrap_or(1);
            this.pointer(&argument.operand, &ir::Access { align_bytes, volatile: false, atomic: None })
        };
        let (to, from) = (pointer(self, &call.arguments[0])?, &call.arguments[1]);
        let words = if let Type::Ptr(_) = from.operand.ty {
            let from = pointer(self, from)?;
            self.load_bytes(&from, bytes)
        } else {
            let byte = self.typed(&from.operand, &Type::Int(8))?[0];
            vec![self.build.binary(Alu::Mul, byte, Word::Const(0x0101_0101)); bytes.div_ceil(4) as usize]
        };
        self.store_bytes(&to, bytes, &words);
        Ok(())
    }

    fn value_intrinsic(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        let words = match (name, args) {
            ("expect", [value, _]) => return self.operand(value).map(Some),
            ("amdgcn.wavefrontsize", []) => vec![Word::Const(self.target.wave_size)],
            ("amdgcn.readfirstlane" | "amdgcn.readlane", [value, lane @ ..])
                if value.ty == *ty && ty.bits() > 0 && lane.len() < 2 =>
            {
                let lane = lane.iter().map(|lane| self.typed(lane, &Type::I32)).collect::<Try<Vec<_>>>()?;
                let bits = self.operand(value).map(|elements| self.pack(ty, elements))?;
                let read = |word| self.build.add(Op::ReadLane, [&[vec![word]], &lane[..]].concat(), 1);
                let bits: Vec<Word> = bits.into_iter().flat_map(read).collect();
                return Ok(Some(self.unpack(ty, &bits, 0)));
            }
            ("amdgcn.ballot", [condition]) => {
                let condition = self.typed(condition, &Type::I1)?;
                self.build.add(Op::Ballot, vec![condition], 2)
            }
            ("amdgcn.mbcnt.lo" | "amdgcn.mbcnt.hi", [mask, start]) => {
                let (mask, start) = (self.typed(mask, &Type::I32)?, self.typed(start, &Type::I32)?);
                self.build
                    .alu(if name.ends_with("lo") { Alu::BelowLow } else { Alu::BelowHigh }, &[&mask, &start])
            }
            ("amdgcn.make.buffer.rsrc", [base, stride, records, flags]) if base.ty.bits() == 64 => {
                let mut words = self.typed(base, base.ty.scalar())?;
                words[1] = self.build.field(words[1], 0, 16);
                let stride = self.typed(stride, &Type::Int(16))?;
                self.build.deposit(&mut words, 48, &stride);
                words.extend([self.integer_operand(records)?[0], self.typed(flags, &Type::I32)?[0]]);
                if *ty == Type::Ptr(space::FAT) {
                    self.cast_pointer(space::RESOURCE, space::FAT, words)?
                } else {
                    words
                }
            }
            _ if name.starts_with("vector.reduce.") => {
                return self.reduce(&name["vector.reduce.".len()..], ty, args);
            }
            (_, [first, ..]) if first.ty == *ty && width(ty) > 0 => {
                // The last operand of these only says where the result may be poison.
                let args = if matches!(name, "abs" | "ctlz" | "cttz") { &args[..1] } else { args };
                let scalar = |this: &mut Self, ty: &Type, args: &[_]| match *ty {
                    Type::Int(bits) => this.integer_intrinsic(name, bits, args),
                    _ => this.float_intrinsic(name, ty, args),
                };
                return Ok(self
                    .elementwise(args, |this, ty, args| {
                        scalar(this, ty, args).map_or_else(|| unsupported(""), Ok)
                    })
                    .ok());
            }
            _ => return Ok(None),
        };
        Ok(Some(vec![words]))
    }

    /// The integer reductions of a vector, which the vectoriser makes out of plain loops.
    fn reduce(&mut self, name: &str, ty: &Type, args: &[&Operand]) -> Try<Option<Value>> {
        use ir::BinaryOp::*;
        let (&Type::Int(bits), [vector]) = (ty, args) else { return Ok(None) };
        let op = [Add, Mul, And, Or, Xor].into_iter().find(|op| op.to_string() == name);
        let mut elements = self.operand(vector)?.into_iter().filter(|_| vector.ty.scalar() == ty);
        let total = elements.next().and_then(|first| {
            elements.try_fold(first, |total, element| match op {
                Some(op) => self.integer(op, bits, &total, &element).ok(),
                None => self.integer_intrinsic(name, bits, &[total, element]),
            })
        });
        Ok(total.map(|total| vec![total]))
    }
}
