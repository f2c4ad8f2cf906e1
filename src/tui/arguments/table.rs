//! What a kernel is given at entry, a row each.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Arguments, Item};
use crate::abi::{InputKind, Layout, NotPreloaded};
use crate::report::arguments::{input_place, place};
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Row, left, muted, plain, row, shorten, span, widest};
use crate::tui::theme;

const HEADER: [&str; 6] = [" ", "name", "type", "byte", "in", ""];
/// The widest that each column gets.
const MOST: [usize; 6] = [1, 26, 32, 5, 18, 40];
const GAPS: [usize; 6] = [1, 2, 2, 2, 2, 0];

type Cells = [Span<'static>; 6];

/// A reason in a few words; the panel beside the table has the sentence.
fn in_brief(reason: NotPreloaded) -> String {
    match reason {
        NotPreloaded::NoFreeSgprs { needed, free, .. } => format!("needs {needed}, {free} free"),
        NotPreloaded::AfterUnloaded { .. } => "blocked".into(),
        NotPreloaded::Unknown => String::new(),
        other => other.code().replace('_', " "),
    }
}

/// Whether an argument is preloaded, was refused, or was never in question.
pub fn mark(reason: Option<NotPreloaded>) -> (&'static str, Style) {
    match reason {
        None => ("✓", theme::GOOD),
        Some(NotPreloaded::NotRequested | NotPreloaded::TargetUnsupported | NotPreloaded::Unknown) => {
            ("○", theme::MUTED)
        }
        Some(_) => ("✗", theme::BAD),
    }
}

fn input_cells(tab: &Arguments, layout: &Layout, kind: InputKind) -> Cells {
    let is_unused = |edits: &super::Edits| !edits.now.signature.needed.contains(&kind);
    let droppable = InputKind::OPTIONAL.contains(&kind) && tab.edits.as_ref().is_some_and(is_unused);
    let (place, note) = match layout.input(kind) {
        Some(place) => (muted(input_place(kind, place)), if droppable { "unused" } else { "" }),
        None => (span("dropped", theme::CHANGED), ""),
    };
    [muted("·"), muted(kind.code()), muted("input"), plain(""), place, span(note, theme::WARNING)]
}

fn argument_cells(tab: &Arguments, layout: &Layout, index: usize) -> Cells {
    let argument = &layout.arguments[index];
    let written = tab.edits.as_ref().and_then(|edits| edits.now.signature.arguments.get(index));
    let ty = match &argument.ty {
        Some(ty) if argument.byref => format!("byref({ty})"),
        Some(ty) if written.is_some_and(|argument| argument.inreg) => format!("{ty} inreg"),
        Some(ty) => ty.to_string(),
        None => format!("{} bytes", argument.size_bytes),
    };
    let (mark, style) = mark(argument.reason);
    let note = match argument.reason {
        None if argument.read == Some(false) && !argument.hidden => span("never read", theme::WARNING),
        reason => span(reason.map_or(String::new(), in_brief), style),
    };
    let name = span(&argument.label, tab.hue(index).bold());
    [
        span(mark, style),
        name,
        plain(ty),
        muted(format!("{:>4}", argument.offset_bytes)),
        plain(place(argument)),
        note,
    ]
}

pub fn draw(canvas: &mut Canvas, area: Rect, tab: &Arguments, layout: &Layout) {
    let items = tab.items();
    let cells = |&item: &Item| match item {
        Item::Input(kind) => input_cells(tab, layout, kind),
        Item::Argument(index) => argument_cells(tab, layout, index),
    };
    let mut rows: Vec<Cells> = items.iter().map(cells).collect();
    let measure = |rows: &[Cells]| -> [usize; 6] {
        let cells = |column: usize| rows.iter().map(move |cells| &cells[column].content);
        std::array::from_fn(|column| widest(cells(column), HEADER[column].len(), MOST[column]))
    };
    let excess = |widths: [usize; 6]| widths.iter().chain(&GAPS).sum::<usize>().saturating_sub(size(area).0);
    // In a narrow panel, types and then names are shortened before the other columns are.
    if excess(measure(&rows)) > 0 {
        rows.iter_mut()
            .for_each(|cells| cells[2].content = cells[2].content.replace(" addrspace", "").into());
    }
    let mut widths = measure(&rows);
    widths[2] -= excess(widths).min(widths[2].saturating_sub(12));
    widths[1] -= excess(widths).min(widths[1].saturating_sub(12));
    let line = |cells: &Cells| -> Row {
        let padded =
            cells.iter().zip(widths).zip(GAPS).map(|((cell, width), gap)| {
                span(left(&shorten(&cell.content, width), width + gap), cell.style)
            });
        row(padded)
    };
    canvas.put(area, 0, 0, line(&HEADER.map(muted)));
    let body = split_top(area, 1)[1];
    let selected = items.iter().position(|&item| Some(item) == tab.selected).unwrap_or(0);
    let window = tab.table.around(selected, rows.len(), size(body).1);
    for (y, index) in window.clone().enumerate() {
        canvas.item(body, y, line(&rows[index]), index == selected, Command::Row(Motion::To(index)));
    }
    canvas.scrollbar(body, window, rows.len());
}
