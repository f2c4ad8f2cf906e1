//! IR to assembly, by whichever compiler can. Only the exchange of MIR needs llc 22.

use std::fmt;

use super::tool::{self, Input, Tool};
use super::{LLVM_VERSION, TRIPLE, Toolchain, feature_flags, preload_flag, seconds_for, with_kernels_quoted};
use crate::source::{Diagnostic, Result, Severity, Source};
use crate::target::Target;

/// The first release that is taken. Earlier ones lack gfx942, and the buffer pointers of today's IR.
pub(super) const OLDEST: u32 = 17;

/// An llc or a clang.
#[derive(Clone, Debug)]
pub struct Compiler {
    tool: Tool,
    pub version: u32,
    is_clang: bool,
}

impl Compiler {
    /// Whether it is llc 22, whose figures wavefit's rules are checked against.
    pub fn is_reference(&self) -> bool {
        self.version == LLVM_VERSION && !self.is_clang
    }

    /// Such as `llc 19`.
    pub fn name_and_version(&self) -> String {
        format!("{} {}", self.program(), self.version)
    }

    fn program(&self) -> &'static str {
        if self.is_clang { "clang" } else { "llc" }
    }

    fn compile(&self, ir: &Source, target: &Target, preload: u32) -> Result<Source> {
        let preload = (preload > 0).then(|| preload_flag(preload));
        let mut args = Vec::new();
        if self.is_clang {
            // With the optimiser off, clang runs the passes that llc does.
            args.extend(
                ["-xir", "-S", "-O2", "-nogpulib", "-Xclang", "-disable-llvm-optzns"].map(String::from),
            );
            args.extend([format!("--target={TRIPLE}"), format!("-mcpu={target}")]);
            args.extend(preload.into_iter().flat_map(|flag| ["-mllvm".into(), flag]));
        } else {
            args.extend([format!("-mtriple={TRIPLE}"), format!("-mcpu={}", target.name())]);
            args.extend(feature_flags(target).into_iter().chain(preload));
        }
        args.extend(["-o", "-", "-"].map(String::from));
        let text = self.tool.run(&args, Input::Text(ir), seconds_for(ir.text.len()))?;
        let program = self.program();
        Ok(with_kernels_quoted(Source::from_bytes(format!("{program}'s assembly for {}", ir.name), &text)))
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (LLVM {})", self.tool.path.display(), self.version)
    }
}

impl Toolchain {
    /// Whether this machine has nothing to compile IR with. A compiler that is there and fails is an error instead.
    pub fn lacks_compiler(&self) -> bool {
        self.lacks_llc() && self.other_compilers().is_ok_and(<[Compiler]>::is_empty)
    }

    /// Compiles with llc 22 or, if that is missing or cannot read the module, with the first other that can.
    /// `ir` gives the module as a release of LLVM must have it.
    pub fn compile_ir(
        &self,
        ir: impl Fn(u32) -> Result<Source>,
        target: &Target,
        preload: u32,
    ) -> Result<(Source, Compiler)> {
        // A kernel that breaks a rule, or takes too long, would do so with any compiler.
        let is_final = |failure: &Diagnostic| failure.severity == Severity::Invalid || failure.tool_stopped;
        let mut failures = Vec::new();
        if !self.lacks_llc() {
            let llc = self.llc()?;
            match llc.compile(&ir(LLVM_VERSION)?, target, preload) {
                Err(failure) if tool::cannot_read(&failure) => failures.push(failure),
                result => {
                    let compiler =
                        Compiler { tool: llc.tool.clone(), version: LLVM_VERSION, is_clang: false };
                    return Ok((result?, compiler));
                }
            }
        }
        // After llc 22 has refused the module, that refusal says more than a broken tool does.
        for compiler in self
            .other_compilers()
            .or_else(|broken| if failures.is_empty() { Err(broken) } else { Ok(&[]) })?
        {
            match compiler.compile(&ir(compiler.version)?, target, preload) {
                Err(failure) if !is_final(&failure) || !failures.is_empty() => failures.push(failure),
                result => return Ok((result?, compiler.clone())),
            }
        }
        let failure = failures.into_iter().min_by_key(tool::lacks_processor);
        Err(failure.or_else(|| self.llc().err()).unwrap_or_else(|| Diagnostic::error("llc was not found")))
    }

    /// Each llc of another release than 22, and then each clang. An llc that the user named stands alone.
    fn other_compilers(&self) -> Result<&[Compiler]> {
        let found = self.other_compilers.get_or_init(|| {
            let tools: Vec<(Tool, bool)> = match &self.named_llc {
                Some(named) => Tool::named(named).map(|tool| (tool, false)).into_iter().collect(),
                None => {
                    let llcs = Tool::installed("llc").map(|tool| (tool, false));
                    llcs.chain(Tool::installed("clang").map(|tool| (tool, true))).collect()
                }
            };
            let mut compilers = Vec::new();
            for (tool, is_clang) in tools.into_iter().filter(|(tool, _)| !tool.is_too_old_by_name()) {
                match tool.version() {
                    Some(version) => compilers.push(Compiler { version, tool, is_clang }),
                    // It would have been the first choice, so its failure must not hand the work to another.
                    None if compilers.is_empty() => _ = tool.banner()?,
                    None => {}
                }
                compilers.retain(|compiler| compiler.version >= OLDEST && !compiler.is_reference());
            }
            Ok(compilers)
        });
        found.as_deref().map_err(Clone::clone)
    }
}
