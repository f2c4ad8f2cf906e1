//! `wavefit verify`: the violations as diagnostics or as JSON.

use serde::Serialize;

use crate::load::Verified;
use crate::source::Diagnostic;

pub fn diagnostics(verified: &Verified) -> impl Iterator<Item = Diagnostic> {
    verified.functions.iter().flat_map(move |function| {
        function.violations.iter().map(move |violation| {
            let message = format!("in `{}`: {}", function.name, violation.message);
            let diagnostic = Diagnostic::invalid(message).help(&violation.help);
            violation.span.into_iter().fold(diagnostic, |it, span| it.at(&verified.source, span))
        })
    })
}

/// One line.
pub fn summary(verified: &Verified) -> String {
    let counted = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let all = counted(verified.functions.len(), "function");
    let counts =
        verified.functions.iter().map(|function| function.violations.len()).filter(|&count| count > 0);
    let on =
        verified.functions.first().map(|function| format!(" on {}", function.target)).unwrap_or_default();
    match counts.clone().sum() {
        0 => format!("no violation in {all}{on}\n"),
        total => format!("{} in {} of {all}{on}\n", counted(total, "violation"), counts.count()),
    }
}

pub fn json(verified: &Verified) -> String {
    #[derive(Serialize)]
    struct Json<'a> {
        functions: Vec<Function<'a>>,
    }
    #[derive(Serialize)]
    struct Function<'a> {
        name: &'a str,
        mcpu: String,
        violations: Vec<Violation<'a>>,
    }
    #[derive(Serialize)]
    struct Violation<'a> {
        rule: &'a str,
        message: &'a str,
        line: Option<usize>,
    }
    let breaks: Vec<usize> = verified.source.text.match_indices('\n').map(|(at, _)| at).collect();
    let functions = verified.functions.iter().map(|function| {
        let violations = function.violations.iter().map(|it| Violation {
            rule: it.rule,
            message: &it.message,
            line: it.span.map(|span| 1 + breaks.partition_point(|&at| at < span.range().start)),
        });
        Function { name: &function.name, mcpu: function.target.to_string(), violations: violations.collect() }
    });
    super::json(&Json { functions: functions.collect() })
}
