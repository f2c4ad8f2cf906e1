//! The two counts that disagreed between LLVM 19 and 20, for the lesson on hidden arguments.
//!
//! An IR pass appended hidden parameters by a count that was too generous. Selection then had no SGPR
//! for the last of them, and loaded it from where an explicit argument would be. No release does this.

use super::hidden::{BLOCK_ALIGN_BYTES, HIDDEN};
use super::preload::recount_cost;
use super::{HiddenRead, Llvm, Options, Signature, Walk};
use crate::target::Target;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoCounts {
    /// The SGPRs that the IR pass counts on.
    pub ir_pass_free: u32,
    /// One fewer: selection keeps back the synthetic SGPR of the LDS kernel id.
    pub selection_free: u32,
    /// The explicit arguments, then the hidden ones that are read.
    pub rows: Vec<Count>,
}

/// Both running totals after one argument, in SGPRs. A total above what is free means "does not fit".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub label: String,
    pub offset_bytes: u32,
    pub ir_pass: u32,
    pub selection: u32,
    /// For a hidden argument that only the IR pass fits: the offset that the code then loads.
    /// The wrong bytes are read if it is not `offset_bytes`.
    pub loaded_from_bytes: Option<u32>,
}

/// Counts as if every argument were `inreg`.
pub fn two_counts(signature: &Signature, target: &Target) -> TwoCounts {
    let walk = Walk::new(signature, target, Options { preload: 0, llvm: Llvm::V19 });
    let (mut rows, mut ir_pass, mut end) = (Vec::new(), 0, 0u32);
    let mut count = |label: &str, previous_end, offset_bytes, size: u32, fallback: Option<u32>| {
        ir_pass += recount_cost(previous_end, offset_bytes, size);
        let selection = (offset_bytes + size).div_ceil(4);
        let loaded_from_bytes = fallback.filter(|_| ir_pass <= walk.free && selection > walk.spendable);
        rows.push(Count { label: label.to_owned(), offset_bytes, ir_pass, selection, loaded_from_bytes });
    };
    for argument in &signature.arguments {
        let offset = end.next_multiple_of(argument.align_bytes());
        count(&argument.label, end, offset, argument.size_bytes(), None);
        end = offset + argument.size_bytes();
    }
    // The IR pass starts again from the hidden block, and so forgets the padding before it.
    let block = end.next_multiple_of(BLOCK_ALIGN_BYTES);
    let mut previous_end = block;
    for (hidden, _) in
        HIDDEN.iter().zip(signature.hidden_reads).filter(|&(_, read)| read == HiddenRead::Exact)
    {
        let (offset, as_explicit) =
            (block + hidden.offset_bytes, end.next_multiple_of(4) + hidden.offset_bytes);
        count(hidden.name, previous_end, offset, hidden.size_bytes, Some(as_explicit));
        previous_end = offset + hidden.size_bytes;
    }
    TwoCounts { ir_pass_free: walk.free, selection_free: walk.spendable, rows }
}
