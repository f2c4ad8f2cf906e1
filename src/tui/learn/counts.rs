//! The two counts that once disagreed, side by side, for a signature that is being edited.

use ratatui::layout::Rect;

use crate::abi::{self, Signature};
use crate::target::Target;
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{left, muted, plain, row, span, verdict};
use crate::tui::theme;

const NAME_WIDTH: usize = 22;

/// `selected` is an index into the arguments, and `first` the row that a click on the first one selects.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    signature: &Signature,
    target: &Target,
    (selected, first): (Option<usize>, usize),
) {
    let counts = abi::two_counts(signature, target);
    let inside = canvas.panel(area, "SGPRs taken so far", &[muted("as counted between LLVM 19 and 20")]);
    canvas.put(inside, NAME_WIDTH, 0, muted("byte     IR pass   selection"));
    let body = split_top(inside, 1)[1];
    for (y, count) in counts.rows.iter().enumerate() {
        let total = |taken: u32, free: u32| {
            let (mark, style) = if taken <= free { ('✓', theme::GOOD) } else { ('✗', theme::BAD) };
            span(format!("{:>10} {mark}", format!("{taken} of {free}")), style)
        };
        let line = row([
            plain(left(&count.label, NAME_WIDTH)),
            muted(format!("{:>4}", count.offset_bytes)),
            total(count.ir_pass, counts.ir_pass_free),
            total(count.selection, counts.selection_free),
        ]);
        canvas.item(body, y, line, selected == Some(y), Command::Row(Motion::To(first + y)));
    }
    let misread = counts.rows.iter().find_map(|count| Some((count, count.loaded_from_bytes?)));
    let outcome = match misread {
        Some((count, loaded)) if loaded != count.offset_bytes => verdict(
            false,
            &format!(
                "Only the pass finds room for `{}`. It is at byte {}, but is loaded from byte {loaded}.",
                count.label, count.offset_bytes
            ),
        ),
        Some((count, loaded)) => verdict(
            true,
            &format!(
                "Only the pass finds room for `{}`, but byte {loaded} is the right one to load.",
                count.label
            ),
        ),
        None => verdict(true, "The counts agree on what fits."),
    };
    let spare = size(body).1.saturating_sub(counts.rows.len() + 2).min(1);
    canvas.prose(split_top(body, counts.rows.len() + spare)[1], &[outcome]);
}
