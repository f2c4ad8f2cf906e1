//! The lessons in their order: ours from `assets/lessons`, or a teacher's from a folder.

use std::path::Path;

use toml::Spanned;

use super::attempt::Attempt;
use super::lesson::Lesson;
use super::{glossary, page};
use crate::source::{Diagnostic, Result, Source, Span, printable, read_toml};

pub struct Course {
    /// What progress is kept under.
    pub(super) id: String,
    /// There is at least one, and each has an exercise.
    pub(super) lessons: Vec<Lesson>,
}

macro_rules! files {
    ($($name:literal)+) => {
        &[$(($name, include_str!(concat!("../../../assets/lessons/", $name)))),+]
    };
}

const OURS: &[(&str, &str)] = files! {
    "01-occupancy.toml" "02-liveness.toml" "03-scalar.toml" "04-tuples.toml" "05-scan.toml" "06-spilling.toml"
    "07-entry.toml" "08-preloading.toml" "09-lds.toml" "10-wave32.toml" "11-agprs.toml" "12-peak.toml"
    "13-tuning.toml" "14-pointers.toml" "15-uniform.toml" "16-gws.toml" "17-hidden.toml"
    "entry.ll" "hidden.ll" "pointers.ll" "preloading.ll" "scan.ll" "tuples.ll" "uniform.ll"
    "hip/first.hip" "hip/first.s" "hip/tuning.hip" "hip/tuning.s"
};

const HELP: &str = "docs/lessons.md describes the format";

impl Course {
    /// The course that comes with wavefit.
    pub fn built_in() -> Self {
        let read = |name: &str| {
            let (_, text) = OURS.iter().find(|(known, _)| *known == name).ok_or(Diagnostic::error(name))?;
            Ok(Source::new(name, text))
        };
        let names = OURS.iter().map(|(name, _)| *name).filter(|name| name.ends_with(".toml"));
        let lessons = names.map(|name| read_lesson(name, &read(name)?, read)).collect::<Result<_>>();
        Course { id: "wavefit".into(), lessons: lessons.expect("a test checks our own lessons") }
    }

    /// Each `.toml` file in `folder`, by the number that its name starts with. Every exercise is tried.
    pub fn read(folder: &Path) -> Result<Self> {
        let unlistable = |error| Diagnostic::error(format!("cannot list {}: {error}", folder.display()));
        let entries = folder.read_dir().map_err(unlistable)?.filter_map(std::io::Result::ok);
        let mut names: Vec<String> =
            entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
        names.retain(|name| name.ends_with(".toml") && !name.starts_with('.'));
        names.sort_by_cached_key(|name| {
            (split_number(name).0.parse::<u64>().unwrap_or(u64::MAX), name.clone())
        });
        if names.is_empty() {
            return Err(Diagnostic::error(format!(
                "{} has no lesson, which is a .toml file",
                folder.display()
            ))
            .help(HELP));
        }
        let read = |name: &str| Source::read(&folder.join(name));
        let mut lessons: Vec<Lesson> = Vec::new();
        for name in &names {
            let file = read(name)?;
            let mut lesson = read_lesson(name, &file, read)?;
            check(&lesson, &file)?;
            // Progress is kept by name.
            if lessons.iter().any(|earlier| earlier.name == lesson.name) {
                lesson.name = name.trim_end_matches(".toml").to_owned();
            }
            lessons.push(lesson);
        }
        Ok(Course { id: folder.canonicalize().map_err(unlistable)?.display().to_string(), lessons })
    }

    /// A line for each lesson: its number, its name and its title.
    pub fn titles(&self) -> String {
        let line = |(number, lesson): (usize, &Lesson)| {
            format!("{number:2}  {:11} {}\n", printable(&lesson.name), printable(&lesson.title))
        };
        (1..).zip(&self.lessons).map(line).collect()
    }

    /// A lesson's title and pages, for where there is no terminal.
    pub fn text(&self, lesson: usize) -> String {
        let Some(lesson) = self.lessons.get(lesson) else { return String::new() };
        let pages = lesson.pages(usize::MAX).map(|text| page::plain(text.get_ref().trim_matches('\n')));
        pages.fold(format!("{}\n", printable(&lesson.title)), |text, page| format!("{text}\n{page}"))
    }

    /// The index of the lesson with this number or name.
    pub fn find(&self, wanted: &str) -> Result<usize> {
        let by_number = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || self.lessons.iter().position(|lesson| lesson.name.eq_ignore_ascii_case(wanted));
        by_number.filter(|&index| index < self.lessons.len()).or_else(by_name).ok_or_else(|| {
            Diagnostic::error(format!("there is no lesson `{wanted}`"))
                .help(format!("the lessons are\n{}", self.titles()))
        })
    }
}

/// `01-waves.toml` is `01` and `waves`.
fn split_number(file_name: &str) -> (&str, &str) {
    let stem = file_name.trim_end_matches(".toml");
    let (number, rest) = stem.split_at(stem.find(|c: char| !c.is_ascii_digit()).unwrap_or(stem.len()));
    (number, rest.strip_prefix(['-', '_']).filter(|_| !number.is_empty()).unwrap_or(stem))
}

fn read_lesson(file_name: &str, file: &Source, read: impl Fn(&str) -> Result<Source>) -> Result<Lesson> {
    let mut lesson: Lesson = read_toml(file, "lesson", HELP)?;
    let named = |path: &Option<Spanned<String>>| {
        path.as_ref()
            .map(|path| read(path.get_ref()).map_err(|why| why.at(file, path.span().into())))
            .transpose()
    };
    (lesson.code, lesson.source) = (named(&lesson.code_path)?, named(&lesson.source_path)?);
    lesson.name = split_number(file_name).1.to_owned();
    if lesson.exercise_count() == 0 {
        return Err(Diagnostic::error("a lesson needs an exercise")
            .at(file, lesson.exercises.span().into())
            .help(HELP));
    }
    Ok(lesson)
}

/// Finds what a learner would otherwise find: a term that leads nowhere, an exercise that cannot be solved.
fn check(lesson: &Lesson, file: &Source) -> Result<()> {
    for text in lesson.pages(usize::MAX) {
        if let Some(term) =
            page::terms(text.get_ref()).into_iter().find(|term| glossary::look_up(term).is_none())
        {
            let written = &file.text[text.span()];
            let place = ["[[", "|"].iter().find_map(|before| written.find(&format!("{before}{term}]]")));
            let start = text.span().start + place.unwrap_or(0);
            return Err(Diagnostic::error(format!("`{term}` is not in the glossary"))
                .at(file, Span::from(start..start + term.len()))
                .help("docs/glossary.md lists the terms; write [[shown words|term]] to show other words"));
        }
    }
    for exercise in lesson.exercises.get_ref() {
        // An error in the code has its own place, which says more.
        Attempt::check(lesson, exercise.get_ref()).map_err(|why| why.or_at(file, exercise.span().into()))?;
    }
    Ok(())
}
