//! What is open: the kernels, their headline figures, and opening them again.
//!
//! There is always a kernel to show: if a reload loses kernels to a new error, the last good result stays.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::work::{Task, Worker};
use crate::compile::{Options, Progress, Route};
use crate::load::{self, Kernel, Opened, order};
use crate::source::{Diagnostic, Result, Severity, Source};
use crate::target::Figures;
use crate::target::Target;

macro_rules! examples {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../assets/examples/", $name)))),+] };
}

const EXAMPLES: [(&str, &str); 5] =
    examples!["pressure.ll", "padding.ll", "hidden.ll", "tuples.ll", "spill.ll"];

/// Where the kernels come from.
#[derive(Clone)]
pub enum Origin {
    Examples,
    Paths(Vec<PathBuf>),
    /// What came through a pipe, which cannot be read twice: the modules, if it was all IR.
    Piped(Arc<[Source]>),
}

fn open_texts<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>, options: &Options) -> Opened {
    let mut opened = Opened::default();
    for (name, text) in texts {
        let Opened { kernels, programs, problems } = load::open_text(name, text, options);
        opened.kernels.extend(kernels);
        opened.programs.extend(programs);
        opened.problems.extend(problems);
    }
    // A text without the kernel that `--kernel` names fails to open, and is skipped.
    opened.problems.truncate(opened.kernels.is_empty().into());
    opened
}

impl Origin {
    pub fn new(paths: &[PathBuf]) -> Self {
        if paths.is_empty() { Origin::Examples } else { Origin::Paths(paths.to_vec()) }
    }

    pub fn open(&self, options: &Options, progress: Progress) -> Opened {
        match self {
            Origin::Examples => {
                // The built-in route keeps the names of values, which makes the examples easy to read.
                let builtin = options.mcpu.iter().all(|target| target.isa().is_some());
                let route = options.route.or(builtin.then_some(Route::Builtin));
                open_texts(EXAMPLES, &Options { route, ..options.clone() })
            }
            Origin::Paths(paths) => {
                let mut opened = load::open(paths, options, progress);
                // Here `--waves` does apply to compiled code, which is allocated again.
                opened.problems.retain(|problem| *problem != load::idle_flag("--waves"));
                opened
            }
            Origin::Piped(modules) if modules.is_empty() => {
                let why = Diagnostic::error("a pipe cannot be read again").help("save the input to a file");
                Opened { problems: vec![why], ..Opened::default() }
            }
            Origin::Piped(modules) => {
                open_texts(modules.iter().map(|module| (&*module.name, &*module.text)), options)
            }
        }
    }

    /// The origin from which to reload `opened`, which was read from this one.
    fn lasting(self, opened: &Opened) -> Self {
        let is_pipe =
            |path: &PathBuf| path == Path::new("-") || path.exists() && !path.is_file() && !path.is_dir();
        if !self.paths().iter().any(is_pipe) {
            return self;
        }
        let all_ir = opened.kernels.iter().all(|kernel| kernel.recorded().is_none());
        let texts = opened.programs.iter().filter(|_| all_ir).filter_map(|program| program.text().ok());
        let mut modules: Vec<Source> = texts.map(|text| text.source.clone()).collect();
        // There is a program for each `--mcpu`.
        modules.dedup_by(|a, b| a.name == b.name);
        Origin::Piped(modules.into())
    }

    /// The comment with which an example's file opens.
    pub fn caption(&self, kernel: &Kernel) -> Option<String> {
        let (_, text) =
            EXAMPLES.iter().find(|(name, _)| matches!(self, Origin::Examples) && *name == kernel.file)?;
        Some(text.lines().map_while(|line| line.strip_prefix("; ")).collect::<Vec<_>>().join(" "))
    }

    pub fn paths(&self) -> &[PathBuf] {
        match self {
            Origin::Examples | Origin::Piped(_) => &[],
            Origin::Paths(paths) => paths,
        }
    }

    /// `kernel` as `--mcpu target` would give it.
    pub fn retarget(&self, kernel: &Kernel, options: &Options, target: Target) -> Result<Kernel> {
        let own_file = matches!(self, Origin::Paths(_)) && Path::new(&kernel.file).is_file();
        let origin = if own_file { Origin::Paths(vec![kernel.file.clone().into()]) } else { self.clone() };
        let options = Options { mcpu: vec![target], ..options.clone() };
        let opened = origin.open(&options, &|_, _| {});
        let found = opened.functions().find(|function| function.is_same_as(kernel));
        let missing = || Diagnostic::error(format!("`{}` is not built for {target}", kernel.short_name));
        found.ok_or_else(|| opened.failure().cloned().unwrap_or_else(missing))
    }
}

/// A kernel's figures: the compiler's if they can be had, else ours.
pub struct Rating {
    pub figures: Figures,
    /// Why a kernel's figures are not the compiler's.
    pub no_compiler: Option<Diagnostic>,
}

#[derive(Clone)]
pub struct Entry {
    pub kernel: Arc<Kernel>,
    pub rating: Task<Rating>,
}

impl Rating {
    pub fn of(kernel: &Kernel, waves: Option<u32>) -> Result<Rating> {
        let no_compiler = match kernel.is_kernel.then(|| kernel.compiler()) {
            Some(Ok(figures)) => return Ok(Rating { figures, no_compiler: None }),
            other => other.and_then(Result::err),
        };
        Ok(Rating { figures: kernel.allocate(waves)?.figures.clone(), no_compiler })
    }
}

impl Entry {
    pub fn new(kernel: Kernel, options: &Options, worker: &Worker) -> Self {
        let (kernel, waves) = (Arc::new(kernel), options.waves);
        let rated = kernel.clone();
        let rating = match kernel.recorded() {
            Some(_) => Task::done(Rating::of(&kernel, waves)),
            None => worker.later(move || Rating::of(&rated, waves)),
        };
        Entry { kernel, rating }
    }

    /// For sorting and filtering. A callable function's waves mean nothing.
    pub fn key(&self) -> order::Entry<'_> {
        (&self.kernel, self.rating.ok().filter(|_| self.kernel.is_kernel).map(|rating| &rating.figures))
    }
}

pub struct Inputs {
    pub origin: Origin,
    pub options: Options,
    /// Never empty.
    pub entries: Vec<Entry>,
    pub problems: Vec<Diagnostic>,
    /// Why the latest reload was rejected.
    pub set_aside: Option<Diagnostic>,
    opening: Option<(Options, Task<Opened>)>,
}

fn nothing_to_show() -> Diagnostic {
    Diagnostic::error("there is no function with code here")
        .help("open a kernel's IR or compiled code; for MIR without its IR, use `wavefit alloc` or `verify`")
}

impl Inputs {
    pub fn new(origin: Origin, options: Options, opened: &Opened, worker: &Worker) -> Result<Self> {
        let entries: Vec<_> =
            opened.functions().map(|function| Entry::new(function, &options, worker)).collect();
        if entries.is_empty() {
            return Err(opened.failure().cloned().unwrap_or_else(nothing_to_show));
        }
        Ok(Inputs {
            origin: origin.lasting(opened),
            options,
            entries,
            problems: opened.problems.clone(),
            set_aside: None,
            opening: None,
        })
    }

    /// Opens everything again in the background, for these processors or else the last that were asked for.
    pub fn reopen(&mut self, mcpu: Option<Vec<Target>>, worker: &Worker) {
        let mut options = self.opening.take().map_or_else(|| self.options.clone(), |(options, _)| options);
        options.mcpu = mcpu.unwrap_or(options.mcpu);
        let (origin, asked) = (self.origin.clone(), options.clone());
        self.opening = Some((options, worker.now(move || Ok(origin.open(&asked, &|_, _| {})))));
    }

    /// A new error in a file whose kernels have gone. Such a file may be only half written.
    fn loss<'a>(&self, opened: &'a Opened) -> Option<&'a Diagnostic> {
        let mut errors = opened.problems.iter().filter(|problem| problem.severity != Severity::Warning);
        let error = errors.find(|error| !self.problems.contains(error))?;
        let files: HashSet<String> = opened.functions().map(|kernel| kernel.file).collect();
        self.entries.iter().any(|entry| !files.contains(&entry.kernel.file)).then_some(error)
    }

    /// Takes in a reload that has finished. True if the entries are new.
    pub fn poll(&mut self, worker: &Worker) -> bool {
        let Some((options, task)) = self.opening.take_if(|(_, task)| task.get().is_some()) else {
            return false;
        };
        let renewed = match task.get() {
            Some(Ok(opened)) => match self.loss(opened) {
                Some(error) => Err(error.clone()),
                None => Inputs::new(self.origin.clone(), options, opened, worker),
            },
            Some(Err(failure)) => Err(failure.clone()),
            None => return false,
        };
        match renewed {
            Ok(renewed) => *self = renewed,
            Err(why) => self.set_aside = Some(why),
        }
        self.set_aside.is_none()
    }
}
