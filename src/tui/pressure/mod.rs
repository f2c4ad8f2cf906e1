//! The Pressure tab: how many registers are live along the code, and which.
//!
//! ```text
//! ╭ Live vector registers ─────────────╮
//! ╭ Code ─────────────╮╭ Live here ────╮
//! ╭ Source ───────────╮│               │
//! ```

pub mod chart;
pub mod code;
mod values;

use std::cell::Cell;

use ratatui::layout::Rect;

use super::canvas::{Canvas, panel_height, size, split_bottom, split_left, split_top};
use super::command::{Command, Motion};
use super::subject::Subject;
use super::text::{aside, hint, marked, muted, plain, row, span};
use super::theme;
use super::trace::{Group, Side, Trace};
use super::viewport::Viewport;
use crate::analysis::InstIndex;
use crate::report::arguments::file_and_line;

#[derive(Default)]
pub struct Pressure {
    side: Side,
    /// `None` is the highest peak.
    cursor: Option<usize>,
    unfolded: bool,
    code: Viewport,
    values: Viewport,
    chart_columns: Cell<usize>,
}

/// The next of `positions` after `from`, or with [`Motion::Back`] before it, going round at the end.
pub fn next_among(positions: &[usize], from: usize, motion: Motion) -> Option<usize> {
    let next = match motion {
        Motion::Back => positions.iter().rfind(|&&at| at < from).or(positions.last()),
        _ => positions.iter().find(|&&at| at > from).or(positions.first()),
    };
    next.copied()
}

/// The chart in its panel. Gives its number of columns.
pub fn draw_chart(
    canvas: &mut Canvas,
    area: Rect,
    subject: &Subject,
    trace: &Trace,
    side: Side,
    cursor: Option<usize>,
) -> usize {
    let peak = trace.pressure(side).iter().copied().max().unwrap_or(0);
    let unspilled = trace.scan.as_ref().map_or(0, |scan| match side {
        Side::Vector => scan.allocated.allocation.peak_vector.dwords,
        Side::Scalar => scan.allocated.allocation.peak_scalar.dwords,
    });
    let before = if unspilled > peak { format!(" ({unspilled} before spilling)") } else { String::new() };
    let unmoved = trace.moves.as_ref().and_then(|moves| moves.before(side).iter().max());
    let before = unmoved.map_or(before, |unmoved| format!(" (░ {unmoved} before rescheduling)"));
    let notes = [plain(format!("peak {peak}{before}")), trace.whose(), subject.target(), subject.name()];
    let inside = canvas.panel(area, &format!("Live {}", side.name()), &notes);
    if !trace.approximate.is_empty() {
        let note = format!("approximate: {}", trace.approximate.join(", "));
        canvas.footnote(
            area,
            span(super::text::clip(&note, size(inside).0.saturating_sub(2)), theme::WARNING).into(),
        );
    }
    chart::draw(canvas, inside, trace, side, cursor)
}

impl Pressure {
    /// Starts at the first instruction, and not at the peak.
    pub fn at_start() -> Self {
        Pressure { cursor: Some(0), ..Pressure::default() }
    }

    pub fn cursor(&self, trace: &Trace) -> usize {
        let peak = trace.peaks(self.side).first().map_or(0, |&at| at.index());
        self.cursor.unwrap_or(peak).min(trace.positions().saturating_sub(1))
    }

    fn peak_rank(&self, trace: &Trace) -> Option<usize> {
        trace.peaks(self.side).iter().position(|&at| at.index() == self.cursor(trace))
    }

    pub fn apply(&mut self, command: Command, trace: &Trace) -> Option<String> {
        let (from, positions) = (self.cursor(trace), trace.positions());
        match command {
            Command::Row(motion) => self.cursor = Some(self.code.moved(motion, from, positions)),
            Command::Column(motion) => {
                let stride = positions.div_ceil(self.chart_columns.get().max(1));
                self.cursor = Some(motion.striding(from, positions.saturating_sub(1), stride));
            }
            Command::Peak(motion) => {
                let peaks = trace.peaks(self.side);
                let rank = self.peak_rank(trace).map_or(0, |rank| motion.around(rank, peaks.len()));
                self.cursor = peaks.get(rank).map(|&at| at.index());
                return (self.cursor == Some(from)).then(|| "This is the only peak.".into());
            }
            Command::Spill(motion) => {
                let is_moved = |at| trace.moves.as_ref().is_some_and(|moves| moves.notes.contains_key(&at));
                let marked: Vec<usize> =
                    (0..positions).filter(|&at| trace.marks[at].is_some() || is_moved(at)).collect();
                match next_among(&marked, from, motion) {
                    None => return Some("This code has no spill, reload or AGPR copy.".into()),
                    next => self.cursor = next,
                }
            }
            Command::SwitchFile => self.side = self.side.other(),
            Command::Toggle => self.unfolded ^= true,
            Command::Detail(motion) => self.values.scroll(motion),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, subject: &Subject, trace: &Trace) {
        let (height, cursor) = (size(area).1, self.cursor(trace));
        let [top, rest] = split_top(area, (height * 2 / 5).min(16));
        self.chart_columns.set(draw_chart(canvas, top, subject, trace, self.side, Some(cursor)));
        canvas.on_wheel(top, Command::Column);
        let Some(moves) = &trace.moves else { return self.draw_code(canvas, rest, trace) };
        let summary = aside(&format!("Here {}.", moves.summary));
        // The summary sets the height, so that the panel stays still as the cursor moves.
        let [rest, panel] =
            split_bottom(rest, panel_height(std::slice::from_ref(&summary), area.width).max(4));
        let words = match moves.notes.get(&cursor) {
            Some(note) => marked("»", theme::CHANGED, &format!("{note}.")),
            None => summary,
        };
        self.draw_code(canvas, rest, trace);
        let inside = canvas.panel(panel, "Rescheduled", &[]);
        canvas.prose(inside, &[words]);
        canvas.footnote(panel, hint("m", "next move"));
    }

    /// All but the chart.
    pub fn draw_code(&self, canvas: &mut Canvas, area: Rect, trace: &Trace) {
        let (width, cursor) = (size(area).0, self.cursor(trace));
        let at = InstIndex::new(cursor);
        let [left, right] = split_left(area, width - (width * 4 / 9).clamp(34, 62).min(width / 2));
        let source_rows = if trace.sources.any_found() { (size(left).1 / 3).max(3) } else { 0 };
        let [listing, source] = split_bottom(left, source_rows);
        let rank = self
            .peak_rank(trace)
            .map(|rank| plain(format!("peak {} of {}", rank + 1, trace.peaks(self.side).len())));
        let line = trace.sources.line(at).filter(|_| source_rows == 0).map(|line| muted(file_and_line(line)));
        let notes: Vec<_> = rank.into_iter().chain(line).collect();
        code::draw(canvas, listing, &notes, (trace, self.side), (cursor, &self.code, Command::Row));
        if source_rows > 0 {
            code::draw_source(canvas, source, trace, at);
        }
        self.draw_values(canvas, right, trace, at);
    }

    fn draw_values(&self, canvas: &mut Canvas, area: Rect, trace: &Trace, at: InstIndex) {
        let groups = trace.live_at(self.side, at);
        let live: u32 = groups.iter().map(Group::dwords).sum();
        let passing: u32 = groups
            .iter()
            .flat_map(|group| &group.members)
            .filter(|live| live.live_through)
            .map(|live| live.dwords)
            .sum();
        let inside = canvas.panel(area, "Live here", &[plain(format!("{live} {}", self.side.name()))]);
        let more = values::draw(canvas, inside, (trace, at), &groups, self.unfolded, &self.values);
        canvas.on_wheel(area, Command::Detail);
        let mut note = Vec::new();
        if passing > 0 {
            let words = if size(area).0 > 48 { "only passing through the loop" } else { "idle in loop" };
            note.push(span(format!("↻ {passing} {words}{}", if more { "  " } else { "" }), theme::WARNING));
        }
        note.extend(hint("K J", "more").into_iter().filter(|_| more));
        if !note.is_empty() {
            canvas.footnote(area, row(note));
        }
    }
}
