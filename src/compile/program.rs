//! One module of IR or MIR on one processor, and the slow steps over it. Each step runs once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::build::Build;
use super::listings::Listings;
use super::options::{Aim, Options, Route, Session};
use super::recent::Slot;
use super::text::Text;
use crate::artifact::Locator;
use crate::artifact::assembly::{self, Assembly};
use crate::ir;
use crate::mir::{self, Definition};
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Launch, Target};
use crate::toolchain::{Compiler, LLVM_VERSION, Llc};

#[derive(Debug)]
pub struct Program {
    pub session: Arc<Session>,
    locator: Locator,
    /// What it is retargeted to.
    mcpu: Option<Target>,
    /// What the compiler's cache records of the launch.
    recorded_launch: OnceLock<Launch>,
    text: OnceLock<Result<Arc<Text>>>,
    selected: OnceLock<Result<(Arc<Text>, Vec<Definition>)>>,
    /// By what they are for.
    pub(super) builds: Mutex<BTreeMap<Aim, Arc<Build>>>,
    compiled: OnceLock<Result<(Source, Assembly)>>,
    /// What made `compiled` from IR.
    compiler: OnceLock<Compiler>,
    listings: Slot<Listings>,
}

impl Program {
    /// Without `text`, the file is read again when it is first needed.
    pub fn new(
        session: &Arc<Session>,
        locator: Locator,
        mcpu: Option<Target>,
        text: Option<Arc<Text>>,
    ) -> Arc<Self> {
        Arc::new(Program {
            session: session.clone(),
            locator,
            mcpu,
            recorded_launch: OnceLock::new(),
            text: text.map_or_else(OnceLock::new, |text| OnceLock::from(Ok(text))),
            selected: OnceLock::new(),
            builds: Mutex::default(),
            compiled: OnceLock::new(),
            compiler: OnceLock::new(),
            listings: Slot::default(),
        })
    }

    pub fn text(&self) -> Result<&Arc<Text>> {
        let read = || Text::read(self.locator.content()?, &self.locator, &self.session).map(Arc::new);
        cached(&self.text, read)
    }

    /// The same module with nothing read or compiled yet, so that this one's memory can be freed.
    pub fn unread(&self) -> Arc<Self> {
        self.sibling(self.locator.clone(), None)
    }

    /// Another module for the same processor.
    pub fn with_text(&self, text: Arc<Text>) -> Arc<Self> {
        self.sibling(Locator::of_bytes(&text.source.name, &[]), Some(text))
    }

    fn sibling(&self, locator: Locator, text: Option<Arc<Text>>) -> Arc<Self> {
        let program = Program::new(&self.session, locator, self.mcpu, text);
        self.recorded_launch.get().inspect(|&&launch| program.record_launch(launch));
        program
    }

    /// To be called before anything is built.
    pub fn record_launch(&self, launch: Launch) {
        self.recorded_launch.get_or_init(|| launch);
    }

    /// What builds count waves for. The user's flags overrule the record, and LDS that neither gives counts as none.
    pub(super) fn launch(&self) -> Launch {
        let unrecorded = Launch { lds_bytes: Some(0), threads: None };
        self.options().launch().or(self.recorded_launch.get().copied().unwrap_or(unrecorded))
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

    /// The IR that this release of llc is given. A function's own `"target-cpu"` would silently beat `-mcpu`.
    fn input_for(&self, llvm: u32, change: impl Fn(&mut ir::Rewrite)) -> Result<Source> {
        self.check_names()?;
        let Text { source, module, .. } = &**self.text()?;
        let mut rewrite = ir::Rewrite::new(source, module);
        if let Some(mcpu) = &self.mcpu {
            rewrite.retarget(mcpu);
        }
        change(rewrite.upgrade(llvm));
        Ok(Source { name: source.name.clone(), text: rewrite.finish() })
    }

    /// The allocator's input on the LLVM route: the file if it is MIR, else llc's selection.
    pub(super) fn selected(&self) -> Result<&(Arc<Text>, Vec<Definition>)> {
        cached(&self.selected, || {
            let mut text = self.text()?.clone();
            if !text.is_mir {
                let input = self.input_for(LLVM_VERSION, |rewrite| _ = rewrite.hide_active_lanes())?;
                let mir = self.llc()?.select(&input, &self.target()?, self.options().preload)?;
                text = Arc::new(Text::of_mir(mir)?);
            }
            let definitions = mir::read(&text.source, &text.module, self.mcpu)?;
            Ok((text, definitions))
        })
    }

    pub fn options(&self) -> &Options {
        &self.session.options
    }

    /// llc 22, if this module is safe with it.
    pub(super) fn llc(&self) -> Result<&Llc> {
        let llc = self.session.tools.llc()?;
        self.check_names().map(|()| llc)
    }

    /// llc copies names into comments, where a line break ends them.
    fn check_names(&self) -> Result<()> {
        let Text { source, module, .. } = &**self.text()?;
        let functions = module.functions.iter().map(|function| (&function.name, function.span));
        let mut names = functions.chain(module.globals.iter().map(|global| (&global.name, global.span)));
        match names.find(|(name, _)| name.contains(char::is_control)) {
            Some((_, span)) => Err(Diagnostic::error("llc cannot write a name that has a control character")
                .at(source, span)
                .help("rename it")),
            None => Ok(()),
        }
    }

    /// The file's MIR, with what llc needs to read it back.
    fn repaired(&self) -> Result<Source> {
        let (text, definitions) = self.selected()?;
        let untouched = definitions.iter().map(|definition| (definition, None));
        Ok(Source { name: text.source.name.clone(), text: mir::write(&text.source, &text.module, untouched) })
    }

    /// The compiler's own assembly, and what it says of each kernel.
    pub fn compiled(&self) -> Result<&(Source, Assembly)> {
        cached(&self.compiled, || {
            let target = self.target()?;
            let source = if self.text()?.is_mir {
                self.llc()?.finish(&self.repaired()?, &target)?
            } else {
                let (tools, preload) = (&self.session.tools, self.options().preload);
                let (source, compiler) =
                    tools.compile_ir(|llvm| self.input_for(llvm, |_| ()), &target, preload)?;
                self.compiler.get_or_init(|| compiler);
                source
            };
            let assembly = assembly::read(&source, target)?;
            Ok((source, assembly))
        })
    }

    /// What has made [`Program::compiled`], if that is another compiler than llc 22.
    pub fn other_compiler(&self) -> Option<&Compiler> {
        self.compiler.get().filter(|compiler| !compiler.is_reference())
    }

    /// The functions of the compiler's assembly.
    pub fn listings(&self) -> Result<Arc<Listings>> {
        self.session.recent.get(&self.listings, || {
            let (source, assembly) = self.compiled()?;
            Listings::of_assembly(&self.session, source.clone(), assembly, self.target()?)
        })
    }
}

pub(super) fn cached<T>(cell: &OnceLock<Result<T>>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    cell.get_or_init(make).as_ref().map_err(Diagnostic::clone)
}
