//! A function's source beside the machine code that the compiler made of it.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::analysis::InstIndex;
use crate::report::arguments::file_name;
use crate::source::Source;
use crate::tui::canvas::{Canvas, size, split_left};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Row, muted, plain, row, span, widest};
use crate::tui::theme;
use crate::tui::trace::{Side, Trace};
use crate::tui::viewport::Viewport;

/// The half that has the cursor. The other marks what belongs to its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Source,
    Code,
}

pub struct SideBySide {
    file: String,
    lines: Vec<String>,
    half: Half,
    /// An index into the function's lines or its instructions.
    cursor: usize,
    source: Viewport,
    code: Viewport,
}

fn instructions(trace: &Trace) -> Vec<InstIndex> {
    (0..trace.positions()).map(InstIndex::new).filter(|&at| trace.inst(at).is_some()).collect()
}

/// `writes v1 · reads v0, s[4:5]`.
fn operands(trace: &Trace, at: InstIndex) -> Option<Row> {
    let inst = trace.inst(at)?;
    let named = |verb: &str, writes: bool| {
        let operands = inst.registers().filter(|operand| operand.is_def() == writes);
        let names = operands
            .filter_map(|operand| Some(operand.first_register()?.tuple(operand.part.dwords()).to_string()));
        names.reduce(|first, second| format!("{first}, {second}")).map(|names| format!("{verb} {names}"))
    };
    let parts = [named("writes", true), named("reads", false)].into_iter().flatten();
    parts.reduce(|first, second| format!("{first} · {second}")).map(|text| muted(text).into())
}

impl SideBySide {
    pub fn new(source: &Source, half: Half) -> Self {
        let lines = source.text.lines().map(|line| line.replace('\t', "    ")).collect();
        let file = file_name(&source.name).to_owned();
        SideBySide { file, lines, half, cursor: 0, source: Viewport::default(), code: Viewport::default() }
    }

    /// The index of the line that an instruction comes from, if that is in this file.
    fn line_of(&self, trace: &Trace, at: InstIndex) -> Option<usize> {
        let line = trace.sources.line(at).filter(|line| file_name(&line.file) == self.file)?;
        (line.line as usize).checked_sub(1).filter(|&index| index < self.lines.len())
    }

    /// The function's lines: from the blank line before its first instruction to its last.
    pub fn extent(&self, trace: &Trace) -> Range<usize> {
        let lines = || instructions(trace).into_iter().filter_map(|at| self.line_of(trace, at));
        let (Some(first), Some(last)) = (lines().min(), lines().max()) else { return 0..0 };
        self.lines[..first].iter().rposition(|line| line.trim().is_empty()).map_or(0, |blank| blank + 1)
            ..last + 1
    }

    /// The instruction at the cursor, when that is in the code.
    pub fn selected(&self, trace: &Trace) -> Option<InstIndex> {
        instructions(trace).get(self.cursor).copied()
    }

    pub fn go(&mut self, motion: Motion, trace: &Trace) {
        self.cursor = match self.half {
            Half::Source => self.source.moved(motion, self.cursor, self.extent(trace).len()),
            Half::Code => self.code.moved(motion, self.cursor, instructions(trace).len()),
        };
    }

    /// Lines that the function of `original` lacks are shown as changed.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, trace: &Trace, original: Option<&Trace>) {
        let (extent, instructions) = (self.extent(trace), instructions(trace));
        let current = match self.half {
            Half::Source => Some(extent.start + self.cursor),
            Half::Code => self.selected(trace).and_then(|at| self.line_of(trace, at)),
        };
        let most = if self.half == Half::Source { size(area).0 * 3 / 5 } else { size(area).0 * 9 / 20 };
        let [left, right] = split_left(area, (widest(&self.lines, 16, 60) + 4).min(most));
        canvas.on_wheel(area, Command::Row);

        let inside = canvas.panel(left, "Source", &[muted(&self.file)]);
        let original = original.map(|original| &self.lines[self.extent(original)]);
        let near = current.unwrap_or(0).saturating_sub(extent.start);
        let window = self.source.around(near, extent.len(), size(inside).1);
        for (y, offset) in window.clone().enumerate() {
            let (text, is_current) =
                (&self.lines[extent.start + offset], current == Some(extent.start + offset));
            let is_changed = original.is_some_and(|original| !original.contains(text));
            let style = if is_changed {
                theme::CHANGED
            } else if is_current {
                theme::STRONG
            } else {
                theme::TEXT
            };
            let select =
                Command::Row(if self.half == Half::Source { Motion::To(offset) } else { Motion::Stay });
            canvas.item(inside, y, span(text, style).into(), is_current && self.half == Half::Source, select);
            if is_current {
                canvas.point_at(inside, y);
            } else if is_changed {
                canvas.cell(Rect { x: inside.x.saturating_sub(1), ..inside }, 0, y, '+', theme::CHANGED);
            }
        }
        canvas.scrollbar(inside, window, extent.len());

        let inside = canvas.panel(right, "Live VGPRs, and machine code", &[]);
        let belongs = |at: InstIndex| current.is_some() && self.line_of(trace, at) == current;
        let near = match self.half {
            Half::Source => instructions.iter().position(|&at| belongs(at)).unwrap_or(0),
            Half::Code => self.cursor,
        };
        let window = self.code.around(near, instructions.len(), size(inside).1);
        for (y, index) in window.clone().enumerate() {
            let at = instructions[index];
            let (count, text) = (trace.pressure(Side::Vector)[at.index()], trace.text(at));
            let line = row([
                muted(format!("{count:3} ")),
                if belongs(at) { span(text, theme::HEADING) } else { plain(text) },
            ]);
            let select = Command::Row(if self.half == Half::Code { Motion::To(index) } else { Motion::Stay });
            canvas.item(inside, y, line, self.half == Half::Code && index == self.cursor, select);
        }
        canvas.scrollbar(inside, window, instructions.len());
        if let Some(note) =
            self.selected(trace).filter(|_| self.half == Half::Code).and_then(|at| operands(trace, at))
        {
            canvas.footnote(right, note);
        }
    }
}
