//! Tests that send keys to the whole interface and read its screen. None of them finds an llc.
//!
//! Record the snapshots again with `INSTA_UPDATE=always cargo test --lib tui`.

mod inputs;
mod lessons;
mod random;
mod tabs;

use std::path::PathBuf;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::headless::Headless;
use crate::compile::{Options, Route};

/// The examples, for no path.
fn open(paths: &[&str]) -> Headless {
    let options = Options { route: Some(Route::Builtin), llc: Some("none".into()), ..Options::default() };
    Headless::open(&paths.iter().map(PathBuf::from).collect::<Vec<_>>(), options).unwrap()
}

impl Headless {
    /// Whether the screen has these words, though they may run over the end of a panel's line.
    fn has(&self, words: &str) -> bool {
        let text = self.text().replace(['│', '┃'], " ");
        text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.has(words), "no `{words}` in\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.has(words), "`{words}` in\n{}", self.text());
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks on the first place that has this word.
    fn click(&mut self, word: &str) -> &mut Self {
        let text = self.text();
        let (row, before) =
            (0..).zip(text.lines()).find_map(|(row, line)| Some((row, line.split_once(word)?.0))).unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), before.chars().count() as u16, row).settle()
    }

    fn reload(&mut self) -> &mut Self {
        self.app.reload();
        self.settle()
    }
}
