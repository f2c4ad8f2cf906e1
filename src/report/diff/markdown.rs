//! The diff as a comment on a pull request: a verdict, the few rows that matter most, and the rest folded.

use super::{Section, counts, notes, sentences};
use crate::gate::Difference;
use crate::report::arguments::counted;
use crate::report::kernels::{elided, markdown_text};
use crate::source::printable;

/// GitHub refuses a comment of more than 65,536 characters, and there are seven sections.
const SECTION_BYTES: usize = 8_500;
/// A name or a sentence is cut here, so that any one row fits its section.
const SENTENCE_CHARS: usize = 300;

impl Section {
    /// Its heading, and how many of its rows are shown unfolded.
    fn layout(self) -> (&'static str, usize) {
        match self {
            Section::Worse => ("🔴 Worse", 10),
            Section::Mixed => ("🟠 Worse in one way, better in another", 5),
            Section::Unknown => ("❔ Not compared", 3),
            Section::Better => ("🟢 Better", 5),
            Section::Grew => ("Grew, and kept their waves; least room first", 0),
            Section::New => ("New", 0),
            Section::Vanished => ("Vanished", 0),
            Section::Unchanged => ("", 0),
        }
    }
}

/// `incomplete` says that some of the input could not be read.
pub fn markdown(differences: &[Difference], incomplete: bool) -> String {
    let count = |section: Section| section.members(differences).len() as u64;
    let verdict = match (count(Section::Worse) + count(Section::Mixed), count(Section::Better)) {
        (0, _) if incomplete || count(Section::Unknown) > 0 => "not every kernel could be compared".into(),
        (0, _) if count(Section::New) + count(Section::Vanished) == differences.len() as u64 => {
            "the two builds have no kernel in common".into()
        }
        (0, 0) => "no kernel got worse".into(),
        (0, better) => format!("{} got better, and none worse", counted(better, "kernel")),
        (worse, _) => format!("{} got worse", counted(worse, "kernel")),
    };
    let total = counted(differences.len() as u64, "kernel");
    let mut text = format!("### wavefit: {verdict}\n\n{total}: {}.\n", counts(differences));
    text.extend(notes(differences, incomplete).iter().map(|note| format!("\n> {note}\n")));
    for section in Section::ALL.into_iter().filter(|&section| section != Section::Unchanged) {
        text += &section_text(section, &section.members(differences));
    }
    text
}

fn section_text(section: Section, members: &[&Difference]) -> String {
    let mut bytes = 0;
    let fits = |row: &String| {
        bytes += row.len();
        bytes <= SECTION_BYTES
    };
    let rows: Vec<String> = members.iter().map(|difference| row(difference)).take_while(fits).collect();
    let (heading, unfolded) = section.layout();
    let (open, folded) = rows.split_at(unfolded.min(rows.len()));
    let table = |rows: &[String]| {
        format!("\n| Kernel | Target | Waves | What changed |\n|---|---|--:|---|\n{}", rows.concat())
    };

    let mut text = if open.is_empty() { String::new() } else { format!("\n**{heading}**\n{}", table(open)) };
    if members.len() > open.len() {
        let summary = match open.len() {
            0 => format!("{heading} ({})", members.len()),
            shown => format!("{} more", members.len() - shown),
        };
        let left_out = match members.len() - rows.len() {
            0 => String::new(),
            count => format!("\nAnd {count} more, which `wavefit diff` lists as text or JSON.\n"),
        };
        text +=
            &format!("\n<details><summary>{summary}</summary>\n{}{left_out}\n</details>\n", table(folded));
    }
    text
}

fn row(difference: &Difference) -> String {
    let now = &difference.latest.record;
    let bound = if now.launch_lds_unknown { "≤" } else { "" };
    let then =
        difference.before.map(|before| before.record.occupancy).filter(|&waves| waves != now.occupancy);
    let was_bound = difference.before.is_some_and(|before| before.record.launch_lds_unknown);
    let old_bound = if was_bound { "≤" } else { "" };
    let waves = match then {
        Some(then) => format!("**{old_bound}{then}&nbsp;→&nbsp;{bound}{}**", now.occupancy),
        None => format!("{bound}{}", now.occupancy),
    };
    // The column of waves has already said how a sentence on them starts.
    let said = format!("waves {} → {}", then.unwrap_or(now.occupancy), now.occupancy);
    let cell = |sentence: &String| {
        let rest = sentence
            .strip_prefix(&said)
            .map_or(sentence.as_str(), |rest| rest.trim_start_matches([',', ' ']));
        prose(rest)
    };
    let sentences: Vec<String> =
        sentences(difference).iter().map(cell).filter(|cell| !cell.is_empty()).collect();
    let target = now.mcpu.as_deref().map_or("unknown".into(), code);
    format!("| {} | {target} | {waves} | {} |\n", code(&difference.latest.title()), sentences.join("<br>"))
}

/// A name as code, where GitHub makes no mention, link or emoji of it.
fn code(name: &str) -> String {
    let name = printable(&elided(name)).into_owned();
    if !name.contains(['`', '|', '\\']) && !name.trim().is_empty() {
        return format!("`{name}`");
    }
    let entity =
        |c: char| if c.is_ascii_punctuation() { format!("&#{};", u32::from(c)) } else { c.to_string() };
    format!("<code>{}</code>", name.chars().map(entity).collect::<String>())
}

/// A sentence that may hold a name. GitHub finds mentions and links after it has undone escapes, so a
/// zero-width space follows what starts one.
fn prose(sentence: &str) -> String {
    let cut: String = sentence.chars().filter(|&c| c != '`').take(SENTENCE_CHARS).collect();
    let inert = cut
        .replace('@', "@\u{200b}")
        .replace('#', "#\u{200b}")
        .replace("://", ":\u{200b}//")
        .replace("www.", "www\u{200b}.");
    markdown_text(&inert)
        .replace("\\: ", ": ")
        .replace("\\. ", ". ")
        .replace("\\; ", "; ")
        .replace("\\%", "%")
}
