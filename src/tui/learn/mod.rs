//! The Learn tab: a lesson's text beside a live kernel, and something to do that the engine judges.
//!
//! On a narrow screen the text and the exercise take turns.

mod attempt;
mod counting;
mod counts;
mod lessons;
mod placing;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;

use ratatui::layout::Rect;

use self::attempt::Attempt;
use self::lessons::{Exercise, LESSONS, Lesson};
pub use self::lessons::{find_lesson, lesson_text, lesson_titles};
use super::canvas::{Canvas, panel_height, size, split_bottom, split_left, split_top};
use super::command::{Command, Motion};
use super::keys::Scope;
use super::text::{Para, Row, hint, marked, muted, para, plain, row, span, verdict};
use super::theme;
use super::viewport::Viewport;
use super::work::Worker;
use crate::source::Result;

/// From this width on, the text stays beside the exercise.
const WIDE: usize = 112;

#[derive(Default)]
pub struct Learn {
    lesson: usize,
    exercise: usize,
    attempt: OnceCell<Result<Attempt>>,
    /// By lesson and exercise.
    solved: BTreeSet<(usize, usize)>,
    /// On a narrow screen, the exercise has its turn.
    trying: bool,
    wide: Cell<bool>,
    text: Viewport,
}

impl Learn {
    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    fn exercise(&self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise]
    }

    fn attempt(&self, worker: &Worker) -> &Result<Attempt> {
        self.attempt.get_or_init(|| Attempt::new(self.lesson(), self.exercise(), worker))
    }

    fn started(&self) -> Option<&Attempt> {
        self.attempt.get()?.as_ref().ok()
    }

    fn is_reading(&self) -> bool {
        !self.wide.get() && !self.trying
    }

    pub fn scopes(&self) -> Vec<Scope> {
        if self.is_reading() {
            return vec![Scope::Reading, Scope::Learn];
        }
        let back = (!self.wide.get()).then_some(Scope::Exercise);
        self.started()
            .map_or(Vec::new(), Attempt::scopes)
            .into_iter()
            .chain(back)
            .chain([Scope::Learn])
            .collect()
    }

    pub fn is_playing(&self) -> bool {
        self.started().is_some_and(Attempt::is_playing)
    }

    pub fn tick(&mut self) {
        self.act(Attempt::tick);
    }

    fn act<T>(&mut self, action: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        let attempt = self.attempt.get_mut()?.as_mut().ok()?;
        let result = action(attempt);
        self.solved.extend(attempt.solved.then_some((self.lesson, self.exercise)));
        Some(result)
    }

    fn go(&mut self, lesson: usize, exercise: usize) {
        if lesson != self.lesson {
            (self.trying, self.text) = (false, Viewport::default());
        }
        (self.lesson, self.exercise, self.attempt) = (lesson, exercise, OnceCell::new());
    }

    pub fn apply(&mut self, command: Command, worker: &Worker) -> Option<String> {
        let last = self.lesson().exercises.len() - 1;
        match command {
            Command::Lesson(motion) => self.go(motion.around(self.lesson, LESSONS.len()), 0),
            Command::Exercise(Motion::Forward) if self.exercise == last => {
                self.go((self.lesson + 1) % LESSONS.len(), 0);
            }
            Command::Exercise(motion) => self.go(self.lesson, motion.within(self.exercise, last, 1)),
            Command::Read(motion) => self.text.scroll(motion),
            Command::Accept if self.is_reading() => self.trying = true,
            Command::Back => self.trying = false,
            _ if self.is_reading() => {}
            _ => {
                let _ = self.attempt(worker);
                return self.act(|attempt| attempt.apply(command))?;
            }
        }
        None
    }

    fn is_done(&self, lesson: usize) -> bool {
        (0..LESSONS[lesson].exercises.len()).all(|exercise| self.solved.contains(&(lesson, exercise)))
    }

    fn draw_contents(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.panel(area, "Lessons", &[]);
        for (index, lesson) in LESSONS.iter().enumerate() {
            let done = span(if self.is_done(index) { " ✓" } else { "" }, theme::GOOD);
            let line = row([muted(format!("{} ", index + 1)), plain(&lesson.title), done]);
            canvas.item(inside, index, line, index == self.lesson, Command::Lesson(Motion::To(index)));
        }
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect) {
        let lesson = self.lesson();
        let mut prose: Vec<Para> =
            lesson.paragraphs().flat_map(|paragraph| [para(&paragraph), Para::default()]).collect();
        prose.extend(lesson.definition(&self.exercise().function).map(|line| {
            let (indent, code) = line.split_at(line.len() - line.trim_start().len());
            let word = |word: &str| {
                span(word, if word.starts_with(['%', '@']) { theme::CODE } else { theme::MUTED })
            };
            Para { lead: plain(indent), text: row(code.split_inclusive([' ', '(']).map(word)) }
        }));
        let title = format!("Lesson {} of {} · {}", self.lesson + 1, LESSONS.len(), lesson.title);
        let keys = if self.is_reading() { "↑↓" } else { "PgDn" };
        canvas.page(area, &title, &prose, (&self.text, keys, Command::Read));
    }

    fn task(&self) -> Para {
        match self.started().is_some_and(|attempt| attempt.solved) {
            true => verdict(true, &self.exercise().solved),
            false => marked("?", theme::KEY, &self.exercise().task),
        }
    }

    fn draw_task(&self, canvas: &mut Canvas, area: Rect) {
        let (count, solved) =
            (self.lesson().exercises.len(), self.started().is_some_and(|attempt| attempt.solved));
        let title =
            format!("{} {} of {count}", if solved { "Solved:" } else { "Exercise" }, self.exercise + 1);
        let inside = canvas.panel(area, &title, &[muted(&self.lesson().title)]);
        canvas.prose(inside, &[self.task()]);
        let next: Option<Row> = match solved {
            _ if self.is_reading() => Some(hint("Enter", "try it")),
            true => Some(hint("x", if self.exercise + 1 < count { "next exercise" } else { "next lesson" })),
            false => None,
        };
        next.into_iter().for_each(|next| canvas.footnote(area, next));
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, worker: &Worker) {
        let (width, height) = size(area);
        self.wide.set(width >= WIDE);
        let attempt = self.attempt(worker);
        if self.is_reading() {
            let [text, task] = split_bottom(area, panel_height(&[self.task()], area.width));
            self.draw_text(canvas, text);
            self.draw_task(canvas, task);
            return canvas.on_click(task, Command::Accept);
        }
        let [left, right] =
            split_left(area, if width >= WIDE { (width * 2 / 5).min(width - 72).min(80) } else { 0 });
        if !left.is_empty() {
            let [contents, text] = split_top(left, if height >= 36 { LESSONS.len() + 2 } else { 0 });
            self.draw_contents(canvas, contents);
            self.draw_text(canvas, text);
        }
        let [task, rest] = split_top(right, panel_height(&[self.task()], right.width).max(4));
        self.draw_task(canvas, task);
        if let Some(attempt) = canvas.result(rest, "Exercise", Some(attempt)) {
            attempt.draw(canvas, rest);
        }
    }
}
