//! `wavefit verify`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::shared::Assembler;
use crate::compile::Options;
use crate::load;
use crate::report::violations;
use crate::source::{Result, Severity};
use crate::target::Target;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wavefit verify kernel.s\n  wavefit verify --mcpu gfx90a test.mir")]
pub struct Args {
    /// MIR, virtual or physical, assembly, a code object, a library or a listing; - is standard input
    file: PathBuf,
    /// The processor, if the file names none; or the one to select from a library
    #[arg(long, value_name = "NAME")]
    mcpu: Option<String>,
    /// Only the function with this symbol or C++ name
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    assembler: Assembler,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mcpu = args.mcpu.iter().map(|name| Target::parse(name)).collect::<Result<_>>()?;
    let verified = load::verify(
        &args.file,
        &Options {
            mcpu,
            kernel: args.kernel.clone(),
            assembler: args.assembler.environment(),
            ..Options::default()
        },
    )?;
    verified.problems.iter().for_each(super::show);
    if args.json {
        super::print(&violations::json(&verified))?;
    } else {
        violations::diagnostics(&verified).for_each(|diagnostic| super::show(&diagnostic));
        super::print(&violations::summary(&verified))?;
    }
    let is_valid = verified.functions.iter().all(|function| function.violations.is_empty());
    let saw_all = verified.problems.iter().all(|problem| problem.severity == Severity::Warning);
    Ok(match (is_valid, saw_all) {
        (false, _) => ExitCode::FAILURE,
        (true, false) => ExitCode::from(2),
        (true, true) => ExitCode::SUCCESS,
    })
}
