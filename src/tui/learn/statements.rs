//! A few lines of C with the live range of each variable beside them: to find the peak in, or to reorder.

use std::collections::HashSet;

use ratatui::layout::Rect;

use super::outcome::Outcome;
use crate::report::arguments::counted;
use crate::source::{Diagnostic, Result};
use crate::tui::canvas::{Canvas, size};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{left, muted, plain, row, span, widest};
use crate::tui::theme;
use crate::tui::viewport::Viewport;

/// The search for the best order visits sets of statements.
const MOST_STATEMENTS: usize = 16;

struct Statement {
    text: String,
    /// The variable that it declares, and the registers that this takes.
    declares: Option<(String, u32)>,
    /// The statements that declare what it reads, as a set.
    reads: Set,
}

/// A bit for each statement, by its place as written.
type Set = u32;

pub struct Statements {
    statements: Vec<Statement>,
    order: Vec<usize>,
    /// An index into `order`.
    cursor: usize,
    /// The peak to get down to; with none, the peak is to be found.
    goal: Option<u32>,
    /// The counts would give the peak away, so there they appear once it is found.
    shows_counts: bool,
    viewport: Viewport,
}

/// `float4` takes four registers, and `double` two.
fn dwords(type_name: &str) -> u32 {
    let element = type_name.trim_end_matches(|c: char| c.is_ascii_digit());
    let length: u8 = type_name[element.len()..].parse().unwrap_or(1);
    u32::from(length) * if matches!(element, "double" | "long") { 2 } else { 1 }
}

fn parse(text: &str) -> Result<Vec<Statement>> {
    let mut statements: Vec<Statement> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let declaring = |name: &str| {
            statements
                .iter()
                .position(|earlier| earlier.declares.as_ref().is_some_and(|(known, _)| known == name))
        };
        let (target, value) = line.split_once('=').unwrap_or(("", line));
        let (declares, read) = match target.split_whitespace().collect::<Vec<_>>()[..] {
            [.., name] if declaring(name).is_some() || target.ends_with(['+', '-', '*', '/']) => {
                return Err(Diagnostic::error(format!("`{line}` changes a variable"))
                    .help("declare a new one for each value"));
            }
            [_, .., name] if target.contains('*') && !target.contains('[') => {
                (Some((name.trim_start_matches('*').to_owned(), 2)), value)
            }
            [.., type_name, name] if !target.contains('[') => {
                (Some((name.to_owned(), dwords(type_name))), value)
            }
            _ => (None, line),
        };
        if statements.len() == MOST_STATEMENTS {
            return Err(Diagnostic::error(format!("an exercise has at most {MOST_STATEMENTS} statements")));
        }
        // What follows a dot is a member, and no variable.
        let words = read
            .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
            .filter_map(|word| word.split('.').next());
        let reads = words.filter_map(declaring).fold(0, |set, index| set | 1 << index);
        statements.push(Statement { text: line.to_owned(), declares, reads });
    }
    if statements.is_empty() {
        return Err(Diagnostic::error("this goal needs `statements`"));
    }
    Ok(statements)
}

impl Statements {
    pub fn new(text: &str, goal: Option<u32>) -> Result<Self> {
        let statements = parse(text)?;
        let order = (0..statements.len()).collect();
        Ok(Statements {
            statements,
            order,
            cursor: 0,
            goal,
            shows_counts: goal.is_some(),
            viewport: Viewport::default(),
        })
    }

    /// The statements whose variables are live once those in `done` have run.
    fn live_after(&self, done: Set) -> Set {
        let later = self.statements.iter().enumerate().filter(|(index, _)| done & 1 << index == 0);
        done & later.fold(0, |needed, (_, statement)| needed | statement.reads)
    }

    fn pressure_after(&self, done: Set) -> u32 {
        let live = self.live_after(done);
        let held = self.statements.iter().enumerate().filter(|(index, _)| live & 1 << index != 0);
        held.filter_map(|(_, statement)| statement.declares.as_ref()).map(|(_, dwords)| dwords).sum()
    }

    /// For each line, the statements that have run with it.
    fn progress(&self) -> impl Iterator<Item = Set> {
        self.order.iter().scan(0, |done, index| {
            *done |= 1 << index;
            Some(*done)
        })
    }

    fn pressures(&self) -> Vec<u32> {
        self.progress().map(|done| self.pressure_after(done)).collect()
    }

    fn peak(&self) -> u32 {
        self.pressures().into_iter().max().unwrap_or(0)
    }

    /// The rest of an order after `done` in which the pressure stays within `most`.
    fn order_within(&self, most: u32, done: Set, dead_ends: &mut HashSet<Set>) -> Option<Vec<usize>> {
        let mut waiting = (0..self.statements.len()).filter(|index| done & 1 << index == 0).peekable();
        if self.pressure_after(done) > most || !dead_ends.insert(done) {
            return None;
        }
        if waiting.peek().is_none() {
            return Some(Vec::new());
        }
        waiting.filter(|&index| self.statements[index].reads & !done == 0).find_map(|index| {
            Some([vec![index], self.order_within(most, done | 1 << index, dead_ends)?].concat())
        })
    }

    pub fn solution(&self) -> Option<String> {
        let Some(most) = self.goal else {
            let line = self.pressures().iter().position(|&pressure| pressure == self.peak())?;
            return Some(format!("line {}", line + 1));
        };
        let numbers =
            self.order_within(most, 0, &mut HashSet::new())?.into_iter().map(|index| (index + 1).to_string());
        Some(format!("lines {}", numbers.collect::<Vec<_>>().join(", ")))
    }

    pub fn is_for_moving(&self) -> bool {
        self.goal.is_some()
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        let (from, length) = (self.cursor, self.order.len());
        match (command, self.goal) {
            (Command::Row(motion), _) => self.cursor = self.viewport.moved(motion, from, length),
            (Command::Accept, None) if self.pressures()[from] == self.peak() => {
                self.shows_counts = true;
                return Outcome::Solved;
            }
            (Command::Accept, None) => {
                return Outcome::Wrong(format!(
                    "After this line the pressure is {}. It gets higher.",
                    self.pressures()[from]
                ));
            }
            (Command::MoveItem(motion), Some(most)) => {
                let to = motion.within(from, length - 1, 1);
                let (upper, lower) = (self.order[from.min(to)], self.order[from.max(to)]);
                if let Some((name, _)) = self.statements[upper]
                    .declares
                    .as_ref()
                    .filter(|_| self.statements[lower].reads & 1 << upper != 0)
                {
                    return Outcome::Wrong(format!(
                        "Line {} reads `{name}`, so it stays after line {}.",
                        lower + 1,
                        upper + 1
                    ));
                }
                self.order.swap(from, to);
                self.cursor = to;
                if self.peak() <= most {
                    return Outcome::Solved;
                }
            }
            _ => {}
        }
        Outcome::Open
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (pressures, peak) = (self.pressures(), self.peak());
        let notes = self.shows_counts.then(|| plain(format!("peak {}", counted(peak, "VGPR"))));
        let inside = canvas.panel(area, "Live ranges", notes.as_slice());
        canvas.footnote(area, muted("● written  │ live  ┤ read  ○ read for the last time").into());
        canvas.on_wheel(area, Command::Row);

        let width =
            widest(self.statements.iter().map(|statement| &statement.text), 0, size(inside).0 / 2) + 2;
        let variables = || {
            let declared = self.statements.iter().enumerate();
            declared.filter_map(|(index, statement)| Some((index, &statement.declares.as_ref()?.0)))
        };
        let cell = |text: &str, index: usize, name: &str| {
            span(left(text, widest([name], 2, 8) + 1), theme::value(index))
        };
        let names = variables().map(|(index, name)| cell(name, index, name));
        let heading = muted(if self.shows_counts { " live after it" } else { "" });
        canvas.put(inside, 3 + width, 0, row(names.chain([heading])));

        let window = self.viewport.around(self.cursor, self.order.len(), size(inside).1.saturating_sub(1));
        for (y, (line, done)) in self.progress().enumerate().skip(window.start).take(window.len()).enumerate()
        {
            let (index, live) = (self.order[line], self.live_after(done));
            let statement = &self.statements[index];
            let mark =
                |variable: usize| match (statement.reads & 1 << variable != 0, live & 1 << variable != 0) {
                    _ if variable == index => "●",
                    (true, true) => "┤",
                    (true, false) => "○",
                    (false, true) => "│",
                    (false, false) => "",
                };
            let text = row([muted(format!("{:2} ", index + 1)), plain(&statement.text)]);
            let text_area = Rect { width: inside.width.min(2 + width as u16), ..inside };
            canvas.item(text_area, y + 1, text, line == self.cursor, Command::Row(Motion::To(line)));
            let (count, style) =
                (pressures[line], if pressures[line] == peak { theme::WARNING } else { theme::MUTED });
            let bar = self
                .shows_counts
                .then(|| span(format!("{count:3} {}", "■".repeat(count.min(64) as usize)), style));
            let marks = variables().map(|(variable, name)| cell(mark(variable), variable, name));
            canvas.put(inside, 3 + width, y + 1, row(marks.chain(bar)));
        }
    }
}
