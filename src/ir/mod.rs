//! The LLVM IR reader.
//!
//! Takes textual IR for `amdgcn-amd-amdhsa`, as clang 19 to 22 and Triton write it, and gives a
//! [`Module`] with spans. Every name in it is resolved, every local is used at its own type, and
//! types and constants are within [`limits`](crate::source::limits). It is not LLVM's verifier:
//! dominance and the operand types that an opcode allows are not checked. An instruction, constant or
//! attribute that we do not know is kept as such and stops nothing here.

mod call_graph;
mod float_mode;
pub mod footprint;
mod instruction;
mod metadata;
mod module;
mod parse;
mod reach;
mod rewrite;
mod settings;
mod types;

pub use float_mode::FloatMode;
pub use instruction::*;
pub use metadata::{Metadata, MetadataId};
pub use module::*;
pub use parse::{parse, parse_part, parse_type, with_functions_named};
pub use rewrite::Rewrite;
pub use types::{FloatKind, Struct, Type, space};

#[cfg(test)]
mod tests;
