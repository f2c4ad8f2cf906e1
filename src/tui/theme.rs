//! Styles, named for their roles.
//!
//! Text and background are the terminal's own. Every colour is a mid-tone that reads on white and on
//! black, and a filled shape is reversed text, so one theme serves light, dark and colourless terminals.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::target::File;

const GREY: Color = Color::Indexed(244);
const BLUE: Color = Color::Indexed(32);
const TEAL: Color = Color::Indexed(30);
const GREEN: Color = Color::Indexed(29);
const GOLD: Color = Color::Indexed(136);
const ORANGE: Color = Color::Indexed(166);
const RED: Color = Color::Indexed(167);
const VIOLET: Color = Color::Indexed(134);

pub const TEXT: Style = Style::new();
pub const STRONG: Style = TEXT.bold();
pub const MUTED: Style = TEXT.fg(GREY);
pub const BORDER: Style = MUTED;
/// What lies behind a popup.
pub const FADED: Style = MUTED.not_bold().not_reversed().bg(Color::Reset).dim();
pub const ACCENT: Style = TEXT.fg(BLUE);
pub const HEADING: Style = ACCENT.bold();
pub const KEY: Style = TEXT.fg(ORANGE).bold();
pub const CODE: Style = TEXT.fg(VIOLET);
/// A word that the glossary explains.
pub const TERM: Style = ACCENT.underlined();
pub const SELECTED: Style = ACCENT.reversed().bold();
pub const GOOD: Style = TEXT.fg(GREEN);
pub const WARNING: Style = TEXT.fg(GOLD);
pub const BAD: Style = TEXT.fg(RED);
/// What differs between two builds, or was edited.
pub const CHANGED: Style = TEXT.fg(ORANGE).bold();

const WAVES: [u8; 8] = [161, 167, 166, 130, 136, 100, 64, 29];
/// Neighbours in this list are far apart in hue.
const VALUES: [u8; 10] = [32, 166, 29, 134, 136, 31, 168, 64, 98, 131];

/// The colour that tells the `index`th value or argument from its neighbours.
pub fn value(index: usize) -> Style {
    TEXT.fg(Color::Indexed(VALUES[index % VALUES.len()]))
}

pub fn file(file: File) -> Style {
    TEXT.fg(match file {
        File::Sgpr => VIOLET,
        File::Vgpr => BLUE,
        File::Agpr => TEAL,
    })
}

/// From green at the most waves to red at one.
pub fn waves(waves: u32, most: u32) -> Style {
    let step = (waves.min(most) as usize * WAVES.len()).div_ceil(most.max(1) as usize);
    TEXT.fg(Color::Indexed(WAVES[step.saturating_sub(1)]))
}

/// Takes the colours out of a drawn screen, and keeps their meaning where a shape or bold type can carry it.
pub fn remove_color(screen: &mut Buffer) {
    for cell in &mut screen.content {
        if cell.bg != Color::Reset && cell.symbol() == "▀" {
            cell.set_symbol("█");
        }
        if cell.fg == GREY {
            cell.modifier |= Modifier::DIM;
        }
        (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::headless::rgb;

    /// WCAG's contrast ratio.
    fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let light = |[r, g, b]: [u8; 3]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
        light(a).max(light(b)) / light(a).min(light(b))
    }

    #[test]
    fn every_colour_reads_on_light_and_dark_backgrounds() {
        let roles = [GREY, BLUE, TEAL, GREEN, GOLD, ORANGE, RED, VIOLET];
        for color in roles.into_iter().chain(VALUES.map(Color::Indexed)).chain(WAVES.map(Color::Indexed)) {
            for background in [[255; 3], [0; 3], [30; 3]] {
                assert!(contrast(rgb(color).unwrap(), background) >= 3.0, "{color} on {background:?}");
            }
        }
    }
}
