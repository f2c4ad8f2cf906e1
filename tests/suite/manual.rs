//! The README and the manual stay true.

use std::path::{Path, PathBuf};

use crate::support::wavefit;

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([root.join("README.md")]);
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// A line of `…` in `sample` stands for any lines.
fn matches(sample: &[&str], output: &[&str]) -> bool {
    match sample {
        [] => output.is_empty(),
        ["…", rest @ ..] => (0..=output.len()).any(|skipped| matches(rest, &output[skipped..])),
        [line, rest @ ..] => output.first() == Some(line) && matches(rest, &output[1..]),
    }
}

#[test]
fn sample_output_is_what_the_commands_print() {
    let mut commands = 0;
    for (path, text) in pages() {
        let sessions = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for step in sessions.flat_map(|session| session.split("\n$ wavefit ").skip(1)) {
            let lines: Vec<_> = step.lines().collect();
            let output = wavefit(&Vec::from_iter(lines[0].split(' '))).output().unwrap();
            let output = String::from_utf8(output.stdout).unwrap();
            let is_true = matches(&lines[1..], &Vec::from_iter(output.lines()));
            assert!(is_true, "{}: `wavefit {}` prints\n{output}", path.display(), lines[0]);
            commands += 1;
        }
    }
    assert!(commands >= 6, "only {commands} commands were found");
}

#[test]
fn links_lead_to_a_file_and_a_heading() {
    let anchor = |heading: &str| heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    for (path, text) in pages() {
        for link in text.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let target =
                std::fs::read_to_string(file).unwrap_or_else(|_| panic!("{}: {link}", path.display()));
            let mut headings = target.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(heading.is_empty() || headings.any(|it| it == heading), "{}: {link}", path.display());
        }
    }
}
