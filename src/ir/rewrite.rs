//! Changes to a module's text, for llc to read.
//!
//! A changed function gets all its attributes written into its header, so others that share its
//! attribute group are untouched. No line is added, and the text around the module stays.

use std::collections::BTreeMap;

use super::{Function, FunctionId, Module, Quoted, Type};
use crate::source::{Source, Span};
use crate::target::Target;

pub struct Rewrite<'a> {
    source: &'a Source,
    module: &'a Module,
    /// For each function, the new text of each changed attribute; `None` removes it.
    attributes: BTreeMap<FunctionId, BTreeMap<String, Option<String>>>,
    replacements: Vec<(Span, String)>,
}

impl<'a> Rewrite<'a> {
    /// `module` must have been read from `source`.
    pub fn new(source: &'a Source, module: &'a Module) -> Self {
        Rewrite { source, module, attributes: BTreeMap::new(), replacements: Vec::new() }
    }

    /// Gives `function` the string attribute `"name"="value"`, or `"name"` if `value` is empty.
    pub fn set_attribute(&mut self, function: &Function, name: &str, value: &str) -> &mut Self {
        let text = match value {
            "" => Quoted(name).to_string(),
            _ => format!("{}={}", Quoted(name), Quoted(value)),
        };
        self.attributes.entry(function.id).or_default().insert(name.to_owned(), Some(text));
        self
    }

    pub fn remove_attribute(&mut self, function: &Function, name: &str) -> &mut Self {
        if function.attributes.has(name) || self.attributes.contains_key(&function.id) {
            self.attributes.entry(function.id).or_default().insert(name.to_owned(), None);
        }
        self
    }

    /// Has llc inline `function` wherever it is called.
    pub fn inline(&mut self, function: &Function) -> &mut Self {
        let changes = self.attributes.entry(function.id).or_default();
        changes.insert("alwaysinline".into(), Some("alwaysinline".into()));
        self.remove_attribute(function, "noinline").remove_attribute(function, "optnone")
    }

    /// Makes llc, run with `-mcpu`, compile each function for what [`Module::target`] gives with this `mcpu`.
    pub fn retarget(&mut self, mcpu: &Target) -> &mut Self {
        for function in &self.module.functions {
            if function.attributes.value("target-cpu").is_some_and(|own| own != mcpu.name()) {
                self.set_attribute(function, "target-cpu", mcpu.name());
            }
            if self.module.is_retargeted(self.source, function, mcpu) {
                self.remove_attribute(function, "target-features");
            } else if let Some(features) = function.attributes.value("target-features") {
                let overruled = |feature: &&str| match feature.trim().get(1..) {
                    Some("xnack") => mcpu.xnack.is_some(),
                    Some("sramecc") => mcpu.sramecc.is_some(),
                    _ => false,
                };
                let kept: Vec<&str> = features.split(',').filter(|feature| !overruled(feature)).collect();
                if kept.len() < features.split(',').count() {
                    self.set_attribute(function, "target-features", &kept.join(","));
                }
            }
        }
        self
    }

    /// Brings what an earlier LLVM wrote up to release `llvm`, where that does not do so itself: from 22 on,
    /// the extent of `llvm.amdgcn.make.buffer.rsrc` is an `i64`.
    pub fn upgrade(&mut self, llvm: u32) -> &mut Self {
        let (module, text) = (self.module, &self.source.text);
        let is_old = |function: &Function| {
            let extent = function.params.get(2).map(|param| &param.ty);
            llvm >= 22
                && function.name.starts_with("llvm.amdgcn.make.buffer.rsrc")
                && extent == Some(&Type::Int(32))
        };
        let old: Vec<&Function> = module.functions.iter().filter(|function| is_old(function)).collect();
        if old.is_empty() {
            return self;
        }
        // An intrinsic that is only called has its first call's spans, and no declaration.
        let declared = old.iter().filter(|function| function.attributes_span != function.span);
        for extent in declared.filter_map(|function| function.params.get(2)) {
            self.replacements.push((extent.span, "i64".into()));
        }
        let calls = module.definitions().flat_map(Function::calls);
        for (instruction, call) in calls.filter(|(_, call)| module.callee(call).is_some_and(is_old)) {
            let Some(extent) = call.arguments.get(2).map(|argument| argument.span) else { continue };
            let value = text[extent.range()].rsplit([' ', '\t']).next().unwrap_or_default();
            let (name, start) = (format!("%wavefit.extent.{}", extent.start), instruction.span.start);
            self.replacements
                .push((Span { start, end: start }, format!("{name} = zext i32 {value} to i64 ")));
            self.replacements.push((extent, format!("i64 {name}")));
        }
        self
    }

    /// Passes what `llvm.amdgcn.set.inactive` gives the active lanes through empty inline assembly. llc 22 takes the
    /// result to be uniform if that operand is, and to have its known bits (llvm-project pulls 190640 and 201817).
    pub fn hide_active_lanes(&mut self) -> &mut Self {
        let (module, text) = (self.module, &self.source.text);
        for (instruction, call) in module.definitions().flat_map(Function::calls) {
            let name = module.callee(call).map_or("", |callee| &callee.name);
            if name.starts_with("llvm.amdgcn.set.inactive")
                && let [active, _] = call.arguments.as_slice()
                && let ty = &active.operand.ty
                && [2, 4, 8, 16].contains(&ty.size_bytes())
            {
                let (name, start) =
                    (format!("%wavefit.active.{}", active.span.start), instruction.span.start);
                let hidden = format!(r#"{name} = call {ty} asm "", "=v,0"({}) "#, &text[active.span.range()]);
                self.replacements.push((Span { start, end: start }, hidden));
                self.replacements.push((active.span, format!("{ty} {name}")));
            }
        }
        self
    }

    /// Replaces text that no other change touches.
    pub fn replace(&mut self, span: Span, text: String) -> &mut Self {
        self.replacements.push((span, text));
        self
    }

    /// The whole source with the changes made.
    pub fn finish(&self) -> String {
        let headers = self.attributes.iter().map(|(&id, changes)| self.header(&self.module[id], changes));
        let mut edits: Vec<_> = headers.chain(self.replacements.iter().cloned()).collect();
        edits.sort_by_key(|(span, _)| span.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (span, replacement) in edits {
            text += &self.source.text[copied..span.range().start];
            text += &replacement;
            copied = span.range().end;
        }
        text + &self.source.text[copied..]
    }

    fn header(&self, function: &Function, changes: &BTreeMap<String, Option<String>>) -> (Span, String) {
        let kept =
            function.attributes.all().iter().filter(|attribute| !changes.contains_key(&attribute.name));
        let kept = kept.map(|attribute| {
            let written = &self.source.text[attribute.span.range()];
            // A group writes `align=8` and `alignstack=8`; a header has other spellings.
            match written.split_once('=') {
                Some(("align", bytes)) => format!("align {bytes}"),
                Some(("alignstack", bytes)) => format!("alignstack({bytes})"),
                _ => written.to_owned(),
            }
        });
        let text = kept.chain(changes.values().flatten().cloned()).map(|text| format!(" {text}")).collect();
        (function.attributes_span, text)
    }
}
