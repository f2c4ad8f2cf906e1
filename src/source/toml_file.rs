//! Reading a user's TOML file, with errors at their lines.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Diagnostic, Result, Source, Span};

/// Reads `source` as a `kind` of file, such as "lesson". Its `format` key may be left out, and is then 1.
pub fn read_toml<T: DeserializeOwned>(source: &Source, kind: &str, help: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<toml::Spanned<u32>>,
    }
    let at_its_line = |error: toml::de::Error| {
        let span = error.span().map(Span::from).unwrap_or_default();
        Diagnostic::error(error.message().trim_end()).at(source, span).help(help)
    };
    // The format comes first, because a later one may have keys that this release does not know.
    match toml::from_str::<Versioned>(&source.text).map_err(at_its_line)?.format {
        Some(format) if *format.get_ref() != 1 => {
            let message =
                format!("this is a {kind} of format {}, and this wavefit reads 1", format.get_ref());
            Err(Diagnostic::error(message).at(source, format.span().into()).help("update wavefit"))
        }
        _ => toml::from_str(&source.text).map_err(at_its_line),
    }
}
