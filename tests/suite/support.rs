//! Running the binary.

use std::path::{Path, PathBuf};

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

/// The bytes of a file of the repository.
pub fn sample(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn sample_text(path: &str) -> String {
    String::from_utf8(sample(path)).unwrap()
}

/// A folder of a test's own, which goes when the test ends.
pub struct Folder(tempfile::TempDir);

impl Folder {
    /// A folder with these files in it.
    pub fn with(files: &[(&str, &dyn AsRef<[u8]>)]) -> Self {
        let folder = Folder(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, contents)| folder.write(name, contents));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names at its top, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// [`wavefit`], run in this folder.
    pub fn wavefit(&self, args: &[&str]) -> Command {
        let mut command = wavefit(args);
        command.current_dir(self.0.path());
        command
    }
}
