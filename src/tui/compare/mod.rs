//! The Compare tab: one kernel on several processors, the builds of it that are open, or any two kernels.

mod files;
mod table;

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use ratatui::layout::Rect;

use self::table::{Build, Line};
use super::arguments::strip;
use super::canvas::{Canvas, panel_height, size, split_bottom, split_left, split_top};
use super::command::Command;
use super::inputs::{Entry, Inputs, Rating};
use super::subject::Subject;
use super::text::{self, Para, aside, left, muted, plain, row, shorten, span, telling_part, widest};
use super::theme;
use super::viewport::Viewport;
use super::work::Task;
use crate::load::Kernel;
use crate::source::{Diagnostic, Result};
use crate::target::Target;

/// What a kernel is compared on until the user chooses.
const USUAL_PROCESSORS: [&str; 4] = ["gfx908", "gfx90a", "gfx942", "gfx950"];

/// The table keeps this many rows before the strips get any.
const TABLE_HEIGHT: usize = 24;

type Retargeted = (Target, Task<(Kernel, Result<Rating>)>);

#[derive(Default)]
pub struct Compare {
    /// The processors to compare with the kernel's own; `None` for the default ones.
    processors: Option<Vec<Target>>,
    /// Retarget the kernel, though other builds of it are open.
    retargets: bool,
    /// The selected kernel is then set beside this one alone.
    pinned: Option<Arc<Kernel>>,
    has_both_views: Cell<bool>,
    retargeted: OnceCell<Vec<Retargeted>>,
    rows: Viewport,
    columns: Viewport,
    files: Viewport,
}

/// One column, and why it lacks figures if it does.
type Column<'a> = (Build<'a>, Option<&'a Diagnostic>);

/// `detail` is what tells it from the other builds, if its target does not.
fn open_build(entry: &Entry, detail: Option<String>) -> Column<'_> {
    let heading = match (entry.kernel.target_id(), detail) {
        (Some(_), None) => heading(&entry.kernel.target),
        (id, detail) => [id.unwrap_or("?".into()), detail.unwrap_or_default()],
    };
    let why = entry.rating.get().and_then(|rating| rating.as_ref().err());
    let is_pending = entry.rating.get().is_none();
    (Build { heading, kernel: Some(&entry.kernel), rating: entry.rating.ok(), is_pending }, why)
}

/// Two lines: the processor, then its features or else a product that has it.
fn heading(target: &Target) -> [String; 2] {
    let features = target.to_string().split_once(':').map(|(_, features)| features.to_owned());
    [target.name().into(), features.or(target.processor.products.first().cloned()).unwrap_or_default()]
}

/// The second line of a heading in `width` columns. If it is too long, the words that `all` share go first.
fn fitted_detail<'a>(detail: &str, all: impl Iterator<Item = &'a str> + Clone, width: usize) -> String {
    let is_shared = |word: &str| all.clone().all(|other| other.split(' ').any(|its| its == word));
    let telling: Vec<&str> = detail.split(' ').filter(|word| !is_shared(word)).collect();
    match shorten(detail, width) {
        cut if cut == detail || telling.is_empty() => cut,
        _ => shorten(&telling.join(" "), width),
    }
}

impl Compare {
    /// For another kernel: the user's choices stay.
    pub fn renewed(self) -> Self {
        Compare { retargeted: OnceCell::new(), ..self }
    }

    /// The processors to show, the kernel's own first.
    pub fn processors(&self, subject: &Subject) -> Vec<Target> {
        let own = subject.kernel.target;
        let usual = || USUAL_PROCESSORS.iter().filter_map(|name| Target::parse(name).ok()).collect();
        let others = self
            .processors
            .clone()
            .unwrap_or_else(usual)
            .into_iter()
            .filter(|target| target.name() != own.name());
        [own].into_iter().chain(others).collect()
    }

    pub fn toggle_processor(&mut self, target: Target, subject: &Subject) -> Option<String> {
        if subject.kernel.recorded().is_some() {
            return Some("Compiled code cannot be retargeted; open its IR or its source.".into());
        }
        let mut processors = self.processors(subject);
        match processors.iter().position(|known| known.name() == target.name()) {
            Some(0) => return Some("That is the kernel's own processor; t changes it.".into()),
            Some(index) => drop(processors.remove(index)),
            None => processors.insert(1, target),
        }
        *self = Compare { processors: Some(processors), retargets: true, ..Compare::default() };
        None
    }

    pub fn apply(&mut self, command: Command, subject: &Subject) -> Option<String> {
        match command {
            Command::Pin if self.pinned.take().is_none() => {
                self.pinned = Some(subject.kernel.clone());
                return Some("Pinned: choose another kernel with [ and ].".into());
            }
            Command::Row(motion) => self.rows.scroll(motion),
            Command::Column(motion) => self.columns.scroll(motion),
            Command::Toggle if self.has_both_views.get() => self.retargets ^= true,
            Command::Toggle => return Some("That takes several open builds of a kernel, and its IR.".into()),
            _ => {}
        }
        None
    }

    fn retargeted_builds<'a>(&'a self, subject: &'a Subject, inputs: &Inputs) -> Vec<Column<'a>> {
        let start = |target: Target| {
            let (origin, kernel, options) =
                (inputs.origin.clone(), subject.kernel.clone(), subject.options.clone());
            let work = move || {
                let kernel = origin.retarget(&kernel, &options, target)?;
                let rating = Rating::of(&kernel, options.waves);
                Ok((kernel, rating))
            };
            (target, subject.worker.now(work))
        };
        let others =
            self.retargeted.get_or_init(|| self.processors(subject).into_iter().skip(1).map(start).collect());
        let column = |(target, task): &'a Retargeted| {
            let rating = task.ok().map(|(_, rating)| rating.as_ref());
            let why = task
                .get()
                .and_then(|result| result.as_ref().err())
                .or(rating.and_then(|rating| rating.err()));
            let heading = heading(target);
            (
                Build {
                    heading,
                    kernel: task.ok().map(|(kernel, _)| kernel),
                    rating: rating.and_then(|rating| rating.ok()),
                    is_pending: task.get().is_none(),
                },
                why,
            )
        };
        [open_build(&subject.entry, None)].into_iter().chain(others.iter().map(column)).collect()
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect, builds: &[Build]) {
        let (lines, width) = (table::lines(builds), size(area).0);
        let label_width = 2 + widest(
            lines.iter().map(|line| &line.label),
            0,
            (width / 5).max(10).max(width.saturating_sub(2 + 16 * builds.len())),
        );
        let texts = lines
            .iter()
            .flat_map(|line| line.cells.iter().flatten())
            .chain(builds.iter().flat_map(|build| &build.heading));
        let room = width.saturating_sub(label_width);
        let cell_width = (room / builds.len()).clamp(11, 10 + widest(texts, 8, 40));
        let shown = self.columns.window(builds.len(), (room / cell_width).max(1));
        for (x, build) in builds[shown.clone()]
            .iter()
            .enumerate()
            .map(|(index, build)| (label_width + 1 + index * cell_width, build))
        {
            canvas.put(area, x, 0, span(shorten(&build.heading[0], cell_width - 1), theme::HEADING));
            let details = builds.iter().map(|build| build.heading[1].as_str());
            canvas.put(area, x, 1, muted(fitted_detail(&build.heading[1], details, cell_width - 1)));
        }
        if shown.len() < builds.len() {
            canvas.put(
                area,
                0,
                0,
                text::hint("←→", &format!("{}-{} of {}", shown.start + 1, shown.end, builds.len())),
            );
        }
        let body = split_top(area, 2)[1];
        let window = self.rows.window(lines.len(), size(body).1);
        let line = |line: &Line| {
            if line.cells.is_empty() {
                return span(&line.label, theme::HEADING).into();
            }
            let varies = (0..builds.len()).any(|index| line.differs(index));
            let label = span(
                left(&shorten(&line.label, label_width - 1), label_width),
                if varies { theme::TEXT } else { theme::MUTED },
            );
            let cell = |index: usize| match &line.cells[index] {
                Some(cell) if line.differs(index) => {
                    span(left(&format!("≠{cell}"), cell_width), theme::CHANGED)
                }
                Some(cell) => span(left(&format!(" {cell}"), cell_width), label.style),
                None if builds[index].is_pending => muted(left(" …", cell_width)),
                None => muted(left(" ?", cell_width)),
            };
            row([label.clone()].into_iter().chain(shown.clone().map(cell)))
        };
        for (y, index) in window.clone().enumerate() {
            canvas.put(body, 0, y, line(&lines[index]));
        }
        canvas.scrollbar(body, window, lines.len());
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, subject: &Subject, inputs: &Inputs) {
        let kernel = &subject.kernel;
        let is_pinned = |entry: &&Entry| {
            self.pinned
                .as_ref()
                .is_some_and(|pinned| entry.kernel.is_same_as(pinned) && entry.kernel.target == pinned.target)
        };
        let pinned = inputs.entries.iter().find(is_pinned);
        let open: Vec<&Entry> = match pinned {
            Some(pinned) => vec![pinned, &subject.entry],
            None => inputs.entries.iter().filter(|entry| entry.kernel.name == kernel.name).collect(),
        };
        let pairs = if pinned.is_some() { Vec::new() } else { files::pairs(&inputs.entries) };
        let is_paired = pairs.iter().any(|pair| pair.iter().all(Option::is_some));
        let (can_retarget, has_builds) = (kernel.recorded().is_none(), open.len() > 1 || is_paired);
        self.has_both_views.set(can_retarget && has_builds);
        let retargets = can_retarget && pinned.is_none() && (self.retargets || !has_builds);
        let detail = |kernel: &Kernel| {
            if open.iter().any(|entry| entry.kernel.name != kernel.name) {
                return Some(kernel.title());
            }
            let other = open.iter().map(|entry| &entry.kernel.file).find(|file| **file != kernel.file);
            kernel.variant_words().or(other.map(|other| telling_part(&kernel.file, other).to_owned()))
        };
        let columns = match retargets {
            true => self.retargeted_builds(subject, inputs),
            false => open.iter().map(|entry| open_build(entry, detail(&entry.kernel))).collect(),
        };
        if is_paired && !retargets {
            let top;
            [top, area] = split_top(area, (pairs.len() + 3).min(size(area).1 / 3));
            files::draw(canvas, top, &pairs, subject, &self.files);
        }

        let layouts: Vec<_> = columns.iter().map(|(build, _)| table::layout(build)).collect();
        if size(area).1 >= TABLE_HEIGHT + layouts.len() + 3 && layouts.iter().any(Option::is_some) {
            let top;
            [top, area] = split_top(area, layouts.len() + 3);
            let inside = canvas.panel(top, "User SGPRs", &[]);
            let names = columns.iter().map(|(build, _)| build.heading.join(" "));
            let [labels, strips] = split_left(inside, 2 + widest(names.clone(), 0, size(inside).0 / 4));
            for (y, name) in (1..).zip(names) {
                canvas.put(
                    labels,
                    0,
                    y,
                    span(shorten(&name, size(labels).0.saturating_sub(2)), theme::HEADING),
                );
            }
            strip::draw_aligned(canvas, strips, &layouts);
        }

        let missing = columns
            .iter()
            .find_map(|(build, why)| Some(format!("{}: {}", build.heading[0], (*why)?.message)));
        let alone = (columns.len() == 1 && !retargets)
            .then(|| "To compare it, open another build too, or its IR.".to_owned());
        let notes: Vec<Para> = missing.into_iter().chain(alone).map(|note| aside(&note)).collect();
        let title = match pinned {
            Some(_) => "Beside the pinned kernel",
            None if retargets => "Across processors",
            None => "Across builds",
        };
        let inside = canvas.panel(
            area,
            title,
            &[plain(shorten(&kernel.short_name, 40)), span("≠ differs from the first", theme::MUTED)],
        );
        let [table, foot] = split_bottom(inside, (panel_height(&notes, area.width) - 2).min(2));
        let builds: Vec<Build> = columns.into_iter().map(|(build, _)| build).collect();
        self.draw_table(canvas, table, &builds);
        canvas.prose(foot, &notes);
        canvas.on_wheel(area, Command::Row);
    }
}

#[cfg(test)]
mod tests {
    use super::fitted_detail;

    #[test]
    fn a_narrow_heading_keeps_what_tells_the_builds_apart() {
        let all = ["128x64x128 warps=4 stages=2", "128x64x128 warps=8 stages=2"];
        assert_eq!(fitted_detail(all[0], all.into_iter(), 17), "warps=4");
        assert_eq!(fitted_detail(all[0], all.into_iter(), 30), all[0]);
    }
}
