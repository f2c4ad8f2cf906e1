//! `wavefit check`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgGroup, ValueEnum, value_parser};

use super::shared::{self, FormatFlags, WithoutEffect};
use crate::compile::Options;
use crate::gate::{self, Config, Limits, Rules, Subject, Verdict, baseline};
use crate::load::{Opened, Wanted};
use crate::report::check;
use crate::source::{Diagnostic, Result, Severity, Source};

#[derive(clap::Args)]
#[command(group(ArgGroup::new("rules").required(true).multiple(true)))]
#[command(without_effect(&["python"]))]
#[command(after_help = "Exit status: 0 passes, 1 fails, 3 cannot tell.\n\nExamples:\n  \
    wavefit check build/ --min-waves 4 --no-scratch\n  \
    wavefit check libfoo.so --save-baseline waves.json\n  \
    wavefit check libfoo.so --baseline waves.json --config wavefit.toml --format github")]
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
    /// Also fail a kernel that is new since the baseline, or has vanished
    #[arg(long)]
    strict: bool,
    /// Take limits, launch sizes and exceptions from this TOML file
    #[arg(long, value_name = "FILE", group = "rules")]
    config: Option<PathBuf>,
    /// Write the kernels' figures to this file, if the check passes
    #[arg(long, value_name = "FILE", group = "rules")]
    save_baseline: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlags<Format>,
    #[command(flatten)]
    shared: super::Shared,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Github,
    Json,
}

impl shared::Format for Format {
    const HELP: &'static str = "How to write the verdict; github annotates each failing kernel's source line";
    const JSON: Self = Format::Json;
}

pub(super) const CANNOT_TELL: u8 = 3;

pub fn run(args: &Args) -> Result<ExitCode> {
    let options = Options { every_copy: true, ..args.shared.options_for_many_targets()? };
    let rules = Rules {
        limits: Limits {
            min_waves: args.min_waves,
            max_spills: None,
            max_scratch_bytes: args.no_scratch.then_some(0),
        },
        baseline: args.baseline.as_ref().map(|path| baseline::read(&Source::read(path)?)).transpose()?,
        strict: args.strict,
        config: read_config(args.config.as_deref())?,
        saves_baseline: args.save_baseline.is_some(),
    };
    if rules.strict && rules.baseline.is_none() {
        super::show(&Diagnostic::warning("--strict changes nothing without --baseline"));
    }
    let (subjects, problems) =
        subjects(super::open(&args.paths, &options), rules.config.as_ref(), &args.shared);
    let judgement = gate::judge(&subjects, &rules, &options, is_incomplete(&problems));

    match &args.save_baseline {
        Some(path) if judgement.verdict == Verdict::Pass => save(path, args, &subjects)?,
        Some(path) => {
            let message = format!("{} was not written, because the check did not pass", path.display());
            super::show(&Diagnostic::warning(message));
        }
        None => {}
    }
    if args.save_baseline.as_ref().is_none_or(|path| path != "-") {
        super::print(&match args.format.chosen() {
            Format::Text => check::text(&judgement, &rules),
            Format::Json => check::json(&judgement, &rules, &problems),
            Format::Github => {
                let root = std::env::var_os("GITHUB_WORKSPACE").map_or_else(|| ".".into(), PathBuf::from);
                check::github(&judgement, &rules, &problems, &root)
            }
        })?;
    }
    Ok(match judgement.verdict {
        Verdict::Pass => ExitCode::SUCCESS,
        Verdict::Fail => ExitCode::FAILURE,
        Verdict::CannotTell => ExitCode::from(CANNOT_TELL),
    })
}

pub(super) fn read_config(path: Option<&Path>) -> Result<Option<Config>> {
    path.map(|path| Config::read(&Source::read(path)?)).transpose()
}

/// The kernels that have figures, at the launches of `config`, and every problem on the way to them.
pub(super) fn subjects(
    Opened { kernels, mut problems, .. }: Opened,
    config: Option<&Config>,
    shared: &super::Shared,
) -> (Vec<Subject>, Vec<Diagnostic>) {
    let subjects = gate::subjects(super::report::measure(kernels, Wanted::Either, shared, &mut problems));
    match config {
        Some(config) => (config.launched(subjects), problems),
        None => (subjects, problems),
    }
}

pub(super) fn is_incomplete(problems: &[Diagnostic]) -> bool {
    problems.iter().any(|problem| problem.severity != Severity::Warning)
}

fn save(path: &Path, args: &Args, subjects: &[Subject]) -> Result<()> {
    if subjects.iter().any(|subject| subject.record.launch_lds_unknown) {
        let warning =
            Diagnostic::warning("some kernels' LDS is sized at launch, so their waves are only upper bounds");
        super::show(&warning.help("give the size with --lds, or checks against this baseline cannot tell"));
    }
    let found = subjects.iter().map(|subject| Path::new(&subject.file));
    let inputs: Vec<_> = args.paths.iter().chain(&args.config).map(PathBuf::as_path).chain(found).collect();
    let records = subjects.iter().map(|subject| subject.record.clone()).collect();
    super::write_output(path, &inputs, &baseline::write(records))
}
