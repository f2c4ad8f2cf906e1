//! What the user asked for: the flags that the commands share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::recent::Recent;
use crate::artifact::assembly::Environment;
use crate::source::{Result, names};
use crate::target::{Launch, Target};
use crate::toolchain::{LLVM_VERSION, Toolchain};

/// Who selects the instructions that our allocator works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Builtin,
    Llvm,
    /// The compiler that made the code, whose registers are turned back into values.
    Lifted,
}

impl Route {
    /// The name in JSON and after `--route`.
    pub fn code(self) -> &'static str {
        match self {
            Route::Builtin => "builtin",
            Route::Llvm => "llvm",
            Route::Lifted => "lifted",
        }
    }
}

/// A macro, and the values to compile source with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Define {
    pub name: String,
    pub values: Vec<String>,
}

impl FromStr for Define {
    type Err = &'static str;

    /// `NAME=1,2,3`. A comma inside parentheses separates nothing.
    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        let (name, list) =
            text.split_once('=').filter(|(name, _)| is_name(name)).ok_or("write NAME=1,2,3")?;
        let mut depth = 0;
        let separates = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        };
        let mut values = Vec::new();
        for value in list.split(separates).map(|value| value.trim().to_owned()) {
            if value.is_empty() {
                return Err("a value is empty");
            } else if !values.contains(&value) {
                values.push(value);
            }
        }
        Ok(Define { name: name.to_owned(), values })
    }
}

/// What a build is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Aim {
    /// Replaces each function's own `"amdgpu-waves-per-eu"`; `None` takes `--waves`.
    pub waves: Option<u32>,
    /// Instructions may move and be recomputed: for `waves`, or else for the most that add no scratch.
    pub reschedule: bool,
}

impl From<Option<u32>> for Aim {
    fn from(waves: Option<u32>) -> Self {
        Aim { waves, reschedule: false }
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    /// IR is retargeted to each of these, and compiled input is searched for them. Empty: the input's own.
    pub mcpu: Vec<Target>,
    /// Keep only the kernels of this name: the symbol, or the C++ name with or without its arguments.
    pub kernel: Option<String>,
    /// How many leading arguments to ask to have preloaded.
    pub preload: u32,
    /// The release whose ABI rules apply: 19 or 22.
    pub llvm: u32,
    /// The waves per SIMD to allocate for.
    pub waves: Option<u32>,
    /// LDS given at launch, on top of the static size.
    pub lds_bytes: Option<u32>,
    /// Threads per workgroup at launch.
    pub workgroup_size: Option<u32>,
    /// `None` takes the LLVM route if there is a suitable llc.
    pub route: Option<Route>,
    pub llc: Option<PathBuf>,
    /// Passed to clang with a source file.
    pub clang_flags: Vec<OsString>,
    /// Source is compiled for every combination of these.
    pub defines: Vec<Define>,
    /// `compile_commands.json` or its folder, which has the compiler and the flags for a source file.
    pub compile_commands: Option<PathBuf>,
    /// The Python that has Triton.
    pub python: Option<PathBuf>,
    /// `-I` and `--defsym`, for assembly.
    pub assembler: Environment,
    /// No kernel may be missed. IR beside its own result is kept, since only compiling it tells whether the two
    /// differ. An empty object, a dangling link to a library and a `-D` value that does not compile are errors.
    pub every_copy: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            mcpu: Vec::new(),
            kernel: None,
            preload: 0,
            llvm: LLVM_VERSION,
            waves: None,
            lds_bytes: None,
            workgroup_size: None,
            route: None,
            llc: None,
            clang_flags: Vec::new(),
            defines: Vec::new(),
            compile_commands: None,
            python: None,
            assembler: Environment::default(),
            every_copy: false,
        }
    }
}

impl Options {
    /// What `--lds` and `--workgroup-size` say, which overrules what a file says.
    pub fn launch(&self) -> Launch {
        Launch { lds_bytes: self.lds_bytes, threads: self.workgroup_size }
    }

    /// Whether `--kernel` names this symbol, or is not given.
    pub fn wants(&self, symbol: &str) -> bool {
        self.kernel.as_ref().is_none_or(|wanted| {
            let (demangled, short_name) = names::readable(symbol);
            names::answers_to(wanted, symbol, &demangled, &short_name)
        })
    }
}

/// What every kernel of one opening shares.
#[derive(Debug)]
pub struct Session {
    pub options: Options,
    pub tools: Arc<Toolchain>,
    pub(super) recent: Recent,
    pub names: names::Readable,
}

impl Session {
    pub fn new(options: &Options) -> Arc<Self> {
        Session::with_tools(options.clone(), Arc::new(Toolchain::new(options.llc.clone())))
    }

    fn with_tools(options: Options, tools: Arc<Toolchain>) -> Arc<Self> {
        Arc::new(Session { options, tools, recent: Recent::default(), names: names::Readable::default() })
    }

    pub fn with_options(&self, options: Options) -> Arc<Self> {
        Session::with_tools(options, self.tools.clone())
    }

    /// There is nothing to compile IR with, and the user did not ask for one.
    pub fn needs_no_llc(&self) -> bool {
        self.route() == Ok(Route::Builtin) && self.tools.lacks_compiler()
    }

    /// The route for IR. An llc that the user named, or that is found and fails, is never passed over.
    pub fn route(&self) -> Result<Route> {
        match (self.options.route, &self.options.llc) {
            (Some(Route::Builtin), _) => Ok(Route::Builtin),
            (None, None) if self.tools.lacks_llc() => Ok(Route::Builtin),
            _ => self.tools.llc().map(|_| Route::Llvm),
        }
    }
}
