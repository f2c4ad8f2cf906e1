//! How long a key takes to change the state and draw the screen, on the largest kernel of the corpus.
//!
//! ```sh
//! cargo bench --bench redraw --features internals
//! ```
//!
//! It needs LLVM 22. The work that a key starts in the background is done between the timings.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use wavefit::internals::Headless;
use wavefit::internals::compile::Options;
use wavefit::internals::source::Result;

/// One frame at 60 Hz.
const FRAME: Duration = Duration::from_millis(16);

/// Keys for each tab. They leave it much as they found it, so that they can be repeated.
const SCRIPTS: [(&str, &str); 8] = [
    ("Summary", "1 Down Up"),
    ("Arguments", "2 Up K o u Down"),
    ("Pressure", "3 n Down Right Space m f f Space"),
    ("Registers", "4 Right Down + + - -"),
    ("why not?", "4 Enter Down Down Up Up Enter"),
    ("scan", "4 > , , , >"),
    ("What if", "5 Down Right L f u Up"),
    ("Compare", "6 Down Up"),
];

/// The time of the slowest of `keys`, with the comparison of screens that tells a terminal what changed.
fn slowest(tui: &mut Headless, keys: &str) -> Duration {
    let timed = |key| {
        let before: Buffer = tui.settle().screen().clone();
        let started = Instant::now();
        black_box(before.diff(tui.strike(key).screen()));
        started.elapsed()
    };
    keys.split_whitespace().map(timed).max().unwrap_or_default()
}

fn main() -> Result<()> {
    // `cargo test` asks only that it works.
    let runs = if std::env::args().any(|arg| arg == "--bench") { 9 } else { 1 };
    let mut tui = Headless::open(&["tests/corpus/triton/attention.ll".into()], Options::default())?;
    for (width, height) in [(80, 24), (200, 60)] {
        tui.resize(width, height);
        for (name, keys) in SCRIPTS {
            let mut times: Vec<Duration> = (0..runs).map(|_| slowest(&mut tui, keys)).collect();
            times.sort();
            let (median, share) = (times[runs / 2], times[runs / 2].div_duration_f64(FRAME));
            println!(
                "{width:>3}x{height}  {name:10} slowest key {median:>8.2?}  {share:.2} of a 16 ms frame"
            );
        }
    }
    Ok(())
}
