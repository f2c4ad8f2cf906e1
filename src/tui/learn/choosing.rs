//! A question with a few answers to choose from.

use ratatui::layout::Rect;

use super::lesson::Choice;
use super::outcome::Outcome;
use crate::tui::canvas::{Canvas, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Para, para, span, verdict};
use crate::tui::theme;

pub struct Choosing {
    options: Vec<Choice>,
    selected: usize,
    /// The option that was last given as the answer.
    given: Option<usize>,
}

/// `A`, `B`, …
pub fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('?')
}

impl Choosing {
    pub fn new(options: &[Choice]) -> Self {
        Choosing { options: options.to_vec(), selected: 0, given: None }
    }

    pub fn solution(&self) -> Option<String> {
        self.options.iter().position(|option| option.right).map(|index| letter(index).to_string())
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        match command {
            Command::Row(motion) => {
                self.selected = motion.within(self.selected, self.options.len().saturating_sub(1), 1);
            }
            Command::Accept => self.given = Some(self.selected),
            _ => {}
        }
        let is_right =
            self.given.and_then(|given| self.options.get(given)).is_some_and(|option| option.right);
        if is_right { Outcome::Solved } else { Outcome::Open }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut rest = canvas.panel(area, "Your answer", &[]);
        canvas.on_wheel(area, Command::Row);
        for (index, option) in self.options.iter().enumerate() {
            let style = if index == self.selected { theme::SELECTED } else { theme::KEY };
            let mut prose = vec![Para {
                lead: span(format!(" {} ", letter(index)), style),
                ..para(&format!(" {}", option.text))
            }];
            if self.given == Some(index) {
                let reply = option.reply.as_deref().unwrap_or(if option.right { "Right." } else { "No." });
                let verdict = verdict(option.right, reply);
                prose.push(Para {
                    lead: span(format!("    {}", verdict.lead.content), verdict.lead.style),
                    ..verdict
                });
            }
            let height: usize = prose.iter().map(|para| para.height(rest.width)).sum();
            let [place, below] = split_top(rest, height + 1);
            canvas.prose(place, &prose);
            canvas.on_click(place, Command::Row(Motion::To(index)));
            if index == self.selected {
                canvas.point_at(place, 0);
            }
            rest = below;
        }
    }
}
