//! The user's Triton, run by their Python in a folder of its own.
//!
//! It is given a copy of a kernel's `.ttir` and plain options. Nothing in the user's cache is run or written.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use serde_json::Value;

use super::tool::{Input, Tool};
use super::{scratch_folder, write_in};
use crate::source::{Diagnostic, Result, Source};

const SCRIPT: &str = include_str!("../../assets/triton_trial.py");
const IMPORT_SECONDS: u64 = 60;
const COMPILE_SECONDS: u64 = 300;

/// These would make Triton write outside its folder, or compile something other than what it is given.
const UNSET: [&str; 6] = [
    "TRITON_CACHE_MANAGER",
    "TRITON_KERNEL_DUMP",
    "TRITON_KERNEL_OVERRIDE",
    "TRITON_REPRODUCER_PATH",
    "TRITON_STORE_BINARY_ONLY",
    "MLIR_DUMP_PATH",
];

#[derive(Debug)]
pub struct Triton {
    python: Tool,
    pub version: String,
}

/// What Triton made of a kernel.
#[derive(Debug, Deserialize)]
pub struct TritonOutput {
    pub assembly: String,
    #[serde(rename = "shared")]
    pub lds_bytes: u32,
    pub num_warps: u16,
}

impl Triton {
    /// The Triton of the `named` Python; else of the active environment's, or of `python3`.
    pub(super) fn find(named: Option<&Path>) -> Result<Self> {
        let in_environment = |variable| Some(PathBuf::from(std::env::var_os(variable)?).join("bin/python"));
        let places = match named {
            Some(named) => vec![named.to_owned()],
            None => {
                let active = ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(in_environment);
                active.chain(["python3".into()]).collect()
            }
        };
        let python = places.iter().find_map(|place| Tool::named(place)).ok_or_else(|| {
            Diagnostic::error(format!("{} was not found", named.unwrap_or(Path::new("python3")).display()))
        })?;
        let mut triton = Triton { python, version: String::new() };
        let answer = triton.run(scratch_folder()?.path(), &["--version"], &[], IMPORT_SECONDS);
        let answer = answer.map_err(|why| match why.tool_stopped {
            true => why,
            false => Diagnostic::error(format!("{} cannot import Triton", triton.python.path.display())),
        })?;
        triton.version = String::from_utf8_lossy(&answer).lines().last().unwrap_or_default().to_owned();
        Ok(triton)
    }

    pub fn python(&self) -> &Path {
        &self.python.path
    }

    /// `request` has the `arch`, the `warp_size` and the `options`.
    pub fn compile(&self, ttir: &Source, request: &Value) -> Result<TritonOutput> {
        let folder = scratch_folder()?;
        write_in(&folder, "kernel.ttir", &ttir.text)?;
        self.run(folder.path(), &[], request.to_string().as_bytes(), COMPILE_SECONDS)?;
        let result = Source::read(&folder.path().join("result.json"))?;
        serde_json::from_str(&result.text)
            .map_err(|error| Diagnostic::error(format!("Triton's result cannot be read: {error}")))
    }

    fn run(&self, folder: &Path, args: &[&str], input: &[u8], seconds: u64) -> Result<Vec<u8>> {
        let mut command = self.python.command();
        isolate(command.args(["-B", "-c", SCRIPT]).args(args), folder);
        Ok(self.python.output(&mut command, Input::Bytes(input), seconds)?.stdout)
    }
}

fn isolate(command: &mut Command, folder: &Path) {
    command.current_dir(folder).env("TRITON_HOME", folder).env("TRITON_CACHE_DIR", folder.join("cache"));
    for variable in UNSET {
        command.env_remove(variable);
    }
}
