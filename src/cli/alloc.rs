//! `wavefit alloc`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

use super::shared::WithoutEffect;
use crate::compile::{Aim, Allocated, Build, Finished, Program, counting, in_parallel};
use crate::load::{self, Kernel, Opened, Origin};
use crate::regalloc::Pass;
use crate::report::allocation::{self, Row};
use crate::source::{Diagnostic, Result};

#[derive(clap::Args)]
#[command(without_effect(&["llvm", "python"]))]
#[command(after_help = "Examples:\n  \
    wavefit alloc kernel.ll --waves 8\n  \
    wavefit alloc kernel.hsaco --waves 4\n  \
    llc -mcpu=gfx942 -enable-ipra=0 -stop-before=greedy kernel.ll -o in.mir\n  \
    wavefit alloc in.mir -o out.mir\n  \
    llc -mcpu=gfx942 -enable-ipra=0 -start-before=greedy out.mir")]
pub struct Args {
    /// IR, MIR from just before llc's allocator, or compiled code; - is standard input
    file: PathBuf,
    /// Write the allocated MIR here, for `llc -enable-ipra=0 -start-before=greedy`
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Move and recompute instructions: for --waves N, or else for the most waves that add no scratch
    #[arg(long)]
    reschedule: bool,
    #[command(flatten)]
    dump: Dump,
    #[command(flatten)]
    shared: super::Shared,
}

#[derive(clap::Args)]
pub(super) struct Dump {
    /// Write each function to standard error as the scheduler, or this pass of the allocator, leaves it
    #[arg(long, value_name = "PASS")]
    dump_after: Option<Stage>,
}

#[derive(Clone, Copy)]
struct Stage(Option<Pass>);

impl clap::ValueEnum for Stage {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Stage>> =
            LazyLock::new(|| [None].into_iter().chain(Pass::ALL.map(Some)).map(Stage).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.0.map_or("schedule", Pass::name).into())
    }
}

impl Dump {
    pub(super) fn show(&self, functions: &[&Allocated]) {
        let dumps = functions.iter().filter_map(|function| function.dump_after(self.dump_after?.0));
        // With standard error closed there is nowhere left to complain.
        dumps.for_each(|dump| _ = std::io::stderr().write_all(dump.as_bytes()));
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let prints_mir = args.output.as_deref() == Some(Path::new("-"));
    if prints_mir && args.json {
        return Err(Diagnostic::error("both MIR and JSON would go to standard output").help("give -o a file"));
    }
    let options = args.shared.options()?;
    let opened = super::progress::during("reading", |progress| {
        load::open(std::slice::from_ref(&args.file), &options, progress)
    });
    if is_compiled_code(&opened) {
        return lifted(args, opened);
    }
    let (program, build) =
        build_opened(load::only_program(&args.file, opened)?, &args.shared, args.reschedule)?;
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
        print(args, &functions.iter().map(|function| Row::new(function, &finished)).collect::<Vec<_>>())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print(args: &Args, rows: &[Row]) -> Result<()> {
    super::print(&if args.json { allocation::json(rows) } else { allocation::text(rows) })
}

/// Whether all kernels are compiled, and have no IR beside them that can be allocated.
fn is_compiled_code(opened: &Opened) -> bool {
    let is_compiled = |kernel: &Kernel| matches!(kernel.origin, Origin::Compiled { .. });
    !opened.kernels.is_empty()
        && opened.kernels.iter().all(is_compiled)
        && opened.programs.iter().all(|program| program.build(None).is_err())
}

/// Allocates each kernel again from its code. One that cannot be spoils no other.
fn lifted(args: &Args, mut opened: Opened) -> Result<ExitCode> {
    if args.output.is_some() {
        return Err(Diagnostic::error(format!(
            "{} is compiled code, for which `alloc` gives only counts",
            args.file.display()
        ))
        .help("its waits and hazards depend on the registers, so leave out -o, or open the IR"));
    }
    opened.problems.retain(|problem| *problem != load::idle_flag("--waves"));
    let rows: Vec<Result<Row>> = super::progress::during("allocating", |progress| {
        let step = counting(progress, opened.kernels.len());
        let row = |kernel: &Kernel| {
            let allocated =
                kernel.lift(Aim { waves: None, reschedule: args.reschedule }).inspect_err(|_| step())?;
            args.dump.show(&[&allocated]);
            step();
            let listings = kernel.listings()?;
            let code = listings.get(&kernel.name).ok_or_else(|| kernel.missing_from(&listings.source))?;
            Ok(Row::lifted(&allocated, &kernel.compiler()?, &code.function))
        };
        in_parallel(&opened.kernels, row)
    });
    let problems = opened.problems.iter().chain(rows.iter().filter_map(|row| row.as_ref().err()));
    let status = super::status(&super::show_distinct(problems));
    let rows: Vec<Row> = rows.into_iter().flatten().collect();
    if !rows.is_empty() {
        print(args, &rows)?;
    }
    Ok(status)
}

/// Opens and allocates `file`, and shows its warnings.
pub(super) fn build(
    file: &Path,
    shared: &super::Shared,
    reschedule: bool,
) -> Result<(Arc<Program>, Arc<Build>)> {
    build_opened(load::open_program(file, &shared.options()?)?, shared, reschedule)
}

fn build_opened(
    (program, warnings): (Arc<Program>, Vec<Diagnostic>),
    shared: &super::Shared,
    reschedule: bool,
) -> Result<(Arc<Program>, Arc<Build>)> {
    super::show_distinct(&warnings);
    shared.warn_if_for_another_llvm();
    let build = program.build(Aim { waves: None, reschedule })?;
    let allocated = build
        .functions
        .iter()
        .filter(|outcome| outcome.is_wanted)
        .filter_map(|outcome| outcome.allocated.as_ref().ok());
    let unheeded: Vec<_> =
        allocated.filter_map(|allocated| allocated.more_waves_than(program.options().waves?)).collect();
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
