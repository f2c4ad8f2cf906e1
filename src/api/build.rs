//! Any input that the command reads: its kernels, their figures and their findings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Error, Processor, Reason, Usage};
use crate::gate::{self, Subject};
use crate::load::{self, Opened, Wanted};
use crate::report::findings;
use crate::source::{Diagnostic, Severity, limits};
use crate::target::{Attributes, MeasuredBy};
use crate::{advice, compile};

/// How to open a [`Build`]: the command's flags of the same names. Start from [`Options::default`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// IR and source are compiled for each of these, and compiled input is searched for them.
    pub processors: Vec<Processor>,
    /// Keeps only the kernels with this symbol or C++ name.
    pub kernel: Option<String>,
    /// For IR, how many leading arguments to ask for in SGPRs.
    pub preload: u32,
    /// LDS given at launch, on top of each kernel's static size.
    pub lds_bytes: Option<u32>,
    /// Threads per workgroup at launch.
    pub workgroup_size: Option<u32>,
    /// For clang, when the input is source.
    pub clang_flags: Vec<OsString>,
}

/// The kernels of some files, all of which could be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// In the order of the files.
    pub kernels: Vec<Kernel>,
    /// What the command would warn of.
    pub warnings: Vec<String>,
    pub(super) options: compile::Options,
}

/// One kernel on one processor, with its figures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Kernel {
    /// The symbol.
    pub name: String,
    /// The short C++ name, with Triton's configuration.
    pub title: String,
    /// Where it was found.
    pub file: String,
    /// `None` for a build log, unless [`Options::processors`] names one.
    pub processor: Option<Processor>,
    /// False if these figures are wavefit's own, as they are for IR where there is no llc.
    pub by_compiler: bool,
    /// Callees included, and launch-time LDS where that is known.
    pub usage: Usage,
    /// Per lane.
    pub scratch_bytes: u32,
    /// An unknown amount more scratch is needed.
    pub dynamic_stack: bool,
    /// Vector and scalar registers together; `None` where the input does not say.
    pub spills: Option<u32>,
    /// Waves per SIMD, as llc counts them.
    pub waves: u32,
    /// It has LDS that is sized at launch, so `waves` is an upper bound until [`Options::lds_bytes`] is given.
    pub launch_lds_unknown: bool,
    /// With whole workgroups; 0 if it cannot launch. Calculated, not measured, and `None` for most build logs.
    pub hardware_waves: Option<f64>,
    /// As [`Occupancy::limited_by`](super::Occupancy::limited_by).
    pub limited_by: Vec<&'static str>,
    pub(super) subject: Subject,
}

/// Something that holds a kernel back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// What it is, with the code that `wavefit explain --json` gives it.
    pub reason: Reason,
    /// Each in words, with what came of trying it.
    pub fixes: Vec<String>,
}

impl Build {
    /// Opens files and folders of any kind that `wavefit report` reads. IR and source are compiled, if llc and
    /// clang are installed. One file that cannot be read fails the whole, so that no kernel is missed.
    pub fn open(paths: &[impl AsRef<Path>], options: &Options) -> Result<Self, Error> {
        let paths: Vec<PathBuf> = paths.iter().map(|path| path.as_ref().to_owned()).collect();
        let options = options.checked()?;
        Build::measured(load::open(&paths, &options, &|_, _| {}), options)
    }

    /// The same for a file in memory, such as the code object that a JIT compiler returned. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8], options: &Options) -> Result<Self, Error> {
        let options = options.checked()?;
        Build::measured(load::open_text(name, bytes, &options), options)
    }

    fn measured(
        Opened { kernels, mut problems, .. }: Opened,
        options: compile::Options,
    ) -> Result<Self, Error> {
        let measured = load::measure(kernels, Wanted::Either, &|_, _| {});
        problems.extend(measured.iter().flat_map(load::Measured::problems).cloned());
        let mut warnings: Vec<String> = only_warnings(problems)?.iter().map(ToString::to_string).collect();
        warnings.dedup();
        Ok(Build {
            kernels: gate::subjects(measured).into_iter().filter_map(Kernel::of).collect(),
            warnings,
            options,
        })
    }
}

fn only_warnings(problems: Vec<Diagnostic>) -> Result<Vec<Diagnostic>, Error> {
    let checked = |problem: Diagnostic| {
        if problem.severity == Severity::Warning { Ok(problem) } else { Err(Error(problem)) }
    };
    problems.into_iter().map(checked).collect()
}

impl Options {
    fn checked(&self) -> Result<compile::Options, Error> {
        if self.workgroup_size.is_some_and(|threads| !(1..=Attributes::MAX_WORKGROUP_SIZE).contains(&threads))
        {
            return Err(Error::new(format!(
                "a workgroup has 1 to {} threads",
                Attributes::MAX_WORKGROUP_SIZE
            )));
        }
        Ok(compile::Options {
            mcpu: self.processors.iter().map(|processor| processor.0).collect(),
            kernel: self.kernel.clone(),
            preload: self.preload,
            lds_bytes: self.lds_bytes.map(|bytes| bytes.min(limits::LAUNCH_LDS_BYTES)),
            workgroup_size: self.workgroup_size,
            clang_flags: self.clang_flags.clone(),
            every_copy: true,
            ..compile::Options::default()
        })
    }
}

impl Kernel {
    fn of(subject: Subject) -> Option<Self> {
        let (kernel, figures) = subject.built.as_ref().map(|built| (&built.kernel, &built.figures))?;
        let usage = figures.usage;
        Some(Kernel {
            name: kernel.name.clone(),
            title: kernel.title(),
            file: kernel.file.clone(),
            processor: kernel.target_known.then_some(Processor(kernel.target)),
            by_compiler: figures.by == MeasuredBy::Compiler,
            usage: Usage {
                vgprs: usage.vgprs,
                agprs: usage.agprs,
                sgprs: usage.sgprs,
                lds_bytes: usage.lds_bytes,
                workgroup_size: kernel.launch.threads,
            },
            scratch_bytes: figures.scratch_bytes,
            dynamic_stack: figures.dynamic_stack,
            spills: figures.spill_count(),
            waves: figures.occupancy,
            launch_lds_unknown: subject.record.launch_lds_unknown,
            hardware_waves: figures.limits.as_ref().map(|limits| limits.hardware_occupancy),
            limited_by: figures.limited_by().iter().map(|limiter| limiter.code()).collect(),
            subject,
        })
    }

    /// What `wavefit explain` says of it, the most valuable first. Slow for IR and source, since each fix is compiled.
    pub fn findings(&self) -> Result<Vec<Finding>, Error> {
        let Some(kernel) = self.subject.built.as_ref().map(|built| &built.kernel) else {
            return Ok(Vec::new());
        };
        let explanation = advice::explain(kernel);
        only_warnings(explanation.gaps)?;
        let worded = explanation.findings.iter().map(|finding| findings::word(kernel, finding));
        let finding = |worded: findings::Worded| Finding {
            fixes: worded
                .fixes
                .iter()
                .map(|fix| format!("{} {}", fix.action, fix.result).trim_end().to_owned())
                .collect(),
            reason: Reason {
                code: worded.code,
                message: [vec![worded.headline], worded.details].concat().join(" "),
            },
        };
        Ok(worded.map(finding).collect())
    }
}
