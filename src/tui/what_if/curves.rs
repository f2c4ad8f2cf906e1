//! Occupancy over each thing that limits it, with the others held still and the kernel marked.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::report::arguments::counted;
use crate::target::Figures;
use crate::target::{Attributes, Resource, Target, Usage};
use crate::tui::canvas::{Canvas, size, split_bottom, split_left};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{muted, span};
use crate::tui::theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Resource(Resource),
    WorkgroupSize,
}

pub const AXES: [Axis; 4] = [
    Axis::Resource(Resource::Vgprs),
    Axis::Resource(Resource::Sgprs),
    Axis::Resource(Resource::Lds),
    Axis::WorkgroupSize,
];

/// A kernel, real or imagined.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub target: Target,
    pub attributes: Attributes,
    pub usage: Usage,
}

impl Axis {
    fn title(self) -> &'static str {
        match self {
            Axis::Resource(resource) => resource.limiter().label(),
            Axis::WorkgroupSize => "Threads",
        }
    }

    /// The size of a step, which is also the least amount but for LDS, and the most.
    fn scale(self, target: &Target) -> (u32, u32) {
        match self {
            Axis::Resource(Resource::Lds) => (256, target.capacity(Resource::Lds)),
            Axis::Resource(resource) => (1, target.capacity(resource)),
            Axis::WorkgroupSize => (target.wave_size, Attributes::MAX_WORKGROUP_SIZE),
        }
    }
}

impl Mark {
    pub fn of(target: Target, figures: &Figures) -> Self {
        Mark { target, attributes: figures.attributes, usage: figures.usage }
    }

    pub fn waves(&self) -> u32 {
        self.target.occupancy(&self.attributes, &self.usage).waves
    }

    fn amount(&self, axis: Axis) -> u32 {
        match axis {
            Axis::Resource(resource) => self.target.used(resource, &self.usage),
            Axis::WorkgroupSize => self.attributes.workgroup_range().1,
        }
    }

    fn with(self, axis: Axis, amount: u32) -> Self {
        match axis {
            Axis::Resource(resource) => Mark { usage: self.usage.with(resource, amount), ..self },
            Axis::WorkgroupSize => {
                let threads = amount.max(1);
                Mark {
                    attributes: Attributes { workgroup_size: Some((threads, threads)), ..self.attributes },
                    ..self
                }
            }
        }
    }

    /// A step along `axis`; a page goes on until the waves change.
    pub fn moved(self, axis: Axis, motion: Motion) -> Self {
        let (step, most) = axis.scale(&self.target);
        let least = if axis == Axis::Resource(Resource::Lds) { 0 } else { step };
        let now = self.amount(axis);
        let amounts = (least / step..=most / step).map(|steps| steps * step);
        let ahead: Vec<u32> = match motion {
            Motion::Back | Motion::PageBack => amounts.rev().filter(|&amount| amount < now).collect(),
            _ => amounts.filter(|&amount| amount > now).collect(),
        };
        let changed = ahead.iter().find(|&&amount| self.with(axis, amount).waves() != self.waves());
        let to = if matches!(motion, Motion::Back | Motion::Forward) {
            ahead.first()
        } else {
            changed.or(ahead.last())
        };
        to.map_or(self, |&amount| self.with(axis, amount))
    }
}

fn draw_one(canvas: &mut Canvas, area: Rect, axis: Axis, [own, mark]: [Mark; 2], selected: bool) {
    let amount = mark.amount(axis);
    let style = if amount == own.amount(axis) { theme::STRONG } else { theme::CHANGED };
    let title = format!("{}{}", if selected { "▸" } else { "" }, axis.title());
    let notes = [span(amount.to_string(), style), muted(counted(mark.waves(), "wave"))];
    let inside = canvas.panel(area, &title, &notes);
    let [scale, inside] = split_left(inside, if size(inside).0 > 24 { 3 } else { 0 });
    let [plot, foot] = split_bottom(inside, 1);
    let ((_, most), width, top) = (axis.scale(&mark.target), size(plot).0, mark.target.max_waves());
    let column = |amount: u32| (amount.min(most).saturating_sub(1) as usize * width) / most as usize;
    let waves_at = |amount: u32| mark.with(axis, amount).waves();
    for x in 0..width {
        let waves = waves_at(((x + 1) * most as usize / width) as u32);
        canvas.bar(plot, x, (waves, top), if selected { '█' } else { '░' }, theme::waves(waves, top));
    }
    (0..size(plot).1).for_each(|y| canvas.cell(plot, column(amount), y, ' ', theme::TEXT));
    canvas.bar(plot, column(amount), (mark.waves(), top), '█', theme::STRONG);
    canvas.put(scale, 0, 0, muted(format!("{top:>2}")));

    // Each step of the curve is labelled with the most that it allows, unless a mark stands there.
    let edges = (1..=top).rev().filter_map(|waves| match axis {
        Axis::Resource(resource) => {
            mark.target.most_for(resource, &mark.attributes, waves).filter(|&edge| edge < most)
        }
        Axis::WorkgroupSize => None,
    });
    let label = |edge: u32| ((column(edge) + 1).saturating_sub(edge.to_string().len()), edge.to_string());
    let is_clear = |(x, label): &(usize, String)| {
        [amount, own.amount(axis)]
            .iter()
            .all(|&step| !(x.saturating_sub(1)..=x + label.len()).contains(&column(step)))
    };
    canvas.labels(
        foot,
        0,
        edges.filter(|&edge| waves_at(edge) > waves_at(edge + 1)).chain([most]).map(label).filter(is_clear),
    );
    canvas.cell(foot, column(own.amount(axis)), 0, '△', theme::MUTED);
    canvas.cell(foot, column(amount), 0, '▲', style);
}

/// `marks` are the kernel as it is, and as the user has moved it.
pub fn draw(canvas: &mut Canvas, area: Rect, marks: [Mark; 2], selected: usize) {
    let halves = [Constraint::Fill(1); 2];
    let areas: Vec<Rect> = match area.height {
        16.. => Layout::vertical(halves)
            .areas::<2>(area)
            .into_iter()
            .flat_map(|row| Layout::horizontal(halves).areas::<2>(row))
            .collect(),
        _ => Layout::horizontal([Constraint::Fill(1); 4]).split(area).to_vec(),
    };
    for (index, (axis, area)) in AXES.into_iter().zip(areas).enumerate() {
        draw_one(canvas, area, axis, marks, index == selected);
        canvas.on_click(area, Command::Curve(Motion::To(index)));
    }
    canvas.on_wheel(area, Command::Column);
}
