//! Running the binary.

use assert_cmd::Command;

/// `wavefit ARGS` in the repository's root, with an empty PATH so that it finds no LLVM.
pub fn wavefit(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wavefit"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).env("PATH", "").env_remove("WAVEFIT_LLC");
    command.env("ROCM_PATH", "no-rocm-here").env_remove("WAVEFIT_CLANG").env_remove("WAVEFIT_TIMEOUT");
    command
}

/// The standard output of a run that must exit with `code`.
pub fn stdout(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stdout.clone()).unwrap()
}

/// The standard error of a run that must exit with `code`.
pub fn stderr(command: &mut Command, code: i32) -> String {
    String::from_utf8(command.assert().code(code).get_output().stderr.clone()).unwrap()
}

/// The JSON of a run that must exit with `code`.
pub fn json(command: &mut Command, code: i32) -> serde_json::Value {
    serde_json::from_str(&stdout(command.arg("--json"), code)).unwrap()
}
