//! The instructions around the cursor, and the source that they come from.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::analysis::{InstIndex, Occupant};
use crate::report::arguments::file_and_line;
use crate::tui::canvas::{Canvas, Wheel, size};
use crate::tui::command::Motion;
use crate::tui::text::{Row, clip, muted, plain, row, span};
use crate::tui::theme;
use crate::tui::trace::{Mark, Side, Trace};
use crate::tui::viewport::Viewport;

/// An instruction, with each value under its name and in its colour.
pub fn instruction(trace: &Trace, at: InstIndex) -> Vec<Span<'static>> {
    let text = trace.text(at);
    if trace.inst(at).is_none() {
        return vec![if text.starts_with(';') { muted(text) } else { span(text, theme::STRONG) }];
    }
    let mut parts = text.split('%');
    let mut spans: Vec<_> = parts.next().map(plain).into_iter().collect();
    for part in parts {
        let (number, rest) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
        match number.parse().ok().and_then(|number| trace.numbered(number)) {
            Some(value) => {
                spans.extend([span(trace.label(value), trace.color(Occupant::Value(value))), plain(rest)]);
            }
            None => spans.push(plain(format!("%{part}"))),
        }
    }
    spans
}

/// `in a loop with 2 spills, 4 reloads`.
fn loop_note(trace: &Trace, at: InstIndex) -> Option<Row> {
    let innermost = trace.loops(at).next()?;
    let counts = Mark::ALL.into_iter().zip(trace.loop_marks[innermost]).filter(|&(_, count)| count > 0);
    let counts = counts.map(|(mark, count)| {
        span(format!(" {}{count} {}", mark.symbol(), mark.names()[usize::from(count > 1)]), theme::WARNING)
    });
    let header = trace.block_name(trace.cfg.loops[innermost].header);
    let name = header.map_or("loop".into(), |header| format!("loop {header}"));
    Some(row([span(name, theme::ACCENT)].into_iter().chain(counts)))
}

/// The code in its panel, with what its loop spills. `go` is the command that moves the cursor.
pub fn draw(
    canvas: &mut Canvas,
    panel: Rect,
    notes: &[Span<'static>],
    (trace, side): (&Trace, Side),
    (cursor, viewport, go): (usize, &Viewport, Wheel),
) {
    let area = canvas.panel(panel, "Code", notes);
    let window = viewport.around(cursor, trace.positions(), size(area).1);
    let digits = trace.positions().to_string().len();
    for (y, index) in window.clone().enumerate() {
        let at = InstIndex::new(index);
        let edge = match trace.marks[index] {
            Some(mark) => span(mark.symbol().to_string(), theme::WARNING.bold()),
            None if trace.moves.as_ref().is_some_and(|moves| moves.notes.contains_key(&index)) => {
                span("»", theme::CHANGED)
            }
            None if trace.loops(at).next().is_some() => span("│", theme::ACCENT),
            None => plain(" "),
        };
        let margin =
            [muted(format!("{index:>digits$} ")), plain(format!("{:>3}", trace.pressure(side)[index])), edge];
        let line = row(margin.into_iter().chain(instruction(trace, at)));
        canvas.item(area, y, line, index == cursor, go(Motion::To(index)));
    }
    canvas.scrollbar(area, window, trace.positions());
    canvas.on_wheel(panel, go);
    if let Some(note) = loop_note(trace, InstIndex::new(cursor)) {
        canvas.footnote(panel, note);
    }
}

/// The source around the line of the instruction at `at`.
pub fn draw_source(canvas: &mut Canvas, area: Rect, trace: &Trace, at: InstIndex) {
    let line = trace.sources.line_near(at);
    let place: Vec<_> = line.iter().map(|&line| plain(file_and_line(line))).collect();
    let inside = canvas.panel(area, "Source", &place);
    let Some(line) = line else { return };
    let (text, (width, height)) = (trace.sources.text(line.file), size(inside));
    if text.is_empty() {
        canvas.put(inside, 0, 0, muted("This file was not found."));
    }
    let here = line.line as usize - 1;
    let first = here.saturating_sub(height / 2).min(text.len().saturating_sub(height));
    let shown = text.iter().enumerate().skip(first).take(height);
    let indents = shown.clone().filter(|(_, text)| !text.trim().is_empty());
    let indent = indents.map(|(_, text)| text.len() - text.trim_start_matches(' ').len()).min().unwrap_or(0);
    for (y, (index, text)) in shown.enumerate() {
        let (mark, style) = if index == here { ("▸", theme::STRONG) } else { (" ", theme::MUTED) };
        let text = clip(text.get(indent..).unwrap_or_default(), width.saturating_sub(6));
        canvas.put(
            inside,
            0,
            y,
            row([muted(format!("{:>4}", index + 1)), span(format!("{mark} {text}"), style)]),
        );
    }
}
