//! Arguments and exit codes. Each command is a file with its `Args` and a `run`.

mod alloc;
mod arguments;
mod asm;
mod budget;
mod check;
mod completions;
mod diff;
mod explain;
mod layout;
mod output;
mod progress;
mod report;
#[cfg(feature = "tui")]
mod screens;
mod shared;
mod sweep;
mod targets;
mod types;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};
use output::{print, show, show_distinct, write_output};
use shared::Shared;

use crate::compile::Options;
use crate::load::{self, Opened};
use crate::source::{Diagnostic, Result, Severity};

#[derive(Parser)]
#[command(bin_name = "wavefit", version, about, subcommand_negates_reqs = true)]
#[command(override_usage = "wavefit [OPTIONS] [PATH]...\n       wavefit <COMMAND>")]
#[command(mut_args(|arg| arg.required(false)))]
#[command(mut_arg("llvm", |arg| arg.help_heading(shared::HEADING)))]
#[command(mut_arg("python", |arg| arg.help_heading(shared::HEADING)))]
#[command(
    after_help = "With no command it opens the TUI, or writes a report if the output is not a terminal.\n\n\
    Examples:\n  wavefit\n  wavefit kernel.ll --mcpu MI300X\n  wavefit ~/.triton/cache"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// When to use colour; auto obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    #[command(flatten)]
    bare: report::Args,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Show each kernel's registers, LDS, scratch and waves, and what limits them
    Report(report::Args),
    /// Say in sentences what holds each kernel back, and what would fix it
    Explain(explain::Args),
    /// Compile a source file for every combination of -D values, and show a row for each
    Sweep(sweep::Args),
    /// Show the user SGPRs and the kernarg segment, and why each argument in memory is not preloaded
    Layout(layout::Args),
    /// Work out occupancy from register and LDS counts alone
    Budget(budget::Args),
    /// Allocate registers for IR or MIR, and show what each function takes
    Alloc(alloc::Args),
    /// Write assembly, with wavefit's registers
    Asm(asm::Args),
    /// Check the register constraints of MIR or assembly, and show every violation
    Verify(verify::Args),
    /// Fail a CI job when a kernel loses a wave, gains scratch or stops being preloaded
    Check(check::Args),
    /// Show what got worse and what got better between two builds or baselines
    Diff(diff::Args),
    /// Show the registers, size and alignment of an LLVM IR type
    Type(types::Args),
    /// List the processors, or show one processor's rules
    Targets(targets::Args),
    /// Take a course on waves, registers and their allocation, in the TUI; needs no LLVM
    #[cfg(feature = "tui")]
    Learn(screens::Learn),
    /// Write a shell's completion script
    Completions(completions::Args),
}

/// Runs the `wavefit` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = arguments::parse();
    match cli.color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    output::prepare_for_signals();
    let outcome: Result<ExitCode> = match cli.command {
        Some(Command::Report(args)) => report::run(&args),
        Some(Command::Alloc(args)) => alloc::run(&args),
        Some(Command::Asm(args)) => asm::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Diff(args)) => diff::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Sweep(args)) => sweep::run(&args),
        Some(Command::Layout(args)) => layout::run(&args),
        Some(Command::Type(args)) => types::run(&args),
        Some(Command::Budget(args)) => budget::run(&args),
        Some(Command::Targets(args)) => targets::run(&args),
        #[cfg(feature = "tui")]
        Some(Command::Learn(args)) => screens::learn(&args),
        Some(Command::Completions(args)) => completions::run(&args),
        #[cfg(feature = "tui")]
        None => screens::open(&cli.bare),
        #[cfg(not(feature = "tui"))]
        None if cli.bare.paths.is_empty() => {
            Err(Diagnostic::error("this wavefit was built without the TUI")
                .help("name a file, or see --help"))
        }
        #[cfg(not(feature = "tui"))]
        None => report::run(&cli.bare),
    };
    crate::toolchain::stop_all();
    outcome.unwrap_or_else(|diagnostic| {
        show(&diagnostic);
        status([&diagnostic])
    })
}

/// The exit status that the worst of `diagnostics` calls for.
fn status<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> ExitCode {
    match diagnostics.into_iter().map(|diagnostic| diagnostic.severity).max() {
        None | Some(Severity::Warning) => ExitCode::SUCCESS,
        Some(Severity::Invalid) => ExitCode::FAILURE,
        Some(Severity::Error) => ExitCode::from(2),
    }
}

/// Opens `paths` with a progress bar, and shows their problems.
fn open(paths: &[PathBuf], options: &Options) -> Opened {
    let opened = progress::during("reading", |progress| load::open(paths, options, progress));
    show_distinct(&opened.problems);
    opened
}
