//! The user SGPRs as a strip, over the kernarg bytes that they are filled from.
//!
//! ```text
//! s0  s1  s2   s3  s4 s5 s6   s7
//! kernarg rows ░░░   x   cols ···
//! segment rows ░░░   x   cols ░░░ out
//!         0        8     16       24
//! ```

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::abi::{Layout, Placed, SgprUse};
use crate::report::arguments::{input_label, is_listed};
use crate::tui::canvas::{Canvas, size};
use crate::tui::text::{centered, muted, shorten, span};
use crate::tui::theme;

/// The height of the strip, its border included.
pub const HEIGHT: usize = 6;
/// How many dwords of the segment are shown past the last SGPR, where there is room.
const OVERHANG: u32 = 12;

enum Fill {
    /// A name on a coloured background: the bytes are in SGPRs.
    Named(String, Style),
    /// A name with no background: the bytes are only in memory.
    Outlined(String, Style),
    Pattern(char, Style),
}

/// An input, an argument or padding. Its bytes count from s0, and may lie past the last SGPR.
struct Piece {
    bytes: Range<u32>,
    fill: Fill,
}

const PADDING: Fill = Fill::Pattern('░', theme::WARNING);

/// `rows`, `%3`, or `count_x` for `hidden_block_count_x`.
fn name(argument: &Placed) -> String {
    let label = argument.label.as_str();
    let start = match argument.hidden {
        true => label.rmatch_indices('_').nth(1).map_or(0, |(at, _)| at + 1),
        false => {
            usize::from(label.strip_prefix('%').is_some_and(|name| name.starts_with(char::is_alphabetic)))
        }
    };
    label[start..].to_owned()
}

/// The dwords that `pieces` reach.
fn extent(pieces: &[Piece]) -> u32 {
    pieces.last().map_or(0, |piece| piece.bytes.end.div_ceil(4))
}

/// The first row.
fn registers(layout: &Layout, hue: &dyn Fn(usize) -> Style) -> Vec<Piece> {
    let uses = layout.sgprs();
    let (mut pieces, mut first) = (Vec::new(), 0);
    let mut add = |dwords: u32, fill| {
        pieces.push(Piece { bytes: 4 * first..4 * (first + dwords), fill });
        first += dwords;
    };
    for run in uses[..uses.len().min(layout.user_sgpr_count as usize)].chunk_by(PartialEq::eq) {
        let fill = match &run[0] {
            SgprUse::Input(kind) => Fill::Named(input_label(*kind).into(), theme::MUTED),
            SgprUse::Arguments(indices) => {
                let names: Vec<String> =
                    indices.iter().map(|&index| name(&layout.arguments[index])).collect();
                Fill::Named(names.join(","), hue(indices.first().copied().unwrap_or_default()))
            }
            SgprUse::Ignored(index) => Fill::Outlined(name(&layout.arguments[*index]), theme::MUTED),
            SgprUse::Padding | SgprUse::Init16Padding => PADDING,
        };
        add(run.len() as u32, fill);
    }
    let free = (layout.preload_base + layout.preload_room).saturating_sub(layout.user_sgpr_count);
    add(free, Fill::Pattern('·', theme::MUTED));
    add(layout.synthetic_sgpr.into(), Fill::Named("LDS id".into(), theme::BAD));
    pieces
}

/// The second row, up to byte `limit` of the strip.
fn segment(layout: &Layout, hue: &dyn Fn(usize) -> Style, limit: u32) -> Vec<Piece> {
    let base = 4 * layout.preload_base;
    let shown = layout.arguments.iter().rposition(is_listed).map_or(0, |last| last + 1);
    let (mut pieces, mut end) = (Vec::new(), base);
    for (index, argument) in layout.arguments[..shown].iter().enumerate() {
        let start = base.saturating_add(argument.offset_bytes).min(limit);
        let fill = if argument.reason.is_none() { Fill::Named } else { Fill::Outlined };
        let style = if is_listed(argument) { hue(index) } else { theme::MUTED };
        pieces.push(Piece { bytes: end..start, fill: PADDING });
        end = start.saturating_add(argument.size_bytes).min(limit);
        pieces.push(Piece { bytes: start..end, fill: fill(name(argument), style) });
    }
    pieces.retain(|piece| !piece.bytes.is_empty());
    pieces
}

/// The column at which each dword starts. Dwords are widened for their numbers first, then for names.
struct Ruler(Vec<usize>);

impl Ruler {
    fn new(sgprs: usize, dwords: usize, pieces: &[&Piece], width: usize) -> Self {
        let numbered = |dword: usize| if (10..sgprs).contains(&dword) { 4 } else { 3 };
        let mut named: Vec<usize> = (0..dwords).map(numbered).collect();
        for piece in pieces {
            let (Fill::Named(name, _) | Fill::Outlined(name, _)) = &piece.fill else { continue };
            let each = (4 * (name.width().min(14) + 1)).div_ceil(piece.bytes.len().max(1));
            let covered =
                (piece.bytes.start / 4) as usize..(piece.bytes.end.div_ceil(4) as usize).min(dwords);
            covered.for_each(|dword| named[dword] = named[dword].max(each));
        }
        let (mut widths, mut spare) = (vec![0; dwords], width);
        let mut widen = |range: Range<usize>, wanted: &dyn Fn(usize) -> usize| {
            for level in 1..=16 {
                for dword in range.clone().filter(|&dword| wanted(dword) >= level) {
                    if widths[dword] < level && spare > 0 {
                        (widths[dword], spare) = (widths[dword] + 1, spare - 1);
                    }
                }
            }
        };
        let near = dwords.min(sgprs + 3);
        widen(0..near, &numbered);
        widen(0..near, &|dword| named[dword].min(6));
        (near..dwords).for_each(|dword| widen(dword..dword + 1, &|dword| named[dword].min(6)));
        widen(0..dwords, &|dword| named[dword].max(8));
        let starts = widths.iter().scan(0, |x, width| {
            *x += width;
            Some(*x)
        });
        Ruler([0].into_iter().chain(starts).collect())
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, sgprs: u32) {
        canvas.labels(area, 0, (0..sgprs).map(|sgpr| (self.column(4 * sgpr), format!("s{sgpr}"))));
    }

    fn column(&self, byte: u32) -> usize {
        let edge = |dword: u32| self.0[(dword as usize).min(self.0.len() - 1)];
        edge(byte / 4) + (edge(byte / 4 + 1) - edge(byte / 4)) * (byte % 4) as usize / 4
    }
}

fn draw_piece(canvas: &mut Canvas, area: Rect, y: usize, ruler: &Ruler, piece: &Piece) {
    let (start, end) = (ruler.column(piece.bytes.start), ruler.column(piece.bytes.end));
    // A gap tells neighbours apart where there is no colour.
    let width = (end - start).saturating_sub(usize::from(end - start > 1));
    let text = match &piece.fill {
        Fill::Named(name, style) => span(centered(&shorten(name, width), width), style.reversed()),
        Fill::Outlined(name, style) => span(centered(&shorten(name, width), width), style.underlined()),
        Fill::Pattern(symbol, style) => span(symbol.to_string().repeat(width), *style),
    };
    canvas.put(area, start, y, text);
}

/// `hue` gives the colour of each of the layout's arguments.
pub fn draw(canvas: &mut Canvas, area: Rect, layout: &Layout, hue: &dyn Fn(usize) -> Style) {
    let registers = registers(layout, hue);
    let sgprs = extent(&registers);
    let segment = segment(layout, hue, 4 * (sgprs + OVERHANG));
    let dwords = extent(&segment).max(sgprs);
    let pieces: Vec<&Piece> = registers.iter().chain(&segment).collect();
    let ruler = Ruler::new(sgprs as usize, dwords as usize, &pieces, size(area).0 + 1);

    ruler.draw(canvas, area, sgprs);
    registers.iter().for_each(|piece| draw_piece(canvas, area, 1, &ruler, piece));
    segment.iter().for_each(|piece| draw_piece(canvas, area, 2, &ruler, piece));
    let base = 4 * layout.preload_base;
    let starts = segment.iter().filter(|piece| !matches!(piece.fill, Fill::Pattern(..)));
    let offsets =
        starts.map(|piece| (ruler.column(piece.bytes.start), (piece.bytes.start - base).to_string()));
    canvas.labels(area, 3, offsets);
    if !segment.is_empty() && ruler.column(base) > "memory".len() {
        canvas.put(area, 0, 2, muted("memory"));
        canvas.put(area, 0, 3, muted("byte"));
    }
}

/// The SGPRs of several layouts, a row each, under one ruler.
pub fn draw_aligned(canvas: &mut Canvas, area: Rect, layouts: &[Option<&Layout>]) {
    let rows: Vec<_> = layouts
        .iter()
        .map(|layout| layout.map_or(Vec::new(), |layout| registers(layout, &theme::value)))
        .collect();
    let sgprs = rows.iter().map(|row| extent(row)).max().unwrap_or(0);
    let pieces: Vec<&Piece> = rows.iter().flatten().collect();
    let ruler = Ruler::new(sgprs as usize, sgprs as usize, &pieces, size(area).0 + 1);
    ruler.draw(canvas, area, sgprs);
    for (y, row) in (1..).zip(&rows) {
        row.iter().for_each(|piece| draw_piece(canvas, area, y, &ruler, piece));
    }
}
