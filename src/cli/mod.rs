//! Arguments and exit codes. Each command is a file with its `Args` and a `run`.

mod budget;
mod targets;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::source::{Diagnostic, Result, Severity};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Budget(budget::Args),
    Targets(targets::Args),
}

/// Runs the `wavefit` command with this process's arguments.
pub fn run() -> ExitCode {
    let outcome: Result<ExitCode> = match Cli::parse().command {
        Some(Command::Budget(args)) => budget::run(&args),
        Some(Command::Targets(args)) => targets::run(&args),
        None => Ok(ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|diagnostic| {
        show(&diagnostic);
        ExitCode::from(if diagnostic.severity == Severity::Invalid { 1 } else { 2 })
    })
}

/// Writes a result to standard output. A reader that has gone away is no error.
fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a diagnostic to standard error.
fn show(diagnostic: &Diagnostic) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{}", diagnostic.render());
}
