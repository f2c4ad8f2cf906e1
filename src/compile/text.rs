//! A module of IR or MIR, parsed.

use super::options::Session;
use crate::artifact::{Content, Locator};
use crate::ir::{self, Op, Type};
use crate::mir;
use crate::source::{Result, Source};
use crate::target::Target;

/// A module as the user wrote it.
#[derive(Debug)]
pub struct Text {
    /// IR, or MIR with its IR at the top.
    pub source: Source,
    pub module: ir::Module,
    pub is_mir: bool,
}

impl Text {
    pub fn read(content: Content, locator: &Locator, session: &Session) -> Result<Self> {
        let source = match content {
            Content::Ir(source) => source,
            Content::Mir(source) => return Text::of_mir(source),
            Content::Bitcode(file) => {
                session.tools.bitcode_text(&locator.name, &file.to_bytes(&locator.name)?)?
            }
            _ => return Err(locator.changed()),
        };
        let module = ir::parse(&source)?;
        Ok(match ir::with_functions_named(&source, &module) {
            Some(source) => Text { module: ir::parse(&source)?, source, is_mir: false },
            None => Text { module, source, is_mir: false },
        })
    }

    pub fn of_mir(mut source: Source) -> Result<Self> {
        // llc's reader of YAML takes the last line only if it is ended.
        if !source.text.ends_with('\n') {
            source.text.push('\n');
        }
        Ok(Text { module: ir::parse_part(&source, mir::embedded_ir(&source))?, source, is_mir: true })
    }

    pub fn kernels(&self) -> impl Iterator<Item = &ir::Function> {
        self.module.definitions().filter(|function| function.is_kernel())
    }

    /// The other functions, less the callable twin that clang gives each OpenCL kernel.
    pub fn callables(&self) -> impl Iterator<Item = &ir::Function> {
        self.module
            .definitions()
            .filter(|function| !function.is_kernel() && !function.name.starts_with("__clang_ocl_kern_imp_"))
    }

    /// The function whose target stands for the module's: its first kernel, or failing that its first.
    pub(super) fn leader(&self) -> Option<&ir::Function> {
        self.kernels().next().or_else(|| self.module.definitions().next())
    }

    /// The processor that the file names, if it does.
    pub fn own_target(&self) -> Option<Target> {
        let leader = self.leader().filter(|leader| self.module.names_processor(&self.source, leader))?;
        self.module.target(&self.source, leader, None).ok()
    }

    /// Before optimisation each argument has a stack slot of its own, as in `--save-temps` bitcode.
    pub fn looks_unoptimised(&self) -> bool {
        let is_scalar = |ty: &Type| matches!(ty, Type::Int(_) | Type::Float(_) | Type::Ptr(_));
        self.kernels().any(|kernel| {
            let slots = kernel.instructions().filter(
                |instruction| matches!(&instruction.op, Op::Alloca { allocated, .. } if is_scalar(allocated)),
            );
            let scalars =
                kernel.params.iter().filter(|param| is_scalar(&param.ty) && !param.attributes.has("byref"));
            kernel.attributes.has("optnone") || slots.count() >= scalars.count().max(2)
        })
    }
}
