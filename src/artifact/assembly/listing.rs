//! The functions of an assembly file as physical machine code.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use super::expand::{self, Statement};
use super::expression::{Symbols, symbol};
use super::flow::{self, Item};
use super::roles::Operation;
use super::{Assembly, Environment, declared_function, masking, operands};
use crate::isa::{self, Encoding, Traits, VgprMsb};
use crate::machine::{BlockId, Function, Inst, Opcode, Operand, SourceLine, Symbol};
use crate::source::{Result, Source, Span};
use crate::target::Target;

/// One function. Its opcodes are named by their mnemonics, and each instruction's span is its line of the text.
#[derive(Clone, Debug)]
pub struct Listing {
    pub function: Function,
    /// Of the blocks that a branch names.
    pub labels: HashMap<BlockId, String>,
    pub target: Target,
    /// Liveness is approximate if any are listed: the mnemonics whose registers or successors we cannot tell.
    pub approximate: Vec<String>,
    /// Operands that name no register that can exist.
    pub faults: Vec<(String, Span)>,
}

impl Listing {
    pub fn accesses_lds(&self) -> bool {
        self.function.code().any(|inst| isa::accesses_lds(&inst.opcode.name))
    }
}

/// Every function of `source`, which `assembly` was read from. `fallback` is the processor if it names none.
pub fn listings(source: &Source, assembly: &Assembly, fallback: Target) -> Result<Vec<Listing>> {
    let kernels: HashMap<_, _> =
        assembly.kernels.iter().map(|kernel| (kernel.name.as_str(), kernel.target())).collect();
    // Callable functions do not state their wave size, but must have their callers'.
    let target =
        assembly.kernels.first().map(|kernel| kernel.target()).or(assembly.target).unwrap_or(fallback);
    let reader = Reader::read(source, &assembly.environment, &kernels, target)?;
    let declared = reader.functions.clone();
    Ok(reader.split(|label| declared.contains(label) || kernels.contains_key(label)))
}

/// What keeps an instruction from being fully known.
enum Doubt {
    Approximate(String),
    Fault((String, Span)),
}

struct Reader<'a> {
    source: &'a Source,
    kernels: &'a HashMap<&'a str, Target>,
    file_target: Target,
    /// The target of the kernel being read.
    target: Target,
    items: Vec<(Item, Vec<Doubt>)>,
    functions: HashSet<String>,
    /// The forms of each mnemonic met so far, under that name.
    forms: HashMap<String, Vec<Opcode>>,
    files: HashMap<u32, Symbol>,
    line: Option<SourceLine>,
    /// As the text above has left it, and the labels at which it is not 0.
    msb: VgprMsb,
    labels_with_msb: HashSet<String>,
}

/// The mnemonic to blame where the setting at a label depends on the way there. llc clears it before each.
const SETS_MSB: &str = "s_set_vgpr_msb";

impl<'a> Reader<'a> {
    fn read(
        source: &'a Source,
        environment: &Environment,
        kernels: &'a HashMap<&'a str, Target>,
        target: Target,
    ) -> Result<Self> {
        let mut reader = Reader {
            source,
            kernels,
            file_target: target,
            target,
            items: Vec::new(),
            functions: HashSet::new(),
            forms: HashMap::new(),
            files: HashMap::new(),
            line: None,
            msb: VgprMsb::default(),
            labels_with_msb: HashSet::new(),
        };
        expand::statements(
            source,
            environment,
            &mut Symbols::new(target),
            &mut |statement, span, symbols| {
                reader.take(statement, span, symbols);
                Ok(())
            },
        )?;
        Ok(reader)
    }

    fn take(&mut self, statement: Statement, span: Span, symbols: &mut Symbols) {
        match statement {
            Statement::Label(name) => {
                self.target = self.kernels.get(name).copied().unwrap_or(self.target);
                if self.kernels.contains_key(name) || self.functions.contains(name) {
                    self.msb = VgprMsb::default();
                } else if self.msb != VgprMsb::default() {
                    self.labels_with_msb.insert(name.to_owned());
                }
                self.items.push((Item::Label(name.to_owned()), Vec::new()));
            }
            Statement::Instruction { mnemonic, operands } => {
                self.instruction(mnemonic, operands, span, symbols);
            }
            Statement::Directive { name: ".type", operands } => {
                self.functions.extend(declared_function(operands));
                self.line = None;
            }
            Statement::Directive { name: ".file", operands } => self.files.extend(numbered_file(operands)),
            Statement::Directive { name: ".loc", operands } => {
                let mut numbers = operands.split_whitespace().map(|word| word.parse::<u32>().ok());
                let file = numbers.next().flatten().and_then(|number| self.files.get(&number));
                let line = numbers.next().flatten().filter(|&line| line > 0);
                self.line = file.zip(line).map(|(&file, line)| SourceLine { file, line });
            }
            _ => {}
        }
    }

    fn instruction(&mut self, mnemonic: &str, operands: &str, span: Span, symbols: &mut Symbols) {
        let mut doubts = Vec::new();
        let mut operation = |mnemonic: &str, text: &str| {
            let (mnemonic, mut faults) = (mnemonic.to_ascii_lowercase(), Vec::new());
            let forms = self.forms.entry(mnemonic.clone()).or_insert_with(|| {
                let forms = Opcode::forms(&mnemonic, Encoding::of(&self.target));
                forms.into_iter().map(|form| form.spelled(&mnemonic)).collect()
            });
            let fields = operands::parse(text, symbols, &mut faults);
            let inst = Operation { text, fields, msb: self.msb }.resolve(&mnemonic, forms, &self.target);
            // A call's arguments and results are not written at the call.
            if let (true, Some(&Operand::Imm(bits))) =
                (inst.opcode.is("S_SET_VGPR_MSB"), inst.operands.first())
            {
                self.msb = VgprMsb::from_operand(bits);
            } else if inst.opcode.has(Traits::BRANCH) && self.msb != VgprMsb::default() {
                doubts.push(Doubt::Approximate(SETS_MSB.into()));
            } else if inst.opcode.has(Traits::UNCLEAR | Traits::CALL) || !faults.is_empty() {
                doubts.push(Doubt::Approximate(mnemonic));
            }
            doubts.extend(faults.into_iter().map(|message| Doubt::Fault((message, span))));
            inst
        };
        let inst = match operands.split_once("::") {
            None => operation(mnemonic, operands),
            Some((first, second)) => {
                let (other, second) =
                    second.trim().split_once(char::is_whitespace).unwrap_or((second.trim(), ""));
                dual_issue(operation(mnemonic, first), operation(other, second))
            }
        };
        self.items.push((Item::Inst(Inst { span: Some(span), line: self.line, ..inst }), doubts));
    }

    /// Divides the code at each label that `starts_function`. Code before the first is a function too.
    fn split(self, starts_function: impl Fn(&str) -> bool) -> Vec<Listing> {
        let mut functions = vec![(None, Vec::new(), Vec::new())];
        for (item, doubts) in self.items {
            if let Item::Label(label) = &item
                && starts_function(label)
            {
                functions.push((Some(label.clone()), Vec::new(), Vec::new()));
            }
            if let Some((_, items, all_doubts)) = functions.last_mut() {
                items.push(item);
                all_doubts.extend(doubts);
            }
        }
        functions.retain(|(_, items, _)| items.iter().any(|item| matches!(item, Item::Inst(_))));
        let listing = |(name, items, doubts): (Option<String>, Vec<Item>, Vec<Doubt>)| {
            let name = name.unwrap_or_else(|| match items.first() {
                Some(Item::Label(label)) => label.clone(),
                _ => self.source.name.clone(),
            });
            let kernel = self.kernels.get(name.as_str());
            let (mut function, labels, lost) =
                flow::function(&name, kernel.is_some(), without_unused_labels(items));
            let mut approximate: BTreeSet<String> = lost.into_iter().map(String::from).collect();
            if labels.values().any(|label| self.labels_with_msb.contains(label)) {
                approximate.insert(SETS_MSB.into());
            }
            let mut faults = Vec::new();
            for doubt in doubts {
                match doubt {
                    Doubt::Approximate(mnemonic) => drop(approximate.insert(mnemonic)),
                    Doubt::Fault(fault) => faults.push(fault),
                }
            }
            let target = *kernel.unwrap_or(&self.file_target);
            masking::add_partial_writes(&mut function, target.wave_size);
            Listing { function, labels, target, approximate: approximate.into_iter().collect(), faults }
        };
        functions.into_iter().map(listing).collect()
    }
}

/// The two operations of a `v_dual_` line as one instruction, which reads all its sources before it writes.
fn dual_issue(first: Inst, second: Inst) -> Inst {
    let opcode = Opcode::new("V_DUAL").spelled(&format!("{} :: {}", first.opcode.name, second.opcode.name));
    let [first, second] = [&first, &second].map(|half| half.operands.split_at(half.leading_defs()));
    Inst::with_opcode(opcode, [first.0, second.0, first.1, second.1].concat())
}

/// Debug info puts a label at almost every line, and none of those starts a block.
fn without_unused_labels(mut items: Vec<Item>) -> Vec<Item> {
    let insts = items.iter().filter_map(|item| if let Item::Inst(inst) = item { Some(inst) } else { None });
    let used: HashSet<&str> = insts.flat_map(flow::mentions).collect();
    items.retain(|item| match item {
        // llc's long branches measure from a label of this name, and never go to it.
        Item::Label(label) if label.starts_with(".Lpost_getpc") => false,
        Item::Label(label) => used.contains(label.as_str()) || label.parse::<u32>().is_ok(),
        Item::Inst(_) => true,
    });
    items
}

/// Reads `1 "folder" "name"`, in which the folder may be missing.
fn numbered_file(operands: &str) -> Option<(u32, Symbol)> {
    let (number, mut rest) = operands.split_once(char::is_whitespace)?;
    let mut path = PathBuf::new();
    while let Some((part, after)) =
        Some(rest.trim_start()).filter(|rest| rest.starts_with('"')).and_then(symbol)
    {
        path.push(part.as_ref());
        rest = after;
    }
    Some((number.parse().ok()?, Symbol::new(&path.to_string_lossy())))
}
