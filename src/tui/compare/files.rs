//! Two files, kernel by kernel.

use std::collections::HashMap;

use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::figures::Figure;
use crate::tui::inputs::Entry;
use crate::tui::subject::Subject;
use crate::tui::text::{left, muted, plain, row, shorten, span, telling_part};
use crate::tui::theme;
use crate::tui::viewport::Viewport;

const FIGURES: [Figure; 4] = [Figure::Waves, Figure::Vgprs, Figure::Sgprs, Figure::Scratch];
const CELL_WIDTH: usize = 13;

/// A kernel in the first file, and in the second.
pub type Pair<'a> = [Option<&'a Entry>; 2];

/// Empty unless exactly two files are open. Kernels pair up by symbol and, where a file has several, by target.
pub fn pairs(entries: &[Entry]) -> Vec<Pair<'_>> {
    let files: Vec<&[Entry]> =
        entries.chunk_by(|a, b| a.kernel.file == b.kernel.file || !b.kernel.is_kernel).collect();
    let [first, second] = files[..] else { return Vec::new() };
    let several = |file: &[Entry]| file.iter().any(|entry| entry.kernel.target != file[0].kernel.target);
    let by_target = several(first) || several(second);
    let (mut pairs, mut places) = (Vec::<Pair>::new(), HashMap::new());
    for (side, entry) in [first, second]
        .into_iter()
        .enumerate()
        .flat_map(|(side, file)| file.iter().map(move |entry| (side, entry)))
    {
        if entry.kernel.is_kernel {
            let place = *places
                .entry((&entry.kernel.name, entry.kernel.target_id().filter(|_| by_target)))
                .or_insert(pairs.len());
            pairs.resize(pairs.len().max(place + 1), [None; 2]);
            pairs[place][side] = Some(entry);
        }
    }
    pairs
}

pub fn draw(canvas: &mut Canvas, area: Rect, pairs: &[Pair], subject: &Subject, viewport: &Viewport) {
    let file = |side: usize| pairs.iter().find_map(|pair| pair[side]).map_or("", |entry| &entry.kernel.file);
    let room = size(area).0.saturating_sub(30) / 2;
    let inside = canvas.panel(
        area,
        "Kernel by kernel",
        &[muted(format!(
            "{} → {}",
            shorten(telling_part(file(0), file(1)), room),
            shorten(telling_part(file(1), file(0)), room)
        ))],
    );
    let name_width = size(inside).0.saturating_sub(FIGURES.len() * CELL_WIDTH).min(60);
    canvas.put(
        inside,
        name_width,
        0,
        row(FIGURES.map(|figure| muted(format!("{:>CELL_WIDTH$}", figure.title())))),
    );

    let is_shown = |pair: &Pair| {
        pair.iter().flatten().any(|entry| std::sync::Arc::ptr_eq(&entry.kernel, &subject.kernel))
    };
    let (body, selected) = (split_top(inside, 1)[1], pairs.iter().position(is_shown));
    let window = viewport.around(selected.unwrap_or(0), pairs.len(), size(body).1);
    for (y, index) in window.clone().enumerate() {
        let name = pairs[index].iter().flatten().next().map_or(String::new(), |entry| entry.kernel.title());
        let name = span(
            left(&shorten(&name, name_width), name_width),
            if selected == Some(index) { theme::HEADING } else { theme::TEXT },
        );
        let cells = match pairs[index] {
            [Some(first), Some(second)] => FIGURES
                .map(|figure| {
                    let of = |entry: &Entry| {
                        entry
                            .rating
                            .ok()
                            .map_or("?".into(), |rating| figure.of(&entry.kernel, &rating.figures))
                    };
                    match (of(first), of(second)) {
                        (before, after) if before == after => muted(format!("{before:>CELL_WIDTH$}")),
                        (before, after) => {
                            span(format!("{:>CELL_WIDTH$}", format!("{before}→{after}")), theme::CHANGED)
                        }
                    }
                })
                .to_vec(),
            [Some(_), None] => vec![plain("  "), span("only in the first", theme::WARNING)],
            [None, _] => vec![plain("  "), span("only in the second", theme::WARNING)],
        };
        canvas.put(body, 0, y, row([name].into_iter().chain(cells)));
        if selected == Some(index) {
            canvas.point_at(body, y);
        }
    }
    canvas.scrollbar(body, window, pairs.len());
}
