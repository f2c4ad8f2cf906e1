//! Which exercises have been solved, kept in the user's state folder.
//!
//! It is a convenience, so nothing here is an error: a file that cannot be read is no progress, and one that
//! cannot be written leaves the progress of this run in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::source::{Source, write_whole};

const FORMAT: u32 = 1;

/// The exercises' numbers from 1, by course and by the lesson's name.
type Solved = BTreeMap<String, BTreeMap<String, BTreeSet<usize>>>;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(default)]
    solved: Solved,
}

/// By default it is kept nowhere.
#[derive(Default)]
pub struct Progress {
    path: Option<PathBuf>,
    solved: Solved,
}

impl Progress {
    /// That of this user.
    pub fn of_user() -> Self {
        let folder = dirs::state_dir().or_else(dirs::data_local_dir);
        folder.map(|folder| Progress::at(folder.join("wavefit/progress.json"))).unwrap_or_default()
    }

    pub fn at(path: PathBuf) -> Self {
        let mut progress = Progress { path: Some(path), solved: Solved::new() };
        progress.take_in_file();
        progress
    }

    fn take_in_file(&mut self) {
        let Some(path) = self.path.as_ref().filter(|path| path.exists()) else { return };
        let text = path.is_file().then(|| Source::read(path).ok()).flatten().map(|source| source.text);
        let json = text.as_ref().and_then(|text| serde_json::from_str::<serde_json::Value>(text).ok());
        let is_of_later_release =
            json.as_ref().and_then(|json| json["format"].as_u64()) > Some(FORMAT.into());
        if text.is_none() || is_of_later_release {
            return self.path = None;
        }
        let file = json.and_then(|json| File::deserialize(json).ok());
        for (course, lessons) in file.map(|file| file.solved).unwrap_or_default() {
            let known = self.solved.entry(course).or_default();
            lessons
                .into_iter()
                .for_each(|(lesson, numbers)| known.entry(lesson).or_default().extend(numbers));
        }
    }

    pub(super) fn has(&self, course: &str, lesson: &str, exercise: usize) -> bool {
        let numbers = self.solved.get(course).and_then(|lessons| lessons.get(lesson));
        numbers.is_some_and(|numbers| numbers.contains(&(exercise + 1)))
    }

    pub(super) fn add(&mut self, course: &str, lesson: &str, exercise: usize) {
        if !self
            .solved
            .entry(course.into())
            .or_default()
            .entry(lesson.into())
            .or_default()
            .insert(exercise + 1)
        {
            return;
        }
        // Another window may have solved something meanwhile.
        self.take_in_file();
        let json = serde_json::to_string_pretty(&File { format: FORMAT, solved: self.solved.clone() });
        if let (Some(path), Ok(json)) = (&self.path, json) {
            let _ = path.parent().map(std::fs::create_dir_all);
            let _ = write_whole(path, (json + "\n").as_bytes());
        }
    }
}
