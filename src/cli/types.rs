//! `wavefit type`.

use std::process::ExitCode;

use crate::ir;
use crate::report::types;
use crate::source::{Result, Source};
use crate::target::Target;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  wavefit type '<4 x ptr addrspace(7)>'")]
pub struct Args {
    /// A type as IR writes it
    #[arg(value_name = "TYPE")]
    ty: String,
    /// The processor; before gfx8, 16-bit vector elements do not share registers
    #[arg(long, value_name = "NAME", default_value = Target::DEFAULT)]
    mcpu: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (ty, target) = (ir::parse_type(&Source::new("TYPE", &args.ty))?, Target::parse(&args.mcpu)?);
    super::print(&if args.json { types::json(&ty, &target) } else { types::text(&ty, &target) })?;
    Ok(ExitCode::SUCCESS)
}
