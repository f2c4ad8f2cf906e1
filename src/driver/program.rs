//! One module of IR or MIR on one processor, and the slow steps over it. Each step runs once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::build::Build;
use super::kernel::Kernel;
use super::locator::Locator;
use super::options::{Options, Route, Session};
use crate::artifact::Content;
use crate::artifact::assembly::{self, Assembly};
use crate::ir::{self, Op, Type};
use crate::mir::{self, Definition};
use crate::source::{Diagnostic, Result, Source};
use crate::target::Target;
use crate::toolchain::Llc;

#[derive(Debug)]
pub struct Program {
    session: Arc<Session>,
    locator: Locator,
    /// What it is retargeted to.
    mcpu: Option<Target>,
    text: OnceLock<Result<Arc<Text>>>,
    selected: OnceLock<Result<(Arc<Text>, Vec<Definition>)>>,
    /// By the waves that they are for.
    pub(super) builds: Mutex<BTreeMap<Option<u32>, Arc<Build>>>,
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
        let source = match content {
            Content::Ir(source) => source,
            Content::Mir(source) => return Text::of_mir(source),
            Content::Bitcode(file) => {
                session.tools.bitcode_text(&locator.name, &file.to_bytes(&locator.name)?)?
            }
            _ => return Err(locator.changed()),
        };
        Ok(Text { module: ir::parse(&source)?, source, is_mir: false })
    }

    pub(super) fn of_mir(source: Source) -> Result<Self> {
        Ok(Text { module: ir::parse_part(&source, mir::embedded_ir(&source))?, source, is_mir: true })
    }

    pub fn kernels(&self) -> impl Iterator<Item = &ir::Function> {
        self.module.definitions().filter(|function| function.is_kernel())
    }

    /// The other functions, less the callable twin that clang gives each OpenCL kernel.
    pub fn callables(&self) -> impl Iterator<Item = &ir::Function> {
        self.module
            .definitions()
            .filter(|it| !it.is_kernel() && !it.name.starts_with("__clang_ocl_kern_imp_"))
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
            builds: Mutex::default(),
            compiled: OnceLock::new(),
        })
    }

    pub fn text(&self) -> Result<&Arc<Text>> {
        let read = || Text::read(self.locator.content()?, &self.locator, &self.session).map(Arc::new);
        cached(&self.text, read)
    }

    /// Those of [`Text::callables`] that `--kernel` leaves, in a kernel's shape: they have code, but no
    /// layout or figures.
    pub fn callables(self: &Arc<Self>) -> Result<Vec<Kernel>> {
        let text = self.text()?;
        let wanted = text.callables().filter(|function| self.options().wants(&function.name));
        wanted.map(|function| Kernel::of_ir(&self.session, self.clone(), text, function)).collect()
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
            None => Ok(self.mcpu.unwrap_or_default()),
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
    pub(super) fn selected(&self) -> Result<&(Arc<Text>, Vec<Definition>)> {
        cached(&self.selected, || {
            let mut text = self.text()?.clone();
            if !text.is_mir {
                let mir = self.llc()?.select(&self.retargeted()?, &self.target()?, self.options().preload)?;
                text = Arc::new(Text::of_mir(mir)?);
            }
            let definitions = mir::read(&text.source, &text.module, self.mcpu)?;
            Ok((text, definitions))
        })
    }

    pub fn options(&self) -> &Options {
        &self.session.options
    }

    /// An llc that this module is safe with: it copies names into comments, where a line break ends them.
    pub(super) fn llc(&self) -> Result<&Llc> {
        let (llc, Text { source, module, .. }) = (self.session.tools.llc()?, &**self.text()?);
        let functions = module.functions.iter().map(|it| (&it.name, it.span));
        let mut names = functions.chain(module.globals.iter().map(|it| (&it.name, it.span)));
        match names.find(|(name, _)| name.contains(char::is_control)) {
            Some((_, span)) => Err(Diagnostic::error("llc cannot write a name that has a control character")
                .at(source, span)
                .help("rename it")),
            None => Ok(llc),
        }
    }

    /// The file's MIR, with what llc needs to read it back.
    fn repaired(&self) -> Result<Source> {
        let (text, definitions) = self.selected()?;
        let untouched = definitions.iter().map(|definition| (definition, None));
        Ok(Source { name: text.source.name.clone(), text: mir::write(&text.source, &text.module, untouched) })
    }

    /// llc's own assembly, and what it says of each kernel.
    pub fn compiled(&self) -> Result<&(Source, Assembly)> {
        cached(&self.compiled, || {
            let (llc, target) = (self.llc()?, self.target()?);
            let source = match self.text()?.is_mir {
                true => llc.finish(&self.repaired()?, &target)?,
                false => llc.compile(&self.retargeted()?, &target, self.session.options.preload)?,
            };
            let assembly = assembly::read(&source, target)?;
            Ok((source, assembly))
        })
    }
}

pub(super) fn cached<T>(cell: &OnceLock<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Diagnostic::clone)
}
