//! The source line of each instruction, and the text of the files that can be found.

use std::collections::HashMap;

use crate::analysis::{InstIndex, SlotIndexes};
use crate::load::{Variables, source_file};
use crate::machine::{Function, SourceLine, Symbol};
use crate::report::arguments::file_and_line;
use crate::source::Source;

pub struct Sources {
    lines: Vec<Option<SourceLine>>,
    texts: HashMap<Symbol, Vec<String>>,
    pub variables: Variables,
}

fn lines_of(source: &Source) -> Vec<String> {
    source.text.lines().map(|line| line.replace('\t', "    ")).collect()
}

impl Sources {
    /// Code with no debug info has the lines of `ir`, which its spans point into.
    pub fn find(code: &Function, indexes: &SlotIndexes, input: &str, ir: Option<&Source>) -> Self {
        let insts = indexes.all().map(|at| indexes.inst_at(code, at));
        let mut lines: Vec<_> = insts.clone().map(|inst| inst?.line.filter(|line| line.line > 0)).collect();
        let mut texts = HashMap::new();
        if let Some(ir) = ir.filter(|_| lines.iter().all(Option::is_none)) {
            let file = Symbol::new(&ir.name);
            let ends: Vec<usize> = ir.text.match_indices('\n').map(|(offset, _)| offset).collect();
            let line =
                |start: usize| SourceLine { file, line: 1 + ends.partition_point(|&end| end < start) as u32 };
            lines = insts.map(|inst| Some(line(inst?.span?.range().start))).collect();
            texts.insert(file, lines_of(ir));
        }
        for line in lines.iter().flatten() {
            texts.entry(line.file).or_insert_with(|| {
                source_file(&line.file, input).map_or(Vec::new(), |source| lines_of(&source))
            });
        }
        Sources { lines, texts, variables: Variables::default() }
    }

    pub fn line(&self, at: InstIndex) -> Option<SourceLine> {
        *self.lines.get(at.index())?
    }

    /// The line of the instruction at `at`, or else the nearest line before it or after it.
    pub fn line_near(&self, at: InstIndex) -> Option<SourceLine> {
        let (before, after) = self.lines.split_at_checked(at.index() + 1)?;
        before.iter().rev().chain(after).find_map(|&line| line)
    }

    /// The lines of a file; none if it was not found.
    pub fn text(&self, file: Symbol) -> &[String] {
        self.texts.get(&file).map_or(&[], Vec::as_slice)
    }

    pub fn any_found(&self) -> bool {
        self.texts.values().any(|text| !text.is_empty())
    }

    /// The variable that `line` sets, or else its place.
    pub fn name(&self, line: SourceLine) -> String {
        self.variables.name(line).map_or_else(|| file_and_line(line), str::to_owned)
    }
}
