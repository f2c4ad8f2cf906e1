//! The user's clang with their flags, for the device side of one source file.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::database::compile_command;
use super::tool::{Input, Tool};
use super::{TRIPLE, scratch_folder, write_in};
use crate::source::{Diagnostic, Result, Source};
use crate::target::Target;

/// One heavily templated source can take minutes.
const SECONDS: u64 = 900;

const TARGET_FLAGS: [&str; 4] = ["--offload-arch", "-mcpu", "--amdgpu-target", "--cuda-gpu-arch"];

/// Flags that choose the output, or write further files. These take the next argument as their value.
const OUTPUT_FLAGS_WITH_VALUE: [&str; 6] = ["-o", "-MF", "-MT", "-MQ", "-MJ", "--serialize-diagnostics"];
const OUTPUT_FLAGS: [&str; 6] = ["-c", "-MD", "-MMD", "-MP", "-gsplit-dwarf", "-fstack-usage"];
const OUTPUT_FLAG_PREFIXES: [&str; 9] = [
    "-MF",
    "-MJ",
    "-Wp,-M",
    "--output",
    "-save-",
    "--save-",
    "-ftime-trace",
    "-fsave-optimization-record",
    "-foptimization-record",
];

/// A source language that clang compiles for the GPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Hip,
    OpenCl,
}

/// A command that compiles one file to assembly.
#[derive(Clone, Debug)]
pub struct Clang {
    tool: Tool,
    /// Where it runs, if not in our own working folder.
    directory: Option<PathBuf>,
    /// As the user named it.
    pub path: PathBuf,
    language: Language,
    flags: Vec<OsString>,
}

/// What one run gave.
pub struct ClangOutput {
    pub text: Source,
    /// Warnings and remarks.
    pub messages: String,
}

impl Clang {
    /// The command of the compilation `database` if one is given, else the installed clang at `-O3`.
    /// The user's `flags` come last, and so win.
    pub fn new(path: &Path, language: Language, database: Option<&Path>, flags: &[OsString]) -> Result<Self> {
        let recorded = database.map(|database| compile_command(database, path)).transpose()?;
        let from_environment = std::env::var_os("WAVEFIT_CLANG").filter(|named| !named.is_empty());
        let named =
            recorded.as_ref().map(|command| command.compiler.clone()).or(from_environment.map(Into::into));
        let tool = match &named {
            Some(named) => Tool::named(named),
            None => Tool::installed("clang").next(),
        };
        let tool = tool.ok_or_else(|| {
            let compiler = named.unwrap_or("clang".into());
            Diagnostic::error(format!(
                "{} is source code, and {} was not found",
                path.display(),
                compiler.display()
            ))
            .help("install clang or ROCm, or name your compiler in WAVEFIT_CLANG")
        })?;
        let (directory, first) = match recorded {
            Some(command) => (Some(command.directory), command.flags),
            None => (None, vec!["-O3".into()]),
        };
        let flags = without_outputs(first.into_iter().map(OsString::from).chain(flags.iter().cloned()));
        Ok(Clang { tool, directory, path: path.to_owned(), language, flags })
    }

    pub fn names_target(&self) -> bool {
        self.flags.iter().any(|flag| starts_with_any(flag, &TARGET_FLAGS))
    }

    /// The same command for `target` alone.
    pub fn for_target(&self, target: &Target) -> Self {
        let mut clang = self.clone();
        clang.flags.retain(|flag| !starts_with_any(flag, &TARGET_FLAGS));
        let flag = if self.language == Language::Hip { "--offload-arch" } else { "-mcpu" };
        clang.with_flags(&[&format!("{flag}={target}")])
    }

    pub fn with_flags(&self, flags: &[&str]) -> Self {
        let mut clang = self.clone();
        clang.flags.extend(flags.iter().map(OsString::from));
        clang
    }

    /// How many arguments its flags ask to have preloaded.
    pub fn preload_count(&self) -> Option<u32> {
        let count =
            |flag: &OsString| flag.to_str()?.split_once("-amdgpu-kernarg-preload-count=")?.1.parse().ok();
        self.flags.iter().rev().find_map(count)
    }

    /// Such as `clang 22.1.0`.
    pub fn name_and_version(&self) -> String {
        let banner = self.tool.banner().unwrap_or_default();
        let version =
            banner.split_once("clang version ").and_then(|(_, rest)| rest.split_whitespace().next());
        version.map_or_else(|| self.tool.path.display().to_string(), |version| format!("clang {version}"))
    }

    pub fn compile(&self) -> Result<ClangOutput> {
        let mut command = self.tool.command();
        if let Some(directory) = &self.directory {
            command.current_dir(directory);
        }
        match self.language {
            Language::Hip => command.args(["-xhip", "--cuda-device-only"]),
            Language::OpenCl => command.args(["-xcl", &format!("--target={TRIPLE}")]),
        };
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| Path::new(".").join(&self.path));
        command.args(["-S", "-o", "-"]).args(&self.flags).arg(path);
        let output = self.tool.output(&mut command, Input::Bytes(&[]), SECONDS).map_err(|failure| {
            match failure.help {
                Some(_) => failure,
                None => failure.help(
                    "give clang the flags of your build after `--`, as in `-- -Iinclude -nogpulib`, or its folder with -p",
                ),
            }
        })?;
        let text = Source::from_bytes(self.path.display().to_string(), &output.stdout);
        Ok(ClangOutput { text, messages: output.stderr })
    }

    /// Compiles as if `file`, the source or one of its headers, held `text`. The file is not touched.
    pub fn compile_with(&self, file: &Path, text: &str) -> Result<ClangOutput> {
        let folder = scratch_folder()?;
        let mut pair = std::path::absolute(file).unwrap_or_else(|_| file.to_owned()).into_os_string();
        pair.push(";");
        pair.push(write_in(&folder, "edited", text)?);
        let mut clang = self.with_flags(&["-Xclang", "-remap-file", "-Xclang"]);
        clang.flags.push(pair);
        clang.compile()
    }

    /// A path that clang printed, as seen from our own working folder.
    pub fn resolve(&self, printed: &Path) -> PathBuf {
        self.directory.as_ref().map_or_else(|| printed.to_owned(), |directory| directory.join(printed))
    }
}

fn starts_with_any(flag: &OsStr, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| flag.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

/// wavefit compiles a file many times, and none of those runs may write into the user's build.
fn without_outputs(mut flags: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut kept = Vec::new();
    while let Some(flag) = flags.next() {
        let is_one_of = |known: &[&str]| known.iter().any(|name| flag == **name);
        if is_one_of(&["-mllvm", "-Xclang"]) {
            kept.extend([flag].into_iter().chain(flags.next()));
        } else if is_one_of(&OUTPUT_FLAGS_WITH_VALUE) {
            flags.next();
        } else if !is_one_of(&OUTPUT_FLAGS)
            && !starts_with_any(&flag, &OUTPUT_FLAG_PREFIXES)
            && !is_joined_output(&flag)
        {
            kept.push(flag);
        }
    }
    kept
}

/// `-ofile.o`, and not `-offload-lto` or its like.
fn is_joined_output(flag: &OsStr) -> bool {
    starts_with_any(flag, &["-o"]) && Path::new(flag).extension().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_that_would_write_into_the_build_are_dropped() {
        let flags = "-O2 -MD -MT k.o -MF k.d -o k.o -oother.o -c --save-temps=obj -mllvm -o -Iinclude";
        let kept = without_outputs(flags.split(' ').map(OsString::from));
        assert_eq!(kept, ["-O2", "-mllvm", "-o", "-Iinclude"]);
    }
}
