//! Columns of text.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// A bold header over padded rows, a line each. A column of numbers is set to the right.
/// Cells must already be printable.
pub fn aligned(header: &[&str], rows: &[Vec<String>]) -> String {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let columns: Vec<(usize, bool)> = (header.iter().enumerate())
        .map(|(column, title)| {
            let width = cells(column).map(|cell| cell.width()).fold(title.width(), usize::max);
            let number = |cell: &String| {
                cell.contains(char::is_numeric)
                    && cell.chars().all(|c| c.is_numeric() || ".-/≤+?".contains(c))
            };
            let blank = |cell: &String| matches!(cell.as_str(), "" | "-" | "unknown");
            (width, cells(column).any(number) && cells(column).all(|cell| number(cell) || blank(cell)))
        })
        .collect();
    let line = |row: &mut dyn Iterator<Item = &str>| {
        let mut line = String::with_capacity(columns.iter().map(|(width, _)| width + 2).sum());
        for (cell, &(width, right)) in row.zip(&columns) {
            let padding = " ".repeat(width - cell.width());
            line.extend(if right { [&padding, cell, "  "] } else { [cell, &padding, "  "] });
        }
        line.truncate(line.trim_end().len());
        line
    };
    let bold = Style::new().bold();
    let head = format!("{bold}{}{bold:#}\n", line(&mut header.iter().copied()));
    rows.iter().fold(head, |text, row| text + &line(&mut row.iter().map(String::as_str)) + "\n")
}
