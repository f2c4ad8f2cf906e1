//! Live registers along the code, with the most that each wave count allows drawn in.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::analysis::InstIndex;
use crate::report::arguments::counted;
use crate::target::{Agprs, Attributes, File, Resource};
use crate::tui::canvas::{Canvas, size, split_bottom, split_left, strip};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{muted, span};
use crate::tui::theme;
use crate::tui::trace::{Side, Trace};

const AXIS_WIDTH: usize = 4;
const LEGEND_WIDTH: usize = 9;

/// Each wave count with the most that may be live, lowest limit first.
fn limits(trace: &Trace, side: Side) -> Vec<(u32, u32)> {
    let target = &trace.target;
    let most = |resource, waves| target.most_for(resource, &Attributes::default(), waves);
    let two_files = target.family.agprs == Agprs::Separate && trace.contents.used.extent(File::Agpr) > 0;
    let limit = |waves| match side {
        Side::Vector => most(Resource::Vgprs, waves).map(|most| if two_files { 2 * most } else { most }),
        // vcc is among what is live; the other extras are not.
        Side::Scalar => most(Resource::Sgprs, waves)?.checked_sub(target.extra_sgprs(true, false) - 2),
    };
    let mut limits: Vec<_> =
        (1..=target.max_waves()).rev().filter_map(|waves| Some((waves, limit(waves)?))).collect();
    limits.dedup_by_key(|&mut (_, limit)| limit);
    limits
}

/// The positions under column `x` of `width`.
fn column_span(x: usize, width: usize, positions: usize) -> Range<usize> {
    let start = x * positions / width.max(1);
    start..((x + 1) * positions / width.max(1)).max(start + 1).min(positions)
}

/// Gives the number of columns.
pub fn draw(canvas: &mut Canvas, area: Rect, trace: &Trace, side: Side, cursor: Option<usize>) -> usize {
    let (pressure, limits) = (trace.pressure(side), limits(trace, side));
    let [axis, rest] = split_left(area, AXIS_WIDTH);
    let [plot, legend] = split_left(rest, size(rest).0.saturating_sub(LEGEND_WIDTH));
    let [plot, foot] = split_bottom(plot, 1);
    let (width, height) = size(plot);
    let before = trace.moves.as_ref().map_or(&[][..], |moves| moves.before(side));
    let peak = pressure.iter().chain(before).copied().max().unwrap_or(0);
    let ceiling = limits.iter().map(|&(_, limit)| limit).find(|&limit| limit >= peak);
    let top = ceiling.filter(|&ceiling| 2 * ceiling <= 3 * peak).unwrap_or(peak).max(1);
    let most = trace.target.max_waves();
    let waves = |live| limits.iter().find(|&&(_, limit)| live <= limit).map_or(0, |&(waves, _)| waves);

    let mut marked = None;
    for x in (0..width).filter(|_| !pressure.is_empty()) {
        let under = column_span(x, width, pressure.len());
        let highest = under.clone().rev().max_by_key(|&at| pressure[at]).unwrap_or(under.start);
        if marked.is_none() && cursor.is_some_and(|cursor| under.contains(&cursor)) {
            marked = Some(x);
        }
        let live = pressure[highest];
        let style = if marked == Some(x) { theme::STRONG } else { theme::waves(waves(live), most) };
        canvas.bar(plot, x, (live, top), '█', style);
        let unmoved =
            before.get(under.clone()).and_then(|under| under.iter().max()).filter(|&&unmoved| unmoved > live);
        for level in 0..unmoved.map_or(0, |&unmoved| (unmoved as usize * height).div_ceil(top as usize)) {
            canvas.behind(plot, x, height - 1 - level, '░', theme::MUTED);
        }
        match trace.marks[under.clone()].iter().flatten().next() {
            Some(mark) => canvas.cell(foot, x, 0, mark.symbol(), theme::WARNING.bold()),
            None => {
                let depth = trace.loops(InstIndex::new(under.start)).count();
                let (symbol, style) =
                    [('─', theme::MUTED), ('━', theme::ACCENT), ('━', theme::CODE)][depth.min(2)];
                canvas.cell(foot, x, 0, symbol, style);
            }
        }
        if cursor.is_some() {
            let column = Rect { height: area.height, ..strip(plot, x, 0, 1) };
            canvas.on_click(column, Command::Row(Motion::To(highest)));
        }
    }
    if let Some(x) = marked {
        (0..height).for_each(|y| canvas.behind(plot, x, y, '│', theme::TEXT));
        canvas.cell(foot, x, 0, '▲', theme::STRONG);
    }

    // The limit of the next wave matters most, so it is the first to take a row. Then the top, then the rest.
    let mut below = limits.iter().copied().rev().filter(|&(_, limit)| limit < peak);
    let mut taken = vec![false; height];
    let next = below.next();
    for (waves, limit) in next.into_iter().chain([(waves(top), top)]).chain(below) {
        let y = (top - limit) as usize * height / top as usize;
        if taken.get_mut(y).is_none_or(|taken| std::mem::replace(taken, true)) {
            continue;
        }
        if limits.contains(&(waves, limit)) {
            (0..width).for_each(|x| canvas.behind(plot, x, y, '┄', theme::MUTED));
        }
        canvas.put(axis, 0, y, muted(format!("{limit:>3}")));
        canvas.put(legend, 1, y, span(counted(waves, "wave"), theme::waves(waves, most)));
    }
    if !trace.cfg.loops.is_empty() {
        canvas.put(legend, 1, height, span("━ loop", theme::ACCENT));
    }
    width
}
