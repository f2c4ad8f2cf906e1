//! `wavefit report`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueEnum;

use crate::driver::order::{self, SortKey};
use crate::driver::{self, Measured, Opened, Wanted};
use crate::report::kernels;
use crate::source::{Diagnostic, Result};

/// Show each kernel's registers, LDS, scratch and waves, and what limits them
#[derive(clap::Args)]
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
    /// How to write the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Order the rows: the fewest waves and the most spills come first
    #[arg(long, value_enum, value_name = "KEY")]
    sort: Option<SortKey>,
    /// Keep the kernels that match every word: part of a name, target or limiter, or as in waves<4, spills>0
    #[arg(long, value_name = "WORDS")]
    filter: Option<String>,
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

impl Args {
    fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    /// Whether the user asked for a format that is not for a terminal.
    pub fn wants_data(&self) -> bool {
        self.format() != Format::Text
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    of(super::open(&args.paths, &args.shared.options_for_many_targets()?), args)
}

pub fn of(Opened { kernels, problems, .. }: Opened, args: &Args) -> Result<ExitCode> {
    let mut measured =
        super::progress::during("compiling", |progress| driver::measure(kernels, Wanted::Both, progress));
    let missing = super::show_distinct(measured.iter().flat_map(Measured::problems));
    let status = super::status(problems.iter().chain(&missing));
    if measured.is_empty() && status != ExitCode::SUCCESS {
        return Ok(status);
    }
    if measured.is_empty() {
        super::show(
            &Diagnostic::warning("there are functions here, but no kernel")
                .help("`wavefit alloc` shows callable functions"),
        );
    }
    if let Some(filter) = &args.filter {
        measured.retain(|it| order::matches(filter, entry(it)));
    }
    if let Some(key) = args.sort {
        measured.sort_by(|a, b| key.compare(entry(a), entry(b)));
    }
    super::print(&match args.format() {
        Format::Text => kernels::text(&measured),
        Format::Markdown => kernels::markdown(&measured),
        Format::Csv => kernels::csv(&measured),
        Format::Json => kernels::json(&measured, &problems),
    })?;
    Ok(status)
}

/// A kernel by the compiler's figures if there are any, else by ours.
fn entry(measured: &Measured) -> order::Entry<'_> {
    (&measured.kernel, measured.compiler.as_ref().ok().or_else(|| measured.ours().map(|(_, ours)| ours)))
}
