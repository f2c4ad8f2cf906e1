//! What a compiler has already made: assembly, code objects, bundles, Triton caches and remarks.
//!
//! Takes the bytes of a file and tells what it holds; gives each compiled kernel with the compiler's own
//! figures, and assembly as physical machine code. It needs no LLVM. Every offset and size in a container
//! is checked before it is used, and what a file does not state is never made up.

pub mod assembly;
mod bundle;
pub mod code_object;
mod content;
mod descriptor;
mod elf;
mod kernel;
mod layout;
mod metadata;
pub mod remarks;
pub mod triton;

pub use bundle::Bundle;
pub use content::{Content, identify, identify_text};
pub use kernel::Kernel;

use crate::source::Diagnostic;
use crate::target::Usage;

/// What one kernel takes, callees included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    /// With the static LDS only.
    pub usage: Usage,
    /// The fixed part, per lane.
    pub scratch_bytes: u32,
    /// Recursion, an indirect call or a variable `alloca` takes an unknown amount more.
    pub dynamic_stack: bool,
    /// `None` where the input does not say.
    pub spills: Option<Spills>,
    /// The file keeps no exact register counts, so these may be up to a granule too high.
    pub rounded: bool,
}

/// Spilled 32-bit registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spills {
    pub vector: u32,
    pub scalar: u32,
}

fn damaged(name: &str, how: &str) -> Diagnostic {
    Diagnostic::error(format!("{name} is damaged: {how}")).help("build, copy or download it again")
}

/// Names the file in a diagnostic that has no place in it.
fn within(name: &str) -> impl Fn(Diagnostic) -> Diagnostic {
    move |mut diagnostic| {
        diagnostic.message = format!("{name}: {}", diagnostic.message);
        diagnostic
    }
}
