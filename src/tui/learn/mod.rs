//! The Learn tab: a page of a lesson, and an exercise that the engine judges.
//!
//! On a narrow screen the page and the exercise take turns. `course` and `lesson` read the lessons, `attempt` runs
//! an exercise, and each kind of exercise has a file.

mod attempt;
mod choosing;
mod counting;
mod counts;
mod course;
mod glossary;
mod lesson;
mod outcome;
mod page;
mod placing;
mod progress;
mod side_by_side;
mod signature;
mod statements;
mod variants;

use std::cell::{Cell, OnceCell};

use ratatui::layout::Rect;

use self::attempt::Attempt;
pub use self::course::Course;
use self::lesson::{Exercise, Lesson};
pub use self::progress::Progress;
use super::canvas::{Canvas, panel_height, size, split_left, split_top};
use super::command::{Command, Motion};
use super::keys::Scope;
use super::text::{Para, Row, aside, hint, marked, muted, para, plain, row, span, verdict};
use super::theme;
use super::viewport::Viewport;
use super::work::Worker;
use crate::source::Result;

/// From this width on, the page stays beside the exercise.
const WIDE: usize = 140;
/// What an exercise needs of that width.
const EXERCISE_WIDTH: usize = 80;
/// From this height on, a wide screen lists the lessons under the page.
const TALL: usize = 44;

/// What lies over the lesson.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Popup {
    Contents,
    Glossary,
}

/// What the learner has asked to be told.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    Hint,
    Answer,
}

#[derive(Default)]
pub struct Learn {
    /// Our own is read when it is first shown.
    course: OnceCell<Course>,
    pub progress: Progress,
    lesson: usize,
    exercise: usize,
    attempt: OnceCell<Result<Attempt>>,
    help: Option<Help>,
    popup: Option<Popup>,
    /// On a narrow screen, the exercise has its turn.
    trying: bool,
    wide: Cell<bool>,
    page: Viewport,
    list: Viewport,
}

impl Learn {
    /// Goes to `lesson` of `course`, or with none to the first exercise that is not solved yet.
    pub fn start(&mut self, course: Course, lesson: Option<usize>) {
        (self.course, self.lesson) = (course.into(), 0);
        let lessons = self.lessons().iter().enumerate();
        let mut exercises = lessons
            .flat_map(|(index, lesson)| (0..lesson.exercise_count()).map(move |exercise| (index, exercise)));
        let unsolved = exercises.find(|&(lesson, exercise)| !self.is_solved(lesson, exercise));
        drop(exercises);
        let (lesson, exercise) = lesson.map(|lesson| (lesson, 0)).or(unsolved).unwrap_or_default();
        self.go(lesson, exercise);
    }

    fn course(&self) -> &Course {
        self.course.get_or_init(Course::built_in)
    }

    fn lessons(&self) -> &[Lesson] {
        &self.course().lessons
    }

    fn lesson(&self) -> &Lesson {
        &self.lessons()[self.lesson]
    }

    fn exercise(&self) -> &Exercise {
        self.lesson().exercise(self.exercise)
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

    fn is_solved(&self, lesson: usize, exercise: usize) -> bool {
        self.progress.has(&self.course().id, &self.lessons()[lesson].name, exercise)
    }

    pub fn scopes(&self) -> Vec<Scope> {
        match self.popup {
            Some(Popup::Contents) => vec![Scope::Contents],
            Some(Popup::Glossary) => vec![Scope::Glossary],
            None if self.is_reading() => vec![Scope::Reading, Scope::Learn],
            None => {
                let own = self.started().map_or(Vec::new(), Attempt::scopes);
                let back = (!self.wide.get()).then_some(Scope::Exercise);
                own.into_iter().chain(back).chain([Scope::Help, Scope::Learn]).collect()
            }
        }
    }

    pub fn is_playing(&self) -> bool {
        self.started().is_some_and(Attempt::is_playing)
    }

    pub fn tick(&mut self) {
        self.act(Attempt::tick);
    }

    fn act<T>(&mut self, action: impl FnOnce(&mut Attempt) -> T) -> Option<T> {
        let (attempt, course) = (self.attempt.get_mut()?.as_mut().ok()?, self.course.get()?);
        let was_solved = attempt.solved;
        let result = action(attempt);
        if attempt.solved && !was_solved {
            self.help = None;
            self.progress.add(&course.id, &course.lessons[self.lesson].name, self.exercise);
        }
        Some(result)
    }

    fn go(&mut self, lesson: usize, exercise: usize) {
        let has_new_page =
            |new: &Lesson| lesson != self.lesson || new.page(exercise) != new.page(self.exercise);
        if has_new_page(&self.lessons()[lesson]) {
            (self.trying, self.page) = (false, Viewport::default());
        }
        (self.lesson, self.exercise, self.attempt, self.help) = (lesson, exercise, OnceCell::new(), None);
    }

    /// To the page that led to this exercise, or else to the exercise before it.
    fn go_back(&mut self) {
        let has_own_page = self.exercise == 0 || self.exercise().text.is_some();
        match (self.lesson, self.exercise) {
            _ if has_own_page && self.trying && !self.wide.get() => return self.trying = false,
            (0, 0) => return,
            (lesson, 0) => self.go(lesson - 1, self.lessons()[lesson - 1].exercise_count() - 1),
            (lesson, exercise) => self.go(lesson, exercise - 1),
        }
        self.trying = true;
    }

    pub fn apply(&mut self, command: Command, worker: &Worker) -> Option<String> {
        let (last, lessons) = (self.lesson().exercise_count() - 1, self.lessons().len());
        let toggled = |help: Help| Some(help).filter(|_| self.help != Some(help));
        match (command, self.popup) {
            (Command::Lesson(motion), _) | (Command::Row(motion), Some(Popup::Contents))
                if motion != Motion::Stay =>
            {
                self.go(motion.around(self.lesson, lessons), 0);
            }
            (Command::Row(motion), Some(Popup::Glossary)) => self.list.scroll(motion),
            (Command::Accept | Command::Back, Some(_)) => self.popup = None,
            (_, Some(_)) => {}
            (Command::Contents, _) => (self.popup, self.list) = (Some(Popup::Contents), Viewport::default()),
            (Command::Glossary, _) => (self.popup, self.list) = (Some(Popup::Glossary), Viewport::default()),
            (Command::Screen(Motion::Back), _) => self.go_back(),
            (Command::Screen(_), _) if self.is_reading() => self.trying = true,
            (Command::Screen(_), _) if self.exercise < last => self.go(self.lesson, self.exercise + 1),
            (Command::Screen(_), _) if self.lesson + 1 < lessons => self.go(self.lesson + 1, 0),
            (Command::Screen(_), _) => {
                self.popup = Some(Popup::Contents);
                return Some("That was the last exercise of the course.".into());
            }
            (Command::Read(motion), _) => self.page.scroll(motion),
            (Command::Accept, _) if self.is_reading() => self.trying = true,
            (Command::Back, _) => self.trying = false,
            _ if self.is_reading() => {}
            (Command::Hint, _) => self.help = toggled(Help::Hint),
            (Command::Answer, _) => self.help = toggled(Help::Answer),
            _ => {
                let _ = self.attempt(worker);
                return self.act(|attempt| attempt.apply(command))?;
            }
        }
        None
    }

    fn draw_contents(&self, canvas: &mut Canvas, inside: Rect) {
        let lessons = self.lessons();
        let window = self.list.around(self.lesson, lessons.len(), size(inside).1);
        for (y, index) in window.clone().enumerate() {
            let mark = |exercise| {
                if self.is_solved(index, exercise) { span("✓", theme::GOOD) } else { muted("·") }
            };
            let title = [muted(format!("{:2} ", index + 1)), plain(&lessons[index].title), plain(" ")];
            let line = row(title.into_iter().chain((0..lessons[index].exercise_count()).map(mark)));
            canvas.item(inside, y, line, index == self.lesson, Command::Lesson(Motion::To(index)));
        }
        canvas.scrollbar(inside, window, lessons.len());
    }

    /// The terms of this page, and then those of the pages before it, the latest first.
    fn draw_glossary(&self, canvas: &mut Canvas, area: Rect) {
        let earlier = self.lessons()[..self.lesson].iter().flat_map(|lesson| lesson.pages(usize::MAX));
        let pages: Vec<_> = earlier.chain(self.lesson().pages(self.exercise)).collect();
        let (mut entries, mut prose) = (Vec::new(), Vec::new());
        for term in pages.into_iter().rev().flat_map(|text| page::terms(text.get_ref())) {
            if let Some(entry @ (names, meaning)) =
                glossary::look_up(&term).filter(|entry| !entries.contains(entry))
            {
                entries.push(entry);
                prose.extend([
                    Row::from(span(names, theme::TERM)).into(),
                    Para { lead: plain("  "), ..para(meaning) },
                ]);
            }
        }
        prose.push(aside("docs/glossary.md has every term."));
        let width = size(area).0.saturating_sub(4).min(92);
        let inside = canvas.popup(area, width, panel_height(&prose, width as u16), "Glossary");
        canvas.scrolling(inside, &prose, &self.list);
    }

    fn draw_page(&self, canvas: &mut Canvas, area: Rect) {
        let lesson = self.lesson();
        let title = format!("Lesson {} of {} · {}", self.lesson + 1, self.lessons().len(), lesson.title);
        let inside = canvas.panel(area, &title, &[]);
        let has_more = canvas.scrolling(inside, &page::prose(&lesson.page(self.exercise)), &self.page);
        let next = match (has_more, self.is_reading()) {
            (true, true) => hint("↑↓", "more"),
            (true, false) => hint("PgDn", "more"),
            (false, true) => {
                hint("Enter", &format!("exercise {} of {}", self.exercise + 1, lesson.exercise_count()))
            }
            (false, false) => Row::default(),
        };
        let gap = plain(if next.width() > 0 { "  " } else { "" });
        canvas.footnote(area, row(hint("g", "underlined terms").into_iter().chain([gap]).chain(next)));
        canvas.on_wheel(area, Command::Read);
        canvas.on_click(area, Command::Glossary);
        if self.is_reading() {
            canvas.on_click(split_top(area, size(area).1.saturating_sub(1))[1], Command::Accept);
        }
    }

    /// The task, or what was learnt once it is solved, with the help that was asked for.
    fn task(&self) -> Vec<Para> {
        let (exercise, attempt) = (self.exercise(), self.started());
        let task = match attempt.is_some_and(|attempt| attempt.solved) {
            true => verdict(true, &exercise.solved),
            false => marked("?", theme::KEY, &exercise.task),
        };
        match self.help {
            None => vec![task],
            Some(Help::Hint) => vec![task, marked("→", theme::ACCENT, &exercise.hint)],
            // The task makes room, so that the answer can be carried out on a small screen.
            Some(Help::Answer) => {
                let result = attempt.and_then(Attempt::solution).map(|result| format!("Answer: {result}."));
                [marked("→", theme::ACCENT, &exercise.answer)]
                    .into_iter()
                    .chain(result.map(|result| marked("=", theme::GOOD, &result)))
                    .collect()
            }
        }
    }

    fn draw_exercise(&self, canvas: &mut Canvas, area: Rect, worker: &Worker) {
        let (attempt, task) = (self.attempt(worker), self.task());
        let [top, rest] = split_top(area, panel_height(&task, area.width).max(4));
        let (count, solved) =
            (self.lesson().exercise_count(), self.started().is_some_and(|attempt| attempt.solved));
        let title =
            format!("{} {} of {count}", if solved { "Solved:" } else { "Exercise" }, self.exercise + 1);
        let mut notes = vec![muted(&self.lesson().title)];
        notes.extend(
            (!solved && self.is_solved(self.lesson, self.exercise))
                .then(|| span("✓ done before", theme::GOOD)),
        );
        let inside = canvas.panel(top, &title, &notes);
        canvas.prose(inside, &task);
        let (keys, on_click) = match (solved, self.help) {
            (true, _) => (hint("x", "go on"), Command::Screen(Motion::Forward)),
            (false, None) => (hint("i", "hint"), Command::Hint),
            (false, Some(Help::Hint)) => (hint("a", "worked answer"), Command::Answer),
            (false, Some(Help::Answer)) => (hint("a", "back to the task"), Command::Answer),
        };
        canvas.footnote(top, keys);
        canvas.on_click(top, on_click);
        if let Some(attempt) = canvas.result(rest, "Exercise", Some(attempt)) {
            attempt.draw(canvas, rest);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, worker: &Worker) {
        let (width, height) = size(area);
        self.wide.set(width >= WIDE);
        let page_width = match (self.wide.get(), self.trying) {
            (true, _) => (width - EXERCISE_WIDTH).min(80),
            (false, true) => 0,
            (false, false) => width,
        };
        let [left, right] = split_left(area, page_width);
        if !left.is_empty() {
            let listed = if self.wide.get() && height >= TALL {
                (self.lessons().len() + 2).min(height / 2)
            } else {
                0
            };
            let [page, contents] = split_top(left, height - listed);
            self.draw_page(canvas, page);
            if !contents.is_empty() && self.popup.is_none() {
                let inside = canvas.panel(contents, "Lessons", &[]);
                self.draw_contents(canvas, inside);
            }
        }
        if !right.is_empty() {
            self.draw_exercise(canvas, right, worker);
        }
        match self.popup {
            Some(Popup::Contents) => {
                let inside = canvas.popup(area, 60, self.lessons().len() + 2, "Lessons");
                self.draw_contents(canvas, inside);
            }
            Some(Popup::Glossary) => self.draw_glossary(canvas, area),
            None => {}
        }
    }
}
