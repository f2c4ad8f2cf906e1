//! What opening gave, and narrowing it to what the user asked for. Asking for what is not there is an error.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::kernel::Kernel;
use crate::compile::{Options, Program, Recipe};
use crate::source::{Diagnostic, Result, Severity, names};
use crate::target::Target;

#[derive(Clone, Debug, Default)]
pub struct Opened {
    pub kernels: Vec<Kernel>,
    /// The IR and MIR of the files that were named, whether or not it has kernels.
    pub programs: Vec<Arc<Program>>,
    /// Warnings, and an error for each file that could not be read.
    pub problems: Vec<Diagnostic>,
}

impl From<Result<Opened>> for Opened {
    fn from(result: Result<Opened>) -> Self {
        result.unwrap_or_else(|problem| Opened { problems: vec![problem], ..Opened::default() })
    }
}

impl FromIterator<Opened> for Opened {
    fn from_iter<I: IntoIterator<Item = Opened>>(parts: I) -> Self {
        let mut all = Opened::default();
        parts.into_iter().for_each(|part| all.absorb(part));
        all
    }
}

impl Opened {
    /// The first problem that is more than a warning.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.problems.iter().find(|problem| problem.severity != Severity::Warning)
    }

    /// The kernels, and after them the callable functions of the IR that can be read.
    pub fn functions(&self) -> impl Iterator<Item = Kernel> {
        self.kernels.iter().cloned().chain(self.callables())
    }

    fn callables(&self) -> impl Iterator<Item = Kernel> {
        self.programs.iter().flat_map(|program| callables(program).unwrap_or_default())
    }

    pub(super) fn absorb(&mut self, other: impl Into<Opened>) {
        let Opened { kernels, programs, problems } = other.into();
        self.kernels.extend(kernels);
        self.programs.extend(programs);
        self.problems.extend(problems);
    }

    /// Having found nothing in `path` is an error, unless another says why.
    pub(super) fn or_no_kernel(mut self, path: &Path) -> Self {
        if self.kernels.is_empty() && self.programs.is_empty() && self.failure().is_none() {
            let nothing = Diagnostic::error(format!("there is no kernel in {}", path.display()));
            self.problems.push(nothing.help("wavefit looks for AMD GPU kernels, as IR or compiled"));
        }
        self
    }

    /// Applies `--mcpu` and `--kernel`, and gives the kernels that are left names that tell them apart.
    pub(super) fn narrowed(mut self, options: &Options) -> Self {
        self.keep_targets(&options.mcpu);
        self.tell_variants_apart();
        options.kernel.iter().for_each(|wanted| self.keep_name(wanted));
        self.warn_of_idle_flags(options);
        self.tell_overloads_apart();
        self
    }

    fn keep_targets(&mut self, wanted: &[Target]) {
        if wanted.is_empty() || self.kernels.is_empty() {
            return;
        }
        // After a failure, the target may be missing only because its file could not be read.
        if self.failure().is_none() {
            let built = some_of(self.kernels.iter().filter_map(Kernel::target_id).collect());
            let absent =
                wanted.iter().filter(|mcpu| !self.kernels.iter().any(|kernel| selects(mcpu, &kernel.target)));
            self.problems.extend(absent.map(|mcpu| {
                Diagnostic::error(format!("nothing here is compiled for {mcpu}, only for {built}"))
                    .help("--mcpu selects from compiled code; it can retarget IR or source")
            }));
        }
        self.kernels.retain(|kernel| wanted.iter().any(|mcpu| selects(mcpu, &kernel.target)));
    }

    fn keep_name(&mut self, wanted: &str) {
        let is_there =
            self.kernels.iter().any(|kernel| kernel.answers_to(wanted)) || self.callables().next().is_some();
        if !is_there && !self.kernels.is_empty() {
            let names = some_of(self.kernels.iter().map(|kernel| kernel.short_name.clone()).collect());
            let absent = Diagnostic::error(format!("there is no kernel named `{wanted}`"));
            self.problems.push(absent.help(format!("the kernels are {names}")));
        }
        self.kernels.retain(|kernel| kernel.answers_to(wanted));
    }

    /// Figures that a flag left as they were must not pass for its result.
    fn warn_of_idle_flags(&mut self, options: &Options) {
        let is_source =
            |kernel: &Kernel| matches!(kernel.recipe(), Some(Recipe::Source(_))) || kernel.has_too_much_lds();
        if !options.defines.is_empty() && !self.kernels.iter().all(is_source) {
            let idle = Diagnostic::warning(
                "-D changes nothing in a folder or a cache, whose sources are not compiled",
            );
            self.problems.push(idle.help("name the HIP or OpenCL file"));
        }
        if self.kernels.is_empty() || self.kernels.iter().any(Kernel::has_program) {
            return;
        }
        let given = [("--preload", options.preload > 0), ("--waves", options.waves.is_some())];
        self.problems
            .extend(given.into_iter().filter(|&(_, is_given)| is_given).map(|(flag, _)| idle_flag(flag)));
    }

    fn tell_overloads_apart(&mut self) {
        let mut overloads: HashMap<String, BTreeSet<String>> = HashMap::new();
        let names: FxHashSet<_> =
            self.kernels.iter().map(|kernel| (&kernel.short_name, &kernel.demangled)).collect();
        for (short, demangled) in names {
            overloads.entry(short.clone()).or_default().insert(demangled.clone());
        }
        let distinct: HashMap<&String, String> = (overloads.iter())
            .filter(|(_, demangled)| demangled.len() > 1)
            .flat_map(|(short, demangled)| demangled.iter().zip(names::told_apart(short, demangled)))
            .collect();
        for kernel in &mut self.kernels {
            if let Some(name) = distinct.get(&kernel.demangled) {
                kernel.short_name.clone_from(name);
            }
        }
    }

    /// A cache key is kept only where neither the configuration nor the tile is enough.
    fn tell_variants_apart(&mut self) {
        let variant =
            |kernel: &Kernel| (kernel.name.clone(), kernel.target_id(), kernel.configuration.clone());
        let mut tiles = HashMap::<_, Vec<Option<String>>>::new();
        for kernel in self.kernels.iter().filter(|kernel| kernel.distinction.is_some()) {
            tiles.entry(variant(kernel)).or_default().push(kernel.tile.clone());
        }
        for kernel in self.kernels.iter_mut().filter(|kernel| kernel.distinction.is_some()) {
            let alike = tiles.get(&variant(kernel)).map_or(&[][..], Vec::as_slice);
            if alike.len() == 1 {
                kernel.distinction = None;
            } else if kernel.tile.is_some() && alike.iter().filter(|&tile| *tile == kernel.tile).count() == 1
            {
                kernel.distinction.clone_from(&kernel.tile);
            }
        }
    }
}

/// The callable functions that `--kernel` leaves, in a kernel's shape: they have code, but no layout or figures.
fn callables(program: &Arc<Program>) -> Result<Vec<Kernel>> {
    let text = program.text()?;
    let wanted = text.callables().filter(|function| program.options().wants(&function.name));
    wanted.map(|function| Kernel::of_ir(program, text, function)).collect()
}

pub fn idle_flag(flag: &str) -> Diagnostic {
    Diagnostic::warning(format!("{flag} changes nothing in code that is already compiled"))
        .help("open its IR (clang -S -emit-llvm) or its source")
}

/// The first few names, for a message.
fn some_of(names: BTreeSet<String>) -> String {
    const SHOWN: usize = 10;
    let shown: Vec<&str> = names.iter().take(SHOWN).map(String::as_str).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// Whether `--mcpu wanted` picks code built for `built`. Code that leaves a feature open suits either state.
pub fn selects(wanted: &Target, built: &Target) -> bool {
    let agree =
        |wanted: Option<bool>, built: Option<bool>| wanted.is_none() || built.is_none() || wanted == built;
    wanted.name() == built.name() && agree(wanted.xnack, built.xnack) && agree(wanted.sramecc, built.sramecc)
}
