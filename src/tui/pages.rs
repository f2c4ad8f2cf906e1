//! Pages over the tabs: the keys, and what could not be read.

use ratatui::layout::Rect;

use super::canvas::{Canvas, cells, panel_height, size};
use super::inputs::Inputs;
use super::keys::{self, Scope};
use super::text::{self, Para, para, span};
use super::theme;
use super::viewport::Viewport;

const WIDTH: usize = 92;

fn draw(canvas: &mut Canvas, area: Rect, title: &str, prose: &[Para], viewport: &Viewport) {
    let width = WIDTH.min(size(area).0.saturating_sub(4));
    let inside = canvas.popup(area, width, panel_height(prose, cells(width)), title);
    canvas.scrolling(inside, prose, viewport);
}

pub fn draw_help(canvas: &mut Canvas, area: Rect, scopes: &[Scope], viewport: &Viewport) {
    let mut prose = Vec::new();
    for &scope in scopes {
        let line = |binding: &keys::Binding| Para {
            lead: span(format!("{:>10}  ", binding.shown_keys()), theme::KEY),
            ..para(binding.help)
        };
        let lines: Vec<Para> = keys::active(scopes, scope).map(line).collect();
        if !lines.is_empty() {
            prose.push(text::Row::from(span(scope.title(), theme::HEADING)).into());
            prose.extend(lines);
        }
    }
    prose.push(text::aside(
        "h j k l are the arrows. The mouse selects and scrolls; with Shift it copies text.",
    ));
    draw(canvas, area, "Keys", &prose, viewport);
}

pub fn draw_problems(canvas: &mut Canvas, area: Rect, inputs: &Inputs, viewport: &Viewport) {
    let mut prose: Vec<Para> =
        inputs.set_aside.iter().chain(&inputs.problems).flat_map(text::reason).collect();
    if prose.is_empty() {
        prose.push(text::verdict(true, "Everything was read."));
    }
    draw(canvas, area, "Problems", &prose, viewport);
}
