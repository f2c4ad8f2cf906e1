//! The Summary tab: waves against the most possible, a gauge for each resource, and the findings.
//!
//! Where there is room it also has the pressure chart and the strip of user SGPRs.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::arguments::{Arguments, strip};
use super::canvas::{Canvas, size, split_bottom, split_top};
use super::command::Command;
use super::figures::{self, Figure};
use super::inputs::Rating;
use super::subject::Subject;
use super::text::{self, Para, Row, aside, marked, muted, plain, row, sentence, span};
use super::trace::Side;
use super::viewport::Viewport;
use super::{pressure, theme};
use crate::advice::{Party, Weight};
use crate::driver::{Figures, Kernel};
use crate::report::arguments::counted;
use crate::report::findings::{self, WordedFix};
use crate::target::Resource;

const CHART_HEIGHT: usize = 10;
/// The findings keep this many rows before the chart or the strip gets any.
const FINDINGS_HEIGHT: usize = 14;

/// A box for each wave that the processor can run, and the count.
fn waves(kernel: &Kernel, figures: &Figures, width: usize) -> Row {
    let (waves, most) = (figures.occupancy, kernel.target.max_waves());
    let bound = if kernel.launch.lds_bytes.is_none() { "at most " } else { "" };
    if !kernel.target_known {
        return span(format!("{bound}{} per SIMD", counted(waves, "wave")), theme::STRONG).into();
    }
    let words = format!(" {bound}{waves} of {most} waves per SIMD");
    let each = (width.saturating_sub(words.len()) / most as usize).clamp(1, 5);
    let boxes = |symbol: &str, count: u32| match each {
        1 => symbol.repeat(count as usize),
        _ => format!("{} ", symbol.repeat(each - 1)).repeat(count as usize),
    };
    let filled = span(boxes("█", waves), theme::waves(waves, most));
    row([filled, muted(boxes("░", most.saturating_sub(waves))), span(words, theme::STRONG)])
}

/// `VGPRs ━━━━━┃━━──────── 84  −4 for 6 waves`.
fn gauge(kernel: &Kernel, figures: &Figures, resource: Resource, width: usize) -> Row {
    let (target, attributes) = (&kernel.target, &figures.attributes);
    let (used, capacity) = (target.used(resource, &figures.usage), target.capacity(resource));
    let next = figures.limits.as_ref().and_then(|limits| limits.next_wave.as_ref());
    let cut = next
        .and_then(|next| Some((next.waves, next.cuts.iter().find(|cut| cut.resource == resource)?.at_most)));
    let (mark, step) = match (cut, target.most_for(resource, attributes, figures.occupancy)) {
        _ if resource == Resource::Lds && kernel.launch.lds_bytes.is_none() => {
            (None, span("+ more at launch", theme::WARNING))
        }
        (Some((waves, at_most)), _) => {
            (Some(at_most), span(format!("-{} for {waves} waves", used - at_most), theme::CHANGED))
        }
        (None, Some(most)) if most >= used => (Some(most), muted(format!("{} to spare", most - used))),
        (None, _) => (None, span("too much", theme::BAD)),
    };
    let length = width.saturating_sub(33);
    let column = |amount: u32| (amount.min(capacity) as usize * length).div_ceil(capacity.max(1) as usize);
    let style = theme::waves(target.waves_for(resource, attributes, used), target.max_waves());
    let bar = (1..=length).map(|x| match x {
        _ if mark.is_some_and(|mark| column(mark) == x) => span("┃", step.style),
        _ if x <= column(used) => span("━", style),
        _ => muted("─"),
    });
    let bound = if figures.rounded && resource == Resource::Vgprs { "≤" } else { "" };
    let amount = span(format!(" {:>6}  ", format!("{bound}{used}")), theme::STRONG);
    row([plain(format!("{:6}", resource.limiter().label()))]
        .into_iter()
        .chain(bar)
        .chain([amount, step.clone()]))
}

/// The compiler's figures over ours.
fn table(canvas: &Canvas, subject: &Subject, rating: &Rating, width: usize) -> Vec<Row> {
    let kernel = &subject.kernel;
    let gap = (width.saturating_sub(46) / Figure::NUMBERS.len()).clamp(0, 3);
    let columns = Figure::NUMBERS.map(|figure| (figure, figure.title().len().max(5) + gap));
    let line = |name: &str, cell: &dyn Fn(Figure) -> (String, Style)| {
        let cells = columns.iter().map(|&(figure, width)| {
            let (text, style) = cell(figure);
            span(format!(" {text:>width$}"), style)
        });
        row([muted(format!("{name:8}"))].into_iter().chain(cells))
    };
    let party = |party, figures: &Figures| {
        let style = |figure: Figure| if figure.is_alarming(figures) { theme::WARNING } else { theme::TEXT };
        line(figures::party(party), &|figure| (figure.of(kernel, figures), style(figure)))
    };
    let mut rows =
        vec![line("", &|figure| (figure.title().into(), theme::MUTED)), party(rating.party, &rating.figures)];
    rows.extend(match rating.party {
        Party::Compiler if kernel.has_program() => Some(match subject.allocated() {
            Some(Ok(ours)) => party(Party::Wavefit, &ours.figures),
            Some(Err(why)) => muted(text::clip(&format!("wavefit  {}", why.message), width)).into(),
            None => row([muted("wavefit  "), canvas.spinner()]),
        }),
        Party::Wavefit if kernel.is_kernel => {
            Some(muted("compiler unknown: it takes llc 22, and may differ").into())
        }
        _ => None,
    });
    rows
}

fn occupancy(canvas: &Canvas, subject: &Subject, width: usize, roomy: bool) -> Vec<Para> {
    let kernel = &subject.kernel;
    let rating = match subject.entry.rating.get() {
        Some(Ok(rating)) => rating,
        Some(Err(why)) => return text::reason(why),
        None => return vec![canvas.working().into()],
    };
    let figures = &rating.figures;
    let mut rows = Vec::new();
    if kernel.is_kernel {
        rows.push(waves(kernel, figures, width));
        rows.extend(roomy.then(Row::default));
    }
    if kernel.is_kernel && figures.limits.is_some() {
        rows.extend(Resource::ALL.map(|resource| gauge(kernel, figures, resource, width)));
        rows.extend(roomy.then(Row::default));
    }
    rows.extend(table(canvas, subject, rating, width));
    rows.into_iter().map(|line| text::cut(line, width).into()).collect()
}

pub fn fix(fix: &WordedFix) -> Vec<Para> {
    let action = Para {
        lead: span("  → ", theme::ACCENT),
        text: sentence(&format!("{} {}", fix.action, fix.result), theme::TEXT),
    };
    let spelling = |(label, spelling): &(&str, String)| Para {
        lead: muted(format!("    {label:7} ")),
        text: span(spelling, theme::CODE).into(),
    };
    [action].into_iter().chain(fix.spellings.iter().map(spelling)).collect()
}

fn findings(canvas: &Canvas, subject: &Subject) -> Vec<Para> {
    let kernel = &subject.kernel;
    if !kernel.is_kernel {
        return vec![aside(
            "This is a callable function. Its registers count towards each kernel that calls it.",
        )];
    }
    let explanation = match subject.explanation() {
        Some(Ok(explanation)) => explanation,
        Some(Err(why)) => return text::reason(why),
        None => return vec![canvas.working().into()],
    };
    let mut prose = Vec::new();
    for finding in &explanation.findings {
        let worded = findings::word(kernel, finding);
        let (mark, style) = match worded.weight {
            Weight::Fault => ("✗", theme::BAD),
            Weight::Cost => ("▲", theme::WARNING),
            Weight::Note => ("●", theme::ACCENT),
        };
        prose.extend((!prose.is_empty()).then(Para::default));
        prose.push(Para { text: sentence(&worded.headline, theme::STRONG), ..marked(mark, style, "") });
        prose.extend(worded.details.iter().map(|detail| marked(" ", style, detail)));
        prose.extend(worded.fixes.iter().flat_map(fix));
    }
    if prose.is_empty() {
        prose.push(text::verdict(true, &findings::healthy(kernel, explanation)));
    }
    if kernel.demangled != kernel.title() {
        prose.extend([Para::default(), aside(&kernel.demangled)]);
    }
    prose
}

pub fn draw(canvas: &mut Canvas, area: Rect, subject: &Subject, arguments: &Arguments, viewport: &Viewport) {
    let (kernel, (width, height)) = (&subject.kernel, size(area));
    let figures = occupancy(canvas, subject, width.saturating_sub(4), height >= 22);
    let [top, mut rest] = split_top(area, super::canvas::panel_height(&figures, area.width));
    let notes = [subject.target(), muted(text::file_name(&kernel.file))];
    let inside = canvas.panel(top, &text::shorten(&kernel.title(), width.saturating_sub(24).max(16)), &notes);
    canvas.prose(inside, &figures);

    if arguments.layout.is_some() && size(rest).1 >= FINDINGS_HEIGHT + CHART_HEIGHT + strip::HEIGHT {
        let strip;
        [rest, strip] = split_bottom(rest, strip::HEIGHT);
        arguments.draw_strip(canvas, strip, subject);
    }
    if size(rest).1 >= FINDINGS_HEIGHT + CHART_HEIGHT - 4 {
        let [above, chart] = split_bottom(rest, CHART_HEIGHT.min(size(rest).1 - FINDINGS_HEIGHT + 3));
        match subject.trace(false) {
            Some(Ok(trace)) => drop(pressure::draw_chart(canvas, chart, subject, trace, Side::Vector, None)),
            other => drop(canvas.result(chart, "Live VGPRs", other)),
        }
        rest = above;
    }
    let prose = findings(canvas, subject);
    canvas.page(rest, "Findings", &prose, (viewport, "Enter ↑↓", Command::Row));
}
