//! One module of IR or MIR on one processor, and the slow steps over it. Each step runs once.

use std::sync::{Arc, OnceLock};

use super::kernel::Kernel;
use super::locator::Locator;
use super::options::{Route, Session};
use crate::artifact::Content;
use crate::artifact::assembly::{self, Assembly};
use crate::ir::{self, Op, Type};
use crate::source::{Diagnostic, Result, Source, Span};
use crate::target::Target;

#[derive(Debug)]
pub struct Program {
    session: Arc<Session>,
    locator: Locator,
    /// What it is retargeted to.
    mcpu: Option<Target>,
    text: OnceLock<Result<Arc<Text>>>,
    selected: OnceLock<Result<Source>>,
    compiled: OnceLock<Result<(Source, Assembly)>>,
}

/// A module as the user wrote it.
#[derive(Debug)]
pub struct Text {
    /// IR, or MIR with its IR at the top.
    pub source: Source,
    pub module: ir::Module,
    pub is_mir: bool,
}

impl Text {
    pub fn read(content: Content, locator: &Locator, session: &Session) -> Result<Self> {
        let (source, is_mir) = match content {
            Content::Ir(source) => (source, false),
            Content::Mir(source) => (source, true),
            Content::Bitcode(file) => {
                (session.tools.bitcode_text(&locator.name, &file.to_bytes(&locator.name)?)?, false)
            }
            _ => return Err(locator.changed()),
        };
        let module =
            if is_mir { ir::parse_part(&source, embedded_ir(&source))? } else { ir::parse(&source)? };
        Ok(Text { source, module, is_mir })
    }

    pub fn kernels(&self) -> impl Iterator<Item = &ir::Function> {
        self.module.definitions().filter(|function| function.is_kernel())
    }

    /// The function that speaks for the module: its first kernel, or failing that its first.
    fn leader(&self) -> Option<&ir::Function> {
        self.kernels().next().or_else(|| self.module.definitions().next())
    }

    /// The processor that the file names, if it does.
    pub fn own_target(&self) -> Option<Target> {
        let leader = self.leader().filter(|leader| self.module.names_processor(&self.source, leader))?;
        self.module.target(&self.source, leader, None).ok()
    }

    /// Before optimisation each argument has a stack slot of its own, as in `--save-temps` bitcode.
    pub fn looks_unoptimised(&self) -> bool {
        let is_scalar = |ty: &Type| matches!(ty, Type::Int(_) | Type::Float(_) | Type::Ptr(_));
        self.kernels().any(|kernel| {
            let slots = kernel
                .instructions()
                .filter(|it| matches!(&it.op, Op::Alloca { allocated, .. } if is_scalar(allocated)));
            let scalars =
                kernel.params.iter().filter(|param| is_scalar(&param.ty) && !param.attributes.has("byref"));
            kernel.attributes.has("optnone") || slots.count() >= scalars.count().max(2)
        })
    }
}

/// The block of IR that opens a MIR file; empty if it has none.
fn embedded_ir(source: &Source) -> Span {
    let mut lines = source.text.lines().skip_while(|line| !line.starts_with("---"));
    let Some(opening) = lines.next().filter(|line| line.starts_with("--- |")) else { return Span::default() };
    let closing = lines.find(|line| line.starts_with("...") || line.starts_with("---"));
    let end = closing.map_or(source.text.len(), |line| source.span_of(line).range().start);
    Span::from(source.span_of(opening).range().end..end)
}

impl Program {
    /// Without `text`, the file is read again when it is first needed.
    pub(super) fn new(
        session: &Arc<Session>,
        locator: Locator,
        mcpu: Option<Target>,
        text: Option<Arc<Text>>,
    ) -> Arc<Self> {
        Arc::new(Program {
            session: session.clone(),
            locator,
            mcpu,
            text: text.map_or_else(OnceLock::new, |text| OnceLock::from(Ok(text))),
            selected: OnceLock::new(),
            compiled: OnceLock::new(),
        })
    }

    pub fn text(&self) -> Result<&Arc<Text>> {
        let read = || Text::read(self.locator.content()?, &self.locator, &self.session).map(Arc::new);
        cached(&self.text, read)
    }

    /// The functions that are not kernels, in a kernel's shape: they have code, but no layout or figures.
    pub fn callables(self: &Arc<Self>) -> Result<Vec<Kernel>> {
        let text = self.text()?;
        let callables = text.module.definitions().filter(|function| !function.is_kernel());
        callables.map(|function| Kernel::of_ir(&self.session, self.clone(), text, function)).collect()
    }

    /// The processor that replaces the file's own, for [`ir::Module::target`].
    pub fn mcpu(&self) -> Option<Target> {
        self.mcpu
    }

    /// The processor that llc is run for.
    pub fn target(&self) -> Result<Target> {
        let text = self.text()?;
        match text.leader() {
            Some(leader) => text.module.target(&text.source, leader, self.mcpu),
            None => self.mcpu.map_or_else(|| Target::parse(Target::DEFAULT), Ok),
        }
    }

    /// MIR has been through llc's selection, whatever `--route` says.
    pub fn route(&self) -> Result<Route> {
        if self.text()?.is_mir { Ok(Route::Llvm) } else { self.session.route() }
    }

    /// The IR that llc is given: a function's own `"target-cpu"` would silently beat `-mcpu`.
    fn retargeted(&self) -> Result<Source> {
        let Text { source, module, .. } = &**self.text()?;
        let text = match &self.mcpu {
            Some(mcpu) => ir::Rewrite::new(source, module).retarget(mcpu).finish(),
            None => source.text.clone(),
        };
        Ok(Source { name: source.name.clone(), text })
    }

    /// The allocator's input on the LLVM route: the file if it is MIR, else llc's selection.
    pub fn mir(&self) -> Result<&Source> {
        let text = self.text()?;
        if text.is_mir {
            return Ok(&text.source);
        }
        cached(&self.selected, || {
            self.session.tools.llc()?.select(
                &self.retargeted()?,
                &self.target()?,
                self.session.options.preload,
            )
        })
    }

    /// llc's own assembly, and what it says of each kernel.
    pub fn compiled(&self) -> Result<&(Source, Assembly)> {
        cached(&self.compiled, || {
            let (llc, target) = (self.session.tools.llc()?, self.target()?);
            let source = match self.text()?.is_mir {
                true => llc.finish(self.mir()?, &target)?,
                false => llc.compile(&self.retargeted()?, &target, self.session.options.preload)?,
            };
            let assembly = assembly::read(&source, target)?;
            Ok((source, assembly))
        })
    }
}

fn cached<T>(cell: &OnceLock<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Diagnostic::clone)
}
