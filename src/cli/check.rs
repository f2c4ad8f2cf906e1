//! `wavefit check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgGroup, value_parser};

use crate::gate::{self, Record, Rules, Subject, Verdict, baseline};
use crate::load::{self, Measured, Wanted};
use crate::report::check::{self, Checked};
use crate::source::{Diagnostic, Result, Severity, Source};
use crate::target::Figures;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("rules").required(true).multiple(true)))]
#[command(after_help = "Exit status: 0 passes, 1 fails, 3 cannot tell.\n\nExamples:\n  \
    wavefit check build/ --min-waves 4 --no-scratch\n  \
    wavefit check libfoo.so --save-baseline waves.json\n  \
    wavefit check libfoo.so --baseline waves.json")]
pub struct Args {
    /// Files or folders of any kind that wavefit reads; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Fail a kernel that runs fewer waves per SIMD
    #[arg(long, value_name = "N", group = "rules", value_parser = value_parser!(u32).range(1..))]
    min_waves: Option<u32>,
    /// Fail a kernel that uses any scratch
    #[arg(long, group = "rules")]
    no_scratch: bool,
    /// Fail a kernel that is worse than in this file
    #[arg(long, value_name = "FILE", group = "rules")]
    baseline: Option<PathBuf>,
    /// Write the kernels' figures to this file, if the check passes
    #[arg(long, value_name = "FILE", group = "rules")]
    save_baseline: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: super::Shared,
}

const CANNOT_TELL: u8 = 3;

pub fn run(args: &Args) -> Result<ExitCode> {
    let options = args.shared.options_for_many_targets()?;
    let baseline = args.baseline.as_ref().map(|path| baseline::read(&Source::read(path)?)).transpose()?;
    let rules = Rules { min_waves: args.min_waves, no_scratch: args.no_scratch, baseline };

    let load::Opened { kernels, mut problems, .. } = super::open(&args.paths, &options);
    let measured = super::report::measure(kernels, Wanted::Either, &args.shared, &mut problems);
    let incomplete = problems.iter().any(|problem| problem.severity != Severity::Warning);

    let (known, subjects): (Vec<_>, Vec<_>) = measured.iter().filter_map(subject).unzip();
    let judgement = gate::judge(&subjects, &rules, incomplete);
    let pairs = known.iter().zip(&subjects);
    let checked: Vec<_> =
        pairs.map(|(&(kernel, figures), it)| Checked { kernel, figures, now: &it.record }).collect();

    match &args.save_baseline {
        Some(path) if judgement.verdict == Verdict::Pass => save(path, &args.paths, &checked)?,
        Some(path) => {
            let message = format!("{} was not written, because the check did not pass", path.display());
            super::show(&Diagnostic::warning(message));
        }
        None => {}
    }
    if args.save_baseline.as_ref().is_none_or(|path| path != "-") {
        super::print(&match args.json {
            true => check::json(&checked, &judgement, &problems),
            false => check::text(&checked, &judgement, rules.baseline.is_some(), incomplete),
        })?;
    }
    Ok(match judgement.verdict {
        Verdict::Pass => ExitCode::SUCCESS,
        Verdict::Fail => ExitCode::FAILURE,
        Verdict::CannotTell => ExitCode::from(CANNOT_TELL),
    })
}

fn save(path: &Path, named: &[PathBuf], checked: &[Checked]) -> Result<()> {
    if checked.iter().any(|it| it.now.launch_lds_unknown) {
        let warning =
            Diagnostic::warning("some kernels' LDS is sized at launch, so their waves are only upper bounds");
        super::show(&warning.help("give the size with --lds, or checks against this baseline cannot tell"));
    }
    let found = checked.iter().map(|it| Path::new(&it.kernel.file));
    let inputs: Vec<_> = named.iter().map(PathBuf::as_path).chain(found).collect();
    super::write_output(path, &inputs, &baseline::write(checked.iter().map(|it| it.now.clone()).collect()))
}

/// A kernel by the compiler's figures if there are any, else by ours.
fn subject(measured: &Measured) -> Option<((&load::Kernel, &Figures), Subject<'_>)> {
    let (kernel, figures) = (&measured.kernel, measured.figures()?);
    let record = Record {
        name: kernel.name.clone(),
        mcpu: kernel.target_id(),
        configuration: kernel.configuration.clone(),
        by: figures.by,
        occupancy: figures.occupancy,
        limited_by: figures.limited_by().iter().map(|limiter| limiter.code().to_owned()).collect(),
        total_vgprs: figures.total_vgprs,
        sgprs: figures.usage.sgprs,
        lds_bytes: figures.usage.lds_bytes,
        launch_lds_unknown: kernel.launch.lds_bytes.is_none(),
        scratch_bytes: figures.scratch_bytes,
        dynamic_stack: figures.dynamic_stack,
        preloaded: kernel.layout.as_ref().map(gate::preloaded),
    };
    Some(((kernel, figures), Subject { record, layout: kernel.layout.as_ref() }))
}
