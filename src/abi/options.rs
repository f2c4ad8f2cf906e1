//! The release of llc, and its flag, that a layout is for.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Llvm {
    V19,
    #[default]
    V22,
}

/// What llc is run with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// `-amdgpu-kernarg-preload-count`, which counts arguments.
    pub preload: u32,
    pub llvm: Llvm,
}

impl Options {
    /// `llvm` is a major version.
    pub fn new(preload: u32, llvm: u32) -> Self {
        Options { preload, llvm: if llvm == 19 { Llvm::V19 } else { Llvm::V22 } }
    }
}
