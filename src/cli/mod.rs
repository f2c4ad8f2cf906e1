//! Arguments and exit codes. Each command is a file with its `Args` and a `run`.

mod budget;
mod completions;
mod output;
mod shared;
mod targets;

use std::process::ExitCode;

use clap::{ColorChoice, Parser, Subcommand};
use output::{print, show, write_output};
use shared::Shared;

use crate::source::{Result, Severity};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// When to use colour; auto obeys NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Subcommand)]
enum Command {
    Budget(budget::Args),
    Targets(targets::Args),
    Completions(completions::Args),
}

/// Runs the `wavefit` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    match cli.color {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
    output::clean_up_on_signals();
    let outcome: Result<ExitCode> = match cli.command {
        Some(Command::Budget(args)) => budget::run(&args),
        Some(Command::Targets(args)) => targets::run(&args),
        Some(Command::Completions(args)) => completions::run(&args),
        None => Ok(ExitCode::SUCCESS),
    };
    crate::llc::stop_all();
    outcome.unwrap_or_else(|diagnostic| {
        show(&diagnostic);
        ExitCode::from(if diagnostic.severity == Severity::Invalid { 1 } else { 2 })
    })
}
