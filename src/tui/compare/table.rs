//! Builds of one kernel side by side: their figures, then their layouts, with the differences marked.

use std::collections::HashSet;

use crate::abi::{InputKind, Layout};
use crate::load::Kernel;
use crate::report::arguments::{input_place, is_listed, place};
use crate::tui::figures::Figure;
use crate::tui::inputs::Rating;

/// One column. It has no kernel until that is opened, and no rating until that is compiled.
pub struct Build<'a> {
    pub heading: [String; 2],
    pub kernel: Option<&'a Kernel>,
    pub rating: Option<&'a Rating>,
    pub is_pending: bool,
}

/// A line with no cells is a heading. A cell is `None` where nothing is known.
pub struct Line {
    pub label: String,
    pub cells: Vec<Option<String>>,
}

impl Line {
    /// Whether cell `index` is known to differ from the first.
    pub fn differs(&self, index: usize) -> bool {
        matches!((self.cells.first(), self.cells.get(index)), (Some(Some(first)), Some(Some(cell))) if first != cell)
    }
}

pub fn layout<'a>(build: &Build<'a>) -> Option<&'a Layout> {
    build.kernel?.layout.as_ref()
}

pub fn lines(builds: &[Build]) -> Vec<Line> {
    let line = |label: &str, cell: &dyn Fn(&Build) -> Option<String>| Line {
        label: label.into(),
        cells: builds.iter().map(cell).collect(),
    };
    let heading = |label: &str| Line { label: label.into(), cells: Vec::new() };
    let mut lines = vec![line("figures by", &|build| Some(build.rating?.figures.by.code().into()))];
    for figure in [Figure::Waves, Figure::Limiter].into_iter().chain(Figure::NUMBERS.into_iter().skip(1)) {
        lines.push(line(figure.title(), &|build| Some(figure.of(build.kernel?, &build.rating?.figures))));
    }
    let layouts = || builds.iter().filter_map(layout);
    if layouts().next().is_none() {
        return lines;
    }
    lines.push(heading("At entry"));
    lines.push(line("user SGPRs", &|build| Some(layout(build)?.user_sgpr_count.to_string())));
    lines.push(line("preloaded", &|build| {
        layout(build).map(|layout| format!("{} of {}", layout.preloaded_count(), layout.explicit().count()))
    }));

    let mut seen = HashSet::new();
    let listed = layouts()
        .flat_map(|layout| &layout.arguments)
        .filter(|argument| is_listed(argument) && seen.insert(&argument.label));
    let arguments = listed.map(|argument| {
        line(&argument.label, &|build| {
            let found = layout(build)?.arguments.iter().find(|other| other.label == argument.label);
            Some(found.map_or("-".into(), |found| {
                if found.sgpr.is_some() { place(found) } else { format!("byte {}", found.offset_bytes) }
            }))
        })
    });
    let mut kinds: Vec<InputKind> =
        layouts().flat_map(|layout| &layout.inputs).map(|input| input.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let input = |&kind: &InputKind| {
        line(kind.code(), &|build| {
            Some(
                layout(build)?
                    .input(kind)
                    .map_or("-".into(), |input| input_place(kind, input).replace(" bits ", " ")),
            )
        })
    };
    let (user, system) = kinds.split_at(kinds.partition_point(|kind| kind.is_user_sgpr()));
    lines.extend(user.iter().map(input).chain(arguments).chain(system.iter().map(input)));
    lines
}
