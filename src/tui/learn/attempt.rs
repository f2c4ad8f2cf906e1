//! One exercise in progress: its live kernel, the tab that shows it, and the judging.

use ratatui::layout::Rect;

use super::counting::Counting;
use super::counts;
use super::lessons::{Exercise, Goal, Lesson};
use super::placing::Placing;
use crate::analysis::InstIndex;
use crate::compile::{Options, Route};
use crate::load;
use crate::source::{Diagnostic, Result};
use crate::target::Target;
use crate::tui::arguments::{Arguments, strip};
use crate::tui::canvas::{Canvas, split_top};
use crate::tui::command::Command;
use crate::tui::inputs::Entry;
use crate::tui::keys::Scope;
use crate::tui::pressure::Pressure;
use crate::tui::registers::Registers;
use crate::tui::subject::Subject;
use crate::tui::work::{Task, Worker};

enum Activity {
    Arguments(Box<Arguments>),
    Placing(Placing),
    Finding(Pressure),
    Scan(Registers),
    Counting(Counting),
}

pub struct Attempt {
    exercise: &'static Exercise,
    subject: Subject,
    activity: Activity,
    pub solved: bool,
}

impl Attempt {
    /// Lessons take the built-in route, so they are the same with and without LLVM.
    pub fn new(lesson: &Lesson, exercise: &'static Exercise, worker: &Worker) -> Result<Self> {
        let usual = Options::default();
        let options = Options {
            mcpu: exercise.mcpu.iter().map(|name| Target::parse(name)).collect::<Result<_>>()?,
            llvm: exercise.llvm.unwrap_or(usual.llvm),
            route: Some(Route::Builtin),
            ..usual
        };
        let opened = load::open_text(&format!("{}.ll", lesson.name), lesson.ir, &options);
        let kernel = opened.functions().find(|function| function.name == exercise.function);
        let kernel =
            kernel.ok_or_else(|| Diagnostic::error(format!("the lesson has no `{}`", exercise.function)))?;
        let rating = Task::done(Err(Diagnostic::warning("lessons show no figures")));
        let subject = Subject::new(&Entry { kernel: kernel.into(), rating }, &options, worker);
        let activity = match &exercise.goal {
            Goal::UserSgprs(_) | Goal::AllPreloaded => {
                Activity::Arguments(Arguments::at_start(&subject).into())
            }
            Goal::Place => Activity::Placing(Placing::default()),
            Goal::Find(_) => Activity::Finding(Pressure::at_start()),
            Goal::LastStep => Activity::Scan(Registers::at_start()),
            goal @ (Goal::MostVgprs { .. } | Goal::LongestVector { .. }) => {
                Activity::Counting(Counting::new(goal))
            }
        };
        Ok(Attempt { exercise, subject, activity, solved: false })
    }

    pub fn scopes(&self) -> Vec<Scope> {
        match self.activity {
            Activity::Arguments(_) => vec![Scope::Arguments, Scope::Editing],
            Activity::Placing(_) => vec![Scope::Placing],
            Activity::Finding(_) => vec![Scope::Finding, Scope::Pressure],
            Activity::Scan(_) => vec![Scope::Scan, Scope::Registers],
            Activity::Counting(_) => vec![Scope::Counting],
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(&self.activity, Activity::Scan(scan) if scan.playing)
    }

    pub fn tick(&mut self) {
        if let (Activity::Scan(scan), Some(Ok(trace))) = (&mut self.activity, self.subject.our_trace()) {
            scan.tick(trace);
            self.solved |= scan.steps.is_none();
        }
    }

    /// Gives a reply if the command changed nothing, or was a wrong answer.
    pub fn apply(&mut self, command: Command) -> Option<String> {
        let goal = &self.exercise.goal;
        let trace = || self.subject.our_trace()?.as_ref().ok();
        let (solved, reply) = match &mut self.activity {
            Activity::Arguments(arguments) => {
                let reply = arguments.apply(command);
                let layout = arguments.layout.as_ref()?;
                match goal {
                    Goal::UserSgprs(most) => (layout.user_sgpr_count <= *most, reply),
                    _ => (
                        layout
                            .arguments
                            .iter()
                            .all(|argument| argument.reason.is_none() || argument.read != Some(true)),
                        reply,
                    ),
                }
            }
            Activity::Placing(placing) => {
                placing.apply(command, trace()?);
                (placing.is_complete(trace()?), None)
            }
            Activity::Finding(pressure) if command == Command::Accept => {
                let opcode = trace()?
                    .inst(InstIndex::new(pressure.cursor(trace()?)))
                    .map_or("a label", |inst| inst.opcode.name.as_str());
                let found = matches!(goal, Goal::Find(wanted) if opcode == wanted);
                (found, (!found).then(|| format!("No, that is {opcode}.")))
            }
            Activity::Finding(pressure) => (false, pressure.apply(command, trace()?)),
            Activity::Scan(scan) => {
                let reply = scan.apply(command, trace()?);
                (scan.steps.is_none(), reply)
            }
            Activity::Counting(counting) => match counting.apply(command, goal, &self.subject.kernel) {
                Some(answer) => (answer.is_ok(), answer.err()),
                None => (false, None),
            },
        };
        self.solved |= solved;
        reply
    }

    fn draw_arguments(&self, canvas: &mut Canvas, area: Rect, arguments: &Arguments) {
        let Some(edits) = arguments.edits.as_ref().filter(|_| self.exercise.two_counts) else {
            return arguments.draw(canvas, area, &self.subject, false);
        };
        let [top, rest] = split_top(area, strip::HEIGHT);
        arguments.draw_strip(canvas, top, &self.subject);
        counts::draw(
            canvas,
            rest,
            &edits.now.signature,
            &self.subject.kernel.target,
            arguments.selected_argument(),
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let subject = &self.subject;
        let trace = match &self.activity {
            Activity::Arguments(arguments) => return self.draw_arguments(canvas, area, arguments),
            Activity::Counting(counting) => return counting.draw(canvas, area, &self.exercise.goal, subject),
            _ => canvas.result(area, &subject.kernel.name, subject.our_trace()),
        };
        match (&self.activity, trace) {
            (Activity::Placing(placing), Some(trace)) => placing.draw(canvas, area, subject, trace),
            (Activity::Finding(pressure), Some(trace)) => pressure.draw_code(canvas, area, trace),
            (Activity::Scan(scan), Some(trace)) => scan.draw(canvas, area, subject, trace),
            _ => {}
        }
    }
}
