//! `wavefit [PATH…]` and `wavefit learn`: the TUI, or text where there is no terminal.

use std::io::{IsTerminal, stdout};
use std::process::ExitCode;

use super::report;
use crate::compile::Options;
use crate::load::Wanted;
use crate::source::{Result, printable};
use crate::tui::{self, App, Origin};

#[derive(clap::Args)]
#[command(after_help = format!("Lessons:\n{}\nExample:\n  wavefit learn tuples", tui::lesson_titles()))]
pub struct Learn {
    /// A lesson's number or name
    lesson: Option<String>,
}

fn show(mut app: App) -> Result<ExitCode> {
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
            show(app)
        }
        Err(why) if opened.problems.contains(&why) => Ok(super::status(&opened.problems)),
        Err(why) => Err(why),
    }
}

pub fn learn(args: &Learn) -> Result<ExitCode> {
    let lesson = args.lesson.as_deref().map(tui::find_lesson).transpose()?;
    if !stdout().is_terminal() {
        super::print(&lesson.map_or_else(tui::lesson_titles, tui::lesson_text))?;
        return Ok(ExitCode::SUCCESS);
    }
    let options = Options::default();
    let opened = Origin::Examples.open(&options, &|_, _| {});
    let mut app = App::new(Origin::Examples, options, &opened)?;
    app.start_lesson(lesson.unwrap_or(0));
    show(app)
}
