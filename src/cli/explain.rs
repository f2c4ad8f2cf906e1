//! `wavefit explain`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueEnum;

use crate::advice::{self, Effort, Explained, Explanation, Finding, Question, Shown};
use crate::load::Kernel;
use crate::load::order::SortKey;
use crate::report::{arguments, explain, layouts};
use crate::source::{Diagnostic, Result};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    wavefit explain kernel.ll --mcpu MI300X\n  \
    wavefit explain kernel.ll --preload 16 --arg stride\n  \
    wavefit explain kernel.ll --waves 4\n  \
    wavefit explain src/gemm.hip -p build --try all\n  \
    wavefit explain ~/.triton/cache --kernel attention --python .venv/bin/python\n  \
    wavefit explain libfoo.so --top 5 --filter gfx942")]
pub struct Args {
    /// Anything that `report` reads; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Explain only this argument, by its name or its position from 0; hidden ones too
    #[arg(long, value_name = "NAME")]
    arg: Option<String>,
    /// How many fixes to compile: quick tries the likeliest few
    #[arg(long = "try", value_enum, value_name = "EFFORT", default_value_t = Try::Quick)]
    effort: Try,
    /// Only the first N kernels; without --sort, those that most need a look
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top: Option<u32>,
    /// Order the kernels: the fewest waves and the most spills come first
    #[arg(long, value_name = "KEY", value_parser = super::shared::sort_key())]
    sort: Option<SortKey>,
    #[arg(long, value_name = "WORDS", help = super::report::filter_help())]
    filter: Option<String>,
    /// With many kernels, also print the healthy ones and every instance of a template
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    shared: super::Shared,
}

#[derive(Clone, Copy, ValueEnum)]
enum Try {
    None,
    Quick,
    All,
}

impl Args {
    fn question(&self, waves: Option<u32>) -> Question {
        Question {
            effort: match self.effort {
                Try::None => Effort::None,
                Try::Quick => Effort::Quick,
                Try::All => Effort::All,
            },
            waves,
            filter: self.filter.clone(),
            sort: self.sort,
            top: self.top.map(|count| count as usize),
            shows_all: self.all || self.json,
        }
    }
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
    let (explained, answers) = match &args.arg {
        Some(wanted) => about_argument(&opened.kernels, wanted)?.into_iter().unzip(),
        None => {
            let explained = super::progress::during("reading code", |reading| {
                super::progress::during("trying fixes", |trying| {
                    advice::explain_all(&opened.kernels, &args.question(waves), reading, trying)
                })
            });
            (explained, Vec::new())
        }
    };
    if let Some(filter) = args.filter.as_ref().filter(|_| explained.is_empty()) {
        super::show(&super::report::no_match(filter));
    }
    let gaps = super::show_distinct(explained.iter().flat_map(|function| &function.explanation.gaps));
    super::print(&if args.json {
        explain::json(&explained, &answers)
    } else {
        explain::text(&explained, &answers)
    })?;
    let mut findings = explained.iter().flat_map(|function| &function.explanation.findings);
    let invalid = findings.any(Finding::is_invalid).then(|| Diagnostic::invalid("llc rejects a function"));
    Ok(super::status(opened.problems.iter().chain(&gaps).chain(&invalid)))
}

/// Each with the answer if the argument is preloaded. The kernels that have no such argument are left out.
fn about_argument<'a>(kernels: &'a [Kernel], wanted: &str) -> Result<Vec<(Explained<'a>, Option<String>)>> {
    let explained = |kernel: &'a Kernel| {
        let layout = kernel.layout.as_ref()?;
        let index = layout.find(wanted)?;
        let findings = Vec::from_iter(advice::about_argument(kernel, index));
        let answer = findings.is_empty().then(|| arguments::sentence(layout, index));
        let explanation = Explanation { findings, ..Explanation::default() };
        Some((Explained { kernel, explanation, wave_costs: Vec::new(), shown: Shown::InFull }, answer))
    };
    let explained: Vec<_> = kernels.iter().filter_map(explained).collect();
    if !explained.is_empty() {
        return Ok(explained);
    }
    let help = match kernels {
        [Kernel { layout: Some(layout), .. }] if layout.explicit().next().is_some() => {
            format!(
                "the explicit arguments are {}",
                arguments::listed(layout.explicit().map(|argument| &argument.label))
            )
        }
        _ => "`wavefit layout` lists the arguments".into(),
    };
    Err(Diagnostic::error(format!("no kernel here has an argument `{wanted}`")).help(help))
}
