//! The language that a kernel was written in, which decides how a fix is spelt.

use crate::ir::{Function, Module};
use crate::load::Kernel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Hip,
    OpenCl,
    Triton,
    /// No compiler chose its registers, so no flag or attribute can change them.
    Assembly,
}

impl Dialect {
    /// `None` where nothing tells.
    pub fn of(kernel: &Kernel) -> Option<Dialect> {
        if kernel.configuration.is_some() && kernel.session.options.defines.is_empty() {
            return Some(Dialect::Triton);
        }
        if kernel.is_hand_written {
            return Some(Dialect::Assembly);
        }
        let by_ir = kernel.ir().ok().and_then(|(text, function)| Dialect::of_ir(&text.module, function));
        by_ir.or(kernel.name.starts_with("_Z").then_some(Dialect::Hip))
    }

    /// By what each front end leaves in its IR.
    fn of_ir(module: &Module, function: &Function) -> Option<Dialect> {
        let has_global = |prefix| module.globals.iter().any(|global| global.name.starts_with(prefix));
        let place = function.attachment("dbg").and_then(|id| module.metadata.location(id));
        if function.attachment("kernel_arg_addr_space").is_some() {
            Some(Dialect::OpenCl)
        } else if has_global("__hip_cuid") {
            Some(Dialect::Hip)
        } else {
            (has_global("global_smem") || place.is_some_and(|place| place.file.ends_with(".py")))
                .then_some(Dialect::Triton)
        }
    }
}
