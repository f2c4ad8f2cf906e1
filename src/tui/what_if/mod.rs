//! The What if tab: the kernel allocated again for each wave count, and the occupancy curves.

pub mod curves;

use std::cell::OnceCell;

use ratatui::layout::Rect;

use self::curves::{AXES, Mark};
use super::canvas::{Canvas, panel_height, size, split_bottom, split_top};
use super::command::{Command, Motion};
use super::keys::Scope;
use super::subject::Subject;
use super::text::{self, Para, aside, marked, muted, plain, row, span};
use super::theme;
use super::viewport::Viewport;
use super::work::Task;
use crate::advice;
use crate::report::{budget, what_if};

struct Trial {
    waves: u32,
    outcome: Task<advice::WaveCost>,
}

#[derive(Default)]
pub struct WhatIf {
    trials: OnceCell<Vec<Trial>>,
    /// `None` is one wave more than the kernel has.
    selected: Option<usize>,
    rows: Viewport,
    curve: usize,
    /// `None` is the kernel as it is.
    mark: Option<Mark>,
}

/// The kernel on the curves. A remark or a callable function has no place on them.
fn own_mark(subject: &Subject) -> Option<Mark> {
    let figures = &subject.entry.rating.ok()?.figures;
    (subject.kernel.is_kernel && figures.limits.is_some()).then(|| Mark::of(subject.kernel.target, figures))
}

impl WhatIf {
    fn trials(&self, subject: &Subject) -> &[Trial] {
        let trial = |waves| {
            let kernel = subject.kernel.clone();
            Trial { waves, outcome: subject.worker.later(move || Ok(advice::wave_cost(&kernel, waves))) }
        };
        self.trials.get_or_init(|| match subject.kernel.is_kernel && subject.kernel.has_code() {
            true => advice::wave_counts(&subject.kernel).into_iter().map(trial).collect(),
            false => Vec::new(),
        })
    }

    fn selection(&self, subject: &Subject) -> usize {
        let (trials, now) =
            (self.trials(subject), subject.entry.rating.ok().map_or(0, |rating| rating.figures.occupancy));
        let next = trials
            .iter()
            .enumerate()
            .filter(|(_, trial)| trial.waves > now)
            .min_by_key(|(_, trial)| trial.waves);
        let most = || trials.iter().enumerate().max_by_key(|(_, trial)| trial.waves);
        self.selected.or(next.or_else(most).map(|(index, _)| index)).unwrap_or(0)
    }

    pub fn scopes(&self, subject: &Subject) -> Vec<Scope> {
        let rows = (!self.trials(subject).is_empty()).then_some(Scope::WhatIf);
        rows.into_iter().chain(own_mark(subject).map(|_| Scope::Curves)).collect()
    }

    pub fn apply(&mut self, command: Command, subject: &Subject) {
        match command {
            Command::Row(motion) => {
                self.selected =
                    Some(self.rows.moved(motion, self.selection(subject), self.trials(subject).len()));
            }
            Command::Column(motion) => {
                self.mark = self.mark.or(own_mark(subject)).map(|mark| mark.moved(AXES[self.curve], motion));
            }
            Command::Curve(motion) => self.curve = motion.around(self.curve, AXES.len()),
            Command::Undo => self.mark = None,
            _ => {}
        }
    }

    fn verdict(&self, canvas: &Canvas, subject: &Subject) -> Vec<Para> {
        let (trials, own) = (self.trials(subject), own_mark(subject));
        let mut prose = match (trials.get(self.selection(subject)), subject.kernel.program()) {
            (Some(Trial { outcome, .. }), _) => {
                outcome.hurry(&subject.worker);
                match outcome.get() {
                    Some(Err(why) | Ok(advice::WaveCost { rescheduled: Err(why), .. })) => text::reason(why),
                    Some(Ok(cost)) => vec![marked("→", theme::ACCENT, &what_if::sentences(cost).join(" "))],
                    None => vec![canvas.working().into()],
                }
            }
            (None, Ok(_)) => {
                vec![aside("A callable function runs as many waves as the kernel that calls it.")]
            }
            (None, Err(why)) => text::reason(&why),
        };
        // With no row for one more wave, say what it would take.
        let at_end = own.filter(|own| trials.iter().all(|trial| trial.waves <= own.waves()));
        let next = at_end.and_then(|end| budget::next_step(&end.target, &end.attributes, &end.usage));
        prose.extend(next.map(|next| marked("▲", theme::WARNING, &next)));
        prose
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, subject: &Subject) {
        let (trials, rating) = (self.trials(subject), subject.entry.rating.ok());
        let columns = 1 + 2 * what_if::COLUMNS.len();
        let spare = size(area).0.saturating_sub(
            "waves".len() + 2 * what_if::COLUMNS.concat().len() + " ◂ now, by compiler".len(),
        );
        let gap = (spare / columns).clamp(1, 4);
        let widths = what_if::COLUMNS.map(|title| title.len() + gap);
        let way_width: usize = widths.iter().sum();
        let way = |cells: &[String; 5], style| {
            span(
                cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect::<String>(),
                style,
            )
        };
        let titles = what_if::WAYS
            .map(|name| muted(format!("{:gap$}{:─^2$}", "", format!(" {name} "), way_width - gap)));
        canvas.put(area, "waves".len() + 1, 0, row(titles));
        let header = way(&what_if::COLUMNS.map(String::from), theme::MUTED);
        canvas.put(area, 0, 1, row([muted(" waves"), header.clone(), header]));
        let (body, selected) = (split_top(area, 2)[1], self.selection(subject));
        let window = self.rows.around(selected, trials.len(), size(body).1);
        for (y, index) in window.clone().enumerate() {
            let Trial { waves, outcome } = &trials[index];
            let mut text = row([plain(format!("{waves:>6}"))]);
            match outcome.get() {
                Some(Ok(cost)) => text.extend([&cost.reallocated, &cost.rescheduled].map(|outcome| {
                    let spills = outcome.as_ref().is_ok_and(|outcome| outcome.traffic.spills > 0);
                    match what_if::cells(outcome) {
                        Ok(cells) => way(&cells, if spills { theme::WARNING } else { theme::TEXT }),
                        Err(why) => muted(format!("{why:^way_width$}")),
                    }
                })),
                Some(Err(_)) => text.push_span(muted("   unknown")),
                None => text.extend([plain("   "), canvas.spinner()]),
            }
            if let Some(rating) = rating.filter(|rating| rating.figures.occupancy == *waves) {
                let by = if gap > 1 { format!(", by {}", rating.figures.by.code()) } else { String::new() };
                text.push_span(span(format!(" ◂ now{by}"), theme::GOOD));
            }
            canvas.item(body, y, text, index == selected, Command::Row(Motion::To(index)));
        }
        canvas.scrollbar(body, window, trials.len());
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, subject: &Subject) {
        let (verdict, trials, own) = (self.verdict(canvas, subject), self.trials(subject), own_mark(subject));
        let words = panel_height(&verdict, area.width) - 2;
        let wanted = if trials.is_empty() { words + 2 } else { trials.len() + words.max(2) + 5 };
        let [top, bottom] =
            split_top(area, if own.is_some() { wanted.min(size(area).1 * 2 / 3) } else { usize::MAX });
        let inside =
            canvas.panel(top, "Allocated again", &[muted("by wavefit"), subject.target(), subject.name()]);
        let [rows, sentence] =
            split_bottom(inside, if trials.is_empty() { usize::MAX } else { words.max(2) });
        self.draw_rows(canvas, rows, subject);
        canvas.prose(sentence, &verdict);
        if !trials.is_empty() {
            canvas.footnote(top, muted(format!("waits, spills: hot loop. {}", what_if::WARNING)).into());
        }
        canvas.on_wheel(top, Command::Row);

        let (Some(own), Some(rating)) = (own, subject.entry.rating.ok()) else { return };
        let mark = self.mark.unwrap_or(own);
        let [caption, curves] = split_top(bottom, 1);
        curves::draw(canvas, curves, [own, mark], self.curve);
        let whose = match mark == own {
            true => muted(format!("▲ now, by {}: ", rating.figures.by.code())),
            false => span("▲ as moved: ", theme::CHANGED),
        };
        let bound = if subject.kernel.launch.lds_bytes.is_none() && mark == own { "at most " } else { "" };
        let verdict = budget::verdict(&mark.target, &mark.target.occupancy(&mark.attributes, &mark.usage));
        canvas.put(caption, 1, 0, row([whose, plain(format!("{bound}{verdict}"))]));
    }
}
