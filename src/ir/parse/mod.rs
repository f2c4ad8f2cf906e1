//! A recursive-descent parser: its state, and the steps that every part of the grammar shares.

mod attributes;
mod body;
mod constants;
mod instructions;
mod lex;
mod literals;
mod metadata;
mod top_level;
mod types;

use std::borrow::Cow;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use self::lex::{Kind, Token};
use super::{AttributeSet, Function, Metadata, MetadataId, Module, Type, Value};
use crate::source::{Diagnostic, Result, Source, Span, limits};

/// Reads a module. Another architecture, OS or code object version is an error.
pub fn parse(source: &Source) -> Result<Module> {
    parse_part(source, Span::from(0..source.text.len()))
}

/// Reads the module that is `part` of a larger file. Spans are offsets in the whole file.
pub fn parse_part(source: &Source, part: Span) -> Result<Module> {
    Parser::new(source, part).module(part).map_err(|fault| fault.diagnostic(source))
}

/// The text with a name for each function that has only a number, as `@0`. `None` if there is none. llc
/// makes up such names too, but MIR and the metadata then have no name to tell the function by.
pub fn with_functions_named(source: &Source, module: &Module) -> Option<Source> {
    let text = &source.text;
    let written = module.definitions().filter_map(|function| text.get(function.span.range()));
    let numbered = written.filter(|name| name.bytes().skip(1).all(|byte| byte.is_ascii_digit()));
    let numbers: FxHashMap<&str, usize> = numbered.zip(1..).collect();
    if numbers.is_empty() {
        return None;
    }
    let (mut named, mut copied) = (String::new(), 0);
    for span in lex::tokens(text, module.span).iter().map(|token| token.span.range()) {
        if let Some(number) = text.get(span.clone()).and_then(|token| numbers.get(token)) {
            named += &format!("{}@__unnamed_{number}", &text[copied..span.start]);
            copied = span.end;
        }
    }
    Some(Source { name: source.name.clone(), text: named + &text[copied..] })
}

/// Reads a text that is one type.
pub fn parse_type(source: &Source) -> Result<Type> {
    let mut parser = Parser::new(source, Span::from(0..source.text.len()));
    let ty = parser.sized_type().and_then(|ty| parser.take(Kind::End, "the end of the type").map(|_| ty));
    let help = "write an LLVM type, such as i64, '<4 x float>', 'ptr addrspace(7)' or '{ i32, [2 x half] }'";
    ty.map_err(|fault| fault.diagnostic(source).help(help))
}

/// Why parsing stopped. It is cheap to make, since an unknown instruction only passes through one.
struct Fault {
    cause: Cause,
    message: String,
    span: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// A word or literal that a newer LLVM may have given a meaning.
    Unknown,
    Malformed,
    /// The text ends early, or a name has no definition.
    Incomplete,
    Limit,
    /// Valid IR for something else; the help.
    Unsupported(&'static str),
}

impl Fault {
    fn new(cause: Cause, span: Span, message: impl Into<String>) -> Self {
        Fault { cause, message: message.into(), span }
    }

    fn diagnostic(self, source: &Source) -> Diagnostic {
        Diagnostic::error(self.message).at(source, self.span).help(match self.cause {
            Cause::Unknown | Cause::Malformed => {
                "wavefit reads textual LLVM IR, as `clang -S -emit-llvm` and Triton write it; `llvm-as` checks a file"
            }
            Cause::Incomplete => "the file may be truncated: pass the whole module, or generate it again",
            Cause::Limit => "no real kernel comes near this limit: check how the file was generated",
            Cause::Unsupported(help) => help,
        })
    }
}

type Parsed<T> = std::result::Result<T, Fault>;
type Names<'a, T> = FxHashMap<Cow<'a, str>, T>;

struct Parser<'a> {
    text: &'a str,
    /// Never empty: the last is [`Kind::End`].
    tokens: Vec<Token>,
    position: usize,
    depth: usize,
    types: Names<'a, types::Named>,
    groups: FxHashMap<&'a str, AttributeSet>,
    /// Each `@name`, as a [`Value::Global`] or [`Value::Function`].
    symbols: Names<'a, Value>,
    written_functions: usize,
    undeclared_intrinsics: Vec<Function>,
    metadata: Metadata,
    metadata_uses: Vec<(MetadataId, Span)>,
    body: body::Scope<'a>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a Source, part: Span) -> Self {
        Parser {
            text: &source.text,
            tokens: lex::tokens(&source.text, part),
            position: 0,
            depth: 0,
            types: Names::default(),
            groups: FxHashMap::default(),
            symbols: Names::default(),
            written_functions: 0,
            undeclared_intrinsics: Vec::new(),
            metadata: Metadata::default(),
            metadata_uses: Vec::new(),
            body: body::Scope::default(),
        }
    }

    fn token_at(&self, position: usize) -> Token {
        self.tokens[position.min(self.tokens.len() - 1)]
    }

    fn text_at(&self, position: usize) -> &'a str {
        self.text.get(self.token_at(position).span.range()).unwrap_or_default()
    }

    /// A name without its sigil or colon, or a string, decoded.
    fn name_at(&self, position: usize) -> Cow<'a, str> {
        let text = self.text_at(position);
        lex::unquote(match self.token_at(position).kind {
            Kind::Local | Kind::Global | Kind::MetadataName => &text[1..],
            Kind::Label => &text[..text.len() - 1],
            _ => text,
        })
    }

    fn peek(&self) -> Token {
        self.token_at(self.position)
    }

    fn next_text(&self) -> &'a str {
        self.text_at(self.position)
    }

    fn at(&self, text: &str) -> bool {
        self.next_text() == text
    }

    /// Passes one token and gives its text.
    fn advance(&mut self) -> &'a str {
        self.position += 1;
        self.text_at(self.position - 1)
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        self.position += usize::from(found);
        found
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// Passes a token of this kind and gives its decoded name.
    fn take(&mut self, kind: Kind, what: &str) -> Parsed<Cow<'a, str>> {
        if self.peek().kind != kind {
            return Err(self.expected(what));
        }
        self.position += 1;
        Ok(self.name_at(self.position - 1))
    }

    fn keyword<T>(&mut self, read: impl Fn(&str) -> Option<T>, what: &str) -> Parsed<T> {
        let value = read(self.next_text()).ok_or_else(|| self.expected(what))?;
        self.position += 1;
        Ok(value)
    }

    fn number<T: FromStr>(&mut self, what: &str) -> Parsed<T> {
        self.keyword(|text| text.parse().ok(), what)
    }

    fn expected(&self, what: &str) -> Fault {
        let token = self.peek();
        let found: String = self.next_text().chars().take(40).collect();
        let (cause, found) = match token.kind {
            Kind::End => (Cause::Incomplete, "the end of the input".to_owned()),
            Kind::Stray if found.starts_with('"') => {
                (Cause::Incomplete, "a string that never ends".to_owned())
            }
            Kind::Word | Kind::Number if !token.starts_line => (Cause::Unknown, format!("`{found}`")),
            _ => (Cause::Malformed, format!("`{found}`")),
        };
        Fault::new(cause, token.span, format!("expected {what}, found {found}"))
    }

    /// From the token at `start` to the last one passed.
    fn span_from(&self, start: usize) -> Span {
        let start = self.token_at(start).span.start;
        Span { start, end: self.token_at(self.position.saturating_sub(1)).span.end.max(start) }
    }

    /// Items separated by commas, and then `close`.
    fn list<T>(&mut self, close: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Runs one level of a recursive rule.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= limits::NESTING_DEPTH {
            return Err(too_deep(self.peek().span));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    /// Passes one token, or one bracketed group.
    fn skip(&mut self) -> Parsed<()> {
        let mut open = 0usize;
        loop {
            match self.peek().kind {
                Kind::Open => open += 1,
                Kind::Close if open > 0 => open -= 1,
                Kind::Close | Kind::Stray | Kind::End if open > 0 => {
                    return Err(self.expected("a closing bracket"));
                }
                Kind::Close | Kind::Stray | Kind::End => return Err(self.expected("a name, word or number")),
                _ => {}
            }
            self.position += 1;
            if open == 0 {
                return Ok(());
            }
        }
    }

    /// Passes what is left of a line, stopping at a bracket that was opened before.
    fn skip_line(&mut self) -> Parsed<()> {
        while !self.peek().starts_line && self.peek().kind != Kind::Close {
            self.skip()?;
        }
        Ok(())
    }

    /// Parses with `rule`. If that meets something unknown, goes back and gives `None`.
    fn unless_unknown<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        let start = self.position;
        match rule(self) {
            Err(fault) if fault.cause == Cause::Unknown => {
                self.position = start;
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}

fn too_deep(span: Span) -> Fault {
    Fault::new(
        Cause::Limit,
        span,
        format!("nested deeper than the limit of {} levels", limits::NESTING_DEPTH),
    )
}
