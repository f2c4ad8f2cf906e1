//! Attributes and calling conventions. All attributes have one of a few shapes, so none need be known.

use super::lex::Kind;
use super::{Cause, Fault, Parsed, Parser};
use crate::ir::{Attribute, AttributeSet, Convention};

impl Parser<'_> {
    /// Attributes and group references, up to the first token that is neither or at which `stop` holds.
    pub(super) fn attributes(&mut self, stop: impl Fn(&Self) -> bool) -> Parsed<AttributeSet> {
        let (mut own, mut groups) = (Vec::new(), Vec::new());
        while matches!(self.peek().kind, Kind::Word | Kind::String | Kind::Group) && !stop(self) {
            if self.peek().kind == Kind::Group {
                let group = self.advance();
                groups.extend(self.groups.get(group).cloned());
            } else {
                own.push(self.attribute()?);
            }
        }
        if own.is_empty() && groups.len() <= 1 {
            return Ok(groups.pop().unwrap_or_default());
        }
        // As in LLVM, a group overrules what is written in place.
        own.extend(groups.iter().flat_map(AttributeSet::all).cloned());
        Ok(AttributeSet(Some(own.into())))
    }

    fn attribute(&mut self) -> Parsed<Attribute> {
        let start = self.position;
        let name = self.name_at(start).into_owned();
        let keyword = self.advance();
        let (mut value, mut ty) = (None, None);
        if self.eat("=") {
            if !matches!(self.peek().kind, Kind::String | Kind::Number) {
                return Err(self.expected("the attribute's value"));
            }
            value = Some(self.name_at(self.position).into_owned());
            self.position += 1;
        } else if keyword == "align" {
            let bracketed = self.eat("(");
            value = Some(self.alignment()?.to_string());
            if bracketed {
                self.expect(")")?;
            }
        } else if matches!(keyword, "byref" | "byval" | "sret") && self.eat("(") {
            ty = Some(self.ty()?);
            self.expect(")")?;
        } else if self.at("(") {
            let open = self.position;
            self.skip()?;
            let text = &self.text[self.span_from(open).range()];
            value = text.get(1..text.len() - 1).map(str::to_owned);
        }
        Ok(Attribute { name, value, ty, span: self.span_from(start) })
    }

    /// The number after `align`.
    pub(super) fn alignment(&mut self) -> Parsed<u64> {
        let span = self.peek().span;
        match self.number::<u64>("an alignment")? {
            bytes if bytes.is_power_of_two() && bytes <= 1 << 32 => Ok(bytes),
            _ => Err(Fault::new(Cause::Malformed, span, "an alignment is a power of two, at most 2^32")),
        }
    }

    pub(super) fn convention(&mut self) -> Parsed<Convention> {
        let word = self.next_text();
        let convention = match word {
            "ccc" | "fastcc" | "coldcc" | "spir_func" => Convention::C,
            "amdgpu_kernel" | "cc91" => Convention::Kernel,
            "spir_kernel" | "cc76" => Convention::SpirKernel,
            "cc" => {
                self.position += 1;
                return Ok(match self.number::<u32>("a calling convention's number")? {
                    0 | 8 | 9 | 75 => Convention::C,
                    91 => Convention::Kernel,
                    76 => Convention::SpirKernel,
                    number => Convention::Other(format!("cc {number}")),
                });
            }
            _ if self.peek().kind != Kind::Word => return Ok(Convention::C),
            _ if word.starts_with("amdgpu_") || word.ends_with("cc") => Convention::Other(word.to_owned()),
            _ => return Ok(Convention::C),
        };
        self.position += 1;
        Ok(convention)
    }
}
