//! Several versions of one kernel as the compiler made them, to pick the one that reaches a goal.

use ratatui::layout::Rect;

use super::choosing::letter;
use super::lesson::Choice;
use super::outcome::Outcome;
use super::side_by_side::{Half, SideBySide};
use crate::report::arguments::counted;
use crate::source::Source;
use crate::target::Figures;
use crate::tui::canvas::{Canvas, panel_height, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::subject::Subject;
use crate::tui::text::{Para, hint, muted, para, row, span, verdict};
use crate::tui::theme;
use crate::tui::trace::Trace;

pub struct Variant {
    pub option: Choice,
    pub subject: Subject,
    pub figures: Figures,
}

impl Variant {
    fn trace(&self) -> Option<&Trace> {
        self.subject.trace(false)?.as_ref().ok()
    }
}

pub struct Variants {
    /// The first is the one that the others were made from.
    variants: Vec<Variant>,
    waves: u32,
    selected: usize,
    is_refused: bool,
    listing: SideBySide,
}

impl Variants {
    pub fn new(variants: Vec<Variant>, waves: u32, source: &Source) -> Self {
        Variants {
            variants,
            waves,
            selected: 0,
            is_refused: false,
            listing: SideBySide::new(source, Half::Source),
        }
    }

    fn reaches_goal(&self, variant: &Variant) -> bool {
        variant.figures.occupancy >= self.waves && variant.figures.scratch_bytes == 0
    }

    pub fn solution(&self) -> Option<String> {
        self.variants
            .iter()
            .position(|variant| self.reaches_goal(variant))
            .map(|index| letter(index).to_string())
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        let motion = match command {
            Command::Accept if self.reaches_goal(&self.variants[self.selected]) => return Outcome::Solved,
            Command::Accept => {
                self.is_refused = true;
                return Outcome::Open;
            }
            Command::Column(motion) => {
                (self.selected, self.is_refused) = (motion.around(self.selected, self.variants.len()), false);
                Motion::First
            }
            Command::Row(motion) => motion,
            _ => Motion::Stay,
        };
        if let Some(trace) = self.variants[self.selected].trace() {
            self.listing.go(motion, trace);
        }
        Outcome::Open
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Variant { option, subject, figures } = &self.variants[self.selected];
        let words: Para = match &option.reply {
            _ if !self.is_refused => para(&option.text),
            reply => verdict(false, reply.as_deref().unwrap_or("It does not reach the goal.")),
        };
        let [top, rest] = split_top(area, panel_height(std::slice::from_ref(&words), area.width));
        let good = |is_good: bool| if is_good { theme::GOOD } else { theme::BAD };
        let notes = [
            span(counted(figures.total_vgprs, "VGPR"), theme::STRONG),
            span(counted(figures.occupancy, "wave"), good(figures.occupancy >= self.waves)),
            span(
                format!("{} of scratch", counted(figures.scratch_bytes, "byte")),
                good(figures.scratch_bytes == 0),
            ),
            subject.target(),
        ];
        let inside = canvas.panel(top, &format!("Version {}", letter(self.selected)), &notes);
        canvas.prose(inside, &[words]);
        canvas.footnote(
            top,
            row(hint("←→", "version").into_iter().chain([muted(format!(
                " {} of {}",
                self.selected + 1,
                self.variants.len()
            ))])),
        );
        canvas.on_click(top, Command::Column(Motion::Forward));
        if let Some(trace) = canvas.result(rest, "Machine code", subject.trace(false)) {
            self.listing.draw(canvas, rest, trace, self.variants.first().and_then(Variant::trace));
        }
    }
}
