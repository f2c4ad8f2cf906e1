//! What values, blocks and instructions are called, and their colours.

use std::collections::HashMap;

use ratatui::style::Style;

use super::Trace;
use crate::analysis::{InstIndex, Liveness, Occupant};
use crate::machine::{Function, Reg, VReg};
use crate::tui::theme;

impl Trace {
    /// `%sum`, or `%12` for a value with no name.
    pub fn label(&self, value: VReg) -> &str {
        self.labels.get(value.index()).map_or("%?", |(label, _)| label)
    }

    /// A colour that occupants next to it, in the file or in time, are unlikely to have.
    pub fn color(&self, occupant: Occupant) -> Style {
        theme::value(match occupant {
            Occupant::Value(value) => self.labels.get(value.index()).map_or(0, |&(_, hue)| hue),
            Occupant::Fixed { first, from: InstIndex(0), .. } => first.dense(),
            Occupant::Fixed { from, .. } => from.index(),
        })
    }

    /// `bb.3`, or the compiler's label. The compiler's other blocks are only where its code falls through.
    pub fn block_name(&self, block: usize) -> Option<String> {
        let id = self.code.block_ids().nth(block)?;
        let ours = self.scan.is_some().then(|| format!("bb.{}", self.code[id].number));
        ours.or(self.block_labels.get(&id).cloned())
    }

    pub fn numbered(&self, number: u32) -> Option<VReg> {
        self.by_number.get(&number).copied()
    }

    /// An instruction or a block's label.
    pub fn text(&self, at: InstIndex) -> String {
        let Some(inst) = self.inst(at) else {
            return self
                .block(at)
                .and_then(|block| self.block_name(block))
                .map_or("; block".into(), |name| name + ":");
        };
        let written =
            self.assembly.as_ref().zip(inst.span).and_then(|(source, span)| source.text.get(span.range()));
        // llvm-objdump follows each instruction with its encoding.
        match written.and_then(|text| text.split("//").next()) {
            Some(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            None => self.code.show(inst).to_string(),
        }
    }
}

/// Values of one name, such as the dwords of a vector or the copies of a value, are numbered and share a
/// colour.
pub fn labels(code: &Function, live: &Liveness) -> Vec<(String, usize)> {
    let copied = |value: VReg| {
        let mut writes = live.accesses(value).iter().filter(|access| access.written != 0);
        let only = writes.next().filter(|_| writes.next().is_none())?;
        match live.indexes.inst_at(code, only.at)?.as_copy()?.1.reg {
            Reg::Virtual(from) => Some(from),
            Reg::Physical(_) => None,
        }
    };
    let mut seen = HashMap::new();
    let label = |value: VReg| {
        let name = code[value].name.or_else(|| code[code[value].origin.or_else(|| copied(value))?].name);
        let name = name.map_or_else(|| format!("%{}", code[value].number), |name| name.to_string());
        let next_hue = seen.len();
        let (count, hue) = seen.entry(name.clone()).or_insert((0, next_hue));
        *count += 1;
        (if *count == 1 { name } else { format!("{name}#{count}") }, *hue)
    };
    code.value_ids().map(label).collect()
}
