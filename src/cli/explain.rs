//! `wavefit explain`.

use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;

use crate::advice::Finding;
use crate::advice::{self, Explanation};
use crate::compile::counting;
use crate::load::Kernel;
use crate::report::explain::{self, Explained};
use crate::report::{arguments, layouts, what_if};
use crate::source::{Diagnostic, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    wavefit explain kernel.ll --mcpu MI300X\n  \
    wavefit explain kernel.ll --preload 16 --arg stride\n  \
    wavefit explain kernel.ll --waves 4\n  \
    wavefit explain ~/.triton/cache --kernel attention")]
pub struct Args {
    /// Anything that `report` reads; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Explain only this argument, by its name or its position from 0; hidden ones too
    #[arg(long, value_name = "NAME")]
    arg: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: super::Shared,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut options = args.shared.options_for_many_targets()?;
    // The findings are about the kernel as it is, and `--waves` is a question beside them.
    let waves = options.waves.take();
    let mut opened = super::open(&args.paths, &options);
    if opened.failure().is_some() && opened.kernels.is_empty() {
        return Ok(super::status(&opened.problems));
    }
    if args.arg.is_none() {
        opened.kernels = opened.functions().collect();
    }
    if opened.kernels.is_empty() {
        return Err(layouts::no_signature());
    }
    let explained = match &args.arg {
        Some(wanted) => about_argument(&opened.kernels, wanted)?,
        None => about_all(&opened.kernels, waves),
    };
    let gaps = super::show_distinct(explained.iter().flat_map(|it| &it.explanation.gaps));
    super::print(&if args.json { explain::json(&explained) } else { explain::text(&explained) })?;
    let mut findings = explained.iter().flat_map(|it| &it.explanation.findings);
    let invalid = findings.any(Finding::is_invalid).then(|| Diagnostic::invalid("llc rejects a function"));
    Ok(super::status(opened.problems.iter().chain(&gaps).chain(&invalid)))
}

fn about_all(kernels: &[Kernel], waves: Option<u32>) -> Vec<Explained<'_>> {
    super::progress::during("trying fixes", |progress| {
        let count_one = counting(progress, kernels.len());
        let explained = kernels.par_iter().map(|kernel| {
            let mut explanation = advice::explain(kernel);
            let tried =
                waves.filter(|_| kernel.is_kernel).map(|waves| advice::what_if(kernel, waves)).transpose();
            let what_if = tried.map_err(|why| explanation.gaps.push(why)).ok().flatten();
            Explained { kernel, explanation, answer: None, what_if: what_if.as_ref().map(what_if::sentence) }
        });
        explained.inspect(|_| count_one()).collect()
    })
}

/// The kernels that have no such argument are left out.
fn about_argument<'a>(kernels: &'a [Kernel], wanted: &str) -> Result<Vec<Explained<'a>>> {
    let explained = |kernel: &'a Kernel| {
        let layout = kernel.layout.as_ref()?;
        let index = layout.find(wanted)?;
        let findings = Vec::from_iter(advice::about_argument(kernel, index));
        let answer = findings.is_empty().then(|| arguments::sentence(layout, index));
        Some(Explained {
            kernel,
            explanation: Explanation { findings, ..Explanation::default() },
            answer,
            what_if: None,
        })
    };
    let explained: Vec<_> = kernels.iter().filter_map(explained).collect();
    if !explained.is_empty() {
        return Ok(explained);
    }
    let help = match kernels {
        [Kernel { layout: Some(layout), .. }] if layout.explicit().next().is_some() => {
            format!("the explicit arguments are {}", arguments::listed(layout.explicit().map(|it| &it.label)))
        }
        _ => "`wavefit layout` lists the arguments".into(),
    };
    Err(Diagnostic::error(format!("no kernel here has an argument `{wanted}`")).help(help))
}
