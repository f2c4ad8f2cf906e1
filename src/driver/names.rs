//! A kernel's symbol as people read it.

use std::fmt;

use cpp_demangle::{DemangleOptions, Symbol};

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
pub fn unqualified(name: &str) -> String {
    let mut short = String::new();
    for part in name.replace("(anonymous namespace)::", "").split_inclusive("::") {
        let scope = part.strip_suffix("::").filter(|scope| !scope.ends_with(['>', ')', '}']));
        short +=
            scope.map_or(part, |scope| scope.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'));
    }
    short.replace(" >", ">")
}

/// Whether `wanted` names this kernel, with or without namespaces, template arguments and parameters.
pub fn answers_to(wanted: &str, symbol: &str, demangled: &str, short: &str) -> bool {
    let starts = |name: &str| {
        name.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with(['<', '(']))
    };
    wanted == symbol || starts(demangled) || starts(short)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_name_keeps_its_template_arguments_only() {
        let (demangled, short) = readable("_ZN3lib6detail4fillIfNS_6engineEEEvPT_i");
        assert_eq!(demangled, "lib::detail::fill<float, lib::engine>(float*, int)");
        assert_eq!(short, "fill<float, engine>");
        assert_eq!(readable("_ZN12_GLOBAL__N_14stepEv").1, "step");
    }

    #[test]
    fn other_symbols_stay_as_they_are() {
        for symbol in ["saxpy", "f", "_Zoops", "größe"] {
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
