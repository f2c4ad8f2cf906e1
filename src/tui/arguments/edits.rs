//! A signature that the user changes, with its history. Every change is laid out again at once.

use crate::abi::{self, InputKind, Layout, Llvm, Signature};
use crate::advice::{self, Proposal};
use crate::target::Target;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub signature: Signature,
    pub options: abi::Options,
}

#[derive(Clone)]
pub struct Edits {
    pub now: Draft,
    /// Oldest first.
    earlier: Vec<Draft>,
}

/// Why an edit was not made.
pub type Refused = Option<String>;

impl Draft {
    pub fn lay_out(&self, target: &Target) -> Layout {
        abi::lay_out(&self.signature, target, self.options)
    }

    /// Another order, if one preloads more than `layout` does.
    pub fn better_order(&self, layout: &Layout) -> Option<Proposal> {
        let best = advice::best_order(&self.signature, &layout.target, self.options);
        best.filter(|best| advice::preloads_more(&best.layout, layout))
    }
}

impl Edits {
    pub fn new(now: Draft) -> Self {
        Edits { now, earlier: Vec::new() }
    }

    pub fn original(&self) -> &Draft {
        self.earlier.first().unwrap_or(&self.now)
    }

    pub fn is_changed(&self) -> bool {
        self.now != *self.original()
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut Draft)) {
        let before = self.now.clone();
        edit(&mut self.now);
        if self.now != before {
            self.earlier.push(before);
        }
    }

    pub fn undo(&mut self) -> Refused {
        let Some(before) = self.earlier.pop() else { return Some("There is nothing to undo.".into()) };
        self.now = before;
        None
    }

    pub fn toggle_input(&mut self, kind: InputKind) -> Refused {
        let signature = &self.now.signature;
        if !InputKind::OPTIONAL.contains(&kind) {
            return Some(format!("`{}` cannot be dropped to make room for arguments.", kind.code()));
        }
        if signature.needed.contains(&kind) && !signature.ruled_out.contains(&kind) {
            return Some(format!("The kernel or a callee may need `{}`.", kind.code()));
        }
        self.change(|draft| {
            if !draft.signature.ruled_out.remove(&kind) {
                draft.signature.ruled_out.insert(kind);
            }
        });
        None
    }

    pub fn switch_llvm(&mut self, target: &Target) -> Refused {
        if target.processor.after_llvm19 {
            return Some(format!("LLVM 19 does not know {}.", target.name()));
        }
        let other = if self.now.options.llvm == Llvm::V22 { Llvm::V19 } else { Llvm::V22 };
        self.change(|draft| draft.options.llvm = other);
        None
    }
}
