//! The Summary tab: waves against the most possible, a gauge for each resource, and the findings.
//!
//! What room the findings leave goes to the pressure chart, the strip of user SGPRs and the register map.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::arguments::{Arguments, strip};
use super::canvas::{Canvas, panel_height, size, split_bottom, split_left, split_top};
use super::command::{Command, Tab};
use super::figures::Figure;
use super::inputs::Rating;
use super::subject::Subject;
use super::text::{self, Para, Row, aside, marked, muted, plain, row, sentence, span, widest};
use super::trace::Side;
use super::viewport::Viewport;
use super::{pressure, registers, theme};
use crate::advice::Weight;
use crate::compile::Route;
use crate::load::Kernel;
use crate::report::arguments::{counted, file_name};
use crate::report::findings;
use crate::target::{Figures, Limiter, MeasuredBy, Resource};

/// The least height at which the chart or the map is worth drawing.
const PICTURE_HEIGHT: usize = 7;
/// From this width on, the chart and the map can stand side by side.
const WIDE: usize = 110;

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

/// `VGPRs ■■■■■┃■■········ 84  -4 for 6 waves`.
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
    // The bar gets only the width that the amount and the next step leave.
    let length = width.saturating_sub(if figures.limited_by().contains(&Limiter::Lds) { 34 } else { 32 });
    let column = |amount: u32| (amount.min(capacity) as usize * length).div_ceil(capacity.max(1) as usize);
    let color = |x: usize| {
        let amount = (x * capacity as usize / length) as u32;
        theme::waves(target.waves_for(resource, attributes, amount.min(used)), target.max_waves())
    };
    let bar = (1..=length).map(|x| match x {
        _ if mark.is_some_and(|mark| column(mark) == x) => span("┃", step.style),
        _ if x <= column(used) => span("■", color(x)),
        _ => muted("·"),
    });
    let bound = if figures.rounded && resource == Resource::Vgprs { "≤" } else { "" };
    let amount = span(format!("{:>7}  ", format!("{bound}{used}")), theme::STRONG);
    row([plain(format!("{:6}", resource.limiter().label()))]
        .into_iter()
        .chain(bar)
        .chain([amount, step.clone()]))
}

/// A table with a row of the compiler's figures and a row of ours.
fn table(canvas: &Canvas, subject: &Subject, rating: &Rating, width: usize) -> Vec<Row> {
    let kernel = &subject.kernel;
    let ours =
        (rating.figures.by == MeasuredBy::Compiler && kernel.has_program()).then(|| subject.allocated());
    let mut measured = vec![&rating.figures];
    measured.extend(ours.flatten().and_then(|built| built.as_ref().ok()).map(|ours| &ours.figures));

    let cells = |figure: Figure| measured.iter().map(move |figures| figure.of(kernel, figures));
    let mut columns =
        Figure::NUMBERS.map(|figure| (figure, widest(cells(figure), figure.title().len(), 12))).to_vec();
    let spare = |columns: &[(Figure, usize)]| {
        width.checked_sub(columns.iter().fold(8, |sum, column| sum + column.1 + 1))
    };
    // A gauge shows the LDS too. AGPRs that are in use go last: without them the VGPRs do not explain the waves.
    let droppable = match measured.iter().any(|figures| figures.usage.agprs > 0) {
        true => [Figure::Lds, Figure::Scratch, Figure::Agprs],
        false => [Figure::Lds, Figure::Agprs, Figure::Scratch],
    };
    for figure in droppable {
        if spare(&columns).is_none() {
            columns.retain(|column| column.0 != figure);
        }
    }
    let gap = 1 + (spare(&columns).unwrap_or(0) / columns.len()).min(4);
    let line = |name: &str, cell: &dyn Fn(Figure) -> (String, Style)| {
        let cells = columns.iter().map(|&(figure, width)| {
            let (text, style) = cell(figure);
            span(format!("{text:>0$}", width + gap), style)
        });
        row([muted(format!("{name:8}"))].into_iter().chain(cells))
    };
    let mut rows = vec![line("", &|figure| (figure.title().into(), theme::MUTED))];
    rows.extend(measured.iter().map(|figures| {
        line(figures.by.code(), &|figure| (figure.of(kernel, figures), figure.style(figures)))
    }));
    rows.extend(match (ours, &rating.no_compiler) {
        (Some(None), _) => Some(row([muted("wavefit  "), canvas.spinner()])),
        (Some(Some(Err(why))), _) => Some(muted(format!("wavefit  unknown: {}", why.message)).into()),
        (_, Some(why)) => Some(muted(format!("compiler unknown: {}", why.message)).into()),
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

fn findings(canvas: &Canvas, subject: &Subject) -> Vec<Para> {
    let kernel = &subject.kernel;
    if !kernel.is_kernel {
        return vec![aside(
            "This is a callable function. Its registers count towards each kernel that calls it.",
        )];
    }
    let (explanation, mut prose) = match (subject.explanation(), subject.explanation_before_trials()) {
        (Some(Ok(explanation)), _) => (explanation, Vec::new()),
        (Some(Err(why)), _) => return text::reason(why),
        (None, Some(explanation)) => {
            (explanation, vec![row([canvas.spinner(), muted(" trying fixes…")]).into()])
        }
        (None, None) => return vec![canvas.working().into()],
    };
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
        prose.extend(worded.fixes.iter().flat_map(text::fix));
    }
    if prose.is_empty() {
        prose.push(text::verdict(true, &findings::healthy(kernel, explanation)));
    }
    prose.extend(explanation.gaps.iter().filter(|_| kernel.recipe().is_some()).flat_map(text::reason));
    if kernel.demangled != kernel.short_name {
        prose.extend([Para::default(), aside(&kernel.demangled)]);
    }
    prose
}

/// For the registers that limit the waves: the chart and, where there is room, the register map.
fn draw_pictures(canvas: &mut Canvas, area: Rect, subject: &Subject) {
    let rating = subject.entry.rating.ok();
    let side = if rating.is_some_and(|rating| rating.figures.limited_by() == [Limiter::Sgprs]) {
        Side::Scalar
    } else {
        Side::Vector
    };
    // The findings then speak of llc's code, which the built-in route's does not resemble.
    let is_builtin = || matches!(subject.allocated(), Some(Ok(ours)) if ours.route == Route::Builtin);
    let other = subject.kernel.recorded().is_none()
        && rating.is_some_and(|rating| rating.figures.by == MeasuredBy::Compiler)
        && is_builtin();
    let Some(trace) = canvas.result(area, &format!("Live {}", side.name()), subject.trace(other)) else {
        return;
    };
    let (width, height) = size(area);
    let [chart, map] = match (width, height / PICTURE_HEIGHT) {
        (WIDE.., _) => split_left(area, width / 2),
        (_, 3..) => split_top(area, height / 2),
        _ => split_top(area, height),
    };
    pressure::draw_chart(canvas, chart, subject, trace, side, None);
    if !map.is_empty() {
        registers::draw_overview(canvas, map, trace, side);
    }
    canvas.on_click(chart, Tab::Pressure.command());
    canvas.on_click(map, Tab::Registers.command());
}

/// `caption` says what an example shows. `keys` scroll the findings.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    subject: &Subject,
    arguments: &Arguments,
    caption: Option<String>,
    (viewport, keys): (&Viewport, &str),
) {
    let (kernel, (width, height)) = (&subject.kernel, size(area));
    let figures = occupancy(canvas, subject, width.saturating_sub(4), height >= 26);
    let [top, rest] = split_top(area, panel_height(&figures, area.width));
    let notes = [subject.target(), muted(file_name(&kernel.file))];
    let inside = canvas.panel(top, &text::shorten(&kernel.title(), width.saturating_sub(24).max(16)), &notes);
    canvas.prose(inside, &figures);

    let mut prose = findings(canvas, subject);
    prose.extend(caption.iter().flat_map(|caption| [Para::default(), aside(&format!("Example: {caption}"))]));
    let room = size(rest).1;
    // Long findings scroll, so that they do not push everything else off a large screen.
    let spare = room.saturating_sub(panel_height(&prose, area.width).min(18.max(room * 3 / 5)));
    let has_code = kernel.layout.is_some() || kernel.has_program();
    let strip_height = match spare.checked_sub(strip::HEIGHT) {
        Some(0 | PICTURE_HEIGHT..) if arguments.layout.is_some() => strip::HEIGHT,
        _ => 0,
    };
    let [rest, strip] = split_bottom(rest, strip_height);
    let [words, pictures] =
        split_bottom(rest, if has_code && spare >= PICTURE_HEIGHT { spare - strip_height } else { 0 });
    canvas.page(words, "Findings", &prose, (viewport, keys, Command::Row));
    if !pictures.is_empty() {
        draw_pictures(canvas, pictures, subject);
    }
    if !strip.is_empty() {
        arguments.draw_strip(canvas, strip, subject);
        canvas.on_click(strip, Tab::Arguments.command());
    }
}
