//! `wavefit learn FOLDER`, with no terminal: it checks the lessons, and lists them.

use crate::support::{Folder, sample, sample_text, stderr, stdout, wavefit};

fn example() -> String {
    let page = sample_text("docs/lessons.md");
    page.split_once("```toml\n").unwrap().1.split_once("```").unwrap().0.to_owned()
}

#[test]
fn our_own_lessons_are_a_folder_like_any_other() {
    assert_eq!(stdout(&mut wavefit(&["learn", "assets/lessons"]), 0), stdout(&mut wavefit(&["learn"]), 0));
}

#[test]
fn lessons_are_ordered_by_number_and_read_as_people_save_them() {
    let from_windows = format!("\u{feff}{}", example().replace('\n', "\r\n"));
    let loud = example().replace("Steps of", "\\u001b[2J");
    let folder = Folder::with(&[("tuples/10-größe.toml", &from_windows), ("tuples/9_loud.toml", &loud)]);
    let listed = stdout(&mut folder.wavefit(&["learn", "./tuples"]), 0);
    assert_eq!(listed, " 1  loud        �[2J occupancy\n 2  größe       Steps of occupancy\n");
    assert!(
        stdout(&mut folder.wavefit(&["learn", "tuples", "größe"]), 0).contains("A SIMD shares its registers")
    );
    assert!(stdout(&mut folder.wavefit(&["learn", "tuples"]), 0).starts_with("Tuples and their holes"));
    assert!(stderr(&mut folder.wavefit(&["learn", "."]), 2).contains("has no lesson"));
}

#[test]
fn a_mistake_in_a_lesson_names_its_line() {
    let goal = "goal = { most_vgprs = { waves = 6 } }";
    let mistakes = [
        ("hint = \"Start", "hnit = \"Start", "a.toml:12", "unknown field `hnit`"),
        ("hint = \"Start from 512 / 6.\"", "", "a.toml:8", "missing field `hint`"),
        ("[[granules]]", "[[granola]]", "a.toml:3", "`granola` is not in the glossary"),
        ("waves = 6", "waves = 60", "a.toml:8", "nothing solves this exercise"),
        ("waves = 6", "waves = 6, workgroup_size = 0", "a.toml:8", "1 to 1024 threads"),
        ("gfx90a", "sm_90", "a.toml:8", "unknown processor"),
        (", right = true", "", "a.toml:16", "nothing solves this exercise"),
        (goal, "goal = 'win'", "a.toml:10", "unknown variant `win`"),
        (goal, "goal = 'place'", "a.toml:8", "needs a `function`"),
        (goal, "goal = 'peak'", "a.toml:8", "needs `statements`"),
        (goal, "goal = 'peak'\nstatements = '''\nint a = 1;\na += 2;'''", "a.toml:8", "changes a variable"),
        (goal, "goal = 'place'\nfunction = 'nobody'", "a.toml:8", "has no function `nobody`"),
        (goal, "goal = { find = 'V_NOP' }\nfunction = 'triples'", "a.toml:8", "nothing solves"),
        (
            goal,
            "goal = { longest_vector = { of = '{}', registers = 4 } }",
            "a.toml:8",
            "cannot have elements",
        ),
        ("'k.ll'", "'gone.ll'", "a.toml:7", "cannot read"),
    ];
    let (lesson, ir) =
        (example().replacen("\"\"\"\n\n", "\"\"\"\ncode = 'k.ll'\n", 1), sample("assets/lessons/tuples.ll"));
    for (right, wrong, place, words) in mistakes {
        let folder = Folder::with(&[("a.toml", &lesson.replacen(right, wrong, 1)), ("k.ll", &ir)]);
        let error = stderr(&mut folder.wavefit(&["learn", "."]), 2);
        assert!(error.contains(&format!("{place}:")) && error.contains(words), "{wrong}: {error}");
    }
    let placing = lesson.replacen(goal, "goal = 'place'\nfunction = 'k'", 1);
    let folder = Folder::with(&[("a.toml", &placing), ("k.ll", &"\ndefine amdgpu_kernel void @k(i32")]);
    assert!(stderr(&mut folder.wavefit(&["learn", "."]), 2).contains("k.ll:2:"));
}
