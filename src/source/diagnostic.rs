//! A message for the user: what is wrong, where, and what to do next.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Source, Span, printable};

/// The result of a step that can fail on what the user supplied.
pub type Result<T> = std::result::Result<T, Diagnostic>;

/// How bad a [`Diagnostic`] is, which also gives the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The result stands.
    Warning,
    /// The input was read, and the kernel breaks a rule or cannot do what was asked: exit 1.
    Invalid,
    /// Wrong usage, or unreadable or unsupported input: exit 2.
    Error,
}

/// What is wrong, where, and what to do next. It carries its own line of source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    /// A tool could not start, was killed or ran out of time: the input is not at fault.
    pub tool_stopped: bool,
    place: Option<Box<Place>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    file: String,
    line_number: usize,
    line: String,
    marked: Range<usize>,
}

/// How much of a line is kept after the mark; a binary file may be one endless line.
const CONTEXT_BYTES: usize = 400;

impl Diagnostic {
    fn new(severity: Severity, message: String) -> Self {
        Diagnostic { severity, message, help: None, tool_stopped: false, place: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Diagnostic::new(Severity::Error, message.into())
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Diagnostic::new(Severity::Invalid, message.into())
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Diagnostic::new(Severity::Warning, message.into())
    }

    /// Adds the next step.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    pub fn without_place(self) -> Self {
        Diagnostic { place: None, ..self }
    }

    pub fn stopped(self) -> Self {
        Diagnostic { tool_stopped: true, ..self }
    }

    /// The same as a warning that opens with its `consequence`, for a run that goes on.
    pub fn excused(self, consequence: &str) -> Self {
        Diagnostic {
            severity: Severity::Warning,
            message: format!("{consequence}: {}", self.message),
            ..self
        }
    }

    /// Marks `span`, as far as its first line goes.
    pub fn at(mut self, source: &Source, span: Span) -> Self {
        let text = &source.text;
        let start = text.floor_char_boundary(span.start as usize);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let line_end = text.floor_char_boundary(line_end.min(start + CONTEXT_BYTES));
        let end = text.floor_char_boundary((span.end as usize).clamp(start, line_end));
        let [before, marked, after] =
            [line_start..start, start..end, end..line_end].map(|part| printable(&text[part]));
        self.place = Some(Box::new(Place {
            file: source.name.clone(),
            line_number: source.line_number(span.start),
            marked: before.len()..before.len() + marked.len(),
            line: [before, marked, after].concat(),
        }));
        self
    }

    /// The same, unless it has a place already.
    pub fn or_at(self, source: &Source, span: Span) -> Self {
        if self.place.is_some() { self } else { self.at(source, span) }
    }

    /// The full report, with ANSI styles for `anstream` to keep or strip.
    pub fn render(&self) -> String {
        let level = if self.severity == Severity::Warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(printable_lines(&self.message)));
        if let Some(place) = &self.place {
            let snippet = Snippet::source(place.line.as_str())
                .path(printable(&place.file))
                .line_start(place.line_number)
                .annotation(AnnotationKind::Primary.span(place.marked.clone()));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable_lines(help)));
        }
        Renderer::styled().render(&[group])
    }
}

fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// One line: the place and the message.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", printable(&place.file), place.line_number)?;
        }
        f.write_str(&printable(&self.message.replace('\n', " ")))
    }
}

impl std::error::Error for Diagnostic {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_has_the_place_the_cause_and_the_next_step() {
        let source = Source::new("k.ll", "first\nsecond \x1b[0m wrong line\n");
        let diagnostic = Diagnostic::error("not a type").at(&source, Span::from(18..23)).help("write i32");
        assert_eq!(diagnostic.to_string(), "k.ll:2: not a type");
        insta::assert_snapshot!(anstream::adapter::strip_str(&diagnostic.render()), @r"
        error: not a type
         --> k.ll:2:13
          |
        2 | second �[0m wrong line
          |             ^^^^^
          |
          = help: write i32
        ");
    }
}
