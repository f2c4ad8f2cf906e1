//! A progress bar on standard error, for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::compile::Progress;

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Runs `work`, showing its progress if standard error is a terminal, and leaves no trace.
pub fn during<T>(doing: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}").expect("the template is valid");
    let (bar, started) = (ProgressBar::no_length().with_style(style), Instant::now());
    let result = work(&|done, total| {
        if started.elapsed() > PATIENCE {
            bar.update(|state| {
                state.set_len(total as u64);
                state.set_pos(done as u64);
            });
            bar.set_message(doing);
        }
    });
    bar.finish_and_clear();
    result
}
