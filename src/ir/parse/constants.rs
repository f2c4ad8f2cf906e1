//! Operands: locals, symbols, constants and constant expressions.

use super::lex::{self, Kind};
use super::{Cause, Fault, Parsed, Parser, literals};
use crate::ir::{BinaryOp, CastOp, Op, Operand, Type, Value};

impl Parser<'_> {
    /// A type and a value.
    pub(super) fn operand(&mut self) -> Parsed<Operand> {
        let ty = self.ty()?;
        self.operand_of(ty)
    }

    /// A comma and an operand.
    pub(super) fn next_operand(&mut self) -> Parsed<Operand> {
        self.expect(",")?;
        self.operand()
    }

    pub(super) fn operand_of(&mut self, ty: Type) -> Parsed<Operand> {
        let value = match self.peek().kind {
            _ if ty == Type::Metadata => Value::Metadata(self.metadata_argument()?),
            Kind::Local => Value::Local(self.use_local(&ty)?),
            Kind::Global => self.symbol()?,
            _ => match self.literal(&ty) {
                Some(value) => {
                    self.position += 1;
                    value
                }
                None => self.nested(|p| p.compound_constant(&ty))?,
            },
        };
        Ok(Operand { ty, value })
    }

    /// Whether the next word starts a value, where it might also be an attribute.
    pub(super) fn at_constant(&self) -> bool {
        let word = self.next_text();
        matches!(self.text_at(self.position + 1), "," | ")")
            || matches!(word, "c" | "splat" | "getelementptr")
            || CastOp::from_keyword(word).is_some()
            || BinaryOp::from_keyword(word).is_some()
    }

    pub(super) fn symbol(&mut self) -> Parsed<Value> {
        let span = self.peek().span;
        let name = self.take(Kind::Global, "a global name")?;
        let undefined =
            || Fault::new(Cause::Incomplete, span, format!("`@{name}` is not defined or declared"));
        self.symbols.get(&name).cloned().ok_or_else(undefined)
    }

    fn literal(&self, ty: &Type) -> Option<Value> {
        match (self.next_text(), ty) {
            ("zeroinitializer" | "null" | "none", _) => Some(Value::Zero),
            ("undef" | "poison", _) => Some(Value::Undef),
            (text, Type::Int(bits)) => literals::integer(text, *bits),
            (text, Type::Float(kind)) => literals::float(text, *kind).map(Value::Float),
            _ => None,
        }
    }

    fn compound_constant(&mut self, ty: &Type) -> Parsed<Value> {
        let start = self.position;
        let value = match (self.next_text(), ty) {
            ("{" | "<", Type::Struct(_)) | ("[", Type::Array { .. }) | ("<", Type::Vector { .. }) => {
                let packed = self.at_struct() && self.eat("<");
                let close = match self.advance() {
                    "{" => "}",
                    "[" => "]",
                    _ => ">",
                };
                let members = self.list(close, Self::operand)?;
                if packed {
                    self.expect(">")?;
                }
                Value::Aggregate(members)
            }
            ("c", Type::Array { .. }) => {
                self.position += 1;
                let text = self.next_text();
                self.take(Kind::String, "a string")?;
                Value::Bytes(lex::unquote_bytes(text))
            }
            ("splat", Type::Vector { .. }) => {
                self.position += 1;
                self.expect("(")?;
                let element = self.operand()?;
                self.expect(")")?;
                Value::Splat(Box::new(element))
            }
            _ => Value::Expr(self.constant_expression()?),
        };
        if !fits(&value, ty) {
            return Err(Fault::new(
                Cause::Malformed,
                self.span_from(start),
                format!("this constant is not a `{ty}`"),
            ));
        }
        Ok(value)
    }

    fn constant_expression(&mut self) -> Parsed<Box<Op>> {
        let word = self.next_text();
        let (cast, binary) = (CastOp::from_keyword(word), BinaryOp::from_keyword(word));
        if cast.is_none() && binary.is_none() && word != "getelementptr" {
            return Err(self.expected("a value"));
        }
        self.position += 1;
        self.flags();
        if self.eat("inrange") {
            self.skip()?;
        }
        self.expect("(")?;
        let op = match (cast, binary) {
            (Some(op), _) => self.cast(op)?.0,
            (_, Some(op)) => Op::Binary { op, lhs: self.operand()?, rhs: self.next_operand()? },
            _ => self.get_element_ptr()?.0,
        };
        self.expect(")")?;
        Ok(Box::new(op))
    }
}

/// Whether a compound constant has the members that `ty` has.
fn fits(value: &Value, ty: &Type) -> bool {
    let repeats = |members: &[Operand], len, element: &Type| {
        members.len() as u64 == len && members.iter().all(|member| member.ty == *element)
    };
    match (value, ty) {
        (Value::Aggregate(members), Type::Struct(layout)) => members.iter().map(|m| &m.ty).eq(&layout.fields),
        (Value::Aggregate(members), Type::Array { len, element }) => repeats(members, *len, element),
        (Value::Aggregate(members), Type::Vector { len, element }) => {
            repeats(members, u64::from(*len), element)
        }
        (Value::Bytes(bytes), _) => *ty == Type::array(bytes.len() as u64, Type::Int(8)),
        (Value::Splat(element), _) => element.ty == *ty.scalar(),
        _ => true,
    }
}
