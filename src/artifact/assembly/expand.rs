//! Assembly text as a stream of statements: comments gone, symbols set, and macros, repeats and
//! conditions carried out.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use super::expression::{Symbols, is_symbol_char, symbol};
use crate::source::{Diagnostic, Result, Source, Span, limits};

pub enum Statement<'a> {
    Label(&'a str),
    /// The name has its dot.
    Directive {
        name: &'a str,
        operands: &'a str,
    },
    Instruction {
        mnemonic: &'a str,
        operands: &'a str,
    },
    /// The YAML of an `.amdgpu_metadata` block.
    Metadata(&'a str),
    /// A line that is only a `;` comment, without that sign.
    Comment(&'a str),
}

/// Takes each statement, with the line of the file that it came from and the symbols at that point.
pub type Sink<'a> = dyn FnMut(Statement, Span, &mut Symbols) -> Result<()> + 'a;

/// A line's text, and the line of the file that it came from.
type Line<'a> = (Cow<'a, str>, Span);

struct Macro {
    /// Each with its default.
    parameters: Vec<(String, String)>,
    body: Vec<String>,
}

struct Expander<'a, 'b> {
    source: &'a Source,
    symbols: &'a mut Symbols,
    sink: &'a mut Sink<'b>,
    macros: HashMap<String, Rc<Macro>>,
    invocations: usize,
    expanded_bytes: usize,
}

/// Where an `.if` stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    NotYet,
    Done,
}

pub fn statements(source: &Source, symbols: &mut Symbols, sink: &mut Sink) -> Result<()> {
    let mut in_comment = false;
    let mut in_metadata = false;
    let mut lines = source.text.lines().map(|line| {
        let code = line.trim_start();
        in_metadata &= !code.starts_with(".end_amdgpu_metadata");
        let text = if in_metadata { line.into() } else { without_comments(code, &mut in_comment) };
        in_metadata |= text.starts_with(".amdgpu_metadata");
        (text, source.span_of(code))
    });
    Expander { source, symbols, sink, macros: HashMap::new(), invocations: 0, expanded_bytes: 0 }
        .run(&mut lines, 0)
}

/// A line that starts with `;` is kept whole.
fn without_comments<'a>(mut line: &'a str, in_comment: &mut bool) -> Cow<'a, str> {
    if !*in_comment && line.starts_with([';', '#']) {
        return if line.starts_with(';') { line } else { "" }.into();
    }
    let mut code = Cow::Borrowed("");
    loop {
        if *in_comment {
            let Some((_, rest)) = line.split_once("*/") else { return code };
            (line, *in_comment) = (rest, false);
        }
        let Some(mark) = line.find([';', '/', '"']) else { return code + line };
        let (before, rest) = line.split_at(mark);
        if rest.starts_with(';') || rest.starts_with("//") {
            return code + before;
        }
        if let Some(comment) = rest.strip_prefix("/*") {
            (code, line, *in_comment) = (code + before + " ", comment, true);
        } else {
            let after =
                if rest.starts_with('"') { symbol(rest).map_or("", |(_, after)| after) } else { &rest[1..] };
            (code, line) = (code + &line[..line.len() - after.len()], after);
        }
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_at(line.find(|c| !is_symbol_char(c)).unwrap_or(line.len()));
    (word, rest.trim_start())
}

/// `name:`, or llvm-objdump's `<name>:`, and the rest of the line.
fn label(line: &str) -> Option<(Cow<'_, str>, &str)> {
    if let Some(name) = line.strip_prefix('<').and_then(|rest| rest.strip_suffix(">:")) {
        return Some((name.into(), ""));
    }
    let (name, rest) = symbol(line)?;
    Some((name, rest.strip_prefix(':')?.trim_start()))
}

/// Splits at the commas that are outside brackets and quotes.
pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0_usize, false);
    let separates = move |c| {
        match c {
            '"' => quoted = !quoted,
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0 && !quoted
    };
    text.split(separates).map(str::trim).filter(move |_| !text.trim().is_empty())
}

/// A macro's arguments are parted by commas, or by spaces that stand beside no operator.
fn arguments(text: &str) -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for field in fields(text) {
        let mut words = field.split_whitespace();
        let mut argument = words.next().unwrap_or_default().to_owned();
        for word in words {
            let operator = |c| "+-*/%&|^<>=".contains(c);
            let unclosed = argument.matches(['(', '[']).count() > argument.matches([')', ']']).count();
            if unclosed
                || argument.matches('"').count() % 2 == 1
                || argument.ends_with(operator)
                || word.starts_with(operator)
            {
                argument = argument + " " + word;
            } else {
                arguments.push(std::mem::replace(&mut argument, word.to_owned()));
            }
        }
        arguments.push(argument);
    }
    arguments.into_iter().map(|argument| argument.trim_matches('"').to_owned()).collect()
}

impl Expander<'_, '_> {
    fn error(&self, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::error(message)
            .at(self.source, span)
            .help("if the file assembles, open the code object or what `llvm-mc` prints for it")
    }

    fn run<'t>(&mut self, lines: &mut dyn Iterator<Item = Line<'t>>, depth: usize) -> Result<()> {
        let mut branches: Vec<(Branch, Span)> = Vec::new();
        while let Some((text, span)) = lines.next() {
            let mut line = text.trim();
            if self.condition(line, span, &mut branches)?
                || branches.last().is_some_and(|it| it.0 != Branch::Taken)
            {
                continue;
            }
            while let Some((name, rest)) = label(line) {
                (self.sink)(Statement::Label(&name), span, self.symbols)?;
                line = rest;
            }
            let (word, operands) = first_word(line);
            match word {
                "" => {
                    if let Some(comment) = line.strip_prefix(';') {
                        (self.sink)(Statement::Comment(comment), span, self.symbols)?;
                    }
                }
                _ if operands.starts_with('=') => self.symbols.set(word, &operands[1..]),
                _ if self.macros.contains_key(word) => self.invoke(word, operands, span, depth)?,
                ".set" | ".equ" | ".equiv" => {
                    let parts = symbol(operands)
                        .and_then(|(name, rest)| Some((name, rest.trim().strip_prefix(',')?)));
                    let (name, value) =
                        parts.ok_or_else(|| self.error("expected a name, a comma and a value", span))?;
                    self.symbols.set(&name, value);
                }
                ".macro" => {
                    let body = self.block(lines, &[".macro"], &[".endm", ".endmacro"], span)?;
                    self.define(operands, body);
                }
                ".purgem" => drop(self.macros.remove(operands)),
                ".exitm" => return Ok(()),
                ".rept" | ".rep" | ".irp" => {
                    let body = self.block(lines, &[".rept", ".rep", ".irp"], &[".endr"], span)?;
                    self.repeat(word, operands, &body, span, depth)?;
                }
                ".amdgpu_metadata" => {
                    let body = self.block(lines, &[], &[".end_amdgpu_metadata"], span)?;
                    (self.sink)(Statement::Metadata(&body.join("\n")), span, self.symbols)?;
                }
                ".include" | ".irpc" | ".altmacro" => {
                    return Err(self.error(format!("wavefit does not carry out {word}"), span));
                }
                name if name.starts_with('.') => {
                    (self.sink)(Statement::Directive { name, operands }, span, self.symbols)?;
                }
                mnemonic => (self.sink)(Statement::Instruction { mnemonic, operands }, span, self.symbols)?,
            }
        }
        branches.pop().map_or(Ok(()), |(_, span)| Err(self.error("this condition has no .endif", span)))
    }

    /// Carries out `line` if it belongs to the `.if` family.
    fn condition(&mut self, line: &str, span: Span, branches: &mut Vec<(Branch, Span)>) -> Result<bool> {
        if !line.starts_with(".if") && !line.starts_with(".e") {
            return Ok(false);
        }
        let (word, operands) = first_word(line);
        let current = branches.last().map(|&(branch, _)| branch);
        let mut decide =
            |test| Ok(if self.holds(test, operands, span)? { Branch::Taken } else { Branch::NotYet });
        let next = match (word, current) {
            (".else" | ".elseif" | ".endif", None) => {
                return Err(self.error(format!("{word} has no .if"), span));
            }
            (".endif", _) => None,
            (".else", Some(Branch::NotYet)) => Some(Branch::Taken),
            (".elseif", Some(Branch::NotYet)) => Some(decide("")?),
            (".else" | ".elseif", _) => Some(Branch::Done),
            _ => {
                let Some(test) = word.strip_prefix(".if").filter(|_| !operands.starts_with(':')) else {
                    return Ok(false);
                };
                let outer_taken = current.is_none_or(|branch| branch == Branch::Taken);
                branches.push((if outer_taken { decide(test)? } else { Branch::Done }, span));
                return Ok(true);
            }
        };
        branches.pop();
        branches.extend(next.map(|branch| (branch, span)));
        Ok(true)
    }

    fn holds(&mut self, test: &str, operands: &str, span: Span) -> Result<bool> {
        let same = || operands.split_once(',').is_some_and(|(left, right)| left.trim() == right.trim());
        Ok(match test {
            "def" => self.symbols.is_set(operands),
            "ndef" | "notdef" => !self.symbols.is_set(operands),
            "b" => operands.is_empty(),
            "nb" => !operands.is_empty(),
            "c" | "eqs" => same(),
            "nc" | "nes" => !same(),
            "" | "ne" => self.number(operands, span)? != 0,
            "eq" => self.number(operands, span)? == 0,
            "gt" => self.number(operands, span)? > 0,
            "ge" => self.number(operands, span)? >= 0,
            "lt" => self.number(operands, span)? < 0,
            "le" => self.number(operands, span)? <= 0,
            _ => return Err(self.error(format!("wavefit does not carry out .if{test}"), span)),
        })
    }

    fn number(&mut self, expression: &str, span: Span) -> Result<i64> {
        self.symbols
            .evaluate(expression)
            .map_err(|why| self.error(format!("cannot evaluate this: {why}"), span))
    }

    /// The lines up to the `ends` that closes the block at `span`.
    fn block<'t>(
        &self,
        lines: &mut dyn Iterator<Item = Line<'t>>,
        starts: &[&str],
        ends: &[&str],
        span: Span,
    ) -> Result<Vec<String>> {
        let (mut body, mut open) = (Vec::new(), 1);
        for (text, _) in lines {
            let word = first_word(&text).0;
            open += i64::from(starts.contains(&word)) - i64::from(ends.contains(&word));
            if open == 0 {
                return Ok(body);
            }
            body.push(text.into_owned());
        }
        Err(Diagnostic::error(format!("this block has no {}", ends[0]))
            .at(self.source, span)
            .help("if the file is cut short, make it again"))
    }

    fn define(&mut self, header: &str, body: Vec<String>) {
        let (name, parameters) = first_word(header);
        let parameter = |text: &String| {
            let default = text.split_once('=').map_or("", |(_, default)| default.trim());
            (first_word(text).0.to_owned(), default.to_owned())
        };
        let parameters = arguments(parameters.trim_start_matches(',')).iter().map(parameter).collect();
        self.macros.insert(name.to_owned(), Rc::new(Macro { parameters, body }));
    }

    fn invoke(&mut self, name: &str, operands: &str, span: Span, depth: usize) -> Result<()> {
        let Some(definition) = self.macros.get(name).cloned() else { return Ok(()) };
        let mut values = definition.parameters.clone();
        let last = values.len().saturating_sub(1);
        for (position, argument) in arguments(operands).into_iter().enumerate() {
            let (key, rest) = first_word(&argument);
            let named = values.iter().position(|(name, _)| name == key).zip(rest.strip_prefix('='));
            let (index, value) = named.unwrap_or((position, &argument));
            match values.get_mut(index.min(last)) {
                // What is left over belongs to a last parameter that is `:vararg`.
                Some((_, all)) if index > last => *all = format!("{all}, {value}"),
                Some((_, slot)) if !value.is_empty() => value.trim().clone_into(slot),
                _ => {}
            }
        }
        values.push(("@".into(), self.invocations.to_string()));
        self.invocations += 1;
        self.expand(&definition.body, &values, span, depth)
    }

    fn repeat(
        &mut self,
        kind: &str,
        operands: &str,
        body: &[String],
        span: Span,
        depth: usize,
    ) -> Result<()> {
        if kind == ".irp" {
            let (name, values) = first_word(operands);
            let mut values = arguments(values.trim_start_matches(',')).into_iter();
            return values.try_for_each(|value| self.expand(body, &[(name.to_owned(), value)], span, depth));
        }
        let count = self.number(operands, span)?;
        let least_bytes = usize::try_from(count).unwrap_or(0).saturating_mul(body.len() + 1);
        self.check_room(least_bytes, span)?;
        (0..count).try_for_each(|_| self.expand(body, &[], span, depth))
    }

    fn check_room(&self, bytes: usize, span: Span) -> Result<()> {
        if self.expanded_bytes.saturating_add(bytes) <= limits::EXPANDED_BYTES {
            return Ok(());
        }
        Err(self.error(
            format!("macros and repeats expand past the limit of {} MiB", limits::EXPANDED_BYTES >> 20),
            span,
        ))
    }

    /// Runs `body` with each `\name` replaced. Its statements all count as the line at `span`.
    fn expand(
        &mut self,
        body: &[String],
        values: &[(String, String)],
        span: Span,
        depth: usize,
    ) -> Result<()> {
        if depth >= limits::NESTING_DEPTH {
            return Err(
                self.error(format!("macros nest deeper than the limit of {}", limits::NESTING_DEPTH), span)
            );
        }
        // Even an empty line or body costs time, so each counts as a short instruction would.
        const OVERHEAD_BYTES: usize = 16;
        self.expanded_bytes += OVERHEAD_BYTES;
        let mut lines = Vec::with_capacity(body.len());
        for line in body {
            let mut pieces = line.split('\\');
            let mut text = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                let length = if piece.starts_with('@') {
                    1
                } else {
                    piece.find(|c| !is_symbol_char(c)).unwrap_or(piece.len())
                };
                let (name, rest) = piece.split_at(length);
                match (values.iter().find(|(known, _)| known == name), piece.strip_prefix("()")) {
                    (_, Some(rest)) => text += rest,
                    (Some((_, value)), _) => text = text + value + rest,
                    (None, None) => text = text + "\\" + piece,
                }
                self.check_room(text.len(), span)?;
            }
            self.expanded_bytes += text.len() + OVERHEAD_BYTES;
            lines.push((Cow::Owned(text), span));
        }
        self.check_room(0, span)?;
        self.run(&mut lines.into_iter(), depth + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::target::Target;

    fn expanded(text: &str) -> Result<String> {
        let mut lines = Vec::new();
        let mut symbols = Symbols::new(Target::parse("gfx942")?);
        statements(&Source::new("k.s", text), &mut symbols, &mut |statement, _, _| {
            match statement {
                Statement::Label(name) => lines.push(format!("{name}:")),
                Statement::Instruction { mnemonic, operands } => lines.push(format!("{mnemonic} {operands}")),
                _ => {}
            }
            Ok(())
        })?;
        Ok(lines.join(" / "))
    }

    #[test]
    fn every_kind_of_comment_is_dropped() {
        let text = "# one\n\"a;b\": op 1 ; two\nop 4/2 // three\nop /* four\nfive */ next /* six */ 3";
        assert_eq!(expanded(text).unwrap(), "a;b: / op 1 / op 4/2 / op  / next 3");
    }

    #[test]
    fn macros_take_positions_names_and_defaults() {
        let text = ".macro mov to, from=0\nL\\@: op v\\to\\().l, \\from\n.endm\nmov 1\nmov 2 3 + 4\nmov from=5, to=6";
        assert_eq!(expanded(text).unwrap(), "L0: / op v1.l, 0 / L1: / op v2.l, 3 + 4 / L2: / op v6.l, 5");
    }

    #[test]
    fn repeats_and_conditions_nest() {
        let text = "i = 0\n.rept 3\n.if i == 0\nzero\n.elseif i == 1\n.ifdef j\nno\n.endif\n.else\n\
                    .irp x, a, b\nop \\x\n.endr\n.endif\ni = i + 1\n.endr";
        assert_eq!(expanded(text).unwrap(), "zero  / op a / op b");
    }

    #[test]
    fn endless_expansion_is_refused() {
        let message = |text| expanded(text).unwrap_err().message;
        assert_eq!(message(".macro m\nm\n.endm\nm"), "macros nest deeper than the limit of 128");
        assert!(message(".rept 1 << 40\n.endr").starts_with("macros and repeats expand past the limit"));
        assert!(
            message(".macro m x\nm \\x\\x\\x\\x\n.endm\nm a").starts_with("macros and repeats expand past")
        );
        assert_eq!(message(".rept 2\nop"), "this block has no .endr");
    }
}
