//! `wavefit verify`: the violations as diagnostics or as JSON.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde::Serialize;

use super::arguments::counted;
use crate::load::Verified;
use crate::source::Diagnostic;

pub fn diagnostics(verified: &Verified) -> impl Iterator<Item = Diagnostic> {
    verified.functions.iter().flat_map(move |function| {
        function.violations.iter().map(move |violation| {
            let message = format!("in `{}`: {}", function.name, violation.message);
            let diagnostic = Diagnostic::invalid(message).help(&violation.help);
            let place = function.source.as_ref().zip(violation.span);
            place.into_iter().fold(diagnostic, |diagnostic, (source, span)| diagnostic.at(source, span))
        })
    })
}

/// One line.
pub fn summary(verified: &Verified) -> String {
    let all = counted(verified.functions.len() as u64, "function");
    let counts =
        verified.functions.iter().map(|function| function.violations.len()).filter(|&count| count > 0);
    let targets: BTreeSet<String> =
        verified.functions.iter().map(|function| function.target.to_string()).collect();
    let on = format!(" on {}", Vec::from_iter(targets).join(", "));
    match counts.clone().sum::<usize>() {
        0 => format!("no violation in {all}{on}\n"),
        total => format!("{} in {} of {all}{on}\n", counted(total as u64, "violation"), counts.count()),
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
    let mut breaks = HashMap::new();
    let functions = verified.functions.iter().map(|function| {
        let breaks: &mut Vec<usize> =
            breaks.entry(function.source.as_ref().map(Arc::as_ptr)).or_insert_with(|| {
                function
                    .source
                    .iter()
                    .flat_map(|source| source.text.match_indices('\n'))
                    .map(|(at, _)| at)
                    .collect()
            });
        let violations = function.violations.iter().map(|violation| Violation {
            rule: violation.rule,
            message: &violation.message,
            line: violation.span.map(|span| 1 + breaks.partition_point(|&at| at < span.range().start)),
        });
        Function { name: &function.name, mcpu: function.target.to_string(), violations: violations.collect() }
    });
    super::json(&Json { functions: functions.collect() })
}
