//! The text of a lesson: paragraphs with `code` and [[terms]] in them, and blocks of code indented by four spaces.

use ratatui::text::Span;

use crate::source::printable;
use crate::tui::text::{Para, row, span};
use crate::tui::theme;

const INDENT: &str = "    ";

enum Piece<'a> {
    Words(&'a str),
    Code(&'a str),
    Term { shown: &'a str, term: &'a str },
}

/// The pieces of one paragraph or line.
fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for (index, mut rest) in text.split('`').enumerate() {
        if index % 2 == 1 {
            pieces.push(Piece::Code(rest));
            continue;
        }
        while let Some((before, (link, after))) =
            rest.split_once("[[").and_then(|(before, open)| Some((before, open.split_once("]]")?)))
        {
            let (shown, term) = link.split_once('|').unwrap_or((link, link));
            pieces.extend([Piece::Words(before), Piece::Term { shown, term }]);
            rest = after;
        }
        pieces.push(Piece::Words(rest));
    }
    pieces
}

enum Block<'a> {
    Paragraph(String),
    CodeLine(&'a str),
    Blank,
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for line in text.lines() {
        match (line.strip_prefix(INDENT), blocks.last_mut()) {
            (_, Some(Block::Blank)) if line.trim().is_empty() => {}
            _ if line.trim().is_empty() => blocks.push(Block::Blank),
            (_, Some(Block::Paragraph(paragraph))) => *paragraph += &format!(" {}", line.trim()),
            (Some(code), _) => blocks.push(Block::CodeLine(code)),
            (None, _) => blocks.push(Block::Paragraph(line.trim().to_owned())),
        }
    }
    blocks
}

pub fn prose(text: &str) -> Vec<Para> {
    let styled = |piece: Piece| match piece {
        Piece::Words(words) => span(words, theme::TEXT),
        Piece::Code(code) => span(code, theme::CODE),
        Piece::Term { shown, .. } => span(shown, theme::TERM),
    };
    let para = |block: Block| match block {
        Block::Paragraph(paragraph) => row(pieces(&paragraph).into_iter().map(styled)).into(),
        Block::CodeLine(code) => Para { lead: Span::raw("  "), text: span(code, theme::CODE).into() },
        Block::Blank => Para::default(),
    };
    blocks(text).into_iter().map(para).collect()
}

/// The terms that it links to, in order.
pub fn terms(text: &str) -> Vec<String> {
    let mut terms = Vec::new();
    for block in blocks(text) {
        let Block::Paragraph(paragraph) = block else { continue };
        for piece in pieces(&paragraph) {
            if let Piece::Term { term, .. } = piece {
                terms.push(term.to_owned());
            }
        }
    }
    terms
}

/// As it was written, without the marks of its terms.
pub fn plain(text: &str) -> String {
    let unmarked = |piece: Piece| match piece {
        Piece::Words(shown) | Piece::Term { shown, .. } => shown.to_owned(),
        Piece::Code(code) => format!("`{code}`"),
    };
    let text: String = pieces(text).into_iter().map(unmarked).collect();
    text.lines().map(|line| format!("{}\n", printable(line))).collect()
}
