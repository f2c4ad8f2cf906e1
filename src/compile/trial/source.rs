//! Trials of HIP and OpenCL source: an edited copy, compiled in the original's place with the user's flags.
//!
//! Figures always come from those flags, since `-g` changes the registers. What to edit is learnt from a
//! compile that only adds line tables.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::edit::SourceFile;
use super::{Compiled, Product, Request, compile_distinct};
use crate::compile::change::{Change, NUM_SGPR, NUM_VGPR, WAVES_PER_EU};
use crate::compile::options::Session;
use crate::compile::program::cached;
use crate::ir;
use crate::machine::{SourceLine, Symbol};
use crate::source::{Diagnostic, Result, names};
use crate::target::Target;
use crate::toolchain::{Clang, LLVM_VERSION};

const LINE_TABLES: &str = "-gline-tables-only";

#[derive(Debug)]
pub struct SourceBuild {
    session: Arc<Session>,
    clang: Clang,
    target: Target,
    tool: OnceLock<String>,
    with_lines: OnceLock<Result<Arc<Compiled>>>,
    outline: OnceLock<Result<Outline>>,
}

/// Where the functions are written, and which loops clang unrolls.
#[derive(Debug)]
struct Outline {
    module: ir::Module,
    unrolled: Vec<UnrollRemark>,
}

#[derive(Debug, PartialEq)]
struct UnrollRemark {
    file: PathBuf,
    line: u32,
    column: u32,
    factor: u32,
}

/// A loop that clang unrolls, in the file that defines a kernel.
#[derive(Clone, Debug, PartialEq)]
pub struct UnrolledLoop {
    pub line: SourceLine,
    pub column: u32,
    pub lines: RangeInclusive<u32>,
    pub factor: u32,
    /// It is written in the kernel itself, and not in a function that may be inlined into it.
    pub is_in_kernel: bool,
}

/// A file, and the text that it is to have.
#[derive(PartialEq)]
struct Edited {
    path: PathBuf,
    before: String,
    after: String,
}

pub fn can_try(change: &Change) -> bool {
    matches!(
        change,
        Change::WorkgroupSize(..)
            | Change::WavesPerEu(..)
            | Change::RemoveAttribute(WAVES_PER_EU | NUM_VGPR | NUM_SGPR)
            | Change::Inline(_)
            | Change::Unroll { .. }
    )
}

impl SourceBuild {
    /// `clang` compiles for `target` alone.
    pub fn new(session: Arc<Session>, clang: Clang, target: Target) -> Self {
        SourceBuild {
            session,
            clang,
            target,
            tool: OnceLock::new(),
            with_lines: OnceLock::new(),
            outline: OnceLock::new(),
        }
    }

    pub(super) fn tool(&self) -> &str {
        self.tool.get_or_init(|| self.clang.name_and_version())
    }

    /// Whether this clang is of the release whose rules wavefit knows.
    pub fn is_reference(&self) -> bool {
        self.tool().starts_with(&format!("clang {LLVM_VERSION}."))
    }

    /// The same compile with line tables.
    pub fn with_lines(&self) -> Result<&Arc<Compiled>> {
        let compile = || {
            Compiled::read(&self.session, &self.clang.with_flags(&[LINE_TABLES]).compile()?.text, self.target)
        };
        cached(&self.with_lines, || compile().map(Arc::new))
    }

    fn outline(&self) -> Result<&Outline> {
        cached(&self.outline, || {
            let flags = [LINE_TABLES, "-emit-llvm", "-Rpass=loop-unroll", "-fno-color-diagnostics"];
            let output = self.clang.with_flags(&flags).compile()?;
            let mut unrolled: Vec<_> = output.messages.lines().filter_map(UnrollRemark::parse).collect();
            // Each instance of a template has its own remark; the largest factor stands for all.
            unrolled.sort_by_key(|remark| {
                (remark.file.clone(), remark.line, remark.column, u32::MAX - remark.factor)
            });
            unrolled.dedup_by_key(|remark| (remark.file.clone(), remark.line, remark.column));
            Ok(Outline { module: ir::parse(&output.text)?, unrolled })
        })
    }

    /// The file that defines `symbol`, and the line of its name.
    fn definition(&self, symbol: &str) -> Result<(PathBuf, u32)> {
        let module = &self.outline()?.module;
        let subprogram = module.function_named(symbol).and_then(|function| function.attachment("dbg"));
        let place =
            subprogram.and_then(|id| module.metadata.location(id)).ok_or_else(|| not_found(symbol))?;
        let is_main = same_file::is_same_file(place.path(), &self.clang.path).unwrap_or(false);
        Ok((if is_main { self.clang.path.clone() } else { place.path() }, place.line))
    }

    /// The loops that clang unrolls in the file that defines the kernel `symbol`.
    pub fn unrolled_loops(&self, symbol: &str) -> Result<Vec<UnrolledLoop>> {
        let (path, line) = self.definition(symbol)?;
        let file = SourceFile::read(&path)?;
        let body = file.definition(symbol, line).map(|definition| file.lines(definition.body));
        let is_here = |remark: &&UnrollRemark| {
            same_file::is_same_file(self.clang.resolve(&remark.file), &path).unwrap_or(false)
        };
        let found = |&UnrollRemark { line, column, factor, .. }: &UnrollRemark| {
            Some(UnrolledLoop {
                line: SourceLine { file: Symbol::new(&path.to_string_lossy()), line },
                column,
                lines: file.lines(file.loop_at(line, column)?),
                factor,
                is_in_kernel: body.as_ref().is_some_and(|body| body.contains(&line)),
            })
        };
        Ok(self.outline()?.unrolled.iter().filter(is_here).filter_map(found).collect())
    }

    pub(super) fn try_all(&self, requests: &[Request], step: &(dyn Fn() + Sync)) -> Vec<Result<Product>> {
        let jobs: Vec<_> = requests.iter().map(|request| self.edited(request)).collect();
        compile_distinct(&jobs, step, |Edited { path, before, after }| {
            let compiled =
                Compiled::read(&self.session, &self.clang.compile_with(path, after)?.text, self.target)?;
            let name = path.display().to_string();
            let diff = || {
                let mut options = diffy::DiffOptions::new();
                options.set_original_filename(name.clone()).set_modified_filename(name.clone());
                options.create_patch(before, after).to_string()
            };
            Ok(Compiled { patch: (before != after).then(diff), ..compiled })
        })
    }

    fn edited(&self, request: &Request) -> Result<Edited> {
        let Some(change) = request.change else {
            let text = SourceFile::read(&self.clang.path)?.text;
            return Ok(Edited { path: self.clang.path.clone(), before: text.clone(), after: text });
        };
        let symbol = if let Change::Inline(callee) = change { callee } else { request.symbol };
        let (path, line) = self.definition(symbol)?;
        let file = SourceFile::read(&path)?;
        let definition = || file.definition(symbol, line);
        let after = match *change {
            Change::Unroll { line, column, factor } => file.with_unroll(line.line, column, factor),
            Change::WorkgroupSize(least, most) if least == most => {
                definition().and_then(|at| file.with_required_size(&at, most))
            }
            Change::WorkgroupSize(least, most) => definition().map(|at| file.with_bound(&at, least, most)),
            Change::WavesPerEu(waves, _) => definition().map(|at| file.with_waves(&at, waves)),
            Change::RemoveAttribute(name) => {
                definition().and_then(|at| file.without(&at, &name.replace('-', "_")))
            }
            Change::Inline(_) => definition().map(|at| file.with_inlining(&at)),
            _ => None,
        };
        Ok(Edited { after: after.ok_or_else(|| not_found(symbol))?, before: file.text, path })
    }
}

fn not_found(symbol: &str) -> Diagnostic {
    Diagnostic::warning(format!(
        "the place to edit `{}` was not found; a macro may hide it",
        names::readable(symbol).1
    ))
}

impl UnrollRemark {
    /// `gemm.hip:16:5: remark: completely unrolled loop with 8 iterations`, or `unrolled loop by a factor of 4`.
    fn parse(message: &str) -> Option<Self> {
        let (place, what) = message.split_once(": remark: ")?;
        let (_, count) =
            what.split_once("unrolled loop with ").or_else(|| what.split_once("by a factor of "))?;
        let mut parts = place.rsplitn(3, ':');
        let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let factor = count.split(' ').next()?.parse().ok().filter(|&factor| factor > 1)?;
        Some(UnrollRemark { file: Path::new(parts.next()?).to_owned(), line, column, factor })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_unroll_remark_are_read() {
        let factor = |message| UnrollRemark::parse(message).map(|remark| (remark.line, remark.factor));
        assert_eq!(
            factor("a:b.hip:16:5: remark: completely unrolled loop with 8 iterations [-Rpass]"),
            Some((16, 8))
        );
        assert_eq!(
            factor("k.cl:3:1: remark: unrolled loop by a factor of 4 with run-time trip count"),
            Some((3, 4))
        );
        assert_eq!(factor("k.cl:3:1: remark: peeled loop by 1 iterations"), None);
    }
}
