//! Files, spans and diagnostics.
//!
//! Takes bytes from a path or standard input and gives text that every reader can trust: no
//! byte-order mark, `\n` line ends, a size within [`limits`]. Outputs are written whole or not at all.

mod diagnostic;
mod files;
pub mod limits;
pub mod names;
mod symbol;
mod toml_file;
mod window;

use std::borrow::Cow;
use std::ops::Range;

pub use diagnostic::{Diagnostic, Result, Severity};
pub use files::{read_bytes, relative_to, write_whole};
pub use symbol::Symbol;
pub use toml_file::read_toml;
pub use window::Window;

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        // `limits::FILE_BYTES` keeps every offset within 32 bits.
        Span { start: range.start as u32, end: range.end as u32 }
    }
}

/// A text, and the name that diagnostics call it by.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let text =
            if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into() };
        Source { name: name.into(), text }
    }

    pub fn from_bytes(name: impl Into<String>, bytes: &[u8]) -> Self {
        Source::new(name, &String::from_utf8_lossy(bytes))
    }

    /// Reads a text file; `-` is standard input.
    pub fn read(path: &std::path::Path) -> Result<Self> {
        Ok(Source::from_bytes(path.display().to_string(), &read_bytes(path)?))
    }

    /// The span of `part`, which must be a slice of this source's text.
    pub fn span_of(&self, part: &str) -> Span {
        let start = (part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())).min(self.text.len());
        Span::from(start..(start + part.len()).min(self.text.len()))
    }

    /// The number, from 1, of the line that holds `offset`.
    pub fn line_number(&self, offset: u32) -> usize {
        let before = &self.text.as_bytes()[..self.text.len().min(offset as usize)];
        1 + memchr::memchr_iter(b'\n', before).count()
    }
}

/// Whether a terminal would obey `c` and not show it: a control or direction-changing character.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Users' text made safe for a terminal: whatever [`steers`] becomes `�`, and a tab a space.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let replace = |c| match c {
        '\t' => ' ',
        c if steers(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(replace).collect()
}

/// The same JSON, with whatever [`steers`] escaped. serde_json escapes only the ASCII controls.
pub fn escape_in_json(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for c in json.chars() {
        match c != '\n' && steers(c) {
            true => escaped += &format!("\\u{:04x}", u32::from(c)),
            false => escaped.push(c),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_file_reads_like_a_clean_one() {
        assert_eq!(Source::from_bytes("a", b"\xef\xbb\xbfone\r\ntwo\r").text, "one\ntwo\n");
    }

    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(printable("k\x1b[2J\tß\u{202e}"), "k�[2J ß�");
    }
}
