//! The interactive interface.
//!
//! A key or a click becomes a [`command::Command`], [`app::App`] applies it to its state, and each panel
//! draws that state on a [`canvas::Canvas`]. Drawing never waits: slow work is a [`work::Task`], started by
//! the first panel that wants its result. Users' text reaches the screen only through [`text`].

mod app;
mod arguments;
mod canvas;
mod command;
mod compare;
mod figures;
mod frame;
#[cfg(any(test, feature = "internals"))]
pub mod headless;
mod inputs;
mod keys;
mod learn;
mod list;
mod pages;
mod picker;
mod pressure;
mod registers;
mod subject;
mod summary;
mod tabs;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod trace;
mod viewport;
mod watch;
mod what_if;
mod work;

pub use app::App;
pub use inputs::Origin;
pub use learn::{Course, Progress};
pub use terminal::{restore, show};
