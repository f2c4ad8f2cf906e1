//! Assembly from llc, clang, Triton or a person, and llvm-objdump's listing of a code object.
//!
//! Takes the text; gives its kernels with their figures, or its functions as physical machine code.
//! Comments are never needed, and symbolic counts are evaluated.

mod expand;
mod expression;
mod flow;
mod listing;
mod operands;
mod roles;

use std::collections::{HashMap, HashSet};

use expand::Statement;
use expression::{Symbols, symbol};
pub use listing::{Listing, disassembly, listings};

use super::descriptor::Descriptor;
use super::kernel::{Extras, Kernel};
use super::metadata::{self, KernelMetadata, Metadata};
use crate::source::{Diagnostic, Result, Source, Span};
use crate::target::{File, Target};

/// The symbols in which the assembler counts the registers named so far.
const NEXT_FREE: [(&str, File); 2] =
    [(".amdgcn.next_free_vgpr", File::Vgpr), (".amdgcn.next_free_sgpr", File::Sgpr)];

#[derive(Clone, Debug)]
pub struct Assembly {
    /// `None` if the file names no processor.
    pub target: Option<Target>,
    pub kernels: Vec<Kernel>,
}

/// An `.amdhsa_kernel` block.
struct Block {
    name: String,
    span: Span,
    /// Each directive's value if it was known at its line, and its text.
    directives: HashMap<String, (Option<i64>, String, Span)>,
    stated_occupancy: Option<u32>,
}

struct Reader<'a> {
    source: &'a Source,
    target: Option<Target>,
    blocks: Vec<Block>,
    in_block: bool,
    metadata: HashMap<String, KernelMetadata>,
    counts_registers: bool,
    /// The labels in order, and after how many of them each access to LDS comes.
    labels: Vec<String>,
    lds_accesses: Vec<usize>,
    functions: HashSet<String>,
}

/// Reads the kernels. `fallback` is the processor if the file names none.
pub fn read(source: &Source, fallback: Target) -> Result<Assembly> {
    let mut reader = Reader {
        source,
        target: None,
        blocks: Vec::new(),
        in_block: false,
        metadata: HashMap::new(),
        counts_registers: source.text.contains(".amdgcn.next_free_"),
        labels: Vec::new(),
        lds_accesses: Vec::new(),
        functions: HashSet::new(),
    };
    let mut symbols = Symbols::new(fallback);
    NEXT_FREE.iter().for_each(|(name, _)| symbols.set_value(name, 0));
    expand::statements(source, &mut symbols, &mut |statement, span, symbols| {
        reader.take(statement, span, symbols).map_err(|problem| problem.at(source, span))
    })?;
    symbols.settle();
    reader.finish(&mut symbols)
}

/// The name in `.type NAME,@function`.
fn declared_function(operands: &str) -> Option<String> {
    symbol(operands).filter(|(_, kind)| kind.contains("function")).map(|(name, _)| name.into_owned())
}

impl Reader<'_> {
    fn take(&mut self, statement: Statement, span: Span, symbols: &mut Symbols) -> Result<()> {
        match statement {
            Statement::Directive { name, operands } => self.directive(name, operands, span, symbols)?,
            Statement::Metadata(yaml) => {
                let metadata = Metadata::from_yaml(yaml).map_err(|error| {
                    Diagnostic::error(format!("this metadata cannot be read: {error}"))
                        .help("lines are counted from the start of the block")
                })?;
                if let (None, Some(id)) = (self.target, &metadata.target) {
                    self.set_target(id, symbols)?;
                }
                self.metadata
                    .extend(metadata.kernels.into_iter().map(|kernel| (kernel.name().to_owned(), kernel)));
            }
            Statement::Comment(text) => {
                if let (Some(waves), Some(block)) =
                    (text.strip_prefix(" Occupancy: "), self.blocks.last_mut())
                {
                    block.stated_occupancy = block.stated_occupancy.or(waves.trim().parse().ok());
                }
            }
            Statement::Label(name) if !name.starts_with(".L") => self.labels.push(name.to_owned()),
            Statement::Label(_) => {}
            Statement::Instruction { mnemonic, operands } => {
                if self.lds_accesses.last() != Some(&self.labels.len()) && crate::isa::accesses_lds(mnemonic)
                {
                    self.lds_accesses.push(self.labels.len());
                }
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
        Ok(())
    }

    fn directive(&mut self, name: &str, operands: &str, span: Span, symbols: &mut Symbols) -> Result<()> {
        let named = || symbol(operands).map(|(name, _)| name.into_owned()).unwrap_or_default();
        match name {
            ".amdgcn_target" => self.set_target(&named(), symbols)?,
            ".amdhsa_code_object_version" => {
                symbols.evaluate(operands).map_or(Ok(()), metadata::check_version)?;
            }
            ".amd_kernel_code_t" | ".amdgpu_hsa_kernel" | ".amdgpu_pal_metadata" | ".amd_amdgpu_isa" => {
                return Err(Diagnostic::error(
                    "this is assembly for another runtime, or for code object version 2",
                )
                .help("wavefit reads compute kernels built for amdgcn-amd-amdhsa, versions 4 to 6"));
            }
            ".type" => self.functions.extend(declared_function(operands)),
            ".amdhsa_kernel" => {
                self.blocks.push(Block {
                    name: named(),
                    span,
                    directives: HashMap::new(),
                    stated_occupancy: None,
                });
                self.in_block = true;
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

    /// The functions whose own code reads or writes LDS.
    fn lds_users(&self) -> HashSet<String> {
        let kernels: HashSet<&String> = self.blocks.iter().map(|block| &block.name).collect();
        let mut function = None;
        let mut users = HashSet::new();
        for (index, label) in self.labels.iter().enumerate() {
            if kernels.contains(label) || self.functions.contains(label) {
                function = Some(label);
            }
            if self.lds_accesses.binary_search(&(index + 1)).is_ok() {
                users.extend(function.cloned());
            }
        }
        users
    }

    fn finish(mut self, symbols: &mut Symbols) -> Result<Assembly> {
        let source = self.source;
        if let Some(block) = self.blocks.last().filter(|_| self.in_block) {
            let unended = Diagnostic::error("this block has no .end_amdhsa_kernel");
            return Err(unended.at(source, block.span).help("if the file is cut short, make it again"));
        }
        let lds_users = self.lds_users();
        let mut kernels = Vec::new();
        for block in &self.blocks {
            let mut place = block.span;
            let target = symbols.target;
            let evaluate = |(known, text, span): &(Option<i64>, String, Span), most: u32| {
                let value = known.map_or_else(|| symbols.evaluate(text), Ok);
                let why = match value {
                    Ok(value) if (0..=most.into()).contains(&value) => return Ok(value as u32),
                    Ok(value) => format!("this is {value}, and on {target} it must be from 0 to {most}"),
                    Err(why) => format!("cannot evaluate this: {why}"),
                };
                place = *span;
                Err(Diagnostic::error(why).help("correct it, or open the linked code object instead"))
            };
            let descriptor = Descriptor::from_directives(&block.directives, evaluate, target);
            let descriptor = descriptor.map_err(|problem| problem.at(source, place))?;
            // Later releases of LLVM keep the counts in local symbols.
            let mut count = |file| {
                let mut names =
                    ["", ".L"].into_iter().map(|local| format!("{local}{}.num_{file}", block.name));
                names.find_map(|name| u16::try_from(symbols.value(&name).ok()?).ok())
            };
            let extras = Extras {
                exact_vectors: count("vgpr").zip(count("agpr")),
                stated_occupancy: block.stated_occupancy,
            };
            let mut kernel = Kernel::new(&block.name, descriptor, self.metadata.remove(&block.name), extras);
            // Triton's kernels have no hidden arguments: only their code shows that they are given LDS.
            kernel.has_launch_lds |= kernel.descriptor.lds_bytes == 0 && lds_users.contains(&block.name);
            kernels.push(kernel);
        }
        Ok(Assembly { target: self.target, kernels })
    }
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
