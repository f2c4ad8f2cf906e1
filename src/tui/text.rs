//! Styled text. Every span is made here, which is what keeps users' escape sequences off the terminal.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme;
use crate::report::arguments::file_name;
use crate::report::findings::WordedFix;
use crate::source::{Diagnostic, printable};

pub type Row = Line<'static>;

pub fn span(text: impl AsRef<str>, style: Style) -> Span<'static> {
    Span::styled(printable(text.as_ref()).into_owned(), style)
}

pub fn plain(text: impl AsRef<str>) -> Span<'static> {
    span(text, theme::TEXT)
}

pub fn muted(text: impl AsRef<str>) -> Span<'static> {
    span(text, theme::MUTED)
}

pub fn row(spans: impl IntoIterator<Item = Span<'static>>) -> Row {
    spans.into_iter().collect()
}

/// A sentence in which what stands between backticks is set as code.
pub fn sentence(text: &str, style: Style) -> Row {
    let style = |index: usize| if index % 2 == 1 { style.patch(theme::CODE) } else { style };
    row(text.split('`').enumerate().map(|(index, part)| span(part, style(index))))
}

/// A key, and what it does.
pub fn hint(key: &str, action: &str) -> Row {
    row([span(key, theme::KEY), muted(format!(" {action}"))])
}

/// A paragraph with a prefix, `lead`. Wrapped lines are indented by its width.
#[derive(Clone, Default)]
pub struct Para {
    pub lead: Span<'static>,
    pub text: Row,
}

impl Para {
    pub fn wrapped(&self) -> Paragraph<'static> {
        Paragraph::new(self.text.clone()).wrap(Wrap { trim: false })
    }

    pub fn height(&self, width: u16) -> usize {
        let lead = self.lead.width().try_into().unwrap_or(u16::MAX);
        self.wrapped().line_count(width.saturating_sub(lead)).max(1)
    }
}

impl From<Row> for Para {
    fn from(text: Row) -> Self {
        Para { lead: Span::default(), text }
    }
}

pub fn para(text: &str) -> Para {
    sentence(text, theme::TEXT).into()
}

/// A paragraph that matters less.
pub fn aside(text: &str) -> Para {
    sentence(text, theme::MUTED).into()
}

/// A sentence after a mark, which carries the meaning where there is no colour.
pub fn marked(mark: &str, style: Style, text: &str) -> Para {
    Para { lead: span(format!("{mark} "), style.bold()), text: sentence(text, theme::TEXT) }
}

/// A sentence after a tick or a cross.
pub fn verdict(good: bool, text: &str) -> Para {
    if good { marked("✓", theme::GOOD, text) } else { marked("✗", theme::BAD, text) }
}

/// Why something is missing, and the next step.
pub fn reason(diagnostic: &Diagnostic) -> Vec<Para> {
    let help =
        diagnostic.help.iter().flat_map(|help| help.lines()).map(|help| marked("→", theme::ACCENT, help));
    [marked("!", theme::WARNING, &diagnostic.to_string())].into_iter().chain(help).collect()
}

/// A fix, and under it how each toolchain spells it.
pub fn fix(fix: &WordedFix) -> Vec<Para> {
    let action = Para {
        lead: span("  → ", theme::ACCENT),
        text: sentence(&format!("{} {}", fix.action, fix.result), theme::TEXT),
    };
    let spelling = |(label, spelling): &(&str, String)| Para {
        lead: muted(format!("    {label:7} ")),
        text: span(spelling, theme::CODE).into(),
    };
    let note = |note: &String| Para { lead: plain("    "), text: sentence(note, theme::MUTED) };
    [action].into_iter().chain(fix.spellings.iter().map(spelling)).chain(fix.notes.iter().map(note)).collect()
}

/// What tells `path` from `other`: its file's name, or else all after the folders that they share.
pub fn telling_part<'a>(path: &'a str, other: &str) -> &'a str {
    let mut folders = path.rmatch_indices(['/', '\\']).map(|(at, _)| at + 1);
    match file_name(path) == file_name(other) {
        true => &path[folders.find(|&end| other.starts_with(&path[..end])).unwrap_or(0)..],
        false => file_name(path),
    }
}

/// The leading characters that fit in `width` columns.
fn fitting(characters: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    characters.scan(0, move |used, character| {
        *used += character.width().unwrap_or(1);
        (*used <= width).then_some(character)
    })
}

/// `text` in at most `width` columns, cut at its end.
pub fn clip(text: &str, width: usize) -> String {
    match width {
        _ if text.width() <= width => text.to_owned(),
        0 | 1 => fitting(text.chars(), width).collect(),
        _ => fitting(text.chars(), width - 1).chain(['…']).collect(),
    }
}

/// `line` in at most `width` columns, so that it does not wrap.
pub fn cut(line: Row, width: usize) -> Row {
    if line.width() <= width {
        return line;
    }
    let mut room = width.saturating_sub(1);
    let kept = line.into_iter().map(|part| {
        let kept: String = fitting(part.content.chars(), room).collect();
        room = room.saturating_sub(part.width());
        span(kept, part.style)
    });
    row(kept.chain([muted("…")]))
}

/// `text` in at most `width` columns, cut in its middle: instances of a template differ at the end.
pub fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width || width < 5 {
        return clip(text, width);
    }
    let tail: Vec<char> = fitting(text.chars().rev(), width / 3).collect();
    fitting(text.chars(), width - width / 3 - 1).chain(['…']).chain(tail.into_iter().rev()).collect()
}

/// `text` in exactly `width` columns.
pub fn left(text: &str, width: usize) -> String {
    let text = clip(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// `text` in the middle of exactly `width` columns.
pub fn centered(text: &str, width: usize) -> String {
    left(&format!("{}{text}", " ".repeat(width.saturating_sub(text.width()) / 2)), width)
}

/// The width of the widest of `texts`, from `least` to `most`.
pub fn widest<S: AsRef<str>>(texts: impl IntoIterator<Item = S>, least: usize, most: usize) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).fold(least, usize::max).min(most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_both_its_ends() {
        assert_eq!(shorten("generate_kernel<philox4x32, double>", 24), "generate_kernel… double>");
        assert_eq!(shorten("行列の積を計算するカーネル", 12), "行列の…ネル");
        assert_eq!(left("行列の積", 6), "行列… ");
    }

    #[test]
    fn two_paths_are_told_apart_by_where_they_differ() {
        assert_eq!(telling_part("build/old/a.s", "build/new/b.s"), "a.s");
        assert_eq!(telling_part("build/old/a.s", "build/new/a.s"), "old/a.s");
    }
}
