//! `wavefit asm`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::alloc;
use super::shared::WithoutEffect;
use crate::source::Result;

#[derive(clap::Args)]
#[command(without_effect(&["llvm", "python", "include", "defsym"]))]
#[command(after_help = "Examples:\n  \
    wavefit asm kernel.ll --mcpu gfx942 -o kernel.s\n  \
    wavefit asm kernel.ll --waves 8 --route builtin")]
pub struct Args {
    /// IR, or MIR from just before llc's allocator; - is standard input
    file: PathBuf,
    /// Write here instead of to standard output
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    /// Move and recompute instructions: for --waves N, or else for the most waves that add no scratch
    #[arg(long)]
    reschedule: bool,
    #[command(flatten)]
    dump: alloc::Dump,
    #[command(flatten)]
    shared: super::Shared,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (program, build) = alloc::build(&args.file, &args.shared, args.reschedule)?;
    match alloc::wanted(&build) {
        Ok(functions) => args.dump.show(&functions),
        Err(status) => return Ok(status),
    }
    super::write_output(&args.output, &[&args.file], program.assembly(&build)?)?;
    Ok(ExitCode::SUCCESS)
}
