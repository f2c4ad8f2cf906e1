//! Text to tokens. Lexing cannot fail: what fits no rule is a [`Kind::Stray`] token.

use std::borrow::Cow;

use logos::Logos;

use crate::source::Span;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\x0c]+")]
#[logos(skip(r";[^\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/")]
#[logos(subpattern name = r#"[-a-zA-Z$._0-9]+|"[^"]*""#)]
pub enum Kind {
    #[regex("%(?&name)")]
    Local,
    #[regex("@(?&name)")]
    Global,
    /// A block's label, or a field's name.
    #[regex("(?&name):")]
    Label,
    #[regex(r"[$^](?&name)")]
    ComdatOrSummary,
    #[regex("#[0-9]+")]
    Group,
    #[regex("#dbg_[a-z_]+")]
    DebugRecord,
    #[regex("![0-9]+")]
    MetadataId,
    #[regex(r"![-a-zA-Z$._\\][-a-zA-Z$._0-9\\]*")]
    MetadataName,
    #[regex(r#""[^"]*""#)]
    String,
    #[regex(r"[-+]?[0-9][0-9a-zA-Z.]*([eEpP][-+][0-9]+)?")]
    Number,
    #[regex("[-+]?[a-zA-Z_][a-zA-Z0-9_]*")]
    Word,
    #[regex(r"[(\[{<]")]
    Open,
    #[regex(r"[)\]}>]")]
    Close,
    #[regex(r"[,=!*|:]|\.\.\.")]
    Mark,
    #[token("\n")]
    Newline,
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub starts_line: bool,
    pub span: Span,
}

/// The tokens of `part` of `text`. The last is [`Kind::End`], which follows a stray token at once:
/// nothing after one is read, so a binary file costs nothing.
pub fn tokens(text: &str, part: Span) -> Vec<Token> {
    let base = part.range().start;
    let mut tokens = Vec::new();
    let mut starts_line = true;
    for (kind, range) in Kind::lexer(text.get(part.range()).unwrap_or_default()).spanned() {
        let kind = kind.unwrap_or(Kind::Stray);
        if kind != Kind::Newline {
            tokens.push(Token { kind, starts_line, span: Span::from(base + range.start..base + range.end) });
        }
        starts_line = kind == Kind::Newline;
        if kind == Kind::Stray {
            break;
        }
    }
    let end = tokens.last().map_or(part.start, |last| last.span.end);
    tokens.push(Token { kind: Kind::End, starts_line: true, span: Span { start: end, end } });
    tokens
}

/// The bytes that a name or string stands for: without quotes, and with `\\` and `\XX` decoded.
pub fn unquote_bytes(text: &str) -> Vec<u8> {
    let mut rest = text.trim_matches('"').as_bytes();
    let mut bytes = Vec::with_capacity(rest.len());
    loop {
        let digit = |byte: &u8| char::from(*byte).to_digit(16).map(|digit| digit as u8);
        let (byte, after) = match rest {
            [] => return bytes,
            [b'\\', b'\\', after @ ..] => (b'\\', after),
            [b'\\', high, low, after @ ..] if let (Some(high), Some(low)) = (digit(high), digit(low)) => {
                (high << 4 | low, after)
            }
            [byte, after @ ..] => (*byte, after),
        };
        bytes.push(byte);
        rest = after;
    }
}

pub fn unquote(text: &str) -> Cow<'_, str> {
    if text.contains('\\') {
        Cow::Owned(String::from_utf8_lossy(&unquote_bytes(text)).into_owned())
    } else {
        Cow::Borrowed(text.trim_matches('"'))
    }
}
