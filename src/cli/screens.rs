//! `wavefit [PATH…]` and `wavefit learn`: the TUI, or text where there is no terminal.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use super::report;
use crate::compile::Options;
use crate::load::Wanted;
use crate::source::{Result, printable};
use crate::tui::{self, App, Course, Origin, Progress};

#[derive(clap::Args)]
#[command(after_help = format!(
    "Lessons:\n{}\nExamples:\n  wavefit learn\n  wavefit learn tuples\n  wavefit learn ./my-lessons 2",
    Course::built_in().titles()
))]
pub struct Learn {
    /// A lesson's number or name, or a folder of your own lessons [default: where you left off]
    #[arg(value_name = "LESSON|FOLDER")]
    first: Option<PathBuf>,
    /// A lesson in that folder
    lesson: Option<String>,
}

fn show(mut app: App) -> Result<ExitCode> {
    super::output::clean_up_on_signals();
    tui::show(&mut app)?;
    if let Some(signature) = app.edited_signature() {
        super::print(&format!("{}\n", printable(&signature)))?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn open(args: &report::Args) -> Result<ExitCode> {
    let (origin, options) = (Origin::new(&args.paths), args.shared.options_for_many_targets()?);
    let opened = super::progress::during("reading", |progress| origin.open(&options, progress));
    super::show_distinct(&opened.problems);
    if args.wants_data() || !stdout().is_terminal() {
        return report::of(opened, args, Wanted::Both);
    }
    match App::new(origin, options, &opened) {
        Ok(mut app) => {
            app.arrange(args.filter.as_deref(), args.sort);
            app.keep_progress(Progress::of_user());
            show(app)
        }
        Err(why) if opened.problems.contains(&why) => Ok(super::status(&opened.problems)),
        Err(why) => Err(why),
    }
}

pub fn learn(args: &Learn) -> Result<ExitCode> {
    let ours = Course::built_in();
    let (course, wanted) = match (&args.first, &args.lesson) {
        (Some(folder), Some(lesson)) => (Course::read(folder)?, Some(lesson.into())),
        // One of our lessons wins over a folder of its name, which `./NAME` still reaches.
        (Some(folder), None) if folder.is_dir() && ours.find(&folder.to_string_lossy()).is_err() => {
            (Course::read(folder)?, None)
        }
        (lesson, _) => (ours, lesson.as_ref().map(|lesson| lesson.to_string_lossy())),
    };
    let lesson = wanted.map(|wanted| course.find(&wanted)).transpose()?;
    if !stdout().is_terminal() {
        super::print(&lesson.map_or_else(|| course.titles(), |lesson| course.text(lesson)))?;
        return Ok(ExitCode::SUCCESS);
    }
    let options = Options::default();
    let opened = Origin::Examples.open(&options, &|_, _| {});
    let mut app = App::new(Origin::Examples, options, &opened)?;
    app.keep_progress(Progress::of_user());
    app.start_course(course, lesson);
    show(app)
}
