//! Trials: a kernel compiled again with one [`Change`], by the compiler that made it where that can be had.
//!
//! The user's files and caches are never written. A trial without a change shows whether the compiler
//! reproduces the input; judging the results is left to `advice`.

mod edit;
mod ir;
mod source;
mod triton;

use std::sync::Arc;

pub use edit::SourceFile;
pub use source::{SourceBuild, UnrolledLoop};
pub use triton::TritonBuild;

use super::change::Change;
use super::listings::CodeFile;
use super::options::Session;
use super::program::Program;
use crate::artifact::assembly::{self, Assembly};
use crate::artifact::{Kernel, Locator};
use crate::source::{Result, Source};
use crate::target::{Launch, MeasuredBy, Target};
use crate::toolchain::LLVM_VERSION;

/// How to compile a kernel again.
#[derive(Clone, Debug)]
pub enum Recipe {
    /// The user's clang, with their flags.
    Source(Arc<SourceBuild>),
    /// The user's Triton, with the options in its cache.
    Triton(Arc<TritonBuild>),
    /// llc, or wavefit's own allocator, on the kernel's IR or MIR.
    Module(Arc<Program>, MeasuredBy),
}

/// One compile that is wanted.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub symbol: &'a str,
    /// `None` compiles the kernel as it is.
    pub change: Option<&'a Change>,
}

/// What a trial made. Requests that come to the same compile share one.
#[derive(Clone, Debug)]
pub enum Product {
    Compiled(Arc<Compiled>),
    /// Edited IR.
    Module(Arc<Program>),
    /// The module as it is, to be allocated for this many waves.
    Allocation(Option<u32>),
}

/// The assembly that the user's compiler wrote.
#[derive(Debug)]
pub struct Compiled {
    pub code: Arc<CodeFile>,
    pub assembly: Assembly,
    /// What Triton says of the launch.
    pub launch: Option<Launch>,
    /// The edit of the source, as a unified diff.
    pub patch: Option<String>,
}

impl Compiled {
    fn read(session: &Session, text: &Source, target: Target) -> Result<Self> {
        let code = CodeFile::new(session, &Locator::of_bytes(&text.name, text.text.as_bytes()));
        Ok(Compiled { code, assembly: assembly::read(text, target)?, launch: None, patch: None })
    }
}

impl Product {
    pub fn patch(&self) -> Option<&str> {
        match self {
            Product::Compiled(compiled) => compiled.patch.as_deref(),
            _ => None,
        }
    }

    /// The kernels other than `symbol` that have fewer waves or more spills here than in `unchanged`.
    pub fn harmed(&self, unchanged: &Product, symbol: &str) -> Vec<String> {
        let (Product::Compiled(after), Product::Compiled(before)) = (self, unchanged) else {
            return Vec::new();
        };
        let waves =
            |kernel: &Kernel| kernel.target().occupancy(&kernel.attributes, &kernel.resources.usage).waves;
        let is_worse = |new: &&Kernel| {
            let old = before.assembly.kernel(&new.name).filter(|_| new.name != symbol);
            old.is_some_and(|old| {
                waves(new) < waves(old) || !new.resources.spills_no_more_than(&old.resources)
            })
        };
        after.assembly.kernels.iter().filter(is_worse).map(|kernel| kernel.name.clone()).collect()
    }
}

impl Recipe {
    /// The compiler's name and version, or why it cannot be had.
    pub fn tool(&self) -> Result<String> {
        match self {
            Recipe::Source(build) => Ok(build.tool().to_owned()),
            Recipe::Triton(build) => Ok(format!("Triton {}", build.triton()?.version)),
            Recipe::Module(program, MeasuredBy::Compiler) if !program.text()?.is_mir => {
                program.compiled()?;
                Ok(program
                    .other_compiler()
                    .map_or(format!("llc {LLVM_VERSION}"), |compiler| compiler.name_and_version()))
            }
            Recipe::Module(..) => Ok(format!("wavefit {}", env!("CARGO_PKG_VERSION"))),
        }
    }

    /// Whether a change of this kind can be made in what the recipe compiles.
    pub fn can_try(&self, change: &Change) -> bool {
        match self {
            Recipe::Source(_) => source::can_try(change),
            Recipe::Triton(_) => change.triton_option().is_some(),
            Recipe::Module(program, _) => ir::can_try(program, change),
        }
    }

    /// The same for all kernels that one compile makes.
    pub fn identity(&self) -> usize {
        match self {
            Recipe::Source(build) => Arc::as_ptr(build).addr(),
            Recipe::Triton(build) => Arc::as_ptr(build).addr(),
            Recipe::Module(program, _) => Arc::as_ptr(program).addr(),
        }
    }

    /// A product for each request, in order. It calls `step` once for each as it is done.
    pub fn try_all(&self, requests: &[Request], step: &(dyn Fn() + Sync)) -> Vec<Result<Product>> {
        match self {
            Recipe::Source(build) => build.try_all(requests, step),
            Recipe::Triton(build) => build.try_all(requests, step),
            Recipe::Module(program, by) => ir::try_all(program, *by, requests, step),
        }
    }
}

/// Compiles each distinct one of `jobs` once, in parallel, and gives each job its product.
fn compile_distinct<J: PartialEq + Sync>(
    jobs: &[Result<J>],
    step: &(dyn Fn() + Sync),
    compile: impl Fn(&J) -> Result<Compiled> + Sync + Send,
) -> Vec<Result<Product>> {
    let first_equal = |job| jobs.iter().position(|other| other == job).unwrap_or_default();
    let leaders: Vec<usize> = jobs.iter().map(first_equal).collect();
    let numbered: Vec<_> = jobs.iter().enumerate().collect();
    let products = super::parallel::in_parallel(&numbered, |&(index, job)| {
        let product = (leaders[index] == index).then(|| compile(job.as_ref().map_err(Clone::clone)?));
        step();
        product.map(|compiled| compiled.map(|compiled| Product::Compiled(Arc::new(compiled))))
    });
    leaders.iter().filter_map(|&leader| products[leader].clone()).collect()
}
