//! `wavefit alloc`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use crate::compile::{Allocated, Build, Finished, Program};
use crate::load;
use crate::regalloc::Pass;
use crate::report::allocation;
use crate::source::{Diagnostic, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    wavefit alloc kernel.ll --waves 8\n  \
    llc -mcpu=gfx942 -enable-ipra=0 -stop-before=greedy kernel.ll -o in.mir\n  \
    wavefit alloc in.mir -o out.mir\n  \
    llc -mcpu=gfx942 -enable-ipra=0 -start-before=greedy out.mir")]
pub struct Args {
    /// IR, or MIR from just before llc's allocator; - is standard input
    file: PathBuf,
    /// Write the allocated MIR here, for `llc -enable-ipra=0 -start-before=greedy`
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    dump: Dump,
    #[command(flatten)]
    shared: super::Shared,
}

#[derive(clap::Args)]
pub(super) struct Dump {
    /// Write each function to standard error as this pass of the allocator leaves it
    #[arg(long, value_name = "PASS")]
    dump_after: Option<Pass>,
}

impl clap::ValueEnum for Pass {
    fn value_variants<'a>() -> &'a [Self] {
        &Pass::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}

impl Dump {
    pub(super) fn show(&self, functions: &[&Allocated]) {
        let dumps = functions.iter().filter_map(|function| function.dump_after(self.dump_after?));
        // With standard error closed there is nowhere left to complain.
        dumps.for_each(|dump| _ = std::io::stderr().write_all(dump.as_bytes()));
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let prints_mir = args.output.as_deref() == Some(Path::new("-"));
    if prints_mir && args.json {
        return Err(Diagnostic::error("both MIR and JSON would go to standard output").help("give -o a file"));
    }
    let (program, build) = build(&args.file, &args.shared)?;
    let functions = match wanted(&build) {
        Ok(functions) => functions,
        Err(status) => return Ok(status),
    };
    args.dump.show(&functions);
    if let Some(output) = &args.output {
        super::write_output(output, &[&args.file], &program.allocated_mir(&build)?)?;
    }
    if !prints_mir {
        // In llc's place, between two runs of it, `alloc` starts no third.
        let has_loops = functions.iter().any(|function| function.has_loops());
        let finished =
            if has_loops && !program.text()?.is_mir { program.finish(&build) } else { Finished::default() };
        let report = if args.json { allocation::json } else { allocation::text };
        super::print(&report(&functions, &finished))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Opens and allocates `file`, and shows its warnings.
pub(super) fn build(file: &Path, shared: &super::Shared) -> Result<(Arc<Program>, Arc<Build>)> {
    let (program, warnings) = load::open_program(file, &shared.options()?)?;
    super::show_distinct(&warnings);
    shared.warn_if_for_another_llvm();
    let build = program.build(None)?;
    let allocated =
        build.functions.iter().filter(|it| it.is_wanted).filter_map(|it| it.allocated.as_ref().ok());
    let unheeded: Vec<_> = allocated.filter_map(|it| it.more_waves_than(program.options().waves?)).collect();
    super::show_distinct(&unheeded);
    Ok((program, build))
}

/// The functions that were asked for. If any failed, it shows why and gives the exit status.
pub(super) fn wanted(build: &Build) -> std::result::Result<Vec<&Allocated>, ExitCode> {
    let outcomes =
        build.functions.iter().filter(|outcome| outcome.is_wanted).map(|outcome| &outcome.allocated);
    match super::show_distinct(outcomes.clone().filter_map(|outcome| outcome.as_ref().err())).as_slice() {
        [] => Ok(outcomes.flatten().collect()),
        failures => Err(super::status(failures)),
    }
}
