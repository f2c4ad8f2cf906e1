//! IR values as words: operands, constants, and the operations that only move elements about.

use super::{Expander, refusal};
use crate::ir::{self, BinaryOp, CastOp, FloatKind, Operand, Type, space};
use crate::lower::build::ones;
use crate::lower::graph::{Word, Words};
use crate::lower::table::{Number, relation};
use crate::lower::unsupported::{Try, unsupported};

/// The words of each scalar in a value. An `i1` is a condition; a fat pointer is its offset, then its
/// resource, which is also the order of its bits.
pub type Value = Vec<Words>;

/// The most members, at every level together, and the widest integer of a value kept in registers.
const MAX_MEMBERS: usize = 1024;
const MAX_BITS: u32 = 4096;

/// The scalars of `ty`, in order.
pub fn leaves(ty: &Type) -> Try<Vec<Type>> {
    let (mut found, mut work, mut members) = (Vec::new(), vec![ty], 0usize);
    while let Some(next) = work.pop() {
        let (repeats, fields) = match next {
            Type::Void | Type::Token | Type::Metadata => continue,
            Type::Vector { len, element } => (u64::from(*len), std::slice::from_ref(&**element)),
            Type::Array { len, element } => (*len, std::slice::from_ref(&**element)),
            Type::Struct(layout) => (1, &layout.fields[..]),
            Type::Int(..=MAX_BITS) | Type::Float(_) | Type::Ptr(..space::STRIDED) => {
                found.push(next.clone());
                continue;
            }
            _ => return unsupported(format!("values of type {next}")),
        };
        members = members.saturating_add((repeats as usize).saturating_mul(fields.len()));
        if members > MAX_MEMBERS {
            return unsupported(format!("a value with more than {MAX_MEMBERS} members"));
        }
        (0..repeats).for_each(|_| work.extend(fields.iter().rev()));
    }
    Ok(found)
}

/// The scalars and vectors of `ty`, each with its byte offset.
pub fn members(ty: &Type) -> Try<Vec<(&Type, u64)>> {
    fn collect<'t>(ty: &'t Type, at: u64, found: &mut Vec<(&'t Type, u64)>) {
        match ty.is_aggregate() {
            true => (0..)
                .map_while(|index| ty.member(index))
                .for_each(|(member, offset)| collect(member, at + offset, found)),
            false => found.extend(ty.is_sized().then_some((ty, at))),
        }
    }
    // This refuses a type with too many.
    leaves(ty)?;
    let mut found = Vec::new();
    collect(ty, 0, &mut found);
    Ok(found)
}

pub fn is_half(ty: &Type) -> bool {
    *ty.scalar() == Type::Float(FloatKind::Half)
}

/// The words of a scalar.
pub fn width(scalar: &Type) -> usize {
    scalar.bits().div_ceil(32) as usize
}

/// A vector whose elements share registers.
fn is_packed(ty: &Type) -> bool {
    matches!(ty, Type::Vector { len: 2.., .. }) && matches!(ty.scalar().bits(), 8 | 16)
}

/// The parts that a value crosses a phi in: its scalars, but a packed vector whole.
fn phi_parts(ty: &Type) -> Try<Vec<Type>> {
    let parts =
        |(member, _): (&Type, u64)| if is_packed(member) { Ok(vec![member.clone()]) } else { leaves(member) };
    Ok(members(ty)?.into_iter().map(parts).collect::<Try<Vec<_>>>()?.concat())
}

/// The value of a constant that names no symbol and holds no other constant.
fn literal(scalar: &Type, value: &ir::Value) -> Words {
    let dword = |index: u32| match value {
        ir::Value::Int(value) => (value >> (32 * index).min(127)) as u32,
        ir::Value::WideInt(dwords) => dwords.get(index as usize).copied().unwrap_or(0),
        ir::Value::Float(bits) => bits.unbounded_shr(32 * index) as u32,
        _ => 0,
    };
    let bits = if *scalar == Type::I1 { 32 } else { scalar.bits() as u32 };
    (0..bits.div_ceil(32)).map(|index| Word::Const(dword(index) & ones(bits - 32 * index))).collect()
}

/// The range of the scalars of `ty` that `indices` name.
fn member_range<'t>(mut ty: &'t Type, indices: &[u32]) -> Try<(std::ops::Range<usize>, &'t Type)> {
    let mut first = 0;
    for &index in indices {
        let member = |index: u32| {
            ty.member(index.into()).map(|(member, _)| member).ok_or_else(|| refusal("extractvalue", ty))
        };
        let chosen = member(index)?;
        for earlier in 0..index {
            first += leaves(member(earlier)?)?.len();
        }
        ty = chosen;
    }
    Ok((first..first + leaves(ty)?.len(), ty))
}

impl Expander<'_> {
    /// `undef` and `poison` are 0, which is also why `freeze` needs no code.
    pub(super) fn operand(&mut self, operand: &Operand) -> Try<Value> {
        let shape = leaves(&operand.ty)?;
        let value = match &operand.value {
            ir::Value::Local(id) if self.function[*id].ty != operand.ty => {
                return unsupported(format!("a use of a {} as a {}", self.function[*id].ty, operand.ty));
            }
            ir::Value::Local(id) => {
                let reaches = self.function[*id]
                    .defined_at
                    .is_none_or(|(block, _)| self.cfg.dominates(block.0, self.block));
                let value = self.values[id.0].clone().filter(|_| reaches);
                return value.map_or_else(|| unsupported("a use that its definition does not dominate"), Ok);
            }
            ir::Value::Global(id) => vec![self.global_address(*id)?],
            ir::Value::Function(id) => vec![self.function_address(*id)?],
            ir::Value::Aggregate(members) => {
                members.iter().map(|member| self.operand(member)).collect::<Try<Vec<_>>>()?.concat()
            }
            ir::Value::Splat(element) => vec![self.operand(element)?; shape.len()].concat(),
            ir::Value::Bytes(bytes) => bytes.iter().map(|&byte| vec![Word::Const(byte.into())]).collect(),
            ir::Value::Expr(op) => self.expression(&operand.ty, op)?,
            value => shape.iter().map(|scalar| literal(scalar, value)).collect(),
        };
        match shape.iter().map(width).eq(value.iter().map(Vec::len)) {
            true => Ok(value),
            false => unsupported(format!("this constant of type {}", operand.ty)),
        }
    }

    /// The words of an operand that must have the scalar type `ty`.
    pub(super) fn typed(&mut self, operand: &Operand, ty: &Type) -> Try<Words> {
        match operand.ty == *ty {
            true => Ok(self.operand(operand)?.concat()),
            false => unsupported(format!("an operand of type {} in the place of {ty}", operand.ty)),
        }
    }

    /// A scalar integer of up to 64 bits, as a number.
    pub(super) fn integer_operand(&mut self, operand: &Operand) -> Try<Words> {
        let Type::Int(..=64) = operand.ty else { return Err(refusal("index", &operand.ty)) };
        let words = self.operand(operand)?.concat();
        Ok(self.bits_of(&operand.ty, words))
    }

    /// A scalar's bits: a condition becomes 0 or 1.
    pub(super) fn bits_of(&mut self, scalar: &Type, words: Words) -> Words {
        if *scalar == Type::I1 { vec![self.build.bit(words[0])] } else { words }
    }

    pub(super) fn scalar_of(&mut self, scalar: &Type, bits: Words) -> Words {
        if *scalar == Type::I1 { vec![self.build.is_nonzero(bits[0])] } else { bits }
    }

    /// The bits of a scalar or a vector, as memory holds them.
    pub(super) fn pack(&mut self, ty: &Type, value: Value) -> Words {
        if is_packed(ty) {
            let bits = ty.scalar().bits() as u32;
            return value
                .concat()
                .chunks(32 / bits as usize)
                .map(|parts| self.build.join(parts, bits))
                .collect();
        }
        let mut words = vec![Word::ZERO; width(ty)];
        for (index, element) in value.into_iter().enumerate() {
            let bits = self.bits_of(ty.scalar(), element);
            self.build.deposit(&mut words, index as u32 * ty.scalar().bits() as u32, &bits);
        }
        words
    }

    pub(super) fn packed(&mut self, operand: &Operand) -> Try<Words> {
        let value = self.operand(operand)?;
        if operand.ty.bits() == 0 {
            return unsupported(format!(
                "an operand of type {} in the place of a scalar or vector",
                operand.ty
            ));
        }
        Ok(self.pack(&operand.ty, value))
    }

    /// The scalar or vector whose bits start at bit `first` of `words`.
    pub(super) fn unpack(&mut self, ty: &Type, words: &[Word], first: u32) -> Value {
        let size = ty.scalar().bits() as u32;
        let element = |index| {
            let bits = self.build.extract(words, first + index * size, size);
            self.scalar_of(ty.scalar(), bits)
        };
        (0..(ty.bits() as u32).checked_div(size).unwrap_or(0)).map(element).collect()
    }

    pub(super) fn new_phi(&mut self, ty: &Type) -> Try<Words> {
        let maxima =
            |part: Type| (0..part.bits() as u32).step_by(32).map(move |done| ones(part.bits() as u32 - done));
        Ok(phi_parts(ty)?.into_iter().flat_map(maxima).map(|max| self.build.phi(max)).collect())
    }

    pub(super) fn for_phi(&mut self, operand: &Operand) -> Try<Words> {
        let (mut scalars, mut words) = (self.operand(operand)?.into_iter(), Vec::new());
        for part in phi_parts(&operand.ty)? {
            words.extend(match is_packed(&part) {
                true => self.pack(&part, scalars.by_ref().take(leaves(&part)?.len()).collect()),
                false => self.bits_of(&part, scalars.next().unwrap_or_default()),
            });
        }
        Ok(words)
    }

    pub(super) fn out_of_phi(&mut self, ty: &Type, words: &[Word]) -> Try<Value> {
        let mut words = words.iter().copied();
        let part = |part: &Type| {
            let own: Words = words.by_ref().take(width(part)).collect();
            if is_packed(part) { self.unpack(part, &own, 0) } else { vec![self.scalar_of(part, own)] }
        };
        Ok(phi_parts(ty)?.iter().flat_map(part).collect())
    }

    /// Applies `scalar` to the elements of `operands`, which have one type, a scalar or a vector.
    pub(super) fn elementwise(
        &mut self,
        operands: &[&Operand],
        mut scalar: impl FnMut(&mut Self, &Type, &[Words]) -> Try<Words>,
    ) -> Try<Value> {
        let ty = &operands[0].ty;
        if ty.bits() == 0 || operands.iter().any(|operand| operand.ty != *ty) {
            return unsupported(format!("arithmetic on {ty}, or on operands of different types"));
        }
        let values = operands.iter().map(|operand| self.operand(operand)).collect::<Try<Vec<Value>>>()?;
        let element = |index: usize| {
            scalar(self, ty.scalar(), &values.iter().map(|value| value[index].clone()).collect::<Vec<_>>())
        };
        (0..values[0].len()).map(element).collect()
    }

    pub(super) fn binary(&mut self, op: BinaryOp, scalar: &Type, a: &[Word], b: &[Word]) -> Try<Words> {
        match *scalar {
            Type::Int(bits) => self.integer(op, bits, a, b),
            _ => self.float(op, scalar, a, b),
        }
    }

    /// An operation that a constant expression can hold too.
    pub(super) fn expression(&mut self, ty: &Type, op: &ir::Op) -> Try<Value> {
        use ir::Op::*;
        match op {
            Binary { op, lhs, rhs }
                if is_half(ty)
                    && let Some(value) = self.in_halves(&op.to_string(), &[lhs, rhs]) =>
            {
                Ok(value)
            }
            Binary { op, lhs, rhs } => {
                self.elementwise(&[lhs, rhs], |this, ty, args| this.binary(*op, ty, &args[0], &args[1]))
            }
            FNeg(value) => self.elementwise(&[value], |this, ty, args| this.negate(ty, &args[0])),
            Freeze(value) => self.operand(value),
            ICmp { predicate, lhs, rhs } => self.elementwise(&[lhs, rhs], |this, ty, args| {
                Ok(vec![this.compare_integers(*predicate, ty, args)?])
            }),
            FCmp { predicate, lhs, rhs } => self.elementwise(&[lhs, rhs], |this, ty, args| {
                Ok(vec![this.compare_floats(*predicate, ty, args)?])
            }),
            Cast { op: CastOp::BitCast, value } if ty.bits() == value.ty.bits() => {
                let (_, bits) = (leaves(ty)?, self.packed(value)?);
                Ok(self.unpack(ty, &bits, 0))
            }
            &Cast { op, ref value } if leaves(ty).is_ok() && ty.bits() > 0 => self
                .elementwise(&[value], |this, from, args| this.cast(op, from, ty.scalar(), args[0].clone())),
            Select { condition, then, otherwise }
                if condition.ty == Type::I1 && then.ty == otherwise.ty && is_packed(&then.ty) =>
            {
                let (condition, a, b) =
                    (self.typed(condition, &Type::I1)?[0], self.packed(then)?, self.packed(otherwise)?);
                let chosen = self.build.select_all(condition, &a, &b);
                Ok(self.unpack(&then.ty, &chosen, 0))
            }
            Select { condition, then, otherwise }
                if *condition.ty.scalar() == Type::I1 && then.ty == otherwise.ty =>
            {
                let conditions = self.operand(condition)?.concat().into_iter().cycle();
                let choices = self.operand(then)?.into_iter().zip(self.operand(otherwise)?);
                let scalars = leaves(&then.ty)?.into_iter().zip(conditions).zip(choices);
                Ok(scalars
                    .map(|((scalar, condition), (a, b))| self.choose(&scalar, condition, &a, &b))
                    .collect())
            }
            GetElementPtr { pointee, base, indices } => self.element_address(ty, pointee, base, indices),
            ExtractElement { vector, index } if ty == vector.ty.scalar() => {
                let (elements, index) = (self.operand(vector)?, self.integer_operand(index)?[0]);
                let mut chosen = literal(ty, &ir::Value::Zero);
                for (position, element) in (0..).zip(elements) {
                    let here = if position == 0 { Word::TRUE } else { self.is_index(index, position) };
                    chosen = self.choose(ty, here, &element, &chosen);
                }
                Ok(vec![chosen])
            }
            InsertElement { vector, element, index } => {
                let (new, index) =
                    (self.typed(element, vector.ty.scalar())?, self.integer_operand(index)?[0]);
                let elements = (0..).zip(self.operand(vector)?);
                let replace = |(position, old): (u32, Words)| {
                    let here = self.is_index(index, position);
                    self.choose(&element.ty, here, &new, &old)
                };
                Ok(elements.map(replace).collect())
            }
            ShuffleVector { lhs, rhs, mask } if lhs.ty == rhs.ty => {
                let both = [self.operand(lhs)?, self.operand(rhs)?].concat();
                let element = |index: &Option<u32>| index.and_then(|index| both.get(index as usize).cloned());
                Ok(mask
                    .iter()
                    .map(|index| element(index).unwrap_or_else(|| literal(ty.scalar(), &ir::Value::Zero)))
                    .collect())
            }
            ExtractValue { aggregate, indices } => {
                Ok(self.operand(aggregate)?[member_range(&aggregate.ty, indices)?.0].to_vec())
            }
            InsertValue { aggregate, member, indices } => {
                let mut value = self.operand(aggregate)?;
                let (range, member_type) = member_range(&aggregate.ty, indices)?;
                if *member_type != member.ty {
                    return Err(refusal("insertvalue", &member.ty));
                }
                value.splice(range, self.operand(member)?);
                Ok(value)
            }
            Unknown { opcode, .. } => unsupported(format!("this `{opcode}`")),
            _ => unsupported("this instruction with these types"),
        }
    }

    fn is_index(&mut self, index: Word, position: u32) -> Word {
        self.build.compare(relation::EQ, Number::Unsigned, &[index], &[Word::Const(position)])
    }

    fn choose(&mut self, scalar: &Type, condition: Word, then: &[Word], otherwise: &[Word]) -> Words {
        match scalar {
            &Type::I1 => vec![self.build.choose_condition(condition, then[0], otherwise[0])],
            _ => self.build.select_all(condition, then, otherwise),
        }
    }

    fn cast(&mut self, op: CastOp, from: &Type, to: &Type, words: Words) -> Try<Words> {
        use CastOp::*;
        let bits = self.bits_of(from, words);
        let converted = match (op, from, to) {
            (Trunc | ZExt, Type::Int(_), Type::Int(_))
            | (PtrToInt, Type::Ptr(_), Type::Int(_))
            | (IntToPtr, Type::Int(_), Type::Ptr(_)) => self.build.extract(&bits, 0, to.bits() as u32),
            (SExt, &Type::Int(narrow), &Type::Int(wide)) => self.resize(&bits, narrow, wide, true),
            (AddrSpaceCast, &Type::Ptr(from), &Type::Ptr(to)) => self.cast_pointer(from, to, bits)?,
            _ => match self.convert(op, from, to, &bits) {
                Some(converted) => converted,
                None => return unsupported(format!("`{op}` from {from} to {to}")),
            },
        };
        Ok(self.scalar_of(to, converted))
    }
}
