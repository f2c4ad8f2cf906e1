//! `wavefit layout` against llc's time on each corpus file, the memory that allocating it takes, and the
//! search for an argument order.
//!
//! ```sh
//! cargo bench --features internals --bench layout    # needs llc-22 and GNU time
//! ```
#![allow(clippy::unwrap_used)]

mod timing;

use std::path::Path;
use std::process::{Command, Stdio};

use timing::{WAVEFIT, best_ms, output_and_megabytes, run};
use wavefit::internals::advice::best_order;
use wavefit::internals::compile::Options;
use wavefit::internals::load::open;

/// Both times are of whole processes, as a user waits for them.
fn against_llc(corpus: &Path) {
    let files =
        ["abi", "kernels", "triton"].into_iter().flat_map(|folder| corpus.join(folder).read_dir().unwrap());
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).filter(|path| path.is_file()).collect();
    // llc rejects this one, so it has no time to compare with.
    files.retain(|path| !path.ends_with("hidden-not-preloaded.ll"));
    files.sort();

    println!("{:36}{:>10}{:>12}{:>8}{:>10}", "file", "llc ms", "wavefit ms", "ratio", "alloc MB");
    let (mut worst, mut most) = (0.0f64, 0.0f64);
    for path in files {
        let ir = std::fs::read_to_string(&path).unwrap();
        let (_, rest) = ir.split_once("; mcpu: ").or_else(|| ir.split_once("\"target-cpu\"=\"")).unwrap();
        let mcpu = format!("--mcpu={}", rest.split(['"', '\n']).next().unwrap());
        let llc =
            best_ms(|| run(Command::new("llc-22").args([&mcpu, "-o", "-"]).arg(&path).stderr(Stdio::null())));
        let ours =
            best_ms(|| run(Command::new(WAVEFIT).args(["layout", &mcpu]).arg(&path).stderr(Stdio::null())));
        // From MIR, so that llc's memory is not counted.
        let mir = tempfile::NamedTempFile::new().unwrap();
        let stop = [&mcpu, "-stop-before=greedy", "-o", mir.path().to_str().unwrap()];
        run(Command::new("llc-22").args(stop).arg(&path).stderr(Stdio::null()));
        let (_, megabytes) = output_and_megabytes(&["alloc", &mcpu, stop[3], "-o", "-"]);
        println!(
            "{:36}{llc:10.1}{ours:12.1}{:8.3}{megabytes:10.1}",
            path.strip_prefix(corpus).unwrap().display(),
            ours / llc
        );
        (worst, most) = (worst.max(ours / llc), most.max(megabytes));
    }
    println!("the worst ratio is {worst:.3}, and the most memory {most:.1} MB");
}

/// Small arguments are the hard case: the most of them fit, so the most moves are tried.
fn order_search() {
    let mixed = ["i32", "ptr addrspace(1)", "i8", "i64", "i16", "<4 x float>", "i8", "float"];
    println!("\n{:36}{:>10}", "order search", "ms");
    for (name, types) in [("mixed", &mixed[..]), ("small", &["i8", "i16", "i8", "i32"])] {
        for (mcpu, count) in [("gfx942", 8), ("gfx942", 64), ("gfx1250", 64)] {
            let (mut params, mut body) = (Vec::new(), String::new());
            for (index, ty) in types.iter().cycle().take(count).enumerate() {
                params.push(format!("{ty} inreg %a{index}"));
                body.insert_str(0, &format!("store volatile {ty} %a{index}, ptr null\n"));
            }
            let (params, file) = (params.join(", "), tempfile::NamedTempFile::new().unwrap());
            let ir = format!(
                "define amdgpu_kernel void @k({params}) \"target-cpu\"=\"{mcpu}\" {{\n{body}ret void\n}}\n"
            );
            std::fs::write(&file, ir).unwrap();
            let setup = wavefit::internals::advice::setup(
                &open(&[file.path().into()], &Options::default(), &|_, _| {}).kernels[0],
            )
            .unwrap();
            let ms = best_ms(|| {
                drop(std::hint::black_box(best_order(&setup.signature, &setup.target, setup.options)));
            });
            println!("{:36}{ms:10.2}", format!("{count} {name} arguments on {mcpu}"));
        }
    }
}

fn main() {
    against_llc(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus"));
    order_search();
}
