//! `wavefit diff`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ValueEnum;

use super::check::{CANNOT_TELL, is_incomplete, read_config, subjects};
use super::shared::{self, FormatFlags, WithoutEffect};
use crate::compile::Options;
use crate::gate::{self, Change, Config, Subject, baseline};
use crate::load;
use crate::report::diff;
use crate::source::{Diagnostic, Result, Source, Window};

#[derive(clap::Args)]
#[command(without_effect(&["python"]))]
#[command(
    after_help = "The exit status is 0 whenever it could compare, whatever changed; `wavefit check` is the gate.\n\n\
    Examples:\n  \
    wavefit diff old/libfoo.so new/libfoo.so\n  \
    wavefit diff waves.json build/ --format markdown"
)]
pub struct Args {
    /// The earlier build: a file or folder of any kind that wavefit reads, or a baseline
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// Take launch sizes from this file, as `check` does
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(flatten)]
    format: FormatFlags<Format>,
    #[command(flatten)]
    shared: super::Shared,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

impl shared::Format for Format {
    const HELP: &'static str = "How to write the differences; markdown is a comment for a pull request";
    const JSON: Self = Format::Json;
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let options = Options { every_copy: true, ..args.shared.options_for_many_targets()? };
    let config = read_config(args.config.as_deref())?;
    let (old, mut problems) = side(&args.old, args, &options, config.as_ref())?;
    let (new, more_problems) = side(&args.new, args, &options, config.as_ref())?;
    problems.extend(more_problems);
    let incomplete = is_incomplete(&problems);
    if incomplete && (old.is_empty() || new.is_empty()) {
        return Ok(super::status(&problems));
    }
    if old.is_empty() && new.is_empty() {
        return Err(Diagnostic::error("neither side has a kernel to compare")
            .help("check the paths, --kernel and --mcpu"));
    }
    let differences = gate::diff(&old, &new);
    super::print(&match args.format.chosen() {
        Format::Text => diff::text(&differences, incomplete),
        Format::Markdown => diff::markdown(&differences, incomplete),
        Format::Json => diff::json(&differences, &problems),
    })?;
    let none_compares = differences.iter().all(|difference| difference.change == Change::Unknown);
    Ok(if none_compares && !incomplete { ExitCode::from(CANNOT_TELL) } else { super::status(&problems) })
}

fn side(
    path: &Path,
    args: &Args,
    options: &Options,
    config: Option<&Config>,
) -> Result<(Vec<Subject>, Vec<Diagnostic>)> {
    let name = path.display().to_string();
    let opened = match (!path.is_dir()).then(|| Window::open(path)).transpose()? {
        Some(file) if baseline::is_one(&file) => {
            let records = baseline::read(&Source::from_bytes(&name, &file.to_bytes(&name)?))?;
            let wanted = records.into_iter().filter(|record| record.is_wanted(options));
            return Ok((wanted.map(Subject::from).collect(), Vec::new()));
        }
        // A pipe cannot be opened a second time.
        Some(file) if file.is_in_memory() && !path.is_file() => {
            let opened = load::open_text(&name, &file.to_bytes(&name)?, options);
            super::show_distinct(&opened.problems);
            opened
        }
        _ => super::open(&[path.to_owned()], options),
    };
    Ok(subjects(opened, config, &args.shared))
}
