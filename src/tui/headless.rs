//! The whole interface with no terminal and no threads, for tests, benchmarks and pictures.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::{App, Origin};
use crate::compile::Options;
use crate::source::Result;

/// The interface, and the screen that it last drew.
pub struct Headless {
    pub(super) app: App,
    screen: Buffer,
}

/// `Down`, `Enter`, `^C`, `q`.
fn key(name: &str) -> KeyEvent {
    let last = KeyCode::Char(name.chars().next_back().unwrap_or(' '));
    KeyEvent::from(match name {
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Tab" => KeyCode::Tab,
        "BackTab" => KeyCode::BackTab,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Bksp" => KeyCode::Backspace,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "Space" => KeyCode::Char(' '),
        _ if name.starts_with('^') => return KeyEvent::new(last, KeyModifiers::CONTROL),
        _ => last,
    })
}

/// The red, green and blue of one of our colours, from the fixed part of the 256-colour palette.
pub fn rgb(color: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Color::Indexed(cube @ 16..) => Some([36, 6, 1].map(|place| level((cube - 16) / place % 6))),
        _ => None,
    }
}

impl Headless {
    /// As `wavefit PATHS` starts, at 80x24, with all its work done.
    pub fn open(paths: &[PathBuf], options: Options) -> Result<Self> {
        let origin = Origin::new(paths);
        let opened = origin.open(&options, &|_, _| {});
        let app = App::new(origin, options, &opened)?;
        let mut headless = Headless { app, screen: Buffer::empty(Rect::new(0, 0, 80, 24)) };
        headless.settle();
        Ok(headless)
    }

    /// Changes the size of the screen.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.screen.resize(Rect::new(0, 0, width, height));
        self.settle()
    }

    /// Presses the keys of these names, and lets the work that each starts finish.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.strike(name).settle();
        }
        self
    }

    /// Presses one key and draws, as the drawing thread does: without waiting for any work.
    pub fn strike(&mut self, name: &str) -> &mut Self {
        self.send(&Event::Key(key(name)))
    }

    pub(super) fn send(&mut self, event: &Event) -> &mut Self {
        self.app.input(event);
        self.draw()
    }

    /// Does all the work that is waiting, and draws.
    pub fn settle(&mut self) -> &mut Self {
        while self.draw().app.worker.run_one() {
            while self.app.worker.run_one() {}
        }
        self
    }

    fn draw(&mut self) -> &mut Self {
        self.screen.reset();
        self.app.refresh();
        super::frame::draw(&mut self.app, &mut self.screen);
        self
    }

    /// The characters on the screen.
    pub fn text(&self) -> String {
        let line = |cells: &[Cell]| {
            let mut line = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            line.trim_end().to_owned() + "\n"
        };
        self.screen.content.chunks(self.screen.area.width.max(1).into()).map(line).collect()
    }

    /// The cells on the screen.
    pub fn screen(&self) -> &Buffer {
        &self.screen
    }
}
