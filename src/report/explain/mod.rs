//! `wavefit explain`: each function's findings, labelled and wrapped.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::arguments::counted;
use super::findings::{self, Worded};
use super::what_if;
use crate::advice::{Explained, Shown, WaveCost, Weight};
use crate::source::printable;

mod json;

pub use json::json;

/// The answer to `--arg` for each function whose argument is preloaded, by its position in the list.
pub type Answers<'a> = &'a [Option<String>];

fn worded<'a>(function: &'a Explained) -> impl Iterator<Item = Worded> + 'a {
    function.explanation.findings.iter().map(|finding| findings::word(function.kernel, finding))
}

/// What stands in place of findings, if there are none.
fn all_clear(function: &Explained, answer: Option<&Option<String>>) -> Option<String> {
    let Explained { kernel, explanation, .. } = function;
    let healthy = || explanation.findings.is_empty().then(|| findings::healthy(kernel, explanation));
    answer.cloned().flatten().or_else(healthy)
}

fn weight_name(weight: Weight) -> &'static str {
    match weight {
        Weight::Fault => "fault",
        Weight::Cost => "cost",
        Weight::Note => "note",
    }
}

/// How many further instances of a template get a row.
const LISTED_INSTANCES: usize = 12;
const COLUMNS: usize = 100;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GREEN: Style = AnsiColor::Green.on_default();
const CYAN: Style = AnsiColor::Cyan.on_default();

/// A healthy kernel takes one line, and a callable function with no findings none.
pub fn text(functions: &[Explained], answers: Answers) -> String {
    let has_kernels = functions
        .iter()
        .any(|function| function.kernel.is_kernel || !function.explanation.findings.is_empty());
    let has_many_files = functions.iter().any(|function| function.kernel.file != functions[0].kernel.file);
    let (mut text, mut wants_gap) = (String::new(), false);
    let mut instances = vec![Vec::new(); functions.len()];
    for function in functions {
        if let Shown::Under(worst) = function.shown {
            instances[worst].push(function);
        }
    }
    for (index, function) in
        functions.iter().enumerate().filter(|(_, function)| function.shown == Shown::InFull)
    {
        let Explained { kernel, explanation, .. } = function;
        // A path in Triton's cache is a hash, and the title already tells its kernels apart.
        let file = (has_many_files && kernel.configuration.is_none()).then(|| kernel.file.clone());
        let labels = [kernel.target_id(), file];
        let labels: String =
            labels.iter().flatten().map(|label| format!(" · {}", printable(label))).collect();
        let title = format!("{BOLD}{}{BOLD:#}{labels}", printable(&kernel.title()));
        match all_clear(function, answers.get(index)) {
            Some(_) if !kernel.is_kernel && has_kernels => {}
            Some(line) => {
                text += &format!("{}{title} · {}\n", if wants_gap { "\n" } else { "" }, printable(&line));
                wants_gap = false;
            }
            None => {
                let figures = findings::figures_line(kernel, explanation).map(|line| format!(" · {line}"));
                text += &format!(
                    "{}{title}{}\n",
                    if text.is_empty() { "" } else { "\n" },
                    figures.unwrap_or_default()
                );
                text.extend(worded(function).map(|worded| finding_text(&worded)));
                text += &instances_text(&instances[index]);
                wants_gap = true;
            }
        }
        text += &wave_costs_text(&function.wave_costs);
        wants_gap |= !function.wave_costs.is_empty();
    }
    let healthy = functions.iter().filter(|function| function.shown == Shown::Counted).count() as u64;
    if healthy > 0 {
        let (gap, verb) = (if wants_gap { "\n" } else { "" }, if healthy == 1 { "is" } else { "are" });
        text += &format!("{gap}{} {verb} healthy; `--all` lists every kernel.\n", counted(healthy, "kernel"));
    }
    text
}

/// One wave count in sentences, or several as a table.
fn wave_costs_text(costs: &[WaveCost]) -> String {
    let label = ("what if", CYAN.bold());
    let warning = costs.iter().any(what_if::has_price).then(|| what_if::WARNING.to_owned());
    match costs {
        _ if costs.iter().all(|cost| cost.rescheduled.is_err()) => String::new(),
        [only] => {
            let sentences: Vec<String> = what_if::sentences(only).into_iter().chain(warning).collect();
            format!("\n{}", paragraph(label, &sentences.join(" "), Style::new()))
        }
        _ => {
            let heading =
                format!("What more waves cost with wavefit's allocator. {}", warning.unwrap_or_default());
            let table: String =
                what_if::table(costs).lines().map(|line| format!("{:MARGIN$}{line}\n", "")).collect();
            format!("\n{}{table}", paragraph(label, &heading, Style::new()))
        }
    }
}

/// A row for each further instance of a template, with the codes of its findings.
fn instances_text(instances: &[&Explained]) -> String {
    if instances.is_empty() {
        return String::new();
    }
    let count = counted(instances.len() as u64, "more instance");
    let heading =
        format!("{count}, not explained here: name one with `--kernel` or `--filter`, or give `--all`.");
    let mut text = format!("\n{}", paragraph(("also", DIM), &heading, Style::new()));
    for Explained { kernel, explanation, .. } in instances.iter().take(LISTED_INSTANCES) {
        let figures = explanation.figures.as_ref().map(|figures| {
            let spills = (figures.vector_spills() > 0)
                .then(|| format!(", {}", counted(figures.vector_spills(), "spill")));
            format!("{}{} · ", counted(figures.occupancy, "wave"), spills.unwrap_or_default())
        });
        let first = explanation.findings.first().map_or("", |finding| finding.kind.code());
        text += &format!(
            "{:MARGIN$}{} {DIM}· {}{first}{DIM:#}\n",
            "",
            printable(&kernel.title()),
            figures.unwrap_or_default()
        );
    }
    if instances.len() > LISTED_INSTANCES {
        text += &format!("{:MARGIN$}{DIM}and {} more{DIM:#}\n", "", instances.len() - LISTED_INSTANCES);
    }
    text
}

/// The hunks of a patch, with little context. `--json` has it whole.
fn patch_text(patch: &str) -> String {
    let lines: Vec<&str> = patch.lines().skip(2).collect();
    let is_edit = |index: usize| lines.get(index).is_some_and(|line| line.starts_with(['+', '-']));
    let shown = lines
        .iter()
        .enumerate()
        .filter(|&(index, line)| is_edit(index) || index > 0 && is_edit(index - 1) && line.starts_with(' '));
    let line = |(_, line): (usize, &&str)| {
        let style = match line.chars().next() {
            Some('+') => GREEN,
            Some('-') => AnsiColor::Red.on_default(),
            _ => DIM,
        };
        format!("{:MARGIN$}  {style}{}{style:#}\n", "", printable(line.trim_end()))
    };
    shown.map(line).collect()
}

fn finding_text(worded: &Worded) -> String {
    let colour = match worded.weight {
        Weight::Fault => AnsiColor::Red,
        Weight::Cost => AnsiColor::Yellow,
        Weight::Note => AnsiColor::Blue,
    };
    let label = (weight_name(worded.weight), colour.on_default().bold());
    let mut text = format!("\n{}", paragraph(label, &worded.headline, BOLD));
    text.extend(worded.details.iter().map(|detail| paragraph(("", DIM), detail, Style::new())));
    for (index, fix) in worded.fixes.iter().enumerate() {
        text += &paragraph((if index == 0 { "fix" } else { "or" }, GREEN.bold()), &fix.action, Style::new());
        for (language, spelling) in fix.spellings.iter().filter(|_| fix.patch.is_none()) {
            text +=
                &format!("{:MARGIN$}  {DIM}{language:7}{DIM:#}{CYAN}{}{CYAN:#}\n", "", printable(spelling));
        }
        text.extend(fix.patch.as_deref().map(patch_text));
        text += &paragraph(("", DIM), &fix.result, GREEN);
        text.extend(fix.notes.iter().map(|note| paragraph(("", DIM), note, DIM)));
    }
    text
}

/// The columns before the text, which hold the label.
const MARGIN: usize = 9;

/// `text` wrapped, with a label in the margin of its first line.
fn paragraph((label, label_style): (&str, Style), text: &str, style: Style) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split_whitespace() {
        match lines.last_mut() {
            Some(line) if MARGIN + line.width() + 1 + word.width() <= COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    let line = |(index, line): (usize, &String)| match index {
        0 => format!(
            "{label_style}{label:>width$}{label_style:#}  {style}{line}{style:#}\n",
            width = MARGIN - 2
        ),
        _ => format!("{:MARGIN$}{style}{line}{style:#}\n", ""),
    };
    lines.iter().enumerate().map(line).collect()
}
