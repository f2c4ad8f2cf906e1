//! A kernel's symbol as people read it.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use cpp_demangle::{DemangleOptions, Symbol};
use rustc_hash::FxHashMap;

/// Substitutions let a short symbol stand for an enormous name; one past this stays mangled.
const MAX_DEMANGLED_BYTES: usize = 1 << 16;

/// The C++ name with its parameters, and the same without them or its namespaces.
/// A symbol that is not C++ is both.
pub fn readable(symbol: &str) -> (String, String) {
    let both = || {
        let parsed = Symbol::new(symbol.starts_with("_Z").then_some(symbol)?).ok()?;
        let options = DemangleOptions::new().no_return_type();
        Some((
            demangle(&parsed, options)?,
            unqualified(&demangle(&parsed, options.no_params().hide_expression_literal_types())?),
        ))
    };
    both().unwrap_or_else(|| (symbol.to_owned(), symbol.to_owned()))
}

/// The C++ name with its namespaces and template arguments, and no parameters; or else the symbol.
pub fn without_parameters(symbol: &str) -> String {
    let parsed = symbol.starts_with("_Z").then(|| Symbol::new(symbol).ok()).flatten();
    let options = DemangleOptions::new().no_return_type().no_params();
    parsed.and_then(|parsed| demangle(&parsed, options)).unwrap_or_else(|| symbol.to_owned())
}

/// The symbol without the hash of its translation unit, which LLVM appends to a static function that it exports.
pub fn without_unit_suffix(symbol: &str) -> &str {
    let marks = [".intern.", ".static.", ".anon.", ".llvm.", ".__uniq."];
    &symbol[..marks.iter().filter_map(|mark| symbol.find(mark)).min().unwrap_or(symbol.len())]
}

/// Remembers [`readable`]: a library has each kernel once for every target.
#[derive(Debug, Default)]
pub struct Readable(Mutex<FxHashMap<String, (String, String)>>);

impl Readable {
    pub fn of(&self, symbol: &str) -> (String, String) {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(names) = known().get(symbol) {
            return names.clone();
        }
        let names = readable(symbol);
        known().insert(symbol.to_owned(), names.clone());
        names
    }
}

fn demangle(symbol: &Symbol<&str>, options: DemangleOptions) -> Option<String> {
    struct Bounded(String);
    impl fmt::Write for Bounded {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.push_str(text);
            if self.0.len() > MAX_DEMANGLED_BYTES { Err(fmt::Error) } else { Ok(()) }
        }
    }
    let mut name = Bounded(String::new());
    symbol.structured_demangle(&mut name, &options).ok()?;
    Some(name.0)
}

/// Drops each plain scope: `a::f<b::T, V<int>::U>` becomes `f<T, V<int>::U>`.
fn unqualified(name: &str) -> String {
    let mut short = String::new();
    for part in name.replace("(anonymous namespace)::", "").split_inclusive("::") {
        let scope = part.strip_suffix("::").filter(|scope| !scope.ends_with(['>', ')', '}']));
        short +=
            scope.map_or(part, |scope| scope.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'));
    }
    short.replace(" >", ">")
}

/// A name for each of the kernels that are all `short`: with as few parameters as tell them apart, or
/// in full where only a namespace does.
pub fn told_apart(short: &str, demangled: &BTreeSet<String>) -> Vec<String> {
    let lists: Vec<Vec<String>> =
        demangled.iter().map(|name| parameters(name).into_iter().map(unqualified).collect()).collect();
    let with_first = |count: usize| -> Vec<String> {
        let name = |list: &Vec<String>| match list.split_at_checked(count) {
            Some((shown, [_, ..])) => format!("{short}({}, …)", shown.join(", ")),
            _ => format!("{short}({})", list.join(", ")),
        };
        lists.iter().map(name).collect()
    };
    let are_distinct = |names: &Vec<String>| names.iter().collect::<BTreeSet<_>>().len() == names.len();
    let most = lists.iter().map(Vec::len).max().unwrap_or(0);
    (1..=most).map(with_first).find(are_distinct).unwrap_or_else(|| demangled.iter().cloned().collect())
}

/// The types in the parentheses that end a C++ name.
pub fn parameters(demangled: &str) -> Vec<&str> {
    let Some(inside) = demangled.strip_suffix(')') else { return Vec::new() };
    let (mut types, mut end, mut depth) = (Vec::new(), inside.len(), 0);
    for (at, c) in inside.char_indices().rev() {
        match c {
            ',' | '(' if depth == 0 => {
                types.push(inside[at + 1..end].trim());
                end = at;
                if c == '(' {
                    break;
                }
            }
            ')' | '>' => depth += 1,
            '(' | '<' => depth -= 1,
            _ => {}
        }
    }
    types.reverse();
    types
}

/// Whether `wanted` names this kernel, with or without namespaces, template arguments, parameters and spaces.
/// A `…` stands for whatever a report left out there.
pub fn answers_to(wanted: &str, symbol: &str, demangled: &str, short: &str) -> bool {
    let pattern = wanted.replace(' ', "");
    let matches = |name: &str| {
        let (name, mut parts) = (name.replace(' ', ""), pattern.split('…'));
        let mut rest = parts.next().and_then(|start| name.strip_prefix(start));
        // What follows the last part may only be a further list, so each place of that part is tried.
        let Some(last) = parts.next_back() else { return rest.is_some_and(ends_a_name) };
        for part in parts {
            rest = rest.and_then(|rest| Some(rest.split_once(part)?.1));
        }
        rest.is_some_and(|rest| rest.match_indices(last).any(|(at, _)| ends_a_name(&rest[at + last.len()..])))
    };
    wanted == symbol || [demangled, short, &unqualified(demangled)].into_iter().any(matches)
}

fn ends_a_name(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(['<', '('])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_accepted_as_a_report_shortens_it() {
        let answers =
            |wanted| answers_to(wanted, "_Z", "lib::f<lib::V<int, 2>, 8>(lib::S, int)", "f<V<int, 2>, 8>");
        assert!(
            ["f<V<…>, 8>", "f<V<int,2>,8>", "f<V<in…", "f<V<int, 2>, 8>(S, …)", "lib::f"]
                .into_iter()
                .all(answers)
        );
        assert!(!["f<V<…>, 9>", "g…", "f<V<…>, 8>(int, …)"].into_iter().any(answers));
    }

    #[test]
    fn a_short_name_keeps_its_template_arguments_only() {
        let (demangled, short) = readable("_ZN3lib6detail4fillIfNS_6engineEEEvPT_i");
        assert_eq!(demangled, "lib::detail::fill<float, lib::engine>(float*, int)");
        assert_eq!(short, "fill<float, engine>");
        assert_eq!(readable("_ZN12_GLOBAL__N_14stepEv").1, "step");
    }

    #[test]
    fn overloads_keep_only_what_tells_them_apart() {
        let apart = |names: [&str; 2]| told_apart("f", &names.map(String::from).into());
        assert_eq!(apart(["f(a::p<int, 2>*, int)", "f(a::q, int)"]), ["f(p<int, 2>*, …)", "f(q, …)"]);
        assert_eq!(apart(["f(int)", "f(int, void (*)(int, int))"]), ["f(int)", "f(int, …)"]);
        assert_eq!(apart(["a::f(int)", "b::f(int)"]), ["a::f(int)", "b::f(int)"]);
    }

    #[test]
    fn other_symbols_stay_as_they_are() {
        for symbol in ["saxpy", "f", "_Z!", "größe"] {
            assert_eq!(readable(symbol), (symbol.to_owned(), symbol.to_owned()));
        }
    }

    #[test]
    fn a_kernel_answers_to_each_form_of_its_name() {
        let symbol = "_ZN3lib6detail4fillIfNS_6engineEEEvPT_i";
        let (demangled, short) = readable(symbol);
        let answers = |wanted| answers_to(wanted, symbol, &demangled, &short);
        assert!(
            [symbol, "fill", "lib::detail::fill", "fill<float, engine>", &demangled].into_iter().all(answers)
        );
        assert!(!["fil", "lib", "detail"].into_iter().any(answers));
    }
}
