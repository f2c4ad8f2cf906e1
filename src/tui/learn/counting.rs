//! Finding the largest number that still fits. The processor's rules and the type's cost are the judges.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::outcome::Outcome;
use crate::ir::{self, Type};
use crate::report::arguments::counted;
use crate::report::{budget, types};
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Agprs, Attributes, Target, Usage};
use crate::tui::canvas::{Canvas, size, split_top};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Para, muted, para, plain, row, span};
use crate::tui::theme;

/// What is counted, and what it has to fit.
pub enum Quantity {
    /// With `threads`, only whole workgroups count.
    Vgprs {
        waves: u32,
        agprs: u32,
        threads: Option<u32>,
    },
    LdsKib {
        workgroups: u32,
        threads: u32,
    },
    Elements {
        of: Type,
        registers: u32,
    },
}

pub struct Counting {
    quantity: Quantity,
    target: Target,
    number: u32,
}

const MOST: u32 = 256;

impl Quantity {
    pub fn elements(of: &str, registers: u32) -> Result<Self> {
        match ir::parse_type(&Source::new("type", of)) {
            Ok(of @ (Type::Int(_) | Type::Float(_) | Type::Ptr(_))) => {
                Ok(Quantity::Elements { of, registers })
            }
            _ => Err(Diagnostic::error(format!("a vector cannot have elements of type `{of}`"))
                .help("give an integer, floating-point or pointer type of LLVM IR")),
        }
    }
}

/// Without a size, one at which the workgroup limits nothing.
fn launched_with(threads: Option<u32>) -> Attributes {
    let size = threads.map_or((1, Target::ASSUMED_WORKGROUP_SIZE), |threads| (threads, threads));
    Attributes { workgroup_size: Some(size), ..Attributes::default() }
}

/// A run of registers or bytes in the picture.
type Run = (u32, char, Style);

/// The `index`th of a row of blocks.
fn block(length: u32, index: u32) -> Run {
    (length, if index.is_multiple_of(2) { '█' } else { '▓' }, theme::value(index as usize))
}

/// `runs` one after another, in a file of `capacity` that is as wide as the area.
fn draw_file(canvas: &mut Canvas, area: Rect, y: usize, capacity: u32, runs: impl IntoIterator<Item = Run>) {
    let column = |amount: u32| (amount.min(capacity) as usize * size(area).0).div_ceil(capacity as usize);
    let mut start: u32 = 0;
    for (length, symbol, style) in runs {
        let end = start.saturating_add(length);
        (column(start)..column(end)).for_each(|x| canvas.cell(area, x, y, symbol, style));
        start = end;
    }
    (column(start)..size(area).0).for_each(|x| canvas.cell(area, x, y, '·', theme::MUTED));
}

impl Counting {
    pub fn new(quantity: Quantity, target: Target) -> Result<Self> {
        if let Quantity::Vgprs { threads: Some(threads), .. } | Quantity::LdsKib { threads, .. } = quantity
            && !(1..=Attributes::MAX_WORKGROUP_SIZE).contains(&threads)
        {
            return Err(Diagnostic::error(format!(
                "a workgroup has 1 to {} threads",
                Attributes::MAX_WORKGROUP_SIZE
            )));
        }
        let number = match quantity {
            Quantity::Vgprs { .. } => 32,
            Quantity::LdsKib { .. } => 8,
            Quantity::Elements { .. } => 1,
        };
        Ok(Counting { quantity, target, number })
    }

    fn waves(&self, usage: &Usage, threads: Option<u32>) -> u32 {
        match threads {
            Some(_) => self.target.hardware_occupancy(&launched_with(threads), usage, threads) as u32,
            None => self.target.occupancy(&launched_with(None), usage).waves,
        }
    }

    fn workgroups(&self, usage: &Usage, threads: u32) -> u32 {
        self.target.resident_workgroups(&launched_with(Some(threads)), usage, Some(threads))
    }

    fn fits(&self, number: u32) -> bool {
        match self.quantity {
            _ if number > MOST => false,
            Quantity::Vgprs { waves, agprs, threads } => {
                self.waves(&Usage { vgprs: number, agprs, ..Usage::default() }, threads) >= waves
            }
            Quantity::LdsKib { workgroups, threads } => {
                self.workgroups(&Usage { lds_bytes: number << 10, ..Usage::default() }, threads) >= workgroups
            }
            Quantity::Elements { ref of, registers } => {
                Type::vector(number, of.clone()).registers(true) <= registers.into()
            }
        }
    }

    fn unit(&self) -> &'static str {
        match self.quantity {
            Quantity::Vgprs { .. } => "VGPRs",
            Quantity::LdsKib { .. } => "KiB of LDS",
            Quantity::Elements { .. } => "elements",
        }
    }

    pub fn solution(&self) -> Option<String> {
        (1..=MOST).rfind(|&number| self.fits(number)).map(|number| format!("{number} {}", self.unit()))
    }

    pub fn apply(&mut self, command: Command) -> Outcome {
        let number = self.number;
        match command {
            Command::Column(motion) => {
                self.number = motion.within(number as usize, MOST as usize, 8).max(1) as u32;
            }
            Command::Accept if !self.fits(number) => return Outcome::Wrong(format!("{number} is too many.")),
            Command::Accept if self.fits(number + 1) => {
                return Outcome::Wrong(format!("{number} fits, but so does more."));
            }
            Command::Accept => return Outcome::Solved,
            _ => {}
        }
        Outcome::Open
    }

    /// The SIMD's file, with each wave's share. Gives the sentences that go with it.
    fn draw_waves(&self, canvas: &mut Canvas, area: Rect, agprs: u32, threads: Option<u32>) -> Vec<Para> {
        let (target, vgprs) = (&self.target, self.number);
        let usage = Usage { vgprs, agprs, ..Usage::default() };
        let (occupancy, waves) =
            (target.occupancy(&launched_with(None), &usage), self.waves(&usage, threads));
        let (total, granule, file) = (occupancy.total_vgprs, target.vector_granule(), target.vector_file());
        let share = total.next_multiple_of(granule);
        let wave = |index: u32| [block(total, index), (share - total, '░', theme::WARNING)];
        canvas.put(
            area,
            0,
            0,
            muted(format!("The SIMD's {file} registers: a block for each wave, ░ rounding, · unused")),
        );
        (1..3).for_each(|y| draw_file(canvas, area, y, file, (0..waves).flat_map(wave)));
        let sum = match target.family.agprs {
            _ if agprs == 0 => format!("{vgprs} is"),
            Agprs::Unified if total == vgprs + agprs => {
                format!("{vgprs} VGPRs and {agprs} AGPRs make {total}, which is")
            }
            Agprs::Unified => {
                format!("{vgprs} VGPRs count as {}, and {agprs} AGPRs make {total}, which is", total - agprs)
            }
            _ => format!("Of {vgprs} VGPRs and {agprs} AGPRs the larger counts. {total} is"),
        };
        let rounded = if share == total { "a multiple of" } else { "rounded up to a multiple of" };
        let left = file.saturating_sub(waves * share);
        let count = match threads {
            Some(threads) => format!(
                "There is room for {}, and so for {} of {threads} threads: {} per SIMD.",
                counted(occupancy.waves, "wave"),
                counted(self.workgroups(&usage, threads), "whole workgroup"),
                counted(waves, "wave")
            ),
            None => budget::verdict(target, &occupancy),
        };
        vec![
            para(&format!("{sum} {rounded} {granule}: each wave takes {share}.")),
            para(&format!("{waves} × {share} = {} of {file}, and {left} are left.", waves * share)),
            para(&count),
        ]
    }

    fn draw_lds(&self, canvas: &mut Canvas, area: Rect, threads: u32) -> Vec<Para> {
        let (unit, lds_bytes) = (self.target.unit(), self.number << 10);
        let usage = Usage { lds_bytes, ..Usage::default() };
        let (groups, waves) = (self.workgroups(&usage, threads), threads.div_ceil(self.target.wave_size));
        let caption = format!(
            "The compute unit's {} KiB of LDS: a block for each workgroup, · unused",
            unit.lds_bytes >> 10
        );
        canvas.put(area, 0, 0, muted(caption));
        (1..3).for_each(|y| {
            draw_file(canvas, area, y, unit.lds_bytes, (0..groups).map(|index| block(lds_bytes, index)));
        });
        let per_simd = f64::from(groups * waves) / f64::from(unit.simds);
        vec![
            para(&format!(
                "There is room for {} of {threads} threads, which are {} each.",
                counted(groups, "workgroup"),
                counted(waves, "wave")
            )),
            para(&format!("Over {} SIMDs, that is an occupancy of {per_simd}.", unit.simds)),
        ]
    }

    fn draw_vector(&self, canvas: &mut Canvas, area: Rect, of: &Type, room: u32) -> Vec<Para> {
        let vector = Type::vector(self.number, of.clone());
        let (needed, each) = (vector.registers(true), of.registers(true) as u32);
        let capacity = (size(area).0 as u32 / (size(area).0 as u32 / (room + each).max(1)).max(1)).max(1);
        canvas.put(
            area,
            0,
            0,
            muted(format!(
                "A block for each element: {needed} registers. The line is the {room} that there are."
            )),
        );
        draw_file(canvas, area, 1, capacity, (0..self.number).map(|index| block(each, index)));
        draw_file(canvas, area, 2, capacity, [(room, '━', theme::GOOD)]);
        types::text(&vector, &self.target).lines().map(para).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut notes = vec![muted(self.target.name())];
        notes.extend(
            (self.target.family.wave_sizes.len() > 1)
                .then(|| muted(format!("wave{}", self.target.wave_size))),
        );
        let inside = canvas.panel(area, "Your number", &notes);
        canvas.on_wheel(area, Command::Column);
        let [picture, words] = split_top(split_top(inside, 2)[1], 4);
        let prose = match self.quantity {
            Quantity::Vgprs { agprs, threads, .. } => self.draw_waves(canvas, picture, agprs, threads),
            Quantity::LdsKib { threads, .. } => self.draw_lds(canvas, picture, threads),
            Quantity::Elements { ref of, registers } => self.draw_vector(canvas, picture, of, registers),
        };
        let less = canvas.put(inside, 0, 0, span("← ", theme::KEY));
        canvas.put(inside, 2, 0, span(format!(" {:3} ", self.number), theme::SELECTED));
        let more = canvas.put(inside, 7, 0, row([span(" → ", theme::KEY), plain(self.unit())]));
        canvas.on_click(less, Command::Column(Motion::Back));
        canvas.on_click(more, Command::Column(Motion::Forward));
        canvas.prose(words, &prose);
    }
}
