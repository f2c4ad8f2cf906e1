//! `wavefit asm --route builtin` against llc 22 on the `basic-*` kernels, each as a whole process.
//!
//! ```sh
//! cargo bench --bench builtin
//! ```
#![allow(clippy::unwrap_used)]

use std::path::Path;
use std::process::{Command, Stdio};

use self::timing::{WAVEFIT, best_ms, run};

mod timing;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/kernels");
    let mut kernels: Vec<String> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    kernels.retain(|name| name.starts_with("basic-"));
    kernels.sort();
    let time = |program: &str, args: &[&str], kernel: &str| {
        best_ms(|| run(Command::new(program).args(args).arg(folder.join(kernel)).stderr(Stdio::null())))
    };
    let row = |name: &str, ours: f64, theirs: f64| {
        println!("{name:24} {ours:8.2} {theirs:8.2} {:7.3}", ours / theirs);
    };

    println!("{:24} {:>8} {:>8} {:>7}", "ms on gfx942", "wavefit", "llc", "ratio");
    let (mut all_ours, mut all_theirs) = (0.0, 0.0);
    for kernel in &kernels {
        let ours = time(WAVEFIT, &["asm", "--route=builtin", "--mcpu=gfx942"], kernel);
        let theirs = time("llc-22", &["-mcpu=gfx942", "-o", "-"], kernel);
        row(kernel, ours, theirs);
        (all_ours, all_theirs) = (all_ours + ours, all_theirs + theirs);
    }
    row("all", all_ours, all_theirs);
}
