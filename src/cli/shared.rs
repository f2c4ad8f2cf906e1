//! The flags of every command that reads kernels.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ValueEnum, value_parser};

use crate::artifact::assembly::Environment;
use crate::compile::{Define, Options, Route};
use crate::load::order::SortKey;
use crate::source::{Diagnostic, Result, limits};
use crate::target::{Attributes, Target};
use crate::toolchain::LLVM_VERSION;

pub const HEADING: &str = "Kernel options";

#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct Shared {
    /// Retarget IR to this processor, or select it from compiled input: gfx942, MI300X or gfx90a:xnack-
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    mcpu: Vec<String>,
    /// Only the kernel with this symbol or C++ name
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
    /// Ask for the first N arguments in SGPRs, as -amdgpu-kernarg-preload-count does
    #[arg(long, value_name = "N", default_value_t = 0)]
    preload: u32,
    /// The LLVM release whose rules the layout follows; code is always made as by 22
    #[arg(long, value_name = "VERSION", default_value = "22")]
    #[arg(value_parser = PossibleValuesParser::new(["19", "22"]).try_map(|version| version.parse::<u32>()))]
    llvm: u32,
    /// Allocate for this many waves per SIMD, spilling if need be
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    waves: Option<u32>,
    /// LDS given at launch, added to the kernel's static size
    #[arg(long, value_name = "BYTES", value_parser = value_parser!(u32).range(..=i64::from(limits::LAUNCH_LDS_BYTES)))]
    lds: Option<u32>,
    /// Threads per workgroup at launch
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(Attributes::MAX_WORKGROUP_SIZE)))]
    workgroup_size: Option<u32>,
    /// Who selects instructions for IR; auto is llvm when llc 22 is found
    #[arg(long, value_enum, default_value_t = RouteChoice::Auto)]
    route: RouteChoice,
    /// The llc to run [env: WAVEFIT_LLC]
    #[arg(long, value_name = "PATH")]
    llc: Option<PathBuf>,
    /// Compile source once for each value of this macro; several give every combination
    #[arg(short = 'D', value_name = "NAME=1,2,…")]
    defines: Vec<Define>,
    /// For source, take the compiler and its flags from compile_commands.json in this folder
    #[arg(short = 'p', value_name = "DIR")]
    compile_commands: Option<PathBuf>,
    /// The Python that has Triton, for trying fixes [env: WAVEFIT_PYTHON]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    #[command(flatten)]
    assembler: Assembler,
    /// Flags for clang, when the input is HIP or OpenCL source
    #[arg(last = true, value_name = "CLANG_FLAGS")]
    clang_flags: Vec<OsString>,
}

// What llvm-mc is told when the input is assembled.
#[derive(clap::Args)]
pub struct Assembler {
    /// A folder to search for the .include files of assembly
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Define a symbol of assembly, as llvm-mc does
    #[arg(long, value_name = "NAME=VALUE", value_parser = Environment::parse_symbol)]
    defsym: Vec<(String, i64)>,
}

impl Assembler {
    pub fn environment(&self) -> Environment {
        Environment { folders: self.include.clone(), symbols: self.defsym.clone() }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum RouteChoice {
    Auto,
    Builtin,
    Llvm,
}

/// The values of a command's `--format`, of which `text` is the default.
pub trait Format: ValueEnum + Copy + Send + Sync + 'static {
    const HELP: &'static str;
    const JSON: Self;
}

#[derive(clap::Args)]
#[group(skip)]
pub struct FormatFlags<F: Format> {
    #[arg(long, value_enum, default_value = "text", help = F::HELP)]
    format: F,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl<F: Format> FormatFlags<F> {
    pub fn chosen(&self) -> F {
        if self.json { F::JSON } else { self.format }
    }
}

/// The commands share their flags, so that one set can be passed to any of them.
pub trait WithoutEffect {
    /// Lists these flags last in the help, under a heading of their own.
    fn without_effect(self, ids: &[&str]) -> Self;
}

impl WithoutEffect for clap::Command {
    fn without_effect(self, ids: &[&str]) -> Self {
        let heading = "Accepted, without effect on this command";
        ids.iter().fold(self, |command, id| command.mut_arg(id, |arg| arg.help_heading(heading)))
    }
}

pub fn sort_key() -> impl TypedValueParser<Value = SortKey> {
    let named =
        |name: String| SortKey::ALL.into_iter().find(|&(known, _)| known == name).ok_or("no such key");
    PossibleValuesParser::new(SortKey::ALL.map(|(name, _)| name)).try_map(named).map(|(_, key)| key)
}

impl Shared {
    /// The options of a command that works on one processor at a time.
    pub fn options(&self) -> Result<Options> {
        let options = self.options_for_many_targets()?;
        if options.mcpu.len() > 1 {
            return Err(Diagnostic::error("this command takes one --mcpu")
                .help("`wavefit report`, `layout` and `check` take several"));
        }
        Ok(options)
    }

    /// For a command that is about to make code.
    pub fn warn_if_for_another_llvm(&self) {
        if self.llvm != LLVM_VERSION {
            let message = format!(
                "--llvm {} changes only the layout: this code follows LLVM {LLVM_VERSION}",
                self.llvm
            );
            super::show(
                &Diagnostic::warning(message)
                    .help("for that release's own figures, open the assembly that it makes"),
            );
        }
    }

    pub fn options_for_many_targets(&self) -> Result<Options> {
        let mut mcpu = Vec::new();
        for name in &self.mcpu {
            let target = Target::parse(name)?;
            if !mcpu.contains(&target) {
                mcpu.push(target);
            }
        }
        let from_environment =
            |name| std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        Ok(Options {
            mcpu,
            kernel: self.kernel.clone(),
            preload: self.preload,
            llvm: self.llvm,
            waves: self.waves,
            lds_bytes: self.lds,
            workgroup_size: self.workgroup_size,
            route: match self.route {
                RouteChoice::Auto => None,
                RouteChoice::Builtin => Some(Route::Builtin),
                RouteChoice::Llvm => Some(Route::Llvm),
            },
            llc: self.llc.clone().or_else(|| from_environment("WAVEFIT_LLC")),
            defines: self.defines.clone(),
            compile_commands: self.compile_commands.clone(),
            python: self.python.clone().or_else(|| from_environment("WAVEFIT_PYTHON")),
            clang_flags: self.clang_flags.clone(),
            assembler: self.assembler.environment(),
            every_copy: false,
        })
    }
}
