//! What a compiler has already made: assembly, code objects, bundles, Triton caches and remarks.
//!
//! Takes the bytes of a file and tells what it holds; gives each compiled kernel with the compiler's own
//! figures, and assembly as physical machine code. It needs no LLVM. Every offset and size in a container
//! is checked before it is used, and what a file does not state is never made up.

pub mod assembly;
mod assembly_signs;
mod bundle;
pub mod code_object;
mod content;
mod descriptor;
pub mod disassembly;
pub mod dwarf;
mod elf;
mod grant;
mod host;
mod identify;
mod kernel;
mod layout;
pub mod lift;
mod locator;
mod metadata;
mod offload_binary;
pub mod remarks;
pub mod triton;

pub use assembly_signs::may_include_assembly;
pub use bundle::Bundle;
pub use content::{Content, Unread};
pub use grant::Grant;
pub use identify::{identify, identify_module, identify_text};
pub use kernel::Kernel;
pub use locator::Locator;

use crate::source::Diagnostic;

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
