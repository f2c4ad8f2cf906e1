//! Kernel arguments, and which of them arrive in SGPRs.

use super::{Error, Processor};
use crate::abi::{self, Signature};
use crate::ir;
use crate::report::arguments;
use crate::source::Source;

/// Where one kernel finds its arguments, by the rules of LLVM 22.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The kernel's symbol.
    pub kernel: String,
    /// The SGPRs that are filled before the kernel starts, preloaded arguments included.
    pub user_sgprs: u32,
    /// The size of the kernarg segment.
    pub kernarg_bytes: u32,
    /// The explicit arguments in order, then the hidden ones.
    pub arguments: Vec<Argument>,
}

/// One argument in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// Its name in the source where that is known, else in the IR.
    pub name: String,
    /// The runtime supplies it.
    pub hidden: bool,
    /// Its place in the kernarg segment.
    pub offset_bytes: u32,
    /// Its size there.
    pub size_bytes: u32,
    /// The number of the SGPR that holds its first byte, if any part of it is preloaded.
    pub sgpr: Option<u32>,
    /// `None` if all of it is preloaded.
    pub not_preloaded: Option<Reason>,
}

/// A fact with its cause, such as why an argument stays in memory or a kernel fails a check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// As in the JSON of the commands, such as `no_free_sgprs` or `lost_wave`.
    pub code: &'static str,
    /// The same in words, with its numbers. The wording may change.
    pub message: String,
}

impl Processor {
    /// Lays out each kernel of a module of textual LLVM IR for this processor, whichever the IR names.
    ///
    /// `preload` is llc's `-amdgpu-kernarg-preload-count`: how many leading arguments to ask for besides
    /// those marked `inreg`.
    pub fn layouts(&self, ir: &str, preload: u32) -> Result<Vec<Layout>, Error> {
        let source = Source::new("<ir>", ir);
        let module = ir::parse(&source).map_err(Error)?;
        let lay_out = |kernel: &ir::Function| {
            let target = module.target(&source, kernel, Some(self.0)).map_err(Error)?;
            let options = abi::Options { preload, ..abi::Options::default() };
            let layout = abi::lay_out(&Signature::of(&module, kernel), &target, options);
            match &layout.hidden_not_preloaded {
                Some(label) => {
                    Err(Error::new(format!("hidden argument in kernel signature was not preloaded: {label}")))
                }
                None => Ok(Layout::new(&kernel.name, &layout)),
            }
        };
        module.definitions().filter(|function| function.is_kernel()).map(lay_out).collect()
    }
}

impl Layout {
    fn new(kernel: &str, layout: &abi::Layout) -> Self {
        let argument = |placed: &abi::Placed| Argument {
            name: placed.label.clone(),
            hidden: placed.hidden,
            offset_bytes: placed.offset_bytes,
            size_bytes: placed.size_bytes,
            sgpr: placed.sgpr,
            not_preloaded: placed
                .reason
                .map(|why| Reason { code: why.code(), message: arguments::reason(layout, why) }),
        };
        Layout {
            kernel: kernel.to_owned(),
            user_sgprs: layout.user_sgpr_count,
            kernarg_bytes: layout.kernarg_size_bytes,
            arguments: layout.arguments.iter().map(argument).collect(),
        }
    }
}
