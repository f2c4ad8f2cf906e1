//! The visible part of a list or a text. Only drawing knows how much fits, so it updates the state through `Cell`s.

use std::cell::Cell;
use std::ops::Range;

use super::command::Motion;

#[derive(Clone, Default)]
pub struct Viewport {
    top: Cell<usize>,
    rows: Cell<usize>,
}

impl Viewport {
    /// Where `motion` takes the selection of a list.
    pub fn moved(&self, motion: Motion, selected: usize, length: usize) -> usize {
        motion.within(selected, length.saturating_sub(1), self.rows.get())
    }

    /// The items to show in `rows`: those shown last time, if the selection is still well inside them.
    pub fn around(&self, selected: usize, length: usize, rows: usize) -> Range<usize> {
        let margin = rows / 4;
        let top = self.top.get().max((selected + margin + 1).saturating_sub(rows));
        self.top.set(top.min(selected.saturating_sub(margin)));
        self.window(length, rows)
    }

    /// Moves a text that has no selection.
    pub fn scroll(&mut self, motion: Motion) {
        self.top.set(motion.within(self.top.get(), usize::MAX, self.rows.get().saturating_sub(1)));
    }

    /// The lines to show in `rows`.
    pub fn window(&self, length: usize, rows: usize) -> Range<usize> {
        let top = self.top.get().min(length.saturating_sub(rows));
        self.top.set(top);
        self.rows.set(rows);
        top..length.min(top + rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_always_holds_the_selection() {
        let viewport = Viewport::default();
        for (rows, index) in (1..12).flat_map(|rows| [0, 19, 7, 8, 3, 18].map(|index| (rows, index))) {
            let window = viewport.around(index, 20, rows);
            assert!(window.contains(&index) && window.len() == rows, "{index} in {window:?}");
        }
    }
}
