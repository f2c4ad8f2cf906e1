//! What a file holds.

use std::path::PathBuf;

use super::bundle::Bundle;
use crate::source::{Diagnostic, Source, Window};

#[derive(Debug)]
pub enum Content {
    Ir(Source),
    Mir(Source),
    Assembly(Source),
    /// What `llvm-objdump -d` prints.
    Disassembly(Source),
    Remarks(Source),
    Bitcode(Window),
    CodeObject {
        file: Window,
        linked: bool,
    },
    /// A file that is nothing but bundles.
    Bundles(Vec<Bundle>),
    /// A host object or archive, or once `linked` a library or executable. It may have no bundle.
    Host {
        bundles: Vec<Bundle>,
        linked: bool,
    },
    /// The paths of its members, from the archive's folder.
    ThinArchive(Vec<PathBuf>),
    Unread(Unread),
    OtherText(Source),
    OtherBinary,
}

/// AMD GPU code that wavefit recognises and cannot read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    Coff,
    SpirV,
    Kpack,
    /// A code object for a processor that is not in the table: its name, or its number.
    Processor(String),
}

impl Unread {
    /// Whether the code is known to be for none of the processors that `--mcpu` can name.
    pub fn is_for_another_target(&self) -> bool {
        matches!(self, Unread::SpirV | Unread::Processor(_))
    }

    pub fn diagnostic(&self, name: &str) -> Diagnostic {
        let (what, help) = match self {
            Unread::Coff => (
                "GPU code in a Windows (COFF) file".to_owned(),
                "build with --save-temps and open the assembly, or take the bundle out with clang-offload-bundler",
            ),
            Unread::SpirV => (
                "SPIR-V (amdgcnspirv), which gets its registers only when it is loaded".to_owned(),
                "build for a processor, as with --offload-arch=gfx942",
            ),
            Unread::Kpack => (
                "GPU code that is kept in a kpack archive".to_owned(),
                "take the code objects out with ROCm's kpack tools, and open those",
            ),
            Unread::Processor(processor) => (
                format!("code for an unknown processor, {processor}"),
                "`wavefit targets` lists the known ones; --mcpu selects one and passes over the rest",
            ),
        };
        Diagnostic::error(format!("not read: {name} has {what}")).help(help)
    }
}
