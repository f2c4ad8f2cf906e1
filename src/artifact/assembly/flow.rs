//! Labels and instructions into blocks and edges.
//!
//! llc drops the branch around a short divergent region, but the lanes that are off still pass it by
//! and keep their registers. That edge is put back here, or a value that the region overwrites in some
//! lanes would look dead before it.

use std::collections::HashMap;

use super::expression::is_symbol_char;
use crate::isa::Traits;
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, Operand};

pub enum Item {
    Label(String),
    Inst(Inst),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    /// To its label, or on.
    Either,
    Jump,
    /// To an address in a register: a return, a tail call or a long branch.
    Computed,
    End,
}

fn exit(inst: &Inst) -> Option<Exit> {
    let has = |traits| inst.opcode.has(traits);
    match (has(Traits::BRANCH), has(Traits::BARRIER)) {
        (true, _) if has(Traits::INDIRECT) => Some(Exit::Computed),
        (true, true) => Some(Exit::Jump),
        (true, false) => Some(Exit::Either),
        (false, true) => Some(Exit::End),
        (false, false) => None,
    }
}

/// The words of an instruction that could be labels.
pub fn mentions(inst: &Inst) -> impl Iterator<Item = &'static str> {
    let texts = inst.operands.iter().filter_map(|operand| match operand {
        Operand::Text(text) => Some(text.as_str()),
        _ => None,
    });
    texts.flat_map(|text| text.split(|c| !is_symbol_char(c))).filter(|word| !word.is_empty())
}

/// Whether an instruction ends a divergent region, and whether it starts one. An `else` does both.
fn region_edges(inst: &Inst, whole_wave: &mut bool) -> (bool, bool) {
    if !inst.changes_exec() {
        return (false, false);
    }
    let was_whole_wave = std::mem::replace(whole_wave, inst.operands.contains(&Operand::Imm(-1)));
    if was_whole_wave || *whole_wave {
        return (false, false);
    }
    let (is_else, restores) = (inst.opcode.has(Traits::SWITCHES_LANES), inst.opcode.has(Traits::JOINS_LANES));
    (restores || is_else, !restores)
}

struct Builder {
    function: Function,
    current: BlockId,
    /// Where each label stands, in order: a number may label many places.
    labels: HashMap<String, Vec<BlockId>>,
    /// The code that follows can be reached by falling into it.
    falls_through: bool,
}

impl Builder {
    fn split(&mut self) {
        let next = self.function.add_block();
        if self.falls_through {
            self.function.add_edge(self.current, next);
        }
        (self.current, self.falls_through) = (next, true);
    }

    fn start_block(&mut self) {
        if !self.function[self.current].insts.is_empty() {
            self.split();
        }
    }

    fn place(&mut self, labels: impl IntoIterator<Item = String>) {
        for label in labels {
            self.labels.entry(label).or_default().push(self.current);
        }
    }

    fn resolve(&self, word: &str, from: BlockId) -> Option<BlockId> {
        let numbered = |direction| {
            let number = word.strip_suffix(direction).filter(|number| number.parse::<u32>().is_ok())?;
            let places = self.labels.get(number)?;
            Some(places.split_at(places.partition_point(|&block| block <= from)))
        };
        let ahead = || numbered('f')?.1.first();
        let behind = || numbered('b')?.0.last();
        self.labels.get(word).and_then(|places| places.first()).or_else(ahead).or_else(behind).copied()
    }

    /// Adds the edges of every branch, and gives the mnemonics of those whose targets are unknown.
    fn link(&mut self) -> Vec<&'static str> {
        let mut lost = Vec::new();
        for block in self.function.block_ids() {
            let Some(&last) = self.function[block].insts.last() else { continue };
            let mnemonic = self.function[last].opcode.name.as_str();
            // A long branch adds its label's distance to the program counter just before it jumps.
            let sources = match exit(&self.function[last]) {
                None | Some(Exit::End) => continue,
                Some(Exit::Computed) => self.function[block].insts.len(),
                Some(Exit::Either | Exit::Jump) => 1,
            };
            let near = self.function.insts_of(block).rev().take(sources);
            let target = near.flat_map(mentions).find_map(|word| self.resolve(word, block));
            let Some(target) = target else {
                lost.push(mnemonic);
                continue;
            };
            self.function.add_edge(block, target);
            for operand in &mut self.function.insts[last].operands {
                if matches!(operand, Operand::Text(_)) && operand.flags() == Flags::empty() {
                    *operand = Operand::Block(target);
                }
            }
        }
        lost
    }
}

/// The function, its blocks' labels, and the mnemonics of the jumps whose targets are unknown.
pub fn function(
    name: &str,
    is_kernel: bool,
    items: Vec<Item>,
) -> (Function, HashMap<BlockId, String>, Vec<&'static str>) {
    let mut function = Function::new(name, is_kernel);
    function.lanes_follow_edges = true;
    let current = function.add_block();
    let mut builder = Builder { function, current, labels: HashMap::new(), falls_through: true };
    let (mut open_regions, mut whole_wave, mut ended) = (Vec::new(), false, false);
    let mut pending_labels = Vec::new();
    for item in items {
        let inst = match item {
            Item::Label(label) => {
                pending_labels.push(label);
                continue;
            }
            Item::Inst(inst) => inst,
        };
        let is_padding = inst.opcode.is("S_NOP") || inst.opcode.is("S_CODE_END");
        if is_padding && !builder.falls_through && pending_labels.is_empty() {
            continue;
        }
        let (closes, opens) = region_edges(&inst, &mut whole_wave);
        let skipped_from = closes.then(|| open_regions.pop()).flatten();
        if ended || skipped_from.is_some() || !pending_labels.is_empty() {
            builder.start_block();
        }
        builder.place(pending_labels.drain(..));
        if let Some(from) = skipped_from {
            builder.function.add_edge(from, builder.current);
        }
        let exit = exit(&inst);
        ended = opens || inst.opcode.kind == OpKind::Terminator;
        builder.falls_through = matches!(exit, None | Some(Exit::Either));
        builder.function.push(builder.current, inst);
        if exit.is_some() {
            // llc keeps the branch around any region that has a branch in it.
            open_regions.clear();
        } else if opens {
            open_regions.push(builder.current);
        }
    }
    // A branch may aim at a label that ends the function.
    if !pending_labels.is_empty() {
        builder.start_block();
        builder.place(pending_labels);
    }
    let lost = builder.link();
    let mut labels: Vec<_> = builder.labels.into_iter().collect();
    // Of a block's several labels, the same one is kept each time.
    labels.sort_unstable();
    let labels = labels
        .into_iter()
        .flat_map(|(label, blocks)| blocks.into_iter().map(move |block| (block, label.clone())));
    (builder.function, labels.collect(), lost)
}

#[cfg(test)]
mod tests {
    use crate::artifact::assembly;
    use crate::machine::BlockId;
    use crate::source::Source;
    use crate::target::Target;

    #[test]
    fn a_numbered_label_at_the_end_does_not_replace_an_earlier_one() {
        let code = "s_branch 1f\n1: s_cbranch_scc0 1b\ns_cbranch_scc1 1f\ns_endpgm\n1:";
        let (source, target) = (Source::new("k.s", code), Target::default());
        let listings =
            assembly::listings(&source, &assembly::read(&source, target).unwrap(), target).unwrap();
        assert!(listings[0].approximate.is_empty());
        assert_eq!(listings[0].function[BlockId(0)].successors[..], [BlockId(1)]);
    }
}
