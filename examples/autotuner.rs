//! Picks the variants of a kernel that are worth timing, and says what holds each of those back.
//!
//! `cargo run --example autotuner -- ~/.triton/cache`; any files or folders of compiled kernels will do.

use wavefit::{Build, Error, Options};

fn main() -> Result<(), Error> {
    let mut paths: Vec<String> = std::env::args().skip(1).collect();
    if paths.is_empty() {
        paths.push(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/triton").into());
    }
    for kernel in Build::open(&paths, &Options::default())?.kernels {
        if kernel.hardware_waves == Some(0.0) {
            println!("drop {}: it cannot launch", kernel.title);
        } else if kernel.scratch_bytes > 0 {
            println!("drop {}: {} bytes of scratch per lane", kernel.title, kernel.scratch_bytes);
        } else {
            println!("time {}: {} waves with {} VGPRs", kernel.title, kernel.waves, kernel.usage.vgprs);
            for finding in kernel.findings()? {
                println!("     {}", finding.reason.message);
            }
        }
    }
    Ok(())
}
