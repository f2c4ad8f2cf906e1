//! `wavefit explain`: each function's findings, labelled and wrapped.

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::findings::{self, Worded, WordedFix, party_code};
use crate::advice::Explanation;
use crate::advice::Weight;
use crate::load::Kernel;
use crate::source::printable;

/// What is said of one function.
pub struct Explained<'a> {
    pub kernel: &'a Kernel,
    pub explanation: Explanation,
    /// The answer to `--arg` for an argument that is preloaded.
    pub answer: Option<String>,
    /// The answer to `--waves`.
    pub what_if: Option<String>,
}

impl Explained<'_> {
    fn worded(&self) -> impl Iterator<Item = Worded> {
        self.explanation.findings.iter().map(|finding| findings::word(self.kernel, finding))
    }

    /// What stands in place of findings, if there are none.
    fn all_clear(&self) -> Option<String> {
        let healthy = || {
            self.explanation.findings.is_empty().then(|| findings::healthy(self.kernel, &self.explanation))
        };
        self.answer.clone().or_else(healthy)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    functions: Vec<FunctionJson<'a>>,
}

#[derive(Serialize)]
struct FunctionJson<'a> {
    name: &'a str,
    mcpu: Option<String>,
    file: &'a str,
    kernel: bool,
    /// Whose figures the findings rest on.
    by: Option<&'static str>,
    /// Only where there are no findings.
    message: Option<String>,
    findings: Vec<FindingJson>,
    what_if: Option<&'a str>,
}

#[derive(Serialize)]
struct FindingJson {
    code: &'static str,
    weight: &'static str,
    message: String,
    figures: Value,
    fixes: Vec<FixJson>,
}

#[derive(Serialize)]
struct FixJson {
    message: String,
    spellings: Vec<SpellingJson>,
    changes: Vec<Value>,
    result: Value,
}

#[derive(Serialize)]
struct SpellingJson {
    language: &'static str,
    text: String,
}

fn weight_name(weight: Weight) -> &'static str {
    match weight {
        Weight::Fault => "fault",
        Weight::Cost => "cost",
        Weight::Note => "note",
    }
}

pub fn json(functions: &[Explained]) -> String {
    let fix = |fix: WordedFix| FixJson {
        message: format!("{} {}", fix.action, fix.result).trim_end().to_owned(),
        spellings: fix
            .spellings
            .into_iter()
            .map(|(language, text)| SpellingJson { language, text })
            .collect(),
        changes: fix.changes,
        result: fix.figures,
    };
    let finding = |worded: Worded| FindingJson {
        code: worded.code,
        weight: weight_name(worded.weight),
        message: [vec![worded.headline], worded.details].concat().join(" "),
        figures: worded.figures,
        fixes: worded.fixes.into_iter().map(fix).collect(),
    };
    let functions = functions.iter().map(|it| FunctionJson {
        name: &it.kernel.name,
        mcpu: it.kernel.target_id(),
        file: &it.kernel.file,
        kernel: it.kernel.is_kernel,
        by: it.explanation.figures.as_ref().map(|(party, _)| party_code(*party)),
        message: it.all_clear(),
        findings: it.worded().map(finding).collect(),
        what_if: it.what_if.as_deref(),
    });
    super::json(&Json { functions: functions.collect() })
}

const COLUMNS: usize = 100;
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GREEN: Style = AnsiColor::Green.on_default();
const CYAN: Style = AnsiColor::Cyan.on_default();

/// A healthy kernel takes one line, and a callable function with no findings none.
pub fn text(functions: &[Explained]) -> String {
    let has_kernels = functions.iter().any(|it| it.kernel.is_kernel || !it.explanation.findings.is_empty());
    let has_many_files = functions.iter().any(|it| it.kernel.file != functions[0].kernel.file);
    let (mut text, mut wants_gap) = (String::new(), false);
    for function in functions {
        let Explained { kernel, explanation, .. } = function;
        // A path in Triton's cache is a hash, and the title already tells its kernels apart.
        let file = (has_many_files && kernel.configuration.is_none()).then(|| kernel.file.clone());
        let labels = [kernel.target_id(), file];
        let labels: String =
            labels.iter().flatten().map(|label| format!(" · {}", printable(label))).collect();
        let title = format!("{BOLD}{}{BOLD:#}{labels}", printable(&kernel.title()));
        match function.all_clear() {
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
                text.extend(function.worded().map(|worded| finding_text(&worded)));
                wants_gap = true;
            }
        }
        if let Some(what_if) = &function.what_if {
            text += &format!("\n{}", paragraph(("what if", CYAN.bold()), what_if, Style::new()));
            wants_gap = true;
        }
    }
    text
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
        for (language, spelling) in &fix.spellings {
            text +=
                &format!("{:MARGIN$}  {DIM}{language:7}{DIM:#}{CYAN}{}{CYAN:#}\n", "", printable(spelling));
        }
        text += &paragraph(("", DIM), &fix.result, GREEN);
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
