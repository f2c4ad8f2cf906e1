//! `wavefit report`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueEnum;

use crate::driver::{self, Measured, Opened, Wanted};
use crate::report::kernels;
use crate::source::{Diagnostic, Result};

/// Show each kernel's registers, LDS, scratch and waves, and what limits them
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    wavefit report kernel.ll --mcpu gfx942 --mcpu gfx1100\n  \
    wavefit report libfoo.so ~/.triton/cache --format markdown\n  \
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
    let Opened { kernels, problems, .. } = super::open(&args.paths, &args.shared.options_for_many_targets()?);
    let measured =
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
    super::print(&match args.format() {
        Format::Text => kernels::text(&measured),
        Format::Markdown => kernels::markdown(&measured),
        Format::Csv => kernels::csv(&measured),
        Format::Json => kernels::json(&measured, &problems),
    })?;
    Ok(status)
}
