//! Finds and runs LLVM's tools and Triton. This is the only module that starts a process.
//!
//! Takes IR, MIR, bitcode, code objects and sources; gives the tool's output, or a diagnostic that says
//! what to install or what failed. Every run has a time limit, and [`stop_all`] ends those in progress.
//! Users' text travels on standard input or as an absolute path, so it is never read as an option.

mod clang;
mod compiler;
mod database;
mod process;
mod search;
mod tool;
mod triton;
mod utilities;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use clang::{Clang, Language};
pub use compiler::Compiler;
pub use process::{before_each_tool, stop_all};
use tempfile::TempDir;
use tool::{Input, Tool};
pub use triton::Triton;
pub use utilities::ToAssemble;
use utilities::Utilities;

use crate::source::{Diagnostic, Result, Source};
use crate::target::Target;

/// The release whose MIR we read and write.
pub const LLVM_VERSION: u32 = 22;

const TRIPLE: &str = "amdgcn-amd-amdhsa";
const VERSION_SECONDS: u64 = 10;

fn seconds_for(input_bytes: usize) -> u64 {
    60 + 30 * (input_bytes as u64 >> 20)
}

/// The tools of this machine, each looked for when it is first needed.
#[derive(Debug, Default)]
pub struct Toolchain {
    named_llc: Option<PathBuf>,
    llc: OnceLock<std::result::Result<Llc, NoLlc>>,
    other_compilers: OnceLock<Result<Vec<Compiler>>>,
    utilities: Utilities,
    triton: OnceLock<Result<Triton>>,
}

/// Why there is no llc to run.
#[derive(Clone, Debug)]
enum NoLlc {
    /// None is installed, or only those of another release or for other targets.
    Missing(Diagnostic),
    /// One is installed, and cannot even be asked for its version.
    Fails(Diagnostic),
}

impl Toolchain {
    /// With `named_llc`, no other llc is tried.
    pub fn new(named_llc: Option<PathBuf>) -> Self {
        Toolchain { named_llc, ..Toolchain::default() }
    }

    pub fn llc(&self) -> Result<&Llc> {
        self.found_llc().map_err(|(NoLlc::Missing(why) | NoLlc::Fails(why))| why.clone())
    }

    /// Whether this machine simply has no suitable llc. One that is there and fails is an error instead.
    pub fn lacks_llc(&self) -> bool {
        matches!(self.found_llc(), Err(NoLlc::Missing(_)))
    }

    fn found_llc(&self) -> std::result::Result<&Llc, &NoLlc> {
        self.llc.get_or_init(|| Llc::find(self.named_llc.as_deref())).as_ref()
    }

    /// The Triton of `python`, or of the user's environment.
    pub fn triton(&self, python: Option<&Path>) -> Result<&Triton> {
        self.triton.get_or_init(|| Triton::find(python)).as_ref().map_err(Clone::clone)
    }
}

/// A folder for one run of a tool, which goes when it is dropped.
fn scratch_folder() -> Result<TempDir> {
    TempDir::with_prefix("wavefit-").map_err(cannot_write)
}

fn write_in(folder: &TempDir, name: &str, text: &str) -> Result<PathBuf> {
    let path = folder.path().join(name);
    std::fs::write(&path, text).map(|()| path).map_err(cannot_write)
}

fn cannot_write(error: std::io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot write a temporary file: {error}"))
        .help("check that TMPDIR is a folder with room that you can write to")
}

fn install_llvm() -> String {
    format!(
        "install LLVM {LLVM_VERSION} (`apt install llvm-{LLVM_VERSION}`), or name its llc with --llc or WAVEFIT_LLC"
    )
}

/// An llc of the right release, with the AMDGPU back end.
#[derive(Debug)]
pub struct Llc {
    tool: Tool,
}

/// A place in llc's pipeline, by the name of a pass. Of a pass that runs twice, it is the first run.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Before(&'static str),
    After(&'static str),
}

/// Without this an internal callee stops saving registers that its caller's mask says it saves.
const NO_IPRA: &str = "-enable-ipra=0";

impl Llc {
    fn find(named: Option<&Path>) -> std::result::Result<Self, NoLlc> {
        let missing = |message: String| NoLlc::Missing(Diagnostic::error(message).help(install_llvm()));
        if let Some(name) = named {
            let tool =
                Tool::named(name).ok_or_else(|| missing(format!("there is no llc at {}", name.display())))?;
            return Llc::checked(tool);
        }
        let mut refusals = Vec::new();
        for tool in Tool::installed("llc") {
            let is_too_old = tool.is_too_old_by_name();
            match Llc::checked(tool) {
                Ok(llc) => return Ok(llc),
                Err(NoLlc::Fails(_)) if is_too_old => {}
                Err(refusal) => refusals.push(refusal),
            }
        }
        let telling = refusals.into_iter().min_by_key(|refusal| matches!(refusal, NoLlc::Missing(_)));
        Err(telling.unwrap_or_else(|| missing("llc was not found".into())))
    }

    fn checked(tool: Tool) -> std::result::Result<Self, NoLlc> {
        let banner = tool.banner().map_err(|failure| {
            NoLlc::Fails(if failure.help.is_some() { failure } else { failure.help(install_llvm()) })
        })?;
        let major =
            banner.split_once("LLVM version ").and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
        let fault =
            |fault: &str| Diagnostic::error(format!("{} {fault}", tool.path.display())).help(install_llvm());
        Err(match major {
            Some(LLVM_VERSION) if banner.contains("amdgcn") => return Ok(Llc { tool }),
            Some(LLVM_VERSION) => NoLlc::Missing(fault("was built without the AMDGPU back end")),
            Some(other) => {
                NoLlc::Missing(fault(&format!("is from LLVM {other}, and wavefit needs LLVM {LLVM_VERSION}")))
            }
            None => NoLlc::Fails(fault("does not answer --version as llc does")),
        })
    }

    /// IR to assembly, all by llc: the compiler's own result.
    pub fn compile(&self, ir: &Source, target: &Target, preload: u32) -> Result<Source> {
        self.run(ir, target, "assembly", &[&preload_flag(preload)]).map(with_kernels_quoted)
    }

    /// IR to MIR with virtual registers, stopping before llc's allocator.
    pub fn select(&self, ir: &Source, target: &Target, preload: u32) -> Result<Source> {
        self.run(ir, target, "MIR", &[&preload_flag(preload), NO_IPRA, "-stop-before=greedy"])
    }

    /// MIR to assembly. llc allocates whichever virtual registers are left.
    pub fn finish(&self, mir: &Source, target: &Target) -> Result<Source> {
        self.run(mir, target, "assembly", &["-x=mir", NO_IPRA, "-start-before=greedy"])
            .map(with_kernels_quoted)
    }

    /// The MIR that [`Llc::finish`] has at `stop`.
    pub fn finish_until(&self, mir: &Source, target: &Target, stop: Stop) -> Result<Source> {
        let stop = match stop {
            Stop::Before(pass) => format!("-stop-before={pass}"),
            Stop::After(pass) => format!("-stop-after={pass}"),
        };
        self.run(mir, target, "MIR", &["-x=mir", NO_IPRA, "-start-before=greedy", &stop])
    }

    fn run(&self, input: &Source, target: &Target, product: &str, flags: &[&str]) -> Result<Source> {
        let mut args = vec![format!("-mtriple={TRIPLE}"), format!("-mcpu={}", target.name())];
        args.extend(feature_flags(target));
        args.extend(flags.iter().chain(&["-o", "-", "-"]).map(|&flag| flag.to_owned()));
        let text = self.tool.run(&args, Input::Text(input), seconds_for(input.text.len()))?;
        if text.is_empty() {
            let message = format!("{} wrote no {product} for {}", self.tool.path.display(), input.name);
            return Err(Diagnostic::error(message).help(install_llvm()));
        }
        Ok(Source::from_bytes(format!("llc's {product} for {}", input.name), &text))
    }
}

fn feature_flags(target: &Target) -> Vec<String> {
    let flag = |(feature, state): (&str, Option<bool>)| {
        Some(format!("-mattr={}{feature}", if state? { '+' } else { '-' }))
    };
    [("sramecc", target.sramecc), ("xnack", target.xnack)].into_iter().filter_map(flag).collect()
}

/// llc quotes a symbol such as `größe` everywhere but after `.amdhsa_kernel`, where no assembler takes it bare.
fn with_kernels_quoted(assembly: Source) -> Source {
    const DIRECTIVE: &str = "\t.amdhsa_kernel ";
    let mut text = String::with_capacity(assembly.text.len());
    for line in assembly.text.lines() {
        let is_plain = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
        match line.strip_prefix(DIRECTIVE).filter(|name| !is_plain(name) && !name.starts_with('"')) {
            Some(name) => {
                text += &format!("{DIRECTIVE}\"{}\"", name.replace('\\', r"\\").replace('"', "\\\""));
            }
            None => text += line,
        }
        text.push('\n');
    }
    Source { text, ..assembly }
}

/// The back end's option that asks for the first `arguments` in SGPRs.
pub fn preload_flag(arguments: u32) -> String {
    format!("-amdgpu-kernarg-preload-count={arguments}")
}
