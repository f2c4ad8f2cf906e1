//! The processor picker. Typing narrows it, by name, alias or product.

use ratatui::layout::Rect;

use super::canvas::{Canvas, size, split_top};
use super::command::{Command, Motion};
use super::text::{Row, left, muted, plain, row, span};
use super::theme;
use super::viewport::Viewport;
use crate::target::Target;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Retarget,
    Compare,
}

/// `None` is whatever the input names.
type Choice = Option<Target>;

pub struct Picker {
    pub purpose: Purpose,
    chosen: Vec<Target>,
    query: String,
    selected: usize,
    viewport: Viewport,
}

fn other_names(target: &Target) -> String {
    target.processor.products.iter().chain(&target.processor.aliases).cloned().collect::<Vec<_>>().join(", ")
}

impl Picker {
    pub fn new(purpose: Purpose, chosen: &[Target]) -> Self {
        Picker {
            purpose,
            chosen: chosen.to_vec(),
            query: String::new(),
            selected: 0,
            viewport: Viewport::default(),
        }
    }

    /// The processors that are sold under a name come first: they are the ones that people have.
    fn choices(&self) -> Vec<Choice> {
        let query = self.query.trim().to_lowercase();
        let matches = |target: &Target| {
            format!("{} {}", target.name(), other_names(target)).to_lowercase().contains(&query)
        };
        let mut targets: Vec<Target> = Target::all().filter(matches).collect();
        targets.sort_by_key(|target| {
            (!target.processor.answers_to(&query), target.processor.products.is_empty())
        });
        let own = (self.purpose == Purpose::Retarget && query.is_empty()).then_some(None);
        own.into_iter().chain(targets.into_iter().map(Some)).collect()
    }

    /// Gives the choice once it is made.
    pub fn apply(&mut self, command: Command) -> Option<Choice> {
        match command {
            Command::Accept => return self.choices().get(self.selected).copied(),
            Command::Row(Motion::To(clicked)) => return self.choices().get(clicked).copied(),
            Command::Row(motion) => {
                self.selected = self.viewport.moved(motion, self.selected, self.choices().len());
            }
            Command::Type(character) => (_, self.selected) = (self.query.push(character), 0),
            Command::Erase => (_, self.selected) = (self.query.pop(), 0),
            _ => {}
        }
        None
    }

    fn line(&self, choice: Choice) -> Row {
        let is_chosen = choice.map_or(self.chosen.is_empty(), |target| {
            self.chosen.iter().any(|chosen| chosen.name() == target.name())
        });
        let mark = span(if is_chosen { "✓ " } else { "  " }, theme::GOOD);
        let Some(target) = choice else { return row([mark, plain("as in the input")]) };
        let preload = if target.family.preload { "yes" } else { "-" };
        let facts = format!("{:>5} {:>5} {:>7}  ", target.max_waves(), target.vector_file(), preload);
        row([mark, span(left(target.name(), 15), theme::STRONG), muted(facts), plain(other_names(&target))])
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title = if self.purpose == Purpose::Compare { "Add or remove a processor" } else { "Processor" };
        let inside = canvas.popup(area, 72, 22, title);
        let prompt = if self.query.is_empty() { "type a name, such as gfx90a or MI300X" } else { "" };
        canvas.put(
            inside,
            0,
            0,
            row([span("› ", theme::KEY), plain(&self.query), span("▏", theme::KEY), muted(prompt)]),
        );
        canvas.put(inside, 17, 1, muted("waves VGPRs preload"));
        let (body, choices) = (split_top(inside, 2)[1], self.choices());
        let window = self.viewport.around(self.selected, choices.len(), size(body).1);
        for (y, index) in window.clone().enumerate() {
            canvas.item(
                body,
                y,
                self.line(choices[index]),
                index == self.selected,
                Command::Row(Motion::To(index)),
            );
        }
        if choices.is_empty() {
            canvas.put(body, 2, 0, muted("No processor has that name."));
        }
        canvas.scrollbar(body, window, choices.len());
    }
}
