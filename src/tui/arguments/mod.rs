//! The Arguments tab: where each argument is and why, on a signature that can be edited.
//!
//! ```text
//! ╭ User SGPRs ──────────╮   the strip
//! ╭ Arguments ───────────╮   inputs and arguments, in the order of their registers
//! ╭ Why ─────────────────╮   the selected one, and what would preload more
//! ```

mod callable;
mod edits;
pub mod strip;
mod table;
mod why;

use std::cell::OnceCell;

use ratatui::layout::Rect;

use self::edits::{Draft, Edits, Refused};
use self::why::Advice;
use super::canvas::{Canvas, size, split_bottom, split_left, split_top};
use super::command::{Command, Motion};
use super::subject::Subject;
use super::text::{self, muted, plain, span};
use super::theme;
use super::viewport::Viewport;
use super::work::Task;
use crate::abi::{InputKind, Layout, Llvm, Placed};
use crate::advice;
use crate::report::arguments::{self, counted, is_listed};

/// From this width on, the explanation stands beside a table that leaves it less than [`WHY_HEIGHT`].
const WIDE: usize = 124;
const WHY_HEIGHT: usize = 10;

/// A row of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Input(InputKind),
    /// An index into the layout's arguments.
    Argument(usize),
}

#[derive(Default)]
pub struct Arguments {
    /// `None` for compiled code, which has no signature to edit.
    pub edits: Option<Edits>,
    /// `None` for a callable function, and for remarks.
    pub layout: Option<Layout>,
    selected: Option<Item>,
    table: Viewport,
    why: Viewport,
    /// Cached for the current signature and selection.
    advice: OnceCell<Task<Advice>>,
}

impl Arguments {
    /// Keeps the edits of `before` if they were made to the same signature.
    pub fn new(subject: &Subject, before: Arguments) -> Self {
        let kernel = &subject.kernel;
        let draft =
            advice::setup(kernel).map(|setup| Draft { signature: setup.signature, options: setup.options });
        let kept = before.edits.filter(|edits| Some(edits.original()) == draft.as_ref());
        let selected = before.selected.filter(|_| kept.is_some());
        let edits = kept.or(draft.map(Edits::new));
        let layout = edits.as_ref().map(|edits| edits.now.lay_out(&kernel.target)).or(kernel.layout.clone());
        let mut tab = Arguments { edits, layout, selected, ..Arguments::default() };
        tab.selected = tab.selection();
        tab
    }

    /// For a lesson: starts on the first row that can be edited.
    pub fn at_start(subject: &Subject) -> Self {
        let mut tab = Arguments::new(subject, Arguments::default());
        let droppable = tab
            .items()
            .into_iter()
            .find(|item| matches!(item, Item::Input(kind) if InputKind::OPTIONAL.contains(kind)));
        tab.selected = droppable.or(Some(Item::Argument(0)));
        tab
    }

    /// The index of the selected argument, and the row of the first.
    pub fn selected_argument(&self) -> (Option<usize>, usize) {
        let first = self.items().iter().take_while(|item| matches!(item, Item::Input(_))).count();
        match self.selected {
            Some(Item::Argument(index)) => (Some(index), first),
            _ => (None, first),
        }
    }

    fn items(&self) -> Vec<Item> {
        let Some(layout) = &self.layout else { return Vec::new() };
        let original = self.edits.as_ref().map(|edits| edits.original().lay_out(&layout.target));
        let was_on = |&kind: &InputKind| original.as_ref().is_some_and(|layout| layout.input(kind).is_some());
        let dropped =
            InputKind::OPTIONAL.into_iter().filter(|&kind| layout.input(kind).is_none()).filter(was_on);
        let mut kinds: Vec<InputKind> = layout.inputs.iter().map(|input| input.kind).chain(dropped).collect();
        kinds.sort_unstable();
        let (user, system) = kinds.split_at(kinds.partition_point(|kind| kind.is_user_sgpr()));
        let listed = (0..layout.arguments.len()).filter(|&index| is_listed(&layout.arguments[index]));
        let input = |&kind: &InputKind| Item::Input(kind);
        user.iter().map(input).chain(listed.map(Item::Argument)).chain(system.iter().map(input)).collect()
    }

    /// The selected row. Until the user chooses one, it is the first argument that stays in memory.
    fn selection(&self) -> Option<Item> {
        let (layout, items) = (self.layout.as_ref()?, self.items());
        let argument = |wanted: fn(&Placed) -> bool| {
            items
                .iter()
                .find(|item| matches!(item, Item::Argument(index) if wanted(&layout.arguments[*index])))
        };
        let chosen = items.iter().find(|&&item| Some(item) == self.selected);
        chosen
            .or(argument(|argument| argument.reason.is_some()))
            .or(argument(|_| true))
            .or(items.first())
            .copied()
    }

    /// The edited signature, to print when the screen is gone.
    pub fn edited_signature(&self) -> Option<String> {
        let edits = self.edits.as_ref()?;
        let signature = &edits.now.signature;
        (signature.arguments != edits.original().signature.arguments).then(|| arguments::signature(signature))
    }

    pub fn apply(&mut self, command: Command) -> Refused {
        match command {
            Command::Row(motion) => {
                let items = self.items();
                let from = items.iter().position(|&item| Some(item) == self.selected).unwrap_or(0);
                self.selected = items.get(self.table.moved(motion, from, items.len())).copied();
                self.advice.take();
                // With no table, the arrows scroll the text.
                self.why.scroll(if items.is_empty() { motion } else { Motion::First });
            }
            Command::Detail(motion) => self.why.scroll(motion),
            Command::MoveItem(_)
            | Command::Toggle
            | Command::BestOrder
            | Command::Undo
            | Command::Preload(_)
            | Command::SwitchLlvm => return self.edit(command),
            _ => {}
        }
        None
    }

    fn edit(&mut self, command: Command) -> Refused {
        let (edits, layout) = (self.edits.as_mut()?, self.layout.as_ref()?);
        let count = edits.now.signature.arguments.len();
        let explicit = match self.selected {
            Some(Item::Argument(index)) if index < count => Some(index),
            _ => None,
        };
        let followed = explicit.map(|index| edits.now.signature.arguments[index].position);
        let mut refused = None;
        match (command, explicit, self.selected) {
            (Command::MoveItem(motion), Some(from), _) => {
                edits.change(|draft| draft.signature.arguments.swap(from, motion.within(from, count - 1, 1)));
            }
            (Command::Toggle, Some(index), _) => {
                edits.change(|draft| draft.signature.arguments[index].inreg ^= true);
            }
            (Command::Toggle, _, Some(Item::Input(kind))) => refused = edits.toggle_input(kind),
            (Command::Preload(motion), ..) => edits.change(|draft| {
                let now = (draft.options.preload as usize).min(count);
                draft.options.preload = motion.within(now, count, 1) as u32;
            }),
            (Command::BestOrder, ..) => match edits.now.better_order(layout) {
                Some(best) => edits.change(|draft| draft.signature = best.signature),
                None => refused = Some("No other order preloads more.".into()),
            },
            (Command::SwitchLlvm, ..) => refused = edits.switch_llvm(&layout.target),
            (Command::Undo, ..) => refused = edits.undo(),
            _ => refused = Some("Select one of the kernel's own arguments first.".into()),
        }
        let moved_to =
            edits.now.signature.arguments.iter().position(|argument| Some(argument.position) == followed);
        self.layout = Some(edits.now.lay_out(&layout.target));
        self.selected = moved_to.map(Item::Argument).or(self.selected);
        self.selected = self.selection();
        self.advice.take();
        self.why.scroll(Motion::First);
        refused
    }

    /// An argument keeps its colour when it moves.
    fn hue(&self, index: usize) -> ratatui::style::Style {
        let argument = self.edits.as_ref().and_then(|edits| edits.now.signature.arguments.get(index));
        theme::value(argument.map_or(index, |argument| argument.position))
    }

    /// The strip, in its panel.
    pub fn draw_strip(&self, canvas: &mut Canvas, area: Rect, subject: &Subject) {
        let Some(layout) = &self.layout else { return };
        let used = format!("{} of {}", layout.user_sgpr_count, layout.target.family.max_user_sgprs);
        let inside = canvas.panel(area, "User SGPRs", &[plain(used), subject.target(), subject.name()]);
        strip::draw(canvas, inside, layout, &|index| self.hue(index));
    }

    /// `advises` is false in a lesson, where a better order is the user's to find.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, subject: &Subject, advises: bool) {
        let Some(layout) = &self.layout else { return callable::draw(canvas, area, subject, &self.why) };
        let [top, rest] = split_top(area, strip::HEIGHT);
        self.draw_strip(canvas, top, subject);

        let advice = self.edits.as_ref().filter(|_| advises).and_then(|edits| {
            let search = || {
                let (kernel, draft, layout) = (subject.kernel.clone(), edits.now.clone(), layout.clone());
                let argument = self.selected_argument().0;
                subject.worker.now(move || Ok(Advice::find(&kernel, draft, &layout, argument)))
            };
            self.advice.get_or_init(search).ok()
        });
        let prose = why::prose(self, layout, advice);
        let (width, height) = size(rest);
        let spare = height.saturating_sub(self.items().len() + 3);
        let [table, why] = match width {
            WIDE.. if spare < WHY_HEIGHT => split_left(rest, width * 3 / 5),
            _ => split_bottom(rest, (height * 2 / 5).clamp(4, WHY_HEIGHT).max(spare)),
        };
        let explicit = counted(layout.explicit().count() as u64, "argument");
        let mut notes = vec![plain(format!("{} of {explicit} preloaded", layout.preloaded_count()))];
        if let Some(edits) = &self.edits {
            let (now, was) = (edits.now.options, edits.original().options);
            let note = |text, changed| if changed { span(text, theme::CHANGED) } else { muted(text) };
            let release = if now.llvm == Llvm::V19 { "LLVM 19" } else { "LLVM 22" };
            notes.push(note(release.into(), now.llvm != was.llvm));
            notes.push(note(format!("preload count {}", now.preload), now.preload != was.preload));
        }
        let inside = canvas.panel(table, "Entry", &notes);
        table::draw(canvas, inside, self, layout);
        canvas.on_wheel(table, Command::Row);
        if self.edits.as_ref().is_some_and(Edits::is_changed) {
            let edited = [span("edited ", theme::CHANGED)].into_iter().chain(text::hint("u", "undo"));
            canvas.footnote(table, text::row(edited));
        }
        canvas.page(why, "Why", &prose, (&self.why, "←→", Command::Detail));
    }
}
