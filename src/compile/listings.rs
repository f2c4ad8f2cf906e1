//! Compiled code as machine functions. A file is parsed or disassembled once for all of its kernels, and
//! each is then found by its name.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::options::Session;
use super::recent::Slot;
use crate::artifact::assembly::{self, Assembly, Environment, Listing};
use crate::artifact::code_object::{self, Batch};
use crate::artifact::disassembly::{self, UNDECODED};
use crate::artifact::{self, Content, Grant, Locator, dwarf};
use crate::machine::SourceLine;
use crate::source::{Diagnostic, Result, Source, Window};
use crate::target::Target;
use crate::toolchain::ToAssemble;

/// Functions, and the text that their instructions' spans point into.
#[derive(Debug)]
pub struct Listings {
    pub functions: Vec<Listing>,
    pub source: Source,
    /// Why the instructions that are written as numbers are missing, if they are.
    pub undecoded: Option<Diagnostic>,
    positions: HashMap<String, usize>,
    grants: HashMap<String, Grant>,
}

impl Listings {
    fn new(functions: Vec<Listing>, source: Source, kernels: &[artifact::Kernel]) -> Self {
        let names = functions.iter().map(|listing| listing.function.name.clone());
        let positions = names.zip(0..functions.len()).rev().collect();
        let grants =
            kernels.iter().map(|kernel| (kernel.name.clone(), Grant::of(&kernel.descriptor))).collect();
        Listings { functions, source, undecoded: None, positions, grants }
    }

    /// The functions of `source`, which `assembly` was read from. `fallback` is the processor if it names none.
    pub fn of_assembly(
        session: &Session,
        source: Source,
        assembly: &Assembly,
        fallback: Target,
    ) -> Result<Self> {
        let decoded =
            assembly.has_raw_words.then(|| Listings::by_assembling(session, &source, assembly, fallback));
        let undecoded = match decoded {
            Some(Ok(listings)) => return Ok(listings),
            Some(Err(why)) => Some(why),
            None => None,
        };
        let mut functions = assembly::listings(&source, assembly, fallback)?;
        if undecoded.is_some() {
            functions.iter_mut().for_each(|listing| listing.approximate.push(UNDECODED.into()));
        }
        Ok(Listings { undecoded, ..Listings::new(functions, source, &assembly.kernels) })
    }

    fn by_assembling(
        session: &Session,
        source: &Source,
        assembly: &Assembly,
        fallback: Target,
    ) -> Result<Self> {
        let target =
            assembly.kernels.first().map(artifact::Kernel::target).or(assembly.target).unwrap_or(fallback);
        let object =
            Window::from(session.tools.assemble(&to_assemble(source, target, &assembly.environment))?);
        let name = format!("{} (disassembled)", source.name);
        let functions =
            code_object::batches(&name, &object)?.into_iter().flat_map(|batch| batch.functions).collect();
        let batch = Batch { addresses: None, functions };
        Listings::of_batch(session, (&name, &object), &batch, target, assembly.kernels.clone())
    }

    fn of_batch(
        session: &Session,
        (name, file): (&str, &Window),
        batch: &Batch,
        target: Target,
        kernels: Vec<artifact::Kernel>,
    ) -> Result<Self> {
        let listing =
            session.tools.disassemble(name, &file.to_bytes(name)?, &target, batch.addresses.clone())?;
        let source = disassembly::as_assembly(&listing, Some(&batch.functions));
        let described = Assembly::of_kernels(target, kernels);
        let mut functions = assembly::listings(&source, &described, target)?;
        // A kernel of the other wave size has been decoded wrongly, and has a run of its own.
        functions.retain(|listing| listing.target.wave_size == target.wave_size);
        Ok(Listings::new(functions, source, &described.kernels))
    }

    pub fn get(&self, name: &str) -> Option<&Listing> {
        self.functions.get(*self.positions.get(name)?)
    }

    /// What the descriptor of a kernel grants. A callable function has none, nor has a listing's kernel.
    pub fn grant(&self, kernel: &str) -> Option<Grant> {
        self.grants.get(kernel).copied()
    }
}

fn to_assemble<'a>(source: &'a Source, target: Target, environment: &'a Environment) -> ToAssemble<'a> {
    ToAssemble { source, target, folders: &environment.folders, symbols: &environment.symbols }
}

/// One file of assembly, one code object or one listing, which its kernels share.
#[derive(Debug)]
pub struct CodeFile {
    pub locator: Locator,
    /// The processor, if the file names none.
    fallback: Target,
    opened: Slot<Opened>,
    first_lines: OnceLock<Option<HashMap<String, SourceLine>>>,
}

#[derive(Debug)]
enum Opened {
    Text(Arc<Listings>),
    /// `part_of` has each function's index in `parts`.
    Object {
        file: Window,
        parts: Vec<Part>,
        part_of: HashMap<String, usize>,
    },
}

/// The functions of one batch that have one wave size.
#[derive(Debug)]
struct Part {
    batch: Batch,
    target: Target,
    kernels: Vec<artifact::Kernel>,
    listings: Slot<Listings>,
}

impl CodeFile {
    pub fn new(session: &Session, locator: &Locator) -> Arc<Self> {
        let fallback = session.options.mcpu.first().copied().unwrap_or_default();
        Arc::new(CodeFile {
            locator: locator.clone(),
            fallback,
            opened: Slot::default(),
            first_lines: OnceLock::new(),
        })
    }

    /// Reads the file's text as assembly. If wavefit's own reader cannot, the text given back is llvm-mc's.
    pub fn read_assembly(&self, session: &Session, source: Source) -> Result<(Source, Assembly)> {
        let environment = session.options.assembler.around(self.locator.path());
        let refusal = match assembly::read_with(&source, self.fallback, &environment) {
            Ok(assembly) => return Ok((source, assembly)),
            Err(refusal) if assembly::is_past_a_limit(&refusal) => return Err(refusal),
            Err(refusal) => refusal,
        };
        environment.check_cycles(&source)?;
        let stated = assembly::stated_target(&source);
        let expanded = match session.tools.expand(&to_assemble(
            &source,
            stated.unwrap_or(self.fallback),
            &environment,
        )) {
            Ok(expanded) => expanded,
            Err(why) if why.tool_stopped => return Err(why),
            Err(why) if assembly::is_beyond_the_reader(&refusal) && session.tools.has_assembler() => {
                return Err(why.help("give the --mcpu, -I DIR and --defsym NAME=VALUE of your build"));
            }
            Err(_) => return Err(refusal),
        };
        let mut assembly = assembly::read(&expanded, self.fallback).map_err(|_| refusal)?;
        // llvm-mc prints the processor that it was given.
        assembly.target = assembly.target.filter(|_| stated.is_some());
        Ok((expanded, assembly))
    }

    /// The function `name`, with the others that were read with it.
    pub fn listings(&self, session: &Session, name: &str) -> Result<Arc<Listings>> {
        match &*self.open(session)? {
            Opened::Text(listings) => Ok(listings.clone()),
            Opened::Object { file, parts, part_of } => {
                match part_of.get(name).and_then(|&index| parts.get(index)) {
                    Some(part) => self.disassembled(session, file, part),
                    None => Err(Diagnostic::error(format!(
                        "there is no code for `{name}` in {}",
                        self.locator.name
                    ))),
                }
            }
        }
    }

    /// Where each function starts in the user's source, if this is a code object. Nothing is disassembled.
    pub fn first_lines(&self) -> Option<&HashMap<String, SourceLine>> {
        let read = || match self.locator.content().ok()? {
            Content::CodeObject { file, .. } => {
                Some(dwarf::first_lines(&self.locator.name, &file).unwrap_or_default())
            }
            _ => None,
        };
        self.first_lines.get_or_init(read).as_ref()
    }

    /// Shows `visit` every function, a batch at a time.
    pub fn each(&self, session: &Session, mut visit: impl FnMut(&Arc<Listings>)) -> Result<()> {
        match &*self.open(session)? {
            Opened::Text(listings) => visit(listings),
            Opened::Object { file, parts, .. } => {
                for part in parts {
                    visit(&self.disassembled(session, file, part)?);
                }
            }
        }
        Ok(())
    }

    fn disassembled(&self, session: &Session, file: &Window, part: &Part) -> Result<Arc<Listings>> {
        session.recent.get(&part.listings, || {
            Listings::of_batch(
                session,
                (&self.locator.name, file),
                &part.batch,
                part.target,
                part.kernels.clone(),
            )
        })
    }

    fn open(&self, session: &Session) -> Result<Arc<Opened>> {
        let text = |listings| Opened::Text(Arc::new(listings));
        session.recent.get(&self.opened, || match self.locator.content()? {
            Content::CodeObject { file, .. } => divide(&self.locator.name, file),
            // Other text is assembly if what it includes is.
            Content::Assembly(source) | Content::OtherText(source) => {
                let (source, assembly) = self.read_assembly(session, source)?;
                Listings::of_assembly(session, source, &assembly, self.fallback).map(text)
            }
            Content::Disassembly(listing) => {
                let (functions, source) = disassembly::read(&listing, self.fallback)?;
                Ok(text(Listings::new(functions, source, &[])))
            }
            _ => Err(self.locator.changed()),
        })
    }
}

/// A callable function does not state its wave size, and is taken to have the first kernel's.
fn divide(name: &str, file: Window) -> Result<Opened> {
    let kernels = code_object::kernels(name, &file)?;
    let first =
        kernels.first().map_or_else(|| code_object::target_of(name, &file), |kernel| Ok(kernel.target()))?;
    let kernels: HashMap<String, artifact::Kernel> =
        kernels.into_iter().map(|kernel| (kernel.name.clone(), kernel)).collect();
    let (mut parts, mut part_of) = (Vec::new(), HashMap::new());
    for batch in code_object::batches(name, &file)? {
        let in_batch: Vec<_> = batch.functions.iter().filter_map(|name| kernels.get(name).cloned()).collect();
        for &wave_size in first.family.wave_sizes.iter() {
            let has_size = |name: &&String| {
                kernels.get(*name).map_or(first, artifact::Kernel::target).wave_size == wave_size
            };
            let before = part_of.len();
            part_of.extend(batch.functions.iter().filter(has_size).map(|name| (name.clone(), parts.len())));
            if part_of.len() > before {
                let (target, listings) = (Target { wave_size, ..first }, Slot::default());
                parts.push(Part { batch: batch.clone(), target, kernels: in_batch.clone(), listings });
            }
        }
    }
    Ok(Opened::Object { file, parts, part_of })
}
