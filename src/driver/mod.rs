//! The pipeline, from what the user named to kernels and their figures.
//!
//! ```text
//! open      paths ─► files ─► modules ─► kernels, with layouts and any figures that the files hold
//! compiler  IR or MIR ─► llc ─► assembly ─► figures
//! allocate  IR ─► llc or lower ─► machine code ─► regalloc ─► verify ─► figures
//! ```
//!
//! [`open`] is quick and never fails: a file that cannot be read becomes a problem beside the kernels of
//! the others. The slow steps are methods of [`Kernel`] and [`Program`].

mod allocation;
mod build;
mod builtin;
mod constraints;
mod explain;
mod figures;
mod folder;
mod kernel;
mod llvm;
mod locator;
mod measure;
mod names;
mod options;
pub mod order;
mod program;
mod read;
mod trial;
mod triton;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use allocation::Allocated;
pub use build::Build;
#[cfg(feature = "internals")]
pub use constraints::verify_content;
pub use constraints::{Verified, verify};
pub use explain::Explanation;
pub use figures::{Figures, Launch, Limits};
pub use kernel::Kernel;
use locator::Locator;
pub use measure::{Measured, Wanted, measure};
pub use names::readable;
use options::Session;
pub use options::{Options, Route};
pub use program::{Program, Text};
use read::Reader;
pub use trial::WhatIf;

use crate::source::{Diagnostic, Result, Severity};
use crate::target::Target;

#[derive(Clone, Debug, Default)]
pub struct Opened {
    pub kernels: Vec<Kernel>,
    /// The IR and MIR of the files that were named, whether or not it has kernels.
    pub programs: Vec<Arc<Program>>,
    /// Warnings, and an error for each file that could not be read.
    pub problems: Vec<Diagnostic>,
}

/// Told how many of how many steps are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// Reads files and folders in parallel; `-` is standard input. The order of the kernels is the order of
/// the paths, of the names in a folder, and of each file.
pub fn open(paths: &[PathBuf], options: &Options, progress: Progress) -> Opened {
    let session = &Session::new(options);
    let is_folder = |path: &PathBuf| path != Path::new("-") && path.is_dir();
    let listed: Vec<_> = paths.iter().map(|path| is_folder(path).then(|| folder::groups(path))).collect();
    let total = listed.iter().map(|folder| folder.as_ref().map_or(1, |(groups, _)| groups.len())).sum();
    let done = AtomicUsize::new(0);
    let count_one = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);

    let read = |(path, folder): (&PathBuf, Option<(Vec<Vec<PathBuf>>, Vec<Diagnostic>)>)| {
        let reader = Reader { session, forgets_text: folder.is_some() };
        let mut opened = match folder {
            Some((groups, problems)) => {
                let files =
                    groups.par_iter().map(|group| folder::read(&reader, group)).inspect(|_| count_one());
                let mut opened = folder::merge(files.flatten_iter().collect());
                opened.problems.extend(problems);
                opened
            }
            None => {
                let opened =
                    Locator::open(path).and_then(|(locator, content)| reader.named(&locator, content));
                count_one();
                opened.into()
            }
        };
        if opened.kernels.is_empty() && opened.programs.is_empty() && opened.failure().is_none() {
            let message = format!("there is no kernel in {}", path.display());
            opened.problems.push(
                Diagnostic::error(message).help("wavefit looks for AMD GPU kernels, as IR or compiled"),
            );
        }
        opened
    };
    let mut opened = Opened::default();
    for part in paths.par_iter().zip(listed).map(read).collect::<Vec<_>>() {
        opened.absorb(Ok(part));
    }
    opened.narrowed(options)
}

/// The same for a file that is in memory.
pub fn open_text(name: &str, text: &(impl AsRef<[u8]> + ?Sized), options: &Options) -> Opened {
    let reader = Reader { session: &Session::new(options), forgets_text: false };
    let locator = Locator::of_bytes(name, text.as_ref());
    Opened::from(locator.content().and_then(|content| reader.named(&locator, content))).narrowed(options)
}

/// Opens a file that must be one module of IR or MIR. Gives its warnings too.
pub fn open_program(path: &Path, options: &Options) -> Result<(Arc<Program>, Vec<Diagnostic>)> {
    let opened = open(&[path.to_owned()], options, &|_, _| {});
    if let Some(failure) = opened.failure() {
        return Err(failure.clone());
    }
    let name = path.display();
    match opened.programs.as_slice() {
        [program] => Ok((program.clone(), opened.problems)),
        [] => Err(Diagnostic::error(format!("{name} is not a file of IR or MIR"))
            .help("registers can only be allocated before the compiler has done so; `wavefit report` reads its result")),
        programs => {
            let targets = programs.iter().map(|program| Ok(program.target()?.to_string())).collect::<Result<Vec<_>>>()?;
            Err(Diagnostic::error(format!("{name} has modules for {}", targets.join(", "))).help("choose one with --mcpu"))
        }
    }
}

/// Whether `--mcpu wanted` picks code built for `built`. Code that leaves a feature open suits either state.
fn selects(wanted: &Target, built: &Target) -> bool {
    let agree =
        |wanted: Option<bool>, built: Option<bool>| wanted.is_none() || built.is_none() || wanted == built;
    wanted.name() == built.name() && agree(wanted.xnack, built.xnack) && agree(wanted.sramecc, built.sramecc)
}

impl From<Result<Opened>> for Opened {
    fn from(result: Result<Opened>) -> Self {
        result.unwrap_or_else(|problem| Opened { problems: vec![problem], ..Opened::default() })
    }
}

impl Opened {
    /// The first problem that is more than a warning.
    pub fn failure(&self) -> Option<&Diagnostic> {
        self.problems.iter().find(|problem| problem.severity != Severity::Warning)
    }

    fn absorb(&mut self, other: Result<Opened>) {
        let Opened { kernels, programs, problems } = other.into();
        self.kernels.extend(kernels);
        self.programs.extend(programs);
        self.problems.extend(problems);
    }

    /// Applies `--mcpu` and `--kernel`. Asking for what is not there is an error.
    fn narrowed(mut self, options: &Options) -> Self {
        if !options.mcpu.is_empty() && !self.kernels.is_empty() {
            let built: BTreeSet<String> = self.kernels.iter().filter_map(Kernel::target_id).collect();
            for absent in options
                .mcpu
                .iter()
                .filter(|it| !self.kernels.iter().any(|kernel| selects(it, &kernel.target)))
            {
                let message = format!("nothing here is compiled for {absent}, only for {}", some_of(&built));
                self.problems.push(
                    Diagnostic::error(message)
                        .help("--mcpu selects from compiled code; it can retarget IR or source"),
                );
            }
            self.kernels.retain(|kernel| options.mcpu.iter().any(|wanted| selects(wanted, &kernel.target)));
        }
        if let Some(wanted) = options.kernel.as_ref().filter(|_| !self.kernels.is_empty()) {
            let names: BTreeSet<String> =
                self.kernels.iter().map(|kernel| kernel.short_name.clone()).collect();
            self.kernels.retain(|kernel| kernel.answers_to(wanted));
            if self.kernels.is_empty() {
                let message = format!("there is no kernel named `{wanted}`");
                self.problems
                    .push(Diagnostic::error(message).help(format!("the kernels are {}", some_of(&names))));
            }
        }
        self.tell_overloads_apart();
        self.drop_needless_cache_keys();
        self
    }

    fn tell_overloads_apart(&mut self) {
        let mut overloads: HashMap<String, BTreeSet<String>> = HashMap::new();
        for kernel in &self.kernels {
            overloads.entry(kernel.short_name.clone()).or_default().insert(kernel.demangled.clone());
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

    fn drop_needless_cache_keys(&mut self) {
        let variant =
            |kernel: &Kernel| (kernel.name.clone(), kernel.target_id(), kernel.configuration.clone());
        let mut counts = HashMap::new();
        for kernel in self.kernels.iter().filter(|kernel| kernel.cache_key.is_some()) {
            *counts.entry(variant(kernel)).or_insert(0) += 1;
        }
        for kernel in self.kernels.iter_mut().filter(|kernel| kernel.cache_key.is_some()) {
            if counts.get(&variant(kernel)) == Some(&1) {
                kernel.cache_key = None;
            }
        }
    }
}

/// The first few names, for a message.
fn some_of(names: &BTreeSet<String>) -> String {
    const SHOWN: usize = 10;
    let shown: Vec<&str> = names.iter().take(SHOWN).map(String::as_str).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
