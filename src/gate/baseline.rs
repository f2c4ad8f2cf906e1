//! The baseline file: JSON, sorted, a figure to a line, and free of paths so that it can be committed.

use serde::{Deserialize, Serialize};

use crate::compile::Options;
use crate::load::selects;
use crate::source::{Diagnostic, Result, Source, Window, names};
use crate::target::{Limiter, MeasuredBy, Resource, Target};

/// Later formats may add fields; every release reads the earlier ones.
const FORMAT: u32 = 1;

/// What is kept of one kernel. Records sort by their key, and then from the fewest waves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    /// The full target id, which remarks may lack.
    pub mcpu: Option<String>,
    /// Triton's options.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub configuration: Option<String>,
    pub by: MeasuredBy,
    /// An upper bound while `launch_lds_unknown`.
    pub occupancy: u32,
    /// The limiters' codes.
    pub limited_by: Vec<String>,
    pub total_vgprs: u32,
    pub sgprs: u32,
    pub lds_bytes: u32,
    pub launch_lds_unknown: bool,
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
    /// The preloaded arguments in order, by name or else as `%INDEX`. `None` where the input does not say.
    pub preloaded: Option<Vec<String>>,
}

impl Record {
    pub fn key(&self) -> (&str, Option<&str>) {
        (&self.name, self.mcpu.as_deref())
    }

    /// The target id without its features.
    pub fn processor(&self) -> Option<&str> {
        self.mcpu.as_deref()?.split(':').next()
    }

    /// At the processor's default wave size, which need not be the kernel's.
    pub fn target(&self) -> Option<Target> {
        Target::parse(self.mcpu.as_deref()?).ok()
    }

    /// The short name, with Triton's configuration.
    pub fn title(&self) -> String {
        let (_, short) = names::readable(&self.name);
        self.configuration
            .as_ref()
            .map_or(short.clone(), |configuration| format!("{short} [{configuration}]"))
    }

    /// Whether `--kernel` and `--mcpu` leave it.
    pub fn is_wanted(&self, options: &Options) -> bool {
        let is_selected = |target| options.mcpu.iter().any(|wanted| selects(wanted, &target));
        options.wants(&self.name) && (options.mcpu.is_empty() || self.target().is_none_or(is_selected))
    }

    pub fn limiters(&self) -> impl Iterator<Item = Limiter> {
        let all = [Limiter::Vgprs, Limiter::Sgprs, Limiter::Lds, Limiter::WorkgroupSize, Limiter::WavesPerEu];
        all.into_iter().filter(|limiter| self.limited_by.iter().any(|code| code == limiter.code()))
    }

    pub fn amount(&self, resource: Resource) -> u32 {
        match resource {
            Resource::Vgprs => self.total_vgprs,
            Resource::Sgprs => self.sgprs,
            Resource::Lds => self.lds_bytes,
        }
    }

    /// More than one workgroup can have.
    pub fn has_too_much_lds(&self) -> bool {
        self.target().is_some_and(|target| self.lds_bytes > target.capacity(Resource::Lds))
    }

    pub fn has_more_scratch_than(&self, other: &Record) -> bool {
        self.scratch_bytes > other.scratch_bytes || (self.dynamic_stack && !other.dynamic_stack)
    }

    /// False if either does not say.
    pub fn preloads_less_than(&self, other: &Record) -> bool {
        self.preloaded
            .as_ref()
            .zip(other.preloaded.as_ref())
            .is_some_and(|(ours, theirs)| ours.len() < theirs.len())
    }

    /// In any way, though it may be better in another.
    pub fn is_worse_than(&self, other: &Record) -> bool {
        self.occupancy < other.occupancy
            || self.has_more_scratch_than(other)
            || self.preloads_less_than(other)
    }
}

#[derive(Serialize, Deserialize)]
struct Baseline {
    format: u32,
    kernels: Vec<Record>,
}

pub fn write(mut kernels: Vec<Record>) -> String {
    kernels.sort();
    serde_json::to_string_pretty(&Baseline { format: FORMAT, kernels })
        .expect("records have only string keys")
        + "\n"
}

/// Whether `file` is meant as a baseline. The only other JSON that wavefit opens is Triton's record of a kernel.
pub fn is_one(file: &Window) -> bool {
    let head = Source::from_bytes("", &file.peek(0, 4096)).text;
    head.trim_start().starts_with('{') && (head.contains("\"kernels\"") || head.contains("\"format\""))
}

pub fn read(source: &Source) -> Result<Vec<Record>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let unreadable = |error: serde_json::Error| {
        let line = source.text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        Diagnostic::error(format!("this is not a baseline: {error}"))
            .at(source, source.span_of(line))
            .help("`wavefit check PATH --save-baseline FILE` writes one")
    };
    match serde_json::from_str::<Versioned>(&source.text).map_err(unreadable)?.format {
        FORMAT => Ok(serde_json::from_str::<Baseline>(&source.text).map_err(unreadable)?.kernels),
        other => Err(Diagnostic::error(format!(
            "{} is a baseline of format {other}, and this wavefit reads {FORMAT}",
            source.name
        ))
        .help("update wavefit, or save the baseline again")),
    }
}
