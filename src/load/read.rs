//! One file into kernels, by what it holds.

use std::sync::Arc;

use rayon::prelude::*;

use super::kernel::Kernel;
use super::opened::{Opened, selects};
use crate::artifact::{self, Bundle, Content, Locator, assembly, code_object, remarks};
use crate::compile::{Program, Session, Text};
use crate::source::{Diagnostic, Result};
use crate::target::Target;

/// What the modules of one file have given so far. IR waits until all of it is known, because
/// `--mcpu` picks among a bundle's modules before it retargets one.
#[derive(Default)]
struct Modules {
    opened: Opened,
    texts: Vec<(Locator, Arc<Text>)>,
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
            content => self.module(locator, content)?,
        };
        for (locator, text, mcpu) in choose(&texts, &self.session.options.mcpu) {
            opened.absorb(self.program(locator, text, mcpu));
        }
        Ok(opened)
    }

    fn bundles(&self, file: &Locator, bundles: &[Bundle]) -> Modules {
        let read = |(bundle_index, bundle): (usize, &Bundle)| match bundle.modules(&file.name) {
            Ok(modules) => {
                let read = |(index, module)| {
                    self.module(&file.inside(bundle_index, index), artifact::identify(&file.name, module)?)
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
            content => {
                let compiled = self.compiled(locator, content, &mut opened.problems)?;
                opened.kernels.extend(
                    compiled.iter().map(|kernel| Kernel::of_compiled(self.session, locator, kernel, None)),
                );
            }
        }
        Ok(Modules { opened, texts: Vec::new() })
    }

    /// The kernels of assembly or a code object.
    pub fn compiled(
        &self,
        locator: &Locator,
        content: Content,
        problems: &mut Vec<Diagnostic>,
    ) -> Result<Vec<artifact::Kernel>> {
        match content {
            Content::CodeObject { file, .. } => code_object::kernels(&locator.name, &file),
            Content::Assembly(source) => {
                let assembly = assembly::read(&source, self.fallback())?;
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
            .help("if the file is damaged, build, copy or download it again")),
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

pub fn default_processor(name: &str) -> Diagnostic {
    Diagnostic::warning(format!("{name} names no processor, so {} is taken", Target::DEFAULT))
        .help("choose another with --mcpu")
}
