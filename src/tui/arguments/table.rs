//! What a kernel is given at entry, a row each.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Arguments, Item};
use crate::abi::{InputKind, Layout, NotPreloaded};
use crate::report::arguments::{input_place, place};
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Row, left, muted, plain, row, span, widest};
use crate::tui::theme;

const HEADER: [&str; 6] = [" ", "name", "type", "byte", "in", ""];
/// The widest that each column gets.
const MOST: [usize; 6] = [1, 22, 23, 5, 18, 40];

type Cells = [Span<'static>; 6];

/// A reason in a few words; the panel beside the table has the sentence.
fn in_brief(reason: NotPreloaded) -> String {
    match reason {
        NotPreloaded::NoFreeSgprs { needed, free, .. } => format!("needs {needed}, {free} free"),
        NotPreloaded::EarlierNotPreloaded { .. } => "blocked".into(),
        NotPreloaded::Unknown => String::new(),
        other => other.code().replace('_', " "),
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
        Some(ty) if written.is_some_and(|it| it.inreg) => format!("{ty} inreg"),
        Some(ty) => ty.to_string(),
        None => format!("{} bytes", argument.size_bytes),
    };
    let (mark, note) = match argument.reason {
        None if argument.read == Some(false) && !argument.hidden => {
            (span("✓", theme::GOOD), span("never read", theme::WARNING))
        }
        None => (span("✓", theme::GOOD), plain("")),
        Some(
            why @ (NotPreloaded::NotRequested | NotPreloaded::TargetUnsupported | NotPreloaded::Unknown),
        ) => (muted("○"), muted(in_brief(why))),
        Some(why) => (span("✗", theme::BAD), span(in_brief(why), theme::BAD)),
    };
    let name = span(&argument.label, tab.hue(index).bold());
    [mark, name, plain(ty), muted(format!("{:>4}", argument.offset_bytes)), plain(place(argument)), note]
}

pub fn draw(canvas: &mut Canvas, area: Rect, tab: &Arguments, layout: &Layout) {
    let items = tab.items();
    let cells = |&item: &Item| match item {
        Item::Input(kind) => input_cells(tab, layout, kind),
        Item::Argument(index) => argument_cells(tab, layout, index),
    };
    let rows: Vec<Cells> = items.iter().map(cells).collect();
    let mut widths: [usize; 6] = std::array::from_fn(|column| {
        widest(rows.iter().map(|cells| &cells[column].content), HEADER[column].len(), MOST[column])
    });
    // Names and types give way to the places and the reasons.
    let excess = (widths.iter().sum::<usize>() + 9).saturating_sub(size(area).0);
    widths[1] -= excess.div_ceil(2).min(widths[1].saturating_sub(12));
    widths[2] -= (excess / 2).min(widths[2].saturating_sub(10));
    let line = |cells: &Cells| -> Row {
        let padded = cells.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            span(left(&cell.content, width) + if column == 0 { " " } else { "  " }, cell.style)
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
