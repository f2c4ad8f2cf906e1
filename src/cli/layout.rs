//! `wavefit layout`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::shared::WithoutEffect;
use crate::report::layout;
use crate::report::layouts::Layouts;
use crate::source::Result;

#[derive(clap::Args)]
#[command(without_effect(&["waves", "lds", "workgroup_size", "route", "python"]))]
#[command(after_help = "Examples:\n  \
    wavefit layout kernel.ll --preload 16\n  \
    wavefit layout kernel.ll --mcpu gfx90a --mcpu gfx942")]
pub struct Args {
    /// IR, or any compiled form that `report` reads; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: super::Shared,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let options = args.shared.options_for_many_targets()?;
    let opened = super::open(std::slice::from_ref(&args.file), &options);
    if opened.failure().is_some() && opened.kernels.is_empty() {
        return Ok(super::status(&opened.problems));
    }
    let Layouts { kernels, callables, problems } = Layouts::of(&opened)?;
    super::print(&if args.json {
        layout::json(&kernels, &callables)
    } else {
        layout::text(&kernels, &callables)
    })?;
    super::show_distinct(&problems);
    Ok(super::status(opened.problems.iter().chain(&problems)))
}
