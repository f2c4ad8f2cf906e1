//! The baseline file: JSON, sorted, a figure to a line, and free of paths so that it can be committed.

use serde::{Deserialize, Serialize};

use crate::source::{Diagnostic, Result, Source};
use crate::target::MeasuredBy;

/// Later formats may add fields; every release reads the earlier ones.
const FORMAT: u32 = 1;

/// What is kept of one kernel. Records sort by their key, and then from the fewest waves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
