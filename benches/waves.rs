//! The waves that `--reschedule` wins, against llc 22's default and the best of its own switches.
//!
//! ```sh
//! cargo bench --bench waves                          # the corpus, for its own processors and for gfx906
//! cargo bench --bench waves -- --mcpu gfx906 DIR...  # other IR
//! ```
//!
//! Every figure is read from assembly. A wave counts only if it adds no scratch.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use self::timing::{WAVEFIT, best_ms, run};

mod timing;

const SWITCHES: [&str; 3] = [
    "-amdgpu-sched-strategy=iterative-minreg",
    "-amdgpu-sched-strategy=iterative-maxocc",
    "-amdgpu-use-amdgpu-trackers",
];

#[derive(Clone, Copy)]
struct Kernel {
    waves: u32,
    scratch: u32,
    instructions: u32,
}

type Kernels = BTreeMap<String, Kernel>;

#[derive(Default)]
struct Totals {
    kernels: u32,
    theirs: u32,
    ours: u32,
    worse: u32,
    refused: u32,
    /// For each first wave won, the logarithm of our instructions over llc's.
    growth: Vec<f64>,
    /// Our time over llc's, for each file in which something moved.
    times: Vec<f64>,
}

/// `None` if the tool fails.
fn kernels(command: &mut Command) -> Option<Kernels> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    let (mut found, mut name, mut instructions, mut scratch) = (Kernels::new(), None, 0, 0);
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let number = |key: &str| line.strip_prefix(key)?.trim().parse::<u32>().ok();
        instructions +=
            u32::from(line.starts_with('\t') && !line.starts_with("\t.") && !line.starts_with("\t;"));
        if line.starts_with("\t.type") {
            (name, instructions) = (None, 0);
        }
        name = line.trim().strip_prefix(".amdhsa_kernel ").map(str::to_owned).or(name);
        scratch = number("; ScratchSize:").unwrap_or(scratch);
        if let (Some(waves), Some(name)) = (number("; Occupancy:"), &name) {
            found.insert(name.clone(), Kernel { waves, scratch, instructions });
        }
    }
    Some(found)
}

/// `ir` without the attributes `keys`, and with `added` in each group of attributes.
fn edited(ir: &str, keys: &[&str], added: &str) -> tempfile::NamedTempFile {
    let line = |line: &str| {
        let Some(mut open) =
            line.strip_suffix('}').filter(|_| line.starts_with("attributes #")).map(str::to_owned)
        else {
            return format!("{line}\n");
        };
        for key in keys {
            if let Some((before, value)) = open.split_once(&format!("\"{key}\"=\"")) {
                open = format!("{before}{}", value.split_once('"').unwrap().1);
            }
        }
        format!("{open}{added} }}\n")
    };
    let file = tempfile::Builder::new().suffix(".ll").tempfile().unwrap();
    std::fs::write(&file, ir.lines().map(line).collect::<String>()).unwrap();
    file
}

fn llc(file: &Path, mcpu: &str, flags: &[&str]) -> Command {
    let mut command = Command::new("llc-22");
    command
        .args(["-mtriple=amdgcn-amd-amdhsa", "-enable-ipra=0", "-o", "-", "-mcpu", mcpu])
        .args(flags)
        .arg(file);
    command.stderr(std::process::Stdio::null());
    command
}

/// The time of `alloc --reschedule` on llc's MIR, over that of llc's whole compile.
fn time_ratio(file: &Path, mcpu: &str) -> f64 {
    let mir = tempfile::Builder::new().suffix(".mir").tempfile().unwrap();
    std::fs::write(&mir, llc(file, mcpu, &["-stop-before=greedy"]).output().unwrap().stdout).unwrap();
    // Without an llc, wavefit does not ask whether llc's own allocation is better.
    let ours = best_ms(|| {
        run(Command::new(WAVEFIT)
            .args(["alloc", "--reschedule", "--llc=none", "--mcpu", mcpu])
            .arg(mir.path()));
    });
    ours / best_ms(|| run(&mut llc(file, mcpu, &[])))
}

fn compare(path: &Path, mcpu: Option<&str>, totals: &mut Totals) {
    let ir = std::fs::read_to_string(path).unwrap();
    let own = ["; mcpu: ", "\"target-cpu\"=\""]
        .iter()
        .find_map(|key| ir.split_once(key)?.1.split(['"', '\n']).next());
    let file = edited(&ir, if mcpu.is_some() { &["target-cpu", "target-features"] } else { &[] }, "");
    let (ir, file, mcpu) = (std::fs::read_to_string(&file).unwrap(), file.path(), mcpu.or(own).unwrap());
    let Some(default) = kernels(&mut llc(file, mcpu, &[])) else { return };
    let wavefit = |flags: &[&str]| {
        kernels(
            Command::new(WAVEFIT)
                .args(["asm", "--reschedule", "--route=llvm", "--mcpu", mcpu])
                .args(flags)
                .arg(file),
        )
    };
    let Some(ours) = wavefit(&[]) else {
        println!("{}: refused", path.display());
        return totals.refused += default.len() as u32;
    };
    let fewest = default.values().map(|kernel| kernel.waves).min().unwrap_or(u32::MAX - 1);
    let most = wavefit::Processor::from_str(mcpu).unwrap().max_waves();
    let switches = SWITCHES.iter().filter(|_| fewest < most);
    let mut switched: Vec<Kernels> =
        switches.filter_map(|flag| kernels(&mut llc(file, mcpu, &[flag]))).collect();
    for waves in fewest + 1..=most {
        let asking = edited(&ir, &["amdgpu-waves-per-eu"], &format!("\"amdgpu-waves-per-eu\"=\"{waves}\""));
        let asked = kernels(&mut llc(asking.path(), mcpu, &[])).unwrap_or_default();
        let reaches = |(name, kernel): (&String, &Kernel)| {
            kernel.waves >= waves && kernel.scratch <= default[name].scratch
        };
        if !asked.iter().any(reaches) {
            break;
        }
        switched.push(asked);
    }
    let mut has_gain = false;
    for (name, base) in &default {
        let without_scratch = |kernel: &&Kernel| kernel.scratch <= base.scratch;
        let theirs = switched
            .iter()
            .filter_map(|kernels| kernels.get(name))
            .filter(without_scratch)
            .map(|kernel| kernel.waves)
            .fold(base.waves, u32::max);
        let is_worse = ours[name].waves < base.waves || ours[name].scratch > base.scratch;
        let gains = ours[name].waves > base.waves && !is_worse;
        let first =
            gains.then(|| wavefit(&["--kernel", name, "--waves", &(base.waves + 1).to_string()])).flatten();
        let growth = first.map(|first| f64::from(first[name].instructions) / f64::from(base.instructions));
        if gains || is_worse || theirs > base.waves {
            let growth = growth.map_or("-".into(), |growth| format!("{growth:.3}"));
            let note = if is_worse { "  worse" } else { "" };
            println!(
                "{name:32.32} {mcpu:8} {:4} {theirs:7} {:8} {growth:>11}{note}",
                base.waves, ours[name].waves
            );
        }
        totals.kernels += 1;
        totals.theirs += u32::from(theirs > base.waves);
        totals.ours += u32::from(gains);
        totals.worse += u32::from(is_worse);
        totals.growth.extend(growth.map(f64::ln));
        has_gain |= gains;
    }
    let is_hard = has_gain || default.values().any(|kernel| kernel.scratch > 0 || kernel.waves < 8);
    if let Some(ratio) = is_hard.then(|| time_ratio(file, mcpu)) {
        (ratio >= 0.5)
            .then(|| println!("  {} takes {ratio:.2} of llc's time", path.file_name().unwrap().display()));
        totals.times.push(ratio);
    }
}

fn main() {
    let mut args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let mcpu = args.iter().position(|arg| arg == "--mcpu").and_then(|at| args.drain(at..at + 2).next_back());
    let corpus = if cfg!(debug_assertions) {
        &["schedule"][..]
    } else {
        &["kernels", "triton", "further", "schedule"]
    };
    let (folders, processors): (Vec<PathBuf>, _) = match args.is_empty() {
        true => (
            corpus
                .iter()
                .map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").join(name))
                .collect(),
            vec![None, Some("gfx906")],
        ),
        false => (args.iter().map(PathBuf::from).collect(), vec![mcpu.as_deref()]),
    };
    let mut files: Vec<PathBuf> = folders
        .iter()
        .flat_map(|folder| folder.read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    files.sort();
    for mcpu in processors {
        println!("{:41}  llc  switch  wavefit  first wave", "waves; instructions over llc's");
        let mut totals = Totals::default();
        files.iter().for_each(|file| compare(file, mcpu, &mut totals));
        let Totals { kernels, theirs, ours, worse, refused, growth, times } = totals;
        println!(
            "{}: of {kernels} kernels, llc's best switch gains in {theirs} and wavefit in {ours}; {worse} worse, {refused} refused.\n\
             The first wave has {:.3} of llc's instructions. Rescheduling takes at most {:.2} of llc's time.\n",
            mcpu.unwrap_or("Own processors"),
            (growth.iter().sum::<f64>() / growth.len().max(1) as f64).exp(),
            times.into_iter().fold(0.0, f64::max),
        );
    }
}
