//! Timing whole processes.

use std::process::{Command, Stdio};
use std::time::Instant;

pub fn run(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
}

/// The least time of several runs, in milliseconds. `cargo test` asks only that it works.
pub fn best_ms(mut work: impl FnMut()) -> f64 {
    let runs = if std::env::args().any(|arg| arg == "--bench") { 9 } else { 1 };
    let timed = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(timed).fold(f64::INFINITY, f64::min)
}
