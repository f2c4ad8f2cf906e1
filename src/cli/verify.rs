//! `wavefit verify`.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::compile::Options;
use crate::load;
use crate::report::violations;
use crate::source::Result;
use crate::target::Target;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wavefit verify kernel.s\n  wavefit verify --mcpu gfx90a test.mir")]
pub struct Args {
    /// MIR, virtual or physical, or assembly; - is standard input
    file: PathBuf,
    /// The processor, if the file names none
    #[arg(long, value_name = "NAME")]
    mcpu: Option<String>,
    /// Only the function with this symbol or C++ name
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mcpu = args.mcpu.iter().map(|name| Target::parse(name)).collect::<Result<_>>()?;
    let verified =
        load::verify(&args.file, &Options { mcpu, kernel: args.kernel.clone(), ..Options::default() })?;
    verified.warning.iter().for_each(super::show);
    if args.json {
        super::print(&violations::json(&verified))?;
    } else {
        violations::diagnostics(&verified).for_each(|diagnostic| super::show(&diagnostic));
        super::print(&violations::summary(&verified))?;
    }
    let is_valid = verified.functions.iter().all(|function| function.violations.is_empty());
    Ok(if is_valid { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
