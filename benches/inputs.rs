//! How quickly `wavefit report` opens a real library and a large folder, as ratios within one run.
//!
//! ```sh
//! apt-get install time && apt-get download librocrand1 && dpkg -x librocrand1_*.deb /tmp/rocrand
//! ROCRAND=/tmp/rocrand/usr/lib/x86_64-linux-gnu/librocrand.so.1 cargo bench --bench inputs
//! ```
//!
//! It also needs LLVM 22. Without `ROCRAND`, the small sample among the tests stands in for the library.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use self::timing::{WAVEFIT, best_ms, output_and_megabytes, run};

mod timing;

fn report_ms(path: &Path) -> f64 {
    best_ms(|| run(Command::new(WAVEFIT).arg("report").arg(path)))
}

/// The kernels that a report lists, and its peak memory in MB.
fn kernels_and_megabytes(path: &Path) -> (usize, f64) {
    let (csv, megabytes) = output_and_megabytes(&["report", "--format=csv", path.to_str().unwrap()]);
    (csv.lines().count() - 1, megabytes)
}

fn library(original: &Path) {
    // llvm-objdump writes the code objects beside the library.
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("library");
    fs::copy(original, &library).unwrap();
    let by_hand = best_ms(|| {
        run(Command::new("llvm-objdump-22").arg("--offloading").arg(&library));
        let files = folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let code_objects = files.filter(|file| file.to_string_lossy().contains("amdgcn"));
        run(Command::new("llvm-readelf-22").arg("--notes").args(code_objects));
    });
    let (ours, (kernels, megabytes)) = (report_ms(&library), kernels_and_megabytes(&library));
    println!("{}: {kernels} kernels", original.display());
    println!("  llvm-objdump and llvm-readelf  {by_hand:8.1} ms");
    println!(
        "  wavefit report                 {ours:8.1} ms  {megabytes:5.1} MB  {:.1} times faster",
        by_hand / ours
    );
}

/// A folder of `count` files of assembly, each with three kernels in 200 kB of code.
fn folder(samples: &Path, count: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let code = "\tv_add_f32_e32 v0, v0, v1\n".repeat(2500) + "\ts_endpgm";
    let text = fs::read_to_string(samples.join("kernels.s")).unwrap().replace("\ts_endpgm", &code);
    for index in 0..count {
        fs::write(folder.path().join(format!("{index}.s")), text.replace("tile", &format!("tile{index}")))
            .unwrap();
    }
    let (ms, (kernels, megabytes)) = (report_ms(folder.path()), kernels_and_megabytes(folder.path()));
    let on_disk = (count * text.len()) as f64 / 1e6;
    println!("  {count:4} files, {on_disk:5.1} MB, {kernels:4} kernels  {ms:8.1} ms  {megabytes:5.1} MB");
    ms
}

fn main() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    library(&std::env::var_os("ROCRAND").map_or_else(|| samples.join("host.o"), PathBuf::from));

    println!("folders:");
    let count = if cfg!(debug_assertions) { 2 } else { 100 };
    let (small, large) = (folder(&samples, count), folder(&samples, 10 * count));
    println!("  ten times the files take {:.1} times as long", large / small);
}
