//! `wavefit report`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueEnum;

use super::shared::{self, FormatFlags, WithoutEffect};
use crate::load::order::{self, SortKey};
use crate::load::{self, Kernel, Measured, Opened, Wanted};
use crate::report::kernels;
use crate::source::{Diagnostic, Result};

const FILTER_WORDS: &str = "a word is part of a name, target or limiter, or compares waves, vgprs, agprs, \
                            sgprs, lds, scratch or spills, as in 'waves<4'";

pub(super) fn filter_help() -> String {
    format!("Keep the kernels that match every word; {FILTER_WORDS}")
}

pub(super) fn no_match(filter: &str) -> Diagnostic {
    Diagnostic::warning(format!("no kernel matches `{filter}`")).help(FILTER_WORDS)
}

#[derive(clap::Args)]
#[command(without_effect(&["llvm", "python"]))]
#[command(after_help = "Examples:\n  \
    wavefit report kernel.ll --mcpu gfx942 --mcpu gfx1100\n  \
    wavefit report libfoo.so --sort waves --filter 'gfx942 spills>0'\n  \
    wavefit report ~/.triton/cache --format markdown\n  \
    wavefit report kernel.hip --mcpu MI300X -- -Iinclude")]
pub struct Args {
    /// IR, MIR, assembly, code objects, HIP objects and libraries, Triton caches, build logs, sources or
    /// folders; - is standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    format: FormatFlags<Format>,
    /// Order the rows: the fewest waves and the most spills come first
    #[arg(long, value_name = "KEY", value_parser = super::shared::sort_key())]
    pub sort: Option<SortKey>,
    #[arg(long, value_name = "WORDS", help = filter_help())]
    pub filter: Option<String>,
    #[command(flatten)]
    pub shared: super::Shared,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Markdown,
    Csv,
    Json,
}

impl shared::Format for Format {
    const HELP: &'static str = "How to write the report";
    const JSON: Self = Format::Json;
}

impl Args {
    /// Whether the user asked for a format that is not for a terminal.
    pub fn wants_data(&self) -> bool {
        self.format.chosen() != Format::Text
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    of(super::open(&args.paths, &args.shared.options_for_many_targets()?), args, Wanted::Both)
}

pub fn of(Opened { kernels, mut problems, .. }: Opened, args: &Args, wanted: Wanted) -> Result<ExitCode> {
    let of_files = problems.len();
    let mut measured = measure(kernels, wanted, &args.shared, &mut problems);
    let status = super::status(&problems);
    let has_nothing_to_show = match args.format.chosen() {
        Format::Text => measured.iter().all(|kernel| kernel.figures().is_none()),
        _ => measured.is_empty(),
    };
    if has_nothing_to_show && status != ExitCode::SUCCESS {
        return Ok(status);
    }
    if measured.is_empty() {
        let warning = Diagnostic::warning("there are only callable functions to show, and no kernel");
        super::show(&warning.help("`wavefit layout`, `alloc` and `verify` take any function"));
    } else if let Some(filter) = &args.filter {
        measured.retain(|kernel| order::matches(filter, entry(kernel)));
        if measured.is_empty() {
            super::show(&no_match(filter));
        }
    }
    if let Some(key) = args.sort {
        measured.sort_by(|a, b| key.compare(entry(a), entry(b)));
    }
    super::print(&match args.format.chosen() {
        Format::Text => kernels::text(&measured),
        Format::Markdown => kernels::markdown(&measured),
        Format::Csv => kernels::csv(&measured),
        Format::Json => kernels::json(&measured, &problems[..of_files]),
    })?;
    Ok(status)
}

/// Gets the kernels' figures with a progress bar. Why any are missing is shown, and added to `problems`.
pub(super) fn measure(
    kernels: Vec<Kernel>,
    wanted: Wanted,
    shared: &super::Shared,
    problems: &mut Vec<Diagnostic>,
) -> Vec<Measured> {
    if kernels.iter().any(|kernel| kernel.recorded().is_none()) {
        shared.warn_if_for_another_llvm();
    }
    let measured = super::progress::during("compiling", |progress| load::measure(kernels, wanted, progress));
    problems.extend(super::show_distinct(measured.iter().flat_map(Measured::problems)));
    measured
}

fn entry(measured: &Measured) -> order::Entry<'_> {
    (&measured.kernel, measured.figures())
}
