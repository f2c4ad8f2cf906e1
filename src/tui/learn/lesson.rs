//! A lesson as it is written. Teachers keep such files, so every later release must read them; docs/lessons.md
//! describes the format.

use serde::Deserialize;
use toml::Spanned;

use crate::source::Source;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(default, rename = "format")]
    _format: u32,
    pub title: String,
    /// The page before the first exercise.
    pub text: Spanned<String>,
    /// The file of IR or assembly that holds the exercises' functions.
    #[serde(rename = "code")]
    pub code_path: Option<Spanned<String>>,
    /// The file that the assembly's `.loc` lines point into.
    #[serde(rename = "source")]
    pub source_path: Option<Spanned<String>>,
    #[serde(rename = "exercise")]
    pub exercises: Spanned<Vec<Spanned<Exercise>>>,

    /// The file's name, without its number.
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub code: Option<Source>,
    #[serde(skip)]
    pub source: Option<Source>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// A page to read first.
    pub text: Option<Spanned<String>>,
    pub function: Option<String>,
    pub mcpu: Option<String>,
    pub wave_size: Option<u32>,
    pub llvm: Option<u32>,
    pub goal: Goal,
    /// Lines of C, for [`Goal::Peak`] and [`Goal::LowerPeak`].
    pub statements: Option<String>,
    #[serde(default)]
    pub options: Vec<Choice>,
    /// Shows how the IR pass and selection once counted.
    #[serde(default)]
    pub two_counts: bool,
    pub task: String,
    pub hint: String,
    /// The working. The result that follows it is the engine's.
    pub answer: String,
    pub solved: String,
}

/// One of the options of [`Goal::Choice`] or [`Goal::Variant`].
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: String,
    /// Why it is wrong.
    pub reply: Option<String>,
    #[serde(default)]
    pub right: bool,
    pub function: Option<String>,
}

/// What solves an exercise. But for a choice, no answer is stored: the engine judges.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    /// The option that is marked right.
    Choice,
    /// An option whose function runs this many waves with no scratch.
    Variant {
        waves: u32,
    },
    /// The cursor is on a statement after which the most registers are live.
    Peak,
    /// The statements are in an order whose peak is at most this.
    LowerPeak(u32),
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
        #[serde(default)]
        agprs: u8,
        /// With this, only whole workgroups count.
        workgroup_size: Option<u32>,
    },
    MostLds {
        workgroups: u32,
        workgroup_size: u32,
    },
    LongestVector {
        of: String,
        registers: u8,
    },
}

impl Lesson {
    pub fn exercise_count(&self) -> usize {
        self.exercises.get_ref().len()
    }

    pub fn exercise(&self, index: usize) -> &Exercise {
        self.exercises.get_ref()[index].get_ref()
    }

    /// The pages up to and with that of exercise `last`.
    pub fn pages(&self, last: usize) -> impl Iterator<Item = &Spanned<String>> {
        let exercises = self.exercises.get_ref().iter().take(last.saturating_add(1));
        [&self.text].into_iter().chain(exercises.filter_map(|exercise| exercise.get_ref().text.as_ref()))
    }

    /// The text to read for an exercise: its own page, or else the last before it.
    pub fn page(&self, exercise: usize) -> String {
        let pages: Vec<&str> = self.pages(exercise).map(|page| page.get_ref().trim_matches('\n')).collect();
        let is_first_page = self.pages(0).count() == pages.len();
        if is_first_page { pages.join("\n\n") } else { pages.last().copied().unwrap_or_default().to_owned() }
    }
}
