//! The terms of docs/glossary.md, which lessons link to.

const GLOSSARY: &str = include_str!("../../../docs/glossary.md");

/// The names of `term`, which may be in the plural, and their meaning.
pub fn look_up(term: &str) -> Option<(&'static str, &'static str)> {
    let entries =
        || GLOSSARY.lines().filter_map(|line| line.strip_prefix("| ")?.strip_suffix(" |")?.split_once(" | "));
    let named = |wanted: &str| {
        let is_called = |names: &str| names.split(", ").any(|name| name.eq_ignore_ascii_case(wanted));
        entries().find(|(names, _)| is_called(names))
    };
    // The singular comes first: "waves" is also a name for occupancy.
    term.strip_suffix('s').and_then(named).or_else(|| named(term))
}
