//! One kernel on one processor: what opening its file tells, and the slow steps that tell the rest.

use std::sync::Arc;

use super::figures::{Figures, Launch};
use super::listings::Listings;
use super::locator::Locator;
use super::names;
use super::options::Session;
use super::program::{Program, Text};
use crate::abi::{self, Layout, Signature};
use crate::artifact::assembly::{self, Listing};
use crate::artifact::remarks::Remark;
use crate::artifact::{self, Content, code_object};
use crate::ir;
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Attributes, Target};

/// The fields cost nothing more. The methods may read files and run llc, on any thread; kernels of one
/// module share that work.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// The symbol.
    pub name: String,
    /// The C++ name with its parameters, or the symbol.
    pub demangled: String,
    /// The same without parameters and namespaces.
    pub short_name: String,
    /// Triton's options, which tell kernels of one name apart: `warps=4 stages=2`.
    pub configuration: Option<String>,
    /// The start of Triton's cache key, where the configuration is not enough.
    pub cache_key: Option<String>,
    pub file: String,
    /// False only for those of [`Program::callables`].
    pub is_kernel: bool,
    pub target: Target,
    /// False for a remark opened without `--mcpu`: `target` is then only a stand-in, and must not be shown.
    pub target_known: bool,
    /// As compiled. [`Figures::attributes`] has them as launched.
    pub attributes: Attributes,
    /// For IR this is an estimate, which llc's figure replaces.
    pub static_lds_bytes: u32,
    pub launch: Launch,
    /// For IR and MIR; a Triton kernel's can be had from [`Kernel::ir`].
    pub signature: Option<Signature>,
    /// Remarks have none.
    pub layout: Option<Layout>,
    /// The compiler's figures, if the file holds them.
    pub figures: Option<Figures>,
    pub(super) session: Arc<Session>,
    pub(super) program: Option<Arc<Program>>,
    /// The assembly or code object that holds its code.
    pub(super) code: Option<Locator>,
}

impl Kernel {
    fn new(session: &Arc<Session>, file: &str, name: &str, target: Target, has_launch_lds: bool) -> Self {
        let (demangled, short_name) = session.names.of(name);
        let options = &session.options;
        let lds_bytes = options.lds_bytes.or((!has_launch_lds).then_some(0));
        Kernel {
            name: name.to_owned(),
            demangled,
            short_name,
            configuration: None,
            cache_key: None,
            file: file.to_owned(),
            is_kernel: true,
            target,
            target_known: true,
            attributes: Attributes::default(),
            static_lds_bytes: 0,
            launch: Launch { lds_bytes, threads: options.workgroup_size },
            signature: None,
            layout: None,
            figures: None,
            session: session.clone(),
            program: None,
            code: None,
        }
    }

    pub(super) fn of_ir(
        session: &Arc<Session>,
        program: Arc<Program>,
        text: &Text,
        function: &ir::Function,
    ) -> Result<Self> {
        let Text { source, module, .. } = text;
        let target = module.target(source, function, program.mcpu())?;
        if session.options.llvm == 19 && target.processor.after_llvm19 {
            let message = format!("LLVM 19 does not know {}", target.name());
            return Err(Diagnostic::error(message).help("leave out --llvm 19, or choose another --mcpu"));
        }
        let signature = function.is_kernel().then(|| Signature::of(module, function));
        // llc has already marked what it preloads in MIR.
        let preload = if text.is_mir { 0 } else { session.options.preload };
        let abi_options = abi::Options::new(preload, session.options.llvm);
        Ok(Kernel {
            is_kernel: function.is_kernel(),
            attributes: function.target_attributes(),
            static_lds_bytes: module.static_lds_bytes(function),
            layout: signature.as_ref().map(|signature| abi::lay_out(signature, &target, abi_options)),
            signature,
            program: Some(program),
            ..Kernel::new(session, &source.name, &function.name, target, module.has_launch_lds(function))
        })
    }

    /// `recorded` is the launch that the compiler's cache records, which the user's flags overrule.
    pub(super) fn of_compiled(
        session: &Arc<Session>,
        locator: &Locator,
        compiled: &artifact::Kernel,
        recorded: Option<Launch>,
    ) -> Self {
        let kernel =
            Kernel::new(session, &locator.name, &compiled.name, compiled.target(), compiled.has_launch_lds);
        let launch = recorded.map_or(kernel.launch, |recorded| recorded.overruled_by(&session.options));
        Kernel {
            attributes: compiled.attributes,
            static_lds_bytes: compiled.resources.usage.lds_bytes,
            launch,
            layout: compiled.layout(),
            figures: Some(Figures::new(&kernel.target, &compiled.attributes, launch, &compiled.resources)),
            code: Some(locator.clone()),
            ..kernel
        }
    }

    /// A remark states its occupancy but not what that follows from. The rest is worked out only if
    /// the processor is given, and some bound on the workgroup size leads to the stated figure.
    pub(super) fn of_remark(session: &Arc<Session>, file: &str, remark: &Remark) -> Self {
        let (options, usage) = (&session.options, &remark.resources.usage);
        let mcpu = options.mcpu.first().copied();
        let mut kernel = Kernel::new(session, file, &remark.name, mcpu.unwrap_or_default(), false);
        let bounds = options.workgroup_size.into_iter().chain([Attributes::MAX_WORKGROUP_SIZE]);
        let mut candidates =
            bounds.map(|most| Attributes { workgroup_size: Some((1, most)), ..Attributes::default() });
        let fitting = mcpu
            .and_then(|target| candidates.find(|it| target.occupancy(it, usage).waves == remark.occupancy));
        if fitting.is_none() && kernel.launch.lds_bytes != Some(0) {
            // Its effect cannot be worked out, so the stated occupancy is only an upper bound.
            kernel.launch.lds_bytes = None;
        }
        let attributes = fitting.unwrap_or_default();
        let mut figures = Figures::new(&kernel.target, &attributes, kernel.launch, &remark.resources);
        if fitting.is_none() {
            (figures.occupancy, figures.limits) = (remark.occupancy, None);
        }
        Kernel {
            target_known: mcpu.is_some(),
            attributes,
            static_lds_bytes: usage.lds_bytes,
            figures: Some(figures),
            ..kernel
        }
    }

    /// What tells it from other kernels of its name.
    pub fn variant(&self) -> Option<String> {
        self.configuration
            .iter()
            .chain(&self.cache_key)
            .cloned()
            .reduce(|first, second| first + " " + &second)
    }

    /// The short name, with the variant.
    pub fn title(&self) -> String {
        self.variant()
            .map_or_else(|| self.short_name.clone(), |variant| format!("{} [{variant}]", self.short_name))
    }

    /// The full target id, such as `gfx90a:xnack-`.
    pub fn target_id(&self) -> Option<String> {
        self.target_known.then(|| self.target.to_string())
    }

    pub fn answers_to(&self, wanted: &str) -> bool {
        names::answers_to(wanted, &self.name, &self.demangled, &self.short_name)
    }

    /// Whether there is IR or MIR for our allocator to work on.
    pub fn has_program(&self) -> bool {
        self.program.is_some()
    }

    pub fn program(&self) -> Result<&Arc<Program>> {
        self.program.as_ref().ok_or_else(|| {
            Diagnostic::warning(format!(
                "{} holds no IR for `{}`, only the compiler's result",
                self.file, self.short_name
            ))
            .help("to allocate again, open its IR (clang -S -emit-llvm) or its source")
        })
    }

    /// The module as it was written, and this kernel in it.
    pub fn ir(&self) -> Result<(&Text, &ir::Function)> {
        let text = self.program()?.text()?;
        let function = text.module.function_named(&self.name).filter(|function| function.is_defined());
        Ok((text, function.ok_or_else(|| self.missing_from(&text.source))?))
    }

    /// The compiler's figures: the file's own, or those of llc's compile.
    pub fn compiler(&self) -> Result<Figures> {
        if let Some(figures) = &self.figures {
            return Ok(figures.clone());
        }
        let (source, assembly) = self.program()?.compiled()?;
        let compiled = assembly.kernels.iter().find(|kernel| kernel.name == self.name);
        let resources = &compiled.ok_or_else(|| self.missing_from(source))?.resources;
        Ok(Figures::new(&self.target, &self.attributes, self.launch, resources))
    }

    /// The compiler's code, and the text that its instructions' spans point into.
    pub fn listing(&self) -> Result<(Listing, Source)> {
        let Listings { functions, source } = &*self.listings()?;
        let listing = functions.iter().find(|listing| listing.function.name == self.name);
        Ok((listing.ok_or_else(|| self.missing_from(source))?.clone(), source.clone()))
    }

    /// The same with the other functions of its file, where those are at hand.
    pub(super) fn listings(&self) -> Result<Arc<Listings>> {
        match (&self.code, &self.program) {
            (Some(locator), _) => match locator.content()? {
                Content::CodeObject { file, .. } => {
                    let addresses = code_object::code_addresses(&self.file, &file, &self.name)?;
                    let bytes = file.to_bytes(&self.file)?;
                    let source =
                        self.session.tools.disassemble(&self.file, &bytes, &self.target, addresses)?;
                    let functions = vec![assembly::disassembly(&source, &self.name, self.target)?];
                    Ok(Arc::new(Listings { functions, source }))
                }
                Content::Assembly(source) => self.session.listings.read(&source, self.target),
                _ => Err(locator.changed()),
            },
            (None, Some(program)) => self.session.listings.read(&program.compiled()?.0, self.target),
            (None, None) => {
                let message = format!("{} holds remarks, and no code", self.file);
                Err(Diagnostic::warning(message).help("open the object file or the assembly instead"))
            }
        }
    }

    pub(super) fn missing_from(&self, source: &Source) -> Diagnostic {
        Diagnostic::error(format!("there is no code for `{}` in {}", self.name, source.name))
    }
}
