//! Types. A named one is read when it is first needed, so it may be defined anywhere in the module.

use super::lex::Kind;
use super::{Cause, Fault, Parsed, Parser, too_deep};
use crate::ir::{FloatKind, Type};
use crate::source::limits;

pub(super) enum Named {
    /// The position of its definition.
    Unread(usize),
    Reading,
    Read(Type),
}

/// LLVM's own bound.
const MAX_INT_BITS: u32 = 1 << 23;

fn simple_type(word: &str) -> Option<Type> {
    Some(match word {
        "void" => Type::Void,
        "ptr" => Type::Ptr(0),
        "half" => Type::Float(FloatKind::Half),
        "bfloat" => Type::Float(FloatKind::BFloat),
        "float" => Type::Float(FloatKind::Float),
        "double" => Type::Float(FloatKind::Double),
        "fp128" => Type::Float(FloatKind::Quad),
        "token" => Type::Token,
        "metadata" => Type::Metadata,
        "opaque" | "target" | "x86_fp80" | "ppc_fp128" => Type::Opaque,
        _ => {
            Type::Int(word.strip_prefix('i')?.parse().ok().filter(|bits| (1..=MAX_INT_BITS).contains(bits))?)
        }
    })
}

impl Parser<'_> {
    pub(super) fn at_type(&self) -> bool {
        match self.peek().kind {
            Kind::Local => true,
            Kind::Open => !self.at("("),
            _ => simple_type(self.next_text()).is_some(),
        }
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        let start = self.position;
        let mut ty = match simple_type(self.next_text()) {
            Some(ty) => {
                if self.advance() == "target" {
                    self.skip()?;
                }
                ty
            }
            None => self.nested(Self::compound_type)?,
        };
        if ty == Type::Ptr(0) {
            return Ok(Type::Ptr(self.address_space()?.unwrap_or(0)));
        }
        // Typed pointers, which llc still reads: `i32 addrspace(1)*`.
        while self.at_pointer_suffix() || self.eat_parameters_of_pointee() {
            ty = Type::Ptr(self.address_space()?.unwrap_or(0));
            self.expect("*")?;
        }
        if ty.depth() > limits::NESTING_DEPTH {
            return Err(too_deep(self.span_from(start)));
        }
        if ty.size_bytes() > limits::TYPE_BYTES {
            let message = format!("this type is larger than the limit of {} GiB", limits::TYPE_BYTES >> 30);
            return Err(Fault::new(Cause::Limit, self.span_from(start), message));
        }
        Ok(ty)
    }

    pub(super) fn sized_type(&mut self) -> Parsed<Type> {
        let start = self.position;
        let ty = self.ty()?;
        if !ty.is_sized() {
            return Err(Fault::new(Cause::Unknown, self.span_from(start), "this type has no size"));
        }
        Ok(ty)
    }

    /// Passes the parameters in `void (i8*)*`, the type of a pointer to a function.
    fn eat_parameters_of_pointee(&mut self) -> bool {
        let start = self.position;
        let found = self.at("(") && self.skip().is_ok() && self.at_pointer_suffix();
        if !found {
            self.position = start;
        }
        found
    }

    fn at_pointer_suffix(&self) -> bool {
        self.at("*") || (self.at("addrspace") && self.text_at(self.position + 4) == "*")
    }

    pub(super) fn address_space(&mut self) -> Parsed<Option<u32>> {
        if !self.eat("addrspace") {
            return Ok(None);
        }
        self.expect("(")?;
        // The data layout's spaces for allocas, globals and programs may be given by letter.
        let read = |text: &str| match text {
            "\"A\"" => Some(5),
            "\"G\"" => Some(1),
            "\"P\"" => Some(0),
            _ => text.parse().ok(),
        };
        let space = self.keyword(read, "an address space")?;
        self.expect(")")?;
        Ok(Some(space))
    }

    fn compound_type(&mut self) -> Parsed<Type> {
        let start = self.position;
        if self.peek().kind == Kind::Local {
            self.position += 1;
            return if self.at_pointer_suffix() { Ok(Type::Opaque) } else { self.named_type(start) };
        }
        if self.at_struct() {
            return self.struct_type(None);
        }
        if self.eat("[") {
            let len = self.number("an element count")?;
            self.expect("x")?;
            let element = self.ty()?;
            self.expect("]")?;
            return Ok(Type::array(len, element));
        }
        if !self.eat("<") {
            return Err(self.expected("a type"));
        }
        let len = self.number("an element count")?;
        self.expect("x")?;
        let element = self.ty()?;
        self.expect(">")?;
        if len == 0 || !matches!(element, Type::Int(_) | Type::Float(_) | Type::Ptr(_)) {
            let message = "a vector has one or more elements, which are numbers or pointers";
            return Err(Fault::new(Cause::Malformed, self.span_from(start), message));
        }
        Ok(Type::vector(len, element))
    }

    pub(super) fn at_struct(&self) -> bool {
        self.at("{") || (self.at("<") && self.text_at(self.position + 1) == "{")
    }

    fn struct_type(&mut self, name: Option<String>) -> Parsed<Type> {
        let packed = self.eat("<");
        self.expect("{")?;
        let fields = self.list("}", Self::ty)?;
        if packed {
            self.expect(">")?;
        }
        Ok(Type::structure(name, packed, fields))
    }

    /// The type that the `%name` at `position` stands for.
    pub(super) fn named_type(&mut self, position: usize) -> Parsed<Type> {
        let (name, span) = (self.name_at(position), self.token_at(position).span);
        let definition = match self.types.get(&name) {
            Some(Named::Read(ty)) => return Ok(ty.clone()),
            Some(Named::Unread(definition)) => *definition,
            Some(Named::Reading) => {
                return Err(Fault::new(Cause::Malformed, span, format!("type `%{name}` contains itself")));
            }
            None => {
                return Err(Fault::new(
                    Cause::Malformed,
                    span,
                    format!("expected a type, and none is called `%{name}`"),
                ));
            }
        };
        self.types.insert(name.clone(), Named::Reading);
        let resume = std::mem::replace(&mut self.position, definition);
        let ty = self
            .unless_unknown(|p| if p.at_struct() { p.struct_type(Some(name.to_string())) } else { p.ty() })?;
        let ty = ty.unwrap_or(Type::Opaque);
        self.position = resume;
        self.types.insert(name, Named::Read(ty.clone()));
        Ok(ty)
    }
}
