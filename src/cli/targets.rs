//! `wavefit targets`.

use std::process::ExitCode;

use crate::report::targets;
use crate::source::Result;
use crate::target::Target;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wavefit targets MI300X")]
pub struct Args {
    /// A processor, alias or product
    name: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let chosen = args.name.as_deref().map(Target::parse).transpose()?;
    let all: Vec<Target> = Target::all().collect();
    super::print(&match (&chosen, args.json) {
        (Some(_), true) => targets::json(chosen.as_slice()),
        (None, true) => targets::json(&all),
        (Some(target), false) => targets::details(target),
        (None, false) => targets::list(&all),
    })?;
    Ok(ExitCode::SUCCESS)
}
