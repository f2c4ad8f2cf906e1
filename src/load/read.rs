//! One file into kernels, by what it holds.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::kernel::Kernel;
use super::opened::{Opened, selects};
use crate::artifact::{self, Bundle, Content, Locator, Unread, code_object, disassembly, remarks};
use crate::compile::{CodeFile, Program, Session, Text};
use crate::source::{Diagnostic, Result};
use crate::target::Target;

/// What the modules of one file have given so far. IR waits until all of it is known, because
/// `--mcpu` picks among a bundle's modules before it retargets one.
#[derive(Default)]
struct Modules {
    opened: Opened,
    texts: Vec<(Locator, Arc<Text>)>,
}

impl Modules {
    fn only(problem: Diagnostic) -> Self {
        Modules { opened: Opened::from(Err(problem)), texts: Vec::new() }
    }
}

pub struct Reader<'a> {
    pub session: &'a Arc<Session>,
    /// IR is let go once its kernels are listed, so that a folder is never in memory all at once.
    pub forgets_text: bool,
}

impl Reader<'_> {
    pub fn content(&self, locator: &Locator, content: Content) -> Result<Opened> {
        let Modules { mut opened, texts } = match content {
            Content::Bundles(bundles) | Content::Host { bundles, .. } => self.bundles(locator, &bundles),
            Content::ThinArchive(members) => return Ok(self.members(locator, &members)),
            content => self.module(locator, content)?,
        };
        // Each bundle of a library has the same targets, and so the same that cannot be read.
        let mut seen = HashSet::new();
        opened.problems.retain(|problem| seen.insert(problem.to_string()));
        for (locator, text, mcpu) in choose(&texts, &self.session.options.mcpu) {
            opened.absorb(self.program(locator, text, mcpu));
        }
        Ok(opened)
    }

    /// The members of a thin archive, which are files of their own.
    fn members(&self, archive: &Locator, members: &[PathBuf]) -> Opened {
        let read = |member: &PathBuf| {
            let (locator, content) = open_member(archive, member)?;
            match content {
                Content::OtherText(_) | Content::OtherBinary => Ok(Opened::default()),
                content => self.content(&locator, content),
            }
        };
        members.par_iter().map(|member| Opened::from(read(member))).collect::<Vec<_>>().into_iter().collect()
    }

    fn bundles(&self, file: &Locator, bundles: &[Bundle]) -> Modules {
        let read = |(bundle_index, bundle): (usize, &Bundle)| match bundle.modules(&file.name) {
            Ok(modules) => {
                let read = |(index, module)| {
                    match artifact::identify_module(&file.name, module)? {
                        // It is the fallback for processors that the bundle has no code for.
                        Content::Unread(Unread::SpirV) if modules.len() > 1 => {
                            Ok(Modules::only(passed_over(&Unread::SpirV, &file.name)))
                        }
                        content => self.module(&file.inside(bundle_index, index), content),
                    }
                };
                modules.par_iter().enumerate().map(read).collect()
            }
            Err(problem) => vec![Err(problem)],
        };
        let mut all = Modules::default();
        for module in bundles.par_iter().enumerate().flat_map_iter(read).collect::<Vec<_>>() {
            all.opened.absorb(module.map(|Modules { opened, texts }| {
                all.texts.extend(texts);
                opened
            }));
        }
        all
    }

    fn module(&self, locator: &Locator, content: Content) -> Result<Modules> {
        let mut opened = Opened::default();
        match content {
            Content::Ir(_) | Content::Mir(_) | Content::Bitcode(_) => {
                let text = Arc::new(Text::read(content, locator, self.session)?);
                return Ok(Modules { opened, texts: vec![(locator.clone(), text)] });
            }
            Content::Remarks(_) if self.session.options.mcpu.len() > 1 => {
                let message = format!("the remarks in {} do not name their processors", locator.name);
                return Err(
                    Diagnostic::error(message).help("give one --mcpu, or open the object file instead")
                );
            }
            Content::Remarks(source) => {
                let (remarks, problem) = remarks::read(&source);
                opened.kernels.extend(
                    remarks.iter().map(|remark| Kernel::of_remark(self.session, &locator.name, remark)),
                );
                opened.problems.extend(problem);
            }
            Content::Unread(unread)
                if unread.is_for_another_target() && !self.session.options.mcpu.is_empty() =>
            {
                opened.problems.push(passed_over(&unread, &locator.name));
            }
            Content::Disassembly(listing) => {
                let (code, (listings, _)) =
                    (CodeFile::new(self.session, locator), disassembly::read(&listing, self.fallback())?);
                let kernels = disassembly::kernels(&listings);
                opened.kernels.extend(
                    kernels.map(|(listing, used)| Kernel::of_listing(self.session, &code, listing, &used)),
                );
                opened
                    .problems
                    .extend(self.session.options.mcpu.is_empty().then(|| default_processor(&locator.name)));
                opened.problems.push(no_descriptors(&locator.name));
            }
            content => {
                let code = CodeFile::new(self.session, locator);
                let compiled = self.compiled(&code, content, &mut opened.problems)?;
                opened.kernels.extend(
                    compiled.iter().map(|kernel| Kernel::of_compiled(self.session, &code, kernel, None)),
                );
            }
        }
        Ok(Modules { opened, texts: Vec::new() })
    }

    /// The kernels of assembly or a code object.
    pub fn compiled(
        &self,
        code: &CodeFile,
        content: Content,
        problems: &mut Vec<Diagnostic>,
    ) -> Result<Vec<artifact::Kernel>> {
        let locator = &code.locator;
        match content {
            Content::Unread(unread) => Err(unread.diagnostic(&locator.name)),
            Content::CodeObject { file, .. } => code_object::kernels(&locator.name, &file),
            Content::Assembly(source) => {
                let (_, assembly) = code.read_assembly(self.session, source)?;
                assembly.cut_short.map_or(Ok(()), |problem| Err(*problem))?;
                if assembly.target.is_none() && self.session.options.mcpu.is_empty() {
                    problems.push(default_processor(&locator.name));
                }
                Ok(assembly.kernels)
            }
            // A bundle's module for a source with no device code, or of preprocessed source.
            Content::OtherText(_) => Ok(Vec::new()),
            _ => Err(Diagnostic::error(format!(
                "{} holds a module of no kind that wavefit reads",
                locator.name
            ))
            .help("wavefit reads code objects, bitcode, IR and assembly in a bundle")),
        }
    }

    /// Text with no GPU code of its own is assembly if it includes some.
    pub fn with_includes(&self, locator: &Locator, content: Content) -> Content {
        match content {
            Content::OtherText(source)
                if self.session.options.assembler.around(locator.path()).includes_gpu_code(&source) =>
            {
                Content::Assembly(source)
            }
            content => content,
        }
    }

    fn fallback(&self) -> Target {
        self.session.options.mcpu.first().copied().unwrap_or_default()
    }

    pub fn program(&self, locator: &Locator, text: &Arc<Text>, mcpu: Option<Target>) -> Result<Opened> {
        let (name, own) = (&locator.name, text.own_target());
        if let Some((own, mcpu)) =
            own.zip(mcpu).filter(|(own, mcpu)| text.is_mir && own.name() != mcpu.name())
        {
            return Err(Diagnostic::error(format!(
                "{name} is MIR for {own}, and cannot be retargeted to {mcpu}"
            ))
            .help("its instructions are already chosen: retarget the IR that it was made from"));
        }
        let program =
            Program::new(self.session, locator.clone(), mcpu, (!self.forgets_text).then(|| text.clone()));
        let kernels = text.kernels().map(|kernel| Kernel::of_ir(&program, text, kernel));
        let kernels: Vec<Kernel> = kernels.collect::<Result<_>>()?;
        let mut problems = Vec::new();
        if mcpu.is_none() && own.is_none() {
            problems.push(default_processor(name));
        }
        if !text.is_mir && text.looks_unoptimised() {
            let message =
                format!("{name} looks unoptimised, so its figures will not be those of the real build");
            problems.push(
                Diagnostic::warning(message)
                    .help("open the build's assembly or code object, or IR from clang -O3 -S -emit-llvm"),
            );
        }
        Ok(Opened { kernels, programs: if self.forgets_text { Vec::new() } else { vec![program] }, problems })
    }
}

/// Each module with the processor that it is wanted for: those built for it, or else the first retargeted.
fn choose<'a>(
    texts: &'a [(Locator, Arc<Text>)],
    wanted: &[Target],
) -> Vec<(&'a Locator, &'a Arc<Text>, Option<Target>)> {
    if wanted.is_empty() {
        return texts.iter().map(|(locator, text)| (locator, text, None)).collect();
    }
    let mut chosen = Vec::new();
    for mcpu in wanted {
        let serves = |text: &Text| text.own_target().is_some_and(|own| selects(mcpu, &own));
        let any_serves = texts.iter().any(|(_, text)| serves(text));
        let first = texts.first().and_then(|(_, text)| text.own_target());
        let taken = texts
            .iter()
            .filter(|(_, text)| if any_serves { serves(text) } else { text.own_target() == first });
        chosen.extend(taken.map(|(locator, text)| (locator, text, Some(*mcpu))));
    }
    chosen
}

/// One member of a thin archive, whose path is from the archive's folder.
pub fn open_member(archive: &Locator, member: &Path) -> Result<(Locator, Content)> {
    let path = archive.path().and_then(Path::parent).unwrap_or(Path::new("")).join(member);
    let problem = |what| {
        Diagnostic::error(format!(
            "{} is a thin archive, and its member {} {what}",
            archive.name,
            path.display()
        ))
    };
    if !path.is_file() {
        return Err(
            problem("is missing").help("a thin archive only names its members: open it where it was built")
        );
    }
    match Locator::open(&path)? {
        (_, Content::ThinArchive(_)) => Err(problem("is another").help("open that one by itself")),
        member => Ok(member),
    }
}

/// Code that cannot be read, and is not what was asked for.
pub fn passed_over(unread: &Unread, name: &str) -> Diagnostic {
    Diagnostic::warning(unread.diagnostic(name).message)
}

fn no_descriptors(name: &str) -> Diagnostic {
    Diagnostic::warning(format!(
        "{name} is a listing, so the registers are those that its code names, and the rest is unknown"
    ))
    .help("open the code object for its LDS, scratch, workgroup size and any padding")
}

pub fn default_processor(name: &str) -> Diagnostic {
    Diagnostic::warning(format!("{name} names no processor, so {} is taken", Target::DEFAULT))
        .help("choose another with --mcpu")
}
