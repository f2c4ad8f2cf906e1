//! Running LLVM's tools as the oracle, and the corpus to run them on.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The standard output of `program`, or `None` if it fails.
pub fn try_run(program: &str, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).output().unwrap_or_else(|_| panic!("{program} is needed"));
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

pub fn run(program: &str, args: &[&str]) -> String {
    crate::support::stdout(assert_cmd::Command::new(program).args(args), 0)
}

/// The assembly that llc `version` makes of `ir`, or `None` if it fails.
pub fn llc(version: u64, ir: &str, flags: &[&str]) -> Option<String> {
    let mut command = assert_cmd::Command::new(format!("llc-{version}"));
    let output = command.arg("-mtriple=amdgcn-amd-amdhsa").args(flags).write_stdin(ir).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

/// The number that follows the first `label` in `text`.
pub fn number_after(text: &str, label: &str) -> i64 {
    text.split_once(label).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// `wavefit ARGS`, with LLVM to be found.
pub fn wavefit(args: &[&str]) -> assert_cmd::Command {
    let mut command = crate::support::wavefit(args);
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command
}

/// The files of the corpus that llc 22 reads.
pub fn corpus() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let entries = ["kernels", "triton"].into_iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    files.sort();
    files
}

/// The processor that a corpus file is for.
pub fn own_processor(ir: &str) -> &str {
    let (_, rest) = ir.split_once("; mcpu: ").or_else(|| ir.split_once("\"target-cpu\"=\"")).unwrap();
    rest.split(['"', '\n']).next().unwrap()
}
