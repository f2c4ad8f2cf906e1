//! The lessons, as they are written in `assets/lessons`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::source::{Diagnostic, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(skip)]
    pub name: &'static str,
    /// The IR of its functions.
    #[serde(skip)]
    pub ir: &'static str,
    pub title: String,
    text: String,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    pub function: String,
    pub mcpu: Option<String>,
    pub llvm: Option<u32>,
    pub goal: Goal,
    /// Shows how the IR pass and selection once counted.
    #[serde(default)]
    pub two_counts: bool,
    pub task: String,
    pub solved: String,
}

/// What solves an exercise. No answer is stored: the engine judges.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// At most this many user SGPRs.
    UserSgprs(u32),
    /// Every argument that is read is preloaded.
    AllPreloaded,
    /// Every value has a register.
    Place,
    /// The cursor is on an instruction with this opcode.
    Find(String),
    /// The scan has been followed to its end.
    LastStep,
    MostVgprs {
        waves: u32,
        agprs: u32,
    },
    LongestVector {
        of: String,
        registers: u32,
    },
}

macro_rules! lessons {
    ($($name:literal),+) => {
        [$((
            $name,
            include_str!(concat!("../../../assets/lessons/", $name, ".toml")),
            include_str!(concat!("../../../assets/lessons/", $name, ".ll")),
        )),+]
    };
}

pub static LESSONS: LazyLock<[Lesson; 8]> = LazyLock::new(|| {
    let files =
        lessons!["entry", "preloading", "hidden", "tuples", "uniform", "pointers", "occupancy", "scan"];
    files.map(|(name, toml, ir)| Lesson {
        name,
        ir,
        ..toml::from_str(toml).expect("the lessons are well formed")
    })
});

impl Lesson {
    pub fn paragraphs(&self) -> impl Iterator<Item = String> {
        self.text.trim().split("\n\n").map(|paragraph| paragraph.replace('\n', " "))
    }

    /// The definition of one of its functions.
    pub fn definition(&self, function: &str) -> impl Iterator<Item = &'static str> {
        let name = format!("@{function}(");
        let lines =
            self.ir.lines().skip_while(move |line| !(line.starts_with("define") && line.contains(&name)));
        lines.take_while(|line| *line != "}").chain(["}"])
    }
}

/// A line for each lesson: its number, its name and its title.
pub fn lesson_titles() -> String {
    (1..)
        .zip(LESSONS.iter())
        .map(|(number, lesson)| format!("{number}  {:11} {}\n", lesson.name, lesson.title))
        .collect()
}

/// A lesson's title and text, for where there is no terminal.
pub fn lesson_text(lesson: usize) -> String {
    LESSONS
        .get(lesson)
        .map_or(String::new(), |lesson| format!("{}\n\n{}\n", lesson.title, lesson.text.trim()))
}

/// The index of the lesson with this number or name.
pub fn find_lesson(wanted: &str) -> Result<usize> {
    let answers =
        |&index: &usize| wanted.parse() == Ok(index + 1) || LESSONS[index].name.eq_ignore_ascii_case(wanted);
    (0..LESSONS.len()).find(answers).ok_or_else(|| {
        Diagnostic::error(format!("there is no lesson `{wanted}`"))
            .help(format!("the lessons are\n{}", lesson_titles()))
    })
}
