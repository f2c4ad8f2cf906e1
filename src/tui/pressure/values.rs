//! What is live at the cursor: a row for each variable or source line, and under it, its values.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::analysis::{InstIndex, LiveValue};
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Row, left, muted, plain, row, shorten, span};
use crate::tui::theme;
use crate::tui::trace::{Group, Trace};
use crate::tui::viewport::Viewport;

/// From this width on there is a column for the registers.
const ROOMY: usize = 42;
/// Names keep this many columns before the bars get any.
const NAME_ROOM: usize = 16;

struct Columns {
    name: usize,
    /// The bar of the largest row, and how many registers that is.
    bar: usize,
    largest: usize,
    position: usize,
    registers: bool,
}

impl Columns {
    fn line(&self, (name, style): (&str, Style), share: usize, cells: [String; 4], passing: bool) -> Row {
        let [dwords, registers, written, read] = cells;
        let Columns { name: width, position, .. } = *self;
        row([
            span(left(&shorten(name, width), width), style),
            span(
                format!("{:>1$}", "■".repeat(share), self.bar),
                if style == theme::STRONG { theme::ACCENT } else { style },
            ),
            plain(format!("{dwords:>5}")),
            muted(if self.registers { format!(" {registers:>10}") } else { String::new() }),
            muted(format!(" {written:>position$} {read:>position$}")),
            span(if passing { " ↻" } else { "" }, theme::WARNING),
        ])
    }

    /// Of several values: the first to be written, and the next to be read.
    fn of(&self, trace: &Trace, name: &str, members: &[LiveValue], at: InstIndex) -> Row {
        let show = |position: Option<InstIndex>| position.map_or("-".into(), |at| at.to_string());
        let colors: Vec<Style> = members.iter().map(|live| trace.color(live.occupant)).collect();
        let style = colors.first().copied().filter(|first| colors.iter().all(|color| color == first));
        let registers = match members {
            [only] => trace.occupant_registers(only.occupant).unwrap_or_default(),
            _ => format!("{} values", members.len()),
        };
        let dwords = members.iter().map(|live| live.dwords as usize).sum::<usize>();
        let cells = [
            dwords.to_string(),
            registers,
            show(members.iter().filter_map(|live| live.written).min()),
            show(members.iter().filter_map(|live| live.next_use).min_by_key(|&read| (read < at, read))),
        ];
        let share = (dwords * self.bar.saturating_sub(1)).div_ceil(self.largest.max(1));
        let name = (name, style.unwrap_or(theme::STRONG));
        self.line(name, share, cells, members.iter().all(|live| live.live_through))
    }
}

/// Gives whether there is more below.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    (trace, at): (&Trace, InstIndex),
    groups: &[Group],
    unfolded: bool,
    viewport: &Viewport,
) -> bool {
    let (width, position) = (size(area).0, trace.positions().to_string().len().max(3));
    let registers = width >= ROOMY;
    let room = width.saturating_sub(9 + 2 * position + if registers { 11 } else { 0 });
    let bar = if room < NAME_ROOM + 5 { 0 } else { (room - NAME_ROOM).min(14) };
    let largest = groups.first().map_or(0, Group::dwords) as usize;
    let columns = Columns { name: room - bar, bar, largest, position, registers };
    let header = columns.line(("", theme::MUTED), 0, ["regs", "in", "def", "use"].map(String::from), false);
    canvas.put(area, 0, 0, header.style(theme::MUTED));

    let mut rows: Vec<(String, &[LiveValue])> = Vec::new();
    for group in groups {
        rows.push((group.name.clone(), &group.members));
        if unfolded && group.members.len() > 1 {
            rows.extend(
                group
                    .members
                    .chunks(1)
                    .map(|one| (format!("  {}", trace.occupant_name(one[0].occupant)), one)),
            );
        }
    }
    let body = split_top(area, 1)[1];
    let window = viewport.window(rows.len(), size(body).1);
    for (y, (name, members)) in rows[window.clone()].iter().enumerate() {
        let place = canvas.put(body, 0, y, columns.of(trace, name, members, at));
        if let Some(written) = members.iter().filter_map(|live| live.written).min() {
            canvas.on_click(place, Command::Row(Motion::To(written.index())));
        }
    }
    canvas.scrollbar(body, window.clone(), rows.len());
    window.end < rows.len()
}
