//! The course at 80x24. Each exercise is given a wrong answer, and then the worked answer that its screen shows.

use std::path::Path;

use insta::assert_snapshot;

use super::{Headless, open};
use crate::tui::{Course, Progress};

fn start(course: Course, progress: Progress, lesson: Option<&str>) -> Headless {
    let mut tui = open(&["tests/inputs/kernels.s"]);
    let lesson = lesson.map(|name| course.find(name).unwrap());
    tui.app.keep_progress(progress);
    tui.app.start_course(course, lesson);
    tui.settle();
    tui
}

fn lesson(name: &str) -> Headless {
    start(Course::built_in(), Progress::default(), Some(name))
}

fn first_number(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok()).unwrap()
}

impl Headless {
    fn repeat(&mut self, keys: &str, times: usize) -> &mut Self {
        self.press(&format!("{keys} ").repeat(times))
    }

    /// Moves the cursor down from the top, to the first row that has `word`.
    #[track_caller]
    fn select(&mut self, word: &str) -> &mut Self {
        self.press("Home");
        for _ in 0..300 {
            let text = self.text();
            let mut marked =
                text.lines().flat_map(|line| line.split("││").flat_map(|panel| panel.split("┃│")));
            if marked.any(|row| row.contains('▸') && row.split([' ', '▸']).any(|part| part == word)) {
                return self;
            }
            self.press("Down");
        }
        panic!("no row has `{word}` in\n{}", self.text())
    }

    /// The result that ends the worked answer.
    fn worked_answer(&mut self) -> String {
        let text = self.press("i").shows("→").press("a").text();
        let panel = text.split_once("= Answer:").unwrap_or_else(|| panic!("no answer in\n{text}")).1;
        let words = panel.split('╰').next().unwrap().replace('│', " ");
        println!("{text}");
        self.press("a");
        words.split_whitespace().collect::<Vec<_>>().join(" ").trim_end_matches('.').to_owned()
    }

    #[track_caller]
    fn refused(&mut self, keys: &str, reply: &str) -> &mut Self {
        self.press(keys).shows(reply).lacks("Solved:")
    }

    /// Brings the rows into this order, from the top.
    fn arrange(&mut self, rows: &str) {
        for row in rows.rsplit(", ") {
            self.select(row).repeat("K", 8);
        }
    }

    /// Gives a wrong answer, and then carries out the right one.
    fn solve(&mut self, answer: &str) {
        let (first_word, rest) = answer.split_once(' ').unwrap_or((answer, ""));
        match first_word {
            "A" | "B" | "C" | "D" => {
                let next = if self.has("Version A") { "Right" } else { "Down" };
                let index = usize::from(answer.as_bytes()[0] - b'A');
                (0..index).for_each(|_| _ = self.refused("Enter", "✗").press(next));
                assert!(index > 0, "the first option is never the right one");
                self.press("Enter");
            }
            "line" => {
                _ = self
                    .refused("Enter", "It gets higher")
                    .repeat("Down", first_number(rest) - 1)
                    .press("Enter");
            }
            "lines" => {
                self.refused("End K", "so it stays after");
                for (place, line) in rest.split(", ").enumerate() {
                    let text = self.text();
                    let mut rows = text.lines().skip_while(|row| !row.contains("Live ranges")).skip(2);
                    let now = rows.position(|row| first_number(row) == first_number(line)).unwrap();
                    self.press("Home").repeat("Down", now);
                    self.repeat("K", now - place);
                }
            }
            "drop" => {
                self.select("kernarg_segment_ptr").refused("Space", "cannot be dropped");
                rest.split(", ").for_each(|input| _ = self.select(input).press("Space"));
            }
            "the" => self.refused("Space", "Exercise").press("u").arrange(rest.trim_start_matches("order ")),
            "press" => _ = self.repeat(".", first_number(rest) - 1).lacks("Solved:").press("."),
            _ if rest.starts_with("in ") => {
                self.refused("f Enter", "✗ Not").press("f");
                for place in answer.split(", ") {
                    let register = place.split_once(" in ").unwrap().1;
                    match register {
                        "vcc" => self.press("End Up"),
                        _ => self.press("Home").repeat("Down", first_number(register)),
                    };
                    self.press("Enter").lacks("✗ Not");
                }
            }
            opcode if rest.is_empty() => {
                _ = self.refused("Enter", "No, that is").select(opcode).press("Enter");
            }
            number => {
                let above = first_number(number);
                self.repeat("H", 4).repeat("L", above / 8).repeat("Right", above % 8);
                self.refused("Enter", "is too many")
                    .refused("Left Left Enter", "but so does more")
                    .press("Right Enter");
            }
        }
    }

    /// Reads and solves what is left of the course. Gives the number of exercises.
    /// With `--nocapture` it prints every page and answer, for proofreading.
    fn finish_course(&mut self) -> usize {
        for count in 1.. {
            if self.has("underlined terms") {
                println!("{}", self.text());
                self.lacks("↑↓ more").lacks("[[").press("Enter");
            }
            let answer = self.worked_answer();
            self.solve(&answer);
            if self.shows("Solved:").press("x").has("the last exercise of the course") {
                return count;
            }
        }
        unreachable!()
    }
}

#[test]
fn every_exercise_refuses_a_wrong_answer_and_is_solved_by_its_worked_answer() {
    let mut tui = start(Course::built_in(), Progress::default(), None);
    assert_eq!(tui.finish_course(), 37);
    assert_snapshot!("contents", tui.text());
}

#[test]
fn a_teachers_lessons_run_as_ours_do() {
    let course = Course::read(Path::new("tests/inputs/lessons-1")).unwrap();
    assert_eq!(start(course, Progress::default(), None).shows("Lesson 1 of 1 · Steps").finish_course(), 2);
}

#[test]
fn one_register_past_a_step_is_shown_to_cost_a_wave() {
    let mut tui = lesson("occupancy");
    assert_snapshot!("page", tui.text());
    assert_snapshot!("glossary", tui.press("g").text());
    assert_snapshot!("counting", tui.press("Esc Enter").repeat("L", 12).press("Enter Right").text());
    assert_snapshot!("choosing", tui.press("x Enter Enter i").text());
}

#[test]
fn x_passes_over_no_page_and_no_exercise_in_either_direction() {
    let screens = ["Lesson 1 of", "Exercise 1 of 3", "Lesson 1 of", "Exercise 2 of 3", "Exercise 3 of 3"];
    let mut tui = lesson("occupancy");
    screens.iter().for_each(|screen| _ = tui.shows(screen).press("x"));
    tui.shows("Lesson 2 of");
    screens.iter().rev().for_each(|screen| _ = tui.press("X").shows(screen));
}

#[test]
fn source_stands_beside_live_ranges_and_machine_code() {
    let mut tui = lesson("liveness");
    assert_snapshot!("statements", tui.press("Enter").repeat("Down", 4).press("Enter").text());
    assert_snapshot!("side_by_side", tui.press("x Enter").repeat("Down", 4).text());
    assert_snapshot!("variants", lesson("tuning").press("x x Left Down Down").text());
}

#[test]
fn the_rules_say_why_a_place_is_refused() {
    let mut tui = lesson("tuples");
    tui.press("x x x Enter Enter")
        .refused("Enter", "taken")
        .refused("Down Enter", "must start at an even register");
    assert_snapshot!("placing", tui.text());
    lesson("hidden").press("Enter").shows("It is at byte 40, but is loaded from byte 36.");
}

#[test]
fn only_a_wasteful_packing_is_asked_to_be_tried_again() {
    let mut tui = lesson("tuples");
    tui.press("Enter Enter Enter Down Enter Down Down Down Enter Down Down Down Down Enter");
    tui.shows("You used 11 VGPRs").shows("Can you do with 10?");
    tui.press("u Up Enter").shows("You used 10 VGPRs").lacks("try again");
}

#[test]
fn progress_is_kept_and_no_state_of_its_file_stops_a_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    let resume = |path: &Path| start(Course::built_in(), Progress::at(path.to_owned()), None);
    let solve_first = |path: &Path| {
        _ = resume(path).shows("Lesson 1 of").press("Enter").repeat("L", 12).press("Enter").shows("Solved:");
    };

    std::fs::copy("tests/inputs/progress-1.json", &path).unwrap();
    resume(&path).shows("Lesson 2 of").shows("exercise 2 of 2");
    for damaged in [&b"{\"format\": 1, \"solved\": {\"wavef"[..], b"\xff\0", b"[]", b""] {
        std::fs::write(&path, damaged).unwrap();
        solve_first(&path);
        resume(&path).shows("exercise 2 of 3");
    }
    let later = r#"{"format": 2, "more": []}"#;
    std::fs::write(&path, later).unwrap();
    for unwritable in [&path, &path.join("under/a/file"), folder.path()] {
        solve_first(unwritable);
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), later);
}
