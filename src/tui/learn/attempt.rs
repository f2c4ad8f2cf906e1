//! One exercise in progress: what the learner works on, the judging, and the engine's own solution.

use ratatui::layout::Rect;

use super::choosing::Choosing;
use super::counting::{Counting, Quantity};
use super::lesson::{Choice, Exercise, Goal, Lesson};
use super::outcome::Outcome;
use super::placing::Placing;
use super::side_by_side::{Half, SideBySide};
use super::signature::Signature;
use super::statements::Statements;
use super::variants::{Variant, Variants};
use crate::analysis::InstIndex;
use crate::compile::{Options, Route};
use crate::load;
use crate::machine::Inst;
use crate::source::{Diagnostic, Result, Source};
use crate::target::Target;
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::inputs::Entry;
use crate::tui::keys::Scope;
use crate::tui::pressure::Pressure;
use crate::tui::registers::Registers;
use crate::tui::subject::Subject;
use crate::tui::trace::Trace;
use crate::tui::work::{Task, Worker};

enum Activity {
    Choosing(Choosing),
    Counting(Counting),
    Statements(Statements),
    Variants(Variants),
    Signature(Box<Signature>),
    Code(Box<(Subject, CodeTask)>),
}

/// The activities on one function's instructions, which a worker prepares.
enum CodeTask {
    Placing(Placing),
    Scan(Registers),
    /// Finding an opcode among the live values.
    Finding(Pressure, String),
    /// Finding one beside the source.
    Reading(SideBySide, String),
}

pub struct Attempt {
    activity: Activity,
    pub solved: bool,
}

fn missing(key: &str) -> Diagnostic {
    Diagnostic::error(format!("this goal needs {key}")).help("docs/lessons.md says what each goal needs")
}

/// An exercise, with what is needed to set it up.
struct Setup<'a> {
    lesson: &'a Lesson,
    exercise: &'a Exercise,
    worker: &'a Worker,
}

impl Setup<'_> {
    fn target(&self) -> Result<Target> {
        let target = Target::parse(self.exercise.mcpu.as_deref().unwrap_or(Target::DEFAULT))?;
        self.exercise.wave_size.map_or(Ok(target), |lanes| target.with_wave_size(lanes))
    }

    fn source(&self) -> Result<&Source> {
        self.lesson.source.as_ref().ok_or_else(|| missing("the lesson's `source`"))
    }

    /// Lessons take the built-in route, so they are the same with and without LLVM.
    fn subject(&self, function: Option<&String>) -> Result<Subject> {
        let function = function.ok_or_else(|| missing("a `function`"))?;
        let code = self.lesson.code.as_ref().ok_or_else(|| missing("the lesson's `code`"))?;
        let usual = Options::default();
        let llvm = self.exercise.llvm.unwrap_or(usual.llvm);
        if ![19, usual.llvm].contains(&llvm) {
            return Err(Diagnostic::error(format!("`llvm` is 19 or {}", usual.llvm)));
        }
        let mcpu = self.exercise.mcpu.iter().map(|name| Target::parse(name)).collect::<Result<_>>()?;
        let options = Options { mcpu, llvm, route: Some(Route::Builtin), ..usual };
        let opened = load::open_text(&code.name, &code.text, &options);
        if let Some(failure) = opened.failure() {
            return Err(failure.clone());
        }
        let kernel = opened.functions().find(|kernel| kernel.answers_to(function));
        let kernel =
            kernel.ok_or_else(|| Diagnostic::error(format!("{} has no function `{function}`", code.name)))?;
        let rating = Task::done(Err(Diagnostic::warning("lessons show no figures")));
        Ok(Subject::new(&Entry { kernel: kernel.into(), rating }, &options, self.worker))
    }

    fn options(&self) -> Result<&[Choice]> {
        let options = &self.exercise.options;
        if (2..=6).contains(&options.len()) { Ok(options) } else { Err(missing("2 to 6 `options`")) }
    }

    fn variant(&self, option: &Choice) -> Result<Variant> {
        let subject = self.subject(option.function.as_ref())?;
        let figures =
            subject.kernel.recorded().cloned().ok_or_else(|| missing("assembly as the lesson's `code`"))?;
        Ok(Variant { option: option.clone(), subject, figures })
    }

    fn activity(&self) -> Result<Activity> {
        let exercise = self.exercise;
        let subject = || self.subject(exercise.function.as_ref());
        let of_ir = || {
            subject().and_then(|subject| match subject.kernel.recorded() {
                None => Ok(subject),
                Some(_) => Err(missing("IR as the lesson's `code`")),
            })
        };
        let counting = |quantity| Ok(Activity::Counting(Counting::new(quantity, self.target()?)?));
        let statements = |goal| {
            Statements::new(exercise.statements.as_deref().unwrap_or_default(), goal)
                .map(Activity::Statements)
        };
        let signature =
            |most| Ok(Activity::Signature(Signature::new(of_ir()?, most, exercise.two_counts).into()));
        let code = |subject, task| Ok(Activity::Code((subject, task).into()));
        match exercise.goal {
            Goal::Choice => Ok(Activity::Choosing(Choosing::new(self.options()?))),
            Goal::Variant { waves } => {
                let variants =
                    self.options()?.iter().map(|option| self.variant(option)).collect::<Result<_>>()?;
                Ok(Activity::Variants(Variants::new(variants, waves, self.source()?)))
            }
            Goal::Peak => statements(None),
            Goal::LowerPeak(most) => statements(Some(most)),
            Goal::UserSgprs(most) => signature(Some(most)),
            Goal::AllPreloaded => signature(None),
            Goal::Place => code(of_ir()?, CodeTask::Placing(Placing::default())),
            Goal::LastStep => code(of_ir()?, CodeTask::Scan(Registers::at_start())),
            Goal::Find(ref opcode) => match &self.lesson.source {
                Some(source) => {
                    code(subject()?, CodeTask::Reading(SideBySide::new(source, Half::Code), opcode.clone()))
                }
                None => code(subject()?, CodeTask::Finding(Pressure::at_start(), opcode.clone())),
            },
            Goal::MostVgprs { waves, agprs, workgroup_size } => {
                counting(Quantity::Vgprs { waves, agprs: agprs.into(), threads: workgroup_size })
            }
            Goal::MostLds { workgroups, workgroup_size } => {
                counting(Quantity::LdsKib { workgroups, threads: workgroup_size })
            }
            Goal::LongestVector { ref of, registers } => counting(Quantity::elements(of, registers.into())?),
        }
    }
}

/// By LLVM's name for it, or as the code spells it.
fn has_opcode(inst: &Inst, opcode: &str) -> bool {
    inst.opcode.is(opcode) || inst.opcode.name.as_str() == opcode
}

impl CodeTask {
    fn apply(&mut self, command: Command, trace: &Trace) -> Outcome {
        let found = |at: Option<InstIndex>, opcode: &str| match at.and_then(|at| trace.inst(at)) {
            Some(inst) if has_opcode(inst, opcode) => Outcome::Solved,
            inst => Outcome::Wrong(format!(
                "No, that is {}.",
                inst.map_or("a label", |inst| inst.opcode.name.as_str())
            )),
        };
        let (solved, reply) = match (self, command) {
            (CodeTask::Finding(view, opcode), Command::Accept) => {
                return found(Some(InstIndex::new(view.cursor(trace))), opcode);
            }
            (CodeTask::Reading(view, opcode), Command::Accept) => return found(view.selected(trace), opcode),
            (CodeTask::Finding(view, _), _) => (false, view.apply(command, trace)),
            (CodeTask::Reading(view, _), _) => {
                if let Command::Row(motion) = command {
                    view.go(motion, trace);
                }
                (false, None)
            }
            (CodeTask::Placing(placing), _) => {
                placing.apply(command, trace);
                (placing.is_complete(trace), None)
            }
            (CodeTask::Scan(scan), _) => {
                let reply = scan.apply(command, trace);
                (scan.steps.is_none(), reply)
            }
        };
        if solved { Outcome::Solved } else { reply.map_or(Outcome::Open, Outcome::Wrong) }
    }

    fn solution(&self, trace: &Trace) -> Option<String> {
        match self {
            CodeTask::Placing(_) => Placing::solution(trace),
            CodeTask::Scan(_) => Some(format!("press . {} times", trace.scan.as_ref()?.steps().len() + 1)),
            CodeTask::Finding(_, opcode) | CodeTask::Reading(_, opcode) => {
                let mut insts = (0..trace.positions()).filter_map(|at| trace.inst(InstIndex::new(at)));
                insts.find(|inst| has_opcode(inst, opcode)).map(|inst| format!("`{}`", inst.opcode.name))
            }
        }
    }
}

impl Attempt {
    pub fn new(lesson: &Lesson, exercise: &Exercise, worker: &Worker) -> Result<Self> {
        Ok(Attempt { activity: Setup { lesson, exercise, worker }.activity()?, solved: false })
    }

    /// Sets the exercise up on this thread, and fails if it has no solution.
    pub fn check(lesson: &Lesson, exercise: &Exercise) -> Result<()> {
        let worker = Worker::default();
        let attempt = Attempt::new(lesson, exercise, &worker)?;
        if let Activity::Code(code) = &attempt.activity {
            while code.0.trace(false).is_none() && worker.run_one() {}
            code.0.trace(false).and_then(|trace| trace.as_ref().err()).cloned().map_or(Ok(()), Err)?;
        }
        let unsolvable =
            Diagnostic::error("nothing solves this exercise").help("see that its goal can be reached");
        attempt.solution().map(|_| ()).ok_or(unsolvable)
    }

    /// What solves it from the start. `None` if nothing does, or while its code is being prepared.
    pub fn solution(&self) -> Option<String> {
        match &self.activity {
            Activity::Choosing(choosing) => choosing.solution(),
            Activity::Counting(counting) => counting.solution(),
            Activity::Statements(statements) => statements.solution(),
            Activity::Variants(variants) => variants.solution(),
            Activity::Signature(signature) => signature.solution(),
            Activity::Code(code) => code.1.solution(code.0.trace(false)?.as_ref().ok()?),
        }
    }

    pub fn scopes(&self) -> Vec<Scope> {
        match &self.activity {
            Activity::Statements(statements) if statements.is_for_moving() => vec![Scope::Reordering],
            Activity::Choosing(_) | Activity::Statements(_) => vec![Scope::Choosing],
            Activity::Counting(_) => vec![Scope::Counting],
            Activity::Variants(_) => vec![Scope::Variants],
            Activity::Signature(_) => vec![Scope::Arguments, Scope::Editing],
            Activity::Code(code) => match code.1 {
                CodeTask::Placing(_) => vec![Scope::Placing],
                CodeTask::Scan(_) => vec![Scope::Scan, Scope::Registers],
                CodeTask::Finding(..) => vec![Scope::Choosing, Scope::LiveValues],
                CodeTask::Reading(..) => vec![Scope::Choosing],
            },
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(&self.activity, Activity::Code(code) if matches!(&code.1, CodeTask::Scan(scan) if scan.playing))
    }

    pub fn tick(&mut self) {
        if let Activity::Code(code) = &mut self.activity
            && let (subject, CodeTask::Scan(scan)) = &mut **code
            && let Some(Ok(trace)) = subject.trace(false)
        {
            scan.tick(trace);
            self.solved |= scan.steps.is_none();
        }
    }

    /// Gives a reply if the command changed nothing, or was a wrong answer.
    pub fn apply(&mut self, command: Command) -> Option<String> {
        let outcome = match &mut self.activity {
            Activity::Choosing(choosing) => choosing.apply(command),
            Activity::Counting(counting) => counting.apply(command),
            Activity::Statements(statements) => statements.apply(command),
            Activity::Variants(variants) => variants.apply(command),
            Activity::Signature(signature) => signature.apply(command),
            Activity::Code(code) => {
                let (subject, task) = &mut **code;
                task.apply(command, subject.trace(false)?.as_ref().ok()?)
            }
        };
        self.solved |= matches!(outcome, Outcome::Solved);
        if let Outcome::Wrong(reply) = outcome { Some(reply) } else { None }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (subject, task) = match &self.activity {
            Activity::Choosing(choosing) => return choosing.draw(canvas, area),
            Activity::Counting(counting) => return counting.draw(canvas, area),
            Activity::Statements(statements) => return statements.draw(canvas, area),
            Activity::Variants(variants) => return variants.draw(canvas, area),
            Activity::Signature(signature) => return signature.draw(canvas, area),
            Activity::Code(code) => &**code,
        };
        let Some(trace) = canvas.result(area, &subject.kernel.name, subject.trace(false)) else { return };
        match task {
            CodeTask::Placing(placing) => placing.draw(canvas, area, subject, trace),
            CodeTask::Scan(scan) => scan.draw(canvas, area, subject, trace),
            CodeTask::Finding(view, _) => view.draw_code(canvas, area, trace),
            CodeTask::Reading(view, _) => view.draw(canvas, area, trace, None),
        }
    }
}
