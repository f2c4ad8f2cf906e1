//! Reads the `body:` of one function into blocks and instructions.

use rustc_hash::FxHashMap;
use slotmap::SecondaryMap;

use super::line::{Line, REGISTER_FLAGS, first_word};
use super::names;
use super::values::{Values, identifier};
use crate::ir::{self, MetadataId};
use crate::isa::Traits;
use crate::machine::{
    Block, BlockId, CallMask, Flags, Function, Inst, InstId, MemoryOrder, OpKind, Opcode, Operand, Reg,
    RegOperand, SourceLine, Special, Symbol,
};
use crate::source::{Diagnostic, Result, Source, Span, limits};

/// The text of a body that the machine IR does not hold, and that the writer puts back.
#[derive(Clone, Debug, Default)]
pub struct Trimmings {
    pub blocks: Vec<BlockText>,
    pub insts: SecondaryMap<InstId, InstText>,
    /// Replacements for what llc prints and cannot read.
    pub repairs: Vec<(Span, &'static str)>,
}

#[derive(Clone, Debug, Default)]
pub struct BlockText {
    pub label: Span,
    /// These lines also hold the branch weights.
    pub successors: Vec<Span>,
    /// Those that allocation does not decide.
    pub live_in: Vec<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct InstText {
    pub flags: Span,
    pub attachments: Vec<Span>,
    pub memory: Span,
}

pub struct Body {
    pub code: Function,
    pub trimmings: Trimmings,
    /// The first thing that shows this not to be an allocator's input.
    pub obstacle: Option<(Span, &'static str)>,
}

struct Reader<'a> {
    source: &'a Source,
    metadata: &'a ir::Metadata,
    wave32: bool,
    values: Values<'a>,
    blocks: FxHashMap<u32, BlockId>,
    opcodes: FxHashMap<&'a str, Opcode>,
    /// Operands that name no value, by their text: most recur.
    known: FxHashMap<&'a str, Operand>,
    lines: FxHashMap<MetadataId, Option<SourceLine>>,
    body: Body,
}

const NOT_REGISTERS: [&str; 8] =
    ["bb.", "stack.", "fixed-stack.", "ir.", "ir-block.", "const.", "subreg.", "jump-table."];

pub fn read<'a>(
    source: &'a Source,
    metadata: &'a ir::Metadata,
    wave32: bool,
    declarations: &[&'a str],
    text: &'a str,
) -> Result<Body> {
    let mut reader = Reader {
        source,
        metadata,
        wave32,
        values: Values::new(source, declarations, text),
        blocks: FxHashMap::default(),
        opcodes: FxHashMap::default(),
        known: FxHashMap::default(),
        lines: FxHashMap::default(),
        body: Body { code: Function::default(), trimmings: Trimmings::default(), obstacle: None },
    };
    let lines =
        text.lines().map(str::trim_ascii).filter(|line| !line.is_empty() && !line.starts_with([';', '#']));
    let lines: Vec<&str> = lines.collect();
    lines.iter().filter(|line| line.starts_with("bb.")).try_for_each(|label| reader.declare_block(label))?;
    let blocks = lines.chunk_by(|_, next| !next.starts_with("bb."));
    for (index, lines) in blocks.enumerate() {
        match lines {
            [label, rest @ ..] if label.starts_with("bb.") => reader.block(BlockId(index as u32), rest)?,
            _ => return Err(reader.error(lines[0], "expected a block", "a body starts with `bb.0:`")),
        }
    }
    if let Some(item) = reader.values.half_allocated() {
        reader.stands_in_the_way(item, "llc has already begun to allocate this function");
    }
    reader.body.code.values = reader.values.finish();
    Ok(reader.body)
}

impl<'a> Reader<'a> {
    fn error(&self, text: &str, message: impl Into<String>, help: &str) -> Diagnostic {
        Diagnostic::error(message).at(self.source, self.source.span_of(text)).help(help)
    }

    fn stands_in_the_way(&mut self, text: &str, why: &'static str) {
        self.body.obstacle.get_or_insert((self.source.span_of(text), why));
    }

    fn block_number(&self, after_bb: &str) -> Result<u32> {
        let number = identifier(after_bb).parse().ok().filter(|&number| number <= limits::MIR_ID);
        let message = || format!("expected a block number of at most {}", limits::MIR_ID);
        number.ok_or_else(|| self.error(after_bb, message(), "a block is written `bb.3`"))
    }

    fn declare_block(&mut self, label: &str) -> Result<()> {
        let number = self.block_number(&label["bb.".len()..])?;
        let blocks = &mut self.body.code.blocks;
        if self.blocks.insert(number, BlockId(blocks.len() as u32)).is_some() {
            return Err(self.error(
                label,
                format!("bb.{number} is defined twice"),
                "give each block its own number",
            ));
        }
        blocks.push(Block { number, ..Block::default() });
        self.body
            .trimmings
            .blocks
            .push(BlockText { label: self.source.span_of(label), ..BlockText::default() });
        Ok(())
    }

    fn block_named(&self, after_bb: &str) -> Result<BlockId> {
        let number = self.block_number(after_bb)?;
        let missing =
            || self.error(after_bb, format!("there is no bb.{number}"), "check that the file is whole");
        self.blocks.get(&number).copied().ok_or_else(missing)
    }

    fn block(&mut self, block: BlockId, lines: &[&'a str]) -> Result<()> {
        let (mut line, mut open_bundle) = (Line::default(), None);
        for &text in lines {
            let uncommented = || text.split(';').next().unwrap_or(text);
            if text.starts_with("successors:") {
                self.body.trimmings.blocks[block.index()].successors.push(self.source.span_of(text));
                for successor in uncommented().split("%bb.").skip(1) {
                    self.body.code.add_edge(block, self.block_named(successor)?);
                }
            } else if text.starts_with("liveins:") {
                let names = uncommented()["liveins:".len()..].split(',').map(str::trim_ascii);
                let kept = |name: &&str| block.0 == 0 || !names::is_allocatable(name.trim_start_matches('$'));
                let kept =
                    names.filter(|name| !name.is_empty()).filter(kept).map(|name| self.source.span_of(name));
                self.body.trimmings.blocks[block.index()].live_in.extend(kept);
            } else if text.starts_with('}') && open_bundle.is_some() {
                open_bundle = None;
            } else {
                line.read(text)
                    .ok_or_else(|| self.error(text, "this is not an instruction", super::MAKE_MIR))?;
                if line.opens_bundle && open_bundle.is_some() {
                    break;
                }
                self.instruction(block, text, &line, open_bundle.is_some())?;
                open_bundle = open_bundle.or(line.opens_bundle.then_some(text));
            }
        }
        if let Some(header) = open_bundle {
            return Err(self.error(header, "this bundle is not closed", "end it with `}`"));
        }
        if self.body.trimmings.blocks[block.index()].successors.is_empty() {
            self.infer_successors(block);
        }
        self.sink_early_end(block);
        Ok(())
    }

    /// After a divergent `llvm.amdgcn.endpgm`, llc puts updates of lane masks behind the `S_ENDPGM`, and then
    /// refuses to read its own MIR. They have no effect on either side of it, so it moves past them.
    fn sink_early_end(&mut self, block: BlockId) {
        let code = &mut self.body.code;
        let Some(end) = code.insts_of(block).position(|inst| inst.opcode.is("S_ENDPGM")) else { return };
        let is_harmless = |inst: &&Inst| {
            inst.opcode.kind != OpKind::Terminator
                && !inst.opcode.has_side_effects()
                && !inst.opcode.may_store()
        };
        let behind = code.insts_of(block).skip(end + 1).take_while(is_harmless).count();
        code[block].insts[end..=end + behind].rotate_left(1);
    }

    /// As llc does: the blocks that are named, and the next unless the last instruction never goes on.
    fn infer_successors(&mut self, block: BlockId) {
        let code = &mut self.body.code;
        let operands =
            code.insts_of(block).filter(|inst| !inst.opcode.is("PHI")).flat_map(|inst| &inst.operands);
        let mut successors: Vec<BlockId> = operands
            .filter_map(|operand| if let Operand::Block(to) = *operand { Some(to) } else { None })
            .collect();
        let last = code.insts_of(block).rfind(|inst| inst.opcode.kind != OpKind::Debug);
        if last.is_none_or(Inst::falls_through) && block.index() + 1 < code.blocks.len() {
            successors.push(BlockId(block.0 + 1));
        }
        successors.into_iter().for_each(|to| code.add_edge(block, to));
    }

    fn instruction(&mut self, block: BlockId, text: &'a str, line: &Line<'a>, bundled: bool) -> Result<()> {
        let source = self.source;
        let opcode = *self.opcodes.entry(line.opcode).or_insert_with(|| Opcode::new(line.opcode));
        if opcode.has(Traits::SSA) {
            self.stands_in_the_way(line.opcode, super::IN_SSA);
        }
        let mut operands = Vec::with_capacity(line.operands.len());
        for (index, &text) in line.operands.iter().enumerate() {
            let mut operand = self.operand(text)?;
            if index < line.defs {
                let (Operand::Reg(RegOperand { flags, .. })
                | Operand::Special(_, flags)
                | Operand::Named(_, flags)) = &mut operand
                else {
                    return Err(self.error(text, "expected a register before the `=`", super::MAKE_MIR));
                };
                flags.insert(Flags::DEF);
            }
            if self.wave32 && super::is_narrowed_vcc(opcode, &operand) {
                self.body
                    .trimmings
                    .repairs
                    .extend(text.rfind("_lo").map(|at| (source.span_of(&text[at..at + 3]), "")));
            }
            operands.push(operand);
        }
        let memory = memory_order(line.memory);
        let mut inst =
            Inst { opcode, operands, bundled, memory, span: Some(source.span_of(text)), line: None };
        let mut attachments = Vec::new();
        for &attachment in &line.attachments {
            let span = source.span_of(attachment);
            if attachment.starts_with("mmra") {
                let before = source.text[..span.range().start].trim_ascii_end().trim_end_matches(',');
                self.body.trimmings.repairs.push((Span { start: before.len() as u32, ..span }, ""));
                continue;
            }
            attachments.push(span);
            inst.line = inst.line.or_else(|| self.line(attachment.strip_prefix("debug-location ")?));
        }
        if opcode.kind == OpKind::Debug {
            self.name_variable(&inst, line);
        }
        let id = self.body.code.push(block, inst);
        let (flags, memory) = (source.span_of(line.flags), source.span_of(line.memory));
        self.body.trimmings.insts.insert(id, InstText { flags, attachments, memory });
        Ok(())
    }

    fn line(&mut self, node: &str) -> Option<SourceLine> {
        let id = metadata_id(node)?;
        *self.lines.entry(id).or_insert_with(|| {
            let location = self.metadata.location(id)?;
            Some(SourceLine { file: Symbol::new(&location.path().to_string_lossy()), line: location.line })
        })
    }

    fn name_variable(&mut self, inst: &Inst, line: &Line) {
        let variable = line.operands.iter().find_map(|text| metadata_id(text));
        let name = variable.and_then(|id| self.metadata.name(id));
        if let (Some(name), Some(value)) = (name, inst.registers().find_map(RegOperand::value)) {
            self.values.values[value.index()].name.get_or_insert_with(|| Symbol::new(name));
        }
    }

    fn operand(&mut self, text: &'a str) -> Result<Operand> {
        if !text.starts_with('%')
            && let Some(&operand) = self.known.get(text)
        {
            return Ok(operand);
        }
        let (mut flags, mut rest) = (Flags::empty(), text);
        while let Some(index) = REGISTER_FLAGS.iter().position(|&flag| flag == first_word(rest)) {
            flags |= flag_named(REGISTER_FLAGS[index]);
            rest = rest[REGISTER_FLAGS[index].len()..].trim_ascii_start();
        }
        let tied_def = || rest.split_once("(tied-def ")?.1.split(')').next()?.parse().ok();
        let operand = if let Some(name) = rest.strip_prefix('$').map(identifier) {
            match Special::ALL.into_iter().find(|special| special.name() == name) {
                Some(special) => Operand::Special(special, flags),
                None if !names::is_allocatable(name) => Operand::Named(Symbol::new(name), flags),
                None => {
                    let help = "a tuple names each of its registers in turn, as in `$vgpr4_vgpr5`";
                    let register = names::register(name);
                    let register =
                        register.ok_or_else(|| self.error(rest, "there is no such register", help))?;
                    RegOperand { flags, tied_def: tied_def(), ..register }.into()
                }
            }
        } else if let Some(after_bb) = rest.strip_prefix("%bb.") {
            Operand::Block(self.block_named(after_bb)?)
        } else if let Some(name) = rest.strip_prefix('%')
            && (name.starts_with(char::is_numeric)
                || !NOT_REGISTERS.iter().any(|kind| name.starts_with(kind)))
        {
            let tied_def = if rest.ends_with(')') { tied_def() } else { None };
            return Ok(RegOperand { flags, tied_def, ..self.virtual_register(name)? }.into());
        } else if let Ok(number) = text.parse() {
            Operand::Imm(number)
        } else if let Some(&(_, mask)) = CallMask::NAMED.iter().find(|&&(name, _)| name == text) {
            Operand::Mask(mask)
        } else {
            if ["csr_", "amdgpu_all", "CustomRegMask"].iter().any(|start| text.starts_with(start)) {
                self.stands_in_the_way(text, "wavefit does not know which registers this call preserves");
            }
            Operand::text(text)
        };
        self.known.insert(text, operand);
        Ok(operand)
    }

    /// `7.sub1:vreg_64(s64)`, after the `%`.
    fn virtual_register(&mut self, text: &'a str) -> Result<RegOperand> {
        let name = identifier(text);
        let value = self.values.get(name)?;
        let whole = self.values.values[value.index()].class.whole();
        let Some(index) = text[name.len()..].strip_prefix('.').map(identifier) else {
            return Ok(RegOperand::new(Reg::Virtual(value), whole));
        };
        let part = names::subregister(index).filter(|part| part.range().end <= whole.range().end);
        let part = part.ok_or_else(|| {
            let message =
                format!("%{name} is {} bits wide, and has no `{index}`", 16 * u32::from(whole.halves));
            self.error(index, message, "a subregister names dwords from 0, as in `sub0_sub1`")
        })?;
        Ok(RegOperand::new(Reg::Virtual(value), part))
    }
}

/// From an instruction's memory operands: ` :: (invariant load (s32) from %ir.p, addrspace 4), (…)`.
fn memory_order(operands: &str) -> MemoryOrder {
    const ORDERED: [&str; 7] =
        ["volatile", "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"];
    let words = || operands.split([' ', '(', ')', ',']);
    let count = |wanted: &str| words().filter(|&word| word == wanted).count();
    if operands.is_empty() || words().any(|word| ORDERED.contains(&word)) {
        return MemoryOrder::Ordered;
    }
    let (loads, stores) = (count("load"), count("store"));
    let unchanging = count("invariant").max(operands.matches("addrspace 4)").count());
    if stores == 0 && loads > 0 && unchanging == loads { MemoryOrder::Invariant } else { MemoryOrder::Plain }
}

fn metadata_id(text: &str) -> Option<MetadataId> {
    text.trim_ascii().strip_prefix('!')?.parse().ok().map(MetadataId)
}

fn flag_named(word: &str) -> Flags {
    super::FLAG_WORDS.iter().find(|&&(name, _)| name == word).map_or(Flags::empty(), |&(_, flags)| flags)
}
