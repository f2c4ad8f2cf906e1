//! One instruction, from its opcode to its last operand. Each rule gives the operation and its result's type.

use super::lex::Kind;
use super::{Cause, Fault, Parsed, Parser};
use crate::ir::*;

type Operation = Parsed<(Op, Type)>;

impl Parser<'_> {
    /// Whether the next word starts an instruction that may follow a call on the same line.
    fn at_statement(&self) -> bool {
        self.peek().starts_line
            || matches!(self.next_text(), "ret" | "br" | "switch" | "unreachable" | "store" | "fence" | "to")
            || Tail::from_keyword(self.next_text()).is_some()
    }

    pub(super) fn operation(&mut self) -> Parsed<(Op, Type, Flags)> {
        let span = self.peek().span;
        let opcode = self.take(Kind::Word, "an instruction")?;
        let tail = Tail::from_keyword(&opcode);
        if tail.is_some_and(|tail| tail != Tail::Plain) {
            self.expect("call")?;
        }
        let flags = self.flags();
        let (op, ty) = match &*opcode {
            _ if let Some(tail) = tail => self.call(tail)?,
            "invoke" => self.call(Tail::Plain)?,
            _ if let Some(op) = CastOp::from_keyword(&opcode) => self.cast(op)?,
            _ if let Some(op) = BinaryOp::from_keyword(&opcode) => {
                let (lhs, rhs) = self.operand_pair()?;
                let ty = lhs.ty.clone();
                (Op::Binary { op, lhs, rhs }, ty)
            }
            "fneg" | "freeze" => {
                let value = self.operand()?;
                let ty = value.ty.clone();
                (if opcode == "fneg" { Op::FNeg(value) } else { Op::Freeze(value) }, ty)
            }
            "icmp" | "fcmp" => self.comparison(opcode == "icmp")?,
            "select" => {
                let (condition, then, otherwise) =
                    (self.operand()?, self.next_operand()?, self.next_operand()?);
                let ty = then.ty.clone();
                (Op::Select { condition, then, otherwise }, ty)
            }
            "phi" => self.phi()?,
            "getelementptr" => self.get_element_ptr()?,
            "alloca" => self.alloca()?,
            "load" | "store" | "atomicrmw" | "cmpxchg" | "fence" => self.memory(&opcode)?,
            "extractelement" | "insertelement" | "shufflevector" => self.vector(&opcode)?,
            "extractvalue" | "insertvalue" => self.aggregate(opcode == "insertvalue")?,
            "br" => (self.branch()?, Type::Void),
            "switch" => (self.switch()?, Type::Void),
            "ret" => (Op::Ret(if self.eat("void") { None } else { Some(self.operand()?) }), Type::Void),
            "unreachable" => (Op::Unreachable, Type::Void),
            _ => return Err(Fault::new(Cause::Unknown, span, "unknown instruction")),
        };
        Ok((op, ty, flags))
    }

    pub(super) fn flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        let is_next = |word: &str, name: &str| word.eq_ignore_ascii_case(name);
        while let Some(flag) =
            <Flags as bitflags::Flags>::FLAGS.iter().find(|flag| is_next(self.next_text(), flag.name()))
        {
            flags |= *flag.value();
            self.position += 1;
        }
        flags
    }

    /// `type a, b`.
    fn operand_pair(&mut self) -> Parsed<(Operand, Operand)> {
        let lhs = self.operand()?;
        self.expect(",")?;
        let rhs = self.operand_of(lhs.ty.clone())?;
        Ok((lhs, rhs))
    }

    /// Passes a comma that is followed by another operand, not by an attachment.
    fn more_operands(&mut self) -> bool {
        self.token_at(self.position + 1).kind != Kind::MetadataName && self.eat(",")
    }

    fn comparison(&mut self, integer: bool) -> Operation {
        if integer {
            let predicate = self.keyword(IntPredicate::from_keyword, "a predicate")?;
            let (lhs, rhs) = self.operand_pair()?;
            let ty = lhs.ty.with_scalar(Type::I1);
            Ok((Op::ICmp { predicate, lhs, rhs }, ty))
        } else {
            let predicate = self.keyword(FloatPredicate::from_keyword, "a predicate")?;
            let (lhs, rhs) = self.operand_pair()?;
            let ty = lhs.ty.with_scalar(Type::I1);
            Ok((Op::FCmp { predicate, lhs, rhs }, ty))
        }
    }

    pub(super) fn cast(&mut self, op: CastOp) -> Operation {
        let value = self.operand()?;
        self.expect("to")?;
        Ok((Op::Cast { op, value }, self.ty()?))
    }

    fn phi(&mut self) -> Operation {
        let ty = self.ty()?;
        let mut incoming = Vec::new();
        while (incoming.is_empty() || self.more_operands()) && self.eat("[") {
            let value = self.operand_of(ty.clone())?;
            self.expect(",")?;
            incoming.push((value, self.use_block()?));
            self.expect("]")?;
        }
        Ok((Op::Phi(incoming), ty))
    }

    pub(super) fn get_element_ptr(&mut self) -> Operation {
        let pointee = self.sized_type()?;
        let base = self.next_operand()?;
        let mut indices = Vec::new();
        while self.more_operands() {
            indices.push(self.operand()?);
        }
        let vector = indices.iter().find(|index| matches!(index.ty, Type::Vector { .. })).unwrap_or(&base);
        let ty = vector.ty.with_scalar(base.ty.scalar().clone());
        Ok((Op::GetElementPtr { pointee, base, indices }, ty))
    }

    fn alloca(&mut self) -> Operation {
        let allocated = self.sized_type()?;
        let (mut count, mut align_bytes, mut space) = (None, allocated.align_bytes(), 0);
        while self.more_operands() {
            if self.eat("align") {
                align_bytes = self.alignment()?;
            } else if let Some(stated) = self.address_space()? {
                space = stated;
            } else {
                count = Some(self.operand()?);
            }
        }
        Ok((Op::Alloca { allocated, count, align_bytes }, Type::Ptr(space)))
    }

    fn memory(&mut self, opcode: &str) -> Operation {
        if opcode == "fence" {
            return Ok((Op::Fence(self.atomicity()?), Type::Void));
        }
        let atomic = self.eat("atomic") || matches!(opcode, "atomicrmw" | "cmpxchg");
        // No AMD GPU fails a compare-and-swap spuriously.
        self.eat("weak");
        let volatile = self.eat("volatile");
        let ordering = |p: &mut Self| atomic.then(|| p.atomicity()).transpose();
        let access = |p: &mut Self, atomic, ty: &Type| {
            let aligned = p.text_at(p.position + 1) == "align" && p.eat(",") && p.eat("align");
            Ok(Access {
                align_bytes: if aligned { p.alignment()? } else { ty.align_bytes() },
                volatile,
                atomic,
            })
        };
        Ok(match opcode {
            "load" => {
                let (ty, address, atomic) = (self.sized_type()?, self.next_operand()?, ordering(self)?);
                (Op::Load { address, access: access(self, atomic, &ty)? }, ty)
            }
            "store" => {
                let (value, address, atomic) = (self.operand()?, self.next_operand()?, ordering(self)?);
                (Op::Store { access: access(self, atomic, &value.ty)?, value, address }, Type::Void)
            }
            "atomicrmw" => {
                let op = self.take(Kind::Word, "an atomic operation")?.into_owned();
                let (address, value, atomic) = (self.operand()?, self.next_operand()?, ordering(self)?);
                let ty = value.ty.clone();
                (Op::AtomicRmw { op, address, access: access(self, atomic, &ty)?, value }, ty)
            }
            _ => {
                let (address, expected, new) = (self.operand()?, self.next_operand()?, self.next_operand()?);
                let (atomic, on_failure) =
                    (ordering(self)?, self.keyword(Ordering::from_keyword, "an ordering")?);
                let ty = Type::structure(None, false, vec![new.ty.clone(), Type::I1]);
                (
                    Op::CmpXchg {
                        access: access(self, atomic, &new.ty)?,
                        address,
                        expected,
                        new,
                        on_failure,
                    },
                    ty,
                )
            }
        })
    }

    fn atomicity(&mut self) -> Parsed<Atomicity> {
        let mut scope = String::new();
        if self.eat("syncscope") {
            self.expect("(")?;
            scope = self.take(Kind::String, "a scope")?.into_owned();
            self.expect(")")?;
        }
        Ok(Atomicity { scope, ordering: self.keyword(Ordering::from_keyword, "an ordering")? })
    }

    fn vector(&mut self, opcode: &str) -> Operation {
        let start = self.position;
        let (vector, second) = (self.operand()?, self.next_operand()?);
        let (ty, scalar) = (vector.ty.clone(), vector.ty.scalar().clone());
        match opcode {
            "extractelement" => return Ok((Op::ExtractElement { vector, index: second }, scalar)),
            "insertelement" => {
                return Ok((Op::InsertElement { vector, element: second, index: self.next_operand()? }, ty));
            }
            _ => {}
        }
        let mask = self.next_operand()?;
        let lane = |element: &Operand| element.unsigned().and_then(|index| u32::try_from(index).ok());
        // A register tuple has at most 32 dwords; a far longer mask is not worth spelling out.
        let len = if let Type::Vector { len: len @ ..=0x1000, .. } = mask.ty { len as usize } else { 0 };
        let lanes = match &mask.value {
            Value::Aggregate(elements) => elements.iter().map(lane).collect(),
            Value::Splat(element) => vec![lane(element); len],
            Value::Zero => vec![Some(0); len],
            Value::Undef => vec![None; len],
            _ => Vec::new(),
        };
        if lanes.is_empty() {
            return Err(Fault::new(Cause::Unknown, self.span_from(start), "unknown shuffle mask"));
        }
        Ok((Op::ShuffleVector { lhs: vector, rhs: second, mask: lanes }, mask.ty.with_scalar(scalar)))
    }

    fn aggregate(&mut self, insert: bool) -> Operation {
        let start = self.position;
        let aggregate = self.operand()?;
        let member = insert.then(|| self.next_operand()).transpose()?;
        let mut indices: Vec<u32> = Vec::new();
        while self.more_operands() {
            indices.push(self.number("an index")?);
        }
        let found =
            indices.iter().try_fold(&aggregate.ty, |ty, &index| Some(ty.member(index.into())?.0)).cloned();
        let found =
            found.filter(|ty| !indices.is_empty() && member.as_ref().is_none_or(|member| member.ty == *ty));
        let Some(found) = found else {
            let cause = if aggregate.ty == Type::Opaque { Cause::Unknown } else { Cause::Malformed };
            return Err(Fault::new(
                cause,
                self.span_from(start),
                format!("`{}` has no such member", aggregate.ty),
            ));
        };
        let whole = aggregate.ty.clone();
        Ok(match member {
            Some(member) => (Op::InsertValue { aggregate, member, indices }, whole),
            None => (Op::ExtractValue { aggregate, indices }, found),
        })
    }

    /// `label %block`.
    pub(super) fn label(&mut self) -> Parsed<BlockId> {
        self.expect("label")?;
        self.use_block()
    }

    fn next_label(&mut self) -> Parsed<BlockId> {
        self.expect(",")?;
        self.label()
    }

    fn branch(&mut self) -> Parsed<Op> {
        if self.at("label") {
            return self.label().map(Op::Br);
        }
        Ok(Op::CondBr { condition: self.operand()?, then: self.next_label()?, otherwise: self.next_label()? })
    }

    fn switch(&mut self) -> Parsed<Op> {
        let (value, default) = (self.operand()?, self.next_label()?);
        self.expect("[")?;
        let mut cases = Vec::new();
        while !self.eat("]") {
            cases.push((self.operand()?, self.next_label()?));
        }
        Ok(Op::Switch { value, default, cases })
    }

    fn call(&mut self, tail: Tail) -> Operation {
        let convention = self.convention()?;
        let result_attributes = self.attributes(|p| p.at_type() || p.peek().starts_line)?;
        if !self.at_type() || self.at_value_name() {
            return Err(Fault::new(Cause::Unknown, self.peek().span, "unknown result type"));
        }
        let result = self.ty()?;
        if self.at("(") {
            // The parameter types of a variadic callee.
            self.skip()?;
        }
        let callee_position = self.position;
        let undeclared = self.next_text().starts_with("@llvm.")
            && !self.symbols.contains_key(&self.name_at(self.position));
        let space = result_attributes.value("addrspace").and_then(|n| n.trim().parse().ok());
        let callee = match undeclared {
            true => self.take(Kind::Global, "a name").map(|_| None)?,
            false => Some(self.callee(space.unwrap_or(space::FLAT))?),
        };
        self.expect("(")?;
        let arguments = self.list(")", Self::call_argument)?;
        let callee = callee
            .unwrap_or_else(|| Callee::Direct(self.declare_intrinsic(callee_position, &result, &arguments)));
        let attributes = self.attributes(|p| p.at_statement() && p.peek().kind != Kind::Group)?;
        let bundled = if self.eat("[") { self.list("]", Self::bundle)?.concat() } else { Vec::new() };
        let call = Call { callee, arguments, convention, tail, attributes, result_attributes, bundled };
        Ok((Op::Call(Box::new(call)), result))
    }

    fn at_value_name(&self) -> bool {
        self.peek().kind == Kind::Local && !self.types.contains_key(&self.name_at(self.position))
    }

    fn callee(&mut self, space: u32) -> Parsed<Callee> {
        if self.eat("asm") {
            while self.eat("sideeffect")
                || self.eat("alignstack")
                || self.eat("inteldialect")
                || self.eat("unwind")
            {}
            let template = self.take(Kind::String, "the assembly text")?.into_owned();
            self.expect(",")?;
            let constraints = self.take(Kind::String, "the constraints")?.into_owned();
            return Ok(Callee::Asm(InlineAsm { template, constraints }));
        }
        // Of its callee's type a call states only the address space.
        let mut target = self.operand_of(Type::Opaque)?;
        target.ty = Type::Ptr(space);
        // With typed pointers a call may go through a cast, which llc drops as it reads.
        if let Value::Expr(op) = &target.value
            && let Op::Cast { op: CastOp::BitCast, value, .. } = &**op
        {
            target = value.clone();
        }
        Ok(if let Value::Function(id) = target.value { Callee::Direct(id) } else { Callee::Indirect(target) })
    }

    fn call_argument(&mut self) -> Parsed<CallArgument> {
        let start = self.position;
        let ty = self.ty()?;
        let attributes = self.attributes(|p| ty == Type::Metadata || p.at_constant())?;
        if !attributes.all().is_empty() && (self.at(",") || self.at(")")) {
            // What looked like an attribute was a constant.
            return Err(Fault::new(Cause::Unknown, self.span_from(start), "unknown constant"));
        }
        Ok(CallArgument { operand: self.operand_of(ty)?, attributes, span: self.span_from(start) })
    }

    fn bundle(&mut self) -> Parsed<Vec<Operand>> {
        self.take(Kind::String, "a bundle's tag")?;
        self.expect("(")?;
        self.list(")", Self::operand)
    }
}
