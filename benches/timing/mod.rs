//! Measuring whole processes.
#![allow(dead_code, reason = "each benchmark uses a part")]

use std::process::{Command, Stdio};
use std::time::Instant;

pub const WAVEFIT: &str = env!("CARGO_BIN_EXE_wavefit");

/// What `wavefit ARGS` prints, and the peak memory of it or of a tool that it runs, by GNU time.
pub fn output_and_megabytes(args: &[&str]) -> (String, f64) {
    let output = Command::new("time").args(["-f", "%M", WAVEFIT]).args(args).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{args:?}: {stderr}");
    (stdout, stderr.lines().last().unwrap().parse::<f64>().unwrap() / 1e3)
}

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
