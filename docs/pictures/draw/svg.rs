//! A screen as SVG. Blocks and borders are drawn as shapes, so that they join up in any font.

use std::collections::BTreeMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use wavefit::internals::rgb;

const WIDTH: usize = 8;
const HEIGHT: usize = 16;
const MARGIN: usize = 12;
const PAPER: &str = "#12151b";
const INK: &str = "#dde1e6";

/// The colours of a cell's character and of its ground.
fn colors(cell: &Cell) -> (String, String) {
    let hex = |color: Color, default: &str| {
        rgb(color).map_or(default.to_owned(), |[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"))
    };
    let (ink, paper) = (hex(cell.fg, INK), hex(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) }
}

/// The left, top, width and height of a block character within its cell.
fn block(symbol: &str) -> Option<[usize; 4]> {
    Some(match symbol.chars().next()? {
        rising @ '▁'..='█' => {
            let height = (rising as usize - '▀' as usize) * HEIGHT / 8;
            [0, HEIGHT - height, WIDTH, height]
        }
        narrowing @ '▉'..='▏' => [0, 0, ('▐' as usize - narrowing as usize) * WIDTH / 8, HEIGHT],
        '▀' => [0, 0, WIDTH, HEIGHT / 2],
        '┃' => [3, 0, 3, HEIGHT],
        '━' => [0, 7, WIDTH, 3],
        '■' => [0, 4, WIDTH - 1, 8],
        _ => return None,
    })
}

/// The opacity of a shaded cell, in hexadecimal.
fn shade(symbol: &str) -> Option<&'static str> {
    ["░", "▒", "▓"].into_iter().zip(["40", "80", "c0"]).find(|&(shade, _)| shade == symbol).map(|(_, it)| it)
}

/// The path of a border character, from the middle of its cell.
fn border(symbol: &str) -> Option<&'static str> {
    Some(match symbol {
        "─" => "m-4 0h8",
        "┄" => "m-3 0h4",
        "│" => "m0-8v16",
        "╭" => "m4 0q-4 0-4 4v4",
        "╮" => "m-4 0q4 0 4 4v4",
        "╰" => "m4 0q-4 0-4-4v-4",
        "╯" => "m-4 0q4 0 4-4v-4",
        _ => return None,
    })
}

/// Paths by colour.
#[derive(Default)]
struct Paths(BTreeMap<String, String>);

impl Paths {
    fn add(&mut self, color: String, path: &str) {
        self.0.entry(color).or_default().push_str(path);
    }

    fn rectangle(&mut self, color: String, [x, y, width, height]: [usize; 4]) {
        self.add(color, &format!("M{x} {y}h{width}v{height}h-{width}z"));
    }

    fn elements(&self, paint: &str) -> String {
        self.0.iter().map(|(color, path)| format!("<path {paint}=\"{color}\" d=\"{path}\"/>\n")).collect()
    }
}

pub fn picture(screen: &Buffer) -> String {
    let (mut grounds, mut blocks, mut borders) = <(Paths, Paths, Paths)>::default();
    let mut words = String::new();
    let is_text = |cell: &Cell| {
        cell.symbol() != " "
            && block(cell.symbol()).is_none()
            && shade(cell.symbol()).is_none()
            && border(cell.symbol()).is_none()
    };
    for (row, cells) in screen.content.chunks(screen.area.width.into()).enumerate() {
        let (mut x, y) = (MARGIN, MARGIN + row * HEIGHT);
        let alike = |a: &Cell, b: &Cell| a == b || (is_text(a) && is_text(b) && a.style() == b.style());
        for run in cells.chunk_by(alike) {
            let (first, (ink, paper)) = (&run[0], colors(&run[0]));
            let lefts = (0..run.len()).map(|index| x + index * WIDTH);
            if paper != PAPER {
                grounds.rectangle(paper, [x, y, run.len() * WIDTH, HEIGHT]);
            }
            if let Some([0, top, WIDTH, height]) = block(first.symbol()) {
                blocks.rectangle(ink, [x, y + top, run.len() * WIDTH, height]);
            } else if let Some([left, top, width, height]) = block(first.symbol()) {
                lefts.for_each(|x| blocks.rectangle(ink.clone(), [x + left, y + top, width, height]));
            } else if let Some(opacity) = shade(first.symbol()) {
                blocks.rectangle(format!("{ink}{opacity}"), [x, y, run.len() * WIDTH, HEIGHT]);
            } else if let Some(path) = border(first.symbol()) {
                lefts.for_each(|x| {
                    borders.add(ink.clone(), &format!("M{}.5 {}.5{path}", x + WIDTH / 2, y + HEIGHT / 2));
                });
            } else if is_text(first) {
                let text: String = run.iter().map(Cell::symbol).collect();
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                let lefts = lefts.map(|x| x.to_string()).collect::<Vec<_>>().join(" ");
                let weight =
                    if first.modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
                words +=
                    &format!("<text x=\"{lefts}\" y=\"{}\" fill=\"{ink}\"{weight}>{text}</text>\n", y + 12);
            }
            if first.modifier.contains(Modifier::UNDERLINED) {
                blocks.rectangle(colors(first).0, [x, y + HEIGHT - 1, run.len() * WIDTH, 1]);
            }
            x += run.len() * WIDTH;
        }
    }
    let width = usize::from(screen.area.width) * WIDTH + 2 * MARGIN;
    let height = usize::from(screen.area.height) * HEIGHT + 2 * MARGIN;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n\
         <g shape-rendering=\"crispEdges\">\n{}{}</g>\n<g fill=\"none\">\n{}</g>\n\
         <g font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"13.3\">\n{words}</g>\n</svg>\n",
        grounds.elements("fill"),
        blocks.elements("fill"),
        borders.elements("stroke"),
    )
}
