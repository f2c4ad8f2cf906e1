//! Draws the pictures in `docs/pictures` from the real screens. It needs LLVM 22, for the compiler's figures.
//!
//! ```sh
//! cargo run --example pictures --features internals
//! ```

mod svg;

use std::error::Error;
use std::path::PathBuf;

use wavefit::internals::Headless;
use wavefit::internals::compile::Options;

const ATTENTION: &[&str] = &["tests/corpus/triton/attention.ll"];

/// A picture's name, what is opened (nothing is the examples), the screen's size, and the keys pressed.
type Picture = (&'static str, &'static [&'static str], (u16, u16), &'static str);

const PICTURES: [Picture; 7] = [
    ("summary", &[], (140, 42), ""),
    ("arguments", &[], (100, 32), "Down 2"),
    ("pressure", ATTENTION, (124, 36), "3"),
    ("registers", &[], (124, 28), "4"),
    ("what-if", &[], (110, 36), "5"),
    ("compare", &[], (110, 36), "Down 6"),
    ("learn", &[], (150, 30), "7 ] ] ] x Enter Enter Down Down Enter Down Down Down Enter"),
];

fn main() -> Result<(), Box<dyn Error>> {
    std::env::set_current_dir(env!("CARGO_MANIFEST_DIR"))?;
    for (name, paths, (width, height), keys) in PICTURES {
        let paths: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
        let mut tui = Headless::open(&paths, Options::default())?;
        let screen = tui.resize(width, height).press(keys).screen();
        std::fs::write(format!("docs/pictures/{name}.svg"), svg::picture(screen))?;
    }
    Ok(())
}
