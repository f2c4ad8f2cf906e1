//! What the assembler's command line adds to a file: folders to include from, and symbols.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::expression::{Symbols, is_symbol_char, symbol};
use crate::artifact::assembly_signs::{is_gpu_assembly, may_include_assembly};
use crate::source::{Diagnostic, Source, limits};
use crate::target::Target;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Environment {
    /// `-I`, in the order of the search.
    pub folders: Vec<PathBuf>,
    /// `--defsym`.
    pub symbols: Vec<(String, i64)>,
}

impl Environment {
    /// Reads the `NAME=VALUE` of `--defsym`.
    pub fn parse_symbol(definition: &str) -> Result<(String, i64), String> {
        let (name, value) = definition.split_once('=').ok_or("write NAME=VALUE")?;
        if name.is_empty() || !name.chars().all(is_symbol_char) {
            return Err(format!("`{name}` is no symbol's name"));
        }
        let number = Symbols::new(Target::default()).evaluate(value);
        Ok((name.to_owned(), number.map_err(|_| format!("`{value}` is not an integer"))?))
    }

    /// The same for the file at `path`, whose own folder is searched last.
    pub fn around(&self, path: Option<&Path>) -> Self {
        let own = path.and_then(Path::parent).map(Path::to_owned);
        Environment { folders: self.folders.iter().cloned().chain(own).collect(), ..self.clone() }
    }

    /// The file that `.include "name"` means. As in llvm-mc, the working folder comes first.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        let folders = [Path::new("")].into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        folders.map(|folder| folder.join(name)).find(|path| path.is_file())
    }

    /// Whether a file with no GPU code of its own includes some, at any depth.
    pub fn includes_gpu_code(&self, source: &Source) -> bool {
        may_include_assembly(&source.text) && self.has_line(source, &is_gpu_assembly, &mut HashSet::new(), 0)
    }

    /// Whether it includes a file that cannot be found, at any depth.
    pub fn misses_an_include(&self, source: &Source) -> bool {
        let is_missing = |line: &str| included_name(line).is_some_and(|name| self.find(&name).is_none());
        may_include_assembly(&source.text) && self.has_line(source, &is_missing, &mut HashSet::new(), 0)
    }

    /// Refuses a file that includes itself under no condition, which llvm-mc would follow for ever.
    pub fn check_cycles(&self, source: &Source) -> crate::source::Result<()> {
        let Some(path) = self.cycle(source, &mut Vec::new(), &mut HashSet::new()) else { return Ok(()) };
        Err(Diagnostic::error(format!("{} includes itself, by way of {}", path.display(), source.name))
            .help("remove that .include, or guard it with .ifndef"))
    }

    /// `open` has the files being included, and `seen` all that have been.
    fn cycle(
        &self,
        source: &Source,
        open: &mut Vec<PathBuf>,
        seen: &mut HashSet<PathBuf>,
    ) -> Option<PathBuf> {
        let mut blocks = 0_i64;
        for line in source.text.lines().map(str::trim_start) {
            let starts = |words: &[&str]| i64::from(words.iter().any(|word| line.starts_with(word)));
            blocks += starts(&[".if", ".macro", ".rep", ".irp"]) - starts(&[".endif", ".endm", ".endr"]);
            let Some(path) = self.included(line).filter(|_| blocks == 0) else { continue };
            if open.contains(&path) {
                return Some(path);
            }
            if open.len() < limits::INCLUDE_DEPTH && seen.insert(path.clone()) {
                let inner = Source::read(&path).ok()?;
                open.push(path);
                if let found @ Some(_) = self.cycle(&inner, open, seen) {
                    return found;
                }
                open.pop();
            }
        }
        None
    }

    /// The file that `line` includes, if it is an `.include`.
    fn included(&self, line: &str) -> Option<PathBuf> {
        self.find(&included_name(line)?)
    }

    /// Whether `source`, or what it includes, has a `wanted` line.
    fn has_line(
        &self,
        source: &Source,
        wanted: &impl Fn(&str) -> bool,
        seen: &mut HashSet<PathBuf>,
        depth: usize,
    ) -> bool {
        source.text.lines().any(wanted)
            || source.text.lines().filter_map(|line| self.included(line)).any(|path| {
                depth < limits::INCLUDE_DEPTH
                    && seen.insert(path.clone())
                    && Source::read(&path).is_ok_and(|source| self.has_line(&source, wanted, seen, depth + 1))
            })
    }
}

fn included_name(line: &str) -> Option<String> {
    Some(symbol(line.trim_start().strip_prefix(".include")?.trim_start())?.0.into_owned())
}
