//! Assembly from llc, clang, Triton or a person.
//!
//! Takes the text; gives its kernels with their figures, or its functions as physical machine code.
//! Comments are never needed, and symbolic counts are evaluated.

mod environment;
mod expand;
mod expression;
mod flow;
mod listing;
mod masking;
mod operands;
mod outline;
mod roles;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock};

pub use environment::Environment;
use expand::Statement;
use expression::{Symbols, Unknown, symbol};
pub use listing::{Listing, listings};
pub(super) use masking::enters_whole_wave;
use outline::Outline;
use rustc_hash::FxHashMap;

use super::descriptor::Descriptor;
use super::kernel::{Extras, Kernel};
use super::metadata::{self, KernelMetadata, Metadata};
use crate::isa::{Encoding, Opcode};
use crate::source::{Diagnostic, Result, Source, Span};
use crate::target::{File, Target};

/// The symbols in which the assembler counts the registers named so far.
const NEXT_FREE: [(&str, File); 2] =
    [(".amdgcn.next_free_vgpr", File::Vgpr), (".amdgcn.next_free_sgpr", File::Sgpr)];

/// What LLVM writes before each function.
const LLVM_COMMENT: &str = "; -- Begin function";

#[derive(Clone, Debug)]
pub struct Assembly {
    /// `None` if the file names no processor.
    pub target: Option<Target>,
    pub kernels: Vec<Kernel>,
    /// Some instructions are written as numbers, which only an assembler and a disassembler can tell.
    pub has_raw_words: bool,
    /// The error to give if the file is meant to be whole, and stops inside a function.
    pub cut_short: Option<Box<Diagnostic>>,
    pub environment: Arc<Environment>,
    /// Each kernel's index, by its name.
    positions: HashMap<String, usize>,
}

impl Assembly {
    /// What goes with code whose kernels are described elsewhere, as a disassembly's are.
    pub fn of_kernels(target: Target, kernels: Vec<Kernel>) -> Self {
        let positions =
            kernels.iter().enumerate().map(|(index, kernel)| (kernel.name.clone(), index)).collect();
        let environment = Arc::default();
        Assembly {
            target: Some(target),
            kernels,
            has_raw_words: false,
            cut_short: None,
            environment,
            positions,
        }
    }

    pub fn kernel(&self, name: &str) -> Option<&Kernel> {
        self.kernels.get(*self.positions.get(name)?)
    }
}

/// The processor that a file's `.amdgcn_target` names, found without reading the rest.
pub fn stated_target(source: &Source) -> Option<Target> {
    let operands = source.text.lines().find_map(|line| line.trim_start().strip_prefix(".amdgcn_target"))?;
    metadata::parse_target_id(&symbol(operands.trim_start())?.0).ok()
}

/// How an instruction that nothing runs on from ends the code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Program,
    Return,
    Jump,
    /// What follows a function, up to the next one's alignment.
    Padding,
}

pub(super) fn ending(mnemonic: &str) -> Option<Ending> {
    // Looking each line up in the table would double the time to read a file.
    static ENDINGS: LazyLock<FxHashMap<&str, Ending>> = LazyLock::new(|| {
        let endings = [
            (Ending::Program, &["S_ENDPGM", "S_ENDPGM_SAVED", "S_ENDPGM_ORDERED_PS_DONE"][..]),
            (Ending::Return, &["S_SETPC_B64", "S_ADD_PC_I64", "S_RFE_B64"]),
            (Ending::Jump, &["S_BRANCH"]),
            (Ending::Padding, &["S_NOP", "S_CODE_END"]),
        ];
        let opcodes = endings
            .into_iter()
            .flat_map(|(ending, names)| names.iter().map(move |name| (Opcode::new(name), ending)));
        let spellings = |(opcode, ending): (Opcode, Ending)| {
            [Encoding::Gfx9, Encoding::Gfx1250].map(|encoding| Some((opcode.mnemonic(encoding)?, ending)))
        };
        opcodes.flat_map(spellings).flatten().collect()
    });
    ENDINGS.get(mnemonic).copied()
}

/// Whether a refusal of [`read_with`] is for the size of the file, and not for what it is written in.
pub fn is_past_a_limit(refusal: &Diagnostic) -> bool {
    refusal.help.as_deref() == Some(expand::PAST_A_LIMIT)
}

/// Whether it is for something that llvm-mc may carry out, and not for a fault in the file.
pub fn is_beyond_the_reader(refusal: &Diagnostic) -> bool {
    refusal.help.as_deref() == Some(expand::ASK_THE_ASSEMBLER)
}

/// An `.amdhsa_kernel` block.
struct Block {
    name: String,
    span: Span,
    /// Each directive's value if it was known at its line, and its text.
    directives: HashMap<String, (Option<i64>, String, Span)>,
    /// The comments after it: `Occupancy`, `NumVgprs` and `NumAgprs`.
    stated: [Option<u16>; 3],
    /// What an `.amd_kernel_code_t` block of version 2 says, in place of directives.
    old_header: Option<Descriptor>,
}

struct Reader<'a> {
    source: &'a Source,
    target: Option<Target>,
    blocks: Vec<Block>,
    in_block: bool,
    metadata: HashMap<String, KernelMetadata>,
    counts_registers: bool,
    newer_llvm: bool,
    lacks_target: bool,
    outline: Outline,
    /// The kernel that `.amdgpu_hsa_kernel` last named.
    old_kernel: String,
}

/// Reads the kernels of a file that stands alone. `fallback` is the processor if it names none.
pub fn read(source: &Source, fallback: Target) -> Result<Assembly> {
    read_with(source, fallback, &Environment::default())
}

/// The same for a file that may include others, and use symbols that it does not set.
pub fn read_with(source: &Source, fallback: Target, environment: &Environment) -> Result<Assembly> {
    let mut reader = Reader {
        source,
        target: None,
        blocks: Vec::new(),
        in_block: false,
        metadata: HashMap::new(),
        counts_registers: source.text.contains(".amdgcn.next_free_") || source.text.contains(".include"),
        newer_llvm: false,
        lacks_target: false,
        outline: Outline::default(),
        old_kernel: String::new(),
    };
    let mut symbols = Symbols::new(fallback);
    NEXT_FREE.iter().for_each(|(name, _)| symbols.set_value(name, 0));
    expand::statements(source, environment, &mut symbols, &mut |statement, span, symbols| {
        reader.take(statement, span, symbols).map_err(|problem| problem.at(source, span))
    })?;
    symbols.settle();
    reader.finish(&mut symbols, environment)
}

/// The name in `.type NAME,@function`.
fn declared_function(operands: &str) -> Option<String> {
    symbol(operands).filter(|(_, kind)| kind.contains("function")).map(|(name, _)| name.into_owned())
}

impl Reader<'_> {
    fn take(&mut self, statement: Statement, span: Span, symbols: &mut Symbols) -> Result<()> {
        match statement {
            Statement::Directive { name, operands } => self.directive(name, operands, span, symbols)?,
            Statement::Metadata(yaml) | Statement::OldMetadata(yaml) => {
                let is_old = matches!(statement, Statement::OldMetadata(_));
                let metadata = if is_old { Metadata::from_old_yaml(yaml) } else { Metadata::from_yaml(yaml) };
                let metadata = metadata.map_err(|error| {
                    Diagnostic::error(format!("this metadata cannot be read: {error}"))
                        .help("lines are counted from the start of the block")
                })?;
                // LLVM names none before version 4, but then its comments show.
                self.lacks_target = metadata.target.is_none() && !self.source.text.contains(LLVM_COMMENT);
                if let (None, Some(id)) = (self.target, &metadata.target) {
                    self.set_target(id, symbols)?;
                }
                self.metadata
                    .extend(metadata.kernels.into_iter().map(|kernel| (kernel.name().to_owned(), kernel)));
            }
            Statement::Comment(text) => {
                let keys = [" Occupancy: ", " NumVgprs: ", " NumAgprs: "];
                for (stated, key) in
                    self.blocks.last_mut().into_iter().flat_map(|block| block.stated.iter_mut().zip(keys))
                {
                    *stated = stated.or_else(|| text.strip_prefix(key)?.trim().parse().ok());
                }
            }
            Statement::Label(name) => self.outline.label(name, span),
            Statement::Instruction { mnemonic, operands } => {
                self.outline.instruction(mnemonic);
                if self.counts_registers {
                    count_registers(operands, symbols);
                }
            }
        }
        Ok(())
    }

    fn set_target(&mut self, id: &str, symbols: &mut Symbols) -> Result<()> {
        symbols.target = metadata::parse_target_id(id)?;
        self.target = Some(symbols.target);
        self.newer_llvm = metadata::is_from_newer_llvm(id);
        Ok(())
    }

    fn directive(&mut self, name: &str, operands: &str, span: Span, symbols: &mut Symbols) -> Result<()> {
        let named = || symbol(operands).map(|(name, _)| name.into_owned()).unwrap_or_default();
        self.outline.directive(name, operands);
        match name {
            ".amdgcn_target" | ".amd_amdgpu_isa" => self.set_target(&named(), symbols)?,
            ".amdhsa_code_object_version" => {
                symbols.evaluate(operands).map_or(Ok(()), metadata::check_version)?;
            }
            ".amdgpu_pal_metadata" => {
                return Err(Diagnostic::error("this is assembly for another runtime than HSA")
                    .help("wavefit reads compute kernels built for amdgcn-amd-amdhsa"));
            }
            ".hsa_code_object_isa" => {
                let mut version = expand::fields(operands).map_while(|part| symbols.evaluate(part).ok());
                if let (Some(major), Some(minor), Some(stepping)) =
                    (version.next(), version.next(), version.next())
                {
                    self.set_target(&format!("amdgcn-amd-amdhsa--gfx{major}{minor}{stepping:x}"), symbols)?;
                }
            }
            ".amdgpu_hsa_kernel" => self.old_kernel = named(),
            ".amdhsa_kernel" | ".amd_kernel_code_t" => {
                let name = if name == ".amdhsa_kernel" { named() } else { self.old_kernel.clone() };
                self.blocks.push(Block {
                    name,
                    span,
                    directives: HashMap::new(),
                    stated: [None; 3],
                    old_header: None,
                });
                self.in_block = true;
            }
            ".end_amd_kernel_code_t" => {
                // Its fields are written as assignments, and so have become symbols.
                let (target, mut unknown) = (symbols.target, None);
                let field = |name: &str| {
                    u32::try_from(symbols.take(name)?.inspect_err(|why| unknown = Some(why.clone())).ok()?)
                        .ok()
                };
                let header = Descriptor::from_old_fields(field, target);
                unknown.map_or(Ok(()), |why| Err(cannot_evaluate(&why)))?;
                self.blocks.last_mut().into_iter().for_each(|block| block.old_header = Some(header.clone()));
                self.in_block = false;
            }
            ".end_amdhsa_kernel" => self.in_block = false,
            _ => {
                if let (Some(key), Some(block), true) =
                    (name.strip_prefix(".amdhsa_"), self.blocks.last_mut(), self.in_block)
                {
                    block
                        .directives
                        .insert(key.to_owned(), (symbols.evaluate(operands).ok(), operands.to_owned(), span));
                }
            }
        }
        Ok(())
    }

    /// LLVM ends a file with its metadata.
    fn cut_short(&self, kernels: &HashSet<&str>) -> Option<Diagnostic> {
        let (source, text) = (self.source, &self.source.text);
        let is_from_llvm = self.target.is_some() && text.contains(LLVM_COMMENT);
        let problem = match self.outline.unfinished(kernels) {
            Some((name, span)) if kernels.contains(name.as_str()) => {
                Diagnostic::error(format!("the file stops inside `{name}`")).at(source, span)
            }
            Some((name, span)) => {
                Diagnostic::error(format!("the file stops before `{name}` ends or has a descriptor"))
                    .at(source, span)
            }
            None if is_from_llvm && !text.contains("_metadata") => Diagnostic::error(format!(
                "{} stops before the metadata that ends a compiler's output",
                source.name
            )),
            None => return None,
        };
        Some(problem.help("if the file is cut short, make it again"))
    }

    fn finish(mut self, symbols: &mut Symbols, environment: &Environment) -> Result<Assembly> {
        let source = self.source;
        if let Some(block) = self.blocks.last().filter(|_| self.in_block) {
            let unended = Diagnostic::error("this block has no .end_amdhsa_kernel");
            return Err(unended.at(source, block.span).help("if the file is cut short, make it again"));
        }
        let names = self.blocks.iter().map(|block| block.name.as_str()).collect();
        let (lds_users, cut_short) = (self.outline.lds_users(&names), self.cut_short(&names).map(Box::new));
        let mut kernels = Vec::new();
        for block in &self.blocks {
            let mut place = block.span;
            let target = symbols.target;
            let evaluate = |(known, text, span): &(Option<i64>, String, Span), most: u32| {
                let value = known.map_or_else(|| symbols.evaluate(text), Ok);
                let problem = match value {
                    Ok(value) if (0..=most.into()).contains(&value) => return Ok(value as u32),
                    Ok(value) => Diagnostic::error(format!(
                        "this is {value}, and on {target} it must be from 0 to {most}"
                    ))
                    .help("correct it, or give the --mcpu of your build"),
                    Err(why) => cannot_evaluate(&why),
                };
                place = *span;
                Err(problem)
            };
            let descriptor = (block.old_header.clone())
                .map_or_else(|| Descriptor::from_directives(&block.directives, evaluate, target), Ok);
            let descriptor = descriptor.map_err(|problem| problem.at(source, place))?;
            // Later releases of LLVM keep the counts in local symbols.
            let mut count = |file| {
                let mut names =
                    ["", ".L"].into_iter().map(|local| format!("{local}{}.num_{file}", block.name));
                names.find_map(|name| u16::try_from(symbols.value(&name).ok()?).ok())
            };
            let [waves, vgprs, agprs] = block.stated;
            let extras = Extras {
                exact_vectors: count("vgpr").zip(count("agpr")).or(vgprs.zip(agprs)),
                stated_occupancy: waves.map(u32::from),
                newer_llvm: self.newer_llvm,
                lacks_target: self.lacks_target,
            };
            let mut kernel = Kernel::new(&block.name, descriptor, self.metadata.remove(&block.name), extras);
            // Triton's kernels have no hidden arguments: only their code shows that they are given LDS.
            kernel.has_launch_lds |= kernel.descriptor.lds_bytes == 0 && lds_users.contains(&block.name);
            kernels.push(kernel);
        }
        let (has_raw_words, environment) = (self.outline.has_raw_words, Arc::new(environment.clone()));
        Ok(Assembly {
            target: self.target,
            has_raw_words,
            cut_short,
            environment,
            ..Assembly::of_kernels(symbols.target, kernels)
        })
    }
}

fn cannot_evaluate(why: &Unknown) -> Diagnostic {
    Diagnostic::error(format!("cannot evaluate this: {why}")).help(match why {
        Unknown::Symbol(name) => expand::define_it(name),
        _ => "correct it, or open the linked code object instead".to_owned(),
    })
}

fn count_registers(operands: &str, symbols: &mut Symbols) {
    let parsed =
        operands.split("::").flat_map(|half| operands::parse(half, symbols, &mut Vec::new())).flatten();
    let named: Vec<_> = parsed.filter_map(|operand| operand.register().copied()).collect();
    for (name, file) in NEXT_FREE {
        let numbers = named.iter().flat_map(|operand| operand.physical_registers());
        let highest = numbers.filter(|reg| reg.file() == file && !reg.is_vcc()).map(|reg| reg.number()).max();
        if let (Some(highest), Ok(so_far)) = (highest, symbols.value(name)) {
            symbols.set_value(name, so_far.max(i64::from(highest) + 1));
        }
    }
}
