//! Small edits of C++ and OpenCL text: a function's attributes, and the pragma before a loop.
//!
//! This is no parser. It matches brackets in text whose comments, strings and directives are blanked, and
//! expands no macro. A wrong edit does no harm, because each is compiled before it is offered.

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use logos::Logos;

use crate::source::{Result, names, read_bytes};

const LAUNCH_BOUNDS: &str = "__launch_bounds__";

/// What holds no code.
#[derive(Logos)]
enum Blank {
    #[regex(r"//[^\n]*", allow_greedy = true)]
    #[regex(r"/\*([^*]|\*+[^*/])*\*+/")]
    #[regex(r#""([^"\\\n]|\\.)*""#)]
    #[regex(r"'([^'\\\n]|\\.)'")]
    #[regex(r"#([^\n\\]|\\\r?\n|\\.)*", allow_greedy = true)]
    Text,
}

/// A file with its line endings kept, so that a patch applies to it.
pub struct SourceFile {
    pub text: String,
    /// The same, with spaces for whatever is not code.
    code: Vec<u8>,
}

/// The parts of a function's definition, in bytes.
pub struct Definition {
    /// From the end of what comes before, up to the body.
    head: Range<usize>,
    /// Where an attribute can go: before the return type if that is `void`, else before the name.
    attributes_at: usize,
    name: Range<usize>,
    pub body: Range<usize>,
}

/// A word and its arguments in parentheses.
struct Call {
    whole: Range<usize>,
    arguments: Vec<Range<usize>>,
}

/// What the text of a kernel's definition tells, and its IR does not.
#[derive(Debug, Default, PartialEq)]
pub struct Declared {
    pub has_launch_bounds: bool,
    /// Empty unless each parameter has a name.
    pub parameters: Vec<String>,
}

/// A function's name as its definition spells it: no namespace, no template arguments.
fn base_name(symbol: &str) -> String {
    let name = names::readable(symbol).1;
    name.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default().to_owned()
}

fn is_word_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii()
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(SourceFile::new(String::from_utf8_lossy(&read_bytes(path)?).into_owned()))
    }

    fn new(text: String) -> Self {
        let mut code = text.clone().into_bytes();
        for (_, span) in Blank::lexer(&text).spanned().filter(|(token, _)| token.is_ok()) {
            code[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        SourceFile { text, code }
    }

    /// The numbers of the first and the last line of `bytes`.
    pub fn lines(&self, bytes: Range<usize>) -> RangeInclusive<u32> {
        let number = |offset| 1 + memchr::memchr_iter(b'\n', &self.code[..offset]).count() as u32;
        number(bytes.start)..=number(bytes.end)
    }

    /// The bytes of a line, with its line break.
    fn line(&self, number: u32) -> Option<Range<usize>> {
        let line = self.text.split_inclusive('\n').nth(number.checked_sub(1)? as usize)?;
        let start = line.as_ptr().addr() - self.text.as_ptr().addr();
        Some(start..start + line.len())
    }

    /// Where `word` stands as a whole word.
    fn words<'a>(&'a self, word: &'a str, within: Range<usize>) -> impl Iterator<Item = Range<usize>> + 'a {
        let starts = memchr::memmem::find_iter(&self.code[within.clone()], word);
        starts.map(move |start| within.start + start..within.start + start + word.len()).filter(|found| {
            !self.code[..found.start].last().is_some_and(is_word_byte)
                && !self.code.get(found.end).is_some_and(is_word_byte)
        })
    }

    /// The first byte of code from `offset` on, with its place.
    fn next(&self, offset: usize) -> Option<(usize, u8)> {
        (offset..).zip(self.code.get(offset..)?.iter().copied()).find(|(_, byte)| !byte.is_ascii_whitespace())
    }

    /// The first of `wanted` from `offset` on that is inside no further brackets.
    fn find_outside_brackets(&self, offset: usize, wanted: &[u8]) -> Option<(usize, u8)> {
        let mut depth = 0usize;
        for (at, &byte) in (offset..).zip(self.code.get(offset..)?) {
            match byte {
                _ if depth == 0 && wanted.contains(&byte) => return Some((at, byte)),
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
                _ => {}
            }
        }
        None
    }

    /// The definition of the function `symbol`, whose name is on `line`.
    pub fn definition(&self, symbol: &str, line: u32) -> Option<Definition> {
        self.definitions(&base_name(symbol), self.line(line)?).next()
    }

    fn definitions<'a>(
        &'a self,
        name: &'a str,
        within: Range<usize>,
    ) -> impl Iterator<Item = Definition> + 'a {
        self.words(name, within).filter_map(|name| {
            self.next(name.end).filter(|(_, byte)| b"(<".contains(byte))?;
            let (open, _) = self.find_outside_brackets(name.end, b"{;").filter(|&(_, byte)| byte == b'{')?;
            let start = self.code[..name.start]
                .iter()
                .rposition(|byte| b";{}".contains(byte))
                .map_or(0, |end| end + 1);
            let void = self.words("void", start..name.start).last();
            let void = void.filter(|void| self.next(void.end).is_some_and(|(at, _)| at == name.start));
            Some(Definition {
                head: start..open,
                attributes_at: void.map_or(name.start, |void| void.start),
                name,
                body: open..self.find_outside_brackets(open + 1, b"}")?.0,
            })
        })
    }

    fn call(&self, definition: &Definition, word: &str) -> Option<Call> {
        self.arguments_after(self.words(word, definition.head.clone()).next()?)
    }

    /// Of the function `symbol`, if the file defines only one of its name.
    pub fn declared(&self, symbol: &str) -> Option<Declared> {
        let name = base_name(symbol);
        let mut definitions = self.definitions(&name, 0..self.code.len());
        let definition = definitions.next().filter(|_| definitions.next().is_none())?;
        // A name ends its parameter, but for a default value or the brackets of an array.
        let last_word = |bytes: Range<usize>| {
            let declaration = str::from_utf8(&self.code[bytes]).ok()?.split(['=', '[']).next()?.trim();
            let (kind, name) = declaration.rsplit_once([' ', '\t', '\n', '*', '&'])?;
            let is_name = !name.is_empty()
                && name.bytes().all(|byte| is_word_byte(&byte))
                && !name.contains("restrict");
            (is_name && !["const", "unsigned", "struct"].contains(&kind.trim())).then(|| name.to_owned())
        };
        let parameters = self.arguments_after(definition.name.clone())?.arguments.into_iter().map(last_word);
        Some(Declared {
            has_launch_bounds: self.call(&definition, LAUNCH_BOUNDS).is_some(),
            parameters: parameters.collect::<Option<_>>().unwrap_or_default(),
        })
    }

    fn arguments_after(&self, name: Range<usize>) -> Option<Call> {
        let (mut separator, _) = self.next(name.end).filter(|&(_, byte)| byte == b'(')?;
        let mut arguments = Vec::new();
        loop {
            let (end, byte) = self.find_outside_brackets(separator + 1, b",)")?;
            arguments.push(separator + 1..end);
            separator = end;
            if byte == b')' {
                return Some(Call { whole: name.start..end + 1, arguments });
            }
        }
    }

    /// The bytes of the `for`, `while` or `do` loop that starts at this place.
    pub fn loop_at(&self, line: u32, column: u32) -> Option<Range<usize>> {
        let bytes = self.line(line)?;
        let start = (bytes.start + column.checked_sub(1)? as usize).min(bytes.end);
        let starts_here = |word| self.words(word, start..bytes.end).any(|found| found.start == start);
        ["for", "while", "do"].into_iter().find(|&word| starts_here(word))?;
        match self.find_outside_brackets(start, b"{;")? {
            (open, b'{') => Some(start..self.find_outside_brackets(open + 1, b"}")?.0),
            (end, _) => Some(start..end),
        }
    }

    fn replaced(&self, bytes: Range<usize>, with: &str) -> String {
        [&self.text[..bytes.start], with, &self.text[bytes.end..]].concat()
    }

    /// With `attribute`, in place of the one called `name` if there is one.
    fn with_attribute(&self, definition: &Definition, name: &str, arguments: &str) -> String {
        match self.call(definition, name) {
            Some(call) => self.replaced(call.whole, &format!("{name}({arguments})")),
            None => self.inserted(definition, &format!("__attribute__(({name}({arguments})))")),
        }
    }

    fn inserted(&self, definition: &Definition, text: &str) -> String {
        self.replaced(definition.attributes_at..definition.attributes_at, &format!("{text} "))
    }

    pub fn with_bound(&self, definition: &Definition, least: u32, most: u32) -> String {
        let has_hip_headers = self.text.contains("hip/hip_runtime");
        match self.call(definition, LAUNCH_BOUNDS) {
            Some(call) => self.replaced(call.arguments[0].clone(), &most.to_string()),
            None if has_hip_headers && least == 1 => {
                self.inserted(definition, &format!("{LAUNCH_BOUNDS}({most})"))
            }
            None => {
                self.with_attribute(definition, "amdgpu_flat_work_group_size", &format!("{least}, {most}"))
            }
        }
    }

    /// `None` unless the file states a size of one dimension: how to shrink any other is for its author to say.
    pub fn with_required_size(&self, definition: &Definition, threads: u32) -> Option<String> {
        if let Some(call) = self.call(definition, "amdgpu_flat_work_group_size") {
            return Some(
                self.replaced(call.whole, &format!("amdgpu_flat_work_group_size({threads}, {threads})")),
            );
        }
        let call = self.call(definition, "reqd_work_group_size")?;
        let is_flat = call.arguments[1..].iter().all(|side| self.text[side.clone()].trim() == "1");
        is_flat.then(|| self.replaced(call.arguments[0].clone(), &threads.to_string()))
    }

    pub fn with_waves(&self, definition: &Definition, waves: u32) -> String {
        let name = "amdgpu_waves_per_eu";
        match self.call(definition, LAUNCH_BOUNDS).filter(|_| self.call(definition, name).is_none()) {
            Some(call) => self.replaced(call.arguments[0].end..call.whole.end - 1, &format!(", {waves}")),
            None => self.with_attribute(definition, name, &waves.to_string()),
        }
    }

    /// Without the attribute `name`; for the waves, also without the second launch bound.
    pub fn without(&self, definition: &Definition, name: &str) -> Option<String> {
        let Some(call) = self.call(definition, name) else {
            let bounds = self.call(definition, LAUNCH_BOUNDS).filter(|_| name == "amdgpu_waves_per_eu")?;
            return (bounds.arguments.len() > 1)
                .then(|| self.replaced(bounds.arguments[0].end..bounds.whole.end - 1, ""));
        };
        Some(self.replaced(self.with_wrapper(call.whole), ""))
    }

    /// `attribute` with its `__attribute__((…))`, if it is alone in that. An empty entry in a list is valid.
    fn with_wrapper(&self, attribute: Range<usize>) -> Range<usize> {
        let (before, after) = (&self.text[..attribute.start], &self.text[attribute.end..]);
        match before.strip_suffix("__attribute__((").zip(after.strip_prefix("))")) {
            Some((before, after)) => before.len()..self.text.len() - after.trim_start_matches(' ').len(),
            None => attribute,
        }
    }

    pub fn with_inlining(&self, definition: &Definition) -> String {
        let forced = "__attribute__((always_inline))";
        let find = |word| self.words(word, definition.head.clone()).next();
        let is_attribute =
            |word: &Range<usize>| self.next(word.end).is_some_and(|(_, byte)| b",)".contains(&byte));
        match find("noinline").or_else(|| find("__noinline__")) {
            Some(word) if is_attribute(&word) => self.replaced(word, "always_inline"),
            Some(word) => self.replaced(word, forced),
            None => self.inserted(definition, forced),
        }
    }

    /// With `#pragma unroll factor` before the loop at this place, instead of any such pragma.
    pub fn with_unroll(&self, line: u32, column: u32, factor: u32) -> Option<String> {
        let (start, bytes) = (self.loop_at(line, column)?.start, self.line(line)?);
        let before = &self.text[bytes.start..start];
        if !before.trim().is_empty() {
            return Some(self.replaced(start..start, &format!("_Pragma(\"unroll {factor}\") ")));
        }
        let above = self.line(line - 1).filter(|above| {
            let pragma = self.text[above.clone()].trim_start().strip_prefix('#').map(str::trim_start);
            pragma.is_some_and(|pragma| pragma.starts_with("pragma") && pragma.contains("unroll"))
        });
        let line_break = if self.text[bytes.clone()].ends_with("\r\n") { "\r\n" } else { "\n" };
        let (replaced, indent) = match above {
            Some(above) => (above.clone(), self.text[above].split('#').next().unwrap_or_default()),
            None => (bytes.start..bytes.start, before),
        };
        Some(self.replaced(replaced, &format!("{indent}#pragma unroll {factor}{line_break}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edit: impl Fn(&SourceFile, &Definition) -> Option<String>) -> String {
        let file = SourceFile::new(text.into());
        edit(&file, &file.definitions("k", 0..text.len()).next().unwrap()).unwrap_or_default()
    }

    #[test]
    fn launch_bounds_keep_what_is_not_changed() {
        let text =
            "void k(int); /* k() { */ __global__ __launch_bounds__(f(A, B), 2) void k(int n) { k(n); }";
        let with = |bounds| text.replace("f(A, B), 2", bounds);
        assert_eq!(edited(text, |file, at| Some(file.with_waves(at, 4))), with("f(A, B), 4"));
        assert_eq!(edited(text, |file, at| Some(file.with_bound(at, 1, 256))), with("256, 2"));
        assert_eq!(edited(text, |file, at| file.without(at, "amdgpu_waves_per_eu")), with("f(A, B)"));
    }

    #[test]
    fn an_attribute_is_added_replaced_or_removed() {
        let text = "// größe\nkernel __attribute__((amdgpu_waves_per_eu(8))) void k() {}";
        assert_eq!(edited(text, |file, at| Some(file.with_waves(at, 2))), text.replace('8', "2"));
        let plain = edited(text, |file, at| file.without(at, "amdgpu_waves_per_eu"));
        assert_eq!(plain, "// größe\nkernel void k() {}");
        assert_eq!(edited(&plain, |file, at| Some(file.with_waves(at, 8))), text);
    }

    #[test]
    fn only_a_required_size_of_one_dimension_is_changed() {
        let resized = |size| {
            let text = format!("__attribute__((reqd_work_group_size({size}))) kernel void k() {{}}");
            edited(&text, |file, at| file.with_required_size(at, 256))
        };
        assert!(resized("1024, 1, 1").contains("(256, 1, 1)"));
        assert_eq!(resized("32, 32, 1"), "");
    }

    #[test]
    fn parameters_are_named_only_if_all_can_be() {
        let names = |list| SourceFile::new(format!("void k({list}) {{}}")).declared("k").unwrap().parameters;
        assert_eq!(
            names("Shape s, const float *__restrict__ x /* in */, int n[2], int m = f(1, 2)"),
            ["s", "x", "n", "m"]
        );
        assert_eq!(names("Shape s, float *"), [""; 0]);
    }

    #[test]
    fn noinline_gives_way_to_always_inline() {
        let inlined = |text| edited(text, |file, at| Some(file.with_inlining(at)));
        assert_eq!(
            inlined("__attribute__((noinline)) int k() {}"),
            "__attribute__((always_inline)) int k() {}"
        );
        assert_eq!(inlined("__noinline__ int k() {}"), "__attribute__((always_inline)) int k() {}");
    }

    #[test]
    fn a_pragma_replaces_the_old_one_and_keeps_the_line_endings() {
        let file =
            SourceFile::new("#pragma unroll\r\n  for (;;) {\r\n  while (a) for (;;) f(';');\r\n}\r\n".into());
        assert!(file.with_unroll(2, 3, 1).unwrap().starts_with("#pragma unroll 1\r\n  for"));
        assert!(file.with_unroll(3, 3, 2).unwrap().contains("{\r\n  #pragma unroll 2\r\n  while"));
        assert!(file.with_unroll(3, 13, 2).unwrap().contains("(a) _Pragma(\"unroll 2\") for"));
        assert_eq!(
            [(2, 3), (3, 3)].map(|(line, column)| file.lines(file.loop_at(line, column).unwrap())),
            [2..=4, 3..=3]
        );
        assert_eq!(file.loop_at(2, 4), None);
    }
}
