//! The kernel list: sorted, filtered, and as many columns wide as there is room for.

use std::collections::{HashMap, HashSet};

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, size, split_bottom, split_top};
use super::command::{Command, Motion};
use super::figures::Figure;
use super::inputs::Entry;
use super::text::{Row, left, muted, plain, row, shorten, span, widest};
use super::theme;
use super::viewport::Viewport;
use crate::load::Kernel;
use crate::load::order::{self, SortKey};
use crate::report::arguments::file_name;

/// `None` is the order of the input.
const SORTS: [(Option<SortKey>, &str); 6] = [
    (None, "input order"),
    (Some(SortKey::Name), "name"),
    (Some(SortKey::Target), "target"),
    (Some(SortKey::Waves), "waves"),
    (Some(SortKey::Limiter), "limiter"),
    (Some(SortKey::Spills), "spills"),
];

/// Names keep this many columns before another column is added.
const NAME_ROOM: usize = 12;

/// From this width on the list is a table, with figures beside the waves.
const TABLE_WIDTH: usize = 72;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Target,
    File,
    By,
    Figure(Figure),
}

#[derive(Default)]
pub struct List {
    pub filter: String,
    /// An index into the entries.
    pub selected: usize,
    sort: usize,
    reversed: bool,
    /// The entries that match, in order.
    order: Vec<usize>,
    /// What `order` was made from: the filter, the sort, and how many entries had their figures.
    arranged: Option<(String, usize, bool, usize)>,
    /// The columns that tell kernels of one name apart, with their widths.
    telling: Vec<(Column, usize)>,
    /// By entry: the name, with the words of its variant that tell it from its namesakes.
    labels: Vec<String>,
    name_width: usize,
    viewport: Viewport,
}

impl Column {
    fn title(self) -> &'static str {
        match self {
            Column::Target => "target",
            Column::File => "file",
            Column::By => "by",
            Column::Figure(figure) => figure.title(),
        }
    }

    fn cell(self, entry: &Entry, canvas: &Canvas) -> Span<'static> {
        let kernel = &entry.kernel;
        match (self, entry.rating.get()) {
            (Column::Target, _) => muted(kernel.target_id().unwrap_or("?".into())),
            (Column::File, _) => muted(&kernel.file),
            (Column::Figure(Figure::Waves), _) if !kernel.is_kernel => muted("func"),
            (Column::Figure(Figure::Waves), None) => canvas.spinner(),
            (Column::Figure(Figure::Waves), Some(Err(_))) => span("!", theme::WARNING),
            (_, None | Some(Err(_))) => plain(""),
            (Column::By, Some(Ok(rating))) => muted(rating.figures.by.code()),
            (Column::Figure(figure), Some(Ok(rating))) => {
                let (text, figures) = (figure.of(kernel, &rating.figures), &rating.figures);
                match figure {
                    Figure::Waves if figures.hardware_waves() == 0.0 => span(format!("✗{text}"), theme::BAD),
                    Figure::Waves => {
                        let spills = if figures.spill_count() > Some(0) { "↓" } else { "" };
                        span(
                            format!("{spills}{text}"),
                            theme::waves(figures.occupancy, kernel.target.max_waves()),
                        )
                    }
                    _ => span(text, figure.style(figures)),
                }
            }
        }
    }

    fn padded(self, cell: &Span<'static>, width: usize) -> Span<'static> {
        let text = match self {
            Column::File if cell.width() >= width => {
                format!(" {}", left(&shorten(file_name(&cell.content), width - 1), width - 1))
            }
            // The features are dropped first: they are seldom what differs.
            Column::Target if cell.width() >= width => {
                format!(" {}", left(cell.content.split(':').next().unwrap_or_default(), width - 1))
            }
            Column::Figure(figure) if figure != Figure::Limiter => format!("{:>width$}", cell.content),
            _ => format!(" {}", left(&cell.content, width - 1)),
        };
        span(format!(" {text}"), cell.style)
    }
}

fn labels(entries: &[Entry]) -> Vec<String> {
    let words = |entry: &Entry| -> Vec<String> {
        entry.kernel.variant_words().unwrap_or_default().split_whitespace().map(String::from).collect()
    };
    let mut shared: HashMap<&str, Vec<String>> = HashMap::new();
    for entry in entries {
        let own = words(entry);
        shared.entry(&entry.kernel.short_name).or_insert(own.clone()).retain(|word| own.contains(word));
    }
    let label = |entry: &Entry| {
        let name = &entry.kernel.short_name;
        let telling = words(entry).into_iter().filter(|word| !shared[name.as_str()].contains(word));
        telling.fold(name.clone(), |label, word| label + " " + &word)
    };
    entries.iter().map(label).collect()
}

/// A label in `width` columns. Triton's options are abbreviated first, and then the name goes before the tile does.
fn fitted(label: &str, width: usize) -> String {
    const ABBREVIATIONS: [(&str, &str); 3] =
        [(" warps=", " w"), (" stages=", " s"), (" waves_per_eu=", " eu")];
    let abbreviated =
        ABBREVIATIONS.iter().fold(label.to_owned(), |label, (long, short)| label.replace(long, short));
    match abbreviated.split_once(' ') {
        _ if label.width() <= width => label.to_owned(),
        Some((name, variant)) if !name.contains('<') && variant.width() + 2 < width => {
            format!("{} {variant}", shorten(name, width - variant.width() - 1))
        }
        _ => shorten(&abbreviated, width),
    }
}

impl List {
    pub fn new(filter: &str, sort: Option<SortKey>) -> Self {
        let sort = SORTS.iter().position(|&(key, _)| key == sort).unwrap_or(0);
        List { filter: filter.to_owned(), sort, ..List::default() }
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Kernel(motion) => {
                let to = self.viewport.moved(motion, self.position().unwrap_or(0), self.order.len());
                self.selected = self.order.get(to).copied().unwrap_or(self.selected);
            }
            Command::Sort(motion) => {
                (self.sort, self.reversed) = (motion.around(self.sort, SORTS.len()), false);
            }
            Command::ReverseSort => self.reversed ^= true,
            Command::Type(character) => self.filter.push(character),
            Command::Erase => drop(self.filter.pop()),
            _ => {}
        }
    }

    fn position(&self) -> Option<usize> {
        self.order.iter().position(|&index| index == self.selected)
    }

    /// Selects, among new entries, the one that is most like `kernel`.
    pub fn find_again(&mut self, kernel: &Kernel, entries: &[Entry]) {
        let likeness = |other: &Kernel| {
            (
                other.name == kernel.name,
                other.file == kernel.file,
                other.variant() == kernel.variant(),
                other.target == kernel.target,
            )
        };
        self.selected =
            (0..entries.len()).rev().max_by_key(|&index| likeness(&entries[index].kernel)).unwrap_or(0);
        self.arranged = None;
    }

    /// Sorts and filters again, if anything that matters to that has changed.
    pub fn arrange(&mut self, entries: &[Entry]) {
        let rated = entries.iter().filter(|entry| entry.rating.get().is_some()).count();
        let now = (self.filter.clone(), self.sort, self.reversed, rated);
        let is_resorted = match self.arranged.replace(now.clone()) {
            Some(before) if before == now => return,
            Some((_, sort, reversed, _)) => (sort, reversed) != (self.sort, self.reversed),
            None => {
                // A reload keeps the selection.
                let is_first = self.labels.is_empty();
                self.measure(entries);
                is_first
            }
        };
        let matches =
            |&index: &usize| self.filter.is_empty() || order::matches(&self.filter, entries[index].key());
        self.order = (0..entries.len()).filter(matches).collect();
        if let Some(key) = SORTS[self.sort].0 {
            self.order.sort_by(|&a, &b| key.compare(entries[a].key(), entries[b].key()));
        }
        if self.reversed {
            self.order.reverse();
        }
        if is_resorted || self.position().is_none() {
            self.selected = self.order.first().copied().unwrap_or(self.selected);
        }
    }

    fn measure(&mut self, entries: &[Entry]) {
        let kernels = || entries.iter().map(|entry| &entry.kernel);
        let distinct =
            |key: fn(&Kernel) -> String| kernels().map(|kernel| key(kernel)).collect::<HashSet<_>>().len();
        self.labels = labels(entries);
        self.name_width = widest(&self.labels, NAME_ROOM, 90);
        let by_name = distinct(Kernel::title);
        let by_target = distinct(|kernel| format!("{} {}", kernel.title(), kernel.target));
        let target = (Column::Target, 1 + widest(kernels().filter_map(|kernel| kernel.target_id()), 6, 24));
        let file = (Column::File, 1 + widest(kernels().map(|kernel| file_name(&kernel.file)), 4, 14));
        let telling = [(by_target > by_name).then_some(target), (entries.len() > by_target).then_some(file)];
        self.telling = telling.into_iter().flatten().collect();
    }

    /// Its preferred width beside a tab.
    pub fn width(&self) -> usize {
        11 + self.name_width.min(60) + self.telling.iter().map(|(_, width)| width + 1).sum::<usize>()
    }

    /// The columns after the name, the most useful first, for as long as they fit.
    fn columns(&self, width: usize) -> Vec<(Column, usize)> {
        let number = |figure: Figure| {
            (Column::Figure(figure), figure.title().len().max(if figure == Figure::Lds { 7 } else { 6 }))
        };
        let rest = [
            (Column::Target, 9),
            (Column::Figure(Figure::Limiter), 12),
            number(Figure::Vgprs),
            number(Figure::Spills),
            number(Figure::Sgprs),
            number(Figure::Lds),
            number(Figure::Agprs),
            number(Figure::Scratch),
            (Column::By, 9),
            (Column::File, 30),
        ];
        let (mut columns, mut spare) = (vec![number(Figure::Waves)], width.saturating_sub(7));
        let telling = self.telling.iter().map(|&(column, wide)| {
            (column, if spare > wide + self.name_width.min(2 * NAME_ROOM) { wide } else { 8 }, 4)
        });
        let rest = rest
            .into_iter()
            .filter(|_| width >= TABLE_WIDTH)
            .map(|(column, wide)| (column, wide, self.name_width.min(34.max(width * 2 / 5))));
        for (column, wide, name_room) in telling.collect::<Vec<_>>().into_iter().chain(rest) {
            if spare > name_room + wide && columns.iter().all(|&(other, _)| other != column) {
                columns.push((column, wide));
                spare -= wide + 1;
            }
        }
        columns.sort_by_key(|&(column, _)| match column {
            Column::Target => 0,
            Column::Figure(figure) => 1 + figure as usize,
            Column::By => 20,
            Column::File => 21,
        });
        columns
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, entries: &[Entry], focused: bool, typing: bool) {
        let shown = if self.order.len() < entries.len() {
            format!("{} of ", self.order.len())
        } else {
            String::new()
        };
        let inside = canvas.panel(area, "Kernels", &[muted(format!("{shown}{}", entries.len()))]);
        canvas.on_wheel(area, Command::Kernel);
        if self.sort > 0 || self.reversed {
            let arrow = if self.reversed { "↑" } else { "↓" };
            canvas.footnote(area, span(format!("{arrow} {}", SORTS[self.sort].1), theme::ACCENT).into());
        }
        let [inside, filter] = split_bottom(inside, usize::from(typing || !self.filter.is_empty()));
        let caret = span(if typing { "▏" } else { "" }, theme::KEY);
        canvas.put(
            filter,
            0,
            0,
            row([
                span("/", theme::KEY),
                plain(shorten(&self.filter, size(filter).0.saturating_sub(2))),
                caret,
            ]),
        );

        let columns = self.columns(size(inside).0);
        let name_width = size(inside)
            .0
            .saturating_sub(columns.iter().map(|(_, width)| width + 1).sum())
            .min(self.name_width + 2);
        let line = |name: Span<'static>, cell: &dyn Fn(Column) -> Span<'static>| -> Row {
            let name = span(left(&fitted(&name.content, name_width), name_width), name.style);
            row([name]
                .into_iter()
                .chain(columns.iter().map(|&(column, width)| column.padded(&cell(column), width))))
        };
        canvas.put(inside, 0, 0, line(plain(""), &|column| muted(column.title())));
        let body = split_top(inside, 1)[1];
        if self.order.is_empty() {
            canvas.put(body, 0, 0, muted("None matches."));
        }
        let window = self.viewport.around(self.position().unwrap_or(0), self.order.len(), size(body).1);
        for (y, position) in window.clone().enumerate() {
            let (entry, selected) = (&entries[self.order[position]], self.order[position] == self.selected);
            let name =
                span(&self.labels[self.order[position]], if selected { theme::HEADING } else { theme::TEXT });
            let text = line(name, &|column| column.cell(entry, canvas));
            canvas.item(body, y, text, selected && focused, Command::Kernel(Motion::To(position)));
            if selected {
                canvas.point_at(body, y);
            }
        }
        canvas.scrollbar(body, window, self.order.len());
    }
}
