//! Finding the largest number that still fits. The processor's rules and the type's cost are the judges.

use ratatui::layout::Rect;

use super::lessons::Goal;
use crate::ir::{self, Type};
use crate::load::Kernel;
use crate::report::arguments::counted;
use crate::report::{budget, types};
use crate::source::Source;
use crate::target::{Agprs, Usage};
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::subject::Subject;
use crate::tui::text::{Para, muted, para, plain, row, span};
use crate::tui::theme;

pub struct Counting {
    number: u32,
}

const MOST: usize = 256;

fn vector(of: &str, length: u32) -> Option<Type> {
    Some(Type::vector(length, ir::parse_type(&Source::new("lesson", of)).ok()?))
}

fn usage(vgprs: u32, agprs: u32) -> Usage {
    Usage { vgprs, agprs, ..Usage::default() }
}

fn fits(goal: &Goal, kernel: &Kernel, number: u32) -> bool {
    match goal {
        Goal::MostVgprs { waves, agprs } => {
            kernel.target.occupancy(&kernel.attributes, &usage(number, *agprs)).waves >= *waves
        }
        Goal::LongestVector { of, registers } => {
            vector(of, number).is_some_and(|ty| ty.registers(true) <= u64::from(*registers))
        }
        _ => false,
    }
}

/// A run of registers in the picture.
type Run = (u32, char, ratatui::style::Style);

/// `runs` one after another, in a file of `capacity` that is as wide as the area.
fn draw_file(canvas: &mut Canvas, area: Rect, y: usize, capacity: u32, runs: impl IntoIterator<Item = Run>) {
    let column = |registers: u32| (registers as usize * size(area).0).div_ceil(capacity as usize);
    let mut start = 0;
    for (length, symbol, style) in runs {
        (column(start)..column(start + length)).for_each(|x| canvas.cell(area, x, y, symbol, style));
        start += length;
    }
    (column(start)..size(area).0).for_each(|x| canvas.cell(area, x, y, '·', theme::MUTED));
}

impl Counting {
    pub fn new(goal: &Goal) -> Self {
        Counting { number: if matches!(goal, Goal::MostVgprs { .. }) { 32 } else { 1 } }
    }

    /// For an answer: `Ok` if it is right, else what is wrong with it.
    pub fn apply(&mut self, command: Command, goal: &Goal, kernel: &Kernel) -> Option<Result<(), String>> {
        let number = self.number;
        match command {
            Command::Column(motion) => self.number = motion.within(number as usize, MOST, 8).max(1) as u32,
            Command::Accept if !fits(goal, kernel, number) => {
                return Some(Err(format!("{number} is too many.")));
            }
            Command::Accept if fits(goal, kernel, number + 1) => {
                return Some(Err(format!("{number} fits, but so does more.")));
            }
            Command::Accept => return Some(Ok(())),
            _ => {}
        }
        None
    }

    /// The SIMD's file, with each wave's share. Gives the sentences that go with it.
    fn draw_waves(&self, canvas: &mut Canvas, area: Rect, kernel: &Kernel, agprs: u32) -> Vec<Para> {
        let (target, vgprs) = (&kernel.target, self.number);
        let occupancy = target.occupancy(&kernel.attributes, &usage(vgprs, agprs));
        let (total, granule, file) = (occupancy.total_vgprs, target.vector_granule(), target.vector_file());
        let share = total.next_multiple_of(granule);
        let wave = |index: u32| {
            [
                (total, if index.is_multiple_of(2) { '█' } else { '▓' }, theme::value(index as usize)),
                (share - total, '░', theme::WARNING),
            ]
        };
        canvas.put(area, 0, 0, muted(format!("A SIMD's {file} registers per lane, a block for each wave")));
        (1..3).for_each(|y| draw_file(canvas, area, y, file, (0..occupancy.waves).flat_map(wave)));
        let sum = match target.family.agprs {
            _ if agprs == 0 => format!("{vgprs} VGPRs"),
            Agprs::Unified => format!(
                "{vgprs} VGPRs, rounded up to {}, and {agprs} AGPRs make {total}. They",
                total - agprs
            ),
            _ => format!("Of {vgprs} VGPRs and {agprs} AGPRs the larger counts. {total}"),
        };
        let granules = counted(share / granule, "granule");
        vec![
            para(&format!("{sum} take {granules} of {granule}: {share} registers.")),
            para(&budget::verdict(target, &occupancy)),
        ]
    }

    fn draw_vector(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        kernel: &Kernel,
        of: &str,
        room: u32,
    ) -> Vec<Para> {
        let Some(ty) = vector(of, self.number) else { return Vec::new() };
        let (needed, each) = (ty.registers(true) as u32, ty.scalar().registers(true) as u32);
        let capacity = (size(area).0 as u32 / (size(area).0 as u32 / (room + each)).max(1)).max(1);
        let element = |index: u32| {
            (each, if index.is_multiple_of(2) { '█' } else { '▓' }, theme::value(index as usize))
        };
        canvas.put(
            area,
            0,
            0,
            muted(format!("{needed} registers, a block for each element, over the {room} that there are")),
        );
        draw_file(canvas, area, 1, capacity, (0..self.number).map(element));
        draw_file(canvas, area, 2, capacity, [(room, '━', theme::GOOD)]);
        types::text(&ty, &kernel.target).lines().map(para).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, goal: &Goal, subject: &Subject) {
        let inside = canvas.panel(area, "Your number", &[subject.target()]);
        canvas.on_wheel(area, Command::Column);
        let [picture, words] = split_top(split_top(inside, 2)[1], 4);
        let (unit, prose) = match goal {
            Goal::MostVgprs { agprs, .. } => {
                ("VGPRs", self.draw_waves(canvas, picture, &subject.kernel, *agprs))
            }
            Goal::LongestVector { of, registers } => {
                ("elements", self.draw_vector(canvas, picture, &subject.kernel, of, *registers))
            }
            _ => return,
        };
        let less = canvas.put(inside, 0, 0, span("← ", theme::KEY));
        canvas.put(inside, 2, 0, span(format!(" {:3} ", self.number), theme::SELECTED));
        let more = canvas.put(inside, 7, 0, row([span(" → ", theme::KEY), plain(unit)]));
        canvas.on_click(less, Command::Column(Motion::Back));
        canvas.on_click(more, Command::Column(Motion::Forward));
        canvas.prose(words, &prose);
    }
}
