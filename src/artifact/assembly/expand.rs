//! Assembly text as a stream of statements: comments gone, symbols set, and includes, macros, repeats
//! and conditions carried out. Of `.altmacro` only `%` is known; the rest is refused and left to llvm-mc.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use super::Environment;
use super::expression::{Symbols, Unknown, is_symbol_char, symbol};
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
    /// The same for code object version 2.
    OldMetadata(&'a str),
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
    environment: &'a Environment,
    /// The files being included, the outermost first.
    includes: Vec<PathBuf>,
    altmacro: bool,
    /// `.exitm` or `.end` has been met.
    stop: Option<Stop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Macro,
    File,
}

pub const ASK_THE_ASSEMBLER: &str = "if the file assembles, install llvm-mc, or open its code object";
/// The help of a refusal that no other assembler should be troubled with.
pub const PAST_A_LIMIT: &str =
    "no real kernel comes near this limit: look for an include or a macro that never ends";

/// Where an `.if` stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    NotYet,
    Done,
}

pub fn statements(
    source: &Source,
    environment: &Environment,
    symbols: &mut Symbols,
    sink: &mut Sink,
) -> Result<()> {
    environment.symbols.iter().for_each(|(name, value)| symbols.set_value(name, *value));
    let mut expander = Expander {
        source,
        symbols,
        sink,
        macros: HashMap::new(),
        invocations: 0,
        expanded_bytes: 0,
        environment,
        includes: Vec::new(),
        altmacro: false,
        stop: None,
    };
    expander.run(&mut lines(source), 0)
}

fn lines(source: &Source) -> impl Iterator<Item = Line<'_>> {
    let (mut in_comment, mut in_metadata) = (false, false);
    source.text.lines().map(move |line| {
        let code = line.trim_start();
        in_metadata &= !code.starts_with(".end_amd");
        let text = if in_metadata { line.into() } else { without_comments(code, &mut in_comment) };
        in_metadata |= text.starts_with(".amdgpu_metadata") || text.starts_with(".amd_amdgpu_hsa_metadata");
        (text, source.span_of(code))
    })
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

/// `name:`, and the rest of the line.
fn label(line: &str) -> Option<(Cow<'_, str>, &str)> {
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

pub fn define_it(symbol: &str) -> String {
    format!("if your build defines it, pass --defsym {symbol}=VALUE")
}

impl Expander<'_, '_> {
    fn error(&self, message: impl Into<String>, span: Span) -> Diagnostic {
        let included =
            self.includes.last().map(|path| format!(", in {}", path.display())).unwrap_or_default();
        Diagnostic::error(message.into() + &included).at(self.source, span).help(ASK_THE_ASSEMBLER)
    }

    fn run<'t>(&mut self, lines: &mut dyn Iterator<Item = Line<'t>>, depth: usize) -> Result<()> {
        let mut branches: Vec<(Branch, Span)> = Vec::new();
        while let Some((text, span)) = lines.next() {
            let mut line = text.trim();
            if self.condition(line, span, &mut branches)?
                || branches.last().is_some_and(|&(branch, _)| branch != Branch::Taken)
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
                ".exitm" => self.stop = Some(Stop::Macro),
                ".end" => self.stop = Some(Stop::File),
                ".include" => self.include(operands, span, depth)?,
                ".altmacro" | ".noaltmacro" => self.altmacro = word == ".altmacro",
                ".error" | ".err" => {
                    let stopped = self.error(format!("the file stops the assembler: {line}"), span);
                    return Err(stopped.help("give the --mcpu and --defsym NAME=VALUE of your build"));
                }
                ".rept" | ".rep" | ".irp" | ".irpc" => {
                    let body = self.block(lines, &[".rept", ".rep", ".irp", ".irpc"], &[".endr"], span)?;
                    self.repeat(word, operands, &body, span, depth)?;
                }
                ".amdgpu_metadata" => {
                    let body = self.block(lines, &[], &[".end_amdgpu_metadata"], span)?;
                    (self.sink)(Statement::Metadata(&body.join("\n")), span, self.symbols)?;
                }
                ".amd_amdgpu_hsa_metadata" => {
                    let body = self.block(lines, &[], &[".end_amd_amdgpu_hsa_metadata"], span)?;
                    (self.sink)(Statement::OldMetadata(&body.join("\n")), span, self.symbols)?;
                }
                ".incbin" => return Err(self.error("wavefit does not carry out .incbin", span)),
                name if name.starts_with('.') => {
                    (self.sink)(Statement::Directive { name, operands }, span, self.symbols)?;
                }
                mnemonic => (self.sink)(Statement::Instruction { mnemonic, operands }, span, self.symbols)?,
            }
            if self.stop.is_some() {
                return Ok(());
            }
        }
        branches.pop().map_or(Ok(()), |(_, span)| Err(self.error("this condition has no .endif", span)))
    }

    /// Runs another file. Its statements all count as the line at `span`.
    fn include(&mut self, operands: &str, span: Span, depth: usize) -> Result<()> {
        let (name, _) =
            symbol(operands).ok_or_else(|| self.error("expected a file's name in quotes", span))?;
        let beside =
            self.includes.last().map(|path| path.with_file_name(&*name)).filter(|path| path.is_file());
        let path = self.environment.find(&name).or(beside).ok_or_else(|| {
            self.error(format!("cannot find `{name}`"), span).help("name its folder with -I DIR")
        })?;
        // A file may include itself behind a guard, so a cycle shows only by its depth.
        if self.includes.len() >= limits::INCLUDE_DEPTH {
            let what = if self.includes.contains(&path) {
                format!("`{name}` includes itself")
            } else {
                "includes nest".into()
            };
            let message = format!("{what} deeper than the limit of {}", limits::INCLUDE_DEPTH);
            return Err(self.error(message, span).help(PAST_A_LIMIT));
        }
        let source = Source::read(&path)?;
        // Opening a file costs as much as reading this many bytes.
        const OPENING_BYTES: usize = 1024;
        self.expanded_bytes += source.text.len() + OPENING_BYTES;
        self.check_room(0, span)?;
        self.includes.push(path);
        self.run(&mut lines(&source).map(|(text, _)| (text, span)), depth + 1)?;
        self.includes.pop();
        Ok(())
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
        self.symbols.evaluate(expression).map_err(|why| {
            let problem = self.error(format!("cannot evaluate this: {why}"), span);
            match why {
                Unknown::Symbol(name) => problem.help(define_it(&name)),
                _ => problem,
            }
        })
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
            let argument = self.evaluated(argument, span)?;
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
        self.expand(&definition.body, &values, span, depth)?;
        self.stop.take_if(|stop| *stop == Stop::Macro);
        Ok(())
    }

    /// Under `.altmacro`, the argument `%expression` stands for its value.
    fn evaluated(&mut self, argument: String, span: Span) -> Result<String> {
        match argument.strip_prefix('%').filter(|_| self.altmacro) {
            Some(expression) => Ok(self.number(expression, span)?.to_string()),
            None => Ok(argument),
        }
    }

    /// `.altmacro` also has `<strings>`, `&`, `LOCAL`, and parameters named without a backslash.
    fn needs_more_of_altmacro(&self, body: &[String], values: &[(String, String)]) -> bool {
        let is_bare_parameter = |word: &str| values.iter().any(|(name, _)| name == word);
        let has_one = |line: &String| {
            let mut words = line.split(|c| !is_symbol_char(c) && c != '\\');
            words.any(|word| word == "LOCAL" || is_bare_parameter(word))
                || values.iter().any(|(name, _)| line.contains(&format!("\\{name}&")))
        };
        self.altmacro
            && (values.iter().any(|(_, value)| value.contains(['<', '%'])) || body.iter().any(has_one))
    }

    fn repeat(
        &mut self,
        kind: &str,
        operands: &str,
        body: &[String],
        span: Span,
        depth: usize,
    ) -> Result<()> {
        if kind == ".irp" || kind == ".irpc" {
            let (name, list) = first_word(operands);
            let mut values = arguments(list.trim_start_matches(','));
            if kind == ".irpc" {
                values = values.concat().chars().map(String::from).collect();
            }
            for value in values {
                let value = self.evaluated(value, span)?;
                self.expand(body, &[(name.to_owned(), value)], span, depth)?;
            }
            self.stop.take_if(|stop| *stop == Stop::Macro);
            return Ok(());
        }
        let count = self.number(operands, span)?;
        let least_bytes = usize::try_from(count).unwrap_or(0).saturating_mul(body.len() + 1);
        self.check_room(least_bytes, span)?;
        (0..count).try_for_each(|_| self.expand(body, &[], span, depth))?;
        // As in llvm-mc, `.exitm` in a repeat ends only the repeat.
        self.stop.take_if(|stop| *stop == Stop::Macro);
        Ok(())
    }

    fn check_room(&self, bytes: usize, span: Span) -> Result<()> {
        if self.expanded_bytes.saturating_add(bytes) <= limits::EXPANDED_BYTES {
            return Ok(());
        }
        let limit = limits::EXPANDED_BYTES >> 20;
        let message = format!("includes, macros and repeats expand past the limit of {limit} MiB");
        Err(self.error(message, span).help(PAST_A_LIMIT))
    }

    /// Runs `body` with each `\name` replaced. Its statements all count as the line at `span`.
    fn expand(
        &mut self,
        body: &[String],
        values: &[(String, String)],
        span: Span,
        depth: usize,
    ) -> Result<()> {
        if self.stop.is_some() {
            return Ok(());
        }
        if depth >= limits::NESTING_DEPTH {
            let message = format!("macros nest deeper than the limit of {}", limits::NESTING_DEPTH);
            return Err(self.error(message, span).help(PAST_A_LIMIT));
        }
        if self.needs_more_of_altmacro(body, values) {
            return Err(self.error("wavefit carries out only the `%` of .altmacro", span));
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
        statements(
            &Source::new("k.s", text),
            &Environment::default(),
            &mut symbols,
            &mut |statement, _, _| {
                match statement {
                    Statement::Label(name) => lines.push(format!("{name}:")),
                    Statement::Instruction { mnemonic, operands } => {
                        lines.push(format!("{mnemonic} {operands}"));
                    }
                    _ => {}
                }
                Ok(())
            },
        )?;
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
    fn altmacro_evaluates_arguments_and_refuses_the_rest() {
        let text = ".altmacro\n.macro m n\nop \\n\n.endm\ni = 2\nm %i + 1\n.irpc c, 45\nm \\c\n.endr";
        assert_eq!(expanded(text).unwrap(), "op 3 / op 4 / op 5");
        let refusal = expanded(".altmacro\n.macro m n\nop n\n.endm\nm 1").unwrap_err();
        assert_eq!(refusal.message, "wavefit carries out only the `%` of .altmacro");
    }

    #[test]
    fn exitm_leaves_one_macro_or_repeat_and_end_the_file() {
        let text = ".macro m\n.rept 3\none\n.exitm\n.endr\ntwo\n.exitm\nno\n.endm\nm\nthree\n.end\nno";
        assert_eq!(expanded(text).unwrap(), "one  / two  / three ");
    }

    #[test]
    fn endless_expansion_is_refused() {
        let message = |text| expanded(text).unwrap_err().message;
        assert_eq!(message(".macro m\nm\n.endm\nm"), "macros nest deeper than the limit of 128");
        assert!(message(".rept 1 << 40\n.endr").contains("repeats expand past the limit"));
        assert!(message(".macro m x\nm \\x\\x\\x\\x\n.endm\nm a").contains("repeats expand past"));
        assert_eq!(message(".rept 2\nop"), "this block has no .endr");
    }
}
