//! One kernel on one processor: what opening its file tells, and the slow steps that tell the rest.

use std::sync::Arc;

use crate::abi::{self, Layout, Signature};
use crate::analysis::HotLoop;
use crate::artifact;
use crate::artifact::assembly::Listing;
use crate::artifact::remarks::Remark;
use crate::compile::{Aim, Allocated, CodeFile, Listings, Program, Recipe, Session, Text, lifted};
use crate::ir;
use crate::machine::SourceLine;
use crate::source::{Diagnostic, Result, Severity, Source, names};
use crate::target::{Attributes, Figures, Launch, MeasuredBy, Resources, Target};

/// What kind of input a kernel comes from, which decides what can be asked of it.
#[derive(Clone, Debug)]
pub enum Origin {
    /// IR or MIR, which is yet to be compiled.
    Module(Arc<Program>),
    /// Assembly or a code object. Source and Triton's cache give the `ir` too, and the `recipe` for trials.
    Compiled { code: Arc<CodeFile>, figures: Figures, ir: Option<Arc<Program>>, recipe: Option<Recipe> },
    /// A compiler's resource remarks: figures, and no code.
    Remarks(Figures),
}

/// The fields are filled in on opening. The methods may read files and run llc, on any thread; kernels of one
/// module share that work.
#[derive(Clone, Debug)]
pub struct Kernel {
    /// The symbol.
    pub name: String,
    /// The C++ name with its parameters, or the symbol.
    pub demangled: String,
    /// The same without parameters and namespaces.
    pub short_name: String,
    /// What tells kernels of one name apart: Triton's options (`warps=4 stages=2`), or a sweep's macros.
    pub configuration: Option<String>,
    /// The shape of its tiles: `128x64x32`, the M, N and K of its first `tl.dot`, or else its largest tensor.
    pub tile: Option<String>,
    /// What tells it from others of its configuration: the tile, or else the start of Triton's cache key.
    pub distinction: Option<String>,
    pub file: String,
    /// False only for a callable function.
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
    /// How many leading arguments its build asks to have preloaded.
    pub preload_count: u32,
    /// No compiler made it, as far as its file tells.
    pub is_hand_written: bool,
    /// It comes from llvm-objdump's listing, so the size of any LDS or scratch is unknown for that reason.
    pub is_listed: bool,
    /// What a remark gives; see [`Kernel::source_line`].
    pub remarked_line: Option<SourceLine>,
    pub origin: Origin,
    pub session: Arc<Session>,
}

impl Kernel {
    fn new(
        session: &Arc<Session>,
        file: &str,
        name: &str,
        target: Target,
        launch: Launch,
        origin: Origin,
    ) -> Self {
        let (demangled, short_name) = session.names.of(name);
        Kernel {
            name: name.to_owned(),
            demangled,
            short_name,
            configuration: None,
            tile: None,
            distinction: None,
            file: file.to_owned(),
            is_kernel: true,
            target,
            target_known: true,
            attributes: Attributes::default(),
            static_lds_bytes: 0,
            launch,
            signature: None,
            layout: None,
            preload_count: 0,
            is_hand_written: false,
            is_listed: false,
            remarked_line: None,
            origin,
            session: session.clone(),
        }
    }

    pub fn of_ir(program: &Arc<Program>, text: &Text, function: &ir::Function) -> Result<Self> {
        let (session, Text { source, module, .. }) = (&program.session, text);
        let target = module.target(source, function, program.mcpu())?;
        if session.options.llvm == 19 && target.processor.after_llvm19 {
            let message = format!("LLVM 19 does not know {}", target.name());
            return Err(Diagnostic::error(message).help("leave out --llvm 19, or choose another --mcpu"));
        }
        let signature = function.is_kernel().then(|| Signature::of(module, function));
        // llc has already marked what it preloads in MIR.
        let preload = if text.is_mir { 0 } else { session.options.preload };
        let abi_options = abi::Options::new(preload, session.options.llvm);
        let launch = launch(session, module.has_launch_lds(function));
        Ok(Kernel {
            is_kernel: function.is_kernel(),
            attributes: function.target_attributes(),
            static_lds_bytes: module.static_lds_bytes(function),
            layout: signature.as_ref().map(|signature| abi::lay_out(signature, &target, abi_options)),
            signature,
            preload_count: preload,
            ..Kernel::new(
                session,
                &source.name,
                &function.name,
                target,
                launch,
                Origin::Module(program.clone()),
            )
        })
    }

    /// `recorded` is the launch that the compiler's cache records, which the user's flags overrule.
    pub(super) fn of_compiled(
        session: &Arc<Session>,
        code: &Arc<CodeFile>,
        compiled: &artifact::Kernel,
        recorded: Option<Launch>,
    ) -> Self {
        let target = compiled.target();
        let launch = match recorded {
            Some(recorded) => session.options.launch().or(recorded),
            None => launch(session, compiled.has_launch_lds),
        };
        let figures =
            Figures::new(MeasuredBy::Compiler, &target, &compiled.attributes, launch, &compiled.resources);
        let origin = Origin::Compiled { code: code.clone(), figures, ir: None, recipe: None };
        Kernel {
            attributes: compiled.attributes,
            static_lds_bytes: compiled.resources.usage.lds_bytes,
            layout: compiled.layout(),
            is_hand_written: compiled.is_hand_written,
            ..Kernel::new(session, &code.locator.name, &compiled.name, target, launch, origin)
        }
    }

    /// A kernel of llvm-objdump's listing, which has no descriptor: any LDS is of unknown size.
    pub(super) fn of_listing(
        session: &Arc<Session>,
        code: &Arc<CodeFile>,
        listing: &Listing,
        resources: &Resources,
    ) -> Self {
        let (target, launch) = (listing.target, launch(session, listing.accesses_lds()));
        let figures = Figures::new(MeasuredBy::Compiler, &target, &Attributes::default(), launch, resources);
        let origin = Origin::Compiled { code: code.clone(), figures, ir: None, recipe: None };
        Kernel {
            is_listed: true,
            ..Kernel::new(session, &code.locator.name, &listing.function.name, target, launch, origin)
        }
    }

    /// Gives compiled code the IR that it was made from.
    pub(super) fn set_ir(&mut self, program: Option<Arc<Program>>) {
        if let Origin::Compiled { ir, .. } = &mut self.origin {
            *ir = program;
        }
    }

    pub(super) fn set_recipe(&mut self, how: Recipe) {
        if let Origin::Compiled { recipe, .. } = &mut self.origin {
            *recipe = Some(how);
        }
    }

    /// How the user's own compiler can compile it again.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.origin {
            Origin::Compiled { recipe, .. } => recipe.as_ref(),
            _ => None,
        }
    }

    /// Works the figures of compiled code out again, for these attributes and the kernel's launch.
    pub(super) fn set_attributes(&mut self, attributes: Attributes) {
        self.attributes = attributes;
        if let Origin::Compiled { figures, .. } = &mut self.origin {
            let mut resources = figures.resources;
            resources.usage.lds_bytes = self.static_lds_bytes;
            *figures = Figures::new(figures.by, &self.target, &attributes, self.launch, &resources);
        }
    }

    /// The attributes as the IR has them. Those of compiled code alone are only inferred.
    pub fn written_attributes(&self) -> Option<Attributes> {
        match self.origin {
            Origin::Module(_) => Some(self.attributes),
            _ => self.ir().ok().map(|(_, function)| function.target_attributes()),
        }
    }

    /// Frees what has been read and compiled of its module.
    pub(super) fn forget_module(&mut self) {
        if let Origin::Module(program) | Origin::Compiled { ir: Some(program), .. } = &mut self.origin {
            *program = program.unread();
        }
    }

    /// A remark states its occupancy but not what that follows from. The rest is worked out only if
    /// the processor is given, and some bound on the workgroup size leads to the stated figure.
    pub(super) fn of_remark(session: &Arc<Session>, file: &str, remark: &Remark) -> Self {
        let (options, usage) = (&session.options, &remark.resources.usage);
        let mcpu = options.mcpu.first().copied();
        let (target, mut launch) = (mcpu.unwrap_or_default(), launch(session, false));
        let bounds = options.workgroup_size.into_iter().chain([Attributes::MAX_WORKGROUP_SIZE]);
        let by_rules = |newer_llvm| {
            let bounded = move |most| Attributes {
                workgroup_size: Some((1, most)),
                newer_llvm,
                ..Attributes::default()
            };
            bounds.clone().map(bounded)
        };
        let mut candidates = by_rules(false).chain(by_rules(true));
        let fitting = mcpu.and_then(|target| {
            candidates.find(|bound| target.occupancy(bound, usage).waves == remark.occupancy)
        });
        if fitting.is_none() && launch.lds_bytes != Some(0) {
            // Its effect cannot be worked out, so the stated occupancy is only an upper bound.
            launch.lds_bytes = None;
        }
        let attributes = fitting.unwrap_or_default();
        let mut figures = Figures::new(MeasuredBy::Compiler, &target, &attributes, launch, &remark.resources);
        if fitting.is_none() {
            (figures.occupancy, figures.limits) = (remark.occupancy, None);
        }
        Kernel {
            target_known: mcpu.is_some(),
            attributes,
            static_lds_bytes: usage.lds_bytes,
            remarked_line: remark.line,
            ..Kernel::new(session, file, &remark.name, target, launch, Origin::Remarks(figures))
        }
    }

    /// What tells it from other kernels of its name.
    pub fn variant(&self) -> Option<String> {
        self.configuration
            .iter()
            .chain(&self.distinction)
            .cloned()
            .reduce(|first, second| first + " " + &second)
    }

    /// The same for a reader, always with the tile, and that first.
    pub fn variant_words(&self) -> Option<String> {
        let key = self.distinction.iter().filter(|_| self.distinction != self.tile);
        self.tile
            .iter()
            .chain(&self.configuration)
            .chain(key)
            .cloned()
            .reduce(|first, second| first + " " + &second)
    }

    /// The short name, with the variant.
    pub fn title(&self) -> String {
        self.variant_words()
            .map_or_else(|| self.short_name.clone(), |variant| format!("{} [{variant}]", self.short_name))
    }

    /// The full target id, such as `gfx90a:xnack-`.
    pub fn target_id(&self) -> Option<String> {
        self.target_known.then(|| self.target.to_string())
    }

    /// Whether it is the same function of the same file and configuration, perhaps for another processor.
    pub fn is_same_as(&self, other: &Kernel) -> bool {
        (&self.name, &self.file, &self.configuration) == (&other.name, &other.file, &other.configuration)
    }

    pub fn answers_to(&self, wanted: &str) -> bool {
        names::answers_to(wanted, &self.name, &self.demangled, &self.short_name)
            || self.configuration.is_some() && names::answers_to(wanted, &self.name, "", &self.title())
    }

    /// The compiler's figures, if the file holds them.
    pub fn recorded(&self) -> Option<&Figures> {
        match &self.origin {
            Origin::Module(_) => None,
            Origin::Compiled { figures, .. } | Origin::Remarks(figures) => Some(figures),
        }
    }

    pub(super) fn module(&self) -> Option<&Arc<Program>> {
        match &self.origin {
            Origin::Module(program) => Some(program),
            Origin::Compiled { ir, .. } => ir.as_ref(),
            Origin::Remarks(_) => None,
        }
    }

    /// Whether there is IR or MIR for our allocator to work on.
    pub fn has_program(&self) -> bool {
        self.module().is_some()
    }

    pub fn program(&self) -> Result<&Arc<Program>> {
        self.module().ok_or_else(|| {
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
        if let Some(figures) = self.recorded() {
            return Ok(figures.clone());
        }
        let program = self.program()?;
        let (source, assembly) = program.compiled()?;
        let compiled = assembly.kernel(&self.name).ok_or_else(|| self.missing_from(source))?;
        // Another release reads the attributes by its own rules, which its descriptor shows.
        let attributes =
            if program.other_compiler().is_some() { &compiled.attributes } else { &self.attributes };
        Ok(Figures::new(MeasuredBy::Compiler, &self.target, attributes, self.launch, &compiled.resources))
    }

    /// Says which compiler gave [`Kernel::compiler`], if it was run and is not llc 22.
    pub fn compiler_note(&self) -> Option<Diagnostic> {
        let compiler = self.module()?.other_compiler()?;
        let note = Diagnostic::warning(format!("the compiler's figures for IR are those of {compiler}"));
        Some(note.help("llc 22 is missing or cannot read the IR; --llc names the llc to run"))
    }

    /// The accesses to spill slots in one pass of its hot loop. It reads the code only if there are spills.
    pub fn hot_spill_accesses(&self, figures: &Figures) -> Option<u32> {
        if figures.spills?.vector == 0 || figures.scratch_bytes == 0 {
            return Some(0);
        }
        let listings = self.listings().ok().filter(|_| figures.by == MeasuredBy::Compiler)?;
        let hot_loop = HotLoop::of(&listings.get(&self.name)?.function, &self.target, Some(&listings.source));
        hot_loop.map_or(Some(0), |hot_loop| hot_loop.spill_accesses)
    }

    /// Its static LDS is more than a workgroup can have, so it does not even compile.
    pub fn has_too_much_lds(&self) -> bool {
        self.static_lds_bytes > self.target.family.lds_bytes
    }

    /// Whether there is anything for our allocator to work on: IR, MIR or compiled code.
    pub fn has_code(&self) -> bool {
        !matches!(self.origin, Origin::Remarks(_))
    }

    /// Our allocation, with the figures of this kernel as it is launched. Compiled code is lifted if it comes
    /// without IR, or with IR that cannot be compiled here.
    pub fn allocate(&self, aim: impl Into<Aim>) -> Result<Arc<Allocated>> {
        let aim = aim.into();
        match (self.allocate_from_ir(aim), &self.origin) {
            (Err(why), Origin::Compiled { .. }) if why.severity != Severity::Invalid => self.lift(aim),
            (allocated, _) => allocated,
        }
    }

    pub fn allocate_from_ir(&self, aim: impl Into<Aim>) -> Result<Arc<Allocated>> {
        self.program()?.allocate_for(&self.name, aim, self.launch).map(Arc::new)
    }

    /// Our allocation of the compiler's code.
    pub fn lift(&self, aim: Aim) -> Result<Arc<Allocated>> {
        let listings = &*self.listings()?;
        let listing = listings.get(&self.name).ok_or_else(|| self.missing_from(&listings.source))?;
        let mut resources = self.compiler()?.resources;
        resources.usage.lds_bytes = self.static_lds_bytes;
        let original = lifted::Original {
            listing,
            listings,
            attributes: self.attributes,
            resources,
            launch: self.launch,
        };
        let allocate = if aim.reschedule { lifted::reschedule } else { lifted::allocate };
        allocate(&original, aim.waves.or(self.session.options.waves)).map(Arc::new)
    }

    /// The compiler's code, and the text that its instructions' spans point into.
    pub fn listing(&self) -> Result<(Listing, Source)> {
        let listings = self.listings()?;
        let listing = listings.get(&self.name).ok_or_else(|| self.missing_from(&listings.source))?;
        Ok((listing.clone(), listings.source.clone()))
    }

    /// The same with the other functions of its file, where those are at hand.
    pub fn listings(&self) -> Result<Arc<Listings>> {
        match &self.origin {
            Origin::Compiled { code, .. } => code.listings(&self.session, &self.name),
            Origin::Module(program) => program.listings(),
            Origin::Remarks(_) => {
                let message = format!("{} holds remarks, and no code", self.file);
                Err(Diagnostic::warning(message).help("open the object file or the assembly instead"))
            }
        }
    }

    pub fn missing_from(&self, source: &Source) -> Diagnostic {
        Diagnostic::error(format!("there is no code for `{}` in {}", self.name, source.name))
    }
}

/// The launch that the flags describe. Its LDS is 0 unless there is evidence of some.
fn launch(session: &Session, has_launch_lds: bool) -> Launch {
    session.options.launch().or(Launch { lds_bytes: (!has_launch_lds).then_some(0), threads: None })
}
