//! How the built-in route refuses what it does not cover.

use crate::source::{Diagnostic, Source, Span};

/// Names what the built-in route does not cover.
pub struct Unsupported(pub String);

pub type Try<T> = Result<T, Unsupported>;

/// What cannot be selected, and its place in the IR.
pub type Uncovered = (&'static str, Span);

pub fn unsupported<T>(what: impl Into<String>) -> Try<T> {
    Err(Unsupported(what.into()))
}

pub fn refuse(what: &str, source: &Source, span: Span) -> Diagnostic {
    Diagnostic::error(format!("the built-in route does not cover {what}"))
        .at(source, span)
        .help("compile it with `--route llvm`, which needs llc 22")
}
