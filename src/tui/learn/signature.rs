//! Editing a kernel's signature until its arguments or its inputs fit. The layout function is the judge.

use ratatui::layout::Rect;

use super::counts;
use super::outcome::Outcome;
use crate::abi::{InputKind, Layout};
use crate::tui::arguments::{Arguments, strip};
use crate::tui::canvas::{Canvas, split_top};
use crate::tui::command::Command;
use crate::tui::subject::Subject;

pub struct Signature {
    subject: Subject,
    arguments: Arguments,
    /// With none, the goal is to preload every argument that is read.
    most_user_sgprs: Option<u32>,
    shows_two_counts: bool,
}

impl Signature {
    pub fn new(subject: Subject, most_user_sgprs: Option<u32>, shows_two_counts: bool) -> Self {
        Signature { arguments: Arguments::at_start(&subject), subject, most_user_sgprs, shows_two_counts }
    }

    fn reaches_goal(&self, layout: &Layout) -> bool {
        match self.most_user_sgprs {
            Some(most) => layout.user_sgpr_count <= most,
            None => layout
                .arguments
                .iter()
                .all(|argument| argument.reason.is_none() || argument.read != Some(true)),
        }
    }

    pub fn solution(&self) -> Option<String> {
        let (mut draft, target) =
            (self.arguments.edits.as_ref()?.original().clone(), &self.subject.kernel.target);
        let layout = draft.lay_out(target);
        let (verb, names): (_, Vec<&str>) = if self.most_user_sgprs.is_some() {
            let is_spare = |kind: &InputKind| {
                kind.is_user_sgpr() && layout.input(*kind).is_some() && !draft.signature.needed.contains(kind)
            };
            let spare: Vec<InputKind> = InputKind::OPTIONAL.into_iter().filter(is_spare).collect();
            draft.signature.ruled_out.extend(&spare);
            ("drop", spare.into_iter().map(InputKind::code).collect())
        } else {
            draft.signature = draft.better_order(&layout)?.signature;
            ("the order", draft.signature.arguments.iter().map(|argument| argument.label.as_str()).collect())
        };
        self.reaches_goal(&draft.lay_out(target)).then(|| format!("{verb} `{}`", names.join("`, `")))
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        let refusal = self.arguments.apply(command);
        match self.arguments.layout.as_ref().is_some_and(|layout| self.reaches_goal(layout)) {
            true => Outcome::Solved,
            false => refusal.map_or(Outcome::Open, Outcome::Wrong),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (arguments, subject) = (&self.arguments, &self.subject);
        let Some(edits) = arguments.edits.as_ref().filter(|_| self.shows_two_counts) else {
            return arguments.draw(canvas, area, subject, false);
        };
        let [top, rest] = split_top(area, strip::HEIGHT);
        arguments.draw_strip(canvas, top, subject);
        counts::draw(
            canvas,
            rest,
            &edits.now.signature,
            &subject.kernel.target,
            arguments.selected_argument(),
        );
    }
}
