//! `wavefit sweep`: `report` on a source file, with the compiler's figures for each combination of `-D`.

use std::process::ExitCode;

use super::report;
use super::shared::WithoutEffect;
use crate::load::Wanted;
use crate::source::Result;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("defines", |arg| arg.required(true).help_heading(None)))]
#[command(mut_args(|arg| if arg.get_id() == "paths" { arg.value_name("SOURCE").help("HIP or OpenCL source") } else { arg }))]
#[command(without_effect(&["llvm", "waves", "route", "llc", "python", "include", "defsym"]))]
#[command(after_help = "Without a command, the TUI lists the configurations.\n\nExamples:\n  \
    wavefit sweep gemm.hip -D TM=4,8,12 -D TN=4,8 --mcpu MI300X\n  \
    wavefit sweep src/gemm.hip -p build -D BK=8,16 --sort waves\n  \
    wavefit gemm.hip -D TM=4,8,12")]
pub struct Args {
    #[command(flatten)]
    report: report::Args,
}

pub fn run(Args { report: args }: &Args) -> Result<ExitCode> {
    report::of(super::open(&args.paths, &args.shared.options_for_many_targets()?), args, Wanted::Either)
}
