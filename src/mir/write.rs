//! Puts allocated functions back into the file, and repairs what llc would lose or refuse in reading it.

use std::fmt::Write;

use super::outline::{Mapping, field};
use super::{Definition, names, print};
use crate::ir::{self, Rewrite};
use crate::machine::{Function, Part};
use crate::source::{Source, Span};
use crate::target::PhysReg;

/// The whole file. A function that comes with no allocated code keeps its virtual registers.
pub fn write<'a>(
    source: &Source,
    module: &ir::Module,
    functions: impl IntoIterator<Item = (&'a Definition, Option<&'a Function>)>,
) -> String {
    let mut writer = Writer { source, rewrite: Rewrite::new(source, module) };
    for (definition, allocated) in functions {
        let keys = Mapping::new(&source.text[definition.document.range()]);
        let mut info = Vec::new();
        match allocated {
            Some(code) => info = writer.allocated(definition, &keys, code),
            None => definition.trimmings.repairs.iter().for_each(|&(span, text)| writer.replace(span, text)),
        }
        writer.keep_padding(definition, &keys, &mut info);
        writer.set_info(&keys, &info);
        if let Some(function) = definition.ir.map(|id| &module[id]) {
            writer.keep_launch_lds(module, function);
            if let Some((waves, _)) = definition.attributes.waves_per_eu
                && definition.attributes != function.target_attributes()
            {
                // Without it llc would turn spills into copies to AGPRs beyond the budget.
                writer.rewrite.set_attribute(function, "amdgpu-waves-per-eu", &waves.to_string());
            }
            if let Some((least, Some(most))) = definition.attributes.agpr_alloc
                && definition.attributes.agpr_alloc != function.target_attributes().agpr_alloc
            {
                writer.rewrite.set_attribute(function, "amdgpu-agpr-alloc", &format!("{least},{most}"));
            }
        }
    }
    writer.rewrite.finish()
}

struct Writer<'a> {
    source: &'a Source,
    rewrite: Rewrite<'a>,
}

/// Values for keys under `machineFunctionInfo`.
type Info = Vec<(&'static str, String)>;

fn register_name(first: PhysReg, dwords: u32) -> String {
    let mut name = String::new();
    names::write_register(&mut name, first, Part::of_dwords(0, dwords));
    name
}

impl Writer<'_> {
    fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.rewrite.replace(span, text.into());
    }

    fn append(&mut self, to: &str, text: String) {
        let end = self.source.span_of(to).end;
        self.replace(Span { start: end, end }, text);
    }

    /// Gives a top-level key a new value, which starts with its space or line break.
    fn set(&mut self, keys: &Mapping, key: &str, value: &str) {
        match (keys.get(key), keys.get("name")) {
            (Some(entry), _) => self.replace(self.source.span_of(entry.value), value),
            (None, name) => {
                name.into_iter().for_each(|name| self.append(name.text, format!("\n{key}:{value}")));
            }
        }
    }

    fn allocated(&mut self, definition: &Definition, keys: &Mapping, code: &Function) -> Info {
        let source = self.source;
        if let Some(body) = keys.get("body") {
            self.replace(source.span_of(body.text), print::body(source, definition, code));
        }
        self.set(keys, "registers", "       []");
        for name in keys.items("liveins").into_iter().filter_map(|item| field(item, "virtual-reg")) {
            self.replace(source.span_of(name), "");
        }
        for reservation in &definition.frame.reservations {
            reservation
                .span
                .inspect(|&span| self.replace(span, register_name(reservation.first, reservation.dwords)));
        }
        let mut info = Info::new();
        if !code.slots.is_empty() {
            let mut stack = String::new();
            for object in keys.items("stack") {
                let _ = write!(stack, "\n  -{}", flow_item(object));
            }
            for (id, slot) in (definition.frame.next_object_id..).zip(&code.slots) {
                let size = 4 * slot.dwords;
                let _ = write!(
                    stack,
                    "\n  - {{ id: {id}, type: spill-slot, size: {size}, alignment: 4, stack-id: default }}"
                );
            }
            self.set(keys, "stack", &stack);
            // `hasSpilledVGPRs` stays false. With it llc would move slots to free AGPRs, and ignore offsets into them.
            if definition.frame.reservation(super::Role::StackPointer).is_none() {
                info.push(("stackPtrOffsetReg", "'$sgpr32'".into()));
            }
        }
        let whole_wave = definition.frame.whole_wave.iter().chain(code.whole_wave.iter());
        let whole_wave: Vec<String> = whole_wave.map(|reg| format!("'{}'", register_name(reg, 1))).collect();
        if !whole_wave.is_empty() {
            info.push(("wwmReservedRegs", format!("[ {} ]", whole_wave.join(", "))));
        }
        info
    }

    fn set_info(&mut self, keys: &Mapping, values: &Info) {
        let info = keys.nested("machineFunctionInfo");
        let mut added = String::new();
        for (key, value) in values {
            match info.get(key) {
                Some(entry) => self.replace(self.source.span_of(entry.value), format!(" {value}")),
                None => drop(write!(added, "\n{}{key}: {value}", info.indent())),
            }
        }
        match keys.get("machineFunctionInfo").filter(|entry| entry.value.contains('\n')) {
            _ if added.is_empty() => {}
            Some(entry) => self.append(entry.text, added),
            None => self.set(keys, "machineFunctionInfo", &added),
        }
    }

    /// gfx1100 pads its user SGPRs in wave32, and MIR has no key for that: the workgroup id would arrive in
    /// the wrong SGPR. Padding counts the same as preloaded SGPRs, which MIR does keep.
    fn keep_padding(&mut self, definition: &Definition, keys: &Mapping, info: &mut Info) {
        let inputs = keys.nested("machineFunctionInfo").nested("argumentInfo");
        if let (Some((first, count)), Some(before)) = (definition.frame.padding, inputs.get("workGroupIDX")) {
            let start = self.source.span_of(before.text).start;
            let line = format!("firstKernArgPreloadReg: {{ reg: '$sgpr{first}' }}\n{}", inputs.indent());
            self.replace(Span { start, end: start }, line);
            info.push(("numKernargPreloadSGPRs", count.to_string()));
        }
    }

    /// Only selection notices that a kernel names LDS of no size; this variable tells the rest of llc.
    fn keep_launch_lds(&mut self, module: &ir::Module, function: &ir::Function) {
        let marker = format!("llvm.amdgcn.{}.dynlds", function.name);
        if function.is_kernel()
            && module.globals.iter().any(ir::Global::is_launch_lds)
            && module.globals.iter().all(|global| global.name != marker)
            && module.globals_named_by(function).into_iter().any(|id| module[id].is_launch_lds())
        {
            let ir = &self.source.text[module.span.range()];
            let indent = ir
                .lines()
                .find(|line| !line.trim().is_empty())
                .map_or(0, |line| line.len() - line.trim_start().len());
            let line =
                format!("\n{:indent$}@{} = external addrspace(3) global [0 x i8]", "", ir::Name(&marker));
            self.append(ir.trim_end(), line);
        }
    }
}

/// A list item as `{ key: value, … }`, whichever style it was written in.
fn flow_item(item: &str) -> String {
    let pairs = item.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | '{' | '}'));
    let lines: Vec<&str> = pairs.lines().map(|line| line.trim().trim_end_matches(',')).collect();
    format!(" {{ {} }}", lines.join(", "))
}
