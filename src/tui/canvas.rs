//! What panels draw on: the screen, and a record of what a click or the wheel does where.
//!
//! Everything is clipped to the area given, so no panel needs a least size.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::command::{Command, Motion};
use super::text::{self, Para, Row, muted, row, span};
use super::theme;
use super::viewport::Viewport;
use crate::source::Result;

/// Makes the command for a turn of the wheel.
pub type Wheel = fn(Motion) -> Command;

/// The parts of the last frame that answer the mouse. Later ones lie over earlier ones.
#[derive(Default)]
pub struct Hits {
    clicks: Vec<(Rect, Command)>,
    wheels: Vec<(Rect, Wheel)>,
}

impl Hits {
    pub fn click(&self, at: Position) -> Option<Command> {
        self.clicks.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, command)| command)
    }

    pub fn wheel(&self, at: Position, motion: Motion) -> Option<Command> {
        self.wheels.iter().rfind(|(area, _)| area.contains(at)).map(|(_, command)| command(motion))
    }
}

pub struct Canvas<'a> {
    pub screen: &'a mut Buffer,
    pub hits: Hits,
    /// Counts up while work is running.
    pub tick: usize,
}

/// A length on the screen.
pub fn cells(length: usize) -> u16 {
    length.try_into().unwrap_or(u16::MAX)
}

/// The first `height` rows of `area`, and the rest.
pub fn split_top(area: Rect, height: usize) -> [Rect; 2] {
    let height = cells(height).min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

/// All but the last `height` rows of `area`, and those.
pub fn split_bottom(area: Rect, height: usize) -> [Rect; 2] {
    split_top(area, usize::from(area.height).saturating_sub(height))
}

/// The first `width` columns of `area`, and the rest.
pub fn split_left(area: Rect, width: usize) -> [Rect; 2] {
    let width = cells(width).min(area.width);
    [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
}

/// `width` cells of row `y`, from column `x`, as far as they are inside `area`.
pub fn strip(area: Rect, x: usize, y: usize, width: usize) -> Rect {
    split_left(split_left(split_top(split_top(area, y)[1], 1)[0], x)[1], width)[0]
}

pub fn size(area: Rect) -> (usize, usize) {
    (area.width.into(), area.height.into())
}

/// The height of a panel of `width` that holds all of `prose`.
pub fn panel_height(prose: &[Para], width: u16) -> usize {
    2 + prose.iter().map(|para| para.height(width.saturating_sub(4))).sum::<usize>()
}

impl Canvas<'_> {
    /// Writes at column `x` and row `y` of `area`, and gives the cells that it took.
    pub fn put(&mut self, area: Rect, x: usize, y: usize, text: impl Into<Row>) -> Rect {
        let text = text.into();
        let place = strip(area, x, y, text.width());
        text.render(place, self.screen);
        place
    }

    /// Writes against the right edge.
    pub fn put_right(&mut self, area: Rect, y: usize, text: impl Into<Row>) -> Rect {
        let text = text.into();
        self.put(area, usize::from(area.width).saturating_sub(text.width()), y, text)
    }

    pub fn cell(&mut self, area: Rect, x: usize, y: usize, symbol: char, style: Style) {
        let place = strip(area, x, y, 1);
        if let Some(cell) = self.screen.cell_mut(place.as_position()).filter(|_| !place.is_empty()) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Writes a list's row `y`, which a click selects. The selected one is a bar across the area.
    pub fn item(&mut self, area: Rect, y: usize, text: Row, selected: bool, select: Command) {
        let whole = strip(area, 0, y, usize::MAX);
        self.put(area, 0, y, text::cut(text, size(area).0));
        if selected {
            self.screen.set_style(whole, theme::SELECTED);
            self.point_at(area, y);
        }
        self.on_click(whole, select);
    }

    /// Marks row `y` of a panel's inside, in the panel's margin.
    pub fn point_at(&mut self, inside: Rect, y: usize) {
        self.cell(Rect { x: inside.x.saturating_sub(1), ..inside }, 0, y, '▸', theme::HEADING);
    }

    pub fn on_click(&mut self, area: Rect, command: Command) {
        self.hits.clicks.push((area, command));
    }

    pub fn on_wheel(&mut self, area: Rect, command: Wheel) {
        self.hits.wheels.push((area, command));
    }

    /// Draws a border with a title and, after it, `notes` for as long as they fit. Gives the inside.
    pub fn panel(&mut self, area: Rect, title: &str, notes: &[Span<'static>]) -> Rect {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme::BORDER)
            .render(area, self.screen);
        let top = area.inner(Margin::new(1, 0));
        let room = usize::from(top.width).saturating_sub(2);
        let mut spans = vec![span(format!(" {} ", text::clip(title, room)), theme::HEADING)];
        for note in notes {
            if spans.iter().map(Span::width).sum::<usize>() + note.width() + 1 > room {
                break;
            }
            spans.extend([muted("· "), note.clone(), muted(" ")]);
        }
        self.over(top, 0, 0, row(spans));
        area.inner(Margin::new(2, 1))
    }

    /// Writes on a panel's bottom border, at the right.
    pub fn footnote(&mut self, area: Rect, note: Row) {
        let note = row([muted(" ")].into_iter().chain(note).chain([muted(" ")]));
        let border = area.inner(Margin::new(1, 0));
        let (width, height) = size(border);
        if let Some(x) = width.checked_sub(note.width()) {
            self.over(border, x, height.saturating_sub(1), note);
        }
    }

    /// Like [`Canvas::put`], but without taking on the style of what was there.
    pub fn over(&mut self, area: Rect, x: usize, y: usize, text: impl Into<Row>) -> Rect {
        let text = text.into();
        Clear.render(strip(area, x, y, text.width()), self.screen);
        self.put(area, x, y, text)
    }

    /// A panel over everything else, in the middle of `area`. A click beside it closes it.
    pub fn popup(&mut self, area: Rect, width: usize, height: usize, title: &str) -> Rect {
        let popup = area.centered(Constraint::Length(cells(width)), Constraint::Length(cells(height)));
        self.screen.set_style(area, theme::FADED);
        Clear.render(popup, self.screen);
        self.hits = Hits::default();
        self.on_click(area, Command::Back);
        self.on_click(popup, Command::Row(Motion::Stay));
        self.on_wheel(area, Command::Row);
        self.panel(popup, title, &[])
    }

    /// Wrapped text, without its first `skipped` lines.
    fn prose_from(&mut self, mut area: Rect, prose: &[Para], mut skipped: usize) {
        for para in prose {
            let height = para.height(area.width);
            let [place, rest] = split_top(area, height.saturating_sub(skipped));
            if skipped == 0 {
                self.put(place, 0, 0, para.lead.clone());
            }
            let body = split_left(place, para.lead.width())[1];
            para.wrapped().scroll((cells(skipped), 0)).render(body, self.screen);
            (area, skipped) = (rest, skipped.saturating_sub(height));
        }
    }

    pub fn prose(&mut self, area: Rect, prose: &[Para]) {
        self.prose_from(area, prose, 0);
    }

    /// Wrapped text that scrolls inside a panel. True if there is more below.
    pub fn scrolling(&mut self, inside: Rect, prose: &[Para], viewport: &Viewport) -> bool {
        let length = prose.iter().map(|para| para.height(inside.width)).sum();
        let window = viewport.window(length, inside.height.into());
        self.prose_from(inside, prose, window.start);
        self.scrollbar(inside, window.clone(), length);
        window.end < length
    }

    /// A panel of text that `keys` and the wheel scroll.
    pub fn page(&mut self, area: Rect, title: &str, prose: &[Para], scroll: (&Viewport, &str, Wheel)) {
        let (viewport, keys, wheel) = scroll;
        let inside = self.panel(area, title, &[]);
        if self.scrolling(inside, prose, viewport) {
            self.footnote(area, text::hint(keys, "more"));
        }
        self.on_wheel(area, wheel);
    }

    /// A bar that rises from the foot of column `x` to `value` out of `top`. It is `fill` below its tip.
    pub fn bar(&mut self, area: Rect, x: usize, (value, top): (u32, u32), fill: char, style: Style) {
        const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let rows = usize::from(area.height);
        let eighths = (value.min(top) as usize * rows * 8).div_ceil(top.max(1) as usize);
        let Some(below) = eighths.checked_sub(1) else { return };
        (0..below / 8).for_each(|level| self.cell(area, x, rows - 1 - level, fill, style));
        self.cell(area, x, rows - 1 - below / 8, EIGHTHS[below % 8], style);
    }

    /// Writes each label at its column, unless it would run into the one before or off the edge.
    pub fn labels(&mut self, area: Rect, y: usize, labels: impl IntoIterator<Item = (usize, String)>) {
        let mut free = 0;
        for (x, label) in labels {
            if x >= free && x + label.len() <= size(area).0 {
                free = x + label.len() + 1;
                self.put(area, x, y, muted(label));
            }
        }
    }

    /// Like [`Canvas::cell`], but only where nothing is drawn yet.
    pub fn behind(&mut self, area: Rect, x: usize, y: usize, symbol: char, style: Style) {
        if self.screen.cell(strip(area, x, y, 1).as_position()).is_some_and(|cell| *cell == Cell::EMPTY) {
            self.cell(area, x, y, symbol, style);
        }
    }

    /// Thickens a panel's right border beside the part of its content that is shown.
    pub fn scrollbar(&mut self, inside: Rect, shown: Range<usize>, length: usize) {
        let rows = usize::from(inside.height);
        if shown.len() >= length || inside.is_empty() {
            return;
        }
        let thumb = (shown.len() * rows / length).max(1);
        let top = (shown.start * (rows - thumb)).div_ceil(length - shown.len());
        let border = Rect { x: inside.right() + 1, width: 1, ..inside };
        (top..top + thumb).for_each(|y| self.cell(border, 0, y, '┃', theme::ACCENT));
    }

    pub fn spinner(&self) -> Span<'static> {
        span(["◐", "◓", "◑", "◒"][self.tick % 4], theme::ACCENT)
    }

    /// The result of a task. Until there is one, a panel that says what is going on or why it failed.
    pub fn result<'t, T>(&mut self, area: Rect, title: &str, result: Option<&'t Result<T>>) -> Option<&'t T> {
        let prose = match result {
            Some(Ok(value)) => return Some(value),
            Some(Err(diagnostic)) => text::reason(diagnostic),
            None => vec![self.working().into()],
        };
        self.notice(area, title, &prose);
        None
    }

    pub fn working(&self) -> Row {
        row([self.spinner(), muted(" working…")])
    }

    /// A panel that holds only a message.
    pub fn notice(&mut self, area: Rect, title: &str, prose: &[Para]) {
        let inside = self.panel(area, title, &[]);
        self.prose(inside, prose);
    }
}
