//! The virtual registers of one function. llc lists many more than it uses, so each becomes a value
//! only when an instruction names it.

use rustc_hash::FxHashMap;

use super::names;
use super::outline::field;
use crate::machine::{Hint, RegClass, VReg, Value};
use crate::source::{Diagnostic, Result, Source, limits};

pub struct Values<'a> {
    source: &'a Source,
    /// Each name's item under `registers:`.
    declared: FxHashMap<&'a str, &'a str>,
    /// Each name's class where the body writes one, as hand-written MIR does.
    stated: Option<FxHashMap<&'a str, &'a str>>,
    body: &'a str,
    classes: FxHashMap<&'a str, RegClass>,
    ids: FxHashMap<&'a str, VReg>,
    names: Vec<&'a str>,
    pub values: Vec<Value>,
}

/// The longest start of `text` that is a name.
pub fn identifier(text: &str) -> &str {
    &text[..text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_').unwrap_or(text.len())]
}

impl<'a> Values<'a> {
    pub fn new(source: &'a Source, declarations: &[&'a str], body: &'a str) -> Self {
        Values {
            source,
            declared: declarations.iter().filter_map(|&item| Some((field(item, "id")?, item))).collect(),
            stated: None,
            body,
            classes: FxHashMap::default(),
            ids: FxHashMap::default(),
            names: Vec::new(),
            values: Vec::new(),
        }
    }

    /// The value that `%name` stands for.
    pub fn get(&mut self, name: &'a str) -> Result<VReg> {
        if let Some(&id) = self.ids.get(name) {
            return Ok(id);
        }
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        let number = name.parse().ok().filter(|&number| number <= limits::MIR_ID);
        if is_number && number.is_none() {
            let message = format!("a virtual register's number is at most {}", limits::MIR_ID);
            return Err(Diagnostic::error(message)
                .at(self.source, self.source.span_of(name))
                .help("renumber it"));
        }
        let (id, class) = (VReg(self.values.len() as u32), self.class(name)?);
        let number = number.unwrap_or(u32::MAX);
        self.values.push(Value { number, class, name: None, hint: None, origin: None });
        self.names.push(name);
        self.ids.insert(name, id);
        Ok(id)
    }

    fn class(&mut self, name: &'a str) -> Result<RegClass> {
        let source = self.source;
        let declared = self.declared.get(name).and_then(|item| field(item, "class"));
        let written = declared.or_else(|| self.stated().get(name).copied()).ok_or_else(|| {
            Diagnostic::error(format!("%{name} has no register class"))
                .at(source, source.span_of(name))
                .help(format!("give it one where it is defined, as in `%{name}:vgpr_32`"))
        })?;
        let class =
            self.classes.get(written).copied().or_else(|| names::class(written)).ok_or_else(|| {
                Diagnostic::error(format!("`{written}` is not a register class that can be allocated"))
                    .at(source, source.span_of(written))
                    .help(super::MAKE_MIR)
            })?;
        self.classes.insert(written, class);
        Ok(class)
    }

    fn stated(&mut self) -> &FxHashMap<&'a str, &'a str> {
        let with_class = |text: &'a str| {
            let name = identifier(text);
            let rest = &text[name.len()..];
            let rest = rest.strip_prefix('.').map_or(rest, |index| &index[identifier(index).len()..]);
            Some((name, identifier(rest.strip_prefix(':')?)))
        };
        let code = self.body.lines().filter_map(|line| line.split(';').next());
        self.stated.get_or_insert_with(|| {
            code.flat_map(|line| line.split('%').skip(1)).filter_map(with_class).collect()
        })
    }

    /// The declaration of a value that llc's own allocation made.
    pub fn half_allocated(&self) -> Option<&'a str> {
        self.names
            .iter()
            .filter_map(|name| self.declared.get(name))
            .copied()
            .find(|item| item.contains("WWM_REG"))
    }

    /// Adds the hints, and numbers the values that have only names.
    pub fn finish(mut self) -> Vec<Value> {
        let mut last = self
            .values
            .iter()
            .map(|value| value.number)
            .filter(|&number| number != u32::MAX)
            .max()
            .unwrap_or(0);
        for (value, name) in self.values.iter_mut().zip(&self.names) {
            if value.number == u32::MAX {
                last += 1;
                (value.number, value.name) = (last, Some(crate::machine::Symbol::new(name)));
            }
            value.hint = match self.declared.get(name).and_then(|item| field(item, "preferred-register")) {
                Some("$vcc" | "$vcc_lo") => Some(Hint::Vcc),
                Some(other) => {
                    other.strip_prefix('%').and_then(|key| self.ids.get(key)).map(|&key| Hint::SameAs(key))
                }
                None => None,
            };
        }
        self.values
    }
}
